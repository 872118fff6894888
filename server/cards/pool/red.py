from server.cards.keywords.buyback import buyback
from server.cards.keywords.cascade import CASCADE
from server.cards.keywords.evergreen import FLYING, HASTE, MENACE, PROWESS
from server.cards.keywords.flashback import flashback
from server.cards.keywords.kicker import KICKED, TIMES_KICKED, kicker, multikicker
from server.cards.keywords.madness import madness
from server.cards.keywords.rebound import REBOUND
from server.cards.keywords.suspend import TIME, suspend
from server.cards.notation.building import card, spell, static, token, when
from server.cards.notation.costs.casting_terms import PayInstead
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeCost
from server.cards.notation.effects.binding import Choose
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import AtOnce, DealDamage
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.moves import Put, to_hand
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import CREATURE, INSTANT, LAND, SORCERY, Subtype
from server.cards.notation.objects.groups import in_your_graveyard
from server.cards.notation.objects.references import CHOSEN, OPPONENTS, SELF
from server.cards.notation.objects.targets import any_target, target
from server.cards.notation.replacements.damage import WhichDamage
from server.cards.notation.replacements.instead import Resize
from server.cards.notation.statics.modifications import UnderYourControl, grant
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.players import Casts
from server.cards.notation.values.amounts import THAT_MUCH, Count, Plus, X, times
from server.cards.notation.values.conditions import YouControl
from server.cards.pool.warp_world import WARP_WORLD
from server.cards.pool.world_at_war import WORLD_AT_WAR

CARDS = (
    card(
        "Act of Treason",
        "{2}{R}",
        "Sorcery",
        spell(
            until_end_of_turn(_it := target(CREATURE), UnderYourControl()),
            Untap(_it),
            until_end_of_turn(_it, grant(HASTE)),
        ),
    ),
    card(
        "Arc Blade",
        "{3}{R}{R}",
        "Sorcery",
        spell(DealDamage(2, any_target()), Put(SELF, "exile", counter=TIME, counters=3)),
        suspend(3, "{2}{R}"),
    ),
    card(
        "Arc Trail",
        "{1}{R}",
        "Sorcery",
        spell(AtOnce((DealDamage(2, any_target()), DealDamage(1, any_target(another=True))))),
    ),
    card("Blaze", "{X}{R}", "Sorcery", spell(DealDamage(X, any_target()))),
    card("Boggart Brute", "{2}{R}", "Creature — Goblin Warrior", "3/2", MENACE),
    card(
        "Burst Lightning",
        "{R}",
        "Instant",
        kicker("{4}"),
        spell(If(KICKED, DealDamage(4, _it := any_target()), DealDamage(2, _it))),
    ),
    card(
        "Comet Storm",
        "{X}{R}{R}",
        "Instant",
        multikicker("{1}"),
        spell(DealDamage(X, any_target(count=Plus(1, TIMES_KICKED)))),
    ),
    card("Faithless Salvaging", "{1}{R}", "Instant", spell(Discard(), DrawCards()), REBOUND),
    card("Fiery Temper", "{1}{R}{R}", "Instant", spell(DealDamage(3, any_target())), madness("{R}")),
    card(
        "Fireblast",
        "{4}{R}{R}",
        "Instant",
        PayInstead(cost(SacrificeCost(Subtype("Mountain"), 2))),
        spell(DealDamage(4, any_target())),
    ),
    card("Firebolt", "{R}", "Sorcery", spell(DealDamage(2, any_target())), flashback("{4}{R}")),
    card(
        "Flame On!",
        "{4}{R}",
        "Sorcery",
        spell(
            AddCounters(_it := target(CREATURE), "+1/+1", Count(in_your_graveyard(~CREATURE & ~LAND))),
            until_end_of_turn(_it, grant(FLYING)),
        ),
        REBOUND,
    ),
    card("Furnace of Rath", "{1}{R}{R}{R}", "Enchantment", Resize(WhichDamage(), times(2, THAT_MUCH))),
    card("Gray Ogre", "{2}{R}", "Creature — Ogre", "2/2"),
    card("Gut Shot", "{R/P}", "Instant", spell(DealDamage(1, any_target()))),
    card(
        "Guttersnipe",
        "{2}{R}",
        "Creature — Goblin Shaman",
        "2/2",
        when(Casts(INSTANT | SORCERY), DealDamage(2, OPPONENTS)),
    ),
    card("Into the Time Vortex", "{4}{R}", "Sorcery", CASCADE, REBOUND),
    card(
        "Kiln Fiend",
        "{1}{R}",
        "Creature — Elemental Beast",
        "1/2",
        when(Casts(INSTANT | SORCERY), until_end_of_turn(SELF, Boost(3, 0))),
    ),
    card(
        "Kird Ape", "{R}", "Creature — Ape", "1/1", static(SELF, Boost(1, 2), as_long_as=YouControl(Subtype("Forest")))
    ),
    card("Lightning Bolt", "{R}", "Instant", spell(DealDamage(3, any_target()))),
    card("Monastery Swiftspear", "{R}", "Creature — Human Monk", "1/2", HASTE, PROWESS),
    card("Rift Bolt", "{2}{R}", "Sorcery", spell(DealDamage(3, any_target())), suspend(1, "{R}")),
    card("Searing Touch", "{R}", "Instant", buyback("{4}"), spell(DealDamage(1, any_target()))),
    card("Shock", "{R}", "Instant", spell(DealDamage(2, any_target()))),
    card("Staggershock", "{2}{R}", "Instant", spell(DealDamage(2, any_target())), REBOUND),
    card(
        "Surreal Memoir",
        "{3}{R}",
        "Sorcery",
        spell(Choose(in_your_graveyard(INSTANT), at_random=True), to_hand(CHOSEN)),
        REBOUND,
    ),
    WARP_WORLD,
    WORLD_AT_WAR,
    card(
        "Young Pyromancer",
        "{1}{R}",
        "Creature — Human Shaman",
        "2/1",
        when(Casts(INSTANT | SORCERY), CreateTokens(token("R", "Creature — Elemental", "1/1"))),
    ),
)
