title: "Show and Tell: all choose before anything enters, and it enters together"
players:
  A: {battlefield: [3 Island], hand: [Show and Tell, Grizzly Bears, Forest]}
  B: {hand: [Soul Warden, Forest]}
script:
  - {by: A, cast: Show and Tell}
  - resolve: all
  - {by: A, accept: Show and Tell}
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {battlefield: []}, no_events: [cards_revealed]}
  - {by: B, accept: Show and Tell}
  - {by: B, choose: [Soul Warden]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {life: 21}}
---
title: Tempting Wurm is for opponents alone
players:
  A: {battlefield: [2 Forest], hand: [Tempting Wurm, Island]}
  B: {hand: [Grizzly Bears, Forest, Shock]}
script:
  - {by: A, cast: Tempting Wurm}
  - resolve: all
  - {by: B, accept: Tempting Wurm}
  - refused: {by: B, choose: [Shock]}
  - {by: B, choose: [Grizzly Bears, Forest]}
  - expect: {A: {hand: [Island]}, B: {hand: [Shock]}}
---
title: Field of Ruin has every player search
players:
  A: {battlefield: [Field of Ruin, 2 Island]}
  B: {battlefield: [Savannah]}
  C: {}
script:
  - {by: A, activate: Field of Ruin, targets: [Savannah]}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {A: {lands: 2}}
  - {by: B, choose: []}
  - {by: C, choose: [Plains]}
  - expect: {A: {lands: 3}, B: {lands: 0}, C: {lands: [Plains]}}
---
title: "Veteran Explorer: who does not search does not shuffle"
players:
  A: {battlefield: [Veteran Explorer, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Veteran Explorer]}
  - resolve: all
  - {by: A, decline: Veteran Explorer}
  - {by: B, accept: Veteran Explorer}
  - {by: B, choose: [2 Plains]}
  - expect: {B: {lands: [2 Plains]}, no_events: [{library_shuffled: {seat: A}}]}
---
title: Living End returns only what it exiled, each to its own side
players:
  A: {exile: [{card: Living End, counters: {time: 1}}], graveyard: [Grizzly Bears], battlefield: [Llanowar Elves]}
  B: {graveyard: [Gray Ogre], battlefield: [Serra Angel]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Living End}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears], graveyard: [Llanowar Elves, Living End]}, B: {battlefield: [Gray Ogre]}}
---
title: Ill-Gotten Gains can return what it had discarded
players:
  A: {battlefield: [4 Swamp], hand: [Ill-Gotten Gains, Shock]}
  B: {hand: [Terror]}
script:
  - {by: A, cast: Ill-Gotten Gains}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: B, choose: []}
  - expect: {A: {hand: [Shock], exile: [Ill-Gotten Gains]}, B: {graveyard: [Terror]}}
---
title: "Cataclysm: an artifact creature may be kept as both, and planeswalkers are not kept"
players:
  A: {battlefield: [4 Plains, Ornithopter, Grizzly Bears, Liliana of the Veil], hand: [Cataclysm]}
  B: {battlefield: [Forest, Gray Ogre]}
script:
  - {by: A, cast: Cataclysm}
  - resolve: all
  - refused: {by: A, choose: [Plains, Grizzly Bears]}
  - refused: {by: A, choose: [2 Plains, Ornithopter]}
  - {by: A, choose: [Plains, Ornithopter]}
  - expect: {A: {battlefield: [Ornithopter], lands: 1}, B: {graveyard: []}}
---
title: Ajani, Nacatl Avenger spares lands, and Liliana, Dreadhorde General does not
players:
  A: {battlefield: [{card: "Ajani, Nacatl Avenger", counters: {loyalty: 4}}, {card: "Liliana, Dreadhorde General", counters: {loyalty: 9}}]}
  B: {battlefield: [Forest, Island, Gray Ogre, Grizzly Bears]}
script:
  - {by: A, activate: "Ajani, Nacatl Avenger", ability: 3}
  - resolve: all
  - {by: B, choose: [Gray Ogre]}
  - expect: {B: {graveyard: [Grizzly Bears]}}
  - {by: A, activate: "Liliana, Dreadhorde General", ability: 3}
  - resolve: all
  - {by: B, choose: [Gray Ogre, Island]}
  - expect: {B: {graveyard: [Grizzly Bears, Forest]}}
---
title: Kroxa takes life from one who discards a land, or nothing
players:
  A: {battlefield: [Swamp, Mountain], hand: ["Kroxa, Titan of Death's Hunger"]}
  B: {hand: [Shock]}
  C: {}
script:
  - {by: A, cast: "Kroxa, Titan of Death's Hunger"}
  - resolve: all
  - expect: {A: {life: 20}, B: {life: 20, hand: []}, C: {life: 17}}
---
title: Standstill is for the caster's opponents, and Loran for two players
players:
  A: {battlefield: [Standstill, Loran of the Third Path], hand: [Ornithopter]}
  B: {}
  C: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, activate: Loran of the Third Path, targets: [C]}
  - resolve: all
  - expect: {A: {hand: 1}, B: {hand: 3}, C: {hand: 4}}
---
title: "Tinybones Joins Up and Priest of Forgotten Gods: both verbs are the targets'"
players:
  A: {battlefield: [Tinybones Joins Up, Priest of Forgotten Gods, Plains, Ornithopter], hand: ["Isamaru, Hound of Konda"]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - {by: A, activate: Priest of Forgotten Gods, targets: [B]}
  - resolve: all
  - expect: {A: {life: 20, mana: BB, battlefield: 2}, B: {life: 17, graveyard: [Plains, Gray Ogre]}}
