title: Riot gives a counter or haste
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Riot"}
players:
  A: {hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, accept: Ox}
  - expect: {A: {stats: {Ox: 3/3}, keywords: {Ox: {haste: false}}}}
---
title: Other creatures can be given riot
cards:
  - {name: Drum, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Other creatures you control have riot."}
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Vigilance"}
players:
  A: {battlefield: [Drum], hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, accept: Ox}
  - expect: {A: {stats: {Ox: 3/3}}}
---
title: An unleashed creature cannot block
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Unleash"}
players:
  A: {hand: [Ox]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, accept: Ox}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Gray Ogre]}
  - until: {turn: 2, step: main2}
  - expect: {A: {stats: {Ox: 3/3}, life: 18}}
---
title: Sunburst counts the colors that were spent
cards:
  - {name: Ox, mana_cost: "{3}", type_line: Creature — Ox, power: 0, toughness: 0,
     oracle_text: "Sunburst"}
players:
  A: {battlefield: [2 Forest, Island], hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - expect: {A: {stats: {Ox: 2/2}}}
---
title: Ravenous draws a card from an X of five
cards:
  - {name: Ox, mana_cost: "{X}", type_line: Creature — Ox, power: 0, toughness: 0,
     oracle_text: "Ravenous"}
players:
  A: {battlefield: [5 Forest], hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox, x: 5}
  - resolve: all
  - expect: {A: {stats: {Ox: 5/5}, hand: 1}}
---
title: Graft moves a counter to a creature that enters
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 0, toughness: 0,
     oracle_text: "Graft 2"}
  - {name: Calf, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Vigilance"}
players:
  A: {hand: [Ox, Calf]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, cast: Calf}
  - resolve: all
  - {by: A, accept: Ox}
  - expect: {A: {stats: {Ox: 1/1, Calf: 3/3}}}
---
title: Devour gives counters for each creature that is sacrificed
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Devour 2"}
players:
  A: {battlefield: [Gray Ogre], hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {stats: {Ox: 4/4}, graveyard: [Gray Ogre]}}
---
title: An opponent decides on tribute
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Tribute 2"}
players:
  A: {hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: B, accept: Ox}
  - expect: {A: {stats: {Ox: 4/4}}}
---
title: Backup lends the abilities below it
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Backup 1\nFlying"}
players:
  A: {battlefield: [Gray Ogre], hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}, keywords: {Gray Ogre: [flying]}}}
---
title: A champion gives back what it exiled
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Champion a creature"}
players:
  A: {battlefield: [Gray Ogre, Mountain], hand: [Ox, Shock]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {exile: [Gray Ogre]}}
  - {by: A, cast: Shock, targets: [Ox]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Soulbond pairs with a creature that enters later
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Soulbond\nAs long as this creature is paired with another creature, both creatures have flying."}
  - {name: Calf, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Vigilance"}
players:
  A: {battlefield: [Ox], hand: [Calf]}
  B: {}
script:
  - {by: A, cast: Calf}
  - resolve: all
  - {by: A, accept: Ox}
  - expect: {A: {keywords: {Calf: {flying: true}}}}
---
title: Increment needs more mana than the power or the toughness
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 0, toughness: 1,
     oracle_text: "Increment"}
players:
  A: {battlefield: [Ox, 2 Mountain], hand: [2 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {stats: {Ox: 1/2}}}
---
title: A Saga that reads ahead may start at its last chapter
cards:
  - {name: Tale, mana_cost: "{0}", type_line: Enchantment — Saga,
     oracle_text: "Read ahead\nI — You gain 1 life.\nII — You gain 5 life."}
players:
  A: {hand: [Tale]}
  B: {}
script:
  - {by: A, cast: Tale}
  - resolve: all
  - {by: A, choose: ["2"]}
  - resolve: all
  - expect: {A: {life: 25, graveyard: [Tale]}}
---
title: A creature endures with counters
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "When this creature enters, it endures 2."}
players:
  A: {hand: [Ox]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, accept: Ox}
  - expect: {A: {stats: {Ox: 4/4}}}
