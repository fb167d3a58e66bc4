# These threads are invented and their results model-labelled.

second-try-in-one-round:
  about: A fighter rolls again in round 2; the first roll counts, so it stands 2:1 and nobody has won.
  paste: |
    Хвощ (+3) и Синица (+3), спор из-за кролика

    — Раунд 1 —
    Хвощ бросил d10: 8+3=11
    Синица бросила d10: 5+3=8

    — Раунд 2 —
    Хвощ бросил d10: 1+3=4
    ой, палец соскочил
    Хвощ бросил d10: 9+3=12
    Синица бросила d10: 6+3=9

    — Раунд 3 —
    Хвощ бросил d10: 7+3=10
    Синица бросила d10: 2+3=5

    Хвощ победил.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Хвощ: {points: 2}, Синица: {points: 1}}, errors: [[extra-roll, 2, Хвощ]], changes_result: true}

second-try-in-a-round:
  about: A fighter rolls twice in round 2; the first counts.
  paste: |
    Льдинка (старшая ученица, +2) против Хоря (+2)
    # Раунд 1
    Льдинка кидает: 9+2=11
    Хорь кидает: 1+2=3
    # Раунд 2
    Льдинка кидает: 4+2=6
    Льдинка кидает ещё раз: 5+2=7
    Хорь кидает: 9+2=11
    # Раунд 3
    Льдинка кидает: 9+2=11
    Хорь кидает: 6+2=8
    # Раунд 4
    Льдинка кидает: 5+2=7
    Хорь кидает: 3+2=5
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Льдинка], counters: {Льдинка: {points: 3}, Хорь: {points: 1}}, errors: [[extra-roll, 2, Льдинка]], status: errors}

one-more-for-luck:
  about: A round is played after the third point.
  paste: |
    стриж против елочки (у обоих +2)
    р1 стриж 9+2=11 ёлочка 5+2=7
    р2 стриж 6+2=8 елочка 9+2=11
    р3 стриж 6+2=8 ёлочка 8+2=10
    р4 стриж 6+2=8 елочка 8+2=10
    р5 стриж 3+2=5 ёлочка 2+2=4
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ёлочка], counters: {Стриж: {points: 1}, Ёлочка: {points: 3}}, errors: [[after-end, 5, '*']], status: errors}

second-try-in-a-round-2:
  about: One fighter rolls twice in round 2; the first roll counts.
  paste: |
    Бой Сорока vs Валун
    Раунд 1
    Сорока: 7+3=10
    Валун: 4+4=8
    Раунд 2
    Сорока: 1+3=4
    Сорока: ой нет, это несерьёзно, ещё раз: 9+3=12
    Валун: 5+4=9
    Раунд 3
    Сорока: 3+3=6
    Валун: 6+4=10
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сорока: {points: 1}, Валун: {points: 2}}, errors: [[extra-roll, 2, Сорока]]}

one-more-for-luck-2:
  about: A fourth round after 3:0.
  paste: |
    Зяблик (+2) х Дымка (+2)
    1. Зяблик 8+2=10 // Дымка 3+2=5
    2. Зяблик 6+2=8 // Дымка 5+2=7
    3. Зяблик 4+2=6 // Дымка 1+2=3
    4. Зяблик 2+2=4 // Дымка 9+2=11
  status: errors
  fights:
  - {system: clans, status: errors, finished: true, winners: [Зяблик], counters: {Зяблик: {points: 3}, Дымка: {points: 0}}, errors: [[after-end, 4, '*']]}

paw-slipped-rolled-again:
  about: A repeated roll; the first counts.
  paste: |
    Комарик (+1) и Верба (+2)
    Раунд 1
    Комарик: 2+1=3
    Комарик: ой можно я перекину пж, 9+1=10
    Верба: 5+2=7
    Раунд 2
    Комарик: 4+1=5
    Верба: 6+2=8
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Комарик: {points: 0}, Верба: {points: 2}}, errors: [[extra-roll, 1, Комарик]]}

threw-again-for-luck:
  about: A second roll in a round; the first counts.
  paste: |
    Мотылёк (+2) против Кедра (+3)
    Раунд 1
    Мотылёк кидает: 2+2=4
    Мотылёк кидает: 9+2=11
    Кедр кидает: 5+3=8
    Раунд 2
    Мотылёк кидает: 4+2=6
    Кедр кидает: 7+3=10
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Мотылёк: {points: 0}, Кедр: {points: 2}}, errors: [[extra-roll, 1, Мотылёк]]}

