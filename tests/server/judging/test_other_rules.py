"""The audit of a game that other rules played. The record is recast as they would have left it, or ours change."""

import re
from itertools import count

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace

from events import fold
from events import vocabulary as ev
from events.projections.registry import PROJECTIONS
from events.values import Decision, Option, Traits
from server.cards import CATALOGUE
from server.cards.notation.building import card, spell
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.objects.targets import any_target
from server.cards.pool import POOL
from server.judging.verifying import verify
from server.rules.core.asking import Ask
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.projector.recovery import recover
from server.rules.turn import game_loop, starting
from server.rules.versions import VERSIONS, current_version
from tests.replays.commands import rebound, rebound_json, saved
from tests.replays.recording import SECRET, Recording, duel, play, play_on, with_version
from tests.server.rules.playing import WildGame

SHOCKS = "16 Mountain\n8 Shock\n8 Lightning Bolt\n8 Gray Ogre"
HARDER_SHOCK = Catalogue({**POOL, "Shock": card("Shock", "{R}", "Instant", spell(DealDamage(3, any_target())))}.get)


def rules_check(recording, catalogue=CATALOGUE):
    return verify(recording.file(), catalogue).findings["rules"]


def assert_agrees(recording, catalogue=CATALOGUE):
    rules = rules_check(recording, catalogue)
    assert (rules.status, rules.agreed, rules.differing) == ("passed", rules.segments, ())


def wild(seed):
    """With stops, yields, clocks, cancels, concessions and a judge's rewinds."""
    game = WildGame(seed).play(turns=14)
    return Recording([batch.events for batch in game.history], secret=game.secret)


def recast(recording, change):
    """`change` is given each field's name and value, at any depth."""

    def visit(value):
        if isinstance(value, Struct):
            return replace(value, **{name: change(name, visit(each)) for name, each in asdict(value).items()})
        if isinstance(value, dict):
            return {key: visit(each) for key, each in value.items()}
        return type(value)(map(visit, value)) if isinstance(value, list | tuple) else value

    return Recording(visit(recording.batches), recording.game, recording.secret)


@pytest.fixture(autouse=True)
def any_deck(monkeypatch):
    """Wild games have more copies of a card than a table would take."""
    monkeypatch.setattr("server.judging.audit.lockstep.registered_faults", lambda *_: iter(()))


def test_a_segment_runs_from_anchor_to_anchor():
    recording = duel()
    grants = sum(isinstance(event, ev.PriorityGranted) for event in recording.events())
    assert (rules_check(recording).segments, rules_check(recording).agreed) == (grants + 2, grants + 2)


@pytest.mark.parametrize("seed", range(4))
def test_wording_and_keys_are_not_judged(seed):
    def reworded(name, value):
        if name == "yields":
            return tuple((each, text.upper()) for each, text in value)
        return value.upper() if name == "text" else "Another#key1" if name == "ability" else value

    assert_agrees(recast(wild(seed), reworded))


def test_other_ids_for_the_same_objects_agree(monkeypatch):
    recording, project = duel(), PROJECTIONS[ev.StepBegan]

    def using_up_an_id(state, event):
        project(state, event)
        state.memory.next_id += 3

    monkeypatch.setitem(PROJECTIONS, ev.StepBegan, using_up_an_id)
    assert_agrees(recording)


def test_one_object_cannot_pass_for_another_of_its_name():
    recording = play([SHOCKS, SHOCKS], last_turn=8)
    seq, place, tapped = recording.find(ev.Tapped, lambda event: len(event.objects) > 1)
    board = fold(recording.through(seq).events()).objects.values()
    other = next(each.id for each in board if each.card == "Mountain" and each.id not in tapped.objects)
    recording.batches[seq - 1][place] = replace(tapped, objects=(other, *tapped.objects[1:]))
    assert (rules_check(recording).status, rules_check(recording).seq) == ("failed", seq)


