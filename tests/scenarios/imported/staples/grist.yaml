title: Cavern of Souls on Insect pays for Grist
players:
  A: {battlefield: [Swamp, Plains], hand: [Cavern of Souls, "Grist, the Hunger Tide"]}
  B: {}
script:
  - {by: A, play: Cavern of Souls}
  - {by: A, choose: [Insect]}
  - {by: A, cast: "Grist, the Hunger Tide"}
---
title: Grist in the graveyard is two types for Tarmogoyf, and stays an Insect under Yixlid Jailer
players:
  A: {battlefield: [Tarmogoyf, Yixlid Jailer], graveyard: ["Grist, the Hunger Tide"]}
  B: {}
script:
  - expect: {A: {stats: {Tarmogoyf: 2/3}}}
---
title: Aether Vial puts Grist in, and Duress cannot take it
players:
  A: {battlefield: [Swamp], hand: [Duress]}
  B: {battlefield: [{card: Aether Vial, counters: {charge: 3}}], hand: ["Grist, the Hunger Tide"]}
script:
  - {by: A, cast: Duress, targets: [B]}
  - resolve: all
  - {by: B, activate: Aether Vial}
  - resolve: 1
  - {by: B, accept: Aether Vial}
  - expect: {B: {counters: {"Grist, the Hunger Tide": {loyalty: 3}}}}
---
title: Grist is cast with Aluren, and is no noncreature spell for Deafening Silence
players:
  A: {battlefield: [Aluren, Deafening Silence, Mountain], hand: [Shock, "Grist, the Hunger Tide"]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: "Grist, the Hunger Tide", pay: [free]}
---
title: Atraxa takes Grist as a creature and another planeswalker too
players:
  A: {battlefield: [Swamp], hand: [Reanimate], graveyard: ["Atraxa, Grand Unifier"], library: ["Grist, the Hunger Tide", Liliana of the Veil, "Urza's Saga"]}
  B: {}
script:
  - {by: A, cast: Reanimate, targets: ["Atraxa, Grand Unifier"]}
  - resolve: 2
  - {by: A, choose: ["Grist, the Hunger Tide", Liliana of the Veil, "Urza's Saga", Plains]}
  - expect: {A: {hand: 4}}
