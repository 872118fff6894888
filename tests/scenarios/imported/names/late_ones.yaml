title: Jace Reawakened cannot be cast in its player's first three turns
players:
  A: {battlefield: [2 Island], hand: [Jace Reawakened]}
  B: {}
script:
  - refused: {by: A, cast: Jace Reawakened}
  - until: {turn: 5, step: main1}
  - refused: {by: A, cast: Jace Reawakened}
  - until: {turn: 7, step: main1}
  - {by: A, cast: Jace Reawakened}
---
title: Say Its Name needs two others, and may leave the library alone
players:
  A: {graveyard: [3 Say Its Name, "Altanak, the Thrice-Called"]}
  B: {graveyard: [2 Say Its Name]}
script:
  - {by: A, activate: Say Its Name}
  - resolve: all
  - {by: A, decline: Say Its Name}
  - {by: A, choose: ["Altanak, the Thrice-Called"]}
  - expect: {A: {battlefield: 1, exile: 3}, no_events: [library_shuffled]}
  - until: {turn: 2, step: main1}
  - refused: {by: B, activate: Say Its Name}
---
title: Under Mycosynth Lattice any mana pays, a red spell is no longer red, and no card is blue to pitch
players:
  A: {battlefield: [Mycosynth Lattice, Forest], hand: [Shock]}
  B: {battlefield: [Kor Firewalker], hand: [Force of Will, Counterspell]}
script:
  - {by: A, cast: Shock, targets: [Kor Firewalker]}
  - refused: {by: B, cast: Force of Will, targets: [Shock], pay: [alternative], choose: [Counterspell]}
  - resolve: all
  - expect: {B: {graveyard: [Kor Firewalker], life: 20}, A: {types: {Forest: {Artifact: true}}}}
---
title: Emrakul is safe from a colored spell and not from an ability, and takes the graveyard with it from the hand
players:
  A: {battlefield: [Mountain, Prodigal Sorcerer, Swamp], hand: [Shock, Raven's Crime]}
  B: {battlefield: ["Emrakul, the Aeons Torn"], hand: ["Emrakul, the Aeons Torn"], graveyard: [Shock]}
script:
  - refused: {by: A, cast: Shock, targets: ["Emrakul, the Aeons Torn"]}
  - {by: A, activate: Prodigal Sorcerer, targets: ["Emrakul, the Aeons Torn"]}
  - resolve: all
  - {by: A, cast: Raven's Crime, targets: [B]}
  - resolve: all
  - expect: {B: {graveyard: [], library: 32}}
---
title: The Rise of Sozin exiles cards of a name, and Sozin takes back no more than was paid for
players:
  A: {battlefield: [6 Swamp], hand: [The Rise of Sozin]}
  B: {battlefield: [Gray Ogre], graveyard: [Shock, Grizzly Bears], hand: [Shock]}
script:
  - {by: A, cast: The Rise of Sozin}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: A, choose: [2 Shock]}
  - expect: {B: {exile: [2 Shock]}}
  - until: {turn: 5, step: main1}
  - resolve: all
  - until: {turn: 7, step: declare_attackers}
  - {by: A, attack: [Fire Lord Sozin]}
  - resolve: all
  - until: {turn: 7, step: combat_damage}
  - resolve: all
  - {by: A, accept: Fire Lord Sozin, x: 3}
  - refused: {by: A, choose: [Gray Ogre, Grizzly Bears]}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Fire Lord Sozin, Gray Ogre]}}
