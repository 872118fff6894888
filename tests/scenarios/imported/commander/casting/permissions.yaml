title: Ignite the Future from a graveyard makes the cards free
players:
  A: {battlefield: [8 Mountain], graveyard: [Ignite the Future], library: [Serra Angel, Forest]}
  B: {}
script:
  - {by: A, cast: Ignite the Future, pay: [flashback]}
  - resolve: all
  - {by: A, cast: Serra Angel}
  - resolve: all
  - {by: A, play: Forest}
  - expect: {A: {battlefield: [Serra Angel]}}
---
title: Magus of the Mind exiles one card more than spells were cast
players:
  A: {battlefield: [Magus of the Mind, Island, Mountain], hand: [Shock], library: [Serra Angel]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, activate: Magus of the Mind}
  - resolve: all
  - expect: {A: {exile: 2}}
  - {by: A, cast: Serra Angel}
---
title: Heartless Conscription lets any mana pay for the creatures
players:
  A: {battlefield: [10 Swamp], hand: [Heartless Conscription]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Heartless Conscription}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears], exile: [Heartless Conscription]}}
---
title: Ixhel takes a card only from the corrupted
players:
  A: {battlefield: ["Ixhel, Scion of Atraxa", Plains]}
  B: {poison: 3, library: [Shock]}
  C: {poison: 2}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, cast: Shock, targets: [C]}
  - resolve: all
  - expect: {C: {life: 18, library: 30}}
---
title: Lobelia plays one exiled card for free
players:
  A: {battlefield: [3 Swamp, Ornithopter], hand: ["Lobelia, Defender of Bag End"]}
  B: {library: [Serra Angel]}
  C: {library: [Gray Ogre]}
script:
  - {by: A, cast: "Lobelia, Defender of Bag End"}
  - resolve: all
  - until: {turn: 4, step: main1}
  - {by: A, activate: "Lobelia, Defender of Bag End", modes: [1]}
  - resolve: all
  - {by: A, cast: Serra Angel}
  - resolve: all
  - refused: {by: A, cast: Gray Ogre}
---
title: Whispersteel Dagger casts one creature from that player's graveyard
players:
  A: {battlefield: [Gray Ogre, {card: Whispersteel Dagger, attached_to: Gray Ogre}, 4 Swamp]}
  B: {graveyard: [2 Grizzly Bears]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - refused: {by: A, cast: Grizzly Bears}
---
title: Desdemona gives a small creature escape
players:
  A: {battlefield: ["Desdemona, Freedom's Edge", 2 Forest], graveyard: [Grizzly Bears, Serra Angel, Shock]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Desdemona, Freedom's Edge"]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Grizzly Bears, pay: [escape]}
  - resolve: all
  - expect: {A: {exile: [Serra Angel, Shock]}}
---
title: Cryptic Pursuit lets a manifested instant be cast once it dies
players:
  A: {battlefield: [Cryptic Pursuit, {card: Lightning Bolt, face_down: manifest}, Mountain]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [Face-down creature]}
  - resolve: all
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Final-Word Phantom gives flash only in an opponent's end step
players:
  A: {battlefield: [Final-Word Phantom, 2 Forest], hand: [Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - refused: {by: A, cast: Grizzly Bears}
  - until: {turn: 2, step: end}
  - {by: A, cast: Grizzly Bears}
---
title: Conqueror's Flail silences opponents in your turn alone
players:
  A: {battlefield: [Gray Ogre, {card: Conqueror's Flail, attached_to: Gray Ogre}]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - refused: {by: B, cast: Shock, targets: [A]}
  - until: {turn: 2, step: upkeep}
  - {by: B, cast: Shock, targets: [A]}
---
title: Havengul Lich gains the abilities of the card that it lets you cast
players:
  A: {battlefield: [Havengul Lich, 4 Island]}
  B: {graveyard: [Prodigal Sorcerer]}
script:
  - {by: A, activate: Havengul Lich, targets: [Prodigal Sorcerer]}
  - resolve: all
  - {by: A, cast: Prodigal Sorcerer}
  - resolve: all
  - {by: A, activate: Havengul Lich, ability: 2, targets: [B]}
  - resolve: all
  - expect: {B: {life: 19}}
---
title: Galea attaches Equipment from the top of the library
players:
  A: {battlefield: ["Galea, Kindler of Hope", Plains], library: [Bonesplitter]}
  B: {}
script:
  - {by: A, cast: Bonesplitter}
  - resolve: all
  - expect: {A: {attached: {Bonesplitter: "Galea, Kindler of Hope"}}}
---
title: Share the Spoils gives the active player one card a turn
players:
  A: {battlefield: [4 Mountain], hand: [Share the Spoils], library: [Forest, Swamp]}
  B: {battlefield: [Island], library: [Shock]}
script:
  - {by: A, cast: Share the Spoils}
  - resolve: all
  - refused: {by: B, cast: Shock, targets: [A]}
  - {by: A, play: Forest}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - expect: {A: {exile: [Swamp]}}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {B: {exile: [Plains]}}
---
title: Marshland Bloodcaster lets life pay for the next spell alone
players:
  A: {battlefield: [Marshland Bloodcaster, 2 Swamp], hand: [Serra Angel, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Marshland Bloodcaster}
  - resolve: all
  - {by: A, cast: Serra Angel, pay: [alternative]}
  - resolve: all
  - expect: {A: {life: 15}}
  - refused: {by: A, cast: Gray Ogre, pay: [alternative]}
---
title: Savage Summoning's creature has flash, resolves and is bigger
players:
  A: {battlefield: [3 Forest], hand: [Savage Summoning, Grizzly Bears]}
  B: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Savage Summoning}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 3/3}}}
---
title: Raul casts only what was milled this turn
players:
  A: {battlefield: ["Raul, Trouble Shooter", 2 Forest], graveyard: [Grizzly Bears], library: [Llanowar Elves]}
  B: {}
script:
  - {by: A, activate: "Raul, Trouble Shooter"}
  - resolve: all
  - refused: {by: A, cast: Grizzly Bears}
  - {by: A, cast: Llanowar Elves}
