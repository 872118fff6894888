title: Brainstorm puts back cards that were in the hand before
players:
  A: {hand: [Brainstorm, Shock], battlefield: [Island], library: [Forest, Swamp, Mountain]}
  B: {}
script:
  - {by: A, cast: Brainstorm}
  - resolve: all
  - {by: A, choose: [Shock, Swamp]}
  - {by: A, order: [Swamp, Shock]}
  - expect: {A: {hand: [Forest, Mountain], library_top: [Swamp, Shock]}}
---
title: Ponder draws the card that was put on top
players:
  A: {hand: [Ponder], battlefield: [Island], library: [Forest, Swamp, Shock]}
  B: {}
script:
  - {by: A, cast: Ponder}
  - resolve: all
  - {by: A, order: [Shock, Forest, Swamp]}
  - {by: A, decline: Ponder}
  - expect: {A: {hand: [Shock], library_top: [Forest, Swamp]}}
---
title: Mesmeric Fiend gives the card back when it dies
players:
  A: {hand: [Mesmeric Fiend], battlefield: [2 Swamp]}
  B: {hand: [Shock, Gray Ogre, Forest], battlefield: [Mountain]}
script:
  - {by: A, cast: Mesmeric Fiend}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - {by: B, cast: Shock, targets: [Mesmeric Fiend]}
  - resolve: all
  - expect: {B: {hand: [Gray Ogre, Forest]}}
---
title: Delver of Secrets transforms when an instant is revealed
players:
  A: {}
  B: {battlefield: [Delver of Secrets], library: [Shock]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - {by: B, accept: Delver of Secrets}
  - expect: {B: {stats: {Insectile Aberration: 3/2}, library_top: [Shock]}}
---
title: Campfire shuffles the graveyard in, and is itself exiled
players:
  A: {battlefield: [Campfire, 2 Forest], graveyard: [Shock, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Campfire, ability: 2}
  - resolve: all
  - expect: {A: {graveyard: [], exile: [Campfire], library: 32, hand: []}}
---
title: Seize the Storm's token counts cards with flashback in exile
players:
  A: {hand: [Seize the Storm], battlefield: [5 Mountain], graveyard: [Shock], exile: [Call of the Herd, Shock]}
  B: {}
script:
  - {by: A, cast: Seize the Storm}
  - resolve: all
  - expect: {A: {stats: {Elemental: 3/3}}}
