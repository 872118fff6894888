title: Acererak stays only once the Tomb of Annihilation is completed
players:
  A: {battlefield: [12 Swamp, Ornithopter], hand: [Acererak the Archlich]}
  B: {}
script:
  - {by: A, cast: Acererak the Archlich}
  - resolve: all
  - {by: A, choose: [Tomb of Annihilation]}
  - resolve: all
  - {by: A, cast: Acererak the Archlich}
  - resolve: all
  - {by: A, choose: [Veils of Fear]}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, cast: Acererak the Archlich}
  - resolve: all
  - {by: A, choose: [Ornithopter]}
  - {by: A, cast: Acererak the Archlich}
  - resolve: all
  - expect:
      A: {life: 17, hand: [Acererak the Archlich], stats: {The Atropal: 4/4}, marks: {completed Tomb of Annihilation: 1, Tomb of Annihilation: null}}
      B: {life: 15}
---
title: The initiative goes on in the dungeon that its player is in
players:
  A: {battlefield: [3 Swamp, 3 Plains], hand: [Acererak the Archlich, White Plume Adventurer]}
  B: {}
script:
  - {by: A, cast: Acererak the Archlich}
  - resolve: all
  - {by: A, choose: [Lost Mine of Phandelver]}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, cast: White Plume Adventurer}
  - resolve: all
  - {by: A, choose: [Goblin Lair]}
  - resolve: all
  - expect: {A: {battlefield: [White Plume Adventurer, Goblin], marks: {Undercity: null}}}
---
title: The last room of the Undercity completes it, for Undermountain Adventurer and Sarevok's Tome
players:
  A: {battlefield: [Undermountain Adventurer, 4 Forest], hand: [Sarevok's Tome], library: [Grizzly Bears, 9 Forest, Gray Ogre], marks: {Undercity: Archives}}
  B: {}
script:
  - {by: A, cast: Sarevok's Tome}
  - resolve: all
  - {by: A, activate: Undermountain Adventurer}
  - expect: {A: {mana: GGGGGG}}
  - {by: A, activate: Sarevok's Tome, ability: 2}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - expect: {stack: [Gray Ogre]}
---
title: Caves of Chaos Adventurer's card is free after a dungeon
players:
  A: {battlefield: [Caves of Chaos Adventurer], library: [Serra Angel], marks: {completed Undercity: 1}}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Caves of Chaos Adventurer]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Serra Angel}
  - expect: {stack: [Serra Angel]}
