title: Fatal Push sees the mana value of the front face
players:
  A: {battlefield: [Swamp], hand: [Fatal Push]}
  B: {battlefield: [Avatar Roku]}
script:
  - {by: A, cast: Fatal Push, targets: [Avatar Roku]}
  - resolve: all
  - expect: {B: {battlefield: [Avatar Roku]}}
---
title: A Clone of Tamiyo stays in exile on the third card
players:
  A: {battlefield: [8 Island], hand: [Clone, Concentrate]}
  B: {battlefield: ["Tamiyo, Inquisitive Student"]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: ["Tamiyo, Inquisitive Student"]}
  - {by: A, cast: Concentrate}
  - resolve: all
  - expect: {A: {exile: [Clone]}}
---
title: Jennifer Walters stops spells on both faces, and She-Hulk hits back once a turn, when she chooses
players:
  A: {battlefield: [Jennifer Walters, Grizzly Bears, 3 Plains, 3 Forest, 3 Mountain], hand: [3 Shock]}
  B: {battlefield: [Island], hand: [Opt]}
script:
  - refused: {by: B, cast: Opt}
  - {by: A, activate: Jennifer Walters}
  - resolve: all
  - refused: {by: B, cast: Opt}
  - {by: A, cast: Shock, targets: [The Sensational She-Hulk]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: 1
  - {by: A, decline: The Sensational She-Hulk}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: 1
  - {by: A, accept: The Sensational She-Hulk}
  - {by: A, cast: Shock, targets: [The Sensational She-Hulk]}
  - resolve: 1
  - expect: {stack: [], decision: priority, B: {life: 18}}
---
title: The Legend of Roku's cards last through its second chapter, and Avatar Roku's mana through combat
players:
  A: {battlefield: [4 Mountain], hand: [The Legend of Roku], library: [2 Shock, Island]}
  B: {}
script:
  - {by: A, cast: The Legend of Roku}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: 1
  - {by: A, choose: [red]}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {untapped: 4}}
  - until: {turn: 5, step: main1}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - until: {turn: 7, step: declare_attackers}
  - {by: A, attack: [Avatar Roku]}
  - until: {turn: 7, step: end_combat}
  - {by: A, activate: Avatar Roku}
  - resolve: all
  - expect: {A: {stats: {Dragon: 4/4}}}
---
title: Ultimate Spider-Man doubles the counters of a legendary Spider once
players:
  A: {battlefield: [2 Mountain, 4 Forest, 2 Plains, Grizzly Bears], hand: [Miles Morales]}
  B: {}
script:
  - {by: A, cast: Miles Morales, choose: [2 Forest]}
  - resolve: 1
  - {by: A, choose: [Miles Morales, Grizzly Bears]}
  - resolve: all
  - {by: A, activate: Miles Morales}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Ultimate Spider-Man]}
  - resolve: all
  - expect: {A: {stats: {Ultimate Spider-Man: 6/5, Grizzly Bears: 3/3}}}
---
title: Rona, Tolarian Obliterator takes a card from the controller of a spell that has resolved
players:
  A: {battlefield: [Mountain], hand: [Shock, Hill Giant]}
  B: {battlefield: ["Rona, Tolarian Obliterator"]}
script:
  - {by: A, cast: Shock, targets: ["Rona, Tolarian Obliterator"]}
  - resolve: 2
  - {by: B, accept: Hill Giant}
  - resolve: all
  - expect: {B: {battlefield: {Hill Giant: 1}}}
---
title: Invasion of Ikoria remembers X, and finds no Human
players:
  A: {battlefield: [4 Forest], hand: [Invasion of Ikoria], library: [Elite Vanguard, Hill Giant, Grizzly Bears], graveyard: [Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Invasion of Ikoria, x: 2}
  - resolve: 2
  - {by: A, accept: Invasion of Ikoria}
  - expect: {options: [Grizzly Bears, Llanowar Elves]}
---
title: The Invincible Iron Man is cast as a back face, and wears what he puts in
players:
  A: {battlefield: [3 Island, 3 Mountain], hand: [Tony Stark, Bonesplitter]}
  B: {}
script:
  - {by: A, cast: The Invincible Iron Man}
  - until: {turn: 1, step: begin_combat}
  - resolve: 1
  - {by: A, accept: The Invincible Iron Man}
  - expect: {A: {stats: {The Invincible Iron Man: 7/5}}}
---
title: Gwen Stacy's card can still be played after she transforms, which grows Ghost-Spider
players:
  A: {battlefield: [5 Mountain, Island, Plains], hand: [Gwen Stacy], library: [Forest]}
  B: {}
script:
  - {by: A, cast: Gwen Stacy, choose: [2 Mountain]}
  - resolve: all
  - {by: A, activate: Gwen Stacy}
  - resolve: all
  - {by: A, play: Forest}
  - resolve: all
  - expect: {A: {stats: {Ghost-Spider: 5/5}}}
---
title: Liliana, Heretical Healer makes one Zombie for two deaths, and none if she dies too
players:
  A: {battlefield: ["Liliana, Heretical Healer", 2 Grizzly Bears, 2 Mountain], hand: [Pyroclasm]}
  B: {battlefield: [{card: "Liliana, Heretical Healer", damage: 1}, Grizzly Bears]}
script:
  - {by: A, cast: Pyroclasm}
  - resolve: all
  - expect: {A: {battlefield: ["Liliana, Defiant Necromancer", Zombie]}, B: {battlefield: [], graveyard: 2}}
---
title: Reidane counts X toward mana value 4
players:
  A: {battlefield: [4 Mountain], hand: [Blaze]}
  B: {battlefield: ["Reidane, God of the Worthy"]}
script:
  - refused: {by: A, cast: Blaze, x: 3, targets: [B]}
  - {by: A, cast: Blaze, x: 2, targets: [B]}
---
title: Amazing Spider-Man's web-slinging is for colored legendary spells
players:
  A: {battlefield: [Amazing Spider-Man, {card: Grizzly Bears, tapped: true}, Forest, Plains, Island], hand: [Griselbrand, "Karn, the Great Creator"]}
  B: {}
script:
  - refused: {by: A, cast: "Karn, the Great Creator", pay: [web-slinging]}
  - {by: A, cast: Griselbrand, pay: [web-slinging]}
  - expect: {A: {hand: ["Karn, the Great Creator", Grizzly Bears]}}
---
title: Tamiyo does not transform for dredged draws
players:
  A: {battlefield: ["Tamiyo, Inquisitive Student", 4 Island], hand: [Concentrate], graveyard: [Life from the Loam]}
  B: {}
script:
  - {by: A, cast: Concentrate}
  - resolve: 1
  - {by: A, accept: Life from the Loam}
  - expect: {stack: []}
---
title: Vessel of the All-Consuming adds up the damage of a turn
players:
  A: {battlefield: [{card: Vessel of the All-Consuming, counters: {+1/+1: 2}}, 6 Mountain], hand: [2 Soul's Fire]}
  B: {}
script:
  - {by: A, cast: "Soul's Fire", targets: [Vessel of the All-Consuming, B]}
  - resolve: all
  - expect: {over: false, B: {life: 15}}
  - {by: A, cast: "Soul's Fire", targets: [Vessel of the All-Consuming, B]}
  - resolve: all
  - expect: {winner: A, B: {life: 9}}
