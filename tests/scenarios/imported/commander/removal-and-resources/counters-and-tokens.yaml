title: Call the Coppercoats counts its targets' creatures
players:
  A: {battlefield: [5 Plains], hand: [Call the Coppercoats]}
  B: {battlefield: [2 Grizzly Bears]}
  C: {battlefield: [Gray Ogre]}
  D: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Call the Coppercoats, targets: [B, C]}
  - resolve: all
  - expect: {A: {battlefield: 3, untapped: 0}}
---
title: Roalesk proliferates twice
players:
  A: {battlefield: ["Roalesk, Apex Hybrid", {card: Grizzly Bears, counters: {+1/+1: 1}}, 3 Swamp], hand: [Murder]}
  B: {}
script:
  - {by: A, cast: Murder, targets: ["Roalesk, Apex Hybrid"]}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {stats: {Grizzly Bears: 5/5}}}
---
title: Sinister Gnarlbark must blight
players:
  A: {battlefield: [Sinister Gnarlbark]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: 1, counters: {Sinister Gnarlbark: {-1/-1: 1}}}}
---
title: Erdwal Illuminator adds one Clue a turn
players:
  A: {battlefield: [Erdwal Illuminator, 2 Plains], hand: [2 Thraben Inspector]}
  B: {}
script:
  - {by: A, cast: Thraben Inspector}
  - resolve: all
  - {by: A, cast: Thraben Inspector}
  - resolve: all
  - expect: {A: {battlefield: {Clue: 3}}}
---
title: Baron Strucker offers until the offer is taken
players:
  A: {battlefield: ["Baron Strucker, HYDRA Overlord", 9 Island], hand: [3 Universal Automaton]}
  B: {}
script:
  - {by: A, cast: Universal Automaton}
  - resolve: all
  - {by: A, decline: "Baron Strucker, HYDRA Overlord"}
  - {by: A, cast: Universal Automaton}
  - resolve: all
  - {by: A, accept: "Baron Strucker, HYDRA Overlord"}
  - {by: A, choose: [Plains]}
  - {by: A, cast: Universal Automaton}
  - resolve: 1
  - expect: {stack: []}
---
title: Lita repeats no mode in a turn
players:
  A: {battlefield: ["Lita, Little Orphan Amphibian"], hand: [2 Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: 1
  - {by: A, choose: [1]}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - resolve: 1
  - refused: {by: A, choose: [1]}
  - {by: A, choose: [2]}
  - resolve: all
  - expect: {A: {battlefield: {Food: 1}}}
---
title: Pia's Aetherjet is as large as the energy paid
players:
  A: {battlefield: ["Pia Nalaar, Chief Mechanic", 1 Forest], hand: [Attune with Aether]}
  B: {}
script:
  - {by: A, cast: Attune with Aether}
  - resolve: all
  - {by: A, choose: []}
  - until: {turn: 1, step: end}
  - resolve: all
  - {by: A, choose: [2]}
  - {by: A, activate: Nalaar Aetherjet}
  - resolve: all
  - expect: {A: {stats: {Nalaar Aetherjet: 2/2}}}
---
title: Paying no energy is not paying one or more
players:
  A: {battlefield: [6 Mountain], hand: [Territorial Aetherkite]}
  B: {}
script:
  - {by: A, cast: Territorial Aetherkite}
  - resolve: all
  - {by: A, choose: [0]}
  - expect: {stack: []}
---
title: Brotherhood Scribe sees energy once for each gain
players:
  A: {battlefield: [Brotherhood Scribe, 1 Forest], hand: [Attune with Aether]}
  B: {}
script:
  - {by: A, cast: Attune with Aether}
  - resolve: all
  - {by: A, choose: []}
  - resolve: all
  - expect: {A: {stats: {Brotherhood Scribe: 2/4}}}
---
title: Valentin offers a Pest for each creature
players:
  A: {battlefield: ["Valentin, Dean of the Vein", 6 Mountain, Glorious Anthem, Glorious Anthem], hand: [Pyroclasm]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Pyroclasm}
  - resolve: all
  - {by: A, accept: "Valentin, Dean of the Vein"}
  - resolve: all
  - {by: A, accept: "Valentin, Dean of the Vein"}
  - expect: {A: {battlefield: {Pest: 2}}, B: {exile: 2}}
---
title: Endurance Bobblehead has a target for each Bobblehead
players:
  A: {battlefield: [Endurance Bobblehead, 3 Plains, Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - refused: {by: A, activate: Endurance Bobblehead, targets: [Grizzly Bears, Gray Ogre], ability: 2}
  - {by: A, activate: Endurance Bobblehead, targets: [Grizzly Bears], ability: 2}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 3/2}}}
---
title: Sarkhan's emblem has both abilities
players:
  A: {battlefield: [{card: "Sarkhan, the Dragonspeaker", counters: {loyalty: 6}}], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: "Sarkhan, the Dragonspeaker", ability: 3}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {A: {hand: [3 Plains]}}
---
title: Jeska triples combat damage to an opponent
players:
  A: {battlefield: [{card: "Jeska, Thrice Reborn", counters: {loyalty: 1}}, Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: "Jeska, Thrice Reborn", targets: [Grizzly Bears], ability: 1}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Gray Ogre]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 12}}
---
title: Captain America untaps a creature once a turn
players:
  A: {battlefield: ["Captain America, Living Legend", Prodigal Sorcerer]}
  B: {}
script:
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - resolve: all
  - expect: {A: {tapped: [Prodigal Sorcerer]}, B: {life: 18}}
