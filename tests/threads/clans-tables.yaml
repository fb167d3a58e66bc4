# These threads are invented and their results model-labelled.

dash-pairs-of-totals:
  about: Totals as dashed pairs, a round to a line, with a tie and a legal crit total.
  paste: |
    Вьюга (+3) - Рябинник (+4)

    9 - 11
    12 - 7
    8 - 8
    18 - 13
    6 - 10
    5 - 12

    Бой остался за Рябинником.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Рябинник], counters: {Рябинник: {points: 3}, Вьюга: {points: 2}}}

pipe-table-wrong-winner:
  about: A pipe table with round numbers gives 3:2 to the fighter who is said to have lost.
  paste: |
    Пограничная драка, записываю для архива

    | Раунд | Бурелом (+4) | Тростинка (+3) |
    |-------|--------------|----------------|
    | 1     | 12           | 6              |
    | 2     | 7            | 11             |
    | 3     | 9            | 10             |
    | 4     | 13           | 8              |
    | 5     | 6            | 9              |

    Победитель: Бурелом
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Тростинка], counters: {Тростинка: {points: 3}, Бурелом: {points: 2}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

dash-rows-with-header:
  about: One row of totals per round; all right.
  paste: |
    Дымоус (+3) - Рябинка (+3)
    7 - 6
    5 - 12
    4 - 11
    20 - 11
    4 - 9
    Выиграла Рябинка
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Рябинка], counters: {Дымоус: {points: 2}, Рябинка: {points: 3}}, status: ok}

cell-per-line-waiting:
  about: A column whose last round waits for a roll.
  paste: |
    Мятлик
    Уголёк
    8
    6
    6
    11
    11
    11
    5
    4
    8
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Мятлик: {points: 2}, Уголёк: {points: 1}}, status: ok}

column-ten-not-rolled-on:
  about: A total of bonus plus 10 in a pipe table shows a missed crit.
  paste: |
    № | Буревестник (+4) | Мальва (+3)
    1 | 12 | 8
    2 | 5 | 10
    3 | 14 | 4
    4 | 13 | 6
    Победа Буревестника
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Буревестник], counters: {Буревестник: {points: 3}, Мальва: {points: 1}}, errors: [[crit-missed, 3, Буревестник]], changes_result: false, status: errors}

pipe-table-five-rounds:
  about: A pipe table of totals with round numbers.
  paste: |
    Раунд | Камышник (+3) | Зарянка (+4)
    ------|---------------|-------------
    1 | 9 | 7
    2 | 6 | 12
    3 | 11 | 10
    4 | 4 | 8
    5 | 12 | 17
    Победительница — Зарянка
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Зарянка], counters: {Зарянка: {points: 3}, Камышник: {points: 2}}}

dashed-pairs-wrong-winner:
  about: The pairs give the fight to the second fighter.
  paste: |
    Репейник - Ласточка
    9 - 11
    12 - 6
    5 - 8
    10 - 7
    4 - 9
    Победа за Репейником!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ласточка], counters: {Ласточка: {points: 3}, Репейник: {points: 2}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

column-one-cell-short:
  about: Nine totals for two fighters and a stated winner.
  paste: |
    Бой Снегирь vs Тростинка
    Снегирь
    Тростинка
    8
    6
    5
    11
    9
    12
    7
    10
    4
    Бой выиграл Снегирь.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

tabs-one-round-too-many:
  about: A fifth round is played after the third point.
  paste: |
    Бой Седоус vs Брусника
    	Седоус	Брусника
    Раунд 1	6	9
    Раунд 2	8	11
    Раунд 3	12	7
    Раунд 4	5	10
    Раунд 5	9	8
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Брусника], counters: {Брусника: {points: 3}, Седоус: {points: 1}}, errors: [[after-end, 5, '*']]}

bare-fourteen-at-plus-four:
  about: A total of 14 at +4 hides a ten that was not re-rolled.
  paste: |
    Громобой (+4)
    Незабудка (+3)
    14
    6
    7
    11
    9
    5
    12
    8
    Громобой вышел победителем.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Громобой], counters: {Громобой: {points: 3}, Незабудка: {points: 1}}, errors: [[crit-missed, 1, Громобой]], changes_result: false}

bonus-grows-at-match-point:
  about: With no sheet, one fighter adds 5 instead of 3 in the last round.
  paste: |
    Хмель против Золы
    (1) Хмель: 6 (+3) = 9 | Зола: 3 (+4) = 7
    (2) Хмель: 2 (+3) = 5 | Зола: 5 (+4) = 9
    (3) Хмель: 9 (+3) = 12 | Зола: 4 (+4) = 8
    (4) Хмель: 1 (+3) = 4 | Зола: 8 (+4) = 12
    (5) Хмель: 6 (+5) = 11 | Зола: 6 (+4) = 10
    Побеждает Хмель
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Зола], counters: {Зола: {points: 3}, Хмель: {points: 2}}, errors: [[wrong-bonus, 5, Хмель]], changes_result: true, also: [bonus-unverified]}

markdown-grid-to-four:
  about: A stated target of four keeps the fight open at 3:1.
  paste: |
    Плющ (+3) vs Галка (+3), договорились до 4 побед
    | № | Плющ | Галка |
    |---|---|---|
    | 1 | 6+3=9 | 2+3=5 |
    | 2 | 8+3=11 | 7+3=10 |
    | 3 | 1+3=4 | 9+3=12 |
    | 4 | 5+3=8 | 4+3=7 |
  status: ok
  fights:
  - {system: clans, status: ok, finished: false, winners: [], counters: {Плющ: {points: 3}, Галка: {points: 1}}}

column-one-cell-short-2:
  about: Nine totals for two fighters and a stated winner.
  paste: |
    Полынь
    Стриж
    9
    6
    5
    11
    12
    8
    7
    10
    6
    Победа досталась Полыни.
  status: unsure
  fights:
  - {system: clans, status: unsure, also: [missing-roll]}

tabbed-column-hides-ten:
  about: A total of bonus plus ten in a column.
  paste: |
    Буревестник (+4)	Лоза (+3)
    9	5
    14	8
    11	6
    Выиграл Буревестник
  status: errors
  fights:
  - {system: clans, status: errors, finished: true, winners: [Буревестник], counters: {Буревестник: {points: 3}, Лоза: {points: 0}}, errors: [[crit-missed, 2, Буревестник]], changes_result: false}

bare-column-with-crit:
  about: A flattened column with a legal crit total.
  paste: |
    Тина (+3)
    Жаворонок (+3)
    11
    6
    7
    18
    9
    5
    4
    10
    8
    12
    Бой выигран Жаворонком.
  status: ok
  fights:
  - {system: clans, status: ok, finished: true, winners: [Жаворонок], counters: {Жаворонок: {points: 3}, Тина: {points: 2}}}

ascii-box-to-five:
  about: A boxed table played to five.
  paste: |
    Беркут (+4) против Луня (+4), бой до пяти очков
    +-------+--------+------+
    | Раунд | Беркут | Лунь |
    +-------+--------+------+
    | 1     | 11     | 7    |
    | 2     | 9      | 6    |
    | 3     | 12     | 10   |
    | 4     | 5      | 13   |
    | 5     | 8      | 6    |
    | 6     | 13     | 9    |
    +-------+--------+------+
    Итог: 5:1, победа Беркута
  status: ok
  fights:
  - {system: clans, status: ok, finished: true, winners: [Беркут], counters: {Беркут: {points: 5}, Лунь: {points: 1}}}

pipes-with-round-numbers:
  about: A KOI8-R table with a round column.
  paste: "вПК уЩЮЙЛ vs чШАЗБ\r\nтБХОД | уЩЮЙЛ (+2) | чШАЗБ (+3)\r\n1 | 11 | 6\r\n2 | 4 | 9\r\n3 | 8 | 7\r\n4 | 10 | 5\r\nрПВЕДЙФЕМШ: уЩЮЙЛ\r\n"
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сычик], counters: {Сычик: {points: 3}, Вьюга: {points: 1}}}

dash-pairs-wrong-victor:
  about: The pairs give the second cat the fight.
  paste: |
    Бой Желудь vs Полынь
    Желудь - Полынь
    9 - 11
    12 - 7
    5 - 8
    6 - 10
    Верх одержал Желудь.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Полынь], counters: {Полынь: {points: 3}, Желудь: {points: 1}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

column-still-waiting:
  about: An odd cell with no winner stated is a waiting round.
  paste: |
    Бой Наледь vs Шмель
    Наледь
    Шмель
    12
    5
    6
    9
    8
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Наледь: {points: 1}, Шмель: {points: 1}}}

