from server.cards.keywords.attachments import enchant
from server.cards.keywords.evergreen import DEFENDER, FIRST_STRIKE, FLYING, INDESTRUCTIBLE, LIFELINK, PROWESS, VIGILANCE
from server.cards.keywords.player_keywords import YouHaveHexproof
from server.cards.keywords.predefined_tokens import Investigate
from server.cards.keywords.protection import ProtectionFromAColor, protection_from
from server.cards.keywords.rebound import REBOUND
from server.cards.notation.building import activated, card, spell, static, token, when
from server.cards.notation.costs.card_costs import RevealFromHand
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.exile import ExileWhileHere
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting, until_end_of_turn
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy, Put, exile
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    ENCHANTMENT,
    OPPOSING,
    OTHER,
    PERMANENT,
    YOURS,
    Subtype,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import ENCHANTED_CREATURE, MOVED, OPPONENTS, SELF, YOU
from server.cards.notation.objects.targets import any_target, target
from server.cards.notation.replacements.damage import PreventNext
from server.cards.notation.replacements.instead import Resize
from server.cards.notation.replacements.would import PlayerWould
from server.cards.notation.statics.modifications import LoseAllAbilities, Restrict, grant
from server.cards.notation.statics.player_rules import SpellsCost
from server.cards.notation.statics.prohibitions import CantCastMore, CastsOnlyFromHand
from server.cards.notation.statics.stats import Boost, SetStats, StatsFromManaValue
from server.cards.notation.statics.types_and_colors import AddTypes
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import THAT_MUCH, Count, CountersOn, times
from server.cards.notation.values.conditions import AheadOfAnOpponentInLife, Either, YouControl
from server.cards.notation.values.costs_paid import HeldAsCast, NoteAsCast, Paid
from server.rules.combat.attacking import CANT_ATTACK
from server.rules.combat.blocking import CANT_BLOCK

_DRAGON = Subtype("Dragon")
_SOLDIER = token("W", "Creature — Soldier", "1/1")
_LORE = CountersOn(SELF, "lore")

