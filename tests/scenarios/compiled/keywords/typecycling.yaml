title: Each typecycling finds its own type alone
cards:
  - {name: Plains Map, mana_cost: "{9}", type_line: Artifact, oracle_text: "Plainscycling {0}"}
  - {name: Island Map, mana_cost: "{9}", type_line: Artifact, oracle_text: "Islandcycling {0}"}
  - {name: Swamp Map, mana_cost: "{9}", type_line: Artifact, oracle_text: "Swampcycling {0}"}
  - {name: Mountain Map, mana_cost: "{9}", type_line: Artifact, oracle_text: "Mountaincycling {0}"}
  - {name: Sliver Map, mana_cost: "{9}", type_line: Artifact, oracle_text: "Slivercycling {0}"}
  - {name: Wizard Map, mana_cost: "{9}", type_line: Artifact, oracle_text: "Wizardcycling {0}"}
  - {name: Artifact Map, mana_cost: "{9}", type_line: Artifact, oracle_text: "Artifact landcycling {0}"}
  - {name: Tin Sliver, mana_cost: "{1}", type_line: Artifact Creature — Sliver, power: 1, toughness: 1}
  - {name: Tin Wizard, mana_cost: "{1}", type_line: Kindred Artifact — Wizard}
  - {name: Tin Acre, type_line: Artifact Land}
players:
  A:
    hand: [Plains Map, Island Map, Swamp Map, Mountain Map, Sliver Map, Wizard Map, Artifact Map]
    library: [Forest, Plains, Island, Swamp, Mountain, Tin Sliver, Tin Wizard, Tin Acre]
    plains: 0
  B: {}
script:
  - {by: A, activate: Artifact Map}
  - resolve: all
  - expect: {options: [Tin Acre]}
  - {by: A, choose: [Tin Acre]}
  - {by: A, activate: Wizard Map}
  - resolve: all
  - expect: {options: [Tin Wizard]}
  - {by: A, choose: [Tin Wizard]}
  - {by: A, activate: Sliver Map}
  - resolve: all
  - expect: {options: [Tin Sliver]}
  - {by: A, choose: [Tin Sliver]}
  - {by: A, activate: Mountain Map}
  - resolve: all
  - expect: {options: [Mountain]}
  - {by: A, choose: [Mountain]}
  - {by: A, activate: Swamp Map}
  - resolve: all
  - expect: {options: [Swamp]}
  - {by: A, choose: [Swamp]}
  - {by: A, activate: Island Map}
  - resolve: all
  - expect: {options: [Island]}
  - {by: A, choose: [Island]}
  - {by: A, activate: Plains Map}
  - resolve: all
  - expect: {options: [Plains]}
  - {by: A, choose: [Plains]}
  - expect: {A: {hand: [Plains, Island, Swamp, Mountain, Tin Sliver, Tin Wizard, Tin Acre], library: 1}}
---
title: Basic landcycling passes over a nonbasic land with a basic type, reveals its find, and counts as cycling
cards:
  - {name: Plain Map, mana_cost: "{9}", type_line: Artifact, oracle_text: "Basic landcycling {0}"}
  - {name: Odd Acre, type_line: Land — Forest}
  - {name: Tin Wheel, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever you cycle a card, you gain 2 life."}
players:
  A: {battlefield: [Tin Wheel], hand: [Plain Map], library: [Odd Acre, Island], plains: 0}
  B: {}
script:
  - {by: A, activate: Plain Map}
  - resolve: all
  - expect: {A: {life: 22}, options: [Island]}
  - {by: A, choose: [Island]}
  - expect: {A: {hand: [Island]}, events: [cards_revealed, library_shuffled]}
