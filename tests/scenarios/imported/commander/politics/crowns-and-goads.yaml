title: Palace Jailer's prisoner outlasts it and its turn, and returns when the crown passes with its player's leaving
players:
  A: {battlefield: [4 Plains], hand: [Palace Jailer]}
  B: {battlefield: [Gray Ogre, Mountain], hand: [Shock]}
  C: {}
script:
  - {by: A, cast: Palace Jailer}
  - resolve: 1
  - resolve: all
  - {by: B, cast: Shock, targets: [Palace Jailer]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {B: {exile: [Gray Ogre]}}
  - {by: A, concede: true}
  - expect: {B: {battlefield: [Gray Ogre]}}
---
# 610.3b
title: Palace Jailer exiles nothing if an opponent was crowned since it triggered
cards:
  - {name: Coronation, mana_cost: "{0}", type_line: Instant, oracle_text: You become the monarch.}
players:
  A: {battlefield: [4 Plains], hand: [Palace Jailer]}
  B: {battlefield: [Gray Ogre], hand: [Coronation]}
script:
  - {by: A, cast: Palace Jailer}
  - resolve: 1
  - {by: B, cast: Coronation}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Bothersome Quasit sees a goad that came after it
players:
  A: {battlefield: [Bothersome Quasit, Gray Ogre, Mountain], hand: [Shock]}
  B: {battlefield: [Grizzly Bears, Savannah Lions]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 1, step: declare_blockers}
  - refused: {by: B, block: {Grizzly Bears: Gray Ogre}}
  - {by: B, block: {Savannah Lions: Gray Ogre}}
---
title: Breena compares the attacked player with another opponent, and the attacker draws
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears], life: 15}
  B: {battlefield: ["Breena, the Demagogue"], life: 1}
  C: {life: 20}
  D: {life: 10}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: C, Grizzly Bears: D}}
  - resolve: all
  - expect: {A: {hand: 1}, B: {hand: 0, counters: {"Breena, the Demagogue": {+1/+1: 2}}}}
---
title: A tempting offer is done again for each who takes it
players:
  A: {battlefield: [5 Swamp], hand: [Tempt with Immortality], graveyard: [Gray Ogre, Grizzly Bears, Serra Angel]}
  B: {graveyard: [Savannah Lions]}
  C: {graveyard: [Savannah Lions]}
script:
  - {by: A, cast: Tempt with Immortality}
  - resolve: 1
  - {by: A, choose: [Gray Ogre]}
  - {by: B, accept: Tempt with Immortality}
  - {by: C, decline: Tempt with Immortality}
  - {by: A, choose: [Serra Angel]}
  - expect: {A: {battlefield: [Gray Ogre, Serra Angel]}, B: {battlefield: [Savannah Lions]}, C: {battlefield: []}}
