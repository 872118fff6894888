title: Snapcaster Mage flashes back one half of a split card for that half's cost
players:
  A: {battlefield: [4 Island], hand: [Snapcaster Mage], graveyard: [Fire // Ice]}
  B: {battlefield: [Mountain]}
script:
  - {by: A, cast: Snapcaster Mage}
  - resolve: all
  - {by: A, cast: Ice, targets: [Mountain], pay: [flashback]}
  - resolve: all
  - expect: {A: {exile: [Fire // Ice], hand: 1}}
---
title: Underworld Breach casts an Adventure, which then waits in exile
players:
  A: {battlefield: [Underworld Breach, 5 Mountain], graveyard: [Bonecrusher Giant, 3 Island]}
  B: {}
script:
  - {by: A, cast: Stomp, targets: [B], pay: [escape]}
  - resolve: all
  - {by: A, cast: Bonecrusher Giant}
  - resolve: all
  - expect: {A: {battlefield: [Underworld Breach, Bonecrusher Giant]}, B: {life: 18}}
---
title: Phlage that escapes by Underworld Breach has escaped
players:
  A: {battlefield: [Underworld Breach, 2 Mountain, Plains], graveyard: ["Phlage, Titan of Fire's Fury", 3 Island]}
  B: {}
script:
  - {by: A, cast: "Phlage, Titan of Fire's Fury", pay: [escape]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {battlefield: 2, life: 23}}
---
title: Past in Flames gives nothing to a card that reaches the graveyard later
players:
  A: {battlefield: [7 Mountain], hand: [Past in Flames, Shock], graveyard: [Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Past in Flames}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B], pay: [flashback]}
  - {by: A, cast: Lightning Bolt, targets: [B], pay: [flashback]}
---
title: Snapcaster Mage gives no way to cast a card without a mana cost
players:
  A: {battlefield: [4 Island], hand: [Snapcaster Mage], graveyard: [Ancestral Vision]}
  B: {}
script:
  - {by: A, cast: Snapcaster Mage}
  - resolve: all
  - refused: {by: A, cast: Ancestral Vision, targets: [A], pay: [flashback]}
---
title: Remand exiles a spell with Snapcaster Mage's flashback
players:
  A: {battlefield: [2 Island, Mountain], hand: [Snapcaster Mage], graveyard: [Shock]}
  B: {battlefield: [2 Island], hand: [Remand]}
script:
  - {by: A, cast: Snapcaster Mage}
  - resolve: all
  - {by: A, cast: Shock, targets: [B], pay: [flashback]}
  - {by: B, cast: Remand, targets: [Shock]}
  - resolve: all
  - expect: {A: {exile: [Shock]}}
---
title: Lurrus casts only once, but a new Lurrus casts again, and X counts
players:
  A: {battlefield: ["Lurrus of the Dream-Den", 6 Plains], hand: [Ephemerate], graveyard: [Walking Ballista, Ornithopter]}
  B: {}
script:
  - refused: {by: A, cast: Walking Ballista, x: 2}
  - {by: A, cast: Walking Ballista, x: 1}
  - resolve: all
  - refused: {by: A, cast: Ornithopter}
  - {by: A, cast: Ephemerate, targets: ["Lurrus of the Dream-Den"]}
  - resolve: all
  - {by: A, cast: Ornithopter}
---
title: Six gives no retrace to an Adventure, which is no permanent card
players:
  A: {battlefield: [Six, 3 Mountain], hand: [Forest], graveyard: [Bonecrusher Giant]}
  B: {}
script:
  - refused: {by: A, cast: Stomp, targets: [B], pay: [retrace]}
  - {by: A, cast: Bonecrusher Giant, pay: [retrace]}
---
title: Lier gives flashback to an Adventure, and not to its creature
players:
  A: {battlefield: ["Lier, Disciple of the Drowned", 5 Mountain], graveyard: [Bonecrusher Giant]}
  B: {}
script:
  - refused: {by: A, cast: Bonecrusher Giant, pay: [flashback]}
  - {by: A, cast: Stomp, targets: [B], pay: [flashback]}
---
title: The Tomb of Aclazotz casts one creature, as a Vampire with a finality counter
players:
  A: {battlefield: [The Tomb of Aclazotz, 4 Forest], graveyard: [2 Grizzly Bears]}
  B: {}
script:
  - {by: A, activate: The Tomb of Aclazotz}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - refused: {by: A, cast: Grizzly Bears}
  - expect: {A: {counters: {Grizzly Bears: {finality: 1}}, types: {Grizzly Bears: [Creature, Bear, Vampire]}}}
---
title: Will of the Jeskai gives flashback to what it had discarded
format: commander
players:
  A: {battlefield: [5 Mountain, {card: "Taigam, Ojutai Master", commander: true}], hand: [Will of the Jeskai, Shock]}
  B: {hand: [Island]}
script:
  - {by: A, cast: Will of the Jeskai, modes: [1, 2]}
  - resolve: 1
  - {by: A, accept: Will of the Jeskai}
  - {by: B, decline: Will of the Jeskai}
  - {by: A, cast: Shock, targets: [B], pay: [flashback]}
  - expect: {A: {hand: 5}, B: {hand: 1}}
---
title: Yawgmoth's Will exiles itself, and Lion's Eye Diamond's discards
players:
  A: {battlefield: [3 Swamp], hand: ["Yawgmoth's Will", Shock], graveyard: ["Lion's Eye Diamond"]}
  B: {}
script:
  - {by: A, cast: "Yawgmoth's Will"}
  - resolve: all
  - {by: A, cast: "Lion's Eye Diamond"}
  - resolve: all
  - {by: A, activate: "Lion's Eye Diamond"}
  - expect: {A: {exile: 3, graveyard: []}}
---
title: Underworld Breach casts no back face of a transforming card
players:
  A: {battlefield: [Underworld Breach, 3 Island], graveyard: [Delver of Secrets, Sink into Stupor, 3 Island]}
  B: {}
script:
  - expect: {options: [Delver of Secrets]}
---
title: Six lets a Room be cast by either door
players:
  A: {battlefield: [Six, 5 Swamp], hand: [Forest], graveyard: [Unholy Annex // Ritual Chamber]}
  B: {}
script:
  - {by: A, cast: Ritual Chamber, pay: [retrace]}
---
title: Lier gives flashback to each half of a split card, and no fuse
players:
  A: {battlefield: ["Lier, Disciple of the Drowned", 2 Mountain, Plains], graveyard: [Wear // Tear]}
  B: {battlefield: [Ornithopter, Rest in Peace]}
script:
  - expect: {options: [Wear, Tear]}
---
title: An airbent adventurer can be cast as its Adventure
players:
  A: {battlefield: [4 Plains, Island, Bonecrusher Giant], hand: ["Aang, Swift Savior"]}
  B: {}
script:
  - {by: A, cast: "Aang, Swift Savior"}
  - resolve: 1
  - {by: A, choose: [Bonecrusher Giant]}
  - resolve: all
  - {by: A, cast: Stomp, targets: [B]}
---
title: Warp is no way to cast a card from exile
players:
  A: {battlefield: [7 Island], hand: [Quantum Riddler]}
  B: {}
script:
  - {by: A, cast: Quantum Riddler, pay: [warp]}
  - until: {turn: 3, step: main1}
  - refused: {by: A, cast: Quantum Riddler, pay: [warp]}
  - {by: A, cast: Quantum Riddler}
---
title: Flash of Insight cannot exile itself for X
players:
  A: {battlefield: [2 Island], graveyard: [Flash of Insight, Opt]}
  B: {}
script:
  - refused: {by: A, cast: Flash of Insight, pay: [flashback], x: 2}
  - {by: A, cast: Flash of Insight, pay: [flashback], x: 1}
---
title: Case of the Uneaten Feast covers only the cards that were there
players:
  A: {battlefield: [{card: Case of the Uneaten Feast, marks: {solved: 1}}, Mogg Fanatic, 2 Mountain]}
  B: {}
script:
  - {by: A, activate: Case of the Uneaten Feast}
  - resolve: all
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Mogg Fanatic}
---
title: Bestowed from the graveyard, Detective's Phoenix is a noncreature spell for Soulless Jailer
players:
  A: {battlefield: [Mountain, Grizzly Bears], graveyard: ["Detective's Phoenix", Craw Wurm]}
  B: {battlefield: [Soulless Jailer]}
script:
  - refused: {by: A, cast: "Detective's Phoenix", pay: [bestow], targets: [Grizzly Bears]}
---
title: Lurrus bestows Springheart Nantuko from the graveyard
players:
  A: {battlefield: ["Lurrus of the Dream-Den", 2 Forest], graveyard: [Springheart Nantuko]}
  B: {}
script:
  - {by: A, cast: Springheart Nantuko, pay: [bestow], targets: ["Lurrus of the Dream-Den"]}
---
title: Lurrus casts the cheap door of a Room, and no Adventure
players:
  A: {battlefield: ["Lurrus of the Dream-Den", 5 Mountain], graveyard: [Roaring Furnace // Steaming Sauna, Bonecrusher Giant]}
  B: {}
script:
  - expect: {options: [Roaring Furnace]}
---
title: Crucible of Worlds plays the land face of a modal card
players:
  A: {battlefield: [Crucible of Worlds], graveyard: [Valakut Awakening]}
  B: {}
script:
  - {by: A, play: Valakut Stoneforge}
