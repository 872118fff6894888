"""101.4, 103.1: "the player to your right", "starting with you, each player chooses", and tempting offers."""

from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.effects.repeating.for_each import Repeat
from server.cards.notation.multiplayer.turn_order import ChooseInTurn, Neighbor
from server.cards.notation.objects.references import SELF
from server.cards.oracle.grammar.effects.players.in_turn import takers
from server.cards.oracle.grammar.objects.groups import Some
from server.cards.oracle.grammar.objects.objects import blur
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.parts import Effect

rule("other_player", "the (player|opponent) to your <:left|right>")(
    lambda s, side: s.mention(named_player(Neighbor(side)))
)


@rule(
    "statement",
    "starting with <:you|the next opponent in turn order> , <players> <:chooses|may choose> <some>"
    " [<:that hasn't been chosen>]",
)
def choose_in_turn(s: Scope, first: str, who: Referent, verb: str, some: Some, different: str | None) -> Effect:
    group = some.group
    require(group.zone in ("battlefield", "graveyard") and some.number == 1, "not everyone can see them")
    up_to = some.up_to or verb != "chooses"
    choice = ChooseInTurn(group.each(s), who.known, first != "you", up_to, different is not None)
    name = s.new_name("those chosen")
    s.mention(Referent(name, name, group.nouns | {"chosen in turn"}, group.zone, True, by_pronoun=False))
    return Keeping(choice, name.name)


rule("object", "each (permanent|creature|card) chosen this way", "the chosen (permanents|creatures|cards)")(
    lambda s: s.that("chosen in turn", plural=True)
)


@rule("sentence", "for each opponent who does , <&clauses>")
def tempting_offer(s: Scope, clauses: Phrase) -> None:
    """What you did before the offer happens again, once for each opponent who took it."""
    count = takers(s)
    require(len(s.steps) > 1, "nothing is done again")
    before, targets = s.mentions, s.targets
    effect = clauses.read(s)
    require(s.targets == targets, "each would need its own target")
    s.mentions, s.steps = before, (*s.steps, Repeat(count, effect))
    blur(s)


@rule("action", "attach <self> to <other_player>")
def attach_to_a_player(s: Scope, itself: Referent, who: Referent) -> Effect:
    require(itself.permanent is SELF and "Aura" in itself.nouns, "only an Aura is attached to a player")
    return AttachTo(one(who), good_for_it=False)
