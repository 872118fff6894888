title: Ral's emblem counts the spells cast before it
players:
  A: {battlefield: [{card: "Ral, Crackling Wit", counters: {loyalty: 10}}, Mountain], hand: [Ornithopter, Lava Spike]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, activate: "Ral, Crackling Wit", ability: 3}
  - resolve: all
  - {by: A, cast: Lava Spike, targets: [B]}
  - resolve: all
  - {by: A, decline: Lava Spike}
  - resolve: all
  - expect: {B: {life: 14}}
---
title: Ugin cannot exile what is colorless
players:
  A: {battlefield: ["Ugin, Eye of the Storms"], hand: [Ornithopter]}
  B: {battlefield: [Grizzly Bears, Sol Ring]}
script:
  - {by: A, cast: Ornithopter}
  - refused: {by: A, choose: [Sol Ring]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {exile: [Grizzly Bears]}}
---
title: Dack's emblem takes what a spell targets before it resolves
players:
  A: {battlefield: [{card: Dack Fayden, counters: {loyalty: 6}}, Mountain], hand: [Shock]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, activate: Dack Fayden, ability: 3}
  - resolve: all
  - {by: A, cast: Shock, targets: [Hill Giant]}
  - resolve: 1
  - expect: {A: {battlefield: [Hill Giant]}, stack: [Shock]}
---
title: Chandra's emblem deals the damage
players:
  A: {battlefield: [{card: "Chandra, Torch of Defiance", counters: {loyalty: 7}}], hand: [Ornithopter]}
  B: {}
script:
  - {by: A, activate: "Chandra, Torch of Defiance", ability: 4}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 15}}
---
title: Liliana pays X loyalty for a card of exactly that mana value
players:
  A: {battlefield: ["Liliana, Defiant Necromancer"], graveyard: [Grizzly Bears, Hill Giant]}
  B: {}
script:
  - refused: {by: A, activate: "Liliana, Defiant Necromancer", targets: [Hill Giant], ability: 2, x: 4}
  - refused: {by: A, activate: "Liliana, Defiant Necromancer", targets: [Grizzly Bears], ability: 2, x: 3}
  - {by: A, activate: "Liliana, Defiant Necromancer", targets: [Grizzly Bears], ability: 2, x: 2}
  - resolve: all
  - refused: {by: A, activate: "Liliana, Defiant Necromancer", ability: 1}
  - expect: {A: {counters: {"Liliana, Defiant Necromancer": {loyalty: 1}}, battlefield: 2}}
---
title: Ajani's token has its own name and ability
players:
  A: {battlefield: ["Ajani, Strength of the Pride", Plains], hand: [Chaplain's Blessing]}
  B: {}
script:
  - {by: A, activate: "Ajani, Strength of the Pride", ability: 2}
  - resolve: all
  - {by: A, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {A: {stats: {Ajani's Pridemate: 3/3}}}
---
title: Vraska destroys what hits her in the next turn
players:
  A: {battlefield: [Vraska the Unseen]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Vraska the Unseen, ability: 1}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: {Grizzly Bears: Vraska the Unseen}}
  - until: {turn: 2, step: main2}
  - expect: {B: {battlefield: []}}
---
title: Kytheon turns after attacking with two others, and Gideon draws an attack for one turn
players:
  A: {battlefield: ["Kytheon, Hero of Akros", 2 Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Kytheon, Hero of Akros", 2 Grizzly Bears]}
  - until: {turn: 1, step: main2}
  - {by: A, activate: "Gideon, Battle-Forged", targets: [Gray Ogre], ability: 1}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: {Gray Ogre: A}}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: {Gray Ogre: "Gideon, Battle-Forged"}}
  - until: {turn: 4, step: declare_attackers}
  - {by: B, attack: {Gray Ogre: A}}
---
title: The Aetherspark cannot be attacked while it is worn, and charges in its controller's turn
players:
  A: {battlefield: [The Aetherspark, Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: The Aetherspark, targets: [Grizzly Bears], ability: 1}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: {Gray Ogre: The Aetherspark}}
  - expect: {A: {counters: {The Aetherspark: {loyalty: 8}}}}
