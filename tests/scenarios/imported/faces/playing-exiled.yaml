title: Mosswort Bridge plays a hidden land only with a land play left, and checks the power as it resolves
players:
  A: {battlefield: [2 Forest, Exploration, 2 Craw Wurm], hand: [Mosswort Bridge, Twiddle, Island], library: [Swamp]}
  B: {}
script:
  - {by: A, play: Mosswort Bridge}
  - resolve: 1
  - {by: A, choose: [Swamp]}
  - until: {turn: 3, step: main1}
  - {by: A, play: Island}
  - {by: A, activate: Mosswort Bridge, ability: 2}
  - resolve: 1
  - {by: A, play: Swamp}
  - expect: {A: {exile: [], lands: {Swamp: 1}}}
  - refused: {by: A, play: Plains}
---
title: Fight Rigging counts its own counter, and casts the card for nothing in combat
players:
  A: {battlefield: [3 Forest, Craw Wurm], hand: [Fight Rigging], library: [Serra Angel]}
  B: {}
script:
  - {by: A, cast: Fight Rigging}
  - resolve: 2
  - {by: A, choose: [Serra Angel]}
  - until: {turn: 1, step: begin_combat}
  - resolve: 1
  - {by: A, cast: Serra Angel}
  - resolve: all
  - expect: {A: {battlefield: {Serra Angel: 1}}}
---
title: Hoarding Broodlord's card has convoke from exile
players:
  A: {battlefield: [8 Swamp, Gray Ogre], hand: [Hoarding Broodlord], library: [Shock]}
  B: {}
script:
  - {by: A, cast: Hoarding Broodlord, choose: []}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: A, cast: Shock, targets: [B], choose: [Gray Ogre]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Conspicuous Snoop has the abilities of the Goblin on top, only while it is there
players:
  A: {battlefield: [Conspicuous Snoop, Island], hand: [Reach Through Mists], library: [Island, Mogg Fanatic]}
  B: {}
script:
  - refused: {by: A, activate: Conspicuous Snoop, targets: [B]}
  - {by: A, cast: Reach Through Mists}
  - resolve: all
  - {by: A, activate: Conspicuous Snoop, targets: [B]}
  - resolve: all
  - expect: {A: {graveyard: {Conspicuous Snoop: 1}, library_top: [Mogg Fanatic]}, B: {life: 19}}
---
title: Outrageous Robbery's cards take any mana, and Expensive Taste's do not
players:
  A: {battlefield: [9 Swamp], hand: [Outrageous Robbery, Decadent Dragon]}
  B: {library: [Shock, Lightning Bolt, Island]}
script:
  - {by: A, cast: Outrageous Robbery, x: 1, targets: [B]}
  - resolve: all
  - {by: A, cast: Expensive Taste, targets: [B]}
  - resolve: all
  - refused: {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: A, play: Island}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18, graveyard: [Shock], face_down: [Lightning Bolt]}}
---
# 702.75a
title: Whoever takes Watcher for Tomorrow may look at the card that it hid
players:
  A: {battlefield: [2 Island], hand: [Watcher for Tomorrow], library: [Shock]}
  B: {battlefield: [4 Island], hand: [Control Magic]}
script:
  - {by: A, cast: Watcher for Tomorrow}
  - resolve: 2
  - {by: A, choose: [Shock]}
  - until: {turn: 2, step: main1}
  - {by: B, cast: Control Magic, targets: [Watcher for Tomorrow]}
  - resolve: all
  - expect: {events: [control_changed, face_shown]}
