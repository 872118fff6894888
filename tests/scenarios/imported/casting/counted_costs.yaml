title: Obsidian Charmaw costs less for each land of an opponent that could make colorless mana
players:
  A: {battlefield: [3 Mountain], hand: [Obsidian Charmaw]}
  B: {battlefield: [Wastes, Mutavault, Forest]}
script:
  - {by: A, cast: Obsidian Charmaw}
  - resolve: all
  - expect: {B: {graveyard: [Mutavault]}}
---
title: Obsidian Charmaw counts no land that makes only colors
players:
  A: {battlefield: [4 Mountain], hand: [Obsidian Charmaw]}
  B: {battlefield: [2 Forest]}
script:
  - refused: {by: A, cast: Obsidian Charmaw}
---
title: Pawpatch Recruit puts its counter on another creature than the targeted one
players:
  A: {battlefield: [Pawpatch Recruit, Grizzly Bears]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {counters: {Pawpatch Recruit: {+1/+1: 1}}, graveyard: [Grizzly Bears]}}
---
title: Hollow One counts a cycled card once
players:
  A: {battlefield: [5 Mountain], hand: [2 Hollow One]}
  B: {}
script:
  - {by: A, activate: Hollow One}
  - resolve: all
  - {by: A, cast: Hollow One}
  - resolve: all
  - expect: {A: {untapped: 0, graveyard: [Hollow One]}}
---
title: Aven Interrupter taxes a spell from a graveyard, and none from a hand
players:
  A: {battlefield: [6 Island], hand: [Opt], graveyard: [Think Twice]}
  B: {battlefield: [Aven Interrupter]}
script:
  - {by: A, cast: Think Twice, pay: [flashback]}
  - resolve: all
  - expect: {A: {untapped: 1}}
  - {by: A, cast: Opt}
---
title: Ravenous Trap is free once three cards have reached an opponent's graveyard
players:
  A: {battlefield: [Island], hand: [Ravenous Trap, Tome Scour]}
  B: {}
script:
  - refused: {by: A, cast: Ravenous Trap, targets: [B], pay: [alternative]}
  - {by: A, cast: Tome Scour, targets: [B]}
  - resolve: all
  - {by: A, cast: Ravenous Trap, targets: [B], pay: [alternative]}
  - resolve: all
  - expect: {B: {graveyard: []}}
---
title: Archive Trap is free once an opponent has searched their library
players:
  A: {battlefield: [Evolving Wilds], library: [20 Forest]}
  B: {hand: [Archive Trap]}
script:
  - {by: A, activate: Evolving Wilds}
  - resolve: 1
  - {by: A, choose: [Forest]}
  - {by: B, cast: Archive Trap, targets: [A], pay: [alternative]}
  - resolve: all
  - expect: {B: {graveyard: [Archive Trap]}}
---
title: Gigastorm Titan costs less after another spell
players:
  A: {battlefield: [2 Island, Mountain], hand: [Gigastorm Titan, Shock]}
  B: {}
script:
  - refused: {by: A, cast: Gigastorm Titan}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Gigastorm Titan}
  - resolve: all
  - expect: {A: {untapped: 0, hand: []}}
---
title: Chandra's Incinerator costs less for the noncombat damage dealt to opponents
players:
  A: {battlefield: [4 Mountain], hand: [Chandra's Incinerator, Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - {by: A, cast: Chandra's Incinerator}
  - resolve: all
  - expect: {A: {untapped: 0, hand: []}}
---
title: Witchstalker Frenzy counts an attacker that has died
players:
  A: {battlefield: [2 Mountain, Grizzly Bears, Gray Ogre], hand: [Witchstalker Frenzy]}
  B: {battlefield: [Craw Wurm]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Craw Wurm: Gray Ogre}}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Witchstalker Frenzy, targets: [Craw Wurm]}
  - resolve: all
  - expect: {B: {graveyard: [Craw Wurm]}}
---
title: Leyline of Resonance copies a spell aimed at one creature of its controller
players:
  A: {battlefield: [Forest, Mountain, Grizzly Bears, Leyline of Resonance], hand: [Giant Growth, Shock]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, decline: Leyline of Resonance}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 8/8}}, B: {life: 18}}
