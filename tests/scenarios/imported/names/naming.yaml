title: Pithing Needle stops cycling and a fetch land, but no mana ability
players:
  A: {battlefield: [3 Plains], hand: [3 Pithing Needle]}
  B: {battlefield: [Evolving Wilds, Llanowar Elves, Forest], hand: [Tranquil Thicket]}
script:
  - {by: A, cast: Pithing Needle}
  - resolve: all
  - {by: A, choose: [Evolving Wilds]}
  - {by: A, cast: Pithing Needle}
  - resolve: all
  - {by: A, choose: [Tranquil Thicket]}
  - {by: A, cast: Pithing Needle}
  - resolve: all
  - {by: A, choose: [Llanowar Elves]}
  - refused: {by: B, activate: Evolving Wilds}
  - refused: {by: B, activate: Tranquil Thicket}
  - {by: B, activate: Llanowar Elves}
  - expect: {B: {mana: G}}
---
title: Phyrexian Revoker stops mana abilities too, and names no land
players:
  A: {battlefield: [2 Plains], hand: [Phyrexian Revoker]}
  B: {battlefield: [Llanowar Elves], hand: [Giant Growth]}
script:
  - {by: A, cast: Phyrexian Revoker}
  - resolve: all
  - refused: {by: A, choose: [Dryad Arbor]}
  - {by: A, choose: [Llanowar Elves]}
  - refused: {by: B, activate: Llanowar Elves}
  - refused: {by: B, cast: Giant Growth, targets: [Llanowar Elves]}
---
title: Petrified Hamlet names a land, which loses its ability and makes mana
players:
  A: {hand: [Petrified Hamlet]}
  B: {battlefield: [Evolving Wilds]}
script:
  - {by: A, play: Petrified Hamlet}
  - resolve: all
  - refused: {by: A, choose: [Lightning Bolt]}
  - {by: A, choose: [Evolving Wilds]}
  - refused: {by: B, activate: Evolving Wilds, ability: 1}
  - {by: B, activate: Evolving Wilds, ability: 2}
  - expect: {B: {mana: C}}
---
title: Sorcerous Spyglass looks at the hand first, and may name a card that is in no deck
players:
  A: {battlefield: [2 Plains], hand: [Sorcerous Spyglass]}
  B: {hand: [Shock]}
script:
  - {by: A, cast: Sorcerous Spyglass}
  - resolve: all
  - expect: {decision: card_name, events: [{cards_looked_at: {owner: B}}]}
  - {by: A, choose: [Black Lotus]}
  - expect: {events: [{choice_made: {value: Black Lotus}}]}
