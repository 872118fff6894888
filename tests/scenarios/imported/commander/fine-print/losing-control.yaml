title: Khârn's ability looks back, when what takes him also takes his abilities
cards:
  - name: Dull Yoke
    mana_cost: "{U}"
    type_line: Enchantment — Aura
    oracle_text: "Enchant creature\nYou control enchanted creature.\nEnchanted creature loses all abilities."
players:
  A: {battlefield: [Island, 2 Plains], hand: [Dull Yoke, Disenchant]}
  B: {battlefield: [Khârn the Betrayer]}
script:
  - {by: A, cast: Dull Yoke, targets: [Khârn the Betrayer]}
  - resolve: all
  - expect: {B: {hand: 2}}
  - {by: A, cast: Disenchant, targets: [Dull Yoke]}
  - resolve: all
  - expect: {A: {hand: 0}, B: {hand: 2, battlefield: [Khârn the Betrayer]}}
