"""616.1b: entering under another player's control."""
rule("static", "<self> enters under the control of an opponent of your choice")(lambda *_: (EntersUnderAnOpponent(),))
