title: Animate Dead returns Grist, cannot stay on it, and has it sacrificed
players:
  A: {battlefield: [2 Swamp], hand: [Animate Dead], graveyard: ["Grist, the Hunger Tide"]}
  B: {}
script:
  - {by: A, cast: Animate Dead, targets: ["Grist, the Hunger Tide"]}
  - resolve: 2
  - expect: {A: {battlefield: ["Grist, the Hunger Tide"]}}
  - resolve: all
  - expect: {A: {battlefield: [], graveyard: 2}}
---
title: A Metamorph from Show and Tell cannot copy what enters with it
players:
  A: {battlefield: [3 Island], hand: [Show and Tell, Griselbrand]}
  B: {hand: [Phyrexian Metamorph]}
script:
  - {by: A, cast: Show and Tell}
  - resolve: 1
  - {by: A, accept: Show and Tell}
  - {by: B, accept: Show and Tell}
  - expect: {A: {battlefield: [Griselbrand]}, B: {graveyard: [Phyrexian Metamorph]}}
---
title: Decree of Justice triggers from exile when it is cycled under Rest in Peace
players:
  A: {battlefield: [5 Plains], hand: [Decree of Justice]}
  B: {battlefield: [Rest in Peace]}
script:
  - {by: A, activate: Decree of Justice}
  - expect: {stack: [Decree of Justice ability, Decree of Justice ability]}
---
title: Karn animates a Mox, which dies
players:
  A: {battlefield: ["Karn, the Great Creator"]}
  B: {battlefield: [Chrome Mox]}
script:
  - {by: A, activate: "Karn, the Great Creator", ability: 1, targets: [Chrome Mox]}
  - resolve: all
  - expect: {B: {graveyard: [Chrome Mox]}}
---
title: A second Murktide Regent grows the first once for each card
players:
  A: {battlefield: [2 Island, Murktide Regent], hand: [Murktide Regent], graveyard: [4 Shock, Island]}
  B: {}
script:
  - {by: A, cast: Murktide Regent, choose: [4 Shock, Island]}
  - resolve: all
  - expect: {A: {stats: {Murktide Regent: 7/7, "Murktide Regent#2": 7/7}}}
---
title: Screaming Nemesis can deal its damage to a battle
players:
  A: {battlefield: [Screaming Nemesis, Mountain, Invasion of Ikoria], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Screaming Nemesis]}
  - resolve: 1
  - {by: A, choose: [Invasion of Ikoria]}
  - resolve: all
  - expect: {A: {counters: {Invasion of Ikoria: {defense: 4}}}}
