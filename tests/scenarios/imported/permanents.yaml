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
---
title: Reality Acid takes its host along when it vanishes
players:
  A: {battlefield: [{card: Reality Acid, attached_to: Grizzly Bears, counters: {time: 1}}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 3, step: main1}
  - expect: {A: {graveyard: [Reality Acid]}, B: {graveyard: [Grizzly Bears]}}
---
title: Parallax Dementia destroys its host when it fades
players:
  A: {battlefield: [{card: Parallax Dementia, attached_to: Grizzly Bears}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 3, step: main1}
  - expect: {B: {graveyard: [Grizzly Bears]}}
---
title: Chronozoa divides when it vanishes, and not when it is killed first
players:
  A: {battlefield: [{card: Chronozoa, counters: {time: 1}}, Mountain], hand: [Lightning Bolt]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - expect: {A: {battlefield: [2 Chronozoa]}}
  - {by: A, cast: Lightning Bolt, targets: ["Chronozoa#1"]}
  - resolve: all
  - expect: {A: {battlefield: [Chronozoa], counters: {Chronozoa: {time: 3}}}}
---
title: A kicked Ravaging Riftwurm has five time counters
players:
  A: {battlefield: [7 Forest], hand: [Ravaging Riftwurm]}
  B: {}
script:
  - {by: A, cast: Ravaging Riftwurm, pay: [kicker]}
  - resolve: all
  - expect: {A: {counters: {Ravaging Riftwurm: {time: 5}}}}
