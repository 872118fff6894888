title: Automatic payment finds the one way to pay
players:
  A: {battlefield: [Wind-Scarred Crag, Mountain], hand: [Lightning Helix]}
  B: {}
script:
  - {by: A, cast: Lightning Helix, targets: [B]}
  - resolve: all
  - expect: {A: {life: 23, untapped: 0}, B: {life: 17}}
---
title: Generic mana leaves a land of each color for as long as it can
players:
  A: {battlefield: [Mountain, 3 Forest], hand: [Grizzly Bears, Shock]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {stack: [Shock, Grizzly Bears]}
---
title: Payment prefers mana that costs no life and no permanent
players:
  A: {battlefield: [Lotus Petal, Battlefield Forge, Mountain], hand: [3 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {life: 20, battlefield: [Lotus Petal]}}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {life: 19, battlefield: [Lotus Petal]}}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {graveyard: [Lotus Petal]}}
---
title: Mana made by hand is spent first, and what is left is lost as the step ends
players:
  A: {battlefield: [Mountain, Birds of Paradise, Sol Ring], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Birds of Paradise, mana: R}
  - {by: A, activate: Sol Ring}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {untapped: 1, mana: CC}}
  - until: {turn: 1, step: begin_combat}
  - expect: {A: {mana: ""}}
---
title: A mana ability that costs mana can be used by hand
players:
  A: {battlefield: [Mountain, Azorius Signet], hand: [Elusive Spellfist]}
  B: {}
script:
  - {by: A, activate: Azorius Signet}
  - expect: {A: {mana: WU, untapped: 0}}
  - {by: A, cast: Elusive Spellfist}
  - expect: {A: {mana: ""}, stack: [Elusive Spellfist]}
---
title: A creature makes no mana on the turn that it arrives
players:
  A: {battlefield: [Forest], hand: [Llanowar Elves, Giant Growth]}
  B: {}
script:
  - {by: A, cast: Llanowar Elves}
  - resolve: all
  - refused: {by: A, cast: Giant Growth, targets: [Llanowar Elves]}
  - until: {turn: 2, step: end}
  - refused: {by: A, cast: Giant Growth, targets: [Llanowar Elves]}
---
title: Hybrid mana takes either color and no other
players:
  A: {battlefield: [Forest, Plains, Island, Swamp], hand: [Kitchen Finks, Boros Recruit]}
  B: {}
script:
  - {by: A, cast: Kitchen Finks}
  - resolve: all
  - refused: {by: A, cast: Boros Recruit}
  - expect: {A: {life: 22, untapped: 1}}
---
title: A symbol of two-or-white is paid either way
players:
  A: {battlefield: [Plains, 4 Mountain], hand: [Spectral Procession]}
  B: {}
script:
  - {by: A, cast: Spectral Procession}
  - resolve: all
  - expect: {A: {untapped: 0, battlefield: [3 Spirit], keywords: {Spirit: [flying]}}}
---
title: The player chooses how much of a Phyrexian cost to pay in life, but not more than they have
players:
  A: {life: 3, battlefield: [3 Swamp], hand: [Dismember, Gut Shot]}
  B: {battlefield: [Serra Angel]}
script:
  - refused: {by: A, cast: Dismember, targets: [Serra Angel], life: 4}
  - {by: A, cast: Dismember, targets: [Serra Angel], life: 2}
  - resolve: all
  - refused: {by: A, cast: Gut Shot, targets: [B]}
  - expect: {A: {life: 1, untapped: 1}, B: {graveyard: [Serra Angel]}}
---
title: X is at most what can be paid, and a permanent keeps its X as it enters
players:
  A: {battlefield: [4 Mountain], hand: [2 Endless One]}
  B: {}
script:
  - refused: {by: A, cast: Endless One, x: 5}
  - {by: A, cast: Endless One, x: 4}
  - resolve: all
  - {by: A, cast: Endless One, x: 0}
  - resolve: all
  - expect: {A: {stats: {Endless One: 4/4}, graveyard: [Endless One]}}
---
title: A reduction takes off only generic mana, after a tax is added
players:
  A: {battlefield: [2 Goblin Electromancer, 3 Mountain], hand: [Shock, Staggershock]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {untapped: 2}}
  - {by: A, cast: Staggershock, targets: [B]}
  - expect: {A: {untapped: 0}}
---
title: A source cannot make mana for its own tap cost
players:
  A: {battlefield: [Mind Stone], hand: [Forest]}
  B: {}
script:
  - refused: {by: A, activate: Mind Stone, ability: 2}
  - {by: A, play: Forest}
  - {by: A, activate: Mind Stone, ability: 2}
  - resolve: all
  - expect: {A: {hand: [Plains], graveyard: [Mind Stone]}}
---
title: A creature can make mana and then be sacrificed for the same spell
players:
  A: {battlefield: [3 Forest, Llanowar Elves], hand: [Momentous Fall]}
  B: {}
script:
  - {by: A, cast: Momentous Fall, choose: [Llanowar Elves]}
  - resolve: all
  - expect: {A: {life: 21, hand: [Plains]}}
---
title: With a tie, generic mana is paid in the spell's own color
players:
  A: {battlefield: [Plains, 3 Mountain, Grizzly Bears], hand: [Staggershock, Ephemerate]}
  B: {}
script:
  - {by: A, cast: Staggershock, targets: [B]}
  - {by: A, cast: Ephemerate, targets: [Grizzly Bears]}
  - expect: {A: {untapped: 0}}
---
title: A script's earlier step is paid so that its later one can be
players:
  A: {battlefield: [3 Island, 3 Mountain], hand: [Staggershock, Cancel]}
  B: {}
script:
  - {by: A, cast: Staggershock, targets: [B]}
  - {by: A, cast: Cancel, targets: [Staggershock]}
  - expect: {stack: [Cancel, Staggershock]}
---
title: A creature makes the mana before a land that would hurt
players:
  A: {life: 1, battlefield: [Battlefield Forge, Birds of Paradise], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {life: 1}}
---
title: Colorless mana pays a generic cost first
players:
  A: {battlefield: [Sol Ring, 3 Mountain], hand: [Staggershock]}
  B: {}
script:
  - {by: A, cast: Staggershock, targets: [B]}
  - expect: {A: {untapped: 2}}
