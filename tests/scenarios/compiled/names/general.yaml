title: Any player may activate an ability that says so, and is then "you"
cards:
  - {name: Well, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "{1}: You gain 2 life. Any player may activate this ability."}
  - {name: Trap, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "{1}: You gain 1 life. Only your opponents may activate this ability."}
players:
  A: {battlefield: [Well, Trap, Plains]}
  B: {battlefield: [2 Plains]}
script:
  - refused: {by: A, activate: Trap}
  - {by: B, activate: Well}
  - {by: B, activate: Trap}
  - resolve: all
  - expect: {B: {life: 23}, A: {life: 20}}
---
title: Spells only on one's own turn
cards:
  - {name: Curfew, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Players can cast spells only during their own turns."}
players:
  A: {battlefield: [Curfew, Mountain], hand: [Shock]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - refused: {by: B, cast: Shock, targets: [A]}
  - {by: A, cast: Shock, targets: [B]}
---
title: Replacements of mana apply in the order that the player likes
cards:
  - {name: Lens, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "If you tap a land for mana, it produces twice as much of that mana instead."}
  - {name: Smog, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "If a land is tapped for mana, it produces {U} instead of any other type and amount."}
  - {name: Djinn Call, mana_cost: "{U}{U}", type_line: Sorcery,
     oracle_text: "You gain 1 life."}
players:
  A: {battlefield: [Lens, Smog, Forest], hand: [Djinn Call]}
  B: {}
script:
  - {by: A, cast: Djinn Call}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: Mana that is spent as any color pays no colorless symbol, and helps no convoke
cards:
  - {name: Prism, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "You may spend mana as though it were mana of any color."}
  - {name: Void Call, mana_cost: "{C}", type_line: Sorcery,
     oracle_text: "You gain 1 life."}
  - {name: Rally, mana_cost: "{U}", type_line: Sorcery,
     oracle_text: "Convoke\nYou gain 1 life."}
players:
  A: {battlefield: [Prism, Forest, Grizzly Bears], hand: [Shock, Void Call, Rally]}
  B: {}
script:
  - refused: {by: A, cast: Void Call}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Rally}
---
title: Mana that triggers when it is spent does so only for the right spell
cards:
  - {name: Shrine, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "{T}: Add {R}. When that mana is spent to cast a creature spell, you gain 3 life."}
players:
  A: {battlefield: [2 Shrine, 2 Mountain], hand: [Shock, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Shrine}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {life: 23}}
---
title: A mana ability with a sorcery's timing pays for nothing by itself
cards:
  - {name: Slow Stone, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "{T}: Add {R}. Activate only as a sorcery."}
players:
  A: {battlefield: [Slow Stone], hand: [Shock]}
  B: {battlefield: [Slow Stone], hand: [Shock]}
script:
  - refused: {by: B, activate: Slow Stone}
  - refused: {by: B, cast: Shock, targets: [A]}
  - {by: A, activate: Slow Stone}
  - {by: A, cast: Shock, targets: [B]}
---
title: Namesakes are counted by name
cards:
  - {name: Maze, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "{T}: You gain 1 life. Activate only if you control three or more lands with the same name."}
players:
  A: {battlefield: [Maze, 2 Plains, Island], hand: [Plains]}
  B: {}
script:
  - refused: {by: A, activate: Maze}
  - {by: A, play: Plains}
  - {by: A, activate: Maze}
---
title: A player has protection from a chosen name
cards:
  - {name: Halo, mana_cost: "{0}", type_line: Enchantment,
     oracle_text: "As this enchantment enters, choose a card name.\nYou have protection from the chosen card name."}
players:
  A: {hand: [Halo]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Halo}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Gray Ogre, Grizzly Bears]}
  - until: {turn: 2, step: end}
  - expect: {A: {life: 18}}
---
title: The trigger of a spell is no spell
cards:
  - {name: Thicket, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Creatures can't be the targets of spells."}
  - {name: Herald, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "When you cast this spell, tap target creature."}
players:
  A: {battlefield: [Thicket, Grizzly Bears], hand: [Herald]}
  B: {}
script:
  - {by: A, cast: Herald}
  - resolve: all
  - expect: {A: {tapped: [Grizzly Bears]}}
