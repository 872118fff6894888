title: The third card of a turn brings a card back from the graveyard, and the fourth does not
cards:
  - name: Night Moth
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: When you draw your third card in a turn, return this card from your graveyard to the battlefield tapped.
  - name: Two Looks
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Draw two cards.
players:
  A: {hand: [3 Two Looks, Shock], graveyard: [Night Moth], battlefield: [Mountain]}
  B: {}
script:
  - {by: A, cast: Two Looks}
  - resolve: all
  - expect: {A: {battlefield: []}}
  - {by: A, cast: Two Looks}
  - resolve: 1
  - expect: {stack: [Night Moth ability]}
  - resolve: all
  - expect: {A: {tapped: [Night Moth]}}
  - {by: A, cast: Shock, targets: [Night Moth]}
  - resolve: all
  - {by: A, cast: Two Looks}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: Only a player's own second spell counts
cards:
  - name: Echo Bell
    type_line: Enchantment
    oracle_text: Whenever you cast your second spell each turn, you gain 5 life.
  - name: Blink
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You gain 1 life.
players:
  A: {battlefield: [Echo Bell], hand: [3 Blink]}
  B: {hand: [Blink]}
script:
  - {by: A, cast: Blink}
  - {by: B, cast: Blink}
  - resolve: all
  - expect: {A: {life: 21}}
  - {by: A, cast: Blink}
  - resolve: all
  - expect: {A: {life: 27}}
  - {by: A, cast: Blink}
  - resolve: all
  - expect: {A: {life: 28}}
---
title: A trigger that is limited to once each turn comes back in the next
cards:
  - name: Slow Bell
    type_line: Enchantment
    oracle_text: Whenever you gain life, draw a card. This ability triggers only once each turn.
  - name: Blink
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: You gain 1 life.
players:
  A: {battlefield: [Slow Bell], hand: [3 Blink]}
  B: {}
script:
  - {by: A, cast: Blink}
  - resolve: all
  - {by: A, cast: Blink}
  - resolve: all
  - expect: {A: {hand: [Blink, Plains]}}
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Blink}
  - resolve: all
  - expect: {A: {hand: [2 Plains]}}
---
title: Sacrificing is not dying, and a watcher sees what is sacrificed with it
cards:
  - name: Altar Ox
    type_line: Creature — Ox
    power: 1
    toughness: 1
    oracle_text: Whenever you sacrifice another creature, you gain life equal to its toughness.
  - name: Offering
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Sacrifice two creatures.
players:
  A: {battlefield: [Altar Ox, 2 Grizzly Bears, Mountain], hand: [Shock, Offering]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Offering}
  - resolve: all
  - expect: {A: {life: 22, battlefield: []}}
---
title: Cards that are discarded together are one event with a number
cards:
  - name: Scrap Bin
    type_line: Enchantment
    oracle_text: Whenever you discard one or more cards, this enchantment deals that much damage to each opponent.
  - name: Let Go
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Discard two cards.
players:
  A: {battlefield: [Scrap Bin], hand: [Let Go, 2 Plains]}
  B: {}
script:
  - {by: A, cast: Let Go}
  - resolve: 1
  - expect: {stack: [Scrap Bin ability]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: That player is whoever controlled the creature as it died
cards:
  - name: Toll Bell
    type_line: Enchantment
    oracle_text: Whenever a creature an opponent controls dies, that player loses 2 life.
players:
  A: {battlefield: [Toll Bell, Mountain], hand: [Shock]}
  B: {}
  C: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {life: 20}, C: {life: 18}}
---
title: An Aura finds itself in the graveyard after its creature dies
cards:
  - name: Loyal Charm
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      When enchanted creature dies, return this card to its owner's hand.
players:
  A: {battlefield: [Grizzly Bears, {card: Loyal Charm, attached_to: Grizzly Bears}, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {hand: [Loyal Charm]}}
---
title: Entering and leaving each trigger
cards:
  - name: Door Chime
    type_line: Enchantment
    mana_cost: "{0}"
    oracle_text: When this enchantment enters or leaves the battlefield, you gain 2 life.
  - name: Unhang
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Exile target enchantment.
players:
  A: {hand: [Door Chime, Unhang]}
  B: {}
script:
  - {by: A, cast: Door Chime}
  - resolve: all
  - expect: {A: {life: 22}}
  - {by: A, cast: Unhang, targets: [Door Chime]}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: A cast trigger and a dies trigger in one sentence each work in their zone
cards:
  - name: Twice Ox
    type_line: Creature — Ox
    mana_cost: "{0}"
    power: 2
    toughness: 2
    oracle_text: When you cast this spell and when this creature dies, you gain 2 life.
players:
  A: {hand: [Twice Ox, Shock], battlefield: [Mountain]}
  B: {}
script:
  - {by: A, cast: Twice Ox}
  - resolve: 1
  - expect: {A: {life: 22, battlefield: []}}
  - resolve: all
  - {by: A, cast: Shock, targets: [Twice Ox]}
  - resolve: all
  - expect: {A: {life: 24}}
---
title: Entering untapped is not entering tapped
cards:
  - name: Late Inn
    type_line: Land
    oracle_text: |-
      This land enters tapped unless you control a Forest.
      When this land enters untapped, you gain 2 life.
players:
  A: {hand: [Late Inn]}
  B: {hand: [Late Inn], battlefield: [Forest]}
script:
  - {by: A, play: Late Inn}
  - expect: {stack: []}
  - until: {turn: 2, step: main1}
  - {by: B, play: Late Inn}
  - resolve: all
  - expect: {B: {life: 22}}
---
title: Heroic needs your own spell, and becoming a target takes anyone's
cards:
  - name: Hero Ox
    type_line: Creature — Ox
    power: 2
    toughness: 9
    oracle_text: Whenever you cast a spell that targets this creature, put a +1/+1 counter on it.
  - name: Shy Ox
    type_line: Creature — Ox
    power: 2
    toughness: 9
    oracle_text: When this creature becomes the target of a spell or ability, sacrifice it.
players:
  A: {battlefield: [Hero Ox, Shy Ox, Mountain], hand: [Shock]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, cast: Shock, targets: [Hero Ox]}
  - {by: B, cast: Shock, targets: [Hero Ox]}
  - {by: B, cast: Shock, targets: [Shy Ox]}
  - resolve: all
  - expect: {A: {stats: {Hero Ox: 3/10}, graveyard: [Shock, Shy Ox]}}
---
title: Counters that a creature enters with are put on it, all at once
cards:
  - name: Tally Post
    type_line: Enchantment
    oracle_text: Whenever one or more +1/+1 counters are put on a creature you control, you gain 1 life.
  - name: Stout Ox
    type_line: Creature — Ox
    mana_cost: "{0}"
    power: 2
    toughness: 2
    oracle_text: This creature enters with two +1/+1 counters on it.
players:
  A: {battlefield: [Tally Post], hand: [Stout Ox]}
  B: {}
script:
  - {by: A, cast: Stout Ox}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: Attacking taps a creature, and the untap step untaps it
cards:
  - name: Bell Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: |-
      Whenever this creature becomes tapped, you gain 1 life.
      Whenever this creature becomes untapped, you gain 5 life.
players:
  A: {battlefield: [Bell Ox]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Bell Ox]}
  - resolve: all
  - expect: {A: {life: 21}}
  - until: {turn: 3, step: main1}
  - expect: {A: {life: 26}}
