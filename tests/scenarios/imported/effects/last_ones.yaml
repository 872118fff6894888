title: Swallowed by Leviathan surveils first, and counts what that buried
players:
  A: {battlefield: [2 Mountain], hand: [Shock]}
  B: {battlefield: [3 Island], hand: [Swallowed by Leviathan]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Swallowed by Leviathan, targets: [Shock]}
  - resolve: all
  - {by: B, choose: [2 Plains]}
  - expect: {B: {life: 20}, events: [countered]}
---
title: Teachings of the Archaics draws three, and not five
players:
  A: {battlefield: [3 Island], hand: [Teachings of the Archaics]}
  B: {hand: [4 Shock]}
script:
  - {by: A, cast: Teachings of the Archaics}
  - resolve: all
  - expect: {A: {hand: 3}}
---
title: Helm of Obedience under Rest in Peace takes the whole library
players:
  A: {battlefield: [Island, Helm of Obedience, Rest in Peace]}
  B: {}
script:
  - refused: {by: A, activate: Helm of Obedience, x: 0, targets: [B]}
  - {by: A, activate: Helm of Obedience, x: 1, targets: [B]}
  - resolve: all
  - expect: {B: {library: 0}}
---
title: Helm of Obedience stops at a creature
players:
  A: {battlefield: [5 Island, Helm of Obedience]}
  B: {library: [Shock, Gray Ogre]}
script:
  - {by: A, activate: Helm of Obedience, x: 5, targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}, B: {graveyard: [Shock]}}
---
title: Vessel of the All-Consuming needs ten damage of its own
players:
  A: {battlefield: [{card: Vessel of the All-Consuming, counters: {+1/+1: 7}}]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Vessel of the All-Consuming]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - expect: {winner: A}
