"""Games at the limits, as programs, bots and readers meet them."""

import pytest

from events import GameState, amounts_of, with_amounts
from events import vocabulary as ev
from events.projections import fold
from replays.telling.story import tell
from server.cards import CATALOGUE
from server.rules.core.chance import Chance
from server.rules.projector.anchors import AnchoredLog
from server.rules.projector.recovery import recover
from server.scenarios import read_file, run
from server.tables.table.hosted_bot import HostedBot
from tests.replays.recording import Recording
from tests.server.tables.crowded_boards import CROWD, TOO_MUCH_LIFE, TRAMPLER


def played(folder, scenario):
    (path := folder / "board.yaml").write_text(f"title: Staged\n{scenario}", encoding="utf-8")
    outcome = run(*read_file(path))
    assert outcome.failure is None, outcome.report()
    return outcome


@pytest.mark.parametrize("board", [TRAMPLER, CROWD], ids=["trampler", "crowd"])
@pytest.mark.parametrize("kind", ["random", "greedy"])
def test_a_bot_answers_it(tmp_path, board, kind):
    outcome, log = played(tmp_path, board), AnchoredLog()
    for batch in outcome.batches:
        log.extend(batch)
    rules, _ = recover(CATALOGUE, Chance(outcome.secret), log)
    asked = rules.state.decision
    assert asked.max == 10_000 or asked.pairings
    HostedBot(kind, asked.seat, rules.state).move(rules)
    assert rules.state.decision.id > asked.id


@pytest.mark.parametrize(
    ("choose", "life"),
    [
        (lambda decision, bear: decision.default, 20_000 - 9998),
        (lambda decision, bear: with_amounts({bear: 9500, "seat1": 500}), 20_000 - 500),
        (lambda decision, bear: [bear] * 9000 + ["seat1"] * 1000, 20_000 - 1000),
    ],
    ids=["default", "amounts", "an id for each point"],
)
async def test_the_client_assigns_10000_damage(server, tmp_path, choose, life):
    outcome = played(tmp_path, TRAMPLER)
    await server.services.log.append(Recording(outcome.batches, "staged", outcome.secret).as_append())
    await (ann := await server.client()).resume("staged", "Ann")
    decision = await ann.wait()
    [bear] = amounts_of(decision.default).keys() - {"seat1"}
    await ann.answer(decision, choose(decision, bear))
    assert ann.view.players[1].life == life


def test_the_story_tells_of_each_limit(tmp_path):
    state = GameState()
    for batch in played(tmp_path, TOO_MUCH_LIFE).batches:
        fold(batch, state)
    assert tell(state, ev.LimitReached(0, "tokens", 2000)) == (
        "Ann is at the server's limit of 2000 tokens and copies, so no more are made."
    )
    assert tell(state, ev.LimitReached(1, "life", 10**9)).startswith("Bob has reached the server's limit on life")
