# 509.1b
title: A creature that can't block unless something holds asks it of its own controller
cards:
  - {name: Shy Guard, mana_cost: "{1}", type_line: Creature — Soldier, power: 0, toughness: 5,
     oracle_text: "This creature can't block unless you control a Forest."}
players:
  A: {battlefield: [Gray Ogre, Forest]}
  B: {battlefield: [Shy Guard, Grizzly Bears], hand: [Forest]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Shy Guard: Gray Ogre}}
  - until: {turn: 2, step: main1}
  - {by: B, play: Forest}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 3, step: declare_blockers}
  - {by: B, block: {Shy Guard: Gray Ogre}}
  - until: {turn: 3, step: main2}
  - expect: {B: {life: 18, damage: {Shy Guard: 2}}}
---
# 502.3. The rulings on Claustrophobia: it can still be untapped in other ways.
title: A creature that doesn't untap misses every untap step, and an effect still untaps it
cards:
  - {name: Deep Doze, mana_cost: "{1}", type_line: Enchantment,
     oracle_text: "Ogres don't untap during their controllers' untap steps."}
  - {name: Nudge, mana_cost: "{0}", type_line: Instant, oracle_text: "Untap target Ogre."}
players:
  A: {battlefield: [Deep Doze]}
  B: {battlefield: [{card: Gray Ogre, tapped: true}, {card: Grizzly Bears, tapped: true}], hand: [Nudge]}
script:
  - until: {turn: 2, step: upkeep}
  - expect: {B: {tapped: [Gray Ogre]}}
  - until: {turn: 4, step: upkeep}
  - expect: {B: {tapped: [Gray Ogre]}}
  - {by: B, cast: Nudge, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {tapped: []}}
