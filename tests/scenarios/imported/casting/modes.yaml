title: Spree pays for each mode that is chosen
players:
  A: {battlefield: [6 Island, Gray Ogre], hand: [Three Steps Ahead]}
  B: {}
script:
  - refused: {by: A, cast: Three Steps Ahead, modes: [1]}
  - {by: A, cast: Three Steps Ahead, modes: [2, 3], targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {untapped: 0, battlefield: 2, hand: [Plains]}}
---
title: A spree spell that is cast for free still pays for its modes
players:
  A: {battlefield: [Omniscience, 2 Plains], hand: [Requisition Raid]}
  B: {battlefield: [Ornithopter, Glorious Anthem]}
script:
  - refused: {by: A, cast: Requisition Raid, modes: [1, 2, 3], targets: [Ornithopter, Glorious Anthem, A]}
  - {by: A, cast: Requisition Raid, pay: [free], modes: [1, 2], targets: [Ornithopter, Glorious Anthem]}
  - resolve: all
  - expect: {A: {untapped: 0}, B: {battlefield: []}}
---
title: Spree modes happen in their printed order
players:
  A: {battlefield: [5 Swamp], hand: [Insatiable Avarice], library: [Island, Island, Island, Shock]}
  B: {}
script:
  - {by: A, cast: Insatiable Avarice, modes: [2, 1], targets: [A]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {hand: [Shock, 2 Island], life: 17}}
---
title: Lively Dirge can return the card that it has just buried
players:
  A: {battlefield: [5 Swamp], hand: [Lively Dirge], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Lively Dirge, modes: [1, 2]}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Smuggler's Surprise can put down what it has just milled
