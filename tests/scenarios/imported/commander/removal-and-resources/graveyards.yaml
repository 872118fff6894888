title: Victimize returns nothing without a sacrifice
players:
  A: {battlefield: [3 Swamp], hand: [Victimize], graveyard: [Grizzly Bears, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Victimize, targets: [Grizzly Bears, Serra Angel]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Victimize returns both tapped
players:
  A: {battlefield: [3 Swamp, Gray Ogre], hand: [Victimize], graveyard: [Grizzly Bears, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Victimize, targets: [Grizzly Bears, Serra Angel]}
  - resolve: all
  - expect: {A: {tapped: [Grizzly Bears, Serra Angel], graveyard: [Gray Ogre, Victimize]}}
---
title: A Plains lets Emeria Shepherd return to the battlefield
players:
  A: {battlefield: [Emeria Shepherd], hand: [Plains], graveyard: [Serra Angel]}
  B: {}
script:
  - {by: A, play: Plains}
  - resolve: all
  - {by: A, accept: Emeria Shepherd}
  - {by: A, choose: [1]}
  - expect: {A: {battlefield: {Serra Angel: 1}}}
---
title: Another land returns to the hand
players:
  A: {battlefield: [Emeria Shepherd], hand: [Island], graveyard: [Serra Angel]}
  B: {}
script:
  - {by: A, play: Island}
  - resolve: all
  - {by: A, accept: Emeria Shepherd}
  - expect: {A: {hand: [Serra Angel]}}
---
title: Deadbridge Chant sorts creatures from other cards
players:
  A: {battlefield: [Deadbridge Chant], graveyard: [Serra Angel, Shock]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {battlefield: {Serra Angel: 1}}}
  - until: {turn: 5, step: upkeep}
  - resolve: all
  - expect: {A: {hand: {Shock: 1}}}
---
title: Slimefoot and Squee return with company
players:
  A: {battlefield: [2 Swamp, 1 Mountain, 1 Forest, Slimefoot and Squee, 4 Mountain], hand: [Lightning Bolt], graveyard: [Serra Angel]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Slimefoot and Squee]}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [Slimefoot and Squee]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - {by: A, activate: Slimefoot and Squee, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {battlefield: [Slimefoot and Squee, Serra Angel, Saproling]}}
---
title: Breathkeeper Seraph's partner returns at its next upkeep
players:
  A: {battlefield: [Breathkeeper Seraph, 2 Forest, 1 Mountain], hand: [Grizzly Bears, Shock]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, accept: Breathkeeper Seraph}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {A: {graveyard: {Grizzly Bears: 1}}}
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Grizzly Bears}
  - expect: {A: {battlefield: {Grizzly Bears: 1}}}
---
title: The owner of the first card picks the second for Dawnbreak Reclaimer
players:
  A: {battlefield: [Dawnbreak Reclaimer], graveyard: [Grizzly Bears, Serra Angel]}
  B: {}
  C: {graveyard: [Gray Ogre]}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: C, choose: [Grizzly Bears]}
  - {by: A, accept: Dawnbreak Reclaimer}
  - expect: {A: {graveyard: [Serra Angel]}, C: {battlefield: [Gray Ogre]}}
