title: Landwalk needs its own land type, here Plains, Swamp, Forest
cards:
  - {name: Plains Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Plainswalk}
  - {name: Island Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Islandwalk}
  - {name: Swamp Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Swampwalk}
  - {name: Mountain Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Mountainwalk}
  - {name: Forest Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Forestwalk}
  - {name: Desert Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Desertwalk}
  - {name: Odd Acre, type_line: Land — Plains Swamp Forest}
players:
  A: {battlefield: [Plains Ox, Island Ox, Swamp Ox, Mountain Ox, Forest Ox, Desert Ox]}
  B: {battlefield: [Odd Acre, 4 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Plains Ox, Island Ox, Swamp Ox, Mountain Ox, Forest Ox, Desert Ox]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Plains Ox}}
  - refused: {by: B, block: {Gray Ogre: Swamp Ox}}
  - refused: {by: B, block: {Gray Ogre: Forest Ox}}
  - by: B
    block:
      Gray Ogre#1: Island Ox
      Gray Ogre#2: Mountain Ox
      Gray Ogre#3: Desert Ox
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17}}
---
title: Landwalk needs its own land type, here Island, Mountain, Desert
cards:
  - {name: Plains Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Plainswalk}
  - {name: Island Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Islandwalk}
  - {name: Swamp Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Swampwalk}
  - {name: Mountain Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Mountainwalk}
  - {name: Forest Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Forestwalk}
  - {name: Desert Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Desertwalk}
  - {name: Odd Acre, type_line: Land — Island Mountain Desert}
players:
  A: {battlefield: [Plains Ox, Island Ox, Swamp Ox, Mountain Ox, Forest Ox, Desert Ox]}
  B: {battlefield: [Odd Acre, 4 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Plains Ox, Island Ox, Swamp Ox, Mountain Ox, Forest Ox, Desert Ox]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Island Ox}}
  - refused: {by: B, block: {Gray Ogre: Mountain Ox}}
  - refused: {by: B, block: {Gray Ogre: Desert Ox}}
  - by: B
    block:
      Gray Ogre#1: Plains Ox
      Gray Ogre#2: Swamp Ox
      Gray Ogre#3: Forest Ox
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17}}
---
title: Snow landwalk needs one land that is both snow and of its type, here Plains, Swamp, Forest
cards:
  - {name: Snow Plains Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow plainswalk}
  - {name: Snow Island Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow islandwalk}
  - {name: Snow Swamp Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow swampwalk}
  - {name: Snow Mountain Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow mountainwalk}
  - {name: Snow Forest Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow forestwalk}
  - {name: Snow Desert Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow desertwalk}
  - {name: Cold Acre, type_line: Snow Land — Plains Swamp Forest}
  - {name: Warm Acre, type_line: Land — Island Mountain Desert}
players:
  A: {battlefield: [Snow Plains Ox, Snow Island Ox, Snow Swamp Ox, Snow Mountain Ox, Snow Forest Ox, Snow Desert Ox]}
  B: {battlefield: [Cold Acre, Warm Acre, 4 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Snow Plains Ox, Snow Island Ox, Snow Swamp Ox, Snow Mountain Ox, Snow Forest Ox, Snow Desert Ox]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Snow Plains Ox}}
  - refused: {by: B, block: {Gray Ogre: Snow Swamp Ox}}
  - refused: {by: B, block: {Gray Ogre: Snow Forest Ox}}
  - by: B
    block:
      Gray Ogre#1: Snow Island Ox
      Gray Ogre#2: Snow Mountain Ox
      Gray Ogre#3: Snow Desert Ox
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17}}
---
title: Snow landwalk needs one land that is both snow and of its type, here Island, Mountain, Desert
cards:
  - {name: Snow Plains Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow plainswalk}
  - {name: Snow Island Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow islandwalk}
  - {name: Snow Swamp Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow swampwalk}
  - {name: Snow Mountain Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow mountainwalk}
  - {name: Snow Forest Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow forestwalk}
  - {name: Snow Desert Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow desertwalk}
  - {name: Cold Acre, type_line: Snow Land — Island Mountain Desert}
  - {name: Warm Acre, type_line: Land — Plains Swamp Forest}
players:
  A: {battlefield: [Snow Plains Ox, Snow Island Ox, Snow Swamp Ox, Snow Mountain Ox, Snow Forest Ox, Snow Desert Ox]}
  B: {battlefield: [Cold Acre, Warm Acre, 4 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Snow Plains Ox, Snow Island Ox, Snow Swamp Ox, Snow Mountain Ox, Snow Forest Ox, Snow Desert Ox]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Snow Island Ox}}
  - refused: {by: B, block: {Gray Ogre: Snow Mountain Ox}}
  - refused: {by: B, block: {Gray Ogre: Snow Desert Ox}}
  - by: B
    block:
      Gray Ogre#1: Snow Plains Ox
      Gray Ogre#2: Snow Swamp Ox
      Gray Ogre#3: Snow Forest Ox
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17}}
---
title: A legendary creature and a basic snow land let only snow landwalk through
cards:
  - {name: Town Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Nonbasic landwalk}
  - {name: Myth Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Legendary landwalk}
  - {name: Frost Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow landwalk}
  - {name: Cold Peak, type_line: Basic Snow Land — Mountain}
  - {name: Old Elk, mana_cost: "{G}", type_line: Legendary Creature — Elk, power: 1, toughness: 1}
players:
  A: {battlefield: [Town Ox, Myth Ox, Frost Ox]}
  B: {battlefield: [Cold Peak, Old Elk, 3 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Town Ox, Myth Ox, Frost Ox]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Frost Ox}}
  - by: B
    block:
      Gray Ogre#1: Town Ox
      Gray Ogre#2: Myth Ox
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 19}}
---
title: A legendary land lets legendary and nonbasic landwalk through
cards:
  - {name: Town Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Nonbasic landwalk}
  - {name: Myth Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Legendary landwalk}
  - {name: Frost Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Snow landwalk}
  - {name: Old Acre, type_line: Legendary Land}
players:
  A: {battlefield: [Town Ox, Myth Ox, Frost Ox]}
  B: {battlefield: [Old Acre, 2 Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Town Ox, Myth Ox, Frost Ox]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Town Ox}}
  - refused: {by: B, block: {Gray Ogre: Myth Ox}}
  - by: B
    block:
      Gray Ogre#1: Frost Ox
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 18}}
