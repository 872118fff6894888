title: Phantom Nishoba loses one counter to two blockers
players:
  A: {battlefield: [{card: Phantom Nishoba, counters: {+1/+1: 7}}]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Phantom Nishoba]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Phantom Nishoba, Grizzly Bears: Phantom Nishoba}}
  - until: {turn: 1, step: combat_damage}
  - {by: A, assign: {Gray Ogre: 2, Grizzly Bears: 2, B: 3}}
  - expect: {stack: [Phantom Nishoba ability]}
  - resolve: all
  - expect: {A: {life: 27, stats: {Phantom Nishoba: 6/6}}}
---
title: Shark Typhoon makes its Shark under Rest in Peace
players:
  A: {battlefield: [4 Island], hand: [Shark Typhoon]}
  B: {battlefield: [Rest in Peace]}
script:
  - {by: A, activate: "Shark Typhoon", x: 2}
  - resolve: all
  - expect: {A: {stats: {Shark: 2/2}}}
---
title: Gyruda finds a card that was exiled as it was milled
players:
  A: {battlefield: [6 Island], hand: ["Gyruda, Doom of Depths"], library: [Grizzly Bears]}
  B: {battlefield: [Leyline of the Void]}
script:
  - {by: A, cast: "Gyruda, Doom of Depths"}
  - resolve: all
  - expect: {A: {battlefield: {Grizzly Bears: 1}}}
---
title: Necropotence leaves a card that madness cast
players:
  A: {battlefield: [Necropotence, Putrid Imp], hand: [Basking Rootwalla]}
  B: {}
script:
  - {by: A, activate: "Putrid Imp"}
  - {by: A, order: [Necropotence, Basking Rootwalla]}
  - resolve: all
  - {by: A, cast: "Basking Rootwalla"}
  - resolve: all
  - expect: {A: {battlefield: {Basking Rootwalla: 1}}}
---
title: Currency Converter cannot take a card that was discarded into exile
players:
  A: {battlefield: [Currency Converter, Putrid Imp], hand: [Gray Ogre]}
  B: {battlefield: [Rest in Peace]}
script:
  - {by: A, activate: "Putrid Imp"}
  - resolve: all
  - expect: {decision: priority}
  - {by: A, activate: "Currency Converter", ability: 2}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Bridge from Below does not see a death that comes with its own
players:
  A: {battlefield: [Bridge from Below, Gray Ogre, "Nevinyrral's Disk", Swamp]}
  B: {}
script:
  - {by: A, activate: "Nevinyrral's Disk"}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Ulamog counts itself when it comes from exile
players:
  A: {battlefield: ["Ulamog, the Defiler", Plains], hand: [Cloudshift]}
  B: {}
script:
  - {by: A, cast: "Cloudshift", targets: ["Ulamog, the Defiler"]}
  - resolve: all
  - expect: {A: {stats: {"Ulamog, the Defiler": 17/17}}}
---
title: Giada does not count Angels that enter together
players:
  A: {battlefield: ["Giada, Font of Hope", 7 Plains], hand: [Entreat the Angels]}
  B: {}
script:
  - {by: A, cast: "Entreat the Angels", x: 2}
  - resolve: all
  - expect: {A: {stats: {"Angel#1": 5/5, "Angel#2": 5/5}}}
---
title: Hallowed Moonlight exiles tokens
players:
  A: {battlefield: [4 Plains], hand: [Hallowed Moonlight, Raise the Alarm]}
  B: {}
script:
  - {by: A, cast: "Hallowed Moonlight"}
  - resolve: all
  - {by: A, cast: "Raise the Alarm"}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Lier gives no flashback cost to a card without a mana cost
players:
  A: {battlefield: ["Lier, Disciple of the Drowned", 7 Island], graveyard: [Ancestral Vision, Cyclonic Rift]}
  B: {battlefield: [Gray Ogre]}
