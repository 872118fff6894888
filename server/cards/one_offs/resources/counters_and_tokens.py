"""Abilities that make tokens, put counters or grow a permanent, in words of their own."""

from typing import Final

from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.counter_actions import Proliferate
from server.cards.keywords.evergreen import INDESTRUCTIBLE
from server.cards.keywords.explore import Connive
from server.cards.keywords.partner import partner_with
from server.cards.keywords.predefined_tokens import FOOD, Investigate
from server.cards.keywords.radiation import GetRadCounters
from server.cards.notation.building import activated, face, loyalty, spell, token, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import Naming, Picked, Picking, Reflexive, WhenYouDo
from server.cards.notation.effects.choices.modes import Modes
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.library import Scry
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.optional import MayHave, MayPay
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.tokens import CreateTokens, GetEmblem
from server.cards.notation.objects.damage_sources import TheSource
from server.cards.notation.objects.filters import CREATURE, OPPOSING, OTHER, YOURS, ControlledBy, Subtype
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.qualities import TOKEN
from server.cards.notation.objects.references import EACH_PLAYER, IT, OPPONENTS, SELF, YOU, Remembered
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.replacements.damage import WhichDamage
from server.cards.notation.replacements.for_a_time import ReplaceFor
from server.cards.notation.replacements.instead import Instead, Reroute, Resize
from server.cards.notation.replacements.tokens import OtherTokens, WouldCreate
from server.cards.notation.replacements.would import ITS_OBJECT, WouldMove
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combined import While
from server.cards.notation.triggers.first_times import FirstAction, FirstTime
from server.cards.notation.triggers.once_each_turn import OnceEachTurn, TheOneTime, UnlessDone
from server.cards.notation.triggers.players import TakesAction
from server.cards.notation.triggers.status import BecomesTapped
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Dies, Enters
from server.cards.notation.values.amounts import THAT_MUCH, Count, X, times
from server.cards.notation.values.conditions import TurnOf
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.card import Card
from server.rules.core.model.costs import Cost

_rivals = Targeted(None, OPPONENTS, ANY_NUMBER, up_to=True)
one_off(
    "Call the Coppercoats",
    "6ff6aae850f7",
    spell(
        Naming(_rivals),
        told(
            "create a 1/1 white Human Soldier creature token for each creature that they control",
            CreateTokens(token("W", "Creature — Human Soldier", "1/1"), Count(Each(CREATURE & ControlledBy(_rivals)))),
        ),
    ),
)
one_off("Roalesk, Apex Hybrid", "b609f5c36e89", when(Dies(), told("proliferate twice", Proliferate(), Proliferate())))

_blighted = Picked("blighted", Each(CREATURE & YOURS))
one_off(
    "Sinister Gnarlbark",
    "b5200436b54d",
    when(BeginningOf("end"), DrawCards(1), Picking(_blighted, AddCounters(_blighted, "-1/-1"), "counters")),
)
one_off("Erdwal Illuminator", "5a1ad5e64bdf", when(FirstAction(TakesAction(YOU, "investigate")), Investigate()))
one_off(
    "Baron Strucker, HYDRA Overlord",
    "6cdca117478e",
    when(UnlessDone(Enters(OTHER & Subtype("Villain") & YOURS)), OnceEachTurn(MayHave(TheOneTime(Connive(IT))))),
)
one_off(
    "Lita, Little Orphan Amphibian",
    "6a11dee1f79f",
    when(
        Enters(OTHER & CREATURE & YOURS),
        Modes((AddCounters(SELF, PLUS_ONE), CreateTokens(FOOD), Scry(1)), only_once="this turn"),
    ),
)

_PEST: Final = token("BG", "Creature — Pest", "1/1", when(Dies(), GainsLife(1)))
_pests = Reflexive(((ITS_OBJECT, Remembered("exiled")),), when(WhenYouDo(), MayPay(Cost("{2}"), CreateTokens(_PEST))))
one_off(
    "Valentin, Dean of the Vein",
    "3812f9d47265",
    Instead(WouldMove(~TOKEN & CREATURE & OPPOSING, ("battlefield",)), _pests, Reroute("exile")),
)

_BOBBLEHEADS: Final = Count(Each(Subtype("Bobblehead") & YOURS))
one_off(
    "Endurance Bobblehead",
    "2a7858a96fde",
    activated(
        cost("{3}", TAP),
        until_end_of_turn(target(CREATURE & YOURS, count=_BOBBLEHEADS, up_to=True), Boost(1, 0), grant(INDESTRUCTIBLE)),
        as_sorcery=True,
    ),
)

_SARKHAN: Final = Card(
    "Sarkhan",
    (
        face(
            "Sarkhan",
            "",
            "Emblem",
            Triggered(DrawCards(2), BeginningOf("draw"), zone="command"),
            Triggered(Discard(ANY_NUMBER), BeginningOf("end"), zone="command"),
        ),
    ),
    "emblem",
)
one_off("Sarkhan, the Dragonspeaker", "d2bbb89f9e7e", loyalty(-6, GetEmblem(_SARKHAN)))

_champion, _TRIPLED = target(CREATURE), Remembered("tripled", "that creature")
one_off(
    "Jeska, Thrice Reborn",
    "196eb0a85d97",
    loyalty(
        0,
        ReplaceFor(
            ((_champion, _TRIPLED),),
            Resize(WhichDamage(True, OPPONENTS, TheSource(_TRIPLED)), times(3, THAT_MUCH)),
            "your_next_turn",
        ),
    ),
)


class _FirstTap(FirstTime, frozen=True):
    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        (tapped,) = IT.select(ctx.with_values(values))
        return tapped, ctx.game.state.memory.this_turn.tapped.count(tapped)


one_off(
    "Captain America, Living Legend",
    "8fb24561f1f5",
    when(_FirstTap(While(BecomesTapped(CREATURE & YOURS), TurnOf(YOU))), Untap(IT)),
)


def _grows_up(young: str, grown: Card) -> OtherTokens:
    return OtherTokens(WouldCreate(YOU, Subtype(young) & TOKEN), 0, (CreateTokens(grown, THAT_MUCH),))


one_off("Fisher's Talent", "909291ada50f", _grows_up("Fish", token("U", "Creature — Shark", "3/3")))
one_off("Fisher's Talent", "bfcc585b8b53", _grows_up("Shark", token("U", "Creature — Octopus", "8/8")))

_fallout = times(-2, X)
one_off(
    "Nuclear Fallout",
    "d705d016a420",
    spell(
        told(
            "each creature gets -2/-2 X times over until end of turn",
            until_end_of_turn(Each(CREATURE), Boost(_fallout, _fallout)),
        ),
        GetRadCounters("rad", X, EACH_PLAYER),
    ),
)

# The card data has a quotation mark in place of the partner's ampersand.
one_off("Rocksteady, Mutant Marauder", "a0c40cc7a92a", partner_with("Bebop, Skull & Crossbones"))
