title: Lands from the graveyard still count as the turn's land
players:
  A: {battlefield: [Crucible of Worlds, Ramunap Excavator, "Mole Man, Moloid Master"], graveyard: [2 Forest, Shock]}
  B: {}
script:
  - {by: A, play: Forest}
  - resolve: all
  - refused: {by: A, play: Forest}
  - expect: {A: {battlefield: 4, lands: [Forest]}}
---
title: Icetill Explorer plays the land that it has just milled
players:
  A: {battlefield: [Icetill Explorer], graveyard: [Forest], library: [Island]}
  B: {}
script:
  - {by: A, play: Forest}
  - resolve: all
  - {by: A, play: Island}
  - resolve: all
  - refused: {by: A, play: Plains}
---
title: Mystic Forge shows the top card to its owner alone, and plays no land
players:
  A: {battlefield: [Mystic Forge], library: [Ornithopter, Darksteel Citadel]}
  B: {}
script:
  - expect: {A: {top_seen_by: owner}, B: {top_seen_by: nobody}}
  - {by: A, cast: Ornithopter}
  - resolve: all
  - refused: {by: A, play: Darksteel Citadel}
---
title: The next card is revealed only once the spell has been cast
players:
  A: {battlefield: [Future Sight, Mountain], library: [Shock, Forest]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {top_seen_by: all}, events: [tapped, spell_cast, {library_top_changed: {card: Forest}}]}
  - resolve: all
  - {by: A, play: Forest}
