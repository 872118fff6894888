title: Under Narset, Sylvan Library's two more cards cannot be chosen
players:
  A: {battlefield: ["Narset, Parter of Veils"]}
  B: {battlefield: [Sylvan Library]}
script:
  - until: {turn: 2, step: main1}
  - expect: {B: {hand: 1, life: 20}}
---
title: Under Narset, Brainstorm draws one and still puts two back
players:
  A: {battlefield: [Island], hand: [Brainstorm, Shock]}
  B: {battlefield: ["Narset, Parter of Veils"]}
script:
  - {by: A, cast: Brainstorm}
  - resolve: 1
  - {by: A, order: [Shock, Plains]}
  - expect: {A: {hand: 0}}
---
title: Quantum Riddler adds one card to Brainstorm, and not one for each draw
players:
  A: {battlefield: [Island, Quantum Riddler], hand: [Brainstorm]}
  B: {}
script:
  - {by: A, cast: Brainstorm}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: The One Ring draws for its last counters when it is bounced in answer
players:
  A: {battlefield: [{card: The One Ring, counters: {burden: 2}}]}
  B: {battlefield: [2 Island], hand: [Boomerang]}
script:
  - {by: A, activate: The One Ring}
  - {by: B, cast: Boomerang, targets: [The One Ring]}
  - resolve: all
  - expect: {A: {hand: 3}}
---
title: The One Ring protects even if it has left before its trigger resolves, but not from Stomp's unpreventable damage
players:
  A: {battlefield: [4 Plains], hand: [The One Ring]}
  B: {battlefield: [2 Island, 2 Mountain, Grizzly Bears, Hill Giant], hand: [Boomerang, Bonecrusher Giant]}
script:
  - {by: A, cast: The One Ring}
  - resolve: 1
  - {by: B, cast: Boomerang, targets: [The One Ring]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - refused: {by: B, cast: Stomp, targets: [A]}
  - {by: B, cast: Stomp, targets: [Hill Giant]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Grizzly Bears]}
  - until: {turn: 2, step: main2}
  - expect: {A: {life: 18}}
---
title: Painter's Servant and Grindstone mill all, and Emrakul shuffles it back afterwards
players:
  A: {battlefield: [5 Mountain, Grindstone], hand: ["Painter's Servant"]}
  B: {library: ["Emrakul, the Aeons Torn"], plains: 6}
script:
  - {by: A, cast: "Painter's Servant"}
  - resolve: 1
  - {by: A, choose: [blue]}
  - {by: A, activate: Grindstone, targets: [B]}
  - resolve: 1
  - expect: {B: {library: 0}}
  - resolve: all
  - expect: {B: {library: 7}}
---
title: Grindstone with Painter's Servant and two Progenitus is a draw
players:
  A: {battlefield: [3 Mountain, Grindstone]}
  B: {library: [2 Progenitus], plains: 0}
script:
  - {by: A, activate: Grindstone, targets: [B]}
  - resolve: 1
  - expect: {draw: true}
---
title: Grindstone goes on under Rest in Peace
players:
  A: {battlefield: [3 Mountain, Grindstone, Rest in Peace]}
  B: {library: [4 Shock]}
script:
  - {by: A, activate: Grindstone, targets: [B]}
  - resolve: 1
  - expect: {B: {exile: 6}}
---
title: Ashiok lets Field of Ruin's victim search when its own controller uses the Field
players:
  A: {battlefield: ["Ashiok, Dream Render", Field of Ruin, 2 Island]}
  B: {battlefield: [Wasteland]}
script:
  - {by: A, activate: Field of Ruin, targets: [Wasteland]}
  - resolve: 1
  - {by: A, choose: [Plains]}
  - {by: B, choose: [Plains]}
  - expect: {B: {lands: [Plains]}}
---
title: Doomsday under Ashiok exiles the whole library
players:
  A: {battlefield: [3 Swamp], hand: [Doomsday], graveyard: [2 Shock]}
  B: {battlefield: ["Ashiok, Dream Render"]}
