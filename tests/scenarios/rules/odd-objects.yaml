title: Rebound on a permanent does nothing, and the log says why
cards:
  - {name: Rubber Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: Rebound}
players:
  A: {battlefield: [Forest], hand: [Rubber Ox]}
  B: {}
script:
  - {by: A, cast: Rubber Ox}
  - resolve: all
  - expect: {A: {battlefield: [Rubber Ox]}, delayed: 0, events: [{rebound_skipped: {rule: 608.3}}]}
---
title: A token is not named like the card that has its subtype for a name
cards:
  - name: Rat Rogue
    mana_cost: "{B}"
    type_line: Creature — Elf
    power: 1
    toughness: 1
    oracle_text: |-
      This creature gets +1/+1 for each creature named Rat Rogue on the battlefield.
  - {name: Open the Drains, mana_cost: "{B}", type_line: Sorcery, oracle_text: Create a 1/1 black Rat Rogue creature token.}
players:
  A: {battlefield: [Swamp, Rat Rogue], hand: [Open the Drains]}
  B: {}
script:
  - {by: A, cast: Open the Drains}
  - resolve: all
  - expect: {A: {battlefield: 2, stats: {Rat Rogue: 2/2}}}
---
title: A source of your choice can be one that only a waiting prevention effect refers to, but not the monarch
cards:
  - name: Ward Stone
    type_line: Artifact
    oracle_text: |-
      {0}: The next time a source of your choice would deal damage to you this turn, prevent that damage.
      {0}: You become the monarch.
players:
  A: {battlefield: [Ward Stone, Mountain], hand: [Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Ward Stone, ability: 2}
  - resolve: all
  - {by: A, activate: Ward Stone, ability: 1}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Ward Stone, ability: 1}
  - resolve: 1
  - expect: {B: {battlefield: []}, options: [Ward Stone, Mountain, Grizzly Bears]}
---
title: A card that has left a library keeps the size that its text gave it there (608.2h)
cards:
  - name: Sage Oak
    type_line: Creature — Treefolk
    power: "*"
    toughness: "*"
    oracle_text: Sage Oak's power and toughness are each equal to the number of cards in your hand.
  - name: Omen of Growth
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: >-
      Reveal the top card of your library. If it's a creature card, you draw cards equal to its power and you gain life
      equal to its toughness.
players:
  A: {battlefield: [Forest], hand: [Omen of Growth, 2 Island], library: [Sage Oak]}
  B: {}
script:
  - {by: A, cast: Omen of Growth}
  - resolve: all
  - expect: {A: {hand: 4, life: 22}}
