"""508.1, 509.1: limits, duties and prices for a whole declaration, and who makes it."""

import re
from typing import Final

from server.cards.notation.combat.declarations import (
    BlockedByAllOrNone,
    FewAttackers,
    FewBlockers,
    MustSendOne,
    PaysSymbolsToAttack,
    PaysToBlock,
    YouChooseAttackers,
    YouChooseBlocks,
)
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.filters import CREATURE
from server.cards.notation.objects.references import EACH_PLAYER, YOU
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability

_AT_MOST: Final = "no more than <spelled> creature(s) can"

rule("static", f"{_AT_MOST} attack each combat")(lambda _, most: (FewAttackers(most),))
rule("static", f"{_AT_MOST} attack you each combat")(lambda _, most: (FewAttackers(most, YOU),))
rule("static", f"{_AT_MOST} attack <self> each combat")(lambda _, most, it: (FewAttackers(most, it.permanent),))
rule("static", f"{_AT_MOST} block each combat")(lambda _, most: (FewBlockers(most),))
rule("effect", "<players> can't block with more than <spelled> creature(s) <duration>")(
    lambda _, who, most, until: Lasting(FewBlockers(most, who.known), until)
)
rule("static", "<players> must attack with at least one creature each combat if able")(
    lambda _, who: (MustSendOne(who.known),)
)
rule("static", "creatures can't block unless their controller pays <generic> for each of those creatures")(
    lambda _, amount: (PaysToBlock(amount),)
)
rule("effect", "you choose which creatures attack <duration>")(lambda _, until: Lasting(YouChooseAttackers(), until))
rule("effect", "you choose which creatures block <duration> and how those creatures block")(
    lambda _, until: Lasting(YouChooseBlocks(EACH_PLAYER), until)
)
meanings(
    "predicate", {"can't be blocked unless all creatures defending player controls block it": (BlockedByAllOrNone(),)}
)


@rule("static", "creatures can't attack <taxed_for> unless their controller pays <#mana> for each of those creatures")
def pays_symbols(_: Scope, whom: tuple[bool, bool], mana: str) -> tuple[Ability, ...]:
    require(re.fullmatch(r"(\{[WUBRG](/P)?\})+", mana), "it is not just colored mana")
    return (PaysSymbolsToAttack(CREATURE, 0, *whom, mana=mana),)