---
title: Leyline of the Guildpact gives lands every basic land type
players:
  A: {battlefield: [Forest, Leyline of the Guildpact], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Devourer of Destiny exiles a colored permanent as it is cast
players:
  A: {battlefield: [7 Wastes], hand: [Devourer of Destiny]}
  B: {battlefield: [Grizzly Bears, Ornithopter]}
script:
  - {by: A, cast: Devourer of Destiny}
  - resolve: all
  - expect: {B: {battlefield: [Ornithopter], exile: [Grizzly Bears]}}
---
title: Unstable Amulet deals damage for the spell that it exiled
players:
  A: {battlefield: [3 Mountain], hand: [Unstable Amulet], library: [Shock, Plains]}
  B: {}
script:
  - {by: A, cast: Unstable Amulet}
  - resolve: all
  - {by: A, activate: Unstable Amulet}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Nick Fury may transform the double-faced card that he finds
players:
  A: {battlefield: [Plains, Island, Swamp, Mountain, Forest, "Nick Fury, Agent of S.H.I.E.L.D."], library: ["Dowsing Dagger", 8 Plains]}
  B: {}
script:
  - {by: A, activate: "Nick Fury, Agent of S.H.I.E.L.D."}
  - resolve: 1
  - {by: A, accept: "Nick Fury, Agent of S.H.I.E.L.D."}
  - {by: A, accept: "Nick Fury, Agent of S.H.I.E.L.D."}
  - expect: {A: {lands: {Lost Vale: 1}}}
---
title: Kellan becomes a Detective who exiles a card with combat damage
players:
  A: {battlefield: [3 Mountain, "Kellan, Planar Trailblazer"], library: [Shock, Plains]}
  B: {}
script:
  - {by: A, activate: "Kellan, Planar Trailblazer", ability: 1}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Kellan, Planar Trailblazer"]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Rottenmouth Viper costs less for what is sacrificed, and torments an opponent who has nothing
players:
  A: {battlefield: [5 Swamp, Ornithopter], hand: [Rottenmouth Viper]}
  B: {}
script:
  - {by: A, cast: Rottenmouth Viper, choose: [Ornithopter]}
  - resolve: all
  - expect: {A: {graveyard: [Ornithopter]}, B: {life: 16}}
---
title: Nahiri, the Unforgiving copies a creature card that costs less than her loyalty
players:
  A: {battlefield: ["Nahiri, the Unforgiving"], graveyard: [Grizzly Bears, Craw Wurm]}
  B: {}
script:
  - refused: {by: A, activate: "Nahiri, the Unforgiving", ability: 3, targets: [Craw Wurm]}
  - {by: A, activate: "Nahiri, the Unforgiving", ability: 3, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {exile: [Grizzly Bears], keywords: {Grizzly Bears: [haste]}}}
---
title: Nahiri, the Unforgiving sends a creature at a player and not at herself
players:
  A: {battlefield: ["Nahiri, the Unforgiving"]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: "Nahiri, the Unforgiving", ability: 1, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: {Grizzly Bears: "Nahiri, the Unforgiving"}}
  - {by: B, attack: {Grizzly Bears: A}}
---
title: Overlord of the Hauntwoods makes a land of every basic type
players:
  A: {battlefield: [3 Forest], hand: [Overlord of the Hauntwoods, Shock]}
  B: {}
script:
  - {by: A, cast: Overlord of the Hauntwoods, pay: [impending]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
# 702.176a, 202.3: the spell's mana value is still 5, and the permanent is no creature as it enters.
title: An impending Overlord draws from Beanstalk and gives Soul Warden nothing
players:
  A: {battlefield: [3 Forest, Up the Beanstalk, Soul Warden], hand: [Overlord of the Hauntwoods]}
  B: {}
script:
  - {by: A, cast: Overlord of the Hauntwoods, pay: [impending]}
  - resolve: all
  - expect: {A: {life: 20, hand: [Plains], types: {Overlord of the Hauntwoods: [Enchantment]}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {counters: {Overlord of the Hauntwoods: {time: 3}}}}
