"""702.191: increment."""

from typing import Final

from server.cards.notation.building import when
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import SPELL
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import SELF, THAT_SPELL
from server.cards.notation.triggers.players import Casts
from server.cards.notation.values.conditions import Matches
from server.cards.notation.values.mana_spent import ManaSpentOn
from server.rules.core.model.abilities import Keyword

_LESS: Final = Limit("<", ManaSpentOn(THAT_SPELL))
_IS_OUTGROWN: Final = Matches(SELF, Measuring("power", _LESS) | Measuring("toughness", _LESS))
INCREMENT: Final = Keyword("increment", (when(Casts(SPELL), AddCounters(SELF, PLUS_ONE), only_if=_IS_OUTGROWN),))
