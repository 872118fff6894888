"""118.9: `terms` are how a card may be cast, `paying` is a cost after "by", and a `rider` adds to the terms."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from server.cards.notation.casting.casting_now import CastsNow
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import (
    AS_USUAL,
    FOR_FREE,
    CastTerms,
    EntersAfterwards,
    ExiledAfterwards,
    ValueOfTheSpell,
)
from server.cards.notation.costs.card_costs import ExileFromGraveyard
from server.cards.notation.costs.costs import PayLife, cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.counters import PayEnergy
from server.cards.notation.objects.filters import CARD, Subtype
from server.cards.notation.objects.references import SELF
from server.cards.notation.replacements.entering import Manner
from server.cards.oracle.grammar.costs.card_costs import discard_some
from server.cards.oracle.grammar.costs.costs import exile_some
from server.cards.oracle.grammar.costs.mana_costs import pay_mana
from server.cards.oracle.grammar.costs.permanent_costs import sacrifice_some, tap_some
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import Cost, EitherCost
from server.rules.core.model.node import Node
from server.rules.core.model.rule_changes import FREE

Rider = Callable[[CastTerms], CastTerms]

meanings("its_value", {"(its|their|the spell's|that spell's) mana value(s)": ValueOfTheSpell()})
rule("paying_part", "paying life equal to <its_value>")(lambda _, amount: cost(PayLife(amount)))
rule("paying_part", "paying an amount of {E} equal to <its_value>")(lambda _, amount: cost(PayEnergy(amount)))
rule("paying_part", "paying <#number> life")(lambda _, life: cost(PayLife(int(life))))
rule("paying_part", "paying <#mana>")(pay_mana)
rule("paying_part", "exiling <some>")(exile_some)
rule("paying_part", "sacrificing <some>")(sacrifice_some)
rule("paying_part", "discarding <some>")(lambda s, some: discard_some(s, some, None))
rule("paying_part", "tapping <some>")(tap_some)
meanings(
    "paying_part",
    {"foraging": cost(EitherCost((cost(ExileFromGraveyard(CARD, 3)), cost(SacrificeCost(Subtype("Food"))))))},
)
rule("paying_parts", "<paying_part> [and <paying_part>]")(lambda _, first, second: first + (second or FREE))


@rule("paying", "<&paying_parts>")
def paying(s: Scope, phrase: Phrase) -> Cost:
    """It is read apart, since it is paid for another spell, which knows nothing of this ability."""
    apart = Scope.of(s.traits, granted=s.granted)
    price: Cost = phrase.read(apart)
    require(not (apart.targets or price.has_x or SELF in price.walk()), "a spell cannot cost that")
    return price


meanings("terms", {"without paying (its|their|that card's) mana cost(s)": FOR_FREE})
meanings("terms", {"without paying their mana costs and as though they had flash": replace(FOR_FREE, instant=True)})
rule("terms", "by <paying> rather than paying (its|their) mana cost(s)")(
    lambda _, price: CastTerms(price, "alternative")
)
rule("terms", "by <paying> in addition to [paying] (its|their) other costs")(lambda _, price: CastTerms(extra=price))


def _riding(ability: Ability) -> Rider:
    return lambda terms: replace(terms, riders=(*terms.riders, ability))


def _instead(price: Cost) -> Rider:
    def change(terms: CastTerms) -> CastTerms:
        require(terms.cost is None, "it has two alternative costs")
        return replace(terms, cost=price, keyword="alternative")

    return change


@rule(
    "rider",
    "(a|each) spell cast [<:by an opponent>] this way costs <generic> more to cast",
)
def dearer(s: Scope, opponents: str | None, more: int) -> Rider:
    def change(terms: CastTerms) -> CastTerms:
        require(terms.extra is None, "it has two additional costs")
        return replace(terms, extra=Cost(f"{{{more}}}"), for_opponents=bool(opponents))

    return change


_IF_SO: Final = "if you cast a spell this way ,"
meanings(
    "rider",
    {
        "if (a spell cast this way|that spell) would be put into (a|your|their|its owner's) graveyard ,"
        " exile it instead": _riding(ExiledAfterwards()),
        f"{_IF_SO} [you] pay life equal to (its|that spell's) mana value rather than (pay|paying) its mana"
        " cost": _instead(cost(PayLife(ValueOfTheSpell()))),
        f"{_IF_SO} you may cast it as though it had flash": lambda terms: replace(terms, instant=True),
    },
)


@rule(
    "rider",
    f"({_IF_SO}|if you do ,) (it|that creature|that artifact|that permanent) enters with (a|an) [additional]"
    " <counter> counter on it",
)
def enters_with(s: Scope, counter: str) -> Rider:
    return _riding(EntersAfterwards(Manner(counter=counter, count=1)))


meanings("rider", {f"{_IF_SO} that (artifact|creature) enters tapped": _riding(EntersAfterwards(Manner(tapped=True)))})


meanings("such_spells", {"(it|them|that spell|those spells|spells this way|a spell this way)": None})


@rule("any_mana", "mana of any <:color|type> can be spent to cast <such_spells>")
@rule("any_mana", "(you|they) may spend mana as though it were mana of any <:color|type> to cast <such_spells>")
@rule("any_mana", f"{_IF_SO} mana of any <:color|type> can be spent to cast <such_spells>")
@rule("any_mana", f"{_IF_SO} you may spend mana as though it were mana of any <:color|type> to cast <such_spells>")
def any_mana(s: Scope, kind: str, _: None) -> Rider:
    return lambda terms: replace(terms, any_mana=kind)


same("rider", "<any_mana>")
rule("terms", "[,] and <any_mana>")(lambda _, rider: rider(AS_USUAL))


def with_rider(node: Node, rider: Rider) -> tuple[Node, Node]:
    """The one node in it that has terms, and what the rider makes of that."""
    found = [each for each in node.walk() if isinstance(each, MayPlayFrom | CastsNow)]
    require(len(found) == 1, "it is unclear which spells it is about")
    return found[0], replace(found[0], terms=rider(found[0].terms))


@rule("sentence", "<rider>")
def amend_terms(s: Scope, rider: Rider) -> None:
    require(s.steps, "nothing comes before it")
    s.rewrite(swapping(*with_rider(s.steps[-1], rider)), None)
