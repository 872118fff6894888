title: Fatal Push takes a larger creature only after a permanent of yours has left
players:
  A: {battlefield: [2 Swamp, Evolving Wilds], hand: [2 Fatal Push], library: [Terror]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Fatal Push, targets: [Hill Giant]}
  - resolve: all
  - expect: {B: {battlefield: {Hill Giant: 1}}}
  - {by: A, activate: Evolving Wilds}
  - {by: A, cast: Fatal Push, targets: [Hill Giant]}
  - resolve: 1
  - expect: {B: {graveyard: [Hill Giant]}}
---
title: Boomerang Basics draws only for a permanent that you controlled
players:
  A: {battlefield: [2 Island, Ornithopter], hand: [2 Boomerang Basics]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Boomerang Basics, targets: [Hill Giant]}
  - resolve: all
  - expect: {A: {hand: 1}, B: {hand: [Hill Giant]}}
  - {by: A, cast: Boomerang Basics, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {hand: [Ornithopter, Plains]}}
---
title: Tamiyo, Inquisitive Student transforms at the third card
players:
  A: {battlefield: ["Tamiyo, Inquisitive Student", Island], hand: [Ancestral Recall]}
  B: {}
script:
  - {by: A, cast: Ancestral Recall, targets: [A]}
  - resolve: all
  - expect: {A: {battlefield: {"Tamiyo, Seasoned Scholar": 1}}}
