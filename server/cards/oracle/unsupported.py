"""The error for a card that does not compile whole."""


class Unsupported(Exception):
    """`clauses` are the parts of the card that could not be read, with its own name written as `~`."""

    def __init__(self, *clauses: str, reason: str = "") -> None:
        super().__init__(_refusal(clauses[0]))
        self.clauses, self.reason = clauses, reason

    def worded(self, name: str) -> list[str]:
        """The clauses as the card has them."""
        return [each.replace("~", name) for each in self.clauses]

    def about(self, name: str) -> str:
        return f"{name} is not supported: {_refusal(self.worded(name)[0].removesuffix('.'))}."


def _refusal(clause: str) -> str:
    return f'the rules cannot yet do "{clause}"'
