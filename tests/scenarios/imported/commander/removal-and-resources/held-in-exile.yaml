title: Angel of Serenity exiles from both zones, and returns them to hands
players:
  A: {battlefield: [7 Plains, 3 Swamp], hand: [Angel of Serenity, Murder], graveyard: [Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Angel of Serenity, choose: [7 Plains]}
  - resolve: 1
  - {by: A, choose: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - {by: A, accept: Angel of Serenity}
  - {by: A, cast: Murder, targets: [Angel of Serenity]}
  - resolve: all
  - expect: {A: {hand: [Grizzly Bears]}, B: {hand: [Gray Ogre]}}
---
title: Duplicant takes the size and types of the card
players:
  A: {battlefield: [6 Island], hand: [Duplicant]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Duplicant}
  - resolve: 1
  - {by: A, choose: [Serra Angel]}
  - resolve: all
  - {by: A, accept: Duplicant}
  - expect: {A: {stats: {Duplicant: 4/4}, types: {Duplicant: [Artifact, Creature, Shapeshifter, Angel]}}}
---
title: Phyrexian Ingester adds the card's size
players:
  A: {battlefield: [7 Island], hand: [Phyrexian Ingester]}
  B: {battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Phyrexian Ingester}
  - resolve: 1
  - {by: A, choose: [Craw Wurm]}
  - resolve: all
  - {by: A, accept: Phyrexian Ingester}
  - expect: {A: {stats: {Phyrexian Ingester: 9/7}}}
---
title: Colfenor's Urn breaks at its third card
players:
  A: {battlefield: [Colfenor's Urn, 3 Serra Angel, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {by: A, cast: Wrath of God}
  - resolve: all
  - {by: A, accept: Colfenor's Urn}
  - resolve: all
  - {by: A, accept: Colfenor's Urn}
  - resolve: all
  - {by: A, accept: Colfenor's Urn}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {battlefield: [3 Serra Angel]}}
---
title: Trove Warden returns what it exiled
players:
  A: {battlefield: [Trove Warden, 3 Swamp], hand: [Swamp, Murder], graveyard: [Grizzly Bears]}
  B: {}
script:
  - {by: A, play: Swamp}
  - resolve: all
  - {by: A, cast: Murder, targets: [Trove Warden]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}}
---
title: Bag of Devouring returns cards after it is gone
players:
  A: {battlefield: [Bag of Devouring, Ashnod's Altar, Grizzly Bears, 1 Swamp]}
  B: {}
script:
  - {by: A, activate: Ashnod's Altar}
  - resolve: all
  - {by: A, activate: Bag of Devouring, ability: 2}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {hand: [Grizzly Bears]}}
---
title: Quintorius sends the spell under the library
players:
  A: {battlefield: ["Quintorius, Loremaster", 2 Mountain, 1 Plains], graveyard: [Shock]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, activate: "Quintorius, Loremaster", targets: [Shock]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}, A: {library_bottom: [Shock]}}
---
title: Negative Zone Portal gives a card back on a lost flip
chance: [lose]
players:
  A: {battlefield: [Negative Zone Portal, 2 Island]}
  B: {graveyard: [4 Grizzly Bears]}
script:
  - {by: A, activate: Negative Zone Portal, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, activate: Negative Zone Portal, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 5, step: main1}
  - {by: A, activate: Negative Zone Portal, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 7, step: main1}
  - {by: A, activate: Negative Zone Portal, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 9, step: upkeep}
  - resolve: all
  - expect: {A: {graveyard: [Negative Zone Portal]}, B: {exile: 3, hand: {Grizzly Bears: 1}}}
---
title: Calix's exile ends with the enchantment, not with Calix
players:
  A: {battlefield: ["Calix, Destiny's Hand", Glorious Anthem, 2 Plains], hand: [Disenchant]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: "Calix, Destiny's Hand", targets: [Serra Angel, Glorious Anthem], ability: 2}
  - resolve: all
  - expect: {B: {exile: [Serra Angel]}}
  - {by: A, cast: Disenchant, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {B: {battlefield: [Serra Angel]}}
---
title: Foreboding Steamboat buries a passenger for a Clue
players:
  A: {battlefield: [5 Swamp], hand: [Foreboding Steamboat, Grizzly Bears], library: [Forest, Forest]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Foreboding Steamboat}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, play: Forest}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, activate: Foreboding Steamboat}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Foreboding Steamboat]}
  - resolve: all
  - expect: {B: {graveyard: [Gray Ogre]}, A: {battlefield: {Clue: 1}}}
---
title: Vault 13 returns two, and buries the third in its library
players:
  A: {battlefield: [4 Plains, Grizzly Bears], hand: ["Vault 13: Dweller's Journey"]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: "Vault 13: Dweller's Journey"}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears, Gray Ogre, Serra Angel]}
  - resolve: all
  - until: {turn: 4, step: main1}
  - resolve: all
  - {by: A, choose: [2 Plains]}
  - until: {turn: 7, step: main1}
  - resolve: all
  - {by: A, choose: [Grizzly Bears, Gray Ogre]}
  - expect: {A: {battlefield: [Grizzly Bears]}, C: {battlefield: [], library_bottom: [Serra Angel]}}
---
title: Ethereal Forager finds what it delved
players:
  A: {battlefield: [5 Island], hand: [Ethereal Forager], graveyard: [Shock]}
  B: {}
script:
  - {by: A, cast: Ethereal Forager, choose: [Shock]}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Ethereal Forager]}
  - resolve: all
  - {by: A, accept: Ethereal Forager}
  - expect: {A: {hand: {Shock: 1}}}
---
title: Lucius comes back when his mark leaves
players:
  A: {battlefield: [Lucius the Eternal, 2 Mountain], hand: [2 Lightning Bolt]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Lucius the Eternal]}
  - resolve: all
  - expect: {A: {exile: [Lucius the Eternal]}}
  - {by: A, cast: Lightning Bolt, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Lucius the Eternal]}}
---
title: Prototype Portal cannot be used without a card
players:
  A: {battlefield: [Prototype Portal, 2 Island]}
  B: {}
script:
  - refused: {by: A, activate: Prototype Portal, x: 0}
