title: Quantum Riddler adds one card to a whole instruction, and only while the hand is small
players:
  A: {battlefield: [Quantum Riddler, 6 Island], hand: [2 Divination]}
  B: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {A: {hand: 4}}
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {A: {hand: 5}}
---
title: Narset counts the draw for the turn, and lets one card through on another turn
players:
  A: {battlefield: ["Narset, Parter of Veils"]}
  B: {battlefield: [7 Island], hand: [Inspiration, Divination]}
script:
  - {by: B, cast: Inspiration, targets: [B]}
  - resolve: all
  - expect: {B: {hand: 2}, events: [{replacement_applied: {forbade: true}}]}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Divination}
  - resolve: all
  - expect: {B: {hand: 2}}
---
title: A draw that Narset forbids cannot be dredged
players:
  A: {battlefield: ["Narset, Parter of Veils"]}
  B: {battlefield: [4 Island], hand: [Inspiration], graveyard: [Stinkweed Imp]}
script:
  - {by: B, cast: Inspiration, targets: [B]}
  - resolve: all
  - {by: B, decline: Stinkweed Imp}
  - expect: {B: {hand: 1}, decision: priority}
---
title: Hullbreacher spares only the first draw of the draw step
players:
  A: {battlefield: [Hullbreacher]}
  B: {battlefield: [4 Island], hand: [Inspiration]}
script:
  - until: {turn: 2, step: draw}
  - expect: {B: {hand: 2}}
  - {by: B, cast: Inspiration, targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: {Treasure: 2}}, B: {hand: 1}}
---
title: A draw in the upkeep does not use up the first draw of the draw step
players:
  A: {battlefield: [Hullbreacher]}
  B: {battlefield: [4 Island], hand: [Inspiration]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: B, cast: Inspiration, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {A: {battlefield: {Treasure: 2}}, B: {hand: 1}}
---
title: Two Notion Thieves hand a draw back, since each applies once
players:
  A: {battlefield: [Notion Thief, 3 Island], hand: [Divination]}
  B: {battlefield: [Notion Thief]}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {A: {hand: 2}, B: {hand: 0}}
---
title: Jace wins in place of the draw from an empty library
players:
  A: {battlefield: ["Jace, Wielder of Mysteries", 3 Island], hand: [Divination], plains: 1}
  B: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {winner: A}
---
title: Aven Mindcensor hides the fifth card from a search
players:
  A: {battlefield: [Evolving Wilds], library: [3 Shock, Forest, Island]}
  B: {battlefield: [Aven Mindcensor]}
script:
  - {by: A, activate: Evolving Wilds}
  - resolve: all
  - expect: {options: [Forest]}
  - {by: A, choose: [Forest]}
  - expect: {A: {lands: [Forest]}}
---
title: Time Vault untaps for a skipped turn, and is not asked about while untapped
players:
  A: {hand: [8 Plains]}
  B: {battlefield: [{card: Time Vault, tapped: true}]}
script:
  - until: {turn: 1, step: cleanup}
  - {by: B, accept: Time Vault}
  - until: {turn: 2, step: main1}
  - expect: {deciding: A, B: {tapped: []}}
  - until: {turn: 3, step: main1}
  - expect: {deciding: B}
---
title: Stasis skips the untap step of every player
players:
  A: {battlefield: [Stasis]}
  B: {battlefield: [{card: Gray Ogre, tapped: true}]}
script:
  - until: {turn: 2, step: main1}
  - expect: {B: {tapped: [Gray Ogre]}}
---
title: Sulfuric Vortex leaves nothing of a gain of life
players:
  A: {battlefield: [Sulfuric Vortex, Plains], hand: [Chaplain's Blessing]}
  B: {}
script:
  - {by: A, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {A: {life: 20}}
---
title: A player who cannot gain life loses none to Tainted Remedy
players:
  A: {battlefield: [Plains], hand: [Chaplain's Blessing]}
  B: {battlefield: [Tainted Remedy, Rampaging Ferocidon]}
script:
  - {by: A, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {A: {life: 20}, decision: priority}
---
title: Bruvac doubles a mill
players:
  A: {battlefield: [Bruvac the Grandiloquent, Island], hand: [Tome Scour]}
  B: {}
script:
  - {by: A, cast: Tome Scour, targets: [B]}
  - resolve: all
  - expect: {B: {graveyard: 10}}
---
title: The Golden Throne replaces one loss, by an empty library too
players:
  A: {battlefield: [The Golden Throne, 3 Island], hand: [Divination], plains: 0, life: 5}
  B: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - expect: {over: false, A: {life: 1, exile: [The Golden Throne]}}
