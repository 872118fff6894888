title: Dark Depths triggers once, and again if that is countered
players:
  A: {battlefield: [3 Swamp, {card: Dark Depths, counters: {ice: 1}}]}
  B: {battlefield: [Island], hand: [Stifle]}
script:
  - {by: A, activate: Dark Depths}
  - resolve: 1
  - expect: {stack: [Dark Depths ability]}
  - {by: B, cast: Stifle, targets: [Dark Depths ability]}
  - resolve: 1
  - expect: {stack: [Dark Depths ability]}
  - resolve: all
  - expect: {A: {stats: {Marit Lage: 20/20}, graveyard: [Dark Depths]}}
---
title: Phyrexian Devourer is sacrificed once its power reaches 7
players: {A: {battlefield: [Phyrexian Devourer], library: [Shock, Serra Angel]}, B: {}}
script:
  - {by: A, activate: Phyrexian Devourer}
  - resolve: all
  - expect: {A: {stats: {Phyrexian Devourer: 2/2}}}
  - {by: A, activate: Phyrexian Devourer}
  - resolve: all
  - expect: {A: {graveyard: [Phyrexian Devourer]}}
