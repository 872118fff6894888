"""Reading and erasing chat."""

from typing import Annotated

import typer

from events.log import GameSummary, Store
from server.cli.columns import print_line, print_rows
from server.cli.common import DbOption, JsonOption, fail, print_json
from server.cli.moderate.acting import ReasonOption, checked_reason, date, existing_log, log_act, player_of


def read_chat(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's id.")],
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show all that was said at a game's table."""
    with existing_log(db) as store:
        _summary(store, game)
        log_act(store, "read_chat", games=[game])
        lines = [line for *_, line in store.moderation.lines(game=game)]
    if as_json:
        fields = ("time", "seat", "name", "player", "text")
        print_json({"game": game, "chat": [{name: getattr(line, name) for name in fields} for line in lines]})
    elif lines:
        rows = [
            (
                date(each.time),
                "judge" if each.seat is None else str(each.seat),
                each.player or "-",
                each.name,
                each.text,
            )
            for each in lines
        ]
        print_rows([("time (UTC)", "seat", "key", "name", "said"), *rows], columns=5, indent=0)
    else:
        print_line("That game has no chat.")


def erase_chat(
    game: Annotated[str | None, typer.Option(metavar="ID", help="What was said at this game's table.")] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", min=0, help="With --game, only from this seat.")] = None,
    player: Annotated[str | None, typer.Option(metavar="KEY", help="What this key has said, in any game.")] = None,
    reason: ReasonOption = "Erased.",
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Erase a game's chat, or a player's, for good. No record holds chat, so every game still verifies."""
    from replays.telling.phrases import counted

    if (game is None) == (player is None) or (seat is not None and game is None):
        fail("Give --player, or --game with or without --seat.")
    if player is not None and (player := player_of(player)) is None:
        fail(
            "--player takes a key's fingerprint, which has 32 hexadecimal digits. For a guest, give --game and --seat."
        )
    reason = checked_reason(reason)
    with existing_log(db) as store:
        sequel = None if game is None else _summary(store, game).next
        lines = store.moderation.lines(game=game, player=player)
        if sequel is not None:
            # What is said after a game's end is repeated at the next table.
            lines += [each for each in store.moderation.lines(game=sequel) if each[2].carried]
        lines = [each for each in lines if seat in (None, each[2].seat)]
        try:
            for line in lines:
                store.moderation.erase(*line)
        finally:
            # Last, since it has the servers read the chat again.
            act = log_act(store, "erase_chat", player or "", reason, games=sorted({at for at, *_ in lines}))
        store.scrub()
    if as_json:
        print_json({"erased": len(lines), "games": act.games})
    else:
        print_line(f"Erased {counted(len(lines), 'line')} in {counted(len(act.games), 'game')}.")


def _summary(store: Store, game: str) -> GameSummary:
    return store.summary(game) or fail(f"{store.name} has no game {game}. `rebound games` lists the ones that it has.")
