"""`rebound cards exercise`."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from server.cli.common import JsonOption, fail, print_json, printable
from server.cli.progress import progress_bars

if TYPE_CHECKING:
    from events.values import OracleCard
    from server.trials import Trial


def exercise(
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="By default, every card.")] = None,
    sample: Annotated[int | None, typer.Option(min=1, help="Only this many supported cards, picked at random.")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same cards and games.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Play each supported card in generated games, and fail on an error or on something that was never used."""
    from itertools import islice

    cards = _cards(names or [])
    Random(seed).shuffle(cards)
    with progress_bars() as bars:
        if sample is None:
            tried = _trials(bars.track(cards, description="Playing"), seed, strict=bool(names))
        else:
            tried = bars.track(islice(_trials(cards, seed, strict=bool(names)), sample), sample, description="Playing")
        trials = sorted(tried)
    errors = {each.card: each.error for each in trials if each.error}
    staged = {each.card: each.staged for each in trials if each.staged}
    unused = {each.card: each.unused for each in trials if each.unused}
    if as_json:
        print_json({"cards": len(trials), "staged": staged, "unused": unused, "errors": errors})
    else:
        for heading, found in (("staged", staged), ("never used", unused)):
            for name, texts in found.items():
                print(printable(f"{name}: {heading}: {' '.join(texts)}"))
        for name, error in errors.items():
            print(printable(f"{name}: {error}"))
        print(f"Cards played: {len(trials):,}. With an error: {len(errors):,}.")
        print(f"With a trigger that had to be staged: {len(staged):,}. With something never used: {len(unused):,}.")
    raise typer.Exit(bool(errors or unused))


def _cards(names: list[str]) -> list["str | OracleCard"]:
    """A built-in card's name, or an imported card's text."""
    from server.cards.imported.card_finder import CardFinder
    from server.cards.imported.errors import CardDataError
    from server.cards.imported.store import imported_cards
    from server.cards.pool import POOL

    try:
        with imported_cards() as imported:
            if imported.fault:
                raise imported.fault
            if not names:
                return [*POOL, *(each for each in imported.all() if each.name not in POOL)]
            finder, found = CardFinder(imported), list["str | OracleCard"]()
            for name in names:
                if len(cards := finder.candidates(name)) != 1:
                    fail(finder.why_not(name, cards))
                found.append(cards[0].oracle or cards[0].name)
            return found
    except CardDataError as error:
        fail(str(error))


def _trials(cards: Iterable["str | OracleCard"], seed: int, *, strict: bool) -> Iterable["Trial"]:
    from server.cards.oracle import Unsupported, compile_card
    from server.cards.pool import POOL
    from server.trials import try_card

    for each in cards:
        if isinstance(each, str):
            yield try_card(POOL[each], None, seed)
            continue
        try:
            yield try_card(compile_card(each), each, seed)
        except Unsupported as reason:
            if strict:
                fail(reason.about(each.name))
