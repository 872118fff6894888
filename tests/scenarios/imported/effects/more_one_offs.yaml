title: Chaos Defiler destroys one of all that were chosen, hexproof or not
players:
  A: {battlefield: [4 Swamp, Mountain], hand: [Chaos Defiler]}
  B: {battlefield: [Gladecover Scout, Gray Ogre]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Chaos Defiler}
  - resolve: all
  - {by: A, choose: [Gladecover Scout]}
  - expect: {B: {battlefield: [Gray Ogre]}, C: {battlefield: [Grizzly Bears]}}
---
title: Krenko's Buzzcrusher gives no land for one that survives
players:
  A: {battlefield: [4 Mountain, Savannah], hand: [Krenko's Buzzcrusher]}
  B: {battlefield: [Darksteel Citadel]}
script:
  - {by: A, cast: Krenko's Buzzcrusher}
  - resolve: all
  - {by: A, choose: [Savannah]}
  - {by: A, choose: [Darksteel Citadel]}
  - {by: A, accept: Krenko's Buzzcrusher}
  - {by: A, choose: [Plains]}
  - expect: {decision: priority, A: {lands: {Plains: 1}}, B: {lands: 1}}
---
title: Adeline sends a token at each opponent
players:
  A: {battlefield: ["Adeline, Resplendent Cathar"]}
  B: {battlefield: [Liliana of the Veil]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Adeline, Resplendent Cathar"]}
  - resolve: all
  - refused: {by: A, choose: [C]}
  - {by: A, choose: [Liliana of the Veil]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 17, counters: {Liliana of the Veil: {loyalty: 2}}}, C: {life: 19}}
---
title: Ulamog, the Defiler annihilates by its counters
players:
  A: {battlefield: [{card: "Ulamog, the Defiler", counters: {+1/+1: 2}}]}
  B: {battlefield: [3 Forest]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Ulamog, the Defiler"]}
  - resolve: all
  - expect: {B: {lands: 1}}
---
title: Drown in the Loch goes by the graveyard of the target's controller
players:
  A: {battlefield: [Island, Swamp], hand: [Drown in the Loch], graveyard: [5 Shock]}
  B: {battlefield: [Gray Ogre, Grizzly Bears], graveyard: [2 Shock]}
script:
  - refused: {by: A, cast: Drown in the Loch, modes: [2], targets: [Gray Ogre]}
  - {by: A, cast: Drown in the Loch, modes: [2], targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Shatterskull Smashing for 6 divides 12
players:
  A: {battlefield: [8 Mountain], hand: [Shatterskull Smashing]}
  B: {battlefield: [Indomitable Ancients, Gray Ogre]}
script:
  - {by: A, cast: Shatterskull Smashing, x: 6, targets: [Indomitable Ancients, Gray Ogre], divide: [10, 2]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Embiggen counts supertypes, types and subtypes
players:
  A: {battlefield: [Forest, "Isamaru, Hound of Konda"], hand: [Embiggen]}
  B: {}
script:
  - {by: A, cast: Embiggen, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {A: {stats: {"Isamaru, Hound of Konda": 5/5}}}
---
title: Approach of the Second Sun wins even if the first was countered
players:
  A: {battlefield: [14 Plains], hand: [2 Approach of the Second Sun]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Approach of the Second Sun}
  - {by: B, cast: Counterspell, targets: [Approach of the Second Sun]}
  - resolve: all
  - {by: A, cast: Approach of the Second Sun}
  - resolve: all
  - expect: {winner: A}
---
title: The first Approach of the Second Sun goes seventh from the top
players:
  A: {battlefield: [7 Plains], hand: [Approach of the Second Sun]}
  B: {}
script:
  - {by: A, cast: Approach of the Second Sun}
  - resolve: all
  - expect: {A: {life: 27, library_top: [6 Plains, Approach of the Second Sun]}}
---
title: Indomitable Creativity replaces only what it destroyed
players:
  A: {battlefield: [5 Mountain, Ornithopter], hand: [Indomitable Creativity], library: [Shock, Serra Angel]}
  B: {battlefield: [Darksteel Myr], library: [Gray Ogre]}
script:
  - {by: A, cast: Indomitable Creativity, x: 2, targets: [Ornithopter, Darksteel Myr]}
  - resolve: all
  - expect: {A: {battlefield: [Serra Angel]}, B: {battlefield: [Darksteel Myr]}}
---
title: Winnowing compares each player's creatures with that player's chosen one
players:
  A: {battlefield: [6 Plains, Grizzly Bears], hand: [Winnowing]}
  B: {battlefield: [2 Gray Ogre, Runeclaw Bear]}
script:
  - {by: A, cast: Winnowing}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: [2 Gray Ogre]}}
---
title: Dream Halls serves every player, for a card that shares a color
players:
  A: {hand: [Serra Angel, Gray Ogre, Shock]}
  B: {battlefield: [Dream Halls]}
script:
  - refused: {by: A, cast: Serra Angel, pay: [alternative]}
  - {by: A, cast: Gray Ogre, pay: [alternative]}
  - resolve: all
  - expect: {A: {graveyard: [Shock], battlefield: [Gray Ogre]}}
