# 707.2, 707.5: no counters or tapped status are copied, and the copied enters trigger fires.
title: Clone takes printed values and the enters trigger
players:
  A: {battlefield: [4 Island], hand: [Clone]}
  B: {battlefield: [{card: Venerable Monk, tapped: true, counters: {+1/+1: 3}}, Gray Ogre]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: [Venerable Monk]}
  - resolve: all
  - expect: {A: {life: 22, tapped: [], stats: {Venerable Monk: 2/2}}}
---
# 707.9a, 603.10a: the added trigger is kept, and the copied dies trigger is seen by looking back.
title: A targeted Phantasmal Image dies as what it copied
players:
  A: {battlefield: [2 Island, Forest], hand: [Phantasmal Image, Giant Growth]}
  B: {battlefield: [Doomed Traveler, Gray Ogre]}
script:
  - {by: A, cast: Phantasmal Image}
  - resolve: 1
  - {by: A, choose: [Doomed Traveler]}
  - {by: A, cast: Giant Growth, targets: [A/Doomed Traveler]}
  - resolve: all
  - expect: {A: {battlefield: [Spirit], graveyard: [Phantasmal Image, Giant Growth]}}
---
# 702.37c, 202.3a: a face-down spell has mana value 0, whatever was paid.
title: Chalice on zero counters a morph
players:
  A: {battlefield: [3 Island], hand: [Exalted Angel]}
  B: {battlefield: [Chalice of the Void]}
script:
  - {by: A, cast: Exalted Angel, pay: [morph]}
  - resolve: all
  - expect: {A: {battlefield: [], graveyard: [Exalted Angel], untapped: 0}}