one-more-for-luck-3:
  about: Rolls go on after three points.
  paste: |
    Кремень (воитель) VS Метелица (воительница)
    *Раунд 1* Кремень: 8 + 3 = 11; Метелица: 5 + 3 = 8
    *Раунд 2* Кремень: 4 + 3 = 7; Метелица: 2 + 3 = 5
    *Раунд 3* Кремень: 9 + 3 = 12; Метелица: 7 + 3 = 10
    *Раунд 4* Кремень: 1 + 3 = 4; Метелица: 6 + 3 = 9
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кремень], counters: {Кремень: {points: 3}, Метелица: {points: 0}}, errors: [[after-end, 4, '*']]}

second-try-same-round:
  about: A fighter rolls twice in one round.
  paste: |
    Хмель (+3) против Заводи (+3)
    Раунд 1
    Хмель ролльнул 2+3=5
    Хмель ролльнул 9+3=12
    Заводь ролльнула 6+3=9
    Раунд 2
    Хмель ролльнул 4+3=7
    Заводь ролльнула 8+3=11
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Хмель: {points: 0}, Заводь: {points: 2}}, errors: [[extra-roll, 1, Хмель]]}

one-round-too-many:
  about: The story is so absorbing that a round is played after the third point.
  paste: |
    «Долг» — отыгрыш Рыжегрива (воитель) и Тихони (воительница)

    Раунд 1. Он пришёл за братом, которого она не уберегла. Рыжегрив бьёт без предупреждения: 9+3=12. Тихоня даже не поднимает лапы: 2+3=5.

    Раунд 2. «Защищайся же!» Рыжегрив налетает снова: 6+3=9. Тихоня отступает к обрыву: 4+3=7.

    Раунд 3. Из-под лап сыплются камешки. Рыжегрив сбивает её с ног: 8+3=11. Тихоня цепляется за корень: 5+3=8.

    Раунд 4. И только теперь в ней просыпается желание жить. Рыжегрив заносит когти: 3+3=6. Тихоня бьёт задними в живот: 7+3=10.

    Они долго лежат рядом и дышат. Победа остаётся за Рыжегривом, только радости в ней нет.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рыжегрив], counters: {Рыжегрив: {points: 3}, Тихоня: {points: 0}}, errors: [[after-end, '*', '*']]}

rerolled-a-bad-one:
  about: A teenager rolls twice in a round; the first counts.
  paste: |
    Льдинка vs Бурелом (по +3)

    Раунд 1
    Льдинка - 6+3=9
    Бурелом - 4+3=7

    Раунд 2
    Льдинка - 1+3=4
    Льдинка - 3+3=6 палец дрогнул кинула еще
    Бурелом - 5+3=8

    Раунд 3
    Льдинка - 8+3=11
    Бурелом - 3+3=6
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Льдинка: {points: 2}, Бурелом: {points: 1}}, errors: [[extra-roll, 2, Льдинка]]}

one-more-for-luck-4:
  about: They roll another round after the third point.
  paste: |
    Дерутся Сажа (+3) и Камнегрыз (+3)
    [1] Сажа 2+3=5, Камнегрыз 5+3=8 — берёт Камнегрыз
    [2] Сажа 5+3=8, Камнегрыз 1+3=4 — берёт Сажа
    [3] Сажа 9+3=12, Камнегрыз 7+3=10 — берёт Сажа
    [4] Сажа 9+3=12, Камнегрыз 7+3=10 — берёт Сажа
    [5] Сажа 8+3=11, Камнегрыз 5+3=8 — берёт Сажа
    Вроде всё, мы сбились со счёта, но победила Сажа
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сажа], counters: {Сажа: {points: 3}, Камнегрыз: {points: 1}}, errors: [[after-end, '*', '*']]}

did-not-like-the-roll:
  about: A player rolls twice in one round without a crit.
  paste: |
    Репейник (воитель) против Голубики (воительница)
    Раунд 1
    Репейник — выпало 6, +3, результат 9
    Голубика — выпало 2, +3, результат 5
    Раунд 2
    Репейник — выпало 6, +3, результат 9
    Голубика — выпало 8, +3, результат 11
    ой, страница лагнула, кину заново
    Голубика — выпало 7, +3, результат 10
    Раунд 3
    Репейник — выпало 9, +3, результат 12
    Голубика — выпало 5, +3, результат 8
    остальное вечером
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Репейник: {points: 2}, Голубика: {points: 1}}, errors: [[extra-roll, 2, Голубика]]}

