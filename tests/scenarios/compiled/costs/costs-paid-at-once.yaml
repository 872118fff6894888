# 602.2b, 608.2h
title: A permanent that is exiled as a cost is the payer's, does not die, and is measured as it last was
cards:
  - {name: Far Altar, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Exile a creature you control: You gain life equal to the exiled creature's power."}
players:
  A: {battlefield: [Far Altar, {card: Gray Ogre, counters: {+1/+1: 2}}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Far Altar}
  - expect: {A: {exile: [Gray Ogre], graveyard: [], life: 20}}
  - resolve: all
  - expect: {A: {life: 24}}
  - refused: {by: A, activate: Far Altar}
---
title: A whole hand is discarded before the ability resolves, and what it draws is kept
cards:
  - {name: Clean Slate, mana_cost: "{1}", type_line: Artifact, oracle_text: "Discard your hand: Draw a card."}
players:
  A: {battlefield: [Clean Slate], hand: [Shock, Forest], library: [Island]}
  B: {hand: [Shock]}
script:
  - {by: A, activate: Clean Slate}
  - expect: {A: {hand: [], graveyard: [Shock, Forest]}, B: {hand: [Shock]}}
  - resolve: all
  - expect: {A: {hand: [Island]}}
---
# 701.20b: revealing a card does not move it.
title: A hand that is revealed as a cost stays where it is, and an empty one pays too
cards:
  - {name: Open Palm, mana_cost: "{1}", type_line: Artifact, oracle_text: "{T}, Reveal your hand: You gain 1 life."}
players:
  A: {battlefield: [Open Palm], hand: [Shock]}
  B: {battlefield: [Open Palm]}
script:
  - {by: A, activate: Open Palm}
  - expect: {events: [{cards_revealed: {owner: A, cards: [Shock]}}], A: {hand: [Shock], hand_revealed: false}}
  - {by: B, activate: Open Palm}
  - resolve: all
  - expect: {A: {life: 21}, B: {life: 21}}
---
# 118.3
title: The top cards of a library pay only if there are enough of them
cards:
  - {name: Page Burner, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Exile the top two cards of your library: You gain 1 life."}
players:
  A: {battlefield: [Page Burner], library: [Shock, Forest, Island], plains: 0}
  B: {}
script:
  - {by: A, activate: Page Burner}
  - expect: {A: {exile: [Shock, Forest], graveyard: [], library_top: [Island]}}
  - refused: {by: A, activate: Page Burner}
---
# 113.7a, 400.3
title: A permanent that returns itself as a cost goes to its owner, and its ability still resolves
cards:
  - {name: Homing Dart, mana_cost: "{1}", type_line: Artifact,
     oracle_text: "Return this artifact to its owner's hand: It deals 1 damage to any target."}
  - {name: Borrow Tool, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Gain control of target artifact until end of turn."}
players:
  A: {hand: [Borrow Tool]}
  B: {battlefield: [Homing Dart]}
script:
  - {by: A, cast: Borrow Tool, targets: [Homing Dart]}
  - resolve: all
  - {by: A, activate: Homing Dart, targets: [B]}
  - expect: {A: {hand: [], battlefield: []}, B: {hand: [Homing Dart], life: 20}}
  - resolve: all
  - expect: {B: {life: 19}}
---
# 701.4a
title: A permanent that is beheld is shown to be chosen, and stays as it was
cards:
  - name: Ogre Awe
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      As an additional cost to cast this spell, behold an Ogre.
      You gain 3 life.
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears], hand: [Ogre Awe]}
  B: {hand: [Ogre Awe]}
script:
  - refused: {by: B, cast: Ogre Awe}
  - {by: A, cast: Ogre Awe}
  - expect:
      events: [{keyword_action_taken: {seat: A, action: choose, object: Gray Ogre}}]
      A: {battlefield: [Gray Ogre, Grizzly Bears], tapped: []}