---
title: Moorland Rescuer goes by the power that it had
players:
  A: {battlefield: [{card: Moorland Rescuer, counters: {+1/+1: 2}}, 3 Swamp], hand: [Murder], graveyard: [Grizzly Bears, Serra Angel, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Murder, targets: [Moorland Rescuer]}
  - resolve: all
  - refused: {by: A, choose: [Grizzly Bears, Serra Angel, Gray Ogre]}
  - {by: A, choose: [Grizzly Bears, Serra Angel]}
  - expect: {A: {battlefield: [Grizzly Bears, Serra Angel], exile: [Moorland Rescuer]}}
---
title: Haunting Voyage returns two from a hand
players:
  A: {battlefield: [6 Swamp], hand: [Haunting Voyage], graveyard: [3 Grizzly Bears, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Haunting Voyage}
  - resolve: all
  - {by: A, choose: [Bear]}
  - {by: A, choose: [2 Grizzly Bears]}
  - expect: {A: {battlefield: [2 Grizzly Bears]}}
---
title: Desecrator Hag takes the strongest
players:
  A: {battlefield: [4 Swamp], hand: [Desecrator Hag], graveyard: [Grizzly Bears, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Desecrator Hag}
  - resolve: all
  - expect: {A: {hand: [Serra Angel]}}
---
title: Nezumi Graverobber flips on the last card
players:
  A: {battlefield: [Nezumi Graverobber, 4 Swamp]}
  B: {graveyard: [Shock, Gray Ogre]}
script:
  - {by: A, activate: Nezumi Graverobber, targets: [Shock]}
  - resolve: all
  - {by: A, activate: Nezumi Graverobber, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Nighteyes the Desecrator]}}
---
title: Each player has their own type for Grave Sifter
players:
  A: {battlefield: [6 Forest], hand: [Grave Sifter], graveyard: [Grizzly Bears, Serra Angel]}
  B: {graveyard: [Grizzly Bears, Serra Angel]}
script:
  - {by: A, cast: Grave Sifter}
  - resolve: all
  - {by: A, choose: [Bear]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: B, choose: [Angel]}
  - {by: B, choose: [Serra Angel]}
  - expect: {A: {hand: [Grizzly Bears]}, B: {hand: [Serra Angel]}}
---
title: Revival Experiment costs three life a card
players:
  A: {battlefield: [5 Swamp, 1 Forest], hand: [Revival Experiment], graveyard: [Grizzly Bears, Serra Angel, Ornithopter, Island]}
  B: {}
script:
  - {by: A, cast: Revival Experiment}
  - resolve: all
  - refused: {by: A, choose: [Grizzly Bears, Serra Angel]}
  - {by: A, choose: [Serra Angel, Ornithopter, Island]}
  - expect: {A: {life: 11, exile: [Revival Experiment]}}
---
title: Sudden Salvation draws once for each opponent helped
players:
  A: {battlefield: [8 Plains, Grizzly Bears], hand: [Wrath of God, Sudden Salvation]}
  B: {battlefield: [Gray Ogre, Serra Angel]}
script:
  - {by: A, cast: Wrath of God}
  - resolve: all
  - {by: A, cast: Sudden Salvation, targets: [Grizzly Bears, Gray Ogre, Serra Angel]}
  - resolve: all
  - expect: {A: {hand: 1, tapped: [Grizzly Bears]}, B: {tapped: 2}}
---
title: Diabolic Servitude comes back when its creature dies
players:
  A: {battlefield: [4 Swamp, 1 Mountain], hand: [Diabolic Servitude, Shock], graveyard: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Diabolic Servitude}
  - resolve: all
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {hand: [Diabolic Servitude], exile: [Grizzly Bears]}}
---
title: Diabolic Servitude takes its creature with it
players:
  A: {battlefield: [4 Swamp, 2 Plains], hand: [Diabolic Servitude, Disenchant], graveyard: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Diabolic Servitude}
  - resolve: all
  - {by: A, cast: Disenchant, targets: [Diabolic Servitude]}
  - resolve: all
  - expect: {A: {exile: [Grizzly Bears]}}
---
title: Dennick's spirit investigates once a turn
players:
  A: {battlefield: ["Dennick, Pious Apparition", 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [2 Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: {Clue: 1}}}
---
title: Fraying Sanity counts the whole turn
players:
  A: {battlefield: [3 Island, 1 Mountain], hand: [Fraying Sanity, Shock]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Fraying Sanity, targets: [B]}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {B: {graveyard: 2}}
---
title: Grimoire of the Dead makes black Zombies of them
players:
  A: {battlefield: [{card: Grimoire of the Dead, counters: {study: 3}}]}
  B: {graveyard: [Serra Angel]}
script:
  - {by: A, activate: Grimoire of the Dead, ability: 2}
  - resolve: all
  - expect: {A: {colors: {Serra Angel: [white, black]}, types: {Serra Angel: [Creature, Angel, Zombie]}}}
---
title: Creeping Renaissance returns one permanent type
players:
  A: {battlefield: [5 Forest], hand: [Creeping Renaissance], graveyard: [Grizzly Bears, Island, Forest]}
  B: {}
script:
  - {by: A, cast: Creeping Renaissance}
  - resolve: all
  - refused: {by: A, choose: [instant]}
  - {by: A, choose: [land]}
  - expect: {A: {hand: [Island, Forest]}}
---
title: Crackling Drake counts its owner's exiled cards too
players:
  A: {battlefield: [Crackling Drake], graveyard: [Shock], exile: [Lightning Bolt, Grizzly Bears]}
  B: {exile: [Shock]}
script:
  - expect: {A: {stats: {Crackling Drake: 2/4}}}
