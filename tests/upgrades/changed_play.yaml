# The first release plays these, and each meets one change of version 2. A title is some words of that change's summary.
title: counts towards what can be paid
players:
  A: {battlefield: [Forest, Forest, Mountain, Mountain, Forest, Saruli Caretaker, Grizzly Bears], hand: [Mold Shambler]}
  B: {}
script:
  - {by: A, cast: Mold Shambler}
---
title: can also be exiled from the graveyard
players:
  A: {battlefield: [2 Swamp, Lotus Petal], hand: [Gurmag Angler], graveyard: [5 Forest]}
  B: {}
script:
  - {by: A, cast: Gurmag Angler, choose: [5 Forest]}
---
title: is promised a gift
players:
  A: {battlefield: [Island], hand: [Into the Flood Maw]}
  B: {battlefield: [Hill Giant]}
  C: {}
script:
  - {by: A, cast: Into the Flood Maw, pay: [gift], targets: [Hill Giant]}
  - {by: A, choose: [C]}
---
title: may pay in other steps
players:
  A: {battlefield: [Swamp, Wall of Roots], hand: [Grizzly Bears]}
  B: {}
script:
  - {by: A, cast: Grizzly Bears}
---
title: notice before one that cannot is a draw
cards:
  - name: Echo Well
    type_line: Enchantment
    oracle_text: |-
      Whenever you gain life, you lose 1 life.
      Whenever you lose life, you gain 1 life.
players:
  A: {battlefield: [Echo Well, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [A]}
  - resolve: all
---
title: Another player makes a choice
cards:
  - name: Pedlar of Boons
    type_line: Enchantment
    oracle_text: >-
      Whenever an opponent casts a spell, reveal the top two cards of your library. That player chooses one. Put that
      card into your hand.
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Pedlar of Boons], library: [Cancel, Fog]}
  C: {}
script:
  - {by: A, cast: Shock, targets: [C]}
  - {by: A, concede: true}
  - resolve: 1
---
title: had as they left
players:
  A: {battlefield: [Mountain], hand: [Shock, 3 Island]}
  B: {battlefield: [Toll Clerk]}
  C: {}
cards:
  - name: Toll Clerk
    type_line: Enchantment
    oracle_text: Whenever an opponent casts a spell, you gain life equal to the number of cards in that player's hand.
script:
  - {by: A, cast: Shock, targets: [C]}
  - {by: A, concede: true}
  - resolve: 1
---
title: get timestamps in turn order
cards:
  - name: Open Ground
    mana_cost: "{W}"
    type_line: Instant
    oracle_text: "Exile all enchantments, then return those cards to the battlefield under their owners' control."
players:
  A: {battlefield: [Humility]}
  B: {battlefield: [Plains, Opalescence], hand: [Open Ground]}
script:
  - until: {turn: 2, step: main1}
  - {by: B, cast: Open Ground}
  - resolve: 1
