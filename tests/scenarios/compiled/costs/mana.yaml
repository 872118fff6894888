title: Automatic payment counts mana for each permanent
cards:
  - name: Ogre Caller
    mana_cost: "{G}"
    type_line: Creature — Ogre
    power: 1
    toughness: 1
    oracle_text: |-
      {T}: Add {G} for each Ogre on the battlefield.
  - name: Orb
    mana_cost: "{3}"
    type_line: Artifact
players:
  A: {battlefield: [Ogre Caller, Gray Ogre], hand: [Orb]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Orb}
  - expect: {stack: [Orb], A: {mana: ""}}
---
title: A land makes more only while its condition holds
cards:
  - name: Twin Spire
    type_line: Land
    oracle_text: |-
      {T}: Add {C}. If you control a Gate, add {C}{C}{C} instead.
  - name: Arch
    type_line: Land — Gate
  - name: Orb
    mana_cost: "{2}"
    type_line: Artifact
players:
  A: {battlefield: [Twin Spire], hand: [Orb, Arch]}
  B: {}
script:
  - refused: {by: A, cast: Orb}
  - {by: A, play: Arch}
  - {by: A, cast: Orb}
  - expect: {A: {mana: C}}
---
title: A mana ability with a condition waits for it
cards:
  - name: Ogre Totem
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      {T}: Add {R}. Activate only if you control an Ogre.
players:
  A: {battlefield: [Ogre Totem], hand: [Shock]}
  B: {battlefield: [Ogre Totem, Gray Ogre], hand: [Shock]}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Shock, targets: [A]}
  - expect: {B: {tapped: [Ogre Totem]}}
---
title: A mana ability that is limited works once each turn, by hand or not
cards:
  - name: Sap Wall
    mana_cost: "{G}"
    type_line: Creature — Wall
    power: 0
    toughness: 5
    oracle_text: |-
      Put a -1/-1 counter on this creature: Add {R}. Activate only once each turn.
players:
  A: {battlefield: [Sap Wall], hand: [3 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, activate: Sap Wall}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, activate: Sap Wall}
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, cast: Shock, targets: [B]}
  - expect: {A: {counters: {Sap Wall: {-1/-1: 2}}}}
---
title: A rider happens with the mana, without the stack
cards:
  - name: Thin Seam
    type_line: Land
    oracle_text: |-
      {T}, Remove a mining counter from this land: Add {R}. If there are no mining counters on this land, sacrifice it.
