"""Tokens that are copies, with exceptions or in place of other tokens."""

from functools import partial
from typing import ClassVar, Final

from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import spell, static, when
from server.cards.notation.effects.binding import Keeping, Later, Picked, Picking
from server.cards.notation.effects.changing.chosen_counters import choose_how_many
from server.cards.notation.effects.choices.together import DifferentNames
from server.cards.notation.effects.faces.copies import SetName
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.moves import Destroy
from server.cards.notation.effects.repeating.for_each import ForEach
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, ENCHANTMENT, OTHER, PERMANENT, YOURS, Supertype
from server.cards.notation.objects.groups import ANY_NUMBER, Each, any_member
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import CHOSEN, EACH_PLAYER, SELF, ControllerOf, Remembered
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import SetStats
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.steps import BeginningOf, BeginningOfNext
from server.cards.notation.values.amounts import Count, PowerOf, ToughnessOf
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.earlier import TokensThisTurn
from server.cards.notation.values.this_way import ThisWay
from server.cards.notation.words.english import does
from server.cards.one_offs.index import one_off
from server.rules.actions.card_types.sagas import LORE, Chapter
from server.rules.actions.counters import put_counters
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.copying import SIZED
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Creation, Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import tell_applied

_MADE: Final = Remembered("made", "that token")


def _until(step: BeginningOfNext, effect: Effect) -> Effect:
    return Later((), when(step, effect))


_END_STEP: Final = BeginningOfNext("end", EACH_PLAYER)


class _Halves(CreateCopy, frozen=True):
    """Its `exceptions` set a size, for which that of the original is put in, halved."""

    def proposed(self, ctx: Context) -> list[Move]:
        tokens = super().proposed(ctx)
        power, toughness = (-(-ctx.number(each(self.original)) // 2) for each in (PowerOf, ToughnessOf))
        for each in tokens:
            each.subject.copy_exceptions += (f"{SIZED}{power}/{toughness}",)
        return tokens

    def describe(self, words: Words) -> str:
        return f"{does(self.who, 'create', words)} two token copies of it with half its power and toughness, rounded up"


_sawn = target(CREATURE)
_died = Compares(Count(ThisWay(PERMANENT, verb="destroyed", as_they_were=True, arrived="graveyard")), Limit(">=", 1))
one_off(
    "Saw in Half",
    "fa1a938726f1",
    spell(Destroy(_sawn), If(_died, _Halves(_sawn, static(SELF, SetStats(0, 0)), 2, ControllerOf(_sawn)))),
)


class _SomeLore(Effect, frozen=True):
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.permanents(self.subject):
            if "Saga" in ctx.game.traits(each).subtypes:
                count = yield from choose_how_many(ctx, 0, 3, f"lore counters to put on {each.traits.name}", 0)
                yield from put_counters(ctx, each.id, LORE, count)

    def describe(self, words: Words) -> str:
        return "if it is a Saga, put from none to three lore counters on it"


one_off(
    "Esper Terra",
    "717f75aac722",
    when(
        Chapter((1, 2, 3)),
        Keeping(CreateCopy(target(~Supertype("Legendary") & ENCHANTMENT & YOURS)), _MADE.name),
        modify(_MADE, grant(HASTE), until=""),
        _SomeLore(_MADE),
        _until(BeginningOfNext("end"), SacrificeIt(_MADE)),
    ),
)

_warform = static(SELF, SetName("Mishra's Warform"), AddTypes(("Artifact", "Creature"), ("Construct",)), SetStats(4, 4))
one_off(
    "Mishra, Eminent One",
    "0c9202307c46",
    when(
        BeginningOf("begin_combat"),
        Keeping(CreateCopy(target(~CREATURE & ARTIFACT & YOURS), _warform), _MADE.name),
        until_end_of_turn(_MADE, grant(HASTE)),
        _until(_END_STEP, SacrificeIt(_MADE)),
    ),
)


_heroes = Picked("heroes", Each((ARTIFACT | CREATURE) & TOKEN & YOURS), ANY_NUMBER, True, jointly=DifferentNames())
one_off(
    "Battle for Bretagard",
    "23073b0b09e9",
    when(Chapter((3,)), Picking(_heroes, ForEach(_heroes, CHOSEN, CreateCopy(CHOSEN), together=True), "copy")),
)


class _CopiesInstead(Replacement, frozen=True):
    watches: ClassVar[type] = Creation
    among: Each

    def applies(self, ctx: Context, proposal: Creation) -> bool:
        return proposal.seat == ctx.controller == ctx.game.state.active and not TokensThisTurn().value(ctx)

    def replace(self, ctx: Context, proposal: Creation) -> Play[None]:
        among, text = partial(ctx.objects, self.among), "choose a creature to create copies of instead, or none"
        CHOSEN.bind(
            ctx,
            chosen := (yield from pick_objects(ctx.game, ctx.controller, "copy", among, ctx.source, text, up_to=True)),
        )
        if chosen:
            tell_applied(ctx, proposal)
            copies = CreateCopy(CHOSEN, count=len(proposal.tokens)).proposed(ctx)
            for each, copy in zip(proposal.tokens, copies, strict=False):
                each.subject, each.face, each.attach_to = copy.subject, copy.face, None

    def describe(self, words: Words) -> str:
        return (
            "The first tokens that you create in each of your turns may be"
            f" copies of {any_member(self.among, words)} instead."
        )


one_off("Esix, Fractal Bloom", "b21493824c31", _CopiesInstead(Each(OTHER & CREATURE)))
