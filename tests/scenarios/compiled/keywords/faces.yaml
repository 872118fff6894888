title: Morph, megamorph and disguise are cast for three, and only megamorph brings a counter
cards:
  - {name: Shy Ox, mana_cost: "{9}", type_line: Creature — Ox, power: 4, toughness: 4, oracle_text: "Morph {G}\nAs this creature is turned face up, put two +1/+1 counters on it."}
  - {name: Coy Ox, mana_cost: "{9}", type_line: Creature — Ox, power: 4, toughness: 4, oracle_text: "Megamorph {G}\nWhen this creature is turned face up, you gain 2 life."}
  - {name: Sly Ox, mana_cost: "{9}", type_line: Creature — Ox, power: 4, toughness: 4, oracle_text: "Disguise {G}"}
players:
  A: {battlefield: [11 Forest], hand: [Shy Ox, Coy Ox, Sly Ox]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Shy Ox, pay: [morph]}
  - resolve: all
  - {by: A, cast: Coy Ox, pay: [megamorph]}
  - resolve: all
  - {by: A, cast: Sly Ox, pay: [disguise]}
  - resolve: all
  - {by: B, cast: Shock, targets: [Sly Ox]}
  - resolve: all
  - {by: A, turn_up: Shy Ox}
  - {by: A, turn_up: Coy Ox}
  - resolve: all
  - expect: {A: {life: 22, stats: {Shy Ox: 6/6, Coy Ox: 5/5, Sly Ox: 2/2}, face_down: [Sly Ox]}}
---
title: Cards are manifested, turned over by effects, looked at, and seen by whoever takes them
cards:
  - {name: Ox Mask, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Manifest the top card of your library.\n{0}: Manifest dread.\n{0}: Turn target face-down creature face up.\n{0}: Turn target creature face down.\n{0}: Look at target face-down creature.\n{0}: Gain control of target creature."}
players:
  A: {battlefield: [Ox Mask], library: [Shock, Gray Ogre, Island]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: Ox Mask, ability: 1}
  - resolve: all
  - {by: A, activate: Ox Mask, ability: 2}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: A, activate: Ox Mask, ability: 3, targets: [Shock]}
  - {by: A, activate: Ox Mask, ability: 3, targets: [Gray Ogre]}
  - {by: A, activate: Ox Mask, ability: 4, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {face_down: [Shock], graveyard: [Island]}, B: {stats: {Serra Angel: 2/2}}}
  - {by: A, activate: Ox Mask, ability: 6, targets: [Serra Angel]}
  - {by: A, activate: Ox Mask, ability: 5, targets: [Serra Angel]}
  - resolve: all
  - expect: {events: [{cards_looked_at: {cards: [Serra Angel]}}, face_shown]}
---
title: A foretold spell knows that it was, and hideaway keeps one card face down
cards:
  - {name: Ox Omen, mana_cost: "{9}", type_line: Instant, oracle_text: "If this spell was foretold, you gain 3 life.\nForetell {G}"}
  - {name: Ox Den, type_line: Land, oracle_text: "Hideaway 2\nWhenever you foretell a card, you gain 1 life.\n{T}: Put the exiled card into its owner's hand."}
players:
  A: {battlefield: [3 Forest], hand: [Ox Omen, Ox Den], library: [Shock, Island]}
  B: {}
script:
  - {by: A, play: Ox Den}
  - resolve: 1
  - {by: A, choose: [Shock]}
  - {by: A, foretell: Ox Omen}
  - resolve: all
  - expect: {A: {face_down: [Shock, Ox Omen], library_bottom: [Island]}}
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Ox Omen, pay: [foretell]}
  - {by: A, activate: Ox Den}
  - resolve: all
  - expect: {A: {life: 24, hand: [Shock]}}
