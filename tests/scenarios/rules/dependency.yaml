title: A control effect waits for a later one that changes whom it gives control to
cards:
  - {name: Borrowed Charm, mana_cost: "{0}", type_line: Enchantment — Aura, oracle_text: "Enchant enchantment\nYou control enchanted enchantment."}
players:
  A: {battlefield: [Grizzly Bears], hand: [Borrowed Charm]}
  B: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
script:
  - expect: {B: {battlefield: [Control Magic, Grizzly Bears]}}
  - {by: A, cast: Borrowed Charm, targets: [Control Magic]}
  - resolve: all
  - expect: {A: {battlefield: [Borrowed Charm, Control Magic, Grizzly Bears]}}
---
title: An effect that depends on a loop of others, and is not in it, waits for the loop
cards:
  - {name: Bog, mana_cost: "{0}", type_line: Enchantment, oracle_text: Each Mountain is a Swamp in addition to its other land types.}
  - {name: Erosion Rite, mana_cost: "{0}", type_line: Enchantment, oracle_text: All Mountains are Plains.}
  - {name: Upheaval Rite, mana_cost: "{0}", type_line: Enchantment, oracle_text: All Plains are Mountains.}
players:
  A: {battlefield: [Mountain, Plains, Bog, Erosion Rite, Upheaval Rite], hand: [Black Knight]}
  B: {}
script:
  - {by: A, cast: Black Knight}
  - resolve: all
  - expect: {A: {stats: {Black Knight: 2/2}}}
---
title: Effects that each change what the others apply to all apply, however many there are
players:
  A: {battlefield: [30 Opalescence, Glorious Anthem]}
  B: {}
script:
  - expect: {A: {stats: {"Opalescence#1": 5/5, "Opalescence#30": 5/5, Glorious Anthem: 4/4}}}
