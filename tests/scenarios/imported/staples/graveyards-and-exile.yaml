title: Kalitas makes Zombies for what dies with him
players:
  A: {battlefield: ["Kalitas, Traitor of Ghet", 4 Swamp], hand: [Damnation]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - {by: A, cast: Damnation}
  - resolve: all
  - expect: {A: {battlefield: [2 Zombie]}, B: {exile: 2}}
---
title: Goryo's Vengeance does not exile a creature that was flickered
players:
  A: {battlefield: [2 Swamp, Plains], hand: ["Goryo's Vengeance", Cloudshift], graveyard: [Griselbrand]}
  B: {}
script:
  - {by: A, cast: "Goryo's Vengeance", targets: [Griselbrand]}
  - resolve: all
  - {by: A, cast: Cloudshift, targets: [Griselbrand]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Griselbrand]}}
---
title: Goryo's Vengeance catches Emrakul with her shuffle on the stack
players:
  A: {battlefield: [2 Swamp, Putrid Imp], hand: ["Goryo's Vengeance", "Emrakul, the Aeons Torn"]}
  B: {}
script:
  - {by: A, activate: Putrid Imp, choose: ["Emrakul, the Aeons Torn"]}
  - {by: A, cast: "Goryo's Vengeance", targets: ["Emrakul, the Aeons Torn"]}
  - resolve: all
  - expect: {A: {battlefield: 2, graveyard: []}}
---
title: A Clone of Emrakul that dies shuffles nothing
players:
  A: {battlefield: [4 Island, Viscera Seer], hand: [Clone]}
  B: {battlefield: ["Emrakul, the Aeons Torn"]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: ["Emrakul, the Aeons Torn"]}
  - {by: A, activate: Viscera Seer, choose: [Clone]}
  - expect: {stack: [Viscera Seer ability]}
---
title: Vengevine counts an Adventure as no creature spell, and a morph as one
players:
  A: {battlefield: [5 Mountain], hand: [Bonecrusher Giant, Exalted Angel, Ornithopter], graveyard: [Vengevine]}
  B: {}
script:
  - {by: A, cast: Stomp, targets: [B]}
  - resolve: all
  - {by: A, cast: Exalted Angel, pay: [morph]}
  - expect: {stack: [Exalted Angel]}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - expect: {stack: [Vengevine ability, Ornithopter]}
---
title: Bridge from Below makes no Zombie once it is exiled in answer
players:
  A: {battlefield: [Narcomoeba], graveyard: [Cabal Therapy, Bridge from Below]}
  B: {battlefield: [Mogg Fanatic]}
script:
  - {by: A, cast: Cabal Therapy, pay: [flashback], targets: [B]}
  - {by: B, activate: Mogg Fanatic, targets: [A]}
  - resolve: 3
  - expect: {A: {battlefield: [], exile: [Bridge from Below]}}
