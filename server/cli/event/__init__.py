"""`rebound event`: tournaments."""

import typer

from server.cli.event import paper


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Run a tournament.")
    for command in (paper.standings, paper.pair):
        group.command(rich_help_panel="With no server")(command)
    app.add_typer(group, name="event")