---
title: Ajani, Nacatl Pariah transforms when another Cat dies
players:
  A: {battlefield: ["Ajani, Nacatl Pariah", Savannah Lions, Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [Savannah Lions]}
  - resolve: all
  - {by: A, accept: "Ajani, Nacatl Pariah"}
  - expect: {A: {battlefield: {"Ajani, Nacatl Avenger": 1}}}
---
title: Emberheart Challenger exiles a card the first time only
players:
  A: {battlefield: [Emberheart Challenger, 2 Forest], hand: [2 Giant Growth], library: [Shock, Terror]}
  B: {}
script:
  - {by: A, cast: Giant Growth, targets: [Emberheart Challenger]}
  - resolve: all
  - {by: A, cast: Giant Growth, targets: [Emberheart Challenger]}
  - resolve: all
  - expect: {A: {exile: [Shock]}}
---
title: Parallax Wave gives each card back to its owner
players:
  A: {battlefield: [{card: Parallax Wave, counters: {fade: 5}}, 2 Plains], hand: [Disenchant]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, activate: Parallax Wave, targets: [Hill Giant]}
  - resolve: all
  - expect: {B: {exile: [Hill Giant]}}
  - {by: A, cast: Disenchant, targets: [Parallax Wave]}
  - resolve: all
  - expect: {B: {battlefield: {Hill Giant: 1}}}
---
title: Ugin's Labyrinth makes two mana with a card exiled
players:
  A: {hand: [Ugin's Labyrinth, All Is Dust, Mind Stone]}
  B: {}
script:
  - {by: A, play: Ugin's Labyrinth}
  - resolve: all
  - {by: A, accept: Ugin's Labyrinth}
  - {by: A, cast: Mind Stone}
  - resolve: all
  - expect: {A: {exile: [All Is Dust], battlefield: {Mind Stone: 1}}}
---
title: Kutzil's Flanker counts your creatures that left
players:
  A: {battlefield: [Island, 3 Plains, Ornithopter], hand: [Unsummon, Kutzil's Flanker]}
  B: {}
script:
  - {by: A, cast: Unsummon, targets: [Ornithopter]}
  - resolve: all
  - {by: A, cast: Kutzil's Flanker}
  - resolve: 1
  - {by: A, choose: [1]}
  - resolve: all
  - expect: {A: {stats: {Kutzil's Flanker: 4/2}}}
---
title: Caller of the Claw makes a Bear for each of your dead
players:
  A: {battlefield: [2 Mountain, 3 Forest, Ornithopter, Gray Ogre], hand: [Pyroclasm, Caller of the Claw]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Pyroclasm}
  - resolve: all
  - {by: A, cast: Caller of the Claw}
  - resolve: all
  - expect: {A: {battlefield: {Bear: 2}}}
---
title: All Is Dust spares what has no color
players:
  A: {battlefield: [7 Plains, Ornithopter, Gray Ogre], hand: [All Is Dust]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: All Is Dust}
  - resolve: all
  - expect: {A: {graveyard: [Gray Ogre, All Is Dust]}, B: {graveyard: [Hill Giant]}}
---
title: Stern Scolding counters only a small creature
players:
  A: {battlefield: [4 Mountain], hand: [Hill Giant, Ornithopter]}
  B: {battlefield: [Island], hand: [Stern Scolding]}
script:
  - {by: A, cast: Hill Giant}
  - refused: {by: B, cast: Stern Scolding, targets: [Hill Giant]}
  - resolve: all
  - {by: A, cast: Ornithopter}
  - {by: B, cast: Stern Scolding, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {graveyard: [Ornithopter]}}
---
title: Knight-Errant of Eos finds only free creatures when nothing convoked it
players:
  A: {battlefield: [5 Plains], hand: [Knight-Errant of Eos], library: [Ornithopter, Gray Ogre]}
  B: {}
script:
  - {by: A, cast: Knight-Errant of Eos}
  - resolve: all
  - {by: A, accept: Knight-Errant of Eos}
  - {by: A, choose: [Ornithopter]}
  - expect: {A: {hand: [Ornithopter]}}
---
title: Disrupting Shoal counters a spell of mana value X
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [3 Island], hand: [Disrupting Shoal]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Disrupting Shoal, x: 1, targets: [Shock]}
  - resolve: all
  - expect: {B: {life: 20}}
---
title: Tameshi draws for the land that pays for its ability
players:
  A: {battlefield: ["Tameshi, Reality Architect", Plains], graveyard: [Ornithopter]}
  B: {}
script:
  - {by: A, activate: "Tameshi, Reality Architect", x: 0, targets: [Ornithopter]}
  - resolve: all
  - expect: {A: {hand: [2 Plains], battlefield: {Ornithopter: 1}}}
---
title: Ichorid returns for another black creature card
players:
  A: {graveyard: [Ichorid, Scathe Zombies]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Ichorid}
  - expect: {A: {exile: [Scathe Zombies], battlefield: {Ichorid: 1}}}
---
title: Wedding Announcement transforms at the third invitation
players:
  A: {battlefield: [{card: Wedding Announcement, counters: {invitation: 2}}]}
  B: {}
script:
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {stats: {Human: 2/2}}}
---
title: Ancient Cornucopia gains life once a turn
players:
  A: {battlefield: [Ancient Cornucopia, 2 Mountain], hand: [2 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, accept: Ancient Cornucopia}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 21}}
---
title: River of Tears makes black mana once you have played a land
players:
  A: {battlefield: [River of Tears], hand: [Plains, Dark Ritual]}
  B: {}
script:
  - refused: {by: A, cast: Dark Ritual}
  - {by: A, play: Plains}
  - {by: A, cast: Dark Ritual}
  - resolve: all
  - expect: {A: {graveyard: [Dark Ritual]}}
---
title: Political Triumph pays off at the fourth counter
players:
  A: {battlefield: [{card: Political Triumph, counters: {plan: 3}}], hand: [Ornithopter], library: [Shock]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, choose: []}
  - resolve: all
  - expect: {A: {hand: [Shock], graveyard: [Political Triumph], stats: {Ornithopter: 1/3}}}
---
title: Tragic Trajectory is larger after a permanent has left
players:
  A: {battlefield: [2 Swamp, Ornithopter], hand: [2 Tragic Trajectory]}
  B: {battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Tragic Trajectory, targets: [Ornithopter]}
  - resolve: all
  - {by: A, cast: Tragic Trajectory, targets: [Craw Wurm]}
  - resolve: all
  - expect: {B: {graveyard: [Craw Wurm]}}
---
title: The Endstone draws for a land and resets your life
players:
  A: {battlefield: [The Endstone], hand: [Forest]}
  B: {}
script:
  - {by: A, play: Forest}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: [Plains], life: 10}}
---
title: Scythecat Cub doubles the second time
players:
  A: {battlefield: [Scythecat Cub, Exploration, {card: Gray Ogre, counters: {+1/+1: 1}}], hand: [2 Forest]}
  B: {}
script:
  - {by: A, play: Forest}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - {by: A, play: Forest}
  - {by: A, choose: [Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 6/6}}}
---
title: Nissa, Resurgent Animist finds an Elf the second time
players:
  A: {battlefield: ["Nissa, Resurgent Animist", Exploration], hand: [2 Forest], library: [Shock, Llanowar Elves]}
  B: {}
script:
  - {by: A, play: Forest}
  - resolve: all
  - {by: A, choose: [G]}
  - expect: {A: {hand: 1}}
  - {by: A, play: Forest}
  - resolve: all
  - {by: A, choose: [G]}
  - expect: {A: {hand: [Llanowar Elves], library_bottom: [Shock]}}
---
title: Kellan, Inquisitive Prodigy draws for your own artifact
players:
  A: {battlefield: ["Kellan, Inquisitive Prodigy", Mind Stone]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Kellan, Inquisitive Prodigy"]}
  - {by: A, choose: [Mind Stone]}
  - resolve: all
  - expect: {A: {hand: 1, graveyard: [Mind Stone]}}
---
title: Horn of Greed draws for whoever plays the land
players:
  A: {hand: [Forest]}
  B: {battlefield: [Horn of Greed]}
script:
  - {by: A, play: Forest}
  - resolve: all
  - expect: {A: {hand: [Plains]}, B: {hand: 0}}
---
title: Lobotomy takes every copy of a card that is no basic land
players:
  A: {battlefield: [2 Island, 2 Swamp], hand: [Lobotomy]}
  B: {hand: [Shock, Forest], graveyard: [Shock], library: [Shock]}
script:
  - {by: A, cast: Lobotomy, targets: [B]}
  - resolve: all
  - refused: {by: A, choose: []}
  - {by: A, choose: [3 Shock]}
  - expect: {B: {exile: [3 Shock], hand: [Forest]}}
---
title: Anticausal Vestige puts in a permanent that your lands could pay for
players:
  A: {battlefield: [Anticausal Vestige, 3 Swamp], hand: [Murder, Gray Ogre, Hill Giant], library: [Shock]}
  B: {}
script:
  - {by: A, cast: Murder, targets: [Anticausal Vestige]}
  - resolve: all
  - {by: A, accept: Anticausal Vestige}
  - expect: {A: {hand: [Hill Giant, Shock], tapped: {Gray Ogre: 1}}}
---
title: Fblthp draws one card when cast from your hand
players:
  A: {battlefield: [2 Island, 3 Forest], hand: ["Fblthp, the Lost"]}
  B: {}
script:
  - {by: A, cast: "Fblthp, the Lost"}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Fblthp draws two cards when it enters from your library
players:
  A: {battlefield: [5 Forest], hand: [Chord of Calling], library: ["Fblthp, the Lost"]}
  B: {}
script:
  - {by: A, cast: Chord of Calling, x: 2}
  - resolve: all
  - {by: A, choose: ["Fblthp, the Lost"]}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: April O'Neil counts card types, not spells
players:
  A: {battlefield: ["April O'Neil, Hacktivist"], hand: [Ornithopter]}
  B: {}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - until: {turn: 1, step: end}
  - resolve: all
  - expect: {A: {hand: 2}}
---
title: Kitesail Larcenist makes a Treasure of a creature while it stays
players:
  A: {battlefield: [3 Island], hand: [Kitesail Larcenist]}
  B: {battlefield: [Hill Giant], hand: [Shock]}
script:
  - {by: A, cast: Kitesail Larcenist}
  - resolve: 1
  - {by: A, choose: [Hill Giant]}
  - resolve: all
  - expect: {B: {types: {Hill Giant: [Artifact, Treasure]}}}
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {B: {graveyard: [Hill Giant, Shock]}, A: {life: 18}}
---
title: The Ooze makes a Mutagen for each counter
players:
  A: {battlefield: [The Ooze, Island, {card: Gray Ogre, counters: {+1/+1: 2}}], hand: [Unsummon]}
  B: {}
script:
  - {by: A, cast: Unsummon, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: {Mutagen: 2}}}
---
title: Counterbalance counters only a spell of the revealed mana value
players:
  A: {battlefield: [4 Mountain], hand: [Shock, Gray Ogre]}
  B: {battlefield: [Counterbalance], library: [Unsummon]}
script:
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - {by: B, accept: Counterbalance}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: B, accept: Counterbalance}
  - expect: {A: {battlefield: {Gray Ogre: 1}, graveyard: [Shock]}, B: {life: 20}}
---
title: Chandra, Awakened Inferno exiles what she burns
players:
  A: {battlefield: ["Chandra, Awakened Inferno"]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, activate: "Chandra, Awakened Inferno", ability: 3, x: 3, targets: [Hill Giant]}
  - resolve: all
  - expect: {B: {exile: [Hill Giant]}}
---
title: Chandra, Awakened Inferno marks nothing with no damage
players:
  A: {battlefield: ["Chandra, Awakened Inferno", Mountain], hand: [Shock]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, activate: "Chandra, Awakened Inferno", ability: 3, x: 0, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {graveyard: [Gray Ogre]}}
---
title: Chandra, Awakened Inferno's emblem burns its owner
players:
  A: {battlefield: ["Chandra, Awakened Inferno"]}
  B: {}
script:
  - {by: A, activate: "Chandra, Awakened Inferno", ability: 1}
  - resolve: all
  - until: {turn: 2, step: main1}
  - expect: {A: {life: 20}, B: {life: 19}}
---
title: Spiritual Focus answers only an opponent's discard
players:
  A: {battlefield: [6 Swamp, Spiritual Focus], hand: [2 Mind Rot, Shock]}
  B: {battlefield: [Spiritual Focus], hand: [Shock]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - resolve: all
  - {by: B, accept: Spiritual Focus}
  - {by: A, cast: Mind Rot, targets: [A]}
  - resolve: all
  - expect: {A: {life: 20, hand: 0}, B: {life: 22, hand: [Plains]}}
