# These threads are invented and their results model-labelled.

slip-in-deciding-sum:
  about: '7 + 3 written as 12 at 2:2: the true 10 loses to 11, so the other cat wins.'
  paste: |
    Метелица [+3] VS Остролап [+2]

    #1 Метелица (6 + 3 = 9) / Остролап (3 + 2 = 5)
    #2 Метелица (2 + 3 = 5) / Остролап (8 + 2 = 10)
    #3 Метелица (9 + 3 = 12) / Остролап (7 + 2 = 9)
    #4 Метелица (1 + 3 = 4) / Остролап (4 + 2 = 6)
    #5 Метелица (7 + 3 = 12) / Остролап (9 + 2 = 11)

    Выиграла Метелица ^^
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Остролап], counters: {Остролап: {points: 3}, Метелица: {points: 2}}, errors: [[bad-sum, 5, Метелица]], changes_result: true}

award-counted-twice:
  about: A senior warrior with the award has +5 and rolls +6 throughout; he wins either way.
  paste: |
    Поединок: Кремень против Осоки

    1 раунд: Кремень — куб 7, бонус +6, итог 13; Осока — куб 4, бонус +3, итог 7
    2 раунд: Кремень — куб 1, бонус +6, итог 7; Осока — куб 9, бонус +3, итог 12
    3 раунд: Кремень — куб 5, бонус +6, итог 11; Осока — куб 2, бонус +3, итог 5
    4 раунд: Кремень — куб 8, бонус +6, итог 14; Осока — куб 6, бонус +3, итог 9

    Кремень выигрывает 3:1
  profile: |
    format: 1
    fighters:
      Кремень: {rank: senior_warrior, moons: 58, award: true}
      Осока: {rank: warrior, moons: 20}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кремень], counters: {Кремень: {points: 3}, Осока: {points: 1}}, errors: [[wrong-bonus, 1, Кремень]], changes_result: false}

ten-left-alone-when-ahead:
  about: Totals come first; a 10 in round 2 is not rolled again, which changes nothing.
  paste: |
    Охота пошла не по плану: Ясень (глашатай) vs куница

    р.1
    Ясень: 9 (5+4)
    Куница: 6 (4+2)
    р.2
    Куница: 9 (7+2)
    Ясень: 14 (10+4)
    р.3
    Ясень: 12 (8+4)
    Куница: 11 (9+2)

    Ясень побеждает всухую
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ясень], counters: {Ясень: {points: 3}, Куница: {points: 0}}, errors: [[crit-missed, 2, Ясень]], changes_result: false}

strength-added-to-both-dice:
  about: 'Strength is added to the re-roll too: a true 16 loses round 3 to 17, so it stands 2:1.'
  paste: |
    Коршунок (ст. воитель) и лис, бой у старой норы

    1-й раунд. Коршунок кинул 9 (+4), вышло 13. Лис кинул 3 (+6), вышло 9.
    2-й раунд. Коршунок кинул 7 (+4), вышло 11. Лис кинул 2 (+6), вышло 8.
    3-й раунд. Коршунок кинул 10 (+4), крит, перекинул на 2 (+4), всего 20. Лис кинул 10 (+6), тоже крит, перекинул на 1, всего 17.

    Коршунок одолел лиса!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Коршунок: {points: 2}, Лис: {points: 1}}, errors: [[crit-miscounted, 3, Коршунок]], changes_result: true}

ally-bonus-for-a-lone-cat:
  about: 'After his ally leaves, a warrior keeps the +1: round 4 is a tie, not the winning point.'
  paste: |
    Шиповник (воитель) и Капель (воительница) против собаки

    Раунд 1 — Шиповник: 8+4=12; Капель: 3+4=7; собака: 5+5=10
    Раунд 2 — Шиповник: 2+4=6; Капель: 4+4=8; собака: 7+5=12
    Раунд 3 — Шиповник: 5+4=9; Капель: 9+4=13; собака: 3+5=8
    Капель покидает бой, чтобы увести котят.
    Раунд 4 — Шиповник: 7+4=11; собака: 5+5=10

    Шиповник побеждает.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шиповник: {points: 2}, Собака: {points: 1}}, errors: [[wrong-bonus, 4, Шиповник]], changes_result: true}

award-counted-twice-2:
  about: A warrior with the award uses +5 throughout instead of +4.
  paste: |
    Разбор боя Бурелома и Пёстрой
    1-й раунд
    Бурелом — кубик 7, сила 5, результат 12
    Пёстрая — кубик 6, сила 3, результат 9
    2-й раунд
    Бурелом — кубик 1, сила 5, результат 6
    Пёстрая — кубик 4, сила 3, результат 7
    3-й раунд
    Бурелом — кубик 8, сила 5, результат 13
    Пёстрая — кубик 7, сила 3, результат 10
    4-й раунд
    Бурелом — кубик 5, сила 5, результат 10
    Пёстрая — кубик 2, сила 3, результат 5
    Победитель: Бурелом
  profile: |
    format: 1
    fighters:
      Бурелом: {rank: warrior, moons: 40, award: true}
      Пёстрая: {rank: warrior}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Бурелом], counters: {Бурелом: {points: 3}, Пёстрая: {points: 1}}, errors: [[wrong-bonus, 1, Бурелом]], changes_result: false, status: errors}

slip-gives-the-last-point:
  about: A bad sum turns the last tie into a win.
  paste: |
    Терновник [+3] vs Зарянка [+3]
    Р1:  Терновник 7+3=10  Зарянка 5+3=8  счёт 1-0
    Р2:  Терновник 4+3=7  Зарянка 8+3=11  счёт 1-1
    Р3:  Терновник 7+3=10  Зарянка 5+3=8  счёт 2-1
    Р4:  Терновник 1+3=5  Зарянка 1+3=4  счёт 3-1
    Терновник забирает бой!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Терновник: {points: 2}, Зарянка: {points: 1}}, errors: [[bad-sum, 4, Терновник]], changes_result: true, status: errors}

crit-from-a-total-of-ten:
  about: A total of 10 is taken for a crit and wins the last round.
  paste: |
    Сорока (+3) против Валуна (+4)
    Раунд 1.
    Сорока кинула 5, +3, получилось 8.
    Валун кинул 1, +4, получилось 5.
    Очко у Сороки.
    Раунд 2.
    Сорока кинула 7, +3, получилось 10.
    Валун кинул 5, +4, получилось 9.
    Очко у Сороки.
    Раунд 3.
    Сорока кинула 3, +3, получилось 6.
    Валун кинул 4, +4, получилось 8.
    Очко у Валуна.
    Раунд 4.
    Сорока кинула 7, +3, получилось 10 — крит! Перебросила: 2, всего 12.
    Валун кинул 7, +4, получилось 11.
    Очко у Сороки.
    Сорока выиграла бой.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сорока: {points: 2}, Валун: {points: 2}}, errors: [[crit-unearned, 4, Сорока]], changes_result: true, status: errors}

chat-eleven-on-a-d10:
  about: A face of 11 appears in a chat log.
  paste: |
    18:12 <Лютик> Лютик (+1) против Снежинки (+2), поехали
    18:18 <Лютик> кинул д10, выпало 4, +1 итого 5
    18:21 <Снежинка> а у меня 8, плюс 2, итого 10 ^^
    18:25 <Лютик> кинул д10, выпало 5, +1 итого 6
    18:31 <Снежинка> а у меня 2, плюс 2, итого 4 ^^
    18:35 <Лютик> кинул д10, выпало 8, +1 итого 9
    18:40 <Снежинка> а у меня 11, плюс 2, итого 13 ^^
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 3, Снежинка]], status: errors}

small-dog-too-strong:
  about: A small dog is rolled with the bonus of a big one.
  paste: |
    Одуванчик (воитель) против мелкой собаки
    Раунд 1
    Одуванчик бросает кубик: 9 +3 = 12
    Мелкая собака бросает кубик: 4 +5 = 9
    Раунд 2
    Одуванчик бросает кубик: 3 +3 = 6
    Мелкая собака бросает кубик: 9 +5 = 14
    Раунд 3
    Одуванчик бросает кубик: 8 +3 = 11
    Мелкая собака бросает кубик: 3 +5 = 8
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Одуванчик: {points: 2}, Мелкая собака: {points: 1}}, errors: [[wrong-bonus, 1, Мелкая собака]], changes_result: false, status: errors}

slip-in-addition:
  about: 6+3 is written as 10, which turns a tie into the winning point.
  paste: |
    Щегол vs Осока, оба воители
    1 раунд: Щегол 8+3=11 / Осока 4+3=7
    2 раунд: Щегол 2+3=5 / Осока 7+3=10
    3 раунд: Щегол 9+3=12 / Осока 5+3=8
    4 раунд: Щегол 6+3=10 / Осока 6+3=9
    Выиграл Щегол
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Щегол: {points: 2}, Осока: {points: 1}}, errors: [[bad-sum, 4, Щегол]], changes_result: true}

ten-left-unrolled:
  about: A ten is not re-rolled in a round that was won anyway.
  paste: |
    Дерутся Уголёк (старший оруженосец) и Метелица (воительница).
    — Раунд 1 —
    Уголёк кидает d10: 4, +2, получается 6
    Метелица кидает d10: 10, +3, получается 13
    — Раунд 2 —
    Уголёк кидает d10: 7, +2, получается 9
    Метелица кидает d10: 8, +3, получается 11
    — Раунд 3 —
    Уголёк кидает d10: 1, +2, получается 3
    Метелица кидает d10: 3, +3, получается 6
    Метелица выиграла всухую.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Метелица], counters: {Метелица: {points: 3}, Уголёк: {points: 0}}, errors: [[crit-missed, 1, Метелица]], changes_result: false}

small-dog-as-dog:
  about: A small dog has +2, but rolls with +5 throughout.
  paste: |
    Стычка у забора: Подорожник (воитель) против мелкой собаки
    Р1: Подорожник 5+3=8, мелкая собака 4+5=9
    Р2: Подорожник 9+3=12, мелкая собака 2+5=7
    Р3: Подорожник 7+3=10, мелкая собака 6+5=11
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Подорожник], counters: {Подорожник: {points: 3}, Мелкая собака: {points: 0}}, errors: [[wrong-bonus, 1, Мелкая собака]], changes_result: true}

reroll-on-a-total-of-ten:
  about: A total of 10 is taken for a crit; the round was really lost.
  paste: |
    Чабрец (воитель) — Волнушка (воительница)
    Раунд 1. Чабрец: 5+3=8. Волнушка: 3+3=6.
    Раунд 2. Чабрец: 9+3=12. Волнушка: 2+3=5.
    Раунд 3. Чабрец: 7+3=10, крит! Перебрасываю: 6, итого 16. Волнушка: 8+3=11.
    Чабрец победил, 3:0.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чабрец: {points: 2}, Волнушка: {points: 1}}, errors: [[crit-unearned, 3, Чабрец]], changes_result: true}

fourteen-from-d10:
  about: A face of 14 on a d10.
  paste: |
    Лишайник против Ряски, у обоих сила +3
    Раунд 1
    Лишайник бросил д10, выпало 4, итого 7
    Ряска бросила д10, выпало 6, итого 9
    Раунд 2
    Лишайник бросил д10, выпало 14, итого 17
    Ряска бросила д10, выпало 5, итого 8
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Лишайник]]}

crit-without-the-ten:
  about: The crit total leaves out the first ten and loses a round that was won.
  paste: |
    Спор за дичь: Рыжехвост (воитель) / Купава (старшая воительница)
    Раунд 1
    Рыжехвост: 10 — крит, переброс 4, +3, итого 7
    Купава: 5, +4, итого 9
    Раунд 2
    Рыжехвост: 8, +3, итого 11
    Купава: 2, +4, итого 6
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Рыжехвост: {points: 2}, Купава: {points: 0}}, errors: [[crit-miscounted, 1, Рыжехвост]]}

total-below-the-bonus:
  about: A total of 4 cannot be rolled at +5.
  paste: |
    Бой Камнезвёзд vs Юла
    Камнезвёзд (+5): 11, 4, 13, 9
    Юла (+2): 7, 8, 6, 5
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Камнезвёзд]]}

ten-left-lying:
  about: A ten is not re-rolled though already ahead.
  paste: |
    Оляпка [воитель] / Репей [воитель]
    р1 Оляпка: d10 → 10, +3 → 13
    р1 Репей: d10 → 6, +3 → 9
    р2 Оляпка: d10 → 7, +3 → 10
    р2 Репей: d10 → 2, +3 → 5
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Оляпка: {points: 2}, Репей: {points: 0}}, errors: [[crit-missed, 1, Оляпка]], changes_result: false}

small-dog-big-bonus:
  about: A small dog rolls with +5 instead of +2.
  paste: |
    Квест у забора. Пижма (воительница) против Мелкой собаки
    Раунд 1
    Пижма кидает 7, прибавляет 3, получает 10
    Мелкая собака кидает 3, прибавляет 5, получает 8
    Раунд 2
    Пижма кидает 9, прибавляет 3, получает 12
    Мелкая собака кидает 4, прибавляет 5, получает 9
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Пижма: {points: 2}, Мелкая собака: {points: 0}}, errors: [[wrong-bonus, 1, Мелкая собака]]}

reroll-on-seven:
  about: A total of 10 is treated as a crit.
  paste: |
    Шмель, воитель, и Ветла, глашатая
    Раунд 1
    Шмель выкидывает 7, +3 = 10, крит! Перебрасывает: 5. Всего 15.
    Ветла выкидывает 8, +4 = 12.
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Шмель: {points: 0}, Ветла: {points: 1}}, errors: [[crit-unearned, 1, Шмель]]}

strength-added-twice:
  about: A crit counts Strength twice.
  paste: |
    Вьюга (воительница) & Орешник (воитель)
    Раунд 1: Вьюга выбросила 2, с силой 5; Орешник выбросил 6, с силой 9.
    Раунд 2: Вьюга выбросила 10, крит, переброс 4, с силой итого 20; Орешник выбросил 5, с силой 8.
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Вьюга: {points: 1}, Орешник: {points: 1}}, errors: [[crit-miscounted, 2, Вьюга]], changes_result: false}

bonus-creeps-up:
  about: No sheet; one round uses a higher bonus and the win rests on it.
  paste: |
    раунд 1 — чертополох: выпало 7 плюс 2 равно 9, ряска: выпало 3 плюс 3 равно 6
    раунд 2 — чертополох: выпало 8 плюс 2 равно 10, ряска: выпало 5 плюс 3 равно 8
    раунд 3 — чертополох: выпало 5 плюс 4 равно 9, ряска: выпало 5 плюс 3 равно 8
    раунд 4 — чертополох: выпало 1 плюс 2 равно 3, ряска: выпало 6 плюс 3 равно 9
    чертополох победил))
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Чертополох: {points: 2}, Ряска: {points: 2}}, errors: [[wrong-bonus, 3, Чертополох]], changes_result: true, also: [bonus-unverified]}

eleven-on-a-d-ten:
  about: A face of 11.
  paste: |
    Шишка (оруженосец) против Мотылька (оруженосец)
    Раунд 1
    Шишка накидала 4 (+1) → 5
    Мотылёк накидал 7 (+1) → 8
    Раунд 2
    Шишка накидала 11 (+1) → 12
    Мотылёк накидал 3 (+1) → 4
  status: errors
  fights:
  - {system: clans, status: errors, errors: [[impossible-roll, 2, Шишка]]}

forgot-the-partner:
  about: One attacker leaves out the ally bonus.
  paste: |
    Нас двое: Ковыль (старший воитель) и Медуница (воительница) против Рыси
    Раунд 1
    за Ковыля: 9+5=14
    за Медуницу: 4+3=7
    за Рысь: 3+7=10
    Раунд 2
    за Ковыля: 8+5=13
    за Медуницу: 2+3=5
    за Рысь: 1+7=8
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Ковыль: {points: 2}, Рысь: {points: 0}}, errors: [[wrong-bonus, 1, Медуница]], changes_result: false}

small-dog-given-five:
  about: A small dog has +2, so it loses round 1.
  paste: |
    Щегол (воитель) против мелкой собаки
    1. Щегол: 6+3=9. Мелкая собака: 5+5=10.
    2. Щегол: 9+3=12. Мелкая собака: 2+5=7.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Щегол: {points: 2}}, errors: [[wrong-bonus, 1, Мелкая собака]]}

total-first-slip:
  about: Total written first; 5+3 is not 9, which changes nothing.
  paste: |
    Рябина (+3) vs Клещ (+2)
    I. Рябина — 10 (7+3), Клещ — 6 (4+2)
    II. Рябина — 9 (5+3), Клещ — 3 (1+2)
    III. Рябина — 12 (9+3), Клещ — 10 (8+2)
    Рябина выиграла всухую.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рябина], counters: {Рябина: {points: 3}, Клещ: {points: 0}}, errors: [[bad-sum, 2, Рябина]], changes_result: false}

ten-left-alone:
  about: A ten is not re-rolled though already ahead.
  paste: |
    Громолап (+4) против Синицы (+3)
    р1: Громолап кинул 6, +4, вышло 10; Синица кинула 5, +3, вышло 8
    р2: Громолап кинул 10, +4, вышло 14; Синица кинула 2, +3, вышло 5
    р3: Громолап кинул 8, +4, вышло 12; Синица кинула 7, +3, вышло 10
    Победа за Громолапом
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Громолап], counters: {Громолап: {points: 3}, Синица: {points: 0}}, errors: [[crit-missed, 2, Громолап]], changes_result: false}

helper-left-bonus-stayed:
  about: The ally bonus is kept after the ally leaves.
  paste: |
    Можжевельник (воитель) и Пчёлка (воительница) против Лиса
    Раунд 1
    Можжевельник 8+4=12, Пчёлка 3+4=7, Лис 2+6=8
    Раунд 2
    Пчёлка выходит из боя и убегает за целителем.
    Можжевельник 4+4=8, Лис 6+6=12
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Можжевельник: {points: 1}, Лис: {points: 1}}, errors: [[wrong-bonus, 2, Можжевельник]]}

nine-rerolled:
  about: A nine earns no re-roll; the round is lost.
  paste: |
    Оляпка (+1) против Ворона (+4)
    Раунд 1
    Оляпка: выпало 9, +1 = 10, крит! перебрасываю: 5, итого 15
    Ворон: выпало 8, +4 = 12
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Оляпка: {points: 0}, Ворон: {points: 1}}, errors: [[crit-unearned, 1, Оляпка]]}

bonus-on-both-dice:
  about: Strength is added twice to a crit.
  paste: |
    Ясень (+3) против Дымки (+4)
    Раунд 1
    Ясень: 10+3=13, крит, второй бросок 5+3=8, вместе 21
    Дымка: 7+4=11
    Раунд 2
    Ясень: 3+3=6
    Дымка: 6+4=10
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ясень: {points: 1}, Дымка: {points: 1}}, errors: [[crit-miscounted, 1, Ясень]]}

apprentice-claims-three:
  about: An apprentice rolls with +3 throughout; round 2 is really lost.
  paste: |
    Участники: Воробушек (оруженосец, 7 лун) против Папоротника (воитель, 30 лун)
    Раунд 1 — Воробушек: 9 и +3, итого 12; Папоротник: 2 и +3, итого 5
    Раунд 2 — Воробушек: 6 и +3, итого 9; Папоротник: 5 и +3, итого 8
    Раунд 3 — Воробушек: 8 и +3, итого 11; Папоротник: 3 и +3, итого 6
    Воробушек одолел наставника и выиграл бой.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Воробушек: {points: 2}, Папоротник: {points: 1}}, errors: [[wrong-bonus, 1, Воробушек]], changes_result: true}

too-low-for-a-leader:
  about: A total of 4 cannot be rolled at +5.
  paste: |
    Бой Ветрозвёзд vs Жимолость
    Ветрозвёзд (+5)	11	4	13
    Жимолость (+3)	8	9	6
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Ветрозвёзд]]}

bonus-creeps-once:
  about: Without a sheet the bonus grows for one round, a true tie.
  paste: |
    бой терновник vs яблонька
    1р терновник 7+3=10 яблонька 4+2=6
    2р терновник 2+3=5 яблонька 8+2=10
    3р терновник 8+3=11 яблонька 5+2=7
    4р терновник 5+4=9 яблонька 6+2=8
    терновник выиграл, спс за игру
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Терновник: {points: 2}, Яблонька: {points: 1}}, errors: [[wrong-bonus, 4, Терновник]], changes_result: true}

arrow-sum-slip:
  about: 6+4 is 10, a tie, so the fight is not over.
  paste: "ъЙНПТПДПЛ (+4) РТПФЙЧ фБЧПМЗЙ (+3)\r\nтБХОД 1. ъЙНПТПДПЛ: d10 = 8, +4 -> 12. фБЧПМЗБ: d10 = 5, +3 -> 8.\r\nтБХОД 2. ъЙНПТПДПЛ: d10 = 5, +4 -> 9. фБЧПМЗБ: d10 = 2, +3 -> 5.\r\nтБХОД 3. ъЙНПТПДПЛ: d10 = 6, +4 -> 11. фБЧПМЗБ: d10 = 7, +3 -> 10.\r\nъЙНПТПДПЛ ЪБВЙТБЕФ ВПК.\r\n"
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зимородок: {points: 2}, Таволга: {points: 0}}, errors: [[bad-sum, 3, Зимородок]], changes_result: true}

forgot-to-roll-ten-again:
  about: A ten is not rolled again but already leads.
  paste: |
    Бой: Дымогрив, старший воитель, против Ряски, воительницы
    1) Дымогрив — кубик 6, бонус 4, сумма 10; Ряска — кубик 4, бонус 3, сумма 7
    2) Дымогрив — кубик 10, бонус 4, сумма 14; Ряска — кубик 5, бонус 3, сумма 8
    3) Дымогрив — кубик 8, бонус 4, сумма 12; Ряска — кубик 7, бонус 3, сумма 10
    Всухую выигрывает Дымогрив.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дымогрив], counters: {Дымогрив: {points: 3}, Ряска: {points: 0}}, errors: [[crit-missed, 2, Дымогрив]], changes_result: false}

apprentice-borrows-a-point:
  about: An apprentice uses +2 throughout.
  paste: |
    Кто: Пушинка, оруженосец, 7 лун
    Против кого: Головешка, воитель, 30 лун
    Раунд 1 >> Пушинка 3+2=5 >> Головешка 6+3=9
    Раунд 2 >> Пушинка 5+2=7 >> Головешка 8+3=11
    Раунд 3 >> Пушинка 1+2=3 >> Головешка 4+3=7
    Урок окончен, победил Головешка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Головешка], counters: {Головешка: {points: 3}, Пушинка: {points: 0}}, errors: [[wrong-bonus, 1, Пушинка]], changes_result: false}

reroll-on-an-eight:
  about: A re-roll is added to a face of 8.
  paste: |
    Чибис (+2) и Рябинка (+3) выясняют, чья мышь
    Раунд 1
    Чибис выбил 8+2=10, это же крит! Перебрасывает, выпадает 5, итого 15.
    Рябинка выбила 9+3=12.
    Раунд 2
    Чибис выбил 3+2=5.
    Рябинка выбила 6+3=9.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чибис: {points: 0}, Рябинка: {points: 2}}, errors: [[crit-unearned, 1, Чибис]]}

slang-sum-slip:
  about: 6 plus 3 is written as 11 and turns a round.
  paste: |
    махач: Шмель (+3) против Календулы (+3)
    р1 Шмель накидал 7+3=10, Календула накидала 4+3=7
    р2 Шмель накидал 5+3=8, Календула накидала 2+3=5
    р3 Шмель накидал 6+3=11, Календула накидала 7+3=10
    гг, Шмель победил
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шмель: {points: 2}, Календула: {points: 1}}, errors: [[bad-sum, 3, Шмель]], changes_result: true}

bonus-grows-once:
  about: The bonus grows for one round.
  paste: |
    Сосулька против Бурьяна
    раз: Сосулька 7+2=9, Бурьян 3+3=6
    два: Сосулька 8+2=10, Бурьян 5+3=8
    три: Сосулька 5+4=9, Бурьян 5+3=8
    Сосулька забирает бой!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сосулька: {points: 2}, Бурьян: {points: 1}}, errors: [[wrong-bonus, 3, Сосулька]], changes_result: true}

crit-strength-doubled:
  about: Strength is counted twice in a crit.
  paste: |
    Пустельга (воительница) против Омута (старший воитель)
    1-й раунд: Пустельга бросила 10, крит, добросила 6, с силой получилось 22. Омут бросил 7, с силой 11.
    2-й раунд: Пустельга бросила 8, с силой 11. Омут бросил 2, с силой 6.
    3-й раунд: Пустельга бросила 6, с силой 9. Омут бросил 4, с силой 8.
    Омут уступил, победила Пустельга.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пустельга], counters: {Пустельга: {points: 3}, Омут: {points: 0}}, errors: [[crit-miscounted, 1, Пустельга]], changes_result: false}

eleven-on-ten-sides:
  about: A face of 11 on a d10.
  paste: |
    Сверчок (+1) против Мальвы (+2)
    Раунд 1: Сверчку выпала 4, итог 5. Мальве выпала 6, итог 8.
    Раунд 2: Сверчку выпало 11, итог 12. Мальве выпала 3, итог 5.
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Сверчок]]}

helper-bonus-forgotten:
  about: One attacker forgets the ally bonus.
  paste: |
    Бересклет (воитель) и Купава (воительница) вдвоём против Собаки
    Раунд 1
    — Бересклет выбрасывает 8, +4, выходит 12
    — Купава выбрасывает 4, +3, выходит 7
    — Собака выбрасывает 3, +5, выходит 8
    Раунд 2
    — Бересклет выбрасывает 7, +4, выходит 11
    — Купава выбрасывает 2, +3, выходит 5
    — Собака выбрасывает 4, +5, выходит 9
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Бересклет: {points: 2}, Собака: {points: 0}}, errors: [[wrong-bonus, 1, Купава]]}

ten-left-lying-2:
  about: A 10 is not re-rolled because its owner is ahead anyway.
  paste: |
    дуболом (воитель +3) на Чижа (оруженосец +1), учебный

    р1 дуболом 6+3=9 чиж 4+1=5
    р2 дуболом 1+3=4 чиж 8+1=9
    р3 дуболом 10+3=13 чиж 5+1=6
    р4 дуболом 7+3=10 чиж 2+1=3

    3-1 дуболом выиграл. малой не реви
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дуболом], counters: {Дуболом: {points: 3}, Чиж: {points: 1}}, errors: [[crit-missed, 3, Дуболом]]}

nine-called-a-crit:
  about: A re-roll is added to a 9 because the total came to 10.
  paste: |
    Мой первый бой, не ругайтесь если что!!
    Одуванчик (оруженосец, +1) против Пискли (оруженосец, +1)

    Раунд 1
    Одуванчик кидает 4, плюс 1, всего 5
    Пискля кидает 7, плюс 1, всего 8
    Раунд 2
    Одуванчик кидает 9, плюс 1, всего 10. Это же крит!! Кидает ещё раз 6, всего 16
    Пискля кидает 3, плюс 1, всего 4
    Раунд 3
    Одуванчик кидает 8, плюс 1, всего 9
    Пискля кидает 5, плюс 1, всего 6

    Пока 2:1 ведёт Одуванчик, Пискля ушла кушать
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Одуванчик: {points: 2}, Пискля: {points: 1}}, errors: [[crit-unearned, 2, Одуванчик]]}

sleepy-seven-plus-four:
  about: A sleepy player writes 7 + 4 = 12; the round is won anyway.
  paste: |
    три часа ночи, самое время подраться
    Углехвост, глашатай, +4
    Вереск, воитель, +3

    первый
    углехвост: 5+4=9
    вереск: 8+3=11

    второй
    углехвост: 7+4=12
    вереск: 3+3=6

    третий
    углехвост: 6+4=10
    вереск: 2+3=5

    четвертый
    углехвост: 9+4=13
    вереск: 6+3=9

    углехвост забирает бой, всем снов
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Углехвост], counters: {Углехвост: {points: 3}, Вереск: {points: 1}}, errors: [[bad-sum, 2, Углехвост]]}

