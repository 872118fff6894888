"""Whether a game's record holds a deck that its table could have taken. No imported card has a say."""

from collections import Counter
from collections.abc import Iterator, Sequence

from events.values import DeckEntry
from server.cards.decklists.commander_rules import cannot_lead, is_companion, outside_identity
from server.cards.decklists.formats import FORMATS, DeckRules
from server.cards.imported.card_finder import Known
from server.cards.pool import POOL
from server.rules.variants import variant_of


def registered_faults(main: Sequence[DeckEntry], sideboard: Sequence[DeckEntry], rules: DeckRules) -> Iterator[str]:
    if rules.format not in FORMATS:
        yield f'no format is named "{rules.format[:50]}".'
        return
    rules = rules.without_legalities()
    copies: Counter[str] = Counter()
    for entry in (*main, *sideboard):
        card = Known(entry.name, entry.oracle)
        copies[entry.name] += entry.count
        if entry.count < 1:
            yield f"it has {entry.count} of {entry.name}."
        elif entry.name not in POOL if entry.oracle is None else entry.oracle.name != entry.name:
            yield f'no supported card is named "{entry.name}".'
        elif entry.by_hand and not (rules.by_hand and entry.oracle):
            yield f"{entry.name} is to be played by hand, which the table does not allow."
        elif not entry.by_hand and (reason := card.refusal()):
            yield reason.about(entry.name)
        elif fault := rules.bars(card) or rules.too_many(card, copies[entry.name]):
            yield fault
    yield from _role_faults(main, sideboard, rules)
    yield from rules.wrong_sizes(*(sum(entry.count for entry in part) for part in (main, sideboard)))


def _role_faults(main: Sequence[DeckEntry], sideboard: Sequence[DeckEntry], rules: DeckRules) -> Iterator[str]:
    roles = ("", *variant_of(rules.format).roles)
    if any(entry.role not in roles for entry in main) or any(entry.role for entry in sideboard):
        yield f"a card has a role that {rules.format} does not give."
    elif rules.has_commanders:
        cards = {e.name: Known(e.name, e.oracle) for e in (*main, *sideboard) if e.oracle or e.name in POOL}
        commanders = [cards[entry.name] for entry in main if entry.role and entry.name in cards]
        if fault := cannot_lead(commanders):
            yield fault
        yield from (why for _, why in outside_identity(list(cards.values()), commanders))
        if not all(is_companion(cards[entry.name]) for entry in sideboard if entry.name in cards):
            yield f"{rules.format} has no sideboard, but for a companion."
