title: A champion of an Elf takes no other creature
cards:
  - {name: Elf Hero, mana_cost: "{0}", type_line: Creature — Elf, power: 4, toughness: 4, oracle_text: Champion an Elf}
players:
  A: {battlefield: [Gray Ogre], hand: [Elf Hero]}
  B: {}
script:
  - {by: A, cast: Elf Hero}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre], graveyard: [Elf Hero]}}
---
title: Emerge from artifact sacrifices an artifact, and takes off its mana value
cards:
  - {name: Hatchling, mana_cost: "{9}", type_line: Creature — Crab, power: 4, toughness: 4, oracle_text: "Emerge from artifact {3}{U}"}
  - {name: Urn, mana_cost: "{3}", type_line: Artifact}
players:
  A: {battlefield: [Urn, Gray Ogre, Island], hand: [Hatchling]}
  B: {}
script:
  - {by: A, cast: Hatchling, pay: [emerge]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre, Hatchling], graveyard: [Urn]}}
---
title: Firebending X counts as it resolves
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Firebending X, where X is this creature's power."}
players:
  A: {battlefield: [Ox, Forest], hand: [Giant Growth]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ox]}
  - {by: A, cast: Giant Growth, targets: [Ox]}
  - resolve: all
  - expect: {A: {mana: RRRRR}}
---
title: Partners of each group are both cast from the command zone
format: commander
cards:
  - {name: Old Pal, mana_cost: "{0}", type_line: Legendary Creature — Ox, power: 1, toughness: 1, oracle_text: Friends forever}
  - {name: New Pal, mana_cost: "{0}", type_line: Legendary Creature — Ox, power: 1, toughness: 1, oracle_text: Partner—Friends forever}
  - {name: Sire, mana_cost: "{0}", type_line: Legendary Creature — Ox, power: 1, toughness: 1, oracle_text: Partner—Father & son}
  - {name: Player One, mana_cost: "{0}", type_line: Legendary Creature — Ox, power: 1, toughness: 1, oracle_text: Partner—Character select}
players:
  A: {command: [Old Pal, New Pal]}
  B: {command: [Sire]}
  C: {command: [Player One]}
script:
  - {by: A, cast: Old Pal}
  - resolve: all
  - {by: A, cast: New Pal}
  - resolve: all
  - expect: {A: {commanders: [Old Pal, New Pal]}}
