title: Longstalk Brawl adds its counter before the fight, with the gift
players:
  A: {battlefield: [Forest, Grizzly Bears], hand: [Longstalk Brawl]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Longstalk Brawl, pay: [gift], targets: [Grizzly Bears, Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 3/3}}, B: {graveyard: [Gray Ogre]}}
---
title: Chocobo Kick deals twice as much when kicked
players:
  A: {battlefield: [2 Forest, Grizzly Bears], hand: [Chocobo Kick]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Chocobo Kick, pay: [kicker], targets: [Grizzly Bears, Serra Angel]}
  - resolve: all
  - expect: {B: {graveyard: [Serra Angel]}}
---
title: Desert's Due counts Deserts
players:
  A: {battlefield: [2 Swamp, Desert], hand: [Desert's Due]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Desert's Due, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {stats: {Serra Angel: 1/1}}}
---
title: Frantic Firebolt counts cards with an Adventure
players:
  A: {battlefield: [3 Mountain], hand: [Frantic Firebolt], graveyard: [Shock, Bonecrusher Giant, Gray Ogre]}
  B: {battlefield: [Draco]}
script:
  - {by: A, cast: Frantic Firebolt, targets: [Draco]}
  - resolve: all
  - expect: {B: {damage: {Draco: 4}}}
---
title: Void takes one mana value from the board and a hand
players:
  A: {battlefield: [3 Swamp, 2 Mountain], hand: [Void]}
  B: {battlefield: [Gray Ogre, Grizzly Bears], hand: [Divination, Shock]}
script:
  - {by: A, cast: Void, targets: [B]}
  - resolve: 1
  - {by: A, choose: [3]}
  - expect: {B: {graveyard: [Gray Ogre, Divination]}}
---
title: Goblin Barrage has its second target only when kicked
players:
  A: {battlefield: [4 Mountain, Ornithopter], hand: [Goblin Barrage]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Goblin Barrage, pay: [kicker], targets: [Serra Angel, B]}
  - resolve: all
  - expect: {B: {life: 16, battlefield: []}}
---
title: Thassa's Intervention asks for twice X
players:
  A: {battlefield: [4 Mountain], hand: [Shock]}
  B: {battlefield: [4 Island], hand: [Thassa's Intervention]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Thassa's Intervention, modes: [2], x: 2, targets: [Shock]}
  - resolve: all
  - expect: {B: {life: 20}, stack: []}
---
title: Don't Make a Sound has its own caster surveil
players:
  A: {battlefield: [3 Mountain], hand: [Shock]}
  B: {battlefield: [2 Island], hand: [Don't Make a Sound]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Don't Make a Sound, targets: [Shock]}
  - resolve: 1
  - {by: A, accept: Don't Make a Sound}
  - {by: B, choose: [2 Plains]}
  - resolve: all
  - expect: {B: {life: 18, graveyard: 3}}
---
title: Hindering Light guards only its caster's side
players:
  A: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  B: {battlefield: [Plains, Island], hand: [Hindering Light]}
script:
  - {by: A, cast: Shock, targets: [A]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - refused: {by: B, cast: Hindering Light, targets: [Shock]}
  - {by: B, cast: Hindering Light, targets: [Lightning Bolt]}
