title: Aven Courier passes on a kind of counter
players:
  A: {battlefield: [Aven Courier, {card: Gray Ogre, counters: {+1/+1: 1, menace: 1}}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Aven Courier]}
  - {by: A, choose: [Aven Courier]}
  - resolve: all
  - {by: A, choose: [menace]}
  - expect: {A: {counters: {Aven Courier: {menace: 1}}}}
---
title: Bribe Taker takes one for each kind
players:
  A: {battlefield: [6 Forest, {card: Gray Ogre, counters: {flying: 2, stun: 1}}], hand: [Bribe Taker]}
  B: {}
script:
  - {by: A, cast: Bribe Taker}
  - resolve: all
  - {by: A, accept: Bribe Taker}
  - {by: A, choose: [flying]}
  - {by: A, accept: Bribe Taker}
  - {by: A, choose: [+1/+1]}
  - expect: {A: {counters: {Bribe Taker: {flying: 1, +1/+1: 1}}}}
---
title: Contractual Safeguard spreads its shield counter
players:
  A: {battlefield: [3 Plains, Gray Ogre, Grizzly Bears], hand: [Contractual Safeguard]}
  B: {}
script:
  - {by: A, cast: Contractual Safeguard}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {counters: {Gray Ogre: {shield: 1}, Grizzly Bears: {shield: 1}}}}
---
title: Crystalline Giant gets a counter that it lacks
players:
  A: {battlefield: [{card: Crystalline Giant, counters: {flying: 1}}]}
  B: {}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - expect: {A: {counters: {Crystalline Giant: {flying: 1, first strike: 1}}}}
---
title: Exotic Pets get a counter of each kind
players:
  A: {battlefield: [2 Plains, Island, {card: Gray Ogre, counters: {+1/+1: 2}}], hand: [Exotic Pets]}
  B: {}
script:
  - {by: A, cast: Exotic Pets}
  - resolve: all
  - expect: {A: {stats: {Fish#1: 2/2, Fish#2: 1/1}}}
---
title: Canopy Gargantuan doubles toughness
players:
  A: {battlefield: [Canopy Gargantuan, Gray Ogre, Hill Giant]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/4, Hill Giant: 6/6, Canopy Gargantuan: 7/7}}}
---
title: Strength of the Tajuru has a target for each kick
players:
  A: {battlefield: [5 Forest, Gray Ogre, Hill Giant], hand: [Strength of the Tajuru]}
  B: {}
script:
  - {by: A, cast: Strength of the Tajuru, targets: [Gray Ogre, Hill Giant], x: 2, pay: [multikicker]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/4, Hill Giant: 5/5}}}
---
title: Vastwood Hydra's counters are shared out
players:
  A: {battlefield: [{card: Vastwood Hydra, counters: {+1/+1: 3}}, Gray Ogre, Hill Giant, Mountain], hand: [Lightning Bolt]}
  B: {}
script:
  - {by: A, cast: Lightning Bolt, targets: [Vastwood Hydra]}
  - resolve: all
  - {by: A, accept: Vastwood Hydra}
  - {by: A, assign: {Gray Ogre: 2, Hill Giant: 1}}
  - expect: {A: {stats: {Gray Ogre: 4/4, Hill Giant: 4/4}}}
---
title: Willowdusk goes by the greater change of life
players:
  A: {battlefield: ["Willowdusk, Essence Seer", Gray Ogre, 2 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
  - {by: A, activate: "Willowdusk, Essence Seer", targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 4/4}}}
---
title: Oft-Nabbed Goat pays its owner
players:
  A: {battlefield: [{card: Oft-Nabbed Goat, counters: {-1/-1: 3}}, Mountain], hand: [Shock]}
  B: {}
  C: {}
script:
  - {by: A, cast: Shock, targets: [Oft-Nabbed Goat]}
  - resolve: all
  - expect: {A: {hand: 3, life: 20}, B: {life: 17}, C: {life: 17}}
---
title: Phyresis Outbreak goes by each controller's poison
players:
  A: {battlefield: [3 Swamp], hand: [Phyresis Outbreak]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Hill Giant], poison: 1}
script:
  - {by: A, cast: Phyresis Outbreak}
  - resolve: all
  - expect: {B: {stats: {Hill Giant: 2/2}}, C: {stats: {Hill Giant: 1/1}}}
