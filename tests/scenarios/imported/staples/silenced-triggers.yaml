title: Stifle only delays Dark Depths, which triggers again
players:
  A: {battlefield: [{card: Dark Depths, counters: {ice: 10}}, Vampire Hexmage]}
  B: {battlefield: [Island], hand: [Stifle]}
script:
  - {by: A, activate: Vampire Hexmage, targets: [Dark Depths]}
  - resolve: 1
  - {by: B, cast: Stifle, targets: [Dark Depths ability]}
  - resolve: all
  - expect: {A: {battlefield: [Marit Lage]}}
---
title: Parallax Wave exiles for good what it exiles after its leaving trigger
players:
  A: {battlefield: [{card: Parallax Wave, counters: {fade: 5}}, Seal of Cleansing]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Parallax Wave, targets: [Grizzly Bears]}
  - {by: A, activate: Seal of Cleansing, targets: [Parallax Wave]}
  - resolve: all
  - expect: {B: {exile: [Grizzly Bears]}}
---
title: With Opalescence, Parallax Wave exiles itself and returns with five counters
players:
  A: {battlefield: [{card: Parallax Wave, counters: {fade: 2}}, Opalescence]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Parallax Wave, targets: [Grizzly Bears]}
  - {by: A, activate: Parallax Wave, targets: [Parallax Wave]}
  - resolve: all
  - expect: {B: {exile: [Grizzly Bears]}, A: {counters: {Parallax Wave: {fade: 5}}}}
---
title: Vision Charm phases Phyrexian Dreadnought out from under its trigger
players:
  A: {battlefield: [2 Island], hand: [Phyrexian Dreadnought, Vision Charm]}
  B: {}
script:
  - {by: A, cast: Phyrexian Dreadnought}
  - resolve: 1
  - {by: A, cast: Vision Charm, modes: [3], targets: [Phyrexian Dreadnought]}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Phyrexian Dreadnought]}
---
title: Dress Down lets Phyrexian Dreadnought stay
players:
  A: {battlefield: [Island, Dress Down], hand: [Phyrexian Dreadnought]}
  B: {}
script:
  - {by: A, cast: Phyrexian Dreadnought}
  - resolve: 1
  - expect: {stack: [], A: {stats: {Phyrexian Dreadnought: 12/12}}}
---
title: Under Dress Down, Murktide Regent enters without counters
players:
  A: {battlefield: [2 Island, Dress Down], hand: [Murktide Regent], graveyard: [5 Shock]}
  B: {}
script:
  - {by: A, cast: Murktide Regent, choose: [5 Shock]}
  - resolve: all
  - expect: {A: {stats: {Murktide Regent: 3/3}}}
---
title: Consign to Memory's replicate copy resolves through Chalice of the Void
players:
  A: {battlefield: [2 Island], hand: [Consign to Memory]}
  B: {battlefield: [{card: Chalice of the Void, counters: {charge: 1}}], hand: [Ornithopter]}
script:
  - until: {turn: 2, step: main1}
  - {by: B, cast: Ornithopter}
  - {by: A, cast: Consign to Memory, pay: [replicate], targets: [Ornithopter]}
  - resolve: 2
  - {by: A, decline: Consign to Memory}
  - resolve: all
  - expect: {B: {graveyard: [Ornithopter]}}
---
title: Consign to Memory counters warp's exile, and Quantum Riddler stays
players:
  A: {battlefield: [3 Island], hand: [Quantum Riddler, Consign to Memory]}
  B: {}
script:
  - {by: A, cast: Quantum Riddler, pay: [warp]}
  - resolve: all
  - until: {turn: 1, step: end}
  - {by: A, cast: Consign to Memory, targets: [Quantum Riddler ability]}
  - until: {turn: 3, step: upkeep}
  - expect: {A: {battlefield: [Quantum Riddler]}}
---
title: Torpor Orb keeps an evoked Endurance on the battlefield
players:
  A: {hand: [Endurance, Grizzly Bears], battlefield: [Torpor Orb]}
  B: {}
script:
  - {by: A, cast: Endurance, pay: [evoke]}
  - resolve: all
  - expect: {A: {battlefield: [Torpor Orb, Endurance]}}
---
title: Torpor Orb stops landfall for Dryad Arbor
players:
  A: {hand: [Dryad Arbor], battlefield: [Torpor Orb, Steppe Lynx]}
  B: {}
script:
  - {by: A, play: Dryad Arbor}
  - expect: {stack: []}
---
title: Tishana's Tidebinder takes The One Ring's abilities, and gives them back as it leaves
players:
  A: {battlefield: [The One Ring, Mountain], hand: [Shock]}
  B: {battlefield: [3 Island], hand: ["Tishana's Tidebinder"]}
script:
  - {by: A, activate: The One Ring}
  - {by: B, cast: "Tishana's Tidebinder"}
  - resolve: 1
  - {by: B, choose: [The One Ring ability]}
  - resolve: all
  - expect: {A: {keywords: {The One Ring: []}}}
  - {by: A, cast: Shock, targets: ["Tishana's Tidebinder"]}
  - resolve: all
  - expect: {A: {keywords: {The One Ring: [indestructible]}}}
---
title: Kaito stays a creature when Tishana's Tidebinder takes his abilities
players:
  A: {battlefield: ["Kaito, Bane of Nightmares"]}
  B: {battlefield: [3 Island], hand: ["Tishana's Tidebinder"]}
