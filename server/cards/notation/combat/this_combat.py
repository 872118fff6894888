"""506.2, 702.122c: who and what is being attacked, and who crewed a Vehicle."""

from events.state import GameObject
from server.cards.notation.costs.threshold_costs import TapTotalPower
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import Players
from server.cards.notation.objects.relations import AttackingYou
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.values.costs_paid import TAPPED
from server.cards.notation.words.counting import Counting
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.words import Words
from server.rules.effects.last_known import attack_of


class PlayersAttacked(Counting, frozen=True):
    """Those whom a creature is attacking now."""

    among: Players

    def value(self, ctx: Context) -> int:
        targets = {each.target for each in ctx.game.state.combat.attacks.values()}
        return len(targets.intersection(ctx.players(self.among)))

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.among.noun}{'s' * plural} being attacked"


class AttackingABattle(AttackingYou, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        attack = attack_of(ctx.game, each.id)
        attacked = None if attack is None else ctx.game.state.objects.get(attack.target or 0)
        return attacked is not None and "Battle" in attacked.traits.types

    def describe(self, words: Words) -> str:
        return "that is attacking a battle"


class CrewedThis(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        game, memory = ctx.game, ctx.game.state.memory
        for ability in (*game.in_zone(game.state.stack), *memory.last_known.values()):
            recent = ability.source == ctx.source.id and ability.id >= memory.this_turn.first_id
            if recent and ability.link and each.id in TAPPED.select(ctx.with_values(ability.link.values)):
                activated = game.catalogue.ability(ability.link.ability)
                parts = activated.cost.parts if isinstance(activated, Activated) else ()
                if any(isinstance(part, TapTotalPower) and not part.purpose for part in parts):
                    return True
        return False

    def describe(self, words: Words) -> str:
        return f"that crewed {words.itself} this turn"


class OnceForAll(OncePer, frozen=True):
    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} (once, however many)"
