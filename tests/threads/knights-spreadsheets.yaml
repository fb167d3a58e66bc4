# These threads are invented and their results model-labelled.

old-harpy-in-a-spreadsheet:
  about: A CSV of faces, bonuses and totals; a harpy at home owes no check, and her opponent is over his age cap.
  paste: |
    Раунд,Боец,Бросок,Кубик,Бонус,Итог
    1,Аэлла,Атака,7,+2,9
    1,Аэлла,Защита,6,+1,7
    1,Бернар,Атака,10,+3,13
    1,Бернар,Защита,12,+1,13
    2,Аэлла,Атака,15,+2,17
    2,Аэлла,Защита,14,+1,15
    2,Бернар,Атака,8,+3,11
    2,Бернар,Защита,9,+1,10
    3,Аэлла,Атака,19,+2,21
    3,Аэлла,Защита,11,+1,12
    3,Бернар,Атака,12,-2,10
    3,Бернар,Защита,16,-4,12
  profile: |
    format: 1
    fighters:
      Аэлла: {race: harpy, home: true, strength_class: 3, armour_class: 2}
      Бернар: {race: human, strength_class: 4, armour_class: 3, age: 58}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэлла], counters: {Аэлла: {light: 1, medium: 0, heavy: 0}, Бернар: {light: 0, medium: 1, heavy: 1}}, also: [odd-sheet]}

csv-long-form:
  about: A CSV with a row per fighter and round; close defence lowers a wound.
  paste: |
    Раунд,Боец,Атака,Защита
    1,Осберт,15+3=18,7+1=8
    1,Матильда,6+1=7,14+1=15
    2,Осберт,2+3=5,1+1=2
    2,Матильда,13+1=14,3+1=4
    3,Осберт,12+3=15,2+1=3
    3,Матильда,3+1=4,8+1=9
  profile: |
    format: 1
    fighters:
      Осберт: {race: human, strength_class: 4, armour_class: 3}
      Матильда: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Осберт: {light: 1, medium: 0, heavy: 0}, Матильда: {light: 1, medium: 1, heavy: 0}}, status: ok}

csv-faces-and-bonuses:
  about: A CSV with a row per roll.
  paste: |
    раунд,боец,бросок,кубик,бонус,итог
    1,Аделард,атака,12,1,13
    1,Аделард,защита,9,3,12
    1,Фульк,атака,8,3,11
    1,Фульк,защита,5,1,6
    2,Аделард,атака,3,1,4
    2,Аделард,защита,6,3,9
    2,Фульк,атака,14,3,17
    2,Фульк,защита,11,1,12
  profile: |
    format: 1
    fighters:
      Аделард: {race: human, strength_class: 3, armour_class: 4}
      Фульк: {race: human, strength_class: 4, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделард: {light: 0, medium: 1, heavy: 0}, Фульк: {light: 1, medium: 0, heavy: 0}}}

ledger-both-fall:
  about: Two heavy wounds at once, no winner.
  paste: |
    раунд,боец,атака кубик,атака бонус,атака итог,защита кубик,защита бонус,защита итог
    1,Видар,4,3,7,11,1,12
    1,Маэль,8,1,9,9,3,12
    2,Видар,19,3,22,6,1,7
    2,Маэль,20,1,21,5,3,8
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [], counters: {Видар: {light: 0, medium: 0, heavy: 1}, Маэль: {light: 0, medium: 0, heavy: 1}}}

duel-sheet:
  about: A CSV of attacks and defences; both fall.
  paste: "Раунд;Участник;Атака;Защита\r\n1;Роланд;6+3=9;12+1=13\r\n1;Эрик;9+1=10;8+3=11\r\n2;Роланд;17+3=20;5+1=6\r\n2;Эрик;20+1=21;7+3=10\r\n"
  encoding: cp1251
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Роланд: {light: 0, medium: 0, heavy: 1}, Эрик: {light: 0, medium: 0, heavy: 1}}}

table-sum-off:
  about: One defence in a CSV is added wrongly, to no effect.
  paste: |
    Раунд,Боец,Атака,Защита
    1,Альбер,10+3=13,9+1=10
    1,Мориц,5+1=6,4+3=7
    2,Альбер,2+3=5,13+1=15
    2,Мориц,8+1=9,10+3=13
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мориц: {light: 1, medium: 0, heavy: 0}, Альбер: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Альбер]], changes_result: false}

sheet-export-bad-sum:
  about: 9 plus 3 is written as 13 in a spreadsheet.
  paste: |
    Раунд;Боец;Атака;Защита
    1;Ингрид;9+3=13;12+1=13
    1;Рауль;7+1=8;4+1=5
    2;Ингрид;3+3=6;15+1=16
    2;Рауль;10+1=11;9+1=10
  profile: |
    format: 1
    fighters:
      Ингрид: {race: human, strength_class: 4, armour_class: 3}
      Рауль: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рауль: {light: 1, medium: 0, heavy: 0}, Ингрид: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Ингрид]], changes_result: false}
