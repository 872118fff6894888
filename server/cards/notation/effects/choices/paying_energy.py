"""118.12: an offer to pay one or more energy."""
class MayPaySomeEnergy(Attempt, frozen=True):
    """Its `effect` is a `PayAnyEnergy`, which counts as done only if some was paid."""
    def _do(self, ctx: Context) -> Play[bool]:
        yield from self.effect.run(ctx)
        return EnergyPaid().value(ctx) > 0
    def _action(self, words: Words) -> str:
        return "you may pay one or more energy"
