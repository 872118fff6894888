"""702: keywords that take a number, such as "bushido 2" and "dredge 3"."""

from server.cards.keywords.afterlife import afterlife
from server.cards.keywords.attack_triggers import annihilator, mobilize
from server.cards.keywords.block_triggers import afflict, bushido, rampage
from server.cards.keywords.bloodthirst import bloodthirst
from server.cards.keywords.death_triggers import modular, soulshift
from server.cards.keywords.dredge import dredge
from server.cards.keywords.fabricate import fabricate
from server.cards.keywords.poison import toxic
from server.cards.keywords.renown import Renowned, renown
from server.cards.keywords.vanishing import fading, vanishing
from server.cards.oracle.parser.patterns import meanings, rule

for numbered in (afflict, annihilator, bushido, mobilize, modular, rampage, renown, soulshift, toxic):
    rule("keyword", f"{numbered.__name__} <#number>")(lambda _, number, build=numbered: build(int(number)))
meanings("quality", {"renowned": Renowned()})

rule("keyword", "afterlife <#number>")(lambda _, count: afterlife(int(count)))
rule("keyword", "fabricate <#number>")(lambda _, count: fabricate(int(count)))
rule("keyword", "fading <#number>")(lambda _, count: fading(int(count)))
rule("keyword", "vanishing <#number>")(lambda _, count: vanishing(int(count)))
rule("keyword", "dredge <#number>")(lambda _, count: dredge(int(count)))
rule("keyword", "bloodthirst <#number>")(lambda _, count: bloodthirst(int(count)))
meanings("keyword", {"bloodthirst X": bloodthirst(None)})
