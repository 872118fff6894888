title: War Cadence prices each blocker at X
players:
  A: {battlefield: [War Cadence, 3 Mountain, Gray Ogre]}
  B: {battlefield: [Grizzly Bears, 3 Forest]}
script:
  - {by: A, activate: War Cadence, x: 2}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears: Gray Ogre}}
  - expect: {B: {tapped_lands: 2}}
---
title: Brutal Hordechief's controller picks blocks that must be made
players:
  A: {battlefield: [Brutal Hordechief, 5 Mountain, Gray Ogre]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Brutal Hordechief}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Brutal Hordechief, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: A, block: {}}
  - {by: A, block: {Grizzly Bears: Brutal Hordechief}}
  - expect: {B: {blockers: 1}}
---
title: Indomitable Might strikes past a blocker
players:
  A: {battlefield: [Gray Ogre, {card: Indomitable Might, attached_to: Gray Ogre}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears: Gray Ogre}}
  - until: {turn: 1, step: combat_damage}
  - {by: A, accept: Gray Ogre}
  - expect: {B: {life: 15}}
---
title: Hooded Horror can't be blocked on a tie
players:
  A: {battlefield: [Hooded Horror, Gray Ogre]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Hooded Horror, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Hooded Horror}}
---
title: Serene Master exchanges powers for the combat
players:
  A: {battlefield: [Craw Wurm]}
  B: {battlefield: [Serene Master]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Craw Wurm]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Serene Master: Craw Wurm}}
  - until: {turn: 1, step: main2}
  - expect: {A: {graveyard: [Craw Wurm]}, B: {stats: {Serene Master: 0/2}}}
---
title: Gomazoa takes what it blocks along
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: [Gomazoa]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gomazoa: Gray Ogre}}
  - {by: B, activate: Gomazoa}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears], library: 31}, B: {library: 31}}
---
title: Fumiko's bushido counts the attackers
players:
  A: {battlefield: [3 Grizzly Bears]}
  B: {battlefield: [Fumiko the Lowblood]}
script:
  - until: {turn: 1, step: declare_attackers}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Fumiko the Lowblood: Grizzly Bears}}
  - resolve: all
  - expect: {B: {stats: {Fumiko the Lowblood: 6/5}}}
---
title: Agility Bobblehead has a target for each Bobblehead
players:
  A: {battlefield: [Agility Bobblehead, 3 Mountain, Gray Ogre, Craw Wurm]}
  B: {battlefield: [Grizzly Bears]}
script:
  - refused: {by: A, activate: Agility Bobblehead, targets: [Gray Ogre, Craw Wurm]}
  - {by: A, activate: Agility Bobblehead, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Craw Wurm]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Gray Ogre}}
---
title: Pollen Lullaby keeps the loser's creatures tapped once
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [2 Plains], hand: [Pollen Lullaby], library: [Craw Wurm]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - {by: B, cast: Pollen Lullaby}
  - resolve: all
  - {by: A, decline: Pollen Lullaby}
  - {by: B, decline: Pollen Lullaby}
  - until: {turn: 3, step: main1}
  - expect: {A: {tapped: 1}, B: {life: 20}}
  - until: {turn: 5, step: main1}
  - expect: {A: {tapped: 0}}
---
title: Odric shares keywords, and they outlast their owner
players:
  A: {battlefield: ["Odric, Lunarch Marshal", Serra Angel, Knight of Grace]}
  B: {battlefield: [2 Swamp, Plains], hand: [Doom Blade, Swords to Plowshares]}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - {by: B, cast: Swords to Plowshares, targets: [Knight of Grace]}
  - resolve: all
  - expect: {A: {keywords: {"Odric, Lunarch Marshal": {flying: true, first strike: true, hexproof: false}}}}
  - refused: {by: B, cast: Doom Blade, targets: [Serra Angel]}