column-one-short:
  about: Nine cells for two cats with a winner named.
  paste: |
    Пырей
    Ряска
    8
    5
    6
    11
    12
    9
    7
    10
    4
    Из схватки победителем вышел Пырей.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

numbered-cells:
  about: A flattened table with round labels.
  paste: |
    Бой Вяз vs Горностайка
    Раунд
    Вяз
    Горностайка
    1
    7
    12
    2
    11
    6
    3
    5
    9
    4
    8
    10
    Бой выиграла Горностайка.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Горностайка], counters: {Горностайка: {points: 3}, Вяз: {points: 1}}}

roman-rounds-wrong-score:
  about: The score is 3 to 1, not 3 to 2.
  paste: |
    Щербатый [+4] vs Крапивница [+3]
    I. Щербатый 5+4=9 | Крапивница 8+3=11
    II. Щербатый 7+4=11 | Крапивница 2+3=5
    III. Щербатый 3+4=7 | Крапивница 4+3=7
    IV. Щербатый 9+4=13 | Крапивница 6+3=9
    V. Щербатый 6+4=10 | Крапивница 1+3=4
    Закрываю со счётом 3:2 в пользу Щербатого.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Щербатый], counters: {Щербатый: {points: 3}, Крапивница: {points: 1}}, errors: [[wrong-score, '*', '*']]}

markdown-totals-wrong-champion:
  about: The table gives Иней the fight.
  paste: |
    | Раунд | Пижма (+2) | Иней (+3) |
    |---|---|---|
    | 1 | 9 | 6 |
    | 2 | 4 | 11 |
    | 3 | 10 | 7 |
    | 4 | 5 | 8 |
    | 5 | 7 | 9 |
    Поздравляем Пижму с победой!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Иней], counters: {Иней: {points: 3}, Пижма: {points: 2}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

tabbed-totals:
  about: A table of totals pasted with tabs.
  paste: |
    №	Стрекоза	Багульник
    1	8	11
    2	12	6
    3	7	7
    4	5	9
    5	10	12
    Выиграл Багульник, счёт 1:3
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Багульник], counters: {Багульник: {points: 3}, Стрекоза: {points: 1}}}

column-cell-dropped:
  about: A score column has lost a cell.
  paste: |
    Дубрава
    Сизарь
    9
    6
    5
    11
    12
    8
    10
    Победу одержала Дубрава.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

column-hides-a-ten:
  about: A total of 14 at +4 is a missed crit.
  paste: |
    Смолка (+4)
    Пескарь (+3)
    9
    6
    14
    8
    11
    10
    Бой выиграла Смолка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Смолка], counters: {Смолка: {points: 3}, Пескарь: {points: 0}}, errors: [[crit-missed, 2, Смолка]], changes_result: false}

spreadsheet-wrong-champion:
  about: A tab-separated table of totals whose closing line names the loser.
  paste: |
    Бой Зарянка vs Кремень
    Раунд	Зарянка	Кремень
    1	9	6
    2	5	11
    3	8	12
    4	10	7
    5	6	9
    Победитель: Зарянка
    (скопировала из гугл-таблицы, надеюсь не поехало)
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кремень], counters: {Зарянка: {points: 2}, Кремень: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

score-runs-ahead:
  about: The rounds are right but the final score gives the loser two points.
  paste: |
    Тренька: Ольшаник [+3] — Сорока [+3]

    #1 | Ольшаник d10=4, +3, итог 7 | Сорока d10=9, +3, итог 12 | берёт Сорока
    #2 | Ольшаник d10=8, +3, итог 11 | Сорока d10=5, +3, итог 8 | берёт Ольшаник
    #3 | Ольшаник d10=6, +3, итог 9 | Сорока d10=6, +3, итог 9 | ничья
    #4 | Ольшаник d10=2, +3, итог 5 | Сорока d10=7, +3, итог 10 | берёт Сорока
    #5 | Ольшаник d10=3, +3, итог 6 | Сорока d10=4, +3, итог 7 | берёт Сорока

    Финальный счёт 3:2 в пользу Сороки, гг
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сорока], counters: {Ольшаник: {points: 1}, Сорока: {points: 3}}, errors: [[wrong-score, '*', '*']]}

column-in-the-first-post:
  about: A flattened score column with a drawn row; right.
  paste: |
    Бой Полынь vs Желудёвик
    описание темы, обновляю по мере бросков

    Полынь
    Желудёвик
    7
    7
    12
    5
    6
    11
    17
    9
    10
    8

    Полынь выходит из боя победительницей. Спасибо за игру ♥
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Полынь], counters: {Полынь: {points: 3}, Желудёвик: {points: 1}}}

column-lost-a-cell:
  about: A score column with nine numbers and a stated winner.
  paste: |
    Бой Чернохвост vs Ивушка

    Чернохвост
    Ивушка
    8
    11
    12
    6
    9
    10
    7
    11
    5

    Победу одержал Чернохвост. Таблицу правил с телефона, могло что-то слететь.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

story-then-column:
  about: A literary summary followed by the flattened score column.
  paste: |
    Бой Златоуска vs Кремень

    Они дрались молча, как дерутся только бывшие друзья. Осины роняли на них последние листья, и к закату поляна была жёлтой, а потом уже не только жёлтой. Никто из патруля не вмешался.

    Златоуска
    Кремень
    9
    11
    12
    6
    8
    8
    17
    10
    7
    5

    Златоуска выходит из боя победительницей. Оба воители, у обоих +3.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Златоуска], counters: {Златоуска: {points: 3}, Кремень: {points: 1}}}

four-seasons:
  about: Prose with emoji dice lines under weather headings.
  paste: |
    Янтарница (старшая воительница) ✦ против ✦ Волчеягодника (воитель)

    Рассвет. Паутина в росе, и жаль рвать её боком, но приходится.
    🎲 Янтарница: 6+4=10
    🎲 Волчеягодник: 8+3=11
    0:1

    Солнце поднялось над елями. Она вспомнила, что старше, и перестала бегать.
    🎲 Янтарница: 7+4=11
    🎲 Волчеягодник: 2+3=5
    1:1

    Набежала туча. Он злился, а злость — плохая опора для лап.
    🎲 Янтарница: 4+4=8
    🎲 Волчеягодник: 3+3=6
    2:1

    Первые капли смыли с травы всё, что они тут натворили.
    🎲 Янтарница: 9+4=13
    🎲 Волчеягодник: 9+3=12
    3:1

    🏆 Победа Янтарницы
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Янтарница], counters: {Янтарница: {points: 3}, Волчеягодник: {points: 1}}}

column-after-school:
  about: A bare score column under a teenager's note, with a tie.
  paste: |
    вот наш бой, засчитайте на награду плиз 👉👈

    Ромашка
    Коршунёнок
    6
    9
    8
    8
    11
    4
    10
    7
    5
    3
    Победила Ромашка
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ромашка], counters: {Ромашка: {points: 3}, Коршунёнок: {points: 1}}}

column-misses-crit:
  about: A score column where 14 at +4 is a 10 not re-rolled.
  paste: |
    Бой Буковик (старший воитель) vs Заноза (воитель)
    Буковик	Заноза
    9	11
    14	8
    12	7
    10	6
    выиграл Буковик, кто не верит смотрите посты
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Буковик], counters: {Буковик: {points: 3}, Заноза: {points: 1}}, errors: [[crit-missed, 2, Буковик]]}

column-names-the-loser:
  about: A flattened score column whose closing line names the loser.
  paste: |
    Полынь (+3) vs Шершень (+4)

    Полынь
    Шершень
    10
    13
    6
    11
    4
    5
    По итогам бросков победу празднует Полынь.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шершень], counters: {Полынь: {points: 0}, Шершень: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

slip-turns-the-round:
  about: A bad sum turns a round, so the fight is not over.
  paste: |
    Каштан (воитель) х Вьюга (глашатая)
    #1
    Каштан | куб 2 | бонус +3 | сумма 5
    Вьюга | куб 8 | бонус +4 | сумма 12
    +1 Вьюге [0:1]
    #2
    Каштан | куб 9 | бонус +3 | сумма 12
    Вьюга | куб 4 | бонус +4 | сумма 8
    +1 Каштану [1:1]
    #3
    Каштан | куб 1 | бонус +3 | сумма 6
    Вьюга | куб 1 | бонус +4 | сумма 5
    +1 Каштану [2:1]
    #4
    Каштан | куб 8 | бонус +3 | сумма 11
    Вьюга | куб 6 | бонус +4 | сумма 10
    +1 Каштану [3:1]
    gg, победа Каштана
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Каштан: {points: 2}, Вьюга: {points: 2}}, errors: [[bad-sum, 3, Каштан]]}

