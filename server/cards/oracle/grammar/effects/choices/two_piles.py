"""700.3: two piles, and what an opponent of your choice does."""

from events.values import HIDDEN_ZONES
from server.cards.notation.effects.binding import Keeping, Naming, Picked
from server.cards.notation.effects.choices.two_piles import ChooseOpponent, PickedPile, Separate
from server.cards.notation.effects.piles import Remaining, Unseen, Within
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.damage_sources import ANY_SOURCE
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.references import Remembered
from server.cards.oracle.grammar.effects.piles import keep_rest, the_rest
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.sentences.clauses import by_player, is_third_person
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule, same
from server.cards.oracle.parser.scope import Referent, Scope, Unreadable, named, named_player, require
from server.rules.core.model.parts import Effect, Selector


def _is_open(s: Scope, things: Referent) -> bool:
    return things.zone not in HIDDEN_ZONES or not isinstance(things.known, Unseen | Each)


@rule("action", "separate(s) (<those>|<everything>) into two piles")
def separate(s: Scope, things: Referent) -> Effect:
    require(_is_open(s, things), "the piles would be face down")
    whole, first = s.new_name("them"), s.new_name("them")
    s.forget(things)
    s.mention(Referent(first, whole, frozenset({"piles"}), things.zone, by_pronoun=False))
    return Keeping(Separate(things.now, first.name, s.actor), whole.name)


def _pile_of(s: Scope, who: Selector) -> Referent:
    piles = next((each for each in s.mentions if "piles" in each.nouns), None)
    if piles is None or piles.zone is None or not isinstance(piles.known, Remembered):
        raise Unreadable("there are no piles")
    s.forget(piles)
    among = Within(ANY_SOURCE, piles.zone, these=piles.now)
    choice = PickedPile(s.new_name("").name, among, ANY_NUMBER, who=who, first=piles.known)
    s.picks += (choice,)
    keep_rest(s, Remaining(piles.now, choice.name), piles.zone, seen=True)
    return s.mention(named(choice, "chosen pile", zone=piles.zone, plural=True))


rule("pile", "one pile", "the pile of (your|their) choice")(lambda s: _pile_of(s, s.actor))
rule("pile", "the pile of <other_player> 's choice")(lambda s, who: _pile_of(s, one(who)))
rule("pile", "(that|the chosen) pile")(lambda s: s.that("chosen pile", plural=True))
same("object", "[all (permanents|creatures|cards) in] <pile>")
rule("movable", "the other pile")(the_rest)
rule("action", "choose(s) (a pile|one pile|one of those piles)")(lambda s: Naming(_pile_of(s, s.actor).now))


@rule("those", "the chosen cards")
def the_chosen_cards(s: Scope) -> Referent:
    cards = s.that("card", plural=True)
    require(isinstance(cards.current, Picked), "no cards were chosen")
    return cards


@rule("plain_clause", "an opponent <&actions>")
def an_opponent_does(s: Scope, actions: Phrase) -> Effect:
    require(is_third_person(actions), "a verb does not agree with its subject")
    unseen = any("rest" in each.nouns and "seen" not in each.nouns for each in s.mentions)
    who = s.new_name("that opponent")
    effect = by_player(s, s.mention(named_player(who)), lambda: actions.read(s))
    require(not (unseen and any(isinstance(each, Picked) for each in effect.walk())), "they have not seen the cards")
    return steps(ChooseOpponent(who.name), effect)
