"""Cards that choose among the kinds of counter."""

from collections import Counter
from functools import lru_cache, partial
from typing import Final

from events.state import GameObject
from events.values import Bound
from server.cards.keywords.protection import hexproof_from, qualities_of
from server.cards.notation.building import spell, static, token, when
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.changing.chosen_counters import choose_kind
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE, PERMANENT, YOURS, Color
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import MOVED, SELF, Remembered
from server.cards.notation.objects.relations import WithAnyCounter
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.conditions import Both
from server.cards.notation.values.counter_counts import kinds_on
from server.cards.notation.values.earlier import YOUR_MAIN_PHASE
from server.cards.notation.values.history import WasCast
from server.cards.notation.words.english import agreeing, indefinite, listed
from server.cards.one_offs.index import one_off
from server.rules.actions.counters import put_counters
from server.rules.combat.blocking import UNBLOCKABLE
from server.rules.core.asking import ask_may, pick_objects
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability, Continuous, Keyword
from server.rules.core.model.copying import Borrowing
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import start_effect
from server.rules.effects.triggers import settle
from server.rules.layers.keyword_counters import KEYWORD_COUNTERS

_YOUR_PERMANENTS: Final = Each(PERMANENT & YOURS)
_YOUR_CREATURES: Final = Each(CREATURE & YOURS)
_KEYWORDS: Final = (
    "flying",
    "first strike",
    "deathtouch",
    "hexproof",
    "lifelink",
    "menace",
    "reach",
    "trample",
    "vigilance",
)


class _Courier(Effect, frozen=True):
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        for counter in (
            yield from choose_kind(ctx, kinds_on(ctx.objects(_YOUR_PERMANENTS)), "choose a kind of counter")
        ):
            for each in ctx.permanents(self.subject):
                yield from put_counters(ctx, each.id, counter, int(counter not in each.counters))

    def describe(self, words: Words) -> str:
        return (
            "choose a kind of counter among your permanents, and put one on"
            f" {self.subject.describe(words)} unless it has one"
        )


one_off("Aven Courier", "339e05b83cdc", when(Attacks(), _Courier(target(PERMANENT & YOURS))))


