title: Springleaf Drum taps the creature that is named
players:
  A: {battlefield: [Springleaf Drum, Gray Ogre, Hill Giant], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B], choose: [Hill Giant]}
  - expect: {A: {tapped: [Springleaf Drum, Hill Giant]}}
---
title: One creature cannot be tapped for two Drums
players:
  A: {battlefield: [2 Springleaf Drum, Gray Ogre], hand: [Grizzly Bears]}
  B: {}
script:
  - refused: {by: A, cast: Grizzly Bears}
---
title: Heritage Druid taps three Elves, and leaves the one that makes mana itself
players:
  A: {battlefield: [Heritage Druid, Llanowar Elves, 2 Elvish Warrior], hand: [Giant Spider, Craw Wurm]}
  B: {}
script:
  - refused: {by: A, cast: Craw Wurm}
  - {by: A, cast: Giant Spider}
  - expect: {stack: [Giant Spider], A: {mana: ""}}
---
title: The Elves for Heritage Druid can be named
players:
  A: {battlefield: [Heritage Druid, 2 Elvish Warrior, Elvish Visionary], hand: [Centaur Courser]}
  B: {}
script:
  - {by: A, cast: Centaur Courser, choose: [2 Elvish Warrior, Elvish Visionary]}
  - expect: {A: {tapped: [2 Elvish Warrior, Elvish Visionary]}}
---
title: A land is tapped for mana before it is sacrificed for more
players:
  A: {battlefield: [Orcish Lumberjack, Forest], hand: [Hill Giant]}
  B: {}
script:
  - {by: A, cast: Hill Giant}
  - expect: {stack: [Hill Giant], A: {graveyard: [Forest]}}
---
title: Ironworks is sacrificed to itself last
players:
  A: {battlefield: [Krark-Clan Ironworks, Ornithopter], hand: [Juggernaut]}
  B: {}
script:
  - {by: A, cast: Juggernaut}
  - expect: {stack: [Juggernaut], A: {battlefield: []}}
---
title: More can be sacrificed than is needed, even with lands to spare
players:
  A: {battlefield: [Krark-Clan Ironworks, 2 Myr Retriever, 2 Mountain], hand: [Mind Stone]}
  B: {}
script:
  - {by: A, cast: Mind Stone, choose: [2 Myr Retriever]}
  - expect: {A: {mana: CC, untapped: 2}}
  - resolve: all
  - expect: {A: {hand: [2 Myr Retriever]}}
---
title: One creature is not sacrificed both for mana and for the spell
players:
  A: {battlefield: [Phyrexian Tower, Gray Ogre], hand: [Village Rites]}
  B: {}
script:
  - refused: {by: A, cast: Village Rites}
---
title: Two creatures pay for both
players:
  A: {battlefield: [Phyrexian Tower, Gray Ogre, Hill Giant], hand: [Village Rites]}
  B: {}
script:
  - {by: A, cast: Village Rites, choose: [Hill Giant]}
  - expect: {A: {graveyard: [Gray Ogre, Hill Giant], mana: B}}
