"""707.5: "you may have this creature enter as a copy of ..."."""

from msgspec.structs import replace

from server.cards.notation.effects.binding import WhenYouDo
from server.cards.notation.objects.references import CHOSEN
from server.cards.notation.replacements.entering_as_copy import EntersAsCopy, OthersEnterAsCopies
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.grammar.effects.faces.copies import Exceptions
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.copying import KeepsThisAbility
from server.rules.effects.durations import Duration


@rule("original", "(any|a|an) <group>")
def original(s: Scope, group: Group) -> Group:
    require(not group.plural and group.zone in ("battlefield", "graveyard", "exile"), "it is no one public object")
    require(group.nouns - {"card"} and group.nouns.isdisjoint({"instant", "sorcery"}), "it may be no permanent")
    return group


rule("original", "another <group>")(original)


@rule("enters_as_copy", "you may have <self> enter [<:tapped>] as a copy of <original> [<exceptions>]")
def enters_as_copy(s: Scope, _: Referent, tapped: str | None, group: Group, given: Exceptions | None) -> EntersAsCopy:
    s.announces_x = "{X}" in s.traits.mana_cost  # 107.3m
    changes, extras = given or Exceptions()
    require(
        not any(isinstance(each, KeepsThisAbility) for each in (changes.walk(Ability) if changes else ())),
        "it has no such ability",
    )
    among = group.each(s)
    s.mention(group.referent(CHOSEN, plural=False))
    return EntersAsCopy(among, changes, extras, tapped is not None)


rule("static", "<enters_as_copy>")(lambda _, ability: (ability,))
rule("static", "if <condition> , <enters_as_copy>")(lambda _, only_if, ability: (replace(ability, only_if=only_if),))


@rule("static", "as <self> enters , you may have it become a copy of <original> <duration> [<exceptions>]")
def for_a_time(
    s: Scope, itself: Referent, group: Group, until: Duration, given: Exceptions | None
) -> tuple[Ability, ...]:
    return (replace(enters_as_copy(s, itself, None, group, given), until=until),)


@rule("ability", "<enters_as_copy> . when you do , <&body>")
def when_it_does(s: Scope, ability: EntersAsCopy, body: Phrase) -> tuple[Ability, ...]:
    """603.11."""
    require(body.first_word != "if", 'an "if" straight after the trigger is an intervening one')
    return (finish(s, replace(ability, then=Triggered(body.read(s), WhenYouDo()))),)


@rule("static", "<group> enter as a copy of (<self>|<host>)")
def others_enter_as_copies(s: Scope, group: Group, model: Referent) -> tuple[Ability, ...]:
    require(group.plural and group.zone == "battlefield", "they are no permanents")
    return (OthersEnterAsCopies(group.each(s), model.permanent),)
