"""The client's fold and log against Python's, at every batch."""

import json
from pathlib import Path

import msgspec
import pytest

from events import GameState, apply
from events import vocabulary as ev
from events.batches import EVENT_TYPES
from events.state import Memory
from events.values import Clock, Passing, Stops, Terms
from events.views import CASTER, EVENT_CASTER, JUDGE, PUBLIC, Audience, view_all
from replays.telling.story import line_for
from replays.telling.templates import Teller
from server.cards.starters import STARTERS
from server.scenarios import read_file, run
from tests.replays.recording import duel, play
from tests.server.rules.by_hand.meddling import Meddling
from tests.server.web.browsing import IN_BROWSER

pytestmark = IN_BROWSER

SCENARIOS = Path(__file__).parents[2] / "scenarios"
AUDIENCES = (PUBLIC, Audience.of_seat(0), Audience.of_seat(1), CASTER, EVENT_CASTER, JUDGE)
FOLD = """async (json) => {
  const { History } = await import("./js/fold/history.js");
  const { plainly } = await import("./js/table/names.js");
  const history = new History();
  const written = ({ gone, ...state }) => JSON.stringify(state);
  const states = JSON.parse(json).map((events, place) => {
    history.append({ seq: place + 1, events });
    return written(history.latest);
  });
  const wrong = states.findIndex((state, place) => place % 7 === 0 && state !== written(history.stateAt(place + 1)));
  if (wrong >= 0) throw new Error(`Seeking to batch ${wrong + 1} gives another state.`);
  const lines = history.lines.flatMap(({ phrase, times }) => Array(times).fill(plainly(phrase)));
  return [states.join("\\n"), JSON.stringify(lines)];
}"""


async def assert_alike(page, batches, audience, title):
    seen = [view_all(batch, audience) for batch in batches]
    folded, logged = await page.evaluate(FOLD, msgspec.json.encode(seen).decode())
    state, lines = GameState(), []
    for seq, (events, text) in enumerate(zip(seen, folded.split("\n"), strict=True), 1):
        for event in events:
            lines.append(line_for(Teller(state, "log"), event))
            apply(state, event)
        expected = msgspec.structs.replace(state, memory=Memory())
        found = msgspec.json.decode(text, type=GameState)
        if found != expected:
            assert as_json(found) == as_json(expected), f"{title}, batch {seq}, for {audience}"
    assert json.loads(logged) == [line for line in lines if line], f"{title}, for {audience}"


def as_json(state):
    return json.loads(msgspec.json.encode(state))


def hosted(batches):
    """The game with a clock, passing, a judge and offers, whose events are spread among its own."""
    opened, *rest = (list(batch) for batch in batches)
    opened[0] = msgspec.structs.replace(opened[0], terms=Terms(clock=Clock(9000, 10, 500), judged=True))
    passing = Passing(Stops(own=("main1",)), yields=(("Thraben Inspector", "?"),), holding=True, skipping=True)
    acts = [
        *(ev.TimeSpent(0, 4000), ev.TimeAdded(1, 50), ev.DrawOffered(0), ev.DrawDeclined(1), ev.DrawOffered(1)),
        *(ev.JudgeCalled(1, 3), ev.GamePaused(), ev.JudgeCallClosed(1), ev.GameResumed()),
        *(ev.CasterConsentChanged(0, True), ev.RulesVersionChanged("later")),
    ]
    for place, batch in enumerate(rest[3:]):
        batch[:0] = [acts[place % len(acts)], ev.PassingChanged(place % 2, passing)]
    return [opened, [ev.PlayerJoined(0, "Eve", "", 20)], [ev.PlayerStoodUp(0)], *rest]


async def test_recorded_games_are_folded_and_told_alike_for_every_audience(site):
    page = await site.visit()
    for audience in AUDIENCES:
        await assert_alike(page, hosted(duel().batches), audience, "a duel")
    four = play(list(STARTERS.values()), last_turn=16)
    await assert_alike(page, four.batches, Audience.of_seat(3), "four players")


@pytest.mark.slow
async def test_each_shape_of_event_in_the_scenarios_is_folded_and_told_alike(site):
    page, met = await site.visit(), set()
    for folder in ("rules", "named-cards", "rebound-cards", "compiled", "by-hand"):
        for scenario in (each for path in sorted((SCENARIOS / folder).rglob("*.yaml")) for each in read_file(path)):
            batches = run(scenario).batches
            shapes = {shape_of(event) for batch in batches for event in batch}
            if not shapes <= met:
                met |= shapes
                for audience in (PUBLIC, JUDGE):
                    await assert_alike(page, batches, audience, scenario.title)
    assert len({kind for kind, *_ in met}) > len(EVENT_TYPES) / 2


@pytest.mark.slow
async def test_changes_by_hand_are_folded_and_told_alike(site):
    page = await site.visit()
    for seed in (2, 3):
        game = Meddling(seed).play(400)
        for audience in (Audience.of_seat(0), JUDGE):
            await assert_alike(page, game.batches, audience, f"seed {seed}")


def shape_of(event):
    """Its type, the fields that it has, and the zones that it names."""
    fields = msgspec.to_builtins(event)
    return event.type, frozenset(fields) - {"cause", "rule"}, fields.get("origin"), fields.get("destination")
