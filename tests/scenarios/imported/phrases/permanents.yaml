title: Phelia grows only for what comes back under its controller
players:
  A: {battlefield: ["Phelia, Exuberant Shepherd", Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Phelia, Exuberant Shepherd"]}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {"Phelia, Exuberant Shepherd": 2/2}}, B: {battlefield: [Gray Ogre]}}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: ["Phelia, Exuberant Shepherd"]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 4, step: upkeep}
  - expect: {A: {stats: {"Phelia, Exuberant Shepherd": 3/3}}}
---
title: Phyrexian Dreadnought wants twelve power in all
players:
  A: {battlefield: [Wastes, 2 Craw Wurm, Grizzly Bears], hand: [Phyrexian Dreadnought]}
  B: {}
script:
  - {by: A, cast: Phyrexian Dreadnought}
  - resolve: all
  - refused: {by: A, accept: Phyrexian Dreadnought, choose: [Craw Wurm, Grizzly Bears]}
  - {by: A, accept: Phyrexian Dreadnought, choose: [2 Craw Wurm]}
  - expect: {A: {battlefield: [Grizzly Bears, Phyrexian Dreadnought]}}
---
title: Scion of Draco gives by color, and so nothing to itself
players:
  A: {battlefield: [Scion of Draco, Watchwolf]}
  B: {}
script:
  - expect: {A: {keywords: {Scion of Draco: [flying], Watchwolf: [vigilance, trample]}}}
---
title: The Filigree Sylex and Hopeful Initiate take counters from several permanents
players:
  A: {battlefield: [{card: The Filigree Sylex, counters: {oil: 6}}, {card: Hopeful Initiate, counters: {oil: 4, +1/+1: 1}}, {card: Grizzly Bears, counters: {+1/+1: 1}}, 3 Plains]}
  B: {battlefield: [Sol Ring]}
script:
  - {by: A, activate: Hopeful Initiate, targets: [Sol Ring]}
  - resolve: all
  - {by: A, activate: The Filigree Sylex, targets: [B], ability: 3}
  - resolve: all
  - expect: {B: {life: 10, battlefield: []}, A: {counters: {Hopeful Initiate: {}, Grizzly Bears: {}}}}
---
title: Kid Loki protects what its controller put counters on, for the turn
players:
  A: {battlefield: [Kid Loki, Grizzly Bears, Gray Ogre, Forest], hand: [Battlegrowth]}
  B: {battlefield: [Forest], hand: [Battlegrowth]}
script:
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - {by: B, cast: Battlegrowth, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {keywords: {Grizzly Bears: [hexproof], Gray Ogre: []}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {keywords: {Grizzly Bears: []}}}
---
title: Botanical Brawler grows for a permanent's first counters of the turn
players:
  A: {battlefield: [{card: Botanical Brawler, counters: {+1/+1: 2}}, Grizzly Bears, 2 Forest], hand: [2 Battlegrowth]}
  B: {}
script:
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Botanical Brawler: 3/3}}}
---
title: Hapatra counts her side's infect, and not an opponent's counters
players:
  A: {battlefield: ["Hapatra, Vizier of Poisons", Glistener Elf]}
  B: {battlefield: [Wall of Stone, Swamp], hand: [Scar]}
script:
  - {by: B, cast: Scar, targets: [Wall of Stone]}
  - resolve: all
  - expect: {A: {battlefield: 2}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Glistener Elf]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Wall of Stone: Glistener Elf}}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: {Snake: 1}}}
---
title: Namor counts blue symbols
players:
  A: {battlefield: [Namor the Sub-Mariner, 3 Island], hand: [Boomerang]}
  B: {}
script:
  - {by: A, cast: Boomerang, targets: [Island]}
  - resolve: all
  - expect: {A: {battlefield: {Merfolk: 2}}}
---
title: Amalia wipes the board at exactly twenty
players:
  A: {battlefield: [{card: Amalia Benavides Aguirre, counters: {+1/+1: 17}}, Plains], hand: [Chaplain's Blessing], library: [Opt]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Chaplain's Blessing}
  - resolve: all
  - {by: A, decline: Amalia Benavides Aguirre}
  - expect: {B: {battlefield: []}, A: {battlefield: 1}}
---
title: Zack Fair hands on his counters and an Equipment
players:
  A: {battlefield: [{card: Zack Fair, counters: {+1/+1: 1}}, {card: Bonesplitter, attached_to: Zack Fair}, Short Sword, Grizzly Bears, Plains]}
  B: {}
script:
  - {by: A, activate: Zack Fair, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 5/3}}}
