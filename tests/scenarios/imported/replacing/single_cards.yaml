title: Grafdigger's Cage stops reanimation and flashback
players:
  A: {battlefield: [6 Swamp, 3 Island], hand: [Zombify], graveyard: [Gray Ogre, Think Twice]}
  B: {battlefield: [Grafdigger's Cage]}
script:
  - refused: {by: A, cast: Think Twice}
  - {by: A, cast: Zombify, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [], graveyard: {Gray Ogre: 1}}}
---
title: Weathered Runestone lets a land come from a library, and no creature
players:
  A: {battlefield: [Evolving Wilds, 3 Forest], hand: ["Green Sun's Zenith"], library: [Grizzly Bears]}
  B: {battlefield: [Weathered Runestone]}
script:
  - {by: A, cast: Green Sun's Zenith, x: 2}
  - resolve: all
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, activate: Evolving Wilds}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {A: {battlefield: [], lands: {Plains: 1}}}
---
title: Soulless Jailer keeps cards in graveyards, and lets a creature be cast from one
players:
  A: {battlefield: [6 Swamp, Walking Corpse], hand: [Zombify], graveyard: [Gray Ogre, Gravecrawler]}
  B: {battlefield: [Soulless Jailer]}
script:
  - {by: A, cast: Zombify, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Gravecrawler}
  - resolve: all
  - expect: {A: {battlefield: [Walking Corpse, Gravecrawler]}}
---
title: Starting Town enters tapped from the fourth of your own turns
players:
  A: {hand: [2 Starting Town]}
  B: {}
script:
  - until: {turn: 5, step: main1}
  - {by: A, play: Starting Town}
  - expect: {A: {tapped_lands: []}}
  - until: {turn: 7, step: main1}
  - {by: A, play: Starting Town}
  - expect: {A: {tapped_lands: 1}}
---
title: Murktide Regent counts the instants and sorceries that it delved, and grows as others leave
players:
  A: {battlefield: [5 Island, "Tormod's Crypt"], hand: [Murktide Regent], graveyard: [Shock, Gray Ogre, Divination]}
  B: {}
script:
  - {by: A, cast: Murktide Regent, choose: [Shock, Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Murktide Regent: 4/4}}}
  - {by: A, activate: Tormod's Crypt, targets: [A]}
  - resolve: all
  - expect: {A: {stats: {Murktide Regent: 5/5}}}
---
title: Trinisphere asks three mana only while it is untapped
players:
  A: {battlefield: [Mountain, Island], hand: [Shock]}
  B: {battlefield: [Trinisphere, Icy Manipulator, Plains]}
script:
  - refused: {by: A, cast: Shock, targets: [B]}
  - {by: B, activate: Icy Manipulator, targets: [Trinisphere]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}}
