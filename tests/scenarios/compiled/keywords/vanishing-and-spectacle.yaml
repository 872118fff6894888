title: Vanishing ends with the last counter (702.63a)
cards:
  - {name: Brief Goat, mana_cost: "{0}", type_line: Creature — Goat, power: 1, toughness: 1, oracle_text: Vanishing 2}
players: {A: {hand: [Brief Goat]}, B: {}}
script:
  - {by: A, cast: Brief Goat}
  - until: {turn: 3, step: main1}
  - expect: {A: {counters: {Brief Goat: {time: 1}}}}
  - until: {turn: 5, step: main1}
  - expect: {A: {graveyard: [Brief Goat]}}
---
title: A permanent with vanishing that has no counter stays (702.63a)
cards:
  - {name: Brief Goat, mana_cost: "{0}", type_line: Creature — Goat, power: 1, toughness: 1, oracle_text: Vanishing 2}
players: {A: {battlefield: [Brief Goat]}, B: {}}
script:
  - until: {turn: 3, step: main1}
  - expect: {A: {battlefield: [Brief Goat]}}
---
title: Fading ends an upkeep after the last counter (702.32a)
cards:
  - {name: Brief Goat, mana_cost: "{0}", type_line: Creature — Goat, power: 1, toughness: 1, oracle_text: Fading 1}
players: {A: {hand: [Brief Goat]}, B: {}}
script:
  - {by: A, cast: Brief Goat}
  - until: {turn: 3, step: main1}
  - expect: {A: {battlefield: [Brief Goat]}}
  - until: {turn: 5, step: main1}
  - expect: {A: {graveyard: [Brief Goat]}}
---
title: Spectacle needs an opponent's loss of life, in this turn (702.137a)
cards:
  - {name: Showy Jab, mana_cost: "{3}{R}", type_line: Instant, oracle_text: "Spectacle {R}\nYou gain 3 life."}
players: {A: {battlefield: [3 Mountain], hand: [2 Showy Jab, 2 Shock]}, B: {}}
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
  - refused: {by: A, cast: Showy Jab, pay: [spectacle]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Showy Jab, pay: [spectacle]}
  - until: {turn: 3, step: main1}
  - refused: {by: A, cast: Showy Jab, pay: [spectacle]}
  - expect: {A: {life: 21}}
---
title: Spectacle counts an opponent who has since left the game
cards:
  - {name: Showy Jab, mana_cost: "{3}{R}", type_line: Instant, oracle_text: "Spectacle {R}\nYou gain 3 life."}
players: {A: {battlefield: [2 Mountain], hand: [Showy Jab, Shock]}, B: {life: 2}, C: {}}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Showy Jab, pay: [spectacle]}
  - resolve: all
  - expect: {A: {life: 23}, B: {lost: true}}
