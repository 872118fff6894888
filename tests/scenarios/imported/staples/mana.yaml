title: Chrome Mox makes nothing once its card has left exile
players:
  A: {battlefield: [3 Mountain], hand: [Chrome Mox, "Squee, the Immortal"]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Chrome Mox}
  - resolve: 2
  - {by: A, accept: Chrome Mox}
  - {by: A, cast: "Squee, the Immortal", choose: [3 Mountain]}
  - resolve: all
  - refused: {by: A, activate: Chrome Mox, mana: R}
---
title: River of Tears changes its color as a land is played
players:
  A: {battlefield: [River of Tears], hand: [Mountain, Opt, Duress]}
  B: {}
script:
  - expect: {options: [Mountain, Opt]}
  - {by: A, play: Mountain}
  - expect: {options: [Duress]}
---
title: Howlsquad Heavy gains its mana ability as speed reaches four
players:
  A: {battlefield: [Howlsquad Heavy, Mogg Fanatic], marks: {speed: 3}, hand: [Shock]}
  B: {}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
---
title: Damping Sphere stops Tron from being counted on
players:
  A: {battlefield: ["Urza's Tower", "Urza's Mine", "Urza's Power Plant"], hand: [Damping Sphere, "Karn, the Great Creator"]}
  B: {}
script:
  - {by: A, cast: Damping Sphere, choose: ["Urza's Mine"]}
  - resolve: all
  - refused: {by: A, cast: "Karn, the Great Creator"}
---
title: Nykthos under Damping Sphere makes one colorless mana
players:
  A: {battlefield: ["Nykthos, Shrine to Nyx", 2 Forest, Leatherback Baloth, Damping Sphere]}
  B: {}
script:
  - {by: A, activate: "Nykthos, Shrine to Nyx", ability: 2}
  - expect: {A: {mana: C}}
---
title: Eldrazi Temple under Damping Sphere keeps its restriction
players:
  A: {battlefield: [Eldrazi Temple, Damping Sphere], hand: [Sol Ring]}
  B: {}
script:
  - {by: A, activate: Eldrazi Temple, ability: 2}
  - refused: {by: A, cast: Sol Ring}
---
title: Cavern of Souls under Contamination makes black mana that still protects
players:
  A: {battlefield: [Contamination], hand: [Cavern of Souls, Gravecrawler]}
  B: {battlefield: [{card: Chalice of the Void, counters: {charge: 1}}]}
script:
  - {by: A, play: Cavern of Souls}
  - {by: A, choose: [Zombie]}
  - {by: A, activate: Cavern of Souls, ability: 2}
  - {by: A, cast: Gravecrawler}
  - resolve: all
  - expect: {A: {battlefield: {Gravecrawler: 1}}}
---
title: Badgermole Cub's extra mana has no restriction of Delighted Halfling's
players:
  A: {battlefield: [Badgermole Cub, Delighted Halfling], hand: [Llanowar Elves]}
  B: {}
script:
  - {by: A, activate: Delighted Halfling, ability: 2, mana: WG}
  - {by: A, cast: Llanowar Elves}
---
title: Urza's mana gets nothing from Badgermole Cub, and Null Rod does not stop it
players:
  A: {battlefield: [Badgermole Cub, "Urza, Lord High Artificer", {card: Ornithopter, summoning_sick: true}]}
  B: {battlefield: [Null Rod]}
script:
  - {by: A, activate: "Urza, Lord High Artificer", ability: 1}
  - expect: {A: {mana: U}}
---
title: Mistrise Village protects only the next spell
players:
  A: {battlefield: [Mistrise Village, Island, 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [{card: Chalice of the Void, counters: {charge: 1}}]}
script:
  - {by: A, activate: Mistrise Village, ability: 2}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
