# 116.2g, 702.139a
title: A companion is fetched once, as a sorcery, and then cast from the hand
players:
  A: {battlefield: [10 Plains], hand: [Savannah Lions], companion: Lurrus of the Dream-Den}
  B: {}
script:
  - {by: A, cast: Savannah Lions}
  - refused: {by: A, activate: Lurrus of the Dream-Den}
  - resolve: all
  - refused: {by: A, cast: Lurrus of the Dream-Den}
  - {by: A, activate: Lurrus of the Dream-Den}
  - expect: {A: {hand: [Lurrus of the Dream-Den], untapped: 6}, stack: []}
  - refused: {by: A, activate: Lurrus of the Dream-Den}
---
# 702.139d
title: A companion can enter a game of Commander
format: commander
players:
  A: {battlefield: [3 Plains], command: ["Isamaru, Hound of Konda"], companion: Lurrus of the Dream-Den}
  B: {}
script:
  - {by: A, activate: Lurrus of the Dream-Den}
  - expect: {A: {hand: [Lurrus of the Dream-Den]}}
