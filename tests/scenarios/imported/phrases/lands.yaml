title: Urza's Saga under Blood Moon keeps what it gained, gets no more lore, and is not sacrificed
players:
  A: {battlefield: [3 Mountain], hand: [Urza's Saga, Blood Moon]}
  B: {}
script:
  - {by: A, play: Urza's Saga}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: all
  - {by: A, cast: Blood Moon, choose: [3 Mountain]}
  - resolve: all
  - until: {turn: 5, step: main1}
  - expect: {stack: [], A: {lands: 4, counters: {Urza's Saga: {lore: 2}}}}
  - {by: A, activate: Urza's Saga}
  - resolve: all
  - expect: {A: {battlefield: [Blood Moon, Construct]}}
---
title: Urza's Saga enters under Blood Moon without lore, and starts once the Moon is gone
players:
  A: {battlefield: [2 Plains, Blood Moon], hand: [Urza's Saga, Disenchant]}
  B: {}
script:
  - {by: A, play: Urza's Saga}
  - expect: {stack: [], A: {lands: 3, counters: {Urza's Saga: {}}}}
  - {by: A, cast: Disenchant, targets: [Blood Moon], choose: [2 Plains]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: all
  - expect: {A: {counters: {Urza's Saga: {lore: 1}}}}
---
title: Urza's Saga is not sacrificed if Blood Moon arrives with its last chapter on the stack
players:
  A: {battlefield: [3 Mountain, Vedalken Orrery, {card: Urza's Saga, counters: {lore: 2}}], hand: [Blood Moon]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - {by: A, cast: Blood Moon}
  - resolve: all
  - expect: {A: {lands: 4, counters: {Urza's Saga: {lore: 3}}}}
---
title: Multiversal Passage has its type whether or not the life is paid
players:
  A: {hand: [2 Multiversal Passage, Lightning Bolt]}
  B: {}
script:
  - {by: A, play: Multiversal Passage}
  - {by: A, choose: [Mountain]}
  - {by: A, accept: Multiversal Passage}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: {A: {life: 18, types: {Multiversal Passage: [Land, Mountain]}}}
  - until: {turn: 3, step: main1}
  - {by: A, play: Multiversal Passage}
  - {by: A, choose: [Island]}
  - {by: A, decline: Multiversal Passage}
  - expect: {A: {life: 18, tapped_lands: 1}}
---
title: City of Traitors minds a land that is played, and not one that is put
players:
  A: {battlefield: [Forest], hand: [City of Traitors, Rampant Growth, Island]}
  B: {}
script:
  - {by: A, play: City of Traitors}
  - expect: {stack: []}
  - {by: A, cast: Rampant Growth}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {stack: [], A: {lands: 3}}
  - until: {turn: 3, step: main1}
  - {by: A, play: Island}
  - resolve: all
  - expect: {A: {graveyard: [Rampant Growth, City of Traitors]}}
---
title: Arid Archway surveils for another Desert, and not for itself
players:
  A: {hand: [Arid Archway]}
  B: {battlefield: [Desert], hand: [Arid Archway]}
script:
  - {by: A, play: Arid Archway}
  - resolve: all
  - expect: {decision: priority, A: {hand: [Arid Archway]}}
  - until: {turn: 2, step: main1}
  - {by: B, play: Arid Archway}
  - resolve: all
  - {by: B, choose: [Desert]}
  - {by: B, choose: [Plains]}
  - expect: {B: {graveyard: [Plains]}}
---
title: Planar Nexus completes the Urza lands, but is no Forest
players:
  A: {battlefield: [Planar Nexus, Urza's Tower]}
  B: {}
script:
  - {by: A, activate: Urza's Tower}
  - expect: {A: {mana: CCC, types: {Planar Nexus: {Gate: true, Forest: false}}}}
---
title: Undiscovered Paradise goes back in the untap step, and only if it was used
players:
  A: {battlefield: [Undiscovered Paradise]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - {by: A, activate: Undiscovered Paradise, mana: G}
  - until: {turn: 4, step: main1}
  - expect: {A: {lands: 1}}
  - until: {turn: 5, step: upkeep}
  - expect: {stack: [], A: {lands: 0, hand: {Undiscovered Paradise: 1}}}
---
title: Thawing Glaciers goes back in the cleanup step
players:
  A: {battlefield: [Thawing Glaciers, Island]}
  B: {}
script:
  - {by: A, activate: Thawing Glaciers}
  - resolve: all
  - {by: A, choose: [Plains]}
  - until: {turn: 1, step: end}
  - expect: {A: {lands: 3}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: [Thawing Glaciers]}}
---
title: Valakut counts Mountains besides the new one, and Prismatic Omen makes it one of them
players:
  A: {battlefield: ["Valakut, the Molten Pinnacle", 4 Mountain, Prismatic Omen], hand: [Island]}
  B: {battlefield: ["Valakut, the Molten Pinnacle", 4 Mountain], hand: [Mountain]}
script:
  - {by: A, play: Island}
  - {by: A, choose: [B]}
  - resolve: all
  - {by: A, accept: "Valakut, the Molten Pinnacle"}
  - expect: {B: {life: 17}}
  - until: {turn: 2, step: main1}
  - {by: B, play: Mountain}
  - expect: {stack: []}
---
title: Dryad of the Ilysian Grove lets any land pay for any color
players:
  A: {battlefield: [Dryad of the Ilysian Grove], hand: [2 Wastes, Shock]}
  B: {}
script:
  - {by: A, play: Wastes}
  - {by: A, play: Wastes}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Dalkovan Encampment's Warriors come once for each attack, and go at the end step
players:
  A: {battlefield: [Dalkovan Encampment, 3 Plains, 2 Grizzly Bears]}
  B: {}
script:
  - {by: A, activate: Dalkovan Encampment}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Grizzly Bears]}
  - resolve: all
  - expect: {A: {attackers: 4}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: 2}, B: {life: 14}}
---
title: Restless Fortress drains only the player whom it attacks
players:
  A: {battlefield: [Restless Fortress, 2 Plains, 2 Swamp]}
  B: {}
  C: {}
script:
  - {by: A, activate: Restless Fortress, choose: [2 Plains, 2 Swamp]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Restless Fortress: C}}
  - resolve: all
  - expect: {A: {life: 22}, B: {life: 20}, C: {life: 18}}
---
title: Abundant Countryside makes a changeling, and The Great Mound a tapped token
players:
  A: {battlefield: [Abundant Countryside, The Great Mound, 9 Wastes, Goblin King]}
  B: {}
script:
  - {by: A, activate: Abundant Countryside, choose: [6 Wastes]}
  - resolve: all
  - {by: A, activate: The Great Mound, ability: 2}
  - resolve: all
  - expect: {A: {stats: {Shapeshifter: 2/2}, tapped: [Vibranium]}}
---
title: Tsabo's Web holds a land that has cycling, but none that has only mana abilities
players:
  A: {battlefield: [Tsabo's Web, {card: Forgotten Cave, tapped: true}, {card: Savannah, tapped: true}]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - expect: {A: {tapped_lands: [Forgotten Cave]}}
---
title: Winter Orb lets one land untap, and all of them while it is tapped
players:
  A: {battlefield: [Winter Orb, Icy Manipulator, Island]}
  B: {battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}, {card: Swamp, tapped: true}, {card: Grizzly Bears, tapped: true}]}
script:
  - until: {turn: 2, step: untap}
  - refused: {by: B, choose: [Forest, Island]}
  - {by: B, choose: [Forest]}
  - expect: {B: {tapped_lands: 2, tapped: []}}
  - until: {turn: 3, step: main1}
  - {by: A, activate: Icy Manipulator, targets: [Winter Orb]}
  - resolve: all
  - until: {turn: 4, step: upkeep}
  - expect: {B: {tapped_lands: 0}}
---
title: Zhao makes Mountains only with his counter
players:
  A: {battlefield: ["Zhao, the Moon Slayer", 7 Mountain]}
  B: {battlefield: [Savannah]}
script:
  - expect: {B: {types: {Savannah: {Forest: true}}}}
  - {by: A, activate: "Zhao, the Moon Slayer"}
  - resolve: all
  - expect: {B: {types: {Savannah: [Land, Mountain]}}}
---
title: Vision Charm changes the lands of one type for the turn
players:
  A: {battlefield: [Island], hand: [Vision Charm]}
  B: {battlefield: [Savannah, Swamp]}
script:
  - {by: A, cast: Vision Charm, modes: [2]}
  - resolve: all
  - {by: A, choose: [Forest]}
  - {by: A, choose: [Island]}
  - expect: {B: {types: {Savannah: [Land, Island], Swamp: [Basic, Land, Swamp]}}}
  - until: {turn: 2, step: upkeep}
  - expect: {B: {types: {Savannah: {Forest: true}}}}
---
title: Sundering Titan may count a dual land twice, and must take its controller's own
players:
  A: {battlefield: [8 Island], hand: [Sundering Titan]}
  B: {battlefield: [Savannah, Forest]}
script:
  - {by: A, cast: Sundering Titan}
  - resolve: all
  - refused: {by: A, choose: [Savannah]}
  - {by: A, choose: [Savannah, Island]}
  - expect: {A: {lands: 7}, B: {lands: [Forest]}}
---
title: Sacred Ground answers an opponent's spell, and not its controller's sacrifice
players:
  A: {battlefield: [Sacred Ground, Strip Mine, Forest]}
  B: {battlefield: [Strip Mine]}
script:
  - {by: B, activate: Strip Mine, targets: [Forest]}
  - resolve: all
  - expect: {A: {lands: 2}}
  - {by: A, activate: Strip Mine, targets: [Forest]}
  - resolve: all
  - expect: {A: {lands: 0}}
---
title: Forsaken Monument adds one more for each permanent, however much that makes
players:
  A: {battlefield: [Forsaken Monument, Sol Ring, Forest]}
  B: {}
script:
  - {by: A, activate: Sol Ring}
  - {by: A, activate: Forest}
  - expect: {A: {mana: GCCC}}
---
title: Destiny Spinner fixes the size as it resolves
players:
  A: {battlefield: [Destiny Spinner, 4 Forest, Wastes]}
  B: {}
script:
  - {by: A, activate: Destiny Spinner, targets: [Wastes]}
  - resolve: all
  - expect: {A: {stats: {Wastes: 1/1}, types: {Wastes: {Land: true}}}}
