title: Tokens have names of their own
players:
  A: {battlefield: [Tuktuk the Explorer, Kher Keep, 3 Mountain, "Nissa, Sage Animist"], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Tuktuk the Explorer]}
  - resolve: all
  - {by: A, activate: Kher Keep}
  - resolve: all
  - {by: A, activate: "Nissa, Sage Animist", ability: 2}
  - resolve: all
  - expect: {A: {stats: {Tuktuk the Returned: 5/5, Kobolds of Kher Keep: 0/1, "Ashaya, the Awoken World": 4/4}}}
---
title: Disa brings back a milled Lhurgoyf, and makes a Tarmogoyf
players:
  A: {battlefield: [Disa the Restless, Island], hand: [Tome Scour], library: [Lhurgoyf]}
  B: {}
script:
  - {by: A, cast: Tome Scour, targets: [A]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Disa the Restless]}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: [Disa the Restless, Lhurgoyf, Tarmogoyf], stats: {Tarmogoyf: 2/3}}}
---
title: Tarmogoyf Nest and Mutable Explorer create tokens after cards
players:
  A: {battlefield: [Plains, {card: Tarmogoyf Nest, attached_to: Plains}, 6 Forest], hand: [Mutable Explorer]}
  B: {}
script:
  - {by: A, activate: Plains}
  - resolve: all
  - {by: A, cast: Mutable Explorer}
  - resolve: all
  - {by: A, activate: Mutavault}
  - resolve: all
  - expect: {A: {stats: {Tarmogoyf: 0/1, Mutavault: 2/2}}}
---
title: Garruk's Wolf gives him loyalty
players:
  A: {battlefield: ["Garruk, Cursed Huntsman", Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: "Garruk, Cursed Huntsman"}
  - resolve: all
  - {by: A, cast: Shock, targets: [Wolf]}
  - resolve: all
  - expect: {A: {counters: {"Garruk, Cursed Huntsman": {loyalty: 6}}}}
---
title: Rekindling Phoenix rises from its token
players:
  A: {battlefield: [Rekindling Phoenix, Mountain], hand: [Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Lightning Bolt, targets: [Rekindling Phoenix]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {A: {battlefield: [Rekindling Phoenix], keywords: {Rekindling Phoenix: {haste: true}}}}
---
title: Timothar's Bat turns back into the Vampire
players:
  A: {battlefield: ["Timothar, Baron of Bats", Vampire Noble, 2 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Vampire Noble]}
  - resolve: all
  - {by: A, accept: "Timothar, Baron of Bats"}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Bat]}
  - until: {turn: 3, step: main2}
  - expect: {A: {tapped: [Vampire Noble], battlefield: 2}}
---
title: Hofri's Spirit gives its card back
players:
  A: {battlefield: [Hofri Ghostforge, Gray Ogre, 2 Mountain], hand: [Shock, Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}, exile: [Gray Ogre]}}
  - {by: A, cast: Lightning Bolt, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {exile: []}}
---
title: Ugin's Spirit leaves the hidden card behind
players:
  A: {battlefield: ["Ugin, the Ineffable", Mountain], hand: [Shock], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, activate: "Ugin, the Ineffable"}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Shock, targets: [Spirit]}
  - resolve: all
  - expect: {A: {hand: [Gray Ogre]}}
---
title: Mimic Vat holds only its latest card
players:
  A: {battlefield: [Mimic Vat, 5 Mountain], hand: [2 Shock]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, accept: Mimic Vat}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, accept: Mimic Vat}
  - {by: A, activate: Mimic Vat}
  - resolve: all
  - expect: {A: {battlefield: [Mimic Vat, Grizzly Bears]}, B: {graveyard: [Gray Ogre]}}
---
title: Notorious Throng counts the damage to a player who has left
players:
  A: {battlefield: [4 Island, 2 Mountain], hand: [Notorious Throng, 2 Shock]}
  B: {life: 2}
  C: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Shock, targets: [C]}
  - resolve: all
  - {by: A, cast: Notorious Throng}
  - resolve: all
  - expect: {A: {battlefield: 4}}
