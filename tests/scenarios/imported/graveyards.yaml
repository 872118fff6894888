title: The player that Relic of Progenitus targets chooses the card
players:
  A: {battlefield: [Relic of Progenitus, Island], graveyard: [Ponder]}
  B: {graveyard: [Brainstorm, Island]}
script:
  - {by: A, activate: Relic of Progenitus, ability: 1, targets: [B]}
  - resolve: 1
  - {by: B, choose: [Island]}
  - {by: A, activate: Relic of Progenitus, ability: 2}
  - resolve: all
  - expect: {A: {exile: [Relic of Progenitus, Ponder], hand: [Plains]}, B: {exile: [Brainstorm, Island]}}
---
title: Lembas is not shuffled in once it has been exiled from the graveyard
players:
  A: {battlefield: [Lembas, 2 Swamp]}
  B: {hand: [Faerie Macabre]}
script:
  - {by: A, activate: Lembas}
  - {by: B, activate: Faerie Macabre, targets: [Lembas]}
  - resolve: all
  - expect: {A: {exile: [Lembas], library: 30, life: 23}, B: {graveyard: [Faerie Macabre]}}
---
title: Nihil Spellbomb draws even though it exiles itself
players:
  A: {battlefield: [Nihil Spellbomb, Swamp]}
  B: {}
script:
  - {by: A, activate: Nihil Spellbomb, targets: [A]}
  - resolve: 1
  - {by: A, accept: Nihil Spellbomb}
  - resolve: all
  - expect: {A: {hand: [Plains], exile: [Nihil Spellbomb]}}
---
title: Sleep of the Dead escapes, and goes back to the graveyard
players:
  A: {battlefield: [3 Island], graveyard: [Sleep of the Dead, 3 Ponder]}
  B: {battlefield: [Myr Enforcer]}
