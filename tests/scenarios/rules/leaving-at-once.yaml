title: A player who has chosen what to sacrifice, and then concedes, sacrifices nothing (104.3a)
cards:
  - {name: Common Toll, mana_cost: "{B}", type_line: Sorcery, oracle_text: Each player sacrifices a creature of their choice.}
players:
  A: {battlefield: [Swamp], hand: [Common Toll]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
  C: {battlefield: [Giant Spider, Serra Angel]}
script:
  - {by: A, cast: Common Toll}
  - resolve: 1
  - {by: B, choose: [Gray Ogre]}
  - {by: B, concede: true}
  - expect: {B: {lost: true, battlefield: []}, deciding: C}
  - {by: C, choose: [Giant Spider]}
  - expect: {C: {graveyard: [Giant Spider]}, no_events: [{zone_changed: {card: Gray Ogre}}]}
---
title: A spell goes on resolving after its controller has conceded (608.2m)
cards:
  - {name: Common Toll, mana_cost: "{B}", type_line: Sorcery, oracle_text: Each player sacrifices a creature of their choice.}
players:
  A: {battlefield: [Swamp, Gray Ogre, Grizzly Bears], hand: [Common Toll]}
  B: {battlefield: [Serra Angel]}
  C: {}
script:
  - {by: A, cast: Common Toll}
  - resolve: 1
  - {by: A, concede: true}
  - expect: {B: {graveyard: [Serra Angel]}, stack: [], deciding: B}
---
title: Attackers are declared anew without a player who has conceded
players:
  A: {battlefield: [Gray Ogre]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: B, concede: true}
  - refused: {by: A, attack: [Gray Ogre], at: B}
  - {by: A, attack: [Gray Ogre], at: C}
  - until: {turn: 1, step: main2}
  - expect: {C: {life: 18}}
---
title: A stolen creature is back at once, and can block
players:
  A: {battlefield: [Gray Ogre]}
  B: {battlefield: [Grizzly Bears, Giant Spider]}
  C: {battlefield: [{card: Control Magic, attached_to: Giant Spider}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre], at: B}
  - until: {turn: 1, step: declare_blockers}
  - {by: C, concede: true}
  - {by: B, block: {Giant Spider: Gray Ogre}}
  - until: {turn: 1, step: main2}
  - expect: {A: {graveyard: [Gray Ogre]}}
---
title: A trigger whose every target leaves as it is being aimed is dropped (603.3d)
players:
  A: {battlefield: [4 Swamp], hand: [Ravenous Chupacabra]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
  C: {}
script:
  - {by: A, cast: Ravenous Chupacabra}
  - resolve: 1
  - {by: B, concede: true}
  - expect: {stack: [], decision: priority, events: [{trigger_dropped: {rule: 603.3d}}]}
---
title: A player who concedes instead of paying has not paid (800.4f)
cards:
  - {name: Levy, mana_cost: "{U}", type_line: Sorcery, oracle_text: "You draw a card unless target player pays {1}."}
players:
  A: {battlefield: [Island], hand: [Levy]}
  B: {battlefield: [Island]}
  C: {}
script:
  - {by: A, cast: Levy, targets: [B]}
  - resolve: 1
  - {by: B, concede: true}
  - expect: {A: {hand: 1}, decision: priority}
---
title: The controller names another opponent to choose for one who has left (800.4g)
cards:
  - name: Lean Harvest
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Reveal the top two cards of your library. Target opponent chooses one. Put that card into your hand and the rest into your graveyard.
players:
  A: {battlefield: [Swamp], hand: [Lean Harvest], library: [Shock, Cancel]}
  B: {}
  C: {}
  D: {}
script:
  - {by: A, cast: Lean Harvest, targets: [B]}
  - resolve: 1
  - {by: B, concede: true}
  - expect: {deciding: A, options: [C, D]}
  - {by: A, choose: [D]}
  - {by: D, choose: [Shock]}
  - expect: {A: {hand: [Shock], graveyard: [Cancel, Lean Harvest]}}
---
title: A player who left before it resolves is chosen for as well (800.4g)
cards:
  - name: Pedlar of Boons
    type_line: Enchantment
    oracle_text: >-
      Whenever an opponent casts a spell, reveal the top two cards of your library. That player chooses one. Put that
      card into your hand and the rest into your graveyard.
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Pedlar of Boons], library: [Cancel, Fog]}
  C: {}
script:
  - {by: A, cast: Shock, targets: [C]}
  - {by: A, concede: true}
  - resolve: 1
  - {by: C, choose: [Fog]}
  - expect: {B: {hand: [Fog], graveyard: [Cancel]}}
---
title: Nobody is asked about what could only have helped a player who has left
cards:
  - {name: Idle Study, mana_cost: "{U}", type_line: Sorcery, oracle_text: You may draw a card.}
players:
  A: {battlefield: [Island], hand: [Idle Study]}
  B: {}
  C: {}
script:
  - {by: A, cast: Idle Study}
  - resolve: 1
  - {by: A, concede: true}
  - expect: {deciding: B, decision: priority}
---
title: The hand and graveyard of a player who has left are counted as they last were (800.4i)
cards:
  - name: Toll Clerk
    type_line: Enchantment
    oracle_text: |-
      Whenever an opponent casts a spell, you gain life equal to the number of cards in that player's hand.
      Whenever an opponent casts a spell, you draw a card for each creature card in that player's graveyard.
players:
  A: {battlefield: [Mountain], hand: [Shock, 3 Island], graveyard: [2 Gray Ogre, Cancel]}
  B: {battlefield: [Toll Clerk]}
  C: {}
script:
  - {by: A, cast: Shock, targets: [C]}
  - {by: A, concede: true}
  - resolve: all
  - expect: {B: {life: 23, hand: 2}}
---
title: A spell leaves with its owner while they are choosing whether it rebounds
players:
  A: {battlefield: [3 Mountain], hand: [Staggershock]}
  B: {battlefield: [Leyline of the Void]}
  C: {}
script:
  - {by: A, cast: Staggershock, targets: [C]}
  - resolve: 1
  - {by: A, concede: true}
  - expect: {C: {life: 18}, decision: priority, delayed: 0, no_events: [rebound_skipped]}
