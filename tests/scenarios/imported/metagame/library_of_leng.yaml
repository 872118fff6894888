title: Library of Leng puts discarded cards on top, in the order chosen
players:
  A: {battlefield: [3 Swamp], hand: [Mind Rot]}
  B: {battlefield: [Library of Leng], hand: [Shock, Opt]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - resolve: 1
  - {by: B, accept: Library of Leng}
  - {by: B, accept: Library of Leng}
  - {by: B, order: [Shock, Opt]}
  - expect: {B: {graveyard: [], hand: [], library_top: [Shock, Opt, Plains]}}
---
title: A card so discarded has no type, but was discarded
players:
  A: {battlefield: [3 Swamp, Waste Not, Megrim], hand: [Mind Rot]}
  B: {battlefield: [Library of Leng], hand: [Gray Ogre]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - resolve: 1
  - {by: B, accept: Library of Leng}
  - resolve: all
  - expect: {B: {life: 18}, A: {battlefield: [Waste Not, Megrim], hand: 0, mana: ""}}
---
title: Cards so discarded are counted
players:
  A: {battlefield: [3 Island, Library of Leng], hand: [Windfall, Shock]}
  B: {}
script:
  - {by: A, cast: Windfall}
  - resolve: 1
  - {by: A, accept: Library of Leng}
  - expect: {A: {hand: [Shock]}, B: {hand: 1}}
---
title: Cards so discarded are counted by their own player's effect
players:
  A: {battlefield: [2 Island, Library of Leng], hand: [Tolarian Winds, Shock]}
  B: {}
script:
  - {by: A, cast: Tolarian Winds}
  - resolve: 1
  - {by: A, accept: Library of Leng}
  - expect: {A: {hand: [Shock]}}
---
title: A cost goes to the graveyard
players:
  A: {battlefield: [Library of Leng, Wild Mongrel], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Wild Mongrel}
  - expect: {A: {graveyard: [Shock]}}
---
title: So does a discard with an if-you-do
players:
  A: {battlefield: [Library of Leng, 2 Mountain], hand: [Abandon Attachments, Shock]}
  B: {}
script:
  - {by: A, cast: Abandon Attachments}
  - resolve: 1
  - {by: A, accept: Abandon Attachments}
  - expect: {A: {graveyard: [Shock, Abandon Attachments], hand: 2}}
---
title: A card with madness may go on top, or be cast
players:
  A: {battlefield: [3 Swamp], hand: [Mind Rot]}
  B: {battlefield: [Library of Leng], hand: [2 Basking Rootwalla]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - resolve: 1
  - {by: B, accept: Library of Leng}
  - {by: B, decline: Library of Leng}
  - expect: {B: {exile: [Basking Rootwalla], library_top: [Basking Rootwalla]}}
---
title: A card so discarded gives a conniving creature nothing
players:
  A: {battlefield: [Library of Leng, 2 Plains], hand: [Raffine's Informant], library: [Shock]}
  B: {}
script:
  - {by: A, cast: Raffine's Informant}
  - resolve: all
  - {by: A, accept: Library of Leng}
  - expect: {A: {stats: {Raffine's Informant: 2/1}, library_top: [Shock]}}
---
title: Under Chains of Mephistopheles the discarded card is drawn again
players:
  A: {battlefield: [Library of Leng, Chains of Mephistopheles, Island], hand: [Reach Through Mists, Shock]}
  B: {}
script:
  - {by: A, cast: Reach Through Mists}
  - resolve: 1
  - {by: A, accept: Library of Leng}
  - expect: {A: {hand: [Shock]}}
---
title: Tamiyo keeps opponents from having her controller discard
players:
  A: {battlefield: [4 Swamp], hand: [Mind Rot, Duress]}
  B: {battlefield: ["Tamiyo, Collector of Tales"], hand: [Shock, Opt, Forest]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - resolve: all
  - {by: A, cast: Duress, targets: [B]}
  - resolve: 1
  - {by: A, choose: [Shock]}
  - expect: {B: {hand: 3}}
---
title: With Tamiyo a discard cannot spare her controller the life
players:
  A: {battlefield: [3 Swamp], hand: [Torment of Hailfire]}
  B: {battlefield: ["Tamiyo, Collector of Tales"], hand: [Shock]}
script:
  - {by: A, cast: Torment of Hailfire, x: 1}
  - resolve: all
  - expect: {B: {life: 17, hand: 1}}
