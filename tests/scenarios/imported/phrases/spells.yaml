title: Wrath of the Skies goes by the energy that is paid
players:
  A: {battlefield: [5 Plains], hand: [Wrath of the Skies]}
  B: {battlefield: [Grizzly Bears, Gray Ogre, Sol Ring, Forest]}
script:
  - {by: A, cast: Wrath of the Skies, x: 3}
  - resolve: all
  - {by: A, choose: [2]}
  - expect: {B: {battlefield: [Gray Ogre], lands: 1}}
---
title: Get Out, Prismari Charm and Archenemy's Charm need at least one target
players:
  A: {battlefield: [3 Island, Mountain, 3 Swamp, Grizzly Bears], hand: [Get Out, Prismari Charm, Archenemy's Charm]}
  B: {battlefield: [Llanowar Elves]}
script:
  - refused: {by: A, cast: Archenemy's Charm, modes: [2]}
  - refused: {by: A, cast: Get Out, targets: [Llanowar Elves], modes: [2]}
  - {by: A, cast: Prismari Charm, targets: [B, Llanowar Elves], modes: [2]}
  - resolve: all
  - {by: A, cast: Get Out, targets: [Grizzly Bears], modes: [2]}
  - resolve: all
  - expect: {B: {life: 19, battlefield: []}, A: {battlefield: []}}
---
title: Heroes' Hangout and Opera Love Song give each target the whole bonus
players:
  A: {battlefield: [3 Mountain, Grizzly Bears, Gray Ogre], hand: [Heroes' Hangout, Opera Love Song]}
  B: {}
script:
  - {by: A, cast: Heroes' Hangout, targets: [Grizzly Bears, Gray Ogre], modes: [2]}
  - resolve: all
  - {by: A, cast: Opera Love Song, targets: [Grizzly Bears, Gray Ogre], modes: [2]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 5/2, Gray Ogre: 5/2}}}
---
title: Practiced Offense's keyword is chosen as it resolves
players:
  A: {battlefield: [3 Plains, Grizzly Bears], hand: [Practiced Offense]}
  B: {}
script:
  - {by: A, cast: Practiced Offense, targets: [A, Grizzly Bears]}
  - resolve: all
  - {by: A, choose: [lifelink]}
  - expect: {A: {keywords: {Grizzly Bears: [lifelink]}, stats: {Grizzly Bears: 3/3}}}
---
title: Hurkyl's Recall goes by owner, and Gleeful Demolition by controller
players:
  A: {battlefield: [6 Island, Mountain, Sol Ring], hand: [Steal Artifact, Hurkyl's Recall, Gleeful Demolition]}
  B: {battlefield: [Millstone]}
script:
  - {by: A, cast: Steal Artifact, targets: [Millstone]}
  - resolve: all
  - {by: A, cast: Hurkyl's Recall, targets: [B]}
  - resolve: all
  - {by: A, cast: Gleeful Demolition, targets: [Sol Ring]}
  - resolve: all
  - expect: {B: {hand: [Millstone]}, A: {battlefield: 3}}
---
title: Redcap Melee costs a land unless the creature is red
players:
  A: {battlefield: [2 Mountain], hand: [2 Redcap Melee]}
  B: {battlefield: [Gray Ogre, Grizzly Bears]}
script:
  - {by: A, cast: Redcap Melee, targets: [Gray Ogre]}
  - resolve: all
  - expect: {A: {lands: 2}}
  - {by: A, cast: Redcap Melee, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {A: {lands: 1}}
---
title: Subtlety leaves the place to the spell's owner
players:
  A: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  B: {battlefield: [4 Island], hand: [Subtlety]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Subtlety}
  - resolve: 1
  - {by: B, choose: [Grizzly Bears]}
  - resolve: all
  - expect: {deciding: A, decision: modes}
---
title: Magebane Lizard counts each player's own noncreature spells
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock, Ornithopter]}
  B: {battlefield: [Magebane Lizard]}
script:
  - {by: A, cast: Ornithopter}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 17}}
---
title: Curse of Shaken Faith spares the first spell
players:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {battlefield: [{card: Curse of Shaken Faith, attached_to: A}]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 20}}
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - expect: {A: {life: 18}}
---
title: End of the Hunt leaves a tie to the opponent
players:
  A: {battlefield: [2 Swamp], hand: [End of the Hunt]}
  B: {battlefield: [Grizzly Bears, Gray Ogre, Wind Drake]}
script:
  - {by: A, cast: End of the Hunt, targets: [B]}
  - resolve: all
  - refused: {by: B, choose: [Grizzly Bears]}
  - {by: B, choose: [Gray Ogre]}
  - expect: {B: {exile: [Gray Ogre]}}
---
title: Extinction Event counts zero as even
players:
  A: {battlefield: [4 Swamp], hand: [Extinction Event]}
  B: {battlefield: [Ornithopter, Grizzly Bears, Gray Ogre]}
script:
  - {by: A, cast: Extinction Event}
  - resolve: all
  - {by: A, choose: [even]}
  - expect: {B: {battlefield: [Gray Ogre]}}
---
title: Warping Wail, Cut Down and Shoot the Sheriff are choosy
players:
  A: {battlefield: [3 Swamp, 2 Wastes], hand: [Warping Wail, Cut Down, Shoot the Sheriff]}
  B: {battlefield: [Ornithopter, Hill Giant, Royal Assassin, Grizzly Bears]}
script:
  - refused: {by: A, cast: Warping Wail, targets: [Grizzly Bears], modes: [1]}
  - refused: {by: A, cast: Cut Down, targets: [Hill Giant]}
  - refused: {by: A, cast: Shoot the Sheriff, targets: [Royal Assassin]}
  - {by: A, cast: Warping Wail, targets: [Ornithopter], modes: [1]}
  - {by: A, cast: Cut Down, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {B: {battlefield: 2}}
---
title: Anoint with Affliction takes anything from a player with three poison counters
players:
  A: {battlefield: [4 Swamp], hand: [2 Anoint with Affliction]}
  B: {battlefield: [Serra Angel]}
  C: {battlefield: [Hill Giant], poison: 3}
script:
  - {by: A, cast: Anoint with Affliction, targets: [Serra Angel]}
  - resolve: all
  - {by: A, cast: Anoint with Affliction, targets: [Hill Giant]}
  - resolve: all
  - expect: {B: {battlefield: 1}, C: {battlefield: 0}}
---
title: Ultima ends the turn before anything that died can trigger
players:
  A: {battlefield: [5 Plains], hand: [Ultima]}
  B: {battlefield: [Doomed Traveler]}
script:
  - {by: A, cast: Ultima}
  - resolve: all
  - expect: {turn: 2, B: {battlefield: []}, A: {exile: [Ultima]}}
---
title: Drain Life gains no more than the toughness
players:
  A: {battlefield: [7 Swamp], hand: [Drain Life]}
  B: {battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Drain Life, targets: [Grizzly Bears], x: 5}
  - resolve: all
  - expect: {A: {life: 22}}
---
title: Firespout goes by the mana that was spent
players:
  A: {battlefield: [3 Mountain], hand: [Firespout]}
  B: {battlefield: [Grizzly Bears, Wind Drake]}
script:
  - {by: A, cast: Firespout}
  - resolve: all
  - expect: {B: {battlefield: [Wind Drake]}}
---
title: Burn Together sacrifices the creature that dealt the damage, and Self-Destruct hits it too
players:
  A: {battlefield: [3 Mountain, Hill Giant, Grizzly Bears], hand: [Callous Sell-Sword, Self-Destruct]}
  B: {}
script:
  - {by: A, cast: Burn Together, targets: [Hill Giant, B]}
  - resolve: all
  - {by: A, cast: Self-Destruct, targets: [Grizzly Bears, B]}
  - resolve: all
  - expect: {B: {life: 15}, A: {battlefield: []}}
---
title: Tail Swipe gives its bonus only in its caster's main phase
players:
  A: {battlefield: [Forest, Grizzly Bears], hand: [Tail Swipe]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Tail Swipe, targets: [Grizzly Bears, Gray Ogre]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 3/3}}, B: {battlefield: []}}
---
title: Suppression Ray stuns only what it tapped
players:
  A: {battlefield: [6 Plains, Forest], hand: [Suppression Ray, Attune with Aether]}
  B: {battlefield: [Grizzly Bears, Hill Giant, {card: Gray Ogre, tapped: true}]}
script:
  - {by: A, cast: Attune with Aether}
  - resolve: all
  - {by: A, choose: []}
  - {by: A, cast: Suppression Ray, targets: [B]}
  - resolve: all
  - {by: A, choose: [1]}
  - refused: {by: A, choose: [Gray Ogre]}
  - {by: A, choose: [Grizzly Bears]}
  - expect: {B: {counters: {Grizzly Bears: {stun: 1}}}}
---
title: Suspend gives the creature back after two upkeeps, with haste
players:
  A: {battlefield: [Island, Grizzly Bears], hand: [Suspend]}
  B: {}
script:
  - {by: A, cast: Suspend, targets: [Grizzly Bears]}
  - resolve: all
  - until: {turn: 5, step: upkeep}
  - resolve: all
  - {by: A, accept: Grizzly Bears}
  - resolve: all
  - expect: {A: {keywords: {Grizzly Bears: [haste]}}}
---
title: Unite the Coalition takes a mode several times
players:
  A: {battlefield: [3 Plains, Island, Swamp, Mountain, Forest], hand: [Unite the Coalition]}
  B: {battlefield: [Hill Giant]}
script:
  - {by: A, cast: Unite the Coalition, targets: [A, B, B, Hill Giant, Hill Giant], modes: [2, 4, 4, 4, 4]}
  - resolve: all
  - expect: {A: {hand: 1}, B: {life: 16, battlefield: []}}
---
title: Rakdos Charm has each creature deal the damage
players:
  A: {battlefield: [Swamp, Mountain], hand: [Rakdos Charm]}
  B: {battlefield: [Grizzly Bears, Vampire Nighthawk]}
script:
  - {by: A, cast: Rakdos Charm, modes: [3]}
  - resolve: all
  - expect: {A: {life: 20}, B: {life: 19}}
---
title: Whelming Wave, Summon Leviathan and Wash Out spare some
players:
  A: {battlefield: [14 Island], hand: [Whelming Wave, "Summon: Leviathan", Wash Out]}
  B: {battlefield: [Grizzly Bears, Coral Merfolk, Sea Monster]}
script:
  - {by: A, cast: "Summon: Leviathan"}
  - resolve: all
  - expect: {B: {hand: [Grizzly Bears]}}
  - {by: A, cast: Whelming Wave}
  - resolve: all
  - expect: {B: {battlefield: [Sea Monster]}}
  - {by: A, cast: Wash Out}
  - resolve: all
  - {by: A, choose: [blue]}
  - expect: {A: {battlefield: []}, B: {battlefield: []}}
---
title: Bulk Up, Tifa and Mightform Harmonizer double what the power is by then
players:
  A: {battlefield: [2 Mountain, Tifa Lockhart, Mightform Harmonizer], hand: [Bulk Up, Forest]}
  B: {}
script:
  - {by: A, cast: Bulk Up, targets: [Tifa Lockhart]}
  - resolve: all
  - {by: A, play: Forest}
  - {by: A, order: [Tifa Lockhart, Mightform Harmonizer]}
  - {by: A, choose: [Tifa Lockhart]}
  - resolve: all
  - expect: {A: {stats: {Tifa Lockhart: 8/2}}}
---
title: Full Bore gives more to a creature that was warped
players:
  A: {battlefield: [3 Forest, Mountain], hand: [Mightform Harmonizer, Full Bore]}
  B: {}
script:
  - {by: A, cast: Mightform Harmonizer, pay: [warp]}
  - resolve: all
  - {by: A, cast: Full Bore, targets: [Mightform Harmonizer]}
  - resolve: all
  - expect: {A: {keywords: {Mightform Harmonizer: {trample: true, haste: true}}}}
---
title: Grove's Bounty shares its counters as announced
players:
  A: {battlefield: [4 Forest, Grizzly Bears, Gray Ogre], hand: [Elusive Otter]}
  B: {}
script:
  - {by: A, cast: Grove's Bounty, targets: [Grizzly Bears, Gray Ogre], x: 3, divide: [2, 1]}
  - resolve: all
  - expect: {A: {stats: {Grizzly Bears: 4/4, Gray Ogre: 3/3}}}
---
title: Call Forth the Tempest does not count itself
players:
  A: {battlefield: [9 Mountain], hand: [Call Forth the Tempest, Shock]}
  B: {battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - resolve: all
  - {by: A, cast: Call Forth the Tempest}
  - resolve: all
  - expect: {B: {battlefield: [Grizzly Bears], damage: {Grizzly Bears: 1}}}
---
title: World War Hulk frees the next red or green creature spell alone
players:
  A: {battlefield: [5 Forest], hand: [World War Hulk, 2 Craw Wurm, Serra Angel]}
  B: {}
script:
  - {by: A, cast: World War Hulk}
  - resolve: all
  - refused: {by: A, cast: Serra Angel}
  - {by: A, cast: Craw Wurm}
  - resolve: all
  - refused: {by: A, cast: Craw Wurm}
  - until: {turn: 5, step: main1}
  - resolve: all
  - expect: {A: {stats: {Craw Wurm: 18/14}}}
---
title: Lost in the Maze stuns only the creatures of others
players:
  A: {battlefield: [4 Island, Grizzly Bears], hand: [Lost in the Maze]}
  B: {battlefield: [Gray Ogre]}
script:
  - {by: A, cast: Lost in the Maze, x: 2}
  - resolve: all
  - expect: {A: {counters: {Grizzly Bears: {}}, tapped: [Grizzly Bears]}, B: {counters: {Gray Ogre: {stun: 1}}}}
---
title: Painter's Servant colors a card in hand for Force of Will, and a land for a blast
players:
  A: {battlefield: [3 Mountain], hand: [Painter's Servant, Red Elemental Blast]}
  B: {hand: [Force of Will, Forest], battlefield: [Swamp]}
script:
  - {by: A, cast: Painter's Servant}
  - resolve: all
  - {by: A, choose: [blue]}
  - {by: A, cast: Red Elemental Blast, targets: [Swamp], modes: [2]}
  - {by: B, cast: Force of Will, targets: [Red Elemental Blast], pay: [alternative]}
  - resolve: all
  - expect: {B: {exile: [Forest], lands: 1}}