---
title: A spell's trigger for this turn fires each time, and ends with the turn
cards:
  - name: Open House
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Whenever a creature you control enters this turn, put a +1/+1 counter on it.
  - name: Quick Ox
    type_line: Creature — Ox
    mana_cost: "{0}"
    power: 2
    toughness: 2
    oracle_text: Flash
players:
  A: {hand: [Open House, 3 Quick Ox]}
  B: {}
script:
  - {by: A, cast: Open House}
  - resolve: all
  - {by: A, cast: Quick Ox}
  - resolve: all
  - {by: A, cast: Quick Ox}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Quick Ox}
  - resolve: all
  - expect: {A: {stats: {Quick Ox#1: 3/3, Quick Ox#2: 3/3, Quick Ox#3: 2/2}}}
---
title: A delayed trigger waits for that creature alone to die
cards:
  - name: Last Wish
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Target creature gets +1/+0 until end of turn. When that creature dies this turn, return that card to its owner's hand.
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre, 2 Mountain], hand: [Last Wish, 2 Shock]}
  B: {}
script:
  - {by: A, cast: Last Wish, targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {hand: [Grizzly Bears]}}
---
title: An Aura's upkeep trigger is in the turn of its creature's controller
cards:
  - name: Slow Rot
    type_line: Enchantment — Aura
    oracle_text: |-
      Enchant creature
      At the beginning of the upkeep of enchanted creature's controller, that player loses 1 life.
players:
  A: {battlefield: [{card: Slow Rot, attached_to: Grizzly Bears}]}
  B: {battlefield: [Grizzly Bears]}
script:
  - until: {turn: 3, step: main1}
  - expect: {A: {life: 20}, B: {life: 19}}
---
title: Two attackers' damage is one loss of life
cards:
  - name: Tithe Box
    type_line: Enchantment
    oracle_text: Whenever an opponent loses life, you gain 1 life.
players:
  A: {battlefield: [Tithe Box, 2 Grizzly Bears]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [2 Grizzly Bears]}
  - until: {turn: 1, step: end}
  - expect: {A: {life: 21}}
---
title: A creature that is put onto the battlefield was not cast
cards:
  - name: Proud Ox
    type_line: Creature — Ox
    mana_cost: "{0}"
    power: 2
    toughness: 2
    oracle_text: When this creature enters, if you cast it, you gain 3 life.
players:
  A: {hand: [Proud Ox, Ephemerate], battlefield: [Plains]}
  B: {}
script:
  - {by: A, cast: Proud Ox}
  - resolve: all
  - {by: A, cast: Ephemerate, targets: [Proud Ox]}
  - resolve: all
  - expect: {A: {life: 23}}
---
title: A draw that the caster pays to stop is not offered
cards:
  - name: Toll Gate
    type_line: Enchantment
    oracle_text: Whenever an opponent casts a spell, you may draw a card unless that player pays {1}.
players:
  A: {hand: [2 Shock], battlefield: [4 Mountain]}
  B: {battlefield: [Toll Gate]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, accept: Toll Gate}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, decline: Toll Gate}
  - {by: B, accept: Toll Gate}
  - expect: {B: {hand: [Plains]}}
---
title: A permanent leaves the battlefield when its owner leaves the game
cards:
  - name: Head Count
    type_line: Enchantment
    oracle_text: Whenever a creature leaves the battlefield, you gain 1 life.
players:
  A: {battlefield: [Head Count, Mountain], hand: [Shock]}
  B: {}
  C: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - {by: C, concede: true}
  - resolve: all
  - expect: {A: {life: 22}}
