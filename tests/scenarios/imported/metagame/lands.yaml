title: Alpine Moon takes the land types and abilities of opponents' lands
players:
  A: {battlefield: [Mountain, Urza's Tower], hand: [Alpine Moon]}
  B: {battlefield: [Urza's Tower]}
script:
  - {by: A, cast: Alpine Moon}
  - resolve: 1
  - {by: A, choose: [Urza's Tower]}
  - {by: B, activate: Urza's Tower, mana: G}
  - expect: {B: {mana: G, types: {Urza's Tower: [Land]}}, A: {types: {Urza's Tower: {Tower: true}}}}
---
title: Blood Sun leaves only mana abilities
players:
  A: {battlefield: [Blood Sun, Wasteland], hand: [Secluded Steppe]}
  B: {}
script:
  - {by: A, play: Secluded Steppe}
  - expect: {A: {untapped: 2}}
  - refused: {by: A, activate: Wasteland, ability: 2, targets: [Secluded Steppe]}
  - {by: A, activate: Secluded Steppe}
  - expect: {A: {mana: W}}
---
title: Tomik guards lands in graveyards from opponents alone
players:
  A: {battlefield: [2 Forest, Crucible of Worlds], hand: [Regrowth], graveyard: [Wasteland]}
  B: {battlefield: ["Tomik, Distinguished Advokist", Tormod's Crypt, Swamp], hand: [Cremate]}
script:
  - refused: {by: A, cast: Regrowth, targets: [Wasteland]}
  - refused: {by: A, play: Wasteland}
  - {by: B, cast: Cremate, targets: [Wasteland]}
---
title: Fastbond hurts from the second land on
players:
  A: {battlefield: [Fastbond], hand: [3 Forest]}
  B: {}
script:
  - {by: A, play: Forest}
  - expect: {stack: []}
  - {by: A, play: Forest}
  - resolve: all
  - {by: A, play: Forest}
  - resolve: all
  - expect: {A: {life: 18, lands: 3}}
---
title: The Necrobloom lets lands dredge
players:
  A: {battlefield: [The Necrobloom, Island], hand: [Reach Through Mists], graveyard: [Forest]}
  B: {}
script:
  - {by: A, cast: Reach Through Mists}
  - resolve: 1
  - {by: A, accept: Forest}
  - expect: {A: {hand: [Forest], graveyard: [2 Plains, Reach Through Mists]}}
---
title: Desolation Angel unkicked takes only its controller's lands
players:
  A: {battlefield: [5 Swamp], hand: [Desolation Angel]}
  B: {battlefield: [Forest]}
script:
  - {by: A, cast: Desolation Angel}
  - resolve: all
  - expect: {A: {lands: 0}, B: {lands: 1}}
---
title: Turnabout untaps one type
players:
  A: {battlefield: [4 Island, {card: Gray Ogre, tapped: true}], hand: [Turnabout]}
  B: {}
script:
  - {by: A, cast: Turnabout, targets: [A]}
  - resolve: 1
  - {by: A, choose: [land]}
  - {by: A, choose: [2]}
  - expect: {A: {untapped: 4, tapped: [Gray Ogre]}}