script:
  - {by: A, cast: Doomsday}
  - resolve: 1
  - expect: {A: {library: 2, life: 10}}
---
title: Goblin Charbelcher counts modal lands as nonland cards, and needs no land
players:
  A: {battlefield: [Goblin Charbelcher, 3 Mountain], library: [3 Sink into Stupor], plains: 0}
  B: {}
script:
  - {by: A, activate: Goblin Charbelcher, targets: [B]}
  - resolve: all
  - expect: {B: {life: 17}, A: {library: 3}}
---
title: Spoils of the Vault costs no life for the card that it finds
players:
  A: {battlefield: [Swamp], hand: [Spoils of the Vault], library: [2 Island, Shock]}
  B: {}
script:
  - {by: A, cast: Spoils of the Vault}
  - resolve: 1
  - {by: A, choose: [Shock]}
  - expect: {A: {life: 18, hand: [Shock]}}
---
title: Opposition Agent takes what a fetch land finds, and its controller chooses
players:
  A: {battlefield: [Flooded Strand], library: [Tundra]}
  B: {battlefield: [Opposition Agent]}
script:
  - {by: A, activate: Flooded Strand}
  - resolve: 1
  - expect: {deciding: B}
  - {by: B, choose: [Tundra]}
  - until: {turn: 2, step: main1}
  - {by: B, play: Tundra}
  - expect: {A: {lands: []}}
---
title: Opposition Agent takes Doomsday's five cards, and the rest is exiled
players:
  A: {battlefield: [3 Swamp], hand: [Doomsday], graveyard: [Shock]}
  B: {battlefield: [Opposition Agent, Island]}
script:
  - {by: A, cast: Doomsday}
  - resolve: 1
  - {by: B, choose: [Shock, 4 Plains]}
  - expect: {A: {library: 0, exile: 31}}
  - {by: B, cast: Shock, targets: [A]}
---
title: Hullbreacher makes Treasures of a wheel, and an empty library loses nothing
players:
  A: {battlefield: [3 Mountain, Hullbreacher], hand: [Wheel of Fortune]}
  B: {plains: 2}
script:
  - {by: A, cast: Wheel of Fortune}
  - resolve: all
  - expect: {A: {battlefield: {Treasure: 7}}, over: false}
---
title: Narset stops a second draw before Hullbreacher or dredge can replace it
players:
  A: {battlefield: [4 Island], hand: [Opt, Divination], graveyard: []}
  B: {battlefield: ["Narset, Parter of Veils", 3 Island], hand: [Hullbreacher]}
script:
  - {by: A, cast: Opt}
  - resolve: 1
  - {by: A, choose: []}
  - {by: A, cast: Divination}
  - {by: B, cast: Hullbreacher}
  - resolve: all
  - expect: {B: {battlefield: {Treasure: 0}}}
---
title: Lion's Eye Diamond in answer to Infernal Tutor gives hellbent
players:
  A: {battlefield: [2 Swamp, "Lion's Eye Diamond"], hand: [Infernal Tutor, Island], library: [Doomsday]}
  B: {}
script:
  - {by: A, cast: Infernal Tutor}
  - {by: A, activate: "Lion's Eye Diamond", mana: BBB}
  - resolve: 1
  - {by: A, choose: [Doomsday]}
  - {by: A, cast: Doomsday}
---
title: Standstill draws once for two triggers
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Standstill]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {hand: 3}}
---
title: Jace wins nothing by a draw that Narset forbids
players:
  A: {battlefield: ["Jace, Wielder of Mysteries", Island], hand: [Reach Through Mists], plains: 1}
  B: {battlefield: ["Narset, Parter of Veils"]}
script:
  - {by: A, cast: Reach Through Mists}
  - resolve: all
  - {by: A, activate: "Jace, Wielder of Mysteries", ability: 1, targets: [B]}
  - resolve: all
  - expect: {over: false}
---
title: Necropotence's cards come after it has left
players:
  A: {battlefield: [Necropotence, Seal of Cleansing]}
  B: {}
