title: Only the players themselves count as being attacked
cards:
  - name: Herald
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: "Whenever you attack, draw a card for each player being attacked."
players:
  A: {battlefield: [Herald, Grizzly Bears, Gray Ogre]}
  B: {}
  C: {}
  D: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Herald: B, Grizzly Bears: B, Gray Ogre: D}}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Several blockers of a kind trigger it once
cards:
  - name: Dwarf
    mana_cost: "{0}"
    type_line: Creature — Dwarf
    power: 2
    toughness: 2
    oracle_text: "Whenever this creature blocks or becomes blocked by one or more Bears, it gets +0/+2 until end of turn."
players:
  A: {battlefield: [Dwarf]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Dwarf]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears#1: Dwarf, Grizzly Bears#2: Dwarf}}
  - resolve: all
  - expect: {A: {stats: {Dwarf: 2/4}}}
---
title: The target must block the creature that attacked
cards:
  - name: Bully
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: "Whenever this creature attacks, target creature defending player controls blocks it this combat if able."
players:
  A: {battlefield: [Bully, Gray Ogre]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Bully, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Gray Ogre}}
  - {by: B, block: {Grizzly Bears: Bully}}
  - expect: {B: {blockers: 1}}
---
title: A stolen creature spares its owner
cards:
  - name: Agent
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: "Haste\nThis creature can't attack its owner."
  - name: Theft
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Gain control of target creature."
players:
  A: {hand: [Theft]}
  B: {battlefield: [Agent]}
  C: {}
script:
  - {by: A, cast: Theft, targets: [Agent]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Agent], at: B}
  - {by: A, attack: [Agent], at: C}
  - expect: {A: {attackers: 1}}
---
title: A taunt draws the creatures to its caster
cards:
  - name: Jeer
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "During target player's next turn, creatures that player controls attack you if able."
players:
  A: {hand: [Jeer]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - {by: A, cast: Jeer, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Grizzly Bears], at: C}
  - {by: B, attack: [Grizzly Bears], at: A}
  - expect: {B: {attackers: 1}}
---
title: Only your own Auras hold a creature back
cards:
  - name: Charm
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Each creature that's enchanted by an Aura you control can't attack you or planeswalkers you control."
  - name: Ribbon
    mana_cost: "{0}"
    type_line: Enchantment — Aura
    oracle_text: "Enchant creature"
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre, {card: Rancor, attached_to: Gray Ogre}]}
  B: {battlefield: [Charm, {card: Ribbon, attached_to: Grizzly Bears}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Grizzly Bears]}
  - {by: A, attack: [Gray Ogre]}
  - expect: {A: {attackers: 1}}
---
title: An opponent who attacks the cursed player shares the reward
cards:
  - name: Hex
    mana_cost: "{0}"
    type_line: Enchantment — Aura Curse
    oracle_text: "Enchant player\nWhenever enchanted player is attacked, you draw a card. Each opponent attacking that player does the same."
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {}
  C: {battlefield: [{card: Hex, attached_to: B}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Gray Ogre], at: B}
  - resolve: all
  - expect: {A: {hand: 1}, B: {hand: 0}, C: {hand: 1}}
