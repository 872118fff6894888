title: Luxurious Locomotive counts the creatures that crewed it
players:
  A: {battlefield: [Luxurious Locomotive, Grizzly Bears, Gray Ogre, Craw Wurm]}
  B: {}
script:
  - {by: A, activate: Luxurious Locomotive, choose: [Grizzly Bears, Gray Ogre]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Luxurious Locomotive, Craw Wurm]}
  - resolve: all
  - expect: {A: {battlefield: {Treasure: 2}}}
---
title: Thrashing Frontliner grows only against a battle
players:
  A: {battlefield: [2 Thrashing Frontliner, Invasion of Zendikar]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Thrashing Frontliner#1: B, Thrashing Frontliner#2: Invasion of Zendikar}}
  - expect: {stack: [Thrashing Frontliner ability]}
---
title: Beckoning Will-o'-Wisp strengthens attacks on the chosen player
players:
  A: {battlefield: [Beckoning Will-o'-Wisp, Gray Ogre]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - {by: A, choose: [C]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Beckoning Will-o'-Wisp: B, Gray Ogre: C}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 19}, C: {life: 17}}
