title: A ward stays through its own protection, and removes another Aura of that color
players:
  A: {battlefield: [2 Plains, Grizzly Bears], hand: [Holy Strength, White Ward]}
  B: {}
script:
  - {by: A, cast: Holy Strength, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: White Ward, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears, White Ward], graveyard: [Holy Strength]}}
---
title: Protection from the chosen color leaves its Aura, and still stops targeting
players:
  A: {battlefield: [3 Plains, Grizzly Bears], hand: [Cho-Manno's Blessing, Gods Willing]}
  B: {}
script:
  - {by: A, cast: Cho-Manno's Blessing, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, choose: [white]}
  - expect: {A: {graveyard: []}}
  - refused: {by: A, cast: Gods Willing, targets: [Grizzly Bears]}
---
title: Spectra Ward leaves the Auras that are there
players:
  A: {battlefield: [6 Plains, Grizzly Bears], hand: [Holy Strength, Spectra Ward]}
  B: {}
script:
  - {by: A, cast: Holy Strength, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Spectra Ward, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {graveyard: []}}
---
title: A ward does not stay through another protection from its color
players:
  A: {battlefield: [2 Plains, Grizzly Bears], hand: [Black Ward, White Ward]}
  B: {}
script:
  - {by: A, cast: Black Ward, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: White Ward, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears, White Ward], graveyard: [Black Ward]}}
---
title: Only red mana is kept, and it keeps its restriction
players:
  A: {battlefield: ["Electro, Assaulting Battery", Mountain, Forest, Ancient Ziggurat], hand: [2 Shock]}
  B: {}
script:
  - {by: A, activate: Mountain}
  - {by: A, activate: Forest}
  - {by: A, activate: Ancient Ziggurat, mana: R}
  - until: {turn: 1, step: main2}
  - expect: {A: {mana: RR}}
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: Upwelling keeps every player's mana as it is, so Horizon Stone changes none
players:
  A: {battlefield: [Horizon Stone, Forest]}
  B: {battlefield: [Upwelling]}
script:
  - {by: A, activate: Forest}
  - until: {turn: 2, step: main1}
  - expect: {A: {mana: G}}
---
title: Horizon Stone makes lost mana colorless
players:
  A: {battlefield: [Horizon Stone, Forest]}
  B: {}
script:
  - {by: A, activate: Forest}
  - until: {turn: 2, step: main1}
  - expect: {A: {mana: C}}
---
title: Forsaken Monument adds one more, and only to colorless mana
players:
  A: {battlefield: [Forsaken Monument, Sol Ring, Forest]}
  B: {}
script:
  - {by: A, activate: Sol Ring}
  - {by: A, activate: Forest}
  - expect: {A: {mana: GCCC}}
---
title: Pale Moon changes nonbasic lands for the turn
players:
  A: {battlefield: [2 Island, {card: Hickory Woodlot, counters: {depletion: 2}}, Forest], hand: [Pale Moon]}
  B: {}
script:
  - {by: A, activate: Island}
  - {by: A, activate: Island}
  - {by: A, cast: Pale Moon}
  - resolve: all
  - {by: A, activate: Hickory Woodlot}
  - {by: A, activate: Forest}
  - expect: {A: {mana: GCC}}
---
title: Elvish Guidance counts every player's Elves
players:
  A: {battlefield: [Forest, Llanowar Elves, {card: Elvish Guidance, attached_to: Forest}]}
  B: {battlefield: [Elvish Mystic]}
script:
  - {by: A, activate: Forest}
  - expect: {A: {mana: GGG}}
---
title: Tidal Barracuda gives flash to opponents too
players:
  A: {battlefield: [3 Mountain], hand: [Gray Ogre]}
  B: {battlefield: [Tidal Barracuda]}
script:
  - until: {turn: 1, step: end}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Leonin Shikari hastens only its controller's equip abilities
players:
  A: {battlefield: [Leonin Shikari, Bonesplitter, Plains]}
  B: {battlefield: [Grizzly Bears, Short Sword, Forest]}
script:
  - until: {turn: 1, step: end}
  - {by: A, activate: Bonesplitter, targets: [Leonin Shikari]}
  - refused: {by: B, activate: Short Sword, targets: [Grizzly Bears]}
---
title: Two loyalty abilities with Oath of Teferi, and no third
players:
  A: {battlefield: [Oath of Teferi, Jace Beleren]}
  B: {}
script:
  - {by: A, activate: Jace Beleren, ability: 1}
  - resolve: all
  - {by: A, activate: Jace Beleren, ability: 1}
  - resolve: all
  - refused: {by: A, activate: Jace Beleren, ability: 1}
---
title: In the Trenches works once
players:
  A: {battlefield: [12 Plains, In the Trenches]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {by: A, activate: In the Trenches, targets: [Gray Ogre]}
  - resolve: all
  - refused: {by: A, activate: In the Trenches, targets: [Grizzly Bears]}
---
title: Kabira Evangel gives protection only if a color is chosen
players:
  A: {battlefield: [3 Plains, Mountain], hand: [Kabira Evangel, Shock]}
  B: {}
script:
  - {by: A, activate: Plains}
  - {by: A, activate: Plains}
  - {by: A, activate: Plains}
  - {by: A, cast: Kabira Evangel}
  - resolve: all
  - {by: A, accept: Kabira Evangel}
  - {by: A, choose: [red]}
  - refused: {by: A, cast: Shock, targets: [Kabira Evangel]}
