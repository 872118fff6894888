title: Engineered Explosives counts colors, not mana
players:
  A: {battlefield: [2 Mountain, Forest], hand: [Engineered Explosives]}
  B: {}
script:
  - {by: A, cast: Engineered Explosives, x: 3}
  - resolve: all
  - expect: {A: {counters: {Engineered Explosives: {charge: 2}}}}
---
title: A new Role replaces an older one of the same player only, and Wicked stings as it goes
players:
  A: {battlefield: [4 Mountain, Grizzly Bears], hand: [Twisted Fealty, Monstrous Rage]}
  B: {battlefield: [Forest, Gray Ogre], hand: [Royal Treatment]}
script:
  - {by: A, cast: Twisted Fealty, targets: [Gray Ogre, Grizzly Bears]}
  - {by: B, cast: Royal Treatment, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Monstrous Rage, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears, Monster], stats: {Grizzly Bears: 5/3}}, B: {life: 19, stats: {Gray Ogre: 3/3}}}
---
title: Voldaren Thrillseeker lends its ability to another creature
players:
  A: {battlefield: [4 Mountain, Grizzly Bears], hand: [Voldaren Thrillseeker]}
  B: {}
script:
  - {by: A, cast: Voldaren Thrillseeker}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Grizzly Bears, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: A card that Trumpeting Carnosaur discovers goes to hand if it is not cast
players:
  A: {battlefield: [6 Mountain], hand: [Trumpeting Carnosaur], library: [Forest, Craw Wurm, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Trumpeting Carnosaur}
  - resolve: all
  - {by: A, decline: Serra Angel}
  - expect: {A: {hand: [Serra Angel], exile: [], library: 32}}
---
title: Guardian of New Benalia cannot enlist a creature that has just arrived
players:
  A: {battlefield: [Guardian of New Benalia, Craw Wurm, {card: Serra Angel, summoning_sick: true}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Guardian of New Benalia]}
  - expect: {options: [Craw Wurm]}
  - {by: A, choose: [Craw Wurm]}
  - resolve: all
  - {by: A, choose: []}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 12}, A: {tapped: [Guardian of New Benalia, Craw Wurm]}}
---
title: Defend the Rider's Pilot crews for three
players:
  A: {battlefield: [Forest, Cultivator's Caravan], hand: [Defend the Rider]}
  B: {}
script:
  - {by: A, cast: Defend the Rider, modes: [2]}
  - resolve: all
  - {by: A, activate: Cultivator's Caravan}
  - resolve: all
  - expect: {A: {stats: {Cultivator's Caravan: 5/5, Pilot: 1/1}}}
---
title: Only what is aimed at an opponent's side is a crime, for Gisa and Forsaken Miner
players:
  A: {battlefield: ["Gisa, the Hellraiser", 3 Mountain, Swamp], hand: [3 Shock], graveyard: [Forsaken Miner]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [A]}
  - expect: {stack: [Shock]}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - {by: A, order: [Forsaken Miner, "Gisa, the Hellraiser"]}
  - resolve: 1
  - {by: A, accept: Forsaken Miner}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - expect: {stack: [Shock], A: {battlefield: {Zombie Rogue: 2, Forsaken Miner: 1}}}
---
title: A token that dies is no descent, and a permanent card is
players:
  A: {battlefield: [Corpses of the Lost, Grizzly Bears, 2 Mountain, Swamp], hand: [Shock, Molten Collapse]}
  B: {battlefield: [Gray Ogre, Sol Ring]}
script:
  - refused: {by: A, cast: Molten Collapse, modes: [1, 2], targets: [Gray Ogre, Sol Ring]}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Molten Collapse, modes: [1, 2], targets: [Gray Ogre, Sol Ring]}
  - until: {turn: 1, step: end}
  - expect: {stack: [Corpses of the Lost ability], B: {battlefield: []}}
---
title: Sunfall's Incubator has a counter for each creature, and Chrome Host Seedshark's for the spell
players:
  A: {battlefield: [Chrome Host Seedshark, 7 Plains], hand: [Sunfall]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Sunfall}
  - resolve: all
  - {by: A, activate: "Incubator#2"}
  - resolve: all
  - expect: {A: {stats: {Phyrexian: 2/2}, counters: {Incubator: {+1/+1: 5}}}}
---
title: A changeling fills only one place of The Destined White Mage's party
players:
  A: {battlefield: [The Destined White Mage, 2 Universal Automaton, Plains], hand: [Healing Salve]}
  B: {}
script:
  - {by: A, cast: Healing Salve, modes: [1], targets: [A]}
  - resolve: 1
  - {by: A, choose: [The Destined White Mage]}
  - resolve: all
  - expect: {A: {stats: {The Destined White Mage: 3/4}}}
