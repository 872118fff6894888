title: Ending the combat phase exiles the stack and skips the damage
cards:
  - name: Peace
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "End the combat phase."
players:
  A: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  B: {hand: [Peace]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Peace}
  - resolve: 1
  - expect: {step: main2, A: {exile: [Shock], attackers: []}, B: {life: 20, exile: [Peace]}}
---
title: An added beginning phase untaps and draws, and no main phase follows it
cards:
  - name: Sun
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "At the beginning of each of your postcombat main phases, there is an additional beginning phase after this phase."
players:
  A: {battlefield: [Sun, {card: Forest, tapped: true}]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: end}
  - expect: {A: {tapped_lands: 0, hand: 1}}
---
title: All damage withers
cards:
  - name: Torment
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "All damage is dealt as though its source had wither."
players:
  A: {battlefield: [Torment, Mountain, Serra Angel], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {stats: {Serra Angel: 2/2}}}
---
title: Tapping to attack is not watched, but tapping an attacker is
cards:
  - name: Circle
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Whenever a creature an opponent controls becomes tapped, if it isn't being declared as an attacker, draw a card."
  - name: Chill
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Tap target creature."
players:
  A: {battlefield: [Grizzly Bears, Serra Angel]}
  B: {battlefield: [Circle], hand: [Chill]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Serra Angel]}
  - expect: {stack: []}
  - {by: B, cast: Chill, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {hand: 1}}
---
title: Damage spreads to each other opponent
cards:
  - name: Hydra
    mana_cost: "{0}"
    type_line: Creature — Hydra
    power: 2
    toughness: 2
    oracle_text: "Whenever this creature deals combat damage to an opponent, it deals that much damage to each other opponent."
players:
  A: {battlefield: [Hydra]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Hydra], at: C}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 20}, B: {life: 18}, C: {life: 18}}
---
title: Only a player who attacked you in their last turn is punished
cards:
  - name: Kami
    mana_cost: "{0}"
    type_line: Creature — Spirit
    power: 2
    toughness: 2
    oracle_text: "Whenever this creature deals combat damage to a player, if that player attacked you during their last turn, draw a card."
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [2 Kami]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: B}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: {Kami#1: A, Kami#2: C}}
  - until: {turn: 2, step: main2}
  - expect: {B: {hand: 2}}
