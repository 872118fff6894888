title: An offering takes off generic and colored mana, and gives instant timing
cards: [{name: Patron Ox, mana_cost: "{3}{G}{G}", type_line: Creature — Ox, power: 5, toughness: 5, oracle_text: Bear offering}]
players:
  A: {battlefield: [Grizzly Bears, 1 Forest, 2 Mountain], hand: [Patron Ox]}
  B: {}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: Patron Ox, pay: [offering]}
  - resolve: all
  - expect: {A: {battlefield: [Patron Ox], graveyard: [Grizzly Bears], untapped: 0}}
---
title: In a main phase the offering makes it affordable too
cards: [{name: Patron Ox, mana_cost: "{3}{G}{G}", type_line: Creature — Ox, power: 5, toughness: 5, oracle_text: Ogre offering}]
players:
  A: {battlefield: [Gray Ogre, 2 Forest], hand: [Patron Ox]}
  B: {}
script:
  - {by: A, cast: Patron Ox, pay: [offering]}
  - resolve: all
  - expect: {A: {battlefield: [Patron Ox]}}
---
title: An artifact offering takes an artifact, and no other permanent
cards: [{name: Patron Ox, mana_cost: "{2}{G}", type_line: Creature — Ox, power: 5, toughness: 5, oracle_text: Artifact offering}]
players:
  A: {battlefield: [Gray Ogre, Bonesplitter, 2 Forest], hand: [Patron Ox]}
  B: {}
script:
  - {by: A, cast: Patron Ox, pay: [offering]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre, Patron Ox], graveyard: [Bonesplitter], untapped: 0}}
