title: Armament Master counts the Equipment on itself alone
players:
  A: {battlefield: [Armament Master, Kor Skyfisher, {card: Bonesplitter, attached_to: Armament Master}, Short Sword]}
  B: {}
script:
  - expect: {A: {stats: {Kor Skyfisher: 4/5, Armament Master: 4/2}}}
---
title: Kellan counts the Auras on it
players:
  A: {battlefield: ["Kellan, the Fae-Blooded", Gray Ogre, {card: Rancor, attached_to: "Kellan, the Fae-Blooded"}]}
  B: {}
script:
  - expect: {A: {stats: {Gray Ogre: 3/2}}}
---
title: Banshee's Blade grows with combat damage
players:
  A: {battlefield: [Gray Ogre, {card: Banshee's Blade, attached_to: Gray Ogre}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: main2}
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: A bestowed Glyph Elemental passes on its counters
players:
  A: {battlefield: [2 Plains, Gray Ogre], hand: [Glyph Elemental, Forest]}
  B: {}
script:
  - {by: A, cast: Glyph Elemental, targets: [Gray Ogre], pay: [bestow]}
  - resolve: all
  - {by: A, play: Forest}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: Lost Jitte puts a counter on the equipped creature
players:
  A: {battlefield: [Gray Ogre, {card: Lost Jitte, attached_to: Gray Ogre, counters: {charge: 1}}]}
  B: {}
script:
  - {by: A, activate: Lost Jitte, modes: [3]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: Ghost Lantern puts a counter on the equipped creature
players:
  A: {battlefield: [Mountain, Gray Ogre, Grizzly Bears, {card: Ghost Lantern, attached_to: Gray Ogre}], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: Grizzly Ghoul counts a creature that died this turn
players:
  A: {battlefield: [Mountain, 2 Swamp, 3 Forest], hand: [Shock, Grizzly Ghoul]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Grizzly Ghoul}
  - resolve: all
  - expect: {A: {counters: {Grizzly Ghoul: {+1/+1: 1}}}}
---
title: Bloodcrazed Paladin counts a creature that died this turn
players:
  A: {battlefield: [Mountain, 3 Swamp], hand: [Shock, Bloodcrazed Paladin]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Bloodcrazed Paladin}
  - resolve: all
  - expect: {A: {counters: {Bloodcrazed Paladin: {+1/+1: 1}}}}
---
title: Bone Devourer counts a creature that died this turn
players:
  A: {battlefield: [Mountain, 5 Swamp], hand: [Shock, Bone Devourer]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Bone Devourer}
  - resolve: all
  - expect: {A: {counters: {Bone Devourer: {+1/+1: 1}}}}
---
title: Sautekh Immortal counts a creature that died this turn
players:
  A: {battlefield: [Mountain, 4 Swamp], hand: [Shock, Sautekh Immortal]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Sautekh Immortal}
  - resolve: all
  - expect: {A: {counters: {Sautekh Immortal: {+1/+1: 1}}}}
---
title: Gorma counts only the creatures that died under its controller's control
players:
  A: {battlefield: [2 Mountain, 2 Forest, "Gorma, the Gullet", Gray Ogre], hand: [2 Shock, Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [A/Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B/Gray Ogre]}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 3/3}}}
---
title: Voracious Wurm counts the life gained this turn
players:
  A: {battlefield: [2 Forest], hand: [Radiant Fountain, Voracious Wurm]}
  B: {}
script:
  - {by: A, play: Radiant Fountain}
  - resolve: all
  - {by: A, cast: Voracious Wurm}
  - resolve: all
  - expect: {A: {stats: {Voracious Wurm: 4/4}}}
---
title: Vexing Bauble counters only the spell that took no mana
players:
  A: {battlefield: [Vexing Bauble, 2 Forest], hand: [Grizzly Bears, Ornithopter]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - expect: {A: {battlefield: [Vexing Bauble, Grizzly Bears], graveyard: [Ornithopter]}}
---
title: Nantuko Cultivator counts the lands discarded
players:
  A: {battlefield: [4 Forest], hand: [Nantuko Cultivator, Island, Swamp]}
  B: {}
script:
  - {by: A, cast: Nantuko Cultivator}
  - resolve: all
  - {by: A, accept: Nantuko Cultivator}
  - {by: A, choose: [Island, Swamp]}
  - expect: {A: {stats: {Nantuko Cultivator: 4/4}, hand: [2 Plains]}}
---
title: Pain Seer costs the mana value of the card that it took
players:
  A: {battlefield: [{card: Pain Seer, tapped: true}], library: [Gray Ogre]}
  B: {}
script:
  - until: {turn: 3, step: draw}
  - expect: {A: {life: 17, hand: [Gray Ogre, Plains]}}
---
title: Augury Adept gains the mana value of the card that it took
players:
  A: {battlefield: [Augury Adept], library: [Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Augury Adept]}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 23, hand: [Gray Ogre]}}
---
title: Baneful Omen reads the card that it reveals
players:
  A: {battlefield: [Baneful Omen], library: [Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, accept: Baneful Omen}
  - expect: {B: {life: 17}}
---
title: Judge Unworthy reads the card that it reveals
players:
  A: {battlefield: [2 Plains, Craw Wurm], hand: [Judge Unworthy], library: [3 Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Craw Wurm]}
  - {by: A, cast: Judge Unworthy, targets: [Craw Wurm]}
  - resolve: all
  - {by: A, choose: []}
  - expect: {A: {damage: {Craw Wurm: 3}}}
---
title: Entrapment Maneuver reads the toughness of what was sacrificed
players:
  A: {battlefield: [Craw Wurm]}
  B: {battlefield: [4 Plains], hand: [Entrapment Maneuver]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Craw Wurm]}
  - {by: B, cast: Entrapment Maneuver, targets: [A]}
  - resolve: all
  - expect: {B: {battlefield: [4 Soldier]}}
---
title: Riptide Shapeshifter finds a creature of the type chosen after it has gone
players:
  A: {battlefield: [4 Island, Riptide Shapeshifter], library: [Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Riptide Shapeshifter}
  - resolve: all
  - {by: A, choose: [Ogre]}
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Encroach takes a nonbasic land
players:
  A: {battlefield: [Swamp], hand: [Encroach]}
  B: {hand: [Forest, Radiant Fountain]}
script:
  - {by: A, cast: Encroach, targets: [B]}
  - resolve: all
  - expect: {B: {graveyard: [Radiant Fountain]}}
---
title: Quiet Speculation buries cards with flashback
players:
  A: {battlefield: [2 Island], hand: [Quiet Speculation], library: [Shock, Firebolt]}
  B: {}
script:
  - {by: A, cast: Quiet Speculation, targets: [A]}
  - resolve: all
  - {by: A, choose: [Firebolt]}
  - expect: {A: {graveyard: [Firebolt, Quiet Speculation]}}
---
title: Phantom Carriage buries a card with flashback
players:
  A: {battlefield: [6 Island], hand: [Phantom Carriage], library: [Shock, Firebolt]}
  B: {}
script:
  - {by: A, cast: Phantom Carriage}
  - resolve: all
  - {by: A, accept: Phantom Carriage}
  - {by: A, choose: [Firebolt]}
  - expect: {A: {graveyard: [Firebolt]}}
---
title: Cultivate puts the second land into the hand
players:
  A: {battlefield: [3 Forest], hand: [Cultivate], library: [Island, Swamp]}
  B: {}
script:
  - {by: A, cast: Cultivate}
  - resolve: all
  - {by: A, choose: [Island, Swamp]}
  - {by: A, choose: [Island]}
  - expect: {A: {hand: [Swamp], lands: [3 Forest, Island]}}
---
title: The emblem of Garruk, Caller of Beasts finds a creature
players:
  A: {battlefield: [2 Forest, {card: "Garruk, Caller of Beasts", counters: {loyalty: 7}}], hand: [Grizzly Bears], library: [Craw Wurm]}
  B: {}
script:
  - {by: A, activate: "Garruk, Caller of Beasts", ability: 3}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, accept: "Garruk, Caller of Beasts emblem"}
  - {by: A, choose: [Craw Wurm]}
  - resolve: all
  - expect: {A: {battlefield: [Craw Wurm, Grizzly Bears]}}
---
title: Skyclave Apparition leaves a token the size of the exiled card's mana value
players:
  A: {battlefield: [3 Plains], hand: [Skyclave Apparition]}
  B: {battlefield: [3 Mountain, Gray Ogre], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Skyclave Apparition}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - {by: B, cast: Lightning Bolt, targets: [Skyclave Apparition]}
  - resolve: all
  - expect: {B: {stats: {Illusion: 3/3}, exile: [Gray Ogre]}}
---
title: Severance Priest leaves a token the size of the exiled card's mana value
players:
  A: {battlefield: [Plains, Swamp, Forest], hand: [Severance Priest]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt, Gray Ogre]}
script:
  - {by: A, cast: Severance Priest}
  - resolve: all
  - {by: A, accept: Severance Priest}
  - {by: A, choose: [Gray Ogre]}
  - {by: B, cast: Lightning Bolt, targets: [Severance Priest]}
  - resolve: all
  - expect: {B: {stats: {Spirit: 3/3}}}
---
title: Tidehollow Sculler gives back the card that it took
players:
  A: {battlefield: [Plains, Swamp], hand: [Tidehollow Sculler]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt, Gray Ogre]}
