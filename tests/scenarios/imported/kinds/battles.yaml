title: A Siege is attacked by its own controller, blocked by its protector, and cast transformed once it is defeated
players:
  A: {battlefield: [3 Plains, Mountain, Grizzly Bears], hand: [Invasion of Dominaria, Lightning Bolt]}
  B: {}
  C: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Invasion of Dominaria}
  - resolve: 1
  - {by: A, choose: [C]}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [Invasion of Dominaria]}
  - resolve: all
  - expect: {A: {counters: {Invasion of Dominaria: {defense: 2}}}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: Invasion of Dominaria}
  - until: {turn: 1, step: declare_blockers}
  - {by: C, block: {}}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, cast: Serra Faithkeeper}
  - resolve: all
  - expect: {A: {stats: {Serra Faithkeeper: 4/4}}, C: {life: 20}}
---
title: The newer world enchantment puts the older into the graveyard
players:
  A: {battlefield: [Forest], hand: [Concordant Crossroads]}
  B: {battlefield: [Gravity Sphere]}
script:
  - {by: A, cast: Concordant Crossroads}
  - resolve: all
  - expect: {A: {battlefield: [Concordant Crossroads]}, B: {graveyard: [Gravity Sphere]}}
