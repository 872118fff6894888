title: Agitator Ant goads only what took the counters
players:
  A: {battlefield: [Agitator Ant]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - until: {turn: 1, step: end}
  - resolve: 1
  - {by: A, choose: []}
  - {by: B, choose: [Gray Ogre]}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - {by: B, attack: [Gray Ogre], at: C}
  - expect: {B: {stats: {Gray Ogre: 4/4}}}
---
title: Champions of Minas Tirith keep out a player who does not pay
players:
  A: {battlefield: [6 Plains], hand: [Champions of Minas Tirith]}
  B: {battlefield: [Gray Ogre, 2 Mountain]}
  C: {}
script:
  - {by: A, cast: Champions of Minas Tirith}
  - resolve: all
  - until: {turn: 2, step: begin_combat}
  - resolve: 1
  - {by: B, decline: Champions of Minas Tirith}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - {by: B, attack: [Gray Ogre], at: C}
---
title: Each of Sarkhan's Dragons burns an attacker
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears]}
  B: {battlefield: [Sarkhan the Masterless, 2 Shivan Dragon]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: Sarkhan the Masterless, Grizzly Bears: C}}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}}
---
title: The player whom Bladegriff Prototype hits chooses its target
players:
  A: {battlefield: [Bladegriff Prototype]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Rule of Law]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Bladegriff Prototype], at: C}
  - until: {turn: 1, step: combat_damage}
  - expect: {deciding: C, options: [Gray Ogre, Rule of Law]}
  - {by: C, choose: [Gray Ogre]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Aminatou passes everything at once
players:
  A: {battlefield: [{card: "Aminatou, the Fateshifter", counters: {loyalty: 7}}, Gray Ogre]}
  B: {battlefield: [Grizzly Bears, Forest]}
  C: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: "Aminatou, the Fateshifter", ability: 3}
  - resolve: 1
  - {by: A, choose: [left]}
  - expect: {A: {battlefield: ["Aminatou, the Fateshifter", Grizzly Bears]}, B: {battlefield: [Serra Angel], lands: 1}, C: {battlefield: [Gray Ogre]}}
---
title: Risky Move costs its new controller a creature on a lost flip
chance: [lose]
players:
  A: {battlefield: [Risky Move]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - {by: B, choose: [C]}
  - expect: {B: {battlefield: [Risky Move]}, C: {battlefield: [Gray Ogre]}}
---
title: Shield Broker's hold ends with the shield
players:
  A: {battlefield: [5 Island], hand: [Shield Broker]}
  B: {battlefield: [Gray Ogre, Mountain], hand: [Shock]}
script:
  - {by: A, cast: Shield Broker}
  - resolve: all
  - expect: {B: {battlefield: []}}
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Archnemesis turns to whoever attacks its controller
players:
  A: {battlefield: [Gray Ogre]}
  B: {battlefield: [{card: Archnemesis, attached_to: C}]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre], at: B}
  - resolve: 1
  - {by: B, accept: Archnemesis}
  - expect: {B: {attached: {Archnemesis: A}}}
