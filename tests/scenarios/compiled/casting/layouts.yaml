title: After its Adventure a card can be cast from exile, but only as itself
cards:
  - name: Tale Ox // Butt Heads
    layout: adventure
    card_faces:
      - {name: Tale Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 2, toughness: 2}
      - {name: Butt Heads, mana_cost: "{G}", type_line: Instant — Adventure,
         oracle_text: "Target creature gets +1/+1 until end of turn."}
players:
  A: {battlefield: [3 Forest, Gray Ogre], hand: [Tale Ox]}
  B: {}
script:
  - {by: A, cast: Butt Heads, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {exile: [Tale Ox]}}
  - refused: {by: A, cast: Butt Heads, targets: [Gray Ogre]}
  - {by: A, cast: Tale Ox}
  - resolve: all
  - expect: {A: {stats: {Tale Ox: 2/2}}}
---
title: An Adventure without its target goes to the graveyard, and a card exiled otherwise stays there
cards:
  - name: Tale Ox // Butt Heads
    layout: adventure
    card_faces:
      - {name: Tale Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 2, toughness: 2}
      - {name: Butt Heads, mana_cost: "{G}", type_line: Instant — Adventure,
         oracle_text: "Target creature gets +1/+1 until end of turn."}
players:
  A: {battlefield: [2 Forest, Gray Ogre], hand: [Tale Ox], exile: [Tale Ox]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Butt Heads, targets: [Gray Ogre]}
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre, Tale Ox]}}
  - refused: {by: A, cast: Tale Ox}
---
title: An Omen is shuffled into the library
cards:
  - name: Sky Ox // Good Sign
    layout: adventure
    card_faces:
      - {name: Sky Ox, mana_cost: "{5}{G}", type_line: Creature — Ox, power: 5, toughness: 5}
      - {name: Good Sign, mana_cost: "{G}", type_line: Sorcery — Omen,
         oracle_text: "You gain 2 life."}
players:
  A: {battlefield: [Forest], hand: [Sky Ox]}
  B: {}
script:
  - {by: A, cast: Good Sign}
  - resolve: all
  - expect: {A: {life: 22, library: 31, graveyard: [], exile: []}, events: [library_shuffled]}
---
title: Either face of a modal double-faced card can be played
cards:
  - name: Dale Ox // Ox Dale
    layout: modal_dfc
    card_faces:
      - {name: Dale Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1}
      - {name: Ox Dale, mana_cost: "", type_line: Land,
         oracle_text: "{T}: Add {G}."}
players:
  A: {hand: [3 Dale Ox]}
  B: {}
script:
  - {by: A, play: Ox Dale}
  - refused: {by: A, play: Ox Dale}
  - {by: A, cast: Dale Ox}
  - resolve: all
  - expect: {A: {lands: [Ox Dale], battlefield: [Dale Ox]}}
---
title: A half with aftermath is cast only from the graveyard, and then exiled
cards:
  - name: Wax On // Wax Off
    layout: split
    card_faces:
      - {name: Wax On, mana_cost: "{W}", type_line: Instant,
         oracle_text: "You gain 1 life."}
      - {name: Wax Off, mana_cost: "{W}", type_line: Sorcery,
         oracle_text: "Aftermath\nYou gain 2 life."}
players:
  A: {battlefield: [3 Plains], hand: [Wax On // Wax Off]}
  B: {}
script:
  - refused: {by: A, cast: Wax Off}
  - {by: A, cast: Wax On}
  - resolve: all
  - refused: {by: A, cast: Wax On}
  - {by: A, cast: Wax Off}
  - resolve: all
  - expect: {A: {life: 23, exile: [Wax On // Wax Off]}}
---
title: A prototype is small until it is blinked
cards:
  - {name: Draft Golem, mana_cost: "{7}", type_line: Artifact Creature — Golem, power: 6, toughness: 6, layout: prototype,
     oracle_text: "Prototype {W} — 1/2\nWhen this creature enters, you gain life equal to its power."}
players:
  A: {battlefield: [2 Plains], hand: [Draft Golem, Ephemerate]}
  B: {}
script:
  - {by: A, cast: Draft Golem, pay: [prototype]}
  - resolve: all
  - expect: {A: {life: 21, stats: {Draft Golem: 1/2}}}
  - {by: A, cast: Ephemerate, targets: [Draft Golem]}
  - resolve: all
  - expect: {A: {life: 27, stats: {Draft Golem: 6/6}}}
---
title: A leveler has only the band that it is in
cards:
  - {name: Young Ox, mana_cost: "{W}", type_line: Creature — Ox, power: 1, toughness: 1, layout: leveler,
     oracle_text: "Level up {W}\nLEVEL 1-1\n2/2\nVigilance\nLEVEL 2+\n4/4\nOther creatures you control have flying."}
players:
  A: {battlefield: [2 Plains, Gray Ogre, {card: Young Ox, counters: {+1/+1: 1}}]}
  B: {}
script:
  - {by: A, activate: Young Ox}
  - refused: {by: A, activate: Young Ox}
  - resolve: all
  - expect: {A: {stats: {Young Ox: 3/3}, keywords: {Young Ox: ["level up {W}", vigilance], Gray Ogre: []}}}
  - {by: A, activate: Young Ox}
  - resolve: all
  - expect: {A: {stats: {Young Ox: 5/5}, keywords: {Young Ox: ["level up {W}"], Gray Ogre: [flying]}}}
---
title: A Spacecraft gathers its bands, and is a creature at the last
cards:
  - {name: Ox Cart, mana_cost: "{3}", type_line: Artifact — Spacecraft, power: 5, toughness: 5,
     oracle_text: "Station\n2+ | Hexproof\n4+ | Flying"}
players:
  A: {battlefield: [Ox Cart, Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - {by: A, activate: Ox Cart, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {types: {Ox Cart: [Artifact, Spacecraft]}, keywords: {Ox Cart: [station, hexproof]}}}
  - {by: A, activate: Ox Cart}
  - resolve: all
  - expect: {A: {stats: {Ox Cart: 5/5}, keywords: {Ox Cart: [station, hexproof, flying]}}}
---
title: A Saga advances on its controller's turns, and stays until its last chapter has resolved
cards:
  - {name: Ox Epic, mana_cost: "{W}", type_line: Enchantment — Saga, layout: saga,
     oracle_text: "I, II — You gain 1 life.\nIII — You gain 5 life."}
players:
  A: {battlefield: [Plains], hand: [Ox Epic]}
  B: {}
script:
  - {by: A, cast: Ox Epic}
  - resolve: all
  - until: {turn: 5, step: main1}
  - expect: {A: {life: 22, counters: {Ox Epic: {lore: 3}}}, stack: [Ox Epic ability]}
  - resolve: all
  - expect: {A: {life: 27, graveyard: [Ox Epic]}}
---
title: Craft takes its material from the battlefield or the graveyard
cards:
  - name: Rough Idol // Fine Idol
    layout: transform
    card_faces:
      - {name: Rough Idol, mana_cost: "{1}", type_line: Artifact,
         oracle_text: "Craft with creature {W}"}
      - {name: Fine Idol, mana_cost: "", type_line: Artifact Creature — Golem, power: 4, toughness: 4}
players:
  A: {battlefield: [Plains, Rough Idol, Grizzly Bears], graveyard: [Gray Ogre, Shock]}
  B: {}
script:
  - refused: {by: A, activate: Rough Idol, choose: [Shock]}
  - {by: A, activate: Rough Idol, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears, Fine Idol], exile: [Gray Ogre]}}
