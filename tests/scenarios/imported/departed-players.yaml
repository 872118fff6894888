title: Otherworldly Journey returns the card in this end step after the active player has left (800.4j)
players:
  A: {life: 2}
  B: {battlefield: [2 Plains, Grizzly Bears], hand: [Otherworldly Journey]}
  C: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Otherworldly Journey, targets: [Grizzly Bears]}
  - resolve: all
  - {by: C, cast: Shock, targets: [A]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {B: {battlefield: [Grizzly Bears]}}
---
title: Khabal Ghoul grows after the active player has left (800.4j)
players:
  A: {life: 2}
  B: {battlefield: [Khabál Ghoul, Grizzly Bears]}
  C: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: C, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: C, cast: Shock, targets: [A]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {B: {stats: {Khabál Ghoul: 2/2}}}
---
title: Sygg triggers after the active player has left (800.4j)
players:
  A: {life: 3}
  B: {battlefield: ['Sygg, River Cutthroat', Mountain], hand: [Lightning Bolt]}
  C: {}
script:
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - resolve: all
  - until: {turn: 1, step: end}
  - expect: {stack: ['Sygg, River Cutthroat ability']}
---
title: Dress Down is sacrificed after the active player has left (800.4j)
players:
  A: {}
  B: {battlefield: [Dress Down]}
  C: {}
script:
  - {by: A, concede: true}
  - until: {turn: 2, step: main1}
  - expect: {B: {graveyard: [Dress Down]}}
---
title: Glorious Enforcer triggers after the active player has left (800.4j)
players:
  A: {battlefield: [5 Swamp], hand: [Reanimate]}
  B: {battlefield: [Glorious Enforcer], life: 25}
  C: {}
script:
  - {by: A, concede: true}
  - until: {turn: 1, step: begin_combat}
  - expect: {stack: [Glorious Enforcer ability]}
---
title: Emissary of Hope counts the artifacts of the player it killed (800.4i)
players:
  A: {battlefield: [Emissary of Hope]}
  B: {battlefield: [2 Bonesplitter], life: 2}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Emissary of Hope], at: B}
  - until: {turn: 1, step: main2}
  - expect: {B: {lost: true}, A: {life: 22}}
---
title: Aerial Surveyor still searches after the defender has left (800.4i)
players:
  A: {battlefield: [Aerial Surveyor, Grizzly Bears], library: [Plains]}
  B: {battlefield: [3 Forest]}
  C: {}
script:
  - {by: A, activate: Aerial Surveyor}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Aerial Surveyor], at: B}
  - {by: B, concede: true}
  - resolve: 1
  - expect: {no_events: [resolution_failed]}
---
title: Terra Ravager counts the lands of a defender who has left (800.4i)
players:
  A: {battlefield: [Terra Ravager]}
  B: {battlefield: [3 Forest]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Terra Ravager], at: B}
  - {by: B, concede: true}
  - resolve: 1
  - expect: {A: {stats: {Terra Ravager: 3/4}}}
---
title: Runeflare Trap sees the draws of a player who left (800.4i)
players:
  A: {battlefield: [Island], hand: [Ancestral Recall]}
  B: {battlefield: [Mountain], hand: [Runeflare Trap]}
  C: {hand: [2 Forest]}
script:
  - {by: A, cast: Ancestral Recall, targets: [A]}
  - resolve: all
  - {by: A, concede: true}
  - {by: B, cast: Runeflare Trap, targets: [C], pay: [alternative]}
  - resolve: all
  - expect: {C: {life: 18}}
---
title: Cybermat is unblocked after the defender left
players:
  A: {battlefield: [Cybermat]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Cybermat], at: B}
  - {by: B, concede: true}
  - until: {turn: 1, step: declare_blockers}
  - expect: {stack: [Cybermat ability]}
