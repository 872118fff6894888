// Words of every page, and the joints of sentences.

export const COMMON = {
  rebound: "Rebound",
  cancel: "Cancel",
  close: "Close",
  comma: ", ",
  copy: "Copy",
  copied: "The link is copied.",
  loading: "Loading…",
  send: "Send",
  toLobby: "Back to the lobby",
  unreachable: "The server cannot be reached.",
  "key.space": "Space",

  settings: "Settings",
  "settings.language": "Language of cards",
  "settings.languageNote": "A card is in English where this server has no translation of it.",
  "settings.images": "Show card images from Scryfall",
  "settings.imagesNote": "Scryfall then learns your address and the cards that you see, your hand included.",
  "images.unreachable": "Scryfall cannot be reached, so cards are drawn here.",

  "name.unknown": "something",
  "name.ability": "{card}'s ability",
  "name.shared": "{name} (seat {seat})",
  "list.and": " and ",
  "list.times": " ×{count}",
  semicolon: "; ",
  "list.andAfterSemicolons": "; and ",
  fullStop: ".",
};