script:
  - {by: A, cast: Tidehollow Sculler}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {B: {exile: [Gray Ogre]}}
  - {by: B, cast: Lightning Bolt, targets: [Tidehollow Sculler]}
  - resolve: all
  - expect: {B: {hand: [Gray Ogre]}}
---
title: Hypnox gives back the hand that it took
players:
  A: {battlefield: [11 Swamp, 4 Plains], hand: [Hypnox, Day of Judgment]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt, Gray Ogre]}
script:
  - {by: A, cast: Hypnox}
  - resolve: all
  - expect: {B: {hand: []}}
  - {by: A, cast: Day of Judgment}
  - resolve: all
  - expect: {B: {hand: [Lightning Bolt, Gray Ogre]}}
---
title: Day of the Dragons gives back the creatures that it exiled
players:
  A: {battlefield: [7 Island, 2 Plains, Gray Ogre], hand: [Day of the Dragons, Disenchant]}
  B: {}
script:
  - {by: A, cast: Day of the Dragons}
  - resolve: all
  - expect: {A: {battlefield: [Day of the Dragons, Dragon]}}
  - {by: A, cast: Disenchant, targets: [Day of the Dragons]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Worldgorger Dragon gives back everything that it exiled
players:
  A: {battlefield: [6 Mountain, Gray Ogre], hand: [Worldgorger Dragon]}
  B: {battlefield: [2 Swamp], hand: [Doom Blade]}
script:
  - {by: A, cast: Worldgorger Dragon}
  - resolve: all
  - {by: B, cast: Doom Blade, targets: [Worldgorger Dragon]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre], lands: [6 Mountain]}}
---
title: The Princess Takes Flight returns what its first chapter exiled
players:
  A: {battlefield: [3 Plains], hand: [The Princess Takes Flight]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: The Princess Takes Flight}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {B: {exile: [Gray Ogre]}}
  - until: {turn: 5, step: main2}
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Petravark gives back the land
players:
  A: {battlefield: [5 Mountain], hand: [Petravark, Shock]}
  B: {battlefield: [Island]}
script:
  - {by: A, cast: Petravark}
  - resolve: all
  - {by: A, choose: [Island]}
  - resolve: all
  - expect: {B: {lands: []}}
  - {by: A, cast: Shock, targets: [Petravark]}
  - resolve: all
  - expect: {B: {lands: [Island]}}
---
title: Wormfang Turtle gives back the land
players:
  A: {battlefield: [3 Island], hand: [Wormfang Turtle]}
  B: {battlefield: [2 Swamp], hand: [Doom Blade]}
script:
  - {by: A, cast: Wormfang Turtle}
  - resolve: all
  - expect: {A: {exile: [Island]}}
  - {by: B, cast: Doom Blade, targets: [Wormfang Turtle]}
  - resolve: all
  - expect: {A: {lands: [3 Island]}}
