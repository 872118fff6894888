"""What the heaviest games and clients cost an ordinary game on the same server, and what memory they take."""

import asyncio
import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Coroutine, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

from benchmarks.harness.figures import Bound, Figure
from benchmarks.harness.neighbour import neighbour
from benchmarks.harness.processes import SIGNING_KEY, Process, listening
from benchmarks.harness.recording import Recording, staged, starter_games
from benchmarks.harness.sizes import Sizes
from benchmarks.harness.stocking import stock, token_of
from benchmarks.harness.wire import Wire
from events import Batch, Decision, Event
from events import vocabulary as ev
from events.values import OracleCard, OracleFace
from server.client import connect
from server.scenarios.schema import Seat
from server.settings import signing_key_path

_WAIT: Final = Bound("at most", 100)
_MEMORY: Final = Bound("at most", 200)
_LIFE: Final = 1_000_000
_BASICS: Final = ("Plains", "Island", "Swamp", "Mountain", "Forest")


def _card(name: str, type_line: str, text: str, size: str | None = None) -> OracleCard:
    return OracleCard(name, (OracleFace(name, type_line, "{0}", text, power=size, toughness=size),))


_GOBLINS: Final = "Create X 1/1 red Goblin creature tokens, where X is the number of Goblins you control."
_CARDS: Final = (
    _card("Chief", "Creature — Goblin", "{T}: " + _GOBLINS, "3"),
    _card("Blessing", "Enchantment", "If you would gain life, you gain twice that much life instead."),
    _card("Salve", "Sorcery", "You gain 5 life."),
    _card("Herd", "Sorcery", "Create X 1/1 white Pegasus creature tokens with flying, where X is your life total."),
    _card("Colossus", "Creature — Golem", "Trample", "9999"),
)

Load = Callable[[Process, str], Coroutine[None, None, None]]


class Case(NamedTuple):
    """`game` is stored before the server starts. `names` is how many invented cards it has imported."""

    what: str
    game: Recording
    load: Load
    names: int = 0


def run(sizes: Sizes) -> Iterator[Figure]:
    for case in _cases(sizes):
        waits, cpu, memory = _measure(case)
        yield Figure(f"{case.what}: longest wait, ms of CPU", [1000 * max(waits)], _WAIT)
        yield Figure("  memory that it adds at its peak, MB", [memory / 1e6], _MEMORY)
        yield Figure("  the server's CPU meanwhile, s", [cpu])


def _cases(sizes: Sizes) -> Iterator[Case]:
    def board(what: str, own: Seat, other: Seat, turns: int, shows: Callable[[Event], bool]) -> Case:
        return Case(what, staged({"A": own, "B": other}, _CARDS), partial(_play, turns, shows))

    def some(count: int) -> int:
        return max(2, int(count * sizes.heaviness))

    def limit(what: str) -> Callable[[Event], bool]:
        return lambda event: isinstance(event, ev.LimitReached) and event.what == what

    def blocks(count: int) -> Callable[[Event], bool]:
        return lambda event: isinstance(event, ev.BlockersDeclared) and len(event.blocks) >= count

    def cast(event: Event) -> bool:
        return isinstance(event, ev.SpellCast)

    idle, crowd = Seat(life=_LIFE), Seat(battlefield=[f"{some(300)} Grizzly Bears"])
    enchantments = Seat(battlefield=[f"{some(58)} Opalescence", "4 Plains"], hand=["Opalescence"])
    yield board("59 Opalescences", enchantments, idle, 3, cast)
    lands = Seat(battlefield=[f"{some(140)} {each}" for each in _BASICS], hand=["Blaze"])
    yield board("an X spell with 700 lands", lands, idle, 1, cast)
    yield board("300 attackers and 300 blockers", crowd, crowd, 1, blocks(some(300)))
    trampler, wall = Seat(battlefield=["Colossus", "Glorious Anthem"]), Seat(life=_LIFE, battlefield=["Gray Ogre"])
    yield board("a blocked trampler with 10,000 power", trampler, wall, 1, blocks(1))
    longest = max(starter_games(sizes.recorded_games), key=lambda each: len(each.batches))
    yield Case("300 spectators who catch up at once", longest, partial(_watch, some(300)))
    yield Case("eight checks of 2,000 different names", longest.part(0), partial(_check, some(2000)), some(2000))
    names = max(40, some(1000))
    yield Case("two decks of 1,000 different cards sit down", longest.part(0), partial(_start, names), names)
    if sizes.heaviness < 1:
        return
    chiefs = Seat(life=_LIFE, battlefield=["10 Chief"])
    yield board("Goblins that double, to 2,000 against 2,000", chiefs, chiefs, 3, blocks(2000))
    herd = Seat(battlefield=["24 Blessing"], hand=["Salve", "Herd"])
    yield board("84 million tokens asked for", herd, idle, 3, limit("tokens"))
    watched = Seat(life=_LIFE, battlefield=["3 Soul Warden"], hand=["Herd"])
    yield board("6,000 triggers at once", watched, idle, 1, limit("triggers"))


