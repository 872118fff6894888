title: Exalted Angel is a nameless 2/2 until it is turned up, which uses no stack and keeps its damage
players:
  A: {battlefield: [7 Plains], hand: [Exalted Angel]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Exalted Angel, pay: [morph]}
  - resolve: all
  - expect: {A: {battlefield: [Face-down creature], stats: {Exalted Angel: 2/2}, colors: {Exalted Angel: []}, keywords: {Exalted Angel: []}}}
  - {by: B, cast: Shock, targets: [Face-down creature]}
  - {by: A, turn_up: Exalted Angel}
  - expect: {stack: [Shock], A: {face_down: []}}
  - resolve: all
  - expect: {A: {stats: {Exalted Angel: 4/5}, damage: {Exalted Angel: 2}}}
---
title: Bane of the Living's trigger knows the X of its morph cost, and Nantuko Vigilante's does not fire as it enters
players:
  A: {battlefield: [3 Swamp, 4 Forest, {card: Bane of the Living, face_down: morph}], hand: [Nantuko Vigilante]}
  B: {battlefield: [Serra Angel, Sol Ring]}
script:
  - {by: A, cast: Nantuko Vigilante}
  - resolve: all
  - {by: A, turn_up: Bane of the Living, x: 1}
  - resolve: all
  - expect: {A: {stats: {Bane of the Living: 3/2}}, B: {stats: {Serra Angel: 3/3}, battlefield: 2}}
---
title: Face down, these have none of their abilities, and turning up is no new arrival
players:
  A:
    battlefield:
      - 2 Plains
      - {card: Whipcorder, face_down: morph}
      - {card: Aphetto Alchemist, face_down: morph}
      - {card: Birchlore Rangers, face_down: morph}
      - {card: Grinning Demon, face_down: morph}
      - Llanowar Elves
  B: {battlefield: [Gray Ogre]}
script:
  - refused: {by: A, activate: Aphetto Alchemist, targets: [Gray Ogre]}
  - {by: A, turn_up: Whipcorder}
  - {by: A, activate: Whipcorder, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {tapped: [Gray Ogre]}}
  - until: {turn: 3, step: main1}
  - expect: {A: {life: 20, face_down: 3}}
---
title: Unable to Scream keeps a manifested creature face down
players:
  A: {battlefield: [6 Plains, {card: Serra Angel, face_down: manifest}, {card: Unable to Scream, attached_to: Serra Angel}]}
  B: {}
script:
  - refused: {by: A, turn_up: Serra Angel}
  - expect: {A: {stats: {Serra Angel: 0/2}}}
---
# 702.37e, 701.40b
title: Under Humility a morph stays face down, but a manifested card can be turned up
players:
  A: {battlefield: [6 Plains, Humility, {card: Exalted Angel, face_down: morph}, {card: Serra Angel, face_down: manifest}]}
  B: {}
script:
  - refused: {by: A, turn_up: Exalted Angel}
  - {by: A, turn_up: Serra Angel}
  - expect: {A: {face_down: [Exalted Angel]}}
---
# 707.2, 708.9
title: A Clone of a morph is a face-up 2/2, and a bounced morph is revealed
players:
  A: {battlefield: [5 Island], hand: [Clone, Unsummon]}
  B: {battlefield: [{card: Exalted Angel, face_down: morph}]}
script:
  - {by: A, cast: Clone}
  - resolve: 1
  - {by: A, choose: [Face-down creature]}
  - {by: A, cast: Unsummon, targets: [Exalted Angel]}
  - resolve: all
  - expect: {A: {face_down: [], stats: {Clone: 2/2}}, B: {hand: [Exalted Angel]}, events: [face_shown]}
---
title: Abhorrent Oculus manifests dread, with no enters trigger then or later
players:
  A: {battlefield: [Abhorrent Oculus, 3 Plains], library: [Shock, Venerable Monk]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - resolve: 1
  - {by: A, choose: [Venerable Monk]}
  - expect: {A: {face_down: [Venerable Monk], graveyard: [Shock]}}
  - {by: A, turn_up: Venerable Monk}
  - expect: {stack: [], A: {life: 20, face_down: []}}
---
title: Turn Inside Out manifests an instant, which cannot be turned up and dies as itself
players:
  A: {battlefield: [4 Mountain, Gray Ogre], hand: [Turn Inside Out, 2 Shock], library: [Lightning Bolt, Island]}
  B: {}
script:
  - {by: A, cast: Turn Inside Out, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [Lightning Bolt]}
  - refused: {by: A, turn_up: Lightning Bolt}
  - {by: A, cast: Shock, targets: [Lightning Bolt]}
  - resolve: all
  - expect: {A: {graveyard: {Lightning Bolt: 1, Island: 1}}}
---
title: Cryptic Coat's creature has ward, and keeps the Coat as it turns up
players:
  A: {battlefield: [3 Island, 3 Mountain], hand: [Cryptic Coat], library: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Cryptic Coat}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: ["ward {2}"]}, stats: {Gray Ogre: 3/2}}}
  - {by: A, turn_up: Gray Ogre}
  - expect: {A: {keywords: {Gray Ogre: []}, attached: {Cryptic Coat: Gray Ogre}}}
---
title: Behold the Multiverse is foretold only in your turn, and cast only in a later one
players:
  A: {battlefield: [5 Island], hand: [2 Behold the Multiverse]}
  B: {}
script:
  - {by: A, foretell: Behold the Multiverse}
  - refused: {by: A, cast: Behold the Multiverse, pay: [foretell]}
  - until: {turn: 2, step: upkeep}
  - refused: {by: A, foretell: Behold the Multiverse}
  - {by: A, cast: Behold the Multiverse, pay: [foretell]}
  - expect: {stack: [Behold the Multiverse], A: {exile: [], untapped: 1}}
---
# 116.2b
title: Turning up is no activated ability, so the Cauldron does not help to pay and Cursed Totem does not stop it
players:
  A: {battlefield: [Agatha's Soul Cauldron, Island, {card: Whipcorder, face_down: morph}, {card: Aphetto Alchemist, face_down: morph}]}
  B: {battlefield: [Cursed Totem]}
script:
  - refused: {by: A, turn_up: Whipcorder}
  - {by: A, turn_up: Aphetto Alchemist}
  - expect: {A: {face_down: [Whipcorder]}}
---
# 708.2, 708.8
title: Yedora's card enters as a Forest and no creature, and is itself again once it is turned up
players:
  A: {battlefield: ["Yedora, Grave Gardener", Soul Warden, Whipcorder, Plains, Mountain], hand: [Shock, Llanowar Elves]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Whipcorder]}
  - resolve: 2
  - {by: A, accept: "Yedora, Grave Gardener"}
  - expect: {stack: [], A: {types: {Whipcorder: [Land, Forest]}}}
  - {by: A, cast: Llanowar Elves}
  - {by: A, turn_up: Whipcorder}
  - expect: {A: {types: {Whipcorder: [Creature, Human, Soldier, Rebel]}, tapped: [Whipcorder]}}
---
title: Cyber Conversion makes a face-down artifact creature
players:
  A: {battlefield: [2 Island], hand: [Cyber Conversion]}
  B: {battlefield: [Serra Angel]}
script:
  - {by: A, cast: Cyber Conversion, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {types: {Serra Angel: [Artifact, Creature, Cyberman]}, stats: {Serra Angel: 2/2}}}
