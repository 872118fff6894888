title: The monarch draws in their own end step alone, and only once
cards:
  - name: Crowning
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You become the monarch.
players:
  A: {hand: [2 Crowning]}
  B: {}
script:
  - {by: A, cast: Crowning}
  - resolve: all
  - {by: A, cast: Crowning}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: [Plains]}}
  - until: {turn: 3, step: upkeep}
  - expect: {A: {hand: [Plains]}, B: {hand: [Plains]}}
---
title: Combat damage takes the crown, and other damage does not
cards:
  - name: Crowning
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You become the monarch.
players:
  A: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  B: {hand: [Crowning]}
script:
  - {by: B, cast: Crowning}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: 1
  - expect: {stack: []}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: [Plains]}}
  - until: {turn: 3, step: upkeep}
  - expect: {B: {hand: [Plains]}}
---
title: The crown of a player who leaves goes to the active player
cards:
  - name: Crowning
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You become the monarch.
  - name: Court Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: As long as you're the monarch, this creature gets +2/+2.
players:
  A: {battlefield: [Court Ox]}
  B: {hand: [Crowning]}
  C: {battlefield: [Court Ox]}
script:
  - {by: B, cast: Crowning}
  - resolve: all
  - {by: B, concede: true}
  - expect: {A: {stats: {Court Ox: 4/4}}, C: {stats: {Court Ox: 2/2}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: [Plains]}}
---
title: The crown of an active player who leaves goes to the next
cards:
  - name: Crowning
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You become the monarch.
  - name: Court Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: As long as you're the monarch, this creature gets +2/+2.
players:
  A: {hand: [Crowning]}
  B: {battlefield: [Court Ox]}
  C: {battlefield: [Court Ox]}
script:
  - {by: A, cast: Crowning}
  - resolve: all
  - {by: A, concede: true}
  - expect: {B: {stats: {Court Ox: 4/4}}, C: {stats: {Court Ox: 2/2}}}
---
title: Taking the initiative again ventures on, through the Forge to the Throne and back to the entrance
cards:
  - name: Lead On
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You take the initiative.
players:
  A: {hand: [6 Lead On], battlefield: [Gray Ogre], library: [Shock, Shock, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Lead On}
  - resolve: all
  - {by: A, choose: [Plains]}
  - {by: A, cast: Lead On}
  - resolve: all
  - refused: {by: A, choose: [Arena]}
  - {by: A, choose: [Forge]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/4}}}
  - {by: A, cast: Lead On}
  - resolve: all
  - {by: A, choose: [Trap!]}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 15}}
  - {by: A, cast: Lead On}
  - resolve: all
  - expect: {A: {hand: [2 Lead On, Plains, Shock]}}
  - {by: A, cast: Lead On}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 5/5}, keywords: {Grizzly Bears: [hexproof]}}}
  - {by: A, cast: Lead On}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {A: {hand: [2 Plains, Shock]}}
---
title: The initiative ventures in its player's upkeep, through the Lost Well, the Stash and the Catacombs
cards:
  - name: Lead On
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You take the initiative.
players:
  A: {hand: [3 Lead On]}
  B: {}
script:
  - {by: A, cast: Lead On}
  - resolve: all
  - {by: A, choose: [Plains]}
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, choose: [Lost Well]}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, cast: Lead On}
  - resolve: all
  - {by: A, choose: [Stash]}
  - resolve: all
  - {by: A, cast: Lead On}
  - resolve: all
  - expect: {A: {battlefield: [Treasure, Skeleton], keywords: {Skeleton: [menace]}}}
---
title: The Arena goads
cards:
  - name: Lead On
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You take the initiative.
players:
  A: {hand: [3 Lead On]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - {by: A, cast: Lead On}
  - resolve: all
  - {by: A, choose: [Plains]}
  - {by: A, cast: Lead On}
  - resolve: all
  - {by: A, choose: [Forge]}
  - resolve: all
  - {by: A, cast: Lead On}
  - resolve: all
  - {by: A, choose: [Arena]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Grizzly Bears], at: A}
  - {by: B, attack: [Grizzly Bears], at: C}
---
title: Two attackers take the initiative once, and each player has their own room
cards:
  - name: Lead On
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You take the initiative.
players:
  A: {battlefield: [2 Grizzly Bears]}
  B: {hand: [Lead On]}
script:
  - {by: B, cast: Lead On}
  - resolve: all
  - {by: B, choose: [Plains]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Grizzly Bears]}
  - until: {turn: 1, step: combat_damage}
  - expect: {stack: [The Initiative ability]}
  - resolve: all
  - {by: A, choose: [Plains]}
  - until: {turn: 2, step: main1}
  - expect: {A: {hand: [Plains]}, B: {hand: [2 Plains]}}
---
title: The active player takes the initiative from one who leaves, and ventures
cards:
  - name: Lead On
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You take the initiative.
players:
  A: {}
  B: {hand: [Lead On]}
  C: {}
script:
  - {by: B, cast: Lead On}
  - resolve: all
  - {by: B, choose: [Plains]}
  - {by: B, concede: true}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {A: {hand: [Plains]}}
