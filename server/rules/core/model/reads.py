"""How much of the game a node reads, which it declares as its `sight`."""

from enum import IntEnum


class Sight(IntEnum):
    """How much of the game a node's answer depends on, and so when the rules must ask again."""

    # The types, colors and controller of the one object that it is asked about.
    OBJECT = 0
    # Which permanents there are, with their types, colors, controllers and attachments.
    BOARD = 1
    # Anything but what layers 6 and 7 decide: abilities, power and toughness.
    STATE = 2
    # Abilities, and then power and toughness too. A node that also reads `STATE` says so among its `sights`.
    ABILITIES = 3
    STATS = 4
    ANYTHING = 5
