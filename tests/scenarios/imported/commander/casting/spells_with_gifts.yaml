title: Zhulodok gives two instances of cascade
players:
  A: {battlefield: ["Zhulodok, Void Gorger", 7 Plains], hand: [Myr Enforcer], library: [Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Myr Enforcer}
  - resolve: 1
  - {by: A, cast: Gray Ogre}
  - resolve: 2
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {battlefield: 4}}
---
title: Abaddon gives cascade by the life that opponents lost
players:
  A: {battlefield: [Abaddon the Despoiler, Mountain, 2 Forest], hand: [Shock, Grizzly Bears], library: [Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: 1
  - {by: A, cast: Llanowar Elves}
---
title: Ashling evokes an Elemental for {4}
players:
  A: {battlefield: ["Ashling, the Limitless", 4 Mountain], hand: [Air Elemental]}
  B: {}
script:
  - {by: A, cast: Air Elemental, pay: [granted evoke]}
  - resolve: all
  - expect: {A: {graveyard: [Air Elemental], battlefield: 2}}
---
title: Chorus of the Conclave turns mana into counters
players:
  A: {battlefield: [Chorus of the Conclave, 4 Forest], hand: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears, pay: [granted counters, granted counters]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 4/4}}}
---
title: Zinnia gives offspring, and counts base power
players:
  A: {battlefield: ["Zinnia, Valley's Voice", Glorious Anthem, 4 Forest], hand: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears, pay: [granted offspring]}
  - resolve: all
  - expect: {A: {battlefield: 4, stats: {"Zinnia, Valley's Voice": 3/4}}}
---
title: Bloodlord of Vaasgoth asks about damage as the Vampire enters
players:
  A: {battlefield: [Bloodlord of Vaasgoth, 3 Swamp, Mountain], hand: [Vampire Nighthawk, Shock]}
  B: {}
script:
  - {by: A, cast: Vampire Nighthawk}
  - resolve: 1
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {stats: {Vampire Nighthawk: 5/6}}}
---
title: Solar Array gives the next artifact sunburst
players:
  A: {battlefield: [Solar Array, Forest], hand: [Mind Stone]}
  B: {}
script:
  - {by: A, activate: Solar Array, mana: R}
  - {by: A, cast: Mind Stone}
  - resolve: all
  - expect: {A: {counters: {Mind Stone: {charge: 2}}}}
---
title: Naya Soulbeast enters with the revealed mana values
players:
  A: {battlefield: [8 Forest], hand: [Naya Soulbeast], library: [Gray Ogre]}
  B: {library: [Shock]}
script:
  - {by: A, cast: Naya Soulbeast}
  - resolve: all
  - expect: {A: {stats: {Naya Soulbeast: 4/4}}}
