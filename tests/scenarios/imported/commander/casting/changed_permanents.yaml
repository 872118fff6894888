title: Imprisoned in the Moon leaves a land its type but not its mana
players:
  A: {battlefield: [3 Island], hand: [Imprisoned in the Moon]}
  B: {battlefield: [Mountain]}
script:
  - {by: A, cast: Imprisoned in the Moon, targets: [Mountain]}
  - resolve: all
  - {by: B, activate: Mountain}
  - expect: {B: {mana: C, types: {Mountain: [Basic, Land, Mountain]}}}
---
title: Vraska makes a Treasure of a creature
players:
  A: {battlefield: ["Vraska, Betrayal's Sting"]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: "Vraska, Betrayal's Sting", ability: 2, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {types: {Serra Angel: [Artifact, Treasure]}, keywords: {Serra Angel: []}}}
---
title: Vraska brings a player to nine poison counters
players:
  A: {battlefield: [{card: "Vraska, Betrayal's Sting", counters: {loyalty: 10}}]}
  B: {poison: 2}
script:
  - {by: A, activate: "Vraska, Betrayal's Sting", ability: 3, targets: [B]}
  - resolve: all
  - expect: {B: {poison: 9}}
---
title: Starfield of Nyx wakes the others at five enchantments
players:
  A: {battlefield: [Starfield of Nyx, 3 Rule of Law, 3 Plains], hand: [Glorious Anthem]}
  B: {}
script:
  - expect: {A: {types: {Rule of Law: [Enchantment]}}}
  - {by: A, cast: Glorious Anthem}
  - resolve: all
  - expect: {A: {stats: {Rule of Law: 4/4}}}
---
title: Shifting Shadow moves to the new creature
players:
  A: {battlefield: [Gray Ogre, {card: Shifting Shadow, attached_to: Gray Ogre}], library: [Shock, Serra Angel]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {attached: {Shifting Shadow: Serra Angel}, graveyard: [Gray Ogre]}}
---
title: Jace, Mirror Mage's token has one loyalty
players:
  A: {battlefield: [5 Island], hand: ["Jace, Mirror Mage"], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: "Jace, Mirror Mage", pay: [kicker]}
  - resolve: all
  - {by: A, activate: "Jace, Mirror Mage", ability: 2}
  - resolve: all
  - expect: {A: {counters: {"Jace, Mirror Mage": {loyalty: 1}, "Jace, Mirror Mage#2": {loyalty: 1}}}}
---
title: Manascape Refractor has what lands are given, also later
players:
  A: {battlefield: [Manascape Refractor], hand: [Shock, Llanowar Elves, "Urborg, Tomb of Yawgmoth"]}
  B: {battlefield: [Forest]}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, play: "Urborg, Tomb of Yawgmoth"}
  - {by: A, activate: Manascape Refractor, mana: B}
  - expect: {A: {mana: B}}
---
title: Brainstealer Dragon hurts the owner of what enters for you
players:
  A: {battlefield: [Brainstealer Dragon, Swamp], hand: [Reanimate]}
  B: {graveyard: [Gray Ogre]}
script:
  - {by: A, cast: Reanimate, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Enchanter's Bane has the enchantment hurt its controller
players:
  A: {battlefield: [Enchanter's Bane]}
  B: {battlefield: [Rule of Law]}
script:
  - until: {turn: 1, step: end}
  - {by: A, choose: [Rule of Law]}
  - resolve: 1
  - {by: B, decline: Enchanter's Bane}
  - expect: {B: {life: 17}}
---
title: Narci drains for the last chapter, which Vault 21 ends with Treasures
players:
  A: {battlefield: ["Narci, Fable Singer", {card: "Vault 21: House Gambit", counters: {lore: 2}}], hand: [Shock, Llanowar Elves, Gray Ogre]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - resolve: 1
  - {by: A, choose: [Shock, Llanowar Elves, Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: {Treasure: 2}, life: 22}, B: {life: 18}}
---
title: Azor's Gateway stays as it is with few cards
players:
  A: {battlefield: [Azor's Gateway, Forest]}
  B: {}
script:
  - {by: A, activate: Azor's Gateway}
  - resolve: all
  - expect: {A: {exile: [Plains], life: 20, tapped: [Azor's Gateway]}}
---
title: Zaffai goes by the spell, and not by the card scried
players:
  A: {battlefield: ["Zaffai, Thunder Conductor", 5 Mountain], hand: [Lava Axe]}
  B: {}
script:
  - {by: A, cast: Lava Axe, targets: [B]}
  - resolve: 1
  - {by: A, choose: []}
  - resolve: all
  - expect: {A: {battlefield: {Elemental: 1}}, B: {life: 15}}
---
title: The First Tyrannic War gives a creature with X a counter for each land
players:
  A: {battlefield: [3 Forest, Island, Mountain], hand: [The First Tyrannic War, Endless One]}
  B: {}
script:
  - {by: A, cast: The First Tyrannic War}
  - resolve: all
  - {by: A, choose: [Endless One]}
  - expect: {A: {stats: {Endless One: 5/5}}}
---
title: Dimension X Pizzasaur counts the new counters
players:
  A: {battlefield: [4 Swamp], hand: [Dimension X Pizzasaur]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Dimension X Pizzasaur}
  - resolve: 1
  - {by: A, choose: [Dimension X Pizzasaur]}
  - resolve: 1
  - refused: {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
