title: Phyrexian Metamorph is an artifact too, and so is a Clone of it
players:
  A: {battlefield: [8 Island], hand: [Phyrexian Metamorph, Clone]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Phyrexian Metamorph}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: [Phyrexian Metamorph]}
  - expect: {A: {battlefield: [2 Gray Ogre], types: {Clone: [Artifact, Creature, Ogre]}}}
---
title: A Clone that copies nothing dies, and one that is bounced is a Clone again
players:
  A: {battlefield: [9 Island], hand: [2 Clone, Unsummon]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, decline: Clone}
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: A, cast: Unsummon, targets: [A/Gray Ogre]}
  - resolve: all
  - expect: {A: {hand: [Clone], graveyard: [Clone, Unsummon]}}
---
title: Superior Spider-Man keeps his name and size, has the enters trigger, and exiles the card
players:
  A: {battlefield: [2 Island, 2 Swamp], hand: [Superior Spider-Man]}
  B: {graveyard: [Venerable Monk]}
script:
  - {by: A, cast: Superior Spider-Man}
  - resolve: 1
  - {by: A, choose: [Venerable Monk]}
  - resolve: all
  - expect:
      A: {life: 22, stats: {Superior Spider-Man: 4/4}, types: {Superior Spider-Man: {Monk: true, Hero: true, Legendary: false}}}
      B: {exile: [Venerable Monk]}
---
title: Mockingbird goes by the mana spent, and Altered Ego adds X counters to those of what it copies
players:
  A: {battlefield: [7 Island, Forest], hand: [Mockingbird, Altered Ego]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
script:
  - {by: A, cast: Mockingbird, x: 2}
  - resolve: 1
  - refused: {by: A, choose: [Serra Angel]}
  - {by: A, choose: [Gray Ogre]}
  - {by: A, cast: Altered Ego, x: 1}
  - resolve: 1
  - {by: A, choose: [Mockingbird]}
  - expect: {A: {stats: {Altered Ego: 3/3}, keywords: {Altered Ego: [flying]}, types: {Altered Ego: {Bird: true}}}}
---
title: Spark Double is no legend, and has the printed loyalty and one more
players:
  A: {battlefield: [4 Island, {card: Jace Beleren, counters: {loyalty: 1}}], hand: [Spark Double]}
  B: {}
script:
  - {by: A, cast: Spark Double}
  - resolve: 1
  - {by: A, choose: [Jace Beleren]}
  - expect: {A: {battlefield: 2, counters: {Spark Double: {loyalty: 4}}}}
---
title: Glasspool Mimic copies only your own, and Omni-Changeling has every creature type
players:
  A: {battlefield: [8 Island, Gray Ogre], hand: [Glasspool Mimic, Omni-Changeling]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Omni-Changeling}
  - resolve: 1
  - {by: A, choose: [Serra Angel]}
  - {by: A, cast: Glasspool Mimic}
  - resolve: 1
  - refused: {by: A, choose: [B/Serra Angel]}
  - {by: A, choose: [Gray Ogre]}
  - expect:
      A: {types: {Glasspool Mimic: [Creature, Ogre, Shapeshifter, Rogue]}, keywords: {Omni-Changeling: {changeling: true}}}
---
title: Vesuva and Echoing Deeps enter tapped only if they copy
players:
  A: {hand: [Vesuva, Echoing Deeps], battlefield: [Exploration]}
  B: {battlefield: [Island], graveyard: [Forest]}
script:
  - {by: A, play: Vesuva}
  - {by: A, decline: Vesuva}
  - {by: A, play: Echoing Deeps}
  - {by: A, choose: [Forest]}
  - expect: {A: {tapped_lands: [Forest], types: {Echoing Deeps: [Basic, Land, Forest, Cave]}}}
---
title: Thespian's Stage gets no counters from Dark Depths' kind of land, and keeps only its own ability
players:
  A: {battlefield: [4 Island, Thespian's Stage]}
  B: {battlefield: [Gemstone Mine, Forest]}
script:
  - {by: A, activate: Thespian's Stage, targets: [Gemstone Mine]}
  - resolve: all
  - expect: {A: {counters: {Gemstone Mine: {}}}}
  - until: {turn: 3, step: main1}
  - {by: A, activate: Gemstone Mine, targets: [Forest]}
  - resolve: all
  - expect: {A: {lands: [4 Island, Forest]}}
---
title: Shifting Woodland is the copy until end of turn, with no enters trigger
players:
  A: {battlefield: [4 Forest, Shifting Woodland], graveyard: [Venerable Monk, Shock, Sol Ring, Island]}
  B: {}
script:
  - {by: A, activate: Shifting Woodland, targets: [Venerable Monk]}
  - resolve: all
  - expect: {A: {life: 20, battlefield: [Venerable Monk]}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [], lands: [4 Forest, Shifting Woodland]}}
---
title: The Mycosynth Gardens stays an artifact for good
players:
  A: {battlefield: [Island, The Mycosynth Gardens, {card: Sol Ring, tapped: true}]}
  B: {}
script:
  - {by: A, activate: The Mycosynth Gardens, x: 1, targets: [Sol Ring]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [2 Sol Ring], lands: [Island]}}
---
title: Absorbing Man is a 4/4 of his own name until his controller's next turn
players:
  A: {battlefield: [Absorbing Man]}
  B: {battlefield: [Glorious Anthem]}
script:
  - until: {turn: 3, step: main1}
  - {by: A, choose: [Glorious Anthem]}
  - resolve: all
  - until: {turn: 4, step: end}
  - expect: {A: {stats: {Absorbing Man: 5/5}, types: {Absorbing Man: {Enchantment: true, Legendary: true}}}}
  - until: {turn: 5, step: upkeep}
  - expect: {A: {stats: {Absorbing Man: 4/4}}}
---
# 707.9d
title: Lazotep Quarry's Zombie has the size that it is given, and not that which its text defines
players:
  A: {battlefield: [4 Swamp, Lazotep Quarry], graveyard: [Tarmogoyf]}
  B: {}
script:
  - {by: A, activate: Lazotep Quarry, ability: 3, x: 2, targets: [Tarmogoyf]}
  - resolve: all
  - expect: {A: {stats: {Tarmogoyf: 4/4}, types: {Tarmogoyf: [Creature, Zombie]}, colors: {Tarmogoyf: [black]}}}
---
title: Ardyn's token is a Demon, and The Jolly Balloon Man's keeps its colors and types
players:
  A: {battlefield: [Mountain, "Ardyn, the Usurper", The Jolly Balloon Man]}
  B: {graveyard: [Grizzly Bears]}
script:
  - until: {turn: 1, step: begin_combat}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 5/5}, keywords: {Grizzly Bears: [menace, lifelink, haste]}}}
  - until: {turn: 1, step: main2}
  - {by: A, activate: The Jolly Balloon Man, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears#2: 1/1}, colors: {Grizzly Bears#2: [black, red]}}}
---
# 712.9, 202.3b
title: A Clone of Thing in the Ice has its counters and cannot transform, but the real one does
players:
  A:
    battlefield: [8 Island, {card: Thing in the Ice, counters: {ice: 1}}]
    hand: [Clone, Opt]
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: [Thing in the Ice]}
  - expect: {A: {counters: {Clone: {ice: 4}}}}
  - {by: A, cast: Opt}
  - {by: A, order: [Thing in the Ice, Clone]}
  - resolve: 3
  - expect: {A: {battlefield: [Awoken Horror, Clone]}, B: {hand: [Gray Ogre]}}