three-on-a-badger-short:
  about: Three attackers; one takes only +1 for two allies.
  paste: |
    БАРСУК У ДЕТСКОЙ
    Нападают: Пырей (воитель), Златка (воительница), Сычик (оруженосец). Против них Барсук (+7).

    Раунд 1
    • Пырей: 8 + 3 + 2 за соучастников = 13
    • Златка: 4 + 3 + 2 за соучастников = 9
    • Сычик: 5 + 1 + 1 за соучастников = 7
    • Барсук: 3 + 7 = 10
    Раунд за котами.

    Раунд 2
    • Пырей: 2 + 3 + 2 = 7
    • Златка: 6 + 3 + 2 = 11
    • Сычик: 3 + 1 + 1 = 5
    • Барсук: 8 + 7 = 15
    Раунд за Барсуком.

    Раунд 3
    • Пырей: 5 + 3 + 2 = 10
    • Златка: 9 + 3 + 2 = 14
    • Сычик: 7 + 1 + 1 = 9
    • Барсук: 5 + 7 = 12
    Раунд за котами. Четвёртый кидаем в субботу.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пырей: {points: 2}, Златка: {points: 2}, Сычик: {points: 2}, Барсук: {points: 1}}, errors: [[wrong-bonus, 1, Сычик]]}

strength-counted-twice:
  about: A crit adds Strength on both dice.
  paste: |
    Спарринг. Ястребок (ст. оруженосец, +2) х Мятлик (ст. оруженосец, +2)

    1. Ястребок: 4+2=6 / Мятлик: 7+2=9 -> Мятлик
    2. Ястребок: 10+2=12, крит, доброс 5+2=7, в сумме 19 / Мятлик: 6+2=8 -> Ястребок
    3. Ястребок: 3+2=5 / Мятлик: 8+2=10 -> Мятлик
    4. Ястребок: 1+2=3 / Мятлик: 5+2=7 -> Мятлик

    Итог: 1:3, выиграл Мятлик
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Мятлик], counters: {Ястребок: {points: 1}, Мятлик: {points: 3}}, errors: [[crit-miscounted, 2, Ястребок]]}

bonus-creeps-up-2:
  about: With no sheet, one round uses +4 where the others use +2.
  paste: |
    плющ против зяблика

    плющ 5+3=8
    зяблик 8+2=10

    плющ 7+3=10
    зяблик 3+2=5

    плющ 2+3=5
    зяблик 7+4=11

    плющ 9+3=12
    зяблик 6+2=8

    плющ 4+3=7
    зяблик 9+2=11

    зяблик вин
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Зяблик], counters: {Плющ: {points: 2}, Зяблик: {points: 3}}, errors: [[wrong-bonus, 3, Зяблик]]}

crit-arithmetic-off:
  about: A crit of 10 + 6 + 5 is totalled as 20.
  paste: |
    Уважаемая администрация, прошу засчитать бой на Совете.
    Участники: Ледозвёзд, предводитель (+5); Рваный, одиночка (+3).

    Раунд 1. Ледозвёзд: бросок 3, Сила +5, сумма 8. Рваный: бросок 9, Сила +3, сумма 12.
    Раунд 2. Ледозвёзд: бросок 10 (критический успех), повторный бросок 6, Сила +5, сумма 20. Рваный: бросок 7, Сила +3, сумма 10.
    Раунд 3. Ледозвёзд: бросок 6, Сила +5, сумма 11. Рваный: бросок 4, Сила +3, сумма 7.
    Раунд 4. Ледозвёзд: бросок 5, Сила +5, сумма 10. Рваный: бросок 5, Сила +3, сумма 8.

    Результат: победа Ледозвёзда со счётом 3:1. Заранее благодарю.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ледозвёзд], counters: {Ледозвёзд: {points: 3}, Рваный: {points: 1}}, errors: [[crit-miscounted|bad-sum, 2, Ледозвёзд]]}

badger-sett-footnotes:
  about: Story with starred footnotes; two cats against a badger, one forgets the ally bonus.
  paste: |
    Ежевичка (воительница) и Дубняк (старший воитель) против Барсука

    Из норы несло прелью и старой кровью. Зверь вышел не торопясь, как хозяин выходит к незваным гостям, и первым же взмахом расшвырял обоих.* Тогда они стали умнее: она дразнила, он заходил со спины.** Так повторилось ещё раз, у самого ручья,*** и ещё, под корнями вяза, где полосатый наконец решил, что с него довольно.****

    * Раунд 1. Ежевичка 3+4=7, Дубняк 4+5=9, Барсук 6+7=13.
    ** Раунд 2. Ежевичка 5+4=9, Дубняк 9+5=14, Барсук 2+7=9.
    *** Раунд 3. Ежевичка 9+3=12, Дубняк 2+5=7, Барсук 3+7=10.
    **** Раунд 4. Ежевичка 6+4=10, Дубняк 8+5=13, Барсук 4+7=11.

    Победили Ежевичка и Дубняк.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ежевичка, Дубняк], counters: {Ежевичка: {points: 3}, Дубняк: {points: 3}, Барсук: {points: 1}}, errors: [[wrong-bonus, 3, Ежевичка]]}

elder-tells-kits:
  about: An elder tells the fight; the OOC appendix has a bad sum.
  paste: |
    — Подвиньтесь, мелюзга, хвост отдавите. Было это в Голые Деревья, когда снегу навалило по уши. Встретились у Змеиной горки двое, и ни один не захотел уступить тропу... Что? Нет, не съел. Слушайте дальше.

    Старик рассказывал долго, и к концу двое котят из пяти уже спали.

    // оффтоп, кубы к этой байке:
    Щербатый (+4) vs Зяблик (+3)
    первый раунд — Щербатый: 5+4=9, Зяблик: 8+3=11
    второй раунд — Щербатый: 7+4=12, Зяблик: 4+3=7
    третий раунд — Щербатый: 6+4=10, Зяблик: 1+3=4
    четвёртый раунд — Щербатый: 9+4=13, Зяблик: 9+3=12
    победа за Щербатым //
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Щербатый], counters: {Щербатый: {points: 3}, Зяблик: {points: 1}}, errors: [[bad-sum, 2, Щербатый]]}

hawk-crit-double:
  about: Breathless teen story; Strength is added twice in a crit.
  paste: |
    Огнелапка (оруженосец) против Ястреба

    ТЕНЬ накрыла поляну!!! Огнелапка даже пискнуть не успела как когти впились ей в загривок...
    ~ 1 раунд ~ Огнелапка: 4+1=5, Ястреб: 6+4=10

    Но она вспомнила маму. И брата. И извернулась, и вцепилась прямо в крыло, перья полетели как снег!!
    ~ 2 раунд ~ Огнелапка: 10+1=11, крит, докидываю 6+1=7, всего 18, Ястреб: 7+4=11

    Птица заклекотала и долбанула клювом. В глазах потемнело..
    ~ 3 раунд ~ Огнелапка: 2+1=3, Ястреб: 3+4=7

    прода вечером, не убивайте мне перса :(
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнелапка: {points: 1}, Ястреб: {points: 2}}, errors: [[crit-miscounted, 2, Огнелапка]]}

award-veteran:
  about: Memoir-like post; the sheet has an award but the bonus is overstated.
  paste: |
    Шрамолик (старший воитель, награда «Великий воин») против Беркутёнка (воитель)

    Шестьдесят с лишним лун — это когда погоду узнаёшь по плечу, а противника по тому, как он ставит лапы. Этот ставил красиво. Красивых Шрамолик не любил.

    Заход 1 → Шрамолик 4+6=10, Беркутёнок 5+3=8

    Юнец отлетел в крапиву, вылез и вежливо попросил повторить.

    Заход 2 → Шрамолик 1+6=7, Беркутёнок 8+3=11

    Надо же. Плечо, значит, к дождю.

    Заход 3 → Шрамолик 7+6=13, Беркутёнок 6+3=9
    Заход 4 → Шрамолик 9+6=15, Беркутёнок 3+3=6

    — Завтра в то же время, — буркнул он, и это была похвала. Выиграл Шрамолик.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шрамолик], counters: {Шрамолик: {points: 3}, Беркутёнок: {points: 1}}, errors: [[wrong-bonus, 1, Шрамолик]]}

eleven-on-d10:
  about: Comic story in which a d10 shows 11.
  paste: |
    Пончик (домашний кот, +1) vs Хорь (+2)

    Раунд 1. Пончик вышел на крыльцо подышать и обнаружил в своей миске постороннего.
    Пончик кидает d10: 4, +1 = 5
    Хорь кидает d10: 7, +2 = 9

    Раунд 2. Тут следует знать, что в миске был тунец. Восемь килограммов праведного гнева оторвались от земли.
    Пончик кидает d10: 11, +1 = 12
    Хорь кидает d10: 3, +2 = 5

    Соседи до сих пор считают, что это упал шкаф.
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Пончик]]}

owl-missed-crit:
  about: The game master's owl rolls a ten and does not re-roll.
  paste: |
    Ночное происшествие: Сова (+4) против Брусники (воительница, +3)

    ❧ Раунд 1
    Крылья у совы мягкие, их не слышно. Слышно только, как замолкают сверчки.
    Бросок Совы: 10 + 4 = 14
    Бросок Брусники: 6 + 3 = 9
    Раунд остаётся за Совой.

    ❧ Раунд 2
    Кошку протащило по ежевике, и ежевика, спасибо ей, не отпустила.
    Бросок Совы: 3 + 4 = 7
    Бросок Брусники: 8 + 3 = 11
    Раунд остаётся за Брусникой.

    ❧ Раунд 3
    На земле птица оказалась нелепой и кривоногой.
    Бросок Совы: 2 + 4 = 6
    Бросок Брусники: 7 + 3 = 10
    Раунд остаётся за Брусникой.

    ❧ Раунд 4
    Перьев хватит на подстилки всей детской.
    Бросок Совы: 4 + 4 = 8
    Бросок Брусники: 9 + 3 = 12
    Брусника выигрывает бой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Брусника], counters: {Сова: {points: 1}, Брусника: {points: 3}}, errors: [[crit-missed, 1, Сова]]}

ten-and-no-reroll:
  about: An excited kid never re-rolls a 10; he leads anyway.
  paste: |
    Уголёк (ст оруж) и Снежка (оруж) спаринг
    раунд 1: у Уголька 6+2=8, у Снежки 4+1=5
    раунд 2: у Уголька 10+2=12 ОГО, у Снежки 6+1=7
    раунд 3: у Уголька 1+2=3, у Снежки 8+1=9
    раунд 4: у Уголька 8+2=10, у Снежки 5+1=6
    уголёк молодец он победил ^^
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Уголёк], counters: {Уголёк: {points: 3}, Снежка: {points: 1}}, errors: [[crit-missed, 2, Уголёк]]}

joined-without-the-bonus:
  about: A mentor joins, and the apprentice forgets the +1 from then on.
  paste: |
    жучок (оруженосец) против куницы

    раунд 1
    жучок 3+1=4
    куница 7+2=9

    тут в бой вступает седоус (старший воитель) на стороне жучка

    раунд 2
    жучок 5+1=6
    седоус 7+5=12
    куница 4+2=6

    раунд 3
    жучок 2+1=3
    седоус 6+5=11
    куница 8+2=10

    раунд 4
    жучок 7+1=8
    седоус 8+5=13
    куница 3+2=5

    жучок и седоус победили уряя
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Жучок, Седоус], counters: {Жучок: {points: 3}, Седоус: {points: 3}, Куница: {points: 1}}, errors: [[wrong-bonus, 2, Жучок]]}

strength-twice-on-crit:
  about: A teenager adds Strength to both dice of a crit.
  paste: |
    КЛЮКОВКА (воитель) ПРОТИВ ШМЕЛЯ (воитель)
    первый раунд
    клюковка 10+3 крит!!! еще 3+3 итого 19
    шмель 6+3=9
    второй раунд
    клюковка 2+3=5
    шмель 8+3=11
    третий раунд
    клюковка 7+3=10
    шмель 3+3=6
    четвертый раунд
    клюковка 9+3=12
    шмель 4+3=7
    ПОБЕДИЛА КЛЮКОВКА, капс залип извените
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Клюковка], counters: {Клюковка: {points: 3}, Шмель: {points: 1}}, errors: [[crit-miscounted, 1, Клюковка]]}

total-ten-is-no-crit:
  about: A total of 10 is re-rolled as a crit in a round he had won anyway.
  paste: |
    Лопух(+3) Росинка(+2)
    1)Лопух 2+3=5,Росинка 6+2=8
    2)Лопух 7+3=10 это же крит?перекидываю +5 =15,Росинка 4+2=6
    3)Лопух 8+3=11,Росинка 7+2=9
    пока 2:1 ведет Лопух
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лопух: {points: 2}, Росинка: {points: 1}}, errors: [[crit-unearned, 2, Лопух]]}

senior-apprentice-plus-three:
  about: A senior apprentice rolls with a warrior's +3 throughout.
  paste: |
    ♡ Огнелапка, старший оруженосец ♡ против ♡ Валун, воитель ♡
    раунд 1 ♡ Огнелапка 8+3=11 ♡ Валун 3+3=6
    раунд 2 ♡ Огнелапка 2+3=5 ♡ Валун 8+3=11
    раунд 3 ♡ Огнелапка 7+3=10 ♡ Валун 4+3=7
    раунд 4 ♡ Огнелапка 9+3=12 ♡ Валун 5+3=8
    побеждает Огнелапка (я) ♡♡♡
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Огнелапка], counters: {Огнелапка: {points: 3}, Валун: {points: 1}}, errors: [[wrong-bonus, 1, Огнелапка]]}

wrong-die-twenty:
  about: A cat picks a d20 by mistake in round 2.
  paste: |
    Мглистая (воительница) против Карася (воитель)
    Раунд 1
    Мглистая кидает 1д10: 5+3=8
    Карась кидает 1д10: 6+3=9
    Раунд 2
    Мглистая кидает 1д20: 9+3=12
    Карась кидает 1д10: 4+3=7
    по одному очку, продолжим после уроков
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 2, Мглистая]]}

schoolgirl-under-the-desk:
  about: Lower-case phone typing with smileys; one sum is off.
  paste: |
    пушинка vs жучок, оба оруженосцы
    я на алгебре так что быстро ахах
    1 раунд
    пушинка 7+1 это 8
    жучок выпало 2 +1 = 3
    очко пушинке)
    2 раунд
    пушинка 7+1 это 10
    жучок выпало 2 +1 = 3
    пушинка забирает
    ой училка идет щас
    3 раунд
    пушинка 1+1 это 2
    жучок выпало 6 +1 = 7
    этот взял жучок :3
    4 раунд
    пушинка 6+1 это 7
    жучок выпало 7 +1 = 8
    очко жучку)
    5 раунд
    пушинка 5+1 это 6
    жучок выпало 6 +1 = 7
    жучок забирает
    всеее выиграл жучок, пост вечером
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Жучок], counters: {Пушинка: {points: 2}, Жучок: {points: 3}}, errors: [[bad-sum, 2, Пушинка]]}

promoted-too-soon:
  about: An apprentice uses a senior apprentice's bonus throughout.
  paste: |
    Участники:
    1. Вьюрок, оруженосец, 7 лун
    2. Крапива, воительница, 28 лун

    Р1: Вьюрок 7(+2)=9 // Крапива 8(+3)=11 -> Крапива
    Р2: Вьюрок 9(+2)=11 // Крапива 4(+3)=7 -> Вьюрок
    Р3: Вьюрок 5(+2)=7 // Крапива 7(+3)=10 -> Крапива
    Р4: Вьюрок 9(+2)=11 // Крапива 2(+3)=5 -> Вьюрок
    Р5: Вьюрок 5(+2)=7 // Крапива 6(+3)=9 -> Крапива
    Выиграла Крапива. Проверьте пж, первый раз кидаю
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Крапива], counters: {Вьюрок: {points: 2}, Крапива: {points: 3}}, errors: [[wrong-bonus, 1, Вьюрок]]}

lucky-total-ten:
  about: A total of ten is taken for a crit and turns the round.
  paste: |
    Клевер +3 / Зарянка +3, спор за место в патруле
    раунд №1
    Клевер кидает: 7, с силой (+3) 10
    Зарянка кидает: 6, с силой (+3) 9
    → выигрывает Клевер
    раунд №2
    Клевер кидает: 4, с силой (+3) 7
    Зарянка кидает: 1, с силой (+3) 4
    → выигрывает Клевер
    раунд №3
    Клевер кидает: 7, с силой (+3) 10, о, крит! докидываю 6, получается 16
    Зарянка кидает: 8, с силой (+3) 11
    → выигрывает Клевер
    Место в патруле занято. Победа Клевера!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Клевер: {points: 2}, Зарянка: {points: 1}}, errors: [[crit-unearned, 3, Клевер]]}

dice-bot-log:
  about: A dice bot's log in which a d20 is thrown once.
  paste: |
    Оникс (воитель) против Таволги (воительница), кидали ботом, лог ниже
    Раунд 1
    🎲 Оникс бросает 1d10+3: [9] + 3 = 12
    🎲 Таволга бросает 1d10+3: [4] + 3 = 7
    Раунд 2
    🎲 Оникс бросает 1d10+3: [1] + 3 = 4
    🎲 Таволга бросает 1d20+3: [3] + 3 = 6
    Раунд 3
    🎲 Оникс бросает 1d10+3: [3] + 3 = 6
    🎲 Таволга бросает 1d10+3: [1] + 3 = 4
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 2, Таволга]]}

forgot-the-partner-2:
  about: One of two attackers leaves out the ally bonus.
  paste: |
    Лютик (воитель) и Смолка (воительница) вдвоём против Кабана
    раунд 1: Лютик 1+4=5, Смолка 4+3=7, Кабан 2+4=6
    сильнейший бросок у Смолки, счет 1:0
    раунд 2: Лютик 6+4=10, Смолка 5+3=8, Кабан 4+4=8
    сильнейший бросок у Лютика, счет 2:0
    раунд 3: Лютик 8+4=12, Смолка 2+3=5, Кабан 7+4=11
    сильнейший бросок у Лютика, счет 3:0
    кабан сбежал, победили Лютик и Смолка
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лютик, Смолка], counters: {Лютик: {points: 3}, Смолка: {points: 3}, Кабан: {points: 0}}, errors: [[wrong-bonus, 1, Смолка]]}

gamer-slang:
  about: Gamer slang, with a bonus that grows for one round.
  paste: |
    пвп Шип (воитель, +3) вс Мурена (воитель, +3)
    1) Шип роллит 3+3=6 / Мурена нароллила 9+3=12 — раунд затащила Мурена
    2) Шип роллит 2+3=5 / Мурена нароллила 1+3=4 — поинт Шипу
    3) Шип роллит 6+3=9 / Мурена нароллила 3+4=7 — раунд затащил Шип
    4) Шип роллит 7+3=10 / Мурена нароллила 9+3=12 — поинт Мурене
    5) Шип роллит 9+3=12 / Мурена нароллила 8+3=11 — раунд затащил Шип
    изи, Шип побеждает 3-2
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шип], counters: {Шип: {points: 3}, Мурена: {points: 2}}, errors: [[wrong-bonus, 3, Мурена]]}

owl-at-midnight:
  about: Two apprentices against an owl; one ten is not re-rolled.
  paste: |
    Ночная вылазка!
    Мышонок (оруженосец) и Веснушка (старший оруженосец) против Совы
    Раунд 1 🌙
    Мышонок получает на кубике 5, бонус +2, всего 7
    Веснушка получает на кубике 6, бонус +3, всего 9
    Сова получает на кубике 2, бонус +4, всего 6
    Раунд берёт Веснушка
    Раунд 2 🌙
    Мышонок получает на кубике 2, бонус +2, всего 4
    Веснушка получает на кубике 10, бонус +3, всего 13
    Сова получает на кубике 1, бонус +4, всего 5
    Раунд берёт Веснушка
    Раунд 3 🌙
    Мышонок получает на кубике 6, бонус +2, всего 8
    Веснушка получает на кубике 1, бонус +3, всего 4
    Сова получает на кубике 6, бонус +4, всего 10
    Раунд берёт Сова
    Раунд 4 🌙
    Мышонок получает на кубике 6, бонус +2, всего 8
    Веснушка получает на кубике 5, бонус +3, всего 8
    Сова получает на кубике 2, бонус +4, всего 6
    Раунд берёт Мышонок
    Победили Мышонок и Веснушка! Теперь бы наставники не узнали.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Мышонок, Веснушка], counters: {Мышонок: {points: 3}, Веснушка: {points: 3}, Сова: {points: 1}}, errors: [[crit-missed, 2, Веснушка]]}

dictated-by-voice:
  about: Voice dictation without punctuation; a sum is wrong.
  paste: |
    бой Ручеёк (старший оруженосец) против Головешки (воительница)
    диктую голосом руки в тесте
    первый раунд
    Ручеёк выпало 1 плюс 2 равно 3
    Головешка выпало 6 плюс 3 равно 9
    выиграла Головешка
    второй раунд
    Ручеёк выпало 4 плюс 2 равно 6
    Головешка выпало 7 плюс 3 равно 10
    выиграла Головешка
    третий раунд
    Ручеёк выпало 7 плюс 2 равно 9
    Головешка выпало 9 плюс 3 равно 11
    выиграла Головешка
    весь бой выиграла Головешка спасибо до свидания
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Головешка], counters: {Ручеёк: {points: 0}, Головешка: {points: 3}}, errors: [[bad-sum, 3, Головешка]]}

crit-added-wrong:
  about: A crit's total counts Strength twice in a narrated fight.
  paste: |
    Ковыль, старший воитель, против Зари, воительницы.
    Раунд 1.
    Ковыль выкидывает 6 и с силой +4 имеет 10.
    Заря выкидывает 10 — крит! Перебрасывает: 7. С силой +3 имеет 20.
    Тут перевес у Зари.
    Раунд 2.
    Ковыль выкидывает 6 и с силой +4 имеет 10.
    Заря выкидывает 10 — крит! Перебрасывает: 8. С силой +3 имеет 24.
    Раунд забирает Заря.
    Раунд 3.
    Ковыль выкидывает 3 и с силой +4 имеет 7.
    Заря выкидывает 6 и с силой +3 имеет 9.
    Тут перевес у Зари.
    Бой остаётся за сильнейшим: победила Заря.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Заря], counters: {Ковыль: {points: 0}, Заря: {points: 3}}, errors: [[crit-miscounted, 2, Заря]]}

corners-award-dropped:
  about: Ring-announcer corners; the award's +1 is left out.
  paste: |
    В левом углу поляны — Терновник, воитель, обладатель награды «Великий воин»!
    В правом углу — Метель, старшая воительница!
    РАУНД 1!
    Терновник выбрасывает 9, прибавляет 3, выходит 12.
    Метель выбрасывает 3, прибавляет 4, выходит 7.
    Очко Терновнику!
    РАУНД 2!
    Терновник выбрасывает 4, прибавляет 3, выходит 7.
    Метель выбрасывает 5, прибавляет 4, выходит 9.
    Очко Метели!
    РАУНД 3!
    Терновник выбрасывает 3, прибавляет 3, выходит 6.
    Метель выбрасывает 7, прибавляет 4, выходит 11.
    Очко Метели!
    РАУНД 4!
    Терновник выбрасывает 2, прибавляет 3, выходит 5.
    Метель выбрасывает 4, прибавляет 4, выходит 8.
    Метель забирает раунд и бой!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Метель], counters: {Терновник: {points: 1}, Метель: {points: 3}}, errors: [[wrong-bonus, 1, Терновник]]}
  known: asks

ally-limps-off:
  about: One of two leaves; the other keeps the ally bonus.
  paste: |
    Репей (воитель) + Сойка (ст. оруженосец) vs Барсук
    р1: репей 3+4=7, сойка 9+3=12, барсук 4+7=11
    р2: репей 8+4=12, сойка 7+3=10, барсук 7+7=14
    Сойка выходит из боя, убежала за целителем
    р3: репей 7+4=11, барсук 5+7=12
    р4: репей 6+4=10, барсук 5+7=12
    победил барсук(((
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Барсук], counters: {Репей: {points: 1}, Барсук: {points: 3}}, errors: [[wrong-bonus, 3, Репей]]}

strength-twice-moons-only:
  about: Sheets given by moons alone; Strength is counted twice in a crit.
  paste: |
    Лютик, 8 лун
    Хвоя, 30 лун
    тренировочный бой ^^
    ~ 1 ~
    Лютик: 5 + 1 = 6
    Хвоя: 7 + 3 = 10
    раунд Хвое
    ~ 2 ~
    Лютик: 10 + 1 = 11, крит, второй бросок 4 + 1 = 5, всего 16
    Хвоя: 1 + 3 = 4
    раунд Лютику
    ~ 3 ~
    Лютик: 3 + 1 = 4
    Хвоя: 6 + 3 = 9
    раунд Хвое
    ~ 4 ~
    Лютик: 2 + 1 = 3
    Хвоя: 6 + 3 = 9
    раунд Хвое
    Хвоя выиграла
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Хвоя], counters: {Лютик: {points: 1}, Хвоя: {points: 3}}, errors: [[crit-miscounted, 2, Лютик]]}

joiner-forgets-plus-one:
  about: The newcomer rolls without the ally bonus.
  paste: |
    Квест «Следы на снегу». Игрок: Ветла, воительница. НПС: Рысь.
    Раунд 1. Ветла: 7+3=10. Рысь: 7+7=14.
    Гранит (старший воитель) подключается к бою, помогает Ветле.
    Раунд 2. Ветла: 8+4=12. Гранит: 6+4=10. Рысь: 1+7=8.
    Раунд 3. Ветла: 9+4=13. Гранит: 3+4=7. Рысь: 1+7=8.
    Раунд 4. Ветла: 8+4=12. Гранит: 6+4=10. Рысь: 9+7=16.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ветла: {points: 2}, Гранит: {points: 2}, Рысь: {points: 2}}, errors: [[wrong-bonus, 2, Гранит]]}

cards-crit-missed:
  about: Profile cards; a ten is not rolled again.
  paste: |
    ✦ Златоцвет
    должность: предводитель
    возраст: 71 луна

    ✦ Ворон
    должность: глашатай
    возраст: 45 лун

    ─── раунд 1 ───
    Златоцвет 🎲 1 (+5) = 6
    Ворон 🎲 7 (+4) = 11
    раунд за Вороном
    ─── раунд 2 ───
    Златоцвет 🎲 10 (+5) = 15
    Ворон 🎲 4 (+4) = 8
    раунд за Златоцветом
    ─── раунд 3 ───
    Златоцвет 🎲 8 (+5) = 13
    Ворон 🎲 5 (+4) = 9
    раунд за Златоцветом
    ─── раунд 4 ───
    Златоцвет 🎲 7 (+5) = 12
    Ворон 🎲 3 (+4) = 7
    раунд за Златоцветом
    победа Златоцвета
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Златоцвет], counters: {Златоцвет: {points: 3}, Ворон: {points: 1}}, errors: [[crit-missed, 2, Златоцвет]]}

eleven-on-a-d10:
  about: A face of 11 is written for a ten-sided die.
  paste: |
    Кто: Филин Ночи, старший воитель
    С кем: Брусника, воительница
    Где: Нагретые камни
    Раунд 1
    Филин Ночи — кубик 8, бонус +4, итог 12
    Брусника — кубик 6, бонус +3, итог 9
    Раунд 2
    Филин Ночи — кубик 4, бонус +4, итог 8
    Брусника — кубик 11, бонус +3, итог 14
    Раунд 3
    Филин Ночи — кубик 8, бонус +4, итог 12
    Брусника — кубик 7, бонус +3, итог 10
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Брусника]]}

