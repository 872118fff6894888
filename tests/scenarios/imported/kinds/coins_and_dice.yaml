title: Mana Crypt hurts only on a lost flip
chance: [win, lose]
players: {A: {battlefield: [Mana Crypt]}, B: {}}
script:
  - until: {turn: 3, step: draw}
  - expect: {A: {life: 20}, events: [{coin_flipped: {heads: true}}]}
  - until: {turn: 5, step: draw}
  - expect: {A: {life: 17}}
