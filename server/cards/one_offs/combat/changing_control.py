"""Cards that take control of permanents and spells, or give it away."""

from collections.abc import Sequence

from server.cards.keywords.amass import amass
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import activated, choose_one, spell, static, when
from server.cards.notation.combat.aims import MustSpare
from server.cards.notation.combat.other_players import LastingAbout
from server.cards.notation.effects.binding import Keeping, Later, Noting, Reflexive, WhenYouDo
from server.cards.notation.effects.choices.two_piles import ChooseOpponent
from server.cards.notation.effects.control import GainControl
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.optional import Attempt
from server.cards.notation.effects.repeating.for_each import OneForEachPlayer, SeatFromYou
from server.cards.notation.effects.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.stack import MayRetarget
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CREATURE,
    OPPOSING,
    PERMANENT,
    YOURS,
    ControlledBy,
    Subtype,
    Supertype,
)
from server.cards.notation.objects.groups import Each, spells
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    SACRIFICED,
    SELF,
    THE_AFFECTED,
    YOU,
    Players,
    Remembered,
    Together,
)
from server.cards.notation.objects.targets import Targeted, any_target, target, target_opponent
from server.cards.notation.replacements.damage import WhichDamage
from server.cards.notation.replacements.instead import Instead
from server.cards.notation.statics.modifications import LoseAllAbilities, Restrict, UnderYourControl, grant
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.triggers.zone_changes import Enters, Leaves
from server.cards.notation.values.amounts import PowerOf, ToughnessOf
from server.cards.notation.values.conditions import TurnOf
from server.cards.one_offs.index import one_off
from server.cards.one_offs.removal.taking_control import WhenTaken
from server.cards.one_offs.wording import told
from server.rules.combat.attacking import CANT_ATTACK
from server.rules.combat.blocking import CANT_BLOCK
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.context import Context
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.words import Words
from server.rules.effects.unlogged_triggers import Happening
from server.rules.stack.targeting import legal_targets

_CONTROL = static(THE_AFFECTED, UnderYourControl())

_rival = target_opponent()
_yours, _theirs = Remembered("yours", "your creatures"), Remembered("theirs", "their creatures")
_both = Together((_yours, _theirs))
_swap = steps(
    modify(_theirs, UnderYourControl(), until="end_of_turn"),
    GainControl(_yours, _CONTROL, "end_of_turn", _rival),
    until_end_of_turn(_both, grant(HASTE)),
)
_noted = Noting(
    Each(CREATURE & YOURS),
    _yours.name,
    Noting(Each(CREATURE & ControlledBy(_rival)), _theirs.name, steps(Untap(_both), _swap)),
)
one_off(
    "Reins of Power",
    "355cac0d0f4d",
    spell(
        told(
            "untap your creatures and target opponent's. Trade them all until end of turn. They gain haste",
            _noted,
        )
    ),
)

_host, _drained = target(CREATURE & ~YOURS), Remembered("drained")
_feed = when(BeginningOfNext("end", EACH_PLAYER), Attempt(SacrificeIt(_drained), GainsLife(ToughnessOf(_drained))))
one_off(
    "Spinal Embrace",
    "3ed8a242db5c",
    spell(
        Untap(_host),
        modify(_host, UnderYourControl(), until=""),
        until_end_of_turn(_host, grant(HASTE)),
        Later(((_host, _drained),), _feed),
    ),
)

_prize = target((Subtype("Human") | ARTIFACT) & OPPOSING)
_hoard = modify(
    _prize, UnderYourControl(), LoseAllAbilities(), Restrict(CANT_ATTACK), Restrict(CANT_BLOCK), until="source_leaves"
)
one_off("Opportunistic Dragon", "dec13e31161a", when(Enters(), _hoard))

_fling = steps(Sacrifice(CREATURE), DealDamage(PowerOf(SACRIFICED), any_target()))
one_off(
    "Grab the Reins",
    "55f3b92612bc",
    spell(choose_one(until_end_of_turn(target(CREATURE), UnderYourControl(), grant(HASTE)), _fling)),
)


class _NotItsOwner(Players, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        return [seat for seat in ctx.game.apnap() if seat != ctx.source.owner]

    @property
    def noun(self) -> str:
        return "player who doesn't own it"


_pass_it_on = GainControl(SELF, _CONTROL, "", Targeted(None, _NotItsOwner()))
one_off("Crown of Doom", "53a2a8a950ae", activated("{2}", _pass_it_on, only_if=TurnOf(YOU)))

_snatched = target(spells())
one_off("Aethersnatch", "262d4d0b7eb2", spell(modify(_snatched, UnderYourControl(), until=""), MayRetarget(_snatched)))


class _IfThereIsOne(Targeted, frozen=True):
    def bounds(self, ctx: Context) -> tuple[int, int]:
        return (1, 1) if legal_targets(ctx, self) else (0, 0)


_haul = tuple(_IfThereIsOne(Each(PERMANENT & ControlledBy(SeatFromYou(each)))) for each in range(1, MOST_SEATS))
one_off(
    "Blatant Thievery", "0c4901d01fe7", spell(modify(OneForEachPlayer(_haul, "opponent"), UnderYourControl(), until=""))
)

_army = Remembered("army", "that Army")
_weaker = Measuring("power", Limit("<=", PowerOf(_army)))
_captive = target(~Supertype("Legendary") & CREATURE & OPPOSING & _weaker)
_seize = when(
    WhenYouDo(),
    until_end_of_turn(_captive, UnderYourControl()),
    Untap(_captive),
    until_end_of_turn(_captive, grant(HASTE)),
)
one_off(
    "Grishnákh, Brash Instigator",
    "0be9441119dd",
    when(Enters(), Keeping(amass("Orc", 2, YOU), _army.name), Reflexive((), _seize)),
)


class _NotForYouToSacrifice(ObjectRule, frozen=True):
    def forbids_sacrifice_by(self, held: Held, seat: int) -> bool:
        return seat == held.ctx.controller

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't be sacrificed by you"


_ally, _borrowed = target_opponent(), Remembered("borrowed", "those creatures")
_aid = steps(
    until_end_of_turn(_borrowed, UnderYourControl()),
    Untap(_borrowed),
    until_end_of_turn(_borrowed, grant(HASTE), _NotForYouToSacrifice()),
)
_spared = Remembered("spared", "that player")
one_off(
    "Call for Aid",
    "bd014df36786",
    spell(
        told(
            "gain control of target opponent's creatures until end of turn, and untap them. "
            "This turn they have haste, and you can't sacrifice them",
            Noting(Each(CREATURE & ControlledBy(_ally)), _borrowed.name, _aid),
        ),
        LastingAbout(static(Each(CREATURE & YOURS), MustSpare(_spared)), "end_of_turn", model=_ally, name=_spared.name),
    ),
)

_next_master = Remembered("master", "that player")
_betrayal = steps(ChooseOpponent(_next_master.name), GainControl(SELF, _CONTROL, "", _next_master))
one_off(
    "Khârn the Betrayer",
    "082d5d3fdb7c cd747667d57c",
    WhenTaken(when(Happening("lose control of this creature to another player"), DrawCards(2))),
    when(Leaves(), DrawCards(2)),
    Instead(WhichDamage(to=SELF), _betrayal, prevents=True),
)
