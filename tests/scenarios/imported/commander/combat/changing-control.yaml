title: Reins of Power trades armies for the turn
players:
  A: {battlefield: [4 Island, Grizzly Bears], hand: [Reins of Power]}
  B: {battlefield: [{card: Gray Ogre, tapped: true}]}
  C: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Reins of Power, targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre], tapped: [], keywords: {Gray Ogre: [haste]}}, B: {battlefield: [Grizzly Bears]}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Grizzly Bears]}}
---
title: Spinal Embrace feeds on the creature at the end step
players:
  A: {battlefield: [5 Island, Swamp], hand: [Spinal Embrace]}
  B: {battlefield: [Craw Wurm]}
script:
  - until: {turn: 1, step: begin_combat}
  - {by: A, cast: Spinal Embrace, targets: [Craw Wurm]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {life: 24}, B: {graveyard: [Craw Wurm]}}
---
title: Opportunistic Dragon holds its prize while it stays
players:
  A: {battlefield: [4 Mountain], hand: [Opportunistic Dragon]}
  B: {battlefield: [Ornithopter, Plains], hand: [Swords to Plowshares]}
script:
  - {by: A, cast: Opportunistic Dragon}
  - resolve: all
  - expect: {A: {keywords: {Ornithopter: []}}}
  - {by: B, cast: Swords to Plowshares, targets: [Opportunistic Dragon]}
  - resolve: all
  - expect: {B: {keywords: {Ornithopter: [flying]}}}
---
title: Grab the Reins flings what it took
players:
  A: {battlefield: [7 Mountain], hand: [Grab the Reins]}
  B: {battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Grab the Reins, pay: [entwine], targets: [Craw Wurm, B]}
  - resolve: all
  - expect: {B: {life: 14, graveyard: [Craw Wurm]}}
---
title: Crown of Doom never goes back to its owner
players:
  A: {battlefield: [Crown of Doom, 2 Forest]}
  B: {battlefield: [2 Forest]}
  C: {}
script:
  - {by: A, activate: Crown of Doom, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - refused: {by: B, activate: Crown of Doom, targets: [A]}
  - {by: B, activate: Crown of Doom, targets: [C]}
  - resolve: all
  - expect: {C: {battlefield: [Crown of Doom]}}
---
title: Aethersnatch takes a creature spell for good
players:
  A: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  B: {battlefield: [6 Island], hand: [Aethersnatch]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Aethersnatch, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {B: {battlefield: [Grizzly Bears]}}
---
title: Aethersnatch's controller draws the cards
players:
  A: {battlefield: [3 Island], hand: [Divination]}
  B: {battlefield: [6 Island], hand: [Aethersnatch]}
script:
  - {by: A, cast: Divination}
  - {by: B, cast: Aethersnatch, targets: [Divination]}
  - resolve: all
  - expect: {A: {graveyard: [Divination], hand: 0}, B: {hand: 2}}
---
title: Blatant Thievery takes from each opponent who has something
players:
  A: {battlefield: [7 Island], hand: [Blatant Thievery]}
  B: {battlefield: [Gray Ogre]}
  C: {}
  D: {battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Blatant Thievery, targets: [Gray Ogre, Craw Wurm]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre, Craw Wurm]}}
---
title: Grishnákh takes nothing larger than the Army
players:
  A: {battlefield: [3 Mountain], hand: ["Grishnákh, Brash Instigator"]}
  B: {battlefield: [Gray Ogre, Craw Wurm]}
script:
  - {by: A, cast: "Grishnákh, Brash Instigator"}
  - resolve: all
  - expect: {B: {battlefield: [Craw Wurm]}}
---
title: Call for Aid's creatures can't be sacrificed or turned on their owner
players:
  A: {battlefield: [5 Mountain, Goblin Bombardment], hand: [Call for Aid]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: Call for Aid, targets: [B]}
  - resolve: all
  - refused: {by: A, activate: Goblin Bombardment, targets: [B]}
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Gray Ogre], at: B}
  - {by: A, attack: [Gray Ogre], at: C}
  - expect: {A: {attackers: 1}}
---
title: Khârn changes sides when hurt, and whoever loses him draws
players:
  A: {battlefield: [Khârn the Betrayer, Mountain, Plains], hand: [Shock, Swords to Plowshares]}
  B: {}
  C: {}
script:
  - {by: A, cast: Shock, targets: [Khârn the Betrayer]}
  - resolve: all
  - {by: A, choose: [C]}
  - resolve: all
  - expect: {A: {hand: 3}, C: {battlefield: 1, hand: 0}}
  - {by: A, cast: Swords to Plowshares, targets: [Khârn the Betrayer]}
  - resolve: all
  - expect: {C: {hand: 2}}
