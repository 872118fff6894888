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
---
title: Daxos's Spirits go by your experience
players:
  A: {battlefield: [Daxos the Returned, 5 Plains, Swamp], hand: [Rule of Law]}
  B: {}
script:
  - {by: A, cast: Rule of Law}
  - resolve: all
  - {by: A, activate: Daxos the Returned}
  - resolve: all
  - expect: {A: {stats: {Spirit: 1/1}}}
---
title: Nuka-Nuke Launcher lasts through the defender's next turn
players:
  A: {battlefield: [Gray Ogre, {card: Nuka-Nuke Launcher, attached_to: Gray Ogre}]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 2, step: main2}
  - {by: B, cast: Shock, targets: [A]}
  - expect: {stack: [Nuka-Nuke Launcher ability, Shock]}
  - until: {turn: 3, step: upkeep}
  - {by: B, cast: Shock, targets: [A]}
  - expect: {stack: [Shock]}
---
title: Grell Philosopher pays for a borrowed ability with blue mana
players:
  A: {battlefield: [4 Island], hand: [Grell Philosopher]}
  B: {battlefield: [Pyrite Spellbomb]}
script:
  - {by: A, cast: Grell Philosopher}
  - resolve: all
  - {by: A, activate: Grell Philosopher, ability: 1, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}, A: {graveyard: [Grell Philosopher]}}
