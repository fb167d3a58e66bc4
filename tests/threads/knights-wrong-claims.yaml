# These threads are invented and their results model-labelled.

tie-scored-as-a-wound:
  about: 16 against 16 is the defender's, but a light wound is written.
  paste: |
    Дуэль на рассвете
    Участники: Ансельм (человек, сила 3, экипировка 3), Вульфрик (человек, сила 4, экипировка 2)

    Раунд №1
    Атака Ансельма: 12+1=13
    Защита Ансельма: 10+1=11
    Атака Вульфрика: 3+3=6
    Защита Вульфрика: 7-2=5
    Итог: Вульфрик легко ранен.

    Раунд №2
    Атака Ансельма: 6+1=7
    Защита Ансельма: 15+1=16
    Атака Вульфрика: 13+3=16
    Защита Вульфрика: 12-2=10
    Итог: Ансельм легко ранен.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ансельм: {light: 0, medium: 0, heavy: 0}, Вульфрик: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

close-defence-overlooked:
  about: 22 against 20 lies in one band and is medium, yet a heavy wound and a win are written.
  paste: |
    Рагнар (человек; класс силы IV; класс брони III) против Гийома (человек; класс силы III; класс брони V)

    Раунд 1
    Рагнар замахнулся секирой. Атака: 6 (+3) → 9. Защита: 7 (+1) → 8.
    Гийом ответил выпадом. Атака: 11 (+1) → 12. Защита: 10 (+5) → 15.
    Рагнар легко ранен.

    Раунд 2
    Рагнар вложил в удар все свои 7 пудов. Атака: 19 (+3) → 22. Защита: 14 (+1) → 15.
    Гийом поднял щит. Атака: 5 (+1) → 6. Защита: 15 (+5) → 20.
    Гийом тяжело ранен. Рагнар одерживает победу.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гийом: {light: 0, medium: 1, heavy: 0}, Рагнар: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']], changes_result: true}

winner-named-though-both-fell:
  about: Both take a heavy wound in the same round, yet the one who posted first is called the winner.
  paste: |
    Альберик (человек, сила 4, экипировка 3) против Морвен (эльфийка, на родине, сила 3, экипировка 2)

    | Раунд | Альберик: атака | Альберик: защита | Морвен: атака | Морвен: защита |
    | 1 | 10+3=13 | 14+1=15 | 6+4=10 | 5+1=6 |
    | 2 | 18+3=21 | 7+1=8 | 16+4=20 | 10+1=11 |

    Победитель поединка — Альберик.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Альберик: {light: 0, medium: 0, heavy: 1}, Морвен: {light: 1, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

tie-called-a-wound:
  about: Equal attack and defence are called a medium wound.
  paste: |
    Мелисанда и Одо, люди, у обоих сила 3 и экипировка 3
    Раунд 1
    Мелисанда: нападение 1 (+1) = 2, оборона 2 (+1) = 3
    Одо: нападение 11 (+1) = 12, оборона 4 (+1) = 5
    Мелисанда получила лёгкую рану.
    Раунд 2
    Мелисанда: нападение 15 (+1) = 16, оборона 20 (+1) = 21
    Одо: нападение 10 (+1) = 11, оборона 15 (+1) = 16
    Одо получил среднюю рану.
  profile: |
    format: 1
    fighters:
      Мелисанда: {race: human, strength_class: 3, armour_class: 3}
      Одо: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мелисанда: {light: 1, medium: 0, heavy: 0}, Одо: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']], status: errors}

fallen-named-the-winner:
  about: The summary names the fallen knight as the winner.
  paste: |
    Сводка боя: Дитрих (человек, сила 3, броня 3) и Юбер (человек, сила 4, броня 3)
    1. Дитрих: атака 12 (11+1), защита 2 (1+1). Юбер: атака 10 (7+3), защита 7 (6+1).
    2. Дитрих: атака 2 (1+1), защита 2 (1+1). Юбер: атака 14 (11+3), защита 19 (18+1).
    3. Дитрих: атака 12 (11+1), защита 16 (15+1). Юбер: атака 19 (16+3), защита 11 (10+1).
    Победитель: Дитрих.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Юбер], counters: {Дитрих: {light: 1, medium: 0, heavy: 1}, Юбер: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']], changes_result: true, status: errors}

close-defence-ignored:
  about: 18 against 16 is called medium instead of light.
  paste: |
    Бланка (человек, сила 4, экипировка 3) против Арчибальда (человек, сила 3, экипировка 4)
    Раунд 1
    Бланка атаковала на 6 (3+3), защитилась на 4 (3+1)
    Арчибальд атаковал на 10 (9+1), защитился на 6 (3+3)
    Итог: без ранений
    Раунд 2
    Бланка атаковала на 10 (7+3), защитилась на 6 (5+1)
    Арчибальд атаковал на 13 (12+1), защитился на 8 (5+3)
    Итог: Бланка получает лёгкое ранение
    Раунд 3
    Бланка атаковала на 18 (15+3), защитилась на 21 (20+1)
    Арчибальд атаковал на 14 (13+1), защитился на 16 (13+3)
    Итог: Арчибальд получает среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бланка: {light: 1, medium: 0, heavy: 0}, Арчибальд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']], status: errors}

tie-called-a-wound-2:
  about: 15 against 15 goes to the defender, yet a wound is stated.
  paste: |
    Жоффрей (человек, сила 4, экипировка 3) против Ульриха (человек, сила 3, экипировка 4)
    Раунд 1
    Жоффрей бросил на атаку 12 (+3) = 15, на защиту 10 (+1) = 11
    Ульрих бросил на атаку 3 (+1) = 4, на защиту 12 (+3) = 15
    Итог раунда: Ульрих получает лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффрей: {light: 0, medium: 0, heavy: 0}, Ульрих: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

herald-names-the-loser:
  about: The stated winner is the one who fell.
  paste: |
    Участники: Танкред (человек, сила 3, экипировка 3), Морис (человек, сила 4, экипировка 3)
    Раунд 1. Танкред: атака 11+1=12, защита 14+1=15. Морис: атака 9+3=12, защита 4+1=5.
    Раунд 2. Танкред: атака 7+1=8, защита 8+1=9. Морис: атака 19+3=22, защита 10+1=11.
    Победитель: Танкред
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Морис], counters: {Морис: {light: 1, medium: 0, heavy: 0}, Танкред: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

forum-rules-same-band:
  about: Under the same-band ruling 19 against 18 is heavy, not medium.
  paste: |
    Флоран (человек, сила 4, экипировка 3) против Дитриха (человек, сила 3, экипировка 5)
    Раунд 1
    Атака Флорана: 16+3=19
    Защита Флорана: 11+1=12
    Атака Дитриха: 6+1=7
    Защита Дитриха: 13+5=18
    Дитрих отделался средним ранением, бой продолжается.
  rulings: {close_defence: same_band}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Флоран], counters: {Флоран: {light: 0, medium: 0, heavy: 0}, Дитрих: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 1, '*']], changes_result: true}

scratch-called-serious:
  about: 13 against 6 is light, not medium.
  paste: |
    Аймар (человек, сила 3, броня 3) vs Фульк (человек, сила 3, броня 3)
    Раунд 1
    Атака Аймара: 12+1=13
    Защита Фулька: 5+1=6
    Атака Фулька: 7+1=8
    Защита Аймара: 14+1=15
    Итого Фульку достаётся рана средней тяжести, Аймар цел.
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Фульк: {light: 1, medium: 0, heavy: 0}, Аймар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

tie-called-a-hit:
  about: Equal attack and defence is said to wound.
  paste: |
    Лотарь (человек, сила 4, экипировка 3) / Эд (человек, сила 3, экипировка 4)
    раунд 1
    лотарь бьёт 13+3=16, блок 11+1=12
    эд бьёт 6+1=7, блок 13+3=16
    получается эд легко ранен
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Эд: {light: 0, medium: 0, heavy: 0}, Лотарь: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

wrong-man-crowned:
  about: The fallen man is called the winner.
  paste: |
    Судейская запись. Стефан (человек, сила 3, экипировка 3), Гильом (человек, сила 4, экипировка 3).
    Раунд 1.
    1.1. Стефан, атака: 12 + 1 = 13.
    1.2. Стефан, защита: 7 + 1 = 8.
    1.3. Гильом, атака: 18 + 3 = 21.
    1.4. Гильом, защита: 4 + 1 = 5.
    Решение: победу в поединке одерживает Стефан.
  status: errors
  fights:
  - {system: knights, status: errors, finished: true, winners: [Гильом], counters: {Стефан: {light: 0, medium: 0, heavy: 1}, Гильом: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

close-defence-overlooked-2:
  about: 17 against 15 is lowered to light, not medium.
  paste: |
    Бланка (человек, сила 4, экипировка 3) и Адемар (человек, сила 3, экипировка 4) сошлись у часовни.
    Раунд 1
    Бланка сделала выпад (атака 14+3=17) и тут же отпрянула (защита 13+1=14).
    Адемар ответил наотмашь (атака 4+1=5), едва успев подставить щит (защита 12+3=15).
    Сталь прошла сквозь наплечник: Адемар получил среднее ранение.
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Адемар: {light: 1, medium: 0, heavy: 0}, Бланка: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

claims-not-a-scratch:
  about: A light wound is denied.
  paste: |
    Юбер (человек, сила 3, экипировка 3) vs Тассо (человек, сила 3, экипировка 3)
    Раунд 1
    Тассо кинул атаку: 13 + 1 = 14, кинул защиту: 9 + 1 = 10
    Юбер кинул атаку: 2 + 1 = 3, кинул защиту: 8 + 1 = 9
    Обошлось, в этом раунде никто не ранен.
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Юбер: {light: 1, medium: 0, heavy: 0}, Тассо: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

level-roll-called-wound:
  about: A tie is the defender's.
  paste: |
    Конрад (человек, сила 4, экипировка 4) против Жоффруа (человек, сила 3, экипировка 3)
    1 раунд
    Конрад — атака: 13+3=16 / защита: 8+3=11
    Жоффруа — атака: 3+1=4 / защита: 15+1=16
    Итог раунда: у Жоффруа лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффруа: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

fallen-named-victor:
  about: The fighter who fell is named winner.
  paste: |
    Варин (человек, сила 3, экипировка 3) против Эсташа (человек, сила 5, экипировка 3)
    Раунд 1
    Варин: ат. 11+1=12, защ. 8+1=9
    Эсташ: ат. 16+5=21, защ. 5+1=6
    Победителем поединка объявляется Варин.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Эсташ], counters: {Варин: {light: 0, medium: 0, heavy: 1}, Эсташ: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

close-guard-ignored:
  about: 17 against 15 is light, not medium.
  paste: |
    Тристан (человек, сила 4, экипировка 3) против Эмерика (человек, сила 3, экипировка 4)
    Раунд 1
    Тристан — 17 атаки (14+3), 12 защиты (11+1)
    Эмерик — 6 атаки (5+1), 15 защиты (12+3)
    Эмерику достаётся ранение средней тяжести.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эмерик: {light: 1, medium: 0, heavy: 0}, Тристан: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

ten-called-a-scratch:
  about: An attack of 10 wounds nobody.
  paste: |
    Эберхард (человек, сила 3, экипировка 3) против Доминика (человек, сила 3, экипировка 2)
    Раунд 1
    атака Эберхарда 9+1=10 против защиты Доминика 5-2=3
    атака Доминика 6+1=7 против защиты Эберхарда 12+1=13
    Эберхард наносит Доминику лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Доминик: {light: 0, medium: 0, heavy: 0}, Эберхард: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

scratch-called-medium:
  about: 13 against 6 is light, not medium.
  paste: |
    Дерутся Гислен (человек; сила 3; экипировка 3) и Одо (человек; сила 3; экипировка 2).
    Раунд первый
    Гислен рубит сплеча: 12+1=13. Прикрывается щитом: 14+1=15.
    Одо бьёт в ответ: 8+1=9. Защищается: 8-2=6.
    Итог: Одо отделался ранением средней тяжести, Гислен цел.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Одо: {light: 1, medium: 0, heavy: 0}, Гислен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

loser-named-champion:
  about: The fallen knight is called the winner.
  paste: |
    Судейская запись. Дитрих (человек, сила 4, броня 4) против Арно (человек, сила 4, броня 3).
    Атака Дитриха: 19+3=22. Защита Арно: 8+1=9.
    Атака Арно: 6+3=9. Защита Дитриха: 10+3=13.
    Победа присуждается Арно.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Дитрих], counters: {Арно: {light: 0, medium: 0, heavy: 1}, Дитрих: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

close-parry-called-wound:
  about: 13 against 12 wounds nobody.
  paste: |
    Бланка (человек, сила 3, экипировка 3) против Эмерика (человек, сила 3, экипировка 3)
    Первый обмен ударами.
    У Бланки атака 12+1=13, а защита 16+1=17.
    У Эмерика атака 3+1=4, а защита 11+1=12.
    Бланка наносит Эмерику лёгкую рану.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эмерик: {light: 0, medium: 0, heavy: 0}, Бланка: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

claims-he-is-unhurt:
  about: A medium wound is denied.
  paste: |
    Кунигунда (человек, сила IV, броня III) против Валерана (человек, сила III, броня III)
    Раунд 1
    Кунигунда выбросила 13+3=16 на атаку и 11+1=12 на защиту.
    Валеран выбросил 7+1=8 на атаку и 9+1=10 на защиту.
    Валеран ранений не получает.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Валеран: {light: 0, medium: 1, heavy: 0}, Кунигунда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

heavy-played-down:
  about: 20 against 9 is called medium.
  paste: |
    Оттон (чел., сила 4, бр. 4) — Перрен (чел., сила 3, бр. 3)
    раунд 1
    оттон атака 17+3=20 защита 10+3=13
    перрен атака 6+1=7 защита 8+1=9
    перрен схлопотал среднее ранение
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Оттон], counters: {Оттон: {light: 0, medium: 0, heavy: 0}, Перрен: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 1, '*']]}

winner-while-both-stand:
  about: A winner is named after one light wound.
  paste: |
    Розамунда (человек, сила 3, броня 3) против Кловиса (человек, сила 3, броня 3)
    Раунд 1
    Атака: Розамунда 13+1=14, Кловис 5+1=6
    Защита: Розамунда 9+1=10, Кловис 7+1=8
    Бой завершён, в нём побеждает Розамунда.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кловис: {light: 1, medium: 0, heavy: 0}, Розамунда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

same-band-forgotten:
  about: 18 against 15 is called medium though close defence makes it light.
  paste: |
    Так, считаю за вас, раз сами не можете.
    Бланка: сила +3, экипировка +1. Родриго: сила +1, экипировка +3. Оба люди.

    Раунд 1.
    Атака Бланки 6+3=9 против защиты Родриго 8+3=11 — промах.
    Атака Родриго 13+1=14 против защиты Бланки 5+1=6 — у Бланки лёгкая рана.

    Раунд 2.
    Атака Бланки 15+3=18 против защиты Родриго 12+3=15 — у Родриго средняя рана.
    Атака Родриго 4+1=5 против защиты Бланки 11+1=12 — промах.

    Пишите посты, потом третий.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бланка: {light: 1, medium: 0, heavy: 0}, Родриго: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

fallen-man-crowned:
  about: The closing line names the heavily wounded fighter as the winner.
  paste: |
    Судебный поединок, запись для летописи
    Истец: Арнульф (человек, сила 3, экипировка 4)
    Ответчик: Северин (человек, сила 4, экипировка 3)

    Раунд первый
    Арнульф — удар 11+1=12, блок 13+3=16
    Северин — удар 10+3=13, блок 4+1=5
    Северин легко ранен.

    Раунд второй
    Арнульф — удар 8+1=9, блок 5+3=8
    Северин — удар 19+3=22, блок 14+1=15
    Арнульф тяжело ранен.

    Победителем признаётся Арнульф. Тему закрываю.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Северин], counters: {Арнульф: {light: 0, medium: 0, heavy: 1}, Северин: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

tie-drawn-as-blood:
  about: An attack equal to the defence is said to wound.
  paste: |
    Дуэль за конюшней :D
    Жоффруа (чел., сила 3, экипировка 3) // Николя (чел., сила 3, экипировка 3)

    ~ 1 ~
    Жоффруа: атака — 7 + 1 = 8; защита — 14 + 1 = 15
    Николя: атака — 10 + 1 = 11; защита — 9 + 1 = 10
    Пока только звон.

    ~ 2 ~
    Жоффруа: атака — 12 + 1 = 13; защита — 10 + 1 = 11
    Николя: атака — 3 + 1 = 4; защита — 12 + 1 = 13
    Николя получает лёгкое ранение, первая кровь!

    Ждём ответного хода :D
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффруа: {light: 0, medium: 0, heavy: 0}, Николя: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

sixteen-called-light:
  about: A clean 16 is recorded as a light wound.
  paste: |
    Участники: леди Морвен (человек, Сила 4, Экипировка 3), сэр Эдрик (человек, Сила 3, Экипировка 4).

    Первый обмен ударами
    Морвен. На атаку выпало 4, с модификатором +3 — 7. На защиту выпало 13, с модификатором +1 — 14.
    Эдрик. На атаку выпало 10, с модификатором +1 — 11. На защиту выпало 8, с модификатором +3 — 11.
    Никто не пострадал.

    Второй обмен ударами
    Морвен. На атаку выпало 13, с модификатором +3 — 16. На защиту выпало 9, с модификатором +1 — 10.
    Эдрик. На атаку выпало 5, с модификатором +1 — 6. На защиту выпало 3, с модификатором +3 — 6.
    Эдрику нанесено лёгкое ранение.

    С уважением, секретарь ристалища.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Морвен: {light: 0, medium: 0, heavy: 0}, Эдрик: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

ten-draws-blood:
  about: An attack of 10 over a low defence is said to give a light wound.
  paste: |
    Учебный бой во дворе замка, пишу с телефона извините
    Симон человек сила 3 экипировка 2
    Годфри человек сила 3 экипировка 3

    Раунд 1
    Симон. Атака 5+1=6. Защита 14-2=12
    Годфри. Атака 8+1=9. Защита 10+1=11
    Ничего

    Раунд 2
    Симон. Атака 9+1=10. Защита 16-2=14
    Годфри. Атака 11+1=12. Защита 2+1=3
    Годфри получил легкое ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Симон: {light: 0, medium: 0, heavy: 0}, Годфри: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

both-down-one-crowned:
  about: Both fall in one round, yet one is named the winner.
  paste: |
    Мост через Ольм. Эккехард и Роланд, оба люди, у обоих сила 4 и экипировка 3.

    Раунд 1
    Эккехард: в атаке 8+3=11, в защите 13+1=14
    Роланд: в атаке 6+3=9, в защите 15+1=16
    Щиты выдержали.

    Раунд 2
    Эккехард: в атаке 20+3=23, в защите 7+1=8
    Роланд: в атаке 17+3=20, в защите 9+1=10
    Оба получают тяжёлые ранения.

    Поскольку Эккехард отписался первым, победа присуждается Эккехарду.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Эккехард: {light: 0, medium: 0, heavy: 1}, Роланд: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

both-in-the-snow:
  about: Both fall at once, yet the epilogue names a winner.
  paste: |
    ПЕРЕВАЛ

    Ингвар (человек, сила 4, экипировка 2) и Роальд (человек, сила 4, экипировка 3) были молочными братьями. Это всё, что о них нужно знать.

    — первый обмен —
    Сталь звенела глухо, снег съедал звуки.
    Ингвар ⚔ атака 6+3=9 / защита 15-2=13
    Роальд ⚔ атака 9+3=12 / защита 10+1=11

    — второй обмен —
    Ни один не стал закрываться. Может, просто устали.
    Ингвар ⚔ атака 18+3=21 / защита 8-2=6
    Роальд ⚔ атака 17+3=20 / защита 9+1=10

    К утру метель заровняла тропу.

    Победитель — Ингвар.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Ингвар: {light: 0, medium: 0, heavy: 1}, Роальд: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

noir-first-person:
  about: Hard-boiled narration with dice notes; a tie is written as a wound.
  paste: |
    Корвус (человек, сила 4, экипировка 2) против Мясника (человек, сила 3, экипировка 3)

    В этом городе даже дождь берёт взятки. Я нашёл его за бойнями, там, где и обещала вдова.

    Раунд 1
    > Корвус: атака d20 → 5, +3, итог 8; защита d20 → 16, −2, итог 14
    > Мясник: атака d20 → 10, +1, итог 11; защита d20 → 9, +1, итог 10
    Без ранений. Мы обменялись любезностями, и обе ушли в стену.

    Раунд 2
    > Корвус: атака d20 → 13, +3, итог 16; защита d20 → 11, −2, итог 9
    > Мясник: атака d20 → 6, +1, итог 7; защита d20 → 15, +1, итог 16
    Мясник получает среднее ранение. Он посмотрел на меня с обидой, как на недовес.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Корвус: {light: 0, medium: 0, heavy: 0}, Мясник: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

two-mediums-not-out:
  about: A winner is declared after only two medium wounds.
  paste: |
    Волчья яма. Хродгар (человек, сила 4, экипировка 3) против Эйнара (человек, сила 3, экипировка 3).

    Их спустили вниз на одной верёвке и верёвку убрали. Сверху свесились бороды.

    Сходка 1
    Хродгар бьёт: 12+3=15, держит защиту: 11+1=12
    Эйнар бьёт: 8+1=9, держит защиту: 7+1=8
    Топор нашёл бедро. Эйнару средняя рана.

    Сходка 2
    Хродгар бьёт: 14+3=17, держит защиту: 6+1=7
    Эйнар бьёт: 13-4=9, держит защиту: 10-4=6
    Топор нашёл плечо. Эйнару вторая средняя рана.

    Наверху уже делили заклады. Бой окончен, победитель — Хродгар.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хродгар: {light: 0, medium: 0, heavy: 0}, Эйнар: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

said-he-got-away:
  about: The runner rolls lower than the pursuer, yet the summary says he escaped.
  paste: |
    Стычка на тракте, коротко.
    Пьетро (человек, сила 3, экипировка 3), Хильда (человек, сила 4, экипировка 3).
    Раунд 1: Пьетро — атака 7+1=8, защита 12+1=13. Хильда — атака 8+3=11, защита 11+1=12. Без ран.
    Раунд 2: Пьетро — бегство пешком 5+1=6. Хильда — преследование 10+3=13.
    Бегство удалось, Пьетро скрылся.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пьетро: {light: 1, medium: 0, heavy: 0}, Хильда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome|wrong-winner, '*', '*']]}

same-band-not-lowered:
  about: 17 against 15 is a light wound; the players call it medium.
  paste: |
    дуэлька) Эдрик сила +3 броня +1, Нора сила +1 броня +3, оба люди

    Раунд 1
    Эдрик бьёт 6+3=9, защищается 11+1=12
    Нора бьёт 9+1=10, защищается 11+3=14
    никто никого

    Раунд 2
    Эдрик бьёт 14+3=17, защищается 10+1=11
    Нора бьёт 5+1=6, защищается 12+3=15
    Нора получает среднее ранение, прости))
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эдрик: {light: 0, medium: 0, heavy: 0}, Нора: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

