title: A token that copies a back face has a mana value of 0, while the card keeps its front's
cards:
  - name: Day Ox // Dusk Ox
    layout: transform
    card_faces:
      - {name: Day Ox, mana_cost: "{3}{G}", type_line: Creature — Ox, power: 1, toughness: 1}
      - {name: Dusk Ox, type_line: Creature — Ox, power: 3, toughness: 3}
  - {name: Twin Ox, mana_cost: "{U}", type_line: Sorcery,
     oracle_text: "Create a token that's a copy of target creature."}
  - {name: Weigh Out, mana_cost: "{U}", type_line: Sorcery,
     oracle_text: "Destroy target creature. You gain life equal to its mana value."}
  - {name: Low Tide, mana_cost: "{U}", type_line: Sorcery,
     oracle_text: "Tap each creature with mana value 0."}
players:
  A: {battlefield: [4 Island], hand: [Twin Ox, Low Tide, 2 Weigh Out]}
  B: {battlefield: [Dusk Ox]}
script:
  - {by: A, cast: Twin Ox, targets: [Dusk Ox]}
  - resolve: all
  - {by: A, cast: Low Tide}
  - resolve: all
  - expect: {A: {tapped: [Dusk Ox]}, B: {tapped: []}}
  - {by: A, cast: Weigh Out, targets: [A/Dusk Ox]}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Weigh Out, targets: [Dusk Ox]}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: An embalmed token is remembered with no mana cost, by a spell, a cost and a trigger
cards:
  - {name: Dry Ox, mana_cost: "{3}{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "Embalm {0}"}
  - {name: Weigh Out, mana_cost: "{U}", type_line: Sorcery,
     oracle_text: "Destroy target creature. You gain life equal to its mana value."}
  - {name: Tin Altar, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Sacrifice a creature: You gain life equal to the sacrificed creature's mana value."}
  - {name: Tin Urn, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Whenever a creature you control dies, you gain life equal to its mana value."}
players:
  A: {battlefield: [Island, Tin Altar, Tin Urn], hand: [Weigh Out], graveyard: [2 Dry Ox]}
  B: {}
script:
  - {by: A, activate: Dry Ox}
  - resolve: all
  - {by: A, cast: Weigh Out, targets: [Dry Ox]}
  - resolve: all
  - {by: A, activate: Dry Ox}
  - resolve: all
  - {by: A, activate: Tin Altar}
  - resolve: all
  - expect: {A: {life: 20, battlefield: [Tin Altar, Tin Urn], exile: [2 Dry Ox]}}
---
title: A copy of a creature spell was kicked, but did not escape
cards:
  - {name: Grave Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Kicker {0}\nWhen this creature enters, if it was kicked, you gain 1 life.\nEscape—{0}, Exile a card from your graveyard.\nThis creature escapes with a +1/+1 counter on it."}
  - {name: Twin Herd, mana_cost: "{U}", type_line: Instant, oracle_text: "Copy target creature spell."}
players:
  A: {battlefield: [Forest], graveyard: [Grave Ox, Shock]}
  B: {battlefield: [Island], hand: [Twin Herd]}
script:
  - {by: A, cast: Grave Ox, pay: [escape, kicker]}
  - {by: B, cast: Twin Herd, targets: [Grave Ox]}
  - resolve: all
  - expect: {A: {life: 21, stats: {Grave Ox: 2/2}}, B: {life: 21, stats: {Grave Ox: 1/1}}}
---
title: A replicated Aura becomes a token on its own target
cards:
  - {name: Twin Horns, mana_cost: "{G}", type_line: Enchantment — Aura,
     oracle_text: "Replicate {G}\nEnchant creature\nEnchanted creature gets +1/+1."}
players:
  A: {battlefield: [2 Forest, Gray Ogre, Grizzly Bears], hand: [Twin Horns]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Twin Horns, pay: [replicate], targets: [Gray Ogre]}
  - resolve: 1
  - {by: A, accept: Twin Horns}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3, Grizzly Bears: 3/3}}}
  - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {graveyard: [Grizzly Bears], battlefield: [Gray Ogre, Twin Horns]}}
---
title: A token copy of a prototype is small, and one of a dashed creature has no haste and stays
cards:
  - {name: Tin Ox, layout: prototype, mana_cost: "{7}", type_line: Artifact Creature — Ox, power: 7, toughness: 7,
     oracle_text: "Prototype {R} — 1/2"}
  - {name: Fleet Ox, mana_cost: "{5}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "Dash {R}"}
  - {name: Twin Ox, mana_cost: "{R}", type_line: Sorcery,
     oracle_text: "Create a token that's a copy of target creature."}
players:
  A: {battlefield: [4 Mountain], hand: [Tin Ox, Fleet Ox, 2 Twin Ox]}
  B: {}
script:
  - {by: A, cast: Tin Ox, pay: [prototype]}
  - resolve: all
  - {by: A, cast: Twin Ox, targets: [Tin Ox]}
  - resolve: all
  - {by: A, cast: Fleet Ox, pay: [dash]}
  - resolve: all
  - {by: A, cast: Twin Ox, targets: [Fleet Ox]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect:
      A: {hand: [Fleet Ox], stats: {Tin Ox#2: 1/2}, keywords: {Fleet Ox: ["dash {R}"]}}
---
title: A copy of an Adventure leaves nothing to cast, and a copy of an Omen adds nothing to the library
cards:
  - name: Tale Ox // Short Tale
    layout: adventure
    card_faces:
      - {name: Tale Ox, mana_cost: "{U}", type_line: Creature — Ox, power: 2, toughness: 2}
      - {name: Short Tale, mana_cost: "{0}", type_line: Instant — Adventure, oracle_text: "You gain 1 life."}
  - name: Sky Ox // Good Sign
    layout: adventure
    card_faces:
      - {name: Sky Ox, mana_cost: "{5}{G}", type_line: Creature — Ox, power: 5, toughness: 5}
      - {name: Good Sign, mana_cost: "{0}", type_line: Sorcery — Omen, oracle_text: "You gain 2 life."}
players:
  A: {hand: [Tale Ox, Sky Ox]}
  B: {battlefield: [4 Island], hand: [2 Twincast]}
script:
  - {by: A, cast: Short Tale}
  - {by: B, cast: Twincast, targets: [Short Tale]}
  - resolve: all
  - {by: A, cast: Good Sign}
  - {by: B, cast: Twincast, targets: [Good Sign]}
  - resolve: all
  - expect: {A: {exile: [Tale Ox], library: 31}, B: {life: 23, exile: [], library: 30}}
---
title: A copy of a spell that escaped is sacrificed unless it escaped itself
cards:
  - {name: Grave Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "When this creature enters, sacrifice it unless it escaped.\nEscape {0}"}
  - {name: Twin Herd, mana_cost: "{U}", type_line: Instant, oracle_text: "Copy target creature spell."}
players:
  A: {graveyard: [Grave Ox]}
  B: {battlefield: [Island], hand: [Twin Herd]}
script:
  - {by: A, cast: Grave Ox, pay: [escape]}
  - {by: B, cast: Twin Herd, targets: [Grave Ox]}
  - resolve: all
  - expect: {A: {battlefield: [Grave Ox]}, B: {battlefield: []}}
