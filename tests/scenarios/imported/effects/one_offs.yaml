title: Accumulate Wisdom does not count itself
players:
  A: {battlefield: [4 Island], hand: [2 Accumulate Wisdom], graveyard: [2 Accumulate Wisdom]}
  B: {}
script:
  - {by: A, cast: Accumulate Wisdom}
  - resolve: all
  - expect: {A: {hand: [Accumulate Wisdom, Plains]}}
  - {by: A, cast: Accumulate Wisdom}
  - resolve: all
  - expect: {A: {hand: [4 Plains]}}
---
title: Doomsday builds a library of five from both zones
players:
  A: {battlefield: [3 Swamp], hand: [Doomsday], graveyard: [Shock, Terror], library: [Gray Ogre], life: 15}
  B: {}
script:
  - {by: A, cast: Doomsday}
  - resolve: all
  - refused: {by: A, choose: [Shock]}
  - {by: A, choose: [Shock, Gray Ogre, 3 Plains]}
  - {by: A, order: [Plains, Shock, Gray Ogre, 2 Plains]}
  - expect: {A: {library: 5, library_top: [Plains, Shock, Gray Ogre], graveyard: [Doomsday], life: 7}}
---
title: Tithe finds two Plains only for the player who is behind
players:
  A: {battlefield: [Plains], hand: [Tithe]}
  B: {battlefield: [2 Forest]}
script:
  - {by: A, cast: Tithe, targets: [B]}
  - resolve: all
  - {by: A, choose: [2 Plains]}
  - expect: {A: {hand: [2 Plains]}}
---
title: Firemind's Foresight may fail one search and go on
players:
  A: {battlefield: [6 Island, Mountain], hand: [Firemind's Foresight], library: [Shock, Cancel]}
  B: {}
script:
  - {by: A, cast: Firemind's Foresight}
  - resolve: all
  - {by: A, choose: [Cancel]}
  - {by: A, choose: [Shock]}
  - expect: {A: {hand: [Cancel, Shock]}}
---
title: Emergent Ultimatum casts what the opponent leaves
players:
  A: {battlefield: [2 Swamp, 3 Forest, 2 Island], hand: [Emergent Ultimatum], library: [Gray Ogre, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Emergent Ultimatum}
  - resolve: all
  - {by: A, choose: [Gray Ogre, Serra Angel]}
  - {by: B, choose: [Serra Angel]}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre], exile: [Emergent Ultimatum], library: 31}}
---
title: Peer into the Abyss rounds up twice, and Mathemagics for 0 draws one
players:
  A: {battlefield: [7 Swamp, 2 Island], hand: [Peer into the Abyss, Mathemagics]}
  B: {life: 7, plains: 5}
script:
  - {by: A, cast: Peer into the Abyss, targets: [B]}
  - resolve: all
  - {by: A, cast: Mathemagics, x: 0, targets: [B]}
  - resolve: all
  - expect: {B: {life: 3, hand: 4}}
---
title: Balance counts each kind after the one before
players:
  A: {battlefield: [2 Plains, Grizzly Bears], hand: [Balance]}
  B: {battlefield: [2 Forest, Dryad Arbor], hand: [Shock]}
script:
  - {by: A, cast: Balance}
  - resolve: all
  - {by: B, choose: [2 Forest]}
  - expect: {A: {battlefield: []}, B: {graveyard: [Dryad Arbor, Shock]}}
---
title: Stronghold Gambit puts in every creature that is tied, and passes over other cards
players:
  A: {battlefield: [2 Mountain], hand: [Stronghold Gambit, Gray Ogre]}
  B: {hand: [Shock]}
  C: {hand: [Gray Ogre]}
script:
  - {by: A, cast: Stronghold Gambit}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}, B: {hand: [Shock]}, C: {battlefield: [Gray Ogre]}}
---
title: Eureka lets a player who has passed join in again
players:
  A: {battlefield: [4 Forest], hand: [Eureka, Gray Ogre]}
  B: {hand: [Serra Angel]}
script:
  - {by: A, cast: Eureka}
  - resolve: all
  - {by: A, decline: Eureka}
  - {by: B, accept: Eureka}
  - {by: A, accept: Eureka}
  - expect: {A: {battlefield: [Gray Ogre]}, B: {battlefield: [Serra Angel]}, stack: []}
---
title: Invoke Despair takes an enchantment creature only once
players:
  A: {battlefield: [5 Swamp], hand: [Invoke Despair]}
  B: {battlefield: [Nyxborn Courser]}
script:
  - {by: A, cast: Invoke Despair, targets: [B]}
  - resolve: all
  - expect: {A: {hand: 2}, B: {life: 16, battlefield: []}}
---
title: Cleansing Meditation returns only your own, of those that it destroyed
players:
  A: {battlefield: [3 Plains, Glorious Anthem], hand: [Cleansing Meditation], graveyard: [6 Shock, Rule of Law]}
  B: {battlefield: [Glorious Anthem]}
script:
  - {by: A, cast: Cleansing Meditation}
  - resolve: all
  - expect: {A: {battlefield: [Glorious Anthem]}, B: {battlefield: []}}