programmer-arrows:
  about: A programmer's compact notation with a crit.
  paste: |
    // Шквал (предводитель) vs Мятлик (глашатай)
    R1: Шквал d10(3)+5=8 | Мятлик d10(7)+4=11 => Мятлик (0:1)
    R2: Шквал d10(10)+d10(3)+5=18 | Мятлик d10(3)+4=7 => Шквал (1:1)
    R3: Шквал d10(7)+5=12 | Мятлик d10(8)+4=12 => ничья (1:1)
    R4: Шквал d10(4)+5=9 | Мятлик d10(1)+4=5 => Шквал (2:1)
    R5: Шквал d10(6)+5=11 | Мятлик d10(6)+4=10 => Шквал (3:1)
    // победитель: Шквал
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Шквал], counters: {Шквал: {points: 3}, Мятлик: {points: 1}}}

column-short-of-a-cell:
  about: A column with an odd count of numbers and a stated winner.
  paste: |
    перенесла из описания темы, бой Крыжовник vs Пороша
    Крыжовник
    Пороша
    9
    6
    5
    11
    12
    8
    7
    10
    4
    Победу в этом бою одержала Пороша.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

column-with-ranks-row:
  about: A score column under a two-line roster.
  paste: |
    Бой Вьюга vs Камыш
    Вьюга — предводительница.
    Камыш — воитель.

    Вьюга
    Камыш
    10
    11
    12
    9
    10
    10
    23
    4
    10
    5
    Победу одержала Вьюга.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Вьюга], counters: {Вьюга: {points: 3}, Камыш: {points: 1}}}

tab-sheet-wrong-score:
  about: A spreadsheet paste whose final score is wrong.
  paste: |
    Раунд	Рябина (воительница)	Валун (старший воитель)
    1	1+3=4	8+4=12
    2	9+3=12	7+4=11
    3	4+3=7	9+4=13
    4	7+3=10	3+4=7
    5	3+3=6	4+4=8
    Победил Валун со счётом 3:1
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Валун], counters: {Рябина: {points: 2}, Валун: {points: 3}}, errors: [[wrong-score, '*', '*']]}

column-crowns-the-loser:
  about: A bare column names the wrong winner.
  paste: |
    Описание темы (оба воители)
    Мятлик : Сажа
    12 : 8
    6 : 9
    6 : 10
    10 : 9
    7 : 12
    В бою победил Мятлик
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сажа], counters: {Мятлик: {points: 2}, Сажа: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

crit-added-wrong-2:
  about: A crit's total is added up wrong.
  paste: |
    Лазурь (в-ца, +3) VS Копоть (ст. оруж., +2)
    [Раунд 1] Лазурь: d10=6, +3, =9 | Копоть: d10=5, +2, =7
    [Раунд 2] Лазурь: d10=8, +3, =11 | Копоть: d10=10, переброс d10=5, +2, =15
    [Раунд 3] Лазурь: d10=9, +3, =12 | Копоть: d10=2, +2, =4
    [Раунд 4] Лазурь: d10=3, +3, =6 | Копоть: d10=1, +2, =3
    [Итог] победа: Лазурь
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лазурь], counters: {Лазурь: {points: 3}, Копоть: {points: 1}}, errors: [[crit-miscounted, 2, Копоть]]}

markdown-to-five:
  about: A Markdown table to five points, unfinished after four.
  paste: |
    **Бойцы:** Утёс (старший воитель), Фиалка (воительница)
    **Условие:** до 5 очков

    | № | Утёс | Фиалка | Счёт |
    |--|--|--|--|
    | 1 | 7+4=11 | 5+3=8 | 1:0 |
    | 2 | 3+4=7 | 6+3=9 | 1:1 |
    | 3 | 2+4=6 | 2+3=5 | 2:1 |
    | 4 | 5+4=9 | 2+3=5 | 3:1 |
    | 5 | 4+4=8 | 6+3=9 | 3:2 |
    | 6 | 7+4=11 | 7+3=10 | 4:2 |
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Утёс: {points: 4}, Фиалка: {points: 2}}}

column-hides-a-ten-2:
  about: A column total is exactly bonus plus ten.
  paste: |
    Смерч (старший воитель)
    Белка (воительница)
    6
    4
    8
    11
    14
    7
    11
    4
    Смерч одерживает победу.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Смерч], counters: {Смерч: {points: 3}, Белка: {points: 1}}, errors: [[crit-missed, 3, Смерч]]}

column-with-wrong-name:
  about: A flattened column whose closing line names the loser.
  paste: |
    Бой Зяблик vs Чернобурка
    Зяблик
    Чернобурка
    9
    6
    5
    11
    12
    8
    4
    7
    11
    10
    Победа в бою достаётся Чернобурке, поздравляем!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Зяблик], counters: {Зяблик: {points: 3}, Чернобурка: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

markdown-score-drift:
  about: A pipe table whose stated final score is 3:0 although the loser took a round.
  paste: |
    Свела всё в табличку, чтобы не листать.

    | Раунд | Горностайка (+3) | Бурелом (+4) |
    |---|---|---|
    | 1 | 9+3=12 | 5+4=9 |
    | 2 | 2+3=5 | 6+4=10 |
    | 3 | 7+3=10 | 1+4=5 |
    | 4 | 8+3=11 | 3+4=7 |

    Счёт 3:0 в пользу Горностайки.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Горностайка], counters: {Горностайка: {points: 3}, Бурелом: {points: 1}}, errors: [[wrong-score, '*', '*']]}

one-more-for-luck-5:
  about: The players roll a fifth round after 3:1.
  paste: |
    Камнелом (+4) — Пижма (+3)

    1) Камнелом 6+4 → 10 | Пижма 4+3 → 7
    2) Камнелом 3+4 → 7 | Пижма 9+3 → 12
    3) Камнелом 7+4 → 11 | Пижма 2+3 → 5
    4) Камнелом 8+4 → 12 | Пижма 8+3 → 11
    5) Камнелом 1+4 → 5 | Пижма 6+3 → 9

    вроде всё? мы запутались, кто-нибудь гляньте
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Камнелом], counters: {Камнелом: {points: 3}, Пижма: {points: 1}}, errors: [[after-end, '*', '*']]}

column-waiting-reply:
  about: A column whose last round waits for the second cat.
  paste: |
    Бой Светлячок vs Ненастье
    Светлячок
    Ненастье
    11
    7
    6
    9
    8
    5
    10
    Ненастье, твой бросок, не пропадай :)
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Светлячок: {points: 2}, Ненастье: {points: 1}}}

column-cell-lost:
  about: Nine numbers for two cats with a winner stated.
  paste: |
    Бой Зимородок vs Паутинка
    (скопировала из шапки темы, таблица развалилась)
    Зимородок
    Паутинка
    8
    11
    12
    6
    7
    9
    10
    5
    11
    Зимородок вышел из боя победителем.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

spreadsheet-die-bonus-total:
  about: A spreadsheet with die, bonus and total columns; a tie is given away.
  paste: |
    Бой Вьюрок vs Лиходей
    Раунд	Кто	Кубик	Бонус	Итог
    1	Вьюрок	7	+2	9
    1	Лиходей	3	+4	7
    2	Вьюрок	2	+2	4
    2	Лиходей	6	+4	10
    3	Вьюрок	8	+2	10
    3	Лиходей	6	+4	10
    Третий раунд выиграл Лиходей.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вьюрок: {points: 1}, Лиходей: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

bonus-creeps-at-the-end:
  about: No sheets; one bonus grows in the deciding round.
  paste: |
    дымок против рябины

    дымок 6+2=8 | рябина 3+3=6
    дымок 2+2=4 | рябина 7+3=10
    дымок 9+2=11 | рябина 5+3=8
    дымок 4+2=6 | рябина 8+3=11
    дымок 7+4=11 | рябина 7+3=10

    дымок вин
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рябина], counters: {Дымок: {points: 2}, Рябина: {points: 3}}, errors: [[wrong-bonus, 5, Дымок]]}

