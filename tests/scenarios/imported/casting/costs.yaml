title: A channel cost falls for each legend, but its colored mana stays
players:
  A: {battlefield: [Island, "Isamaru, Hound of Konda", "Kess, Dissident Mage", Gran-Gran, Serah Farron], hand: ["Otawara, Soaring City", "Takenuma, Abandoned Mire"]}
  B: {battlefield: [Gray Ogre]}
script:
  - refused: {by: A, activate: "Takenuma, Abandoned Mire"}
  - {by: A, activate: "Otawara, Soaring City", targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {untapped: 0}, B: {hand: [Gray Ogre]}}
---
title: Takenuma, Sokenzan and Eiganjo each cost one less beside one legend
players:
  A: {battlefield: [Swamp, Mountain, 6 Plains, "Isamaru, Hound of Konda"], hand: ["Takenuma, Abandoned Mire", "Sokenzan, Crucible of Defiance", "Eiganjo, Seat of the Empire"], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, activate: "Takenuma, Abandoned Mire"}
  - resolve: all
  - {by: A, activate: "Sokenzan, Crucible of Defiance"}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Spirit]}
  - {by: A, activate: "Eiganjo, Seat of the Empire", targets: [Spirit]}
  - resolve: all
  - expect: {A: {untapped: 0, hand: [Gray Ogre], battlefield: {Spirit: 1}}}
---
title: Gran-Gran needs three Lessons, and does not cheapen creatures
players:
  A: {battlefield: [Island, Mountain, Gran-Gran], hand: [Divination, Gray Ogre], graveyard: [3 Environmental Sciences]}
  B: {}
script:
  - refused: {by: A, cast: Gray Ogre}
  - {by: A, cast: Divination}
  - expect: {A: {untapped: 0}}
---
title: A March counts the cards exiled for it, which change neither X nor its colored mana
players:
  A: {battlefield: [Plains, Swamp], hand: [March of Otherworldly Light, Serra Angel, Savannah Lions, March of Wretched Sorrow, Duress]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - refused: {by: A, cast: March of Otherworldly Light, x: 4, targets: [Gray Ogre], choose: [Serra Angel]}
  - {by: A, cast: March of Otherworldly Light, x: 3, targets: [Gray Ogre], choose: [Serra Angel, Savannah Lions], pay: [additional]}
  - resolve: all
  - {by: A, cast: March of Wretched Sorrow, x: 2, targets: [Grizzly Bears], choose: [Duress]}
  - resolve: all
  - expect: {A: {life: 22, exile: [Serra Angel, Savannah Lions, Duress]}, B: {battlefield: []}}
---
title: Gloom taxes white spells and the abilities of white enchantments
players:
  A: {battlefield: [4 Plains, "Circle of Protection: Red"], hand: [2 Savannah Lions]}
  B: {battlefield: [Gloom]}
script:
  - {by: A, cast: Savannah Lions}
  - expect: {A: {untapped: 0}}
  - refused: {by: A, activate: "Circle of Protection: Red"}
---
title: Suppression Field taxes loyalty abilities and cycling, and not mana abilities
players:
  A: {battlefield: [3 Mountain, Wrenn and Six], hand: [Forgotten Cave]}
  B: {battlefield: [Suppression Field]}
script:
  - {by: A, activate: Wrenn and Six, ability: 2, targets: [B]}
  - expect: {A: {untapped: 1}}
  - refused: {by: A, activate: Forgotten Cave}
---
title: Mutagen Man cheapens the abilities of artifact tokens alone
players:
  A: {battlefield: [3 Forest, Mind Stone], hand: ["Mutagen Man, Living Ooze"]}
  B: {}
script:
  - {by: A, cast: "Mutagen Man, Living Ooze", x: 2}
  - resolve: all
  - {by: A, activate: Mutagen, targets: ["Mutagen Man, Living Ooze"]}
  - resolve: all
  - expect: {A: {stats: {"Mutagen Man, Living Ooze": 3/4}}}
---
title: Fervent Champion is equipped for less, and no other creature is
players:
  A: {battlefield: [Fervent Champion, Gray Ogre, Leyline Axe]}
  B: {}
script:
  - refused: {by: A, activate: Leyline Axe, targets: [Gray Ogre]}
  - {by: A, activate: Leyline Axe, targets: [Fervent Champion]}
  - resolve: all
  - expect: {A: {stats: {Fervent Champion: 2/2}}}
---
title: Terror of the Peaks costs life to target, as a cost and not a trigger
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Terror of the Peaks]}
script:
  - {by: A, cast: Shock, targets: [Terror of the Peaks]}
  - expect: {A: {life: 17}, stack: [Shock]}
