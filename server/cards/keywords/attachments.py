"""702.5 and 702.6: enchant and equip, and the Equipment that comes with a creature to carry it."""

from typing import Final

from server.cards.notation.building import activated, token, when
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE, THIS, YOURS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import MOVED, Host, Players
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.triggers.zone_changes import Enters
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous, Enchant, Keyword
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Intent, Target
from server.rules.core.model.words import Words


class _Enchanting(AttachTo, frozen=True):
    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        """An Aura is as good for its host as the first thing that it does to it."""
        for ability in ctx.game.face(ctx.source).abilities:
            if isinstance(ability, Continuous) and isinstance(ability.subject, Host):
                return ability.modifications[0].intent, None
        return super().aim(ctx, target)


def enchant(filter: Filter) -> Keyword:
    return Keyword("enchant", (Enchant(_Enchanting(target(filter))),), filter.phrase(Words("")))


def enchant_player(among: Players) -> Keyword:
    return Keyword("enchant", (Enchant(AttachTo(Targeted(None, among), good_for_it=False)),), among.noun)


def equip(mana: str) -> Keyword:
    return Keyword("equip", (activated(mana, AttachTo(target(CREATURE & YOURS)), as_sorcery=True),), mana)


def _carried_by(name: str, carrier: Card) -> Keyword:
    return Keyword(name, (when(Enters(THIS), CreateTokens(carrier), AttachTo(MOVED)),))


# 702.92a, 702.163a, 702.182a
LIVING_WEAPON: Final = _carried_by("living weapon", token("B", "Creature — Phyrexian Germ", "0/0"))
FOR_MIRRODIN: Final = _carried_by("for Mirrodin!", token("R", "Creature — Rebel", "2/2"))
JOB_SELECT: Final = _carried_by("job select", token("", "Creature — Hero", "1/1"))
