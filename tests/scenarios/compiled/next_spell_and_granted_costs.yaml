title: The next sorcery alone can be cast as though it had flash
cards: [{name: Hurry, mana_cost: "{0}", type_line: Instant, oracle_text: "The next sorcery spell you cast this turn can be cast as though it had flash."}, {name: Sip, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life."}]
players:
  A: {battlefield: [Mountain], hand: [Hurry, Shock, 2 Sip]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Hurry}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Sip}
  - resolve: all
  - refused: {by: A, cast: Sip}
  - expect: {A: {life: 21}}
---
title: Replicate that is given to a spell costs its mana cost each time
cards: [{name: Echo Stone, type_line: Artifact, oracle_text: "Each sorcery spell you cast has replicate. The replicate cost is equal to its mana cost."}, {name: Sip, mana_cost: "{W}", type_line: Sorcery, oracle_text: "You gain 1 life."}]
players:
  A: {battlefield: [Echo Stone, 3 Plains], hand: [Sip]}
  B: {}
script:
  - {by: A, cast: Sip, pay: [granted replicate, granted replicate]}
  - resolve: all
  - expect: {A: {life: 23, untapped: 0}}
---
title: A spell is copied for each other creature that it could target
cards: [{name: Prism Ox, type_line: Creature — Ox, power: 3, toughness: 3, oracle_text: "Whenever you cast an instant or sorcery spell that targets only this creature, copy that spell for each other creature you control that the spell could target. Each copy targets a different one of those creatures."}, {name: Shy Ox, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Shroud}]
players:
  A: {battlefield: [Prism Ox, Shy Ox, Grizzly Bears, Gray Ogre, Mountain], hand: [Shock]}
  B: {battlefield: [Llanowar Elves]}
script:
  - {by: A, cast: Shock, targets: [Prism Ox]}
  - resolve: 1
  - {by: A, order: [Gray Ogre, Grizzly Bears]}
  - resolve: 1
  - expect: {A: {graveyard: [Gray Ogre]}}
  - resolve: all
  - expect: {A: {battlefield: [Prism Ox, Shy Ox]}, B: {battlefield: [Llanowar Elves]}}
---
title: A permanent goes beneath some cards, and a countered spell to the bottom
cards: [{name: Sink, mana_cost: "{X}", type_line: Instant, oracle_text: "Put target creature into its owner's library just beneath the top X cards of that library."}, {name: Bury, mana_cost: "{0}", type_line: Instant, oracle_text: "Counter target spell. If that spell is countered this way, put it on the bottom of its owner's library instead of into that player's graveyard."}]
players:
  A: {battlefield: [2 Plains], hand: [Sink, Bury]}
  B: {battlefield: [Gray Ogre, Mountain], hand: [Shock]}
script:
  - {by: A, cast: Sink, x: 2, targets: [Gray Ogre]}
  - {by: B, cast: Shock, targets: [A]}
  - {by: A, cast: Bury, targets: [Shock]}
  - resolve: all
  - expect: {B: {library_top: [Plains, Plains, Gray Ogre], library_bottom: [Shock]}}
---
title: Becoming renowned and not paying a cumulative upkeep set off triggers
cards: [{name: Proud Ox, type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "Renown 1\nCumulative upkeep {1}\nWhen this creature becomes renowned, you gain 2 life.\nWhen a player doesn't pay this creature's cumulative upkeep, that player loses 5 life."}]
players:
  A: {battlefield: [Proud Ox]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Proud Ox]}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 22}}
  - until: {turn: 3, step: upkeep}
  - resolve: 1
  - resolve: all
  - expect: {A: {life: 17, battlefield: []}}
