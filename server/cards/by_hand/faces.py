"""A face that is played by hand keeps its cost, types, size and plain keywords. The rest is shown, and not enforced."""

import re
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from events.changes import BY_HAND
from events.values import PrintedCard, Traits, Zone
from server.cards.by_hand.announcing import Announces
from server.cards.by_hand.resolving import EntersByHand, carried_out
from server.cards.keywords import evergreen
from server.cards.keywords.evasion import EVASION
from server.cards.keywords.poison import INFECT, WITHER
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.objects.filters import PERMANENT, Type
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER
from server.cards.notation.objects.targets import Targeted
from server.rules.core.model.abilities import Ability, Enchant, Keyword, Spell
from server.rules.core.model.card import Card, Face
from server.rules.core.model.characteristics import PERMANENT_TYPES
from server.rules.core.model.words import Words

PLAIN_KEYWORDS: Final = {
    each.name: each
    for each in (*vars(evergreen).values(), *EVASION, INFECT, WITHER)
    if isinstance(each, Keyword) and not each.parts
}
_REMINDER: Final = re.compile(r" ?\([^()]*\)")
_ELSEWHERE: Final[tuple[Zone, ...]] = ("hand", "graveyard", "exile", "command")


class _Shown(Ability, frozen=True):
    text: str

    def describe(self, words: Words) -> str:
        return self.text


class _Instructions(Spell, frozen=True):
    def describe(self, words: Words) -> str:
        return ""


class _Enchants(Enchant, frozen=True):
    def describe(self, words: Words) -> str:
        return ""


def by_hand_face(traits: Traits, text: str, *from_the_rules: Ability) -> Face:
    """Its text reads back as the same face."""
    keywords, lines = _read(text)
    abilities: list[Ability] = [*keywords, *map(_Shown, lines), *from_the_rules]
    announced = tuple(lines)
    if PERMANENT_TYPES.isdisjoint(traits.types):
        abilities.append(_Instructions(carried_out(text)))
    else:
        abilities.append(EntersByHand())
        abilities += [Announces(announced, zone) for zone in ("battlefield", "graveyard") if lines]
    abilities += [Announces(announced, zone, quiet=True) for zone in _ELSEWHERE if lines]
    if "Aura" in traits.subtypes:
        abilities.append(_Enchants(AttachTo(_host(lines))))
    return Face(replace(traits, keywords=(), restrictions=(BY_HAND,), gained=()), tuple(abilities))


@lru_cache(maxsize=256)
def stand_in(printed: PrintedCard) -> Card:
    """For a card or token of a game that these rules lack. All that is known of it is how it looked."""
    return Card(printed.name, tuple(by_hand_face(face.traits, face.text) for face in printed.faces))


def _read(text: str) -> tuple[list[Keyword], list[str]]:
    keywords, lines = [], []
    for line in filter(None, map(str.strip, text.splitlines())):
        parts = re.split("[,;] ", _REMINDER.sub("", line))
        plain = (
            [] if any(mark in "".join(parts) for mark in '.:"•') else [p for p in parts if p.lower() in PLAIN_KEYWORDS]
        )
        keywords += [PLAIN_KEYWORDS[each.lower()] for each in plain]
        rest = ", ".join(each for each in parts if each not in plain) if plain else line
        lines += [rest[0].upper() + rest[1:]] if rest else []
    return keywords, lines


def _host(lines: list[str]) -> Targeted:
    """Only a lone type is enforced."""
    noun = next((line.removeprefix("Enchant ") for line in lines if line.startswith("Enchant ")), "").capitalize()
    return Targeted(Each(Type(noun))) if noun in PERMANENT_TYPES else Targeted(Each(PERMANENT), EACH_PLAYER)
