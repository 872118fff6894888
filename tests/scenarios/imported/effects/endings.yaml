title: Thassa's Oracle wins with an empty library even after it has died
players:
  A: {battlefield: [2 Island], hand: [Thassa's Oracle], plains: 0}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
  C: {}
script:
  - {by: A, cast: Thassa's Oracle}
  - resolve: 1
  - {by: B, cast: Lightning Bolt, targets: [Thassa's Oracle]}
  - resolve: all
  - expect: {winner: A}
---
title: An unpaid Summoner's Pact loses, and the others play on
players:
  A: {hand: [Summoner's Pact]}
  B: {}
  C: {}
script:
  - {by: A, cast: Summoner's Pact}
  - resolve: all
  - until: {turn: 4, step: upkeep}
  - resolve: all
  - expect: {A: {lost: true}, over: false}
---
title: Pact of Negation is paid once
players:
  A: {battlefield: [5 Island], hand: [Ornithopter, Pact of Negation]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - {by: A, cast: Pact of Negation, targets: [Ornithopter]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Pact of Negation}
  - expect: {A: {untapped: 0}, delayed: 0, over: false}
---
title: Archfiend of the Dross loses with its last counter
players:
  A: {battlefield: [{card: Archfiend of the Dross, counters: {oil: 1}}]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {winner: B}
---
title: Biorhythm gives each player a total of their own
players:
  A: {battlefield: [8 Forest, 2 Grizzly Bears], hand: [Biorhythm]}
  B: {battlefield: [3 Gray Ogre], life: 1}
script:
  - {by: A, cast: Biorhythm}
  - resolve: all
  - expect: {A: {life: 2}, B: {life: 3}}
---
title: Day's Undoing drops the triggers that wait, exiles itself and skips the end step
players:
  A: {battlefield: [3 Island, Ball Lightning], hand: [Day's Undoing]}
  B: {battlefield: [Underworld Dreams]}
script:
  - {by: A, cast: Day's Undoing}
  - resolve: 1
  - expect: {turn: 2, step: upkeep, stack: [], A: {life: 20, exile: [Day's Undoing], battlefield: [Ball Lightning]}}
