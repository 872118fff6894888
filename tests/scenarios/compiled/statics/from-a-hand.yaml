title: An effect from a discarded card lasts into the next turn
cards:
  - name: Frost Sprite
    mana_cost: "{5}"
    type_line: Creature — Spirit
    power: 1
    toughness: 1
    oracle_text: >-
      {0}, Discard this card: Tap target creature. It doesn't untap during its controller's next untap step.
players:
  A: {hand: [Frost Sprite]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Frost Sprite, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {B: {tapped: [Grizzly Bears]}}
---
title: A delayed trigger from a discarded card fires in the next turn
cards:
  - name: Dream Sprite
    mana_cost: "{5}"
    type_line: Creature — Spirit
    power: 1
    toughness: 1
    oracle_text: "{0}, Discard this card: You gain 2 life at the beginning of the next turn's upkeep."
players:
  A: {hand: [Dream Sprite]}
  B: {}
script:
  - {by: A, activate: Dream Sprite}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {A: {life: 22}}
