title: A spell cannot be discarded to pay for itself
cards:
  - name: Ragpicking
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, discard a card.
      If the discarded card was a land card, you gain 3 life.
players:
  A: {battlefield: [Mountain], hand: [Ragpicking]}
  B: {}
script:
  - refused: {by: A, cast: Ragpicking}
---
title: A spell asks about the card that was discarded for it
cards:
  - name: Ragpicking
    mana_cost: "{R}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, discard a card.
      If the discarded card was a land card, you gain 3 life.
players:
  A: {battlefield: [2 Mountain], hand: [2 Ragpicking, Forest, Shock]}
  B: {}
script:
  - {by: A, cast: Ragpicking, choose: [Shock]}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Ragpicking}
  - resolve: all
  - expect: {A: {life: 23, hand: []}}
---
title: A card that is discarded for its own ability is the source of the damage
cards:
  - name: Spark Moth
    mana_cost: "{5}"
    type_line: Creature — Insect
    power: 1
    toughness: 1
    oracle_text: |-
      {R}, Discard this card: It deals 2 damage to any target.
players:
  A: {battlefield: [2 Mountain, Spark Moth], hand: [Spark Moth]}
  B: {}
script:
  - {by: A, activate: Spark Moth, targets: [B]}
  - expect: {A: {graveyard: [Spark Moth], battlefield: [Spark Moth]}}
  - resolve: all
  - expect: {B: {life: 18}}
  - refused: {by: A, activate: Spark Moth, targets: [B]}
---
title: A random discard needs a card, and a whole hand does not
cards:
  - name: Wild Urn
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      Discard a card at random: You gain 1 life.
      Discard your hand: You gain 2 life.
players:
  A: {battlefield: [Wild Urn], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Wild Urn, ability: 1}
  - refused: {by: A, activate: Wild Urn, ability: 1}
  - {by: A, activate: Wild Urn, ability: 2}
  - resolve: all
  - expect: {A: {life: 23, graveyard: [Shock]}}
---
title: A card exiles itself from the graveyard as a cost, and only from there
cards:
  - name: Loam Grub
    mana_cost: "{G}"
    type_line: Creature — Insect
    power: 1
    toughness: 1
    oracle_text: |-
      Exile this card from your graveyard: You gain 2 life.
players:
  A: {battlefield: [Loam Grub], graveyard: [Loam Grub]}
  B: {graveyard: [Loam Grub]}
script:
  - {by: A, activate: Loam Grub}
  - expect: {A: {exile: [Loam Grub], life: 20}}
  - refused: {by: A, activate: Loam Grub}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: The top cards of a graveyard are the last that fit
cards:
  - name: Ash Sifter
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      Exile the top two creature cards of your graveyard: You gain 1 life.
players:
  A: {battlefield: [Ash Sifter], graveyard: [Llanowar Elves, Gray Ogre, Grizzly Bears, Shock]}
  B: {}
script:
  - {by: A, activate: Ash Sifter}
  - expect: {A: {exile: [Gray Ogre, Grizzly Bears]}}
  - refused: {by: A, activate: Ash Sifter}
---
title: A creature that has just arrived can be tapped for a cost, but not twice
cards:
  - name: Drover
    mana_cost: "{G}"
    type_line: Creature — Elf
    power: 1
    toughness: 1
    oracle_text: |-
      {T}, Tap an untapped creature you control: You gain life equal to the tapped creature's power.
