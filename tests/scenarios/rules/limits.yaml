title: Storm Herd after 24 Boon Reflections makes as many tokens as the limit allows, and the game goes on
cards:
  - {name: Twice Blessed, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If you would gain life, you gain twice that much life instead."}
  - {name: Salve, mana_cost: "{0}", type_line: Sorcery, oracle_text: You gain 5 life.}
  - {name: Sky Herd, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create X 1/1 white Pegasus creature tokens with flying, where X is your life total."}
players:
  A: {battlefield: [24 Twice Blessed], hand: [Salve, 2 Sky Herd]}
  B: {}
script:
  - {by: A, cast: Salve}
  - resolve: all
  - {by: A, cast: Sky Herd}
  - resolve: all
  - expect: {A: {life: 83886100}, events: [{limit_reached: {what: tokens, limit: 2000}}]}
  - {by: A, cast: Sky Herd}
  - resolve: all
  - expect: {A: {graveyard: [Salve, 2 Sky Herd]}, events: [{limit_reached: {what: tokens}}]}
---
title: Life that doubles seventy times stops at the limit
cards:
  - {name: Twice Blessed, mana_cost: "{0}", type_line: Enchantment, oracle_text: "If you would gain life, you gain twice that much life instead."}
  - {name: Salve, mana_cost: "{0}", type_line: Sorcery, oracle_text: You gain 5 life.}
players:
  A: {battlefield: [70 Twice Blessed], hand: [Salve]}
  B: {}
script:
  - {by: A, cast: Salve}
  - resolve: all
  - expect: {A: {life: 1000000000}, events: [{limit_reached: {what: life}}]}
---
title: A blocked trampler with 10,000 power assigns its damage in numbers
cards:
  - {name: Colossus, type_line: Creature — Golem, power: 1, toughness: 9, oracle_text: Trample}
  - {name: Enormity, type_line: Enchantment, oracle_text: Creatures you control get +99/+0.}
players:
  A: {battlefield: [Colossus, 101 Enormity]}
  B: {battlefield: [Grizzly Bears], life: 999}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Colossus]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears: Colossus}}
  - until: {turn: 1, step: combat_damage}
  - refused: {by: A, assign: {Grizzly Bears: 1, B: 9999}}
  - {by: A, assign: {Grizzly Bears: 9500, B: 500}}
  - expect: {B: {life: 499, graveyard: [Grizzly Bears]}}
---
title: In a crowd too large to list, any creature can still block any attacker
players:
  A: {battlefield: [69 Grizzly Bears, Kird Ape]}
  B: {battlefield: [Gray Ogre, 69 Black Knight], life: 200}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [69 Grizzly Bears, Kird Ape]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Kird Ape}}
  - until: {turn: 1, step: end_combat}
  - expect: {A: {graveyard: [Kird Ape]}, B: {life: 62}}
---
title: Goblins that double stop at the limit, which is each player's own
cards:
  - {name: Chief, type_line: Creature — Goblin, power: 3, toughness: 3, oracle_text: "{T}: Create X 1/1 red Goblin creature tokens, where X is the number of Goblins you control."}
players:
  A: {battlefield: [8 Chief]}
  B: {battlefield: [Chief]}
script:
  - {by: A, activate: Chief}
  - {by: A, activate: Chief}
  - {by: A, activate: Chief}
  - {by: A, activate: Chief}
  - {by: A, activate: Chief}
  - {by: A, activate: Chief}
  - {by: A, activate: Chief}
  - resolve: all
  - expect: {A: {battlefield: {Goblin: 1016}}}
  - {by: A, activate: Chief}
  - resolve: all
  - {by: B, activate: Chief}
  - resolve: all
  - expect:
      A: {battlefield: {Goblin: 2000}}
      B: {battlefield: {Goblin: 1}}
      events: [{limit_reached: {what: tokens, limit: 2000}}]