class _TakeBribes(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        chosen = Counter[str]()
        for kind in kinds_on(ctx.objects(_YOUR_PERMANENTS)) if ctx.game.exists(ctx.source) else ():
            if (
                yield from ask_may(ctx.game, ctx.controller, ctx.source, f"put a counter on it for the {kind} counters")
            ):
                chosen.update((yield from choose_kind(ctx, (PLUS_ONE, kind), "choose a counter")))
        for counter, count in chosen.items():
            yield from put_counters(ctx, ctx.source.id, counter, count)

    def describe(self, words: Words) -> str:
        return (
            "for each kind of counter among your permanents, you may put"
            f" one of those or a +1/+1 counter on {words.itself}"
        )


one_off("Bribe Taker", "66e825a86a6e", when(Enters(), _TakeBribes()))


class _Safeguard(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        among = partial(ctx.objects, Each(CREATURE & YOURS & WithAnyCounter()))
        for model in (yield from pick_objects(ctx.game, ctx.controller, "choose", among, ctx.source)):
            for counter in (yield from choose_kind(ctx, kinds_on([model]), "choose a kind of counter")):
                for each in ctx.objects(_YOUR_CREATURES):
                    yield from put_counters(ctx, each.id, counter, int(each is not model))

    def describe(self, words: Words) -> str:
        return "choose one of your creatures and a kind of counter on it. Put one on each of your other creatures"


_shielded = Picked("shielded", _YOUR_CREATURES)
_addendum = If(Both(WasCast(), YOUR_MAIN_PHASE), Picking(_shielded, AddCounters(_shielded, "shield"), "counters"))
one_off("Contractual Safeguard", "9d26d785f7c2 03c00c6fc2d0", spell(_addendum, _Safeguard()))


class _RandomCounter(Effect, frozen=True):
    kinds: tuple[str, ...]

    def run(self, ctx: Context) -> Play[None]:
        lacking = [place for place, kind in enumerate(self.kinds) if kind not in ctx.source.counters]
        for place in ctx.game.at_random(lacking)[:1] if ctx.game.exists(ctx.source) else ():
            yield from put_counters(ctx, ctx.source.id, self.kinds[place], 1)

    def describe(self, words: Words) -> str:
        return f"put a random counter that it lacks on {words.itself}, out of {listed(self.kinds, 'and')}"


one_off("Crystalline Giant", "7ddf0480f3ff", when(BeginningOf("begin_combat"), _RandomCounter((*_KEYWORDS, PLUS_ONE))))


def _choose_bearer(ctx: Context, among: Selector, counter: str) -> Play[list[GameObject]]:
    text = f"choose what gets {indefinite(counter)} counter"
    return pick_objects(ctx.game, ctx.controller, "counters", partial(ctx.permanents, among), ctx.source, text)


class _OneOfEachKind(Effect, frozen=True):
    among: Selector

    def run(self, ctx: Context) -> Play[None]:
        for counter in kinds_on(ctx.objects(_YOUR_CREATURES)):
            for each in (yield from _choose_bearer(ctx, self.among, counter)):
                yield from put_counters(ctx, each.id, counter, 1)

    def describe(self, words: Words) -> str:
        return f"put a counter of each kind that your creatures have on any one of {self.among.describe(words)}"


_fish = token("U", "Creature — Fish", "1/1", static(SELF, Restrict(UNBLOCKABLE)))
one_off(
    "Exotic Pets", "21efb400c647", spell(CreateTokens(_fish, 2), _OneOfEachKind(Remembered(MOVED.name, "those tokens")))
)

_VARIANT: Final = "counter kind"
_VARIANT_OF: Final = "keyword of"


class _WithThatCounter(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.values[_VARIANT] in each.counters

    def describe(self, words: Words) -> str:
        return 'with a "hexproof from" counter on it'


@lru_cache(maxsize=256)
def _variants(keyword: Keyword) -> tuple[Keyword, ...]:
    """702.11f-g: hexproof from several qualities is an ability for each."""
    if keyword.name != "hexproof from":
        return (keyword,)
    return tuple(
        map(hexproof_from, map(Color, COLORS) if keyword.label.endswith("each color") else qualities_of(keyword))
    )


class _ThatKeyword(Borrowing, frozen=True):
    def abilities(self, ctx: Context, measured: Bound) -> tuple[Ability, ...]:
        nodes = ctx.game.definition(str(ctx.values[_VARIANT_OF])).walk()
        variants = (variant for each in nodes if isinstance(each, Keyword) for variant in _variants(each))
        return tuple(each for each in variants if each.label == ctx.values[_VARIANT])[:1]

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} the keyword that it names"


class _InheritKeywords(Effect, frozen=True):
    """122.1b: each kind of "hexproof from" is a counter of its own, to which a lasting effect gives its meaning."""

    keywords: tuple[str, ...]
    meaning: Continuous = static(Each(PERMANENT & _WithThatCounter()), _ThatKeyword())

    def run(self, ctx: Context) -> Play[None]:
        total = 0
        for counter, card in self._inherited(ctx).items():
            for each in (yield from _choose_bearer(ctx, _YOUR_CREATURES, counter)):
                if counter not in KEYWORD_COUNTERS:
                    start_effect(ctx, self.meaning, "", {_VARIANT: counter, _VARIANT_OF: card.definition})
                had = each.counters.get(counter, 0)
                yield from put_counters(ctx, each.id, counter, 1)
                total += each.counters.get(counter, 0) - had
                settle(ctx.game)
        yield from put_counters(ctx, ctx.source.id, PLUS_ONE, total)

    def _inherited(self, ctx: Context) -> dict[str, GameObject]:
        return {
            variant.label: card
            for name in self.keywords
            for card in ctx.objects(in_your_graveyard(CREATURE))
            for each in ctx.game.traits(card).abilities
            if isinstance(each, Keyword) and each.name in (name, f"{name} from")
            for variant in _variants(each)
        }

    def describe(self, words: Words) -> str:
        return (
            f"for each of {listed(self.keywords, 'and')} that a creature card in your graveyard has, put such a counter"
            f" on one of your creatures. Then put as many +1/+1 counters on {words.itself} as were put this way"
        )


_INHERITED: Final = (
    *("flying", "first strike", "double strike", "deathtouch", "hexproof", "indestructible"),
    *("lifelink", "menace", "reach", "trample", "vigilance"),
)
one_off("Kathril, Aspect Warper", "eb54d00ae0d9", when(Enters(), _InheritKeywords(_INHERITED)))
