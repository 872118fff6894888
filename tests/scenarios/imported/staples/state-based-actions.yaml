title: An Aura and an Equipment fall off Kaito when his turn ends
players:
  A: {battlefield: ["Kaito, Bane of Nightmares", Bonesplitter, 2 Plains], hand: [Holy Strength]}
  B: {}
script:
  - {by: A, cast: Holy Strength, targets: ["Kaito, Bane of Nightmares"]}
  - resolve: all
  - {by: A, activate: Bonesplitter, targets: ["Kaito, Bane of Nightmares"]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {graveyard: [Holy Strength], attached: {Bonesplitter: null}}}
---
title: Animate Dead goes to the graveyard at once if its card is exiled in answer
players:
  A: {battlefield: [2 Swamp], hand: [Animate Dead], graveyard: [Griselbrand]}
  B: {battlefield: [Ghost Vacuum]}
script:
  - {by: A, cast: Animate Dead, targets: [Griselbrand]}
  - resolve: 1
  - {by: B, activate: Ghost Vacuum, ability: 1, targets: [Griselbrand]}
  - resolve: 1
  - expect: {A: {graveyard: [Animate Dead]}}
---
title: Volrath's Shapeshifter meets the legend rule when a card is milled
players:
  A: {battlefield: ["Volrath's Shapeshifter", Griselbrand, Island], hand: [], library: [Griselbrand], graveyard: [Shock]}
  B: {battlefield: [Codex Shredder]}
script:
  - {by: B, activate: Codex Shredder, ability: 1, targets: [A]}
  - resolve: 1
  - expect: {A: {battlefield: 1}}
---
title: A damaged Nethergoyf dies when delve shrinks it
players:
  A: {battlefield: [{card: Nethergoyf, damage: 1}, 7 Island], hand: [Treasure Cruise], graveyard: [Shock]}
  B: {}
script:
  - {by: A, cast: Treasure Cruise, choose: [Shock]}
  - expect: {A: {battlefield: []}}
---
title: Keen-Eyed Curator dies of its damage when a card leaves exile
players:
  A: {battlefield: [Keen-Eyed Curator, 4 Forest, 4 Mountain], graveyard: ["Squee, the Immortal", Shock, Forest, Sol Ring], hand: [Lightning Bolt]}
  B: {}
script:
  - {by: A, activate: Keen-Eyed Curator, targets: ["Squee, the Immortal"]}
  - {by: A, activate: Keen-Eyed Curator, targets: [Shock]}
  - {by: A, activate: Keen-Eyed Curator, targets: [Forest]}
  - {by: A, activate: Keen-Eyed Curator, targets: [Sol Ring]}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [Keen-Eyed Curator]}
  - resolve: all
  - expect: {A: {stats: {Keen-Eyed Curator: 7/7}}}
  - {by: A, cast: "Squee, the Immortal"}
  - expect: {A: {battlefield: []}}
---
title: Elenda dies of her damage when life is paid
players:
  A: {life: 21, battlefield: [{card: "Elenda, Saint of Dusk", damage: 4}, Flooded Strand]}
  B: {}
script:
  - {by: A, activate: Flooded Strand}
  - expect: {A: {battlefield: []}}
---
title: Shifting Woodland as a planeswalker dies at once
players:
  A: {battlefield: [Shifting Woodland, 4 Forest], graveyard: [Liliana of the Veil, Shock, Ornithopter]}
  B: {}
script:
  - {by: A, activate: Shifting Woodland, targets: [Liliana of the Veil]}
  - resolve: all
  - expect: {A: {graveyard: {Shifting Woodland: 1}}}
---
title: With Mycosynth Lattice, Karn's +1 kills a land
players:
  A: {battlefield: ["Karn, the Great Creator", Mycosynth Lattice]}
  B: {battlefield: [Forest]}
script:
  - {by: A, activate: "Karn, the Great Creator", ability: 1, targets: [Forest]}
  - resolve: all
  - expect: {B: {graveyard: [Forest]}}
