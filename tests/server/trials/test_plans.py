"""Planned games alone reach everything on cards that free play seldom or never does."""

import pytest

from server.cards.oracle import compile_card
from server.trials.trying import Games
from tests.server.cards.oracle.inventing import invented

GAIN = "you gain 9 life."
UPKEEP = "At the beginning of your upkeep, if"
ENTERS = "When ~ enters,"

COSTS_AND_TARGETS = [
    "Sacrifice three tokens: You gain 9 life.",
    "Remove nine tin counters from ~: You gain 9 life.",
    "Pay {E}{E}{E}{E}{E}{E}{E}{E}{E}: You gain 9 life.",
    "{Q}, Exile three Crab cards from your graveyard: You gain 9 life.",
    "Remove a -1/-1 counter from another creature you control: You gain 9 life.",
    "As ~ enters, choose a creature type.\nSacrifice another creature of the chosen type: You gain 9 life.",
    "{9}: Destroy target Aura attached to a land.",
    "{9}: Destroy target multicolored Crab with horsemanship.",
    "{9}: Destroy target creature with power 9 or greater.",
    "{9}: Destroy target equipped creature you don't control.",
    "{9}: Destroy target creature that dealt damage to you this turn.",
    "{9}: Destroy target creature that entered this turn.",
    "{9}: Destroy target blocking Crab.",
    "{9}: Counter target spell that targets ~.",
    "{9}: Counter target activated ability.",
    "{T}: Add {C}.\n{9}, {T}: Add one mana of any color.\n{T}, Pay 9 life: Add {C}.",
    "Ninjutsu {9}",
]
CONDITIONS = [
    f"{UPKEEP} you have 900 or more life, {GAIN}",
    f"{UPKEEP} you have no cards in hand, {GAIN}",
    f"{UPKEEP} you control no untapped lands, {GAIN}",
    f"{UPKEEP} an opponent controls more lands than you, {GAIN}",
    f"{UPKEEP} you're the monarch, {GAIN}",
    f"{UPKEEP} an opponent has nine or more poison counters, {GAIN}",
    f"{UPKEEP} your devotion to blue is nine or greater, {GAIN}",
    f"{UPKEEP} there are six or more card types among cards in your graveyard, {GAIN}",
    f"{ENTERS} if you attacked this turn, {GAIN}",
    f"{ENTERS} if nine or more creatures died this turn, {GAIN}",
    f"{ENTERS} if {{G}} was spent to cast it, {GAIN}",
    f"When ~ dies, if its power was 9 or greater, {GAIN}",
]
TRIGGERS = [
    f"Whenever a Crab token an opponent controls enters, {GAIN}",
    f"Whenever you sacrifice a Clue, {GAIN}",
    f"Whenever an opponent casts their third spell each turn, {GAIN}",
    f"Whenever you cast or copy an instant spell, {GAIN}",
    f"Whenever you draw your fourth card each turn, {GAIN}",
    f"Whenever you discard a Crab card, {GAIN}",
    f"Whenever you attack with nine or more creatures, {GAIN}",
    f"Whenever ~ blocks a Crab, {GAIN}",
    f"Whenever ~ deals combat damage to a Crab, {GAIN}",
    f"Whenever ~ becomes the target of a spell an opponent controls, {GAIN}",
    f"Whenever ~ becomes untapped, {GAIN}",
    f"Whenever you surveil, {GAIN}",
    f"Whenever you cycle a card, {GAIN}",
    f"Exploit\nWhen ~ exploits a creature, {GAIN}",
    "Ward {9}\nEvolve\nEcho {9}",
]
WAYS = ["Suspend 9—{9}", "Madness {9}", "Kicker—Sacrifice a Crab.", "Dash {9}", "Plot {9}"]
INNER_ABILITIES = [
    'Crabs you control have "{9}: You gain 9 life."',
    f'{{9}}: Until end of turn, target Crab gains "When this creature dies, {GAIN}"',
    f'{{9}}: Create a 9/9 blue Crab creature token with "Whenever this token blocks, {GAIN}"',
    f"{ENTERS} you may sacrifice a Crab. When you do, destroy target Wall.",
]
STATICS = [
    "Crabs your opponents control get -9/-0.",
    "~ gets +9/+9 as long as you have 900 or more life.",
    "Crab spells you cast cost {9} less to cast.",
    "Crabs your opponents control enter tapped.",
    "If a Crab an opponent controls would die, exile it instead.",
    "Prevent all combat damage that would be dealt to ~ by Crabs.",
    "Protection from Crabs\nDredge 9\nBloodthirst 9\nDelve",
    "{9}: Regenerate target Crab.",
    "{9}: Prevent the next 9 damage that would be dealt to target Crab this turn.",
    f"{ENTERS} exile target Crab until ~ leaves the battlefield.",
]
BRANCHES = [
    "{X}: You lose 1 life. If X is 9 or more, draw a card.",
    "{9}: Reveal the top card of your library. If it's a Crab card, draw a card. Otherwise, you gain 9 life.",
    f"{ENTERS} sacrifice a Crab. If you can't, {GAIN}",
    f"{ENTERS} you may sacrifice a Crab. If you do, {GAIN} If you don't, you lose 9 life.",
]
CARDS = [
    *((text, "Creature", "{1}{R}") for text in (*STATICS, *BRANCHES)),
    *((text, "Creature", "{1}{R}") for text in (*COSTS_AND_TARGETS, *CONDITIONS, *TRIGGERS, *WAYS, *INNER_ABILITIES)),
    ("This spell costs {9} less to cast if it targets a Crab.\nDestroy target creature.", "Instant", "{9}"),
    ("You gain 9 life.\nSplice onto Arcane {9}", "Instant — Arcane", ""),
    ("Choose one —\n• Destroy target attacking Crab.\n• Counter target Crab spell.\nFlashback {9}", "Instant", "{9}"),
    ("I — You gain 9 life.\nII — You lose 9 life.\nIII — Destroy target Crab.", "Enchantment — Saga", "{9}"),
    (f"Enchant player\nWhenever a Crab enchanted player controls dies, {GAIN}", "Enchantment — Aura Curse", "{9}"),
]


@pytest.mark.parametrize(("text", "type_line", "mana_cost"), CARDS)
def test_a_plan_is_found_for_each_use(text, type_line, mana_cost):
    oracle = invented(text, type_line, mana_cost)
    games = Games(compile_card(oracle), oracle, 0)
    assert len(games.wanted) > 1
    for key in list(games.wanted):
        games.pursue(key, 20)
    assert [use.text for use in games.wanted.values()] == []
