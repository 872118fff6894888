title: The active player chooses first where their creature goes (616.1)
players:
  A: {battlefield: [4 Plains, 2 Forest], hand: [Grizzly Bears, Wrath of God]}
  B: {battlefield: [Hill Giant]}
  C: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - {by: A, cast: Grizzly Bears}
  - resolve: all
  - {by: A, cast: Wrath of God}
  - resolve: 1
  - {by: A, choose: [Rest in Peace]}
  - {by: B, choose: [Leyline of the Void]}
  - {by: A, choose: [Rest in Peace]}
  - expect: {A: {exile: [Grizzly Bears, Wrath of God]}, B: {exile: [Hill Giant]}}
---
title: Turn order starts from the active player, whatever their seat
players:
  A: {battlefield: [Grizzly Bears]}
  B: {battlefield: [Gray Ogre, 2 Mountain], hand: [Pyroclasm]}
  C: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - until: {turn: 2, step: main1}
  - {by: B, cast: Pyroclasm}
  - resolve: 1
  - {by: B, choose: [Rest in Peace]}
  - {by: B, choose: [Rest in Peace]}
  - {by: A, choose: [Rest in Peace]}
  - expect: {A: {exile: [Grizzly Bears]}, B: {exile: [Gray Ogre, Pyroclasm]}}
---
title: The attacker orders the effects on combat damage before the defender does
players:
  A: {battlefield: [Hill Giant, Furnace of Rath, Dictate of the Twin Gods]}
  B: {battlefield: [Gray Ogre]}
script:
  - until: {turn: 1, step: declare_attackers}
  - {by: A, attack: [Hill Giant]}
  - until: {turn: 1, step: declare_blockers}
  - {by: B, block: {Gray Ogre: Hill Giant}}
  - until: {turn: 1, step: combat_damage}
  - {by: A, choose: [Furnace of Rath]}
  - {by: B, choose: [Furnace of Rath]}
  - expect: {A: {graveyard: [Hill Giant]}, B: {graveyard: [Gray Ogre]}}
---
title: The active player says where their creature goes before the next says how theirs is saved
players:
  A: {battlefield: [4 Plains, Grizzly Bears], hand: [Day of Judgment]}
  B: {battlefield: [Hill Giant, {card: Hyena Umbra, attached_to: Hill Giant}, Drudge Skeletons, {card: Spider Umbra, attached_to: Drudge Skeletons}, Swamp]}
  C: {battlefield: [Rest in Peace, Leyline of the Void]}
script:
  - {by: A, cast: Day of Judgment}
  - {by: B, activate: Drudge Skeletons}
  - resolve: 2
  - {by: A, choose: [Rest in Peace]}
  - {by: B, choose: [Drudge Skeletons]}
  - {by: B, choose: [Rest in Peace]}
  - {by: A, choose: [Rest in Peace]}
  - expect: {A: {exile: [Grizzly Bears, Day of Judgment]}, B: {exile: [Hyena Umbra]}}
