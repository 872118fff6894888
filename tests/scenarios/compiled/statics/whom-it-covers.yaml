# 614.1a
title: Doubled draws and doubled life are for the controller alone
cards:
  - {name: Small Feast, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Each player draws a card and gains 3 life."}
players:
  A: {battlefield: [Thought Reflection, Rhox Faithmender], hand: [Small Feast]}
  B: {}
script:
  - {by: A, cast: Small Feast}
  - resolve: all
  - expect: {A: {life: 26, hand: [2 Plains]}, B: {life: 23, hand: [Plains]}}
---
# 702.11c
title: A player's hexproof does not cover the opponent
cards:
  - {name: Jab, mana_cost: "{0}", type_line: Instant, oracle_text: "Target player loses 1 life."}
players:
  A: {battlefield: [Plains], hand: [Blossoming Calm, Jab]}
  B: {hand: [Jab]}
  C: {}
script:
  - {by: A, cast: Blossoming Calm}
  - resolve: all
  - refused: {by: B, cast: Jab, targets: [A]}
  - {by: A, cast: Jab, targets: [B]}
  - resolve: all
  - expect: {B: {life: 19}}
---
# 601.3b
title: Leave to cast as though with flash is for its controller, and for the spells that it names
cards:
  - {name: Quick Glass, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "You may cast Ogre spells as though they had flash."}
players:
  A: {battlefield: [Quick Glass, 3 Mountain, 2 Forest], hand: [Gray Ogre, Grizzly Bears]}
  B: {battlefield: [3 Mountain], hand: [Gray Ogre]}
script:
  - until: {turn: 1, step: end}
  - refused: {by: A, cast: Grizzly Bears}
  - refused: {by: B, cast: Gray Ogre}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {hand: [Grizzly Bears]}}
---
# 601.2f
title: A cost reduction leaves other spells at their price
players:
  A: {battlefield: [Goblin Electromancer, 2 Mountain], hand: [Gray Ogre, Staggershock]}
  B: {battlefield: [2 Mountain], hand: [Staggershock]}
script:
  - refused: {by: A, cast: Gray Ogre}
  - refused: {by: B, cast: Staggershock, targets: [A]}
  - {by: A, cast: Staggershock, targets: [B]}
  - resolve: all
---
# 305.2
title: An additional land is not for the opponent
cards:
  - {name: Wide Field, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "You may play four additional lands on each of your turns."}
players:
  A: {hand: [2 Forest]}
  B: {battlefield: [Wide Field], hand: [2 Forest]}
script:
  - {by: A, play: Forest}
  - refused: {by: A, play: Forest}
  - until: {turn: 2, step: main1}
  - {by: B, play: Forest}
  - {by: B, play: Forest}
---
# 601.3
title: A card that you may play from exile is not the opponent's to cast
cards:
  - {name: Peek Ahead, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Exile the top card of your library. You may play that card this turn. You gain 1 life."}
players:
  A: {battlefield: [Mountain], hand: [Peek Ahead], library: [Shock]}
  B: {battlefield: [Mountain]}
script:
  - {by: A, cast: Peek Ahead}
  - resolve: all
  - refused: {by: B, cast: Shock, targets: [A]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {untapped: 0}, B: {life: 18}}
---
# 701.19a
title: A regeneration shield taps its own creature, saves no other, and is used up
cards:
  - {name: Lay Low, mana_cost: "{0}", type_line: Instant, oracle_text: "Destroy target creature. You gain 1 life."}
players:
  A: {battlefield: [Drudge Skeletons, Gray Ogre, Swamp], hand: [3 Lay Low]}
  B: {}
script:
  - {by: A, activate: Drudge Skeletons}
  - resolve: all
  - {by: A, cast: Lay Low, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Drudge Skeletons], tapped: []}}
  - {by: A, cast: Lay Low, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {A: {tapped: [Drudge Skeletons]}}
  - {by: A, cast: Lay Low, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
# 701.19c
title: A ban on regeneration is for the creature that it names
cards:
  - {name: Salt Wound, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature can't be regenerated this turn. You gain 1 life."}
players:
  A: {battlefield: [Drudge Skeletons, Gray Ogre, Swamp, Mountain], hand: [Salt Wound, Shock]}
  B: {}
script:
  - {by: A, cast: Salt Wound, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, activate: Drudge Skeletons}
  - resolve: all
  - {by: A, cast: Shock, targets: [Drudge Skeletons]}
  - resolve: all
  - expect: {A: {tapped: [Drudge Skeletons]}}
---
# 614.1a
title: Exile in place of one graveyard leaves the others alone
cards:
  - {name: Hungry Pit, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "If a card would be put into an opponent's graveyard from anywhere, exile it instead."}
  - {name: Flake Away, mana_cost: "{0}", type_line: Instant, oracle_text: "Each player mills two cards."}
players:
  A: {battlefield: [Hungry Pit], hand: [Flake Away], library: [Gray Ogre]}
  B: {library: [Gray Ogre]}
script:
  - {by: A, cast: Flake Away}
  - resolve: all
  - expect: {A: {exile: []}, B: {exile: [Gray Ogre, Plains], graveyard: []}}
---
# 700.4
title: A card that is milled does not die
cards:
  - {name: Cold Pyre, mana_cost: "{0}", type_line: Artifact, oracle_text: "If an Ogre would die, exile it instead."}
  - {name: Flake Away, mana_cost: "{0}", type_line: Instant, oracle_text: "Each player mills two cards."}
players:
  A: {battlefield: [Cold Pyre, Gray Ogre, Mountain], hand: [Flake Away, Shock], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Flake Away}
  - resolve: all
  - expect: {A: {exile: []}}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {exile: [Gray Ogre]}}
---
# 614.1d
title: Only what fits enters tapped
cards:
  - {name: Ogre Mire, mana_cost: "{0}", type_line: Artifact, oracle_text: "Ogres your opponents control enter tapped."}
players:
  A: {battlefield: [3 Mountain, 2 Forest], hand: [Gray Ogre, Grizzly Bears]}
  B: {battlefield: [Ogre Mire]}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {tapped: [Gray Ogre]}}
---
# 614.1a
title: More damage comes only from the sources that are named
cards:
  - name: War Lens
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |-
      If a red source you control would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.
players:
  A: {battlefield: [War Lens, Mountain], hand: [Shock]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 18}, B: {life: 16}}
