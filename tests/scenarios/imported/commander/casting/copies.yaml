title: Plumb the Forbidden is copied for each creature sacrificed
players:
  A: {battlefield: [2 Swamp, Gray Ogre, Grizzly Bears, Serra Angel], hand: [Plumb the Forbidden]}
  B: {}
script:
  - {by: A, cast: Plumb the Forbidden, pay: [additional], choose: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {A: {life: 17, hand: 3}}
---
title: Increasing Vengeance copies twice from a graveyard
players:
  A: {battlefield: [5 Mountain, 3 Island], hand: [Divination], graveyard: [Increasing Vengeance]}
  B: {}
script:
  - {by: A, cast: Divination}
  - {by: A, cast: Increasing Vengeance, pay: [flashback], targets: [Divination]}
  - resolve: all
  - expect: {A: {hand: 6}}
---
title: Shiko and Narset draws for a second spell without targets
players:
  A: {battlefield: ["Shiko and Narset, Unified"], hand: [2 Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - expect: {A: {hand: [Plains], battlefield: 3}}
---
title: Nalfeshnee's copy of a creature has haste, and goes at the end step
players:
  A: {battlefield: [Nalfeshnee, 2 Mountain, 2 Forest], hand: [Reckless Impulse], library: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Reckless Impulse}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {battlefield: 3}}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {battlefield: [Nalfeshnee, Grizzly Bears]}}
---
title: Radiant Performer copies a spell for every other target
players:
  A: {battlefield: [6 Mountain], hand: [Shock, Radiant Performer]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Radiant Performer}
  - resolve: 2
  - {by: A, order: [A, Radiant Performer]}
  - resolve: all
  - expect: {A: {life: 18, battlefield: []}, B: {life: 18}}
---
title: Exterminator Magmarch copies a spell at another opponent's permanent
players:
  A: {battlefield: [Exterminator Magmarch, Mountain], hand: [Shock]}
  B: {battlefield: [Gray Ogre, Llanowar Elves]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {battlefield: [Llanowar Elves]}, C: {battlefield: []}}
---
title: Repeated Reverberation copies a loyalty ability twice, and nothing after it
players:
  A: {battlefield: [5 Mountain, Jace Beleren], hand: [Repeated Reverberation, Shock]}
  B: {}
script:
  - {by: A, cast: Repeated Reverberation}
  - resolve: all
  - {by: A, activate: Jace Beleren, ability: 1}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {hand: 3, life: 18}}
---
title: Magus Lucea Kane copies the next spell with X
players:
  A: {battlefield: [Magus Lucea Kane], hand: [Endless One]}
  B: {}
script:
  - {by: A, activate: Magus Lucea Kane}
  - {by: A, cast: Endless One, x: 2}
  - resolve: all
  - expect: {A: {battlefield: 3}}
---
title: Ashnod copies an ability that sacrificed its own source
players:
  A: {battlefield: [Ashnod the Uncaring, Bottle Gnomes]}
  B: {}
script:
  - {by: A, activate: Bottle Gnomes}
  - resolve: 1
  - {by: A, accept: Ashnod the Uncaring}
  - resolve: all
  - expect: {A: {life: 26}}