split-header-sheet:
  about: A sheet with die and total columns per fighter; a bad sum.
  paste: |
    Тренировка: Ручеёк (старший оруженосец) и Гром (воитель)

    №	Ручеёк кубик	Ручеёк итог	Гром кубик	Гром итог
    1	7	9	3	6
    2	4	6	8	11
    3	9	11	5	9
    4	6	8	2	5

    Выиграл Ручеёк
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ручеёк], counters: {Ручеёк: {points: 3}, Гром: {points: 1}}, errors: [[bad-sum|wrong-bonus, 3, Гром]]}

column-short-of-a-cell-2:
  about: A flattened column with an odd count and a stated winner.
  paste: |
    Бой Ястребинка vs Мшистый
    (скопировала из шапки)
    Ястребинка
    Мшистый
    11
    6
    5
    9
    12
    8
    4
    10
    7
    Ястребинка вышла победительницей.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

table-with-remarks:
  about: A table with running score and a remarks column.
  paste: |
    Бой Зимородок vs Папоротница

    Раунд	Зимородок (+3)	Папоротница (+4)	Счёт	Примечание
    1	7+3=10	2+4=6	1:0	бодро начал
    2	3+3=6	5+4=9	1:1	третья тройка за неделю
    3	8+3=11	7+4=11	1:1	ничья
    4	4+3=7	10+2+4=16	1:2	крит
    5	9+3=12	9+4=13	1:3	решил бонус

    Победа Папоротницы
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Папоротница], counters: {Зимородок: {points: 1}, Папоротница: {points: 3}}}

column-with-wrong-name-2:
  about: A topic description column naming the loser as winner.
  paste: |
    Бой Ольхогрив vs Сойка (у Нагретых Камней)
    Ольхогрив
    Сойка
    7
    11
    12
    8
    6
    9
    5
    10
    По итогам бросков верх одержал Ольхогрив.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сойка], counters: {Ольхогрив: {points: 1}, Сойка: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

spreadsheet-tabs-to-four:
  about: A tab-separated sheet of a fight to four; right.
  paste: |
    Терновник (+3) против Иволги (+3), договорились до 4 очков
    Раунд	Терновник	Иволга	Кому очко
    1	5+3=8	8+3=11	Иволга
    2	9+3=12	3+3=6	Терновник
    3	4+3=7	2+3=5	Терновник
    4	7+3=10	7+3=10	никому
    5	6+3=9	1+3=4	Терновник
    6	8+3=11	6+3=9	Терновник
    Победил Терновник (4:1)
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Терновник], counters: {Терновник: {points: 4}, Иволга: {points: 1}}}

final-score-inflated:
  about: The right winner with a wrong final score.
  paste: |
    Участники: Багульник (глашатай), Снежинка (воительница)
    Локация: Гремящая тропа
    Причина: метки не там

    Ход 1 | Багульник: 7 (+4) 11 | Снежинка: 6 (+3) 9
    Ход 2 | Багульник: 2 (+4) 6 | Снежинка: 7 (+3) 10
    Ход 3 | Багульник: 9 (+4) 13 | Снежинка: 2 (+3) 5
    Ход 4 | Багульник: 3 (+4) 7 | Снежинка: 5 (+3) 8
    Ход 5 | Багульник: 8 (+4) 12 | Снежинка: 8 (+3) 11

    Финальный счёт: 3:1
    Победитель: Багульник
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Багульник], counters: {Багульник: {points: 3}, Снежинка: {points: 2}}, errors: [[wrong-score, '*', '*']]}

pipe-table-wrong-cell:
  about: A table whose winner column is wrong in one row.
  paste: |
    Гроздовик (+3) и Кувшинка (+3), спор за отмель

    № | Гроздовик | Кувшинка | Раунд взял
    1 | 7+3=10 | 4+3=7 | Гроздовик
    2 | 2+3=5 | 5+3=8 | Гроздовик
    3 | 3+3=6 | 9+3=12 | Кувшинка

    (таблица дополняется)
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Гроздовик: {points: 1}, Кувшинка: {points: 2}}, errors: [[wrong-outcome, 2, '*']]}

pipe-table-with-remarks:
  about: A pipe table with a column of explanations, a crit and a tie.
  paste: |
    Бой Пижма vs Гром (оба воители)

    | Раунд | Пижма | Гром | Пояснение |
    |---|---|---|---|
    | 1 | 6+3=9 | 8+3=11 | очко Грому |
    | 2 | 10+4+3=17 | 9+3=12 | крит с перебросом, очко Пижме |
    | 3 | 5+3=8 | 5+3=8 | ничья, очко никому |
    | 4 | 7+3=10 | 2+3=5 | очко Пижме |
    | 5 | 4+3=7 | 1+3=4 | очко Пижме, третье |

    Победительница — Пижма.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Пижма], counters: {Пижма: {points: 3}, Гром: {points: 1}}}

column-and-its-gloss:
  about: A bare score column followed by a moderator's explanation of the crit.
  paste: |
    Бой Иней (+4) vs Лещина (+3)
    Иней
    Лещина
    9
    12
    19
    8
    11
    6
    13
    10
    Иней одержал победу в бою.
    Прим. модератора: большое число во второй строке — это крит, всё честно, я проверяла.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Иней], counters: {Иней: {points: 3}, Лещина: {points: 1}}}

column-hides-a-ten-3:
  about: 'A bare column with 14 at +4: a 10 was not re-rolled.'
  paste: |
    Буревестник (старший воитель) vs Ряска (воительница)
    Буревестник
    Ряска
    8
    6
    7
    11
    14
    9
    12
    5
    Победу одержал Буревестник, три раунда против одного.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Буревестник], counters: {Буревестник: {points: 3}, Ряска: {points: 1}}, errors: [[crit-missed, 3, Буревестник]]}

spreadsheet-early-win:
  about: A pipe table in which a win is declared at two points.
  paste: |
    Раунд | Лопух (+3) | Ряска (+3)
    1 | 7+3=10 | 2+3=5
    2 | 4+3=7 | 4+3=7
    3 | 1+3=4 | 8+3=11
    4 | 9+3=12 | 6+3=9

    Бой окончен, Лопух победил. Можно закрывать темку
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лопух: {points: 2}, Ряска: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

archive-pipe-table:
  about: A pipe table with a running score.
  paste: |
    Архив поединков, сезон Голых Деревьев
    Кремень (глашатай) — Лунноцвет (предводитель)

    | Раунд | Кремень | Лунноцвет | Счёт |
    |---|---|---|---|
    | 1 | 7+4=11 | 7+5=12 | 0:1 |
    | 2 | 9+4=13 | 2+5=7 | 1:1 |
    | 3 | 2+4=6 | 5+5=10 | 1:2 |
    | 4 | 10+5+4=19 (крит) | 8+5=13 | 2:2 |
    | 5 | 8+4=12 | 4+5=9 | 3:2 |

    Победитель — Кремень. В летопись внесено.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Кремень], counters: {Кремень: {points: 3}, Лунноцвет: {points: 2}}}

column-from-the-description:
  about: A flattened column with a crit total and a tie.
  paste: |
    Бой Сумрак vs Брусника

    Сумрак
    Брусника
    7
    9
    16
    8
    6
    6
    5
    12
    10
    11

    Брусника выиграла этот бой.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Брусника], counters: {Сумрак: {points: 1}, Брусника: {points: 3}}}

hidden-ten-in-totals:
  about: Bare totals, one of them exactly bonus plus ten.
  paste: |
    Клевер (старший воитель, +4) vs Сажа (воительница, +3)
    в таблице итоги, бонус уже внутри

    Раунд   Клевер   Сажа
    1       8        6
    2       5        11
    3       14       9
    4       12       7

    Клевер забирает бой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Клевер], counters: {Клевер: {points: 3}, Сажа: {points: 1}}, errors: [[crit-missed, 3, Клевер]]}

ascii-box-table:
  about: A box-drawn table with a winner column.
  paste: |
    Крыжовник (ст. оруженосец) против Золы (ст. оруженосец)
    +-------+-----------+---------+-----------+
    | раунд | Крыжовник | Зола    | кому очко |
    +-------+-----------+---------+-----------+
    | 1     | 2+2=4     | 7+2=9   | Зола      |
    | 2     | 8+2=10    | 4+2=6   | Крыжовник |
    | 3     | 6+2=8     | 6+2=8   | ничья     |
    | 4     | 3+2=5     | 5+2=7   | Зола      |
    | 5     | 1+2=3     | 9+2=11  | Зола      |
    +-------+-----------+---------+-----------+
    Испытание выиграла Зола.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Зола], counters: {Крыжовник: {points: 1}, Зола: {points: 3}}}

