title: Talon Gates of Madara saves a creature, which comes back with its Aura and counters
players:
  A: {battlefield: [4 Forest, {card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Rancor, attached_to: Grizzly Bears}], hand: [Talon Gates of Madara]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {by: A, activate: Talon Gates of Madara}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 2, step: end}
  - expect: {A: {battlefield: [], phased_out: [Grizzly Bears, Rancor], graveyard: []}}
  - until: {turn: 3, step: upkeep}
  - expect: {A: {stats: {Grizzly Bears: 5/3}, attached: {Rancor: Grizzly Bears}}}
---
title: Guardian of Faith takes a lord's bonus away without its leaving, and Rainbow Efreet leaves combat
players:
  A: {battlefield: [3 Plains, 2 Island, Rainbow Efreet, Benalish Marshal], hand: [Guardian of Faith]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Rainbow Efreet]}
  - {by: A, cast: Guardian of Faith}
  - resolve: 1
  - {by: A, choose: [Benalish Marshal]}
  - resolve: all
  - expect: {A: {stats: {Rainbow Efreet: 3/1}}}
  - {by: A, activate: Rainbow Efreet}
  - until: {turn: 3, step: upkeep}
  - expect: {A: {stats: {Rainbow Efreet: 4/2}, tapped: []}, B: {life: 20}}
---
title: Reality Ripple does not free what a phased-out creature has exiled until it leaves
players:
  A: {battlefield: [3 Plains], hand: [Banisher Priest]}
  B: {battlefield: [Grizzly Bears, 2 Island, 2 Mountain], hand: [Reality Ripple, 2 Shock]}
script:
  - {by: A, cast: Banisher Priest}
  - resolve: all
  - {by: B, cast: Reality Ripple, targets: [Banisher Priest]}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - until: {turn: 3, step: upkeep}
  - expect: {B: {exile: [Grizzly Bears]}}
  - {by: B, cast: Shock, targets: [Banisher Priest]}
  - resolve: all
  - expect: {B: {battlefield: [Grizzly Bears]}}