def _measure(case: Case) -> tuple[list[float], float, int]:
    # In memory, since a game that waits for the disk is not waiting for another.
    with TemporaryDirectory(prefix="rebound-bench-", dir="/dev/shm") as home:
        others = {name: value for name, value in os.environ.items() if not name.startswith("REBOUND_")}
        environment, command = others | {"REBOUND_HOME": home}, [sys.executable, "-m", "server"]
        if case.names:
            (cards := Path(home, "cards.json")).write_text(json.dumps(list(map(_invented, range(case.names)))))
            subprocess.run([*command, "cards", "import", cards], env=environment, check=True, capture_output=True)
        SIGNING_KEY.save(Path(home, signing_key_path().name))
        [stored] = stock(Path(home, "log.db"), [case.game])
        serve = ["serve", "--port", "0", "--db", f"{home}/log.db", "--log-level", "warning"]
        with listening([*command, *serve, "--limit", "tables_a_minute=1000000"], environment) as server:
            with neighbour(server) as waits:
                cpu, memory = server.cpu_seconds(), server.resident_bytes()
                asyncio.run(case.load(server, stored.game))
                cpu = server.cpu_seconds() - cpu
            return waits, cpu, _peak_bytes(server) - memory


def _peak_bytes(server: Process) -> int:
    found = re.search(r"VmHWM:\s+(\d+) kB", Path(f"/proc/{server.pid}/status").read_text())
    assert found
    return int(found[1]) * 1024


async def _play(turns: int, shows: Callable[[Event], bool], server: Process, game: str) -> None:
    seen: list[Event] = []

    def look(batch: Batch) -> None:
        seen.extend(filter(shows, batch.events))

    async def play(seat: int) -> None:
        async with connect(f"ws://127.0.0.1:{server.port}/ws", look) as client:
            await client.resume(game, token_of(seat))
            while decision := await client.wait():
                if client.view.turn > turns:
                    await client.concede()
                else:
                    await client.answer(decision, _all_out(decision))

    await asyncio.gather(play(0), play(1))
    if not seen:
        raise RuntimeError("The game did not come to what it is meant to measure.")


def _all_out(decision: Decision) -> Sequence[str]:
    """Makes every play, for the greatest X. Every creature attacks, and each blocker takes an attacker of its own."""
    if decision.kind in ("attackers", "blockers"):
        roles, blocked = dict[int, str](), set[int]()
        for option in decision.options:
            creature, faced = option.objects
            if creature not in roles and (decision.kind == "attackers" or faced not in blocked):
                roles[creature] = option.id
                blocked.add(faced)
        return list(roles.values())
    if decision.kind == "x":
        return [decision.options[-1].id]
    if decision.kind == "targets":
        return [f"seat{1 - decision.seat}"]
    plays = [option.id for option in decision.options if option.action in ("cast", "activate")]
    return plays[:1] or decision.default


async def _watch(count: int, server: Process, game: str) -> None:
    synced: asyncio.Queue[bool] = asyncio.Queue()

    def hear(frame: bytes | None) -> None:
        if frame is None or frame.startswith((b'{"type":"synced"', b'{"type":"error"')):
            synced.put_nowait(frame is not None and b"error" not in frame)

    wires = [await Wire.to(server.port, hear) for _ in range(count)]
    for wire in wires:
        wire.send(type="watch", game=game)
    if not all([await synced.get() for _ in wires]):
        raise ConnectionError("A spectator was turned away.")
    for wire in wires:
        wire.close()


def _invented(number: int) -> dict[str, object]:
    """Each has a text of its own, so that each is compiled."""
    text = f"Flying\nWhen this creature enters, you gain {number % 50 + 1} life and scry {number // 50 + 1}."
    creature = {"type_line": "Creature — Bird", "mana_cost": "{W}", "power": "1", "toughness": "1"}
    return {"object": "card", "name": f"Finch {number}a", "layout": "normal", "oracle_text": text, **creature}


def _singletons(names: int) -> str:
    return "\n".join(f"1 {_invented(each)['name']}" for each in range(names))


async def _start(names: int, server: Process, _game: str) -> None:
    url = f"ws://127.0.0.1:{server.port}/ws"
    async with connect(url) as ann, connect(url) as bob:
        invitation = await ann.create()
        await ann.join(invitation, "Ann", _singletons(names))
        await bob.join(invitation, "Bob", _singletons(names))
        await bob.concede()


async def _check(names: int, server: Process, _game: str) -> None:
    async def check() -> None:
        async with connect(f"ws://127.0.0.1:{server.port}/ws") as client:
            checked = await client.check_deck(_singletons(names))
            if any(problem.line for problem in checked.problems):
                raise RuntimeError(checked.problems[0].message)

    await asyncio.gather(*(check() for _ in range(8)))