CARDS = (
    card("Artful Maneuver", "{1}{W}", "Instant", spell(until_end_of_turn(target(CREATURE), Boost(2, 2))), REBOUND),
    card(
        "Blade Splicer",
        "{2}{W}",
        "Creature — Phyrexian Human Artificer",
        "1/1",
        when(Enters(), CreateTokens(token("", "Artifact Creature — Phyrexian Golem", "3/3"))),
        static(Each(Subtype("Golem") & YOURS), grant(FIRST_STRIKE)),
    ),
    card(
        "Blossoming Calm", "{W}", "Instant", spell(Lasting(YouHaveHexproof(), "your_next_turn"), GainsLife(2)), REBOUND
    ),
    card(
        "Center Soul",
        "{1}{W}",
        "Instant",
        spell(until_end_of_turn(target(CREATURE & YOURS), ProtectionFromAColor())),
        REBOUND,
    ),
    card("Day of Judgment", "{2}{W}{W}", "Sorcery", spell(Destroy(Each(CREATURE)))),
    card("Disenchant", "{1}{W}", "Instant", spell(Destroy(target(ARTIFACT | ENCHANTMENT)))),
    card("Dragon's Eye Sentry", "{W}", "Creature — Human Monk", "1/3", DEFENDER, FIRST_STRIKE),
    card("Drannith Magistrate", "{1}{W}", "Creature — Human Wizard", "1/3", CastsOnlyFromHand(OPPONENTS)),
    card(
        "Emerge Unscathed",
        "{W}",
        "Instant",
        spell(until_end_of_turn(target(CREATURE & YOURS), ProtectionFromAColor())),
        REBOUND,
    ),
    card("Ephemerate", "{W}", "Instant", spell(exile(target(CREATURE & YOURS)), Put(MOVED, "battlefield")), REBOUND),
    card("Glorious Anthem", "{1}{W}{W}", "Enchantment", static(Each(CREATURE & YOURS), Boost(1, 1))),
    card(
        "Great Teacher's Decree",
        "{3}{W}",
        "Sorcery",
        spell(until_end_of_turn(Each(CREATURE & YOURS), Boost(2, 1))),
        REBOUND,
    ),
    card("Humility", "{2}{W}{W}", "Enchantment", static(Each(CREATURE), LoseAllAbilities(), SetStats(1, 1))),
    card(
        "Invisible Force Field",
        "{1}{W}",
        "Instant",
        spell(until_end_of_turn(target(PERMANENT & YOURS, count=4, up_to=True), grant(INDESTRUCTIBLE))),
        REBOUND,
    ),
    card("Mending Hands", "{W}", "Instant", spell(Lasting(PreventNext(4), "end_of_turn", any_target()))),
    card(
        "Myth Realized",
        "{W}",
        "Enchantment",
        when(Casts(~CREATURE), AddCounters(SELF, "lore")),
        activated("{2}{W}", AddCounters(SELF, "lore")),
        activated(
            "{W}",
            until_end_of_turn(
                SELF, AddTypes(("Creature",), ("Monk", "Avatar")), grant(static(SELF, SetStats(_LORE, _LORE)))
            ),
        ),
    ),
    card(
        "Nomads' Assembly",
        "{4}{W}{W}",
        "Sorcery",
        spell(CreateTokens(token("W", "Creature — Kor Soldier", "1/1"), Count(Each(CREATURE & YOURS)))),
        REBOUND,
    ),
    card(
        "Opalescence",
        "{2}{W}{W}",
        "Enchantment",
        static(Each(OTHER & ~Subtype("Aura") & ENCHANTMENT), AddTypes(("Creature",)), StatsFromManaValue()),
    ),
    card(
        "Orator of Ojutai",
        "{1}{W}",
        "Creature — Bird Monk",
        "0/4",
        AlsoPay(cost(RevealFromHand(_DRAGON & CARD)), "reveal"),
        (_dragon := NoteAsCast("dragon", YouControl(_DRAGON))),
        DEFENDER,
        FLYING,
        when(Enters(), DrawCards(), only_if=Either(Paid("reveal"), HeldAsCast(_dragon))),
    ),
    card(
        "Pacifism",
        "{1}{W}",
        "Enchantment — Aura",
        enchant(CREATURE),
        static(ENCHANTED_CREATURE, Restrict(CANT_ATTACK), Restrict(CANT_BLOCK)),
    ),
    card(
        "Profound Journey",
        "{5}{W}{W}",
        "Sorcery",
        spell(Put(target(in_your_graveyard(PERMANENT)), "battlefield", yours=True)),
        REBOUND,
    ),
    card("Pull from Eternity", "{W}", "Instant", spell(Put(target(Each(CARD, "exile")), "graveyard"))),
    card("Raise the Alarm", "{1}{W}", "Instant", spell(CreateTokens(_SOLDIER, 2))),
    card("Rule of Law", "{2}{W}", "Enchantment", CantCastMore()),
    card(
        "Rhox Faithmender",
        "{3}{W}",
        "Creature — Rhino Monk",
        "1/5",
        LIFELINK,
        Resize(PlayerWould(YOU, "gain life"), times(2, THAT_MUCH)),
    ),
    card(
        "Seeker of the Way",
        "{1}{W}",
        "Creature — Human Warrior",
        "2/2",
        PROWESS,
        when(Casts(~CREATURE), until_end_of_turn(SELF, grant(LIFELINK))),
    ),
    card("Serra Angel", "{3}{W}{W}", "Creature — Angel", "4/4", FLYING, VIGILANCE),
    card(
        "Silkwrap",
        "{1}{W}",
        "Enchantment",
        when(Enters(), ExileWhileHere(target(CREATURE & Measuring("mana value", Limit("<=", 3)) & OPPOSING))),
    ),
    card("Soul Warden", "{W}", "Creature — Human Cleric", "1/1", when(Enters(OTHER & CREATURE), GainsLife(1))),
    card(
        "Spectral Procession",
        "{2/W}{2/W}{2/W}",
        "Sorcery",
        spell(CreateTokens(token("W", "Creature — Spirit", "1/1", FLYING), 3)),
    ),
    card(
        "Strongarm Monk",
        "{4}{W}",
        "Creature — Human Monk",
        "3/3",
        when(Casts(~CREATURE), until_end_of_turn(Each(CREATURE & YOURS), Boost(1, 1))),
    ),
    card("Student of Ojutai", "{3}{W}", "Creature — Human Monk", "2/4", when(Casts(~CREATURE), GainsLife(2))),
    card(
        "Survival Cache", "{2}{W}", "Sorcery", spell(GainsLife(2), If(AheadOfAnOpponentInLife(), DrawCards())), REBOUND
    ),
    card(
        "Thalia, Guardian of Thraben",
        "{1}{W}",
        "Legendary Creature — Human Soldier",
        "2/1",
        FIRST_STRIKE,
        SpellsCost(~CREATURE, 1),
    ),
    card("Thraben Inspector", "{W}", "Creature — Human Soldier", "1/2", when(Enters(), Investigate())),
    card("Wall of Omens", "{1}{W}", "Creature — Wall", "0/4", DEFENDER, when(Enters(), DrawCards())),
    card("White Knight", "{W}{W}", "Creature — Human Knight", "2/2", FIRST_STRIKE, protection_from("B")),
)
