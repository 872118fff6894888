title: New targets are judged for the spell's controller, and not for who chooses them (109.5, 115.7d)
cards:
  - {name: Swerve-Off, mana_cost: "{0}", type_line: Instant, oracle_text: "You may choose new targets for target spell."}
  - {name: Shy Scout, mana_cost: "{G}", type_line: Creature — Scout, power: 1, toughness: 1, oracle_text: "Hexproof"}
  - {name: Shy Ranger, mana_cost: "{G}", type_line: Creature — Ranger, power: 1, toughness: 1, oracle_text: "Hexproof"}
players:
  A: {battlefield: [Mountain, Shy Scout], hand: [Shock]}
  B: {battlefield: [Shy Ranger], hand: [Swerve-Off]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Swerve-Off, targets: [Shock]}
  - resolve: 1
  - {by: B, accept: Swerve-Off}
  - refused: {by: B, choose: [Shy Ranger]}
  - {by: B, choose: [Shy Scout]}
  - resolve: all
  - expect: {A: {graveyard: [Shock, Shy Scout]}}
---
title: X counts in the mana value that protection looks at (202.3e)
cards:
  - {name: Meadow Imp, mana_cost: "{W}", type_line: Creature — Imp, power: 1, toughness: 1, oracle_text: "Protection from mana value 3 or greater"}
  - {name: Long Spark, mana_cost: "{X}{R}", type_line: Instant, oracle_text: "Long Spark deals X damage to any target."}
players:
  A: {battlefield: [3 Mountain], hand: [Long Spark]}
  B: {battlefield: [Meadow Imp]}
script:
  - refused: {by: A, cast: Long Spark, x: 2, targets: [Meadow Imp]}
  - {by: A, cast: Long Spark, x: 1, targets: [Meadow Imp]}
  - resolve: all
  - expect: {B: {graveyard: [Meadow Imp]}}
---
title: A creature that pays for a spell has seen its targets chosen (601.2c)
cards:
  - {name: Rot Cleric, mana_cost: "{G}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "Whenever a creature you control becomes the target of a spell or ability, you gain 1 life."}
  - {name: Bone Toss, mana_cost: "{0}", type_line: Instant, oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nTap target creature."}
players:
  A: {battlefield: [Rot Cleric, Grizzly Bears, Gray Ogre], hand: [2 Bone Toss]}
  B: {}
script:
  - {by: A, cast: Bone Toss, targets: [Gray Ogre], choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 21}}
  - {by: A, cast: Bone Toss, targets: [Grizzly Bears], choose: [Rot Cleric]}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: So has one that pays for an ability (602.2b)
cards:
  - {name: Rot Cleric, mana_cost: "{G}", type_line: Creature — Cleric, power: 1, toughness: 1, oracle_text: "Whenever a creature you control becomes the target of a spell or ability, you gain 1 life."}
  - {name: Bone Altar, mana_cost: "{0}", type_line: Artifact, oracle_text: "Sacrifice a creature: Tap target creature."}
players:
  A: {battlefield: [Rot Cleric, Grizzly Bears, Bone Altar]}
  B: {}
script:
  - {by: A, activate: Bone Altar, targets: [Grizzly Bears], choose: [Rot Cleric]}
  - resolve: all
  - expect: {A: {life: 21}}