---
title: Marcus gives a counter, or else a card
players:
  A: {battlefield: ["Marcus, Mutant Mayor", Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: 0, stats: {Gray Ogre: 3/3}}}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 3, step: main2}
  - expect: {A: {hand: 2, stats: {Gray Ogre: 3/3}}}
---
title: Gideon is as big as he is loyal, and takes no damage
players:
  A: {battlefield: ["Gideon, Champion of Justice", Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: "Gideon, Champion of Justice", ability: 2}
  - resolve: all
  - {by: A, cast: Shock, targets: ["Gideon, Champion of Justice"]}
  - resolve: all
  - expect: {A: {stats: {"Gideon, Champion of Justice": 4/4}, counters: {"Gideon, Champion of Justice": {loyalty: 4}}}}
---
title: Garruk Relentless transforms once his prey strikes back
players:
  A: {battlefield: [Garruk Relentless]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: Garruk Relentless, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {counters: {"Garruk, the Veil-Cursed": {loyalty: 1}}}, B: {battlefield: []}}
---
title: Nils charges for each counter
players:
  A: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 1, flying: 1}}, 3 Plains]}
  B: {battlefield: ["Nils, Discipline Enforcer"]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - expect: {A: {untapped: 1}}
---
title: Clamavus doubles each creature's own counters
players:
  A: {battlefield: [Clamavus, {card: Gray Ogre, counters: {+1/+1: 2}}, Grizzly Bears, Forest], hand: [Battlegrowth]}
  B: {}
script:
  - {by: A, cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Clamavus: 3/3, Gray Ogre: 6/6, Grizzly Bears: 4/4}}}
---
title: Omo's land has every land type
players:
  A: {battlefield: ["Omo, Queen of Vesuva", {card: Plains, counters: {everything: 1}}], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {types: {Plains: {Gate: true}}}}
---
title: Communal Brewing counts the cards drawn
players:
  A: {battlefield: [3 Forest], hand: [Communal Brewing]}
  B: {}
  C: {}
script:
  - {by: A, cast: Communal Brewing}
  - resolve: 1
  - {by: A, choose: [B, C]}
  - resolve: all
  - expect: {A: {counters: {Communal Brewing: {ingredient: 3}}}}
---
title: Gluttonous Hellkite grows by what was sacrificed
players:
  A: {battlefield: [Swamp, Mountain, 3 Forest, Gray Ogre], hand: [Gluttonous Hellkite]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Gluttonous Hellkite, x: 1}
  - resolve: all
  - expect: {A: {stats: {Gluttonous Hellkite: 7/7}}}
---
title: The Wise Mothman has a target for each nonland card milled
players:
  A: {battlefield: [The Wise Mothman, Gray Ogre, Hill Giant, Island], hand: [Tome Scour]}
  B: {library: [2 Shock]}
script:
  - {by: A, cast: Tome Scour, targets: [B]}
  - resolve: 1
  - refused: {by: A, choose: [The Wise Mothman, Gray Ogre, Hill Giant]}
  - {by: A, choose: [Gray Ogre, Hill Giant]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3, Hill Giant: 4/4}}}
---
title: Ripples of Potential phases out only what got a counter
players:
  A: {battlefield: [2 Island, {card: Gray Ogre, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 1}}], hand: [Ripples of Potential]}
  B: {}
script:
  - {by: A, cast: Ripples of Potential}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {options: [Gray Ogre]}
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {phased_out: [Gray Ogre]}}
---
title: Bounty of the Hunt takes its counters back
players:
  A: {battlefield: [5 Forest, {card: Gray Ogre, counters: {+1/+1: 1}}], hand: [Bounty of the Hunt]}
  B: {}
script:
  - {by: A, cast: Bounty of the Hunt, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 6/6}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: Promise of Loyalty leaves each player one creature, which can't attack its caster
players:
  A: {battlefield: [5 Plains], hand: [Promise of Loyalty]}
  B: {battlefield: [Gray Ogre, Hill Giant]}
  C: {}
script:
  - {by: A, cast: Promise of Loyalty}
  - resolve: all
  - {by: B, choose: [Gray Ogre]}
  - expect: {B: {graveyard: [Hill Giant]}}
  - until: {turn: 2, step: declare_attackers}
  - refused: {by: B, attack: [Gray Ogre], at: A}
  - {by: B, attack: [Gray Ogre], at: C}
