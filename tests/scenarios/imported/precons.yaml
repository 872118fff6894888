title: Umbra armor saves from Vendetta, whose caster loses the toughness that is left
players:
  A: {battlefield: [Swamp], hand: [Vendetta]}
  B: {battlefield: [Glory Seeker, {card: Boar Umbra, attached_to: Glory Seeker}]}
script:
  - {by: A, cast: Vendetta, targets: [Glory Seeker]}
  - resolve: all
  - expect: {A: {life: 18}, B: {battlefield: [Glory Seeker], graveyard: [Boar Umbra]}}
---
title: Profaner of the Dead exploits itself, with the toughness that it last had
players:
  A: {battlefield: [4 Island], hand: [Profaner of the Dead]}
  B: {battlefield: [Glory Seeker, Summit Prowler]}
script:
  - {by: A, cast: Profaner of the Dead}
  - resolve: all
  - {by: A, accept: Profaner of the Dead}
  - resolve: all
  - expect: {B: {hand: [Glory Seeker], battlefield: [Summit Prowler]}}
---
title: A creature that has died exploits nothing
players:
  A: {battlefield: [4 Swamp, Glory Seeker], hand: [Vulturous Aven]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Vulturous Aven}
  - resolve: 1
  - {by: B, cast: Lightning Bolt, targets: [Vulturous Aven]}
  - resolve: all
  - {by: A, accept: Vulturous Aven}
  - expect: {stack: [], A: {hand: [], battlefield: []}}
---
title: Ruthless Deathfang triggers for its own sacrifice
players:
  A: {battlefield: [Ruthless Deathfang, Magmaw, Mountain]}
  B: {battlefield: [Glory Seeker]}
script:
  - {by: A, activate: Magmaw, targets: [B], choose: [Ruthless Deathfang]}
  - resolve: all
  - expect: {B: {battlefield: [], life: 19}}
---
title: Dragon Whelp counts activations, not resolutions
players:
  A: {battlefield: [4 Mountain, Dragon Whelp]}
  B: {}
script:
  - {by: A, activate: Dragon Whelp}
  - {by: A, activate: Dragon Whelp}
  - {by: A, activate: Dragon Whelp}
  - {by: A, activate: Dragon Whelp}
  - resolve: all
  - expect: {delayed: 4, A: {stats: {Dragon Whelp: 6/3}}}
---
title: Fireball divides among the targets that are still legal
players:
  A: {battlefield: [7 Mountain], hand: [Fireball]}
  B: {battlefield: [Bloodthrone Vampire]}
script:
  - {by: A, cast: Fireball, x: 5, targets: [B, Bloodthrone Vampire]}
  - {by: B, activate: Bloodthrone Vampire}
  - resolve: all
  - expect: {B: {life: 15}, A: {untapped: 0}}
