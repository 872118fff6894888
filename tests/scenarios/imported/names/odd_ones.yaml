title: Damping Sphere counts spells from before it, and makes Ancient Tomb give one mana
players:
  A: {battlefield: [Ancient Tomb, 4 Mountain], hand: [Ornithopter, Damping Sphere, Shock]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Damping Sphere, choose: [2 Mountain]}
  - resolve: all
  - {by: A, activate: Ancient Tomb}
  - expect: {A: {mana: C}}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {untapped: 0, mana: ""}}
---
title: Silent Gravestone keeps graveyards from being targeted, and exiles them with itself
players:
  A: {battlefield: [Silent Gravestone, 5 Swamp], hand: [Raise Dead], graveyard: [Grizzly Bears]}
  B: {graveyard: [Shock]}
script:
  - refused: {by: A, cast: Raise Dead, targets: [Grizzly Bears]}
  - {by: A, activate: Silent Gravestone}
  - resolve: all
  - expect: {A: {exile: 2, hand: 2}, B: {exile: 1}}
---
title: Empty-Shrine Kannushi has protection from the colors that its player has now
players:
  A: {battlefield: [Empty-Shrine Kannushi, Mogg Fanatic]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - refused: {by: B, cast: Shock, targets: [Empty-Shrine Kannushi]}
  - until: {turn: 2, step: main1}
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - {by: B, cast: Shock, targets: [Empty-Shrine Kannushi]}
---
title: Carpet of Flowers adds mana once a turn, in either main phase
players:
  A: {battlefield: [Carpet of Flowers]}
  B: {battlefield: [2 Island]}
script:
  - until: {turn: 1, step: main2}
  - resolve: all
  - {by: A, decline: Carpet of Flowers}
  - until: {turn: 3, step: main1}
  - resolve: all
  - {by: A, accept: Carpet of Flowers}
  - {by: A, choose: [RR]}
  - expect: {A: {mana: RR}}
  - until: {turn: 3, step: main2}
  - expect: {stack: []}
---
title: Mana Drain counts X, and pays in the very next main phase
players:
  A: {battlefield: [2 Island], hand: [Mana Drain]}
  B: {battlefield: [4 Mountain], hand: [Volcanic Geyser]}
script:
  - {by: B, cast: Volcanic Geyser, x: 2, targets: [A]}
  - {by: A, cast: Mana Drain, targets: [Volcanic Geyser]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - resolve: all
  - expect: {A: {mana: CCCC}}
---
title: Mistrise Village protects one spell
players:
  A: {battlefield: [Mistrise Village, Island, 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [4 Island], hand: [2 Counterspell]}
script:
  - {by: A, activate: Mistrise Village, ability: 2}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Shock]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Shock]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Arena of Glory gives haste to two creatures, and stays tapped
players:
  A: {battlefield: [Arena of Glory, Mountain], hand: [2 Mogg Fanatic]}
  B: {}
script:
  - {by: A, activate: Arena of Glory, ability: 2}
  - {by: A, cast: Mogg Fanatic}
  - resolve: all
  - {by: A, cast: Mogg Fanatic}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Mogg Fanatic]}
  - until: {turn: 3, step: main1}
  - expect: {A: {tapped_lands: [Arena of Glory], keywords: {Mogg Fanatic: []}}}
---
title: Spoils of the Vault costs a life for each card before the named one
players:
  A: {battlefield: [Swamp], hand: [Spoils of the Vault], library: [3 Island, Shock]}
  B: {}
script:
  - {by: A, cast: Spoils of the Vault}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {life: 17, hand: [Shock], exile: 3}}
---
title: Anointed Peacekeeper taxes an ability in hand, and only an opponent's spell
players:
  A: {battlefield: [3 Plains], hand: [Anointed Peacekeeper]}
  B: {battlefield: [3 Forest], hand: [Tranquil Thicket]}
script:
  - {by: A, cast: Anointed Peacekeeper}
  - resolve: all
  - {by: A, choose: [Tranquil Thicket]}
  - {by: B, activate: Tranquil Thicket}
  - expect: {B: {untapped: 0}}
---
title: Curse of Silence taxes the enchanted player alone
players:
  A: {battlefield: [Plains, Mountain], hand: [Curse of Silence, Shock]}
  B: {battlefield: [3 Mountain], hand: [Shock]}
script:
  - {by: A, cast: Curse of Silence, targets: [B]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - expect: {B: {untapped: 0}}
  - resolve: all
  - {by: A, accept: Curse of Silence}
  - expect: {A: {hand: 1, battlefield: []}}
---
title: What Ghost Vacuum returns is a 1/1 Spirit as it enters
players:
  A: {battlefield: [Ghost Vacuum, 6 Plains, Garruk's Packleader]}
  B: {graveyard: [Hill Giant]}
script:
  - {by: A, activate: Ghost Vacuum, ability: 1, targets: [Hill Giant]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, activate: Ghost Vacuum, ability: 2}
  - resolve: 1
  - expect: {stack: [], A: {stats: {Hill Giant: 1/1}, types: {Hill Giant: [Creature, Giant, Spirit]}, keywords: {Hill Giant: [flying]}}}
---
title: Braided Net holds abilities until the permanent untaps
players:
  A: {battlefield: [{card: Braided Net, counters: {net: 3}}]}
  B: {battlefield: [Mogg Fanatic]}
script:
  - {by: A, activate: Braided Net, targets: [Mogg Fanatic]}
  - resolve: all
  - refused: {by: B, activate: Mogg Fanatic, targets: [A]}
  - until: {turn: 2, step: upkeep}
  - {by: B, activate: Mogg Fanatic, targets: [A]}
---
title: Robber of the Rich's card can be cast with any mana, on a turn that a Rogue attacked
players:
  A: {battlefield: [Robber of the Rich, 2 Mountain]}
  B: {hand: [3 Island], library: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Robber of the Rich]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - refused: {by: A, cast: Grizzly Bears}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Robber of the Rich]}
  - resolve: all
  - until: {turn: 3, step: main2}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Hogaak takes no mana, even from the pool
players:
  A: {battlefield: [7 Swamp, 2 Grizzly Bears], hand: ["Hogaak, Arisen Necropolis"], graveyard: [4 Island]}
  B: {}
script:
  - {by: A, activate: Swamp}
  - refused: {by: A, cast: "Hogaak, Arisen Necropolis", choose: [2 Grizzly Bears, 4 Island]}
  - refused: {by: A, cast: "Hogaak, Arisen Necropolis"}
---
title: Hogaak is cast from the graveyard with creatures and other cards
players:
  A: {battlefield: [2 Grizzly Bears], graveyard: ["Hogaak, Arisen Necropolis", 5 Island]}
  B: {}
script:
  - {by: A, cast: "Hogaak, Arisen Necropolis", choose: [2 Grizzly Bears, 5 Island]}
  - resolve: all
  - expect: {A: {battlefield: 3, graveyard: []}}
---
title: Experimental Frenzy shuts the hand, and opens the library
players:
  A: {battlefield: [Experimental Frenzy, Mountain], hand: [Forest, Shock], library: [Lightning Bolt, Island]}
  B: {}
script:
  - refused: {by: A, play: Forest}
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - {by: A, play: Island}
---
title: Leyline of Sanctity stops an edict, which targets
players:
  A: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
  B: {battlefield: [Leyline of Sanctity]}
script:
  - refused: {by: A, cast: Diabolic Edict, targets: [B]}
  - {by: A, cast: Diabolic Edict, targets: [A]}
