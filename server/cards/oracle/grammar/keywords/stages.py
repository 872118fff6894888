"""Classes, Cases, speed, harnessing, prepare and Rooms: what a permanent has or does only once it has come so far."""

from msgspec.structs import replace

from server.cards.keywords.doors import FullyUnlocks, TurnLock, UnlockedDoors, UnlocksDoor
from server.cards.keywords.prepare import EntersPrepared, Prepare
from server.cards.keywords.speed import MAX_SPEED, START_YOUR_ENGINES, SpeedOf
from server.cards.keywords.stages import (
    IS_HARNESSED,
    IS_SOLVED,
    BecomesLevel,
    Designate,
    Designated,
    class_level,
    had_while,
    to_solve,
)
from server.cards.notation.objects.references import SELF
from server.cards.notation.values.conditions import Both, Untrue
from server.cards.oracle.checks.last_checks import finish
from server.cards.oracle.grammar.keywords.plain import plain_keywords
from server.cards.oracle.grammar.lines.abilities import parts
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.objects import itself
from server.cards.oracle.grammar.objects.players import one
from server.cards.oracle.grammar.triggers.triggers import Triggers
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability, Activated
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Effect

rule("self", "this (Class|Case|Room|Siege|battle|Mount)")(itself)


@rule("line", "<cost> : level <#number>")
def level_bar(s: Scope, price: Cost, level: str) -> tuple[Ability, ...]:
    require("Class" in s.traits.subtypes and not s.granted, "only a Class has level bars")
    return (class_level(price, int(level)),)


@rule("event", "<self> becomes level <#number>")
def becomes_level(s: Scope, _: Referent, level: str) -> Triggers:
    return (BecomesLevel(int(level)),)


rule("line", "to solve — <condition> .")(lambda s, condition: (finish(s, to_solve(condition)),))
meanings("stage", {"solved": IS_SOLVED, "max speed": MAX_SPEED, "∞": IS_HARNESSED})


@rule("line", "<stage> — <line>")
def from_that_stage(s: Scope, holds: Condition, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    first, *rest = abilities
    if isinstance(first, Activated) and first.zone != "battlefield" and not rest:  # 702.178b
        return (replace(first, only_if=holds if first.only_if is None else Both(holds, first.only_if)),)
    require(all(part.scope == "battlefield" for each in abilities for part in parts(each)), "it works in another zone")
    return had_while(holds, abilities)


rule("action", "harness <single>")(lambda _, thing: Designate(thing.permanent, "harnessed"))

plain_keywords(START_YOUR_ENGINES)
rule("term", "<player's> speed")(lambda _, who: SpeedOf(one(who)))
meanings("fact", {"you have max speed": MAX_SPEED, "you don't have max speed": Untrue(MAX_SPEED)})

rule("static", "<self> enters prepared")(lambda *_: (EntersPrepared(),))
rule("effect", "<object> become(s) prepared")(lambda _, thing: Prepare(thing.permanent))
rule("effect", "<object> become(s) unprepared")(lambda _, thing: Designate(thing.permanent, "prepared", away=True))
meanings("description", {"prepared": Designated("prepared")})


@rule("event", "you unlock this door")
def unlocks_this(s: Scope) -> Triggers:
    require("Room" in s.traits.subtypes and s.itself.current is SELF, "only a Room has doors")
    return (UnlocksDoor(s.traits.name),)


meanings("event", {"you fully unlock a Room": (FullyUnlocks(),)})


@rule("action", "<:unlock a locked|lock or unlock a> door of <targets>")
def turn_lock(s: Scope, how: str, room: Referent) -> Effect:
    require(not room.plural, "each would need a choice of its own")
    return TurnLock(room.permanent, how.startswith("lock"))


@rule("action", "unlock a locked door of <a_group>")
def unlock_any(s: Scope, rooms: Group) -> Effect:
    require(rooms.zone == "battlefield", "it is no permanent")
    return TurnLock(rooms.each(s))


meanings("term", {"the number of unlocked doors among Rooms you control": UnlockedDoors()})
