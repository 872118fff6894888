"""Invented cards for a trial's games: a stock that every game has, tools, and props made from a card's hints."""

import re
from functools import cache
from random import Random
from typing import Final

from events.values import OracleCard, OracleFace
from server.cards.oracle import Unsupported, compile_card
from server.rules.core import subtypes
from server.trials.hints import Hints

_COLORS: Final = "WUBRG"
_SUPERTYPES: Final = ("Basic", "Legendary", "Snow")
_SPELL_TYPES: Final = ("Instant", "Sorcery")
_SUBTYPES_OF: Final = {
    "Creature": subtypes.CREATURE_TYPES,
    "Artifact": subtypes.ARTIFACT_TYPES,
    "Enchantment": subtypes.ENCHANTMENT_TYPES,
    "Land": subtypes.LAND_TYPES,
    "Planeswalker": subtypes.PLANESWALKER_TYPES,
    "Instant": subtypes.SPELL_TYPES,
    "Sorcery": subtypes.SPELL_TYPES,
}
_ATTACHING: Final = {"Aura": "Enchant permanent", "Equipment": "Equip {0}"}
_DAMAGE: Final = "~ deals 1 damage to any target."


def _prop(
    name: str, type_line: str, text: str = "", colors: str = "", cost: int = 1, size: tuple[int, int] = (2, 2)
) -> OracleCard:
    name = f"Prop {name}"
    power, toughness = map(str, size) if re.search("Creature|Vehicle|Spacecraft", type_line) else (None, None)
    price, loyalty = "" if "Land" in type_line else f"{{{cost}}}", "9" if "Planeswalker" in type_line else None
    face = OracleFace(name, type_line, price, text.replace("~", name), colors, power, toughness, loyalty)
    return OracleCard(name, (face,))


PERMANENTS: Final = (
    _prop("Squire", "Creature", "Changeling", _COLORS, size=(1, 1)),
    _prop("Giant", "Snow Artifact Creature", "Flying", cost=6, size=(5, 6)),
    _prop("Hero", "Legendary Enchantment Creature", "Reach", "W", cost=2, size=(2, 4)),
    _prop("Relic", "Artifact", "Cycling {0}", cost=0),
    _prop("Blade", "Artifact — Equipment"),
    _prop("Charm", "Enchantment — Aura", "Enchant permanent", "G"),
    _prop("Walker", "Planeswalker", colors="U", cost=3),
)
SPELLS: Final = (
    _prop("Bolt", "Instant — Arcane", "~ deals 2 damage to any target.", _COLORS),
    _prop("Study", "Sorcery", "Draw two cards, then discard a card. You gain 1 life.", _COLORS, cost=4),
)
FIELD: Final = _prop("Field", "Snow Land", "{T}: Add {C}{C}{C}.")

# What a tool does for free, by the words that suggest it.
_TOOLS: Final = {
    "die|destroy|regenerat|leave|left|graveyard|until ~|armor": "Destroy target permanent.",
    "sacrific": "Sacrifice a permanent.",
    "discard|from anywhere": "Discard a card.",
    "draw": "Draw a card.",
    "gain(s|ed)? life|life you.* gained|gained": "You gain 3 life.",
    "los[et]": "You lose 2 life.",
    "scry|surveil": "Scry 1. Surveil 1.",
    "tapped": "Tap target permanent.",
    "untap|target of": "Untap target permanent.",
    "dealt|deals? damage|prevent": "Target creature deals 1 damage to any target.",
    "prevent|protection|dealt damage": "~ deals 1 damage to each creature and each player.",
    "leaves? your graveyard|exile": "Exile target card from a graveyard.",
    "enter": "Return target permanent card from your graveyard to the battlefield.",
    "token": "Create a token that's a copy of target permanent.",
    "counters? (is|are)": "Put a +1/+1 counter on target permanent.",
    "power": "Target creature gets +4/+4 until end of turn.",
    "cop(y|ies)": "Copy target spell.",
    "monarch|initiative": "You become the monarch. You take the initiative.",
    "hexproof": "Target player gains 1 life.",
}


def tools(hints: Hints, rng: Random) -> list[OracleCard]:
    """A few that the hints suggest, and one by chance."""
    suggested = [number for number, words in enumerate(_TOOLS) if re.search(words, hints.text)]
    picked = {*rng.sample(suggested, min(3, len(suggested))), rng.randrange(len(_TOOLS))}
    texts, colors = [f"Shroud\n{{0}}: {effect}" for effect in _TOOLS.values()], rng.choice(("", _COLORS))
    return [_prop(f"Tool {number}", "Enchantment", texts[number], colors) for number in sorted(picked)]


def suited_props(hints: Hints, rng: Random) -> list[OracleCard]:
    """Each has some of the types, colors and keywords among the hints. One that does not compile is left out."""
    props = (_suited(f"Extra {number}", hints, share, rng) for number, share in enumerate((0.9, 0.6, 0.3)))
    return [each for each in props if _compiles(each)]


def _suited(name: str, hints: Hints, share: float, rng: Random) -> OracleCard:
    words = [each for each in hints.words if rng.random() < share]
    carriers = (next((kind for kind, among in _SUBTYPES_OF.items() if word in among), word) for word in words)
    types = [each for each in dict.fromkeys(carriers) if each in _SUBTYPES_OF]
    first = rng.choice(types or ["Creature", "Creature", *_SUBTYPES_OF])
    others = [each for each in types if each not in _SPELL_TYPES and rng.random() < 0.5]
    types = [first] if first in _SPELL_TYPES else list(dict.fromkeys([first, *others]))
    kinds = [word for word in words if any(word in _SUBTYPES_OF[each] for each in types)]
    type_line = " ".join([*(each for each in _SUPERTYPES if each in words), *types, *["—"] * bool(kinds), *kinds])
    lines = [_DAMAGE] if first in _SPELL_TYPES else [_ATTACHING.get(each) or _keyword_line(each) for each in words]
    lines = [line for line in lines if line and _compiles(_prop("Extra", type_line, line))]
    colors = "".join(each for each in _COLORS if each in words) or rng.choice(("", rng.choice(_COLORS), _COLORS))
    size = hints.number(), hints.number()
    return _prop(name, type_line, "\n".join(lines), colors, min(hints.number(), 9), size)


@cache
def _keyword_line(word: str) -> str:
    """Empty if the word is no keyword."""
    lines = (word.capitalize(), f"{word.capitalize()} {{0}}") if word.islower() else ()
    return next((line for line in lines if _compiles(_prop("Extra", "Creature", line))), "")


def _compiles(prop: OracleCard) -> bool:
    try:
        return bool(compile_card(prop))
    except Unsupported:
        return False
