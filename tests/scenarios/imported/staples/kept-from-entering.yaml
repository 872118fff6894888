title: Grafdigger's Cage keeps Grist in the library, where it is a creature card
players:
  A: {battlefield: [4 Forest], hand: ["Green Sun's Zenith"], library: ["Grist, the Hunger Tide"]}
  B: {battlefield: ["Grafdigger's Cage"]}
script:
  - {by: A, cast: "Green Sun's Zenith", x: 3}
  - resolve: 1
  - {by: A, choose: ["Grist, the Hunger Tide"]}
  - expect: {A: {battlefield: [], library: 32}}
---
title: Containment Priest lets Grist in, which enters as no creature
players:
  A: {battlefield: [4 Forest], hand: ["Green Sun's Zenith"], library: ["Grist, the Hunger Tide"]}
  B: {battlefield: [Containment Priest]}
script:
  - {by: A, cast: "Green Sun's Zenith", x: 3}
  - resolve: 1
  - {by: A, choose: ["Grist, the Hunger Tide"]}
  - expect: {A: {battlefield: ["Grist, the Hunger Tide"], counters: {"Grist, the Hunger Tide": {loyalty: 3}}}}
---
title: Containment Priest exiles a Dryad Arbor that is played
players:
  A: {hand: [Dryad Arbor, Forest]}
  B: {battlefield: [Containment Priest]}
script:
  - {by: A, play: Dryad Arbor}
  - expect: {A: {exile: [Dryad Arbor]}}
  - refused: {by: A, play: Forest}
---
title: Containment Priest does not exile a creature that enters together with it
players:
  A: {battlefield: [3 Island], hand: [Show and Tell, Griselbrand]}
  B: {hand: [Containment Priest]}
script:
  - {by: A, cast: Show and Tell}
  - resolve: 1
  - {by: A, accept: Show and Tell}
  - {by: B, accept: Show and Tell}
  - expect: {A: {battlefield: [Griselbrand]}, B: {battlefield: [Containment Priest]}}
---
title: Grafdigger's Cage stops manifest dread from putting a card in
players:
  A: {battlefield: [2 Forest], hand: [Manifest Dread], library: [Shock, Island]}
  B: {battlefield: ["Grafdigger's Cage"]}
script:
  - {by: A, cast: Manifest Dread}
  - resolve: 1
  - {by: A, choose: [Shock]}
  - expect: {A: {battlefield: [], graveyard: [Manifest Dread, Shock, Island]}}
---
title: Containment Priest exiles a manifested land
players:
  A: {battlefield: [2 Forest], hand: [Manifest Dread], library: [Shock, Island]}
  B: {battlefield: [Containment Priest]}
script:
  - {by: A, cast: Manifest Dread}
  - resolve: 1
  - {by: A, choose: [Island]}
  - expect: {A: {battlefield: [], exile: [Island], face_down: []}}
---
title: Phelia gets no counter if Containment Priest keeps the card out
players:
  A: {battlefield: ["Phelia, Exuberant Shepherd", Grizzly Bears]}
  B: {battlefield: [Containment Priest]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Phelia, Exuberant Shepherd"]}
  - {by: A, choose: [Grizzly Bears]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {exile: [Grizzly Bears], stats: {"Phelia, Exuberant Shepherd": 2/2}}}
---
title: Mox Diamond with no land to discard never enters
players:
  A: {battlefield: [Reckless Fireweaver], hand: [Mox Diamond]}
  B: {}
script:
  - {by: A, cast: Mox Diamond}
  - resolve: all
  - expect: {A: {graveyard: [Mox Diamond]}, B: {life: 20}}
---
title: Living End under Grafdigger's Cage still returns its creatures, from exile
players:
  A: {battlefield: [Forest, 2 Mountain], hand: [Violent Outburst], library: [Living End], graveyard: [Hill Giant]}
  B: {battlefield: ["Grafdigger's Cage", Grizzly Bears]}
script:
  - {by: A, cast: Violent Outburst}
  - resolve: 1
  - {by: A, accept: Living End}
  - resolve: all
  - expect: {A: {battlefield: [Hill Giant]}, B: {graveyard: [Grizzly Bears]}}
---
title: Containment Priest exiles Kaito as he comes by ninjutsu
players:
  A: {battlefield: [Ornithopter, 2 Island, Swamp], hand: ["Kaito, Bane of Nightmares"]}
  B: {battlefield: [Containment Priest]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ornithopter]}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, activate: "Kaito, Bane of Nightmares"}
  - resolve: all
  - expect: {A: {exile: ["Kaito, Bane of Nightmares"]}}
