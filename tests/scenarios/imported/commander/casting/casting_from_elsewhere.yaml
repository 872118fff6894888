title: Muldrotha allows one card of each permanent type
players:
  A: {battlefield: ["Muldrotha, the Gravetide", 4 Forest], graveyard: [2 Forest, 2 Grizzly Bears, Sol Ring]}
  B: {}
script:
  - {by: A, play: Forest}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - refused: {by: A, cast: Grizzly Bears}
  - {by: A, cast: Sol Ring}
  - resolve: all
  - expect: {A: {graveyard: [Forest, Grizzly Bears]}}
---
title: Sage of the Beyond makes nothing in a hand cheaper
players:
  A: {battlefield: [Sage of the Beyond, Island], hand: [Think Twice], graveyard: [Think Twice]}
  B: {}
script:
  - {by: A, cast: Think Twice, pay: [flashback]}
  - resolve: all
  - expect: {A: {exile: [Think Twice], hand: [Think Twice, Plains]}}
---
title: Anhelo gives casualty to the first instant of a turn alone
players:
  A: {battlefield: ["Anhelo, the Painter", 2 Gray Ogre, 2 Island], hand: [2 Mental Note]}
  B: {}
script:
  - {by: A, cast: Mental Note, pay: [granted casualty], choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {hand: 3}}
  - refused: {by: A, cast: Mental Note, pay: [granted casualty], choose: [Gray Ogre]}
---
title: Empowered Autogenerator counts the counter that it has just been given
players:
  A: {battlefield: [{card: Empowered Autogenerator, counters: {charge: 1}}]}
  B: {}
script:
  - {by: A, activate: Empowered Autogenerator}
  - {by: A, choose: [RR]}
  - expect: {A: {mana: RR}}
---
title: God-Eternal Oketra comes back from exile
players:
  A: {battlefield: [God-Eternal Oketra, Plains], hand: [Swords to Plowshares]}
  B: {}
script:
  - {by: A, cast: Swords to Plowshares, targets: [God-Eternal Oketra]}
  - resolve: all
  - {by: A, accept: God-Eternal Oketra}
  - expect: {A: {library_top: [Plains, Plains, God-Eternal Oketra]}}