players:
  A: {battlefield: [2 Drover, {card: Gray Ogre, summoning_sick: true}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Drover, choose: [Gray Ogre]}
  - refused: {by: A, activate: Drover}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: A creature is not tapped both for mana and for the cost
cards:
  - name: Maypole
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      {G}, Tap an untapped creature you control: You gain 1 life.
players:
  A: {battlefield: [Maypole, Llanowar Elves]}
  B: {}
script:
  - refused: {by: A, activate: Maypole}
---
title: A land makes mana before it is returned for the same cost
cards:
  - name: Tide Clock
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      {U}, Return an Island you control to its owner's hand: You gain 1 life.
players:
  A: {battlefield: [Tide Clock, Island]}
  B: {}
script:
  - {by: A, activate: Tide Clock}
  - expect: {A: {hand: [Island], lands: []}}
---
title: The untap symbol needs a tapped creature that is not summoning sick
cards:
  - name: Stirrer
    mana_cost: "{W}"
    type_line: Creature — Kithkin
    power: 1
    toughness: 1
    oracle_text: |-
      {Q}: You gain 1 life.
players:
  A: {battlefield: [{card: Stirrer, tapped: true}]}
  B: {battlefield: [{card: Stirrer, tapped: true, summoning_sick: true}]}
script:
  - refused: {by: B, activate: B/Stirrer}
  - {by: A, activate: Stirrer}
  - refused: {by: A, activate: Stirrer}
  - resolve: all
  - expect: {A: {life: 21, tapped: []}}
---
title: X counters are removed, and no more than there are
cards:
  - name: Cistern
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      Remove X charge counters from this artifact: You gain X life.
players:
  A: {battlefield: [{card: Cistern, counters: {charge: 3}}]}
  B: {}
script:
  - refused: {by: A, activate: Cistern, x: 4}
  - {by: A, activate: Cistern, x: 2}
  - resolve: all
  - expect: {A: {life: 22, counters: {Cistern: {charge: 1}}}}
---
title: X life is announced for a spell with no X in its mana cost
cards:
  - name: Red Ledger
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, pay X life.
      Target player loses X life.
players:
  A: {life: 5, battlefield: [Swamp], hand: [Red Ledger]}
  B: {}
script:
  - refused: {by: A, cast: Red Ledger, x: 6, targets: [B]}
  - {by: A, cast: Red Ledger, x: 4, targets: [B]}
  - resolve: all
  - expect: {A: {life: 1}, B: {life: 16}}
---
title: X cards are revealed, and only those that fit
cards:
  - name: Herald Stone
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      {T}, Reveal X red cards from your hand: You gain X life.
players:
  A: {battlefield: [Herald Stone], hand: [2 Shock, Forest]}
  B: {}
script:
  - refused: {by: A, activate: Herald Stone, x: 3}
  - {by: A, activate: Herald Stone, x: 2}
  - resolve: all
  - expect: {A: {life: 22, hand: [2 Shock, Forest]}}
---
title: Milling cannot be paid with too few cards
cards:
  - name: Quern
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      Mill two cards: You gain 1 life.
players:
  A: {battlefield: [Quern], plains: 3}
  B: {}
script:
  - {by: A, activate: Quern}
  - refused: {by: A, activate: Quern}
  - expect: {A: {library: 1}}
---
title: Only the chosen one of two costs is paid
cards:
  - name: Hasty Bolt
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: |-
      As an additional cost to cast this spell, discard a card or pay {2}.
      Hasty Bolt deals 4 damage to any target.
players:
  A: {battlefield: [4 Mountain], hand: [2 Hasty Bolt, Forest]}
  B: {}
script:
  - {by: A, cast: Hasty Bolt, targets: [B], pay: [pay]}
  - expect: {A: {untapped: 1, graveyard: []}}
  - {by: A, cast: Hasty Bolt, targets: [B]}
  - expect: {A: {untapped: 0, graveyard: [Forest]}}
---
title: With neither of two costs payable, the spell cannot be cast
cards:
  - name: Hasty Bolt
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: |-
      As an additional cost to cast this spell, discard a card or pay {2}.
      Hasty Bolt deals 4 damage to any target.
players:
  A: {battlefield: [2 Mountain], hand: [Hasty Bolt]}
  B: {}
script:
  - refused: {by: A, cast: Hasty Bolt, targets: [B]}
---
title: Evidence must add up to its number
cards:
  - name: Inquest
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: |-
      As an additional cost to cast this spell, you may collect evidence 4.
      You gain 1 life. If evidence was collected, you gain 5 life instead.
players:
  A: {battlefield: [2 Plains], hand: [2 Inquest], graveyard: [Shock, Grizzly Bears, Gray Ogre]}
  B: {}
script:
  - refused: {by: A, cast: Inquest, pay: [additional], choose: [Shock, Grizzly Bears]}
  - {by: A, cast: Inquest, pay: [additional], choose: [Shock, Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 25, exile: [Shock, Gray Ogre]}}
  - refused: {by: A, cast: Inquest, pay: [additional]}
  - {by: A, cast: Inquest}
  - resolve: all
  - expect: {A: {life: 26}}
---
title: Controlling a creature as the spell was cast does in place of revealing one
cards:
  - name: Ogre Oath
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: |-
      As an additional cost to cast this spell, you may reveal an Ogre card from your hand.
      If you revealed an Ogre card or controlled an Ogre as you cast this spell, you gain 2 life.
players:
  A: {battlefield: [3 Mountain, Gray Ogre], hand: [2 Ogre Oath, Shock]}
  B: {}
script:
  - {by: A, cast: Ogre Oath}
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 22}}
  - {by: A, cast: Ogre Oath}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Revealing a card does in place of controlling a creature
cards:
  - name: Ogre Oath
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: |-
      As an additional cost to cast this spell, you may reveal an Ogre card from your hand.
      If you revealed an Ogre card or controlled an Ogre as you cast this spell, you gain 2 life.
