title: Senu joins an unblocked legend from exile
players:
  A: {battlefield: ["Isamaru, Hound of Konda"], exile: ["Senu, Keen-Eyed Protector"]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Isamaru, Hound of Konda"]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}}
---
title: Ragavan fights beside Kari Zev for one combat
players:
  A: {battlefield: ["Kari Zev, Skyship Raider"]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Kari Zev, Skyship Raider"]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17}, A: {battlefield: 1}}
---
title: Myr Battlesphere deals its damage even once it is gone
players:
  A: {battlefield: [Myr Battlesphere, 2 Alpha Myr]}
  B: {battlefield: [Plains], hand: [Swords to Plowshares]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Myr Battlesphere]}
  - {by: B, cast: Swords to Plowshares, targets: [Myr Battlesphere]}
  - resolve: all
  - {by: A, choose: [2 Alpha Myr]}
  - expect: {B: {life: 18}}
---
title: Combat Celebrant is exerted only once a turn
players:
  A: {battlefield: [Combat Celebrant, Grizzly Bears, Intangible Virtue, Always Watching]}
  B: {life: 40}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Combat Celebrant]}
  - {by: A, accept: Combat Celebrant}
  - resolve: all
  - until: {turn: 1, step: end_combat}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Combat Celebrant]}
  - expect: {decision: priority, stack: []}
---
title: Baldin raises toughness by the cards in hand
players:
  A: {battlefield: ["Baldin, Century Herdmaster", Grizzly Bears], hand: [2 Forest]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Baldin, Century Herdmaster"]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 2/4}}}
---
title: Kestia draws for each enchanted or enchantment creature
players:
  A: {battlefield: ["Kestia, the Cultivator", Grizzly Bears, Gray Ogre, {card: Rancor, attached_to: Gray Ogre}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Kestia, the Cultivator", Grizzly Bears, Gray Ogre]}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Ugin's Mastery turns a creature up for six power
players:
  A: {battlefield: [Ugin's Mastery, Serra Angel, {card: Gray Ogre, face_down: manifest}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Serra Angel, Gray Ogre]}
  - resolve: all
  - {by: A, accept: Ugin's Mastery}
  - expect: {A: {face_down: []}}
---
title: Mirkwood Elk gains the Elf's power
players:
  A: {battlefield: [Mirkwood Elk], graveyard: [Llanowar Elves]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Mirkwood Elk]}
  - resolve: all
  - expect: {A: {life: 21, hand: [Llanowar Elves]}}
---
title: Sigarda's Vanguard picks creatures of different powers
players:
  A: {battlefield: [Sigarda's Vanguard, Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sigarda's Vanguard]}
  - resolve: all
  - refused: {by: A, choose: [Grizzly Bears, Gray Ogre]}
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {keywords: {Gray Ogre: [double strike], Grizzly Bears: []}}}
---
title: Sigardian Zealot may pick fewer than it could, and goes by its power before
players:
  A: {battlefield: [Sigardian Zealot, Grizzly Bears, Serra Angel]}
  B: {}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - {by: A, choose: [Sigardian Zealot, Grizzly Bears]}
  - expect: {A: {stats: {Sigardian Zealot: 6/6, Grizzly Bears: 5/5, Serra Angel: 4/4}}}
---
title: Lightning Runner pays eight energy for another combat
players:
  A: {battlefield: [4 Lightning Runner]}
  B: {life: 60}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [4 Lightning Runner]}
  - {by: A, order: [4 Lightning Runner]}
  - resolve: all
  - {by: A, accept: Lightning Runner}
  - expect: {A: {tapped: []}, events: [steps_added]}
---
title: Conspiracy Theorist may cast what it discards
players:
  A: {battlefield: [Conspiracy Theorist, 2 Mountain], hand: [Shock]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Conspiracy Theorist]}
  - resolve: all
  - {by: A, accept: Conspiracy Theorist}
  - resolve: all
  - {by: A, accept: Conspiracy Theorist}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Conundrum Sphinx goes by each player's own guess
players:
  A: {battlefield: [Conundrum Sphinx], library: [Shock]}
  B: {library: [Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Conundrum Sphinx]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: B, choose: [Forest]}
  - expect: {A: {hand: [Shock]}, B: {hand: [], library_bottom: [Shock]}}
---
title: Ian the Reckless fires as he last was
players:
  A: {battlefield: [Ian the Reckless, {card: Bonesplitter, attached_to: Ian the Reckless}]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ian the Reckless]}
  - {by: A, choose: [B]}
  - {by: B, cast: Shock, targets: [Ian the Reckless]}
  - resolve: all
  - {by: A, accept: Ian the Reckless}
  - expect: {A: {life: 16}, B: {life: 16}}
---
title: Human Torch burns the other opponents too
players:
  A: {battlefield: [Human Torch, Mountain, Forest, Plains, Island]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Human Torch], at: B}
  - resolve: all
  - {by: A, accept: Human Torch}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17}, C: {life: 17}}
---
title: Aradesh rewards only the creature that enlisted
players:
  A: {battlefield: ["Aradesh, the Founder", Serra Angel, Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Aradesh, the Founder", Grizzly Bears]}
  - {by: A, choose: [Serra Angel]}
  - resolve: all
  - expect: {A: {keywords: {"Aradesh, the Founder": {double strike: true}, Grizzly Bears: []}}}
---
title: Merry needs another legend beside him
players:
  A: {battlefield: ["Merry, Esquire of Rohan", Grizzly Bears, "Isamaru, Hound of Konda"]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Merry, Esquire of Rohan", Grizzly Bears]}
  - expect: {stack: []}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: ["Merry, Esquire of Rohan", "Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {A: {hand: 2}}
