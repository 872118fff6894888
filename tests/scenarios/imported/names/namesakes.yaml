title: Maelstrom Pulse destroys namesakes on every side, even with hexproof
players:
  A: {battlefield: [2 Swamp, Forest, Grizzly Bears], hand: [Maelstrom Pulse]}
  B: {battlefield: [2 Grizzly Bears, Gray Ogre, Asceticism]}
script:
  - {by: A, cast: Maelstrom Pulse, targets: [A/Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: []}, B: {battlefield: [Gray Ogre, Asceticism]}}
---
title: Deputy of Detention takes only that player's namesakes, and gives all back
players:
  A: {battlefield: [2 Plains, Island, Grizzly Bears], hand: [Deputy of Detention]}
  B: {battlefield: [2 Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Deputy of Detention}
  - resolve: all
  - {by: A, choose: [B/Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: 2}, B: {battlefield: []}, C: {battlefield: 1}}
  - {by: B, cast: Lightning Bolt, targets: [Deputy of Detention]}
  - resolve: all
  - expect: {B: {battlefield: [2 Grizzly Bears]}}
---
title: Declaration in Stone gives a Clue for each card
players:
  A: {battlefield: [2 Plains, Grizzly Bears], hand: [Declaration in Stone]}
  B: {battlefield: [2 Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Declaration in Stone, targets: [B/Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: [Gray Ogre, 2 Clue]}}
---
title: Test of Talents finds the countered card in the graveyard
players:
  A: {battlefield: [Mountain], hand: [2 Shock]}
  B: {battlefield: [2 Island], hand: [Test of Talents]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Test of Talents, targets: [Shock]}
  - resolve: all
  - {by: B, choose: [2 Shock]}
  - expect: {A: {exile: [2 Shock], hand: [Plains]}}
---
title: Scour must take the namesakes in the graveyard, and leaves those on the battlefield
players:
  A: {battlefield: [4 Plains], hand: [Scour]}
  B: {battlefield: [2 Glorious Anthem], graveyard: [Glorious Anthem]}
script:
  - {by: A, cast: Scour, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {B: {exile: [2 Glorious Anthem], battlefield: [Glorious Anthem]}}
