# 603.2h
title: She-Hulk may decline and go again, but deals the damage only once a turn
players:
  A: {battlefield: [The Sensational She-Hulk, Craw Wurm, 3 Mountain], hand: [3 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [The Sensational She-Hulk]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: 1
  - {by: A, decline: The Sensational She-Hulk}
  - {by: A, cast: Shock, targets: [The Sensational She-Hulk]}
  - resolve: 1
  - {by: A, choose: [B]}
  - resolve: 1
  - {by: A, accept: The Sensational She-Hulk}
  - {by: A, cast: Shock, targets: [Craw Wurm]}
  - resolve: 1
  - expect: {stack: [], B: {life: 18}}
---
title: Ultimate Spider-Man doubles every kind of counter, once for a Spider that is also a legend
players:
  A: {battlefield: [{card: Ultimate Spider-Man, counters: {+1/+1: 1, oil: 2}}, {card: Gray Ogre, counters: {+1/+1: 1}}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - resolve: all
  - expect: {A: {counters: {Ultimate Spider-Man: {+1/+1: 2, oil: 4}, Gray Ogre: {+1/+1: 1}}}}
---
title: Ghost-Spider pays with any counters, and grows for a land played from exile
players:
  A: {battlefield: [{card: Ghost-Spider, counters: {+1/+1: 1, oil: 1}}], library: [Island]}
  B: {}
script:
  - {by: A, activate: Ghost-Spider}
  - resolve: all
  - {by: A, play: Island}
  - resolve: all
  - expect: {A: {counters: {Ghost-Spider: {+1/+1: 1}}}}
---
title: Iron Man attaches an Equipment that he puts in, and Amazing Spider-Man slings only colored legends
players:
  A:
    battlefield: [The Invincible Iron Man, Amazing Spider-Man, {card: Gray Ogre, tapped: true}, Forest, Plains, Island]
    hand: [Bonesplitter, "Ardyn, the Usurper", "Karn, the Great Creator"]
  B: {}
script:
  - refused: {by: A, cast: "Karn, the Great Creator", pay: [web-slinging]}
  - {by: A, cast: "Ardyn, the Usurper", pay: [web-slinging]}
  - resolve: all
  - until: {turn: 1, step: begin_combat}
  - {by: A, order: [The Invincible Iron Man, "Ardyn, the Usurper"]}
  - resolve: 1
  - {by: A, accept: The Invincible Iron Man}
  - expect: {A: {attached: {Bonesplitter: The Invincible Iron Man}, hand: {Gray Ogre: 1}}}
---
title: Ashling's mana comes as she transforms, and pays for a spell that X makes large enough
players:
  A: {battlefield: ["Ashling, Rekindled", Island, 2 Mountain], hand: [Blaze, Gray Ogre]}
  B: {}
script:
  - until: {turn: 3, step: main1}
  - resolve: 1
  - {by: A, accept: "Ashling, Rekindled"}
  - resolve: 1
  - {by: A, choose: [RR]}
  - refused: {by: A, cast: Gray Ogre}
  - refused: {by: A, cast: Blaze, x: 2, targets: [B]}
  - {by: A, cast: Blaze, x: 3, targets: [B]}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Curie draws by the base power of what it copied, whatever adds to it
players:
  A: {battlefield: [{card: "Curie, Emergent Intelligence", counters: {+1/+1: 1}}, Juggernaut, 2 Island]}
  B: {}
script:
  - {by: A, activate: "Curie, Emergent Intelligence"}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - until: {turn: 1, step: main2}
  - expect: {A: {hand: 5}, B: {life: 14}}
---
title: Sumala Sentry sees a face-down permanent turn up
players:
  A: {battlefield: [Sumala Sentry, Plains, {card: Whipcorder, face_down: morph}]}
  B: {}
script:
  - {by: A, turn_up: Whipcorder}
  - resolve: all
  - expect: {A: {stats: {Whipcorder: 3/3, Sumala Sentry: 2/4}}}
---
title: Phyrexian Dragon Engine triggers only from the graveyard, and Karn finds no face-down card
players:
  A:
    battlefield: [8 Mountain, "Karn, the Great Creator", Necropotence]
    hand: [Phyrexian Dragon Engine]
    graveyard: [Phyrexian Dragon Engine]
    exile: [Ornithopter, Bonesplitter]
    library: [Sol Ring]
  B: {}
script:
  - {by: A, activate: Necropotence}
  - resolve: all
  - {by: A, cast: Phyrexian Dragon Engine}
  - resolve: all
  - {by: A, activate: "Karn, the Great Creator", ability: 2}
  - resolve: 1
  - {by: A, accept: "Karn, the Great Creator"}
  - expect: {options: [Ornithopter, Bonesplitter]}
  - {by: A, choose: [Ornithopter]}
  - {by: A, activate: Phyrexian Dragon Engine}
  - resolve: 2
  - {by: A, accept: Phyrexian Dragon Engine}
  - expect: {A: {hand: 3, graveyard: [Ornithopter]}}
