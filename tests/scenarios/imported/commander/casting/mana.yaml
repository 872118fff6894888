title: Jeweled Amulet gives back the type that was spent on it
players:
  A: {battlefield: [Jeweled Amulet, Swamp]}
  B: {}
script:
  - {by: A, activate: Jeweled Amulet, ability: 1}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, activate: Jeweled Amulet, ability: 2}
  - expect: {A: {mana: B}}
---
title: Selvala makes mana and life for each nonland card, without the stack
players:
  A: {battlefield: ["Selvala, Explorer Returned"], library: [Shock]}
  B: {library: [Gray Ogre]}
  C: {}
script:
  - {by: A, activate: "Selvala, Explorer Returned"}
  - expect: {A: {mana: GG, life: 22, hand: [Shock]}, C: {hand: 1}, stack: []}
---
title: Incubation Druid with a counter makes three of one type
players:
  A: {battlefield: [{card: Incubation Druid, counters: {+1/+1: 1}}, {card: Mountain, tapped: true}], hand: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
---
title: Squandered Resources makes what the land could
players:
  A: {battlefield: [Squandered Resources, {card: Mountain, tapped: true}, {card: Forest, tapped: true}], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {lands: [Forest]}}
---
title: Caged Sun adds to a land's triggered ability too
players:
  A: {battlefield: [7 Mountain], hand: [Caged Sun, Crumbling Vestige]}
  B: {}
script:
  - {by: A, cast: Caged Sun}
  - resolve: 1
  - {by: A, choose: [red]}
  - {by: A, activate: Mountain}
  - {by: A, play: Crumbling Vestige}
  - resolve: 1
  - {by: A, choose: [R]}
  - expect: {A: {mana: RRRR}}
---
title: Coalition Relic makes a mana for each counter
players:
  A: {battlefield: [{card: Coalition Relic, counters: {charge: 2}}]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - resolve: 1
  - {by: A, choose: [R]}
  - {by: A, choose: [G]}
  - expect: {A: {mana: RG, counters: {Coalition Relic: {}}}}
---
title: Klauth's mana lasts the turn, and pays for spells alone
players:
  A: {battlefield: ["Klauth, Unrivaled Ancient", Bonesplitter], hand: [Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Klauth, Unrivaled Ancient"]}
  - resolve: 1
  - {by: A, choose: [R]}
  - {by: A, choose: [R]}
  - {by: A, choose: [R]}
  - {by: A, choose: [R]}
  - until: {turn: 1, step: main2}
  - refused: {by: A, activate: Bonesplitter, targets: ["Klauth, Unrivaled Ancient"]}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {mana: ""}}
---
title: Sunken Palace copies the ability that its mana pays for
players:
  A: {battlefield: [Sunken Palace, 5 Island, Azure Mage], graveyard: [7 Forest]}
  B: {}
script:
  - {by: A, activate: Sunken Palace, ability: 2}
  - {by: A, activate: Azure Mage}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: The mana of Nexos pays only costs with X
players:
  A: {battlefield: [Nexos, Forest], hand: [Mind Stone, Endless One]}
  B: {}
script:
  - refused: {by: A, cast: Mind Stone}
  - {by: A, cast: Endless One, x: 2}
  - resolve: all
  - expect: {A: {stats: {Endless One: 2/2}}}
---
title: Asmoranomardicadaistinaculdacar needs a discard, which Circling Vultures gives without the stack
players:
  A: {battlefield: [Swamp], hand: [Asmoranomardicadaistinaculdacar, Circling Vultures]}
  B: {}
script:
  - refused: {by: A, cast: Asmoranomardicadaistinaculdacar, pay: [alternative]}
  - {by: A, activate: Circling Vultures}
  - expect: {stack: []}
  - {by: A, cast: Asmoranomardicadaistinaculdacar, pay: [alternative]}
---
title: Avatar of Woe counts all graveyards
players:
  A: {battlefield: [2 Swamp], hand: [Avatar of Woe], graveyard: [5 Gray Ogre]}
  B: {graveyard: [5 Gray Ogre]}
script:
  - {by: A, cast: Avatar of Woe}
---
title: Not of This World is free for a great creature
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Gray Ogre, Colossus of Sardia], hand: [Not of This World]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - refused: {by: B, cast: Not of This World, targets: [Shock]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Colossus of Sardia]}
  - {by: B, cast: Not of This World, targets: [Shock]}
---
title: Lumbering Megasloth counts the counters of players too
players:
  A: {battlefield: [2 Forest, {card: Gray Ogre, counters: {+1/+1: 4}}], hand: [Lumbering Megasloth]}
  B: {poison: 6}
script:
  - {by: A, cast: Lumbering Megasloth}
---
title: Hierophant Bio-Titan costs two less for each counter removed
players:
  A: {battlefield: [4 Forest, {card: Gray Ogre, counters: {+1/+1: 5}}], hand: [Hierophant Bio-Titan]}
  B: {}
script:
  - refused: {by: A, cast: Hierophant Bio-Titan, x: 3}
  - {by: A, cast: Hierophant Bio-Titan, x: 4}
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: Thieving Skydiver takes and wears Equipment
players:
  A: {battlefield: [3 Island], hand: [Thieving Skydiver]}
  B: {battlefield: [Bonesplitter, Mind Stone]}
script:
  - refused: {by: A, cast: Thieving Skydiver, pay: [kicker], x: 0}
  - {by: A, cast: Thieving Skydiver, pay: [kicker], x: 1}
  - resolve: all
  - expect: {A: {attached: {Bonesplitter: Thieving Skydiver}}}
---
title: Seal of the Guildpact takes off one for each chosen color
players:
  A: {battlefield: [5 Plains, Mountain], hand: [Seal of the Guildpact, Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Seal of the Guildpact}
  - resolve: 1
  - {by: A, choose: [red, green]}
  - until: {turn: 3, step: main1}
  - {by: A, cast: Gray Ogre}
  - expect: {A: {tapped_lands: 2}}
---
title: Doc Aurlock makes plotting cheaper
players:
  A: {battlefield: ["Doc Aurlock, Grizzled Genius", 2 Island], hand: [Djinn of Fool's Fall]}
  B: {}
script:
  - {by: A, plot: Djinn of Fool's Fall}
  - expect: {A: {exile: 1}}
---
title: Avenge is cheaper after an attack on you
players:
  A: {battlefield: [Gray Ogre]}
  B: {battlefield: [4 Plains], hand: [Avenge]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Avenge}
---
title: Fast Forward is cheaper for each opponent attacked
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears, 3 Mountain], hand: [Fast Forward]}
  B: {}
  C: {}
script:
  - refused: {by: A, cast: Fast Forward}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: B, Grizzly Bears: C}}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Fast Forward}
