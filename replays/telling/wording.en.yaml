# How each event is told: in the story, in a card's history (`rebound explain`) and in the browser's log.
#
# An event's entry is its line, or the word `bookkeeping` if it is never told, or any of these:
#   line      Its line. The full stop is added.
#   card      What it did to a card, for that card's history.
#   ability   The same, when it is about one of the card's abilities.
#   about     The fields that may hold the id of that card or ability. The default is [object].
#   style     The line's class in the browser's log. A `heading` gets no full stop.
#
# Words are a template:
#   {rule}                A field, or a field's field: {casting.zone}. A list reads "a, b and c".
#   {seat:name}           The field after a formatter (see formatters.py), or in one of the `phrases` below.
#                         In a phrase, {} is the value that it was given, and {:name} formats that.
#   [ by {cause:name}]    Left out if a field in it is empty.
#   <story|log>           Where the story, which is for judges, differs from the log. <story> is for the story alone.
#
# Or they are cases, of which the first that holds is used. If none does, or its words are "", nothing is told.
#   tapped                        The field is not empty. `no tapped` is the opposite.
#   reason is cast | play         It is one of these, in which * stands for anything. There is also `is not`.
#   seat is {chooser}             It equals another field.
#   tapped, reason is play        Both hold.
#   else

events:
  # The game's beginning and end
  table_opened: <A {format} table opens for {seats} players>
  player_joined: "{name} takes <seat {seat}|a seat>"
  card_described: bookkeeping
  deck_registered: bookkeeping
  game_started: bookkeeping
  starting_player_chosen:
    line:
      seat is {chooser}: "{chooser:name} {:toss}, and goes first"
      else: "{chooser:name} {:toss}, and lets {seat:name} go first"
  mulligan_taken: "{seat:name} takes a mulligan"
  hand_kept: "{seat:name} keeps {seat:player.hand_size:cards}"
  decision_opened: bookkeeping
  decision_answered: bookkeeping
  decision_withdrawn: bookkeeping
  random_drawn: bookkeeping
  coin_flipped:
    line:
      ignored, heads: "{seat:name} flips a coin, and ignores that it comes up heads"
      ignored: "{seat:name} flips a coin, and ignores that it comes up tails"
      called, heads: "{seat:name} flips a coin, and wins the flip"
      called: "{seat:name} flips a coin, and loses the flip"
      heads: "{seat:name} flips a coin: heads"
      else: "{seat:name} flips a coin: tails"
  die_rolled:
    line:
      ignored: "{seat:name} rolls a d{sides}, and ignores the {result}"
      else: "{seat:name} rolls a d{sides}: {result}"
  loop_watched: bookkeeping
  player_conceded:
    line:
      reason is time: "{seat:name} runs out of time"
      reason is idle: "{seat:name} does not answer in time"
      reason is stalling: "{seat:name} has repeated more than the server has room for"
      reason is dropped: "{seat:name} is no longer in the event"
      else: "{seat:name} concedes"
  player_lost: "{seat:name} {reason}, and loses{rule:cited}"
  player_left: "{seat:name} leaves the game, with all that they own< (800.4a)>"
  game_ended:
    line:
      winners: "{winners:name} wins: {reason}{rule:cited}"
      else: "Nobody wins: {reason}{rule:cited}"
  rules_version_changed: The game goes on under rules version {rules_version}
  card_changed:
    line:
      refused: "{printed.name:card} is no longer supported, and is now played by hand"
      else: "The new rules have changed {printed.name:card}"
  keys_renamed: bookkeeping
  game_forked: <The game is a fork of game {parent} at batch {seq}|This game is played on from batch {seq} of another>
  state_set:
    line:
      reason is scenario: The game starts from a scenario's position
      reason is fork: The game starts from its parent's position
      reason is judge: "A judge takes the game back from {:game:moment} to {state:moment}[, as it stood at batch {seq}]"
      reason is agreed: "All agree, and the game goes back from {:game:moment} to {state:moment}"
      reason is objection: What was done by hand is taken back
      reason is upgrade: "The rules have changed, so the game goes back to the last grant of priority, in {state:moment}"
      else: "The position is set: {reason}"

  # Around the game: seats, clocks, draws and judges
  player_stood_up: "{seat:name} leaves <seat {seat}|the table>"
  passing_changed: bookkeeping
  passing_made_blind: From now on, whether one of several people is asked follows from public facts alone
  shortcut_proposed: "{seat:name} proposes a shortcut: {times} more of the loop[ with {cards}]< (732.2a)>"
  shortcut_shortened:
    line:
      after: "{seat:name} wants to act after {after} of them< (732.2b)>"
      else: "{seat:name} wants to act in the first of them< (732.2b)>"
  shortcut_taken: "{seat:name} takes the shortcut< (732.2c)>"
  shortcut_limited: The server has room for no more rounds
  shortcut_ended:
    line:
      reason is interrupted: "The shortcut ends, since an opponent does something else. Rounds played: {rounds}"
      reason is changed: "The shortcut ends, since the round no longer goes as shown. Rounds played: {rounds}"
      else: "The shortcut is done. Rounds played: {rounds}"
  time_spent: bookkeeping
  time_added: A judge gives {seat:name} {milliseconds:time} more
  idle_warned: "{seat:name} has {milliseconds:time} left to answer"
  draw_offered: "{seat:name} offers a draw"
  draw_declined: "{seat:name} does not want a draw"
  caster_consent_changed:
    line:
      consents: "{seat:name} allows casters"
      else: "{seat:name} refuses casters"
  judge_called: '{seat:name} calls a judge< about batch {seq}>[: "{text}"]'
  judge_call_closed: "{seat:name}'s call for a judge is closed"
  game_paused:
    line:
      reason is upgrade: The game is paused until a judge has looked at what the upgrade changed
      else: A judge pauses the game
  game_resumed: A judge lets the game go on
  ruling_recorded: 'A judge rules[: "{text}"]'
  game_awarded: 'A judge decides the game[: "{text}"]'
  game_abandoned: bookkeeping

  # By hand
  correction_made:
    line: '{:corrector}: {change:change}[. "{text}"]'
    about: [change.objects]
    card: '{:corrector}: {change:change}[. "{text}"]'
    style: by-hand
  change_proposed:
    line: '{seat:name} proposes {:proposal}[. "{text}"]'
    style: by-hand
  proposal_answered:
    line:
      agrees: "{seat:name} agrees"
      seat is {:game.proposal.seat}: "{seat:name} withdraws the proposal"
      else: "{seat:name} refuses"
  action_proposed:
    line: "{seat:name} asks for consent, for {card:card}: {change:change}"
    style: by-hand
  action_refused: "{seat:name} does not consent"
  acted_by_hand:
    line:
      change.mana, change.kind is announce: "By hand, {seat:name} makes {change.mana} with {card:card}"
      change.kind is announce: "By hand, {seat:name} announces for {card:card}: {text}"
      else: "By hand, {seat:name} for {card:card}: {change:change}"
    about: [source, change.objects]
    card:
      change.kind is announce: "by hand, {seat:name} announced an ability of {card}: {text}"
      else: "by hand, {seat:name} for {card}: {change:change}"
    style: by-hand
  actions_accepted: bookkeeping
  objected:
    line: "{seat:name} objects to what is being done by hand"
    style: by-hand

  # Turns and combat
  turn_began:
    line: "Turn {turn}<:| ·> {seat:name}"
    style: heading
  step_began: bookkeeping
  step_skipped: The {step:step} is skipped[ by {card:card}]{rule:cited}
  steps_added: The turn gains {steps:step}{rule:cited}
  priority_granted: bookkeeping
  priority_passed: bookkeeping
  attackers_declared: "{seat:name} attacks {attacks:by_target:attack:clauses}"
  attack_reselected: "{attack.attacker:name} is now attacking {attack.target:name}< (508.7)>"
  entered_blocking: "{block.blocker:name} is blocking {block.attacker:name}< (509.4)>"
  entered_attacking: "{attack.attacker:name} is attacking {attack.target:name}< (508.4)>"
  blockers_declared:
    line:
      blocks: "{seat:name} blocks {blocks:block}"
      else: "{seat:name} does not block"
  first_strike_began: bookkeeping
  removed_from_combat: "{object:name} is removed from combat"
  combat_ended: bookkeeping

  # Zones
  zone_changed:
    line:
      # The event that follows tells these two.
      reason is cast | play | foretell: ""
      face_down.how is manifest | cloak, origin is not stack: "{:placer} {face_down.how}s {:hidden_card} from {origin:zone}"
      face_down.how is exile: "{owner:name} exiles {:hidden_card} from {origin:zone} face down"
      replaced_by:last is rebound: ""
      replaced_by, destination is not battlefield: "{:moved} goes from {origin:zone} to {destination:zone}{:replaced}"
      reason is begin: "{owner:name}'s {role} is {card:card}"
      reason is companion: ""
      reason is draw, :game.turn is 0: <{owner:name} draws {:moved}>
      reason is draw: "{owner:name} draws {:moved}"
      reason is discard: "{owner:name} discards {:moved}{rule:cited}"
      reason is mill: "{owner:name} mills {:moved}{rule:cited}"
      reason is mulligan: <{owner:name} puts {:moved} on the bottom of the library>
      no card: "{owner:name} puts a card into {destination:zone} from {origin:zone}{rule:cited}"
      reason is sacrifice, object: "{object:object.controller:name} sacrifices {card:card}"
      reason is destroy: "{card:card} is destroyed{:moved_by}{rule:cited}"
      reason is exile: "{card:card} is exiled{:moved_by}{rule:cited}"
      destination is battlefield, origin is stack: "{card:card} enters the battlefield{tapped:tapped}"
      destination is battlefield: "{card:card} enters the battlefield{tapped:tapped} from {origin:zone}"
      origin is stack, destination is graveyard: ""
      else: "{card:card} is put into {destination:zone} from {origin:zone}{:moved_by}{rule:cited}"
    about: [new_object, object]
    card:
      reason is cast: ""
      replaced_by:last is rebound: ""
      reason:done_to_it, replaced_by: "{reason:done_to_it}{:moved_by}, and put {destination:into}{:replaced}"
      reason:done_to_it: "{reason:done_to_it}{:moved_by}{rule:cited}"
      reason is resolve: put {destination:into} after resolving{:grounds}
      reason is counter: put {destination:into} after being countered{:grounds}
      reason is fizzle: put {destination:into} without resolving{:grounds}
      else: put {destination:into} from {origin:zone}{:moved_by}{:grounds}
  token_created:
    line: "{controller:name} creates a token: {card:card}"
    card: created as a token{cause:by}
  emblem_created:
    line:
      # These only carry a designation's abilities, and the action of taking it has the line.
      card is Companion | The Monarch | The Initiative | Speed | Radiation: ""
      card is Lost Mine of Phandelver | Dungeon of the Mad Mage | Tomb of Annihilation: ""
      else: "{controller:name} gets an emblem: {card:card}"
  object_removed:
    card: ceased to exist{rule:cited}
  library_shuffled:
    line:
      :game.turn is 0: <{seat:name} shuffles>
      else: "{seat:name} shuffles"
  library_arranged:
    line:
      bottom_count is 0: "{seat:name}'s library gets {top_count:cards} on top"
      top_count is 0: "{seat:name}'s library gets {bottom_count:cards} on the bottom"
      else: "{seat:name}'s library gets {top_count:cards} on top and {bottom_count:cards} on the bottom"
  cards_revealed: "{owner:name} reveals {:shown} from {zone:zone}"
  cards_looked_at:
    line:
      zone is library, count is {owner:player.library_size}: "{seat:name} looks through {owner:name}'s library"
      cards: "{seat:name} looks at {cards:card} in {owner:name}'s {zone}"
      else: "{seat:name} looks at {count:cards} in {owner:name}'s {zone}"
  revealed_hand_changed:
    line:
      no cards:count: "{seat:name}'s hand is no longer revealed"
      no seat:player.revealed_hand:count: "{seat:name} plays with a revealed hand: {:shown}"
  library_top_changed:
    line:
      card, revealed: "{seat:name} reveals {card:card} on top of their library"
      card: "{seat:name} sees {card:card} on top of their library"
      revealed: "No card is revealed on top of {seat:name}'s library now"
  card_copied:
    line: "{owner:name} gets a copy of {card:card} to cast"
  limit_reached:
    line:
      what is tokens: "{seat:name} is at the server's limit of {limit} tokens and copies, so no more are made"
      what is triggers: "{seat:name} is at the server's limit of {limit} waiting abilities, so no more trigger"
      else: "{seat:name} has reached the server's limit on {what}, which is {limit}"
  draw_failed: "{seat:name} has no card left to draw"

  # Spells and abilities
  land_played: "{seat:name} plays {card:card}"
  special_action_taken:
    line:
      action is turn_up | discard: ""
      action is companion: "{seat:name} takes their companion, {card:card}, into their hand"
      action is foretell: "{seat:name} foretells a card"
      action is plot | suspend: "{seat:name} {action}s {card:card}"
      action is unlock: "{seat:name} pays to unlock {card:card}"
      action is exemption: "{seat:name} pays to ignore {card:card} this turn"
      else: "{seat:name} uses {card:card}'s {action}"
  keyword_action_taken:
    line:
      action is airbend | discover | earthbend | firebend: "{seat:name} {action}s"
      action is enlist: "{:it} enlists a creature"
      action is exert: "{seat:name} exerts {:it}"
      action is complete a dungeon: "{seat:name} completes a dungeon"
      action is be tempted by the Ring: "The Ring tempts {seat:name}[, whose Ring-bearer is {object:name}]"
      action is begin day and night | turn day or night: ""
      action is end the combat phase: "{seat:name} ends the combat phase< (724.2)>"
      action is end the turn: "{seat:name} ends the turn< (724.1)>"
      action is amass: "{seat:name} amasses"
      action is become the monarch: "{seat:name} becomes the monarch"
      action is choose: "{seat:name} chooses {:it}"
      action is collect evidence: "{seat:name} collects evidence"
      action is connive: "{:it} connives"
      action is cycle: "{seat:name} cycles {:it}"
      action is exploit: "{seat:name} exploits {:it}"
      action is explore: "{:it} explores"
      action is investigate: "{seat:name} investigates"
      action is manifest dread: ""
      action is proliferate: "{seat:name} proliferates"
      action is scry: "{seat:name} scries"
      action is search: "{seat:name} searches"
      action is surveil: "{seat:name} surveils"
      action is take the initiative: "{seat:name} takes the initiative"
      else: "{seat:name} takes an action: {action}[ ({object:name})]"
  spell_cast:
    line:
      casting.zone is hand, casting.zone_owner is {casting.seat}:
        "{casting.seat:name} casts {card:card}{choices:announced}[: {:chosen_modes}]"
      else: "{casting.seat:name} casts {card:card} from {casting:cast_from}{choices:announced}[: {:chosen_modes}]"
    card:
      cast{object:object:as_half} from {casting:cast_from} by {casting.seat:name}{choices:announced}[,
      as {cause:name} allowed (608.2g)]
  cast_prevented:
    line: "{seat:name} cannot cast {card:card}: {:why_not}"
    card: "could not be cast: {:why_not}"
    style: rebound
  cast_declined:
    line: "{seat:name} chooses not to cast {card:card}"
    card: "not cast: {seat:name} declined"
    style: rebound
  spell_copied:
    line: "{controller:name} copies {card:card}"
    about: [original]
    card: copied{cause:by} (707.10)
  targets_changed:
    line: "{object:name} now targets {targets:name}"
    card: redirected{cause:by}[, targeting {targets:name}]
  ability_activated:
    line:
      # A mana ability has no object.
      object: "{controller:name} activates {card:card}{choices:announced}<: {text}|[: {:chosen_modes}]>"
    ability: "its ability was activated{choices:announced}: {text}"
  ability_triggered: bookkeeping
  trigger_stacked:
    line: "{card:card} triggers{choices:aimed}<: {object:trigger.text}|[: {:chosen_modes}]>"
    ability: "the trigger went on the stack{choices:aimed}: {object:trigger.text}"
  trigger_dropped:
    line: "{card:card}'s trigger is dropped: {reason}{rule:cited}"
    about: [id]
    ability: "the trigger was dropped: {reason}{rule:cited}"
  resolution_began:
    line: <{object:name} resolves>
    card: resolved
  resolution_failed:
    line: "{object:name} does not resolve: {reason}{rule:cited}"
    card: "did not resolve: {reason}{rule:cited}"
    ability: "{object:object:the_ability} did not resolve: {reason}{rule:cited}"
  countered:
    line: "{object:name} is countered{cause:by}"
    card: countered{cause:by}
    ability: "{object:object:the_ability} was countered{cause:by} (701.6a)"
  choice_made:
    line:
      name is vote: "{seat:name} votes for {value}"
      name is piles: "{seat:name} makes {value}"
      else: "{seat:name} chooses {value}"
  rebound_exiled:
    line: "{card:card} is exiled by rebound{rule:cited}{granted_by:granted}<|, until {controller:name}'s next upkeep>"
    card: exiled by rebound{rule:cited}{granted_by:granted}
    style: rebound
  rebound_skipped:
    line: "{card:card} does not rebound: {:why_not}"
    card: "did not rebound: {:why_not}"
    style: rebound
  delayed_trigger_created:
    line: "<{trigger.card:card} sets up a delayed trigger: {trigger.text}>"
    about: [trigger.id]
    ability: "a delayed trigger was set up{rule:cited}: {trigger.text}"
  delayed_trigger_fired:
    about: [id]
    ability: the delayed trigger fired (603.7)
  delayed_trigger_expired:
    line: "{card:card}'s delayed trigger expires: {reason}{rule:cited}"
    about: [id]
    ability: the delayed trigger expired without firing (603.7b)
  effect_started: "{effect.card:card}[ affects {effect.objects:name}]{effect:lasting}: {effect.text}"
  effect_changed: bookkeeping
  effect_ended: bookkeeping

  # Permanents and players
  # With another spell on top of the one that resolves, the permanents are paying for it.
  tapped:
    line:
      cause is {:game.stack:last}: "{cause:name} taps {objects:name}"
  untapped:
    line:
      cause is {:game.stack:last}: "{cause:name} untaps {objects:name}"
  mana_added: bookkeeping
  mana_spent: bookkeeping
  mana_emptied: bookkeeping
  life_changed:
    line:
      reason is correction: "{seat:name} is at {life} life"
      change is not -*: "{seat:name} gains {change} life, and is at {life}"
      reason is payment: "{seat:name} pays {change:size} life, and is at {life}"
      else: "{seat:name} loses {change:size} life, and is at {life}"
  damage_dealt:
    line: "{card:card} deals {amount} damage to {target:name}"
    about: [target]
    card:
      combat: took {amount} combat damage from {card:card}
      else: took {amount} damage from {card:card}
  damage_prevented: "{amount} damage to {target:name} is prevented by {by}"
  replacement_applied:
    line:
      forbade: "{card} keeps {subject:name} from {doing}"
      else: "{card} applies to {subject:name} {doing}"
    about: [subject]
  damage_removed: bookkeeping
  counters_changed:
    line:
      change is -*: "{target:name} loses {:counters}, and has {total}"
      else: "{target:name} gets {:counters}, and has {total}"
    about: [target]
    card:
      change is -*: lost {:counters}, leaving {total}
      else: got {:counters}, leaving {total}
  attached:
    line: "{object:name} is attached to {target:name}"
    card: attached to {target:name}
  unattached: "{object:name} becomes unattached{rule:cited}"
  transformed:
    line: "{object:name} transforms"
    card: transformed{cause:by}
  copiable_changed:
    line:
      reason is copy, no name: "{object:name} becomes a copy of a permanent with no name"
      reason is copy: "{object:name} becomes a copy of {name:card}"
      reason is ended: "{object:name} is {name:card} again"
      reason is text: "{object:name} now has the text of {name:card}"
      reason is mutate: "{object:name} mutates, with {name:card} on top"
      reason is meld: "{object:name} melds with {layers:last.card:card} into {name:card}"
      reason is flip: "{object:name} flips, and is {name:card}"
    card:
      reason is copy, no name: became a copy of a permanent with no name{cause:by}
      reason is copy: became a copy of {name:card}{cause:by}
      reason is ended: stopped being that copy
      reason is mutate: mutated{cause:by}
      reason is meld: melded into {name:card}
      reason is flip: flipped
  face_shown:
    line:
      face_down.seen_by:last is -1: "{object:name} is revealed to be {face_down.hidden.card:card}"
      face_down.how is not merged: "{face_down.seen_by:last:name} may look at {object:name}"
  turned_face_down:
    line: "{object:name} is turned face down"
    card: turned face down{cause:by}
  turned_face_up:
    line: "{seat:name} turns {card:card} face up[ with X = {x}]"
    card: turned face up{cause:by}
  traits_changed: bookkeeping
  control_changed:
    line: "{controller:name} gains control of {object:name}"
    card: came under {controller:name}'s control
  phased:
    line:
      out, back: "Phased out: {out:name}. Phased in: {back:name}"
      out: "Phased out: {out:name}"
      else: "Phased in: {back:name}"
  spell_prepared:
    line: "{controller:name} gets a copy of {card:card} to cast from exile"
    card: copied into exile, as a prepare spell
  doors_changed:
    line:
      unlocked: "{door:card} is unlocked"
      else: "{door:card} is locked"
    card:
      unlocked: had {door} unlocked
      else: had {door} locked
  mark_changed:
    line:
      value: "{:mark_gained}"
      else: "{:mark_lost}"

