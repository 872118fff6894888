title: Necromancy stays if something else let it be cast as an instant
players:
  A: {battlefield: [3 Swamp, Vedalken Orrery], hand: [Necromancy], graveyard: [Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - {by: A, cast: Necromancy}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Vedalken Orrery, Necromancy, Gray Ogre]}}
---
title: Necromancy goes if only its own ability did
players:
  A: {battlefield: [3 Swamp], hand: [Necromancy], graveyard: [Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - {by: A, cast: Necromancy}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: []}}
