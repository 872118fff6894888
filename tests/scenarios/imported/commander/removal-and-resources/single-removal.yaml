title: Windgrace's Judgment takes one from each opponent
players:
  A: {battlefield: [4 Swamp, 1 Forest], hand: [Windgrace's Judgment]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
  C: {battlefield: [Sol Ring]}
script:
  - refused: {by: A, cast: Windgrace's Judgment, targets: [Gray Ogre, Grizzly Bears]}
  - {by: A, cast: Windgrace's Judgment, targets: [Gray Ogre, Sol Ring]}
  - resolve: all
  - expect: {B: {battlefield: [Grizzly Bears]}, C: {battlefield: []}}
---
title: Sepulchral Primordial takes a card from each opponent's graveyard
players:
  A: {battlefield: [7 Swamp], hand: [Sepulchral Primordial]}
  B: {graveyard: [Gray Ogre]}
  C: {graveyard: [Serra Angel]}
script:
  - {by: A, cast: Sepulchral Primordial}
  - resolve: 1
  - {by: A, choose: [Gray Ogre, Serra Angel]}
  - resolve: all
  - {by: A, choose: [Gray Ogre, Serra Angel]}
  - expect: {A: {battlefield: [Sepulchral Primordial, Gray Ogre, Serra Angel]}}
---
title: Mysterious Stranger passes over an empty graveyard
players:
  A: {battlefield: [4 Mountain], hand: [Mysterious Stranger], graveyard: [Shock]}
  B: {graveyard: [Lightning Bolt]}
  C: {}
script:
  - {by: A, cast: Mysterious Stranger}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18, exile: [Lightning Bolt]}}
---
title: With one card exiled, Mysterious Stranger copies nothing
players:
  A: {battlefield: [4 Mountain], hand: [Mysterious Stranger], graveyard: [Shock]}
  B: {}
script:
  - {by: A, cast: Mysterious Stranger}
  - resolve: all
  - expect: {A: {exile: [Shock]}, decision: priority}
---
title: Each opponent answers Decoy Gambit for their own creature
players:
  A: {battlefield: [3 Island], hand: [Decoy Gambit]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Decoy Gambit, targets: [Gray Ogre, Serra Angel]}
  - resolve: all
  - {by: B, accept: Decoy Gambit}
  - {by: C, decline: Decoy Gambit}
  - expect: {A: {hand: 1}, B: {battlefield: [Gray Ogre]}, C: {hand: [Serra Angel]}}
---
title: Guff Rewrites History passes over a player with no target
players:
  A: {battlefield: [3 Mountain], hand: [Guff Rewrites History]}
  B: {battlefield: [Gray Ogre], library: [Forest, Serra Angel]}
script:
  - {by: A, cast: Guff Rewrites History, targets: [Gray Ogre]}
  - resolve: all
  - {by: B, cast: Serra Angel}
  - resolve: all
  - expect: {B: {battlefield: [Serra Angel], library_bottom: [Forest]}}
---
title: Vindictive Lich has a mode for each opponent at most
players:
  A: {battlefield: [Vindictive Lich, 1 Mountain], hand: [Shock]}
  B: {hand: [2 Forest]}
  C: {}
script:
  - {by: A, cast: Shock, targets: [Vindictive Lich]}
  - resolve: 1
  - refused: {by: A, choose: [1, 2, 3]}
  - {by: A, choose: [2, 3]}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {hand: [], life: 20}, C: {life: 15}}
---
title: The player whose upkeep it is aims The Abyss
players:
  A: {battlefield: [The Abyss]}
  B: {battlefield: [Gray Ogre, Serra Angel, Ornithopter]}
script:
  - until: {turn: 2, step: upkeep}
  - expect: {deciding: B, options: [Gray Ogre, Serra Angel]}
  - {by: B, choose: [Gray Ogre]}
  - resolve: all
  - expect: {B: {graveyard: [Gray Ogre]}}
---
title: Magus of the Abyss takes itself in the end
players:
  A: {battlefield: [Magus of the Abyss]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {graveyard: [Magus of the Abyss]}}
---
title: A lost flip destroys the opponent's pick for Mogg Assassin
chance: [lose]
players:
  A: {battlefield: [Mogg Assassin, Serra Angel]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: Mogg Assassin, targets: [Gray Ogre]}
  - {by: B, choose: [Serra Angel]}
  - resolve: all
  - expect: {A: {graveyard: [Serra Angel]}, B: {battlefield: [Gray Ogre]}}
---
title: The named opponent picks their own fighter for Magus of the Arena
players:
  A: {battlefield: [Magus of the Arena, 3 Mountain]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Grizzly Bears, Serra Angel]}
script:
  - {by: A, activate: Magus of the Arena, targets: [Magus of the Arena], choose: [C]}
  - expect: {deciding: C, options: [Grizzly Bears, Serra Angel]}
  - {by: C, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {C: {graveyard: [Grizzly Bears]}}
---
title: Noxious Gearhulk gains life for what it destroys
players:
  A: {battlefield: [6 Swamp], hand: [Noxious Gearhulk]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Noxious Gearhulk}
  - resolve: all
  - {by: A, accept: Noxious Gearhulk}
  - expect: {A: {life: 24}}
---
title: Noxious Gearhulk gains none for an indestructible creature
players:
  A: {battlefield: [6 Swamp], hand: [Noxious Gearhulk]}
  B: {battlefield: [Darksteel Myr]}
script:
  - {by: A, cast: Noxious Gearhulk}
  - resolve: all
  - {by: A, accept: Noxious Gearhulk}
  - expect: {A: {life: 20}}
---
title: Sorin takes what he destroys
players:
  A: {battlefield: [{card: "Sorin, Lord of Innistrad", counters: {loyalty: 7}}]}
  B: {battlefield: [Serra Angel, Darksteel Myr]}
script:
  - {by: A, activate: "Sorin, Lord of Innistrad", targets: [Serra Angel, Darksteel Myr], ability: 3}
  - resolve: all
  - expect: {A: {battlefield: {Serra Angel: 1}}, B: {battlefield: [Darksteel Myr]}}
---
title: Martyr's Bond asks for a permanent of the same type
players:
  A: {battlefield: [Martyr's Bond, Grizzly Bears, 1 Mountain], hand: [Shock]}
  B: {battlefield: [Gray Ogre, Sol Ring]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: [Sol Ring]}}
---
title: Vronos aims now, and phases out at the end step
players:
  A: {battlefield: ["Vronos, Masked Inquisitor", Jace Beleren]}
  B: {}
script:
  - {by: A, activate: "Vronos, Masked Inquisitor", targets: [Jace Beleren], ability: 1}
  - resolve: all
  - expect: {A: {phased_out: []}}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {phased_out: [Jace Beleren]}}
---
title: Mistbind Clique taps lands when it champions a Faerie
players:
  A: {battlefield: [4 Island, Scryb Sprites], hand: [Mistbind Clique]}
  B: {battlefield: [2 Mountain]}
script:
  - {by: A, cast: Mistbind Clique}
  - resolve: all
  - {by: A, choose: [Scryb Sprites]}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {untapped: 0}}
---
title: Baleful Mastery gives a card only for its cheaper cost
players:
  A: {battlefield: [6 Swamp], hand: [2 Baleful Mastery]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
script:
  - {by: A, cast: Baleful Mastery, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {hand: 0}}
  - {by: A, cast: Baleful Mastery, targets: [Serra Angel], pay: ["{1}{B}"]}
  - resolve: all
  - expect: {B: {hand: 1, battlefield: []}}
