title: Life, poison and counters are set, and nothing triggers or replaces that
cards:
  - {name: Gloater, mana_cost: "{W}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Whenever you gain life, draw a card."}
  - {name: Twice, mana_cost: "{G}", type_line: Enchantment,
     oracle_text: "If you would gain life, you gain twice that much life instead."}
players:
  A: {battlefield: [Gloater, Twice]}
  B:
script:
  - correct: {kind: set_life, seat: A, life: 23}
  - correct: {kind: set_poison, seat: B, amount: 4}
  - correct: {kind: set_counters, objects: [Gloater], counter: +1/+1, amount: 2}
  - expect: {A: {life: 23, hand: 0, stats: {Gloater: 3/3}}, B: {poison: 4}, stack: [], deciding: A}
  - correct: {kind: set_life, seat: B, life: 0}
  - expect: {winner: A}
---
title: A card moves between zones with no trigger and no replacement
players:
  A: {battlefield: [Grizzly Bears], hand: [Wall of Blossoms], library: [Island, Forest, Swamp], plains: 0}
  B: {battlefield: [Leyline of the Void]}
script:
  - correct: {kind: move, objects: [Grizzly Bears], zone: graveyard}
  - correct: {kind: move, objects: [Wall of Blossoms], zone: battlefield, tapped: true}
  - expect: {A: {graveyard: [Grizzly Bears], tapped: [Wall of Blossoms], hand: 0}, stack: []}
  - correct: {kind: move, objects: [Grizzly Bears], zone: library, bottom: true}
  - correct: {kind: move, objects: [Swamp], zone: library}
  - expect: {A: {library_top: [Swamp, Island, Forest, Grizzly Bears]}}
  - correct: {kind: move, seat: A, origin: library, amount: 2, zone: hand}
  - expect: {A: {hand: [Swamp, Island]}}
  - refused: {correct: {kind: move, objects: [Swamp], zone: hand}}
  - refused: {correct: {kind: move, objects: [Swamp], zone: command}}
---
title: Tapping, attaching, turning over and control
cards:
  - {name: Blade, mana_cost: "{1}", type_line: Artifact — Equipment, oracle_text: "Equipped creature gets +2/+0.\nEquip {9}"}
players:
  A: {battlefield: [Grizzly Bears, Blade, {card: Wall of Blossoms, face_down: manifest}]}
  B:
script:
  - correct: {kind: tap, objects: [Grizzly Bears]}
  - refused: {correct: {kind: tap, objects: [Grizzly Bears]}}
  - correct: {kind: untap, objects: [Grizzly Bears]}
  - refused: {correct: {kind: attach, objects: [Grizzly Bears], target: Blade}}
  - correct: {kind: attach, objects: [Blade], target: Grizzly Bears}
  - correct: {kind: turn_over, objects: [Wall of Blossoms]}
  - correct: {kind: change_control, objects: [Grizzly Bears], seat: B}
  - expect: {A: {face_down: 0, stats: {Wall of Blossoms: 0/4}}, B: {stats: {Grizzly Bears: 4/2}, tapped: 0}}
  - correct: {kind: attach, objects: [Blade]}
  - correct: {kind: turn_over, objects: [Wall of Blossoms]}
  - until: {turn: 2, step: main1}
  - expect: {A: {face_down: 1}, B: {stats: {Grizzly Bears: 2/2}}}
---
title: Tokens and mana are made, and a spell is taken off the stack
by_hand: true
players:
  A: {hand: [Shock]}
  B:
script:
  - correct: {kind: create_token, seat: A, token: Creature — Soldier, power: 1, toughness: 1, colors: W, keywords: [flying], amount: 2}
  - correct: {kind: create_token, seat: B, token: Treasure}
  - correct: {kind: remove_token, objects: [Soldier]}
  - expect: {A: {battlefield: [Soldier], keywords: {Soldier: [flying]}}, B: {battlefield: [Treasure]}}
  - correct: {kind: add_mana, seat: A, mana: R}
  - {by: A, cast: Shock, targets: [B]}
  - correct: {kind: remove_from_stack, objects: [Shock]}
  - expect: {stack: [], A: {graveyard: [Shock]}, B: {life: 20}, no_events: [countered]}
---
title: A declaration is asked again after a correction, and an attacker can be taken out of combat
players:
  A: {battlefield: [Grizzly Bears, {card: Llanowar Elves, tapped: true}]}
  B:
script:
  - until: {turn: 1, step: declare_attackers}
  - correct: {kind: untap, objects: [Llanowar Elves]}
  - {by: A, attack: [Grizzly Bears, Llanowar Elves]}
  - correct: {kind: remove_from_combat, objects: [Grizzly Bears]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 19}}
---
title: Cards are revealed or shown, and a library is shuffled
players:
  A: {hand: [Shock, Island], library: [Swamp, Forest]}
  B:
script:
  - correct: {kind: reveal, objects: [Shock]}
  - correct: {kind: show, seat: A, origin: library, amount: 2, target: B}
  - correct: {kind: shuffle, seat: A, keep_top: 1}
  - expect:
      events: [{cards_revealed: {cards: [Shock]}}, {cards_looked_at: {count: 2}}, library_shuffled, library_arranged]
---
title: A commander goes home, and keeps its role
format: commander
players:
  A: {battlefield: [{card: Grizzly Bears, commander: true}]}
  B:
script:
  - correct: {kind: move, objects: [Grizzly Bears], zone: hand}
  - expect: {A: {hand: [Grizzly Bears]}, decision: priority}
  - correct: {kind: move, objects: [Grizzly Bears], zone: command}
  - expect: {A: {command: [Grizzly Bears]}, events: [{zone_changed: {destination: command, role: commander}}]}
---
title: A proposal happens only when every opponent agrees, and a refused one cannot be made again that turn
players: {A: , B: , C: }
script:
  - {by: A, propose: {kind: set_life, seat: A, life: 25}}
  - {by: B, agree: true}
  - expect: {A: {life: 20}}
  - refused: {by: A, agree: true}
  - {by: C, agree: true}
  - expect: {A: {life: 25}}
  - {by: A, propose: {kind: set_life, seat: B, life: 1}}
  - {by: B, agree: false}
  - refused: {by: C, agree: true}
  - refused: {by: A, propose: {kind: set_life, seat: B, life: 2}}
  - until: {turn: 2, step: main1}
  - {by: A, propose: {kind: set_life, seat: B, life: 2}}
  - until: {turn: 3, step: main1}
  - refused: {by: B, agree: true}
  - {by: A, propose: {kind: set_life, seat: B, life: 2}}
  - until: {turn: 4, step: main1}
  - refused: {by: A, propose: {kind: set_life, seat: B, life: 2}}
  - expect: {B: {life: 20}}
---
title: A play is taken back when the opponent agrees
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B:
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: 1
  - {by: A, take_back: 2}
  - {by: B, agree: true}
  - expect: {A: {life: 20, hand: [Shock], untapped: 1}, deciding: A}