script:
  - {by: A, activate: Necropotence}
  - resolve: all
  - {by: A, activate: Seal of Cleansing, targets: [Necropotence]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: 1}}
---
title: Archive Trap is not free after a search that Ashiok stopped
players:
  A: {battlefield: [Flooded Strand]}
  B: {battlefield: ["Ashiok, Dream Render"], hand: [Archive Trap]}
script:
  - {by: A, activate: Flooded Strand}
  - resolve: all
  - refused: {by: B, cast: Archive Trap, pay: [alternative], targets: [A]}
---
title: Aven Mindcensor limits Doomsday to four cards, and the whole library is exiled
players:
  A: {battlefield: [3 Swamp], hand: [Doomsday], graveyard: [Shock]}
  B: {battlefield: [Aven Mindcensor]}
script:
  - {by: A, cast: Doomsday}
  - resolve: 1
  - {by: A, order: [Shock, 4 Plains]}
  - expect: {A: {library: 5, exile: 26}}
---
title: Path to Exile's victim decides whether to search, and only then does Opposition Agent take over
players:
  A: {battlefield: [Plains, Opposition Agent], hand: [Path to Exile]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Path to Exile, targets: [Grizzly Bears]}
  - resolve: 1
  - expect: {deciding: B}
  - {by: B, accept: Path to Exile}
  - expect: {deciding: A}
---
title: Ketramose does not see a card that Rest in Peace takes from a library
players:
  A: {battlefield: ["Ketramose, the New Dawn", 2 Island, Rest in Peace], hand: [Thought Scour]}
  B: {}
script:
  - {by: A, cast: Thought Scour, targets: [B]}
  - resolve: 1
  - expect: {stack: []}
---
title: Two Quantum Riddlers add two cards
players:
  A: {battlefield: [2 Quantum Riddler, Island], hand: [Reach Through Mists]}
  B: {}
script:
  - {by: A, cast: Reach Through Mists}
  - resolve: all
  - expect: {A: {hand: 3}}
---
title: Quantum Riddler's extra card in the draw step sets off Orcish Bowmasters
players:
  A: {battlefield: [Orcish Bowmasters]}
  B: {battlefield: [Quantum Riddler]}
script:
  - until: {turn: 2, step: draw}
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {B: {hand: 2, life: 19}}
---
title: Orcish Bowmasters amass nothing when their target is gone
players:
  A: {battlefield: [2 Swamp], hand: [Orcish Bowmasters]}
  B: {battlefield: [Mogg Fanatic]}
script:
  - {by: A, cast: Orcish Bowmasters}
  - resolve: 1
  - {by: A, choose: [Mogg Fanatic]}
  - {by: B, activate: Mogg Fanatic, targets: [A]}
  - resolve: all
  - expect: {A: {battlefield: 1}}
---
title: Teferi stops a miracle
players:
  A: {battlefield: ["Teferi, Time Raveler"]}
  B: {battlefield: [Plains], library: [Terminus]}
script:
  - until: {turn: 2, step: draw}
  - {by: B, accept: Terminus}
  - resolve: 1
  - expect: {decision: priority, B: {hand: [Terminus]}}
---
title: Hullbreacher does not replace Quantum Riddler's first card of the draw step
players:
  A: {battlefield: [Hullbreacher]}
  B: {battlefield: [Quantum Riddler]}
script:
  - until: {turn: 2, step: main1}
  - expect: {A: {battlefield: {Treasure: 1}}, B: {hand: 1}}
---
title: Narset counts a card that was drawn before she came
players:
  A: {battlefield: [4 Island], hand: ["Narset, Parter of Veils"]}
  B: {battlefield: [2 Island], hand: [2 Reach Through Mists]}
script:
  - {by: B, cast: Reach Through Mists}
  - resolve: all
  - {by: A, cast: "Narset, Parter of Veils"}
  - resolve: all
  - {by: B, cast: Reach Through Mists}
  - resolve: all
  - expect: {B: {hand: 1}}
