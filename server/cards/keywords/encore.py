"""702.141: encore."""

from events.values import Attack, Bound
from server.cards.keywords.evergreen import HASTE
from server.cards.keywords.priced import priced
from server.cards.notation.building import when
from server.cards.notation.costs.card_costs import ExileSelf
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, OPPONENTS, SELF
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.steps import BeginningOfNext
from server.rules.core.context import EACH, Context
from server.rules.core.model.abilities import Activated, Keyword
from server.rules.core.model.costs import Cost
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _AttacksThatOpponent(ObjectRule, frozen=True):
    def measure(self, ctx: Context) -> Bound:
        return ctx.bound(EACH)

    def attack_requirements(self, held: Held, attack: Attack) -> int:
        return attack.target in held.ids

    def predicate(self, words: Words, plural: bool) -> str:
        return "must attack that opponent if able"


class _CopyForEachOpponent(Effect, frozen=True):
    """Binds the tokens as `MOVED`, and sends each against its own opponent."""

    sending: Effect = until_end_of_turn(MOVED, _AttacksThatOpponent())

    def run(self, ctx: Context) -> Play[None]:
        opponents = ctx.players(OPPONENTS)
        yield from CreateCopy(SELF, count=len(opponents)).run(ctx)
        tokens = ctx.bound(MOVED.name)
        for seat, token in zip(opponents, tokens, strict=False):
            yield from self.sending.run(ctx.with_values({EACH: (seat,), MOVED.name: (token,)}))

    def describe(self, words: Words) -> str:
        return "for each opponent, create a token copy of this card that must attack them this turn if able"


def encore(price: Cost) -> Keyword:
    effect = steps(
        _CopyForEachOpponent(),
        modify(MOVED, grant(HASTE), until=""),
        Later((), when(BeginningOfNext("end", EACH_PLAYER), SacrificeIt(MOVED))),
    )
    return priced("encore", price, Activated(effect, cost(price, ExileSelf("graveyard")), "graveyard", as_sorcery=True))
