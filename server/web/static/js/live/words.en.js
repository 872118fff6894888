// The words for being passed for, and for shortcuts.

export const PASSING = {
  "passing.auto": "Pass for me when I have nothing to play",
  "passing.autoNote": "That saves clicks, but it tells your opponents and spectators whenever your hand has no play.",
  "shortcut.repeat": "Repeat…",
  "shortcut.title": "Repeat a loop",
  "shortcut.note": "The server plays the round again with the same choices. Each opponent may cut it short.",
  "shortcut.round": "One round is",
  "shortcut.andLater": "{play}, and the {count} after it",
  "loopPlay.activate": "Activate",
  "loopPlay.cast": "Cast",
  "loopPlay.play": "Play",
  "loopPlay.mana": "Make mana",
  "loopPlay.pass": "Resolve",
  "shortcut.times": "More rounds",
  "shortcut.propose": "Propose",
  "shortcut.shortenIt": "Cut it short…",
  "shortcut.shorten": "Cut it short",
  "shortcut.shortenNote":
    "You get priority in the next round after these. Make a play to end the loop: if you only pass, it goes on.",
  "shortcut.after": "Rounds before I act",
};
