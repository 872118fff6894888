# 106.4
title: Mana that a spell adds is gone when the step ends
cards:
  - {name: Brief Spark, mana_cost: "{0}", type_line: Instant, oracle_text: "Add {R}{G}{U}."}
players:
  A: {hand: [Brief Spark]}
  B: {}
script:
  - {by: A, cast: Brief Spark}
  - resolve: all
  - expect: {A: {mana: URG}}
  - until: {turn: 1, step: begin_combat}
  - expect: {A: {mana: ""}}
---
# 500.8
title: An added combat phase brings no main phase unless it says so
cards:
  - {name: War Caller, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "Whenever this creature attacks, after this phase, there is an additional combat phase."}
  - {name: Noon Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "At the beginning of each of your postcombat main phases, you gain 1 life."}
players:
  A: {battlefield: [War Caller, Noon Bell]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [War Caller]}
  - until: {turn: 1, step: end}
  - expect: {A: {life: 21}}
---
# 305.7
title: A chosen basic land type replaces the old one
cards:
  - {name: Soil Dye, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "{0}: Target land becomes the basic land type of your choice until end of turn."}
players:
  A: {battlefield: [Soil Dye, Forest]}
  B: {}
script:
  - {by: A, activate: Soil Dye, targets: [Forest]}
  - resolve: all
  - {by: A, choose: [Island]}
  - expect: {A: {types: {Forest: [Basic, Land, Island]}}}
---
# 302.6
title: Haste lets a new creature pay with the untap symbol
cards:
  - {name: Quick Coil, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "Haste\n{Q}: You gain 1 life."}
players:
  A: {battlefield: [{card: Quick Coil, tapped: true, summoning_sick: true}]}
  B: {}
script:
  - {by: A, activate: Quick Coil}
  - resolve: all
  - expect: {A: {life: 21, tapped: []}}
---
# 701.3b
title: Equipment that is already there cannot be attached for a reward
cards:
  - {name: Plain Club, mana_cost: "{1}", type_line: Artifact — Equipment}
  - {name: Armorer, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{0}: You may attach target Equipment to this creature. If you do, you gain 5 life."}
players:
  A: {battlefield: [Armorer, Plain Club]}
  B: {}
script:
  - {by: A, activate: Armorer, targets: [Plain Club]}
  - resolve: all
  - {by: A, accept: Armorer}
  - {by: A, activate: Armorer, targets: [Plain Club]}
  - resolve: all
  - expect: {decision: priority, A: {life: 25, attached: {Plain Club: Armorer}}}
---
# 615.8
title: A shield against one source lets another's damage through
cards:
  - {name: Ward Moth, mana_cost: "{0}", type_line: Creature — Beast, power: 0, toughness: 5,
     oracle_text: "{0}: The next time this creature would deal damage this turn, prevent that damage."}
players:
  A: {battlefield: [Ward Moth, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Ward Moth}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
# 614.10
title: A step that is skipped for good is skipped each turn
cards:
  - {name: Dry Well, mana_cost: "{0}", type_line: Artifact, oracle_text: "Skip your draw step.\n{0}: You gain 1 life."}
players:
  A: {}
  B: {battlefield: [Dry Well]}
script:
  - until: {turn: 4, step: main1}
  - expect: {A: {hand: [Plains]}, B: {hand: []}}
---
# 115.1
title: What can't be targeted at all is safe from its controller too
cards:
  - {name: Mist Ox, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "This creature can't be the target of spells or abilities."}
players:
  A: {battlefield: [Mist Ox, Mountain], hand: [Shock]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [Mist Ox]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
---
# 509.1b
title: A creature that can't block one attacker can block another
cards:
  - {name: Feinter, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{0}: Target creature can't block this creature this turn."}
players:
  A: {battlefield: [Feinter, Gray Ogre]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Feinter, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Feinter, Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Feinter}}
  - {by: B, block: {Grizzly Bears: Gray Ogre}}
---
# 702.110b
title: An exploit of the wrong kind of creature sets nothing off
cards:
  - {name: Ogre Eater, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "Exploit\nWhen this creature exploits a creature, you gain 1 life."}
  - {name: Bear Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever a creature you control exploits a Bear, you gain 10 life."}
players:
  A: {battlefield: [Bear Bell, Gray Ogre], hand: [Ogre Eater]}
  B: {}
script:
  - {by: A, cast: Ogre Eater}
  - resolve: all
  - {by: A, accept: Ogre Eater}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 21}}
---
# 701.47a
title: An Army gains the subtype that is amassed, and keeps its own
cards:
  - {name: Levy, mana_cost: "{0}", type_line: Instant, oracle_text: "Amass Orcs 2."}
  - {name: Dead Levy, mana_cost: "{0}", type_line: Instant, oracle_text: "Amass Zombies 3. You gain 1 life."}
players:
  A: {hand: [Levy, Dead Levy]}
  B: {}
script:
  - {by: A, cast: Levy}
  - resolve: all
  - {by: A, cast: Dead Levy}
  - resolve: all
  - expect: {A: {types: {Orc Army: [Creature, Orc, Army, Zombie]}}}
---
# 701.27f
title: Each permanent transforms once for the activations that are waiting
cards:
  - name: Turn Coat // Turned Coat
    layout: transform
    card_faces:
      - {name: Turn Coat, mana_cost: "{1}", type_line: Artifact, oracle_text: "{0}: Transform this artifact."}
      - {name: Turned Coat, type_line: Artifact}
players:
  A: {battlefield: [Turn Coat]}
  B: {battlefield: [Turn Coat]}
script:
  - {by: A, activate: Turn Coat}
  - {by: B, activate: Turn Coat}
  - {by: B, activate: Turn Coat}
  - resolve: all
  - expect: {A: {battlefield: [Turned Coat]}, B: {battlefield: [Turned Coat]}}
---
# 707.10
title: A copy of a creature spell is no instant or sorcery
cards:
  - {name: Echo Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you cast or copy an instant or sorcery spell, you gain 1 life."}
  - {name: Flesh Glass, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "{T}: Copy target creature spell you control."}
players:
  A: {battlefield: [Echo Bell, Flesh Glass, 3 Mountain], hand: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - {by: A, activate: Flesh Glass, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 20, battlefield: [Echo Bell, Flesh Glass, 2 Gray Ogre]}}
---
# 603.2
title: The first spell of a kind triggers, and a later one of another kind does not
cards:
  - {name: First Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever you cast your first creature spell each turn, you gain 1 life."}
players:
  A: {battlefield: [First Bell, 4 Mountain], hand: [Gray Ogre, Shock]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 21}}
---
# 402.2
title: No maximum hand size stays none when another effect reduces it
cards:
  - {name: Deep Satchel, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "You have no maximum hand size.\n{0}: You gain 1 life."}
  - {name: Tight Strap, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Your maximum hand size is reduced by five."}
players:
  A: {battlefield: [Deep Satchel, Tight Strap], hand: [8 Shock]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - expect: {A: {graveyard: []}}
---
# 118.12
title: A player who pays gets what follows
cards:
  - {name: Toll Gift, mana_cost: "{0}", type_line: Instant,
     oracle_text: "You may pay {1}. If you do, you gain 5 life."}
players:
  A: {battlefield: [Forest], hand: [2 Toll Gift]}
  B: {}
script:
  - {by: A, cast: Toll Gift}
  - resolve: all
  - {by: A, accept: Toll Gift}
  - {by: A, cast: Toll Gift}
  - resolve: all
  - expect: {decision: priority, A: {life: 25, untapped: 0}}
