title: A mutated creature has the top card's size and every card's abilities, and all its cards go to the graveyard
players:
  A: {battlefield: [3 Forest, Serra Angel], hand: [Gemrazer]}
  B: {battlefield: [Sol Ring, 3 Swamp], hand: [Murder]}
script:
  - {by: A, cast: Gemrazer, pay: [mutate], targets: [Serra Angel]}
  - resolve: 1
  - {by: A, choose: [Gemrazer]}
  - resolve: all
  - expect: {A: {battlefield: [Gemrazer], keywords: {Gemrazer: {flying: true, reach: true}}}, B: {graveyard: [Sol Ring]}}
  - {by: B, cast: Murder, targets: [Gemrazer]}
  - resolve: all
  - expect: {A: {battlefield: [], graveyard: [Gemrazer, Serra Angel]}}
---
# 702.140b
title: A mutating spell whose target is gone enters as a creature
players:
  A: {battlefield: [3 Forest, Grizzly Bears], hand: [Gemrazer]}
  B: {battlefield: [Mountain, Sol Ring], hand: [Shock]}
script:
  - {by: A, cast: Gemrazer, pay: [mutate], targets: [Grizzly Bears]}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Gemrazer]}, B: {battlefield: [Sol Ring]}}
---
# 730.3c
title: Cloudshift brings back each card of a mutated creature on its own
players:
  A: {battlefield: [3 Forest, Plains, Grizzly Bears], hand: [Gemrazer, Cloudshift]}
  B: {}
script:
  - {by: A, cast: Gemrazer, pay: [mutate], targets: [Grizzly Bears]}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {stats: {Grizzly Bears: 2/2}, keywords: {Grizzly Bears: {trample: true}}}}
  - {by: A, cast: Cloudshift, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Gemrazer, Grizzly Bears]}}
---
title: Lion Sash and Blade of the Oni are no creatures while attached
players:
  A: {battlefield: [10 Swamp, {card: Lion Sash, counters: {+1/+1: 2}}, Blade of the Oni, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Blade of the Oni, targets: [Lion Sash]}
  - resolve: all
  - expect: {A: {stats: {Lion Sash: 7/7}, types: {Blade of the Oni: [Artifact, Equipment]}}}
  - {by: A, activate: Lion Sash, ability: 2, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/4, Blade of the Oni: 3/1}, attached: {Blade of the Oni: null}}}
  - {by: A, activate: Lion Sash, ability: 3}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 2/2, Lion Sash: 3/3}}}
---
# 712.8f
title: A modal card transforms with no enters trigger, and has the mana value of its back
players:
  A: {battlefield: [4 Swamp, Mountain, Forest, Eddie Brock], graveyard: [Llanowar Elves]}
  B: {battlefield: [2 Swamp], hand: [Smother]}
script:
  - {by: A, activate: Eddie Brock}
  - resolve: all
  - refused: {by: B, cast: Smother, targets: ["Venom, Lethal Protector"]}
  - expect: {A: {battlefield: ["Venom, Lethal Protector"]}}
---
title: The backs of King T'Challa, Bruce Banner and Monica Rambeau can be cast, and their fronts transform
players:
  A: {battlefield: [8 Plains, 2 Island, 3 Mountain, 4 Forest, Bruce Banner, Monica Rambeau], hand: [King T'Challa]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, activate: Bruce Banner, ability: 2}
  - resolve: all
  - {by: A, activate: Monica Rambeau}
  - resolve: all
  - {by: A, cast: "Black Panther, Hope Enduring"}
  - resolve: all
  - {by: B, cast: Shock, targets: ["Black Panther, Hope Enduring"]}
  - {by: B, cast: Shock, targets: [The Incredible Hulk]}
  - resolve: all
  - expect: {A: {stats: {The Incredible Hulk: 9/9, "Photon, Living Light": 4/4}, damage: {"Black Panther, Hope Enduring": 0}}}