failed-check-ignored:
  about: A dwarf fails his check, yet the summary says that nobody was hurt.
  paste: |
    Порт. Двалин (гном, не на родине, сила 4, экипировка 3) / Симон (человек, сила 3, экипировка 3)
    Раунд 1 — Двалин: атака 3+5=8, защита 13+0=13. Симон: атака 9+1=10, защита 8+1=9. Ран нет.
    Раунд 2 — Двалин: атака 5+5=10, защита 11+0=11. Симон: атака 5+1=6, защита 11+1=12. Ран нет.
    Раунд 3 — Двалин: медлительность 17 и 2. Симон: атака 12+1=13, защита 6+1=7. Ран нет.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Двалин: {light: 1, medium: 0, heavy: 0}, Симон: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

surrender-wrong-winner:
  about: The one who surrenders is written down as the winner.
  paste: |
    Протокол поединка
    Стороны: Матиас (человек, сила 3, экипировка 3) и Корвин (человек, сила 5, экипировка 4)
    Раунд 1
    Матиас: Атака 6 (+1) = 7; Защита 9 (+1) = 10
    Корвин: Атака 13 (+5) = 18; Защита 11 (+3) = 14
    Ранения: Матиас — среднее
    Матиас отдаёт перчатку и сдаётся в плен, Корвин согласен.
    Победитель: Матиас
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Корвин], counters: {Матиас: {light: 0, medium: 1, heavy: 0}, Корвин: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

armour-two-steps-miscounted:
  about: Class 3 armour lowers a heavy wound to medium; the summary says light.
  paste: |
    Суд поединком. Эсташ (человек, сила 3, экипировка 3), Мелисента (человек, сила 5, экипировка 2).
    Раунд 1.
    Эсташ — нападение 8+1=9, оборона 6+1=7.
    Мелисента — нападение 15+5=20, оборона 14-2=12.
    Эсташ заявляет доспех.
    Итог раунда: Эсташ получает лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 0, medium: 1, heavy: 0}, Мелисента: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

both-down-winner-named:
  about: Both fall at once, but the summary names a winner.
  paste: |
    Дуэль на рассвете — кратко
    Тристан [человек, сила 4, экипировка 3]
    Блэйз [человек, сила 4, экипировка 3]
    Раунд 1: Тристан ⚔ атака 5+3=8 🛡 защита 13+1=14; Блэйз ⚔ атака 9+3=12 🛡 защита 10+1=11
    Раунд 2: Тристан ⚔ атака 17+3=20 🛡 защита 8+1=9; Блэйз ⚔ атака 18+3=21 🛡 защита 9+1=10
    Оба тяжело ранены. Победа присуждается Блэйзу.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Тристан: {light: 0, medium: 0, heavy: 1}, Блэйз: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

ignores-close-defence:
  about: Attack and defence fall in one band, but the wound is not lowered.
  paste: |
    Амори и Сигурд, люди, у обоих сила 4 и экипировка 4.
    Сходка 1
    Амори: бью 17+3=20, защищаюсь 15+3=18
    Сигурд: бью 3+3=6, защищаюсь 16+3=19
    20 против 19 — Сигурд ловит среднее.
    6 против 18 — Амори цел.
    Сходка 2
    Амори: бью 4+3=7, защищаюсь 7+3=10
    Сигурд: бью 10-2=8, защищаюсь 19-2=17
    7 против 17 — Сигурд цел.
    8 против 10 — Амори цел.
    Сходка 3
    Амори: бью 14+3=17, защищаюсь 8+3=11
    Сигурд: бью 16-2=14, защищаюсь 18-2=16
    17 против 16 — Сигурд ловит среднее.
    14 против 11 — Амори цел.
    Ждём мастера.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

scratch-called-a-gash:
  about: A light wound is written up as a medium one.
  paste: |
    Ночная стража. Беатриса против Конрада; оба люди, сила 3, экипировка 3.
    — Раунд 1 —
    Беатриса атакует на 14 (13+1), защищается на 8 (7+1)
    Конрад атакует на 4 (3+1), защищается на 12 (11+1)
    Беатриса не пробивает. Конрад не пробивает.
    — Раунд 2 —
    Беатриса атакует на 18 (17+1), защищается на 19 (18+1)
    Конрад атакует на 3 (2+1), защищается на 2 (1+1)
    Беатриса достаёт Конрада: рана средней тяжести. Конрад не пробивает.
    — Раунд 3 —
    Беатриса атакует на 12 (11+1), защищается на 14 (13+1)
    Конрад атакует на 13 (17-4), защищается на 7 (11-4)
    Беатриса достаёт Конрада: рана средней тяжести. Конрад не пробивает.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Беатриса: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

tie-counted-as-a-hit:
  about: Equal attack and defence is written up as a wound.
  paste: |
    Гвидо (сила +1, броня +1) и Аделина (сила +3, броня +1), дуэль на крыше
    1 раунд
    Гвидо: ат. 16+1=17; защ. 4+1=5
    Аделина: ат. 15+3=18; защ. 4+1=5
    Гвидо → Аделина: 17 vs 5, среднее ранение
    Аделина → Гвидо: 18 vs 5, среднее ранение
    2 раунд
    Гвидо: ат. 7-4=3; защ. 19-4=15
    Аделина: ат. 17-2=15; защ. 9-4=5
    Гвидо → Аделина: 3 vs 5, мимо
    Аделина → Гвидо: 15 vs 15, среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 0, medium: 1, heavy: 0}, Аделина: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

two-mediums-called-enough:
  about: A winner is declared after only two medium wounds.
  paste: |
    Протокол. Гарольд: человек, сила 4, экипировка 4. Симон: человек, сила 3, экипировка 3.
    Раунд 1.
    Гарольд: бросок атаки 13, модификатор +3, итог 16; бросок защиты 17, модификатор +3, итог 20.
    Симон: бросок атаки 11, модификатор +1, итог 12; бросок защиты 8, модификатор +1, итог 9.
    Результат: Симон — среднее ранение.
    Раунд 2.
    Гарольд: бросок атаки 5, модификатор +3, итог 8; бросок защиты 16, модификатор +3, итог 19.
    Симон: бросок атаки 7, модификатор -4, итог 3; бросок защиты 11, модификатор -4, итог 7.
    Результат: повреждений нет.
    Раунд 3.
    Гарольд: бросок атаки 13, модификатор +3, итог 16; бросок защиты 14, модификатор +3, итог 17.
    Симон: бросок атаки 11, модификатор -4, итог 7; бросок защиты 7, модификатор -4, итог 3.
    Результат: Симон — среднее ранение.
    Заключение: Симон выведен из строя. Победителем объявляется Гарольд.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гарольд: {light: 0, medium: 0, heavy: 0}, Симон: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

heavy-played-down-2:
  about: A heavy wound is written as medium, so the end is missed.
  paste: |
    одо (человек сила 4 экип 3) vs гизела (человек сила 3 экип 3)
    1р
    одо атака 5+3=8 защита 6+1=7
    гизела атака 12+1=13 защита 14+1=15
    у одо легкая
    2р
    одо атака 18+3=21 защита 13+1=14
    гизела атака 3+1=4 защита 8+1=9
    у гизелы средняя
    ща поем и дальше
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Одо], counters: {Одо: {light: 1, medium: 0, heavy: 0}, Гизела: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}

parried-blow-still-wounds:
  about: An attack below the defence is written as a light wound.
  paste: |
    Драка на пристани. Ламберт (сила 3, экипировка 4) и Торстейн (сила 3, экипировка 3), люди.
    В 1-м раунде Ламберт выбросил на атаку 9+1=10 и на защиту 2+3=5, а Торстейн выбросил на атаку 1+1=2 и на защиту 10+1=11. Никто не пострадал.
    В 2-м раунде Ламберт выбросил на атаку 6+1=7 и на защиту 1+3=4, а Торстейн выбросил на атаку 10+1=11 и на защиту 9+1=10. В результате Ламберт получил лёгкое ранение.
    В 3-м раунде Ламберт выбросил на атаку 13+1=14 и на защиту 12+3=15, а Торстейн выбросил на атаку 10+1=11 и на защиту 12+1=13. Ламберт заработал лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 1, medium: 0, heavy: 0}, Торстейн: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

bard-sings-the-loser:
  about: A bard's ending gives the fight to the fallen man.
  paste: |
    Баллада о двух упрямцах
    Арман и Вульфрик — люди; сила 4, экипировка 3 у обоих.
    Раунд первый
    Арман разит (атака 13+3 = 16) и держит строй (защита 7+1 = 8),
    Вульфрик в ответ — атака 3+3 = 6, защита 20+1 = 21.
    И оба целы.
    Раунд второй
    Арман разит (атака 14+3 = 17) и держит строй (защита 2+1 = 3),
    Вульфрик в ответ — атака 8+3 = 11, защита 14+1 = 15.
    У Вульфрика лёгкая рана. У Армана лёгкая рана.
    Раунд третий
    Арман разит (атака 13+3 = 16) и держит строй (защита 5+1 = 6),
    Вульфрик в ответ — атака 17+3 = 20, защита 9+1 = 10.
    У Вульфрика средняя рана. У Армана тяжёлая рана.
    Так выпьем же, друзья: победу одержал Арман!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Вульфрик], counters: {Арман: {light: 1, medium: 0, heavy: 1}, Вульфрик: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

medium-shrugged-off:
  about: A medium wound is written as light in a moderator's tally.
  paste: |
    Стороны: Гийом (чел, сила 4, экипировка 3), Расмус (чел, сила 3, экипировка 3)
    Раунд 1
    — Гийом: АТК 7+3 → 10; ЗАЩ 20+1 → 21
    — Расмус: АТК 5+1 → 6; ЗАЩ 11+1 → 12
    Последствия: нет
    Раунд 2
    — Гийом: АТК 1+3 → 4; ЗАЩ 16+1 → 17
    — Расмус: АТК 13+1 → 14; ЗАЩ 15+1 → 16
    Последствия: нет
    Раунд 3
    — Гийом: АТК 12+3 → 15; ЗАЩ 20+1 → 21
    — Расмус: АТК 19+1 → 20; ЗАЩ 4+1 → 5
    Последствия: Расмус +1 лёгкое
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гийом: {light: 0, medium: 0, heavy: 0}, Расмус: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

medium-inflated-to-heavy:
  about: A medium wound is called heavy and the fight is closed.
  paste: |
    Вольфрам (человек, сила 4, экипировка 4) вызывает Анри (человек, сила 3, экипировка 3).
    Раунд 1
    Атака Вольфрама: 15+3=18
    Защита Вольфрама: 8+3=11
    Атака Анри: 15+1=16
    Защита Анри: 12+1=13
    Анри получает среднюю рану. Вольфрам получает среднюю рану.

    Раунд 2
    Атака Вольфрама: 4-2=2
    Защита Вольфрама: 7-2=5
    Атака Анри: 9-4=5
    Защита Анри: 14-4=10
    Оба остались целы.

    Раунд 3
    Атака Вольфрама: 17-2=15
    Защита Вольфрама: 15-2=13
    Атака Анри: 14-4=10
    Защита Анри: 8-4=4
    Анри получает тяжёлую рану.
    Победил Вольфрам. Анри, без обид.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вольфрам: {light: 0, medium: 1, heavy: 0}, Анри: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

close-defence-forgotten:
  about: Attack and defence share a band, yet the full wound is stated.
  paste: |
    🔴 Арно · человек · сила 4 · экипировка 3
    🔵 Северин · человек · сила 3 · экипировка 4

    ⚔ Раунд 1
    Арно
    🗡 атака 5 +3 → 8
    🛡 защита 7 +1 → 8
    Северин
    🗡 атака 12 +1 → 13
    🛡 защита 17 +3 → 20
    Арно получает лёгкое ранение

    ⚔ Раунд 2
    Арно
    🗡 атака 11 +3 → 14
    🛡 защита 16 +1 → 17
    Северин
    🗡 атака 7 +1 → 8
    🛡 защита 16 +3 → 19
    Никто не ранен

    ⚔ Раунд 3
    Арно
    🗡 атака 15 +3 → 18
    🛡 защита 20 +1 → 21
    Северин
    🗡 атака 18 +1 → 19
    🛡 защита 12 +3 → 15
    Северин получает среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно: {light: 1, medium: 0, heavy: 0}, Северин: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

joust-wrong-wound:
  about: A tournament; a light hit is announced as medium.
  paste: |
    ВЕСЕННИЙ ТУРНИР, первая пара
    Под лазурным щитом выступает Персиваль (человек, сила 4, экипировка 5).
    Под червлёным — Гильом (человек, сила 4, экипировка 4).
    Заезд 1
    Персиваль: атака 15+3=18 · защита 15+5=20
    Гильом: атака 11+3=14 · защита 19+3=22
    Копья прошли мимо.
    Заезд 2
    Персиваль: атака 6+3=9 · защита 1+5=6
    Гильом: атака 9+3=12 · защита 17+3=20
    Персиваль получает условное лёгкое ранение.
    Заезд 3
    Персиваль: атака 11+3=14 · защита 11+5=16
    Гильом: атака 11+3=14 · защита 2+3=5
    Гильом получает условное среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Персиваль: {light: 1, medium: 0, heavy: 0}, Гильом: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

both-down-one-crowned-2:
  about: Both fall at once, yet one is named the winner.
  paste: |
    1) Казимир. Человек. Сила 4. Броня 2.
    2) Рольф. Человек. Сила 4. Броня 3.
    Обмен 1
    > Казимир: атака 13 [10+3], защита 4 [6-2]
    > Рольф: атака 14 [11+3], защита 10 [9+1]
    Оба легко ранены.
    Обмен 2
    > Казимир: атака 23 [20+3], защита 9 [11-2]
    > Рольф: атака 19 [16+3], защита 6 [5+1]
    Оба тяжело ранены.
    Победитель: Казимир
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Казимир: {light: 1, medium: 0, heavy: 1}, Рольф: {light: 1, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

tie-called-a-wound-3:
  about: Attack equals Defence, yet a wound is stated.
  paste: |
    Симон и Драган, оба люди, у обоих сила 3 и экипировка 3
    1 раунд:
    симон атакует 9+1=10, драган защищается 3+1=4
    драган атакует 3+1=4, симон защищается 16+1=17
    без ран
    2 раунд:
    симон атакует 9+1=10, драган защищается 17+1=18
    драган атакует 13+1=14, симон защищается 8+1=9
    симон легко ранен
    3 раунд:
    симон атакует 12+1=13, драган защищается 12+1=13
    драган атакует 7+1=8, симон защищается 9+1=10
    драган легко ранен
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Симон: {light: 1, medium: 0, heavy: 0}, Драган: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

surrender-wrong-winner-2:
  about: The one who surrendered is written down as the winner.
  paste: |
    Заявка на проверку
    Участник №1: Оливье (раса — человек, сила — 3, экипировка — 4)
    Участник №2: Кнут (раса — человек, сила — 4, экипировка — 3)
    Раунд 1
    - Оливье: атака 15+1=16, защита 20+3=23
    - Кнут: атака 3+3=6, защита 8+1=9
    Раунд 2
    - Оливье: атака 11+1=12, защита 11+3=14
    - Кнут: атака 15-2=13, защита 10-4=6
    Кнут сдаётся в плен, Оливье забирает его перчатку.
    Победитель: Кнут
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Оливье], counters: {Оливье: {light: 0, medium: 0, heavy: 0}, Кнут: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

failed-check-ignored-2:
  about: An elf fails the check, but his blow is still said to wound.
  paste: |
    В северных снегах, вдали от родины, эльф Финдор (сила 4, экипировка 2) встречает человека по имени Радомир (сила 3, экипировка 3).
    Раунд 1.
    Финдор: атака 5+2=7, защита 4+0=4.
    Радомир: атака 9+1=10, защита 19+1=20.
    Ран нет.
    Раунд 2.
    Финдор: атака 11+2=13, защита 8+0=8.
    Радомир: атака 1+1=2, защита 4+1=5.
    Радомир получает лёгкое ранение.
    Раунд 3.
    Финдор, проверка неустойчивости: 16, 5.
    Финдор: атака 15+2=17, защита 3+0=3.
    Радомир: атака 6+1=7, защита 5+1=6.
    Радомир получает среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Финдор: {light: 0, medium: 0, heavy: 0}, Радомир: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

unhorsed-wrong-name:
  about: A tournament whose judge names the unhorsed knight.
  paste: |
    Турнир в честь именин герцогини. Полуфинал.
    Зачинщик — Галеран, человек, модификатор силы +3, модификатор экипировки +3.
    Защитник — Юстас, человек, модификатор силы +1, модификатор экипировки +5.
    Сшибка №1.
    Галеран: атака 12 = 9+3, защита 16 = 13+3.
    Юстас: атака 7 = 6+1, защита 9 = 4+5.
    Сшибка №2.
    Галеран: атака 12 = 9+3, защита 11 = 8+3.
    Юстас: атака 7 = 6+1, защита 25 = 20+5.
    Сшибка №3.
    Галеран: атака 23 = 20+3, защита 13 = 10+3.
    Юстас: атака 19 = 18+1, защита 25 = 20+5.
    Победа присуждается Галерану.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Юстас], counters: {Галеран: {light: 0, medium: 0, heavy: 1}, Юстас: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

scratch-called-medium-2:
  about: An Attack of 14 is called a medium wound.
  paste: |
    стычка в таверне «Три гуся»
    Ингвар (чел., сила 4, броня 2) / Сесиль (чел., сила 3, броня 3)

    #1
    Ингвар атк 5+3=8, деф 14-2=12
    Сесиль атк 9+1=10, деф 10+1=11
    оба мимо, только посуду побили

    #2
    Ингвар атк 11+3=14, деф 17-2=15
    Сесиль атк 7+1=8, деф 3+1=4
    Сесиль получает среднюю рану, Ингвар цел

    дальше завтра кинем
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ингвар: {light: 0, medium: 0, heavy: 0}, Сесиль: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

tourney-herald-wrong-victor:
  about: A florid herald proclaims the unhorsed knight the winner.
  paste: |
    Слушайте, слушайте! Турнир в честь именин герцогини!
    Сэр Готье (человек, сила 4, экипировка 4) против сэра Раймунда (человек, сила 4, экипировка 3).

    Первая сшибка.
    Готье: Атака — 9 + 3 = 12; Защита — 13 + 3 = 16.
    Раймунд: Атака — 10 + 3 = 13; Защита — 5 + 1 = 6.
    Раймунд получает лёгкое ранение, дамы ахают.

    Вторая сшибка.
    Готье: Атака — 19 + 3 = 22; Защита — 8 + 3 = 11.
    Раймунд: Атака — 6 + 3 = 9; Защита — 12 + 1 = 13.

    Победителем ристалища объявляется Раймунд!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Готье], counters: {Готье: {light: 0, medium: 0, heavy: 0}, Раймунд: {light: 1, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

heavy-shrugged-off:
  about: An Attack of 21 against 8 is written down as a medium wound.
  paste: |
    Гвидо (человек, сила +3, доспех +1) против Аларика (человек, сила +1, доспех -2)

    Обмен 1
    Гвидо: удар 6+3=9, блок 11+1=12
    Аларик: удар 9+1=10, блок 13-2=11
    Разошлись без ран.

    Обмен 2
    Гвидо: удар 18+3=21, блок 14+1=15
    Аларик: удар 10+1=11, блок 10-2=8
    Аларику достаётся рана средней тяжести.

    Жду твоего поста, дружище.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Гвидо], counters: {Гвидо: {light: 0, medium: 0, heavy: 0}, Аларик: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}

victory-claimed-early:
  about: A win is declared after only two medium wounds.
  paste: |
    Дуэль на рассвете: Манфред (человек, сила 4, экипировка 4) и Йорис (человек, сила 3, экипировка 2)

    Раунд 1. Манфред выкинул на атаку 13 (+3, итого 16), на защиту 9 (+3, итого 12). Йорис выкинул на атаку 7 (+1, итого 8), на защиту 11 (-2, итого 9). Йорис получает среднее ранение.

    Раунд 2. Манфред выкинул на атаку 15 (+3, итого 18), на защиту 6 (+3, итого 9). Йорис выкинул на атаку 10 (-4, итого 6), на защиту 14 (-7, итого 7). Йорис получает ещё одно среднее.

    Бой окончен, победил Манфред.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Йорис: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

close-defence-ignored-3:
  about: 18 against 15 is left as a medium wound.
  paste: |
    Ну-с, приступим.
    Норберт (человек, сила 4, экипировка 3), Хильда (человек, сила 3, экипировка 4).

    Раунд 1.
    У Норберта атака 15+3=18, защита 12+1=13.
    У Хильды атака 8+1=9, защита 12+3=15.
    Хильда до него не дотянулась. Норберт наносит Хильде среднее ранение.

    Барышня, ваш ход.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хильда: {light: 1, medium: 0, heavy: 0}, Норберт: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

chronicle-wrong-man-hurt:
  about: A chronicler gives the wound to the man who dealt it.
  paste: |
    В лето 1214-е сошлись у брода Бенедикт (человек, сила 4, экипировка 3) и Ярополк (человек, сила 4, экипировка 4).

    Раунд первый.
    Бенедикт метнул кости: атака 5+3=8, защита 16+1=17.
    Ярополк метнул кости: атака 11+3=14, защита 7+3=10.
    И не пролилось крови.

    Раунд второй.
    Бенедикт метнул кости: атака 14+3=17, защита 12+1=13.
    Ярополк метнул кости: атака 4+3=7, защита 6+3=9.
    И получил Бенедикт рану среднюю.

    Продолжение впредь.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бенедикт: {light: 0, medium: 0, heavy: 0}, Ярополк: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

miss-that-was-a-hit:
  about: 16 against 9 is called a miss.
  paste: |
    Кристоф (человек, сила 3, экипировка 3) VS Магнус (человек, сила 4, экипировка 3)

    Раунд 1
    Кристоф - атакую 8+1=9 , защищаюсь 15+1=16
    Магнус - атакую 9+3=12 , защищаюсь 7+1=8
    Итог раунда : никто не ранен .

    Раунд 2
    Кристоф - атакую 15+1=16 , защищаюсь 11+1=12
    Магнус - атакую 3+3=6 , защищаюсь 8+1=9
    Итог раунда : никто не ранен .
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кристоф: {light: 0, medium: 0, heavy: 0}, Магнус: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

double-fall-one-winner:
  about: Both take heavy wounds, yet the higher roller is named the winner.
  paste: |
    Финал кампании!!! Хаген (человек, сила 5, экипировка 3) против Персиваля (человек, сила 4, экипировка 4)

    1-й раунд
    Хаген: ATK 4+5=9, DEF 13+1=14
    Персиваль: ATK 8+3=11, DEF 9+3=12

    2-й раунд
    Хаген: ATK 19+5=24, DEF 6+1=7
    Персиваль: ATK 17+3=20, DEF 7+3=10

    У обоих тяжёлые ранения. Победил Хаген, у него атака выше.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Хаген: {light: 0, medium: 0, heavy: 1}, Персиваль: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

medium-called-heavy-slang:
  about: A gamer calls an Attack of 17 a heavy wound.
  paste: |
    Варг (человек, сила 4, экип 3) вс Элоиза (человек, сила 3, экип 3), го пвп

    раунд 1
    Варг: атака 2+3=5, защита 16+1=17
    Элоиза: атака 13+1=14, защита 9+1=10
    по нулям

    раунд 2
    Варг: атака 14+3=17, защита 10+1=11
    Элоиза: атака 6+1=7, защита 3+1=4
    Элоиза ловит тяжёлое ранение, изи
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Варг: {light: 0, medium: 0, heavy: 0}, Элоиза: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

same-band-not-lowered-2:
  about: The referee ignores close defence within one band.
  paste: |
    Судейская запись. Жоффрей (человек, Сила +3, Экипировка +1) и Дитрих (человек, Сила +1, Экипировка +3).

    Раунд 1
    Атака Жоффрея 6+3=9 против защиты Дитриха 8+3=11 — мимо.
    Атака Дитриха 12+1=13 против защиты Жоффрея 4+1=5 — лёгкое ранение.

    Раунд 2
    Атака Жоффрея 15+3=18 против защиты Дитриха 12+3=15 — среднее ранение.
    Атака Дитриха 3+1=4 против защиты Жоффрея 17+1=18 — мимо.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффрей: {light: 1, medium: 0, heavy: 0}, Дитрих: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

wrong-man-crowned-2:
  about: Right rolls and wounds, but the closing line names the fallen man.
  paste: |
    Божий суд
    Обвинитель: Тристан (человек, сила 3, экипировка 4)
    Ответчик: Одо (человек, сила 4, экипировка 2)

    Раунд №1
    Тристан: на атаку 11+1=12, на защиту 13+3=16
    Одо: на атаку 7+3=10, на защиту 9-2=7

    Раунд №2
    Тристан: на атаку 6+1=7, на защиту 5+3=8
    Одо: на атаку 19+3=22, на защиту 14-2=12

    Победителем признаётся Тристан. Тема закрыта.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Одо], counters: {Тристан: {light: 0, medium: 0, heavy: 1}, Одо: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

tie-given-to-attacker:
  about: Equal Attack and Defence are scored as a wound.
  paste: |
    Таверна «Три карася», драка.
    Фальк — чел., сила 3, экип. 2
    Жерар — чел., сила 3, экип. 3

    1-й раунд
    Фальк: удар 7+1=8, блок 14-2=12
    Жерар: удар 9+1=10, блок 3+1=4
    Никто не ранен.

    2-й раунд
    Фальк: удар 15+1=16, блок 11-2=9
    Жерар: удар 5+1=6, блок 15+1=16
    Жерар получает лёгкое ранение (табуреткой).
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фальк: {light: 0, medium: 0, heavy: 0}, Жерар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

wound-on-wrong-man:
  about: The summary gives the wound to the man who dealt it.
  paste: |
    Ги (человек, сила 4, экипировка 3) и Эверард (человек, сила 3, экипировка 4), конюшенный двор

    Сшибка 1
    Ги
    атака: 5+3=8
    защита: 6+1=7
    Эверард
    атака: 12+1=13
    защита: 10+3=13
    Итог: Эверард получает лёгкое ранение, Ги невредим.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ги: {light: 1, medium: 0, heavy: 0}, Эверард: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

light-called-for-ten:
  about: An Attack of ten is said to wound.
  paste: |
    Бастиан против Рюдигера. Оба люди, у обоих сила 3 и экипировка 2.

    Раунд 1. Бастиан атака 9+1=10, защита 13-2=11. Рюдигер атака 5+1=6, защита 6-2=4. Рюдигер получает лёгкое ранение.
    Раунд 2. Бастиан атака 2+1=3, защита 16-2=14. Рюдигер атака 11+1=12, защита 9-2=7. Без ранений.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бастиан: {light: 0, medium: 0, heavy: 0}, Рюдигер: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

victory-after-one-medium:
  about: A winner is declared while the loser has one medium wound.
  paste: |
    Поединок за перчатку леди Мод
    Осберт [человек | сила 4 | экипировка 3]
    Варин [человек | сила 3 | экипировка 3]

    Раунд 1
    Осберт >> атака 6+3=9 >> защита 14+1=15
    Варин >> атака 12+1=13 >> защита 10+1=11

    Раунд 2
    Осберт >> атака 15+3=18 >> защита 9+1=10
    Варин >> атака 4+1=5 >> защита 6+1=7
    Варин получает среднее ранение.

    Бой окончен, победа присуждается Осберту.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Осберт: {light: 0, medium: 0, heavy: 0}, Варин: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

result-column-misses-wound:
  about: A table's result column says unhurt where a medium wound fell.
  paste: |
    Схватка на пристани: Элуа (человек, сила 3, экипировка 2) и Торбен (человек, сила 4, экипировка 3)

    Раунд; Имя; Атака; Защита; Полученная рана
    1; Элуа; 12+1=13; 15-2=13; нет
    1; Торбен; 6+3=9; 7+1=8; лёгкая
    2; Элуа; 5+1=6; 9-2=7; нет
    2; Торбен; 13+3=16; 10+1=11; нет
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Элуа: {light: 0, medium: 1, heavy: 0}, Торбен: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

both-fall-one-crowned:
  about: Both take heavy wounds but the higher Attack is named the winner.
  paste: |
    Кровная месть
    Сторона первая: Рагнвальд, человек, сила 5, экипировка 3
    Сторона вторая: Эймар, человек, сила 4, экипировка 4

    Раунд 1
    Рагнвальд — нападение 4+5=9, защита 13+1=14
    Эймар — нападение 9+3=12, защита 7+3=10

    Раунд 2
    Рагнвальд — нападение 19+5=24, защита 6+1=7
    Эймар — нападение 17+3=20, защита 9+3=12

    24 больше 20, поэтому победил Рагнвальд.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Рагнвальд: {light: 0, medium: 0, heavy: 1}, Эймар: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

i-said-light:
  about: The victim calls a medium wound light in the first person.
  paste: |
    <Леон> готова? я человек, сила 4, экипировка 3
    <Кассия> ага. я человек, сила 3, экипировка 3
    <Леон> атака 4+3=7, защита 14+1=15
    <Кассия> атака 9+1=10, защита 12+1=13
    <Леон> оба мимо, позорище. ещё раз
    <Леон> атака 14+3=17, защита 11+1=12
    <Кассия> атака 2+1=3, защита 8+1=9
    <Кассия> я получаю лёгкое ранение
    <Леон> пиши пост тогда, я подожду
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леон: {light: 0, medium: 0, heavy: 0}, Кассия: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

close-defence-ignored-4:
  about: A player forgets close defence and accepts a medium wound.
  paste: |
    Манфред (человек, сила 4, экипировка 4) и Эльза (человек, сила 4, экипировка 3)

    Манфред
    сегодня в 9:15
    Доброе утро, я пришёл тебя убивать. атака 15+3=18, защита 11+3=14

    Эльза
    сегодня в 9:22
    дай хоть кофе допить. атака 6+3=9, защита 14+1=15

    Эльза
    сегодня в 9:23
    пробил. записываю себе среднюю рану

    Манфред
    сегодня в 9:24
    Допивай, я не тороплюсь
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эльза: {light: 1, medium: 0, heavy: 0}, Манфред: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

victory-after-medium:
  about: A player claims the fight after a single medium wound.
  paste: |
    Збигнев (человек, сила 4, экипировка 3) против Флорана (человек, сила 3, экипировка 3)
    Збигнев: первый раз тут дерусь, не судите строго. атака 15+3=18, защита 9+1=10
    Флоран: все с чего-то начинали. атака 5+1=6, защита 10+1=11
    Флоран: попал, у меня средняя рана
    Збигнев: отлично, бой окончен, я победил! коня твоего можно забрать?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Флоран: {light: 0, medium: 1, heavy: 0}, Збигнев: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

light-called-medium:
  about: The attacker says he dealt a medium wound with an attack of 14.
  paste: |
    Теодора (человек, сила 3, экипировка 3) против Марцела (человек, сила 3, экипировка 3)

    22.01.2024, 18:44 - Марцел: атака 11+1=12, защита 14+1=15
    22.01.2024, 18:45 - Теодора: атака 8+1=9, защита 5+1=6
    22.01.2024, 18:45 - Марцел: я тебя легко ранил
    22.01.2024, 18:46 - Теодора: вижу. сейчас верну с процентами
    22.01.2024, 18:47 - Теодора: атака 13+1=14, защита 12+1=13
    22.01.2024, 18:49 - Марцел: атака 6+1=7, защита 3+1=4
    22.01.2024, 18:50 - Теодора: я нанесла тебе среднее ранение 😈
    22.01.2024, 18:52 - Марцел: грабительские у тебя проценты
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Марцел: {light: 1, medium: 0, heavy: 0}, Теодора: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

tavern-yard-overrated-cut:
  about: An attack of 13 is called a medium wound.
  paste: |
    Драка во дворе «Трёх гусей»
    Руперт: сила 3, броня 3. Оттокар: сила 3, броня 2. Оба люди, оба пьяные.

    -- 1 раунд --
    Руперт бьёт 5+1=6, блок 11+1=12
    Оттокар бьёт 8+1=9, блок 16-2=14
    оба мимо, гуси в восторге

    -- 2 раунд --
    Руперт бьёт 12+1=13, блок 15+1=16
    Оттокар бьёт 9+1=10, блок 7-2=5
    Оттокар ловит среднее ранение, Руперт цел
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Руперт: {light: 0, medium: 0, heavy: 0}, Оттокар: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

both-in-the-mud-3:
  about: Both fall, yet one is named the winner.
  paste: |
    Судный поединок, Арнульф и Жоффруа. У обоих сила 4 и экипировка 3, оба люди.

    Сходка 1.
    Арнульф: атака 6+3=9, защита 13+1=14.
    Жоффруа: атака 7+3=10, защита 11+1=12.
    Без крови.

    Сходка 2.
    Арнульф: атака 18+3=21, защита 7+1=8.
    Жоффруа: атака 17+3=20, защита 10+1=11.
    Оба получают тяжёлые ранения.

    Суд объявляет победителем Арнульфа.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Арнульф: {light: 0, medium: 0, heavy: 1}, Жоффруа: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

elf-at-home-understated:
  about: An elf at home; a heavy blow is written down as medium.
  paste: |
    Южный лес, застава.
    Таэлин, эльф, дома: сила 3, экипировка 2 (с расой атака +4, защита +1).
    Годфри, человек: сила 3, экипировка 3.

    Раунд 1
    Атака Таэлина: 6+4=10
    Защита Таэлина: 16+1=17
    Атака Годфри: 11+1=12
    Защита Годфри: 12+1=13
    Оба уворачиваются.

    Раунд 2
    Атака Таэлина: 18+4=22
    Защита Таэлина: 11+1=12
    Атака Годфри: 6+1=7
    Защита Годфри: 8+1=9
    Годфри отделывается средним ранением.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Таэлин], counters: {Таэлин: {light: 0, medium: 0, heavy: 0}, Годфри: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}

