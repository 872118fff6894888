title: Containment Priest exiles what is reanimated, and spares tokens and what is cast
players:
  A: {battlefield: [5 Swamp, 2 Plains, 2 Forest], hand: [Zombify, Raise the Alarm, Grizzly Bears], graveyard: [Gray Ogre]}
  B: {battlefield: [Containment Priest]}
script:
  - {by: A, cast: Zombify, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {exile: [Gray Ogre], battlefield: [2 Soldier, Grizzly Bears]}}
---
title: Hallowed Moonlight stops tokens, for this turn alone
players:
  A: {battlefield: [6 Plains], hand: [Hallowed Moonlight, 2 Raise the Alarm]}
  B: {}
script:
  - {by: A, cast: Hallowed Moonlight}
  - resolve: all
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - expect: {A: {battlefield: []}}
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - expect: {A: {battlefield: [2 Soldier]}}
---
title: Mistcaller works after it is gone
players:
  A: {battlefield: [Mistcaller, 4 Swamp], hand: [Zombify], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Mistcaller}
  - resolve: all
  - {by: A, cast: Zombify, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {exile: [Gray Ogre]}}
---
title: Kalitas makes a Zombie for each card that it dies with, and none for a token
players:
  A: {battlefield: ["Kalitas, Traitor of Ghet", 4 Plains], hand: [Wrath of God]}
  B: {battlefield: [2 Gray Ogre, 2 Plains], hand: [Raise the Alarm]}
script:
  - {by: B, cast: Raise the Alarm}
  - resolve: all
  - {by: A, cast: Wrath of God}
  - resolve: all
  - expect: {A: {battlefield: [2 Zombie]}, B: {exile: [2 Gray Ogre]}}
---
title: Blightsteel Colossus and Progenitus are revealed and shuffled back when milled
players:
  A: {battlefield: [Island], hand: [Tome Scour]}
  B: {library: [Blightsteel Colossus, Progenitus]}
script:
  - {by: A, cast: Tome Scour, targets: [B]}
  - resolve: all
  - expect: {B: {graveyard: [3 Plains], library: 29}, events: [cards_revealed, library_shuffled]}
---
title: Progenitus does not die to a sweeper
players:
  A: {battlefield: [4 Plains], hand: [Wrath of God]}
  B: {battlefield: [Progenitus]}
script:
  - {by: A, cast: Wrath of God}
  - resolve: all
  - expect: {B: {graveyard: [], library_bottom: [Progenitus]}}
---
title: What From the Catacombs returns is exiled in place of any other zone
players:
  A: {battlefield: [5 Swamp, Island], hand: [From the Catacombs, Unsummon]}
  B: {graveyard: [Gray Ogre]}
script:
  - {by: A, cast: From the Catacombs, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [Plains]}
  - {by: A, cast: Unsummon, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {exile: [Gray Ogre], hand: []}}