---
title: Bolas's Citadel takes life and never mana, so X is 0
players:
  A: {battlefield: [Bolas's Citadel, 5 Mountain], library: [Gray Ogre, Blaze]}
  B: {}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - refused: {by: A, cast: Blaze, x: 1, targets: [B]}
  - {by: A, cast: Blaze, targets: [B]}
  - expect: {A: {life: 16, untapped: 5}}
---
title: Glarb counts X in a spell's mana value
players:
  A: {battlefield: ["Glarb, Calamity's Augur", 4 Mountain], library: [Blaze]}
  B: {}
script:
  - refused: {by: A, cast: Blaze, x: 2, targets: [B]}
  - {by: A, cast: Blaze, x: 3, targets: [B]}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Errant and Giada cast fliers, and Augur of Autumn needs three powers
players:
  A: {battlefield: [Errant and Giada, Augur of Autumn, 3 Mountain], library: [Ornithopter, Gray Ogre]}
  B: {}
script:
  - refused: {by: A, cast: Gray Ogre}
  - {by: A, cast: Ornithopter}
  - resolve: all
  - refused: {by: A, cast: Gray Ogre}
---
title: Omniscience is for the hand alone, and Dracogenesis for any zone
players:
  A: {battlefield: [Omniscience, Dracogenesis, Future Sight], hand: [Craw Wurm], library: [Shivan Dragon, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Craw Wurm}
  - resolve: all
  - {by: A, cast: Shivan Dragon}
  - resolve: all
  - refused: {by: A, cast: Gray Ogre}
---
title: Aluren gives every player flash, but only with the free cast
players:
  A: {battlefield: [Aluren]}
  B: {battlefield: [6 Forest], hand: [Gray Ogre, Craw Wurm]}
script:
  - {by: B, cast: Gray Ogre}
  - expect: {B: {untapped: 6}}
  - refused: {by: B, cast: Craw Wurm}
---
title: Snapcaster Mage's flashback exiles a spell that is countered
players:
  A: {battlefield: [2 Island, Mountain], hand: [Snapcaster Mage], graveyard: [Shock]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Snapcaster Mage}
  - resolve: all
  - {by: A, cast: Shock, pay: [flashback], targets: [B]}
  - {by: B, cast: Counterspell, targets: [Shock]}
  - resolve: all
  - expect: {A: {exile: [Shock], graveyard: []}}
---
title: Granted flashback keeps a sorcery's timing, and ends with the turn
players:
  A: {battlefield: [9 Mountain], hand: [Flashback, Recoup], graveyard: [Lava Spike, Blaze]}
  B: {}
script:
  - {by: A, cast: Recoup, targets: [Blaze]}
  - resolve: all
  - until: {turn: 1, step: end}
  - {by: A, cast: Flashback, targets: [Lava Spike]}
  - resolve: all
  - refused: {by: A, cast: Lava Spike, pay: [flashback], targets: [B]}
  - until: {turn: 3, step: main1}
  - refused: {by: A, cast: Blaze, pay: [flashback], x: 1, targets: [B]}
---
title: Past in Flames does not reach cards that arrive later
players:
  A: {battlefield: [7 Mountain], hand: [Past in Flames, Lightning Bolt], graveyard: [Shock]}
  B: {}
script:
  - {by: A, cast: Past in Flames}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Lightning Bolt, pay: [flashback], targets: [B]}
  - {by: A, cast: Shock, pay: [flashback], targets: [B]}
  - resolve: all
  - expect: {A: {exile: [Shock]}}
---
title: A spell flashed back through Lier is exiled though Lier has gone
players:
  A: {battlefield: [2 Swamp, "Lier, Disciple of the Drowned"], graveyard: [Doom Blade]}
  B: {}
script:
  - {by: A, cast: Doom Blade, pay: [flashback], targets: ["Lier, Disciple of the Drowned"]}
  - resolve: all
  - expect: {A: {exile: [Doom Blade]}}
---
title: A spell that escapes through Underworld Breach goes back to the graveyard
players:
  A: {battlefield: [Underworld Breach, 2 Mountain], graveyard: [Shock, 5 Island]}
  B: {}
script:
  - {by: A, cast: Shock, pay: [escape], targets: [B]}
  - resolve: all
  - expect: {A: {graveyard: [Shock, 2 Island]}}
  - refused: {by: A, cast: Shock, pay: [escape], targets: [B]}
---
title: Six gives retrace to permanent cards
players:
  A: {battlefield: [Six, 4 Mountain], hand: [2 Forest], graveyard: [Gray Ogre, Shock]}
  B: {}
script:
  - refused: {by: A, cast: Shock, pay: [retrace], targets: [B]}
  - {by: A, cast: Gray Ogre, pay: [retrace]}
  - resolve: all
  - expect: {A: {hand: [Forest], battlefield: 2}}
---
title: Wrenn and Six's emblem gives retrace
players:
  A: {battlefield: [{card: Wrenn and Six, counters: {loyalty: 7}}, Mountain], hand: [Forest], graveyard: [Shock]}
  B: {}
script:
  - {by: A, activate: Wrenn and Six, ability: 3}
  - resolve: all
  - {by: A, cast: Shock, pay: [retrace], targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}, A: {hand: []}}
---
title: Cards that can be cast from the graveyard in one way cannot in another
players:
  A: {battlefield: [3 Mountain, 3 Swamp, Gray Ogre], graveyard: [Detective's Phoenix, Craw Wurm, Timeline Culler]}
  B: {}
script:
  - refused: {by: A, cast: Detective's Phoenix}
  - {by: A, cast: Detective's Phoenix, pay: [bestow], targets: [Gray Ogre], choose: [Craw Wurm]}
  - resolve: all
  - refused: {by: A, cast: Timeline Culler}
  - {by: A, cast: Timeline Culler, pay: [warp]}
  - resolve: all
  - expect: {A: {life: 18, stats: {Gray Ogre: 4/4}}}
---
title: Gravecrawler needs a Zombie, and Squee comes back from exile
players:
  A: {battlefield: [Swamp, 3 Mountain], graveyard: [Gravecrawler], exile: ["Squee, the Immortal"]}
  B: {}
script:
  - refused: {by: A, cast: Gravecrawler}
  - {by: A, cast: "Squee, the Immortal"}
  - resolve: all
  - expect: {A: {battlefield: 1}}
---
title: Demilich exiles four cards, and costs less from the graveyard too
players:
  A: {battlefield: [4 Island], hand: [Reach Through Mists], graveyard: [Demilich, 3 Shock]}
  B: {}
script:
  - refused: {by: A, cast: Demilich}
  - {by: A, cast: Reach Through Mists}
  - resolve: all
  - {by: A, cast: Demilich}
  - resolve: all
  - expect: {A: {battlefield: [Demilich], exile: 4}}
---
title: Elite Spellbinder's tax outlasts it
players:
  A: {battlefield: [3 Plains, Mountain], hand: [Elite Spellbinder, Shock]}
  B: {battlefield: [3 Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Elite Spellbinder}
  - resolve: all
  - {by: A, accept: Elite Spellbinder}
  - {by: A, cast: Shock, targets: [Elite Spellbinder]}
  - resolve: all
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - expect: {B: {untapped: 0}}
---
title: Soul Partition taxes only an opponent, and Release to the Wind nobody
players:
  A: {battlefield: [4 Plains, 3 Island, Ornithopter], hand: [2 Soul Partition, Release to the Wind]}
  B: {battlefield: [Memnite, Craw Wurm]}
script:
  - {by: A, cast: Soul Partition, targets: [Ornithopter]}
  - {by: A, cast: Soul Partition, targets: [Memnite]}
  - {by: A, cast: Release to the Wind, targets: [Craw Wurm]}
  - resolve: all
  - refused: {by: A, cast: Craw Wurm}
  - {by: A, cast: Ornithopter}
  - resolve: all
  - until: {turn: 2, step: main1}
  - refused: {by: B, cast: Memnite}
  - {by: B, cast: Craw Wurm}
---
title: Spell Queller's card is cast by its owner as the trigger resolves
players:
  A: {battlefield: [2 Mountain, 2 Swamp], hand: [Gray Ogre, Disfigure, Lightning Bolt]}
  B: {battlefield: [2 Plains, Island], hand: [Spell Queller]}
script:
  - {by: A, cast: Gray Ogre}
  - {by: B, cast: Spell Queller}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [Spell Queller]}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Galvanic Relay's card waits for your next turn
players:
  A: {battlefield: [4 Mountain], hand: [Galvanic Relay], library: [Shock]}
  B: {}
script:
  - {by: A, cast: Galvanic Relay}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - until: {turn: 2, step: main1}
  - refused: {by: A, cast: Shock, targets: [B]}
  - until: {turn: 3, step: upkeep}
  - {by: A, cast: Shock, targets: [B]}
---
title: Mosswood Dreadknight comes back only as its Adventure
players:
  A: {battlefield: [Mosswood Dreadknight, Mountain, 2 Swamp, 2 Forest], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Mosswood Dreadknight]}
  - resolve: all
  - refused: {by: A, cast: Mosswood Dreadknight}
  - {by: A, cast: Dread Whispers}
  - resolve: all
  - {by: A, cast: Mosswood Dreadknight}
---
title: Electrodominance casts a spell within X, whatever its timing
players:
  A: {battlefield: [5 Mountain], hand: [Electrodominance, Gray Ogre, Craw Wurm]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - {by: A, cast: Electrodominance, x: 3, targets: [B]}
  - resolve: all
  - expect: {options: [Gray Ogre]}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Osteomancer Adept's creatures forage and enter with finality counters
players:
  A: {battlefield: [Osteomancer Adept, 3 Mountain], graveyard: [Gray Ogre, 3 Island]}
  B: {}
script:
  - {by: A, activate: Osteomancer Adept}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {counters: {Gray Ogre: {finality: 1}}, graveyard: []}}
---
title: Any mana pays for the card of Cruelclaw's Heist
players:
  A: {battlefield: [3 Swamp], hand: [Cruelclaw's Heist]}
  B: {hand: [Shock]}
script:
  - {by: A, cast: Cruelclaw's Heist, pay: [gift], targets: [B]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18, graveyard: [Shock]}}
---
title: Etali casts a spell from each library
players:
  A: {battlefield: [7 Mountain], hand: ["Etali, Primal Conqueror"], library: [Island, Gray Ogre]}
  B: {library: [Craw Wurm]}
script:
  - {by: A, cast: "Etali, Primal Conqueror"}
  - resolve: all
  - {by: A, cast: Craw Wurm}
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: 3, exile: [Island]}}
---
title: Kess casts one spell a turn, which is exiled
players:
  A: {battlefield: ["Kess, Dissident Mage", 2 Mountain], graveyard: [Shock, Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Lightning Bolt, targets: [B]}
  - expect: {A: {exile: [Shock]}}
  - until: {turn: 2, step: main1}
  - refused: {by: A, cast: Lightning Bolt, targets: [B]}
  - until: {turn: 3, step: main1}
  - {by: A, cast: Lightning Bolt, targets: [B]}
---
title: Furious Rise's card lasts until the next is exiled
players:
  A: {battlefield: [Furious Rise, Craw Wurm, Mountain], library: [Shock, Island, Lightning Bolt]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - until: {turn: 3, step: end}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
---
title: Vaan makes a Treasure only if the card is not cast
players:
  A: {battlefield: ["Vaan, Street Thief"]}
  B: {library: [Ornithopter]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Vaan, Street Thief"]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, decline: Ornithopter}
  - expect: {A: {battlefield: {Treasure: 1}}}
---
title: The Leylines are ordinary spells later in the game
players:
  A: {battlefield: [4 Island, 4 Forest], hand: [Leyline of Anticipation, Leyline of Abundance]}
  B: {}
script:
  - {by: A, cast: Leyline of Anticipation}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Leyline of Abundance}
  - resolve: all
  - expect: {A: {battlefield: 2}}
