"""`rebound event`: tournaments."""

import typer

from server.cli.event import archives, organising, paper


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Run a tournament.")
    for command in (*organising.COMMANDS, archives.export):
        group.command(rich_help_panel="Through a server")(command)
    for offline in (archives.verify, paper.standings, paper.pair):
        group.command(rich_help_panel="With no server")(offline)
    app.add_typer(group, name="event")
