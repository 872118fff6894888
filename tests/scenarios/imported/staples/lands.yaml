title: Dark Depths enters without counters under Blood Moon, and makes Marit Lage when the Moon goes
players:
  A: {battlefield: [2 Plains], hand: [Dark Depths, Disenchant]}
  B: {battlefield: [Blood Moon]}
script:
  - {by: A, play: Dark Depths}
  - {by: A, cast: Disenchant, targets: [Blood Moon]}
  - resolve: all
  - expect: {A: {battlefield: [Marit Lage]}}
---
title: Wasteland in answer to Dark Depths' trigger leaves no Marit Lage
players:
  A: {battlefield: [{card: Dark Depths, counters: {ice: 10}}, Vampire Hexmage]}
  B: {battlefield: [Wasteland]}
script:
  - {by: A, activate: Vampire Hexmage, targets: [Dark Depths]}
  - resolve: 1
  - {by: B, activate: Wasteland, targets: [Dark Depths]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Thespian's Stage that copies Urza's Saga, and then a Forest, keeps making Constructs
players:
  A: {battlefield: ["Thespian's Stage", 6 Forest]}
  B: {battlefield: ["Urza's Saga"]}
script:
  - {by: A, activate: "Thespian's Stage", targets: ["Urza's Saga"]}
  - resolve: all
  - until: {turn: 5, step: main1}
  - resolve: all
  - {by: A, activate: "A/Urza's Saga", ability: 1, targets: [Forest]}
  - resolve: all
  - until: {turn: 7, step: main1}
  - {by: A, activate: "Thespian's Stage", ability: 4}
  - resolve: all
  - expect: {A: {battlefield: [Construct]}}
---
title: Under Blood Moon, Cavern of Souls and Multiversal Passage ask nothing as they enter
players:
  A: {battlefield: [Exploration], hand: [Cavern of Souls, Multiversal Passage]}
  B: {battlefield: [Blood Moon]}
script:
  - {by: A, play: Cavern of Souls}
  - {by: A, play: Multiversal Passage}
  - expect: {decision: priority, A: {untapped: 2, life: 20}}
---
title: Damping Sphere makes Ancient Tomb give one mana, and leaves Wild Growth's alone
players:
  A: {battlefield: [Ancient Tomb, Forest, {card: Wild Growth, attached_to: Forest}]}
  B: {battlefield: [Damping Sphere]}
script:
  - {by: A, activate: Ancient Tomb}
  - {by: A, activate: Forest}
  - expect: {A: {mana: GGC, life: 18}}
---
title: Boseiju's reduction never takes the green mana
players:
  A: {battlefield: [Plains, "Isamaru, Hound of Konda", "Thalia, Guardian of Thraben"], hand: ["Boseiju, Who Endures"]}
  B: {battlefield: [Ornithopter]}
script:
  - refused: {by: A, activate: "Boseiju, Who Endures", targets: [Ornithopter]}
---
title: Boseiju lets the controller of an indestructible land search all the same
players:
  A: {battlefield: [2 Forest], hand: ["Boseiju, Who Endures"]}
  B: {battlefield: [Darksteel Citadel]}
script:
  - {by: A, activate: "Boseiju, Who Endures", targets: [Darksteel Citadel]}
  - resolve: 1
  - {by: B, accept: "Boseiju, Who Endures"}
  - {by: B, choose: [Plains]}
  - expect: {B: {lands: 2}}
---
title: An earthbent fetch land comes back when it is cracked
players:
  A: {battlefield: [2 Forest, Windswept Heath], hand: [Badgermole Cub]}
  B: {}
script:
  - {by: A, cast: Badgermole Cub}
  - resolve: 1
  - {by: A, choose: [Windswept Heath]}
  - resolve: all
  - {by: A, activate: Windswept Heath}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {A: {lands: 4}}
---
title: An earthbent land makes an extra mana, and comes back from exile
players:
  A: {battlefield: [2 Forest, Mountain, Rest in Peace], hand: [Badgermole Cub, Shock]}
  B: {}
script:
  - {by: A, cast: Badgermole Cub, choose: [2 Forest]}
  - resolve: 1
  - {by: A, choose: [Mountain]}
  - resolve: all
  - {by: A, activate: Mountain}
  - expect: {A: {mana: RG}}
  - {by: A, cast: Shock, targets: [Mountain]}
  - resolve: all
  - expect: {A: {lands: 3}}
---
title: Badgermole Cub adds nothing for Heritage Druid, which is not tapped for mana
players:
  A: {battlefield: [Badgermole Cub, Heritage Druid, 2 Llanowar Elves]}
  B: {}
script:
  - {by: A, activate: Heritage Druid}
  - expect: {A: {mana: GGG}}
---
title: Spelunking untaps a shock land without the life, if its controller likes
players:
  A: {battlefield: [Spelunking], hand: [Steam Vents]}
  B: {}
script:
  - {by: A, play: Steam Vents}
  - {by: A, choose: [Steam Vents]}
  - {by: A, decline: Steam Vents}
  - expect: {A: {untapped: 1, life: 20}}
---
title: Spelunking untaps a land that an effect puts in tapped
players:
  A: {battlefield: [Spelunking, 2 Forest], hand: [Rampant Growth]}
  B: {}
script:
  - {by: A, cast: Rampant Growth}
  - resolve: 1
  - {by: A, choose: [Plains]}
  - expect: {A: {untapped: 1}}
---
title: Two Amulets of Vigor give a bounce land's mana twice before it returns
players:
  A: {battlefield: [2 Amulet of Vigor], hand: [Simic Growth Chamber]}
  B: {}
script:
  - {by: A, play: Simic Growth Chamber}
  - {by: A, order: [Amulet of Vigor, Amulet of Vigor, Simic Growth Chamber]}
  - resolve: 1
  - {by: A, activate: Simic Growth Chamber}
  - resolve: 1
  - {by: A, activate: Simic Growth Chamber}
  - resolve: 1
  - expect: {A: {mana: UUGG, hand: [Simic Growth Chamber]}}
---
title: The Mycosynth Gardens as Amulet of Vigor is no longer a land
players:
  A: {battlefield: [Amulet of Vigor, The Mycosynth Gardens, Forest]}
  B: {}
script:
  - {by: A, activate: The Mycosynth Gardens, ability: 3, x: 1, targets: [Amulet of Vigor]}
  - resolve: all
  - expect: {A: {battlefield: 2, lands: [Forest]}}
---
title: Shifting Woodland as a Room has both doors locked
players:
  A: {battlefield: [Shifting Woodland, 4 Forest], graveyard: [Unholy Annex // Ritual Chamber, Shock, Ornithopter]}
  B: {}
script:
  - {by: A, activate: Shifting Woodland, targets: [Unholy Annex // Ritual Chamber]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {life: 20, hand: 0}}
---
title: Echoing Deeps as Dark Depths enters with its counters
players:
  A: {hand: [Echoing Deeps], graveyard: [Dark Depths]}
  B: {}
script:
  - {by: A, play: Echoing Deeps}
  - {by: A, choose: [Dark Depths]}
  - expect: {A: {counters: {Dark Depths: {ice: 10}}}}
---
title: Leyline of the Guildpact and Blood Moon go by timestamp
players:
  A: {battlefield: [Leyline of the Guildpact, Wasteland, 3 Mountain], hand: [Blood Moon]}
  B: {}
script:
  - {by: A, cast: Blood Moon, choose: [3 Mountain]}
  - resolve: all
  - expect: {A: {types: {Wasteland: [Land, Mountain]}}}
---
title: Planar Nexus completes Tron with one Tower
players:
  A: {battlefield: [Planar Nexus, "Urza's Tower"]}
  B: {}
script:
  - {by: A, activate: "Urza's Tower"}
  - expect: {A: {mana: CCC}}
---
title: Arena of Glory's two mana give haste to two creatures
players:
  A: {battlefield: [Arena of Glory, Mountain], hand: [2 Mogg Fanatic]}
  B: {}
script:
  - {by: A, activate: Mountain}
  - {by: A, activate: Arena of Glory, ability: 2}
  - {by: A, cast: Mogg Fanatic}
  - resolve: all
  - {by: A, cast: Mogg Fanatic}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Mogg Fanatic]}
---
title: An earthbent land stays a creature under Blood Moon
players:
  A: {battlefield: [2 Forest, Wasteland, 3 Mountain], hand: [Badgermole Cub, Blood Moon]}
  B: {}
script:
  - {by: A, cast: Badgermole Cub, choose: [2 Forest]}
  - resolve: 1
  - {by: A, choose: [Wasteland]}
  - resolve: all
  - {by: A, cast: Blood Moon, choose: [3 Mountain]}
  - resolve: all
  - expect: {A: {stats: {Wasteland: 1/1}, keywords: {Wasteland: [haste]}}}
---
title: A Stage that copies Multiversal Passage has no land type
players:
  A: {battlefield: ["Thespian's Stage", 2 Forest], hand: [Multiversal Passage]}
  B: {}
script:
  - {by: A, play: Multiversal Passage}
  - {by: A, choose: [Island]}
  - {by: A, accept: Multiversal Passage}
  - {by: A, activate: "Thespian's Stage", targets: [Multiversal Passage], choose: [2 Forest]}
  - resolve: all
  - expect: {A: {types: {"Thespian's Stage": [Land]}}}
---
title: The Mycosynth Gardens as Pithing Needle has named nothing
players:
  A: {battlefield: [The Mycosynth Gardens, 2 Forest, Seal of Cleansing, Mogg Fanatic], hand: [Pithing Needle]}
  B: {}
script:
  - {by: A, cast: Pithing Needle, choose: [Forest]}
  - resolve: 1
  - {by: A, choose: [Mogg Fanatic]}
  - {by: A, activate: The Mycosynth Gardens, ability: 3, x: 1, targets: [Pithing Needle]}
  - resolve: all
  - {by: A, activate: Seal of Cleansing, targets: ["Pithing Needle#2"]}
  - resolve: all
  - expect: {A: {graveyard: {Pithing Needle: 1}}}
  - {by: A, activate: Mogg Fanatic, targets: [B]}
---
title: The Mycosynth Gardens copies Phyrexian Dreadnought with its trigger on the stack
players:
  A: {battlefield: [The Mycosynth Gardens, 2 Forest], hand: [Phyrexian Dreadnought]}
  B: {}
script:
  - {by: A, cast: Phyrexian Dreadnought, choose: [Forest]}
  - resolve: 1
  - {by: A, activate: The Mycosynth Gardens, ability: 3, x: 1, targets: [Phyrexian Dreadnought]}
  - resolve: 2
  - {by: A, decline: Phyrexian Dreadnought}
  - expect: {A: {stats: {The Mycosynth Gardens: 12/12}, graveyard: 1}}
---
title: Consign to Memory on Urza's Saga's last chapter still has it sacrificed
players:
  A: {battlefield: [{card: "Urza's Saga", counters: {lore: 2}}]}
  B: {battlefield: [Island], hand: [Consign to Memory]}
script:
  - until: {turn: 3, step: main1}
  - {by: B, cast: Consign to Memory, targets: ["Urza's Saga ability"]}
  - resolve: 1
  - expect: {A: {graveyard: ["Urza's Saga"]}}
---
title: Spreading Seas on Urza's Saga leaves it a Saga that stays
players:
  A: {battlefield: [2 Island], hand: [Spreading Seas]}
  B: {battlefield: [{card: "Urza's Saga", counters: {lore: 1}}]}
script:
  - {by: A, cast: Spreading Seas, targets: ["Urza's Saga"]}
  - until: {turn: 2, step: main2}
  - expect: {B: {types: {"Urza's Saga": [Enchantment, Land, Island, Saga]}, counters: {"Urza's Saga": {lore: 1}}}}
---
title: Wrath of the Skies for no energy takes Urza's Saga and an artifact land
players:
  A: {battlefield: [2 Plains], hand: [Wrath of the Skies]}
  B: {battlefield: ["Urza's Saga", Darksteel Citadel, Ancient Den, Sol Ring]}
script:
  - {by: A, cast: Wrath of the Skies, x: 0}
  - resolve: all
  - expect: {B: {graveyard: ["Urza's Saga", Ancient Den]}}
---
title: Forbidden Orchard's trigger goes on the stack above the spell that it paid for
players:
  A: {battlefield: [Forbidden Orchard], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {stack: [Forbidden Orchard ability, Shock]}
---
title: Carpet of Flowers that made no mana in the first main phase may in the second
players:
  A: {}
  B: {battlefield: [Carpet of Flowers]}
script:
  - until: {turn: 2, step: main1}
  - resolve: 1
  - {by: B, accept: Carpet of Flowers}
  - until: {turn: 2, step: main2}
  - expect: {stack: [Carpet of Flowers ability]}
---
title: Sacred Ground does not return a land that dies of damage
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Sacred Ground, Dryad Arbor]}
script:
  - {by: A, cast: Shock, targets: [Dryad Arbor]}
  - resolve: all
  - expect: {B: {graveyard: [Dryad Arbor]}}
---
title: Valakut counts Mountains again as its trigger resolves
players:
  A: {battlefield: ["Valakut, the Molten Pinnacle", 5 Mountain], hand: [Mountain]}
  B: {battlefield: [Strip Mine]}
script:
  - {by: A, play: Mountain}
  - {by: A, choose: [B]}
  - {by: B, activate: Strip Mine, targets: [Mountain]}
  - resolve: all
  - expect: {B: {life: 20}, decision: priority}