# By a mark's name: the `note` on its bearer, and the lines when it is `gained` and `lost`. Where a line is missing,
# another event tells it. These become the phrases `mark_note`, `mark_gained` and `mark_lost`.
marks:
  attacked | blocked | entered as * | too late for | turn order resumes: bookkeeping
  "* counter timestamp | * brought in": bookkeeping
  flipped | monarch | initiative | new since the last upkeep:
    note: "{mark}"
  phased out indirectly | in the last room of | prepared by | mana kept this combat: bookkeeping
  riders of turn * | permission last used as *: bookkeeping
  wore | left while | monstrous with X | stands for: bookkeeping
  set aside * | last base power | control watched by | uses given by * | made by: bookkeeping
  fetched by | brought by | brought back | delved creatures | cards exiled: bookkeeping
  player * may search in turn | left with other than its base power: bookkeeping
  foretold on turn | last used on turn:
    note: "{mark} {value}"
  "* cast":
    note: "{mark}: {value}"
  encoded on:
    note: "{mark} {:mark_value}"
    gained: "{target:name} is {mark} {:mark_value}"
  devoured:
    note: devoured {value}
  tribute unpaid:
    note: "{mark}"
    gained: No tribute is paid to {target:name}
  it is:
    note: "{value}"
    gained: "{:day_or_night}"
  level:
    note: level {value}
    gained: "{target:name} becomes level {value}"
  speed:
    note: speed {value}
    gained: "{target:name}'s speed becomes {value}"
  city's blessing:
    note: the {mark}
    gained: "{target:name} gets the {mark}"
  prepared | suspected:
    note: "{mark}"
    gained: "{target:name} becomes {mark}"
    lost: "{target:name} is no longer {mark}"
  solved | harnessed:
    note: "{mark}"
    gained: "{target:name} becomes {mark}"
  paired with | protected by:
    note: "{mark} {:mark_value}"
    gained: "{target:name} is {mark} {:mark_value}"
  temptations:
    note: "tempted by the Ring: {value}"
  Ring-bearer:
    note: "{mark}: {:mark_value}"
  completed *:
    note: "{mark}"
  Lost Mine of Phandelver | Dungeon of the Mad Mage | Tomb of Annihilation:
    note: "{mark}: {value}"
    gained: "{target:name} ventures into the {mark}, and enters {value}"
  companion:
    note: "{mark}: {value}"
    gained: "{target:name} reveals {value:card} as their companion"
  casts of * from the command zone:
    note: "{mark}: {value}"
  commander damage from *:
    note: "{value} {mark}"
    gained: "{target:name} has been dealt {value} {mark}"
  left by its owner:
    gained: "{target:name} is left where it is, and does not go to the command zone"
  monstrous | renowned:
    note: "{mark}"
    gained: "{target:name} becomes {mark}"
  Undercity:
    note: "{mark}: {value}"
    gained: "{target:name} ventures into the {mark}, and enters {value}"
  chosen player | chosen creature:
    note: "{mark}: {:mark_value}"
    gained: "{:mark_value} is chosen for {target:name}"
  chosen * | mana kept this turn | revealed in hand:
    note: "{mark}: {:mark_value}"
  can't be countered:
    note: "{mark}"
    gained: "{target:name} {mark}, because of {value}"
  exiled as it entered:
    note: "exiled {:mark_value}"
  restricted mana:*:
    note: "restricted mana: {value}"
  exiled with | * on turn:
    note: "{mark} {:mark_value}"
    gained: "{target:name} is {mark} {:mark_value}"
  on an adventure for:
    note: on an adventure
    gained: "{target:name} goes on an adventure"
  modes chosen:
    note: "{mark}: {value}"
  "* last used":
    note: "last used on turn {value}"
  paradigm *:
    note: "{mark}"
  done once *: bookkeeping
  mutations:
    note: "times mutated: {value}"
  used ability *:
    note: has used an ability that works only once
  "*":
    note: "{:plain_mark}"
    gained: "{target:name} gets a mark ({:plain_mark})"
    lost: "{target:name} loses the mark ({mark})"

