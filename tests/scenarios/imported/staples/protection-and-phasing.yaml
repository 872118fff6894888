title: Revolt counts a permanent that phased out as not having left
players:
  A: {battlefield: [Swamp, Grizzly Bears], hand: [Talon Gates of Madara, Fatal Push]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, play: Talon Gates of Madara}
  - {by: A, choose: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Fatal Push, targets: [Hill Giant]}
  - resolve: all
  - expect: {B: {battlefield: [Hill Giant]}}
---
title: Deep-Cavern Bat that phases out keeps its card
players:
  A: {battlefield: [2 Swamp], hand: [Deep-Cavern Bat, Talon Gates of Madara]}
  B: {hand: [Shock]}
script:
  - {by: A, cast: Deep-Cavern Bat}
  - resolve: 2
  - {by: A, accept: Deep-Cavern Bat}
  - {by: A, play: Talon Gates of Madara}
  - {by: A, choose: [Deep-Cavern Bat]}
  - resolve: all
  - expect: {B: {exile: [Shock]}}
---
title: Tishana's Tidebinder that phases out gives the abilities back for good
players:
  A: {battlefield: [3 Island], hand: ["Tishana's Tidebinder", Talon Gates of Madara]}
  B: {battlefield: [The One Ring]}
script:
  - {by: B, activate: The One Ring}
  - {by: A, cast: "Tishana's Tidebinder"}
  - resolve: 1
  - {by: A, choose: [The One Ring ability]}
  - resolve: all
  - {by: A, play: Talon Gates of Madara}
  - {by: A, choose: ["Tishana's Tidebinder"]}
  - resolve: all
  - expect: {B: {keywords: {The One Ring: [indestructible]}}}
---
title: The One Ring's protection sheds a Curse
players:
  A: {battlefield: [4 Swamp], hand: [The One Ring]}
  B: {battlefield: [{card: Curse of Shaken Faith, attached_to: A}]}
script:
  - {by: A, cast: The One Ring}
  - resolve: all
  - expect: {B: {graveyard: [Curse of Shaken Faith]}}
---
title: The One Ring's protection stops its controller's own Ancient Tomb
players:
  A: {battlefield: [4 Swamp, Ancient Tomb, Mana Crypt], hand: [The One Ring]}
  B: {}
script:
  - {by: A, cast: The One Ring, choose: [4 Swamp]}
  - resolve: all
  - {by: A, activate: Ancient Tomb}
  - expect: {A: {life: 20}}
---
title: Leyline of Sanctity stops Gifts Ungiven, and not Fact or Fiction
players:
  A: {battlefield: [4 Island], hand: [Gifts Ungiven, Fact or Fiction]}
  B: {battlefield: [Leyline of Sanctity]}
script:
  - expect: {options: [Fact or Fiction]}
---
title: Oath of Druids can target its own controller past hexproof
players:
  A: {battlefield: [Oath of Druids, Leyline of Sanctity, Grizzly Bears]}
  B: {library: [Hill Giant]}
script:
  - until: {turn: 2, step: upkeep}
  - expect: {stack: [Oath of Druids ability]}
---
title: Misdirection cannot take a spell that targets one thing twice
players:
  A: {battlefield: [2 Forest, Plains, Grizzly Bears], hand: [Seeds of Strength]}
  B: {hand: [Misdirection, Opt]}
script:
  - {by: A, cast: Seeds of Strength, targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - refused: {by: B, cast: Misdirection, pay: [alternative], targets: [Seeds of Strength]}
---
title: Misdirection cannot turn Duress on its caster
players:
  A: {battlefield: [Swamp], hand: [Duress, Shock]}
  B: {hand: [Misdirection, Opt]}
script:
  - {by: A, cast: Duress, targets: [B]}
  - {by: B, cast: Misdirection, pay: [alternative], targets: [Duress]}
  - resolve: all
  - expect: {A: {hand: [Shock]}}
---
title: Painter's Servant turns protection from a color against an Equipment
players:
  A: {battlefield: [2 Plains, Sanctifier en-Vec, {card: Bonesplitter, attached_to: Sanctifier en-Vec}], hand: ["Painter's Servant"]}
  B: {}
script:
  - {by: A, cast: "Painter's Servant"}
  - resolve: 1
  - {by: A, choose: [red]}
  - expect: {A: {attached: {Bonesplitter: null}}}
---
title: Serra's Emissary on enchantment sheds Auras and Curses
players:
  A: {battlefield: [7 Plains, Grizzly Bears], hand: ["Serra's Emissary"]}
  B: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}, {card: Curse of Shaken Faith, attached_to: A}]}
script:
  - {by: A, cast: "Serra's Emissary"}
  - resolve: 1
  - {by: A, choose: [enchantment]}
  - expect: {B: {battlefield: []}}
