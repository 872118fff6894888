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
---
title: Plargg and Nassari can't cast the card that an opponent chose
players:
  A: {battlefield: [Plargg and Nassari], library: [Gray Ogre]}
  B: {library: [Island, Serra Angel]}
  C: {library: [Island, Hill Giant]}
script:
  - until: {turn: 4, step: upkeep}
  - resolve: 1
  - {by: A, choose: [C]}
  - {by: C, choose: [Serra Angel]}
  - refused: {by: A, cast: Serra Angel}
  - {by: A, cast: Hill Giant}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {B: {exile: [Serra Angel]}}
---
title: Kazuul triggers for an attack on a battle that you protect, and not on another player
players:
  A: {battlefield: [Invasion of Gobakhan, Gray Ogre, Hill Giant]}
  B: {battlefield: ["Kazuul, Tyrant of the Cliffs"]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: Invasion of Gobakhan, Hill Giant: C}}
  - resolve: all
  - expect: {B: {battlefield: ["Kazuul, Tyrant of the Cliffs", Ogre]}}
---
title: Everyone answers Kwain before anyone draws
players:
  A: {battlefield: ["Kwain, Itinerant Meddler"]}
  B: {}
  C: {}
script:
  - {by: A, activate: "Kwain, Itinerant Meddler"}
  - resolve: 1
  - {by: A, accept: "Kwain, Itinerant Meddler"}
  - {by: B, decline: "Kwain, Itinerant Meddler"}
  - expect: {A: {hand: 0}}
  - {by: C, accept: "Kwain, Itinerant Meddler"}
  - expect: {A: {hand: 1, life: 21}, B: {hand: 0, life: 20}, C: {hand: 1, life: 21}}
---
title: Each player puts their own vow counter on for Promise of Loyalty
players:
  A: {battlefield: [5 Plains], hand: [Promise of Loyalty]}
  B: {battlefield: [Lord Jyscal Guado]}
script:
  - {by: A, cast: Promise of Loyalty}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {B: {battlefield: [Lord Jyscal Guado, Clue]}}
---
title: Kemba counts the Equipment that she last had
players:
  A: {battlefield: ["Kemba, Kha Regent", {card: Bonesplitter, attached_to: "Kemba, Kha Regent"}]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - until: {turn: 3, step: upkeep}
  - {by: B, cast: Murder, targets: ["Kemba, Kha Regent"]}
  - resolve: all
  - expect: {A: {battlefield: [Bonesplitter, Cat]}}
