title: Cycling triggers the card itself and those that watch, before the draw
cards:
  - {name: Spark Ox, mana_cost: "{5}{R}", type_line: Creature — Ox, power: 4, toughness: 4,
     oracle_text: "Cycling {1}\nWhen you cycle this card, it deals 1 damage to each opponent."}
  - {name: Wheel Monk, mana_cost: "{W}", type_line: Creature — Monk, power: 1, toughness: 1,
     oracle_text: "Whenever you cycle another card, you gain 1 life."}
players:
  A: {battlefield: [Mountain, Wheel Monk], hand: [Spark Ox]}
  B: {battlefield: [Wheel Monk]}
script:
  - {by: A, activate: Spark Ox}
  - {by: A, order: [Spark Ox, Wheel Monk]}
  - resolve: 2
  - expect: {A: {life: 21, hand: []}, B: {life: 19}}
  - resolve: all
  - expect: {A: {hand: [Plains], graveyard: [Spark Ox]}}
---
title: Landcycling finds its land type and draws nothing, and transmute finds the same mana value
cards:
  - {name: Wood Ox, mana_cost: "{5}{G}", type_line: Creature — Ox, power: 4, toughness: 4,
     oracle_text: "Forestcycling {1}"}
  - {name: Odd Trade, mana_cost: "{1}{U}", type_line: Instant,
     oracle_text: "Draw a card.\nTransmute {1}"}
players:
  A: {battlefield: [2 Island], hand: [Wood Ox, Odd Trade], library: [Shock, Forest, Grizzly Bears]}
  B: {}
script:
  - {by: A, activate: Wood Ox}
  - refused: {by: A, activate: Odd Trade}
  - resolve: all
  - expect: {options: [Forest]}
  - {by: A, choose: [Forest]}
  - {by: A, activate: Odd Trade}
  - resolve: all
  - expect: {options: [Grizzly Bears]}
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {hand: [Forest, Grizzly Bears]}}
---
title: A ninja attacks whom the returned creature attacked, and only once blockers are declared
cards:
  - {name: Mist Ninja, mana_cost: "{3}{U}", type_line: Creature — Ninja, power: 3, toughness: 3,
     oracle_text: "Ninjutsu {U}"}
players:
  A: {battlefield: [Island, Grizzly Bears], hand: [Mist Ninja]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: C}
  - refused: {by: A, activate: Mist Ninja}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, activate: Mist Ninja}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: [Grizzly Bears], tapped: [Mist Ninja]}, B: {life: 20}, C: {life: 17}}
---
title: A creature sneaks in tapped and attacking
cards:
  - {name: Shell Ninja, mana_cost: "{3}{W}", type_line: Creature — Ninja, power: 3, toughness: 3,
     oracle_text: "Sneak {W}"}
players:
  A: {battlefield: [Plains, Grizzly Bears], hand: [Shell Ninja]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, cast: Shell Ninja, pay: [sneak]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: [Grizzly Bears], tapped: [Shell Ninja]}, B: {life: 17}}
---
title: Sneak, unlike ninjutsu, is too late after damage
cards:
  - {name: Shell Ninja, mana_cost: "{3}{W}", type_line: Creature — Ninja, power: 3, toughness: 3,
     oracle_text: "Sneak {W}"}
players:
  A: {battlefield: [Plains, Grizzly Bears], hand: [Shell Ninja]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: end_combat}
  - refused: {by: A, cast: Shell Ninja, pay: [sneak]}
---
title: A plotted card is cast for free on a later turn, and only as a sorcery
cards:
  - {name: Long Con, mana_cost: "{4}{R}", type_line: Instant,
     oracle_text: "You gain 3 life.\nPlot {R}"}
players:
  A: {battlefield: [Mountain], hand: [Long Con]}
  B: {}
script:
  - {by: A, plot: Long Con}
  - refused: {by: A, cast: Long Con}
  - until: {turn: 3, step: upkeep}
  - refused: {by: A, cast: Long Con}
  - until: {turn: 3, step: main1}
  - {by: A, cast: Long Con}
  - resolve: all
  - expect: {A: {life: 23, untapped: 1, graveyard: [Long Con]}}
---
title: A spliced card adds its text and stays in the hand
cards:
  - {name: Kami Song, mana_cost: "{W}", type_line: Instant — Arcane,
     oracle_text: "You gain 2 life.\nSplice onto Arcane {W}"}
players:
  A: {battlefield: [3 Plains], hand: [2 Kami Song]}
  B: {}
script:
  - {by: A, cast: Kami Song, choose: [Kami Song]}
  - resolve: all
  - expect: {A: {life: 24, untapped: 1, hand: [Kami Song]}, events: [cards_revealed]}
  - {by: A, cast: Kami Song}
  - resolve: all
  - expect: {A: {life: 26}}
