title: Gavi pays for the first cycling only
players:
  A: {battlefield: ["Gavi, Nest Warden"], hand: [2 Rooting Moloch]}
  B: {}
script:
  - {by: A, activate: Rooting Moloch}
  - resolve: all
  - refused: {by: A, activate: Rooting Moloch}
  - expect: {A: {graveyard: [Rooting Moloch]}}
---
title: With New Perspectives the usual cost may still be paid
players:
  A: {battlefield: [New Perspectives, 2 Island], hand: [7 Rooting Moloch]}
  B: {}
script:
  - {by: A, activate: Rooting Moloch, pay: [alternative]}
  - resolve: all
  - expect: {A: {untapped: 2}}
  - {by: A, activate: Rooting Moloch}
  - expect: {A: {untapped: 0}}
  - refused: {by: A, activate: Rooting Moloch}
---
title: Rooting Moloch lets a card with cycling be played
players:
  A: {battlefield: [5 Mountain], hand: [Rooting Moloch], graveyard: [Forgotten Cave, Shock]}
  B: {}
script:
  - {by: A, cast: Rooting Moloch}
  - resolve: all
  - {by: A, play: Forgotten Cave}
---
title: Spellpyre Phoenix counts its own turn's cycling
players:
  A: {battlefield: [2 Mountain], hand: [2 Forgotten Cave], graveyard: [Spellpyre Phoenix]}
  B: {}
script:
  - {by: A, activate: Forgotten Cave}
  - resolve: all
  - {by: A, activate: Forgotten Cave}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: {Spellpyre Phoenix: 1}}}
---
title: Astral Drift triggers once as it is cycled
players:
  A: {battlefield: [3 Plains], hand: [Astral Drift]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: Astral Drift}
  - resolve: 1
  - {by: A, accept: Astral Drift}
  - resolve: all
  - expect: {B: {exile: [Serra Angel]}}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {B: {battlefield: [Serra Angel]}}
---
title: Dragonkin Berserker boasts for less
players:
  A: {battlefield: [Dragonkin Berserker, Shivan Dragon, 4 Mountain]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Dragonkin Berserker]}
  - {by: A, activate: Dragonkin Berserker}
  - resolve: all
  - expect: {A: {battlefield: 3}}
---
title: Belt of Giant Strength costs less by its target's power
players:
  A: {battlefield: [Belt of Giant Strength, Craw Wurm, Grizzly Bears, 4 Forest]}
  B: {}
script:
  - refused: {by: A, activate: Belt of Giant Strength, targets: [Grizzly Bears]}
  - {by: A, activate: Belt of Giant Strength, targets: [Craw Wurm]}
  - resolve: all
  - expect: {A: {stats: {Craw Wurm: 10/10}}}
---
title: Professor Hojo helps with the first ability alone
players:
  A: {battlefield: [Professor Hojo, Vulshok Morningstar, Grizzly Bears]}
  B: {}
script:
  - {by: A, activate: Vulshok Morningstar, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {hand: 1}}
  - refused: {by: A, activate: Vulshok Morningstar, targets: [Professor Hojo]}
---
title: The Chain Veil gives a second loyalty ability
players:
  A: {battlefield: [The Chain Veil, Jace Beleren, 4 Island]}
  B: {}
script:
  - {by: A, activate: Jace Beleren, ability: 1}
  - resolve: all
  - {by: A, activate: The Chain Veil}
  - resolve: all
  - {by: A, activate: Jace Beleren, ability: 1}
  - resolve: all
  - refused: {by: A, activate: Jace Beleren, ability: 1}
  - until: {turn: 1, step: end}
  - expect: {stack: []}
---
title: Unused, The Chain Veil costs life
players:
  A: {battlefield: [The Chain Veil]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {life: 18}}
---
title: Ruthless Radrat's squad cost takes other cards each time
players:
  A: {battlefield: [3 Swamp], hand: [Ruthless Radrat], graveyard: [9 Shock]}
  B: {}
script:
  - refused: {by: A, cast: Ruthless Radrat, pay: [squad, squad, squad]}
  - {by: A, cast: Ruthless Radrat, pay: [squad, squad]}
  - resolve: all
  - expect: {A: {battlefield: 3, graveyard: 1}}
---
title: Psionic Ritual taps a Horror for each copy
players:
  A: {battlefield: [6 Island, 2 Nighthowler], hand: [Psionic Ritual], graveyard: [Shock, Grizzly Bears]}
  B: {}
script:
  - refused: {by: A, cast: Psionic Ritual, targets: [Shock], pay: [replicate, replicate, replicate]}
  - {by: A, cast: Psionic Ritual, targets: [Shock], pay: [replicate, replicate]}
  - expect: {A: {tapped: 2}}
