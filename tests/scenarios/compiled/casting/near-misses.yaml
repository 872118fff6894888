# 119.9
title: Losing life does not set off a trigger on gaining it
cards:
  - {name: Glad Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you gain life, each opponent mills a card."}
  - {name: Sting, mana_cost: "{0}", type_line: Instant, oracle_text: "You lose 2 life."}
  - {name: Balm, mana_cost: "{0}", type_line: Instant, oracle_text: "You gain 2 life."}
players:
  A: {battlefield: [Glad Bell], hand: [Sting, Balm]}
  B: {}
script:
  - {by: A, cast: Sting}
  - resolve: all
  - expect: {B: {graveyard: []}}
  - {by: A, cast: Balm}
  - resolve: all
  - expect: {B: {graveyard: [Plains]}}
---
# 122.6
title: A trigger on a counter is for each one of that kind that is put on that creature
cards:
  - {name: Tally Ox, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "Whenever a +1/+1 counter is put on this creature, you gain 1 life."}
  - name: Tally Kit
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |-
      {0}: Put two +1/+1 counters on target creature.
      {0}: Put a charge counter on target creature.
      {0}: Remove a +1/+1 counter from target creature.
players:
  A: {battlefield: [Tally Ox, Gray Ogre, Tally Kit]}
  B: {}
script:
  - {by: A, activate: Tally Kit, ability: 1, targets: [Tally Ox]}
  - resolve: all
  - expect: {A: {life: 22}}
  - {by: A, activate: Tally Kit, ability: 1, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, activate: Tally Kit, ability: 2, targets: [Tally Ox]}
  - resolve: all
  - {by: A, activate: Tally Kit, ability: 3, targets: [Tally Ox]}
  - resolve: all
  - expect: {A: {life: 22, counters: {Tally Ox: {+1/+1: 1, charge: 1}}}}
---
# 603.2c
title: A trigger on one or more counters is once for them all, and not for their removal
cards:
  - {name: Tally Elk, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "Whenever one or more +1/+1 counters are put on this creature, you gain 1 life."}
  - {name: Tally Kit, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "{0}: Put two +1/+1 counters on target creature.\n{0}: Remove all counters from target creature."}
players:
  A: {battlefield: [Tally Elk, Tally Kit]}
  B: {}
script:
  - {by: A, activate: Tally Kit, ability: 1, targets: [Tally Elk]}
  - resolve: all
  - {by: A, activate: Tally Kit, ability: 2, targets: [Tally Elk]}
  - resolve: all
  - expect: {A: {life: 21, stats: {Tally Elk: 1/1}}}
---
# 603.2e
title: A trigger on becoming tapped is for what it names
cards:
  - {name: Ogre Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever an Ogre becomes tapped, you gain 1 life."}
  - {name: Still Air, mana_cost: "{0}", type_line: Instant, oracle_text: "Tap all creatures. You gain 10 life."}
players:
  A: {battlefield: [Ogre Bell, Gray Ogre, Grizzly Bears, {card: Gray Ogre, tapped: true}], hand: [Still Air]}
  B: {}
script:
  - {by: A, cast: Still Air}
  - resolve: all
  - expect: {A: {life: 31}}
---
# 701.9a
title: A trigger on discarding is for the cards that it names
cards:
  - {name: Loam Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you discard a land card, you gain 1 life."}
  - {name: Clean Slate, mana_cost: "{0}", type_line: Artifact, oracle_text: "Discard your hand: Draw a card."}
players:
  A: {battlefield: [Loam Bell, Clean Slate], hand: [Forest, Shock]}
  B: {}
script:
  - {by: A, activate: Clean Slate}
  - resolve: all
  - expect: {A: {life: 21}}
---
# 120.3
title: Damage to a creature and damage to a player set off different triggers
cards:
  - name: Keen Archer
    mana_cost: "{0}"
    type_line: Creature — Beast
    power: 1
    toughness: 1
    oracle_text: |-
      {0}: This creature deals 1 damage to any target.
      Whenever this creature deals damage to an opponent, you gain 10 life.
      Whenever this creature deals damage to an Ogre, you gain 100 life.
players:
  A: {battlefield: [Keen Archer]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, activate: Keen Archer, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Keen Archer, targets: [A]}
  - resolve: all
  - expect: {A: {life: 19}}
  - {by: A, activate: Keen Archer, targets: [B]}
  - resolve: all
  - expect: {A: {life: 29}}
  - {by: A, activate: Keen Archer, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 129}}
---
# 510.2
title: A trigger on being dealt combat damage ignores other damage, and other creatures
cards:
  - {name: Sore Wall, mana_cost: "{0}", type_line: Creature — Beast, power: 0, toughness: 9,
     oracle_text: "Whenever this creature is dealt combat damage, you gain 1 life."}
players:
  A: {battlefield: [2 Gray Ogre, Mountain], hand: [Shock]}
  B: {battlefield: [Sore Wall, Grizzly Bears]}
script:
  - {by: A, cast: Shock, targets: [Sore Wall]}
  - resolve: all
  - expect: {B: {life: 20}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Sore Wall: Gray Ogre, Grizzly Bears: Gray Ogre#2}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 21}}
---
# 509.3a
title: A trigger on blocking is for the creature that blocks
cards:
  - {name: Proud Wall, mana_cost: "{0}", type_line: Creature — Beast, power: 0, toughness: 9,
     oracle_text: "Whenever this creature blocks, you gain 7 life."}
players:
  A: {battlefield: [Gray Ogre]}
  B: {battlefield: [2 Proud Wall]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Proud Wall: Gray Ogre}}
  - resolve: all
  - expect: {B: {life: 27}}
---
# 508.3
title: Attacking with creatures of a kind counts no others
cards:
  - {name: Ogre Drum, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you attack with two or more Ogres, you gain 5 life."}
players:
  A: {battlefield: [Ogre Drum, Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Grizzly Bears]}
  - expect: {stack: []}
---
# 603.6c
title: A creature card that leaves another zone does not leave the battlefield
cards:
  - {name: Exit Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever a creature you control leaves the battlefield, you gain 1 life."}
players:
  A: {battlefield: [Exit Bell, 4 Mountain], hand: [Gray Ogre, Shock]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 21}}
---
# 702.29c
title: Scrying is not cycling
cards:
  - {name: Wheel Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you cycle a card, you gain 1 life."}
  - name: Idle Ox
    mana_cost: "{0}"
    type_line: Creature — Beast
    power: 1
    toughness: 1
    oracle_text: |-
      Cycling {0}
      When you cycle this card, you gain 10 life.
      When this creature enters, you gain 100 life.
  - {name: Squint, mana_cost: "{0}", type_line: Instant, oracle_text: "Scry 1."}
players:
  A: {battlefield: [Wheel Bell], hand: [Idle Ox, Squint]}
  B: {}
script:
  - {by: A, cast: Squint}
  - resolve: all
  - {by: A, choose: []}
  - expect: {stack: [], A: {life: 20}}
  - {by: A, activate: Idle Ox}
  - {by: A, order: [Idle Ox, Wheel Bell]}
  - resolve: all
  - expect: {A: {life: 31}}
---
# 701.37b
title: Another creature's monstrosity sets nothing off
cards:
  - {name: Late Giant, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{0}: Monstrosity 1.\nWhen this creature becomes monstrous, you gain 4 life."}
players:
  A: {battlefield: [Late Giant]}
  B: {battlefield: [Late Giant]}
script:
  - {by: A, activate: Late Giant}
  - resolve: all
  - expect: {A: {life: 24}, B: {life: 20}}
---
# 702.35a
title: Madness does nothing for a card that is milled, or exiled from a hand
cards:
  - {name: Mad Ox, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: "Madness {0}"}
  - {name: Misplace, mana_cost: "{0}", type_line: Instant, oracle_text: "Exile a card from your hand. Mill a card."}
players:
  A: {hand: [Mad Ox, Misplace], library: [Mad Ox]}
  B: {}
script:
  - {by: A, cast: Misplace}
  - resolve: all
  - expect: {decision: priority, A: {exile: [Mad Ox], graveyard: [Mad Ox, Misplace]}, no_events: [ability_triggered]}
---
# 702.52a
title: Dredge replaces no draw of another player
cards:
  - {name: Silt Ox, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: "Dredge 2"}
  - {name: Sip, mana_cost: "{0}", type_line: Instant, oracle_text: "Target player draws a card. You gain 1 life."}
players:
  A: {hand: [Sip]}
  B: {graveyard: [Silt Ox]}
script:
  - {by: A, cast: Sip, targets: [A]}
  - resolve: all
  - expect: {decision: priority, A: {hand: [Plains]}, B: {graveyard: [Silt Ox]}}
