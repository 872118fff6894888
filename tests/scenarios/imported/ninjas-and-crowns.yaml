title: Ninjutsu waits for blockers, and needs an attacker that is not blocked
players:
  A: {battlefield: [2 Island, Faerie Seer, Goblin Piker], hand: [Ninja of the Deep Hours]}
  B: {battlefield: [Myr Enforcer]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Faerie Seer, Goblin Piker]}
  - refused: {by: A, activate: Ninja of the Deep Hours}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Myr Enforcer: Goblin Piker}}
  - refused: {by: A, activate: Ninja of the Deep Hours, choose: [Goblin Piker]}
  - {by: A, activate: Ninja of the Deep Hours, choose: [Faerie Seer]}
  - resolve: all
  - until: {turn: 1, step: combat_damage}
  - resolve: 1
  - {by: A, accept: Ninja of the Deep Hours}
  - expect: {A: {hand: [Faerie Seer, Plains], tapped: [Ninja of the Deep Hours]}, B: {life: 18}}
---
title: Ninjutsu after first-strike damage deals damage too, and works again at the end of combat
players:
  A: {battlefield: [2 Swamp, Island, Reckless Lackey], hand: [Mukotai Ambusher, Moon-Circuit Hacker]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Reckless Lackey]}
  - until: {turn: 1, step: combat_damage}
  - {by: A, activate: Mukotai Ambusher}
  - resolve: all
  - until: {turn: 1, step: end_combat}
  - {by: A, activate: Moon-Circuit Hacker}
  - resolve: all
  - expect: {A: {life: 23, hand: [Reckless Lackey, Mukotai Ambusher]}, B: {life: 16}}
---
title: One Ninja returns two attackers, and enters once
players:
  A: {battlefield: [2 Island, Faerie Seer, Spellstutter Sprite], hand: [Moon-Circuit Hacker]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Faerie Seer, Spellstutter Sprite]}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, activate: Moon-Circuit Hacker, choose: [Faerie Seer]}
  - {by: A, activate: Moon-Circuit Hacker, choose: [Spellstutter Sprite]}
  - resolve: all
  - expect: {A: {hand: [Faerie Seer, Spellstutter Sprite], battlefield: [Moon-Circuit Hacker]}}
---
title: Moon-Circuit Hacker that entered this turn discards nothing, even once it has died
players:
  A: {battlefield: [Island, Faerie Seer], hand: [Moon-Circuit Hacker]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Faerie Seer]}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, activate: Moon-Circuit Hacker}
  - resolve: all
  - until: {turn: 1, step: combat_damage}
  - {by: B, cast: Lightning Bolt, targets: [Moon-Circuit Hacker]}
  - resolve: all
  - {by: A, accept: Moon-Circuit Hacker}
  - expect: {A: {hand: [Faerie Seer, Plains]}, decision: priority}
---
title: Leonardo sneaks in attacking
players:
  A: {battlefield: [Plains, Sacred Cat, Thraben Inspector], hand: ["Leonardo, Big Brother"]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Thraben Inspector]}
  - until: {turn: 1, step: declare_blockers}
  - {by: A, cast: "Leonardo, Big Brother", pay: [sneak]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: [Thraben Inspector]}, B: {life: 18}}
---
title: The crown goes to the controller of an attacker that died as it dealt damage
players:
  A: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
  B: {battlefield: [Bramble Wurm]}
script:
  - {by: A, cast: Thorn of the Black Rose}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Bramble Wurm]}
  - until: {turn: 2, step: declare_blockers}
  - {by: A, block: {Thorn of the Black Rose: Bramble Wurm}}
  - until: {turn: 2, step: combat_damage}
  - {by: B, assign: {Thorn of the Black Rose: 3, A: 4}}
  - until: {turn: 4, step: upkeep}
  - expect: {A: {hand: [2 Plains]}, B: {hand: [2 Plains], graveyard: [Bramble Wurm]}}
---
title: The crown passes to the active player when the monarch leaves
players:
  A: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
  B: {}
  C: {}
script:
  - {by: A, cast: Thorn of the Black Rose}
  - resolve: all
  - until: {turn: 3, step: main1}
  - {by: A, concede: true}
  - until: {turn: 4, step: upkeep}
  - expect: {C: {hand: [2 Plains]}, B: {hand: [Plains]}}
---
title: Two attackers take the initiative once, and each player has their own room
players:
  A: {battlefield: [5 Forest], hand: [Avenging Hunter]}
  B: {battlefield: [2 Faerie Seer]}