---
title: Misdirection turns a Counterspell on Misdirection itself
players:
  A: {battlefield: [Mountain], hand: [Shock, Misdirection, Brainstorm]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Shock]}
  - {by: A, cast: Misdirection, targets: [Counterspell], pay: [alternative]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Living End under Rest in Peace does not return what was sacrificed
players:
  A: {battlefield: [Forest, 2 Mountain], hand: [Violent Outburst], library: [Living End]}
  B: {battlefield: [Rest in Peace, Grizzly Bears]}
script:
  - {by: A, cast: Violent Outburst}
  - resolve: 1
  - {by: A, accept: Living End}
  - resolve: all
  - expect: {B: {exile: [Grizzly Bears]}}
---
title: Kaito loses no loyalty to damage in his own turn
players:
  A: {battlefield: ["Kaito, Bane of Nightmares", 2 Mountain], hand: [Pyroclasm]}
  B: {}
script:
  - {by: A, cast: Pyroclasm}
  - resolve: all
  - expect: {A: {counters: {"Kaito, Bane of Nightmares": {loyalty: 4}}}}
---
title: Superior Spider-Man as Bringer of the Last Gift was cast
players:
  A: {battlefield: [2 Swamp, 2 Island], hand: [Superior Spider-Man], graveyard: [Bringer of the Last Gift, Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Superior Spider-Man}
  - resolve: 1
  - {by: A, choose: [Bringer of the Last Gift]}
  - {by: A, order: [{Superior Spider-Man: sacrifices}, {Superior Spider-Man: exile}]}
  - resolve: all
  - expect: {A: {battlefield: [Superior Spider-Man, Hill Giant, Bringer of the Last Gift]}, B: {battlefield: []}}
---
title: Agatha's Soul Cauldron lends Grist's loyalty abilities, one a turn
players:
  A: {battlefield: ["Agatha's Soul Cauldron", Grizzly Bears], graveyard: ["Grist, the Hunger Tide"]}
  B: {}
script:
  - {by: A, activate: "Agatha's Soul Cauldron", targets: ["Grist, the Hunger Tide"]}
  - resolve: all
  - {by: A, activate: Grizzly Bears, ability: 1}
  - resolve: all
  - expect: {A: {counters: {Grizzly Bears: {+1/+1: 1, loyalty: 1}}, battlefield: {Insect: 1}}}
  - refused: {by: A, activate: Grizzly Bears, ability: 1}
---
title: Vizier of Remedies lets Devoted Druid untap for nothing, and persist return clean
players:
  A: {battlefield: [Vizier of Remedies, {card: Devoted Druid, tapped: true}, Kitchen Finks, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Devoted Druid, ability: 2}
  - resolve: all
  - {by: A, cast: Shock, targets: [Kitchen Finks]}
  - resolve: all
  - expect: {A: {stats: {Devoted Druid: 0/2, Kitchen Finks: 3/2}, tapped: []}}
---
title: Soul-Scar Mage's counters are no damage for Screaming Nemesis
players:
  A: {battlefield: [Soul-Scar Mage, Mountain], hand: [Shock]}
  B: {battlefield: [Screaming Nemesis]}
script:
  - {by: A, cast: Shock, targets: [Screaming Nemesis]}
  - resolve: all
  - expect: {B: {stats: {Screaming Nemesis: 1/1}}, decision: priority}
---
title: Ocelot Pride gets the city's blessing from its own Cat in time to copy it
players:
  A: {battlefield: [Ocelot Pride, 8 Plains], hand: [Revitalize]}
  B: {}
script:
  - {by: A, cast: Revitalize}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: 3}}
---
title: Animate Dead and Worldgorger Dragon stop on another creature card
players:
  A: {battlefield: [2 Swamp], hand: [Animate Dead], graveyard: [Worldgorger Dragon, Hill Giant]}
  B: {}
script:
  - {by: A, cast: Animate Dead, targets: [Worldgorger Dragon]}
  - resolve: all
  - {by: A, choose: [Hill Giant]}
  - resolve: all
  - expect: {A: {battlefield: [Animate Dead, Hill Giant], untapped: 2}}
---
title: Sanctifier en-Vec exiles a milled red card, and not one with devoid
players:
  A: {battlefield: [Sanctifier en-Vec, Island], hand: [Thought Scour], library: [Bonecrusher Giant, Kozilek's Return]}
  B: {}
script:
  - {by: A, cast: Thought Scour, targets: [A]}
  - resolve: all
  - expect: {A: {exile: [Bonecrusher Giant]}}
---
title: Phantom Nishoba loses one counter to two blockers
players:
  A: {battlefield: [{card: Phantom Nishoba, counters: {+1/+1: 7}}]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Phantom Nishoba]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Grizzly Bears: Phantom Nishoba, "Grizzly Bears#2": Phantom Nishoba}}
  - until: {turn: 1, step: combat_damage}
  - {by: A, assign: {Grizzly Bears: 2, "Grizzly Bears#2": 2, B: 3}}
  - expect: {stack: [Phantom Nishoba ability]}
  - resolve: all
  - expect: {A: {life: 27, stats: {Phantom Nishoba: 6/6}}}
---
title: Bridge from Below does not see a creature that reaches the graveyard with it
players:
  A: {battlefield: [Bridge from Below, Grizzly Bears, 6 Plains], hand: ["Akroma's Vengeance"]}
  B: {}
script:
  - {by: A, cast: "Akroma's Vengeance"}
  - resolve: 1
  - expect: {stack: []}
---
title: Gilded Drake is sacrificed when its target is gone
players:
  A: {battlefield: [2 Island], hand: [Gilded Drake]}
  B: {battlefield: [Mogg Fanatic]}
script:
  - {by: A, cast: Gilded Drake}
  - resolve: 1
  - {by: A, choose: [Mogg Fanatic]}
  - {by: B, activate: Mogg Fanatic, targets: [A]}
  - resolve: all
  - expect: {A: {graveyard: [Gilded Drake]}}
---
title: Prized Amalgam that is milled with Narcomoeba sees it enter
players:
  A: {battlefield: [Island], hand: [Thought Scour], library: [Narcomoeba, Prized Amalgam]}
  B: {}
script:
  - {by: A, cast: Thought Scour, targets: [A]}
  - resolve: 2
  - {by: A, accept: Narcomoeba}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {tapped: [Prized Amalgam]}}
