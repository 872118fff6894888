"""611.2e: a sentence that says what a permanent is, after one that puts it onto the battlefield."""

from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.changing.entering import EnterChanged, Entering
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.moves import Put
from server.cards.oracle.grammar.statics.modifications import removal_first
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Continuous
from server.rules.core.model.parts import Amount, Modification


@rule("sentence", "(<that>|<those>) <&predicates>", weak=True)
def enters_changed(s: Scope, thing: Referent, predicates: Phrase) -> None:
    require(predicates.first_word in ("is", "are", "'s"), "it does not say what they are")
    enter_with(s, thing, removal_first(predicates.read(s)))


def enter_with(s: Scope, thing: Referent, changes: tuple[Modification, ...]) -> None:
    name = getattr(thing.current, "name", None)
    kept = [each for step in s.steps[-1:] for each in step.walk(stop_at=Ability) if isinstance(each, Keeping)]
    moves = [each for each in kept if each.name == name and isinstance(each.effect, Put)]
    require(len(moves) == 1, "they have not just entered")
    require(not getattr(moves[0].effect, "face_down", False), "it says what they are while face down")  # 708.2
    fixed = not any(isinstance(node, Amount) for each in changes for node in each.walk(stop_at=Ability))
    require(fixed and all(type(each).lock is Modification.lock for each in changes), "it would be measured twice")
    changed = EnterChanged(moves[0], Continuous(Entering(), changes), modify(thing.permanent, *changes, until=""))
    s.rewrite(swapping(moves[0], changed), None)
