title: Only the door that was cast works, until the other is unlocked without the stack
players:
  A: {battlefield: [8 Swamp, Optimistic Scavenger], hand: [Unholy Annex]}
  B: {}
script:
  - {by: A, cast: Unholy Annex}
  - refused: {by: A, unlock: Ritual Chamber}
  - resolve: all
  - expect: {A: {battlefield: [Optimistic Scavenger, Unholy Annex], stats: {Optimistic Scavenger: 2/2}}}
  - {by: A, unlock: Ritual Chamber}
  - {by: A, order: [Unholy Annex // Ritual Chamber, Optimistic Scavenger]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {life: 22, stats: {Optimistic Scavenger: 3/3, Demon: 6/6}}, B: {life: 18}}
---
title: Roaring Furnace triggers as it enters unlocked, and not when Steaming Sauna is unlocked
players:
  A: {battlefield: [2 Mountain, 5 Island], hand: [Roaring Furnace, Shock]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Roaring Furnace}
  - resolve: all
  - {by: A, activate: Steaming Sauna}
  - expect: {stack: [], B: {damage: {Serra Angel: 1}}}
---
title: A Room that is not cast enters with both doors locked
players:
  A: {battlefield: [6 Plains], hand: [Replenish], graveyard: [Surgical Suite, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Replenish}
  - resolve: all
  - expect: {A: {graveyard: [Replenish, Grizzly Bears]}}
  - {by: A, unlock: Surgical Suite}
  - resolve: all
  - expect: {A: {battlefield: [Surgical Suite, Grizzly Bears]}}
---
title: A copy of Painter's Studio enters locked, and is unlocked by itself
players:
  A: {battlefield: [Painter's Studio, 3 Island, 3 Mountain], hand: [Copy Enchantment]}
  B: {}
script:
  - {by: A, cast: Copy Enchantment}
  - resolve: all
  - {by: A, choose: [Painter's Studio]}
  - expect: {stack: []}
  - {by: A, unlock: Painter's Studio}
  - resolve: all
  - expect: {A: {exile: 2}}
---
title: Fused, Wear // Tear costs both halves, and resolves with one target left
players:
  A: {battlefield: [2 Mountain, Plains], hand: [Wear // Tear]}
  B: {battlefield: [Ornithopter, Glorious Anthem, 2 Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Wear // Tear, pay: [fuse], targets: [Ornithopter, Glorious Anthem]}
  - {by: B, cast: Lightning Bolt, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {untapped: 0}, B: {battlefield: []}}
---
title: Entering can take a creature that Breaking has just milled
players:
  A: {battlefield: [Island, 6 Swamp, Mountain], hand: [Breaking // Entering]}
  B: {library: [Serra Angel]}
script:
  - {by: A, cast: Breaking // Entering, targets: [B]}
  - resolve: all
  - expect: {A: {keywords: {Serra Angel: {haste: true}}}}
