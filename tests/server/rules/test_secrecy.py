"""Two games that differ only in cards hidden from an observer send that observer the same batches."""

from random import Random

import msgspec
import pytest

from events import PUBLIC, Audience, fold
from events import vocabulary as ev
from events.views import view_all
from server.cards import CATALOGUE
from server.cards.pool import POOL
from server.rules.core.chance import Chance, NoChance
from server.rules.projector.projector import Projector
from server.rules.projector.recovery import feed
from server.scenarios.schema import Seat
from server.scenarios.setup import starting_state
from tests.server.rules.playing import WildGame, deck_of, random_deck
from tests.server.rules.test_invariants import GAMES

OBSERVERS = [PUBLIC, Audience.of_seat(0)]


def frames(batches, observer):
    return [msgspec.json.encode(view_all(batch, observer)) for batch in batches]


@pytest.mark.parametrize("observer", OBSERVERS)
def test_decks_of_one_size_look_alike_until_a_card_is_shown(observer):
    def opening(other_deck):
        game = WildGame(7, [deck_of({"Plains": 40}), deck_of(other_deck)], auto_pass=False, tame=True)
        game._choice = lambda d: ["mulligan"] if d.kind == "mulligan" and d.id < 6 else d.default
        return frames(game.batches(turns=2), observer)

    tricks = {"Leyline of the Void": 20, "Gut Shot": 10, "Rift Bolt": 5, "Mountain": 5}
    assert opening({"Forest": 40}) == opening(tricks)


@pytest.mark.parametrize("seed", range(2 * GAMES))
def test_swapping_every_card_that_an_observer_never_saw_changes_nothing_for_them(seed):
    rng, observer = Random(seed), OBSERVERS[seed % 2]
    game = WildGame(seed, [random_deck(rng), random_deck(rng)], auto_pass=False, tame=True)
    batches = list(game.batches(turns=14))
    start = next(place for place, batch in enumerate(batches) if any(isinstance(e, ev.TurnBegan) for e in batch))
    anchor_at = next(place for place, event in enumerate(batches[start]) if isinstance(event, ev.PriorityGranted)) + 1
    state = fold([*(event for batch in batches[:start] for event in batch), *batches[start][:anchor_at]])
    played = [batches[start][anchor_at:], *batches[start + 1 :]]

    everything_seen = b"".join(frames(batches, observer)).decode()
    unseen = [each for each in state.objects.values() if each.owner == 1 and f'"{each.card}"' not in everything_seen]
    assert unseen or "cards_revealed" in everything_seen
    for each in unseen:
        # Not lands, since a search takes one copy of a name, and the copies left would then differ.
        card = rng.choice([card for card in POOL.values() if not card.faces[0].is_land])
        fold([ev.CardDescribed(card.name, card.printed, 1)] * (card.name not in state.cards), state)
        each.card, each.definition, each.traits = card.name, card.name, card.printed.faces[0].traits
        told = state.memory.described_to
        told[card.name] = told[card.name] if 1 in told[card.name] or -1 in told[card.name] else (*told[card.name], 1)

    twin = Projector(CATALOGUE, Chance(game.secret), state)
    opened = None
    twin_batches = []
    for batch in played:
        twin_batches.append(feed(twin, same_answer(batch[0], opened, twin.state.decision)))
        opened = batch[-1].decision if isinstance(batch[-1], ev.DecisionOpened) else None
    assert frames(twin_batches, observer) == frames(played, observer)


def same_answer(event, decision, twin_decision):
    """Cards in a library are listed by name, so the same card may have another place in the list."""
    if not isinstance(event, ev.DecisionAnswered) or not any(each.id == "card0" for each in decision.options):
        return event
    left, same = list(twin_decision.options), {}
    for option in decision.options:
        if namesake := next((each for each in left if each.card == option.card), None):
            left.remove(namesake)
            same[option.id] = namesake.id
    # A card with no namesake was swapped, and is never seen.
    return ev.DecisionAnswered(event.id, event.seat, tuple(same.get(key) or left.pop(0).id for key in event.choice))


