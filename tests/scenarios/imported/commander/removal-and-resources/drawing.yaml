title: Cut a Deal counts only the opponents who drew
players:
  A: {battlefield: [3 Plains, "Narset, Parter of Veils"], hand: [2 Cut a Deal]}
  B: {}
  C: {}
script:
  - {by: A, cast: Cut a Deal}
  - resolve: all
  - expect: {A: {hand: 3}, B: {hand: 1}}
---
title: Ancient Excavation discards what it really drew
players:
  A: {battlefield: [3 Island, 1 Swamp], hand: [Ancient Excavation, 2 Plains]}
  B: {battlefield: ["Narset, Parter of Veils"]}
script:
  - {by: A, cast: Ancient Excavation}
  - resolve: all
  - expect: {A: {hand: 2, graveyard: 2}}
---
title: Kwain gives life only to those who draw
players:
  A: {battlefield: ["Kwain, Itinerant Meddler"]}
  B: {}
script:
  - {by: A, activate: "Kwain, Itinerant Meddler"}
  - resolve: all
  - {by: A, accept: "Kwain, Itinerant Meddler"}
  - {by: B, decline: "Kwain, Itinerant Meddler"}
  - expect: {A: {life: 21}, B: {life: 20}}
---
title: Mr. Foxglove puts a creature in when he draws nothing
players:
  A: {battlefield: [Mr. Foxglove], hand: [Serra Angel]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Mr. Foxglove]}
  - resolve: all
  - {by: A, accept: Mr. Foxglove}
  - expect: {A: {battlefield: {Serra Angel: 1}}}
---
title: Felothar draws by toughness and discards by power
players:
  A: {battlefield: [Felothar the Steadfast, Giant Spider, 3 Forest]}
  B: {}
script:
  - {by: A, activate: Felothar the Steadfast}
  - resolve: all
  - expect: {A: {hand: 2, graveyard: 3}}
---
title: Lifeblood Hydra goes by its last power
players:
  A: {battlefield: [{card: Lifeblood Hydra, counters: {+1/+1: 2}}, 1 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Lifeblood Hydra]}
  - resolve: all
  - expect: {A: {hand: 2, life: 22}}
---
title: Blood for the Blood God exiles itself
players:
  A: {battlefield: [10 Swamp, 1 Mountain], hand: ["Blood for the Blood God!", Shock]}
  B: {}
script:
  - {by: A, cast: "Blood for the Blood God!"}
  - resolve: all
  - expect: {A: {hand: 8, graveyard: [Shock], exile: 1}, B: {life: 12}}
---
title: Auntie Ool tells your creature from another's
players:
  A: {battlefield: ["Auntie Ool, Cursewretch", Serra Angel, 2 Swamp], hand: [2 Scar]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Scar, targets: [Serra Angel]}
  - resolve: all
  - {by: A, cast: Scar, targets: [Hill Giant]}
  - resolve: all
  - expect: {A: {hand: 1, life: 20}, B: {life: 19}}