---
title: Leatherhead gives up her counter to destroy an artifact
players:
  A: {battlefield: [{card: "Leatherhead, Swamp Stalker", counters: {hexproof: 1}}]}
  B: {battlefield: [Torpor Orb]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Leatherhead, Swamp Stalker"]}
  - until: {turn: 1, step: combat_damage}
  - resolve: all
  - {by: A, accept: "Leatherhead, Swamp Stalker"}
  - resolve: all
  - expect: {A: {keywords: {"Leatherhead, Swamp Stalker": [trample]}}, B: {battlefield: []}}
---
title: Dauthi Voidwalker plays what it exiled, once it is gone
players:
  A: {battlefield: [Dauthi Voidwalker, Mountain], hand: [Shock]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {graveyard: [Shock]}, B: {counters: {Gray Ogre: {void: 1}}}}
  - {by: A, activate: Dauthi Voidwalker}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Screaming Nemesis stops a player from gaining life for good
players:
  A: {battlefield: [Screaming Nemesis, Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Plains], hand: [Chaplain's Blessing]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Screaming Nemesis]}
  - resolve: all
  - {by: A, choose: [B]}
  - resolve: all
  - until: {turn: 2, step: main1}
  - {by: B, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Spelunking gives life for a Cave, which may enter untapped
players:
  A: {battlefield: [3 Forest], hand: [Spelunking, Sunken Citadel]}
  B: {}
script:
  - {by: A, cast: Spelunking}
  - resolve: all
  - {by: A, accept: Spelunking}
  - {by: A, choose: [Sunken Citadel]}
  - {by: A, choose: [Sunken Citadel]}
  - {by: A, choose: [Sunken Citadel]}
  - {by: A, choose: [red]}
  - expect: {A: {life: 24, tapped_lands: [3 Forest]}}
---
title: The Wandering Minstrel untaps a land that is put in tapped, and makes a token of all colors
players:
  A: {battlefield: [The Wandering Minstrel, Evolving Wilds, 5 Starting Town]}
  B: {}
script:
  - {by: A, activate: Evolving Wilds}
  - resolve: all
  - {by: A, choose: [Plains]}
  - expect: {A: {tapped_lands: []}}
  - until: {turn: 1, step: begin_combat}
  - resolve: all
  - expect: {A: {colors: {Elemental: [white, blue, black, red, green]}}}
---
title: Kumano gives the next creature a counter, and then exiles what your sources hurt
players:
  A: {battlefield: [3 Mountain], hand: [Kumano Faces Kakkazan, Gray Ogre, Shock]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Kumano Faces Kakkazan}
  - resolve: all
  - until: {turn: 3, step: main1}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
  - until: {turn: 5, step: main1}
  - resolve: all
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {exile: [Grizzly Bears]}}
---
title: Slumbering Trudge has three stun counters less X, and never fewer than none
players:
  A: {battlefield: [7 Forest], hand: [2 Slumbering Trudge]}
  B: {}
script:
  - {by: A, cast: Slumbering Trudge, x: 1}
  - resolve: all
  - expect: {A: {counters: {Slumbering Trudge: {stun: 2}}, tapped: 1}}
  - {by: A, cast: Slumbering Trudge, x: 4}
  - resolve: all
  - expect: {A: {battlefield: 2, tapped: 1}}
---
title: Yawgmoth's Will exiles itself and what is cast from the graveyard
players:
  A: {battlefield: [3 Swamp, Mountain], hand: [Yawgmoth's Will], graveyard: [Shock, Forest]}
  B: {}
script:
  - {by: A, cast: Yawgmoth's Will}
  - resolve: all
  - {by: A, play: Forest}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {graveyard: [], exile: [Yawgmoth's Will, Shock]}}
---
title: Gaea's Will lasts for the turn in which it comes off suspend
players:
  A: {battlefield: [Mountain], exile: [{card: Gaea's Will, counters: {time: 1}}], graveyard: [2 Shock]}
  B: {}
script:
  - until: {turn: 3, step: upkeep}
  - resolve: all
  - {by: A, accept: Gaea's Will}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {exile: [Gaea's Will, Shock]}}
  - until: {turn: 5, step: upkeep}
  - refused: {by: A, cast: Shock, targets: [B]}
---
title: Sanctifier en-Vec exiles red spells and permanents, and no green one
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [Sanctifier en-Vec, Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {exile: [2 Shock]}, B: {exile: [Gray Ogre], graveyard: [Grizzly Bears]}}
---
title: Suncleanser takes a player's counters, and keeps more away while it stays
players:
  A: {battlefield: [2 Plains], hand: [Suncleanser]}
  B: {poison: 3, hand: [Aether Hub]}
script:
  - {by: A, cast: Suncleanser}
  - resolve: 1
  - {by: A, choose: [2]}
  - resolve: all
  - expect: {B: {poison: 0}}
  - until: {turn: 2, step: main1}
  - {by: B, play: Aether Hub}
  - resolve: all
  - expect: {events: [{replacement_applied: {card: Suncleanser, forbade: true}}]}
---
title: Only the worthy wield Mjölnir, which doubles their damage
players:
  A: {battlefield: ["Mjölnir, Hammer of Thor", Gray Ogre, "Isamaru, Hound of Konda", Plains]}
  B: {}
script:
  - refused: {by: A, activate: "Mjölnir, Hammer of Thor", targets: [Gray Ogre]}
  - {by: A, activate: "Mjölnir, Hammer of Thor", targets: ["Isamaru, Hound of Konda"]}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Isamaru, Hound of Konda"]}
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}}
---
title: Captain America shields you until he loses his counter
players:
  A: {battlefield: [3 Plains], hand: ["Captain America, Super-Soldier"]}
  B: {battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: A, cast: "Captain America, Super-Soldier"}
  - resolve: all
  - refused: {by: B, cast: Shock, targets: [A]}
  - {by: B, cast: Shock, targets: ["Captain America, Super-Soldier"]}
  - resolve: all
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - expect: {A: {life: 18}}
---
title: Leovold draws when you are targeted
players:
  A: {battlefield: ["Leovold, Emissary of Trest"]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - resolve: all
  - {by: A, accept: "Leovold, Emissary of Trest"}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Ojer Axonil raises small burns to his power
players:
  A: {battlefield: ["Ojer Axonil, Deepest Might", Mountain], hand: [Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Temple of Power turns back only after four red damage
players:
  A: {battlefield: [Temple of Power, 5 Mountain], hand: [2 Shock]}
  B: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - refused: {by: A, activate: Temple of Power, ability: 2}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, activate: Temple of Power, ability: 2}
  - resolve: all
  - expect: {A: {battlefield: ["Ojer Axonil, Deepest Might"]}}
---
title: Valgavoth casts for life what it exiled
players:
  A: {battlefield: ["Valgavoth, Terror Eater", Mountain], hand: [Shock]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Shock, targets: [Gray Ogre]}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {life: 17, graveyard: [Shock], battlefield: {Gray Ogre: 1}}}
---
title: In the turn of Alchemist's Gambit no damage is prevented, and its end step is the last
players:
  A: {battlefield: [3 Mountain, Gray Ogre], hand: [Alchemist's Gambit]}
  B: {battlefield: [Forest], hand: [Fog]}
script:
  - {by: A, cast: Alchemist's Gambit}
  - resolve: all
  - until: {turn: 2, step: declare_attackers}
  - {by: A, attack: [Gray Ogre]}
  - {by: B, cast: Fog}
  - resolve: all
  - until: {turn: 2, step: end}
  - expect: {B: {life: 18}}
  - resolve: all
  - expect: {winner: B}
---
title: A cleaved Alchemist's Gambit does not lose the game
players:
  A: {battlefield: [5 Mountain, 2 Island], hand: [Alchemist's Gambit]}
  B: {}
script:
  - {by: A, cast: Alchemist's Gambit, pay: [cleave]}
  - resolve: all
  - until: {turn: 3, step: main1}
  - expect: {over: false, deciding: B}
---
title: Gev counts the opponents who lost life, each once
players:
  A: {battlefield: ["Gev, Scaled Scorch", 5 Mountain], hand: [2 Shock, Gray Ogre]}
  B: {}
  C: {}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Gray Ogre}
  - resolve: all
  - expect: {A: {stats: {Gray Ogre: 3/3}}}
---
title: Rain of Gore turns a spell around, and not lifelink in combat
players:
  A: {battlefield: [Rain of Gore, Plains, Child of Night], hand: [Chaplain's Blessing]}
  B: {}
script:
  - {by: A, cast: Chaplain's Blessing}
  - resolve: all
  - expect: {A: {life: 15}}
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Child of Night]}
  - until: {turn: 1, step: main2}
  - expect: {A: {life: 17}}
---
title: Sutured Ghoul cannot exile itself, and is as large as what it exiled
players:
  A: {battlefield: [4 Swamp], hand: [Zombify], graveyard: [Sutured Ghoul, Gray Ogre, Serra Angel]}
  B: {}
script:
  - {by: A, cast: Zombify, targets: [Sutured Ghoul]}
  - resolve: all
  - expect: {options: [Gray Ogre, Serra Angel]}
  - {by: A, choose: [Gray Ogre, Serra Angel]}
  - expect: {A: {stats: {Sutured Ghoul: 6/6}}}
---
title: Torrential Gearhulk exiles the spell that it casts
players:
  A: {battlefield: [6 Island], hand: [Torrential Gearhulk], graveyard: [Shock]}
  B: {}
script:
  - {by: A, cast: Torrential Gearhulk}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {exile: [Shock]}, B: {life: 18}}
---
title: A card that Daring Waverider leaves uncast stays in the graveyard
players:
  A: {battlefield: [6 Island], hand: [Daring Waverider], graveyard: [Shock]}
  B: {}
script:
  - {by: A, cast: Daring Waverider}
  - resolve: all
  - {by: A, decline: Shock}
  - expect: {A: {graveyard: [Shock]}}
---
title: Dreadhorde Arcanist casts only what its power allows
players:
  A: {battlefield: [Dreadhorde Arcanist], graveyard: [Shock, Divination]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Dreadhorde Arcanist]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {exile: [Shock], graveyard: [Divination]}}
---
title: Halo Forager casts from an opponent's graveyard, and exiles the spell
players:
  A: {battlefield: [2 Island, 2 Swamp], hand: [Halo Forager]}
  B: {graveyard: [Shock]}
script:
  - {by: A, cast: Halo Forager}
  - resolve: all
  - {by: A, accept: Halo Forager, x: 1}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {B: {exile: [Shock], life: 18}}
---
title: Roaming Throne is of its type, and repeats the triggers of others of it
players:
  A: {battlefield: [6 Forest], hand: [Roaming Throne, Elvish Visionary]}
  B: {}
script:
  - {by: A, cast: Roaming Throne}
  - resolve: all
  - {by: A, choose: [Elf]}
  - {by: A, cast: Elvish Visionary}
  - resolve: all
  - expect: {A: {hand: 2, types: {Roaming Throne: {Elf: true}}}}
---
title: Two Academy Manufactors make three of each
players:
  A: {battlefield: [2 Academy Manufactor, Plains], hand: [Thraben Inspector]}
  B: {}
script:
  - {by: A, cast: Thraben Inspector}
  - resolve: all
  - expect: {A: {battlefield: {Clue: 3, Food: 3, Treasure: 3}}}
---
title: Combust cannot be prevented
players:
  A: {battlefield: [2 Mountain], hand: [Combust]}
  B: {battlefield: [Serra Angel, 2 Plains], hand: [Test of Faith]}
script:
  - {by: A, cast: Combust, targets: [Serra Angel]}
  - {by: B, cast: Test of Faith, targets: [Serra Angel]}
  - resolve: all
  - expect: {B: {battlefield: []}}
---
title: Grasp of Fate takes a permanent from each opponent at once
players:
  A: {battlefield: [3 Plains], hand: [Grasp of Fate]}
  B: {battlefield: [Gray Ogre]}
  C: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Grasp of Fate}
  - resolve: all
  - {by: A, choose: [Gray Ogre, Grizzly Bears]}
  - resolve: all
  - expect: {B: {exile: [Gray Ogre]}, C: {exile: [Grizzly Bears]}}
