title: Browbeat draws only if nobody takes the damage
players:
  A: {battlefield: [6 Mountain], hand: [2 Browbeat]}
  B: {}
  C: {}
script:
  - {by: A, cast: Browbeat, targets: [A]}
  - resolve: 1
  - {by: A, decline: Browbeat}
  - {by: B, accept: Browbeat}
  - {by: C, decline: Browbeat}
  - expect: {A: {hand: 1}, B: {life: 15}}
  - {by: A, cast: Browbeat, targets: [A]}
  - resolve: 1
  - {by: A, decline: Browbeat}
  - {by: B, decline: Browbeat}
  - {by: C, decline: Browbeat}
  - expect: {A: {hand: 3}}
---
title: Vexing Devil is sacrificed if an opponent takes the damage
players:
  A: {battlefield: [Mountain], hand: [Vexing Devil]}
  B: {}
script:
  - {by: A, cast: Vexing Devil}
  - resolve: all
  - {by: B, accept: Vexing Devil}
  - expect: {A: {graveyard: [Vexing Devil]}, B: {life: 16}}
---
title: Risk Factor draws for its caster
players:
  A: {battlefield: [3 Mountain], hand: [Risk Factor]}
  B: {}
script:
  - {by: A, cast: Risk Factor, targets: [B]}
  - resolve: 1
  - {by: B, decline: Risk Factor}
  - expect: {A: {hand: 3}, B: {life: 20, hand: 0}}
---
title: Desecration Demon grows once, however many feed it
players:
  A: {battlefield: [Desecration Demon]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: 1
  - {by: B, accept: Desecration Demon}
  - {by: C, accept: Desecration Demon}
  - expect: {A: {stats: {Desecration Demon: 7/7}, tapped: 1}, C: {battlefield: []}}
---
title: Braids punishes each opponent who gives up nothing alike
players:
  A: {battlefield: ["Braids, Arisen Nightmare", Swamp]}
  B: {battlefield: [Forest, Gray Ogre]}
  C: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: end}
  - resolve: 1
  - {by: A, accept: "Braids, Arisen Nightmare"}
  - {by: A, choose: [Swamp]}
  - {by: B, accept: "Braids, Arisen Nightmare"}
  - expect: {A: {hand: 1}, B: {graveyard: [Forest], life: 20}, C: {life: 18}}
---
title: Power Sink taps the lands of a player who does not pay
players:
  A: {battlefield: [2 Mountain, Maze of Ith], hand: [Shock]}
  B: {battlefield: [3 Island], hand: [Power Sink]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Power Sink, x: 2, targets: [Shock]}
  - resolve: all
  - expect: {A: {tapped_lands: [2 Mountain]}, B: {life: 20}}
---
title: Rune Snag counts every graveyard
players:
  A: {battlefield: [5 Mountain], hand: [Shock], graveyard: [Rune Snag]}
  B: {battlefield: [2 Island], hand: [Rune Snag]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Rune Snag, targets: [Shock]}
  - resolve: 1
  - {by: A, accept: Rune Snag}
  - resolve: all
  - expect: {A: {untapped: 0}, B: {life: 18}}
---
title: Draco's upkeep is cheaper for each basic land type
players:
  A: {battlefield: []}
  B: {battlefield: [Draco, Plains, Island, Swamp, Mountain]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: 1
  - {by: B, accept: Draco}
  - expect: {B: {untapped: 2, battlefield: [Draco]}}
---
title: Intrepid Adversary gets a counter for each payment
players:
  A: {battlefield: [6 Plains], hand: [Intrepid Adversary]}
  B: {}
script:
  - {by: A, cast: Intrepid Adversary}
  - resolve: all
  - {by: A, accept: Intrepid Adversary, x: 2}
  - resolve: all
  - expect: {A: {stats: {Intrepid Adversary: 5/3}}}
