title: Affinity counts only your own artifacts, and leaves colored mana
cards:
  - {name: Cog Study, mana_cost: "{2}{U}", type_line: Sorcery,
     oracle_text: "Affinity for artifacts\nDraw a card."}
  - {name: Trinket, mana_cost: "{0}", type_line: Artifact}
players:
  A: {battlefield: [Island, Trinket], hand: [2 Cog Study, 2 Trinket]}
  B: {battlefield: [2 Trinket]}
script:
  - refused: {by: A, cast: Cog Study}
  - {by: A, cast: Trinket}
  - resolve: all
  - {by: A, cast: Trinket}
  - resolve: all
  - {by: A, cast: Cog Study}
  - resolve: all
  - refused: {by: A, cast: Cog Study}
---
title: A card cast from the graveyard does not count itself there
cards:
  - {name: Grave Study, mana_cost: "{3}{U}", type_line: Sorcery,
     oracle_text: "This spell costs {1} less to cast for each sorcery card in your graveyard.\nDraw a card.\nFlashback {3}{U}"}
players:
  A: {battlefield: [4 Island], graveyard: [2 Grave Study]}
  B: {}
script:
  - {by: A, cast: Grave Study, pay: [flashback]}
  - expect: {A: {untapped: 1}}
---
title: A discount for a target allows only the targets that can be paid for
cards:
  - {name: Trip Up, mana_cost: "{3}{W}", type_line: Instant,
     oracle_text: "This spell costs {3} less to cast if it targets a tapped creature.\nDestroy target creature."}
players:
  A: {battlefield: [Plains], hand: [Trip Up]}
  B: {battlefield: [Gray Ogre, {card: Grizzly Bears, tapped: true}]}
script:
  - refused: {by: A, cast: Trip Up, targets: [Gray Ogre]}
  - {by: A, cast: Trip Up, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Each target beyond the first costs more
cards:
  - {name: Wide Net, mana_cost: "{U}", type_line: Instant,
     oracle_text: "This spell costs {1} more to cast for each target beyond the first.\nTap any number of target creatures."}
players:
  A: {battlefield: [2 Island], hand: [Wide Net]}
  B: {battlefield: [3 Gray Ogre]}
script:
  - refused: {by: A, cast: Wide Net, targets: [3 Gray Ogre]}
  - {by: A, cast: Wide Net, targets: [2 Gray Ogre]}
  - resolve: all
  - expect: {A: {untapped: 0}, B: {tapped: [2 Gray Ogre]}}
---
title: A spell on the stack can tax the spells that target it
cards:
  - {name: Hot Brand, mana_cost: "{R}", type_line: Sorcery,
     oracle_text: "As long as Hot Brand is on the stack, spells that target it cost {2} more to cast.\nYou gain 1 life."}
players:
  A: {battlefield: [2 Mountain], hand: [Hot Brand, Shock]}
  B: {battlefield: [4 Island], hand: [Cancel]}
script:
  - {by: A, cast: Hot Brand}
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: B, cast: Cancel, targets: [Hot Brand]}
  - {by: B, cast: Cancel, targets: [Shock]}
  - expect: {B: {untapped: 1}}
---
title: A spell of both colors gets one discount, and an opponent none
cards:
  - {name: Guild Seal, mana_cost: "{2}", type_line: Artifact,
     oracle_text: "Red spells and green spells you cast cost {1} less to cast."}
  - {name: Wild Cheer, mana_cost: "{2}{R}{G}", type_line: Instant,
     oracle_text: "You gain 1 life."}
players:
  A: {battlefield: [Guild Seal, 2 Mountain, 2 Forest], hand: [Wild Cheer]}
  B: {battlefield: [2 Mountain, Forest], hand: [Wild Cheer]}
script:
  - {by: A, cast: Wild Cheer}
  - expect: {A: {untapped: 1}}
  - refused: {by: B, cast: Wild Cheer}
---
title: The next spell uses a discount up
cards:
  - {name: Warm Up, mana_cost: "{G}", type_line: Sorcery,
     oracle_text: "The next creature spell you cast this turn costs {1} less to cast."}
players:
  A: {battlefield: [4 Forest, Mountain], hand: [Warm Up, Shock, 2 Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Warm Up}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {untapped: 2}}
  - {by: A, cast: Grizzly Bears}
  - expect: {A: {untapped: 0}}
---
title: A discount sees devoid and changeling on a spell that is being cast
cards:
  - {name: Gray Seal, mana_cost: "{2}", type_line: Artifact,
     oracle_text: "Colorless spells you cast cost {1} less to cast.\nDragon spells you cast cost {1} less to cast."}
  - {name: Pale Shape, mana_cost: "{2}{G}", type_line: Creature — Shapeshifter, power: 1, toughness: 1,
     oracle_text: "Devoid\nChangeling"}
players:
  A: {battlefield: [Gray Seal, 3 Forest], hand: [Pale Shape]}
  B: {}
script:
  - {by: A, cast: Pale Shape}
  - expect: {A: {untapped: 2}}
