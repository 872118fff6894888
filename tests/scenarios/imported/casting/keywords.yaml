title: Harmonize takes a tapped creature's power off the generic mana, and exiles the card
players:
  A: {battlefield: [Island, Craw Wurm], graveyard: [Winternight Stories], library: [Gray Ogre]}
  B: {}
script:
  - refused: {by: A, cast: Winternight Stories, pay: [harmonize]}
  - {by: A, cast: Winternight Stories, pay: [harmonize], choose: [Craw Wurm]}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {exile: [Winternight Stories], tapped: [Craw Wurm], hand: 2}}
---
title: Harmonize pays for X, and a creature that makes mana cannot do both
players:
  A: {battlefield: [3 Forest, Llanowar Elves, Gray Ogre], graveyard: [Nature's Rhythm], library: [Grizzly Bears]}
  B: {}
script:
  - refused: {by: A, cast: Nature's Rhythm, pay: [harmonize], x: 1, choose: [Llanowar Elves]}
  - {by: A, cast: Nature's Rhythm, pay: [harmonize], x: 2, choose: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {battlefield: {Grizzly Bears: 1}}}
---
title: Harmonize needs no creature
players:
  A: {battlefield: [12 Mountain, Gray Ogre], graveyard: [Wild Ride, Channeled Dragonfire]}
  B: {}
script:
  - {by: A, cast: Wild Ride, pay: [harmonize], targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Channeled Dragonfire, pay: [harmonize], targets: [B], choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {untapped: 5, exile: 2}}
---
title: An offspring is a 1/1 copy with its parent's triggers, and has none of its own
players:
  A: {battlefield: [4 Mountain, 5 Swamp], hand: [Agate Instigator, Starscape Cleric]}
  B: {}
script:
  - {by: A, cast: Starscape Cleric, pay: [offspring]}
  - resolve: all
  - expect: {A: {stats: {Bat Cleric: 1/1}}}
  - {by: A, cast: Agate Instigator, pay: [offspring]}
  - resolve: all
  - expect: {A: {battlefield: 4}, B: {life: 19}}
---
title: Thundertrap Trainer has its offspring even if it has died
players:
  A: {battlefield: [6 Island], hand: [Thundertrap Trainer]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Thundertrap Trainer, pay: [offspring]}
  - resolve: 1
  - {by: B, cast: Shock, targets: [Thundertrap Trainer]}
  - resolve: 2
  - expect: {A: {battlefield: [Otter Wizard]}}
---
title: An impending Overlord is a creature once its last counter has gone
players:
  A: {battlefield: [4 Mountain], hand: [Overlord of the Boilerbilges]}
  B: {}
script:
  - {by: A, cast: Overlord of the Boilerbilges, pay: [impending]}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - until: {turn: 7, step: main1}
  - expect: {A: {types: {Overlord of the Boilerbilges: [Enchantment]}}}
  - until: {turn: 7, step: end}
  - resolve: all
  - expect: {A: {stats: {Overlord of the Boilerbilges: 5/5}}, B: {life: 16}}
---
title: Mayhem works only in the turn of the discard, and at the usual times
players:
  A: {battlefield: [2 Swamp, Mountain, Putrid Imp], hand: ["Swarm, Being of Bees", "Carnage, Crimson Chaos"], graveyard: ["Swarm, Being of Bees"]}
  B: {}
script:
  - refused: {by: A, cast: "Swarm, Being of Bees", pay: [mayhem]}
  - {by: A, activate: Putrid Imp, choose: ["Carnage, Crimson Chaos"]}
  - refused: {by: A, cast: "Carnage, Crimson Chaos", pay: [mayhem]}
  - resolve: all
  - {by: A, cast: "Carnage, Crimson Chaos", pay: [mayhem]}
  - resolve: all
  - expect: {A: {battlefield: 3}}
---
title: A miracle is the first card drawn in any turn, and is cast as its trigger resolves
players:
  A: {battlefield: [Plains, Island, 2 Forest], hand: [2 Reach Through Mists], library: [Terminus]}
  B: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Reach Through Mists}
  - resolve: all
  - {by: A, accept: Terminus}
  - expect: {stack: [Terminus ability]}
  - resolve: all
  - {by: A, cast: Terminus}
  - resolve: all
  - expect: {B: {battlefield: [], library_bottom: [Gray Ogre]}}
---
title: The second card drawn is no miracle
players:
  A: {battlefield: [Plains, 3 Island], hand: [Divination], library: [Forest, Terminus]}
  B: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {decision: priority, A: {hand: [Forest, Terminus]}}
---
title: Cleave takes out the words in brackets
players:
  A: {battlefield: [8 Swamp, Plains], hand: [2 Path of Peril]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Path of Peril}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
  - {by: A, cast: Path of Peril, pay: [cleave]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Surge needs an earlier spell
players:
  A: {battlefield: [2 Mountain], hand: [Ornithopter, Reckless Bushwhacker]}
  B: {}
script:
  - refused: {by: A, cast: Reckless Bushwhacker, pay: [surge]}
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Reckless Bushwhacker, pay: [surge]}
  - resolve: all
  - expect: {A: {stats: {Ornithopter: 1/2}}}
---
title: Herigast emerges, and gives emerge for a spell's own cost
players:
  A: {battlefield: [2 Mountain, 2 Forest, Craw Wurm, Gray Ogre], hand: ["Herigast, Erupting Nullkite", Craw Wurm]}
  B: {}
script:
  - {by: A, cast: "Herigast, Erupting Nullkite", pay: [emerge], choose: [Craw Wurm]}
  - resolve: all
  - {by: A, decline: "Herigast, Erupting Nullkite"}
  - resolve: all
  - {by: A, cast: Craw Wurm, pay: [emerge]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre, Craw Wurm], untapped: 0}}
---
title: Paradigm offers one copy each turn, however many have resolved
players:
  A: {battlefield: [10 Swamp], hand: [2 Decorum Dissertation]}
  B: {}
script:
  - {by: A, cast: Decorum Dissertation, targets: [B]}
  - resolve: all
  - {by: A, cast: Decorum Dissertation, targets: [B]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {stack: [Decorum Dissertation ability]}
  - resolve: all
  - {by: A, cast: Decorum Dissertation, targets: [B]}
  - resolve: all
  - expect: {B: {life: 14}, A: {exile: 2}}
---
title: A paradigm copy that is declined is gone, and comes again
players:
  A: {battlefield: [5 Forest, 6 Island, Gray Ogre], hand: [Germination Practicum, Echocasting Symposium]}
  B: {}
script:
  - {by: A, cast: Germination Practicum}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: all
  - {by: A, decline: Germination Practicum}
  - expect: {A: {exile: 1}}
  - until: {turn: 5, step: main1}
  - resolve: all
  - {by: A, cast: Germination Practicum}
  - resolve: all
  - {by: A, cast: Echocasting Symposium, targets: [A, Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 6/6}, exile: 2, battlefield: 2}}
---
title: Goryo's Vengeance spliced onto another has a target of its own
players:
  A: {battlefield: [5 Swamp], hand: [2 Goryo's Vengeance], graveyard: ["Isamaru, Hound of Konda", Gran-Gran]}
  B: {}
script:
  - {by: A, cast: Goryo's Vengeance, choose: [Goryo's Vengeance], targets: ["Isamaru, Hound of Konda", Gran-Gran]}
  - resolve: all
  - expect: {A: {battlefield: 2, hand: [Goryo's Vengeance]}}
  - until: {turn: 1, step: end}
  - {by: A, order: [2 Goryo's Vengeance]}
  - resolve: all
  - expect: {A: {exile: 2}}
---
title: Each of two kickers has its own effect
players:
  A: {battlefield: [2 Wastes, Forest, 2 Island], hand: [Wastescape Battlemage]}
  B: {battlefield: [Mind Stone, Gray Ogre]}
script:
  - {by: A, cast: Wastescape Battlemage, pay: ["kicker {1}{U}"]}
  - resolve: all
  - expect: {B: {battlefield: [Mind Stone], hand: [Gray Ogre]}}
---
title: A card that is plotted, by itself or by an effect, triggers
players:
  A: {battlefield: [2 Forest, Gray Ogre], hand: [Aloe Alchemist]}
  B: {}
script:
  - {by: A, plot: Aloe Alchemist}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 5/4}}}
---
title: A copy of the card on Isochron Scepter is cast, and the card stays
players:
  A: {battlefield: [4 Mountain, Young Pyromancer], hand: [Isochron Scepter, Shock]}
  B: {}
script:
  - {by: A, cast: Isochron Scepter}
  - resolve: all
  - {by: A, accept: Isochron Scepter}
  - {by: A, activate: Isochron Scepter}
  - resolve: all
  - {by: A, accept: Isochron Scepter}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}, A: {exile: [Shock], graveyard: [], battlefield: {Elemental: 1}}}
---
title: Shiko's copy of a permanent card becomes a token
players:
  A: {battlefield: [3 Plains, Island, Mountain], hand: ["Shiko, Paragon of the Way"], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: "Shiko, Paragon of the Way"}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: {Ogre: 1}, exile: [Gray Ogre]}}
