title: A granted cost unattaches the Equipment, which deals the damage
cards:
  - name: Bola
    mana_cost: "{0}"
    type_line: Artifact — Equipment
    oracle_text: "Equipped creature has \"{T}, Unattach Bola: It deals 1 damage to any target. Return Bola to its owner's hand.\""
players:
  A: {battlefield: [Gray Ogre, {card: Bola, attached_to: Gray Ogre}]}
  B: {}
script:
  - {by: A, activate: Gray Ogre, targets: [B]}
  - expect: {A: {attached: {Bola: null}}}
  - resolve: all
  - expect: {B: {life: 19}, A: {hand: [Bola]}}
---
title: Equipment falls off a creature that no longer fits it
cards:
  - name: Great Pike
    mana_cost: "{0}"
    type_line: Artifact — Equipment
    oracle_text: "This Equipment can be attached only to a creature with power 3 or greater.\nEquip {0}"
  - name: Swell
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature gets +1/+1 until end of turn."
players:
  A: {battlefield: [Gray Ogre, Great Pike], hand: [Swell]}
  B: {}
script:
  - {by: A, activate: Great Pike, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {attached: {Great Pike: null}}}
  - {by: A, cast: Swell, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, activate: Great Pike, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {attached: {Great Pike: Gray Ogre}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {attached: {Great Pike: null}}}
---
title: An ability that Equipment is granted reaches its bearer
cards:
  - name: Rune
    mana_cost: "{0}"
    type_line: Enchantment — Aura
    oracle_text: "Enchant permanent\nAs long as enchanted permanent is an Equipment, it has \"Equipped creature gets +1/+1 and has trample.\""
  - name: Stick
    mana_cost: "{0}"
    type_line: Artifact — Equipment
    oracle_text: "Equip {0}"
players:
  A: {battlefield: [Gray Ogre, {card: Stick, attached_to: Gray Ogre}, {card: Rune, attached_to: Stick}]}
  B: {}
script:
  - expect: {A: {stats: {Gray Ogre: 3/3}, keywords: {Gray Ogre: [trample]}}}
---
title: Only your own Auras count as yours
cards:
  - name: Rose Warden
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures that are enchanted by Auras you control get +1/+1."
  - name: Charm
    mana_cost: "{0}"
    type_line: Enchantment — Aura
    oracle_text: "Enchant creature"
players:
  A: {battlefield: [Rose Warden, Gray Ogre, Grizzly Bears], hand: [Charm]}
  B: {battlefield: [{card: Charm, attached_to: Grizzly Bears}]}
script:
  - {by: A, cast: Charm, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3, Grizzly Bears: 2/2}}}
---
title: A Vehicle token is crewed, and a legendary token knows its own name
cards:
  - name: Garage
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Create a 3/2 colorless Vehicle artifact token with crew 1. Create Rex, a legendary 1/1 green Dog creature token with \"Whenever Rex becomes tapped, you gain 1 life.\""
players:
  A: {hand: [Garage]}
  B: {}
script:
  - {by: A, cast: Garage}
  - resolve: all
  - {by: A, activate: Vehicle, choose: [Rex]}
  - resolve: all
  - expect: {A: {life: 21, stats: {Vehicle: 3/2}}}
---
title: A populated token enters attacking
cards:
  - name: Herder
    mana_cost: "{0}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: "When this creature enters, create a Walker token.\nWhenever this creature attacks, populate. The token enters tapped and attacking."
players:
  A: {hand: [Herder]}
  B: {}
script:
  - {by: A, cast: Herder}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Herder]}
  - until: {turn: 3, step: main2}
  - expect: {B: {life: 17}}
---
title: Other creatures enter as copies
cards:
  - name: Essence
    mana_cost: "{0}"
    type_line: Creature — Avatar
    power: 6
    toughness: 6
    oracle_text: "Creatures you control enter as a copy of this creature."
players:
  A: {battlefield: [Essence, 2 Forest], hand: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 6/6}}}
