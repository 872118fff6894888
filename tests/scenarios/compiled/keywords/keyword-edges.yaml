title: Bloodthirst X adds up the damage to all opponents, and leaves out its own player's and lost life
cards:
  - {name: Gore Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Bloodthirst X}
  - {name: Hot Wind, mana_cost: "{R}", type_line: Sorcery,
     oracle_text: "Hot Wind deals 2 damage to each player. Each opponent loses 1 life."}
players:
  A: {battlefield: [2 Mountain], hand: [Gore Ox, Hot Wind]}
  B: {}
  C: {}
script:
  - {by: A, cast: Hot Wind}
  - resolve: all
  - {by: A, cast: Gore Ox}
  - resolve: all
  - expect: {A: {stats: {Gore Ox: 5/5}}}
---
title: Buyback returns a spell that resolves, and not one whose target is gone
cards:
  - {name: Echo Dart, mana_cost: "{R}", type_line: Instant,
     oracle_text: "Buyback—Pay 2 life.\nEcho Dart deals 1 damage to any target."}
players:
  A: {battlefield: [2 Mountain], hand: [Echo Dart]}
  B: {battlefield: [Island, Gray Ogre], hand: [Unsummon]}
script:
  - {by: A, cast: Echo Dart, pay: [buyback], targets: [B]}
  - resolve: all
  - {by: A, cast: Echo Dart, pay: [buyback], targets: [Gray Ogre]}
  - {by: B, cast: Unsummon, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 16, hand: [], graveyard: [Echo Dart]}}
---
title: Each cascade triggers, counts X, and offers no face that costs as much as its spell
cards:
  - {name: Twin Falls, mana_cost: "{X}{R}", type_line: Sorcery, oracle_text: "Cascade, cascade\nYou gain X life."}
  - name: Tale Ox // Long Tale
    layout: adventure
    card_faces:
      - {name: Tale Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 2, toughness: 2}
      - {name: Long Tale, mana_cost: "{2}{G}", type_line: Sorcery — Adventure, oracle_text: "You gain 9 life."}
players:
  A: {battlefield: [3 Mountain], hand: [Twin Falls], library: [Gray Ogre, Tale Ox, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Twin Falls, x: 2}
  - resolve: 1
  - refused: {by: A, cast: Long Tale}
  - {by: A, cast: Tale Ox}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {life: 22, battlefield: [Tale Ox, Grizzly Bears], library_bottom: [Gray Ogre]}}
---
title: An Aura with enchant opponent cannot be cast on its own player
cards:
  - {name: Sour Luck, mana_cost: "{B}", type_line: Enchantment — Aura, oracle_text: Enchant opponent}
players:
  A: {battlefield: [Swamp], hand: [Sour Luck]}
  B: {}
  C: {}
script:
  - refused: {by: A, cast: Sour Luck, targets: [A]}
  - {by: A, cast: Sour Luck, targets: [C]}
  - resolve: all
  - expect: {A: {attached: {Sour Luck: C}}}
---
title: First strike kills before the blocker deals damage, and lifelink counts damage beyond lethal
cards:
  - {name: Keen Ox, mana_cost: "{W}", type_line: Creature — Ox, power: 5, toughness: 1,
     oracle_text: "First strike, lifelink"}
players:
  A: {battlefield: [Keen Ox]}
  B: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Keen Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Keen Ox}}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 25, battlefield: [Keen Ox]}, B: {life: 20, graveyard: [Gray Ogre]}}
