title: Kellan draws for a token of your own
players:
  A: {battlefield: ["Kellan, Inquisitive Prodigy", Plains], hand: [Thraben Inspector]}
  B: {}
script:
  - {by: A, cast: "Thraben Inspector"}
  - resolve: all
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: ["Kellan, Inquisitive Prodigy"]}
  - {by: A, choose: [Clue]}
  - resolve: all
  - expect: {A: {hand: 1}}
---
title: Belligerent Yearling takes the power of the newcomer
players:
  A: {battlefield: [Belligerent Yearling, 6 Forest], hand: [Colossal Dreadmaw]}
  B: {}
script:
  - {by: A, cast: "Colossal Dreadmaw"}
  - resolve: all
  - {by: A, accept: Belligerent Yearling}
  - expect: {A: {stats: {Belligerent Yearling: 6/2}}}
---
title: Ambitious Augmenter leaves its counters to the Fractal
players:
  A: {battlefield: [{card: Ambitious Augmenter, counters: {+1/+1: 2}}]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: B, cast: "Lightning Bolt", targets: [Ambitious Augmenter]}
  - resolve: all
  - expect: {A: {stats: {Fractal: 2/2}}}
---
title: The Skullspore Nexus adds up last known power
players:
  A: {battlefield: [The Skullspore Nexus, {card: Grizzly Bears, counters: {+1/+1: 2}}, Gray Ogre, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {by: A, cast: "Wrath of God"}
  - resolve: all
  - expect: {A: {stats: {Fungus Dinosaur: 6/6}}}
---
title: Thing in the Ice transforms once for two waiting triggers
players:
  A: {battlefield: [{card: Thing in the Ice, counters: {ice: 1}}, 2 Mountain], hand: [2 Shock]}
  B: {}
script:
  - {by: A, cast: "Shock", targets: [B]}
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - expect: {A: {battlefield: [Awoken Horror]}}
---
title: Liliana makes one Zombie for two deaths
players:
  A: {battlefield: ["Liliana, Heretical Healer", 2 Grizzly Bears, 2 Mountain], hand: [Pyroclasm]}
  B: {}
script:
  - {by: A, cast: "Pyroclasm"}
  - resolve: all
  - expect: {A: {battlefield: ["Liliana, Defiant Necromancer", Zombie]}}
---
title: Volatile Stormdrake sacrifices what it took
players:
  A: {battlefield: [2 Island], hand: [Volatile Stormdrake]}
  B: {battlefield: [Colossal Dreadmaw]}
script:
  - {by: A, cast: "Volatile Stormdrake"}
  - resolve: all
  - expect: {B: {battlefield: [Volatile Stormdrake], graveyard: [Colossal Dreadmaw]}}
---
title: Spider-Punk gives riot to a Spider as it enters
players:
  A: {battlefield: [Spider-Punk, 4 Forest], hand: [Giant Spider]}
  B: {}
script:
  - {by: A, cast: "Giant Spider"}
  - resolve: all
  - {by: A, accept: Giant Spider}
  - expect: {A: {stats: {Giant Spider: 3/5}}}
---
title: A reanimated Sutured Ghoul cannot exile itself
players:
  A: {battlefield: [Swamp], hand: [Reanimate], graveyard: [Sutured Ghoul, Grizzly Bears, Tarmogoyf]}
  B: {graveyard: [Shock]}
script:
  - {by: A, cast: "Reanimate", targets: [Sutured Ghoul]}
  - resolve: all
  - expect: {options: [Grizzly Bears, Tarmogoyf]}
  - {by: A, choose: [Grizzly Bears, Tarmogoyf]}
  - expect: {A: {stats: {Sutured Ghoul: 4/5}}}
---
title: Kalitas replaces the deaths that come with its own
players:
  A: {battlefield: ["Kalitas, Traitor of Ghet", 4 Plains], hand: [Wrath of God]}
  B: {battlefield: [2 Grizzly Bears]}
script:
  - {by: A, cast: "Wrath of God"}
  - resolve: all
  - expect: {A: {battlefield: [2 Zombie]}, B: {exile: 2}}
---
title: Void Winnower counts X
players:
  A: {battlefield: [4 Forest], hand: [Endless One]}
  B: {battlefield: [Void Winnower]}
script:
  - refused: {by: A, cast: "Endless One", x: 2}
  - {by: A, cast: "Endless One", x: 3}
  - resolve: all
  - expect: {A: {stats: {Endless One: 3/3}}}
---
title: Reidane counts X
players:
  A: {battlefield: [5 Mountain], hand: [Blaze]}
  B: {battlefield: ["Reidane, God of the Worthy"]}
script:
  - refused: {by: A, cast: "Blaze", targets: [B], x: 3}
  - {by: A, cast: "Blaze", targets: [B], x: 2}
  - expect: {A: {tapped_lands: 3}}
---
title: Torrential Gearhulk casts the sorcery half of an instant card
players:
  A: {battlefield: [6 Island], hand: [Torrential Gearhulk], graveyard: [Commit // Memory]}
  B: {}
script:
  - {by: A, cast: "Torrential Gearhulk"}
  - resolve: all
  - {by: A, cast: "Memory"}
  - resolve: all
  - {by: A, choose: [Aftermath]}
  - expect: {A: {hand: 7, exile: 1}}
---
title: Nine Lives gets a counter for damage that cannot be prevented
players:
  A: {battlefield: [Spider-Punk, Mountain], hand: [Shock]}
  B: {battlefield: [Nine Lives]}
script:
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - expect: {B: {life: 18, counters: {Nine Lives: {incarnation: 1}}}}
---
title: Nine Lives under Solemnity prevents for ever
players:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [Nine Lives, Solemnity]}
script:
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - expect: {B: {life: 20, counters: {Nine Lives: {}}}}
---
title: Indomitable Creativity counts what Rest in Peace exiles
players:
  A: {battlefield: [4 Mountain, Ornithopter], hand: [Indomitable Creativity], library: [Shock, Gray Ogre]}
  B: {battlefield: [Rest in Peace]}
script:
  - {by: A, cast: "Indomitable Creativity", targets: [Ornithopter], x: 1}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: The Aetherspark with no target puts no counter
players:
  A: {battlefield: [The Aetherspark]}
  B: {}
script:
  - {by: A, activate: "The Aetherspark", ability: 1}
  - resolve: all
  - expect: {A: {counters: {The Aetherspark: {loyalty: 5}}}}
---
title: Archfiend of the Dross that dies in response keeps its last counter
players:
  A: {battlefield: [3 Swamp], hand: [Murder]}
  B: {battlefield: [{card: Archfiend of the Dross, counters: {oil: 1}}]}
script:
  - until: {turn: 2, step: upkeep}
  - {by: A, cast: "Murder", targets: [Archfiend of the Dross]}
  - resolve: all
  - expect: {over: false}
---
title: Innkeeper's Talent doubles loyalty, also as a cost
players:
  A: {battlefield: [{card: "Innkeeper's Talent", marks: {level: 3}}, 4 Mountain], hand: ["Chandra, Torch of Defiance"]}
  B: {}
script:
  - {by: A, cast: "Chandra, Torch of Defiance"}
  - resolve: all
  - {by: A, activate: "Chandra, Torch of Defiance", ability: 2}
  - resolve: all
  - expect: {A: {counters: {"Chandra, Torch of Defiance": {loyalty: 10}}}}
---
title: Currency Converter with nothing exiled makes nothing
players:
  A: {battlefield: [Currency Converter]}
  B: {}
script:
  - {by: A, activate: "Currency Converter", ability: 2}
  - resolve: all
  - expect: {A: {battlefield: [Currency Converter]}}
---
title: Sunfall counts tokens
players:
  A: {battlefield: [7 Plains], hand: [Raise the Alarm, Sunfall]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: "Raise the Alarm"}
  - resolve: all
  - {by: A, cast: "Sunfall"}
  - resolve: all
  - expect: {A: {counters: {Incubator: {+1/+1: 3}}}}
---
title: The Kingpin of Crime covers a creature that grows tough later
players:
  A: {battlefield: [The Kingpin of Crime, Grizzly Bears, 2 Plains], hand: [Show of Valor]}
  B: {}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Grizzly Bears]}
  - resolve: all
  - {by: A, accept: The Kingpin of Crime}
  - {by: A, cast: "Show of Valor", targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 14}}
