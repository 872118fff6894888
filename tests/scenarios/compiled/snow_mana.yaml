title: Only mana from a snow source pays a snow cost
cards: [{name: Rime Ox, mana_cost: "{G}{S}", type_line: Creature — Ox, power: 2, toughness: 2}, {name: Cold Grove, type_line: Snow Land — Forest}]
players:
  A: {battlefield: [2 Forest], hand: [Rime Ox, Cold Grove]}
  B: {}
script:
  - refused: {by: A, cast: Rime Ox}
  - {by: A, play: Cold Grove}
  - {by: A, cast: Rime Ox}
  - resolve: all
  - expect: {A: {battlefield: [Rime Ox], tapped_lands: [Forest, Cold Grove]}}
---
title: Snow mana in the pool is kept for last, and is still snow mana
cards: [{name: Rime Ox, mana_cost: "{S}", type_line: Creature — Ox, power: 2, toughness: 2}, {name: Cold Grove, type_line: Snow Land — Forest}]
players:
  A: {battlefield: [Cold Grove, 2 Forest], hand: [2 Rime Ox, Llanowar Elves]}
  B: {}
script:
  - {by: A, activate: Cold Grove}
  - {by: A, activate: Forest}
  - {by: A, activate: Forest}
  - {by: A, cast: Llanowar Elves}
  - resolve: all
  - {by: A, cast: Rime Ox}
  - resolve: all
  - refused: {by: A, cast: Rime Ox}
  - expect: {A: {mana: G}}
---
title: A spell that counts snow mana is paid from snow sources
cards: [{name: Thaw Cup, mana_cost: "{2}{G}", type_line: Instant, oracle_text: "You gain 1 life for each {S} spent to cast this spell."}, {name: Cold Grove, type_line: Snow Land — Forest}]
players:
  A: {battlefield: [3 Forest, 2 Cold Grove], hand: [Thaw Cup]}
  B: {}
script:
  - {by: A, cast: Thaw Cup}
  - resolve: all
  - expect: {A: {life: 22}}
