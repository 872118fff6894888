title: Creatures that die together are ordered by an owner who has a card that reads the order, and by no other (404.3)
cards:
  - {name: Bone Sieve, type_line: Artifact, oracle_text: "Exile the top creature card of your graveyard: You gain 1 life."}
players:
  A: {battlefield: [4 Plains, Bone Sieve, Gray Ogre, Grizzly Bears, Giant Spider], hand: [Day of Judgment]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Day of Judgment}
  - resolve: 1
  - expect: {deciding: A, decision: order_graveyard}
  - {by: A, order: [Grizzly Bears, Gray Ogre, Giant Spider]}
  - {by: A, activate: Bone Sieve}
  - expect: {A: {exile: [Grizzly Bears]}}
  - {by: A, activate: Bone Sieve}
  - expect: {A: {exile: [Grizzly Bears, Gray Ogre]}}
  - refused: {by: B, order: [Gray Ogre, Grizzly Bears]}
---
title: A card that reads the order counts as it arrives itself
cards:
  - {name: Bone Sieve, type_line: Artifact, oracle_text: "Exile the top creature card of your graveyard: You gain 1 life."}
players:
  A: {battlefield: [Island], hand: [Tome Scour], library: [Bone Sieve, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Tome Scour, targets: [A]}
  - resolve: 1
  - {by: A, order: [Gray Ogre, 3 Plains, Bone Sieve]}
  - expect: {A: {graveyard: 6}}
---
title: A card in a hand gives no reason to ask, since asking would give it away
cards:
  - {name: Bone Sieve, type_line: Artifact, oracle_text: "Exile the top creature card of your graveyard: You gain 1 life."}
players:
  A: {battlefield: [Island], hand: [Tome Scour, Bone Sieve], library: [Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Tome Scour, targets: [A]}
  - resolve: 1
  - expect: {no_events: [{decision_opened: {decision: {kind: order_graveyard}}}]}
---
title: Only permanents whose effects conflict are ordered (613.7m)
cards:
  - {name: Second Spring, mana_cost: "{W}", type_line: Sorcery, oracle_text: Return all enchantment cards from your graveyard to the battlefield.}
players:
  A: {battlefield: [Plains], hand: [Second Spring], graveyard: [Opalescence, Glorious Anthem, Humility, Rule of Law]}
  B: {}
script:
  - {by: A, cast: Second Spring}
  - resolve: 1
  - expect: {decision: order_timestamps, options: [Opalescence, Humility]}
  - {by: A, order: [Humility, Opalescence]}
  - expect: {A: {stats: {Humility: 4/4}}}
---
title: The active player's permanent gets the earlier timestamp, whoever casts the spell (613.7m)
cards:
  - {name: Open Ground, mana_cost: "{W}", type_line: Instant, oracle_text: "Exile all enchantments, then return those cards to the battlefield under their owners' control."}
players:
  A: {battlefield: [Humility]}
  B: {battlefield: [Plains, Opalescence], hand: [Open Ground]}
script:
  - until: {turn: 2, step: main1}
  - {by: B, cast: Open Ground}
  - resolve: 1
  - expect: {decision: priority, A: {stats: {Humility: 1/1}}}
---
title: Equipment that is attached together is ordered (613.7m)
cards:
  - {name: Small Mask, type_line: Artifact — Equipment, oracle_text: Equipped creature has base power and toughness 1/1.}
  - {name: Great Mask, type_line: Artifact — Equipment, oracle_text: Equipped creature has base power and toughness 5/5.}
  - {name: Gird, mana_cost: "{W}", type_line: Sorcery, oracle_text: Attach all Equipment you control to target creature.}
players:
  A: {battlefield: [Plains, Small Mask, Great Mask, Gray Ogre], hand: [Gird]}
  B: {}
script:
  - {by: A, cast: Gird, targets: [Gray Ogre]}
  - resolve: 1
  - {by: A, order: [Great Mask, Small Mask]}
  - expect: {A: {stats: {Gray Ogre: 1/1}}}
