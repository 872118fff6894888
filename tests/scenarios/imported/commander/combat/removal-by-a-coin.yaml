title: Plasma Caster aims at what blocks the equipped creature, and at no other blocker
players:
  A: {battlefield: [Hill Giant, Grizzly Bears, {card: Plasma Caster, attached_to: Hill Giant}]}
  B: {battlefield: [Gray Ogre, Serra Angel, {card: Bonesplitter, attached_to: Serra Angel}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Hill Giant, Serra Angel: Grizzly Bears}}
  - refused: {by: A, activate: Plasma Caster, ability: 1, targets: [Serra Angel]}
  - {by: A, activate: Plasma Caster, ability: 1, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {exile: [Gray Ogre]}}
---
title: Crooked Scales stops when a lost flip is not paid for
chance: [lose, win]
players:
  A: {battlefield: [7 Mountain, Crooked Scales, Hill Giant]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: Crooked Scales, targets: [Gray Ogre, Hill Giant]}
  - resolve: 1
  - {by: A, decline: Crooked Scales}
  - expect: {A: {graveyard: [Hill Giant]}, B: {battlefield: [Gray Ogre]}}
---
title: Crooked Scales flips again for each payment
chance: [lose, lose, win]
players:
  A: {battlefield: [10 Mountain, Crooked Scales, Hill Giant]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: Crooked Scales, targets: [Gray Ogre, Hill Giant]}
  - resolve: 1
  - {by: A, accept: Crooked Scales}
  - {by: A, accept: Crooked Scales}
  - expect: {A: {graveyard: 0, tapped_lands: 10}, B: {graveyard: [Gray Ogre]}}
