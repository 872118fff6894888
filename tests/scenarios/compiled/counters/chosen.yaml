title: Up to three counters are removed, of the kinds that the player picks
cards:
  - name: Scour
    mana_cost: "{B}"
    type_line: Instant
    oracle_text: "Remove up to three counters from target permanent. You gain 1 life for each counter removed this way."
players:
  A: {battlefield: [Swamp], hand: [Scour]}
  B: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 3, flying: 1}}]}
script:
  - {by: A, cast: Scour, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [1]}
  - {by: A, choose: [1]}
  - expect: {A: {life: 22}, B: {counters: {Gray Ogre: {+1/+1: 2}}}}
---
title: Counters are removed from among several permanents
cards:
  - name: Harvest
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: "Remove any number of counters from among permanents on the battlefield. You draw cards and lose life equal to the number of counters removed this way."
players:
  A: {battlefield: [Swamp, {card: Grizzly Bears, counters: {+1/+1: 1}}], hand: [Harvest]}
  B: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 3}}]}
script:
  - {by: A, cast: Harvest}
  - resolve: all
  - {by: A, choose: [Grizzly Bears, Gray Ogre]}
  - {by: A, choose: [2]}
  - expect: {A: {life: 17, hand: 3}, B: {stats: {Gray Ogre: 3/3}}}
---
title: All counters of a kind are removed, and counted
cards:
  - name: Drain
    mana_cost: "{B}"
    type_line: Instant
    oracle_text: "Remove all +1/+1 counters from target creature. Draw that many cards."
players:
  A: {battlefield: [Swamp], hand: [Drain]}
  B: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 2, flying: 1}}]}
script:
  - {by: A, cast: Drain, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {hand: 2}, B: {counters: {Gray Ogre: {flying: 1}}}}
---
title: One counter of a chosen kind moves to a second target
cards:
  - name: Shift
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: "Move a counter from target creature onto a second target creature."
players:
  A: {battlefield: [Island, Grizzly Bears], hand: [Shift]}
  B: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 2, flying: 1}}]}
script:
  - {by: A, cast: Shift, targets: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - {by: A, choose: [flying]}
  - expect: {A: {counters: {Grizzly Bears: {flying: 1}}}, B: {counters: {Gray Ogre: {+1/+1: 2}}}}
---
title: Counters are shared out from one creature among others
cards:
  - name: Old Oak
    mana_cost: "{G}"
    type_line: Creature — Treefolk
    power: 0
    toughness: 3
    oracle_text: "{0}: Move any number of +1/+1 counters from this creature onto other creatures."
players:
  A: {battlefield: [{card: Old Oak, counters: {+1/+1: 4}}, Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Old Oak}
  - resolve: all
  - {by: A, choose: [Grizzly Bears, Gray Ogre]}
  - {by: A, choose: [1]}
  - {by: A, choose: [2]}
  - expect: {A: {stats: {Old Oak: 1/4, Grizzly Bears: 3/3, Gray Ogre: 4/4}}}
---
title: An effect ends with the last counter, and another counter does not bring it back
cards:
  - name: Plume
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Put a feather counter on target creature. That creature has flying for as long as it has a feather counter on it."
  - name: Pluck
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Remove all counters from target creature. Put a feather counter on it."
players:
  A: {battlefield: [Grizzly Bears], hand: [Plume, Pluck]}
  B: {}
script:
  - {by: A, cast: Plume, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {keywords: {Grizzly Bears: [flying]}}}
  - {by: A, cast: Pluck, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {keywords: {Grizzly Bears: []}}}
---
title: A cost removes all counters of a kind
cards:
  - name: Flask
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "Remove all charge counters from this artifact: You gain 2 life for each charge counter removed this way."
players:
  A: {battlefield: [{card: Flask, counters: {charge: 3}}]}
  B: {}
script:
  - {by: A, activate: Flask}
  - resolve: all
  - expect: {A: {life: 26, counters: {Flask: {}}}}
---
title: A cost removes X counters of any kinds from one permanent
cards:
  - name: Press
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "{T}, Remove X counters from a creature you control: You gain X life."
players:
  A: {battlefield: [Press, {card: Grizzly Bears, counters: {+1/+1: 2, flying: 1}}]}
  B: {}
script:
  - refused: {by: A, activate: Press, x: 4}
  - {by: A, activate: Press, x: 3}
  - resolve: all
  - expect: {A: {life: 23, counters: {Grizzly Bears: {}}}}
---
title: A cost removes counters of any kinds from among permanents
cards:
  - name: Sieve
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: "Remove two counters from among creatures you control: Draw a card."
players:
  A: {battlefield: [Sieve, {card: Grizzly Bears, counters: {flying: 1}}, {card: Gray Ogre, counters: {+1/+1: 1}}]}
  B: {}
script:
  - {by: A, activate: Sieve}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {hand: 1, counters: {Grizzly Bears: {}, Gray Ogre: {}}}}
  - refused: {by: A, activate: Sieve}
---
title: The counters that an opponent puts are copied by that opponent
cards:
  - name: Mimic
    mana_cost: "{0}"
    type_line: Creature — Rogue
    power: 1
    toughness: 1
    oracle_text: "Whenever an opponent puts one or more counters on a creature they control, they put the same number and kind of counters on this creature."
  - name: Grow
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Put two +1/+1 counters on target creature."
players:
  A: {battlefield: [Mimic], hand: [Grow]}
  B: {battlefield: [Gray Ogre], hand: [Grow]}
script:
  - {by: A, cast: Grow, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Mimic: 1/1}}}
  - {by: B, cast: Grow, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Mimic: 3/3}}}
