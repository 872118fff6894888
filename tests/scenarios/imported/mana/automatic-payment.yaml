title: An artifact land pays for Reckoner's Bargain and is sacrificed to it
players:
  A: {battlefield: [Vault of Whispers, Swamp], hand: [Reckoner's Bargain]}
  B: {}
script:
  - {by: A, cast: Reckoner's Bargain}
  - resolve: all
  - expect: {A: {lands: [Swamp], hand: [2 Plains], life: 20}}
---
title: One Lotus Petal cannot be both the mana and the sacrifice
players:
  A: {battlefield: [Lotus Petal, Swamp], hand: [Fanatical Offering]}
  B: {}
script:
  - refused: {by: A, cast: Fanatical Offering}
---
title: Affinity counts the artifacts that are sacrificed for the mana
players:
  A: {battlefield: [2 Lotus Petal, Seat of the Synod, Ichor Wellspring], hand: [Myr Enforcer]}
  B: {}
script:
  - {by: A, cast: Myr Enforcer}
  - resolve: all
  - expect: {A: {battlefield: [Myr Enforcer, Ichor Wellspring]}}
---
title: Affinity never pays for colored mana
players:
  A: {battlefield: [5 Great Furnace], hand: [Thoughtcast]}
  B: {}
script:
  - refused: {by: A, cast: Thoughtcast}
---
title: Chromatic Star counts for affinity as it makes the color
players:
  A: {battlefield: [Great Furnace, Chromatic Star, 2 Ichor Wellspring], hand: [Thoughtcast]}
  B: {}
script:
  - {by: A, cast: Thoughtcast}
  - resolve: all
  - expect: {A: {hand: [3 Plains], graveyard: [Chromatic Star, Thoughtcast]}}
---
title: The Urza lands pay for a blue spell through Prophetic Prism
players:
  A: {battlefield: [Urza's Tower, Urza's Mine, Urza's Power Plant, Prophetic Prism], hand: [Mulldrifter, Candy Trail, Expedition Map]}
  B: {}
script:
  - {by: A, cast: Mulldrifter}
  - resolve: all
  - {by: A, cast: Expedition Map}
  - resolve: all
  - {by: A, cast: Candy Trail}
  - expect: {stack: [Candy Trail], A: {untapped: 0}}
---
title: Energy Refractor, used once by hand, makes two colored mana for one spell
players:
  A: {battlefield: [Urza's Tower, Urza's Mine, Urza's Power Plant, Energy Refractor], hand: [Lórien Revealed]}
  B: {}
script:
  - {by: A, activate: Energy Refractor, mana: U}
  - {by: A, cast: Lórien Revealed}
  - expect: {stack: [Lórien Revealed], A: {untapped: 0}}
---
title: Arbor Elf untaps a Forest with Utopia Sprawl and Wild Growth for six mana
players:
  A: {battlefield: [Forest, Arbor Elf, {card: Wild Growth, attached_to: Forest}], hand: [Utopia Sprawl, Boarding Party]}
  B: {}
script:
  - {by: A, cast: Utopia Sprawl, targets: [Forest]}
  - resolve: 1
  - {by: A, choose: [red]}
  - until: {turn: 3, step: main1}
  - {by: A, activate: Forest}
  - {by: A, activate: Arbor Elf, targets: [Forest]}
  - resolve: all
  - {by: A, cast: Boarding Party}
  - expect: {stack: [Boarding Party ability, Boarding Party]}
---
title: Wall of Roots makes mana once in each turn, even when summoning sick
players:
  A: {battlefield: [{card: Wall of Roots, summoning_sick: true}], hand: [2 Fog]}
  B: {}
script:
  - {by: A, cast: Fog}
  - refused: {by: A, cast: Fog}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Fog}
  - expect: {A: {stats: {Wall of Roots: 0/3}}}
---
title: Wall of Roots pays with its last toughness and is sacrificed to the same spell
players:
  A: {battlefield: [{card: Wall of Roots, counters: {-0/-1: 4}}, Swamp], hand: [Reckoner's Bargain]}
  B: {}
script:
  - {by: A, cast: Reckoner's Bargain}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Priest of Titania counts changelings and other players' Elves, and Quirion Ranger untaps it once
players:
  A: {battlefield: [Priest of Titania, Quirion Ranger, Masked Vandal, 2 Forest]}
  B: {battlefield: [Llanowar Elves]}
script:
  - {by: A, activate: Priest of Titania}
  - {by: A, activate: Quirion Ranger, targets: [Priest of Titania], choose: [Forest]}
  - resolve: all
  - {by: A, activate: Priest of Titania}
  - refused: {by: A, activate: Quirion Ranger, targets: [Priest of Titania]}
  - expect: {A: {mana: GGGGGGGG, hand: [Forest]}}
---
title: A Gate makes its chosen color, and Basilisk Gate counts itself
players:
  A: {battlefield: [Basilisk Gate, 2 Heap Gate, Sacred Cat], hand: [Citadel Gate, Ponder]}
  B: {}
script:
  - {by: A, play: Citadel Gate}
  - refused: {by: A, choose: [white]}
  - {by: A, choose: [blue]}
  - until: {turn: 3, step: main1}
  - {by: A, activate: Basilisk Gate, ability: 2, targets: [Sacred Cat]}
  - resolve: all
  - {by: A, cast: Ponder}
  - expect: {A: {stats: {Sacred Cat: 5/5}, untapped: 0}}
---
title: Fireblast sacrifices Mountains that have paid for another spell, snow or dual
players:
  A: {battlefield: [Snow-Covered Mountain, Wooded Ridgeline, Great Furnace], hand: [Fireblast, Searing Blaze]}
  B: {battlefield: [Guttersnipe]}
script:
  - {by: A, cast: Searing Blaze, targets: [B, Guttersnipe]}
  - {by: A, cast: Fireblast, pay: [alternative], targets: [B]}
  - resolve: all
  - expect: {A: {lands: [Great Furnace]}, B: {life: 15}}
---
title: Crop Rotation sacrifices the Forest that paid for it
players:
  A: {battlefield: [Forest], hand: [Crop Rotation], library: [Bojuka Bog]}
  B: {graveyard: [Ponder]}
script:
  - {by: A, cast: Crop Rotation}
  - resolve: 1
  - {by: A, choose: [Bojuka Bog]}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {lands: [Bojuka Bog], untapped: 0}, B: {exile: [Ponder]}}
---
title: Writhing Chrysalis grows as its Spawn pay for a spell
players:
  A: {battlefield: [2 Forest, 2 Mountain], hand: [Writhing Chrysalis, Ichor Wellspring]}
  B: {}
script:
  - {by: A, cast: Writhing Chrysalis}
  - resolve: all
  - {by: A, cast: Ichor Wellspring}
  - resolve: all
  - expect: {A: {stats: {Writhing Chrysalis: 4/5}}}
---
title: Automatic payment spares the creature that the spell targets
players:
  A: {battlefield: [Forest, Tinder Wall, Tinder Wall, Wall of Roots], hand: [Nyxborn Hydra]}
  B: {}
script:
  - {by: A, cast: Nyxborn Hydra, pay: [bestow], x: 2, targets: [Tinder Wall]}
  - resolve: all
  - expect: {A: {stats: {Tinder Wall: 2/5}}}
---
title: Sandstone Needle is sacrificed with its last counter
players:
  A: {battlefield: [{card: Sandstone Needle, counters: {depletion: 1}}, Goblin Anarchomancer], hand: [Seething Song]}
  B: {}
script:
  - {by: A, cast: Seething Song}
  - resolve: all
  - expect: {A: {mana: RRRRR, lands: []}}
---
title: Jack-o'-Lantern makes a color from the graveyard
players:
  A: {battlefield: [Forest], graveyard: [Jack-o'-Lantern], hand: [Duress]}
  B: {}
script:
  - {by: A, activate: Jack-o'-Lantern, mana: B}
  - {by: A, cast: Duress, targets: [B]}
  - expect: {A: {exile: [Jack-o'-Lantern]}}
---
title: Gorilla Shaman destroys an artifact land for one mana
players:
  A: {battlefield: [Mountain, Gorilla Shaman]}
  B: {battlefield: [Seat of the Synod, Nihil Spellbomb]}
script:
  - refused: {by: A, activate: Gorilla Shaman, x: 0, targets: [Nihil Spellbomb]}
  - {by: A, activate: Gorilla Shaman, x: 0, targets: [Seat of the Synod]}
  - resolve: all
  - expect: {B: {lands: []}}
---
title: Cleansing Wildfire on an indestructible land still searches and draws
players:
  A: {battlefield: [Drossforge Bridge, Mountain], hand: [Cleansing Wildfire], library: [Swamp]}
  B: {}
script:
  - {by: A, cast: Cleansing Wildfire, targets: [Drossforge Bridge]}
  - resolve: 1
  - {by: A, accept: Cleansing Wildfire}
  - {by: A, choose: [Swamp]}
  - expect: {A: {lands: [Drossforge Bridge, Mountain, Swamp], untapped: 0, hand: [Plains]}}
---
title: Overgrown Battlement counts the Tinder Wall that is sacrificed for the same spell
players:
  A: {battlefield: [Tinder Wall, Overgrown Battlement], hand: [Writhing Chrysalis]}
  B: {}
script:
  - {by: A, cast: Writhing Chrysalis}
  - expect: {A: {mana: ""}}
