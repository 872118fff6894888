title: Harmonize
cards:
  - {name: Refrain, mana_cost: "{R}", type_line: Sorcery, oracle_text: "You gain 2 life.\nHarmonize {2}"}
players:
  A: {battlefield: [Gray Ogre], graveyard: [Refrain]}
  B: {}
script:
  - {by: A, cast: Refrain, pay: [harmonize], choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 22, exile: [Refrain], tapped: [Gray Ogre]}}
---
title: Offspring and squad
cards:
  - {name: Brood Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 3, toughness: 3, oracle_text: "Offspring {1}"}
  - {name: Troop Elk, mana_cost: "{0}", type_line: Creature — Elk, power: 2, toughness: 2, oracle_text: "Squad {1}"}
players:
  A: {battlefield: [3 Forest], hand: [Brood Ox, Troop Elk]}
  B: {}
script:
  - {by: A, cast: Brood Ox, pay: [offspring]}
  - resolve: all
  - {by: A, cast: Troop Elk, pay: [2 squad]}
  - resolve: all
  - expect: {A: {stats: {Ox: 1/1}, battlefield: {Elk: 2}}}
---
title: Impending
cards:
  - {name: Slow Dread, mana_cost: "{5}", type_line: Enchantment Creature — Horror, power: 4, toughness: 4, oracle_text: "Impending 1—{0}"}
players:
  A: {hand: [Slow Dread]}
  B: {}
script:
  - {by: A, cast: Slow Dread, pay: [impending]}
  - resolve: all
  - expect: {A: {types: {Slow Dread: [Enchantment]}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Slow Dread: 4/4}}}
