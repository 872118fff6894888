title: A Siege is attacked by its own controller, blocked by its protector, and cast transformed once it is defeated
players:
  A: {battlefield: [4 Forest, Mountain, Grizzly Bears], hand: [Invasion of Zendikar, Shock]}
  B: {}
  C: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Invasion of Zendikar}
  - resolve: 1
  - {by: A, choose: [C]}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, cast: Shock, targets: [Invasion of Zendikar]}
  - resolve: all
  - expect: {A: {counters: {Invasion of Zendikar: {defense: 1}}}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: Invasion of Zendikar}
  - until: {turn: 1, step: declare_blockers}
  - {by: C, block: {}}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, cast: Awakened Skyclave}
  - resolve: all
  - expect: {A: {stats: {Awakened Skyclave: 4/4}}, C: {life: 20}}
---
title: The newer world enchantment puts the older into the graveyard
players:
  A: {battlefield: [Forest], hand: [Concordant Crossroads]}
  B: {battlefield: [Gravity Sphere]}
script:
  - {by: A, cast: Concordant Crossroads}
  - resolve: all
  - expect: {A: {battlefield: [Concordant Crossroads]}, B: {graveyard: [Gravity Sphere]}}
