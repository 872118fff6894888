title: Coat of Arms counts each creature once, whoever controls it
players:
  A: {battlefield: [Coat of Arms, 2 Grizzly Bears, Gray Ogre]}
  B: {battlefield: [Universal Automaton]}
script:
  - expect: {A: {stats: {Grizzly Bears: 4/4, Gray Ogre: 3/3}}, B: {stats: {Universal Automaton: 4/4}}}
---
title: Mirror Box follows a namesake that leaves
players:
  A: {battlefield: [Mirror Box, 2 Grizzly Bears, 1 Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Grizzly Bears]}
script:
  - expect: {A: {stats: {Grizzly Bears: 3/3}}}
  - {by: A, cast: Lightning Bolt, targets: [A/Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 2/2}}}
---
title: Pact Weapon boosts the creature by the drawn card's mana value
players:
  A: {battlefield: [Grizzly Bears, {card: Pact Weapon, attached_to: Grizzly Bears}], library: [Serra Angel], life: 3}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {life: -2, lost: false, stats: {Grizzly Bears: 7/7}}}
