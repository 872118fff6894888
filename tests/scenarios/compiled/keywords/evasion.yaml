title: Fear lets only black and artifact creatures block
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Fear"}
  - {name: Fooled, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 4}
  - {name: Wary, mana_cost: "{1}", type_line: Artifact Creature — Wall, power: 1, toughness: 4}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: Intimidate lets a creature of the same color block
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Intimidate"}
  - {name: Fooled, mana_cost: "{B}", type_line: Creature — Ox, power: 1, toughness: 4}
  - {name: Wary, mana_cost: "{R}{G}", type_line: Creature — Ox, power: 1, toughness: 4}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: Skulk lets a creature of equal power block
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Skulk"}
  - {name: Fooled, mana_cost: "{1}", type_line: Creature — Ox, power: 3, toughness: 4}
  - {name: Wary, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 4}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: Reach does not stop horsemanship
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Horsemanship"}
  - {name: Fooled, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "Reach"}
  - {name: Wary, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "Horsemanship"}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: Only shadow blocks shadow
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Shadow"}
  - {name: Fooled, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4}
  - {name: Wary, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "Shadow"}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: A creature with shadow blocks nothing else
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2}
  - {name: Fooled, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "Shadow"}
  - {name: Wary, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: Reach is not flying for an exception that names flying
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "This creature can't be blocked except by creatures with flying."}
  - {name: Fooled, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "Reach"}
  - {name: Wary, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "Flying"}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: A changeling is a Wall that can't block
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "This creature can't be blocked by Walls."}
  - {name: Fooled, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "Changeling"}
  - {name: Wary, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: A creature that blocks only fliers lets others pass
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2}
  - {name: Fooled, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "This creature can block only creatures with flying."}
  - {name: Wary, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: Protection from monocolored does not cover two colors
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Protection from monocolored"}
  - {name: Fooled, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 4}
  - {name: Wary, mana_cost: "{G}{W}", type_line: Creature — Ox, power: 1, toughness: 4}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: A blocker's power is compared as it now is
cards:
  - {name: Sneak, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Creatures with power less than this creature's power can't block it."}
  - {name: Fooled, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4}
  - {name: Wary, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "This creature gets +1/+0."}
players:
  A: {battlefield: [Sneak]}
  B: {battlefield: [Fooled, Wary]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sneak]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Fooled: Sneak}}
  - {by: B, block: {Wary: Sneak}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}}
---
title: Landwalk looks at the lands of the player who is attacked
cards:
  - {name: Bog Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Swampwalk"}
players:
  A: {battlefield: [2 Bog Ox]}
  B: {battlefield: [Swamp, Gray Ogre]}
  C: {battlefield: [Forest, Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Bog Ox#1: B, Bog Ox#2: C}}
  - until: {turn: 1, step: declare_blockers}
  - {by: C, block: {C/Gray Ogre: Bog Ox}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 18}, C: {life: 20}}
---
title: Two blockers are too few for a creature that needs three
cards:
  - {name: Huge Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 9,
     oracle_text: "This creature can't be blocked except by three or more creatures."}
players:
  A: {battlefield: [Huge Ox]}
  B: {battlefield: [Gray Ogre, Grizzly Bears, Kird Ape]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Huge Ox]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Huge Ox, Grizzly Bears: Huge Ox}}
  - {by: B, block: {Gray Ogre: Huge Ox, Grizzly Bears: Huge Ox, Kird Ape: Huge Ox}}
---
title: Menace and a limit of one blocker leave no legal block
cards:
  - {name: Odd Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Menace\nThis creature can't be blocked by more than one creature."}
players:
  A: {battlefield: [Odd Ox]}
  B: {battlefield: [2 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Odd Ox]}
  - until: {turn: 1, step: declare_blockers}
  - expect: {decision: priority}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 18}}
