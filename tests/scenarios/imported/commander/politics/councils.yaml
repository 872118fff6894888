title: Círdan rewards votes with cards, and the forgotten with a permanent
players:
  A: {battlefield: ["Círdan the Shipwright"]}
  B: {}
  C: {hand: [Serra Angel]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Círdan the Shipwright"]}
  - resolve: 1
  - {by: A, choose: [A]}
  - {by: B, choose: [A]}
  - {by: C, choose: [B]}
  - {by: C, accept: "Círdan the Shipwright"}
  - expect: {A: {hand: 2}, B: {hand: 1}, C: {battlefield: [Serra Angel]}}
---
title: What Elrond is given grows with the rest, and spares its owner
players:
  A: {battlefield: [3 Forest, 3 Island, Fervor], hand: [Elrond of the White Council]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Elrond of the White Council}
  - resolve: all
  - {by: A, choose: [aid]}
  - {by: B, choose: [fellowship]}
  - {by: C, choose: [aid]}
  - expect: {A: {stats: {Gray Ogre: 4/4}}, C: {battlefield: [Grizzly Bears]}}
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Gray Ogre], at: B}
  - {by: A, attack: [Gray Ogre], at: C}
---
title: Trap the Trespassers stuns each creature by its own votes
players:
  A: {battlefield: [3 Island], hand: [Trap the Trespassers]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Trap the Trespassers}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: B, choose: [Grizzly Bears]}
  - {by: C, choose: [Gray Ogre]}
  - expect: {B: {tapped: [Gray Ogre], counters: {Gray Ogre: {stun: 2}}}, C: {counters: {Grizzly Bears: {stun: 1}}}}
---
title: Travel Through Caradhras takes both roads
players:
  A: {battlefield: [6 Forest], hand: [Travel Through Caradhras], graveyard: [Shock]}
  B: {}
  C: {}
script:
  - {by: A, cast: Travel Through Caradhras}
  - resolve: 1
  - {by: A, choose: [Redhorn Pass]}
  - {by: B, choose: [Mines of Moria]}
  - {by: C, choose: [Redhorn Pass]}
  - {by: A, choose: [2 Plains]}
  - expect: {A: {tapped_lands: 8, hand: [Shock], exile: [Travel Through Caradhras]}}
---
title: Fateful Tempest mills, burns and exiles
players:
  A: {battlefield: [4 Mountain], hand: [Fateful Tempest], library: [Serra Angel, Shock]}
  B: {}
script:
  - {by: A, cast: Fateful Tempest}
  - resolve: 1
  - {by: A, choose: [past]}
  - {by: B, choose: [present]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 13}}
---
title: Mob Verdict lets nobody vote for themselves
players:
  A: {battlefield: [4 Mountain], hand: [Mob Verdict]}
  B: {battlefield: [Serra Angel]}
  C: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Mob Verdict}
  - resolve: 1
  - expect: {options: [B, C]}
  - {by: A, choose: [B]}
  - {by: B, choose: [A]}
  - {by: C, choose: [B]}
  - expect: {A: {hand: 1}, B: {life: 16, battlefield: []}, C: {life: 20, battlefield: [Gray Ogre]}}
---
title: Tempt with Glory puts its counters one time after another
players:
  A: {battlefield: [6 Plains, Gray Ogre, Hardened Scales], hand: [Tempt with Glory]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Savannah Lions]}
script:
  - {by: A, cast: Tempt with Glory}
  - resolve: 1
  - {by: B, accept: Tempt with Glory}
  - {by: C, accept: Tempt with Glory}
  - expect: {A: {stats: {Gray Ogre: 8/8}}, B: {stats: {Grizzly Bears: 3/3}}}
---
title: Tempt with Discovery finds one more land for each taker
players:
  A: {battlefield: [4 Forest], hand: [Tempt with Discovery]}
  B: {}
  C: {}
script:
  - {by: A, cast: Tempt with Discovery}
  - resolve: 1
  - {by: A, choose: [Plains]}
  - {by: B, accept: Tempt with Discovery}
  - {by: B, choose: [Plains]}
  - {by: C, decline: Tempt with Discovery}
  - {by: A, choose: [Plains]}
  - expect: {A: {lands: 6}, B: {lands: 1}, C: {lands: 0}}
---
title: Manifold Insights has each opponent choose a different card
players:
  A: {battlefield: [3 Island], hand: [Manifold Insights], library: [Shock, Gray Ogre, Serra Angel]}
  B: {}
  C: {}
script:
  - {by: A, cast: Manifold Insights}
  - resolve: 1
  - {by: B, choose: [Shock]}
  - expect: {options: [Gray Ogre, Serra Angel]}
  - {by: C, choose: [Gray Ogre]}
  - expect: {A: {hand: [Shock, Gray Ogre], library: 31, library_top: [Plains]}}
