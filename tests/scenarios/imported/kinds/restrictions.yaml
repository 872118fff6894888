title: Xantcha attacks neither its owner nor their planeswalker
players:
  A: {battlefield: [2 Swamp, Mountain, Jace Beleren], hand: ["Xantcha, Sleeper Agent"]}
  B: {}
  C: {}
script:
  - {by: A, cast: "Xantcha, Sleeper Agent"}
  - resolve: 1
  - {by: A, choose: [B]}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: ["Xantcha, Sleeper Agent"], at: A}
  - refused: {by: B, attack: ["Xantcha, Sleeper Agent"], at: Jace Beleren}
  - until: {turn: 2, step: main2}
  - expect: {A: {life: 20}, C: {life: 15}}
---
title: Gate Smasher stays off a small creature, and falls off one that shrinks
players:
  A: {battlefield: [Gate Smasher, Gray Ogre, Serra Angel, 6 Plains]}
  B: {battlefield: [Swamp], hand: [Disfigure]}
script:
  - {by: A, activate: Gate Smasher, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {attached: {Gate Smasher: null}}}
  - {by: A, activate: Gate Smasher, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {attached: {Gate Smasher: Serra Angel}}}
  - {by: B, cast: Disfigure, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {attached: {Gate Smasher: null}}}
---
title: Leonin Bola is unattached as a cost
players:
  A: {battlefield: [Gray Ogre, {card: Leonin Bola, attached_to: Gray Ogre}]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: Gray Ogre, targets: [Serra Angel]}
  - expect: {A: {attached: {Leonin Bola: null}}}
  - resolve: all
  - expect: {B: {tapped: [Serra Angel]}}
---
title: Plaguecrafter has only those discard who had nothing to sacrifice
players:
  A: {battlefield: [3 Swamp], hand: [Plaguecrafter, Shock]}
  B: {battlefield: [Gray Ogre], hand: [Shock]}
  C: {hand: [Shock]}
script:
  - {by: A, cast: Plaguecrafter}
  - resolve: all
  - expect: {A: {graveyard: [Plaguecrafter]}, B: {graveyard: [Gray Ogre]}, C: {graveyard: [Shock]}}
---
title: Mistform Wall can attack as another creature type, until end of turn
players:
  A: {battlefield: [Mistform Wall, Island]}
  B: {}
script:
  - {by: A, activate: Mistform Wall}
  - resolve: 1
  - {by: A, choose: [Goblin]}
  - expect: {A: {types: {Mistform Wall: [Creature, Goblin]}, keywords: {Mistform Wall: []}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {types: {Mistform Wall: [Creature, Illusion, Wall]}, keywords: {Mistform Wall: [defender]}}}
