title: With room for one attacker, any of those that must attack will do
cards:
  - name: Gate
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "No more than one creature can attack each combat."
  - name: Zealot
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: "This creature attacks each combat if able."
players:
  A: {battlefield: [2 Zealot, Grizzly Bears]}
  B: {battlefield: [Gate]}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [2 Zealot]}
  - refused: {by: A, attack: [Grizzly Bears]}
  - {by: A, attack: [Zealot]}
  - expect: {A: {attackers: [Zealot]}}
---
title: A limit on attacking you leaves the other players open
cards:
  - name: Gate
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "No more than one creature can attack you each combat."
  - name: Zealot
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: "This creature attacks each combat if able."
players:
  A: {battlefield: [2 Zealot]}
  B: {battlefield: [Gate]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [2 Zealot], at: B}
  - refused: {by: A, attack: [Zealot], at: B}
  - {by: A, attack: {Zealot#1: B, Zealot#2: C}}
  - expect: {A: {attackers: 2}}
---
title: The limit on blockers is shared by all the defending players
cards:
  - name: Gate
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "No more than one creature can block each combat."
players:
  A: {battlefield: [Gate, Grizzly Bears, Gray Ogre]}
  B: {battlefield: [2 Grizzly Bears]}
  C: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: B, Gray Ogre: C}}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {B/Grizzly Bears#1: A/Grizzly Bears, B/Grizzly Bears#2: A/Grizzly Bears}}
  - {by: B, block: {B/Grizzly Bears: A/Grizzly Bears}}
  - until: {turn: 1, step: main2}
  - expect: {C: {life: 18}}
---
title: Each opponent has a limit on blockers of their own
cards:
  - name: Duelist
    mana_cost: "{0}"
    type_line: Creature — Cat
    power: 2
    toughness: 2
    oracle_text: "Whenever this creature attacks, each opponent can't block with more than one creature this combat."
players:
  A: {battlefield: [Duelist, Gray Ogre]}
  B: {battlefield: [Grizzly Bears, Serra Angel]}
  C: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Duelist: B, Gray Ogre: C}}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Duelist, Serra Angel: Duelist}}
  - {by: B, block: {Serra Angel: Duelist}}
  - {by: C, block: {Grizzly Bears: Gray Ogre}}
  - expect: {C: {blockers: 1}}
---
title: A player who must attack with something picks what
cards:
  - name: Seeker
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Each opponent must attack with at least one creature each combat if able."
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: [Seeker]}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: []}
  - {by: A, attack: [Gray Ogre]}
  - expect: {A: {attackers: [Gray Ogre]}}
---
title: Each blocker is paid for
cards:
  - name: Toll
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures can't block unless their controller pays {1} for each of those creatures."
players:
  A: {battlefield: [Toll, Gray Ogre]}
  B: {battlefield: [Grizzly Bears, Serra Angel, Forest]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Gray Ogre, Serra Angel: Gray Ogre}}
  - {by: B, block: {Serra Angel: Gray Ogre}}
  - expect: {B: {blockers: 1, tapped_lands: 1}}
---
title: A Phyrexian price to attack can be paid with life
cards:
  - name: Annex
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "Creatures can't attack you unless their controller pays {W/P} for each of those creatures."
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre], life: 3}
  B: {battlefield: [Annex]}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Grizzly Bears, Gray Ogre]}
  - {by: A, attack: [Gray Ogre]}
  - expect: {A: {life: 1, attackers: 1}}
---
title: Another player picks the attackers, and the active player what they attack
cards:
  - name: Command
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "You choose which creatures attack this turn."
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {hand: [Command]}
  C: {}
script:
  - {by: B, cast: Command}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: B, choose: [Gray Ogre]}
  - refused: {by: A, attack: []}
  - refused: {by: A, attack: [Grizzly Bears]}
  - {by: A, attack: [Gray Ogre], at: C}
  - expect: {A: {attacking: {Gray Ogre: C}}}
---
title: The attacking player picks the blocks
cards:
  - name: Command
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "You choose which creatures block this turn and how those creatures block."
players:
  A: {battlefield: [Serra Angel, Gray Ogre], hand: [Command]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Command}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Serra Angel, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: A, block: {Grizzly Bears: Serra Angel}}
  - {by: A, block: {Grizzly Bears: Gray Ogre}}
  - expect: {B: {blockers: 1}}
---
title: A player need not pay for blocks that another picked
cards:
  - name: Command
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "You choose which creatures block this turn and how those creatures block."
  - name: Toll
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures can't block unless their controller pays {1} for each of those creatures."
players:
  A: {battlefield: [Toll, Gray Ogre], hand: [Command]}
  B: {battlefield: [Grizzly Bears, Forest]}
script:
  - {by: A, cast: Command}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, block: {Grizzly Bears: Gray Ogre}}
  - {by: B, decline: Toll}
  - refused: {by: A, block: {Grizzly Bears: Gray Ogre}}
  - {by: A, block: {}}
  - expect: {B: {blockers: 0, tapped_lands: 0}}
---
title: One tapped creature keeps the rest from blocking what all must block
cards:
  - name: Kraken
    mana_cost: "{0}"
    type_line: Creature — Kraken
    power: 2
    toughness: 2
    oracle_text: "This creature can't be blocked unless all creatures defending player controls block it."
players:
  A: {battlefield: [Kraken, Gray Ogre]}
  B: {battlefield: [Grizzly Bears, {card: Serra Angel, tapped: true}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Kraken, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Kraken}}
  - {by: B, block: {Grizzly Bears: Gray Ogre}}
  - expect: {B: {blockers: 1}}