---
title: Depala digs for X
players:
  A: {battlefield: ["Depala, Pilot Exemplar", 2 Plains], library: [Smuggler's Copter, Shock, Smuggler's Copter]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Depala, Pilot Exemplar"]}
  - resolve: all
  - {by: A, accept: "Depala, Pilot Exemplar", x: 2}
  - expect: {A: {hand: [Smuggler's Copter], library_bottom: [Shock]}}
---
title: Baron Helmut Zemo casts three of the copies
players:
  A: {battlefield: [Baron Helmut Zemo], graveyard: [4 Phyrexian Obliterator]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Baron Helmut Zemo]}
  - {by: A, activate: Baron Helmut Zemo}
  - resolve: all
  - {by: A, cast: Phyrexian Obliterator}
  - {by: A, cast: Phyrexian Obliterator}
  - {by: A, cast: Phyrexian Obliterator}
  - resolve: all
  - expect: {A: {battlefield: 4, exile: [4 Phyrexian Obliterator]}}
---
title: Overencumbered keeps creatures home unless it is paid for
players:
  A: {battlefield: [2 Plains], hand: [Overencumbered]}
  B: {battlefield: [2 Forest, Grizzly Bears]}
script:
  - {by: A, cast: Overencumbered, targets: [B]}
  - resolve: all
  - until: {turn: 2, step: begin_combat}
  - resolve: all
  - until: {turn: 2, step: main2}
  - expect: {no_events: [attackers_declared, {mana_added: {seat: B}}], B: {battlefield: 4}}
---
title: Hostile Investigator sees its own discard, once a turn
players:
  A: {battlefield: [7 Swamp], hand: [Hostile Investigator, Mind Rot]}
  B: {hand: [3 Shock]}
script:
  - {by: A, cast: Hostile Investigator}
  - resolve: all
  - {by: A, cast: Mind Rot, targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: {Clue: 1}}}
---
title: Plaguecrafter has those discard who had nothing to sacrifice
players:
  A: {battlefield: [3 Swamp], hand: [Plaguecrafter, Shock]}
  B: {hand: [Shock]}
script:
  - {by: A, cast: Plaguecrafter}
  - resolve: all
  - expect: {A: {hand: [Shock], battlefield: []}, B: {hand: []}}
---
title: A villainous choice may be one that cannot be carried out
cards:
  - {name: Tyrant's Whim, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Each opponent faces a villainous choice — That player discards a card, or you gain 3 life."}
players:
  A: {hand: [Tyrant's Whim]}
  B: {}
  C: {}
script:
  - {by: A, cast: Tyrant's Whim}
  - resolve: all
  - {by: B, choose: [1]}
  - {by: C, choose: [2]}
  - expect: {A: {life: 23}}
---
title: Sentinel of Lost Lore takes back only a card with an Adventure
players:
  A: {battlefield: [3 Forest], hand: [Sentinel of Lost Lore], exile: [Bonecrusher Giant, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Sentinel of Lost Lore}
  - resolve: all
  - {by: A, choose: [1]}
  - resolve: all
  - expect: {A: {exile: [Gray Ogre], hand: 1}}
---
title: Razorkin Needlehead and Roiling Vortex hurt the player whom the trigger is about
players:
  A: {battlefield: [Razorkin Needlehead, Roiling Vortex]}
  B: {}
script:
  - until: {turn: 2, step: main1}
  - expect: {A: {life: 20}, B: {life: 18}}
---
title: Kaito is a creature, and no planeswalker, during your turn alone
players:
  A: {battlefield: ["Kaito, Bane of Nightmares"]}
  B: {}
script:
  - expect: {A: {types: {"Kaito, Bane of Nightmares": {Creature: true, Planeswalker: false}}}}
  - until: {turn: 2, step: main1}
  - expect: {A: {types: {"Kaito, Bane of Nightmares": {Creature: false, Planeswalker: true}}}}
---
title: Seasoned Pyromancer makes tokens for nonland cards, and draws even with no hand
players:
  A: {battlefield: [3 Mountain], hand: [Seasoned Pyromancer, Shock, Forest]}
  B: {}
script:
  - {by: A, cast: Seasoned Pyromancer}
  - resolve: all
  - expect: {A: {battlefield: {Elemental: 1}, hand: 2}}
---
title: Canoptek Scarab Swarm counts an artifact land once
players:
  A: {battlefield: [4 Forest], hand: [Canoptek Scarab Swarm]}
  B: {graveyard: [Darksteel Citadel, Shock]}
script:
  - {by: A, cast: Canoptek Scarab Swarm}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - expect: {A: {battlefield: 2}}
---
title: Eumidian Hatchery counts the counters that it had
players:
  A: {battlefield: [{card: Eumidian Hatchery, counters: {hatchling: 2}}, Strip Mine]}
  B: {}
script:
  - {by: A, activate: Strip Mine, targets: [Eumidian Hatchery]}
  - resolve: all
  - expect: {A: {battlefield: [2 Insect]}}
---
title: Murmuration counts itself among the spells
players:
  A: {battlefield: [5 Plains], hand: [Murmuration, Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Murmuration}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {battlefield: {Bird: 2}}}
---
title: Aether Gust leaves the place to the owner
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [2 Island], hand: [Aether Gust]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Aether Gust, targets: [Shock]}
  - resolve: all
  - {by: A, choose: [2]}
  - expect: {A: {library_bottom: [Shock]}}
---
title: Karn, Scion of Urza finds the other card again
players:
  A: {battlefield: ["Karn, Scion of Urza"], library: [Shock, Terror]}
  B: {}
script:
  - {by: A, activate: "Karn, Scion of Urza", ability: 1}
  - resolve: all
  - {by: B, choose: [Terror]}
  - until: {turn: 3, step: main1}
  - {by: A, activate: "Karn, Scion of Urza", ability: 2}
  - resolve: all
  - expect: {A: {hand: [Terror, Plains, Shock]}}
---
title: Glen Elendra Guardian gives the card to the countered spell's controller
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [2 Island, {card: Glen Elendra Guardian, counters: {-1/-1: 1}}]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, activate: Glen Elendra Guardian, targets: [Shock]}
  - resolve: all
  - expect: {A: {hand: 1}, B: {life: 20, stats: {Glen Elendra Guardian: 3/4}}}
---
title: Proft's Eidetic Memory counts all draws but one
players:
  A: {battlefield: [Proft's Eidetic Memory, Grizzly Bears, 3 Island], hand: [Divination]}
  B: {}
script:
  - {by: A, cast: Divination}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {A: {stats: {Grizzly Bears: 3/3}}}
---
title: Taster of Wares lets you cast what it took with any mana
players:
  A: {battlefield: [4 Swamp], hand: [Taster of Wares]}
  B: {hand: [Shock]}
script:
  - {by: A, cast: Taster of Wares}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Kishla Skimmer draws once, in your turn
players:
  A: {battlefield: [Kishla Skimmer, 2 Swamp], hand: [2 Raise Dead], graveyard: [2 Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Raise Dead, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Raise Dead, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {hand: [2 Gray Ogre, Plains]}}
