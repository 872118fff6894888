title: Kenku Artificer makes an indestructible land a flying creature for good
players:
  A: {battlefield: [3 Island, Darksteel Citadel], hand: [Kenku Artificer]}
  B: {}
script:
  - {by: A, cast: Kenku Artificer}
  - resolve: all
  - {by: A, choose: [Darksteel Citadel]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Darksteel Citadel: 3/3}, keywords: {Darksteel Citadel: [indestructible, flying]}}}
  - expect: {A: {types: {Darksteel Citadel: [Artifact, Land, Creature, Homunculus]}}}
---
title: Guardian of the Guildpact cannot be shocked
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Guardian of the Guildpact]}
script:
  - refused: {by: A, cast: Shock, targets: [Guardian of the Guildpact]}
---
title: Vines of Vastwood counters a spell on the creature
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Forest, Gray Ogre], hand: [Vines of Vastwood]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - {by: B, cast: Vines of Vastwood, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {damage: {Gray Ogre: 0}}}
---
title: Unexpected Fangs gives lifelink for good
players:
  A: {battlefield: [2 Swamp, Gray Ogre], hand: [Unexpected Fangs]}
  B: {}
script:
  - {by: A, cast: Unexpected Fangs, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 3, step: main2}
  - expect: {A: {life: 23}, B: {life: 17}}
