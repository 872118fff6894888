title: Galactus goes for the opponent with the most life
players:
  A: {battlefield: ["Galactus, Devourer of Worlds"], life: 40}
  B: {}
  C: {life: 21}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: ["Galactus, Devourer of Worlds"], at: B}
  - {by: A, attack: ["Galactus, Devourer of Worlds"], at: C}
  - expect: {A: {attackers: 1}}
---
title: Whoever takes Orzhov Advokist's counters can't attack with any creature
players:
  A: {battlefield: [Orzhov Advokist]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
  C: {battlefield: [Serra Angel]}
script:
  - until: {turn: 4, step: upkeep}
  - resolve: all
  - {by: A, decline: Orzhov Advokist}
  - {by: B, accept: Orzhov Advokist}
  - {by: B, choose: [Grizzly Bears]}
  - {by: C, decline: Orzhov Advokist}
  - expect: {B: {stats: {Grizzly Bears: 4/4}}}
  - until: {turn: 5, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - {by: B, attack: [Gray Ogre], at: C}
  - until: {turn: 6, step: declare_attackers}
  - {by: C, attack: [Serra Angel], at: A}
  - expect: {C: {attackers: 1}}
---
title: Gideon Jura draws every creature of that player to himself
players:
  A: {battlefield: [Gideon Jura]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Gideon Jura, ability: 1, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Grizzly Bears], at: A}
  - {by: B, attack: [Grizzly Bears], at: Gideon Jura}
  - until: {turn: 4, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears], at: A}
  - expect: {B: {attackers: 1}}
---
title: Varchild's Survivors attack only others
players:
  A: {battlefield: ["Varchild, Betrayer of Kjeldor"]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Varchild, Betrayer of Kjeldor"], at: B}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Survivor], at: A}
  - {by: B, attack: [3 Survivor], at: C}
  - expect: {B: {attackers: 3}}
---
title: Weathered Sentinels strike back at the attacker alone
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Weathered Sentinels]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: B}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Weathered Sentinels], at: C}
  - {by: B, attack: [Weathered Sentinels], at: A}
  - expect: {B: {attackers: 1}}
---
title: Chaos Dragon spares an opponent who ties for the highest roll
chance: [15, 15, 3]
players:
  A: {battlefield: [Chaos Dragon]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}, C: {life: 16}}
---
title: Pramikon sends everyone to the right
players:
  A: {battlefield: [Plains, Island, Mountain, Grizzly Bears], hand: ["Pramikon, Sky Rampart"]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: "Pramikon, Sky Rampart"}
  - resolve: all
  - {by: A, choose: [right]}
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Grizzly Bears], at: B}
  - {by: A, attack: [Grizzly Bears], at: C}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: C}
---
title: Mystic Barrier sends everyone to the next player
players:
  A: {battlefield: [5 Plains, Grizzly Bears], hand: [Mystic Barrier]}
  B: {}
  C: {}
script:
  - {by: A, cast: Mystic Barrier}
  - resolve: all
  - {by: A, choose: [left]}
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Grizzly Bears], at: C}
  - {by: A, attack: [Grizzly Bears], at: B}
  - expect: {A: {attackers: 1}}
---
title: Only lands attack in Bumi's added combat
players:
  A: {battlefield: ["Bumi, Unleashed", Grizzly Bears, Dryad Arbor]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Bumi, Unleashed", Dryad Arbor]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Grizzly Bears]}
  - {by: A, attack: [Dryad Arbor]}
  - expect: {A: {attackers: 1}}