brothers-keep-rolling:
  about: Two brothers play past the third point.
  paste: |
    Бурелом и Буян, братья, оба воители (+3). кто проиграет тот чистит подстилки
    раунд 1 - Бурелом 8 (5 на кубе +3), Буян 9 (6 на кубе +3), забрал Буян
    раунд 2 - Бурелом 11 (8 на кубе +3), Буян 9 (6 на кубе +3), забрал Бурелом
    раунд 3 - Бурелом 10 (7 на кубе +3), Буян 11 (8 на кубе +3), забрал Буян
    раунд 4 - Бурелом 10 (7 на кубе +3), Буян 5 (2 на кубе +3), забрал Бурелом
    раунд 5 - Бурелом 12 (9 на кубе +3), Буян 10 (7 на кубе +3), забрал Бурелом
    раунд 6 - Бурелом 4 (1 на кубе +3), Буян 6 (3 на кубе +3), забрал Буян
    короче победил Бурелом
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Бурелом], counters: {Бурелом: {points: 3}, Буян: {points: 2}}, errors: [[after-end, '*', '*']]}

second-try-same-round-2:
  about: A cat rolls twice in one round because she disliked the first.
  paste: |
    Огнецветка (+3) против Валуна (+4)

    >> Раунд 1
    Огнецветка кидает 8+3=11
    Валун кидает 3+4=7

    >> Раунд 2
    Огнецветка кидает 1+3=4
    фу нет, это кот по клавиатуре прошёл
    Огнецветка кидает 9+3=12
    Валун кидает 5+4=9
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнецветка: {points: 1}, Валун: {points: 1}}, errors: [[extra-roll, 2, Огнецветка]]}

rerolled-a-bad-one-2:
  about: A player throws again in the same round because she disliked the first.
  paste: |
    Бой Незабудка (+2) vs Сыч (+2)

    Раунд 1
    Незабудка: 7+2=9
    Сыч: 4+2=6

    Раунд 2
    Незабудка: 1+2=3
    Незабудка: ой нет это не считается, кот по клавиатуре прошёл. 8+2=10
    Сыч: 5+2=7

    Раунд 3
    Незабудка: 6+2=8
    Сыч: 9+2=11
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Незабудка: {points: 1}, Сыч: {points: 2}}, errors: [[extra-roll, 2, Незабудка]]}

rolled-again-didnt-like:
  about: A player dislikes her roll and rolls again in the same round.
  paste: |
    Незабудка (+2) vs Хвощ (+3)

    Раунд 1
    Хвощ: 6+3=9
    Незабудка: 5+2=7 эх

    Раунд 2
    Незабудка: 1+2=3
    Незабудка: не, я не согласна, у меня палец соскочил. 9+2=11
    Хвощ: 4+3=7. а так можно было?
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Незабудка: {points: 0}, Хвощ: {points: 2}}, errors: [[extra-roll, 2, Незабудка]]}

lost-count-kept-going:
  about: A phone chat that runs a round past the third point.
  paste: |
    зяблик: го. 8+2=10
    тина: 5+2=7
    зяблик: 3+2=5
    тина: 6+2=8 ага!!
    зяблик: 7+2=9
    тина: 1+2=3
    зяблик: 9+2=11
    тина: 4+2=6
    тина: скок у нас там
    зяблик: хз я не считал, кидай еще
    тина: 8+2=10
    зяблик: 2+2=4
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Зяблик], counters: {Зяблик: {points: 3}, Тина: {points: 1}}, errors: [[after-end, '*', '*']]}

one-more-for-luck-6:
  about: They roll a fourth round after 3:0.
  paste: |
    Ястребок +2, Пушинка +1, спарринг у детской

    раунд 1
    Ястребок: д10 = 7, +2 → 9
    Пушинка: д10 = 3, +1 → 4
    раунд 2
    Ястребок: д10 = 5, +2 → 7
    Пушинка: д10 = 5, +1 → 6
    раунд 3
    Ястребок: д10 = 9, +2 → 11
    Пушинка: д10 = 7, +1 → 8
    раунд 4
    Ястребок: д10 = 1, +2 → 3
    Пушинка: д10 = 8, +1 → 9

    Ястребок выиграл, но я хоть разок цапнула ^^
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ястребок], counters: {Ястребок: {points: 3}, Пушинка: {points: 0}}, errors: [[after-end, '*', '*']]}

