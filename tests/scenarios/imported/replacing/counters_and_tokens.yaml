title: Vizier of Remedies lets persist return a creature with no counter
players:
  A: {battlefield: [Vizier of Remedies, Safehold Elite, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Safehold Elite]}
  - resolve: all
  - expect: {A: {stats: {Safehold Elite: 2/2}}}
---
title: The controller of the creature orders Hardened Scales and Corpsejack Menace
players:
  A: {battlefield: [Hardened Scales, Corpsejack Menace, Forest], hand: [Battlegrowth]}
  B: {}
script:
  - {by: A, cast: Battlegrowth, targets: [Corpsejack Menace]}
  - resolve: all
  - {by: A, choose: [Hardened Scales]}
  - expect: {A: {counters: {Corpsejack Menace: {+1/+1: 4}}}}
---
title: Michelangelo adds to the counters that a creature enters with, if there are any
players:
  A: {battlefield: ["Michelangelo, Weirdness to 11", 4 Forest], hand: [Walking Ballista, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Walking Ballista, x: 1}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {stats: {Walking Ballista: 2/2, Grizzly Bears: 2/2}}}
---
title: Doubling Season doubles starting loyalty and tokens, and no cost
players:
  A: {battlefield: [Doubling Season, 5 Plains], hand: ["Elspeth, Storm Slayer"]}
  B: {}
script:
  - {by: A, cast: "Elspeth, Storm Slayer"}
  - resolve: all
  - {by: A, activate: "Elspeth, Storm Slayer", ability: 1}
  - resolve: all
  - {by: A, choose: [Doubling Season]}
  - expect: {A: {counters: {"Elspeth, Storm Slayer": {loyalty: 11}}, battlefield: {Soldier: 4}}}
---
title: Exalted Sunborn does not double an opponent's tokens
players:
  A: {battlefield: [Exalted Sunborn, 2 Plains], hand: [Raise the Alarm]}
  B: {battlefield: [2 Plains], hand: [Raise the Alarm]}
script:
  - {by: A, cast: Raise the Alarm}
  - {by: B, cast: Raise the Alarm}
  - resolve: all
  - expect: {A: {battlefield: {Soldier: 4}}, B: {battlefield: {Soldier: 2}}}
---
title: Chatterfang's Squirrels do not make more Squirrels
players:
  A: {battlefield: ["Chatterfang, Squirrel General", 2 Plains], hand: [Raise the Alarm]}
  B: {}
script:
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - expect: {A: {battlefield: {Soldier: 2, Squirrel: 2}}}
---
title: Winding Constrictor adds to energy
players:
  A: {battlefield: [Winding Constrictor], hand: [Aether Hub]}
  B: {}
script:
  - {by: A, play: Aether Hub}
  - resolve: all
  - expect: {events: [{counters_changed: {counter: energy, total: 2}}]}
---
title: Solemnity stops counters on entering, as a cost, and from infect
players:
  A: {battlefield: [Solemnity, Devoted Druid, Glistener Elf, 2 Forest], hand: [Walking Ballista]}
  B: {}
script:
  - refused: {by: A, activate: Devoted Druid, ability: 2}
  - {by: A, cast: Walking Ballista, x: 1}
  - resolve: all
  - expect: {A: {graveyard: [Walking Ballista]}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Glistener Elf]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20, poison: 0}}
