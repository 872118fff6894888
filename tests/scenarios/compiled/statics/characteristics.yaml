title: An artifact becomes a creature for the turn, and stays an artifact
cards:
  - {name: Idol, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "{0}: This artifact becomes a 4/4 red Dragon artifact creature with flying until end of turn."}
players:
  A: {battlefield: [Idol]}
  B: {}
script:
  - {by: A, activate: Idol}
  - resolve: all
  - expect: {A: {stats: {Idol: 4/4}, types: {Idol: [Artifact, Creature, Dragon]}, keywords: {Idol: [flying]}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {types: {Idol: [Artifact]}, keywords: {Idol: []}}}
---
title: A land that becomes a creature is still a land
cards:
  - {name: Stir Wood, type_line: Land,
     oracle_text: "{0}: This land becomes a 3/3 green Ape creature until end of turn. It's still a land."}
players:
  A: {battlefield: [Stir Wood]}
  B: {}
script:
  - {by: A, activate: Stir Wood}
  - resolve: all
  - expect: {A: {stats: {Stir Wood: 3/3}, types: {Stir Wood: [Land, Creature, Ape]}}}
---
title: New base numbers leave counters alone, and only a later keyword counter survives the loss of abilities
cards:
  - {name: Turn to Wood, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nEnchanted creature is a Treefolk with base power and toughness 0/4 and loses
       all abilities."}
  - {name: Grow Wings, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Put a flying counter on target creature."}
players:
  A: {battlefield: [{card: Boggart Brute, counters: {+1/+1: 1, lifelink: 1}}], hand: [Turn to Wood, Grow Wings]}
  B: {}
script:
  - expect: {A: {keywords: {Boggart Brute: [menace, lifelink]}}}
  - {by: A, cast: Turn to Wood, targets: [Boggart Brute]}
  - resolve: all
  - {by: A, cast: Grow Wings, targets: [Boggart Brute]}
  - resolve: all
  - expect: {A: {stats: {Boggart Brute: 1/5}, types: {Boggart Brute: [Creature, Treefolk]}}}
  - expect: {A: {keywords: {Boggart Brute: [flying]}}}
---
title: A land that becomes an Island makes only blue mana
cards:
  - {name: Flood, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant land\nEnchanted land is an Island."}
players:
  A: {battlefield: [Mountain], hand: [Flood, Shock]}
  B: {}
script:
  - {by: A, cast: Flood, targets: [Mountain]}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, activate: Mountain}
  - expect: {A: {mana: U, types: {Mountain: [Basic, Land, Island]}}}
---
title: A land gains a chosen basic land type and keeps its own
cards:
  - {name: Reroute, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Until end of turn, target land you control becomes the basic land type of your choice in addition
       to its other types."}
players:
  A: {battlefield: [Forest], hand: [Reroute, Shock]}
  B: {}
script:
  - {by: A, cast: Reroute, targets: [Forest]}
  - resolve: all
  - {by: A, choose: [Mountain]}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {types: {Forest: [Basic, Land, Forest, Mountain]}}}
---
title: A switch applies after a later boost
cards:
  - {name: Flip, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Switch target creature's power and toughness until end of turn."}
  - {name: Flat Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 2,
     oracle_text: "{0}: This creature gets +0/+4 until end of turn."}
players:
  A: {battlefield: [Flat Ox], hand: [Flip]}
  B: {}
script:
  - {by: A, cast: Flip, targets: [Flat Ox]}
  - resolve: all
  - {by: A, activate: Flat Ox}
  - resolve: all
  - expect: {A: {stats: {Flat Ox: 6/1}}}
---
title: A star is defined in the graveyard too
cards:
  - {name: Grave Ox, mana_cost: "{1}", type_line: Creature — Ox, power: "*", toughness: "*",
     oracle_text: "Grave Ox's power and toughness are each equal to the number of creature cards in your graveyard."}
  - {name: Raise Runt, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Return target creature card with power 2 or less from your graveyard to the battlefield."}
players:
  A: {graveyard: [Grave Ox, Gray Ogre, Kird Ape], hand: [2 Raise Runt]}
  B: {}
script:
  - refused: {by: A, cast: Raise Runt, targets: [Grave Ox]}
  - {by: A, cast: Raise Runt, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Raise Runt, targets: [Grave Ox]}
  - resolve: all
  - expect: {A: {stats: {Grave Ox: 1/1}}}
---
title: A spell with devoid gets past protection from its cost's color
cards:
  - {name: Pale Bolt, mana_cost: "{R}", type_line: Instant,
     oracle_text: "Devoid\nPale Bolt deals 2 damage to target creature."}
  - {name: Cool Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Protection from black and from red"}
players:
  A: {battlefield: [Mountain], hand: [Pale Bolt, Shock]}
  B: {battlefield: [Cool Ox]}
script:
  - refused: {by: A, cast: Shock, targets: [Cool Ox]}
  - {by: A, cast: Pale Bolt, targets: [Cool Ox]}
  - resolve: all
  - expect: {B: {graveyard: [Cool Ox]}}
---
title: A changeling keeps its types without its abilities, and as it dies
cards:
  - {name: Any Ox, mana_cost: "{1}", type_line: Creature — Shapeshifter, power: 1, toughness: 1,
     oracle_text: "Changeling"}
  - {name: Elf Banner, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Elves you control get +1/+1.\nWhenever a Goblin you control dies, you gain 2 life."}
  - {name: Hush, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature loses all abilities until end of turn."}
players:
  A: {battlefield: [Any Ox, Elf Banner, Mountain], hand: [Hush, Shock]}
  B: {}
script:
  - {by: A, cast: Hush, targets: [Any Ox]}
  - resolve: all
  - expect: {A: {stats: {Any Ox: 2/2}, keywords: {Any Ox: []}}}
  - {by: A, cast: Shock, targets: [Any Ox]}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: An older effect on white creatures waits for the one that makes a creature white
cards:
  - {name: Pale Flag, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "White creatures get +1/+1.\nCreatures with flying have vigilance."}
  - {name: Bleach, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature becomes white and gains flying until end of turn."}
players:
  A: {battlefield: [Pale Flag, Gray Ogre], hand: [Bleach]}
  B: {}
script:
  - {by: A, cast: Bleach, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}, keywords: {Gray Ogre: [flying, vigilance]}}}
---
title: A granted ability can grant another, and a keyword can be lost
cards:
  - {name: Lead Role, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nEnchanted creature has \"Other creatures you control have flying.\""}
  - {name: Clip, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature loses flying until end of turn."}
players:
  A: {battlefield: [Gray Ogre, Boggart Brute, {card: Lead Role, attached_to: Gray Ogre}], hand: [Clip]}
  B: {}
script:
  - expect: {A: {keywords: {Boggart Brute: [menace, flying], Gray Ogre: []}}}
  - {by: A, cast: Clip, targets: [Boggart Brute]}
  - resolve: all
  - expect: {A: {keywords: {Boggart Brute: [menace]}}}
---
title: A card works from the graveyard only while it is there
cards:
  - {name: Wrath Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "As long as this card is in your graveyard and you control a Mountain, creatures you control have
       haste."}
players:
  A: {battlefield: [Wrath Ox, Gray Ogre, Mountain], hand: [Shock]}
  B: {}
script:
  - expect: {A: {keywords: {Gray Ogre: []}}}
  - {by: A, cast: Shock, targets: [Wrath Ox]}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: [haste]}}}
---
title: A permanent remembers the creature type chosen as it entered
cards:
  - {name: Kin Flag, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "As this artifact enters, choose a creature type.\nCreatures you control of the chosen type get
       +1/+1."}
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears], hand: [Kin Flag]}
  B: {}
script:
  - {by: A, cast: Kin Flag}
  - resolve: all
  - {by: A, choose: [Ogre]}
  - expect: {A: {stats: {Gray Ogre: 3/3, Grizzly Bears: 2/2}}}
---
title: Hexproof from a color stops only opponents' spells of that color
cards:
  - {name: Damp Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 3, toughness: 3,
     oracle_text: "Hexproof from red"}
players:
  A: {battlefield: [Damp Ox, Mountain], hand: [Shock]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Shock, targets: [Damp Ox]}
  - refused: {by: B, cast: Shock, targets: [Damp Ox]}
  - resolve: all
  - expect: {A: {damage: {Damp Ox: 2}}}
---
title: Protection from the chosen color follows the choice
cards:
  - {name: Wise Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "As this creature enters, choose a color.\nThis creature has protection from the chosen color."}
players:
  A: {battlefield: [Mountain], hand: [Wise Ox, Shock]}
  B: {}
script:
  - {by: A, cast: Wise Ox}
  - resolve: all
  - {by: A, choose: [red]}
  - refused: {by: A, cast: Shock, targets: [Wise Ox]}
  - expect: {A: {keywords: {Wise Ox: [protection from red]}}}
---
title: A permanent that is not a creature has no creature type
cards:
  - {name: Idle God, mana_cost: "{1}", type_line: Enchantment Creature — God, power: 5, toughness: 5,
     oracle_text: "As long as you control no Goblins, this creature isn't a creature."}
players:
  A: {battlefield: [Idle God, 3 Mountain], hand: [Boggart Brute]}
  B: {}
script:
  - expect: {A: {types: {Idle God: [Enchantment]}}}
  - {by: A, cast: Boggart Brute}
  - resolve: all
  - expect: {A: {stats: {Idle God: 5/5}, types: {Idle God: [Enchantment, Creature, God]}}}
---
title: Historic means legendary, artifact or Saga
cards:
  - {name: Old Flag, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "Historic creatures you control get +1/+1."}
  - {name: Tin Ox, mana_cost: "{1}", type_line: Artifact Creature — Ox, power: 1, toughness: 1}
  - {name: King Ox, mana_cost: "{1}", type_line: Legendary Creature — Ox, power: 1, toughness: 1}
players:
  A: {battlefield: [Old Flag, Tin Ox, King Ox, Gray Ogre]}
  B: {}
script:
  - expect: {A: {stats: {Tin Ox: 2/2, King Ox: 2/2, Gray Ogre: 2/2}}}
---
title: A condition about the step is looked at again as each step begins
cards:
  - {name: Dawn Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "This creature gets +2/+2 during combat."}
players:
  A: {battlefield: [Dawn Ox]}
  B: {}
script:
  - expect: {A: {stats: {Dawn Ox: 1/1}}}
  - until: {turn: 1, step: begin_combat}
  - expect: {A: {stats: {Dawn Ox: 3/3}}}
  - until: {turn: 1, step: main2}
  - expect: {A: {stats: {Dawn Ox: 1/1}}}
