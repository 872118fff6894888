title: A land that Badgermole Cub earthbends makes extra mana, and comes back tapped as a plain land
players:
  A: {battlefield: [2 Forest, Mountain], hand: [Badgermole Cub, Shock]}
  B: {}
script:
  - {by: A, cast: Badgermole Cub}
  - resolve: 1
  - {by: A, choose: [Mountain]}
  - resolve: all
  - expect: {A: {stats: {Mountain: 1/1}, keywords: {Mountain: [haste]}}}
  - {by: A, cast: Shock, targets: [Mountain]}
  - expect: {A: {mana: G}}
  - resolve: all
  - expect: {A: {tapped_lands: [2 Forest, Mountain], types: {Mountain: {Creature: false}}, counters: {Mountain: {}}}, delayed: 0}
---
title: Earthbending a land again adds counters, and an exiled one returns
players:
  A: {battlefield: [Ba Sing Se, 5 Forest, 2 Swamp, Mountain], hand: [Dai Li Indoctrination]}
  B: {battlefield: [Plains], hand: [Swords to Plowshares]}
script:
  - {by: A, activate: Ba Sing Se, ability: 2, targets: [Mountain]}
  - resolve: all
  - {by: A, cast: Dai Li Indoctrination, modes: [2], targets: [Mountain]}
  - resolve: all
  - {by: B, cast: Swords to Plowshares, targets: [Mountain]}
  - resolve: 1
  - {by: A, order: [Ba Sing Se, Dai Li Indoctrination]}
  - resolve: all
  - expect: {A: {life: 24, exile: [], lands: {Mountain: 1}}}
---
title: Firebending mana lasts through combat and no longer
players:
  A: {battlefield: [Avatar Roku, Fire Nation Palace, 2 Mountain]}
  B: {}
script:
  - {by: A, activate: Fire Nation Palace, ability: 2, targets: [Avatar Roku]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Avatar Roku]}
  - resolve: all
  - until: {turn: 1, step: end_combat}
  - expect: {A: {mana: RRRRRRRR}}
  - until: {turn: 1, step: main2}
  - expect: {A: {mana: ""}}
