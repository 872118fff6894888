title: Crypt Rats spends only black mana, and Guardian of the Guildpact survives
players:
  A: {battlefield: [2 Swamp, Mountain, Crypt Rats]}
  B: {battlefield: [Guardian of the Guildpact, Guttersnipe]}
script:
  - refused: {by: A, activate: Crypt Rats, x: 3}
  - {by: A, activate: Crypt Rats, x: 2}
  - resolve: all
  - expect: {A: {life: 18, battlefield: []}, B: {life: 18, damage: {Guardian of the Guildpact: 0}, graveyard: [Guttersnipe]}}
---
title: Crypt Rats with lifelink saves its controller from its own damage
players:
  A: {life: 2, battlefield: [4 Swamp, Crypt Rats], hand: [Toxin Analysis]}
  B: {life: 3, battlefield: [Myr Enforcer]}
script:
  - {by: A, cast: Toxin Analysis, targets: [Crypt Rats]}
  - resolve: all
  - {by: A, activate: Crypt Rats, x: 3}
  - resolve: all
  - expect: {winner: A, A: {life: 11}}
---
title: Krark-Clan Shaman's ability has deathtouch and lifelink after the Shaman has died
players:
  A: {battlefield: [Swamp, Krark-Clan Shaman], hand: [Toxin Analysis]}
  B: {battlefield: [Myr Enforcer, Faerie Seer, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Toxin Analysis, targets: [Krark-Clan Shaman]}
  - resolve: all
  - {by: A, activate: Krark-Clan Shaman}
  - {by: B, cast: Lightning Bolt, targets: [Krark-Clan Shaman]}
  - resolve: all
  - expect: {A: {life: 21}, B: {battlefield: [Faerie Seer]}}
---
title: Prismatic Strands stops later red sources, but not devoid ones
players:
  A: {battlefield: [4 Mountain], hand: [Voldaren Epicure, Fanged Flames, Lava Dart]}
  B: {battlefield: [Sacred Cat], graveyard: [Prismatic Strands]}
script:
  - {by: B, cast: Prismatic Strands, pay: [flashback]}
  - resolve: 1
  - {by: B, choose: [red]}
  - {by: A, cast: Voldaren Epicure}
  - resolve: all
  - {by: A, cast: Lava Dart, targets: [B]}
  - resolve: all
  - {by: A, cast: Fanged Flames, targets: [Sacred Cat]}
  - resolve: all
  - expect: {B: {life: 20, exile: [Prismatic Strands, Sacred Cat]}}
---
title: Flaring Pain gets damage through protection
players:
  A: {battlefield: [4 Mountain], hand: [Breath Weapon], graveyard: [Flaring Pain]}
  B: {battlefield: [{card: Guardian of the Guildpact, damage: 1}, Masked Vandal]}
script:
  - {by: A, cast: Flaring Pain, pay: [flashback]}
  - resolve: all
  - {by: A, cast: Breath Weapon}
  - resolve: all
  - expect: {B: {graveyard: [Guardian of the Guildpact], damage: {Masked Vandal: 0}}}
---
title: Galvanic Blast checks metalcraft as it resolves
players:
  A: {battlefield: [3 Great Furnace], hand: [Galvanic Blast]}
  B: {battlefield: [2 Mountain], hand: [Smash to Smithereens]}
script:
  - {by: A, cast: Galvanic Blast, targets: [B]}
  - {by: B, cast: Smash to Smithereens, targets: [Great Furnace]}
  - resolve: all
  - expect: {A: {life: 17}, B: {life: 18}}
---
title: Searing Blaze still hits the player when the creature is gone
players:
  A: {battlefield: [Mountain], hand: [Mountain, Searing Blaze]}
  B: {battlefield: [Carrion Feeder]}
script:
  - {by: A, play: Mountain}
  - {by: A, cast: Searing Blaze, targets: [B, Carrion Feeder]}
  - {by: B, activate: Carrion Feeder}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Hallow prevents the damage of the permanent that its target becomes
players:
  A: {battlefield: [Mountain], hand: [Voldaren Epicure]}
  B: {battlefield: [Plains], hand: [Hallow]}
script:
  - {by: A, cast: Voldaren Epicure}
  - {by: B, cast: Hallow, targets: [Voldaren Epicure]}
  - resolve: all
  - expect: {B: {life: 21}}
---
title: Torch the Tower exiles what it damaged, however that dies later
players:
  A: {battlefield: [Mountain, 2 Swamp], hand: [Torch the Tower, Cast Down]}
  B: {battlefield: [Pelakka Wurm]}
script:
  - {by: A, cast: Torch the Tower, targets: [Pelakka Wurm]}
  - resolve: all
  - {by: A, cast: Cast Down, targets: [Pelakka Wurm]}
  - resolve: all
  - expect: {B: {exile: [Pelakka Wurm], hand: []}}
---
title: Monstrous Emergence uses the last power of a chosen creature that died
players:
  A: {battlefield: [2 Forest, {card: Llanowar Elves, tapped: true, counters: {+1/+1: 3}}], hand: [Monstrous Emergence]}
  B: {battlefield: [Myr Enforcer, Swamp], hand: [Snuff Out]}
script:
  - {by: A, cast: Monstrous Emergence, targets: [Myr Enforcer], pay: [choose]}
  - {by: B, cast: Snuff Out, pay: [alternative], targets: [Llanowar Elves]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Tinder Wall damages the creature that it was blocking
players:
  A: {battlefield: [Guttersnipe, Goblin Piker]}
  B: {battlefield: [Tinder Wall, Mountain]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Guttersnipe, Goblin Piker]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Tinder Wall: Guttersnipe}}
  - refused: {by: B, activate: Tinder Wall, ability: 2, targets: [Goblin Piker]}
  - {by: B, activate: Tinder Wall, ability: 2, targets: [Guttersnipe]}
  - resolve: all
  - expect: {A: {graveyard: [Guttersnipe]}}
