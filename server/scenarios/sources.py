"""Answers a decision about mana with the sources that a step's `choose` names, and otherwise by default."""

from itertools import combinations, islice, product
from typing import Final

from events.values import Option
from server.scenarios.playthrough import Playthrough
from server.scenarios.references import matching, of_entity, of_option

_MOST_TRIES: Final = 500


def named_sources(play: Playthrough, names: list[str]) -> list[Option]:
    """Takes the names that it uses out of the list. What they leave unpaid is paid as the default would."""
    default, taken, meanings = play.default(), set[object](), list[list[Option]]()
    used = []
    for name in names:
        options = [option for option in _meant(play, name) if _subject(option) not in taken]
        options.sort(key=lambda option: option not in default)
        if options:
            taken.add(subject := _subject(options[0]))
            meanings.append([option for option in options if _subject(option) == subject])
            used.append(name)
    others = [option for option in default if _subject(option) not in taken]
    rests = (rest for size in range(len(others) + 1) for rest in combinations(others, size))
    answers = ([*named, *rest] for rest in rests for named in product(*meanings))
    answer = next(filter(play.is_legal, islice(answers, _MOST_TRIES)), None) if used else None
    for name in used if answer else ():
        names.remove(name)
    return answer or default


def _subject(option: Option) -> object:
    """What is sacrificed or the like, if anything is, and otherwise the source."""
    return option.objects[-1] if option.objects else option.id


def _meant(play: Playthrough, name: str) -> list[Option]:
    """A source that only taps is named only where the step is being tried for that."""
    state = play.state
    options = [each for each in play.options() if play.reviews or each.text or each.action == "spend"]
    things = [of_entity(state, each.objects[-1]) if each.objects else of_option(state, each) for each in options]
    return [options[place] for place in matching(state, name, things)]
