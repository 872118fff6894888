"""How a script names things: `2 Shock`, `B/Grizzly Bears`, `Grizzly Bears#2`, `Staggershock ability`."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from events.state import GameObject, GameState
from events.values import Option, is_player
from server.cards.names import plain
from server.cards.notation.words.english import COLOR_NAMES

ABILITY: Final = " ability"
_COUNTED: Final = re.compile(r"([0-9]{1,3}) (.+)")
_NUMBERED: Final = re.compile(r"(.+)#([1-9][0-9]{0,2})")


class Reference(NamedTuple):
    """`seat` is the controller, if one is named, and `place` picks among namesakes, from 1."""

    name: str
    seat: int | None = None
    place: int | None = None


class Thing(NamedTuple):
    """What a reference is matched against: the names that something goes by, the usual one first."""

    names: tuple[str, ...]
    seat: int | None = None

    def fits(self, reference: Reference) -> bool:
        return reference.seat in (None, self.seat) and plain(reference.name) in map(plain, self.names)


def expand(names: Iterable[str]) -> list[str]:
    """Spells `3 Mountain` out as three names."""
    expanded: list[str] = []
    for name in names:
        counted = _COUNTED.fullmatch(name)
        expanded += [counted[2]] * int(counted[1]) if counted else [name]
    return expanded


def parse(text: str, players: Sequence[str]) -> Reference:
    numbered = _NUMBERED.fullmatch(text)
    name, place = (numbered[1], int(numbered[2])) if numbered else (text, None)
    player, slash, rest = name.partition("/")
    if slash and player in players:
        return Reference(rest, players.index(player), place)
    return Reference(name, None, place)


def player_names(state: GameState) -> list[str]:
    return [player.name for player in state.players]


def of_object(state: GameState, each: GameObject) -> Thing:
    name = each.traits.name
    if each.kind == "ability":
        source = None if each.source is None else state.find(each.source)
        names = (name,) if source is None else (*of_object(state, source).names, name)
        return Thing(tuple(name + ABILITY for name in names), each.controller)
    if each.kind == "token" and each.traits.subtypes:
        return Thing((" ".join(each.traits.subtypes), name), each.controller)
    return Thing(
        (name, each.card, each.own.card, *each.own.card.split(" // ")[:1] * bool(each.copiable or each.face_down)),
        each.controller,
    )


def of_entity(state: GameState, entity: int) -> Thing:
    if is_player(entity):
        return Thing((state.players[entity].name,))
    each = state.find(entity)
    return Thing(("an object that is gone",)) if each is None else of_object(state, each)


def of_option(state: GameState, option: Option) -> Thing:
    card = option.card or ""
    subject = of_entity(state, option.objects[0]) if option.objects else None
    if option.action == "apply":
        return Thing((card,) if option.value is None else (str(option.value), card))
    if option.action == "order":
        names = (*(subject.names if subject else ()), card)
        return Thing((*names, *(name + ABILITY for name in names)))
    if option.action in ("cast", "play", "unlock"):
        return Thing((card,), subject.seat if subject else _whose_revealed_hand(state, card))
    if subject is not None:
        return subject
    if card or option.value is None:
        return Thing((card or option.action,))
    value = str(option.value)
    return Thing((COLOR_NAMES[value], value) if value in COLOR_NAMES else (value,))


def _whose_revealed_hand(state: GameState, face: str) -> int | None:
    holders = (p.seat for p in state.players for card in p.revealed_hand or () if face in (card, *card.split(" // ")))
    return next(holders, None)


def matching(state: GameState, text: str, things: Sequence[Thing]) -> list[int]:
    """The places of the things that the text can mean, the one to take first."""
    reference = parse(text, player_names(state))
    places = [place for place, thing in enumerate(things) if thing.fits(reference)]
    # What usually goes by that name comes before a token that only copies it.
    places.sort(key=lambda place: plain(things[place].names[0]) != plain(reference.name))
    return places if reference.place is None else places[reference.place - 1 : reference.place]


def find_entities(state: GameState, text: str, among: Iterable[int]) -> list[int]:
    entities = list(dict.fromkeys(among))
    return [entities[place] for place in matching(state, text, [of_entity(state, each) for each in entities])]


def pairs_off(state: GameState, texts: Sequence[str], things: Sequence[Thing]) -> bool:
    """Whether each text can be given a thing of its own."""
    meanings = [matching(state, text, things) for text in texts]
    taken: set[int] = set()
    # The most particular names go first, so that "Bear" does not take the token that only "Grizzly Bears" fits.
    for places in sorted(meanings, key=len):
        free = next((place for place in places if place not in taken), None)
        if free is None:
            return False
        taken.add(free)
    return True


def listing(names: Iterable[str]) -> str:
    """A list as a script would have it, with runs counted."""
    runs: list[tuple[str, int]] = []
    for name in names:
        count = runs.pop()[1] if runs and runs[-1][0] == name else 0
        runs.append((name, count + 1))
    return f"[{', '.join(name if count == 1 else f'{count} {name}' for name, count in runs)}]"
