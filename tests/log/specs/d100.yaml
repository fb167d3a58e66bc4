format: 1
id: d100
title: Процентная дуэль
rules: {test: d100 не выше навыка., win: Высшая степень успеха ранит., end: Три раны - поражение.}
attributes:
  skill: {label: Навык, words: [навык, фехтование], default: 50}
counters:
  wounds: {label: раны, words: [рана]}
values:
  degree: 3 if test <= skill // 5 else 2 if test <= skill // 2 else 1 if test <= skill else 0
rolls:
  test: {label: проверка, rule: test, die: 100, words: [проверка]}
round:
  - roll: test
  - {rule: win, when: degree > foe.degree, add: {foe.wounds: 1}}
ends:
  - {rule: end, when: wounds >= 3, result: loses}
