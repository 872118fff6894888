title: Phyrexian Processor remembers the life paid
players:
  A: {battlefield: [8 Swamp], hand: [Phyrexian Processor]}
  B: {}
script:
  - {by: A, cast: Phyrexian Processor}
  - resolve: 1
  - {by: A, choose: [7]}
  - {by: A, activate: Phyrexian Processor}
  - resolve: all
  - expect: {A: {life: 13, stats: {Phyrexian Minion: 7/7}}}
---
title: Pelt Collector goes by a dead creature's last power
players:
  A: {battlefield: [Pelt Collector, {card: Ornithopter, counters: {+1/+0: 2}}, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {stats: {Pelt Collector: 2/2}}}
---
title: Eldrazi Mimic keeps the size that it took
players:
  A: {battlefield: [Eldrazi Mimic, Mountain], hand: [Ornithopter, Shock]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, accept: Eldrazi Mimic}
  - {by: A, cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {stats: {Eldrazi Mimic: 0/2}}}
---
title: Werewolf Pack Leader stops being a Human
players:
  A: {battlefield: [Werewolf Pack Leader, 4 Forest]}
  B: {}
script:
  - {by: A, activate: Werewolf Pack Leader}
  - resolve: all
  - expect: {A: {types: {Werewolf Pack Leader: [Creature, Werewolf]}}}
---
title: Aeve's copies are not legendary
players:
  A: {battlefield: [5 Forest], hand: [Ornithopter, "Aeve, Progenitor Ooze"]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: "Aeve, Progenitor Ooze"}
  - resolve: all
  - expect: {A: {battlefield: 3}}
---
title: Slivers grow for each other one, and poison
players:
  A: {battlefield: [Sliver Legion, Virulent Sliver]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Virulent Sliver]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 18, poison: 1}}
---
title: Sab-Sunen draws on an odd number of counters, and cannot then attack
players:
  A: {}
  B: {battlefield: ["Sab-Sunen, Luxa Embodied", Gray Ogre]}
script:
  - until: {turn: 2, step: main1}
  - resolve: all
  - expect: {B: {hand: 3}}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: ["Sab-Sunen, Luxa Embodied"]}
---
title: Vorinclex halves an opponent's counters
players:
  A: {battlefield: [6 Forest], hand: [Walking Ballista]}
  B: {battlefield: ["Vorinclex, Monstrous Raider"]}
script:
  - {by: A, cast: Walking Ballista, x: 3}
  - resolve: all
  - expect: {A: {stats: {Walking Ballista: 1/1}}}
---
title: Scrap Trawler returns something cheaper than itself
players:
  A: {battlefield: [Scrap Trawler, Mountain], hand: [Shock], graveyard: [Mind Stone, Crucible of Worlds]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Scrap Trawler]}
  - resolve: all
  - expect: {A: {hand: [Mind Stone]}}
---
title: Anafenza exiles an animated land, and a discarded creature
players:
  A: {battlefield: ["Anafenza, the Foremost", Mountain, 3 Swamp], hand: [Shock, Mind Rot]}
  B: {battlefield: [Mutavault, Forest], hand: [Gray Ogre, Opt]}
script:
  - {by: B, activate: Mutavault}
  - resolve: all
  - {by: A, cast: Shock, targets: [Mutavault]}
  - resolve: all
  - {by: A, cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: {B: {exile: [Mutavault, Gray Ogre], graveyard: [Opt]}}
---
title: Saffi returns her controller's creature
players:
  A: {battlefield: [Saffi Eriksdotter, Gray Ogre, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Saffi Eriksdotter, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Golgari Brownscale gains life as it is dredged
players:
  A: {battlefield: [Island], hand: [Reach Through Mists], graveyard: [Golgari Brownscale]}
  B: {}
script:
  - {by: A, cast: Reach Through Mists}
  - resolve: 1
  - {by: A, accept: Golgari Brownscale}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Dragonlord Kolaghan looks in the caster's graveyard
players:
  A: {hand: [Ornithopter, Memnite], graveyard: [Ornithopter]}
  B: {battlefield: [Dragonlord Kolaghan], graveyard: [Memnite]}
script:
  - {by: A, cast: Memnite}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - expect: {A: {life: 10}}
---
title: Wild Dogs go to the player with the most life
players:
  A: {life: 21}
  B: {battlefield: [Wild Dogs]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {A: {battlefield: [Wild Dogs]}}
---
title: Kaya's Ghostform returns an exiled creature
players:
  A: {battlefield: [Gray Ogre, {card: Kaya's Ghostform, attached_to: Gray Ogre}, Plains], hand: [Swords to Plowshares]}
  B: {}
script:
  - {by: A, cast: Swords to Plowshares, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Ghostfire Blade is cheaper for a colorless creature
players:
  A: {battlefield: [Ghostfire Blade, Ornithopter, Gray Ogre, Plains]}
  B: {}
script:
  - refused: {by: A, activate: Ghostfire Blade, targets: [Gray Ogre]}
  - {by: A, activate: Ghostfire Blade, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {stats: {Ornithopter: 2/4}}}
---
title: Pyre of Heroes finds the next of a kind
players:
  A: {battlefield: [Pyre of Heroes, Llanowar Elves, 2 Forest], library: [Grizzly Bears, Elvish Visionary]}
  B: {}
script:
  - {by: A, activate: Pyre of Heroes, choose: [Llanowar Elves]}
  - resolve: 1
  - refused: {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Elvish Visionary]}
  - expect: {A: {battlefield: [Elvish Visionary, Pyre of Heroes]}}
---
title: Light-Paws fetches an Aura of another name
players:
  A: {battlefield: ["Light-Paws, Emperor's Voice", Forest], hand: [Rancor], library: [Rancor, Holy Strength]}
  B: {}
script:
  - {by: A, cast: Rancor, targets: ["Light-Paws, Emperor's Voice"]}
  - resolve: all
  - {by: A, accept: "Light-Paws, Emperor's Voice"}
  - refused: {by: A, choose: [Rancor]}
  - {by: A, choose: [Holy Strength]}
  - expect: {A: {stats: {"Light-Paws, Emperor's Voice": 5/4}}}
---
title: Sword of Hearth and Home brings both cards
players:
  A: {battlefield: [Gray Ogre, {card: Sword of Hearth and Home, attached_to: Gray Ogre}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: combat_damage}
  - {by: A, choose: [Gray Ogre]}
  - resolve: 1
  - {by: A, choose: [Plains]}
  - expect: {A: {lands: 1, stats: {Gray Ogre: 2/2}}}
---
title: Archangel of Wrath strikes twice only with both kickers
players:
  A: {battlefield: [4 Plains, Swamp], hand: [Archangel of Wrath]}
  B: {}
script:
  - {by: A, cast: Archangel of Wrath, pay: ["kicker {B}"]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
