title: Emeritus of Ideation gives one copy of its spell, which then ceases to exist
players:
  A: {battlefield: [7 Island], hand: [Emeritus of Ideation]}
  B: {}
script:
  - refused: {by: A, cast: Ancestral Recall, targets: [A]}
  - {by: A, cast: Emeritus of Ideation}
  - resolve: all
  - {by: A, cast: Ancestral Recall, targets: [A]}
  - expect: {A: {marked: {Emeritus of Ideation: {prepared: null}}}}
  - resolve: all
  - refused: {by: A, cast: Ancestral Recall, targets: [A]}
  - expect: {A: {hand: 3, exile: [], graveyard: []}}
---
title: The copy goes when Maelstrom Artisan leaves, and keeps a sorcery's timing
players:
  A: {battlefield: [3 Mountain, {card: Maelstrom Artisan, marks: {prepared: 1}}], hand: [Shock]}
  B: {battlefield: [Ba Sing Se]}
script:
  - {by: A, cast: Shock, targets: [Maelstrom Artisan]}
  - refused: {by: A, cast: Rocket Volley, targets: [Ba Sing Se]}
  - expect: {A: {exile: 1}}
  - resolve: all
  - expect: {A: {exile: []}}
---
title: Emeritus of Abundance gets no second copy while it is prepared
players:
  A: {battlefield: [8 Forest, {card: Emeritus of Abundance, marks: {prepared: 1}}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Emeritus of Abundance]}
  - resolve: all
  - expect: {A: {exile: 1}}
---
title: Skycoach Conductor's spell prepares Elite Interceptor anew
players:
  A: {battlefield: [Island, {card: Skycoach Conductor, marks: {prepared: 1}}, Elite Interceptor]}
  B: {}
script:
  - {by: A, cast: All Aboard, targets: [Elite Interceptor]}
  - resolve: all
  - expect: {A: {exile: [Rejoinder]}}
---
title: Jadzi's spell takes an X, and counts as cast for Sanar
players:
  A: {battlefield: [5 Island, {card: "Jadzi, Steward of Fate", marks: {prepared: 1}}, "Sanar, Unfinished Genius"]}
  B: {}
script:
  - refused: {by: A, activate: "Sanar, Unfinished Genius"}
  - {by: A, cast: Oracle's Gift, x: 2}
  - resolve: all
  - {by: A, activate: "Sanar, Unfinished Genius"}
  - resolve: all
  - expect: {A: {battlefield: {Fractal: 2, Treasure: 1}, stats: {Fractal: 2/2}}}
---
title: Whoever controls Vastlands Scavenger may cast its spell
players:
  A: {battlefield: [3 Mountain, 5 Forest], hand: [Act of Treason], library: [Serra Angel]}
  B: {battlefield: [5 Forest, {card: Vastlands Scavenger, marks: {prepared: 1}}]}
script:
  - {by: A, cast: Act of Treason, targets: [Vastlands Scavenger]}
  - resolve: all
  - refused: {by: B, cast: Bind to Life}
  - {by: A, cast: Bind to Life}
  - resolve: all
  - expect: {A: {battlefield: [Vastlands Scavenger, Serra Angel]}}
