title: Ray of Command taps the creature as it goes back
players:
  A: {battlefield: [4 Island], hand: [Ray of Command]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Ray of Command, targets: [Serra Angel]}
  - resolve: all
  - expect: {A: {battlefield: [Serra Angel], tapped: []}}
  - until: {turn: 1, step: cleanup}
  - resolve: all
  - expect: {B: {tapped: [Serra Angel]}}
---
title: Gustha's Scepter spills its cards when it is taken
players:
  A: {battlefield: [Gustha's Scepter], hand: [Shock]}
  B: {battlefield: [4 Island], hand: [Steal Artifact]}
script:
  - {by: A, activate: Gustha's Scepter, ability: 1}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {by: B, cast: Steal Artifact, targets: [Gustha's Scepter]}
  - resolve: all
  - expect: {A: {graveyard: [Shock]}}
---
title: Seize the Spotlight takes from fame and profits from fortune
players:
  A: {battlefield: [3 Mountain], hand: [Seize the Spotlight]}
  B: {battlefield: [{card: Serra Angel, tapped: true}]}
  C: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Seize the Spotlight}
  - resolve: all
  - {by: B, choose: [fame]}
  - {by: C, choose: [fortune]}
  - expect: {A: {hand: 1, battlefield: [Serra Angel, Treasure], tapped: []}, C: {battlefield: [Gray Ogre]}}
---
title: Order of Succession to the right takes from the player before
players:
  A: {battlefield: [4 Island, Grizzly Bears], hand: [Order of Succession]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Order of Succession}
  - resolve: all
  - {by: A, choose: [right]}
  - expect: {A: {battlefield: [Serra Angel]}, B: {battlefield: [Grizzly Bears]}, C: {battlefield: [Gray Ogre]}}
---
title: Wall of Stolen Identity keeps its model tapped
players:
  A: {battlefield: [4 Island], hand: [Wall of Stolen Identity]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Wall of Stolen Identity}
  - resolve: all
  - {by: A, choose: [Serra Angel]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {B: {tapped: [Serra Angel]}, A: {keywords: {Serra Angel: {defender: true}}}}
---
title: Pendant of Prosperity enters for the chosen opponent
players:
  A: {battlefield: [3 Island], hand: [Pendant of Prosperity]}
  B: {}
  C: {}
script:
  - {by: A, cast: Pendant of Prosperity}
  - resolve: all
  - {by: A, choose: [C]}
  - expect: {C: {battlefield: [Pendant of Prosperity]}}
---
title: Friends copy and foes return for Zndrsplt's Judgment
players:
  A: {battlefield: [5 Island, Grizzly Bears], hand: [Zndrsplt's Judgment]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Zndrsplt's Judgment}
  - resolve: all
  - {by: A, choose: [friend]}
  - {by: A, choose: [foe]}
  - expect: {A: {battlefield: 2}, B: {hand: [Serra Angel]}}
