# 106.12b: Wild Growth's mana is that of a triggered ability, and not the land's.
title: Mana Reflection doubles the land's mana and not Wild Growth's
players:
  A: {battlefield: [Mana Reflection, Mountain, {card: Wild Growth, attached_to: Mountain}]}
  B: {}
script:
  - {by: A, activate: Mountain}
  - expect: {A: {mana: RRG}}
---
# 701.17b
title: Bruvac doubles a mill, as far as the library goes
players:
  A: {battlefield: [Bruvac the Grandiloquent, 2 Island], hand: [2 Tome Scour]}
  B: {plains: 13}
script:
  - {by: A, cast: Tome Scour, targets: [B]}
  - resolve: all
  - expect: {B: {library: 3}}
  - {by: A, cast: Tome Scour, targets: [B]}
  - resolve: all
  - expect: {B: {library: 0, graveyard: 13}}
---
# 614.17b
title: A planeswalker that can't get counters can pay no plus cost
players:
  A: {battlefield: [Jace Beleren, Solemnity, Liquimetal Coating]}
  B: {}
script:
  - {by: A, activate: Liquimetal Coating, targets: [Jace Beleren]}
  - resolve: all
  - refused: {by: A, activate: Jace Beleren, ability: 1}
  - {by: A, activate: Jace Beleren, ability: 2, targets: [A]}
  - expect: {A: {counters: {Jace Beleren: {loyalty: 2}}}}
