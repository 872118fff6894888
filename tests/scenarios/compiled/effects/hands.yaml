title: The caster chooses from the revealed hand
cards:
  - name: Pry
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Target opponent reveals their hand. You choose a creature card from it. That player discards that card. You lose 1 life.
players:
  A: {hand: [Pry]}
  B: {hand: [Shock, Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Pry, targets: [B]}
  - resolve: all
  - expect: {deciding: A, options: [Gray Ogre, Grizzly Bears]}
  - {by: A, choose: [Gray Ogre]}
  - expect: {B: {hand: [Shock, Grizzly Bears], graveyard: [Gray Ogre]}}
---
title: A random discard asks nobody
cards:
  - name: Jostle
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Target opponent discards two cards at random.
players:
  A: {hand: [Jostle]}
  B: {hand: [Shock, Forest, Island]}
script:
  - {by: A, cast: Jostle, targets: [B]}
  - resolve: all
  - expect: {B: {hand: [Island]}, events: [random_drawn]}
---
title: As many cards are drawn as were discarded
cards:
  - name: Trade In
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Discard up to three cards, then draw that many cards.
players:
  A: {hand: [Trade In, Shock, Forest, Island]}
  B: {}
script:
  - {by: A, cast: Trade In}
  - resolve: all
  - {by: A, choose: [Shock, Forest]}
  - expect: {A: {hand: [Island, 2 Plains]}}
---
title: An empty hand can be discarded
cards:
  - name: Clean Slate
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      You may discard your hand. If you do, draw two cards.
players:
  A: {hand: [Clean Slate]}
  B: {}
script:
  - {by: A, cast: Clean Slate}
  - resolve: all
  - {by: A, accept: Clean Slate}
  - expect: {A: {hand: [2 Plains]}}
---
title: Only an opponent who had no card counts as unable to discard
cards:
  - name: Toll
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Each opponent discards a card. For each opponent who can't, you gain 3 life.
players:
  A: {hand: [Toll]}
  B: {hand: [Shock]}
  C: {}
script:
  - {by: A, cast: Toll}
  - resolve: all
  - expect: {A: {life: 23}, B: {hand: []}}
---
title: Each opponent gives up one of their own strongest creatures
cards:
  - name: Fell the Tall
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Each opponent sacrifices a creature with the greatest power among creatures they control.
  - name: Big Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 5
    toughness: 5
  - name: Wee Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
players:
  A: {hand: [Fell the Tall], battlefield: [Big Ox]}
  B: {battlefield: [Gray Ogre, Grizzly Bears, Wee Ox]}
  C: {battlefield: [Wee Ox]}
script:
  - {by: A, cast: Fell the Tall}
  - resolve: all
  - expect: {options: [Gray Ogre, Grizzly Bears]}
  - {by: B, choose: [Gray Ogre]}
  - expect: {A: {battlefield: [Big Ox]}, B: {graveyard: [Gray Ogre]}, C: {graveyard: [Wee Ox]}}
---
title: Conniving grows the creature only for a nonland card
cards:
  - name: Sly Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      {0}: This creature connives.
players:
  A: {battlefield: [Sly Ox], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Sly Ox}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {A: {stats: {Sly Ox: 1/1}}}
  - {by: A, activate: Sly Ox}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {stats: {Sly Ox: 2/2}, hand: [Plains]}}
---
title: Only the opponents' hands are shown
cards:
  - name: Open Book
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: |-
      Your opponents play with their hands revealed.
      {0}: You gain 1 life.
players:
  A: {hand: [Open Book, Shock]}
  B: {hand: [Forest]}
script:
  - {by: A, cast: Open Book}
  - resolve: all
  - expect: {A: {hand_revealed: false}, B: {hand_revealed: true}}
---
title: Only the players who control such a permanent draw, and each of them once
cards:
  - name: Club Badge
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |-
      {0}: Each player who controls an artifact named Club Badge draws a card.
players:
  A: {battlefield: [2 Club Badge]}
  B: {battlefield: [Gray Ogre], graveyard: [Club Badge]}
  C: {battlefield: [Club Badge]}
script:
  - {by: A, activate: Club Badge}
  - resolve: all
  - expect: {A: {hand: [Plains]}, B: {hand: []}, C: {hand: [Plains]}}
