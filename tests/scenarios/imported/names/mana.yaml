title: Cavern of Souls pays for its type unasked, even a generic cost, and that spell can't be countered
players:
  A: {battlefield: [2 Forest], hand: [Cavern of Souls, Grizzly Bears, Shock]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, play: Cavern of Souls}
  - {by: A, choose: [Bear]}
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}}
---
title: The colorless mana of Cavern of Souls protects nothing
players:
  A: {battlefield: [Forest], hand: [Cavern of Souls, Grizzly Bears]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, play: Cavern of Souls}
  - {by: A, choose: [Bear]}
  - {by: A, activate: Cavern of Souls, ability: 1}
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {graveyard: [Grizzly Bears]}}
---
title: Delighted Halfling protects a legendary spell
players:
  A: {battlefield: [Delighted Halfling], hand: ["Isamaru, Hound of Konda", Savannah Lions]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - refused: {by: A, cast: Savannah Lions}
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - {by: B, cast: Counterspell, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Eldrazi Temple pays for an Eldrazi's ability, and for no other's
players:
  A: {battlefield: [Eldrazi Temple, Plains, Eldrazi Displacer, Jayemdae Tome, Grizzly Bears]}
  B: {battlefield: [Eldrazi Temple, Plains, Rod of Ruin]}
script:
  - refused: {by: B, activate: Rod of Ruin, targets: [A]}
  - {by: A, activate: Eldrazi Displacer, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {untapped: 0}}
---
title: Castle Garenbrig pays for a creature's ability, but not for that of a creature card in hand
players:
  A: {battlefield: [Castle Garenbrig, 4 Forest, Rootwalla], hand: [Krosan Tusker]}
  B: {}
script:
  - {by: A, activate: Castle Garenbrig, ability: 2}
  - expect: {A: {mana: GGGGGG}}
  - refused: {by: A, activate: Krosan Tusker}
  - {by: A, activate: Rootwalla}
---
title: Gwenna pays for the ability of a creature card in hand
players:
  A: {battlefield: ["Gwenna, Eyes of Gaea", Plains], hand: [Krosan Tusker, Giant Growth]}
  B: {}
script:
  - refused: {by: A, cast: Giant Growth, targets: ["Gwenna, Eyes of Gaea"]}
  - {by: A, activate: Krosan Tusker}
---
title: Shang-Chi makes mana at once, for abilities only
players:
  A: {battlefield: [{card: "Shang-Chi, Master of Kung Fu", summoning_sick: true}, Rootwalla], hand: [Grizzly Bears]}
  B: {}
script:
  - refused: {by: A, cast: Grizzly Bears}
  - {by: A, activate: Rootwalla}
  - resolve: all
  - expect: {A: {stats: {Rootwalla: 4/4}}}
---
title: Secluded Courtyard and Eclipsed Realms go by the chosen type
players:
  A: {battlefield: [Plains, Rootwalla], hand: [Secluded Courtyard, Llanowar Elves]}
  B: {hand: [Eclipsed Realms, Llanowar Elves]}
script:
  - {by: A, play: Secluded Courtyard}
  - {by: A, choose: [Lizard]}
  - refused: {by: A, cast: Llanowar Elves}
  - {by: A, activate: Rootwalla}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {by: B, play: Eclipsed Realms}
  - refused: {by: B, choose: [Bear]}
  - {by: B, choose: [Elf]}
  - {by: B, cast: Llanowar Elves}
---
title: Ixalli's Lorekeeper and Flamebraider pay only for their own types
players:
  A: {battlefield: [Ixalli's Lorekeeper, Flamebraider], hand: [Shock, Spark Elemental, Kinjalli's Caller]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, cast: Kinjalli's Caller}
  - {by: A, cast: Spark Elemental}
---
title: Interdimensional Web Watch pays only for spells from exile
players:
  A: {battlefield: [4 Plains], hand: [Interdimensional Web Watch, Shock], library: [Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Interdimensional Web Watch}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
---
title: Chrome Mox makes the colors of its card, and without one nothing
players:
  A: {hand: [2 Chrome Mox, Lightning Helix, Shock, Savannah Lions]}
  B: {}
script:
  - {by: A, cast: Chrome Mox}
  - resolve: all
  - {by: A, decline: Chrome Mox}
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Chrome Mox}
  - resolve: all
  - {by: A, accept: Chrome Mox}
  - {by: A, choose: [Lightning Helix]}
  - {by: A, cast: Savannah Lions}
---
title: Pit of Offerings makes the colors of what it exiled
players:
  A: {hand: [Pit of Offerings, Shock, Giant Growth], battlefield: [Grizzly Bears]}
  B: {graveyard: [Lightning Bolt]}
script:
  - {by: A, play: Pit of Offerings}
  - {by: A, choose: [Lightning Bolt]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - refused: {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
  - {by: A, cast: Shock, targets: [B]}
---
title: Lion's Eye Diamond cannot pay for a card in hand, or while a spell resolves
players:
  A: {battlefield: [Lion's Eye Diamond, Mountain], hand: [Shock, Gray Ogre]}
  B: {battlefield: [Island], hand: [Force Spike]}
script:
  - refused: {by: A, cast: Gray Ogre}
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Force Spike, targets: [Shock]}
  - resolve: all
  - expect: {A: {graveyard: [Shock]}}
  - {by: A, activate: Lion's Eye Diamond, mana: R}
  - expect: {A: {mana: RRR, hand: []}}
---
title: Spirit Guides make mana from the hand, also to pay for a Force Spike
players:
  A: {hand: [Simian Spirit Guide, Elvish Spirit Guide, Shock]}
  B: {battlefield: [Island], hand: [Force Spike]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Force Spike, targets: [Shock]}
  - resolve: all
  - {by: A, activate: Elvish Spirit Guide}
  - {by: A, accept: Force Spike}
  - resolve: all
  - expect: {B: {life: 18}, A: {exile: 2}}
---
title: Nykthos counts devotion to the color that is chosen
players:
  A: {battlefield: ["Nykthos, Shrine to Nyx", 2 Plains, Leatherback Baloth, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: "Nykthos, Shrine to Nyx", ability: 2, mana: G}
  - expect: {A: {mana: GGG}}
---
title: Bloom Tender adds each color once
players:
  A: {battlefield: [Bloom Tender, Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Bloom Tender}
  - expect: {A: {mana: RG}}
---
title: Contamination changes lands alone, and the amount too
players:
  A: {battlefield: [Contamination, Ancient Tomb, Llanowar Elves]}
  B: {}
script:
  - {by: A, activate: Ancient Tomb}
  - {by: A, activate: Llanowar Elves}
  - expect: {A: {mana: BG, life: 18}}
---
title: Forbidden Orchard triggers when it pays, and not when something else taps it
players:
  A: {battlefield: [2 Forbidden Orchard, Icy Manipulator, Plains], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Icy Manipulator, targets: [Forbidden Orchard]}
  - resolve: all
  - expect: {B: {battlefield: []}}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {battlefield: [Spirit]}}
---
title: Mana Short also empties the pool
players:
  A: {battlefield: [3 Island], hand: [Mana Short]}
  B: {battlefield: [2 Forest]}
script:
  - {by: A, cast: Mana Short, targets: [B]}
  - {by: B, activate: Forest}
  - resolve: all
  - expect: {B: {mana: "", untapped: 0}}
---
title: The Warring Triad uses the stack, and its target picks the color
players:
  A: {battlefield: [The Warring Triad]}
  B: {}
script:
  - {by: A, activate: The Warring Triad, targets: [B]}
  - resolve: all
  - {by: B, choose: [green]}
  - expect: {B: {mana: G}}