---
title: An opponent sets off Lavabrink Floodgates
players:
  A: {battlefield: [{card: Lavabrink Floodgates, counters: {doom: 2}}, Hill Giant]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - {by: B, accept: Lavabrink Floodgates}
  - {by: B, choose: [1]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Love on the Battlefield rewards both attackers
players:
  A: {battlefield: [Love on the Battlefield, Gray Ogre, Hill Giant]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Hill Giant]}
  - until: {turn: 1, step: combat_damage}
  - {by: A, order: [Love on the Battlefield, Love on the Battlefield]}
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: 1, stats: {Gray Ogre: 3/3, Hill Giant: 4/4}}}
---
title: Melira lets one poison counter through in a turn, and brings a creature back
players:
  A: {battlefield: ["Melira, the Living Cure", Gray Ogre]}
  B: {battlefield: [4 Island, Mountain], hand: [2 Prologue to Phyresis, Shock]}
script:
  - {by: B, cast: Prologue to Phyresis}
  - resolve: all
  - {by: B, cast: Prologue to Phyresis}
  - resolve: all
  - expect: {A: {poison: 1}}
  - {by: A, activate: "Melira, the Living Cure", targets: [Gray Ogre]}
  - resolve: all
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Overseer of Vault 76 spends quest counters
players:
  A: {battlefield: [{card: Overseer of Vault 76, counters: {quest: 3}}]}
  B: {}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - {by: A, accept: Overseer of Vault 76}
  - resolve: all
  - expect: {A: {counters: {Overseer of Vault 76: {+1/+1: 1}}}}