phrases:
  cited: < ({})>
  by: " by {:name}"
  cards: "{} card{:s}"
  time: "{:seconds} second{:seconds:s}"
  counters: "{change:size} {counter} counter{change:size:s}"
  s:
    is not 1: s
  it:
    object: "{object:name}"
    else: a card
  shown:
    cards: "{cards:card}"
    else: nothing
  toss:
    :game.terms.chooser: has the choice
    else: wins the toss
  attack: "{target:name} with {attackers:name}"
  block: "{attacker:name} with {blocker:name}"
  day_or_night:
    target is 0: It becomes {value}
  plain_mark:
    value:count: "{mark}: {value:name}"
    value is 1: "{mark}"
    else: "{mark}: {value}"
  mark_value:
    value:count: "{value:name}"
    else: "{value}"
  moment:
    step: "turn {turn}'s {step:step}"
    else: the opening hands
  # The heading after a rewind into another turn.
  turn_again: "Turn {turn} again<:| ·> {active:name}"
  step:
    is untap | draw | end | cleanup: "{} step"
    is main1: first main phase
    is main2: second main phase
    is begin_combat: beginning of combat
    is declare_attackers: declare attackers step
    is declare_blockers: declare blockers step
    is combat_damage: combat damage step
    is end_combat: end of combat
    else: "{}"

  # By hand
  corrector:
    judge: Judge {judge} corrects
    else: "As {seat:name} proposed and all agreed"
  proposal:
    change: "a correction: {change:change}"
    else: to take the game back to batch {seq}
  change:
    kind is set_life: "set {seat:name}'s life to {life}"
    kind is set_poison: "set {seat:name}'s poison counters to {amount}"
    kind is set_counters: set the {counter} counters on {:holders} to {amount}
    kind is add_counters: put {amount} {counter} counter{amount:s} on {:holders}
    kind is remove_counters: remove {amount} {counter} counter{amount:s} from {:holders}
    kind is move: "put {:subjects} {:place}[ under {controller:name}'s control][, attached to {target:name}]"
    kind is attach, target: attach {:subjects} to {target:name}
    kind is attach: unattach {:subjects}
    kind is turn_over: turn {:subjects} over
    kind is change_control: give {seat:name} control of {:subjects}{until:for_a_time}
    kind is create_token: "create {:how_many}{tapped:tapped}[ {power}/{toughness}][ {colors}] {token} token{amount:s}[ with {keywords}][ for {seat:name}]"
    kind is remove_token: remove {:subjects}
    kind is add_mana: "add {mana}[ to {seat:name}'s mana pool]"
    kind is remove_from_stack: take {:subjects} off the stack
    kind is remove_from_combat: take {:subjects} out of combat
    kind is shuffle: "shuffle {:whose} library[, but for the top {keep_top}][, but for the bottom {keep_bottom}]"
    kind is show: show {:subjects} to {target:name}
    kind is draw | mill: "[have {seat:name} ]{kind} {amount:cards}"
    kind is scry | surveil: "[have {seat:name} ]{kind} {amount}"
    kind is gain_life: "[have {seat:name} ]gain {amount} life"
    kind is lose_life: "[have {seat:name} ]lose {amount} life"
    kind is discard, amount: "[have {seat:name} ]discard {amount:cards}"
    kind is sacrifice, amount: "[have {seat:name} ]sacrifice {amount} permanent{amount:s}"
    kind is search: "{:searched} for up to {:how_many} card{amount:s}[ to {reveal:revealed} and] to put {:place}"
    kind is damage: "[have {source:name} ]deal {amount} damage to {:holders}"
    kind is copy: "copy {:subjects}[ {amount} time{amount:s}]"
    kind is cast: cast {:subjects} without paying its mana cost
    kind is modify: "change {:subjects}{:new_size}[, with {keywords}][, without {loses}]{until:for_a_time}"
    kind is enter: "it enters{tapped:tapped}[ as a copy of {target:name}][ as a {power}/{toughness}][ with {amount} {counter} counter{amount:s}]"
    else: "{kind} {:subjects}"
  subjects:
    hidden, objects: "{objects:name} from {owner:name}'s {hidden}"
    hidden: "{amount:cards} from {owner:name}'s {hidden}"
    origin is hand: "{seat:name}'s hand"
    origin, amount: "the top {amount:cards} of {seat:name}'s library"
    origin: "the top card of {seat:name}'s library"
    else: "{objects:name}"
  holders:
    objects: "{objects:name}"
    else: "{seat:name}"
  place:
    bottom: on the bottom of the library
    zone is library: on top of the library
    else: "{zone:into}{tapped:tapped}"
  whose:
    seat: "{seat:name}'s"
    else: their
  how_many:
    amount: "{amount}"
    else: "1"
  searched:
    depth: "look through the top {depth:cards} of {:whose} library"
    origin is hand: "look through {:whose} hand"
    else: "search {:whose} library"
  revealed: reveal
  new_size:
    base: " to a base size of {power}/{toughness}"
    else: "[, {power:signed} power][, {toughness:signed} toughness]"
  signed:
    is -*: "{}"
    else: "+{}"
  for_a_time:
    is end_of_turn: ", until end of turn"
    is end_of_combat: ", until end of combat"
    is your_next_turn: ", until their next turn"
    else: ", while the card stays on the battlefield"

  # Moves
  zone:
    is library | battlefield | stack | graveyard: the {}
    is command: the command zone
    is outside: outside the game
    else: "{}"
  into:
    is battlefield | stack: onto {:zone}
    else: into {:zone}
  moved:
    card: "{card:card}"
    else: a card
  hidden_card:
    face_down.hidden: "{face_down.hidden.card:card}"
    else: a card
  placer:
    controller: "{controller:name}"
    else: "{owner:name}"
  tapped: " tapped"
  moved_by:
    rule is 704.5f: " for having no toughness"
    rule is 704.5g: " for lethal damage"
    rule is 704.5h: " for damage from deathtouch"
    rule is 704.5i: " for having no loyalty"
    rule is 704.5j: " for being a second legend of its name"
    rule is 704.5m: " for having nothing to enchant"
    cause is {object}: " by its own effect"
    else: "{cause:by}"
  replaced:
    # A keyword, an Adventure or an Omen logs its own rule. A card's replacement leaves that of the move it changed.
    rule is 702.* | 715.* | 720.*: ", because of {replaced_by:card}{rule:cited}"
    else: ", because of {replaced_by:card}< (614.1a)>"
  grounds:
    replaced_by: "{:replaced}"
    else: "{rule:cited}"
  done_to_it:
    is draw: drawn
    is discard: discarded
    is mill: milled
    is destroy: destroyed
    is sacrifice: sacrificed
    is exile: exiled
    is play: played
    is suspend: suspended
    is mulligan: put back in a mulligan
  # Where a card's history takes it up, when `state_set` gives a whole position, and where `player_left` ends it.
  found:
    zone is battlefield | stack: on {zone:zone} {reason:when_found}
    else: in {zone:zone} {reason:when_found}
  when_found:
    is upgrade: after an upgrade's rewind
    is agreed: after a take-back
    is objection: after an objection
    is judge: after a judge's rewind
    else: as the {} begins
  left_with_owner: left the game with its owner (800.4a)

  # Spells and abilities
  cast_from:
    zone_owner is not {seat}, zone is not exile: "{zone_owner:name}'s {zone}"
    else: "{zone:zone}"
  as_half:
    traits.name is not {card}: " as {traits.name:card}"
  # What was chosen for a spell or an activated ability, to follow its name.
  announced:
    paid:extra_cost: "[ for {paid:other_cost}] with {paid:extra_cost}[ and X = {x}]{:aimed}"
    else: "[ for {paid:other_cost}][ with X = {x}]{:aimed}"
  other_cost:
    is free: free
    is alternative: an alternative cost
  extra_cost:
    is additional: its additional cost
    is not free | alternative: "{}"
  # The modes and the targets, which are all that is chosen for a trigger.
  aimed:
    modes: ", choosing mode{modes:count:s} {modes}[, targeting {targets:name}]"
    else: "[, targeting {targets:name}]"
  the_ability:
    # A view has no links, and so cannot tell a trigger from an activated ability.
    link.ability is *#triggered*: the trigger
    else: the ability
  granted: ", which {:card} granted"
  why_not:
    responsible, responsible is not {card}: "{reason:clause} ({responsible:card}; <|rule >{rule})"
    else: "{reason:clause} (<|rule >{rule})"
  effect_note: "{card:card}{:lasting}: {text}"
  lasting:
    until is end_of_turn: ", until end of turn"
    until is end_of_combat: ", until end of combat"
    until is your_next_turn: ", until {controller:name}'s next turn"
    until is your_next_untap: ", until {controller:name}'s next untap step is over"
    until is your_next_end_step: ", until {controller:name}'s next end step"
    until is end_of_your_next_turn: ", until the end of {controller:name}'s next turn"
    until is next_untap: ", during its controller's next untap step"
    until is next_combat: ", until its controller's next combat is over"
    # The effect's own text says when it ends.
    until is its_event: ""
    until is control_lost: ", for as long as {controller:name} controls it"
    until is source_leaves: ", for as long as {card:card} is on the battlefield"
    until is source_control_lost: ", for as long as {controller:name} controls {card:card}"
    until is subject_untaps: ", for as long as it stays tapped"
    until is counter_removed: ", for as long as it has that counter"
    until is source_untaps: ", for as long as {card:card} stays tapped"
    until is source_untaps_or_control_lost:
      ", for as long as {controller:name} controls {card:card} and it stays tapped"
    until: ", for a time ({until})"
