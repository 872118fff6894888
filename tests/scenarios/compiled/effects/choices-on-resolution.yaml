# The rulings on Thrull Parasite: the kind is chosen on resolution, and the target needs no counter.
title: The controller of the effect picks which one counter is removed
cards:
  - {name: Tally Moth, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "{0}: Remove a counter from target creature."}
players:
  A: {battlefield: [Tally Moth, Grizzly Bears]}
  B: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 2, charge: 2}}]}
script:
  - {by: A, activate: Tally Moth, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [charge]}
  - expect: {B: {counters: {Gray Ogre: {+1/+1: 2, charge: 1}}}}
  - {by: A, activate: Tally Moth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {stack: [], decision: priority}
---
# 608.2d
title: Each resolution chooses its own creature type
cards:
  - {name: Roll Call, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "{0}: Choose a creature type. You gain 1 life for each creature you control of that type."}
players:
  A: {battlefield: [Roll Call, 2 Gray Ogre, Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: Roll Call}
  - resolve: all
  - {by: A, choose: [Ogre]}
  - expect: {A: {life: 22}}
  - {by: A, activate: Roll Call}
  - resolve: all
  - {by: A, choose: [Bear]}
  - expect: {A: {life: 23}}
---
# The rulings on Mox Amber: one mana, and none where there is no color.
title: Mana of a color among permanents is one mana, of a color that they have
cards:
  - {name: Kin Stone, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "{T}: Add one mana of any color among creatures you control."}
  - {name: Tin Ox, mana_cost: "{1}", type_line: Artifact Creature — Ox, power: 1, toughness: 1}
players:
  A: {battlefield: [Kin Stone, Gray Ogre, Grizzly Bears]}
  B: {battlefield: [Kin Stone, Tin Ox], hand: [Shock]}
script:
  - refused: {by: A, activate: Kin Stone, mana: U}
  - {by: A, activate: Kin Stone, mana: G}
  - expect: {A: {mana: G}}
  - refused: {by: B, cast: Shock, targets: [A]}
---
title: An amount that depends on the player is worked out for each
cards:
  - {name: Head Tax, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Each opponent loses 2 life for each creature they control."}
players:
  A: {battlefield: [Gray Ogre], hand: [Head Tax]}
  B: {battlefield: [2 Gray Ogre]}
  C: {battlefield: [Gray Ogre]}
  D: {}
script:
  - {by: A, cast: Head Tax}
  - resolve: all
  - expect: {A: {life: 20}, B: {life: 16}, C: {life: 18}, D: {life: 20}}
---
# 903.3
title: A legendary creature in the graveyard is no commander
cards:
  - {name: Old King, mana_cost: "{G}", type_line: Legendary Creature — Golem, power: 3, toughness: 3}
  - {name: Muster Horn, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Put all commanders you own from the command zone and from your graveyard into your hand. You gain 1 life."}
players:
  A: {hand: [Muster Horn], graveyard: [Old King]}
  B: {}
script:
  - {by: A, cast: Muster Horn}
  - resolve: all
  - expect: {A: {life: 21, hand: [], graveyard: [Old King, Muster Horn]}}
