title: Umbra armor saves a creature from deathtouch once
cards:
  - {name: Ox Shell, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nEnchanted creature gets +0/+1.\nUmbra armor"}
  - {name: Sting Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 9,
     oracle_text: "Deathtouch"}
players:
  A: {battlefield: [Gray Ogre, {card: Ox Shell, attached_to: Gray Ogre}]}
  B: {battlefield: [Sting Ox]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Sting Ox: Gray Ogre}}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: [Gray Ogre], graveyard: [Ox Shell], damage: {Gray Ogre: 0}}}
---
title: Umbra armor works even when the Aura is destroyed at the same time
cards:
  - {name: Ox Shell, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nEnchanted creature gets +0/+1.\nUmbra armor"}
  - {name: Sweep All, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Destroy all nonland permanents."}
players:
  A: {battlefield: [Gray Ogre, {card: Ox Shell, attached_to: Gray Ogre}], hand: [Sweep All]}
  B: {}
script:
  - {by: A, cast: Sweep All}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre], graveyard: [Ox Shell, Sweep All]}}
---
title: A living weapon carries itself until it is moved
cards:
  - {name: Live Club, mana_cost: "{0}", type_line: Artifact — Equipment,
     oracle_text: "Living weapon\nEquipped creature gets +1/+1.\n{0}: Attach this Equipment to target creature you
       control."}
players:
  A: {battlefield: [Gray Ogre], hand: [Live Club]}
  B: {}
script:
  - {by: A, cast: Live Club}
  - resolve: all
  - expect: {A: {stats: {Phyrexian Germ: 1/1}}}
  - {by: A, activate: Live Club, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre, Live Club], stats: {Gray Ogre: 3/3}}}
---
title: An Equipment is attached to the token that it has just made
cards:
  - {name: Loaned Axe, mana_cost: "{0}", type_line: Artifact — Equipment,
     oracle_text: "When this Equipment enters, create a 1/1 white Soldier creature token, then attach this Equipment
       to it.\nEquipped creature gets +2/+0."}
  - {name: Rod, mana_cost: "{0}", type_line: Artifact — Equipment,
     oracle_text: "Job select\nEquipped creature is a Wizard in addition to its other types."}
players:
  A: {hand: [Loaned Axe, Rod]}
  B: {}
script:
  - {by: A, cast: Loaned Axe}
  - resolve: all
  - {by: A, cast: Rod}
  - resolve: all
  - expect: {A: {stats: {Soldier: 3/1}, attached: {Loaned Axe: Soldier}}}
  - expect: {A: {types: {Hero: [Creature, Hero, Wizard]}}}
---
title: A curse stays on its player, and goes when they do
cards:
  - {name: Hex, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant player\nCreatures enchanted player controls get -1/-1."}
players:
  A: {battlefield: [Grizzly Bears], hand: [Hex]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: Hex, targets: [B]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 2/2}}, B: {stats: {Gray Ogre: 1/1}}}
  - {by: B, concede: true}
  - expect: {A: {graveyard: [Hex]}}
---
title: An opponent's Aura counts as attached, but does not modify
cards:
  - {name: Vain Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "This creature gets +2/+2 for each Aura attached to it.\nModified creatures you control have
       flying."}
  - {name: Ribbon, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nEnchanted creature has haste."}
players:
  A: {battlefield: [Vain Ox], hand: [Ribbon]}
  B: {battlefield: [{card: Ribbon, attached_to: Vain Ox}]}
script:
  - expect: {A: {stats: {Vain Ox: 3/3}, keywords: {Vain Ox: [haste]}}}
  - {by: A, cast: Ribbon, targets: [Vain Ox]}
  - resolve: all
  - expect: {A: {stats: {Vain Ox: 5/5}, keywords: {Vain Ox: [haste, flying]}}}
---
title: Damage and entering count only in their own turn
cards:
  - {name: Finish, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Destroy target creature that was dealt damage this turn."}
  - {name: Greet, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Tap target creature that entered this turn."}
  - {name: New Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 1, toughness: 9}
players:
  A: {battlefield: [Mountain, Gray Ogre], hand: [New Ox, Shock, Finish, 2 Greet]}
  B: {}
script:
  - {by: A, cast: New Ox}
  - resolve: all
  - refused: {by: A, cast: Greet, targets: [Gray Ogre]}
  - {by: A, cast: Greet, targets: [New Ox]}
  - {by: A, cast: Shock, targets: [New Ox]}
  - resolve: all
  - refused: {by: A, cast: Finish, targets: [Gray Ogre]}
  - expect: {options: [Finish, Greet]}
  - until: {turn: 2, step: upkeep}
  - refused: {by: A, cast: Finish, targets: [New Ox]}
  - refused: {by: A, cast: Greet, targets: [New Ox]}
---
title: For Mirrodin! makes a Rebel to carry the Equipment
cards:
  - {name: Rebel Axe, mana_cost: "{0}", type_line: Artifact — Equipment,
     oracle_text: "For Mirrodin!\nEquipped creature gets +2/+0."}
players:
  A: {hand: [Rebel Axe]}
  B: {}
script:
  - {by: A, cast: Rebel Axe}
  - resolve: all
  - expect: {A: {stats: {Rebel: 4/2}}}
