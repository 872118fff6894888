"""614.17: what can't happen to life totals, counters, draws and cards that would enter, and narrower searches."""

from events.values import Zone
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.turns import SkipStep
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, THAT_PLAYER, YOU
from server.cards.notation.replacements.instead import Cant
from server.cards.notation.replacements.life_and_draws import CannotGainLife, DrawsAtMost, LifeFloor, SearchOnlyTheTop
from server.cards.notation.replacements.would import WouldGetCounters, WouldMove
from server.cards.oracle.grammar.objects.groups import Head
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.replacements.instead import Outcome, for_a_while
from server.cards.oracle.grammar.replacements.would import Expected
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, require
from server.rules.core.model.abilities import Ability, Replacement
from server.rules.core.model.parts import Effect
from server.rules.effects.durations import Duration

meanings("lifeless", {"(players|each player)": EACH_PLAYER, "(your opponents|each opponent)": OPPONENTS, "you": YOU})
rule("static", "<lifeless> can't gain life")(lambda _, who: (CannotGainLife(who),))
rule("effect", "<lifeless> can't gain life this turn")(lambda _, who: Lasting(CannotGainLife(who), "end_of_turn"))
same("restricted", "<lifeless>")
rule("restricted", "<other_player>")(lambda _, who: one(who))
rule("prohibition", "<restricted> can't draw cards")(lambda _, who: DrawsAtMost(who, 0))
rule("prohibition", "<restricted> can't draw more than <spelled> card(s) each turn")(
    lambda _, who, most: DrawsAtMost(who, most)
)
rule("prohibition", "<restricted> can't get [<counter>] counters")(
    lambda _, who, counter: Cant(WouldGetCounters(who, counter or ""))
)
rule("prohibition", "<object> can't have [<counter>] counters put on (it|them)")(
    lambda _, things, counter: Cant(WouldGetCounters(things.permanent, counter or ""))
)
rule("prohibition", "[<counter>] counters can't be put on <object>")(
    lambda _, counter, things: Cant(WouldGetCounters(things.permanent, counter or ""))
)


@rule("prohibition", "damage that would reduce your life total to less than <#number> reduces it to <#number> instead")
def life_floor(s: Scope, least: str, again: str) -> Ability:
    require(least == again, "the numbers differ")
    return LifeFloor(int(least))


meanings("barred_zones", {"graveyards": ("graveyard",), "graveyards and libraries": ("graveyard", "library")})


@rule("prohibition", "<head> in <barred_zones> can't enter the battlefield")
def cant_enter(s: Scope, head: Head, zones: tuple[Zone, ...]) -> Ability:
    require(head.group.zone is None, "they are no cards")
    return Cant(WouldMove(head.group.plain, zones, "battlefield"))


rule("static", "<prohibition>")(lambda _, ability: (ability,))


@rule("effect", "<prohibition> [<duration>]")
def prohibited_for(s: Scope, ability: Ability, until: Duration | None) -> Effect:
    require((until is None) != (s.until is None), "it needs one duration")
    return for_a_while(s, ability, until or s.until or "")


@rule("outcome", "that player searches the top <spelled> cards of that library instead")
def only_the_top(_: Scope, depth: int) -> Outcome:
    def outcome(s: Scope, expected: Expected, more: Phrase | None) -> Replacement:
        require(expected.stuff == "search" and more is None, "there is no search")
        return SearchOnlyTheTop(expected.event, depth)

    return outcome


rule("static", "players skip their <:untap|upkeep|draw> steps")(lambda _, step: (SkipStep(step),))


rule("effect", "<other_player> can't gain life for the rest of the game", weak=True)(
    lambda _, who: Lasting(CannotGainLife(THAT_PLAYER), "", one(who), good_for_it=False)
)
