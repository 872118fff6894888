title: Yixlid Jailer stops a cycling trigger, and Emrakul's shuffle
players:
  A: {battlefield: [5 Plains, Putrid Imp], hand: [Decree of Justice, "Emrakul, the Aeons Torn"]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - {by: A, activate: Decree of Justice}
  - expect: {stack: [Decree of Justice ability]}
  - {by: A, activate: Putrid Imp}
  - resolve: all
  - expect: {A: {graveyard: 2}}
---
title: Yixlid Jailer does not stop undying, which looks back
players:
  A: {battlefield: [Young Wolf, Mountain], hand: [Shock]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - {by: A, cast: Shock, targets: [Young Wolf]}
  - resolve: all
  - expect: {A: {stats: {Young Wolf: 2/2}}}
---
title: Flashback that Snapcaster Mage gives after Yixlid Jailer came works
players:
  A: {battlefield: [2 Island, Mountain], hand: [Snapcaster Mage], graveyard: [Shock]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - {by: A, cast: Snapcaster Mage}
  - resolve: all
  - {by: A, cast: Shock, targets: [B], pay: [flashback]}
  - resolve: all
  - expect: {A: {exile: [Shock]}}
---
title: Yixlid Jailer takes away the flashback that Snapcaster Mage gave earlier
players:
  A: {battlefield: [2 Island, Mountain, 2 Swamp], hand: [Snapcaster Mage, Yixlid Jailer], graveyard: [Shock]}
  B: {}
script:
  - {by: A, cast: Snapcaster Mage, choose: [2 Island]}
  - resolve: all
  - {by: A, cast: Yixlid Jailer, choose: [2 Swamp]}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B], pay: [flashback]}
---
title: Yixlid Jailer takes away the escape of an earlier Underworld Breach
players:
  A: {battlefield: [Underworld Breach, Mountain, 2 Swamp], hand: [Yixlid Jailer], graveyard: [Shock, 3 Island]}
  B: {}
script:
  - {by: A, cast: Yixlid Jailer, choose: [2 Swamp]}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B], pay: [escape]}
---
title: A later Underworld Breach gives escape in spite of Yixlid Jailer
players:
  A: {battlefield: [Yixlid Jailer, 3 Mountain], hand: [Underworld Breach], graveyard: [Shock, 3 Island]}
  B: {}
script:
  - {by: A, cast: Underworld Breach}
  - resolve: all
  - {by: A, cast: Shock, targets: [B], pay: [escape]}
---
title: Yixlid Jailer stops dredge, Hogaak and Narcomoeba, and Lurrus still casts
players:
  A: {battlefield: [2 Island, 7 Grizzly Bears, "Lurrus of the Dream-Den"], hand: [Thought Scour], graveyard: [Stinkweed Imp, "Hogaak, Arisen Necropolis", Ornithopter], library: [Narcomoeba, Creeping Chill]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - refused: {by: A, cast: "Hogaak, Arisen Necropolis"}
  - {by: A, cast: Thought Scour, targets: [A]}
  - resolve: 1
  - expect: {stack: [], decision: priority, A: {hand: [Plains]}}
  - {by: A, cast: Ornithopter}
---
title: Yixlid Jailer takes Vengevine's trigger, and unearth
players:
  A: {battlefield: [5 Mountain], hand: [2 Ornithopter], graveyard: [Vengevine, Phyrexian Dragon Engine]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - refused: {by: A, activate: Phyrexian Dragon Engine}
  - {by: A, cast: Ornithopter}
  - resolve: 1
  - {by: A, cast: Ornithopter}
  - expect: {stack: [Ornithopter]}
---
title: Yixlid Jailer takes a card's own flashback, escape, disturb and harmonize
players:
  A: {battlefield: [7 Mountain, 3 Plains, 2 Swamp], graveyard: [Faithless Looting, "Kroxa, Titan of Death's Hunger", "Katilda, Dawnhart Martyr", Channeled Dragonfire, Timeline Culler, "Squee, the Immortal", "Flame Jab"], hand: [Forest]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - expect: {options: [Forest]}
---
title: Yixlid Jailer leaves a reanimated creature its counters
players:
  A: {battlefield: [Swamp], hand: [Reanimate], graveyard: [Triskelion]}
  B: {battlefield: [Yixlid Jailer]}
script:
  - {by: A, cast: Reanimate, targets: [Triskelion]}
  - resolve: all
  - expect: {A: {stats: {Triskelion: 4/4}}}
---
title: Yixlid Jailer takes away what Case of the Uneaten Feast gave earlier
players:
  A: {battlefield: [{card: Case of the Uneaten Feast, marks: {solved: 1}}, 2 Swamp], hand: [Yixlid Jailer], graveyard: [Ornithopter, Memnite]}
  B: {}
script:
  - {by: A, activate: Case of the Uneaten Feast}
  - resolve: all
  - {by: A, cast: Memnite}
  - resolve: all
  - {by: A, cast: Yixlid Jailer}
  - resolve: all
  - refused: {by: A, cast: Ornithopter}
