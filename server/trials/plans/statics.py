"""Brings about what a replacement effect would change, or what a rule effect has a say in."""

from server.cards.notation.costs import cost_changes
from server.cards.notation.costs.casting_terms import CastOnlyIf, FlashIf, MustTarget
from server.cards.notation.effects.tapping import UntapWithOthers
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.replacements import damage, entering, exile_instead
from server.cards.notation.replacements.damage import DoubleDamage, PreventCombatDamage, PreventNext
from server.cards.notation.replacements.exile_instead import ExileInsteadOfGraveyard
from server.cards.notation.statics import player_rules
from server.rules.core.model.abilities import Ability, Protection, Replacement
from server.rules.core.model.casting_terms import Arrival, PaysWith
from server.rules.core.model.rule_changes import CastPermission, EndsWithMoves, HandLimit
from server.rules.core.proposals import BeginStep, Destruction, Draw, GainLife
from server.trials.plans.casting import play
from server.trials.plans.conditions import make, reach
from server.trials.plans.describing import fitting, host_of, member_of, one_of, seat_of, thing_of
from server.trials.plans.plan import Plan, Stage
from server.trials.plans.things import Looks, Thing
from server.trials.plans.triggers import deal_damage


def provoke(plan: Plan, ability: Ability) -> None:
    for provokes in (_move, _damage, _event, _casting, _rule):
        provokes(plan, ability)
    face = plan.source.face
    stays = isinstance(ability, exile_instead.ExileThisInstead | CastOnlyIf)
    played = ability.scope in ("itself", "stack", "exile") and not stays
    if played and face is not None and not plan.errands and not plan.means_to_play(plan.source):
        if plan.source.transformed or plan.source.token:
            plan.cast(plan.source, Stage.GOAL)
        else:
            play(plan, face)


def _goal(plan: Plan, seat: int, effect: str, *aims: Thing | int) -> None:
    plan.bring_about(seat, effect, *aims, stage=Stage.GOAL)


def _is_spell(thing: Thing) -> bool:
    return thing.face is None and not {"Instant", "Sorcery"}.isdisjoint(thing.looks.types)


def _bury(plan: Plan, thing: Thing) -> None:
    _goal(plan, thing.settle(), "Sacrifice a permanent.", thing)


def _move(plan: Plan, ability: Ability) -> None:
    match ability:
        case entering.ThisEnters():
            make(plan, ability.only_if)
        case entering.OthersEnter():
            thing = fitting(plan, ability.filter)
            plan.cast(thing, Stage.GOAL)
            plan.active = thing.settle()
        case exile_instead.ExileInstead(filter, _, whose):
            thing = fitting(plan, filter)
            thing.settle(seat_of(plan, whose))
            if _is_spell(thing) and thing.zone == "battlefield":
                plan.cast(thing, Stage.GOAL)
            _bury(plan, thing)
        case ExileInsteadOfGraveyard(whose):
            _bury(plan, plan.prop(seat_of(plan, whose)))
        case exile_instead.ExileThisInstead():
            _bury(plan, plan.source)
        case Replacement(keyword="unearth") | EndsWithMoves():
            _bury(plan, plan.source)
        case Arrival(keyword):
            plan.way = keyword


def _damage(plan: Plan, ability: Ability) -> None:
    match ability:
        case Protection() if quality := getattr(ability, "quality", None):
            dealer = fitting(plan, quality)
            plan.animate(plan.source)
            # It cannot be targeted by that source.
            sweep = f"{dealer.name} deals 1 damage to each creature."
            if _is_spell(dealer):
                dealer.looks.lines.append(sweep)
                plan.cast(dealer, Stage.GOAL)
            else:
                dealer.looks.lines.append(f"{{0}}: {sweep}")
                plan.warm_up(dealer, Stage.GOAL)
        case damage.Prevent(which) | damage.PreventAndMore(which) | damage.Amplify(which):
            seat = plan.rng.choice((None, 1))
            dealer = plan.prop() if which.by is None else fitting(plan, which.by, seat=seat)
            if which.to is not None:
                victim = one_of(plan, which.to)
            else:
                victim = plan.prop() if plan.chance(0.5) else 1 - dealer.settle(plan.rng.randrange(2))
            if isinstance(victim, int):
                dealer.settle(1 - victim)
            plan.fodder.insert(0, dealer)
            deal_damage(plan, dealer, victim, in_combat=bool(which.combat))
        case PreventNext():
            deal_damage(plan, plan.prop(), one_of(plan, THE_AFFECTED), in_combat=False)
        case DoubleDamage() | PreventCombatDamage():
            deal_damage(plan, plan.prop(0), 1, in_combat=True)


def _event(plan: Plan, ability: Ability) -> None:
    kind = getattr(ability, "watches", None)
    if kind is Destruction:
        doomed = thing_of(plan, THE_AFFECTED) if plan.errands else host_of(plan, plan.source)
        _goal(plan, plan.rng.randrange(2), "Destroy target permanent.", doomed)
    elif kind is GainLife:
        _goal(plan, plan.rng.randrange(2), "You gain 1 life.")
    elif kind is Draw:
        plan.source.zone = "graveyard" if ability.scope == "graveyard" else plan.source.zone
        _goal(plan, 0, "Draw a card.")
    elif kind is BeginStep or isinstance(ability, CastPermission):
        plan.turns += 2


def _casting(plan: Plan, ability: Ability) -> None:
    match ability:
        case cost_changes.ThisCosts(amount, _, only_if) | cost_changes.TheyCost(amount, _, only_if):
            make(plan, only_if)
            reach(plan, amount, 1)
        case CastOnlyIf(condition) | FlashIf(condition):
            make(plan, condition, truth=isinstance(ability, FlashIf))
            plan.source.zone = "hand"
        case PaysWith():
            plan.fodder += [
                plan.prop(0, zone, Looks(types=["Artifact", "Creature"])) for zone in ("battlefield", "graveyard")
            ]
        case player_rules.OneSpellATurn():
            plan.cast(plan.prop(0), Stage.SETUP)
            plan.cast(plan.prop(0), Stage.GOAL)
    match ability:
        case player_rules.CastAsThoughFlash(filter):
            fitting(plan, filter, "hand", 0)
        case cost_changes.TheyCost(zone="stack") | player_rules.CantCast(zone="stack") if plan.source.face:
            play(plan, plan.source.face, stage=Stage.HELD)
            plan.cast(plan.prop(0, looks=Looks(types=["Instant"], lines=["Counter target spell."])), Stage.GOAL)
        case player_rules.CastsOnlyFromHand():
            plan.prop(1, "graveyard", Looks(types=["Instant"], lines=["You gain 1 life.", "Flashback {0}"]))
        case cost_changes.TheyCost(filter=filter) | player_rules.SpellsCost(filter) | player_rules.CantCast(_, filter):
            spell = fitting(plan, filter, "hand")
            spell.settle(seat_of(plan, ability.who) if isinstance(ability, player_rules.CantCast) else 0)
            plan.cast(spell, Stage.GOAL)


def _rule(plan: Plan, ability: Ability) -> None:
    match ability:
        case UntapWithOthers(subject):
            thing_of(plan, subject).tapped = True
        case MustTarget(among):
            _goal(plan, 1, "Untap target permanent.", member_of(plan, among))
        case player_rules.YouHaveHexproof():
            _goal(plan, 1, "Target player gains 1 life.")
        case player_rules.CantBeBlockedBy(filter):
            plan.block(fitting(plan, filter), plan.source)
        case HandLimit():
            plan.turns += 1
