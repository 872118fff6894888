title: Searing Blaze needs the creature to be that player's, and deals three after a land
players:
  A: {hand: [Searing Blaze, Mountain], battlefield: [Mountain]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Gray Ogre]}
script:
  - {by: A, play: Mountain}
  - refused: {by: A, cast: Searing Blaze, targets: [B, Gray Ogre]}
  - {by: A, cast: Searing Blaze, targets: [B, Grizzly Bears]}
  - resolve: all
  - expect: {B: {life: 17, battlefield: []}}
---
title: Okiba-Gang Shinobi makes the damaged player discard
players:
  A: {battlefield: [Okiba-Gang Shinobi]}
  B: {hand: [2 Shock]}
  C: {hand: [2 Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Okiba-Gang Shinobi], at: C}
  - until: {turn: 1, step: end}
  - expect: {B: {hand: [2 Shock]}, C: {hand: []}}
---
title: Sneaky Snacker returns during Brainstorm
players:
  A: {hand: [Brainstorm], battlefield: [Island], graveyard: [Sneaky Snacker]}
  B: {}
script:
  - {by: A, cast: Brainstorm}
  - resolve: all
  - expect: {A: {tapped: [Sneaky Snacker]}}
---
title: Armadillo Cloak gives the life to the Aura's controller
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: Armadillo Cloak, attached_to: Grizzly Bears}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: end}
  - expect: {A: {life: 20}, B: {life: 20}, events: [{life_changed: {change: 4}}]}
---
title: Flaring Pain gets through Prismatic Strands
players:
  A: {hand: [Flaring Pain, 2 Shock], battlefield: [4 Mountain]}
  B: {hand: [Prismatic Strands], battlefield: [3 Plains]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Prismatic Strands}
  - resolve: all
  - {by: B, choose: [red]}
  - resolve: all
  - expect: {B: {life: 20}}
  - {by: A, cast: Flaring Pain}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Ichor Wellspring draws as it dies, and Gixian Infiltrator sees the sacrifice
players:
  A: {battlefield: [Ichor Wellspring, Gixian Infiltrator, Makeshift Munitions, Mountain]}
  B: {}
script:
  - {by: A, activate: Makeshift Munitions, targets: [B], choose: [Ichor Wellspring]}
  - {by: A, order: [Ichor Wellspring, Gixian Infiltrator]}
  - resolve: all
  - expect: {A: {hand: [Plains], stats: {Gixian Infiltrator: 3/2}}}
