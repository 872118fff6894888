title: Only a fitting card can be taken, and the rest go to the bottom in the order chosen
cards:
  - name: Sift Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      When this creature enters, look at the top three cards of your library. You may reveal a creature card from among them and put it into your hand. Put the rest on the bottom of your library in any order.
players:
  A: {hand: [Sift Ox], library: [Shock, Gray Ogre, Forest, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Sift Ox}
  - resolve: all
  - {by: A, accept: Sift Ox}
  - {by: A, order: [Forest, Shock]}
  - expect: {A: {hand: [Gray Ogre], library_top: [Grizzly Bears], library_bottom: [Forest, Shock]}}
---
title: A card that is put back on top is no part of the rest
cards:
  - name: Keep One
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Look at the top three cards of your library. Put one of them back on top of your library and the rest into your graveyard.
players:
  A: {hand: [Keep One], library: [Shock, Gray Ogre, Forest]}
  B: {}
script:
  - {by: A, cast: Keep One}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {library_top: [Gray Ogre, Plains], graveyard: [Shock, Forest, Keep One]}}
---
title: The type is chosen before the cards are revealed
cards:
  - name: Fork in the Trail
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Choose creature or land. Reveal the top three cards of your library. Put all cards of the chosen type revealed this way into your hand and the rest on the bottom of your library in a random order.
players:
  A: {hand: [Fork in the Trail], library: [Forest, Gray Ogre, Island]}
  B: {}
script:
  - {by: A, cast: Fork in the Trail}
  - resolve: all
  - expect: {no_events: [cards_revealed]}
  - {by: A, choose: [2]}
  - expect: {A: {hand: [Forest, Island], library_bottom: [Gray Ogre]}}
---
title: The card that ends a dig is among those revealed, but not among the rest
cards:
  - name: Dig Out
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Reveal cards from the top of your library until you reveal a creature card. Put that card onto the battlefield and the rest into your graveyard. You gain 1 life for each card revealed this way.
players:
  A: {hand: [Dig Out], library: [Forest, Shock, Gray Ogre, Island]}
  B: {}
script:
  - {by: A, cast: Dig Out}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre], graveyard: [Forest, Shock, Dig Out], library_top: [Island], life: 23}}
---
title: A dig that finds nothing takes the whole library
cards:
  - name: Scour Pit
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Target opponent reveals cards from the top of their library until they reveal a creature card, then puts those cards into their graveyard.
players:
  A: {hand: [Scour Pit]}
  B: {library: [Shock], plains: 2}
script:
  - {by: A, cast: Scour Pit, targets: [B]}
  - resolve: all
  - expect: {B: {library: 0, graveyard: [Shock, 2 Plains]}}
---
title: An offer that depends on a hidden card is made whatever the card is
cards:
  - name: Spyglass
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |-
      {0}: Look at the top card of your library. If it's an instant card, you may reveal it and put it into your hand.
players:
  A: {battlefield: [Spyglass], library: [Shock, Forest]}
  B: {}
script:
  - {by: A, activate: Spyglass}
  - resolve: all
  - {by: A, accept: Spyglass}
  - {by: A, activate: Spyglass}
  - resolve: all
  - expect: {A: {hand: [Shock], library_top: [Forest]}, events: [{decision_opened: {decision: {kind: may}}}, {decision_opened: {decision: {kind: may}}}]}
---
title: A card counts as revealed only if the player reveals it
cards:
  - name: Peek Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      {0}: Look at the top card of your library. You may reveal that card. If an instant card is revealed this way, you gain 3 life.
players:
  A: {battlefield: [Peek Ox], library: [Shock]}
  B: {}
script:
  - {by: A, activate: Peek Ox}
  - resolve: all
  - {by: A, decline: Peek Ox}
  - expect: {A: {life: 20}}
  - {by: A, activate: Peek Ox}
  - resolve: all
  - {by: A, accept: Peek Ox}
  - expect: {A: {life: 23, library_top: [Shock]}}