---
title: Leyline of the Void and Dauthi Voidwalker let the card's owner choose
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Leyline of the Void, Dauthi Voidwalker]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: 1
  - expect: {deciding: A, decision: replacement}
---
title: An Aura from Show and Tell cannot enchant what enters with it
players:
  A: {battlefield: [3 Island], hand: [Show and Tell, "Emrakul, the Aeons Torn"]}
  B: {hand: [Pacifism]}
script:
  - {by: A, cast: Show and Tell}
  - resolve: 1
  - {by: A, accept: Show and Tell}
  - {by: B, accept: Show and Tell}
  - expect: {B: {hand: [Pacifism]}}
---
title: Humility keeps a morph face down
players:
  A: {battlefield: [4 Plains, {card: Exalted Angel, face_down: morph}, Humility]}
  B: {}
script:
  - refused: {by: A, turn_up: Exalted Angel}
---
title: Worship leaves lifelink its whole gain
players:
  A: {battlefield: [Vampire Nighthawk]}
  B: {life: 1, battlefield: [Worship, Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Vampire Nighthawk]}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 22}, B: {life: 1}}
---
title: Volrath's Shapeshifter becomes Phyrexian Dreadnought without entering
players:
  A: {battlefield: ["Volrath's Shapeshifter", 2 Island], hand: [Phyrexian Dreadnought]}
  B: {}
script:
  - {by: A, activate: "Volrath's Shapeshifter"}
  - resolve: all
  - expect: {A: {stats: {Phyrexian Dreadnought: 12/12}}}
---
title: Phyrexian Devourer can go past seven in answer to its trigger
players:
  A: {battlefield: [Phyrexian Devourer, Altar of Dementia], library: [2 Griselbrand]}
  B: {}
script:
  - {by: A, activate: Phyrexian Devourer}
  - resolve: 1
  - {by: A, activate: Phyrexian Devourer}
  - resolve: 1
  - {by: A, activate: Altar of Dementia, targets: [B]}
  - resolve: all
  - expect: {B: {graveyard: 17}}
---
title: The Kingpin of Crime changes a rule, so a creature that grows tough afterwards counts
players:
  A: {battlefield: [The Kingpin of Crime, Grizzly Bears, 2 Island], hand: [Dive Down]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - resolve: 1
  - {by: A, accept: The Kingpin of Crime}
  - {by: A, cast: Dive Down, targets: [Grizzly Bears]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 15}}
---
title: Rain of Gore leaves combat lifelink alone, and turns that of a fight
players:
  A: {battlefield: [Rain of Gore, Vampire Nighthawk, Forest], hand: [Prey Upon]}
  B: {battlefield: [Ornithopter]}
script:
  - {by: A, cast: Prey Upon, targets: [Vampire Nighthawk, Ornithopter]}
  - resolve: all
  - expect: {A: {life: 18}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Vampire Nighthawk]}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 20}}
