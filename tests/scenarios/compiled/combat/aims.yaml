title: A creature must attack the opponent who was targeted
cards:
  - name: Song
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature attacks target opponent this turn if able."
players:
  A: {battlefield: [Grizzly Bears]}
  B: {hand: [Song]}
  C: {}
script:
  - {by: B, cast: Song, targets: [Grizzly Bears, C]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Grizzly Bears], at: B}
  - {by: A, attack: [Grizzly Bears], at: C}
  - expect: {A: {attackers: 1}}
---
title: A duty for the next combat phase waits for its controller, and then ends
cards:
  - name: Lure
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature attacks during its controller's next combat phase if able."
players:
  A: {hand: [Lure]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Lure, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre]}
  - {by: B, attack: [Grizzly Bears]}
  - until: {turn: 4, step: declare_attackers}
  - {by: B, attack: [Gray Ogre]}
  - expect: {B: {attackers: [Gray Ogre]}}
---
title: The combat that is under way is not the next one
cards:
  - name: Lure
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target creature attacks during its controller's next combat phase if able."
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre], hand: [Lure]}
  B: {}
script:
  - until: {turn: 1, step: begin_combat}
  - {by: A, cast: Lure, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 3, step: declare_attackers}
  - refused: {by: A, attack: [Gray Ogre]}
---
title: In a second combat it must go for another player
cards:
  - name: Razer
    mana_cost: "{0}"
    type_line: Creature — Orc
    power: 2
    toughness: 2
    oracle_text: "This creature can't attack a player it has already attacked this turn.\nWhenever this creature deals combat damage to a player, untap it. After this phase, there is an additional combat phase."
players:
  A: {battlefield: [Razer]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Razer], at: B}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Razer], at: B}
  - {by: A, attack: [Razer], at: C}
  - expect: {A: {attackers: 1}}
---
title: An attack is turned on another player
cards:
  - name: Signpost
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Reselect which player or permanent target attacking creature is attacking."
players:
  A: {battlefield: [Grizzly Bears]}
  B: {hand: [Signpost]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: B}
  - {by: B, cast: Signpost, targets: [Grizzly Bears]}
  - resolve: all
  - refused: {by: B, choose: [A]}
  - {by: B, choose: [C]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}, C: {life: 18}}
---
title: A player is held off for their next turn alone
cards:
  - name: Truce
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target opponent can't attack you or permanents you control during their next turn."
players:
  A: {hand: [Truce]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - {by: A, cast: Truce, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Grizzly Bears], at: A}
  - {by: B, attack: [Grizzly Bears], at: C}
  - until: {turn: 5, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears], at: A}
  - expect: {B: {attackers: 1}}
---
title: A ban on a player's creatures covers those that come later
cards:
  - name: Glare
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Creatures target player controls can't block this turn."
  - name: Sprite
    mana_cost: "{0}"
    type_line: Creature — Faerie
    power: 2
    toughness: 2
    oracle_text: "Flash"
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears], hand: [Glare]}
  B: {hand: [Sprite]}
  C: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Glare, targets: [B]}
  - resolve: all
  - {by: B, cast: Sprite}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: B, Grizzly Bears: C}}
  - until: {turn: 1, step: declare_blockers}
  - expect: {deciding: C, decision: blockers}
---
title: An opponent whom you name picks the target
cards:
  - name: Dare
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Destroy target creature of an opponent's choice."
players:
  A: {battlefield: [Grizzly Bears], hand: [Dare]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: Dare, choose: [C]}
  - {by: C, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Chance picks among the legal targets alone
cards:
  - name: Bolt
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Target opponent chosen at random loses 3 life."
  - name: Ward
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "You have hexproof."
players:
  A: {hand: [Bolt]}
  B: {battlefield: [Ward]}
  C: {}
script:
  - {by: A, cast: Bolt}
  - resolve: all
  - expect: {B: {life: 20}, C: {life: 17}}
