title: A sideboard card can be wished for only once, and a Wish exiles itself
players:
  A: {battlefield: [4 Mountain, 3 Island], hand: [2 Burning Wish, Cunning Wish], sideboard: [Lava Spike, Shock]}
  B: {}
script:
  - {by: A, cast: Burning Wish, choose: [2 Mountain]}
  - resolve: all
  - {by: A, accept: Burning Wish}
  - {by: A, cast: Burning Wish, choose: [2 Mountain]}
  - resolve: all
  - {by: A, cast: Cunning Wish}
  - resolve: all
  - {by: A, accept: Cunning Wish}
  - expect: {A: {hand: [Lava Spike, Shock], exile: [2 Burning Wish, Cunning Wish]}}
---
title: Mastermind's Acquisition shows nothing, and still uses the card up
players:
  A: {battlefield: [4 Swamp, 2 Forest], hand: [Mastermind's Acquisition, Living Wish], sideboard: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Mastermind's Acquisition, modes: [2], choose: [4 Swamp]}
  - resolve: all
  - expect: {events: [{zone_changed: {card: Gray Ogre, unseen: true}}], no_events: [mark_changed]}
  - {by: A, cast: Living Wish}
  - resolve: all
  - expect: {A: {hand: [Gray Ogre]}, decision: priority}
---
title: Granted takes no creature, and North Wind Avatar any card
players:
  A: {battlefield: [8 Island, Mountain], hand: [Fae of Wishes, North Wind Avatar], sideboard: [Gray Ogre, Shock]}
  B: {}
script:
  - {by: A, cast: Granted, choose: [4 Island]}
  - resolve: all
  - {by: A, accept: Granted}
  - expect: {A: {hand: [Shock, North Wind Avatar]}}
  - {by: A, cast: North Wind Avatar}
  - resolve: all
  - {by: A, accept: North Wind Avatar}
  - expect: {A: {hand: [Shock, Gray Ogre]}}
---
title: Emrakul's controller plays the opponent's cards with the opponent's mana, and an extra turn follows
players:
  A: {battlefield: [13 Wastes], hand: ["Emrakul, the Promised End"]}
  B: {battlefield: [3 Mountain, Gray Ogre], hand: [Shock, Burning Wish], sideboard: [Lava Spike]}
script:
  - {by: A, cast: "Emrakul, the Promised End"}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {deciding: A}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Burning Wish}
  - resolve: all
  - expect: {B: {life: 18, hand: [Plains], untapped: 0}}
  - until: {turn: 2, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 3, step: main1}
  - expect: {deciding: B}
  - until: {turn: 4, step: main1}
  - expect: {deciding: A}
---
title: Control ends when the controller leaves, and the extra turn still comes
players:
  A: {battlefield: [13 Wastes], hand: ["Emrakul, the Promised End"]}
  B: {}
  C: {}
script:
  - {by: A, cast: "Emrakul, the Promised End"}
  - {by: A, choose: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {deciding: A}
  - {by: A, concede: true}
  - expect: {deciding: B}
  - until: {turn: 3, step: main1}
  - expect: {deciding: B}
---
title: Secret of Bloodbending is for one combat phase
players:
  A: {battlefield: [4 Island], hand: [Secret of Bloodbending]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Secret of Bloodbending, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {deciding: B}
  - until: {turn: 2, step: declare_attackers}
  - expect: {deciding: A}
  - until: {turn: 2, step: main2}
  - expect: {deciding: B}
---
title: Opposition Agent picks the card, which you may cast with any mana
players:
  A: {battlefield: [2 Swamp], hand: [Demonic Tutor], library: [Shock]}
  B: {battlefield: [Opposition Agent, Swamp]}
script:
  - {by: A, cast: Demonic Tutor}
  - resolve: all
  - expect: {deciding: B}
  - {by: B, choose: [Shock]}
  - expect: {A: {hand: [], exile: [Shock]}, events: [library_shuffled]}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 18}}
