title: A rule for players holds only as long as its condition does
cards:
  - {name: Hush Bell, mana_cost: "{1}", type_line: Artifact, oracle_text: "As long as this artifact is untapped, players can't cast instant spells.\n{T}: You gain 1 life."}
players:
  A: {battlefield: [Hush Bell, Mountain], hand: [Shock]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, activate: Hush Bell}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Prevention during your turn ends with the turn
cards:
  - {name: Noon Ward, mana_cost: "{1}", type_line: Enchantment, oracle_text: "During your turn, prevent all damage that would be dealt to you."}
players:
  A: {battlefield: [Noon Ward]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20}}
  - until: {turn: 2, step: upkeep}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 18}}
---
title: For each creature destroyed, its own controller gets the token
cards:
  - {name: Great Molt, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Destroy all creatures. For each creature destroyed this way, its controller creates a 1/1 blue Crab creature token."}
players:
  A: {battlefield: [Grizzly Bears], hand: [Great Molt]}
  B: {battlefield: [2 Gray Ogre]}
script:
  - {by: A, cast: Great Molt}
  - resolve: all
  - expect: {A: {battlefield: [Crab]}, B: {battlefield: [2 Crab]}}
---
title: Every toll is settled before any creature is destroyed
cards:
  - {name: Head Tax, mana_cost: "{0}", type_line: Sorcery, oracle_text: "For each creature, destroy that creature unless its controller pays 3 life."}
players:
  A: {battlefield: [Grizzly Bears], hand: [Head Tax]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Head Tax}
  - resolve: all
  - {by: A, decline: Head Tax}
  - expect: {A: {battlefield: [Grizzly Bears]}}
  - {by: B, accept: Head Tax}
  - expect: {A: {battlefield: []}, B: {battlefield: [Gray Ogre], life: 17}}
---
title: An action whose number does not add up is repeated
cards:
  - {name: Tide Glass, mana_cost: "{0}", type_line: Sorcery, oracle_text: "For each Island you control, scry 1."}
players:
  A: {battlefield: [2 Island], hand: [Tide Glass], library: [Shock, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Tide Glass}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {library_bottom: [Shock, Gray Ogre]}, decision: priority}
