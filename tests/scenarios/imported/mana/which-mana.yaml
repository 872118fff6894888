title: A land with another use is kept while basics can pay
players:
  A: {battlefield: [Volrath's Stronghold, 2 Swamp, Mountain], hand: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - expect: {A: {tapped_lands: [2 Swamp, Mountain]}}
---
title: The lands that pay can be named
players:
  A: {battlefield: [2 Island, 2 Mountain], hand: [Ichor Wellspring]}
  B: {}
script:
  - {by: A, cast: Ichor Wellspring, choose: [2 Island]}
  - expect: {A: {tapped_lands: [2 Island]}}
---
title: No life is lost where the duals can be tapped the other way round
players:
  A: {battlefield: [Plateau, Taiga, Battlefield Forge], hand: [Lightning Helix]}
  B: {}
script:
  - {by: A, cast: Lightning Helix, targets: [B]}
  - expect: {A: {life: 20}}
---
title: A Signet is used before a Petal is sacrificed
players:
  A: {battlefield: [Mountain, Gruul Signet, Lotus Petal], hand: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - expect: {A: {graveyard: []}}
---
title: A player who means to can pay with the last of their life
players:
  A: {life: 1, battlefield: [Battlefield Forge], hand: [Monastery Swiftspear]}
  B: {}
script:
  - {by: A, cast: Monastery Swiftspear}
  - expect: {winner: B}
---
title: The restricted mana to spend can be named
players:
  A: {battlefield: [Ancient Ziggurat, Pillar of the Paruns], hand: [Deathrite Shaman, Llanowar Elves]}
  B: {}
script:
  - {by: A, activate: Ancient Ziggurat, mana: G}
  - {by: A, activate: Pillar of the Paruns, mana: G}
  - {by: A, cast: Deathrite Shaman, choose: [Ancient Ziggurat]}
  - resolve: all
  - expect: {A: {mana: G}}
  - refused: {by: A, cast: Llanowar Elves}
