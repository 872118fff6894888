// Keys and devices, and blocking and reporting.

export const PEOPLE = {
  "key.title": "Your key",
  "key.open": "Your key and devices",
  "key.whyGuest": "You are a guest here",
  "key.aGuest": "guest",
  "key.named": "Key {key}",
  "key.about":
    "This browser has a key for you, in place of an account. It signs your answers and finds your games. Others know " +
    "you by its fingerprint:",
  "key.guest":
    "A key needs a page on HTTPS or localhost, and a recent browser that keeps site data. Without one you play as a " +
    "guest: your answers are not signed, and only this browser knows your games.",
  "key.addDevice": "Add a device",
  "key.secret": "Whoever has this link or this code is you, for good. Show them to nobody else.",
  "key.link": "Open this on your other device",
  "key.code":
    "Or type this recovery code there. Keep a copy: if this browser's data is cleared, it is the only way back.",
  "key.codeLabel": "A recovery code from another device",
  "key.use": "Use that key",
  "key.notACode": "A recovery code is 17 groups of four digits and letters, from 0 to 9 and a to f.",
  "key.mistyped": "That recovery code has a typing mistake.",
  "key.same": "This browser has that key already.",
  "key.replace":
    "This browser will play as the key {key}. Go on only if that is yours, as whoever else has it could see your " +
    "hands. To come back to the key that it has now, keep this code:",
  "key.blocked": "Blocked players",
  "key.unblock": "Unblock",

  "people.title": "Block or report",
  "people.watching": "{count} watching",
  "people.note": "Anyone can take any name, but not another's key. A guest can be muted and reported, and not blocked.",
  "people.block": "Block",
  "people.blockSure":
    "You will not hear {name}, or be seated together again. You can undo it in the lobby, under your key.",
  "people.blocked": "{name} is blocked.",
  "people.report": "Report",
  "people.reportOf": "Report {name}",
  "people.reportNote":
    "The server's operator gets your words, this game and its chat, and both players' keys and addresses.",
  "people.why": "What happened?",
  "people.reported": "The operator has your report, number {report}.",
};
