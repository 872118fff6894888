title: The second of two conditions applies though the first does not hold
cards:
  - name: Twofold Blessing
    mana_cost: "{G}"
    type_line: Instant
    oracle_text: >-
      If you control a Swamp, target creature gets -1/-1 until end of turn.
      If you control a Forest, target creature gets +2/+2 until end of turn.
players:
  A: {battlefield: [Forest, Grizzly Bears], hand: [Twofold Blessing]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Twofold Blessing, targets: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 4/4}}, B: {stats: {Gray Ogre: 2/2}}}
