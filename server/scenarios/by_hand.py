"""The steps that change a game by hand. A change has names where the protocol has seats and ids."""

from typing import Any, Final

import msgspec

from events import vocabulary as ev
from events.changes import Change, as_pick
from events.state import GameState
from events.values import Option
from server.rules.by_hand.kinds import ACTIONS, ANNOUNCE, CORRECTIONS, ENTER, check_shape
from server.rules.core.refusal import Refused
from server.scenarios import schema
from server.scenarios.actions import gain_priority
from server.scenarios.announcing import Announcer
from server.scenarios.errors import Impossible, UnusableScenario
from server.scenarios.playthrough import Playthrough
from server.scenarios.references import Thing, expand, find_entities, matching

JUDGE: Final = "Judy"
_SEATS: Final = ("seat", "controller")
_ENTITIES: Final = ("target", "source")
_KINDS: Final = CORRECTIONS | ACTIONS | ENTER | ANNOUNCE


def change_in(step: schema.ByHandStep) -> schema.Written | None:
    match step:
        case schema.Correct():
            return step.correct
        case schema.Act():
            return step.act
        case schema.Propose():
            return step.propose
        case schema.Announce():
            return step.how and {"kind": "announce", "line": step.line, **step.how}
    return None


def names_in(written: schema.Written) -> list[str]:
    """Raises `UnusableScenario` if the change could never be made, so that `refused` does not pass for nothing."""
    objects = written.get("objects", [])
    if not isinstance(objects, list) or not all(isinstance(each, str) for each in objects):
        raise UnusableScenario("`objects` is a list of names.")
    stand_ins = {key: 0 for key in (*_SEATS, *_ENTITIES) if key in written} | {"objects": list(range(len(objects)))}
    if unknown := written.keys() - {*Change.__struct_fields__, "in"}:
        raise UnusableScenario(f"a change has no `{min(unknown)}`.")
    try:
        change = msgspec.convert({**written, **stand_ins}, Change)
        check_shape(change, {kind: shape._replace(needs="", takes=" ".join(written)) for kind, shape in _KINDS.items()})
    except (msgspec.ValidationError, Refused) as error:
        raise UnusableScenario(str(error)) from None
    return [*objects, *(str(written[key]) for key in (*_SEATS, *_ENTITIES) if key in written)]


def take(play: Playthrough, step: schema.ByHandStep) -> None:
    written = change_in(step)
    if isinstance(step, schema.Correct):
        play.give(lambda rules: rules.correct(_change(play, step.correct), JUDGE, step.text))
        play.take_forced()
        return
    seat = play.seat(step.by)
    match step:
        case schema.Act():
            _require(play, seat, "by_hand")
            play.answer([Option(as_pick(_change(play, step.act)), "act")])
        case schema.Done():
            _require(play, seat, "by_hand", step.done)
            play.answer(play.options("done"))
        case schema.Announce():
            _announce(play, step, written)
        case schema.Propose():
            play.give(lambda rules: rules.propose_change(seat, _change(play, step.propose), None))
        case schema.TakeBack():
            seq = _batch_before(play, step.take_back)
            play.give(lambda rules: rules.propose_change(seat, None, seq))
        case schema.Agree():
            proposal = play.state.memory.proposals
            play.give(lambda rules: rules.answer_proposal(seat, proposal, agrees=step.agree))
        case schema.Objection():
            play.give(lambda rules: rules.raise_objection(seat))
    play.take_forced()


def _require(play: Playthrough, seat: int, kind: str, card: str | None = None) -> None:
    decision = play.decision
    fits = card is None or matching(play.state, card, [Thing((decision.card or "",), seat)])
    if not (fits and decision.kind == kind and seat in (decision.seat, decision.for_seat)):
        raise Impossible("the step does not fit the open decision")


def _announce(play: Playthrough, step: schema.Announce, written: schema.Written | None) -> None:
    gain_priority(play, step.by)
    if not (offers := play.named(step.announce, play.options("announce"))):
        raise Impossible(f"no ability of {step.announce} can be announced now")
    announcer = Announcer(play, step)
    play.answer(offers[:1])
    play.answer([Option(as_pick(_change(play, written)) if written else f"line{step.line}", "line")])
    announcer.announce()
    announcer.retarget()


def _batch_before(play: Playthrough, steps: int) -> int:
    if steps > len(play.steps_began):
        raise Impossible(f"only {len(play.steps_began)} steps of play came before it")
    opened = (
        seq
        for seq, batch in enumerate(play.batches, 1)
        for event in batch
        if isinstance(event, ev.DecisionOpened) and event.decision.id == play.steps_began[-steps]
    )
    return next(opened)


def _change(play: Playthrough, written: schema.Written) -> Change:
    state = play.state
    fields: dict[str, Any] = dict(written)
    zones = str(fields.pop("in", _KINDS[fields["kind"]].zones)).split()
    picked: list[int] = []
    for name in expand(fields.get("objects", [])):
        among = (each for zone in zones for each in _in_zone(state, zone) if each not in picked)
        picked.append(_named(state, name, list(among)))
    for key in fields.keys() & {*_SEATS, *_ENTITIES}:
        fields[key] = _named(state, fields[key], [*range(state.seats), *(() if key in _SEATS else state.battlefield)])
    return msgspec.convert({**fields, "objects": picked}, Change)


def _in_zone(state: GameState, zone: str) -> list[int]:
    return [each.id for each in state.objects.values() if each.zone == zone]


def _named(state: GameState, name: str, among: list[int]) -> int:
    if not (found := find_entities(state, name, among)):
        raise Impossible(f"{name} is not there")
    return found[0]
