"""`timing`: when a spell can be cast or an ability activated. Also who may cast what."""

from events.values import COMBAT_STEPS, Step
from server.cards.notation.costs.casting_terms import CastOnlyIf, FlashIf
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, THAT_PLAYER, YOU
from server.cards.notation.statics.player_rules import CantCast, CastAsThoughFlash, OneSpellATurn
from server.cards.notation.values.conditions import Both, TurnOf
from server.cards.notation.values.timing import ActivatedAtLeast, BeforeAttackers, During
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.values.paid import as_cast
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Condition, Effect, Selector


def _yours(*steps: Step) -> Condition:
    return Both(TurnOf(YOU), During(steps))


meanings(
    "timing",
    {
        "during your turn": TurnOf(YOU),
        "during an opponent's turn": TurnOf(OPPONENTS),
        "during your upkeep": _yours("upkeep"),
        "during your end step": _yours("end"),
        "during an opponent's upkeep": Both(TurnOf(OPPONENTS), During(("upkeep",))),
        "during any upkeep step": During(("upkeep",)),
        "during combat": During(COMBAT_STEPS),
        "during combat on your turn": _yours(*COMBAT_STEPS),
        "during combat on an opponent's turn": Both(TurnOf(OPPONENTS), During(COMBAT_STEPS)),
        "during the declare attackers step": During(("declare_attackers",)),
        "during the declare blockers step": During(("declare_blockers",)),
        "during the end of combat step": During(("end_combat",)),
        "during combat before blockers are declared": During(COMBAT_STEPS[:2]),
        "during combat after blockers are declared": During(COMBAT_STEPS[2:]),
        "before attackers are declared": BeforeAttackers(),
        "during your turn , before attackers are declared": Both(TurnOf(YOU), BeforeAttackers()),
    },
)
same("timing", "if <condition>")
same("cast_limits", "only <timing>")
rule("cast_limits", "only <timing> and <cast_limits>")(lambda _, first, rest: Both(first, rest))
rule("static", "cast this spell <cast_limits>")(lambda s, condition: (CastOnlyIf(as_cast(s, condition)),))

rule("static", "you may cast this spell as though it had flash if <condition>")(
    lambda s, condition: (FlashIf(as_cast(s, condition)),)
)


def _known_beforehand(s: Scope, group: Group) -> Filter:
    """Whether a spell may be cast is settled before its targets and its X are."""
    filter = group.filter(s)
    require(group.zone == "stack" and group.plural, "it is no spell")
    require(not any(isinstance(each, Suffix) for each in filter.walk()), "it may depend on a later choice")
    return filter


@rule("static", "you may cast <group> as though they had flash")
def with_flash(s: Scope, group: Group) -> tuple[Ability, ...]:
    return (CastAsThoughFlash(_known_beforehand(s, group)),)


meanings("casters", {"players": EACH_PLAYER, "your opponents": OPPONENTS, "you": YOU})
rule("static", "<casters> can't cast <group>")(lambda s, who, group: (CantCast(who, _known_beforehand(s, group)),))
meanings("static", {"each player can't cast more than one spell each turn": (OneSpellATurn(),)})


@rule("effect", "<casters> can't cast <group> this turn")
def silenced(s: Scope, who: Selector, group: Group) -> Effect:
    return Lasting(CantCast(who, _known_beforehand(s, group)), "end_of_turn")


@rule("effect", "<other_player> can't cast <group> this turn")
def one_silenced(s: Scope, who: Referent, group: Group) -> Effect:
    return Lasting(CantCast(THAT_PLAYER, _known_beforehand(s, group)), "end_of_turn", one(who), good_for_it=False)


@rule("fact", "this ability has been activated <spelled> or more times this turn")
def activated_often(s: Scope, times: int) -> Condition:
    return ActivatedAtLeast(times)