---
title: An embalmed Vizier of Many Faces is a white Zombie of what it copies, and a cast one is not
players:
  A: {battlefield: [9 Island], hand: [Vizier of Many Faces], graveyard: [Vizier of Many Faces]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, activate: Vizier of Many Faces}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: A, cast: Vizier of Many Faces}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {colors: {Gray Ogre: [white], Grizzly Bears: [green]}, types: {Gray Ogre: [Creature, Ogre, Zombie]}}}
---
title: Ixidron turns down a Clone, which is the copy again as it turns up, but no double-faced card
players:
  A: {battlefield: [9 Island, 4 Plains], hand: [Clone, Ixidron]}
  B: {battlefield: [Exalted Angel, Delver of Secrets]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: [Exalted Angel]}
  - {by: A, cast: Ixidron}
  - resolve: all
  - expect: {A: {stats: {Ixidron: 2/2}, face_down: [Clone]}, B: {face_down: [Exalted Angel]}}
  - {by: A, turn_up: Clone}
  - expect: {A: {stats: {Exalted Angel: 4/5}}}
---
title: Littjara Mirrorlake's token has a counter, and Mirrorweave's copies end with the turn
players:
  A: {battlefield: [5 Island, 4 Forest, Littjara Mirrorlake, Gray Ogre], hand: [Mirrorweave]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: Littjara Mirrorlake, ability: 2, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Mirrorweave, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {stats: {Serra Angel#1: 4/4, Serra Angel#2: 5/5}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Gray Ogre#2: 3/3}}}
