title: A search for a kind of card may fail to find, and the library is shuffled all the same
cards:
  - name: Seek Soil
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Search your library for up to two Forest cards, put them onto the battlefield tapped, then shuffle.
players:
  A: {hand: [2 Seek Soil], library: [Shock, 3 Forest]}
  B: {}
script:
  - {by: A, cast: Seek Soil}
  - resolve: all
  - {by: A, choose: []}
  - expect: {A: {lands: []}, events: [library_shuffled]}
  - {by: A, cast: Seek Soil}
  - resolve: all
  - refused: {by: A, choose: [3 Forest]}
  - {by: A, choose: [2 Forest]}
  - expect: {A: {lands: [2 Forest], untapped: 0}}
---
title: A search for any card must find one, and does not reveal it
cards:
  - name: Rummage Deep
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Search your library for a card, put that card into your hand, then shuffle. You lose 1 life.
players:
  A: {hand: [Rummage Deep], library: [Forest, Shock]}
  B: {}
script:
  - {by: A, cast: Rummage Deep}
  - resolve: all
  - refused: {by: A, choose: []}
  - {by: A, choose: [Shock]}
  - expect: {A: {hand: [Shock]}, no_events: [cards_revealed]}
---
title: A card that is found goes on top after the shuffle
cards:
  - name: Call Ahead
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Search your library for an instant card, reveal it, then shuffle and put that card on top.
players:
  A: {hand: [Call Ahead], library: [Forest, Shock]}
  B: {}
script:
  - {by: A, cast: Call Ahead}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {library_top: [Shock, Forest]}, events: [cards_revealed, library_shuffled, library_arranged]}
---
title: The other player searches, and controls what they find
cards:
  - name: Fair Trade
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Exile target creature. Its controller may search their library for a creature card, put it onto the battlefield, then shuffle.
players:
  A: {hand: [Fair Trade]}
  B: {battlefield: [Gray Ogre], library: [Grizzly Bears]}
script:
  - {by: A, cast: Fair Trade, targets: [Gray Ogre]}
  - resolve: all
  - {by: B, accept: Fair Trade}
  - {by: B, choose: [Grizzly Bears]}
  - expect: {A: {battlefield: []}, B: {battlefield: [Grizzly Bears]}}
---
title: A player who declines to search does not shuffle
cards:
  - name: Trail Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      When this creature enters, you may search your library for an Island card, reveal it, put it into your hand, then shuffle.
players:
  A: {hand: [Trail Ox], library: [Island]}
  B: {}
script:
  - {by: A, cast: Trail Ox}
  - resolve: all
  - {by: A, decline: Trail Ox}
  - expect: {A: {hand: []}, no_events: [library_shuffled, cards_looked_at]}
---
title: A lone card that is found goes to the first of two places
cards:
  - name: Two Roads
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Search your library for up to two Island cards, reveal those cards, put one onto the battlefield and the other into your graveyard, then shuffle.
players:
  A: {hand: [Two Roads], library: [2 Island]}
  B: {}
script:
  - {by: A, cast: Two Roads}
  - resolve: all
  - {by: A, choose: [Island]}
  - expect: {A: {lands: [Island], graveyard: [Two Roads]}}
---
title: A Lesson comes from the sideboard only once, and only if nothing is discarded
cards:
  - name: Study Hall
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Learn. You gain 1 life.
  - name: Sums
    mana_cost: "{0}"
    type_line: Sorcery — Lesson
    oracle_text: |-
      You gain 2 life.
players:
  A: {hand: [3 Study Hall, Forest], sideboard: [Sums, Shock], library: [Island]}
  B: {}
script:
  - {by: A, cast: Study Hall}
  - resolve: all
  - {by: A, choose: [Forest]}
  - expect: {A: {hand: [2 Study Hall, Island]}, decision: priority}
  - {by: A, cast: Study Hall}
  - resolve: all
  - {by: A, choose: []}
  - expect: {options: [Sums]}
  - {by: A, choose: [Sums]}
  - {by: A, cast: Study Hall}
  - resolve: all
  - {by: A, choose: []}
  - expect: {A: {hand: [Island, Sums]}, decision: priority}
  - {by: A, cast: Sums}
  - resolve: all
  - expect: {A: {life: 25}}
