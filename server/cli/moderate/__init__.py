"""`rebound moderate` and `rebound archive`: what the operator of a public server does to its log."""

import typer

from server.cli.moderate import archive, chat, reports, sanctions


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Read reports and chat, mute and ban, and erase chat.")
    group.command("reports")(reports.list_reports)
    group.command("close")(reports.close)
    group.command("chat")(chat.read_chat)
    group.command()(chat.erase_chat)
    group.command()(sanctions.mute)
    group.command()(sanctions.ban)
    group.command()(sanctions.lift)
    group.command("sanctions")(sanctions.list_sanctions)
    group.command("log")(sanctions.list_acts)
    app.add_typer(group, name="moderate")
    app.command()(archive.archive)
