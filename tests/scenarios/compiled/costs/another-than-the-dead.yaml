title: A dead creature that is about to be exiled is not another card in its graveyard
cards:
  - name: Ashen Exchange
    mana_cost: "{B}"
    type_line: Enchantment
    oracle_text: Whenever a creature you control dies, exile it. Return another target creature card from your graveyard to your hand.
players:
  A: {battlefield: [Mountain, Ashen Exchange, Grizzly Bears], hand: [Shock], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {exile: [Grizzly Bears], hand: [Gray Ogre], graveyard: [Shock]}}
---
title: A creature that has left the battlefield is not another card in its graveyard (400.7e)
cards:
  - {name: Mulch Elder, mana_cost: "{G}", type_line: Creature — Treefolk, power: 1, toughness: 1, oracle_text: "When this creature leaves the battlefield, return another target creature card from your graveyard to your hand."}
players:
  A: {battlefield: [Mulch Elder, Mountain], hand: [Shock], graveyard: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Mulch Elder]}
  - resolve: all
  - expect: {A: {graveyard: [Mulch Elder, Shock], hand: [Grizzly Bears]}}
