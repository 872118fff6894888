"""Cards whose votes are counted in ways of their own, and tempting offers."""

from functools import partial

from events.state import GameObject
from events.values import Attack
from server.cards.keywords.voting import Vote, VoteAmong, VotedFor, VoteForPlayer, Votes, VotesReceived, voters_for
from server.cards.notation.building import spell, static, when
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.choices.search import Find, may_search
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting, modify
from server.cards.notation.effects.library import Mill, Shuffle
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import Remaining, Reveal, TopCards, Within
from server.cards.notation.effects.players.in_turn import (
    ONE_OF_THEM,
    InTurn,
    Takers,
    ThoseWho,
    TookTheOffer,
    as_one_of_them,
)
from server.cards.notation.effects.repeating.for_each import ForEach, Repeat
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tapping import Tap
from server.cards.notation.effects.turns import Owe, TakeExtraTurn
from server.cards.notation.multiplayer.turn_order import ChooseInTurn
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import BASIC_LAND, CARD, CREATURE, LAND, PERMANENT, YOURS, ControlledBy
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.qualities import OwnedBy
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, OPPONENTS, SELF, YOU, Remembered, Together
from server.cards.notation.statics.modifications import UnderYourControl, grant
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import times
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.measures import Summary
from server.cards.notation.values.this_way import ThisWay
from server.cards.notation.words.english import indefinite
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.simultaneous import turn_place


