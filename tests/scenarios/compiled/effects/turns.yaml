title: The newest extra turn comes first, and then the order goes on
cards:
  - {name: Again, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target player takes an extra turn after this one."}
players:
  A: {hand: [2 Again]}
  B: {}
  C: {}
script:
  - {by: A, cast: Again, targets: [A]}
  - resolve: all
  - {by: A, cast: Again, targets: [C]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {deciding: C}
  - until: {turn: 3, step: main1}
  - expect: {deciding: A}
  - until: {turn: 4, step: main1}
  - expect: {deciding: B}
---
title: A skipped turn is not taken
cards:
  - {name: Nap, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target player skips their next turn."}
players:
  A: {hand: [Nap]}
  B: {}
script:
  - {by: A, cast: Nap, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {deciding: A}
  - until: {turn: 3, step: main1}
  - expect: {deciding: B}
---
title: Two effects skip two combat phases
cards:
  - {name: Truce, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target opponent skips their next combat phase."}
players:
  A: {hand: [2 Truce]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Truce, targets: [B]}
  - {by: A, cast: Truce, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: main2}
  - expect: {events: [{step_skipped: {step: declare_attackers}}]}
  - until: {turn: 4, step: main2}
  - expect: {events: [{step_skipped: {step: declare_attackers}}]}
  - until: {turn: 6, step: declare_attackers}
  - {by: B, attack: [Gray Ogre]}
---
title: No maximum hand size and a skipped draw are only their controller's
cards:
  - {name: Big Book, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "You have no maximum hand size.\nSkip your draw step."}
players:
  A: {battlefield: [Big Book], hand: [9 Island]}
  B: {hand: [7 Plains]}
script:
  - until: {turn: 3, step: main1}
  - expect: {A: {hand: [9 Island]}, B: {graveyard: [Plains]}}
---
title: Extra land plays add up, and one is for this turn alone
cards:
  - {name: Plow, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "You may play an additional land on each of your turns."}
  - {name: Roam, mana_cost: "{0}", type_line: Instant,
     oracle_text: "You may play an additional land this turn."}
players:
  A: {battlefield: [Plow], hand: [Roam, 6 Forest]}
  B: {}
script:
  - {by: A, cast: Roam}
  - resolve: all
  - {by: A, play: Forest}
  - {by: A, play: Forest}
  - {by: A, play: Forest}
  - refused: {by: A, play: Forest}
  - until: {turn: 3, step: main1}
  - {by: A, play: Forest}
  - {by: A, play: Forest}
  - refused: {by: A, play: Forest}
---
title: Each duration ends at its own time
cards:
  - {name: Many Times, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature gets +1/+0 until end of combat. It gets +2/+0 until your next end step. It gets
       +4/+0 until the end of your next turn."}
players:
  A: {battlefield: [Gray Ogre], hand: [Many Times]}
  B: {}
script:
  - until: {turn: 1, step: begin_combat}
  - {by: A, cast: Many Times, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 1, step: end_combat}
  - expect: {A: {stats: {Gray Ogre: 9/2}}}
  - until: {turn: 1, step: main2}
  - expect: {A: {stats: {Gray Ogre: 8/2}}}
  - until: {turn: 3, step: end}
  - expect: {A: {stats: {Gray Ogre: 6/2}}}
  - until: {turn: 4, step: upkeep}
  - expect: {A: {stats: {Gray Ogre: 2/2}}}
---
title: Another combat comes straight after this one
cards:
  - {name: Wild Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Vigilance\n{R}: After this phase, there is an additional combat phase."}
players:
  A: {battlefield: [Wild Ox, Mountain]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Wild Ox]}
  - {by: A, activate: Wild Ox}
  - resolve: all
  - until: {turn: 1, step: end_combat}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Wild Ox]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}}
---
title: A combat that follows a main phase is not added from another phase
cards:
  - {name: Once More, mana_cost: "{0}", type_line: Instant,
     oracle_text: "After this main phase, there is an additional combat phase followed by an additional main phase."}
players:
  A: {hand: [2 Once More]}
  B: {}
script:
  - {by: A, cast: Once More}
  - resolve: all
  - expect: {events: [steps_added]}
  - until: {turn: 1, step: begin_combat}
  - {by: A, cast: Once More}
  - resolve: all
  - expect: {no_events: [steps_added]}
---
title: A smaller maximum hand size is the opponents' alone
cards:
  - {name: Small Desk, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Each opponent's maximum hand size is reduced by two."}
players:
  A: {battlefield: [Small Desk], hand: [7 Island]}
  B: {hand: [6 Plains]}
script:
  - until: {turn: 3, step: upkeep}
  - expect: {A: {graveyard: []}, B: {graveyard: [2 Plains]}}
---
title: A turn whose player has left has an end step, but it is no player's (800.4j)
cards:
  - {name: Dusk Bell, mana_cost: "{W}", type_line: Artifact, oracle_text: "At the beginning of each end step, you gain 1 life."}
  - {name: Dusk Gong, mana_cost: "{W}", type_line: Artifact, oracle_text: "At the beginning of each player's end step, you gain 5 life."}
players: {A: {}, B: {battlefield: [Dusk Bell, Dusk Gong]}, C: {}}
script:
  - {by: A, concede: true}
  - until: {turn: 2, step: main1}
  - expect: {B: {life: 21}}