---
title: A gift is given before the rest of its spell, and only if it was promised
cards:
  - {name: Wet Gift, mana_cost: "{U}", type_line: Sorcery,
     oracle_text: "Gift an Octopus\nTap all creatures."}
  - {name: Warm Gift, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Gift a Food\nYou gain 1 life."}
  - {name: Rich Gift, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Gift a Treasure\nYou gain 1 life."}
players:
  A: {battlefield: [4 Island], hand: [Wet Gift, Warm Gift, 2 Rich Gift]}
  B: {}
script:
  - {by: A, cast: Wet Gift, pay: [gift]}
  - resolve: all
  - {by: A, cast: Warm Gift, pay: [gift]}
  - resolve: all
  - {by: A, cast: Rich Gift, pay: [gift]}
  - resolve: all
  - {by: A, cast: Rich Gift}
  - resolve: all
  - expect:
      A: {battlefield: []}
      B: {battlefield: [Octopus, Food, Treasure], tapped: [Octopus], stats: {Octopus: 8/8}}
---
title: A cycled sorcery with madness is cast with its X in an opponent's turn, before the draw
cards:
  - {name: Mad Spark, mana_cost: "{X}{5}{R}", type_line: Sorcery,
     oracle_text: "Mad Spark deals X damage to any target.\nCycling {1}\nMadness {X}{R}"}
players:
  A: {}
  B: {battlefield: [4 Mountain], hand: [Mad Spark]}
script:
  - {by: B, activate: Mad Spark}
  - resolve: 1
  - {by: B, cast: Mad Spark, x: 2, targets: [A]}
  - resolve: 1
  - expect: {A: {life: 18}, B: {hand: [], graveyard: [Mad Spark]}}
  - resolve: all
  - expect: {B: {hand: [Plains]}}
---
title: Persist returns a stolen creature to its owner, once
cards:
  - {name: Dogged Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 2, toughness: 2, oracle_text: Persist}
players:
  A: {battlefield: [5 Mountain], hand: [Act of Treason, 2 Shock]}
  B: {battlefield: [Dogged Ox]}
script:
  - {by: A, cast: Act of Treason, targets: [Dogged Ox]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Dogged Ox]}
  - resolve: all
  - expect: {B: {stats: {Dogged Ox: 1/1}}}
  - {by: A, cast: Shock, targets: [Dogged Ox]}
  - resolve: all
  - expect: {B: {graveyard: [Dogged Ox]}}
---
title: Each prowess triggers for a creature card that is cast bestowed, and shroud stops its own player
cards:
  - {name: Deft Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Shroud\nProwess, prowess"}
  - {name: Star Calf, mana_cost: "{R}", type_line: Enchantment Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Bestow {R}\nEnchanted creature gets +1/+1."}
players:
  A: {battlefield: [2 Mountain, Deft Ox, Gray Ogre, Grizzly Bears], hand: [2 Star Calf]}
  B: {}
script:
  - refused: {by: A, cast: Star Calf, pay: [bestow], targets: [Deft Ox]}
  - {by: A, cast: Star Calf, pay: [bestow], targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Star Calf}
  - resolve: all
  - expect: {A: {stats: {Deft Ox: 3/3, Gray Ogre: 3/3}}}
---
title: A compiled card rebounds once, with an X of 0
cards:
  - {name: Twice Blessed, mana_cost: "{X}{W}", type_line: Sorcery, oracle_text: "You gain X life.\nRebound"}
players:
  A: {battlefield: [3 Plains], hand: [Twice Blessed]}
  B: {}
script:
  - {by: A, cast: Twice Blessed, x: 2}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: 1
  - {by: A, cast: Twice Blessed}
  - resolve: all
  - expect: {A: {life: 22, graveyard: [Twice Blessed]}}
---
title: A creature with no mana cost can only be suspended, and then comes with haste
cards:
  - {name: Late Ox, type_line: Creature — Ox, power: 3, toughness: 3, oracle_text: "Suspend 1—{G}"}
players:
  A: {battlefield: [Forest], hand: [Late Ox]}
  B: {}
script:
  - refused: {by: A, cast: Late Ox}
  - {by: A, suspend: Late Ox}
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, cast: Late Ox}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Late Ox]}
  - until: {turn: 3, step: main2}
  - expect: {B: {life: 17}}
---
title: A cumulative upkeep of life cannot be paid with less than all of it
cards:
  - {name: Dear Ox, mana_cost: "{B}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Cumulative upkeep—Pay 2 life."}
players:
  A: {}
  B: {life: 3, battlefield: [{card: Dear Ox, counters: {age: 1}}]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {B: {life: 3, graveyard: [Dear Ox]}}
---
title: Leave to cast a target instant card covers its sorcery half
cards:
  - {name: Old Trick, mana_cost: "{U}", type_line: Instant,
     oracle_text: "You may cast target instant card from your graveyard without paying its mana cost."}
  - name: Sip // Gulp
    layout: split
    card_faces:
      - {name: Sip, mana_cost: "{W}", type_line: Instant, oracle_text: "You gain 1 life."}
      - {name: Gulp, mana_cost: "{5}{W}", type_line: Sorcery, oracle_text: "Aftermath\nYou gain 6 life."}
players:
  A: {battlefield: [Island], hand: [Old Trick], graveyard: [Sip // Gulp]}
  B: {}
script:
  - {by: A, cast: Old Trick, targets: [Sip // Gulp]}
  - resolve: 1
  - {by: A, cast: Gulp}
  - resolve: all
  - expect: {A: {life: 26, exile: [Sip // Gulp]}}
---
title: Surveil buries the chosen cards, orders the rest, and is not scrying
cards:
  - {name: Spy Glass, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Surveil 3."}
  - {name: Tin Ear, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Whenever you surveil, you gain 1 life.\nWhenever you scry, you gain 5 life."}
players:
  A: {battlefield: [Island, Tin Ear], hand: [Spy Glass], library: [Shock, Fog, Duress, Cancel]}
  B: {}
script:
  - {by: A, cast: Spy Glass}
  - resolve: 1
  - {by: A, choose: [Fog]}
  - {by: A, order: [Duress, Shock]}
  - resolve: all
  - expect: {A: {life: 21, graveyard: [Fog, Spy Glass], library_top: [Duress, Shock, Cancel]}}
---
title: Foraging takes three cards from the graveyard or a Food, and two cards are too few
cards:
  - {name: Root Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Forage: You gain 1 life."}
  - {name: Tin Pie, mana_cost: "{1}", type_line: Artifact — Food}
players:
  A: {battlefield: [Root Ox, Tin Pie], graveyard: [2 Shock]}
  B: {}
script:
  - {by: A, activate: Root Ox}
  - resolve: all
  - expect: {A: {graveyard: [2 Shock, Tin Pie], exile: []}}
  - {by: A, activate: Root Ox}
  - resolve: all
  - expect: {A: {life: 22, graveyard: [], exile: [2 Shock, Tin Pie]}}
  - refused: {by: A, activate: Root Ox}
