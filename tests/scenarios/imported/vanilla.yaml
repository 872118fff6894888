title: An imported creature is cast, and attacks
players:
  A: {battlefield: [2 Forest, Alpine Grizzly], hand: [Balduvian Bears]}
  B: {}
script:
  - {by: A, cast: Balduvian Bears}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Alpine Grizzly]}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: [Alpine Grizzly, Balduvian Bears]}, B: {life: 16}}