sneaky-second-throw:
  about: A player throws twice in a round; the first counts.
  paste: |
    Колючка (+2) и Налим (+3), брод

    Раунд 1
    Колючка бросила 6+2=8
    Налим бросил 3+3=6

    Раунд 2
    Колючка бросила 2+2=4
    ой нет, мне не нравится
    Колючка бросила 5+2=7
    Налим бросил 6+3=9

    Раунд 3
    Колючка бросила 9+2=11
    Налим бросил 4+3=7
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Колючка: {points: 2}, Налим: {points: 1}}, errors: [[extra-roll, 2, Колючка]]}

rats-in-the-barn-3:
  about: A deputy against a group of rats; play runs a round past the end.
  paste: |
    Амбар. Сапсан (глашатай, +4) против: Крысы (группой, +6)

    [раунд 1] Сапсан: 4+4=8 // Крысы: 6+6=12
    [раунд 2] Сапсан: 9+4=13 // Крысы: 3+6=9
    [раунд 3] Сапсан: 3+4=7 // Крысы: 4+6=10
    [раунд 4] Сапсан: 2+4=6 // Крысы: 5+6=11
    [раунд 5] Сапсан: 8+4=12 // Крысы: 1+6=7

    фух, ещё держусь вроде
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Крысы], counters: {Сапсан: {points: 1}, Крысы: {points: 3}}, errors: [[after-end, '*', '*']]}

sneaks-a-second-try:
  about: A player rolls twice in one round; the first counts.
  paste: |
    Крыжовник (+3) против Волны (+3)

    Раунд 1
    Крыжовник швыряет кубик: 4, с силой 7
    Волна швыряет кубик: 8, с силой 11

    Раунд 2
    Крыжовник швыряет кубик: 2, с силой 5
    Крыжовник швыряет кубик ещё раз: 9, с силой 12
    Волна швыряет кубик: 5, с силой 8
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Крыжовник: {points: 0}, Волна: {points: 2}}, errors: [[extra-roll, 2, Крыжовник]]}

fourth-point:
  about: A terse log that goes on for one round after the third point.
  paste: |
    Перец +3 / Незабудка +3
    1. Перец 9+3=12 — Незабудка 4+3=7
    2. Перец 2+3=5 — Незабудка 7+3=10
    3. Перец 6+3=9 — Незабудка 5+3=8
    4. Перец 8+3=11 — Незабудка 3+3=6
    5. Перец 7+3=10 — Незабудка 1+3=4
    Выиграл Перец. гг вп
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Перец], counters: {Перец: {points: 3}, Незабудка: {points: 1}}, errors: [[after-end, '*', '*']]}

one-more-for-luck-7:
  about: They roll a fifth round after the third point.
  paste: |
    Дрозд vs Крапивка (воитель / ст. оруженосец)

    1) Дрозд: куб 8, сила 3, всего 11; Крапивка: куб 4, сила 2, всего 6
    2) Дрозд: куб 2, сила 3, всего 5; Крапивка: куб 7, сила 2, всего 9
    3) Дрозд: куб 7, сила 3, всего 10; Крапивка: куб 2, сила 2, всего 4
    4) Дрозд: куб 9, сила 3, всего 12; Крапивка: куб 6, сила 2, всего 8
    5) Дрозд: куб 6, сила 3, всего 9; Крапивка: куб 1, сила 2, всего 3

    Бой за Дроздом.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дрозд], counters: {Дрозд: {points: 3}, Крапивка: {points: 1}}, errors: [[after-end, '*', '*']]}

rolls-twice-in-a-round:
  about: A cat dislikes her roll and throws again in the same round.
  paste: |
    Ежевичка (воительница) / Туман (воитель)

    Раунд 1
    Ежевичка кидает: 6+3=9
    Туман кидает: 4+3=7

    Раунд 2
    Ежевичка кидает: 1+3=4
    не, ну это несерьёзно
    Ежевичка кидает: 4+3=7
    Туман кидает: 5+3=8

    Туман: эй, а так можно было?
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ежевичка: {points: 1}, Туман: {points: 1}}, errors: [[extra-roll, 2, Ежевичка]]}

still-not-over:
  about: They say the fight goes on and roll again after a third point.
  paste: |
    Чага +3 против Буревала +4, обычные правила

    раунд один: Чага 8+3=11 и Буревал 2+4=6
    раунд два: Чага 3+3=6 и Буревал 7+4=11
    раунд три: Чага 9+3=12 и Буревал 5+4=9
    раунд четыре: Чага 6+3=9 и Буревал 1+4=5
    кидаем решающий!!
    раунд пять: Чага 2+3=5 и Буревал 8+4=12
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Чага], counters: {Чага: {points: 3}, Буревал: {points: 1}}, errors: [[after-end, '*', '*']]}

