title: Elephant Grass and Archon of Absolution add up, and an attacker makes no mana for its own price
players:
  A: {battlefield: [2 Forest, Llanowar Elves, Grizzly Bears, Walking Corpse]}
  B: {battlefield: [Elephant Grass, Archon of Absolution]}
script:
  - until: {turn: 1, step: declare_attackers}
  - refused: {by: A, attack: [Llanowar Elves]}
  - refused: {by: A, attack: [Walking Corpse]}
  - {by: A, attack: [Grizzly Bears]}
  - expect: {A: {untapped: 0, attackers: [Grizzly Bears], tapped: [Llanowar Elves, Grizzly Bears]}}
---
title: Propaganda excuses a creature that must attack
players:
  A: {battlefield: [2 Forest, Juggernaut]}
  B: {battlefield: [Propaganda]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: []}
  - expect: {A: {untapped: 2}}
---
title: Taj-Nar Swordsmith searches by the X that was paid
players:
  A: {battlefield: [5 Plains], hand: [Taj-Nar Swordsmith], library: [Loxodon Warhammer, Bonesplitter]}
  B: {}
script:
  - {by: A, cast: Taj-Nar Swordsmith}
  - resolve: all
  - {by: A, accept: Taj-Nar Swordsmith, x: 1}
  - refused: {by: A, choose: [Loxodon Warhammer]}
  - {by: A, choose: [Bonesplitter]}
  - expect: {A: {untapped: 0, battlefield: [Taj-Nar Swordsmith, Bonesplitter]}}
---
title: Minds Aglow adds up what all have paid
players:
  A: {battlefield: [2 Island], hand: [Minds Aglow]}
  B: {battlefield: [2 Forest]}
script:
  - {by: A, cast: Minds Aglow}
  - resolve: all
  - {by: A, accept: Minds Aglow, x: 1}
  - {by: B, accept: Minds Aglow, x: 2}
  - expect: {A: {hand: 3}, B: {hand: 3}}
---
title: A tied Plea for Power draws
players:
  A: {battlefield: [4 Island], hand: [Plea for Power]}
  B: {}
script:
  - {by: A, cast: Plea for Power}
  - resolve: all
  - {by: A, choose: [time]}
  - {by: B, choose: [knowledge]}
  - expect: {A: {hand: 3}, no_events: [effect_started]}
---
title: Council's Judgment exiles all that are tied, shroud or not
players:
  A: {battlefield: [3 Plains], hand: [Council's Judgment]}
  B: {battlefield: [Gladecover Scout, Gray Ogre, Serra Angel]}
script:
  - {by: A, cast: Council's Judgment}
  - resolve: all
  - {by: A, choose: [Gladecover Scout]}
  - {by: B, choose: [Gray Ogre]}
  - expect: {B: {battlefield: [Serra Angel]}}
---
title: A clash is won by the card that was revealed, wherever it goes
players:
  A: {battlefield: [2 Mountain], hand: [Adder-Staff Boggart], library: [Shock]}
  B: {}
script:
  - {by: A, cast: Adder-Staff Boggart}
  - resolve: all
  - {by: A, accept: Adder-Staff Boggart}
  - {by: B, decline: Adder-Staff Boggart}
  - expect: {A: {stats: {Adder-Staff Boggart: 3/2}, library_bottom: [Shock]}}
---
title: Gitaxian Anatomist that is already tapped cannot be tapped for it
players:
  A: {battlefield: [4 Island], hand: [Gitaxian Anatomist]}
  B: {battlefield: [Icy Manipulator, Forest], poison: 1}
script:
  - {by: A, cast: Gitaxian Anatomist}
  - resolve: 1
  - {by: B, activate: Icy Manipulator, targets: [Gitaxian Anatomist]}
  - resolve: all
  - expect: {stack: [], decision: priority, B: {poison: 1}}
---
title: Blackmail chooses among what was revealed
players:
  A: {battlefield: [Swamp], hand: [Blackmail]}
  B: {hand: [Shock, Terror, Forest, Gray Ogre]}
script:
  - {by: A, cast: Blackmail, targets: [B]}
  - resolve: all
  - {by: B, choose: [Shock, Forest, Gray Ogre]}
  - refused: {by: A, choose: [Terror]}
  - {by: A, choose: [Shock]}
  - expect: {B: {graveyard: [Shock]}}
---
title: Sindbad discards the card that it drew, and no other
players:
  A: {battlefield: [Sindbad], hand: [Terror], library: [Shock]}
  B: {}
script:
  - {by: A, activate: Sindbad}
  - resolve: all
  - expect: {A: {hand: [Terror], graveyard: [Shock]}}
---
title: Energy Tap taps its target, and then makes the mana
players:
  A: {battlefield: [Island, Gray Ogre], hand: [Energy Tap]}
  B: {}
script:
  - {by: A, cast: Energy Tap, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {tapped: [Gray Ogre], mana: CCC}}
