"""725, 726: the monarch and the initiative."""

from server.cards.keywords.designations import (
    HAS_THE_INITIATIVE,
    THE_MONARCH,
    Holds,
    become_the_monarch,
    take_the_initiative,
)
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, YOU
from server.cards.notation.values.conditions import Untrue
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import named_player

rule("action", "become(s) the monarch")(lambda s: become_the_monarch(s.actor))
rule("action", "take(s) the initiative")(lambda s: take_the_initiative(s.actor))
rule("other_player", "the monarch")(lambda s: s.mention(named_player(THE_MONARCH)))
meanings(
    "fact",
    {
        "(you're|you are) the monarch": Holds(YOU, THE_MONARCH),
        "you're not the monarch": Untrue(Holds(YOU, THE_MONARCH)),
        "an opponent is the monarch": Holds(OPPONENTS, THE_MONARCH),
        "there is no monarch": Untrue(Holds(EACH_PLAYER, THE_MONARCH)),
        "you have the initiative": Holds(YOU, HAS_THE_INITIATIVE),
    },
)