script:
  - {by: A, activate: "Kaito, Bane of Nightmares", ability: 2}
  - {by: B, cast: "Tishana's Tidebinder"}
  - resolve: 1
  - {by: B, choose: ["Kaito, Bane of Nightmares ability"]}
  - resolve: all
  - expect: {A: {stats: {"Kaito, Bane of Nightmares": 3/4}, keywords: {"Kaito, Bane of Nightmares": []}}}
---
title: Torpor Orb does not stop an impending Overlord, which enters as no creature
players:
  A: {battlefield: [2 Swamp, Torpor Orb], hand: [Overlord of the Balemurk]}
  B: {}
script:
  - {by: A, cast: Overlord of the Balemurk, pay: [impending]}
  - resolve: all
  - expect: {A: {graveyard: 4}}
---
title: Nowhere to Run keeps ward from triggering for its own trigger
players:
  A: {battlefield: [2 Swamp], hand: [Nowhere to Run]}
  B: {battlefield: [Graveyard Trespasser]}
script:
  - {by: A, cast: Nowhere to Run}
  - resolve: all
  - expect: {B: {graveyard: 1}}
---
title: Strict Proctor counters Lotus Field's sacrifice
players:
  A: {battlefield: [Strict Proctor, {card: Plains, tapped: true}], hand: [Lotus Field]}
  B: {}
script:
  - {by: A, play: Lotus Field}
  - resolve: all
  - expect: {A: {lands: 2}}
---
title: Spell Queller that leaves first exiles the spell for good
players:
  A: {battlefield: [3 Mountain], hand: [Goblin Piker, Lightning Bolt]}
  B: {battlefield: [2 Island, Plains], hand: [Spell Queller]}
script:
  - {by: A, cast: Goblin Piker}
  - {by: B, cast: Spell Queller}
  - resolve: 1
  - {by: A, cast: Lightning Bolt, targets: [Spell Queller]}
  - resolve: all
  - expect: {A: {exile: [Goblin Piker]}, decision: priority}
---
title: Doorkeeper Thrull stops The One Ring's protection
players:
  A: {battlefield: [4 Swamp], hand: [The One Ring]}
  B: {battlefield: [Doorkeeper Thrull]}
script:
  - {by: A, cast: The One Ring}
  - resolve: 1
  - expect: {stack: []}
---
title: Torpor Orb does not stop a trigger on leaving the graveyard
players:
  A: {battlefield: [Torpor Orb, "Syr Konrad, the Grim", Swamp], hand: [Reanimate], graveyard: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Reanimate, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {life: 19}}
---
title: Day's Undoing exiles the Bowmasters' triggers with the turn
players:
  A: {battlefield: [3 Island], hand: ["Day's Undoing"]}
  B: {battlefield: [Orcish Bowmasters]}
script:
  - {by: A, cast: "Day's Undoing"}
  - resolve: 1
  - expect: {turn: 2, stack: [], A: {life: 20, exile: ["Day's Undoing"]}}
---
title: Ultima leaves no death trigger
players:
  A: {battlefield: [5 Plains], hand: [Ultima]}
  B: {battlefield: [Enduring Curiosity]}
script:
  - {by: A, cast: Ultima}
  - resolve: 1
  - expect: {turn: 2, stack: [], B: {graveyard: 1}}
---
title: Elesh Norn's doubled Leyline Binding holds two permanents, and frees both
players:
  A: {battlefield: ["Elesh Norn, Mother of Machines", 6 Plains, Seal of Cleansing], hand: [Leyline Binding]}
  B: {battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, cast: Leyline Binding}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Hill Giant]}
  - resolve: all
  - {by: A, activate: Seal of Cleansing, targets: [Leyline Binding]}
  - resolve: all
  - expect: {B: {battlefield: 2}}
---
title: Elesh Norn does not stop a Saga's first chapter, nor a Room's door
players:
  A: {battlefield: [5 Swamp], hand: ["Urza's Saga", Unholy Annex // Ritual Chamber]}
  B: {battlefield: ["Elesh Norn, Mother of Machines"]}
script:
  - {by: A, play: "Urza's Saga"}
  - expect: {stack: ["Urza's Saga ability"]}
  - resolve: all
  - {by: A, cast: Ritual Chamber}
  - resolve: all
  - expect: {A: {battlefield: {Demon: 1}}}
---
title: Elesh Norn does not stop Bloodghast in the graveyard, and Torpor Orb stops Prized Amalgam
players:
  A: {hand: [Swamp], graveyard: [Bloodghast, Prized Amalgam]}
  B: {battlefield: ["Elesh Norn, Mother of Machines", Torpor Orb]}
script:
  - {by: A, play: Swamp}
  - resolve: 1
  - {by: A, accept: Bloodghast}
  - expect: {stack: []}
---
title: Torpor Orb does not stop a trigger on creating a token
players:
  A: {battlefield: [Torpor Orb, Mirkwood Bats, 2 Plains], hand: [Raise the Alarm]}
  B: {}
script:
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Tishana's Tidebinder on a cast trigger leaves the spell its abilities
players:
  A: {battlefield: [10 Wastes], hand: ["Kozilek, Butcher of Truth"]}
  B: {battlefield: [3 Island], hand: ["Tishana's Tidebinder"]}
script:
  - {by: A, cast: "Kozilek, Butcher of Truth"}
  - {by: B, cast: "Tishana's Tidebinder"}
  - resolve: 1
  - {by: B, choose: ["Kozilek, Butcher of Truth ability"]}
  - resolve: all
  - expect: {A: {hand: 0, keywords: {"Kozilek, Butcher of Truth": [annihilator 4]}}}