---
title: Mayhem, with a cost and without
cards:
  - {name: Riot Rat, mana_cost: "{5}", type_line: Creature — Rat, power: 1, toughness: 1, oracle_text: "Mayhem {0}"}
  - {name: Riot Yard, mana_cost: "", type_line: Land, oracle_text: "Mayhem"}
  - {name: Purge, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Discard two cards."}
players:
  A: {hand: [Riot Rat, Riot Yard, Purge]}
  B: {}
script:
  - {by: A, cast: Purge}
  - resolve: all
  - {by: A, play: Riot Yard}
  - {by: A, cast: Riot Rat, pay: [mayhem]}
  - resolve: all
  - expect: {A: {graveyard: [Purge]}}
---
title: Miracle
cards:
  - {name: Windfall Day, mana_cost: "{9}", type_line: Sorcery, oracle_text: "You gain 5 life.\nMiracle {0}"}
players:
  A: {life: 20}
  B: {library: [Windfall Day]}
script:
  - until: {turn: 2, step: draw}
  - {by: B, accept: Windfall Day}
  - resolve: all
  - {by: B, cast: Windfall Day}
  - resolve: all
  - expect: {B: {life: 25}}
---
title: Cleave changes what can be targeted
cards:
  - {name: Cut Down Low, mana_cost: "{0}", type_line: Instant, oracle_text: "Cleave {1}\nDestroy target [tapped] creature."}
players:
  A: {battlefield: [Swamp], hand: [Cut Down Low]}
  B: {battlefield: [Gray Ogre]}
script:
  - refused: {by: A, cast: Cut Down Low, targets: [Gray Ogre]}
  - {by: A, cast: Cut Down Low, pay: [cleave], targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Surge and emerge
cards:
  - {name: Rush Elk, mana_cost: "{9}", type_line: Creature — Elk, power: 2, toughness: 2, oracle_text: "Surge {0}"}
  - {name: Husk Ox, mana_cost: "{9}", type_line: Creature — Ox, power: 5, toughness: 5, oracle_text: "Emerge {3}"}
players:
  A: {battlefield: [Gray Ogre], hand: [Rush Elk, Husk Ox]}
  B: {}
script:
  - refused: {by: A, cast: Rush Elk, pay: [surge]}
  - {by: A, cast: Husk Ox, pay: [emerge]}
  - resolve: all
  - {by: A, cast: Rush Elk, pay: [surge]}
  - resolve: all
  - expect: {A: {battlefield: [Rush Elk, Husk Ox]}}
---
title: Awaken has its target only if its cost is paid
cards:
  - {name: Stir, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nAwaken 2—{1}"}
players:
  A: {battlefield: [Forest], hand: [2 Stir]}
  B: {}
script:
  - {by: A, cast: Stir}
  - resolve: all
  - {by: A, cast: Stir, pay: [awaken], targets: [Forest]}
  - resolve: all
  - expect: {A: {life: 22, stats: {Forest: 2/2}}}
---
title: Escalate
cards:
  - {name: Pile On, mana_cost: "{0}", type_line: Instant, oracle_text: "Escalate {1}\nChoose one or both —\n• You gain 1 life.\n• Draw a card."}
players:
  A: {battlefield: [Forest], hand: [2 Pile On]}
  B: {}
script:
  - {by: A, cast: Pile On, modes: [1, 2]}
  - refused: {by: A, cast: Pile On, modes: [1, 2]}
  - {by: A, cast: Pile On, modes: [1]}
---
title: Modes with weights add up to no more than the limit
cards:
  - {name: Season of Oxen, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Choose up to five {P} worth of modes. You may choose the same mode more than once.\n{P} — You gain 1 life.\n{P}{P}{P} — Draw a card."}
players:
  A: {hand: [Season of Oxen]}
  B: {}
script:
  - refused: {by: A, cast: Season of Oxen, modes: [2, 2]}
  - {by: A, cast: Season of Oxen, modes: [1, 1, 2]}
  - resolve: all
  - expect: {A: {life: 22, hand: 1}}
---
title: Casualty and conspire
cards:
  - {name: Toll, mana_cost: "{R}", type_line: Sorcery, oracle_text: "Casualty 2\nYou gain 1 life."}
  - {name: Whisper, mana_cost: "{R}", type_line: Sorcery, oracle_text: "You gain 10 life.\nConspire"}
players:
  A: {battlefield: [2 Mountain, 2 Gray Ogre, Grizzly Bears], hand: [Toll, Whisper]}
  B: {}
script:
  - refused: {by: A, cast: Whisper, pay: [conspire], choose: [Gray Ogre, Grizzly Bears]}
  - {by: A, cast: Whisper, pay: [conspire]}
  - resolve: all
  - {by: A, cast: Toll, pay: [casualty], choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {life: 42}}
---
title: Demonstrate gives one opponent a copy
cards:
  - {name: Show Off, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Demonstrate\nYou gain 1 life."}
players:
  A: {hand: [Show Off]}
  B: {}
  C: {life: 20}
script:
  - {by: A, cast: Show Off}
  - resolve: all
  - {by: A, accept: Show Off}
  - {by: A, choose: [C]}
  - resolve: all
  - expect: {A: {life: 22}, B: {life: 20}, C: {life: 21}}
---
title: Cipher
cards:
  - {name: Secret Note, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nCipher"}
players:
  A: {battlefield: [Gray Ogre], hand: [Secret Note]}
  B: {}
script:
  - {by: A, cast: Secret Note}
  - resolve: all
  - {by: A, accept: Secret Note}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, cast: Secret Note}
  - resolve: all
  - expect: {A: {life: 22, exile: [Secret Note], graveyard: []}}
---
title: Paradigm
cards:
  - {name: Daily Drill, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You gain 1 life.\nParadigm"}
players:
  A: {hand: [Daily Drill]}
  B: {}
script:
  - {by: A, cast: Daily Drill}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: all
  - {by: A, cast: Daily Drill}
  - resolve: all
  - expect: {A: {life: 22, exile: [Daily Drill]}}
---
title: Power-up
cards:
  - {name: Spry Ox, mana_cost: "{2}{G}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "Power-up — {3}{G}: Put a +1/+1 counter on this creature."}
players:
  A: {battlefield: [Forest, 3 Plains], hand: [Spry Ox]}
  B: {}
script:
  - {by: A, cast: Spry Ox}
  - resolve: all
  - {by: A, activate: Spry Ox}
  - resolve: all
  - expect: {A: {stats: {Spry Ox: 2/2}}}
---
title: Either of two kickers makes a spell kicked
cards:
  - {name: Twin Boot, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Kicker {R} and/or {G}\nYou gain 1 life. If this spell was kicked, draw a card."}
players:
  A: {battlefield: [Forest], hand: [Twin Boot]}
  B: {}
script:
  - {by: A, cast: Twin Boot, pay: ["kicker {G}"]}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: A card that an effect plots is cast on a later turn, as a sorcery
cards:
  - {name: Shelve, mana_cost: "{0}", type_line: Instant, oracle_text: "Exile target creature. It becomes plotted."}
players:
  A: {battlefield: [Gray Ogre], hand: [Shelve]}
  B: {}
script:
  - {by: A, cast: Shelve, targets: [Gray Ogre]}
  - resolve: all
  - refused: {by: A, cast: Gray Ogre}
  - until: {turn: 3, step: upkeep}
  - refused: {by: A, cast: Gray Ogre}
  - until: {turn: 3, step: main1}
  - {by: A, cast: Gray Ogre}