versus-in-one-line:
  about: Both rolls face each other on a line; a fourth round after 3:0.
  paste: |
    Крапивник (+4) гонит Одиночку (+3) с границы
    1-й р-д: Крапивник 11 (7+4) против 8 (5+3) у Одиночки
    2-й р-д: Крапивник 10 (6+4) против 5 (2+3) у Одиночки
    3-й р-д: Крапивник 13 (9+4) против 11 (8+3) у Одиночки
    4-й р-д: Крапивник 5 (1+4) против 10 (7+3) у Одиночки
    победа Крапивника
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Крапивник], counters: {Крапивник: {points: 3}, Одиночка: {points: 0}}, errors: [[after-end, '*', '*']]}

didnt-like-the-one:
  about: A second roll in one round because the first was poor.
  paste: |
    Шиповник +3, Галка +3, у оврага

    р-нд 1
    бросок Шиповника - 7, с бонусом - 10
    бросок Галки - 5, с бонусом - 8

    р-нд 2
    бросок Шиповника - 1, с бонусом - 4
    не ну это несерьезно
    бросок Шиповника - 4, с бонусом - 7
    бросок Галки - 6, с бонусом - 9
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шиповник: {points: 1}, Галка: {points: 1}}, errors: [[extra-roll, 2, Шиповник]]}

fourth-round-for-fun:
  about: A round is rolled after 3:0.
  paste: |
    Коршунок (+3) и Плющ (+2), спарринг

    р.1 — Коршунок 6+3 (9), Плющ 4+2 (6)
    р.2 — Коршунок 9+3 (12), Плющ 8+2 (10)
    р.3 — Коршунок 4+3 (7), Плющ 1+2 (3)
    р.4 — Коршунок 2+3 (5), Плющ 7+2 (9)

    выиграл Коршунок
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Коршунок], counters: {Коршунок: {points: 3}, Плющ: {points: 0}}, errors: [[after-end, '*', '*']]}

sulks-and-rerolls:
  about: A player rolls twice in one round; the first counts.
  paste: |
    Ковыль (воитель) против Дымянки (воительница)

    Раунд 1
    Ковыль: 7+3=10
    Дымянка: 5+3=8

    Раунд 2
    Ковыль: 6+3=9
    Дымянка: 1+3=4
    Дымянка: не, единица это несерьёзно, кидаю заново: 4+3=7

    Раунд 3
    Ковыль: 2+3=5
    Дымянка: 8+3=11

    2:1, ведёт Ковыль
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ковыль: {points: 2}, Дымянка: {points: 1}}, errors: [[extra-roll, 2, Дымянка]]}

second-try-same-round-4:
  about: A cat rolls twice in one round; the first roll counts.
  paste: |
    Колючка (+2) против Ветролова (+2)

    Раунд 1
    Колючка: 7+2=9
    Ветролов: 5+2=7

    Раунд 2
    Колючка: 2+2=4
    Колючка: 6+2=8
    Ветролов: 8+2=10

    Ветролов: эй, а чего у тебя два поста подряд?
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Колючка: {points: 1}, Ветролов: {points: 1}}, errors: [[extra-roll, 2, Колючка]]}

fifth-round-for-fun:
  about: A fifth round is rolled after 3:1.
  paste: |
    Сизый (воитель, +3) – Рябинка (воительница, +3)

    1 – Сизый 3+3=6 ; Рябинка 6+3=9
    2 – Сизый 8+3=11 ; Рябинка 4+3=7
    3 – Сизый 2+3=5 ; Рябинка 5+3=8
    4 – Сизый 1+3=4 ; Рябинка 9+3=12
    5 – Сизый 7+3=10 ; Рябинка 3+3=6

    мы запутались сколько раундов надо, гляньте плиз
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рябинка], counters: {Сизый: {points: 1}, Рябинка: {points: 3}}, errors: [[after-end, '*', '*']]}

revenge-after-three:
  about: A fifth round is rolled after the third point.
  paste: |
    ЩУКА +3 ПРОТИВ ГОЛОВЕШКА +3

    1 РАУНД Щука 9+3=12 Головешка 4+3=7
    2 РАУНД Щука 5+3=8 Головешка 2+3=5
    3 РАУНД Щука 3+3=6 Головешка 6+3=9
    4 РАУНД Щука 7+3=10 Головешка 5+3=8
    5 РАУНД Щука 1+3=4 Головешка 8+3=11

    извините за капс клава залипла
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Щука], counters: {Щука: {points: 3}, Головешка: {points: 1}}, errors: [[after-end, '*', '*']]}

