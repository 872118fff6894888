# 205.1a. The rulings on Song of the Dryads: it loses its types, subtypes and colors, and keeps its supertypes.
title: A new card type takes the place of the old ones and of their subtypes
cards:
  - {name: Old King, mana_cost: "{G}", type_line: Legendary Artifact Creature — Golem, power: 3, toughness: 3}
  - {name: Root Song, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant permanent\nEnchanted permanent is a colorless Island land."}
players:
  A: {hand: [Root Song]}
  B: {battlefield: [Old King, {card: Rancor, attached_to: Old King}]}
script:
  - {by: A, cast: Root Song, targets: [Old King]}
  - resolve: all
  - expect: {B: {types: {Old King: [Legendary, Land, Island]}, lands: [Old King], hand: [Rancor]}}
  - {by: B, activate: Old King}
  - expect: {B: {mana: U}}
---
# 205.1a, 305.6
title: A land that becomes only a creature loses its land type and the mana ability of that type
cards:
  - {name: Uproot Wholly, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target land becomes a 3/3 Elemental creature until end of turn."}
players:
  A: {battlefield: [Mountain], hand: [Uproot Wholly, Shock]}
  B: {}
script:
  - {by: A, cast: Uproot Wholly, targets: [Mountain]}
  - resolve: all
  - expect: {A: {types: {Mountain: [Basic, Creature, Elemental]}, stats: {Mountain: 3/3}}}
  - refused: {by: A, cast: Shock, targets: [B]}
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Shock, targets: [B]}
---
# 205.3d: a subtype needs the card type that it belongs to.
title: Only a creature gains every creature type
cards:
  - {name: Many Masks, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Permanents you control gain all creature types until end of turn."}
  - {name: Elf Census, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 3 life for each Elf you control."}
players:
  A: {battlefield: [Gray Ogre, Mountain], hand: [Many Masks, 2 Elf Census]}
  B: {}
script:
  - {by: A, cast: Many Masks}
  - resolve: all
  - {by: A, cast: Elf Census}
  - resolve: all
  - expect: {A: {life: 23}}
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Elf Census}
  - resolve: all
  - expect: {A: {life: 23}}
---
# 704.5j. The rulings on Leyline of Singularity: an added supertype overwrites none.
title: An added supertype joins the others, and brings the legend rule
cards:
  - {name: Rime Ox, mana_cost: "{G}", type_line: Snow Creature — Ox, power: 2, toughness: 2}
  - {name: Hall of Names, mana_cost: "{0}", type_line: Enchantment, oracle_text: "All creatures are legendary."}
players:
  A: {battlefield: [Rime Ox, Gray Ogre], hand: [Hall of Names]}
  B: {battlefield: [2 Gray Ogre]}
script:
  - {by: A, cast: Hall of Names}
  - resolve: all
  - expect:
      A: {types: {Rime Ox: [Legendary, Snow, Creature, Ox]}, graveyard: []}
      B: {battlefield: [Gray Ogre], graveyard: [Gray Ogre]}
---
# 105.3. The rulings on Rise from the Grave and Kavu Chameleon.
title: An added color joins the others, and a later new color replaces them all
cards:
  - {name: Soot Bath, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature becomes black in addition to its other colors until end of turn."}
  - {name: Dye Vat, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature you control becomes the color of your choice until end of turn."}
  - name: Three Banners
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: |-
      Red creatures get +1/+0.
      Black creatures get +0/+1.
      Blue creatures get +5/+5.
players:
  A: {battlefield: [Gray Ogre, Three Banners], hand: [Soot Bath, Dye Vat]}
  B: {}
script:
  - {by: A, cast: Soot Bath, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
  - {by: A, cast: Dye Vat, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [blue]}
  - expect: {A: {stats: {Gray Ogre: 7/7}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Gray Ogre: 3/2}}}
---
# 613.4. The rulings on Singing Tree: what raises power still applies, whenever it began.
title: Setting base power leaves toughness, boosts and counters alone
cards:
  - {name: Slack Arm, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature you control has base power 0 until end of turn."}
players:
  A:
    battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}, {card: Rancor, attached_to: Gray Ogre}]
    hand: [Slack Arm]
  B: {}
script:
  - {by: A, cast: Slack Arm, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
# 604.3, 613.4a. The rulings on Enigma Drake: it works in all zones.
title: A defined power counts in the graveyard too, and gives way to an older effect that sets it
cards:
  - {name: Crag Heron, mana_cost: "{0}", type_line: Creature — Bird, power: "*", toughness: 4,
     oracle_text: "Crag Heron's power is equal to the number of Mountains you control."}
  - {name: Low Door, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Return target creature card with power 2 or less from your graveyard to your hand."}
  - {name: Level Field, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "Creatures your opponents control have base power 1."}
players:
  A: {battlefield: [2 Mountain], hand: [Mountain, 2 Low Door, Crag Heron], graveyard: [2 Crag Heron]}
  B: {battlefield: [Level Field, Crag Heron, 5 Mountain]}
script:
  - expect: {B: {stats: {Crag Heron: 5/4}}}
  - {by: A, cast: Low Door, targets: [Crag Heron]}
  - resolve: all
  - {by: A, play: Mountain}
  - refused: {by: A, cast: Low Door, targets: [Crag Heron]}
  - {by: A, cast: Crag Heron}
  - resolve: all
  - expect: {A: {stats: {Crag Heron: 1/4}}}
---
title: A land that becomes a Forest makes a condition about Forests hold
cards:
  - name: Overgrow
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: Target land becomes a Forest until end of turn.
players:
  A: {battlefield: [Kird Ape, Mountain], hand: [Overgrow]}
  B: {}
script:
  - {by: A, cast: Overgrow, targets: [Mountain]}
  - resolve: all
  - expect: {A: {stats: {Kird Ape: 2/3}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Kird Ape: 1/1}}}
---
title: An artifact that enters later gets its power and toughness from the effect that makes it a creature
players:
  A: {battlefield: [March of the Machines, Sol Ring, 2 Island], hand: [Mind Stone]}
  B: {}
script:
  - {by: A, cast: Mind Stone}
  - resolve: all
  - expect: {A: {stats: {Mind Stone: 2/2, Sol Ring: 1/1}}}
