"""Keywords that trigger when a creature attacks."""

from typing import Final

from server.cards.notation.amounts import Count, PowerOf
from server.cards.notation.binding import Later
from server.cards.notation.building import static, token, when
from server.cards.notation.combat_triggers import DEFENDER, Attacks
from server.cards.notation.conditions import Compares
from server.cards.notation.filters import CREATURE, OTHER, PERMANENT, YOURS
from server.cards.notation.groups import Each
from server.cards.notation.lasting import until_end_of_turn
from server.cards.notation.limits import Limit
from server.cards.notation.modifications import Restrict
from server.cards.notation.permanents import AddCounters
from server.cards.notation.qualities import Is, Measuring
from server.cards.notation.references import EACH_PLAYER, IT, MOVED, SELF
from server.cards.notation.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.stats import Boost
from server.cards.notation.targets import target
from server.cards.notation.tokens import CreateTokens
from server.cards.notation.trigger_forms import While
from server.cards.notation.triggers import BeginningOfNext
from server.rules.combat.blocking import CANT_BLOCK
from server.rules.model.abilities import Keyword

_ATTACKER: Final = Is("attacking") & CREATURE

# 702.83a
EXALTED: Final = Keyword("exalted", (when(Attacks(CREATURE & YOURS, alone=True), until_end_of_turn(IT, Boost(1, 1))),))

# 702.91a
BATTLE_CRY: Final = Keyword("battle cry", (when(Attacks(), until_end_of_turn(Each(OTHER & _ATTACKER), Boost(1, 0))),))

# 702.134a
_PUPIL: Final = _ATTACKER & Measuring("power", Limit("<", PowerOf(SELF)))
MENTOR: Final = Keyword("mentor", (when(Attacks(), AddCounters(target(_PUPIL), "+1/+1")),))

# 702.147a
_ROTS: Final = Later((), when(BeginningOfNext("end_combat", EACH_PLAYER), SacrificeIt(SELF)))
DECAYED: Final = Keyword("decayed", (static(SELF, Restrict(CANT_BLOCK)), when(Attacks(), _ROTS)))

# 702.149a
_TRAINERS: Final = Count(Each(_ATTACKER & Measuring("power", Limit(">", PowerOf(SELF)))))
TRAINING: Final = Keyword(
    "training", (when(While(Attacks(), Compares(_TRAINERS, Limit(">=", 1))), AddCounters(SELF, "+1/+1")),)
)


def annihilator(count: int) -> Keyword:
    """702.86a."""
    return Keyword("annihilator", (when(Attacks(), Sacrifice(PERMANENT, DEFENDER, count)),), str(count))


def mobilize(count: int) -> Keyword:
    """702.181a."""
    warriors = CreateTokens(token("R", "Creature — Warrior", "1/1"), count, tapped=True, attacking=True)
    dismissal = Later((), when(BeginningOfNext("end", EACH_PLAYER), SacrificeIt(MOVED)))
    return Keyword("mobilize", (when(Attacks(), warriors, dismissal),), str(count))
