title: Ephemerate keeps an evoked Mulldrifter, which draws again on the rebound
players:
  A: {battlefield: [3 Island, Plains], hand: [Mulldrifter, Ephemerate], library: [7 Swamp]}
  B: {}
script:
  - {by: A, cast: Mulldrifter, pay: [evoke]}
  - resolve: 1
  - {by: A, cast: Ephemerate, targets: [Mulldrifter]}
  - resolve: all
  - expect: {A: {battlefield: [Mulldrifter], hand: [4 Swamp], exile: [Ephemerate]}}
  - until: {turn: 3, step: upkeep}
  - resolve: 1
  - {by: A, cast: Ephemerate, targets: [Mulldrifter]}
  - resolve: all
  - expect: {A: {battlefield: [Mulldrifter], hand: [6 Swamp], graveyard: [Ephemerate]}}
---
title: Archaeomancer returns the Ghostly Flicker that flickered it, and the land comes back untapped
players:
  A: {battlefield: [3 Island, Archaeomancer], hand: [Ghostly Flicker]}
  B: {}
script:
  - {by: A, cast: Ghostly Flicker, targets: [Archaeomancer, Island]}
  - resolve: all
  - expect: {A: {hand: [Ghostly Flicker], untapped: 1, battlefield: [Archaeomancer]}}
---
title: Ghostly Flicker returns a borrowed creature to its caster for good, and no token
players:
  A: {battlefield: [3 Mountain, 3 Island], hand: [Act of Treason, Ghostly Flicker, Khalni Garden]}
  B: {battlefield: [Myr Enforcer]}
