title: Only the creature that was dashed has haste and returns, and dash can cost less
cards:
  - {name: Quick Ox, mana_cost: "{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Dash {2}{R}"}
  - {name: War Drum, mana_cost: "{2}", type_line: Artifact,
     oracle_text: "Dash costs you pay cost {2} less."}
players:
  A: {battlefield: [2 Mountain, War Drum], hand: [2 Quick Ox]}
  B: {}
script:
  - {by: A, cast: Quick Ox, pay: [dash]}
  - resolve: all
  - {by: A, cast: Quick Ox}
  - resolve: all
  - expect: {A: {keywords: {Quick Ox#1: ["dash {2}{R}", haste], Quick Ox#2: ["dash {2}{R}"]}}, delayed: 1}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: [Quick Ox], battlefield: [War Drum, Quick Ox]}}
---
title: A blitzed creature is sacrificed for a card, and a warped one can be cast again from exile
cards:
  - {name: Rash Ox, mana_cost: "{4}{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Blitz {R}"}
  - {name: Star Ox, mana_cost: "{1}{R}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Warp {R}"}
players:
  A: {battlefield: [2 Mountain], hand: [Rash Ox, Star Ox]}
  B: {}
script:
  - {by: A, cast: Rash Ox, pay: [blitz]}
  - resolve: all
  - {by: A, cast: Star Ox, pay: [warp]}
  - resolve: all
  - until: {turn: 1, step: end}
  - {by: A, order: [Rash Ox, Star Ox]}
  - until: {turn: 3, step: main1}
  - expect: {A: {graveyard: [Rash Ox], exile: [Star Ox], hand: [2 Plains]}}
  - refused: {by: A, cast: Star Ox, pay: [warp]}
  - {by: A, cast: Star Ox}
  - resolve: all
  - expect: {A: {battlefield: [Star Ox]}, delayed: 0}
---
title: An evoked creature that is blinked in response stays
cards:
  - {name: Brief Ox, mana_cost: "{4}{W}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Evoke {W}"}
players:
  A: {battlefield: [3 Plains], hand: [2 Brief Ox, Ephemerate]}
  B: {}
script:
  - {by: A, cast: Brief Ox, pay: [evoke]}
  - resolve: all
  - expect: {A: {graveyard: [Brief Ox]}}
  - {by: A, cast: Brief Ox, pay: [evoke]}
  - resolve: 1
  - {by: A, cast: Ephemerate, targets: [Brief Ox]}
  - resolve: all
  - expect: {A: {battlefield: [Brief Ox]}}
---
title: Web-slinging returns a tapped creature
cards:
  - {name: Web Ox, mana_cost: "{4}{W}", type_line: Creature — Ox, power: 3, toughness: 3,
     oracle_text: "Web-slinging {W}"}
players:
  A: {battlefield: [2 Plains, Gray Ogre, {card: Grizzly Bears, tapped: true}], hand: [2 Web Ox]}
  B: {}
script:
  - {by: A, cast: Web Ox, pay: [web-slinging]}
  - resolve: all
  - refused: {by: A, cast: Web Ox, pay: [web-slinging]}
  - expect: {A: {hand: [Web Ox, Grizzly Bears]}}
---
title: An overloaded spell needs no target, and reaches hexproof
cards:
  - {name: Arc Net, mana_cost: "{R}", type_line: Instant,
     oracle_text: "Arc Net deals 1 damage to target creature you don't control.\nOverload {1}{R}"}
  - {name: Shy Ox, mana_cost: "{G}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "Hexproof"}
players:
  A: {battlefield: [2 Mountain, Shy Ox], hand: [Arc Net]}
  B: {battlefield: [2 Shy Ox]}
script:
  - refused: {by: A, cast: Arc Net}
  - {by: A, cast: Arc Net, pay: [overload]}
  - resolve: all
  - expect: {A: {battlefield: [Shy Ox]}, B: {battlefield: []}}
---
title: An alternative cost with a condition is there only while it holds
cards:
  - {name: Bog Gift, mana_cost: "{3}{B}", type_line: Instant,
     oracle_text: "If you control a Swamp, you may pay 4 life rather than pay this spell's mana cost.\nDraw a card."}
players:
  A: {hand: [Bog Gift, Swamp]}
  B: {battlefield: [Swamp]}
script:
  - refused: {by: A, cast: Bog Gift, pay: [alternative]}
  - {by: A, play: Swamp}
  - {by: A, cast: Bog Gift, pay: [alternative]}
  - expect: {A: {life: 16, untapped: 1}}
---
title: A bestowed Aura is no creature, until its host leaves
cards:
  - {name: Star Elk, mana_cost: "{G}", type_line: Enchantment Creature — Elk, power: 2, toughness: 2,
     oracle_text: "Bestow {1}{G}\nEnchanted creature gets +2/+2."}
  - {name: Fell, mana_cost: "{B}", type_line: Instant,
     oracle_text: "Destroy target creature."}
  - {name: No Beasts, mana_cost: "{U}", type_line: Instant,
     oracle_text: "Counter target creature spell."}
players:
  A: {battlefield: [2 Forest, Grizzly Bears], hand: [Star Elk]}
  B: {battlefield: [Swamp, Island], hand: [Fell, No Beasts]}
script:
  - {by: A, cast: Star Elk, pay: [bestow], targets: [Grizzly Bears]}
  - refused: {by: B, cast: No Beasts, targets: [Star Elk]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 4/4}, types: {Star Elk: [Enchantment, Aura]}}}
  - {by: B, cast: Fell, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Star Elk: 2/2}, types: {Star Elk: [Enchantment, Creature, Elk]}, attached: {Star Elk: null}}}
---
title: A bestowed spell whose target is gone resolves as a creature
cards:
  - {name: Star Elk, mana_cost: "{G}", type_line: Enchantment Creature — Elk, power: 2, toughness: 2,
     oracle_text: "Bestow {1}{G}\nEnchanted creature gets +2/+2."}
players:
  A: {battlefield: [2 Forest, Grizzly Bears], hand: [Star Elk]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Star Elk, pay: [bestow], targets: [Grizzly Bears]}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Star Elk: 2/2}}}
