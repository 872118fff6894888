"""Triggers about what a keyword of a permanent has come to."""

from server.cards.keywords.renown import BecomesRenowned
from server.cards.keywords.upkeep_costs import UpkeepUnpaid
from server.cards.notation.objects.references import EACH_PLAYER
from server.cards.oracle.grammar.triggers.triggers import Subject, Triggers, mention_player, mention_subject
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Referent, Scope


@rule("event", "<subject> becomes renowned")
def becomes_renowned(s: Scope, subject: Subject) -> Triggers:
    mention_subject(s, subject)
    return (BecomesRenowned(subject.filter),)


@rule("event", "a player doesn't pay <self> 's cumulative upkeep")
def upkeep_unpaid(s: Scope, _: Referent) -> Triggers:
    mention_player(s, EACH_PLAYER)
    return (UpkeepUnpaid(),)