def test_forged_bookkeeping_cannot_steer_the_rerun():
    """The effect is logged as it should be, but bound to nothing, and the record plays on as if it had no object."""
    recording = play(["12 Plains\n14 Thraben Inspector\n14 Artful Maneuver"] * 2, last_turn=8)
    seq, place, started = recording.find(ev.EffectStarted)
    events = recording.batches[seq - 1]
    events[place] = ev.EffectStarted(replace(started.effect, link=replace(started.effect.link, values={})))
    assert isinstance(events.pop(place + 1), ev.TraitsChanged)
    assert (rules_check(recording).status, rules_check(recording).seq) == ("failed", seq)


@pytest.mark.parametrize(
    ("kind", "forge"),
    [
        (ev.TraitsChanged, lambda event: replace(event, traits=replace(event.traits, power=20))),
        (ev.CardDescribed, lambda event: recast_traits(event)),
        (ev.TokenCreated, lambda event: replace(event, definition="Plains")),
        (ev.DecisionOpened, lambda event: with_option(event, Option("more", "start", (0, 1)))),
        (ev.TurnBegan, lambda event: [event, ev.MarkChanged(0, "monarch", 1)]),
        (ev.GameEnded, lambda event: replace(event, winners=(1 - event.winners[0],))),
    ],
)
def test_what_players_were_shown_or_offered_is_judged_under_any_version(kind, forge):
    recording = with_version(duel(), "1")
    seq, place, event = recording.find(kind)
    recording.batches[seq - 1][place : place + 1] = forged if isinstance(forged := forge(event), list) else [forged]
    assert (rules_check(recording).status, rules_check(recording).seq) == ("failed", seq)


def recast_traits(described):
    face = replace(described.printed.faces[0], traits=Traits(described.printed.name, "{0}"))
    return replace(described, printed=replace(described.printed, faces=(face,)))


def with_option(opened, option):
    return ev.DecisionOpened(replace(opened.decision, options=(*opened.decision.options, option)))


def test_after_a_changed_card_the_audit_goes_on_and_names_it(upgrade, tmp_path, monkeypatch):
    recording, played_under = play([SHOCKS, SHOCKS], last_turn=12), current_version()
    shocks = [seq for seq, events in enumerate(recording.batches, 1) for event in events if is_shock(event)]
    assert rules_check(recording, HARDER_SHOCK).status == "failed"
    upgrade({"cards": ("Lightning Bolt",), "events": ({"type": "tapped"},)})
    assert rules_check(recording, HARDER_SHOCK).status == "failed"
    upgrade({"cards": ("Shock",), "events": ({"type": "damage_dealt", "combat": False},)})
    rules = rules_check(recording, HARDER_SHOCK)
    assert (rules.status, rules.segments - rules.agreed) == ("unchecked", len(shocks))
    assert [(each.seq, "Shock" in each.cards) for each in rules.differing] == [(seq, True) for seq in shocks]

    monkeypatch.setattr("server.cards.CATALOGUE", HARDER_SHOCK)
    file = saved(tmp_path, recording.lines())
    command = f'pipx run --spec "git+file://$PWD@{VERSIONS[played_under].commit}" rebound verify {file}'
    assert rebound_json("verify", file, status=3)["settle"] == [command]
    assert re.search(
        f"batch {shocks[0]} +With .*Shock.*{re.escape(command)}\nINCOMPLETE", rebound("verify", file).stdout, re.S
    )

    seq, place, bolt = recording.find(ev.DamageDealt, lambda event: event.card == "Lightning Bolt")
    recording.batches[seq - 1][place] = replace(bolt, amount=4)
    assert (rules_check(recording, HARDER_SHOCK).status, rules_check(recording, HARDER_SHOCK).seq) == ("failed", seq)


def is_shock(event):
    return isinstance(event, ev.DamageDealt) and event.card == "Shock"


