"""616.1b: entering under another player's control."""

from server.cards.notation.replacements.entering_elsewhere import EntersUnderAnOpponent
from server.cards.oracle.parser.patterns import rule

rule("static", "<self> enters under the control of an opponent of your choice")(lambda *_: (EntersUnderAnOpponent(),))
