title: Groundswell, a creature that later became a land is no landfall (608.2i)
players:
  A: {battlefield: [7 Forest, Hill Giant], hand: [Grizzly Bears, Song of the Dryads, Groundswell]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Song of the Dryads, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Groundswell, targets: [Hill Giant]}
  - resolve: all
  - expect: {A: {stats: {Hill Giant: 5/5}}}
---
title: Groundswell, a land that is no longer one still counts (ruling)
players:
  A: {battlefield: [8 Forest, 2 Swamp, Hill Giant], hand: [Grizzly Bears, 'Ashaya, Soul of the Wild', Groundswell, Terror]}
  B: {}
script:
  - {by: A, cast: 'Ashaya, Soul of the Wild'}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Terror, targets: ['Ashaya, Soul of the Wild']}
  - resolve: all
  - {by: A, cast: Groundswell, targets: [Hill Giant]}
  - resolve: all
  - expect: {A: {stats: {Hill Giant: 7/7}}}
---
title: Celebration stays on when Ashaya makes the newcomers lands
players:
  A: {battlefield: [9 Forest, Armory Mice], hand: [Grizzly Bears, Runeclaw Bear, 'Ashaya, Soul of the Wild']}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Runeclaw Bear}
  - resolve: all
  - expect: {A: {stats: {Armory Mice: 3/3}}}
  - {by: A, cast: 'Ashaya, Soul of the Wild'}
  - resolve: all
  - expect: {A: {stats: {Armory Mice: 3/3}}}
---
title: Exotic Orchard sees an artifact land under Null Rod (106.7)
players:
  A: {battlefield: [Exotic Orchard, Null Rod]}
  B: {battlefield: [Seat of the Synod]}
script:
  - {by: A, activate: Exotic Orchard, mana: U}
  - expect: {A: {mana: U}}
---
title: Reflecting Pool sees an artifact land under Collector Ouphe
players:
  A: {battlefield: [Reflecting Pool, Seat of the Synod, Collector Ouphe]}
  B: {}
script:
  - {by: A, activate: Reflecting Pool, mana: U}
  - expect: {A: {mana: U}}
---
title: Reflecting Pool sees Crumbling Vestige's trigger (106.7)
players:
  A: {battlefield: [Reflecting Pool, Crumbling Vestige]}
  B: {}
script:
  - {by: A, activate: Reflecting Pool, mana: U}
  - expect: {A: {mana: U}}
---
title: Morgue Burst uses the power in the graveyard (608.2h, ruling)
players:
  A: {battlefield: [3 Swamp, 3 Mountain], hand: [Morgue Burst, Plains], graveyard: [Maro]}
  B: {}
script:
  - {by: A, cast: Morgue Burst, targets: [Maro, B]}
  - resolve: all
  - expect: {B: {life: 19}}
---
title: Foul Renewal uses the toughness in the graveyard
players:
  A: {battlefield: [4 Swamp], hand: [Foul Renewal], graveyard: [Lhurgoyf, Grizzly Bears]}
  B: {battlefield: [Colossal Dreadmaw]}
script:
  - {by: A, cast: Foul Renewal, targets: [Lhurgoyf, Colossal Dreadmaw]}
  - resolve: all
  - expect: {B: {stats: {Colossal Dreadmaw: 3/3}}}
---
title: Glimpse the Impossible makes no Spawn under Leyline of the Void (614.6)
players:
  A: {battlefield: [3 Mountain], hand: [Glimpse the Impossible]}
  B: {battlefield: [Leyline of the Void]}
script:
  - {by: A, cast: Glimpse the Impossible}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {battlefield: [], graveyard: []}}
