title: A Clone of Emeritus of Ideation enters prepared, and casts its spell
players:
  A: {battlefield: [5 Island], hand: [Clone]}
  B: {battlefield: [Emeritus of Ideation]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: [Emeritus of Ideation]}
  - {by: A, cast: Ancestral Recall, targets: [A]}
  - resolve: all
  - expect: {A: {hand: 3}}
---
title: A stolen prepared creature's spell is the thief's
players:
  A: {battlefield: [3 Mountain, Island], hand: [Act of Treason]}
  B: {battlefield: [Island, {card: Skycoach Conductor, marks: {prepared: 1}}, Grizzly Bears]}
script:
  - {by: A, cast: Act of Treason, targets: [Skycoach Conductor]}
  - resolve: all
  - refused: {by: B, cast: All Aboard, targets: [Grizzly Bears]}
---
title: Remand on a prepared spell leaves no card
players:
  A: {battlefield: [Island, {card: Emeritus of Ideation, marks: {prepared: 1}}]}
  B: {battlefield: [2 Island], hand: [Remand]}
script:
  - {by: A, cast: Ancestral Recall, targets: [A]}
  - {by: B, cast: Remand, targets: [Ancestral Recall]}
  - resolve: all
  - expect: {A: {hand: 0}}
---
title: Lier gives no flashback to a prepare spell in the graveyard
players:
  A: {battlefield: ["Lier, Disciple of the Drowned", Island], graveyard: [Emeritus of Ideation]}
  B: {}
script:
  - refused: {by: A, cast: Ancestral Recall, targets: [A], pay: [flashback]}
---
title: Ketramose does not count a prepared spell's copy among the cards in exile
players:
  A: {battlefield: ["Ketramose, the New Dawn", {card: Emeritus of Ideation, marks: {prepared: 1}}], exile: [6 Island]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: ["Ketramose, the New Dawn"]}
