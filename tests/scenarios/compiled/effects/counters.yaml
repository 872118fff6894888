title: Bolster goes to a creature with the least toughness
cards:
  - {name: Brace, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Bolster 2."}
players:
  A: {battlefield: [Gray Ogre, Kird Ape, Soul Warden], hand: [Brace]}
  B: {battlefield: [Kird Ape]}
script:
  - {by: A, cast: Brace}
  - resolve: all
  - expect: {options: [Kird Ape, Soul Warden]}
  - {by: A, choose: [Soul Warden]}
  - expect: {A: {stats: {Soul Warden: 3/3}}}
---
title: Support leaves out its own creature
cards:
  - {name: Kind Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "When this creature enters, support 2."}
players:
  A: {battlefield: [Gray Ogre, Kird Ape], hand: [Kind Ox]}
  B: {}
script:
  - {by: A, cast: Kind Ox}
  - resolve: all
  - expect: {options: [Gray Ogre, Kird Ape]}
  - {by: A, choose: [Gray Ogre, Kird Ape]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3, Kird Ape: 2/2}}}
---
title: Adapt works again without counters, and monstrosity does not
cards:
  - {name: Odd Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "{0}: Adapt 2.\n{0}: Monstrosity 3.\n{0}: Remove all +1/+1 counters from this creature.\nWhen this
       creature becomes monstrous, you gain 1 life."}
players:
  A: {battlefield: [Odd Ox]}
  B: {}
script:
  - {by: A, activate: Odd Ox, ability: 1}
  - {by: A, activate: Odd Ox, ability: 2}
  - resolve: all
  - expect: {A: {stats: {Odd Ox: 4/4}, life: 21}}
  - {by: A, activate: Odd Ox, ability: 2}
  - {by: A, activate: Odd Ox, ability: 1}
  - {by: A, activate: Odd Ox, ability: 3}
  - resolve: all
  - expect: {A: {stats: {Odd Ox: 3/3}, life: 21}}
---
title: Proliferate adds one of each kind to those chosen
cards:
  - {name: Spread, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Proliferate."}
players:
  A: {poison: 1, battlefield: [{card: Gray Ogre, counters: {+1/+1: 2, stun: 1}}], hand: [Spread]}
  B: {poison: 3}
script:
  - {by: A, cast: Spread}
  - resolve: all
  - {by: A, choose: [Gray Ogre, B]}
  - expect: {A: {poison: 1, counters: {Gray Ogre: {+1/+1: 3, stun: 2}}}, B: {poison: 4}}
---
title: The share of a target that has gone is lost
cards:
  - {name: Share, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Distribute three +1/+1 counters among one or two target creatures."}
players:
  A: {battlefield: [Gray Ogre, Kird Ape], hand: [Share]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Share, targets: [Gray Ogre, Kird Ape], divide: [1, 2]}
  - {by: B, cast: Shock, targets: [Kird Ape]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: Counters are moved, doubled and passed on
cards:
  - {name: Rich Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 0, toughness: 0,
     oracle_text: "{0}: Move a +1/+1 counter from this creature onto target creature.\nWhen this creature dies, put
       its counters on target creature you control."}
  - {name: Twice, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Double the number of +1/+1 counters on target creature."}
players:
  A: {battlefield: [{card: Rich Ox, counters: {+1/+1: 1, flying: 1}}, Gray Ogre], hand: [Twice]}
  B: {}
script:
  - {by: A, activate: Rich Ox, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Twice, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {graveyard: [Rich Ox, Twice], counters: {Gray Ogre: {+1/+1: 2, flying: 1}}}}
---
title: One shield counter stops two blockers, and the next one a destruction
cards:
  - {name: Safe Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 0, toughness: 1,
     oracle_text: "Haste\nThis creature enters with two shield counters on it."}
  - {name: Smite Ox, mana_cost: "{0}", type_line: Instant, oracle_text: "Destroy target creature."}
players:
  A: {hand: [Safe Ox]}
  B: {battlefield: [Gray Ogre, Grizzly Bears], hand: [2 Smite Ox]}
script:
  - {by: A, cast: Safe Ox}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Safe Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Safe Ox, Grizzly Bears: Safe Ox}}
  - until: {turn: 1, step: main2}
  - expect: {A: {counters: {Safe Ox: {shield: 1}}, damage: {Safe Ox: 0}}}
  - {by: B, cast: Smite Ox, targets: [Safe Ox]}
  - resolve: all
  - expect: {A: {counters: {Safe Ox: {}}}}
  - {by: B, cast: Smite Ox, targets: [Safe Ox]}
  - resolve: all
  - expect: {A: {graveyard: [Safe Ox]}}
---
title: The last shield counter stops all of one batch of damage, and none of the next
cards:
  - {name: Safe Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 0, toughness: 1}
players:
  A: {battlefield: [{card: Safe Ox, counters: {shield: 1}}]}
  B: {battlefield: [Gray Ogre, Grizzly Bears, Mountain], hand: [Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Safe Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Safe Ox, Grizzly Bears: Safe Ox}}
  - until: {turn: 1, step: main2}
  - expect: {A: {counters: {Safe Ox: {}}, damage: {Safe Ox: 0}}}
  - {by: B, cast: Shock, targets: [Safe Ox]}
  - resolve: all
  - expect: {A: {graveyard: [Safe Ox]}}
---
title: A shield counter does not save a creature from lethal damage that is already marked
cards:
  - {name: Wilt a Bit, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gets -1/-1 until end of turn."}
players:
  A: {battlefield: [{card: Gray Ogre, counters: {shield: 1}, damage: 1}], hand: [Wilt a Bit]}
  B: {}
script:
  - {by: A, cast: Wilt a Bit, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre, Wilt a Bit]}, no_events: [counters_changed]}
