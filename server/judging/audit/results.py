"""What no change to the rules can explain: life, a loss or an ending that the record itself does not bear out."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Final

from events import vocabulary as ev
from events.values import is_player
from server.judging.audit.divergence import Divergence
from server.judging.audit.segments import Segment
from server.rules.variants import variant_of

# No version calls fewer rounds a loop: of triggers, or of state-based actions.
_LEAST_TRIGGER_ROUNDS: Final = 4
_LEAST_ACTION_ROUNDS: Final = 1000


def false_result(segment: Segment) -> Divergence | None:
    faults = (*_unmatched_damage(segment), *_false_losses(segment), *_false_ending(segment))
    return min(faults, key=lambda each: each.seq, default=None)


def _unmatched_damage(segment: Segment) -> Iterator[Divergence]:
    """120.3a, 120.3b."""
    replaced = (event.doing for _, event in segment.events if isinstance(event, ev.ReplacementApplied))
    if not {"losing life", "getting counters"}.isdisjoint(replaced):
        return
    for seq, batch in groupby(segment.events, key=lambda each: each[0]):
        owed: Counter[int] = Counter()
        for _, event in batch:
            match event:
                case ev.DamageDealt() if is_player(event.target):
                    owed[event.target] += event.amount
                case ev.LifeChanged(reason="damage"):
                    owed[event.seat] += event.change
                case ev.CountersChanged(rule="120.3b"):
                    owed[event.target] -= event.change
                case ev.LimitReached():
                    return
        if any(owed.values()):
            yield Divergence(seq, "The life that was lost does not follow from the damage")


def _false_losses(segment: Segment) -> Iterator[Divergence]:
    for seq, event in segment.events:
        if isinstance(event, ev.PlayerLost):
            causes = {
                each.seat: {
                    "104.3a": bool(each.conceded),
                    "104.3e": event.rule == "104.3e" and _is_at_work(segment, "loses? the game"),
                    "704.5a": each.life <= 0,
                    "704.5b": each.drew_from_empty_library,
                    "704.5c": "poison" in each.counters,
                    "704.6c": variant_of(segment.position.format).loss(each) is not None,
                }
                for each in segment.position.players
            }
            if not causes.get(event.seat, {}).get(event.rule):
                yield Divergence(seq, "Nothing in the game makes that player lose", event)


def _false_ending(segment: Segment) -> Iterator[Divergence]:
    for seq, event in segment.events[-1:]:
        if isinstance(event, ev.GameEnded) and not _is_borne_out(event, segment):
            yield Divergence(seq, "The result does not follow from the game", event)


def _is_borne_out(ending: ev.GameEnded, segment: Segment) -> bool:
    position, earlier = segment.position, [event for _, event in segment.events[:-1]]
    # 708.9: face-down cards are shown just before any ending.
    match [event for event in earlier if not isinstance(event, ev.FaceShown | ev.CardDescribed)][-1:]:
        case [ev.GameAwarded(winners=winners)]:
            return position.terms.judged and ending.winners == winners
        case [ev.GameAbandoned()]:
            return not ending.winners
        case [ev.DrawOffered()]:
            return not ending.winners and all(each.offers_draw for each in position.players if each.playing)
    if ending.rule == "104.2b":
        playing = {each.seat for each in position.players if not each.left}
        return len(ending.winners) == 1 and ending.winners[0] in playing and _is_at_work(segment, "wins? the game")
    if ending.rule == "104.4b":
        loops = position.memory.forced_triggers >= _LEAST_TRIGGER_ROUNDS or len(earlier) >= _LEAST_ACTION_ROUNDS
        return loops and not ending.winners
    lost = {event.seat for event in earlier if isinstance(event, ev.PlayerLost)}
    remaining = {each.seat for each in position.players if not each.left} - lost
    return len(remaining) <= 1 and set(ending.winners) == remaining


def _is_at_work(segment: Segment, phrase: str) -> bool:
    """Whether something that says so resolved, or is where its replacement effect would apply."""
    position = segment.position
    resolved = [event.object for _, event in segment.events if isinstance(event, ev.ResolutionBegan)]
    left = [event.seat for _, event in segment.events if isinstance(event, ev.PlayerLeft)]
    objects = [position.find(each) for each in (*resolved, *position.battlefield, *position.command)]
    objects += [each for seat in left for each in position.memory.left_with.get(seat, ()) if each.zone == "battlefield"]
    texts = [each.text for each in position.effects.values()]
    for each in filter(None, objects):
        texts += (
            [each.text] if each.kind == "ability" else [face.text for face in position.cards[each.definition].faces]
        )
    return any(re.search(phrase, text, re.IGNORECASE) for text in texts)
