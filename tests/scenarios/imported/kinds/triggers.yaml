title: Cosi's Trickster grows when an opponent shuffles, and not when you do
players:
  A: {battlefield: [Cosi's Trickster, Evolving Wilds]}
  B: {battlefield: [Evolving Wilds]}
script:
  - {by: A, activate: Evolving Wilds}
  - resolve: 1
  - {by: A, choose: [Plains]}
  - expect: {stack: []}
  - {by: B, activate: Evolving Wilds}
  - resolve: 1
  - {by: B, choose: [Plains]}
  - resolve: 1
  - {by: A, accept: Cosi's Trickster}
  - expect: {A: {stats: {Cosi's Trickster: 2/2}}}
---
title: Bramble Elemental sees an Aura that enters attached to it, but no Equipment and no other host (603.2e)
players:
  A: {battlefield: [Bramble Elemental, Gray Ogre, Bonesplitter, 3 Forest], hand: [2 Rancor]}
  B: {}
script:
  - {by: A, activate: Bonesplitter, targets: [Bramble Elemental]}
  - resolve: all
  - {by: A, cast: Rancor, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: {Saproling: 0}}}
  - {by: A, cast: Rancor, targets: [Bramble Elemental]}
  - resolve: all
  - expect: {A: {battlefield: {Saproling: 2}}}
---
title: Vengeful Warchief grows for the first loss of life in each turn, even after a gain
players:
  A: {battlefield: [Vengeful Warchief, 2 Plains], hand: [Revitalize]}
  B: {battlefield: [3 Mountain], hand: [3 Shock]}
script:
  - {by: A, cast: Revitalize}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {stats: {Vengeful Warchief: 5/5}}}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {stats: {Vengeful Warchief: 6/6}}}
---
title: Serra Inquisitors trigger once for two black blockers (509.3)
players:
  A: {battlefield: [Serra Inquisitors]}
  B: {battlefield: [Walking Corpse, Scathe Zombies]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Serra Inquisitors]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Walking Corpse: Serra Inquisitors, Scathe Zombies: Serra Inquisitors}}
  - resolve: all
  - expect: {A: {stats: {Serra Inquisitors: 5/3}}}
---
title: Darien triggers once for the combat damage of two attackers, and counts it all
players:
  A: {battlefield: [Gray Ogre, Hill Giant]}
  B: {battlefield: [{card: "Darien, King of Kjeldor", tapped: true}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Hill Giant]}
  - until: {turn: 1, step: combat_damage}
  - resolve: 1
  - {by: B, accept: "Darien, King of Kjeldor"}
  - expect: {B: {battlefield: {Soldier: 5}}, stack: []}
---
title: Share the Spoils exiles from the libraries that are left when an opponent loses
players:
  A: {battlefield: [Share the Spoils, Mountain], hand: [Shock], library: [Forest]}
  B: {life: 2}
  C: {library: [Island]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {exile: [Forest]}, B: {lost: true}, C: {exile: [Island]}}
---
title: Zaffai deals 10 damage to one opponent for a spell of mana value 10
players:
  A: {battlefield: ["Zaffai, Thunder Conductor", 10 Mountain], hand: [Blaze]}
  B: {}
  C: {}
script:
  - {by: A, cast: Blaze, x: 9, targets: [C]}
  - resolve: 1
  - {by: A, choose: []}
  - expect: {A: {life: 20, battlefield: {Elemental: 1}}, B: {life: 10}, C: {life: 20}}
---
title: Of two Shifting Shadows on one creature, only one moves on
players:
  A:
    battlefield: [Gray Ogre, {card: Shifting Shadow, attached_to: Gray Ogre}, {card: Shifting Shadow, attached_to: Gray Ogre}]
    library: [Serra Angel, Hill Giant]
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: 1
  - expect: {A: {battlefield: [Serra Angel, Shifting Shadow], graveyard: [Gray Ogre, Shifting Shadow]}}
  - resolve: all
  - expect: {A: {battlefield: [Serra Angel, Hill Giant, Shifting Shadow], attached: {Shifting Shadow: Serra Angel}}}
---
title: Shinryu does not win when another player than the chosen one loses
players:
  A: {battlefield: [5 Swamp, Mountain], hand: [Zenos yae Galvus, Shock]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: Zenos yae Galvus}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [B]}
  - {by: C, concede: true}
  - expect: {stack: [], over: false}
