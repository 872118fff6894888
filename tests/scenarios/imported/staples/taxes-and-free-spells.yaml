title: Grist on the stack is a creature spell, for Thalia and for Negate
players:
  A: {battlefield: [2 Forest, Swamp], hand: ["Grist, the Hunger Tide"]}
  B: {battlefield: ["Thalia, Guardian of Thraben", 4 Island], hand: [Negate, Essence Scatter]}
script:
  - {by: A, cast: "Grist, the Hunger Tide"}
  - refused: {by: B, cast: Negate, targets: ["Grist, the Hunger Tide"]}
  - {by: B, cast: Essence Scatter, targets: ["Grist, the Hunger Tide"]}
---
title: Trinisphere is paid with delve, and taxes Omniscience
players:
  A: {battlefield: [Omniscience, Island], hand: [Treasure Cruise, Shock], graveyard: [7 Forest]}
  B: {battlefield: [Trinisphere]}
script:
  - refused: {by: A, cast: Shock, targets: [B], pay: [free]}
  - {by: A, cast: Treasure Cruise, choose: [7 Forest]}
  - resolve: all
  - expect: {A: {hand: 4}}
---
title: Trinisphere comes after Thalia's tax and a reduction
players:
  A: {battlefield: [Goblin Electromancer, 3 Mountain], hand: [Shock]}
  B: {battlefield: [Trinisphere, "Thalia, Guardian of Thraben", Sphere of Resistance]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {untapped: 0}}
---
title: Engineered Explosives counts the colors that pay Thalia's tax
players:
  A: {battlefield: [Mountain, Island], hand: [Engineered Explosives]}
  B: {battlefield: ["Thalia, Guardian of Thraben"]}
script:
  - {by: A, cast: Engineered Explosives, x: 1}
  - resolve: all
  - expect: {A: {counters: {Engineered Explosives: {charge: 2}}}}
---
title: Void Mirror counters a spell paid by convoke alone
players:
  A: {battlefield: [4 Goblin Piker], hand: [Stoke the Flames]}
  B: {battlefield: [Void Mirror]}
script:
  - {by: A, cast: Stoke the Flames, targets: [B], choose: [4 Goblin Piker]}
  - resolve: all
  - expect: {B: {life: 20}}
---
title: Lavinia counts X in a spell's mana value
players:
  A: {battlefield: [2 Mountain, Sol Ring], hand: [Blaze]}
  B: {battlefield: ["Lavinia, Azorius Renegade"]}
script:
  - refused: {by: A, cast: Blaze, x: 2, targets: [B]}
  - {by: A, cast: Blaze, x: 1, targets: [B]}
---
title: Aluren gives no way out of a graveyard, but works with Gravecrawler's
players:
  A: {battlefield: [Aluren, Walking Corpse], graveyard: [Grizzly Bears, Gravecrawler]}
  B: {}
script:
  - refused: {by: A, cast: Grizzly Bears, pay: [free]}
  - {by: A, cast: Gravecrawler, pay: [free]}
---
title: Aluren gives flash only to a spell that it makes free, and X is 0
players:
  A: {battlefield: [Aluren]}
  B: {battlefield: [4 Forest], hand: [Walking Ballista]}
script:
  - refused: {by: B, cast: Walking Ballista, x: 1}
  - {by: B, cast: Walking Ballista}
  - resolve: all
  - expect: {B: {graveyard: [Walking Ballista]}}
---
title: Bolas's Citadel casts a card with no mana cost for no life, and pays a tax in mana
players:
  A: {battlefield: ["Bolas's Citadel", Swamp], library: [Ancestral Vision]}
  B: {battlefield: [Sphere of Resistance]}
script:
  - {by: A, cast: Ancestral Vision, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20, hand: 3, untapped: 0}}
---
title: Mystic Forge casts a morph from the top, and no land
players:
  A: {battlefield: [Mystic Forge, 3 Plains], library: [Exalted Angel, Ancient Den]}
  B: {}
