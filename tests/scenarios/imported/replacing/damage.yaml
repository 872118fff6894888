title: Soul-Scar Mage turns noncombat damage to creatures into counters, and leaves players alone
players:
  A: {battlefield: [Soul-Scar Mage, 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Shock, targets: [Serra Angel]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {stats: {Serra Angel: 2/2}, damage: {Serra Angel: 0}, life: 18}}
---
title: Worship needs a creature, and the damage is still dealt
players:
  A: {battlefield: [3 Mountain, Plains], hand: [Lightning Helix, 2 Shock]}
  B: {life: 2, battlefield: [Worship, Gray Ogre]}
script:
  - {by: A, cast: Lightning Helix, targets: [B]}
  - resolve: all
  - expect: {B: {life: 1}, events: [{damage_dealt: {amount: 3}}]}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {winner: A}
---
title: Phantom Nishoba loses one counter to two blockers
players:
  A: {battlefield: [{card: Phantom Nishoba, counters: {+1/+1: 7}}]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Phantom Nishoba]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Phantom Nishoba, Grizzly Bears: Phantom Nishoba}}
  - until: {turn: 1, step: combat_damage}
  - {by: A, assign: {Gray Ogre: 2, Grizzly Bears: 2, B: 3}}
  - expect: {A: {stats: {Phantom Nishoba: 6/6}, damage: {Phantom Nishoba: 0}}}
---
title: Questing Beast deals its damage through a Fog
players:
  A: {battlefield: [Questing Beast]}
  B: {battlefield: [Forest], hand: [Fog]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Questing Beast]}
  - {by: B, cast: Fog}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}}
---
title: Nomads en-Kor splits damage, a point for each activation
players:
  A: {battlefield: [Nomads en-Kor, Serra Angel, Gray Ogre]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [Nomads en-Kor]}
  - {by: A, activate: Nomads en-Kor, targets: [Serra Angel]}
  - {by: A, activate: Nomads en-Kor, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {damage: {Nomads en-Kor: 0, Serra Angel: 1, Gray Ogre: 1}}}
---
title: Nothing is redirected to a creature that has left
players:
  A: {battlefield: [Nomads en-Kor, Gray Ogre]}
  B: {battlefield: [2 Mountain], hand: [Shock, Spark Spray]}
script:
  - {by: A, activate: Nomads en-Kor, targets: [Gray Ogre]}
  - resolve: all
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: B, cast: Spark Spray, targets: [Nomads en-Kor]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Damage that Pariah redirects is doubled only once
players:
  A: {battlefield: [Furnace of Rath, Mountain], hand: [Shock]}
  B: {battlefield: [Colossal Dreadmaw, {card: Pariah, attached_to: Colossal Dreadmaw}]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: B, choose: [Furnace of Rath]}
  - expect: {B: {life: 20, damage: {Colossal Dreadmaw: 4}}}
---
title: Deflecting Palm sends back what it prevents
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Mountain, Plains], hand: [Deflecting Palm]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Deflecting Palm}
  - resolve: all
  - {by: B, choose: [Shock]}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 20}}
---
title: Test of Faith gives a counter for each point that it prevents
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Gray Ogre, 2 Plains], hand: [Test of Faith]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - {by: B, cast: Test of Faith, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {stats: {Gray Ogre: 4/4}}}
