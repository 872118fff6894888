title: Nobody takes a tempting offer for a player who leaves
players:
  A: {battlefield: [4 Forest], hand: [Tempt with Discovery], plains: 0, library: [3 Island]}
  B: {}
  C: {}
  D: {}
script:
  - {by: A, cast: Tempt with Discovery}
  - resolve: 1
  - {by: A, choose: [Island]}
  - {by: B, concede: true}
  - expect: {deciding: C, decision: may}
  - {by: D, concede: true}
  - {by: C, decline: Tempt with Discovery}
  - expect: {stack: [], A: {lands: 5}}
---
title: One who agrees to a tempting offer and leaves before it happens has not taken it
players:
  A: {battlefield: [6 Plains, Gray Ogre], hand: [Tempt with Glory]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Tempt with Glory}
  - resolve: 1
  - {by: B, accept: Tempt with Glory}
  - {by: B, concede: true}
  - {by: C, decline: Tempt with Glory}
  - expect: {stack: [], A: {stats: {Gray Ogre: 3/3}}}
---
title: The Wise Mothman triggers once when everyone mills
players:
  A: {battlefield: [The Wise Mothman, "Syr Konrad, the Grim", 2 Swamp], library: [Shock]}
  B: {library: [Shock]}
  C: {library: [Island]}
  D: {library: [Shock], battlefield: [Gray Ogre, Hill Giant]}
script:
  - {by: A, activate: "Syr Konrad, the Grim"}
  - resolve: 1
  - refused: {by: A, choose: [The Wise Mothman, Gray Ogre, Hill Giant, "Syr Konrad, the Grim"]}
  - {by: A, choose: [The Wise Mothman, Gray Ogre, Hill Giant]}
  - expect: {stack: [The Wise Mothman ability]}
---
title: The friends of Zndrsplt's Judgment get their tokens at once
players:
  A: {battlefield: [5 Island, Gray Ogre], hand: [Zndrsplt's Judgment]}
  B: {battlefield: [Soul Warden]}
script:
  - {by: A, cast: Zndrsplt's Judgment}
  - resolve: 1
  - {by: A, choose: [friend]}
  - {by: A, choose: [friend]}
  - {by: B, order: [3 Soul Warden]}
  - resolve: all
  - expect: {B: {life: 23}}
---
title: Horizon Explorer and Landroval trigger for each player who is attacked
players:
  A: {battlefield: [Horizon Explorer, "Landroval, Horizon Witness", Gray Ogre, Hill Giant]}
  B: {}
  C: {}
  D: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Horizon Explorer: B, Gray Ogre: C, Hill Giant: D}}
  - expect: {stack: [3 Horizon Explorer ability]}
---
title: Avacyn transforms once for two deaths
players:
  A: {battlefield: [Archangel Avacyn, 2 Gray Ogre, 2 Mountain], hand: [Pyroclasm]}
  B: {}
  C: {}
script:
  - {by: A, cast: Pyroclasm}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {A: {battlefield: ["Avacyn, the Purifier"]}, B: {life: 17}, C: {life: 17}}
---
title: Phantom Nantuko loses one counter to two blockers
players:
  A: {battlefield: [{card: Phantom Nantuko, counters: {+1/+1: 1}}, Glorious Anthem]}
  B: {battlefield: [Gray Ogre, Hill Giant]}
script:
  - {by: A, activate: Phantom Nantuko}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Phantom Nantuko]}
  - until: {turn: 3, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Phantom Nantuko, Hill Giant: Phantom Nantuko}}
  - until: {turn: 3, step: combat_damage}
  - {by: A, assign: {Hill Giant: 3}}
  - expect: {A: {counters: {Phantom Nantuko: {+1/+1: 1}}}}
---
title: Two Tekuthals proliferate four times
players:
  A: {battlefield: ["Tekuthal, Inquiry Dominus", "Tekuthal, Inquiry Dominus", Mirror Gallery, "Lulu, Stern Guardian", 4 Island]}
  B: {poison: 1}
script:
  - {by: A, activate: "Lulu, Stern Guardian"}
  - resolve: 1
  - {by: A, choose: [B]}
  - {by: A, choose: [B]}
  - {by: A, choose: [B]}
  - {by: A, choose: [B]}
  - expect: {B: {poison: 5}, stack: []}