---
title: Enduring Curiosity returns past Containment Priest, and not past Grafdigger's Cage
players:
  A: {battlefield: [Enduring Curiosity, Enduring Innocence, 3 Mountain], hand: [2 Lightning Bolt, "Grafdigger's Cage"]}
  B: {battlefield: [Containment Priest]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Enduring Curiosity]}
  - resolve: all
  - {by: A, cast: "Grafdigger's Cage"}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [Enduring Innocence]}
  - resolve: all
  - expect: {A: {battlefield: [Enduring Curiosity, "Grafdigger's Cage"], graveyard: {Enduring Innocence: 1}}}
---
title: Soulless Jailer stops a prepared spell, which is cast from exile
players:
  A: {battlefield: [Island, {card: Emeritus of Ideation, marks: {prepared: 1}}]}
  B: {battlefield: [Soulless Jailer]}
script:
  - refused: {by: A, cast: Ancestral Recall, targets: [A]}
---
title: Goblin Welder under Grafdigger's Cage sacrifices and returns nothing
players:
  A: {battlefield: [Goblin Welder, Sol Ring], graveyard: [Ornithopter]}
  B: {battlefield: ["Grafdigger's Cage"]}
script:
  - {by: A, activate: Goblin Welder, targets: [Sol Ring, Ornithopter]}
  - resolve: all
  - expect: {A: {graveyard: [Sol Ring, Ornithopter]}}
---
title: Goblin Welder cannot trade Grafdigger's Cage itself for a creature
players:
  A: {battlefield: [Goblin Welder, "Grafdigger's Cage"], graveyard: [Ornithopter]}
  B: {}
script:
  - {by: A, activate: Goblin Welder, targets: ["Grafdigger's Cage", Ornithopter]}
  - resolve: all
  - expect: {A: {graveyard: ["Grafdigger's Cage", Ornithopter]}}
---
title: Oath of Druids under Grafdigger's Cage leaves the creature in the library
players:
  A: {battlefield: ["Grafdigger's Cage", Grizzly Bears]}
  B: {battlefield: [Oath of Druids], library: [Shock, Hill Giant]}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: 1
  - {by: B, accept: Oath of Druids}
  - expect: {B: {graveyard: [Shock], library_top: [Hill Giant]}}
---
title: Gyruda finds a milled card in exile, past Rest in Peace and Grafdigger's Cage
players:
  A: {battlefield: [6 Swamp], hand: ["Gyruda, Doom of Depths"], library: [Hill Giant]}
  B: {battlefield: [Rest in Peace, "Grafdigger's Cage"]}
script:
  - {by: A, cast: "Gyruda, Doom of Depths"}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Hallowed Moonlight exiles tokens
players:
  A: {battlefield: [4 Plains], hand: [Hallowed Moonlight, Raise the Alarm]}
  B: {battlefield: [Soul Warden]}
script:
  - {by: A, cast: Hallowed Moonlight}
  - resolve: all
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - expect: {A: {battlefield: []}, B: {life: 20}}
---
title: Authority of the Consuls taps Kaito, who enters as a creature in his own turn
players:
  A: {battlefield: [2 Island, 2 Swamp], hand: ["Kaito, Bane of Nightmares"]}
  B: {battlefield: [Authority of the Consuls]}
