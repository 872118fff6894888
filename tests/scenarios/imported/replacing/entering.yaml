title: Mox Diamond never enters without its land
players:
  A: {battlefield: [Glaze Fiend], hand: [2 Mox Diamond, Forest]}
  B: {}
script:
  - {by: A, cast: Mox Diamond}
  - resolve: all
  - {by: A, decline: Mox Diamond}
  - expect: {A: {graveyard: [Mox Diamond]}, stack: []}
  - {by: A, cast: Mox Diamond}
  - resolve: all
  - {by: A, accept: Mox Diamond}
  - expect: {A: {battlefield: {Mox Diamond: 1}, graveyard: [Mox Diamond, Forest]}}
---
title: Scorched Ruins takes no land unless it can take two
players:
  A: {battlefield: [Forest], hand: [Scorched Ruins]}
  B: {}
script:
  - {by: A, play: Scorched Ruins}
  - expect: {A: {lands: [Forest], graveyard: [Scorched Ruins]}}
---
title: Black Vise goes by the hand of the chosen player alone
players:
  A: {battlefield: [Forest], hand: [Black Vise]}
  B: {hand: [5 Plains]}
  C: {hand: [6 Plains]}
script:
  - {by: A, cast: Black Vise}
  - resolve: all
  - {by: A, choose: [C]}
  - until: {turn: 3, step: draw}
  - expect: {B: {life: 20}, C: {life: 18}}
---
title: The Rack deals nothing for a full hand
players:
  A: {battlefield: [Forest], hand: [The Rack]}
  B: {hand: [2 Plains]}
script:
  - {by: A, cast: The Rack}
  - resolve: all
  - until: {turn: 2, step: draw}
  - expect: {B: {life: 19}}
  - until: {turn: 4, step: draw}
  - expect: {B: {life: 19}}
---
title: True-Name Nemesis is safe from the chosen player, and not from another
players:
  A: {battlefield: [3 Island], hand: [True-Name Nemesis]}
  B: {battlefield: [Mountain], hand: [Shock]}
  C: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: True-Name Nemesis}
  - resolve: all
  - {by: A, choose: [B]}
  - refused: {by: B, cast: Shock, targets: [True-Name Nemesis]}
  - {by: C, cast: Shock, targets: [True-Name Nemesis]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Dauntless Bodyguard remembers its charge once it is sacrificed
players:
  A: {battlefield: [Plains, Gray Ogre, Grizzly Bears], hand: [Dauntless Bodyguard]}
  B: {}
script:
  - {by: A, cast: Dauntless Bodyguard}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - {by: A, activate: Dauntless Bodyguard}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: [indestructible], Grizzly Bears: []}}}
---
title: Giada counts the Angels that were there before
players:
  A: {battlefield: ["Giada, Font of Hope", 5 Plains], hand: [Serra Angel]}
  B: {}
script:
  - {by: A, cast: Serra Angel}
  - resolve: all
  - expect: {A: {stats: {Serra Angel: 5/5}}}
---
title: Morlun enters with X counters and deals X
players:
  A: {battlefield: [4 Swamp], hand: ["Morlun, Devourer of Spiders"]}
  B: {}
script:
  - {by: A, cast: "Morlun, Devourer of Spiders", x: 2}
  - resolve: all
  - expect: {A: {stats: {"Morlun, Devourer of Spiders": 4/3}, life: 22}, B: {life: 18}}
---
title: Turntimber Symbiosis gives counters to a small creature alone
players:
  A: {battlefield: [14 Forest], hand: [2 Turntimber Symbiosis], library: [Grizzly Bears, 6 Plains, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Turntimber Symbiosis}
  - resolve: all
  - {by: A, accept: Turntimber Symbiosis}
  - {by: A, cast: Turntimber Symbiosis}
  - resolve: all
  - {by: A, accept: Turntimber Symbiosis}
  - expect: {A: {stats: {Grizzly Bears: 5/5, Serra Angel: 4/4}}}
---
title: Outpost Siege has only the ability of the chosen side
players:
  A: {battlefield: [5 Mountain, Gray Ogre], hand: [Outpost Siege, Shock]}
  B: {}
script:
  - {by: A, cast: Outpost Siege}
  - resolve: all
  - {by: A, choose: [Dragons]}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - until: {turn: 3, step: draw}
  - expect: {A: {exile: []}, B: {life: 19}}
---
title: A kicked Kavu Titan keeps its trample
players:
  A: {battlefield: [5 Forest], hand: [Kavu Titan]}
  B: {}
script:
  - {by: A, cast: Kavu Titan, pay: [kicker]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Kavu Titan: 5/5}, keywords: {Kavu Titan: {trample: true}}}}
---
title: Helica Glider enters with the chosen counter
players:
  A: {battlefield: [3 Plains], hand: [Helica Glider]}
  B: {}
script:
  - {by: A, cast: Helica Glider}
  - resolve: all
  - {by: A, choose: [first strike]}
  - expect: {A: {keywords: {Helica Glider: [first strike]}}}
---
title: The player orders a land's own effect and one that has it enter untapped
players:
  A: {battlefield: ["Archelos, Lagoon Mystic"], hand: [Simic Guildgate]}
  B: {}
script:
  - {by: A, play: Simic Guildgate}
  - {by: A, choose: [Simic Guildgate]}
  - expect: {A: {tapped_lands: []}}
