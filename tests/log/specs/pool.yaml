format: 1
id: pool
title: Пул
rules: {pool: 5 и 6 - успехи., hit: Разница успехов - урон., end: Ноль здоровья - поражение.}
attributes:
  size: {label: Пул, words: [пул], default: 4}
counters:
  hp: {label: здоровье, start: 4, words: [здоровье, хп], loss_words: [урон]}
rolls:
  hits: {label: успехи, rule: pool, die: 6, dice: size, keep: "count(dice, it >= 5)", words: [успех]}
round:
  - roll: hits
  - {rule: hit, when: hits > foe.hits, add: {foe.hp: foe.hits - hits}}
ends:
  - {rule: end, when: hp <= 0, result: loses}