---
title: Foul Renewal shrinks nothing if the card is gone
players:
  A: {battlefield: [4 Swamp], hand: [Foul Renewal], graveyard: [Ancient Carp]}
  B: {battlefield: [Glory Seeker, Tormod's Crypt]}
script:
  - {by: A, cast: Foul Renewal, targets: [Ancient Carp, Glory Seeker]}
  - {by: B, activate: Tormod's Crypt, targets: [A]}
  - resolve: all
  - expect: {B: {stats: {Glory Seeker: 2/2}}}
---
title: Foul Renewal shrinks by the returned card's toughness
players:
  A: {battlefield: [4 Swamp], hand: [Foul Renewal], graveyard: [Glory Seeker]}
  B: {battlefield: [Pelakka Wurm]}
script:
  - {by: A, cast: Foul Renewal, targets: [Glory Seeker, Pelakka Wurm]}
  - resolve: all
  - expect: {B: {stats: {Pelakka Wurm: 5/5}}}
---
title: Swift Warkite's creature has haste, and goes to the hand at the end step
players:
  A: {battlefield: [3 Swamp, 3 Mountain], hand: [Swift Warkite], graveyard: [Glory Seeker]}
  B: {}
script:
  - {by: A, cast: Swift Warkite}
  - resolve: all
  - {by: A, accept: Swift Warkite}
  - expect: {A: {keywords: {Glory Seeker: [haste]}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {hand: [Glory Seeker]}}
---
title: Enduring Scalelord sees the counters that a creature enters with
players:
  A: {battlefield: [Forest, Enduring Scalelord], hand: [Servant of the Scale]}
  B: {}
script:
  - {by: A, cast: Servant of the Scale}
  - resolve: all
  - {by: A, accept: Enduring Scalelord}
  - expect: {A: {stats: {Enduring Scalelord: 5/5}}}
---
title: Servant of the Scale passes on its counters when it is shrunk to death
players:
  A: {battlefield: [{card: Servant of the Scale, counters: {+1/+1: 2}}, Glory Seeker]}
  B: {battlefield: [4 Swamp], hand: [Flatten]}
script:
  - {by: B, cast: Flatten, targets: [Servant of the Scale]}
  - resolve: all
  - expect: {A: {stats: {Glory Seeker: 4/4}}}
---
title: Reduce in Stature overrides a level that is gained later
players:
  A: {battlefield: [2 Plains, Student of Warfare, {card: Reduce in Stature, attached_to: Student of Warfare}]}
  B: {}
script:
  - {by: A, activate: Student of Warfare}
  - resolve: all
  - {by: A, activate: Student of Warfare}
  - resolve: all
  - expect: {A: {stats: {Student of Warfare: 0/2}}}
---
title: Hedron-Field Purists prevents from each source, for each creature
players:
  A: {battlefield: [3 Mountain], hand: [Seismic Rupture]}
  B: {battlefield: [{card: Hedron-Field Purists, counters: {level: 1}}, Glory Seeker]}
script:
  - {by: A, cast: Seismic Rupture}
  - resolve: all
  - expect: {B: {damage: {Glory Seeker: 1, Hedron-Field Purists: 1}}}
---
title: Domestication lets go of a creature that has grown
players:
  A: {battlefield: [4 Island], hand: [Domestication]}
  B: {battlefield: [Summit Prowler]}
script:
  - {by: A, cast: Domestication, targets: [Summit Prowler]}
  - resolve: all
  - expect: {A: {battlefield: [Domestication, Summit Prowler]}}
  - until: {turn: 2, step: declare_attackers}
  - {by: B, attack: [Summit Prowler]}
---
title: Draconic Roar remembers a Dragon that has since died
players:
  A: {battlefield: [2 Mountain, Dragon Whelp], hand: [Draconic Roar]}
  B: {battlefield: [Mountain, Glory Seeker], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Draconic Roar, targets: [Glory Seeker]}
  - {by: B, cast: Lightning Bolt, targets: [Dragon Whelp]}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Warbringer cheapens a dash, and the dashed creature that died stays dead
players:
  A: {battlefield: [2 Mountain, Warbringer, Bloodthrone Vampire], hand: [Sprinting Warbrute]}
  B: {}
script:
  - {by: A, cast: Sprinting Warbrute, pay: [dash]}
  - resolve: all
  - {by: A, activate: Bloodthrone Vampire, choose: [Sprinting Warbrute]}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {graveyard: [Sprinting Warbrute]}}
---
title: Savage Ventmaw's mana and Hardened Berserker's discount last into the second main phase
players:
  A: {battlefield: [Savage Ventmaw, Hardened Berserker], hand: [Pelakka Wurm]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Savage Ventmaw, Hardened Berserker]}
  - {by: A, order: [Savage Ventmaw, Hardened Berserker]}
  - until: {turn: 1, step: main2}
  - {by: A, cast: Pelakka Wurm}
  - expect: {A: {mana: ""}}
---
title: Pawn of Ulamog sees the others die with it
players:
  A: {battlefield: [3 Mountain, Pawn of Ulamog, Glory Seeker], hand: [Seismic Rupture]}
  B: {}
script:
  - {by: A, cast: Seismic Rupture}
  - resolve: 1
  - expect: {stack: [2 Pawn of Ulamog ability]}
---
title: Epic Confrontation still pumps when the other creature is gone
players:
  A: {battlefield: [2 Forest, Glory Seeker], hand: [Epic Confrontation]}
  B: {battlefield: [Bloodthrone Vampire]}
script:
  - {by: A, cast: Epic Confrontation, targets: [Glory Seeker, Bloodthrone Vampire]}
  - {by: B, activate: Bloodthrone Vampire}
  - resolve: all
  - expect: {A: {stats: {Glory Seeker: 3/4}, damage: {Glory Seeker: 0}}}
---
title: Tail Slash deals nothing once its own creature is gone
players:
  A: {battlefield: [3 Mountain, Glory Seeker], hand: [Tail Slash]}
  B: {battlefield: [Island, Coral Merfolk], hand: [Unsummon]}
script:
  - {by: A, cast: Tail Slash, targets: [Glory Seeker, Coral Merfolk]}
  - {by: B, cast: Unsummon, targets: [Glory Seeker]}
  - resolve: all
  - expect: {B: {battlefield: [Coral Merfolk]}}
---
title: Dutiful Attendant returns a creature that died with it
players:
  A: {battlefield: [3 Mountain, Dutiful Attendant, Glory Seeker], hand: [Seismic Rupture]}
  B: {}
script:
  - {by: A, cast: Seismic Rupture}
  - resolve: all
  - expect: {A: {hand: [Glory Seeker]}}
---
title: Ulamog's Crusher must attack, and annihilates before blockers are declared
players:
  A: {battlefield: [Ulamog's Crusher]}
  B: {battlefield: [Glory Seeker, Plains]}
script:
  - until: {turn: 1, step: declare_attackers}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 12, graveyard: [Glory Seeker, Plains]}}
---
title: Harmless Assault leaves the blocker's damage
players:
  A: {battlefield: [Glory Seeker]}
  B: {battlefield: [4 Plains, Glory Seeker], hand: [Harmless Assault]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Glory Seeker]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Glory Seeker: A/Glory Seeker}}
  - {by: B, cast: Harmless Assault}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: []}, B: {battlefield: [Glory Seeker]}}
