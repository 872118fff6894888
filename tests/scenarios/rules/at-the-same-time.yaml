title: Cards that one instruction puts in two places arrive together
cards:
  - name: Sift the Ford
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: >-
      Look at the top two cards of your library. Put one of them onto the battlefield and the other into your graveyard.
  - name: Ash Warden
    type_line: Enchantment
    oracle_text: If a card would be put into a graveyard from anywhere, exile it instead.
players:
  A: {battlefield: [Forest], hand: [Sift the Ford], library: [Ash Warden, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Sift the Ford}
  - resolve: 1
  - {by: A, choose: [Ash Warden]}
  - expect: {A: {battlefield: [Ash Warden], graveyard: [Gray Ogre], exile: [Sift the Ford]}}
---
title: The tokens that each player creates enter at once
cards:
  - name: Wake the Hedges
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Each player creates a 1/1 green Cat creature token for each Forest they control.
  - name: Gate Tally
    type_line: Enchantment
    oracle_text: Whenever one or more creatures enter, you gain 1 life.
players:
  A: {battlefield: [Forest, Gate Tally], hand: [Wake the Hedges]}
  B: {battlefield: [2 Forest]}
script:
  - {by: A, cast: Wake the Hedges}
  - resolve: all
  - expect: {A: {life: 21, battlefield: {Cat: 1}}, B: {battlefield: {Cat: 2}}}
---
title: Each player says whether to scry before anyone does
cards:
  - {name: Shared Glimpse, mana_cost: "{U}", type_line: Sorcery, oracle_text: Each player may scry 1.}
players:
  A: {battlefield: [Island], hand: [Shared Glimpse], library: [Shock]}
  B: {}
script:
  - {by: A, cast: Shared Glimpse}
  - resolve: 1
  - {by: A, accept: Shared Glimpse}
  - expect: {deciding: B, decision: may, no_events: [cards_looked_at]}
  - {by: B, decline: Shared Glimpse}
  - {by: A, choose: [Shock]}
  - expect: {decision: priority, A: {library_bottom: [Shock]}}
---
title: A choice made as a permanent enters is seen by the triggers that see it enter
cards:
  - name: Clay Cousin
    mana_cost: "{1}"
    type_line: Artifact Creature — Golem
    power: 1
    toughness: 1
    oracle_text: |-
      As this creature enters, choose a creature type.
      Creatures of the chosen type get +3/+3.
  - name: Giant Census
    type_line: Enchantment
    oracle_text: Whenever a creature with power 4 or greater enters, you gain 1 life.
players:
  A: {battlefield: [Forest, Giant Census], hand: [Clay Cousin]}
  B: {}
script:
  - {by: A, cast: Clay Cousin}
  - resolve: 1
  - {by: A, choose: [Golem]}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: Damage from two attackers is one loss of life, and each opponent's loss is its own
players:
  A: {battlefield: [Exquisite Blood, 2 Grizzly Bears, Gray Ogre]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {2 Grizzly Bears: B, Gray Ogre: C}}
  - until: {turn: 1, step: combat_damage}
  - expect: {stack: [2 Exquisite Blood ability]}
  - resolve: all
  - expect: {A: {life: 26}}
