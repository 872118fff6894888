title: Inquisition of Kozilek takes only a cheap nonland card
players:
  A: {battlefield: [Swamp], hand: [Inquisition of Kozilek]}
  B: {hand: [Serra Angel, Forest, Shock, Opt]}
script:
  - {by: A, cast: Inquisition of Kozilek, targets: [B]}
  - resolve: all
  - refused: {by: A, choose: [Serra Angel]}
  - refused: {by: A, choose: [Forest]}
  - {by: A, choose: [Shock]}
  - expect: {B: {graveyard: [Shock]}}
---
title: Deep-Cavern Bat gives the card back to the hand
players:
  A: {battlefield: [2 Swamp, Mountain], hand: [Deep-Cavern Bat, Shock]}
  B: {hand: [Opt]}
script:
  - {by: A, cast: Deep-Cavern Bat}
  - resolve: all
  - {by: A, accept: Deep-Cavern Bat}
  - expect: {B: {exile: [Opt]}}
  - {by: A, cast: Shock, targets: [Deep-Cavern Bat]}
  - resolve: all
  - expect: {B: {hand: [Opt]}}
---
title: Cloak and Dagger hold a card or a creature, which goes back where it was
players:
  A: {battlefield: [Plains, 2 Swamp, Mountain], hand: ["Cloak and Dagger, Entwined", Shock]}
  B: {hand: [Gray Ogre], battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: "Cloak and Dagger, Entwined"}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - {by: A, accept: "Cloak and Dagger, Entwined"}
  - {by: A, choose: [Gray Ogre]}
  - expect: {B: {exile: [Gray Ogre]}}
  - {by: A, cast: Shock, targets: ["Cloak and Dagger, Entwined"]}
  - resolve: all
  - expect: {B: {hand: [Gray Ogre]}}
---
title: Dreams of Steel and Oil and Thought Distortion reach the hand and the graveyard
players:
  A: {battlefield: [7 Swamp], hand: [Dreams of Steel and Oil, Thought Distortion]}
  B: {hand: [Gray Ogre, Opt, Forest], graveyard: [Grizzly Bears, Shock]}
script:
  - {by: A, cast: Dreams of Steel and Oil, targets: [B]}
  - resolve: all
  - expect: {B: {exile: [Gray Ogre, Grizzly Bears]}}
  - {by: A, cast: Thought Distortion, targets: [B]}
  - resolve: all
  - expect: {B: {hand: [Forest], graveyard: []}}
---
title: Blood Oath counts the cards of the type
players:
  A: {battlefield: [4 Mountain], hand: [Blood Oath]}
  B: {hand: [Shock, Opt, Forest]}
script:
  - {by: A, cast: Blood Oath, targets: [B]}
  - resolve: all
  - {by: A, choose: [instant]}
  - expect: {B: {life: 14}}
---
title: Planar Genesis gives a card if no land is put
players:
  A: {battlefield: [Forest, Island], hand: [Planar Genesis], library: [Opt]}
  B: {}
script:
  - {by: A, cast: Planar Genesis}
  - resolve: all
  - {by: A, decline: Planar Genesis}
  - {by: A, choose: [Opt]}
  - expect: {A: {hand: [Opt], lands: 2}}
---
title: Risen Reef puts a declined land into the hand
players:
  A: {battlefield: [2 Forest, Island], hand: [Risen Reef]}
  B: {}
script:
  - {by: A, cast: Risen Reef}
  - resolve: all
  - {by: A, decline: Risen Reef}
  - expect: {A: {hand: [Plains]}}
