# These threads are invented and their results model-labelled.

spreadsheet-of-totals:
  about: A semicolon CSV of totals with a round column.
  paste: |
    Раунд;Льдинка;Ольховник
    1;7;10
    2;11;6
    3;9;9
    4;4;12
    5;8;11
  profile: |
    format: 1
    system: clans
    fighters:
      Льдинка: {rank: senior_apprentice, moons: 11}
      Ольховник: {rank: warrior, moons: 27}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ольховник], counters: {Ольховник: {points: 3}, Льдинка: {points: 1}}}

csv-totals-numbered:
  about: A CSV of totals with round numbers; all right.
  paste: |
    Раунд;Ольхогрив (+4);Чешуйка (+2)
    1;13;6
    2;12;7
    3;7;9
    4;18;3
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ольхогрив], counters: {Ольхогрив: {points: 3}, Чешуйка: {points: 1}}, status: ok}

csv-totals:
  about: A semicolon CSV of totals.
  paste: |
    Раунд;Туманница;Шершень
    1;8;5
    2;7;7
    3;11;9
    4;6;12
    5;10;4
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Туманница], counters: {Туманница: {points: 3}, Шершень: {points: 1}}}

csv-row-per-cat:
  about: A CSV with a row per fighter, waiting for one roll.
  paste: |
    Имя,Раунд 1,Раунд 2,Раунд 3,Раунд 4
    Бархатка,9,4,11,7
    Сполох,6,10,8,
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Бархатка: {points: 2}, Сполох: {points: 1}}}

sheet-semicolon-totals:
  about: A spreadsheet with a row per roll.
  paste: |
    Раунд;Боец;Кубик;Сила;Итог
    1;Осока;8;3;11
    1;Кремень;4;4;8
    2;Осока;2;3;5
    2;Кремень;6;4;10
    3;Осока;9;3;12
    3;Кремень;7;4;11
    4;Осока;6;3;9
    4;Кремень;1;4;5
  status: ok
  fights:
  - {system: clans, status: ok, finished: true, winners: [Осока], counters: {Осока: {points: 3}, Кремень: {points: 1}}}

rounds-across-the-top:
  about: A table with rounds as columns.
  paste: |
    Боец,Раунд 1,Раунд 2,Раунд 3,Раунд 4
    Наледь,9,5,12,10
    Ворон,7,11,6,8
  status: ok
  fights:
  - {system: clans, status: ok, finished: true, winners: [Наледь], counters: {Наледь: {points: 3}, Ворон: {points: 1}}}

sheet-total-mistyped:
  about: One total is mistyped and flips the last round.
  paste: |
    "Раунд";"Имя";"Бросок";"Бонус";"Сумма"
    "1";"Багульник";"7";"+3";"10"
    "1";"Стрекоза";"4";"+3";"7"
    "2";"Багульник";"9";"+3";"12"
    "2";"Стрекоза";"2";"+3";"5"
    "3";"Багульник";"4";"+3";"11"
    "3";"Стрекоза";"6";"+3";"9"
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Багульник: {points: 2}, Стрекоза: {points: 1}}, errors: [[bad-sum, 3, Багульник]], changes_result: true}

spreadsheet-semicolons:
  about: A spreadsheet export with a BOM.
  paste: "\uFEFFРаунд;Уголёк;Пижма\r\n1;5;9\r\n2;8;8\r\n3;6;11\r\n4;7;10\r\nПобедитель;Пижма;\r\n"
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Пижма], counters: {Пижма: {points: 3}, Уголёк: {points: 0}}}

rows-with-commas:
  about: A row per fighter under round headings.
  paste: |
    Имя,Раунд 1,Раунд 2,Раунд 3,Раунд 4,Раунд 5
    Грач,10,5,12,6,7
    Лиственница,8,9,4,11,16
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Лиственница], counters: {Лиственница: {points: 3}, Грач: {points: 2}}}

wide-sheet-of-dice:
  about: A spreadsheet of faces, bonuses and totals.
  paste: |
    раунд,имя,кубик,бонус,итог
    1,Можжевел,7,4,11
    1,Синица,5,3,8
    2,Можжевел,3,4,7
    2,Синица,4,3,7
    3,Можжевел,9,4,13
    3,Синица,8,3,11
    4,Можжевел,5,4,9
    4,Синица,2,3,5
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Можжевел], counters: {Можжевел: {points: 3}, Синица: {points: 0}}}
