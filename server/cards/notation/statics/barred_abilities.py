"""113.11: keywords that an object can't have."""
class CantHave(LoseKeywords, frozen=True):
    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.barred |= frozenset(self.names)
        traits.set_abilities(traits.abilities)
    def predicate(self, words: Words, plural: bool) -> str:
        return f"can't have {listed(self.names, 'or')}"
