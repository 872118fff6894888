title: A mode whose target depends on X is offered (601.4)
cards:
  - name: Sliding Edict
    mana_cost: "{X}{B}"
    type_line: Instant
    oracle_text: "Choose one —\n• Exile target creature with mana value X or less.\n• Destroy target artifact."
players:
  A: {battlefield: [3 Swamp], hand: [Sliding Edict]}
  B: {battlefield: [Grizzly Bears, Sol Ring]}
script:
  - {by: A, cast: Sliding Edict, modes: [1], x: 2, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {exile: [Grizzly Bears]}}
---
title: A mode is not offered if no X that can be paid gives it a target (700.2a)
cards:
  - name: Sliding Edict
    mana_cost: "{X}{B}"
    type_line: Instant
    oracle_text: "Choose one —\n• Exile target creature with mana value X or less.\n• Destroy target artifact."
players:
  A: {battlefield: [2 Swamp], hand: [Sliding Edict]}
  B: {battlefield: [Grizzly Bears, Sol Ring]}
script:
  - refused: {by: A, cast: Sliding Edict, modes: [1], x: 1, targets: [Grizzly Bears]}
  - {by: A, cast: Sliding Edict, modes: [2], x: 0, targets: [Sol Ring]}
  - resolve: all
  - expect: {B: {graveyard: [Sol Ring]}}
---
title: A larger X can be paid for where a smaller cannot (202.3e, 601.2f)
cards:
  - {name: Big Spender, mana_cost: "{G}", type_line: Enchantment, oracle_text: "Spells you cast with mana value 6 or greater cost {2} less to cast."}
  - {name: Long Drink, mana_cost: "{X}{G}", type_line: Instant, oracle_text: You gain X life.}
players:
  A: {battlefield: [Big Spender, 4 Forest], hand: [Long Drink]}
  B: {}
script:
  - refused: {by: A, cast: Long Drink, x: 4}
  - refused: {by: A, cast: Long Drink, x: 6}
  - {by: A, cast: Long Drink, x: 5}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: A spell that is too dear with X as 0 can be cast with a larger X
cards:
  - {name: Big Spender, mana_cost: "{G}", type_line: Enchantment, oracle_text: "Spells you cast with mana value 6 or greater cost {2} less to cast."}
  - {name: Longer Drink, mana_cost: "{X}{4}{G}", type_line: Instant, oracle_text: You gain X life.}
players:
  A: {battlefield: [Big Spender, 4 Forest], hand: [Longer Drink]}
  B: {}
script:
  - {by: A, cast: Longer Drink, x: 1}
  - resolve: all
  - expect: {A: {life: 21}}
