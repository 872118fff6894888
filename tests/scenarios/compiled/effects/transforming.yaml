title: An Equipment that moves in answer to its own ability still transforms, and only once
cards:
  - name: Folding Spade // Spade Pit
    layout: transform
    card_faces:
      - {name: Folding Spade, mana_cost: "{1}", type_line: Artifact — Equipment, oracle_text: "{0}: Transform this Equipment.\n{0}: Attach this Equipment to target creature you control."}
      - {name: Spade Pit, type_line: Land}
players:
  A: {battlefield: [Folding Spade, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Folding Spade, ability: 1}
  - {by: A, activate: Folding Spade, ability: 1}
  - {by: A, activate: Folding Spade, ability: 2, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {lands: [Spade Pit]}}
---
title: A token copy of a back face has mana value 0 for an effect that sizes it
cards:
  - name: Clay Egg // Clay Bird
    layout: transform
    card_faces:
      - {name: Clay Egg, mana_cost: "{3}", type_line: Artifact}
      - {name: Clay Bird, type_line: Artifact}
  - {name: Second Casting, mana_cost: "{0}", type_line: Instant, oracle_text: Create a token that's a copy of target artifact.}
players:
  A: {battlefield: [Clay Bird, March of the Machines], hand: [Second Casting]}
  B: {}
script:
  - {by: A, cast: Second Casting, targets: [Clay Bird]}
  - resolve: all
  - expect: {A: {stats: {Clay Bird: 3/3}}, events: [token_created, {zone_changed: {rule: 704.5f}}]}
