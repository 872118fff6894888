title: Two triggers of one source keep the order of its text, unless the script gives another
cards:
  - name: Eager Clerk
    mana_cost: "{W}"
    type_line: Creature
    power: 1
    toughness: 1
    oracle_text: |-
      When this creature enters, draw a card.
      When this creature enters, you gain 1 life for each card in your hand.
players:
  A: {battlefield: [3 Plains], hand: [3 Eager Clerk]}
  B: {}
script:
  - {by: A, cast: Eager Clerk}
  - resolve: all
  - expect: {A: {life: 23, hand: 3}}
  - {by: A, cast: Eager Clerk}
  - resolve: 1
  - expect: {decision: order_triggers}
  - refused: {by: A, order: [Eager Clerk: fly, Eager Clerk]}
  - {by: A, order: [Eager Clerk, Eager Clerk: draw]}
  - resolve: all
  - expect: {A: {life: 25, hand: 3}}
  - {by: A, cast: Eager Clerk}
  - resolve: 1
  - {by: A, order: [Eager Clerk#2, Eager Clerk]}
  - resolve: all
  - expect: {A: {life: 27, hand: 3}}
