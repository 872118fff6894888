title: Converge is paid in as many colors as there are
cards:
  - {name: Prism Draught, mana_cost: "{2}{W}", type_line: Instant, oracle_text: "Converge — You gain 1 life for each color of mana spent to cast this spell."}
players:
  A: {battlefield: [3 Plains, Island, Forest], hand: [Prism Draught]}
  B: {}
script:
  - {by: A, cast: Prism Draught}
  - resolve: all
  - expect: {A: {life: 23}}
---
title: Nothing is sacrificed for another color
cards:
  - {name: Prism Draught, mana_cost: "{2}{W}", type_line: Instant, oracle_text: "Converge — You gain 1 life for each color of mana spent to cast this spell."}
  - {name: Ember Sprout, mana_cost: "{G}", type_line: Creature — Plant, power: 0, toughness: 1, oracle_text: "Sacrifice this creature: Add {G}."}
players:
  A: {battlefield: [3 Plains, Ember Sprout], hand: [Prism Draught]}
  B: {}
script:
  - {by: A, cast: Prism Draught}
  - resolve: all
  - expect: {A: {life: 21, battlefield: [Ember Sprout]}}
---
title: Mana that is in the pool is spent before another color is made
cards:
  - {name: Prism Draught, mana_cost: "{2}{W}", type_line: Instant, oracle_text: "Converge — You gain 1 life for each color of mana spent to cast this spell."}
  - {name: Pale Rite, mana_cost: "{0}", type_line: Instant, oracle_text: "Add {W}{W}."}
players:
  A: {battlefield: [Island, Forest], hand: [Prism Draught, Pale Rite]}
  B: {}
script:
  - {by: A, cast: Pale Rite}
  - resolve: all
  - {by: A, cast: Prism Draught}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Adamant is paid in its color
cards:
  - {name: Stout Draught, mana_cost: "{2}{W}", type_line: Instant, oracle_text: "Adamant — If at least three white mana was spent to cast this spell, you gain 5 life."}
players:
  A: {battlefield: [3 Plains, 5 Island], hand: [Stout Draught]}
  B: {}
script:
  - {by: A, cast: Stout Draught}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: A land does not tap itself to become a creature while another can pay
cards:
  - {name: Restive Quarry, type_line: Land, oracle_text: "{T}: Add {C}.\n{1}: This land becomes a 2/2 Golem creature until end of turn. It's still a land."}
players:
  A: {battlefield: [Restive Quarry, Mountain]}
  B: {}
script:
  - {by: A, activate: Restive Quarry, ability: 2}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Restive Quarry]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 18}}
---
title: A land that is sacrificed for its own ability pays for it first
cards:
  - {name: Spent Quarry, type_line: Land, oracle_text: "{T}: Add {C}.\n{1}, Sacrifice this land: You gain 1 life."}
players:
  A: {battlefield: [Spent Quarry, Mountain]}
  B: {}
script:
  - {by: A, activate: Spent Quarry, ability: 2}
  - resolve: all
  - expect: {A: {life: 21, untapped: 1}}
---
title: Of the lands whose tapping hurts, only as many are tapped as must be
cards:
  - {name: Hot Plaza, type_line: Land, oracle_text: "Whenever this land becomes tapped, it deals 1 damage to you.\n{T}: Add {G}."}
players:
  A: {battlefield: [2 Hot Plaza, Llanowar Elves], hand: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {life: 19}}
---
title: A player can spend fewer colors on converge
cards:
  - {name: Prism Draught, mana_cost: "{2}{W}", type_line: Instant, oracle_text: "Converge — You gain 1 life for each color of mana spent to cast this spell."}
players:
  A: {battlefield: [5 Plains, Island, Forest], hand: [Prism Draught]}
  B: {}
script:
  - {by: A, cast: Prism Draught, pay: [WWW]}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: A land whose tapping hurts is not tapped for another color
cards:
  - {name: Prism Draught, mana_cost: "{2}{W}", type_line: Instant, oracle_text: "Converge — You gain 1 life for each color of mana spent to cast this spell."}
  - {name: Hot Plaza, type_line: Land, oracle_text: "Whenever this land becomes tapped, it deals 1 damage to you.\n{T}: Add {G}."}
players:
  A: {battlefield: [3 Plains, Hot Plaza], hand: [Prism Draught]}
  B: {}
script:
  - {by: A, cast: Prism Draught}
  - resolve: 1
  - expect: {A: {life: 21, graveyard: [Prism Draught]}}
---
title: Nor is it tapped to spare an ability's own source
cards:
  - {name: Hot Plaza, type_line: Land, oracle_text: "Whenever this land becomes tapped, it deals 1 damage to you.\n{T}: Add {G}."}
  - {name: Calm Quarry, type_line: Land, oracle_text: "{T}: Add {C}.\n{1}: You gain 1 life."}
players:
  A: {battlefield: [Calm Quarry, Hot Plaza]}
  B: {}
script:
  - {by: A, activate: Calm Quarry, ability: 2}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: No mana is wasted to spare it
cards:
  - {name: Hot Plaza, type_line: Land, oracle_text: "Whenever this land becomes tapped, it deals 1 damage to you.\n{T}: Add {G}."}
  - {name: Tin Cup, mana_cost: "{1}", type_line: Artifact, oracle_text: ""}
players:
  A: {battlefield: [Hot Plaza, Sol Ring], hand: [Tin Cup]}
  B: {}
script:
  - {by: A, cast: Tin Cup}
  - resolve: all
  - expect: {A: {life: 19, tapped: []}}
