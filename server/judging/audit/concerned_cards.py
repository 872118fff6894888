"""The cards that have a part in a segment which differs."""

from collections.abc import Iterable, Iterator

from events import vocabulary as ev
from events.choices import amounts_of
from events.state import GameState
from events.values import Option
from events.vocabulary import Event
from server.judging.audit.comparing import ids_in
from server.judging.audit.divergence import Divergence
from server.judging.audit.segments import Segment
from server.rules.core.catalogue import Catalogue, is_by_hand
from server.rules.core.keys import card_of
from server.rules.versions import current_version


def cards_named(segment: Segment, divergence: Divergence, anchor: GameState) -> set[str]:
    """Those that the segment's events and answers name up to the difference, and those of the difference itself."""
    named: list[Event | Option] = [*divergence.events]
    options: dict[str, Option] = {}
    for seq, event in segment.events:
        if seq > divergence.seq:
            break
        if isinstance(event, ev.DecisionOpened):
            options = {option.id: option for option in event.decision.options}
        elif isinstance(event, ev.DecisionAnswered):
            named += [options[each] for each in amounts_of(event.choice) if each in options]
        elif not isinstance(event, ev.CardDescribed):
            named.append(event)
    return {*_cards_in(named, segment.position), *_cards_in(named, anchor)}


def cards_at_work(state: GameState, catalogue: Catalogue) -> Iterator[str]:
    """Those that can bear on play without being named."""
    cards = catalogue.of_game(state)
    for each in state.objects.values():
        if each.kind == "ability":
            yield card_of(each.link.ability) if each.link else each.card
        elif each.zone in ("battlefield", "stack", "command") or (
            each.zone in cards.definition(each.definition).faces[each.face].active_zones
        ):
            yield card_of(each.definition)
    for waiting in (*state.effects.values(), *state.delayed.values(), *state.triggered.values()):
        yield card_of(waiting.link.ability) if waiting.link else waiting.card


def cards_carried_over(segment: Segment, anchor: GameState, catalogue: Catalogue, *, upgraded: bool) -> Iterator[str]:
    """Those that bring something from an earlier version into a segment of any later one.

    A deck may have been taken before an upgrade that refuses its card, and an upgrade may have left a key with nothing.
    """
    position = segment.position
    if upgraded:
        yield from (card_of(key) for key, successor in position.memory.renamed_keys.items() if not successor)
    cards = catalogue.of_game(position)
    # An earlier version played such a card without its abilities, and not by hand.
    for player in () if anchor.started and position.rules_version == current_version() else position.players:
        for entry in (*player.deck, *player.sideboard):
            if (card := cards.card(entry.name)) is None or (is_by_hand(card) and not entry.by_hand):
                yield entry.name


def _cards_in(named: Iterable[Event | Option], state: GameState) -> Iterator[str]:
    for each in named:
        for part in (each, *each.decision.options) if isinstance(each, ev.DecisionOpened) else (each,):
            found = [state.find(entity) for entity in ids_in(part)]
            keys = [one.link.ability if one.kind == "ability" and one.link else one.definition for one in found if one]
            keys += [getattr(part, name, None) or "" for name in ("card", "definition")]
            # The rest are the names of tokens, whose keys name the cards that made them.
            yield from (name for name in map(card_of, keys) if name in state.cards)
