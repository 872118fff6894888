title: Amass picks a changeling as its Army
players:
  A: {battlefield: [2 Swamp, Woodland Changeling], hand: [Orcish Bowmasters]}
  B: {}
script:
  - {by: A, cast: Orcish Bowmasters}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {stats: {Woodland Changeling: 3/3}, battlefield: 2}}
---
title: Elspeth doubles amass's Army, and one of them dies
players:
  A: {battlefield: [2 Swamp, "Elspeth, Storm Slayer"], hand: [Orcish Bowmasters]}
  B: {}
script:
  - {by: A, cast: Orcish Bowmasters}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {battlefield: 3}}
---
title: Elspeth doubles mobilize, and all the Warriors are sacrificed
players:
  A: {battlefield: [Voice of Victory, "Elspeth, Storm Slayer"]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Voice of Victory]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: 2}, B: {life: 15}}
