title: Dryad of the Ilysian Grove still makes every type when it has lost its abilities
players:
  A: {battlefield: [Dryad of the Ilysian Grove, Wastes, Dress Down]}
  B: {}
script:
  - expect: {A: {types: {Wastes: {Mountain: true}}}}
---
title: Magus of the Moon still works under Dress Down, and Urborg gives nothing under it
players:
  A: {battlefield: [Magus of the Moon, Dress Down, "Urborg, Tomb of Yawgmoth", Forest]}
  B: {}
script:
  - expect: {A: {types: {Forest: {Swamp: false}, "Urborg, Tomb of Yawgmoth": {Mountain: true}}}}
---
title: Phantasmal Image copies nothing under Dress Down
players:
  A: {battlefield: [2 Island, Dress Down, Grizzly Bears], hand: [Phantasmal Image]}
  B: {}
script:
  - {by: A, cast: Phantasmal Image}
  - resolve: 1
  - expect: {A: {graveyard: [Phantasmal Image]}}
---
title: Vesuva copies nothing under Blood Moon, and enters untapped
players:
  A: {battlefield: [Forest, Blood Moon], hand: [Vesuva]}
  B: {}
script:
  - {by: A, play: Vesuva}
  - expect: {decision: priority, A: {untapped: 2}}
---
title: Meddling Mage that enters under Dress Down names nothing
players:
  A: {battlefield: [Plains, Island, Dress Down], hand: [Meddling Mage]}
  B: {}
script:
  - {by: A, cast: Meddling Mage}
  - resolve: 1
  - expect: {decision: priority}
---
title: An impending Overlord under Dress Down gets no time counters
players:
  A: {battlefield: [2 Swamp, Dress Down], hand: [Overlord of the Balemurk]}
  B: {}
script:
  - {by: A, cast: Overlord of the Balemurk, pay: [impending]}
  - resolve: 1
  - expect: {A: {counters: {Overlord of the Balemurk: {}}}}
---
title: Emrakul that dies under Humility shuffles, and Blightsteel Colossus stays dead
players:
  A: {battlefield: [Humility, 2 Mountain], hand: [Pyroclasm]}
  B: {battlefield: [Blightsteel Colossus, "Emrakul, the Aeons Torn"]}
script:
  - {by: A, cast: Pyroclasm}
  - resolve: 1
  - expect: {B: {graveyard: 2}, stack: ["Emrakul, the Aeons Torn ability"]}
---
title: Enduring Curiosity stays dead under Unable to Scream
players:
  A: {battlefield: [Mountain, {card: Unable to Scream, attached_to: Enduring Curiosity}], hand: [Shock]}
  B: {battlefield: [Enduring Curiosity]}
script:
  - {by: A, cast: Shock, targets: [Enduring Curiosity]}
  - resolve: all
  - expect: {B: {graveyard: [Enduring Curiosity]}}
