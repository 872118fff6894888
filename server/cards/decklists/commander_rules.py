"""903.3-903.5, 702.124: which cards can lead a deck, and which can be in it. All is read off their text."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from events.values import OracleCard, OracleFace
from server.cards.imported.card_finder import Known
from server.cards.notation.words.english import COLOR_NAMES
from server.cards.pool import POOL
from server.rules.variants.color_identity import as_oracle, color_identity, joined, land_colors

MOST_COMMANDERS: Final = 2
_REMINDER: Final = re.compile(r" ?\([^()]*\)")
_SAYS_IT_CAN_LEAD: Final = re.compile(r"can be your commander|isn't on the battlefield, it's [^.]*creature")


def _text_of(card: Known) -> OracleCard:
    return card.oracle or as_oracle(POOL[card.name])


def _front(card: Known) -> OracleFace:
    return _text_of(card).faces[0]


def _abilities(card: Known) -> list[str]:
    """Its lines, and the keywords that share a line, in lower case."""
    lines = _REMINDER.sub("", _front(card).text).replace("’", "'").lower().splitlines()
    return [*lines, *(each for line in lines if "partner with" not in line for each in line.split(", "))]


def _is(card: Known, *types: str) -> bool:
    return set(types) <= set(_front(card).type_line.split())


def is_companion(card: Known) -> bool:
    return any(each.startswith("companion —") for each in _abilities(card))


def can_lead_alone(card: Known) -> bool:
    has_a_body = _is(card, "Creature") or _is(card, "Vehicle") or (_is(card, "Spacecraft") and _front(card).power)
    return bool(_is(card, "Legendary") and has_a_body) or any(map(_SAYS_IT_CAN_LEAD.search, _abilities(card)))


def can_lead(card: Known) -> bool:
    return can_lead_alone(card) or _is(card, "Legendary", "Background")


def _takes_along(one: Known, other: Known) -> bool:
    """Whether a partner ability of the one allows the other."""
    own, theirs = _abilities(one), _abilities(other)
    if "choose a background" in own and _is(other, "Legendary", "Background"):
        return True
    if not can_lead_alone(other):
        return False
    if "doctor's companion" in own and _front(other).type_line.endswith("Creature — Time Lord Doctor"):
        return True
    if f"partner with {_front(other).name.lower()}" in own and f"partner with {_front(one).name.lower()}" in theirs:
        return True
    return any(each in theirs for each in own if each in ("partner", "friends forever") or each.startswith("partner—"))


def cannot_lead(commanders: Sequence[Known]) -> str | None:
    """Why these cannot be a deck's commanders, if they cannot."""
    names = " and ".join(each.name for each in commanders)
    match commanders:
        case [one] if _is(one, "Background") and not can_lead_alone(one):
            return f'{names} is a Background, which can lead only beside a commander with "choose a Background".'
        case [one]:
            return None if can_lead_alone(one) else f"{names} cannot be a commander, as it is no legendary creature."
        case [one, other]:
            pairs = ((one, other), (other, one))
            if any(can_lead_alone(first) and _takes_along(first, second) for first, second in pairs):
                return None
            return f"{names} cannot lead a deck together, since no partner ability pairs them."
    return f"a deck has one commander, or two partners, and this has {len(commanders)}."


def outside_identity(cards: Sequence[Known], commanders: Sequence[Known]) -> Iterator[tuple[Known, str]]:
    """903.5c-d."""
    allowed = joined(color_identity(_text_of(each)) for each in commanders)
    identity = " and ".join(COLOR_NAMES[color] for color in allowed) or "colorless"
    for card in cards:
        own = joined([color_identity(text := _text_of(card)), land_colors(text)])
        if strange := " and ".join(COLOR_NAMES[color] for color in own if color not in allowed):
            yield card, f"{card.name} has {strange} in its color identity, and the commander's is {identity}."
