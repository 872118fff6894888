"""The top cards of a library: looking at them, playing them and copying them."""

from typing import ClassVar, Final

from server.cards.keywords.evergreen import FLYING
from server.cards.notation.building import loyalty, spell, static, token, when
from server.cards.notation.casting.terms import FOR_FREE
from server.cards.notation.effects.choices.paying_energy import MayPaySomeEnergy, PaySomeEnergy
from server.cards.notation.effects.counters import EnergyPaid
from server.cards.notation.effects.exile import MayPlay
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting, until_end_of_turn
from server.cards.notation.effects.library import Shuffle
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.piles import LookAt, MayIfSecretly, Reveal, TopCards, Within
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, CREATURE, LAND
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    MOVED,
    SELF,
    YOU,
    Remembered,
)
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost, SetStats
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import THAT_MUCH, Count, CountersOn
from server.cards.notation.values.conditions import Compares, Matches
from server.cards.notation.values.costs_paid import Paid
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.card_types.sagas import Chapter
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.parts import Effect
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Acting
from server.rules.core.questions import Play
from server.rules.effects.unlogged_triggers import Happening, OnHappening
from server.rules.stack.casting_in_resolution import offer_cast
from server.rules.turn.land_and_hand_limits import lands_allowed
from server.rules.turn.priority import land_plays

_TOP: Final = TopCards(YOU)
_within_reach = LAND | (CREATURE & Measuring("mana value", Limit("<=", CountersOn(SELF, "loyalty"))))
one_off(
    "Nissa, Steward of Elements",
    "58d8b827d93b",
    loyalty(0, LookAt(_TOP), MayIfSecretly(Matches(MOVED, _within_reach), May(Put(MOVED, "battlefield")))),
)
_FISH: Final = CreateTokens(token("U", "Creature — Fish", "1/1"))
one_off(
    "Fisher's Talent",
    "d144b780fb52",
    when(
        BeginningOf("upkeep"),
        LookAt(_TOP),
        MayIfSecretly(Matches(MOVED, LAND), May(Reveal(MOVED), _FISH)),
        DrawCards(1),
    ),
)

one_off(
    "Burning Curiosity",
    "163bc6082943",
    spell(
        If(Paid("additional"), exile(TopCards(YOU, 3)), exile(TopCards(YOU, 2))),
        Lasting(MayPlay(lands=True), "end_of_your_next_turn", Remembered(MOVED.name, "those cards")),
    ),
)

_haunts = Within(CREATURE & CARD, "library")
_as_spirits = static(SELF, SetStats(1, 1), AddTypes((), ("Spirit",)), grant(FLYING))
one_off(
    "Haunting Imitation",
    "8fc32741898d",
    spell(
        told("each player reveals the top card of their library", Reveal(TopCards(EACH_PLAYER))),
        If(Compares(Count(_haunts), Limit(">=", 1)), CreateCopy(_haunts, _as_spirits), to_hand(SELF)),
    ),
)


class _MayPlayOneNow(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seat, cards = ctx.game, ctx.controller, ctx.objects(MOVED)
        may = game.state.active == seat and game.state.players[seat].lands_played < lands_allowed(game, seat)
        lands = [play for card in cards if may for play in land_plays(game, seat, Permit(card))]
        yield from offer_cast(ctx, seat, [FOR_FREE.permit(ctx, seat, card, None) for card in cards], lands=lands)

    def describe(self, words: Words) -> str:
        return "you may play one of them without paying its mana cost"


one_off(
    "Vault 112: Sadistic Simulation",
    "6bf0cccadd95",
    when(
        Chapter((3,)),
        MayPaySomeEnergy(PaySomeEnergy(), steps(Shuffle(), exile(TopCards(YOU, EnergyPaid())), _MayPlayOneNow())),
    ),
)


class _SurveilsDeeper(Replacement, frozen=True):
    watches: ClassVar[type] = Acting

    @property
    def commutes(self) -> bool:
        return True

    def applies(self, ctx: Context, proposal: Acting) -> bool:
        return (proposal.seat, proposal.action) == (ctx.controller, "surveil")

    def replace(self, ctx: Context, proposal: Acting) -> Play[None]:
        proposal.amount += 2 * (yield from ask_may(ctx.game, ctx.controller, ctx.source, "look at two more cards"))

    def describe(self, words: Words) -> str:
        return "Each time that you surveil, you may look at two more cards."


one_off("Enhanced Surveillance", "e73cebcf19ef", _SurveilsDeeper())
one_off(
    "Celeborn the Wise",
    "e2e546ddfaad",
    OnHappening(
        told(
            "~ gets +1/+1 until end of turn for each card that you looked at",
            until_end_of_turn(SELF, Boost(THAT_MUCH, THAT_MUCH)),
        ),
        Happening("scry"),
    ),
)
