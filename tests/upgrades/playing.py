"""Bots at the Python client, for as long as a test needs them."""

from server.bots import RandomBot
from server.client import ServerError


async def play_until(players, holds, seed=0):
    """`holds` is given the view of the player who must answer. Gives that player, or None if the game ends first."""
    bot = RandomBot(seed)
    while True:
        for each in players:
            await each.look(each.game)
        decision = players[0].view.decision
        if players[0].view.over:
            return None
        if decision is None:
            continue
        asked = next(each for each in players if each.seat == decision.seat)
        view, decision = asked.view, asked.view.decision
        if decision is None or decision.seat != asked.seat:
            continue
        if holds(view):
            return asked
        lands = [option.id for option in decision.options if option.action == "play"]
        choice = decision.default if decision.kind == "mulligan" else lands[:1] or bot.choose(view, decision)
        try:
            await asked.answer(decision, choice)
        except ServerError:
            await asked.answer(decision, decision.default)


async def finish(players, turns):
    """Plays so many turns, after which all but one concede."""
    last = players[0].view.turn + turns
    while asked := await play_until(players, lambda view: view.turn > last):
        await asked.concede()