script:
  - {by: A, cast: Exalted Angel, pay: [morph]}
  - resolve: all
  - refused: {by: A, play: Ancient Den}
---
title: Shifting Woodland as Omniscience casts for free until the turn ends
players:
  A: {battlefield: [Shifting Woodland, 4 Forest], graveyard: [Omniscience, Shock, Ornithopter], hand: [Hill Giant]}
  B: {}
script:
  - {by: A, activate: Shifting Woodland, targets: [Omniscience]}
  - resolve: all
  - {by: A, cast: Hill Giant}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Hill Giant], lands: 5}}
---
title: Mockingbird counts the mana spent, tax included
players:
  A: {battlefield: [2 Island], hand: [Mockingbird]}
  B: {battlefield: [Sphere of Resistance, Grizzly Bears]}
script:
  - {by: A, cast: Mockingbird, x: 0}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {stats: {Mockingbird: 2/2}}}
---
title: Amped Raptor pays energy for the half that is cast
players:
  A: {battlefield: [2 Mountain], hand: [Amped Raptor], library: [Fire // Ice]}
  B: {}
script:
  - {by: A, cast: Amped Raptor}
  - resolve: 2
  - {by: A, cast: Fire, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Aven Interrupter plots an uncounterable spell, which costs two more later
players:
  A: {battlefield: [2 Plains, 2 Island], hand: [Supreme Verdict]}
  B: {battlefield: [3 Plains], hand: [Aven Interrupter]}
script:
  - {by: A, cast: Supreme Verdict}
  - {by: B, cast: Aven Interrupter}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, cast: Supreme Verdict}
  - expect: {A: {untapped: 2}}
---
title: Chalice of the Void counters a prepared spell, and the creature is unprepared
players:
  A: {battlefield: [2 Island, {card: Emeritus of Ideation, marks: {prepared: 1}}]}
  B: {battlefield: [{card: Chalice of the Void, counters: {charge: 1}}]}
script:
  - {by: A, cast: Ancestral Recall, targets: [A]}
  - resolve: all
  - refused: {by: A, cast: Ancestral Recall, targets: [A]}
  - expect: {A: {hand: 0, graveyard: []}}
---
title: Teferi stops Isochron Scepter's copy
players:
  A: {battlefield: [4 Mountain], hand: [Isochron Scepter, Shock]}
  B: {battlefield: ["Teferi, Time Raveler"]}
script:
  - {by: A, cast: Isochron Scepter}
  - resolve: 2
  - {by: A, accept: Isochron Scepter}
  - {by: A, activate: Isochron Scepter}
  - resolve: 1
  - {by: A, accept: Isochron Scepter}
  - expect: {decision: priority, stack: [], A: {exile: [Shock]}}
---
title: Isochron Scepter pays the kicker of Orim's Chant
players:
  A: {battlefield: [5 Plains, Grizzly Bears], hand: [Isochron Scepter, "Orim's Chant"]}
  B: {}
script:
  - {by: A, cast: Isochron Scepter}
  - resolve: 2
  - {by: A, accept: Isochron Scepter}
  - {by: A, activate: Isochron Scepter}
  - resolve: 1
  - {by: A, accept: Isochron Scepter}
  - {by: A, cast: "Orim's Chant", targets: [B], pay: [kicker]}
  - expect: {A: {untapped: 0}}
---
title: Defense Grid and Trinisphere together ask three for Force of Will
players:
  A: {battlefield: [3 Mountain, Defense Grid, Trinisphere], hand: [Shock]}
  B: {battlefield: [3 Island], hand: [Force of Will, Opt]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Force of Will, targets: [Shock], pay: [alternative]}
  - expect: {B: {untapped: 0, life: 19}}
---
title: Shatterskull Smashing can be cast with no target
players:
  A: {battlefield: [3 Mountain], hand: [2 Shatterskull Smashing]}
  B: {}
script:
  - {by: A, cast: Shatterskull Smashing, x: 0}
---
title: Jeska's Will has one mode without a commander
players:
  A: {battlefield: [3 Mountain], hand: ["Jeska's Will"]}
  B: {hand: [4 Island]}
script:
  - refused: {by: A, cast: "Jeska's Will", modes: [1, 2], targets: [B]}
  - {by: A, cast: "Jeska's Will", modes: [1], targets: [B]}
  - resolve: all
  - expect: {A: {mana: RRRR}}
---
title: Hogaak cannot pay a tax with mana
players:
  A: {battlefield: [2 Grizzly Bears, Swamp], graveyard: ["Hogaak, Arisen Necropolis", 5 Island]}
  B: {battlefield: [Sphere of Resistance]}
script:
  - refused: {by: A, cast: "Hogaak, Arisen Necropolis", choose: [2 Grizzly Bears, 5 Island]}
---
title: Deafening Silence counts a spell cast before it, and not an Adventure's creature
players:
  A: {battlefield: [Plains, 5 Mountain], hand: [Deafening Silence, Bonecrusher Giant]}
  B: {}
script:
  - {by: A, cast: Deafening Silence}
  - resolve: all
  - refused: {by: A, cast: Stomp, targets: [B]}
  - {by: A, cast: Bonecrusher Giant}
---
title: Gaddock Teeg stops a bestowed spell of mana value 4
players:
  A: {battlefield: [Gaddock Teeg, 6 Forest], hand: [Boon Satyr, Nylea's Emissary]}
  B: {}
script:
  - refused: {by: A, cast: "Nylea's Emissary", pay: [bestow], targets: [Gaddock Teeg]}
  - {by: A, cast: Boon Satyr, pay: [bestow], targets: [Gaddock Teeg]}
---
title: Omniscience casts a door of a Room, and does not unlock the other
players:
  A: {battlefield: [Omniscience], hand: [Unholy Annex // Ritual Chamber]}
  B: {}
script:
  - {by: A, cast: Ritual Chamber}
  - resolve: all
  - refused: {by: A, unlock: Unholy Annex}
  - expect: {A: {stats: {Demon: 6/6}}}
---
title: Delighted Halfling gets a planeswalker past Chalice of the Void
players:
  A: {battlefield: [Delighted Halfling, Mountain], hand: [Wrenn and Six]}
  B: {battlefield: [{card: Chalice of the Void, counters: {charge: 2}}]}
script:
  - {by: A, cast: Wrenn and Six}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: "Under Mycosynth Lattice, colored mana still cannot pay for {C}"
players:
  A: {battlefield: [Mycosynth Lattice, 2 Forest], hand: [Warping Wail]}
  B: {}
script:
  - refused: {by: A, cast: Warping Wail, modes: [3]}
---
title: March of Otherworldly Light cannot shrink its white mana, and keeps its X
players:
  A: {battlefield: [Plains], hand: [March of Otherworldly Light, 2 Savannah Lions]}
  B: {battlefield: [Hill Giant, {card: Chalice of the Void, counters: {charge: 1}}]}
script:
  - {by: A, cast: March of Otherworldly Light, x: 4, targets: [Hill Giant], choose: [2 Savannah Lions]}
  - resolve: all
  - expect: {B: {exile: [Hill Giant]}}
---
title: Disrupting Shoal with a split card has its whole mana value
players:
  A: {battlefield: [4 Mountain], hand: [Hill Giant]}
  B: {hand: [Disrupting Shoal, Fire // Ice]}
script:
  - {by: A, cast: Hill Giant}
  - {by: B, cast: Disrupting Shoal, x: 4, pay: [alternative], targets: [Hill Giant]}
  - resolve: all
  - expect: {A: {graveyard: [Hill Giant]}}
---
title: Suppression Field taxes a loyalty ability and a fetch land
players:
  A: {battlefield: [Liliana of the Veil, Flooded Strand, Plains]}
  B: {battlefield: [Suppression Field]}
script:
  - refused: {by: A, activate: Liliana of the Veil, ability: 1}
  - refused: {by: A, activate: Flooded Strand}
---
title: Cascade finds Valki and cannot cast Tibalt
players:
  A: {battlefield: [Forest, 2 Mountain], hand: [Violent Outburst], library: ["Valki, God of Lies"]}
  B: {}
script:
  - {by: A, cast: Violent Outburst}
  - resolve: 1
  - refused: {by: A, cast: "Tibalt, Cosmic Impostor"}
  - {by: A, cast: "Valki, God of Lies"}
---
title: Bring to Light finds Valki and casts Tibalt
players:
  A: {battlefield: [Forest, Island, 3 Plains], hand: [Bring to Light], library: ["Valki, God of Lies"]}
  B: {}
script:
  - {by: A, cast: Bring to Light}
  - resolve: 1
  - {by: A, choose: ["Valki, God of Lies"]}
  - {by: A, cast: "Tibalt, Cosmic Impostor"}
---
title: Counterbalance counts X on the stack
players:
  A: {battlefield: [2 Mountain], hand: [Blaze]}
  B: {battlefield: [Counterbalance], library: [Grizzly Bears]}
script:
  - {by: A, cast: Blaze, x: 1, targets: [B]}
  - resolve: 1
  - {by: B, accept: Counterbalance}
  - expect: {stack: [], B: {life: 20}}
---
title: Spider-Punk lets a spell through ward unpaid
players:
  A: {battlefield: [Spider-Punk, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Graveyard Trespasser]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Graveyard Trespasser]}
  - resolve: all
  - expect: {B: {graveyard: 1}}
---
title: Lier leaves Remand its draw
players:
  A: {battlefield: ["Lier, Disciple of the Drowned", Mountain], hand: [Shock]}
  B: {battlefield: [2 Island], hand: [Remand]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Remand, targets: [Shock]}
  - resolve: all
  - expect: {B: {life: 18, hand: 1}}
---
title: Tsabo's Web holds a cycling land and Boseiju
players:
  A: {battlefield: ["Tsabo's Web"]}
  B: {battlefield: [{card: Tranquil Thicket, tapped: true}, {card: "Boseiju, Who Endures", tapped: true}, {card: Forest, tapped: true}]}
script:
  - until: {turn: 2, step: upkeep}
  - expect: {B: {untapped: 1}}
---
title: Abeyance stops cycling, and leaves Lion's Eye Diamond
players:
  A: {battlefield: [2 Plains], hand: [Abeyance]}
  B: {battlefield: ["Lion's Eye Diamond"], hand: [Street Wraith]}
script:
  - {by: A, cast: Abeyance, targets: [B]}
  - resolve: all
  - refused: {by: B, activate: Street Wraith}
  - {by: B, activate: "Lion's Eye Diamond"}
---
title: Grand Abolisher leaves a creature card's ability in the hand
players:
  A: {battlefield: [Grand Abolisher]}
  B: {battlefield: [Sol Ring], hand: [Street Wraith]}
script:
  - refused: {by: B, activate: Sol Ring}
  - {by: B, activate: Street Wraith}
---
title: Hollow One counts a cycled card once
players:
  A: {battlefield: [2 Mountain], hand: [Hollow One, Street Wraith]}
  B: {}
script:
  - {by: A, activate: Street Wraith}
  - resolve: all
  - refused: {by: A, cast: Hollow One}
---
title: Trinisphere counts harmonize's tap as a reduction
players:
  A: {battlefield: [Trinisphere, Craw Wurm, 2 Mountain], graveyard: [Wild Ride]}
  B: {}
script:
  - refused: {by: A, cast: Wild Ride, pay: [harmonize], targets: [Craw Wurm], choose: [Craw Wurm]}
---
title: Trinisphere that was tapped for Urza's mana asks nothing
players:
  A: {battlefield: [Trinisphere, "Urza, Lord High Artificer", Island], hand: [Opt]}
  B: {}
script:
  - {by: A, activate: "Urza, Lord High Artificer", ability: 1}
  - {by: A, cast: Opt}
  - expect: {A: {untapped: 1}}
