"""Cards that bring Auras and Equipment to one creature."""

from functools import partial
from typing import Final

from events.state import GameObject
from server.cards.notation.building import activated, token, when
from server.cards.notation.effects.binding import Keeping, Later, Naming, Picked, Picking
from server.cards.notation.effects.changing.attachments import CanCarry
from server.cards.notation.effects.moves import Put, PutTogether, exile, to_hand
from server.cards.notation.effects.optional import Attempt, May
from server.cards.notation.effects.permanents import Attach
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.effects.turns import AddCombat
from server.cards.notation.objects.filters import CARD, CREATURE, ENCHANTMENT, OTHER, YOURS, Subtype
from server.cards.notation.objects.groups import ANY_NUMBER, Each, how_many, in_your_graveyard
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import Among, Is
from server.cards.notation.objects.references import (
    CHOSEN,
    EACH_PLAYER,
    ENCHANTED_CREATURE,
    EQUIPPED_CREATURE,
    IT,
    IT_BEFORE,
    SELF,
    YOU,
    Remembered,
    Together,
)
from server.cards.notation.objects.relations import AttachedTo
from server.cards.notation.objects.targets import target
from server.cards.notation.triggers.combat import Attacks, Blocks
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.conditions import Matches
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.attaching import can_be_on
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.last_known import attachments_of

AURA: Final = Subtype("Aura")
EQUIPMENT: Final = Subtype("Equipment")


class _CouldGoOn(Suffix, frozen=True):
    host: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        seat = each.controller if each.zone == "battlefield" else ctx.controller
        return any(can_be_on(ctx.game, each, seat, host) for host in self.host.select(ctx))

    def describe(self, words: Words) -> str:
        return f"that could enchant {self.host.describe(words)}"


class _FromHandOrGraveyard(Effect, frozen=True):
    """Binds up to `most` of your cards there as `CHOSEN`."""

    filter: Filter
    most: int

    def run(self, ctx: Context) -> Play[None]:
        among = partial(ctx.objects, Together((Each(self.filter, "hand", YOU), Each(self.filter, "graveyard", YOU))))
        picks = pick_objects(
            ctx.game, ctx.controller, "choose", among, ctx.source, count=self.most, up_to=True, always=True
        )
        CHOSEN.bind(ctx, (yield from picks))

    def describe(self, words: Words) -> str:
        return f"choose {how_many(self.most, self.filter, words, up_to=True)} from your hand and graveyard"


def _any_number(name: str, among: Each) -> Picked:
    return Picked(name, among, ANY_NUMBER, True)


def _attach_to_one(subject: Selector, hosts: Filter) -> Effect:
    host = Picked("host", Each(hosts & CanCarry(subject)))
    return Picking(host, Attach(subject, host))


_cat = Remembered("cat", "that token")
one_off(
    "Ajani's Chosen",
    "6398159f3ce1",
    when(
        Enters(ENCHANTMENT & YOURS),
        Keeping(CreateTokens(token("W", "Creature — Cat", "2/2")), _cat.name),
        If(
            Matches(Remembered(IT.name, "that enchantment"), AURA),
            May(told("attach it to that token", _attach_to_one(IT, Among(_cat)))),
        ),
    ),
)

_auras = _any_number("auras", Each(AURA & _CouldGoOn(SELF)))
_gather = steps(
    Picking(_auras, Attach(_auras, SELF)),
    _FromHandOrGraveyard(AURA & CARD & _CouldGoOn(SELF), ANY_NUMBER),
    Put(Remembered(CHOSEN.name, "them"), "battlefield", yours=True, host=SELF),
)
one_off("Bruna, Light of Alabaster", "8035aa80d231", when(Attacks(), _gather), when(Blocks(), _gather))

_blessing = Picked("aura", Each(AURA & CARD & _CouldGoOn(IT), "hand", YOU), up_to=True)
one_off(
    "Holy Avenger",
    "22e430e05d22",
    when(
        OncePer(DealsDamage(Among(EQUIPPED_CREATURE), True), (IT.name,)),
        Picking(_blessing, Put(_blessing, "battlefield", yours=True, host=IT)),
    ),
)


class _FellFrom(Suffix, frozen=True):
    """400.7f: the card that an attachment of the `host` became."""

    host: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        worn = {one.id for host in ctx.known(self.host) for one in attachments_of(ctx.game, host)}
        return any(old in worn and new == each.id for old, new, _ in ctx.game.state.memory.this_turn.moves)

    def describe(self, words: Words) -> str:
        return f"that came off {self.host.describe(words)}"


_heir = target(CREATURE)
_fallen = Remembered(IT_BEFORE.name, "the creature that died")
_its_auras = _any_number("auras", in_your_graveyard(AURA & _FellFrom(_fallen) & _CouldGoOn(_heir)))
_its_equipment = _any_number("equipment", Each(EQUIPMENT & AttachedTo(_fallen)))
one_off(
    "Cass, Hand of Vengeance",
    "800f78509c52",
    when(
        Dies(Among(SELF) | (OTHER & CREATURE & YOURS)),
        Naming(_heir),
        Picking(_its_auras, Put(_its_auras, "battlefield", yours=True, host=_heir)),
        Picking(_its_equipment, Attach(_its_equipment, _heir)),
        only_if=Matches(IT_BEFORE, Is("enchanted") | Is("equipped")),
    ),
)

_card, _cards, _back = Remembered("card", "the first card"), Remembered("auras", "those Auras"), Remembered("back")
_return = Attempt(Keeping(Put(_card, "battlefield"), _back.name), Put(_cards, "battlefield", host=_back))
one_off(
    "Flickerform",
    "ba455dcf179e",
    activated(
        "{2}{W}{W}",
        PutTogether(
            (
                Keeping(exile(ENCHANTED_CREATURE), _card.name),
                Keeping(exile(Each(AURA & AttachedTo(ENCHANTED_CREATURE))), _cards.name),
            )
        ),
        Later((), when(BeginningOfNext("end", EACH_PLAYER), _return)),
    ),
)

_move_on = _attach_to_one(SELF, CREATURE & YOURS)
_again = steps(Untap(Each(CREATURE & YOURS)), AddCombat(False))
one_off(
    "Breath of Fury",
    "46135e99e77a",
    when(
        DealsDamage(Among(ENCHANTED_CREATURE), True, EACH_PLAYER),
        told(
            "sacrifice it, and move ~ to one of your creatures. If you do"
            " both, untap your creatures, and add a combat phase",
            Attempt(SacrificeIt(IT), Attempt(_move_on, _again), _move_on),
        ),
    ),
)

one_off(
    "Tiana, Ship's Caretaker",
    "81d7dd1325cd",
    when(Dies((AURA | EQUIPMENT) & YOURS), Later((), when(BeginningOfNext("end", EACH_PLAYER), May(to_hand(IT))))),
)