---
title: Ashiok makes the owner of a token exile a card
players:
  A: {battlefield: ["Ashiok, Nightmare Muse"]}
  B: {battlefield: [2 Plains], hand: [Raise the Alarm, Shock]}
script:
  - {by: B, cast: "Raise the Alarm"}
  - resolve: all
  - {by: A, activate: "Ashiok, Nightmare Muse", ability: 2, targets: [Soldier]}
  - resolve: all
  - expect: {B: {exile: [Shock]}}
---
title: Declaration in Stone gives Clues only for cards
players:
  A: {battlefield: [2 Plains], hand: [Declaration in Stone]}
  B: {battlefield: [2 Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: "Declaration in Stone", targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {battlefield: [2 Clue, Grizzly Bears]}}
---
title: Rain of Gore turns round the lifelink of an ability
players:
  A: {battlefield: [Prodigal Sorcerer, {card: Basilisk Collar, attached_to: Prodigal Sorcerer}]}
  B: {battlefield: [Rain of Gore]}
script:
  - {by: A, activate: "Prodigal Sorcerer", targets: [B]}
  - resolve: all
  - expect: {A: {life: 19}}
---
title: Dauntless Bodyguard remembers its choice once sacrificed
players:
  A: {battlefield: [Plains, Gray Ogre], hand: [Dauntless Bodyguard]}
  B: {}
script:
  - {by: A, cast: "Dauntless Bodyguard"}
  - resolve: all
  - {by: A, activate: "Dauntless Bodyguard"}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: [indestructible]}}}
