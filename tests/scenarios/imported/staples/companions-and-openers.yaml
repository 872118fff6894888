title: Gemstone Caverns makes colors only with its luck counter
players:
  A: {battlefield: [Gemstone Caverns], hand: [Shock]}
  B: {battlefield: [{card: Gemstone Caverns, counters: {luck: 1}}], hand: [Shock]}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Shock, targets: [A]}
---
title: Yorion comes from outside the game, and flickers only what its controller owns
players:
  A: {companion: "Yorion, Sky Nomad", plains: 70, battlefield: [8 Island, Wall of Omens, {card: Control Magic, attached_to: Grizzly Bears}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: "Yorion, Sky Nomad"}
  - {by: A, cast: "Yorion, Sky Nomad"}
  - resolve: 2
  - expect: {options: [Wall of Omens, Control Magic]}
  - {by: A, choose: [Wall of Omens, Control Magic]}
  - until: {turn: 1, step: end}
  - resolve: 1
  - expect: {options: ["Yorion, Sky Nomad", Grizzly Bears]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {hand: 1, battlefield: 4}}
---
title: Chancellor of the Annex counters an opponent's free spell, and not its controller's
players:
  A: {battlefield: [Chancellor of the Annex], hand: [Ornithopter]}
  B: {hand: [Gut Shot]}
script:
  - {by: A, cast: Ornithopter}
  - {by: B, cast: Gut Shot, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20, battlefield: 2}}
---
title: Kaheera helps a changeling once, and not herself
players:
  A: {battlefield: ["Kaheera, the Orphanguard", Woodland Changeling, Grizzly Bears]}
  B: {battlefield: [Savannah Lions]}
script:
  - expect:
      A: {stats: {"Kaheera, the Orphanguard": 3/2, Woodland Changeling: 3/3, Grizzly Bears: 2/2}}
      B: {stats: {Savannah Lions: 2/1}}
---
title: Keruga counts a transformed permanent by its front face, and not itself
players:
  A: {battlefield: [5 Forest, Avatar Roku, Grizzly Bears], hand: ["Keruga, the Macrosage"]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: "Keruga, the Macrosage"}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Umori's chosen type cheapens an Adventure of that type
players:
  A: {battlefield: [4 Swamp, Mountain], hand: ["Umori, the Collector", Bonecrusher Giant]}
  B: {}
script:
  - {by: A, cast: "Umori, the Collector", choose: [4 Swamp]}
  - resolve: 1
  - {by: A, choose: [instant]}
  - {by: A, cast: Stomp, targets: [B]}
