"""Descriptions are written from what the rules will do, and read as a player would say it."""

from copy import deepcopy

import pytest

from tests.server.cards.oracle.inventing import compiled, told

ARTIFACT, CREATURE, INSTANT = "Artifact", "Creature — Crab", "Instant"

AS_PRINTED = [
    (INSTANT, "Destroy target Crab with power 9 or greater."),
    (INSTANT, "Destroy all artifacts and Crabs."),
    (INSTANT, "Tap up to two target artifacts and/or Crabs."),
    (INSTANT, "Return target Crab card from your graveyard to your hand."),
    (INSTANT, "Return target Crab card from a graveyard to its owner's hand."),
    (INSTANT, "Return two target Crabs to their owners' hands."),
    (INSTANT, "Put target Crab on top of its owner's library."),
    (INSTANT, "Return a Crab card at random from your graveyard to your hand."),
    (CREATURE, "{9}: Return this card from your graveyard to your hand."),
    (CREATURE, "{9}, Discard this card: Scry 9."),
    (INSTANT, "Target Crab gets -9/-0 and gains flying until end of turn."),
    (CREATURE, "Other Crabs you control get +9/+0 and have flying."),
    (INSTANT, "Target Crab can't block this turn."),
    (INSTANT, 'Until end of turn, target Crab gains "{9}: Scry 9."'),
    (INSTANT, "You may goad target Crab."),
    (INSTANT, "You gain 9 life for each Crab card in your graveyard."),
    (INSTANT, "This spell costs {2} less to cast for each Crab you control."),
    (CREATURE, "{T}: Add {U} for each Crab you control."),
    (CREATURE, "{9}, {T}: Add three mana of any one color."),
    (CREATURE, "{9}, {T}: Add three mana in any combination of colors."),
    (CREATURE, "Whenever this creature is dealt damage, mill that many cards."),
    (INSTANT, "~ deals 9 damage to each Crab and each player."),
    (INSTANT, "Put a +1/+1 counter on each Crab you control."),
    (CREATURE, "{9}: Untap another target Crab."),
    (INSTANT, "Tap target Crab. Untap another target Crab."),
    (INSTANT, "Tap target Crab. Untap target Island. Put a stun counter on that Island."),
    (CREATURE, "This creature enters tapped unless you control nine or more Crabs."),
    (INSTANT, "If a Crab died this turn, scry 9."),
    (INSTANT, "If you have no cards in hand, scry 9."),
    (INSTANT, "If an opponent lost life this turn, scry 9."),
    (INSTANT, "If it's not your turn, scry 9."),
    (INSTANT, "If you control no Crabs, scry 9."),
    (INSTANT, "Cast this spell only during your upkeep.\nScry 9."),
    (CREATURE, "Whenever one or more Crabs you control attack, scry 9."),
    (CREATURE, "Whenever this creature attacks, you may pay {9}. When you do, tap target Crab."),
    (CREATURE, "At the beginning of combat on your turn, scry 9."),
    (ARTIFACT, "When this artifact is put into a graveyard from the battlefield, scry 9."),
    (INSTANT, "Destroy target Crab. It can't be regenerated."),
    (INSTANT, "Create nine Treasure tokens."),
    (INSTANT, "Prevent the next 9 damage that would be dealt to each Crab you control this turn."),
    (INSTANT, "Remove an oil counter from each Crab."),
    (INSTANT, "You may play nine additional lands this turn."),
    (CREATURE, "Prevent all damage that would be dealt to this creature by creatures with reach."),
    (INSTANT, "You gain life equal to the toughness of target Crab you control."),
    (CREATURE, "{9}: Exile another target nonland permanent."),
    (CREATURE, "Whenever one or more other artifacts and/or Crabs you control die, scry 9."),
    (CREATURE, "{9}: Scry 9. Activate only during your upkeep and only if you control a Crab."),
    (CREATURE, 'As long as you control an Island, this creature has "{9}: Scry 9."'),
    (INSTANT, "Tap target permanent. If it isn't a Crab, scry 9."),
    (INSTANT, "Create an X/X red and white Crab creature token."),
    (INSTANT, "Prevent all combat damage that would be dealt by Crabs this turn."),
    (CREATURE, "If a Crab would deal damage to you, prevent 9 of that damage."),
    (INSTANT, "Choose one or both —\n• Scry 9.\n• Mill nine cards."),
]
REWORDED = [
    (
        INSTANT,
        "Exile each Crab with power less than the number of cards in your hand.",
        "Exile all Crabs with power less than the number of cards in your hand.",
    ),
    (
        INSTANT,
        "Search your library for a Crab card, reveal it, put it into your hand, then shuffle.",
        "Search your library for a Crab card. Reveal it. Put it into your hand. Then shuffle.",
    ),
    (
        INSTANT,
        (
            "Look at the top nine cards of your library. Put one of them into your hand and the rest on the "
            "bottom of your library in any order."
        ),
        (
            "Look at the top nine cards of your library. Put a card from among them into your hand. Put the "
            "rest on the bottom of your library in any order."
        ),
    ),
    (
        INSTANT,
        "Look at the top nine cards of target player's library. Put one of them into their graveyard.",
        (
            "Look at the top nine cards of target player's library. Put a card from among them into its "
            "owner's graveyard."
        ),
    ),
    (
        INSTANT,
        "Target opponent reveals their hand. You choose a Crab card from it. That player discards that card.",
        "Target opponent reveals their hand. Choose a Crab card from among them. That player discards it.",
    ),
    (
        INSTANT,
        "Target Crab gets -1/-1 until end of turn for each Island you control.",
        "Until end of turn, target Crab gets -1/-1 for each Island you control.",
    ),
    (
        CREATURE,
        "This creature gets -X/-0, where X is your life total.",
        "This creature gets -N/-0, where N is your life total.",
    ),
    (
        INSTANT,
        "Target Island becomes a 9/9 blue Crab creature with haste until end of turn. It's still a land.",
        (
            "Target Island becomes a 9/9 blue Crab creature in addition to its other types and gains haste "
            "until end of turn."
        ),
    ),
    (
        INSTANT,
        "You may switch target Crab's power and toughness until end of turn.",
        "You may switch the power and toughness of target Crab until end of turn.",
    ),
    (
        INSTANT,
        "Target Crab deals damage to itself equal to its power.",
        "Target Crab deals damage equal to its power to itself.",
    ),
    (INSTANT, "Kicker {9}\nIf this spell was kicked, scry 9.", "Kicker {9}\nIf ~ was kicked, scry 9."),
    (
        INSTANT,
        (
            "Destroy target Crab. Its controller may search their library for an Island card, put it onto "
            "the battlefield, then shuffle."
        ),
        (
            "Destroy target Crab. Its controller may search their library for an Island card, put it onto "
            "the battlefield under their control, then shuffle."
        ),
    ),
    (
        INSTANT,
        (
            "Exile target Crab. Its controller reveals cards from the top of their library until they reveal"
            " a Crab card. The player puts that card onto the battlefield."
        ),
        (
            "Exile target Crab. Its controller reveals cards from the top of their library until they reveal"
            " a Crab card. Put that card onto the battlefield under that Crab's controller's control."
        ),
    ),
    (
        CREATURE,
        "Whenever you discard one or more Crab cards, exile them from your graveyard.",
        "Whenever you discard one or more Crab cards, exile each such card you own.",
    ),
    (
        CREATURE,
        "{9}: Prevent all damage that sources of the color of your choice would deal this turn.",
        "{9}: Prevent all damage that would be dealt by sources of the color of your choice this turn.",
    ),
    (
        CREATURE,
        "When this creature enters, scry 1. If a Crab died this turn, scry 9 instead.",
        "When this creature enters, do the following. If a Crab died this turn, scry 9. Otherwise, scry 1.",
    ),
    (
        CREATURE,
        "When this creature is put into your graveyard from the battlefield, scry 9.",
        "Whenever this creature (if you own it) dies, scry 9.",
    ),
    (
        INSTANT,
        "Discard up to nine cards, then draw that many cards.",
        "Discard up to nine cards. Draw that many cards.",
    ),
    (
        INSTANT,
        "Counter target spell unless its controller pays {9} and 9 life.",
        "Counter target spell unless its controller pays {9} and pays 9 life.",
    ),
    (
        INSTANT,
        "Destroy target permanent. If a Crab is destroyed this way, scry 9.",
        "Destroy target permanent. If a Crab was destroyed this way, scry 9.",
    ),
    (
        CREATURE,
        "{T}: Add X mana of any one color, where X is this creature's toughness.",
        "{T}: Add mana of any one color equal to this creature's toughness.",
    ),
    (
        CREATURE,
        "{T}: Add {U}. Spend this mana only to cast a Crab spell or an Omen spell.",
        "{T}: Add {U}. Spend this mana only to cast Crab spells and Omen spells.",
    ),
    (
        CREATURE,
        "This creature can't be blocked except by Crabs with flying or reach.",
        "This creature can be blocked only by Crabs with flying or reach.",
    ),
    (
        INSTANT,
        (
            "Choose target Crab. Reveal the top card of your library. ~ deals damage equal to that card's "
            "mana value to that creature."
        ),
        (
            "Choose target Crab. Reveal the top card of your library. ~ deals damage equal to its mana value"
            " to that Crab."
        ),
    ),
    (
        INSTANT,
        "Prevent all combat damage that would be dealt to Crabs this turn.",
        "Prevent all combat damage that would be dealt to all Crabs this turn.",
    ),
    (
        INSTANT,
        "Exile the top nine cards of your library. You may play them for as long as they remain exiled.",
        "Exile the top nine cards of your library. You may play them for as long as they stay there.",
    ),
    (
        INSTANT,
        'Create a Food token with "{9}: Scry 9."',
        (
            'Create a colorless Food artifact token with "{2}, {T}, Sacrifice this permanent: You gain 3 '
            'life", and "{9}: Scry 9."'
        ),
    ),
]


@pytest.mark.parametrize(("type_line", "text"), AS_PRINTED)
def test_the_description_arrives_at_the_usual_words(type_line, text):
    assert told(text, type_line, "{X}{U}") == text


@pytest.mark.parametrize(("type_line", "text", "description"), REWORDED)
def test_the_description_has_words_of_its_own(type_line, text, description):
    assert told(text, type_line, "{X}{U}") == description


@pytest.mark.parametrize(("type_line", "text"), [each[:2] for each in AS_PRINTED + REWORDED])
def test_the_copy_that_a_game_plays_with_is_described_alike(type_line, text):
    card = compiled(text, type_line, "{X}{U}")
    assert deepcopy(card).faces[0].text == card.faces[0].text
