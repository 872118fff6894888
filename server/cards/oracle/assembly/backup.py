"""702.165a: backup grants the abilities that are printed below it."""

from server.cards.keywords.backup import BACKUP, backup
from server.cards.oracle.grammar.lines.abilities import parts
from server.cards.oracle.unsupported import Unsupported
from server.rules.core.model.abilities import Ability, Keyword


def backed_up(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    backups = {at: each for at, each in enumerate(abilities) if isinstance(each, Keyword) and each.name == BACKUP}
    if not backups:
        return abilities
    below = abilities[max(backups) + 1 :]
    if not below or any(part.scope != "battlefield" for each in below for part in parts(each)):
        raise Unsupported("backup above an ability that does not work on the battlefield")
    return tuple(backup(int(backups[at].detail), below) if at in backups else each for at, each in enumerate(abilities))
