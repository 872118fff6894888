// Commander: its decks, the command zone, and life in a pod.

export const COMMANDER = {
  "commander.play": "Play Commander",
  "commander.starters": "Commander decks",
  "commander.which": "Which card is the commander?",
  "commander.whichWhy": "The list does not say. Choose one, or two that can lead a deck together.",
  "commander.chosen": "Lead the deck with this",
  "commander.fine": "Ready to play: {main} cards, led by {commanders}.",
  "commander.zone": "Command zone",
  "commander.tax": "Tax {tax}",
  "commander.note": "{player}'s commander, with a tax of {tax}",
  "commander.damage": "{amount} of {most} commander damage from {player}'s {card}",

  "pod.towards": "→ {player}",
  "pod.onlyMine": "Only if it involves me",
  "pod.onlyMineHint": "On others' turns, ask me only when I am attacked or targeted, and just before my turn",
  "pod.askAbout": "On others' turns, ask me about",
  "inPods.everything": "Everything",
  "inPods.plays": "Spells, activated abilities and what involves me",
  "inPods.mine": "Only what attacks or targets me and mine",
};
