title: A creature that was enchanted as it left still counts as enchanted (603.4, 608.2h)
cards:
  - {name: Wary Crab, type_line: Creature — Crab, power: 1, toughness: 1,
     oracle_text: "Whenever you gain life, if this creature is enchanted, each opponent loses 3 life."}
  - {name: Balm, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 2 life.}
players:
  A: {battlefield: [Wary Crab, {card: Pacifism, attached_to: Wary Crab}], hand: [Balm]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Balm}
  - resolve: 1
  - {by: B, cast: Shock, targets: [Wary Crab]}
  - resolve: 1
  - expect: {A: {battlefield: {Wary Crab: 0}}, B: {life: 20}}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: A creature that was equipped as it left still counts as equipped (603.4, 608.2h)
cards:
  - {name: Wary Crab, type_line: Creature — Crab, power: 1, toughness: 1,
     oracle_text: "Whenever you gain life, if this creature is equipped, each opponent loses 3 life."}
  - {name: Balm, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 2 life.}
players:
  A: {battlefield: [Wary Crab, {card: Bonesplitter, attached_to: Wary Crab}], hand: [Balm]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Balm}
  - resolve: 1
  - {by: B, cast: Shock, targets: [Wary Crab]}
  - resolve: 1
  - expect: {A: {battlefield: {Wary Crab: 0}}, B: {life: 20}}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: A creature that was modified as it left still counts as modified (603.4, 608.2h)
cards:
  - {name: Wary Crab, type_line: Creature — Crab, power: 1, toughness: 1,
     oracle_text: "Whenever you gain life, if this creature is modified, each opponent loses 3 life."}
  - {name: Balm, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 2 life.}
players:
  A: {battlefield: [Wary Crab, {card: Bonesplitter, attached_to: Wary Crab}], hand: [Balm]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Balm}
  - resolve: 1
  - {by: B, cast: Shock, targets: [Wary Crab]}
  - resolve: 1
  - expect: {A: {battlefield: {Wary Crab: 0}}, B: {life: 20}}
  - resolve: all
  - expect: {B: {life: 17}}
