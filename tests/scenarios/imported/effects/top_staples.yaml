title: Urza's Saga finds a mana cost of {0} or {1}, and no land or {W}
players:
  A: {battlefield: [{card: Urza's Saga, counters: {lore: 2}}], library: [Plains, Darksteel Citadel, Esper Sentinel, Bonesplitter]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - resolve: all
  - expect: {options: [Bonesplitter]}
  - {by: A, choose: [Bonesplitter]}
  - expect: {A: {battlefield: [Bonesplitter], graveyard: [Urza's Saga]}}
---
title: Urza's Saga under Blood Moon keeps what it has gained, and stays
players:
  A: {battlefield: [{card: Urza's Saga, counters: {lore: 1}}, 5 Mountain], hand: [Blood Moon]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - resolve: all
  - {by: A, cast: Blood Moon, choose: [3 Mountain]}
  - resolve: all
  - {by: A, activate: Urza's Saga}
  - resolve: all
  - expect: {A: {stats: {Construct: 1/1}}}
  - until: {turn: 5, step: main1}
  - expect: {A: {counters: {Urza's Saga: {lore: 2}}}}
---
title: Flow State needs both an instant and a sorcery
players:
  A: {battlefield: [4 Island], hand: [2 Flow State], graveyard: [Shock]}
  B: {}
script:
  - {by: A, cast: Flow State}
  - resolve: all
  - expect: {A: {hand: 2}}
  - {by: A, cast: Flow State}
  - resolve: all
  - expect: {A: {hand: [3 Plains]}}
---
title: Boseiju lets the opponent find a nonbasic land that has a basic land type
players:
  A: {battlefield: [2 Forest], hand: ["Boseiju, Who Endures"]}
  B: {battlefield: [Ornithopter], library: [Savannah, Wastes]}
script:
  - {by: A, activate: "Boseiju, Who Endures", targets: [Ornithopter]}
  - resolve: all
  - {by: B, accept: "Boseiju, Who Endures"}
  - refused: {by: B, choose: [Wastes]}
  - {by: B, choose: [Savannah]}
  - expect: {B: {lands: [Savannah]}}
---
title: Orcish Bowmasters lets the first card of a draw step pass, and no other
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {battlefield: [Island], hand: [Thought Scour]}
script:
  - until: {turn: 2, step: draw}
  - expect: {stack: []}
  - {by: B, cast: Thought Scour, targets: [B]}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 19}, A: {stats: {Orc Army: 1/1}}}
---
title: Surrak draws when a creature spell of yours is targeted
players:
  A: {battlefield: ["Surrak, Elusive Hunter", 2 Forest], hand: [Grizzly Bears]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Loki draws for an ability that targets a player, once a turn
players:
  A: {battlefield: ["Loki, God of Mischief", 2 Prodigal Sorcerer, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {hand: 0}}
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Valkmira guards you as well
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: ["Valkmira, Protector's Shield"]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 20}, events: [countered]}
---
title: Void Mirror counters what was paid for with colorless mana alone
players:
  A: {battlefield: [Void Mirror, Wastes, Forest], hand: [2 Bonesplitter]}
  B: {}
script:
  - {by: A, cast: Bonesplitter, choose: [Wastes]}
  - resolve: all
  - {by: A, cast: Bonesplitter}
  - resolve: all
  - expect: {A: {graveyard: [Bonesplitter], battlefield: [Void Mirror, Bonesplitter]}}
---
title: Deadly Cover-Up draws only for the cards that it took from the hand
players:
  A: {battlefield: [5 Swamp], hand: [Deadly Cover-Up], graveyard: [Craw Wurm]}
  B: {graveyard: [Shock], hand: [Shock], library: [Shock]}
script:
  - {by: A, cast: Deadly Cover-Up, pay: [additional]}
  - resolve: all
  - {by: A, choose: [2 Shock]}
  - expect: {B: {exile: [3 Shock], hand: [Plains]}}
---
title: Raph and Mikey bring in an attacker
players:
  A: {battlefield: ["Raph & Mikey, Troublemakers"], library: [Shock, Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Raph & Mikey, Troublemakers"]}
  - resolve: all
  - expect: {A: {attackers: 2, library_bottom: [Shock]}}
---
title: Wan Shi Tong sees an opponent search their own library, and not yours
players:
  A: {battlefield: [5 Island, Evolving Wilds], hand: [Bribery]}
  B: {battlefield: ["Wan Shi Tong, Librarian"]}
script:
  - {by: A, cast: Bribery, targets: [B]}
  - resolve: all
  - expect: {B: {hand: 0}}
  - {by: A, activate: Evolving Wilds}
  - resolve: all
  - {by: A, choose: []}
  - resolve: all
  - expect: {B: {hand: 1}}
---
title: Grist is a creature everywhere but on the battlefield, and mills on for another Grist
players:
  A: {battlefield: ["Grist, the Hunger Tide", 2 Swamp, Forest], hand: [Raise Dead], library: ["Grist, the Hunger Tide"]}
  B: {battlefield: [2 Island], hand: [Essence Scatter]}
script:
  - {by: A, activate: "Grist, the Hunger Tide", ability: 1}
  - resolve: all
  - expect: {A: {battlefield: {Insect: 2}, types: {"Grist, the Hunger Tide": {Creature: false}}}}
  - {by: A, cast: Raise Dead, targets: ["Grist, the Hunger Tide"]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, cast: "Grist, the Hunger Tide"}
  - {by: B, cast: Essence Scatter, targets: ["Grist, the Hunger Tide"]}
  - resolve: all
  - expect: {events: [countered]}
---
title: Coveted Jewel changes hands once, untapped
players:
  A: {battlefield: [2 Grizzly Bears]}
  B: {battlefield: [{card: Coveted Jewel, tapped: true}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Grizzly Bears]}
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: 3, tapped: [2 Grizzly Bears], battlefield: 3}}
---
title: Preacher of the Schism does both at equal life
players:
  A: {battlefield: [Preacher of the Schism]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Preacher of the Schism]}
  - resolve: all
  - expect: {A: {hand: 1, life: 19, battlefield: {Vampire: 1}}}
---
title: Ketramose draws once for a graveyard, and not for a token
players:
  A: {battlefield: ["Ketramose, the New Dawn", Tormod's Crypt, 3 Plains], hand: [Raise the Alarm, Swords to Plowshares]}
  B: {graveyard: [2 Shock]}
script:
  - {by: A, activate: Tormod's Crypt, targets: [B]}
  - resolve: all
  - {by: A, cast: Raise the Alarm}
  - resolve: all
  - {by: A, cast: Swords to Plowshares, targets: [Soldier]}
  - resolve: all
  - expect: {A: {hand: [Plains]}}
---
title: Arachne taxes the chosen type, which is not creature
players:
  A: {battlefield: [3 Plains], hand: ["Arachne, Psionic Weaver"]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: "Arachne, Psionic Weaver"}
  - resolve: all
  - refused: {by: A, choose: [creature]}
  - {by: A, choose: [instant]}
  - refused: {by: B, cast: Shock, targets: [A]}
---
title: Tezzeret the Seeker pays X in loyalty, once a turn
players:
  A: {battlefield: [Tezzeret the Seeker], library: [Loxodon Warhammer, Bonesplitter]}
  B: {}
script:
  - refused: {by: A, activate: Tezzeret the Seeker, ability: 2, x: 5}
  - {by: A, activate: Tezzeret the Seeker, ability: 2, x: 1}
  - resolve: all
  - {by: A, choose: [Bonesplitter]}
  - expect: {A: {counters: {Tezzeret the Seeker: {loyalty: 3}}}}
  - refused: {by: A, activate: Tezzeret the Seeker, ability: 1}
---
title: Krang and The Ten Rings fill the hand up
players:
  A: {battlefield: [8 Island, The Ten Rings], hand: ["Krang, Master Mind", Shock]}
  B: {}
script:
  - {by: A, cast: "Krang, Master Mind"}
  - resolve: all
  - expect: {A: {hand: 4}}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: 10}}
