title: Druidic Satchel does both for a land creature
players:
  A: {battlefield: [Druidic Satchel, 2 Forest], library: [Dryad Arbor]}
  B: {}
script:
  - {by: A, activate: Druidic Satchel}
  - resolve: all
  - expect: {A: {lands: 3, battlefield: {Saproling: 1}, life: 20}}
---
title: Matter Reshaper's card goes to the hand if it is declined
players:
  A: {battlefield: [Matter Reshaper, Mountain], hand: [Shock], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Matter Reshaper]}
  - resolve: all
  - {by: A, decline: Matter Reshaper}
  - expect: {A: {hand: [Gray Ogre]}}
---
title: Yuna's Whistle goes by the creature card's mana value
players:
  A: {battlefield: [Grizzly Bears, 3 Forest], hand: [Yuna's Whistle], library: [Shock, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Yuna's Whistle}
  - resolve: all
  - expect: {A: {hand: [Gray Ogre], library_bottom: [Shock], stats: {Grizzly Bears: 5/5}}}
---
title: Divergent Transformations replaces each creature for its controller
players:
  A: {battlefield: [Gray Ogre, 6 Mountain], hand: [Divergent Transformations], library: [Shock, Serra Angel]}
  B: {battlefield: [Grizzly Bears], library: [Llanowar Elves]}
script:
  - {by: A, cast: Divergent Transformations, targets: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Serra Angel]}, B: {battlefield: [Llanowar Elves]}}
---
title: Chaos Mutation takes one creature of a player at most
players:
  A: {battlefield: [4 Mountain, Island], hand: [Chaos Mutation]}
  B: {battlefield: [Grizzly Bears, Gray Ogre], library: [Shock, Llanowar Elves]}
script:
  - refused: {by: A, cast: Chaos Mutation, targets: [Gray Ogre, Grizzly Bears]}
  - {by: A, cast: Chaos Mutation, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {battlefield: [Grizzly Bears, Llanowar Elves], library_bottom: [Shock]}}
---
title: Smelting Vat keeps within the sacrificed artifact's mana value
players:
  A: {battlefield: [Smelting Vat, Mind Stone, Forest], library: [Sol Ring, Bonesplitter, Mind Stone]}
  B: {}
script:
  - {by: A, activate: Smelting Vat}
  - resolve: 1
  - refused: {by: A, choose: [Sol Ring, Mind Stone]}
  - {by: A, choose: [Sol Ring, Bonesplitter]}
  - expect: {A: {battlefield: 3}}
---
title: Keen Duelist has each lose by the other's card
players:
  A: {battlefield: [Keen Duelist], library: [Shock]}
  B: {library: [Forest, Serra Angel]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {life: 15, hand: [Shock]}, B: {life: 19}}
---
title: Kang Prime suspends the card
players:
  A: {battlefield: [Kang Prime], library: [Forest, Gray Ogre]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Kang Prime]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {counters: {Gray Ogre: {time: 1}}}}
---
title: Lim-Dûl's Vault leaves the last five cards on top
players:
  A: {battlefield: [Island, Swamp], hand: [Lim-Dûl's Vault], library: [5 Forest, 5 Shock]}
  B: {}
script:
  - {by: A, cast: Lim-Dûl's Vault}
  - resolve: 1
  - {by: A, accept: Lim-Dûl's Vault}
  - {by: A, decline: Lim-Dûl's Vault}
  - expect: {A: {life: 19, library_top: [5 Shock]}}
---
title: Nicol Bolas, the Arisen leaves one card
players:
  A: {battlefield: [{card: "Nicol Bolas, the Arisen", counters: {loyalty: 13}}]}
  B: {}
script:
  - {by: A, activate: "Nicol Bolas, the Arisen", ability: 4, targets: [B]}
  - resolve: all
  - expect: {B: {library: 1}}
---
title: Wall of Mourning exiles a card for each opponent
players:
  A: {battlefield: [2 Plains, Gray Ogre, Llanowar Elves], hand: [Wall of Mourning]}
  B: {}
  C: {}
script:
  - {by: A, cast: Wall of Mourning}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: 1, exile: 1}}
---
title: Endless Detour reaches a card in a graveyard
players:
  A: {battlefield: [Forest, Plains, Island], hand: [Endless Detour]}
  B: {graveyard: [Shock]}
script:
  - {by: A, cast: Endless Detour, targets: [Shock]}
  - resolve: 1
  - {by: B, choose: [2]}
  - expect: {B: {library_bottom: [Shock]}}
---
title: Elixir of Immortality goes in with the graveyard
players:
  A: {battlefield: [Elixir of Immortality, 2 Forest], graveyard: [Shock]}
  B: {}
script:
  - {by: A, activate: Elixir of Immortality}
  - resolve: all
  - expect: {A: {life: 25, library: 32}}
---
title: Whirlpool Whelm's winner may choose the library
players:
  A: {battlefield: [2 Island], hand: [Whirlpool Whelm], library: [Shock]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Whirlpool Whelm, targets: [Gray Ogre]}
  - resolve: 1
  - {by: A, decline: Whirlpool Whelm}
  - {by: B, decline: Whirlpool Whelm}
  - {by: A, accept: Whirlpool Whelm}
  - expect: {B: {library_top: [Gray Ogre]}}
---
title: Sinister Waltz returns two of three
players:
  A: {battlefield: [4 Swamp, Mountain], hand: [Sinister Waltz], graveyard: [Gray Ogre, Grizzly Bears, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Sinister Waltz, targets: [Gray Ogre, Grizzly Bears, Serra Angel]}
  - resolve: all
  - expect: {A: {battlefield: 2, library: 31}}
---
title: Aetherspouts lets the owner choose an end for each attacker
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears]}
  B: {battlefield: [5 Island], hand: [Aetherspouts]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre, Grizzly Bears]}
  - {by: B, cast: Aetherspouts}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {library_top: [Gray Ogre], library_bottom: [Grizzly Bears]}}
---
title: Lodestone Bauble without targets still has a player draw
players:
  A: {battlefield: [Lodestone Bauble, Forest]}
  B: {}
script:
  - {by: A, activate: Lodestone Bauble}
  - {by: A, choose: [A]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Lodestone Bauble has the owner of the lands draw
players:
  A: {battlefield: [Lodestone Bauble, Forest]}
  B: {graveyard: [Swamp]}
script:
  - {by: A, activate: Lodestone Bauble, targets: [Swamp]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {B: {hand: [Swamp]}}
---
title: Jötun Grunt takes its two cards from one graveyard
players:
  A: {battlefield: [Jötun Grunt], graveyard: [Shock]}
  B: {graveyard: [Gray Ogre]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Jötun Grunt can be paid from an opponent's graveyard
players:
  A: {battlefield: [Jötun Grunt]}
  B: {graveyard: [2 Shock]}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: 1
  - {by: A, accept: Jötun Grunt}
  - expect: {B: {library_bottom: [2 Shock]}}
---
title: Thought Lash exiles the library when it goes unpaid
players:
  A: {battlefield: [Thought Lash]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: 1
  - {by: A, accept: Thought Lash}
  - expect: {A: {exile: 1}}
  - until: {turn: 5, step: upkeep}
  - resolve: 1
  - {by: A, decline: Thought Lash}
  - resolve: all
  - expect: {A: {library: 0}}
