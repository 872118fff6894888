title: Tainted Pact stops at the card that is taken
players:
  A: {battlefield: [2 Swamp], hand: [Tainted Pact], library: [Shock, Grizzly Bears, Island]}
  B: {}
script:
  - {by: A, cast: Tainted Pact}
  - resolve: all
  - {by: A, decline: Tainted Pact}
  - {by: A, accept: Tainted Pact}
  - expect: {A: {hand: [Grizzly Bears], exile: [Shock]}}
---
title: Tainted Pact stops at a second name, which cannot be taken
players:
  A: {battlefield: [2 Swamp], hand: [Tainted Pact], library: [Shock, Grizzly Bears, Shock, Island]}
  B: {}
script:
  - {by: A, cast: Tainted Pact}
  - resolve: all
  - {by: A, decline: Tainted Pact}
  - {by: A, decline: Tainted Pact}
  - expect: {A: {hand: [], exile: 3, library_top: [Island]}, decision: priority}
---
title: Sauron's Ransom shows one pile only
players:
  A: {battlefield: [2 Island, 1 Swamp], hand: [Sauron's Ransom], library: [Shock, Grizzly Bears, Island, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Sauron's Ransom}
  - resolve: all
  - {by: B, choose: [Shock]}
  - {by: A, choose: [2]}
  - expect: {A: {hand: [Grizzly Bears, Island, Gray Ogre], graveyard: [Shock, Sauron's Ransom]}}
---
title: Trench Gorger is as large as the lands that it exiles
players:
  A: {battlefield: [8 Island], hand: [Trench Gorger]}
  B: {}
script:
  - {by: A, cast: Trench Gorger}
  - resolve: all
  - {by: A, accept: Trench Gorger}
  - {by: A, choose: [3 Plains]}
  - expect: {A: {stats: {Trench Gorger: 3/3}}}
---
title: Boreas Charger fetches the difference
players:
  A: {battlefield: [Boreas Charger, 1 Mountain], hand: [Shock]}
  B: {battlefield: [3 Forest]}
script:
  - {by: A, cast: Shock, targets: [Boreas Charger]}
  - resolve: all
  - refused: {by: A, choose: [3 Plains]}
  - {by: A, choose: [2 Plains]}
  - expect: {A: {hand: [Plains], tapped_lands: [Mountain, Plains]}}
---
title: Nazahn puts his own Hammer onto the battlefield
players:
  A: {battlefield: [5 Forest, 1 Plains], hand: ["Nazahn, Revered Bladesmith"], library: [Hammer of Nazahn]}
  B: {}
script:
  - {by: A, cast: "Nazahn, Revered Bladesmith"}
  - resolve: all
  - {by: A, choose: [Hammer of Nazahn]}
  - expect: {A: {battlefield: {Hammer of Nazahn: 1}}}
---
title: Expand the Sphere proliferates for a missing land
players:
  A: {battlefield: [4 Forest, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Expand the Sphere]}
  B: {}
script:
  - {by: A, cast: Expand the Sphere}
  - resolve: all
  - {by: A, choose: [Plains]}
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {stats: {Grizzly Bears: 4/4}, lands: 5}}
---
title: Niv-Mizzet Reborn takes one card of exactly each pair
players:
  A: {battlefield: [1 Plains, 1 Island, 1 Swamp, 1 Mountain, 1 Forest], hand: [Niv-Mizzet Reborn], library: [Terminate, Dreadbore, Lightning Helix, Shock, Duneblast]}
  B: {}
script:
  - {by: A, cast: Niv-Mizzet Reborn}
  - resolve: all
  - refused: {by: A, choose: [Terminate]}
  - refused: {by: A, choose: [Terminate, Dreadbore, Lightning Helix]}
  - {by: A, choose: [Terminate, Lightning Helix]}
  - expect: {A: {hand: [Terminate, Lightning Helix]}}
---
title: Selective Adaptation sends the cards three ways
players:
  A: {battlefield: [6 Forest], hand: [Selective Adaptation], library: [Serra Angel, Giant Spider, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Selective Adaptation}
  - resolve: all
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {battlefield: [Serra Angel], hand: [Giant Spider], graveyard: 6}}
---
title: Auspicious Starrix passes over a sorcery
players:
  A: {battlefield: [6 Forest, Grizzly Bears], hand: [Auspicious Starrix], library: [Divination, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Auspicious Starrix, targets: [Grizzly Bears], pay: [mutate]}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {exile: [Divination], battlefield: {Serra Angel: 1}}}
---
title: Illuna may put the card into a hand
players:
  A: {battlefield: [4 Forest, 2 Island, Grizzly Bears], hand: ["Illuna, Apex of Wishes"], library: [Island, Serra Angel]}
  B: {}
script:
  - {by: A, cast: "Illuna, Apex of Wishes", targets: [Grizzly Bears], pay: [mutate]}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - {by: A, choose: [2]}
  - expect: {A: {exile: [Island], hand: [Serra Angel]}}
---
title: Nissa enters with X loyalty, which limits the creature
players:
  A: {battlefield: [3 Forest, 1 Island], hand: ["Nissa, Steward of Elements"], library: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: "Nissa, Steward of Elements", x: 2}
  - resolve: all
  - {by: A, activate: "Nissa, Steward of Elements", ability: 2}
  - resolve: all
  - {by: A, accept: "Nissa, Steward of Elements"}
  - expect: {A: {battlefield: {Grizzly Bears: 1}, counters: {"Nissa, Steward of Elements": {loyalty: 2}}}}
---
title: At level three, Fisher's Talent makes an Octopus
players:
  A: {battlefield: [{card: Fisher's Talent, marks: {level: 3}}]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Fisher's Talent}
  - expect: {A: {battlefield: [Fisher's Talent, Octopus], hand: 1}}
---
title: Burning Curiosity exiles three after a blight
players:
  A: {battlefield: [3 Mountain, Serra Angel], hand: [Burning Curiosity]}
  B: {}
script:
  - {by: A, cast: Burning Curiosity, pay: [additional]}
  - resolve: all
  - expect: {A: {exile: 3}}
  - {by: A, play: Plains}
---
title: Haunting Imitation copies each creature on top
players:
  A: {battlefield: [3 Island], hand: [Haunting Imitation]}
  B: {library: [Craw Wurm]}
script:
  - {by: A, cast: Haunting Imitation}
  - resolve: all
  - expect: {A: {stats: {Craw Wurm: 1/1}, graveyard: [Haunting Imitation]}}
---
title: With none, Haunting Imitation comes back
players:
  A: {battlefield: [3 Island], hand: [Haunting Imitation]}
  B: {}
script:
  - {by: A, cast: Haunting Imitation}
  - resolve: all
  - expect: {A: {hand: [Haunting Imitation]}}
---
title: Vault 112 plays one of the cards that its energy exiles
players:
  A: {battlefield: [3 Island, 1 Mountain], hand: ["Vault 112: Sadistic Simulation"], library: [Island, Island, Serra Angel, Craw Wurm]}
  B: {}
script:
  - {by: A, cast: "Vault 112: Sadistic Simulation"}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: all
  - until: {turn: 5, step: main1}
  - resolve: all
  - {by: A, choose: [2]}
  - {by: A, cast: Serra Angel}
  - resolve: all
  - expect: {A: {battlefield: [Serra Angel], exile: [Craw Wurm]}}
---
title: Enhanced Surveillance looks two deeper
players:
  A: {battlefield: [Enhanced Surveillance, 1 Island], hand: [Consider], library: [Shock, Grizzly Bears, Gray Ogre, Island]}
  B: {}
script:
  - {by: A, cast: Consider}
  - resolve: all
  - {by: A, accept: Enhanced Surveillance}
  - {by: A, choose: [Shock, Grizzly Bears, Gray Ogre]}
  - expect: {A: {hand: [Island]}}
---
title: Celeborn grows by the cards that were really there
players:
  A: {battlefield: [Celeborn the Wise, 1 Island], hand: [Preordain], library: [Island], plains: 0}
  B: {}
script:
  - {by: A, cast: Preordain}
  - resolve: all
  - {by: A, choose: []}
  - resolve: all
  - expect: {A: {stats: {Celeborn the Wise: 4/4}}}
---
title: Leonin Arbiter lets only the player who paid search
players:
  A: {battlefield: [Leonin Arbiter, Evolving Wilds]}
  B: {battlefield: [2 Forest, Evolving Wilds]}
script:
  - {by: B, activate: Leonin Arbiter}
  - {by: B, activate: Evolving Wilds}
  - resolve: all
  - {by: B, choose: [Plains]}
  - {by: A, activate: Evolving Wilds}
  - resolve: all
  - expect: {A: {lands: []}, B: {lands: 3}, decision: priority}