players:
  A: {battlefield: [Mountain], hand: [Ogre Oath, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Ogre Oath, pay: [additional]}
  - resolve: all
  - expect: {A: {life: 22, hand: [Gray Ogre]}}
---
title: Beholding takes a permanent or a card in hand
cards:
  - name: Ogre Envy
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: |-
      As an additional cost to cast this spell, behold an Ogre.
      You gain 2 life.
players:
  A: {battlefield: [Mountain, Gray Ogre], hand: [Ogre Envy]}
  B: {battlefield: [Mountain], hand: [Ogre Envy, Grizzly Bears]}
script:
  - refused: {by: B, cast: Ogre Envy}
  - {by: A, cast: Ogre Envy}
  - resolve: all
  - expect: {A: {life: 22, battlefield: [Gray Ogre]}}
---
title: Blight puts its counters on a creature of the payer
cards:
  - name: Canker Jar
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      Blight 2: You gain 1 life.
players:
  A: {battlefield: [Canker Jar, Grizzly Bears]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: Canker Jar}
  - expect: {A: {graveyard: [Grizzly Bears]}}
  - refused: {by: A, activate: Canker Jar}
---
title: Energy is kept by the player and spent whole
cards:
  - name: Coil
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |-
      When this artifact enters, you get {E}{E}{E}.
      Pay {E}{E}: You gain 1 life.
players:
  A: {hand: [Coil]}
  B: {}
script:
  - {by: A, cast: Coil}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, activate: Coil}
  - refused: {by: A, activate: Coil}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: Any amount of energy can be paid
cards:
  - name: Arc Tap
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: |-
      You get {E}{E}{E}, then you may pay any amount of {E}. You gain that much life.
players:
  A: {battlefield: [Mountain], hand: [Arc Tap]}
  B: {}
script:
  - {by: A, cast: Arc Tap}
  - resolve: all
  - refused: {by: A, choose: [4]}
  - {by: A, choose: [2]}
  - expect: {A: {life: 22}}
---
title: A tax for each card counts the caster's graveyard, not the payer's
cards:
  - name: Old Doubts
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: |-
      Counter target spell unless its controller pays {1} for each card in your graveyard.
players:
  A: {battlefield: [4 Mountain], hand: [Shock]}
  B: {battlefield: [Island], hand: [Old Doubts], graveyard: [2 Forest]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Old Doubts, targets: [Shock]}
  - resolve: all
  - {by: A, accept: Old Doubts}
  - resolve: all
  - expect: {A: {untapped: 1}, B: {life: 18}}
---
title: A tax of X is the X of the spell
cards:
  - name: Long Doubts
    mana_cost: "{X}{U}"
    type_line: Instant
    oracle_text: |-
      Counter target spell unless its controller pays {X}.
players:
  A: {battlefield: [2 Mountain], hand: [Shock]}
  B: {battlefield: [3 Island], hand: [Long Doubts]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Long Doubts, x: 2, targets: [Shock]}
  - resolve: all
  - expect: {A: {graveyard: [Shock]}, B: {life: 20}}
---
title: Only mana of the named color is spent on X
cards:
  - name: Leech Idol
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: |-
      {X}{1}: You gain X life. Spend only black mana on X.
players:
  A: {battlefield: [Leech Idol, 2 Swamp, 3 Forest]}
  B: {}
script:
  - refused: {by: A, activate: Leech Idol, x: 3}
  - {by: A, activate: Leech Idol, x: 2}
  - resolve: all
  - expect: {A: {life: 22, untapped: 2}}
---
title: Ward can ask for a discard from the player who targeted
cards:
  - name: Toll Ox
    mana_cost: "{1}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Ward—Discard a card.
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [2 Toll Ox], hand: [Forest]}
script:
  - {by: A, cast: Shock, targets: [Toll Ox]}
  - resolve: all
  - {by: A, accept: Toll Ox}
  - resolve: all
  - expect: {A: {graveyard: [2 Shock]}, B: {battlefield: [Toll Ox], hand: [Forest]}}
---
title: Equip with another cost is still a sorcery
cards:
  - name: Barbed Grip
    mana_cost: "{1}"
    type_line: Artifact — Equipment
    oracle_text: |-
      Equipped creature gets +1/+0.
      Equip—Pay 3 life.
players:
  A: {battlefield: [Barbed Grip, Gray Ogre]}
  B: {}
script:
  - {by: A, activate: Barbed Grip}
  - refused: {by: A, activate: Barbed Grip}
  - resolve: all
  - expect: {A: {life: 17, stats: {Gray Ogre: 3/2}}}
---
title: The tax is offered first, and the option only if it goes unpaid
cards:
  - name: Toll Desk
    mana_cost: "{U}"
    type_line: Enchantment
    oracle_text: |-
      Whenever an opponent casts a spell, you may gain 5 life unless that player pays {1}.
players:
  A: {battlefield: [3 Mountain], hand: [2 Shock]}
  B: {battlefield: [Toll Desk]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, accept: Toll Desk}
  - resolve: all
  - expect: {B: {life: 18}}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: B, accept: Toll Desk}
  - resolve: all
  - expect: {B: {life: 21}}
