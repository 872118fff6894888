title: A player is targeted before the cards in their graveyard
cards:
  - name: Tidy Forgetting
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: Target player shuffles up to two target cards from their graveyard into their library.
players:
  A: {battlefield: [Forest], hand: [Tidy Forgetting], graveyard: [Gray Ogre]}
  B: {graveyard: [Grizzly Bears, Shock, Mountain]}
script:
  - refused: {by: A, cast: Tidy Forgetting, targets: [B, [Gray Ogre]]}
  - {by: A, cast: Tidy Forgetting, targets: [B, [Grizzly Bears, Shock]]}
  - resolve: all
  - expect: {B: {graveyard: [Mountain], library: 32}}
---
title: A player who has become an illegal target shuffles nothing
cards:
  - name: Tidy Forgetting
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: Target player shuffles up to two target cards from their graveyard into their library.
players:
  A: {battlefield: [Forest], hand: [Tidy Forgetting]}
  B: {battlefield: [Plains], hand: [Blossoming Calm], graveyard: [Grizzly Bears]}
script:
  - {by: A, cast: Tidy Forgetting, targets: [B, [Grizzly Bears]]}
  - {by: B, cast: Blossoming Calm}
  - resolve: all
  - expect: {B: {graveyard: [Grizzly Bears], library: 30}}
