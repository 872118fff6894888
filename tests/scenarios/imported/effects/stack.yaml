title: Consign to Memory counters a trigger, and no colored spell
players:
  A: {battlefield: [2 Island], hand: [Consign to Memory]}
  B: {battlefield: [3 Forest], hand: [Elvish Visionary, Llanowar Elves]}
script:
  - until: {turn: 2, step: main1}
  - {by: B, cast: Elvish Visionary}
  - refused: {by: A, cast: Consign to Memory, targets: [Elvish Visionary]}
  - resolve: 1
  - {by: A, cast: Consign to Memory, targets: [Elvish Visionary ability]}
  - resolve: all
  - expect: {B: {hand: [Llanowar Elves, Plains], battlefield: [Elvish Visionary]}}
---
title: Spider-Sense counters no activated ability
players:
  A: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
  B: {battlefield: [2 Island], hand: [Spider-Sense]}
script:
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: B, cast: Spider-Sense, targets: [Prodigal Sorcerer ability]}
  - {by: B, cast: Spider-Sense, targets: [Shock]}
  - resolve: all
  - expect: {B: {life: 19}}
---
title: Sink into Stupor returns a spell that can't be countered, but nothing of your own
players:
  A: {battlefield: [Swamp, Forest], hand: [Abrupt Decay]}
  B: {battlefield: [3 Island, Grizzly Bears], hand: [Sink into Stupor]}
script:
  - {by: A, cast: Abrupt Decay, targets: [Grizzly Bears]}
  - refused: {by: B, cast: Sink into Stupor, targets: [Grizzly Bears]}
  - {by: B, cast: Sink into Stupor, targets: [Abrupt Decay]}
  - resolve: all
  - expect: {A: {hand: [Abrupt Decay]}, B: {battlefield: [Grizzly Bears]}}
---
title: Divide by Zero needs a mana value of a spell and a permanent alike, and Jeskai Revelation does not
players:
  A: {battlefield: [7 Island, 2 Mountain, 2 Plains], hand: [Ornithopter, Divide by Zero, Jeskai Revelation]}
  B: {battlefield: [Forest, Grizzly Bears]}
script:
  - {by: A, cast: Ornithopter}
  - refused: {by: A, cast: Divide by Zero, targets: [Ornithopter]}
  - refused: {by: A, cast: Divide by Zero, targets: [Forest]}
  - {by: A, cast: Jeskai Revelation, targets: [Ornithopter, B]}
  - resolve: all
  - expect: {A: {hand: [Divide by Zero, Ornithopter, 2 Plains], life: 24}, B: {life: 16}}
---
title: Misdirection has to change the target if it can
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {hand: [Misdirection, Counterspell]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Misdirection, pay: [alternative], targets: [Shock]}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 20}}
---
title: Redirect Lightning leaves a target that has no other, and Divert can be paid for
players:
  A: {battlefield: [4 Swamp], hand: [Terror]}
  B: {battlefield: [Mountain, Island, Grizzly Bears], hand: [Redirect Lightning, Divert]}
script:
  - {by: A, cast: Terror, targets: [Grizzly Bears]}
  - {by: B, cast: Divert, targets: [Terror]}
  - resolve: 1
  - {by: A, accept: Divert}
  - {by: B, cast: Redirect Lightning, targets: [Terror]}
  - resolve: all
  - expect: {B: {graveyard: [Divert, Redirect Lightning, Grizzly Bears], life: 15}, no_events: [targets_changed]}
---
title: Untimely Malfunction redirects an ability, but no spell with two targets
players:
  A: {battlefield: [Prodigal Sorcerer, 2 Mountain], hand: [Arc Trail]}
  B: {battlefield: [2 Mountain], hand: [Untimely Malfunction]}
script:
  - {by: A, cast: Arc Trail, targets: [B, A]}
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - refused: {by: B, cast: Untimely Malfunction, modes: [2], targets: [Arc Trail]}
  - {by: B, cast: Untimely Malfunction, modes: [2], targets: [Prodigal Sorcerer ability]}
  - resolve: 1
  - {by: B, choose: [Prodigal Sorcerer]}
  - resolve: all
  - expect: {A: {graveyard: [Prodigal Sorcerer, Arc Trail]}}
---
title: Hydroelectric Specimen draws a spell to itself, and Spellskite none that could not target it
players:
  A: {battlefield: [2 Mountain], hand: [Shock, Lava Spike]}
  B: {battlefield: [4 Island, Spellskite], hand: [Hydroelectric Specimen]}
script:
  - {by: A, cast: Lava Spike, targets: [B]}
  - {by: B, activate: Spellskite, targets: [Lava Spike], life: 2}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Hydroelectric Specimen}
  - resolve: 2
  - {by: B, accept: Hydroelectric Specimen}
  - resolve: all
  - expect: {B: {life: 15, damage: {Hydroelectric Specimen: 2}}}
---
title: Tishana's Tidebinder takes the abilities of the source, for as long as it stays
players:
  A: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
  B: {battlefield: [3 Island], hand: [Tishana's Tidebinder]}
script:
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {by: B, cast: Tishana's Tidebinder}
  - resolve: 1
  - {by: B, choose: [Prodigal Sorcerer ability]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - refused: {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {by: A, cast: Shock, targets: [Tishana's Tidebinder]}
  - resolve: all
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - expect: {B: {life: 19}}
---
title: Teferi's Response destroys the permanent whose ability it counters
players:
  A: {battlefield: [Icy Manipulator, Mountain]}
  B: {battlefield: [2 Island], hand: [Teferi's Response]}
script:
  - {by: A, activate: Icy Manipulator, targets: [Island]}
  - {by: B, cast: Teferi's Response, targets: [Icy Manipulator ability]}
  - resolve: all
  - expect: {A: {graveyard: [Icy Manipulator]}, B: {hand: 2}}
---
title: Galvanic Iteration copies only the next spell
players:
  A: {battlefield: [Island, 3 Mountain], hand: [Galvanic Iteration, 2 Shock]}
  B: {}
script:
  - {by: A, cast: Galvanic Iteration}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, decline: Galvanic Iteration}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 14}}
---
title: A copy of an ability has the same source, and may have a new target
players:
  A: {battlefield: [2 Island, Lithoform Engine, Prodigal Sorcerer]}
  B: {battlefield: [Llanowar Elves]}
script:
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {by: A, activate: Lithoform Engine, ability: 1, targets: [Prodigal Sorcerer ability]}
  - resolve: 1
  - {by: A, accept: Lithoform Engine, targets: [Llanowar Elves]}
  - expect: {stack: [Prodigal Sorcerer ability, Prodigal Sorcerer ability]}
  - resolve: all
  - expect: {B: {life: 19, graveyard: [Llanowar Elves]}}
