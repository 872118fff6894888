# 903.7, 903.8
title: Each cast from the command zone adds two to the next
format: commander
players:
  A: {battlefield: [9 Plains], command: ["Isamaru, Hound of Konda"]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {A: {life: 40, untapped: 8, command: [], commanders: ["Isamaru, Hound of Konda"]}}
  - {by: B, cast: Shock, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: A, accept: "Isamaru, Hound of Konda"}
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {A: {untapped: 5}}
  - {by: B, cast: Shock, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: A, accept: "Isamaru, Hound of Konda"}
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - expect: {A: {untapped: 0}}
---
# 903.8
title: A cast from the hand is not taxed, and does not raise the tax
format: commander
players:
  A: {battlefield: [3 Plains], command: ["Isamaru, Hound of Konda"]}
  B: {battlefield: [2 Island], hand: [2 Unsummon]}
script:
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {by: B, cast: Unsummon, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: A, decline: "Isamaru, Hound of Konda"}
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {A: {untapped: 1, marks: {"casts of Isamaru, Hound of Konda from the command zone": 1}}}
  - {by: B, cast: Unsummon, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: A, accept: "Isamaru, Hound of Konda"}
  - expect: {A: {hand: [], command: ["Isamaru, Hound of Konda"]}, no_events: [{zone_changed: {destination: hand}}]}
  - refused: {by: A, cast: "Isamaru, Hound of Konda"}
---
# 702.124d
title: Each of two commanders has its own tax, and only their owner casts them
format: commander
players:
  A: {battlefield: [Plains, Mountain], command: ["Isamaru, Hound of Konda", "Zurgo Bellstriker"]}
  B: {battlefield: [Plains, Vedalken Orrery]}
script:
  - {by: A, cast: Zurgo Bellstriker}
  - refused: {by: B, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - expect: {A: {commanders: 2}}
---
# 903.9a, 603.10a
title: A commander dies before it goes back, so its own trigger and others' happen
format: commander
players:
  A: {battlefield: [{card: "Kokusho, the Evening Star", commander: true}]}
  B: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - {by: B, cast: Murder, targets: ["Kokusho, the Evening Star"]}
  - resolve: 1
  - {by: A, accept: "Kokusho, the Evening Star"}
  - resolve: all
  - expect: {A: {life: 45, command: ["Kokusho, the Evening Star"], graveyard: []}, B: {life: 35}}
---
# 903.9a
title: There is one offer for each arrival
format: commander
players:
  A: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
  B: {battlefield: [2 Mountain, Tormod's Crypt], hand: [2 Shock]}
script:
  - {by: B, cast: Shock, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: A, decline: "Isamaru, Hound of Konda"}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {graveyard: ["Isamaru, Hound of Konda"]}, decision: priority}
  - {by: B, activate: Tormod's Crypt, targets: [A]}
  - resolve: 1
  - {by: A, accept: "Isamaru, Hound of Konda"}
  - expect: {A: {exile: [], command: ["Isamaru, Hound of Konda"]}}
---
# 903.9a: no state-based action is checked while it is in exile.
title: A flickered commander gets no offer, and is still a commander
format: commander
players:
  A: {battlefield: [Plains, {card: "Isamaru, Hound of Konda", commander: true}], hand: [Cloudshift]}
  B: {}
script:
  - {by: A, cast: Cloudshift, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {A: {commanders: ["Isamaru, Hound of Konda"]}, decision: priority}
---
# 903.9a-b
title: A countered commander can go back
format: commander
players:
  A: {battlefield: [4 Plains], command: ["Isamaru, Hound of Konda"]}
  B: {battlefield: [9 Island], hand: [Counterspell, Unsummon]}
script:
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - {by: B, cast: Counterspell, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: A, accept: "Isamaru, Hound of Konda"}
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - resolve: all
  - {by: B, cast: Unsummon, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: A, accept: "Isamaru, Hound of Konda"}
  - expect: {A: {command: ["Isamaru, Hound of Konda"]}, B: {command: []}}
---
# 903.9b
title: The owner of a stolen commander decides
format: commander
players:
  A: {battlefield: [4 Mountain, Island], hand: [Act of Treason, Unsummon]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {by: A, cast: Act of Treason, targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - {by: A, cast: Unsummon, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: B, accept: "Isamaru, Hound of Konda"}
  - expect: {B: {command: ["Isamaru, Hound of Konda"]}}
---
# 903.3
title: A clone of a commander is none, and one that has lost its abilities still is
format: commander
players:
  A: {battlefield: [4 Island, 2 Mountain], hand: [Clone, 2 Shock]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: ["Isamaru, Hound of Konda"]}
  - expect: {A: {commanders: []}}
  - {by: A, cast: Shock, targets: ["A/Isamaru, Hound of Konda"]}
  - resolve: all
  - expect: {A: {graveyard: [Clone, Shock]}, decision: priority}
---
# 903.3
title: Humility does not keep a commander from going back
format: commander
players:
  A: {battlefield: [Island, Humility], hand: [Unsummon]}
  B: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
script:
  - {by: A, cast: Unsummon, targets: ["Isamaru, Hound of Konda"]}
  - resolve: 1
  - {by: B, accept: "Isamaru, Hound of Konda"}
  - expect: {B: {command: ["Isamaru, Hound of Konda"]}}
---
# 903.3c, 903.9c
title: Of a mutated pile, only the commander goes to the command zone
format: commander
players:
  A: {battlefield: [3 Forest, Grizzly Bears], command: [Gemrazer]}
  B: {battlefield: [Island], hand: [Unsummon]}
script:
  - {by: A, cast: Gemrazer, pay: [mutate], targets: [Grizzly Bears]}
  - resolve: 1
  - {by: A, choose: [Gemrazer]}
  - expect: {A: {commanders: [Gemrazer]}}
  - {by: B, cast: Unsummon, targets: [Gemrazer]}
  - resolve: 1
  - {by: A, accept: Gemrazer}
  - expect: {A: {command: [Gemrazer], hand: [Grizzly Bears]}}
---
# 903.11
title: Learning finds no Lesson outside a game of Commander
format: commander
players:
  A: {battlefield: [3 Island], hand: [Pop Quiz], sideboard: [Environmental Sciences]}
  B: {}
script:
  - {by: A, cast: Pop Quiz}
  - resolve: 1
  - {by: A, choose: []}
  - refused: {by: A, choose: [Environmental Sciences]}
