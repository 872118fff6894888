title: A creature that is about to exile itself is not another card in its graveyard
cards:
  - name: Moss Warden
    mana_cost: "{G}"
    type_line: Creature — Crab
    power: 1
    toughness: 1
    oracle_text: When this creature dies, exile it, then put another target card from your graveyard on the bottom of your library.
players:
  A: {battlefield: [Mountain, Moss Warden], hand: [Shock], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Moss Warden]}
  - resolve: 1
  - expect: {options: [Gray Ogre, Shock]}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {exile: [Moss Warden], graveyard: [Shock], library_bottom: [Gray Ogre]}}