---
title: Armadillo Cloak triggers once for trampling damage, though the creature dies
players:
  A: {battlefield: [Myr Enforcer, {card: Armadillo Cloak, attached_to: Myr Enforcer}]}
  B: {battlefield: [Thorn of the Black Rose]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Myr Enforcer]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Thorn of the Black Rose: Myr Enforcer}}
  - until: {turn: 1, step: combat_damage}
  - {by: A, assign: {Thorn of the Black Rose: 3, B: 3}}
  - expect: {stack: [Armadillo Cloak ability]}
  - resolve: all
  - expect: {A: {life: 26, battlefield: []}}
---
title: Inside Out switches what Tireless Tribe gets afterwards too
players:
  A: {battlefield: [2 Island, Tireless Tribe], hand: [Inside Out]}
  B: {}
script:
  - {by: A, cast: Inside Out, targets: [Tireless Tribe]}
  - resolve: all
  - {by: A, activate: Tireless Tribe}
  - resolve: all
  - expect: {A: {stats: {Tireless Tribe: 5/1}}}
---
title: Pinnacle Kill-Ship is stationed by a creature that has just arrived
players:
  A: {battlefield: [Pinnacle Kill-Ship, {card: Bramble Wurm, summoning_sick: true}]}
  B: {}
script:
  - {by: A, activate: Pinnacle Kill-Ship}
  - resolve: all
  - expect: {A: {stats: {Pinnacle Kill-Ship: 7/7}, tapped: [Bramble Wurm]}}
---
title: Overloaded, Electrickery hits a creature with hexproof
players:
  A: {battlefield: [2 Mountain, Faerie Seer], hand: [Electrickery]}
  B: {battlefield: [Slippery Bogle]}
script:
  - {by: A, cast: Electrickery, pay: [overload]}
  - resolve: all
  - expect: {A: {battlefield: [Faerie Seer]}, B: {battlefield: []}}
---
title: Ram Through sends a trampler's excess damage to the player
players:
  A: {battlefield: [2 Forest, Avenging Hunter], hand: [Ram Through]}
  B: {battlefield: [Guttersnipe]}
script:
  - {by: A, cast: Ram Through, targets: [Avenging Hunter, Guttersnipe]}
  - resolve: all
  - expect: {B: {life: 17}}
