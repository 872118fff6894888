title: A borrowed permanent is not returned to your hand
cards:
  - {name: Pebble Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 3}
  - {name: Brief Loan, mana_cost: "{1}", type_line: Sorcery, oracle_text: Gain control of target Ox.}
  - name: Homeward Herd
    mana_cost: "{1}"
    type_line: Sorcery
    oracle_text: Return all Oxen you control to their owners' hands. You gain 3 life for each card returned to your hand this way.
players:
  A: {battlefield: [2 Island, Pebble Ox], hand: [Brief Loan, Homeward Herd]}
  B: {battlefield: [Pebble Ox]}
script:
  - {by: A, cast: Brief Loan, targets: [B/Pebble Ox]}
  - resolve: all
  - {by: A, cast: Homeward Herd}
  - resolve: all
  - expect:
      A: {hand: [Pebble Ox], life: 23}
      B: {hand: [Pebble Ox]}
