"""Cards that copy or counter spells and abilities in ways of their own."""

from collections.abc import Sequence

from events.vocabulary import Event
from server.cards.keywords.coins_and_dice import FlipCoins, FlipWas
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import spell, token, when
from server.cards.notation.effects.binding import Picked, Picking
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import NextTimeThisTurn
from server.cards.notation.effects.moves import Destroy, Put, exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Reveal, TopCards
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.spells.copies_for_targets import copy_at, could_target
from server.cards.notation.effects.spells.targets import CounteredSource, FromSource
from server.cards.notation.effects.stack import CopySpell, CounterIt, OneMoreCopy
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ABILITY,
    ARTIFACT,
    CARD,
    CREATURE,
    ENCHANTMENT,
    INSTANT,
    LAND,
    OPPOSING,
    OTHER,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    SPELL,
    THIS,
    YOURS,
)
from server.cards.notation.objects.groups import Each, spells
from server.cards.notation.objects.likeness import Shares
from server.cards.notation.objects.qualities import TOKEN, Among, Besides, Is, Measuring
from server.cards.notation.objects.references import (
    EACH_ONE,
    EACH_PLAYER,
    IT,
    MOVED,
    OPPONENTS,
    OTHER_ONE,
    THAT_SPELL,
    THE_PLAYER,
    YOU,
    Remembered,
)
from server.cards.notation.objects.targets import Targeted, Targeting, target
from server.cards.notation.replacements.triggering import Cause
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.deeds import Activates
from server.cards.notation.triggers.players import Casts, Copies
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, PowerOf
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.this_way import ThisWay
from server.cards.one_offs.index import one_off
from server.rules.core.asking import ask_may, ask_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Spell, Triggered
from server.rules.core.model.parts import Effect, Modal, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import Onlooker

one_off("Twinning Staff", "cb9cd39b83d1", OneMoreCopy())


class _CopyAtOne(Effect, frozen=True):
    """707.10e: no copy is made for what would be an illegal target."""

    among: Selector

    def run(self, ctx: Context) -> Play[None]:
        for original in ctx.known(IT):
            legal = ctx.game.in_zone(could_target(ctx.game, original, [each.id for each in ctx.permanents(self.among)]))
            ask = ask_objects(ctx.game, ctx.controller, "choose", legal, ctx.source, "choose what the copy targets")
            chosen = yield from ask.pick(1, 1)
            yield from copy_at(ctx, original, ctx.controller, [each.id for each in chosen])

    def describe(self, words: Words) -> str:
        return f"copy that spell, with {self.among.describe(words)} as the copy's target"


one_off(
    "Frontline Heroism",
    "fedb4d7a5c42",
    when(
        Casts(SPELL & Targeting(CREATURE & YOURS, True)),
        CreateTokens(token("R", "Creature — Soldier", "1/1", HASTE)),
        _CopyAtOne(Remembered(MOVED.name, "that token")),
    ),
)

_friend = Targeted(None, OPPONENTS, up_to=True)
one_off(
    "Parnesse, the Subtle Brush",
    "35baa31a9e14",
    when(Copies(YOU, SPELL), May(CopySpell(THAT_SPELL, who=_friend), who=_friend)),
)


class _TemptWithCopies(Effect, frozen=True):
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        takers = []
        for seat in ctx.players(OPPONENTS):
            if (
                yield from ask_may(ctx.game, seat, ctx.source, "copy the spell, so that its tempter gets one more copy")
            ):
                takers.append(seat)
        ctx.values[EACH_ONE.name] = tuple(takers)
        yield from CopySpell(self.subject, who=EACH_ONE).run(ctx)
        yield from CopySpell(self.subject, 1 + len(ctx.players(EACH_ONE))).run(ctx)

    def describe(self, words: Words) -> str:
        return (
            f"each opponent may copy {self.subject.describe(words)}. Copy it once, and"
            " once more for each who did. Each copy may have new targets"
        )


one_off("Tempt with Mayhem", "d1d4ec3fcef0", spell(_TemptWithCopies(target(spells(INSTANT | SORCERY)))))

_echo = when(Activates(YOU, loyalty=True), CopySpell(Remembered(IT.name, "that ability")))
one_off(
    "Jaya's Phoenix", "d72accc7b767", when(DealsDamage(THIS, True, EACH_PLAYER, PLANESWALKER), NextTimeThisTurn(_echo))
)


class _OwnArrival(Onlooker, frozen=True):
    def notices(self, ctx: Context, ability: Triggered, events: Sequence[Event]) -> bool:
        key = ctx.game.catalogue.key(ability)
        waiting = (
            each for each in reversed(ctx.game.state.triggered.values()) if each.link and each.link.ability == key
        )
        holder = ctx.with_values({OTHER_ONE.name: (next(waiting).source or 0,)})
        return Cause((Enters(CREATURE & OPPOSING & Among(OTHER_ONE)),)).sets_off(holder, ability, events)

    def describe(self, words: Words) -> str:
        return "whenever an opponent's creature sets off one of its own abilities by entering"


one_off("Aboleth Spawn", "e972f2ad8505", when(_OwnArrival(), May(CopySpell(Remembered(IT.name, "that ability")))))

one_off(
    "Gandalf, Westward Voyager",
    "421d49ceaa84",
    when(
        Casts(SPELL & Measuring("mana value", Limit(">=", 5))),
        Reveal(TopCards(OPPONENTS)),
        If(
            Matches(Remembered(MOVED.name, "them"), Shares("card type", THAT_SPELL)),
            steps(CopySpell(THAT_SPELL), DrawCards(1, OPPONENTS)),
            DrawCards(),
        ),
    ),
)

_ability = target(Each(ABILITY & FromSource(ARTIFACT | ENCHANTMENT), "stack"))
one_off(
    "Green Slime", "7a3e2d97f69b", when(Enters(), CounterIt(_ability), Destroy(CounteredSource(_ability, PERMANENT)))
)
one_off("Summary Dismissal", "cd126035111c", spell(exile(spells(OTHER)), CounterIt(Each(OTHER & ABILITY, "stack"))))
one_off(
    "Planar Chaos",
    "aecc6ef8c8ae",
    when(Casts(SPELL, EACH_PLAYER), FlipCoins(1, THE_PLAYER), If(FlipWas("lost"), CounterIt(THAT_SPELL))),
)


_returned = Count(ThisWay(~TOKEN & PERMANENT & YOURS, verb="returned", as_they_were=True))
_again = Picked("again", Each(PERMANENT & CARD, "hand", YOU), up_to=True)
one_off(
    "Flood of Tears",
    "6415ac47c1d4",
    spell(
        to_hand(Each(~LAND & PERMANENT)),
        If(Compares(_returned, Limit(">=", 4)), Picking(_again, Put(_again, "battlefield", yours=True))),
    ),
)

_thrown = target(CREATURE & YOURS)
one_off(
    "Special Move",
    "31129818dce0",
    Spell(
        Modal(
            (
                Destroy(target(ARTIFACT)),
                AddCounters(target((Is("attacking") | Is("blocking")) & CREATURE & YOURS), PLUS_ONE, 2),
                steps(
                    DealDamage(
                        PowerOf(_thrown),
                        Targeted(Each((CREATURE | PLANESWALKER) & Besides(_thrown)), EACH_PLAYER),
                        _thrown,
                    ),
                    SacrificeIt(_thrown),
                ),
            ),
            2,
            2,
        )
    ),
)
