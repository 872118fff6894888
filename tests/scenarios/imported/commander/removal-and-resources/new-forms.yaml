title: Swift Reconfiguration leaves a Vehicle with its abilities
players:
  A: {battlefield: [1 Plains], hand: [Swift Reconfiguration]}
  B: {battlefield: [Serra Angel, Craw Wurm]}
script:
  - {by: A, cast: Swift Reconfiguration, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {types: {Serra Angel: [Artifact, Vehicle]}}}
  - {by: B, activate: Serra Angel}
  - resolve: all
  - expect: {B: {stats: {Serra Angel: 4/4}, keywords: {Serra Angel: {flying: true}}}}
---
title: Darksteel Mutation leaves only indestructible
players:
  A: {battlefield: [2 Plains], hand: [Darksteel Mutation]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Darksteel Mutation, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {stats: {Serra Angel: 0/1}, types: {Serra Angel: [Artifact, Creature, Insect]}, keywords: {Serra Angel: [indestructible]}}}
---
title: Witness Protection leaves a plain Citizen
players:
  A: {battlefield: [1 Island], hand: [Witness Protection]}
  B: {battlefield: [Darksteel Myr]}
script:
  - {by: A, cast: Witness Protection, targets: [Darksteel Myr]}
  - resolve: all
  - expect: {B: {types: {Darksteel Myr: [Creature, Citizen]}, stats: {Darksteel Myr: 1/1}}}
---
title: Wild Shape keeps the creature's abilities
players:
  A: {battlefield: [1 Forest, Serra Angel], hand: [Wild Shape]}
  B: {}
script:
  - {by: A, cast: Wild Shape, targets: [Serra Angel], modes: [1]}
  - resolve: all
  - expect: {A: {stats: {Serra Angel: 1/3}, keywords: {Serra Angel: [flying, vigilance, hexproof]}, types: {Serra Angel: [Creature, Turtle]}}}
---
title: Svogthos follows the graveyard
players:
  A: {battlefield: ["Svogthos, the Restless Tomb", 4 Swamp, 1 Forest, 1 Mountain, Grizzly Bears], graveyard: [Gray Ogre], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: "Svogthos, the Restless Tomb", ability: 2, choose: [4 Swamp, Forest]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {"Svogthos, the Restless Tomb": 2/2}}}
---
title: Hammerheim takes landwalk away
players:
  A: {battlefield: [Hammerheim]}
  B: {battlefield: [Bog Wraith]}
script:
  - {by: A, activate: Hammerheim, targets: [Bog Wraith], ability: 2}
  - resolve: all
  - expect: {B: {keywords: {Bog Wraith: []}}}
---
title: Knight of New Alara counts each creature's colors
players:
  A: {battlefield: [Knight of New Alara, Watchwolf, Fallaji Wayfarer, Grizzly Bears]}
  B: {}
script:
  - expect: {A: {stats: {Watchwolf: 5/5, Fallaji Wayfarer: 7/9, Grizzly Bears: 2/2, Knight of New Alara: 2/2}}}
---
title: Radiant Destiny gives vigilance with the city's blessing
players:
  A: {battlefield: [8 Plains, Grizzly Bears], hand: [Radiant Destiny]}
  B: {}
script:
  - {by: A, cast: Radiant Destiny}
  - resolve: all
  - {by: A, choose: [Bear]}
  - expect: {A: {stats: {Grizzly Bears: 3/3}, keywords: {Grizzly Bears: [vigilance]}}}
---
title: Rampant Frogantua grows as a player leaves
players:
  A: {battlefield: [Rampant Frogantua]}
  B: {}
  C: {}
script:
  - {by: C, concede: true}
  - expect: {A: {stats: {Rampant Frogantua: 13/13}}}
---
title: Cairn Wanderer takes variants, and only the listed keywords
players:
  A: {battlefield: [Cairn Wanderer, 1 Mountain], graveyard: [Bog Wraith, Darksteel Myr], hand: [Shock]}
  B: {battlefield: [White Knight]}