---
title: Ygra makes Food of other creatures, and grows when they die
players:
  A: {battlefield: ["Ygra, Eater of All", Grizzly Bears, 2 Forest]}
  B: {}
script:
  - {by: A, activate: Grizzly Bears}
  - resolve: all
  - expect: {A: {life: 23, stats: {"Ygra, Eater of All": 8/8}}}
---
title: Venerated Loxodon rewards those that convoked it
players:
  A: {battlefield: [4 Plains, Grizzly Bears, Gray Ogre], hand: [Venerated Loxodon]}
  B: {}
script:
  - {by: A, cast: Venerated Loxodon, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 3/3, Gray Ogre: 2/2}}}
---
title: Drop of Honey lets its controller break a tie
players:
  A: {battlefield: [Drop of Honey, Grizzly Bears]}
  B: {battlefield: [Gray Ogre, Hill Giant]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - refused: {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Gray Ogre]}
  - expect: {B: {battlefield: [Hill Giant]}}
---
title: Karmic Justice answers destruction by an opponent
players:
  A: {battlefield: [Karmic Justice]}
  B: {battlefield: [2 Plains], hand: [Disenchant]}
script:
  - {by: B, cast: Disenchant, targets: [Karmic Justice]}
  - resolve: all
  - {by: A, accept: Karmic Justice}
  - expect: {B: {lands: 1}}
---
title: Pinnacle Starcage trades what it holds for Robots
players:
  A: {battlefield: [11 Plains], hand: [Pinnacle Starcage]}
  B: {battlefield: [Grizzly Bears, Sol Ring, Gray Ogre]}
script:
  - {by: A, cast: Pinnacle Starcage}
  - resolve: all
  - {by: A, activate: Pinnacle Starcage}
  - resolve: all
  - expect: {A: {battlefield: [2 Robot]}, B: {battlefield: [Gray Ogre], graveyard: 2}}
---
title: Voice of Resurgence answers a spell in its controller's turn, and its own death
players:
  A: {battlefield: [Voice of Resurgence]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [Voice of Resurgence]}
  - resolve: all
  - expect: {A: {battlefield: [2 Elemental], stats: {Elemental: 2/2}}}
---
title: Gilded Drake is sacrificed if its target has gone
players:
  A: {battlefield: [2 Island], hand: [Gilded Drake]}
  B: {battlefield: [Mogg Fanatic]}
script:
  - {by: A, cast: Gilded Drake}
  - resolve: 1
  - {by: A, choose: [Mogg Fanatic]}
  - {by: B, activate: Mogg Fanatic, targets: [A]}
  - resolve: all
  - expect: {A: {graveyard: [Gilded Drake]}}
---
title: Volatile Stormdrake's prize costs energy, and abilities cannot aim at the Drake
players:
  A: {battlefield: [2 Island, Prodigal Sorcerer], hand: [Volatile Stormdrake]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Volatile Stormdrake}
  - resolve: all
  - {by: A, accept: Volatile Stormdrake}
  - refused: {by: A, activate: Prodigal Sorcerer, targets: [Volatile Stormdrake]}
  - expect: {A: {battlefield: [Prodigal Sorcerer, Hill Giant]}, B: {battlefield: [Volatile Stormdrake]}}
---
title: Seasinger needs an Island on the other side
players:
  A: {battlefield: [Seasinger, Island]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Gray Ogre, Island]}
