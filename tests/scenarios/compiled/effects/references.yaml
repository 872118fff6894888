title: A card that was never chosen has no small mana value
cards:
  - name: Sift the Mind
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: >-
      Target opponent reveals their hand. You choose a nonland card from it. Exile that card.
      If the card's mana value is 2 or less, you gain 3 life.
players:
  A: {battlefield: [2 Swamp], hand: [2 Sift the Mind]}
  B: {hand: [Shock, Plains]}
script:
  - {by: A, cast: Sift the Mind, targets: [B]}
  - resolve: all
  - expect: {A: {life: 23}, B: {exile: [Shock]}}
  - {by: A, cast: Sift the Mind, targets: [B]}
  - resolve: all
  - expect: {A: {life: 23}, B: {hand: [Plains]}}
---
title: An Aura that fell in an end step comes back in the next turn's
cards:
  - name: Stubborn Blessing
    mana_cost: "{W}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      When enchanted creature dies, return this card to your hand at the beginning of the next end step.
players:
  A: {battlefield: [Mountain, Grizzly Bears, {card: Stubborn Blessing, attached_to: Grizzly Bears}], hand: [Shock]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: end}
  - expect: {A: {hand: []}}
  - resolve: all
  - expect: {A: {hand: [Stubborn Blessing]}}
---
title: A returned card's mana value counts even if the card could not enter
cards:
  - name: Costly Recall
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: Return target enchantment card from your graveyard to the battlefield. You lose life equal to its mana value.
players:
  A: {battlefield: [Swamp], hand: [Costly Recall], graveyard: [Rancor]}
  B: {}
script:
  - {by: A, cast: Costly Recall, targets: [Rancor]}
  - resolve: all
  - expect: {A: {life: 19, graveyard: [Rancor, Costly Recall]}}
---
title: An emblem's ability finds again what it searched for
cards:
  - name: Tin Oath
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: You get an emblem with "At the beginning of your end step, search your library for an Ogre card, put it onto the battlefield, then shuffle."
players:
  A: {battlefield: [Plains], hand: [Tin Oath], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Tin Oath}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: A token's ability finds again what it exiled
cards:
  - name: Tin Ferryman
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: 'Create a 1/1 white Crab creature token with "{0}: Exile target Ogre, then return it to the battlefield under your control."'
players:
  A: {battlefield: [Plains], hand: [Tin Ferryman]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Tin Ferryman}
  - resolve: all
  - {by: A, activate: Crab, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Crab, Gray Ogre]}}
