"""Keywords that create tokens, or change a draw or how a permanent enters."""

from server.cards.keywords.bloodthirst import bloodthirst
from server.cards.keywords.dredge import dredge
from server.cards.keywords.token_makers import afterlife, fabricate
from server.cards.keywords.vanishing import fading, vanishing
from server.cards.oracle.parser.patterns import meanings, rule

rule("keyword", "afterlife <#number>")(lambda _, count: afterlife(int(count)))
rule("keyword", "fabricate <#number>")(lambda _, count: fabricate(int(count)))
rule("keyword", "fading <#number>")(lambda _, count: fading(int(count)))
rule("keyword", "vanishing <#number>")(lambda _, count: vanishing(int(count)))
rule("keyword", "dredge <#number>")(lambda _, count: dredge(int(count)))
rule("keyword", "bloodthirst <#number>")(lambda _, count: bloodthirst(int(count)))
meanings("keyword", {"bloodthirst X": bloodthirst(None)})