ally-bonus-too-early:
  about: The ally bonus is taken a round before the helper arrives.
  paste: |
    Перепел — воитель, 20 лун.
    Его противник — Одиночка.
    Раунд 1
    Перепел: 5+3=8
    Одиночка: 8+3=11
    Раунд 2
    Перепел: 5+4=9
    Одиночка: 2+3=5
    Только теперь подоспела Зола (воительница), с 3 раунда она дерётся вместе с Перепелом.
    Раунд 3
    Перепел: 6+4=10
    Зола: 8+4=12
    Одиночка: 6+3=9
    Раунд 4
    Перепел: 5+4=9
    Зола: 3+4=7
    Одиночка: 5+3=8
    Победа Перепела и Золы.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Перепел, Зола], counters: {Перепел: {points: 3}, Зола: {points: 3}, Одиночка: {points: 1}}, errors: [[wrong-bonus, 2, Перепел]]}

kittypet-bad-sum:
  about: A house cat by another name; a slip in a sum turns a tie into a win.
  paste: |
    Пончик это домашний кот, Осот старший оруженосец. дерутся на заборе
    1 заход
    Пончик - 3+1=4
    Осот - 4+2=6
    очко Осоту
    2 заход
    Пончик - 3+1=4
    Осот - 2+2=5
    очко Осоту
    3 заход
    Пончик - 7+1=8
    Осот - 3+2=5
    очко Пончику
    4 заход
    Пончик - 5+1=6
    Осот - 9+2=11
    очко Осоту
    Осот победил!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пончик: {points: 1}, Осот: {points: 2}}, errors: [[bad-sum, 2, Осот]]}

three-allies-one-overcounts:
  about: One of three counts himself among the allies.
  paste: |
    Отряд спасения — Ледник, Пижма, Сверчок.
    Ледник старший воитель, Пижма воительница, Сверчок старший оруженосец.
    Против них Двуногий.

    РАУНД 1
    Ледник: 5 + 4 (сила) + 2 (союзники) = 11
    Пижма: 6 + 3 (сила) + 2 (союзники) = 11
    Сверчок: 6 + 2 (сила) + 3 (союзники) = 11
    Двуногий: 2 + 7 (сила) = 9

    РАУНД 2
    Ледник: 8 + 4 (сила) + 2 (союзники) = 14
    Пижма: 2 + 3 (сила) + 2 (союзники) = 7
    Сверчок: 9 + 2 (сила) + 3 (союзники) = 14
    Двуногий: 9 + 7 (сила) = 16

    РАУНД 3
    Ледник: 7 + 4 (сила) + 2 (союзники) = 13
    Пижма: 5 + 3 (сила) + 2 (союзники) = 10
    Сверчок: 9 + 2 (сила) + 3 (союзники) = 14
    Двуногий: 5 + 7 (сила) = 12

    РАУНД 4
    Ледник: 3 + 4 (сила) + 2 (союзники) = 9
    Пижма: 1 + 3 (сила) + 2 (союзники) = 6
    Сверчок: 2 + 2 (сила) + 3 (союзники) = 7
    Двуногий: 1 + 7 (сила) = 8

    Отряд побеждает.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ледник, Пижма, Сверчок], counters: {Ледник: {points: 3}, Пижма: {points: 3}, Сверчок: {points: 3}, Двуногий: {points: 1}}, errors: [[wrong-bonus, 1, Сверчок]]}

small-dog-taken-for-dog:
  about: A small dog rolls with a big dog's bonus.
  paste: |
    Задание недели: прогнать шавку от границы.
    Выполняет Подснежник (воитель). Враг — Мелкая собака.
    Раунд 1
    Подснежник → 8+3 → 11
    Мелкая собака → 3+5 → 8
    Раунд 2
    Подснежник → 4+3 → 7
    Мелкая собака → 6+5 → 11
    Раунд 3
    Подснежник → 5+3 → 8
    Мелкая собака → 2+5 → 7
    Раунд 4
    Подснежник → 6+3 → 9
    Мелкая собака → 1+5 → 6
    Задание выполнено, победил Подснежник.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Подснежник], counters: {Подснежник: {points: 3}, Мелкая собака: {points: 1}}, errors: [[wrong-bonus, 1, Мелкая собака]]}

rank-beats-moons:
  about: A young deputy rolls by moons, not by rank.
  paste: |
    Ястребок | глашатай | 28 лун | Ветер
    Мох Болотный | воитель | 40 лун | Тени
    Раунд 1
    Ястребок — 3 и +3 за силу, итого 6
    Мох Болотный — 1 и +3 за силу, итого 4
    Ведёт Ястребок
    Раунд 2
    Ястребок — 4 и +3 за силу, итого 7
    Мох Болотный — 6 и +3 за силу, итого 9
    Раунд 3
    Ястребок — 9 и +3 за силу, итого 12
    Мох Болотный — 6 и +3 за силу, итого 9
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ястребок: {points: 2}, Мох Болотный: {points: 1}}, errors: [[wrong-bonus, 1, Ястребок]]}

bus-stop-typing:
  about: Lower-case phone typing; 7+2 is written as 10 in round 2.
  paste: |
    репейка (ст оруж +2) и тополек (оруж +1) треня
    пишу из автобуса сорян

    р1 репейка 5+2=7 тополек 3+1=4
    р2 репейка 7+2=10 тополек 6+1=7
    р3 репейка 2+2=4 тополек 3+1=4 ничья лол
    р4 репейка 9+2=11 тополек 8+1=9

    всё репейка выиграла всухую, пост вечером
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Репейка], counters: {Репейка: {points: 3}, Тополёк: {points: 0}}, errors: [[bad-sum, 2, Репейка]]}

ten-not-rerolled-diary:
  about: A narrated spar where a 10 in round 2 is simply added.
  paste: |
    Жаворонок (+4) против Тихоступа (+3), спор за место в патруле.

    Раунд 1. Жаворонок выбрасывает 5, что с его силой даёт 9. Тихоступ выбрасывает 3, что даёт 6. Первое очко у Жаворонка.
    Трава ещё мокрая, лапы разъезжаются у обоих.
    Раунд 2. Жаворонок выбрасывает 10, что даёт 14. Тихоступ выбрасывает 7, что даёт 10. Снова Жаворонок.
    Раунд 3. Жаворонок выбрасывает 8, что даёт 12. Тихоступ выбрасывает 6, что даёт 9.

    Жаворонок выходит победителем, 3:0.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Жаворонок], counters: {Жаворонок: {points: 3}, Тихоступ: {points: 0}}, errors: [[crit-missed, 2, Жаворонок]]}

apprentice-overrates-himself:
  about: An apprentice of eight moons adds +2 throughout.
  paste: |
    Шмелёк (оруженосец, 8 лун) VS Сыроежка (старший оруженосец, 11 лун)!!!!

    РАУНД 1!
    Шмелёк кинул 3 +2 = 5
    Сыроежка кинула 7 +2 = 9
    РАУНД 2!
    Шмелёк кинул 9 +2 = 11
    Сыроежка кинула 4 +2 = 6
    РАУНД 3!
    Шмелёк кинул 1 +2 = 3
    Сыроежка кинула 5 +2 = 7
    РАУНД 4!
    Шмелёк кинул 6 +2 = 8
    Сыроежка кинула 8 +2 = 10
    ВЫИГРАЛА СЫРОЕЖКА!!! это мой первый бой скажите если чтото не так
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сыроежка], counters: {Сыроежка: {points: 3}, Шмелёк: {points: 1}}, errors: [[wrong-bonus, 1, Шмелёк]]}

strength-on-both-dice:
  about: A crit counted with Strength twice.
  paste: |
    Рябинка, воительница (+3) / Сумеречник, воитель (+3)
    повод: он назвал её домашней киской

    раунд один
    Рябинка бросила 8, +3, получилось 11
    Сумеречник бросил 4, +3, получилось 7

    раунд два
    Рябинка бросила 10, +3, получилось 13. крит! второй бросок 5, +3, всего получилось 21
    Сумеречник бросил 6, +3, получилось 9

    раунд три
    Рябинка бросила 7, +3, получилось 10
    Сумеречник бросил 2, +3, получилось 5

    Рябинка победила, извинения принимаются в мышах
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рябинка], counters: {Рябинка: {points: 3}, Сумеречник: {points: 0}}, errors: [[crit-miscounted, 2, Рябинка]]}

kittypet-too-strong:
  about: The game master gives a house cat +3.
  paste: |
    Мастерский бой у забора Двуногих.
    Стрижик (воитель) против Домашнего кота

    Раунд 1
    За Стрижика: d10 = 8, бонус +3, сумма 11
    За Домашнего кота: d10 = 4, бонус +3, сумма 7

    Раунд 2
    За Стрижика: d10 = 6, бонус +3, сумма 9
    За Домашнего кота: d10 = 2, бонус +3, сумма 5

    Раунд 3
    За Стрижика: d10 = 9, бонус +3, сумма 12
    За Домашнего кота: d10 = 7, бонус +3, сумма 10

    Толстяк удирает через кошачью дверцу. Стрижик выигрывает бой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Стрижик], counters: {Стрижик: {points: 3}, Домашний кот: {points: 0}}, errors: [[wrong-bonus, 1, Домашний кот]]}

total-ten-is-no-crit-2:
  about: A newcomer re-rolls on a total of 10.
  paste: |
    Пушинка (+1) против Угольника (+3), моя первая драка >.<

    Раунд 1:
    Пушинка - выпало 4, +1, итог 5
    Угольник - выпало 6, +3, итог 9

    Раунд 2:
    Пушинка - выпало 9, +1, итог 10. Десять это же крит! Кидаю ещё: 6. Итог 16
    Угольник - выпало 8, +3, итог 11
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пушинка: {points: 0}, Угольник: {points: 2}}, errors: [[crit-unearned, 2, Пушинка]]}

bot-log-eleven:
  about: A typed log shows a face of 11 on a d10.
  paste: |
    Оползень (+3) против Медуницы (+3)
    переписываю с бумажки

    Раунд 1 // Оползень: 1д10 → 5, +3, итого 8 // Медуница: 1д10 → 7, +3, итого 10
    Раунд 2 // Оползень: 1д10 → 11, +3, итого 14 // Медуница: 1д10 → 4, +3, итого 7
    Раунд 3 // Оползень: 1д10 → 6, +3, итого 9 // Медуница: 1д10 → 2, +3, итого 5
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Оползень]]}

pair-forgets-ally:
  about: One of two attackers leaves out the ally bonus.
  paste: |
    Дрозд (воитель) + Малинница (воительница) против Лиса
    защищаем детскую!!

    1 раунд
    Дрозд 9+4=13
    Малинница 5+3=8
    Лис 3+6=9

    2 раунд
    Дрозд 7+4=11
    Малинница 2+3=5
    Лис 1+6=7

    пока 2:0 в нашу пользу, мастер обещал вернуться к девяти
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Дрозд: {points: 2}, Лис: {points: 0}}, errors: [[wrong-bonus, 1, Малинница]]}

bonus-creeps-up-3:
  about: No sheets; a +3 becomes +5 for one round.
  paste: |
    Ковыль и Остролистка, драка из-за кролика

    раунд 1: Ковыль кубик 7 бонус 3 итог 10 — Остролистка кубик 3 бонус 3 итог 6
    раунд 2: Ковыль кубик 2 бонус 3 итог 5 — Остролистка кубик 6 бонус 3 итог 9
    раунд 3: Ковыль кубик 8 бонус 5 итог 13 — Остролистка кубик 4 бонус 3 итог 7
    раунд 4: Ковыль кубик 9 бонус 3 итог 12 — Остролистка кубик 5 бонус 3 итог 8

    кролик достаётся Ковылю, он и победил
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ковыль], counters: {Ковыль: {points: 3}, Остролистка: {points: 1}}, errors: [[wrong-bonus, 3, Ковыль]], also: [bonus-unverified]}

sum-flips-the-round:
  about: 6+3 written as 11 turns a lost round into a won one.
  paste: |
    🐾 Пепелинка (воительница) 🆚 Клён (воитель) 🐾

    1️⃣ раунд
    Пепелинка 🎲 7 + 3 = 10
    Клён 🎲 2 + 3 = 5

    2️⃣ раунд
    Пепелинка 🎲 5 + 3 = 8
    Клён 🎲 4 + 3 = 7

    3️⃣ раунд
    Пепелинка 🎲 6 + 3 = 11
    Клён 🎲 7 + 3 = 10

    🏆 Победа Пепелинки, 3:0
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пепелинка: {points: 2}, Клён: {points: 1}}, errors: [[bad-sum, 3, Пепелинка]]}

award-forgotten:
  about: A decorated warrior leaves out her award.
  paste: |
    Буковица против Хмурого, спарринг перед Советом.

    Раунд 1.
    Буковица: на кубике 8, прибавляю 3, выходит 11.
    Хмурый: на кубике 5, прибавляю 3, выходит 8.

    Раунд 2.
    Буковица: на кубике 6, прибавляю 3, выходит 9.
    Хмурый: на кубике 1, прибавляю 3, выходит 4.

    Раунд 3.
    Буковица: на кубике 9, прибавляю 3, выходит 12.
    Хмурый: на кубике 7, прибавляю 3, выходит 10.

    Чистая победа Буковицы. Два года не заходила, а лапы помнят.
  profile: |
    format: 1
    fighters:
      Буковица: {rank: warrior, award: true}
      Хмурый: {rank: warrior}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Буковица], counters: {Буковица: {points: 3}, Хмурый: {points: 0}}, errors: [[wrong-bonus, 1, Буковица]]}

crit-drops-the-ten:
  about: A crit's total leaves out the first 10.
  paste: |
    Пустельга (воительница, +3) против Омута (старший воитель, +4)

    Раунд 1
    У Пустельги на кубике 7, с бонусом 10.
    У Омута на кубике 3, с бонусом 7.

    Раунд 2
    У Пустельги на кубике 10, это крит, перебросила, выпало 6. С бонусом итого 9.
    У Омута на кубике 2, с бонусом 6.

    Веду 2:0! Омут, просыпайся
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пустельга: {points: 2}, Омут: {points: 0}}, errors: [[crit-miscounted, 2, Пустельга]]}

phone-crit-on-sum:
  about: Lower-case phone typing; a re-roll on a total of ten.
  paste: |
    бой лужица (+3) против хвощ (+3)
    р1
    лужица 5+3=8
    хвощ 8+3=11
    р2
    лужица 7+3=10 о десятка крит!! докидываю 6 итого 16
    хвощ 9+3=12
    р3
    лужица 6+3=9
    хвощ 1+3=4
    потом докидаем у меня зарядка 4%
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лужица: {points: 1}, Хвощ: {points: 2}}, errors: [[crit-unearned, 2, Лужица]]}

deputy-thinks-five:
  about: A deputy adds a leader's bonus all through.
  paste: |
    ~*~ Бой: Златоцветка (глашатая) против Угрюма (одиночка) ~*~

    ♡ раунд 1 ♡
    Златоцветка ➜ 6 + 5 = 11
    Угрюм ➜ 4 + 3 = 7

    ♡ раунд 2 ♡
    Златоцветка ➜ 3 + 5 = 8
    Угрюм ➜ 9 + 3 = 12

    ♡ раунд 3 ♡
    Златоцветка ➜ 8 + 5 = 13
    Угрюм ➜ 5 + 3 = 8

    ♡ раунд 4 ♡
    Златоцветка ➜ 7 + 5 = 12
    Угрюм ➜ 2 + 3 = 5

    Златоцветка выиграла ^_^
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Златоцветка], counters: {Златоцветка: {points: 3}, Угрюм: {points: 1}}, errors: [[wrong-bonus, 1, Златоцветка]]}

ten-left-alone-2:
  about: A player says she need not re-roll because she is ahead anyway.
  paste: |
    Пустельга (+4) vs Бобрик (+2)

    Первый раунд
    Пустельга кидает 6, плюс 4 — 10
    Бобрик кидает 9, плюс 2 — 11

    Второй раунд
    Бобрик кидает 3, плюс 2 — 5
    Пустельга кидает 10, плюс 4 — 14. перебрасывать лень, и так больше

    Третий раунд
    Пустельга кидает 5, плюс 4 — 9
    Бобрик кидает 4, плюс 2 — 6

    Четвёртый раунд
    Пустельга кидает 8, плюс 4 — 12
    Бобрик кидает 7, плюс 2 — 9

    Бой за Пустельгой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пустельга], counters: {Пустельга: {points: 3}, Бобрик: {points: 1}}, errors: [[crit-missed, 2, Пустельга]]}

patrol-of-three-one-short:
  about: Three against a dog; one cat forgets the ally bonus.
  paste: |
    Патруль против Собаки (+5)
    Состав: Кипрей (воитель), Мальва (воительница), Чижик (оруженосец)

    РАУНД ОДИН
    Кипрей 6+5=11
    Мальва 4+5=9
    Чижик 7+1=8
    Собака 3+5=8

    РАУНД ДВА
    Кипрей 2+5=7
    Мальва 9+5=14
    Чижик 5+1=6
    Собака 7+5=12

    РАУНД ТРИ
    Кипрей 8+5=13
    Мальва 1+5=6
    Чижик 3+1=4
    Собака 4+5=9

    Коты победили, собака убежала к Двуногим.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кипрей, Мальва, Чижик], counters: {Кипрей: {points: 3}, Мальва: {points: 3}, Чижик: {points: 3}, Собака: {points: 0}}, errors: [[wrong-bonus, 1, Чижик]]}
  known: asks

eleven-on-a-d10-2:
  about: A typed face of 11 on a ten-sided die.
  paste: |
    Бой: Пепелинка и Сом, оба воители
    кидали дома настоящими кубиками потому что форум лежал

    раунд 1: Пепелинка — кубик 5, бонус 3, сумма 8. Сом — кубик 2, бонус 3, сумма 5
    раунд 2: Пепелинка — кубик 4, бонус 3, сумма 7. Сом — кубик 11, бонус 3, сумма 14
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[impossible-roll, 2, Сом]]}

csv-column-hides-ten:
  about: Semicolon rows in which 14 at +4 hides a crit not re-rolled.
  paste: |
    Бой Валун (старший воитель) vs Заноза (воитель)
    раунд;Валун;Заноза
    1;8;11
    2;14;6
    3;12;9
    4;10;7
    Победитель: Валун
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Валун], counters: {Валун: {points: 3}, Заноза: {points: 1}}, errors: [[crit-missed, 2, Валун]]}

marten-too-strong:
  about: The game master gives a marten +4.
  paste: |
    Охота не задалась: Листопад (воитель) и Куница

    Раунд 1 ▸ Листопад: d10 = 7, +3 → 10 ▸ Куница: d10 = 4, +4 → 8
    Раунд 2 ▸ Листопад: d10 = 2, +3 → 5 ▸ Куница: d10 = 8, +4 → 12
    Раунд 3 ▸ Листопад: d10 = 9, +3 → 12 ▸ Куница: d10 = 5, +4 → 9
    Раунд 4 ▸ Листопад: d10 = 6, +3 → 9 ▸ Куница: d10 = 1, +4 → 5

    Листопад победил и прогнал её на ёлку.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Листопад], counters: {Листопад: {points: 3}, Куница: {points: 1}}, errors: [[wrong-bonus, 1, Куница]]}
  known: asks

award-forgotten-2:
  about: The profile gives an award that the player never adds.
  paste: |
    Бой за звание лучшего бойца сезона: Волчеягод и Ласточка

    раунд раз — Волчеягод 7+3=10, Ласточка 4+4=8
    раунд два — Волчеягод 2+3=5, Ласточка 8+4=12
    раунд три — Волчеягод 9+3=12, Ласточка 3+4=7
    раунд четыре — Волчеягод 8+3=11, Ласточка 5+4=9

    Лучший боец сезона и победитель — Волчеягод!
  profile: |
    format: 1
    fighters:
      Волчеягод: {rank: warrior, moons: 40, award: true}
      Ласточка: {rank: deputy}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Волчеягод], counters: {Волчеягод: {points: 3}, Ласточка: {points: 1}}, errors: [[wrong-bonus, 1, Волчеягод]]}

crit-drops-strength:
  about: A crit's total leaves out Strength.
  paste: |
    БОЙ КОГТЕГРИВ (+4) ПРОТИВ СЕЛЕЗНЯ (+3)
    РАУНД 1
    КОГТЕГРИВ 5+4=9
    СЕЛЕЗЕНЬ 9+3=12
    РАУНД 2
    КОГТЕГРИВ ВЫПАЛО 10 КРИТ ПЕРЕБРОС 6 ИТОГО 16
    СЕЛЕЗЕНЬ 4+3=7
    РАУНД 3
    КОГТЕГРИВ 8+4=12
    СЕЛЕЗЕНЬ 6+3=9
    РАУНД 4
    КОГТЕГРИВ 3+4=7
    СЕЛЕЗЕНЬ 2+3=5
    ПОБЕДИЛ КОГТЕГРИВ извините капс залип
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Когтегрив], counters: {Когтегрив: {points: 3}, Селезень: {points: 1}}, errors: [[crit-miscounted|wrong-bonus, 2, Когтегрив]]}

apprentice-takes-three:
  about: An apprentice copies her mentor's bonus all through.
  paste: |
    Тренировка: Лучик (оруженосец) против Седоуса (старший воитель)
    Седоус: Смотри на мои лапы, а не на хвост. 6+4=10
    Лучик: стараюсь!! 3+4=7
    Седоус: Мой раунд. Ещё раз, и не зажмуривайся. 8+4=12
    Лучик: 5+4=9 ну почему вы такой быстрый
    Седоус: Потому что мне 70 лун и я всё ещё жив. Передохни.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лучик: {points: 0}, Седоус: {points: 2}}, errors: [[wrong-bonus, 1, Лучик]]}

strength-twice-in-chat:
  about: A player adds Strength to both dice of a crit.
  paste: |
    Златоцвет (воитель) против Вьюги (глашатай)
    20:31 Златоцвет: смотри что выпало. 10+3=13, крит, переброс 4+3=7, итого 20
    20:32 Вьюга: мне после такого и кидать неловко. 6+4=10
    20:33 Златоцвет: 8+3=11
    20:35 Вьюга: 3+4=7
    20:35 Вьюга: ты ведёшь 2:0, я за чаем и буду отыгрываться
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Златоцвет: {points: 2}, Вьюга: {points: 0}}, errors: [[crit-miscounted, 1, Златоцвет]]}

three-on-a-dog:
  about: One of three attackers forgets the ally bonus.
  paste: |
    Клёст (воитель), Роса (воитель) и Тростник (старший воитель) против Собаки

    Многоликий: Она сорвалась с цепи и несётся на вас. Раунд 1.
    Клёст: я слева захожу, 7+5=12
    Роса: я справа, 4+3=7
    Тростник: а я, видимо, в пасть. 3+6=9
    Многоликий: Собака 5+5=10. Очко вам. Раунд 2.
    Клёст: 2+5=7
    Роса: 6+3=9
    Тростник: 8+6=14 держитесь за мной
    Многоликий: Собака 6+5=11. Снова ваше. Завтра в то же время сможете?
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Клёст: {points: 2}, Роса: {points: 2}, Тростник: {points: 2}, Собака: {points: 0}}, errors: [[wrong-bonus, 1, Роса]]}

twelve-on-d10:
  about: A child types a face of 12 on a d10.
  paste: |
    Огонёк (оруженосец) против Пчёлки (оруженосец)
    Огонёк: я кидаю 4+1=5
    Пчёлка: а я 6+1=7 мой раунд хихи
    Огонёк: а теперь у меня выпало 12 и +1 будет 13
    Пчёлка: у меня 5+1=6
    Пчёлка: ты чем кидал?? я всё расскажу админу
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Огонёк]]}

crit-sum-short:
  about: A player drops her Strength from a crit total.
  paste: |
    Лаванда (воительница) против Шипа (воитель)

    Шип:
    Ну что, подруга, тряхнём шерстью? 7+3=10

    Лаванда:
    Какая я тебе подруга. 4+3=7

    Шип:
    Заклятая. 5+3=8

    Лаванда:
    Выпало 10, крит! Перекидываю — 6. Итого у меня 16. Съел?

    Шип:
    Съел, не подавился. По одному у нас.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лаванда: {points: 1}, Шип: {points: 1}}, errors: [[crit-miscounted, 2, Лаванда]]}

bus-stop-thumbs:
  about: Phone typing with no capitals; one sum is off.
  paste: |
    шишка +1 против репей +1
    пишу с остановки сорян
    р1 шишка 7+1=8 репей 4+1=5
    р2 шишка 3+1=4 репей 8+1=10
    р3 шишка 6+1=7 репей 5+1=6
    р4 шишка 9+1=10 репей 2+1=3
    3-1 выиграла шишка
    всё маршрутка
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шишка], counters: {Шишка: {points: 3}, Репей: {points: 1}}, errors: [[bad-sum, 2, Репей]]}

ten-left-lying-3:
  about: A ten is not re-rolled by a player already ahead.
  paste: |
    Чернобурка [глашатая, +4] ⚔ Кремень [воитель, +3]

    ① Чернобурка: кубик 5, сила +4, всего 9 / Кремень: кубик 4, сила +3, всего 7
    ② Чернобурка: кубик 10, сила +4, всего 14 / Кремень: кубик 5, сила +3, всего 8
    ③ Чернобурка: кубик 2, сила +4, всего 6 / Кремень: кубик 9, сила +3, всего 12
    ④ Чернобурка: кубик 7, сила +4, всего 11 / Кремень: кубик 2, сила +3, всего 5

    Бой остаётся за Чернобуркой, три — один.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Чернобурка], counters: {Чернобурка: {points: 3}, Кремень: {points: 1}}, errors: [[crit-missed, 2, Чернобурка]]}

pair-forgets-ally-2:
  about: One of two attackers leaves out the ally bonus.
  paste: |
    Клевер (воитель) + Горностайка (воительница) против Собаки, у изгороди Двуногих

    Р-д 1
    Клевер: 8 на кубе, +3 сила, +1 за союзника = 12
    Горностайка: 4 на кубе, +3 сила = 7
    Собака: 4 на кубе, +5 = 9

    Р-д 2
    Клевер: 4 на кубе, +3 сила, +1 за союзника = 8
    Горностайка: 2 на кубе, +3 сила = 5
    Собака: 6 на кубе, +5 = 11

    Р-д 3
    Клевер: 7 на кубе, +3 сила, +1 за союзника = 11
    Горностайка: 5 на кубе, +3 сила = 8
    Собака: 2 на кубе, +5 = 7

    2:1 в пользу котов, ждём мастера
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Клевер: {points: 2}, Горностайка: {points: 2}, Собака: {points: 1}}, errors: [[wrong-bonus, 1, Горностайка]]}

crit-for-a-nine:
  about: A re-roll is added on a face of 9.
  paste: |
    Желудь (оруженосец) протиф Пижмы (оруженосец)

    1 раунд.
    Желудь кидает 9, +1 = 10. Крит!!! кидает еще раз 5, итого 15
    Пижма кидает 5, +1 = 6
    2 раунд.
    Желудь кидает 3, +1 = 4
    Пижма кидает 6, +1 = 7
    3 раунд.
    Желудь кидает 7, +1 = 8
    Пижма кидает 4, +1 = 5
    пока 2:1 ведет Желудь
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Желудь: {points: 2}, Пижма: {points: 1}}, errors: [[crit-unearned, 1, Желудь]]}

adder-too-strong:
  about: The game master gives an adder +4 instead of +3.
  paste: |
    Квест «Змеиная горка», этап 2
    Песчаник (воитель) против Гадюки

    Раунд 1
    Песчаник атакует: 7 + 3 = 10
    Гадюка жалит: 3 + 4 = 7

    Раунд 2
    Песчаник атакует: 2 + 3 = 5
    Гадюка жалит: 8 + 4 = 12

    Раунд 3
    Песчаник атакует: 9 + 3 = 12
    Гадюка жалит: 4 + 4 = 8

    Раунд 4
    Песчаник атакует: 6 + 3 = 9
    Гадюка жалит: 2 + 4 = 6

    Песчаник справился и побеждает. Награда: 15 монеток и шкурка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Песчаник], counters: {Песчаник: {points: 3}, Гадюка: {points: 1}}, errors: [[wrong-bonus, 1, Гадюка]]}
  known: asks