players:
  A: {battlefield: [{card: Thin Seam, counters: {mining: 1}}], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {stack: [Shock], A: {graveyard: [Thin Seam]}}
---
title: A source that hurts is used last
cards:
  - name: Thorn Vent
    type_line: Land
    oracle_text: |-
      {T}: Add {R}. This land deals 2 damage to you.
players:
  A: {battlefield: [Thorn Vent, Mountain], hand: [2 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {life: 20}}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {life: 18}}
---
title: A mana ability works from the graveyard
cards:
  - name: Spent Wick
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      Exile this card from your graveyard: Add {R}{R}.
players:
  A: {battlefield: [Spent Wick], graveyard: [Spent Wick]}
  B: {}
script:
  - {by: A, activate: Spent Wick}
  - expect: {stack: [], A: {mana: RR, exile: [Spent Wick]}}
  - refused: {by: A, activate: Spent Wick}
---
title: Mana that depends on the cost is counted once that is paid
cards:
  - name: Tallow Pot
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      Sacrifice a creature: Add an amount of {B} equal to the sacrificed creature's mana value.
players:
  A: {battlefield: [Tallow Pot, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Tallow Pot}
  - expect: {stack: [], A: {mana: BBB}}
---
title: An ability with a target uses the stack although it adds mana
cards:
  - name: Siphon
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      {T}: Target player loses 1 life. Add {B}.
players:
  A: {battlefield: [Siphon]}
  B: {}
script:
  - {by: A, activate: Siphon, targets: [B]}
  - expect: {stack: [Siphon ability], A: {mana: ""}}
  - resolve: all
  - expect: {A: {mana: B}}
---
title: A spell adds mana in any combination
cards:
  - name: Refract
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: |-
      Add three mana in any combination of colors.
players:
  A: {battlefield: [Mountain], hand: [Refract]}
  B: {}
script:
  - {by: A, cast: Refract}
  - resolve: all
  - {by: A, choose: [blue]}
  - {by: A, choose: [green]}
  - {by: A, choose: [blue]}
  - expect: {A: {mana: UUG}}
---
title: A land makes the color that was chosen as it entered
cards:
  - name: Painted Arch
    type_line: Land
    oracle_text: |-
      As this land enters, choose a color other than blue.
      {T}: Add {U} or one mana of the chosen color.
players:
  A: {hand: [Painted Arch, Shock, Llanowar Elves]}
  B: {}
script:
  - {by: A, play: Painted Arch}
  - {by: A, choose: [red]}
  - refused: {by: A, cast: Llanowar Elves}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {stack: [Shock]}
---
title: A triggered mana ability pays the land's controller at once
cards:
  - name: Ember Moss
    mana_cost: "{G}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant land
      Whenever enchanted land is tapped for mana, its controller adds an additional {R}{R}.
players:
  A: {battlefield: [Forest], hand: [Gray Ogre]}
  B: {battlefield: [{card: Ember Moss, attached_to: Forest}]}
script:
  - {by: A, cast: Gray Ogre}
  - expect: {stack: [Gray Ogre], A: {mana: ""}, B: {mana: ""}}
---
title: Mana is doubled only for the player and the permanents that are named
cards:
  - name: Deep Roots
    mana_cost: "{G}"
    type_line: Enchantment
    oracle_text: |-
      Whenever you tap a land for mana, add one mana of any type that land produced.
players:
  A: {battlefield: [Deep Roots, Island, Llanowar Elves]}
  B: {battlefield: [Mountain]}
script:
  - {by: A, activate: Island}
  - {by: A, activate: Llanowar Elves}
  - {by: B, activate: Mountain}
  - expect: {A: {mana: UUG}, B: {mana: R}}
---
title: A spell is paid through a filter, which cannot pay for itself
cards:
  - name: Lens
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      {1}, {T}: Add one mana of any color.
players:
  A: {battlefield: [2 Lens], hand: [2 Shock, Forest]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, play: Forest}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {tapped: [Lens], untapped: 0, mana: ""}}
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: One filter feeds the next
cards:
  - name: Orb
    mana_cost: "{3}"
    type_line: Artifact
players:
  A: {battlefield: [Mountain, 2 Azorius Signet], hand: [Orb]}
  B: {}
script:
  - {by: A, cast: Orb}
  - expect: {A: {tapped: [2 Azorius Signet], mana: ""}}
---
title: A land that filters does not also make its own mana
cards:
  - name: Lens Cave
    type_line: Land
    oracle_text: |-
      {T}: Add {C}.
      {1}, {T}: Add one mana of any color.
players:
  A: {battlefield: [Lens Cave], hand: [Shock]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: Mana that is kept outlasts steps, is spent last, and ends with the turn
cards:
  - name: Banked Fire
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Add {R}{R}. Until end of turn, you don't lose this mana as steps and phases end.
players:
  A: {battlefield: [Mountain, Island], hand: [Banked Fire, 2 Shock]}
  B: {}
script:
  - {by: A, cast: Banked Fire}
  - resolve: all
  - {by: A, activate: Mountain}
  - {by: A, activate: Island}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {mana: RR}}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 1, step: end}
  - expect: {A: {mana: R}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {mana: ""}}
---
title: A spell knows the mana that was spent on it
cards:
  - name: Prism Tonic
    mana_cost: "{2}"
    type_line: Instant
    oracle_text: |-
      You gain 1 life for each color of mana spent to cast this spell. If {R} was spent to cast this spell, draw a card.