---
title: An ability is paid for by a sacrifice, whose trigger waits
players:
  A: {battlefield: [Ashnod's Altar, Doomed Traveler, Mind Stone]}
  B: {}
script:
  - {by: A, activate: Mind Stone, ability: 2}
  - expect: {A: {battlefield: [Ashnod's Altar]}}
  - resolve: 1
  - expect: {A: {battlefield: [Ashnod's Altar, Spirit], hand: []}}
---
title: Five Signets pay for one spell
players:
  A: {battlefield: [Mountain, 5 Gruul Signet], hand: [Craw Wurm]}
  B: {}
script:
  - {by: A, cast: Craw Wurm}
---
title: Signets do not pay for each other out of nothing
players:
  A: {battlefield: [5 Gruul Signet], hand: [Grizzly Bears]}
  B: {}
script:
  - refused: {by: A, cast: Grizzly Bears}
---
title: One filter is used twice
players:
  A: {battlefield: [4 Mountain, Prismite], hand: [White Knight]}
  B: {}
script:
  - {by: A, cast: White Knight}
---
title: A filter beside convoke still gives only its own colors
players:
  A: {battlefield: [Island, Gruul Signet, 2 Grizzly Bears], hand: [Stoke the Flames]}
  B: {}
script:
  - refused: {by: A, cast: Stoke the Flames, targets: [B]}
---
title: Two filters and two creatures pay for a spell with convoke
players:
  A: {battlefield: [Island, 2 Gruul Signet, Grizzly Bears], hand: [Stoke the Flames]}
  B: {}
script:
  - {by: A, cast: Stoke the Flames, targets: [B], choose: [Grizzly Bears]}
---
title: A filter is used beside Phyrexian life
players:
  A: {battlefield: [Island, Gruul Signet], hand: [Porcelain Legionnaire]}
  B: {}
script:
  - {by: A, cast: Porcelain Legionnaire}
  - expect: {A: {life: 18}}
---
title: Cabal Coffers counts the Swamps that pay for it
players:
  A: {battlefield: [4 Swamp, Cabal Coffers], hand: [Wurmcoil Engine, Myr Enforcer]}
  B: {}
script:
  - refused: {by: A, cast: Myr Enforcer}
  - {by: A, cast: Wurmcoil Engine}
---
title: A storage land gives mixed colors
players:
  A: {battlefield: [Mountain, {card: Calciform Pools, counters: {storage: 3}}], hand: [Azorius Guildmage, Absorb, Silver Drake]}
  B: {}
script:
  - {by: A, cast: Silver Drake}
  - expect: {stack: [Silver Drake], A: {mana: ""}}
---
title: Food Chain's mana goes by the creature that is exiled
players:
  A: {battlefield: [Food Chain, Hill Giant], hand: [Air Elemental, Craw Wurm, Shock]}
  B: {}
script:
  - refused: {by: A, cast: Craw Wurm}
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Air Elemental}
---
title: The spell cannot be discarded to pay for itself
players:
  A: {battlefield: [Skirge Familiar], hand: [Black Knight, Plains]}
  B: {}
script:
  - refused: {by: A, cast: Black Knight}
---
title: Other cards can
players:
  A: {battlefield: [Skirge Familiar], hand: [Black Knight, Plains, Island, Forest]}
  B: {}
script:
  - {by: A, cast: Black Knight, choose: [Island, Forest]}
  - expect: {A: {hand: [Plains]}}
---
title: One energy counter pays for one Aether Hub
players:
  A: {battlefield: [2 Mountain], hand: [Aether Hub, White Knight, Savannah Lions]}
  B: {}
script:
  - {by: A, play: Aether Hub}
  - resolve: all
  - refused: {by: A, cast: White Knight}
  - {by: A, cast: Savannah Lions}
---
title: A mana ability is used from the graveyard
players:
  A: {battlefield: [Mountain], graveyard: [Jack-o'-Lantern], hand: [Savannah Lions]}
  B: {}
script:
  - {by: A, cast: Savannah Lions}
  - expect: {A: {exile: [Jack-o'-Lantern]}}
---
title: Springleaf Drum pays for Force Spike
players:
  A: {battlefield: [Mountain, Springleaf Drum, Gray Ogre], hand: [Shock]}
  B: {battlefield: [Island], hand: [Force Spike]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Force Spike, targets: [Shock]}
  - resolve: 1
  - {by: A, accept: Force Spike}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Life that a land's damage has taken cannot be paid
players:
  A: {life: 2, battlefield: [Ancient Tomb], hand: [Vault Skirge]}
  B: {}
script:
  - refused: {by: A, cast: Vault Skirge}
---
title: A mana ability that adds nothing can be activated
players:
  A: {battlefield: [Gaea's Cradle]}
  B: {}
script:
  - {by: A, activate: Gaea's Cradle}
  - expect: {A: {untapped: 0, mana: ""}}
---
title: Sources with no type of mana to make can be tapped (605.3)
players:
  A: {battlefield: [Reflecting Pool, Exotic Orchard, Mox Amber]}
  B: {battlefield: []}
script:
  - {by: A, activate: Reflecting Pool}
  - {by: A, activate: Exotic Orchard}
  - {by: A, activate: Mox Amber}
  - expect: {A: {untapped: 0, mana: "", tapped: [Mox Amber]}}
---
title: A Petal that is sacrificed by hand can then be delved
players:
  A: {battlefield: [Lotus Petal], hand: [Gurmag Angler], graveyard: [5 Forest]}
  B: {}
script:
  - {by: A, activate: Lotus Petal, mana: B}
  - {by: A, cast: Gurmag Angler, choose: [5 Forest, Lotus Petal]}
  - expect: {A: {graveyard: []}, stack: [Gurmag Angler]}
