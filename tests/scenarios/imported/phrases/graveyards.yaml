title: Surgical Extraction may leave copies, and cannot aim at a basic land
players:
  A: {hand: [Surgical Extraction]}
  B: {graveyard: [Shock, Forest], hand: [Shock], library: [Shock]}
script:
  - refused: {by: A, cast: Surgical Extraction, targets: [Forest]}
  - {by: A, cast: Surgical Extraction, targets: [Shock]}
  - resolve: all
  - {by: A, choose: [2 Shock]}
  - expect: {B: {exile: [2 Shock]}}
---
title: Extirpate takes every copy in the graveyard
players:
  A: {battlefield: [Swamp], hand: [Extirpate]}
  B: {graveyard: [2 Shock]}
script:
  - {by: A, cast: Extirpate, targets: [Shock]}
  - resolve: all
  - expect: {B: {graveyard: []}}
---
title: Haunting Echoes leaves basic lands, and does not look in the hand
players:
  A: {battlefield: [5 Swamp], hand: [Haunting Echoes]}
  B: {graveyard: [Shock, Plains], hand: [Shock], library: [Shock, Opt]}
script:
  - {by: A, cast: Haunting Echoes, targets: [B]}
  - resolve: all
  - refused: {by: A, choose: [Plains]}
  - {by: A, choose: [Shock]}
  - expect: {B: {exile: [2 Shock], graveyard: [Plains], hand: [Shock]}}
---
title: Unlicensed Hearse, Ebony Charm and Shred Memory take from one graveyard
players:
  A: {battlefield: [Unlicensed Hearse, 2 Grizzly Bears, 2 Swamp], graveyard: [Opt], hand: [Ebony Charm, Shred Memory]}
  B: {graveyard: [Shock, Forest]}
script:
  - refused: {by: A, cast: Ebony Charm, targets: [Opt, Shock], modes: [2]}
  - refused: {by: A, cast: Shred Memory, targets: [Opt, Shock]}
  - refused: {by: A, activate: Unlicensed Hearse, targets: [Opt, Shock], ability: 1}
  - {by: A, activate: Unlicensed Hearse, targets: [Shock, Forest], ability: 1}
  - resolve: all
  - {by: A, activate: Unlicensed Hearse, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Unlicensed Hearse: 2/2}}}
---
title: Keen-Eyed Curator counts the types of what it exiled itself
players:
  A: {battlefield: [Keen-Eyed Curator, 3 Forest]}
  B: {graveyard: [Ornithopter, Shock, Forest], exile: [Divination]}
script:
  - {by: A, activate: Keen-Eyed Curator, targets: [Ornithopter]}
  - resolve: all
  - {by: A, activate: Keen-Eyed Curator, targets: [Shock]}
  - resolve: all
  - expect: {A: {stats: {Keen-Eyed Curator: 3/3}}}
  - {by: A, activate: Keen-Eyed Curator, targets: [Forest]}
  - resolve: all
  - expect: {A: {stats: {Keen-Eyed Curator: 7/7}}}
---
title: Endurance, evoked, puts a whole graveyard under its library
players:
  A: {hand: [Endurance, Grizzly Bears]}
  B: {graveyard: [Shock, Opt]}
script:
  - {by: A, cast: Endurance, pay: [evoke]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {graveyard: [], library: 32}, A: {graveyard: [Endurance]}}
