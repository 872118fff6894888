"""107.14: getting energy."""
class GetsEnergy(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)
    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        if (event.target, event.counter) == (ctx.controller, "energy") and event.change > 0:
            yield {ThatMuch.name: event.change}
    def describe(self, words: Words) -> str:
        return "whenever you get energy"
