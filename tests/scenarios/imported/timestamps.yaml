title: A keyword counter that enters after an effect that removes abilities outlasts it (613.7c, 613.7m)
players:
  A: {battlefield: [9 Swamp], hand: [Rise of the Dark Realms], graveyard: [Kappa Tech-Wrecker, Sludge Monster]}
  B: {}
script:
  - {by: A, cast: Rise of the Dark Realms}
  - resolve: 1
  - {by: A, order: [Sludge Monster, Kappa Tech-Wrecker]}
  - {by: A, choose: [Kappa Tech-Wrecker]}
  - resolve: all
  - expect: {A: {keywords: {Kappa Tech-Wrecker: [deathtouch]}}}
---
title: A keyword counter that enters before that effect does not
players:
  A: {battlefield: [9 Swamp], hand: [Rise of the Dark Realms], graveyard: [Kappa Tech-Wrecker, Sludge Monster]}
  B: {}
script:
  - {by: A, cast: Rise of the Dark Realms}
  - resolve: 1
  - {by: A, order: [Kappa Tech-Wrecker, Sludge Monster]}
  - {by: A, choose: [Kappa Tech-Wrecker]}
  - resolve: all
  - expect: {A: {keywords: {Kappa Tech-Wrecker: []}}}
---
title: A keyword counter on an entering creature is later than Humility
players:
  A: {battlefield: [5 Swamp, Humility], hand: [Unbreakable Bond], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Unbreakable Bond, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: [lifelink]}}}
---
title: A keyword counter is later than a Humility that was a Forest at the time
players:
  A: {battlefield: [4 Forest, 9 Plains, Gray Ogre, Humility], hand: [Song of the Dryads, Spontaneous Flight, Disenchant]}
  B: {}
script:
  - {by: A, cast: Song of the Dryads, targets: [Humility]}
  - resolve: all
  - {by: A, cast: Spontaneous Flight, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Disenchant, targets: [Song of the Dryads]}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: [flying]}}}
---
title: An Equipment that is attached later takes the keyword away (613.7e)
players:
  A: {battlefield: [11 Plains, Gray Ogre, Colossus Hammer], hand: [Spontaneous Flight]}
  B: {}
script:
  - {by: A, cast: Spontaneous Flight, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, activate: Colossus Hammer, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: {flying: false}}}}
---
title: Levitation can be ordered after Humility
players:
  A: {battlefield: [7 Plains, Gray Ogre], hand: [Brilliant Restoration], graveyard: [Levitation, Humility]}
  B: {}
script:
  - {by: A, cast: Brilliant Restoration}
  - resolve: 1
  - {by: A, order: [Humility, Levitation]}
  - expect: {A: {keywords: {Gray Ogre: [flying]}}}