one-more-for-luck-9:
  about: The pair roll a fourth round after 3:0.
  paste: |
    Щавель +2 vs Иволга +3

    раунд 1. Щавель 5 (3+2) — Иволга 10 (7+3)
    раунд 2. Щавель 8 (6+2) — Иволга 12 (9+3)
    раунд 3. Щавель 4 (2+2) — Иволга 7 (4+3)
    раунд 4. Щавель 11 (9+2) — Иволга 5 (2+3)

    ну хоть разок попал, и то хлеб
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Иволга], counters: {Щавель: {points: 0}, Иволга: {points: 3}}, errors: [[after-end, '*', '*']]}

second-try-same-round-5:
  about: A fighter rolls twice in a round; the first counts.
  paste: |
    Колючка (+1) против Налима (+1)

    Раунд 1
    Колючка: 7+1=8
    Налим: 4+1=5

    Раунд 2
    Колючка: 2+1=3
    Колючка: 9+1=10
    Налим: 6+1=7

    Раунд 3
    Колючка: 5+1=6
    Налим: 8+1=9

    мам сказала выключать комп, завтра доиграем
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Колючка: {points: 1}, Налим: {points: 2}}, errors: [[extra-roll, 2, Колючка]]}

one-for-the-road:
  about: Two friends roll on after the third point.
  paste: |
    Крапива +3 // Сверчок +3, обычный бой

    #1 Крапива 4+3=7 // Сверчок 9+3=12
    #2 Крапива 8+3=11 // Сверчок 1+3=4
    #3 Крапива 6+3=9 // Сверчок 5+3=8
    #4 Крапива 7+3=10 // Сверчок 3+3=6
    #5 Крапива 2+3=5 // Сверчок 8+3=11

    чья там очередь? я запуталась х)
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Крапива], counters: {Крапива: {points: 3}, Сверчок: {points: 1}}, errors: [[after-end, '*', '*']]}

second-try-roll:
  about: A player dislikes a roll and makes another in the same round.
  paste: |
    Клевер (+3) против Жабы (+3)

    Раунд 1
    Клевер: 4+3=7
    Жаба: 6+3=9

    Раунд 2
    Клевер: 1+3=4
    Клевер: не, ну это несерьёзно, кину ещё раз. 9+3=12
    Жаба: 5+3=8
    Жаба: а так можно вообще?
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Клевер: {points: 0}, Жаба: {points: 2}}, errors: [[extra-roll, 2, Клевер]]}

rerolled-out-of-spite:
  about: A player throws twice in one round; the first throw counts.
  paste: |
    Колючка (оруженосец) против Лебедя (старший оруженосец)

    Раунд 1
    Лебедь: выпало 6, +2 = 8
    Колючка: выпало 4, +1 = 5

    Раунд 2
    Лебедь: выпало 5, +2 = 7
    Колючка: выпало 1, +1 = 2
    Колючка: не, так нечестно, кину ещё разок
    Колючка: выпало 8, +1 = 9

    Лебедь: эээ а так разве можно? зову модера
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Колючка: {points: 0}, Лебедь: {points: 2}}, errors: [[extra-roll, 2, Колючка]]}

one-more-for-luck-10:
  about: The players roll a fifth round after 3:1.
  paste: |
    Лютоцвет (+3) / Сорока (+3), граница у ельника

    раунд 1 >> Лютоцвет: 6+3=9 >> Сорока: 2+3=5
    раунд 2 >> Лютоцвет: 4+3=7 >> Сорока: 9+3=12
    раунд 3 >> Лютоцвет: 8+3=11 >> Сорока: 5+3=8
    раунд 4 >> Лютоцвет: 5+3=8 >> Сорока: 3+3=6
    раунд 5 >> Лютоцвет: 9+3=12 >> Сорока: 1+3=4

    Выиграл Лютоцвет, тему можно в архив
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лютоцвет], counters: {Лютоцвет: {points: 3}, Сорока: {points: 1}}, errors: [[after-end, '*', '*']]}

second-try-at-the-dice:
  about: A fighter rolls twice in one round; the first counts.
  paste: |
    Выдрохвост (+3) против Зяблика (+3)

    Раунд 1
    Выдрохвост бросил: 4+3=7
    Зяблик бросил: 7+3=10

    Раунд 2
    Выдрохвост бросил: 6+3=9
    Зяблик бросил: 1+3=4
    Зяблик бросил: 8+3=11

    Раунд 3
    Выдрохвост бросил: 5+3=8
    Зяблик бросил: 5+3=8
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Выдрохвост: {points: 1}, Зяблик: {points: 1}}, errors: [[extra-roll, 2, Зяблик]]}

