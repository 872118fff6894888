title: It keeps its cost, size and plain keywords, and is countered and fought as usual
by_hand: true
cards:
  - {name: Juggler, mana_cost: "{1}{R}", type_line: Creature — Ox, power: 2, toughness: 3,
     oracle_text: "Flying, haste, juggling\nWhen this creature enters, juggle three kettles."}
  - {name: Denial, mana_cost: "{U}{U}", type_line: Instant, oracle_text: "Counter target spell."}
players:
  A: {battlefield: [5 Mountain], hand: [3 Juggler]}
  B: {battlefield: [2 Island, Grizzly Bears], hand: [Denial]}
script:
  - {by: A, cast: Juggler}
  - {by: B, cast: Denial, targets: [Juggler]}
  - resolve: all
  - {by: A, cast: Juggler}
  - resolve: 1
  - {by: A, done: Juggler}
  - refused: {by: A, cast: Juggler}
  - expect: {A: {graveyard: [Juggler], keywords: {Juggler: [flying, haste]}}, stack: []}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Juggler]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 18}}
---
title: Replacements apply to its actions, and triggers fire
by_hand: true
cards:
  - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: "Juggle target kettle."}
  - {name: Gloater, mana_cost: "{W}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Whenever you gain life, draw a card."}
  - {name: Twice, mana_cost: "{G}", type_line: Enchantment,
     oracle_text: "If you would gain life, you gain twice that much life instead."}
players:
  A: {battlefield: [Gloater, Twice, Leyline of the Void], hand: [Trick]}
  B: {battlefield: [Grizzly Bears, Llanowar Elves, Sol Ring, Wall of Blossoms]}
script:
  - {by: A, cast: Trick, targets: [Grizzly Bears]}
  - resolve: 1
  - {by: A, act: {kind: gain_life, amount: 2}}
  - {by: A, act: {kind: destroy, objects: [Grizzly Bears]}}
  - {by: A, act: {kind: damage, objects: [Llanowar Elves], amount: 1}}
  - {by: A, act: {kind: damage, seat: B, amount: 3}}
  - {by: A, act: {kind: lose_life, seat: B, amount: 1}}
  - {by: A, act: {kind: exile, objects: [Sol Ring]}}
  - {by: A, act: {kind: move, objects: [Wall of Blossoms], zone: hand}}
  - refused: {by: A, act: {kind: set_life, seat: B, life: 0}}
  - refused: {by: B, act: {kind: gain_life, amount: 9}}
  - {by: A, done: Trick}
  - expect:
      A: {life: 24, graveyard: [Trick]}
      B: {life: 16, exile: [Grizzly Bears, Sol Ring, Llanowar Elves], hand: [Wall of Blossoms]}
      stack: [Gloater ability]
      events: [{acted_by_hand: {card: Trick}}, {damage_dealt: {card: Trick, amount: 3}}]
---
title: What would show hidden cards waits for consent
by_hand: true
cards:
  - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: "Juggle a kettle."}
players:
  A: {hand: [Trick], library: [Island, Swamp, Forest, Mountain, Shock]}
  B: {hand: [Sol Ring, Grizzly Bears]}
script:
  - {by: A, cast: Trick}
  - resolve: 1
  - {by: A, act: {kind: draw, amount: 1}}
  - expect: {deciding: B, decision: consent, A: {hand: 0}}
  - {by: B, decline: Trick}
  - expect: {decision: by_hand, A: {hand: 0}}
  - {by: A, act: {kind: draw, amount: 1}}
  - {by: B, accept: Trick}
  - {by: A, act: {kind: mill, amount: 1}}
  - {by: B, accept: Trick}
  - {by: A, act: {kind: scry, amount: 1}}
  - {by: B, accept: Trick}
  - {by: A, choose: [Forest]}
  - {by: A, act: {kind: search, zone: hand, reveal: true}}
  - {by: B, accept: Trick}
  - {by: A, choose: [Shock]}
  - {by: A, act: {kind: search, seat: B, origin: hand, zone: graveyard}}
  - {by: B, accept: Trick}
  - {by: A, choose: [Grizzly Bears]}
  - refused: {by: A, act: {kind: discard, objects: [Sol Ring]}}
  - {by: A, act: {kind: discard, objects: [Island]}}
  - {by: B, accept: Trick}
  - {by: A, done: Trick}
  - expect:
      A: {hand: [Shock], graveyard: [Swamp, Island, Trick], library_bottom: [Forest]}
      B: {graveyard: [Grizzly Bears]}
      events: [{cards_revealed: {cards: [Shock]}}, library_shuffled]
