title: The controller of the targeted ability is the one who may pay
cards:
  - name: Glass Crab
    mana_cost: "{U}"
    type_line: Creature — Crab
    oracle_text: "Discard this card: Counter target spell or ability unless its controller pays {1}."
    power: 1
    toughness: 1
  - {name: Tin Sling, mana_cost: "{1}", type_line: Artifact, oracle_text: "{T}: Target player loses 3 life."}
players:
  A: {battlefield: [Tin Sling, Mountain]}
  B: {hand: [Glass Crab]}
script:
  - {by: A, activate: Tin Sling, targets: [B]}
  - {by: B, activate: Glass Crab, targets: [Tin Sling ability]}
  - resolve: 1
  - {by: A, accept: Glass Crab}
  - resolve: all
  - expect: {A: {untapped: 0}, B: {life: 17}}
---
title: After an ability is countered, "its controller" is that ability's
cards:
  - name: Glass Sage
    mana_cost: "{U}"
    type_line: Creature — Wizard
    oracle_text: "{T}: Counter target activated ability. Its controller gains 4 life."
    power: 1
    toughness: 1
  - {name: Tin Sling, mana_cost: "{1}", type_line: Artifact, oracle_text: "{T}: Target player loses 3 life."}
players:
  A: {battlefield: [Tin Sling]}
  B: {battlefield: [Glass Sage]}
script:
  - {by: A, activate: Tin Sling, targets: [B]}
  - {by: B, activate: Glass Sage, targets: [Tin Sling ability]}
  - resolve: all
  - expect: {A: {life: 24}, B: {life: 20}}