script:
  - {by: A, cast: Avenging Hunter}
  - resolve: all
  - {by: A, choose: [Plains]}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [2 Faerie Seer]}
  - until: {turn: 2, step: combat_damage}
  - resolve: all
  - {by: B, choose: [Plains]}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Avenging Hunter]}
  - until: {turn: 3, step: combat_damage}
  - resolve: all
  - {by: A, choose: [Forge]}
  - {by: A, choose: [Avenging Hunter]}
  - resolve: all
  - expect: {A: {stats: {Avenging Hunter: 7/6}}, B: {hand: [2 Plains]}}
---
title: Ephemerate hurries Goliath Paladin through the Undercity
players:
  A: {battlefield: [2 Plains, Goliath Paladin], hand: [2 Ephemerate], library: [Ponder, Ponder, Ponder, Mulldrifter]}
  B: {battlefield: [Guttersnipe]}
script:
  - {by: A, cast: Ephemerate, targets: [Goliath Paladin]}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, cast: Ephemerate, targets: [Goliath Paladin]}
  - resolve: all
  - {by: A, choose: [Forge]}
  - {by: A, choose: [Goliath Paladin]}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - {by: A, order: [The Initiative, Ephemerate, Ephemerate]}
  - resolve: 1
  - {by: A, choose: [Trap!]}
  - {by: A, choose: [B]}
  - resolve: all
  - {by: A, cast: Ephemerate, targets: [Goliath Paladin]}
  - resolve: all
  - {by: A, cast: Ephemerate, targets: [Goliath Paladin]}
  - resolve: all
  - expect: {A: {hand: [3 Ponder], stats: {Mulldrifter: 5/5}}, B: {life: 15}}
---
title: Azure Fleet Admiral cannot be blocked by the monarch's creatures
players:
  A: {battlefield: [Azure Fleet Admiral]}
  B: {battlefield: [4 Swamp], hand: [Thorn of the Black Rose]}
script:
  - until: {turn: 2, step: main1}
  - {by: B, cast: Thorn of the Black Rose}
  - resolve: all
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Azure Fleet Admiral]}
  - until: {turn: 3, step: declare_blockers}
  - refused: {by: B, block: {Thorn of the Black Rose: Azure Fleet Admiral}}
  - until: {turn: 4, step: upkeep}
  - expect: {A: {hand: [2 Plains]}, B: {life: 17}}
---
title: The initiative passes to the active player, who ventures, when its holder leaves
players:
  A: {battlefield: [5 Forest], hand: [Avenging Hunter]}
  B: {}
  C: {}
script:
  - {by: A, cast: Avenging Hunter}
  - resolve: all
  - {by: A, choose: []}
  - until: {turn: 2, step: main1}
  - {by: A, concede: true}
  - resolve: all
  - {by: B, choose: [Plains]}
  - expect: {B: {hand: [2 Plains]}}
---
title: Lethal combat damage to the monarch crowns the attacker once
players:
  A: {life: 2, battlefield: [4 Plains], hand: [Palace Sentinels]}
  B: {battlefield: [2 Faerie Seer]}
  C: {}
script:
  - {by: A, cast: Palace Sentinels}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [2 Faerie Seer], at: A}
  - until: {turn: 3, step: upkeep}
  - expect: {A: {lost: true}, B: {hand: [2 Plains]}}
---
title: The monarch still draws after losing the crown in response
players:
  A: {battlefield: [4 Plains], hand: [Palace Sentinels]}
  B: {battlefield: [Plains, Thorn of the Black Rose], hand: [Ephemerate]}
script:
  - {by: A, cast: Palace Sentinels}
  - resolve: all
  - until: {turn: 1, step: end}
  - {by: B, cast: Ephemerate, targets: [Thorn of the Black Rose]}
  - resolve: all
  - expect: {A: {hand: [Plains]}, B: {hand: []}}
---
title: The Arena goads a creature into attacking
players:
  A: {battlefield: [3 Plains, Goliath Paladin], hand: [3 Ephemerate]}
  B: {battlefield: [Guttersnipe]}
script:
  - {by: A, cast: Ephemerate, targets: [Goliath Paladin]}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, cast: Ephemerate, targets: [Goliath Paladin]}
  - resolve: all
  - {by: A, choose: [Forge]}
  - {by: A, choose: [Goliath Paladin]}
  - resolve: all
  - {by: A, cast: Ephemerate, targets: [Goliath Paladin]}
  - resolve: all
  - {by: A, choose: [Arena]}
  - {by: A, choose: [Guttersnipe]}
  - until: {turn: 2, step: declare_blockers}
  - expect: {B: {tapped: [Guttersnipe]}}
