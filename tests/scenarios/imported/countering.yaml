title: Spellstutter Sprite counts its Faeries again as it resolves
players:
  A: {battlefield: [3 Mountain], hand: [Kessig Flamebreather, Lightning Bolt]}
  B: {battlefield: [2 Island, Faerie Seer], hand: [Spellstutter Sprite]}
script:
  - {by: A, cast: Kessig Flamebreather}
  - {by: B, cast: Spellstutter Sprite}
  - resolve: 1
  - {by: A, cast: Lightning Bolt, targets: [Faerie Seer]}
  - resolve: all
  - expect: {A: {battlefield: [Kessig Flamebreather]}}
---
title: Spellstutter Sprite counts a changeling, and counters after it has itself died
players:
  A: {battlefield: [2 Mountain], hand: [Faithless Looting, Lightning Bolt]}
  B: {battlefield: [2 Island, Masked Vandal], hand: [Spellstutter Sprite]}
script:
  - {by: A, cast: Faithless Looting}
  - {by: B, cast: Spellstutter Sprite}
  - resolve: 1
  - {by: A, cast: Lightning Bolt, targets: [Spellstutter Sprite]}
  - resolve: all
  - expect: {A: {hand: [], graveyard: [Faithless Looting, Lightning Bolt]}}
---
title: Spellstutter Sprite sees the mana value of Fireblast, and not what was paid
players:
  A: {battlefield: [2 Mountain], hand: [Fireblast]}
  B: {battlefield: [2 Island], hand: [Spellstutter Sprite]}
script:
  - {by: A, cast: Fireblast, pay: [alternative], targets: [B]}
  - {by: B, cast: Spellstutter Sprite}
  - resolve: all
  - expect: {A: {lands: []}, B: {life: 16}}
---
title: Spellstutter Sprite counters an Omen by its own mana value, and it is not shuffled away
players:
  A: {battlefield: [Forest], hand: [Sagu Wildling]}
  B: {battlefield: [2 Island], hand: [Spellstutter Sprite]}
script:
  - {by: A, cast: Roost Seek}
  - {by: B, cast: Spellstutter Sprite}
  - resolve: all
  - expect: {A: {graveyard: [Sagu Wildling]}}
---
title: Hydroblast can target Writhing Chrysalis and does nothing, and Blue Elemental Blast cannot
players:
  A: {battlefield: [2 Forest, 2 Mountain], hand: [Writhing Chrysalis]}
  B: {battlefield: [2 Island], hand: [Hydroblast, Blue Elemental Blast]}
script:
  - {by: A, cast: Writhing Chrysalis}
  - refused: {by: B, cast: Blue Elemental Blast, modes: [1], targets: [Writhing Chrysalis]}
  - {by: B, cast: Hydroblast, modes: [1], targets: [Writhing Chrysalis]}
  - resolve: all
  - expect: {A: {battlefield: [Writhing Chrysalis, 2 Eldrazi Spawn]}}
---
title: A bestowed spell is no creature spell
players:
  A: {battlefield: [3 Forest, Myr Enforcer], hand: [Nyxborn Hydra]}
  B: {battlefield: [2 Island], hand: [Remove Soul, Negate]}
script:
  - {by: A, cast: Nyxborn Hydra, pay: [bestow], x: 1, targets: [Myr Enforcer]}
  - refused: {by: B, cast: Remove Soul, targets: [Nyxborn Hydra]}
  - {by: B, cast: Negate, targets: [Nyxborn Hydra]}
  - resolve: all
  - expect: {A: {graveyard: [Nyxborn Hydra]}}
---
title: Storm counts everyone's earlier spells, and copies a spell that was countered
players:
  A: {battlefield: [2 Mountain, 2 Island], hand: [2 Lightning Bolt, Counterspell]}
  B: {battlefield: [2 Forest], hand: [Weather the Storm]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Weather the Storm}
  - {by: A, cast: Counterspell, targets: [Weather the Storm]}
  - resolve: all
  - expect: {B: {life: 20}}
---
title: Tolarian Terror's ward counters Snuff Out, and the life stays paid
players:
  A: {battlefield: [Swamp], hand: [Snuff Out]}
  B: {battlefield: [Tolarian Terror]}
script:
  - {by: A, cast: Snuff Out, pay: [alternative], targets: [Tolarian Terror]}
  - resolve: all
  - expect: {A: {life: 16, graveyard: [Snuff Out]}, B: {battlefield: [Tolarian Terror]}}