one-more-for-luck-11:
  about: They roll a further round after three points are reached.
  paste: |
    Чернохвост (ст. воитель) и Медуница (воин), пограничный патруль

    1й раунд: Чернохвост 5+4=9 против Медуница 3+3=6
    2й раунд: Чернохвост 8+4=12 против Медуница 7+3=10
    3й раунд: Чернохвост 4+4=8 против Медуница 1+3=4
    4й раунд: Чернохвост 2+4=6 против Медуница 9+3=12

    Чернохвост победил
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Чернохвост], counters: {Чернохвост: {points: 3}, Медуница: {points: 0}}, errors: [[after-end, '*', '*']]}

reroll-because-i-did-not-like-it:
  about: A fighter rolls twice in one round; the first counts.
  paste: |
    Шишка (+2) против Ворона (+3)

    Раунд 1
    Ворон кинул 6+3=9
    Шишка кинула 4+2=6

    Раунд 2
    Ворон кинул 8+3=11
    Шишка кинула 1+2=3
    нееет это кот по клавиатуре прошёл
    Шишка кинула 5+2=7
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шишка: {points: 0}, Ворон: {points: 2}}, errors: [[extra-roll, 2, Шишка]]}

comeback-after-the-end:
  about: Play runs on to a fifth round after the fight was won in four.
  paste: |
    Перепёлка, +3
    Сугроб, +3
    Тренировочный бой, когти втянуты

    Раунд 1 — Перепёлка: 9 (6+3); Сугроб: 5 (2+3)
    Раунд 2 — Перепёлка: 7 (4+3); Сугроб: 12 (9+3)
    Раунд 3 — Перепёлка: 11 (8+3); Сугроб: 10 (7+3)
    Раунд 4 — Перепёлка: 8 (5+3); Сугроб: 4 (1+3)
    Раунд 5 — Перепёлка: 6 (3+3); Сугроб: 11 (8+3)

    Кто-нибудь, посчитайте за нас, мы увлеклись.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Перепёлка], counters: {Перепёлка: {points: 3}, Сугроб: {points: 1}}, errors: [[after-end, '*', '*']]}

one-more-for-luck-12:
  about: They roll a fifth round after 3:1.
  paste: |
    Снегирь и Полынь, воители, дерутся из-за дрозда

    #1 Снегирь 9+3=12 / Полынь 3+3=6
    #2 Снегирь 6+3=9 / Полынь 5+3=8
    #3 Снегирь 1+3=4 / Полынь 7+3=10
    #4 Снегирь 8+3=11 / Полынь 4+3=7
    #5 Снегирь 5+3=8 / Полынь 2+3=5

    Дрозд и победа у Снегиря.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Снегирь], counters: {Снегирь: {points: 3}, Полынь: {points: 1}}, errors: [[after-end, '*', '*']]}

rerolled-because-bad:
  about: A cat rolls twice in round 2; the first roll counts.
  paste: |
    Мятлик (воитель) vs Острозуб (воитель)

    Раунд 1
    Мятлик бросил 4+3=7
    Острозуб бросил 6+3=9

    Раунд 2
    Мятлик бросил 1+3=4
    не, ну это несерьёзно
    Мятлик бросил 3+3=6
    Острозуб бросил 8+3=11

    да что ж такое-то сегодня
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Мятлик: {points: 0}, Острозуб: {points: 2}}, errors: [[extra-roll, 2, Мятлик]]}

rolled-on-after-sweep:
  about: A fourth round is rolled after 3:0 by players who think five are due.
  paste: |
    Подснежник (ст. оруж., +2) / Коряга (воин, +3)

    Бросок 1 — Подснежник: 9+2=11; Коряга: 4+3=7
    Бросок 2 — Подснежник: 7+2=9; Коряга: 3+3=6
    Бросок 3 — Подснежник: 6+2=8; Коряга: 1+3=4
    Бросок 4 — Подснежник: 2+2=4; Коряга: 8+3=11

    ещё один остался вроде? их же пять всего?
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Подснежник], counters: {Подснежник: {points: 3}, Коряга: {points: 0}}, errors: [[after-end, '*', '*']]}

