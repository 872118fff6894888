title: A copy of an ability is an ability, and resolves like the first
cards:
  - {name: Echo Box, mana_cost: "{1}", type_line: Artifact, oracle_text: "{T}: Copy target activated ability you control."}
  - {name: Pin, mana_cost: "{1}", type_line: Artifact, oracle_text: "{T}: You gain 2 life."}
players:
  A: {battlefield: [Echo Box, Pin]}
  B: {}
script:
  - {by: A, activate: Pin}
  - {by: A, activate: Echo Box, targets: [Pin ability]}
  - resolve: 1
  - expect: {stack: [Pin ability, Pin ability]}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: A player who is controlled attacks as the controller says
cards:
  - {name: Leash, mana_cost: "{0}", type_line: Sorcery, oracle_text: You control target player during their next turn.}
players:
  A: {hand: [Leash]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Leash, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - expect: {deciding: A}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 3, step: main1}
  - expect: {A: {life: 18}}
---
title: Ending the turn in combat deals no damage, and still has its player discard
cards:
  - {name: Curtain, mana_cost: "{0}", type_line: Instant, oracle_text: End the turn.}
players:
  A: {battlefield: [Grizzly Bears], hand: [8 Forest]}
  B: {hand: [Curtain]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - {by: B, cast: Curtain}
  - resolve: 1
  - expect: {turn: 2, A: {hand: 7, attackers: []}, B: {life: 20, exile: [Curtain]}}
