"""Enchantments that are tied to one creature or player, or that pick a creature off."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, Bound
from events.vocabulary import Event
from server.cards.keywords.evergreen import TRAMPLE
from server.cards.notation.building import when
from server.cards.notation.casting.permissions import MayCastFor
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.effects.binding import Keeping, Later, Picked, Picking
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.lasting import Lasting, modify, until_end_of_turn
from server.cards.notation.effects.moves import Destroy, Put, exile
from server.cards.notation.effects.permanents import AttachTo
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.objects.filters import CARD, CREATURE, SPELL, YOURS, Color
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import MOVED, SELF, THE_PLAYER, ControllerOf, Host, Remembered
from server.cards.notation.objects.relations import Extreme
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.players import Casts, Copies
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters, Leaves
from server.cards.notation.values.amounts import PowerOf, ToughnessOf
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.card_types.sagas import Chapter
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.abilities import Enchant, Triggered
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Condition, Effect, Layer, Modification, Selector
from server.rules.core.model.rule_changes import CostChange
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_BROUGHT_BY: Final = Mark[tuple[int, ...]]("brought by", tuple)


class _BroughtByThis(Suffix, frozen=True):
    """607.2c."""

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _BROUGHT_BY.get(each) == (ctx.source.id,)

    def describe(self, words: Words) -> str:
        return f"that {words.itself} brought onto the battlefield"


class _Bringing(Effect, frozen=True):
    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        yield from self.effect.run(ctx)
        for each in ctx.permanents(MOVED):
            _BROUGHT_BY.set(ctx.game, each.id, (ctx.source.id,))

    def describe(self, words: Words) -> str:
        return self.effect.describe(words)


class _EnchantsInstead(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    removes_abilities: ClassVar[bool] = True
    enchant: Enchant

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities((*(each for each in traits.abilities if not isinstance(each, Enchant)), self.enchant))

    def predicate(self, words: Words, plural: bool) -> str:
        return "can enchant only a creature that it brought onto the battlefield"


class _IsHere(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.game.exists(ctx.source)

    def describe(self, words: Words) -> str:
        return "it is still on the battlefield"


_raised = Remembered("raised", "that creature")
_corpse = target(Each(CREATURE & CARD, "graveyard"))


def _reanimates(card: Selector, *changes: Modification, tapped: bool = False) -> Triggered:
    return when(
        Enters(),
        modify(SELF, *changes, _EnchantsInstead(Enchant(AttachTo(target(CREATURE & _BroughtByThis())))), until=""),
        Keeping(_Bringing(Put(card, "battlefield", yours=True, tapped=tapped)), _raised.name),
        AttachTo(_raised),
        Later((), when(Leaves(), SacrificeIt(_raised, ControllerOf(_raised)))),
        only_if=_IsHere(),
    )


_buried = Host("the enchanted card")
one_off("Animate Dead", "5f81de8b98ac d6334cc8e33d", Enchant(AttachTo(_corpse)), _reanimates(_buried))
one_off("Dance of the Dead", "5f81de8b98ac e98c4076ed5e", Enchant(AttachTo(_corpse)), _reanimates(_buried, tapped=True))
one_off("Necromancy", "0db0d34b6fba", _reanimates(_corpse, AddTypes((), ("Aura",))))

_dancer = TOKEN & _BroughtByThis()
one_off(
    "Dance of Many",
    "bd1925e23098 2eb5b3256b3d aeda20bc16f4",
    when(Enters(), _Bringing(CreateCopy(target(CREATURE & ~TOKEN)))),
    when(Leaves(), exile(Each(_dancer))),
    when(Leaves(_dancer), SacrificeIt(SELF)),
)

_weakest = Picked("weakest", Each(CREATURE & Extreme("least", "power", Each(CREATURE))))
_culling = when(BeginningOf("upkeep"), Picking(_weakest, Destroy(_weakest, False)))
one_off("Drop of Honey", "df0f42323dd8", _culling)
one_off("Porphyry Nodes", "df0f42323dd8", _culling)


class _CastsAnother(Casts, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.SpellCast)
        theirs = [spell for seat, spell in ctx.game.state.memory.this_turn.spells if seat == event.casting.seat]
        return () if theirs[0] == event.object else super().occurrences(ctx, event)

    def describe(self, words: Words) -> str:
        return f"{super().describe(words)} after their first of the turn"


_cursed = Host("enchanted player")
one_off(
    "Curse of Shaken Faith",
    "d2e12764e5ca",
    *(when(each, DealDamage(2, THE_PLAYER)) for each in (_CastsAnother(SPELL, _cursed), Copies(_cursed, SPELL))),
)


class _NextIsFree(MayCastFor, CostChange, frozen=True):
    """The next spell that fits uses it up, however that is paid for."""

    def change(self, ctx: Context, spell: GameObject) -> int:
        return 0

    def after_cast(self, ctx: Context, spell: GameObject) -> None:
        if ctx.ongoing is not None and spell.controller == ctx.controller and self.spells.matches(ctx, spell):
            ctx.game.emit(ev.EffectEnded(ctx.ongoing.id))

    def describe(self, words: Words) -> str:
        return f"Your next {self.spells.phrase(words)} may be cast without paying any mana cost."


_free = _NextIsFree((Color("R") | Color("G")) & CREATURE & SPELL, FOR_FREE)
one_off("World War Hulk", "2b4891fb0090", when(Chapter((1,)), Lasting(_free, "end_of_turn")))


_hulk = target(CREATURE & YOURS)
_size = Boost(PowerOf(_hulk), ToughnessOf(_hulk))
_smash = told(
    "until end of turn, target creature you control has its power and toughness doubled, and gains trample",
    until_end_of_turn(_hulk, _size, grant(TRAMPLE)),
)
one_off("World War Hulk", "6dac6bfdd7ad", when(Chapter((3,)), _smash))
