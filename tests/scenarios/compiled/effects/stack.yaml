title: Storm counts every player's earlier spells, and none cast in response
cards:
  - {name: Hail Song, mana_cost: "{W}", type_line: Instant,
     oracle_text: "You gain 1 life.\nStorm"}
players:
  A: {battlefield: [Plains, Mountain], hand: [Hail Song, Shock]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Shock, targets: [B]}
  - {by: A, cast: Hail Song}
  - {by: B, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 23}}
---
title: Replicate copies a spell even after it was countered
cards:
  - {name: Twin Spark, mana_cost: "{R}", type_line: Instant,
     oracle_text: "Replicate {R}\nTwin Spark deals 1 damage to any target."}
players:
  A: {battlefield: [3 Mountain], hand: [Twin Spark]}
  B: {battlefield: [3 Island], hand: [Cancel]}
script:
  - {by: A, cast: Twin Spark, pay: [2 replicate], targets: [B]}
  - {by: B, cast: Cancel, targets: [Twin Spark]}
  - resolve: all
  - {by: A, decline: Twin Spark}
  - {by: A, accept: Twin Spark, targets: [A]}
  - resolve: all
  - expect: {A: {life: 19}, B: {life: 19}}
---
title: The player who pays controls the copy
cards:
  - {name: Leaping Spark, mana_cost: "{R}", type_line: Sorcery,
     oracle_text: "Leaping Spark deals 2 damage to target player. Then that player may pay {R}. If the player does, they may copy this spell and may choose a new target for that copy."}
players:
  A: {battlefield: [Mountain], hand: [Leaping Spark]}
  B: {battlefield: [Mountain]}
script:
  - {by: A, cast: Leaping Spark, targets: [B]}
  - resolve: all
  - {by: B, accept: Leaping Spark}
  - {by: B, accept: Leaping Spark}
  - {by: B, accept: Leaping Spark, targets: [A]}
  - expect: {stack: [B/Leaping Spark]}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 18}}
---
title: Split second stops spells and abilities, but not mana
cards:
  - {name: Snap Cheer, mana_cost: "{W}", type_line: Instant,
     oracle_text: "Split second\nYou gain 1 life."}
  - {name: Sling Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "{T}: This creature deals 1 damage to any target."}
players:
  A: {battlefield: [Plains], hand: [Snap Cheer]}
  B: {battlefield: [2 Mountain, Sling Ox], hand: [Shock]}
script:
  - {by: A, cast: Snap Cheer}
  - refused: {by: B, cast: Shock, targets: [A]}
  - refused: {by: B, activate: Sling Ox, targets: [A]}
  - {by: B, activate: Mountain}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - expect: {stack: [Shock]}
---
title: A spell that can't be countered is not exiled by a counterspell that exiles
cards:
  - {name: Sure Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "This spell can't be countered."}
  - {name: Erase Word, mana_cost: "{U}", type_line: Instant,
     oracle_text: "Counter target nonartifact spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard."}
players:
  A: {battlefield: [3 Forest], hand: [Sure Ox, Grizzly Bears]}
  B: {battlefield: [2 Island], hand: [2 Erase Word]}
script:
  - {by: A, cast: Sure Ox}
  - {by: B, cast: Erase Word, targets: [Sure Ox]}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Erase Word, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Sure Ox], exile: [Grizzly Bears]}}
---
title: A counter for activated abilities passes over spells
cards:
  - {name: Sling Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "{T}: This creature deals 1 damage to any target."}
  - {name: Hush, mana_cost: "{U}", type_line: Instant,
     oracle_text: "Counter target activated ability."}
players:
  A: {battlefield: [Mountain, Sling Ox], hand: [Shock]}
  B: {battlefield: [Island], hand: [Hush]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: B, cast: Hush, targets: [Shock]}
  - {by: A, activate: Sling Ox, targets: [B]}
  - {by: B, cast: Hush, targets: [Sling Ox ability]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: A creature that must be targeted draws an opponent's spells and abilities where it can, but not triggers
cards:
  - {name: Banner Ox, mana_cost: "{W}", type_line: Creature — Ox Goat, power: 1, toughness: 5,
     oracle_text: "While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Goat on the battlefield if able."}
  - {name: Sling Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "{T}: This creature deals 1 damage to any target."}
  - {name: Jeer, mana_cost: "{R}", type_line: Instant,
     oracle_text: "Target player loses 1 life."}
  - {name: Rude Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "When this creature enters, it deals 1 damage to any target."}
players:
  A: {battlefield: [3 Mountain, Sling Ox], hand: [Shock, Jeer, Rude Ox]}
  B: {battlefield: [Banner Ox, Mountain], hand: [Shock]}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, activate: Sling Ox, targets: [B]}
  - {by: A, cast: Shock, targets: [Banner Ox]}
  - {by: A, cast: Jeer, targets: [B]}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - {by: A, cast: Rude Ox}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 18, damage: {Banner Ox: 2}}}
---
title: Modes that only name targets return them together
cards:
  - {name: Salvage Crew, mana_cost: "{G}", type_line: Sorcery,
     oracle_text: "Choose up to two. Return those cards from your graveyard to your hand.\n• Target instant card.\n• Target creature card.\n• Target land card."}
players:
  A: {battlefield: [Forest], hand: [Salvage Crew], graveyard: [Shock, Gray Ogre, Island]}
  B: {}
script:
  - {by: A, cast: Salvage Crew, modes: [1, 3], targets: [Shock, Island]}
  - resolve: all
  - expect: {A: {hand: [Shock, Island]}}
---
title: A card that may be cast during a resolution is cast then or never
cards:
  - {name: Old Trick, mana_cost: "{U}", type_line: Sorcery,
     oracle_text: "You may cast target creature card from your graveyard without paying its mana cost."}
players:
  A: {battlefield: [2 Island], hand: [2 Old Trick], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Old Trick, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, decline: Gray Ogre}
  - refused: {by: A, cast: Gray Ogre}
  - {by: A, cast: Old Trick, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: A creature that must be targeted also decides an earlier target that describes a later one
cards:
  - {name: Banner Ox, mana_cost: "{W}", type_line: Creature — Ox Goat, power: 1, toughness: 5,
     oracle_text: "While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Goat on the battlefield if able."}
  - {name: Twin Burn, mana_cost: "{R}", type_line: Instant,
     oracle_text: "Twin Burn deals 1 damage to target player and 1 damage to target creature that player controls."}
players:
  A: {battlefield: [Mountain], hand: [Twin Burn]}
  B: {battlefield: [Gray Ogre]}
  C: {}
  D: {battlefield: [Banner Ox]}
script:
  - refused: {by: A, cast: Twin Burn, targets: [B, Gray Ogre]}
  - {by: A, cast: Twin Burn, targets: [D, Banner Ox]}
  - resolve: all
  - expect: {D: {life: 19, damage: {Banner Ox: 1}}}
---
title: A countered spell's controller picks how many cards to draw a turn later
cards:
  - {name: Soft No, mana_cost: "{U}", type_line: Instant,
     oracle_text: "Counter target spell. Its controller may draw up to three cards at the beginning of the next turn's upkeep."}
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Island], hand: [Soft No]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Soft No, targets: [Shock]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - {by: A, accept: Soft No}
  - {by: A, choose: [2]}
  - expect: {A: {hand: [2 Plains]}, B: {life: 20, hand: []}}
