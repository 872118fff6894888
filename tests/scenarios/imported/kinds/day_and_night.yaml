title: It becomes night after a turn whose own player cast nothing, and day after two spells
players:
  A: {battlefield: [Outland Liberator, 3 Mountain], hand: [3 Shock]}
  B: {}
script:
  - expect: {A: {marks: {it is: day}}}
  - {by: A, cast: Shock, targets: [B]}
  - until: {turn: 2, step: main1}
  - expect: {A: {battlefield: [Outland Liberator]}}
  - {by: A, cast: Shock, targets: [B]}
  - until: {turn: 3, step: upkeep}
  - expect: {A: {marks: {it is: night}, battlefield: [Frenzied Trapbreaker]}}
---
title: By night Graveyard Trespasser enters as Graveyard Glutton
players:
  A: {battlefield: [Frenzied Trapbreaker, 3 Swamp], hand: [Graveyard Trespasser, Ornithopter]}
  B: {graveyard: [Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Graveyard Trespasser}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears, Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 22, stats: {Graveyard Glutton: 4/4}}, no_events: [transformed]}
  - {by: A, cast: Ornithopter}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Outland Liberator, Graveyard Trespasser, Ornithopter]}}
---
title: Duskwatch Recruiter goes by every player's spells, and one each is not two
players:
  A: {battlefield: [Duskwatch Recruiter, 2 Mountain], hand: [2 Shock]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - until: {turn: 2, step: main1}
  - expect: {A: {battlefield: [Duskwatch Recruiter]}}
  - until: {turn: 3, step: main1}
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Shock, targets: [A]}
  - until: {turn: 4, step: main1}
  - expect: {A: {battlefield: [Krallenhorde Howler]}}
