"""111.10j-r, 303.7: Role tokens."""

from typing import ClassVar, Final

from msgspec.structs import replace

from server.cards.keywords.attachments import enchant
from server.cards.keywords.evergreen import TRAMPLE
from server.cards.keywords.ward import ward
from server.cards.notation.building import face, static, when
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.library import Scry
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, ENCHANTMENT, YOURS
from server.cards.notation.objects.groups import Each, each_of
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import ENCHANTED_CREATURE, OPPONENTS, SELF
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost, SetStats
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.notation.values.amounts import Count
from server.cards.notation.values.conditions import Matches
from server.cards.notation.words.english import told_to
from server.rules.actions.attaching import can_be_on
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability
from server.rules.core.model.card import Card
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Intent, Modification, Selector, Target
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move


def _role(name: str, *modifications: Modification, also: tuple[Ability, ...] = ()) -> Card:
    abilities = (enchant(CREATURE), static(ENCHANTED_CREATURE, *modifications), *also)
    return Card(name, (face(name, "", "Enchantment — Aura Role", *abilities),), "token")


_ENCHANTMENTS: Final = Count(Each(ENCHANTMENT & YOURS))
_IS_SMALL: Final = Matches(SELF, Measuring("toughness", Limit("<=", 3)))
ROLES: Final = (
    _role("Cursed", SetStats(1, 1)),
    _role("Monster", Boost(1, 1), grant(TRAMPLE)),
    _role("Royal", Boost(1, 1), grant(ward(Cost("{1}")))),
    _role("Sorcerer", Boost(1, 1), grant(when(Attacks(), Scry(1)))),
    _role("Virtuous", Boost(_ENCHANTMENTS, _ENCHANTMENTS)),
    _role("Wicked", Boost(1, 1), also=(when(Dies(), LosesLife(1, OPPONENTS)),)),
    _role("Young Hero", grant(when(Attacks(), AddCounters(SELF, PLUS_ONE), only_if=_IS_SMALL))),
)


class CreateRole(CreateTokens, frozen=True):
    """303.4i: where it could not be attached, it is not created."""

    scales: ClassVar[str] = ""
    host: Selector = SELF

    def possible(self, ctx: Context) -> bool | None:
        return bool(self.proposed(ctx))

    def proposed(self, ctx: Context) -> list[Move]:
        create = super().proposed
        return [
            replace(role, attach_to=host.id)
            for host in ctx.permanents(self.host)
            for role in create(ctx)
            if can_be_on(ctx.game, role.subject, role.new_controller, host.id)
        ]

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "harm" if self.token.name == "Cursed" else "help", None

    def describe(self, words: Words) -> str:
        creates = told_to(self.who, "create", words)
        return f"{creates} a {self.token.name} Role token attached to {each_of(self.host, words)}"
