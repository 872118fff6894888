# 707.7, 607.5a
title: A copy for a turn has no chosen type, and has its own again afterwards
players:
  A: {battlefield: [{card: Adaptive Automaton, marks: {chosen creature type: Bear}}, Grizzly Bears, 4 Island], hand: [Mirrorweave]}
  B: {battlefield: [{card: Adaptive Automaton, marks: {chosen creature type: Ogre}}]}
script:
  - {by: A, cast: Mirrorweave, targets: [B/Adaptive Automaton]}
  - resolve: all
  - expect: {A: {types: {Adaptive Automaton: {Bear: false, Ogre: false}}}, B: {types: {Adaptive Automaton: {Ogre: true}}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {types: {Adaptive Automaton: {Bear: true}}, stats: {Grizzly Bears: 3/3}}}
---
# 608.2h
title: Curie draws by the base power that it had as it left
players:
  A: {battlefield: ["Curie, Emergent Intelligence", Ornithopter, Juggernaut, 3 Island], hand: [Unsummon]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Curie, Emergent Intelligence", Juggernaut]}
  - until: {turn: 1, step: combat_damage}
  - {by: A, activate: "Curie, Emergent Intelligence", choose: [Juggernaut]}
  - resolve: 1
  - {by: A, cast: Unsummon, targets: [Juggernaut]}
  - resolve: all
  - expect: {A: {hand: {Plains: 5}}}
