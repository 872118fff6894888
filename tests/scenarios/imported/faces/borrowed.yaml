title: Agatha's Soul Cauldron lends abilities only to creatures with counters
players:
  A: {battlefield: [Agatha's Soul Cauldron, Grizzly Bears, Gray Ogre]}
  B: {graveyard: [Prodigal Sorcerer]}
script:
  - {by: A, activate: Agatha's Soul Cauldron, targets: [Prodigal Sorcerer]}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - refused: {by: A, activate: Gray Ogre, targets: [B]}
  - {by: A, activate: Grizzly Bears, targets: [B]}
  - resolve: all
  - expect: {B: {life: 19}}
---
title: Volrath's Shapeshifter follows the top of the graveyard, and a Clone follows its own
players:
  A: {battlefield: [4 Island, Volrath's Shapeshifter], hand: [Serra Angel, Shock]}
  B: {battlefield: [4 Island], hand: [Clone], graveyard: [Venerable Monk]}
script:
  - {by: A, activate: Volrath's Shapeshifter}
  - resolve: 1
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {stats: {Serra Angel: 4/4}}}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Clone}
  - resolve: 1
  - {by: B, choose: [Serra Angel]}
  - resolve: all
  - expect: {B: {battlefield: [Venerable Monk], life: 22}}
  - {by: A, activate: Serra Angel}
  - resolve: all
  - expect: {A: {stats: {Volrath's Shapeshifter: 0/1}}}
---
# 202.3c, 712.21
title: Hanweir melds into one permanent with mana value 3, which leaves as two cards
players:
  A: {battlefield: [5 Mountain, Hanweir Battlements, Hanweir Garrison]}
  B: {battlefield: [Plains], hand: [Swords to Plowshares]}
script:
  - {by: A, activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - expect: {A: {battlefield: 1, exile: [], stats: {Hanweir Battlements: 7/4}, lands: 5}}
  - {by: B, cast: Swords to Plowshares, targets: [Hanweir Battlements]}
  - resolve: all
  - expect: {A: {life: 27, exile: [Hanweir Battlements, Hanweir Garrison]}}
---
# 701.42b-c
title: A Clone of the Garrison does not meld, and both stay in exile
players:
  A: {battlefield: [5 Mountain, 4 Island, Hanweir Battlements], hand: [Clone]}
  B: {battlefield: [Hanweir Garrison]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: [Hanweir Garrison]}
  - {by: A, activate: Hanweir Battlements, ability: 3}
  - resolve: all
  - expect: {A: {battlefield: [], exile: [Hanweir Battlements, Clone]}}
