title: Trouble in Pairs draws for a second spell and for two attackers, but not for one
players:
  A: {battlefield: [2 Mountain, Gray Ogre, 2 Grizzly Bears], hand: [2 Shock]}
  B: {battlefield: [Trouble in Pairs]}
  C: {battlefield: [Trouble in Pairs]}
script:
  - {by: A, cast: Shock, targets: [C]}
  - {by: A, cast: Shock, targets: [C]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: C, Grizzly Bears: B, "Grizzly Bears#2": B}}
  - resolve: all
  # B's second card is one for C, whose second is then one more for B.
  - expect: {B: {hand: 3}, C: {hand: 2}}
---
title: Ancestral Communion is copied though the commander is gone by then
format: commander
players:
  A: {battlefield: [3 Forest, {card: Gray Ogre, commander: true}], hand: [Ancestral Communion], graveyard: [Grizzly Bears, Serra Angel]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Ancestral Communion, targets: [Grizzly Bears]}
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: 1
  - {by: A, accept: Gray Ogre}
  - resolve: 1
  - {by: A, accept: Ancestral Communion}
  - {by: A, choose: [Serra Angel]}
  - resolve: all
  - expect: {A: {hand: [Grizzly Bears, Serra Angel]}}
---
title: Heart-Shaped Herb brings a commander back before it could go to the command zone
format: commander
players:
  A: {battlefield: [2 Forest, Heart-Shaped Herb, {card: Gray Ogre, commander: true}]}
  B: {}
script:
  - {by: A, activate: Heart-Shaped Herb}
  - resolve: 1
  - {by: A, accept: Heart-Shaped Herb}
  - expect: {A: {stats: {Gray Ogre: 5/5}, commanders: [Gray Ogre], marks: {monarch: 1}}}
---
title: Grenzo's Rebuttal has each player choose from the next
players:
  A: {battlefield: [6 Mountain], hand: [Grenzo's Rebuttal]}
  B: {battlefield: [Gray Ogre, Serra Angel, Forest]}
  C: {battlefield: [Ornithopter]}
script:
  - {by: A, cast: Grenzo's Rebuttal}
  - resolve: 1
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {battlefield: [], lands: 5}, B: {battlefield: [Gray Ogre], lands: 0}, C: {battlefield: []}}
