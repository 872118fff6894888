# 603.12. The rulings on Heart-Piercer Manticore.
title: A reflexive trigger takes its target after the action, and only if that was taken
cards:
  - {name: Sling Giant, mana_cost: "{0}", type_line: Creature — Giant, power: 1, toughness: 1,
     oracle_text: "When this creature enters, you may sacrifice another creature. When you do, this creature deals damage equal to that creature's power to target player."}
players:
  A: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 1}}], hand: [2 Sling Giant]}
  B: {}
script:
  - {by: A, cast: Sling Giant}
  - resolve: all
  - {by: A, accept: Sling Giant}
  - {by: A, choose: [B]}
  - expect: {stack: [Sling Giant ability], A: {graveyard: [Gray Ogre]}, B: {life: 20}}
  - resolve: all
  - expect: {B: {life: 17}}
  - {by: A, cast: Sling Giant}
  - resolve: all
  - {by: A, decline: Sling Giant}
  - expect: {stack: [], delayed: 0, decision: priority, B: {life: 17}}
---
# 118.12: it asks whether the player began to pay, and not where the card went.
title: What follows a mandatory action happens if it could be done, even where it was replaced
cards:
  - {name: Grim Trade, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Sacrifice a creature. If you do, you gain 5 life."}
players:
  A: {battlefield: [Gray Ogre], hand: [2 Grim Trade]}
  B: {battlefield: [Leyline of the Void]}
script:
  - {by: A, cast: Grim Trade}
  - resolve: all
  - expect: {A: {life: 25, exile: [Gray Ogre, Grim Trade]}}
  - {by: A, cast: Grim Trade}
  - resolve: all
  - expect: {A: {life: 25}}
---
# 608.2d
title: Whoever may have another player act is the one who decides
cards:
  - {name: Nagging Bell, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "{0}: You may have target opponent discard a card."}
players:
  A: {battlefield: [Nagging Bell]}
  B: {hand: [Shock, Forest]}
script:
  - {by: A, activate: Nagging Bell}
  - resolve: all
  - {by: A, decline: Nagging Bell}
  - expect: {B: {hand: [Shock, Forest]}}
  - {by: A, activate: Nagging Bell}
  - resolve: all
  - {by: A, accept: Nagging Bell}
  - {by: B, choose: [Forest]}
  - expect: {B: {hand: [Shock], graveyard: [Forest]}}
