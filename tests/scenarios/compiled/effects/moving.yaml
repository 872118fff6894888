title: A regeneration shield does not save what can't be regenerated, and what survives is not counted
cards:
  - name: Tough Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      {0}: Regenerate this creature.
  - name: Stone Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Indestructible
  - name: Purge All
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Destroy all creatures. They can't be regenerated. You gain 2 life for each creature destroyed this way.
players:
  A: {hand: [Purge All], battlefield: [Tough Ox, Stone Ox]}
  B: {}
script:
  - {by: A, activate: Tough Ox}
  - resolve: all
  - {by: A, cast: Purge All}
  - resolve: all
  - expect: {A: {battlefield: [Stone Ox], life: 22}}
---
title: The player who puts a card onto the battlefield controls it, unless the text says otherwise
cards:
  - name: Raise Up
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Put target creature card from a graveyard onto the battlefield.
  - name: Blink
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Exile target creature, then return it to the battlefield tapped under its owner's control.
players:
  A: {hand: [Raise Up, Blink]}
  B: {graveyard: [Gray Ogre]}
script:
  - {by: A, cast: Raise Up, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
  - {by: A, cast: Blink, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: []}, B: {tapped: [Gray Ogre]}}
---
title: Creatures that the players return enter together, and see each other
cards:
  - name: All Rise
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Each player returns a creature card from their graveyard to the battlefield.
players:
  A: {hand: [All Rise], graveyard: [Gray Ogre, Grizzly Bears]}
  B: {graveyard: [Soul Warden]}
script:
  - {by: A, cast: All Rise}
  - resolve: all
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}, B: {battlefield: [Soul Warden], life: 21}}
---
title: A card from the hand or the graveyard is put onto the battlefield
cards:
  - name: Muster
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      You may put a creature card from your hand or graveyard onto the battlefield.
players:
  A: {hand: [Muster, Gray Ogre, Shock], graveyard: [Grizzly Bears]}
  B: {graveyard: [Soul Warden]}
script:
  - {by: A, cast: Muster}
  - resolve: all
  - {by: A, accept: Muster}
  - expect: {options: [Gray Ogre, Grizzly Bears]}
  - {by: A, choose: [Grizzly Bears]}
  - expect: {A: {battlefield: [Grizzly Bears]}}
---
title: The card that was returned is measured, and with none the number is zero
cards:
  - name: Recoup Kin
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Return up to one target creature card from your graveyard to your hand. You gain X life, where X is the power of the card returned this way.
players:
  A: {hand: [2 Recoup Kin], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Recoup Kin, targets: [[]]}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Recoup Kin, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Namesakes of the target go with it, whoever controls them
cards:
  - name: Send Kin
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Return target creature and all other creatures with the same name as that creature to their owners' hands.
players:
  A: {hand: [Send Kin], battlefield: [Gray Ogre]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Send Kin, targets: [B/Gray Ogre]}
  - resolve: all
  - expect: {A: {hand: [Gray Ogre]}, B: {hand: [Gray Ogre], battlefield: [Grizzly Bears]}}
---
title: Lands that enter together do not count each other
cards:
  - name: Shy Glade
    type_line: Land
    oracle_text: |-
      This land enters tapped unless you control another land.
      {T}: Add {G}.
  - name: Reclaim All
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Return all land cards from your graveyard to the battlefield.
players:
  A: {hand: [Reclaim All, Shy Glade], graveyard: [2 Shy Glade]}
  B: {}
script:
  - {by: A, cast: Reclaim All}
  - resolve: all
  - expect: {A: {untapped: 0}}
  - {by: A, play: Shy Glade}
  - expect: {A: {untapped: 1}}
---
title: A land enters untapped only if the life is paid
cards:
  - name: Costly Glade
    type_line: Land
    oracle_text: |-
      As this land enters, you may pay 2 life. If you don't, it enters tapped.
      {T}: Add {G}.
players:
  A: {hand: [Costly Glade]}
  B: {hand: [Costly Glade]}
script:
  - {by: A, play: Costly Glade}
  - {by: A, accept: Costly Glade}
  - until: {turn: 2, step: main1}
  - {by: B, play: Costly Glade}
  - {by: B, decline: Costly Glade}
  - expect: {A: {life: 18, untapped: 1}, B: {life: 20, untapped: 0}}
---
title: What enters is judged by who will control it
cards:
  - name: Toll Gate
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: |-
      Creatures your opponents control enter tapped.
  - name: Raise Up
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Put target creature card from a graveyard onto the battlefield.
  - name: Nurse Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Each other creature you control enters with an additional +1/+1 counter on it.