---
# 605.1b
title: An Aura adds mana for the land that it is on, and no other
cards:
  - {name: Rich Soil, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {U}."}
players:
  A: {battlefield: [Forest, Mountain, {card: Rich Soil, attached_to: Forest}]}
  B: {}
script:
  - {by: A, activate: Mountain}
  - expect: {A: {mana: R}}
  - {by: A, activate: Forest}
  - expect: {A: {mana: URG}}
---
# 602.5
title: A ban on activated abilities can spare mana abilities
cards:
  - {name: Busy Elf, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "{T}: Add {G}.\n{0}: You gain 1 life."}
  - name: Loose Bonds
    mana_cost: "{0}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      Enchanted creature's activated abilities can't be activated unless they're mana abilities.
players:
  A: {battlefield: [Busy Elf, {card: Loose Bonds, attached_to: Busy Elf}]}
  B: {}
script:
  - refused: {by: A, activate: Busy Elf, ability: 2}
  - {by: A, activate: Busy Elf, ability: 1}
  - expect: {A: {mana: G}}
---
# 508.1c
title: A creature that can't attack you can still attack your planeswalker
cards:
  - {name: Low Wall, mana_cost: "{0}", type_line: Artifact, oracle_text: "Ogres can't attack you."}
players:
  A: {battlefield: [Gray Ogre]}
  B: {battlefield: [Low Wall, "Teferi, Time Raveler"]}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Gray Ogre], at: B}
  - refused: {by: A, attack: [Gray Ogre]}
  - {by: A, attack: [Gray Ogre], at: "Teferi, Time Raveler"}
---
# 509.1c
title: A lure draws only the creatures that it names
cards:
  - {name: Ogre Bait, mana_cost: "{0}", type_line: Creature — Beast, power: 1, toughness: 1,
     oracle_text: "All Ogres able to block this creature do so."}
players:
  A: {battlefield: [Ogre Bait]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ogre Bait]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Ogre Bait}}
  - {by: B, block: {Gray Ogre: Ogre Bait}}
---
# 509.1b
title: A creature that can't block some attackers can block the rest
cards:
  - {name: Ogre Friend, mana_cost: "{0}", type_line: Creature — Beast, power: 0, toughness: 5,
     oracle_text: "This creature can't block Ogres."}
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears]}
  B: {battlefield: [Ogre Friend]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Ogre Friend: Gray Ogre}}
  - {by: B, block: {Ogre Friend: Grizzly Bears}}
---
title: An effect on unblocked attackers applies though nothing could have blocked (509.1h)
cards:
  - name: Ambush Banner
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: Unblocked attacking creatures you control get +2/+0.
players:
  A: {battlefield: [Ambush Banner, Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: B}}
  - expect: {A: {stats: {Grizzly Bears: 2/2}}}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}}
