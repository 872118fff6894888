# 732.2, with invented cards that loop by themselves.
title: A loop that was shown once is repeated
cards:
  - {name: Spring, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: You gain 1 life."}
players:
  A: {battlefield: [Spring]}
  B: {}
script:
  - refused: {by: A, repeat: 5, last: 1}
  - {by: A, activate: Spring}
  - resolve: all
  - {by: A, repeat: 500, last: 2}
  - expect: {A: {life: 521}, deciding: A, step: main1, stack: [], events: [{shortcut_ended: {rounds: 500, reason: done}}]}
---
title: A shortcut stops with the game
cards:
  - {name: Sling, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: This artifact deals 1 damage to any target."}
players:
  A: {battlefield: [Sling]}
  B: {}
script:
  - {by: A, activate: Sling, targets: [B]}
  - resolve: all
  - {by: A, repeat: 100, last: 2}
  - expect: {winner: A, B: {life: 0}}
---
title: An opponent shortens it, and acts in that round
cards:
  - {name: Sling, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: This artifact deals 1 damage to any target."}
players:
  A: {battlefield: [Sling]}
  B: {battlefield: [2 Plains], hand: [Disenchant]}
script:
  - {by: A, activate: Sling, targets: [B]}
  - resolve: all
  - refused: {by: A, repeat: 100, last: 2, shorten: {B: 100}}
  - {by: A, repeat: 100, last: 2, shorten: {B: 7}}
  - expect: {B: {life: 12}, deciding: B, stack: [Sling ability]}
  - {by: B, cast: Disenchant, targets: [Sling]}
  - resolve: all
  - expect: {B: {life: 11}, A: {graveyard: [Sling]}, events: [{shortcut_ended: {rounds: 7, reason: interrupted}}]}
---
title: An opponent who shortens it and then only passes has not stopped it (732.2c)
cards:
  - {name: Spring, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: You gain 1 life."}
players:
  A: {battlefield: [Spring]}
  B: {}
script:
  - {by: A, activate: Spring}
  - resolve: all
  - {by: A, repeat: 50, last: 2, shorten: {B: 0}}
  - expect: {A: {life: 21}, deciding: B}
  - resolve: 1
  - expect: {A: {life: 71}, deciding: A}
---
title: New objects take the place of those that were shown, and an opponent's choice is repeated
cards:
  - {name: Altar, type_line: Artifact, mana_cost: "{0}", oracle_text: "Sacrifice a creature: Create a 1/1 white Spirit creature token."}
  - {name: Wisp, type_line: Creature — Spirit, mana_cost: "{0}", power: 1, toughness: 1, oracle_text: "{0}: Return this creature to its owner's hand."}
players:
  A: {life: 100, battlefield: [Altar, Wisp, Soul Warden]}
  B: {battlefield: [Blood Artist]}
script:
  - {by: A, activate: Altar, choose: [Wisp]}
  - {by: B, choose: [A]}
  - resolve: all
  - {by: A, activate: Altar, choose: [Spirit]}
  - {by: B, choose: [A]}
  - resolve: all
  - {by: A, repeat: 30, last: 3}
  - expect: {A: {life: 100, battlefield: [Altar, Soul Warden, Spirit]}, B: {life: 52}}
---
title: A card is cast again each round
cards:
  - {name: Wisp, type_line: Creature — Spirit, mana_cost: "{0}", power: 1, toughness: 1, oracle_text: "{0}: Return this creature to its owner's hand."}
players:
  A: {battlefield: [Wisp, Soul Warden]}
  B: {}
script:
  - {by: A, activate: Wisp}
  - resolve: all
  - {by: A, cast: Wisp}
  - resolve: all
  - {by: A, repeat: 20, last: 4}
  - expect: {A: {life: 41}}
---
title: It stops where the round cannot go as shown, and picks nothing of its player's own instead
cards:
  - {name: Sling, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: This artifact deals 1 damage to any target."}
players:
  A: {battlefield: [Sling, Grizzly Bears]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - {by: A, activate: Sling, targets: [B/Grizzly Bears]}
  - resolve: all
  - {by: A, repeat: 10, last: 2}
  - expect:
      A: {battlefield: [Sling, Grizzly Bears], damage: {Grizzly Bears: 0}}
      B: {battlefield: []}
      decision: targets
      events: [{shortcut_ended: {rounds: 3, reason: changed}}]
---
title: An opponent chooses among hidden cards anew in each round
cards:
  - {name: Spade, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: Target player draws a card, then discards a card."}
players:
  A: {battlefield: [Spade]}
  B: {hand: [Shock, Fog]}
script:
  - {by: A, activate: Spade, targets: [B]}
  - resolve: all
  - {by: B, choose: [Plains]}
  - {by: A, repeat: 2, last: 3}
  - {by: B, choose: [Shock]}
  - {by: B, choose: [Fog]}
  - expect: {B: {graveyard: [Plains, Shock, Fog]}, events: [{shortcut_ended: {rounds: 2, reason: done}}]}
---
title: A loop of optional triggers is repeated
cards:
  - {name: Spring, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: You gain 1 life."}
  - {name: Echo, type_line: Enchantment, mana_cost: "{0}", oracle_text: "Whenever you gain life, you may gain 1 life."}
players:
  A: {battlefield: [Spring, Echo]}
  B: {}
script:
  - {by: A, activate: Spring}
  - resolve: 1
  - resolve: 1
  - {by: A, accept: Echo}
  - {by: A, repeat: 100, last: 2}
  - expect: {A: {life: 122}, stack: [Echo ability], over: false}
---
title: A round in which an opponent made a play is not repeated for them
cards:
  - {name: Spring, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: You gain 1 life."}
  - {name: Sling, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: This artifact deals 1 damage to any target."}
players:
  A: {battlefield: [Spring]}
  B: {battlefield: [Sling]}
script:
  - {by: A, activate: Spring}
  - {by: B, activate: Sling, targets: [A]}
  - resolve: all
  - refused: {by: A, repeat: 10, last: 3}
---
title: Damage is divided as it was shown
cards:
  - {name: Hail, type_line: Artifact, mana_cost: "{0}", oracle_text: "{0}: This artifact deals 3 damage divided as you choose among one or two targets."}
players:
  A: {battlefield: [Hail]}
  B: {}
script:
  - {by: A, activate: Hail, targets: [A, B], divide: [1, 2]}
  - resolve: all
  - {by: A, repeat: 5, last: 2}
  - expect: {A: {life: 14}, B: {life: 8}}
