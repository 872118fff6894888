title: Attacking alone counts the creatures that were declared
cards:
  - name: Lone Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Whenever this creature attacks alone, you gain 3 life.
players:
  A: {battlefield: [Lone Ox, Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Lone Ox, Grizzly Bears]}
  - expect: {stack: []}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Lone Ox]}
  - resolve: all
  - expect: {A: {life: 23}}
---
title: Becoming blocked triggers once, and becoming blocked by a creature once for each
cards:
  - name: Horn Ox
    type_line: Creature — Ox
    power: 0
    toughness: 9
    oracle_text: Whenever this creature becomes blocked, you gain 1 life.
  - name: Spur Ox
    type_line: Creature — Ox
    power: 0
    toughness: 9
    oracle_text: Whenever this creature becomes blocked by a creature, it deals 2 damage to that creature.
players:
  A: {battlefield: [Horn Ox, Spur Ox]}
  B: {battlefield: [2 Grizzly Bears, 2 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Horn Ox, Spur Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears#1: Horn Ox, Grizzly Bears#2: Horn Ox, Gray Ogre#1: Spur Ox, Gray Ogre#2: Spur Ox}}
  - {by: A, order: [Horn Ox, Spur Ox, Spur Ox]}
  - resolve: all
  - expect: {A: {life: 21}, B: {graveyard: [2 Gray Ogre]}}
---
title: The kind of creature in a trigger on blocking or being blocked covers both
cards:
  - name: Gaze Ox
    type_line: Creature — Ox
    power: 0
    toughness: 9
    oracle_text: Whenever this creature blocks or becomes blocked by a red creature, destroy that creature.
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: [Gaze Ox]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gaze Ox: Grizzly Bears}}
  - expect: {stack: []}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 3, step: declare_blockers}
  - {by: B, block: {Gaze Ox: Gray Ogre}}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre]}}
---
title: An attack on one player does not trigger another's defences
cards:
  - name: Thorn Hedge
    type_line: Enchantment
    oracle_text: Whenever a creature attacks you, its controller loses 1 life.
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: [Thorn Hedge]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: B, Gray Ogre: C}}
  - resolve: all
  - expect: {A: {life: 19}}
---
title: An attacker that is not blocked triggers after blockers are declared
cards:
  - name: Sly Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Whenever this creature attacks and isn't blocked, you gain 2 life.
players:
  A: {battlefield: [2 Sly Ox]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Sly Ox]}
  - expect: {stack: []}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears: Sly Ox}}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: A battalion needs three attackers, and not when it resolves
cards:
  - name: Rank Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Whenever this creature and at least two other creatures attack, you gain 2 life.
players:
  A: {battlefield: [Rank Ox, 2 Grizzly Bears]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Rank Ox, Grizzly Bears]}
  - expect: {stack: []}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Rank Ox, 2 Grizzly Bears]}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: One or more creatures dealing damage triggers once for each player and each instance
cards:
  - name: War Drum
    type_line: Enchantment
    oracle_text: Whenever one or more creatures you control deal combat damage to a player, that player loses 1 life.
players:
  A: {battlefield: [2 War Drum, 2 Grizzly Bears]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Grizzly Bears]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - expect: {B: {life: 14}, C: {life: 20}}
---
title: All the damage that a creature deals at once is one trigger
cards:
  - name: Leech Ox
    type_line: Creature — Ox
    power: 5
    toughness: 5
    oracle_text: |-
      Trample
      Whenever this creature deals damage, you gain that much life.
players:
  A: {battlefield: [Leech Ox]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Leech Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears: Leech Ox}}
  - until: {turn: 1, step: combat_damage}
  - {by: A, assign: {Grizzly Bears: 2, B: 3}}
  - expect: {stack: [Leech Ox ability]}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: A creature that is dealt lethal damage by two blockers triggers once
cards:
  - name: Sore Ox
    type_line: Creature — Ox
    power: 0
    toughness: 1
    oracle_text: Whenever this creature is dealt damage, it deals that much damage to each opponent.
players:
  A: {battlefield: [Sore Ox]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sore Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears#1: Sore Ox, Grizzly Bears#2: Sore Ox}}
  - until: {turn: 1, step: combat_damage}
  - expect: {stack: [Sore Ox ability]}
  - resolve: all
  - expect: {B: {life: 16}, A: {graveyard: [Sore Ox]}}
---
title: A sacrificed blocker is known by what it was blocking
cards:
  - name: Spark Fence
    type_line: Creature — Ox
    power: 0
    toughness: 3
    oracle_text: "Sacrifice this creature: It deals 2 damage to target creature it's blocking."
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: [Spark Fence]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Spark Fence: Gray Ogre}}
  - refused: {by: B, activate: Spark Fence, targets: [Grizzly Bears]}
  - {by: B, activate: Spark Fence, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre]}}
