title: Flashback can cost a sacrifice and life, and exiles the card
cards:
  - {name: Ember Echo, mana_cost: "{R}", type_line: Instant,
     oracle_text: "Ember Echo deals 1 damage to any target.\nFlashback—Pay 2 life, Sacrifice a Forest."}
players:
  A: {battlefield: [Forest], graveyard: [2 Ember Echo]}
  B: {}
script:
  - {by: A, cast: Ember Echo, pay: [flashback], targets: [B]}
  - resolve: all
  - expect: {A: {life: 18, exile: [Ember Echo], graveyard: [Ember Echo, Forest]}, B: {life: 19}}
  - refused: {by: A, cast: Ember Echo, pay: [flashback], targets: [B]}
---
title: Only a creature that escaped gets its counter
cards:
  - {name: Barrow Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Escape—{G}, Exile two other cards from your graveyard.\nThis creature escapes with a +1/+1 counter on it."}
players:
  A: {battlefield: [2 Forest], hand: [Barrow Ox], graveyard: [Barrow Ox, 2 Shock]}
  B: {}
script:
  - {by: A, cast: Barrow Ox, pay: [escape]}
  - resolve: all
  - {by: A, cast: Barrow Ox}
  - resolve: all
  - expect: {A: {exile: [2 Shock], stats: {Barrow Ox#1: 2/2, Barrow Ox#2: 1/1}}}
---
title: A card cannot pay for its own escape
cards:
  - {name: Barrow Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Escape—{G}, Exile two other cards from your graveyard.\nThis creature escapes with a +1/+1 counter on it."}
players:
  A: {battlefield: [Forest], graveyard: [Barrow Ox, Shock]}
  B: {}
script:
  - refused: {by: A, cast: Barrow Ox, pay: [escape]}
---
title: Retrace takes a land and keeps the card, and jump-start takes any card and exiles it
cards:
  - {name: Old Path, mana_cost: "{W}", type_line: Sorcery,
     oracle_text: "You gain 1 life.\nRetrace"}
  - {name: Live Wire, mana_cost: "{W}", type_line: Sorcery,
     oracle_text: "You gain 2 life.\nJump-start"}
players:
  A: {battlefield: [3 Plains], hand: [Forest, Shock], graveyard: [Old Path, Live Wire]}
  B: {}
script:
  - {by: A, cast: Old Path, pay: [retrace], choose: [Forest]}
  - resolve: all
  - refused: {by: A, cast: Old Path, pay: [retrace]}
  - {by: A, cast: Live Wire, pay: [jump-start], choose: [Shock]}
  - resolve: all
  - expect: {A: {life: 23, untapped: 1, graveyard: [Old Path, Forest, Shock], exile: [Live Wire]}}
---
title: An unearthed creature has haste and is exiled at the end step
cards:
  - {name: Dug Ox, mana_cost: "{3}{B}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Unearth {B}"}
players:
  A: {battlefield: [Swamp], graveyard: [Dug Ox]}
  B: {}
script:
  - {by: A, activate: Dug Ox}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Dug Ox]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {exile: [Dug Ox]}, B: {life: 18}}
---
title: An unearthed creature that would die is exiled
cards:
  - {name: Dug Ox, mana_cost: "{3}{B}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Unearth {B}"}
players:
  A: {battlefield: [Swamp], graveyard: [Dug Ox]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, activate: Dug Ox}
  - resolve: all
  - {by: B, cast: Shock, targets: [Dug Ox]}
  - resolve: all
  - expect: {A: {exile: [Dug Ox], graveyard: []}}
---
title: An embalmed token is a white Zombie with no mana cost, and an eternalized one is 4/4
cards:
  - {name: Linen Ox, mana_cost: "{2}{G}", type_line: Creature — Ox, power: 1, toughness: 2,
     oracle_text: "Trample\nEmbalm {W}"}
  - {name: Lapis Elk, mana_cost: "{G}", type_line: Creature — Elk, power: 1, toughness: 1,
     oracle_text: "Eternalize {W}"}
  - {name: Dust Off, mana_cost: "{W}", type_line: Instant,
     oracle_text: "Destroy target white creature with mana value 0."}
players:
  A: {battlefield: [3 Plains], hand: [Dust Off], graveyard: [Linen Ox, Lapis Elk]}
  B: {}
script:
  - {by: A, activate: Linen Ox}
  - refused: {by: A, activate: Lapis Elk}
  - resolve: all
  - {by: A, activate: Lapis Elk}
  - resolve: all
  - expect: {A: {exile: [Linen Ox, Lapis Elk], stats: {Linen Ox: 1/2, Lapis Elk: 4/4}, types: {Linen Ox: [Creature, Ox, Zombie]}}}
  - refused: {by: A, cast: Dust Off, targets: [Lapis Elk]}
  - {by: A, cast: Dust Off, targets: [Linen Ox]}
  - resolve: all
  - expect: {A: {battlefield: [Lapis Elk]}}
---
title: Scavenge and reinforce give counters from the graveyard and the hand
cards:
  - {name: Mulch Ox, mana_cost: "{4}{G}", type_line: Creature — Ox, power: 3, toughness: 3,
     oracle_text: "Reinforce 1—{G}\nScavenge {G}"}
players:
  A: {battlefield: [2 Forest, Grizzly Bears], hand: [Mulch Ox]}
  B: {}
script:
  - {by: A, activate: Mulch Ox, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Mulch Ox, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {exile: [Mulch Ox], stats: {Grizzly Bears: 6/6}}}
---
title: Disturb casts the back face, which is exiled when it dies
cards:
  - name: Old Ox // Ox Ghost
    layout: transform
    card_faces:
      - {name: Old Ox, mana_cost: "{2}{W}", type_line: Creature — Ox, power: 2, toughness: 2,
         oracle_text: "Disturb {W}"}
      - {name: Ox Ghost, mana_cost: "", type_line: Creature — Spirit, power: 1, toughness: 1, color_indicator: [W],
         oracle_text: "Flying\nIf Ox Ghost would be put into a graveyard from anywhere, exile it instead."}
players:
  A: {battlefield: [Plains], graveyard: [Old Ox]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Ox Ghost, pay: [disturb]}
  - resolve: all
  - expect: {A: {stats: {Ox Ghost: 1/1}}}
  - {by: B, cast: Shock, targets: [Ox Ghost]}
  - resolve: all
  - expect: {A: {exile: [Old Ox]}}
---
title: A disturbed spell that is countered is exiled
cards:
  - name: Old Ox // Ox Ghost
    layout: transform
    card_faces:
      - {name: Old Ox, mana_cost: "{2}{W}", type_line: Creature — Ox, power: 2, toughness: 2,
         oracle_text: "Disturb {W}"}
      - {name: Ox Ghost, mana_cost: "", type_line: Creature — Spirit, power: 1, toughness: 1, color_indicator: [W],
         oracle_text: "Flying\nIf Ox Ghost would be put into a graveyard from anywhere, exile it instead."}
players:
  A: {battlefield: [Plains], graveyard: [Old Ox]}
  B: {battlefield: [3 Island], hand: [Cancel]}
script:
  - {by: A, cast: Ox Ghost, pay: [disturb]}
  - {by: B, cast: Cancel, targets: [Ox Ghost]}
  - resolve: all
  - expect: {A: {exile: [Old Ox]}}
---
title: Encore sends one hasty token against each opponent, for a turn
cards:
  - {name: Stage Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2, oracle_text: "Encore {R}"}
players:
  A: {battlefield: [Mountain], graveyard: [Stage Ox]}
  B: {}
  C: {}
script:
  - {by: A, activate: Stage Ox}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [2 Stage Ox], at: B}
  - {by: A, attack: {Stage Ox#1: B, Stage Ox#2: C}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [], exile: [Stage Ox]}, B: {life: 18}, C: {life: 18}}
---
title: A creature that will have no abilities escapes with no counter (614.12, 702.138c)
cards:
  - {name: Hush Field, mana_cost: "{U}", type_line: Enchantment, oracle_text: All creatures lose all abilities.}
  - {name: Pit Ram, mana_cost: "{R}", type_line: Creature — Goat, power: 1, toughness: 1, oracle_text: "Escape—{R}, Exile two other cards from your graveyard.\nThis creature escapes with a +1/+1 counter on it."}
players:
  A: {battlefield: [Hush Field, Mountain], graveyard: [Pit Ram, 2 Forest]}
  B: {}
script:
  - {by: A, cast: Pit Ram, pay: [escape]}
  - resolve: all
  - expect: {A: {stats: {Pit Ram: 1/1}}}
---
title: Scavenge goes by the size that the card had in the graveyard (608.2h)
cards:
  - {name: Mob Fungus, mana_cost: "{G}", type_line: Creature — Fungus, power: "*", toughness: "*", oracle_text: "Mob Fungus's power and toughness are each equal to the number of creatures you control.\nScavenge {0}"}
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre], graveyard: [Mob Fungus]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, activate: Mob Fungus, targets: [Grizzly Bears]}
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 4/4}}}
---
title: Each of two draws that replace one can be replaced in its turn (121.2, 614.5)
cards:
  - {name: Silt Imp, mana_cost: "{B}", type_line: Creature — Imp, power: 1, toughness: 1, oracle_text: "Dredge 1"}
  - {name: Glimpse, mana_cost: "{0}", type_line: Instant, oracle_text: "Draw a card."}
players:
  A: {battlefield: [Thought Reflection], hand: [Glimpse], graveyard: [Silt Imp], library: [Shock, Fog]}
  B: {}
script:
  - {by: A, cast: Glimpse}
  - resolve: all
  - {by: A, choose: [Thought Reflection]}
  - {by: A, decline: Silt Imp}
  - {by: A, accept: Silt Imp}
  - expect: {A: {hand: [Shock, Silt Imp], graveyard: [Fog, Glimpse]}}