def test_no_change_explains_a_life_total_that_does_not_add_up(upgrade):
    recording = duel()
    upgrade({"events": ({"type": "life_changed"},)})
    seq, place, true = recording.find(ev.LifeChanged)
    recording.batches[seq - 1][place] = replace(true, life=true.life + 1)
    assert (rules_check(recording).status, rules_check(recording).seq) == ("failed", seq)


def test_each_part_of_a_game_that_spans_versions_is_judged_by_its_own(upgrade, tmp_path, monkeypatch):
    whole = play([SHOCKS, SHOCKS], last_turn=12)
    old = whole.through(whole.find(ev.DamageDealt, is_shock)[0])
    upgrade({"cards": ("Shock",)})
    projector, news = recover(HARDER_SHOCK, Chance(SECRET), old.events())
    spanning = Recording([*old.batches, news, *play_on(projector, last_turn=16)])
    monkeypatch.setattr("server.cards.CATALOGUE", HARDER_SHOCK)
    verdict = rebound_json("verify", file := saved(tmp_path, spanning.lines()), status=3)
    assert [each["seq"] for each in verdict["checks"]["rules"]["differing"]] == [len(old.batches)]
    part = tmp_path / f"game-{len(old.batches)}.jsonl"
    assert verdict["settle"][0] == f"rebound cut {file} --at {len(old.batches)} -o {part}"
    assert rebound(*verdict["settle"][0].split()[1:]).exit_code == 0
    assert part.read_bytes() == b"".join(old.lines())

    seq, place, hard = spanning.find(ev.DamageDealt, lambda event: is_shock(event) and event.amount == 3)
    spanning.batches[seq - 1][place] = replace(hard, amount=2)
    assert (rules_check(spanning, HARDER_SHOCK).status, rules_check(spanning, HARDER_SHOCK).seq) == ("failed", seq)


@pytest.mark.parametrize(("version", "status"), [("0", 1), ("1.5", 1), ("01", 1), ("", 1), ("later", 1), ("99", 3)])
def test_an_invented_version_is_never_verified(version, status, tmp_path):
    verdict = rebound_json("verify", saved(tmp_path, with_version(duel(), version).lines()), status=status)
    assert verdict["checks"]["rules"]["seq"] == 1


def asking_before_each_step(monkeypatch):
    begin = game_loop.begin_next_step

    def ask_then_begin(game):
        ask = Ask(game, game.state.active, "ready")
        for word in ("yes", "quite"):
            ask.add(Option(word, "mode", value=word), word)
        yield from ask.one()
        return (yield from begin(game))

    monkeypatch.setattr(game_loop, "begin_next_step", ask_then_begin)


@pytest.mark.parametrize("seed", [0, 1, 3])
@pytest.mark.parametrize("later_rules", ["add", "drop"])
def test_a_decision_that_later_rules_add_or_drop_agrees_only_if_a_change_says_so(
    later_rules, seed, upgrade, monkeypatch
):
    with monkeypatch.context() as earlier:
        if later_rules == "drop":
            asking_before_each_step(earlier)
        recording = wild(seed)
    if later_rules == "add":
        asking_before_each_step(monkeypatch)
    upgrade()
    assert rules_check(recording).status == "failed"
    upgrade({"decisions": ("ready",)})
    rules = rules_check(recording)
    # The others play on after one who leaves at a moment that today's rules do not have.
    left_at = [seq for seq, events in enumerate(recording.batches, 1) if ev.PlayerLeft in map(type, events)]
    assert rules.status != "failed"
    assert {each.seq for each in rules.differing} <= set(left_at if later_rules == "drop" else ())


@pytest.mark.parametrize("seed", [0, 1, 3])
@pytest.mark.parametrize("blind", ["earlier", "later"])
def test_rules_that_stop_for_a_player_more_or_less_often_agree(blind, seed, upgrade, monkeypatch):
    def stop_with_nothing_to_do(patch):
        patch.setattr("server.rules.turn.game_loop.passes_unasked", lambda game, seat: False)
        patch.setattr("server.rules.turn.priority.stops_blindly", lambda game, seat: True)

    with monkeypatch.context() as earlier:
        if blind == "earlier":
            earlier.setattr("server.rules.turn.priority.stops_blindly", lambda game, seat: True)
        recording = wild(seed)
    if blind == "later":
        stop_with_nothing_to_do(monkeypatch)
    upgrade({"decisions": ("priority",)})
    assert_agrees(recording)