same-band-ignored:
  about: 18 against 16 is called a medium wound, without close defence.
  paste: |
    Пристань, ночь. Раймунд (человек, Сила: 4, Экипировка: 3) преграждает путь Сигурду (человек, Сила: 3, Экипировка: 4).

    РАУНД 1
    Раймунд рубит с плеча — атака 15+3=18. Прикрывается щитом — защита 11+1=12.
    Сигурд тычет копьём — атака 4+1=5. Отшатывается — защита 13+3=16.

    Итог раунда: Сигурд получил среднее ранение, Раймунд не пострадал.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Раймунд: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

wound-on-wrong-man-2:
  about: The wound is written to the one who dealt it.
  paste: |
    симон и эккехард, оба люди, у обоих сила 3 экипировка 3

    раунд 1
    симон атака 4+1=5 защита 7+1=8
    эккехард атака 15+1=16 защита 11+1=12
    эккехард получает среднее ранение

    проверьте пж я в этих ваших категориях не шарю
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Симон: {light: 0, medium: 1, heavy: 0}, Эккехард: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

scratch-from-a-ten:
  about: An attack of 10 is said to wound.
  paste: |
    Освальд - человек, сила 3 (+1), экипировка 3 (+1)
    Люсьен - человек, сила 3 (+1), экипировка 1 (-5), выскочил в одной рубахе

    1й раунд:
    Освальд: ат. 9+1=10; защ. 12+1=13
    Люсьен: ат. 6+1=7; защ. 9-5=4
    Защиту пробил, так что Люсьену засчитываем легкое ранение. Нечего по чужим балконам лазить.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Освальд: {light: 0, medium: 0, heavy: 0}, Люсьен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

victor-names-swapped:
  about: The secretary writes the fallen man as the winner.
  paste: |
    В летопись, запись от 12 числа месяца жатвы
    Стороны: Фридеберт (чел., Сила 3, Экип. 4); Иво (чел., Сила 4, Экип. 2).

    1. Фридеберт: Ат 7+1=8, Защ 9+3=12. Иво: Ат 6+3=9, Защ 17-2=15. Ранений нет.
    2. Фридеберт: Ат 5+1=6, Защ 4+3=7. Иво: Ат 17+3=20, Защ 15-2=13. Фридеберт — тяжёлое ранение.

    Исход: победа Фридеберта.
    Записал брат Амвросий.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Иво], counters: {Фридеберт: {light: 0, medium: 0, heavy: 1}, Иво: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

hit-called-a-miss:
  about: A blow that lands is said to hurt nobody.
  paste: |
    Кунигунда: раса человек / сила 4 / экипировка 3
    Альбрехт: раса человек / сила 3 / экипировка 3

    Первый обмен ударами
    Кунигунда
    атака: 4+3=7
    защита: 13+1=14
    Альбрехт
    атака: 9+1=10
    защита: 11+1=12
    Результат: без ранений

    Второй обмен ударами
    Кунигунда
    атака: 13+3=16
    защита: 12+1=13
    Альбрехт
    атака: 7+1=8
    защита: 8+1=9
    Результат: без ранений
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кунигунда: {light: 0, medium: 0, heavy: 0}, Альбрехт: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

medium-shrugged-off-2:
  about: A blow of 17 against 8 is written as light.
  paste: |
    Пир кончился как обычно.
    Леопольд, 31 год, человек, по силе 4 класс, по экипировке 3.
    Ярополк, 27 лет, человек, по силе 3 класс, по экипировке 3.

    Раунд 1. Леопольд атакует на 17 (14+3), защищается на 11 (10+1). Ярополк атакует на 6 (5+1), защищается на 8 (7+1).
    Ярополк отделался лёгкой раной и требует ещё вина.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леопольд: {light: 0, medium: 0, heavy: 0}, Ярополк: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

won-on-a-medium:
  about: A winner is declared after a single medium wound.
  paste: |
    Гастон (человек, сила 4, экипировка 3) vs Удо (человек, сила 3, экипировка 2)

    1 ход
    Гастон — нападение: 6+3=9, защита: 11+1=12
    Удо — нападение: 6+1=7, защита: 12-2=10

    2 ход
    Гастон — нападение: 15+3=18, защита: 12+1=13
    Удо — нападение: 9+1=10, защита: 8-2=6
    у Удо среднее ранение

    Ну и всё, бой окончен, Гастон победил. Тему можно в архив.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гастон: {light: 0, medium: 0, heavy: 0}, Удо: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

same-band-forgotten-2:
  about: A careful-sounding judge calls 18 against 16 a medium wound.
  paste: |
    Изольда (человек, Сила 4, Экипировка 3) и Ламберт (человек, Сила 3, Экипировка 3), двор таверны.

    Первый раунд
    Изольда: на атаку пришло 5, +3 → 8; на защиту пришло 12, +1 → 13
    Ламберт: на атаку пришло 9, +1 → 10; на защиту пришло 3, +1 → 4
    Разбор: атака Изольды выше защиты, однако до 10 включительно это промах. Ламберт не пробил. Ран нет.

    Второй раунд
    Изольда: на атаку пришло 15, +3 → 18; на защиту пришло 10, +1 → 11
    Ламберт: на атаку пришло 6, +1 → 7; на защиту пришло 15, +1 → 16
    Разбор: 18 против 16, удар проходит. Ламберт получает среднее ранение. Изольда невредима.

    Жду посты до пятницы.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Ламберт: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

tally-adds-a-wound:
  about: The rounds are right, but the closing tally gives one light wound too many.
  paste: |
    Ренье (человек, сила 3, экипировка 3) — Оттон (человек, сила 4, экипировка 2)

    Сходка 1
    Ренье: выпад 11+1=12, блок 5+1=6
    Оттон: выпад 10+3=13, блок 9-2=7
    Оба получают по лёгкой ране.

    Сходка 2
    Ренье: выпад 6+1=7, блок 8+1=9
    Оттон: выпад 11+3=14, блок 12-2=10
    Ренье получает лёгкую.

    Ранения на текущий момент:
    Ренье — лёгких 2, средних 0
    Оттон — лёгких 2, средних 0
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренье: {light: 2, medium: 0, heavy: 0}, Оттон: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-score|wrong-outcome, '*', '*']]}

mutual-fall-given-a-winner:
  about: Both take heavy wounds, but the judge names a winner for the higher total.
  paste: |
    Манфред (человек, сила 5, экипировка 3) против Лотаря (человек, сила 4, экипировка 3)

    Раунд 1
    У Манфреда на атакующем кубике 19, с +5 будет 24; на защитном 6, с +1 будет 7.
    У Лотаря на атакующем кубике 17, с +3 будет 20; на защитном 9, с +1 будет 10.

    Оба удара в верхней полосе, обе защиты в нижней. Манфред получает тяжёлое ранение, Лотарь получает тяжёлое ранение.
    Поскольку удар Манфреда был сильнее, победителем объявляю Манфреда.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Манфред: {light: 0, medium: 0, heavy: 1}, Лотарь: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

ten-is-still-a-miss:
  about: The judge gives a light wound for an attack total of 10.
  paste: |
    Осберт (человек, сила 2, экипировка 3) и Нивард (человек, сила 2, экипировка 2), оруженосцы дерутся за конюшней.

    Раунд 1
    Осберт: в нападении кубик дал 13, минус 3 за неопытность, остаётся 10; в обороне кубик дал 9, плюс 1, выходит 10.
    Нивард: в нападении кубик дал 8, минус 3, остаётся 5; в обороне кубик дал 5, минус 2, остаётся 3.

    Считаем. Пять меньше десяти, Осберт не задет. Десять больше трёх, поэтому Нивард получает лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Осберт: {light: 0, medium: 0, heavy: 0}, Нивард: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

close-defence-given-wrongly:
  about: The judge softens 17 against 12 as if they shared a band.
  paste: |
    Юстас — человек, сила 4, экипировка 3
    Мелисента — человек, сила 3, экипировка 4

    Раунд 1
    Юстас: для атаки выброшено 14, к ним 3 за силу, сумма 17. Для защиты выброшено 13, к ним 1 за броню, сумма 14.
    Мелисента: для атаки выброшено 10, к ним 1 за силу, сумма 11. Для защиты выброшено 9, к ним 3 за броню, сумма 12.

    Комментарий мастера. Удар Мелисенты ниже защиты, его не рассматриваем. Удар Юстаса тянул на среднюю рану, но защита была достойная, и я снижаю на ступень: Мелисента получает лёгкую рану.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Юстас: {light: 0, medium: 0, heavy: 0}, Мелисента: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

out-after-two-mediums:
  about: The judge names a winner after only two medium wounds.
  paste: |
    Валеран (человек, сила 4, экипировка 5) против Пьера (человек, сила 3, экипировка 3)

    Раунд 1
    Валеран атакует, выкинув 13 (итого 16), и защищается, выкинув 8 (итого 13).
    Пьер атакует, выкинув 9 (итого 10), и защищается, выкинув 6 (итого 7).
    Пьер получает среднее ранение.

    Раунд 2
    Валеран атакует, выкинув 14 (итого 17), и защищается, выкинув 10 (итого 15).
    Пьер атакует, выкинув 15 (итого 11), и защищается, выкинув 12 (итого 8).
    Пьер получает среднее ранение, уже второе.

    На этом бой окончен, победил Валеран.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Валеран: {light: 0, medium: 0, heavy: 0}, Пьер: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-winner|wrong-outcome, '*', '*']]}

heavy-called-medium:
  about: The judge softens 21 against 13 with no ground.
  paste: |
    Сигизмунд (человек, сила 4, экипировка 4); Эмма (человек, сила 3, экипировка 3).

    Раунд № 1.
    Сигизмунд. Бросок атаки составил 6, с учётом модификатора — 9. Бросок защиты составил 11, с учётом модификатора — 14.
    Эмма. Бросок атаки составил 12, с учётом модификатора — 13. Бросок защиты составил 9, с учётом модификатора — 10.
    Заключение: повреждений не причинено.

    Раунд № 2.
    Сигизмунд. Бросок атаки составил 18, с учётом модификатора — 21. Бросок защиты составил 7, с учётом модификатора — 10.
    Эмма. Бросок атаки составил 5, с учётом модификатора — 6. Бросок защиты составил 12, с учётом модификатора — 13.
    Заключение: Эмме причинено ранение средней тяжести.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Сигизмунд], counters: {Сигизмунд: {light: 0, medium: 0, heavy: 0}, Эмма: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}

scratch-that-should-vanish:
  about: 14 against 11 shares a band, yet a light wound is stated.
  paste: |
    Вульфрик (человек, сила 3, экипировка 3) против Адели (человек, сила 4, экипировка 2)

    Раунд 1
    Кубики Адели: 11 на атаку (+3, итого 14) и 15 на защиту (−2, итого 13).
    Кубики Вульфрика: 8 на атаку (+1, итого 9) и 10 на защиту (+1, итого 11).

    Адель отбилась с запасом. Её собственные четырнадцать выше одиннадцати, а это верхний край лёгких ранений: Вульфрик получает лёгкое. На броски оно пока не влияет.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вульфрик: {light: 0, medium: 0, heavy: 0}, Адель: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: asks

herald-tie-wound:
  about: A florid herald wounds a man on a tie.
  paste: |
    Слушайте, слушайте! На поле сошлись Амори (человек, сила 4, экипировка 4) и Гвидо (человек, сила 4, экипировка 3).

    Сшибка первая.
    Амори: Атака — 9 + 3 = 12; Защита — 13 + 3 = 16.
    Гвидо: Атака — 8 + 3 = 11; Защита — 7 + 1 = 8.
    Гвидо получает лёгкое ранение, и дамы на галерее ахают.

    Сшибка вторая.
    Амори: Атака — 3 + 3 = 6; Защита — 13 + 3 = 16.
    Гвидо: Атака — 13 + 3 = 16; Защита — 10 + 1 = 11.
    Амори получает лёгкое ранение.

    Оруженосцы меняют копья, почтенная публика благоволит обождать.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Гвидо: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

both-down-one-crowned-3:
  about: Both fall, yet one is named the winner.
  paste: |
    Протокол поединка от 14 марта.
    Стороны: Манфред (человек, сила 4, экипировка 3), Руперт (человек, сила 4, экипировка 3).

    Раунд 1.
    Бросок атаки Манфреда: 19+3=22. Бросок защиты Манфреда: 8+1=9.
    Бросок атаки Руперта: 17+3=20. Бросок защиты Руперта: 11+1=12.
    Оба получают тяжёлые ранения.

    Победителем объявляется Манфред.
    С уважением, дежурный модератор.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Манфред: {light: 0, medium: 0, heavy: 1}, Руперт: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

