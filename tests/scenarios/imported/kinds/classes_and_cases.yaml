title: Stormchaser's Talent gains its levels in order, as a sorcery
players:
  A: {battlefield: [Stormchaser's Talent, 12 Island, Mountain], graveyard: [Shock]}
  B: {}
script:
  - refused: {by: A, activate: Stormchaser's Talent, ability: 2}
  - {by: A, activate: Stormchaser's Talent, ability: 1}
  - refused: {by: A, activate: Stormchaser's Talent}
  - resolve: all
  - expect: {A: {hand: [Shock], marked: {Stormchaser's Talent: {level: 2}}}}
  - {by: A, activate: Stormchaser's Talent}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: {Otter: 1}}}
---
title: Artist's Talent keeps the abilities of its lower levels
players:
  A: {battlefield: [{card: Artist's Talent, marks: {level: 3}}, 2 Mountain], hand: [Staggershock]}
  B: {}
script:
  - {by: A, cast: Staggershock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Cool but Rude at level 3 searches, and its discard triggers level 2
players:
  A: {battlefield: [{card: Cool but Rude, marks: {level: 2}}, 2 Mountain], library: [Shock]}
  B: {}
script:
  - {by: A, activate: Cool but Rude}
  - resolve: all
  - {by: A, choose: [Shock]}
  - resolve: all
  - expect: {A: {graveyard: [Shock]}, B: {life: 18}}
---
title: Does Machines leaves the size of an artifact that is already a creature
players:
  A: {battlefield: [{card: Does Machines, marks: {level: 3}}, Ornithopter]}
  B: {}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - expect: {A: {stats: {Ornithopter: 3/5}}}
---
title: Caretaker's Talent copies a token at level 2, and boosts none before level 3
players:
  A: {battlefield: [Caretaker's Talent, Scavenger's Talent, Grizzly Bears, Mountain, Plains], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Caretaker's Talent}
  - resolve: all
  - expect: {A: {battlefield: {Food: 2}, hand: 1}}
---
title: Case of the Crimson Pulse is solved only in its controller's end step
players: {A: {battlefield: [Case of the Crimson Pulse]}, B: {}}
script:
  - expect: {A: {marked: {Case of the Crimson Pulse: {solved: null}}}}
  - until: {turn: 3, step: draw}
  - expect: {A: {marked: {Case of the Crimson Pulse: {solved: 1}}, hand: 3}}
---
title: The Soul Stone does nothing in an upkeep until it is harnessed
players:
  A: {battlefield: [The Soul Stone, Grizzly Bears, 7 Swamp], graveyard: [Serra Angel]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - expect: {A: {graveyard: [Serra Angel]}}
  - {by: A, activate: The Soul Stone, ability: 2}
  - resolve: all
  - until: {turn: 5, step: main1}
  - expect: {A: {battlefield: [The Soul Stone, Serra Angel]}}
---
title: The Mind Stone is no longer harnessed as a new object
players:
  A: {battlefield: [{card: The Mind Stone, marks: {harnessed: 1}}, {card: The Soul Stone, marks: {harnessed: 1}}]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - {by: A, choose: [The Soul Stone]}
  - resolve: all
  - expect: {A: {marked: {The Soul Stone: {harnessed: null}}}}
