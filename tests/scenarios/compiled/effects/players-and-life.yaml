title: A player is named without being a target
cards: [{name: Spite, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Choose a player. That player loses 2 life."}]
players:
  A: {battlefield: [1 Swamp], hand: [Spite]}
  B: {}
  C: {}
script:
  - {by: A, cast: Spite}
  - resolve: all
  - {by: A, choose: [C]}
  - expect: {C: {life: 18}, B: {life: 20}}
---
title: Friends and foes are told apart
cards: [{name: Whim, mana_cost: "{B}", type_line: Sorcery, oracle_text: "For each player, choose friend or foe. Each friend gains 2 life. Each foe loses 2 life."}]
players:
  A: {battlefield: [1 Swamp], hand: [Whim]}
  B: {}
script:
  - {by: A, cast: Whim}
  - resolve: all
  - {by: A, choose: [foe]}
  - {by: A, choose: [friend]}
  - expect: {A: {life: 18}, B: {life: 22}}
---
title: Each player spares a creature
cards: [{name: Cull, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Each player chooses a creature they control. Destroy the rest."}]
players:
  A: {battlefield: [1 Swamp, Grizzly Bears], hand: [Cull]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Cull}
  - resolve: all
  - {by: B, choose: [Gray Ogre]}
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: [Gray Ogre]}}
---
title: A number is chosen within its limits
cards: [{name: Tithe Ox, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Choose a number between 1 and 3. You gain that much life."}]
players:
  A: {battlefield: [1 Swamp], hand: [Tithe Ox]}
  B: {}
script:
  - {by: A, cast: Tithe Ox}
  - resolve: all
  - refused: {by: A, choose: [4]}
  - {by: A, choose: [3]}
  - expect: {A: {life: 23}}
---
title: Life totals are exchanged
cards: [{name: Swap, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Exchange life totals with target opponent."}]
players:
  A: {battlefield: [1 Swamp], hand: [Swap], life: 4}
  B: {}
script:
  - {by: A, cast: Swap, targets: [B]}
  - resolve: all
  - expect: {A: {life: 20}, B: {life: 4}}
---
title: A life total is exchanged with a power
cards: [{name: Pebble Ox, type_line: Creature — Ox, power: 2, toughness: 3, oracle_text: "{T}: Exchange your life total with this creature's power."}]
players:
  A: {battlefield: [Pebble Ox]}
  B: {}
script:
  - {by: A, activate: Pebble Ox}
  - resolve: all
  - expect: {A: {life: 2, stats: {Pebble Ox: 20/3}}}
---
title: A keyword that a creature can't have is not gained
cards: [{name: Low Sky, type_line: Enchantment, oracle_text: "Creatures lose flying and can't have or gain flying."}, {name: Hop, mana_cost: "{U}", type_line: Instant, oracle_text: "Target creature gains flying and reach until end of turn."}]
players:
  A: {battlefield: [Low Sky, Grizzly Bears, 1 Island], hand: [Hop]}
  B: {}
script:
  - {by: A, cast: Hop, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {keywords: {Grizzly Bears: [reach]}}}
---
title: A life total that can't change takes no damage
cards: [{name: Still Heart, type_line: Enchantment, oracle_text: "Your life total can't change."}]
players:
  A: {battlefield: [Still Heart, 1 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20}}
---
title: A player who can't lose plays on at no life
cards: [{name: Last Stand Ox, type_line: Enchantment, oracle_text: "You can't lose the game."}]
players:
  A: {battlefield: [Last Stand Ox, 1 Mountain], hand: [Shock], life: 1}
  B: {}
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: -1, lost: false}}
  - {by: A, concede: true}
  - expect: {winner: B}
---
title: A player who can't win does not
cards: [{name: Long Road, type_line: Enchantment, oracle_text: "Your opponents can't win the game."}, {name: Short Cut, mana_cost: "{U}", type_line: Sorcery, oracle_text: "You win the game."}]
players:
  A: {battlefield: [1 Island], hand: [Short Cut]}
  B: {battlefield: [Long Road]}
script:
  - {by: A, cast: Short Cut}
  - resolve: all
  - expect: {over: false}
---
title: A permanent enters under an opponent's control
cards: [{name: White Ox, mana_cost: "{U}", type_line: Artifact, oracle_text: "This artifact enters under the control of an opponent of your choice."}]
players:
  A: {battlefield: [1 Island], hand: [White Ox]}
  B: {}
script:
  - {by: A, cast: White Ox}
  - resolve: all
  - expect: {B: {battlefield: [White Ox]}}
---
title: Energy is got, and some of it is paid
cards: [{name: Coil, type_line: Artifact, oracle_text: "Whenever you get one or more {E}, you may pay one or more {E}. If you do, draw that many cards.\n{T}: You get {E}{E}{E}."}]
players:
  A: {battlefield: [Coil]}
  B: {}
script:
  - {by: A, activate: Coil}
  - resolve: all
  - {by: A, choose: [2]}
  - expect: {A: {hand: 2}}
---
title: The cards that were drawn are counted
cards: [{name: Share, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Each opponent draws two cards. You gain 1 life for each card drawn this way."}]
players:
  A: {battlefield: [1 Island], hand: [Share]}
  B: {}
  C: {}
script:
  - {by: A, cast: Share}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: A player who outlives no life still loses to an empty library
cards: [{name: Unlife Ox, type_line: Enchantment, oracle_text: "You don't lose the game for having 0 or less life."}]
players:
  A: {battlefield: [Unlife Ox, 1 Mountain, 3 Island], hand: [Shock, Divination], life: 1, plains: 0}
  B: {}
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: -1, lost: false}}
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {winner: B}
---
title: With one opponent, only one of the modes for different players can be chosen
cards: [{name: Two Spites, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Choose one or both. Each mode must target a different player.\n• Target opponent loses 2 life.\n• Target opponent mills a card."}]
players:
  A: {battlefield: [1 Swamp], hand: [Two Spites]}
  B: {}
script:
  - refused: {by: A, cast: Two Spites, targets: [B, B], modes: [1, 2]}
  - {by: A, cast: Two Spites, targets: [B], modes: [1]}
  - resolve: all
  - expect: {B: {life: 18}}
