from server.cards.keywords.cascade import CASCADE
from server.cards.keywords.evergreen import DOUBLE_STRIKE, FIRST_STRIKE, FLYING, HASTE, INDESTRUCTIBLE
from server.cards.keywords.persist import PERSIST
from server.cards.keywords.protection import ProtectionFromAColor
from server.cards.keywords.rebound import REBOUND
from server.cards.notation.building import card, choose_one, emblem, face, loyalty, spell, split_card, static, when
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.lasting import Lasting, NextTimeThisTurn, modify, until_end_of_turn
from server.cards.notation.effects.library import DigUntil, MayTakeTop
from server.cards.notation.effects.life import GainsLife
from server.cards.notation.effects.moves import to_hand
from server.cards.notation.effects.stack import MayCastFree
from server.cards.notation.effects.tapping import Tap, Untap
from server.cards.notation.effects.tokens import GetEmblem
from server.cards.notation.objects.filters import (
    ARTIFACT,
    ATTACKED_THIS_TURN,
    CARD,
    CREATURE,
    ENCHANTMENT,
    FROM_YOUR_HAND,
    INSTANT,
    LAND,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    SPELL,
    YOURS,
    Subtype,
)
from server.cards.notation.objects.groups import Each, spells
from server.cards.notation.objects.references import FOUND, OPPONENTS, SELF, THAT_PLAYER, THAT_SPELL, YOU
from server.cards.notation.objects.targets import any_target, target, target_opponent, target_player
from server.cards.notation.statics.modifications import Restrict, grant
from server.cards.notation.statics.player_rules import CastAsThoughFlash, MayPlayFromHandOf, PlaysRevealed, SpellsCost
from server.cards.notation.statics.prohibitions import CantActivate, CantCast, CastsOnlyAsSorcery
from server.cards.notation.statics.stats import Boost
from server.cards.notation.triggers.damage import DealsCombatDamageToAPlayer
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.conditions import Matches
from server.rules.stack.resolving import UNCOUNTERABLE

_GAINS_REBOUND = modify(THAT_SPELL, grant(REBOUND), until="")
_YOU_CAST_ONE_FROM_HAND = Casts((INSTANT | SORCERY) & FROM_YOUR_HAND)

CARDS = (
    card("Bloodbraid Elf", "{2}{R}{G}", "Creature — Elf Berserker", "3/2", HASTE, CASCADE),
    card(
        "Boros Charm",
        "{R}{W}",
        "Instant",
        spell(
            choose_one(
                DealDamage(4, target_player(or_permanent=PLANESWALKER)),
                until_end_of_turn(Each(PERMANENT & YOURS), grant(INDESTRUCTIBLE)),
                until_end_of_turn(target(CREATURE), grant(DOUBLE_STRIKE)),
            )
        ),
    ),
    card("Boros Recruit", "{R/W}", "Creature — Goblin Soldier", "1/1", FIRST_STRIKE),
    card("Boros Swiftblade", "{R}{W}", "Creature — Human Soldier", "1/2", DOUBLE_STRIKE),
    card(
        "Cunning Breezedancer",
        "{4}{W}{U}",
        "Creature — Dragon",
        "4/4",
        FLYING,
        when(Casts(~CREATURE), until_end_of_turn(SELF, Boost(2, 2))),
    ),
    card(
        "Fevered Suspicion",
        "{6}{B}{R}",
        "Sorcery",
        spell(DigUntil(OPPONENTS, "exile", ~LAND), MayCastFree(FOUND, any_number=True)),
        REBOUND,
    ),
    split_card(
        face("Fire", "{1}{R}", "Instant", spell(DealDamage(2, any_target(count=2, dividing=2)))),
        face("Ice", "{1}{U}", "Instant", spell(Tap(target(PERMANENT)), DrawCards())),
    ),
    card(
        "Goblin Electromancer", "{U}{R}", "Creature — Goblin Wizard", "2/2", SpellsCost((INSTANT | SORCERY) & YOURS, -1)
    ),
    card("Kitchen Finks", "{1}{G/W}{G/W}", "Creature — Ouphe", "3/2", when(Enters(), GainsLife(2)), PERSIST),
    card("Lightning Helix", "{R}{W}", "Instant", spell(DealDamage(3, any_target()), GainsLife(3))),
    card(
        "Maelstrom Archangel",
        "{W}{U}{B}{R}{G}",
        "Creature — Angel",
        "5/5",
        FLYING,
        when(DealsCombatDamageToAPlayer(), MayCastFree(Each(CARD, "hand", YOU))),
    ),
    card(
        "Narset Transcendent",
        "{2}{W}{U}",
        "Legendary Planeswalker — Narset",
        "6",
        loyalty(1, MayTakeTop(~CREATURE & ~LAND)),
        loyalty(-2, NextTimeThisTurn(when(_YOU_CAST_ONE_FROM_HAND, _GAINS_REBOUND))),
        loyalty(-9, GetEmblem(emblem("Narset Transcendent emblem", CantCast(OPPONENTS, ~CREATURE & SPELL, "command")))),
    ),
    card(
        "Pristine Skywise",
        "{4}{W}{U}",
        "Creature — Dragon",
        "6/4",
        FLYING,
        when(Casts(~CREATURE), Untap(SELF), until_end_of_turn(SELF, ProtectionFromAColor())),
    ),
    card("Scar", "{B/R}", "Instant", spell(AddCounters(target(CREATURE), "-1/-1"))),
    card(
        "Sen Triplets",
        "{2}{W}{U}{B}",
        "Legendary Artifact Creature — Human Wizard",
        "3/3",
        when(
            BeginningOf("upkeep"),
            Lasting(CantCast(THAT_PLAYER), "end_of_turn", _it := target_opponent(), good_for_it=False),
            Lasting(CantActivate(THAT_PLAYER), "end_of_turn", _it),
            Lasting(PlaysRevealed(THAT_PLAYER), "end_of_turn", _it),
            Lasting(MayPlayFromHandOf(THAT_PLAYER), "end_of_turn", _it),
        ),
    ),
    card(
        "Taigam, Ojutai Master",
        "{2}{W}{U}",
        "Legendary Creature — Human Monk",
        "3/4",
        static(spells((INSTANT | SORCERY | Subtype("Dragon")) & YOURS), Restrict(UNCOUNTERABLE)),
        when(_YOU_CAST_ONE_FROM_HAND, _GAINS_REBOUND, only_if=Matches(SELF, ATTACKED_THIS_TURN)),
    ),
    card(
        "Teferi, Time Raveler",
        "{1}{W}{U}",
        "Legendary Planeswalker — Teferi",
        "4",
        CastsOnlyAsSorcery(OPPONENTS),
        loyalty(1, Lasting(CastAsThoughFlash(SORCERY), "your_next_turn")),
        loyalty(-3, to_hand(target(ARTIFACT | CREATURE | ENCHANTMENT, up_to=True)), DrawCards()),
    ),
)
