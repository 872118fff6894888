title: Convoke pays colored mana only with a creature of that color
cards:
  - name: Chorus
    mana_cost: "{1}{R}{G}"
    type_line: Sorcery
    oracle_text: |-
      Convoke
      You gain 3 life.
players:
  A: {battlefield: [3 Grizzly Bears], hand: [Chorus]}
  B: {}
script:
  - refused: {by: A, cast: Chorus}
---
title: Convoke mixes creatures, even new ones, with lands
cards:
  - name: Chorus
    mana_cost: "{1}{R}{G}"
    type_line: Sorcery
    oracle_text: |-
      Convoke
      You gain 3 life.
players:
  A: {battlefield: [Plains, {card: Gray Ogre, summoning_sick: true}, 3 Grizzly Bears], hand: [Chorus]}
  B: {}
script:
  - refused: {by: A, cast: Chorus, choose: [3 Grizzly Bears]}
  - {by: A, cast: Chorus, choose: [Gray Ogre, Grizzly Bears]}
  - expect: {A: {tapped: [Gray Ogre, Grizzly Bears], untapped: 0}}
---
title: A mana creature convokes or makes mana, not both
cards:
  - name: Chorus
    mana_cost: "{1}{R}{G}"
    type_line: Sorcery
    oracle_text: |-
      Convoke
      You gain 3 life.
players:
  A: {battlefield: [Mountain, Llanowar Elves], hand: [Chorus]}
  B: {}
script:
  - refused: {by: A, cast: Chorus}
---
title: Convoke pays a tax too, and need not be used
cards:
  - name: Chorus
    mana_cost: "{1}{R}{G}"
    type_line: Sorcery
    oracle_text: |-
      Convoke
      You gain 3 life.
players:
  A: {battlefield: [Mountain, 3 Forest, 2 Gray Ogre, 2 Grizzly Bears], hand: [2 Chorus]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - {by: A, cast: Chorus}
  - resolve: all
  - expect: {A: {tapped: [], untapped: 0}}
  - {by: A, cast: Chorus}
  - expect: {A: {tapped: [2 Gray Ogre, 2 Grizzly Bears]}}
---
title: Delve pays for generic mana and no more
cards:
  - name: Dredger
    mana_cost: "{2}{B}"
    type_line: Creature — Zombie
    power: 3
    toughness: 3
    oracle_text: |-
      Delve
players:
  A: {battlefield: [Swamp], hand: [2 Dredger], graveyard: [Shock, Forest, Island, 3 Plains]}
  B: {}
script:
  - refused: {by: A, cast: Dredger, choose: [Shock]}
  - {by: A, cast: Dredger, choose: [Shock, Island]}
  - resolve: all
  - expect: {A: {exile: [Shock, Island], battlefield: [Dredger]}}
  - refused: {by: A, cast: Dredger}
---
title: Improvise cannot both tap an artifact and sacrifice it for mana
cards:
  - name: Jury Rig
    mana_cost: "{2}"
    type_line: Sorcery
    oracle_text: |-
      Improvise
      You gain 3 life.
  - name: Cog
    mana_cost: "{0}"
    type_line: Artifact
players:
  A: {battlefield: [Lotus Petal], hand: [Jury Rig, Cog]}
  B: {}
script:
  - refused: {by: A, cast: Jury Rig}
  - {by: A, cast: Cog}
  - resolve: all
  - {by: A, cast: Jury Rig, choose: [Cog]}
  - expect: {A: {tapped: [Cog], graveyard: [Lotus Petal]}}
---
title: Waterbending pays only for its own mana
cards:
  - name: Spring Basin
    mana_cost: "{1}"
    type_line: Enchantment
    oracle_text: |-
      {1}, Waterbend {2}: You gain 1 life.
players:
  A: {battlefield: [Spring Basin, 3 Grizzly Bears], hand: [Island]}
  B: {}
script:
  - refused: {by: A, activate: Spring Basin}
  - {by: A, play: Island}
  - {by: A, activate: Spring Basin, choose: [2 Grizzly Bears]}
  - expect: {A: {tapped: [2 Grizzly Bears], untapped: 0}}
---
title: Crew needs its total power from other creatures, and lasts the turn
cards:
  - name: Ox Cart
    mana_cost: "{2}"
    type_line: Artifact — Vehicle
    power: 4
    toughness: 4
    oracle_text: |-
      Crew 3
players:
  A: {battlefield: [Ox Cart, Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - refused: {by: A, activate: Ox Cart, choose: [Gray Ogre]}
  - {by: A, activate: Ox Cart, choose: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Ox Cart: 4/4}}}
  - refused: {by: A, activate: Ox Cart}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {types: {Ox Cart: [Artifact, Vehicle]}}}
