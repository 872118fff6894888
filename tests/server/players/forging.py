"""A signed game, and what the holder of the server's key and secret can make of it."""

from functools import cache

from msgspec.structs import replace

from events import vocabulary as ev
from events.batches import Chain, Signed
from events.fairness import commitment_to
from events.statements import input_of, on_playing, on_sitting
from server.cards import CATALOGUE
from server.cards.decklists import check_deck
from server.rules.core.chance import Chance
from server.rules.projector.projector import Projector
from server.rules.projector.recovery import recover
from tests.replays.recording import DUEL_DECKS, NAMES, SECRET, START_TIME, Recording, play_on
from tests.server.players.keyed import ANN, BOB, EVE


class SignedRecording(Recording):
    """`signed` has each batch's signatures, by seq. Its chain is always sound, and signed by the server's key."""

    def __init__(self, batches, signed=(), game="duel"):
        super().__init__(batches, game)
        self.signed = dict(signed)

    def sealed(self):
        chain, batches = Chain(self.game, self.secret), enumerate(self.batches, 1)
        return [chain.seal(events, START_TIME, self.signed.get(seq, ())) for seq, events in batches]

    def sign(self, keys, start=1):
        """As the clients of those seats would have, from that batch on."""
        decks = {event.seat: event for event in self.events() if isinstance(event, ev.DeckRegistered)}
        chain = Chain(self.game, self.secret)
        for seq, events in enumerate(self.batches, 1):
            first = events[0]
            if seq >= start and (key := keys.get(getattr(first, "seat", None))):
                if isinstance(first, ev.PlayerJoined):
                    place, deck = (self.game, commitment_to(SECRET)), decks[first.seat]
                    statement = on_sitting(*place, first.name, first.entropy, deck.deck, deck.sideboard)
                    self.signed[seq] = (Signed(first.seat, key.sign(statement), key=key.key),)
                else:
                    statement = on_playing(self.game, first.seat, seq - 1, chain.head.hex(), 0, input_of(first)[1])
                    self.signed[seq] = (Signed(first.seat, key.sign(statement), seq - 1),)
            chain.seal(events, START_TIME, self.signed.get(seq, ()))
        return self

    def inputs(self, seat):
        return [seq for seq, (each,) in self.signed.items() if each.seat == seat and each.key is None]

    def up_to(self, seq):
        """The game before that batch, and the rules that can play on from there."""
        kept = SignedRecording(self.batches[: seq - 1], {at: each for at, each in self.signed.items() if at < seq})
        return kept, recover(CATALOGUE, Chance(SECRET), kept.events())[0]

    def ending(self, rules, *batches, signed=()):
        """Those batches, and then the server closes the table."""
        self.signed[len(self.batches) + 1] = signed
        self.batches += [*batches, rules.abandon("expired")]
        return self


def opened(decks=DUEL_DECKS, entropy="Ada's dice"):
    rules = Projector(CATALOGUE, Chance(SECRET))
    batches = [rules.open(2, "freeform", commitment_to(SECRET))]
    for name, deck, dice in zip(NAMES, decks, (entropy, "Ben's dice"), strict=False):
        batches.append(rules.join(name, check_deck(deck, "freeform").main, entropy=dice))
    return rules, batches


@cache
def _played(keys):
    rules, batches = opened()
    return SignedRecording([*batches, *play_on(rules, last_turn=5)]).sign(dict(enumerate(keys)))


def signed_duel(keys=(ANN, BOB)):
    return SignedRecording(_played(keys).batches, _played(keys).signed)


def with_another_answer(**marks):
    """Ada takes the mulligan that she turned down."""
    true = signed_duel()
    seq, _, kept = true.find(ev.DecisionAnswered, lambda event: (event.seat, event.choice) == (0, ("keep",)))
    forged, rules = true.up_to(seq)
    signed = (replace(true.signed[seq][0], **marks),)
    return forged.ending(rules, rules.answer(0, kept.id, ["mulligan"]), signed=signed), seq


def with_an_unsigned(act):
    seq = signed_duel().inputs(0)[4]
    forged, rules = signed_duel().up_to(seq)
    forged.batches.append(act(rules))
    return (forged if rules.state.over else forged.ending(rules)), seq


def with_an_answer_hidden_in_another_batch():
    true = signed_duel((ANN, None))
    seq = next(each for each in true.inputs(0)[1:] if each - 1 not in true.signed)
    forged, rules = true.up_to(seq + 1)
    forged.batches[-2:] = [forged.batches[-2] + forged.batches[-1]]
    del forged.signed[seq]
    return forged.ending(rules), seq - 1


def with_an_offer(times):
    """Ada offers a draw once, and the forger repeats or drops that."""
    seq = signed_duel().inputs(0)[4]
    true, rules = signed_duel().up_to(seq)
    offer = [rules.offer_draw(0), rules.decline_draw(1)]
    answer = rules.answer(0, rules.state.decision.id, rules.state.decision.default)
    true.batches += [*offer, answer]
    true.sign({0: ANN}, seq)
    forged, _ = true.up_to(seq)
    for _ in range(times):
        forged.signed[len(forged.batches) + 1] = true.signed[seq]
        forged.batches += offer
    return forged.ending(rules, answer, signed=true.signed[seq + 2]), seq + 2 * (times > 0)


def with_another_start(**changes):
    rules, batches = opened(**changes)
    return SignedRecording(batches, signed_duel().up_to(4)[0].signed).ending(rules), 3


def with_keys(keys):
    """Ada's key is replaced or taken out, and Ben's signatures are left as they were."""
    forged = signed_duel()
    forged.signed = {seq: each for seq, each in forged.signed.items() if each[0].seat == 1}
    return forged.sign(keys), forged.inputs(1)[0]


def without_signatures():
    forged = signed_duel()
    first = min(*forged.inputs(0), *forged.inputs(1))
    return SignedRecording(forged.batches, forged.up_to(4)[0].signed), first


def as_another_game():
    return SignedRecording(signed_duel().batches, signed_duel().signed, game="other"), 3


def by_default(rules):
    return rules.answer(0, rules.state.decision.id, rules.state.decision.default)


# Each gives a record that is legal, fair and signed by the server, with the batch that gives it away.
FORGERIES = {
    "a changed answer": (with_another_answer, "failed"),
    "an added answer": (lambda: with_an_unsigned(by_default), "failed"),
    "an added concession": (lambda: with_an_unsigned(lambda rules: rules.concede(0)), "failed"),
    "an added offer": (lambda: with_an_unsigned(lambda rules: rules.offer_draw(0)), "failed"),
    "an added setting": (lambda: with_an_unsigned(lambda rules: rules.set_auto_pass(0, True)), "failed"),
    "an answer inside a guest's batch": (with_an_answer_hidden_in_another_batch, "failed"),
    "a dropped input": (lambda: with_an_offer(0), "failed"),
    "another deck": (lambda: with_another_start(decks=("40 Plains", DUEL_DECKS[1])), "failed"),
    "other entropy": (lambda: with_another_start(entropy="the forger's"), "failed"),
    "a swapped key": (lambda: with_keys({0: EVE}), "failed"),
    "a stripped key": (lambda: with_keys({}), "failed"),
    "stripped signatures": (without_signatures, "failed"),
    "another game's signatures": (as_another_game, "failed"),
    "a signature used twice": (lambda: with_an_offer(2), "unchecked"),
    "a changed answer that is said to be unchecked": (lambda: with_another_answer(unchecked=True), "unchecked"),
    "a changed answer that is said to be by token": (lambda: with_another_answer(signature=""), "unchecked"),
}
