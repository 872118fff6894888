title: The player who is told to put a counter on is the one who does
cards:
  - {name: Shared Feast, mana_cost: "{G}", type_line: Sorcery, oracle_text: Target opponent puts a +1/+1 counter on each creature they control.}
  - name: Tally Clerk
    mana_cost: "{W}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: Whenever you put one or more +1/+1 counters on a creature, you gain 2 life.
players:
  A: {battlefield: [Forest, Tally Clerk], hand: [Shared Feast]}
  B: {battlefield: [Tally Clerk]}
script:
  - {by: A, cast: Shared Feast, targets: [B]}
  - resolve: all
  - expect: {A: {life: 20}, B: {life: 22, stats: {Tally Clerk: 2/2}}}
