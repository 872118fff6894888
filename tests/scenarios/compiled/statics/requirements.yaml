title: Every able creature must block a lure, and a tapped one need not
cards:
  - {name: Sweet Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 0, toughness: 9,
     oracle_text: "All creatures able to block this creature do so."}
players:
  A: {battlefield: [Sweet Ox, Kird Ape]}
  B: {battlefield: [Gray Ogre, Grizzly Bears, {card: Soul Warden, tapped: true}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sweet Ox, Kird Ape]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Sweet Ox}}
  - refused: {by: B, block: {Gray Ogre: Sweet Ox, Grizzly Bears: Kird Ape}}
  - {by: B, block: {Gray Ogre: Sweet Ox, Grizzly Bears: Sweet Ox}}
---
title: A creature that must block needs a partner against menace
cards:
  - {name: Keen Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "This creature blocks each combat if able."}
players:
  A: {battlefield: [Boggart Brute]}
  B: {battlefield: [Keen Ox, Gray Ogre, Kird Ape]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Boggart Brute]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Keen Ox: Boggart Brute}}
  - refused: {by: B, block: {Gray Ogre: Boggart Brute, Kird Ape: Boggart Brute}}
  - {by: B, block: {Keen Ox: Boggart Brute, Gray Ogre: Boggart Brute}}
---
title: A creature made to block one attacker cannot block another
cards:
  - {name: Bold Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "{0}: Target creature blocks this creature this turn if able."}
players:
  A: {battlefield: [Bold Ox, Kird Ape]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, activate: Bold Ox, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Bold Ox, Kird Ape]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Kird Ape, Grizzly Bears: Bold Ox}}
  - {by: B, block: {Gray Ogre: Bold Ox, Grizzly Bears: Kird Ape}}
---
title: One blocker is enough for a creature that must be blocked
cards:
  - {name: Loud Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "This creature must be blocked if able."}
players:
  A: {battlefield: [Loud Ox, Kird Ape]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Loud Ox, Kird Ape]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Gray Ogre: Kird Ape}}
  - {by: B, block: {Gray Ogre: Kird Ape, Grizzly Bears: Loud Ox}}
---
title: A goaded creature attacks someone else, until the goader's next turn
cards:
  - {name: Jeer, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Goad target creature."}
players:
  A: {hand: [Jeer]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: Jeer, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - refused: {by: B, attack: []}
  - {by: B, attack: [Gray Ogre], at: C}
  - until: {turn: 5, step: declare_attackers}
  - {by: B, attack: [Gray Ogre], at: A}
---
title: Goading a creature twice counts for no more than another player's goading it once (701.15d)
cards:
  - {name: Jeer, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Goad target creature."}
players:
  A: {hand: [2 Jeer]}
  B: {battlefield: [Gray Ogre]}
  C: {hand: [Jeer]}
script:
  - {by: A, cast: Jeer, targets: [Gray Ogre]}
  - {by: A, cast: Jeer, targets: [Gray Ogre]}
  - {by: C, cast: Jeer, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: []}
  - {by: B, attack: [Gray Ogre], at: A}
---
title: A creature made to attack you cannot attack another player
cards:
  - {name: Beckon, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature an opponent controls attacks you this turn if able."}
players:
  A: {hand: [Beckon]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Beckon, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: C}
  - {by: B, attack: [Gray Ogre], at: A}
---
title: A creature that must attack but not alone takes another along
cards:
  - {name: Shy Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "This creature can't attack or block alone.\nThis creature attacks each combat if able."}
players:
  A: {battlefield: [Shy Ox, Gray Ogre, Kird Ape]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Shy Ox]}
  - refused: {by: A, attack: [Gray Ogre, Kird Ape]}
  - {by: A, attack: [Shy Ox, Kird Ape]}
---
title: A restriction on attacking is checked for each defending player
cards:
  - {name: Sea Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "This creature can't attack unless defending player controls an Island."}
players:
  A: {battlefield: [Sea Ox, Island]}
  B: {}
  C: {battlefield: [Island]}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Sea Ox], at: B}
  - {by: A, attack: [Sea Ox], at: C}
---
title: The defending player is still known once the attacker has died
cards:
  - {name: Mean Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Whenever this creature attacks, defending player loses 3 life."}
players:
  A: {battlefield: [Mean Ox]}
  B: {battlefield: [Mountain], hand: [Shock]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Mean Ox], at: C}
  - {by: B, cast: Shock, targets: [Mean Ox]}
  - resolve: all
  - expect: {A: {graveyard: [Mean Ox]}, B: {life: 20}, C: {life: 17}}
---
title: A wall attacks only in the turn in which it is allowed to
cards:
  - {name: Stiff Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 3, toughness: 3,
     oracle_text: "Defender\n{0}: This creature can attack this turn as though it didn't have defender."}
players:
  A: {battlefield: [Stiff Ox, Kird Ape]}
  B: {}
script:
  - {by: A, activate: Stiff Ox}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Stiff Ox]}
  - until: {turn: 3, step: declare_attackers}
  - refused: {by: A, attack: [Stiff Ox]}
  - expect: {B: {life: 17}}
