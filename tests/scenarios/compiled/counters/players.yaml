title: Experience counters are got, counted and doubled
cards:
  - name: Lesson
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "You get two experience counters. Double the number of each kind of counter you have. You gain 1 life for each experience counter you have."
players:
  A: {hand: [Lesson]}
  B: {}
script:
  - {by: A, cast: Lesson}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: Radiation mills, and each nonland card costs a life and a rad counter
cards:
  - name: Fallout
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Target player gets three rad counters."
  - name: Watcher
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Whenever a player mills a nonland card, you gain 1 life."
players:
  A: {battlefield: [Watcher], hand: [Fallout]}
  B: {library: [Plains, Shock, Forest, Shock]}
script:
  - {by: A, cast: Fallout, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - resolve: all
  - expect: {A: {life: 22}, B: {life: 18, graveyard: 3}}
  - until: {turn: 4, step: main1}
  - resolve: all
  - expect: {B: {life: 18, graveyard: 4}}
---
title: Radiation can heal, and rad counters can be lost
cards:
  - name: Fallout
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "Each player gets two rad counters. You lose all rad counters."
  - name: Mutant Hide
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "You gain life rather than lose life from radiation."
players:
  A: {hand: [Fallout]}
  B: {battlefield: [Mutant Hide], library: [Plains, Shock, Shock]}
script:
  - {by: A, cast: Fallout}
  - resolve: all
  - until: {turn: 2, step: main1}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {stack: [], B: {life: 22}}
