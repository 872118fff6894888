title: Predefined tokens of several kinds are created together, and each has its ability
cards:
  - name: Windfall Basket
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Create a Treasure token, a Food token, and a Blood token. Investigate twice.
players:
  A: {hand: [Windfall Basket, Shock], battlefield: [4 Forest]}
  B: {}
script:
  - {by: A, cast: Windfall Basket}
  - resolve: all
  - expect: {A: {battlefield: [Treasure, Food, Blood, 2 Clue]}}
  - {by: A, activate: Food}
  - {by: A, activate: Blood, choose: [Shock]}
  - {by: A, activate: Clue}
  - resolve: all
  - expect: {A: {battlefield: [Clue], life: 23, hand: [2 Plains]}}
---
title: A token's size is fixed as it is created, and a copy has the same
cards:
  - name: Mold Clay
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Create an X/X green Ooze creature token with trample, where X is the number of cards in your hand.
  - name: Breed
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Populate.
players:
  A: {hand: [Mold Clay, Breed, 2 Forest]}
  B: {}
script:
  - {by: A, cast: Mold Clay}
  - resolve: all
  - {by: A, cast: Breed}
  - resolve: all
  - expect: {A: {battlefield: [2 Ooze], stats: {Ooze: 3/3, Ooze#2: 3/3}, keywords: {Ooze#2: [trample]}}}
---
title: What a token is said to have is copied with it
cards:
  - name: Hatch
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Create a 1/1 green Insect creature token. It has "Sacrifice this token: You gain 2 life."
  - name: Breed
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Populate.
players:
  A: {hand: [Hatch, Breed]}
  B: {}
script:
  - {by: A, cast: Hatch}
  - resolve: all
  - {by: A, cast: Breed}
  - resolve: all
  - {by: A, activate: Insect}
  - {by: A, activate: Insect}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: Populate copies no creature card
cards:
  - name: Breed
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Populate.
players:
  A: {hand: [Breed], battlefield: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Breed}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: A legendary token has its name, and obeys the legend rule
cards:
  - name: Summon Pip
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Create Pip, a legendary 1/1 red Mouse creature token with haste.
players:
  A: {hand: [2 Summon Pip]}
  B: {}
script:
  - {by: A, cast: Summon Pip}
  - resolve: all
  - {by: A, cast: Summon Pip}
  - resolve: all
  - expect: {A: {battlefield: [Pip]}}
---
title: A token that enters attacking attacks whom its controller chooses, and never attacked
cards:
  - name: Herd Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Whenever a creature you control attacks, create a 2/2 white Cat creature token that's tapped and attacking.
players:
  A: {battlefield: [Herd Ox]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Herd Ox], at: B}
  - resolve: all
  - {by: A, choose: [C]}
  - until: {turn: 1, step: main2}
  - expect: {A: {tapped: [Herd Ox, Cat]}, B: {life: 19}, C: {life: 18}}
---
title: A token cannot enter attacking for a defending player
cards:
  - name: Rush In
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Create a 2/2 white Cat creature token that's tapped and attacking.
players:
  A: {battlefield: [Gray Ogre]}
  B: {hand: [Rush In]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - {by: B, cast: Rush In}
  - resolve: all
  - expect: {B: {tapped: [Cat]}, no_events: [entered_attacking]}
---
title: A copy has the exceptions, and not the original's counters
cards:
  - name: Mirror Up
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Create a token that's a copy of target creature, except it has haste and it's an artifact in addition to its other types.
players:
  A: {hand: [Mirror Up]}
  B: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}]}
script:
  - {by: A, cast: Mirror Up, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 2/2}, keywords: {Gray Ogre: [haste]}, types: {Gray Ogre: [Artifact, Creature, Ogre]}}}
---
title: Amassing grows the Army that is there, and adds the new type
cards:
  - name: Levy Dead
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Amass Zombies 2.
  - name: Levy Orcs
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Amass Orcs 1.
players:
  A: {hand: [Levy Dead, Levy Orcs]}
  B: {}
