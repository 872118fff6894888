title: Mossbridge Troll regenerates each time, unless it cannot be regenerated
players:
  A: {battlefield: [4 Swamp, 4 Plains], hand: [2 Doom Blade, Wrath of God]}
  B: {battlefield: [Mossbridge Troll]}
script:
  - {by: A, cast: Doom Blade, targets: [Mossbridge Troll]}
  - {by: A, cast: Doom Blade, targets: [Mossbridge Troll]}
  - resolve: all
  - expect: {B: {tapped: [Mossbridge Troll]}}
  - {by: A, cast: Wrath of God}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Topography Tracker explores twice, and no more
players:
  A: {battlefield: [Topography Tracker, 2 Forest], hand: [Merfolk Branchwalker]}
  B: {}
script:
  - {by: A, cast: Merfolk Branchwalker}
  - resolve: all
  - expect: {A: {hand: [2 Plains]}}
---
title: Remedy divides its shield as it is cast
players:
  A: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  B: {battlefield: [2 Plains, Gray Ogre], hand: [Remedy]}
script:
  - {by: B, cast: Remedy, targets: [B, Gray Ogre], divide: [2, 3]}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {life: 19, damage: {Gray Ogre: 0}}}
---
title: Harm's Way lets its player choose which of one source's damage is redirected
players:
  A: {battlefield: [2 Mountain], hand: [Pyroclasm]}
  B: {battlefield: [Plains, Gray Ogre, Grizzly Bears], hand: [Harm's Way]}
script:
  - {by: A, cast: Pyroclasm}
  - {by: B, cast: Harm's Way, targets: [A]}
  - resolve: all
  - {by: B, choose: [Pyroclasm]}
  - resolve: all
  - {by: B, assign: {Grizzly Bears: 2}}
  - expect: {A: {life: 18}, B: {battlefield: [Grizzly Bears]}}
---
title: Shimatsu enters with a counter for each permanent that it took
players:
  A: {battlefield: [4 Mountain, Gray Ogre, Grizzly Bears], hand: [Shimatsu the Bloodcloaked]}
  B: {}
script:
  - {by: A, cast: Shimatsu the Bloodcloaked}
  - resolve: all
  - {by: A, choose: [Gray Ogre, Grizzly Bears]}
  - expect: {A: {stats: {Shimatsu the Bloodcloaked: 2/2}}}
---
title: Necromantic Summons asks about the graveyard as the card returns
players:
  A: {battlefield: [5 Swamp], hand: [Necromantic Summons], graveyard: [Gray Ogre, 2 Shock]}
  B: {}
script:
  - {by: A, cast: Necromantic Summons, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/4}}}
---
title: Skyship Plunderer gives a player another counter
players:
  A: {battlefield: [Skyship Plunderer]}
  B: {poison: 2}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Skyship Plunderer]}
  - until: {turn: 1, step: combat_damage}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {poison: 3}}
---
title: Sutured Ghoul cannot exile a card that enters beside it
players:
  A: {battlefield: [7 Swamp, 2 Plains], hand: [Rise of the Dark Realms], graveyard: [Sutured Ghoul, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Rise of the Dark Realms}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre], exile: []}, decision: priority}
---
title: Selfless Squire grows by what it prevents
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [4 Plains], hand: [Selfless Squire]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Selfless Squire}
  - resolve: all
  - expect: {B: {life: 20, stats: {Selfless Squire: 3/3}}}
---
title: Abundance is asked about for each draw
players:
  A: {battlefield: [Abundance, 3 Island], hand: [Divination], library: [Forest, Shock, Island]}
  B: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - {by: A, accept: Abundance}
  - {by: A, choose: [nonland]}
  - {by: A, decline: Abundance}
  - expect: {A: {hand: [Shock, Island], library_bottom: [Forest]}}
---
title: A kicked Urza's Rage goes through a shield
players:
  A: {battlefield: [12 Mountain], hand: [Urza's Rage]}
  B: {battlefield: [4 Plains], hand: [Selfless Squire]}
script:
  - {by: A, cast: Urza's Rage, targets: [B], pay: [kicker]}
  - {by: B, cast: Selfless Squire}
  - resolve: all
  - expect: {B: {life: 10}}
---
title: Biophagus's mana gives the creature a counter
players:
  A: {battlefield: [Biophagus, Forest], hand: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 3/3}}}
