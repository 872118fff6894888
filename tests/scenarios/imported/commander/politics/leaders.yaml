title: Forge of Heroes helps a commander only in the turn that it entered
format: commander
players:
  A: {battlefield: [Plains, 2 Forge of Heroes], command: [Savannah Lions]}
  B: {}
script:
  - {by: A, cast: Savannah Lions}
  - resolve: all
  - {by: A, activate: Forge of Heroes, targets: [Savannah Lions]}
  - resolve: all
  - expect: {A: {counters: {Savannah Lions: {+1/+1: 1}}}}
  - until: {turn: 2, step: main1}
  - refused: {by: A, activate: Forge of Heroes, ability: 2, targets: [Savannah Lions]}
---
title: Myth Unbound halves the tax and draws for the return
format: commander
players:
  A: {battlefield: [4 Plains, Myth Unbound], command: [Savannah Lions]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Savannah Lions}
  - resolve: all
  - {by: B, cast: Shock, targets: [Savannah Lions]}
  - resolve: 1
  - {by: A, accept: Savannah Lions}
  - resolve: all
  - {by: A, cast: Savannah Lions}
  - expect: {A: {untapped: 1, hand: 1}}
---
title: Reyhan passes on the counters of a commander that skips the hand
format: commander
players:
  A: {battlefield: [{card: "Reyhan, Last of the Abzan", commander: true, counters: {+1/+1: 3}}, Gray Ogre]}
  B: {battlefield: [Island], hand: [Unsummon]}
script:
  - {by: B, cast: Unsummon, targets: ["Reyhan, Last of the Abzan"]}
  - resolve: 1
  - {by: A, accept: "Reyhan, Last of the Abzan"}
  - resolve: 1
  - {by: A, accept: "Reyhan, Last of the Abzan"}
  - expect: {A: {stats: {Gray Ogre: 5/5}}}
---
title: Stinging Study goes by the commander of your choice
format: commander
players:
  A: {battlefield: [5 Swamp, {card: Gray Ogre, commander: true}], command: [Serra Angel], hand: [Stinging Study]}
  B: {}
script:
  - {by: A, cast: Stinging Study}
  - resolve: 1
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {life: 35, hand: 5}}
---
title: Stumpsquall Hydra shares with any commander
format: commander
players:
  A: {battlefield: [6 Forest], hand: [Stumpsquall Hydra]}
  B: {battlefield: [{card: Gray Ogre, commander: true}, Grizzly Bears]}
script:
  - {by: A, cast: Stumpsquall Hydra, x: 3}
  - resolve: all
  - {by: A, assign: {Stumpsquall Hydra: 2, Gray Ogre: 1}}
  - expect: {A: {stats: {Stumpsquall Hydra: 3/3}}, B: {stats: {Gray Ogre: 3/3}}}
