title: Arcum's Astrolabe turns other mana into snow mana
players:
  A: {battlefield: [Mountain, Arcum's Astrolabe], hand: [Icehide Golem]}
  B: {}
script:
  - {by: A, cast: Icehide Golem}
  - resolve: all
  - expect: {A: {battlefield: [Arcum's Astrolabe, Icehide Golem]}}
---
title: A reduction of generic mana leaves a snow cost alone
players:
  A: {battlefield: [Mountain, Foundry Inspector], hand: [Arcum's Astrolabe]}
  B: {}
script:
  - refused: {by: A, cast: Arcum's Astrolabe}
---
title: Mana that may be spent as any color is still no snow mana
players:
  A: {battlefield: [Mountain, Chromatic Orrery], hand: [Icehide Golem]}
  B: {}
script:
  - refused: {by: A, cast: Icehide Golem}
---
title: What Wild Growth adds to a snow land is no snow mana
players:
  A: {battlefield: [Snow-Covered Forest, {card: Wild Growth, attached_to: Snow-Covered Forest}], hand: [2 Icehide Golem]}
  B: {}
script:
  - {by: A, cast: Icehide Golem}
  - resolve: all
  - refused: {by: A, cast: Icehide Golem}
  - expect: {A: {mana: G}}
---
title: Faceless Haven can pay for its own ability
players:
  A: {battlefield: [Faceless Haven, 2 Snow-Covered Forest, Forest]}
  B: {}
script:
  - {by: A, activate: Faceless Haven}
  - resolve: all
  - expect: {A: {stats: {Faceless Haven: 4/3}, untapped: 1}}
---
title: Snow mana that is kept from step to step stays snow mana
players:
  A: {battlefield: [Snow-Covered Forest, Upwelling], hand: [Icehide Golem]}
  B: {}
script:
  - {by: A, activate: Snow-Covered Forest}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Icehide Golem}
  - expect: {stack: [Icehide Golem]}
---
title: Berg Strider knows whether snow mana paid for it
players:
  A: {battlefield: [5 Island, Snow-Covered Island], hand: [Berg Strider]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Berg Strider}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {B: {tapped: [Gray Ogre]}}
