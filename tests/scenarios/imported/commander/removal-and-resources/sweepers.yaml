title: Duneblast spares the one that its caster names
players:
  A: {battlefield: [5 Plains, 1 Swamp, 1 Forest, Grizzly Bears], hand: [Duneblast]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
script:
  - {by: A, cast: Duneblast}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: []}}
---
title: Mount Doom spares two, and takes a legendary artifact
players:
  A: {battlefield: [Mount Doom, 6 Swamp, 1 Mountain, Mox Opal, Grizzly Bears]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
script:
  - {by: A, activate: Mount Doom, ability: 3}
  - resolve: all
  - {by: A, choose: [Grizzly Bears, Gray Ogre]}
  - expect: {A: {graveyard: [Mount Doom, Mox Opal]}, B: {battlefield: [Gray Ogre]}}
---
title: Each player picks for Divine Reckoning in turn order
players:
  A: {battlefield: [4 Plains, Grizzly Bears, Hill Giant], hand: [Divine Reckoning]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
  C: {battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Divine Reckoning}
  - resolve: all
  - {by: A, choose: [Hill Giant]}
  - {by: B, choose: [Serra Angel]}
  - expect: {A: {battlefield: [Hill Giant]}, B: {battlefield: [Serra Angel]}, C: {battlefield: [Craw Wurm]}}
---
title: Tragic Arrogance may count an artifact creature as both
players:
  A: {battlefield: [5 Plains, Grizzly Bears], hand: [Tragic Arrogance]}
  B: {battlefield: [Ornithopter, Serra Angel, Sol Ring, 1 Island]}
script:
  - {by: A, cast: Tragic Arrogance}
  - resolve: all
  - refused: {by: B, choose: [Serra Angel]}
  - refused: {by: A, choose: [Serra Angel]}
  - {by: A, choose: [Ornithopter]}
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: [Ornithopter], lands: [Island]}}
---
title: Slaughter the Strong keeps a total power of four
players:
  A: {battlefield: [3 Plains], hand: [Slaughter the Strong]}
  B: {battlefield: [Grizzly Bears, Gray Ogre, Hill Giant]}
script:
  - {by: A, cast: Slaughter the Strong}
  - resolve: all
  - refused: {by: B, choose: [Grizzly Bears, Hill Giant]}
  - {by: B, choose: [Grizzly Bears, Gray Ogre]}
  - expect: {B: {graveyard: [Hill Giant]}}
---
title: Celestial Judgment must spare one of each power
players:
  A: {battlefield: [6 Plains, Grizzly Bears], hand: [Celestial Judgment]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
script:
  - {by: A, cast: Celestial Judgment}
  - resolve: all
  - refused: {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Grizzly Bears, Serra Angel]}
  - expect: {B: {graveyard: [Gray Ogre]}}
---
title: Deadly Tempest counts only what was destroyed
players:
  A: {battlefield: [6 Swamp, Grizzly Bears], hand: [Deadly Tempest]}
  B: {battlefield: [Gray Ogre, Serra Angel, Darksteel Myr]}
script:
  - {by: A, cast: Deadly Tempest}
  - resolve: all
  - expect: {A: {life: 19}, B: {life: 18}}
---
title: Iridian Maelstrom spares Fallaji Wayfarer, which is all colors
players:
  A: {battlefield: [1 Plains, 1 Island, 1 Swamp, 1 Mountain, 1 Forest, Fallaji Wayfarer, Grizzly Bears], hand: [Iridian Maelstrom]}
  B: {}
script:
  - {by: A, cast: Iridian Maelstrom}
  - resolve: all
  - expect: {A: {battlefield: [Fallaji Wayfarer]}}
---
title: Slinn Voda leaves Merfolk
players:
  A: {battlefield: [10 Island], hand: ["Slinn Voda, the Rising Deep"]}
  B: {battlefield: [Gray Ogre, Merfolk of the Pearl Trident]}
script:
  - {by: A, cast: "Slinn Voda, the Rising Deep", pay: [kicker]}
  - resolve: all
  - expect: {B: {hand: [Gray Ogre]}, A: {hand: []}}
---
title: Ultimate Nullification exiles what paid for it, and goes under the library
players:
  A: {battlefield: [5 Plains, "Isamaru, Hound of Konda"], hand: [Ultimate Nullification]}
  B: {battlefield: [Gray Ogre], graveyard: [Shock]}
script:
  - {by: A, cast: Ultimate Nullification}
  - resolve: all
  - expect: {A: {exile: 1, library_bottom: [Ultimate Nullification]}, B: {exile: [Gray Ogre, Shock]}}
---
title: Legate Lanius rounds a tenth up
players:
  A: {battlefield: [3 Swamp, 1 Mountain], hand: ["Legate Lanius, Caesar's Ace"]}
  B: {battlefield: [11 Grizzly Bears]}
script:
  - {by: A, cast: "Legate Lanius, Caesar's Ace"}
  - resolve: all
  - expect: {B: {battlefield: 9}}
---
title: Make an Example has the caster pick the pile
players:
  A: {battlefield: [4 Swamp], hand: [Make an Example]}
  B: {battlefield: [Grizzly Bears, Gray Ogre, Serra Angel]}
script:
  - {by: A, cast: Make an Example}
  - resolve: all
  - {by: B, choose: [Serra Angel]}
  - {by: A, choose: [2]}
  - expect: {B: {battlefield: [Serra Angel]}}
---
title: Overloaded, Winds of Abandon gives a land for each creature
players:
  A: {battlefield: [6 Plains, Grizzly Bears], hand: [Winds of Abandon]}
  B: {battlefield: [Gray Ogre, Serra Angel], library: [Forest, Island, Swamp]}
script:
  - {by: A, cast: Winds of Abandon, pay: [overload]}
  - resolve: all
  - {by: B, choose: [Forest, Island]}
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: [], tapped_lands: [Forest, Island]}}
---
title: V.A.T.S. needs equal toughness
players:
  A: {battlefield: [4 Swamp], hand: [V.A.T.S.]}
  B: {battlefield: [Gray Ogre, Grizzly Bears, Serra Angel]}
script:
  - refused: {by: A, cast: V.A.T.S., targets: [Gray Ogre, Serra Angel]}
  - {by: A, cast: V.A.T.S., targets: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: [Serra Angel]}}
---
title: Expel the Interlopers goes by the number that is named
players:
  A: {battlefield: [5 Plains], hand: [Expel the Interlopers]}
  B: {battlefield: [Gray Ogre, Hill Giant, Serra Angel]}
script:
  - {by: A, cast: Expel the Interlopers}
  - resolve: all
  - {by: A, choose: [3]}
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Nuclear Fallout shrinks by twice X
players:
  A: {battlefield: [4 Swamp], hand: [Nuclear Fallout]}
  B: {battlefield: [Serra Angel, Colossal Dreadmaw]}
script:
  - {by: A, cast: Nuclear Fallout, x: 2}
  - resolve: all
  - expect: {B: {graveyard: [Serra Angel], stats: {Colossal Dreadmaw: 2/2}}}
