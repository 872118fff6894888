title: Florian counts the life that was lost by an opponent who has left
players:
  A: {battlefield: ["Florian, Voldaren Scion", Mountain], hand: [Shock], library: [Island, Forest]}
  B: {life: 2}
  C: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - resolve: 1
  - {by: A, choose: [Forest]}
  - expect: {A: {exile: [Forest], library_bottom: [Island]}}
---
title: Mind Roots finds a land that was discarded into exile
players:
  A: {battlefield: [Rest in Peace, 2 Swamp, Forest], hand: [Mind Roots]}
  B: {hand: [Island, Shock]}
script:
  - {by: A, cast: Mind Roots, targets: [B]}
  - resolve: 1
  - {by: A, choose: [Island]}
  - expect: {A: {lands: {Island: 1}}, B: {exile: [Shock]}}
---
title: The next turn's upkeep is not one that is added to this turn
players:
  A: {battlefield: [Sphinx of the Second Sun, Island, Grizzly Bears], hand: [Infuse, 2 Island]}
  B: {battlefield: [3 Island], hand: [Infuse]}
script:
  - {by: B, cast: Infuse, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 1, step: end}
  - expect: {B: {hand: 0}, delayed: 1}
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {B: {hand: 1}, delayed: 0}
---
title: An attack on a battle that you protect is none on you or a planeswalker you control
players:
  A: {battlefield: [Invasion of Moag, Grizzly Bears, Gray Ogre, Hill Giant]}
  B: {battlefield: [Revenge of Ravens, Jace Beleren]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: Invasion of Moag, Gray Ogre: Jace Beleren, Hill Giant: B}}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 22}}
