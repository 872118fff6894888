"""A scenario's game in progress: the real projector, its log, and the decisions that need no script."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Final

from msgspec.structs import replace

from events.batches import Batch
from events.choices import amounts_of, every_pair, pair_id, with_amounts
from events.state import GameState
from events.values import Decision, Option
from events.vocabulary import Event
from server.cards import CATALOGUE
from server.rules.core.chance import NoChance
from server.rules.projector.anchors import priority_at, rewind_owed
from server.rules.projector.projector import Projector, Refused
from server.rules.projector.recovery import recover
from server.scenarios.errors import Impossible, StepFailed
from server.scenarios.references import expand, matching, of_option, player_names
from server.scenarios.schema import Order

# An optional loop that always has one distinct answer would never hand the game back to the script.
MOST_ANSWERS: Final = 20_000
# A script may leave these out, and the things then keep the order in which they came.
OPTIONAL_ORDERS: Final = ("order_graveyard", "order_timestamps")


def shared_out(shares: Iterable[tuple[Option, int]]) -> list[Option]:
    """An answer that picks each option so many times."""
    return [replace(option, id=pick) for option, amount in shares for pick in with_amounts({option.id: amount})]


class Playthrough:
    """`coming_order` is the script's next step, if that is an `order`: a decision that it fits is left to it."""

    def __init__(self, batches: Sequence[list[Event]], steps_began: Sequence[int] = ()) -> None:
        """Stands where a log ends."""
        self.batches = list(batches)
        self.events = list(chain.from_iterable(batches))
        self._projector: Projector = recover(CATALOGUE, NoChance(), self.events)[0]
        self.coming_order: Order | None = None
        # The decision that was open as each step of play began.
        self.steps_began = list(steps_began)
        self._answers = 0
        # Whether answers ask to be shown their payments.
        self.reviews = False
        self.name_picks: Mapping[str, str] = {}
        self._log([])

    @property
    def state(self) -> GameState:
        return self._projector.state

    @property
    def decision(self) -> Decision:
        if self.state.decision is None:
            raise Impossible("the game is over")
        return self.state.decision

    def seat(self, name: str) -> int:
        return player_names(self.state).index(name)

    def answer(self, options: Sequence[Option]) -> None:
        decision = self.decision
        self._answers += 1
        if self._answers > MOST_ANSWERS:
            raise StepFailed(f"the game is still going after {MOST_ANSWERS} decisions")
        choice = [option.id for option in options]
        try:
            self._log(self._projector.answer(decision.seat, decision.id, choice, review=self.reviews))
        except Refused as refusal:
            raise Impossible(f"the rules refuse it: {refusal}") from None

    def concede(self, seat: int) -> None:
        try:
            self._log(self._projector.concede(seat))
        except Refused as refusal:
            raise Impossible(f"the rules refuse it: {refusal}") from None

    def give(self, input: Callable[[Projector], list[Event]]) -> None:
        """One that is no answer, with any rewind that it calls for."""
        rules = self._projector
        try:
            events = input(rules)
            if owed := rewind_owed(self.state):
                asked = self.state.proposal if owed == "agreed" else None
                seq = (asked and asked.seq) or len(self.batches)
                logged = (Batch(number, 0, tuple(batch)) for number, batch in enumerate(self.batches, 1))
                events += rules.rewind(priority_at(logged, seq), seq)
        except Refused as refusal:
            raise Impossible(f"the rules refuse it: {refusal}") from None
        self._log(events)

    def repeat(self, since: int, times: int, cuts: Mapping[int, int]) -> None:
        """Proposes a shortcut, which each opponent accepts, or shortens to their number of rounds in `cuts`."""
        rules = self._projector
        try:
            self._log(rules.propose(rules.proposal(self.decision.seat, self.decision.id, since, times, self.events)[0]))
            while (asked := self.state.decision) is not None and asked.kind == "shortcut":
                if asked.seat in cuts:
                    self._log(rules.shorten(asked.seat, asked.id, cuts[asked.seat]))
                self.answer(asked.options)
        except Refused as refusal:
            raise Impossible(f"the rules refuse it: {refusal}") from None

    def pass_priority(self) -> None:
        self.answer(self.options("pass"))
        self.take_forced()

    def take_forced(self) -> None:
        while self.state.decision is not None and (answer := self.forced()) is not None:
            self.answer(answer)

    def forced(self) -> list[Option] | None:
        """The one distinct answer to the open decision, if it has only one. Priority is always the script's."""
        decision = self.decision
        options = self.options()
        if decision.kind in ("priority", "card_name", "by_hand") or self._awaits_order():
            return None
        if decision.kind in ("may", "cast_offer") and self.options("mana") and self._holds_mana(decision.seat):
            return None
        if decision.kind in OPTIONAL_ORDERS:
            return self.default()
        if not options or decision.max == 0:
            return []
        things = [of_option(self.state, option) for option in options]
        alike = len({(thing.names[0], thing.seat) for thing in things}) == 1
        # A trigger's or a copy's targets can be asked for only to put them in another order.
        ordered = decision.kind.startswith("order") or (decision.kind == "targets" and not decision.cancellable)
        takes_all = decision.min == len(options) and not (ordered or decision.repeat)
        counts = [decision.min] if decision.min == decision.max else []
        if alike and decision.kind == "choose":
            counts = [count for count in range(decision.min, decision.max + 1) if self.is_legal(options[:count])]
        if len(counts) != 1 or not (alike or takes_all):
            return None
        if decision.kind in ("attackers", "blockers") and len({option.objects[1] for option in options}) > 1:
            return None
        return self.default()

    def _holds_mana(self, seat: int) -> bool:
        """A mana ability in the hand may yet make a payment possible."""
        cards = (self.state.objects[each].definition for each in self.state.players[seat].hand)
        return any(
            ability.zone == "hand"
            for card in map(self._projector.catalogue.definition, cards)
            for ability in card.faces[0].characteristics.mana_abilities
        )

    def default(self) -> list[Option]:
        by_id = {option.id: option for option in (*self.decision.options, *self.options())}
        if self.decision.repeat:
            return shared_out((by_id[key], amount) for key, amount in amounts_of(self.decision.default).items())
        return [by_id[key] for key in self.decision.default]

    def _awaits_order(self) -> bool:
        step, decision = self.coming_order, self.decision
        if step is None or not decision.kind.startswith("order") or self.seat(step.by) != decision.seat:
            return False
        try:
            return len(self.in_order(step)) == len(decision.options)
        except Impossible:
            return False

    def in_order(self, step: Order) -> list[Option]:
        """The options that the step names, each perhaps with some words of its text."""
        wanted: list[tuple[str, str]] = []
        for each in step.order:
            ((names, words),) = ({each: ""} if isinstance(each, str) else each).items()
            wanted += [(name, words) for name in expand([names])]
        meanings = [
            [option for option in self.named(name, self.options()) if words.casefold() in option.text.casefold()]
            for name, words in wanted
        ]
        picked: dict[int, Option] = {}
        # The most particular go first, so that a bare name takes what is left.
        for place in sorted(range(len(wanted)), key=lambda place: len(meanings[place])):
            option = next((each for each in meanings[place] if each not in picked.values()), None)
            if option is None:
                raise Impossible(f"{': '.join(filter(None, wanted[place]))} cannot be chosen")
            picked[place] = option
        return [picked[place] for place in range(len(wanted))]

    def is_legal(self, options: Sequence[Option]) -> bool:
        try:
            self._projector.check_answer(self.decision.seat, self.decision.id, [option.id for option in options])
        except Refused:
            return False
        return True

    def options(self, action: str | None = None) -> list[Option]:
        """Those with an action, or all but the offer to make mana by hand, which is a way to pay and no answer."""
        options: Sequence[Option] = self.decision.options
        if pairs := every_pair(self.decision):
            objects = self.state.objects
            options = [Option(pair_id(*pair), options[0].action, pair, objects[pair[0]].traits.name) for pair in pairs]
        if action is not None:
            return [option for option in options if option.action == action]
        return [option for option in options if option.action != "mana" or option.card is not None]

    def named(self, text: str, options: Sequence[Option]) -> list[Option]:
        things = [of_option(self.state, option) for option in options]
        return [options[place] for place in matching(self.state, text, things)]

    def next_named(self, text: str, picked: Sequence[Option]) -> Option | None:
        """The first option of that name which can still be picked."""
        named = self.named(text, self.options())
        return next((option for option in named if self.decision.repeat or option not in picked), None)

    def _log(self, batch: list[Event]) -> None:
        while True:
            if batch:
                self.batches.append(batch)
                self.events += batch
            if not self._projector.paused:
                return
            batch = self._projector.proceed()
