title: Mana for costs with X pays for no other
cards: [{name: Odd Stone, type_line: Artifact, oracle_text: "{T}: Add {C}{C}. Spend this mana only on costs that contain {X}."}, {name: Sip, mana_cost: "{X}{1}", type_line: Sorcery, oracle_text: "You gain X life."}, {name: Cup, mana_cost: "{1}", type_line: Artifact}]
players:
  A: {battlefield: [Odd Stone], hand: [Sip, Cup]}
  B: {}
script:
  - refused: {by: A, cast: Cup}
  - {by: A, activate: Odd Stone}
  - refused: {by: A, cast: Cup}
  - {by: A, cast: Sip, x: 1}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: A mana ability can act before it adds mana
cards: [{name: Coil, type_line: Artifact, oracle_text: "{T}: Put a charge counter on this artifact. Add {C} for each charge counter on this artifact."}]
players:
  A: {battlefield: [Coil]}
  B: {}
script:
  - {by: A, activate: Coil}
  - expect: {A: {mana: C}, stack: []}
---
title: A spell knows the mana that a Treasure made for it, but not what was made for another
cards: [{name: Gold Cup, type_line: Artifact — Treasure, oracle_text: "{T}: Add {G}."}, {name: Sip, mana_cost: "{G}", type_line: Sorcery, oracle_text: "You gain 1 life for each mana from a Treasure spent to cast this spell."}]
players:
  A: {battlefield: [Gold Cup, Forest], hand: [2 Sip]}
  B: {}
script:
  - {by: A, activate: Forest}
  - {by: A, activate: Gold Cup}
  - {by: A, cast: Sip}
  - resolve: all
  - expect: {A: {life: 21}}
  - {by: A, cast: Sip}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: Plotting can be made cheaper
cards: [{name: Map Room, type_line: Artifact, oracle_text: "Plotting cards from your hand costs {2} less."}, {name: Sly Ox, mana_cost: "{5}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "Plot {3}"}]
players:
  A: {battlefield: [Map Room, Forest], hand: [Sly Ox]}
  B: {}
script:
  - {by: A, plot: Sly Ox}
  - expect: {A: {exile: [Sly Ox]}}
