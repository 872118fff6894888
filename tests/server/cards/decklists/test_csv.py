"""Lists that sites and spreadsheets save as CSV."""

import pytest

from server.cards.decklists import check_deck

CLEAN = "4 Shock\n36 Mountain\nSideboard\n2 Fog"


@pytest.mark.parametrize(
    "text",
    [
        'Card Name,Quantity,ID #,Sideboarded\n"Shock",4,1,No\n"Mountain",36,2,No\n"Fog",2,3,Yes\n',
        "Board,Qty,Name,Commander\nmain,3,Shock,\nmain,1,Shock,False\nmain,36,Mountain,\nside,2,Fog,",
        '\ufeff"Tradelist Count";"Count";"Name";"Section"\r\n9;4;Shock;main\r\n9;36;Mountain;\r\n9;2;Fog;sideboard\r\n',
        "My deck\t\t\n\t\t\namount\tcard_name\tis_sideboard\n4\tShock\t0\n\t\t\n36\tMountain\t0\n2\tFog\t1",
        'sep=,\nQUANTITY, NAME, Category\n4x, shock, "Removal,Burn"\n36.0, Mountain, Land\n2, Fog, "Fogs,Sideboard"',
        "Name,Main,Sideboard\nShock,4,\nMountain,36,0\nFog,,2",
        'Count,Name,Notes\n4,Shock (M21),"two\nlines"\n36,Mountain\nSideboard,,\nCount,Name,Notes\n2,Fog,',
    ],
)
def test_columns_are_read_by_their_headings(text):
    assert check_deck(text, "freeform") == check_deck(CLEAN, "freeform")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Count,Name\n4,Shock\nfour,Fog", 3, '"four" is not a whole number of copies.'),
        ("Count;Titel\n4;Shock\n36;Mountain", 1, 'no column is headed "Name".'),
        ("Count,Name\n1.000,Fog", 2, '"1.000" is not a whole number of copies.'),
        ("Count,Name,Board\n4,Shock,upstairs", 2, '"upstairs" is no part of a deck.'),
        ("Count,Name,Sideboard\n4,Shock,2", 2, 'the column "sideboard" takes yes or no, not "2".'),
        ('Count,Name,Notes\n4,Shock,"open\n36,Mountain,', 2, "a cell that opens with a quote must end with one."),
        ("Name,Count\nAnn, the Bold,4", 2, "this row has more cells than the header."),
        ('Count,Name,Notes\n40,Mountain,"a\nb"\n4,Shok,', 4, 'no supported card is named "Shok".'),
        ("Count,Name\n40,Mountain\n1,Ann, the Bold", 3, 'no supported card is named "Ann, the Bold".'),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line_and_cause(text, line, cause):
    [problem] = check_deck(text, "freeform").problems
    assert (problem.line, problem.message[: len(cause)]) == (line, cause)


def test_each_guess_and_each_row_left_out_is_noted():
    report = check_deck("4 Fog\nCount,Name,Board\n40,Mountain,\n,Shock,\n0,Fog,\n1,Fog,maybe\n41,Total,", "freeform")
    assert {entry.name: entry.count for entry in report.main} == {"Mountain": 40, "Shock": 1}
    assert [note.line for note in report.notes] == [1, 4, 5, 6, 7]
    report = check_deck("Name,Set\nShock,M21\nShock,M20", "freeform")
    assert (report.main[0].count, [note.line for note in report.notes]) == (2, [1])


async def test_a_format_is_named_in_any_letter_case(server):
    assert check_deck(CLEAN, "FreeForm").problems == ()
    client = await server.client()
    invitation = await client.create(2, format="Constructed")
    assert (await client.look(invitation.game)).format == "constructed"
