title: Young Deathclaws scavenges for the mana cost
players:
  A: {battlefield: [Young Deathclaws, 3 Forest], graveyard: [Grizzly Bears, Serra Angel]}
  B: {}
script:
  - refused: {by: A, activate: Serra Angel, targets: [Young Deathclaws]}
  - {by: A, activate: Grizzly Bears, targets: [Young Deathclaws]}
  - resolve: all
  - expect: {A: {untapped: 1, stats: {Young Deathclaws: 6/4}}}
---
title: Ghost Ark gives unearth once it is crewed
players:
  A: {battlefield: [Ghost Ark, Grizzly Bears, 3 Island], graveyard: [Ornithopter]}
  B: {}
script:
  - refused: {by: A, activate: Ornithopter}
  - {by: A, activate: Ghost Ark}
  - resolve: all
  - {by: A, activate: Ornithopter}
  - resolve: all
  - expect: {A: {battlefield: {Ornithopter: 1}}}
---
title: Songcrafter Mage lets a creature pay, and exiles the spell
players:
  A: {battlefield: [1 Forest, 2 Island, 1 Mountain], hand: [Songcrafter Mage], graveyard: [Divination]}
  B: {}
script:
  - {by: A, cast: Songcrafter Mage}
  - resolve: all
  - {by: A, cast: Divination, pay: [harmonize], choose: [Songcrafter Mage]}
  - resolve: all
  - expect: {A: {hand: 2, exile: [Divination]}}
---
title: Falkenrath Gorger gives a discarded Vampire madness
players:
  A: {battlefield: [Falkenrath Gorger, Wild Mongrel, 3 Swamp], hand: [Vampire Nighthawk]}
  B: {}
script:
  - {by: A, activate: Wild Mongrel}
  - resolve: 1
  - {by: A, cast: Vampire Nighthawk}
  - resolve: 1
  - expect: {A: {battlefield: {Vampire Nighthawk: 1}, untapped: 0}}
---
title: Molecule Man makes the first draw a free miracle
players:
  A: {battlefield: [Molecule Man, 1 Island], hand: [Reach Through Mists], library: [Serra Angel]}
  B: {}
script:
  - {by: A, cast: Reach Through Mists}
  - resolve: 1
  - {by: A, accept: Serra Angel}
  - resolve: 1
  - {by: A, cast: Serra Angel}
  - resolve: all
  - expect: {A: {battlefield: {Serra Angel: 1}}}
---
title: Serra Paragon plays one card a turn, which is exiled when it dies
players:
  A: {battlefield: [Serra Paragon, 2 Forest, 1 Mountain], hand: [Shock], graveyard: [Grizzly Bears, Forest]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - refused: {by: A, play: Forest}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {exile: [Grizzly Bears], life: 22}}
---
title: A land from Serra Paragon has the ability too
players:
  A: {battlefield: [Serra Paragon], graveyard: [Evolving Wilds]}
  B: {}
script:
  - {by: A, play: Evolving Wilds}
  - {by: A, activate: Evolving Wilds}
  - resolve: 1
  - expect: {A: {exile: [Evolving Wilds], life: 22}}
---
title: The Ruinous Powers charges the card's owner
players:
  A: {battlefield: [The Ruinous Powers, 2 Mountain]}
  B: {library: [Plains, Grizzly Bears]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {B: {life: 18}, A: {battlefield: {Grizzly Bears: 1}}}
---
title: Tectonic Reformation gives lands cycling
players:
  A: {battlefield: [Tectonic Reformation, 2 Mountain], hand: [Forest, Shock], library: [Grizzly Bears]}
  B: {}
script:
  - refused: {by: A, activate: Shock}
  - {by: A, activate: Forest}
  - resolve: all
  - expect: {A: {hand: [Shock, Grizzly Bears]}}
---
title: Maskwood Nexus reaches a library and a spell
players:
  A: {battlefield: [Maskwood Nexus, Goblin Warchief, 3 Mountain, 1 Forest], hand: [Goblin Matron], library: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Goblin Matron, choose: [2 Mountain]}
  - resolve: all
  - {by: A, accept: Goblin Matron}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {untapped: 1}}
---
title: Biotransference makes creature spells artifacts, for you alone
players:
  A: {battlefield: [Biotransference, 2 Forest], hand: [Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {life: 19, battlefield: 3}, B: {types: {Gray Ogre: {Artifact: false}}}}
---
title: Mairsil uses a caged card's ability once a turn
players:
  A: {battlefield: [2 Island, 1 Swamp, 4 Mountain], hand: ["Mairsil, the Pretender"], graveyard: [Shivan Dragon]}
  B: {}
script:
  - {by: A, cast: "Mairsil, the Pretender", choose: [2 Island, Swamp, Mountain]}
  - resolve: all
  - {by: A, accept: "Mairsil, the Pretender"}
  - {by: A, activate: "Mairsil, the Pretender"}
  - resolve: all
  - refused: {by: A, activate: "Mairsil, the Pretender"}
  - expect: {A: {stats: {"Mairsil, the Pretender": 5/4}}}
---
title: Visions of Glory is cheaper only with flashback
format: commander
players:
  A: {battlefield: [5 Plains], graveyard: [Visions of Glory], command: ["Darien, King of Kjeldor"]}
  B: {}
script:
  - {by: A, cast: Visions of Glory, pay: [flashback]}
  - resolve: all
  - expect: {A: {untapped: 1}}
