title: Only the first damage, tokens and discard of a turn trigger
cards:
  - name: Hero
    mana_cost: "{0}"
    type_line: Creature — Human
    power: 1
    toughness: 9
    oracle_text: "Whenever this creature is dealt damage for the first time each turn, you gain that much life.\nWhenever you create one or more tokens for the first time each turn, each opponent loses 1 life.\nWhenever you discard one or more nonland cards for the first time each turn, put a +1/+1 counter on this creature."
  - name: Riot
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Create two Treasure tokens."
  - name: Forget
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "Discard a card: Create a Food token."
players:
  A: {battlefield: [Hero, 2 Mountain], hand: [2 Shock, 2 Riot]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Hero]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Hero]}
  - resolve: all
  - {by: A, cast: Riot}
  - resolve: all
  - {by: A, cast: Riot}
  - resolve: all
  - expect: {A: {life: 22}, B: {life: 19}}
---
title: A land that was discarded first does not use up the trigger for nonland cards
cards:
  - name: Scribe
    mana_cost: "{0}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: "Whenever you discard one or more nonland cards for the first time each turn, you gain 1 life.\nDiscard a card: This creature gets +0/+1 until end of turn."
players:
  A: {battlefield: [Scribe], hand: [Forest, 2 Shock]}
  B: {}
script:
  - {by: A, activate: Scribe, choose: [Forest]}
  - resolve: all
  - {by: A, activate: Scribe}
  - resolve: all
  - {by: A, activate: Scribe}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: Evolving, fighting and exploring trigger
cards:
  - name: Sprout
    mana_cost: "{0}"
    type_line: Creature — Plant
    power: 0
    toughness: 1
    oracle_text: "Evolve\nWhenever this creature evolves, you gain 1 life."
  - name: Arena Master
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Whenever a creature you control fights, you gain 2 life.\nWhenever a creature you control explores a land card, you gain 4 life.\nWhenever a creature you control explores a nonland card, you gain 8 life."
  - name: Brawl
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature you control explores, then it fights target creature you don't control."
players:
  A: {battlefield: [Sprout, Arena Master, 2 Forest], hand: [Grizzly Bears, Brawl]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Brawl, targets: [Grizzly Bears, Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 27}}
---
title: Another player's loss triggers
cards:
  - name: Vulture
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Whenever a player loses the game, you gain 5 life."
players:
  A: {battlefield: [Vulture, Mountain], hand: [Shock]}
  B: {life: 2}
  C: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: A mode is chosen at random, among those that have a target
cards:
  - name: Whim
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "When this enchantment enters, choose one at random —\n• Destroy target creature.\n• You gain 2 life.\n• Draw a card."
players:
  A: {hand: [Whim]}
  B: {}
script:
  - {by: A, cast: Whim}
  - resolve: all
  - expect: {A: {life: 22, hand: 0}}
---
title: A cost puts an opponent's exiled card into their graveyard
cards:
  - name: Processor
    mana_cost: "{0}"
    type_line: Creature — Eldrazi
    power: 1
    toughness: 1
    oracle_text: "Put a card an opponent owns from exile into that player's graveyard: You gain 1 life."
players:
  A: {battlefield: [Processor], exile: [Shock]}
  B: {exile: [Gray Ogre]}
script:
  - {by: A, activate: Processor}
  - resolve: all
  - expect: {B: {graveyard: [Gray Ogre]}}
  - refused: {by: A, activate: Processor}