class _MaySearch(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return may_search(ctx.game, ctx.controller, ctx.controller)

    def describe(self, words: Words) -> str:
        return "you searched"


_SHUFFLE = If(_MaySearch(), Shuffle(), trailing=True)


class _ForEachVote(Effect, frozen=True):
    """One of `among` is chosen for each vote, by the voter or else by you. It binds them all as `MOVED`.

    In `among`, the voter is `ONE_OF_THEM`.
    """

    word: str
    among: Each
    by_voter: bool

    def run(self, ctx: Context) -> Play[None]:
        chosen: list[GameObject] = []
        for voter in sorted(voters_for(ctx, self.word), key=partial(turn_place, ctx.game)):
            among = partial(as_one_of_them(ctx, voter).objects, self.among)
            seat = voter if self.by_voter else ctx.controller
            chosen += yield from pick_objects(ctx.game, seat, "choose", among, ctx.source)
        ctx.values[MOVED.name] = tuple(dict.fromkeys(each.id for each in chosen))

    def describe(self, words: Words) -> str:
        among = indefinite(self.among.phrase(words)).replace("that player", "the voter")
        return f"for each vote for {self.word}, {'the voter chooses' if self.by_voter else 'choose'} {among}"


_CHOSEN = Remembered("voted", "those chosen")
_received = VotesReceived(ONE_OF_THEM)
_permanent = Picked("permanent", Each(PERMANENT & CARD, "hand", ONE_OF_THEM), who=ONE_OF_THEM)
_gifts = steps(
    VoteForPlayer(secret=True),
    InTurn(EACH_PLAYER, DrawCards(_received, ONE_OF_THEM)),
    InTurn(
        ThoseWho(EACH_PLAYER, Compares(_received, Limit("==", 0))),
        May(Picking(_permanent, Put(_permanent, "battlefield", under=ONE_OF_THEM), "battlefield"), who=ONE_OF_THEM),
    ),
)
one_off("Círdan the Shipwright", "c7ccac0eb734", when(Enters(), _gifts), when(Attacks(), _gifts))


class _SparesItsOwner(ObjectRule, frozen=True):
    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        return attack.target == held.ctx.source.owner

    def predicate(self, words: Words, plural: bool) -> str:
        return "can't attack its owner"


one_off(
    "Elrond of the White Council",
    "4f4c4b18a065",
    when(
        Enters(),
        Vote(("fellowship", "aid"), secret=True),
        Keeping(_ForEachVote("fellowship", Each(CREATURE & ControlledBy(ONE_OF_THEM)), True), _CHOSEN.name),
        modify(_CHOSEN, UnderYourControl(), until=""),
        modify(_CHOSEN, grant(static(SELF, _SparesItsOwner())), until=""),
        AddCounters(Each(CREATURE & YOURS), PLUS_ONE, Votes("aid")),
    ),
)

_one = Remembered("one", "it")
_suspects = Each(CREATURE & VotedFor())
one_off(
    "Trap the Trespassers",
    "d271a2230ac2",
    spell(
        VoteAmong(Each(CREATURE & ~YOURS), secret=True),
        ForEach(_suspects, _one, AddCounters(_one, "stun", VotesReceived(_one))),
        Tap(_suspects),
    ),
)

_lands, _relics = Votes("Redhorn Pass"), Picked("relics", in_your_graveyard(CARD), Votes("Mines of Moria"))
one_off(
    "Travel Through Caradhras",
    "3aea25fc0254 dca0ff0c5e34",
    spell(
        Vote(("Redhorn Pass", "Mines of Moria")),
        If(
            Compares(_lands, Limit(">=", 1)),
            steps(Find(BASIC_LAND & CARD, _lands), Put(MOVED, "battlefield", True, True), _SHUFFLE),
        ),
        Picking(_relics, to_hand(_relics), "take"),
        exile(SELF),
    ),
)

_milled, _exiled = Remembered("milled", "those cards"), Remembered("exiled", "those cards")
one_off(
    "Fateful Tempest",
    "7bc46d7a4d6b",
    spell(
        Vote(("past", "present")),
        Keeping(Mill(Votes("past")), _milled.name),
        DealDamage(Summary("total", "mana value", ThisWay(CARD, these=_milled, verb="milled")), OPPONENTS),
        Keeping(exile(TopCards(YOU, Votes("present"))), _exiled.name),
        Lasting(MayPlay(lands=True), "end_of_your_next_turn", _exiled),
    ),
)

_accused = Together((_one, Each(CREATURE & ControlledBy(_one))))
one_off(
    "Mob Verdict",
    "d0c5947f45a5",
    spell(
        VoteForPlayer(another=True, secret=True),
        told(
            "for each vote an opponent received, ~ deals 2 damage to that player and each creature that they control",
            ForEach(OPPONENTS, _one, DealDamage(times(2, VotesReceived(_one)), _accused)),
        ),
        DrawCards(VotesReceived(YOU)),
    ),
)


_own_land = steps(Find(LAND & CARD), Put(MOVED, "battlefield", yours=True))
_their_land = steps(Find(LAND & CARD, 1, False, ONE_OF_THEM, ONE_OF_THEM), Put(MOVED, "battlefield", under=ONE_OF_THEM))
one_off(
    "Tempt with Discovery",
    "1a0802a10f9d",
    spell(
        _own_land,
        InTurn(OPPONENTS, May(_their_land, who=ONE_OF_THEM)),
        Repeat(Takers(), _own_land),
        _SHUFFLE,
        Shuffle(ThoseWho(OPPONENTS, TookTheOffer())),
    ),
)

_shown = Remembered("shown", "those cards")
one_off(
    "Manifold Insights",
    "49da258040ea",
    spell(
        Keeping(Reveal(TopCards(YOU, 10)), _shown.name),
        Keeping(
            ChooseInTurn(Within(~LAND & CARD, "library", these=_shown), OPPONENTS, last=True, different=True),
            _CHOSEN.name,
        ),
        to_hand(_CHOSEN),
        PutInLibrary(Remaining(_shown, _CHOSEN.name), (BOTTOM,), YOU, "in a random order"),
    ),
)

one_off(
    "Expropriate",
    "0b8e143ba3e4",
    spell(
        Vote(("time", "money")),
        Repeat(Votes("time"), Owe(TakeExtraTurn())),
        Keeping(_ForEachVote("money", Each(PERMANENT & OwnedBy(ONE_OF_THEM)), False), _CHOSEN.name),
        modify(_CHOSEN, UnderYourControl(), until=""),
        exile(SELF),
    ),
)
