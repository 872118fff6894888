title: A card that is discarded for its mana value must have the X that was paid
cards:
  - {name: Cog, mana_cost: "{1}", type_line: Artifact, oracle_text: "{X}, Discard a card with mana value X: You gain X life."}
players:
  A: {battlefield: [Cog, 3 Forest], hand: [Shock, Gray Ogre]}
  B: {}
script:
  - refused: {by: A, activate: Cog, x: 2}
  - {by: A, activate: Cog, x: 3}
  - resolve: all
  - expect: {A: {life: 23, hand: [Shock]}}
---
title: Mana that can be made only as a sorcery pays for nothing in response
cards:
  - {name: Slow Stone, mana_cost: "{1}", type_line: Artifact, oracle_text: "{T}: Add {R}. Activate only as a sorcery."}
players:
  A: {battlefield: [Slow Stone, Mountain], hand: [2 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B], choose: [Mountain]}
  - refused: {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, activate: Slow Stone}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: A reflexive trigger checks its condition as it would trigger
cards:
  - {name: Dig In, mana_cost: "{0}", type_line: Instant, oracle_text: "Mill a card. When you do, if you control a Forest, tap target creature."}
players:
  A: {hand: [2 Dig In, Forest]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Dig In}
  - resolve: 1
  - expect: {stack: []}
  - {by: A, play: Forest}
  - {by: A, cast: Dig In}
  - resolve: all
  - expect: {B: {tapped: [Gray Ogre]}}
---
title: Targets from an opponent's graveyard are all from one
cards:
  - {name: Rake, mana_cost: "{0}", type_line: Artifact, oracle_text: "{0}: Exile two target cards from an opponent's graveyard."}
players:
  A: {battlefield: [Rake]}
  B: {graveyard: [Shock, Gray Ogre]}
  C: {graveyard: [Cancel, Grizzly Bears]}
script:
  - refused: {by: A, activate: Rake, targets: [Shock, Cancel]}
  - {by: A, activate: Rake, targets: [Shock, Gray Ogre]}
  - resolve: all
  - expect: {B: {graveyard: []}}
