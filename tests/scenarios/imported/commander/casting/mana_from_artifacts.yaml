title: Rain of Riches gives cascade only to a spell that a Treasure paid for
players:
  A: {battlefield: [7 Mountain], hand: [Rain of Riches, Ornithopter, Grizzly Bears], library: [Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Rain of Riches}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - expect: {stack: [Ornithopter]}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: 1
  - {by: A, cast: Llanowar Elves}
---
title: Coin of Mastery counts the mana of artifacts alone
players:
  A: {battlefield: [Coin of Mastery, Sol Ring, Mountain], hand: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/4}}}
---
title: Mr. House rolls a further die for each Treasure
chance: [6, 3, 4]
players:
  A: {battlefield: ["Mr. House, President and CEO", 7 Mountain], hand: [Rain of Riches]}
  B: {}
script:
  - {by: A, cast: Rain of Riches}
  - resolve: all
  - {by: A, activate: "Mr. House, President and CEO"}
  - resolve: all
  - expect: {A: {battlefield: {Robot: 2, Treasure: 1}}}
---
title: Hired Hexblade knows that no Treasure paid for it
players:
  A: {battlefield: [Swamp, Mind Stone], hand: [Hired Hexblade]}
  B: {}
script:
  - {by: A, cast: Hired Hexblade}
  - resolve: all
  - expect: {A: {life: 20}}
---
title: Hired Hexblade knows that a Treasure paid for it
players:
  A: {battlefield: [6 Mountain], hand: [Rain of Riches, Hired Hexblade], plains: 3}
  B: {}
script:
  - {by: A, cast: Rain of Riches}
  - resolve: all
  - {by: A, cast: Hired Hexblade}
  - resolve: all
  - expect: {A: {life: 19}}
---
title: Throne of Eldraine draws only for mana of its color
players:
  A: {battlefield: [5 Plains, 3 Mountain], hand: [Throne of Eldraine]}
  B: {}
script:
  - {by: A, cast: Throne of Eldraine, choose: [3 Plains, 2 Mountain]}
  - resolve: 1
  - {by: A, choose: [white]}
  - refused: {by: A, activate: Throne of Eldraine, ability: 2}
  - until: {turn: 3, step: main1}
  - {by: A, activate: Throne of Eldraine, ability: 2}
  - expect: {A: {tapped_lands: [3 Plains]}}
---
title: Cobra Trap is cheap once an opponent has destroyed a noncreature permanent
players:
  A: {battlefield: [3 Plains, 2 Swamp], hand: [Disenchant, Murder]}
  B: {battlefield: [Forest, Bonesplitter, Gray Ogre], hand: [Cobra Trap]}
script:
  - {by: A, cast: Murder, targets: [Gray Ogre]}
  - resolve: all
  - refused: {by: B, cast: Cobra Trap, pay: [alternative]}
  - {by: A, cast: Disenchant, targets: [Bonesplitter]}
  - resolve: all
  - {by: B, cast: Cobra Trap, pay: [alternative]}
---
title: Kalain counts the mana of Treasures alone
players:
  A: {battlefield: [Swamp, Mountain, Sol Ring], hand: ["Kalain, Reclusive Painter", Gray Ogre]}
  B: {}
script:
  - {by: A, cast: "Kalain, Reclusive Painter"}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: Rosheen's mana pays the X that Condescend asks for
players:
  A: {battlefield: [Rosheen Meanderer], hand: [Ornithopter]}
  B: {battlefield: [3 Island], hand: [Condescend]}
script:
  - {by: A, cast: Ornithopter}
  - {by: B, cast: Condescend, x: 2, targets: [Ornithopter]}
  - resolve: 1
  - {by: A, accept: Condescend}
  - expect: {A: {mana: CC}}
