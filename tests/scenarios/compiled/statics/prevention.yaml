title: A shield wears down, and the rest is dealt
cards:
  - name: Ward Off
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Prevent the next 3 damage that would be dealt to any target this turn.
players:
  A: {hand: [Ward Off]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, cast: Ward Off, targets: [A]}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 19}}
---
title: Damage that can't be prevented is dealt through a shield and through protection
cards:
  - name: Ward Off
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Prevent the next 3 damage that would be dealt to any target this turn.
  - name: No Mercy Rule
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Damage can't be prevented this turn.
  - name: Cinder Rain
    type_line: Instant
    mana_cost: "{R}"
    oracle_text: Cinder Rain deals 2 damage to each creature and each player.
  - name: Cool Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Protection from red
players:
  A: {hand: [Ward Off, No Mercy Rule, Cinder Rain], battlefield: [Cool Ox, Mountain]}
  B: {}
script:
  - {by: A, cast: Ward Off, targets: [A]}
  - resolve: all
  - {by: A, cast: No Mercy Rule}
  - resolve: all
  - {by: A, cast: Cinder Rain}
  - resolve: all
  - expect: {A: {life: 18, battlefield: []}, no_events: [damage_prevented]}
---
title: A chosen color covers all its sources for the turn, and no others
cards:
  - name: Pale Veil
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Prevent all damage that sources of the color of your choice would deal this turn.
players:
  A: {battlefield: [Grizzly Bears, Gray Ogre, Mountain], hand: [Shock]}
  B: {hand: [Pale Veil]}
script:
  - {by: B, cast: Pale Veil}
  - resolve: all
  - {by: B, choose: [red]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears, Gray Ogre]}
  - until: {turn: 1, step: end}
  - expect: {B: {life: 18}}
---
title: A circle stops the chosen source once
cards:
  - name: Red Ring
    type_line: Enchantment
    oracle_text: "{0}: The next time a red source of your choice would deal damage to you this turn, prevent that damage."
  - name: Twin Ox
    type_line: Creature — Ox
    mana_cost: "{R}"
    power: 2
    toughness: 2
    oracle_text: Double strike
players:
  A: {battlefield: [Twin Ox, Gray Ogre]}
  B: {battlefield: [Red Ring]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Twin Ox, Gray Ogre]}
  - {by: B, activate: Red Ring}
  - resolve: all
  - {by: B, choose: [Twin Ox]}
  - until: {turn: 1, step: end}
  - expect: {B: {life: 16}}
---
title: Any player can pay to keep a shield from being raised
cards:
  - name: Cheap Ring
    type_line: Enchantment
    oracle_text: "{0}: Any player may pay {1}. If no one does, prevent the next 2 damage that would be dealt to you this turn."
players:
  A: {battlefield: [3 Mountain], hand: [2 Shock]}
  B: {battlefield: [Cheap Ring]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, activate: Cheap Ring}
  - resolve: all
  - {by: A, accept: Cheap Ring}
  - resolve: all
  - expect: {B: {life: 18}}
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, activate: Cheap Ring}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: A source that was sacrificed can still be chosen
cards:
  - name: Red Ring
    type_line: Enchantment
    oracle_text: "{0}: The next time a red source of your choice would deal damage to you this turn, prevent that damage."
  - name: Bomb Ox
    type_line: Creature — Ox
    mana_cost: "{R}"
    power: 2
    toughness: 2
    oracle_text: "Sacrifice this creature: It deals 3 damage to any target."
players:
  A: {battlefield: [Bomb Ox]}
  B: {battlefield: [Red Ring]}
script:
  - {by: A, activate: Bomb Ox, targets: [B]}
  - {by: B, activate: Red Ring}
  - resolve: all
  - expect: {B: {life: 20}, events: [damage_prevented]}
---
title: Preventing a spell's damage covers its permanent, and gives life in one gain
cards:
  - name: Bless
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Prevent all damage target spell would deal this turn. You gain life equal to the damage prevented this way.
  - name: Blast Ox
    type_line: Creature — Ox
    mana_cost: "{0}"
    power: 2
    toughness: 2
    oracle_text: When this creature enters, it deals 2 damage to each player.
players:
  A: {hand: [Blast Ox]}
  B: {hand: [Bless]}
script:
  - {by: A, cast: Blast Ox}
  - {by: B, cast: Bless, targets: [Blast Ox]}
  - resolve: all
  - expect: {A: {life: 20}, B: {life: 24}, events: [{life_changed: {change: 4}}]}
---
title: Preventing attackers' damage leaves the blockers' alone
cards:
  - name: Dull Blades
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Prevent all combat damage that would be dealt this turn by attacking creatures.
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Gray Ogre], hand: [Dull Blades]}
script:
  - {by: B, cast: Dull Blades}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Grizzly Bears}}
  - until: {turn: 1, step: end}
  - expect: {A: {graveyard: [Grizzly Bears]}, B: {battlefield: [Gray Ogre]}}
---
title: Combat damage to and by a creature is prevented, and other damage is not
cards:
  - name: Mist Ox
    type_line: Creature — Ox
    power: 2
    toughness: 2
    oracle_text: Prevent all combat damage that would be dealt to and dealt by this creature.
players:
  A: {battlefield: [Mist Ox]}
  B: {battlefield: [Gray Ogre, Mountain], hand: [Shock]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Mist Ox]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Mist Ox}}
  - until: {turn: 1, step: end}
  - expect: {A: {battlefield: [Mist Ox]}, B: {battlefield: [Gray Ogre]}}
  - {by: B, cast: Shock, targets: [Mist Ox]}
  - resolve: all
  - expect: {A: {battlefield: []}}
---
title: The player who would be dealt damage orders prevention and doubling
cards:
  - name: Thin Wall
    type_line: Enchantment
    oracle_text: If a source would deal damage to you, prevent 1 of that damage.
  - name: Bellows
    type_line: Enchantment
    oracle_text: If a red source you control would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.
players:
  A: {battlefield: [Bellows, Mountain], hand: [Shock]}
  B: {battlefield: [Thin Wall]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: B, choose: [Thin Wall]}
  - expect: {B: {life: 18}}
---
title: One player gains more life, and the other none
cards:
  - name: Rich Soil
    type_line: Enchantment
    oracle_text: |-
      If you would gain life, you gain that much life plus 1 instead.
      Your opponents can't gain life.
  - name: Share
    type_line: Instant
    mana_cost: "{0}"
    oracle_text: Each player gains 2 life.
players:
  A: {battlefield: [Rich Soil], hand: [Share]}
  B: {}
script:
  - {by: A, cast: Share}
  - resolve: all
  - expect: {A: {life: 23}, B: {life: 20}}
