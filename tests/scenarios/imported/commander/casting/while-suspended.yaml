title: Greater Gargadon's owner hastens it by sacrifices, on any turn
players:
  A: {battlefield: [Gray Ogre]}
  B: {battlefield: [Mountain, Hill Giant], exile: [{card: Greater Gargadon, counters: {time: 2}}]}
script:
  - refused: {by: A, activate: Greater Gargadon, choose: [Gray Ogre]}
  - {by: B, activate: Greater Gargadon, choose: [Hill Giant]}
  - resolve: all
  - expect: {B: {exile: [Greater Gargadon], graveyard: [Hill Giant]}}
  - {by: B, activate: Greater Gargadon}
  - resolve: all
  - {by: B, accept: Greater Gargadon}
  - resolve: all
  - expect: {B: {battlefield: [Greater Gargadon], graveyard: [Hill Giant, Mountain]}}
---
title: Greater Gargadon is no sacrifice outlet without a time counter, or on the battlefield
players:
  A: {battlefield: [Gray Ogre], exile: [Greater Gargadon]}
  B: {battlefield: [Hill Giant, {card: Greater Gargadon, counters: {time: 1}}]}
script:
  - refused: {by: A, activate: Greater Gargadon, choose: [Gray Ogre]}
  - refused: {by: B, activate: Greater Gargadon, choose: [Hill Giant]}
