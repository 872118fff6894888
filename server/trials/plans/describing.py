"""Finds or invents a thing that fits a filter or a selector."""

from events.values import Zone
from server.cards.keywords.counter_actions import Monstrous
from server.cards.keywords.renown import Renowned
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.stack import AbilityOfKind, AimedAt
from server.cards.notation.objects import filters, qualities, references, relations
from server.cards.notation.objects.damage_sources import ChosenSource, SourceIn
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import AllOf, AnyOf, Filter, Not
from server.cards.notation.objects.targets import Targeted, Targeting
from server.cards.notation.replacements.exile_instead import HurtByThis
from server.cards.notation.statics.combat_rules import DefendingPlayer
from server.cards.notation.values.this_way import ThisWay
from server.rules.core.model.abilities import Enchant
from server.rules.core.model.parts import Selector
from server.rules.core.subtypes import CREATURE_TYPES
from server.trials.plans.looks import aim, give_looks
from server.trials.plans.plan import Plan, Stage
from server.trials.plans.things import Looks, Thing


def seat_of(plan: Plan, who: Selector) -> int:
    match who:
        case references.You():
            return plan.source.settle()
        case references.Players():
            return 1 - plan.source.settle() if who.opponents_only else plan.rng.randrange(2)
        case references.ControllerOf() | references.OwnerOf():
            return thing_of(plan, who.subject).settle(plan.rng.randrange(2))
        case references.Host():
            host = host_of(plan, plan.source)
            return host if isinstance(host, int) else host.settle()
        case references.Remembered(name) if name in plan.players:
            return plan.players[name]
        case Targeted(players=references.Players(opponents_only=True)):
            return 1 - plan.source.settle()
        case DefendingPlayer():
            return 1 - (plan.active or 0)
    return plan.that_player


def thing_of(plan: Plan, selector: Selector) -> Thing:
    match selector:
        case references.Itself():
            return plan.source
        case references.Host():
            host = host_of(plan, plan.source)
            return host if isinstance(host, Thing) else plan.prop(host)
        case references.Remembered():
            latest = next((each for each in plan.targets if isinstance(each, Thing)), plan.source)
            return plan.named.get(selector.name, plan.source if selector is references.IT else latest)
        case references.Together():
            return thing_of(plan, plan.rng.choice(selector.selectors))
    if selector not in plan.named:
        group = selector.objects if isinstance(selector, Targeted) else selector
        plan.named[selector] = member_of(plan, group) if isinstance(group, Each) else plan.prop()
    return plan.named[selector]


def one_of(plan: Plan, selector: Selector) -> Thing | int:
    """For a selector that may stand for a player."""
    match selector:
        case references.Together(selectors):
            return one_of(plan, plan.rng.choice(selectors))
        case references.Host():
            return host_of(plan, plan.source)
        case references.Remembered(name) if name in plan.players:
            return plan.players[name]
        case references.You() | references.Players() | references.ControllerOf() | Targeted(None):
            return seat_of(plan, selector)
    return thing_of(plan, selector)


def remember(plan: Plan, name: str, selector: Selector) -> None:
    if isinstance(one := one_of(plan, selector), int):
        plan.players[name] = one
    else:
        plan.named[name] = one


def host_of(plan: Plan, thing: Thing) -> Thing | int:
    if thing.host is None:
        enchant = thing.face and thing.face.spell
        if not isinstance(enchant, Enchant):
            thing.host = plan.prop()
        else:
            on_player = isinstance(enchant.host, Targeted) and enchant.host.objects is None
            thing.host = plan.that_player if on_player else thing_of(plan, enchant.host)
        thing.aims.append(thing.host)
    return thing.host


def member_of(plan: Plan, group: Each) -> Thing:
    if isinstance(group, Within) or (isinstance(group, ThisWay) and group.verb in ("milled", "moved")):
        exiled = isinstance(group.these, ExiledWithThis)
        zone: Zone = "exile" if exiled else "hand" if group.zone == "hand" and type(group) is Within else "library"
        thing = fitting(plan, group.filter, zone, plan.rng.choice((0, 0, 1)))
        thing.host = plan.source if exiled else None
        return thing
    owned = group.zone in ("hand", "graveyard", "library")
    thing = fitting(plan, group.filter, group.zone, seat_of(plan, group.whose) if owned else None)
    if thing.zone == "stack":
        thing.settle(plan.rng.randrange(2))
        plan.cast(thing, Stage.HELD)
    return thing


def fitting(plan: Plan, filter: Filter, zone: Zone = "battlefield", seat: int | None = None) -> Thing:
    terms = _terms(plan, filter)
    known = [plan.source for term in terms if isinstance(term, filters.Source)]
    known += [thing_of(plan, term.these) for term in terms if isinstance(term, qualities.Among)]
    thing = known[0] if known else plan.prop(seat, zone)
    for term in terms:
        _apply(plan, thing, term)
    return thing


