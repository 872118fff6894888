title: Auras that fell off are still counted for a creature that has died
cards:
  - name: Champion
    mana_cost: "{0}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: "Whenever this creature attacks, draw a card for each Aura and Equipment attached to it.\nWhen this creature dies, if it was enchanted, you gain 1 life."
  - name: Charm
    mana_cost: "{0}"
    type_line: Enchantment — Aura
    oracle_text: "Enchant creature"
players:
  A: {battlefield: [Champion, {card: Charm, attached_to: Champion}]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Champion]}
  - {by: B, cast: Shock, targets: [Champion]}
  - resolve: all
  - expect: {A: {hand: 1, life: 21}}
---
title: Equipment becomes unattached as it moves, is unattached or leaves
cards:
  - name: Hook
    mana_cost: "{0}"
    type_line: Artifact — Equipment
    oracle_text: "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.\nEquip {0}\n{0}: Unattach this Equipment."
  - name: Break
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Destroy target artifact."
players:
  A: {battlefield: [Hook, Gray Ogre, 2 Grizzly Bears], hand: [Break]}
  B: {}
script:
  - {by: A, activate: Hook, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, activate: Hook, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre]}}
  - {by: A, activate: Hook, ability: 2}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre, Grizzly Bears]}}
  - {by: A, activate: Hook, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Break, targets: [Hook]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: A creature that can't be sacrificed pays no cost, and another goes in its place
cards:
  - name: Stalwart
    mana_cost: "{0}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: "This creature can't be sacrificed."
  - name: Altar
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "Sacrifice a creature: You gain 1 life."
  - name: Edict
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Each player sacrifices a creature."
players:
  A: {battlefield: [Stalwart, Gray Ogre, Altar], hand: [Edict]}
  B: {}
script:
  - {by: A, cast: Edict}
  - resolve: all
  - expect: {A: {battlefield: [Stalwart, Altar]}}
  - refused: {by: A, activate: Altar}
---
title: An attacker or a blocker that dies is known to have been one
cards:
  - name: Mourner
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Whenever an attacking creature dies, you gain 1 life.\nWhenever a blocking creature dies, draw a card."
players:
  A: {battlefield: [Mourner, Gray Ogre]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears: Gray Ogre}}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 21, hand: 1}}
