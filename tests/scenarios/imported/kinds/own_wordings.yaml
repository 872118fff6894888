title: Those who can't sacrifice to Momentum Breaker discard together
players:
  A: {battlefield: [4 Swamp], hand: [Momentum Breaker]}
  B: {hand: [Shock, Forest]}
  C: {battlefield: [Gray Ogre], hand: [Shock]}
  D: {hand: [Shock]}
script:
  - {by: A, cast: Momentum Breaker}
  - resolve: all
  - expect: {D: {hand: [Shock]}}
  - {by: B, choose: [Forest]}
  - {by: A, activate: Momentum Breaker}
  - resolve: all
  - expect: {A: {life: 21}, B: {hand: [Shock]}, C: {hand: [Shock], battlefield: []}, D: {hand: []}}
---
title: Aang airbends a spell, which its owner may cast again for {2}
players:
  A: {battlefield: [7 Mountain], hand: [Lava Axe]}
  B: {battlefield: [2 Plains, Island], hand: ["Aang, Swift Savior"]}
script:
  - {by: A, cast: Lava Axe, targets: [B]}
  - {by: B, cast: "Aang, Swift Savior"}
  - resolve: 1
  - {by: B, choose: [Lava Axe]}
  - resolve: all
  - expect: {A: {exile: [Lava Axe]}, B: {life: 20}}
  - {by: A, cast: Lava Axe, targets: [B]}
  - resolve: all
  - expect: {B: {life: 15}}
