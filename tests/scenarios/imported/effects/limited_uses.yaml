title: Ashling, Flame Dancer counts a cast and a copy as resolutions of one ability
players:
  A: {battlefield: ["Ashling, Flame Dancer", 2 Mountain], hand: [Grapeshot, Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Grapeshot, targets: [B]}
  - {by: A, order: [Grapeshot, "Ashling, Flame Dancer"]}
  - resolve: 1
  - {by: A, decline: Grapeshot}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Two Cursed Wombats each give an ability with a use of its own
players:
  A: {battlefield: [2 Cursed Wombat, Grizzly Bears, 2 Forest], hand: [2 Battlegrowth]}
  B: {}
script:
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {counters: {Grizzly Bears: {+1/+1: 3}}}}
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {counters: {Grizzly Bears: {+1/+1: 4}}}}
---
title: A Cursed Wombat that comes back gives a new ability, which has not yet triggered
players:
  A: {battlefield: [Cursed Wombat, Grizzly Bears, 3 Forest, Plains], hand: [3 Battlegrowth, Cloudshift]}
  B: {}
script:
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Cloudshift, targets: [Cursed Wombat]}
  - resolve: all
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {counters: {Grizzly Bears: {+1/+1: 4}}}}
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {counters: {Grizzly Bears: {+1/+1: 5}}}}
---
title: Necrotic Ooze uses a once-a-turn ability once for each card that has it
players:
  A: {battlefield: [Necrotic Ooze, 6 Forest], graveyard: [2 Basking Rootwalla]}
  B: {}
script:
  - {by: A, activate: Necrotic Ooze}
  - {by: A, activate: Necrotic Ooze}
  - refused: {by: A, activate: Necrotic Ooze}
  - resolve: all
  - expect: {A: {stats: {Necrotic Ooze: 8/7}}}
---
title: Mairsil uses an ability once for each caged card that has it
players:
  A:
    battlefield: ["Mairsil, the Pretender", 3 Mountain]
    exile: [{card: Shivan Dragon, counters: {cage: 1}}, {card: Shivan Dragon, counters: {cage: 1}}]
  B: {}
script:
  - {by: A, activate: "Mairsil, the Pretender"}
  - {by: A, activate: "Mairsil, the Pretender"}
  - refused: {by: A, activate: "Mairsil, the Pretender"}
---
title: Two instances of a once-a-turn mana ability pay for one spell
players:
  A: {battlefield: [Necrotic Ooze], graveyard: [2 Wall of Roots], hand: [Grizzly Bears, Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - refused: {by: A, cast: Llanowar Elves}
  - expect: {A: {stats: {Necrotic Ooze: 4/1}}}
---
title: Each instance of an exhaust ability is used once
players:
  A: {battlefield: [Necrotic Ooze, 9 Mountain], graveyard: [2 Prowcatcher Specialist, Shock]}
  B: {battlefield: []}
script:
  - {by: A, activate: Necrotic Ooze}
  - {by: A, activate: Necrotic Ooze}
  - resolve: all
  - until: {turn: 3, step: main1}
  - refused: {by: A, activate: Necrotic Ooze}
  - expect: {A: {counters: {Necrotic Ooze: {+1/+1: 4}}}}
---
title: Each instance of an ability for twice each turn is used twice
players:
  A: {battlefield: [Necrotic Ooze, 5 Swamp], graveyard: [2 Vampire Bats]}
  B: {}
script:
  - {by: A, activate: Necrotic Ooze}
  - {by: A, activate: Necrotic Ooze}
  - {by: A, activate: Necrotic Ooze}
  - {by: A, activate: Necrotic Ooze}
  - refused: {by: A, activate: Necrotic Ooze}
