title: Removing counters triggers once, for each, and for the last
cards:
  - name: Hourglass
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "Whenever one or more sand counters are removed from this artifact, you gain that much life.\nWhenever a sand counter is removed from this artifact, each opponent loses 1 life.\nWhen the last sand counter is removed from this artifact, draw a card.\nRemove two sand counters from this artifact: You gain 10 life."
players:
  A: {battlefield: [{card: Hourglass, counters: {sand: 4}}]}
  B: {}
script:
  - {by: A, activate: Hourglass}
  - resolve: all
  - expect: {A: {life: 32, hand: 0}, B: {life: 18}}
  - {by: A, activate: Hourglass}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: All counters move, and each creature goes by its own
cards:
  - name: Transfer
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Move all counters from target creature onto another target creature."
  - name: Slime Lord
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Creatures you don't control get -1/-1 for each slime counter on them."
players:
  A: {battlefield: [Slime Lord], hand: [Transfer]}
  B: {battlefield: [{card: Gray Ogre, counters: {slime: 1, flying: 1}}, Grizzly Bears]}
script:
  - {by: A, cast: Transfer, targets: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {B: {stats: {Gray Ogre: 2/2, Grizzly Bears: 1/1}, keywords: {Grizzly Bears: [flying]}}}
---
title: A card that is exiled instead gets its counter
cards:
  - name: Hitman
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "If a creature an opponent controls would die, instead exile it and put a hit counter on it."
players:
  A: {battlefield: [Hitman, Mountain], hand: [Shock]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {counters: {Gray Ogre: {hit: 1}}}}
---
title: Counters that you put on another creature are matched
cards:
  - name: Echo Hero
    mana_cost: "{0}"
    type_line: Creature — Human
    power: 1
    toughness: 1
    oracle_text: "Whenever you put one or more counters on another creature, if it's not an Elf, you may put the same number and kind of counters on this creature."
  - name: Gift
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Put a flying counter on target creature."
players:
  A: {battlefield: [Echo Hero, Gray Ogre], hand: [Gift]}
  B: {}
script:
  - {by: A, cast: Gift, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, accept: Echo Hero}
  - expect: {A: {counters: {Echo Hero: {flying: 1}}}}