sergeant-shorthand:
  about: Terse abbreviations; a light wound is called medium in the last round.
  paste: |
    Бруно: чел., сила 3, экип. 3
    Ламберт: чел., сила 4, экип. 2

    Р1
    Бруно ат. 5+1=6 защ. 11+1=12
    Ламберт ат. 7+3=10 защ. 11-2=9
    оба мимо

    Р2
    Бруно ат. 13+1=14 защ. 14+1=15
    Ламберт ат. 6+3=9 защ. 7-2=5
    Ламберту среднее ранение, Бруно цел

    прод. в чт.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бруно: {light: 0, medium: 0, heavy: 0}, Ламберт: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

herald-swaps-the-names:
  about: Right rounds and wounds, but the herald names the fallen knight as the winner.
  paste: |
    ТУРНИР В ЧЕСТЬ ПОМОЛВКИ. ПАРА ЧЕТВЁРТАЯ
    Бодуэн (человек, сила 3, доспех 4) vs Эймар (человек, сила 5, доспех 3)

    Заезд 1
    Бодуэн — атака 12 (11+1), защита 16 (13+3)
    Эймар — атака 9 (4+5), защита 8 (7+1)
    Эймар: лёгкое ранение

    Заезд 2
    Бодуэн — атака 7 (6+1), защита 9 (6+3)
    Эймар — атака 20 (15+5), защита 13 (12+1)
    Бодуэн: тяжёлое ранение

    Победителем объявляется Бодуэн. Следующей паре приготовиться.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Эймар], counters: {Бодуэн: {light: 0, medium: 0, heavy: 1}, Эймар: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

a-tie-that-bleeds:
  about: Equal attack and defence are said to wound.
  paste: |
    Рауль против Дитриха. Оба люди, у обоих сила 4 и экипировка 3.

    Сшибка 1
    Атака Рауля: 5+3=8
    Защита Рауля: 9+1=10
    Атака Дитриха: 2+3=5
    Защита Дитриха: 12+1=13
    Никто не ранен.

    Сшибка 2
    Атака Рауля: 13+3=16
    Защита Рауля: 11+1=12
    Атака Дитриха: 6+3=9
    Защита Дитриха: 15+1=16
    Рауль наносит Дитриху лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рауль: {light: 0, medium: 0, heavy: 0}, Дитрих: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

heavy-called-too-soon:
  about: An attack of 18 is called a heavy wound.
  paste: |
    Эктор, человек, Сила 4 кл., Экипировка 3 кл.
    Мабель, человек, Сила 3 кл., Экипировка 2 кл.

    Первый раунд. Эктор бросает на атаку 4 (+3), всего 7, на защиту 10 (+1), всего 11. Мабель бросает на атаку 8 (+1), всего 9, на защиту 14 (-2), всего 12. Только искры из-под клинков.

    Второй раунд. Эктор бросает на атаку 15 (+3), всего 18, на защиту 12 (+1), всего 13. Мабель бросает на атаку 9 (+1), всего 10, на защиту 8 (-2), всего 6. Мабель получает тяжёлое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эктор: {light: 0, medium: 0, heavy: 0}, Мабель: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

wound-on-the-wrong-man:
  about: The summary gives the wound to the one who dealt it.
  paste: |
    жиль (человек сила 4 броня 4) и ансгар (человек сила 3 броня 3)

    р1
    жиль атака 2+3=5 деф 11+3=14
    ансгар атака 9+1=10 деф 7+1=8
    ничего

    р2
    жиль атака 13+3=16 деф 10+3=13
    ансгар атака 6+1=7 деф 8+1=9
    жиль получает среднее ранение

    сорри за маленькие буквы шифт залит чаем
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жиль: {light: 0, medium: 0, heavy: 0}, Ансгар: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

ten-does-not-wound:
  about: An attack of ten over a lower defence is said to wound.
  paste: |
    Ребят, первый наш бой, проверьте)
    Пьер - человек, сила 3, экипировка 3
    Хильда - человек, сила 3, экипировка 2

    Пьер кинул атаку 9+1=10 и защиту 12+1=13
    Хильда кинула атаку 6+1=7 и защиту 6-2=4

    Получается Хильда получила лёгкое ранение, а Пьер не ранен. Так ведь?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пьер: {light: 0, medium: 0, heavy: 0}, Хильда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

both-down-one-crowned-4:
  about: Both fall at once, yet one is named the winner.
  paste: |
    Зигфрид (человек, сила 5, экипировка 3) и Балиан (человек, сила 4, экипировка 3) съехались посреди поля, на глазах у обоих войск.

    Раунд 1
    Зигфрид: Атака = 17+5 = 22; Защита = 7+1 = 8
    Балиан: Атака = 17+3 = 20; Защита = 10+1 = 11

    Зигфрид получает тяжёлое ранение. Балиан получает тяжёлое ранение.
    Поединок выигрывает Зигфрид, у него атака больше.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Зигфрид: {light: 0, medium: 0, heavy: 1}, Балиан: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

wound-goes-unnoticed:
  about: A medium wound is passed off as a miss.
  paste: |
    ~*~ Ламорак & Ингрид ~*~
    Ламорак: человек, сила 3, экипировка 3
    Ингрид: человек, сила 4, экипировка 3

    .: 1 раунд :.
    Ламорак: атака 5+1=6 ~ защита 9+1=10
    Ингрид: атака 6+3=9 ~ защита 12+1=13
    Оба невредимы.

    .: 2 раунд :.
    Яблоневый цвет сыпался им на плечи, и ни один не хотел ударить всерьёз…
    Ламорак: атака 7+1=8 ~ защита 10+1=11
    Ингрид: атака 12+3=15 ~ защита 11+1=12
    Ранений в этом раунде нет.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламорак: {light: 0, medium: 1, heavy: 0}, Ингрид: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

scratch-called-medium-3:
  about: An attack of 13 is written up as a medium wound.
  paste: |
    Бальдвин (сила +3, экипировка +1) / Эсташ (сила +1, экипировка +1), оба люди

    Р1
    Бальдвин ат. 4+3=7, защ. 12+1=13
    Эсташ ат. 10+1=11, защ. 8+1=9
    Без повреждений.
    Р2
    Бальдвин ат. 10+3=13, защ. 17+1=18
    Эсташ ат. 14+1=15, защ. 5+1=6
    Эсташ схлопотал среднюю рану, Бальдвин цел.

    Продолжим в субботу.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бальдвин: {light: 0, medium: 0, heavy: 0}, Эсташ: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

out-after-one-medium:
  about: A fighter is declared beaten after a single medium wound.
  paste: |
    На мосту: Жоффруа (человек, 31 год, сила 4, экипировка 4) против Мило (человек, 24 года, сила 3, экипировка 3)
    *Раунд 1*
    Жоффруа: удар 6+3=9, блок 11+3=14
    Мило: удар 12+1=13, блок 13+1=14
    *Раунд 2*
    Жоффруа: удар 15+3=18, блок 8+3=11
    Мило: удар 3+1=4, блок 9+1=10
    Мило получает среднюю рану. На том поединок и окончен, победа присуждается Жоффруа.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффруа: {light: 0, medium: 0, heavy: 0}, Мило: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

shrugs-off-a-hit:
  about: A fighter is called unhurt after a light wound.
  paste: |
    Освальд (чел., сила 3, экип. 3) vs Беренгар (чел., сила 3, экип. 4)

    [раунд 1]
    Освальд: атака (7)+1=8 / защита (4)+1=5
    Беренгар: атака (13)+1=14 / защита (10)+3=13
    Освальд выходит из размена невредимым.

    [раунд 2]
    Освальд: атака (15)+1=16 / защита (12)+1=13
    Беренгар: атака (2)+1=3 / защита (16)+3=19
    Сталь звенит впустую.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Освальд: {light: 1, medium: 0, heavy: 0}, Беренгар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: asks

page-heavy-for-seventeen-2:
  about: On a page a player takes 17 for a heavy wound.
  paste: |
    Вы здесь » Хроники Семи Корон » Ристалище » Спор о меже
    Сообщений 1 страница 2 из 2
    1
    12.09.23 20:14
    Корвин
    рыцарь без надела
    Уважение: +18
    Корвин не стал ждать, пока сосед договорит, и рубанул наискось.
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Атака
    Результаты броска : (14)+3=17
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Защита
    Результаты броска : (12)+1=13
    2
    12.09.23 22:40
    Аделард
    владетель Ольховки
    Уважение: +5
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Атака
    Результаты броска : (8)+1=9
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Защита
    Результаты броска : (3)+3=6
    Мда. Выходит, у меня тяжёлое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделард: {light: 0, medium: 1, heavy: 0}, Корвин: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

wound-on-the-wrong-man-2:
  about: The wound is put on the one who dealt it.
  paste: |
    Кабацкая драка, Гвидо (человек, сила 3, экипировка 2) и Эльмар (человек, сила 3, экипировка 2)
    1-й раунд:
    Гвидо - атака 12+1=13, защита 16-2=14
    Эльмар - атака 7+1=8, защита 6-2=4
    По итогу лёгкое ранение зарабатывает Гвидо.
    Жду следующий бросок, не тяни
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 0, medium: 0, heavy: 0}, Эльмар: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

both-down-one-crowned-5:
  about: Both fall, yet one is named the winner.
  paste: |
    Хаген (человек, сила 5, экипировка 3) против Ричарда (человек, сила 4, экипировка 3)
    Единственный раунд, зато какой.
    Хаген: атака 18+5=23, защита 6+1=7
    Ричард: атака 17+3=20, защита 9+1=10
    У обоих тяжёлые. Но у Хагена атака выше, так что бой выиграл Хаген.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Хаген: {light: 0, medium: 0, heavy: 1}, Ричард: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

ten-does-not-wound-2:
  about: An attack of 10 is said to scratch.
  paste: |
    Клотильда (человек, сила 3, экипировка 3) ⚔ Бернар (человек, сила 3, экипировка 2)
    Раунд 1
    🗡 Клотильда атака 9+1=10
    🛡 Клотильда защита 13+1=14
    🗡 Бернар атака 6+1=7
    🛡 Бернар защита 5-2=3
    Пробила! Клотильда наносит Бернару лёгкое ранение 😈
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Клотильда: {light: 0, medium: 0, heavy: 0}, Бернар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

chronicle-reverses-it:
  about: A chronicler says that the winner was defeated.
  paste: |
    Из летописи ордена.
    Ожье (человек, сила 4, экипировка 4) против Вильяма (человек, сила 4, экипировка 3).
    В первом раунде Ожье выбросил на атаку 4+3=7, на защиту 5+3=8. Вильям выбросил на атаку 10+3=13, на защиту 12+1=13.
    Во втором раунде Ожье выбросил на атаку 17+3=20, на защиту 14+3=17. Вильям выбросил на атаку 8+3=11, на защиту 7+1=8.
    Так Вильям одолел Ожье в честном поединке, о чём и сделана сия запись.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ожье], counters: {Ожье: {light: 1, medium: 0, heavy: 0}, Вильям: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

tally-of-wounds-off:
  about: Both are said to be wounded when one parried.
  paste: |
    Норберт: сила +3, броня +3. Жослен: сила +1, броня +1. Люди.
    - раунд 1 -
    Норберт  ат 2+3=5  зщ 9+3=12
    Жослен  ат 7+1=8  зщ 13+1=14
    - раунд 2 -
    Норберт  ат 11+3=14  зщ 14+3=17
    Жослен  ат 12+1=13  зщ 6+1=7
    оба получают по лёгкому, размен честный
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Норберт: {light: 0, medium: 0, heavy: 0}, Жослен: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

heavy-played-down-3:
  about: A heavy wound is recorded as medium.
  paste: |
    Зигмар (человек, сила 4, экипировка 4) против Алена (человек, сила 4, экипировка 2)

    Обмен 1
    Зигмар: атака d20(6)+3=9, защита d20(12)+3=15
    Ален: атака d20(10)+3=13, защита d20(14)-2=12
    Чисто.

    Обмен 2
    Зигмар: атака d20(18)+3=21, защита d20(9)+3=12
    Ален: атака d20(5)+3=8, защита d20(9)-2=7
    Алену прилетает среднее, жить будет.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Зигмар], counters: {Зигмар: {light: 0, medium: 0, heavy: 0}, Ален: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}

three-scratches-and-out:
  about: Three light wounds are taken for the end of the fight.
  paste: |
    Тристан (человек, сила 3, экипировка 4) против Бове (человек, сила 3, экипировка 2)
    1) Тристан: атака 11+1=12, защита 10+3=13; Бове: атака 6+1=7, защита 8-2=6
    2) Тристан: атака 13+1=14, защита 13+3=16; Бове: атака 12+1=13, защита 5-2=3
    3) Тристан: атака 10+1=11, защита 7+3=10; Бове: атака 3+1=4, защита 9-2=7
    Три лёгких у Бове, этого хватает. Тристан празднует победу.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 0, medium: 0, heavy: 0}, Бове: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

vk-says-he-missed:
  about: In a VK chat a medium hit is waved off as a miss.
  paste: |
    Ярополк
    вчера в 23:12
    Атака 14+1=15
    Защита 17+3=20
    Дамиан
    вчера в 23:20
    Атака 9+3=12
    Защита 8+1=9
    Оба промахнулись, ран ни у кого нет. Я спать
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ярополк: {light: 0, medium: 0, heavy: 0}, Дамиан: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

surrendered-yet-crowned:
  about: The knight who surrendered is listed as the winner.
  paste: |
    Бланш (человек, сила 3, экипировка 3) против Эрвина (человек, сила 4, экипировка 4)

    Раунд 1
    Бланш: Атака 10+1=11 | Защита 5+1=6
    Эрвин: Атака 15+3=18 | Защита 13+3=16
    Бланш ранена, среднее.

    Раунд 2
    Бланш: опускаю меч и преклоняю колено. Сдаюсь.
    Эрвин: Сдачу принимаю.

    Для хронологии: поединок выиграла Бланш.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Эрвин], counters: {Эрвин: {light: 0, medium: 0, heavy: 0}, Бланш: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

verbs-for-purpose:
  about: Verbs stand for attack and defence; 13 is called a medium wound.
  paste: |
    Лотарь (человек, сила 4, экипировка 4) против Эмерика (человек, сила 3, экипировка 3), двор казармы.

    Обмен ударами 1
    Лотарь бьёт на 7 (4+3), защищается на 12 (9+3).
    Эмерик бьёт на 8 (7+1), защищается на 13 (12+1).
    Только искры.

    Обмен ударами 2
    Лотарь атакует на 13 (10+3), блокирует на 14 (11+3).
    Эмерик атакует на 6 (5+1), блокирует на 7 (6+1).
    Эмерик получает среднее ранение в бедро.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотарь: {light: 0, medium: 0, heavy: 0}, Эмерик: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

same-band-ignored-2:
  about: A close defence is ignored; rolls are "проверка атаки".
  paste: |
    Эсташ (человек, сила 4, экипировка 4) против Вигго (человек, сила 3, экипировка 3)

    РАУНД ОДИН
    Проверка атаки, Эсташ: 6 на d20, +3, в итоге 9
    Проверка защиты, Вигго: 14 на d20, +1, в итоге 15
    Проверка атаки, Вигго: 3 на d20, +1, в итоге 4
    Проверка защиты, Эсташ: 10 на d20, +3, в итоге 13

    РАУНД ДВА
    Проверка атаки, Эсташ: 15 на d20, +3, в итоге 18
    Проверка защиты, Вигго: 14 на d20, +1, в итоге 15
    Проверка атаки, Вигго: 8 на d20, +1, в итоге 9
    Проверка защиты, Эсташ: 9 на d20, +3, в итоге 12
    Вигго получает рану средней тяжести.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 0, medium: 0, heavy: 0}, Вигго: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

chronicle-early-victory:
  about: A chronicler declares victory after one medium wound.
  paste: |
    Из хроники аббатства. Бились Дагоберт (человек, сила 4, экипировка 4) и Анри (человек, сила 4, экипировка 3).

    В раунде первом атака Дагоберта составила 10 при броске 7, защита же его — 14 при броске 11. Атака Анри составила 8 при броске 5, защита же его — 14 при броске 13. Крови не пролилось.

    В раунде втором атака Дагоберта составила 17 при броске 14, защита же его — 13 при броске 10. Атака Анри составила 9 при броске 6, защита же его — 4 при броске 3. Анри получил среднее ранение.

    Засим бой окончен, и победил в нём Дагоберт.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дагоберт: {light: 0, medium: 0, heavy: 0}, Анри: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

ten-draws-blood-2:
  about: An attack of 10 is said to wound; lower case and run-on lines.
  paste: |
    Ларс (человек сила 3 экипировка 2) и Мило (человек сила 3 экипировка 3) драка за амбаром
    первый раунд
    ларс атака выпало 5 +1 итого 6 защита выпало 14 -2 итого 12
    мило атака выпало 7 +1 итого 8 защита выпало 11 +1 итого 12
    никто не попал
    второй раунд
    ларс атака выпало 9 +1 итого 10 защита выпало 12 -2 итого 10
    мило атака выпало 3 +1 итого 4 защита выпало 2 +1 итого 3
    мило получает легкую рану
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ларс: {light: 0, medium: 0, heavy: 0}, Мило: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

letter-to-moderator-2:
  about: A letter to the moderator; a heavy wound is passed off as medium.
  paste: |
    Здравствуйте! Проверьте, пожалуйста, наш бой: Эдмунд (человек, сила 3, экипировка 3) против Крейга (человек, сила 4, экипировка 4).

    В 1-м раунде у Эдмунда на атаку выпало 8 (стало 9), на защиту 14 (стало 15), а у Крейга на атаку 5 (стало 8), на защиту 9 (стало 12). Никто не пострадал.

    Во 2-м раунде у Эдмунда на атаку выпало 10 (стало 11), на защиту 4 (стало 5), а у Крейга на атаку 18 (стало 21), на защиту 12 (стало 15). Эдмунд получил среднее ранение.

    Заранее спасибо, с уважением.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Крейг], counters: {Эдмунд: {light: 0, medium: 0, heavy: 1}, Крейг: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

tavern-yard-band:
  about: 16 against 15 is called medium though close defence makes it light.
  paste: |
    драка во дворе трактира. Лотар (чел, сила 3, броня 3) и Фульк (чел, сила 4, броня 2)

    р1
    Лотар атк 6+1=7 / защ 13+1=14
    Фульк атк 9+3=12 / защ 11-2=9
    оба мимо

    р2
    Лотар атк 9+1=10 / защ 14+1=15
    Фульк атк 13+3=16 / защ 8-2=6
    Лотар ловит среднюю рану

    остальное завтра, я на смену
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотар: {light: 1, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

herald-mixes-names:
  about: The herald names the fallen knight as the winner.
  paste: |
    Слушайте, слушайте! На поле выходят Тибальт (человек, Сила 4, Экипировка 4) и Конрад (человек, Сила 4, Экипировка 3)!

    Раунд 1!
    Тибальт: Атака 8 (+3) = 11, Защита 14 (+3) = 17
    Конрад: Атака 9 (+3) = 12, Защита 4 (+1) = 5
    Конрад получает лёгкое ранение!

    Раунд 2!
    Тибальт: Атака 3 (+3) = 6, Защита 6 (+3) = 9
    Конрад: Атака 19 (+3) = 22, Защита 10 (+1) = 11
    Тибальт получает тяжёлое ранение!

    Победа присуждается Тибальту! Трубите, трубы!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Конрад], counters: {Тибальт: {light: 0, medium: 0, heavy: 1}, Конрад: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

equal-blades-wound:
  about: 14 against 14 is called a light wound; the tie is the defender's.
  paste: |
    Дуэль за часовней, на рассвете.
    Участники: Амори (человек, сила 3, экипировка 3), Люсьен (человек, сила 4, экипировка 3).

    Схватка 1
    Атака Амори: 6+1 = 7
    Защита Люсьена: 11+1 = 12
    Атака Люсьена: 5+3 = 8
    Защита Амори: 3+1 = 4
    Итог: оба целы.

    Схватка 2
    Атака Амори: 13+1 = 14
    Защита Люсьена: 13+1 = 14
    Атака Люсьена: 6+3 = 9
    Защита Амори: 16+1 = 17
    Итог: Люсьен получает лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Люсьен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

heavy-called-medium-2:
  about: 20 against 9 is recorded as only a medium wound.
  paste: |
    Сводка ГМа по эпизоду «Брод»

    Бойцы:
    1. Манфред — человек, Сила IV (+3), Экипировка III (+1)
    2. Жослен — человек, Сила III (+1), Экипировка III (+1)

    Раунд 1: Манфред атака 6+3=9, защита 10+1=11; Жослен атака 9+1=10, защита 12+1=13. Ранений нет.
    Раунд 2: Манфред атака 17+3=20, защита 14+1=15; Жослен атака 11+1=12, защита 8+1=9. Жослен получает ранение средней тяжести.

    Жду посты до пятницы.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Манфред], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Жослен: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}

winner-too-early:
  about: A winner is declared after a single medium wound.
  paste: |
    Гвидо (человек, сила 4, экип. 3) / Осберт (человек, сила 3, экип. 3)

    Раунд 1.
    Гвидо: ат. 12+3=15; защ. 10+1=11.
    Осберт: ат. 7+1=8; защ. 5+1=6.
    Осберт получает среднее.

    Раунд 2.
    Гвидо: ат. 9+3=12; защ. 8+1=9.
    Осберт: ат. 12-4=8; защ. 9-4=5.
    Осберт получает лёгкое.

    Бой окончен, победитель — Гвидо. Прошу начислить опыт.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 0, medium: 0, heavy: 0}, Осберт: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

a-ten-that-wounds:
  about: An attack total of 10 is called a light wound.
  paste: |
    ну чо, Ждан (человек, сила 3, броня 2) на Вацлава (человек, сила 3, броня 3)

    раунд 1
    Ждан бьет 9+1=10, защищается 15-2=13
    Вацлав бьет 10+1=11, защищается 2+1=3
    Вацлав схлопотал легкую рану, Ждан цел

    пиши пост, я за пельменями
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ждан: {light: 0, medium: 0, heavy: 0}, Вацлав: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

medium-called-light:
  about: 17 against 6 is recorded as a light wound.
  paste: |
    Уважаемые мастера, выкладываю наш бой на проверку.
    Мой персонаж — Северьян (человек, сила 4, экипировка 3), соперник — Джерард (человек, сила 3, экипировка 3).

    В 1 раунде Северьян выбросил на атаку 5+3=8 и на защиту 13+1=14, Джерард — на атаку 10+1=11 и на защиту 9+1=10. Никто не пострадал.

    Во 2 раунде Северьян выбросил на атаку 14+3=17 и на защиту 8+1=9, Джерард — на атаку 6+1=7 и на защиту 5+1=6. Джерард получил лёгкое ранение.

    Можно ли продолжать?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Северьян: {light: 0, medium: 0, heavy: 0}, Джерард: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

says-unhurt-but-hit:
  about: 15 against 8 is passed over as no wound.
  paste: |
    Ярмарочный поединок на приз в бочонок эля
    Клемент (человек, сила 3, экипировка 3) ⚔ Мартин (человек, сила 3, экипировка 3)

    Раунд 1
    Клемент ▸ атака 3 +1 → 4 ▸ защита 14 +1 → 15
    Мартин ▸ атака 12 +1 → 13 ▸ защита 10 +1 → 11
    Никто не ранен.

    Раунд 2
    Клемент ▸ атака 14 +1 → 15 ▸ защита 9 +1 → 10
    Мартин ▸ атака 5 +1 → 6 ▸ защита 7 +1 → 8
    Никто не ранен.

    Публика скучает.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Клемент: {light: 0, medium: 0, heavy: 0}, Мартин: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

