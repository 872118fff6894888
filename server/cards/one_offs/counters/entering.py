"""Permanents that enter, or come back, with counters."""

from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from server.cards.keywords.radiation import RAD, GetRadCounters
from server.cards.notation.building import activated, spell, static, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import Keeping, Later
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.moves import Put, exile
from server.cards.notation.effects.optional import May
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, OTHER, PERMANENT, PLANESWALKER, SPELL, YOURS
from server.cards.notation.objects.groups import ANY_NUMBER, Each, in_your_graveyard
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import Measuring, any_that_is
from server.cards.notation.objects.references import EACH_PLAYER, SELF, THAT_SPELL, THE_AFFECTED, Remembered
from server.cards.notation.objects.relations import EnteredThisTurn
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.as_it_enters import AsItEnters
from server.cards.notation.replacements.entering import Manner, OthersEnter, SpellEnters, WillEnter
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.values.amounts import PowerOf
from server.cards.notation.values.mana_spent import ColorsSpentOn
from server.cards.notation.words.counting import with_counters
from server.cards.notation.words.english import indefinite, listed
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.zone_changes import as_entered, move
from server.rules.core.context import Context
from server.rules.core.keys import built_alike
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Continuous, Keyword
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play

_MUTATED: Final = Mark("entered as a Mutant", int)
_AS_A_MUTANT: Final = AddTypes((), ("Mutant",))


class _Mutating(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _MUTATED.is_on(each)

    def describe(self, words: Words) -> str:
        return "that is entering"


class _EnterMutated(OthersEnter, frozen=True):
    """`meanwhile` makes it a Mutant for the abilities that see it enter, until the lasting effect takes over."""

    meanwhile: Continuous = static(Each(PERMANENT & _Mutating()), _AS_A_MUTANT)

    def amend(self, ctx: Context, proposal: Move) -> None:
        super().amend(ctx, proposal)
        game, effect = ctx.game, ctx.as_ongoing(self.meanwhile, "end_of_turn")
        game.emit(ev.EffectStarted(effect))
        proposal.marks[_MUTATED.name] = 1

        def entered(permanent: GameObject) -> None:
            _MUTATED.set(game, permanent.id, None)
            game.emit(ev.EffectEnded(effect.id))

        proposal.afterwards.append(entered)

    def describe(self, words: Words) -> str:
        counters = with_counters(self.manner.counter, self.manner.count, words)
        return sentence(f"each {self.filter.phrase(words)} enters {counters}, and is a Mutant too")


_grown = Manner(counter=PLUS_ONE, count=PowerOf(SELF), gains=static(THE_AFFECTED, _AS_A_MUTANT))
one_off("Master Biomancer", "c24db9631d02", _EnterMutated(_grown, OTHER & CREATURE & YOURS))


class _ReturnWith(Effect, frozen=True):
    """Each card gets a counter of each kind whose filter it fits."""

    subject: Selector
    counters: tuple[str, ...]
    filters: tuple[Filter, ...]

    def run(self, ctx: Context) -> Play[None]:
        moves = Put(self.subject, "battlefield").moves(ctx)
        for each in moves:
            each.counters = {
                kind: 1
                for kind, only in zip(self.counters, self.filters, strict=True)
                if only.matches(ctx, each.subject)
            }
        yield from move(ctx.game, moves)

    def describe(self, words: Words) -> str:
        provisos = ["" if built_alike(each, CARD) else f" if it is {any_that_is(each, words)}" for each in self.filters]
        counters = [f"{indefinite(kind)} counter{only}" for kind, only in zip(self.counters, provisos, strict=True)]
        return (
            f"{Put(self.subject, 'battlefield').describe(words)},"
            f" {'each ' * self.subject.plural}with {listed(counters, 'and')}"
        )


def _at_the_next_end_step(effect: Effect) -> Effect:
    return Later((), when(BeginningOfNext("end", EACH_PLAYER), effect))


_students = Remembered("students", "them")
one_off(
    "Semester's End",
    "16337002b5a8",
    spell(
        Keeping(exile(target((CREATURE | PLANESWALKER) & YOURS, count=ANY_NUMBER, up_to=True)), _students.name),
        _at_the_next_end_step(_ReturnWith(_students, (PLUS_ONE, "loyalty"), (CREATURE, PLANESWALKER))),
    ),
)

_ward = Remembered("ward")
one_off(
    "Gilraen, Dúnedain Protector",
    "6ae5630bc445",
    activated(
        cost("{2}", TAP),
        Keeping(exile(target(OTHER & CREATURE & YOURS)), _ward.name),
        May(
            Put(_ward, "battlefield"),
            None,
            _at_the_next_end_step(_ReturnWith(_ward, ("vigilance", "lifelink"), (CARD, CARD))),
        ),
    ),
)

_weaker = target(in_your_graveyard(CREATURE & Measuring("power", Limit("<", PowerOf(SELF)))))
one_off(
    "Mirko, Obsessive Theorist",
    "51c0cb06feb9",
    when(BeginningOf("end"), May(Put(_weaker, "battlefield", counter="finality", counters=1))),
)

_exposure = told("get two rad counters, for which it enters tapped", GetRadCounters(RAD, 2))
one_off("Mariposa Military Base", "6ddc81d0725d", AsItEnters(May(_exposure), Manner(tapped=True), if_done=True))


class _CameUnderYou(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.default_controller == ctx.controller and EnteredThisTurn().matches(ctx, each)

    def describe(self, words: Words) -> str:
        return "that entered under your control this turn"


one_off(
    "Shaile, Dean of Radiance", "a1c2b2d016cd", activated(TAP, AddCounters(Each(CREATURE & _CameUnderYou()), PLUS_ONE))
)

_SUNBURST: Final = Keyword("sunburst")


class _EntersWithSunburst(SpellEnters, frozen=True):
    """614.12: only if the permanent would still have the keyword."""

    def applies(self, ctx: Context, proposal: Move) -> bool:
        if not super().applies(ctx, proposal):
            return False
        trial, permanent = as_entered(ctx.game, proposal)
        return _SUNBURST.name in trial.traits(permanent).keywords


_burst = WillEnter(THAT_SPELL, _EntersWithSunburst(Manner(counter=PLUS_ONE, count=ColorsSpentOn(THAT_SPELL))))
one_off(
    "Lux Artillery",
    "44e8dc50bd94",
    when(
        Casts(ARTIFACT & CREATURE & SPELL),
        told("it gains sunburst", modify(THAT_SPELL, grant(_SUNBURST), until=""), _burst),
    ),
)