---
title: The counters that a creature enters with are put by its controller
cards:
  - name: Patron
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Whenever you put one or more counters on a creature, draw a card."
  - name: Raise
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: "Return target creature card from a graveyard to the battlefield under its owner's control with a +1/+1 counter on it."
players:
  A: {battlefield: [Patron], hand: [Raise]}
  B: {battlefield: [Patron], graveyard: [Gray Ogre]}
script:
  - {by: A, cast: Raise, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {hand: 0}, B: {hand: 1}}
---
title: Only the first counters of a turn trigger, and the turn remembers them
cards:
  - name: Smith
    mana_cost: "{0}"
    type_line: Creature — Dwarf
    power: 1
    toughness: 1
    oracle_text: "Whenever one or more +1/+1 counters are put on this creature for the first time each turn, draw a card.\nAt the beginning of each end step, if you put a counter on a creature this turn, you gain 1 life.\n{0}: Put a +1/+1 counter on this creature."
players:
  A: {battlefield: [Smith]}
  B: {}
script:
  - {by: A, activate: Smith}
  - resolve: all
  - {by: A, activate: Smith}
  - resolve: all
  - expect: {A: {hand: 1}}
  - until: {turn: 3, step: upkeep}
  - expect: {A: {life: 21}}
---
title: Excess damage is what is beyond lethal
cards:
  - name: Overkill
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: "Overkill deals 5 damage to target creature. You gain life equal to the excess damage dealt this way."
players:
  A: {battlefield: [Mountain], hand: [Overkill]}
  B: {battlefield: [{card: Gray Ogre, damage: 1}]}
script:
  - {by: A, cast: Overkill, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: Monstrosity's X is known to the ability that it sets off
cards:
  - name: Brood
    mana_cost: "{0}"
    type_line: Creature — Hydra
    power: 1
    toughness: 1
    oracle_text: "{X}: Monstrosity X.\nWhen this creature becomes monstrous, draw X cards."
players:
  A: {battlefield: [Brood, 2 Forest]}
  B: {}
script:
  - {by: A, activate: Brood, x: 2}
  - resolve: all
  - expect: {A: {hand: 2}}
