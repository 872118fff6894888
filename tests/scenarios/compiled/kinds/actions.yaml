title: The Oubliette takes one artifact, one creature and one land
cards:
  - {name: Map, mana_cost: "{0}", type_line: Enchantment, oracle_text: "{0}: Venture into the dungeon."}
  - {name: Urn, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}: You gain 1 life."}
players:
  A: {battlefield: [Map, Urn, Gray Ogre, Forest]}
  B: {}
script:
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, choose: [Tomb of Annihilation]}
  - resolve: all
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, choose: [Oubliette]}
  - resolve: all
  - expect: {A: {graveyard: [Urn, Gray Ogre, Forest]}}
---
title: The Mad Wizard's Lair draws three cards, of which one is free
cards:
  - {name: Map, mana_cost: "{0}", type_line: Enchantment, oracle_text: "{0}: Venture into the dungeon."}
players:
  A: {battlefield: [Map], library: [9 Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, choose: [Dungeon of the Mad Mage]}
  - resolve: all
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, choose: [Goblin Bazaar]}
  - resolve: all
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, choose: [Muiral's Graveyard]}
  - resolve: all
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, activate: Map}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: {Gray Ogre: 1}, hand: [2 Gray Ogre]}}
---
title: A Ring-bearer that changes hands is a Ring-bearer no more
cards:
  - {name: Lure, mana_cost: "{0}", type_line: Sorcery, oracle_text: The Ring tempts you.}
  - {name: Snatch, mana_cost: "{0}", type_line: Instant,
     oracle_text: Gain control of target creature until end of turn.}
players:
  A: {battlefield: [Gray Ogre], hand: [Lure]}
  B: {hand: [Snatch]}
script:
  - {by: A, cast: Lure}
  - resolve: all
  - {by: B, cast: Snatch, targets: [Gray Ogre]}
  - until: {turn: 2, step: main1}
  - expect: {A: {types: {Gray Ogre: {Legendary: false}}}}
---
title: A creature that becomes prepared has its spell to cast
cards:
  - name: Pupil // Lesson Learned
    layout: prepare
    card_faces:
      - {name: Pupil, mana_cost: "{0}", type_line: Creature — Wizard, power: 1, toughness: 1,
         oracle_text: "{T}: This creature becomes prepared."}
      - {name: Lesson Learned, mana_cost: "{0}", type_line: Instant, oracle_text: You gain 2 life.}
players:
  A: {battlefield: [Pupil]}
  B: {}
script:
  - refused: {by: A, cast: Lesson Learned}
  - {by: A, activate: Pupil}
  - resolve: all
  - {by: A, cast: Lesson Learned}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: An effect unlocks a door for nothing
cards:
  - {name: Key Turn, mana_cost: "{0}", type_line: Sorcery, oracle_text: Unlock a locked door of target Room you control.}
  - name: Hall // Pantry
    layout: split
    card_faces:
      - {name: Hall, mana_cost: "{1}", type_line: Enchantment — Room, oracle_text: Creatures you control have haste.}
      - {name: Pantry, mana_cost: "{5}", type_line: Enchantment — Room,
         oracle_text: "When you unlock this door, you gain 3 life."}
players:
  A: {battlefield: [Hall], hand: [Key Turn]}
  B: {}
script:
  - {by: A, cast: Key Turn, targets: [Hall]}
  - resolve: all
  - expect: {A: {life: 23}}
---
title: A spell transforms another permanent
cards:
  - {name: Moonrise, mana_cost: "{0}", type_line: Sorcery, oracle_text: Transform target creature.}
  - name: Miller // Howler
    layout: transform
    card_faces:
      - {name: Miller, mana_cost: "{0}", type_line: Creature — Human, power: 1, toughness: 1}
      - {name: Howler, type_line: Creature — Werewolf, power: 3, toughness: 3}
players:
  A: {battlefield: [Miller], hand: [Moonrise]}
  B: {}
script:
  - {by: A, cast: Moonrise, targets: [Miller]}
  - resolve: all
  - expect: {A: {battlefield: [Howler]}}
---
title: A permanent that is exerted as a cost misses its next untap step
cards:
  - {name: Urn, mana_cost: "{0}", type_line: Artifact, oracle_text: "{T}, Exert this artifact: You gain 1 life."}
players:
  A: {battlefield: [Urn]}
  B: {}
script:
  - {by: A, activate: Urn}
  - until: {turn: 3, step: main1}
  - expect: {A: {tapped: [Urn], life: 21}}
