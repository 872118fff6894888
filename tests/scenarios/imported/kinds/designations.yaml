title: Ocelot Pride's own token can be the tenth permanent, and is then copied
players:
  A: {battlefield: [Ocelot Pride, 8 Plains]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ocelot Pride]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: [Ocelot Pride, 2 Cat], marks: {city's blessing: 1}}}
---
title: Speed rises once a turn, in its player's turn alone, and outlasts Burnout Bashtronaut
players:
  A: {battlefield: [5 Mountain], hand: [Burnout Bashtronaut, 4 Shock]}
  B: {}
script:
  - {by: A, cast: Burnout Bashtronaut}
  - resolve: all
  - expect: {A: {marks: {speed: 1}}}
  - {by: A, cast: Shock, targets: [Burnout Bashtronaut]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - until: {turn: 2, step: main1}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {marks: {speed: 2}}}
---
title: Howlsquad Heavy and Perilous Snare have their abilities only at max speed
players:
  A: {battlefield: [Howlsquad Heavy, Perilous Snare, Mountain], hand: [Shock], marks: {speed: 3}}
  B: {}
script:
  - refused: {by: A, activate: Perilous Snare, targets: [Howlsquad Heavy]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, activate: Perilous Snare, targets: [Howlsquad Heavy]}
  - {by: A, activate: Howlsquad Heavy}
  - expect: {A: {mana: R, marks: {speed: 4}}}
---
title: The Ring-bearer is legendary, slips past larger blockers, and loots after two temptations
players:
  A: {battlefield: ["Boromir, Warden of the Tower", Grizzly Bears, 2 Island], hand: [Glorious Gale]}
  B: {battlefield: [2 Plains, Serra Angel, Gray Ogre], hand: ["Isamaru, Hound of Konda"]}
script:
  - {by: A, activate: "Boromir, Warden of the Tower"}
  - resolve: all
  - expect: {A: {marks: {Ring-bearer: Grizzly Bears}, types: {Grizzly Bears: {Legendary: true}}}}
  - until: {turn: 2, step: main1}
  - {by: B, cast: "Isamaru, Hound of Konda"}
  - {by: A, cast: Glorious Gale, targets: ["Isamaru, Hound of Konda"]}
  - until: {turn: 3, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 3, step: declare_blockers}
  - refused: {by: B, block: {Serra Angel: Grizzly Bears}}
  - {by: B, block: {Gray Ogre: Grizzly Bears}}
  - expect: {A: {graveyard: {Plains: 1}}, delayed: 0}
---
title: Galvanic Alchemist's partner loses the ability with the pair
players:
  A: {battlefield: [Grizzly Bears, 9 Island], hand: [Galvanic Alchemist, Unsummon]}
  B: {}
script:
  - {by: A, cast: Galvanic Alchemist}
  - resolve: all
  - {by: A, accept: Galvanic Alchemist}
  - {by: A, activate: Grizzly Bears}
  - {by: A, cast: Unsummon, targets: [Galvanic Alchemist]}
  - resolve: all
  - expect: {A: {marked: {Grizzly Bears: {paired with: null}}}}
