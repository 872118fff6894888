title: Voice of Victory and Dragonlord Dromoka silence opponents only on their controller's turn
players:
  A: {battlefield: [Voice of Victory, Mountain], hand: [Shock]}
  B: {battlefield: [Dragonlord Dromoka, Mountain], hand: [Shock]}
script:
  - refused: {by: B, cast: Shock, targets: [A]}
  - until: {turn: 2, step: main1}
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Shock, targets: [A]}
---
title: Grand Abolisher stops a creature's mana, but not a land's or a card's in hand
players:
  A: {battlefield: [Grand Abolisher]}
  B: {battlefield: [Llanowar Elves, Forest], hand: [Elvish Spirit Guide]}
script:
  - refused: {by: B, activate: Llanowar Elves}
  - {by: B, activate: Forest}
  - {by: B, activate: Elvish Spirit Guide}
  - expect: {B: {mana: GG}}
---
title: Deafening Silence counts itself, and lets creatures through
players:
  A: {battlefield: [Plains, Mountain, 2 Forest], hand: [Deafening Silence, Shock, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Deafening Silence}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Grizzly Bears}
---
title: Ethersworn Canonist allows artifacts after one other spell
players:
  A: {battlefield: [Ethersworn Canonist, 2 Mountain], hand: [2 Ornithopter, 2 Shock]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Ornithopter}
---
title: Gaddock Teeg stops any X, and no creature
players:
  A: {battlefield: [Gaddock Teeg, 5 Mountain], hand: [Blaze, Lava Axe, Hill Giant]}
  B: {}
script:
  - refused: {by: A, cast: Blaze, x: 0, targets: [B]}
  - refused: {by: A, cast: Lava Axe, targets: [B]}
  - {by: A, cast: Hill Giant}
---
title: Lavinia counts X, and the lands of the player who casts
players:
  A: {battlefield: [2 Mountain, Sol Ring], hand: [Blaze]}
  B: {battlefield: ["Lavinia, Azorius Renegade", 5 Island]}
script:
  - refused: {by: A, cast: Blaze, x: 2, targets: [B]}
  - {by: A, cast: Blaze, x: 1, targets: [B]}
---
title: Void Winnower allows an X that makes the mana value odd, and stops even blockers
players:
  A: {battlefield: [Void Winnower]}
  B: {battlefield: [3 Mountain, Grizzly Bears, Gray Ogre], hand: [Ornithopter, Volcanic Geyser]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Void Winnower]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Void Winnower}}
  - {by: B, block: {}}
  - refused: {by: B, cast: Volcanic Geyser, x: 0, targets: [A]}
  - {by: B, cast: Volcanic Geyser, x: 1, targets: [A]}
---
title: Abeyance leaves mana abilities and creature spells
players:
  A: {battlefield: [2 Plains], hand: [Abeyance]}
  B: {battlefield: [Prodigal Sorcerer, 3 Forest], hand: [Giant Growth, Ashcoat Bear]}
script:
  - {by: A, cast: Abeyance, targets: [B]}
  - resolve: all
  - refused: {by: B, activate: Prodigal Sorcerer, targets: [A]}
  - refused: {by: B, cast: Giant Growth, targets: [Prodigal Sorcerer]}
  - {by: B, cast: Ashcoat Bear}
---
title: Ashiok stops an opponent's own search, and not its controller's
players:
  A: {battlefield: ["Ashiok, Dream Render", Evolving Wilds]}
  B: {battlefield: [Evolving Wilds]}
script:
  - {by: B, activate: Evolving Wilds}
  - resolve: all
  - expect: {B: {lands: []}, events: [library_shuffled], no_events: [cards_looked_at]}
  - {by: A, activate: Evolving Wilds}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {A: {lands: [Plains]}}
---
title: Shadow of Doubt stops a search that is already on the stack
players:
  A: {battlefield: [Evolving Wilds]}
  B: {battlefield: [2 Island], hand: [Shadow of Doubt]}
script:
  - {by: A, activate: Evolving Wilds}
  - {by: B, cast: Shadow of Doubt}
  - resolve: all
  - expect: {decision: priority, A: {lands: []}, B: {hand: 1}}
---
title: Tajuru Preserver stops an edict, but not its controller's own costs
players:
  A: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
  B: {battlefield: [Tajuru Preserver, Mogg Fanatic]}
script:
  - {by: A, cast: Diabolic Edict, targets: [B]}
  - resolve: all
  - expect: {B: {battlefield: 2}}
  - {by: B, activate: Mogg Fanatic, targets: [A]}
---
title: Exquisite Firecraft can't be countered with spell mastery
players:
  A: {battlefield: [3 Mountain], hand: [Exquisite Firecraft], graveyard: [2 Shock]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Exquisite Firecraft, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Exquisite Firecraft]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Tyvar lets a new creature tap for mana, but not attack
players:
  A: {battlefield: ["Tyvar, Jubilant Brawler", {card: Llanowar Elves, summoning_sick: true}, Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Llanowar Elves]}
  - {by: A, attack: [Grizzly Bears]}
  - {by: A, activate: Llanowar Elves}
  - expect: {A: {mana: G}}
---
title: The Wandering Emperor acts at instant speed once, and only on the turn that she enters
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [4 Plains], hand: [The Wandering Emperor]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - {by: B, cast: The Wandering Emperor}
  - resolve: all
  - {by: B, activate: The Wandering Emperor, ability: 3, targets: [Grizzly Bears]}
  - resolve: all
  - refused: {by: B, activate: The Wandering Emperor, ability: 2}
  - until: {turn: 2, step: upkeep}
  - refused: {by: B, activate: The Wandering Emperor, ability: 2}
---
title: Glory works from the graveyard alone
players:
  A: {battlefield: [3 Plains, Grizzly Bears], graveyard: [Glory]}
  B: {battlefield: [Glory, 3 Mountain, Plains], hand: [Shock]}
script:
  - refused: {by: B, activate: Glory}
  - {by: A, activate: Glory}
  - resolve: all
  - {by: A, choose: [red]}
  - refused: {by: B, cast: Shock, targets: [Grizzly Bears]}
