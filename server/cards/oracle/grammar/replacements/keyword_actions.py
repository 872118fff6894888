"""701: "if ... would" be destroyed, explore, connive, scry or proliferate."""

from server.cards.keywords.explore import Explore
from server.cards.notation.replacements.keyword_actions import WouldAct, WouldBeDestroyed
from server.cards.notation.replacements.regeneration import AlwaysRegenerates
from server.cards.notation.replacements.would import ITS_OBJECT
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.replacements.would import Expected, the_player
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Scope, require

rule("static", "if <self> would be destroyed , regenerate it")(lambda *_: (AlwaysRegenerates(),))
rule("plain_would", "(<single>|<targets>) would be destroyed")(
    lambda _, thing: Expected(WouldBeDestroyed(thing.permanent))
)
rule("plain_would", "<someone> would proliferate")(
    lambda _, who: Expected(WouldAct(who, "proliferate"), the_player(who))
)
rule("plain_would", "<someone> would scry a number of cards")(
    lambda _, who: Expected(WouldAct(who, "scry"), the_player(who), None, "scry", "cards", who)
)
same("resizing", "<:scry>")


@rule("plain_would", "<a_group> would <:explore|connive>")
def would_act(s: Scope, group: Group, action: str) -> Expected:
    require(group.zone == "battlefield", "it is no permanent")
    return Expected(WouldAct(group.each(s), action), (group.referent(ITS_OBJECT, plural=False),))


rule("effect", "<single> explores again", weak=True)(lambda _, thing: Explore(thing.known))