players:
  A: {battlefield: [Mountain, Forest], hand: [Prism Tonic]}
  B: {battlefield: [2 Island], hand: [Prism Tonic]}
script:
  - {by: A, cast: Prism Tonic}
  - {by: B, cast: Prism Tonic}
  - resolve: all
  - expect: {A: {life: 22, hand: [Plains]}, B: {life: 21, hand: []}}
---
title: Restricted mana pays for the spells that it names, and no others
cards:
  - name: Den Stone
    type_line: Land
    oracle_text: |-
      {T}: Add {R}{R}. Spend this mana only to cast creature spells.
players:
  A: {battlefield: [Den Stone, Island], hand: [Shock, Gray Ogre]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Gray Ogre}
  - expect: {stack: [Gray Ogre]}
---
title: Restricted mana stays restricted in the pool, and is spent first
cards:
  - name: Den Stone
    type_line: Land
    oracle_text: |-
      {T}: Add {R}{R}. Spend this mana only to cast creature spells.
  - name: Imp
    mana_cost: "{R}"
    type_line: Creature — Imp
    power: 1
    toughness: 1
    oracle_text: |-
      {R}: You gain 1 life.
players:
  A: {battlefield: [Den Stone, Mountain], hand: [Imp, 2 Shock]}
  B: {}
script:
  - {by: A, activate: Mountain}
  - {by: A, activate: Den Stone}
  - {by: A, cast: Imp}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {mana: R}}
  - refused: {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, activate: Imp}
---
title: A restriction ends with its mana
cards:
  - name: Den Stone
    type_line: Land
    oracle_text: |-
      {T}: Add {R}{R}. Spend this mana only to cast creature spells.
players:
  A: {battlefield: [Den Stone, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Den Stone}
  - until: {turn: 1, step: main2}
  - {by: A, activate: Mountain}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {mana: ""}}
---
title: Mana that cannot pay for some spells pays for an ability
cards:
  - name: Dull Gem
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      {T}: Add {R}. This mana can't be spent to cast a nonartifact spell.
      {1}: You gain 1 life.
players:
  A: {battlefield: [Dull Gem], hand: [Shock]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, activate: Dull Gem, ability: 2}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: A player chooses which mana of a fuller pool to spend
cards:
  - name: Orb
    mana_cost: "{1}"
    type_line: Artifact
players:
  A: {battlefield: [Mountain, Island], hand: [Orb]}
  B: {}
script:
  - {by: A, activate: Mountain}
  - {by: A, activate: Island}
  - {by: A, cast: Orb, pay: [U]}
  - expect: {A: {mana: R}}
---
title: Any number of counters are removed for as much mana
cards:
  - name: Silo
    type_line: Land
    oracle_text: |-
      {T}, Remove any number of storage counters from this land: Add {B} for each storage counter removed this way.
players:
  A: {battlefield: [{card: Silo, counters: {storage: 3}}]}
  B: {}
script:
  - {by: A, activate: Silo, x: 2}
  - expect: {stack: [], A: {mana: BB, counters: {Silo: {storage: 1}}}}
---
title: Lands that ask what each other could produce need a third
cards:
  - name: Mirror Mere
    type_line: Land
    oracle_text: |-
      {T}: Add one mana of any type that a land you control could produce.
players:
  A: {battlefield: [2 Mirror Mere], hand: [2 Shock, Mountain]}
  B: {battlefield: [Mountain]}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, play: Mountain}
  - {by: A, activate: Mountain}
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {stack: [2 Shock]}
---
title: A spell can allow only one color for its X
cards:
  - name: Black Draught
    mana_cost: "{X}{R}"
    type_line: Sorcery
    oracle_text: |-
      Spend only black mana on X.
      You gain X life.
players:
  A: {battlefield: [2 Mountain, Swamp], hand: [Black Draught]}
  B: {}
script:
  - refused: {by: A, cast: Black Draught, x: 2}
  - {by: A, cast: Black Draught, x: 1}
  - resolve: all
  - expect: {A: {life: 21}}
