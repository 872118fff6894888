"""Day and night, the city's blessing, the Ring and dungeons."""

from server.cards.keywords.ascend import ASCEND, Ascend, Blessed
from server.cards.keywords.daybound import (
    DAYBOUND,
    NIGHTBOUND,
    Becomes,
    BringsTheDay,
    DayAndNightTurn,
    ItIs,
)
from server.cards.keywords.dungeons import DUNGEONS, VentureIn
from server.cards.keywords.named_actions import YouAct
from server.cards.keywords.stages import Worded
from server.cards.keywords.the_ring import RING_BEARER, TEMPTED, Tempt, Temptations
from server.cards.keywords.venture import Completed
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, OTHER, PERMANENT
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import IT, Remembered
from server.cards.notation.values.conditions import Compares, Matches, Untrue
from server.cards.oracle.grammar.keywords.plain import plain_keywords
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Scope, named, require
from server.rules.actions.card_types.dungeons import COMPLETE
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Condition

plain_keywords(DAYBOUND, NIGHTBOUND)
rule("effect", "it becomes <:day|night>")(lambda _, time: Becomes(time))
rule("fact", "it's <:day|night>")(lambda _, time: ItIs(time))
rule("static", "if it's neither day nor night , it becomes day as <self> enters")(lambda *_: (BringsTheDay(),))
meanings("event", {"day becomes night or night becomes day": (DayAndNightTurn(),)})


@rule("keyword", "ascend")
def ascend(s: Scope) -> Keyword:
    require(not s.is_spell, "on a spell it is an instruction")
    return ASCEND


@rule("spell_line", "ascend")
def ascend_first(s: Scope) -> None:
    s.steps += (Ascend(),)


meanings("fact", {"you have the city's blessing": Blessed(), "you don't have the city's blessing": Untrue(Blessed())})

rule("effect", "the Ring tempts you")(lambda _: Tempt())
rule("single", "your Ring-bearer")(lambda s: s.mention(named(RING_BEARER, "creature", "permanent")))
rule("fact", "<self> is your Ring-bearer")(
    lambda _, it: Worded(Matches(it.known, Among(RING_BEARER)), "{itself} is your Ring-bearer")
)
rule("fact", "the Ring has tempted you <spelled> or more times [this game]")(
    lambda _, times: Compares(Temptations(), Limit(">=", times))
)
meanings(
    "fact",
    {"you don't control a Ring-bearer": Worded(Untrue(Matches(RING_BEARER, PERMANENT)), "you have no Ring-bearer")},
)
meanings(
    "event",
    {
        "you choose a creature as your Ring-bearer": (YouAct(TEMPTED, "you choose a Ring-bearer", CREATURE),),
        "you complete a dungeon": (YouAct(COMPLETE, "you complete a dungeon"),),
    },
)


@rule("event", "the Ring tempts you")
def tempted(s: Scope) -> Triggers:
    s.mention(named(Remembered(IT.name, "the creature that you chose"), "bearer", by_pronoun=False))
    return (YouAct(TEMPTED, "the Ring tempts you"),)


@rule("fact", "you chose a creature other than <self> as your Ring-bearer")
def chose_another(s: Scope, _: object) -> Condition:
    return Worded(Matches(s.that("bearer").known, OTHER), "you chose a Ring-bearer other than {itself}")


rule("action", "venture into the dungeon")(lambda _: VentureIn())
meanings("dungeon", {"a dungeon": ""} | {each.name: each.name for each in DUNGEONS})
rule("fact", "(you've|you have) completed <dungeon>")(lambda _, name: Completed(name))
rule("fact", "you haven't completed <dungeon>")(lambda _, name: Untrue(Completed(name)))
