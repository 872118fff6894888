title: A card is cast converted, and living metal makes it a creature on its controller's turn
cards:
  - name: Tin Scout // Tin Rover
    layout: transform
    card_faces:
      - name: Tin Scout
        mana_cost: "{3}"
        type_line: Artifact Creature — Robot
        power: 1
        toughness: 1
        oracle_text: More Than Meets the Eye {1}
      - name: Tin Rover
        type_line: Artifact — Vehicle
        power: 3
        toughness: 3
        oracle_text: "Living metal\n{0}: Convert this Vehicle."
players:
  A: {battlefield: [Plains], hand: [Tin Scout]}
  B: {}
script:
  - {by: A, cast: Tin Rover, pay: [more than meets the eye]}
  - resolve: all
  - expect: {A: {stats: {Tin Rover: 3/3}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {types: {Tin Rover: {Creature: false}}}}
  - {by: A, activate: Tin Rover}
  - resolve: all
  - expect: {A: {stats: {Tin Scout: 1/1}}}
