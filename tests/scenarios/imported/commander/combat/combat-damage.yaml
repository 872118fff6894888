title: Descendants' Fury digs for a creature of the same type
players:
  A: {battlefield: [Descendants' Fury, Grizzly Bears, Gray Ogre], library: [Craw Wurm, Runeclaw Bear]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, accept: Descendants' Fury}
  - expect: {A: {battlefield: [Descendants' Fury, Gray Ogre, Runeclaw Bear], library_bottom: [Craw Wurm]}}
---
title: Anowon mills for the Rogues' damage alone
players:
  A: {battlefield: ["Anowon, the Ruin Thief", Grizzly Bears]}
  B: {library: [2 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Anowon, the Ruin Thief", Grizzly Bears]}
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: 1}, B: {graveyard: 2}}
---
title: Mindblade Render triggers once for two opponents
players:
  A: {battlefield: [Mindblade Render, Elvish Warrior]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Mindblade Render: B, Elvish Warrior: C}}
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: 1, life: 19}}
---
title: Lost Monarch of Ifnir returns a card that it milled
players:
  A: {battlefield: [Lost Monarch of Ifnir], library: [Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Lost Monarch of Ifnir]}
  - until: {turn: 1, step: main2}
  - resolve: all
  - {by: A, accept: Lost Monarch of Ifnir}
  - expect: {A: {hand: [Gray Ogre]}}
---
title: Gollum remembers whom he hit in an earlier turn
players:
  A: {battlefield: ["Gollum, Obsessed Stalker", Forest], hand: [Healing Salve, Plains, Nourish, Forest]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Gollum, Obsessed Stalker"], at: B}
  - until: {turn: 4, step: main1}
  - {by: A, play: Forest}
  - {by: A, cast: Nourish}
  - resolve: all
  - until: {turn: 5, step: upkeep}
  - expect: {B: {life: 13}, C: {life: 20}}
---
title: Vivien's Stampede draws for each player hit
players:
  A: {battlefield: [6 Forest, Grizzly Bears, Gray Ogre], hand: [Vivien's Stampede]}
  B: {}
  C: {}
script:
  - {by: A, cast: Vivien's Stampede}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: B, Gray Ogre: C}}
  - {by: A, order: [Grizzly Bears, Gray Ogre]}
  - until: {turn: 1, step: end}
  - expect: {A: {hand: 2}, B: {life: 16}}
---
title: Great Train Heist robs only the targeted player
players:
  A: {battlefield: [2 Mountain, Grizzly Bears, Gray Ogre], hand: [Great Train Heist]}
  B: {}
  C: {}
script:
  - {by: A, cast: Great Train Heist, modes: [3], targets: [B]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: B, Gray Ogre: C}}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: {Treasure: 1}}}
---
title: Canoptek Wraith finds lands of the chosen name
players:
  A: {battlefield: [Canoptek Wraith, 3 Forest], library: [2 Forest]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Canoptek Wraith]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, accept: Canoptek Wraith}
  - expect: {options: [Forest]}
  - {by: A, choose: [2 Forest]}
  - expect: {A: {lands: 5, graveyard: [Canoptek Wraith]}}
---
title: Leori copies the abilities of the chosen type
players:
  A: {battlefield: ["Leori, Sparktouched Hunter", Jace Beleren]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Leori, Sparktouched Hunter"]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, choose: [Jace]}
  - until: {turn: 1, step: main2}
  - {by: A, activate: Jace Beleren, ability: 1}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Power Pack casts the card next upkeep, and exiles it
players:
  A: {battlefield: [Power Pack], graveyard: [Shock]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Power Pack]}
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {exile: [Shock]}, B: {life: 14}}
---
title: Kutzil draws only for a creature above its base power
players:
  A: {battlefield: ["Kutzil, Malamet Exemplar", {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {"Kutzil, Malamet Exemplar": B, Grizzly Bears: C}}
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: 1}}
---
title: Tamiyo draws for an opponent's creature until her next turn
players:
  A: {battlefield: ["Tamiyo, Field Researcher"]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: "Tamiyo, Field Researcher", ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears], at: A}
  - until: {turn: 2, step: main2}
  - expect: {A: {hand: 1}}
  - until: {turn: 4, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears], at: A}
  - until: {turn: 4, step: main2}
  - expect: {A: {hand: 2}}
