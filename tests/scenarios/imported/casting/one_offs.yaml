title: Foil takes an Island card and one more
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {hand: [Foil, Island, Forest]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Foil, pay: [alternative], targets: [Shock], choose: [Island, Forest]}
  - resolve: all
  - expect: {B: {life: 20, hand: []}}
---
title: One Island does not pay for Foil twice
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {hand: [Foil, Island]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: B, cast: Foil, pay: [alternative], targets: [Shock]}
---
title: Once Upon a Time is free only before any other spell of the game
players:
  A: {hand: [Ornithopter, Once Upon a Time]}
  B: {hand: [Once Upon a Time]}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - refused: {by: A, cast: Once Upon a Time, pay: [alternative]}
  - {by: B, cast: Once Upon a Time, pay: [alternative]}
---
title: Summoning Trap is free once an opponent has countered a creature spell
players:
  A: {hand: [Ornithopter, Summoning Trap]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Ornithopter}
  - refused: {by: A, cast: Summoning Trap, pay: [alternative]}
  - {by: B, cast: Counterspell, targets: [Ornithopter]}
  - resolve: all
  - {by: A, cast: Summoning Trap, pay: [alternative]}
---
title: Kaervek's Spite is paid with the lands that it then takes
players:
  A: {battlefield: [3 Swamp, Gray Ogre], hand: [Kaervek's Spite, Island]}
  B: {}
script:
  - {by: A, cast: Kaervek's Spite, targets: [B]}
  - expect: {A: {battlefield: [], lands: [], hand: []}}
  - resolve: all
  - expect: {B: {life: 15}}
---
title: Urgent Necropsy can target no more than the graveyard pays for
players:
  A: {battlefield: [3 Swamp, Forest], hand: [Urgent Necropsy], graveyard: [Gray Ogre]}
  B: {battlefield: [Mind Stone, Grizzly Bears]}
script:
  - refused: {by: A, cast: Urgent Necropsy, targets: [Mind Stone, Grizzly Bears]}
  - {by: A, cast: Urgent Necropsy, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {exile: [Gray Ogre]}, B: {battlefield: [Mind Stone]}}
---
title: Celestial Reunion puts down a creature of the type that was beheld
players:
  A: {battlefield: [4 Forest, Gray Ogre], hand: [Celestial Reunion, Gray Ogre], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Celestial Reunion, x: 3, pay: [additional]}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {battlefield: 2, hand: 1}}
---
title: Wish plays one card, at its cost and in its time
players:
  A: {battlefield: [6 Mountain], hand: [Wish], sideboard: [Shock, Gray Ogre, Island]}
  B: {}
script:
  - {by: A, cast: Wish}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - refused: {by: A, play: Island}
  - expect: {A: {graveyard: [Wish, Shock], untapped: 2, hand: []}}
---
title: Wish plays a land
players:
  A: {battlefield: [3 Mountain], hand: [Wish], sideboard: [Island]}
  B: {}
script:
  - {by: A, cast: Wish}
  - resolve: all
  - {by: A, play: Island}
  - expect: {A: {lands: {Island: 1}}}
---
title: Improvisation Capstone stops at four mana value, and casts any of the cards
players:
  A: {battlefield: [7 Mountain], hand: [Improvisation Capstone], library: [Island, Gray Ogre, Shock, Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Improvisation Capstone}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre], exile: [Island, Improvisation Capstone], library_top: [Lightning Bolt]}}
---
title: Creative Technique buries the lands that it turns up
players:
  A: {battlefield: [5 Mountain], hand: [Creative Technique], library: [Island, Craw Wurm]}
  B: {}
script:
  - {by: A, cast: Creative Technique}
  - resolve: all
  - {by: A, decline: Creative Technique}
  - resolve: all
  - {by: A, cast: Craw Wurm}
  - resolve: all
  - expect: {A: {battlefield: [Craw Wurm], library_bottom: [Island]}}
---
title: Plunge into Darkness can pay the life that it has just gained
players:
  A: {life: 1, battlefield: [3 Swamp, Gray Ogre], hand: [Plunge into Darkness], library: [Island, Shock, Forest]}
  B: {}
script:
  - {by: A, cast: Plunge into Darkness, pay: [entwine]}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [3]}
  - {by: A, choose: [Shock]}
  - expect: {A: {life: 1, hand: [Shock], exile: [Island, Forest]}}
