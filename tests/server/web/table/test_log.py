"""The words of the log. test_fold.py holds them to Python's on recorded games."""

import msgspec
from playwright.async_api import expect

from events import GameState, Player
from events import vocabulary as ev
from events.state import GameObject
from events.values import Attack, Ongoing, Traits
from replays.telling.formatters import OF_A_LIST, OF_A_VALUE
from replays.telling.story import line_for
from replays.telling.templates import Teller
from tests.server.web.browsing import IN_BROWSER, button, log, seat
from tests.server.web.test_decisions import board

pytestmark = IN_BROWSER

ANN, BOB, OX, KING = 0, 1, 10, 11
STATE = GameState(
    players=[Player(seat, name, 20) for seat, name in enumerate(("Ann", "Bob", "{seat} <b>", "{seat} <b>"))],
    objects={
        number: GameObject(number, name, name, ANN, ANN, ANN, "battlefield", Traits(name), number)
        for number, name in ((OX, "Ox"), (KING, "Bo, King"))
    },
)
TELL = """async (json) => {
  const { newState } = await import("./js/fold/state.js");
  const { plainly } = await import("./js/table/names.js");
  const { tell } = await import("./js/telling/story.js");
  const [state, events] = JSON.parse(json);
  return events.map((event) => tell(newState(state), event)).map((line) => line && plainly(line.phrase));
}"""
FORMATTERS = """async () => {
  const { OF_A_VALUE, OF_A_LIST } = await import("./js/telling/formatters.js");
  return [OF_A_VALUE, OF_A_LIST].map(Object.keys);
}"""


async def assert_told(site, lines):
    events, expected = map(list, zip(*lines, strict=True))
    assert await (await site.visit()).evaluate(TELL, msgspec.json.encode([STATE, events]).decode()) == expected
    assert [line_for(Teller(STATE, "log"), event) or None for event in events] == expected


def spell(name, text):
    return f"{{name: {name}, mana_cost: '{{0}}', type_line: Instant, oracle_text: '{text}'}}"


def cast(player, name):
    return f"{{by: {player}, cast: {name}}}, {{resolve: all}}"


async def test_the_browser_has_every_formatter(site):
    assert await (await site.visit()).evaluate(FORMATTERS) == [list(OF_A_VALUE), list(OF_A_LIST)]


async def test_events_are_told_in_a_players_words_and_bookkeeping_is_not_told(site):
    def effect(objects, until):
        return ev.EffectStarted(Ongoing(20, BOB, None, "Gloom", "It is goaded.", objects, until))

    lines = [
        (ev.KeywordActionTaken(ANN, "cycle"), "Ann cycles a card."),
        (ev.KeywordActionTaken(ANN, "explore", OX), "Ox explores."),
        (ev.PlayerConceded(BOB), "Bob concedes."),
        (ev.PlayerConceded(BOB, "time"), "Bob runs out of time."),
        (ev.IdleWarned(BOB, 2500), "Bob has 3 seconds left to answer."),
        (ev.JudgeCalled(2, 9, "[{rule}] <i>"), '{seat} <b> (seat 2) calls a judge: "[{rule}] <i>".'),
        (ev.CardsRevealed(ANN, "hand", ()), "Ann reveals nothing from hand."),
        (
            ev.CardsRevealed(ANN, "hand", ("Ox", "Bo, King", "Ox", "Fog")),
            "Ann reveals Ox ×2; Bo, King; and Fog from hand.",
        ),
        (ev.RevealedHandChanged(ANN, ()), "Ann plays with a revealed hand: nothing."),
        (ev.RevealedHandChanged(ANN), "Ann's hand is no longer revealed."),
        (
            ev.AttackersDeclared(BOB, (Attack(OX, ANN, ANN), Attack(KING, OX, ANN), Attack(KING, ANN, ANN))),
            "Bob attacks Ann with Ox and Bo, King; Ox with Bo, King.",
        ),
        (ev.LibraryArranged(ANN, 0, 1), "Ann's library gets 1 card on the bottom."),
        (ev.LibraryArranged(ANN, 2, 0), "Ann's library gets 2 cards on top."),
        (ev.LibraryArranged(ANN, 1, 2), "Ann's library gets 1 card on top and 2 cards on the bottom."),
        (ev.CardsLookedAt(ANN, BOB, "library", 1), "Ann looks at 1 card in Bob's library."),
        (effect((OX,), "your_next_turn"), "Gloom affects Ox, until Bob's next turn: It is goaded."),
        (effect((), "end_of_turn"), "Gloom, until end of turn: It is goaded."),
        (effect((OX,), ""), "Gloom affects Ox: It is goaded."),
        (ev.MarkChanged(OX, "monstrous", 1), "Ox becomes monstrous."),
        (ev.MarkChanged(OX, "plotted on turn", 1), "Ox is plotted on turn 1."),
        (ev.MarkChanged(OX, "on an adventure for", (ANN,)), "Ox goes on an adventure."),
        (ev.MarkChanged(OX, "chosen color", "green"), None),
        (ev.MarkChanged(OX, "flying counter timestamp", 31), None),
        (ev.MarkChanged(ANN, "restricted mana:10:Ox#static2", "G"), None),
        (ev.MarkChanged(OX, "attacked", None), None),
        (ev.MarkChanged(OX, "foretold on turn", 1), None),
        (ev.MarkChanged(OX, "brought by", (KING,)), None),
        (ev.MarkChanged(OX, "player 1 may search in turn", 3), None),
        (ev.MarkChanged(KING, "encoded on", (OX,)), "Bo, King is encoded on Ox."),
        (ev.ChoiceMade(ANN, "vote", "Bob"), "Ann votes for Bob."),
        (ev.SpecialActionTaken(ANN, "Attic", "unlock"), "Ann pays to unlock Attic."),
        (ev.SpecialActionTaken(ANN, "Ox", "suspend"), "Ann suspends Ox."),
        (ev.EmblemCreated(11, "Tomb of Annihilation", "", ANN), None),
        (ev.EmblemCreated(11, "Speed", "", ANN), None),
        (ev.EmblemCreated(11, "Ox Emblem", "", ANN), "Ann gets an emblem: Ox Emblem."),
    ]
    await assert_told(site, lines)


