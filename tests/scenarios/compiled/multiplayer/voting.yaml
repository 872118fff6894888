# 701.38d
title: Extra votes count, and those who disagreed are remembered
cards:
  - {name: Poll, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Starting with you, each player votes for Red Hill or bread. You gain 1 life for each Red Hill vote."}
  - {name: Clerk, mana_cost: "{0}", type_line: Artifact, oracle_text: "While voting, you may vote an additional time."}
  - {name: Ledger, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever players finish voting, each opponent who voted for a choice you didn't vote for loses 2 life."}
players:
  A: {hand: [Poll], battlefield: [Ledger]}
  B: {battlefield: [Clerk]}
  C: {}
script:
  - {by: A, cast: Poll}
  - resolve: 1
  - {by: A, choose: [Red Hill]}
  - {by: B, choose: [Red Hill]}
  - {by: B, accept: Poll}
  - {by: B, choose: [Red Hill]}
  - {by: C, choose: [bread]}
  - resolve: all
  - expect: {A: {life: 23}, B: {life: 20}, C: {life: 18}}
---
title: Secret votes are logged only once all are in
cards:
  - {name: Black Urn, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Each player secretly votes for up to one creature, then those votes are revealed. If no creature got votes, each player draws a card. Otherwise, destroy each creature with the most votes or tied for most votes."}
players:
  A: {hand: [Black Urn], battlefield: [Gray Ogre]}
  B: {battlefield: [Grizzly Bears, Soul Warden]}
  C: {}
script:
  - {by: A, cast: Black Urn}
  - resolve: 1
  - {by: A, choose: [Grizzly Bears]}
  - {by: B, choose: [Gray Ogre]}
  - expect: {no_events: [choice_made]}
  - {by: C, choose: []}
  - expect: {A: {battlefield: [], hand: []}, B: {battlefield: [Soul Warden]}, events: [choice_made, choice_made]}
---
title: One player may cast every vote
cards:
  - {name: Poll, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Starting with you, each player votes for wine or bread. You gain 1 life for each wine vote."}
  - {name: Bribe, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You choose how each player votes this turn."}
players:
  A: {hand: [Poll, Bribe]}
  B: {}
script:
  - {by: A, cast: Bribe}
  - resolve: 1
  - {by: A, cast: Poll}
  - resolve: 1
  - {by: A, choose: [wine]}
  - {by: A, choose: [wine]}
  - expect: {A: {life: 22}}
---
title: A vote for another player is seen by what watches for votes
cards:
  - {name: Ostracism, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Each player secretly votes for another player, then those votes are revealed."}
  - {name: Ledger, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "Whenever players finish voting, each opponent who voted for a choice you voted for draws a card."}
players:
  A: {hand: [Ostracism], battlefield: [Ledger]}
  B: {}
  C: {}
script:
  - {by: A, cast: Ostracism}
  - resolve: 1
  - {by: A, choose: [C]}
  - {by: B, choose: [C]}
  - {by: C, choose: [B]}
  - resolve: all
  - expect: {B: {hand: 1}, C: {hand: 0}}