script:
  - refused: {by: A, activate: Seasinger, targets: [Grizzly Bears]}
  - {by: A, activate: Seasinger, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Prowling Pangolin can be bought off by anyone
players:
  A: {battlefield: [5 Swamp], hand: [Prowling Pangolin]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - {by: A, cast: Prowling Pangolin}
  - resolve: all
  - {by: B, accept: Prowling Pangolin}
  - expect: {A: {battlefield: []}, B: {battlefield: []}}
---
title: Alpha Deathclaw destroys as it becomes monstrous, once
players:
  A: {battlefield: [Alpha Deathclaw, 7 Swamp, 7 Forest]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Alpha Deathclaw}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Alpha Deathclaw}
  - resolve: 1
  - expect: {stack: [], B: {battlefield: []}}
---
title: Springheart Nantuko copies its host, or makes an Insect
players:
  A: {battlefield: [4 Forest, Gray Ogre], hand: [Springheart Nantuko, 2 Plains]}
  B: {}
script:
  - {by: A, cast: Springheart Nantuko, targets: [Gray Ogre], pay: [bestow]}
  - resolve: all
  - {by: A, play: Plains}
  - resolve: all
  - {by: A, accept: Springheart Nantuko}
  - until: {turn: 3, step: main1}
  - {by: A, play: Plains}
  - resolve: all
  - {by: A, decline: Springheart Nantuko}
  - expect: {A: {battlefield: {Gray Ogre: 2, Insect: 1}}}
---
title: Katilda counts a Spirit enchantment once
players:
  A: {battlefield: ["Katilda, Dawnhart Martyr", Ghostly Prison, Spirited Companion, Spirit of the Labyrinth]}
  B: {}
script:
  - expect: {A: {stats: {"Katilda, Dawnhart Martyr": 4/4}}}
---
title: Sephiroth turns on the fourth resolution, and gives the emblem at once
players:
  A: {battlefield: ["Sephiroth, Fabled SOLDIER", 5 Mogg Fanatic]}
  B: {}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: {"Sephiroth, Fabled SOLDIER": 1}}}
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - expect: {A: {life: 25, battlefield: ["Sephiroth, One-Winged Angel"]}}
---
title: Omnath does something else each time
players:
  A: {battlefield: ["Omnath, Locus of Creation", 4 Forest], hand: [Evolving Wilds, Rampant Growth]}
  B: {}
script:
  - {by: A, play: Evolving Wilds}
  - resolve: all
  - {by: A, activate: Evolving Wilds}
  - resolve: all
  - {by: A, choose: [Plains]}
  - resolve: all
  - expect: {A: {life: 24, mana: WURG}}
  - {by: A, cast: Rampant Growth}
  - resolve: all
  - {by: A, choose: [Plains]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Tranquil Frillback takes no more modes than were paid for
players:
  A: {battlefield: [5 Forest], hand: [Tranquil Frillback]}
  B: {battlefield: [Sol Ring], graveyard: [Opt]}
script:
  - {by: A, cast: Tranquil Frillback}
  - resolve: all
  - {by: A, accept: Tranquil Frillback, x: 2}
  - refused: {by: A, choose: [1, 2, 3]}
  - {by: A, choose: [1, 3]}
  - resolve: all
  - expect: {A: {life: 24}, B: {battlefield: []}}
---
title: Skrelv's color keeps off spells and blockers
players:
  A: {battlefield: ["Skrelv, Defector Mite", Grizzly Bears]}
  B: {battlefield: [Gray Ogre, Mountain], hand: [Shock]}
script:
  - {by: A, activate: "Skrelv, Defector Mite", targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, choose: [red]}
  - refused: {by: B, cast: Shock, targets: [Grizzly Bears]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: main2}
  - expect: {B: {poison: 1, life: 18}}
---
title: Super-Adaptoid learns only what it lacks
players:
  A: {battlefield: [{card: Super-Adaptoid, counters: {flying: 1}}]}
  B: {battlefield: [Serra Angel]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Super-Adaptoid]}
  - resolve: all
  - expect: {A: {counters: {Super-Adaptoid: {flying: 1, vigilance: 1}}}}
