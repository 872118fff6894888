title: Collective Voyage finds as many lands for each as all paid
players:
  A: {battlefield: [3 Forest], hand: [Collective Voyage]}
  B: {battlefield: [Island]}
script:
  - {by: A, cast: Collective Voyage}
  - resolve: 1
  - {by: A, accept: Collective Voyage, x: 2}
  - {by: B, decline: Collective Voyage}
  - {by: A, choose: [2 Plains]}
  - {by: B, choose: [Plains]}
  - expect: {A: {lands: 5}, B: {tapped_lands: [Plains]}}
---
title: Scholarship Sponsor makes up the difference
players:
  A: {battlefield: [4 Plains], hand: [Scholarship Sponsor]}
  B: {battlefield: [6 Forest]}
script:
  - {by: A, cast: Scholarship Sponsor}
  - resolve: all
  - refused: {by: A, choose: [3 Plains]}
  - {by: A, choose: [2 Plains]}
  - expect: {A: {lands: 6}, B: {lands: 6}}
---
title: From the Ashes gives a search for each land destroyed
players:
  A: {battlefield: [4 Mountain], hand: [From the Ashes]}
  B: {battlefield: [2 Evolving Wilds, Darksteel Citadel]}
script:
  - {by: A, cast: From the Ashes}
  - resolve: 1
  - {by: B, accept: From the Ashes}
  - {by: B, choose: [Plains]}
  - {by: B, accept: From the Ashes}
  - {by: B, choose: [Plains]}
  - expect: {B: {lands: [2 Plains, Darksteel Citadel], untapped: 3}}
---
title: Wave of Vitriol gives a search only for lands
players:
  A: {battlefield: [7 Forest], hand: [Wave of Vitriol]}
  B: {battlefield: [Darksteel Citadel, Ornithopter]}
script:
  - {by: A, cast: Wave of Vitriol}
  - resolve: 1
  - {by: B, accept: Wave of Vitriol}
  - {by: B, choose: [Plains]}
  - expect: {B: {tapped_lands: [Plains], graveyard: 2}, stack: []}
---
title: Claim Jumper stops once the lands are even
players:
  A: {battlefield: [3 Plains], hand: [Claim Jumper]}
  B: {battlefield: [4 Forest]}
script:
  - {by: A, cast: Claim Jumper}
  - resolve: all
  - {by: A, accept: Claim Jumper}
  - {by: A, choose: [Plains]}
  - expect: {A: {lands: 4}, stack: []}
---
title: Yavimaya Dryad gives the Forest to its target
players:
  A: {battlefield: [3 Forest], hand: [Yavimaya Dryad], library: [Forest]}
  B: {}
script:
  - {by: A, cast: Yavimaya Dryad}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: 1
  - {by: A, accept: Yavimaya Dryad}
  - {by: A, choose: [Forest]}
  - expect: {B: {tapped_lands: [Forest]}}
---
title: Nissa's Pilgrimage finds three with spell mastery
players:
  A: {battlefield: [3 Forest], hand: [Nissa's Pilgrimage], library: [3 Forest], graveyard: [2 Shock]}
  B: {}
script:
  - {by: A, cast: Nissa's Pilgrimage}
  - resolve: 1
  - {by: A, choose: [3 Forest]}
  - expect: {A: {lands: 4, hand: [2 Forest]}}
---
title: Demonic Counsel finds any card with delirium
players:
  A: {battlefield: [2 Swamp], hand: [Demonic Counsel], library: [Gray Ogre], graveyard: [Shock, Ornithopter, Forest]}
  B: {}
script:
  - {by: A, cast: Demonic Counsel}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {hand: [Gray Ogre]}, no_events: [cards_revealed]}
