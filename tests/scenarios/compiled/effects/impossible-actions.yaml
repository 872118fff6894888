# 701.14b
title: A creature that has stopped being one does not fight
cards:
  - {name: Brawler, mana_cost: "{0}", type_line: Creature — Beast, power: 3, toughness: 3,
     oracle_text: "{0}: This creature fights target creature."}
  - {name: Petrify Briefly, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature becomes an enchantment until end of turn."}
players:
  A: {battlefield: [Brawler], hand: [Petrify Briefly]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: Brawler, targets: [Gray Ogre]}
  - {by: A, cast: Petrify Briefly, targets: [Brawler]}
  - resolve: all
  - expect: {B: {damage: {Gray Ogre: 0}}, no_events: [damage_dealt]}
---
# 701.12a
title: No part of an exchange happens if one side is gone
cards:
  - {name: Swap Pets, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Exchange control of target Ogre and target Bear."}
players:
  A: {battlefield: [Gray Ogre, Mountain], hand: [Swap Pets, Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Swap Pets, targets: [Gray Ogre, Grizzly Bears]}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: []}, B: {battlefield: [Grizzly Bears]}}
---
# 701.17b
title: A player cannot choose to mill more cards than they have
cards:
  - {name: Deep Dig, mana_cost: "{0}", type_line: Instant,
     oracle_text: "You may mill three cards. If you do, you gain 5 life."}
players:
  A: {hand: [Deep Dig], plains: 2}
  B: {}
script:
  - {by: A, cast: Deep Dig}
  - resolve: all
  - expect: {decision: priority, A: {life: 20, library: 2}}
---
# 118.12
title: Counters that are not there cannot be removed for a reward
cards:
  - {name: Spent Cell, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{0}: You may remove two charge counters from this creature. If you do, you gain 5 life."}
players:
  A: {battlefield: [{card: Spent Cell, counters: {charge: 3, +1/+1: 2}}]}
  B: {}
script:
  - {by: A, activate: Spent Cell}
  - resolve: all
  - {by: A, accept: Spent Cell}
  - expect: {A: {life: 25, counters: {Spent Cell: {charge: 1, +1/+1: 2}}}}
  - {by: A, activate: Spent Cell}
  - resolve: all
  - expect: {decision: priority, A: {life: 25}}
---
# 118.12
title: A permanent that is gone cannot be sacrificed for a reward
cards:
  - {name: Last Gift, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{0}: Sacrifice this creature. If you do, you gain 5 life."}
players:
  A: {battlefield: [Last Gift]}
  B: {}
script:
  - {by: A, activate: Last Gift}
  - {by: A, activate: Last Gift}
  - resolve: all
  - expect: {A: {life: 25}}
---
# 118.12
title: A card that has left the graveyard cannot be exiled for a reward
cards:
  - {name: Last Echo, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "When this creature dies, you may exile it. If you do, you gain 5 life."}
  - {name: Grave Broom, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Exile target player's graveyard."}
players:
  A: {battlefield: [Last Echo, Grave Broom, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Last Echo]}
  - resolve: 1
  - {by: A, activate: Grave Broom, targets: [A]}
  - resolve: all
  - expect: {decision: priority, A: {life: 20}}
---
# 122.5
title: Moving a counter takes just one, and none if there is nowhere to put it
cards:
  - {name: Donor, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{0}: Move a +1/+1 counter from this creature onto target creature."}
players:
  A: {battlefield: [{card: Donor, counters: {+1/+1: 3}}, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Donor, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Donor: 3/3, Gray Ogre: 3/3}}}
  - {by: A, activate: Donor, targets: [Donor]}
  - resolve: all
  - expect: {no_events: [counters_changed]}
---
# 701.37a, 701.46a
title: A creature that is gone neither adapts nor becomes monstrous
cards:
  - {name: Late Newt, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{0}: Adapt 2.\n{0}: Monstrosity 2."}
players:
  A: {battlefield: [Late Newt, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Late Newt, ability: 1}
  - {by: A, activate: Late Newt, ability: 2}
  - {by: A, cast: Shock, targets: [Late Newt]}
  - resolve: all
  - expect: {A: {graveyard: [Late Newt, Shock]}, no_events: [counters_changed]}
---
# 701.44a
title: A creature that explores an empty library still gets its counter
cards:
  - {name: Lost Scout, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{0}: This creature explores."}
players:
  A: {battlefield: [Lost Scout], plains: 0}
  B: {}
script:
  - {by: A, activate: Lost Scout}
  - resolve: all
  - expect: {decision: priority, A: {stats: {Lost Scout: 2/2}}}
---
# 702.170a
title: Plotting takes its cost and an empty stack
cards:
  - {name: Sly Ox, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: "Plot {G}"}
  - {name: Balm, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 2 life."}
players:
  A: {battlefield: [Forest], hand: [2 Sly Ox, Balm]}
  B: {}
script:
  - {by: A, cast: Balm}
  - refused: {by: A, plot: Sly Ox}
  - resolve: all
  - {by: A, plot: Sly Ox}
  - expect: {A: {untapped: 0, exile: [Sly Ox]}}
  - refused: {by: A, plot: Sly Ox}
---
# 702.51a
title: Only untapped creatures help with convoke
cards:
  - {name: Joint Prayer, mana_cost: "{2}", type_line: Instant, oracle_text: "Convoke\nYou gain 9 life."}
  - {name: Tin Cup, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: You gain 1 life."}
players:
  A: {battlefield: [Gray Ogre, {card: Grizzly Bears, tapped: true}, Tin Cup], hand: [Joint Prayer]}
  B: {}
script:
  - refused: {by: A, cast: Joint Prayer}
---
# 701.39a
title: Bolster passes over what is no creature
cards:
  - {name: Shore Up Ranks, mana_cost: "{0}", type_line: Instant, oracle_text: "Bolster 3. You gain 1 life."}
players:
  A: {battlefield: [Forest, Gray Ogre], hand: [Shore Up Ranks]}
  B: {}
script:
  - {by: A, cast: Shore Up Ranks}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 5/5}}}
---
# 701.47a
title: Amassing grows the Army, and no other creature
cards:
  - {name: Levy, mana_cost: "{0}", type_line: Instant, oracle_text: "Amass Orcs 2."}
players:
  A: {battlefield: [Gray Ogre], hand: [2 Levy]}
  B: {}
script:
  - {by: A, cast: Levy}
  - resolve: all
  - {by: A, cast: Levy}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 2/2, Orc Army: 4/4}}}
---
# 107.14
title: Energy that was paid cannot be paid again
cards:
  - name: Spark Jar
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |-
      {0}: You get {E}{E}.
      {0}: You may pay any amount of {E}. You gain that much life.
      Pay {E}: You gain 10 life.
players:
  A: {battlefield: [Spark Jar]}
  B: {}
script:
  - {by: A, activate: Spark Jar, ability: 1}
  - resolve: all
  - {by: A, activate: Spark Jar, ability: 2}
  - resolve: all
  - {by: A, choose: [2]}
  - expect: {A: {life: 22}}
  - refused: {by: A, activate: Spark Jar, ability: 3}
