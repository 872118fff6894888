import pytest

from server.scenarios import UnusableScenario, read_file, read_text, run
from server.scenarios.yaml_documents import MOST_CHARACTERS, documents


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *[("010", 10), ("09", 9), ("-3", -3), ("1_000", 1000), ("TRUE", True), ("~", None), ("'7'", "7")],
        *[(each, each) for each in ("1:30", "0x10", "0b11", "707.10", ".inf", "No", "on", "2024-13-01", "=")],
    ],
)
def test_a_word_is_read_as_it_is_meant(written, meant):
    ((_, document),) = documents(f"key: {written}")
    assert document == {"key": meant} and type(document["key"]) is type(meant)


def test_no_is_a_name_and_yes_is_true_where_only_that_can_stand():
    (scenario,) = read_text(
        "{title: 2024-01-01, players: {No: {life: 010, battlefield: [{card: Forest, tapped: yes}]}, On: {}},"
        " script: [{by: On, concede: yes}, {expect: {winner: No, No: {life: 10, untapped: 0, lost: no}}}]}"
    )
    assert run(scenario).failure is None


def test_a_huge_file_is_refused_unread(tmp_path):
    path = tmp_path / "huge.yaml"
    # Reading as far as the last byte would give another error.
    path.write_bytes(b"#" * 2 * MOST_CHARACTERS + b"\xff")
    with pytest.raises(UnusableScenario, match="at most 2,000,000 characters"):
        read_file(path)


def test_aliases_count_as_written_out():
    assert documents("a: &a {b: 1}\nc: {<<: *a}")[0][1]["c"] == {"b": 1}
    doublings = "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(40))
    with pytest.raises(UnusableScenario, match="aliases"):
        documents("k0: &k0 [Shock]\n" + doublings)


def test_the_words_of_the_format_can_be_in_any_letter_case():
    ((_, document),) = documents("{title: All, resolve: All, until: {step: Main1}}")
    assert document == {"title": "All", "resolve": "all", "until": {"step": "main1"}}