---
title: Fight for the Throne crowns a player whose commander is still there
format: commander
players:
  A: {battlefield: [2 Forest, {card: Gray Ogre, commander: true}], hand: [Fight for the Throne]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Fight for the Throne, targets: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {A: {marks: {monarch: 1}}}
---
title: Lieutenants help the others, and Commander's Plate goes by its own controller's colors
format: commander
players:
  A: {battlefield: [Loyal Unicorn, Thunderfoot Baloth, {card: Gray Ogre, commander: true}, {card: "Commander's Plate", attached_to: Gray Ogre}]}
  B: {battlefield: [Island, Mountain], hand: [Unsummon, Shock]}
script:
  - refused: {by: B, cast: Unsummon, targets: [Gray Ogre]}
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - expect: {A: {stats: {Gray Ogre: 7/7, Thunderfoot Baloth: 7/7}, keywords: {Gray Ogre: {vigilance: true, trample: true}}}}
---
title: Convergence of Dominion leaves one mana, and Graywater's Fixer prices encore by the card
format: commander
players:
  A: {battlefield: [2 Swamp, Convergence of Dominion, {card: "Graywater's Fixer", commander: true}], graveyard: [Royal Assassin, Reassembling Skeleton]}
  B: {}
  C: {}
script:
  - {by: A, activate: Royal Assassin, ability: 2}
  - resolve: all
  - expect: {A: {untapped: 1, battlefield: {Royal Assassin: 2}}}
  - {by: A, activate: Reassembling Skeleton}
  - expect: {A: {untapped: 0}}
---
title: Timely Ward has flash only for a commander
format: commander
players:
  A: {}
  B: {battlefield: [3 Plains, {card: Gray Ogre, commander: true}, Grizzly Bears], hand: [Timely Ward]}
script:
  - refused: {by: B, cast: Timely Ward, targets: [Grizzly Bears]}
  - {by: B, cast: Timely Ward, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {attached: {Timely Ward: Gray Ogre}}}
---
title: Dargo counts what was sacrificed before and what is sacrificed for it, once each
players:
  A: {battlefield: [3 Mountain, Mogg Fanatic, Ornithopter], hand: ["Dargo, the Shipwrecker"]}
  B: {}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - {by: A, cast: "Dargo, the Shipwrecker", choose: [Ornithopter]}
  - expect: {A: {untapped: 0, battlefield: []}}
---
title: Krark takes a spell back, then copies it
chance: [lose, win]
players:
  A: {battlefield: [2 Mountain, "Krark, the Thumbless"], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: 1
  - {by: A, decline: "Krark, the Thumbless"}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Haldan plays what Pako fetched, but no creature
players:
  A: {battlefield: [3 Forest, "Pako, Arcane Retriever", "Haldan, Avid Arcanist"], library: [Island]}
  B: {library: [Shock]}
  C: {library: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Pako, Arcane Retriever"]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - refused: {by: A, cast: Grizzly Bears}
  - {by: A, cast: Shock, targets: [C]}
  - resolve: all
  - {by: A, play: Island}
  - expect: {B: {life: 15}, C: {life: 18}}
---
title: Yannik shares out the power that the exiled creature last had
players:
  A: {battlefield: [2 Forest, 2 Plains, {card: Gray Ogre, counters: {+1/+1: 1}}], hand: ["Yannik, Scavenging Sentinel"]}
  B: {}
script:
  - {by: A, cast: "Yannik, Scavenging Sentinel"}
  - resolve: 1
  - {by: A, order: [{"Yannik, Scavenging Sentinel": exile}, {"Yannik, Scavenging Sentinel": search}]}
  - {by: A, choose: [A]}
  - resolve: 1
  - {by: A, choose: ["Yannik, Scavenging Sentinel"]}
  - resolve: 1
  - expect: {A: {exile: [Gray Ogre], counters: {"Yannik, Scavenging Sentinel": {+1/+1: 3}}}}
---
title: Durnan's recruit costs one less for each opponent
players:
  A: {battlefield: [3 Plains, Durnan of the Yawning Portal], library: [Serra Angel]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Durnan of the Yawning Portal]}
  - resolve: 1
  - {by: A, choose: [Serra Angel]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Serra Angel}
  - expect: {A: {untapped: 0}}
---
title: Estrid's Auras come back after the enchantments that they may enchant
players:
  A: {battlefield: [{card: "Estrid, the Masked", counters: {loyalty: 9}}], graveyard: [Rule of Law, Indestructibility]}
  B: {}
script:
  - {by: A, activate: "Estrid, the Masked", ability: 3}
  - resolve: 1
  - {by: A, choose: [Rule of Law]}
  - expect: {A: {attached: {Indestructibility: Rule of Law}}}
---
title: Estrid's Mask, Nahiri's blade, Jared's Kavu and Saheeli's discount
players:
  A:
    battlefield: ["Estrid, the Masked", {card: "Nahiri, the Lithomancer", counters: {loyalty: 11}}, Jared Carthalion, "Saheeli, the Gifted", 2 Mountain]
    hand: [Gray Ogre]
  B: {}
script:
  - {by: A, activate: Jared Carthalion, ability: 1}
  - resolve: all
  - {by: A, activate: "Estrid, the Masked", ability: 2, targets: [Kavu]}
  - resolve: all
  - {by: A, activate: "Nahiri, the Lithomancer", ability: 3}
  - resolve: all
  - {by: A, activate: Stoneforged Blade, targets: [Kavu]}
  - resolve: all
  - {by: A, activate: "Saheeli, the Gifted", ability: 2}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - expect: {A: {stats: {Kavu: 8/8}, attached: {Mask: Kavu}, colors: {Kavu: [white, blue, black, red, green]}}}
---
title: Tymna counts an opponent who has lost since
players:
  A: {battlefield: [Tymna the Weaver, Gray Ogre]}
  B: {life: 1}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: B, Tymna the Weaver: C}}
  - until: {turn: 1, step: main2}
  - resolve: 1
  - {by: A, accept: Tymna the Weaver}
  - expect: {A: {life: 20, hand: 2}}
---
title: Angel of Destiny ends only the player whom it attacked
players:
  A: {battlefield: [Angel of Destiny], life: 40}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Angel of Destiny], at: C}
  - until: {turn: 2, step: upkeep}
  - expect: {B: {lost: false}, C: {lost: true}}
---
title: Ludevic offers the card for another player's loss of life
players:
  A: {battlefield: ["Ludevic, Necro-Alchemist", Mountain], hand: [Shock]}
  B: {}
script:
  - until: {turn: 2, step: main1}
  - {by: A, cast: Shock, targets: [B]}
  - until: {turn: 2, step: end}
  - resolve: 1
  - {by: B, accept: "Ludevic, Necro-Alchemist"}
  - expect: {B: {hand: 2}}
