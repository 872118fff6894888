// The words for looking around the table.

export const TABLE = {
  stops: "Stops",
  "game.youAreOut": "You are out",
  "game.keepWatching": "Watch the others",
  "chat.said": "{name}: {text}",
  boards: "Boards",
  "board.show": "Show {player}'s board",
  "board.offered": "{count} to pick from",
  "board.enlarge": "Enlarge {player}'s board",
  "board.shrink": "Back to the whole table",
  "pile.handOf": "{player}'s hand",
  "decision.showOptions": "Show the options",
  "hint.allAttackWhom": "Now click whom they all attack.",
};
