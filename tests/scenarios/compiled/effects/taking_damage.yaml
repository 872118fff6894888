title: Any player may take damage to stop the rest of a spell
cards:
  - name: Dare
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: Any player may have Dare deal 2 damage to them. If no one does, you gain 7 life.
players:
  A: {battlefield: [Mountain], hand: [Dare]}
  B: {}
script:
  - {by: A, cast: Dare}
  - resolve: 1
  - {by: A, decline: Dare}
  - {by: B, accept: Dare}
  - expect: {A: {life: 20}, B: {life: 18}}
