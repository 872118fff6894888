from server.cards.keywords.attachments import equip
from server.cards.keywords.evergreen import FLYING, HASTE, INDESTRUCTIBLE, LIFELINK, SHROUD, TRAMPLE
from server.cards.notation.building import activated, card, static, taps_for
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.turns import SkipStep
from server.cards.notation.objects.filters import PERMANENT, Subtype
from server.cards.notation.objects.references import EQUIPPED_CREATURE, SELF
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.entering import EntersWithCounters
from server.cards.notation.statics.modifications import Restrict, grant
from server.cards.notation.statics.player_rules import CantBeBlockedBy
from server.cards.notation.statics.stats import Boost, SetStats
from server.cards.notation.statics.types_and_colors import AddTypes, SetColors
from server.cards.notation.values.amounts import X
from server.rules.combat.attacking import MUST_ATTACK
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.mana_abilities import ManaAbility

CARDS = (
    card("Azorius Signet", "{2}", "Artifact", ManaAbility(("WU",), cost("{1}", TAP))),
    card("Bonesplitter", "{1}", "Artifact — Equipment", static(EQUIPPED_CREATURE, Boost(2, 0)), equip("{1}")),
    card("Darksteel Myr", "{3}", "Artifact Creature — Myr", "0/1", INDESTRUCTIBLE),
    card("Endless One", "{X}", "Creature — Eldrazi", "0/0", EntersWithCounters("+1/+1", X)),
    card("Eon Hub", "{5}", "Artifact", SkipStep("upkeep")),
    card(
        "Juggernaut",
        "{4}",
        "Artifact Creature — Juggernaut",
        "5/3",
        static(SELF, Restrict(MUST_ATTACK)),
        CantBeBlockedBy(Subtype("Wall")),
    ),
    card(
        "Lightning Greaves",
        "{2}",
        "Artifact — Equipment",
        static(EQUIPPED_CREATURE, grant(HASTE, SHROUD)),
        equip("{0}"),
    ),
    card(
        "Liquimetal Coating",
        "{2}",
        "Artifact",
        activated(TAP, until_end_of_turn(target(PERMANENT), AddTypes(("Artifact",)))),
    ),
    card("Lotus Petal", "{0}", "Artifact", ManaAbility(tuple(COLORS), cost(TAP, SACRIFICE_THIS))),
    card(
        "Loxodon Warhammer",
        "{3}",
        "Artifact — Equipment",
        static(EQUIPPED_CREATURE, Boost(3, 0), grant(TRAMPLE, LIFELINK)),
        equip("{3}"),
    ),
    card("Mind Stone", "{2}", "Artifact", taps_for("C"), activated(cost("{1}", TAP, SACRIFICE_THIS), DrawCards())),
    card(
        "Ojutai Monument",
        "{3}",
        "Artifact",
        taps_for("W", "U"),
        activated(
            "{4}{W}{U}",
            until_end_of_turn(
                SELF, AddTypes(("Artifact", "Creature"), ("Dragon",)), SetColors("WU"), SetStats(4, 4), grant(FLYING)
            ),
        ),
    ),
    card("Sol Ring", "{1}", "Artifact", taps_for("CC")),
)
