"""Keywords that the rules follow from a spell's cast: bestow (702.103), and those that change where it goes.

The latter are remembered so that the log can tell of one that the spell has lost.
"""

from typing import Final

from events.state import GameObject
from events.values import Bindings
from server.rules.core.game import Game
from server.rules.core.model.abilities import Replacement

BESTOW: Final = "bestow"
_GRANTED: Final = "granted "


def keyword_replacements(game: Game, spell: GameObject) -> dict[str, Replacement]:
    return {each.keyword: each for each in game.traits(spell).parts if isinstance(each, Replacement) and each.keyword}


def note_granted(game: Game, spell: GameObject) -> Bindings:
    """What a spell remembers of the keywords that effects give it as it is cast."""
    if spell.id not in game.layered():
        return {}
    printed = game.face(spell).characteristics.parts
    granted = {keyword: each for keyword, each in keyword_replacements(game, spell).items() if each not in printed}
    return {_GRANTED + keyword: game.catalogue.key(each) for keyword, each in granted.items()}


def granted_when_cast(game: Game, spell: GameObject) -> dict[str, Replacement]:
    values = spell.link.values if spell.link is not None and spell.kind == "card" else {}
    abilities = (game.catalogue.ability(str(key)) for name, key in values.items() if name.startswith(_GRANTED))
    return {each.keyword: each for each in abilities if isinstance(each, Replacement) and each.keyword}


def is_bestowed(each: GameObject) -> bool:
    """702.103b, 702.103f: whether a permanent is an Aura only for as long as it stays attached."""
    return each.attached_to is not None and each.choices is not None and BESTOW in each.choices.paid