---
title: Tajuru Preserver stops annihilator
players:
  A: {battlefield: ["Kozilek, Butcher of Truth"]}
  B: {battlefield: [Tajuru Preserver, Forest]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Kozilek, Butcher of Truth"]}
  - resolve: all
  - expect: {B: {graveyard: []}}
---
title: Tajuru Preserver cannot pay an opponent's ward by sacrificing
players:
  A: {battlefield: [Tajuru Preserver, 3 Swamp], hand: [Murder]}
  B: {battlefield: ["Ulamog, the Defiler"]}
script:
  - {by: A, cast: Murder, targets: ["Ulamog, the Defiler"]}
  - resolve: 1
  - expect: {stack: [], decision: priority}
---
title: Nadu gives each creature two triggers, and a new Nadu two more
players:
  A: {battlefield: ["Nadu, Winged Wisdom", Shuko, Ornithopter, Plains], hand: [Cloudshift]}
  B: {}
script:
  - {by: A, activate: Shuko, targets: [Ornithopter]}
  - resolve: all
  - {by: A, activate: Shuko, targets: [Ornithopter]}
  - resolve: all
  - {by: A, activate: Shuko, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {lands: 3}}
  - {by: A, cast: Cloudshift, targets: ["Nadu, Winged Wisdom"]}
  - resolve: all
  - {by: A, activate: Shuko, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {lands: 5}}
---
title: Ms. Marvel's power follows the hand
players:
  A: {battlefield: ["Ms. Marvel, Kamala Khan", 2 Forest], hand: [Giant Growth, 2 Island]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: ["Ms. Marvel, Kamala Khan"]}
  - resolve: all
  - {by: A, play: Island}
  - expect: {A: {stats: {"Ms. Marvel, Kamala Khan": 5/7}}}
---
title: Sneak Attack's creature that phases out at the end step is never sacrificed
players:
  A: {battlefield: [Sneak Attack, Mountain], hand: [Hill Giant, Talon Gates of Madara]}
  B: {}
script:
  - {by: A, activate: Sneak Attack}
  - resolve: 1
  - {by: A, accept: Sneak Attack}
  - {by: A, play: Talon Gates of Madara}
  - {by: A, choose: [Hill Giant]}
  - until: {turn: 4, step: upkeep}
  - expect: {A: {battlefield: 2}}
---
title: Emrakul's controller cannot wish for the other player
players:
  A: {battlefield: [13 Wastes], hand: ["Emrakul, the Promised End"]}
  B: {battlefield: [2 Mountain], hand: [Burning Wish], sideboard: [Pyroclasm]}
script:
  - {by: A, cast: "Emrakul, the Promised End"}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Burning Wish}
  - resolve: 1
  - expect: {decision: priority}
---
title: Karn's +1 on a Vehicle uses its mana value, and Karn does not stop an artifact card's cycling
players:
  A: {battlefield: ["Karn, the Great Creator", Parhelion II]}
  B: {battlefield: [2 Mountain], hand: [Hollow One]}
script:
  - {by: B, activate: Hollow One}
  - resolve: all
  - {by: A, activate: "Karn, the Great Creator", ability: 1, targets: [Parhelion II]}
  - resolve: all
  - expect: {A: {stats: {Parhelion II: 8/8}}}
