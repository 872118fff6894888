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
---
title: A prohibition remembers the name of a creature that has left
cards:
  - {name: Mirror, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Return target creature to its owner's hand. That creature's owner can't cast spells with the same name as that creature until your next turn."}
players:
  A: {hand: [Mirror]}
  B: {battlefield: [Grizzly Bears, 4 Forest], hand: [Llanowar Elves]}
script:
  - {by: A, cast: Mirror, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - refused: {by: B, cast: Grizzly Bears}
  - {by: B, cast: Llanowar Elves}
  - until: {turn: 4, step: main1}
  - {by: B, cast: Grizzly Bears}
---
title: A card is sought by its whole name
cards:
  - {name: Summons, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Search your library for a card named Teferi, Time Raveler, reveal it, put it into your hand, then shuffle."}
players:
  A: {hand: [Summons], library: [Shock, "Teferi, Time Raveler"]}
  B: {}
script:
  - {by: A, cast: Summons}
  - resolve: all
  - refused: {by: A, choose: [Shock]}
  - {by: A, choose: ["Teferi, Time Raveler"]}
  - expect: {A: {hand: 1}}
---
title: More mana for a turn, and more of a chosen color
cards:
  - {name: Tide, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Until end of turn, whenever a player taps an Island for mana, that player adds an additional {U}."}
  - {name: Glove, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "As this artifact enters, choose a color.\nWhenever a land is tapped for mana of the chosen color, its controller adds an additional one mana of that color."}
players:
  A: {battlefield: [Island, Forest], hand: [Tide, Glove]}
  B: {}
script:
  - {by: A, cast: Tide}
  - resolve: all
  - {by: A, cast: Glove}
  - resolve: all
  - {by: A, choose: [green]}
  - {by: A, activate: Island}
  - {by: A, activate: Forest}
  - expect: {A: {mana: UUGG}}
  - until: {turn: 3, step: main1}
  - {by: A, activate: Island}
  - expect: {A: {mana: U}}
---
title: One mana, and one more for each counter
cards:
  - {name: Cell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "{T}, Remove any number of charge counters from this artifact: Add {R}, then add an additional {R} for each charge counter removed this way."}
players:
  A: {battlefield: [{card: Cell, counters: {charge: 2}}], hand: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: 2, counters: {Cell: {}}}}
---
title: Spells that are cast later this turn, or that are targeted, can't be countered
cards:
  - {name: Oath, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Creature spells you cast this turn can't be countered."}
  - {name: Hush, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target spell can't be countered."}
  - {name: Nay, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Counter target spell."}
players:
  A: {battlefield: [4 Mountain], hand: [Oath, Hush, Gray Ogre, Shock]}
  B: {hand: [2 Nay]}
script:
  - {by: A, cast: Oath}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - {by: B, cast: Nay, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Nay, targets: [Shock]}
  - {by: A, cast: Hush, targets: [Shock]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}, B: {life: 18}}
---
title: Only loyalty abilities are stopped
cards:
  - {name: Eclipse, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Players can't activate planeswalkers' loyalty abilities."}
  - {name: Walker, mana_cost: "{0}", type_line: Planeswalker, loyalty: 3,
     oracle_text: "+1: You gain 1 life.\n{0}: You gain 2 life."}
players:
  A: {battlefield: [Eclipse, Walker]}
  B: {}
script:
  - refused: {by: A, activate: Walker, ability: 1}
  - {by: A, activate: Walker, ability: 2}
