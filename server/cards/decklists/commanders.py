"""Which cards of a list are its commanders, as each program marks them. docs/commander.md has the ways."""

from collections.abc import Iterator, Sequence
from typing import Final

from server.cards.decklists.commander_rules import (
    MOST_COMMANDERS,
    can_lead,
    cannot_lead,
    is_companion,
    outside_identity,
)
from server.cards.decklists.listed import Listed
from server.cards.decklists.report import Remark

_DECK: Final = 100
_MOST_NAMED: Final = 5


def _in(listed: Sequence[Listed], section: str) -> list[Listed]:
    return [each for each in listed if each.section == section]


def _could_lead(group: Sequence[Listed]) -> bool:
    return 0 < len(group) <= MOST_COMMANDERS and all(e.copies == 1 and e.card and can_lead(e.card) for e in group)


def _groups(listed: Sequence[Listed]) -> list[list[Listed]]:
    groups: list[list[Listed]] = []
    for each in listed:
        if not groups or each.gap or each.under:
            groups.append([])
        groups[-1].append(each)
    return groups


def _unmarked(listed: Sequence[Listed]) -> list[Listed]:
    """MTGO and XMage put them in the sideboard, and Moxfield after a blank line."""
    main, aside = _in(listed, "main"), _in(listed, "sideboard")
    missing = _DECK - sum(each.copies for each in main)
    but_companions = [each for each in aside if not (each.card and is_companion(each.card))]
    for group in (aside, but_companions, *_groups(aside)[-1:]):
        if _could_lead(group) and (len(group) == missing or (group is aside and missing)):
            return group
    groups = _groups(main)
    return next((group for group in (groups[-1], groups[0]) if _could_lead(group)), []) if len(groups) > 1 else []


def find_commanders(listed: list[Listed]) -> Iterator[Remark]:
    """Moves them to their own section, and leaves out any sideboard but a companion (903.5e)."""
    if not _in(listed, "commander"):
        for each in _unmarked(listed):
            if each.section == "main":
                yield Remark(each.line, f"{each.full_name} stands apart, and is taken as a commander.")
            each.section = "commander"
    for leader in _in(listed, "commander"):
        # Some programs list it twice.
        again = next((each for each in listed if each is not leader and each.full_name == leader.full_name), None)
        size = sum(each.copies for each in listed if each.section != "sideboard")
        if again is not None and again.copies == 1 and (again.section == "sideboard" or size > _DECK):
            listed.remove(again)
    aside = _in(listed, "sideboard")
    companion = next((each for each in aside if each.card and is_companion(each.card)), None)
    for each in aside:
        if each is not companion:
            listed.remove(each)
            yield Remark(each.line, f'"{each.name}" is left out, since a Commander deck has no sideboard.')


def flatten(listed: list[Listed], format: str) -> Iterator[Remark]:
    """For a format that has no commanders."""
    advice = f"{format} has no commanders, so it is an ordinary card here. For Commander, use the format commander."
    size = sum(each.copies for each in listed)
    if not _in(listed, "commander") and size == _DECK and _could_lead(aside := _in(listed, "sideboard")):
        yield from (Remark(each.line, f"{each.full_name} looks like a commander, but {advice}") for each in aside)
    for each in _in(listed, "commander"):
        each.section = "main"
        yield Remark(each.line, f"{each.full_name} is marked as a commander, but {advice}")


def candidates(listed: Sequence[Listed]) -> list[str]:
    """The cards that could lead the deck. Those that could do so alone, with all of its colors, come first."""
    cards = list({each.card.name: each.card for each in listed if each.card and each.section == "main"}.values())
    leaders = [card for card in cards if can_lead(card)]
    leaders.sort(key=lambda card: bool(cannot_lead([card]) or next(outside_identity(cards, [card]), None)))
    return [card.name for card in leaders]


def commander_problems(listed: Sequence[Listed]) -> Iterator[Remark]:
    leaders = _in(listed, "commander")
    if not leaders:
        names = candidates(listed)
        could = f" It could be {'; '.join(names[:_MOST_NAMED])}{'; or another' * (len(names) > _MOST_NAMED)}."
        where = 'Put it first, under a line that says "Commander", and a line "Deck" after it.'
        yield Remark(None, f"the list does not say which card is the commander. {where}{could if names else ''}")
        return
    commanders = [each.card for each in leaders if each.card]
    if len(commanders) < len(leaders):
        return
    if fault := cannot_lead(commanders):
        yield Remark(leaders[0].line, fault)
        return
    first = {each.card.name: each for each in reversed(listed) if each.card}
    for card, why in outside_identity([each.card for each in first.values() if each.card], commanders):
        yield Remark(first[card.name].line, why)
