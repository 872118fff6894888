title: Pox rounds each third up
players:
  A: {battlefield: [4 Swamp], hand: [Pox]}
  B: {life: 10, battlefield: [Gray Ogre, Forest], hand: [4 Shock]}
script:
  - {by: A, cast: Pox}
  - resolve: 1
  - expect: {A: {life: 13, lands: 2}, B: {life: 6, hand: 2, battlefield: [], lands: 0}}
---
title: Diminishing Returns lets each player draw fewer
players:
  A: {battlefield: [4 Island], hand: [Diminishing Returns]}
  B: {hand: [Shock], graveyard: [Opt]}
script:
  - {by: A, cast: Diminishing Returns}
  - resolve: 1
  - {by: A, choose: [1]}
  - {by: B, choose: [8]}
  - expect: {A: {hand: 7, exile: 10}, B: {hand: 0, graveyard: 0, library: 32}}
---
title: Patriarch's Bidding returns every chosen type for everyone
players:
  A: {battlefield: [5 Swamp], hand: [Patriarch's Bidding], graveyard: [Gray Ogre, Grizzly Bears, Ornithopter]}
  B: {graveyard: [Gray Ogre]}
script:
  - {by: A, cast: Patriarch's Bidding}
  - resolve: 1
  - {by: A, choose: [Ogre]}
  - {by: B, choose: [Bear]}
  - expect: {A: {battlefield: [Gray Ogre, Grizzly Bears]}, B: {battlefield: [Gray Ogre]}}
---
title: Tasha's Hideous Laughter stops at twenty
players:
  A: {battlefield: [3 Island], hand: [Tasha's Hideous Laughter]}
  B: {library: [Draco, Forest, Gray Ogre, Shock, Opt]}
script:
  - {by: A, cast: Tasha's Hideous Laughter}
  - resolve: all
  - expect: {B: {exile: 4, library_top: [Opt]}}
---
title: Erratic Explosion deals the found card's mana value
players:
  A: {battlefield: [3 Mountain], hand: [Erratic Explosion], library: [Draco]}
  B: {}
script:
  - {by: A, cast: Erratic Explosion, targets: [B]}
  - resolve: all
  - expect: {B: {life: 4}, A: {library_bottom: [Draco]}}
---
title: Calibrated Blast is aimed once the card is known
players:
  A: {battlefield: [3 Mountain], hand: [Calibrated Blast], library: [Forest, Draco]}
  B: {}
script:
  - {by: A, cast: Calibrated Blast}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 4}, A: {library_top: [Plains]}}
---
title: Abundant Harvest digs past the other kind
players:
  A: {battlefield: [Forest], hand: [Abundant Harvest], library: [Island, Shock]}
  B: {}
script:
  - {by: A, cast: Abundant Harvest}
  - resolve: 1
  - {by: A, choose: [2]}
  - expect: {A: {hand: [Shock], library_bottom: [Island]}}
---
title: Legion's End takes one player's namesakes
players:
  A: {battlefield: [2 Swamp, Grizzly Bears], hand: [Legion's End]}
  B: {battlefield: [2 Grizzly Bears], hand: [Grizzly Bears, Shock], graveyard: [Grizzly Bears]}
script:
  - {by: A, cast: Legion's End, targets: [B/Grizzly Bears]}
  - resolve: all
  - expect: {B: {exile: 4, hand: [Shock]}, A: {battlefield: [Grizzly Bears]}}
---
title: Aether Burst counts as it is cast
players:
  A: {battlefield: [2 Island], hand: [Aether Burst], graveyard: [Aether Burst]}
  B: {battlefield: [Gray Ogre, Grizzly Bears, Tormod's Crypt]}
script:
  - {by: A, cast: Aether Burst, targets: [Gray Ogre, Grizzly Bears]}
  - {by: B, activate: Tormod's Crypt, targets: [A]}
  - resolve: all
  - expect: {B: {hand: 2}}
---
title: Slime Against Humanity counts exile too
players:
  A: {battlefield: [3 Forest], hand: [Slime Against Humanity], graveyard: [Slime Against Humanity], exile: [Scavenging Ooze]}
  B: {graveyard: [Scavenging Ooze]}
script:
  - {by: A, cast: Slime Against Humanity}
  - resolve: all
  - expect: {A: {stats: {Ooze: 4/4}}}
---
title: Invasive Surgery searches only with delirium
players:
  A: {battlefield: [3 Island], hand: [2 Divination]}
  B: {battlefield: [Island], hand: [Invasive Surgery], graveyard: [Ornithopter, Shock, Forest]}
script:
  - {by: A, cast: Divination}
  - {by: B, cast: Invasive Surgery, targets: [Divination]}
  - resolve: 1
  - {by: B, choose: [2 Divination]}
  - expect: {A: {exile: 2}}
---
title: Hive Mind gives each other player a copy
players:
  A: {battlefield: [Hive Mind, Island], hand: [Reach Through Mists]}
  B: {}
  C: {}
script:
  - {by: A, cast: Reach Through Mists}
  - resolve: all
  - expect: {A: {hand: 1}, B: {hand: 1}, C: {hand: 1}}
---
title: Lucky Clover copies an Adventure
players:
  A: {battlefield: [Lucky Clover, 2 Mountain], hand: [Bonecrusher Giant]}
  B: {}
script:
  - {by: A, cast: Stomp, targets: [B]}
  - resolve: 1
  - {by: A, decline: Lucky Clover}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Baral loots when his controller counters a spell
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: ["Baral, Chief of Compliance", 2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Shock]}
  - resolve: all
  - {by: B, accept: "Baral, Chief of Compliance"}
  - expect: {B: {graveyard: [Counterspell, Plains]}}
---
title: Zealous Persecution works on both sides
players:
  A: {battlefield: [Plains, Swamp, Gray Ogre], hand: [Zealous Persecution]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Zealous Persecution}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}, B: {stats: {Grizzly Bears: 1/1}}}
---
title: Rush of Dread halves what its target has
players:
  A: {battlefield: [4 Swamp], hand: [Rush of Dread]}
  B: {battlefield: [3 Gray Ogre]}
script:
  - {by: A, cast: Rush of Dread, modes: [1], targets: [B]}
  - resolve: all
  - expect: {B: {battlefield: 1}}
