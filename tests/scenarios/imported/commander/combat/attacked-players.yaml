title: Mangara counts an attacker that has died
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: ["Mangara, the Diplomat", Mountain], hand: [Shock]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Gray Ogre], at: B}
  - {by: B, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {hand: 1}}
---
title: Mangara wants two, and Ever-Watching Threshold only one
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: ["Mangara, the Diplomat", Ever-Watching Threshold]}
  C: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Grizzly Bears: B, Gray Ogre: C}}
  - expect: {stack: [Ever-Watching Threshold ability]}
---
title: Norn's Decree poisons once, and rewards attacks on the poisoned
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre]}
  B: {battlefield: [Norn's Decree, Serra Angel]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Gray Ogre]}
  - expect: {stack: []}
  - until: {turn: 2, step: declare_attackers}
  - expect: {A: {poison: 1}}
  - {by: B, attack: [Serra Angel]}
  - resolve: all
  - expect: {B: {hand: 2}}
---
title: Curse of Bounty untaps for its controller and the attacker
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [{card: Gray Ogre, tapped: true}]}
  C: {battlefield: [{card: Curse of Bounty, attached_to: B}, {card: Serra Angel, tapped: true}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: B}
  - resolve: all
  - expect: {A: {tapped: []}, B: {tapped: [Gray Ogre]}, C: {tapped: []}}
---
title: The attacker picks the target of Curse of Inertia
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [{card: Curse of Inertia, attached_to: B}]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears], at: B}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - {by: A, accept: Curse of Inertia}
  - {by: A, choose: [1]}
  - expect: {B: {tapped: [Gray Ogre]}}
---
title: Zurzoth triggers once for all the players attacked
players:
  A: {battlefield: ["Zurzoth, Chaos Rider", Mayhem Devil]}
  B: {}
  C: {}
  D: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {"Zurzoth, Chaos Rider": B, Mayhem Devil: C}}
  - resolve: 1
  - expect: {A: {graveyard: 1}, B: {graveyard: 1}, C: {graveyard: 1}, D: {graveyard: 0}}
---
title: Scourge of the Throne adds one combat, against the leader
players:
  A: {battlefield: [Scourge of the Throne]}
  B: {life: 40}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Scourge of the Throne]}
  - resolve: all
  - expect: {A: {tapped: []}}
  - until: {turn: 1, step: end_combat}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Scourge of the Throne]}
  - resolve: all
  - expect: {A: {tapped: 1}}
---
title: Triarch Stalker gives menace against the chosen player
players:
  A: {battlefield: [Triarch Stalker, Gray Ogre]}
  B: {}
  C: {}
script:
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - {by: A, choose: [C]}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: {Triarch Stalker: B, Gray Ogre: C}}
  - expect: {A: {keywords: {Gray Ogre: [menace], Triarch Stalker: []}}}
---
title: Stalking Leonin keeps its choice secret until it pounces
players:
  A: {battlefield: [3 Plains], hand: [Stalking Leonin]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - {by: A, cast: Stalking Leonin}
  - resolve: all
  - {by: A, choose: [B]}
  - expect: {no_events: [choice_made, mark_changed]}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears], at: A}
  - {by: A, activate: Stalking Leonin, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {exile: [Grizzly Bears]}, events: [choice_made]}
---
title: Stalking Leonin misses the creature of another player
players:
  A: {battlefield: [3 Plains], hand: [Stalking Leonin]}
  B: {battlefield: [Grizzly Bears]}
  C: {}
script:
  - {by: A, cast: Stalking Leonin}
  - resolve: all
  - {by: A, choose: [C]}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears], at: A}
  - {by: A, activate: Stalking Leonin, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {exile: []}}
  - refused: {by: A, activate: Stalking Leonin, targets: [Grizzly Bears]}
