title: Each permanent returns only the card that it exiled
cards:
  - name: Pen
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: |-
      When this enchantment enters, exile target creature an opponent controls.
      When this enchantment leaves the battlefield, return the exiled card to the battlefield under its owner's control.
  - name: Dispose
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Destroy target enchantment.
players:
  A: {hand: [2 Pen, Dispose]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Pen}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Pen}
  - resolve: all
  - {by: A, cast: Dispose, targets: [Pen]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre], exile: [Grizzly Bears]}}
---
title: If it leaves before it has exiled the card, the card stays in exile
cards:
  - name: Pen
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: |-
      When this enchantment enters, exile target creature an opponent controls.
      When this enchantment leaves the battlefield, return the exiled card to the battlefield under its owner's control.
  - name: Dispose
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Destroy target enchantment.
players:
  A: {hand: [Pen, Dispose]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Pen}
  - resolve: 1
  - {by: A, cast: Dispose, targets: [Pen]}
  - resolve: all
  - expect: {B: {battlefield: [], exile: [Gray Ogre]}}
---
title: A card that is exiled from a hand for a time goes back to that hand
cards:
  - name: Thief Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      When this creature enters, target opponent reveals their hand. You choose a creature card from it. Exile that card until this creature leaves the battlefield.
players:
  A: {hand: [Thief Ox, Shock], battlefield: [Mountain]}
  B: {hand: [Gray Ogre, Forest]}
script:
  - {by: A, cast: Thief Ox}
  - resolve: all
  - expect: {B: {exile: [Gray Ogre]}}
  - {by: A, cast: Shock, targets: [Thief Ox]}
  - resolve: all
  - expect: {B: {hand: [Gray Ogre, Forest], battlefield: []}}
---
title: Leave to play exiled cards lasts through the next turn of your own, and no longer
cards:
  - name: Rash Plan
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Exile the top three cards of your library. Until the end of your next turn, you may play those cards.
players:
  A: {hand: [Rash Plan], library: [Mountain, Shock, Shock]}
  B: {}
script:
  - {by: A, cast: Rash Plan}
  - resolve: all
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: A, play: Mountain}
  - until: {turn: 3, step: end}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 5, step: main1}
  - refused: {by: A, cast: Shock, targets: [B]}
  - expect: {B: {life: 18}}
---
title: Leave to cast a card is no leave to play a land
cards:
  - name: Snatch
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Exile the top card of your library. You may cast it this turn.
players:
  A: {hand: [Snatch], library: [Mountain]}
  B: {}
script:
  - {by: A, cast: Snatch}
  - resolve: all
  - refused: {by: A, play: Mountain}
  - expect: {A: {exile: [Mountain]}}
---
title: Only the cards that remain exiled are counted later
cards:
  - name: Brief Glimpse
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Exile the top two cards of your library. You may play those cards this turn. At the beginning of the next end step, if any of those cards remain exiled, put them into your graveyard, then you gain 2 life for each card put into your graveyard this way.
players:
  A: {hand: [Brief Glimpse], library: [Forest, Shock]}
  B: {}
script:
  - {by: A, cast: Brief Glimpse}
  - resolve: all
  - {by: A, play: Forest}
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {life: 22, lands: [Forest], graveyard: [Shock, Brief Glimpse]}}
---
title: A creature that would die later in the turn is exiled, but not in the next
cards:
  - name: Sear
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Sear deals 1 damage to target creature. If that creature would die this turn, exile it instead.
  - name: Slay
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Destroy target creature.
players:
  A: {hand: [2 Sear, 2 Slay]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Sear, targets: [Gray Ogre]}
  - {by: A, cast: Sear, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Slay, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Slay, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {exile: [Gray Ogre], graveyard: [Grizzly Bears]}}
---
title: Only a creature that was dealt the damage is exiled
cards:
  - name: Ash Cloud
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Ash Cloud deals 2 damage to each creature you control. If a creature dealt damage this way would die this turn, exile it instead.
players:
  A: {hand: [Ash Cloud, Shock], battlefield: [Grizzly Bears, Mountain]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Ash Cloud}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {exile: [Grizzly Bears]}, B: {graveyard: [Gray Ogre]}}
---
title: A card that replaces its own way to the graveyard does so from the library too
cards:
  - name: Mist Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      If Mist Ox would be put into a graveyard from anywhere, exile it instead.
  - name: Churn
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Mill two cards.
players:
  A: {hand: [Churn], library: [Mist Ox, Forest]}
  B: {}
script:
  - {by: A, cast: Churn}
  - resolve: all
  - expect: {A: {exile: [Mist Ox], graveyard: [Forest, Churn]}}
---
title: A finality counter exiles the creature that would die
cards:
  - name: Last Call
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Return target creature card from your graveyard to the battlefield with a finality counter on it.
players:
  A: {hand: [Last Call, Shock], graveyard: [Gray Ogre], battlefield: [Mountain]}
  B: {}
script:
  - {by: A, cast: Last Call, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {exile: [Gray Ogre]}}