---
title: A creature mutates over a face-down one, and its owner orders its cards in a library
cards:
  - {name: Odd Ox, mana_cost: "{9}", type_line: Creature — Ox, power: 4, toughness: 4, oracle_text: "Mutate {G}\nWhenever this creature mutates, you gain X life, where X is the number of times this creature has mutated."}
  - {name: Ox Crook, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Put target creature on top of its owner's library."}
players:
  A: {battlefield: [2 Forest, Ox Crook, {card: Serra Angel, face_down: manifest}], hand: [2 Odd Ox]}
  B: {}
script:
  - {by: A, cast: Odd Ox, pay: [mutate], targets: [Serra Angel]}
  - resolve: 1
  - {by: A, choose: [Odd Ox]}
  - resolve: all
  - {by: A, cast: Odd Ox, pay: [mutate], targets: [Odd Ox]}
  - resolve: 1
  - resolve: all
  - expect: {A: {life: 25, stats: {Odd Ox: 4/4}, keywords: {Odd Ox: {flying: false}}, face_down: []}}
  - {by: A, activate: Ox Crook, targets: [Odd Ox]}
  - resolve: 1
  - {by: A, order: [Odd Ox, Serra Angel, Odd Ox]}
  - expect: {A: {library_top: [Odd Ox, Serra Angel, Odd Ox], library: 33}}
---
title: An Equipment with reconfigure is a creature again once it is unattached
cards:
  - {name: Ox Yoke, mana_cost: "{1}", type_line: Artifact Creature — Equipment Ox, power: 1, toughness: 1, oracle_text: "Equipped creature gets +1/+1.\nReconfigure {1}"}
players:
  A: {battlefield: [2 Forest, Ox Yoke, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Ox Yoke, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}, types: {Ox Yoke: [Artifact, Equipment]}}}
  - {by: A, activate: Ox Yoke, ability: 2}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 2/2, Ox Yoke: 1/1}}}
---
# 707.2, 707.9a, 710.2
title: A copy of a flipped card is not flipped, and a copy for a turn ends over the one beneath it
cards:
  - name: Calf // Bull
    layout: flip
    card_faces:
      - {name: Calf, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "{0}: Flip this creature."}
      - {name: Bull, type_line: Creature — Ox, power: 5, toughness: 5}
  - {name: Mock Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 0, toughness: 0, oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it has \"{0}: This creature becomes a copy of target creature until end of turn, except it has this ability.\""}
  - {name: Vain Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 0, toughness: 0, oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except its name is Vain Ox."}
players:
  A: {battlefield: [Calf, Serra Angel], hand: [Mock Ox, Vain Ox]}
  B: {}
script:
  - {by: A, activate: Calf}
  - resolve: all
  - expect: {A: {stats: {Bull: 5/5}, colors: {Bull: [green]}}}
  - {by: A, cast: Mock Ox}
  - resolve: 1
  - {by: A, choose: [Bull]}
  - {by: A, activate: Mock Ox, ability: 2, targets: [Serra Angel]}
  - resolve: all
  - {by: A, cast: Vain Ox}
  - resolve: 1
  - {by: A, choose: [Mock Ox]}
  - {by: A, activate: Vain Ox, targets: [Bull]}
  - resolve: all
  - expect: {A: {stats: {Mock Ox: 4/4, Vain Ox: 1/1}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Mock Ox: 1/1, Vain Ox: 4/4}, battlefield: {Serra Angel: 1}}}
---
title: A modal card transforms, and a creature has the activated abilities of the cards in a graveyard
cards:
  - name: Day Ox // Night Ox
    layout: modal_dfc
    card_faces:
      - {name: Day Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "This creature has all activated abilities of all creature cards in your graveyard.\n{0}: Transform this creature."}
      - {name: Night Ox, mana_cost: "{3}", type_line: Creature — Ox, power: 3, toughness: 3, oracle_text: "When this creature transforms into Night Ox, you gain 2 life."}
  - {name: Dead Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "{0}: You gain 1 life. Activate only once each turn."}
players:
  A: {battlefield: [Day Ox], graveyard: [2 Dead Ox]}
  B: {}
script:
  - {by: A, activate: Day Ox, ability: 2}
  - {by: A, activate: Day Ox, ability: 2}
  - refused: {by: A, activate: Day Ox, ability: 2}
  - {by: A, activate: Day Ox, ability: 1}
  - resolve: all
  - expect: {A: {life: 24, stats: {Night Ox: 3/3}}}
---
# 707.9a
title: A static ability that a copy gets as an exception is at work
cards:
  - {name: Ox Echo, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Create a token that's a copy of target creature, except it has \"Creatures you control get +0/+9.\""}
players:
  A: {battlefield: [Grizzly Bears], hand: [Ox Echo]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Ox Echo, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 2/11}}}