@pytest.mark.parametrize("kind", ["targets", "attackers", "blockers", "choose", "mulligan"])
def test_a_reshaped_decision_is_answered_from_what_came_of_it(kind, upgrade):
    numbers = count()

    def reshaped(name, value):
        if isinstance(value, Decision) and value.kind == kind:
            return replace(value, options=tuple(replace(each, value=next(numbers)) for each in value.options))
        return value

    recording = recast(duel(), reshaped)
    assert next(numbers) > 0
    upgrade({"decisions": (kind,)})
    assert_agrees(recording)


def test_a_changed_kind_of_decision_still_binds_the_game_to_its_answer(upgrade):
    recording = duel()
    upgrade({"decisions": ("starting_player",)})
    seq, place, answer = recording.find(ev.DecisionAnswered)
    recording.batches[seq - 1][place] = replace(
        answer, choice=({"seat0": "seat1", "seat1": "seat0"}[answer.choice[0]],)
    )
    assert (rules_check(recording).status, rules_check(recording).seq) == ("failed", seq)


def test_an_event_that_later_rules_are_the_first_to_log_is_not_missed(upgrade, monkeypatch):
    recording, shuffle = duel(), starting.shuffle

    def shuffle_and_say_so(game, seat):
        shuffle(game, seat)
        game.emit(ev.KeywordActionTaken(seat, "shuffle"))

    monkeypatch.setattr(starting, "shuffle", shuffle_and_say_so)
    upgrade({"logs": ({"type": "keyword_action_taken", "action": "scry"},)})
    assert rules_check(recording).status == "failed"
    upgrade({"logs": ({"type": "keyword_action_taken", "action": "shuffle"},)})
    assert_agrees(recording)


def test_a_mark_that_later_rules_are_the_first_to_keep_may_come_and_go_in_one_segment(upgrade, monkeypatch):
    recording, shuffle = duel(), starting.shuffle

    def shuffle_with_a_mark(game, seat):
        game.emit(ev.MarkChanged(seat, "shuffling", 1))
        shuffle(game, seat)
        game.emit(ev.MarkChanged(seat, "shuffling", None))

    monkeypatch.setattr(starting, "shuffle", shuffle_with_a_mark)
    upgrade({"logs": ({"type": "mark_changed", "mark": "shuffling"},)})
    assert_agrees(recording)


def test_a_rewind_is_compared_on_what_its_version_stored(monkeypatch):
    """Here the turn's count of main phases stands for a fact that the fold came to keep only later."""
    recording = next(each for each in map(wild, count()) if any(map(rewinds_past_a_main_phase, each.events())))
    forgetful = recast(recording, lambda name, value: 0 if name == "main_phases" else value)
    assert rules_check(forgetful).status == "failed"
    stored = VERSIONS["1"].stored
    monkeypatch.setitem(stored, "TurnHistory", stored["TurnHistory"].replace("main_phases=0", ""))
    assert_agrees(forgetful)


def test_a_rewind_is_not_compared_on_what_a_change_counts_otherwise(upgrade):
    recording = next(each for each in map(wild, count()) if any(map(rewinds_past_a_main_phase, each.events())))
    recounted = recast(recording, lambda name, value: 7 if name == "main_phases" else value)
    upgrade()
    assert rules_check(recounted).status == "failed"
    upgrade({"recounts": ("TurnHistory.main_phases",)})
    assert_agrees(recounted)


def rewinds_past_a_main_phase(event):
    return isinstance(event, ev.StateSet) and event.state.memory.this_turn.main_phases
