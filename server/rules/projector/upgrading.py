"""What a position that other rules left needs before these can play it: today's keys, and word of changed cards."""

import re
from collections.abc import Iterator, Sequence

from events import vocabulary as ev
from events.projections import fold
from events.state import EVERYONE, GameObject, GameState
from events.values import Ongoing, PrintedCard
from events.vocabulary import Event
from server.rules.core.catalogue import Catalogue, is_by_hand
from server.rules.core.keys import card_of, parse_key, without_size
from server.rules.core.model.abilities import Ability
from server.rules.core.model.card import Card
from server.rules.core.model.copying import MERGED
from server.rules.versions import changes_since

# What the log says that a key stands for: an ability's text, or a token's looks.
_Logged = str | PrintedCard | None


def catch_up(state: GameState, catalogue: Catalogue, version: str) -> list[Event]:
    """Applies and gives the events that fit a position of that rules version to today's cards. Often there are none."""
    cards = catalogue.of_game(state)
    changes = [each for each in changes_since(version) if state.seats > 2 or not each.after_leaving]
    touching = [(name, each) for name in state.cards for each in changes if each.touches(name, cards.oracle(name))]
    changed, rebuilt = {name for name, _ in touching}, {name for name, each in touching if not each.same_abilities}
    stale = {key: logged for key, logged in _stored_keys(state).items() if _is_stale(cards, key)}
    renamed = {key: _successor(state, cards, cards.renamed(key), logged, rebuilt) for key, logged in stale.items()}
    events: list[Event] = [ev.KeysRenamed(renamed)] if renamed else []
    fold(events, state)

    changed |= {card_of(key) for key, successor in renamed.items() if not successor}
    notices: list[Event] = []
    for definition, printed in state.cards.items():
        card = cards.definition(definition)
        if definition in changed or card.printed != printed:
            notices += changed_card(state, definition, card)
    fold(notices, state)
    return events + notices


def changed_card(state: GameState, definition: str, card: Card) -> Iterator[Event]:
    """Tells those who know of the card, and so gives away no deck."""
    for seat in state.memory.described_to[definition]:
        yield ev.CardChanged(definition, card.printed, is_by_hand(card), None if seat == EVERYONE else seat)


def pause_for_judge(state: GameState, news: Sequence[Event]) -> list[Event]:
    """At a judged table, it is for the judge to say whether a game goes on with other cards than it began with.

    Everyone sees a pause, so only a card that everyone knows of can cause one.
    """
    changed = any(isinstance(each, ev.CardChanged) and each.seat is None for each in news)
    waits = changed and state.terms.judged and not (state.on_hold or state.over)
    return [ev.GamePaused("upgrade")] if waits else []


def _is_stale(cards: Catalogue, key: str) -> bool:
    known_as = cards.renamed(key)
    return bool(known_as) and known_as not in cards.nodes_of(card_of(key))


def _stored_keys(state: GameState) -> dict[str, _Logged]:
    objects = [*state.objects.values(), *state.memory.last_known.values()]
    waiting = [*state.effects.values(), *state.delayed.values(), *state.triggered.values()]
    linked: list[GameObject | Ongoing] = [*objects, *waiting]
    links = [(each.link, each.text) for each in linked if each.link is not None]
    history = state.memory.this_turn
    bare = [
        *(key for _, key in (*history.activations, *history.triggers)),
        *(key.lstrip(MERGED) for each in objects for layer in (each.own, *each.layers) for key in layer.exceptions),
        *(value for link, _ in links for value in link.values.values() if isinstance(value, str)),
        # As in `restricted mana:ID:KEY`.
        *(mark.split(":", 2)[-1] for each in state.players for mark in each.marks),
    ]
    keys: dict[str, _Logged] = dict.fromkeys(bare)
    keys |= {link.ability: text for link, text in links}
    keys |= {without_size(definition)[0]: printed for definition, printed in state.cards.items()}
    return {key: logged for key, logged in keys.items() if card_of(key) in state.cards and parse_key(key)}


def _successor(state: GameState, cards: Catalogue, key: str, logged: _Logged, changed: set[str]) -> str:
    """Today's key for the same ability or token, or an empty one if nothing shows that the card still has it."""
    old = parse_key(key)
    assert old is not None
    nodes = cards.nodes_of(old.card)
    kin = {each: new for each in nodes if (new := parse_key(each)) and new.kind == old.kind}
    in_place = [each for each, new in kin.items() if new.place == old.place]
    for each in (*in_place, *kin):
        if kin[each].digest == old.digest:
            return each
    for each in (*in_place, *kin):
        node = nodes[each]
        if logged == (cards.text(node) if isinstance(node, Ability) else isinstance(node, Card) and node.printed):
            return each
    unchanged = old.card not in changed and _is_rewording(state.cards[old.card], cards.definition(old.card).printed)
    return in_place[0] if in_place and unchanged else ""


def _is_rewording(old: PrintedCard, new: PrintedCard) -> bool:
    """A safeguard, should a change not be listed: each line must have kept its place, its numbers and its symbols."""
    before, after = ([line for face in card.faces for line in face.text.splitlines()] for card in (old, new))
    return len(before) == len(after) and all(
        was == now or (now not in before and _figures(was) == _figures(now))
        for was, now in zip(before, after, strict=True)
    )


def _figures(line: str) -> list[str]:
    return sorted(re.findall(r"[+-]?\d+|\{\w\}", line))
