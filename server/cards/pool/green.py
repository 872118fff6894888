from server.cards.keywords.attachments import enchant
from server.cards.keywords.evergreen import DEATHTOUCH, DEFENDER, FLASH, FLYING, HEXPROOF, REACH, TRAMPLE
from server.cards.keywords.flashback import flashback
from server.cards.keywords.madness import madness
from server.cards.keywords.rebound import REBOUND
from server.cards.keywords.suspend import suspend
from server.cards.keywords.ward import ward
from server.cards.notation.building import activated, card, choose_one, loyalty, spell, static, taps_for, token, when
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS, SacrificeCost
from server.cards.notation.effects.choices.search import Search
from server.cards.notation.effects.damage import DealDamage, Fight
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting, until_end_of_turn
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import Destroy, exile, to_hand
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import (
    ARTIFACT,
    BASIC_LAND,
    CREATURE,
    ENCHANTMENT,
    LAND,
    OPPOSING,
    YOURS,
    Color,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import ENCHANTED_CREATURE, IT, SACRIFICED, SELF, Together
from server.cards.notation.objects.targets import target
from server.cards.notation.replacements.damage import Prevent, WhichDamage
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.player_rules import CantBeBlockedBy
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.zone_changes import Dies, Enters, Leaves
from server.cards.notation.values.amounts import PowerOf, ToughnessOf
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Activated

_BEAST = token("G", "Creature — Beast", "3/3")
_ELEPHANT = token("G", "Creature — Elephant", "3/3")
_OVERRUN = until_end_of_turn(Each(CREATURE & YOURS), Boost(3, 3), grant(TRAMPLE))
_ONE_OF_EACH_COLOR = Together(
    tuple(target(in_your_graveyard(Color(color)), up_to=True, another=color != COLORS[0]) for color in COLORS)
)

CARDS = (
    card("All Suns' Dawn", "{4}{G}", "Sorcery", spell(to_hand(_ONE_OF_EACH_COLOR), exile(SELF))),
    card("Ambush Viper", "{1}{G}", "Creature — Snake", "2/1", FLASH, DEATHTOUCH),
    card(
        "Basking Rootwalla",
        "{G}",
        "Creature — Lizard",
        "1/1",
        Activated(until_end_of_turn(SELF, Boost(2, 2)), cost("{1}{G}"), once_a_turn=True),
        madness("{0}"),
    ),
    card("Birds of Paradise", "{G}", "Creature — Bird", "0/1", FLYING, taps_for(*COLORS)),
    card("Call of the Herd", "{2}{G}", "Sorcery", spell(CreateTokens(_ELEPHANT)), flashback("{3}{G}")),
    card("Colossal Dreadmaw", "{4}{G}{G}", "Creature — Dinosaur", "6/6", TRAMPLE),
    card("Durkwood Baloth", "{4}{G}{G}", "Creature — Beast", "5/5", suspend(5, "{G}")),
    card("Fog", "{G}", "Instant", spell(Lasting(Prevent(WhichDamage(combat=True)), "end_of_turn"))),
    card(
        "Garruk Wildspeaker",
        "{2}{G}{G}",
        "Legendary Planeswalker — Garruk",
        "3",
        loyalty(1, Untap(target(LAND, count=2))),
        loyalty(-1, CreateTokens(_BEAST)),
        loyalty(-4, _OVERRUN),
    ),
    card("Giant Growth", "{G}", "Instant", spell(until_end_of_turn(target(CREATURE), Boost(3, 3)))),
    card("Giant Spider", "{3}{G}", "Creature — Spider", "2/4", REACH),
    card("Gladecover Scout", "{G}", "Creature — Elf Scout", "1/1", HEXPROOF),
    card("Grizzly Bears", "{1}{G}", "Creature — Bear", "2/2"),
    card(
        "It's Clobberin' Time!",
        "{2}{G}",
        "Sorcery",
        spell(
            choose_one(
                DealDamage(PowerOf(_it := target(CREATURE & YOURS)), target(CREATURE & OPPOSING), by=_it),
                Destroy(target(ARTIFACT | ENCHANTMENT)),
            )
        ),
        REBOUND,
    ),
    card("Llanowar Elves", "{G}", "Creature — Elf Druid", "1/1", taps_for("G")),
    card(
        "Momentous Fall",
        "{2}{G}{G}",
        "Instant",
        AlsoPay(cost(SacrificeCost(CREATURE))),
        spell(DrawCards(PowerOf(SACRIFICED)), GainsLife(ToughnessOf(SACRIFICED))),
    ),
    card("Mutagenic Growth", "{G/P}", "Instant", spell(until_end_of_turn(target(CREATURE), Boost(2, 2)))),
    card("Overrun", "{2}{G}{G}{G}", "Sorcery", spell(_OVERRUN)),
    card("Prey Upon", "{G}", "Sorcery", spell(Fight(target(CREATURE & YOURS), target(CREATURE & ~YOURS)))),
    card("Prey's Vengeance", "{G}", "Instant", spell(until_end_of_turn(target(CREATURE), Boost(2, 2))), REBOUND),
    card("Rampant Growth", "{1}{G}", "Sorcery", spell(Search(BASIC_LAND, tapped=True))),
    card(
        "Rancor",
        "{G}",
        "Enchantment — Aura",
        enchant(CREATURE),
        static(ENCHANTED_CREATURE, Boost(2, 0), grant(TRAMPLE)),
        when(Dies(), to_hand(IT)),
    ),
    card(
        "Sakura-Tribe Elder",
        "{1}{G}",
        "Creature — Snake Shaman",
        "1/1",
        activated(cost(SACRIFICE_THIS), Search(BASIC_LAND, tapped=True)),
    ),
    card(
        "Steel Leaf Champion",
        "{G}{G}{G}",
        "Creature — Elf Knight",
        "5/4",
        CantBeBlockedBy(CREATURE & Measuring("power", Limit("<=", 2))),
    ),
    card("Terramorph", "{3}{G}", "Sorcery", spell(Search(BASIC_LAND)), REBOUND),
    card(
        "Thragtusk",
        "{4}{G}",
        "Creature — Beast",
        "5/3",
        when(Enters(), GainsLife(5)),
        when(Leaves(), CreateTokens(_BEAST)),
    ),
    card("Tomakul Honor Guard", "{1}{G}", "Creature — Human Soldier", "3/1", ward("{2}")),
    card(
        "Trumpeting Herd",
        "{2}{G}{G}",
        "Sorcery",
        spell(CreateTokens(_ELEPHANT)),
        REBOUND,
    ),
    card("Wall of Blossoms", "{1}{G}", "Creature — Plant Wall", "0/4", DEFENDER, when(Enters(), DrawCards())),
)
