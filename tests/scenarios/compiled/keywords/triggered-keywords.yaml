title: Annihilator hits the defending player, even after its creature has left
cards:
  - name: Void Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Annihilator 2
players:
  A: {battlefield: [Void Ox]}
  B: {battlefield: [2 Forest]}
  C: {battlefield: [2 Mountain], hand: [Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Void Ox], at: C}
  - {by: C, cast: Shock, targets: [Void Ox]}
  - resolve: all
  - expect: {B: {lands: [2 Forest]}, C: {lands: []}}
---
title: Each exalted helps a lone attacker
cards:
  - name: Noble Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Exalted
players:
  A: {battlefield: [2 Noble Ox, Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 4/4}}}
---
title: Battle cry helps the other attackers alone
cards:
  - name: Loud Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Battle cry
players:
  A: {battlefield: [Loud Ox, Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Loud Ox, Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Loud Ox: 2/2, Grizzly Bears: 3/2, Gray Ogre: 2/2}}}
---
title: Mentor needs a weaker attacker, and training a stronger one
cards:
  - name: Old Ox
    type_line: Creature — Ox
    power: 3
    toughness: 3
    oracle_text: Mentor
  - name: Young Ox
    type_line: Creature — Ox
    power: 3
    toughness: 3
    oracle_text: Training
players:
  A: {battlefield: [Old Ox, Young Ox, Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Old Ox, Young Ox, Grizzly Bears]}
  - expect: {stack: [Old Ox ability]}
  - resolve: all
  - expect: {A: {stats: {Young Ox: 3/3, Grizzly Bears: 3/3}}}
---
title: Training triggers beside a stronger attacker
cards:
  - name: Young Ox
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: Training
players:
  A: {battlefield: [Young Ox, 2 Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Young Ox, 2 Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Young Ox: 2/2}}}
---
title: A decayed creature deals its damage and is then sacrificed
cards:
  - name: Dead Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Decayed
players:
  A: {battlefield: [Dead Ox]}
  B: {battlefield: [Dead Ox]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Dead Ox]}
  - until: {turn: 1, step: main2}
  - expect: {A: {graveyard: [Dead Ox]}, B: {life: 18, battlefield: [Dead Ox]}}
---
title: Mobilized Warriors attack, and go in the end step
cards:
  - name: Flag Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Mobilize 2
players:
  A: {battlefield: [Flag Ox]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Flag Ox]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}, A: {tapped: [Flag Ox, 2 Warrior]}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Flag Ox]}}
---
title: Bushido triggers once however many block, and rampage counts beyond the first
cards:
  - name: Sword Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: |-
      Bushido 1
      Rampage 2
players:
  A: {battlefield: [Sword Ox]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Sword Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears#1: Sword Ox, Grizzly Bears#2: Sword Ox}}
  - resolve: all
  - expect: {A: {stats: {Sword Ox: 5/5}}}
---
title: Flanking spares a blocker with flanking
cards:
  - name: Lance Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Flanking
players:
  A: {battlefield: [Lance Ox]}
  B: {battlefield: [Lance Ox, Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Lance Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Lance Ox: Lance Ox, Grizzly Bears: Lance Ox}}
  - resolve: all
  - expect: {B: {stats: {Lance Ox: 2/2, Grizzly Bears: 1/1}}}
---
title: Afflict costs the blocking player life
cards:
  - name: Grim Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Afflict 3
players:
  A: {battlefield: [Grim Ox]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grim Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears: Grim Ox}}
  - resolve: all
  - expect: {B: {life: 17}, C: {life: 20}}
---
title: Undying works only without a counter
cards:
  - name: Stub Ox
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: Undying
players:
  A: {battlefield: [Stub Ox]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: B, cast: Shock, targets: [Stub Ox]}
  - resolve: all
  - expect: {A: {stats: {Stub Ox: 2/2}}}
  - {by: B, cast: Shock, targets: [Stub Ox]}
  - resolve: all
  - expect: {A: {graveyard: [Stub Ox]}}
---
title: Modular passes on the counters that it had
cards:
  - name: Cog Ox
    type_line: Artifact Creature — Ox
    mana_cost: "{0}"
    power: 0
    toughness: 0
    oracle_text: Modular 2
  - name: Tin Ox
    type_line: Artifact Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Reach
players:
  A: {hand: [Cog Ox], battlefield: [Tin Ox, Grizzly Bears]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, cast: Cog Ox}
  - resolve: all
  - {by: B, cast: Shock, targets: [Cog Ox]}
  - resolve: all
  - {by: A, accept: Cog Ox}
  - expect: {A: {stats: {Tin Ox: 4/4}}}
---
title: Soulshift returns a cheap enough Spirit
cards:
  - name: Old Shade
    type_line: Creature — Spirit
    mana_cost: "{3}"
    power: 2
    toughness: 2
    oracle_text: Soulshift 2
  - name: Wee Shade
    type_line: Creature — Spirit
    mana_cost: "{2}"
    power: 2
    toughness: 2
    oracle_text: Reach
players:
  A: {battlefield: [Old Shade], graveyard: [Wee Shade, Grizzly Bears]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: B, cast: Shock, targets: [Old Shade]}
  - resolve: all
  - {by: A, accept: Old Shade}
  - expect: {A: {hand: [Wee Shade]}}
---
title: Evolve compares again as it resolves
cards:
  - name: Grow Ox
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: Evolve
  - name: Herd Call
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Create two 2/2 green Ox creature tokens.
players:
  A: {battlefield: [Grow Ox], hand: [Herd Call]}
  B: {}
script:
  - {by: A, cast: Herd Call}
  - resolve: all
  - expect: {A: {stats: {Grow Ox: 2/2}}}
---
title: A creature becomes renowned once
cards:
  - name: Proud Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: |-
      Double strike
      Renown 1
players:
  A: {battlefield: [Proud Ox]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Proud Ox]}
  - until: {turn: 1, step: end}
  - expect: {A: {stats: {Proud Ox: 3/3}}, B: {life: 15}}