---
title: Suppression Field taxes loyalty abilities and cycling
players:
  A: {battlefield: ["Karn, Scion of Urza", Plains], hand: [Street Wraith]}
  B: {battlefield: [Suppression Field]}
script:
  - refused: {by: A, activate: "Karn, Scion of Urza", ability: 3}
  - refused: {by: A, activate: "Street Wraith"}
---
title: Dense Foliage leaves creature spells and cards alone
players:
  A: {battlefield: [2 Forest, Swamp], hand: [Grizzly Bears, Reanimate], graveyard: [Gray Ogre]}
  B: {battlefield: [Dense Foliage, 2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: "Grizzly Bears"}
  - {by: B, cast: "Counterspell", targets: [Grizzly Bears]}
  - resolve: all
  - {by: A, cast: "Reanimate", targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {battlefield: [Gray Ogre]}}
---
title: Archfiend's Vessel that is reanimated becomes a Demon
players:
  A: {battlefield: [Swamp], hand: [Reanimate], graveyard: [Archfiend's Vessel]}
  B: {}
script:
  - {by: A, cast: "Reanimate", targets: [Archfiend's Vessel]}
  - resolve: all
  - expect: {A: {battlefield: [Demon]}}
---
title: Veteran Motorist pumps the Vehicle
players:
  A: {battlefield: [Veteran Motorist, Reckoner Bankbuster]}
  B: {}
script:
  - {by: A, activate: "Reckoner Bankbuster", ability: 2, choose: [Veteran Motorist]}
  - resolve: all
  - expect: {A: {stats: {Reckoner Bankbuster: 5/5, Veteran Motorist: 3/1}}}
---
title: Self-Destruct does nothing without its creature
players:
  A: {battlefield: [2 Mountain, Gray Ogre], hand: [Self-Destruct]}
  B: {battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: "Self-Destruct", targets: [Gray Ogre, B]}
  - {by: B, cast: "Shock", targets: [Gray Ogre]}
  - resolve: all
  - expect: {B: {life: 20}}
---
title: Solemnity stops undying counters and Dark Depths
players:
  A: {battlefield: [Solemnity], hand: [Dark Depths]}
  B: {}
script:
  - {by: A, play: Dark Depths}
  - resolve: all
  - expect: {A: {battlefield: [Solemnity, Marit Lage]}}
---
title: Solemnity makes a counter cost unpayable
players:
  A: {battlefield: [Solemnity, {card: Devoted Druid, tapped: true}]}
  B: {}
script:
  - refused: {by: A, activate: "Devoted Druid", ability: 2}
---
title: Hapatra sees the counters of infect
players:
  A: {battlefield: ["Hapatra, Vizier of Poisons", Glistener Elf]}
  B: {battlefield: [Giant Spider]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Glistener Elf]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Giant Spider: Glistener Elf}}
  - until: {turn: 1, step: main2}
  - expect: {A: {battlefield: {Snake: 1}}}
---
title: Tajuru Preserver cannot feed Prowling Pangolin
players:
  A: {battlefield: [5 Swamp], hand: [Prowling Pangolin]}
  B: {battlefield: [Tajuru Preserver, 2 Gray Ogre]}
script:
  - {by: A, cast: "Prowling Pangolin"}
  - resolve: all
  - expect: {decision: priority, A: {battlefield: [Prowling Pangolin]}}
---
title: Prowling Pangolin asks everyone even after one has paid
players:
  A: {battlefield: [5 Swamp, 2 Grizzly Bears], hand: [Prowling Pangolin]}
  B: {battlefield: [2 Gray Ogre]}
script:
  - {by: A, cast: "Prowling Pangolin"}
  - resolve: all
  - {by: A, accept: Prowling Pangolin}
  - {by: A, choose: [2 Grizzly Bears]}
  - {by: B, accept: Prowling Pangolin}
  - expect: {A: {battlefield: []}, B: {battlefield: []}}
---
title: Embiggen counts every type of an animated land
players:
  A: {battlefield: [2 Forest, Inkmoth Nexus], hand: [Embiggen]}
  B: {}
script:
  - {by: A, activate: "Inkmoth Nexus", ability: 2}
  - resolve: all
  - {by: A, cast: "Embiggen", targets: [Inkmoth Nexus]}
  - resolve: all
  - expect: {A: {stats: {Inkmoth Nexus: 6/6}}}
---
title: Questing Beast gets through protection and Fog
players:
  A: {battlefield: [Questing Beast]}
  B: {battlefield: [Forest], hand: [Fog]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Questing Beast]}
  - {by: B, cast: "Fog"}
  - resolve: all
  - until: {turn: 1, step: main2}
  - expect: {B: {life: 16}}
---
title: Phantasmal Image of an animated land is that land
players:
  A: {battlefield: [3 Island, Mutavault], hand: [Phantasmal Image]}
  B: {}
script:
  - {by: A, activate: "Mutavault", ability: 2}
  - resolve: all
  - {by: A, cast: "Phantasmal Image"}
  - resolve: all
  - {by: A, choose: [Mutavault]}
  - expect: {A: {lands: {Mutavault: 2}}}
---
title: Roiling Vortex punishes a spell that costs nothing
players:
  A: {hand: [Ornithopter]}
  B: {battlefield: [Roiling Vortex]}
script:
  - {by: A, cast: "Ornithopter"}
  - resolve: all
  - expect: {A: {life: 15}}
---
title: Kozilek shuffles when it dies without abilities
players:
  A: {battlefield: ["Kozilek, Butcher of Truth", Mountain], hand: [Shock]}
  B: {battlefield: [Humility]}
script:
  - {by: A, cast: "Shock", targets: ["Kozilek, Butcher of Truth"]}
  - resolve: all
  - expect: {A: {graveyard: []}}
---
title: Biorhythm can draw the game
players:
  A: {battlefield: [8 Forest], hand: [Biorhythm]}
  B: {}
script:
  - {by: A, cast: "Biorhythm"}
  - resolve: all
  - expect: {draw: true}
---
title: Dreadhorde Arcanist uses its last known power
players:
  A: {battlefield: [Dreadhorde Arcanist], graveyard: [Shock]}
  B: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Dreadhorde Arcanist]}
  - {by: B, cast: "Lightning Bolt", targets: [Dreadhorde Arcanist]}
  - resolve: all
  - {by: A, cast: "Shock", targets: [B]}
  - resolve: all
  - expect: {B: {life: 18}, A: {exile: [Shock]}}
