title: Prowl needs a hit by one of the spell's own types
cards:
  - {name: Sly Ogre, mana_cost: "{9}", type_line: Creature — Ogre, power: 2, toughness: 2, oracle_text: "Prowl {0}"}
  - {name: Sly Elk, mana_cost: "{9}", type_line: Creature — Elk, power: 2, toughness: 2, oracle_text: "Prowl {0}"}
players:
  A: {battlefield: [Gray Ogre], hand: [Sly Ogre, Sly Elk]}
  B: {}
script:
  - refused: {by: A, cast: Sly Ogre, pay: [prowl]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: main2}
  - refused: {by: A, cast: Sly Elk, pay: [prowl]}
  - {by: A, cast: Sly Ogre, pay: [prowl]}
---
title: Undaunted
cards:
  - {name: Stand Tall, mana_cost: "{2}", type_line: Sorcery, oracle_text: "Undaunted\nYou gain 1 life."}
players:
  A: {hand: [Stand Tall]}
  B: {}
  C: {life: 20}
script:
  - {by: A, cast: Stand Tall}
---
title: Compleated
cards:
  - {name: Hollow Sage, mana_cost: "{B/P}", type_line: Planeswalker — Vraska, loyalty: 5, oracle_text: "Compleated\n+1: You gain 1 life."}
players:
  A: {hand: [Hollow Sage]}
  B: {}
script:
  - {by: A, cast: Hollow Sage}
  - resolve: all
  - expect: {A: {life: 18, counters: {Hollow Sage: {loyalty: 3}}}}
---
title: Recover returns its card, or exiles it
cards:
  - {name: Cold Comfort, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 1 life.\nRecover {1}"}
players:
  A: {battlefield: [2 Mountain, Gray Ogre], hand: [Shock], graveyard: [Cold Comfort]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, accept: Cold Comfort}
  - expect: {A: {hand: [Cold Comfort]}}
---
title: Gravestorm
cards:
  - {name: Last Rites Bell, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nGravestorm"}
players:
  A: {battlefield: [Mountain, Gray Ogre], hand: [Shock, Last Rites Bell]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Last Rites Bell}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: A forecast works once in each of your upkeeps
cards:
  - {name: Fair Weather, mana_cost: "{9}", type_line: Sorcery, oracle_text: "You gain 9 life.\nForecast — {0}, Reveal this card from your hand: You gain 1 life."}
players:
  A: {hand: [Fair Weather]}
  B: {}
script:
  - refused: {by: A, activate: Fair Weather}
  - until: {turn: 3, step: upkeep}
  - {by: A, activate: Fair Weather}
  - resolve: all
  - refused: {by: A, activate: Fair Weather}
  - until: {turn: 5, step: upkeep}
  - {by: A, activate: Fair Weather}
---
title: A card that gains suspend counts down and is cast
cards:
  - {name: Late Riser, mana_cost: "{2}", type_line: Creature — Construct, power: 1, toughness: 1, oracle_text: "When this creature dies, exile it with a time counter on it and it gains suspend."}
players:
  A: {battlefield: [Late Riser, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Late Riser]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, cast: Late Riser}
  - resolve: all
  - expect: {A: {keywords: {Late Riser: [haste]}}}
---
title: Only the next spell has storm
cards:
  - {name: Gather Clouds, mana_cost: "{0}", type_line: Sorcery, oracle_text: "The next instant spell you cast this turn has storm."}
  - {name: Balm, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 1 life."}
players:
  A: {hand: [Gather Clouds, 2 Balm]}
  B: {}
script:
  - {by: A, cast: Gather Clouds}
  - resolve: all
  - {by: A, cast: Balm}
  - resolve: all
  - {by: A, cast: Balm}
  - resolve: all
  - expect: {A: {life: 23}}
---
title: Only the first spell of a turn has cascade
cards:
  - {name: Whirl Gate, mana_cost: "{0}", type_line: Enchantment, oracle_text: "The first spell you cast each turn has cascade."}
players:
  A: {battlefield: [Whirl Gate, 6 Mountain], hand: [2 Gray Ogre], library: [2 Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: 4}}
---
title: A spell with lifelink
cards:
  - {name: Kind Flame, mana_cost: "{0}", type_line: Enchantment, oracle_text: "Instant spells you control have lifelink."}
players:
  A: {battlefield: [Kind Flame, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: A permanent that needed its flash is sacrificed in the cleanup step
cards:
  - {name: Brief Wall, mana_cost: "{0}", type_line: Enchantment, oracle_text: "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step."}
players:
  A: {hand: [2 Brief Wall]}
  B: {}
script:
  - {by: A, cast: Brief Wall}
  - resolve: all
  - until: {turn: 1, step: end}
  - {by: A, cast: Brief Wall}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: 1}}
---
title: A spell that only its bargain makes affordable
cards:
  - {name: Cheap Deal, mana_cost: "{2}", type_line: Sorcery, oracle_text: "Bargain\nThis spell costs {2} less to cast if it's bargained.\nYou gain 1 life."}
players:
  A: {battlefield: [Rule of Law], hand: [Cheap Deal]}
  B: {}
script:
  - {by: A, cast: Cheap Deal, pay: [bargain]}
  - resolve: all
  - expect: {A: {life: 21, battlefield: []}}
---
title: A spell for when you have been attacked
cards:
  - {name: Alarm Call, mana_cost: "{0}", type_line: Instant, oracle_text: "Cast this spell only during the declare attackers step and only if you've been attacked this step.\nYou gain 1 life."}
players:
  A: {battlefield: [Gray Ogre], hand: [Alarm Call]}
  B: {hand: [Alarm Call]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - refused: {by: A, cast: Alarm Call}
  - {by: B, cast: Alarm Call}
---
title: An equip ability for some creatures alone
cards:
  - {name: Ogre Club, mana_cost: "{0}", type_line: Artifact — Equipment, oracle_text: "Equipped creature gets +1/+1.\nEquip Ogre {0}"}
players:
  A: {battlefield: [Ogre Club, Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - refused: {by: A, activate: Ogre Club, targets: [Grizzly Bears]}
  - {by: A, activate: Ogre Club, targets: [Gray Ogre]}
