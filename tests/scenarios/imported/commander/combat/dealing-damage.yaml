title: Syr Konrad counts a death once, and a milled creature too
players:
  A: {battlefield: ["Syr Konrad, the Grim", Grizzly Bears, Mountain, 2 Swamp], hand: [Shock]}
  B: {library: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {life: 19}}
  - {by: A, activate: "Syr Konrad, the Grim"}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Play with Fire scries only for a player
players:
  A: {battlefield: [2 Mountain], hand: [2 Play with Fire]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Play with Fire, targets: [Gray Ogre]}
  - resolve: all
  - expect: {decision: priority}
  - {by: A, cast: Play with Fire, targets: [B]}
  - resolve: all
  - {by: A, choose: []}
  - expect: {B: {life: 18}}
---
title: Marath's X can't be 0
players:
  A: {battlefield: [{card: "Marath, Will of the Wild", counters: {+1/+1: 3}}, 2 Forest]}
  B: {}
script:
  - refused: {by: A, activate: "Marath, Will of the Wild", x: 0, modes: [3]}
  - {by: A, activate: "Marath, Will of the Wild", x: 2, modes: [3]}
  - resolve: all
  - expect: {A: {stats: {Elemental: 2/2, "Marath, Will of the Wild": 1/1}}}
---
title: Cemetery Gatekeeper punishes the exiled card's type
players:
  A: {battlefield: [3 Mountain], hand: [Cemetery Gatekeeper, Shock, Forest], graveyard: [Island]}
  B: {}
script:
  - {by: A, cast: Cemetery Gatekeeper}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, play: Forest}
  - resolve: all
  - expect: {A: {life: 18}}
---
title: Ravenous Gigantotherium is hit back by what it kills
players:
  A: {battlefield: [7 Forest], hand: [Ravenous Gigantotherium]}
  B: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {by: A, cast: Ravenous Gigantotherium}
  - resolve: all
  - {by: A, choose: [Grizzly Bears, Llanowar Elves]}
  - {by: A, assign: {Grizzly Bears: 2, Llanowar Elves: 1}}
  - resolve: all
  - expect: {A: {graveyard: 1}, B: {graveyard: 2}}
---
title: Hawkeye draws only for what he hit
players:
  A: {battlefield: ["Hawkeye, Avenging Archer", Mountain], hand: [Shock]}
  B: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: "Hawkeye, Avenging Archer", targets: [Llanowar Elves]}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Impact Resonance repeats the hardest hit
players:
  A: {battlefield: [4 Mountain], hand: [Shock, Lightning Bolt, Impact Resonance]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - {by: A, cast: Impact Resonance, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {damage: {Serra Angel: 3}}}
---
title: Avacyn's Judgment deals X for its madness cost
players:
  A: {battlefield: [5 Mountain, Putrid Imp], hand: [Avacyn's Judgment]}
  B: {}
script:
  - {by: A, activate: Putrid Imp}
  - resolve: all
  - {by: A, cast: Avacyn's Judgment, x: 4, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Chandra turns on her third damage, and her emblem burns
players:
  A: {battlefield: ["Chandra, Fire of Kaladesh", Mountain], hand: [Shock]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Chandra, Fire of Kaladesh"]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, activate: "Chandra, Fire of Kaladesh", targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: ["Chandra, Roaring Flame"]}}
---
title: Chandra's emblem burns its owner
players:
  A: {battlefield: [{card: "Chandra, Roaring Flame", counters: {loyalty: 7}}]}
  B: {}
script:
  - {by: A, activate: "Chandra, Roaring Flame", ability: 3}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {A: {life: 20}, B: {life: 11}}
---
title: Enter the God-Eternals gains all four
players:
  A: {battlefield: [4 Island, Swamp], hand: [Enter the God-Eternals]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Enter the God-Eternals, targets: [Gray Ogre, B]}
  - resolve: all
  - expect: {A: {life: 24, stats: {Zombie Army: 4/4}}, B: {graveyard: 5}}
---
title: Zenith Flare counts typecycling too
players:
  A: {battlefield: [3 Mountain, Plains], hand: [Zenith Flare], graveyard: [Lonely Sandbar, Ash Barrens, Shock]}
  B: {}
script:
  - {by: A, cast: Zenith Flare, targets: [B]}
  - resolve: all
  - expect: {A: {life: 22}, B: {life: 18}}
---
title: Kaya drains for the cards that the player owns in exile
players:
  A: {battlefield: [{card: "Kaya, Orzhov Usurper", counters: {loyalty: 5}}], exile: [Shock]}
  B: {exile: [2 Shock]}
script:
  - {by: A, activate: "Kaya, Orzhov Usurper", ability: 3, targets: [B]}
  - resolve: all
  - expect: {A: {life: 22}, B: {life: 18}}
---
title: Ghyrson Starn answers exactly 1 damage
players:
  A: {battlefield: ["Ghyrson Starn, Kelermorph", Prodigal Sorcerer, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - expect: {B: {life: 15}}
---
title: Taii Wakeen draws for a perfect shot only
players:
  A: {battlefield: ["Taii Wakeen, Perfect Shot", 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Gray Ogre, Llanowar Elves]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - {by: A, cast: Shock, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Taii Wakeen adds the X that was paid
players:
  A: {battlefield: ["Taii Wakeen, Perfect Shot", 3 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: "Taii Wakeen, Perfect Shot", x: 2}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Bitter Feud doubles damage between the two alone
players:
  A: {battlefield: [7 Mountain], hand: [Bitter Feud, 2 Shock]}
  B: {}
  C: {}
script:
  - {by: A, cast: Bitter Feud}
  - resolve: all
  - {by: A, choose: [A, C]}
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [C]}
  - resolve: all
  - expect: {B: {life: 18}, C: {life: 16}}
---
title: Comeuppance hits back at a creature, and at a spell's controller
players:
  A: {battlefield: [Gray Ogre, Craw Wurm, Mountain], hand: [Shock]}
  B: {battlefield: [4 Plains], hand: [Comeuppance]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Craw Wurm]}
  - {by: B, cast: Comeuppance}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 18, battlefield: []}, B: {life: 20}}
