title: Finale of Devastation need not search the library, and then does not shuffle
players:
  A: {battlefield: [8 Forest], hand: [2 Finale of Devastation], graveyard: [Grizzly Bears], library: [Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Finale of Devastation, x: 2}
  - resolve: all
  - {by: A, decline: Finale of Devastation}
  - {by: A, choose: [Grizzly Bears]}
  - expect: {no_events: [library_shuffled, cards_looked_at]}
  - {by: A, cast: Finale of Devastation, x: 1}
  - resolve: all
  - {by: A, accept: Finale of Devastation}
  - {by: A, choose: [Llanowar Elves]}
  - expect: {A: {battlefield: [Grizzly Bears, Llanowar Elves]}, events: [library_shuffled]}
---
title: Gifts Ungiven finds different names, and of only two cards both are buried
players:
  A: {battlefield: [4 Island], hand: [Gifts Ungiven], library: [2 Shock, Terror]}
  B: {}
script:
  - {by: A, cast: Gifts Ungiven, targets: [B]}
  - resolve: all
  - refused: {by: A, choose: [2 Shock]}
  - {by: A, choose: [Shock, Terror]}
  - expect: {A: {graveyard: [Shock, Terror, Gifts Ungiven], hand: []}}
---
title: Elemental Teachings lets you pick the opponent who chooses
players:
  A: {battlefield: [5 Forest], hand: [Elemental Teachings], library: [Island, Swamp, Mountain]}
  B: {}
  C: {}
script:
  - {by: A, cast: Elemental Teachings}
  - resolve: all
  - {by: A, choose: [Island, Swamp, Mountain]}
  - {by: A, choose: [C]}
  - {by: C, choose: [Island, Swamp]}
  - expect: {A: {graveyard: [Island, Swamp, Elemental Teachings], tapped_lands: {Mountain: 1}}}
---
title: Shared Summons takes no namesakes, and Dina's Guidance may bury what it finds
players:
  A: {battlefield: [7 Forest, Swamp], hand: [Shared Summons, Dina's Guidance], library: [2 Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Shared Summons}
  - resolve: all
  - refused: {by: A, choose: [2 Gray Ogre]}
  - {by: A, choose: [Gray Ogre, Grizzly Bears]}
  - {by: A, cast: Dina's Guidance}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [2]}
  - expect: {A: {hand: [Gray Ogre, Grizzly Bears], graveyard: {Gray Ogre: 1}}}
---
title: A land of two types is found as either, and lands that must share a type do
players:
  A: {battlefield: [4 Island, Krosan Verge, Myriad Landscape], library: [3 Forest, Savannah]}
  B: {}
script:
  - {by: A, activate: Krosan Verge}
  - resolve: all
  - refused: {by: A, choose: [2 Forest]}
  - {by: A, choose: [Savannah, Forest]}
  - {by: A, activate: Myriad Landscape}
  - resolve: all
  - refused: {by: A, choose: [Forest, Plains]}
  - {by: A, choose: [2 Forest]}
  - expect: {A: {lands: [4 Island, 3 Forest, Savannah]}}
---
title: "Fact or Fiction: the opponent separates, and you choose"
players:
  A: {battlefield: [4 Island], hand: [Fact or Fiction], library: [Shock, Terror, 3 Forest]}
  B: {}
script:
  - {by: A, cast: Fact or Fiction}
  - resolve: all
  - {by: B, choose: [Shock, Terror]}
  - {by: A, choose: [2]}
  - expect: {A: {hand: [3 Forest], graveyard: [Shock, Terror, Fact or Fiction]}}
---
title: "Liliana of the Veil: a pile may be empty, and the other player chooses"
players:
  A: {battlefield: [{card: Liliana of the Veil, counters: {loyalty: 6}}]}
  B: {battlefield: [Forest, Grizzly Bears]}
script:
  - {by: A, activate: Liliana of the Veil, ability: 3, targets: [B]}
  - resolve: all
  - {by: A, choose: []}
  - {by: B, choose: [2]}
  - expect: {B: {graveyard: [Forest, Grizzly Bears]}}
---
title: Breakthrough for 0 keeps nothing, and for 1 keeps one card
players:
  A: {battlefield: [3 Island], hand: [2 Breakthrough]}
  B: {}
script:
  - {by: A, cast: Breakthrough, x: 1}
  - resolve: all
  - {by: A, choose: [Breakthrough]}
  - {by: A, cast: Breakthrough, x: 0}
  - resolve: all
  - expect: {A: {hand: [], graveyard: 10}}
