"""The kinds of ability that an object has: "with a mana ability"."""

from server.cards.notation.objects.ability_kinds import WithCycling, WithManaAbility
from server.cards.oracle.parser.patterns import meanings

meanings("suffix", {"with a mana ability": WithManaAbility(), "without mana abilities": ~WithManaAbility()})
meanings("suffix", {"(with|that has|that have) (a cycling ability|cycling abilities)": WithCycling()})
