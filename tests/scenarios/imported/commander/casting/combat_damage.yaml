title: Steel Hellkite reaches only those whom it has hit
players:
  A: {battlefield: [Steel Hellkite, 3 Plains, Gray Ogre]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
  C: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Steel Hellkite]}
  - until: {turn: 1, step: main2}
  - {by: A, activate: Steel Hellkite, ability: 2, x: 3}
  - resolve: all
  - expect: {A: {battlefield: 2}, B: {battlefield: [Grizzly Bears]}, C: {battlefield: 1}}
---
title: Hope of Ghirapur silences the player whom it has hit
players:
  A: {battlefield: [Hope of Ghirapur]}
  B: {battlefield: [Mountain], hand: [Shock, Ornithopter]}
script:
  - refused: {by: A, activate: Hope of Ghirapur, targets: [B]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Hope of Ghirapur]}
  - until: {turn: 1, step: main2}
  - {by: A, activate: Hope of Ghirapur, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - refused: {by: B, cast: Shock, targets: [A]}
  - {by: B, cast: Ornithopter}
---
title: Venerable Warsinger returns what costs no more than the damage
players:
  A: {battlefield: [Venerable Warsinger], graveyard: [Gray Ogre, Serra Angel]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Venerable Warsinger]}
  - until: {turn: 1, step: combat_damage}
  - resolve: 1
  - {by: A, accept: Venerable Warsinger}
  - expect: {A: {graveyard: [Serra Angel]}}
---
title: Covert Technician puts in what costs no more than the damage
players:
  A: {battlefield: [Covert Technician], hand: [Mind Stone, Myr Enforcer]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Covert Technician]}
  - until: {turn: 1, step: combat_damage}
  - resolve: 1
  - refused: {by: A, choose: [Myr Enforcer]}
  - {by: A, choose: [Mind Stone]}
  - expect: {A: {hand: [Myr Enforcer]}}
---
title: Scythe Specter hurts whoever discarded the dearest card
players:
  A: {battlefield: [Scythe Specter]}
  B: {hand: [Shock]}
  C: {hand: [Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Scythe Specter]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}, C: {life: 17}}
---
title: Cait grows on a tie
players:
  A: {battlefield: ["Cait, Cage Brawler"]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Cait, Cage Brawler"]}
  - resolve: all
  - expect: {A: {stats: {"Cait, Cage Brawler": 3/3}}, B: {graveyard: [Plains]}}
---
title: Illusionist's Gambit sends the attackers at another player
players:
  A: {battlefield: [Gray Ogre]}
  B: {battlefield: [4 Island], hand: [Illusionist's Gambit]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, cast: Illusionist's Gambit}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 20}, C: {life: 18}}
---
title: Berserker's Frenzy comes too late after blocks
players:
  A: {battlefield: [Gray Ogre, 3 Mountain], hand: [Berserker's Frenzy]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: A, cast: Berserker's Frenzy}
---
title: Hellish Rebuke punishes damage to its caster alone
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears]}
  B: {battlefield: [3 Swamp], hand: [Hellish Rebuke]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: B, Grizzly Bears: C}}
  - {by: B, cast: Hellish Rebuke}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 18, battlefield: [Grizzly Bears]}}
