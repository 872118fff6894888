title: Meddling Mage on Stomp leaves the Giant, and on a morph's name leaves the morph
players:
  A: {battlefield: [2 Plains, 2 Island], hand: [2 Meddling Mage]}
  B: {battlefield: [6 Mountain], hand: [Bonecrusher Giant, Exalted Angel]}
script:
  - {by: A, cast: Meddling Mage}
  - resolve: 1
  - {by: A, choose: [Stomp]}
  - {by: A, cast: Meddling Mage}
  - resolve: 1
  - {by: A, choose: [Exalted Angel]}
  - until: {turn: 2, step: main1}
  - refused: {by: B, cast: Stomp, targets: [A]}
  - {by: B, cast: Bonecrusher Giant}
  - resolve: all
  - {by: B, cast: Exalted Angel, pay: [morph]}
---
title: Cabal Therapy on half of a split card takes it, and on an Adventure does not
players:
  A: {battlefield: [2 Swamp], hand: [2 Cabal Therapy]}
  B: {hand: [Fire // Ice, Bonecrusher Giant]}
script:
  - {by: A, cast: Cabal Therapy, targets: [B]}
  - resolve: 1
  - {by: A, choose: [Ice]}
  - {by: A, cast: Cabal Therapy, targets: [B]}
  - resolve: 1
  - {by: A, choose: [Stomp]}
  - expect: {B: {hand: [Bonecrusher Giant]}}
---
title: Engineered Explosives on zero takes a morph, and no back face or unlocked Room
players:
  A: {battlefield: [2 Swamp, Engineered Explosives]}
  B: {battlefield: [Insectile Aberration, {card: Exalted Angel, face_down: morph}, Unholy Annex]}
script:
  - {by: A, activate: Engineered Explosives}
  - resolve: all
  - expect: {B: {graveyard: [Exalted Angel]}}
---
title: Inquisition of Kozilek cannot take a split card or a Room whose halves add up to more
players:
  A: {battlefield: [Swamp], hand: [Inquisition of Kozilek]}
  B: {hand: [Fire // Ice, Roaring Furnace // Steaming Sauna, Wear // Tear]}
script:
  - {by: A, cast: Inquisition of Kozilek, targets: [B]}
  - resolve: all
  - expect: {B: {graveyard: [Wear // Tear]}}
---
title: Surgical Extraction in answer to Narcomoeba's trigger, on the card itself
players:
  A: {battlefield: [Island], hand: [Thought Scour], library: [Narcomoeba, Island, Island, Narcomoeba]}
  B: {hand: [Surgical Extraction]}
script:
  - {by: A, cast: Thought Scour, targets: [A]}
  - resolve: 1
  - {by: B, cast: Surgical Extraction, targets: [Narcomoeba]}
  - resolve: 1
  - {by: B, choose: [2 Narcomoeba]}
  - resolve: all
  - expect: {A: {exile: 2, battlefield: []}}
---
title: Surgical Extraction on a split card finds its namesakes
players:
  A: {hand: [Surgical Extraction]}
  B: {graveyard: [Fire // Ice], hand: [Fire // Ice]}
script:
  - {by: A, cast: Surgical Extraction, targets: [Fire // Ice]}
  - resolve: 1
  - {by: A, choose: [2 Fire // Ice]}
  - expect: {B: {exile: 2}}
---
title: Test of Talents on an Adventure finds no card of that name
players:
  A: {battlefield: [2 Mountain], hand: [2 Bonecrusher Giant]}
  B: {battlefield: [2 Island], hand: [Test of Talents]}
script:
  - {by: A, cast: Stomp, targets: [B]}
  - {by: B, cast: Test of Talents, targets: [Stomp]}
  - resolve: 1
  - expect: {decision: priority, A: {hand: 1, graveyard: 1}}
---
title: Maelstrom Pulse on a face-down creature takes no other
players:
  A: {battlefield: [2 Swamp, Forest], hand: [Maelstrom Pulse]}
  B: {battlefield: [{card: Exalted Angel, face_down: morph}, {card: Whipcorder, face_down: morph}]}
script:
  - {by: A, cast: Maelstrom Pulse, targets: [Exalted Angel]}
  - resolve: 1
  - expect: {B: {graveyard: 1}}