bare-column-ok:
  about: A bare column with a tie and a homely last line.
  paste: |
    Бой Щеглохвост vs Наледь
    Щеглохвост
    Наледь
    9
    6
    7
    7
    5
    11
    12
    8
    10
    4
    Сильнее сегодня оказался Щеглохвост.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Щеглохвост], counters: {Щеглохвост: {points: 3}, Наледь: {points: 1}}}

one-more-for-luck-8:
  about: The players roll on after three points.
  paste: |
    Рогоз (воитель) vs Пушинка (оруженосец)
    #1 Рогоз 6+3=9 | Пушинка 4+1=5
    #2 Рогоз 8+3=11 | Пушинка 9+1=10
    #3 Рогоз 3+3=6 | Пушинка 2+1=3
    Пушинка ещё держится, едем дальше!
    #4 Рогоз 1+3=4 | Пушинка 7+1=8
    #5 Рогоз 9+3=12 | Пушинка 5+1=6
    Вот теперь конец, выиграл Рогоз
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рогоз], counters: {Рогоз: {points: 3}, Пушинка: {points: 0}}, errors: [[after-end, '*', '*']]}

markdown-scoresheet:
  about: A pipe table with a column for who took the round.
  paste: |
    Полынь (+4) против Зяблика (+3)

    | Раунд | Полынь | Зяблик | Кому очко |
    |---|---|---|---|
    | 1 | 3+4=7 | 8+3=11 | Зяблик |
    | 2 | 6+4=10 | 4+3=7 | Полынь |
    | 3 | 2+4=6 | 3+3=6 | никому |
    | 4 | 1+4=5 | 7+3=10 | Зяблик |
    | 5 | 9+4=13 | 9+3=12 | Полынь |
    | 6 | 5+4=9 | 2+3=5 | Полынь |

    Полынь вырвала победу зубами, 3:2.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Полынь], counters: {Полынь: {points: 3}, Зяблик: {points: 2}}}

column-score-in-caption:
  about: A bare column whose caption has the wrong score.
  paste: |
    Бой Смоль vs Жаворонок

    Смоль
    Жаворонок
    11
    6
    5
    9
    10
    7
    4
    12
    8
    11

    Жаворонок выиграл, уступив всего раунд: 3:1.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Жаворонок], counters: {Жаворонок: {points: 3}, Смоль: {points: 2}}, errors: [[wrong-score, '*', '*']]}
  known: asks

markdown-face-columns:
  about: A pipe table with die, strength and sum columns.
  paste: |
    Охота пошла не по плану: Желудь (оруженосец) против Хоря

    | Раунд | Кто | На кубе | Сила | Сумма |
    |---|---|---|---|---|
    | 1 | Желудь | 9 | +1 | 10 |
    | 1 | Хорь | 3 | +2 | 5 |
    | 2 | Желудь | 2 | +1 | 3 |
    | 2 | Хорь | 6 | +2 | 8 |
    | 3 | Желудь | 7 | +1 | 8 |
    | 3 | Хорь | 4 | +2 | 6 |
    | 4 | Желудь | 10 и ещё 1 | +1 | 12 |
    | 4 | Хорь | 9 | +2 | 11 |

    Победитель — Желудь.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Желудь], counters: {Желудь: {points: 3}, Хорь: {points: 1}}}

score-as-round-mark:
  about: Only the running score divides the rounds.
  paste: |
    Подснежник (+2) сдаёт испытание, против него Хмель (+3)

    Подснежник открывает броском на 8 (с бонусом 10), Хмель отвечает броском на 4 (с бонусом 7).
    1:0

    Подснежник показывает 3 (с бонусом 5), Хмель перебивает шестёркой (с бонусом 9).
    1:1

    Подснежнику везёт: 9 (с бонусом 11). Хмелю не очень: 5 (с бонусом 8).
    2:1

    Подснежник добивает семёркой (с бонусом 9), у Хмеля жалкая двойка (с бонусом 5).
    3:1

    Победил Подснежник, испытание пройдено!
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Подснежник], counters: {Подснежник: {points: 3}, Хмель: {points: 1}}}

spreadsheet-sparring:
  about: A tab-separated sheet with face, bonus and total columns.
  paste: |
    Бой Чабрец vs Зарянка (скопировала из таблички, надеюсь не поедет)

    Раунд	Боец	Кубик	Бонус	Итог
    1	Чабрец	4	+4	8
    1	Зарянка	7	+3	10
    2	Чабрец	9	+4	13
    2	Зарянка	8	+3	11
    3	Чабрец	1	+4	5
    3	Зарянка	6	+3	9
    4	Чабрец	5	+4	9
    4	Зарянка	2	+3	5
    5	Чабрец	3	+4	7
    5	Зарянка	9	+3	12

    Победитель: Зарянка (3:2)
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Зарянка], counters: {Зарянка: {points: 3}, Чабрец: {points: 2}}}

leader-to-four-2:
  about: An agreed target of four, an award and a spelled-out crit.
  paste: |
    Договорились биться до 4 побед.
    Ясенезвёзд — предводитель, награда «Великий воин».
    Кремень — глашатай.

    I. Ясенезвёзд: 3 + 6 = 9 | Кремень: 7 + 4 = 11 → Кремень
    II. Ясенезвёзд: 6 + 6 = 12 | Кремень: 5 + 4 = 9 → Ясенезвёзд
    III. Ясенезвёзд: 8 + 6 = 14 | Кремень: 10 + 5 (крит) + 4 = 19 → Кремень
    IV. Ясенезвёзд: 4 + 6 = 10 | Кремень: 2 + 4 = 6 → Ясенезвёзд
    V. Ясенезвёзд: 9 + 6 = 15 | Кремень: 9 + 4 = 13 → Ясенезвёзд
    VI. Ясенезвёзд: 5 + 6 = 11 | Кремень: 3 + 4 = 7 → Ясенезвёзд

    Власть остаётся прежней: Ясенезвёзд побеждает со счётом 4:2.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ясенезвёзд], counters: {Ясенезвёзд: {points: 4}, Кремень: {points: 2}}}

column-for-the-archive:
  about: A flattened column whose stated winner lost 2:3.
  paste: |
    Бой Мятлик vs Головешка
    в архив пожалуйста

    Мятлик
    Головешка
    9
    6
    5
    11
    12
    8
    7
    10
    4
    9

    Верх в бою одержал Мятлик.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Головешка], counters: {Головешка: {points: 3}, Мятлик: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

column-a-cell-short:
  about: Nine numbers for two cats with a winner stated.
  paste: |
    Бой Зверобой vs Капелька

    Зверобой
    Капелька
    11
    6
    5
    9
    8
    12
    7
    10
    4

    Зверобой вышел из боя победителем. Переносила с телефона, могла что-то потерять.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

column-with-thanks:
  about: A flattened score column between a title and thanks.
  paste: |
    Бой Дымохвост vs Крапивница

    Дымохвост
    Крапивница
    8
    11
    12
    5
    17
    9
    6
    7
    9
    10
    Победа достаётся Крапивнице!
    Спасибо за игру, было нервно :3
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Крапивница], counters: {Дымохвост: {points: 2}, Крапивница: {points: 3}}}

column-short-a-cell-2:
  about: Nine numbers for two cats with a winner stated.
  paste: |
    перенесла из шапки, вроде всё

    Мышеглазка
    Прибой
    7
    9
    11
    6
    8
    12
    10
    5
    9
    Прибой победил в этом бою.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

column-hides-a-ten-4:
  about: A total of 14 at +4 in a score column.
  paste: |
    Гранит (старший воитель, +4) против Лисохвостки (воительница, +3)

    Гранит
    Лисохвостка
    9
    6
    14
    8
    7
    11
    12
    5
    Гранит выходит из боя победителем.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гранит], counters: {Гранит: {points: 3}, Лисохвостка: {points: 1}}, errors: [[crit-missed, 2, Гранит]]}

