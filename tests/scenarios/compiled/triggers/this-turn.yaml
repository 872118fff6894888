title: A creature died this turn only in that turn, and not by being exiled
cards:
  - name: Ask
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: If a creature died this turn, you gain 5 life.
  - name: Banish
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Exile target creature.
players:
  A: {hand: [3 Ask, Banish, Shock], battlefield: [Mountain]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - {by: A, cast: Banish, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Ask}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: Revolt asks about your own permanents
cards:
  - name: Ask
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: If a permanent left the battlefield under your control this turn, you gain 5 life.
players:
  A: {hand: [Ask, Shock], battlefield: [Mountain]}
  B: {battlefield: [Grizzly Bears], hand: [Ask]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Ask}
  - {by: B, cast: Ask}
  - resolve: all
  - expect: {A: {life: 20}, B: {life: 25}}
---
title: Raid is for the player who attacked
cards:
  - name: Ask
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: If you attacked this turn, you gain 5 life.
players:
  A: {hand: [2 Ask], battlefield: [Grizzly Bears]}
  B: {hand: [Ask]}
script:
  - {by: A, cast: Ask}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - {by: A, cast: Ask}
  - {by: B, cast: Ask}
  - resolve: all
  - expect: {A: {life: 25}, B: {life: 20}}
---
title: Landfall counts a land that entered this turn, even if it has left
cards:
  - name: Ask
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: If you had a land enter the battlefield under your control this turn, you gain 5 life.
  - name: Quake
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Destroy target land.
players:
  A: {hand: [2 Ask, Forest, Quake], battlefield: [Island]}
  B: {}
script:
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, play: Forest}
  - {by: A, cast: Quake, targets: [Forest]}
  - resolve: all
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: Life gained this turn is not offset by life lost
cards:
  - name: Ask
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: If you gained 3 or more life this turn, you gain 5 life.
  - name: Swing
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You gain 2 life and lose 4 life.
players:
  A: {hand: [2 Ask, 2 Swing]}
  B: {}
script:
  - {by: A, cast: Swing}
  - resolve: all
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 18}}
  - {by: A, cast: Swing}
  - resolve: all
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: Life that an opponent lost counts after they have left the game
cards:
  - name: Ask
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: If an opponent lost life this turn, you gain 5 life.
players:
  A: {hand: [Ask, Shock], battlefield: [Mountain]}
  B: {life: 2}
  C: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: Another spell this turn leaves out the one that asks
cards:
  - name: Ask
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: If you've cast another spell this turn, you gain 5 life.
players:
  A: {hand: [2 Ask]}
  B: {}
script:
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: Cards drawn this turn are counted for one player
cards:
  - name: Recount
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Each player draws two cards. You gain 1 life for each card you've drawn this turn.
players:
  A: {hand: [Recount]}
  B: {}
script:
  - {by: A, cast: Recount}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Delirium counts each type of a card once
cards:
  - name: Ask
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: If there are four or more card types among cards in your graveyard, you gain 5 life.
  - name: Tin Ox
    type_line: Artifact Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Reach
players:
  A: {hand: [2 Ask], graveyard: [Tin Ox, Grizzly Bears, 2 Forest]}
  B: {}
script:
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Ask}
  - resolve: all
  - expect: {A: {life: 25}}
---
title: Domain, the greatest power and halves are worked out as they apply
cards:
  - name: Survey
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: |-
      You gain 1 life for each basic land type among lands you control.
      Target opponent loses life equal to the greatest power among creatures you control.
      You lose half your life, rounded up.
  - name: Big Ox
    type_line: Creature — Ox
    power: 5
    toughness: 5
    oracle_text: Reach
players:
  A: {hand: [Survey], life: 19, battlefield: [2 Forest, Island, Big Ox, Grizzly Bears]}
  B: {battlefield: [Swamp]}
script:
  - {by: A, cast: Survey, targets: [B]}
  - resolve: all
  - expect: {A: {life: 10}, B: {life: 15}}
---
title: Formidable is checked again as the trigger resolves
cards:
  - name: Big Ox
    type_line: Creature — Ox
    power: 6
    toughness: 6
    oracle_text: Whenever this creature attacks, if creatures you control have total power 8 or greater, you gain 5 life.
players:
  A: {battlefield: [Big Ox, Grizzly Bears]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Big Ox]}
  - expect: {stack: [Big Ox ability]}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {life: 20}}
---
title: Each opponent's greatest power is among their own creatures
cards:
  - name: Topple
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Each opponent sacrifices a creature with the greatest power among creatures they control.
  - name: Big Ox
    type_line: Creature — Ox
    power: 5
    toughness: 5
    oracle_text: Reach
players:
  A: {hand: [Topple]}
  B: {battlefield: [Big Ox, Grizzly Bears]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Topple}
  - resolve: all
  - expect: {B: {graveyard: [Big Ox]}, C: {graveyard: [Grizzly Bears]}}