csv-from-the-admin:
  about: Semicolon-separated rows with a bad sum.
  paste: |
    Бой Дубняк vs Ряска, выгрузка из моей таблички
    раунд;боец;кубик;бонус;итог
    1;Дубняк;5;+4;9
    1;Ряска;3;+3;6
    2;Дубняк;3;+4;7
    2;Ряска;8;+3;11
    3;Дубняк;8;+4;12
    3;Ряска;5;+3;9
    4;Дубняк;6;+4;10
    4;Ряска;2;+3;5
    Выиграл Дубняк
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дубняк], counters: {Дубняк: {points: 3}, Ряска: {points: 1}}, errors: [[bad-sum, 3, Ряска]]}

bonus-creeps-up-4:
  about: With no sheet, a bonus grows for one round.
  paste: |
    Сосулька против Лишайника

    1. Сосулька — 6, с бонусом +2 будет 8. Лишайник — 3, с бонусом +3 будет 6.
    2. Сосулька — 3, с бонусом +2 будет 5. Лишайник — 6, с бонусом +3 будет 9.
    3. Сосулька — 7, с бонусом +3 будет 10. Лишайник — 1, с бонусом +3 будет 4.
    4. Сосулька — 5, с бонусом +2 будет 7. Лишайник — 2, с бонусом +3 будет 5.

    Сосулька победила, сама в шоке.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сосулька], counters: {Сосулька: {points: 3}, Лишайник: {points: 1}}, errors: [[wrong-bonus, 3, Сосулька]]}

eleven-on-a-d10-3:
  about: A face of 11 on a ten-sided die.
  paste: |
    Метелица(воительница) и Корень(воитель)

    раунд1
    Метелица-на кубике 5,плюс сила 3,всего 8
    Корень-на кубике 7,плюс сила 3,всего 10
    раунд2
    Метелица-на кубике 11,плюс сила 3,всего 14
    Корень-на кубике 4,плюс сила 3,всего 7

    кидала дома братиным кубиком,так же можно?
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Метелица]]}

hand-added-crit-short:
  about: A crit's total leaves out the Strength.
  paste: |
    Поединщики: Златоцвет, Сила +3; Ворчун, Сила +4.

    — Раунд 1 —
    Златоцвет получает на дайсе 4, итого 7.
    Ворчун получает на дайсе 6, итого 10.
    — Раунд 2 —
    Златоцвет получает на дайсе 10 — критический успех, на втором дайсе 6, итого 16.
    Ворчун получает на дайсе 5, итого 9.
    — Раунд 3 —
    Златоцвет получает на дайсе 8, итого 11.
    Ворчун получает на дайсе 2, итого 6.
    — Раунд 4 —
    Златоцвет получает на дайсе 5, итого 8.
    Ворчун получает на дайсе 1, итого 5.

    Лавры победителя получает Златоцвет.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Златоцвет], counters: {Златоцвет: {points: 3}, Ворчун: {points: 1}}, errors: [[crit-miscounted, 2, Златоцвет]]}

die-lands-on-bad-sum:
  about: '"The die lies down on a seven"; one sum is off by one without effect.'
  paste: |
    Сумрак, старший воитель, против Вьюнка, воителя. Спор из-за полёвки :)

    1-й раунд. У Сумрака кубик лёг семёркой, +4, всего 11. У Вьюнка лёг пятёркой, +3, всего 8. Раунд за Сумраком.
    2-й раунд. У Сумрака кубик лёг девяткой, +4, всего 13. У Вьюнка лёг шестёркой, +3, всего 10. Раунд за Сумраком, до победы ему одно очко.
    3-й раунд. У Сумрака кубик лёг тройкой, +4, всего 7. У Вьюнка лёг двойкой, +3, всего 5. И этот за Сумраком.

    Итог 3:0, полёвку ест Сумрак.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сумрак], counters: {Сумрак: {points: 3}, Вьюнок: {points: 0}}, errors: [[bad-sum, 2, Вьюнок]]}

three-on-boar-overpaid:
  about: One of three attackers takes +3 for allies instead of +2.
  paste: |
    Патруль у оврага. Ясень (воитель), Мятлик (оруженосец) и Сойка (глашатая) против Кабана.

    Раунд 1
    Ясень: грань 7, сила +3, за союзников +2, в сумме 12
    Мятлик: грань 4, сила +1, за союзников +3, в сумме 8
    Сойка: грань 3, сила +4, за союзников +2, в сумме 9
    Кабан: грань 6, сила +4, в сумме 10
    Из трёх результатов беру старший, Ясеня. Раунд за патрулём.

    Раунд 2
    Ясень: грань 2, сила +3, за союзников +2, в сумме 7
    Мятлик: грань 5, сила +1, за союзников +3, в сумме 9
    Сойка: грань 8, сила +4, за союзников +2, в сумме 14
    Кабан: грань 9, сила +4, в сумме 13
    На этот раз выручает Сойка. 2:0 в пользу патруля.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ясень: {points: 2}, Мятлик: {points: 2}, Сойка: {points: 2}, Кабан: {points: 0}}, errors: [[wrong-bonus, 1, Мятлик]]}

crit-explained-and-miscounted:
  about: The master adds Strength to both dice of a crit.
  paste: |
    Рогоз — воитель, Пеночка — старший оруженосец.

    Раунд 1
    Рогоз ловит десятку! Докидывает 5. Сила +3. Всего выходит 21.
    Пеночка ловит шестёрку, сила +2, всего выходит 8.
    Очко Рогозу.

    Раунд 2
    Рогоз ловит четвёрку, сила +3, всего выходит 7.
    Пеночка ловит тройку, сила +2, всего выходит 5.
    Очко Рогозу, он ведёт 2:0.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Рогоз: {points: 2}, Пеночка: {points: 0}}, errors: [[crit-miscounted, 1, Рогоз]]}

ten-in-total-rerolled:
  about: The master grants a re-roll for a total of 10.
  paste: |
    Горицвет (воитель) против Хоря

    Раунд 1
    За Горицвета катнула 3, плюс сила 3, это 6.
    За Хоря катнула 8, плюс сила 2, это 10.
    Хорь берёт очко.

    Раунд 2
    За Горицвета катнула 7, плюс сила 3, это 10. Десятка, крит! Перебрасываю: 4. Итого 14.
    За Хоря катнула 9, плюс сила 2, это 11.
    Очко Горицвету, 1:1.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Горицвет: {points: 0}, Хорь: {points: 2}}, errors: [[crit-unearned, 2, Горицвет]]}

award-counted-twice-3:
  about: A leader with the award rolls at +7 instead of +6.
  paste: |
    Огнецвет (предводитель, награда «Великий воин») против Щербатого (одиночка)

    Раунд 1: Огнецвет вытягивает 5, к нему +7, получается 12. Щербатый вытягивает 4, к нему +3, получается 7.
    Раунд 2: Огнецвет вытягивает 8, к нему +7, получается 15. Щербатый вытягивает 9, к нему +3, получается 12.
    Раунд 3: Огнецвет вытягивает 3, к нему +7, получается 10. Щербатый вытягивает 2, к нему +3, получается 5.

    Все три раунда за Огнецветом, он и победил. Бродяга покидает территорию.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Огнецвет], counters: {Огнецвет: {points: 3}, Щербатый: {points: 0}}, errors: [[wrong-bonus, 1, Огнецвет]]}

ally-leaves-bonus-stays:
  about: An ally leaves and the one who stays keeps the +1.
  paste: |
    Репейник (старший воитель) и Синичка (оруженосец) против Барсука

    Раунд 1
    Репейник — на кубе 9, бонус +5, вышло 14
    Синичка — на кубе 4, бонус +2, вышло 6
    Барсук — на кубе 3, бонус +7, вышло 10
    Очко котам.

    Синичка выходит из боя и бежит в лагерь за подмогой.

    Раунд 2
    Репейник — на кубе 4, бонус +5, вышло 9
    Барсук — на кубе 6, бонус +7, вышло 13
    Очко Барсуку, стало 1:1.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Репейник: {points: 1}, Барсук: {points: 1}}, errors: [[wrong-bonus, 2, Репейник]]}

apprentice-promotes-herself:
  about: A seven-moon apprentice rolls at +2.
  paste: |
    мой первый бой!!! Пушинка (оруженосец, 7 лун) против Камнегрива (воитель, 30 лун)

    раунд 1
    Пушинка: мне прилетела 7 и ещё +2 сила это 9 ^^
    Камнегрив: прилетела 5, +3, это 8
    раунд 2
    Пушинка: прилетела 3 и +2 это 5(((
    Камнегрив: прилетела 6, +3, это 9

    мама зовёт кушать потом докинем
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пушинка: {points: 0}, Камнегрив: {points: 1}}, errors: [[wrong-bonus, 1, Пушинка]]}

beaver-sum-in-words:
  about: A narrator's sum for the beaver is wrong and turns a tie into a loss.
  paste: |
    Плющ (старший воитель) против Бобра. Не спрашивайте.

    Раунд 1. На долю Плюща пришлось 6, сила добавляет 4, набегает 10. На долю Бобра пришлось 3, сила добавляет 4, набегает 7. Очко Плющу.

    Раунд 2. На долю Плюща пришлось 8, сила добавляет 4, набегает 12. На долю Бобра пришлось 8, сила добавляет 4, набегает 13. Очко Бобру.

    Пока 1:1, плотина стоит.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Плющ: {points: 1}, Бобр: {points: 0}}, errors: [[bad-sum, 2, Бобр]]}

reroll-replaces-the-ten:
  about: The re-roll replaces the 10 instead of adding to it.
  paste: |
    Ковыль (воитель) — Дымка (воительница)

    Раунд 1
    Ковылю подвернулась семёрка, с силой 10.
    Дымке подвернулась четвёрка, с силой 7.
    Очко Ковылю.

    Раунд 2
    Ковылю подвернулась десятка, крит, на перебросе 2, с силой +3 итого 5.
    Дымке подвернулась шестёрка, с силой 9.
    Очко Дымке. Вот и радуйся после этого критам.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ковыль: {points: 2}, Дымка: {points: 0}}, errors: [[crit-miscounted, 2, Ковыль]]}

csv-with-bad-total:
  about: A semicolon table where one total does not add up.
  paste: |
    Бой Валун vs Чечётка
    раунд;боец;кубик;бонус;итог
    1;Валун;7;+4;11
    1;Чечётка;5;+3;8
    2;Валун;4;+4;8
    2;Чечётка;2;+3;5
    3;Валун;8;+4;13
    3;Чечётка;6;+3;9
    Победитель: Валун
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Валун], counters: {Валун: {points: 3}, Чечётка: {points: 0}}, errors: [[bad-sum, 3, Валун]]}

bonus-grows-in-the-last:
  about: No sheets; one cat's bonus grows for the last round.
  paste: |
    осот против перепёлки, с телефона сорри

    р1 осот крутанул 7+3=10, перепёлка крутанула 4+3=7
    р2 осот крутанул 2+3=5, перепёлка крутанула 6+3=9
    р3 осот крутанул 8+3=11, перепёлка крутанула 5+3=8
    р4 осот крутанул 6+4=10, перепёлка крутанула 6+3=9

    3-1 выиграл осот
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Осот: {points: 2}, Перепёлка: {points: 1}}, errors: [[wrong-bonus, 4, Осот]], also: [bonus-unverified]}

lone-cat-takes-ally-bonus:
  about: The lone fighter also takes +1.
  paste: |
    Одуванчик (воитель) и Капель (старший оруженосец) против Шрама (одиночка)

    Раунд 1
    Одуванчик — выкинуто 6, надбавка 4, счётных 10
    Капель — выкинуто 2, надбавка 3, счётных 5
    Шрам — выкинуто 3, надбавка 4, счётных 7
    Очко племенным.

    Раунд 2
    Одуванчик — выкинуто 1, надбавка 4, счётных 5
    Капель — выкинуто 5, надбавка 3, счётных 8
    Шрам — выкинуто 9, надбавка 4, счётных 13
    Очко Шраму.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Одуванчик: {points: 1}, Капель: {points: 1}, Шрам: {points: 1}}, errors: [[wrong-bonus, 1, Шрам]]}

ten-skipped-as-needless:
  about: The master waives a re-roll because the round is already won.
  paste: |
    Пустельга (старшая воительница) против Мха (оруженосец). Мох, держись.

    Раунд 1
    Пустельга: выпавшее число 5, после прибавления силы 9.
    Мох: выпавшее число 6, после прибавления силы 7.
    Раунд 2
    Пустельга: выпавшее число 7, после прибавления силы 11.
    Мох: выпавшее число 3, после прибавления силы 4.
    Раунд 3
    Пустельга: выпавшее число 10, после прибавления силы 14.
    Мох: выпавшее число 8, после прибавления силы 9.
    Перебрасывать не будем, исход и без того ясен.

    Победа Пустельги, 3:0.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пустельга], counters: {Пустельга: {points: 3}, Мох: {points: 0}}, errors: [[crit-missed, 3, Пустельга]]}

lowercase-ten-total:
  about: A child re-rolls on a total of ten.
  paste: |
    стрижик (оруженосец) против ракиты (старший оруженосец)
    первый раунд
    стрижик 6+1=7
    ракита 2+2=4
    второй раунд
    стрижик 9+1=10 ура крит!!! кидаю еще 5 итого 15
    ракита 9+2=11
    меня мама зовет потом доиграем
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Стрижик: {points: 1}, Ракита: {points: 1}}, errors: [[crit-unearned, 2, Стрижик]]}

diary-of-the-loser:
  about: A chatty retelling with one slip in a sum.
  paste: |
    Ну что, рассказываю, как меня валяли по всей поляне :D
    Синица (+3) против Багульника (+4)

    Раунд 1. Синица кидает 8, плюс 3, итого 11. Багульник кидает 2, плюс 4, итого 6. Я уже мысленно праздную.
    Раунд 2. Синица кидает 3, плюс 3, итого 6. Багульник кидает 5, плюс 4, итого 9. Рано.
    Раунд 3. Синица кидает 6, плюс 3, итого 8. Багульник кидает 8, плюс 4, итого 12.
    Раунд 4. Синица кидает 1, плюс 3, итого 4. Багульник кидает 4, плюс 4, итого 8.

    Багульник победил, а я неделю лежу у целителя и принимаю мышей.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Багульник], counters: {Багульник: {points: 3}, Синица: {points: 1}}, errors: [[bad-sum, 3, Синица]]}

loner-drift-phone:
  about: Phone typing without sheets; a bonus grows in one round.
  paste: |
    бой дымок и щука
    1р дымок 7+2=9 щука 4+3=7
    2р дымок 3+2=5 щука 6+3=9
    3р дымок 2+4=6 щука 8+3=11
    4р дымок 5+2=7 щука 5+3=8
    выйграла щука
    проверте пж
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Щука], counters: {Щука: {points: 3}, Дымок: {points: 1}}, errors: [[wrong-bonus, 3, Дымок]]}

decider-ten-ignored:
  about: A ten is not re-rolled in a round it seems to lose.
  paste: |
    Лучик, оруженосец, vs Мрак, предводитель (да, мы в курсе, что это избиение)

    Раунд раз: Лучик 4+1=5, Мрак 3+5=8. Мраку очко.
    Раунд два: Лучик 10+1=11, Мрак 8+5=13.

    На этом пока всё, Лучик ушёл плакать в папоротники
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лучик: {points: 0}, Мрак: {points: 1}}, errors: [[crit-missed, 2, Лучик]]}

forgot-the-ten:
  about: A boy does not roll again on a ten in a round he wins anyway.
  paste: |
    репей против галки оба воители
    раунд 1 репей кинул 3 +3 = 6 галка кинула 6 +3 = 9
    раунд 2 репей кинул 10 +3 = 13 галка кинула 4 +3 = 7
    раунд 3 репей кинул 8 +3 = 11 галка кинула 2 +3 = 5
    раунд 4 репей кинул 7 +3 = 10 галка кинула 5 +3 = 8
    репей победил изи
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Репей], counters: {Репей: {points: 3}, Галка: {points: 1}}, errors: [[crit-missed, 2, Репей]]}

arrows-and-a-slip:
  about: Arrows for equals signs; eight and four make thirteen.
  paste: |
    ❄ Вьюга [ст. воительница] ✕ Соболь [воитель] ❄

    I.
    Вьюга » 3 + 4 → 7
    Соболь » 6 + 3 → 9
    II.
    Вьюга » 8 + 4 → 13
    Соболь » 5 + 3 → 8
    III.
    Вьюга » 6 + 4 → 10
    Соболь » 2 + 3 → 5
    IV.
    Вьюга » 2 + 4 → 6
    Соболь » 8 + 3 → 11
    V.
    Вьюга » 7 + 4 → 11
    Соболь » 7 + 3 → 10

    итог: 3–2, верх одержала Вьюга
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вьюга], counters: {Вьюга: {points: 3}, Соболь: {points: 2}}, errors: [[bad-sum, 2, Вьюга]]}

crit-with-strength-doubled:
  about: Strength is added to both dice of a crit.
  paste: |
    Стычка у брода. Беркут, глашатай, сила +4. Ряска, воительница, сила +3.

    Раунд №1
    Беркут - d10: 4, +4, итого 8
    Ряска - d10: 7, +3, итого 10

    Раунд №2
    Беркут - d10: 10, крит! второй бросок 3, +4 и ещё раз +4, итого 21
    Ряска - d10: 6, +3, итого 9

    Раунд №3
    Беркут - d10: 8, +4, итого 12
    Ряска - d10: 4, +3, итого 7

    Беркут ведёт 2-1.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Беркут: {points: 2}, Ряска: {points: 1}}, errors: [[crit-miscounted, 2, Беркут]]}

total-ten-is-no-crit-3:
  about: A newcomer re-rolls because her total was ten.
  paste: |
    Здравствуйте! Я тут первый раз дерусь, не ругайтесь если что))
    Капелька (старший оруженосец) и Шмель (оруженосец)

    Первый раунд:
    Капелька - выпало 4, плюс 2, получается 6
    Шмель - выпало 8, плюс 1, получается 9

    Второй раунд:
    Капелька - выпало 8, плюс 2, получается 10. Ура, крит! Кидаю ещё раз, выпало 5, всего 15
    Шмель - выпало 7, плюс 1, получается 8

    Третий раунд:
    Капелька - выпало 3, плюс 2, получается 5
    Шмель - выпало 6, плюс 1, получается 7

    Дальше кидать?
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Капелька: {points: 1}, Шмель: {points: 2}}, errors: [[crit-unearned, 2, Капелька]]}

three-on-a-dog-2:
  about: Three allies against a dog; one takes only a single ally's bonus.
  paste: |
    Патруль нарвался у забора.
    Ковыль (воитель), Мышехвост (воитель) и Янтарка (оруженосец) против Собаки

    [1 раунд]
    Ковыль 7+5=12
    Мышехвост 4+4=8
    Янтарка 6+3=9
    Собака 4+5=9
    [2 раунд]
    Ковыль 5+5=10
    Мышехвост 2+4=6
    Янтарка 1+3=4
    Собака 8+5=13
    [3 раунд]
    Ковыль 8+5=13
    Мышехвост 6+4=10
    Янтарка 9+3=12
    Собака 2+5=7

    ждём Янтарку, у неё свет вырубили
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ковыль: {points: 2}, Мышехвост: {points: 2}, Янтарка: {points: 2}, Собака: {points: 1}}, errors: [[wrong-bonus, 1, Мышехвост]]}

apprentice-with-warrior-bonus:
  about: An apprentice rolls with +2 in every round.
  paste: |
    Кто: Вихрелап, оруженосец, 7 лун
    С кем: Незабудка, старший оруженосец, 11 лун
    Где: песчаная яма
    Зачем: он первый начал

    Броски:
    1 — Вихрелап 7+2=9, Незабудка 4+2=6
    2 — Вихрелап 3+2=5, Незабудка 7+2=9
    3 — Вихрелап 8+2=10, Незабудка 5+2=7

    Статус: не закончен
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вихрелап: {points: 2}, Незабудка: {points: 1}}, errors: [[wrong-bonus, 1, Вихрелап]]}

eleven-on-a-d10-4:
  about: A face of eleven on a ten-sided die.
  paste: |
    задира vs пушинка, оруженосцы обе

    1р. задира выбросила 5 (+1) итог 6, пушинка выбросила 7 (+1) итог 8
    2р. задира выбросила 11 (+1) итог 12, пушинка выбросила 4 (+1) итог 5

    кидали дома настоящими кубиками, честно честно
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Задира]]}

lynx-bonus-too-low:
  about: A game master gives the lynx +5.
  paste: |
    Событие «Гостья с гор»
    Кедр (старший воитель) + Быстрянка (воительница) против Рыси

    Раунд 1:
    Кедр: кубик 8, бонус +5, результат 13
    Быстрянка: кубик 5, бонус +4, результат 9
    Рысь: кубик 3, бонус +5, результат 8
    Раунд остаётся за котами.

    Раунд 2:
    Кедр: кубик 2, бонус +5, результат 7
    Быстрянка: кубик 5, бонус +4, результат 9
    Рысь: кубик 7, бонус +5, результат 12
    Раунд остаётся за Рысью.

    На отпись двое суток.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кедр: {points: 1}, Быстрянка: {points: 1}, Рысь: {points: 1}}, errors: [[wrong-bonus, 1, Рысь]]}
  known: asks

crit-added-short:
  about: Ten, six and three are added to eighteen.
  paste: |
    Шиповник [воитель | 30 лун] против Выдры [воительница | 22 луны]

    • раунд 1 •
    Шиповник ролльнул 10 — крит! — и сверху 6, сила +3, в сумме 18
    Выдра ролльнула 7, сила +3, в сумме 10
    • раунд 2 •
    Шиповник ролльнул 4, сила +3, в сумме 7
    Выдра ролльнула 6, сила +3, в сумме 9
    • раунд 3 •
    Шиповник ролльнул 8, сила +3, в сумме 11
    Выдра ролльнула 3, сила +3, в сумме 6
    • раунд 4 •
    Шиповник ролльнул 7, сила +3, в сумме 10
    Выдра ролльнула 2, сила +3, в сумме 5

    вин за Шиповником
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шиповник], counters: {Шиповник: {points: 3}, Выдра: {points: 1}}, errors: [[crit-miscounted|bad-sum, 1, Шиповник]]}

sum-slip-on-a-bus:
  about: One addition is off and changes nothing.
  paste: |
    пишу из автобуса сорри
    Стриж(+3) Медуница(+2)
    р1 Стриж 6+3=9 Медуница 4+2=6
    р2 Стриж 8+3=12 Медуница 5+2=7
    р3 Стриж 4+3=7 Медуница 1+2=3
    Стриж забрал бой
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Стриж], counters: {Стриж: {points: 3}, Медуница: {points: 0}}, errors: [[bad-sum, 2, Стриж]]}

ten-total-is-not-a-crit:
  about: A total of ten is re-rolled.
  paste: |
    Горностай (воитель) и Купава (воительница), дружеский
    Раунд 1
    Горностай: выпало 8, +3, итого 11
    Купава: выпало 2, +3, итого 5
    Раунд 2
    Горностай: выпало 4, +3, итого 7
    Купава: выпало 7, +3, итого 10. Десятка, крит! Перебрасываю: 5, итого 15
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Горностай: {points: 1}, Купава: {points: 1}}, errors: [[crit-unearned, 2, Купава]]}

ally-bonus-left-out:
  about: One of two attackers forgets the ally bonus.
  paste: |
    Ручеёк (воитель) и Хвоинка (воительница) против Кабана
    Раунд 1 -- Ручеёк 8+4=12, Хвоинка 3+3=6, Кабан 5+4=9
    Раунд 2 -- Ручеёк 7+4=11, Хвоинка 5+3=8, Кабан 2+4=6
    2:0, ещё чуть-чуть и свинина наша
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ручеёк: {points: 2}, Кабан: {points: 0}}, errors: [[wrong-bonus, 1, Хвоинка]]}

arrows-on-phone:
  about: Arrows between die, face and total, hash round marks; 7+2 written as 10.
  paste: |
    треня!! Пухолап +2 / Чернушка +1
    #1
    пухолап д10 -> 5 -> +2 -> 7
    чернушка д10 -> 8 -> +1 -> 9
    #2
    пухолап д10 -> 7 -> +2 -> 10
    чернушка д10 -> 3 -> +1 -> 4
    блин мама зовет щас приду
    #3
    пухолап д10 -> 9 -> +2 -> 11
    чернушка д10 -> 2 -> +1 -> 3
    #4
    пухолап д10 -> 6 -> +2 -> 8
    чернушка д10 -> 6 -> +1 -> 7
    все пухолап выйграл 3-1 ^^
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пухолап], counters: {Пухолап: {points: 3}, Чернушка: {points: 1}}, errors: [[bad-sum, 2, Пухолап]]}

bonus-before-face:
  about: Strength is named before the die; a ten is not rolled again.
  paste: |
    Квест «Змеиная горка». Камышинка (+3) против Гадюки (+3)

    Заход 1.
    Камышинка к своей силе 3 добавляет выпавшие 6 и имеет 9.
    Гадюка к силе 3 добавляет выпавшие 2 и имеет 5.
    Заход 2.
    Камышинка: сила 3 + кубик 10 = 13.
    Гадюка: сила 3 + кубик 4 = 7.
    Заход 3.
    Камышинка: при силе +3 бросок 8 даёт 11.
    Гадюка: при силе +3 бросок 7 даёт 10.

    Камышинка побеждает всухую, змея уползает под камень.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Камышинка], counters: {Камышинка: {points: 3}, Гадюка: {points: 0}}, errors: [[crit-missed, 2, Камышинка]]}

equals-backwards:
  about: The total stands left of the equals sign; Strength is added twice on a crit.
  paste: |
    Горностайка [воительница] :: Тихоход [воитель]

    R1
    Горностайка 8 = 5 + 3
    Тихоход 10 = 7 + 3
    R2
    Горностайка 20 = 10 + 3 + 4 (переброс за крит) + 3
    Тихоход 9 = 6 + 3
    R3
    Горностайка 11 = 8 + 3
    Тихоход 5 = 2 + 3

    пока 2:1, ведёт Горностайка
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Горностайка: {points: 2}, Тихоход: {points: 1}}, errors: [[crit-miscounted, 2, Горностайка]]}

excited-false-crit:
  about: An excited child rolls again on a total of ten.
  paste: |
    Лучик (+1) против Кабана (+4) мамочкиии

    *~*~* 1 РАУНД *~*~*
    Лучик кидает кубик и там 3((( прибавляем 1 и получается 4
    Кабан кидает кубик и там 5, прибавляем 4 и получается 9

    *~*~* 2 РАУНД *~*~*
    Лучик кидает кубик и там 9, прибавляем 1 и получается 10!!! КРИТ!!! кидает еще раз и там 5, всего 15
    Кабан кидает кубик и там 2, прибавляем 4 и получается 6

    1:1 я еще жив
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лучик: {points: 1}, Кабан: {points: 1}}, errors: [[crit-unearned, 2, Лучик]]}

three-on-a-dog-3:
  about: Three attackers, one of whom takes +3 for two allies.
  paste: |
    Ветролом (воитель), Синица (воительница), Угольник (старший оруженосец) против Собаки

    Первый наскок:
    • Ветролом — бросок 6, своих +3, за союзников +2, вместе 11
    • Синица — бросок 2, своих +3, за союзников +3, вместе 8
    • Угольник — бросок 3, своих +2, за союзников +2, вместе 7
    • Собака — бросок 4, своих +5, вместе 9

    Второй наскок:
    • Ветролом — бросок 1, своих +3, за союзников +2, вместе 6
    • Синица — бросок 4, своих +3, за союзников +3, вместе 10
    • Угольник — бросок 2, своих +2, за союзников +2, вместе 6
    • Собака — бросок 9, своих +5, вместе 14

    По очку у сторон, ждём всех вечером.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ветролом: {points: 1}, Синица: {points: 1}, Угольник: {points: 1}, Собака: {points: 1}}, errors: [[wrong-bonus, 1, Синица]]}