script:
  - {by: A, cast: Levy Dead}
  - resolve: all
  - {by: A, cast: Levy Orcs}
  - resolve: all
  - expect: {A: {battlefield: [Zombie Army], stats: {Zombie Army: 3/3}, types: {Zombie Army: [Creature, Zombie, Army, Orc]}}}
---
title: A living weapon is attached before its Germ can die
cards:
  - name: Bone Club
    mana_cost: "{0}"
    type_line: Artifact — Equipment
    oracle_text: |-
      Living weapon
      Equipped creature gets +1/+1.
  - name: Cook Pot
    mana_cost: "{0}"
    type_line: Artifact — Equipment
    oracle_text: |-
      Job select
      Equipped creature gets +1/+1.
  - name: Rebel Pike
    mana_cost: "{0}"
    type_line: Artifact — Equipment
    oracle_text: |-
      For Mirrodin!
      Equipped creature gets +1/+1.
players:
  A: {hand: [Bone Club, Cook Pot, Rebel Pike]}
  B: {}
script:
  - {by: A, cast: Bone Club}
  - resolve: all
  - {by: A, cast: Cook Pot}
  - resolve: all
  - {by: A, cast: Rebel Pike}
  - resolve: all
  - expect: {A: {stats: {Phyrexian Germ: 1/1, Hero: 2/2, Rebel: 3/3}}}
---
title: Fabricate gives counters or Servos, and only Servos once the creature is gone
cards:
  - name: Forge Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Fabricate 2
players:
  A: {hand: [2 Forge Ox, Shock], battlefield: [Mountain]}
  B: {}
script:
  - {by: A, cast: Forge Ox}
  - resolve: 1
  - {by: A, cast: Shock, targets: [Forge Ox]}
  - resolve: all
  - expect: {A: {battlefield: [2 Servo]}}
  - {by: A, cast: Forge Ox}
  - resolve: all
  - {by: A, accept: Forge Ox}
  - expect: {A: {battlefield: [2 Servo, Forge Ox], stats: {Forge Ox: 3/3}}}
---
title: Afterlife leaves Spirits when the creature dies
cards:
  - name: Pale Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Afterlife 2
players:
  A: {hand: [Shock], battlefield: [Mountain]}
  B: {battlefield: [Pale Ox]}
script:
  - {by: A, cast: Shock, targets: [Pale Ox]}
  - resolve: all
  - expect: {B: {battlefield: [2 Spirit], keywords: {Spirit: [flying]}}}
---
title: An emblem's abilities work from the command zone
cards:
  - name: Oath
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      You get an emblem with "Creatures you control get +2/+0."
      You get an emblem with "At the beginning of your end step, you gain 1 life."
players:
  A: {hand: [Oath], battlefield: [Gray Ogre]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Oath}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/2}, life: 21}, B: {stats: {Grizzly Bears: 2/2}}}
---
title: A Map, a Lander, a Mutagen and Junk each do what the rules say
cards:
  - name: Supply Drop
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Create a Map token, a Lander token, a Mutagen token, and a Junk token.
players:
  A: {hand: [Supply Drop], battlefield: [Gray Ogre, 4 Forest], library: [Island, Mountain, Swamp]}
  B: {}
script:
  - {by: A, cast: Supply Drop}
  - resolve: all
  - {by: A, activate: Map, targets: [Gray Ogre]}
  - refused: {by: A, activate: Junk}
  - resolve: all
  - {by: A, activate: Junk}
  - resolve: all
  - {by: A, play: Mountain}
  - {by: A, activate: Mutagen, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, activate: Lander}
  - resolve: all
  - {by: A, choose: [Swamp]}
  - expect: {A: {hand: [Island], lands: [4 Forest, Mountain, Swamp], battlefield: [Gray Ogre], stats: {Gray Ogre: 3/3}}}
---
title: A Powerstone's mana pays for an ability, but not for a nonartifact spell
cards:
  - name: Quarry
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Create a Powerstone token and a Food token.
players:
  A: {hand: [Quarry, Grizzly Bears], battlefield: [Forest]}
  B: {}
script:
  - {by: A, cast: Quarry}
  - resolve: all
  - refused: {by: A, cast: Grizzly Bears}
  - {by: A, activate: Food}
  - resolve: all
  - expect: {A: {life: 23}}
