title: Cards that several players mill at once are counted together
players:
  A: {battlefield: [Screeching Scorchbeast, Ghoulcaller's Bell], library: [Shock]}
  B: {library: [Shock]}
script:
  - {by: A, activate: Ghoulcaller's Bell}
  - resolve: 2
  - {by: A, accept: Screeching Scorchbeast}
  - expect: {A: {battlefield: {Zombie Mutant: 2}}}
---
title: The creatures that band together deal their damage at once
players:
  A: {battlefield: [3 Forest, Grizzly Bears, Hill Giant], hand: [Band Together]}
  B: {battlefield: [{card: Gray Ogre, counters: {shield: 1}}]}
script:
  - {by: A, cast: Band Together, targets: [[Grizzly Bears, Hill Giant], Gray Ogre]}
  - resolve: all
  - expect: {B: {damage: {Gray Ogre: 0}, counters: {Gray Ogre: {}}}}
---
title: Apocalypse Hydra gets all of its counters at once
players:
  A: {battlefield: [6 Forest, Mountain, Hardened Scales], hand: [Apocalypse Hydra]}
  B: {}
script:
  - {by: A, cast: Apocalypse Hydra, x: 5}
  - resolve: all
  - expect: {A: {counters: {Apocalypse Hydra: {+1/+1: 11}}}}
---
title: Tymna counts an opponent whom the combat damage took out of the game
players:
  A: {battlefield: [Tymna the Weaver]}
  B: {life: 2}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Tymna the Weaver], at: B}
  - until: {turn: 1, step: main2}
  - resolve: 1
  - {by: A, accept: Tymna the Weaver}
  - expect: {A: {hand: 1, life: 21}}
---
title: Depthshaker Titan sacrifices all that it animated
players:
  A: {battlefield: [7 Mountain, Sol Ring, Mind Stone], hand: [Depthshaker Titan]}
  B: {}
script:
  - {by: A, cast: Depthshaker Titan, choose: [7 Mountain]}
  - resolve: 1
  - {by: A, choose: [Sol Ring, Mind Stone]}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {battlefield: [Depthshaker Titan]}}
