title: Gyruda takes an even creature from any library, even one that was exiled instead
players:
  A: {battlefield: [6 Island, Rest in Peace], hand: ["Gyruda, Doom of Depths"], library: [Gray Ogre], graveyard: [Craw Wurm]}
  B: {library: [Grizzly Bears]}
script:
  - {by: A, cast: "Gyruda, Doom of Depths"}
  - resolve: all
  - expect: {A: {battlefield: {Grizzly Bears: 1, Gray Ogre: 0, Craw Wurm: 0}}, B: {exile: [3 Plains]}}
---
title: Obosh doubles odd sources alone
players:
  A: {battlefield: ["Obosh, the Preypiercer", 3 Mountain], hand: [Shock, Lightning Strike]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Strike, targets: [B]}
  - resolve: all
  - expect: {B: {life: 13}}
---
title: Bösium Strip casts only the top card, and exiles it
players:
  A: {battlefield: [Bösium Strip, 6 Mountain], graveyard: [Lightning Bolt, Gray Ogre, Lava Spike, Shock]}
  B: {}
script:
  - {by: A, activate: Bösium Strip}
  - resolve: all
  - refused: {by: A, cast: Lava Spike, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Lava Spike, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Lightning Bolt, targets: [B]}
  - expect: {A: {exile: [Shock, Lava Spike]}, B: {life: 15}}
---
title: Jegantha pays colored symbols, and no generic mana
players:
  A: {battlefield: ["Jegantha, the Wellspring", Plains], hand: [Gray Ogre, Grizzly Bears, Lightning Helix, Sol Ring]}
  B: {}
script:
  - refused: {by: A, cast: Gray Ogre}
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {untapped: 0, tapped: ["Jegantha, the Wellspring"]}}
  - refused: {by: A, cast: Sol Ring}
  - {by: A, cast: Lightning Helix, targets: [B]}
  - expect: {A: {mana: UB}}
---
title: Of two like mana, Jegantha's is not the one that pays a generic cost
players:
  A: {battlefield: ["Jegantha, the Wellspring", Mountain], hand: [2 Sol Ring, Shock]}
  B: {}
script:
  - {by: A, activate: "Jegantha, the Wellspring"}
  - {by: A, activate: Mountain}
  - {by: A, cast: Sol Ring}
  - refused: {by: A, cast: Sol Ring}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {mana: WUBG}}
---
title: Brimaz's token blocks without having blocked, and sets off what waits for a blocking creature
players:
  A: {battlefield: [Benalish Cavalry]}
  B: {battlefield: ["Brimaz, King of Oreskos"]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Benalish Cavalry]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {"Brimaz, King of Oreskos": Benalish Cavalry}}
  - resolve: 1
  - expect: {B: {blocking: {Cat Soldier: [Benalish Cavalry]}}, stack: [2 Benalish Cavalry ability]}
  - resolve: all
  - expect: {B: {battlefield: ["Brimaz, King of Oreskos"]}}
---
title: Brimaz's token blocks nothing once the attacker is gone
players:
  A: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
  B: {battlefield: ["Brimaz, King of Oreskos"]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {"Brimaz, King of Oreskos": Grizzly Bears}}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: {Cat Soldier: 1}}, no_events: [entered_blocking]}
---
title: Ob Nixilis's copy is no legend, and has the sacrificed power as its loyalty
players:
  A: {battlefield: [Swamp, 2 Mountain, {card: Craw Wurm, counters: {+1/+1: 1}}], hand: ["Ob Nixilis, the Adversary"]}
  B: {}
script:
  - {by: A, cast: "Ob Nixilis, the Adversary", pay: [casualty]}
  - resolve: 2
  - expect: {A: {counters: {"Ob Nixilis, the Adversary": {loyalty: 7}}}}
  - resolve: all
  - expect: {A: {battlefield: 2, counters: {"Ob Nixilis, the Adversary": {loyalty: 3}}}}
---
title: Zenos spares his rival, and transforms when that one leaves
players:
  A: {battlefield: [5 Swamp, Mountain], hand: [Zenos yae Galvus, Shock]}
  B: {battlefield: [Grizzly Bears, Gray Ogre]}
  C: {}
script:
  - {by: A, cast: Zenos yae Galvus}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - expect: {A: {stats: {Zenos yae Galvus: 4/4}}, B: {battlefield: [Gray Ogre]}, stack: []}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [B]}
  - expect: {A: {stats: {"Shinryu, Transcendent Rival": 8/8}}}
  - {by: B, concede: true}
  - resolve: all
  - expect: {winner: A}
---
title: Nadu gives each creature two uses a turn, and a Nadu that comes back gives two more
players:
  A: {battlefield: ["Nadu, Winged Wisdom", Grizzly Bears, Shuko, Plains], hand: [Cloudshift], library: [Forest, 9 Shock]}
  B: {}
script:
  - {by: A, activate: Shuko, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Shuko, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Shuko, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {lands: [Plains, Forest], hand: [Cloudshift, Shock]}}
  - {by: A, cast: Cloudshift, targets: ["Nadu, Winged Wisdom"]}
  - resolve: all
  - {by: A, activate: Shuko, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {hand: [3 Shock]}}
---
title: Valki takes a creature from each opponent, becomes one, and gives them back
players:
  A: {battlefield: [4 Swamp, Mountain], hand: ["Valki, God of Lies", Shock]}
  B: {hand: [Grizzly Bears, Craw Wurm]}
  C: {hand: [Gray Ogre, Cancel]}
script:
  - {by: A, cast: "Valki, God of Lies"}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - expect: {B: {exile: [Grizzly Bears]}, C: {exile: [Gray Ogre]}}
  - {by: A, activate: "Valki, God of Lies", x: 2}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 2/2}}}
  - {by: A, cast: Shock, targets: [A/Grizzly Bears]}
  - resolve: all
  - expect: {B: {hand: [Grizzly Bears, Craw Wurm]}, C: {hand: [Gray Ogre, Cancel]}}
---
title: Tibalt's emblem plays what he exiled, with any mana, after he is gone
players:
  A: {battlefield: [Swamp, 9 Mountain], hand: ["Valki, God of Lies", Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: "Tibalt, Cosmic Impostor"}
  - resolve: all
  - {by: A, activate: "Tibalt, Cosmic Impostor", ability: 2, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Shock, targets: ["Tibalt, Cosmic Impostor"]}
  - resolve: all
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}}