---
title: The Skullspore Nexus makes one token for all that died together
players:
  A: {battlefield: [The Skullspore Nexus, Grizzly Bears, Hill Giant, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {by: A, cast: Wrath of God}
  - resolve: all
  - expect: {A: {stats: {Fungus Dinosaur: 5/5}, battlefield: 2}}
---
title: Belligerent Yearling changes its base power only
players:
  A: {battlefield: [{card: Belligerent Yearling, counters: {+1/+1: 1}}, 6 Forest], hand: [Colossal Dreadmaw]}
  B: {}
script:
  - {by: A, cast: Colossal Dreadmaw}
  - resolve: all
  - {by: A, accept: Belligerent Yearling}
  - expect: {A: {stats: {Belligerent Yearling: 7/3}}}
---
title: Elenda and Righteous Valkyrie measure from the starting life total
players:
  A: {battlefield: ["Elenda, Saint of Dusk", Righteous Valkyrie, 2 Plains], hand: [2 Chaplain's Blessing]}
  B: {}
script:
  - {by: A, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {A: {stats: {"Elenda, Saint of Dusk": 5/5}}}
  - {by: A, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {A: {stats: {"Elenda, Saint of Dusk": 12/12}}}
---
title: Soulherder grows for a creature exiled from the battlefield
players:
  A: {battlefield: [Soulherder, Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, accept: Soulherder}
  - resolve: all
  - expect: {A: {stats: {Soulherder: 2/2}, battlefield: 2}}
---
title: Dance of Many and its token go together
players:
  A: {battlefield: [4 Island, 2 Mountain, 2 Plains, Grizzly Bears], hand: [2 Dance of Many, Shock, Disenchant]}
  B: {}
script:
  - {by: A, cast: Dance of Many}
  - resolve: all
  - {by: A, cast: Disenchant, targets: [Dance of Many]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}}
  - {by: A, cast: Dance of Many}
  - resolve: all
  - {by: A, cast: Shock, targets: [Grizzly Bears#2]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}}
---
title: Warden of the Inner Sky counts counters of every kind
players:
  A: {battlefield: [{card: Warden of the Inner Sky, counters: {+1/+1: 2, oil: 1}}]}
  B: {}
script:
  - expect: {A: {keywords: {Warden of the Inner Sky: [flying, vigilance]}}}
---
title: Elegy Acolyte needs a nonland permanent to have left
players:
  A: {battlefield: [Elegy Acolyte, Lotus Petal, Strip Mine]}
  B: {battlefield: [Forest]}
script:
  - {by: A, activate: Strip Mine, targets: [Forest]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {A: {battlefield: 2}}
  - {by: A, activate: Lotus Petal}
  - until: {turn: 4, step: upkeep}
  - expect: {A: {battlefield: [Elegy Acolyte, Robot]}}
---
title: Rampaging Yao Guai destroys up to a total of X
players:
  A: {battlefield: [6 Forest], hand: [Rampaging Yao Guai]}
  B: {battlefield: [Sol Ring, Millstone, Mind Stone]}
script:
  - {by: A, cast: Rampaging Yao Guai, x: 3}
  - resolve: all
  - refused: {by: A, choose: [Millstone, Mind Stone]}
  - {by: A, choose: [Sol Ring, Millstone]}
  - resolve: all
  - expect: {B: {battlefield: [Mind Stone]}}
---
title: Heroic Feast takes as many targets as life was gained
players:
  A: {battlefield: [Heroic Feast, Soul Warden, Grizzly Bears], hand: [Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - refused: {by: A, choose: [Grizzly Bears, Ornithopter]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 3/3}}}
---
title: Doctor Doom, Knight of Grace and Clever Conjurer look at other permanents
players:
  A: {battlefield: [Doctor Doom, Ornithopter]}
  B: {battlefield: [Knight of Grace]}
  C: {battlefield: [2 Clever Conjurer, Island]}
script:
  - expect: {A: {keywords: {Doctor Doom: [indestructible]}}, B: {stats: {Knight of Grace: 3/2}}}
  - until: {turn: 3, step: main1}
  - refused: {by: C, activate: Clever Conjurer, targets: [Clever Conjurer#2]}
  - {by: C, activate: Clever Conjurer, targets: [Island]}
---
title: Raubahn's ward goes by his power
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [{card: "Raubahn, Bull of Ala Mhigo", counters: {+1/+1: 2}}]}
script:
  - {by: A, cast: Shock, targets: ["Raubahn, Bull of Ala Mhigo"]}
  - resolve: all
  - {by: A, accept: "Raubahn, Bull of Ala Mhigo"}
  - expect: {A: {life: 16}}
---
title: Boggart Mischief's blight may kill a Goblin
players:
  A: {battlefield: [3 Swamp, Raging Goblin], hand: [Boggart Mischief]}
  B: {}
script:
  - {by: A, cast: Boggart Mischief}
  - resolve: all
  - {by: A, accept: Boggart Mischief}
  - resolve: all
  - expect: {A: {life: 21, battlefield: {Goblin: 2}}}
---
title: Veteran Motorist helps the Vehicle that it crews, and no other
players:
  A: {battlefield: [Veteran Motorist, Hill Giant, Smuggler's Copter, Sky Skiff]}
  B: {}
script:
  - {by: A, activate: Smuggler's Copter, choose: [Veteran Motorist]}
  - resolve: all
  - {by: A, activate: Sky Skiff, choose: [Hill Giant]}
  - resolve: all
  - expect: {A: {stats: {Smuggler's Copter: 4/4, Sky Skiff: 2/3}}}
