title: Defeat can target a Maro that its own leaving makes small enough
players:
  A: {battlefield: [2 Swamp, Maro], hand: [Defeat, 2 Plains]}
  B: {}
script:
  - {by: A, cast: Defeat, targets: [Maro]}
  - resolve: all
  - expect: {A: {graveyard: [Defeat, Maro]}}
---
title: Nine lands cast Ghalta beside a Maro that shrinks to 3/3
players:
  A: {battlefield: [9 Forest, Maro], hand: ["Ghalta, Primal Hunger", 3 Plains]}
  B: {}
script:
  - {by: A, cast: "Ghalta, Primal Hunger"}
  - expect: {A: {untapped: 0}}
---
title: A card that is cast from the graveyard no longer counts towards threshold
cards:
  - {name: Fell the Tall, mana_cost: "{1}", type_line: Sorcery, oracle_text: "Destroy target creature with power 4 or greater.\nFlashback {1}"}
players:
  A: {battlefield: [Plains, Werebear], graveyard: [Fell the Tall, 6 Plains]}
  B: {}
script:
  - refused: {by: A, cast: Fell the Tall, pay: [flashback], targets: [Werebear]}
---
title: With one more card there, it can target the Werebear
cards:
  - {name: Fell the Tall, mana_cost: "{1}", type_line: Sorcery, oracle_text: "Destroy target creature with power 4 or greater.\nFlashback {1}"}
players:
  A: {battlefield: [Plains, Werebear], graveyard: [Fell the Tall, 7 Plains]}
  B: {}
script:
  - {by: A, cast: Fell the Tall, pay: [flashback], targets: [Werebear]}
---
title: A new player cannot be chosen who has no creature to go with them
players:
  A: {battlefield: [2 Mountain], hand: [Searing Blaze]}
  B: {battlefield: [2 Island, Llanowar Elves], hand: [Redirect]}
script:
  - {by: A, cast: Searing Blaze, targets: [B, Llanowar Elves]}
  - {by: B, cast: Redirect, targets: [Searing Blaze]}
  - resolve: 1
  - {by: B, accept: Redirect}
  - resolve: all
  - expect: {B: {life: 19, graveyard: [Redirect, Llanowar Elves]}}
---
title: Both targets can be changed together
players:
  A: {battlefield: [2 Mountain, Raging Goblin], hand: [Searing Blaze]}
  B: {battlefield: [2 Island, Llanowar Elves], hand: [Redirect]}
script:
  - {by: A, cast: Searing Blaze, targets: [B, Llanowar Elves]}
  - {by: B, cast: Redirect, targets: [Searing Blaze]}
  - resolve: 1
  - {by: B, accept: Redirect, targets: [A, Raging Goblin]}
  - resolve: all
  - expect: {A: {life: 19, graveyard: [Searing Blaze, Raging Goblin]}}
---
title: A script may name the permanent before the player
players:
  A: {battlefield: [3 Mountain, Gray Ogre], hand: [Harmless Offering]}
  B: {}
script:
  - {by: A, cast: Harmless Offering, targets: [Gray Ogre, B]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Cards may be named before the player whose graveyard they are in
players:
  A: {battlefield: [Island], hand: [Drafna's Restoration]}
  B: {graveyard: [Sol Ring]}
script:
  - {by: A, cast: Drafna's Restoration, targets: [Sol Ring, B]}
  - resolve: all
  - expect: {B: {graveyard: []}}
---
title: Goblin Warchief's reduction is locked in before it is sacrificed for the mana
players:
  A: {battlefield: [Skirk Prospector, Goblin Warchief, Mountain, Blood Artist], hand: [Goblin Chariot]}
  B: {}
script:
  - {by: A, cast: Goblin Chariot, choose: [Mountain, Goblin Warchief]}
  - {by: A, choose: [B]}
  - expect: {stack: [Blood Artist ability, Goblin Chariot]}
---
title: Thalia's tax stays though she is sacrificed for the mana
players:
  A: {battlefield: [Phyrexian Altar, "Thalia, Guardian of Thraben"], hand: [Shock]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: Ghoultree does not get cheaper by what is sacrificed for it
players:
  A: {battlefield: [Phyrexian Altar, 4 Grizzly Bears], hand: [Ghoultree]}
  B: {}
script:
  - refused: {by: A, cast: Ghoultree}
---
title: Strangling Soot, by flashback, can target a Tarmogoyf that its leaving shrinks
players:
  A: {battlefield: [6 Mountain], graveyard: [Strangling Soot]}
  B: {battlefield: [Tarmogoyf], graveyard: [Forest, Grizzly Bears]}
script:
  - {by: A, cast: Strangling Soot, pay: [flashback], targets: [Tarmogoyf]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Entwining is choosing every mode, and so takes a target for each (702.42a)
players:
  A: {battlefield: [9 Mountain], hand: [Rain of Rust]}
  B: {}
script:
  - refused: {by: A, cast: Rain of Rust, pay: [entwine], targets: [Mountain]}
  - refused: {by: A, cast: Rain of Rust, modes: [1, 2], targets: [Mountain]}
  - {by: A, cast: Rain of Rust, modes: [2], targets: [Mountain]}
---
title: A spliced card can be discarded for the mana (702.47a)
players:
  A: {battlefield: [2 Mountain, Forest, Skirge Familiar], hand: [Desperate Ritual, Vital Surge]}
  B: {}
script:
  - {by: A, cast: Desperate Ritual, choose: [Vital Surge]}
  - resolve: all
  - expect: {A: {life: 23, hand: []}}