def make_fit(plan: Plan, thing: Thing, filter: Filter) -> None:
    for term in _terms(plan, filter):
        _apply(plan, thing, term)


def _terms(plan: Plan, filter: Filter) -> list[Filter]:
    """Simple filters that are together enough for it. Whose it is comes first, since others depend on that."""
    match filter:
        case SourceIn(inner, "stack"):
            return [filters.INSTANT, *_terms(plan, inner)]
        case SourceIn(inner) | ChosenSource(inner):
            return _terms(plan, inner)
        case AllOf():
            terms = [term for each in filter.filters for term in _terms(plan, each)]
            return sorted(terms, key=lambda term: not any(isinstance(n, filters.ControlledBy) for n in term.walk()))
        case AnyOf():
            return _terms(plan, plan.rng.choice(filter.filters))
        case Not(Not(inner)):
            return _terms(plan, inner)
        case Not(AnyOf(each)):
            return _terms(plan, AllOf(tuple(~one for one in each)))
        case Not(AllOf(each)):
            return _terms(plan, ~plan.rng.choice(each))
    return [filter]


def _apply(plan: Plan, thing: Thing, term: Filter) -> None:
    give_looks(plan, thing, term)
    _give_place(plan, thing, term)
    _give_history(plan, thing, term)


def _give_place(plan: Plan, thing: Thing, term: Filter) -> None:
    match term:
        case filters.ControlledBy(who):
            thing.settle(seat_of(plan, who))
        case Not(filters.ControlledBy(who)):
            thing.settle(1 - seat_of(plan, who))
        case qualities.OwnedBy(who):
            thing.settle(seat_of(plan, who))
            thing.owner = seat_of(plan, who)
        case Not(qualities.OwnedBy(who)):
            thing.owner = 1 - seat_of(plan, who)
        case filters.Kind(("token",)):
            thing.token = True
        case filters.Kind(("ability",)) | AbilityOfKind():
            thing.ability = True
        case qualities.Is("tapped") | Not(qualities.Is("untapped")):
            thing.tapped = True
        case qualities.Is("enchanted"):
            plan.prop(thing.settle(), looks=Looks(subtypes=["Aura"])).host = thing
        case qualities.Is("equipped"):
            plan.prop(thing.settle(), looks=Looks(subtypes=["Equipment"])).host = thing
        case qualities.Is("modified") | relations.WithAnyCounter():
            thing.add_counters("+1/+1", 1)
        case filters.WithCounters(counter):
            thing.add_counters(counter, 1)
        case Not(filters.WithCounters(counter)):
            thing.counters.pop(counter, None)
        case filters.Subtype("Aura") if thing.zone == "battlefield":
            host_of(plan, thing)
        case relations.AttachedTo(host):
            thing.host = thing_of(plan, host)
        case relations.AttachedToSome(host):
            thing.host = fitting(plan, host)
        case Targeting(permanent):
            aim(thing, fitting(plan, permanent))
        case AimedAt(references.You()):
            aim(thing, 0)
        case AimedAt(among):
            aim(thing, thing_of(plan, among))


def _give_history(plan: Plan, thing: Thing, term: Filter) -> None:
    match term:
        case qualities.Is("attacking" | "unblocked") | relations.AttackingAlone():
            plan.attack(thing)
        case relations.AttackingYou():
            thing.settle(1)
            plan.attack(thing)
        case qualities.Is("blocked"):
            plan.block(plan.prop(), thing)
        case qualities.Is("blocking"):
            plan.block(thing, plan.prop())
        case relations.Blocking(attacker):
            plan.block(thing, thing_of(plan, attacker))
        case relations.BlockedByThis():
            plan.block(plan.source, thing)
        case filters.AttackedThisTurn() | Renowned():
            thing.looks.lines += ["Renown 1"] * isinstance(term, Renowned)
            plan.attack(thing)
            plan.moment = "main2"
        case relations.EnteredThisTurn():
            plan.cast(thing, Stage.SETUP)
        case relations.DamagedThisTurn(by):
            plan.hurt(plan.prop() if by is None else thing_of(plan, by), thing)
        case HurtByThis():
            plan.hurt(plan.source, thing)
        case relations.DealtDamageThisTurn():
            plan.hurt(thing, 0)
        case filters.Subtype(name) if thing.face and name in CREATURE_TYPES and name not in thing.face.traits.subtypes:
            plan.bring_about(0, f"Target creature becomes a {name} in addition to its other types.", thing)
        case Monstrous():
            plan.warm_up(thing)