---
title: Only the creature whose exploit it was triggers
cards:
  - name: Bone Broker
    mana_cost: "{B}"
    type_line: Creature — Zombie
    power: 1
    toughness: 1
    oracle_text: |-
      Exploit
      When this creature exploits a creature, you gain life equal to the exploited creature's toughness.
players:
  A: {battlefield: [Swamp, Gray Ogre, Bone Broker], hand: [Bone Broker]}
  B: {}
script:
  - {by: A, cast: Bone Broker}
  - resolve: all
  - {by: A, accept: Bone Broker}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 22, graveyard: [Gray Ogre]}}
---
title: A creature can exploit itself
cards:
  - name: Bone Broker
    mana_cost: "{B}"
    type_line: Creature — Zombie
    power: 1
    toughness: 1
    oracle_text: |-
      Exploit
      When this creature exploits a creature, you gain life equal to the exploited creature's toughness.
players:
  A: {battlefield: [Swamp], hand: [Bone Broker]}
  B: {}
script:
  - {by: A, cast: Bone Broker}
  - resolve: all
  - {by: A, accept: Bone Broker}
  - resolve: all
  - expect: {A: {life: 21, graveyard: [Bone Broker]}}
---
title: A creature that has left exploits nothing
cards:
  - name: Bone Broker
    mana_cost: "{B}"
    type_line: Creature — Zombie
    power: 1
    toughness: 1
    oracle_text: |-
      Exploit
      When this creature exploits a creature, you gain life equal to the exploited creature's toughness.
players:
  A: {battlefield: [Swamp, Gray Ogre], hand: [Bone Broker]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Bone Broker}
  - resolve: 1
  - {by: B, cast: Shock, targets: [Bone Broker]}
  - resolve: all
  - {by: A, accept: Bone Broker}
  - expect: {stack: [], A: {life: 20, graveyard: [Bone Broker, Gray Ogre]}}
---
title: Extort drains each opponent once
cards:
  - name: Tithe Clerk
    mana_cost: "{W}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: |-
      Extort
players:
  A: {battlefield: [Tithe Clerk, Forest, 2 Swamp], hand: [Llanowar Elves]}
  B: {}
  C: {}
script:
  - {by: A, cast: Llanowar Elves}
  - resolve: all
  - {by: A, accept: Tithe Clerk}
  - resolve: all
  - expect: {A: {life: 22, untapped: 1}, B: {life: 19}, C: {life: 19}}
---
title: Outlast taps the creature, as a sorcery
cards:
  - name: Drill Ox
    mana_cost: "{W}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Outlast {W}
players:
  A: {battlefield: [2 Drill Ox, 2 Plains]}
  B: {}
script:
  - {by: A, activate: Drill Ox}
  - refused: {by: A, activate: Drill Ox}
  - resolve: all
  - expect: {A: {tapped: [Drill Ox], stats: {Drill Ox: 2/2}}}
---
title: Echo is paid once
cards:
  - name: Loan Ox
    mana_cost: "{G}"
    type_line: Creature — Ox
    power: 3
    toughness: 3
    oracle_text: |-
      Echo {G}
players:
  A: {battlefield: [Forest], hand: [Loan Ox]}
  B: {}
script:
  - {by: A, cast: Loan Ox}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Loan Ox}
  - until: {turn: 5, step: upkeep}
  - expect: {stack: [], A: {battlefield: [Loan Ox]}}
---
title: An unpaid echo sacrifices the creature
cards:
  - name: Loan Ox
    mana_cost: "{G}"
    type_line: Creature — Ox
    power: 3
    toughness: 3
    oracle_text: |-
      Echo {G}
players:
  A: {battlefield: [Forest], hand: [Loan Ox]}
  B: {}
script:
  - {by: A, cast: Loan Ox}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, decline: Loan Ox}
  - expect: {A: {graveyard: [Loan Ox]}}
---
title: Echo is due again after control has changed and changed back
cards:
  - name: Loan Ox
    mana_cost: "{G}"
    type_line: Creature — Ox
    power: 3
    toughness: 3
    oracle_text: |-
      Echo {G}
  - name: Borrow
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: |-
      Gain control of target creature until end of turn.
players:
  A: {battlefield: [Loan Ox]}
  B: {battlefield: [Mountain], hand: [Borrow]}
script:
  - until: {turn: 2, step: main1}
  - {by: B, cast: Borrow}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {graveyard: [Loan Ox]}}
---
title: Cumulative upkeep grows, and is never paid in part
cards:
  - name: Ice Debt
    mana_cost: "{U}"
    type_line: Enchantment
    oracle_text: |-
      Cumulative upkeep {1}
players:
  A: {battlefield: [{card: Ice Debt, counters: {age: 1}}, 2 Island]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Ice Debt}
  - expect: {A: {untapped: 0}}
  - until: {turn: 5, step: upkeep}
  - resolve: all
  - expect: {A: {graveyard: [Ice Debt], untapped: 2}}