---
title: Only the first legendary creature spell is cheaper, even if it came before Serah Farron did
players:
  A: {battlefield: [Forest, 5 Plains], hand: [Serah Farron, "Captain Marvel, Earth's Protector"]}
  B: {}
script:
  - {by: A, cast: Serah Farron}
  - resolve: all
  - refused: {by: A, cast: "Captain Marvel, Earth's Protector"}
---
title: Momo cheapens one flier in your turn
players:
  A: {battlefield: [8 Plains, "Momo, Friendly Flier"], hand: [2 Serra Angel]}
  B: {}
script:
  - {by: A, cast: Serra Angel}
  - resolve: all
  - expect: {A: {untapped: 4}}
  - refused: {by: A, cast: Serra Angel}
---
title: A colored reduction takes colored mana off
players:
  A: {battlefield: [3 Island], hand: [Opt, Stormwing Entity]}
  B: {}
script:
  - refused: {by: A, cast: Stormwing Entity}
  - {by: A, cast: Opt}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, cast: Stormwing Entity}
  - expect: {A: {untapped: 0}}
---
title: Strive adds colored mana for each further target
players:
  A: {battlefield: [2 Island, 3 Plains], hand: [Kiora's Dismissal]}
  B: {battlefield: [3 Glorious Anthem]}
script:
  - refused: {by: A, cast: Kiora's Dismissal, targets: [3 Glorious Anthem]}
  - {by: A, cast: Kiora's Dismissal, targets: [2 Glorious Anthem]}
  - resolve: all
  - expect: {A: {untapped: 3}, B: {hand: 2}}
---
title: Both of Geistlight Snare's reductions apply
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Island, Spell Queller, Glorious Anthem], hand: [Geistlight Snare]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Geistlight Snare, targets: [Shock]}
  - resolve: all
  - expect: {B: {life: 20}}
---
title: A Shoal's X is the mana value of the card that it exiles
players:
  A: {hand: [Sickening Shoal, Zombie Goliath, Nourishing Shoal, Craw Wurm]}
  B: {battlefield: [Serra Angel]}
script:
  - refused: {by: A, cast: Sickening Shoal, pay: [alternative], x: 4, targets: [Serra Angel]}
  - {by: A, cast: Sickening Shoal, pay: [alternative], x: 5, targets: [Serra Angel]}
  - {by: A, cast: Nourishing Shoal, pay: [alternative], x: 6}
  - resolve: all
  - expect: {A: {life: 26}, B: {battlefield: []}}
---
title: Reverent Silence gives every opponent life as it is cast
players:
  A: {battlefield: [Forest], hand: [Reverent Silence]}
  B: {}
  C: {life: 1}
script:
  - {by: A, cast: Reverent Silence, pay: [alternative]}
  - expect: {A: {life: 20, untapped: 1}, B: {life: 26}, C: {life: 7}}
---
title: Lair of the Hydra cannot be a 0/0
players:
  A: {battlefield: [Lair of the Hydra, 3 Forest]}
  B: {}
script:
  - refused: {by: A, activate: Lair of the Hydra, x: 0}
  - {by: A, activate: Lair of the Hydra, x: 2}
  - resolve: all
  - expect: {A: {stats: {Lair of the Hydra: 2/2}}}
---
title: Flashback costs in cards set X, and the spell cannot pay for itself
players:
  A: {battlefield: [2 Island, 2 Mountain], hand: [2 Plains], graveyard: [Flash of Insight, Opt, Conflagrate], library: [Shock]}
  B: {}
script:
  - refused: {by: A, cast: Flash of Insight, pay: [flashback], x: 2}
  - {by: A, cast: Flash of Insight, pay: [flashback], x: 1}
  - resolve: all
  - {by: A, cast: Conflagrate, pay: [flashback], x: 3, targets: [B]}
  - resolve: all
  - expect: {A: {hand: [], exile: [Opt, Flash of Insight, Conflagrate]}, B: {life: 17}}
---
title: Shark Typhoon's cycling trigger knows X
players:
  A: {battlefield: [5 Island], hand: [Shark Typhoon]}
  B: {}
script:
  - {by: A, activate: Shark Typhoon, x: 3}
  - resolve: all
  - expect: {A: {stats: {Shark: 3/3}, hand: 1}}
---
title: A power-up is cheaper by the mana cost in the turn of entering, and works once
players:
  A: {battlefield: [16 Plains], hand: ["Captain Marvel, Earth's Protector"]}
  B: {}
script:
  - {by: A, cast: "Captain Marvel, Earth's Protector"}
  - resolve: all
  - {by: A, activate: "Captain Marvel, Earth's Protector"}
  - resolve: all
  - expect: {A: {untapped: 9}}
  - refused: {by: A, activate: "Captain Marvel, Earth's Protector"}
---
title: A later power-up costs all that it says
players:
  A: {battlefield: [5 Mountain, "Quicksilver, Brash Blur"]}
  B: {}
script:
  - {by: A, activate: "Quicksilver, Brash Blur"}
  - expect: {A: {untapped: 0}}
---
title: Rout costs more only when it needs flash
players:
  A: {battlefield: [12 Plains], hand: [2 Rout]}
  B: {}
script:
  - {by: A, cast: Rout}
  - expect: {A: {untapped: 7}}
  - {by: A, cast: Rout}
  - expect: {A: {untapped: 0}}
---
title: Trinisphere counts mana, and not life paid for it
players:
  A: {battlefield: [3 Mountain], hand: [2 Gut Shot]}
  B: {battlefield: [Trinisphere]}
script:
  - {by: A, cast: Gut Shot, targets: [B], life: 2}
  - expect: {A: {untapped: 0, life: 18}}
  - refused: {by: A, cast: Gut Shot, targets: [B]}
---
title: Training Grounds leaves one mana, also of a mana ability
players:
  A: {battlefield: [Training Grounds, Forest, Kin-Tree Warden, Fyndhorn Elder]}
  B: {}
script:
  - {by: A, activate: Kin-Tree Warden}
  - expect: {A: {untapped: 0}}
---
title: Training Grounds cheapens a mana ability
cards:
  - {name: Slow Still, mana_cost: "{1}", type_line: Creature — Elf, power: 1, toughness: 1, oracle_text: "{3}, {T}: Add {R}."}
players:
  A: {battlefield: [Training Grounds, Forest, Slow Still], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {untapped: 0, tapped: [Slow Still]}}
---
title: Chief Engineer gives artifact spells convoke
players:
  A: {battlefield: [Chief Engineer, Gray Ogre], hand: [Mind Stone]}
  B: {}
script:
  - {by: A, cast: Mind Stone, choose: [Chief Engineer, Gray Ogre]}
  - expect: {stack: [Mind Stone]}
---
title: A loyalty cost of X is limited by the loyalty
players:
  A: {battlefield: [Chandra Nalaar]}
  B: {battlefield: [Craw Wurm]}
script:
  - refused: {by: A, activate: Chandra Nalaar, ability: 2, x: 7, targets: [Craw Wurm]}
  - {by: A, activate: Chandra Nalaar, ability: 2, x: 4, targets: [Craw Wurm]}
  - resolve: all
  - expect: {A: {counters: {Chandra Nalaar: {loyalty: 2}}}, B: {battlefield: []}}
  - refused: {by: A, activate: Chandra Nalaar, ability: 1, targets: [B]}
