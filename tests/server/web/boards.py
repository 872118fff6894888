"""Boards that test the layout."""

CROWDED = """
players:
  Ann:
    life: 14
    battlefield: [5 Mountain, 3 Plains, 2 Battlefield Forge, Wind-Scarred Crag, Young Pyromancer, Juggernaut,
      {card: White Knight, counters: {+1/+1: 2}}, Serra Angel, Wall of Omens, Thraben Inspector, Boros Swiftblade,
      {card: Bonesplitter, attached_to: Boros Swiftblade}, Glorious Anthem, Mind Stone]
    hand: [2 Staggershock, Kiln Fiend, Artful Maneuver, Lightning Helix, Boros Charm, World at War,
      Emerge Unscathed, Plains]
    graveyard: [Burst Lightning, Gut Shot]
  Bob:
    life: 22
    battlefield: [6 Forest, 3 Island, {card: Thornwood Falls, tapped: true}, "Talrand, Sky Summoner", Thragtusk,
      Colossal Dreadmaw, Giant Spider, Wall of Blossoms, 2 Llanowar Elves, Steel Leaf Champion, Vampire Nighthawk,
      {card: Rancor, attached_to: Thragtusk}, Garruk Wildspeaker, Cast Through Time]
    hand: [Prey's Vengeance, Unsummon, 2 Forest]
    graveyard: [Preordain]
script:
  - {by: Ann, cast: Artful Maneuver, targets: [Serra Angel]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: Ann, attack: {Serra Angel: Bob, Juggernaut: Bob, Boros Swiftblade: Bob}}
  - until: {turn: 1, step: declare_blockers}
  - {by: Bob, block: {Giant Spider: Serra Angel, Thragtusk: Juggernaut}}
  - {by: Bob, cast: Prey's Vengeance, targets: [Giant Spider]}
  - resolve: all
  - {by: Bob, cast: Unsummon, targets: [Boros Swiftblade]}
  - {by: Ann, cast: Lightning Helix, targets: [Vampire Nighthawk]}
"""

BIG_BOARD = """battlefield: [5 Mountain, 3 Plains, 2 Battlefield Forge, Wind-Scarred Crag, Young Pyromancer, Juggernaut,
    White Knight, Serra Angel, Wall of Omens, Thraben Inspector, Boros Swiftblade, "Talrand, Sky Summoner",
    Colossal Dreadmaw, Steel Leaf Champion, Vampire Nighthawk, 3 Guttersnipe, Glorious Anthem, Mind Stone]"""
LONG_HAND = "hand: [2 Staggershock, Kiln Fiend, 3 Lightning Helix, Boros Charm, World at War, 8 Plains, Shock]"
OPPONENTS = ("Bob", "Cy", "Di", "Bartholomew", "Eve")


def big_boards(seats):
    others = "".join(f"  {name}: {{{BIG_BOARD}}}\n" for name in OPPONENTS[: seats - 1])
    return f"players:\n  Ann: {{{BIG_BOARD}, {LONG_HAND}}}\n{others}script: [{{expect: {{turn: 1}}}}]"
