format: 1
id: stam
title: Стойки
rules: {r: d10 против d10., heavy: Тяжёлая стойка +3 за 2 выносливости., guard: Защитная стойка -1 и гасит урон на 1; +1 выносливости., end: Ноль - поражение.}
counters:
  hp: {label: здоровье, start: 4, words: [здоровье, хп], loss_words: [урон]}
  stamina: {label: выносливость, start: 3, words: [выносливость]}
rolls:
  strike:
    label: удар
    rule: r
    die: 10
    words: [удар]
    bonus:
      - {rule: heavy, label: тяжёлая стойка, when: heavy, add: 3}
      - {rule: guard, label: защитная стойка, when: guard, add: -1}
actions:
  heavy:
    label: тяжёлая стойка
    timing: roll
    words: [тяжел* + стойк*]
    refuse:
      - {when: stamina < 2, ru: "{name}: не хватает выносливости."}
      - {when: guard, ru: "{name}: две стойки сразу."}
    do: [{add: {stamina: -2}}]
  guard:
    label: защитная стойка
    timing: roll
    words: [защитн* + стойк*]
    do: [{add: {stamina: 1}}]
round:
  - roll: strike
  - {rule: r, when: strike > foe.strike, add: {foe.hp: -2 + foe.guard}}
ends:
  - {rule: end, when: hp <= 0, result: loses}
