title: Skullbriar keeps its counters through the graveyard, and they are not doubled
players:
  A: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {+1/+1: 2}}, Doubling Season, 7 Swamp, Island], hand: [Murder, Zombify, Unsummon]}
  B: {}
script:
  - {by: A, cast: Murder, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - {by: A, cast: Zombify, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - expect: {A: {stats: {"Skullbriar, the Walking Grave": 3/3}}}
---
title: Skullbriar's counters count in the graveyard
players:
  A: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {+1/+1: 2}}, "Coram, the Undertaker", 3 Swamp], hand: [Murder]}
  B: {}
script:
  - {by: A, cast: Murder, targets: ["Skullbriar, the Walking Grave"]}
  - resolve: all
  - expect: {A: {stats: {"Coram, the Undertaker": 3/5}}}
---
title: Donal's copy is a 1/1 Spirit, once a turn
players:
  A: {battlefield: ["Donal, Herald of Wings", 5 Plains], hand: [Serra Angel, Ornithopter]}
  B: {}
script:
  - {by: A, cast: Serra Angel}
  - resolve: 1
  - {by: A, accept: "Donal, Herald of Wings"}
  - resolve: 1
  - expect: {A: {stats: {Serra Angel: 1/1}, types: {Serra Angel: [Creature, Angel, Spirit]}}}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - expect: {stack: [Ornithopter]}
---
title: Rootpath Purifier lets a search for a basic land find any land
players:
  A: {battlefield: [Rootpath Purifier, Evolving Wilds], library: [Darksteel Citadel]}
  B: {}
script:
  - {by: A, activate: Evolving Wilds}
  - resolve: 1
  - {by: A, choose: [Darksteel Citadel]}
  - expect: {A: {types: {Darksteel Citadel: [Basic, Artifact, Land]}}}
---
title: Harold and Bob come back as an Aura on a Forest
players:
  A: {battlefield: ["Harold and Bob, First Numens", Forest, 3 Swamp], hand: [Murder, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Murder, targets: ["Harold and Bob, First Numens"], choose: [3 Swamp]}
  - resolve: all
  - expect: {A: {attached: {"Harold and Bob, First Numens": Forest}, types: {"Harold and Bob, First Numens": [Legendary, Enchantment, Aura]}}}
  - {by: A, cast: Gray Ogre}