---
title: Gaea's Blessing, Narcomoeba and Creeping Chill trigger when milled, and not when discarded
players:
  A: {battlefield: [Island, Swamp], hand: [Tome Scour, One with Nothing, Narcomoeba], library: [Gaea's Blessing, Narcomoeba, Creeping Chill]}
  B: {}
script:
  - {by: A, cast: Tome Scour, targets: [A]}
  - resolve: 1
  - {by: A, order: [Narcomoeba, Creeping Chill, Gaea's Blessing]}
  - resolve: all
  - {by: A, accept: Narcomoeba}
  - resolve: all
  - {by: A, accept: Creeping Chill}
  - resolve: all
  - expect: {A: {life: 23, battlefield: [Narcomoeba], graveyard: []}}
  - {by: A, cast: One with Nothing}
  - resolve: 1
  - expect: {stack: []}
---
title: Kozilek shuffles its owner's graveyard in when it is discarded
players:
  A: {battlefield: [Swamp], hand: [One with Nothing, "Kozilek, Butcher of Truth"]}
  B: {}
script:
  - {by: A, cast: One with Nothing}
  - resolve: all
  - expect: {A: {graveyard: [], library: 32}}
---
title: Yixlid Jailer stops flashback and what triggers from a graveyard, but not dying
players:
  A: {battlefield: [4 Island, 2 Mountain], graveyard: [Think Twice], hand: [Tome Scour, Shock], library: [Narcomoeba]}
  B: {battlefield: [Yixlid Jailer, Doomed Traveler]}
script:
  - refused: {by: A, cast: Think Twice}
  - {by: A, cast: Tome Scour, targets: [A]}
  - resolve: 1
  - expect: {stack: []}
  - {by: A, cast: Shock, targets: [Doomed Traveler]}
  - resolve: all
  - expect: {B: {battlefield: [Yixlid Jailer, Spirit]}}
  - until: {turn: 3, step: main1}
  - refused: {by: A, cast: Think Twice}
---
title: Animate Dead stays on what it raised, which is sacrificed when it leaves
players:
  A: {battlefield: [2 Swamp, 2 Plains], hand: [Animate Dead, Disenchant]}
  B: {graveyard: [Serra Angel]}
script:
  - {by: A, cast: Animate Dead, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {stats: {Serra Angel: 3/4}, attached: {Animate Dead: Serra Angel}}}
  - {by: A, cast: Disenchant, targets: [Animate Dead]}
  - resolve: all
  - expect: {B: {graveyard: [Serra Angel]}}
---
title: Animate Dead raises nothing if it has left first
players:
  A: {battlefield: [2 Swamp, 2 Plains], hand: [Animate Dead, Disenchant], graveyard: [Serra Angel]}
  B: {}
script:
  - {by: A, cast: Animate Dead, targets: [Serra Angel]}
  - resolve: 1
  - {by: A, cast: Disenchant, targets: [Animate Dead]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Animate Dead cannot hold a creature with protection from black
players:
  A: {battlefield: [2 Swamp], hand: [Animate Dead], graveyard: [White Knight]}
  B: {}
script:
  - {by: A, cast: Animate Dead, targets: [White Knight]}
  - resolve: all
  - expect: {A: {battlefield: [], graveyard: 2}, events: [{zone_changed: {card: White Knight, destination: battlefield}}]}
---
title: Phyrexian Furnace takes the bottom card, and Shallow Grave the top creature
players:
  A: {battlefield: [Phyrexian Furnace, 2 Swamp], hand: [Shallow Grave], graveyard: [Opt, Grizzly Bears, Gray Ogre, Shock]}
  B: {}
script:
  - {by: A, activate: Phyrexian Furnace, targets: [A], ability: 1}
  - resolve: all
  - {by: A, cast: Shallow Grave}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {exile: [Opt, Gray Ogre]}}
---
title: Vengevine waits for the second creature spell, and no other
players:
  A: {battlefield: [Mountain], hand: [3 Ornithopter, Shock], graveyard: [Vengevine]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, decline: Vengevine}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - expect: {stack: [Ornithopter]}
---
title: Prized Amalgam follows a creature from the graveyard, and Archfiend's Vessel becomes a Demon
players:
  A: {battlefield: [2 Swamp], hand: [Unearth, Archfiend's Vessel], graveyard: [Prized Amalgam, Archfiend's Vessel]}
  B: {}
script:
  - {by: A, cast: Archfiend's Vessel}
  - resolve: 1
  - expect: {stack: []}
  - {by: A, cast: Unearth, targets: [Archfiend's Vessel]}
  - resolve: 1
  - {by: A, order: [Prized Amalgam, Archfiend's Vessel]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Archfiend's Vessel, Demon, Prized Amalgam], tapped: [Prized Amalgam]}}
---
title: Poxwalkers return for a spell from elsewhere than the hand
players:
  A: {battlefield: [4 Island], hand: [Obsessive Search], graveyard: [Poxwalkers, Think Twice]}
  B: {}
script:
  - {by: A, cast: Obsessive Search}
  - resolve: all
  - expect: {A: {battlefield: []}}
  - {by: A, cast: Think Twice, pay: [flashback]}
  - resolve: all
  - expect: {A: {tapped: [Poxwalkers]}}
---
title: Master of Death and Genesis work from the graveyard
players:
  A: {graveyard: [Master of Death]}
  B: {battlefield: [3 Forest], graveyard: [Genesis]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - {by: B, accept: Genesis}
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Master of Death}
  - expect: {A: {life: 19, hand: [Master of Death]}, B: {graveyard: []}}
---
title: Nether Spirit must be alone
players:
  A: {graveyard: [Nether Spirit, Shock]}
  B: {graveyard: [2 Nether Spirit]}
script:
  - until: {turn: 2, step: upkeep}
  - expect: {stack: []}
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Nether Spirit}
  - expect: {A: {battlefield: [Nether Spirit]}}
---
title: Bridge from Below gives a Zombie for a card, and goes when an opponent's creature dies
players:
  A: {battlefield: [3 Mountain, Grizzly Bears], hand: [3 Shock], graveyard: [Bridge from Below]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Zombie]}
  - resolve: all
  - expect: {A: {battlefield: []}}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {exile: [Bridge from Below]}}
---
title: Moonshadow and Sand Scout trigger once for several cards
players:
  A: {battlefield: [{card: Moonshadow, counters: {-1/-1: 6}}, Sand Scout, Island], hand: [Tome Scour]}
  B: {}
script:
  - {by: A, cast: Tome Scour, targets: [A]}
  - resolve: 1
  - {by: A, order: [Moonshadow, Sand Scout]}
  - resolve: all
  - expect: {A: {stats: {Moonshadow: 2/2}, battlefield: 3}}
---
title: Colossal Grave-Reaver takes one of the creatures that were just milled
players:
  A: {battlefield: [Colossal Grave-Reaver], graveyard: [Serra Angel], library: [Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Colossal Grave-Reaver]}
  - resolve: all
  - refused: {by: A, choose: [Serra Angel]}
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {battlefield: 2}}
---
title: Battlefield Scrounger pays with three cards, once a turn
players:
  A: {battlefield: [Battlefield Scrounger], graveyard: [10 Forest]}
  B: {}
script:
  - {by: A, activate: Battlefield Scrounger}
  - resolve: all
  - refused: {by: A, activate: Battlefield Scrounger}
  - expect: {A: {graveyard: 7, stats: {Battlefield Scrounger: 6/6}}}
---
title: Esper Origins becomes a Saga only when it is flashed back
players:
  A: {battlefield: [6 Forest], hand: [Esper Origins]}
  B: {}
script:
  - {by: A, cast: Esper Origins}
  - resolve: all
  - {by: A, choose: []}
  - expect: {A: {graveyard: [Esper Origins]}}
  - {by: A, cast: Esper Origins, pay: [flashback]}
  - resolve: all
  - {by: A, choose: []}
  - resolve: all
  - expect: {A: {counters: {"Summon: Esper Maduin": {lore: 1, finality: 1}}}}
---
title: The Enduring creatures return once, as enchantments that keep their abilities
players:
  A: {battlefield: [Enduring Curiosity, 4 Plains], hand: [Wrath of God]}
  B: {battlefield: [Enduring Innocence]}
  C: {battlefield: [Enduring Vitality]}
script:
  - {by: A, cast: Wrath of God}
  - resolve: all
  - expect: {A: {types: {Enduring Curiosity: [Enchantment]}}, B: {types: {Enduring Innocence: [Enchantment]}}, C: {types: {Enduring Vitality: [Enchantment]}}}
---
title: Hellcat returns once, with haste and nothing else
players:
  A: {battlefield: ["Hellcat, Undying Vigilante", 2 Mountain], hand: [2 Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Lightning Bolt, targets: ["Hellcat, Undying Vigilante"]}
  - resolve: all
  - expect: {A: {stats: {"Hellcat, Undying Vigilante": 3/3}, keywords: {"Hellcat, Undying Vigilante": [haste]}}}
  - {by: A, cast: Lightning Bolt, targets: ["Hellcat, Undying Vigilante"]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Portal to Phyrexia takes from any graveyard, and adds a type
players:
  A: {battlefield: [Portal to Phyrexia]}
  B: {graveyard: [Grizzly Bears]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {types: {Grizzly Bears: [Creature, Bear, Phyrexian]}}}
---
title: Sandman returns together with a land
players:
  A: {battlefield: [5 Forest], graveyard: ["Sandman, Shifting Scoundrel", Island]}
  B: {}
script:
  - {by: A, activate: "Sandman, Shifting Scoundrel", targets: [Island]}
  - resolve: all
  - expect: {A: {stats: {"Sandman, Shifting Scoundrel": 6/6}, tapped: 1}}
---
title: Agadeem's Awakening wants different mana values
players:
  A: {battlefield: [6 Swamp], hand: [Agadeem's Awakening], graveyard: [Grizzly Bears, White Knight, Gray Ogre, Hill Giant]}
  B: {}
script:
  - refused: {by: A, cast: Agadeem's Awakening, targets: [Grizzly Bears, White Knight], x: 3}
  - refused: {by: A, cast: Agadeem's Awakening, targets: [Hill Giant], x: 3}
  - {by: A, cast: Agadeem's Awakening, targets: [Grizzly Bears, Gray Ogre], x: 3}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Call of the Death-Dweller and Scout for Survivors add up mana values
players:
  A: {battlefield: [3 Swamp, 3 Plains], hand: [Call of the Death-Dweller, Scout for Survivors], graveyard: [Grizzly Bears, Llanowar Elves, Gray Ogre]}
  B: {}
script:
  - refused: {by: A, cast: Scout for Survivors, targets: [Grizzly Bears, Gray Ogre]}
  - refused: {by: A, cast: Call of the Death-Dweller, targets: [Llanowar Elves, Gray Ogre]}
  - {by: A, cast: Call of the Death-Dweller, targets: [Grizzly Bears, Llanowar Elves]}
  - resolve: all
  - {by: A, choose: [Llanowar Elves]}
  - {by: A, choose: [Llanowar Elves]}
  - expect: {A: {keywords: {Llanowar Elves: [deathtouch, menace]}}}
---
title: Dewdrop Cure limits each card, and not their total
players:
  A: {battlefield: [3 Plains], hand: [Dewdrop Cure], graveyard: [Grizzly Bears, White Knight, Gray Ogre]}
  B: {}
script:
  - refused: {by: A, cast: Dewdrop Cure, targets: [Gray Ogre]}
  - {by: A, cast: Dewdrop Cure, targets: [Grizzly Bears, White Knight]}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Night Nurse saves only what reached the graveyard this turn
players:
  A: {battlefield: [2 Plains, Mogg Fanatic], hand: ["Night Nurse, Healer of Heroes"], graveyard: [Grizzly Bears]}
  B: {}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - {by: A, cast: "Night Nurse, Healer of Heroes"}
  - resolve: all
  - expect: {A: {hand: [Mogg Fanatic]}}
---
title: Cosmic Rebirth puts a dear card into the hand
players:
  A: {battlefield: [Forest, 2 Plains], hand: [Cosmic Rebirth], graveyard: [Serra Angel]}
  B: {}
script:
  - {by: A, cast: Cosmic Rebirth, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {hand: [Serra Angel], life: 23}}
---
title: Tasigur's opponent picks among the nonland cards
players:
  A: {battlefield: ["Tasigur, the Golden Fang", 4 Forest], graveyard: [Shock, Opt]}
  B: {}
script:
  - {by: A, activate: "Tasigur, the Golden Fang"}
  - resolve: all
  - refused: {by: B, choose: [Plains]}
  - {by: B, choose: [Opt]}
  - expect: {A: {hand: [Opt]}}
---
title: Goblin Welder needs both targets, on one side
players:
  A: {battlefield: [Goblin Welder, Sol Ring], graveyard: [Memnite]}
  B: {battlefield: [Ornithopter, Goblin Welder, Lotus Petal], graveyard: [Millstone]}
script:
  - refused: {by: A, activate: Goblin Welder, targets: [Sol Ring, Millstone]}
  - {by: A, activate: Goblin Welder, targets: [Ornithopter, Millstone]}
  - resolve: all
  - expect: {B: {graveyard: [Ornithopter]}}
  - {by: B, activate: Goblin Welder, targets: [Lotus Petal, Ornithopter]}
  - {by: B, activate: Lotus Petal}
  - resolve: all
  - expect: {B: {graveyard: 2}}
---
title: Nashi grows if nothing is taken
players:
  A: {battlefield: ["Nashi, Searcher in the Dark"], library: [Rancor]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Nashi, Searcher in the Dark"]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, decline: "Nashi, Searcher in the Dark"}
  - expect: {A: {stats: {"Nashi, Searcher in the Dark": 3/3}, graveyard: 2}}
---
title: Quag Feast counts what it mills
players:
  A: {battlefield: [2 Swamp], hand: [Quag Feast]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Quag Feast, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Shadows' Verdict reaches graveyards too
players:
  A: {battlefield: [5 Swamp], hand: [Shadows' Verdict]}
  B: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [Gray Ogre, Shock]}
script:
  - {by: A, cast: Shadows' Verdict}
  - resolve: all
  - expect: {B: {exile: [Grizzly Bears, Gray Ogre]}}
---
title: Phoenix returns creatures up to a total, and then itself as Joshua
players:
  A: {battlefield: [{card: "Phoenix, Warden of Fire", counters: {lore: 2}}], graveyard: [Serra Angel, Grizzly Bears, Llanowar Elves]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - refused: {by: A, choose: [Serra Angel, Grizzly Bears]}
  - {by: A, choose: [Serra Angel, Llanowar Elves]}
  - resolve: all
  - {by: A, choose: []}
  - expect: {A: {battlefield: [Serra Angel, Llanowar Elves, "Joshua, Phoenix's Dominant"]}}
