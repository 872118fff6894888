title: Majestic Myriarch gains only the kind of hexproof that it finds
players:
  A: {battlefield: [Majestic Myriarch, Knight of Grace]}
  B: {battlefield: [Mountain, Swamp], hand: [Shock, Disfigure]}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - expect: {A: {keywords: {Majestic Myriarch: {first strike: true, hexproof: false}}}}
  - refused: {by: B, cast: Disfigure, targets: [Majestic Myriarch]}
  - {by: B, cast: Shock, targets: [Majestic Myriarch]}
---
title: Kathril gets a counter for each color of "hexproof from each color"
players:
  A: {battlefield: [3 Plains, Swamp, Forest], hand: ["Kathril, Aspect Warper"], graveyard: [Breaker of Creation, Knight of Grace]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: "Kathril, Aspect Warper"}
  - resolve: all
  - expect: {A: {stats: {"Kathril, Aspect Warper": 9/9}}}
  - refused: {by: B, cast: Shock, targets: ["Kathril, Aspect Warper"]}
