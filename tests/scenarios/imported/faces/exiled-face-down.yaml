title: Necropotence's card comes at the end step, even once it is gone
players:
  A: {battlefield: [Necropotence], library: [Shock]}
  B: {battlefield: [2 Plains], hand: [Disenchant]}
script:
  - {by: A, activate: Necropotence}
  - resolve: all
  - {by: B, cast: Disenchant, targets: [Necropotence]}
  - resolve: all
  - expect: {A: {life: 19, face_down: [Shock], hand: []}}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: [Shock]}, events: [{zone_changed: {unseen: true}}]}
---
title: Doomsday Excruciator leaves the bottom six of each library, but only if it was cast
players:
  A: {battlefield: [10 Swamp], hand: [Doomsday Excruciator, Zombify], graveyard: [Doomsday Excruciator]}
  B: {plains: 4}
script:
  - {by: A, cast: Zombify, targets: [Doomsday Excruciator]}
  - resolve: all
  - expect: {A: {library: 30}}
  - {by: A, cast: Doomsday Excruciator}
  - resolve: all
  - expect: {A: {library: 6, face_down: 24}, B: {library: 4}}
---
title: Triumph of Saint Katherine goes among the top seven, but not into a library of five
players:
  A: {battlefield: [Triumph of Saint Katherine, 4 Plains], hand: [Wrath of God], plains: 6}
  B: {battlefield: [Triumph of Saint Katherine], plains: 5}
script:
  - {by: A, cast: Wrath of God}
  - resolve: all
  - expect: {A: {library: 7, exile: [], graveyard: [Wrath of God]}, B: {library: 5, graveyard: [Triumph of Saint Katherine]}}
---
title: Memory Jar gives each player their old hand back, after they discard the new one
players:
  A: {battlefield: [Memory Jar], hand: [Shock]}
  B: {hand: [Gray Ogre]}
script:
  - {by: A, activate: Memory Jar}
  - resolve: all
  - expect: {A: {hand: 7, face_down: [Shock]}}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: [Shock], graveyard: 8}, B: {hand: [Gray Ogre], graveyard: 7}}
---
title: Scroll Rack draws nothing, so a short library loses no game
players:
  A: {battlefield: [Scroll Rack, Island], hand: [Shock, Gray Ogre], plains: 1}
  B: {}
script:
  - {by: A, activate: Scroll Rack}
  - resolve: 1
  - {by: A, choose: [Shock, Gray Ogre]}
  - {by: A, order: [Gray Ogre, Shock]}
  - expect: {over: false, A: {hand: [Plains], library_top: [Gray Ogre, Shock]}}
---
title: A bargained Beseech the Mirror casts a cheap card, and puts a dear one into the hand
players:
  A: {battlefield: [8 Swamp, 2 Ornithopter], hand: [2 Beseech the Mirror], library: [Serra Angel, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Beseech the Mirror, pay: [bargain], choose: [Ornithopter]}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - {by: A, cast: Beseech the Mirror, pay: [bargain]}
  - resolve: 1
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {battlefield: [Gray Ogre], hand: [Serra Angel], exile: []}}
---
title: The Creation of Avacyn turns its card up, and a card that is no creature goes to the hand
players:
  A: {battlefield: [3 Swamp], hand: [The Creation of Avacyn], library: [Shock]}
  B: {}
script:
  - {by: A, cast: The Creation of Avacyn}
  - resolve: all
  - {by: A, choose: [Shock]}
  - until: {turn: 3, step: main1}
  - resolve: all
  - expect: {A: {life: 20, exile: [Shock], face_down: []}}
  - until: {turn: 5, step: main1}
  - resolve: all
  - expect: {A: {hand: {Shock: 1}}}
---
title: Vivien's card can be cast only as a creature spell
players:
  A: {battlefield: [3 Mountain, "Vivien, Champion of the Wilds"], library: [Bonecrusher Giant, Shock, Island]}
  B: {}
script:
  - {by: A, activate: "Vivien, Champion of the Wilds", ability: 2}
  - resolve: 1
  - {by: A, choose: [Bonecrusher Giant]}
  - {by: A, order: [Shock, Island]}
  - refused: {by: A, cast: Stomp, targets: [B]}
  - {by: A, cast: Bonecrusher Giant}
  - expect: {stack: [Bonecrusher Giant]}
---
title: Ashiok casts the card that it had exiled, and none that is face down
players:
  A: {battlefield: [{card: "Ashiok, Nightmare Muse", counters: {loyalty: 11}}]}
  B: {battlefield: [Gray Ogre, Necropotence], library: [Serra Angel]}
script:
  - {by: A, activate: "Ashiok, Nightmare Muse", ability: 2, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: B, activate: Necropotence}
  - resolve: all
  - {by: A, activate: "Ashiok, Nightmare Muse", ability: 3}
  - resolve: 1
  - expect: {options: [Gray Ogre]}
---
title: Oblivious Bookworm keeps its card in a turn in which a permanent was turned up
players:
  A: {battlefield: [Oblivious Bookworm, Plains, {card: Whipcorder, face_down: morph}]}
  B: {}
script:
  - {by: A, turn_up: Whipcorder}
  - until: {turn: 1, step: end}
  - resolve: 1
  - {by: A, accept: Oblivious Bookworm}
  - expect: {A: {hand: 1}}
  - until: {turn: 3, step: end}
  - resolve: 1
  - {by: A, accept: Oblivious Bookworm}
  - expect: {A: {hand: 2, graveyard: 1}}
