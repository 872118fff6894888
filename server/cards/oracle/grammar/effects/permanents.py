"""701.3, 701.27, 506.4: attaching, transforming and removing from combat."""

from server.cards.notation.effects.permanents import Attach, RemoveFromCombat, TransformThis
from server.cards.notation.objects.references import SELF
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect


@rule("action", "attach <object> to <&object>")
def attach(s: Scope, thing: Referent, phrase: Phrase) -> Effect:
    # Nothing is attached to itself, so "it" reaches further back.
    s.forget(thing)
    host = phrase.read(s)
    may_be_equipment = "artifact" in thing.nouns and thing.moved_in is not None
    fits = may_be_equipment or not thing.nouns.isdisjoint({"Aura", "Equipment"})
    require(fits and not host.plural, "that cannot be attached")
    return Attach(thing.permanent, host.permanent)


@rule("action", "transform <single>")
def transform(s: Scope, thing: Referent) -> Effect:
    require(thing.permanent is SELF, "it is another permanent")
    return TransformThis()


rule("action", "remove <object> from combat")(lambda _, thing: RemoveFromCombat(thing.permanent))
