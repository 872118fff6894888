# 702.124j
title: Partner with lets the targeted player fetch the other
cards:
  - {name: "Ash, the Elder", mana_cost: "{0}", type_line: Legendary Creature — Elf, power: 1, toughness: 1,
     oracle_text: "Partner with Birch, the Younger"}
  - {name: "Birch, the Younger", mana_cost: "{0}", type_line: Legendary Creature — Elf, power: 1, toughness: 1,
     oracle_text: "Partner\nPartner—Survivors\nChoose a Background\nDoctor's companion"}
players:
  A: {hand: ["Ash, the Elder"]}
  B: {library: [Shock, "Birch, the Younger"]}
script:
  - {by: A, cast: "Ash, the Elder"}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: 1
  - {by: B, accept: "Ash, the Elder"}
  - {by: B, choose: ["Birch, the Younger"]}
  - expect: {A: {hand: []}, B: {hand: ["Birch, the Younger"]}}
---
# 702.124c, 903.4f
title: Mana and life by color identity count both commanders, and need one
format: commander
cards:
  - {name: Red Chief, mana_cost: "{R}", type_line: Legendary Creature — Elf, power: 1, toughness: 1, oracle_text: Partner}
  - {name: Green Chief, mana_cost: "{G}", type_line: Legendary Creature — Elf, power: 1, toughness: 1, oracle_text: Partner}
  - {name: Keep, type_line: Land, oracle_text: "{T}: Add one mana of any color in your commander's color identity."}
  - {name: Map Room, type_line: Land,
     oracle_text: "{T}, Pay life equal to the number of colors in your commanders' color identity: Draw a card."}
players:
  A: {battlefield: [2 Keep, Map Room], command: [Red Chief, Green Chief], hand: [Soul Warden]}
  B: {battlefield: [Keep, Map Room], hand: [Shock]}
script:
  - refused: {by: A, cast: Soul Warden}
  - {by: A, cast: Red Chief}
  - resolve: all
  - {by: A, cast: Green Chief}
  - resolve: all
  - {by: A, activate: Map Room}
  - refused: {by: B, cast: Shock, targets: [A]}
  - refused: {by: B, activate: Map Room}
  - expect: {A: {life: 38, commanders: [Red Chief, Green Chief]}}
---
# 702.49d
title: Commander ninjutsu works from the command zone
format: commander
cards:
  - {name: Night Blade, mana_cost: "{5}", type_line: Legendary Creature — Ninja, power: 3, toughness: 3,
     oracle_text: "Commander ninjutsu {1}"}
players:
  A: {battlefield: [Island, Grizzly Bears], command: [Night Blade]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: C}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, activate: Night Blade}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: [Grizzly Bears], command: []}, C: {life: 37}}
---
title: A sorcery takes its caster's commanders from the command zone and the graveyard
format: commander
cards:
  - {name: Old King, mana_cost: "{G}", type_line: Legendary Creature — Golem, power: 3, toughness: 3}
  - {name: Muster Horn, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Put all commanders you own from the command zone and from your graveyard into your hand."}
players:
  A: {hand: [Muster Horn], command: [Old King]}
  B: {command: [Old King]}
script:
  - {by: A, cast: Muster Horn}
  - resolve: all
  - {by: A, decline: Old King}
  - expect: {A: {hand: [Old King], command: []}, B: {command: [Old King]}}
---
title: A commander's colors decide its protection, and flash can depend on targeting it
format: commander
cards:
  - {name: Royal Ward, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "You may cast this spell as though it had flash if it targets a commander.\nEnchant creature\nEnchanted creature has protection from each color that's not in your commander's color identity."}
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [{card: Grizzly Bears, commander: true}, Gray Ogre], hand: [Royal Ward]}
script:
  - refused: {by: B, cast: Royal Ward, targets: [Gray Ogre]}
  - {by: B, cast: Royal Ward, targets: [Grizzly Bears]}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [Grizzly Bears]}
---
title: Mana that pays for a commander gives it a counter for each cast
format: commander
cards:
  - {name: Throne Room, type_line: Land,
     oracle_text: "{T}: Add {W}. If you spend this mana to cast your commander, it enters with a number of additional +1/+1 counters on it equal to the number of times it's been cast from the command zone this game."}
players:
  A: {battlefield: [Throne Room], command: [Soul Warden]}
  B: {}
script:
  - {by: A, cast: Soul Warden}
  - resolve: all
  - expect: {A: {stats: {Soul Warden: 2/2}}}
