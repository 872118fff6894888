title: Sneaky Snacker, discarded after the third draw, stays in the graveyard
players:
  A: {battlefield: [Mountain], hand: [Faithless Looting, Sneaky Snacker, Fiery Temper]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - {by: A, cast: Faithless Looting}
  - resolve: 1
  - {by: A, choose: [Sneaky Snacker, Fiery Temper]}
  - resolve: all
  - expect: {A: {battlefield: [], graveyard: [Faithless Looting, Sneaky Snacker, Fiery Temper]}}
---
title: Sneaky Snacker, discarded to Highway Robbery before the draws, returns
players:
  A: {battlefield: [2 Mountain], hand: [Highway Robbery, Sneaky Snacker]}
  B: {}
script:
  - {by: A, plot: Highway Robbery}
  - refused: {by: A, cast: Highway Robbery}
  - until: {turn: 3, step: upkeep}
  - refused: {by: A, cast: Highway Robbery}
  - until: {turn: 3, step: main1}
  - {by: A, cast: Highway Robbery}
  - resolve: 1
  - {by: A, accept: Highway Robbery}
  - {by: A, choose: [1]}
  - {by: A, choose: [Sneaky Snacker]}
  - resolve: all
  - expect: {A: {tapped: [Sneaky Snacker], untapped: 2, hand: [3 Plains]}}
---
title: Grab the Prize knows a discarded card that madness has cast
players:
  A: {battlefield: [3 Mountain, Guttersnipe], hand: [Grab the Prize, Fiery Temper]}
  B: {}
script:
  - {by: A, cast: Grab the Prize, choose: [Fiery Temper]}
  - {by: A, order: [Fiery Temper, Guttersnipe]}
  - resolve: 1
  - {by: A, cast: Fiery Temper, targets: [B]}
  - resolve: all
  - expect: {B: {life: 11}}
---
title: A Blood token casts Kitchen Imp in the opponent's turn, before the draw
players:
  A: {battlefield: [3 Swamp], hand: [Blood Fountain, Kitchen Imp]}
  B: {}
script:
  - {by: A, cast: Blood Fountain}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {by: A, activate: Blood, choose: [Kitchen Imp]}
  - resolve: 1
  - {by: A, cast: Kitchen Imp}
  - resolve: 1
  - expect: {A: {battlefield: [Blood Fountain, Kitchen Imp], hand: []}}
---
title: Refurbished Familiar draws only for an opponent with no cards, and madness is a discard
players:
  A: {battlefield: [Vault of Whispers, 2 Great Furnace], hand: [Refurbished Familiar]}
  B: {battlefield: [Mountain], hand: [Fiery Temper]}
  C: {}
script:
  - {by: A, cast: Refurbished Familiar}
  - resolve: all
  - {by: B, cast: Fiery Temper, targets: [Refurbished Familiar]}
  - resolve: all
  - expect: {A: {hand: [Plains], graveyard: [Refurbished Familiar], untapped: 2}}
---
title: Madness works for the discard in the cleanup step
players:
  A: {battlefield: [Mountain], hand: [Fiery Temper, 7 Island]}
  B: {}
script:
  - until: {turn: 1, step: cleanup}
  - {by: A, choose: [Fiery Temper]}
  - resolve: 1
  - {by: A, cast: Fiery Temper, targets: [B]}
  - resolve: all
  - expect: {B: {life: 17}, turn: 1}
---
title: Duress cannot take a creature card for its Omen
players:
  A: {battlefield: [Swamp], hand: [Duress]}
  B: {hand: [Sagu Wildling, Great Furnace, Lembas]}
script:
  - {by: A, cast: Duress, targets: [B]}
  - resolve: all
  - expect: {B: {graveyard: [Lembas]}}
---
title: Raffine's Informant grows for a discarded card with madness
players:
  A: {battlefield: [2 Plains], hand: [Raffine's Informant, Fiery Temper]}
  B: {}
script:
  - {by: A, cast: Raffine's Informant}
  - resolve: all
  - {by: A, choose: [Fiery Temper]}
  - resolve: all
  - expect: {A: {stats: {Raffine's Informant: 3/2}}}
---
title: Melded Moxite draws for a discard that madness sends to exile
players:
  A: {battlefield: [2 Mountain], hand: [Melded Moxite, Fiery Temper]}
  B: {}
script:
  - {by: A, cast: Melded Moxite}
  - resolve: all
  - {by: A, accept: Melded Moxite}
  - resolve: all
  - expect: {A: {hand: [2 Plains], graveyard: [Fiery Temper]}}
---
title: Abandon Attachments draws nothing for an empty hand
players:
  A: {battlefield: [2 Island], hand: [Abandon Attachments]}
  B: {}
script:
  - {by: A, cast: Abandon Attachments}
  - resolve: all
  - expect: {A: {hand: []}, decision: priority}
---
title: Deem Inferior counts the cards that Brainstorm put back
players:
  A: {battlefield: [2 Island], hand: [Brainstorm, Deem Inferior]}
  B: {battlefield: [Myr Enforcer]}
script:
  - {by: A, cast: Brainstorm}
  - resolve: 1
  - {by: A, choose: [2 Plains]}
  - {by: A, cast: Deem Inferior, targets: [Myr Enforcer]}
  - resolve: 1
  - expect: {deciding: B}
---
title: Magmakin Artillerist triggers once for two discards
players:
  A: {battlefield: [Mountain, Magmakin Artillerist], hand: [Faithless Looting]}
  B: {}
script:
  - {by: A, cast: Faithless Looting}
  - resolve: 1
  - expect: {stack: [Magmakin Artillerist ability]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Sneaky Snacker, milled just before the third draw, returns
players:
  A: {battlefield: [4 Island], hand: [Mental Note, Divination], library: [Ponder, Ponder, Sneaky Snacker]}
  B: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - {by: A, cast: Mental Note}
  - resolve: all
  - expect: {A: {tapped: [Sneaky Snacker]}}
