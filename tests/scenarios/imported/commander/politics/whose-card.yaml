# 903.9b
title: Nothing sees an arrival in the hand that never happens
format: commander
cards:
  - {name: Tide Bell, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever a permanent is returned to a player's hand, you gain 1 life."}
players:
  A: {battlefield: [Island, Tide Bell], hand: [Unsummon]}
  B: {battlefield: [{card: Gray Ogre, commander: true}], hand: [Shock]}
script:
  - {by: A, cast: Unsummon, targets: [Gray Ogre]}
  - resolve: 1
  - {by: B, accept: Gray Ogre}
  - expect: {stack: [], B: {hand: [Shock], command: [Gray Ogre]}}
---
# 903.3
title: A transformed commander is still your commander, and goes back front face up
format: commander
players:
  A: {battlefield: [{card: Insectile Aberration, commander: true}, Stormsurge Kraken]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - expect: {A: {stats: {Stormsurge Kraken: 7/7}}}
  - {by: B, cast: Shock, targets: [Insectile Aberration]}
  - resolve: 1
  - {by: A, accept: Delver of Secrets}
  - expect: {A: {command: [Delver of Secrets], stats: {Stormsurge Kraken: 5/5}}}
---
# 903.3c
title: A creature that your commander mutates onto becomes your commander
format: commander
players:
  A: {battlefield: [4 Forest, Grizzly Bears, Bastion Protector, Stormsurge Kraken], command: [Gemrazer]}
  B: {}
script:
  - {by: A, cast: Gemrazer, pay: [mutate], targets: [Grizzly Bears]}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {stats: {Grizzly Bears: 4/4, Stormsurge Kraken: 7/7}}}
---
# 903.3
title: A copy of a commander spell is no commander
format: commander
cards:
  - {name: Twin Cast, mana_cost: "{0}", type_line: Instant, oracle_text: Copy target creature spell you control.}
players:
  A: {battlefield: [4 Forest, 2 Island, Bastion Protector], command: [Grizzly Bears], hand: [Twin Cast]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: A, cast: Twin Cast, targets: [Grizzly Bears]}
  - resolve: 2
  - expect: {A: {stats: {Grizzly Bears: 2/2}, commanders: []}}
---
# 903.8
title: A return from the graveyard does not raise the tax
format: commander
players:
  A: {battlefield: [4 Plains, Swamp], command: [Savannah Lions], hand: [Reanimate]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, cast: Savannah Lions}
  - resolve: all
  - {by: B, cast: Shock, targets: [Savannah Lions]}
  - resolve: 1
  - {by: A, decline: Savannah Lions}
  - {by: A, cast: Reanimate, targets: [Savannah Lions]}
  - resolve: all
  - {by: B, cast: Shock, targets: [Savannah Lions]}
  - resolve: 1
  - {by: A, accept: Savannah Lions}
  - {by: A, cast: Savannah Lions}
  - expect: {A: {untapped: 0}}
---
# 903.9b
title: An owner who let it go to the hand is asked again when it is sent to the library instead
format: commander
cards:
  - {name: Undertow Glass, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "If a permanent would leave the battlefield, put it on top of its owner's library instead."}
players:
  A: {battlefield: [Island, Undertow Glass], hand: [Unsummon]}
  B: {battlefield: [{card: Gray Ogre, commander: true}]}
script:
  - {by: A, cast: Unsummon, targets: [Gray Ogre]}
  - resolve: 1
  - {by: B, choose: [commander]}
  - {by: B, decline: Gray Ogre}
  - {by: B, accept: Gray Ogre}
  - expect: {B: {command: [Gray Ogre]}}
