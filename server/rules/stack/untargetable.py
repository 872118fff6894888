"""What keeps a permanent from being targeted."""

from events.state import GameObject
from server.rules.actions.attaching import is_protected_from
from server.rules.core.context import Context


def is_untargetable(permanent: GameObject, by: Context) -> bool:
    traits = by.game.traits(permanent)
    if not (traits.keywords or traits.rules):
        return False
    return (
        "shroud" in traits.keywords
        or ("hexproof" in traits.keywords and permanent.controller != by.controller)
        or any(held.rule.forbids_targeting(held, by) for held in traits.rules)
        or is_protected_from(by.game, permanent, by.source)
    )