column-arithmetic:
  about: Sums set out as at school, over three lines; 8+4 written as 13.
  paste: |
    Гранит (+4) против Иволги (+3)

    Раунд 1.

    Гранит
    8 (кубик)
    + 4 (сила)
    = 13

    Иволга
    6 (кубик)
    + 3 (сила)
    = 9

    Раунд 2.

    Гранит
    3 (кубик)
    + 4 (сила)
    = 7

    Иволга
    9 (кубик)
    + 3 (сила)
    = 12

    Один — один.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Гранит: {points: 1}, Иволга: {points: 1}}, errors: [[bad-sum, 1, Гранит]]}

voice-dictation:
  about: Dictated with no punctuation; six plus three comes to ten.
  paste: |
    бой Плющ (+3) против Зари (+3) диктую голосом извините
    раунд один
    Плющ выбросил четыре плюс три равно семь
    Заря выбросила восемь плюс три равно одиннадцать
    раунд два
    Плющ выбросил шесть плюс три равно десять
    Заря выбросила два плюс три равно пять
    раунд три
    Плющ выбросил девять плюс три равно двенадцать
    Заря выбросила пять плюс три равно восемь
    пока два один ведёт Плющ остальное когда доеду
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Плющ: {points: 2}, Заря: {points: 1}}, errors: [[bad-sum, 2, Плющ]]}

award-from-nowhere:
  about: A bonus grows for one round; the die is named with its bonus before the face.
  paste: |
    Снегирь (воитель) / Тростинка (воительница)

    (1)
    Снегирь [к10+3]: выпало 6 → 9
    Тростинка [к10+3]: выпало 4 → 7
    (2)
    Снегирь [к10+3]: выпало 3 → 6
    Тростинка [к10+3]: выпало 8 → 11
    (3)
    Снегирь [к10+5]: выпало 5 → 10
    Тростинка [к10+3]: выпало 6 → 9

    ушла делать алгебру
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Снегирь: {points: 1}, Тростинка: {points: 2}}, errors: [[wrong-bonus, 3, Снегирь]]}

twelve-on-a-d10:
  about: A face of 12 on a ten-sided die; "очков" after the numbers.
  paste: |
    Ворон (+3) против Калины (+3)

    Первый раунд, поехали.
    Ворон выбрасывает на кубике 5 очков, ещё 3 даёт сила, вместе 8.
    Калина выбрасывает на кубике 7 очков, ещё 3 даёт сила, вместе 10.

    Второй раунд.
    Ворон выбрасывает на кубике 12 очков, ещё 3 даёт сила, вместе 15.
    Калина выбрасывает на кубике 4 очка, ещё 3 даёт сила, вместе 7.
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Ворон]]}

apprentice-too-strong:
  about: An apprentice rolls with a senior's bonus; noun-phrase rolls.
  paste: |
    Одуванчик (оруженосец, 7 лун) против Сороки (воительница, 30 лун)

    Попытка 1
    Результат Одуванчика: десятигранник — 8, Сила — 2, общий — 10.
    Результат Сороки: десятигранник — 4, Сила — 3, общий — 7.

    Попытка 2
    Результат Одуванчика: десятигранник — 5, Сила — 2, общий — 7.
    Результат Сороки: десятигранник — 7, Сила — 3, общий — 10.

    Попытка 3
    Результат Одуванчика: десятигранник — 2, Сила — 2, общий — 4.
    Результат Сороки: десятигранник — 6, Сила — 3, общий — 9.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Одуванчик: {points: 1}, Сорока: {points: 2}}, errors: [[wrong-bonus, 1, Одуванчик]]}

crit-drops-strength-2:
  about: A crit's total leaves Strength out; slangy names for the faces.
  paste: |
    Грач (+4) вс Пролеска (+3)

    ну, первый раунд
    у Грача кол, +4, итого 5
    у Пролески пятёрочка, +3, итого 8

    ладно, второй раунд
    у Грача десятка, крит, вдогонку тройка, +4, итого 13
    у Пролески шестёрочка, +3, итого 9

    и третий раунд
    у Грача семёрочка, +4, итого 11
    у Пролески двоечка, +3, итого 5

    2:1 в пользу Грача, перерыв на чай
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Грач: {points: 2}, Пролеска: {points: 1}}, errors: [[crit-miscounted, 2, Грач]]}

maimed-elder-dots:
  about: An admin's Strength in the profile; leader dots between the parts; a slip in a sum.
  paste: |
    Кривохвост против Быстринки

    раунд № один
    Кривохвост ..... кость 9 ..... сила +2 ..... всего 11
    Быстринка ...... кость 4 ..... сила +3 ..... всего 7

    раунд № два
    Кривохвост ..... кость 6 ..... сила +2 ..... всего 8
    Быстринка ...... кость 8 ..... сила +3 ..... всего 12

    раунд № три
    Кривохвост ..... кость 7 ..... сила +2 ..... всего 9
    Быстринка ...... кость 3 ..... сила +3 ..... всего 6

    Старик ещё может.
  profile: |
    format: 1
    fighters:
      Кривохвост: {rank: senior_warrior, strength: 2}
      Быстринка: {rank: warrior}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кривохвост: {points: 2}, Быстринка: {points: 1}}, errors: [[bad-sum, 2, Быстринка]]}

barn-cat-slip:
  about: Story prose between rolls; 7 + 3 is written as 11 in round 2.
  paste: |
    Бой Ольхогрив vs Домашний кот

    Из амбара тянуло мышами и прелым сеном. Ольхогрив уже сунул туда нос, когда сверху свалилось что-то рыжее и очень откормленное.

    Раунд первый. Ольхогрив: на кубике 6, сила +3, всего 9. Домашний кот: на кубике 4, сила +1, всего 5. Очко получает Ольхогрив.

    Рыжий отлетел к бочке, но, надо отдать ему должное, не удрал.

    Раунд второй. Ольхогрив: на кубике 7, сила +3, всего 11. Домашний кот: на кубике 2, сила +1, всего 3. Очко получает Ольхогрив.

    Раунд третий. Ольхогрив: на кубике 2, сила +3, всего 5. Домашний кот: на кубике 9, сила +1, всего 10. Очко получает Домашний кот.

    Позор-то какой. Хорошо, что никто из своих не видел.

    Раунд четвёртый. Ольхогрив: на кубике 8, сила +3, всего 11. Домашний кот: на кубике 6, сила +1, всего 7. Бой остаётся за Ольхогривом.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ольхогрив], counters: {Ольхогрив: {points: 3}, Домашний кот: {points: 1}}, errors: [[bad-sum, 2, Ольхогрив]]}

ten-and-moved-on:
  about: A face of 10 is not re-rolled by a cat who is ahead anyway.
  paste: |
    Репейник (воитель) / Одиночка

    раунд 1: у Репейника выпало 5, с бонусом +3 это 8; у Одиночки выпало 3, с бонусом +3 это 6
    раунд 2: у Репейника выпало 10, с бонусом +3 это 13; у Одиночки выпало 7, с бонусом +3 это 10
    раунд 3: у Репейника выпало 8, с бонусом +3 это 11; у Одиночки выпало 4, с бонусом +3 это 7

    Репейник прогнал нахала и выиграл бой. быстро мы))
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Репейник], counters: {Репейник: {points: 3}, Одиночка: {points: 0}}, errors: [[crit-missed, 2, Репейник]]}

crit-with-double-strength:
  about: Strength is counted twice in a crit.
  paste: |
    ♡ Бой Снежинка vs Уголёк ♡
    Снежинка — старший оруженосец, Уголёк — оруженосец

    ♡ раунд 1
    Снежинка кидает 6 и +2 = 8
    Уголёк кидает 8 и +1 = 9
    очко Угольку~

    ♡ раунд 2
    Снежинка кидает 10 и +2 = 12, крит!! перекидывает: 5 и +2 = 7, итого 19
    Уголёк кидает 3 и +1 = 4
    очко Снежинке~

    ♡ раунд 3
    Снежинка кидает 7 и +2 = 9
    Уголёк кидает 2 и +1 = 3
    очко Снежинке~
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Снежинка: {points: 2}, Уголёк: {points: 1}}, errors: [[crit-miscounted, 2, Снежинка]]}

three-on-a-dog-4:
  about: One of three attackers forgets the ally bonus.
  paste: |
    Патруль нарвался на собаку у Гремящей тропы.
    Сизокрыл (воитель), Брусника (воительница) и Огонёк (оруженосец) против Собаки (+5)

    Раунд 1 ———
    Сизокрыл: d10 = 6, бонус +5, результат 11
    Брусника: d10 = 3, бонус +5, результат 8
    Огонёк: d10 = 4, бонус +1, результат 5
    Собака: d10 = 4, бонус +5, результат 9

    Раунд 2 ———
    Сизокрыл: d10 = 2, бонус +5, результат 7
    Брусника: d10 = 9, бонус +5, результат 14
    Огонёк: d10 = 7, бонус +1, результат 8
    Собака: d10 = 7, бонус +5, результат 12

    Раунд 3 ———
    Сизокрыл: d10 = 8, бонус +5, результат 13
    Брусника: d10 = 5, бонус +5, результат 10
    Огонёк: d10 = 2, бонус +1, результат 3
    Собака: d10 = 1, бонус +5, результат 6

    Коты победили, 3:0.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сизокрыл, Брусника, Огонёк], counters: {Сизокрыл: {points: 3}, Собака: {points: 0}}, errors: [[wrong-bonus, 1, Огонёк]]}

eleven-on-the-die:
  about: A d10 is said to show 11.
  paste: |
    бой крыжовник (воитель) против тихони (воитель)
    раунд 1
    крыжовник кубик 4 сила 3 итого 7
    тихоня кубик 6 сила 3 итого 9
    раунд 2
    крыжовник кубик 11 сила 3 итого 14
    тихоня кубик 5 сила 3 итого 8
    потом докидаем зарядка садится
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[impossible-roll, 2, Крыжовник]]}

total-ten-is-no-crit-4:
  about: A total of 10 is taken for a crit.
  paste: |
    Мой первый бой!!! Пушинка (оруженосец) против Мелкой собаки

    Раунд 1
    Пушинка: выпало 5, +1, получается 6
    Мелкая собака: выпало 7, +2, получается 9

    Раунд 2
    Пушинка: выпало 9, +1, получается 10. Это же крит! Кидаю ещё раз: 6, получается 16
    Мелкая собака: выпало 4, +2, получается 6

    1:1, я жива!!!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пушинка: {points: 1}, Мелкая собака: {points: 1}}, errors: [[crit-unearned, 2, Пушинка]]}

award-he-lacks:
  about: A warrior without an award rolls at +4 throughout.
  paste: |
    Наконец-то сессия кончилась! Ладно, к делу.
    Бой Смерч vs Незабудка

    раунд 1 / Смерч 1d10+4: 6+4=10 / Незабудка 1d10+3: 3+3=6
    раунд 2 / Смерч 1d10+4: 2+4=6 / Незабудка 1d10+3: 9+3=12
    раунд 3 / Смерч 1d10+4: 8+4=12 / Незабудка 1d10+3: 5+3=8
    раунд 4 / Смерч 1d10+4: 7+4=11 / Незабудка 1d10+3: 2+3=5

    Смерч забирает бой.
  profile: |
    format: 1
    fighters:
      Смерч: {rank: warrior, moons: 27}
      Незабудка: {rank: warrior, moons: 19}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Смерч], counters: {Смерч: {points: 3}, Незабудка: {points: 1}}, errors: [[wrong-bonus, 1, Смерч]]}

caps-lock-kid-2:
  about: A child in capitals; 8 + 1 is written as 10.
  paste: |
    БОЙ ШИПОВНИЧЕК ПРОТИВ ГАЛКИ
    ШИПОВНИЧЕК (ОРУЖЕНОСЕЦ), ГАЛКА (ОРУЖЕНОСЕЦ)
    РАУНД 1
    ШИПОВНИЧЕК 8+1=10
    ГАЛКА 5+1=6
    РАУНД 2
    ШИПОВНИЧЕК 2+1=3
    ГАЛКА 7+1=8
    РАУНД 3
    ШИПОВНИЧЕК 6+1=7
    ГАЛКА 3+1=4
    РАУНД 4
    ШИПОВНИЧЕК 9+1=10
    ГАЛКА 4+1=5
    ШИПОВНИЧЕК ПОБЕДИЛ УРАААА
    ой капс
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шиповничек], counters: {Шиповничек: {points: 3}, Галка: {points: 1}}, errors: [[bad-sum, 1, Шиповничек]]}

bonus-creeps-up-5:
  about: With no sheet, one round's bonus grows by two.
  paste: |
    Мшинка и Грач, разминка перед советом

    1. Мшинка 6 (+2) = 8, Грач 4 (+3) = 7
    2. Мшинка 3 (+2) = 5, Грач 7 (+3) = 10
    3. Мшинка 5 (+4) = 9, Грач 9 (+3) = 12
    4. Мшинка 2 (+2) = 4, Грач 6 (+3) = 9

    Грач сильнее, бой за ним. Мшинка дуется.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Грач], counters: {Грач: {points: 3}, Мшинка: {points: 1}}, errors: [[wrong-bonus, 3, Мшинка]]}

crit-adds-up-wrong:
  about: 10 + 7 + 3 is given as 18.
  paste: |
    Жнец (воитель) против Канюка (+4)

    Раунд 1
    - Жнец бросил 5, прибавил 3, получил 8
    - Канюк бросил 6, прибавил 4, получил 10
    Раунд 2
    - Жнец бросил 10, это крит, добросил 7, прибавил 3, получил 18
    - Канюк бросил 8, прибавил 4, получил 12
    Раунд 3
    - Жнец бросил 9, прибавил 3, получил 12
    - Канюк бросил 3, прибавил 4, получил 7

    Жнец ведёт 2:1.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Жнец: {points: 2}, Канюк: {points: 1}}, errors: [[crit-miscounted, 2, Жнец]]}

bus-stop-phone:
  about: Lower-case phone typing; 7+2 is written as 10.
  paste: |
    пухолапка +2 и шмель +2, тренька
    пишу с остановки сорян за кривизну

    1) пухолапка 5+2=7 шмель 2+2=4
    2) пухолапка 7+2=10 шмель 4+2=6
    3) пухолапка 1+2=3 шмель 8+2=10 ауч
    4) пухолапка 9+2=11 шмель 3+2=5

    все, пухолапка выиграла 3-1)) пост вечером напишу
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пухолапка], counters: {Пухолапка: {points: 3}, Шмель: {points: 1}}, errors: [[bad-sum, 2, Пухолапка]]}

otter-stones-crit:
  about: A narrated face of 10 is not rolled again.
  paste: |
    Камышезвёзд (предводитель) против Рваноуха (старший воитель), у Выдриных камней.

    Раунд 1
    Камышезвёзд выбрасывает 6, с Силой +5 выходит 11.
    Рваноух выбрасывает 2, с Силой +4 выходит 6.
    Раунд 2
    Камышезвёзд выбрасывает 10, с Силой +5 выходит 15.
    Рваноух выбрасывает 5, с Силой +4 выходит 9.
    Раунд 3
    Камышезвёзд выбрасывает 2, с Силой +5 выходит 7.
    Рваноух выбрасывает 8, с Силой +4 выходит 12.
    Раунд 4
    Камышезвёзд выбрасывает 8, с Силой +5 выходит 13.
    Рваноух выбрасывает 4, с Силой +4 выходит 8.

    Мятеж подавлен, верх берёт Камышезвёзд.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Камышезвёзд], counters: {Камышезвёзд: {points: 3}, Рваноух: {points: 1}}, errors: [[crit-missed, 2, Камышезвёзд]]}

apprentice-too-strong-2:
  about: An apprentice rolls with +2 all through.
  paste: |
    Проверка навыков!
    Лопушок (оруженосец, 7 лун) против Мятлика (воитель)

    1 раунд: Лопушок — кубик 4, сила +2, итог 6. Мятлик — кубик 6, сила +3, итог 9.
    2 раунд: Лопушок — кубик 7, сила +2, итог 9. Мятлик — кубик 3, сила +3, итог 6.
    3 раунд: Лопушок — кубик 2, сила +2, итог 4. Мятлик — кубик 7, сила +3, итог 10.
    4 раунд: Лопушок — кубик 3, сила +2, итог 5. Мятлик — кубик 4, сила +3, итог 7.

    Выиграл Мятлик, но ученик молодец ^_^
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Мятлик], counters: {Лопушок: {points: 1}, Мятлик: {points: 3}}, errors: [[wrong-bonus, 1, Лопушок]]}

crit-with-double-strength-2:
  about: Strength is added to both dice of a crit.
  paste: |
    Девочки, проверьте кто-нибудь, я в этих цифрах как курица 🙈

    Златоцветка (+3) против Грача (+4)

    Раунд 1
    Златоцветка: 4+3=7
    Грач: 5+4=9

    Раунд 2
    Златоцветка: 10+3=13, крит! Перебрасываю: 4+3=7. Всего 20
    Грач: 4+4=8

    Раунд 3
    Златоцветка: 7+3=10
    Грач: 2+4=6

    Пока 2:1, ведёт Златоцветка
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Златоцветка: {points: 2}, Грач: {points: 1}}, errors: [[crit-miscounted, 2, Златоцветка]]}

fox-given-seven:
  about: The game master gives a fox +7.
  paste: |
    Сводка от ГМа по эпизоду «Рыжая тень»
    Буревестник (глашатай) против Лиса

    Первый раунд: Буревестник кидает 8, прибавляет 4, получается 12. Лис кидает 3, прибавляет 7, получается 10.
    Второй раунд: Буревестник кидает 3, прибавляет 4, получается 7. Лис кидает 7, прибавляет 7, получается 14.
    Третий раунд: Буревестник кидает 9, прибавляет 4, получается 13. Лис кидает 2, прибавляет 7, получается 9.

    Ждём игрока из отпуска.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Буревестник: {points: 2}, Лис: {points: 1}}, errors: [[wrong-bonus, 1, Лис]]}
  known: asks

nine-is-no-crit:
  about: A re-roll is added after a face of 9.
  paste: |
    Первый бой моего малыша!!
    Рысёнок (оруженосец, +1) vs Вереск (старший оруженосец, +2)

    РАУНД 1
    Рысёнок бросил 9, +1 = 10. Это крит, бросаю ещё: 6. Итого 16!
    Вереск бросил 6, +2 = 8.

    РАУНД 2
    Рысёнок бросил 2, +1 = 3.
    Вереск бросил 7, +2 = 9.

    1:1 пока что
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Рысёнок: {points: 1}, Вереск: {points: 1}}, errors: [[crit-unearned, 1, Рысёнок]]}

partner-forgets-ally:
  about: One of two attackers leaves out the ally bonus.
  paste: |
    Брусника (воительница) и Ясень (воитель) вдвоём против Кабана

    Раунд 1
    Брусника — 8 + 3 (сила) + 1 (союзник) = 12
    Ясень — 4 + 3 (сила) = 7
    Кабан — 3 + 4 = 7

    Раунд 2
    Брусника — 4 + 3 (сила) + 1 (союзник) = 8
    Ясень — 2 + 3 (сила) = 5
    Кабан — 7 + 4 = 11

    Раунд 3
    Брусника — 9 + 3 (сила) + 1 (союзник) = 13
    Ясень — 6 + 3 (сила) = 9
    Кабан — 5 + 4 = 9

    ещё чуть-чуть и будет свинина
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Брусника: {points: 2}, Ясень: {points: 2}, Кабан: {points: 1}}, errors: [[wrong-bonus, 1, Ясень]]}

bonus-grows-late:
  about: With no sheets, one bonus grows in the last round.
  paste: |
    Смерч против Пёстрой

    Раунд 1: Смерч кинул 5 (+3) = 8, Пёстрая кинула 3 (+3) = 6
    Раунд 2: Смерч кинул 2 (+3) = 5, Пёстрая кинула 6 (+3) = 9
    Раунд 3: Смерч кинул 7 (+3) = 10, Пёстрая кинула 4 (+3) = 7
    Раунд 4: Смерч кинул 8 (+5) = 13, Пёстрая кинула 3 (+3) = 6

    Смерч выиграл. Реванш не предлагать.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Смерч], counters: {Смерч: {points: 3}, Пёстрая: {points: 1}}, errors: [[wrong-bonus, 4, Смерч]]}

owl-crit-ignored:
  about: An owl's 10 is not rolled again.
  paste: |
    Ночной ивент 🦉
    Пушистик (домашний кот, +1) против Совы (+4)

    1️⃣ раунд
    Пушистик: на кубике 5, с бонусом 6
    Сова: на кубике 10, с бонусом 14
    2️⃣ раунд
    Пушистик: на кубике 8, с бонусом 9
    Сова: на кубике 3, с бонусом 7
    3️⃣ раунд
    Пушистик: на кубике 3, с бонусом 4
    Сова: на кубике 6, с бонусом 10
    4️⃣ раунд
    Пушистик: на кубике 4, с бонусом 5
    Сова: на кубике 8, с бонусом 12

    Сова побеждает, Пушистик удирает под крыльцо.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сова], counters: {Пушистик: {points: 1}, Сова: {points: 3}}, errors: [[crit-missed, 1, Сова]]}

crit-total-off-by-one:
  about: A crit's total is one too low.
  paste: |
    Быстрокрыл (воитель) против Морошки (воительница)

    В первом раунде Быстрокрыл выкидывает 10 — крит, добрасывает 6, с Силой +3 итого 18. Морошка выкидывает 5, с Силой +3 итого 8.
    Во втором раунде Быстрокрыл выкидывает 3, с Силой +3 итого 6. Морошка выкидывает 7, с Силой +3 итого 10.
    В третьем раунде Быстрокрыл выкидывает 8, с Силой +3 итого 11. Морошка выкидывает 2, с Силой +3 итого 5.
    В четвёртом раунде Быстрокрыл выкидывает 6, с Силой +3 итого 9. Морошка выкидывает 4, с Силой +3 итого 7.

    Схватку выигрывает Быстрокрыл.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Быстрокрыл], counters: {Быстрокрыл: {points: 3}, Морошка: {points: 1}}, errors: [[crit-miscounted|bad-sum, 1, Быстрокрыл]]}

border-protocol:
  about: A pedantic moderator's numbered protocol; 6+4 is written as 11 in round 3.
  paste: |
    Протокол пограничной стычки от 14 октября.
    Стороны: Кремень, старший воитель, Сила +4; Сойка, воительница, Сила +3.

    Раунд № 1. Кремень: 5 + 4 = 9. Сойка: 8 + 3 = 11. Раунд остаётся за Сойкой.
    Раунд № 2. Кремень: 9 + 4 = 13. Сойка: 2 + 3 = 5. Раунд остаётся за Кремнем.
    Раунд № 3. Кремень: 6 + 4 = 11. Сойка: 4 + 3 = 7. Раунд остаётся за Кремнем.
    Раунд № 4. Кремень: 7 + 4 = 11. Сойка: 6 + 3 = 9. Раунд остаётся за Кремнем.

    Победителем признаётся Кремень со счётом 3:1. Претензии принимаются в течение 48 часов.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кремень], counters: {Кремень: {points: 3}, Сойка: {points: 1}}, errors: [[bad-sum, 3, Кремень]]}

apprentice-too-strong-3:
  about: An apprentice adds +2 throughout.
  paste: |
    Участники:
    Лучик, оруженосец, 7 лун
    Пчёлка, оруженосец, 8 лун

    Первый раунд
    Лучик: кубик 7, сила +2, всего 9
    Пчёлка: кубик 3, сила +1, всего 4

    Второй раунд
    Лучик: кубик 2, сила +2, всего 4
    Пчёлка: кубик 8, сила +1, всего 9

    это мой первый бой если что не так скажите пж
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лучик: {points: 1}, Пчёлка: {points: 1}}, errors: [[wrong-bonus, 1, Лучик]]}

crit-strength-again:
  about: Strength is added to the re-roll too.
  paste: |
    Ястребок (+2) vs Мята (+2), экзамен перед посвящением

    ~ раунд 1 ~
    Ястребок: 7+2=9
    Мята: 5+2=7

    ~ раунд 2 ~
    Ястребок: 10+2=12, крит!! перекид 6+2=8, итого 20
    Мята: 8+2=10

    ~ раунд 3 ~
    Ястребок: 4+2=6
    Мята: 1+2=3

    Ястребок сдал, Мята на пересдачу :Р Победитель: Ястребок
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ястребок], counters: {Ястребок: {points: 3}, Мята: {points: 0}}, errors: [[crit-miscounted, 2, Ястребок]]}

ten-is-total:
  about: A re-roll is taken for a total of 10.
  paste: |
    Светлячок (старший оруженосец) против Жёлудя (оруженосец)

    Раунд один
    Светлячок кидает 3, плюс 2, получается 5
    Жёлудь кидает 7, плюс 1, получается 8
    Жёлудь берёт очко

    Раунд два
    Светлячок кидает 8, плюс 2, получается 10. Десятка, крит! Кидает ещё раз, 5, получается 15
    Жёлудь кидает 4, плюс 1, получается 5
    Светлячок берёт очко
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Светлячок: {points: 1}, Жёлудь: {points: 1}}, errors: [[crit-unearned, 2, Светлячок]]}

eleven-on-d10-2:
  about: A face of 11 on a d10.
  paste: |
    Хвощ (воитель) и Куница (+2), у старого дуба

    раунд 1: Хвощ — на кубе 5, бонус 3, сумма 8; Куница — на кубе 4, бонус 2, сумма 6
    раунд 2: Хвощ — на кубе 11, бонус 3, сумма 14; Куница — на кубе 7, бонус 2, сумма 9

    кидал дома настоящим кубиком, брат свидетель
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Хвощ]]}

pair-takes-two:
  about: One of two allies takes +2 for a single partner.
  paste: |
    Подснежник (воитель) + Галка (воительница) против Кабана

    Раунд 1
    Подснежник: 8 + 3 (сила) + 1 (союзник) = 12
    Галка: 3 + 3 (сила) + 2 (союзник) = 8
    Кабан: 5 + 4 = 9
    очко котам

    Раунд 2
    Подснежник: 2 + 3 (сила) + 1 (союзник) = 6
    Галка: 4 + 3 (сила) + 2 (союзник) = 9
    Кабан: 9 + 4 = 13
    очко кабану
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Подснежник: {points: 1}, Галка: {points: 1}, Кабан: {points: 1}}, errors: [[wrong-bonus, 1, Галка]]}

diary-bad-sum:
  about: Narrated in the past tense; 7 plus 3 is given as 11.
  paste: |
    Лунница (воительница) против Корня (воитель)

    Раунд 1. Луна стояла высоко, когда они сошлись у ручья. Луннице выпало 8, плюс 3 силы — 11. Корню выпало 5, плюс 3 силы — 8.

    Раунд 2. Он попытался зайти с тыла, но хрустнула ветка. Луннице выпало 7, плюс 3 силы — 11. Корню выпало 2, плюс 3 силы — 5.

    Раунд 3. Последний рывок, клочья шерсти на воде. Луннице выпало 6, плюс 3 силы — 9. Корню выпало 4, плюс 3 силы — 7.

    Лунница выходит из схватки победительницей.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лунница], counters: {Лунница: {points: 3}, Корень: {points: 0}}, errors: [[bad-sum, 2, Лунница]]}

hawk-as-fox:
  about: A game master gives a hawk +6.
  paste: |
    Случайное событие: тень с неба!
    Пушинка (воительница) против Ястреба

    > раунд 1
    Пушинка — d10 = 3, +3, результат 6
    Ястреб — d10 = 7, +6, результат 13
    Ястреб выигрывает раунд

    > раунд 2
    Пушинка — d10 = 9, +3, результат 12
    Ястреб — d10 = 2, +6, результат 8
    Пушинка выигрывает раунд

    Жду твой следующий бросок до воскресенья.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пушинка: {points: 1}, Ястреб: {points: 1}}, errors: [[wrong-bonus, 1, Ястреб]]}
  known: asks