---
title: Hidden Strings turns two different permanents
players:
  A: {battlefield: [2 Island], hand: [Hidden Strings]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Hidden Strings, targets: [Gray Ogre, Island]}
  - resolve: all
  - {by: A, accept: Hidden Strings}
  - {by: A, choose: [1]}
  - {by: A, accept: Hidden Strings}
  - {by: A, choose: [2]}
  - expect: {A: {untapped: 1}, B: {tapped: [Gray Ogre]}}
---
title: Defense Grid taxes its own controller out of turn
players:
  A: {battlefield: [Defense Grid, 4 Mountain], hand: [2 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: The Tomb casts one creature, which is a Vampire with a finality counter
players:
  A: {battlefield: [The Tomb of Aclazotz], graveyard: [Ornithopter, Memnite]}
  B: {}
script:
  - {by: A, activate: The Tomb of Aclazotz, ability: 2}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - refused: {by: A, cast: Memnite}
  - expect: {A: {counters: {Ornithopter: {finality: 1}}, types: {Ornithopter: {Vampire: true, Thopter: true}}}}
---
title: Hearth Elemental counts a card with an Adventure
players:
  A: {battlefield: [3 Mountain], hand: [Hearth Elemental], graveyard: [Shock, Divination, Mosswood Dreadknight, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Hearth Elemental}
  - expect: {A: {untapped: 0}}
---
title: Nethergoyf's own type does not count for its escape
players:
  A: {battlefield: [3 Swamp], graveyard: [Nethergoyf, Shock, Island, Mind Stone, Ornithopter]}
  B: {}
script:
  - refused: {by: A, cast: Nethergoyf, pay: [escape], choose: [Shock, Island, Mind Stone]}
  - {by: A, cast: Nethergoyf, pay: [escape], choose: [Shock, Island, Ornithopter]}
  - resolve: all
  - expect: {A: {graveyard: [Mind Stone], stats: {Nethergoyf: 1/2}}}
---
title: Eladamri puts down the top card of the library
players:
  A: {battlefield: ["Eladamri, Korvecdal", Forest, 2 Gray Ogre], hand: [Shock], library: [Craw Wurm]}
  B: {}
script:
  - {by: A, activate: "Eladamri, Korvecdal"}
  - resolve: all
  - {by: A, choose: [Craw Wurm]}
  - expect: {A: {battlefield: {Craw Wurm: 1}}}
---
title: Rona casts the card of whoever damaged her
players:
  A: {battlefield: ["Rona, Tolarian Obliterator"]}
  B: {battlefield: [Mountain], hand: [Shock, Craw Wurm]}
script:
  - {by: B, cast: Shock, targets: ["Rona, Tolarian Obliterator"]}
  - resolve: all
  - {by: A, cast: Craw Wurm}
  - resolve: all
  - expect: {A: {battlefield: {Craw Wurm: 1}}}
---
title: Nobody powers up in Kang's extra turn
players:
  A: {battlefield: [8 Island, 5 Mountain, Kang the Conqueror, "Quicksilver, Brash Blur"]}
  B: {}
script:
  - {by: A, activate: Kang the Conqueror}
  - resolve: all
  - until: {turn: 2, step: main1}
  - refused: {by: A, activate: "Quicksilver, Brash Blur"}
  - until: {turn: 3, step: main1}
  - {by: A, activate: "Quicksilver, Brash Blur"}
---
title: Amped Raptor pays energy for the card, and no mana
players:
  A: {battlefield: [2 Mountain], hand: [Amped Raptor], library: [Island, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Amped Raptor}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {battlefield: 2, exile: [Island]}}
---
title: Malcolm casts the card that he has discarded
players:
  A: {battlefield: [{card: "Malcolm, Alluring Scoundrel", counters: {chorus: 3}}], library: [Craw Wurm]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Malcolm, Alluring Scoundrel"]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, cast: Craw Wurm}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Black Widow takes the card in place of the counter
players:
  A: {battlefield: ["Black Widow, Super Spy", Swamp]}
  B: {library: [Island, Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Black Widow, Super Spy"]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, decline: "Black Widow, Super Spy"}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Overlord of the Balemurk cannot return another Avatar
players:
  A: {battlefield: [2 Swamp], hand: [Overlord of the Balemurk], library: [Overlord of the Balemurk, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Overlord of the Balemurk, pay: [impending]}
  - resolve: all
  - {by: A, accept: Overlord of the Balemurk}
  - expect: {A: {hand: [Gray Ogre]}}
---
title: Reverent Silence has no other cost while an opponent cannot gain life
players:
  A: {battlefield: [Forest, Leyline of Punishment], hand: [Reverent Silence]}
  B: {}
script:
  - refused: {by: A, cast: Reverent Silence, pay: [alternative]}
