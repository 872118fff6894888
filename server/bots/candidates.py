"""The few answers that the search bot weighs against each other."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from events import Decision, GameState, Option
from server.bots.appraisal import worth
from server.bots.combat import possible_attacks
from server.bots.picking import target_scores

_MOST: Final = 10
_MOST_PLAYS: Final = 7
_PICKS: Final = frozenset({"targets", "choose", "modes", "x", "optional_cost", "may", "cast_offer"})


class Candidate(NamedTuple):
    """One that `rests` is followed by no more spells or abilities this turn."""

    choice: tuple[str, ...]
    rests: bool = False


def plays(view: GameState, decision: Decision, liked: Sequence[Option], spent: set[str]) -> list[Candidate]:
    """For priority. `liked` are the greedy bot's plays, and `spent` the ids that are not to be tried again."""
    passing = Candidate(decision.default, rests=True)
    in_main = view.active == decision.seat and view.step in ("main1", "main2") and not view.stack
    if not (in_main or _is_a_window(view, decision.seat)):
        return [passing]
    others = (option for option in decision.options if option.action not in ("pass", "mana"))
    options = _distinct(view, (option for option in (*liked, *others) if option.id not in spent))
    if lands := [option for option in options if option.action == "play"]:
        return [Candidate((option.id,)) for option in lands[:3]]
    options = options[:_MOST_PLAYS]
    alone = [Candidate((option.id,), rests=True) for option in options]
    wanted = [option for option in options if option in liked]
    followed = [Candidate((option.id,)) for option in options if in_main and any(e != option for e in wanted)]
    first = [Candidate((option.id,), rests=not in_main or len(wanted) == 1) for option in wanted[:1]]
    return list(dict.fromkeys((*first, passing, *alone, *followed)))[: _MOST + 2]


def _is_a_window(view: GameState, seat: int) -> bool:
    if view.stack:
        return view.objects[view.stack[-1]].controller != seat
    fighting = view.active == seat or any(each.defender == seat for each in view.combat.attacks.values())
    if view.step == "declare_blockers":
        return fighting
    return view.active != seat and (view.step == "end" or (view.step == "declare_attackers" and fighting))


def answers(view: GameState, decision: Decision, greedy: Sequence[str]) -> list[Candidate]:
    """For any other decision. The greedy bot's answer comes first."""
    found: Iterable[Sequence[str]] = ()
    if decision.kind == "attackers":
        found = _attacks(view, decision, greedy)
    elif decision.kind == "blockers":
        found = _blocks(view, decision, greedy)
    elif decision.kind in _PICKS and not decision.repeat:
        found = _picks(view, decision, greedy)
    unique = {frozenset(greedy): tuple(greedy)}
    for choice in islice(found, 10 * _MOST):
        if decision.min <= len(choice) <= decision.max and len(unique) < _MOST:
            unique.setdefault(frozenset(choice), tuple(choice))
    return list(map(Candidate, unique.values()))


def _attacks(view: GameState, decision: Decision, greedy: Sequence[str]) -> Iterator[Sequence[str]]:
    creature = {option.id: option.objects[0] for option in decision.options}
    forced, going = {creature.get(key) for key in decision.default}, {creature.get(key) for key in greedy}
    yield decision.default
    for able in possible_attacks(view, decision).values():
        yield [*decision.default, *(key for key in able if creature[key] not in forced)]
    for option in _distinct(view, (each for each in decision.options if each.objects[0] not in going)):
        yield [*greedy, option.id]
    for option in _distinct(view, (each for each in decision.options if each.id in greedy)):
        yield [key for key in greedy if key != option.id]


def _blocks(view: GameState, decision: Decision, greedy: Sequence[str]) -> Iterator[Sequence[str]]:
    blocker = {option.id: option.objects[0] for option in decision.options}
    yield decision.default
    yield from ([key for key in greedy if key != dropped] for dropped in greedy[:3])
    others = _distinct(view, (each for each in decision.options if each.id not in greedy))
    others.sort(key=lambda each: worth(view.objects[each.objects[0]]) - worth(view.objects[each.objects[1]]))
    for attacker in list(dict.fromkeys(each.objects[1] for each in others))[:2]:
        yield [option.id for option in decision.options if option.objects[1] == attacker][:3]
    for option in others:
        yield [*(key for key in greedy if blocker.get(key) != option.objects[0]), option.id]


def _picks(view: GameState, decision: Decision, greedy: Sequence[str]) -> Iterator[Sequence[str]]:
    options = list(decision.options[::-1] if decision.kind == "x" else decision.options)
    if decision.kind == "targets":
        scores = target_scores(view, decision)
        options.sort(key=lambda option: -scores[option.id])
    yield from (decision.default, ())
    for option in _distinct(view, (each for each in options if each.id not in greedy))[:5]:
        yield [*greedy[:-1], option.id]
    yield [option.id for option in options[: decision.max]]


def _distinct(view: GameState, options: Iterable[Option]) -> list[Option]:
    """One of each set of options that would come to the same."""
    found: dict[Hashable, Option] = {}
    for option in options:
        things = [view.objects.get(each) or each for each in option.objects]
        looks = (e if isinstance(e, int) else (e.traits, e.controller, e.zone, e.tapped, e.damage) for e in things)
        found.setdefault((option.action, option.card, option.value, option.text, *looks), option)
    return list(found.values())
