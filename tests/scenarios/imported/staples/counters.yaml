title: Giada counts no Angel that enters at the same time
players:
  A: {battlefield: ["Giada, Font of Hope", 8 Plains], hand: [Decree of Justice]}
  B: {}
script:
  - {by: A, cast: Decree of Justice, x: 2}
  - resolve: all
  - expect: {A: {stats: {Angel: 5/5, "Angel#2": 5/5}}}
---
title: Thing in the Ice does not turn back for a second trigger
players:
  A: {battlefield: [{card: Thing in the Ice, counters: {ice: 1}}, 2 Mountain], hand: [2 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: [Awoken Horror]}}
---
title: Archfiend of the Dross that dies in answer with one counter loses nothing
players:
  A: {battlefield: [3 Swamp], hand: [Murder]}
  B: {battlefield: [{card: Archfiend of the Dross, counters: {oil: 1}}]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Murder, targets: [Archfiend of the Dross]}
  - resolve: all
  - expect: {over: false}
---
title: Solemnity gives Marit Lage at once, keeps Nine Lives empty, and stops Urza's Saga
players:
  A: {battlefield: [Solemnity, Nine Lives, Exploration, Mountain], hand: [Dark Depths, "Urza's Saga", Shock]}
  B: {}
script:
  - {by: A, play: Dark Depths}
  - resolve: all
  - {by: A, play: "Urza's Saga"}
  - expect: {stack: []}
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20, battlefield: {Marit Lage: 1}, counters: {Nine Lives: {}}}}
---
title: Under Solemnity, Devoted Druid cannot pay to untap
players:
  A: {battlefield: [Solemnity, {card: Devoted Druid, tapped: true}, Elephant Grass]}
  B: {}
script:
  - refused: {by: A, activate: Devoted Druid, ability: 2}
---
title: Innkeeper's Talent doubles a planeswalker's loyalty as it enters, and as a cost
players:
  A: {battlefield: [{card: "Innkeeper's Talent", marks: {level: 3}}, 3 Swamp], hand: [Liliana of the Veil]}
  B: {}
script:
  - {by: A, cast: Liliana of the Veil}
  - resolve: all
  - {by: A, activate: Liliana of the Veil, ability: 1}
  - expect: {A: {counters: {Liliana of the Veil: {loyalty: 8}}}}
---
title: A flickered impending Overlord returns as a creature
players:
  A: {battlefield: [2 Swamp, 3 Plains], hand: [Overlord of the Balemurk, Flicker of Fate]}
  B: {}
script:
  - {by: A, cast: Overlord of the Balemurk, pay: [impending]}
  - resolve: all
  - {by: A, cast: Flicker of Fate, targets: [Overlord of the Balemurk]}
  - resolve: all
  - expect: {A: {stats: {Overlord of the Balemurk: 5/5}}}
---
title: Agatha's Soul Cauldron lends Walking Ballista's ping, and Pithing Needle on the Ballista does not stop it
players:
  A: {battlefield: ["Agatha's Soul Cauldron", Grizzly Bears, Plains], graveyard: [Walking Ballista], hand: [Pithing Needle]}
  B: {}
script:
  - {by: A, cast: Pithing Needle}
  - resolve: 1
  - {by: A, choose: [Walking Ballista]}
  - {by: A, activate: "Agatha's Soul Cauldron", targets: [Walking Ballista]}
  - resolve: all
  - {by: A, activate: Grizzly Bears, ability: 2, targets: [B]}
  - resolve: all
  - expect: {B: {life: 19}}
---
title: Agatha's Soul Cauldron lends Dryad Arbor's mana ability
players:
  A: {battlefield: ["Agatha's Soul Cauldron", Hill Giant], graveyard: [Dryad Arbor]}
  B: {}
script:
  - {by: A, activate: "Agatha's Soul Cauldron", targets: [Dryad Arbor]}
  - resolve: all
  - {by: A, activate: Hill Giant}
  - expect: {A: {mana: G}}
---
title: Agatha's Soul Cauldron does not lend what works only from a hand
players:
  A: {battlefield: ["Agatha's Soul Cauldron", Grizzly Bears], graveyard: [Street Wraith]}
  B: {}
script:
  - {by: A, activate: "Agatha's Soul Cauldron", targets: [Street Wraith]}
  - resolve: all
  - expect: {options: []}
---
title: Suncleanser keeps energy from Wrath of the Skies
players:
  A: {battlefield: [2 Plains], hand: [Suncleanser]}
  B: {battlefield: [4 Plains], hand: [Wrath of the Skies]}
script:
  - {by: A, cast: Suncleanser}
  - resolve: 1
  - {by: A, choose: [2]}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Wrath of the Skies, x: 2}
  - resolve: all
  - expect: {A: {battlefield: [Suncleanser]}}
