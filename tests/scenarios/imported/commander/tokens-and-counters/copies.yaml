title: Saw in Half rounds up, and the size can be copied
players:
  A: {battlefield: [3 Swamp, 4 Island], hand: [Saw in Half, Clone]}
  B: {battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}]}
script:
  - {by: A, cast: Saw in Half, targets: [Hill Giant]}
  - resolve: all
  - {by: A, cast: Clone}
  - resolve: all
  - {by: A, choose: [Hill Giant]}
  - expect: {B: {battlefield: [2 Hill Giant]}, A: {stats: {Clone: 3/3}}}
---
title: Saw in Half's copies are half as big
players:
  A: {battlefield: [3 Swamp], hand: [Saw in Half]}
  B: {battlefield: [Serra Angel, Darksteel Myr]}
script:
  - {by: A, cast: Saw in Half, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {stats: {Serra Angel#1: 2/2, Serra Angel#2: 2/2}}}
---
title: Esper Terra's copy of a Saga skips ahead
players:
  A: {battlefield: [{card: Esper Terra, counters: {lore: 1}}, {card: Battle for Bretagard, counters: {lore: 1}}]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - {by: A, order: [Esper Terra, Battle for Bretagard]}
  - resolve: 1
  - {by: A, choose: [1]}
  - expect: {events: [{counters_changed: {counter: lore, total: 2}}, {token_created: {}}, {counters_changed: {counter: lore, total: 2}}]}
---
title: Mishra's Warform fights for a turn
players:
  A: {battlefield: ["Mishra, Eminent One", Sol Ring]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Mishra's Warform]}
  - until: {turn: 2, step: upkeep}
  - expect: {B: {life: 16}, A: {battlefield: 2}}
---
title: Living Laser copies itself for each discard
players:
  A: {battlefield: [Living Laser, 2 Plains], hand: [Renewed Faith, Secluded Steppe]}
  B: {}
script:
  - {by: A, activate: Secluded Steppe}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Living Laser]}
  - until: {turn: 2, step: upkeep}
  - expect: {B: {life: 12}, A: {battlefield: 1}}
---
title: Battle for Bretagard copies tokens with different names
players:
  A: {battlefield: [2 Plains, {card: Battle for Bretagard, counters: {lore: 2}}], hand: [Raise the Alarm]}
  B: {}
script:
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: all
  - refused: {by: A, choose: [2 Soldier]}
  - {by: A, choose: [Soldier]}
  - expect: {A: {battlefield: [3 Soldier]}}
---
title: Esix replaces only the first tokens of the turn
players:
  A: {battlefield: ["Esix, Fractal Bloom", 4 Plains], hand: [2 Raise the Alarm]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - {by: A, choose: [Serra Angel]}
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - expect: {A: {battlefield: {Serra Angel: 2, Soldier: 2}}}
---
title: Sakashima keeps its name, and can slip away
players:
  A: {battlefield: [8 Island], hand: [Sakashima the Impostor]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Sakashima the Impostor}
  - resolve: all
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {stats: {Sakashima the Impostor: 4/4}}}
  - {by: A, activate: Sakashima the Impostor}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: [Sakashima the Impostor]}}
---
title: Gigantoplasm sets its own size for good
players:
  A: {battlefield: [9 Island], hand: [Gigantoplasm]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Gigantoplasm}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - {by: A, activate: Gigantoplasm, x: 5}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Gigantoplasm: 5/5}}}
---
title: The Mimeoplasm copies one card and grows by the other
players:
  A: {battlefield: [3 Swamp, Forest, Island], hand: [The Mimeoplasm], graveyard: [Serra Angel]}
  B: {graveyard: [Hill Giant]}
script:
  - {by: A, cast: The Mimeoplasm}
  - resolve: all
  - {by: A, accept: The Mimeoplasm}
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {stats: {Serra Angel: 7/7}}, B: {exile: [Hill Giant]}}
---
title: Spirit of Resilience copies a card that left the graveyard
players:
  A: {battlefield: [Spirit of Resilience, Swamp], hand: [Raise Dead], graveyard: [Serra Angel]}
  B: {}
script:
  - {by: A, cast: Raise Dead, targets: [Serra Angel]}
  - resolve: all
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {stats: {Serra Angel: 5/5}}}
---
title: Olag copies a card that Ludevic exiled
players:
  A: {battlefield: ["Ludevic, Necrogenius", 3 Island, 3 Swamp], graveyard: [Serra Angel, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: "Ludevic, Necrogenius", x: 2}
  - resolve: all
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {stats: {"Olag, Ludevic's Hubris": 6/6}, keywords: {"Olag, Ludevic's Hubris": {flying: true}}}}
---
title: Chimeric Mass is as big as its charge
players:
  A: {battlefield: [{card: Chimeric Mass, counters: {charge: 3}}, Plains]}
  B: {}
script:
  - {by: A, activate: Chimeric Mass}
  - resolve: all
  - expect: {A: {stats: {Chimeric Mass: 3/3}}}
---
title: Guardian Project draws only for a new name, and Canoptek Spyder for each artifact creature
players:
  A: {battlefield: [Guardian Project], hand: [2 Ornithopter]}
  B: {battlefield: [Canoptek Spyder], hand: [Memnite]}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {by: B, cast: Memnite}
  - resolve: all
  - expect: {A: {hand: 1}, B: {hand: 2}}
---
title: The Red Terror grows once for a source that hits several
players:
  A: {battlefield: [The Red Terror, 2 Mountain], hand: [Pyroclasm]}
  B: {battlefield: [Gray Ogre, Hill Giant]}
script:
  - {by: A, cast: Pyroclasm}
  - resolve: all
  - expect: {A: {stats: {The Red Terror: 5/4}}}
---
title: Mirror Match blocks each attacker with its copy
players:
  A: {battlefield: [Serra Angel, Gray Ogre]}
  B: {battlefield: [6 Island], hand: [Mirror Match]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Serra Angel: B, Gray Ogre: C}}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, cast: Mirror Match}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {graveyard: [Serra Angel]}, B: {life: 20, battlefield: []}, C: {life: 18}}
