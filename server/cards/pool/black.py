from server.cards.keywords.evergreen import DEATHTOUCH, FIRST_STRIKE, FLYING, LIFELINK
from server.cards.keywords.protection import protection_from
from server.cards.keywords.rebound import REBOUND
from server.cards.notation.building import activated, card, spell, static, token, when
from server.cards.notation.costs.costs import PayLife, cost
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import ChooseTheirDiscard, Discard, DrawCards
from server.cards.notation.effects.lasting import until_end_of_turn
from server.cards.notation.effects.life import GainsLife, LosesLife
from server.cards.notation.effects.moves import Destroy, Put, ShuffleIn, exile, to_hand
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import If
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.filters import (
    ARTIFACT,
    CARD,
    CREATURE,
    FROM_YOUR_HAND,
    LAND,
    OPPOSING,
    OTHER,
    YOURS,
    Color,
    Subtype,
)
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.references import IT, OPPONENTS, SACRIFICED, SELF, THE_PLAYER, YOU
from server.cards.notation.objects.targets import target, target_opponent, target_player
from server.cards.notation.replacements.instead import exile_instead
from server.cards.notation.replacements.regeneration import Regenerate
from server.cards.notation.replacements.would import WouldMove
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.player_rules import MayBeginOnBattlefield
from server.cards.notation.statics.stats import Boost, DefineStats
from server.cards.notation.triggers.combined import OncePer
from server.cards.notation.triggers.players import Casts, ChangesLife
from server.cards.notation.triggers.zone_changes import Dies, Enters, PutIntoGraveyard
from server.cards.notation.values.amounts import THAT_MUCH, Count, ToughnessOf
from server.cards.notation.values.conditions import Matches
from server.cards.pool.sins_of_the_past import SINS_OF_THE_PAST

_SWAMPS = Count(Each(Subtype("Swamp") & YOURS))
_WIZARD = token("B", "Creature — Wizard", "0/1", when(Casts(~CREATURE), DealDamage(1, OPPONENTS)))

CARDS = (
    card(
        "Beacon of Unrest",
        "{3}{B}{B}",
        "Sorcery",
        spell(Put(target(Each((ARTIFACT | CREATURE) & CARD, "graveyard")), "battlefield", yours=True), ShuffleIn(SELF)),
    ),
    card("Black Knight", "{B}{B}", "Creature — Human Knight", "2/2", FIRST_STRIKE, protection_from("W")),
    card(
        "Blood Artist",
        "{1}{B}",
        "Creature — Vampire",
        "0/1",
        when(Dies(CREATURE), LosesLife(1, target_player()), GainsLife(1)),
    ),
    card("Burglar Rat", "{1}{B}", "Creature — Rat", "1/1", when(Enters(), Discard(1, OPPONENTS))),
    card(
        "Consuming Vapors",
        "{3}{B}",
        "Sorcery",
        spell(Sacrifice(CREATURE, target_player()), GainsLife(ToughnessOf(SACRIFICED))),
        REBOUND,
    ),
    card("Dismember", "{1}{B/P}{B/P}", "Instant", spell(until_end_of_turn(target(CREATURE), Boost(-5, -5)))),
    card("Doom Blade", "{1}{B}", "Instant", spell(Destroy(target(~Color("B") & CREATURE)))),
    card("Drudge Skeletons", "{1}{B}", "Creature — Skeleton", "1/1", activated("{B}", Regenerate(SELF))),
    card("Duress", "{B}", "Sorcery", spell(ChooseTheirDiscard(target_opponent(), ~CREATURE & ~LAND))),
    card(
        "Exquisite Blood",
        "{4}{B}",
        "Enchantment",
        when(OncePer(ChangesLife(OPPONENTS, "lose"), (THE_PLAYER.name,)), GainsLife(THAT_MUCH)),
    ),
    card(
        "Gravedigger",
        "{3}{B}",
        "Creature — Zombie",
        "2/2",
        when(Enters(), May(to_hand(target(in_your_graveyard(CREATURE))))),
    ),
    card("Greed", "{3}{B}", "Enchantment", activated(cost("{B}", PayLife(2)), DrawCards())),
    card(
        "Leyline of the Void",
        "{2}{B}{B}",
        "Enchantment",
        MayBeginOnBattlefield(),
        exile_instead(WouldMove(CARD, whose=OPPONENTS)),
    ),
    card(
        "Nightmare", "{5}{B}", "Creature — Nightmare Horse", "*/*", FLYING, static(SELF, DefineStats(_SWAMPS, _SWAMPS))
    ),
    card("Planar Void", "{B}", "Enchantment", when(PutIntoGraveyard(OTHER & CARD), exile(IT))),
    card(
        "Ravenous Chupacabra",
        "{2}{B}{B}",
        "Creature — Beast Horror",
        "2/2",
        when(Enters(), Destroy(target(CREATURE & OPPOSING))),
    ),
    card(
        "Sanguine Bond",
        "{3}{B}{B}",
        "Enchantment",
        when(ChangesLife(YOU, "gain"), LosesLife(THAT_MUCH, target_opponent())),
    ),
    SINS_OF_THE_PAST,
    card(
        "Transpose",
        "{2}{B}",
        "Instant",
        spell(DrawCards(), Discard(), LosesLife(1), If(Matches(SELF, FROM_YOUR_HAND), CreateTokens(_WIZARD))),
        REBOUND,
    ),
    card("Vampire Nighthawk", "{1}{B}{B}", "Creature — Vampire Shaman", "2/3", FLYING, DEATHTOUCH, LIFELINK),
    card(
        "Virulent Swipe",
        "{B}",
        "Instant",
        spell(until_end_of_turn(target(CREATURE), Boost(2, 0), grant(DEATHTOUCH))),
        REBOUND,
    ),
)
