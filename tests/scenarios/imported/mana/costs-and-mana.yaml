title: The three Urza lands make seven mana
cards:
  - name: Orb
    mana_cost: "{7}"
    type_line: Artifact
players:
  A: {battlefield: [Urza's Mine, Urza's Tower], hand: [Urza's Power Plant, Orb]}
  B: {}
script:
  - refused: {by: A, cast: Orb}
  - {by: A, play: Urza's Power Plant}
  - {by: A, cast: Orb}
  - expect: {A: {mana: "", untapped: 0}}
---
title: Utopia Sprawl adds the chosen color
players:
  A: {battlefield: [2 Forest], hand: [Utopia Sprawl, Shock]}
  B: {}
script:
  - {by: A, cast: Utopia Sprawl, targets: [Forest#2]}
  - resolve: all
  - {by: A, choose: [red]}
  - {by: A, cast: Shock, targets: [B]}
  - expect: {A: {mana: G}}
---
title: Monstrous Emergence uses the power of the card that was revealed
players:
  A: {battlefield: [2 Forest, Llanowar Elves], hand: [Monstrous Emergence, Gurmag Angler]}
  B: {battlefield: [Wall of Roots]}
script:
  - {by: A, cast: Monstrous Emergence, targets: [Wall of Roots], pay: [reveal]}
  - resolve: all
  - expect: {B: {graveyard: [Wall of Roots]}}
---
title: Fling uses the power that the creature last had
players:
  A: {battlefield: [2 Mountain, {card: Gray Ogre, counters: {+1/+1: 2}}], hand: [Fling]}
  B: {}
script:
  - {by: A, cast: Fling, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Saruli Caretaker taps another creature for mana
players:
  A: {battlefield: [Saruli Caretaker, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Saruli Caretaker, mana: U}
  - expect: {A: {mana: U, tapped: [Saruli Caretaker, Gray Ogre]}}
---
title: Axebane Guardian pays for a spell of one color by itself
players:
  A: {battlefield: [Axebane Guardian, {card: Overgrown Battlement, tapped: true}], hand: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - expect: {stack: [Grizzly Bears], A: {mana: ""}}
