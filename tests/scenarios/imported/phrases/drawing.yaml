title: Orcish Bowmasters spare only the first card of an opponent's own draw step
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {battlefield: [Howling Mine]}
script:
  - until: {turn: 2, step: draw}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {hand: 2, life: 19}, A: {stats: {Orc Army: 1/1}}}
  - until: {turn: 3, step: draw}
  - resolve: all
  - expect: {stack: [], A: {hand: 2}}
---
title: Orcish Bowmasters see a draw in the upkeep, which does not use up the draw step's
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {battlefield: [Island], hand: [Opt]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: B, cast: Opt}
  - resolve: all
  - {by: B, choose: []}
  - {by: A, choose: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {B: {hand: 2, life: 19}}
---
title: Orcish Bowmasters trigger for each card of Brainstorm, and for cycling
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {battlefield: [Island], hand: [Brainstorm, Street Wraith]}
script:
  - {by: B, activate: Street Wraith}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - {by: B, cast: Brainstorm}
  - resolve: all
  - {by: A, choose: [B]}
  - {by: A, choose: [B]}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 14}, A: {stats: {Orc Army: 4/4}}}
---
title: Orcish Bowmasters see an opponent's draw in their controller's draw step
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {hand: [Street Wraith]}
script:
  - until: {turn: 3, step: draw}
  - {by: B, activate: Street Wraith}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Orcish Bowmasters do not see a dredge, or a card that is put into a hand
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {battlefield: [2 Island], hand: [Street Wraith, Impulse], graveyard: [Stinkweed Imp]}
script:
  - {by: B, activate: Street Wraith}
  - resolve: all
  - {by: B, accept: Stinkweed Imp}
  - expect: {stack: []}
  - {by: B, cast: Impulse}
  - resolve: all
  - expect: {stack: [], B: {life: 18, hand: 2}}
---
title: Orcish Bowmasters spare the first card that is really drawn after a dredge in the draw step
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {hand: [Street Wraith], graveyard: [Stinkweed Imp]}
script:
  - until: {turn: 2, step: draw}
  - {by: B, accept: Stinkweed Imp}
  - {by: B, activate: Street Wraith}
  - resolve: all
  - expect: {stack: [], decision: priority, B: {life: 18}}
---
title: Orcish Bowmasters see the second card of a doubled draw
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {battlefield: [Thought Reflection]}
script:
  - until: {turn: 2, step: draw}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {life: 19, hand: 2}}
---
title: Urza's Bauble draws in the next turn, whoever's that is
players:
  A: {battlefield: [Urza's Bauble]}
  B: {hand: [Shock]}
script:
  - {by: A, activate: Urza's Bauble, targets: [B]}
  - resolve: all
  - expect: {A: {hand: 0}}
  - until: {turn: 2, step: upkeep}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Ivory Tower never takes life, and Multani counts every hand
players:
  A: {battlefield: [Ivory Tower, "Multani, Maro-Sorcerer"], hand: [Forest]}
  B: {battlefield: [Ivory Tower], hand: [6 Forest]}
script:
  - expect: {A: {stats: {"Multani, Maro-Sorcerer": 7/7}}}
  - until: {turn: 3, step: draw}
  - expect: {A: {life: 20}, B: {life: 22}}
---
title: Necrodominance draws as many cards as life is paid
players:
  A: {battlefield: [Necrodominance]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, choose: [3]}
  - expect: {A: {life: 17, hand: 3}}
---
title: Decree of Justice makes its Soldiers before the card is drawn
players:
  A: {battlefield: [5 Plains], hand: [Decree of Justice]}
  B: {}
script:
  - {by: A, activate: Decree of Justice}
  - resolve: 1
  - {by: A, accept: Decree of Justice, x: 2}
  - expect: {A: {battlefield: [2 Soldier], hand: 0}}
---
title: Ms. Marvel's power follows the hand
players:
  A: {battlefield: ["Ms. Marvel, Kamala Khan", 2 Forest], hand: [Giant Growth, Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: ["Ms. Marvel, Kamala Khan"]}
  - resolve: all
  - expect: {A: {stats: {"Ms. Marvel, Kamala Khan": 5/7}}}
  - {by: A, cast: Llanowar Elves}
  - expect: {A: {stats: {"Ms. Marvel, Kamala Khan": 4/7}}}
---
title: Reckoner Bankbuster's Pilot comes with the last counter, and crews it alone
players:
  A: {battlefield: [{card: Reckoner Bankbuster, counters: {charge: 1}}, 2 Wastes]}
  B: {}
script:
  - {by: A, activate: Reckoner Bankbuster, ability: 1}
  - resolve: all
  - {by: A, activate: Reckoner Bankbuster}
  - resolve: all
  - expect: {A: {stats: {Reckoner Bankbuster: 4/4}, battlefield: 3}}
