title: City of Solitude stops even mana abilities on another's turn
players:
  A: {battlefield: [City of Solitude, Mountain], hand: [Shock]}
  B: {battlefield: [Mountain, Prodigal Sorcerer], hand: [Ornithopter]}
script:
  - refused: {by: B, activate: Mountain}
  - refused: {by: B, activate: Prodigal Sorcerer, targets: [A]}
  - {by: A, cast: Shock, targets: [B]}
---
title: Fires of Invention allows two free spells, by its controller's lands
players:
  A: {battlefield: [Fires of Invention, {card: Mountain, tapped: true}], hand: [3 Shock, Grizzly Bears]}
  B: {battlefield: [5 Forest]}
script:
  - refused: {by: A, cast: Grizzly Bears}
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: Mana Maze goes by the last spell
players:
  A: {battlefield: [Mana Maze, 2 Mountain], hand: [2 Shock, Ornithopter]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Ornithopter}
  - {by: A, cast: Shock, targets: [B]}
---
title: Stabilizer stops cycling
players:
  A: {battlefield: [Stabilizer, 2 Plains], hand: [Secluded Steppe, Eternal Dragon]}
  B: {}
script:
  - refused: {by: A, activate: Secluded Steppe}
  - refused: {by: A, activate: Eternal Dragon}
---
title: Irencrag Feat allows one more spell
players:
  A: {battlefield: [4 Mountain], hand: [Irencrag Feat, 2 Shock]}
  B: {}
script:
  - {by: A, cast: Irencrag Feat}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: Reset waits until an opponent's upkeep is over
players:
  A: {battlefield: [2 Island], hand: [Reset]}
  B: {}
script:
  - refused: {by: A, cast: Reset}
  - until: {turn: 2, step: upkeep}
  - refused: {by: A, cast: Reset}
  - until: {turn: 2, step: draw}
  - {by: A, cast: Reset}
  - resolve: all
  - expect: {A: {untapped: 2}}
---
title: Sanctum Prelate counts X
players:
  A: {battlefield: [3 Plains], hand: [Sanctum Prelate]}
  B: {battlefield: [5 Mountain], hand: [Volcanic Geyser]}
script:
  - {by: A, cast: Sanctum Prelate}
  - resolve: 1
  - {by: A, choose: [3]}
  - refused: {by: B, cast: Volcanic Geyser, x: 1, targets: [A]}
  - {by: B, cast: Volcanic Geyser, x: 2, targets: [A]}
---
title: Talion goes by toughness too
players:
  A: {battlefield: [2 Island, 2 Swamp], hand: ["Talion, the Kindly Lord"]}
  B: {hand: [Ornithopter]}
script:
  - {by: A, cast: "Talion, the Kindly Lord"}
  - resolve: 1
  - {by: A, choose: [2]}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Ornithopter}
  - resolve: all
  - expect: {A: {hand: 1}, B: {life: 18}}
---
title: Elspeth Conquers Death taxes until its controller's next turn
players:
  A: {battlefield: []}
  B: {battlefield: [{card: Elspeth Conquers Death, counters: {lore: 1}}]}
  C: {battlefield: [2 Mountain], hand: [Shock]}
script:
  - until: {turn: 2, step: main1}
  - resolve: all
  - until: {turn: 3, step: main1}
  - refused: {by: C, cast: Shock, targets: [A]}
  - until: {turn: 5, step: upkeep}
  - {by: C, cast: Shock, targets: [A]}
---
title: Banefire for five is not countered
players:
  A: {battlefield: [11 Mountain], hand: [2 Banefire]}
  B: {battlefield: [4 Island], hand: [2 Counterspell]}
script:
  - {by: A, cast: Banefire, x: 5, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Banefire]}
  - resolve: all
  - {by: A, cast: Banefire, x: 4, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Banefire]}
  - resolve: all
  - expect: {B: {life: 15}}
---
title: Gideon's emblem works while there is a Gideon
players:
  A: {life: 2, battlefield: [Gideon of the Trials]}
  B: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
script:
  - {by: A, activate: Gideon of the Trials, ability: 3}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {lost: false}}
  - {by: B, cast: Lightning Bolt, targets: [Gideon of the Trials]}
  - resolve: all
  - expect: {winner: B}
---
title: Phyrexian Unlife gives no poison for the damage that takes the last life
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears, Mountain], hand: [Shock]}
  B: {life: 1, battlefield: [Phyrexian Unlife]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Grizzly Bears]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: -3, poison: 0}}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: -3, poison: 2}}
