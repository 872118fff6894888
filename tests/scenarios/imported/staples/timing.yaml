title: Leovold allows one card of a Brainstorm
players:
  A: {battlefield: ["Leovold, Emissary of Trest", 2 Island], hand: [Divination]}
  B: {battlefield: [3 Island], hand: [Brainstorm, 2 Shock]}
script:
  - {by: B, cast: "Brainstorm"}
  - resolve: all
  - expect: {B: {hand: 3}}
---
title: Sundering Titan may choose one land twice
players:
  A: {battlefield: [8 Wastes], hand: [Sundering Titan]}
  B: {battlefield: [Tundra, Island]}
script:
  - {by: A, cast: "Sundering Titan"}
  - resolve: all
  - {by: A, choose: [Tundra]}
  - expect: {B: {lands: [Island]}}
---
title: Valki that leaves first exiles nothing
players:
  A: {battlefield: [2 Swamp], hand: ["Valki, God of Lies"]}
  B: {battlefield: [Mountain], hand: [Shock, Gray Ogre]}
script:
  - {by: A, cast: "Valki, God of Lies"}
  - resolve: 1
  - {by: B, cast: "Shock", targets: ["Valki, God of Lies"]}
  - resolve: all
  - expect: {B: {hand: [Gray Ogre]}}
---
title: Seasinger that untaps and taps again takes nothing
players:
  A: {battlefield: [Seasinger, 2 Island, Aphetto Alchemist, Icy Manipulator]}
  B: {battlefield: [Island, Gray Ogre]}
script:
  - {by: A, activate: "Seasinger", targets: [Gray Ogre]}
  - {by: A, activate: "Icy Manipulator", targets: [Seasinger]}
  - {by: A, activate: "Aphetto Alchemist", targets: [Seasinger]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Forsaken Monument adds one mana for Sol Ring
players:
  A: {battlefield: [Forsaken Monument, Sol Ring]}
  B: {}
script:
  - {by: A, activate: "Sol Ring"}
  - expect: {A: {mana: CCC}}
---
title: Helm of Obedience under Rest in Peace exiles the library
players:
  A: {battlefield: [Helm of Obedience, Rest in Peace, Plains]}
  B: {library: [Gray Ogre]}
script:
  - {by: A, activate: "Helm of Obedience", x: 1, targets: [B]}
  - resolve: all
  - expect: {B: {library: 0}, A: {battlefield: 2}}
---
title: Dance of Many that left first leaves its token for good
players:
  A: {battlefield: [2 Island, Gray Ogre], hand: [Dance of Many]}
  B: {battlefield: [2 Plains], hand: [Disenchant]}
script:
  - {by: A, cast: "Dance of Many"}
  - resolve: 1
  - {by: B, cast: "Disenchant", targets: [Dance of Many]}
  - resolve: all
  - expect: {A: {battlefield: [2 Gray Ogre]}}
---
title: Rottenmouth Viper that dies in response has no counter
players:
  A: {battlefield: [6 Swamp], hand: [Rottenmouth Viper]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - {by: A, cast: "Rottenmouth Viper"}
  - resolve: 1
  - {by: B, cast: "Murder", targets: [Rottenmouth Viper]}
  - resolve: all
  - expect: {B: {life: 20}}
---
title: Kitesail Larcenist that leaves first changes nothing
players:
  A: {battlefield: [3 Island], hand: [Kitesail Larcenist]}
  B: {battlefield: [Gray Ogre, 4 Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: "Kitesail Larcenist"}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: B, cast: "Lightning Bolt", targets: [Kitesail Larcenist]}
  - resolve: all
  - {by: B, accept: Kitesail Larcenist}
  - resolve: all
  - expect: {B: {stats: {Gray Ogre: 2/2}}}
---
title: Suspend gives a creature haste as it returns
players:
  A: {battlefield: [Island, Gray Ogre], hand: [Suspend]}
  B: {}
script:
  - {by: A, cast: "Suspend", targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 5, step: upkeep}
  - resolve: all
  - {by: A, cast: "Gray Ogre"}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: [haste]}}}
---
title: Aven Mindcensor leaves Extirpate the hand and graveyard
players:
  A: {battlefield: [Swamp], hand: [Extirpate]}
  B: {battlefield: [Aven Mindcensor], graveyard: [Shock], library: [4 Island, Shock]}
script:
  - {by: A, cast: "Extirpate", targets: [Shock]}
  - resolve: all
  - expect: {decision: priority, B: {exile: [Shock]}}
---
title: Archive Trap ignores a search of another's library
players:
  A: {battlefield: [Swamp], hand: [Extirpate]}
  B: {graveyard: [Shock], hand: [Archive Trap]}
script:
  - {by: A, cast: "Extirpate", targets: [Shock]}
  - resolve: all
  - refused: {by: B, cast: "Archive Trap", targets: [A], pay: [alternative]}
---
title: Nadu triggers twice for each creature
players:
  A: {battlefield: ["Nadu, Winged Wisdom", Shuko], library: [3 Shock]}
  B: {}
script:
  - {by: A, activate: "Shuko", targets: ["Nadu, Winged Wisdom"]}
  - resolve: all
  - {by: A, activate: "Shuko", targets: ["Nadu, Winged Wisdom"]}
  - resolve: all
  - {by: A, activate: "Shuko", targets: ["Nadu, Winged Wisdom"]}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Ivory Tower never costs life
players:
  A: {battlefield: [Ivory Tower]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - expect: {A: {life: 20}}
---
title: Wedding Announcement transforms after drawing too
players:
  A: {battlefield: [{card: Wedding Announcement, counters: {invitation: 2}}, 2 Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Gray Ogre]}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: 1, battlefield: {Wedding Festivity: 1}}}
---
title: Curie copies what the exiled creature was on the battlefield
players:
  A: {battlefield: ["Curie, Emergent Intelligence", 6 Island], hand: [Phyrexian Metamorph]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: "Phyrexian Metamorph"}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - {by: A, activate: "Curie, Emergent Intelligence"}
  - resolve: all
  - expect: {A: {battlefield: {Gray Ogre: 1}}}
