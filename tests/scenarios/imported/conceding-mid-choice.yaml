title: A stolen creature that comes back at a concession can be sacrificed (800.4a)
players:
  A: {battlefield: [{card: Control Magic, attached_to: Hill Giant}]}
  B: {battlefield: [Hill Giant, Gray Ogre, Grizzly Bears]}
  C: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
script:
  - {by: C, cast: Diabolic Edict, targets: [B]}
  - resolve: 1
  - {by: A, concede: true}
  - {by: B, choose: [Hill Giant]}
  - expect: {B: {graveyard: [Hill Giant]}}
---
title: A creature that comes back from exile at a concession can be sacrificed
players:
  A: {battlefield: [3 Plains], hand: [Banisher Priest]}
  B: {battlefield: [Hill Giant, Gray Ogre, Grizzly Bears]}
  C: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
script:
  - {by: A, cast: Banisher Priest}
  - resolve: 1
  - {by: A, choose: [Hill Giant]}
  - resolve: all
  - {by: C, cast: Diabolic Edict, targets: [B]}
  - resolve: 1
  - {by: A, concede: true}
  - expect: {B: {battlefield: {Hill Giant: 1}}}
  - {by: B, choose: [Hill Giant]}
  - expect: {B: {graveyard: [Hill Giant]}}
---
title: The greatest power is found again once the greatest have left
players:
  A: {battlefield: [Mountain, Plains, Swamp], hand: [Crackling Doom]}
  B: {battlefield: [{card: Control Magic, attached_to: Hill Giant}, {card: Control Magic, attached_to: Canyon Minotaur}, Gray Ogre]}
  C: {battlefield: [Hill Giant, Canyon Minotaur]}
script:
  - {by: A, cast: Crackling Doom}
  - resolve: 1
  - {by: C, concede: true}
  - expect: {B: {graveyard: {Gray Ogre: 1}}}
---
title: A chosen creature that has gone back to its owner is not sacrificed (701.21a)
players:
  A: {battlefield: [Swamp, Grizzly Bears], hand: [Innocent Blood]}
  B: {battlefield: [{card: Control Magic, attached_to: Hill Giant}]}
  C: {battlefield: [Hill Giant, Gray Ogre, Savannah Lions]}
script:
  - {by: A, cast: Innocent Blood}
  - resolve: 1
  - {by: B, concede: true}
  - {by: C, choose: [Gray Ogre]}
  - expect: {C: {battlefield: [Hill Giant, Savannah Lions]}}
---
title: Bolster finds the least toughness again
players:
  A: {battlefield: [{card: Control Magic, attached_to: Llanowar Elves}]}
  B: {battlefield: [2 Plains, Llanowar Elves, Gray Ogre, Grizzly Bears], hand: [Honor's Reward, Plains]}
  C: {}
script:
  - until: {turn: 2, step: main1}
  - {by: B, play: Plains}
  - {by: B, cast: Honor's Reward}
  - resolve: 1
  - {by: A, concede: true}
  - expect: {B: {stats: {Llanowar Elves: 3/3}}}
---
title: A creature that comes back at a concession can be returned to its hand
players:
  A: {battlefield: [Island, Gray Ogre, Grizzly Bears, Hill Giant], hand: [Curfew]}
  B: {battlefield: [{card: Control Magic, attached_to: Hill Giant}]}
  C: {}
script:
  - {by: A, cast: Curfew}
  - resolve: 1
  - {by: B, concede: true}
  - {by: A, choose: [Hill Giant]}
  - expect: {A: {hand: [Hill Giant]}}
---
title: A shield is shared out without an attacker that has left (615.7)
players:
  A: {battlefield: [Gray Ogre, Hill Giant, Grizzly Bears, {card: Control Magic, attached_to: Craw Wurm}]}
  B: {battlefield: [Plains], hand: [Healing Salve]}
  C: {battlefield: [Craw Wurm]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Hill Giant, Craw Wurm], at: B}
  - {by: B, cast: Healing Salve, modes: [2], targets: [B]}
  - resolve: all
  - until: {turn: 1, step: combat_damage}
  - {by: C, concede: true}
  - expect: {options: [Gray Ogre, Hill Giant]}
  - {by: B, assign: {Hill Giant: 3}}
  - expect: {B: {life: 18}}
---
title: A player concedes between the parts of Smallpox
players:
  A: {battlefield: [2 Swamp, Blood Artist, Gray Ogre], hand: [Smallpox, Forest, Shock]}
  B: {battlefield: [Hill Giant, Grizzly Bears, Forest], hand: [Forest, Shock]}
  C: {battlefield: [Forest]}
script:
  - {by: A, cast: Smallpox}
  - resolve: 1
  - {by: A, choose: [Forest]}
  - {by: B, choose: [Forest]}
  - {by: A, choose: [Gray Ogre]}
  - {by: B, concede: true}
  - {by: A, choose: [C]}
  - resolve: all
  - expect: {A: {life: 20}, C: {life: 18, lands: []}}
---
title: The other opponent chooses for Intuition (800.4g)
players:
  A: {battlefield: [3 Island], hand: [Intuition], library: [Shock, Gray Ogre, Hill Giant]}
  B: {}
  C: {}
script:
  - {by: A, cast: Intuition, targets: [B]}
  - resolve: 1
  - {by: A, choose: [Shock, Gray Ogre, Hill Giant]}
  - {by: B, concede: true}
  - {by: C, choose: [Shock]}
  - expect: {A: {hand: [Shock]}}
---
title: A spell is not cast if a concession takes away a creature that was to pay for it (733.1)
players:
  A:
    battlefield: [Phyrexian Altar, Llanowar Elves, {card: Control Magic, attached_to: Hill Giant}, Savannah Lions]
    hand: [Gray Ogre]
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - {by: A, cast: Gray Ogre, choose: [Llanowar Elves, Savannah Lions, Hill Giant]}
  - {by: A, choose: [Rest in Peace]}
  - expect: {decision: replacement}
  - {by: B, concede: true}
  - expect:
      stack: []
      A: {mana: "", hand: [Gray Ogre], exile: [], battlefield: {Llanowar Elves: 1, Savannah Lions: 1}}
  - {by: A, choose: [Rest in Peace]}  # For Control Magic.
  - {by: A, cast: Gray Ogre}
  - {by: A, choose: [Rest in Peace]}
  - {by: A, choose: [Leyline of the Void]}
  - expect: {stack: [Gray Ogre], A: {mana: "", exile: [Control Magic, Llanowar Elves, Savannah Lions]}}
---
title: An ability is not activated if the creature to be sacrificed for it leaves with its owner
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Nantuko Husk, {card: Control Magic, attached_to: Grizzly Bears}]}
  C: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - {by: B, activate: Nantuko Husk, choose: [Grizzly Bears]}
  - expect: {decision: replacement}
  - {by: A, concede: true}
  - expect: {stack: [], B: {stats: {Nantuko Husk: 2/2}}}
---
title: No mana is made by hand with a creature that leaves with its owner
players:
  A: {battlefield: [Ashnod's Altar, Savannah Lions, {card: Control Magic, attached_to: Hill Giant}]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - {by: A, activate: Ashnod's Altar, choose: [Hill Giant]}
  - expect: {decision: replacement}
  - {by: B, concede: true}
  - expect: {A: {mana: ""}}