---
title: Narset's Reversal returns the spell and keeps the copy
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [2 Island], hand: [Narset's Reversal]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Narset's Reversal, targets: [Shock]}
  - resolve: 1
  - {by: B, accept: Narset's Reversal, targets: [A]}
  - resolve: all
  - expect: {A: {life: 18, hand: [Shock]}, B: {life: 20}}
---
title: Atraxa takes an artifact creature as one type or the other
players:
  A: {battlefield: [4 Forest, Plains, Island, Swamp], hand: ["Atraxa, Grand Unifier"], library: [Ornithopter, Gray Ogre, Grizzly Bears, Shock]}
  B: {}
script:
  - {by: A, cast: "Atraxa, Grand Unifier"}
  - resolve: all
  - refused: {by: A, choose: [Gray Ogre, Grizzly Bears]}
  - {by: A, choose: [Ornithopter, Gray Ogre, Shock, Plains]}
  - expect: {A: {hand: 4, library: 30}}
---
title: Bringer of the Last Gift does not return what it had sacrificed
players:
  A: {battlefield: [8 Swamp, Grizzly Bears], hand: [Bringer of the Last Gift]}
  B: {graveyard: [Gray Ogre]}
script:
  - {by: A, cast: Bringer of the Last Gift}
  - resolve: all
  - expect: {A: {battlefield: [Bringer of the Last Gift]}, B: {battlefield: [Gray Ogre]}}
---
title: Argentum Masticore destroys nothing dearer than the discarded card
players:
  A: {battlefield: [Argentum Masticore], hand: [Grizzly Bears]}
  B: {battlefield: [Gray Ogre, Llanowar Elves]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Argentum Masticore}
  - resolve: all
  - expect: {A: {battlefield: [Argentum Masticore]}, B: {graveyard: [Llanowar Elves]}}
---
title: Steamcore Scholar takes a flier in place of two cards
players:
  A: {battlefield: [3 Island], hand: [Steamcore Scholar], library: [Gray Ogre, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Steamcore Scholar}
  - resolve: all
  - refused: {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {hand: [Gray Ogre]}}
---
title: Thief of Existence keeps the ability that it gained as a spell
players:
  A: {battlefield: [Wastes, 2 Forest, 2 Swamp], hand: [Thief of Existence, Doom Blade]}
  B: {battlefield: [Glorious Anthem]}
script:
  - {by: A, cast: Thief of Existence, choose: [Wastes, 2 Forest]}
  - {by: A, choose: [Glorious Anthem]}
  - resolve: all
  - {by: A, cast: Doom Blade, targets: [Thief of Existence]}
  - resolve: all
  - expect: {B: {exile: [Glorious Anthem], hand: 1}}
---
title: Sylvan Library takes back only cards that were drawn this turn
players:
  A: {}
  B: {battlefield: [Sylvan Library], hand: [Terror], library: [Shock, Gray Ogre, Forest]}
script:
  - until: {turn: 2, step: draw}
  - resolve: all
  - {by: B, accept: Sylvan Library}
  - refused: {by: B, choose: [Terror, Shock]}
  - {by: B, choose: [Gray Ogre, Shock]}
  - {by: B, accept: Sylvan Library}
  - {by: B, decline: Sylvan Library}
  - expect: {B: {life: 16, hand: [Terror, Forest, Gray Ogre], library_top: [Shock]}}
---
title: Oath of Druids is aimed by the player whose upkeep it is
players:
  A: {battlefield: [Oath of Druids, Grizzly Bears]}
  B: {library: [Shock, Serra Angel]}
  C: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: B, choose: [C]}
  - resolve: all
  - {by: B, accept: Oath of Druids}
  - expect: {B: {battlefield: [Serra Angel], graveyard: [Shock]}}
  - until: {turn: 3, step: upkeep}
  - expect: {stack: []}
---
title: Birthing Ritual looks before you sacrifice
players:
  A: {battlefield: [Birthing Ritual, Grizzly Bears], library: [Serra Angel, Gray Ogre, Llanowar Elves]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {events: [cards_looked_at]}
  - {by: A, accept: Birthing Ritual}
  - {by: A, accept: Birthing Ritual}
  - refused: {by: A, choose: [Serra Angel]}
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {battlefield: [Birthing Ritual, Gray Ogre], library_top: [Plains]}}
---
title: Goblin Charbelcher with no land counts the whole library, and does not double
players:
  A: {battlefield: [3 Mountain, Goblin Charbelcher], library: [3 Shock], plains: 0}
  B: {}
script:
  - {by: A, activate: Goblin Charbelcher, targets: [B]}
  - resolve: all
  - expect: {B: {life: 17}, A: {library: 3}}
---
title: Tangle Wire taps as many as it has counters
players:
  A: {battlefield: [{card: Tangle Wire, counters: {fade: 2}}]}
  B: {battlefield: [2 Forest, Gray Ogre]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - {by: B, choose: [Forest, Gray Ogre]}
  - expect: {B: {untapped: 1, tapped: [Gray Ogre]}}
