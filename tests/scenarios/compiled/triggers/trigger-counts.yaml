# 603.2c. The rulings on Desecrated Tomb: once, however many cards left.
title: Cards that leave your graveyard together trigger once, and others not at all
cards:
  - {name: Grave Bell, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Whenever one or more creature cards leave your graveyard, you gain 1 life."}
  - {name: Grave Broom, mana_cost: "{1}", type_line: Artifact, oracle_text: "{0}: Exile target player's graveyard."}
players:
  A: {battlefield: [Grave Bell, Grave Broom], graveyard: [Gray Ogre, Grizzly Bears]}
  B: {battlefield: [Grave Bell], graveyard: [Shock]}
script:
  - {by: A, activate: Grave Broom, targets: [A]}
  - resolve: all
  - expect: {A: {life: 21}, B: {life: 20}}
  - {by: A, activate: Grave Broom, targets: [B]}
  - resolve: all
  - expect: {A: {life: 21}, B: {life: 20, exile: [Shock]}}
---
# 707.10. The rulings on Archmage Emeritus.
title: A copy triggers for the player who made it, and not for the caster of the original
cards:
  - {name: Echo Bell, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Whenever you cast or copy an instant or sorcery spell, you gain 1 life."}
  - {name: Echo Glass, mana_cost: "{1}", type_line: Artifact, oracle_text: "{T}: Copy target instant spell."}
  - {name: Glance, mana_cost: "{0}", type_line: Instant, oracle_text: "Target player mills a card."}
players:
  A: {battlefield: [Echo Bell], hand: [Glance]}
  B: {battlefield: [Echo Bell, Echo Glass]}
script:
  - {by: A, cast: Glance, targets: [B]}
  - resolve: 1
  - {by: B, activate: Echo Glass, targets: [Glance]}
  - resolve: all
  - expect: {A: {life: 21}, B: {life: 21, graveyard: [2 Plains]}}
---
# 508.3
title: Attacking with enough creatures triggers once, and with too few not at all
cards:
  - {name: War Drum, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Whenever you attack with two or more creatures, you gain 5 life."}
players:
  A: {battlefield: [War Drum, 3 Gray Ogre]}
  B: {battlefield: [War Drum, Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [3 Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 25}, B: {life: 20}}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears]}
  - expect: {stack: []}
---
# 505.1b
title: The second main phase comes once a turn, however many are added
cards:
  - {name: Noon Bell, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "At the beginning of your second main phase, you gain 1 life."}
  - {name: Once More, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "After this main phase, there is an additional combat phase followed by an additional main phase."}
players:
  A: {battlefield: [Noon Bell], hand: [Once More]}
  B: {battlefield: [Noon Bell]}
script:
  - {by: A, cast: Once More}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {stack: [Noon Bell ability]}
  - until: {turn: 1, step: begin_combat}
  - until: {turn: 1, step: main2}
  - expect: {stack: [], A: {life: 21}, B: {life: 20}}
