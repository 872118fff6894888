from server.cards.keywords.attachments import enchant
from server.cards.keywords.evergreen import FLYING
from server.cards.keywords.rebound import REBOUND
from server.cards.keywords.suspend import TIME
from server.cards.notation.building import (
    activated,
    card,
    choose_one,
    face,
    spell,
    static,
    taps_for,
    token,
    transforming_card,
    when,
)
from server.cards.notation.costs.card_costs import ExileFromHand
from server.cards.notation.costs.casting_terms import PayInstead
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.counters import RemoveCounter
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.lasting import modify, until_end_of_turn
from server.cards.notation.effects.library import DigUntil, Mill, Scry, Shuffle, Surveil, TakeOneOfTop
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.optional import MayPay, Unless
from server.cards.notation.effects.permanents import TransformThis
from server.cards.notation.effects.stack import CopySpell, CounterIt, MayRetarget
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import (
    ABILITY,
    ARTIFACT,
    CARD,
    CREATURE,
    FROM_YOUR_HAND,
    INSTANT,
    LAND,
    OPPOSING,
    SORCERY,
    YOURS,
    Color,
    WithCounters,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard, spells
from server.cards.notation.objects.references import ENCHANTED_CREATURE, FOUND, IT, SELF, THAT_SPELL, YOU, ControllerOf
from server.cards.notation.objects.targets import target, target_opponent, target_player
from server.cards.notation.replacements.instead import Instead
from server.cards.notation.replacements.would import PlayerWould
from server.cards.notation.statics.modifications import Restrict, UnderYourControl, grant
from server.cards.notation.statics.player_rules import CastOnlyDuring
from server.cards.notation.statics.stats import Boost, StatsFromManaValue, SwitchStats
from server.cards.notation.statics.types_and_colors import AddTypes, RemoveSupertype
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.zone_changes import Dies
from server.cards.notation.values.amounts import HandSize
from server.cards.notation.values.conditions import Matches
from server.rules.combat.blocking import UNBLOCKABLE
from server.rules.turn.untapping import STAYS_TAPPED

_DJINN_MONK = token("U", "Creature — Djinn Monk", "2/2", FLYING)
_DRAKE = token("U", "Creature — Drake", "2/2", FLYING)
_UNBLOCKABLE = Restrict(UNBLOCKABLE)

CARDS = (
    card("Ancient Carp", "{4}{U}", "Creature — Fish", "2/5"),
    card("Anticipate", "{1}{U}", "Instant", spell(TakeOneOfTop(3))),
    card(
        "Blessed Reincarnation",
        "{3}{U}",
        "Instant",
        spell(
            exile(_it := target(CREATURE & OPPOSING)),
            DigUntil(ControllerOf(_it), "reveal", CREATURE),
            Put(FOUND, "battlefield"),
            Shuffle(ControllerOf(_it)),
        ),
        REBOUND,
    ),
    card("Cancel", "{1}{U}{U}", "Instant", spell(CounterIt(target(spells())))),
    card(
        "Cast Through Time", "{4}{U}{U}{U}", "Enchantment", static(spells((INSTANT | SORCERY) & YOURS), grant(REBOUND))
    ),
    card(
        "Commandeer",
        "{5}{U}{U}",
        "Instant",
        PayInstead(cost(ExileFromHand(Color("U") & CARD, 2))),
        spell(modify(_it := target(spells(~CREATURE)), UnderYourControl(), until=""), MayRetarget(_it)),
    ),
    card("Consider", "{U}", "Instant", spell(Surveil(1), DrawCards())),
    card(
        "Control Magic",
        "{2}{U}{U}",
        "Enchantment — Aura",
        enchant(CREATURE),
        static(ENCHANTED_CREATURE, UnderYourControl()),
    ),
    card(
        "Distortion Strike",
        "{U}",
        "Sorcery",
        spell(until_end_of_turn(target(CREATURE), Boost(1, 0), _UNBLOCKABLE)),
        REBOUND,
    ),
    card("Divination", "{2}{U}", "Sorcery", spell(DrawCards(2))),
    card(
        "Elusive Spellfist",
        "{1}{U}",
        "Creature — Human Monk",
        "1/3",
        when(Casts(~CREATURE), until_end_of_turn(SELF, Boost(1, 0), _UNBLOCKABLE)),
    ),
    card(
        "Fantastic Elasticity",
        "{2}{U}",
        "Sorcery",
        spell(choose_one(to_hand(target(~LAND)), to_hand(target(in_your_graveyard(INSTANT | SORCERY))))),
        REBOUND,
    ),
    card(
        "Mana Leak",
        "{1}{U}",
        "Instant",
        spell(Unless(CounterIt(_it := target(spells())), ControllerOf(_it), cost("{3}"))),
    ),
    card(
        "March of the Machines",
        "{3}{U}",
        "Enchantment",
        static(Each(~CREATURE & ARTIFACT), AddTypes(("Creature",)), StatsFromManaValue()),
    ),
    card("Merfolk Looter", "{1}{U}", "Creature — Merfolk Rogue", "1/1", activated(TAP, DrawCards(), Discard())),
    card(
        "Murmuring Mystic",
        "{3}{U}",
        "Creature — Human Wizard",
        "1/5",
        when(Casts(INSTANT | SORCERY), CreateTokens(token("U", "Creature — Bird Illusion", "1/1", FLYING))),
    ),
    card("Mystic Meditation", "{3}{U}", "Sorcery", spell(DrawCards(3), Discard(2, or_one=CREATURE))),
    transforming_card(
        face(
            "Ojer Pakpatiq, Deepest Epoch",
            "{2}{U}{U}",
            "Legendary Creature — God",
            "4/3",
            FLYING,
            when(Casts(INSTANT & FROM_YOUR_HAND), modify(THAT_SPELL, grant(REBOUND), until="")),
            when(Dies(), Put(IT, "battlefield", tapped=True, transformed=True, counter=TIME, counters=3)),
        ),
        face(
            "Temple of Cyclical Time",
            "",
            "Land",
            taps_for("U", rider=RemoveCounter(SELF, TIME)),
            activated(
                cost("{2}{U}", TAP), TransformThis(), as_sorcery=True, only_if=Matches(SELF, ~WithCounters(TIME))
            ),
        ),
    ),
    card(
        "Ojutai's Breath",
        "{2}{U}",
        "Instant",
        spell(Tap(_it := target(CREATURE)), modify(_it, Restrict(STAYS_TAPPED), until="next_untap")),
        REBOUND,
    ),
    card("Ojutai's Summons", "{3}{U}{U}", "Sorcery", spell(CreateTokens(_DJINN_MONK)), REBOUND),
    card("Preordain", "{U}", "Sorcery", spell(Scry(2), DrawCards())),
    card(
        "Quantum Misalignment",
        "{4}{U}",
        "Sorcery",
        spell(CreateCopy(target(CREATURE & YOURS), static(SELF, RemoveSupertype("Legendary")))),
        REBOUND,
    ),
    card("Recurring Insight", "{4}{U}{U}", "Sorcery", spell(DrawCards(HandSize(target_opponent()))), REBOUND),
    card("Sight Beyond Sight", "{3}{U}", "Sorcery", spell(TakeOneOfTop(2)), REBOUND),
    card(
        "Skywise Teachings",
        "{3}{U}",
        "Enchantment",
        when(Casts(~CREATURE), MayPay(cost("{1}{U}"), CreateTokens(_DJINN_MONK))),
    ),
    card("Stifle", "{U}", "Instant", spell(CounterIt(target(Each(ABILITY, "stack"))))),
    card(
        "Taigam's Strike",
        "{3}{U}",
        "Sorcery",
        spell(until_end_of_turn(target(CREATURE), Boost(2, 0), _UNBLOCKABLE)),
        REBOUND,
    ),
    card(
        "Talrand, Sky Summoner",
        "{2}{U}{U}",
        "Legendary Creature — Merfolk Wizard",
        "2/2",
        when(Casts(INSTANT | SORCERY), CreateTokens(_DRAKE)),
    ),
    card("Talrand's Invocation", "{2}{U}{U}", "Sorcery", spell(CreateTokens(_DRAKE, 2))),
    card(
        "Teleport",
        "{U}{U}{U}",
        "Instant",
        CastOnlyDuring("declare_attackers"),
        spell(until_end_of_turn(target(CREATURE), _UNBLOCKABLE)),
    ),
    card("Thought Reflection", "{4}{U}{U}{U}", "Enchantment", Instead(PlayerWould(YOU, "draw a card"), DrawCards(2))),
    card("Tome Scour", "{U}", "Sorcery", spell(Mill(5, target_player()))),
    card("Twincast", "{U}{U}", "Instant", spell(CopySpell(target(spells(INSTANT | SORCERY))))),
    card("Twisted Image", "{U}", "Instant", spell(until_end_of_turn(target(CREATURE), SwitchStats()), DrawCards())),
    card("Unsummon", "{U}", "Instant", spell(to_hand(target(CREATURE)))),
    card("Updraft Elemental", "{2}{U}", "Creature — Elemental", "1/4", FLYING),
    card("Void Squall", "{4}{U}", "Sorcery", spell(to_hand(target(~LAND))), REBOUND),
    card(
        "Zephyr Scribe",
        "{2}{U}",
        "Creature — Human Monk",
        "2/1",
        activated(cost("{U}", TAP), DrawCards(), Discard()),
        when(Casts(~CREATURE), Untap(SELF)),
    ),
)