---
title: Electrodominance judges the face that is cast
players:
  A: {battlefield: [4 Mountain], hand: [Electrodominance, "Valki, God of Lies", Bonecrusher Giant]}
  B: {}
script:
  - {by: A, cast: "Electrodominance", targets: [B], x: 2}
  - resolve: all
  - refused: {by: A, cast: "Tibalt, Cosmic Impostor"}
  - refused: {by: A, cast: "Bonecrusher Giant"}
  - {by: A, cast: "Stomp", targets: [B]}
  - resolve: all
  - expect: {B: {life: 16}}
---
title: Glarb counts X and the face that is cast
players:
  A: {battlefield: ["Glarb, Calamity's Augur", 4 Mountain], library: [Blaze]}
  B: {}
script:
  - refused: {by: A, cast: "Blaze", targets: [B], x: 2}
  - {by: A, cast: "Blaze", targets: [B], x: 3}
  - resolve: all
  - expect: {B: {life: 17}}
---
title: Gev counts an opponent who lost life
players:
  A: {battlefield: ["Gev, Scaled Scorch", 3 Mountain], hand: [Agate Instigator]}
  B: {}
script:
  - {by: A, cast: "Agate Instigator"}
  - resolve: all
  - expect: {A: {stats: {Agate Instigator: 2/4}}}
---
title: Delney doubles the death trigger of a small creature
players:
  A: {battlefield: ["Delney, Streetwise Lookout", Doomed Traveler, 4 Plains], hand: [Wrath of God]}
  B: {}
script:
  - {by: A, cast: "Wrath of God"}
  - resolve: all
  - expect: {A: {battlefield: [2 Spirit]}}
---
title: Nahiri's token copies the exiled card
players:
  A: {battlefield: ["Nahiri, the Unforgiving"], graveyard: [Gray Ogre]}
  B: {}
script:
  - {by: A, activate: "Nahiri, the Unforgiving", ability: 3, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {keywords: {Gray Ogre: [haste]}}}
  - until: {turn: 2, step: upkeep}
  - expect: {A: {battlefield: 1, exile: 1}}
---
title: One creature is too few for Prowling Pangolin
players:
  A: {battlefield: [5 Swamp], hand: [Prowling Pangolin]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Prowling Pangolin}
  - resolve: all
  - expect: {decision: priority, A: {battlefield: [Prowling Pangolin]}, B: {battlefield: [Gray Ogre]}}