async def test_names_from_a_newer_server_are_told_as_they_are(site):
    lines = [
        (ev.KeywordActionTaken(ANN, "juggle"), "Ann takes an action: juggle."),
        (ev.KeywordActionTaken(ANN, "juggle", OX), "Ann takes an action: juggle (Ox)."),
        (ev.MarkChanged(ANN, "poise", 2), "Ann gets a mark (poise: 2)."),
        (ev.MarkChanged(ANN, "poise", None), "Ann loses the mark (poise)."),
        (
            ev.EffectStarted(Ongoing(20, BOB, None, "Gloom", "Hum.", (), "next_dawn")),
            "Gloom, for a time (next_dawn): Hum.",
        ),
    ]
    await assert_told(site, lines)


async def test_a_designation_takes_one_line_and_an_effect_names_its_objects_and_its_end(site):
    cards = (
        spell("Crowning", "You become the monarch."),
        spell("Delving", "You take the initiative."),
        spell("Gloom", "All creatures get -1/-1 until end of turn."),
    )
    script = (cast("Bob", "Crowning"), cast("Ann", "Crowning"), cast("Ann", "Gloom"), cast("Ann", "Delving"))
    ann, bob = "hand: [Crowning, Delving, Gloom], battlefield: [Gray Ogre], plains: 0", "hand: [Crowning]"
    await site.lay_out(f"cards: [{', '.join(cards)}]\n" + board(ann, f"{bob}, battlefield: [Serra Angel]", *script))
    page = await site.visit("#game=staged")
    lines = log(page).get_by_role("listitem")
    await expect(lines.filter(has_text="monarch")).to_have_text(
        ["Bob becomes the monarch.", "Ann becomes the monarch."]
    )
    await expect(lines.filter(has_text="initiative").filter(has_not_text="triggers")).to_have_text(
        ["Ann takes the initiative."]
    )
    await expect(log(page)).to_contain_text("Ann ventures into the Undercity, and enters Secret Entrance.")
    await expect(log(page)).to_contain_text(
        "Gloom affects Gray Ogre and Serra Angel, until end of turn: It gets -1/-1."
    )
    await button(seat(page, "Ann"), "Gray Ogre").hover()
    await expect(page.locator("#preview")).to_contain_text("Gloom, until end of turn: It gets -1/-1.")