award-forgotten-3:
  about: A fighter with the award rolls without its point.
  paste: |
    Гранит — старший воитель, есть награда «Великий воин»
    Лисохвост — воитель

    Р-д 1: Гранит 7+4=11 vs Лисохвост 3+3=6
    Р-д 2: Гранит 2+4=6 vs Лисохвост 9+3=12

    по одному. завтра добьём, спать хочу
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Гранит: {points: 1}, Лисохвост: {points: 1}}, errors: [[wrong-bonus, 1, Гранит]]}

crit-off-by-one:
  about: A crit's total is miscounted.
  paste: |
    Луговка (глашатая) против Хвороста (воитель)

    Раунд 1:
    — Луговка выбрасывает 10. Критический успех, повторный бросок даёт 6. С Силой +4 итог 21.
    — Хворост выбрасывает 7. С Силой +3 итог 10.
    Раунд уходит Луговке.

    Раунд 2:
    — Луговка выбрасывает 1. С Силой +4 итог 5.
    — Хворост выбрасывает 4. С Силой +3 итог 7.
    Раунд уходит Хворосту.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Хворост: {points: 1}, Луговка: {points: 1}}, errors: [[crit-miscounted, 1, Луговка]]}

bus-stop-spar:
  about: Typed on a phone in lower case; 7+1 is written as 9.
  paste: |
    треня!! шмелик оруженосец +1 и репейка оруженосец +1
    пишу с остановки так что без красоты
    1) шмелик 5+1=6 репейка 3+1=4 шмелик забрал
    2) шмелик 2+1=3 репейка 7+1=9 репейка забрала
    3) шмелик 8+1=9 репейка 4+1=5 шмелик забрал
    4) шмелик 6+1=7 репейка 1+1=2
    всё шмелик выиграл 3-1 ура)) о автобус
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шмелик], counters: {Шмелик: {points: 3}, Репейка: {points: 1}}, errors: [[bad-sum, 2, Репейка]]}

badger-sett-pair:
  about: Two against a badger; one attacker leaves out the ally bonus every round.
  paste: |
    Квест «Старая нора»
    Дымохвост (воитель) и Брусника (старшая воительница) против Барсука

    — раунд 1 —
    Дымохвост: d10 = 8, бонус +3, всего 11
    Брусника: d10 = 7, бонус +5, всего 12
    Барсук: d10 = 2, бонус +7, всего 9
    Раунд за котами.

    — раунд 2 —
    Дымохвост: d10 = 3, бонус +3, всего 6
    Брусника: d10 = 4, бонус +5, всего 9
    Барсук: d10 = 6, бонус +7, всего 13
    Раунд за барсуком.

    — раунд 3 —
    Дымохвост: d10 = 2, бонус +3, всего 5
    Брусника: d10 = 9, бонус +5, всего 14
    Барсук: d10 = 4, бонус +7, всего 11
    Раунд за котами.

    Продолжим завтра, у меня смена.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Дымохвост: {points: 2}, Брусника: {points: 2}, Барсук: {points: 1}}, errors: [[wrong-bonus, 1, Дымохвост]]}

ten-left-alone-3:
  about: A newcomer is delighted by a ten and never rolls again.
  paste: |
    Здравствуйте, это мой первый бой, проверьте пожалуйста :3
    Я играю за Осинку (старший оруженосец), соперник Тёрн (оруженосец).

    Раунд 1
    Осинке выпало 4, плюс 2, получилось 6
    Тёрну выпало 7, плюс 1, получилось 8
    Раунд 2
    Осинке выпало 10, плюс 2, получилось 12 (вау)
    Тёрну выпало 3, плюс 1, получилось 4
    Раунд 3
    Осинке выпало 6, плюс 2, получилось 8
    Тёрну выпало 5, плюс 1, получилось 6
    Раунд 4
    Осинке выпало 9, плюс 2, получилось 11
    Тёрну выпало 2, плюс 1, получилось 3

    Вроде бы победила Осинка?
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Осинка], counters: {Осинка: {points: 3}, Тёрн: {points: 1}}, errors: [[crit-missed, 2, Осинка]]}

leader-strength-doubled:
  about: A crit where the leader adds Strength to both dice.
  paste: |
    Предводитель Яснозвёзд (+5) выходит против Лиса (+6). Племя смотрит из кустов, затаив дыхание.

    Раунд 1:
    > Яснозвёзд бросил 7, +5, сумма 12
    > Лис бросил 4, +6, сумма 10
    Раунд 2:
    > Яснозвёзд бросил 10, крит! Переброс 4. Считаю: 10+5+4+5=24
    > Лис бросил 8, +6, сумма 14
    Раунд 3:
    > Яснозвёзд бросил 6, +5, сумма 11
    > Лис бросил 1, +6, сумма 7

    Рыжий удирает, поджав хвост. Победа Яснозвёзда, и ни одной из 9 жизней не потрачено.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Яснозвёзд], counters: {Яснозвёзд: {points: 3}, Лис: {points: 0}}, errors: [[crit-miscounted, 2, Яснозвёзд]]}

caps-lock-reroll:
  about: An excited child re-rolls a total of ten.
  paste: |
    БОЙ ВЕКА!!! Огнехвост (воитель) ПРОТИВ Мглы (воитель)

    РАУНД 1
    Огнехвост: 7+3=10 КРИТ!!! кидаю ещё: 5, итого 15
    Мгла: 4+3=7
    РАУНД 2
    Огнехвост: 3+3=6
    Мгла: 8+3=11
    РАУНД 3
    Огнехвост: 9+3=12
    Мгла: 6+3=9

    2:1 ВЕДЁТ ОГНЕХВОСТ хехехе
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнехвост: {points: 2}, Мгла: {points: 1}}, errors: [[crit-unearned, 1, Огнехвост]]}

award-counted-twice-4:
  about: A warrior with the award uses +5 where +4 is due.
  paste: |
    Участники:
    Седоус — воитель, есть награда «Великий воин»
    Полынь — старшая воительница

    Раунд 1 — Седоус: кубик 6, сила +5, итог 11. Полынь: кубик 3, сила +4, итог 7.
    Раунд 2 — Седоус: кубик 2, сила +5, итог 7. Полынь: кубик 8, сила +4, итог 12.
    Раунд 3 — Седоус: кубик 9, сила +5, итог 14. Полынь: кубик 5, сила +4, итог 9.
    Раунд 4 — Седоус: кубик 7, сила +5, итог 12. Полынь: кубик 1, сила +4, итог 5.

    Бой выигран Седоусом.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Седоус], counters: {Седоус: {points: 3}, Полынь: {points: 1}}, errors: [[wrong-bonus, 1, Седоус]]}

eleven-on-a-d10-5:
  about: A typed face of 11 on a ten-sided die.
  paste: |
    Туча (воительница) и Прутик (старший оруженосец), разминка перед патрулём

    Раунд 1
    Туча - на кубике 5, сила 3, вместе 8
    Прутик - на кубике 4, сила 2, вместе 6
    Раунд 2
    Туча - на кубике 3, сила 3, вместе 6
    Прутик - на кубике 11, сила 2, вместе 13
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Прутик]]}

marten-too-strong-2:
  about: The game master gives a marten +4 instead of +2.
  paste: |
    Случайная встреча №17
    Перепёлка (старший оруженосец) против Куницы

    Раунд 1. За Перепёлку: 8+2=10. За Куницу: 3+4=7.
    Раунд 2. За Перепёлку: 2+2=4. За Куницу: 7+4=11.
    Раунд 3. За Перепёлку: 9+2=11. За Куницу: 4+4=8.

    Жду следующий бросок, на ответ трое суток. — ГМ
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Перепёлка: {points: 2}, Куница: {points: 1}}, errors: [[wrong-bonus, 1, Куница]]}
  known: asks

grandmother-adds:
  about: An older, very polite player writes 6 and 3 as 8.
  paste: |
    Добрый вечер, уважаемые модераторы! Переписываю наш бой, как просили.
    Сражались Тихая Заводь (воительница) и Рыжий Клён (воитель).

    Раунд первый: Тихая Заводь — 7 плюс 3 равно 10; Рыжий Клён — 4 плюс 3 равно 7.
    Раунд второй: Тихая Заводь — 2 плюс 3 равно 5; Рыжий Клён — 6 плюс 3 равно 8.
    Раунд третий: Тихая Заводь — 8 плюс 3 равно 11; Рыжий Клён — 3 плюс 3 равно 6.
    Раунд четвёртый: Тихая Заводь — 9 плюс 3 равно 12; Рыжий Клён — 5 плюс 3 равно 8.

    Таким образом, победила Тихая Заводь. С уважением и благодарностью за Ваш труд.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Тихая Заводь], counters: {Тихая Заводь: {points: 3}, Рыжий Клён: {points: 1}}, errors: [[bad-sum, 2, Рыжий Клён]]}

crit-sum-short-2:
  about: A crit total that leaves out Strength.
  paste: |
    спарринг // Зимородок (воитель, +3) // Папоротница (глашатая, +4)

    1. Зимородок ⟶ 5+3=8 ; Папоротница ⟶ 6+4=10
    2. Зимородок ⟶ 10, крит, второй бросок 6, итого 16 ; Папоротница ⟶ 3+4=7
    3. Зимородок ⟶ 4+3=7 ; Папоротница ⟶ 9+4=13
    4. Зимородок ⟶ 2+3=5 ; Папоротница ⟶ 5+4=9

    победа: Папоротница
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Папоротница], counters: {Зимородок: {points: 1}, Папоротница: {points: 3}}, errors: [[crit-miscounted, 2, Зимородок]]}

bonus-creeps-up-6:
  about: No ranks; one fighter’s +2 becomes +4 for a single round.
  paste: |
    махач Уголька с Ряской, без шапки, лень

    Уголёк 6+2=8
    Ряска 4+3=7

    Уголёк 3+2=5
    Ряска 8+3=11

    Уголёк 5+4=9
    Ряска 2+3=5

    Уголёк 1+2=3
    Ряска 7+3=10

    по два, решающий вечером
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Уголёк: {points: 2}, Ряска: {points: 2}}, errors: [[wrong-bonus, 3, Уголёк]]}

nine-is-no-crit-2:
  about: A nine is re-rolled as though it were a crit.
  paste: |
    Хорёк нас достал, идём разбираться. Пестролапка (оруженосец, +1) против Хоря (+2)

    1 р-д
    Пестролапка: выпало 9, крит, перебрасываю - 4, 9+4+1=14
    Хорь: выпало 5, 5+2=7
    2 р-д
    Пестролапка: выпало 2, 2+1=3
    Хорь: выпало 6, 6+2=8
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пестролапка: {points: 1}, Хорь: {points: 1}}, errors: [[crit-unearned, 1, Пестролапка]]}

bus-stop-spar-2:
  about: A schoolgirl on a phone; 7+2 is written as 10.
  paste: |
    кидаю за обоих тк у шмеля инет сдох))
    брусничка +2 шмелик +1

    1) брусничка 5+2=7 шмелик 3+1=4
    2) брусничка 7+2=10 шмелик 6+1=7
    ой автобус щас
    3) брусничка 9+2=11 шмелик 8+1=9

    всё брусничка выиграла в сухую, отпишу вечером после репетитора
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Брусничка], counters: {Брусничка: {points: 3}, Шмелик: {points: 0}}, errors: [[bad-sum, 2, Брусничка]]}

lazy-ten:
  about: A ten left without its re-roll because the player was ahead anyway.
  paste: |
    Сажа (+4) х Лютик (+3)
    р1 — Сажа выкинула 3 (7), Лютик выкинул 8 (11) → Лютик
    р2 — Сажа выкинула 6 (10), Лютик выкинул 2 (5) → Сажа
    р3 — Сажа выкинула 10 (14), Лютик выкинул 4 (7) → Сажа
    р4 — Сажа выкинула 7 (11), Лютик выкинул 7 (10) → Сажа
    победа Сажи 3-1
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сажа], counters: {Сажа: {points: 3}, Лютик: {points: 1}}, errors: [[crit-missed, 3, Сажа]]}

fox-underpaid:
  about: The game master gives a fox +5 throughout.
  paste: |
    Многоликий сообщает: из папоротников выходит лис!
    Репейник (старший воитель) против Лиса

    Ход 1. Репейник: d10 → 3, +4, итог 7. Лис: d10 → 6, +5, итог 11.
    Ход 2. Репейник: d10 → 5, +4, итог 9. Лис: d10 → 8, +5, итог 13.
    Ход 3. Репейник: d10 → 2, +4, итог 6. Лис: d10 → 4, +5, итог 9.

    Лис побеждает. Репейнику прямая дорога к целителю.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лис], counters: {Лис: {points: 3}, Репейник: {points: 0}}, errors: [[wrong-bonus, 1, Лис]]}
  known: asks

total-ten-excitement:
  about: A total of ten is taken for a crit.
  paste: |
    Огнецветка, воительница ♡ Камыш, воитель

    раунд один!
    Огнецветка: 3+3=6
    Камыш: 6+3=9

    раунд два!
    Огнецветка: 7+3=10, ура, десять это крит!! кидаю ещё: 6, итого 16
    Камыш: 9+3=12
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнецветка: {points: 0}, Камыш: {points: 2}}, errors: [[crit-unearned, 2, Огнецветка]]}

twelve-on-a-d10-2:
  about: A face of 12 on a ten-sided die.
  paste: |
    Лопух (воитель) вс Синица (воительница)
    первый раунд: лопух кинул д10 выпало 4 +3 = 7, синица кинула д10 выпало 6 +3 = 9
    второй раунд: лопух кинул д10 выпало 12 +3 = 15, синица кинула д10 выпало 5 +3 = 8
    дальше завтра мама комп отбирает
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Лопух]]}

apprentice-grew-up:
  about: An apprentice of eight moons uses +2 in every round.
  paste: |
    Лучик (оруженосец, 8 лун) против Топи (воительница, 26 лун)

    Лучик: прыгаю ей на спину!!! кубик 8, +2, получается 10
    Топь: Лениво перекатываюсь. Кубик 3, +3, получается 6
    Лучик: ага!! теперь за хвост! кубик 2, +2, получается 4
    Топь: Хвост не трожь. Кубик 7, +3, получается 10
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лучик: {points: 1}, Топь: {points: 1}}, errors: [[wrong-bonus, 1, Лучик]]}

three-on-a-boar-3:
  about: One of three attackers forgets her ally bonus.
  paste: |
    Охота пошла не по плану: Тёрн (воитель), Липа (воительница) и Сокол (глашатай) против Кабана.

    Раунд 1:
    - Тёрн 6+5=11
    - Липа 4+3=7
    - Сокол 3+6=9
    - Кабан 5+4=9
    очко отряду

    Раунд 2:
    - Тёрн 2+5=7
    - Липа 5+3=8
    - Сокол 8+6=14
    - Кабан 7+4=11
    очко отряду, 2:0
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кабан: {points: 0}, Тёрн: {points: 2}, Липа: {points: 2}, Сокол: {points: 2}}, errors: [[wrong-bonus, 1, Липа]]}

crit-drops-the-bonus:
  about: A crit's total leaves out Strength.
  paste: |
    Поединщики: Орляк (сила +4), Незабудка (сила +3).

    Раунд I. Орляк получает на кости 6, в сумме 10. Незабудка получает 5, в сумме 8.
    Раунд II. Орляк получает на кости 10 — критический успех, дополнительный бросок даёт 7, в сумме 17. Незабудка получает 8, в сумме 11.
    Раунд III. Орляк получает на кости 4, в сумме 8. Незабудка получает 2, в сумме 5.

    Орляк одолел Незабудку всухую.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Орляк], counters: {Орляк: {points: 3}, Незабудка: {points: 0}}, errors: [[crit-miscounted, 2, Орляк]]}

bonus-creeps-up-7:
  about: No sheets; one round's bonus is two higher than the rest.
  paste: |
    кипрей и ужик, на границе

    кипрей 8+3=11
    ужик 5+2=7

    кипрей 3+3=6
    ужик 7+2=9

    кипрей 9+3=12
    ужик 4+4=8

    кипрей 6+3=9
    ужик 2+2=4

    кипрей вин
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кипрей], counters: {Кипрей: {points: 3}, Ужик: {points: 1}}, errors: [[wrong-bonus, 3, Ужик]]}

sleepy-sum:
  about: A sleepy player's sum is too low and flips a round.
  paste: |
    Подсолнух (вояка, +3) против Мрака (+3)
    три часа ночи, считаю как могу

    раунд 1... Подсолнух кубик 7, плюс 3, итого 10... Мрак кубик 2, плюс 3, итого 5
    раунд 2... Подсолнух кубик 8, плюс 3, итого 9... Мрак кубик 7, плюс 3, итого 10

    всё, я спать
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Подсолнух: {points: 2}, Мрак: {points: 0}}, errors: [[bad-sum, 2, Подсолнух]]}

marten-in-the-hollow:
  about: A game master narrates a marten fight and adds 7 and 2 to 10.
  paste: |
    Ольхогрив (воитель, +3) и Куница (+2)

    Из дупла тянет мускусом. Два глаза-бусины следят за котом, и уступать гнездо хозяйка не намерена.

    Раунд 1
    Ольхогрив прыгает первым: на кубике 8, с бонусом +3 выходит 11.
    Куница уворачивается: на кубике 3, с бонусом +2 выходит 5.
    Раунд за Ольхогривом.

    Раунд 2
    Ольхогрив теряет опору: на кубике 2, с бонусом +3 выходит 5.
    Куница вцепляется в ухо: на кубике 7, с бонусом +2 выходит 10.
    Раунд за Куницей.

    Раунд 3
    Ольхогрив бьёт наотмашь: на кубике 9, с бонусом +3 выходит 12.
    Куница шипит: на кубике 6, с бонусом +2 выходит 8.
    Раунд за Ольхогривом.

    Раунд 4
    Ольхогрив наваливается всем весом: на кубике 4, с бонусом +3 выходит 7.
    Куница пятится: на кубике 1, с бонусом +2 выходит 3.
    Раунд за Ольхогривом, и бой тоже. Зверёк удирает по веткам.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ольхогрив], counters: {Ольхогрив: {points: 3}, Куница: {points: 1}}, errors: [[bad-sum, 2, Куница]]}

two-sisters-and-a-fox-3:
  about: One of two attackers never adds the ally bonus.
  paste: |
    Медуница (воительница) и Полынь (воительница) вдвоём против Лиса

    Раунд 1.
    Медуница: кубик 9, бонус +4, всего 13
    Полынь: кубик 3, бонус +3, всего 6
    Лис: кубик 4, бонус +6, всего 10
    Очко сёстрам.

    Раунд 2.
    Медуница: кубик 2, бонус +4, всего 6
    Полынь: кубик 5, бонус +3, всего 8
    Лис: кубик 8, бонус +6, всего 14
    Очко Лису.

    Раунд 3.
    Медуница: кубик 6, бонус +4, всего 10
    Полынь: кубик 8, бонус +3, всего 11
    Лис: кубик 1, бонус +6, всего 7
    Очко сёстрам.

    Раунд 4.
    Медуница: кубик 8, бонус +4, всего 12
    Полынь: кубик 4, бонус +3, всего 7
    Лис: кубик 3, бонус +6, всего 9
    Победа за Медуницей и Полынью! Детская спасена.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Медуница, Полынь], counters: {Медуница: {points: 3}, Полынь: {points: 3}, Лис: {points: 1}}, errors: [[wrong-bonus, 1, Полынь]]}

ten-and-nothing-more:
  about: A ten is left without its re-roll by a player who was ahead anyway.
  paste: |
    Шквал (глашатай) x Тростинка (воительница)
    #1 Шквал: 7 (+4) = 11 | Тростинка: 5 (+3) = 8
    #2 Шквал: 10 (+4) = 14 | Тростинка: 2 (+3) = 5
    #3 Шквал: 3 (+4) = 7 | Тростинка: 3 (+3) = 6
    3-0, выиграл Шквал. Тему можно закрывать.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шквал], counters: {Шквал: {points: 3}, Тростинка: {points: 0}}, errors: [[crit-missed, 2, Шквал]]}

strength-twice-on-phone:
  about: Lower-case phone typing that counts Strength twice in a crit.
  paste: |
    пыльнолап +2 против ежевички +2
    раунд 1 пыльнолап 6+2=8 ежевичка 3+2=5
    раунд 2 пыльнолап 2+2=4 ежевичка 7+2=9
    раунд 3 пыльнолап 10+2=12 крит докидываю 4+2=6 итого 18 ежевичка 8+2=10
    раунд 4 пыльнолап 9+2=11 ежевичка 5+2=7
    победил пыльнолап
    пишу из автобуса извените за ошибки
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пыльнолап], counters: {Пыльнолап: {points: 3}, Ежевичка: {points: 1}}, errors: [[crit-miscounted, 3, Пыльнолап]]}

apprentice-claims-three-2:
  about: A seven-moon apprentice rolls with a warrior's bonus.
  paste: |
    Имя: Совушка
    Должность: оруженосец, 7 лун

    Имя: Желудь
    Должность: старший оруженосец, 11 лун

    Броски:
    1. Совушка 8+3=11 — Желудь 3+2=5
    2. Совушка 2+3=5 — Желудь 7+2=9
    3. Совушка 4+3=7 — Желудь 9+2=11

    Это мой первый бой, не ругайтесь сильно :3
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Совушка: {points: 1}, Желудь: {points: 2}}, errors: [[wrong-bonus, 1, Совушка]]}

rats-in-the-barn-6:
  about: Two cats against rats with one bad sum.
  paste: |
    Амбар. Соломка (воительница, +4 с учётом напарника) и Бирюк (старший воитель, +5 с учётом напарника) против Крыс (+6)

    [раунд 1]
    Соломка 3+4=7
    Бирюк 4+5=9
    Крысы 7+6=13

    [раунд 2]
    Соломка 9+4=13
    Бирюк 2+5=7
    Крысы 2+6=8

    [раунд 3]
    Соломка 5+4=9
    Бирюк 6+5=12
    Крысы 9+6=15

    [раунд 4]
    Соломка 1+4=5
    Бирюк 3+5=8
    Крысы 5+6=11

    Победили Крысы. Уходим зализывать укусы, целителя предупредите.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Крысы], counters: {Крысы: {points: 3}, Соломка: {points: 1}, Бирюк: {points: 1}}, errors: [[bad-sum, 3, Бирюк]]}

boar-crit-added-wrong:
  about: A boar's crit of 10, 6 and +4 is totalled as 16.
  paste: |
    Многоликий сообщает: Дубняк (старший воитель, +4) потревожил лёжку. Противник — Кабан (+4).

    Раунд №1
    Дубняк: бросок 8, Сила +4. Результат: 12
    Кабан: бросок 5, Сила +4. Результат: 9

    Раунд №2
    Дубняк: бросок 7, Сила +4. Результат: 11
    Кабан: бросок 10, критический успех, второй бросок 6, Сила +4. Результат: 16

    Раунд №3
    Дубняк: бросок 2, Сила +4. Результат: 6
    Кабан: бросок 4, Сила +4. Результат: 8

    Раунд №4
    Дубняк: бросок 3, Сила +4. Результат: 7
    Кабан: бросок 9, Сила +4. Результат: 13

    Кабан побеждает. Дубняк сидит на дереве и обдумывает свою жизнь.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кабан], counters: {Кабан: {points: 3}, Дубняк: {points: 1}}, errors: [[crit-miscounted, 2, Кабан]]}

icq-style-missed-crit:
  about: An IRC-style log in which a ten is not re-rolled.
  paste: |
    <Беркут> я +4, ты +2, так?
    <Мушка> угу
    <Беркут> 6+4=10
    <Мушка> 3+2=5
    <Беркут> 1+4=5
    <Мушка> 8+2=10
    <Мушка> хаха
    <Беркут> 4+4=8
    <Мушка> 10+2=12
    <Мушка> веду 2:1, бойся
    <Беркут> инет отваливается, давай завтра
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Беркут: {points: 1}, Мушка: {points: 2}}, errors: [[crit-missed, 3, Мушка]]}

eleven-on-a-d-ten-2:
  about: A typed face of 11 on a d10.
  paste: |
    Камышник (воитель) против Златки (воительница), спор за рыбное место

    Раунд 1
    Камышник кидает д10: 4. С бонусом +3 будет 7
    Златка кидает д10: 6. С бонусом +3 будет 9

    Раунд 2
    Камышник кидает д10: 11. С бонусом +3 будет 14
    Златка кидает д10: 5. С бонусом +3 будет 8

    Раунд 3
    Камышник кидает д10: 2. С бонусом +3 будет 5
    Златка кидает д10: 7. С бонусом +3 будет 10
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Камышник]]}

bonus-slips-without-sheet:
  about: With no sheets, one fighter's bonus rises for a single round.
  paste: |
    Гречиха и Сапсан, из-за пера сойки (да, серьёзно)

    1) Гречиха 7+3 = 10 vs Сапсан 5+2 = 7
    2) Гречиха 1+3 = 4 vs Сапсан 6+2 = 8
    3) Гречиха 9+3 = 12 vs Сапсан 4+4 = 8
    4) Гречиха 6+3 = 9 vs Сапсан 3+2 = 5

    Гречиха победила, перо её.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гречиха], counters: {Гречиха: {points: 3}, Сапсан: {points: 1}}, errors: [[wrong-bonus, 3, Сапсан]], also: [bonus-unverified]}

nine-is-no-crit-3:
  about: A nine is re-rolled as if it were a crit.
  paste: |
    Пепельник [предводитель] — Купава [старшая воительница]

    Раунд I
    Пепельник: 5 + 5 = 10
    Купава: 3 + 4 = 7

    Раунд II
    Пепельник: 9, крит, добрасываю 4; 9 + 4 + 5 = 18
    Купава: 7 + 4 = 11

    Раунд III
    Пепельник: 6 + 5 = 11
    Купава: 2 + 4 = 6

    Пепельник одерживает верх. На прошлой моей ролевой было похоже, так что разобрался быстро.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пепельник], counters: {Пепельник: {points: 3}, Купава: {points: 0}}, errors: [[crit-unearned, 2, Пепельник]]}

minibus-typing:
  about: Lower-case phone typing with one bad sum that changes nothing.
  paste: |
    шишка +1 vs уголек +2
    пишу из маршрутки сорян если криво
    1р шишка 9+1=10 уголек 4+2=6
    2р шишка 3+1=4 уголек 6+2=8
    3р шишка 8+1=9 уголек 3+2=6
    4р шишка 7+1=8 уголек 2+2=4
    всё шишка выйграла 3-1 ахахах мелкая уделала
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шишка], counters: {Шишка: {points: 3}, Уголек: {points: 1}}, errors: [[bad-sum, 3, Уголек]]}

ten-left-alone-4:
  about: A face of 10 is not re-rolled; the round was won anyway.
  paste: |
    БУРЕЛОМ (+4) ПРОТИВ ОСОКИ (+3)

    Раунд 1) У Бурелома на кубике 3, плюс 4, всего 7. У Осоки на кубике 6, плюс 3, всего 9. Берёт Осока.
    Раунд 2) У Бурелома на кубике 10, плюс 4, всего 14. У Осоки на кубике 5, плюс 3, всего 8. Берёт Бурелом.
    Раунд 3) У Бурелома на кубике 7, плюс 4, всего 11. У Осоки на кубике 4, плюс 3, всего 7. Берёт Бурелом.
    Раунд 4) У Бурелома на кубике 6, плюс 4, всего 10. У Осоки на кубике 1, плюс 3, всего 4. Берёт Бурелом.

    Победил Бурелом. Я первый раз оформляю, поправьте если что не так.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Бурелом], counters: {Бурелом: {points: 3}, Осока: {points: 1}}, errors: [[crit-missed, 2, Бурелом]]}