script:
  - {by: A, cast: "Kaito, Bane of Nightmares"}
  - resolve: all
  - expect: {A: {tapped: 1, counters: {"Kaito, Bane of Nightmares": {loyalty: 4}}}, B: {life: 21}}
---
title: Reanimate under Grafdigger's Cage still costs the life
players:
  A: {battlefield: ["Grafdigger's Cage", Swamp], hand: [Reanimate], graveyard: [Griselbrand]}
  B: {}
script:
  - {by: A, cast: Reanimate, targets: [Griselbrand]}
  - resolve: all
  - expect: {A: {life: 12}}
---
title: Animate Dead under Grafdigger's Cage goes to the graveyard
players:
  A: {battlefield: ["Grafdigger's Cage", 2 Swamp], hand: [Animate Dead], graveyard: [Griselbrand]}
  B: {}
script:
  - {by: A, cast: Animate Dead, targets: [Griselbrand]}
  - resolve: all
  - expect: {A: {graveyard: [Griselbrand, Animate Dead]}}
---
title: Grafdigger's Cage keeps Dryad Arbor from a fetch land, and from Crucible of Worlds
players:
  A: {battlefield: ["Grafdigger's Cage", Windswept Heath, Crucible of Worlds], library: [Dryad Arbor], graveyard: [Dryad Arbor]}
  B: {}
script:
  - {by: A, activate: Windswept Heath}
  - resolve: 1
  - {by: A, choose: [Dryad Arbor]}
  - expect: {A: {lands: []}}
  - refused: {by: A, play: Dryad Arbor}
---
title: Soulless Jailer stops a land from being played from the graveyard
players:
  A: {battlefield: [Soulless Jailer, Crucible of Worlds], graveyard: [Forest], hand: [Island]}
  B: {}
script:
  - refused: {by: A, play: Forest}
---
title: Talon Gates of Madara takes its Aura along, and Containment Priest does not see it return
players:
  A: {hand: [Talon Gates of Madara], battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]}
  B: {battlefield: [Containment Priest]}
script:
  - {by: A, play: Talon Gates of Madara}
  - {by: A, choose: [Grizzly Bears]}
  - until: {turn: 3, step: upkeep}
  - expect: {A: {stats: {Grizzly Bears: 4/2}}}
---
title: Containment Priest lets in a Metamorph that copies a noncreature artifact
players:
  A: {battlefield: [Swamp, Sol Ring], hand: [Reanimate], graveyard: [Phyrexian Metamorph]}
  B: {battlefield: [Containment Priest]}
script:
  - {by: A, cast: Reanimate, targets: [Phyrexian Metamorph]}
  - resolve: 1
  - {by: A, choose: [Sol Ring]}
  - expect: {A: {battlefield: 2}}
---
title: Grafdigger's Cage keeps Memnite from Urza's Saga
players:
  A: {battlefield: [{card: "Urza's Saga", counters: {lore: 2}}], library: [Island, Memnite]}
  B: {battlefield: ["Grafdigger's Cage"]}
script:
  - until: {turn: 3, step: main1}
  - resolve: 1
  - {by: A, choose: [Memnite]}
  - expect: {A: {battlefield: [], graveyard: ["Urza's Saga"]}}
---
title: A Metamorph that copies Mox Diamond needs a land too
players:
  A: {battlefield: [4 Island], hand: [Phyrexian Metamorph]}
  B: {battlefield: [Mox Diamond]}
script:
  - {by: A, cast: Phyrexian Metamorph}
  - resolve: 1
  - {by: A, choose: [Mox Diamond]}
  - expect: {A: {graveyard: [Phyrexian Metamorph]}}
---
title: Grafdigger's Cage and Weathered Runestone let the land face of a creature card be played
players:
  A: {battlefield: [Crucible of Worlds, "Grafdigger's Cage", Weathered Runestone], graveyard: [Glasspool Mimic]}
  B: {}
script:
  - {by: A, play: Glasspool Shore}
  - expect: {A: {lands: 1}}