night-shift-sum:
  about: A tired moderator's log with 8+4 as 11.
  paste: |
    Ворон, ст. воитель, +4
    Лещина, воительница, +3

    р.1 | Ворон 3+4=7 | Лещина 6+3=9 | 0:1
    р.2 | Ворон 8+4=11 | Лещина 3+3=6 | 1:1
    р.3 | Ворон 6+4=10 | Лещина 5+3=8 | 2:1
    р.4 | Ворон 9+4=13 | Лещина 2+3=5 | 3:1

    Итог: Ворон победил. Считал после ночной смены.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ворон], counters: {Ворон: {points: 3}, Лещина: {points: 1}}, errors: [[bad-sum, 2, Ворон]]}

pipe-table-totals:
  about: A Markdown table of totals with a score column.
  paste: |
    ### Лунноцвет (+3) vs Шиповник (+3)

    | Раунд | Лунноцвет | Шиповник | Счёт |
    |:-:|:-:|:-:|:-:|
    | 1 | 8 | 6 | 1:0 |
    | 2 | 7 | 7 | 1:0 |
    | 3 | 5 | 12 | 1:1 |
    | 4 | 11 | 9 | 2:1 |
    | 5 | 10 | 4 | 3:1 |

    **Победил Лунноцвет.**
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Лунноцвет], counters: {Лунноцвет: {points: 3}, Шиповник: {points: 1}}}

column-thistle:
  about: A flattened score column naming the loser as winner.
  paste: |
    Бой Зарянка vs Репейник
    Зарянка
    Репейник
    11
    6
    5
    9
    12
    8
    7
    10
    4
    11
    Победу в бою одержала Зарянка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Репейник], counters: {Репейник: {points: 3}, Зарянка: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

spreadsheet-winner-cell:
  about: A tab-separated table whose winner cell in round 2 is wrong.
  paste: |
    Бой Наледь (+3) vs Рябина (+3)
    Раунд	Наледь	Рябина	Кто взял раунд
    1	8+3=11	5+3=8	Наледь
    2	4+3=7	6+3=9	Наледь
    3	2+3=5	7+3=10	Рябина
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Наледь: {points: 1}, Рябина: {points: 2}}, errors: [[wrong-outcome, '*', '*']]}

column-fourteen:
  about: A column with a total of bonus plus ten.
  paste: |
    Седоус (+4)
    Плотва (+3)
    9
    6
    7
    11
    14
    8
    12
    5
    Седоус выиграл этот бой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Седоус], counters: {Седоус: {points: 3}, Плотва: {points: 1}}, errors: [[crit-missed, 3, Седоус]]}

column-one-short-2:
  about: A column that has lost a number, with a winner stated.
  paste: |
    Бой Лютик vs Сорока (копирую из описания темы)
    Лютик
    Сорока
    8
    11
    10
    6
    5
    9
    7
    12
    4
    Сорока победила.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

md-table-ten-missed:
  about: A Markdown table with a 10 that is not re-rolled.
  paste: |
    **Заморозок** (предводитель) против **Ряски** (воительница)

    | № | Заморозок | Ряска | Счёт |
    |:-:|:-:|:-:|:-:|
    | 1 | 4 + 5 = 9 | 5 + 3 = 8 | 1:0 |
    | 2 | 7 + 5 = 12 | 3 + 3 = 6 | 2:0 |
    | 3 | 10 + 5 = 15 | 9 + 3 = 12 | 3:0 |

    Победа: **Заморозок**. Ряска изгнана, сюжет в теме лагеря.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Заморозок], counters: {Заморозок: {points: 3}, Ряска: {points: 0}}, errors: [[crit-missed, 3, Заморозок]]}

column-with-thanks-2:
  about: A flattened column with a tie and a chatty closing line.
  paste: |
    Бой Вьюрок vs Ледяника
    Вьюрок
    Ледяника
    8
    8
    5
    11
    12
    6
    7
    9
    4
    10
    Победу вырвала Ледяника, с чем её и поздравляем ♥
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ледяника], counters: {Вьюрок: {points: 1}, Ледяника: {points: 3}}}

deputy-to-four:
  about: An agreed target of four points, with arrows and running scores.
  paste: |
    ✦ Показательный поединок на Совете ✦
    Грач — глашатай (+4)
    Медуница — старшая воительница (+4)
    Условились биться до 4 очков.

    I. Грач 7+4 → 11 | Медуница 3+4 → 7 | 1:0
    II. Грач 2+4 → 6 | Медуница 9+4 → 13 | 1:1
    III. Грач 8+4 → 12 | Медуница 5+4 → 9 | 2:1
    IV. Грач 6+4 → 10 | Медуница 1+4 → 5 | 3:1
    V. Грач 3+4 → 7 | Медуница 4+4 → 8 | 3:2
    VI. Грач 9+4 → 13 | Медуница 6+4 → 10 | 4:2

    Верх одерживает Грач.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Грач], counters: {Грач: {points: 4}, Медуница: {points: 2}}}

markdown-round-swapped:
  about: A markdown table giving round 3 to the lower total.
  paste: |
    **Можжевельник** (+4) против **Зыбь** (+3)

    | № | Можжевельник | Зыбь | Кто взял |
    |---|---|---|---|
    | 1 | 6+4=10 | 2+3=5 | Можжевельник |
    | 2 | 1+4=5 | 8+3=11 | Зыбь |
    | 3 | 4+4=8 | 6+3=9 | Можжевельник |

    Остальное докинем в субботу.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Можжевельник: {points: 1}, Зыбь: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

column-declared-early:
  about: A column at 2:1 with a winner already declared.
  paste: |
    Бой Ясень (+3) vs Метелица (+4)

    Ясень
    Метелица
    11
    7
    6
    12
    9
    9
    12
    8

    Ясень выходит из боя победителем.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ясень: {points: 2}, Метелица: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

column-fourteen-2:
  about: A column total of 14 at +4 hides an unrolled crit.
  paste: |
    Бой Валун (+4) vs Ласточка (+3)
    Валун
    Ласточка
    7
    11
    14
    6
    12
    9
    10
    5
    В этом бою сильнее оказался Валун.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Валун], counters: {Валун: {points: 3}, Ласточка: {points: 1}}, errors: [[crit-missed, 2, Валун]]}

moons-instead-of-rank:
  about: Ages in moons give the Strength.
  paste: |
    Отец и дочь выясняют отношения.
    Буковник, 63 луны, против Капели, 20 лун.

    Раунд 1 | Буковник: 3 (+4) = 7 | Капель: 8 (+3) = 11 | ведёт Капель
    Раунд 2 | Буковник: 6 (+4) = 10 | Капель: 5 (+3) = 8 | 1:1
    Раунд 3 | Буковник: 9 (+4) = 13 | Капель: 7 (+3) = 10 | 2:1
    Раунд 4 | Буковник: 5 (+4) = 9 | Капель: 1 (+3) = 4 | 3:1

    Буковник побеждает. Но из племени она всё равно уйдёт.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Буковник], counters: {Буковник: {points: 3}, Капель: {points: 1}}}

column-heather:
  about: A flattened score column with a tie and a crit total.
  paste: |
    Бой Вересковая vs Гром
    Описание темы:
    Вересковая
    Гром
    9
    6
    5
    11
    8
    8
    17
    12
    4
    7
    11
    10
    Вересковая вышла из боя победительницей.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Вересковая], counters: {Вересковая: {points: 3}, Гром: {points: 2}}}

markdown-wrong-champion:
  about: A pipe table; the rounds give the fight to the other cat.
  paste: |
    **Тренировка: Ястребок (+2) и Полынь (+2)**

    | № | Ястребок | Полынь |
    |---|---|---|
    | 1 | 8+2=10 | 3+2=5 |
    | 2 | 4+2=6 | 7+2=9 |
    | 3 | 9+2=11 | 6+2=8 |
    | 4 | 1+2=3 | 2+2=4 |
    | 5 | 5+2=7 | 8+2=10 |

    Победитель: Ястребок. Наставники, заберите детей.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Полынь], counters: {Полынь: {points: 3}, Ястребок: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

column-at-sixes:
  about: A score column whose stated final score is wrong.
  paste: |
    Можжевельник
    Рыжик
    11
    5
    6
    9
    12
    7
    10
    8
    Можжевельник победил со счётом 3:0.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Можжевельник], counters: {Можжевельник: {points: 3}, Рыжик: {points: 1}}, errors: [[wrong-score, '*', '*']]}

