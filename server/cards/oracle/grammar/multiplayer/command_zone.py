"""408, 113.6b: taking commanders out of the command zone, putting them there, and abilities that work there."""

from dataclasses import replace
from typing import Final

from msgspec import structs

from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.stack import MayCastFree
from server.cards.notation.multiplayer.commanders import COMMANDER, YOUR_COMMANDER, OtherThanThisCommander
from server.cards.notation.objects.filters import OTHER, THIS, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import SELF, YOU, Together
from server.cards.notation.values.whereabouts import StillThere
from server.cards.oracle.grammar.effects.moves import Destination
from server.cards.oracle.grammar.lines.abilities import triggered
from server.cards.oracle.grammar.multiplayer.commanders import YOURS_TO_LEAD
from server.cards.oracle.grammar.objects.groups import Some
from server.cards.oracle.grammar.objects.objects import picked
from server.cards.oracle.grammar.statics.as_long_as import provided_that
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Referent, Scope, named, require
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.parts import Effect

_WAITING: Final = replace(YOURS_TO_LEAD, nouns=frozenset({"commander", "card"}), zone="command")
_IN_THE_ZONE: Final = StillThere(SELF, "command")


@rule("one_waiting", "(your commander|a commander you own)")
def one_waiting(s: Scope) -> Referent:
    """702.124e: of two, the player chooses."""
    require(s.actor is YOU, "it is another player's choice")
    return picked(s, Some(_WAITING), None)


@rule("one_waiting", "~")
def itself_waiting(s: Scope) -> Referent:
    """113.6m."""
    require(not s.granted and s.itself not in s.mentions, "it is in two zones")
    s.zone = "command"
    return s.update(s.itself, replace(s.itself, zone="command"))


@rule("sending", "<one_waiting> (<destination> from the command zone|from the command zone <destination>)")
def out_of_the_zone(s: Scope, commander: Referent, send: Destination) -> Effect:
    return send(s, commander)


@rule("movable", "all commanders you own from the command zone [<:and from your graveyard>]")
def all_waiting(s: Scope, buried: str | None) -> Referent:
    waiting = Each(YOUR_COMMANDER, "command")
    cards = Together((waiting, Each(COMMANDER, "graveyard", YOU))) if buried else waiting
    return named(cards, "commander", "card", zone="command", plural=True)


meanings(
    "option",
    {
        "you may cast your commander from the command zone without paying its mana cost": MayCastFree(
            Each(YOUR_COMMANDER, "command")
        )
    },
)
rule("action", "return(s) each commander they control from the battlefield to the command zone")(
    lambda s: Put(Each(COMMANDER & ControlledBy(s.actor)), "command")
)


@rule("ability", "<trigger> , if ~ is in the command zone [<:or on the battlefield>] , <&body>")
def eminence(s: Scope, triggers: Triggers, either: str | None, body: Phrase) -> tuple[Ability, ...]:
    """One ability for each zone: a card that goes from one to the other is a new object, for which it does nothing."""
    require(not s.granted and s.zone == "battlefield", "it works in another zone")
    found = [each for each in triggered(s, triggers, None, body) if isinstance(each, Triggered)]
    require(not any(node is SELF or node is THIS for each in found for node in each.walk()), "it may be no permanent")
    zones = (_IN_THE_ZONE, StillThere(SELF, "battlefield")) if either else (_IN_THE_ZONE,)
    return tuple(structs.replace(each, only_if=there, zone=there.zone) for there in zones for each in found)


@rule("static", "as long as ~ is in the command zone or on the battlefield , <static>")
def static_eminence(s: Scope, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    about_itself = any(node is SELF or node is THIS for each in abilities for node in each.walk())
    require(not s.granted and not about_itself, "it may be no permanent")
    waiting = swapping(OTHER, OtherThanThisCommander())(abilities)
    return *(provided_that(s, _IN_THE_ZONE, each, "command") for each in waiting), *abilities


@rule("destination", "(to|into) the command zone")
def back_to_the_zone(_: Scope) -> Destination:
    def send(s: Scope, thing: Referent) -> Effect:
        require("commander" in thing.nouns, "only a commander belongs there")
        s.update(thing, replace(thing, current=None))
        return Put(thing.permanent, "command")

    return send


@rule("sending", "<targets> from the battlefield <destination>", weak=True)
def off_the_battlefield(s: Scope, thing: Referent, send: Destination) -> Effect:
    require("commander" in thing.nouns and thing.zone == "battlefield", "it goes without saying")
    return send(s, thing)


rule("movable", "all commanders from the command zone")(
    lambda _: named(Each(COMMANDER, "command"), "commander", "card", zone="command", plural=True)
)