@pytest.mark.parametrize("observer", [PUBLIC, Audience.of_seat(1)])
def test_a_snapshot_does_not_tell_which_names_another_deck_shares(observer):
    def snapshot(spell):
        decks = [deck_of({spell: 40}), deck_of({"Gut Shot": 20, "Mutagenic Growth": 10, "Lotus Petal": 10})]
        game = WildGame(1, decks, auto_pass=False, tame=True)
        game._choice = lambda d: [o.id for o in d.options if o.action == "cast" and d.seat == 1][:1] or d.default
        next(_ for _ in game.batches() if game.state.turn == 2)
        return frames([[ev.StateSet(game.state, "judge")]], observer)

    assert snapshot("Lotus Petal") == snapshot("Sol Ring") == snapshot("Mutagenic Growth")


def test_a_cancelled_cast_shows_no_card_and_changes_nothing():
    game = WildGame(3, [deck_of({"Gut Shot": 40})] * 2, tame=True)
    game._choice = lambda decision: decision.default
    next(_ for _ in game.batches() if game.state.turn == 1)
    projector, before = game.projector, game.state.copy()
    seat, cast = before.decision.seat, before.decision.options[1]
    events = projector.answer(seat, before.decision.id, [cast.id])
    events += projector.cancel(seat, game.state.decision.id)

    assert b"Gut Shot" not in b"".join(frames([events], Audience.of_seat(1 - seat)))
    assert (game.state.objects, game.state.players, game.state.priority) == (before.objects, before.players, seat)
    assert game.state.decision.options == before.decision.options


@pytest.mark.parametrize(
    ("board", "shown", "zone", "one", "other"),
    [
        (["2 Plains"], ["Orator of Ojutai"], "hand", ["Cunning Breezedancer"], ["Serra Angel"]),
        (["Narset Transcendent"], [], "library", ["Shock"], ["Gray Ogre"]),
        (["Maelstrom Archangel"], [], "hand", ["Serra Angel"], ["Cancel"]),
        (["Evolving Wilds"], [], "library", ["Forest"], ["Shock"]),
        (["2 Island"], ["Anticipate"], "library", ["3 Shock"], ["Shock", "Fog", "Cancel"]),
        ([], ["Commandeer", "Cancel", "Stifle"], "hand", ["Unsummon"], ["Fog"]),
    ],
)
def test_a_decision_opens_whatever_the_hidden_cards_are(board, shown, zone, one, other):
    def seen(hidden):
        cards = {"hand": [*shown], "library": ["3 Sol Ring"]}
        cards[zone] = [*cards[zone], *hidden] if zone == "hand" else [*hidden, *cards[zone]]
        players = {"A": Seat(battlefield=[*board], plains=0, **cards), "B": Seat(hand=["Gut Shot"])}
        projector = Projector(CATALOGUE, NoChance(), starting_state(players, ""))
        state, batches = projector.state, [projector.proceed()]
        while state.turn == 1:
            batches.append(projector.answer(state.decision.seat, state.decision.id, reticent(state.decision, shown)))
        assert any(isinstance(event, ev.ResolutionBegan) for batch in batches for event in batch)
        return frames(batches, Audience.of_seat(1))

    assert seen(one) == seen(other)


def reticent(decision, shown):
    """Uses what is on the board or is to be shown, and does nothing with any other card."""
    if decision.kind in ("priority", "attackers"):
        known = [
            o for o in decision.options if o.action in ("activate", "attack") or o.card in (*shown[:1], "Gut Shot")
        ]
        return [option.id for option in known[:1]] or decision.default
    return [] if decision.min == 0 else decision.default


def test_a_reveal_does_not_tell_which_card_of_the_hand_it_was():
    def seen(hand):
        players = {"A": Seat(battlefield=["Swamp"], hand=["Duress"]), "B": Seat(hand=hand)}
        projector = Projector(CATALOGUE, NoChance(), starting_state(players, ""))
        state, batches = projector.state, [projector.proceed()]
        while state.turn == 1:
            decision = state.decision
            batches.append(projector.answer(decision.seat, decision.id, reticent(decision, ["Duress"])))
        assert state.players[1].graveyard
        return frames(batches, Audience.of_seat(0))

    assert seen(["Fog", "Cancel", "Forest"]) == seen(["Forest", "Cancel", "Fog"])
