title: A legendary sorcery needs a legendary creature or planeswalker of its caster's
cards:
  - {name: Elder's Lesson, mana_cost: "{W}", type_line: Legendary Sorcery, oracle_text: You gain 5 life.}
  - {name: Old Orla, mana_cost: "{W}", type_line: Legendary Creature — Ox, power: 1, toughness: 1}
  - {name: Orla's Bell, mana_cost: "{1}", type_line: Legendary Artifact}
players:
  A: {battlefield: [2 Plains, Grizzly Bears, Orla's Bell], hand: [Elder's Lesson, Old Orla]}
  B: {battlefield: [Old Orla]}
script:
  - refused: {by: A, cast: Elder's Lesson}
  - {by: A, cast: Old Orla}
  - resolve: all
  - {by: A, cast: Elder's Lesson}
  - resolve: all
  - expect: {A: {life: 25}}
