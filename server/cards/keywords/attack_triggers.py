"""702: exalted, battle cry, mentor, decayed, training, annihilator and mobilize, which trigger on an attack."""

from typing import Final

from server.cards.notation.building import static, token, when
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, OTHER, PERMANENT, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is, Measuring
from server.cards.notation.objects.references import EACH_PLAYER, IT, MOVED, SELF
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.modifications import Restrict
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.combat import DEFENDER, Attacks
from server.cards.notation.triggers.combined import While
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.values.amounts import Count, PowerOf
from server.cards.notation.values.conditions import Compares
from server.rules.combat.blocking import CANT_BLOCK
from server.rules.core.model.abilities import Keyword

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
