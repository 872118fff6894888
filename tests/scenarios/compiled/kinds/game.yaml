title: Ascend gives the city's blessing with the tenth permanent
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Ascend\nThis creature has flying as long as you have the city's blessing."}
players:
  A: {battlefield: [Ox, 8 Forest], hand: [Island]}
  B: {}
script:
  - expect: {A: {keywords: {Ox: {flying: false}}}}
  - {by: A, play: Island}
  - expect: {A: {keywords: {Ox: {flying: true}}}}
---
title: A spell with ascend gives the blessing as it resolves
cards:
  - {name: Rise, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Ascend\nIf you have the city's blessing, you gain 3 life."}
players:
  A: {battlefield: [10 Forest], hand: [Rise]}
  B: {}
script:
  - {by: A, cast: Rise}
  - resolve: all
  - expect: {A: {life: 23}}
---
title: Speed starts at one, and rises as an opponent loses life
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Start your engines!"}
players:
  A: {battlefield: [Mountain], hand: [Ox, Shock]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {marks: {speed: 2}}}
---
title: A daybound creature turns with the night, and back with the day
cards:
  - name: Miller // Howler
    layout: transform
    card_faces:
      - {name: Miller, mana_cost: "{0}", type_line: Creature — Werewolf, power: 1, toughness: 1, oracle_text: Daybound}
      - {name: Howler, type_line: Creature — Werewolf, power: 3, toughness: 3, oracle_text: Nightbound}
  - {name: Vane, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever day becomes night or night becomes day, you gain 1 life."}
players:
  A: {battlefield: [Vane, 2 Mountain], hand: [Miller, 2 Shock]}
  B: {}
script:
  - {by: A, cast: Miller}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {A: {battlefield: [Vane, Howler], life: 21}}
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - until: {turn: 4, step: main1}
  - expect: {A: {battlefield: [Vane, Miller], life: 22}}
---
title: It can be made day as a permanent enters, and night by a spell
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "If it's neither day nor night, it becomes day as this creature enters."}
  - {name: Dusk, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "It becomes night."}
players:
  A: {hand: [Ox, Dusk]}
  B: {}
script:
  - {by: A, cast: Ox}
  - resolve: all
  - expect: {A: {marks: {it is: day}}}
  - {by: A, cast: Dusk}
  - resolve: all
  - expect: {A: {marks: {it is: night}}}
---
title: Phasing takes a permanent out every other turn
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Phasing\nWhenever this creature phases out, you gain 1 life.\nWhenever this creature phases in, you gain 4 life."}
players:
  A: {battlefield: [Ox]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - expect: {A: {phased_out: [Ox], life: 21}}
  - until: {turn: 5, step: main1}
  - expect: {A: {battlefield: [Ox], life: 25}}
---
title: Fuse casts both halves from the hand, and from nowhere else
cards:
  - name: Give // Grab
    layout: split
    card_faces:
      - {name: Give, mana_cost: "{W}", type_line: Instant, oracle_text: "You gain 2 life.\nFuse"}
      - {name: Grab, mana_cost: "{U}", type_line: Instant, oracle_text: "Draw a card.\nFuse"}
  - {name: Echo, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "You may cast instant spells from your graveyard."}
players:
  A: {battlefield: [Echo, 2 Plains, 2 Island], hand: [Give // Grab]}
  B: {}
script:
  - {by: A, cast: Give // Grab, pay: [fuse]}
  - resolve: all
  - expect: {A: {life: 22, hand: 1}}
  - refused: {by: A, cast: Give // Grab, pay: [fuse]}
---
title: A second coin saves a lost flip, and the win triggers
chance: [lose, win]
cards:
  - {name: Thumb, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "If you would flip a coin, instead flip two coins and ignore one."}
  - {name: Cup, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you win a coin flip, you gain 1 life."}
  - {name: Toss, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Flip a coin. If you win the flip, you gain 3 life."}
players:
  A: {battlefield: [Thumb, Cup], hand: [Toss]}
  B: {}
script:
  - {by: A, cast: Toss}
  - resolve: all
  - {by: A, choose: [win]}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: An extra die drops the lowest roll, and the table goes by the other
chance: [3, 15]
cards:
  - {name: Luck, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "If you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll."}
  - {name: Cup, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you roll one or more dice, you gain 1 life."}
  - {name: Toss, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Roll a d20.\n1—9 | You gain 2 life.\n10—20 | You gain 7 life."}
players:
  A: {battlefield: [Luck, Cup], hand: [Toss]}
  B: {}
script:
  - {by: A, cast: Toss}
  - resolve: all
  - expect: {A: {life: 28}}
---
title: Expending counts the mana of the whole turn
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Whenever you expend 4, you gain 2 life."}
players:
  A: {battlefield: [Ox, 4 Mountain], hand: [Gray Ogre, Shock]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Earthbending is an action that others can see
cards:
  - {name: Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Whenever you earthbend, you gain 2 life."}
  - {name: Heave, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Earthbend 2."}
players:
  A: {battlefield: [Ox, Forest], hand: [Heave]}
  B: {}
script:
  - {by: A, cast: Heave, targets: [Forest]}
  - resolve: all
  - expect: {A: {life: 22, stats: {Forest: 2/2}}}