column-thirteen:
  about: A column in which bonus plus ten shows a crit not re-rolled.
  paste: |
    Снегирь (+4)
    Овсянка (+3)
    9
    7
    6
    11
    14
    8
    12
    5
    Бой выиграл Снегирь.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Снегирь], counters: {Снегирь: {points: 3}, Овсянка: {points: 1}}, errors: [[crit-missed, 3, Снегирь]]}

kittypet-fence-2:
  about: A warrior against a house cat, sums written total first.
  paste: |
    Коршунок (воитель) против Домашнего кота. Позор года, записываю для истории.

    Раунд 1 | Коршунок: 5 (кубик 2) | Домашний кот: 9 (кубик 8)
    Раунд 2 | Коршунок: 10 (кубик 7) | Домашний кот: 4 (кубик 3)
    Раунд 3 | Коршунок: 4 (кубик 1) | Домашний кот: 7 (кубик 6)
    Раунд 4 | Коршунок: 8 (кубик 5) | Домашний кот: 10 (кубик 9)

    Побеждает Домашний кот. В лагере скажем, что это была лиса.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Домашний кот], counters: {Домашний кот: {points: 3}, Коршунок: {points: 1}}}

column-lost-cell:
  about: A column of nine numbers with a winner stated.
  paste: |
    Бой Ледок vs Рогоз
    Ледок
    Рогоз
    8
    11
    12
    6
    9
    5
    10
    11
    7
    По итогам боя победил Ледок.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

sunning-stones-column:
  about: A bare score column with a tie and a legal crit total.
  paste: |
    Бой Остролистка vs Камнепад (за Нагретые камни)

    Остролистка (+3)
    Камнепад (+4)
    9
    12
    11
    6
    8
    8
    18
    13
    5
    7
    12
    10
    Верх одержала Остролистка.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Остролистка], counters: {Остролистка: {points: 3}, Камнепад: {points: 2}}}

column-with-a-two:
  about: A score column holds a total below what the bonus allows.
  paste: |
    Описание темы обновила, проверьте пожалуйста

    Седогрив (+4)
    Ласка (+3)
    11
    8
    6
    12
    9
    2
    13
    10
    Седогрив победил.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Седогрив], counters: {Седогрив: {points: 3}, Ласка: {points: 1}}, errors: [[impossible-roll, 3, Ласка]]}
  known: wrong

declared-draw-not-equal:
  about: A round of 9 against 8 is called a draw.
  paste: |
    Участники: Полёвка (+2), Ясень (+3)
    Локация: Овраг

    Раунд 1 | Полёвка: 7+2=9 | Ясень: 2+3=5 | очко: Полёвка
    Раунд 2 | Полёвка: 3+2=5 | Ясень: 8+3=11 | очко: Ясень
    Раунд 3 | Полёвка: 5+2=7 | Ясень: 4+3=7 | ничья
    Раунд 4 | Полёвка: 7+2=9 | Ясень: 5+3=8 | ничья

    Статус: в процессе
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Полёвка: {points: 2}, Ясень: {points: 1}}, errors: [[wrong-outcome, 4, '*']]}

column-names-the-loser-2:
  about: A score column with a closing line that names the loser.
  paste: |
    Оляпка
    Багульник

    11
    6

    5
    9

    12
    8

    7
    10

    4
    11

    В этом бою победу одержала Оляпка. Всем спасибо, обнимаю
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Багульник], counters: {Багульник: {points: 3}, Оляпка: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

markdown-score-slip:
  about: A table with a score column that credits a tie.
  paste: |
    Лютик (старший оруженосец, +2) против Хоря (+2)

    | Раунд | Лютик | Хорь | Счёт |
    |:-:|:-:|:-:|:-:|
    | 1 | 8+2=10 | 5+2=7 | 1:0 |
    | 2 | 3+2=5 | 7+2=9 | 1:1 |
    | 3 | 9+2=11 | 1+2=3 | 2:1 |
    | 4 | 4+2=6 | 4+2=6 | 2:2 |

    Решающий бросок завтра после школы.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лютик: {points: 2}, Хорь: {points: 1}}, errors: [[wrong-score, '*', '*']]}

column-in-the-description:
  about: A flattened score column with a tie; right.
  paste: |
    Бой Чертополох vs Вьюжная
    Чертополох
    Вьюжная
    11
    6
    5
    9
    8
    8
    12
    7
    4
    10
    9
    11
    Вьюжная вырвала победу в этом бою.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Вьюжная], counters: {Вьюжная: {points: 3}, Чертополох: {points: 2}}}

spreadsheet-export:
  about: A tab-separated sheet of faces, bonuses and totals; right.
  paste: |
    Бой Туманница vs Репей (из моей гугл-таблицы)
    Раунд	Участник	Кубик	Бонус	Итог
    1	Туманница	4	+4	8
    1	Репей	8	+3	11
    2	Туманница	9	+4	13
    2	Репей	5	+3	8
    3	Туманница	1	+4	5
    3	Репей	7	+3	10
    4	Туманница	6	+4	10
    4	Репей	2	+3	5
    5	Туманница	8	+4	12
    5	Репей	6	+3	9
    Победитель: Туманница
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Туманница], counters: {Туманница: {points: 3}, Репей: {points: 2}}}

column-hides-a-ten-5:
  about: A score column holds 14 at +4, a ten never re-rolled.
  paste: |
    Седоус (+4)
    Малинка (+2)
    9
    5
    6
    10
    14
    7
    12
    8
    Бой выиграл Седоус.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Седоус], counters: {Седоус: {points: 3}, Малинка: {points: 1}}, errors: [[crit-missed, 3, Седоус]]}

rats-in-the-barn-7:
  about: Two cats lose to a group of rats; right.
  paste: |
    Амбар. Соломинка (старший оруженосец, +3 с учётом помощи) и Пепел (воитель, +4 с учётом помощи) против стаи. Крысы кидают одним кубом, +6.

    Раунд 1 | Соломинка 5+3=8 | Пепел 3+4=7 | Крысы 6+6=12 | очко крысам
    Раунд 2 | Соломинка 2+3=5 | Пепел 9+4=13 | Крысы 4+6=10 | очко котам
    Раунд 3 | Соломинка 7+3=10 | Пепел 4+4=8 | Крысы 8+6=14 | очко крысам
    Раунд 4 | Соломинка 1+3=4 | Пепел 6+4=10 | Крысы 5+6=11 | очко крысам

    Крысы победили. Отступайте, пока хвосты при вас.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Крысы], counters: {Крысы: {points: 3}, Соломинка: {points: 1}, Пепел: {points: 1}}}
  known: asks

markdown-running-score:
  about: A Markdown table whose running score counts a tie.
  paste: |
    ## Черника (+3) против Буревестника (+4)

    | № | Черника | Буревестник | Счёт |
    |:-:|:-:|:-:|:-:|
    | 1 | 8+3=**11** | 3+4=**7** | 1:0 |
    | 2 | 2+3=**5** | 6+4=**10** | 1:1 |
    | 3 | 9+3=**12** | 5+4=**9** | 2:1 |
    | 4 | 5+3=**8** | 4+4=**8** | 2:2 |

    *Бой не окончен.*
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Черника: {points: 2}, Буревестник: {points: 1}}, errors: [[wrong-score, '*', '*']]}

column-short-by-one:
  about: A column with nine numbers and a stated winner.
  paste: |
    Бой Ольховник vs Веснушка
    Ольховник
    Веснушка
    7
    11
    12
    5
    9
    6
    10
    11
    8
    По итогам боя победил Ольховник.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

beaver-dam-column:
  about: A flattened column whose stated winner lost it.
  paste: |
    Бой Лунница vs Камышатник (у бобровой плотины)

    Лунница
    Камышатник
    11
    6
    5
    9
    12
    8
    7
    10
    4
    11

    В бою победила Лунница!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Камышатник], counters: {Камышатник: {points: 3}, Лунница: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

column-hides-a-ten-6:
  about: A score column holds a total of exactly bonus plus ten.
  paste: |
    Острозуб (+4) против Купавы (+3)

    Острозуб
    Купава
    9
    6
    7
    11
    14
    8
    12
    5

    Острозуб вышел из боя победителем.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Острозуб], counters: {Острозуб: {points: 3}, Купава: {points: 1}}, errors: [[crit-missed, 3, Острозуб]]}

