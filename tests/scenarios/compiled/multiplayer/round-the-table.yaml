title: Choices go round from the next opponent, and nothing is chosen twice
cards:
  - {name: Recall Vote, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Starting with the next opponent in turn order, each opponent chooses a creature card in your graveyard that hasn't been chosen. Return each card chosen this way to the battlefield under your control."}
players:
  A: {hand: [Recall Vote], graveyard: [Gray Ogre, Grizzly Bears, Serra Angel]}
  B: {}
  C: {}
script:
  - {by: A, cast: Recall Vote}
  - resolve: 1
  - {by: B, choose: [Gray Ogre]}
  - expect: {options: [Grizzly Bears, Serra Angel]}
  - {by: C, choose: [Grizzly Bears]}
  - expect: {A: {battlefield: [Gray Ogre, Grizzly Bears]}}
---
title: The player to your right is the last in turn order who is still there
cards:
  - {name: Hot Coal, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "{T}: The player to your right gains control of this artifact."}
players:
  A: {battlefield: [Hot Coal]}
  B: {}
  C: {}
  D: {}
script:
  - {by: D, concede: true}
  - {by: A, activate: Hot Coal}
  - resolve: all
  - expect: {C: {battlefield: [Hot Coal]}}
---
# 701.15
title: A goaded creature is known as such until it is no longer goaded
cards:
  - {name: Taunting Horn, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "{0}: Tap and goad target creature.\n{0}: Each creature is no longer goaded.\n{0}: You gain 1 life for each goaded creature."}
players:
  A: {battlefield: [Taunting Horn]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, activate: Taunting Horn, ability: 1, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, activate: Taunting Horn, ability: 3}
  - resolve: all
  - {by: A, activate: Taunting Horn, ability: 2}
  - resolve: all
  - {by: A, activate: Taunting Horn, ability: 3}
  - resolve: all
  - expect: {A: {life: 21}, B: {tapped: [Gray Ogre]}}
---
# 610.3, 725
title: A new monarch frees the prisoner at once, and takes what goes with the crown
cards:
  - {name: Coronation, mana_cost: "{0}", type_line: Instant, oracle_text: You become the monarch.}
  - {name: Dungeon Key, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Exile target creature until an opponent becomes the monarch.}
  - {name: Oath, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nThe monarch controls enchanted creature.\nWhenever you become the monarch, you gain 1 life."}
players:
  A: {hand: [2 Coronation, Dungeon Key], battlefield: [{card: Oath, attached_to: Grizzly Bears}]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
  C: {hand: [Coronation]}
script:
  - {by: A, cast: Dungeon Key, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Coronation}
  - resolve: all
  - {by: A, cast: Coronation}
  - resolve: all
  - expect: {A: {life: 21, battlefield: [Oath, Grizzly Bears]}, B: {exile: [Gray Ogre]}}
  - {by: C, cast: Coronation}
  - resolve: 1
  - expect: {B: {battlefield: [Gray Ogre]}, C: {battlefield: [Grizzly Bears]}, stack: []}
---
title: A creature that must attack another player does, though it is not goaded
cards:
  - {name: War Cry, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Until your next turn, creatures your opponents control attack each combat if able and attack a player other than you if able."}
players:
  A: {hand: [War Cry]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: War Cry}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - {by: B, attack: [Gray Ogre], at: C}
