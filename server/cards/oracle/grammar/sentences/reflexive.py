"""603.12: reflexive triggers with a condition, or that wait for what was done "this way"."""

from msgspec import structs

from server.cards.notation.effects.binding import Reflexive, WhenDone, WhenYouDo
from server.cards.notation.objects.references import Remembered
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.players import THE_CONTROLLER
from server.cards.oracle.grammar.sentences.sentences import delayed, if_you_do
from server.cards.oracle.grammar.values.this_way import Deed, number_done, one_was_done, you_did
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.parts import Condition, Target


def _reflexive(s: Scope, body: Phrase, only_if: Condition | None = None) -> Reflexive:
    """The rest of the paragraph is the trigger."""
    require(body.first_word != "if", 'an "if" straight after the trigger is an intervening one')
    before, s.steps, s.paragraph_begins = s.steps, (), 0
    keeps, ability = delayed(s, WhenYouDo(), body)
    s.steps = before
    return Reflexive(keeps, structs.replace(ability, only_if=only_if))


@rule("sentences", "when you do , if <condition> , <&body>")
def when_you_do_if(s: Scope, condition: Condition, body: Phrase) -> None:
    """603.4."""
    require(not any(isinstance(each, Target | Remembered) for each in condition.walk()), "it would be forgotten")
    if_you_do(s, THE_CONTROLLER, _reflexive(s, body, condition))


def _when_done(s: Scope, condition: Condition, body: Phrase) -> None:
    reflexive = _reflexive(s, body)
    s.steps += (WhenDone(condition, reflexive),)


@rule("sentences", "when you <did> <a_group> this way , <&body>")
def when_you_did(s: Scope, deed: Deed, group: Group, body: Phrase) -> None:
    require(s.latest is not None and not s.latest.plural, "it would trigger for each")
    _when_done(s, you_did(s, deed, group), body)


@rule("sentences", "when <a_group> is <done> this way , <&body>")
def when_one_is_done(s: Scope, group: Group, deed: Deed, body: Phrase) -> None:
    require(s.latest is not None and not s.latest.plural, "it would trigger for each")
    _when_done(s, one_was_done(s, group, deed), body)


@rule("sentences", "when one or more <group> are <done> this way , <&body>")
def when_some_are_done(s: Scope, group: Group, deed: Deed, body: Phrase) -> None:
    s.that_much = number_done(s, group, deed)
    _when_done(s, one_was_done(s, group, deed), body)
