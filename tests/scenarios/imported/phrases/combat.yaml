title: Parhelion's Angels attack without tapping
players:
  A: {battlefield: [Parhelion II, Craw Wurm]}
  B: {}
script:
  - {by: A, activate: Parhelion II}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Parhelion II]}
  - resolve: all
  - expect: {A: {attackers: 3, tapped: [Craw Wurm]}}
---
title: Fear of Missing Out adds one combat, and not one for each attack
players:
  A: {battlefield: [Fear of Missing Out], graveyard: [Shock, Forest, Ornithopter]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Fear of Missing Out]}
  - resolve: all
  - until: {turn: 1, step: end_combat}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Fear of Missing Out]}
  - expect: {stack: []}
  - until: {turn: 1, step: end}
  - expect: {B: {life: 16}}
---
title: Genji Glove adds a combat only after the first
players:
  A: {battlefield: [Grizzly Bears, {card: Genji Glove, attached_to: Grizzly Bears}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 1, step: end_combat}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - expect: {stack: []}
  - until: {turn: 1, step: end}
  - expect: {B: {life: 12}}
---
title: Forth Eorlingas! crowns once for all its Knights
players:
  A: {battlefield: [3 Mountain, Plains], hand: [Forth Eorlingas!]}
  B: {}
script:
  - {by: A, cast: Forth Eorlingas!, x: 2}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Human Knight]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: 1}, B: {life: 16}}
---
title: Cecil turns at half the starting life total
players:
  A: {battlefield: ["Cecil, Dark Knight"], life: 12}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Cecil, Dark Knight"]}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 10, tapped: [], battlefield: ["Cecil, Redeemed Paladin"]}}
---
title: Goblin Vandal trades its damage for an artifact
players:
  A: {battlefield: [Goblin Vandal, Mountain]}
  B: {battlefield: [Sol Ring]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Goblin Vandal]}
  - until: {turn: 1, step: declare_blockers}
  - resolve: all
  - {by: A, accept: Goblin Vandal}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20, battlefield: []}}
---
title: Goblin Goon and Lovestruck Beast need company
players:
  A: {battlefield: [Goblin Goon, Lovestruck Beast, Grizzly Bears]}
  B: {battlefield: [3 Gray Ogre]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: {Goblin Goon: B}}
  - refused: {by: A, attack: {Lovestruck Beast: C}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Goblin Goon: C}}
---
title: Koma's Coils have a name of their own
players:
  A: {battlefield: ["Koma, World-Eater"]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Koma, World-Eater"]}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: {Koma's Coil: 4}}}
---
title: Dyadrine takes a counter from each of two creatures
players:
  A: {battlefield: [{card: "Dyadrine, Synthesis Amalgam", counters: {+1/+1: 2}}, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - resolve: all
  - {by: A, accept: "Dyadrine, Synthesis Amalgam"}
  - expect: {A: {hand: 1, battlefield: 3, stats: {Grizzly Bears: 2/2, "Dyadrine, Synthesis Amalgam": 1/2}}}
---
title: Birgi allows a second boast, and no third
players:
  A: {battlefield: ["Birgi, God of Storytelling", Usher of the Fallen, 6 Plains]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Usher of the Fallen]}
  - {by: A, activate: Usher of the Fallen}
  - {by: A, activate: Usher of the Fallen}
  - refused: {by: A, activate: Usher of the Fallen}
  - resolve: all
  - expect: {A: {battlefield: 4}}
---
title: Battle Cry Goblin goes by the power that attacked
players:
  A: {battlefield: [Battle Cry Goblin, Serra Angel]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Battle Cry Goblin, Serra Angel]}
  - resolve: all
  - expect: {A: {attackers: 3}}
---
title: The Kingpin lets the sturdy strike with toughness
players:
  A: {battlefield: [The Kingpin of Crime, Goblin Piker]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [The Kingpin of Crime, Goblin Piker]}
  - resolve: all
  - {by: A, accept: The Kingpin of Crime}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 13}}
---
title: Exile, whose name is its verb, gains the toughness
players:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [3 Plains], hand: [Exile]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Hill Giant]}
  - {by: B, cast: Exile, targets: [Hill Giant]}
  - resolve: all
  - expect: {B: {life: 23}, A: {exile: [Hill Giant]}}
---
title: The Last Ronin's Technique sends its tokens in if it was sneaked
players:
  A: {battlefield: [Grizzly Bears, 2 Plains], hand: [The Last Ronin's Technique]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, cast: The Last Ronin's Technique, pay: [sneak]}
  - resolve: all
  - expect: {A: {attackers: 3, hand: [Grizzly Bears]}}
---
title: Hawkeye pays once for one mode
players:
  A: {battlefield: ["Hawkeye, Master Marksman", Mountain]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Hawkeye, Master Marksman"]}
  - resolve: all
  - {by: A, accept: "Hawkeye, Master Marksman", x: 1}
  - {by: A, choose: [2]}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
