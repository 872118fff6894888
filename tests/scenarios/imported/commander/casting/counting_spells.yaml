title: Hydroid Krasis rounds down, and draws though it is countered
players:
  A: {battlefield: [4 Forest, Island], hand: [Hydroid Krasis]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Hydroid Krasis, x: 3}
  - {by: B, cast: Counterspell, targets: [Hydroid Krasis]}
  - resolve: all
  - expect: {A: {life: 21, hand: 1}}
---
title: Zaxara's Hydra gets the spell's X
players:
  A: {battlefield: ["Zaxara, the Exemplary", 3 Forest], hand: [Endless One]}
  B: {}
script:
  - {by: A, cast: Endless One, x: 3}
  - resolve: all
  - expect: {A: {stats: {Hydra: 3/3}}}
---
title: Voracious Bibliophile draws for each target
players:
  A: {battlefield: [Voracious Bibliophile, Gray Ogre, Forest], hand: [Prey Upon]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Prey Upon, targets: [Gray Ogre, Grizzly Bears]}
  - resolve: 1
  - expect: {A: {hand: 2}}
---
title: Rootha's Elemental is as big as the dearest spell
players:
  A: {battlefield: ["Rootha, Mastering the Moment", 3 Island, Mountain], hand: [Divination, Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Divination}
  - resolve: all
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - expect: {A: {stats: {Elemental: 3/3}}}
---
title: First Family counts its own colors
players:
  A: {battlefield: [Gray Ogre, 2 Forest, 2 Island], hand: [First Family]}
  B: {}
script:
  - {by: A, cast: First Family}
  - resolve: all
  - expect: {A: {life: 23, hand: 3}}
---
title: Spider-Man 2099 needs a card from elsewhere than the hand
players:
  A: {battlefield: [Spider-Man 2099, Crucible of Worlds], hand: [Forest], graveyard: [Island]}
  B: {}
script:
  - {by: A, play: Forest}
  - until: {turn: 1, step: end}
  - expect: {stack: []}
  - until: {turn: 3, step: main1}
  - {by: A, play: Island}
  - until: {turn: 3, step: end}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: The Lost and the Damned ignores a land from the hand
players:
  A: {battlefield: [The Lost and the Damned, Evolving Wilds], hand: [Forest]}
  B: {}
script:
  - {by: A, play: Forest}
  - expect: {stack: []}
  - {by: A, activate: Evolving Wilds}
  - resolve: 1
  - {by: A, choose: [Plains]}
  - resolve: all
  - expect: {A: {battlefield: {Spawn: 1}}}
---
title: Laboratory Drudge draws after an ability in a graveyard
players:
  A: {battlefield: [Laboratory Drudge, 2 Swamp], graveyard: [Reassembling Skeleton]}
  B: {}
script:
  - {by: A, activate: Reassembling Skeleton}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: 1}}
  - until: {turn: 2, step: end}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Kotis grows when a creature comes from a graveyard
players:
  A: {battlefield: ["Kotis, Sibsig Champion", 2 Swamp], graveyard: [Reassembling Skeleton], hand: [Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, activate: Reassembling Skeleton}
  - resolve: all
  - expect: {A: {stats: {"Kotis, Sibsig Champion": 5/5}}}
---
title: Deathbringer Liege destroys only what is tapped as it resolves
players:
  A: {battlefield: [Deathbringer Liege, 2 Swamp], hand: [2 Dark Ritual]}
  B: {battlefield: [Gray Ogre, {card: Grizzly Bears, tapped: true}]}
script:
  - {by: A, cast: Dark Ritual}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Dark Ritual}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: 1
  - {by: A, accept: Deathbringer Liege}
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Wash Away needs cleave for a spell from a hand
players:
  A: {battlefield: [Mountain, 3 Island], hand: [Shock], graveyard: [Think Twice]}
  B: {battlefield: [Island], hand: [Wash Away]}
  C: {battlefield: [3 Island], hand: [Wash Away]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: B, cast: Wash Away, targets: [Shock]}
  - {by: C, cast: Wash Away, pay: [cleave], targets: [Shock]}
  - resolve: all
  - {by: A, cast: Think Twice, pay: [flashback]}
  - {by: B, cast: Wash Away, targets: [Think Twice]}
  - resolve: all
  - expect: {A: {hand: 0}, B: {life: 20}}
---
title: Epochrasite has counters unless it was cast from a hand
players:
  A: {battlefield: [6 Swamp], hand: [Epochrasite, Zombify], graveyard: [Epochrasite]}
  B: {}
script:
  - {by: A, cast: Zombify, targets: [Epochrasite]}
  - resolve: all
  - {by: A, cast: Epochrasite}
  - resolve: all
  - expect: {A: {stats: {Epochrasite: 4/4, "Epochrasite#2": 1/1}}}
