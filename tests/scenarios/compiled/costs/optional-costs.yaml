title: A kicker can be a sacrifice, and the permanent remembers it
cards:
  - {name: Keen Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Kicker—Sacrifice a land.\nWhen this creature enters, if it was kicked, you gain 3 life."}
players:
  A: {battlefield: [2 Forest], hand: [2 Keen Ox]}
  B: {}
script:
  - {by: A, cast: Keen Ox}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Keen Ox, pay: [kicker], choose: [Forest]}
  - resolve: all
  - expect: {A: {life: 23, graveyard: [Forest]}}
---
title: A multikicked spell was kicked
cards:
  - {name: Many Toasts, mana_cost: "{W}", type_line: Instant,
     oracle_text: "Multikicker {W}\nYou gain 2 life for each time this spell was kicked. If this spell was kicked, draw a card."}
players:
  A: {battlefield: [3 Plains], hand: [Many Toasts]}
  B: {}
script:
  - {by: A, cast: Many Toasts, pay: [2 multikicker]}
  - resolve: all
  - expect: {A: {life: 24, hand: [Plains]}}
---
title: A spell whose only target needs teamwork can be cast only with it
cards:
  - {name: Pile On, mana_cost: "{B}", type_line: Sorcery,
     oracle_text: "Teamwork 2\nDestroy target creature with mana value 1 or less. If this spell was cast using teamwork, instead destroy target creature."}
players:
  A: {battlefield: [2 Swamp, Grizzly Bears], hand: [2 Pile On]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Pile On, pay: [teamwork], targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {tapped: [Grizzly Bears]}, B: {graveyard: [Gray Ogre]}}
  - refused: {by: A, cast: Pile On, targets: [Grizzly Bears]}
---
title: Bargain takes an artifact but not a creature card
cards:
  - {name: Hard Deal, mana_cost: "{R}", type_line: Instant,
     oracle_text: "Bargain\nHard Deal deals 1 damage to target player. If this spell was bargained, it deals 3 damage to that player instead."}
  - {name: Trinket, mana_cost: "{0}", type_line: Artifact}
players:
  A: {battlefield: [2 Mountain, Trinket, Grizzly Bears], hand: [2 Hard Deal]}
  B: {}
script:
  - {by: A, cast: Hard Deal, pay: [bargain], targets: [B]}
  - refused: {by: A, cast: Hard Deal, pay: [bargain], targets: [B]}
  - {by: A, cast: Hard Deal, targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {life: 16}}
---
title: A gift goes to the chosen opponent, from a spell or a permanent
cards:
  - {name: Kind Word, mana_cost: "{W}", type_line: Instant,
     oracle_text: "Gift a card\nYou gain 1 life. If the gift was promised, you gain 2 life."}
  - {name: Kind Ox, mana_cost: "{W}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Gift a tapped Fish"}
players:
  A: {battlefield: [3 Plains], hand: [2 Kind Word, Kind Ox]}
  B: {}
  C: {}
script:
  - {by: A, cast: Kind Word}
  - {by: A, cast: Kind Word, pay: [gift]}
  - {by: A, choose: [C]}
  - resolve: all
  - {by: A, cast: Kind Ox, pay: [gift]}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {life: 24}, B: {hand: [], tapped: [Fish]}, C: {hand: [Plains], battlefield: []}}
---
title: Entwine buys every mode, if each has a target
cards:
  - {name: Both Ways, mana_cost: "{G}", type_line: Instant,
     oracle_text: "Choose one —\n• You gain 2 life.\n• Destroy target creature.\nEntwine {1}"}
players:
  A: {battlefield: [4 Forest], hand: [2 Both Ways]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Both Ways, pay: [entwine], targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 22, untapped: 2}, B: {battlefield: []}}
  - refused: {by: A, cast: Both Ways, pay: [entwine]}