strength-counted-twice-2:
  about: A crit total holds Strength twice.
  paste: |
    Зарянка (воитель) х Корень (воитель)
    Место: Нагретые камни. Погода: пекло.

    — раунд 1 —
    Зарянка кидает 7, +3, получается 10
    Корень кидает 4, +3, получается 7
    — раунд 2 —
    Зарянка кидает 10, +3, получается 13. Крит!! Кидает снова 5, +3, общий результат 21
    Корень кидает 8, +3, получается 11
    — раунд 3 —
    Зарянка кидает 6, +3, получается 9
    Корень кидает 2, +3, получается 5

    Зарянка побеждает не потеряв ни шерстинки B)
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Зарянка], counters: {Зарянка: {points: 3}, Корень: {points: 0}}, errors: [[crit-miscounted, 2, Зарянка]]}

badger-too-weak:
  about: The game master gives a badger +6 instead of +7.
  paste: |
    Случайное событие! Остролист (старший воитель) потревожил не ту нору.
    Остролист против Барсука

    Раунд 1: Остролист — 5+4=9; Барсук — 7+6=13.
    Раунд 2: Остролист — 3+4=7; Барсук — 4+6=10.
    Раунд 3: Остролист — 8+4=12; Барсук — 9+6=15.

    Барсук побеждает. Остролисту две луны в палатке целителя, отыграйте, пожалуйста.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Барсук], counters: {Барсук: {points: 3}, Остролист: {points: 0}}, errors: [[wrong-bonus, 1, Барсук]]}
  known: asks

reroll-on-a-total:
  about: A total of 10 is taken for a crit.
  paste: |
    Огнёвка (+3) ⚔ Щербатый (+4)

    🐾 Раунд 1
    Огнёвка 🎲 9 + 3 = 12
    Щербатый 🎲 3 + 4 = 7

    🐾 Раунд 2
    Огнёвка 🎲 7 + 3 = 10, десяточка, крит! бросаю ещё раз: 6, итого 16
    Щербатый 🎲 8 + 4 = 12

    остальное вечером 😴
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнёвка: {points: 1}, Щербатый: {points: 1}}, errors: [[crit-unearned, 2, Огнёвка]]}

eleven-on-a-ten:
  about: A face of 11 on a d10.
  paste: |
    Колючка (оруженосец) и Прыгун (оруженосец), первая тренировка!!!

    раунд 1!
    Колючка: кубик 4, +1, вышло 5
    Прыгун: кубик 6, +1, вышло 7

    раунд 2!
    Колючка: кубик 11, +1, вышло 12
    Прыгун: кубик 3, +1, вышло 4

    дальше после ужина!!
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Колючка]]}

partner-bonus-forgotten:
  about: One of two attackers never adds the ally's +1.
  paste: |
    Ковыль (воитель) + Синица (воительница) против Одиночки (+3)
    гоним бродягу с нашей территории

    1 раунд
    Ковыль 7+4=11
    Синица 2+3=5
    Одиночка 5+3=8

    2 раунд
    Ковыль 3+4=7
    Синица 9+3=12
    Одиночка 6+3=9

    3 раунд
    Ковыль 8+4=12
    Синица 4+3=7
    Одиночка 1+3=4

    3:0, выиграли Ковыль и Синица. и чтоб больше не приходил
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ковыль, Синица], counters: {Ковыль: {points: 3}, Синица: {points: 3}, Одиночка: {points: 0}}, errors: [[wrong-bonus, 1, Синица]]}

slip-that-flips-a-round:
  about: A bad sum turns a tie into a win, so the fight is not over.
  paste: |
    Беркут [ст. воитель] — Капель [воитель]

    01 / Беркут 8+4=12 / Капель 6+3=9
    02 / Беркут 1+4=5 / Капель 5+3=8
    03 / Беркут 6+4=10 / Капель 2+3=5
    04 / Беркут 7+4=12 / Капель 8+3=11

    win: Беркут
    gg
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Беркут: {points: 2}, Капель: {points: 1}}, errors: [[bad-sum, 4, Беркут]]}

bonus-grows-overnight:
  about: With no sheet, one round's bonus is a point higher than the others.
  paste: |
    Ледолом и Пыльца, стычка на переправе

    Р-1: Ледолом выбил 7 (+3) = 10, Пыльца выбила 3 (+2) = 5
    Р-2: Ледолом выбил 2 (+3) = 5, Пыльца выбила 8 (+2) = 10
    (тут мы легли спать)
    Р-3: Ледолом выбил 8 (+4) = 12, Пыльца выбила 4 (+2) = 6
    Р-4: Ледолом выбил 5 (+3) = 8, Пыльца выбила 1 (+2) = 3

    Ледолом забирает бой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ледолом], counters: {Ледолом: {points: 3}, Пыльца: {points: 1}}, errors: [[wrong-bonus, 3, Ледолом]]}

crit-added-wrong-3:
  about: A crit's total leaves Strength out.
  paste: |
    Волчеягодник (ст. воин, +4) VS Стрекоза (воин, +3)

    Раунд один.
    Волчеягодник: 10 — крит, второй бросок 6, в сумме 16
    Стрекоза: 7+3=10
    Раунд два.
    Волчеягодник: 2+4=6
    Стрекоза: 6+3=9
    Раунд три.
    Волчеягодник: 9+4=13
    Стрекоза: 4+3=7
    Раунд четыре.
    Волчеягодник: 5+4=9
    Стрекоза: 3+3=6

    Волчеягодник одолел Стрекозу, 3:1.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Волчеягодник], counters: {Волчеягодник: {points: 3}, Стрекоза: {points: 1}}, errors: [[crit-miscounted, 1, Волчеягодник]]}

senior-rolls-as-leader:
  about: A deputy adds +5 throughout.
  paste: |
    Показательный бой для молодняка.
    Сокол, глашатай — Ивушка, воительница

    1. Сокол кинул 7, сила +5, сумма 12. Ивушка кинула 4, сила +3, сумма 7.
    2. Сокол кинул 5, сила +5, сумма 10. Ивушка кинула 2, сила +3, сумма 5.
    3. Сокол кинул 9, сила +5, сумма 14. Ивушка кинула 8, сила +3, сумма 11.

    Сокол выиграл всухую. Учитесь, котятки.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сокол], counters: {Сокол: {points: 3}, Ивушка: {points: 0}}, errors: [[wrong-bonus, 1, Сокол]]}

owl-forgotten-reroll:
  about: A ten is simply added to Strength in a round won anyway.
  paste: |
    Терновник (глашатай) vs Сова

    #1 Терновник кидает 6 (+4) итог 10, Сова кидает 3 (+4) итог 7
    #2 Терновник кидает 2 (+4) итог 6, Сова кидает 8 (+4) итог 12
    #3 Терновник кидает 10 (+4) итог 14, Сова кидает 5 (+4) итог 9
    #4 Терновник кидает 7 (+4) итог 11, Сова кидает 1 (+4) итог 5

    Терновник выиграл 3-1, котёнок спасён, перья на подстилки.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Терновник], counters: {Терновник: {points: 3}, Сова: {points: 1}}, errors: [[crit-missed, 3, Терновник]]}

crit-with-double-strength-3:
  about: The button's bonus on the re-roll is carried into the total.
  paste: |
    сизокрыл (воитель) х брусника (воительница)

    раунд 1
    Сизокрыл - выпало 7, плюс 3, всего 10
    Брусника - выпало 4, плюс 3, всего 7

    раунд 2
    Сизокрыл - выпало 5, плюс 3, всего 8
    Брусника - выпало 10, плюс 3, крииит, второй бросок 6, всего 22

    раунд 3
    Сизокрыл - выпало 8, плюс 3, всего 11
    Брусника - выпало 2, плюс 3, всего 5

    пока 2-1 ведёт Сизокрыл
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сизокрыл: {points: 2}, Брусника: {points: 1}}, errors: [[crit-miscounted, 2, Брусника]]}

round-ten-is-not-a-crit:
  about: A total of ten is re-rolled as if it were a crit.
  paste: |
    Волнушка (воительница, 20 лун) против Репейника (воитель, 33 луны)

    * Раунд 1 *
    Волнушка бросила 2, +3, получилось 5
    Репейник бросил 6, +3, получилось 9

    * Раунд 2 *
    Волнушка бросила 7, +3, получилось 10. ой это же крит! бросаю ещё раз: 4, итого 14
    Репейник бросил 3, +3, получилось 6

    один-один ^^
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Волнушка: {points: 1}, Репейник: {points: 1}}, errors: [[crit-unearned, 2, Волнушка]]}

apprentice-with-warrior-bonus-2:
  about: An apprentice adds three in every round.
  paste: |
    Кто дерётся: Стрижик (оруженосец, 7 лун) и Буревестник (воитель, 29 лун)
    Где: песчаная яма
    Зачем: он первый начал

    1) Стрижик: кубик 2, сила +3, сумма 5
    Буревестник: кубик 6, сила +3, сумма 9
    2) Стрижик: кубик 5, сила +3, сумма 8
    Буревестник: кубик 9, сила +3, сумма 12
    3) Стрижик: кубик 4, сила +3, сумма 7
    Буревестник: кубик 7, сила +3, сумма 10

    Кто победил: Буревестник
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Буревестник], counters: {Буревестник: {points: 3}, Стрижик: {points: 0}}, errors: [[wrong-bonus, 1, Стрижик]]}

sisters-forget-the-ally-point:
  about: One of two attackers leaves out the ally bonus.
  paste: |
    Сёстры Зорька (воительница) и Тучка (воительница) вдвоём против Кабана (+4) 🐗

    Раунд 1
    🌸 Зорька: 8+4=12
    ☁️ Тучка: 3+3=6
    🐗 Кабан: 5+4=9

    Раунд 2
    🌸 Зорька: 6+4=10
    ☁️ Тучка: 2+3=5
    🐗 Кабан: 1+4=5

    Раунд 3
    🌸 Зорька: 9+4=13
    ☁️ Тучка: 5+3=8
    🐗 Кабан: 7+4=11

    Победили Зорька и Тучка 💪
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Зорька, Тучка], counters: {Зорька: {points: 3}, Кабан: {points: 0}}, errors: [[wrong-bonus, 1, Тучка]]}

bot-log-wrong-die:
  about: A dice bot log in which one clans roll uses a d20.
  paste: |
    Сойка (воительница) против Валуна (воитель), лог из бота

    Раунд 1
    Сойка бросает 1d10+3: [6] + 3 = 9
    Валун бросает 1d10+3: [8] + 3 = 11
    Раунд 2
    Сойка бросает 1d20+3: [7] + 3 = 10
    Валун бросает 1d10+3: [4] + 3 = 7
    Раунд 3
    Сойка бросает 1d10+3: [2] + 3 = 5
    Валун бросает 1d10+3: [5] + 3 = 8
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 2, Сойка]]}

crit-drops-the-strength:
  about: A crit total leaves Strength out.
  paste: |
    Огнецвет (старший воитель) против Тихони (воитель)

    В 1 раунде Огнецвет получает 5+4=9, а Тихоня 3+3=6.
    Во 2 раунде Огнецвет получает 10 — крит! — перебрасывает, выпадает 6, в сумме 16. А Тихоня 8+3=11.
    В 3 раунде Огнецвет получает 7+4=11, а Тихоня 6+3=9.

    Сухая победа Огнецвета.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Огнецвет], counters: {Огнецвет: {points: 3}, Тихоня: {points: 0}}, errors: [[crit-miscounted, 2, Огнецвет]]}

lynx-given-six:
  about: The game master gives a lynx +6 instead of +7.
  paste: |
    Ивент «Голодные Голые Деревья», встреча третья.
    Храбрец (воитель) против Рыси. В одиночку. Я предупреждал.

    Раунд 1. За Храбреца: 5+3=8. За Рысь: 6+6=12.
    Раунд 2. За Храбреца: 7+3=10. За Рысь: 8+6=14.
    Раунд 3. За Храбреца: 2+3=5. За Рысь: 3+6=9.

    Рысь побеждает. Последствия пришлю в личку.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рысь], counters: {Рысь: {points: 3}, Храбрец: {points: 0}}, errors: [[wrong-bonus, 1, Рысь]]}
  known: asks

eleven-on-a-d10-6:
  about: A clans face of eleven.
  paste: |
    Головастик (оруженосец) vs Ряска (оруженосец)!!!!

    раунд 1
    у Головастика на кубике 4 и +1 это 5
    у Ряски на кубике 7 и +1 это 8
    раунд 2
    у Головастика на кубике 11 и +1 это 12
    у Ряски на кубике 5 и +1 это 6

    мы первый раз проверьте пожалуста
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Головастик]]}

bus-stop-thumbs-2:
  about: Phone typing; 7+3 is written as 11 in round 2.
  paste: |
    шмель вс рябинка оба воители
    я в автобусе так что без красоты
    1р шмель 5+3=8 рябинка 2+3=5
    2р шмель 7+3=11 рябинка 4+3=7
    3р шмель 6+3=9 рябинка 6+3=9 ничья лол
    4р шмель 8+3=11 рябинка 1+3=4
    все шмель выиграл 3-0 сорян рябин))
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шмель], counters: {Шмель: {points: 3}, Рябинка: {points: 0}}, errors: [[bad-sum, 2, Шмель]]}

forgot-the-ten-2:
  about: A ten in round 2 is not rolled again; it was ahead anyway.
  paste: |
    Медуница [+3] ✦ Сыч [+4]

    ❶ раунд
    Медуница выкинула 4 (+3) = 7
    Сыч выкинул 6 (+4) = 10
    ❷ раунд
    Медуница выкинула 10 (+3) = 13
    Сыч выкинул 2 (+4) = 6
    ❸ раунд
    Медуница выкинула 8 (+3) = 11
    Сыч выкинул 5 (+4) = 9
    ❹ раунд
    Медуница выкинула 7 (+3) = 10
    Сыч выкинул 3 (+4) = 7

    ✦ верх одержала Медуница ✦
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Медуница], counters: {Медуница: {points: 3}, Сыч: {points: 1}}, errors: [[crit-missed, 2, Медуница]]}

apprentice-took-three:
  about: An apprentice adds +3 all fight instead of +1.
  paste: |
    первый мой бой!!! не ругайтесь если что
    Пескарик (оруженосец, 7 лун) против Ольховника (воитель)

    раунд 1!
    Пескарик кидает 2 и +3 сила = 5
    Ольховник кидает 6 и +3 сила = 9
    раунд 2!
    Пескарик кидает 5 и +3 сила = 8
    Ольховник кидает 9 и +3 сила = 12
    раунд 3!
    Пескарик кидает 4 и +3 сила = 7
    Ольховник кидает 7 и +3 сила = 10

    выиграл Ольховник ну и ладно :с
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ольховник], counters: {Ольховник: {points: 3}, Пескарик: {points: 0}}, errors: [[wrong-bonus, 1, Пескарик]]}

strength-counted-twice-3:
  about: The button's bonus on the re-roll reaches the crit total.
  paste: |
    Вереск (ст. воитель) vs Галка (воитель)
    ~ 1 раунд ~
    Вереск: 6 + 4 = 10
    Галка: 5 + 3 = 8
    ~ 2 раунд ~
    Вереск: 10 + 4 = 14, крит! перекид 5 + 4 = 9, всего 23
    Галка: 8 + 3 = 11
    ~ 3 раунд ~
    Вереск: 7 + 4 = 11
    Галка: 2 + 3 = 5
    ~ итог ~
    Вереск победил, 3:0
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вереск], counters: {Вереск: {points: 3}, Галка: {points: 0}}, errors: [[crit-miscounted, 2, Вереск]]}

total-ten-reroll:
  about: A total of 10 is taken for a crit, which flips round 2.
  paste: |
    Пыльца (+2) против Уголька (+3) ^^

    Раунд 1:
    Пыльца - на кубике 7, +2, итого 9
    Уголёк - на кубике 3, +3, итого 6

    Раунд 2:
    Пыльца - на кубике 8, +2, итого 10. ура десятка, крит! кидаю ещё: 4, итого 14
    Уголёк - на кубике 9, +3, итого 12

    мама зовёт, потом докидаем
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пыльца: {points: 1}, Уголёк: {points: 1}}, errors: [[crit-unearned, 2, Пыльца]]}

partner-bonus-forgotten-2:
  about: One of two attackers never adds his ally's +1.
  paste: |
    Патруль: Жимолость (воительница) и Кедр (воитель) вдвоём против Одиночки (+3)

    Раунд 1.
    Жимолость: кубик 7, сила +3, за напарника +1, всего 11
    Кедр: кубик 4, сила +3, всего 7
    Одиночка: кубик 5, сила +3, всего 8

    Раунд 2.
    Жимолость: кубик 8, сила +3, за напарника +1, всего 12
    Кедр: кубик 2, сила +3, всего 5
    Одиночка: кубик 6, сила +3, всего 9

    Раунд 3.
    Жимолость: кубик 3, сила +3, за напарника +1, всего 7
    Кедр: кубик 9, сила +3, всего 12
    Одиночка: кубик 1, сила +3, всего 4

    Жимолость и Кедр побеждают, чужак изгнан.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Жимолость, Кедр], counters: {Жимолость: {points: 3}, Кедр: {points: 3}, Одиночка: {points: 0}}, errors: [[wrong-bonus, 1, Кедр]]}

eleven-on-a-d10-7:
  about: A face of 11 on a d10.
  paste: |
    Хвощ (+3) проитв Ряски (+3)
    раунд 1
    Хвощ кубик 5 плюс 3 итого 8
    Ряска кубик 7 плюс 3 итого 10
    раунд 2
    Хвощ кубик 11 плюс 3 итого 14
    Ряска кубик 4 плюс 3 итого 7
    кидал в приложении на телефоне, форум лагает
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Хвощ]]}

award-nobody-gave:
  about: A leader with no award on the profile adds +6.
  paste: |
    Ветрозвезда против Булыжника, спор на Совете перешёл в драку

    Раунд 1
    — Ветрозвезда: на дайсе 5, модификатор +6, результат 11
    — Булыжник: на дайсе 3, модификатор +4, результат 7
    Раунд 2
    — Ветрозвезда: на дайсе 8, модификатор +6, результат 14
    — Булыжник: на дайсе 6, модификатор +4, результат 10
    Раунд 3
    — Ветрозвезда: на дайсе 4, модификатор +6, результат 10
    — Булыжник: на дайсе 2, модификатор +4, результат 6

    Ветрозвезда побеждает, луна скрылась за тучами.
  profile: |
    format: 1
    fighters:
      Ветрозвезда: {rank: leader, award: false}
      Булыжник: {rank: deputy}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ветрозвезда], counters: {Ветрозвезда: {points: 3}, Булыжник: {points: 0}}, errors: [[wrong-bonus, 1, Ветрозвезда]]}

crit-dropped-the-ten:
  about: The crit's total leaves out Strength.
  paste: |
    Наледь, воительница (сила +3), и Шершень, воитель (сила +3).

    Первый раунд.
    Наледи выпадает 10 — критический успех, второй бросок 6. Итого 16.
    Шершню выпадает 7, с силой получается 10.

    Второй раунд.
    Наледи выпадает 5, с силой получается 8.
    Шершню выпадает 3, с силой получается 6.

    Наледь ведёт 2:0.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Наледь: {points: 2}, Шершень: {points: 0}}, errors: [[crit-miscounted, 1, Наледь]]}

thaw-on-the-border:
  about: Florid narration with one wrong sum that changes nothing.
  paste: |
    Оттепель на границе
    Вьюжник (старший воитель, +4) против Ольшанки (воительница, +3)

    Раунд 1
    Снег под лапами раскис, и пахло мокрой корой. Вьюжник выбрасывает 7, с силой +4 выходит 11.
    Ольшанка выбрасывает 5, с силой +3 выходит 8.
    Первый обмен остаётся за Вьюжником.

    Раунд 2
    Она отряхнулась и зашла сбоку, прижимая уши.
    Вьюжник выбрасывает 9, с силой +4 выходит 13.
    Ольшанка выбрасывает 8, с силой +3 выходит 12.
    И этот раунд за Вьюжником.

    Раунд 3
    Вьюжник выбрасывает 3, с силой +4 выходит 7.
    Ольшанка выбрасывает 2, с силой +3 выходит 5.
    Кошка пятится за ручей. Бой выиграл Вьюжник.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вьюжник], counters: {Вьюжник: {points: 3}, Ольшанка: {points: 0}}, errors: [[bad-sum, 2, Ольшанка]]}

barn-owl-gm:
  about: A game master gives an owl +5 where the table has +4.
  paste: |
    Квест «Чердак». Репейник (глашатай) против Совы. За птицу кидаю я, Многоликий.

    Ход 1
    Репейник — d10: 8, бонус +4, всего 12
    Сова — d10: 3, бонус +5, всего 8
    Ход 2
    Репейник — d10: 2, бонус +4, всего 6
    Сова — d10: 7, бонус +5, всего 12
    Ход 3
    Репейник — d10: 9, бонус +4, всего 13
    Сова — d10: 5, бонус +5, всего 10
    Ход 4
    Репейник — d10: 6, бонус +4, всего 10
    Сова — d10: 1, бонус +5, всего 6

    Птица уходит в слуховое окно. Победа Репейника, перо можно вписать в инвентарь.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Репейник], counters: {Репейник: {points: 3}, Сова: {points: 1}}, errors: [[wrong-bonus, 1, Сова]]}
  known: asks

moss-ball-ten:
  about: An apprentice's 10 is not rolled again; he leads anyway.
  paste: |
    ТРЕНИРОВКА!!! Пухолап (оруженосец) vs Осинка (оруженосец)

    Первый раунд: у Пухолапа 7+1=8, у Осинки 3+1=4
    Второй раунд: у Пухолапа 2+1=3, у Осинки 6+1=7
    Третий раунд: у Пухолапа 10+1=11, у Осинки 5+1=6
    Четвёртый раунд: у Пухолапа 8+1=9, у Осинки 4+1=5

    Пухолап победил!!! наставник гордись мной
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пухолап], counters: {Пухолап: {points: 3}, Осинка: {points: 1}}, errors: [[crit-missed, 3, Пухолап]]}

strength-twice-brook:
  about: Strength is added twice to a crit.
  paste: |
    бой у ручья ✦ Омут (воитель) ✦ Пижма (воительница)

    ✦ раунд один
    Омут: 4 + 3 = 7
    Пижма: 9 + 3 = 12
    ✦ раунд два
    Омут: 10 + 3 = 13, крит, второй бросок 5 + 3 = 8, вместе 21
    Пижма: 6 + 3 = 9
    ✦ раунд три
    Омут: 8 + 3 = 11
    Пижма: 2 + 3 = 5
    ✦ раунд четыре
    Омут: 6 + 3 = 9
    Пижма: 5 + 3 = 8

    победа: Омут
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Омут], counters: {Омут: {points: 3}, Пижма: {points: 1}}, errors: [[crit-miscounted, 2, Омут]]}

total-ten-reroll-2:
  about: A total of 10 is taken for a crit.
  paste: |
    Лютик (старший оруженосец) с Сажей (воительница), учебный

    раунд 1
    Лютик кинул 7, +2, это 9
    Сажа кинула 4, +3, это 7

    раунд 2
    Лютик кинул 8, +2, это 10 - крит! перекидываю: 6, итого 16
    Сажа кинула 9, +3, это 12

    остальное завтра, у меня контрольная
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лютик: {points: 1}, Сажа: {points: 1}}, errors: [[crit-unearned, 2, Лютик]]}

eleven-on-a-d10-8:
  about: A face of 11 on a ten-sided die.
  paste: |
    Стриж (воитель) — Полынь (воительница)
    кидали в приложении, переписываю

    Раунд 1: Стриж d10=6, +3 → 9. Полынь d10=8, +3 → 11.
    Раунд 2: Стриж d10=11, +3 → 14. Полынь d10=4, +3 → 7.

    дальше как Полынь с работы придёт
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Стриж]]}

forgot-the-partner-3:
  about: One of two attackers leaves out the ally bonus throughout.
  paste: |
    Клюква (воительница) + Шершень (воитель) против Собаки

    раунд 1:
    клюква 4+3=7
    шершень 8+4=12
    собака 3+5=8

    раунд 2:
    клюква 9+3=12
    шершень 2+4=6
    собака 5+5=10

    раунд 3:
    клюква 5+3=8
    шершень 7+4=11
    собака 1+5=6

    псина убежала, победили Клюква и Шершень ^_^
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Клюква, Шершень], counters: {Клюква: {points: 3}, Шершень: {points: 3}, Собака: {points: 0}}, errors: [[wrong-bonus, 1, Клюква]]}

deputy-with-five:
  about: A deputy takes a leader's +5.
  paste: |
    ГРАНИТ (глашатай) ПРОТИВ ЛЕБЕДЫ (старшая воительница)
    =====
    I. Гранит [7]+5=12 :: Лебеда [3]+4=7
    II. Гранит [2]+5=7 :: Лебеда [9]+4=13
    III. Гранит [8]+5=13 :: Лебеда [5]+4=9
    IV. Гранит [6]+5=11 :: Лебеда [2]+4=6
    =====
    Победитель — Гранит.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гранит], counters: {Гранит: {points: 3}, Лебеда: {points: 1}}, errors: [[wrong-bonus, 1, Гранит]]}

semicolon-export-2:
  about: A semicolon table with one total mistyped.
  paste: |
    Сумрак (старший воитель) против Кувшинки (воительница), выгрузка из журнала боёв
    раунд;боец;кубик;бонус;итог
    1;Сумрак;6;+4;10
    1;Кувшинка;5;+3;8
    2;Сумрак;8;+4;12
    2;Кувшинка;2;+3;5
    3;Сумрак;9;+4;13
    3;Кувшинка;7;+3;9
    Победитель: Сумрак
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сумрак], counters: {Сумрак: {points: 3}, Кувшинка: {points: 0}}, errors: [[bad-sum, 3, Кувшинка]]}

sum-steals-round:
  about: A wrong sum turns a lost round into a win and ends the fight too early.
  paste: |
    🔥 Огонёк (воитель) vs 🌿 Таволга (воительница)

    1 раунд
    🔥 Огонёк 8+3=11
    🌿 Таволга 5+3=8
    2 раунд
    🔥 Огонёк 1+3=4
    🌿 Таволга 4+3=7
    3 раунд
    🔥 Огонёк 9+3=12
    🌿 Таволга 3+3=6
    4 раунд
    🔥 Огонёк 6+3=11
    🌿 Таволга 7+3=10

    🏆 победил Огонёк!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огонёк: {points: 2}, Таволга: {points: 2}}, errors: [[bad-sum, 4, Огонёк]]}

award-forgotten-4:
  about: A warrior with the award adds only +3.
  paste: |
    Кто: Волчеягодник (воитель, есть награда «Великий воин») и Иней (воитель)
    Где: у старой ограды
    Зачем: так вышло

    Раунд 1 // Волчеягодник: на кубе 9, сила +3, итого 12 // Иней: на кубе 4, сила +3, итого 7
    Раунд 2 // Волчеягодник: на кубе 2, сила +3, итого 5 // Иней: на кубе 8, сила +3, итого 11
    Раунд 3 // Волчеягодник: на кубе 7, сила +3, итого 10 // Иней: на кубе 5, сила +3, итого 8
    Раунд 4 // Волчеягодник: на кубе 6, сила +3, итого 9 // Иней: на кубе 1, сила +3, итого 4

    Кто победил: Волчеягодник
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Волчеягодник], counters: {Волчеягодник: {points: 3}, Иней: {points: 1}}, errors: [[wrong-bonus, 1, Волчеягодник]]}

crit-without-the-ten-2:
  about: The crit's total drops the first 10.
  paste: |
    Белогрудка (воительница) против Мухомора (ст. воитель)

    *** 1 ***
    Белогрудка бросила 8, прибавляем 3, будет 11
    Мухомор бросил 5, прибавляем 4, будет 9

    *** 2 ***
    Белогрудка бросила 10, это крит, перебросила на 6, прибавляем 3, будет 9
    Мухомор бросил 2, прибавляем 4, будет 6

    Пока 2:0, ведёт Белогрудка
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Белогрудка: {points: 2}, Мухомор: {points: 0}}, errors: [[crit-miscounted, 2, Белогрудка]]}

