title: A borrowed creature attacks and goes back
cards:
  - {name: Borrow, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Gain control of target creature until end of turn. Untap it. It gains haste until end of turn."}
players:
  A: {hand: [Borrow]}
  B: {battlefield: [{card: Gray Ogre, tapped: true}]}
script:
  - {by: A, cast: Borrow, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - until: {turn: 2, step: upkeep}
  - expect: {B: {life: 18, battlefield: [Gray Ogre]}}
---
title: Whoever controls the Aura controls the creature
cards:
  - {name: Leash, mana_cost: "{0}", type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\nYou control enchanted creature."}
  - {name: Filch, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Gain control of target enchantment."}
players:
  A: {hand: [Leash]}
  B: {battlefield: [Gray Ogre]}
  C: {hand: [Filch]}
script:
  - {by: A, cast: Leash, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Leash, Gray Ogre]}}
  - {by: C, cast: Filch, targets: [Leash]}
  - resolve: all
  - expect: {C: {battlefield: [Leash, Gray Ogre]}}
---
title: Control lasts while the source stays tapped
cards:
  - {name: Chain, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "You may choose not to untap this artifact during your untap step.\n{T}: Gain control of target
       creature for as long as this artifact remains tapped."}
players:
  A: {battlefield: [Chain]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: Chain, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 3, step: untap}
  - {by: A, choose: []}
  - expect: {A: {battlefield: [Chain, Gray Ogre]}}
  - until: {turn: 5, step: untap}
  - {by: A, choose: [Chain]}
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: A duration that has ended before it starts does not start again
cards:
  - {name: Chain, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "You may choose not to untap this artifact during your untap step.\n{T}: Gain control of target
       creature for as long as this artifact remains tapped."}
  - {name: Jiggle, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Untap target artifact. Tap it."}
players:
  A: {battlefield: [Chain]}
  B: {battlefield: [Gray Ogre], hand: [Jiggle]}
script:
  - {by: A, activate: Chain, targets: [Gray Ogre]}
  - {by: B, cast: Jiggle, targets: [Chain]}
  - resolve: all
  - expect: {A: {tapped: [Chain]}, B: {battlefield: [Gray Ogre]}}
---
title: Control for as long as you control the source ends when it is given away
cards:
  - {name: Thief Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "{0}: Gain control of target creature for as long as you control this creature.\n{0}: Target
       opponent gains control of this creature."}
players:
  A: {battlefield: [Thief Ox]}
  B: {battlefield: [Gray Ogre]}
  C: {}
script:
  - {by: A, activate: Thief Ox, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Thief Ox, Gray Ogre]}}
  - {by: A, activate: Thief Ox, ability: 2, targets: [C]}
  - resolve: all
  - expect: {B: {battlefield: [Gray Ogre]}, C: {battlefield: [Thief Ox]}}
---
title: An exchange happens whole or not at all
cards:
  - {name: Swap, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Exchange control of two target creatures."}
players:
  A: {battlefield: [Gray Ogre, Kird Ape], hand: [2 Swap]}
  B: {battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {by: A, cast: Swap, targets: [Kird Ape, Grizzly Bears]}
  - {by: B, cast: Shock, targets: [Kird Ape]}
  - resolve: all
  - expect: {B: {battlefield: [Grizzly Bears]}}
  - {by: A, cast: Swap, targets: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {A: {battlefield: [Grizzly Bears]}, B: {battlefield: [Gray Ogre]}}
---
title: Creatures sleep through one untap step, and a later one does not
cards:
  - {name: Doze, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Tap all creatures target player controls. Those creatures don't untap during that player's next
       untap step."}
  - {name: Late Ox, mana_cost: "{0}", type_line: Creature — Ox, power: 2, toughness: 2,
     oracle_text: "Flash\nThis creature enters tapped."}
players:
  A: {hand: [Doze]}
  B: {battlefield: [Gray Ogre], hand: [Late Ox]}
script:
  - {by: A, cast: Doze, targets: [B]}
  - resolve: all
  - {by: B, cast: Late Ox}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {B: {tapped: [Gray Ogre]}}
  - until: {turn: 4, step: upkeep}
  - expect: {B: {tapped: []}}
---
title: A stun counter is not used up while something else holds the creature
cards:
  - {name: Chill, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Target creature doesn't untap during its controller's next untap step."}
players:
  A: {hand: [Chill]}
  B: {battlefield: [{card: Gray Ogre, tapped: true, counters: {stun: 1}}]}
script:
  - {by: A, cast: Chill, targets: [Gray Ogre]}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - expect: {B: {tapped: [Gray Ogre], counters: {Gray Ogre: {stun: 1}}}}
  - until: {turn: 4, step: upkeep}
  - expect: {B: {tapped: [Gray Ogre], counters: {Gray Ogre: {}}}}
  - until: {turn: 6, step: upkeep}
  - expect: {B: {tapped: []}}
---
title: A permanent untaps in others' untap steps and not in its own
cards:
  - {name: Contrary Cog, mana_cost: "{0}", type_line: Artifact,
     oracle_text: "This artifact doesn't untap during your untap step.\nUntap this artifact during each other
       player's untap step.\n{T}: You gain 1 life."}
players:
  A: {battlefield: [Contrary Cog]}
  B: {}
script:
  - {by: A, activate: Contrary Cog}
  - resolve: all
  - until: {turn: 2, step: upkeep}
  - {by: A, activate: Contrary Cog}
  - resolve: all
  - until: {turn: 3, step: upkeep}
  - expect: {A: {life: 22, tapped: [Contrary Cog]}}
---
title: Barred abilities include mana abilities, and come back
cards:
  - {name: Busy Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 1, toughness: 1,
     oracle_text: "{T}: Add {R}.\n{0}: You gain 1 life."}
  - {name: Gag, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Activated abilities of target creature can't be activated this turn."}
players:
  A: {battlefield: [Busy Ox], hand: [Gag, Shock]}
  B: {}
script:
  - {by: A, cast: Gag, targets: [Busy Ox]}
  - resolve: all
  - refused: {by: A, activate: Busy Ox}
  - refused: {by: A, cast: Shock, targets: [B]}
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, activate: Busy Ox}
---
title: Tapping or untapping is chosen on resolution
cards:
  - {name: Nudge, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Tap or untap target creature."}
players:
  A: {hand: [Nudge]}
  B: {battlefield: [{card: Gray Ogre, tapped: true}]}
script:
  - {by: A, cast: Nudge, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, choose: [2]}
  - expect: {B: {tapped: []}}
