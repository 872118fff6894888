title: Spectral Searchlight lets an opponent pick their color
players:
  A: {battlefield: [Spectral Searchlight]}
  B: {}
script:
  - {by: A, activate: Spectral Searchlight, ability: 2}
  - {by: B, choose: [red]}
  - expect: {B: {mana: R}, A: {mana: ""}}
---
title: Victory Chimes pays for its controller too
players:
  A: {battlefield: [Victory Chimes], hand: [Sol Ring]}
  B: {}
script:
  - {by: A, cast: Sol Ring}
  - resolve: all
  - expect: {A: {tapped: [Victory Chimes]}}
---
title: Hall of Gemstone recolors lands, but not colorless mana
players:
  A: {battlefield: [Hall of Gemstone]}
  B: {battlefield: [1 Forest, Arcane Lighthouse], hand: [Shock, Llanowar Elves]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - {by: B, choose: [red]}
  - until: {turn: 2, step: main1}
  - refused: {by: B, cast: Llanowar Elves}
  - {by: B, cast: Shock, targets: [A]}
  - {by: B, activate: Arcane Lighthouse, ability: 1}
  - expect: {B: {mana: C}}
---
title: Altar of the Pantheon adds one to devotion
players:
  A: {battlefield: [Altar of the Pantheon, 5 Swamp], hand: [Gray Merchant of Asphodel]}
  B: {}
script:
  - {by: A, cast: Gray Merchant of Asphodel, choose: [5 Swamp]}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Reverse the Sands gives no more life to one who can't gain it
players:
  A: {battlefield: [8 Plains], hand: [Reverse the Sands], life: 5}
  B: {battlefield: ["Erebos, God of the Dead"], life: 30}
  C: {life: 2}
script:
  - {by: A, cast: Reverse the Sands}
  - resolve: all
  - refused: {by: A, choose: [30]}
  - expect: {A: {life: 5}, C: {life: 2}}
---
title: Reverse the Sands swaps totals
players:
  A: {battlefield: [8 Plains], hand: [Reverse the Sands], life: 5}
  B: {}
script:
  - {by: A, cast: Reverse the Sands}
  - resolve: all
  - {by: A, choose: [20]}
  - expect: {A: {life: 20}, B: {life: 5}}
---
title: Tree of Perdition sets a base toughness, under its counters
players:
  A: {battlefield: [{card: Tree of Perdition, counters: {+1/+1: 1}}]}
  B: {}
script:
  - {by: A, activate: Tree of Perdition, targets: [B]}
  - resolve: all
  - expect: {B: {life: 14}, A: {stats: {Tree of Perdition: 1/21}}}
---
title: Tree of Redemption exchanges nothing if the life cannot be gained
players:
  A: {battlefield: [Tree of Redemption], life: 5}
  B: {battlefield: ["Erebos, God of the Dead"]}
script:
  - {by: A, activate: Tree of Redemption}
  - resolve: all
  - expect: {A: {life: 5, stats: {Tree of Redemption: 0/13}}}
---
title: Dire Fleet Ravager rounds a third up
players:
  A: {battlefield: [5 Swamp], hand: [Dire Fleet Ravager], life: 13}
  B: {}
script:
  - {by: A, cast: Dire Fleet Ravager}
  - resolve: all
  - expect: {A: {life: 8}, B: {life: 13}}
---
title: Jaws of Defeat takes the difference either way
players:
  A: {battlefield: [Jaws of Defeat], hand: [Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - expect: {B: {life: 18}}
