title: Painter's Servant still paints under Humility if its color was chosen before
players:
  A: {battlefield: [6 Plains, Ornithopter], hand: ["Painter's Servant", Humility]}
  B: {}
script:
  - {by: A, cast: "Painter's Servant"}
  - resolve: 1
  - {by: A, choose: [blue]}
  - {by: A, cast: Humility}
  - resolve: all
  - expect: {A: {colors: {Ornithopter: [blue]}}}
---
title: With Painter's Servant, Mystic Forge finds no colorless spell
players:
  A: {battlefield: [7 Plains, Mystic Forge], hand: ["Painter's Servant"], library: ["Karn, the Great Creator"]}
  B: {}
script:
  - {by: A, cast: "Painter's Servant"}
  - resolve: 1
  - {by: A, choose: [blue]}
  - refused: {by: A, cast: "Karn, the Great Creator"}
---
title: With Painter's Servant on white, Gloom taxes a red spell
players:
  A: {battlefield: [2 Plains, Mountain], hand: ["Painter's Servant", Shock]}
  B: {battlefield: [Gloom]}
script:
  - {by: A, cast: "Painter's Servant"}
  - resolve: 1
  - {by: A, choose: [white]}
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: With Painter's Servant, Iona stops every spell
players:
  A: {battlefield: [11 Plains], hand: ["Painter's Servant", "Iona, Shield of Emeria"]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: "Painter's Servant"}
  - resolve: 1
  - {by: A, choose: [blue]}
  - {by: A, cast: "Iona, Shield of Emeria"}
  - resolve: 1
  - {by: A, choose: [blue]}
  - refused: {by: B, cast: Shock, targets: [A]}
---
title: With Painter's Servant, Chrome Mox makes the chosen color
players:
  A: {battlefield: [2 Plains], hand: ["Painter's Servant", Chrome Mox, Shock]}
  B: {}
script:
  - {by: A, cast: "Painter's Servant"}
  - resolve: 1
  - {by: A, choose: [blue]}
  - {by: A, cast: Chrome Mox}
  - resolve: 2
  - {by: A, accept: Chrome Mox}
  - {by: A, activate: Chrome Mox, mana: U}
---
title: With Painter's Servant, Veil of Summer sees the added color
players:
  A: {battlefield: [2 Plains, Mountain], hand: ["Painter's Servant", Shock]}
  B: {battlefield: [Forest], hand: [Veil of Summer]}
script:
  - {by: A, cast: "Painter's Servant"}
  - resolve: 1
  - {by: A, choose: [blue]}
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Veil of Summer}
  - resolve: all
  - expect: {B: {life: 20, hand: 1}}