script:
  - refused: {by: A, cast: "Ancestral Vision", targets: [A]}
  - refused: {by: A, cast: "Cyclonic Rift", pay: [overload]}
---
title: Contamination leaves Ancient Tomb one mana and its damage
players:
  A: {battlefield: [Contamination, Ancient Tomb]}
  B: {}
script:
  - {by: A, activate: "Ancient Tomb"}
  - expect: {A: {mana: B, life: 18}}
---
title: Counterbalance counts X on the stack
players:
  A: {battlefield: [2 Mountain], hand: [Blaze]}
  B: {battlefield: [Counterbalance], library: [Grizzly Bears]}
script:
  - {by: A, cast: "Blaze", targets: [B], x: 1}
  - resolve: all
  - {by: B, accept: Counterbalance}
  - expect: {stack: [], B: {life: 20}}
---
title: Chrome Host Seedshark remembers X of a countered spell
players:
  A: {battlefield: [Chrome Host Seedshark, 3 Mountain], hand: [Blaze]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: "Blaze", targets: [B], x: 2}
  - {by: B, cast: "Counterspell", targets: [Blaze]}
  - resolve: all
  - expect: {A: {counters: {Incubator: {+1/+1: 3}}}}
---
title: Galvanic Iteration copies a spell that was countered
players:
  A: {battlefield: [2 Mountain, Island], hand: [Galvanic Iteration, Shock]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: "Galvanic Iteration"}
  - resolve: all
  - {by: A, cast: "Shock", targets: [B]}
  - {by: B, cast: "Counterspell", targets: [Shock]}
  - resolve: all
  - {by: A, decline: Galvanic Iteration}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Leovold triggers for each target