---
title: High Score draws on a tie
players:
  A: {battlefield: [High Score, Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Selvala offers a card only for the one greatest power
players:
  A: {battlefield: ["Selvala, Heart of the Wilds", 2 Forest, 4 Mountain], hand: [Grizzly Bears, Hill Giant]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Hill Giant}
  - resolve: all
  - {by: A, accept: "Selvala, Heart of the Wilds"}
  - expect: {A: {hand: 1}}
---
title: The opponent repeats Trade Secrets
players:
  A: {battlefield: [3 Island], hand: [Trade Secrets]}
  B: {}
script:
  - {by: A, cast: Trade Secrets, targets: [B]}
  - resolve: all
  - {by: A, choose: [4]}
  - {by: B, accept: Trade Secrets}
  - {by: A, choose: [1]}
  - {by: B, decline: Trade Secrets}
  - expect: {A: {hand: 5}, B: {hand: 4}}
---
title: Kynaios and Tiro give a card to those who put no land
players:
  A: {battlefield: [Kynaios and Tiro of Meletis]}
  B: {hand: [Forest]}
  C: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, decline: Kynaios and Tiro of Meletis}
  - {by: B, accept: Kynaios and Tiro of Meletis}
  - expect: {A: {hand: 1}, B: {hand: 0, lands: [Forest]}, C: {hand: 1}}
---
title: Master of Ceremonies shares with each opponent
players:
  A: {battlefield: [Master of Ceremonies]}
  B: {}
  C: {}
  D: {}
script:
  - until: {turn: 5, step: upkeep}
  - resolve: all
  - {by: B, choose: [money]}
  - {by: C, choose: [money]}
  - {by: D, choose: [friends]}
  - expect: {A: {battlefield: {Treasure: 2, Citizen: 1}}, B: {battlefield: [Treasure]}, D: {battlefield: [Citizen]}}
---
title: Well of Lost Dreams stops at the life gained
players:
  A: {battlefield: [Well of Lost Dreams, 6 Plains], hand: [Healing Salve]}
  B: {}
script:
  - {by: A, cast: Healing Salve, targets: [A], modes: [1]}
  - resolve: all
  - refused: {by: A, accept: Well of Lost Dreams, x: 4}
  - {by: A, accept: Well of Lost Dreams, x: 3}
  - expect: {A: {hand: 3}}
---
title: Mortarion stops at the life lost
players:
  A: {battlefield: ["Mortarion, Daemon Primarch", 5 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - refused: {by: A, accept: "Mortarion, Daemon Primarch", x: 3}
  - {by: A, accept: "Mortarion, Daemon Primarch", x: 2}
  - expect: {A: {battlefield: 3}}
---
title: Wonderscape Sage keeps the card for a Gate
players:
  A: {battlefield: [Wonderscape Sage, Azorius Guildgate]}
  B: {}
script:
  - {by: A, activate: Wonderscape Sage}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: For an Island it discards
players:
  A: {battlefield: [Wonderscape Sage, Island]}
  B: {}
script:
  - {by: A, activate: Wonderscape Sage}
  - resolve: all
  - {by: A, choose: [Island]}
  - expect: {A: {hand: 1}}
---
title: Jolly Gerbils draw only for a promised gift
players:
  A: {battlefield: [Jolly Gerbils, 2 Plains], hand: [2 Crumb and Get It]}
  B: {}
script:
  - {by: A, cast: Crumb and Get It, targets: [Jolly Gerbils]}
  - resolve: all
  - expect: {A: {hand: 1}}
  - {by: A, cast: Crumb and Get It, targets: [Jolly Gerbils], pay: [gift]}
  - resolve: all
  - expect: {A: {hand: 1}, B: {battlefield: [Food]}}
---
title: Marvo draws and casts for winning a clash
players:
  A: {battlefield: ["Marvo, Deep Operative"], library: [Serra Angel]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Marvo, Deep Operative"]}
  - resolve: all
  - {by: A, decline: "Marvo, Deep Operative"}
  - {by: B, decline: "Marvo, Deep Operative"}
  - resolve: all
  - {by: A, cast: Serra Angel}
  - resolve: all
  - expect: {A: {battlefield: {Serra Angel: 1}}}
---
title: Struggle for Project Purity draws for each opponent's card
players:
  A: {battlefield: [4 Island], hand: [Struggle for Project Purity]}
  B: {}
  C: {}
script:
  - {by: A, cast: Struggle for Project Purity}
  - resolve: all
  - {by: A, choose: [Brotherhood]}
  - until: {turn: 4, step: upkeep}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Jason Bright draws only for a creature of altered power
players:
  A: {battlefield: ["Jason Bright, Glowing Prophet", Walking Corpse, {card: Scathe Zombies, counters: {+1/+1: 1}}, 2 Mountain], hand: [2 Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Lightning Bolt, targets: [Walking Corpse]}
  - resolve: all
  - expect: {A: {hand: 1}}
  - {by: A, cast: Lightning Bolt, targets: [Scathe Zombies]}
  - resolve: all
  - expect: {A: {hand: [Plains]}}
---
title: Sandstone Oracle catches up with the chosen opponent
players:
  A: {battlefield: [7 Island], hand: [Sandstone Oracle, Shock]}
  B: {hand: [2 Forest]}
  C: {hand: [4 Forest]}
script:
  - {by: A, cast: Sandstone Oracle}
  - resolve: all
  - {by: A, choose: [C]}
  - expect: {A: {hand: 4}}
---
title: Intellectual Offering can name two opponents
players:
  A: {battlefield: [5 Island], hand: [Intellectual Offering]}
  B: {}
  C: {battlefield: [{card: Gray Ogre, tapped: true}]}
script:
  - {by: A, cast: Intellectual Offering}
  - resolve: all
  - {by: A, choose: [B]}
  - {by: A, choose: [C]}
  - expect: {A: {hand: 3}, B: {hand: 3}, C: {hand: 0, tapped: []}}
---
title: Prophet of the Scarab takes the greater count
players:
  A: {battlefield: [5 Island], hand: [Prophet of the Scarab], graveyard: [2 Walking Corpse]}
  B: {}
script:
  - {by: A, cast: Prophet of the Scarab}
  - resolve: all
  - expect: {A: {hand: 2}}