one-more-for-luck-13:
  about: Rolls go on after 3:0.
  paste: |
    Шишколап (ст. оруженосец) / Росянка (ст. оруженосец)
    р.1 Шишколап 8+2=10 Росянка 3+2=5
    р.2 Шишколап 6+2=8 Росянка 5+2=7
    р.3 Шишколап 9+2=11 Росянка 1+2=3
    р.4 Шишколап 2+2=4 Росянка 7+2=9
    ну хоть разок попала лол
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шишколап], counters: {Шишколап: {points: 3}, Росянка: {points: 0}}, errors: [[after-end, 4, '*']]}

rolled-twice:
  about: One cat rolls again in the same round because she dislikes the first.
  paste: |
    Ежевика (воительница) и Прибой (воитель), из-за белки

    Раунд 1
    Ежевика кидает: 4+3=7
    Прибой кидает: 6+3=9

    Раунд 2
    Ежевика кидает: 1+3=4
    нет ну это несерьёзно
    Ежевика кидает: 8+3=11
    Прибой кидает: 5+3=8
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ежевика: {points: 0}, Прибой: {points: 2}}, errors: [[extra-roll, 2, Ежевика]]}

summary-five-rounds-regardless:
  about: 'A typed summary plays all five rounds though the fight ended in round 4, and names the same winner.'
  paste: |
    Буран и Ромашка, оба воители (+3)

    раунд 1: Буран — 11 (8+3), Ромашка — 6 (3+3)
    раунд 2: Буран — 9 (6+3), Ромашка — 7 (4+3)
    раунд 3: Буран — 4 (1+3), Ромашка — 10 (7+3)
    раунд 4: Буран — 12 (9+3), Ромашка — 8 (5+3)
    раунд 5: Буран — 5 (2+3), Ромашка — 9 (6+3)

    победил Буран
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Буран], counters: {Буран: {points: 3}, Ромашка: {points: 1}}, errors: [[after-end, '*', '*']]}

machine-echo-after-the-end:
  about: 'After 3:0 both cats roll on, and the bot''s numbers equal those of the last round.'
  paste: |
    Беркут (предводитель) vs Тростинка (воитель)
    Беркут, итог: 9. (4 + 5 ⚙️)
    Тростинка, итог: 5. (2 + 3 ⚙️)
    Беркут, итог: 12. (7 + 5 ⚙️)
    Тростинка, итог: 9. (6 + 3 ⚙️)
    Беркут, итог: 8. (3 + 5 ⚙️)
    Тростинка, итог: 4. (1 + 3 ⚙️)
    Беркут, итог: 8. (3 + 5 ⚙️)
    Тростинка, итог: 4. (1 + 3 ⚙️)
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Беркут], counters: {Беркут: {points: 3}, Тростинка: {points: 0}}, errors: [[after-end, '*', '*']]}

fifth-round-after-three-one:
  about: 'A fifth round is rolled after the fight ended 3:1.'
  paste: |
    Осот (+3) vs Малиновка (+4)
    1) Осот 2+3=5, Малиновка 6+4=10
    2) Осот 9+3=12, Малиновка 3+4=7
    3) Осот 4+3=7, Малиновка 8+4=12
    4) Осот 5+3=8, Малиновка 7+4=11
    5) Осот 8+3=11, Малиновка 1+4=5
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Малиновка], errors: [[after-end, 5, '*']]}

two-rounds-after-a-sweep:
  about: 'Two more rounds follow a 3:0 sweep, and the right winner is named.'
  paste: |
    Прибой (воитель) против Искорки (оруженосец)

    Раунд 1
    Прибой: 6+3=9
    Искорка: 5+1=6
    Раунд 2
    Прибой: 4+3=7
    Искорка: 2+1=3
    Раунд 3
    Прибой: 8+3=11
    Искорка: 9+1=10
    Раунд 4
    Прибой: 1+3=4
    Искорка: 7+1=8
    Раунд 5
    Прибой: 7+3=10
    Искорка: 3+1=4
    Победил Прибой
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Прибой], errors: [[after-end, 4, '*']]}

play-goes-on-after-a-tie-confuses:
  about: With a tie among the rounds the players miss the third point and roll on.
  paste: |
    Ковыль [+2] против гадюки [+3]
    #1 Ковыль 7+2=9 / гадюка 3+3=6
    #2 Ковыль 5+2=7 / гадюка 4+3=7
    #3 Ковыль 9+2=11 / гадюка 6+3=9
    #4 Ковыль 6+2=8 / гадюка 1+3=4
    кидаем дальше?
    #5 Ковыль 3+2=5 / гадюка 8+3=11
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ковыль], errors: [[after-end, 5, '*']]}