---
title: Chrome Mox with a devoid card makes nothing
players:
  A: {hand: [Chrome Mox, Kozilek's Return, Shock]}
  B: {}
script:
  - {by: A, cast: Chrome Mox}
  - resolve: 2
  - {by: A, accept: Chrome Mox}
  - {by: A, choose: [Kozilek's Return]}
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: Foil needs two cards, and a Tundra is an Island card
players:
  A: {battlefield: [Mountain], hand: [Shock, Foil, Tundra]}
  B: {hand: [Foil, Tundra, Plains]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - refused: {by: A, cast: Foil, pay: [alternative], targets: [Shock]}
  - {by: B, cast: Foil, pay: [alternative], targets: [Shock]}
---
title: Amalia destroys the others at exactly twenty power
players:
  A: {battlefield: [{card: Amalia Benavides Aguirre, counters: {+1/+1: 17}}, Wildgrowth Walker, Soul Warden], hand: [Ornithopter], library: [Shock, Shock]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: 3
  - {by: A, decline: Amalia Benavides Aguirre}
  - expect: {A: {battlefield: [Amalia Benavides Aguirre]}, stack: [Wildgrowth Walker ability]}
---
title: Balance counts creatures after Dryad Arbor has gone as a land
players:
  A: {battlefield: [Sol Ring, Mox Pearl], hand: [Balance]}
  B: {battlefield: [Dryad Arbor, Grizzly Bears]}
script:
  - {by: A, cast: Balance}
  - resolve: all
  - expect: {B: {graveyard: 2}}
---
title: Beseech the Mirror can cast a card with no mana cost
players:
  A: {battlefield: [4 Swamp, Ornithopter], hand: [Beseech the Mirror], library: ["Gaea's Will"]}
  B: {}
script:
  - {by: A, cast: Beseech the Mirror, pay: [bargain]}
  - resolve: 1
  - {by: A, choose: ["Gaea's Will"]}
  - {by: A, cast: "Gaea's Will"}
  - resolve: all
  - expect: {A: {graveyard: [Ornithopter, Beseech the Mirror], exile: ["Gaea's Will"]}}
---
title: Sand Scout looks at each opponent's lands apart
players:
  A: {battlefield: [2 Plains], hand: [Sand Scout]}
  B: {battlefield: [2 Island]}
  C: {battlefield: [2 Island]}
script:
  - {by: A, cast: Sand Scout}
  - resolve: 1
  - expect: {stack: []}
---
title: Karmic Justice sees its own destruction, and each permanent that goes with it
players:
  A: {battlefield: [3 Forest], hand: [Tranquility]}
  B: {battlefield: [Karmic Justice, Worship]}
script:
  - {by: A, cast: Tranquility}
  - resolve: 1
  - expect: {stack: [2 Karmic Justice ability]}
---
title: Surrak draws for each creature that a spell targets
players:
  A: {battlefield: ["Surrak, Elusive Hunter", Grizzly Bears]}
  B: {battlefield: [Island, Mountain], hand: [Prismari Charm]}
script:
  - {by: B, cast: Prismari Charm, modes: [2], targets: ["Surrak, Elusive Hunter", Grizzly Bears]}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Valiant triggers for a changed target
players:
  A: {battlefield: [Emberheart Challenger, Grizzly Bears, Forest], hand: [Giant Growth, Misdirection, Opt]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
  - {by: A, cast: Misdirection, pay: [alternative], targets: [Giant Growth]}
  - resolve: all
  - expect: {A: {exile: [Opt, Plains]}}
---
title: Reverent Silence cannot be paid for while an opponent can't gain life
players:
  A: {battlefield: [Forest, Sulfuric Vortex], hand: [Reverent Silence]}
  B: {battlefield: [Forest, Everlasting Torment], hand: []}
script:
  - refused: {by: A, cast: Reverent Silence, pay: [alternative]}
---
title: Reverent Silence can be paid for under Sulfuric Vortex
players:
  A: {battlefield: [Forest, Sulfuric Vortex], hand: [Reverent Silence]}
  B: {}
script:
  - {by: A, cast: Reverent Silence, pay: [alternative]}
  - expect: {B: {life: 20}}
---
title: Approach of the Second Sun counts one that was countered
players:
  A: {battlefield: [14 Plains], hand: [2 Approach of the Second Sun]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Approach of the Second Sun}
  - {by: B, cast: Counterspell, targets: [Approach of the Second Sun]}
  - resolve: all
  - {by: A, cast: Approach of the Second Sun}
  - resolve: all
  - expect: {winner: A}
