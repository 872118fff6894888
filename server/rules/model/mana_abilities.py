"""605: mana abilities."""

from functools import cached_property

from server.rules.model.abilities import Ability
from server.rules.model.costs import Cost
from server.rules.model.node import Words, sentence
from server.rules.model.parts import Effect


class ManaAbility(Ability, frozen=True):
    """605.1a: adds one of `outputs`, each a string of mana, then does `rider`. It does not use the stack."""

    outputs: tuple[str, ...]
    cost: Cost = Cost(tap=True)
    rider: Effect | None = None

    @cached_property
    def automatic(self) -> bool:
        """Whether the server may use it to pay, with no choice that belongs to the player."""
        return not self.cost.mana and all(part.spends_source for part in self.cost.parts) and not self.cost.only_mana

    def describe(self, words: Words) -> str:
        if self.outputs == tuple("WUBRG"):
            mana = "one mana of any color"
        else:
            mana = " or ".join("".join(f"{{{unit}}}" for unit in output) for output in self.outputs)
        rider = f" {sentence(self.rider.describe(words))}" if self.rider else ""
        return f"{self.cost.describe(words)}: Add {mana}.{rider}"