---
title: Craig Boone's target is shielded by its controller
players:
  A: {battlefield: ["Craig Boone, Novac Guard", Gray Ogre]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Craig Boone, Novac Guard", Gray Ogre]}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - {by: B, accept: "Craig Boone, Novac Guard"}
  - expect: {B: {life: 18, battlefield: [Grizzly Bears]}}
---
title: Yes Man rewards the player who gave him away
players:
  A: {battlefield: ["Yes Man, Personal Securitron"]}
  B: {}
script:
  - {by: A, activate: "Yes Man, Personal Securitron", targets: [B]}
  - resolve: all
  - expect: {A: {hand: 2}, B: {counters: {"Yes Man, Personal Securitron": {quest: 1}}}}
---
title: Mari collects on a hit
players:
  A: {battlefield: ["Mari, the Killing Quill"]}
  B: {exile: [{card: Gray Ogre, counters: {hit: 1}}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Mari, the Killing Quill"]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, accept: "Mari, the Killing Quill"}
  - expect: {A: {hand: 1, battlefield: {Treasure: 2}}, B: {counters: {Gray Ogre: {}}}}
---
title: Master Biomancer's creature is a Mutant already as it enters
cards:
  - name: Mutant Lookout
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: "Whenever a Mutant enters, you gain 1 life."
players:
  A: {battlefield: [Master Biomancer, Mutant Lookout], hand: [Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {life: 21, stats: {Ornithopter: 2/4}, types: {Ornithopter: {Mutant: true}}}}
---
title: Semester's End returns each with its own kind of counter
players:
  A: {battlefield: [4 Plains, Gray Ogre, Jace Beleren], hand: [Semester's End]}
  B: {}
script:
  - {by: A, cast: Semester's End, targets: [Gray Ogre, Jace Beleren]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {A: {counters: {Gray Ogre: {+1/+1: 1}, Jace Beleren: {loyalty: 4}}}}
---
title: Gilraen's ward comes back later with counters
players:
  A: {battlefield: ["Gilraen, Dúnedain Protector", Gray Ogre, 2 Plains]}
  B: {}
script:
  - {by: A, activate: "Gilraen, Dúnedain Protector", targets: [Gray Ogre]}
  - resolve: all
  - {by: A, decline: "Gilraen, Dúnedain Protector"}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {counters: {Gray Ogre: {vigilance: 1, lifelink: 1}}}}
---
title: Mirko returns only a weaker creature
players:
  A: {battlefield: ["Mirko, Obsessive Theorist"], graveyard: [Ornithopter, Llanowar Elves]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, accept: "Mirko, Obsessive Theorist"}
  - expect: {A: {counters: {Ornithopter: {finality: 1}}}}
---
title: Mariposa Military Base enters tapped for rad counters
players:
  A: {hand: [Mariposa Military Base]}
  B: {}
script:
  - {by: A, play: Mariposa Military Base}
  - {by: A, accept: Mariposa Military Base}
  - expect: {A: {tapped_lands: 1}, events: [{counters_changed: {counter: rad, total: 2}}]}
---
title: Shaile helps only newcomers
players:
  A: {battlefield: ["Shaile, Dean of Radiance"], hand: [Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, activate: "Shaile, Dean of Radiance"}
  - resolve: all
  - expect: {A: {stats: {Ornithopter: 1/3, "Shaile, Dean of Radiance": 1/1}}}
---
title: Lux Artillery gives sunburst
players:
  A: {battlefield: [Lux Artillery, Plains, Island], hand: [Runed Servitor]}
  B: {}
script:
  - {by: A, cast: Runed Servitor}
  - resolve: all
  - expect: {A: {stats: {Runed Servitor: 4/4}}}
---
title: Suspended cards tick for an opponent's spell and card
players:
  A: {exile: [{card: Deep-Sea Kraken, counters: {time: 5}}, {card: Nihilith, counters: {time: 5}}]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - {by: A, accept: Nihilith}
  - expect: {A: {counters: {Deep-Sea Kraken: {time: 4}, Nihilith: {time: 4}}}}
---
title: Watcher of Hours surveils as it ticks
players:
  A: {exile: [{card: Watcher of Hours, counters: {time: 3}}], library: [Shock]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {graveyard: [Shock]}}
---
title: Sinister Concierge suspends itself and a guest
players:
  A: {battlefield: [Sinister Concierge, Mountain], hand: [Shock]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Sinister Concierge]}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - {by: A, accept: Sinister Concierge}
  - until: {turn: 3, step: main1}
  - expect: {A: {counters: {Sinister Concierge: {time: 2}}}, B: {counters: {Gray Ogre: {time: 2}}}}
---
title: Cosima comes home from her voyage
players:
  A: {battlefield: ["Cosima, God of the Voyage"]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: "Cosima, God of the Voyage"}
  - until: {turn: 3, step: main1}
  - {by: A, play: Plains}
  - resolve: all
  - {by: A, accept: "Cosima, God of the Voyage"}
  - until: {turn: 5, step: main1}
  - {by: A, play: Plains}
  - resolve: all
  - {by: A, decline: "Cosima, God of the Voyage"}
  - expect: {A: {hand: 1, stats: {"Cosima, God of the Voyage": 3/5}}}
---
title: Flamewar is cast converted, and is a creature only on her controller's turn
players:
  A: {battlefield: [Swamp, Mountain], hand: ["Flamewar, Brash Veteran"]}
  B: {}
script:
  - {by: A, cast: "Flamewar, Streetwise Operative", pay: [more than meets the eye]}
  - resolve: all
  - expect: {A: {stats: {"Flamewar, Streetwise Operative": 2/1}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {types: {"Flamewar, Streetwise Operative": {Creature: false}}}}
---
title: Lukka draws two for a creature card
players:
  A: {battlefield: ["Lukka, Wayward Bonder"], hand: [Gray Ogre]}
  B: {}
script:
  - {by: A, activate: "Lukka, Wayward Bonder"}
  - resolve: all
  - {by: A, accept: "Lukka, Wayward Bonder"}
  - expect: {A: {hand: 2}}
---
title: Flamewar gathers intel, converts, and reads it
players:
  A: {battlefield: ["Flamewar, Streetwise Operative", Swamp]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Flamewar, Streetwise Operative"]}
  - until: {turn: 1, step: main2}
  - {by: A, activate: "Flamewar, Brash Veteran", ability: 2}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Kathril inherits each keyword once, and a kind of hexproof as it is
players:
  A: {battlefield: [3 Plains, Swamp, Forest], hand: ["Kathril, Aspect Warper"], graveyard: [2 Serra Angel, Knight of Grace]}
  B: {battlefield: [2 Swamp, Mountain], hand: [Murder, Shock, Disfigure]}
script:
  - {by: A, cast: "Kathril, Aspect Warper"}
  - resolve: all
  - expect: {A: {stats: {"Kathril, Aspect Warper": 7/7}}}
  - refused: {by: B, cast: Disfigure, targets: ["Kathril, Aspect Warper"]}
  - {by: B, cast: Shock, targets: ["Kathril, Aspect Warper"]}
