title: An ability counts its own activations this turn
cards:
  - {name: Hot Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "{R}: This creature gets +1/+0 until end of turn. If this ability has been activated two or more times this turn, sacrifice this creature at the beginning of the next end step."}
players:
  A: {battlefield: [2 Mountain, Hot Ox]}
  B: {}
script:
  - {by: A, activate: Hot Ox}
  - resolve: all
  - expect: {delayed: 0}
  - {by: A, activate: Hot Ox}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {graveyard: [Hot Ox]}}
---
title: Exhaust works once, a limit of two twice a turn, and boast once after attacking
cards:
  - {name: Vain Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Exhaust — {0}: You gain 1 life.\n{0}: You gain 10 life. Activate no more than twice each turn.\nBoast — {0}: You gain 100 life."}
players:
  A: {battlefield: [Vain Ox]}
  B: {}
script:
  - {by: A, activate: Vain Ox, ability: 1}
  - {by: A, activate: Vain Ox, ability: 2}
  - {by: A, activate: Vain Ox, ability: 2}
  - refused: {by: A, activate: Vain Ox}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Vain Ox]}
  - {by: A, activate: Vain Ox, ability: 3}
  - refused: {by: A, activate: Vain Ox}
  - until: {turn: 3, step: upkeep}
  - refused: {by: A, activate: Vain Ox, ability: 1}
  - {by: A, activate: Vain Ox, ability: 2}
  - resolve: all
  - expect: {A: {life: 151}}
---
title: Spells and abilities keep to the steps that they name
cards:
  - {name: Dawn Bell, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Morning Peal — {0}: You gain 1 life. Activate only during your turn, before attackers are declared."}
  - {name: War Cry, mana_cost: "{W}", type_line: Instant,
     oracle_text: "Cast this spell only during combat.\nYou gain 2 life."}
players:
  A: {battlefield: [Plains, Dawn Bell], hand: [War Cry]}
  B: {}
script:
  - refused: {by: A, cast: War Cry}
  - until: {turn: 1, step: begin_combat}
  - {by: A, activate: Dawn Bell}
  - {by: A, cast: War Cry}
  - until: {turn: 1, step: main2}
  - refused: {by: A, activate: Dawn Bell}
  - until: {turn: 2, step: upkeep}
  - refused: {by: A, activate: Dawn Bell}
  - expect: {A: {life: 23}}
---
title: A player can be kept from casting, and a spell can have flash on a condition
cards:
  - {name: Gag Order, mana_cost: "{W}", type_line: Instant,
     oracle_text: "Target player can't cast creature spells this turn."}
  - {name: Herd Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "You may cast this spell as though it had flash if you control a Bear."}
players:
  A: {battlefield: [Plains, Forest], hand: [Gag Order, Herd Ox]}
  B: {battlefield: [2 Forest, Grizzly Bears], hand: [2 Herd Ox]}
script:
  - {by: A, cast: Gag Order, targets: [B]}
  - refused: {by: A, cast: Herd Ox}
  - {by: B, cast: Herd Ox}
  - resolve: all
  - refused: {by: B, cast: Herd Ox}
  - {by: A, cast: Herd Ox}
  - expect: {stack: [A/Herd Ox]}
