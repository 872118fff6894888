title: Clown Car sorts odd from even
chance: [1, 2, 5]
players:
  A: {battlefield: [3 Mountain], hand: [Clown Car]}
  B: {}
script:
  - {by: A, cast: Clown Car, x: 3}
  - resolve: all
  - expect: {A: {battlefield: 3, counters: {Clown Car: {+1/+1: 1}}}}
---
title: Luck Bobblehead wins with seven sixes
chance: [6, 6, 6, 6, 6, 6, 6]
players:
  A: {battlefield: [7 Luck Bobblehead, 1 Mountain]}
  B: {}
script:
  - {by: A, activate: Luck Bobblehead, ability: 2}
  - resolve: all
  - expect: {winner: A}
---
title: Neverwinter Hydra enters with the total
chance: [3, 4]
players:
  A: {battlefield: [6 Forest], hand: [Neverwinter Hydra]}
  B: {}
script:
  - {by: A, cast: Neverwinter Hydra, x: 2}
  - resolve: all
  - expect: {A: {stats: {Neverwinter Hydra: 7/7}}}
---
title: Clay Golem rolls as a cost, which Netherese Puzzle-Ward sees
chance: [8]
players:
  A: {battlefield: [Clay Golem, Netherese Puzzle-Ward, 6 Island]}
  B: {}
script:
  - {by: A, activate: Clay Golem}
  - resolve: 1
  - expect: {A: {hand: 1}}
  - resolve: 1
  - expect: {A: {stats: {Clay Golem: 12/12}}}
---
title: Fiery Gambit pays for two wins
players:
  A: {battlefield: [3 Mountain], hand: [Fiery Gambit]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Fiery Gambit, targets: [Hill Giant]}
  - resolve: all
  - {by: A, accept: Fiery Gambit}
  - {by: A, decline: Fiery Gambit}
  - expect: {B: {life: 14, battlefield: []}, A: {hand: 0}}
---
title: A lost flip undoes Fiery Gambit
chance: [win, lose]
players:
  A: {battlefield: [3 Mountain], hand: [Fiery Gambit]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Fiery Gambit, targets: [Hill Giant]}
  - resolve: all
  - {by: A, accept: Fiery Gambit}
  - expect: {B: {life: 20, battlefield: [Hill Giant]}}
---
title: Squee's Revenge draws two for each flip
players:
  A: {battlefield: [2 Island, 1 Mountain], hand: [Squee's Revenge]}
  B: {}
script:
  - {by: A, cast: Squee's Revenge}
  - resolve: all
  - {by: A, choose: [2]}
  - expect: {A: {hand: 4}}
---
title: Frenetic Sliver flips once however often it is activated
chance: [win, lose]
players:
  A: {battlefield: [Frenetic Sliver]}
  B: {}
script:
  - {by: A, activate: Frenetic Sliver}
  - {by: A, activate: Frenetic Sliver}
  - resolve: all
  - expect: {A: {exile: [Frenetic Sliver]}}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {battlefield: [Frenetic Sliver]}}
---
title: Expert-Level Safe opens on a match
players:
  A: {battlefield: [3 Island], hand: [Expert-Level Safe]}
  B: {}
script:
  - {by: A, cast: Expert-Level Safe}
  - resolve: all
  - {by: A, activate: Expert-Level Safe, targets: [B]}
  - resolve: all
  - {by: A, choose: [2]}
  - expect: {no_events: [choice_made]}
  - {by: B, choose: [2]}
  - expect: {A: {hand: 2, graveyard: [Expert-Level Safe]}}
---
title: Fractured Powerstone has no planar die to roll
players:
  A: {battlefield: [Fractured Powerstone]}
  B: {}
script:
  - {by: A, activate: Fractured Powerstone, ability: 2}
  - resolve: all
  - expect: {A: {tapped: 1}, no_events: [die_rolled]}