---
title: A sacrificed blocker still knows whom it blocked
cards:
  - {name: Hot Wall, mana_cost: "{1}", type_line: Creature — Ox, power: 0, toughness: 3,
     oracle_text: "Sacrifice this creature: It deals 2 damage to target creature it's blocking."}
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears]}
  B: {battlefield: [Hot Wall]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Hot Wall: Gray Ogre}}
  - refused: {by: B, activate: Hot Wall, targets: [Grizzly Bears]}
  - {by: B, activate: Hot Wall, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre]}}
---
title: A ban on blocking covers a creature that comes later, and a boost does not
cards:
  - {name: Tremor Cry, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Creatures get +1/+0 and can't block this turn."}
  - {name: Late Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Flash"}
players:
  A: {battlefield: [Gray Ogre], hand: [Tremor Cry]}
  B: {hand: [Late Ox]}
script:
  - {by: A, cast: Tremor Cry}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - {by: B, cast: Late Ox}
  - resolve: all
  - until: {turn: 1, step: declare_blockers}
  - expect: {decision: priority, B: {stats: {Late Ox: 2/2}}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17}}
---
title: A creature deals combat damage by its toughness, and none once out of combat
cards:
  - {name: Stout Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 4,
     oracle_text: "This creature assigns combat damage equal to its toughness rather than its power."}
  - {name: Recall Cry, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Remove target attacking creature from combat."}
players:
  A: {battlefield: [Stout Ox, Gray Ogre]}
  B: {hand: [Recall Cry]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Stout Ox, Gray Ogre]}
  - {by: B, cast: Recall Cry, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}}
---
title: A creature cannot attack a player for whom its condition holds
cards:
  - {name: Wary Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "This creature can't attack if defending player controls an untapped land."}
players:
  A: {battlefield: [Wary Ox]}
  B: {battlefield: [Island]}
  C: {battlefield: [{card: Island, tapped: true}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Wary Ox], at: B}
  - {by: A, attack: [Wary Ox], at: C}
---
title: A creature that can't attack you can attack another player
cards:
  - {name: Oath, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nEnchanted creature can't attack you."}
players:
  A: {battlefield: [{card: Oath, attached_to: Gray Ogre}]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - {by: B, attack: [Gray Ogre], at: C}
---
title: A creature that can block two lures must, and divides its damage
cards:
  - {name: Wide Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 3, toughness: 9,
     oracle_text: "This creature can block an additional creature each combat."}
  - {name: Sweet Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 2,
     oracle_text: "All creatures able to block this creature do so."}
  - {name: Sweet Calf, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "All creatures able to block this creature do so."}
players:
  A: {battlefield: [Sweet Ox, Sweet Calf]}
  B: {battlefield: [Wide Ox]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sweet Ox, Sweet Calf]}
  - until: {turn: 1, step: combat_damage}
  - {by: B, assign: {Sweet Ox: 2, Sweet Calf: 1}}
  - expect: {A: {battlefield: []}, B: {life: 20, damage: {Wide Ox: 2}}}
---
title: Another attacker's deathtouch damage is lethal for trample (702.2c, 702.19b)
cards:
  - {name: Bait Rat, mana_cost: "{B}", type_line: Creature — Rat, power: 1, toughness: 1, oracle_text: "Deathtouch\nAll creatures able to block this creature do so."}
  - {name: Bait Wurm, mana_cost: "{G}", type_line: Creature — Wurm, power: 6, toughness: 6, oracle_text: "Trample\nAll creatures able to block this creature do so."}
  - {name: Wide Guard, mana_cost: "{W}", type_line: Creature — Soldier, power: 0, toughness: 4, oracle_text: "This creature can block any number of creatures."}
players:
  A: {battlefield: [Bait Wurm, Bait Rat]}
  B: {battlefield: [Wide Guard]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Bait Wurm, Bait Rat]}
  - until: {turn: 1, step: combat_damage}
  - {by: A, assign: {B: 6}}
  - expect: {B: {life: 14, graveyard: [Wide Guard]}}
