title: A multikicker that sacrifices takes another permanent each time (702.33c)
cards:
  - {name: Crab Boil, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Multikicker—Sacrifice a creature.\nYou gain 3 life for each time this spell was kicked."}
players:
  A: {battlefield: [Gray Ogre, Grizzly Bears], hand: [Crab Boil]}
  B: {}
script:
  - refused: {by: A, cast: Crab Boil, pay: [multikicker, multikicker, multikicker], choose: [Gray Ogre, Grizzly Bears]}
  - {by: A, cast: Crab Boil, pay: [multikicker, multikicker], choose: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {A: {life: 26, battlefield: []}}