---
title: After three refusals the opponents are not asked again
by_hand: true
cards:
  - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: "Juggle a kettle."}
players: {A: {hand: [Trick]}, B: }
script:
  - {by: A, cast: Trick}
  - resolve: 1
  - {by: A, act: {kind: draw, amount: 9}}
  - {by: B, decline: Trick}
  - {by: A, act: {kind: draw, amount: 8}}
  - {by: B, decline: Trick}
  - {by: A, act: {kind: draw, amount: 7}}
  - {by: B, decline: Trick}
  - refused: {by: A, act: {kind: draw, amount: 6}}
---
title: An objection takes the actions back, and the card resolves afresh
by_hand: true
cards:
  - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: "Juggle a kettle."}
players: {A: {hand: [Trick]}, B: {battlefield: [Grizzly Bears]}}
script:
  - {by: A, cast: Trick}
  - resolve: 1
  - refused: {by: B, object: true}
  - {by: A, act: {kind: destroy, objects: [Grizzly Bears]}}
  - refused: {by: A, object: true}
  - {by: B, object: true}
  - expect: {B: {battlefield: [Grizzly Bears]}, stack: [Trick]}
  - resolve: 1
  - {by: A, done: Trick}
  - refused: {by: B, object: true}
---
title: Counters, tokens, mana, copies and lasting changes
by_hand: true
cards:
  - {name: Trick, mana_cost: "{0}", type_line: Instant, oracle_text: "Juggle a kettle."}
players:
  A: {hand: [Trick, Shock], battlefield: [Grizzly Bears, Mountain, Sol Ring]}
  B: {battlefield: [Llanowar Elves]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Trick}
  - resolve: 1
  - {by: A, act: {kind: add_counters, objects: [Grizzly Bears], counter: +1/+1, amount: 2}}
  - {by: A, act: {kind: remove_counters, objects: [Grizzly Bears], counter: +1/+1, amount: 1}}
  - {by: A, act: {kind: modify, objects: [Grizzly Bears], power: 2, keywords: [trample], until: end_of_turn}}
  - {by: A, act: {kind: create_token, token: Artifact Creature — Thopter, power: 1, toughness: 1, keywords: [flying]}}
  - {by: A, act: {kind: modify, objects: [Thopter], power: 4, toughness: 4, base: true, loses: [flying]}}
  - {by: A, act: {kind: copy, objects: [Llanowar Elves]}}
  - {by: A, act: {kind: copy, objects: [Shock]}}
  - {by: A, decline: Trick}
  - {by: A, act: {kind: add_mana, mana: GG}}
  - {by: A, act: {kind: sacrifice, objects: [Sol Ring]}}
  - {by: A, act: {kind: sacrifice, seat: B, amount: 1}}
  - {by: A, done: Trick}
  - resolve: all
  - expect:
      A: {mana: GG, stats: {Grizzly Bears: 5/3, Llanowar Elves: 1/1}, keywords: {Grizzly Bears: [trample]}}
      B: {life: 16, battlefield: 0}
  - until: {turn: 2, step: main1}
  - expect: {A: {stats: {Grizzly Bears: 3/3, Thopter: 4/4}, keywords: {Thopter: [], Grizzly Bears: []}}}
---
title: It enters tapped, with counters, with a size or as a copy
by_hand: true
cards:
  - {name: Odd Land, type_line: Land, oracle_text: "This land enters tapped unless you juggle.\n{T}: Add {G}."}
  - {name: Blob, mana_cost: "{0}", type_line: Creature — Ooze, power: "*", toughness: "*", oracle_text: "Juggle."}