script:
  - {by: A, cast: Sleep of the Dead, pay: [escape], targets: [Myr Enforcer]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {A: {graveyard: [Sleep of the Dead], exile: [3 Ponder]}, B: {tapped: [Myr Enforcer]}}
  - until: {turn: 4, step: main1}
  - expect: {B: {tapped: []}}
---
title: Tolarian Terror does not count a creature card with an Adventure
players:
  A: {battlefield: [2 Island], hand: [Tolarian Terror, Mental Note], graveyard: [4 Ponder, Fang Dragon], library: [Ponder]}
  B: {}
script:
  - refused: {by: A, cast: Tolarian Terror}
  - {by: A, cast: Mental Note}
  - resolve: all
  - {by: A, cast: Tolarian Terror}
  - expect: {stack: [Tolarian Terror]}
---
title: Dread Return cannot target a creature that pays for its flashback
players:
  A: {battlefield: [Balustrade Spy, 2 Saruli Caretaker], graveyard: [Dread Return, Lotleth Giant, Generous Ent]}
  B: {}
script:
  - refused: {by: A, cast: Dread Return, pay: [flashback], targets: [Balustrade Spy]}
  - {by: A, cast: Dread Return, pay: [flashback], targets: [Lotleth Giant]}
  - resolve: all
  - expect: {A: {exile: [Dread Return]}, B: {life: 16}}
---
title: Balustrade Spy mills a library without lands whole
players:
  A: {battlefield: [4 Swamp], hand: [Balustrade Spy], library: [3 Land Grant], plains: 0}
  B: {}
script:
  - {by: A, cast: Balustrade Spy}
  - resolve: 1
  - {by: A, choose: [A]}
  - resolve: all
  - expect: {A: {library: 0, graveyard: [3 Land Grant], lost: false}}
---
title: Tithing Blade crafts from the graveyard, and does not enter as a Blade again
players:
  A: {battlefield: [5 Swamp, Tithing Blade], graveyard: [Crypt Rats]}
  B: {battlefield: [Myr Enforcer]}
script:
  - {by: A, activate: Tithing Blade}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {A: {life: 21, battlefield: [Consuming Sepulcher], exile: [Crypt Rats]}, B: {life: 19, battlefield: [Myr Enforcer]}}
---
title: With evidence, Extract a Confession takes the greatest power, hexproof or not
players:
  A: {battlefield: [2 Swamp], hand: [Extract a Confession], graveyard: [Gurmag Angler]}
  B: {battlefield: [{card: Slippery Bogle, counters: {+1/+1: 4}}, Myr Enforcer]}
script:
  - {by: A, cast: Extract a Confession, pay: [additional], choose: [Gurmag Angler]}
  - resolve: all
  - expect: {B: {battlefield: [Myr Enforcer]}}
---
title: An embalmed Sacred Cat pays for the flashback of Prismatic Strands at once
players:
  A: {battlefield: [Plains], graveyard: [Sacred Cat, Prismatic Strands]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, activate: Sacred Cat}
  - resolve: all
  - {by: B, cast: Lightning Bolt, targets: [Sacred Cat]}
  - {by: A, cast: Prismatic Strands, pay: [flashback]}
  - resolve: 1
  - {by: A, choose: [red]}
  - resolve: all
  - expect: {A: {tapped: [Sacred Cat], exile: [Sacred Cat, Prismatic Strands]}}
---
title: Spinning Darkness exiles the black cards that are nearest the top
players:
  A: {hand: [Spinning Darkness], graveyard: [Duress, Cast Down, Swamp, Crypt Rats, Defile]}
  B: {battlefield: [Guttersnipe]}
script:
  - {by: A, cast: Spinning Darkness, pay: [alternative], targets: [Guttersnipe]}
  - resolve: all
  - expect: {A: {life: 23, graveyard: [Duress, Swamp, Spinning Darkness]}}
---
title: Luminous Phantom sees the others leave with it, and is exiled
players:
  A: {battlefield: [Luminous Phantom, 2 Sacred Cat]}
  B: {battlefield: [3 Mountain], hand: [Breath Weapon]}
script:
  - {by: B, cast: Breath Weapon}
  - resolve: all
  - expect: {A: {life: 22, exile: [Lunarch Veteran]}}
---
title: Pulse of Murasa gains nothing once its target is gone
players:
  A: {battlefield: [3 Forest], hand: [Pulse of Murasa], graveyard: [Mulldrifter]}
  B: {battlefield: [Nihil Spellbomb]}
script:
  - {by: A, cast: Pulse of Murasa, targets: [Mulldrifter]}
  - {by: B, activate: Nihil Spellbomb, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20, exile: [Mulldrifter]}}
---
title: Clockwork Percussionist's card lasts through its controller's next turn
players:
  A: {battlefield: [Clockwork Percussionist, Krark-Clan Shaman, Mountain], library: [Lightning Bolt]}
  B: {}
script:
  - {by: A, activate: Krark-Clan Shaman}
  - resolve: all
  - until: {turn: 3, step: end}
  - expect: {options: [Lightning Bolt]}
  - until: {turn: 4, step: upkeep}
  - refused: {by: A, cast: Lightning Bolt, targets: [B]}
---
title: Glimpse the Impossible makes Spawn only for the cards that were left
players:
  A: {battlefield: [3 Mountain], hand: [Glimpse the Impossible], library: [Mountain, Lightning Bolt, Ponder]}
  B: {}
script:
  - {by: A, cast: Glimpse the Impossible}
  - resolve: all
  - {by: A, play: Mountain}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Eldrazi Spawn], graveyard: [Glimpse the Impossible, Lightning Bolt, Ponder]}}
---
title: Lembas is shuffled away before Fanatical Offering draws, and the Map explores
players:
  A: {battlefield: [3 Swamp, Lembas, Crypt Rats], hand: [Fanatical Offering], library: [Ponder, Ponder, Sneaky Snacker]}
  B: {}
script:
  - {by: A, cast: Fanatical Offering, choose: [Lembas]}
  - resolve: all
  - {by: A, activate: Map, targets: [Crypt Rats]}
  - resolve: all
  - {by: A, accept: Map}
  - expect: {A: {stats: {Crypt Rats: 2/2}, graveyard: [Fanatical Offering, Sneaky Snacker]}}
