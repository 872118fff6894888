"""700.2: modal effects other than the plain one."""

from server.cards.notation.effects.moves import to_hand
from server.cards.notation.objects.references import Together
from server.rules.core.context import Context
from server.rules.core.model.abilities import targets_in
from server.rules.core.model.parts import Modal
from server.rules.core.questions import Play


class AllAtOnce(Modal, frozen=True):
    """Each mode returns its target to its owner's hand, and the chosen ones do so together."""

    def run(self, ctx: Context) -> Play[None]:
        targets = tuple(target for mode in self.chosen(ctx.choices.modes) for target in targets_in(mode))
        yield from to_hand(Together(targets)).run(ctx)