---
title: Excess counts a double striker once
players:
  A: {battlefield: [Fencing Ace, 2 Mountain], graveyard: [Indulge // Excess]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Fencing Ace]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Excess}
  - resolve: all
  - expect: {A: {battlefield: {Treasure: 1}}}
---
title: Wurmquake makes another Wurm for each corrupted opponent
players:
  A: {battlefield: [6 Forest], hand: [Wurmquake]}
  B: {poison: 3}
  C: {}
script:
  - {by: A, cast: Wurmquake}
  - resolve: all
  - expect: {A: {battlefield: 2, stats: {Phyrexian Wurm#2: 6/6}}}
---
title: Kazuul makes an Ogre only for an attack on his controller
players:
  A: {battlefield: [Gray Ogre, Hill Giant]}
  B: {battlefield: ["Kazuul, Tyrant of the Cliffs"]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: B, Hill Giant: C}}
  - resolve: all
  - expect: {B: {battlefield: {Ogre: 1}}}
---
title: Rose Room Treasurer turns to damage the third time
players:
  A: {battlefield: [Rose Room Treasurer], hand: [3 Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, accept: Rose Room Treasurer, x: 2}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Kirtar's Wrath leaves Spirits with threshold
players:
  A: {battlefield: [6 Plains, Gray Ogre], hand: [Kirtar's Wrath], graveyard: [7 Shock]}
  B: {}
script:
  - {by: A, cast: Kirtar's Wrath}
  - resolve: all
  - expect: {A: {battlefield: [2 Spirit]}}
---
title: Misfortune Teller gives both tokens for a land creature, and no life
players:
  A: {battlefield: [4 Swamp], hand: [Misfortune Teller], graveyard: [Dryad Arbor]}
  B: {}
script:
  - {by: A, cast: Misfortune Teller}
  - resolve: all
  - expect: {A: {life: 20, battlefield: [Misfortune Teller, Rogue, Treasure]}}
---
title: Waste Management targets cards, or a player if kicked
players:
  A: {battlefield: [10 Swamp], hand: [2 Waste Management]}
  B: {graveyard: [3 Gray Ogre, Hill Giant, Shock]}
script:
  - {by: A, cast: Waste Management, targets: [Hill Giant, Shock]}
  - resolve: all
  - expect: {A: {battlefield: 1}}
  - {by: A, cast: Waste Management, targets: [B], pay: [kicker]}
  - resolve: all
  - expect: {A: {battlefield: 4}}
---
title: Shellshock counts the creatures that were dealt damage
players:
  A: {battlefield: [2 Mountain], hand: [Shellshock]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [{card: Hill Giant, counters: {shield: 1}}]}
script:
  - {by: A, cast: Shellshock, targets: [Gray Ogre, Hill Giant], x: 1}
  - resolve: all
  - expect: {A: {battlefield: [Mutagen]}}
---
title: Journey to the Lost City makes a Wolf of the creatures that it finds
chance: [12]
players:
  A: {battlefield: [Journey to the Lost City], library: [2 Gray Ogre]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {stats: {Wolf: 4/4}}}
---
title: Ezuri's Predation has a Beast fight each creature
players:
  A: {battlefield: [8 Forest], hand: [Ezuri's Predation]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
script:
  - {by: A, cast: Ezuri's Predation}
  - resolve: all
  - expect: {A: {battlefield: 1}, B: {battlefield: []}}
---
title: Shredder's copy attacks the other opponent
players:
  A: {battlefield: ["Shredder, Shadow Master"]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Shredder, Shadow Master"], at: B}
  - until: {turn: 1, step: combat_damage}
  - {by: A, order: ["Shredder, Shadow Master#1", "Shredder, Shadow Master#2"]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 7}, C: {life: 7}, A: {battlefield: 1}}
---
title: Echoing Assault's copy attacks the same player
players:
  A: {battlefield: [Echoing Assault, Hill Giant]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Hill Giant], at: C}
  - until: {turn: 2, step: upkeep}
  - expect: {C: {life: 16}, A: {battlefield: 2}}
---
title: Furygale Flocking sends two at each opponent
players:
  A: {battlefield: [10 Mountain], hand: [Furygale Flocking]}
  B: {}
  C: {}
script:
  - {by: A, cast: Furygale Flocking}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [4 Elemental], at: B}
  - {by: A, attack: {Elemental#1: B, Elemental#2: B, Elemental#3: C, Elemental#4: C}}
---
title: Rose makes Junk for each opponent attacked
players:
  A: {battlefield: ["Rose, Cutthroat Raider", Gray Ogre, Hill Giant]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {"Rose, Cutthroat Raider": B, Gray Ogre: B, Hill Giant: C}}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: {Junk: 2}}}
---
title: The attacked player pays Capricopian to go elsewhere
players:
  A: {battlefield: [{card: Capricopian, counters: {+1/+1: 2}}]}
  B: {battlefield: [2 Plains]}
  C: {battlefield: [2 Plains]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Capricopian], at: B}
  - refused: {by: C, activate: Capricopian}
  - {by: B, activate: Capricopian}
  - resolve: all
  - {by: B, accept: Capricopian}
  - {by: B, choose: [C]}
  - until: {turn: 1, step: main2}
  - expect: {C: {life: 17}}
---
title: Charismatic Conqueror gets a token unless the newcomer is tapped
players:
  A: {hand: [2 Ornithopter]}
  B: {battlefield: [Charismatic Conqueror]}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, accept: Charismatic Conqueror}
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, decline: Charismatic Conqueror}
  - expect: {A: {tapped: 1}, B: {battlefield: {Vampire: 1}}}
