"""What the greedy bot would do with priority."""

import re
from typing import Final

from events import Decision, GameState, Option
from server.bots.appraisal import creatures, finds_mana, mana_value, opponents, permanents, text_of, worth

_SPECIAL_ACTIONS: Final = frozenset({"companion", "suspend", "foretell", "plot", "turn_up", "unlock"})
_SWEEPS: Final = re.compile(
    r"(destroy|exile) all (creatures|nonland)|damage to each creature\b(?! (you|an))|all creatures get -", re.IGNORECASE
)
_MAKES: Final = re.compile(r"Add [^.]*")
_BASICS: Final = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


def worthwhile_plays(view: GameState, decision: Decision) -> list[Option]:
    """What is worth trying now, best first."""
    seat = decision.seat
    casts = [option for option in decision.options if option.action == "cast" and option.objects]
    if view.stack:
        theirs = view.objects[view.stack[-1]].controller != seat
        return [option for option in casts if theirs and _text(view, option).startswith("Counter")]
    if view.active != seat or view.step not in ("main1", "main2"):
        return []
    legends = {each.traits.name for each in permanents(view, seat) if "Legendary" in each.traits.supertypes}
    casts = [option for option in casts if option.card not in legends and not _backfires(view, seat, option)]
    casts.sort(key=lambda option: -_urgency(view, option))
    abilities = [option for option in decision.options if option.action == "activate" and _is_useful(view, option)]
    special = [option for option in decision.options if option.action in _SPECIAL_ACTIONS and view.step == "main2"]
    return [*_lands(view, decision), *casts, *special, *reversed(abilities)]


def _text(view: GameState, option: Option) -> str:
    return text_of(view, view.objects[option.objects[0]].definition) if option.objects else ""


def _urgency(view: GameState, option: Option) -> int:
    """The commander, then cheap sources of mana, then the dearest."""
    card = view.objects[option.objects[0]]
    return mana_value(card.traits) + 20 * bool(card.role) + 2 * finds_mana(view, card)


def _backfires(view: GameState, seat: int, option: Option) -> bool:
    if not _SWEEPS.search(_text(view, option)):
        return False
    own, *others = (sum(map(worth, creatures(view, each))) for each in (seat, *opponents(view, seat)))
    return own >= max(others, default=0)


def _lands(view: GameState, decision: Decision) -> list[Option]:
    """Those first that bring a color which the cards at hand ask for."""
    lands = [option for option in decision.options if option.action == "play"]
    if len(lands) < 2:
        return lands
    seat = decision.seat
    waiting = (view.objects[each] for each in (*view.players[seat].hand, *view.command))
    asked = {letter for each in waiting if each.owner == seat for letter in each.traits.colors}
    missing = asked.difference(*(_colors_made(view, each.definition) for each in permanents(view, seat)))
    return sorted(lands, key=lambda option: -len(missing & _colors_made(view, option.card or "")))


def _colors_made(view: GameState, definition: str) -> set[str]:
    if definition not in view.cards:
        return set()
    face = view.cards[definition].faces[0]
    made = " ".join(_MAKES.findall(face.text))
    by_type = {_BASICS[each] for each in face.traits.subtypes if each in _BASICS}
    return by_type | {letter for letter in "WUBRG" if f"{{{letter}}}" in made or "color" in made}


def _is_useful(view: GameState, option: Option) -> bool:
    source = view.objects.get(option.objects[0]) if option.objects else None
    if source is None:
        return False
    if "Equipment" in source.traits.subtypes:
        return source.attached_to is None
    cost, _, effect = option.text.lower().partition(":")
    if "sacrifice" in cost and ("until end of turn" in effect or source.role):
        return False
    return view.step == "main2" or not {"Land", "Planeswalker"}.isdisjoint(source.traits.types)
