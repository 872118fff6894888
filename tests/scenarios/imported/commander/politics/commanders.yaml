title: A stolen commander is a commander, but not the thief's own
format: commander
players:
  A: {battlefield: [3 Mountain, Stormsurge Kraken, Bastion Protector], hand: [Act of Treason], command: ["Tana, the Bloodsower"]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {by: A, cast: Act of Treason, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {A: {stats: {Stormsurge Kraken: 5/5, "Isamaru, Hound of Konda": 4/4}}}
---
title: A Background and a lieutenant see the commander, and not its clone
format: commander
players:
  A: {battlefield: [Plains, 4 Island, Raised by Giants, Stormsurge Kraken], hand: [Clone], command: [Savannah Lions]}
  B: {}
script:
  - {by: A, cast: Savannah Lions}
  - resolve: all
  - expect: {A: {stats: {Stormsurge Kraken: 7/7, Savannah Lions: 10/10}}}
  - {by: A, cast: Clone}
  - resolve: all
  - {by: A, choose: [Savannah Lions]}
  - expect: {A: {stats: {Clone: 2/1}}}
---
title: Opal Palace counts the cast that it pays for
format: commander
players:
  A: {battlefield: [Island, Opal Palace], command: ["Isamaru, Hound of Konda"]}
  B: {}
script:
  - {by: A, activate: Opal Palace, ability: 2}
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {A: {stats: {"Isamaru, Hound of Konda": 3/3}}}
---
title: Path of Ancestry scries for the commander's kin alone
format: commander
players:
  A: {battlefield: [2 Path of Ancestry], command: ["Isamaru, Hound of Konda"], hand: [Soul Warden]}
  B: {}
script:
  - {by: A, cast: Soul Warden}
  - expect: {stack: [Soul Warden]}
  - resolve: all
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - expect: {stack: [Path of Ancestry ability, "Isamaru, Hound of Konda"]}
---
title: Eminence works from the command zone, and not from a hand
format: commander
players:
  A: {battlefield: [Swamp], command: [Edgar Markov], hand: [Vampire Cutthroat, Edgar Markov]}
  B: {}
script:
  - {by: A, cast: Vampire Cutthroat}
  - resolve: all
  - expect: {A: {battlefield: [Vampire Cutthroat, Vampire]}}
---
title: The Ur-Dragon makes other Dragons cheaper, and not itself
format: commander
players:
  A: {battlefield: [Plains, Island, Swamp, Forest, 4 Mountain], command: [The Ur-Dragon], hand: [Shivan Dragon]}
  B: {}
script:
  - refused: {by: A, cast: The Ur-Dragon}
  - {by: A, cast: Shivan Dragon}
  - expect: {A: {untapped: 3}}
---
title: Derevi comes out without being cast, so a Storm counts nothing for it
format: commander
players:
  A: {battlefield: [10 Plains, Island, Forest], command: ["Derevi, Empyrial Tactician", "Isamaru, Hound of Konda"], hand: [Empyrial Storm]}
  B: {}
script:
  - {by: A, activate: "Derevi, Empyrial Tactician"}
  - resolve: 1
  - {by: A, choose: [Forest]}
  - resolve: 1
  - {by: A, decline: "Derevi, Empyrial Tactician"}
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {by: A, cast: Empyrial Storm}
  - resolve: all
  - expect: {A: {battlefield: {Angel: 2}}}
---
title: Command Beacon takes one of two commanders
format: commander
players:
  A: {battlefield: [Command Beacon], command: ["Tana, the Bloodsower", "Kraum, Ludevic's Opus"]}
  B: {command: ["Isamaru, Hound of Konda"]}
script:
  - {by: A, activate: Command Beacon, ability: 2}
  - resolve: 1
  - expect: {options: ["Tana, the Bloodsower", "Kraum, Ludevic's Opus"]}
  - {by: A, choose: ["Tana, the Bloodsower"]}
  - {by: A, decline: "Tana, the Bloodsower"}
  - expect: {A: {hand: ["Tana, the Bloodsower"], command: ["Kraum, Ludevic's Opus"]}}
---
# 903.8
title: Geode Golem's free cast is counted, and Leadership Vacuum sends it back
format: commander
players:
  A: {battlefield: [Geode Golem, 2 Plains], command: ["Isamaru, Hound of Konda"]}
  B: {battlefield: [3 Island], hand: [Leadership Vacuum]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Geode Golem]}
  - until: {turn: 1, step: combat_damage}
  - resolve: 1
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {by: B, cast: Leadership Vacuum, targets: [A]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {untapped: 2, command: ["Isamaru, Hound of Konda"]}}
  - refused: {by: A, cast: "Isamaru, Hound of Konda"}
