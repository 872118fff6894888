title: Impulsive Maneuvers doubles only the next blow
chance: [win]
players:
  A: {battlefield: [Impulsive Maneuvers, Fencing Ace]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Fencing Ace]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17}}
---
title: Impulsive Maneuvers prevents only the next blow
chance: [lose]
players:
  A: {battlefield: [Impulsive Maneuvers, Fencing Ace]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Fencing Ace]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 19}}
---
title: Karplusan Minotaur flips for each age counter
chance: [lose, lose]
players:
  A: {battlefield: [{card: Karplusan Minotaur, counters: {age: 1}}]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Karplusan Minotaur}
  - {by: B, choose: [A]}
  - {by: B, choose: [A]}
  - resolve: all
  - expect: {A: {life: 18}}
---
title: Yusri draws for wins and burns for losses
chance: [win, lose, win]
players:
  A: {battlefield: ["Yusri, Fortune's Flame"]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Yusri, Fortune's Flame"]}
  - resolve: all
  - {by: A, choose: [3]}
  - expect: {A: {hand: 2, life: 18}}
---
title: Mutalith Vortex Beast burns the opponent whose flip was lost
chance: [win, lose]
players:
  A: {battlefield: [5 Island, Mountain], hand: [Mutalith Vortex Beast]}
  B: {}
  C: {}
script:
  - {by: A, cast: Mutalith Vortex Beast}
  - resolve: all
  - expect: {A: {hand: 1}, B: {life: 20}, C: {life: 17}}
---
title: Typhoid Mary's mode is random until you have discarded
players:
  A: {battlefield: ["Typhoid Mary, Fractured", Putrid Imp], hand: [Shock]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Typhoid Mary, Fractured"]}
  - resolve: all
  - expect: {A: {battlefield: {Treasure: 1}}}
  - until: {turn: 3, step: upkeep}
  - {by: A, activate: Putrid Imp}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: ["Typhoid Mary, Fractured"]}
  - {by: A, choose: [3]}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Shadrix takes two modes for two players, or none
players:
  A: {battlefield: [Shadrix Silverquill]}
  B: {}
script:
  - until: {turn: 1, step: begin_combat}
  - refused: {by: A, choose: [1]}
  - {by: A, choose: [2, 3]}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {stats: {Shadrix Silverquill: 3/6}}, B: {life: 19, hand: 1}}
