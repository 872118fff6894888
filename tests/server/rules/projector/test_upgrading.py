"""A game goes on under other rules."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from events import PUBLIC, Audience, fold
from events import vocabulary as ev
from events.batches import AnyEvent
from events.values import DeckEntry, OracleCard, OracleFace
from events.views import view_all
from server.cards.notation.building import card, spell
from server.cards.notation.effects.library import TakeOneOfTop
from server.cards.oracle import compile_card
from server.cards.pool import POOL
from server.rules.core.catalogue import Catalogue
from tests.server.rules.playing import WildGame, deck_of, of_kind


def stopped_in_anticipate(seats=2):
    game = WildGame(2, [deck_of({"Anticipate": 20, "Island": 20})] * seats, tame=True)
    next(_ for _ in game.batches() if game.state.decision and game.state.decision.kind == "order_cards")
    return game


def test_new_rules_that_agree_only_log_their_version(upgrade):
    game = stopped_in_anticipate()
    later = upgrade()
    projector, new_events = game.recovered()
    assert new_events == [ev.RulesVersionChanged(later)]
    assert projector.state == fold([*game.log, *new_events])
    assert game.recovered([*game.log, *new_events])[1] == []


def test_new_rules_that_differ_go_back_to_the_anchor_and_ask_again(upgrade):
    game = stopped_in_anticipate(seats=3)
    game.log += game.projector.concede((game.state.decision.seat + 1) % 3)
    before = game.state.copy()
    upgrade()
    changed = card("Anticipate", "{1}{U}", "Instant", spell(TakeOneOfTop(2)))
    game.catalogue = Catalogue({**POOL, changed.name: changed}.get)

    game.projector, new_events = game.recovered()
    game.log += new_events
    assert [type(event) for event in new_events[:4]] == [
        ev.RulesVersionChanged,
        ev.StateSet,
        ev.CardChanged,
        ev.PlayerConceded,
    ]
    assert game.state == fold(game.log)
    assert game.state.decision.id > before.decision.id
    assert game.state.memory.next_id >= before.memory.next_id
    assert game.recovered()[1] == []
    game.log += game.projector.note(ev.GameResumed())
    while not game.state.over:
        game.log += game.step()
    assert game.state == fold(game.log)


def test_a_lasting_effect_or_token_that_the_new_rules_lack_does_not_strand_the_game():
    deck = deck_of({"Ojutai's Summons": 10, "Artful Maneuver": 10, "Island": 10, "Plains": 10})
    game = WildGame(4, [deck] * 2, tame=True)
    next(_ for _ in game.batches() if game.state.effects and game.state.delayed)
    emptied = {name: card(name, "{1}", "Instant") for name in ("Ojutai's Summons", "Artful Maneuver")}
    game.catalogue = Catalogue({**POOL, **emptied}.get)
    game.projector, new_events = game.recovered()
    game.log += new_events + game.projector.note(ev.GameResumed())
    while not game.state.over:
        game.log += game.step()
    assert game.state == fold(game.log)


def test_other_words_alone_do_not_take_a_game_back():
    game = stopped_in_anticipate()
    opened = game.log.pop()
    game.log.append(ev.DecisionOpened(replace(opened.decision, text="as it was put then")))
    projector, new_events = game.recovered()
    assert (new_events, projector.state) == ([], fold(game.log))


def oracle(*lines):
    return OracleCard("Tin Oracle", (OracleFace("Tin Oracle", "Artifact", "{0}", "\n".join(lines)),))


GAIN, LOSE = "When this artifact enters, you gain 3 life.", "When this artifact enters, you lose 7 life."
BIRD, OGRE = (
    f"When this artifact enters, create a {each} creature token." for each in ("1/1 blue Bird", "3/3 red Ogre")
)


def upgraded(before, after, waits_for, recast, upgrade):
    """A game of one card, which is left at a moment, and whose log is perhaps as other rules would have written it."""
    game = WildGame(1, [(DeckEntry("Tin Oracle", 40, oracle(*before)),)] * 2, auto_pass=False, tame=True)
    next(
        _
        for _ in game.batches()
        if game.state.decision and game.state.decision.kind == "priority" and waits_for(game.state)
    )
    game.log = msgspec.json.decode(recast(msgspec.json.encode(game.log).decode()), type=list[AnyEvent])
    upgrade()
    game.catalogue = Catalogue(POOL.get, lambda _: compile_card(oracle(*after)))
    game.projector, news = game.recovered()
    game.log += news
    assert game.state == fold(game.log)
    assert game.recovered()[1] == []
    return game, news


def as_version_1(text):
    return re.sub("~[0-9a-f]{8}", "", text)


def reworded(text):
    return text.replace("you gain", "you get").replace("you lose", "you forfeit")


def rebuilt(text):
    return re.sub("~[0-9a-f]{8}", "~00000000", text)


@pytest.mark.parametrize(
    ("after", "recast", "listed", "gains"),
    [
        ((GAIN, LOSE), str, False, True),
        ((LOSE, GAIN), str, False, True),
        ((LOSE, GAIN), reworded, True, True),
        ((LOSE, GAIN), as_version_1, False, True),
        ((LOSE, GAIN), rebuilt, True, True),
        ((GAIN, LOSE), lambda text: reworded(as_version_1(text)), False, True),
        ((GAIN, LOSE), lambda text: reworded(rebuilt(text)), True, False),
        ((LOSE, GAIN), lambda text: reworded(as_version_1(text)), False, False),
        ((LOSE,), str, False, False),
        ((LOSE, LOSE), as_version_1, False, False),
    ],
)
def test_a_stored_key_finds_its_own_ability_or_none_and_the_log_says_which(after, recast, listed, gains, upgrade):
    def gain_is_on_top(state):
        return state.stack and "gain" in state.objects[state.stack[-1]].text

    changes = [{"cards": ("Tin Oracle",)}] * listed
    game, news = upgraded((GAIN, LOSE), after, gain_is_on_top, recast, lambda: upgrade(*changes))
    assert gains or ev.CardChanged in map(type, news)
    assert game.state.on_hold == (ev.CardChanged in map(type, news))
    trigger, events = game.state.stack[-1], game.projector.note(ev.GameResumed()) if game.state.on_hold else []
    while trigger in game.state.stack:
        events += game.projector.answer(game.state.decision.seat, game.state.decision.id, ["pass"])
    assert [event.change for event in of_kind(events, ev.LifeChanged)] == [3] * gains


@pytest.mark.parametrize("recast", [str, as_version_1])
def test_a_token_does_not_become_another(recast, upgrade):
    def tokens(state):
        return {each.card: each.definition for each in state.objects.values() if each.kind == "token"}

    game, _ = upgraded((BIRD, OGRE), (OGRE, BIRD), lambda state: len(tokens(state)) == 2, recast, upgrade)
    found = {name: game.projector.catalogue.definition(key).name for name, key in tokens(game.state).items()}
    assert found == {"Bird": "Bird", "Ogre": "Ogre"}


def test_an_ability_that_was_used_for_this_turn_stays_used(upgrade):
    once = "{0}: You gain 1 life. Activate only once each turn."
    game, _ = upgraded([once], [once], lambda state: state.memory.this_turn.activations, as_version_1, upgrade)
    used = {(source,) for source, _ in game.state.memory.this_turn.activations}
    assert game.state.decision.seat == game.state.objects[min(used)[0]].controller
    assert [option for option in game.state.decision.options if option.objects in used] == []


@pytest.mark.parametrize("observer", [PUBLIC, Audience.of_seat(0)])
def test_an_upgrade_does_not_tell_whether_another_deck_has_a_changed_card(observer, upgrade):
    games = [WildGame(2, [deck_of({"Island": 40}), deck_of({name: 40})], tame=True) for name in ("Cancel", "Stifle")]
    for game in games:
        next(_ for _ in game.batches() if game.state.decision)
        assert game.state.terms.judged
    upgrade({"cards": ("Cancel",)})
    changed, unchanged = (game.recovered()[1] for game in games)
    assert [each.seat for each in of_kind(changed, ev.CardChanged)] == [1]
    assert view_all(changed, observer) == view_all(unchanged, observer)
