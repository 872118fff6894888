title: Bloodthirsty Adversary casts a copy for each payment
players:
  A: {battlefield: [5 Mountain], hand: [Bloodthirsty Adversary], graveyard: [Shock, Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Bloodthirsty Adversary}
  - resolve: all
  - {by: A, accept: Bloodthirsty Adversary, x: 1}
  - refused: {by: A, choose: [Shock, Lightning Bolt]}
  - {by: A, choose: [Shock]}
  - resolve: 1
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}, A: {exile: [Shock], stats: {Bloodthirsty Adversary: 3/3}}}
---
title: Figure of Fable ends up safe from opponents alone
players:
  A: {battlefield: [10 Forest, Mountain, Figure of Fable], hand: [Shock]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, activate: Figure of Fable, ability: 1}
  - resolve: all
  - {by: A, activate: Figure of Fable, ability: 2}
  - resolve: all
  - {by: A, activate: Figure of Fable, ability: 3}
  - resolve: all
  - refused: {by: B, cast: Shock, targets: [Figure of Fable]}
  - {by: A, cast: Shock, targets: [Figure of Fable]}
---
title: Jadelight Spelunker explores X times
players:
  A: {battlefield: [3 Forest], hand: [Jadelight Spelunker]}
  B: {}
script:
  - {by: A, cast: Jadelight Spelunker, x: 2}
  - resolve: all
  - expect: {A: {hand: [2 Plains]}}
---
title: Nine-Lives Familiar comes back with one fewer
players:
  A: {battlefield: [{card: Nine-Lives Familiar, counters: {revival: 3}}, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Nine-Lives Familiar]}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {counters: {Nine-Lives Familiar: {revival: 2}}}}
---
title: Firemane Angel heals from the graveyard
players:
  A: {}
  B: {graveyard: [Firemane Angel]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: 1
  - {by: B, accept: Firemane Angel}
  - expect: {B: {life: 21}}
---
title: Veteran Survivor counts what it exiled
players:
  A: {battlefield: [{card: Veteran Survivor, tapped: true}]}
  B: {graveyard: [Shock, Opt, Duress], exile: [3 Opt]}
script:
  - until: {turn: 1, step: main2}
  - {by: A, choose: [Shock]}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Veteran Survivor]}
  - until: {turn: 3, step: main2}
  - {by: A, choose: [Opt]}
  - resolve: all
  - expect: {A: {stats: {Veteran Survivor: 2/1}}}
  - until: {turn: 5, step: declare_attackers}
  - {by: A, attack: [Veteran Survivor]}
  - until: {turn: 5, step: main2}
  - {by: A, choose: [Duress]}
  - resolve: all
  - expect: {A: {stats: {Veteran Survivor: 5/4}}}
---
title: Daybreak Coronet needs another Aura all along
players:
  A: {battlefield: [4 Plains, Gray Ogre, Grizzly Bears, {card: Holy Strength, attached_to: Gray Ogre}], hand: [Daybreak Coronet, Disenchant]}
  B: {}
script:
  - refused: {by: A, cast: Daybreak Coronet, targets: [Grizzly Bears]}
  - {by: A, cast: Daybreak Coronet, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 6/7}}}
  - {by: A, cast: Disenchant, targets: [Holy Strength]}
  - resolve: all
  - expect: {A: {graveyard: {Daybreak Coronet: 1}}}
---
title: Buster Sword casts up to the damage dealt
players:
  A: {battlefield: [Gray Ogre, {card: Buster Sword, attached_to: Gray Ogre}], hand: [Serra Angel, Draco]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: combat_damage}
  - resolve: 1
  - refused: {by: A, cast: Draco}
  - {by: A, cast: Serra Angel}
---
title: Pandemonium is aimed by the creature's controller
players:
  A: {battlefield: [3 Mountain], hand: [Gray Ogre]}
  B: {battlefield: [Pandemonium]}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: 1
  - {by: A, accept: Pandemonium}
  - expect: {B: {life: 18}}
---
title: Heart of Kiran is crewed with loyalty
players:
  A: {battlefield: [Heart of Kiran, Jace Beleren]}
  B: {}
script:
  - {by: A, activate: Heart of Kiran, ability: 2}
  - resolve: all
  - expect: {A: {stats: {Heart of Kiran: 4/4}, counters: {Jace Beleren: {loyalty: 2}}}}
---
title: Sarkhan beholds a Dragon in hand
players:
  A: {battlefield: [2 Mountain], hand: ["Sarkhan, Dragon Ascendant", Shivan Dragon]}
  B: {}
script:
  - {by: A, cast: "Sarkhan, Dragon Ascendant"}
  - resolve: all
  - {by: A, accept: "Sarkhan, Dragon Ascendant"}
  - expect: {A: {battlefield: {Treasure: 1}}}
---
title: Mornsong Aria stops draws and gains
players:
  A: {battlefield: [Mornsong Aria, 2 Plains], hand: [Revitalize]}
  B: {}
script:
  - {by: A, cast: Revitalize}
  - resolve: all
  - expect: {A: {life: 20, hand: 0}}
---
title: Illusory Angel does not count itself
players:
  A: {battlefield: [3 Island], hand: [Illusory Angel, Ornithopter]}
  B: {}
script:
  - refused: {by: A, cast: Illusory Angel}
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Illusory Angel}
