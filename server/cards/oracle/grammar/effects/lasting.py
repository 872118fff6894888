"""611.2: a continuous effect that a resolution starts, as in "gets +2/+2 until end of turn"."""

from server.cards.notation.combat.other_players import LastingAbout
from server.cards.notation.effects.binding import DefinedX, Picked
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.values.amounts import AnnouncedX
from server.cards.oracle.grammar.statics.modifications import Modifications, removal_first
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.node import Node
from server.rules.core.model.object_rules import ObjectRule
from server.rules.core.model.parts import Amount, Effect, Layer, Modification, Selector, Target
from server.rules.effects.durations import Duration


def _is_forgotten(node: Node) -> bool:
    """Whether it needs something that is known only while its spell or ability resolves."""
    parts = node.walk(stop_at=Ability)
    return any(isinstance(each, Target | Remembered | Picked | AnnouncedX | DefinedX) for each in parts)


def lasting(s: Scope, thing: Referent, modifications: Modifications, until: Duration | None) -> Effect:
    require(until is None or s.until is None, "it has two durations")
    subject, duration, modifications = thing.permanent, until or s.until or "", removal_first(modifications)
    asked_later = (each for each in _rules(modifications) if type(each).measure is Modification.measure)
    require(not any(map(_is_forgotten, asked_later)), "a rule would have to remember something")
    # Those that are in combat now will not be by the untap step.
    in_combat = duration == "next_untap" and any(
        isinstance(e, Is) and e.status in ("attacking", "blocking") for e in subject.walk()
    )
    if in_combat or not any(isinstance(each, Each) for each in (subject, *getattr(subject, "selectors", ()))):
        return modify(subject, *modifications, until=duration)
    # 611.2c: what changes no characteristic also applies to objects that come later.
    rules = tuple(each for each in modifications if each.layer is Layer.RULES)
    others = tuple(each for each in modifications if each.layer is not Layer.RULES)
    effects: list[Effect] = [modify(subject, *others, until=duration)] if others else []
    if rules:
        whose = [each.who for each in subject.walk() if isinstance(each, ControlledBy) and _is_forgotten(each.who)]
        if len(whose) == 1 and not whose[0].plural and duration not in ("", "next_untap", "next_combat"):
            return steps(*effects, _lasting_about(Continuous(subject, rules), whose[0], duration))
        ability = Continuous(subject, rules)
        fixed = not _is_forgotten(ability) and not any(isinstance(each, Amount) for each in subject.walk())
        require(fixed and duration not in ("", "next_untap", "next_combat"), "the group would have to be remembered")
        effects.append(Lasting(ability, duration))
    return steps(*effects)


def _lasting_about(ability: Continuous, who: Selector, until: Duration) -> Effect:
    forgotten = _is_forgotten(swapping(who, YOU)(ability)) or any(isinstance(e, Amount) for e in ability.subject.walk())
    require(not forgotten, "the group would have to be remembered")
    name = Remembered("whose", "that player")
    return LastingAbout(swapping(who, name)(ability), until, good_for_it=False, model=who, name=name.name)


def _rules(modifications: Modifications) -> list[ObjectRule]:
    return [each for each in modifications if isinstance(each, ObjectRule)]


@rule("effect", "<objects> [each|also] <&predicates> [<duration>]")
def for_a_time(s: Scope, thing: Referent, predicates: Phrase, until: Duration | None) -> Effect:
    require(
        until or s.until or predicates.first_word not in ("has", "have", "is", "are", "'s"),
        "it describes, and does not change",
    )
    return lasting(s, thing, predicates.read(s), until)


rule("predicates_for", "<predicates> <duration>")(lambda _, modifications, until: (modifications, until))
rule("effect", "<objects> [each|also] <predicates_for>", weak=True)(lambda s, thing, timed: lasting(s, thing, *timed))


@rule("effect", "<object> [each] <predicates_for> [,] and <predicates_for>")
def two_durations(
    s: Scope, thing: Referent, first: tuple[Modifications, Duration], second: tuple[Modifications, Duration]
) -> Effect:
    return steps(lasting(s, thing, *first), lasting(s, thing, *second))
