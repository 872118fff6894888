"""The words of the log."""

from typing import get_args

import msgspec
from playwright.async_api import expect

from events import vocabulary as ev
from events.values import Ongoing
from replays.telling.story import _ACTIONS
from server.rules.effects.lasting import Duration
from tests.server.web.browsing import IN_BROWSER, button, log, seat
from tests.server.web.test_decisions import board

pytestmark = IN_BROWSER

ANN, BOB, OX = 0, 1, 10
TELL = """async (events) => {
  const { newState } = await import("./js/fold/state.js");
  const { plainly } = await import("./js/table/names.js");
  const { tell } = await import("./js/table/story.js");
  const objects = { 10: { id: 10, traits: { name: "Ox" } } };
  const state = newState({ players: [{ name: "Ann" }, { name: "Bob" }], objects });
  return JSON.parse(events).map((event) => tell(state, event)).map((line) => line && plainly(line));
}"""
NAMES_IN_GROUP = """async (group) => Object.keys((await import("./js/words.en.js")).ENGLISH)
  .filter((key) => key.startsWith(`${group}.`)).map((key) => key.slice(group.length + 1))"""


async def told(page, events):
    return await page.evaluate(TELL, msgspec.json.encode(list(events)).decode())


def spell(name, text):
    return f"{{name: {name}, mana_cost: '{{0}}', type_line: Instant, oracle_text: '{text}'}}"


def cast(player, name):
    return f"{{by: {player}, cast: {name}}}, {{resolve: all}}"


async def test_keyword_actions_are_those_of_the_written_story_in_the_same_words(site):
    page = await site.visit()
    assert set(await page.evaluate(NAMES_IN_GROUP, "action")) == {action.replace(" ", "_") for action in _ACTIONS}
    lines = await told(page, (ev.KeywordActionTaken(ANN, action, OX) for action in _ACTIONS))
    assert lines == [f"{words.format(who='Ann', what='Ox')}." for words in _ACTIONS.values()]


async def test_every_duration_has_words(site):
    assert set(await (await site.visit()).evaluate(NAMES_IN_GROUP, "until")) == set(get_args(Duration)) - {""}


async def test_events_are_told_in_a_players_words_and_bookkeeping_is_not_told(site):
    def effect(objects, until):
        return ev.EffectStarted(Ongoing(20, BOB, None, "Gloom", "It is goaded.", objects, until))

    lines = [
        (ev.KeywordActionTaken(ANN, "cycle"), "Ann cycles a card."),
        (ev.LibraryArranged(ANN, 0, 1), "Ann's library gets 1 card on the bottom."),
        (ev.LibraryArranged(ANN, 2, 0), "Ann's library gets 2 cards on top."),
        (ev.LibraryArranged(ANN, 1, 2), "Ann's library gets 1 card on top, 2 cards on the bottom."),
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
        (ev.EmblemCreated(11, "Ox Emblem", "", ANN), "Ann gets an emblem: Ox Emblem."),
    ]
    assert await told(await site.visit(), (event for event, _ in lines)) == [line for _, line in lines]


async def test_names_from_a_newer_server_are_told_as_they_are(site):
    lines = [
        (ev.KeywordActionTaken(ANN, "juggle"), "Ann takes an action: juggle."),
        (ev.KeywordActionTaken(ANN, "juggle", OX), "Ann takes an action: juggle (Ox)."),
        (ev.MarkChanged(ANN, "speed", 2), "Ann gets a mark (speed: 2)."),
        (ev.MarkChanged(ANN, "speed", None), "Ann loses the mark (speed)."),
        (
            ev.EffectStarted(Ongoing(20, BOB, None, "Gloom", "Hum.", (), "next_dawn")),
            "Gloom, for a time (next dawn): Hum.",
        ),
    ]
    assert await told(await site.visit(), (event for event, _ in lines)) == [line for _, line in lines]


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
    await expect(log(page)).to_contain_text("Gloom affects Gray Ogre, Serra Angel, until end of turn: It gets -1/-1.")
    await button(seat(page, "Ann"), "Gray Ogre").hover()
    await expect(page.locator("#preview")).to_contain_text("Gloom, until end of turn: It gets -1/-1.")
