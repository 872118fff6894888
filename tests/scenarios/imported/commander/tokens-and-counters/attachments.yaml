title: Necromancy becomes an Aura, and takes the creature with it
players:
  A: {battlefield: [3 Swamp, 2 Plains], hand: [Necromancy, Disenchant]}
  B: {graveyard: [Gray Ogre]}
script:
  - {by: A, cast: Necromancy}
  - resolve: all
  - expect: {A: {attached: {Necromancy: Gray Ogre}, types: {Necromancy: {Aura: true}}}}
  - {by: A, cast: Disenchant, targets: [Necromancy]}
  - resolve: all
  - expect: {B: {graveyard: [Gray Ogre]}}
---
title: Dance of the Dead returns the creature tapped
players:
  A: {battlefield: [2 Swamp], hand: [Dance of the Dead], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Dance of the Dead, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {tapped: [Gray Ogre], stats: {Gray Ogre: 3/3}}}
---
title: Ajani's Chosen moves the Aura to its token
players:
  A: {battlefield: [Ajani's Chosen, Forest], hand: [Rancor]}
  B: {}
script:
  - {by: A, cast: Rancor, targets: [Ajani's Chosen]}
  - resolve: all
  - {by: A, accept: Ajani's Chosen}
  - expect: {A: {attached: {Rancor: Cat}}}
---
title: Bruna gathers Auras from the battlefield, the hand and the graveyard
players:
  A: {battlefield: ["Bruna, Light of Alabaster"], hand: [Holy Strength, Wild Growth], graveyard: [Unholy Strength]}
  B: {battlefield: [Gray Ogre, {card: Rancor, attached_to: Gray Ogre}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Bruna, Light of Alabaster"]}
  - resolve: all
  - {by: A, choose: [Rancor]}
  - expect: {options: [Holy Strength, Unholy Strength]}
  - {by: A, choose: [Holy Strength, Unholy Strength]}
  - expect: {A: {stats: {"Bruna, Light of Alabaster": 10/8}}}
---
title: Holy Avenger's Aura arrives before the second strike
players:
  A: {battlefield: [Gray Ogre, {card: Holy Avenger, attached_to: Gray Ogre}], hand: [Rancor]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, choose: [Rancor]}
  - expect: {B: {life: 18}, A: {stats: {Gray Ogre: 4/2}}}
---
title: Vault 101 brings Equipment from the graveyard and attaches it
players:
  A: {battlefield: [{card: "Vault 101: Birthday Party", counters: {lore: 1}}, Gray Ogre], graveyard: [Bonesplitter]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - resolve: all
  - {by: A, accept: "Vault 101: Birthday Party"}
  - {by: A, accept: "Vault 101: Birthday Party"}
  - expect: {A: {attached: {Bonesplitter: Gray Ogre}}}
---
title: Cass hands on only what the dead creature wore
players:
  A: {battlefield: ["Cass, Hand of Vengeance", Gray Ogre, {card: Unholy Strength, attached_to: Gray Ogre}, {card: Bonesplitter, attached_to: Gray Ogre}, Mountain], hand: [Lightning Bolt], graveyard: [Holy Strength]}
  B: {}
script:
  - {by: A, cast: Lightning Bolt, targets: [Gray Ogre]}
  - resolve: all
  - expect: {options: [Unholy Strength]}
  - {by: A, choose: [Unholy Strength]}
  - {by: A, choose: [Bonesplitter]}
  - expect: {A: {stats: {"Cass, Hand of Vengeance": 8/4}}}
---
title: Flickerform brings back the creature with all its Auras
players:
  A: {battlefield: [Gray Ogre, {card: Flickerform, attached_to: Gray Ogre}, {card: Rancor, attached_to: Gray Ogre}, 4 Plains]}
  B: {}
script:
  - {by: A, activate: Flickerform}
  - resolve: all
  - expect: {A: {exile: 3}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {attached: {Flickerform: Gray Ogre, Rancor: Gray Ogre}}}
---
title: Breath of Fury moves on, and adds a combat
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears, {card: Breath of Fury, attached_to: Gray Ogre}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Grizzly Bears]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - expect: {A: {attached: {Breath of Fury: Grizzly Bears}, tapped: []}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - expect: {B: {life: 14}, A: {battlefield: []}}
---
title: Tiana offers the Equipment back at the end step
players:
  A: {battlefield: ["Tiana, Ship's Caretaker", Bonesplitter, 2 Plains], hand: [Disenchant]}
  B: {}
script:
  - {by: A, cast: Disenchant, targets: [Bonesplitter]}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, accept: "Tiana, Ship's Caretaker"}
  - expect: {A: {hand: [Bonesplitter]}}
---
title: Grappling Hook makes a creature block
players:
  A: {battlefield: [Gray Ogre, {card: Grappling Hook, attached_to: Gray Ogre}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - {by: A, accept: Grappling Hook}
  - until: {turn: 1, step: main2}
  - expect: {B: {graveyard: [Grizzly Bears], life: 20}}
---
title: Sword of Hours doubles the counters on a high roll
chance: [4]
players:
  A: {battlefield: [Gray Ogre, {card: Sword of Hours, attached_to: Gray Ogre}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: main2}
  - expect: {A: {stats: {Gray Ogre: 4/4}}}
---
title: Sword of the Squeak goes by base size, and Drach'Nyen by the exiled card
players:
  A: {battlefield: [Gray Ogre, {card: Sword of the Squeak, attached_to: Gray Ogre}, {card: Llanowar Elves, counters: {+1/+1: 1}}, 4 Swamp, 4 Mountain], hand: [Drach'Nyen]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Drach'Nyen}
  - resolve: 1
  - {by: A, choose: [Hill Giant]}
  - resolve: all
  - {by: A, activate: Drach'Nyen, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 6/3}}}
---
title: Ninja's Kunai is thrown by its bearer
players:
  A: {battlefield: [Gray Ogre, {card: Ninja's Kunai, attached_to: Gray Ogre}, Plains]}
  B: {}
script:
  - {by: A, activate: Gray Ogre, targets: [B]}
  - resolve: all
  - expect: {B: {life: 17}, A: {graveyard: [Ninja's Kunai]}}
---
title: Clues and Blood tokens become Equipment
players:
  A: {battlefield: [Gray Ogre, 6 Plains, 6 Mountain], hand: [Armed with Proof, Arterial Alchemy]}
  B: {}
script:
  - {by: A, cast: Armed with Proof}
  - resolve: all
  - {by: A, cast: Arterial Alchemy}
  - resolve: all
  - {by: A, activate: Clue, targets: [Gray Ogre], ability: 2}
  - resolve: all
  - {by: A, activate: Blood, targets: [Gray Ogre], ability: 2}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 6/2}}}
---
title: The Irencrag becomes Everflame
players:
  A: {battlefield: [The Irencrag, 4 Plains], hand: ["Isamaru, Hound of Konda"]}
  B: {}
script:
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {by: A, accept: The Irencrag}
  - {by: A, activate: "Everflame, Heroes' Legacy", targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {A: {stats: {"Isamaru, Hound of Konda": 5/5}}}
---
title: Moira's book counts quest counters
players:
  A: {battlefield: [{card: Gray Ogre, counters: {quest: 2}}, 3 Plains, Mountain], hand: ["Moira Brown, Guide Author"]}
  B: {}
script:
  - {by: A, cast: "Moira Brown, Guide Author"}
  - resolve: all
  - {by: A, activate: Wasteland Survival Guide, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/4}}}
---
title: Sanctuary Blade's color is chosen as it is attached
players:
  A: {battlefield: [Gray Ogre, Sanctuary Blade, 3 Plains]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, activate: Sanctuary Blade, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [red]}
  - refused: {by: B, cast: Shock, targets: [Gray Ogre]}
---
title: Infinite Reflection copies for creatures that are there, and for those that enter
players:
  A: {battlefield: [Gray Ogre, 6 Island], hand: [Infinite Reflection, Ornithopter]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Infinite Reflection, targets: [Serra Angel]}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - expect: {A: {battlefield: {Serra Angel: 2}}}
---
title: Each Animal Friend counts the other
players:
  A: {battlefield: [Gray Ogre, {card: Animal Friend, attached_to: Gray Ogre}, {card: Animal Friend, attached_to: Gray Ogre}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Squirrel#1: 2/2, Squirrel#2: 2/2}}}
---
title: Preston Garvey settles a land
players:
  A: {battlefield: ["Preston Garvey, Minuteman", Plains]}
  B: {}
script:
  - until: {turn: 1, step: begin_combat}
  - {by: A, choose: [Plains]}
  - resolve: all
  - expect: {A: {attached: {Settlement: Plains}}}
---
title: Three Dog copies an Aura for the other attackers
players:
  A: {battlefield: ["Three Dog, Galaxy News DJ", {card: Holy Strength, attached_to: "Three Dog, Galaxy News DJ"}, Gray Ogre, Grizzly Bears, Hill Giant, 2 Plains]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - {by: A, accept: "Three Dog, Galaxy News DJ"}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/4, Grizzly Bears: 3/4, Hill Giant: 3/3}}}
---
title: Tenuous Truce ends with an attack on a planeswalker, which Mila sees
players:
  A: {battlefield: [Gray Ogre, 2 Plains], hand: [Tenuous Truce]}
  B: {battlefield: ["Mila, Crafty Companion", Jace Beleren]}
script:
  - {by: A, cast: Tenuous Truce, targets: [B]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre], at: Jace Beleren}
  - resolve: all
  - expect: {A: {graveyard: [Tenuous Truce]}, B: {counters: {Jace Beleren: {loyalty: 4}}}}
