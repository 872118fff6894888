"""What one line of a decklist says."""

import re
from difflib import get_close_matches
from itertools import islice
from typing import Final, Literal, NamedTuple

# `about` holds a deck's name and the like, and `maybe` the cards that its builder set aside.
Section = Literal["main", "commander", "sideboard", "companion", "maybe", "about"]

_SECTION_WORDS: Final[dict[Section, str]] = {
    "main": "deck decklist main maindeck mainboard mazo mazzo колода デッキ メインデッキ 套牌 主牌",
    "commander": "commander commandzone kommandeur commandant comandante командир 統率者 指挥官",
    "sideboard": (
        "sideboard side sidedeck sb réserve reserve reserva banquillo сайдборд дополнительнаяколода サイドボード 备牌"
    ),
    "companion": "companion gefährte compagnon compañero compagno companheiro спутник 相棒 行侣",
    "maybe": "maybeboard maybe considering token attraction contraption sticker",
    "about": "about metadata shop",
}
_SECTIONS: Final = {word: section for section, words in _SECTION_WORDS.items() for word in words.split()}
_GROUPS: Final = frozenset(
    {"creature", "instant", "sorcery", "sorceries", "artifact", "enchantment", "planeswalker", "land", "battle"}
    | {"spell", "other", "noncreature", "nonland", "and", "sorc"}
)

_COMMENT: Final = re.compile(r"//|#|LAYOUT (MAIN|SIDEBOARD):|(name|author|format|title|deck ?name) ?:", re.IGNORECASE)
# Only in brackets, since Conspiracy is also a card.
_FORGE_EXTRAS: Final = re.compile(r"\[(avatar|planes|schemes|conspiracy|dungeon)\]", re.IGNORECASE)
_CATEGORY: Final = re.compile(r"\D+:")
_BRACKETED_COUNT: Final = re.compile(r"(?i)(?:\D.*) \([x×]?(\d+)(?:[x×]| cards)?\):?")
_TOTAL: Final = re.compile(r"(total:? )?\d+ cards", re.IGNORECASE)
_METADATA: Final = re.compile(r"name |[\w ]+=", re.IGNORECASE)
_BULLET: Final = re.compile(r"^[-*•] ")
_SIDEBOARD_MARK: Final = re.compile(r"^SB: ?", re.IGNORECASE)
_COUNT_FIRST: Final = re.compile(r"(?i)[x×]?(?P<count>-?\d+)(?: ?[x×] |[,;] ?| |(?=[\u3000-\u9fff]))(?P<name>.+)")
_COUNT_LAST: Final = re.compile(r"(?P<name>.+) (?:[x×] ?|(?=\d+[x×]$))(?P<count>\d+)[x×]?", re.IGNORECASE)
_SET_FIRST: Final = re.compile(r"^\[[^\]]*\] ?")
# A set, a collector number, a foil mark, a tag or a comment: whatever follows the first of them is not the name.
_ANNOTATION: Final = re.compile(r" [(\[<*#^]|\|")
# Japanese lists put a name in double angle brackets, and Forge marks a foil with a plus.
_WRAPPING: Final = ' "《》'
_FOIL_MARK: Final = "+"
_SET_ASIDE: Final = re.compile(r"\[[^\]]*(\{noDeck\}|\bmaybeboard\b)", re.IGNORECASE)
# In a comment it must stand alone, unlike "# side out against red".
_SIDEBOARD_TAG: Final = re.compile(
    r"\[[^\]]*\bsideboard\b|.[(\[<*](sideboard|side|sb)[)\]>*]| (#!?|//) ?(sideboard|side|sb)($| #)", re.IGNORECASE
)
_COMMANDER_MARK: Final = re.compile(r"^(commander|cmdr): ?(?=.)", re.IGNORECASE)
_COMMANDER_TAG: Final = re.compile(
    r".\[([^\]]*,)? ?commander(\{\w+\})*[,\]]|.[(<*](commander|cmdr)[)>*]| (#|//) ?!?commander($| #)", re.IGNORECASE
)
# After a separator, or after an annotation and any collector number.
_ANOTHER_COUNT: Final = re.compile(r"[,;|/] ?(?=\d+[x×]? )|[)\]*^](?: \S+)? (?=\d+[x×]? \w)", re.IGNORECASE)
_MOST_RUN_ON: Final = 3
_NEARLY: Final = 0.85


class Heading(NamedTuple):
    """With no `section`, it only groups cards, as "Creatures" and any comment do."""

    section: Section | None = None


class CardLine(NamedTuple):
    """`copies` is None where the line gives no number, and `section` where it leaves that to the heading above.

    `name` ends at the first annotation. `longer` goes on to the second, since some names have brackets.
    """

    name: str
    longer: str
    copies: int | None
    section: Section | None


def read_heading(line: str) -> Heading | None:
    """Here and below, the line is not blank, and its words are one space apart."""
    if section := _SECTIONS.get("".join(_words(line)).removesuffix("s")):
        return Heading(section)
    if _FORGE_EXTRAS.fullmatch(line):
        return Heading("maybe")
    if _COMMENT.match(line) or not any(each.isalnum() for each in line):
        return Heading()
    return Heading() if names_types(line) or is_total(line) else None


def names_types(line: str) -> bool:
    """As "Instants and sorceries (12)" does."""
    words = _words(line)
    return bool(words) and all(word in _GROUPS or word.removesuffix("s") in _GROUPS for word in words)


def mentions_sideboard(line: str) -> bool:
    """Even with a slip of the finger."""
    return "sideboard" in line.casefold() or bool(get_close_matches("sideboard", _words(line), cutoff=_NEARLY))


def _words(line: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d]+", line.casefold()) if word not in ("card", "cards")]


def is_category(line: str) -> bool:
    """Whether a line that names no card looks like a heading of the builder's own, such as "Removal:"."""
    return _CATEGORY.fullmatch(line) is not None


def is_total(line: str) -> bool:
    return _TOTAL.fullmatch(line) is not None


def is_metadata(line: str) -> bool:
    """Arena's "Name Burn", or Forge's "Name=Burn"."""
    return _METADATA.match(line) is not None


def bracketed_count(line: str) -> int | None:
    """That of "Removal (8)" or of "Shock (4)": the line alone does not tell a heading from a card."""
    found = _BRACKETED_COUNT.fullmatch(line)
    return int(found[1]) if found else None


def run_on(line: str) -> list[CardLine]:
    """What may be further cards on the line, before any comment."""
    return [read_card(each) for each in _ANOTHER_COUNT.split(line.partition(" #")[0], _MOST_RUN_ON)[1:]]


def read_card(line: str) -> CardLine:
    line, marked = _SIDEBOARD_MARK.subn("", _BULLET.sub("", line))
    line, leads = _COMMANDER_MARK.subn("", line)
    section: Section | None = None
    if leads or _COMMANDER_TAG.search(line):
        section = "commander"
    elif marked or _SIDEBOARD_TAG.search(line):
        section = "sideboard"
    elif _SET_ASIDE.search(line):
        section = "maybe"
    counted = _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    name = _SET_FIRST.sub("", counted["name"] if counted else line) or line
    ends = [found.start() for found in islice(_ANNOTATION.finditer(name), 2)] + [len(name)] * 2
    name, longer = (name[:end].strip(_WRAPPING).removesuffix(_FOIL_MARK) or name for end in ends[:2])
    return CardLine(name, longer, int(counted["count"]) if counted else None, section)