---
title: What Avatar's Wrath airbends, only its caster may cast before their next turn
players:
  A: {battlefield: [6 Plains, Serra Angel], hand: [Avatar's Wrath]}
  B: {battlefield: [2 Mountain, Gray Ogre]}
script:
  - {by: A, cast: Avatar's Wrath}
  - resolve: all
  - {by: A, cast: Serra Angel}
  - until: {turn: 2, step: main1}
  - refused: {by: B, cast: Gray Ogre}
  - until: {turn: 4, step: main1}
  - {by: B, cast: Gray Ogre}
  - expect: {stack: [Gray Ogre]}
---
title: Ral Zarek, Guest Lecturer takes away a turn for each head, and no flip is won
chance: [heads, tails, heads, tails, tails]
players:
  A: {battlefield: [{card: "Ral Zarek, Guest Lecturer", counters: {loyalty: 7}}, Chance Encounter]}
  B: {}
script:
  - {by: A, activate: "Ral Zarek, Guest Lecturer", ability: 4, targets: [B]}
  - until: {turn: 3, step: main1}
  - expect: {deciding: A, A: {counters: {Chance Encounter: {}}}}
  - until: {turn: 4, step: main1}
  - expect: {deciding: B}
---
title: Ral, Monsoon Mage returns with a loyalty counter more for each instant and sorcery
chance: [lose, win]
players:
  A: {battlefield: ["Ral, Monsoon Mage", 3 Mountain], hand: [2 Shock, Staggershock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: 1
  - {by: A, accept: "Ral, Monsoon Mage"}
  - resolve: all
  - expect: {A: {life: 19, counters: {"Ral, Leyline Prodigy": {loyalty: 4}}}}
---
title: Break the Ice takes snow lands and those that could make colorless mana, even while tapped
players:
  A: {battlefield: [6 Swamp], hand: [Break the Ice]}
  B: {battlefield: [Forest, Snow-Covered Island, {card: Talon Gates of Madara, tapped: true}]}
script:
  - refused: {by: A, cast: Break the Ice, targets: [Forest]}
  - {by: A, cast: Break the Ice, pay: [overload]}
  - resolve: all
  - expect: {B: {lands: [Forest]}}
---
title: Case of the Uneaten Feast covers only the creature cards that are there as it resolves
players:
  A: {battlefield: [{card: Case of the Uneaten Feast, marks: {solved: 1}}, 4 Mountain, Ornithopter], hand: [Shock], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Case of the Uneaten Feast}
  - resolve: all
  - {by: A, cast: Shock, targets: [Ornithopter]}
  - resolve: all
  - refused: {by: A, cast: Ornithopter}
  - {by: A, cast: Gray Ogre}
  - expect: {stack: [Gray Ogre]}
---
title: A card that Quintorius Kand discovers is cast from exile
players:
  A: {battlefield: [Quintorius Kand], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Quintorius Kand, ability: 2}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {life: 22}, B: {life: 18}}
---
title: With Zilortha a blocked non-Human may deal all its damage to the player
players:
  A: {battlefield: ["Zilortha, Apex of Ikoria"]}
  B: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Zilortha, Apex of Ikoria"]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: "Zilortha, Apex of Ikoria"}}
  - until: {turn: 1, step: combat_damage}
  - {by: A, accept: "Zilortha, Apex of Ikoria"}
  - expect: {B: {life: 12, battlefield: [Gray Ogre]}}
---
title: Caustic Bronco hurts the opponents only in a turn in which it is saddled
players:
  A: {battlefield: [Caustic Bronco, Craw Wurm], library: [Serra Angel, Forest, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Caustic Bronco}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Caustic Bronco]}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Caustic Bronco]}
  - resolve: all
  - expect: {A: {life: 17}, B: {life: 13}}
---
title: Maddening Hex deals what was rolled, and moves to another opponent
chance: [4]
players:
  A: {battlefield: [{card: Maddening Hex, attached_to: B}]}
  B: {battlefield: [Mountain], hand: [Shock]}
  C: {}
script:
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {attached: {Maddening Hex: C}}, B: {life: 16}}
---
title: Ambitious Augmenter grows only from a spell that cost more than its size, and passes its counters on
players:
  A: {battlefield: [Ambitious Augmenter, 5 Mountain], hand: [2 Shock, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - {by: A, cast: Shock, targets: [Ambitious Augmenter]}
  - resolve: all
  - expect: {A: {stats: {Fractal: 1/1}}}
---
title: Spider-Punk gives other Spiders riot, and keeps an ability from being countered
players:
  A: {battlefield: [Spider-Punk, 4 Forest, Prodigal Sorcerer], hand: [Giant Spider]}
  B: {battlefield: [Island], hand: [Stifle]}
script:
  - {by: A, cast: Giant Spider}
  - resolve: all
  - {by: A, decline: Giant Spider}
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {by: B, cast: Stifle, targets: [Prodigal Sorcerer ability]}
  - resolve: all
  - expect: {A: {keywords: {Giant Spider: {haste: true}}}, B: {life: 19}}
---
title: Invert Polarity takes a creature spell on a won flip
players:
  A: {battlefield: [3 Mountain], hand: [Gray Ogre]}
  B: {battlefield: [2 Island, Mountain], hand: [Invert Polarity]}
script:
  - {by: A, cast: Gray Ogre}
  - {by: B, cast: Invert Polarity, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: One nonland card satisfies Bandit's Talent
players:
  A: {battlefield: [2 Swamp], hand: [Bandit's Talent]}
  B: {hand: [Shock, Forest, Island]}
script:
  - {by: A, cast: Bandit's Talent}
  - resolve: all
  - refused: {by: B, choose: [Forest]}
  - {by: B, accept: Bandit's Talent}
  - expect: {B: {hand: 2}}
---
title: Founding the Third Path skips the chapters that it reads past
players:
  A: {battlefield: [2 Island], hand: [Founding the Third Path, Shock]}
  B: {}
script:
  - {by: A, cast: Founding the Third Path}
  - resolve: all
  - {by: A, choose: [2]}
  - {by: A, choose: [B]}
  - expect: {stack: [Founding the Third Path ability]}
  - resolve: all
  - expect: {B: {graveyard: 4}}
---
title: Oubliette keeps a creature out through untap steps, and gives it back tapped
players:
  A: {battlefield: [3 Swamp], hand: [Oubliette]}
  B: {battlefield: [Gray Ogre, 2 Plains], hand: [Disenchant]}
script:
  - {by: A, cast: Oubliette}
  - until: {turn: 2, step: main1}
  - expect: {B: {phased_out: [Gray Ogre]}}
  - {by: B, cast: Disenchant, targets: [Oubliette]}
  - resolve: all
  - expect: {B: {tapped: [Gray Ogre]}}
---
title: Nine Lives is exiled by its ninth counter, and its player loses
players:
  A: {battlefield: [{card: Nine Lives, counters: {incarnation: 8}}]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {winner: B, A: {life: 20}}
---
title: Earthbender Ascension boosts a creature only from its fourth counter on
players:
  A: {battlefield: [{card: Earthbender Ascension, counters: {quest: 2}}, Grizzly Bears, Innkeeper's Talent], hand: [Forest]}
  B: {}
script:
  - {by: A, play: Forest}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 2/2}, counters: {Earthbender Ascension: {quest: 3}}}}
---
title: At level 3 Innkeeper's Talent doubles the defense of Invasion of Gobakhan
players:
  A: {battlefield: [{card: Innkeeper's Talent, marks: {level: 3}}, 2 Plains], hand: [Invasion of Gobakhan]}
  B: {}
script:
  - {by: A, cast: Invasion of Gobakhan}
  - resolve: 1
  - expect: {A: {counters: {Invasion of Gobakhan: {defense: 6}}, marked: {Invasion of Gobakhan: {protected by: B}}}}
---
title: A locked Walk-In Closet lets no land be played from the graveyard
players:
  A: {battlefield: [Forgotten Cellar, 3 Forest], graveyard: [Island]}
  B: {}
script:
  - refused: {by: A, play: Island}
  - {by: A, unlock: Walk-In Closet}
  - {by: A, play: Island}
  - expect: {A: {lands: 4}}
