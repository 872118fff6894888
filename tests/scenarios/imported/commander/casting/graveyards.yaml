title: Geth's Summons takes only from the corrupted
players:
  A: {battlefield: [4 Swamp], hand: [Geth's Summons]}
  B: {graveyard: [Gray Ogre]}
  C: {poison: 3, graveyard: [Serra Angel]}
script:
  - refused: {by: A, cast: Geth's Summons, targets: [Gray Ogre]}
  - {by: A, cast: Geth's Summons, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {battlefield: [Serra Angel]}}
---
title: Welcome the Dead counts cards from the hand and the library
players:
  A: {battlefield: [4 Swamp, Island], hand: [Welcome the Dead, Mental Note]}
  B: {}
script:
  - {by: A, cast: Mental Note}
  - resolve: all
  - {by: A, cast: Welcome the Dead}
  - resolve: all
  - expect: {A: {tapped: 3, life: 18}}
---
title: Desert Warfare brings a milled Desert back
players:
  A: {battlefield: [Desert Warfare, Island], hand: [Mental Note], library: [Desert]}
  B: {}
script:
  - {by: A, cast: Mental Note}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {lands: [Island, Desert]}}
---
title: Danse Macabre adds the toughness of your own sacrifice
chance: [11]
players:
  A: {battlefield: [5 Swamp, Serra Angel], hand: [Danse Macabre]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Danse Macabre}
  - resolve: 1
  - {by: A, choose: [Serra Angel, Gray Ogre]}
  - expect: {A: {battlefield: [Serra Angel, Gray Ogre]}}
---
title: Coram goes by the greatest power in any graveyard, and plays what was milled
players:
  A: {battlefield: ["Coram, the Undertaker"]}
  B: {library: [Ornithopter], graveyard: [Serra Angel]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Coram, the Undertaker"]}
  - until: {turn: 1, step: main2}
  - {by: A, play: Plains}
  - {by: A, cast: Ornithopter}
  - expect: {B: {life: 16}}
---
title: Dragon Man looks at the battlefield and the graveyard
players:
  A: {battlefield: ["Dragon Man, Reformed Robot", Mind Stone, 3 Island], hand: [Divination], graveyard: [Serra Angel]}
  B: {}
script:
  - expect: {A: {stats: {"Dragon Man, Reformed Robot": 2/5}}}
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {A: {stats: {"Dragon Man, Reformed Robot": 3/5}}}
---
title: Shelob feeds on one card, and raises another
players:
  A: {battlefield: ["Shelob, Dread Weaver", 2 Mountain, 7 Swamp], hand: [2 Shock]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: "Shelob, Dread Weaver", ability: 2, x: 2, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: "Shelob, Dread Weaver", ability: 1}
  - resolve: all
  - expect: {A: {tapped: [Grizzly Bears], hand: 1}, B: {graveyard: [Gray Ogre]}}
---
title: Abandoned Sarcophagus casts a cycled card once
players:
  A: {battlefield: [Abandoned Sarcophagus, 5 Island], hand: [Hieroglyphic Illumination]}
  B: {}
script:
  - {by: A, activate: Hieroglyphic Illumination}
  - resolve: all
  - {by: A, cast: Hieroglyphic Illumination}
  - resolve: all
  - expect: {A: {exile: [Hieroglyphic Illumination], hand: 3}}
