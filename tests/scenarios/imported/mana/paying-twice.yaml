title: A Petal is sacrificed for mana and delved in one cast
players:
  A: {battlefield: [Lotus Petal], hand: [Gurmag Angler], graveyard: [5 Forest]}
  B: {}
script:
  - {by: A, cast: Gurmag Angler, choose: [5 Forest, Lotus Petal]}
  - expect: {A: {graveyard: [], exile: [5 Forest, Lotus Petal], mana: ""}, stack: [Gurmag Angler]}
---
title: Four Petals pay for a Treasure Cruise, at a table of three
players:
  A: {battlefield: [4 Lotus Petal], hand: [Treasure Cruise]}
  B: {}
  C: {}
script:
  - {by: A, cast: Treasure Cruise, choose: [4 Lotus Petal]}
  - expect: {A: {graveyard: [], exile: [4 Lotus Petal], mana: ""}, stack: [Treasure Cruise]}
---
title: A Petal that would be exiled instead cannot be delved
players:
  A: {battlefield: [Lotus Petal], hand: [Gurmag Angler], graveyard: [5 Forest]}
  B: {battlefield: [Leyline of the Void]}
script:
  - refused: {by: A, cast: Gurmag Angler}
---
title: A creature lowers the cost, is sacrificed for mana and is delved (601.2f)
players:
  A: {battlefield: [Island, Ashnod's Altar, Goblin Electromancer], hand: [Treasure Cruise], graveyard: [3 Forest]}
  B: {}
script:
  - {by: A, cast: Treasure Cruise, choose: [3 Forest, Goblin Electromancer]}
  - expect: {A: {graveyard: [], exile: [3 Forest, Goblin Electromancer], mana: ""}, stack: [Treasure Cruise]}
---
title: A card that is discarded for mana is delved
players:
  A: {battlefield: [Skirge Familiar], hand: [Gurmag Angler, Island], graveyard: [5 Forest]}
  B: {}
script:
  - {by: A, cast: Gurmag Angler, choose: [5 Forest, Island]}
  - expect: {A: {graveyard: [], hand: [], exile: [5 Forest, Island]}, stack: [Gurmag Angler]}
---
title: A Petal pays for a tax twice over while cascade resolves
players:
  A: {battlefield: [2 Mountain, 4 Forest, Lotus Petal], hand: [Bloodbraid Elf], library: [Small Dig]}
  B: {battlefield: [2 Sphere of Resistance]}
cards:
  - {name: Small Dig, mana_cost: "{2}{U}", type_line: Sorcery, oracle_text: "Delve\nYou gain 3 life."}
script:
  - {by: A, activate: Mountain}
  - {by: A, activate: Mountain}
  - {by: A, activate: Forest}
  - {by: A, activate: Forest}
  - {by: A, activate: Forest}
  - {by: A, activate: Forest}
  - {by: A, cast: Bloodbraid Elf}
  - resolve: 1
  - {by: A, cast: Small Dig, choose: [Lotus Petal]}
  - expect: {A: {exile: [Lotus Petal]}}
---
title: A creature that is sacrificed for mana is exiled for an additional cost
players:
  A: {battlefield: [2 Island, Blood Pet], hand: [Stitched Drake]}
  B: {}
script:
  - {by: A, cast: Stitched Drake}
  - expect: {A: {graveyard: [], exile: [Blood Pet]}, stack: [Stitched Drake]}
---
title: A creature that is sacrificed for mana is collected as evidence
players:
  A: {battlefield: [Phyrexian Altar, Swamp, Craw Wurm], hand: [Extract a Confession]}
  B: {}
script:
  - {by: A, cast: Extract a Confession, pay: [additional], choose: [Craw Wurm]}
  - expect: {A: {graveyard: [], exile: [Craw Wurm]}, stack: [Extract a Confession]}
---
title: A creature that is sacrificed as an additional cost is delved (601.2h)
cards:
  - name: Grave Bargain
    mana_cost: "{1}{B}"
    type_line: Sorcery
    oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nDelve\nYou gain 3 life."
players:
  A: {battlefield: [Swamp, Grizzly Bears], hand: [Grave Bargain]}
  B: {}
script:
  - {by: A, cast: Grave Bargain, choose: [Grizzly Bears]}
  - expect: {A: {graveyard: [], exile: [Grizzly Bears]}, stack: [Grave Bargain]}