players: {A: {hand: [Odd Land, 3 Blob]}, B: {battlefield: [Wall of Blossoms]}}
script:
  - {by: A, play: Odd Land}
  - refused: {by: A, act: {kind: destroy, objects: [Wall of Blossoms]}}
  - {by: A, act: {kind: enter, tapped: true}}
  - {by: A, done: Odd Land}
  - {by: A, cast: Blob}
  - resolve: 1
  - {by: A, act: {kind: enter, power: 2, toughness: 3, counter: +1/+1, amount: 1}}
  - {by: A, done: Blob}
  - {by: A, cast: Blob}
  - resolve: 1
  - {by: A, act: {kind: enter, target: Wall of Blossoms}}
  - {by: A, done: Blob}
  - expect: {A: {tapped_lands: [Odd Land], stats: {Blob: 3/4}}, stack: [Wall of Blossoms ability], no_events: [tapped]}
---
title: An ability is announced with its cost and targets, and can be responded to
by_hand: true
cards:
  - {name: Pinger, mana_cost: "{R}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "{1}{R}, {T}: Juggle target kettle.\nPay 2 life, Sacrifice this creature: Juggle.\nWhen this creature dies, juggle."}
players:
  A: {battlefield: [Pinger, 2 Mountain]}
  B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {by: A, announce: Pinger, targets: [Grizzly Bears]}
  - expect: {stack: [Pinger ability], A: {untapped: 0, tapped: [Pinger]}}
  - refused: {by: A, announce: Pinger}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {events: [resolution_failed], decision: priority}
  - {by: A, announce: Pinger, line: 2}
  - {by: A, announce: Pinger, line: 3}
  - expect: {A: {life: 18, graveyard: [Pinger]}, stack: [Pinger ability, Pinger ability]}
  - resolve: 1
  - {by: A, act: {kind: damage, seat: B, amount: 1}}
  - {by: A, done: Pinger}
  - expect: {B: {life: 19}, stack: [Pinger ability]}
---
title: A mana ability does not use the stack, and a loyalty ability is used once a turn
by_hand: true
cards:
  - {name: Odd Land, type_line: Land, oracle_text: "{T}: Add {R}.\n{T}: Add one mana of a juggled color."}
  - {name: Walker, mana_cost: "{1}", type_line: Planeswalker — Jace, loyalty: 3, oracle_text: "−2: Juggle."}
players:
  A: {battlefield: [2 Odd Land], hand: [Walker]}
  B:
script:
  - {by: A, announce: Odd Land}
  - {by: A, announce: Odd Land#2, line: 2, how: {tapped: true, mana: U}}
  - expect: {A: {mana: UR, untapped: 0}, stack: []}
  - {by: A, cast: Walker}
  - resolve: 1
  - {by: A, done: Walker}
  - {by: A, announce: Walker}
  - resolve: 1
  - {by: A, done: Walker}
  - refused: {by: A, announce: Walker, how: {loyalty: 1}}
  - expect: {A: {counters: {Walker: {loyalty: 1}}}}
---
title: An Aura attaches, and a card in a hand is cast for another cost
by_hand: true
cards:
  - {name: Charm, mana_cost: "{7}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nJuggle {G}"}
players:
  A: {battlefield: [Forest, Grizzly Bears], hand: [Charm]}
  B:
script:
  - {by: A, announce: Charm, line: 2}
  - resolve: 1
  - {by: A, act: {kind: cast, objects: [Charm]}}
  - {by: B, accept: Charm}
  - {by: A, cast: Charm, targets: [Grizzly Bears]}
  - {by: A, done: Charm}
  - resolve: 1
  - {by: A, done: Charm}
  - expect: {A: {attached: {Charm: Grizzly Bears}, tapped_lands: [Forest]}}
---
title: A plain mana ability offers each of its colors, and one with an odd cost uses the stack
by_hand: true
cards:
  - {name: Odd Land, type_line: Land, oracle_text: "{T}: Add {R} or {G}.\nJuggle a kettle: Add {U}."}
players: {A: {battlefield: [Odd Land]}, B: }
script:
  - {by: A, announce: Odd Land, how: {tapped: true, mana: G}}
  - expect: {A: {mana: G}, no_events: [{decision_opened: {decision: {kind: approve}}}]}
  - {by: A, announce: Odd Land, line: 2}
  - expect: {A: {mana: G}, stack: [Odd Land ability]}
