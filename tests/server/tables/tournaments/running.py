"""An event on a server in this process."""

from io import BytesIO

from server.tournaments.archive import parts_of
from server.tournaments.verifying import verify_archive
from tests.server.net.harness import BURN, caught_up

MINUTE = 60_000
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
# Clocks that the passing of a whole round does not run out.
LONG_CLOCK = {"bank": 600 * MINUTE, "idle": 600 * MINUTE}


class Event:
    @classmethod
    async def open(cls, server, players=2, deck=BURN, **terms):
        self = cls()
        self.token, self.tokens = server.judge_token(), {}
        await self.move_to(server)
        self.id = (await self.events.create(self.token, "Friday", clock=LONG_CLOCK, **terms)).id
        for name in NAMES[:players]:
            self.tokens[name] = (await self.events.register(self.id, name, deck, consents=True)).token
        return self

    async def move_to(self, server):
        self.server, self.events = server, (await server.client()).events

    async def report(self, token=None):
        await self.server.app.director.tend_all()
        return (await self.events.show(self.id, token)).event

    async def start(self):
        await self.events.start_round(self.id, self.token, len((await self.report()).rounds) + 1)
        return (await self.report()).rounds[-1].matches

    async def result(self, table=1):
        return (await self.report()).rounds[-1].matches[table - 1].result

    async def wait(self, minutes):
        self.server.time.advance(minutes * MINUTE)
        await self.report()

    async def sit(self, match, seats=None, server=None):
        """The players in those seats, ready."""
        players = []
        for seat in range(len(match.players)) if seats is None else seats:
            players.append(player := await (server or self.server).client())
            await player.resume(match.games[0], self.tokens[match.players[seat]])
        for player in players:
            await player.ready()
        return players if seats is not None else await begun(players)

    async def archive(self):
        return b"".join([piece async for piece in self.events.export(self.id, "archive", self.token)])

    async def verified(self, *, early=True):
        await self.events.finish(self.id, self.token, early=early)
        verdict = verdict_on(await self.archive())
        assert (verdict.failed, verdict.unchecked) == ([], [])
        return verdict


def verdict_on(archive, key=None):
    return verify_archive(parts_of(BytesIO(archive)), key)


async def begun(players):
    while not all(player.view.started or player.view.over for player in players):
        await caught_up(*players)
    return players


async def next_game(players):
    for player in players:
        assert await player.next_game()
    for player in players:
        await player.ready()
    await begun(players)


async def pass_until(players, holds):
    """Everyone gives the default answer."""
    await caught_up(*players)
    while not (players[0].view.over or holds(players[0].view)):
        asked = next(player for player in players if player.seat == players[0].view.decision.seat)
        await asked.answer(asked.view.decision, asked.view.decision.default)
        await caught_up(*players)
