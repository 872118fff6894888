title: Anya grows for each opponent below half
players:
  A: {battlefield: ["Anya, Merciless Angel", Mountain], hand: [Shock]}
  B: {life: 11}
  C: {}
script:
  - expect: {A: {stats: {"Anya, Merciless Angel": 4/4}}}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {stats: {"Anya, Merciless Angel": 7/7}, keywords: {"Anya, Merciless Angel": {indestructible: true}}}}
---
title: Smuggler's Share counts the opponents who drew twice
players:
  A: {battlefield: [3 Island], hand: [Divination]}
  B: {battlefield: [Smuggler's Share]}
  C: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {B: {hand: 1, battlefield: 1}}
---
title: Kaya's Wrath counts its caster's creatures
players:
  A: {battlefield: [2 Plains, 2 Swamp, Gray Ogre, Darksteel Myr], hand: [Kaya's Wrath]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Kaya's Wrath}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: Wedding Ring shares a draw only in the other's turn
players:
  A: {battlefield: [Wedding Ring, Island], hand: [Reach Through Mists]}
  B: {battlefield: [Wedding Ring]}
  C: {battlefield: [Wedding Ring]}
script:
  - {by: A, cast: Reach Through Mists}
  - resolve: all
  - expect: {A: {hand: 1}, B: {hand: 1}, C: {hand: 1}}
---
title: Tariel takes a creature card at random
players:
  A: {battlefield: ["Tariel, Reckoner of Souls"]}
  B: {graveyard: [Shock, Gray Ogre]}
script:
  - {by: A, activate: "Tariel, Reckoner of Souls", targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: {Gray Ogre: 1}}}
---
title: Rakdos waits for an opponent to lose life
players:
  A: {battlefield: [3 Mountain, 2 Swamp], hand: ["Rakdos, Lord of Riots", Shock]}
  B: {}
script:
  - refused: {by: A, cast: "Rakdos, Lord of Riots"}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: "Rakdos, Lord of Riots"}
---
title: Lords count and strengthen each creature once
players:
  A: {battlefield: [Death Baron, Heroes' Podium, Saffi Eriksdotter, "Isamaru, Hound of Konda", Drudge Skeletons, Eidolon of Countless Battles]}
  B: {}
script:
  - expect: {A: {stats: {Death Baron: 2/2, Drudge Skeletons: 2/2, Saffi Eriksdotter: 3/3, Eidolon of Countless Battles: 5/5}}}
---
title: Tenza adds more for a legend
players:
  A: {battlefield: ["Isamaru, Hound of Konda", {card: "Tenza, Godo's Maul", attached_to: "Isamaru, Hound of Konda"}]}
  B: {}
script:
  - expect: {A: {stats: {"Isamaru, Hound of Konda": 5/5}, keywords: {"Isamaru, Hound of Konda": []}}}
---
title: Devastating Dreams is bounded by the hand
players:
  A: {battlefield: [5 Mountain], hand: [Devastating Dreams, 2 Shock]}
  B: {battlefield: [2 Forest, Gray Ogre]}
script:
  - refused: {by: A, cast: Devastating Dreams, x: 3}
  - {by: A, cast: Devastating Dreams, x: 2}
  - expect: {A: {hand: 0}}
  - resolve: 1
  - expect: {B: {lands: 0, battlefield: 0}}
---
title: Delay suspends the spell
players:
  A: {battlefield: [3 Mountain], hand: [Gray Ogre]}
  B: {battlefield: [2 Island], hand: [Delay]}
script:
  - {by: A, cast: Gray Ogre}
  - {by: B, cast: Delay, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {A: {counters: {Gray Ogre: {time: 2}}}}
---
title: Kheru Spellsnatcher may cast what it countered
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [6 Island, {card: Kheru Spellsnatcher, face_down: morph}]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, turn_up: Kheru Spellsnatcher}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 20}}
---
title: Oath of Ghouls serves the player with more dead
players:
  A: {battlefield: [Oath of Ghouls]}
  B: {graveyard: [Gray Ogre]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: 1
  - {by: B, accept: Oath of Ghouls}
  - expect: {B: {hand: [Gray Ogre]}}
---
title: Valakut Exploration burns for what was not played
players:
  A: {battlefield: [Valakut Exploration], hand: [Mountain]}
  B: {}
script:
  - {by: A, play: Mountain}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {graveyard: [Plains]}, B: {life: 19}}
---
title: Formless Genesis goes by the lands in the graveyard
players:
  A: {battlefield: [3 Forest], hand: [Formless Genesis], graveyard: [2 Island]}
  B: {}
script:
  - {by: A, cast: Formless Genesis}
  - resolve: all
  - expect: {A: {stats: {Shapeshifter: 2/2}}}
