# 508.3e
title: An attack on players triggers once for each, and not for a planeswalker
cards:
  - {name: War Drum, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever a player attacks one of your opponents, that attacking player creates a tapped 1/1 red Goblin creature token that's attacking that opponent."}
  - {name: Old Sage, mana_cost: "{0}", type_line: Planeswalker — Jace, loyalty: 9}
players:
  A: {battlefield: [2 Grizzly Bears, Gray Ogre, Soul Warden]}
  B: {}
  C: {battlefield: [Old Sage]}
  D: {battlefield: [War Drum]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: B, "Grizzly Bears#2": B, Gray Ogre: Old Sage, Soul Warden: D}}
  - expect: {stack: [War Drum ability]}
  - resolve: all
  - expect: {A: {attacking: {Goblin: B}}}
---
title: Creatures are told apart by whom they attack
cards:
  - {name: Pit Banner, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever a creature attacks one of your opponents or a planeswalker an opponent controls, that creature gets +2/+0 until end of turn.\nEach creature that's attacking one of your opponents has trample."}
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: [Pit Banner]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: B, Gray Ogre: C}}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 2/2, Gray Ogre: 4/2}, keywords: {Grizzly Bears: [], Gray Ogre: [trample]}}}
---
# 508.4
title: A card enters attacking the player whom the effect names
cards:
  - {name: Herald, mana_cost: "{0}", type_line: Creature — Elf, power: 1, toughness: 1,
     oracle_text: "Whenever this creature attacks an opponent, you may put a creature card from your hand onto the battlefield tapped and attacking that opponent."}
players:
  A: {battlefield: [Herald], hand: [Gray Ogre]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Herald], at: C}
  - resolve: 1
  - {by: A, accept: Herald}
  - expect: {A: {attacking: {Gray Ogre: C}, tapped: [Herald, Gray Ogre]}}
