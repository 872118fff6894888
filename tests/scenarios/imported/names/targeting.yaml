title: The One Ring protects from targeting and damage, but not from loss of life, until the next turn
players:
  A: {battlefield: [4 Plains], hand: [The One Ring]}
  B: {battlefield: [Mountain, Grizzly Bears], hand: [Shock]}
script:
  - {by: A, cast: The One Ring}
  - resolve: all
  - {by: A, activate: The One Ring}
  - resolve: all
  - refused: {by: B, cast: Shock, targets: [A]}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears]}
  - until: {turn: 3, step: draw}
  - expect: {A: {life: 19}}
  - {by: B, cast: Shock, targets: [A]}
---
title: Veil of Summer saves a spell already on the stack, and gives hexproof from two colors only
players:
  A: {battlefield: [3 Forest], hand: [Grizzly Bears, Veil of Summer]}
  B: {battlefield: [4 Island, 2 Swamp, Mountain], hand: [Boomerang, Counterspell, Diabolic Edict, Shock]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
  - {by: A, cast: Veil of Summer}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears], hand: [Plains]}}
  - refused: {by: B, cast: Diabolic Edict, targets: [A]}
  - refused: {by: B, cast: Boomerang, targets: [A/Forest]}
  - {by: B, cast: Shock, targets: [A]}
---
title: Dawn's Truce and Surge of Salvation make a spell lose its target
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [2 Plains], hand: [Dawn's Truce]}
  C: {battlefield: [Plains], hand: [Surge of Salvation]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Dawn's Truce}
  - resolve: all
  - {by: A, cast: Shock, targets: [C]}
  - {by: C, cast: Surge of Salvation}
  - resolve: all
  - expect: {B: {life: 20}, C: {life: 20}}
---
title: Shroud keeps a player from targeting themselves, and hexproof does not
players:
  A: {battlefield: [Ivory Mask, Mountain], hand: [Shock]}
  B: {battlefield: [Crystal Barricade, Mountain], hand: [Shock]}
  C: {battlefield: [True Believer]}
script:
  - refused: {by: A, cast: Shock, targets: [A]}
  - refused: {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, cast: Shock, targets: [C]}
  - {by: B, cast: Shock, targets: [B]}
---
title: Solitary Confinement gives shroud, and prevents damage that has no target
players:
  A: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  B: {battlefield: [Solitary Confinement]}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: end}
  - expect: {B: {life: 20}}
---
title: Serra's Emissary protects its player and their creatures from one card type
players:
  A: {battlefield: [7 Plains, Grizzly Bears], hand: [Serra's Emissary]}
  B: {battlefield: [Mountain, Prodigal Sorcerer], hand: [Shock]}
script:
  - {by: A, cast: Serra's Emissary}
  - resolve: all
  - {by: A, choose: [instant]}
  - refused: {by: B, cast: Shock, targets: [A]}
  - refused: {by: B, cast: Shock, targets: [Grizzly Bears]}
  - {by: B, activate: Prodigal Sorcerer, targets: [A]}
  - resolve: all
  - expect: {A: {life: 19}}
---
title: Absolute Virtue sheds an opponent's Curse, and lets its player's own spells through
players:
  A: {battlefield: [6 Plains, 2 Island, Mountain], hand: [Absolute Virtue, Shock]}
  B: {battlefield: [{card: Curse of Exhaustion, attached_to: A}]}
script:
  - {by: A, cast: Absolute Virtue}
  - resolve: all
  - expect: {B: {graveyard: [Curse of Exhaustion]}}
---
title: Nowhere to Run gets past hexproof and ward
players:
  A: {battlefield: [Nowhere to Run, 2 Mountain], hand: [2 Lightning Bolt]}
  B: {battlefield: [Slippery Bogle, Tolarian Terror]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Slippery Bogle]}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [Tolarian Terror]}
  - expect: {stack: [Lightning Bolt], B: {graveyard: [Slippery Bogle]}}
---
title: Thrun can be the target only of an opponent's green sources
players:
  A: {battlefield: [Mountain, Forest, Prodigal Sorcerer], hand: [Shock, Giant Growth]}
  B: {battlefield: ["Thrun, Breaker of Silence"]}
script:
  - refused: {by: A, cast: Shock, targets: ["Thrun, Breaker of Silence"]}
  - refused: {by: A, activate: Prodigal Sorcerer, targets: ["Thrun, Breaker of Silence"]}
  - {by: A, cast: Giant Growth, targets: ["Thrun, Breaker of Silence"]}
---
title: Dense Foliage stops spells, and no abilities
players:
  A: {battlefield: [Dense Foliage, Mountain, Prodigal Sorcerer], hand: [Shock]}
  B: {battlefield: [Llanowar Elves]}
script:
  - refused: {by: A, cast: Shock, targets: [Llanowar Elves]}
  - {by: A, activate: Prodigal Sorcerer, targets: [Llanowar Elves]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Apostle's Blessing can give protection from artifacts
players:
  A: {battlefield: [2 Plains, Bonesplitter, Grizzly Bears], hand: [Apostle's Blessing]}
  B: {}
script:
  - {by: A, cast: Apostle's Blessing, targets: [Grizzly Bears], life: 2}
  - resolve: all
  - {by: A, choose: [artifacts]}
  - refused: {by: A, activate: Bonesplitter, targets: [Grizzly Bears]}
