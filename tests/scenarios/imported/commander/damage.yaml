# 903.10a
title: Twenty-one combat damage from one commander ends a player with life to spare
format: commander
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, counters: {+1/+1: 19}}]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Isamaru, Hound of Konda"], at: B}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 19, lost: true}, C: {lost: false}, events: [{player_lost: {rule: 704.6c}}]}
---
# 702.124d
title: Damage from two commanders is counted apart, and adds up over turns
format: commander
players:
  A:
    battlefield:
      - {card: "Isamaru, Hound of Konda", commander: true, counters: {+1/+1: 9}}
      - {card: Zurgo Bellstriker, commander: true, counters: {+1/+1: 9}}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Isamaru, Hound of Konda", Zurgo Bellstriker], at: B}
  - until: {turn: 4, step: declare_attackers}
  - expect: {B: {life: 18, lost: false}}
  - {by: A, attack: [Zurgo Bellstriker], at: B}
  - until: {turn: 4, step: main2}
  - expect: {B: {life: 7, lost: true}}
---
# 903.10a
title: Its damage counts against its own owner, and damage outside combat does not count
format: commander
players:
  A: {battlefield: [4 Mountain], hand: [Act of Treason]}
  B: {battlefield: [{card: Prodigal Pyromancer, commander: true, counters: {+1/+1: 19}}]}
script:
  - {by: B, activate: Prodigal Pyromancer, targets: [B]}
  - resolve: all
  - {by: A, cast: Act of Treason, targets: [Prodigal Pyromancer]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Prodigal Pyromancer]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 19, lost: false, marks: {commander damage from Prodigal Pyromancer (seat 1): 20}}}
---
title: Duel Commander has twenty life and no commander damage
format: duel-commander
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, counters: {+1/+1: 19}}]}
  B: {life: 30}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Isamaru, Hound of Konda"]}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 20}, B: {life: 9, lost: false}}