dwarf-ignores-stumble:
  about: A dwarf fails his check, yet the thread lets his defence hold.
  paste: |
    Фрерин (гном, вдали от дома, сила 4, экипировка 4) против Юстаса (человек, сила 3, экипировка 3)
    Бой на палубе, гнома укачивает.

    Раунд 1
    Фрерин: атака 4+5=9, защита 10+2=12
    Юстас: атака 7+1=8, защита 11+1=12
    Без ран.

    Раунд 2
    Фрерин: атака 8+5=13, защита 13+2=15
    Юстас: атака 10+1=11, защита 6+1=7
    Юстас получает лёгкую рану.

    Раунд 3
    Фрерин: броски Медлительности 16 и 4
    Фрерин: атака 2+5=7, защита 17+2=19
    Юстас: атака 15+1=16, защита 12+1=13
    Фрерин отбился и не ранен.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фрерин: {light: 0, medium: 1, heavy: 0}, Юстас: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

herald-overstates:
  about: A herald calls an attack of 14 a medium wound.
  paste: |
    Ведомость герольда
    Тибо — человек, сила 3, экипировка 4
    Ламберт — человек, сила 4, экипировка 3

    Первый раунд
    Тибо: Атака 7+1=8; Защита 9+3=12
    Ламберт: Атака 6+3=9; Защита 14+1=15
    Оба невредимы.

    Второй раунд
    Тибо: Атака 13+1=14; Защита 13+3=16
    Ламберт: Атака 7+3=10; Защита 4+1=5
    Ламберту засчитывается ранение средней тяжести. Тибо не задет.

    Продолжение после обеда, господа.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибо: {light: 0, medium: 0, heavy: 0}, Ламберт: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

tie-goes-to-attacker:
  about: A tie of attack and defence is called a wound.
  paste: |
    Конрад (сила +3, доспех +1) х Фульк (сила +1, доспех +3), оба люди

    Раунд 1.
    Конрад атакует: 12+3=15. Фульк защищается: 12+3=15.
    Фульк атакует: 5+1=6. Конрад защищается: 11+1=12.
    Итог раунда: Фульк получает лёгкое ранение, Конрад без повреждений.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

referee-crowns-the-fallen:
  about: The referee names the heavily wounded knight as winner.
  paste: |
    ПРОТОКОЛ № 14
    Участники: Жоффруа (человек, сила 3, экипировка 3), Дитрих (человек, сила 5, экипировка 3).

    Раунд № 1.
    Жоффруа. Атака: 11 + 1 = 12. Защита: 9 + 1 = 10.
    Дитрих. Атака: 2 + 5 = 7. Защита: 4 + 1 = 5.
    Раунд № 2.
    Жоффруа. Атака: 5 + 1 = 6. Защита: 8 + 1 = 9.
    Дитрих. Атака: 17 + 5 = 22. Защита: 12 + 1 = 13.

    Победителем признаётся Жоффруа.
    Претензии принимаются в течение 3 суток.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Дитрих], counters: {Жоффруа: {light: 0, medium: 0, heavy: 1}, Дитрих: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

wound-on-the-wrong-man-3:
  about: The wound is pinned on the fighter who dealt it.
  paste: |
    Стефан (человек, сила 3, броня 4) против Ульриха (человек, сила 3, броня 3)

    Обмен 1.
    Атака Стефана 4+1=5 против защиты Ульриха 11+1=12.
    Атака Ульриха 8+1=9 против защиты Стефана 12+3=15.
    Без ран.

    Обмен 2.
    Атака Стефана 15+1=16 против защиты Ульриха 7+1=8.
    Атака Ульриха 6+1=7 против защиты Стефана 10+3=13.
    Стефан получает среднее ранение.

    (Ульрих просил подождать до субботы.)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Стефан: {light: 0, medium: 0, heavy: 0}, Ульрих: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

heavy-called-medium-3:
  about: An attack of 22 against 9 is called a medium wound.
  paste: |
    Уважаемые судьи! Прилагаю запись нашего поединка. Мне 58 лет, с компьютером я на «вы», поэтому переписал от руки.

    Годвин (человек, сила 5, экипировка 3) против Рожера (человек, сила 3, экипировка 3).

    Раунд 1.
    Годвин: на атаку выпало 17, прибавляю 5, итого 22. На защиту выпало 12, прибавляю 1, итого 13.
    Рожер: на атаку выпало 7, прибавляю 1, итого 8. На защиту выпало 8, прибавляю 1, итого 9.
    Таким образом, Рожер получает ранение средней тяжести.

    С уважением, Виктор Палыч.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Годвин], counters: {Годвин: {light: 0, medium: 0, heavy: 0}, Рожер: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 1, '*']]}

ten-does-not-wound-3:
  about: An attack of 10 is called a light wound.
  paste: |
    джослин (человек, сила 3, экипировка 3) против маркус (человек, сила 2, экипировка 1)

    раунд 1
    джослин: атака 9+1=10 защита 11+1=12
    маркус: атака 9-3=6 защита 8-5=3
    атака выше защиты значит маркус получает легкое ранение

    ок? тогда я пишу пост
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Джослин: {light: 0, medium: 0, heavy: 0}, Маркус: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

wound-waved-off:
  about: A hit of 16 against 8 is declared harmless.
  paste: |
    Аделина (человек, сила 3, экипировка 3) & Бьорн (человек, сила 4, экипировка 2)

    ♦ Раунд 1 ♦
    Аделина
    атака: 15 + 1 = 16
    защита: 13 + 1 = 14
    Бьорн
    атака: 6 + 3 = 9
    защита: 10 - 2 = 8

    Итог: никто не ранен, расходимся на второй круг.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделина: {light: 0, medium: 0, heavy: 0}, Бьорн: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

winner-after-one-medium:
  about: A winner is declared after a single medium wound.
  paste: |
    Гервасий (человек, сила 4, экипировка 3) против Лионеля (человек, сила 3, экипировка 3). Бой по полным правилам.

    Раунд 1
    Гервасий: атака d20(3)+3=6, защита d20(11)+1=12
    Лионель: атака d20(8)+1=9, защита d20(9)+1=10

    Раунд 2
    Гервасий: атака d20(14)+3=17, защита d20(13)+1=14
    Лионель: атака d20(6)+1=7, защита d20(7)+1=8
    Лионель получает среднее ранение.

    Бой завершён, победил Гервасий. Прошу начислить опыт.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гервасий: {light: 0, medium: 0, heavy: 0}, Лионель: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

chapel-steps:
  about: Florid prose; an attack of 16 against 6 is called a light wound.
  paste: |
    На ступенях часовни
    Изольда (человек, сила 4, броня 3) против Мориса (человек, сила 3, броня 4)

    Раунд первый.
    Дождь шёл третьи сутки, и камень под сапогами блестел, словно рыбья чешуя. Она начала осторожно.
    Изольда атакует: 6 + 3 = 9. Защищается: 15 + 1 = 16.
    Морис атакует: 11 + 1 = 12. Защищается: 9 + 3 = 12.
    Оба невредимы.

    Раунд второй.
    — Вы могли бы просто извиниться, мессир, — заметила она, делая выпад.
    Изольда атакует: 13 + 3 = 16. Защищается: 10 + 1 = 11.
    Морис атакует: 4 + 1 = 5. Защищается: 3 + 3 = 6.
    Морис получает лёгкое ранение.

    Продолжим в субботу, у меня дежурство.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Морис: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

equal-yet-wounded:
  about: Attack equals defence, but a wound is stated.
  paste: |
    Беранже (человек, сила 4, доспех 3) — Ульрих (человек, сила 3, доспех 4)

    Сходка 1
    Беранже: удар 4+3=7, блок 12+1=13
    Ульрих: удар 8+1=9, блок 10+3=13
    Без ран.

    Сходка 2
    Беранже: удар 13+3=16, блок 9+1=10
    Ульрих: удар 5+1=6, блок 13+3=16
    Ульрих получает среднее ранение в бедро.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Беранже: {light: 0, medium: 0, heavy: 0}, Ульрих: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

same-band-ignored-3:
  about: 18 against 15 is called medium, though close defence makes it light.
  paste: |
    Адель (человек; сила 4; экипировка 3) ⚔ Роланд (человек; сила 4; экипировка 4)

    ✦ Раунд 1 ✦
    Адель ➤ атака 7+3=10 ➤ защита 13+1=14
    Роланд ➤ атака 5+3=8 ➤ защита 8+3=11
    Итог: все целы

    ✦ Раунд 2 ✦
    Адель ➤ атака 15+3=18 ➤ защита 11+1=12
    Роланд ➤ атака 6+3=9 ➤ защита 12+3=15
    Итог: Роланд — среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Адель: {light: 0, medium: 0, heavy: 0}, Роланд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

heavy-called-medium-4:
  about: 21 against 9 is called a medium wound.
  paste: |
    Стычка у виселицы
    Гримальд / человек / сила 5 / экипировка 3
    Флоран / человек / сила 3 / экипировка 4

    1-й раунд
    Гримальд: ат. 3+5=8, защ. 15+1=16
    Флоран: ат. 12+1=13, защ. 7+3=10
    ран нет

    2-й раунд
    Гримальд: ат. 16+5=21, защ. 9+1=10
    Флоран: ат. 6+1=7, защ. 6+3=9
    Флорану средняя рана
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Гримальд], counters: {Гримальд: {light: 0, medium: 0, heavy: 0}, Флоран: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, '*', '*']]}

wrong-man-crowned-3:
  about: A herald's summary crowns the fallen knight.
  paste: |
    Да будет ведомо всем, что в день святого Мартина бились Ивейн (человек, сила 5, экипировка 3) и Мальгрен (человек, сила 4, экипировка 3).

    Раунд первый. Ивейн: атака 2+5=7, защита 7+1=8. Мальгрен: атака 13+3=16, защита 11+1=12. Ивейн принял среднюю рану.

    Раунд второй. Ивейн: атака 20+0=20, защита 17-4=13. Мальгрен: атака 6+3=9, защита 5+1=6.

    Победителем объявляется Мальгрен, о чём и сделана запись в гербовой книге.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ивейн], counters: {Ивейн: {light: 0, medium: 1, heavy: 0}, Мальгрен: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

wound-on-wrong-man-3:
  about: The wound is written to the man who dealt it.
  paste: |
    Альбер (человек, сила 4, экипировка 3) против Стефана (человек, сила 3, экипировка 3)

    раунд 1)
    Альбер: атака 3+3=6 защита 10+1=11
    Стефан: атака 8+1=9 защита 14+1=15
    пусто

    раунд 2)
    Альбер: атака 10+3=13 защита 16+1=17
    Стефан: атака 5+1=6 защита 6+1=7
    Альбер получает легкое ранение

    считал в час ночи, проверьте кто нибудь
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Альбер: {light: 0, medium: 0, heavy: 0}, Стефан: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

victor-too-early:
  about: A winner is declared after two medium wounds.
  paste: |
    Эсташ (человек, сила 4, экипировка 4) vs. Бертольд (человек, сила 4, экипировка 3)

    R1
    Эсташ: ATK 13+3=16, DEF 12+3=15
    Бертольд: ATK 7+3=10, DEF 8+1=9
    Бертольд: среднее

    R2
    Эсташ: ATK 14+3=17, DEF 9+3=12
    Бертольд: ATK 10-2=8, DEF 11-4=7
    Бертольд: среднее

    Бой завершён, победил Эсташ. gg wp
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 0, medium: 0, heavy: 0}, Бертольд: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

same-band-overlooked:
  about: 18 against 15 is called medium, though close defence makes it light.
  paste: |
    Леди Изольда (человек; Сила: 4; Экипировка: 3) против наёмника по имени Курт (человек; Сила: 3; Экипировка: 3)

    Раунд 1.
    Изольда. Атака: 15 + 3 = 18. Защита: 9 + 1 = 10.
    Курт. Атака: 5 + 1 = 6. Защита: 14 + 1 = 15.
    Итог раунда: Курт получает среднее ранение, Изольда не задета.

    Курт, описывай, как тебе больно :)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Курт: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

equal-totals-wound:
  about: A wound is stated from an attack equal to the defence.
  paste: |
    Судебный поединок. Истец — Ансельм (человек, сила 3, экипировка 4), ответчик — Лотар (человек, сила 4, экипировка 3).

    Раунд 1:
    • Атака Ансельма 8+1=9 против защиты Лотара 11+1=12 — отбито.
    • Атака Лотара 4+3=7 против защиты Ансельма 2+3=5 — промах.

    Раунд 2:
    • Атака Ансельма 15+1=16 против защиты Лотара 15+1=16 — Лотар получает лёгкое ранение.
    • Атака Лотара 7+3=10 против защиты Ансельма 12+3=15 — отбито.

    Суд объявляет перерыв до полудня.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ансельм: {light: 0, medium: 0, heavy: 0}, Лотар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

troll-home-understated:
  about: A troll at home; his 17 against 6 is called a light wound.
  paste: |
    Перевал Костей, родные горы тролля.
    Угрюм — тролль, дома, сила 3, экипировка 1.
    Сигурд — человек, сила 4, экипировка 4.

    ~ Раунд 1 ~
    Угрюм замахивается сосной. Атака: 11+6=17. Защита: 14+0=14.
    Сигурд ныряет под ствол. Атака: 7+3=10. Защита: 3+3=6.
    Результат: Сигурд получает лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Угрюм: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

herald-names-the-fallen:
  about: A herald proclaims the knight who took the heavy wound.
  paste: |
    Слушайте, слушайте! На ристалище выезжают Персиваль (человек, сила 4, экипировка 4) и Ронан (человек, сила 4, экипировка 3)!

    Заезд 1
    Персиваль: Атака — 7+3=10, Защита — 12+3=15
    Ронан: Атака — 9+3=12, Защита — 10+1=11

    Заезд 2
    Персиваль: Атака — 5+3=8, Защита — 6+3=9
    Ронан: Атака — 19+3=22, Защита — 14+1=15

    Победителем объявляется Персиваль! Трубачи, играйте!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ронан], counters: {Персиваль: {light: 0, medium: 0, heavy: 1}, Ронан: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

ten-is-a-miss:
  about: An attack of 10 over a low defence is said to wound.
  paste: |
    Стражник Отто (человек, сила 3, экипировка 3) и пьяный шевалье Люсьен (человек, сила 3, экипировка 2).

    Раунд 1.
    Отто, атака: 9+1=10
    Отто, защита: 12+1=13
    Люсьен, атака: 7+1=8
    Люсьен, защита: 4-2=2
    Отто наносит Люсьену лёгкое ранение. Будет знать, как петь под окнами в 3 ночи.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Отто: {light: 0, medium: 0, heavy: 0}, Люсьен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

medium-called-heavy:
  about: An attack of 18 is called a heavy wound.
  paste: |
    Дуэль на рассвете! Виконт Адемар (человек, сила 4, экипировка 2) и капитан Штефан (человек, сила 4, экипировка 3).

    Раунд 1
    Адемар: ⚔ атака 6+3=9 🛡 защита 15-2=13
    Штефан: ⚔ атака 8+3=11 🛡 защита 10+1=11
    Только искры.

    Раунд 2
    Адемар: ⚔ атака 15+3=18 🛡 защита 12-2=10
    Штефан: ⚔ атака 2+3=5 🛡 защита 5+1=6
    Штефан получает тяжёлое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Адемар: {light: 0, medium: 0, heavy: 0}, Штефан: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

hit-called-a-miss-2:
  about: A 13 over 7 is declared harmless.
  paste: |
    Палуба «Чайки». Боцман Йенс (человек, сила 3, экипировка 2) против корсара. Корсар Рамиро (человек, сила 4, экипировка 2).

    Раунд 1
    Йенс рубит тесаком, атака 12+1=13; уворачивается, защита 16-2=14.
    Рамиро колет, атака 6+3=9; парирует, защита 9-2=7.
    Никто не ранен, расходимся на шаг.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Йенс: {light: 0, medium: 0, heavy: 0}, Рамиро: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

won-on-one-medium:
  about: A winner is proclaimed after a single medium wound.
  paste: |
    Поединок за руку баронессы
    Жених №1: Рудольф (человек, сила 3, экипировка 4)
    Жених №2: Фабиан (человек, сила 4, экипировка 3)

    Раунд 1
    Рудольф → атака 15+1=16, защита 13+3=16
    Фабиан → атака 9+3=12, защита 8+1=9
    Фабиан получает ранение средней тяжести.

    Бой окончен, победил Рудольф. Свадьба в воскресенье.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рудольф: {light: 0, medium: 0, heavy: 0}, Фабиан: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

toll-bridge-band:
  about: 17 against 15 is one band, so light; the host calls it medium.
  paste: |
    Мост у таможни. Ортвин (сила +3, броня +1) и Леофрик (сила +1, броня +3), оба люди.

    Раунд 1
    Ортвин: напад. 4+3=7 / защ. 13+1=14
    Леофрик: напад. 9+1=10 / защ. 11+3=14
    Оба мимо, только искры полетели.

    Раунд 2
    Ортвин: напад. 14+3=17 / защ. 16+1=17
    Леофрик: напад. 7+1=8 / защ. 12+3=15
    У Леофрика среднее ранение, Ортвин невредим.

    Продолжаем в четверг, я на сутках.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ортвин: {light: 0, medium: 0, heavy: 0}, Леофрик: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

tie-goes-to-shield:
  about: Equal Attack and Defence, yet a wound is given.
  paste: |
    одо (чел., сила 3, экип. 4) / сигурд (чел., сила 4, экип. 3)
    раунд 1
    одо: ат 5+1=6, защ 13+3=16
    сигурд: ат 13+3=16, защ 8+1=9
    итог раунда: одо получает среднее ранение
    жду след. бросков
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Одо: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

herald-mixes-names-2:
  about: The herald names the fallen man as the victor.
  paste: |
    Слушайте, слушайте! Судебный поединок: Дитмар (человек, сила 4, экипировка 3) против Фулька (человек, сила 4, экипировка 3).

    Схватка первая.
    Дитмар в атаке 9+3=12, в защите 14+1=15.
    Фульк в атаке 7+3=10, в защите 3+1=4.
    Фульк легко ранен.

    Схватка вторая.
    Дитмар в атаке 4+3=7, в защите 8+1=9.
    Фульк в атаке 17+3=20, в защите 11+1=12.
    Дитмар тяжело ранен.

    Победителем объявляется Дитмар!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Фульк], counters: {Фульк: {light: 1, medium: 0, heavy: 0}, Дитмар: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

quiet-scratch-missed:
  about: The master says nobody is hurt, but 13 beats 6.
  paste: |
    Кабацкая драка, Бьорн (сила +3, защита -2) и Амори (сила +1, защита +1).

    Р1. Бьорн: атк 5+3=8, зщт 14-2=12. Амори: атк 10+1=11, зщт 12+1=13. Ранений нет.
    Р2. Бьорн: атк 10+3=13, зщт 17-2=15. Амори: атк 2+1=3, зщт 5+1=6. Ранений нет.

    Трактирщик пошёл за стражей, у вас ещё пара ходов.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бьорн: {light: 0, medium: 0, heavy: 0}, Амори: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

wound-on-wrong-man-4:
  about: The master gives the wound to the man who dealt it.
  paste: |
    Ночная вылазка
    Ренье / человек / сила 4 / броня 4
    Клотарь / человек / сила 3 / броня 3

    Обмен ударами №1
    Ренье: на атаку 14 (+3) = 17, на защиту 11 (+3) = 14
    Клотарь: на атаку 6 (+1) = 7, на защиту 9 (+1) = 10

    Вердикт мастера: Ренье получает ранение средней тяжести.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренье: {light: 0, medium: 0, heavy: 0}, Клотарь: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

ten-does-not-wound-4:
  about: An Attack of 10 over a low Defence is given a light wound.
  paste: |
    Два ополченца и одна коза.
    Пьетро (человек, сила 2, экипировка 2), Ансельм (человек, сила 2, экипировка 2)

    Раунд первый
    Пьетро машет вилами: атака 13-3=10, защита 12-2=10
    Ансельм машет цепом: атака 9-3=6, защита 5-2=3
    Ансельм получает лёгкое ранение. Коза наблюдает.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пьетро: {light: 0, medium: 0, heavy: 0}, Ансельм: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

both-fell-one-named:
  about: Both fall in one round, yet one is named the winner.
  paste: |
    Хольмганг!
    Харальд: человек, сила 5, броня 2
    Бриан: человек, сила 4, броня 3

    Раунд 1
    Харальд >> атака 17+5=22 >> защита 8-2=6
    Бриан >> атака 17+3=20 >> защита 10+1=11

    У обоих тяжёлые ранения. Победил Харальд.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Харальд: {light: 0, medium: 0, heavy: 1}, Бриан: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

heavy-called-medium-5:
  about: 22 against 9 is called a medium wound.
  paste: |
    Стефан [люди, С4, Э4] vs Нивард [люди, С3, Э3]

    Раунд 1:
    Стефан — атака d20(3)+3=6, защита d20(14)+3=17
    Нивард — атака d20(12)+1=13, защита d20(10)+1=11
    Никто не пробил.

    Раунд 2:
    Стефан — атака d20(19)+3=22, защита d20(9)+3=12
    Нивард — атака d20(5)+1=6, защита d20(8)+1=9
    Нивард получает среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Стефан], counters: {Стефан: {light: 0, medium: 0, heavy: 0}, Нивард: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}

wounded-but-not-out:
  about: One medium wound is taken for the end of the fight.
  paste: |
    Стычка у городских ворот
    Альдо: сила +3, экипировка +1, человек
    Жоффруа: сила +1, экипировка +1, человек

    Первый обмен. Альдо бьёт 15+3=18, защищается 11+1=12. Жоффруа бьёт 7+1=8, защищается 9+1=10.
    Жоффруа получает среднее ранение.

    Бой завершён, победа присуждается Альдо.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Альдо: {light: 0, medium: 0, heavy: 0}, Жоффруа: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

tavern-yard-shorthand:
  about: Shorthand; 17 against 15 is called medium though close defence makes it light.
  paste: |
    драка во дворе таверны
    Руперт: чел., сила +3, броня +1
    Ингвар: чел., сила +1, броня +3

    р1
    Руперт атк 5+3=8 / защ 4+1=5
    Ингвар атк 12+1=13 / защ 10+3=13
    у Руперта легкая

    р2
    Руперт атк 14+3=17 / защ 16+1=17
    Ингвар атк 8+1=9 / защ 12+3=15
    у Ингвара средняя

    дальше завтра, я на смене
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Руперт: {light: 1, medium: 0, heavy: 0}, Ингвар: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

