title: Twinning Staff adds a copy
players:
  A: {battlefield: [Twinning Staff, 8 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, activate: Twinning Staff, targets: [Shock]}
  - resolve: 1
  - {by: A, decline: Twinning Staff}
  - {by: A, decline: Twinning Staff}
  - resolve: all
  - expect: {B: {life: 14}}
---
title: Parnesse lets an opponent copy the spell too
players:
  A: {battlefield: ["Parnesse, the Subtle Brush", 3 Mountain], hand: [Shock, Reverberate]}
  B: {}
  C: {}
script:
  - {by: A, cast: Shock, targets: [C]}
  - {by: A, cast: Reverberate, targets: [Shock]}
  - resolve: 1
  - {by: A, decline: Reverberate}
  - {by: A, choose: [B]}
  - resolve: 1
  - {by: B, accept: "Parnesse, the Subtle Brush"}
  - {by: B, decline: "Parnesse, the Subtle Brush"}
  - resolve: all
  - expect: {C: {life: 14}}
---
title: Mirrorwing Dragon copies for each creature that the spell could target
players:
  A: {battlefield: [Mirrorwing Dragon, Gray Ogre, Hill Giant, Blurred Mongoose, Forest], hand: [Giant Growth]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: [Mirrorwing Dragon]}
  - resolve: 1
  - {by: A, order: [Gray Ogre, Hill Giant]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 5/5, Hill Giant: 6/6, Blurred Mongoose: 2/1}}}
---
title: Frontline Heroism aims a copy at its new Soldier
players:
  A: {battlefield: [Frontline Heroism, Gray Ogre, Forest], hand: [Giant Growth]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 5/5, Soldier: 4/4}}}
---
title: Tempt with Mayhem gives a copy more for each opponent who takes one
players:
  A: {battlefield: [4 Mountain], hand: [Shock, Tempt with Mayhem]}
  B: {}
  C: {}
script:
  - {by: A, cast: Shock, targets: [C]}
  - {by: A, cast: Tempt with Mayhem, targets: [Shock]}
  - resolve: 1
  - {by: B, accept: Tempt with Mayhem}
  - {by: C, decline: Tempt with Mayhem}
  - {by: B, decline: Tempt with Mayhem}
  - {by: A, decline: Tempt with Mayhem}
  - {by: A, decline: Tempt with Mayhem}
  - resolve: all
  - expect: {C: {life: 12}}
---
title: Jaya's Phoenix copies the next loyalty ability
players:
  A: {battlefield: [Jaya's Phoenix, Jace Beleren]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Jaya's Phoenix]}
  - until: {turn: 1, step: main2}
  - {by: A, activate: Jace Beleren}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Aboleth Spawn copies only the newcomer's own trigger
players:
  A: {battlefield: [Soul Warden, 2 Forest], hand: [Elvish Visionary]}
  B: {battlefield: [Aboleth Spawn]}
script:
  - {by: A, cast: Elvish Visionary}
  - resolve: 1
  - {by: A, order: [Elvish Visionary, Soul Warden]}
  - resolve: 1
  - {by: B, accept: Aboleth Spawn}
  - resolve: all
  - expect: {B: {hand: 1, life: 20}}
---
title: Gandalf copies a spell whose type an opponent reveals
players:
  A: {battlefield: ["Gandalf, Westward Voyager", 5 Mountain], hand: [Lava Axe]}
  B: {library: [Pyroclasm]}
script:
  - {by: A, cast: Lava Axe, targets: [B]}
  - resolve: 1
  - {by: A, decline: "Gandalf, Westward Voyager"}
  - resolve: all
  - expect: {B: {life: 10, hand: 1}, A: {hand: 0}}
---
title: Fugitive Droid counters a spell aimed at another creature
players:
  A: {battlefield: [Fugitive Droid, Gray Ogre, Island]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - {by: A, activate: Fugitive Droid, targets: [Shock]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Green Slime counters an artifact's ability and destroys it
players:
  A: {battlefield: [3 Forest], hand: [Green Slime]}
  B: {battlefield: [Rod of Ruin, 3 Plains]}
script:
  - {by: B, activate: Rod of Ruin, targets: [A]}
  - {by: A, cast: Green Slime}
  - resolve: all
  - expect: {A: {life: 20}, B: {graveyard: [Rod of Ruin]}}
---
title: Summary Dismissal clears the stack
players:
  A: {battlefield: [4 Island], hand: [Summary Dismissal]}
  B: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - {by: B, activate: Prodigal Sorcerer, targets: [A]}
  - {by: A, cast: Summary Dismissal}
  - resolve: all
  - expect: {A: {life: 20}, B: {exile: [Shock]}}
---
title: Planar Chaos counters a spell on a lost flip
chance: [lose]
players:
  A: {battlefield: [Planar Chaos]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20}}
---
title: Spell Stutter costs more for each Faerie
players:
  A: {battlefield: [2 Island, Scryb Sprites], hand: [Spell Stutter]}
  B: {battlefield: [4 Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - {by: A, cast: Spell Stutter, targets: [Shock]}
  - resolve: 1
  - {by: B, accept: Spell Stutter}
  - resolve: all
  - expect: {A: {life: 18}, B: {untapped: 0}}
---
title: Flood of Tears puts a permanent back for four of your own
players:
  A: {battlefield: [6 Island, 3 Gray Ogre, Serra Angel], hand: [Flood of Tears]}
  B: {}
script:
  - {by: A, cast: Flood of Tears}
  - resolve: all
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {battlefield: [Serra Angel]}}
---
title: Special Move throws a creature
players:
  A: {battlefield: [3 Mountain, Hill Giant], hand: [Special Move]}
  B: {battlefield: [Sol Ring]}
script:
  - {by: A, cast: Special Move, targets: [Sol Ring, Hill Giant, B], modes: [1, 3]}
  - resolve: all
  - expect: {A: {battlefield: []}, B: {life: 17, battlefield: []}}