script:
  - {by: A, play: Khalni Garden}
  - resolve: all
  - {by: A, cast: Act of Treason, targets: [Myr Enforcer]}
  - resolve: all
  - {by: A, cast: Ghostly Flicker, targets: [Myr Enforcer, Plant]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {A: {battlefield: [Myr Enforcer]}, B: {battlefield: []}}
---
title: Journey to Nowhere exiles for good if it leaves before its first ability resolves
players:
  A: {battlefield: [2 Plains, 2 Island], hand: [Journey to Nowhere, Boomerang]}
  B: {battlefield: [Myr Enforcer]}
script:
  - {by: A, cast: Journey to Nowhere}
  - resolve: 1
  - {by: A, cast: Boomerang, targets: [Journey to Nowhere]}
  - resolve: all
  - expect: {A: {hand: [Journey to Nowhere]}, B: {exile: [Myr Enforcer]}}
---
title: Each Journey to Nowhere returns only its own card
players:
  A: {battlefield: [6 Plains], hand: [2 Journey to Nowhere, Kor Skyfisher]}
  B: {battlefield: [Myr Enforcer, Thraben Inspector]}
script:
  - {by: A, cast: Journey to Nowhere}
  - resolve: 1
  - {by: A, choose: [Thraben Inspector]}
  - resolve: all
  - {by: A, cast: Journey to Nowhere}
  - resolve: all
  - {by: A, cast: Kor Skyfisher}
  - resolve: all
  - {by: A, choose: [Journey to Nowhere]}
  - resolve: all
  - expect: {B: {exile: [Myr Enforcer], battlefield: [Thraben Inspector, Clue]}}
---
title: Mesmeric Fiend, sacrificed in response, exiles the card for good
players:
  A: {battlefield: [2 Swamp, Carrion Feeder], hand: [Mesmeric Fiend]}
  B: {hand: [Counterspell, Island]}
script:
  - {by: A, cast: Mesmeric Fiend}
  - resolve: 1
  - {by: A, activate: Carrion Feeder, choose: [Mesmeric Fiend]}
  - resolve: all
  - expect: {B: {exile: [Counterspell], hand: [Island]}}
---
title: A flickered prototype comes back at full size
players:
  A: {battlefield: [4 Forest, Plains], hand: [Boulderbranch Golem, Ephemerate]}
  B: {}
script:
  - {by: A, cast: Boulderbranch Golem, pay: [prototype]}
  - resolve: all
  - expect: {A: {life: 23}}
  - {by: A, cast: Ephemerate, targets: [Boulderbranch Golem]}
  - resolve: all
  - expect: {A: {life: 29, stats: {Boulderbranch Golem: 6/5}}}
---
title: A flickered Goblin Bushwhacker was not kicked, but its first trigger still works
players:
  A: {battlefield: [2 Mountain, Plains], hand: [Goblin Bushwhacker, Ephemerate]}
  B: {}
script:
  - {by: A, cast: Goblin Bushwhacker, pay: [kicker]}
  - resolve: 1
  - {by: A, cast: Ephemerate, targets: [Goblin Bushwhacker]}
  - resolve: all
  - expect: {A: {stats: {Goblin Bushwhacker: 2/1}}}
---
title: A bestowed Nyxborn Hydra whose target is flickered enters as a creature
players:
  A: {battlefield: [4 Forest, Plains, Myr Enforcer], hand: [Nyxborn Hydra, Ephemerate]}
  B: {}
script:
  - {by: A, cast: Nyxborn Hydra, pay: [bestow], x: 2, targets: [Myr Enforcer]}
  - {by: A, cast: Ephemerate, targets: [Myr Enforcer]}
  - resolve: all
  - expect: {A: {stats: {Nyxborn Hydra: 2/3, Myr Enforcer: 4/4}, attached: {Nyxborn Hydra: null}}}
---
title: Stonehorn Dignitary twice skips two combat phases
players:
  A: {battlefield: [5 Plains], hand: [Stonehorn Dignitary, Ephemerate]}
  B: {battlefield: [Myr Enforcer]}
script:
  - {by: A, cast: Stonehorn Dignitary}
  - resolve: all
  - {by: A, cast: Ephemerate, targets: [Stonehorn Dignitary]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - resolve: 1
  - {by: A, decline: Ephemerate}
  - until: {turn: 4, step: upkeep}
  - expect: {turn: 4}
  - until: {turn: 4, step: end}
  - expect: {no_events: [{step_began: {step: begin_combat}}]}
  - until: {turn: 6, step: declare_attackers}
  - {by: B, attack: [Myr Enforcer]}
---
title: Supernatural Stamina returns the creature that Rite of Consumption sacrificed
players:
  A: {battlefield: [3 Swamp, Nested Shambler], hand: [Supernatural Stamina, Rite of Consumption]}
  B: {}
script:
  - {by: A, cast: Supernatural Stamina, targets: [Nested Shambler]}
  - resolve: all
  - {by: A, cast: Rite of Consumption, targets: [B]}
  - resolve: all
  - expect: {A: {life: 23, tapped: [Nested Shambler, 3 Squirrel]}, B: {life: 17}}
---
title: A flickered Consuming Sepulcher comes back as Tithing Blade
players:
  A: {battlefield: [3 Island, Consuming Sepulcher], hand: [Ghostly Flicker]}
  B: {battlefield: [Faerie Seer]}
script:
  - {by: A, cast: Ghostly Flicker, targets: [Consuming Sepulcher, Island]}
  - resolve: all
  - expect: {A: {battlefield: [Tithing Blade]}, B: {battlefield: []}}
---
title: A flickered Gate chooses its color again
players:
  A: {battlefield: [3 Island, Citadel Gate], hand: [Ghostly Flicker]}
  B: {}
script:
  - {by: A, cast: Ghostly Flicker, targets: [Citadel Gate, Island]}
  - resolve: all
  - {by: A, choose: [red]}
  - until: {turn: 3, step: main1}
  - {by: A, activate: Citadel Gate, mana: R}
  - expect: {A: {mana: R}}
---
title: Mesmeric Fiend, flickered in response, takes two cards
players:
  A: {battlefield: [Plains, 2 Swamp], hand: [Mesmeric Fiend, Ephemerate]}
  B: {hand: [Ponder, Brainstorm]}
script:
  - {by: A, cast: Mesmeric Fiend}
  - resolve: 1
  - {by: A, cast: Ephemerate, targets: [Mesmeric Fiend]}
  - resolve: all
  - {by: A, choose: [Ponder]}
  - resolve: all
  - expect: {B: {exile: [Ponder, Brainstorm]}}
