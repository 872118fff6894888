title: Cultivator Colossus can put in the land that it has just drawn
players:
  A: {battlefield: [7 Forest], hand: [Cultivator Colossus, Island], library: [Swamp, Shock]}
  B: {}
script:
  - {by: A, cast: Cultivator Colossus}
  - resolve: all
  - {by: A, accept: Cultivator Colossus}
  - {by: A, accept: Cultivator Colossus}
  - expect: {A: {hand: [Shock], lands: 9}, stack: []}
---
title: Grindstone goes on while two cards share a color, and colorless is none
players:
  A: {battlefield: [3 Island, Grindstone]}
  B: {library: [Shock, Gray Ogre, 2 Ornithopter, 2 Shock]}
script:
  - {by: A, activate: Grindstone, targets: [B]}
  - resolve: all
  - expect: {B: {graveyard: 4}}
---
title: Ad Nauseam may go on below no life, and stops with the library
players:
  A: {battlefield: [5 Swamp], hand: [Ad Nauseam], life: 3, library: [Gray Ogre, Shock], plains: 0}
  B: {}
script:
  - {by: A, cast: Ad Nauseam}
  - resolve: all
  - expect: {A: {life: 0}, over: false}
  - {by: A, accept: Ad Nauseam}
  - {by: A, accept: Ad Nauseam}
  - expect: {winner: B, A: {life: -1}}
---
title: Withering Curse destroys in place of shrinking
players:
  A: {battlefield: [3 Swamp, Soul Warden], hand: [Withering Curse, Ornithopter]}
  B: {battlefield: [Serra Angel, Darksteel Myr]}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Withering Curse}
  - resolve: all
  - expect: {B: {battlefield: [Darksteel Myr]}}
---
title: Earth's Mightiest Heroes without teamwork takes one creature, and buries the rest
players:
  A: {battlefield: [6 Forest], hand: [Earth's Mightiest Heroes], library: [Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Earth's Mightiest Heroes}
  - resolve: all
  - {by: A, accept: Earth's Mightiest Heroes}
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {battlefield: [Gray Ogre], graveyard: 8}}
---
title: Aang's Journey and Analyze the Pollen take what either search found
players:
  A: {battlefield: [5 Forest], hand: [Aang's Journey, Analyze the Pollen], library: [Honden of Cleansing Fire, Island, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Aang's Journey, pay: [kicker]}
  - resolve: all
  - {by: A, choose: [Island, Honden of Cleansing Fire]}
  - {by: A, cast: Analyze the Pollen}
  - resolve: all
  - refused: {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [Plains]}
  - expect: {A: {hand: [Island, Honden of Cleansing Fire, Plains], life: 22}}
---
title: Lithomantic Barrage deals 5 to a white creature, and not 6
players:
  A: {battlefield: [Mountain], hand: [Lithomantic Barrage]}
  B: {battlefield: [Indomitable Ancients]}
script:
  - {by: A, cast: Lithomantic Barrage, targets: [Indomitable Ancients]}
  - resolve: all
  - expect: {B: {damage: {Indomitable Ancients: 5}}}
---
title: Ill-Timed Explosion goes by the dearest card that was discarded
players:
  A: {battlefield: [2 Island, 2 Mountain], hand: [Ill-Timed Explosion], library: [Shock, Gray Ogre]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Ill-Timed Explosion}
  - resolve: all
  - {by: A, accept: Ill-Timed Explosion}
  - resolve: all
  - expect: {B: {damage: {Serra Angel: 3}}}
---
title: Hex Magic lets the old hand be played, and Valakut Awakening draws one for none
players:
  A: {battlefield: [6 Mountain], hand: [Hex Magic, Valakut Awakening]}
  B: {}
script:
  - {by: A, cast: Hex Magic}
  - resolve: all
  - {by: A, cast: Valakut Awakening}
  - resolve: all
  - {by: A, choose: []}
  - expect: {A: {hand: [2 Plains]}}
---
title: Palantír of Orthanc mills when the opponent gives no card
players:
  A: {battlefield: [{card: Palantír of Orthanc, counters: {influence: 1}}], library: [Gray Ogre, Shock]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, order: [Gray Ogre, Shock]}
  - {by: B, decline: Palantír of Orthanc}
  - expect: {A: {hand: []}, B: {life: 16}}
---
title: Strategic Betrayal exiles the graveyard even with no creature
players:
  A: {battlefield: [2 Swamp], hand: [Strategic Betrayal]}
  B: {graveyard: [Shock]}
script:
  - {by: A, cast: Strategic Betrayal, targets: [B]}
  - resolve: all
  - expect: {B: {exile: [Shock]}}
---
title: Ether Well puts a red creature on top if the bottom is declined
players:
  A: {battlefield: [4 Island], hand: [Ether Well]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Ether Well, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, decline: Ether Well}
  - expect: {B: {library_top: [Gray Ogre]}}
---
title: Fiery Encore triggers for a nonland card alone
players:
  A: {battlefield: [5 Mountain], hand: [Fiery Encore, Gray Ogre]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Fiery Encore}
  - resolve: all
  - expect: {B: {damage: {Serra Angel: 3}}}