markdown-winner-column:
  about: A table's winner column gives one round to the wrong cat.
  paste: |
    **Соболь (+4) против Кувшинки (+3)**

    | № | Соболь | Кувшинка | Кто взял |
    |:-:|:-:|:-:|:-:|
    | 1 | 6+4=10 | 2+3=5 | Соболь |
    | 2 | 1+4=5 | 8+3=11 | Кувшинка |
    | 3 | 7+4=11 | 5+3=8 | Соболь |
    | 4 | 3+4=7 | 6+3=9 | Соболь |
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Соболь: {points: 2}, Кувшинка: {points: 2}}, errors: [[wrong-outcome, 4, '*']]}

column-plain-thistle:
  about: Bare score column whose caption names the loser.
  paste: |
    Бой Зарянка vs Чертополох (граница у старой ели)
    Зарянка
    Чертополох
    9
    6
    5
    11
    12
    8
    7
    10
    4
    9
    Бой завершился в пользу Зарянки.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Чертополох], counters: {Чертополох: {points: 3}, Зарянка: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

spreadsheet-border:
  about: Tab-separated sheet with a die, bonus and total per fighter; right.
  paste: |
    Стычка на границе: Иволга против Сумрака
    Раунд	Боец	Кубик	Сила	Итог
    1	Иволга	8	+3	11
    1	Сумрак	3	+4	7
    2	Иволга	2	+3	5
    2	Сумрак	6	+4	10
    3	Иволга	9	+3	12
    3	Сумрак	5	+4	9
    4	Иволга	4	+3	7
    4	Сумрак	4	+4	8
    5	Иволга	6	+3	9
    5	Сумрак	9	+4	13
    Победитель:	Сумрак
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сумрак], counters: {Сумрак: {points: 3}, Иволга: {points: 2}}}

dog-at-the-fence-2:
  about: The game master gives a dog +6 instead of +5.
  paste: |
    Случайное событие! Ветрогон (старший воитель) против Собаки.

    Раунд 1 | Ветрогон 3+4=7 | Собака 6+6=12 | очко Собаке
    Раунд 2 | Ветрогон 9+4=13 | Собака 2+6=8 | очко Ветрогону
    Раунд 3 | Ветрогон 4+4=8 | Собака 7+6=13 | очко Собаке
    Раунд 4 | Ветрогон 1+4=5 | Собака 5+6=11 | очко Собаке

    Собака побеждает. Ветрогон, с тебя пост про то, как ты сидишь на заборе.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Собака], counters: {Собака: {points: 3}, Ветрогон: {points: 1}}, errors: [[wrong-bonus, 1, Собака]]}
  known: asks

column-hides-a-ten-7:
  about: A column total of 14 at +4 hides an unrolled crit.
  paste: |
    Бересклет (+4) против Паутинки (+2)

    Бересклет
    Паутинка
    9
    4
    14
    8
    11
    10

    Бересклет вышел из боя победителем.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Бересклет], counters: {Бересклет: {points: 3}, Паутинка: {points: 0}}, errors: [[crit-missed, 2, Бересклет]]}

column-heather-2:
  about: A bare column with a legal crit and a tie.
  paste: |
    Описание темы, обновила:
    Вересковый (+3)
    Жужелица (+2)
    9
    5
    6
    6
    7
    17
    12
    8
    10
    4
    Бой завершён, верх взял Вересковый.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Вересковый], counters: {Вересковый: {points: 3}, Жужелица: {points: 1}}}

pine-score-slip:
  about: The rounds are right, the running score is not.
  paste: |
    Смолка +3 | Хвощ +4

    #1 Смолка 9+3=12 | Хвощ 5+4=9 | раунд за Смолкой
    #2 Смолка 1+3=4 | Хвощ 6+4=10 | раунд за Хвощом
    #3 Смолка 8+3=11 | Хвощ 3+4=7 | раунд за Смолкой

    Счёт 2:1 в пользу Хвоща. Продолжим вечером.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Смолка: {points: 2}, Хвощ: {points: 1}}, errors: [[wrong-score, '*', '*']]}

markdown-willow:
  about: A Markdown table with a running score.
  paste: |
    **Ракита** (воительница, +3) против **Уголька** (старший оруженосец, +2)

    | Раунд | Ракита | Уголёк | Счёт |
    |---|---|---|---|
    | 1 | 5+3=8 | 7+2=9 | 0:1 |
    | 2 | 9+3=12 | 6+2=8 | 1:1 |
    | 3 | 4+3=7 | 3+2=5 | 2:1 |
    | 4 | 7+3=10 | 1+2=3 | 3:1 |

    Побеждает **Ракита**. Уголёк, не дуйся, испытание тебе всё равно зачтём.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ракита], counters: {Ракита: {points: 3}, Уголёк: {points: 1}}}

lost-cell-fern:
  about: A column with nine numbers and a stated winner.
  paste: |
    Бой Папоротник vs Искорка (из архива, восстанавливал по кэшу)
    Папоротник
    Искорка
    8
    11
    12
    6
    9
    7
    5
    10
    11
    Победу в бою одержал Папоротник.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

column-fourteen-3:
  about: 14 at +4 in a bare column hides a missed crit.
  paste: |
    Можжевел (+4)
    Плотвичка (+3)
    9
    6
    7
    11
    14
    8
    12
    5
    Выиграл Можжевел, всем спасибо.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Можжевел], counters: {Можжевел: {points: 3}, Плотвичка: {points: 1}}, errors: [[crit-missed, 3, Можжевел]]}

column-in-the-header:
  about: A column with a tie, preceded by chatter and followed by a rating.
  paste: |
    Бой Бурьян vs Щавелинка
    перенесла всё в шапку, чтоб проверяющим не листать
    Бурьян
    Щавелинка
    11
    8
    6
    9
    7
    7
    5
    12
    8
    10
    Щавелинка одержала победу.
    +3
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Щавелинка], counters: {Щавелинка: {points: 3}, Бурьян: {points: 1}}}

to-five-past-three:
  about: An agreed five points; a winner is claimed at three.
  paste: |
    Громобой (предводитель) против Ящерки (глашатай). Бой до 5 очков.

    р1 | Громобой 6+5=11 | Ящерка 4+4=8
    р2 | Громобой 2+5=7 | Ящерка 7+4=11
    р3 | Громобой 8+5=13 | Ящерка 8+4=12
    р4 | Громобой 5+5=10 | Ящерка 1+4=5

    Громобой выиграл бой. Тему можно в архив.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Громобой: {points: 3}, Ящерка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

table-flattened-column:
  about: 'Sound. A Сосновая Игла +3, B Град +2: A8=11 B1=3; A7=10 B8=10; A3=6 B6=8; A8=11 B1=3; A9=12 B1=3'
  paste: |
    Бой Сосновая Игла vs Град
    Сосновая Игла (+3)
    Град (+2)
    11
    3
    10
    10
    6
    8
    11
    3
    12
    3
    Победу одержала Сосновая Игла.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сосновая Игла], counters: {Сосновая Игла: {points: 3}, Град: {points: 1}}, errors: []}

table-tabs-wrong-winner:
  about: 'The table gives Гроза в Горах 3:2. A Мятный Ус +3, B Гроза в Горах +4: A7=10 B7=11; A6=9 B4=8; A3=6 B3=7; A8=11 B2=6; A5=8 B9=13'
  paste: |
    Мятный Ус (воитель) против Грозы в Горах (глашатай)

    Раунд	Мятный Ус	Гроза в Горах
    1	7+3=10	7+4=11
    2	6+3=9	4+4=8
    3	3+3=6	3+4=7
    4	8+3=11	2+4=6
    5	5+3=8	9+4=13

    Победитель: Мятный Ус
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гроза в Горах], counters: {Мятный Ус: {points: 2}, Гроза в Горах: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

table-pipes-with-score:
  about: 'Sound. A Галчонок +1, B Лютик +1: A4=5 B6=7; A10+3=14 B2=3; A8=9 B3=4; A4=5 B1=2'
  paste: |
    Учебный бой, Галчонок (оруженосец) и Лютик (оруженосец)

    | № | Галчонок | Лютик | Счёт |
    |---|---|---|---|
    | 1 | 5 (4+1) | 7 (6+1) | 0:1 |
    | 2 | 14 (10+3+1) | 3 (2+1) | 1:1 |
    | 3 | 9 (8+1) | 4 (3+1) | 2:1 |
    | 4 | 5 (4+1) | 2 (1+1) | 3:1 |

    Верх взял Галчонок.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Галчонок], counters: {Галчонок: {points: 3}, Лютик: {points: 1}}, errors: []}