---
title: Only the milled cards can be taken back
cards:
  - name: Turn Soil
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Mill two cards. You may put a creature card from among them into your hand. If you don't, you gain 2 life.
players:
  A: {hand: [Turn Soil], graveyard: [Gray Ogre], library: [Forest, Shock]}
  B: {}
script:
  - {by: A, cast: Turn Soil}
  - resolve: all
  - expect: {A: {hand: [], life: 22}}
---
title: Cards from a hand go on top in the order chosen
cards:
  - name: Second Thought
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Put two cards from your hand on top of your library in any order.
players:
  A: {hand: [Second Thought, Shock, Forest, Island]}
  B: {}
script:
  - {by: A, cast: Second Thought}
  - resolve: all
  - {by: A, choose: [Shock, Forest]}
  - {by: A, order: [Forest, Shock]}
  - expect: {A: {hand: [Island], library_top: [Forest, Shock, Plains]}}
---
title: The owner chooses the place, and a short library takes the card at its bottom
cards:
  - name: Set Aside
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      The owner of target creature puts it into their library third from the top or on the bottom.
players:
  A: {hand: [2 Set Aside], battlefield: [Grizzly Bears], library: [Shock], plains: 0}
  B: {battlefield: [Gray Ogre], library: [Forest, Island]}
script:
  - {by: A, cast: Set Aside, targets: [Gray Ogre]}
  - resolve: all
  - {by: B, choose: [1]}
  - {by: A, cast: Set Aside, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, choose: [1]}
  - expect: {A: {library_top: [Shock, Grizzly Bears]}, B: {library_top: [Forest, Island, Gray Ogre, Plains]}}
---
title: A library is shuffled even if the card has left the graveyard
cards:
  - name: Homing Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      When this creature dies, its owner shuffles it into their library.
  - name: Sweep Up
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Exile all graveyards.
players:
  A: {battlefield: [Homing Ox, Mountain], hand: [Shock, Sweep Up]}
  B: {graveyard: [Forest]}
script:
  - {by: A, cast: Shock, targets: [Homing Ox]}
  - resolve: 1
  - {by: A, cast: Sweep Up}
  - resolve: all
  - expect: {A: {exile: [Homing Ox, Shock], library: 30}, B: {exile: [Forest]}, events: [library_shuffled]}
---
title: To scry X is to scry as many as were counted
cards:
  - name: Far Look
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Scry X, where X is the number of creatures you control.
players:
  A: {hand: [Far Look], battlefield: [2 Gray Ogre], library: [Shock, Forest, Island]}
  B: {}
script:
  - {by: A, cast: Far Look}
  - resolve: all
  - expect: {options: [Shock, Forest]}
  - {by: A, choose: [Shock]}
  - expect: {A: {library_top: [Forest, Island], library_bottom: [Shock]}, events: [{keyword_action_taken: {action: scry}}]}
---
title: Exploring takes a land, and otherwise grows the creature
cards:
  - name: Roam Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      {0}: This creature explores.
players:
  A: {battlefield: [Roam Ox], library: [Forest, Shock]}
  B: {}
script:
  - {by: A, activate: Roam Ox}
  - resolve: all
  - expect: {A: {hand: [Forest], stats: {Roam Ox: 1/1}}}
  - {by: A, activate: Roam Ox}
  - resolve: all
  - {by: A, accept: Roam Ox}
  - expect: {A: {graveyard: [Shock], stats: {Roam Ox: 2/2}}}
---
title: Dredge replaces a draw, but not with too few cards to mill
cards:
  - name: Muck Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Dredge 2
  - name: Silt Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Dredge 4
  - name: Glance
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Draw a card.
players:
  A: {hand: [Glance], graveyard: [Muck Ox, Silt Ox], library: [Shock, Forest, Island], plains: 0}
  B: {}
script:
  - {by: A, cast: Glance}
  - resolve: all
  - {by: A, accept: Muck Ox}
  - expect: {A: {hand: [Muck Ox], graveyard: [Silt Ox, Shock, Forest, Glance], library: 1}}
