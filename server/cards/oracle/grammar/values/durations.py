"""611.2a-b: `duration` is how long an effect lasts."""

from server.cards.notation.objects.references import SELF
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Target
from server.rules.effects.durations import Duration

meanings(
    "duration",
    {
        "(until end of turn|this turn)": "end_of_turn",
        "(until end of combat|this combat)": "end_of_combat",
        "until your next turn": "your_next_turn",
        "until your next end step": "your_next_end_step",
        "until the end of your next turn": "end_of_your_next_turn",
    },
)


def _while_source(pattern: str, until: Duration) -> None:
    @rule("duration", f"for as long as {pattern}")
    def build(s: Scope, *named: Referent) -> Duration:
        require(not s.is_spell and all(each.permanent is SELF for each in named), "it lasts as no permanent does")
        s.forget(s.itself)
        return until


_while_source("<self> remains on the battlefield", "source_leaves")
_while_source("you control <self>", "source_control_lost")
_while_source("<self> remains tapped", "source_untaps")
_while_source("you control <self> and <self> remains tapped", "source_untaps_or_control_lost")


@rule("duration", "for as long as it remains tapped", weak=True)
def while_it_is_tapped(s: Scope) -> Duration:
    thing = s.pronoun()
    require(isinstance(thing.known, Target) and thing.zone == "battlefield", "it may be another permanent")
    return "subject_untaps"
