title: A copy of Donal's copy is a 1/1 Spirit too
players:
  A: {battlefield: ["Donal, Herald of Wings", 5 Plains, 4 Island, Lithoform Engine], hand: [Serra Angel]}
  B: {}
script:
  - {by: A, cast: Serra Angel, choose: [5 Plains]}
  - resolve: 1
  - {by: A, accept: "Donal, Herald of Wings"}
  - {by: A, activate: Lithoform Engine, ability: 3, targets: ["Serra Angel#2"]}
  - resolve: 2
  - expect: {A: {stats: {Serra Angel: 1/1}, types: {Serra Angel: {Spirit: true}}}}
---
title: Twinning Staff's copy of Ob Nixilis has the same exceptions
players:
  A: {battlefield: [Twinning Staff, 2 Swamp, Mountain, Gray Ogre], hand: ["Ob Nixilis, the Adversary"]}
  B: {}
script:
  - {by: A, cast: "Ob Nixilis, the Adversary", pay: [casualty], choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: {"Ob Nixilis, the Adversary": 3}}}
---
title: Twinning Staff's additional copy may go under one whose target is fixed
players:
  A:
    battlefield: [Twinning Staff, "Zada, Hedron Grinder", Gray Ogre, Forest]
    hand: [Giant Growth]
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: ["Zada, Hedron Grinder"]}
  - resolve: 1
  - {by: A, choose: [1]}
  - {by: A, decline: "Zada, Hedron Grinder"}
  - resolve: 1
  - expect: {A: {stats: {Gray Ogre: 5/5, "Zada, Hedron Grinder": 3/3}}}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 5/5, "Zada, Hedron Grinder": 9/9}}}
---
title: Prosper makes no Treasure for a copy of a card
players:
  A: {battlefield: ["Prosper, Tome-Bound", 5 Island], hand: [Flawless Forgery]}
  B: {graveyard: [Divination]}
script:
  - {by: A, cast: Flawless Forgery, targets: [Divination]}
  - resolve: 1
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {A: {hand: 2, battlefield: {Treasure: 0}}}
---
title: The monarch's ability has no source for Abstruse Archaic, and nor has radiation's
players:
  A: {battlefield: [Abstruse Archaic, 6 Plains, 2 Island, Swamp], hand: [Palace Sentinels, Contaminated Drink]}
  B: {}
script:
  - {by: A, cast: Palace Sentinels, choose: [4 Plains]}
  - resolve: all
  - {by: A, cast: Contaminated Drink, x: 1}
  - resolve: all
  - until: {turn: 1, step: end}
  - expect: {stack: [The Monarch ability]}
  - refused: {by: A, activate: Abstruse Archaic, targets: [The Monarch ability]}
  - until: {turn: 3, step: main1}
  - expect: {stack: [Radiation ability]}
  - refused: {by: A, activate: Abstruse Archaic, targets: [Radiation ability]}
