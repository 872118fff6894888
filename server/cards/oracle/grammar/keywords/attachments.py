"""702.5, 702.6, 702.21: enchant, equip and ward, umbra armor, and the Equipment that brings its own creature."""

from server.cards.keywords.attachments import FOR_MIRRODIN, JOB_SELECT, LIVING_WEAPON, enchant, enchant_player, equip
from server.cards.keywords.umbra_armor import UMBRA_ARMOR
from server.cards.keywords.ward import ward
from server.cards.notation.objects.filters import ControlledBy
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, Host
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, named_player, require
from server.rules.core.model.abilities import Keyword


@rule("keyword", "enchant <group>")
def enchant_keyword(s: Scope, group: Group) -> Keyword:
    require(group.zone == "battlefield" and not group.plural, "it enchants no permanent")
    return enchant(group.filter(s))


rule("keyword", "enchant player")(lambda _: enchant_player(EACH_PLAYER))
rule("keyword", "enchant opponent")(lambda _: enchant_player(OPPONENTS))


@rule("other_player", "enchanted (player|opponent)")
def enchanted_player(s: Scope) -> Referent:
    require("Aura" in s.itself.nouns, "it is attached to nothing")
    return s.mention(named_player(Host("enchanted player")))


rule("keyword", "equip <#mana>")(lambda _, mana: equip(mana))
rule("keyword", "ward <#mana>")(lambda _, mana: ward(mana))
meanings("keyword", {"umbra armor": UMBRA_ARMOR, "living weapon": LIVING_WEAPON, "job select": JOB_SELECT})
meanings("keyword", {"for Mirrodin !": FOR_MIRRODIN})


rule("anyone", "enchanted player", weak=True)(lambda s: enchanted_player(s).known)
rule("caster", "enchanted player casts", weak=True)(lambda s: ControlledBy(enchanted_player(s).known))
