title: Council Guardian is protected from each color that leads
players:
  A: {battlefield: [6 Plains], hand: [Council Guardian]}
  B: {battlefield: [Mountain, Island], hand: [Shock, Unsummon]}
  C: {}
script:
  - {by: A, cast: Council Guardian}
  - resolve: all
  - {by: A, choose: [blue]}
  - {by: B, choose: [red]}
  - {by: C, choose: [blue]}
  - refused: {by: B, cast: Unsummon, targets: [Council Guardian]}
  - {by: B, cast: Shock, targets: [Council Guardian]}
---
title: Selvala's Stampede reveals as far as the wild votes go
players:
  A: {battlefield: [6 Forest], hand: [Selvala's Stampede, Serra Angel], library: [Gray Ogre, Shock, Grizzly Bears, Craw Wurm]}
  B: {}
  C: {}
script:
  - {by: A, cast: Selvala's Stampede}
  - resolve: 1
  - {by: A, choose: [wild]}
  - {by: B, choose: [free]}
  - {by: C, choose: [wild]}
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {battlefield: [Gray Ogre, Grizzly Bears, Serra Angel], library: 32}}
---
title: Expropriate takes a permanent that the voter owns, and a turn
players:
  A: {battlefield: [9 Island], hand: [Expropriate]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
  C: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Expropriate}
  - resolve: 1
  - {by: A, choose: [time]}
  - {by: B, choose: [money]}
  - {by: C, choose: [time]}
  - expect: {options: [Gray Ogre, Grizzly Bears]}
  - {by: A, choose: [Gray Ogre]}
  - until: {turn: 3, step: main1}
  - expect: {deciding: A, A: {battlefield: [Gray Ogre], exile: [Expropriate]}}
---
title: Anyone may feed Mana-Charged Dragon
players:
  A: {battlefield: [Mana-Charged Dragon, Mountain]}
  B: {}
  C: {battlefield: [2 Mountain]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Mana-Charged Dragon], at: B}
  - resolve: 1
  - {by: A, accept: Mana-Charged Dragon, x: 1}
  - {by: B, decline: Mana-Charged Dragon}
  - {by: C, accept: Mana-Charged Dragon, x: 2}
  - expect: {A: {stats: {Mana-Charged Dragon: 8/5}}}
---
title: Court of Cunning mills ten for the monarch
players:
  A: {battlefield: [3 Island], hand: [Court of Cunning]}
  B: {}
  C: {}
script:
  - {by: A, cast: Court of Cunning}
  - resolve: all
  - until: {turn: 4, step: upkeep}
  - {by: A, choose: [B, C]}
  - resolve: all
  - expect: {A: {graveyard: 0}, B: {graveyard: 10}, C: {graveyard: 10}}
---
title: Commander's Insight counts the target's casts
format: commander
players:
  A: {battlefield: [Plains], command: [Savannah Lions]}
  B: {battlefield: [4 Island], hand: [Commander's Insight]}
script:
  - {by: A, cast: Savannah Lions}
  - {by: B, cast: Commander's Insight, x: 1, targets: [A]}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Street Urchin arms the commander, and Tevesh Szat draws for it
format: commander
players:
  A: {battlefield: [Mountain, Street Urchin, Ornithopter, {card: Gray Ogre, commander: true}, "Tevesh Szat, Doom of Fools"]}
  B: {}
script:
  - {by: A, activate: Gray Ogre, targets: [B]}
  - resolve: all
  - {by: A, activate: "Tevesh Szat, Doom of Fools", ability: 2}
  - resolve: 1
  - {by: A, accept: "Tevesh Szat, Doom of Fools"}
  - expect: {A: {hand: 3}, B: {life: 39}}
---
title: Besmirch gives the creature back goaded, and Nelly Borca pays both for its hit
players:
  A: {battlefield: [3 Mountain, "Nelly Borca, Impulsive Accuser"], hand: [Besmirch]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: Besmirch, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: [haste]}}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre], at: B}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - {by: B, attack: [Gray Ogre], at: C}
  - until: {turn: 2, step: main2}
  - expect: {A: {hand: 1}, B: {hand: 2}, C: {life: 18}}
---
title: Vial Smasher may hit the random opponent's planeswalker
players:
  A: {battlefield: [3 Mountain, Vial Smasher the Fierce], hand: [Gray Ogre]}
  B: {battlefield: [Sarkhan the Masterless]}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: 1
  - {by: A, choose: [Sarkhan the Masterless]}
  - expect: {B: {life: 20, counters: {Sarkhan the Masterless: {loyalty: 2}}}}
---
title: Fall from Favor lets the monarch's creature untap
players:
  A: {battlefield: [3 Island], hand: [Fall from Favor]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Fall from Favor, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - expect: {B: {tapped: [Gray Ogre]}}
  - {by: B, attack: [Grizzly Bears]}
  - until: {turn: 4, step: main1}
  - expect: {B: {tapped: []}}
---
title: Ob Nixilis's emblem can be activated
players:
  A: {battlefield: [2 Swamp, Gray Ogre, {card: Ob Nixilis of the Black Oath, counters: {loyalty: 8}}]}
  B: {}
script:
  - {by: A, activate: Ob Nixilis of the Black Oath, ability: 3}
  - resolve: all
  - {by: A, activate: Ob Nixilis of the Black Oath emblem}
  - resolve: all
  - expect: {A: {life: 22, hand: 2}}
---
title: The Rani's Mark goads, and a goaded creature's hit is a Clue
players:
  A: {battlefield: [2 Island, 2 Swamp, 2 Mountain], hand: [The Rani]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: The Rani}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - {by: B, attack: [Gray Ogre], at: C}
  - until: {turn: 2, step: main2}
  - expect: {A: {battlefield: {Clue: 1}}, C: {life: 16}}