---
title: Ragavan casts an exiled card's Adventure
players:
  A: {battlefield: ["Ragavan, Nimble Pilferer", Mountain]}
  B: {library: [Bonecrusher Giant]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Ragavan, Nimble Pilferer"]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Stomp, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {B: {exile: [Bonecrusher Giant], life: 16}}
---
title: Dauthi Voidwalker's card may be a land, within the land drop
players:
  A: {battlefield: [Dauthi Voidwalker], hand: [Swamp]}
  B: {battlefield: [Flooded Strand]}
script:
  - {by: B, activate: Flooded Strand}
  - resolve: 1
  - {by: B, choose: []}
  - {by: A, play: Swamp}
  - {by: A, activate: Dauthi Voidwalker}
  - resolve: all
  - refused: {by: A, play: Flooded Strand}
---
title: Phlage that is flickered has not escaped
players:
  A: {battlefield: [2 Mountain, 3 Plains], hand: [Cloudshift], graveyard: ["Kroxa, Titan of Death's Hunger", "Phlage, Titan of Fire's Fury", 4 Island]}
  B: {}
script:
  - {by: A, cast: "Phlage, Titan of Fire's Fury", pay: [escape]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: all
  - {by: A, cast: Cloudshift, targets: ["Phlage, Titan of Fire's Fury"]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {battlefield: []}, B: {life: 14}}
---
title: Ghost Vacuum's Tarmogoyf is a 1/1
players:
  A: {battlefield: [Ghost Vacuum, 6 Plains], graveyard: [Tarmogoyf, Shock]}
  B: {}
script:
  - {by: A, activate: Ghost Vacuum, ability: 1, targets: [Tarmogoyf]}
  - until: {turn: 3, step: main1}
  - {by: A, activate: Ghost Vacuum, ability: 2}
  - resolve: all
  - expect: {A: {stats: {Tarmogoyf: 1/1}}}
---
title: Unlicensed Hearse shrinks when a card leaves exile
players:
  A: {battlefield: [Unlicensed Hearse, Hill Giant, 3 Mountain], graveyard: ["Squee, the Immortal", Shock]}
  B: {}
script:
  - {by: A, activate: Unlicensed Hearse, ability: 1, targets: ["Squee, the Immortal", Shock]}
  - resolve: all
  - {by: A, activate: Unlicensed Hearse, ability: 2}
  - resolve: all
  - {by: A, cast: "Squee, the Immortal"}
  - expect: {A: {stats: {Unlicensed Hearse: 1/1}}}
---
title: Goryo's Vengeance spliced stays in the hand
players:
  A: {battlefield: [3 Swamp], hand: [Nourishing Shoal, Grizzly Bears, "Goryo's Vengeance"], graveyard: [Griselbrand]}
  B: {}
script:
  - {by: A, cast: Nourishing Shoal, x: 2, pay: [alternative], choose: [Grizzly Bears, "Goryo's Vengeance"], targets: [Griselbrand]}
  - resolve: all
  - expect: {A: {hand: ["Goryo's Vengeance"], battlefield: [Griselbrand], life: 22}}
---
title: Gaea's Blessing does nothing under Leyline of the Void
players:
  A: {battlefield: [Island, Leyline of the Void], hand: [Thought Scour]}
  B: {library: ["Gaea's Blessing"]}
script:
  - {by: A, cast: Thought Scour, targets: [B]}
  - resolve: 1
  - expect: {stack: []}
---
title: Moonshadow sees a manifested land die, and not a manifested instant
players:
  A: {battlefield: [{card: Moonshadow, counters: {-1/-1: 6}}, {card: Shock, face_down: manifest}, {card: Forest, face_down: manifest}, Goblin Bombardment]}
  B: {}
script:
  - {by: A, activate: Goblin Bombardment, targets: [B], choose: [Shock]}
  - resolve: all
  - {by: A, activate: Goblin Bombardment, targets: [B], choose: [Forest]}
  - resolve: all
  - expect: {A: {stats: {Moonshadow: 2/2}}}
---
title: Sand Scout sees no land card when Temple of Power dies
players:
  A: {battlefield: [Sand Scout, Temple of Power, Zuran Orb]}
  B: {}
script:
  - {by: A, activate: Zuran Orb}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Murktide Regent does not count an Adventure, and grows for flashback
players:
  A: {battlefield: [6 Island, Mountain], hand: [Murktide Regent], graveyard: [Bonecrusher Giant, Fire // Ice, Lava Dart]}
  B: {}
script:
  - {by: A, cast: Murktide Regent, choose: [Bonecrusher Giant, Fire // Ice]}
  - resolve: all
  - {by: A, cast: Lava Dart, pay: [flashback], targets: [B]}
  - resolve: all
  - expect: {A: {stats: {Murktide Regent: 5/5}}}
---
title: Murktide Regent does not grow when Stomp escapes, since a creature card left
players:
  A: {battlefield: [Murktide Regent, Underworld Breach, 2 Mountain], graveyard: [Bonecrusher Giant, 3 Island]}
  B: {}
script:
  - {by: A, cast: Stomp, pay: [escape], targets: [B]}
  - resolve: all
  - expect: {A: {stats: {Murktide Regent: 3/3}}}
---
title: Aven Interrupter plots a flashback spell
players:
  A: {battlefield: [3 Mountain], graveyard: [Faithless Looting]}
  B: {battlefield: [3 Plains], hand: [Aven Interrupter]}
script:
  - {by: A, cast: Faithless Looting, pay: [flashback]}
  - {by: B, cast: Aven Interrupter}
  - until: {turn: 3, step: main1}
  - {by: A, cast: Faithless Looting}
