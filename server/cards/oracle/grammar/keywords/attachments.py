"""Enchant, equip, protection and ward."""

from server.cards.keywords.attachments import enchant, equip
from server.cards.keywords.protection import protection_from
from server.cards.keywords.ward import ward
from server.cards.oracle.grammar.groups import Group
from server.cards.oracle.patterns import rule
from server.cards.oracle.scope import Scope, require
from server.rules.model.abilities import Keyword


@rule("keyword", "enchant <group>")
def enchant_keyword(s: Scope, group: Group) -> Keyword:
    require(group.zone == "battlefield" and not group.plural, "it enchants no permanent")
    return enchant(group.filter(s))


rule("keyword", "equip <#mana>")(lambda _, mana: equip(mana))
rule("keyword", "ward <#mana>")(lambda _, mana: ward(mana))
rule("keyword", "protection from <color>")(lambda _, color: protection_from(color))
