title: Torpor Orb stops a creature's own trigger and those of others, and no counters
players:
  A: {battlefield: [Soul Warden, 4 Forest], hand: [Elvish Visionary, Walking Ballista]}
  B: {battlefield: [Torpor Orb]}
script:
  - {by: A, cast: Elvish Visionary}
  - resolve: all
  - {by: A, cast: Walking Ballista, x: 1}
  - resolve: all
  - expect: {A: {hand: 0, life: 20, stats: {Walking Ballista: 1/1}}}
---
title: Doorkeeper Thrull stops the trigger of an artifact, and not of a land
players:
  A: {battlefield: [2 Forest], hand: [Ichor Wellspring, Radiant Fountain]}
  B: {battlefield: [Doorkeeper Thrull]}
script:
  - {by: A, cast: Ichor Wellspring}
  - resolve: all
  - {by: A, play: Radiant Fountain}
  - resolve: all
  - expect: {A: {hand: 0, life: 22}}
---
title: Two Panharmonicons make three triggers, not four
players:
  A: {battlefield: [2 Panharmonicon, 2 Forest], hand: [Elvish Visionary]}
  B: {}
script:
  - {by: A, cast: Elvish Visionary}
  - resolve: all
  - expect: {A: {hand: 3}}
---
title: Elesh Norn goes by whose ability it is, and not by whose permanent enters
players:
  A: {battlefield: [2 Forest], hand: [Elvish Visionary]}
  B: {battlefield: ["Elesh Norn, Mother of Machines", Soul Warden]}
script:
  - {by: A, cast: Elvish Visionary}
  - resolve: all
  - expect: {A: {hand: 0}, B: {life: 22}}
---
title: Teysa doubles a death that she shares
players:
  A: {battlefield: [Teysa Karlov, Doomed Traveler, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {by: A, cast: Wrath of God}
  - resolve: all
  - expect: {A: {battlefield: [2 Spirit]}}
---
title: Delney goes by the power of the creature whose ability it is
players:
  A: {battlefield: ["Delney, Streetwise Lookout", 7 Forest], hand: [Elvish Visionary, Thragtusk]}
  B: {}
script:
  - {by: A, cast: Elvish Visionary}
  - resolve: all
  - {by: A, cast: Thragtusk}
  - resolve: all
  - expect: {A: {hand: 2, life: 25}}
---
title: Cloud repeats the triggers of what he wears
players:
  A: {battlefield: ["Cloud, Midgar Mercenary", {card: Argentum Armor, attached_to: "Cloud, Midgar Mercenary"}]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Cloud, Midgar Mercenary"]}
  - {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Strict Proctor's ability resolves first, even on its controller's turn
players:
  A: {battlefield: [Strict Proctor, 2 Forest], hand: [Elvish Visionary]}
  B: {battlefield: [Soul Warden, 2 Plains]}
script:
  - {by: A, cast: Elvish Visionary}
  - resolve: 1
  - expect: {stack: [Strict Proctor ability, Strict Proctor ability, Soul Warden ability, Elvish Visionary ability]}
---
title: Strict Proctor counters a trigger that goes unpaid
players:
  A: {battlefield: [2 Forest], hand: [Elvish Visionary]}
  B: {battlefield: [Strict Proctor]}
script:
  - {by: A, cast: Elvish Visionary}
  - resolve: all
  - expect: {A: {hand: 0}, events: [countered]}
