title: Divided damage keeps its shares when a target is gone
cards:
  - name: Fork Bolt
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Fork Bolt deals 3 damage divided as you choose among one or two targets.
players:
  A: {hand: [Fork Bolt]}
  B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {by: A, cast: Fork Bolt, targets: [B, Grizzly Bears], divide: [1, 2]}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {life: 19}}
---
title: A kicked spell has only the targets that share its damage
cards:
  - name: Flare Up
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: |-
      Kicker {0}
      Flare Up deals 1 damage to target creature. If this spell was kicked, it deals 4 damage divided as you choose among any number of targets instead.
players:
  A: {hand: [Flare Up]}
  B: {battlefield: [Grizzly Bears]}
script:
  - refused: {by: A, cast: Flare Up, targets: [B]}
  - {by: A, cast: Flare Up, pay: [kicker], targets: [A, B], divide: [1, 3]}
  - resolve: all
  - expect: {A: {life: 19}, B: {life: 17}}
---
title: Evenly divided damage is shared by the targets that are left
cards:
  - name: Even Fire
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Even Fire deals 5 damage divided evenly, rounded down, among any number of targets.
players:
  A: {hand: [Even Fire]}
  B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {by: A, cast: Even Fire, targets: [A, B, Grizzly Bears]}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 18}}
---
title: Damage to opponents and their creatures spares yours
cards:
  - name: Last Call
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Last Call deals 2 damage to each opponent and each creature and planeswalker they control.
players:
  A: {hand: [Last Call], battlefield: [Grizzly Bears]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Last Call}
  - resolve: all
  - expect: {A: {life: 20, battlefield: [Grizzly Bears]}, B: {life: 18, battlefield: []}, C: {life: 18, battlefield: []}}
---
title: Each player is dealt their own amount
cards:
  - name: Land Tithe
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Land Tithe deals damage to each player equal to the number of lands that player controls.
players:
  A: {hand: [Land Tithe], battlefield: [Forest]}
  B: {battlefield: [3 Forest]}
script:
  - {by: A, cast: Land Tithe}
  - resolve: all
  - expect: {A: {life: 19}, B: {life: 17}}
---
title: Damage dealt this way leaves out what was prevented
cards:
  - name: Sip
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Sip deals 3 damage to target player. You gain life equal to the damage dealt this way.
  - name: Thin Wall
    type_line: Enchantment
    oracle_text: If a source would deal damage to you, prevent 1 of that damage.
players:
  A: {hand: [Sip]}
  B: {battlefield: [Thin Wall]}
script:
  - {by: A, cast: Sip, targets: [B]}
  - resolve: all
  - expect: {A: {life: 22}, B: {life: 18}}
---
title: Life lost this way adds up over the opponents
cards:
  - name: Gray Ox
    type_line: Creature — Ox
    mana_cost: "{B}{B/G}"
    power: 2
    toughness: 2
    oracle_text: When this creature enters, each opponent loses X life, where X is 0 plus your devotion to black. You gain life equal to the life lost this way.
players:
  A: {hand: [Gray Ox], battlefield: [2 Swamp, Gray Ogre]}
  B: {}
  C: {}
script:
  - {by: A, cast: Gray Ox}
  - resolve: all
  - expect: {A: {life: 24}, B: {life: 18}, C: {life: 18}}
---
title: Excess damage counts deathtouch, and needs trample
cards:
  - name: Barge
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Target creature you control deals damage equal to its power to target creature an opponent controls. If the creature you control has trample, excess damage is dealt to that creature's controller instead.
  - name: Vile Ox
    type_line: Creature — Ox
    power: 5
    toughness: 5
    oracle_text: Trample, deathtouch
  - name: Big Ox
    type_line: Creature — Ox
    power: 5
    toughness: 5
    oracle_text: Reach
players:
  A: {hand: [2 Barge], battlefield: [Vile Ox, Big Ox]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - {by: A, cast: Barge, targets: [Big Ox, Grizzly Bears]}
  - resolve: all
  - expect: {B: {life: 20}}
  - {by: A, cast: Barge, targets: [Vile Ox, Grizzly Bears]}
  - resolve: all
  - expect: {B: {life: 16, battlefield: []}}
---
title: That creature in a fight is the one named before
cards:
  - name: Pick On
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Tap target creature an opponent controls. Target creature you control fights that creature.
  - name: Big Ox
    type_line: Creature — Ox
    power: 5
    toughness: 5
    oracle_text: Reach
players:
  A: {hand: [Pick On], battlefield: [Big Ox]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Pick On, targets: [Grizzly Bears, Big Ox]}
  - resolve: all
  - expect: {A: {damage: {Big Ox: 2}}, B: {battlefield: []}}
---
title: A permanent that deals damage to it or its controller does not mean itself
cards:
  - name: Spike Pit
    type_line: Enchantment
    oracle_text: |-
      Whenever a creature attacks, this enchantment deals 1 damage to it.
      Whenever a creature dies, this enchantment deals 2 damage to its controller.
  - name: Wee Ox
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: Reach
players:
  A: {battlefield: [Wee Ox]}
  B: {battlefield: [Spike Pit]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Wee Ox]}
  - resolve: all
  - expect: {A: {life: 18, graveyard: [Wee Ox]}, B: {life: 20}}
---
title: Infect gives poison and counters in place of life loss and marked damage
cards:
  - name: Sick Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Infect
  - name: Big Ox
    type_line: Creature — Ox
    power: 0
    toughness: 5
    oracle_text: Reach
players:
  A: {battlefield: [2 Sick Ox]}
  B: {battlefield: [Big Ox]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Sick Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Big Ox: Sick Ox}}
  - until: {turn: 1, step: end}
  - expect: {B: {life: 20, poison: 2, damage: {Big Ox: 0}, counters: {Big Ox: {-1/-1: 2}}}}
---
title: Wither and deathtouch work from a source that has left
cards:
  - name: Rot Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: |-
      Wither, deathtouch
      Sacrifice this creature: It deals 1 damage to any target.
  - name: Big Ox
    type_line: Creature — Ox
    power: 0
    toughness: 5
    oracle_text: Reach
players:
  A: {battlefield: [2 Rot Ox]}
  B: {battlefield: [Big Ox]}
script:
  - {by: A, activate: Rot Ox, targets: [B]}
  - resolve: all
  - {by: A, activate: Rot Ox, targets: [Big Ox]}
  - resolve: all
  - expect: {B: {life: 19, poison: 0, graveyard: [Big Ox]}, events: [{counters_changed: {counter: -1/-1}}]}
---
title: Toxic values add up, for combat damage alone
cards:
  - name: Fang Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: |-
      Toxic 1
      Toxic 2
      {0}: This creature deals 1 damage to any target.
players:
  A: {battlefield: [Fang Ox]}
  B: {}
script:
  - {by: A, activate: Fang Ox, targets: [B]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Fang Ox]}
  - until: {turn: 1, step: end}
  - expect: {B: {life: 17, poison: 3}}
