title: Diluvian Primordial casts a card of each opponent, and they are exiled
players:
  A: {battlefield: [7 Island], hand: [Diluvian Primordial]}
  B: {graveyard: [Shock]}
  C: {graveyard: [Divination]}
script:
  - {by: A, cast: Diluvian Primordial}
  - resolve: 1
  - {by: A, choose: [Shock, Divination]}
  - resolve: 1
  - {by: A, cast: Divination}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {hand: 2}, B: {life: 18, exile: [Shock]}, C: {exile: [Divination]}}
---
title: Izzet Chemister casts what it exiled, though it is gone by then
players:
  A: {battlefield: [Izzet Chemister, 3 Mountain], graveyard: [Shock]}
  B: {}
script:
  - {by: A, activate: Izzet Chemister, ability: 1, targets: [Shock]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, activate: Izzet Chemister, ability: 2}
  - resolve: 1
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Horde of Notions casts an Elemental at any time
players:
  A: {battlefield: [Horde of Notions, Plains, Island, Swamp, Mountain, Forest], graveyard: [Air Elemental]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, activate: Horde of Notions, targets: [Air Elemental]}
  - resolve: 1
  - {by: A, cast: Air Elemental}
  - resolve: all
  - expect: {A: {graveyard: []}}
---
title: Helmut Zemo grows only if the spell is cast
players:
  A: {battlefield: ["Helmut Zemo, Mastermind", Mountain], graveyard: [Shock]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Helmut Zemo, Mastermind"]}
  - resolve: 1
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {exile: [Shock], stats: {"Helmut Zemo, Mastermind": 3/3}}}
---
title: Rashmi puts a card of the same mana value into the hand
players:
  A: {battlefield: ["Rashmi, Eternities Crafter", Mountain], hand: [Shock], library: [Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {hand: [Llanowar Elves]}}
---
title: Rashmi casts a cheaper card
players:
  A: {battlefield: ["Rashmi, Eternities Crafter", 2 Forest], hand: [Grizzly Bears], library: [Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: 1
  - {by: A, cast: Llanowar Elves}
  - resolve: all
  - expect: {A: {hand: [], battlefield: 3}}
---
title: Velomachus casts one of seven cards, and buries the others
players:
  A: {battlefield: [Velomachus Lorehold], library: [Gray Ogre, Shock]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Velomachus Lorehold]}
  - resolve: 1
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {library: 31, library_top: [Plains]}, B: {life: 18}}
---
title: Muse Vortex hands over the instants and sorceries that it did not cast
players:
  A: {battlefield: [5 Island], hand: [Muse Vortex], library: [Shock, Gray Ogre, Wrath of God]}
  B: {}
script:
  - {by: A, cast: Muse Vortex, x: 3}
  - resolve: 1
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {hand: [Wrath of God], library_bottom: [Gray Ogre]}}
---
title: Scarlet Witch casts a noncreature spell that she exiled face down
players:
  A: {battlefield: ["Scarlet Witch, Chaotic Avenger"], library: [Shock, Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Scarlet Witch, Chaotic Avenger"]}
  - until: {turn: 1, step: combat_damage}
  - resolve: 1
  - refused: {by: A, cast: Gray Ogre}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 15}}
---
title: Extract Brain casts only from the cards that the opponent picks
players:
  A: {battlefield: [2 Island, Swamp], hand: [Extract Brain]}
  B: {hand: [Shock, Gray Ogre]}
script:
  - {by: A, cast: Extract Brain, x: 1, targets: [B]}
  - resolve: 1
  - {by: B, choose: [Gray Ogre]}
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Transcendent Dragon casts what it counters
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [6 Island], hand: [Transcendent Dragon]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Transcendent Dragon}
  - resolve: 2
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 20}}
---
title: Transforming Flourish gives the loser a free spell
players:
  A: {battlefield: [3 Mountain], hand: [Transforming Flourish]}
  B: {battlefield: [Gray Ogre], library: [Forest, Grizzly Bears]}
script:
  - {by: A, cast: Transforming Flourish, targets: [Gray Ogre]}
  - resolve: 1
  - {by: A, decline: Transforming Flourish}
  - resolve: 1
  - {by: B, cast: Grizzly Bears}
  - resolve: all
  - expect: {B: {battlefield: [Grizzly Bears], exile: [Forest]}}
---
title: Lady Loki deals the difference between the two mana values
players:
  A: {battlefield: ["Lady Loki, Agent of Chaos", Mountain], hand: [Shock], library: [Forest, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: 1
  - {by: A, cast: Serra Angel}
  - resolve: all
  - expect: {A: {exile: [Shock, Forest]}, B: {life: 16}}
---
title: Spelltwine's copies must be cast
players:
  A: {battlefield: [6 Island], hand: [Spelltwine], graveyard: [Divination]}
  B: {graveyard: [Shock]}
script:
  - {by: A, cast: Spelltwine, targets: [Divination, Shock]}
  - resolve: 1
  - refused: {by: A, decline: Spelltwine}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {hand: 2, exile: [Divination, Spelltwine]}, B: {life: 18}}
---
title: Mizzix's Mastery with overload copies them all
players:
  A: {battlefield: [8 Mountain], hand: [Mizzix's Mastery], graveyard: [Divination, Shock]}
  B: {}
script:
  - {by: A, cast: Mizzix's Mastery, pay: [overload]}
  - resolve: 1
  - {by: A, cast: Divination}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {hand: 2, exile: 3}, B: {life: 18}}
---
title: Surge to Victory pumps, and copies the card on a hit
players:
  A: {battlefield: [6 Mountain, Gray Ogre], hand: [Surge to Victory], graveyard: [Divination]}
  B: {}
script:
  - {by: A, cast: Surge to Victory, targets: [Divination]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: combat_damage}
  - resolve: 1
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {A: {hand: 2}, B: {life: 15}}