script:
  - {by: A, cast: Shock, targets: [White Knight]}
  - resolve: all
  - expect: {A: {keywords: {Cairn Wanderer: [changeling, swampwalk, first strike, protection from black]}}}
---
title: Soulflayer keeps what it delved
players:
  A: {battlefield: [5 Swamp], hand: [Soulflayer], graveyard: [Serra Angel, Giant Spider]}
  B: {}
script:
  - {by: A, cast: Soulflayer, choose: [Serra Angel]}
  - resolve: all
  - expect: {A: {keywords: {Soulflayer: [delve, flying, vigilance]}}}
---
title: Majestic Myriarch borrows at each combat
players:
  A: {battlefield: [Majestic Myriarch, Serra Angel]}
  B: {battlefield: [Giant Spider]}
script:
  - until: {turn: 2, step: begin_combat}
  - resolve: all
  - expect: {A: {keywords: {Majestic Myriarch: [flying, vigilance]}}}
---
title: March from Velis Vel copies onto lands of one type
players:
  A: {battlefield: [3 Island, 2 Azorius Guildgate, Serra Angel], hand: [March from Velis Vel]}
  B: {}
script:
  - {by: A, cast: March from Velis Vel, targets: [Serra Angel], choose: [3 Island]}
  - resolve: all
  - {by: A, choose: [Gate]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [3 Serra Angel]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 8}}
---
title: Rapid Augmenter looks at base power
players:
  A: {battlefield: [Rapid Augmenter, Glorious Anthem, 3 Forest], hand: [Llanowar Elves, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Llanowar Elves}
  - resolve: all
  - expect: {A: {keywords: {Llanowar Elves: [haste], Grizzly Bears: []}}}
---
title: What is given under an Archetype stays ungiven
players:
  A: {battlefield: [1 Island, 3 Swamp, Grizzly Bears, Serra Angel], hand: [Jump, Murder]}
  B: {battlefield: [Archetype of Imagination]}
script:
  - {by: A, cast: Jump, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {keywords: {Grizzly Bears: [], Serra Angel: [vigilance]}}}
  - {by: A, cast: Murder, targets: [Archetype of Imagination]}
  - resolve: all
  - expect: {A: {keywords: {Grizzly Bears: [], Serra Angel: [flying, vigilance]}}}
---
title: Arcane Lighthouse opens a hexproof creature
players:
  A: {battlefield: [Arcane Lighthouse, 2 Mountain], hand: [Shock]}
  B: {battlefield: [Gladecover Scout]}
script:
  - {by: A, activate: Arcane Lighthouse, ability: 2}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gladecover Scout]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: The legend rule returns as Council of Reeds leaves
players:
  A: {battlefield: [Council of Reeds, "Isamaru, Hound of Konda", "Isamaru, Hound of Konda", 1 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Council of Reeds]}
  - expect: {A: {battlefield: 3}}
  - resolve: all
  - expect: {A: {battlefield: 1}}
---
title: Sylvan Advocate and Nighthowler boost themselves and others
players:
  A: {battlefield: [Sylvan Advocate, Dryad Arbor, 5 Forest, Nighthowler], graveyard: [Grizzly Bears]}
  B: {}
script:
  - expect: {A: {stats: {Sylvan Advocate: 4/5, Dryad Arbor: 3/3, Nighthowler: 1/1}}}
---
title: Gisela melds at her end step
players:
  A: {battlefield: ["Gisela, the Broken Blade", "Bruna, the Fading Light"]}
  B: {battlefield: [1 Mountain], hand: [Shock]}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {stats: {"Brisela, Voice of Nightmares": 9/10}}}
  - refused: {by: B, cast: Shock, targets: [A]}
---
title: Arlinn keeps her loyalty as she turns
players:
  A: {battlefield: [Arlinn Kord]}
  B: {}
script:
  - {by: A, activate: Arlinn Kord, ability: 2}
  - resolve: all
  - expect: {A: {counters: {"Arlinn, Embraced by the Moon": {loyalty: 3}}}}
