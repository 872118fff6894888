title: Nyxborn Hydra is bestowed with X counters, and keeps them as a creature
players:
  A: {battlefield: [4 Forest, Grizzly Bears], hand: [Nyxborn Hydra]}
  B: {battlefield: [Swamp], hand: [Snuff Out]}
script:
  - {by: A, cast: Nyxborn Hydra, pay: [bestow], x: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 4/4}}}
  - {by: B, cast: Snuff Out, pay: [alternative], targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Nyxborn Hydra: 2/3}}, B: {life: 16}}
---
title: Land Grant is free only for a hand without lands
players:
  A: {hand: [Land Grant, Island], library: [Forest]}
  B: {}
script:
  - refused: {by: A, cast: Land Grant, pay: [alternative]}
  - {by: A, play: Island}
  - {by: A, cast: Land Grant, pay: [alternative]}
  - expect: {stack: [Land Grant]}
---
title: The Modern Age returns transformed instead of being sacrificed
players:
  A: {battlefield: [{card: The Modern Age, counters: {lore: 2}}]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - resolve: all
  - expect: {A: {stats: {Vector Glider: 2/3}, graveyard: []}}
---
title: Mulldrifter draws its cards when evoked
players:
  A: {battlefield: [3 Island], hand: [Mulldrifter]}
  B: {}
script:
  - {by: A, cast: Mulldrifter, pay: [evoke]}
  - resolve: all
  - expect: {A: {hand: [2 Plains], graveyard: [Mulldrifter]}}
---
title: Kicked, Prohibit counters a spell of mana value three
players:
  A: {battlefield: [3 Mountain], hand: [Gray Ogre]}
  B: {battlefield: [6 Island], hand: [2 Prohibit]}
script:
  - {by: A, cast: Gray Ogre}
  - {by: B, cast: Prohibit, targets: [Gray Ogre]}
  - resolve: 1
  - expect: {stack: [Gray Ogre]}
  - {by: B, cast: Prohibit, pay: [kicker], targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre]}}