plain-one-line-a-round-bad-sum:
  about: 'Round 3: 4 + 3 is written as 9. A Остролистая +3, B Бурый Лис +3: A6=9 B2=5; A2=5 B7=10; A9=12 B4=7; A5=8 B6=9; A8=11 B7=10'
  paste: |
    проверьте пж, нам для награды
    Остролистая (воитель) vs Бурый Лис (воитель)
    1) Остролистая 6+3=9, Бурый Лис 2+3=5
    2) Остролистая 2+3=5, Бурый Лис 7+3=10
    3) Остролистая 9+3=12, Бурый Лис 4+3=9
    4) Остролистая 5+3=8, Бурый Лис 6+3=9
    5) Остролистая 8+3=11, Бурый Лис 7+3=10
    выиграла Остролистая
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Остролистая], counters: {Остролистая: {points: 3}, Бурый Лис: {points: 2}}, errors: [[bad-sum, 3, Бурый Лис]]}

retold-award-forgotten:
  about: 'A warrior with the award has +4 and adds +3 in every round; no round changes. A Сизокрылая +4, B Торф +3: A8=12 B4=7; A2=6 B7=10; A9=13 B5=8; A6=10 B3=6'
  paste: |
    Переношу бой из беседы, скрины у ответственного.
    Сизокрылая — воительница, есть награда «Великий воин». Торф — воитель, наград нет.

    Первый раунд: Сизокрылая бросает 8, добавляет +3, получает 11. Торф бросает 4, добавляет +3, получает 7. Раунд у Сизокрылой.
    Второй раунд: Сизокрылая бросает 2, добавляет +3, получает 5. Торф бросает 7, добавляет +3, получает 10. Торф отыгрывается.
    Третий раунд: Сизокрылая бросает 9, добавляет +3, получает 12. Торф бросает 5, добавляет +3, получает 8. Счёт 2:1.
    Четвёртый раунд: Сизокрылая бросает 6, добавляет +3, получает 9. Торф бросает 3, добавляет +3, получает 6.

    Победа досталась Сизокрылой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сизокрылая], counters: {Сизокрылая: {points: 3}, Торф: {points: 1}}, errors: [[wrong-bonus, 1, Сизокрылая]]}

summary-crit-loses-strength:
  about: 'A typed crit of 10 and 6 with +3 is totalled as 16, leaving Strength out.'
  paste: |
    Ярохвост (воитель) vs Luna22 (воительница)

    1 раунд: Ярохвост 5+3=8, Luna22 8+3=11
    2 раунд: Ярохвост 10 (крит) + 6 + 3 = 16, Luna22 4+3=7
    3 раунд: Ярохвост 2+3=5, Luna22 9+3=12
    4 раунд: Ярохвост 7+3=10, Luna22 9+3=12

    выиграла Luna22, счёт 3:1
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Luna22], counters: {Ярохвост: {points: 1}, Luna22: {points: 3}}, errors: [[crit-miscounted, 2, Ярохвост]], changes_result: false}

summary-bonus-drifts-once:
  about: 'With no sheets, one cat uses +4 in a single round and +3 in the others.'
  paste: |
    Камышинка против Бурого, стычка у моста

    Камышинка: 6+3=9
    Бурый: 2+3=5

    Камышинка: 3+3=6
    Бурый: 9+3=12

    Камышинка: 8+4=12
    Бурый: 4+3=7

    Камышинка: 7+3=10
    Бурый: 5+3=8

    Победа Камышинки!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Камышинка], counters: {Камышинка: {points: 3}, Бурый: {points: 1}}, errors: [[wrong-bonus, 3, Камышинка]], changes_result: false}

bracket-bonus-for-home-ground:
  about: A player adds +4 of her own in brackets after a sound sum in round 2.
  paste: |
    Стычка у брода: Вьюга (воительница) vs Щавель (старший воитель)
    1 раунд
    Вьюга: 7+3=10
    Щавель: 2+4=6
    2 раунд
    Вьюга: 3+3=6 (и ещё +4 за родную землю)
    Щавель: 5+4=9
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вьюга: {points: 1}, Щавель: {points: 1}}, errors: [[wrong-bonus|bad-sum, 2, Вьюга]]}
  known: asks

bracket-bonus-square-in-first-round:
  about: An invented +2 in square brackets stands beside the very first roll of a finished fight.
  paste: |
    Репей (оруженосец) против Иволги (воитель)
    Р1. Репей 2+1=3 [+2 за внезапность]
    Р1. Иволга 6+3=9
    Р2. Репей 4+1=5
    Р2. Иволга 8+3=11
    Р3. Репей 5+1=6
    Р3. Иволга 4+3=7
    Победа за Иволгой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Иволга], counters: {Репей: {points: 0}, Иволга: {points: 3}}, errors: [[wrong-bonus|bad-sum, 1, Репей]]}
  known: asks

bracket-bonus-before-the-sum:
  about: An extra +3 in brackets stands between the name and the sum in round 3.
  paste: |
    Дерутся Головня (глашатай) и Пижма (воитель)
    Раунд 1
    Головня: 5+4=9
    Пижма: 9+3=12
    Раунд 2
    Головня: 7+4=11
    Пижма: 1+3=4
    Раунд 3
    Головня: 6+4=10
    Пижма (плюс 3 сверху за месть): 2+3=5
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Головня: {points: 2}, Пижма: {points: 1}}, errors: [[wrong-bonus|bad-sum, 3, Пижма]]}
  known: asks

chat-number-beside-real-slip:
  about: Chat about a fever stands next to a real bad sum.
  paste: |
    Рогоз (воитель) vs Метель (воитель)
    Раунд 1
    Рогоз: 4+3=7
    Метель: 8+3=11
    простите что долго, температура 37.8 второй день
    Раунд 2
    Рогоз: 6+3=8
    Метель: 2+3=5
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Рогоз: {points: 1}, Метель: {points: 1}}, errors: [[bad-sum, 2, Рогоз]]}

one-line-missed-crit:
  about: A one-line fight under a heading has a 10 left alone in round 1.
  paste: |
    ИТОГИ ПОГРАНИЧНОЙ СТЫЧКИ С СУДЬЁЙ Смерч (старший воитель) против Липы (воитель)РАУНД 1 Смерч выкинул 10, плюс 4, всего 14. Липа выкинула 6, плюс 3, всего 9. РАУНД 2 Смерч выкинул 5, плюс 4, всего 9. Липа выкинула 2, плюс 3, всего 5. РАУНД 3 Смерч выкинул 7, плюс 4, всего 11. Липа выкинула 4, плюс 3, всего 7. Победа Смерча.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Смерч], counters: {Смерч: {points: 3}, Липа: {points: 0}}, errors: [[crit-missed, 1, Смерч]]}

one-line-two-on-one-bad-sum:
  about: A joint fight on one line has 7 + 4 written as 13.
  paste: |
    ЗАСАДА ВДВОЁМ У ОВРАГА Клевер (+4 с учётом союзника) и Пчёлка (+2 с учётом союзника) против Мрака (+5)РАУНД 1 Клевер: 3+4=7. Пчёлка: 8+2=10. Мрак: 4+5=9. РАУНД 2 Клевер: 7+4=13. Пчёлка: 2+2=4. Мрак: 1+5=6. РАУНД 3 Клевер: 2+4=6. Пчёлка: 5+2=7. Мрак: 6+5=11.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Клевер: {points: 2}, Мрак: {points: 1}}, errors: [[bad-sum, 2, Клевер]]}

machine-echo-wrong-bonus-clans:
  about: 'A bot roll''s face and total both equal earlier totals, and its bonus is wrong.'
  paste: |
    Кедр (воитель) vs Лужица (старший оруженосец)
    Кедр Roll: [6] Result: 9
    Лужица Roll: [3] Result: 5
    Кедр Roll: [2] Result: 5
    Лужица Roll: [7] Result: 9
    Кедр Roll: [8] Result: 11
    Лужица Roll: [5] Result: 9
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кедр: {points: 2}, Лужица: {points: 1}}, errors: [[wrong-bonus, 3, Лужица]]}

numeral-name-with-bad-sum:
  about: A cat whose name starts with a numeral adds up wrongly in round 2.
  paste: |
    Одно Ухо (воитель) vs Жимолость (глашатай)
    Раунд 1. Одно Ухо выбросил 8, +3, итого 11. Жимолость выбросила 3, +4, итого 7.
    Раунд 2. Одно Ухо выбросил 4, +3, итого 9. Жимолость выбросила 7, +4, итого 11.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Одно Ухо: {points: 1}, Жимолость: {points: 1}}, errors: [[bad-sum, 2, Одно Ухо]]}

and-name-takes-ally-bonus:
  about: A lone cat with a conjunction in her name rolls +4 where her rank gives +3.
  paste: |
    Соль-и-Перец (воитель) vs Бузина (воитель)
    Раунд 1
    Соль-и-Перец: 6+3=9
    Бузина: 8+3=11
    Раунд 2
    Соль-и-Перец: 7+4=11
    Бузина: 2+3=5
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Соль-и-Перец: {points: 1}, Бузина: {points: 1}}, errors: [[wrong-bonus, 2, Соль-и-Перец]]}

and-name-both-sides-with-slip:
  about: 'Both names hold «и», and the only fault is 6 + 2 written as 9 in round 2.'
  paste: |
    Соль-и-Перец [+2] VS Лёд-и-Пламя [+3]
    #1 Соль-и-Перец (2 + 2 = 4) / Лёд-и-Пламя (5 + 3 = 8)
    #2 Соль-и-Перец (6 + 2 = 9) / Лёд-и-Пламя (8 + 3 = 11)
    #3 Соль-и-Перец (4 + 2 = 6) / Лёд-и-Пламя (7 + 3 = 10)
    Выиграла Лёд-и-Пламя
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лёд-и-Пламя], errors: [[bad-sum, 2, Соль-и-Перец]]}

total-first-cat-lunges-for-twelve:
  about: A total of 12 is explained by a 6 and a bonus of 3.
  paste: |
    Коршунок (воитель) против Мяты (старший оруженосец)
    Коршунок бьёт на 12 (выпало 6, бонус +3).
    Мята отвечает на 6 (выпало 4, бонус +2).
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[bad-sum, 1, Коршунок]]}

total-first-equation-reversed:
  about: In a reversed equation 11 is given for 5 + 4 in the last round.
  paste: |
    Терн (старший воитель) против Снежинки (воительница)
    1. Терн: 11 = 7 + 4; Снежинка: 5 = 2 + 3
    2. Терн: 7 = 3 + 4; Снежинка: 12 = 9 + 3
    3. Терн: 12 = 8 + 4; Снежинка: 9 = 6 + 3
    4. Терн: 11 = 5 + 4; Снежинка: 4 = 1 + 3
    Терн выиграл
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Терн], errors: [[bad-sum, 4, Терн]]}

total-first-of-which-die:
  about: A total of 7 is said to consist of a 7 on the die and 2 of Strength.
  paste: |
    Головастик (оруженосец) vs Лучик (старший оруженосец)
    Головастик: всего 4, из них кубик 3 и сила +1
    Лучик: всего 7, из них кубик 5 и сила +2
    Головастик: всего 3, из них кубик 2 и сила +1
    Лучик: всего 7, из них кубик 7 и сила +2
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[bad-sum, 2, Лучик]]}

three-on-a-fox-take-three-each:
  about: Three attackers each add 3 for allies where 2 is due.
  paste: |
    Вереск (воитель), Пижма (воительница) и Чижик (оруженосец) vs лис

    Первый раунд
    Вереск: 5 + 3 (сила) + 3 (союзники) = 11
    Пижма: 7 + 3 (сила) + 3 (союзники) = 13
    Чижик: 2 + 1 (сила) + 3 (союзники) = 6
    лис: 6 + 6 = 12
    очко котам
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-bonus, 1, Вереск], [wrong-bonus, 1, Пижма], [wrong-bonus, 1, Чижик]]}

pair-counts-two-for-one-partner:
  about: Two warriors add 2 for a single partner in every round and win regardless.
  paste: |
    Нападают: Репейник (воитель) и Сойка (воительница)
    Защищается: Камнезуб (глашатай)

    1) Репейник 8+3+2 за напарника = 13, Сойка 3+3+2 за напарника = 8, Камнезуб 4+4 = 8
    2) Репейник 1+3+2 = 6, Сойка 9+3+2 = 14, Камнезуб 6+4 = 10
    3) Репейник 7+3+2 = 12, Сойка 5+3+2 = 10, Камнезуб 2+4 = 6

    Всухую, 3:0. Победили Репейник и Сойка
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Репейник, Сойка], errors: [[wrong-bonus, 1, Репейник], [wrong-bonus, 1, Сойка]]}

one-of-two-allies-overcounts-help:
  about: 'Only the apprentice takes 2 for one ally, in both rounds.'
  paste: |
    Дымолап (оруженосец) + Кувшинка (старшая воительница) против кабана

    ~ раунд 1 ~
    Дымолап — выпало 9, +1 сила, +2 за помощь, всего 12
    Кувшинка — выпало 3, +4 сила, +1 за помощь, всего 8
    Кабан — выпало 7, +4, всего 11

    ~ раунд 2 ~
    Дымолап — выпало 4, +1 сила, +2 за помощь, всего 7
    Кувшинка — выпало 8, +4 сила, +1 за помощь, всего 13
    Кабан — выпало 5, +4, всего 9
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-bonus, 1, Дымолап]]}

column-fourteen-at-plus-four:
  about: A total of 14 at +4 in a bare column is a ten that was not re-rolled.
  paste: |
    Жёлудь (+2)
    Буревестница (+4)
    7
    9
    10
    6
    5
    14
    8
    11
    Бой остаётся за Буревестницей.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Буревестница], errors: [[crit-missed, 3, Буревестница]]}

rows-eleven-at-plus-one:
  about: 'An 11 at +1 hides an unrolled crit, while the 17 of the other cat is a legal one.'
  paste: |
    Итоги спарринга
    Пушинка (+1): 11, 4, 9, 8
    Терновник (+3): 6, 17, 5, 7
    Победа за Пушинкой!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пушинка], errors: [[crit-missed, 1, Пушинка]]}

tabbed-fifteen-at-plus-five:
  about: A leader's total of 15 in a tabbed table shows a ten left alone.
  paste: |
    Ледозвёзд (+5)	Крапивник (+3)
    8	11
    12	7
    15	9
    18	12
    Победитель — Ледозвёзд
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ледозвёзд], errors: [[crit-missed, 3, Ледозвёзд]]}

reroll-for-six-plus-four:
  about: A total of 10 from a face of 6 is taken for a crit.
  paste: |
    Дубравник (+4) vs Иволга (+3)

    1 раунд
    Дубравник: 6+4=10, о, десятка, крит! докидываю: 5. Итого 15
    Иволга: 9+3=12
    Раунд за Дубравником
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[crit-unearned, 1, Дубравник]]}

apprentice-rerolls-a-nine:
  about: An apprentice re-rolls a 9 because with the bonus it makes 10.
  paste: |
    Тренировка: Мышонок (оруженосец) против Рябины (воительница)
    Р1. Мышонок 3+1=4; Рябина 5+3=8
    Р2. Мышонок 9+1=10, крит, переброс 7, всего 17; Рябина 8+3=11
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[crit-unearned, 2, Мышонок]]}

false-crit-in-a-round-already-won:
  about: A re-roll on a total of 10 changes nothing in a finished fight.
  paste: |
    Сизокрыл [+2] против хоря [+2]

    Раунд 1: Сизокрыл 7+2=9, хорь 3+2=5
    Раунд 2:
    Сизокрыл выкинул 8, плюс 2 силы — ровно 10, критую! Второй кубик 3, выходит 13
    хорь 4+2=6
    Раунд 3: Сизокрыл 6+2=8, хорь 1+2=3
    Сизокрыл победил, хорь удирает в кусты.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сизокрыл], errors: [[crit-unearned, 2, Сизокрыл]]}

bonus-on-both-dice-steals-decider:
  about: Strength added to both dice of a crit gives a false third point.
  paste: |
    Волнушка (+4) против Кедра (+3)
    1. Волнушка 7+4=11, Кедр 2+3=5
    2. Волнушка 5+4=9, Кедр 4+3=7
    3. Волнушка 10+4=14, крит, ещё 1+4=5, вместе 19. Кедр 10+3=13, крит, ещё 4, вместе 17
    Волнушка выиграла 3:0
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[crit-miscounted, 3, Волнушка]]}

crit-sum-two-too-high-harmless:
  about: A crit of 10 and 6 at +2 is totalled as 20.
  paste: |
    Поединок. Стрижик (старший оруженосец) — Мокролап (оруженосец)

    Раунд 1
    Стрижик: на кубике 10, крит! Переброс: 6. Сила +2. Итог: 20
    Мокролап: на кубике 7. Сила +1. Итог: 8

    Раунд 2
    Стрижик: на кубике 2. Сила +2. Итог: 4
    Мокролап: на кубике 5. Сила +1. Итог: 6

    Пока 1:1
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[crit-miscounted, 1, Стрижик]]}

leader-brackets-strength-twice:
  about: A leader adds his five to each die of a crit and wins anyway.
  paste: |
    Огнецвет (предводитель) vs барсук
    #1 Огнецвет 8+5=13 / барсук 3+7=10
    #2 Огнецвет 2+5=7 / барсук 6+7=13
    #3 Огнецвет крит: (10+5) + (4+5) = 24 / барсук 9+7=16
    #4 Огнецвет 9+5=14 / барсук 5+7=12
    Победил Огнецвет, 3:1
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Огнецвет], errors: [[crit-miscounted, 3, Огнецвет]]}

trio-on-badger-skips-two-rerolls:
  about: 'Three cats beat a badger, and two of them leave a ten without a re-roll.'
  paste: |
    Клевер (+5), Пурга (+6) и Жучок (+3) против барсука (+7), бонусы уже с союзниками

    Раунд 1: Клевер 10+5=15, Пурга 4+6=10, Жучок 7+3=10, барсук 6+7=13
    Раунд 2: Клевер 3+5=8, Пурга 8+6=14, Жучок 2+3=5, барсук 2+7=9
    Раунд 3: Клевер 6+5=11, Пурга 1+6=7, Жучок 10+3=13, барсук 4+7=11

    Коты победили, барсук уходит в нору.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Клевер, Пурга, Жучок], errors: [[crit-missed, 1, Клевер], [crit-missed, 3, Жучок]]}

trio-on-dog-one-ten-left:
  about: One of three allies does not re-roll a ten in a round that is won anyway.
  paste: |
    Квест «Чужак на ферме». Лещина (воительница), Сыч (воитель) и Крошка (оруженосец) против собаки

    1 раунд
    Лещина 4+3+2=9
    Сыч 7+3+2=12
    Крошка 5+1+2=8
    собака 7+5=12
    ничья

    2 раунд
    Лещина 10+3+2=15
    Сыч 2+3+2=7
    Крошка 6+1+2=9
    собака 8+5=13

    3 раунд
    Лещина 3+3+2=8
    Сыч 9+3+2=14
    Крошка 1+1+2=4
    собака 3+5=8

    4 раунд
    Лещина 6+3+2=11
    Сыч 5+3+2=10
    Крошка 9+1+2=12
    собака 2+5=7

    Собака побеждена!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лещина, Сыч, Крошка], errors: [[crit-missed, 2, Лещина]]}

fox-skips-its-own-crit-against-trio:
  about: The beast's ten is not re-rolled in the one round it takes from three cats.
  paste: |
    Ливень (+6), Ромашка (+5) и Птенчик (+4) vs Лис (+6)
    1) Ливень — 7 (+6) = 13; Ромашка — 2 (+5) = 7; Птенчик — 5 (+4) = 9; Лис — 3 (+6) = 9
    2) Ливень — 4 (+6) = 10; Ромашка — 6 (+5) = 11; Птенчик — 8 (+4) = 12; Лис — 10 (+6) = 16
    3) Ливень — 1 (+6) = 7; Ромашка — 9 (+5) = 14; Птенчик — 3 (+4) = 7; Лис — 5 (+6) = 11
    4) Ливень — 8 (+6) = 14; Ромашка — 4 (+5) = 9; Птенчик — 2 (+4) = 6; Лис — 6 (+6) = 12
    Счёт 3:1, Лис проигрывает.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ливень, Ромашка, Птенчик], errors: [[crit-missed, 2, Лис]]}

bonus-jumps-in-the-decider:
  about: 'With no sheets, a bonus of 2 becomes 4 in the deciding round.'
  paste: |
    Камышинка против Дрозда
    1. Камышинка 8+2=10 — Дрозд 4+3=7
    2. Камышинка 3+2=5 — Дрозд 6+3=9
    3. Камышинка 9+2=11 — Дрозд 2+3=5
    4. Камышинка 1+2=3 — Дрозд 7+3=10
    5. Камышинка 5+4=9 — Дрозд 5+3=8
    Ура, выиграла Камышинка
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дрозд], errors: [[wrong-bonus, 5, Камышинка]]}

bonus-dips-for-one-round:
  about: 'With no sheets, a bonus of 4 drops to 3 once and changes nothing.'
  paste: |
    драка: Ворчун vs Лиственница

    раунд 1
    Ворчун 6+4=10
    Лиственница 3+1=4
    раунд 2
    Ворчун 8+3=11
    Лиственница 7+1=8
    раунд 3
    Ворчун 5+4=9
    Лиственница 6+1=7

    Ворчун победил всухую
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ворчун], errors: [[wrong-bonus, 2, Ворчун]]}

odd-bonus-comes-first:
  about: The first round's bonus differs from the one used in the three others.
  paste: |
    Спарринг Иней / Калина
    Р1: Иней (4 + 5 = 9), Калина (5 + 3 = 8)
    Р2: Иней (7 + 3 = 10), Калина (2 + 3 = 5)
    Р3: Иней (1 + 3 = 4), Калина (9 + 3 = 12)
    Р4: Иней (8 + 3 = 11), Калина (6 + 3 = 9)
    Бой за Инеем.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-bonus, 1, Иней]]}

unrolled-ten-against-thirteen:
  about: 'At 2:2 an unrolled ten at +2 is said to lose to 13, though it would tie or win.'
  paste: |
    Снежок (старший оруженосец) vs Грач (старший воитель)
    1) Снежок 3+2=5 | Грач 6+4=10
    2) Снежок 8+2=10 | Грач 2+4=6
    3) Снежок 4+2=6 | Грач 7+4=11
    4) Снежок 9+2=11 | Грач 5+4=9
    5) Снежок 10+2=12 | Грач 9+4=13
    Эх, чуть-чуть не хватило. Выиграл Грач.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[crit-missed, 5, Снежок]]}

unrolled-ten-against-a-fox:
  about: The fox's third point rests on a ten that the cat never re-rolled.
  paste: |
    Ласточка (+3) против лиса (+6)

    Раунд 1
    Ласточка: 5+3=8
    лис: 4+6=10
    Раунд 2
    Ласточка: 9+3=12
    лис: 2+6=8
    Раунд 3
    Ласточка: 6+3=9
    лис: 7+6=13
    Раунд 4
    Ласточка: 10+3=13
    лис: 9+6=15

    Лис побеждает.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[crit-missed, 4, Ласточка]]}

unrolled-ten-against-a-leader:
  about: A leader is named winner although the apprentice's missing re-roll could take the last round.
  paste: |
    Урок: Мятлик (+1) и Солнцезвёзд (+5)
    р1 Мятлик выпало 2, итого 3; Солнцезвёзд выпало 4, итого 9
    р2 Мятлик выпало 7, итого 8; Солнцезвёзд выпало 6, итого 11
    р3 Мятлик выпало 10, итого 11; Солнцезвёзд выпало 8, итого 13
    победа за Солнцезвёздом
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[crit-missed, 3, Мятлик]]}

bad-sum-total-first:
  about: A wrong total is written before its parts.
  paste: |
    Грива (+3) против Сома (+3)
    Раунд 1: Грива 8 (сила 3 + куб 5), Сом 6 (сила 3 + куб 3)
    Раунд 2: Грива 6 (сила 3 + куб 3), Сом 10 (сила 3 + куб 7)
    Раунд 3: Грива 11 (сила 3 + куб 7), Сом 6 (сила 3 + куб 3)
    Раунд 4: Грива 6 (сила 3 + куб 3), Сом 5 (сила 3 + куб 2)
    Грива победила
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Грива], errors: [[bad-sum, 3, Грива]]}
  known: asks

bad-sum-under-number-name:
  about: A name with a numeral hides a wrong sum.
  paste: |
    Девять Жизней (+3) против Сто Лиц (+4)
    Раунд 1: Девять Жизней 4+3=7, Сто Лиц 9+4=13
    Раунд 2: Девять Жизней 7+3=10, Сто Лиц 1+4=6
    Раунд 3: Девять Жизней 6+3=9, Сто Лиц 8+4=12
    Раунд 4: Девять Жизней 2+3=5, Сто Лиц 2+4=6
    Сто Лиц побеждает
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сто Лиц], errors: [[bad-sum, 2, Сто Лиц]]}

rollem-bonus-creeps:
  about: One of many Rollem lines has a larger bonus.
  paste: |
    Шафран (+3) против Ночки (+3)
    @Шафран, 'раунд 1', 10 ⟵ [7]1d10 + 3
    @Ночка, 'раунд 1', 5 ⟵ [2]1d10 + 3
    @Шафран, 'раунд 2', 4 ⟵ [1]1d10 + 3
    @Ночка, 'раунд 2', 10 ⟵ [7]1d10 + 3
    @Шафран, 'раунд 3', 7 ⟵ [3]1d10 + 4
    @Ночка, 'раунд 3', 4 ⟵ [1]1d10 + 3
    @Шафран, 'раунд 4', 12 ⟵ [9]1d10 + 3
    @Ночка, 'раунд 4', 10 ⟵ [7]1d10 + 3
    Шафран победил
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шафран], errors: [[wrong-bonus, 3, Шафран]]}

lower-case-fox-wrong-bonus:
  about: 'A fox in lower case is a sure sheet, and +4 is not its bonus.'
  paste: |
    Кряж (старший воитель) против лиса
    Раунд 1: Кряж 5+4=9, лис 1+4=5
    Раунд 2: Кряж 1+4=5, лис 2+4=6
    Раунд 3: Кряж 8+4=12, лис 2+4=6
    Раунд 4: Кряж 9+4=13, лис 3+4=7
    Кряж победил
  status: errors
  fights:
  - {system: clans, errors: [[wrong-bonus, '*', лис]]}

creature-bonus-fits-no-sheet:
  about: 'Куница rolls +9, which no sheet gives.'
  paste: |
    Звездопад (предводитель) против Куницы
    Раунд 1: Звездопад 4+5=9, Куница 9+9=18
    Раунд 2: Звездопад 2+5=7, Куница 8+9=17
    Раунд 3: Звездопад 2+5=7, Куница 4+9=13
    Куница побеждает
  status: errors
  fights:
  - {system: clans, errors: [[wrong-bonus, '*', Куница]]}

bot-ten-left-alone:
  about: A ten among VK bot lines is never rolled again.
  paste: |
    Ворон (+3) против Лилии (+3)
    Раунд 1
    Ворон, итог: 9. (6 + 3 ⚙️)
    Лилия, итог: 5. (2 + 3 ⚙️)
    Раунд 2
    Ворон, итог: 13. (10 + 3 ⚙️)
    Лилия, итог: 8. (5 + 3 ⚙️)
    Раунд 3
    Ворон, итог: 11. (8 + 3 ⚙️)
    Лилия, итог: 6. (3 + 3 ⚙️)
    Ворон выиграл
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ворон], errors: [[crit-missed, 2, Ворон]]}

roll-on-three-lines-with-no-marks:
  about: 'Face, bonus and total each have a line, no round is marked, and one sum is wrong.'
  paste: |
    Мята (воительница) против Дрозда (воитель)
    Мята: кубик 7
    бонус +3
    итого 12
    Дрозд: кубик 4
    бонус +3
    итого 7
  status: errors
  fights:
  - {system: clans, counters: {Мята: {points: 1}}, errors: [[bad-sum, 1, Мята]]}
