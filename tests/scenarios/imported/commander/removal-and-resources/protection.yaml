title: Cliffside Rescuer protects from opponents alone
players:
  A: {battlefield: [Cliffside Rescuer, Grizzly Bears, 1 Forest], hand: [Giant Growth]}
  B: {battlefield: [1 Mountain], hand: [Shock]}
script:
  - {by: A, activate: Cliffside Rescuer, targets: [Grizzly Bears]}
  - resolve: all
  - refused: {by: B, cast: Shock, targets: [Grizzly Bears]}
  - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
---
title: Eon Frolicker protects from one player
players:
  A: {battlefield: [4 Island, Jace Beleren], hand: [Eon Frolicker]}
  B: {battlefield: [1 Mountain], hand: [Shock]}
  C: {battlefield: [1 Mountain], hand: [Shock]}
script:
  - {by: A, cast: Eon Frolicker}
  - resolve: 1
  - {by: A, choose: [C]}
  - resolve: all
  - refused: {by: C, cast: Shock, targets: [A]}
  - refused: {by: C, cast: Shock, targets: [Jace Beleren]}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {deciding: C}
---
title: Riders of Gavony stop the chosen type from blocking
players:
  A: {battlefield: [4 Plains, Elite Vanguard], hand: [Riders of Gavony]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Riders of Gavony}
  - resolve: all
  - {by: A, choose: [Bear]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Elite Vanguard]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Elite Vanguard}}
  - {by: B, block: {Gray Ogre: Elite Vanguard}}
---
title: Pippin protects from a card type
players:
  A: {battlefield: ["Pippin, Guard of the Citadel", Grizzly Bears]}
  B: {battlefield: [1 Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - {by: A, activate: "Pippin, Guard of the Citadel", targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, choose: [instant]}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Seht's Tiger protects its controller
players:
  A: {battlefield: [4 Plains], hand: [Seht's Tiger]}
  B: {battlefield: [1 Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - {by: A, cast: Seht's Tiger}
  - resolve: all
  - {by: A, choose: [red]}
  - resolve: all
  - expect: {A: {life: 20}}
---
title: A Ring-bearer cannot block Lord of the Nazgûl
players:
  A: {battlefield: [Lord of the Nazgûl]}
  B: {battlefield: [Serra Angel, 1 Island], hand: [Birthday Escape]}
script:
  - until: {turn: 2, step: main1}
  - {by: B, cast: Birthday Escape}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Lord of the Nazgûl]}
  - until: {turn: 3, step: main2}
  - expect: {B: {life: 16}}
---
title: Shalai leaves herself open
players:
  A: {battlefield: ["Shalai, Voice of Plenty", Grizzly Bears, Jace Beleren]}
  B: {battlefield: [1 Mountain], hand: [Shock]}
script:
  - refused: {by: B, cast: Shock, targets: [A]}
  - refused: {by: B, cast: Shock, targets: [Grizzly Bears]}
  - refused: {by: B, cast: Shock, targets: [Jace Beleren]}
  - {by: B, cast: Shock, targets: ["Shalai, Voice of Plenty"]}
---
title: Under Flare of Fortitude no life is lost or paid
players:
  A: {battlefield: [4 Plains, Mount Doom, Greed, 1 Swamp], hand: [Flare of Fortitude, Shock, Gitaxian Probe]}
  B: {battlefield: [1 Mountain], hand: [Shock]}
script:
  - {by: A, cast: Flare of Fortitude, choose: [4 Plains]}
  - resolve: all
  - refused: {by: A, activate: Greed}
  - refused: {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, cast: Gitaxian Probe, targets: [B]}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20}}
---
title: Perch Protection shelters only with its gift
players:
  A: {battlefield: [6 Plains], hand: [Perch Protection]}
  B: {}
  C: {}
script:
  - {by: A, cast: Perch Protection, pay: [gift]}
  - {by: A, choose: [C]}
  - resolve: all
  - expect: {A: {battlefield: [], exile: [Perch Protection]}}
  - until: {turn: 2, step: main1}
  - expect: {deciding: C}
---
title: The Black Gate evades the player with the most life
players:
  A: {battlefield: [The Black Gate, 2 Swamp, Grizzly Bears], life: 10}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: The Black Gate, targets: [Grizzly Bears], ability: 2}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - expect: {decision: priority}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 18}}
---
title: Platinum Angel holds off a loss until it leaves
players:
  A: {battlefield: [Platinum Angel], life: 2}
  B: {battlefield: [3 Mountain], hand: [Shock, Shatter]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 0, lost: false}}
  - {by: B, cast: Shatter, targets: [Platinum Angel]}
  - resolve: all
  - expect: {winner: B}
---
title: A failed draw is forgotten under Platinum Angel
players:
  A: {battlefield: [Platinum Angel, 3 Island], hand: [Divination], plains: 0}
  B: {battlefield: [2 Mountain], hand: [Shatter]}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - {by: B, cast: Shatter, targets: [Platinum Angel]}
  - resolve: all
  - expect: {over: false}
---
title: The Book of Exalted Deeds stops an opponent's win
players:
  A: {battlefield: [The Book of Exalted Deeds, 3 Plains, Serra Angel]}
  B: {battlefield: [Test of Endurance], life: 50}
script:
  - {by: A, activate: The Book of Exalted Deeds, targets: [Serra Angel]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {over: false}
