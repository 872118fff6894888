title: Treasure mana is kept from a spell that does not count it
players:
  A: {battlefield: [7 Mountain, Swamp], hand: [Strike It Rich, Shock, Hired Hexblade]}
  B: {}
script:
  - {by: A, cast: Strike It Rich}
  - resolve: all
  - {by: A, activate: Treasure, mana: R}
  - {by: A, activate: Mountain}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Hired Hexblade}
  - resolve: all
  - expect: {A: {life: 19}}
---
title: Its player chooses whether Treasure mana pays for a spell that counts it
players:
  A: {battlefield: [Mountain, 2 Swamp], hand: [Strike It Rich, Hired Hexblade]}
  B: {}
script:
  - {by: A, cast: Strike It Rich}
  - resolve: all
  - {by: A, activate: Treasure, mana: B}
  - {by: A, activate: Swamp}
  - {by: A, activate: Swamp}
  - {by: A, cast: Hired Hexblade, choose: [Treasure]}
  - resolve: all
  - expect: {A: {life: 19}}
---
title: The mana that Gauntlet of Power adds is an artifact's
players:
  A: {battlefield: [Coin of Mastery, 5 Plains, Forest], hand: [Gauntlet of Power, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Gauntlet of Power, choose: [5 Plains]}
  - resolve: 1
  - {by: A, choose: [green]}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {counters: {Grizzly Bears: {+1/+1: 1}}}}
---
title: The mana that a snow Aura adds pays for {S}
cards:
  - name: Rime Growth
    mana_cost: "{G}"
    type_line: Snow Enchantment — Aura
    oracle_text: "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {U}."
players:
  A: {battlefield: [Forest, {card: Rime Growth, attached_to: Forest}], hand: [Arcum's Astrolabe]}
  B: {}
script:
  - {by: A, cast: Arcum's Astrolabe}
  - expect: {A: {mana: G}}
