title: Jace Reawakened cannot be cast in its player's first three turns
players:
  A: {battlefield: [2 Island], hand: [Jace Reawakened]}
  B: {}
script:
  - refused: {by: A, cast: Jace Reawakened}
  - until: {turn: 5, step: main1}
  - refused: {by: A, cast: Jace Reawakened}
  - until: {turn: 7, step: main1}
  - {by: A, cast: Jace Reawakened}
---
title: Say Its Name needs two others, and may leave the library alone
players:
  A: {graveyard: [3 Say Its Name, "Altanak, the Thrice-Called"]}
  B: {graveyard: [2 Say Its Name]}
script:
  - {by: A, activate: Say Its Name}
  - resolve: all
  - {by: A, decline: Say Its Name}
  - {by: A, choose: ["Altanak, the Thrice-Called"]}
  - expect: {A: {battlefield: 1, exile: 3}, no_events: [library_shuffled]}
  - until: {turn: 2, step: main1}
  - refused: {by: B, activate: Say Its Name}