players:
  A: {battlefield: [2 Mountain], hand: [Fire // Ice]}
  B: {battlefield: ["Leovold, Emissary of Trest"]}
script:
  - {by: A, cast: "Fire", targets: [B, "Leovold, Emissary of Trest"]}
  - resolve: all
  - {by: B, accept: "Leovold, Emissary of Trest"}
  - resolve: all
  - {by: B, accept: "Leovold, Emissary of Trest"}
  - expect: {B: {hand: 2}}
---
title: Spell Queller that leaves first exiles for ever
players:
  A: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  B: {battlefield: [2 Island, Plains], hand: [Spell Queller]}
script:
  - {by: A, cast: "Shock", targets: [B]}
  - {by: B, cast: "Spell Queller"}
  - resolve: 1
  - {by: A, cast: "Lightning Bolt", targets: [Spell Queller]}
  - resolve: all
  - expect: {stack: [], A: {exile: [Shock]}}
---
title: Gaddock Teeg stops X even at zero
players:
  A: {hand: [Chalice of the Void, Walking Ballista]}
  B: {battlefield: [Gaddock Teeg]}
script:
  - refused: {by: A, cast: "Chalice of the Void", x: 0}
  - {by: A, cast: "Walking Ballista", x: 0}
---
title: Spark Double of a planeswalker has one more loyalty
players:
  A: {battlefield: [4 Island, Dack Fayden], hand: [Spark Double]}
  B: {}
script:
  - {by: A, cast: "Spark Double"}
  - resolve: all
  - {by: A, choose: [Dack Fayden]}
  - expect: {A: {counters: {Spark Double: {loyalty: 4}}}}
---
title: Hogaak cannot be paid for with mana, even a tax
players:
  A: {battlefield: [2 Grizzly Bears, 3 Swamp], graveyard: ["Hogaak, Arisen Necropolis", 5 Shock]}
  B: {battlefield: [Sphere of Resistance]}
script:
  - refused: {by: A, cast: "Hogaak, Arisen Necropolis"}
---
title: Demilich's reduction reaches a tax
players:
  A: {battlefield: [10 Mountain], hand: [5 Shock, Demilich]}
  B: {battlefield: [Sphere of Resistance]}
script:
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - {by: A, cast: "Demilich"}
---
title: Stasis stops phasing in
players:
  A: {battlefield: [Rainbow Efreet, 2 Island]}
  B: {battlefield: [Stasis, Island]}
script:
  - {by: A, activate: "Rainbow Efreet"}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - {by: B, accept: Stasis}
  - until: {turn: 3, step: main1}
  - expect: {A: {phased_out: [Rainbow Efreet]}}
---
title: Phyrexian Revoker stops mana from the hand
players:
  A: {battlefield: [2 Island], hand: [Phyrexian Revoker, Simian Spirit Guide, Shock]}
  B: {}
script:
  - {by: A, cast: "Phyrexian Revoker"}
  - resolve: all
  - {by: A, choose: [Simian Spirit Guide]}
  - refused: {by: A, cast: "Shock", targets: [B]}
---
title: Tangle Wire uses its last counters
players:
  A: {battlefield: [{card: Tangle Wire, counters: {fade: 2}}]}
  B: {battlefield: [2 Mountain, Gray Ogre, Grizzly Bears], hand: [Shatter]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: B, cast: "Shatter", targets: [Tangle Wire]}
  - resolve: all
  - expect: {B: {tapped: 2}}
---
title: Sephiroth sees the deaths that come with his own
players:
  A: {battlefield: ["Sephiroth, Fabled SOLDIER", 4 Plains], hand: [Wrath of God]}
  B: {battlefield: [4 Gray Ogre]}
script:
  - {by: A, cast: "Wrath of God"}
  - resolve: all
  - expect: {A: {battlefield: []}, B: {life: 16}}
---
title: Hellcat returns only once
players:
  A: {battlefield: ["Hellcat, Undying Vigilante", 2 Mountain], hand: [2 Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: "Lightning Bolt", targets: ["Hellcat, Undying Vigilante"]}
  - resolve: all
  - {by: A, cast: "Lightning Bolt", targets: ["Hellcat, Undying Vigilante"]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Valgavoth exiles a spell that an opponent cast
players:
  A: {battlefield: ["Valgavoth, Terror Eater"]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: "Shock", targets: [A]}
  - resolve: all
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - expect: {A: {life: 17}, B: {life: 18, graveyard: [Shock]}}
---
title: Strict Proctor counters landfall
players:
  A: {battlefield: [Tifa Lockhart], hand: [Forest]}
  B: {battlefield: [Strict Proctor]}
script:
  - {by: A, play: Forest}
  - resolve: all
  - expect: {A: {stats: {Tifa Lockhart: 1/2}}}
---
title: Zhao's Mountains still enter tapped
players:
  A: {battlefield: [{card: "Zhao, the Moon Slayer", counters: {conqueror: 1}}], hand: [Ancient Tomb]}
  B: {}
script:
  - {by: A, play: Ancient Tomb}
  - expect: {A: {tapped_lands: 1}}
---
title: Ojer Axonil raises small damage
players:
  A: {battlefield: ["Ojer Axonil, Deepest Might", 2 Mountain], hand: [Pyroclasm, Shock]}
  B: {}
script:
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Infernal Tutor finds a card of the revealed name
players:
  A: {battlefield: [2 Swamp], hand: [Infernal Tutor, Shock], library: [Gray Ogre, Shock]}
  B: {}
script:
  - {by: A, cast: "Infernal Tutor"}
  - resolve: all
  - expect: {options: [Shock]}
---
title: Predict sees a card that was exiled as it was milled
players:
  A: {battlefield: [2 Island, Rest in Peace], hand: [Predict]}
  B: {library: [Shock]}
script:
  - {by: A, cast: "Predict", targets: [B]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {hand: 2}}
---
title: Rakdos Charm deals its damage all at once
players:
  A: {battlefield: [Swamp, Mountain, Gray Ogre], hand: [Rakdos Charm], life: 1}
  B: {battlefield: [Vampire Nighthawk, Gray Ogre], life: 2}
script:
  - {by: A, cast: "Rakdos Charm", modes: [3]}
  - resolve: all
  - expect: {winner: B}
---
title: Shadow of Doubt stops a fetch land
players:
  A: {battlefield: [2 Island, Evolving Wilds], hand: [Shadow of Doubt]}
  B: {}
script:
  - {by: A, cast: "Shadow of Doubt"}
  - resolve: all
  - {by: A, activate: "Evolving Wilds"}
  - resolve: all
  - expect: {decision: priority, A: {lands: 2}}
---
title: Dream Halls does not pay for a colorless spell
players:
  A: {battlefield: [Dream Halls], hand: [Sol Ring, Ornithopter, Ancestral Vision, Counterspell]}
  B: {}
script:
  - refused: {by: A, cast: "Sol Ring"}
  - {by: A, cast: "Ancestral Vision", targets: [A], pay: [alternative]}
  - resolve: all
  - expect: {A: {hand: 5}}
---
title: Winter Orb that is tapped lets every land untap
players:
  A: {battlefield: [{card: Winter Orb, tapped: true}, {card: Forest, tapped: true}, {card: Island, tapped: true}]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - expect: {A: {tapped_lands: 0}}
---
title: Ethersworn Canonist counts spells cast before it
players:
  A: {battlefield: [2 Plains, 2 Mountain], hand: [2 Shock, Ethersworn Canonist]}
  B: {}
script:
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - {by: A, cast: "Ethersworn Canonist"}
  - resolve: all
  - refused: {by: A, cast: "Shock", targets: [B]}
---
title: Herigast draws for an empty hand
players:
  A: {battlefield: [9 Mountain], hand: ["Herigast, Erupting Nullkite"]}
  B: {}
script:
  - {by: A, cast: "Herigast, Erupting Nullkite"}
  - resolve: all
  - {by: A, accept: "Herigast, Erupting Nullkite"}
  - expect: {A: {hand: 3}}
---
title: Omni-Changeling is every creature type as a copy
players:
  A: {battlefield: [5 Island, Gray Ogre, Goblin King], hand: [Omni-Changeling]}
  B: {}
script:
  - {by: A, cast: "Omni-Changeling"}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {stats: {Omni-Changeling: 3/3}}}
---
title: Cloud doubles Skullclamp as he dies
players:
  A: {battlefield: ["Cloud, Midgar Mercenary", Skullclamp, Plains]}
  B: {}
script:
  - {by: A, activate: "Skullclamp", targets: ["Cloud, Midgar Mercenary"]}
  - resolve: all
  - expect: {A: {hand: 4}}
---
title: Pit of Offerings makes only the exiled colors
players:
  A: {hand: [Pit of Offerings]}
  B: {graveyard: [Shock]}
script:
  - {by: A, play: Pit of Offerings}
  - {by: A, choose: [Shock]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - refused: {by: A, activate: "Pit of Offerings", mana: G}
  - {by: A, activate: "Pit of Offerings", mana: R}
---
title: Scour finds every copy in the graveyard
players:
  A: {battlefield: [4 Plains], hand: [Scour]}
  B: {battlefield: [Glorious Anthem], graveyard: [Glorious Anthem]}
script:
  - {by: A, cast: "Scour", targets: [Glorious Anthem]}
  - resolve: all
  - expect: {B: {exile: 2}}
---
title: Nomads en-Kor can send damage to itself
players:
  A: {battlefield: [Nomads en-Kor, Prodigal Sorcerer]}
  B: {}
script:
  - {by: A, activate: "Nomads en-Kor", targets: [Nomads en-Kor]}
  - resolve: all
  - {by: A, activate: "Prodigal Sorcerer", targets: [Nomads en-Kor]}
  - resolve: all
  - expect: {A: {graveyard: [Nomads en-Kor]}}
---
title: Gigastorm Titan does not count itself
players:
  A: {battlefield: [2 Island], hand: [Gigastorm Titan]}
  B: {}
script:
  - refused: {by: A, cast: "Gigastorm Titan"}
