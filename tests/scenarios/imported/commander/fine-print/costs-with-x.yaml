title: Rosheen's mana pays an X that the text defines
players:
  A: {battlefield: [Rosheen Meanderer], hand: [Ornithopter]}
  B: {battlefield: [2 Island, Gray Ogre], hand: [Spell Rupture]}
script:
  - {by: A, cast: Ornithopter}
  - {by: B, cast: Spell Rupture, targets: [Ornithopter]}
  - resolve: 1
  - {by: A, accept: Spell Rupture}
  - expect: {A: {mana: CC}, stack: [Ornithopter]}
---
title: Rosheen's mana does not pay a price for each of something
players:
  A: {battlefield: [Rosheen Meanderer], hand: [Ornithopter]}
  B: {battlefield: [3 Island], hand: [Circular Logic], graveyard: [Shock]}
script:
  - {by: A, cast: Ornithopter}
  - {by: B, cast: Circular Logic, targets: [Ornithopter]}
  - resolve: 1
  - expect: {A: {graveyard: [Ornithopter]}}
---
title: Rosheen's mana does not pay for Propaganda
players:
  A: {battlefield: [Rosheen Meanderer, Gray Ogre]}
  B: {battlefield: [Propaganda]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Gray Ogre], at: B}
---
title: Rosheen's mana pays for Sphere of Safety
players:
  A: {battlefield: [Rosheen Meanderer, Gray Ogre]}
  B: {battlefield: [Sphere of Safety]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre], at: B}
  - expect: {A: {attackers: [Gray Ogre], mana: CCC}}
---
title: Rosheen's mana does not join forces
players:
  A: {battlefield: [2 Island, Rosheen Meanderer, Forest], hand: [Minds Aglow]}
  B: {}
script:
  - {by: A, cast: Minds Aglow}
  - resolve: 1
  - refused: {by: A, accept: Minds Aglow, x: 3}
  - {by: A, accept: Minds Aglow, x: 2}
