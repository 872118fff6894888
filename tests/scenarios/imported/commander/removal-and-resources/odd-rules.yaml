title: A Rat's colored mana comes off Patron of the Nezumi, at instant speed
players:
  A: {battlefield: [Typhoid Rats, 1 Swamp, 5 Mountain], hand: [Patron of the Nezumi]}
  B: {battlefield: [1 Mountain, Grizzly Bears], hand: [Shock]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Patron of the Nezumi, pay: [offering]}
  - resolve: all
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {life: 19}, A: {life: 20}}
---
title: With no Rat, Patron of the Nezumi waits for a main phase
players:
  A: {battlefield: [7 Swamp], hand: [Patron of the Nezumi]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - refused: {by: A, cast: Patron of the Nezumi}
  - until: {turn: 3, step: main1}
  - {by: A, cast: Patron of the Nezumi}
  - resolve: all
  - expect: {A: {battlefield: [Patron of the Nezumi]}}
---
title: C.A.M.P. makes Junk for mana of the creature's color
players:
  A: {battlefield: [C.A.M.P., 3 Mountain, 1 Forest, Grizzly Bears], hand: [Giant Growth]}
  B: {}
script:
  - {by: A, activate: C.A.M.P., targets: [Forest], choose: [3 Mountain]}
  - resolve: all
  - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 6/6}, battlefield: {Junk: 1}, attached: {C.A.M.P.: Forest}}}
---
title: Guardian Archon keeps its choice secret until it is used
players:
  A: {battlefield: [6 Plains], hand: [Guardian Archon]}
  B: {battlefield: [1 Mountain], hand: [Shock]}
  C: {battlefield: [1 Mountain], hand: [Shock]}
script:
  - {by: A, cast: Guardian Archon}
  - resolve: all
  - {by: A, choose: [C]}
  - expect: {no_events: [choice_made]}
  - {by: A, activate: Guardian Archon, targets: [Guardian Archon]}
  - resolve: all
  - refused: {by: C, cast: Shock, targets: [A]}
  - refused: {by: C, cast: Shock, targets: [Guardian Archon]}
  - {by: B, cast: Shock, targets: [A]}
  - refused: {by: A, activate: Guardian Archon, targets: [Guardian Archon]}
---
title: Teyo's direction holds for the other players' turns
players:
  A: {battlefield: ["Teyo, Geometric Tactician"]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - {by: A, activate: "Teyo, Geometric Tactician", ability: 2}
  - resolve: all
  - {by: A, choose: [left]}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Grizzly Bears], at: A}
  - {by: B, attack: [Grizzly Bears], at: C}
---
title: Rocksteady fetches Bebop
players:
  A: {battlefield: [3 Forest], hand: ["Rocksteady, Mutant Marauder"], library: ["Bebop, Skull & Crossbones"]}
  B: {}
script:
  - {by: A, cast: "Rocksteady, Mutant Marauder"}
  - resolve: 1
  - {by: A, choose: [A]}
  - resolve: all
  - {by: A, accept: "Rocksteady, Mutant Marauder"}
  - {by: A, choose: ["Bebop, Skull & Crossbones"]}
  - expect: {A: {hand: 1}}