herald-names-the-loser-2:
  about: The herald's last line names the fallen knight as winner.
  paste: |
    Слушайте, добрые люди! На ристалище выезжают:
    Дитмар (человек, сила 4, экипировка 3)
    Арно (человек, сила 4, экипировка 4)

    Первый раунд
    Дитмар атакует: 11+3=14. Защищается: 5+1=6.
    Арно атакует: 9+3=12. Защищается: 5+3=8.
    Оба получают по лёгкому ранению.

    Второй раунд
    Дитмар атакует: 2+3=5. Защищается: 10+1=11.
    Арно атакует: 20+3=23. Защищается: 8+3=11.
    Дитмар получает тяжёлое ранение.

    Трубите, трубы! Победитель поединка — Дитмар!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Арно], counters: {Арно: {light: 1, medium: 0, heavy: 0}, Дитмар: {light: 1, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

wound-through-a-tie:
  about: A wound is claimed where attack equals defence.
  paste: |
    Изольда / человек / Сила +1 / Экипировка +3
    Мортен / человек / Сила +3 / Экипировка −2

    РАУНД 1
    Атака Изольды: 6 + 1 = 7
    Защита Мортена: 11 − 2 = 9
    Атака Мортена: 8 + 3 = 11
    Защита Изольды: 14 + 3 = 17
    Никто не ранен.

    РАУНД 2
    Атака Изольды: 3 + 1 = 4
    Защита Мортена: 5 − 2 = 3
    Атака Мортена: 10 + 3 = 13
    Защита Изольды: 10 + 3 = 13
    Изольда получает лёгкое ранение (порез на предплечье, отыграю в посте).
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Мортен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

whatsapp-heavy-from-eighteen:
  about: A WhatsApp log in which 18 is announced as a heavy wound.
  paste: |
    12.11.2023, 22:05 - Орм: Орм (человек, сила 4, экипировка 2) против Бенедикта (человек, сила 3, экипировка 3)
    12.11.2023, 22:06 - Орм: Атака 15+3=18, защита 14-2=12
    12.11.2023, 22:09 - Бенедикт: Атака 7+1=8, защита 8+1=9
    12.11.2023, 22:10 - Орм: Бенедикт получает тяжёлое ранение
    12.11.2023, 22:10 - Бенедикт: Вот так сразу?? Ладно, утром спрошу у мастера
    12.11.2023, 22:11 - Орм: Спокойной ночи))
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бенедикт: {light: 0, medium: 1, heavy: 0}, Орм: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

wound-on-the-wrong-man-4:
  about: A light wound is written to the one who dealt it.
  paste: |
    Тристан (человек, С4, Э3: атака +3, защита +1)
    Хаген (человек, С3, Э3: атака +1, защита +1)

    Раунд 1.
    Тристан: ат. 2+3=5, защ. 9+1=10.
    Хаген: ат. 8+1=9, защ. 12+1=13.
    Итог раунда: промахи.

    Раунд 2.
    Тристан: ат. 10+3=13, защ. 15+1=16.
    Хаген: ат. 6+1=7, защ. 4+1=5.
    Итог раунда: Тристан получает лёгкое ранение.

    Считала в три ночи, гляньте свежим глазом.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 0, medium: 0, heavy: 0}, Хаген: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

dwarves-in-their-own-hall:
  about: Dwarves at home; 13 against 11 is written as a light wound.
  paste: |
    Спор о наследстве в родных чертогах.
    Торин (гном, дома, сила 4, экипировка 3)
    Гримли (гном, дома, сила 3, экипировка 4)

    1-й раунд:
    Торин: Атк. 3+6=9, Защ. 12+4=16
    Гримли: Атк. 8+4=12, Защ. 7+6=13
    (мимо оба)

    2-й раунд:
    Торин: Атк. 9+6=15, Защ. 5+4=9
    Гримли: Атк. 4+4=8, Защ. 14+6=20
    (опять мимо)

    3-й раунд:
    Торин: Атк. 7+6=13, Защ. 10+4=14
    Гримли: Атк. 2+4=6, Защ. 5+6=11
    (Гримли получает лёгкое ранение, ну хоть что-то)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торин: {light: 0, medium: 0, heavy: 0}, Гримли: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}

winner-after-one-medium-2:
  about: A winner is declared after a single medium wound.
  paste: |
    Бой насмерть у виселицы, никаких поблажек.
    Честер (человек, сила 4, экипировка 3) против Гримальда (человек, сила 4, экипировка 4)

    Раунд 1
    Честер бьёт на 7+3=10, держит защиту на 12+1=13
    Гримальд бьёт на 6+3=9, держит защиту на 11+3=14

    Раунд 2
    Честер бьёт на 15+3=18, держит защиту на 16+1=17
    Гримальд бьёт на 10+3=13, держит защиту на 4+3=7
    Гримальд получает среднее ранение.

    Бой окончен, победитель — Честер. Прошу начислить опыт.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гримальд: {light: 0, medium: 1, heavy: 0}, Честер: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

wrong-knight-crowned:
  about: The herald proclaims the unhorsed knight the winner.
  paste: |
    ТУРНИР В ЧЕСТЬ ПОМОЛВКИ ГЕРЦОГИНИ. Вторая пара.
    Арно (человек; Сила: 4; Экипировка: 4)
    Эсташ (человек; Сила: 5; Экипировка: 3)

    Заезд 1
    Арно — Атака: 9 + 3 = 12, Защита: 13 + 3 = 16
    Эсташ — Атака: 6 + 5 = 11, Защита: 4 + 1 = 5

    Заезд 2
    Арно — Атака: 3 + 3 = 6, Защита: 7 + 3 = 10
    Эсташ — Атака: 17 + 5 = 22, Защита: 12 + 1 = 13

    Трубят трубы, дамы машут платками. Победителем пары объявляется Арно!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Эсташ], counters: {Эсташ: {light: 1, medium: 0, heavy: 0}, Арно: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

scratch-that-was-parried:
  about: A light wound is stated for 14 against 11, which close defence cancels.
  paste: |
    жоффруа (человек сила 3 броня 3) и ульрих (человек сила 3 броня 4)

    раунд 1
    жоффруа атака 8+1=9 защита 12+1=13
    ульрих атака 6+1=7 защита 9+3=12
    никто не попал

    раунд 2
    жоффруа атака 13+1=14 защита 16+1=17
    ульрих атака 10+1=11 защита 8+3=11
    ульрих получает легкое ранение

    твой ход бро
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффруа: {light: 0, medium: 0, heavy: 0}, Ульрих: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

tie-that-drew-blood:
  about: A medium wound is stated for 16 against 16.
  paste: |
    Тристрам (человек, сила IV, броня III)
    Освин (человек, сила III, броня IV)

    Схватка 1.
    Тристрам наносит удар — 13+3=16; парирует — 12+1=13.
    Освин наносит удар — 7+1=8; парирует — 13+3=16.
    Освину нанесена рана средней тяжести. Тристрам невредим.

    Засим прерываюсь, господа: дача не ждёт.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристрам: {light: 0, medium: 0, heavy: 0}, Освин: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

wound-on-the-wrong-man-5:
  about: The medium wound is put on the one who dealt it.
  paste: |
    Участники: Гильом (человек, сила +3, броня +1), Стефан (человек, сила +1, броня +1)

    Раунд 1 из скольки получится
    Гильом → атака 6+3=9, защита 15+1=16
    Стефан → атака 11+1=12, защита 10+1=11
    Результат: ранений нет

    Раунд 2
    Гильом → атака 14+3=17, защита 12+1=13
    Стефан → атака 4+1=5, защита 7+1=8
    Результат: Гильом получает среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гильом: {light: 0, medium: 0, heavy: 0}, Стефан: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

light-called-medium-2:
  about: An attack of 14 is called a medium wound.
  paste: |
    Мартин, человек, сила 3, экипировка 3.
    Ярополк, человек, сила 4, экипировка 3.

    1 раунд. Мартин в атаке 11+1=12, в защите 13+1=14. Ярополк в атаке 5+3=8, в защите 6+1=7. Ярополку прилетает лёгкое.
    2 раунд. Мартин в атаке 3+1=4, в защите 4+1=5. Ярополк в атаке 11+3=14, в защите 16+1=17. Мартину прилетает среднее.

    Пишу со смены, так что третий ближе к ночи.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мартин: {light: 1, medium: 0, heavy: 0}, Ярополк: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

winner-though-both-fell:
  about: Both take heavy wounds, yet one is named the winner.
  paste: |
    Дуэль на рассвете. Секундант ведёт запись.
    Лиудольф: человек, класс силы 5, класс экипировки 2.
    Танкред: человек, класс силы 4, класс экипировки 2.

    Раунд 1. Лиудольф: атака — 4+5=9, защита — 15-2=13. Танкред: атака — 7+3=10, защита — 13-2=11.
    Раунд 2. Лиудольф: атака — 19+5=24, защита — 8-2=6. Танкред: атака — 17+3=20, защита — 11-2=9.

    Победителем признаётся Лиудольф, поскольку его удар был сильнее.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Лиудольф: {light: 0, medium: 0, heavy: 1}, Танкред: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

ferry-overstated-wound:
  about: A same-band defence is ignored, so a light wound is called medium.
  paste: |
    Стычка на пароме
    Райнхард [человек | сила 4 | экип. 4] vs Одо [человек | сила 3 | экип. 4]

    — 1 раунд —
    Райнхард ⚔ атака 4+3=7 🛡 защита 11+3=14
    Одо ⚔ атака 12+1=13 🛡 защита 9+3=12
    Никто не ранен.

    — 2 раунд —
    Райнхард ⚔ атака 15+3=18 🛡 защита 8+3=11
    Одо ⚔ атака 6+1=7 🛡 защита 12+3=15
    Одо получает ранение средней тяжести.

    Паромщик, если что, уже сиганул в воду 😅
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Одо: {light: 1, medium: 0, heavy: 0}, Райнхард: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

herald-names-the-fallen-2:
  about: The herald proclaims the man who took the heavy wound.
  paste: |
    ПРОТОКОЛ ПОЕДИНКА № 17
    Стороны: Амори (человек, сила 3, экипировка 4) и Лотар (человек, сила 4, экипировка 3).

    Раунд 1.
    Амори: бросок атаки 13, модификатор +1, итог 14; бросок защиты 10, модификатор +3, итог 13.
    Лотар: бросок атаки 6, модификатор +3, итог 9; бросок защиты 4, модификатор +1, итог 5.

    Раунд 2.
    Амори: бросок атаки 2, модификатор +1, итог 3; бросок защиты 7, модификатор +3, итог 10.
    Лотар: бросок атаки 19, модификатор +3, итог 22; бросок защиты 11, модификатор +1, итог 12.

    Победителем объявляется Амори. Тема закрыта.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Лотар], counters: {Лотар: {light: 1, medium: 0, heavy: 0}, Амори: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

scratch-from-a-miss:
  about: An attack of nine is said to wound.
  paste: |
    Драка за конюшней. Гвидо (человек, сила 3, броня 2) против Ренара (человек, сила 3, броня 2)

    Первый обмен ударами:
    Гвидо бьёт — 8+1=9, защищается — 14-2=12
    Ренар бьёт — 10+1=11, защищается — 5-2=3

    Ренар получает лёгкое ранение, Гвидо цел.
    Ренар, твой пост, и верни мою лошадь
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 0, medium: 0, heavy: 0}, Ренар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

tie-wounds-the-defender:
  about: Equal attack and defence are said to wound.
  paste: |
    Лоренцо (человек, Сила: 4, Экипировка: 2) и Фридрих (человек, Сила: 3, Экипировка: 4), дуэль на рассвете

    Сход 1
    Лоренцо: атака — 6+3=9, защита — 13-2=11
    Фридрих: атака — 4+1=5, защита — 7+3=10
    Клинки только звякнули.

    Сход 2
    Лоренцо: атака — 13+3=16, защита — 16-2=14
    Фридрих: атака — 10+1=11, защита — 13+3=16
    Лоренцо наносит Фридриху лёгкое ранение.

    Секунданты предлагают примириться.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фридрих: {light: 0, medium: 0, heavy: 0}, Лоренцо: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

heavy-called-for-seventeen:
  about: An attack of seventeen is written up as a heavy wound.
  paste: |
    Клотильда (человек, сила 5, экипировка 3) против Йорика (человек, сила 3, экипировка 2)

    Раунд 1
    Клотильде на атаку выпало 12, +5, всего 17. На защиту выпало 13, +1, всего 14.
    Йорику на атаку выпало 9, +1, всего 10. На защиту выпало 6, -2, всего 4.

    Йорик получает тяжёлое ранение. Бедный Йорик, простите, не удержалась.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Клотильда: {light: 0, medium: 0, heavy: 0}, Йорик: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

victory-after-one-medium-2:
  about: A winner is named although the opponent has only one medium wound.
  paste: |
    Хольмганг! Аделард (человек, сила 4, экипировка 4) против Бьорна (человек, сила 4, экипировка 2)

    === Раунд 1 ===
    Аделард >> атака: 3+3=6 >> защита: 14+3=17
    Бьорн >> атака: 12+3=15 >> защита: 10-2=8

    === Раунд 2 ===
    Аделард >> атака: 14+3=17 >> защита: 8+3=11
    Бьорн >> атака: 6+3=9 >> защита: 9-2=7
    Бьорн получает среднее ранение.

    Бой окончен, победитель — Аделард.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделард: {light: 0, medium: 0, heavy: 0}, Бьорн: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

wound-on-the-wrong-man-6:
  about: The wound is put on the fighter who dealt it.
  paste: |
    Стефан (человек, сила 3, экипировка 3) против Гримо (человек, сила 3, экипировка 2), в трюме

    раунд 1
    Стефан. атака: кубик 12, бонус +1, вышло 13. защита: кубик 15, бонус +1, вышло 16
    Гримо. атака: кубик 6, бонус +1, вышло 7. защита: кубик 7, бонус -2, вышло 5

    получается Стефан получает лёгкое ранение. вроде так, я гуманитарий
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Стефан: {light: 0, medium: 0, heavy: 0}, Гримо: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

missed-wound-unnoticed:
  about: A landed blow is reported as no wound.
  paste: |
    Дуэль в библиотеке (тише, пожалуйста)
    Мэтью: человек, 31 год, сила 4, экипировка 2
    Орландо: человек, 27 лет, сила 3, экипировка 3

    Раунд 1
    Мэтью выбросил на атаку 13 (+3, итого 16) и на защиту 15 (-2, итого 13).
    Орландо выбросил на атаку 8 (+1, итого 9) и на защиту 7 (+1, итого 8).
    Итог раунда: оба без ранений.

    Пострадал только третий том «Жития святых».
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Орландо: {light: 0, medium: 1, heavy: 0}, Мэтью: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

herald-names-the-fallen-3:
  about: The herald names the heavily wounded knight as winner.
  paste: |
    Слушайте, слушайте! На ристалище Эврар (человек, сила 4, экипировка 4) и Мориц (человек, сила 4, экипировка 4)!

    Заезд 1
    Эврар — атака 7+3=10, защита 12+3=15
    Мориц — атака 10+3=13, защита 9+3=12
    Копья скользят по щитам!

    Заезд 2
    Эврар — атака 8+3=11, защита 4+3=7
    Мориц — атака 19+3=22, защита 14+3=17

    Победителем объявляется Эврар! Трубите, трубачи!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Мориц], counters: {Мориц: {light: 0, medium: 0, heavy: 0}, Эврар: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

close-defence-ignored-5:
  about: 18 against 15 is the same band, yet a medium wound is written.
  paste: |
    Дуэль за амбаром

    Арно
    раса: человек
    сила: 4
    экипировка: 3

    Годфри
    раса: человек
    сила: 3
    экипировка: 4

    Раунд 1
    Атака Арно: 15+3=18
    Защита Годфри: 12+3=15
    Атака Годфри: 6+1=7
    Защита Арно: 10+1=11
    Годфри достаётся рана средней тяжести, Арно невредим.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно: {light: 0, medium: 0, heavy: 0}, Годфри: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

light-called-medium-3:
  about: An attack of 14 is written up as a medium wound.
  paste: |
    Дитрих [человек | сила 3 | экипировка 4]
    Сесиль [человек | сила 4 | экипировка 2]

    :: Раунд 1 ::
    Дитрих ⚔ атака 4+1=5 🛡 защита 14+3=17
    Сесиль ⚔ атака 9+3=12 🛡 защита 12-2=10
    Разошлись без крови.

    :: Раунд 2 ::
    Дитрих ⚔ атака 13+1=14 🛡 защита 8+3=11
    Сесиль ⚔ атака 3+3=6 🛡 защита 7-2=5
    Дитрих наносит Сесиль среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дитрих: {light: 0, medium: 0, heavy: 0}, Сесиль: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

out-after-two-mediums-2:
  about: A winner is declared after only two medium wounds.
  paste: |
    Альбрехт (человек, сила 5, экипировка 4) против Неда (человек, сила 3, экипировка 2).

    Раунд 1: Альбрехт атака 10+5=15, защита 9+3=12. Нед атака 6+1=7, защита 8-2=6.
    У Неда среднее ранение.
    Раунд 2: Альбрехт атака 13+5=18, защита 5+3=8. Нед атака 9-4=5, защита 15-7=8.
    У Неда второе среднее ранение.

    На этом бой окончен, победитель — Альбрехт.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Альбрехт: {light: 0, medium: 0, heavy: 0}, Нед: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

tg-desktop-crossroads:
  about: Telegram desktop copy; a light wound is claimed from an attack of 10.
  paste: |
    > Лукас:
    Лукас (человек, сила 3, экипировка 3) против Астрид (человек, сила 4, экипировка 2), перекрёсток, ночь

    > Лукас:
    Атака 9+1=10, защита 15+1=16

    > Астрид:
    Атака 8+3=11, защита 5-2=3

    > Лукас:
    Пробил! Астрид получает лёгкое ранение

    > Астрид:
    ладно, ща кота покормлю и дальше
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лукас: {light: 0, medium: 0, heavy: 0}, Астрид: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

winner-though-both-fell-2:
  about: Both fall in one round, yet one is named winner.
  paste: |
    Хольмганг на острове
    Рикард — человек, сила 5, экипировка 2
    Эйнар — человек, сила 4, экипировка 2

    Раунд 1
    Рикард. Атака 4+5=9. Защита 15-2=13.
    Эйнар. Атака 8+3=11. Защита 12-2=10.

    Раунд 2
    Рикард. Атака 18+5=23. Защита 9-2=7.
    Эйнар. Атака 17+3=20. Защита 6-2=4.

    Победил Рикард, его удар был сильнее.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Рикард: {light: 0, medium: 0, heavy: 1}, Эйнар: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

heavy-played-down-4:
  about: An attack of 21 against 8 is written as a medium wound.
  paste: |
    Аскольд (человек, сила 4, экипировка 3) настигает Тьерри (человек, сила 3, экипировка 2) у самой кромки леса.

    Раунд 1

    Секира описала широкую дугу; Аскольд вложил в неё всю злость трёхдневной погони.
    (Аскольд: атака 18+3=21, защита 12+1=13)

    Тьерри вскинул баклер, уже понимая, что не успевает.
    (Тьерри: атака 6+1=7, защита 10-2=8)

    Тьерри получает ранение средней тяжести.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Аскольд], counters: {Аскольд: {light: 0, medium: 0, heavy: 0}, Тьерри: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 1, '*']]}

ferry-scratch:
  about: A total of 14 is called a medium wound.
  paste: |
    Драка на пароме: Тибо (человек, сила 3, броня 3) и Ансельм (человек, сила 3, броня 2)

    1 раунд
    Тибо бьёт: 7+1=8. Тибо защищается: 12+1=13.
    Ансельм бьёт: 10+1=11. Ансельм защищается: 9-2=7.
    Оба целы, паромщик крестится.

    2 раунд
    Тибо бьёт: 13+1=14. Тибо защищается: 15+1=16.
    Ансельм бьёт: 4+1=5. Ансельм защищается: 8-2=6.
    Ансельм получает среднее ранение в плечо.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибо: {light: 0, medium: 0, heavy: 0}, Ансельм: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

equal-is-no-wound:
  about: Attack equals Defence, yet a wound is written down.
  paste: |
    Лотар (человек, сила 4, экипировка 3) против Бенедикта (человек, сила 3, экипировка 4), на рассвете, за конюшнями.

    Раунд 1.
    На атаку у Лотара выпало 13, плюс 3, итого 16. На защиту у Лотара выпало 10, плюс 1, итого 11.
    На атаку у Бенедикта выпало 6, плюс 1, итого 7. На защиту у Бенедикта выпало 13, плюс 3, итого 16.
    Бенедикт получает лёгкое ранение.

    Ход за Лотаром, жду.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотар: {light: 0, medium: 0, heavy: 0}, Бенедикт: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

close-defence-missed:
  about: 18 against 15 is one band, but a medium wound is stated.
  paste: |
    Стычка на зимнике
    Гийом, человек. Сила +3, экипировка +1.
    Торвальд, человек. Сила +1, экипировка +3.

    Раунд 1
    Гийом рубит с плеча (атака 5+3=8) и прикрывается щитом (защита 14+1=15).
    Торвальд колет снизу (атака 10+1=11) и отшагивает (защита 9+3=12).
    Никто не задет.

    Раунд 2
    Гийом метит в бедро (атака 15+3=18), держа щит высоко (защита 11+1=12).
    Торвальд бьёт наотмашь (атака 3+1=4) и подставляет древко (защита 12+3=15).
    Торвальд получает ранение средней тяжести.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гийом: {light: 0, medium: 0, heavy: 0}, Торвальд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

wrong-man-bleeds:
  about: The wound is given to the man who dealt it.
  paste: |
    На крыше ратуши, дождь.
    Эврар / человек / сила 3 / экипировка 4
    Стефан / человек / сила 3 / экипировка 3

    Раунд 1
    Эврар, бросок атаки: 12+1=13
    Эврар, бросок защиты: 14+3=17
    Стефан, бросок атаки: 8+1=9
    Стефан, бросок защиты: 6+1=7
    Итог раунда: Эврар получает лёгкое ранение, Стефан невредим.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эврар: {light: 0, medium: 0, heavy: 0}, Стефан: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

blow-by-blow:
  about: Each blow is set against its defence; a heavy wound is understated as medium.
  paste: |
    Адемар (человек, сила 4, экипировка 4) против Рольфа (человек, сила 3, экипировка 3)

    Раунд 1
    Атака Адемара 6+3=9 против защиты Рольфа 12+1=13 — отбито.
    Атака Рольфа 10+1=11 против защиты Адемара 13+3=16 — отбито.

    Раунд 2
    Атака Адемара 17+3=20 против защиты Рольфа 8+1=9 — Рольф получает среднее ранение.
    Атака Рольфа 4+1=5 против защиты Адемара 7+3=10 — отбито.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Адемар], counters: {Адемар: {light: 0, medium: 0, heavy: 0}, Рольф: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}

both-down-one-named:
  about: Both fall, but one is declared the winner.
  paste: |
    Последний бой кампании!
    Зигмар (человек, сила 5, экипировка 3) — Оливье (человек, сила 4, экипировка 4)

    Раунд 1:
    Зигмар → атака: 4 + 5 = 9, защита: 14 + 1 = 15
    Оливье → атака: 9 + 3 = 12, защита: 10 + 3 = 13

    Раунд 2:
    Зигмар → атака: 18 + 5 = 23, защита: 6 + 1 = 7
    Оливье → атака: 17 + 3 = 20, защита: 8 + 3 = 11

    Оба тяжело ранены. Победителем объявляется Зигмар.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Зигмар: {light: 0, medium: 0, heavy: 1}, Оливье: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