---
title: Break Out puts a cheap creature in with haste, and a dear one into the hand
players:
  A: {battlefield: [2 Mountain, 2 Forest], hand: [2 Break Out], library: [Grizzly Bears, 5 Plains, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Break Out}
  - resolve: all
  - {by: A, accept: Break Out}
  - {by: A, accept: Break Out}
  - {by: A, cast: Break Out}
  - resolve: all
  - {by: A, accept: Break Out}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - expect: {A: {hand: [Serra Angel]}}
---
title: Michelangelo's Technique adds up mana values
players:
  A: {battlefield: [5 Forest], hand: [Michelangelo's Technique], library: [Serra Angel, Grizzly Bears, Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Michelangelo's Technique}
  - resolve: all
  - refused: {by: A, choose: [Serra Angel, Grizzly Bears]}
  - {by: A, choose: [Serra Angel, Llanowar Elves]}
  - expect: {A: {battlefield: 2}}
---
title: Transmute Artifact asks for the difference, and buries the card without it
players:
  A: {battlefield: [6 Island, 2 Ornithopter], hand: [2 Transmute Artifact], library: [Millstone, Sol Ring]}
  B: {}
script:
  - {by: A, cast: Transmute Artifact}
  - resolve: all
  - {by: A, choose: [Millstone]}
  - {by: A, decline: Transmute Artifact}
  - {by: A, cast: Transmute Artifact}
  - resolve: all
  - {by: A, choose: [Sol Ring]}
  - {by: A, accept: Transmute Artifact}
  - expect: {A: {battlefield: [Sol Ring], graveyard: {Millstone: 1}, untapped: 1}}
---
title: Infernal Tutor finds a namesake, or anything with an empty hand
players:
  A: {battlefield: [4 Swamp], hand: [2 Infernal Tutor], library: [Opt, Infernal Tutor]}
  B: {}
script:
  - {by: A, cast: Infernal Tutor}
  - resolve: all
  - refused: {by: A, choose: [Opt]}
  - {by: A, choose: []}
  - {by: A, cast: Infernal Tutor}
  - resolve: all
  - {by: A, choose: [Opt]}
  - expect: {A: {hand: [Opt]}}
---
title: Wishclaw Talisman goes to the opponent of its user's choice
players:
  A: {battlefield: [{card: Wishclaw Talisman, counters: {wish: 3}}, Swamp], library: [Opt]}
  B: {}
  C: {}
script:
  - {by: A, activate: Wishclaw Talisman}
  - resolve: all
  - {by: A, choose: [Opt]}
  - {by: A, choose: [C]}
  - expect: {C: {battlefield: [Wishclaw Talisman]}}
---
title: Flash takes two generic mana off, and the creature enters either way
players:
  A: {battlefield: [4 Island, 3 Plains], hand: [Flash, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Flash, choose: [2 Island]}
  - resolve: all
  - {by: A, accept: Flash}
  - {by: A, accept: Flash}
  - expect: {A: {battlefield: [Serra Angel], untapped: 2}}
---
title: Flash sacrifices a creature that is not paid for
players:
  A: {battlefield: [2 Island], hand: [Flash, Thragtusk]}
  B: {}
script:
  - {by: A, cast: Flash}
  - resolve: all
  - {by: A, accept: Flash}
  - resolve: all
  - expect: {A: {battlefield: [Beast], life: 25}}
---
title: Urza lets the exiled card be cast for nothing
players:
  A: {battlefield: ["Urza, Lord High Artificer", 5 Island], library: [Serra Angel]}
  B: {}
script:
  - {by: A, activate: "Urza, Lord High Artificer"}
  - resolve: all
  - {by: A, cast: Serra Angel}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Planetarium of Wan Shi Tong is used up only by a spell that is cast
players:
  A: {battlefield: [Planetarium of Wan Shi Tong, 3 Island], hand: [3 Opt], library: [Forest, Forest, Forest, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Opt}
  - resolve: all
  - {by: A, choose: []}
  - resolve: all
  - {by: A, cast: Opt}
  - resolve: all
  - {by: A, choose: [Forest]}
  - resolve: all
  - {by: A, accept: Serra Angel}
  - resolve: all
  - {by: A, cast: Opt}
  - resolve: all
  - {by: A, choose: []}
  - expect: {stack: [], A: {battlefield: 2}}
---
title: Tibalt's Trickery passes over lands and the countered spell's namesakes
players:
  A: {battlefield: [3 Mountain], hand: [Tibalt's Trickery, Shock], library: [Opt, Shock, Forest, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Tibalt's Trickery, targets: [Shock]}
  - resolve: all
  - {by: A, accept: Serra Angel}
  - resolve: all
  - expect: {A: {battlefield: [Serra Angel], graveyard: 3}, B: {life: 20}}
---
title: Currency Converter pays by the kind of card that it held
players:
  A: {battlefield: [Currency Converter, Swamp], hand: [One with Nothing, Shock]}
  B: {}
script:
  - {by: A, cast: One with Nothing}
  - resolve: all
  - {by: A, accept: Currency Converter}
  - {by: A, activate: Currency Converter, ability: 2}
  - resolve: all
  - expect: {A: {battlefield: [Currency Converter, Rogue], exile: []}}
---
title: Journey On counts opponents, and not their artifacts
players:
  A: {battlefield: [Forest], hand: ["Kellan, Daring Traveler"]}
  B: {battlefield: [2 Ornithopter]}
  C: {}
script:
  - {by: A, cast: Journey On}
  - resolve: all
  - expect: {A: {battlefield: [2 Map]}}