---
title: Meddling Mage and Nevermore stop one half of a split card, and no more once they are gone
players:
  A: {battlefield: [4 Plains, Island], hand: [Meddling Mage, Nevermore]}
  B: {battlefield: [3 Mountain, 2 Island], hand: [Fire // Ice, Shock, Lightning Bolt]}
script:
  - {by: A, cast: Nevermore}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: A, cast: Meddling Mage}
  - resolve: all
  - refused: {by: A, choose: [Fire // Ice]}
  - {by: A, choose: [Fire]}
  - refused: {by: B, cast: Fire, targets: [A]}
  - refused: {by: B, cast: Shock, targets: [A]}
  - {by: B, cast: Lightning Bolt, targets: [Meddling Mage]}
  - resolve: all
  - {by: B, cast: Fire, targets: [A]}
  - resolve: all
  - expect: {A: {life: 18}}
---
title: Cabal Therapy names as it resolves, and takes every copy
players:
  A: {battlefield: [Swamp], hand: [Cabal Therapy]}
  B: {hand: [2 Lightning Bolt, Shock]}
script:
  - {by: A, cast: Cabal Therapy, targets: [B]}
  - resolve: all
  - {by: A, choose: [Lightning Bolt]}
  - expect: {B: {hand: [Shock], graveyard: [2 Lightning Bolt]}}
---
title: Disruptor Flute taxes the spell that it names
players:
  A: {battlefield: [2 Plains], hand: [Disruptor Flute]}
  B: {battlefield: [4 Mountain], hand: [Shock]}
script:
  - {by: A, cast: Disruptor Flute}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: B, cast: Shock, targets: [A]}
  - expect: {B: {untapped: 0}}
---
title: Cursed Scroll deals damage only if the revealed card has the name
players:
  A: {battlefield: [2 Cursed Scroll, 6 Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, activate: Cursed Scroll, targets: [B]}
  - resolve: all
  - {by: A, choose: [Lightning Bolt]}
  - expect: {B: {life: 20}}
  - {by: A, activate: Cursed Scroll, targets: [B]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {B: {life: 18}}
---
title: Demonic Consultation exiles the whole library for a name that is not there
players:
  A: {battlefield: [2 Swamp], hand: [2 Demonic Consultation], library: [Shock, 6 Island, Shock], plains: 4}
  B: {}
script:
  - {by: A, cast: Demonic Consultation}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {hand: [Demonic Consultation, Shock], library: 4, exile: 7}}
  - {by: A, cast: Demonic Consultation}
  - resolve: all
  - {by: A, choose: [Black Lotus]}
  - expect: {A: {hand: [Shock], library: 0}}
---
title: Predict draws two cards only for the right name
players:
  A: {battlefield: [4 Island], hand: [2 Predict]}
  B: {library: [Shock]}
script:
  - {by: A, cast: Predict, targets: [B]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {hand: 3}}
  - {by: A, cast: Predict, targets: [B]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - expect: {A: {hand: 3}}
---
title: Academic Probation remembers its name until its caster's next turn
players:
  A: {battlefield: [2 Plains], hand: [Academic Probation]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: Academic Probation, modes: [1]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - until: {turn: 2, step: main1}
  - refused: {by: B, cast: Shock, targets: [A]}
  - until: {turn: 3, step: upkeep}
  - {by: B, cast: Shock, targets: [A]}
---
title: Necromentia makes Zombies only for cards from the hand, and names no basic land
players:
  A: {battlefield: [3 Swamp], hand: [Necromentia]}
  B: {hand: [Shock], graveyard: [Shock], library: [Shock]}
script:
  - {by: A, cast: Necromentia, targets: [B]}
  - resolve: all
  - refused: {by: A, choose: [Snow-Covered Island]}
  - {by: A, choose: [Shock]}
  - {by: A, choose: [3 Shock]}
  - expect: {B: {exile: [3 Shock], battlefield: [Zombie]}}
---
title: The Stone Brain and Unmoored Ego take four at most, and replace those from the hand
players:
  A: {battlefield: [The Stone Brain, 3 Island, 2 Swamp], hand: [Unmoored Ego]}
  B: {hand: [5 Mountain]}
script:
  - {by: A, activate: The Stone Brain, targets: [B]}
  - resolve: all
  - {by: A, choose: [Mountain]}
  - refused: {by: A, choose: [5 Mountain]}
  - {by: A, choose: [4 Mountain]}
  - expect: {B: {hand: [Mountain, 4 Plains]}}
  - {by: A, cast: Unmoored Ego, targets: [B]}
  - resolve: all
  - {by: A, choose: [Mountain]}
  - {by: A, choose: [Mountain]}
  - expect: {B: {hand: [5 Plains]}}
---
title: Ancient Vendetta may leave a card where it is
players:
  A: {battlefield: [4 Swamp], hand: [Ancient Vendetta]}
  B: {graveyard: [2 Shock]}
script:
  - {by: A, cast: Ancient Vendetta, targets: [B]}
  - resolve: all
  - {by: A, choose: [Shock]}
  - {by: A, choose: [Shock]}
  - expect: {B: {exile: [Shock], graveyard: [Shock]}}