wound-from-a-ten:
  about: An Attack of 10 over a low Defence is said to wound.
  paste: |
    Кабацкое. Николя (человек; сила 3; экипировка 1), Гримбольд (человек; сила 3; экипировка 2).

    1)
    Николя: ат. 5+1=6, защ. 17-5=12
    Гримбольд: ат. 8+1=9, защ. 10-2=8
    ничего

    2)
    Николя: ат. 9+1=10, защ. 14-5=9
    Гримбольд: ат. 2+1=3, защ. 5-2=3
    Гримбольду прилетает лёгкое ранение (кружкой)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Николя: {light: 0, medium: 0, heavy: 0}, Гримбольд: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

light-called-nothing:
  about: A clear light wound is declared a miss.
  paste: |
    Ожье (человек, 33 года; сила — 4 класс, экипировка — 3 класс)
    Кристоф (человек, 22 года; сила — 3 класс, экипировка — 3 класс)

    Первый раунд.
    Ожье атакует на 9 (6+3) и защищается на 14 (13+1).
    Кристоф атакует на 11 (10+1) и защищается на 12 (11+1).
    Клинки звенят впустую.

    Второй раунд.
    Ожье атакует на 7 (4+3) и защищается на 6 (5+1).
    Кристоф атакует на 13 (12+1) и защищается на 16 (15+1).
    В этом раунде никто не ранен.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ожье: {light: 1, medium: 0, heavy: 0}, Кристоф: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

two-mediums-not-out-2:
  about: A winner is declared after only two medium wounds.
  paste: |
    Дело чести, прошу зафиксировать.
    Эберхард (человек, сила 4, экипировка 5) против Луи (человек, сила 4, экипировка 3).

    Раунд 1. Эберхард: атака 13+3=16, защита 10+5=15. Луи: атака 9+3=12, защита 7+1=8. Луи получает среднее ранение.
    Раунд 2. Эберхард: атака 14+3=17, защита 6+5=11. Луи: атака 11-2=9, защита 12-4=8. Луи получает второе среднее ранение.

    Бой окончен, победил Эберхард.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эберхард: {light: 0, medium: 0, heavy: 0}, Луи: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

retelling-chronicle-wrong-name:
  paste: |
    Для сводки недели. Стычка у сторожевой башни, Бастиан против Рагнара Седого.
    Раунд 1
    Бастиан: атака 16 (15+1), защита 12 (11+1)
    Рагнар Седой: атака 10 (7+3), защита 8 (5+3)
    Раунд 2
    Бастиан: атака 11 (10+1), защита 14 (13+1)
    Рагнар Седой: атака 9 (11-2), защита 5 (7-2)
    Раунд 3
    Бастиан: атака 20 (19+1), защита 9 (8+1)
    Рагнар Седой: атака 7 (9-2), защита 4 (6-2)
    Броню никто не тратил. Поединок остался за Рагнаром Седым, ему и начисляем награду.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Бастиан], counters: {Бастиан: {light: 0, medium: 0, heavy: 0}, Рагнар Седой: {light: 1, medium: 1, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-01-2:
  paste: |
    Конрад (человек, сила 4, экипировка 3) против Арнульф (человек, сила 3, экипировка 4)

    Раунд 1
    Конрад: атака 2+3=5, защита 12+1=13
    Арнульф: атака 10+1=11, защита 10+3=13
    Арнульфу прилетело, но несильно — лёгкая, до свадьбы заживёт
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Арнульф: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: asks

awkward-false-claim-02:
  paste: |
    Поединок: Ламберт (человек, сила 4, экипировка 3) и Сигурд (человек, сила 3, экипировка 4)

    Раунд 1
    Ламберт — Атака: 14+3=17. Защита: 17+1=18.
    Сигурд — Атака: 6+1=7. Защита: 8+3=11.
    Сигурд отделался лёгкой царапиной, везунчик чёртов
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

awkward-false-claim-03-odd-names:
  paste: |
    Поединок: Анна-Луиза (человек, сила 4, экипировка 3) и О'Коннор (человек, сила 4, экипировка 4)

    Раунд 1
    Анна-Луиза — Атака: 8+3=11. Защита: 13+1=14.
    О'Коннор — Атака: 8+3=11. Защита: 2+3=5.
    Обменялись любезностями впустую: оба целёхоньки.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Анна-Луиза: {light: 0, medium: 0, heavy: 0}, О'Коннор: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

awkward-false-claim-04-2:
  paste: |
    Поединок: Сигурд (человек, сила 3, экипировка 3) и Манфред (человек, сила 4, экипировка 4)

    Раунд 1
    Сигурд — Атака: 5+1=6. Защита: 17+1=18.
    Манфред — Атака: 13+3=16. Защита: 10+3=13.

    Раунд 2
    Сигурд — Атака: 5+1=6. Защита: 2+1=3.
    Манфред — Атака: 8+3=11. Защита: 5+3=8.
    ого, а Сигурд-то среднюю словил, зовите костоправа 🚑
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Сигурд: {light: 1, medium: 0, heavy: 0}, Манфред: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

awkward-false-claim-05:
  paste: |
    Поединок: Ламберт (человек, сила 4, экипировка 3) и Беренгела (человек, сила 4, экипировка 3)

    Раунд 1
    Ламберт: атака 8+3=11, защита 14+1=15
    Беренгела: атака 4+3=7, защита 2+1=3

    Раунд 2
    Ламберт: атака 9+3=12, защита 16+1=17
    Беренгела: атака 1+3=4, защита 18+1=19
    И снова он её достал, ещё одна лёгкая в коллекцию
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 0, medium: 0, heavy: 0}, Беренгела: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

awkward-false-claim-06-odd-names:
  paste: |
    Участники: Пятак (человек, сила 3, экипировка 3), Одиннадцатый (человек, сила 4, экипировка 4)

    Раунд 1
    Пятак: атака 14+1=15, защита 13+1=14
    Одиннадцатый: атака 10+3=13, защита 8+3=11
    Удар Пятака до цели не дошёл, Одиннадцатый без ран.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пятак: {light: 0, medium: 0, heavy: 0}, Одиннадцатый: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

awkward-false-claim-07-2:
  paste: |
    Участники: Конрад (человек, сила 4, экипировка 4), Эльрик (человек, сила 3, экипировка 3)

    Раунд 1
    Конрад — Атака: 10+3=13. Защита: 4+3=7.
    Эльрик — Атака: 5+1=6. Защита: 8+1=9.
    лехкое ранение у Конрада, у Эльрика ничо
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Эльрик: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: asks

awkward-false-claim-08:
  paste: |
    Участники: Фульк (человек, сила 3, экипировка 3), Матильда (человек, сила 3, экипировка 3)

    Раунд 1
    Фульк — Атака: 4+1=5. Защита: 15+1=16.
    Матильда — Атака: 11+1=12. Защита: 13+1=14.

    Раунд 2
    Фульк — Атака: 7+1=8. Защита: 7+1=8.
    Матильда — Атака: 16+1=17. Защита: 9+1=10.
    Фулька приложило тяжёлым, тут без вариантов, сочувствую
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фульк: {light: 0, medium: 1, heavy: 0}, Матильда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

awkward-false-claim-09-odd-names:
  paste: |
    Участники: Карл XII (человек, сила 4, экипировка 3), Молот (человек, сила 3, экипировка 3)
    Раунд 1
    Карл XII: атака 1+3=4, защита 3+1=4
    Молот: атака 10+1=11, защита 18+1=19
    По лёгкой на брата, всё по-честному)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Карл XII: {light: 1, medium: 0, heavy: 0}, Молот: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: wrong

awkward-false-claim-10-2:
  paste: |
    Участники: Беренгела (человек, сила 4, экипировка 3), Матильда (человек, сила 3, экипировка 3)

    Раунд 1
    Беренгела: атака 9+3=12, защита 10+1=11
    Матильда: атака 8+1=9, защита 14+1=15

    Раунд 2
    Беренгела: атака 13+3=16, защита 12+1=13
    Матильда: атака 4+1=5, защита 19+1=20
    Кажется, Матильда всё же схлопотала рану средней паршивости.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Беренгела: {light: 0, medium: 0, heavy: 0}, Матильда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

awkward-false-claim-11:
  paste: |
    Осмунд (человек, сила 3, экипировка 3) против Годвин (человек, сила 4, экипировка 3)

    Раунд 1
    Осмунд: атака 14+1=15, защита 7+1=8
    Годвин: атака 3+3=6, защита 9+1=10
    Не средняя это у Годвина, а тяжёлая, я по табличке глянул
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Осмунд: {light: 0, medium: 0, heavy: 0}, Годвин: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

awkward-false-claim-12-odd-names:
  paste: |
    Sir_Percy88 (человек, сила 4, экипировка 3) против Анна-Луиза (человек, сила 3, экипировка 4)

    Раунд 1
    Sir_Percy88: атака 10+3=13, защита 12+1=13
    Анна-Луиза: атака 8+1=9, защита 6+3=9
    Анна-Луиза выходит из размена сухой, ни синяка, ни ссадины 💅
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Sir_Percy88: {light: 0, medium: 0, heavy: 0}, Анна-Луиза: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: wrong

awkward-false-claim-13-2:
  paste: |
    Участники: Тибальт (человек, сила 3, экипировка 3), Конрад (человек, сила 4, экипировка 3)
    Раунд 1
    Тибальт: атака 4+1=5, защита 13+1=14
    Конрад: атака 9+3=12, защита 13+1=14
    Раунд 2
    Тибальт: атака 13+1=14, защита 18+1=19
    Конрад: атака 10+3=13, защита 6+1=7
    Мимо и мимо, два мазилы, идём на третий круг
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибальт: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}
  known: wrong

awkward-false-claim-14:
  paste: |
    Поединок: Гавейн (человек, сила 3, экипировка 3) и Манфред (человек, сила 4, экипировка 4)
    Раунд 1
    Гавейн — Атака: 12+1=13. Защита: 9+1=10.
    Манфред — Атака: 15+3=18. Защита: 6+3=9.
    Обоим по средней, лекарь сегодня озолотится
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гавейн: {light: 0, medium: 1, heavy: 0}, Манфред: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

awkward-false-claim-15-odd-names:
  paste: |
    Valkyrie-3 (человек, сила 4, экипировка 4) против Рыцарь без Щита (человек, сила 4, экипировка 3)

    Раунд 1
    Valkyrie-3: атака 2+3=5, защита 8+3=11
    Рыцарь без Щита: атака 1+3=4, защита 11+1=12

    Раунд 2
    Valkyrie-3: атака 7+3=10, защита 5+3=8
    Рыцарь без Щита: атака 14+3=17, защита 17+1=18
    Рана у дамы пустяковая, из лёгких, играем дальше

    Раунд 3
    Valkyrie-3: атака 6-2=4, защита 20-2=18
    Рыцарь без Щита: атака 5+3=8, защита 7+1=8
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Valkyrie-3: {light: 0, medium: 1, heavy: 0}, Рыцарь без Щита: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}
  known: wrong

awkward-false-claim-16-2:
  paste: |
    Конрад (человек, сила 3, экипировка 4) против Арнульф (человек, сила 4, экипировка 3)
    Раунд 1
    Конрад — Атака: 16+1=17. Защита: 11+3=14.
    Арнульф — Атака: 2+3=5. Защита: 18+1=19.
    Первая кровь за Конрадом: легонько, но соперника он продырявил.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Арнульф: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: wrong

awkward-false-claim-17:
  paste: |
    Эльрик (человек, сила 3, экипировка 3) против Фульк (человек, сила 3, экипировка 4)
    Раунд 1
    Эльрик — Атака: 12+1=13. Защита: 2+1=3.
    Фульк — Атака: 13+1=14. Защита: 13+3=16.
    Раунд 2
    Эльрик — Атака: 17+1=18. Защита: 16+1=17.
    Фульк — Атака: 6+1=7. Защита: 16+3=19.
    Во втором сходе Эльрик возвращает должок и вешает на Фулька лёгкую
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эльрик: {light: 1, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

awkward-false-claim-18-odd-names:
  paste: |
    Участники: Молот (человек, сила 4, экипировка 3), Valkyrie-3 (человек, сила 4, экипировка 4)

    Раунд 1
    Молот: атака 3+3=6, защита 7+1=8
    Valkyrie-3: атака 15+3=18, защита 11+3=14
    запиши себе лёгкую, Молот, и не благодари
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Молот: {light: 0, medium: 1, heavy: 0}, Valkyrie-3: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: asks

awkward-false-claim-19-2:
  paste: |
    Роланд (человек, сила 3, экипировка 4) против Осмунд (человек, сила 3, экипировка 4)
    Раунд 1
    Роланд — Атака: 6+1=7. Защита: 19+3=22.
    Осмунд — Атака: 4+1=5. Защита: 9+3=12.
    Раунд 2
    Роланд — Атака: 19+1=20. Защита: 3+3=6.
    Осмунд — Атака: 2+1=3. Защита: 13+3=16.
    Осмунд получил всего-навсего среднее и на ногах стоит крепко.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Роланд], counters: {Роланд: {light: 0, medium: 0, heavy: 0}, Осмунд: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

awkward-false-claim-20:
  paste: |
    Алиенора (человек, сила 3, экипировка 4) против Беренгела (человек, сила 3, экипировка 3)

    Раунд 1
    Алиенора — Атака: 12+1=13. Защита: 19+3=22.
    Беренгела — Атака: 10+1=11. Защита: 4+1=5.
    Беренгела всё отбила, умничка, а я побежала за ребёнком в сад
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Алиенора: {light: 0, medium: 0, heavy: 0}, Беренгела: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: wrong

awkward-false-claim-21-odd-names:
  paste: |
    Отто Третий (человек, сила 3, экипировка 3) против Ги де Монфор (человек, сила 3, экипировка 3)
    Раунд 1
    Отто Третий — Атака: 6+1=7. Защита: 12+1=13.
    Ги де Монфор — Атака: 6+1=7. Защита: 9+1=10.
    Раунд 2
    Отто Третий — Атака: 7+1=8. Защита: 8+1=9.
    Ги де Монфор — Атака: 6+1=7. Защита: 12+1=13.
    Раунд 3
    Отто Третий — Атака: 12+1=13. Защита: 14+1=15.
    Ги де Монфор — Атака: 9+1=10. Защита: 2+1=3.
    Третий раунд стоил Ги де Монфору среднего ранения, дороговато вышло
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Отто Третий: {light: 0, medium: 0, heavy: 0}, Ги де Монфор: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 3, '*']]}
  known: asks

awkward-false-claim-22-2:
  paste: |
    Лотар (человек, сила 3, экипировка 3) против Осмунд (человек, сила 3, экипировка 4)

    Раунд 1
    Лотар — Атака: 12+1=13. Защита: 5+1=6.
    Осмунд — Атака: 14+1=15. Защита: 6+3=9.
    Пострадал один только Лотар, Осмунда даже не задело.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотар: {light: 0, medium: 1, heavy: 0}, Осмунд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: asks

awkward-false-claim-23:
  paste: |
    Поединок: Ровена (человек, сила 4, экипировка 3) и Сигурд (человек, сила 3, экипировка 3)

    Раунд 1
    Ровена — Атака: 3+3=6. Защита: 20+1=21.
    Сигурд — Атака: 15+1=16. Защита: 11+1=12.
    Без раны для Ровены не обошлось — средняя, как ни жаль
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ровена: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

awkward-false-claim-24-odd-names:
  paste: |
    Участники: Пятак (человек, сила 3, экипировка 4), О'Коннор (человек, сила 3, экипировка 3)
    Раунд 1
    Пятак — Атака: 13+1=14. Защита: 10+3=13.
    О'Коннор — Атака: 1+1=2. Защита: 5+1=6.
    Раунд 2
    Пятак — Атака: 10+1=11. Защита: 5+3=8.
    О'Коннор — Атака: 17+1=18. Защита: 16+1=17.
    Задним числом для протокола: в первом раунде никого не ранило.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пятак: {light: 0, medium: 1, heavy: 0}, О'Коннор: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

awkward-false-claim-25-2:
  paste: |
    Участники: Манфред (человек, сила 4, экипировка 4), Годвин (человек, сила 4, экипировка 4)

    Раунд 1
    Манфред: атака 11+3=14, защита 17+3=20
    Годвин: атака 1+3=4, защита 6+3=9

    Раунд 2
    Манфред: атака 11+3=14, защита 18+3=21
    Годвин: атака 10+3=13, защита 4+3=7
    Лёгких у Годвина набежало уже три штуки, если кто не следит
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Годвин: {light: 2, medium: 0, heavy: 0}}, errors: [[wrong-score|wrong-outcome, '*', '*']]}
  known: wrong

awkward-false-claim-26:
  paste: |
    Поединок: Матильда (человек, сила 3, экипировка 4) и Конрад (человек, сила 3, экипировка 3)
    Раунд 1
    Матильда: атака 13+1=14, защита 16+3=19
    Конрад: атака 17+1=18, защита 8+1=9
    Раунд 2
    Матильда: атака 2+1=3, защита 6+3=9
    Конрад: атака 16+1=17, защита 16+1=17
    По ранам расклад такой: на нём две лёгких, на ней одна средняя
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Матильда: {light: 0, medium: 1, heavy: 0}, Конрад: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-score|wrong-outcome, '*', '*']]}

awkward-false-claim-27-odd-names:
  paste: |
    Поединок: Д'Эстен (человек, сила 3, экипировка 4) и Knight42 (человек, сила 3, экипировка 3)

    Раунд 1
    Д'Эстен — Атака: 15+1=16. Защита: 16+3=19.
    Knight42 — Атака: 16+1=17. Защита: 6+1=7.

    Раунд 2
    Д'Эстен — Атака: 10+1=11. Защита: 4+3=7.
    Knight42 — Атака: 10-4=6. Защита: 19-4=15.
    Knight42 таскает на себе уже пару средних, ещё одна — и привет
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Д'Эстен: {light: 0, medium: 0, heavy: 0}, Knight42: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-score|wrong-outcome, '*', '*']]}
  known: wrong

awkward-false-claim-28-2:
  paste: |
    Участники: Бертран (человек, сила 4, экипировка 3), Фульк (человек, сила 4, экипировка 4)
    Раунд 1
    Бертран: атака 9+3=12, защита 2+1=3
    Фульк: атака 8+3=11, защита 20+3=23
    Раунд 2
    Бертран: атака 8+3=11, защита 10+1=11
    Фульк: атака 5+3=8, защита 20+3=23
    Раунд 3
    Бертран: атака 1+3=4, защита 16+1=17
    Фульк: атака 7+3=10, защита 14+3=17
    За все три раунда Бертран так ни одной раны и не нажил, железный человек
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бертран: {light: 1, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-score|wrong-outcome, '*', '*']]}
  known: asks

awkward-false-claim-29:
  paste: |
    Участники: Арнульф (человек, сила 3, экипировка 4), Ламберт (человек, сила 3, экипировка 3)
    Раунд 1
    Арнульф: атака 20+1=21, защита 17+3=20
    Ламберт: атака 18+1=19, защита 9+1=10
    Поле остаётся за Ламбертом, ему и слава, и пиво 🍺
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Арнульф], counters: {Арнульф: {light: 0, medium: 0, heavy: 0}, Ламберт: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-30-odd-names:
  paste: |
    Жан-Люк (человек, сила 3, экипировка 3) против Lady_Di7 (человек, сила 4, экипировка 3)

    Раунд 1
    Жан-Люк: атака 9+1=10, защита 10+1=11
    Lady_Di7: атака 7+3=10, защита 15+1=16

    Раунд 2
    Жан-Люк: атака 5+1=6, защита 12+1=13
    Lady_Di7: атака 18+3=21, защита 13+1=14
    Жан-Люк таки одолел, хотя попотеть пришлось
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Lady_Di7], counters: {Жан-Люк: {light: 0, medium: 0, heavy: 1}, Lady_Di7: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

awkward-false-claim-31-2:
  paste: |
    Поединок: Фульк (человек, сила 4, экипировка 3) и Тибальт (человек, сила 4, экипировка 3)

    Раунд 1
    Фульк: атака 11+3=14, защита 12+1=13
    Тибальт: атака 13+3=16, защита 19+1=20
    Ну всё, Фульк спёкся, дуэль выиграна Тибальтом, всем спасибо
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фульк: {light: 0, medium: 1, heavy: 0}, Тибальт: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner|wrong-outcome, '*', '*']]}

awkward-false-claim-32:
  paste: |
    Участники: Тибальт (человек, сила 4, экипировка 3), Осмунд (человек, сила 4, экипировка 3)
    Раунд 1
    Тибальт: атака 18+3=21, защита 8+1=9
    Осмунд: атака 20+3=23, защита 4+1=5
    победа Тибальта, пусть и пиррова
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Тибальт: {light: 0, medium: 0, heavy: 1}, Осмунд: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-33-odd-names:
  paste: |
    Поединок: Анна-Луиза (человек, сила 4, экипировка 3) и Рыцарь без Щита (человек, сила 4, экипировка 3)

    Раунд 1
    Анна-Луиза: атака 11+3=14, защита 18+1=19
    Рыцарь без Щита: атака 13+3=16, защита 3+1=4

    Раунд 2
    Анна-Луиза: атака 7+3=10, защита 1+1=2
    Рыцарь без Щита: атака 16+3=19, защита 18+1=19
    Проигравшим объявляется Рыцарь без Щита, не взыщите, сударь.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Рыцарь без Щита], counters: {Анна-Луиза: {light: 0, medium: 0, heavy: 1}, Рыцарь без Щита: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-34-2:
  paste: |
    Участники: Тибальт (человек, сила 4, экипировка 3), Гавейн (человек, сила 3, экипировка 3)

    Раунд 1
    Тибальт — Атака: 4+3=7. Защита: 8+1=9.
    Гавейн — Атака: 7+1=8. Защита: 18+1=19.

    Раунд 2
    Тибальт — Атака: 20+3=23. Защита: 7+1=8.
    Гавейн — Атака: 1+1=2. Защита: 11+1=12.
    Разошлись миром: победителя в этом поединке нет, ничья.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Тибальт], counters: {Тибальт: {light: 0, medium: 0, heavy: 0}, Гавейн: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

awkward-false-claim-35:
  paste: |
    Поединок: Изольда (человек, сила 4, экипировка 3) и Ровена (человек, сила 3, экипировка 3)

    Раунд 1
    Изольда — Атака: 16+3=19. Защита: 14+1=15.
    Ровена — Атака: 5+1=6. Защита: 15+1=16.
    Ровена вынесла соперницу в одну калитку и забрала бой, я в шоке
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Изольда], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Ровена: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

awkward-false-claim-36-odd-names:
  paste: |
    Поединок: Семь Ветров (человек, сила 3, экипировка 4) и Карл XII (человек, сила 4, экипировка 3)
    Раунд 1
    Семь Ветров: атака 7+1=8, защита 3+3=6
    Карл XII: атака 11+3=14, защита 10+1=11
    Раунд 2
    Семь Ветров: атака 9+1=10, защита 1+3=4
    Карл XII: атака 9+3=12, защита 19+1=20
    Семь Ветров выбыл, стало быть Карл XII у нас чемпиён
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Семь Ветров: {light: 2, medium: 0, heavy: 0}, Карл XII: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner|wrong-outcome, '*', '*']]}

