# 800.4a, 800.4j
title: A player leaves while asked about their commander, and their turn goes on
format: commander
players:
  A: {battlefield: [{card: Gray Ogre, commander: true}]}
  B: {battlefield: [Mountain, Blood Artist], hand: [Shock]}
  C: {}
script:
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: 1
  - expect: {deciding: A, decision: may}
  - {by: A, concede: true}
  - {by: B, choose: [C]}
  - resolve: all
  - expect: {turn: 1, step: main1, deciding: B, A: {command: []}, C: {life: 39}}
  - until: {turn: 2, step: main1}
  - expect: {deciding: B}
---
# 903.9b, 800.4a
title: An owner leaves while asked about a bounce, and the others are still asked
format: commander
players:
  A: {battlefield: [5 Island, Gray Ogre], hand: [Evacuation]}
  B: {battlefield: [{card: Grizzly Bears, commander: true}]}
  C: {battlefield: [{card: Serra Angel, commander: true}]}
script:
  - {by: A, cast: Evacuation}
  - resolve: 1
  - expect: {deciding: B}
  - {by: B, concede: true}
  - {by: C, accept: Serra Angel}
  - expect: {A: {hand: [Gray Ogre], graveyard: [Evacuation]}, C: {command: [Serra Angel], hand: []}}
---
# 800.4a
title: The caster leaves while another player is asked about a commander
format: commander
players:
  A: {battlefield: [Island], hand: [Unsummon]}
  B: {battlefield: [{card: Grizzly Bears, commander: true}]}
  C: {}
script:
  - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: 1
  - {by: A, concede: true}
  - {by: B, accept: Grizzly Bears}
  - expect: {B: {command: [Grizzly Bears]}, deciding: B, decision: priority}
---
# 800.4a, 800.4c
title: A thief's leaving gives one commander back and exiles a reanimated one, whose owner is asked
format: commander
players:
  A: {battlefield: [4 Island, Swamp], hand: [Control Magic, Reanimate]}
  B: {battlefield: [{card: Grizzly Bears, commander: true}]}
  C: {battlefield: [{card: Gray Ogre, commander: true}, Mountain], hand: [Shock]}
script:
  - {by: C, cast: Shock, targets: [Gray Ogre]}
  - resolve: 1
  - {by: C, decline: Gray Ogre}
  - {by: A, cast: Reanimate, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Control Magic, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, concede: true}
  - {by: C, accept: Gray Ogre}
  - expect: {B: {commanders: [Grizzly Bears]}, C: {command: [Gray Ogre]}}
---
# 800.4f
title: A player who leaves instead of paying for Rhystic Study has not paid
format: commander
players:
  A: {battlefield: [2 Mountain], hand: [Shock]}
  B: {battlefield: [Rhystic Study]}
  C: {}
script:
  - {by: A, cast: Shock, targets: [C]}
  - resolve: 1
  - expect: {deciding: A}
  - {by: A, concede: true}
  - {by: B, accept: Rhystic Study}
  - expect: {B: {hand: 1}, C: {life: 40}, stack: []}
---
# 800.4g
title: Another opponent aims Bladegriff Prototype for the player whom it killed
format: commander
players:
  A: {battlefield: [Bladegriff Prototype]}
  B: {battlefield: [Gray Ogre, Rule of Law]}
  C: {life: 1}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Bladegriff Prototype], at: C}
  - until: {turn: 1, step: combat_damage}
  - {by: B, choose: [Rule of Law]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}}
---
# 800.4g
title: Another opponent makes the choice of one who leaves in their turn to choose
format: commander
players:
  A: {battlefield: [3 Island], hand: [Manifold Insights], library: [Shock, Gray Ogre, Serra Angel]}
  B: {}
  C: {}
script:
  - {by: A, cast: Manifold Insights}
  - resolve: 1
  - {by: B, concede: true}
  - {by: C, choose: [Shock]}
  - {by: C, choose: [Gray Ogre]}
  - expect: {A: {hand: [Shock, Gray Ogre]}}
---
title: A vote goes on without a player who leaves, and secret votes already cast still count
format: commander
players:
  A: {battlefield: [4 Mountain], hand: [Mob Verdict]}
  B: {}
  C: {}
  D: {}
script:
  - {by: A, cast: Mob Verdict}
  - resolve: 1
  - {by: A, choose: [C]}
  - {by: B, choose: [D]}
  - {by: B, concede: true}
  - {by: C, concede: true}
  - expect: {A: {hand: 1}, D: {life: 38}, stack: []}
---
title: A tempting offer passes by a player who leaves
format: commander
players:
  A: {battlefield: [6 Plains, Gray Ogre], hand: [Tempt with Glory]}
  B: {}
  C: {}
script:
  - {by: A, cast: Tempt with Glory}
  - resolve: 1
  - {by: B, concede: true}
  - {by: C, accept: Tempt with Glory}
  - expect: {A: {stats: {Gray Ogre: 4/4}}}
---
# 800.4e, 800.4j
title: A defender leaves while blocking, and the attacker leaves while assigning damage
format: commander
players:
  A: {battlefield: [{card: Craw Wurm, commander: true}, Gray Ogre]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Grizzly Bears, Savannah Lions]}
  D: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Gray Ogre: B, Craw Wurm: C}}
  - until: {turn: 1, step: declare_blockers}
  - expect: {deciding: B}
  - {by: B, concede: true}
  - {by: C, block: {Grizzly Bears: Craw Wurm, Savannah Lions: Craw Wurm}}
  - until: {turn: 1, step: combat_damage}
  - expect: {deciding: A}
  - {by: A, concede: true}
  - until: {turn: 2, step: main1}
  - expect: {deciding: C, C: {battlefield: [Grizzly Bears, Savannah Lions]}}
---
# 800.4m
title: A goad lasts until the turn that its player would have had
format: commander
players:
  A: {battlefield: [3 Mountain, 3 Island], hand: [Disrupt Decorum]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, cast: Disrupt Decorum}
  - resolve: all
  - {by: A, concede: true}
  - until: {turn: 2, step: declare_attackers}
  - expect: {B: {attacking: {Gray Ogre: C}}}
  - until: {turn: 4, step: declare_attackers}
  - {by: B, attack: []}
---
title: Aminatou's player leaves while choosing a direction, and the game goes on
format: commander
players:
  A: {battlefield: [{card: "Aminatou, the Fateshifter", counters: {loyalty: 7}}]}
  B: {battlefield: [Grizzly Bears]}
  C: {battlefield: [Serra Angel]}
script:
  - {by: A, activate: "Aminatou, the Fateshifter", ability: 3}
  - resolve: 1
  - {by: A, concede: true}
  - expect: {deciding: B, stack: []}
