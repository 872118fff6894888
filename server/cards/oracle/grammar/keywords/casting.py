"""Keywords that change how a card is cast."""

from server.cards.keywords.buyback import buyback
from server.cards.keywords.flashback import flashback
from server.cards.keywords.kicker import kicker, multikicker
from server.cards.keywords.madness import madness
from server.cards.keywords.suspend import suspend
from server.cards.oracle.patterns import rule

rule("keyword", "buyback <#mana>")(lambda _, mana: buyback(mana))
rule("keyword", "flashback <#mana>")(lambda _, mana: flashback(mana))
rule("keyword", "kicker <#mana>")(lambda _, mana: kicker(mana))
rule("keyword", "multikicker <#mana>")(lambda _, mana: multikicker(mana))
rule("keyword", "madness <#mana>")(lambda _, mana: madness(mana))
rule("keyword", "suspend <#number> — <#mana>")(lambda _, turns, mana: suspend(int(turns), mana))