---
title: text defines its size
players:
  A: {battlefield: [7 Forest], hand: [Nissa's Revelation, 2 Island], library: [5 Swamp, Maro]}
  B: {}
script:
  - {by: A, cast: Nissa's Revelation}
  - resolve: 1
  - {by: A, choose: [5 Swamp]}
---
title: does not share a name
players:
  A: {battlefield: [4 Mountain], hand: [Goblin Wizardry]}
  B: {battlefield: [2 Island, Goblin Wizard], hand: [Echoing Truth]}
script:
  - {by: A, cast: Goblin Wizardry}
  - resolve: all
  - {by: B, cast: Echoing Truth, targets: [A/Goblin Wizard]}
  - resolve: all
---
title: bestowed Aura
players:
  A: {battlefield: [4 Forest, Crusader of Odric, Hill Giant, Gray Ogre], hand: [Leafcrown Dryad]}
  B: {battlefield: [3 Swamp, Mountain], hand: [Shock, Murder]}
script:
  - {by: A, cast: Leafcrown Dryad, pay: [bestow], targets: [Gray Ogre]}
  - resolve: all
  - {by: B, cast: Shock, targets: [Crusader of Odric]}
  - resolve: all
  - {by: B, cast: Murder, targets: [Gray Ogre]}
  - resolve: all
---
title: choice that was made as it entered
cards:
  - name: Clay Cousin
    mana_cost: "{1}"
    type_line: Artifact Creature — Golem
    power: 1
    toughness: 1
    oracle_text: |-
      As this creature enters, choose a creature type.
      Creatures of the chosen type get +3/+3.
  - name: Giant Census
    type_line: Enchantment
    oracle_text: Whenever a creature with power 4 or greater enters, you gain 1 life.
players:
  A: {battlefield: [Forest, Giant Census], hand: [Clay Cousin]}
  B: {}
script:
  - {by: A, cast: Clay Cousin}
  - resolve: 1
  - {by: A, choose: [Golem]}
---
title: one loss of life
players:
  A: {battlefield: [Exquisite Blood, Grizzly Bears, Hill Giant]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Hill Giant]}
  - until: {turn: 1, step: combat_damage}
---
title: several places move together
players:
  A: {battlefield: [3 Forest, Field Tally], hand: [Cultivate], library: [Island, Swamp]}
  B: {}
cards:
  - {name: Field Tally, type_line: Enchantment, oracle_text: "Whenever a land you control enters, you gain 1 life."}
script:
  - {by: A, cast: Cultivate}
  - resolve: 1
  - {by: A, choose: [Island, Swamp]}
  - {by: A, choose: [Island]}
---
title: all of them at once
players:
  A: {battlefield: [4 Forest, Soul Warden], hand: [Waiting in the Weeds]}
  B: {battlefield: [Forest]}
script:
  - {by: A, cast: Waiting in the Weeds}
  - resolve: 1
---
title: source of your choice
cards:
  - name: Ward Stone
    type_line: Artifact
    oracle_text: |-
      {0}: The next time a source of your choice would deal damage to you this turn, prevent that damage.
      {0}: You become the monarch.
players:
  A: {battlefield: [Ward Stone, Mountain]}
  B: {}
script:
  - {by: A, activate: Ward Stone, ability: 2}
  - resolve: all
  - {by: A, activate: Ward Stone, ability: 1}
  - resolve: 1
  - {by: A, choose: [Mountain]}
---
title: agrees though another player concedes in a resolution
players:
  A: {battlefield: [Swamp, Gray Ogre, Grizzly Bears], hand: [Innocent Blood]}
  B: {battlefield: [Hill Giant]}
  C: {}
script:
  - {by: A, cast: Innocent Blood}
  - resolve: 1
  - {by: B, concede: true}
  - {by: A, choose: [Gray Ogre]}
---
title: agrees though a player concedes who must choose
players:
  A: {battlefield: [Swamp, Gray Ogre, Grizzly Bears], hand: [Innocent Blood]}
  B: {battlefield: [Hill Giant, Soul Warden]}
  C: {}
  D: {}
script:
  - {by: A, cast: Innocent Blood}
  - resolve: 1
  - {by: B, concede: true}
  - {by: A, concede: true}
---
title: agrees though replacement effects were chosen out of turn order
players:
  A: {battlefield: [4 Plains, 2 Forest], hand: [Grizzly Bears, Wrath of God]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Wrath of God}
  - resolve: 1
  - {by: B, choose: [Leyline of the Void]}
  - {by: A, choose: [Rest in Peace]}
  - {by: A, choose: [Leyline of the Void]}
---
title: agrees though a replacement effect was chosen in the middle of a payment
players:
  A: {battlefield: [Nantuko Husk, Grizzly Bears], hand: []}
  B: {}
  C: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - {by: A, activate: Nantuko Husk, choose: [Grizzly Bears]}
  - {by: A, choose: [Leyline of the Void]}
  - resolve: all
---
title: agrees though no sacrifice for mana was offered
players:
  A: {battlefield: [Nihil Spellbomb, Tinder Wall]}
  B: {}
script:
  - {by: A, activate: Nihil Spellbomb, targets: [B]}
  - resolve: all
---
title: agrees though no order of the graveyard was asked
players:
  A: {battlefield: [Island, Necratog], hand: [Mental Note], library: [Grizzly Bears, Hill Giant]}
  B: {}
script:
  - {by: A, cast: Mental Note}
  - resolve: 1
  - {by: A, activate: Necratog}
---
title: agrees though no order of timestamps was asked
players:
  A: {battlefield: [4 Plains], hand: [Replenish], graveyard: [Humility, Opalescence]}
  B: {}
script:
  - {by: A, cast: Replenish}
  - resolve: 1
---
title: a trigger of a card that is built otherwise waits on the stack
players:
  A: {battlefield: [4 Island], hand: [Tower Geist], library: [Shock, Cancel]}
  B: {}
script:
  - {by: A, cast: Tower Geist}
  - resolve: 1
