title: Melee counts the opponents that are attacked
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Melee"}
players:
  A: {battlefield: [Ox, Gray Ogre]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Ox: B, Gray Ogre: C}}
  - resolve: all
  - expect: {A: {stats: {Ox: 4/4}}}
---
title: Dethrone counts a tie for the most life
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Dethrone"}
players:
  A: {battlefield: [Ox]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ox]}
  - resolve: all
  - expect: {A: {stats: {Ox: 3/3}}}
---
title: Myriad attacks the other opponents until the end of combat
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Myriad"}
players:
  A: {battlefield: [Ox]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Ox: B}}
  - resolve: all
  - {by: A, choose: [C]}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: [Ox]}, B: {life: 18}, C: {life: 18}}
---
title: Provoke untaps a creature, which must block
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Provoke"}
players:
  A: {battlefield: [Ox]}
  B: {battlefield: [{card: Gray Ogre, tapped: true}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ox]}
  - resolve: all
  - {by: A, accept: Ox}
  - expect: {B: {tapped: []}}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {}}
---
title: Ingest exiles the top card
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Ingest"}
players:
  A: {battlefield: [Ox]}
  B: {library: [Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ox]}
  - until: {turn: 1, step: main2}
  - expect: {B: {exile: [Shock]}}
---
title: Enlist adds the power of a creature that stays home
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Enlist"}
players:
  A: {battlefield: [Ox, Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ox]}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Ox: 4/2}, tapped: [Ox, Gray Ogre]}}
---
title: An exerted attacker misses its next untap step
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "You may exert this creature as it attacks. When you do, you gain 2 life."}
players:
  A: {battlefield: [Ox]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ox]}
  - {by: A, accept: Ox}
  - until: {turn: 3, step: main1}
  - expect: {A: {life: 22, tapped: [Ox]}}
---
title: Firebending makes mana as the creature attacks
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Firebending 2"}
players:
  A: {battlefield: [Ox]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ox]}
  - resolve: all
  - expect: {A: {mana: RR}}
---
title: A Mount knows that it is saddled
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox Mount, power: 2, toughness: 2,
     oracle_text: "Whenever this creature attacks while saddled, you gain 2 life.\nSaddle 2"}
players:
  A: {battlefield: [Ox, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Ox, choose: [Gray Ogre]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ox]}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: A suspected creature has menace
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "When this creature enters, suspect it."}
players:
  A: {hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - expect: {A: {keywords: {Ox: [menace]}}}
