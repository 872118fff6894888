"""Scenarios that stop at a decision which is too large to spell out."""

TRAMPLER = """
cards: [{name: Colossus, type_line: Creature — Golem, power: 9999, toughness: 9, oracle_text: Trample}]
players:
  Ann: {battlefield: [Colossus, Glorious Anthem]}
  Bob: {battlefield: [Grizzly Bears], life: 20000}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: Ann, attack: [Colossus]}
  - until: {turn: 1, step: declare_blockers}
  - {by: Bob, block: {Grizzly Bears: Colossus}}
  - until: {turn: 1, step: combat_damage}
"""

# The Ogre's block of the Ape is not among the options.
CROWD = """
players:
  Ann: {battlefield: [69 Grizzly Bears, Kird Ape]}
  Bob: {battlefield: [Gray Ogre, 69 Black Knight], life: 200}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: Ann, attack: [69 Grizzly Bears, Kird Ape]}
  - until: {turn: 1, step: declare_blockers}
"""

TOO_MUCH_LIFE = """
cards:
  - name: Twice Blessed
    type_line: Enchantment
    oracle_text: If you would gain life, you gain twice that much life instead.
  - {name: Salve, mana_cost: "{0}", type_line: Sorcery, oracle_text: You gain 5 life.}
players:
  Ann: {battlefield: [30 Twice Blessed], hand: [Salve]}
  Bob: {}
script:
  - {by: Ann, cast: Salve}
  - resolve: all
"""
