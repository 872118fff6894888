title: Obstinate Baloth and Dodecapod enter when an opponent has them discarded
players:
  A: {battlefield: [3 Swamp], hand: [Mind Rot]}
  B: {hand: [Obstinate Baloth, Dodecapod]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: {B: {life: 24, graveyard: [], stats: {Dodecapod: 5/5, Obstinate Baloth: 4/4}}}
---
title: Loxodon Smiter goes to the graveyard for its owner's own spell
players:
  A: {battlefield: [3 Swamp], hand: [Mind Rot, Loxodon Smiter]}
  B: {}
script:
  - {by: A, cast: Mind Rot, targets: [A]}
  - resolve: all
  - expect: {A: {graveyard: [Mind Rot, Loxodon Smiter]}}
---
title: A mana ability's discard is not caused by the spell that is resolving
players:
  A: {battlefield: [Mountain, Skirge Familiar], hand: [Shock, Wilt-Leaf Liege]}
  B: {battlefield: [Island], hand: [Force Spike]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Force Spike, targets: [Shock]}
  - resolve: 1
  - {by: A, accept: Force Spike}
  - expect: {A: {graveyard: {Wilt-Leaf Liege: 1}}}
---
title: Chains of Mephistopheles has a player discard first, or mill with an empty hand
players:
  A: {battlefield: [3 Island, Chains of Mephistopheles], hand: [Divination], library: [Shock, Opt]}
  B: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {A: {hand: [], graveyard: [Shock, Opt, Divination]}}
---
title: Chains of Mephistopheles spares the draw for the turn, and is what has a Baloth discarded
players:
  A: {battlefield: [Chains of Mephistopheles]}
  B: {battlefield: [Island], hand: [Reach Through Mists, Obstinate Baloth], library: [Shock, Opt]}
script:
  - {by: B, cast: Reach Through Mists}
  - resolve: all
  - expect: {B: {hand: [Shock], battlefield: [Obstinate Baloth]}}
  - until: {turn: 2, step: main1}
  - expect: {B: {hand: [Shock, Opt]}}
---
title: Torment of Hailfire asks anew each time
players:
  A: {battlefield: [5 Swamp], hand: [Torment of Hailfire]}
  B: {battlefield: [Gray Ogre], hand: [Shock]}
script:
  - {by: A, cast: Torment of Hailfire, x: 3}
  - resolve: 1
  - {by: B, choose: [2]}
  - {by: B, choose: [3]}
  - expect: {B: {life: 17, graveyard: [Gray Ogre, Shock]}}
---
title: Recall returns as many cards as were discarded
players:
  A: {battlefield: [5 Island], hand: [Recall, Shock], graveyard: [Opt]}
  B: {}
script:
  - {by: A, cast: Recall, x: 2}
  - resolve: 1
  - {by: A, choose: [Opt]}
  - expect: {A: {hand: [Opt], graveyard: [Shock], exile: [Recall]}}