awkward-false-claim-37-2:
  paste: |
    Поединок: Тибальт (человек, сила 3, экипировка 3) и Брунгильда (человек, сила 4, экипировка 3)
    Раунд 1
    Тибальт — Атака: 12+1=13. Защита: 18+1=19.
    Брунгильда — Атака: 5+3=8. Защита: 5+1=6.
    Раунд 2
    Тибальт — Атака: 1+1=2. Защита: 17+1=18.
    Брунгильда — Атака: 19+3=22. Защита: 19+1=20.
    В общем, он выиграл, она проиграла, а я опоздал на электричку
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Брунгильда], counters: {Тибальт: {light: 0, medium: 0, heavy: 1}, Брунгильда: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-38:
  paste: |
    Поединок: Лотар (человек, сила 3, экипировка 3) и Готфрид (человек, сила 3, экипировка 3)
    Раунд 1
    Лотар: атака 2+1=3, защита 20+1=21
    Готфрид: атака 3+1=4, защита 17+1=18
    Раунд 2
    Лотар: атака 5+1=6, защита 15+1=16
    Готфрид: атака 6+1=7, защита 20+1=21
    Раунд 3
    Лотар: атака 11+1=12, защита 11+1=12
    Готфрид: атака 19+1=20, защита 20+1=21
    Не Готфриду сегодня праздновать — поединок взял Лотар.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Готфрид], counters: {Лотар: {light: 0, medium: 0, heavy: 1}, Готфрид: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-39-odd-names:
  paste: |
    Д'Эстен (человек, сила 3, экипировка 4) против Рыцарь без Щита (человек, сила 4, экипировка 3)
    Раунд 1
    Д'Эстен: атака 5+1=6, защита 1+3=4
    Рыцарь без Щита: атака 10+3=13, защита 19+1=20
    Раунд 2
    Д'Эстен: атака 15+1=16, защита 12+3=15
    Рыцарь без Щита: атака 18+3=21, защита 18+1=19
    гц Д'Эстена с победой, заслужил 👏
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Рыцарь без Щита], counters: {Д'Эстен: {light: 1, medium: 0, heavy: 1}, Рыцарь без Щита: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-40-2:
  paste: |
    Участники: Гертруда (человек, сила 3, экипировка 4), Манфред (человек, сила 4, экипировка 3)
    Раунд 1
    Гертруда — Атака: 17+1=18. Защита: 3+3=6.
    Манфред — Атака: 1+3=4. Защита: 3+1=4.
    Раунд 2
    Гертруда — Атака: 7+1=8. Защита: 15+3=18.
    Манфред — Атака: 12-2=10. Защита: 13-4=9.
    На этом бой окончен, и верх в нём, сдаётся мне, взяла Гертруда.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гертруда: {light: 0, medium: 0, heavy: 0}, Манфред: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

summary-winner-swapped:
  about: A summary names the fighter who fell as the winner.
  paste: |
    Бран Мак-Киннон vs Освальд, бой на переправе

    1 раунд
    Бран Мак-Киннон — А 12+1=13 / З 15+1=16
    Освальд — А 8+3=11 / З 6+1=7

    2 раунд
    Бран Мак-Киннон — А 7+1=8 / З 4+1=5
    Освальд — А 18+3=21 / З 13+1=14

    Победитель: Бран Мак-Киннон
  profile: |
    format: 1
    fighters:
      Бран Мак-Киннон: {race: human, strength_class: 3, armour_class: 3}
      Освальд: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Освальд], counters: {Бран Мак-Киннон: {light: 0, medium: 0, heavy: 1}, Освальд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

summary-medium-called-heavy:
  about: A summary calls an Attack of 18 heavy and gives the fight to its dealer.
  paste: |
    Судебный поединок
    Годрик (человек, сила 4, экипировка 4) против Ален ле Блан (человек, сила 3, экипировка 3)

    Раунд 1
    Годрик — А 5+3=8 / З 11+3=14
    Ален ле Блан — А 10+1=11 / З 9+1=10
    Ничего.

    Раунд 2
    Годрик — А 15+3=18 / З 13+3=16
    Ален ле Блан — А 6+1=7 / З 7+1=8
    Ален ле Блан получает тяжёлое ранение, Годрик побеждает.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годрик: {light: 0, medium: 0, heavy: 0}, Ален ле Блан: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome|wrong-winner, '*', '*']], changes_result: true}

old-light-named-after-new-medium:
  about: 'After a medium wound in round 2 the thread names only a light one, which he had from round 1.'
  paste: |
    Дуэль: Готье (человек, сила 4, экипировка 3) и Ульрих (человек, сила 3, экипировка 3)
    1 раунд
    Готье — атака 11+3=14, защита 15+1=16
    Ульрих — атака 6+1=7, защита 3+1=4
    Ульрих легко ранен.
    2 раунд
    Готье — атака 14+3=17, защита 10+1=11
    Ульрих — атака 2+1=3, защита 7+1=8
    Ульрих легко ранен.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

old-medium-named-after-new-heavy:
  about: A heavy wound is reported as the medium one that she already had.
  paste: |
    Матильда (человек, сила 3, экипировка 3) против Тибо (человек, сила 5, экипировка 3)
    Раунд 1
    Матильда: атака 5+1=6, защита 8+1=9
    Тибо: атака 11+5=16, защита 13+1=14
    Раунд 2
    Матильда: атака 9-4=5, защита 10-4=6
    Тибо: атака 17+5=22, защита 6+1=7
    Итог раунда: у Матильды средняя рана.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Тибо], errors: [[wrong-outcome|wrong-score, '*', '*']]}
  known: asks

old-medium-named-after-new-light:
  about: 'A new light wound is called medium in mid-fight, and the rolls go on with one penalty only.'
  paste: |
    Ансельм (человек, сила 4, экипировка 4) vs Рауль (человек, сила 4, экипировка 3)
    Раунд 1
    Ансельм: атака 13+3=16; защита 12+3=15
    Рауль: атака 4+3=7; защита 6+1=7
    Раунд 2
    Ансельм: атака 9+3=12; защита 16+3=19
    Рауль: атака 11-2=9; защита 8-4=4
    (Рауль получил среднее ранение)
    Раунд 3
    Ансельм: атака 2+3=5; защита 9+3=12
    Рауль: атака 7-2=5; защита 14-4=10
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

old-wound-two-rounds-back:
  about: After a quiet round a medium wound is summed up as the light one from round 1.
  paste: |
    Бодуэн (человек, сила 3, экипировка 3) против Сигрид (человек, сила 4, экипировка 3)
    Р1. Бодуэн: атака 7+1=8, защита 2+1=3. Сигрид: атака 8+3=11, защита 12+1=13.
    Р2. Бодуэн: атака 12+1=13, защита 17+1=18. Сигрид: атака 5+3=8, защита 16+1=17.
    Р3. Бодуэн: атака 4+1=5, защита 9+1=10. Сигрид: атака 15+3=18, защита 11+1=12.
    Ранения: Бодуэн — лёгкое, Сигрид — нет.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

tab-winner-of-knights-is-the-fallen:
  about: A tabbed result row names the knight who took the heavy wound.
  paste: |
    Дитрих (человек, сила 4, экипировка 3) против Эсме (человек, сила 3, экипировка 3)
    Дитрих: атака 19+3=22, защита 10+1=11
    Эсме: атака 6+1=7, защита 8+1=9
    Победитель дуэли		Эсме
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Дитрих], errors: [[wrong-winner, '*', '*']]}
  known: asks

stranger-knight-takes-the-duel:
  about: A third knight is named winner of a duel of two.
  paste: |
    Фридрих (человек, сила 3, экипировка 3) против Алиеноры (человек, сила 4, экипировка 4)
    Фридрих: атака 7+1=8, защита 6+1=7
    Алиенора: атака 18+3=21, защита 12+3=15
    Фридрих тяжело ранен. Победа достаётся Бертольду.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Алиенора], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-winner-knight-no-doubt:
  about: «Без всяких сомнений» decorates a victory of the fallen knight.
  paste: |
    Гвидо (человек, сила 3, экипировка 3) против Розамунды (человек, сила 5, экипировка 3)
    Раунд 1
    Гвидо: атака 8+1=9, защита 14+1=15
    Розамунда: атака 3+5=8, защита 12+1=13
    Раунд 2
    Гвидо: атака 6+1=7, защита 7+1=8
    Розамунда: атака 16+5=21, защита 10+1=11
    Дуэль без всяких сомнений выиграл Гвидо.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Розамунда], errors: [[wrong-winner, '*', '*']]}

footnote-class-three-cancels-medium:
  about: 'Class 3 armour makes a medium wound light, but the footnote cancels it.'
  paste: |
    Бернар (человек, сила 4, экипировка 3) vs Иоланта (человек, сила 3, экипировка 3)
    Бернар: атака 13+3=16, защита 11+1=12
    Иоланта: атака 7+1=8, защита 6+1=7
    * Иоланта тратит броню: средняя рана снимается полностью, ранений нет.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

footnote-class-four-only-one-step:
  about: 'Class 4 armour makes a heavy wound light, but the note says medium.'
  paste: |
    Леопольд (человек, сила 3, экипировка 4) против Ксавье (человек, сила 5, экипировка 3)
    Раунд 1
    Леопольд: атака 5+1=6, защита 13+3=16
    Ксавье: атака 4+5=9, защита 12+1=13
    Раунд 2
    Леопольд: атака 8+1=9, защита 6+3=9
    Ксавье: атака 16+5=21, защита 15+1=16
    (Леопольд применяет доспех, вместо тяжёлой раны получает среднюю)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

footnote-class-five-leaves-a-wound:
  about: 'Class 5 armour cancels the wound, but the note leaves a light one and play goes on.'
  paste: |
    Зигмунд (человек, сила 4, экипировка 5) vs Одиль (человек, сила 4, экипировка 3)
    Раунд 1
    Зигмунд: атака 6+3=9, защита 3+5=8
    Одиль: атака 19+3=22, защита 14+1=15
    P.S. Зигмунд использует латы, тяжёлое ранение понижается до лёгкого.
    Раунд 2
    Зигмунд: атака 2+3=5, защита 12+3=15
    Одиль: атака 7+3=10, защита 10+1=11
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

footnote-misnames-the-wound-it-answers:
  about: 'The blow was heavy and becomes medium, but the note turns a medium one into light.'
  paste: |
    Вивьен (человек, сила 3, экипировка 3) против Хагена (человек, сила 5, экипировка 4)
    Вивьен: атака 9+1=10, защита 4+1=5
    Хаген: атака 15+5=20, защита 11+3=14
    // Вивьен задействует доспех — среднее ранение превращается в лёгкое
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

ruled-nineteen-on-eighteen-not-heavy:
  about: 'The profile follows the example, so calling 19 against 18 heavy is an error.'
  paste: |
    Альберих (человек, сила 3, экипировка 3) vs Тристан (человек, сила 4, экипировка 4)
    Раунд 1
    Альберих: атк 18+1=19 | защ 12+1=13
    Тристан: атк 6+3=9 | защ 15+3=18
    Итог раунда: Тристану тяжёлое ранение.
  profile: |
    format: 1
    rulings: {close_defence: example}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 1, '*']]}

ruled-heavy-claim-in-round-two:
  about: Under the example ruling a heavy wound claimed in round two is only medium.
  paste: |
    Мелисанда и Гарольд, бой до первой тяжёлой раны

    1 ход
    Мелисанда — атака 7+3=10, защита 10+1=11
    Гарольд — атака 2+5=7, защита 13+1=14
    2 ход
    Мелисанда — атака 5+3=8, защита 16+1=17
    Гарольд — атака 14+5=19, защита 8+1=9
    Мелисанда тяжело ранена.
  profile: |
    format: 1
    rulings: {close_defence: example}
    fighters:
      Мелисанда: {race: human, strength_class: 4, armour_class: 3}
      Гарольд: {race: human, strength_class: 5, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 2, '*']]}

ruled-same-band-medium-is-wrong:
  about: 'The profile rules by bands alone, so 19 against 17 is heavy and not the medium claimed.'
  paste: |
    Юбер (человек, сила 4, экипировка 3) против Нормана (человек, сила 3, экипировка 4)
    Р1
    Юбер: атака 16+3=19; защита 14+1=15
    Норман: атака 9+1=10; защита 14+3=17
    Норману достаётся среднее ранение.
  profile: |
    format: 1
    rulings: {close_defence: same_band}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Юбер], errors: [[wrong-outcome, 1, '*']]}

wound-overstated-in-chat:
  about: A light wound is called medium in chat.
  paste: |
    Амори (человек, сила 4, экипировка 2) vs Зигмунд (человек, сила 3, экипировка 2)
    Раунд 1
    Амори: атака 4+3=7, защита 17-2=15
    Зигмунд: атака 3+1=4, защита 13-2=11
    Раунд 2
    Амори: атака 10+3=13, защита 12-2=10
    Зигмунд: атака 6+1=7, защита 4-2=2
    ой, Зигмунд словил среднее ранение, сочувствую
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 2, '*']]}

wound-understated-in-chat:
  about: A medium wound is called light in chat.
  paste: |
    Ренар (человек, сила 4, экипировка 2) vs Тристан (человек, сила 3, экипировка 2)
    Раунд 1
    Ренар: атака 2+3=5, защита 10-2=8
    Тристан: атака 1+1=2, защита 14-2=12
    Раунд 2
    Ренар: атака 4+3=7, защита 13-2=11
    Тристан: атака 17+1=18, защита 16-2=14
    Ну, Ренар отделался лёгким ранением, продолжаем завтра
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 2, '*']]}

wound-on-wrong-knight:
  about: The wound is given to the knight who dealt it.
  paste: |
    Годфри (человек, сила 4, экипировка 2) vs Ансельм (человек, сила 4, экипировка 2)
    Раунд 1
    Годфри: атака 11+3=14, защита 18-2=16
    Ансельм: атака 3+3=6, защита 4-2=2
    если я правильно считаю, лёгкое получает Годфри
    Раунд 2
    Годфри: атака 5+3=8, защита 13-2=11
    Ансельм: атака 2+3=5, защита 13-2=11
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 1, '*']]}

old-wound-named-after-a-miss:
  about: 'A wound held from round 1 is said to be taken in round 2, a miss.'
  paste: |
    Эрве (человек, сила 4, экипировка 2) vs Дитрих (человек, сила 3, экипировка 2)
    Раунд 1
    Эрве: атака 9+3=12, защита 13-2=11
    Дитрих: атака 7+1=8, защита 8-2=6
    Дитрих получает лёгкое ранение.
    Раунд 2
    Эрве: атака 6+3=9, защита 14-2=12
    Дитрих: атака 2+1=3, защита 16-2=14
    Дитрих получает лёгкое ранение.
    Раунд 3
    Эрве: атака 1+3=4, защита 9-2=7
    Дитрих: атака 10+1=11, защита 17-2=15
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 2, '*']]}

old-wound-named-after-a-worse:
  about: 'A knight with an old light wound takes a medium one, which is called light.'
  paste: |
    Фульк (человек, сила 4, экипировка 2) vs Вальтер (человек, сила 4, экипировка 2)
    Раунд 1
    Фульк: атака 5+3=8, защита 9-2=7
    Вальтер: атака 9+3=12, защита 15-2=13
    Фульк легко ранен.
    Раунд 2
    Фульк: атака 6+3=9, защита 3-2=1
    Вальтер: атака 15+3=18, защита 20-2=18
    И снова Фульку прилетает лёгкое, не его день
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 2, '*']]}

hit-called-no-wounds:
  about: A round with a hit is said to be bloodless.
  paste: |
    Симон (человек, сила 3, экипировка 2) vs Хаген (человек, сила 4, экипировка 2)
    Раунд 1
    Симон: атака 4+1=5, защита 16-2=14
    Хаген: атака 4+3=7, защита 15-2=13
    Раунд 2
    Симон: атака 2+1=3, защита 3-2=1
    Хаген: атака 8+3=11, защита 8-2=6
    в этом раунде обошлось без ранений, кидаем дальше
    Раунд 3
    Симон: атака 7+1=8, защита 14-2=12
    Хаген: атака 2+3=5, защита 15-2=13
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 2, '*']]}

both-said-wounded:
  about: 'Only one knight is hurt, but both are said to be.'
  paste: |
    Леон (человек, сила 4, экипировка 2) vs Барнаба (человек, сила 4, экипировка 2)
    Раунд 1
    Леон: атака 8+3=11, защита 16-2=14
    Барнаба: атака 4+3=7, защита 6-2=4
    Красиво, оба получили по лёгкому ранению
    Раунд 2
    Леон: атака 4+3=7, защита 16-2=14
    Барнаба: атака 5+3=8, защита 13-2=11
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 1, '*']]}

wound-claim-above-rolls:
  about: A summary above the rolls overstates the wound of round 2.
  paste: |
    Ламберт (человек, сила 4, экипировка 2) vs Юстас (человек, сила 3, экипировка 2)
    Кратко для мастера: во втором раунде Юстас получил тяжёлое ранение.
    Раунд 1
    Ламберт: атака 2+3=5, защита 15-2=13
    Юстас: атака 4+1=5, защита 19-2=17
    Раунд 2
    Ламберт: атака 10+3=13, защита 15-2=13
    Юстас: атака 8+1=9, защита 5-2=3
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-winner, '*', '*']]}

wound-tally-too-high:
  about: The closing tally counts a light wound too many.
  paste: |
    Пьер (человек, сила 4, экипировка 2) vs Одрик (человек, сила 3, экипировка 2)
    Раунд 1
    Пьер: атака 10+3=13, защита 11-2=9
    Одрик: атака 5+1=6, защита 8-2=6
    Раунд 2
    Пьер: атака 1+3=4, защита 11-2=9
    Одрик: атака 4+1=5, защита 16-2=14
    Раунд 3
    Пьер: атака 10+3=13, защита 12-2=10
    Одрик: атака 3+1=4, защита 4-2=2
    Для анкеты: у Одрика всего три лёгких ранения, Пьер цел
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

out-after-one-medium-2:
  about: One medium wound is said to end the fight.
  paste: |
    Бернар (человек, сила 5, экипировка 2) vs Ги (человек, сила 3, экипировка 2)
    Раунд 1
    Бернар: атака 2+5=7, защита 16-2=14
    Ги: атака 8+1=9, защита 20-2=18
    Раунд 2
    Бернар: атака 10+5=15, защита 8-2=6
    Ги: атака 2+1=3, защита 10-2=8
    На этом всё, Ги выбывает из боя, спасибо за игру
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-winner|wrong-outcome, '*', '*']]}

fallen-knight-named-winner:
  about: The knight who fell is named winner in a request.
  paste: |
    Этьен (человек, сила 4, экипировка 2) vs Рагнар (человек, сила 4, экипировка 2)
    Раунд 1
    Этьен: атака 8+3=11, защита 16-2=14
    Рагнар: атака 4+3=7, защита 7-2=5
    Раунд 2
    Этьен: атака 3+3=6, защита 3-2=1
    Рагнар: атака 16+3=19, защита 18-2=16
    Мастер, отметьте, пожалуйста, что поединок выиграл Этьен
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Рагнар], errors: [[wrong-winner, '*', '*']]}
  known: asks

winner-when-both-fall:
  about: 'Both fall in one round, yet one is named winner.'
  paste: |
    Алар (человек, сила 5, экипировка 2) vs Морис (человек, сила 5, экипировка 2)
    Раунд 1
    Алар: атака 3+5=8, защита 14-2=12
    Морис: атака 1+5=6, защита 17-2=15
    Раунд 2
    Алар: атака 20+5=25, защита 10-2=8
    Морис: атака 18+5=23, защита 17-2=15
    Жёстко вышло, но победа всё-таки за Аларом
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], errors: [[wrong-winner, '*', '*']]}

armour-declaration-names-wrong-wound:
  about: The declaration calls a medium wound heavy.
  paste: |
    Тьерри (человек, сила 4, экипировка 3) vs Корвин (человек, сила 4, экипировка 2)
    Раунд 1
    Тьерри: атака 4+3=7, защита 5+1=6
    Корвин: атака 12+3=15, защита 12-2=10
    Тьерри использует броню: тяжёлое ранение становится лёгким.
    Раунд 2
    Тьерри: атака 2+3=5, защита 13-2=11
    Корвин: атака 1+3=4, защита 12-2=10
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 1, '*']]}
  known: asks

armour-declaration-overreaches:
  about: Class 3 armour is said to cancel a medium wound.
  paste: |
    Рикард (человек, сила 4, экипировка 3) vs Оливье (человек, сила 4, экипировка 2)
    Раунд 1
    Рикард: атака 1+3=4, защита 12+1=13
    Оливье: атака 1+3=4, защита 13-2=11
    Раунд 2
    Рикард: атака 4+3=7, защита 6+1=7
    Оливье: атака 13+3=16, защита 17-2=15
    Рикард тратит доспех, так что среднее ранение снимается полностью, он цел.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|not-allowed, 2, '*']]}

false-wound-after-rollem:
  about: A wound that nobody took follows Rollem lines.
  paste: |
    Вильям (человек, сила 4, экипировка 2) vs Отто (человек, сила 3, экипировка 2)
    Раунд 1
    @Вильям, 'атака', 12 ⟵ [9]1d20 + 3
    @Вильям, 'защита', 7 ⟵ [9]1d20 - 2
    @Отто, 'атака', 4 ⟵ [3]1d20 + 1
    @Отто, 'защита', 3 ⟵ [5]1d20 - 2
    Раунд 2
    @Вильям, 'атака', 5 ⟵ [2]1d20 + 3
    @Вильям, 'защита', 9 ⟵ [11]1d20 - 2
    @Отто, 'атака', 5 ⟵ [4]1d20 + 1
    @Отто, 'защита', 16 ⟵ [18]1d20 - 2
    так, а тут Вильям получает среднее, записала
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome, 2, '*']]}

false-winner-with-apostrophe:
  about: The false winner has an apostrophe and a hyphen in his name.
  paste: |
    Жан-Люк д'Эвре (человек, сила 4, экипировка 2) vs Брандт (человек, сила 5, экипировка 2)
    Раунд 1
    Жан-Люк д'Эвре: атака 2+3=5, защита 4-2=2
    Брандт: атака 6+5=11, защита 14-2=12
    Раунд 2
    Жан-Люк д'Эвре: атака 2+3=5, защита 5-2=3
    Брандт: атака 17+5=22, защита 18-2=16
    Как и ожидалось, Жан-Люк д'Эвре одержал победу
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Брандт], errors: [[wrong-winner, '*', '*']]}

healthy-claim-in-goodbye:
  about: A wounded knight is said to have no wounds amid goodbyes.
  paste: |
    Ноэль (человек, сила 4, экипировка 2) vs Варин (человек, сила 4, экипировка 2)
    Раунд 1
    Ноэль: атака 3+3=6, защита 10-2=8
    Варин: атака 12+3=15, защита 15-2=13
    Раунд 2
    Ноэль: атака 14-2=12, защита 18-7=11
    Варин: атака 2+3=5, защита 8-2=6
    Всем спокойной ночи! На сегодня у Варина одно лёгкое, а у Ноэля ранений нет.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}
  known: wrong