players:
  A: {hand: [Nurse Ox, Raise Up]}
  B: {battlefield: [Toll Gate], graveyard: [Gray Ogre]}
script:
  - {by: A, cast: Nurse Ox}
  - resolve: all
  - {by: A, cast: Raise Up, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {tapped: [Nurse Ox, Gray Ogre], stats: {Nurse Ox: 1/1, Gray Ogre: 3/3}}}
---
title: Bloodthirst needs damage to an opponent
cards:
  - name: Gore Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Bloodthirst 2
  - name: Rage Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      Bloodthirst 3
players:
  A: {hand: [Gore Ox, Rage Ox, 2 Shock], battlefield: [2 Mountain]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
  - {by: A, cast: Gore Ox}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Rage Ox}
  - resolve: all
  - expect: {A: {stats: {Gore Ox: 1/1, Rage Ox: 4/4}}}
---
title: An Aura that cannot enchant the named host stays where it is, and Equipment enters unattached
cards:
  - name: Land Charm
    mana_cost: "{0}"
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant land
  - name: Plain Club
    mana_cost: "{0}"
    type_line: Artifact — Equipment
    oracle_text: |-
      Equipped creature gets +1/+1.
  - name: Refit
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Return target Aura or Equipment card from your graveyard to the battlefield attached to target permanent.
players:
  A: {hand: [3 Refit], graveyard: [Land Charm, Plain Club], battlefield: [Gray Ogre, Forest]}
  B: {}
script:
  - {by: A, cast: Refit, targets: [Land Charm, Gray Ogre]}
  - resolve: all
  - {by: A, cast: Refit, targets: [Plain Club, Forest]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre, Plain Club], attached: {Plain Club: null}}}
  - {by: A, cast: Refit, targets: [Land Charm, Forest]}
  - resolve: all
  - expect: {A: {attached: {Land Charm: Forest}}}
---
title: A creature that was dealt the damage cannot regenerate
cards:
  - name: Tough Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      {0}: Regenerate this creature.
  - name: Char Bone
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Char Bone deals 1 damage to target creature. A creature dealt damage this way can't be regenerated this turn.
players:
  A: {hand: [Char Bone], battlefield: [Tough Ox]}
  B: {}
script:
  - {by: A, activate: Tough Ox}
  - resolve: all
  - {by: A, cast: Char Bone, targets: [Tough Ox]}
  - resolve: all
  - expect: {A: {graveyard: [Tough Ox, Char Bone]}}
---
title: "\"That many\" is the number of cards that were shuffled in"
cards:
  - name: Fresh Start
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Shuffle the cards from your hand into your library, then draw that many cards. You gain 1 life.
players:
  A: {hand: [Fresh Start, Shock, Forest]}
  B: {}
script:
  - {by: A, cast: Fresh Start}
  - resolve: all
  - expect: {A: {hand: [2 Plains], library: 30}}
---
title: A card that dies into another player's graveyard is not in yours
cards:
  - name: Loyal Ox
    mana_cost: "{0}"
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: |-
      When this creature dies, return it from your graveyard to your hand.
  - name: Raise Up
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Put target creature card from a graveyard onto the battlefield.
players:
  A: {hand: [Raise Up, Shock], battlefield: [Mountain]}
  B: {graveyard: [Loyal Ox]}
script:
  - {by: A, cast: Raise Up, targets: [Loyal Ox]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Loyal Ox]}
  - resolve: all
  - expect: {B: {graveyard: [Loyal Ox], hand: []}}
---
title: A card at random is returned with no choice
cards:
  - name: Dredge Up
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Return a creature card at random from your graveyard to your hand.
players:
  A: {hand: [Dredge Up], graveyard: [Shock, Gray Ogre, Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Dredge Up}
  - resolve: all
  - expect: {A: {hand: [Gray Ogre]}, events: [random_drawn]}
---
title: Two activations transform a permanent only once
cards:
  - name: Calf // Bull
    layout: transform
    card_faces:
      - {name: Calf, mana_cost: "{0}", type_line: Creature — Ox, power: 1, toughness: 1, oracle_text: "{0}: Transform this creature."}
      - {name: Bull, type_line: Creature — Ox, power: 4, toughness: 4}
players:
  A: {battlefield: [Calf]}
  B: {}
script:
  - {by: A, activate: Calf}
  - {by: A, activate: Calf}
  - resolve: all
  - expect: {A: {stats: {Bull: 4/4}}}
