title: Automatic payment sacrifices the Sprout that is not the target
cards:
  - {name: Ember Sprout, mana_cost: "{G}", type_line: Creature — Plant, power: 0, toughness: 1, oracle_text: "Sacrifice this creature: Add {G}."}
players:
  A: {battlefield: [2 Ember Sprout], hand: [Giant Growth]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: [Ember Sprout]}
  - resolve: all
  - expect: {A: {stats: {Ember Sprout: 3/4}}}
---
title: Automatic payment sacrifices the target if nothing else can pay
cards:
  - {name: Ember Sprout, mana_cost: "{G}", type_line: Creature — Plant, power: 0, toughness: 1, oracle_text: "Sacrifice this creature: Add {G}."}
players:
  A: {battlefield: [Ember Sprout], hand: [Giant Growth]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: [Ember Sprout]}
  - resolve: all
  - expect: {A: {graveyard: [Ember Sprout, Giant Growth]}}
---
title: A creature that makes mana for a counter is sacrificed to the same spell, whose X is as announced
cards:
  - {name: Wilting Hedge, mana_cost: "{G}", type_line: Creature — Plant, power: 0, toughness: 1, oracle_text: "Put a -0/-1 counter on this creature: Add {G}. Activate only once each turn."}
  - {name: Compost Rite, mana_cost: "{X}{G}", type_line: Instant, oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nYou gain X life."}
players:
  A: {battlefield: [Wilting Hedge, 2 Swamp], hand: [Compost Rite]}
  B: {}
script:
  - {by: A, cast: Compost Rite, x: 2}
  - resolve: all
  - expect: {A: {life: 22, graveyard: [Wilting Hedge, Compost Rite]}}