players:
  A: {battlefield: [8 Forest], hand: [Smuggler's Surprise], library: [Craw Wurm]}
  B: {}
script:
  - {by: A, cast: Smuggler's Surprise, modes: [1, 2]}
  - resolve: all
  - {by: A, accept: Smuggler's Surprise}
  - {by: A, choose: [Craw Wurm]}
  - {by: A, accept: Smuggler's Surprise}
  - {by: A, choose: [Craw Wurm]}
  - expect: {A: {battlefield: [Craw Wurm]}}
---
title: Final Showdown takes abilities away before it gives one
players:
  A: {battlefield: [8 Plains, Gray Ogre], hand: [Final Showdown]}
  B: {battlefield: [Darksteel Myr]}
script:
  - {by: A, cast: Final Showdown, modes: [1, 2, 3]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}, B: {battlefield: []}}
---
title: Phantom Interference does nothing if its only target is gone
players:
  A: {battlefield: [5 Island, 2 Mountain], hand: [Shock, Phantom Interference]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Phantom Interference, modes: [1, 2], targets: [Shock]}
  - {by: B, cast: Counterspell, targets: [Shock]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Return the Favor copies a spell
players:
  A: {battlefield: [4 Mountain], hand: [Shock, Return the Favor]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Return the Favor, modes: [1], targets: [Shock]}
  - resolve: all
  - {by: A, decline: Return the Favor}
  - resolve: all
  - expect: {B: {life: 16}, A: {untapped: 0}}
---
title: A tiered spell has exactly one mode, at its price
players:
  A: {battlefield: [7 Mountain, Plains], hand: [Fire Magic, Thunder Magic, Restoration Magic]}
  B: {battlefield: [Gray Ogre, Serra Angel, Craw Wurm]}
script:
  - refused: {by: A, cast: Fire Magic, modes: [1, 2]}
  - {by: A, cast: Thunder Magic, modes: [2], targets: [Serra Angel]}
  - resolve: all
  - {by: A, cast: Restoration Magic, modes: [1], targets: [Gray Ogre]}
  - resolve: all
  - refused: {by: A, cast: Fire Magic, modes: [3]}
  - {by: A, cast: Fire Magic, modes: [2]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre, Craw Wurm]}, A: {untapped: 0}}
---
title: Escalate takes a card for each mode after the first
players:
  A: {battlefield: [2 Swamp], hand: [Collective Brutality, Island]}
  B: {battlefield: [Gray Ogre]}
script:
  - refused: {by: A, cast: Collective Brutality, modes: [1, 2, 3], targets: [B, Gray Ogre, B]}
  - {by: A, cast: Collective Brutality, modes: [2, 3], targets: [Gray Ogre, B]}
  - expect: {A: {graveyard: [Island]}}
  - resolve: all
  - expect: {B: {life: 18, battlefield: []}}
---
title: Flame of Anor keeps both modes when the Wizard has gone
players:
  A: {battlefield: [Island, 3 Mountain, Snapcaster Mage], hand: [2 Flame of Anor, Shock]}
  B: {battlefield: [Ornithopter]}
script:
  - {by: A, cast: Flame of Anor, modes: [1, 2], targets: [A, Ornithopter]}
  - {by: A, cast: Shock, targets: [Snapcaster Mage]}
  - resolve: all
  - expect: {A: {hand: 3}, B: {battlefield: []}}
---
title: Flame of Anor has one mode without a Wizard
players:
  A: {battlefield: [Island, 2 Mountain], hand: [Flame of Anor]}
  B: {battlefield: [Ornithopter]}
script:
  - refused: {by: A, cast: Flame of Anor, modes: [1, 2], targets: [A, Ornithopter]}
---
title: Pyrrhic Strike has both modes exactly if its cost was paid
players:
  A: {battlefield: [3 Plains, Craw Wurm], hand: [Pyrrhic Strike]}
  B: {battlefield: [Ornithopter, Gray Ogre]}
script:
  - refused: {by: A, cast: Pyrrhic Strike, modes: [1, 2], targets: [Ornithopter, Gray Ogre]}
  - refused: {by: A, cast: Pyrrhic Strike, pay: [additional], modes: [1], targets: [Ornithopter]}
  - {by: A, cast: Pyrrhic Strike, pay: [additional], modes: [1, 2], targets: [Ornithopter, Gray Ogre]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: A repeated mode has a target of its own each time
players:
  A: {battlefield: [4 Mountain], hand: [Fiery Confluence]}
  B: {battlefield: [Ornithopter, Mind Stone]}
script:
  - {by: A, cast: Fiery Confluence, modes: [2, 3, 3], targets: [Ornithopter, Mind Stone]}
  - resolve: all
  - expect: {B: {battlefield: [], life: 18}}
---
title: A repeated mode may have the same target, which is gone for the second
players:
  A: {battlefield: [4 Wastes], hand: [Eldrazi Confluence]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Eldrazi Confluence, modes: [1, 1, 3], targets: [Serra Angel, Serra Angel]}
  - resolve: all
  - expect: {B: {battlefield: []}, A: {battlefield: 1}}
---
title: Monument to Endurance offers each mode once a turn
players:
  A: {battlefield: [Monument to Endurance, Putrid Imp], hand: [5 Island]}
  B: {}
script:
  - {by: A, activate: Putrid Imp}
  - {by: A, choose: [3]}
  - {by: A, activate: Putrid Imp}
  - refused: {by: A, choose: [3]}
  - {by: A, choose: [2]}
  - resolve: all
  - {by: A, activate: Putrid Imp}
  - resolve: all
  - {by: A, activate: Putrid Imp, choose: [Island]}
  - expect: {stack: [Putrid Imp ability]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, activate: Putrid Imp, choose: [Island]}
  - {by: A, choose: [3]}
  - resolve: all
  - expect: {B: {life: 14}}
---
title: Each of two Gala Greeters keeps its own count, as does The Vision
players:
  A: {battlefield: [2 Gala Greeters, The Vision], hand: [Ornithopter, Mox Opal]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: 1
  - {by: A, order: [2 Gala Greeters]}
  - {by: A, choose: [3]}
  - {by: A, choose: [3]}
  - resolve: all
  - {by: A, cast: Mox Opal}
  - {by: A, choose: [3]}
  - resolve: all
  - expect: {A: {life: 24, hand: 1}}
---
title: A mode that has not been chosen stays used in later turns
players:
  A: {battlefield: [2 Swamp, Three Bowls of Porridge]}
  B: {battlefield: [2 Gray Ogre]}
script:
  - {by: A, activate: Three Bowls of Porridge, modes: [1], targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - refused: {by: A, activate: Three Bowls of Porridge, modes: [1], targets: [Gray Ogre]}
  - {by: A, activate: Three Bowls of Porridge, modes: [2], targets: [Gray Ogre]}
