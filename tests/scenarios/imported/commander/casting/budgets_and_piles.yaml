title: Primeval Spawn is exiled when it would be reanimated
players:
  A: {battlefield: [4 Swamp], hand: [Zombify], graveyard: [Primeval Spawn]}
  B: {}
script:
  - {by: A, cast: Zombify, targets: [Primeval Spawn]}
  - resolve: all
  - expect: {A: {exile: [Primeval Spawn], library: 30}}
---
title: Primeval Spawn stays if it was paid for, and casts up to ten mana value as it leaves
players:
  A: {battlefield: [2 Plains, 3 Island, 2 Swamp, 2 Mountain, 2 Forest], hand: [Primeval Spawn, Unsummon], library: [Craw Wurm, Serra Angel, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Primeval Spawn}
  - resolve: all
  - {by: A, cast: Unsummon, targets: [Primeval Spawn]}
  - resolve: 2
  - {by: A, cast: Craw Wurm}
  - refused: {by: A, cast: Serra Angel}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Craw Wurm, Gray Ogre]}}
---
title: Dance with Calamity casts nothing past thirteen
players:
  A: {battlefield: [8 Mountain], hand: [Dance with Calamity], library: [3 Serra Angel]}
  B: {}
script:
  - {by: A, cast: Dance with Calamity}
  - resolve: 1
  - {by: A, accept: Dance with Calamity}
  - {by: A, accept: Dance with Calamity}
  - {by: A, accept: Dance with Calamity}
  - {by: A, decline: Dance with Calamity}
  - expect: {A: {exile: 3}, stack: []}
---
title: Abstract Performance casts from the pile that the opponent leaves
players:
  A: {battlefield: [6 Island], hand: [Abstract Performance], library: [Gray Ogre, 3 Forest, 4 Swamp]}
  B: {}
script:
  - {by: A, cast: Abstract Performance}
  - resolve: 1
  - {by: B, choose: [2]}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {hand: [3 Forest], graveyard: 5, battlefield: [Gray Ogre]}}
---
title: Jace, Architect of Thought takes a card from each library
players:
  A: {battlefield: [{card: "Jace, Architect of Thought", counters: {loyalty: 8}}], library: [Gray Ogre]}
  B: {library: [Serra Angel]}
script:
  - {by: A, activate: "Jace, Architect of Thought", ability: 3}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [Serra Angel]}
  - {by: A, cast: Serra Angel}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: {Serra Angel: 1, Gray Ogre: 1}}}
---
title: Sunforger comes off to cast an instant from the library
players:
  A: {battlefield: [Gray Ogre, {card: Sunforger, attached_to: Gray Ogre}, 2 Mountain, 2 Plains], library: [Shock]}
  B: {}
script:
  - {by: A, activate: Sunforger, ability: 1}
  - resolve: 1
  - {by: A, choose: [Shock]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - refused: {by: A, activate: Sunforger, ability: 1}
  - expect: {B: {life: 18}, A: {attached: {Sunforger: null}}}