---
title: A countered Luminous Phantom is exiled
players:
  A: {battlefield: [2 Plains], graveyard: [Lunarch Veteran]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Luminous Phantom, pay: [disturb]}
  - {by: B, cast: Counterspell, targets: [Luminous Phantom]}
  - resolve: all
  - expect: {A: {exile: [Lunarch Veteran], graveyard: []}}
---
title: Kaervek's Torch taxes the spell that would counter it
players:
  A: {battlefield: [3 Mountain], hand: [Kaervek's Torch]}
  B: {battlefield: [3 Island], hand: [Counterspell, Hydroblast]}
script:
  - {by: A, cast: Kaervek's Torch, x: 2, targets: [B]}
  - refused: {by: B, cast: Counterspell, targets: [Kaervek's Torch]}
  - {by: B, cast: Hydroblast, modes: [1], targets: [Kaervek's Torch]}
  - resolve: all
  - expect: {B: {life: 20, untapped: 0}}
---
title: Standard Bearer draws an opponent's spells and activated abilities, but no trigger
players:
  A: {battlefield: [Mountain, 2 Plains, Timberwatch Elf], hand: [Lightning Bolt, Journey to Nowhere]}
  B: {battlefield: [Standard Bearer, Myr Enforcer]}
script:
  - refused: {by: A, cast: Lightning Bolt, targets: [B]}
  - refused: {by: A, activate: Timberwatch Elf, targets: [Timberwatch Elf]}
  - {by: A, cast: Journey to Nowhere}
  - resolve: 1
  - {by: A, choose: [Myr Enforcer]}
  - resolve: all
  - expect: {B: {exile: [Myr Enforcer]}}
---
title: Standard Bearer leaves the choice of mode alone
players:
  A: {battlefield: [2 Mountain], hand: [Cast into the Fire]}
  B: {battlefield: [Standard Bearer, Myr Enforcer]}
script:
  - refused: {by: A, cast: Cast into the Fire, modes: [1], targets: [Myr Enforcer]}
  - {by: A, cast: Cast into the Fire, modes: [2], targets: [Myr Enforcer]}
  - resolve: all
  - expect: {B: {exile: [Myr Enforcer]}}
---
title: Chain Lightning is sent back by the controller of the creature, and back again
players:
  A: {battlefield: [3 Mountain], hand: [Chain Lightning]}
  B: {battlefield: [2 Mountain, Guttersnipe]}
script:
  - {by: A, cast: Chain Lightning, targets: [Guttersnipe]}
  - resolve: 1
  - {by: B, accept: Chain Lightning}
  - {by: B, accept: Chain Lightning}
  - {by: B, accept: Chain Lightning}
  - {by: B, choose: [A]}
  - resolve: 1
  - {by: A, accept: Chain Lightning}
  - {by: A, accept: Chain Lightning}
  - {by: A, accept: Chain Lightning}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {life: 17, graveyard: [Chain Lightning]}, B: {life: 17, graveyard: [Guttersnipe]}}
---
title: Cascade passes over a costly card with a cheap Adventure, and can cast an Omen
players:
  A: {battlefield: [6 Mountain], hand: [Boarding Party], library: [Fang Dragon, Sagu Wildling, Forest]}
  B: {}
script:
  - {by: A, cast: Boarding Party}
  - resolve: 1
  - {by: A, cast: Roost Seek}
  - resolve: 1
  - {by: A, choose: [Forest]}
  - resolve: all
  - expect: {A: {hand: [Forest], battlefield: [Boarding Party], exile: [], library: 32}}
---
title: Arcane Denial cast in an upkeep waits for the next turn's
players:
  A: {battlefield: [2 Island], hand: [Arcane Denial]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {by: A, cast: Arcane Denial, targets: [Lightning Bolt]}
  - resolve: all
  - until: {turn: 2, step: end}
  - expect: {A: {hand: []}, delayed: 2}
---
title: Prohibit counts the X of a spell
players:
  A: {battlefield: [3 Forest], hand: [Nyxborn Hydra]}
  B: {battlefield: [2 Island], hand: [Prohibit]}
script:
  - {by: A, cast: Nyxborn Hydra, x: 2}
  - {by: B, cast: Prohibit, targets: [Nyxborn Hydra]}
  - resolve: all
  - expect: {A: {battlefield: [Nyxborn Hydra]}}
---
title: A changeling is a Flagbearer too
players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Standard Bearer, Masked Vandal]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Masked Vandal]}
  - expect: {stack: [Lightning Bolt]}
