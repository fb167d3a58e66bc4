# These threads are invented and their results model-labelled.

score-told-wrong:
  about: The final score is misreported; the winner is right.
  paste: |
    Коршунок (воитель) и Медуница (воительница), пограничный спор
    Первый раунд: Коршунок — 11 (8+3), Медуница — 9 (6+3)
    Второй раунд: Коршунок — 4 (1+3), Медуница — 7 (4+3)
    Третий раунд: Коршунок — 4 (1+3), Медуница — 10 (7+3)
    Четвёртый раунд: Коршунок — 12 (9+3), Медуница — 10 (7+3)
    Пятый раунд: Коршунок — 8 (5+3), Медуница — 6 (3+3)
    Коршунок победил со счётом 3:1.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Коршунок], counters: {Коршунок: {points: 3}, Медуница: {points: 2}}, errors: [[wrong-score, '*', '*']], status: errors}

tie-handed-to-a-cat:
  about: The last round is level but is given to a fighter.
  paste: |
    Пижма против Кедровника, Сила у обоих +3
    Раунд один
    Пижме выпадает 2, с бонусом 5
    Кедровник получает 4, с бонусом 7
    Раунд выиграл Кедровник
    Раунд два
    Пижме выпадает 7, с бонусом 10
    Кедровник получает 3, с бонусом 6
    Раунд выиграла Пижма
    Раунд три
    Пижме выпадает 4, с бонусом 7
    Кедровник получает 7, с бонусом 10
    Раунд выиграл Кедровник
    Раунд четыре
    Пижме выпадает 7, с бонусом 10
    Кедровник получает 7, с бонусом 10
    Раунд выиграл Кедровник
    Кедровник побеждает в бою.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пижма: {points: 1}, Кедровник: {points: 2}}, errors: [[wrong-outcome, 4, '*']], changes_result: true, status: errors}

score-miscounted:
  about: Right rounds, but the stated score is 3:0 and not 3:1.
  paste: |
    Тренировка: Ясень (+4), Пушинка (+1)
    1. Ясень — 6+4=10, Пушинка — 4+1=5
    2. Ясень — 1+4=5, Пушинка — 8+1=9
    3. Ясень — 7+4=11, Пушинка — 9+1=10
    4. Ясень — 3+4=7, Пушинка — 2+1=3
    Итоговый счёт 3:0, победил Ясень.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ясень], counters: {Ясень: {points: 3}, Пушинка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

round-given-to-lower:
  about: Round 2 goes to the lower total.
  paste: |
    Бой между Выдрохвостом (+3) и Калиной (+3)
    Первый раунд. Выдрохвост получил 8+3=11, Калина получила 5+3=8. Раунд за Выдрохвостом.
    Второй раунд. Выдрохвост получил 4+3=7, Калина получила 6+3=9. Раунд за Выдрохвостом.
    Третий раунд. Выдрохвост получил 7+3=10, Калина получила 1+3=4. Раунд за Выдрохвостом.
    Выдрохвост выиграл бой.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Выдрохвост: {points: 2}, Калина: {points: 1}}, errors: [[wrong-outcome, 2, '*']], changes_result: true}

running-score-jumps:
  about: The running score gives a point for a tie.
  paste: |
    Остролист (+3) и Галка (+3), разминка
    Раунд 1: Остролист 5+3=8, Галка 2+3=5. Счёт 1:0
    Раунд 2: Остролист 3+3=6, Галка 9+3=12. Счёт 1:1
    Раунд 3: Остролист 6+3=9, Галка 6+3=9. Ничья. Счёт 2:2
    Допишем после выходных.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Остролист: {points: 1}, Галка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

laurels-to-the-loser:
  about: The closing line names the loser.
  paste: |
    Камыш (+3) — Щербатка (+4)
    Первый раунд: Камыш 9+3=12, Щербатка 2+4=6
    Второй раунд: Камыш 3+3=6, Щербатка 5+4=9
    Третий раунд: Камыш 4+3=7, Щербатка 4+4=8
    Четвёртый раунд: Камыш 6+3=9, Щербатка 8+4=12
    По итогам схватки верх одержал Камыш.
  status: errors
  fights:
  - {system: clans, status: errors, finished: true, winners: [Щербатка], counters: {Щербатка: {points: 3}, Камыш: {points: 1}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

tally-runs-ahead:
  about: The score is 2:1, not 3:0.
  paste: |
    Ольха +3, Бурьян +3
    #1 Ольха (7+3) 10 — Бурьян (5+3) 8
    #2 Ольха (2+3) 5 — Бурьян (6+3) 9
    #3 Ольха (9+3) 12 — Бурьян (1+3) 4
    На табло 3:0 в пользу Ольхи
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Ольха: {points: 2}, Бурьян: {points: 1}}, errors: [[wrong-score, '*', '*']]}

draw-handed-over:
  about: A tied round is given to one side.
  paste: |
    Хвощ (+3) против Незабудки (+2)
    Раунд 1. У Хвоща на кубике 6, с силой 9. У Незабудки на кубике 4, с силой 6. Раунд за Хвощом.
    Раунд 2. У Хвоща на кубике 5, с силой 8. У Незабудки на кубике 6, с силой 8. Этот раунд забирает Незабудка.
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Хвощ: {points: 1}, Незабудка: {points: 0}}, errors: [[wrong-outcome, 2, '*']]}

victory-too-early:
  about: A win is claimed at 2:0 with a tie.
  paste: |
    ✦ Златка (+3) ✦ Мрак (+4) ✦
    ✦ I ✦ Златка: 9 + 3 = 12 ✦ Мрак: 3 + 4 = 7
    ✦ II ✦ Златка: 6 + 3 = 9 ✦ Мрак: 5 + 4 = 9
    ✦ III ✦ Златка: 8 + 3 = 11 ✦ Мрак: 2 + 4 = 6
    Из этой схватки победительницей выходит Златка ♡
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Златка: {points: 2}, Мрак: {points: 0}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

point-to-lower-roll:
  about: A round is given to the lower total.
  paste: |
    Перепел (+2) против Смолы (+3)
    • Раунд 1 • Перепел получил 5 (кубик 3), Смола получила 9 (кубик 6) • очко уходит Смоле
    • Раунд 2 • Перепел получил 8 (кубик 6), Смола получила 10 (кубик 7) • очко уходит Перепелу
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Перепел: {points: 0}, Смола: {points: 2}}, errors: [[wrong-outcome, 2, '*']]}

score-turned-up:
  about: The stated score counts a tie as a point.
  paste: |
    Ивняк (+3) против Сойки (+3)
    Раунд 1: Ивняк 8+3=11, Сойка 4+3=7
    Раунд 2: Ивняк 5+3=8, Сойка 5+3=8
    Раунд 3: Ивняк 2+3=5, Сойка 9+3=12
    Пока 2:1 в пользу Ивняка.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ивняк: {points: 1}, Сойка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

point-to-the-loser:
  about: Round 2 is given to the lower total.
  paste: |
    Ковыль (+3) vs Снежинка (+2)
    1) Ковыль [6+3=9] — Снежинка [3+2=5]. Очко Ковылю.
    2) Ковыль [4+3=7] — Снежинка [6+2=8]. Очко Ковылю.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ковыль: {points: 1}, Снежинка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

victory-at-two:
  about: A winner is named at two points.
  paste: |
    Сосняк (+3) против Незабудки (+3)
    Раунд 1: Сосняк — 9+3=12, Незабудка — 3+3=6
    Раунд 2: Сосняк — 1+3=4, Незабудка — 7+3=10
    Раунд 3: Сосняк — 6+3=9, Незабудка — 4+3=7
    Бой окончен, победил Сосняк.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сосняк: {points: 2}, Незабудка: {points: 1}}, errors: [[wrong-winner|wrong-score, '*', '*']], changes_result: true}

tie-handed-to-leader:
  about: A tie is given to one fighter.
  paste: |
    Ясенезвёзд (предводитель) — Коршунка (старшая воительница)
    #1 Ясенезвёзд роллит 6+5=11, Коршунка роллит 3+4=7. Очко Ясенезвёзду.
    #2 Ясенезвёзд роллит 4+5=9, Коршунка роллит 5+4=9. И этот раунд остаётся за Ясенезвёздом.
    #3 Ясенезвёзд роллит 1+5=6, Коршунка роллит 8+4=12. Очко Коршунке.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ясенезвёзд: {points: 1}, Коршунка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

score-told-backwards:
  about: The running score names the wrong leader.
  paste: |
    Выдрохвост (+3) : Липа (+2)
    Схватка 1 — Выдрохвост 9 (6+3), Липа 6 (4+2)
    Схватка 2 — Выдрохвост 5 (2+3), Липа 11 (9+2)
    Схватка 3 — Выдрохвост 10 (7+3), Липа 3 (1+2)
    На данный момент Липа ведёт 2:1.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Выдрохвост: {points: 2}, Липа: {points: 1}}, errors: [[wrong-score, '*', '*']]}

premature-celebration:
  about: A win is claimed at two points.
  paste: |
    Чертополох (+3) против Ивушки (+3)
    • Чертополох — 6, с бонусом 9; Ивушка — 2, с бонусом 5
    • Чертополох — 3, с бонусом 6; Ивушка — 8, с бонусом 11
    • Чертополох — 7, с бонусом 10; Ивушка — 4, с бонусом 7
    Всё, бой окончен победой Чертополоха.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чертополох: {points: 2}, Ивушка: {points: 1}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

draw-that-was-not:
  about: A won round is called a draw.
  paste: |
    Лишайник (воитель) против Перепёлки (старший оруженосец)
    Раунд первый. Лишайник: 5, сила +3, итого 8. Перепёлка: 2, сила +2, итого 4. Раунд берёт Лишайник.
    Раунд второй. Лишайник: 6, сила +3, итого 9. Перепёлка: 6, сила +2, итого 8. Разошлись вничью.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лишайник: {points: 2}, Перепёлка: {points: 0}}, errors: [[wrong-outcome, 2, '*']]}

round-given-to-lower-2:
  about: A round goes to the lower total.
  paste: |
    Вьюга (+4) и Крыжовник (+3), тренировочная поляна
    Раунд 1
    Вьюга метнула кость: 7, итого 11
    Крыжовник метнул кость: 5, итого 8
    Вьюга сильнее.
    Раунд 2
    Вьюга метнула кость: 3, итого 7
    Крыжовник метнул кость: 6, итого 9
    Этот раунд Крыжовник проигрывает.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Крыжовник: {points: 1}, Вьюга: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

score-in-words-wrong:
  about: A clean sweep is claimed for 3 to 1.
  paste: |
    Сапсан (+4) против Морошки (+3)
    1 р. Сапсан: 8 → 12; Морошка: 4 → 7
    2 р. Сапсан: 1 → 5; Морошка: 6 → 9
    3 р. Сапсан: 5 → 9; Морошка: 2 → 5
    4 р. Сапсан: 7 → 11; Морошка: 7 → 10
    Сапсан победил со счётом три — ноль.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сапсан], counters: {Сапсан: {points: 3}, Морошка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

tie-goes-to-the-elder:
  about: A drawn round is awarded to one fighter in an unfinished fight.
  paste: |
    Седоус (старший воитель, +4) / Крапивница (воительница, +3)

    Первый раунд. Седоус выбросил 3, с силой 7. Крапивница выбросила 8, с силой 11. Раунд уходит Крапивнице.
    Второй раунд. Седоус выбросил 7, с силой 11. Крапивница выбросила 2, с силой 5. Раунд уходит Седоусу.
    Третий раунд. Седоус выбросил 5, с силой 9. Крапивница выбросила 6, с силой 9. Раунд уходит Седоусу.

    На сегодня всё, у меня смена в 6 утра. Докидаем завтра.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Седоус: {points: 1}, Крапивница: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

lower-total-takes-it:
  about: A round is handed to the lower total.
  paste: |
    Пограничная стычка: Лисохвостка (+3) против одиночки по имени Бродяга (+3)

    Раунд 1. Лисохвостка прыгает с валуна (7+3=10), Бродяга не успевает отскочить (4+3=7). Очко получает Лисохвостка.

    Раунд 2. Лисохвостка метит в плечо (2+3=5), но Бродяга сбивает её с лап (8+3=11). Очко получает Бродяга.

    Раунд 3. Лисохвостка бьёт задними лапами (5+3=8), Бродяга вцепляется в загривок (6+3=9). Очко получает Лисохвостка.

    Остальное после выходных, уезжаю на дачу без интернета.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лисохвостка: {points: 1}, Бродяга: {points: 2}}, errors: [[wrong-outcome, '*', '*']]}

victory-at-two-2:
  about: A winner is declared at 2:1 with no shorter target agreed.
  paste: |
    Ежевичник (+3) vs Морошка (+3)

    раунд 1: Ежевичник кинул 9 (+3) — 12, Морошка кинула 5 (+3) — 8
    раунд 2: Ежевичник кинул 3 (+3) — 6, Морошка кинула 7 (+3) — 10
    раунд 3: Ежевичник кинул 6 (+3) — 9, Морошка кинула 2 (+3) — 5

    всё, Ежевичник выиграл бой, можно закрывать и начислять баллы
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ежевичник: {points: 2}, Морошка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

draw-that-was-not-2:
  about: A round won by one is called a draw.
  paste: |
    Наставница Иволга (+4) гоняет ученика, Лопушка (+1) =^.^=

    Заход 1: у Иволги на кубе 5, с бонусом 9; у Лопушка на кубе 3, с бонусом 4. Иволга впереди.
    Заход 2: у Иволги на кубе 4, с бонусом 8; у Лопушка на кубе 8, с бонусом 9. Ничья.
    Заход 3: у Иволги на кубе 7, с бонусом 11; у Лопушка на кубе 6, с бонусом 7. Раунд Иволге.
    Заход 4: у Иволги на кубе 9, с бонусом 13; у Лопушка на кубе 2, с бонусом 3. Раунд Иволге.

    Иволга победила, но ученик молодец =^.^=
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Иволга], counters: {Иволга: {points: 3}, Лопушок: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

first-person-diary:
  about: First-person diary with a tally line under each paragraph; a tie is given to one cat.
  paste: |
    Снежнолапка (ученица, +1) против Крапивника (старший оруженосец, +2)

    Мне семь лун, и сегодня я впервые дралась всерьёз. Лапы были как чужие. Я зажмурилась и ударила — и, кажется, попала.
    [Снежнолапка 8+1=9 | Крапивник 3+2=5 — раунд за Снежнолапкой]

    Он разозлился. У него, когда он злится, смешно топорщатся брови, и я засмотрелась.
    [Снежнолапка 2+1=3 | Крапивник 6+2=8 — раунд за Крапивником]

    Потом мы катались по песку, и наставница кричала что-то про задние лапы.
    [Снежнолапка 7+1=8 | Крапивник 6+2=8 — раунд за Крапивником]

    Продолжение будет, когда соигрок вернётся с дачи.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Снежнолапка: {points: 1}, Крапивник: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

ballad-of-two:
  about: A fight in verse with the dice under each stanza; the wrong cat is named winner.
  paste: |
    Баллада о двух глупцах
    (Ястребок, +3, против Тернового, +3)

    Сошлись они у трёх камней,
    Где вереск жёсток и высок.
       Ястребок — 9+3=12, Терновый — 5+3=8

    Один был зол, другой — сильней,
    И кровь закапала в песок.
       Ястребок — 1+3=4, Терновый — 7+3=10

    Луна глядела свысока
    На этот яростный клубок,
       Ястребок — 4+3=7, Терновый — 6+3=9

    Дрожали лапы и бока,
    И каждый выл, как только мог.
       Ястребок — 8+3=11, Терновый — 2+3=5

    А утром ветер всё замёл.
       Ястребок — 3+3=6, Терновый — 4+3=7

    Победитель: Ястребок. За рифмы не бейте.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Терновый], counters: {Ястребок: {points: 2}, Терновый: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

early-victory-claim:
  about: Narrated fight where a winner is declared on two points and a tie.
  paste: |
    Выдрохвост (воитель) против Зарнички (воительница), бой на Нагретых Камнях.

    В первом раунде Выдрохвост выбросил 7 (+3, итого 10), а Зарничка выбросила 4 (+3, итого 7): он вынырнул у неё за спиной, мокрый и бесшумный, как коряга.

    Во втором раунде Выдрохвост выбросил 5 (+3, итого 8), Зарничка тоже выбросила 5 (+3, итого 8). Они сцепились и скатились в расщелину, где драться было тесно, а мириться рано.

    В третьем раунде Выдрохвост выбросил 9 (+3, итого 12), Зарничка выбросила 6 (+3, итого 9), и река приняла её с равнодушным плеском.

    Бой окончен, победил Выдрохвост. Тему можно в архив.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Выдрохвост: {points: 2}, Зарничка: {points: 0}}, errors: [[wrong-winner, '*', '*']]}

gossip-retelling:
  about: Two gossips retell a fight; the final score is wrong.
  paste: |
    — Слыхала? Листопадник с Галкой подрались!
    — Да ты что. Из-за кого?
    — Из-за мха! Он ей сырой принёс. Она его через всю поляну гнала, он её в ручей макнул, потом она его, потом опять он...
    — А предводитель?
    — А предводитель сделал вид, что спит.

    Как было на самом деле (Листопадник +3, Галка +3):
    р1: Листопадник 2+3=5 / Галка 6+3=9
    р2: Листопадник 9+3=12 / Галка 4+3=7
    р3: Листопадник 5+3=8 / Галка 8+3=11
    р4: Листопадник 7+3=10 / Галка 1+3=4
    р5: Листопадник 3+3=6 / Галка 7+3=10
    Победила Галка, итоговый счёт 3:1.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Галка], counters: {Листопадник: {points: 2}, Галка: {points: 3}}, errors: [[wrong-score, '*', '*']]}

summed-allies:
  about: Two allies lose a round on their best total but it is given to them.
  paste: |
    Близнецы и чужак
    Вихрелап (оруженосец) и Тучка (оруженосец) против Одиночки

    Их предупреждали не ходить за овраг. Их вообще много о чём предупреждали.

    Раунд 1
    Вихрелап заходит слева — 8+2=10
    Тучка заходит справа — 3+2=5
    Одиночка не успевает проснуться — 4+3=7
    Раунд выигрывает Вихрелап.

    Раунд 2
    Бродяга встаёт, и оказывается, что лёжа он был значительно меньше.
    Вихрелап виснет на загривке — 4+2=6
    Тучка кусает за хвост — 5+2=7
    Одиночка встряхивается — 6+3=9
    Раунд выигрывает Тучка.

    (допишем после школы)
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вихрелап: {points: 1}, Тучка: {points: 1}, Одиночка: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

stopped-at-three-of-five:
  about: They agreed on five points but call a winner at three.
  paste: |
    Шип vs Дымка!!! оба воители, играем до 5 очков

    Шип кинул 8, +3, итого 11
    Дымка кинула 3, +3, итого 6

    Шип кинул 4, +3, итого 7
    Дымка кинула 9, +3, итого 12

    Шип кинул 6, +3, итого 9
    Дымка кинула 2, +3, итого 5

    Шип кинул 9, +3, итого 12
    Дымка кинула 5, +3, итого 8

    Шип победил в бою!!! проверьте пж
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шип: {points: 3}, Дымка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

tie-given-to-the-owl:
  about: A game master gives a tied round to the owl.
  paste: |
    ночной патруль / Тростник (воитель) / Сова
    р.1 — Тростник 7+3=10, Сова 3+4=7 — очко Тростнику
    р.2 — Тростник 6+3=9, Сова 5+4=9 — очко Сове
    р.3 — Тростник 3+3=6, Сова 8+4=12 — очко Сове
    жду бросок.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Тростник: {points: 1}, Сова: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

emoji-score-is-off:
  about: Emoji markers; the running score after round 3 is wrong.
  paste: |
    ⚔️ Звонкая (+3) против Лишайника (+4) ⚔️

    1️⃣ Звонкая 🎲 8+3=11
    Лишайник 🎲 4+4=8
    счёт 1:0

    2️⃣ Звонкая 🎲 2+3=5
    Лишайник 🎲 6+4=10
    счёт 1:1

    3️⃣ Звонкая 🎲 3+3=6
    Лишайник 🎲 8+4=12
    счёт 3:1 в пользу Лишайника
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Звонкая: {points: 1}, Лишайник: {points: 2}}, errors: [[wrong-score, '*', '*']]}

ally-totals-summed:
  about: The pair add their totals together and claim a round they lost.
  paste: |
    пестрянка и окунь (оба воители) против двуногого 😱

    раунд 1
    пестрянка 9+4=13
    окунь 2+4=6
    двуногий 2+7=9
    раунд выиграла пестрянка

    раунд 2
    пестрянка 4+4=8
    окунь 5+4=9
    двуногий 5+7=12
    вместе у нас больше так что раунд выиграли пестрянка и окунь
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пестрянка: {points: 1}, Окунь: {points: 1}, Двуногий: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

gm-score-miscounted:
  about: A terse summary whose final score is wrong though the winner is right.
  paste: |
    Камыш, воитель. Противник: Ястреб, +4.
    I. Камыш 8+3=11. Ястреб 3+4=7.
    II. Камыш 3+3=6. Ястреб 8+4=12.
    III. Камыш 7+3=10. Ястреб 5+4=9.
    IV. Камыш 2+3=5. Ястреб 4+4=8.
    V. Камыш 9+3=12. Ястреб 2+4=6.
    Счёт 3:1. Победа Камыша.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Камыш], counters: {Камыш: {points: 3}, Ястреб: {points: 2}}, errors: [[wrong-score, '*', '*']]}

accountant-ledger:
  about: Semicolon-separated ledger; the winner cell of one round is wrong.
  paste: |
    Бой: Кремень (+3) — Осока (+3)
    Раунд;Кремень;Осока;Кто взял
    1;7+3=10;9+3=12;Осока
    2;2+3=5;1+3=4;Осока
    3;7+3=10;8+3=11;Осока
    Победитель: Осока
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кремень: {points: 1}, Осока: {points: 2}}, errors: [[wrong-outcome, 2, '*']]}

sports-commentator-2:
  about: A commentator voice; the running score is wrong once.
  paste: |
    Добрый вечер, дорогие болельщики! Сегодня на поляне Громобой (+4) против Терновника (+4)!
    Раунд 1! Громобой выдаёт 4+4=8! Терновник отвечает: 6+4=10! Очко зарабатывает Терновник, на табло 0:1.
    Раунд 2! Громобой выдаёт 6+4=10! Терновник отвечает: 2+4=6! Громобой берёт раунд, счёт становится 2:1.
    Раунд 3! Громобой выдаёт 8+4=12! Терновник отвечает: 9+4=13! Очко зарабатывает Терновник, на табло 1:2.
    Раунд 4! Громобой выдаёт 7+4=11! Терновник отвечает: 2+4=6! Громобой берёт раунд, счёт становится 2:2.
    Раунд 5! Громобой выдаёт 6+4=10! Терновник отвечает: 2+4=6! Очко зарабатывает Громобой, на табло 3:2.
    Финальный свисток! Бой выигрывает Громобой! С вами был ваш бессменный комментатор.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Громобой], counters: {Громобой: {points: 3}, Терновник: {points: 2}}, errors: [[wrong-score, '*', '*']]}

tie-goes-to-the-elder-2:
  about: A tied round is handed to one fighter.
  paste: |
    Седоус (старший воитель) — Ласточка (воительница)
    1. Седоус выкинул 1 (+4 = 5), Ласточка выкинула 9 (+3 = 12). Балл Ласточке.
    2. Седоус выкинул 4 (+4 = 8), Ласточка выкинула 5 (+3 = 8). Балл Седоусу.
    3. Седоус выкинул 5 (+4 = 9), Ласточка выкинула 9 (+3 = 12). Балл Ласточке.
    4. Седоус выкинул 8 (+4 = 12), Ласточка выкинула 6 (+3 = 9). Балл Седоусу.
    5. Седоус выкинул 9 (+4 = 13), Ласточка выкинула 5 (+3 = 8). Балл Седоусу.
    Бой завершён в пользу Седоуса.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Седоус: {points: 2}, Ласточка: {points: 2}}, errors: [[wrong-outcome, 2, '*']]}

final-score-misremembered:
  about: Right rounds and winner, wrong final score.
  paste: |
    ИСКОРКА ПРОТИВ ДЫМКА!!! (оба старшие оруженосцы)
    РАУНД 1!!
    ИСКОРКА - 7+2=9
    ДЫМОК - 6+2=8
    БЕРЁТ ИСКОРКА
    РАУНД 2!!
    ИСКОРКА - 3+2=5
    ДЫМОК - 5+2=7
    БЕРЁТ ДЫМОК
    РАУНД 3!!
    ИСКОРКА - 5+2=7
    ДЫМОК - 3+2=5
    БЕРЁТ ИСКОРКА
    РАУНД 4!!
    ИСКОРКА - 2+2=4
    ДЫМОК - 5+2=7
    БЕРЁТ ДЫМОК
    РАУНД 5!!
    ИСКОРКА - 8+2=10
    ДЫМОК - 7+2=9
    БЕРЁТ ИСКОРКА
    ПОБЕДА: ИСКОРКА СО СЧЁТОМ 3:1
    сори за капс
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Искорка], counters: {Искорка: {points: 3}, Дымок: {points: 2}}, errors: [[wrong-score, '*', '*']]}

two-points-and-a-bow:
  about: A winner is declared at two points.
  paste: |
    Зяблик и Росинка, оруженосцы. обычный бой до трёх очков
    1 бросок: Зяблик 5+1=6 и Росинка 4+1=5, очко Зяблику
    2 бросок: Зяблик 8+1=9 и Росинка 1+1=2, очко Зяблику
    3 бросок: Зяблик 2+1=3 и Росинка 3+1=4, очко Росинке
    Всё! Зяблик победил, можно закрывать тему
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зяблик: {points: 2}, Росинка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

congratulates-the-wrong-cat:
  about: A warm closing note names the loser.
  paste: |
    Дружеский спарринг ♡ Янтарка (+3) & Сосновик (+3)
    ♡ раунд 1
    Янтарка ⇢ 5 + 3 = 8
    Сосновик ⇢ 3 + 3 = 6
    ♡ раунд 2
    Янтарка ⇢ 5 + 3 = 8
    Сосновик ⇢ 3 + 3 = 6
    ♡ раунд 3
    Янтарка ⇢ 10 (крит!) + 7 + 3 = 20
    Сосновик ⇢ 1 + 3 = 4
    ураа, поздравляем, побеждает Сосновик! спасибо за игру, солнце ♡
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Янтарка], counters: {Янтарка: {points: 3}, Сосновик: {points: 0}}, errors: [[wrong-winner, '*', '*']]}

score-runs-ahead-2:
  about: A named running score gains a point too many.
  paste: |
    Гроза против Ольшаника. Оба воители, бонус +3.
    Схватка 1
    Бросок Грозы: 8 (+3) — 11
    Бросок Ольшаника: 2 (+3) — 5
    Очко берёт Гроза. Гроза 2 — 0 Ольшаник
    Схватка 2
    Бросок Грозы: 8 (+3) — 11
    Бросок Ольшаника: 4 (+3) — 7
    Очко берёт Гроза. Гроза 2 — 0 Ольшаник
    Схватка 3
    Бросок Грозы: 7 (+3) — 10
    Бросок Ольшаника: 3 (+3) — 6
    Очко берёт Гроза. Гроза 3 — 0 Ольшаник
    Окончательная победа: Гроза.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гроза], counters: {Гроза: {points: 3}, Ольшаник: {points: 0}}, errors: [[wrong-score, '*', '*']]}

aligned-plain-table:
  about: A space-aligned table in which a tie is given away.
  paste: |
    Иней (+3) против Кислицы (+3)

    Раунд   Иней      Кислица   Очко
    1       4+3=7     7+3=10    Кислица
    2       9+3=12    9+3=12    Кислица
    3       3+3=6     4+3=7     Кислица

    Победа — Кислица
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Иней: {points: 0}, Кислица: {points: 2}}, errors: [[wrong-outcome, 2, '*']]}

agreed-five-called-at-three:
  about: They agree on five points, but the winner is called at three.
  paste: |
    Спарринг. Кремень, старший воитель, 64 луны, и Заря, глашатая. Договорились играть до пяти очков.
    1) Кремень 11 (7+4) — Заря 8 (4+4)
    2) Кремень 10 (6+4) — Заря 12 (8+4)
    3) Кремень 13 (9+4) — Заря 11 (7+4)
    4) Кремень 10 (6+4) — Заря 6 (2+4)
    Бой окончен, победил Кремень.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кремень: {points: 3}, Заря: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

tie-given-away:
  about: A tied round is awarded to one fighter.
  paste: |
    Итак, сегодня у нас экзамен! Сдают двое старших оруженосцев: Иней и Галка.
    Первый раунд: Иней кинул 4, с бонусом +2 это 6; Галка кинула 1, с бонусом +2 это 3. Выиграл Иней.
    Второй раунд: Иней кинул 7, с бонусом +2 это 9; Галка кинула 9, с бонусом +2 это 11. Выиграла Галка.
    Третий раунд: Иней кинул 2, с бонусом +2 это 4; Галка кинула 2, с бонусом +2 это 4. Выиграла Галка.
    Остальное докинем вечером.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Иней: {points: 1}, Галка: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

pair-wrong-round:
  about: The pair's best total loses, but the round is given to them.
  paste: |
    два оруженосца, Лопух и Синичка, гоняют Куницу
    Раунд 1: Лопух 9+2=11; Синичка 5+2=7; Куница 4+2=6 => раунд за оруженосцами
    Раунд 2: Лопух 4+2=6; Синичка 7+2=9; Куница 9+2=11 => раунд за Куницей
    Раунд 3: Лопух 1+2=3; Синичка 1+2=3; Куница 4+2=6 => раунд выиграли Лопух и Синичка
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лопух: {points: 1}, Синичка: {points: 1}, Куница: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

running-score-slips:
  about: The running score goes wrong in the last round.
  paste: |
    Знакомьтесь: Хмель, молодой воитель (14 лун), и его сестра Ягодка, воительница (14 лун).
    1) Хмель бросает 9, с силой (+3) 12. Ягодка бросает 5, с силой (+3) 8. Счёт 1:0 в пользу Хмеля.
    2) Хмель бросает 6, с силой (+3) 9. Ягодка бросает 9, с силой (+3) 12. Счёт 1:1.
    3) Хмель бросает 5, с силой (+3) 8. Ягодка бросает 5, с силой (+3) 8. Счёт 2:1 в пользу Хмеля.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Хмель: {points: 1}, Ягодка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

gm-swaps-round-winner:
  about: The game master gives a round to the lower total.
  paste: |
    Ведущий: в курятнике хозяйничает Хорь. Навстречу ему лезет Чиж, старший оруженосец одиннадцати лун.
    Раунд 1. Чиж набирает 11 (кубик 9, сила +2); Хорь набирает 5 (кубик 3, сила +2). Раунд достаётся Чижу.
    Раунд 2. Чиж набирает 7 (кубик 5, сила +2); Хорь набирает 7 (кубик 5, сила +2). Никому.
    Раунд 3. Чиж набирает 4 (кубик 2, сила +2); Хорь набирает 5 (кубик 3, сила +2). Раунд достаётся Чижу.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чиж: {points: 1}, Хорь: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

to-four-wrong-final-score:
  about: Played to four; the final score is misreported.
  paste: |
    Пара №3. Зверобой, воитель / Луна, воительница. Формат: до 4-х очков.
    1. Зверобой 9+3=12 — Луна 1+3=4
    2. Зверобой 2+3=5 — Луна 6+3=9
    3. Зверобой 8+3=11 — Луна 9+3=12
    4. Зверобой 8+3=11 — Луна 3+3=6
    5. Зверобой 2+3=5 — Луна 5+3=8
    6. Зверобой 7+3=10 — Луна 1+3=4
    7. Зверобой 1+3=4 — Луна 5+3=8
    Победила Луна, счёт 4:2.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Луна], counters: {Зверобой: {points: 3}, Луна: {points: 4}}, errors: [[wrong-score, '*', '*']]}

sandy-hollow-wrong-point:
  about: Round 3 (8 against 9) is handed to the lower total.
  paste: |
    ~*~ Песчаная лощина ~*~
    Кремнезуб [старший воитель] ✕ Ольшаница [воительница]

    ✦ Первый раунд
    Кремнезуб — 8 (+4) — 12
    Ольшаница — 3 (+3) — 6
    Раунд забирает Кремнезуб

    ✦ Второй раунд
    Кремнезуб — 2 (+4) — 6
    Ольшаница — 9 (+3) — 12
    Раунд забирает Ольшаница

    ✦ Третий раунд
    Кремнезуб — 4 (+4) — 8
    Ольшаница — 6 (+3) — 9
    Раунд забирает Кремнезуб

    продолжим после выходных, я на даче без интернета
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кремнезуб: {points: 1}, Ольшаница: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

tie-given-to-elder:
  about: A 9:9 round is awarded to the senior cat.
  paste: |
    Седоус (ст. воитель, +4) и Метелица (воитель, +3)

    Первый заход: Седоус 7+4=11, Метелица 5+3=8 — берёт Седоус.
    Второй заход: Седоус 5+4=9, Метелица 6+3=9 — берёт Седоус.
    Третий заход: Седоус 2+4=6, Метелица 9+3=12 — берёт Метелица.

    На сегодня хватит, у меня смена в 6 утра.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Седоус: {points: 1}, Метелица: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

running-score-slips-2:
  about: The running score says 2:0 after each has taken a round.
  paste: |
    Чистотел +3, Янтарка +3. Граница у ручья

    Раунд 1
    Чистотел кидает: 9 и 3 силы = 12
    Янтарка кидает: 4 и 3 силы = 7
    Раунд у Чистотела, счёт 1-0

    Раунд 2
    Чистотел кидает: 2 и 3 силы = 5
    Янтарка кидает: 8 и 3 силы = 11
    Раунд у Янтарки, счёт 2-0
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чистотел: {points: 1}, Янтарка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

draw-called-on-a-win:
  about: 10 against 9 is called a draw.
  paste: |
    златоцвет (+3) х буревестник (+4)

    i. златоцвет: 8 + 3 = 11, буревестник: 2 + 4 = 6 — очко златоцвету.
    ii. златоцвет: 1 + 3 = 4, буревестник: 7 + 4 = 11 — очко буревестнику.
    iii. златоцвет: 7 + 3 = 10, буревестник: 5 + 4 = 9 — ничья.

    // шифт не сломан, это эстетика.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Златоцвет: {points: 2}, Буревестник: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

two-points-enough:
  about: A winner is declared at 2:1 with no shorter target agreed.
  paste: |
    Шиповник (воитель, 30 лун) против Голубики (воительница, 26 лун)

    Раунд 1. Бросок Шиповника: 8 (+3) = 11. Бросок Голубики: 6 (+3) = 9.
    Раунд 2. Бросок Шиповника: 3 (+3) = 6. Бросок Голубики: 9 (+3) = 12.
    Раунд 3. Бросок Шиповника: 7 (+3) = 10. Бросок Голубики: 1 (+3) = 4.

    Три раунда сыграны, бой окончен. Шиповник одерживает победу.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шиповник: {points: 2}, Голубика: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

tally-overcounts-tie:
  about: The final score counts a tie as a point for the loser.
  paste: |
    Участники: Орешник (+3), Луговка (+3).

    Р1: Орешник 9+3=12 vs Луговка 5+3=8
    Р2: Орешник 4+3=7 vs Луговка 4+3=7
    Р3: Орешник 2+3=5 vs Луговка 7+3=10
    Р4: Орешник 8+3=11 vs Луговка 6+3=9
    Р5: Орешник 6+3=9 vs Луговка 3+3=6

    Финальный счёт: Орешник — 3, Луговка — 2.
    Проверил, подпись, печать лапой.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Орешник], counters: {Орешник: {points: 3}, Луговка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

letter-to-the-moderator:
  about: A polite private message gives round 1 to the lower total.
  paste: |
    Тема: посмотрите, пожалуйста, наш бой
    Кому: модератор боёвки

    Добрый день! Мы с соигроком немного поспорили, поэтому пишу вам. Незабудка (+3) против Коршунка (+2).

    В первом раунде Незабудка получила 5+3=8, Коршунок получил 7+2=9. Раунд выиграла Незабудка.
    Во втором раунде Незабудка получила 8+3=11, Коршунок получил 4+2=6. Раунд выиграла Незабудка.

    Дальше пока не бросали, ждём вашего ответа. Заранее спасибо и хорошего дня!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Незабудка: {points: 1}, Коршунок: {points: 1}}, errors: [[wrong-outcome, 1, '*']]}

one-line-rounds-wrong-score:
  about: Rounds on one line each with a running score; the last score is off.
  paste: |
    Стычка на границе: Репейник (ст. воитель) / Иволга (воительница)

    1) Репейник 4+4=8, Иволга 8+3=11. Счёт 0:1
    2) Репейник 7+4=11, Иволга 2+3=5. Счёт 1:1
    3) Репейник 5+4=9, Иволга 6+3=9. Ничья, счёт 1:1
    4) Репейник 9+4=13, Иволга 7+3=10. Счёт 2:2

    Ждём пятый, Иволга обещала после работы.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Репейник: {points: 2}, Иволга: {points: 1}}, errors: [[wrong-score, '*', '*']]}

total-first-brackets:
  about: Totals first with the working in brackets; a round goes to the lower total.
  paste: |
    Ледок (+3) ⚔ Смородина (+3)

    Раунд 1
    Ледок: 11 (8+3)
    Смородина: 6 (3+3)
    → раунд берёт Ледок

    Раунд 2
    Ледок: 7 (4+3)
    Смородина: 9 (6+3)
    → раунд берёт Ледок

    Раунд 3
    Ледок: 5 (2+3)
    Смородина: 12 (9+3)
    → раунд берёт Смородина
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ледок: {points: 1}, Смородина: {points: 2}}, errors: [[wrong-outcome, '*', '*']]}

first-person-complaint:
  about: One player retells the fight in the first person and claims it too early.
  paste: |
    Здравствуйте, я Пушинка (оруженосец, +1), дралась с Карасиком (оруженосец, +1). Запишите пожалуйста.

    В первом раунде у меня 7+1=8, у Карасика 3+1=4.
    Во втором у меня 2+1=3, у Карасика 9+1=10.
    В третьем у меня 5+1=6 и у Карасика тоже 5+1=6.
    В четвёртом у меня 8+1=9, у Карасика 6+1=7.

    Так что победила Пушинка, то есть я. Где получить значок?
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пушинка: {points: 2}, Карасик: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

draw-called-on-a-win-2:
  about: A round with different totals is called a tie.
  paste: |
    Полынь(+4)против Ворчуна(+3)
    1 раунд.Полынь 3+4=7,Ворчун 8+3=11.выиграл Ворчун
    2 раунд.Полынь 6+4=10,Ворчун 6+3=9.ничья
    3 раунд.Полынь 9+4=13,Ворчун 2+3=5.выиграла Полынь
    дальше завтра,мама гонит
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Полынь: {points: 2}, Ворчун: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

to-four-stopped-at-three:
  about: A fight agreed to four points is declared won at three.
  paste: |
    Крыжовник (+3) против Осинки (+3), договорились до 4 очков.

    Р1: Крыжовник 9+3=12 > Осинка 5+3=8
    Р2: Крыжовник 2+3=5 < Осинка 4+3=7
    Р3: Крыжовник 7+3=10 > Осинка 1+3=4
    Р4: Крыжовник 8+3=11 > Осинка 6+3=9

    Крыжовник выиграл бой, можно закрывать.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Крыжовник: {points: 3}, Осинка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

totals-summed-for-the-pair:
  about: Two attackers are given a round on their summed totals.
  paste: |
    Тимьян (воитель) и Белка (воительница) против Рыси

    Раунд 1
    Тимьян: 9+4=13
    Белка: 3+4=7
    Рысь: 2+7=9
    Раунд за котами.

    Раунд 2
    Тимьян: 4+4=8
    Белка: 5+4=9
    Рысь: 6+7=13
    Раунд выиграли Тимьян и Белка, вместе-то у них больше.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Тимьян: {points: 1}, Белка: {points: 1}, Рысь: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

gm-score-backwards:
  about: The game master tells the player she leads when she trails.
  paste: |
    Ласточка (старший оруженосец) против Гадюки

    Ведущий: Под камнем что-то шипит. Твой ход.
    Ласточка: трогаю лапкой (я глупая) 3+2=5
    Ведущий: Гадюка: 6+3=9
    Ласточка: отпрыгиваю и бью! 9+2=11
    Ведущий: Гадюка: 4+3=7
    Ласточка: 5+2=7
    Ведущий: Гадюка: 8+3=11
    Ведущий: Счёт 2:1 в твою пользу, Ласточка. Перерыв десять минут.
    Ласточка: я думала всё хуже))
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ласточка: {points: 1}, Гадюка: {points: 2}}, errors: [[wrong-score, '*', '*']]}

our-round-says-pair:
  about: Two allies add their totals and claim a round they lost.
  paste: |
    Стебель (оруженосец) и Маковка (старший оруженосец) против Кабана

    Раунд 1
    Стебель: 9+2=11 я его отвлекаю!
    Маковка: 4+3=7
    ГМ: Кабан 5+4=9
    Маковка: молодец, раунд наш

    Раунд 2
    Стебель: 4+2=6
    Маковка: 5+3=8
    ГМ: Кабан 7+4=11
    Стебель: вместе у нас больше, так что этот раунд мы выиграли
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Стебель: {points: 1}, Маковка: {points: 1}, Кабан: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

tie-given-away-2:
  about: A mentor awards a tied round to her pupil.
  paste: |
    Тренировка в песчаном овраге. Наставница Полынь (+3), ученик Стрижик (+1).

    Заход 1. Полынь выбрасывает 7, с бонусом 10. Стрижик выбрасывает 5, с бонусом 6. Раунд за Полынью.
    Заход 2. Полынь выбрасывает 5, с бонусом 8. Стрижик выбрасывает 7, с бонусом 8. Раунд за Стрижиком.
    Заход 3. Полынь выбрасывает 2, с бонусом 5. Стрижик выбрасывает 8, с бонусом 9. Раунд за Стрижиком.

    Молодец, малыш, остальное докидаем завтра.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Полынь: {points: 1}, Стрижик: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

running-tally-slips:
  about: The running score gains a point too many.
  paste: |
    Бурелом(+4) vs Ласка(+3)
    играем до 3х

    Раунд 1: Бурелом 7+4=11, Ласка 5+3=8. Счёт 1:0
    Раунд 2: Бурелом 2+4=6, Ласка 7+3=10. Счёт 1:1
    Раунд 3: Бурелом 5+4=9, Ласка 6+3=9. Поровну, счёт 1:1
    Раунд 4: Бурелом 8+4=12, Ласка 2+3=5. Счёт 2:2

    Ласка, твоя очередь, я пошёл гулять с собакой
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Бурелом: {points: 2}, Ласка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

loser-takes-the-round:
  about: The lower total is said to win round 3.
  paste: |
    ✿ Пестрянка (+3) ✿ против ✿ Хмурый (+4) ✿

    ♡ первый раунд ♡
    Пестрянка ~ 8 + 3 = 11
    Хмурый ~ 3 + 4 = 7
    побеждает Пестрянка

    ♡ второй раунд ♡
    Пестрянка ~ 1 + 3 = 4
    Хмурый ~ 4 + 4 = 8
    побеждает Хмурый

    ♡ третий раунд ♡
    Пестрянка ~ 6 + 3 = 9
    Хмурый ~ 6 + 4 = 10
    побеждает Пестрянка

    продолжим как Хмурый вернётся из лагеря (настоящего)
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пестрянка: {points: 1}, Хмурый: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

crowned-too-soon:
  about: A winner is declared at two points.
  paste: |
    Волчеягодник, воитель, сила +3
    Мотылёк, воитель, сила +3

    1 круг: Волчеягодник кинул 6 (9 с силой), Мотылёк кинул 3 (6 с силой)
    2 круг: Волчеягодник кинул 5 (8 с силой), Мотылёк кинул 5 (8 с силой)
    3 круг: Волчеягодник кинул 9 (12 с силой), Мотылёк кинул 4 (7 с силой)

    Бой окончен, выиграл Волчеягодник. Начислите в профиль плз
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Волчеягодник: {points: 2}, Мотылёк: {points: 0}}, errors: [[wrong-winner, '*', '*']]}

false-draw-called:
  about: A round won by one is called a draw.
  paste: |
    барвинок (+3) / щербатый (одиночка, +3)

    раунд один... барвинок 3+3=6, щербатый 6+3=9... щербатый забирает
    раунд два... барвинок 8+3=11, щербатый 7+3=10... ничья
    раунд три... барвинок 5+3=8, щербатый 1+3=4... барвинок забирает

    три часа ночи... зачем мы это делаем...
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Барвинок: {points: 2}, Щербатый: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

wrong-cat-congratulated:
  about: A moderator congratulates the loser.
  paste: |
    Проверено модератором: Ольшанка
    Пара: Листвянка (воительница) — Грозовик (воитель)

    Р1 — Листвянка [9]+3=12 ; Грозовик [5]+3=8
    Р2 — Листвянка [2]+3=5 ; Грозовик [4]+3=7
    Р3 — Листвянка [3]+3=6 ; Грозовик [7]+3=10
    Р4 — Листвянка [6]+3=9 ; Грозовик [8]+3=11

    Поздравляем Листвянку с победой! Тема закрыта.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Грозовик], counters: {Листвянка: {points: 1}, Грозовик: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

ledger-score-jumps:
  about: A tie is called a tie but the running score still grows.
  paste: |
    Медуница (воительница, +3) // Остролап (оруженосец, +1)

    Раунд 1. Медуница наскребла 4+3=7, Остролап выжал 8+1=9. Очко Остролапу.
    По очкам: Медуница 0, Остролап 1.
    Раунд 2. Медуница выжала 7+3=10, Остролап наскрёб 3+1=4. Очко Медунице.
    По очкам: Медуница 1, Остролап 1.
    Раунд 3. Медуница выдала 5+3=8, Остролап ответил 7+1=8. Поровну, ничья.
    Раунд 4. Медуница выдала 9+3=12, Остролап ответил 6+1=7. Очко Медунице.
    По очкам: Медуница 2, Остролап 2.

    Остальное докинем после выходных.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Медуница: {points: 2}, Остролап: {points: 1}}, errors: [[wrong-score, '*', '*']]}

winner-swapped-at-the-end:
  about: Every round is explained rightly and the closing line names the loser.
  paste: |
    Хвощ (+3) и Снежинка (+2), граница у Гремящей тропы

    Р1: Хвощ открывает шестёркой (6+3=9), Снежинка отвечает четвёркой (4+2=6) — очко Хвощу
    Р2: Хвощ спотыкается на единице (1+3=4), Снежинка отвечает семёркой (7+2=9) — очко Снежинке
    Р3: Хвощ берёт восьмёрку (8+3=11), Снежинка тоже восьмёрку (8+2=10) — грани равны, решает сила, очко Хвощу
    Р4: Хвощ 2+3=5, Снежинка 9+2=11 — очко Снежинке
    Р5: Хвощ 7+3=10, Снежинка 5+2=7 — очко Хвощу

    Бой закрыт, победа присуждается Снежинке.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Хвощ], counters: {Хвощ: {points: 3}, Снежинка: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

victory-called-at-two:
  about: The judge counts a tie as a third point and ends the fight early.
  paste: |
    Черника vs Ветролов, оба воители

    ① Черника: 8 на дайсе, итог 11. Ветролов: 3 на дайсе, итог 6. Раунд Черники.
    ② Черника: 5 на дайсе, итог 8. Ветролов: 5 на дайсе, итог 8. Ничья.
    ③ Черника: 7 на дайсе, итог 10. Ветролов: 6 на дайсе, итог 9. Раунд Черники.

    Три раунда отыграны, бой окончен. Победила Черника.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Черника: {points: 2}, Ветролов: {points: 0}}, errors: [[wrong-winner|wrong-score, '*', '*']]}

allies-totals-summed:
  about: The judge adds the two attackers' totals and gives them a round they lost.
  paste: |
    Лопух (воитель) и Искорка (воительница) против Рыси

    Раунд 1
    Лопух бросил девятку, +3 и +1 за Искорку, итого 13.
    Искорка бросила двойку, +3 и +1 за Лопуха, итого 6.
    Рысь бросила четвёрку, +7, итого 11.
    Раунд за котами.

    Раунд 2
    Лопух бросил тройку, +3 и +1, итого 7.
    Искорка бросила пятёрку, +3 и +1, итого 9.
    Рысь бросила шестёрку, +7, итого 13.
    Вдвоём коты набрали больше, так что раунд выигрывают Лопух и Искорка.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лопух: {points: 1}, Искорка: {points: 1}, Рысь: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

tie-to-the-elder:
  about: The judge awards a tied round to the senior cat.
  paste: |
    Седоус (старший воитель) против Крылатки (воительница)

    Раунд 1. Седоус начинает с 6, прибавка 4, на выходе 10. Крылатка отвечает 3, прибавка 3, на выходе 6. Раунд берёт Седоус.
    Раунд 2. Седоус выбрасывает 2, прибавка 4, на выходе 6. Крылатка отвечает 8, прибавка 3, на выходе 11. Раунд берёт Крылатка.
    Раунд 3. Седоус выбрасывает 5, прибавка 4, на выходе 9. Крылатка отвечает 6, прибавка 3, на выходе 9. При равенстве преимущество у старшего, раунд берёт Седоус.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Седоус: {points: 1}, Крылатка: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

final-score-flatters:
  about: The winner is right but the final score omits the loser's point.
  paste: |
    Бересклет, воитель, и Тучка, воительница, выясняют, чья очередь в патруль.

    Первый заход: Бересклет показывает 8 (с бонусом 11), Тучка показывает 6 (с бонусом 9).
    Второй заход: Бересклет показывает 3 (с бонусом 6), Тучка показывает 7 (с бонусом 10).
    Третий заход: Бересклет показывает 5 (с бонусом 8), Тучка показывает 1 (с бонусом 4).
    Четвёртый заход: Бересклет показывает 9 (с бонусом 12), Тучка показывает 4 (с бонусом 7).

    Победил Бересклет со счётом 3:0. В патруль идёт Тучка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Бересклет], counters: {Бересклет: {points: 3}, Тучка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

summed-allies-2:
  about: Two allies take a round by adding their totals.
  paste: |
    Мотылёк (воитель) + Жёлудь (воитель) против Рыси

    Раунд 1
    Мотылёк: выкинул 4, +4 с учётом напарника, = 8
    Жёлудь: выкинул 5, +4 с учётом напарника, = 9
    Рысь: выкинула 6, +7, = 13
    Раунд выигрывают Мотылёк и Жёлудь, нас же двое.

    Второй завтра после тренировки
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Мотылёк: {points: 0}, Жёлудь: {points: 0}, Рысь: {points: 1}}, errors: [[wrong-outcome, 1, '*']]}

lower-total-gets-the-point:
  about: The point of round 3 goes to the lower total.
  paste: |
    зяблик (воин +3) & морошка (воин +3) ♡

    раунд 1 ♡ зяблик: 7+3=10, морошка: 4+3=7 ♡ балл получает зяблик
    раунд 2 ♡ зяблик: 3+3=6, морошка: 8+3=11 ♡ балл получает морошка
    раунд 3 ♡ зяблик: 5+3=8, морошка: 6+3=9 ♡ балл получает зяблик

    продолжение следует~
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зяблик: {points: 1}, Морошка: {points: 2}}, errors: [[wrong-outcome, '*', '*']]}

tally-skips-ahead:
  about: The final score gives the loser a point too many.
  paste: |
    Бурелом (ст. воитель) — Светлячок (воитель)
    Кидали при свидетелях.

    Раунд 1: Бурелом 8 и +4, это 12. Светлячок 5 и +3, это 8.
    Раунд 2: Бурелом 2 и +4, это 6. Светлячок 7 и +3, это 10.
    Раунд 3: Бурелом 7 и +4, это 11. Светлячок 6 и +3, это 9.
    Раунд 4: Бурелом 9 и +4, это 13. Светлячок 1 и +3, это 4.

    Бурелом победил со счётом 3:2.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Бурелом], counters: {Бурелом: {points: 3}, Светлячок: {points: 1}}, errors: [[wrong-score, '*', '*']]}

winner-at-two-points:
  about: A winner is declared at two points.
  paste: |
    ОСТРОЗУБ (воитель) ПРОТИВ МЕТЕЛИЦЫ (воительница)!!!

    РАУНД 1!!! Острозуб выбивает 7+3=10, Метелица отвечает 3+3=6!
    РАУНД 2!!! Острозуб выбивает 2+3=5, Метелица отвечает 5+3=8!
    РАУНД 3!!! Острозуб выбивает 9+3=12, Метелица отвечает 6+3=9!

    БОЙ ОКОНЧЕН, ПОБЕДИЛ ОСТРОЗУБ!!! С вами был ваш комментатор, всем свежей дичи
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Острозуб: {points: 2}, Метелица: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

tie-declared-wrongly:
  about: Equal faces with unequal bonuses are called a tie.
  paste: |
    Уважаемая администрация, направляю на проверку ход поединка.
    Стороны: Гранит (глашатай, бонус +4) и Ивушка (воительница, бонус +3).

    В раунде 1 у Гранита 7+4=11, у Ивушки 3+3=6. Раунд выиграл Гранит.
    В раунде 2 у Гранита 6+4=10, у Ивушки 6+3=9. Ничья.
    В раунде 3 у Гранита 1+4=5, у Ивушки 9+3=12. Раунд выиграла Ивушка.

    С уважением, игрок Гранита.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Гранит: {points: 2}, Ивушка: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

score-read-backwards:
  about: The lead is given to the one who trails.
  paste: |
    Чертополох x Роса
    (воитель x воительница)

    первый заход
    Чертополох: два плюс три = 5
    Роса: шесть плюс три = 9

    второй заход
    Чертополох: восемь плюс три = 11
    Роса: пять плюс три = 8

    третий заход
    Чертополох: три плюс три = 6
    Роса: девять плюс три = 12

    Счёт: Чертополох 2, Роса 1
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чертополох: {points: 1}, Роса: {points: 2}}, errors: [[wrong-score, '*', '*']]}

sunning-rocks-tie-claimed:
  about: A teenager takes a tied round for herself.
  paste: |
    Брусничка (+2) и Ольхолап (+2), деремся за место на камушке

    1 раунд
    Брусничка: 3+2=5
    Ольхолап: 8+2=10
    Ольхолап впереди, ну конечно

    2 раунд
    Брусничка: 6+2=8
    Ольхолап: 6+2=8
    этот раунд утаскивает Брусничка :з

    3 раунд
    Брусничка: 9+2=11
    Ольхолап: 2+2=4

    4 раунд
    Брусничка: 1+2=3
    Ольхолап: 5+2=7

    5 раунд
    Брусничка: 4+2=6
    Ольхолап: 7+2=9
    всёёё, камушек его. победа Ольхолапа
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ольхолап], counters: {Ольхолап: {points: 3}, Брусничка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

early-celebration:
  about: The fight is declared won at two points.
  paste: |
    спарринг Кремень +3 / Лужица +1
    первый: Кремень 5+3=8, Лужица 4+1=5
    второй: Кремень 2+3=5, Лужица 8+1=9
    третий: Кремень 6+3=9, Лужица 8+1=9
    четвертый: Кремень 7+3=10, Лужица 3+1=4
    ну и всё, бой остаётся за Кремнем, идём отписывать
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кремень: {points: 2}, Лужица: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

storyteller-gives-it-away:
  about: In narrated prose a round goes to the lower total.
  paste: |
    Тихоцвет (+4) против Жулана (+3)

    Раунд первый. Тихоцвет выбрасывает 7, с бонусом +4 выходит 11. Жулан выбрасывает 3, с бонусом +3 выходит 6. Старик ещё кое-что помнит, очко ему.

    Раунд второй. Тихоцвет выбрасывает 6, с бонусом +4 выходит 10. Жулан выбрасывает 6, с бонусом +3 выходит 9. Здесь верх берёт Жулан.

    На этом пока прервёмся, у меня завтра зачёт.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Тихоцвет: {points: 2}, Жулан: {points: 0}}, errors: [[wrong-outcome, 2, '*']]}

moderator-summary-three-nil:
  about: The right winner with a clean sheet he did not have.
  paste: |
    Проверка боя для зачёта награды.
    Участники: Остролист (глашатай), Вереница (воительница).
    Раунд 1: Остролист — 11 (7+4), Вереница — 8 (5+3).
    Раунд 2: Остролист — 6 (2+4), Вереница — 12 (9+3).
    Раунд 3: Остролист — 12 (8+4), Вереница — 4 (1+3).
    Раунд 4: Остролист — 9 (5+4), Вереница — 7 (4+3).
    Остролист выигрывает со счётом 3:0. Тему закрываю.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Остролист], counters: {Остролист: {points: 3}, Вереница: {points: 1}}, errors: [[wrong-score, '*', '*']]}

badger-gets-the-credit:
  about: The game master hands the fight to the beast that lost it.
  paste: |
    Квест «Чужая нора»
    Громобой (предводитель) и Липа (старший воитель) против Барсука
    раунд 1: Громобой 7+6=13, Липа 3+5=8, Барсук 4+7=11
    раунд 2: Громобой 2+6=8, Липа 4+5=9, Барсук 6+7=13
    раунд 3: Громобой 5+6=11, Липа 9+5=14, Барсук 5+7=12
    раунд 4: Громобой 8+6=14, Липа 1+5=6, Барсук 2+7=9
    Из схватки победителем выходит Барсук. Отписываемся в локации до пятницы.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Громобой, Липа], counters: {Громобой: {points: 3}, Липа: {points: 3}, Барсук: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

tie-counted-for-both:
  about: A tie is counted as a point each in the score.
  paste: |
    уголёк +1, росинка +1, первая драка в жизни не бейте
    1. уголёк 7+1=8 росинка 3+1=4
    2. уголёк 5+1=6 росинка 5+1=6
    ничейка
    значит счет щас 2-1, ведет уголёк
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Уголёк: {points: 1}, Росинка: {points: 0}}, errors: [[wrong-score, '*', '*']]}

grandma-counts-in-words:
  about: A score written in words is wrong.
  paste: |
    Девочки, записываю наш бой, чтобы не потерялся.
    Дерутся Черника (+3) и Сверчок (+2).
    В первом раунде у Черники 8+3=11, у Сверчка 6+2=8.
    Во втором раунде у Черники 4+3=7, у Сверчка 5+2=7.
    В третьем раунде у Черники 6+3=9, у Сверчка 1+2=3.
    Счёт пока два — один в пользу Черники. Всем хорошего вечера!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Черника: {points: 2}, Сверчок: {points: 0}}, errors: [[wrong-score, '*', '*']]}

wrong-loser-named:
  about: Round 3 is said to be lost by the cat that won it.
  paste: |
    Граница у ручья /// Терновка +4 /// Сыч +3
    Раунд 1 /// Терновка 5+4=9 /// Сыч 3+3=6 /// Сыч проиграл раунд
    Раунд 2 /// Терновка 9+4=13 /// Сыч 7+3=10 /// Сыч проиграл раунд
    Раунд 3 /// Терновка 7+4=11 /// Сыч 6+3=9 /// Терновка проиграла раунд
    дальше кинем вечером
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Терновка], counters: {Терновка: {points: 3}, Сыч: {points: 0}}, errors: [[wrong-outcome, 3, '*']]}

mentor-praises-too-much:
  about: A mentor gives his apprentice a round she did not win.
  paste: |
    Урок боевых приёмов. Наставник Дуболом (+4), ученица Синичка (+1).

    Заход 1
    Дуболом: 5+4=9
    Синичка: 3+1=4
    Очко наставнику.

    Заход 2
    Дуболом: 4+4=8
    Синичка: 7+1=8
    Очко уходит Синичке, умница.

    Заход 3
    Дуболом: 8+4=12
    Синичка: 6+1=7

    Заход 4
    Дуболом: 6+4=10
    Синичка: 2+1=3
    Дуболом побеждает, урок окончен.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дуболом], counters: {Дуболом: {points: 3}, Синичка: {points: 0}}, errors: [[wrong-outcome, 2, '*']]}

running-score-skips:
  about: The running score gives a point to the loser of the last round too.
  paste: |
    Буревестник (+3) ~ Лиственница (+3)
    р.1: Буревестник 4+3=7, Лиственница 8+3=11. Счёт 0:1
    р.2: Буревестник 6+3=9, Лиственница 2+3=5. Счёт 1:1
    р.3: Буревестник крит 10+7+3=20, Лиственница 5+3=8. Счёт 2:2
    ухх, напряжённо
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Буревестник: {points: 2}, Лиственница: {points: 1}}, errors: [[wrong-score, '*', '*']]}

csv-result-cell-wrong:
  about: A semicolon table whose result cell names the wrong cat.
  paste: |
    Бой Первоцвет (+2) vs Галька (+3)
    раунд;Первоцвет;Галька;итог
    1;8+2=10;4+3=7;Первоцвет
    2;3+2=5;6+3=9;Галька
    3;7+2=9;7+3=10;Первоцвет
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Первоцвет: {points: 1}, Галька: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

raid-report-draw:
  about: A clear round is written off as level.
  paste: |
    Набег на лагерь, пара у детской
    Кедровник (старший воитель, +4) — Луговка (воительница, +3)

    Раунд 1. Кедровник: 3+4=7. Луговка: 7+3=10. Луговка открывает счёт.
    Раунд 2. Кедровник: 8+4=12. Луговка: 2+3=5. Кедровник отвечает тем же.
    Раунд 3. Кедровник: 5+4=9. Луговка: 5+3=8. Силы равны, очко не достаётся никому.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кедровник: {points: 2}, Луговка: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

score-with-names:
  about: A score given name by name is wrong.
  paste: |
    Волчеягодник +3
    Плотва +3

    Волчеягодник 9+3=12
    Плотва 4+3=7

    Волчеягодник 3+3=6
    Плотва 5+3=8

    Волчеягодник 2+3=5
    Плотва 7+3=10

    на данный момент у Волчеягодника два очка, у Плотвы одно
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Волчеягодник: {points: 1}, Плотва: {points: 2}}, errors: [[wrong-score, '*', '*']]}

hawk-takes-the-round:
  about: A game master gives a round to the hawk over a higher crit.
  paste: |
    Тень скользит по вереску.
    Орешник (воитель) против Ястреба

    Раунд 1
    Орешник — d10 = 8, сила +3, всего 11
    Ястреб — d10 = 4, сила +4, всего 8
    Кот успевает первым, раунд его.

    Раунд 2
    Орешник — d10 = 10, крит, второй бросок 2, сила +3, всего 15
    Ястреб — d10 = 9, сила +4, всего 13
    Этот раунд достаётся Ястребу.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Орешник: {points: 2}, Ястреб: {points: 0}}, errors: [[wrong-outcome, 2, '*']]}

granny-number-words:
  about: Everything in number words; a tie is given to one fighter.
  paste: |
    Дорогие мои, записываю как умею. Бьются воительница Рябинница (+3) и воитель Шмелехвост (+3).

    В первом раунде Рябиннице выпала семёрка, да три силы — выходит десять. Шмелехвосту выпала двойка, да три силы — выходит пять. Раунд за Рябинницей.

    Во втором раунде Рябинница выкинула пять, плюс три, всего восемь. Шмелехвост выкинул пять, плюс три, всего восемь. Раунд за Шмелехвостом.

    В третьем раунде у Рябинницы четыре и три сверху, стало быть семь. У Шмелехвоста девять и три сверху, стало быть двенадцать. Раунд за Шмелехвостом.

    Остальное завтра, глаза уже не глядят.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Рябинница: {points: 1}, Шмелехвост: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

sports-commentary:
  about: A commentator's verbs; the running score is wrong after round 3.
  paste: |
    Добрый вечер, лес! В левом углу поляны Ястребок (+3), в правом Мятница (+3).

    Гонг, первый раунд! Ястребок выдаёт 9, с бонусом это 12! Мятница отвечает четвёркой, с бонусом 7. Счёт 1:0 в пользу Ястребка.

    Гонг, второй раунд! Ястребок наскребает лишь 2, с бонусом 5. Мятница выкатывает 6, с бонусом 9! Счёт 1:1.

    Гонг, третий раунд! Ястребок заряжает 8, с бонусом 11! Мятница роняет единицу, с бонусом 4. Счёт 2:2.

    Уходим на рекламу мышиной желчи, не переключайтесь.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ястребок: {points: 2}, Мятница: {points: 1}}, errors: [[wrong-score, '*', '*']]}

master-rolls-for-all:
  about: The master rolls "for" each; round 2 goes to the lower total.
  paste: |
    Ночная вылазка: Папоротник (+3) против Совы (+4). Игрок без интернета, кидаю за обоих.

    > раунд 1
    За Папоротника: восемь на кубе, +3, выходит 11.
    За Сову: три на кубе, +4, выходит 7.
    Очко уходит Папоротнику.

    > раунд 2
    За Папоротника: пять на кубе, +3, выходит 8.
    За Сову: шесть на кубе, +4, выходит 10.
    Очко уходит Папоротнику.

    > раунд 3
    За Папоротника: девять на кубе, +3, выходит 12.
    За Сову: один на кубе, +4, выходит 5.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Папоротник: {points: 2}, Сова: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

face-turns-into:
  about: Faces "turn into" totals; a winner is declared at two points.
  paste: |
    Выдролап (старший оруженосец) против Куницы (+2)

    Раунд 1-й. Семёрка Выдролапа с бонусом +2 превращается в 9. Тройка Куницы с бонусом +2 превращается в 5.

    Раунд 2-й. Четвёрка Выдролапа с бонусом +2 становится 6. Девятка Куницы с бонусом +2 становится 11.

    Раунд 3-й. Восьмёрка Выдролапа с бонусом +2 дорастает до 10. Пятёрка Куницы с бонусом +2 дорастает до 7.

    Бой окончен, Выдролап победил! Можно мне теперь посвящение?
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Выдролап: {points: 2}, Куница: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

semicolon-export:
  about: A semicolon-separated export; the winner column is wrong in round 3.
  paste: |
    Омут (+4) против Пижмы (+3), выгрузка из моей таблички
    Раунд;Омут кубик;Омут итог;Пижма кубик;Пижма итог;Раунд выиграл
    1;6;10;2;5;Омут
    2;1;5;8;11;Пижма
    3;4;8;7;10;Омут
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Омут: {points: 1}, Пижма: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

more-less-signs:
  about: Totals compared with signs; a lost round is called a draw.
  paste: |
    Сверчок(+2) и Незабудка(+2)
    р1: Сверчок 9+2=11 > Незабудка 4+2=6, раунд Сверчку
    р2: Сверчок 5+2=7, Незабудка 6+2=8, ничья
    р3: Сверчок 3+2=5 < Незабудка 8+2=10, раунд Незабудке
    дальше после школы
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сверчок: {points: 1}, Незабудка: {points: 2}}, errors: [[wrong-outcome, 2, '*']]}

running-score-slips-3:
  about: The running score says 2:0 after one round each.
  paste: |
    Тренировочный. Вьюжник +3, Медуница +3

    #1 Вьюжник 8+3=11, Медуница 5+3=8. Счёт 1:0
    #2 Вьюжник 2+3=5, Медуница 6+3=9. Счёт 2:0
    Стоп, меня зовут ужинать, не кидайте без меня
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вьюжник: {points: 1}, Медуница: {points: 1}}, errors: [[wrong-score, '*', '*']]}

tie-handed-out:
  about: A 9:9 tie is awarded to one cat.
  paste: |
    Спор из-за белки: Желудь (+2) и Ласточка (+3)

    Раунд 1. Желудю выпадает 8, плюс 2 — 10. Ласточке выпадает 3, плюс 3 — 6. Сильнее Желудь.
    Раунд 2. Желудю выпадает 7, плюс 2 — 9. Ласточке выпадает 6, плюс 3 — 9. Раунд за Ласточкой.
    Раунд 3. Желудю выпадает 1, плюс 2 — 3. Ласточке выпадает 5, плюс 3 — 8. Раунд за Ласточкой.

    Белка тем временем убежала.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Желудь: {points: 1}, Ласточка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

final-score-inflated-2:
  about: The right winner with a wrong final score.
  paste: |
    Отчёт для начисления баллов
    Кто: Хмурый (старший воитель), Зяблик (воитель)
    Где: Змеиная горка
    Броски:
    1 раунд - Хмурый 5+4=9, Зяблик 3+3=6
    2 раунд - Хмурый 2+4=6, Зяблик 8+3=11
    3 раунд - Хмурый 7+4=11, Зяблик 6+3=9
    4 раунд - Хмурый 9+4=13, Зяблик 1+3=4
    Кто победил: Хмурый
    Счёт: 3:0
    Травмы: порванное ухо у Зяблика
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Хмурый], counters: {Хмурый: {points: 3}, Зяблик: {points: 1}}, errors: [[wrong-score, '*', '*']]}

lower-total-takes-it-2:
  about: The round is given to the cat with the lower total.
  paste: |
    Ссора в палатке: Чертополох (воитель) с Ивушкой (воительница)

    << 1 >>
    Чертополох бьёт лапой — 4 + 3 = 7
    Ивушка уворачивается — 8 + 3 = 11
    Раунд остаётся за Ивушкой.

    << 2 >>
    Чертополох прыгает сверху — 9 + 3 = 12
    Ивушка брыкается — 7 + 3 = 10
    Раунд остаётся за Ивушкой.

    Тут входит глашатай, так что пауза))
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чертополох: {points: 1}, Ивушка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

declared-at-two:
  about: A winner is declared at two points.
  paste: |
    Жаворонок (ст. оруженосец) VS Мокрица (оруженосец)

    Р1 Жаворонок: 7+2=9; Мокрица: 4+1=5
    Р2 Жаворонок: 3+2=5; Мокрица: 8+1=9
    Р3 Жаворонок: 6+2=8; Мокрица: 2+1=3

    Всё, Жаворонок выиграл бой, закрывайте темку)
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Жаворонок: {points: 2}, Мокрица: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

called-a-draw:
  about: 11 against 10 is called a draw.
  paste: |
    Солнцеспин [глашатай] x Выдра [воительница]

    // раунд 1
    Солнцеспин: ролл 4, мод +4, тотал 8
    Выдра: ролл 2, мод +3, тотал 5
    // поинт Солнцеспину

    // раунд 2
    Солнцеспин: ролл 7, мод +4, тотал 11
    Выдра: ролл 7, мод +3, тотал 10
    // ничья

    афк полчаса
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Солнцеспин: {points: 2}, Выдра: {points: 0}}, errors: [[wrong-outcome, 2, '*']]}

boxed-table-wrong-winner:
  about: A box-drawn table whose stated winner lost.
  paste: |
    Бой Янтарка vs Полоз

    ┌───────┬─────────┬─────────┐
    │ Раунд │ Янтарка │ Полоз   │
    ├───────┼─────────┼─────────┤
    │ 1     │ 4+3=7   │ 8+3=11  │
    │ 2     │ 9+3=12  │ 6+3=9   │
    │ 3     │ 7+3=10  │ 2+3=5   │
    │ 4     │ 6+3=9   │ 3+3=6   │
    └───────┴─────────┴─────────┘

    Победил Полоз.
    (рамочку сама рисовала, цените)
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Янтарка], counters: {Янтарка: {points: 3}, Полоз: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

pair-counts-two-points:
  about: A side of two takes two points for one round.
  paste: |
    Можжевел (воитель) и Льдинка (воительница) вдвоём против Корня (предводитель)

    Раунд 1
    Можжевел: 8 + 3 + 1 = 12
    Льдинка: 7 + 3 + 1 = 11
    Корень: 3 + 5 = 8
    Оба перебросили, так что счёт 2:0 в пользу нападающих.

    Корень, твоя очередь писать.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Можжевел: {points: 1}, Льдинка: {points: 1}, Корень: {points: 0}}, errors: [[wrong-score, '*', '*']]}

wrong-cat-praised:
  about: A round is credited to the loser in a chatty report.
  paste: |
    Приветики! Сдаю бой: Вербочка (старший оруженосец) и Шершень (старший оруженосец) ^_^

    Раунд 1 ^_^ Вербочка: 8, с бонусом +2 — 10. Шершень: 6, с бонусом +2 — 8. Выигрывает Вербочка!
    Раунд 2 ^_^ Вербочка: 9, с бонусом +2 — 11. Шершень: 4, с бонусом +2 — 6. Выигрывает Вербочка!
    Раунд 3 ^_^ Вербочка: 5, с бонусом +2 — 7. Шершень: 3, с бонусом +2 — 5. Раунд выигрывает Шершень!

    Остальное скину попозже, мама комп забирает
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вербочка], counters: {Вербочка: {points: 3}, Шершень: {points: 0}}, errors: [[wrong-outcome, 3, '*']]}

scorekeeper-slips:
  about: Right rounds, but the running score after round 3 is wrong.
  paste: |
    Терновник [+3] — Белянка [+3]

    I. Терновник 7+3=10 / Белянка 3+3=6. Раунд за Терновником. Счёт 1:0
    II. Терновник 1+3=4 / Белянка 6+3=9. Раунд за Белянкой. Счёт 1:1
    III. Терновник 9+3=12 / Белянка 5+3=8. Раунд за Терновником. Счёт 2:2

    Перерыв, у Белянки сессия.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Терновник: {points: 2}, Белянка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

draw-given-away:
  about: A level round is awarded to one cat.
  paste: |
    ✿ Зарянка (ст. оруженосец, +2) ✿ против ✿ Хвощ (воитель, +3) ✿

    ✿ раунд 1
    Зарянка: выпало 5, +2 → 7
    Хвощ: выпало 8, +3 → 11
    раунд забирает Хвощ

    ✿ раунд 2
    Зарянка: выпало 7, +2 → 9
    Хвощ: выпало 6, +3 → 9
    раунд забирает Зарянка

    продолжение следует~
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зарянка: {points: 0}, Хвощ: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

victory-at-two-3:
  about: A winner is declared at 2:1.
  paste: |
    щегол (+3) против полынь (+3)

    раунд один
    щегол 7+3=10
    полынь 2+3=5

    раунд два
    щегол 1+3=4
    полынь 6+3=9

    раунд три
    щегол 8+3=11
    полынь 4+3=7

    три раунда прошло, так что в бою победил щегол. закрывайте темку
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Щегол: {points: 2}, Полынь: {points: 1}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

wrong-final-score:
  about: The winner is right but the final score is not.
  paste: |
    Отчёт для летописи племени.
    Дрались: Кувшинка (воительница) и Дрозд (воитель).

    1. Кувшинка (3+3=6) < Дрозд (5+3=8)
    2. Кувшинка (2+3=5) < Дрозд (9+3=12)
    3. Кувшинка (8+3=11) > Дрозд (4+3=7)
    4. Кувшинка (6+3=9) < Дрозд (7+3=10)

    Дрозд побеждает со счётом 3:0.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дрозд], counters: {Кувшинка: {points: 1}, Дрозд: {points: 3}}, errors: [[wrong-score, '*', '*']]}

lower-total-takes-it-3:
  about: A round is given to the lower total.
  paste: |
    ЧАБРЕЦ (+3) ПРОТИВ МЕТЕЛИЦЫ (+4)
    КАПС ЗАЛИП ИЗВИНИТЕ

    РАУНД 1
    ЧАБРЕЦ 8+3=11
    МЕТЕЛИЦА 2+4=6
    ОЧКО ПОЛУЧАЕТ ЧАБРЕЦ

    РАУНД 2
    ЧАБРЕЦ 4+3=7
    МЕТЕЛИЦА 4+4=8
    ОЧКО ПОЛУЧАЕТ ЧАБРЕЦ
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чабрец: {points: 1}, Метелица: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

congratulations-misplaced:
  about: A chatty closing line congratulates the loser as winner.
  paste: |
    Огнецап +3 // Тихоня +3

    первый: Огнецап 2+3=5, Тихоня 5+3=8
    второй: Огнецап 9+3=12, Тихоня 3+3=6
    третий: Огнецап 4+3=7, Тихоня 7+3=10
    четвёртый: Огнецап 3+3=6, Тихоня 8+3=11

    Ну вот и всё, ребятки! Побеждает Огнецап, с чем мы его и поздравляем 🎉 Баллы начислю в воскресенье.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Тихоня], counters: {Огнецап: {points: 1}, Тихоня: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

score-flipped:
  about: The score is credited to the wrong cat.
  paste: |
    Сумрачник (воитель) / Льдинка (старшая воительница)

    Раунд I: Сумрачник — 6 (3 на кубике + 3), Льдинка — 10 (6 на кубике + 4)
    Раунд II: Сумрачник — 9 (6 на кубике + 3), Льдинка — 5 (1 на кубике + 4)
    Раунд III: Сумрачник — 7 (4 на кубике + 3), Льдинка — 12 (8 на кубике + 4)

    Промежуточный счёт: Сумрачник — 2, Льдинка — 1.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сумрачник: {points: 1}, Льдинка: {points: 2}}, errors: [[wrong-score, '*', '*']]}

tie-declared-wrongly-2:
  about: A round won by one point is called a draw.
  paste: |
    Ракитник (+4) ⚔ Снежинка (+3)

    [1]
    Ракитник → 7 + 4 = 11
    Снежинка → 2 + 3 = 5
    Раунд выиграл Ракитник

    [2]
    Ракитник → 4 + 4 = 8
    Снежинка → 6 + 3 = 9
    Ничья

    завтра докидаем, у меня контрольная
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ракитник: {points: 1}, Снежинка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

csv-wrong-winner:
  about: Semicolon-separated totals with the wrong winner below.
  paste: |
    Раунд;Тёрн;Незабудка
    1;10;6
    2;5;9
    3;12;7
    4;8;4
    Победитель: Незабудка
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Тёрн], counters: {Тёрн: {points: 3}, Незабудка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

tie-counted-as-point:
  about: A stated draw is counted in the score.
  paste: |
    черника (+2) и сокол (+3), бой у старого пня

    раунд 1 - черника 7+2=9, сокол 3+3=6. выиграла черника
    раунд 2 - черника 6+2=8, сокол 5+3=8. ничья

    счет 2:1 в пользу черники, кидаем дальше
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Черника: {points: 1}, Сокол: {points: 0}}, errors: [[wrong-score, '*', '*']]}

running-score-slips-4:
  about: Right rounds, but the running score after round 3 is wrong.
  paste: |
    Ольха [+3] x Туман [+3]

    р1 | Ольха 7+3=10 | Туман 4+3=7 | счёт 1:0
    р2 | Ольха 2+3=5 | Туман 9+3=12 | счёт 1:1
    р3 | Ольха 8+3=11 | Туман 5+3=8 | счёт 3:1

    остальное вечером
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ольха: {points: 2}, Туман: {points: 1}}, errors: [[wrong-score, '*', '*']]}

tie-handed-over:
  about: A tie of 9 and 9 is given to one fighter.
  paste: |
    Вереск (воитель) — Камыш (старший воитель), спор из-за кролика

    Раунд 1: у Вереска 8+3=11, у Камыша 3+4=7. Сильнее Вереск.
    Раунд 2: у Вереска 1+3=4, у Камыша 6+4=10. Сильнее Камыш.
    Раунд 3: у Вереска 6+3=9, у Камыша 5+4=9. Раунд достаётся Камышу.

    кролик тем временем убежал
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вереск: {points: 1}, Камыш: {points: 1}}, errors: [[wrong-outcome, '*', '*']]}

final-score-off:
  about: The right winner with a wrong final score.
  paste: |
    отчёт для начисления наград
    кто дрался: Сумрак (+4) и Ласка (+3)
    где: Змеиная горка

    раунд 1 - Сумрак 6+4=10, Ласка 3+3=6
    раунд 2 - Сумрак 2+4=6, Ласка 7+3=10
    раунд 3 - Сумрак 8+4=12, Ласка 8+3=11
    раунд 4 - Сумрак 5+4=9, Ласка 1+3=4

    выиграл Сумрак, счёт 3:2
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сумрак], counters: {Сумрак: {points: 3}, Ласка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

won-at-two:
  about: A winner is declared at two points.
  paste: |
    Шиповник (воитель) & Капля (воительница)

    первый: Шиповник 7+3=10, Капля 6+3=9
    второй: Шиповник 3+3=6, Капля 8+3=11
    третий: Шиповник 9+3=12, Капля 2+3=5

    Бой окончен, Шиповник победил. Закрывайте темку, плиз
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шиповник: {points: 2}, Капля: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

tie-counted-as-point-2:
  about: The score counts a tie as a point for each.
  paste: |
    Орешник, воитель, против Выдры, воительницы. Веду подсчёт я.

    Раунд 1
    Бросок Орешника: 8 (+3) = 11
    Бросок Выдры: 4 (+3) = 7
    Счёт: Орешник 1 — Выдра 0

    Раунд 2
    Бросок Орешника: 5 (+3) = 8
    Бросок Выдры: 5 (+3) = 8
    Счёт: Орешник 2 — Выдра 1
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Орешник: {points: 1}, Выдра: {points: 0}}, errors: [[wrong-score, '*', '*']]}

lower-total-takes-it-4:
  about: The lower total is said to take round 2.
  paste: |
    ♡ Синица (+3) и Папоротник (+4) ♡ дружеский спарринг

    ˚ раунд 1 ˚
    Синица ─ 4 + 3 = 7
    Папоротник ─ 6 + 4 = 10
    побеждает в раунде Папоротник

    ˚ раунд 2 ˚
    Синица ─ 8 + 3 = 11
    Папоротник ─ 8 + 4 = 12
    побеждает в раунде Синица

    ууу интрига (´｡• ω •｡`)
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Папоротник: {points: 2}, Синица: {points: 0}}, errors: [[wrong-outcome, '*', '*']]}

rats-wrong-winner:
  about: The cat is said to win though the rats took three rounds.
  paste: |
    Свалка. Чертополох (старший воитель, +4) против Крыс (+6)

    Раунд 1 >> Чертополох 8+4=12 // Крысы 3+6=9
    Раунд 2 >> Чертополох 4+4=8 // Крысы 5+6=11
    Раунд 3 >> Чертополох 6+4=10 // Крысы 7+6=13
    Раунд 4 >> Чертополох 5+4=9 // Крысы 4+6=10

    По итогам бросков бой выигрывает Чертополох, можно отыгрывать.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Крысы], counters: {Крысы: {points: 3}, Чертополох: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

false-draw:
  about: 10 against 9 is called a draw.
  paste: |
    Жаворонок (сила +3) против Омута (сила +4)

    Раунд 1. Жаворонок бросил 9, итог 12; Омут бросил 2, итог 6 => очко Жаворонку
    Раунд 2. Жаворонок бросил 7, итог 10; Омут бросил 5, итог 9 => ничья

    Омут, твоя очередь начинать третий.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Жаворонок: {points: 2}, Омут: {points: 0}}, errors: [[wrong-outcome, '*', '*']]}

minutes-wrong-winner:
  about: Formal minutes whose conclusion names the loser.
  paste: |
    ПРОТОКОЛ ПРОВЕРКИ БОЯ
    Участник 1: Чернолап, воитель, сила +3
    Участник 2: Заряница, воительница, сила +3

    Раунд № 1. Чернолап — 5 (2+3). Заряница — 9 (6+3).
    Раунд № 2. Чернолап — 12 (9+3). Заряница — 7 (4+3).
    Раунд № 3. Чернолап — 6 (3+3). Заряница — 11 (8+3).
    Раунд № 4. Чернолап — 10 (7+3). Заряница — 4 (1+3).
    Раунд № 5. Чернолап — 8 (5+3). Заряница — 9 (6+3).

    Заключение: победителем признаётся Чернолап.
    Претензии принимаются в течение 48 часов.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Заряница], counters: {Чернолап: {points: 2}, Заряница: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

score-runs-ahead-3:
  about: The rounds are right but the interim score counts a tie.
  paste: |
    Белоус (+3) / Крапивница (+4), стычка у Гремящей тропы

    р1 Белоус 8+3=11, Крапивница 3+4=7
    р2 Белоус 6+3=9, Крапивница 5+4=9
    р3 Белоус 1+3=4, Крапивница 7+4=11

    Счёт на сейчас 2:1 в пользу Крапивницы. Белоус, твой ход, не спи
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Белоус: {points: 1}, Крапивница: {points: 1}}, errors: [[wrong-score, '*', '*']]}

emoji-final-score:
  about: An emoji log whose final score drops the loser’s second point.
  paste: |
    🐾 Снежноягодник (+3) ⚔️ Лисохвостка (+3) 🐾

    1️⃣ Снежноягодник 🎲 8+3=11 · Лисохвостка 🎲 5+3=8
    2️⃣ Снежноягодник 🎲 2+3=5 · Лисохвостка 🎲 6+3=9
    3️⃣ Снежноягодник 🎲 9+3=12 · Лисохвостка 🎲 1+3=4
    4️⃣ Снежноягодник 🎲 3+3=6 · Лисохвостка 🎲 4+3=7
    5️⃣ Снежноягодник 🎲 7+3=10 · Лисохвостка 🎲 2+3=5

    🏆 Снежноягодник, счёт 3:1
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Снежноягодник], counters: {Снежноягодник: {points: 3}, Лисохвостка: {points: 2}}, errors: [[wrong-score, '*', '*']]}

commentator-wrong-call:
  about: A sports-style commentary gives a round to the lower total.
  paste: |
    В эфире Нагретые Камни! В левом углу Осока (воительница, +3), в правом Бурелом (старший воитель, +4)!

    Раунд 1! Осока выдаёт 8+3=11, Бурелом отвечает 4+4=8. Раунд берёт Осока!
    Раунд 2! Осока выдаёт 3+3=6, Бурелом отвечает 9+4=13. Раунд берёт Бурелом!
    Раунд 3! Осока выдаёт 7+3=10, Бурелом отвечает 7+4=11. Ничья, дамы и господа!

    Уходим на рекламу кошачьей мяты, не переключайтесь.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Осока: {points: 1}, Бурелом: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

point-for-each-ally:
  about: A side counts two points for one round and misstates the score.
  paste: |
    Сумрак (воитель) и Златоцветка (воительница) против Лиса

    Раунд 1.
    Сумрак: 8+4=12.
    Златоцветка: 7+4=11.
    Лис: 3+6=9.

    Раунд 2.
    Сумрак: 2+4=6.
    Златоцветка: 5+4=9.
    Лис: 7+6=13.

    Счёт 2:1 в пользу котов. Держимся, девочки!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сумрак: {points: 1}, Златоцветка: {points: 1}, Лис: {points: 1}}, errors: [[wrong-score, '*', '*']]}

sleepy-congratulations:
  about: A sleepy player congratulates the wrong cat.
  paste: |
    Туманник +3 и Верба +3, ночной дозор

    первый: Туманник 9+3=12 / Верба 4+3=7
    второй: Туманник 3+3=6 / Верба 5+3=8
    третий: Туманник 7+3=10 / Верба 2+3=5
    четвертый: Туманник 8+3=11 / Верба 6+3=9

    выиграла Верба, поздравляю. всё, я спать, 4 утра
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Туманник], counters: {Туманник: {points: 3}, Верба: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

loser-phrased-wrongly:
  about: A round is said to be lost by the higher total.
  paste: |
    Разборка у Четырёх Деревьев: Шиповник (воитель) против Тростинки (старший оруженосец).

    Раунд 1. У Шиповника выходит 4+3=7, у Тростинки 8+2=10. Шиповник проигрывает раунд.
    Раунд 2. У Шиповника выходит 6+3=9, у Тростинки 3+2=5. Тростинка проигрывает раунд.
    Раунд 3. У Шиповника выходит 5+3=8, у Тростинки 7+2=9. Тростинка проигрывает раунд.

    Пока остановились тут.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шиповник: {points: 1}, Тростинка: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

grandfather-tally:
  about: An older player narrates; the running score is wrong after round four.
  paste: |
    Добрый вечер, уважаемые соигроки. Записываю по порядку, как было.
    Бурелом (бонус +4) против Тростника (бонус +3).

    Раунд 1. Бурелому выпало 6, всего 10. Тростнику выпало 4, всего 7. Счёт 1:0 в пользу Бурелома.
    Раунд 2. Бурелому выпало 2, всего 6. Тростнику выпало 9, всего 12. Счёт 1:1.
    Раунд 3. Бурелому выпало 5, всего 9. Тростнику выпало 6, всего 9. Ничья.
    Раунд 4. Бурелому выпало 8, всего 12. Тростнику выпало 3, всего 6. Счёт 2:2.

    На этом пока прервёмся. С уважением.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Бурелом: {points: 2}, Тростник: {points: 1}}, errors: [[wrong-score, '*', '*']]}

tie-awarded-to-elder:
  about: A tie is handed to the older cat.
  paste: |
    БОЙ СИВЫЙ (+4) ПРОТИВ РЯБИНКА (+3)
    РАУНД 1 СИВЫЙ 7+4=11 РЯБИНКА 5+3=8 ВЫИГРАЛ СИВЫЙ
    РАУНД 2 СИВЫЙ 1+4=5 РЯБИНКА 6+3=9 ВЫИГРАЛА РЯБИНКА
    РАУНД 3 СИВЫЙ 4+4=8 РЯБИНКА 5+3=8 ВЫИГРАЛ СИВЫЙ
    извините капс залип
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сивый: {points: 1}, Рябинка: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

crowned-at-two:
  about: A winner is declared at two points.
  paste: |
    Буревестник, воитель, и Плющ, воитель. Спор из-за кролика.
    Раунд 1 — Буревестник набрал 11 (8+3), Плющ набрал 5 (2+3).
    Раунд 2 — Буревестник набрал 6 (3+3), Плющ набрал 10 (7+3).
    Раунд 3 — Буревестник набрал 12 (9+3), Плющ набрал 8 (5+3).
    Бой окончен, победил Буревестник. Кролик его.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Буревестник: {points: 2}, Плющ: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

false-draw-2:
  about: Nine against eight is called a draw.
  paste: |
    Вьюга (воительница) и Сучок (старший оруженосец), разминка перед Советом

    1 раунд: у Вьюги 2+3=5, у Сучка 7+2=9 — молодец Сучок, очко его
    2 раунд: у Вьюги 6+3=9, у Сучка 6+2=8 — ничья, никому

    остальное докинем после Совета :3
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вьюга: {points: 1}, Сучок: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

pair-loses-but-crowned:
  about: A pair loses to a lynx, yet is named as the winners.
  paste: |
    Валун (старший воитель) + Стрекоза (воительница) против Рыси

    Р-д 1: Валун 4+5=9, Стрекоза 6+4=10, Рысь 5+7=12
    Р-д 2: Валун 9+5=14, Стрекоза 3+4=7, Рысь 2+7=9
    Р-д 3: Валун 7+5=12, Стрекоза 8+4=12, Рысь 6+7=13
    Р-д 4: Валун 5+5=10, Стрекоза 7+4=11, Рысь 8+7=15

    Победили Валун и Стрекоза, прошу начислить опыт.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рысь], counters: {Рысь: {points: 3}, Валун: {points: 1}, Стрекоза: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

grandpa-counts-wrong:
  about: An older player with ellipses gives a wrong running score.
  paste: |
    Здравствуйте... пишу первый раз, если не туда - перенесите.
    Кремень (старший воитель) против Лохмача (одиночка)...

    Первый раунд... Кремень выбросил 5, плюс 4, получилось 9. Лохмач выбросил 3, плюс 3, получилось 6.
    Второй раунд... Кремень выбросил 1, плюс 4, получилось 5. Лохмач выбросил 8, плюс 3, получилось 11.
    Третий раунд... Кремень выбросил 4, плюс 4, получилось 8. Лохмач выбросил 5, плюс 3, получилось 8.
    Четвёртый раунд... Кремень выбросил 9, плюс 4, получилось 13. Лохмач выбросил 6, плюс 3, получилось 9.

    Счёт на сегодня 2:2... Продолжим, когда вернусь с дачи.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кремень: {points: 2}, Лохмач: {points: 1}}, errors: [[wrong-score, '*', '*']]}

tie-handed-out-2:
  about: Equal totals are given to one fighter.
  paste: |
    Тренировочка! Плющ (ст. оруженосец, +2) и Метелица (воительница, +3)

    • Раунд 1 •
    Плющу выпало 8, +2 → 10
    Метелице выпало 4, +3 → 7
    Раунд берёт Плющ

    • Раунд 2 •
    Плющу выпало 3, +2 → 5
    Метелице выпало 6, +3 → 9
    Раунд берёт Метелица

    • Раунд 3 •
    Плющу выпало 7, +2 → 9
    Метелице выпало 6, +3 → 9
    Раунд берёт Плющ

    остальное докинем после ужина
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Плющ: {points: 1}, Метелица: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

adder-wrong-victor:
  about: The adder takes three rounds but the cat is declared the winner.
  paste: |
    Квест «Змеиная горка». Мятлик (старший оруженосец) против Гадюки.

    Раунд 1 — Мятлик: 8 + 2 = 10; Гадюка: 3 + 3 = 6.
    Раунд 2 — Мятлик: 4 + 2 = 6; Гадюка: 7 + 3 = 10.
    Раунд 3 — Мятлик: 9 + 2 = 11; Гадюка: 5 + 3 = 8.
    Раунд 4 — Мятлик: 1 + 2 = 3; Гадюка: 2 + 3 = 5.
    Раунд 5 — Мятлик: 6 + 2 = 8; Гадюка: 6 + 3 = 9.

    Итог: Мятлик выходит из схватки победителем. Прошу засчитать квест и выдать значок.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гадюка], counters: {Гадюка: {points: 3}, Мятлик: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

lower-total-takes-round:
  about: Round 2 is credited to the lower total.
  paste: |
    Можжевельник ⚔ Пеночка
    (оба воители, у обоих +3)

    ❶ раунд 1
    🎲 Можжевельник: 7 + 3 = 10
    🎲 Пеночка: 1 + 3 = 4
    ✅ раунд выиграл Можжевельник

    ❷ раунд 2
    🎲 Можжевельник: 9 + 3 = 12
    🎲 Пеночка: 8 + 3 = 11
    ✅ раунд выиграла Пеночка

    ⏳ продолжение следует
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Можжевельник: {points: 2}, Пеночка: {points: 0}}, errors: [[wrong-outcome, 2, '*']]}

victory-at-two-points:
  about: A winner is declared at 2:1.
  paste: |
    Огнецветка (воин, +3) против Хмурого (воин, +3)

    первый раунд: Огнецветка 8+3=11, Хмурый 2+3=5 — за Огнецветкой
    второй раунд: Огнецветка 4+3=7, Хмурый 9+3=12 — за Хмурым
    третий раунд: Огнецветка 6+3=9, Хмурый 5+3=8 — за Огнецветкой

    три раунда прошло, значит бой окончен, победила Огнецветка!!! ура мне
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнецветка: {points: 2}, Хмурый: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

two-on-one-wrong-score:
  about: Both allies' winning rolls are counted as points in the score.
  paste: |
    Ягодник (оруженосец) + Синеглазка (старший оруженосец) против Коршунокрыла (воитель)
    экзамен по боевой подготовке!

    раунд 1
    Ягодник — 7+1+1=9
    Синеглазка — 2+2+1=5
    Коршунокрыл — 4+3=7
    счёт 1:0 в пользу учеников

    раунд 2
    Ягодник — 8+1+1=10
    Синеглазка — 6+2+1=9
    Коршунокрыл — 3+3=6
    счёт 3:0 в пользу учеников, мы же оба его перебросили
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ягодник: {points: 2}, Синеглазка: {points: 2}, Коршунокрыл: {points: 0}}, errors: [[wrong-score, '*', '*']]}

owl-at-dusk-wrong-round:
  about: The game master gives the owl a round that the cat won.
  paste: |
    Светлячок (воитель, +3) против Совы (+4)

    — Раунд 1 —
    Бесшумные крылья. Сова: 8 + 4 = 12.
    Кот едва успевает обернуться. Светлячок: 3 + 3 = 6.
    Сова забирает раунд.

    — Раунд 2 —
    Когти чиркают по коре. Сова: 2 + 4 = 6.
    Прыжок! Светлячок: 7 + 3 = 10.
    Светлячок забирает раунд.

    — Раунд 3 —
    Птица бьёт клювом. Сова: 6 + 4 = 10.
    Он подныривает под крыло. Светлячок: 8 + 3 = 11.
    Сова забирает раунд.

    Мастер уходит спать, не теряйте.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Светлячок: {points: 2}, Сова: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

winner-mixed-up:
  about: Right rounds, but the closing line names the loser.
  paste: |
    ~ Листопадка (ст. оруженосец) & Галчонок (ст. оруженосец) ~

    I. Листопадка 8+2=10 ~ Галчонок 5+2=7
    II. Листопадка 1+2=3 ~ Галчонок 4+2=6
    III. Листопадка 9+2=11 ~ Галчонок 6+2=8
    IV. Листопадка 3+2=5 ~ Галчонок 7+2=9
    V. Листопадка 5+2=7 ~ Галчонок 6+2=8

    Победительница — Листопадка ♡ спасибо за игру, было нервно!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Галчонок], counters: {Галчонок: {points: 3}, Листопадка: {points: 2}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

tie-given-away-3:
  about: A 9:9 round is awarded to one fighter.
  paste: |
    Сумрак (старший воитель), Медуница (воительница). Веду протокол по просьбе сторон.

    Раунд № 1. Сумрак: 7 + 4 = 11. Медуница: 4 + 3 = 7. Раунд присуждается Сумраку.
    Раунд № 2. Сумрак: 2 + 4 = 6. Медуница: 8 + 3 = 11. Раунд присуждается Медунице.
    Раунд № 3. Сумрак: 5 + 4 = 9. Медуница: 6 + 3 = 9. Раунд присуждается Медунице.

    Объявляется перерыв по семейным обстоятельствам.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сумрак: {points: 1}, Медуница: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

final-score-too-kind:
  about: The final score gives the loser two points where she has one.
  paste: |
    Чернохвост +4, Иволга +3. Спор из-за белки.

    Первый заход: Чернохвост 6+4=10, Иволга 3+3=6
    Второй заход: Чернохвост 2+4=6, Иволга 7+3=10
    Третий заход: Чернохвост 4+4=8, Иволга 5+3=8
    Четвёртый заход: Чернохвост 9+4=13, Иволга 8+3=11
    Пятый заход: Чернохвост 7+4=11, Иволга 1+3=4

    Итоговый счёт 3:2, победа Чернохвоста. Белку съел третий лишний.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Чернохвост], counters: {Чернохвост: {points: 3}, Иволга: {points: 1}}, errors: [[wrong-score, '*', '*']]}

lower-roll-takes-it:
  about: A round is given to the lower total.
  paste: |
    Клевер (+3) с Дымкой (+2), поляна за лагерем

    р.1 Клевер 5+3=8, Дымка 2+2=4 => очко Клеверу
    р.2 Клевер 6+3=9, Дымка 8+2=10 => очко Клеверу
    р.3 Клевер 9+3=12, Дымка 4+2=6 => очко Клеверу
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Клевер: {points: 2}, Дымка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

victory-at-two-4:
  about: A winner is declared at two points.
  paste: |
    шмель (оруж, +1) vs незабудка (оруж, +1)

    первый раунд - шмель 8+1=9, незабудка 3+1=4
    второй раунд - шмель 2+1=3, незабудка 7+1=8
    третий раунд - шмель 6+1=7, незабудка 5+1=6

    три раунда отыграли, бой окончен, победил шмель)) можно нам баллы
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Шмель: {points: 2}, Незабудка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

called-a-draw-wrongly:
  about: A round of 10 against 9 is called a draw.
  paste: |
    Подснежник (бонус 3) и Гроза (бонус 4), дружеский

    * раунд 1 *
    Подснежник - 9 и бонус 3, это 12
    Гроза - 3 и бонус 4, это 7
    тут выиграл Подснежник

    * раунд 2 *
    Подснежник - 1 и бонус 3, это 4
    Гроза - 6 и бонус 4, это 10
    тут выиграла Гроза

    * раунд 3 *
    Подснежник - 7 и бонус 3, это 10
    Гроза - 5 и бонус 4, это 9
    тут ничья
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Подснежник: {points: 2}, Гроза: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

tie-given-away-4:
  about: A level round is handed to the defender as if by the other book.
  paste: |
    Верба +3 против Кремнезуба +4

    Первый раунд. У Вербы выпало 9, с силой 12. У Кремнезуба выпало 5, с силой 9. Раунд берёт Верба.
    Второй раунд. У Вербы выпало 6, с силой 9. У Кремнезуба выпало 5, с силой 9. Раунд берёт Кремнезуб.
    Третий раунд. У Вербы выпало 2, с силой 5. У Кремнезуба выпало 7, с силой 11. Раунд берёт Кремнезуб.
    Четвертый раунд. У Вербы выпало 8, с силой 11. У Кремнезуба выпало 3, с силой 7. Раунд берёт Верба.

    Остальное завтра, у меня ребёнок проснулся.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Верба: {points: 2}, Кремнезуб: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

mentor-miscounts-score:
  about: Right rounds, but the final score gives the pupil a point too many.
  paste: |
    Итоговое испытание. Наставник Ольхогрив (+4) против ученицы Пушинки (+2).

    Раунд 1: Ольхогрив — 9 (5+4), Пушинка — 5 (3+2).
    Раунд 2: Ольхогрив — 6 (2+4), Пушинка — 11 (9+2).
    Раунд 3: Ольхогрив — 10 (6+4), Пушинка — 10 (8+2). Ничья.
    Раунд 4: Ольхогрив — 12 (8+4), Пушинка — 8 (6+2).
    Раунд 5: Ольхогрив — 11 (7+4), Пушинка — 3 (1+2).

    Итоговый счёт 3:2 в пользу Ольхогрива. Ученица держалась достойно, рекомендую к посвящению.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ольхогрив], counters: {Ольхогрив: {points: 3}, Пушинка: {points: 1}}, errors: [[wrong-score, '*', '*']]}
  known: wrong

lower-total-takes-it-5:
  about: A commentator awards a round to the lower total.
  paste: |
    Дамы и коты, на поляне Ястребок (+3) и Клюква (+3)!

    Раунд 1! Ястребок выкидывает 7+3=10, Клюква отвечает 5+3=8. Очко уходит Ястребку!
    Раунд 2! Ястребок выкидывает 8+3=11, Клюква отвечает 6+3=9. Очко уходит Клюкве!
    Трибуны ревут, старейшины проснулись.
    Раунд 3! Ястребок выкидывает 4+3=7, Клюква отвечает 7+3=10. Очко уходит Клюкве!
    Раунд 4! Ястребок выкидывает 9+3=12, Клюква отвечает 3+3=6. Очко уходит Ястребку!

    Уходим на перерыв, комментатор охрип!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ястребок], counters: {Ястребок: {points: 3}, Клюква: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

running-score-jumps-2:
  about: The running score skips ahead after the third round.
  paste: |
    Метелица (+3) — Хорёк (+2)

    ➤ Раунд 1
    Метелица: d10 = 6, +3 → 9
    Хорёк: d10 = 3, +2 → 5
    Счёт: Метелица 1, Хорёк 0

    ➤ Раунд 2
    Метелица: d10 = 1, +3 → 4
    Хорёк: d10 = 7, +2 → 9
    Счёт: Метелица 1, Хорёк 1

    ➤ Раунд 3
    Метелица: d10 = 8, +3 → 11
    Хорёк: d10 = 5, +2 → 7
    Счёт: Метелица 2, Хорёк 2
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Метелица: {points: 2}, Хорёк: {points: 1}}, errors: [[wrong-score, '*', '*']]}

crowned-at-two-points:
  about: A winner is declared when she has only two points.
  paste: |
    Спор из-за белки: Лаванда (воительница) против Кряжа (старший воитель)

    Раунд первый — Лаванда 9 + 3 = 12, Кряж 4 + 4 = 8.
    Раунд второй — Лаванда 3 + 3 = 6, Кряж 7 + 4 = 11.
    Раунд третий — Лаванда 6 + 3 = 9, Кряж 5 + 4 = 9.
    Раунд четвёртый — Лаванда 8 + 3 = 11, Кряж 2 + 4 = 6.

    Бой завершён, Лаванда одержала победу и забирает белку.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лаванда: {points: 2}, Кряж: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

draw-that-was-not-3:
  about: A one-point lead is called a draw.
  paste: |
    Можжевел [сила +3] & Пеночка [сила +2]

    • первый раунд: у Можжевела 5+3=8, у Пеночки 9+2=11, сильнее Пеночка
    • второй раунд: у Можжевела 7+3=10, у Пеночки 3+2=5, сильнее Можжевел
    • третий раунд: у Можжевела 6+3=9, у Пеночки 6+2=8, ничья

    продолжение следует, мама зовёт ужинать
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Можжевел: {points: 2}, Пеночка: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

shutout-that-was-not:
  about: A 3:1 fight is reported as 3:0.
  paste: |
    отчёт для получения награды

    мой перс: Рыжехвост (воитель)
    противник: Болотник (воитель)

    1 - Рыжехвост 8+3=11 : Болотник 6+3=9
    2 - Рыжехвост 3+3=6 : Болотник 5+3=8
    3 - Рыжехвост 7+3=10 : Болотник 2+3=5
    4 - Рыжехвост 5+3=8 : Болотник 4+3=7

    Рыжехвост выиграл со счетом 3:0, это моя пятая победа, прошу засчитать
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Рыжехвост], counters: {Рыжехвост: {points: 3}, Болотник: {points: 1}}, errors: [[wrong-score, '*', '*']]}

grandpa-moderator-minutes:
  about: Formal minutes with a wrong running score after round 3.
  paste: |
    ПРОТОКОЛ БОЯ № 17
    Стороны: Дубогрив, глашатай; Лазурь, воительница.

    Раунд № 1. Дубогрив: бросок 7, бонус +4, сумма 11. Лазурь: бросок 5, бонус +3, сумма 8. Счёт 1:0.
    Раунд № 2. Дубогрив: бросок 1, бонус +4, сумма 5. Лазурь: бросок 6, бонус +3, сумма 9. Счёт 1:1.
    Раунд № 3. Дубогрив: бросок 4, бонус +4, сумма 8. Лазурь: бросок 5, бонус +3, сумма 8. Счёт 2:1.
    Раунд № 4. Дубогрив: бросок 9, бонус +4, сумма 13. Лазурь: бросок 2, бонус +3, сумма 5.
    Раунд № 5. Дубогрив: бросок 6, бонус +4, сумма 10. Лазурь: бросок 4, бонус +3, сумма 7.

    Победителем признаётся Дубогрив. Тема подлежит переносу в архив.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дубогрив], counters: {Дубогрив: {points: 3}, Лазурь: {points: 1}}, errors: [[wrong-score, '*', '*']]}

final-score-inflated-3:
  about: The closing score says 3:0 though a round was lost.
  paste: |
    Буревестник +4, Тростинка +3. Кидал за обоих, с её разрешения.

    I. Буревестник 5+4=9, Тростинка 3+3=6
    II. Буревестник 2+4=6, Тростинка 8+3=11
    III. Буревестник 8+4=12, Тростинка 7+3=10
    IV. Буревестник 6+4=10, Тростинка 1+3=4

    Итоговый счёт 3:0 в пользу Буревестника.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Буревестник], counters: {Буревестник: {points: 3}, Тростинка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

early-victory-lap:
  about: A winner is declared at 2:1 with a tie between.
  paste: |
    КОГТЕГРИВ (+3) ПРОТИВ НЕЗАБУДКИ (+3)

    Р1: Когтегрив 8+3=11 :: Незабудка 5+3=8
    Р2: Когтегрив 4+3=7 :: Незабудка 4+3=7
    Р3: Когтегрив 2+3=5 :: Незабудка 6+3=9
    Р4: Когтегрив 9+3=12 :: Незабудка 7+3=10

    Бой окончен, победил Когтегрив! Закрывайте 8-)
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Когтегрив: {points: 2}, Незабудка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

by-fighter-lists:
  about: Each fighter's rolls are listed on one line; the wrong one is named winner.
  paste: |
    Плотвичка (+3) против Терновника (+4), четыре раунда, броски по порядку

    Плотвичка: 4+3=7, 9+3=12, 2+3=5, 6+3=9
    Терновник: 6+4=10, 3+4=7, 5+4=9, 8+4=12

    Выиграла Плотвичка. Запишите в достижения, пожалуйста
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Терновник], counters: {Терновник: {points: 3}, Плотвичка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

csv-export-hawk:
  about: Semicolon table against a hawk; round 3 is given to the wrong side.
  paste: |
    Пролеска (воительница) против Ястреба
    раунд;Пролеска;Ястреб;кто взял
    1;8+3=11;5+4=9;Пролеска
    2;3+3=6;7+4=11;Ястреб
    3;6+3=9;6+4=10;Пролеска
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пролеска: {points: 1}, Ястреб: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}

score-after-each-slips:
  about: The running score skips a point after round 3.
  paste: |
    вьюнок +2, сажа +2, ученики перед посвящением

    первый: вьюнок 8+2=10, сажа 3+2=5, счет 1-0
    второй: вьюнок 4+2=6, сажа 7+2=9, счет 1-1
    третий: вьюнок 6+2=8, сажа 2+2=4, счет 2-2

    докинем после школы
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вьюнок: {points: 2}, Сажа: {points: 1}}, errors: [[wrong-score, '*', '*']]}

tie-awarded-to-elder-2:
  about: A tie in round 2 is given to one fighter.
  paste: |
    Седоус (старший воитель) & Льдинка (воительница)

    Раунд 1. Седоус – 7 + 4 = 11, Льдинка – 2 + 3 = 5. Раунд уходит Седоусу.
    Раунд 2. Седоус – 4 + 4 = 8, Льдинка – 5 + 3 = 8. Раунд уходит Седоусу.
    Раунд 3. Седоус – 1 + 4 = 5, Льдинка – 9 + 3 = 12. Раунд уходит Льдинке.

    Пауза до выходных, соигрок на даче без интернета.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Седоус: {points: 1}, Льдинка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

lower-total-wins:
  about: The round goes to the lower total.
  paste: |
    Купава, воительница, 20 лун
    Ветрогон, старший воитель, 61 луна

    Раунд №1
    > Купава: бросок 7, сила +3, сумма 10
    > Ветрогон: бросок 3, сила +4, сумма 7
    Сильнее оказалась Купава.

    Раунд №2
    > Купава: бросок 6, сила +3, сумма 9
    > Ветрогон: бросок 6, сила +4, сумма 10
    Раунд достаётся Купаве.

    Раунд №3
    > Купава: бросок 2, сила +3, сумма 5
    > Ветрогон: бросок 8, сила +4, сумма 12
    Раунд достаётся Ветрогону.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ветрогон: {points: 2}, Купава: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

final-score-three-nil:
  about: Winner right, final score wrong.
  paste: |
    Заявка на зачёт боя
    Участники: Чибис (воитель), Морошка (воительница)
    Локация: Кочкарник
    Броски:
    1 — Чибис (7+3) 10, Морошка (5+3) 8
    2 — Чибис (3+3) 6, Морошка (8+3) 11
    3 — Чибис (9+3) 12, Морошка (1+3) 4
    4 — Чибис (6+3) 9, Морошка (4+3) 7
    Итоговый счёт: 3:0
    Победитель: Чибис
    Ссылка на отыгрыш: будет позже
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Чибис], counters: {Чибис: {points: 3}, Морошка: {points: 1}}, errors: [[wrong-score, '*', '*']]}

early-victory-cry:
  about: A winner is declared at two points.
  paste: |
    колосок(+2) тина(+2)
    1.колосок 8+2=10 тина 4+2=6
    2.колосок 3+2=5 тина 7+2=9
    3.колосок 6+2=8 тина 5+2=7
    бой окончен победил колосок
    можно мне баллы начислить
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Колосок: {points: 2}, Тина: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

false-draw-3:
  about: A won round is called a draw.
  paste: |
    Крыжовник, старший оруженосец, против Улитки, оруженосца

    Раунд 1 — Крыжовник выкидывает 5 (+2 = 7), Улитка выкидывает 8 (+1 = 9). Берёт Улитка.
    Раунд 2 — Крыжовник выкидывает 9 (+2 = 11), Улитка выкидывает 2 (+1 = 3). Берёт Крыжовник.
    Раунд 3 — Крыжовник выкидывает 4 (+2 = 6), Улитка выкидывает 4 (+1 = 5). Ничья.

    мама забирает ноут, доиграем завтра((
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Крыжовник: {points: 2}, Улитка: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}

retold-fox-wrong-winner:
  about: 'The dice give Лис 3:2; the summary names Громобой. A Громобой +4, B Лис +6: A4=8 B5=11; A9=13 B3=9; A6=10 B7=13; A8=12 B2=8; A7=11 B6=12'
  paste: |
    Отчёт по квесту «Нора под корнями», за зверя кидал Многоликий.
    Громобой (старший воитель, +4) против Лиса (+6).

    1) Громобой 4+4=8, Лис 5+6=11
    2) Громобой 9+4=13, Лис 3+6=9
    3) Громобой 6+4=10, Лис 7+6=13
    4) Громобой 8+4=12, Лис 2+6=8
    5) Громобой 7+4=11, Лис 6+6=12

    По итогам бой выиграл Громобой. Прошу отметить квест выполненным.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лис], counters: {Громобой: {points: 2}, Лис: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-01:
  paste: |
    Плаун (оруженосец, +1) против Таволга (оруженосец, +1)
    Раунд 1
    Плаун бросает d10: 9 + 1 = 10
    Таволга бросает d10: 1 + 1 = 2
    Раунд 2
    Плаун бросает d10: 1 + 1 = 2
    Таволга бросает d10: 7 + 1 = 8
    И второй тоже Плаун себе в карман положил, жадина такая)
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Плаун: {points: 1}, Таволга: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}
  known: wrong

awkward-false-claim-02-odd-names:
  paste: |
    Пятая Звезда (старшая воительница, +4) против Кот-404 (старший оруженосец, +2)

    Раунд 1: Пятая Звезда — 8+4=12, Кот-404 — 8+2=10
    ну что, первый блин комом у Пятой Звезды, раунд уплыл к сопернику 🥞
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пятая Звезда: {points: 1}, Кот-404: {points: 0}}, errors: [[wrong-outcome, 1, '*']]}
  known: wrong

awkward-false-claim-03:
  paste: |
    Бой: Кислица (воительница, +3) vs Чемерица (воительница, +3)
    Раунд 1: Кислица — 6+3=9, Чемерица — 3+3=6
    Раунд 2: Кислица — 4+3=7, Чемерица — 4+3=7
    Впритык, на усиках, но этот раунд всё-таки Кислица выцарапала
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кислица: {points: 1}, Чемерица: {points: 0}}, errors: [[wrong-outcome, 2, '*']]}

awkward-false-claim-04:
  paste: |
    Бой: Камнелап (оруженосец, +1) vs Репейник (воитель, +3)
    Раунд 1
    Камнелап: 9+1=10
    Репейник: 3+3=6
    Раунд 2
    Камнелап: 6+1=7
    Репейник: 7+3=10
    тут вроде как по нулям разошлись, очко никому, кидаем дальше
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Камнелап: {points: 1}, Репейник: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

awkward-false-claim-05-odd-names:
  paste: |
    Одна Полоска (оруженосец, +1) против xX_Klyk_Xx (старший оруженосец, +2)

    Раунд 1
    Одна Полоска бросает d10: 7 + 1 = 8
    xX_Klyk_Xx бросает d10: 9 + 2 = 11

    Раунд 2
    Одна Полоска бросает d10: 2 + 1 = 3
    xX_Klyk_Xx бросает d10: 4 + 2 = 6

    Раунд 3
    Одна Полоска бросает d10: 7 + 1 = 8
    xX_Klyk_Xx бросает d10: 1 + 2 = 3
    Третий раунд Одной Полоске не дался, увы и ах.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Одна Полоска: {points: 1}, xX_Klyk_Xx: {points: 2}}, errors: [[wrong-outcome, 3, '*']]}
  known: wrong

awkward-false-claim-06:
  paste: |
    Бурелом (воитель, +3) против Морошка (старшая воительница, +4)
    Раунд 1
    Бурелом бросает d10: 7 + 3 = 10
    Морошка бросает d10: 4 + 4 = 8
    Морошка с ходу открывает счёт, а я пошла ставить чайник
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Бурелом: {points: 1}, Морошка: {points: 0}}, errors: [[wrong-outcome|wrong-score, '*', '*']]}
  known: wrong

awkward-false-claim-07:
  paste: |
    Участники: Дымогрив (воитель, +3) и Вихрегон (старший оруженосец, +2)

    Раунд 1
    Дымогрив: 3+3=6
    Вихрегон: 9+2=11

    Раунд 2
    Дымогрив: 9+3=12
    Вихрегон: 8+2=10
    раунд выйграл Вихрегон еслич, я с телефона сори
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Дымогрив: {points: 1}, Вихрегон: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

awkward-false-claim-08-odd-names:
  paste: |
    Бой: Ветер с Холмов (оруженосец, +1) vs Пятая Звезда (старший оруженосец, +2)
    Раунд 1
    Ветер с Холмов: 7+1=8
    Пятая Звезда: 3+2=5
    Раунд 2
    Ветер с Холмов: 7+1=8
    Пятая Звезда: 9+2=11
    Раунд 3
    Ветер с Холмов: 9+1=10
    Пятая Звезда: 2+2=4
    В третьем она его перекидала, так что плюсик ей.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ветер с Холмов: {points: 2}, Пятая Звезда: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}
  known: asks

awkward-false-claim-09:
  paste: |
    Осока (старший оруженосец, +2) против Морошка (воительница, +3)
    Раунд 1
    Осока: 6+2=8
    Морошка: 9+3=12
    Раунд 2
    Осока: 5+2=7
    Морошка: 6+3=9
    Осока наконец-то размочила! 🎉🎉
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Осока: {points: 0}, Морошка: {points: 2}}, errors: [[wrong-outcome|wrong-score, '*', '*']]}

awkward-false-claim-10:
  paste: |
    Бой: Камнелап (воитель, +3) vs Бурелом (старший оруженосец, +2)
    Раунд 1: Камнелап — 4+3=7, Бурелом — 1+2=3
    Раунд 2: Камнелап — 3+3=6, Бурелом — 9+2=11
    Раунд 3: Камнелап — 4+3=7, Бурелом — 8+2=10
    Кстати, самый первый раунд остался-то за Буреломом, не забудьте вписать.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Камнелап: {points: 1}, Бурелом: {points: 2}}, errors: [[wrong-outcome, 1, '*']]}
  known: asks

awkward-false-claim-11-odd-names:
  paste: |
    Семёрка (воительница, +3) против Седьмой (оруженосец, +1)
    Раунд 1
    Семёрка: 6+3=9
    Седьмой: 6+1=7
    Раунд 2
    Семёрка: 2+3=5
    Седьмой: 7+1=8
    Не Седьмой этот раунд взял, а Семёрка, смотрите внимательнее
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Семёрка: {points: 1}, Седьмой: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}
  known: wrong

awkward-false-claim-12:
  paste: |
    Бой: Ряска (старший оруженосец, +2) vs Бурелом (воитель, +3)
    Раунд 1
    Ряска: 2+2=4
    Бурелом: 8+3=11
    Раунд 2
    Ряска: 1+2=3
    Бурелом: 6+3=9
    второй Бурелом слил подчистую, кубы его сегодня ненавидят
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ряска: {points: 0}, Бурелом: {points: 2}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

awkward-false-claim-13:
  paste: |
    Участники: Дымка (воительница, +3) и Таволга (оруженосец, +1)

    Раунд 1: Дымка — 8+3=11, Таволга — 6+1=7

    Раунд 2: Дымка — 1+3=4, Таволга — 6+1=7

    Раунд 3: Дымка — 7+3=10, Таволга — 9+1=10
    Очко за этот заход капает Таволге, с чем её и поздравляю
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Дымка: {points: 1}, Таволга: {points: 1}}, errors: [[wrong-outcome, 3, '*']]}
  known: asks

awkward-false-claim-14-odd-names:
  paste: |
    О'Мяур (старший воитель, +4) против Удар Грома (воитель, +3)

    Раунд 1
    О'Мяур: 5+4=9
    Удар Грома: 6+3=9
    Кто молодец? О'Мяур молодец, забрал стартовый раунд

    Раунд 2
    О'Мяур: 2+4=6
    Удар Грома: 4+3=7
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {О'Мяур: {points: 0}, Удар Грома: {points: 1}}, errors: [[wrong-outcome, 1, '*']]}
  known: asks

awkward-false-claim-15:
  paste: |
    Участники: Дымка (старшая воительница, +4) и Бурелом (старший оруженосец, +2)

    Раунд 1
    Дымка бросает d10: 1 + 4 = 5
    Бурелом бросает d10: 1 + 2 = 3

    Раунд 2
    Дымка бросает d10: 2 + 4 = 6
    Бурелом бросает d10: 8 + 2 = 10
    боевая ничейка в раунде, хех

    Раунд 3
    Дымка бросает d10: 8 + 4 = 12
    Бурелом бросает d10: 6 + 2 = 8
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Дымка: {points: 2}, Бурелом: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

awkward-false-claim-16:
  paste: |
    Участники: Ряска (воительница, +3) и Остролист (оруженосец, +1)
    Раунд 1: Ряска — 2+3=5, Остролист — 7+1=8
    Раунд 2: Ряска — 6+3=9, Остролист — 2+1=3
    Как ни крути, а во втором раунде верх не за Ряской.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ряска: {points: 1}, Остролист: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

awkward-false-claim-17-odd-names:
  paste: |
    Участники: Мята_13 (старшая воительница, +4) и Удар Грома (воитель, +3)

    Раунд 1
    Мята_13: 1+4=5
    Удар Грома: 5+3=8

    Раунд 2
    Мята_13: 5+4=9
    Удар Грома: 4+3=7

    Раунд 3
    Мята_13: 2+4=6
    Удар Грома: 6+3=9
    по очкам пока ноздря в ноздрю, два-два
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Мята_13: {points: 1}, Удар Грома: {points: 2}}, errors: [[wrong-score, '*', '*']]}

awkward-false-claim-18:
  paste: |
    Бой: Плаун (старший оруженосец, +2) vs Шиповник (старший воитель, +4)

    Раунд 1: Плаун — 7+2=9, Шиповник — 6+4=10

    Раунд 2: Плаун — 8+2=10, Шиповник — 8+4=12
    У Шиповника одно очко, у Плауна тоже одно, интрига жива!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Плаун: {points: 0}, Шиповник: {points: 2}}, errors: [[wrong-score, '*', '*']]}

awkward-false-claim-19:
  paste: |
    Росянка (воительница, +3) против Златоглазка (воительница, +3)

    Раунд 1
    Росянка бросает d10: 3 + 3 = 6
    Златоглазка бросает d10: 8 + 3 = 11

    Раунд 2
    Росянка бросает d10: 6 + 3 = 9
    Златоглазка бросает d10: 3 + 3 = 6

    Раунд 3
    Росянка бросает d10: 3 + 3 = 6
    Златоглазка бросает d10: 1 + 3 = 4
    Златоглазка впереди на очко, если я ещё не разучилась считать
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Росянка: {points: 2}, Златоглазка: {points: 1}}, errors: [[wrong-score, '*', '*']]}
  known: asks

awkward-false-claim-20-odd-names:
  paste: |
    Участники: Капля за Каплей (воительница, +3) и Седьмой (воитель, +3)

    Раунд 1
    Капля за Каплей: 1+3=4
    Седьмой: 5+3=8

    Раунд 2
    Капля за Каплей: 7+3=10
    Седьмой: 5+3=8

    Раунд 3
    Капля за Каплей: 7+3=10
    Седьмой: 9+3=12

    Раунд 4
    Капля за Каплей: 4+3=7
    Седьмой: 9+3=12
    Седьмой выиграл, причём всухую — ни раундочка не отдал 😎
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Седьмой], counters: {Капля за Каплей: {points: 1}, Седьмой: {points: 3}}, errors: [[wrong-score, '*', '*']]}
  known: wrong

awkward-false-claim-21:
  paste: |
    Камнелап (воитель, +3) против Ряска (воительница, +3)
    Раунд 1: Камнелап — 2+3=5, Ряска — 3+3=6
    Раунд 2: Камнелап — 6+3=9, Ряска — 9+3=12
    Раунд 3: Камнелап — 8+3=11, Ряска — 5+3=8
    у Камнелапа до сих пор баранка на табло, обнимите его кто-нибудь
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Камнелап: {points: 1}, Ряска: {points: 2}}, errors: [[wrong-score, '*', '*']]}
  known: wrong

awkward-false-claim-22:
  paste: |
    Участники: Чернохвост (воитель, +3) и Плаун (старший оруженосец, +2)
    Раунд 1
    Чернохвост бросает d10: 3 + 3 = 6
    Плаун бросает d10: 2 + 2 = 4
    Раунд 2
    Чернохвост бросает d10: 5 + 3 = 8
    Плаун бросает d10: 6 + 2 = 8
    Раунд 3
    Чернохвост бросает d10: 6 + 3 = 9
    Плаун бросает d10: 8 + 2 = 10
    щёт 2-1 в пользу Плауна, завтра докидаем
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чернохвост: {points: 1}, Плаун: {points: 1}}, errors: [[wrong-score, '*', '*']]}

awkward-false-claim-23-odd-names:
  paste: |
    Бой: Lisa2009 (старшая воительница, +4) vs Седьмой (предводитель, +5)
    Раунд 1
    Lisa2009 бросает d10: 3 + 4 = 7
    Седьмой бросает d10: 8 + 5 = 13
    Раунд 2
    Lisa2009 бросает d10: 8 + 4 = 12
    Седьмой бросает d10: 7 + 5 = 12
    Раунд 3
    Lisa2009 бросает d10: 1 + 4 = 5
    Седьмой бросает d10: 5 + 5 = 10
    Итого Lisa2009 отстаёт всего на одно очко, не всё потеряно
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Lisa2009: {points: 0}, Седьмой: {points: 2}}, errors: [[wrong-score, '*', '*']]}
  known: asks

awkward-false-claim-24:
  paste: |
    Участники: Ежевика (старшая воительница, +4) и Чемерица (предводительница, +5)
    Раунд 1
    Ежевика бросает d10: 2 + 4 = 6
    Чемерица бросает d10: 5 + 5 = 10
    Раунд 2
    Ежевика бросает d10: 2 + 4 = 6
    Чемерица бросает d10: 8 + 5 = 13
    Раунд 3
    Ежевика бросает d10: 5 + 4 = 9
    Чемерица бросает d10: 1 + 5 = 6
    Ну вот Ежевика и сравняла счёт, а вы не верили
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ежевика: {points: 1}, Чемерица: {points: 2}}, errors: [[wrong-score, '*', '*']]}
  known: wrong

awkward-false-claim-25:
  paste: |
    Шиповник (старший оруженосец, +2) против Репейник (старший оруженосец, +2)

    Раунд 1
    Шиповник: 8+2=10
    Репейник: 4+2=6

    Раунд 2
    Шиповник: 5+2=7
    Репейник: 7+2=9

    Раунд 3
    Шиповник: 9+2=11
    Репейник: 7+2=9

    Раунд 4
    Шиповник: 9+2=11
    Репейник: 6+2=8
    Закончили на трёх против двух, Шиповник сверху. Пост с меня в субботу
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шиповник], counters: {Шиповник: {points: 3}, Репейник: {points: 1}}, errors: [[wrong-score, '*', '*']]}

awkward-false-claim-26-odd-names:
  paste: |
    Участники: Полтинник (воитель, +3) и Мята_13 (воительница, +3)

    Раунд 1: Полтинник — 6+3=9, Мята_13 — 3+3=6

    Раунд 2: Полтинник — 3+3=6, Мята_13 — 5+3=8
    в копилке у Мята_13 уже целых два очка, м-м-м
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Полтинник: {points: 1}, Мята_13: {points: 1}}, errors: [[wrong-score, '*', '*']]}

awkward-false-claim-27:
  paste: |
    Бой: Камнелап (оруженосец, +1) vs Ряска (старший оруженосец, +2)
    Раунд 1: Камнелап — 3+1=4, Ряска — 3+2=5
    Раунд 2: Камнелап — 8+1=9, Ряска — 7+2=9
    Раунд 3: Камнелап — 7+1=8, Ряска — 6+2=8
    На табло у нас, стало быть, 1:1, и я спать.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Камнелап: {points: 0}, Ряска: {points: 1}}, errors: [[wrong-score, '*', '*']]}

awkward-false-claim-28:
  paste: |
    Бой: Дымка (воительница, +3) vs Ряска (предводительница, +5)
    Раунд 1
    Дымка: 3+3=6
    Ряска: 7+5=12
    Раунд 2
    Дымка: 5+3=8
    Ряска: 1+5=6
    Раунд 3
    Дымка: 4+3=7
    Ряска: 1+5=6
    Лидирует по-прежнему Ряска, два к одному, так и запишем 📝
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Дымка: {points: 2}, Ряска: {points: 1}}, errors: [[wrong-score, '*', '*']]}

awkward-false-claim-29-odd-names:
  paste: |
    Бой: Одна Полоска (воительница, +3) vs Иван-Чай (воитель, +3)
    Раунд 1
    Одна Полоска бросает d10: 5 + 3 = 8
    Иван-Чай бросает d10: 6 + 3 = 9
    Раунд 2
    Одна Полоска бросает d10: 2 + 3 = 5
    Иван-Чай бросает d10: 9 + 3 = 12
    Раунд 3
    Одна Полоска бросает d10: 1 + 3 = 4
    Иван-Чай бросает d10: 5 + 3 = 8
    Победа, как ни странно, досталась Одной Полоске. Спасибо за игру, было нервно!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Иван-Чай], counters: {Одна Полоска: {points: 0}, Иван-Чай: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-30:
  paste: |
    Бой: Бурелом (оруженосец, +1) vs Плаун (старший оруженосец, +2)
    Раунд 1: Бурелом — 6+1=7, Плаун — 2+2=4
    Раунд 2: Бурелом — 2+1=3, Плаун — 4+2=6
    Раунд 3: Бурелом — 8+1=9, Плаун — 1+2=3
    всё, финита, Бурелом бой забрал, можно тему в архив
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Бурелом: {points: 2}, Плаун: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-31:
  paste: |
    Бой: Пепелинка (воительница, +3) vs Бурелом (старший воитель, +4)
    Раунд 1
    Пепелинка бросает d10: 6 + 3 = 9
    Бурелом бросает d10: 1 + 4 = 5
    Раунд 2
    Пепелинка бросает d10: 5 + 3 = 8
    Бурелом бросает d10: 5 + 4 = 9
    Раунд 3
    Пепелинка бросает d10: 6 + 3 = 9
    Бурелом бросает d10: 2 + 4 = 6
    Раунд 4
    Пепелинка бросает d10: 6 + 3 = 9
    Бурелом бросает d10: 3 + 4 = 7
    Бурелом уделал соперницу и уходит с поляны победителем 🏆
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пепелинка], counters: {Пепелинка: {points: 3}, Бурелом: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-32-odd-names:
  paste: |
    Ми'Ра (оруженосец, +1) против Удача (воительница, +3)
    Раунд 1
    Ми'Ра бросает d10: 9 + 1 = 10
    Удача бросает d10: 3 + 3 = 6
    Раунд 2
    Ми'Ра бросает d10: 6 + 1 = 7
    Удача бросает d10: 1 + 3 = 4
    Раунд 3
    Ми'Ра бросает d10: 8 + 1 = 9
    Удача бросает d10: 9 + 3 = 12
    Раунд 4
    Ми'Ра бросает d10: 6 + 1 = 7
    Удача бросает d10: 1 + 3 = 4
    Бой Ми'Ра продула, ну с кем не бывает
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ми'Ра], counters: {Ми'Ра: {points: 3}, Удача: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-33:
  paste: |
    Участники: Чернохвост (воитель, +3) и Вихрегон (старший воитель, +4)

    Раунд 1
    Чернохвост бросает d10: 1 + 3 = 4
    Вихрегон бросает d10: 8 + 4 = 12

    Раунд 2
    Чернохвост бросает d10: 3 + 3 = 6
    Вихрегон бросает d10: 9 + 4 = 13

    Раунд 3
    Чернохвост бросает d10: 2 + 3 = 5
    Вихрегон бросает d10: 8 + 4 = 12
    Лавры победителя — Чернохвосту, утешительная мышь — Вихрегону.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вихрегон], counters: {Чернохвост: {points: 0}, Вихрегон: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-34:
  paste: |
    Вихрегон (старший воитель, +4) против Брусника (воительница, +3)
    Раунд 1
    Вихрегон бросает d10: 6 + 4 = 10
    Брусника бросает d10: 4 + 3 = 7
    Раунд 2
    Вихрегон бросает d10: 1 + 4 = 5
    Брусника бросает d10: 5 + 3 = 8
    Раунд 3
    Вихрегон бросает d10: 9 + 4 = 13
    Брусника бросает d10: 1 + 3 = 4
    Раунд 4
    Вихрегон бросает d10: 7 + 4 = 11
    Брусника бросает d10: 6 + 3 = 9
    короче она победила, а он идёт зализывать самолюбие
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вихрегон], counters: {Вихрегон: {points: 3}, Брусника: {points: 1}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

awkward-false-claim-35-odd-names:
  paste: |
    Участники: Lisa2009 (старшая воительница, +4) и Седьмой (воитель, +3)

    Раунд 1
    Lisa2009: 8+4=12
    Седьмой: 5+3=8

    Раунд 2
    Lisa2009: 5+4=9
    Седьмой: 5+3=8

    Раунд 3
    Lisa2009: 3+4=7
    Седьмой: 8+3=11

    Раунд 4
    Lisa2009: 9+4=13
    Седьмой: 6+3=9
    Не судьба была Lisa2009 выиграть этот бой, проиграла достойно.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Lisa2009], counters: {Lisa2009: {points: 3}, Седьмой: {points: 1}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

awkward-false-claim-36:
  paste: |
    Участники: Вьюга (воительница, +3) и Чемерица (старшая воительница, +4)

    Раунд 1
    Вьюга бросает d10: 1 + 3 = 4
    Чемерица бросает d10: 3 + 4 = 7

    Раунд 2
    Вьюга бросает d10: 8 + 3 = 11
    Чемерица бросает d10: 7 + 4 = 11

    Раунд 3
    Вьюга бросает d10: 1 + 3 = 4
    Чемерица бросает d10: 5 + 4 = 9

    Раунд 4
    Вьюга бросает d10: 7 + 3 = 10
    Чемерица бросает d10: 9 + 4 = 13
    По итогу бой вничью, победила дружба ❤
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Чемерица], counters: {Вьюга: {points: 0}, Чемерица: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-37:
  paste: |
    Участники: Остролист (воитель, +3) и Мохоус (старший воитель, +4)

    Раунд 1: Остролист — 7+3=10, Мохоус — 9+4=13

    Раунд 2: Остролист — 6+3=9, Мохоус — 1+4=5

    Раунд 3: Остролист — 8+3=11, Мохоус — 4+4=8

    Раунд 4: Остролист — 7+3=10, Мохоус — 4+4=8
    пабедил Мохоус!!! ураааа, с меня печеньки
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Остролист], counters: {Остролист: {points: 3}, Мохоус: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-38-odd-names:
  paste: |
    Участники: Gray Fang (старший оруженосец, +2) и Тень на Воде (оруженосец, +1)

    Раунд 1
    Gray Fang бросает d10: 6 + 2 = 8
    Тень на Воде бросает d10: 1 + 1 = 2

    Раунд 2
    Gray Fang бросает d10: 1 + 2 = 3
    Тень на Воде бросает d10: 2 + 1 = 3

    Раунд 3
    Gray Fang бросает d10: 9 + 2 = 11
    Тень на Воде бросает d10: 2 + 1 = 3
    Что ж, поздравляем Gray Fang с победой в поединке, расходимся по палаткам
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Gray Fang: {points: 2}, Тень на Воде: {points: 0}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-39:
  paste: |
    Осока (воительница, +3) против Росянка (оруженосец, +1)

    Раунд 1
    Осока бросает d10: 4 + 3 = 7
    Росянка бросает d10: 4 + 1 = 5

    Раунд 2
    Осока бросает d10: 2 + 3 = 5
    Росянка бросает d10: 6 + 1 = 7

    Раунд 3
    Осока бросает d10: 8 + 3 = 11
    Росянка бросает d10: 6 + 1 = 7

    Раунд 4
    Осока бросает d10: 8 + 3 = 11
    Росянка бросает d10: 8 + 1 = 9
    Похоже, сильнее по сумме раундов оказалась Росянка, бой её.
  known: wrong
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Осока], counters: {Осока: {points: 3}, Росянка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

awkward-false-claim-40:
  paste: |
    Бой: Дымогрив (предводитель, +5) vs Плаун (воитель, +3)

    Раунд 1
    Дымогрив бросает d10: 3 + 5 = 8
    Плаун бросает d10: 6 + 3 = 9

    Раунд 2
    Дымогрив бросает d10: 5 + 5 = 10
    Плаун бросает d10: 9 + 3 = 12

    Раунд 3
    Дымогрив бросает d10: 1 + 5 = 6
    Плаун бросает d10: 4 + 3 = 7
    Плаун разгромлен в пух и прах, виктория за Дымогривом, гг
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Плаун], counters: {Дымогрив: {points: 0}, Плаун: {points: 3}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

score-of-numbers-from-two-rounds:
  about: 'The score is made of numbers that were rolled, but never against each other.'
  paste: |
    Мята (воитель) против Дрозда (воитель)
    Мята: 8+3=11
    Дрозд: 2+3=5
    Мята: 6+3=9
    Дрозд: 4+3=7
    Мята: 9+3=12
    Дрозд: 2+3=5
    Итого 7:2, победила Мята
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Мята], errors: [[wrong-score, '*', '*']]}

summary-names-loser-as-winner:
  about: A typed summary has right sums but names the cat with two points as winner.
  paste: |
    проверьте пожалуйста, кидали вчера
    Шмель (+2) и Лунолика (+3)
    1) Шмель 7+2=9, Лунолика 4+3=7
    2) Шмель 1+2=3, Лунолика 5+3=8
    3) Шмель 8+2=10, Лунолика 2+3=5
    4) Шмель 3+2=5, Лунолика 6+3=9
    5) Шмель 4+2=6, Лунолика 9+3=12
    победитель: Шмель
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лунолика], counters: {Шмель: {points: 2}, Лунолика: {points: 3}}, errors: [[wrong-winner, '*', '*']], changes_result: true}

summary-tie-called-for-unequal-totals:
  about: 'A typed summary calls round 2 a tie because the faces match, though the totals differ.'
  paste: |
    Вихрь (+4) — Малинка (+2)

    Раунд 1: Вихрь 7+4=11, Малинка 3+2=5 — очко Вихрю
    Раунд 2: Вихрь 5+4=9, Малинка 5+2=7 — ничья
    Раунд 3: Вихрь 2+4=6, Малинка 9+2=11 — очко Малинке
    Раунд 4: Вихрь 8+4=12, Малинка 6+2=8 — очко Вихрю
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вихрь], counters: {Вихрь: {points: 3}, Малинка: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

summary-score-counts-tie:
  about: 'A typed summary counts a tied round for the loser and reports 3:2 in place of 3:1.'
  paste: |
    Для отчёта по квесту: Звездоцап99 (+4) против Мятной Лапки (+3)

    1) Звездоцап99 6+4=10, Мятная Лапка 2+3=5
    2) Звездоцап99 3+4=7, Мятная Лапка 4+3=7
    3) Звездоцап99 1+4=5, Мятная Лапка 9+3=12
    4) Звездоцап99 8+4=12, Мятная Лапка 5+3=8
    5) Звездоцап99 7+4=11, Мятная Лапка 3+3=6

    Звездоцап99 побеждает со счётом 3:2
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Звездоцап99], counters: {Звездоцап99: {points: 3}, Мятная Лапка: {points: 1}}, errors: [[wrong-score, '*', '*']], changes_result: false}

one-line-wrong-winner:
  about: A one-line record with a mixed-case heading names the loser as winner.
  paste: |
    Летний Турнир Четырёх Племён, Полуфинал Зяблик (воитель) vs Хмара (глашатай) Раунд 1: Зяблик 2+3=5, Хмара 6+4=10 Раунд 2: Зяблик 9+3=12, Хмара 3+4=7 Раунд 3: Зяблик 4+3=7, Хмара 5+4=9 Раунд 4: Зяблик 7+3=10, Хмара 8+4=12 Победитель: Зяблик
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Хмара], counters: {Зяблик: {points: 1}, Хмара: {points: 3}}, errors: [[wrong-winner, '*', '*']]}
  known: wrong

preposition-name-false-winner:
  about: A cat with a preposition in her name is called the winner of a fight that she lost.
  paste: |
    Заря над Озером (старший оруженосец) vs Кремешок (воитель)
    Раунд 1
    Заря над Озером: 3+2=5
    Кремешок: 5+3=8
    Раунд 2
    Заря над Озером: 9+2=11
    Кремешок: 4+3=7
    Раунд 3
    Заря над Озером: 1+2=3
    Кремешок: 2+3=5
    Раунд 4
    Заря над Озером: 6+2=8
    Кремешок: 8+3=11
    В бою победила Заря над Озером.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кремешок], counters: {Заря над Озером: {points: 1}, Кремешок: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

point-to-loser-with-level-score:
  about: 'Round 2 is given to its loser beside the true score of 1:1.'
  paste: |
    Овсянка (воительница) vs Камнелом (старший воитель)
    Овсянка 8+3=11
    Камнелом 2+4=6
    Овсянка 3+3=6
    Камнелом 6+4=10
    балл уходит Овсянке, счёт 1:1
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

point-misnamed-in-first-of-four:
  about: 'The first round names the wrong cat beside a true score, and the rest is right.'
  paste: |
    Жаворонок (+2) против Тины (+2)
    1. Жаворонок 7+2=9, Тина 4+2=6 — раунд за Тиной, 1:0
    2. Жаворонок 1+2=3, Тина 5+2=7 — раунд за Тиной, 1:1
    3. Жаворонок 9+2=11, Тина 3+2=5 — раунд за Жаворонком, 2:1
    4. Жаворонок 6+2=8, Тина 2+2=4 — раунд за Жаворонком, 3:1
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Жаворонок], errors: [[wrong-outcome|wrong-score, '*', '*']]}

point-score-first-then-wrong-name:
  about: 'The true 2:0 comes first and the round is then given to the cat with nothing.'
  paste: |
    Зарница (предводительница) против Мшистого (воитель)
    Раунд 1
    Зарница: 4 + 5 = 9
    Мшистый: 3 + 3 = 6
    Раунд 2
    Зарница: 6 + 5 = 11
    Мшистый: 7 + 3 = 10
    2:0, этот раунд забирает Мшистый
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

point-third-round-wrong-taker:
  about: 'Round 3 is said to be won by its loser, with the true 2:1 in brackets.'
  paste: |
    Тренировка. Вереск (воитель) против Сажи (воительница)
    Вереск — 2+3=5, Сажа — 9+3=12
    Вереск — 6+3=9, Сажа — 1+3=4
    Вереск — 7+3=10, Сажа — 5+3=8
    Третий раунд выиграла Сажа [2:1]
    завтра докидаем
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, '*', '*']]}

score-five-to-nil-in-race-to-three:
  about: 'A 3:0 win is written as 5:0.'
  paste: |
    Кипрей (глашатай) vs Мышка (оруженосец)
    1) Кипрей 3+4=7 / Мышка 4+1=5
    2) Кипрей 8+4=12 / Мышка 9+1=10
    3) Кипрей 5+4=9 / Мышка 2+1=3
    Кипрей выиграл со счётом 5:0
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кипрей], errors: [[wrong-score, '*', '*']]}

score-seven-after-two-rounds:
  about: 'After two rounds at 1:1 the running score is given as 7:1.'
  paste: |
    Лужица (старший оруженосец) против Грача (воитель)
    Лужица: 9 + 2 = 11
    Грач: 2 + 3 = 5
    Лужица: 1 + 2 = 3
    Грач: 6 + 3 = 9
    Счёт на сейчас 7:1
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-score, '*', '*']]}

score-four-three-above-the-rolls:
  about: 'The header reports 4:3 for a fight that ended 3:2.'
  paste: |
    Дымогрив (воитель) против Ольшанки (воительница)
    Финальный счёт — 4:3 в пользу Дымогрива
    Раунд 1: Дымогрив 7+3=10, Ольшанка 3+3=6
    Раунд 2: Дымогрив 2+3=5, Ольшанка 8+3=11
    Раунд 3: Дымогрив 4+3=7, Ольшанка 6+3=9
    Раунд 4: Дымогрив 9+3=12, Ольшанка 5+3=8
    Раунд 5: Дымогрив 6+3=9, Ольшанка 1+3=4
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дымогрив], errors: [[wrong-score, '*', '*']]}
  known: asks

score-two-digit-under-column:
  about: 'A 3:1 column is summed up as 13:1.'
  paste: |
    Полоз
    Ягодка
    9
    6
    6
    11
    11
    9
    8
    4
    Победил Полоз, счёт 13:1.
  profile: |
    format: 1
    fighters:
      Полоз: {rank: senior_warrior}
      Ягодка: {rank: warrior}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Полоз], errors: [[wrong-score, '*', '*']]}

score-by-name-eight-points:
  about: A score given name by name credits the winner with eight points.
  paste: |
    Сверчок [+2] — Наледь [+3]
    Сверчок 3+2=5
    Наледь 5+3=8
    Сверчок 8+2=10
    Наледь 2+3=5
    Сверчок 4+2=6
    Наледь 9+3=12
    Сверчок 1+2=3
    Наледь 4+3=7
    Очки: Сверчок — 1, Наледь — 8. Наледь побеждает.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Наледь], errors: [[wrong-score, '*', '*']]}

tab-winner-in-pasted-sheet:
  about: A table pasted with tabs names the loser as winner.
  paste: |
    Лютик (старший оруженосец) vs Гроза (воительница)
    Раунд	Лютик	Гроза
    1	3+2=5	6+3=9
    2	9+2=11	2+3=5
    3	4+2=6	8+3=11
    4	1+2=3	5+3=8
    Выиграл	Лютик
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гроза], errors: [[wrong-winner, '*', '*']]}

tab-winner-name-in-first-cell:
  about: The loser's name stands in one cell and «победа» in the next.
  paste: |
    Оляпка (воительница) против Кедра (глашатай)
    Оляпка:	2+3=5
    Кедр:	5+4=9
    Оляпка:	6+3=9
    Кедр:	7+4=11
    Оляпка:	4+3=7
    Кедр:	9+4=13
    Оляпка	победа
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кедр], errors: [[wrong-winner, '*', '*']]}

tab-winner-in-a-form-on-top:
  about: A report form above the rolls has the loser after a tab.
  paste: |
    Бой:	Шиповник (воитель) против Галки (воительница)
    Место:	Старая мельница
    Победила:	Галка

    Раунд 1: Шиповник 8+3=11, Галка 4+3=7
    Раунд 2: Шиповник 1+3=4, Галка 7+3=10
    Раунд 3: Шиповник 5+3=8, Галка 3+3=6
    Раунд 4: Шиповник 6+3=9, Галка 2+3=5
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Шиповник], errors: [[wrong-winner, '*', '*']]}

tab-winner-three-cells-after-five-rounds:
  about: 'A row of three tabbed cells gives a 3:2 fight to its loser.'
  paste: |
    Пырей [+1] vs Стрекоза [+1]
    Пырей 7 + 1 = 8 / Стрекоза 2 + 1 = 3
    Пырей 3 + 1 = 4 / Стрекоза 8 + 1 = 9
    Пырей 9 + 1 = 10 / Стрекоза 5 + 1 = 6
    Пырей 4 + 1 = 5 / Стрекоза 6 + 1 = 7
    Пырей 1 + 1 = 2 / Стрекоза 3 + 1 = 4
    Результат	победил	Пырей	
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Стрекоза], errors: [[wrong-winner, '*', '*']]}

stranger-wins-from-old-template:
  about: The victory is given to a cat who is not in the fight.
  paste: |
    Осот (воитель) vs Перепёлка (старший оруженосец)
    1) Осот 6+3=9, Перепёлка 2+2=4
    2) Осот 3+3=6, Перепёлка 9+2=11
    3) Осот 7+3=10, Перепёлка 5+2=7
    4) Осот 8+3=11, Перепёлка 4+2=6
    Поединок выиграла Златоглазка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Осот], errors: [[wrong-winner, '*', '*']]}
  known: asks

stranger-under-score-column:
  about: The line under a column names neither of its two cats.
  paste: |
    Хмурый
    Клюква
    5
    9
    8
    11
    6
    8
    Победитель — Длиннохвост
  profile: |
    format: 1
    fighters:
      Хмурый: {rank: senior_warrior}
      Клюква: {rank: warrior}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Клюква], errors: [[wrong-winner, '*', '*']]}
  known: asks

stranger-with-true-score:
  about: 'The true 3:1 is put in favour of a cat who never rolled.'
  paste: |
    Ветрогон (предводитель) против Куманики (глашатая)
    Ветрогон — 4 + 5 = 9; Куманика — 3 + 4 = 7
    Ветрогон — 1 + 5 = 6; Куманика — 7 + 4 = 11
    Ветрогон — 6 + 5 = 11; Куманика — 5 + 4 = 9
    Ветрогон — 8 + 5 = 13; Куманика — 2 + 4 = 6
    3:1, победа за Моховиком
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ветрогон], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-winner-without-a-chance:
  about: 'The loser is said to have won, leaving no chance.'
  paste: |
    Пепелинка (воительница) vs Остроклык (глашатай)
    1 раунд: Пепелинка 2+3=5, Остроклык 6+4=10
    2 раунд: Пепелинка 8+3=11, Остроклык 3+4=7
    3 раунд: Пепелинка 4+3=7, Остроклык 7+4=11
    4 раунд: Пепелинка 1+3=4, Остроклык 5+4=9
    Пепелинка выиграла, не оставив сопернику ни единого шанса
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Остроклык], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-winner-not-even-winded:
  about: 'The 0:3 loser is said to have won without getting winded.'
  paste: |
    Желудь (старший оруженосец) против Метели (воительница)
    Желудь — 5+2=7
    Метель — 7+3=10

    Желудь — 3+2=5
    Метель — 4+3=7

    Желудь — 6+2=8
    Метель — 9+3=12

    Желудь побеждает, даже не запыхавшись :D
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Метель], errors: [[wrong-winner, '*', '*']]}

false-winner-by-a-whisker:
  about: 'The 2:3 loser is said to have won narrowly but deservedly.'
  paste: |
    Ручеёк (воитель) vs Хвоинка (воительница)
    1) Ручеёк (9+3=12) / Хвоинка (4+3=7)
    2) Ручеёк (2+3=5) / Хвоинка (6+3=9)
    3) Ручеёк (1+3=4) / Хвоинка (8+3=11)
    4) Ручеёк (7+3=10) / Хвоинка (3+3=6)
    5) Ручеёк (6+3=9) / Хвоинка (5+3=8)
    Хоть и не сразу, но вполне заслуженно победу одержала Хвоинка!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ручеёк], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-winner-to-be-frank-on-top:
  about: A frank aside above the rolls gives the fight to the loser.
  paste: |
    Чернолап (старший воитель) против Вербы (воительница)
    Откровенно говоря, Верба победила почти без усилий. Броски ниже.
    1 раунд: Чернолап 5+4=9, Верба 2+3=5
    2 раунд: Чернолап 6+4=10, Верба 4+3=7
    3 раунд: Чернолап 1+4=5, Верба 9+3=12
    4 раунд: Чернолап 8+4=12, Верба 7+3=10
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Чернолап], errors: [[wrong-winner, '*', '*']]}
  known: asks

column-sweep-given-to-loser:
  about: 'The column is 3:0 for the second cat but the first is named.'
  paste: |
    Овсянка
    Бурелом
    6
    9
    8
    12
    4
    7
    В этом бою побеждает Овсянка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Бурелом], errors: [[wrong-winner, '*', '*']]}

piped-table-names-wrong-cat:
  about: 'A five-round table goes 3:2 to the first cat and the result line names the second.'
  paste: |
    Лютик | Хмурый
    9 | 5
    6 | 11
    12 | 8
    7 | 9
    11 | 6
    Итог: победа Хмурого
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лютик], errors: [[wrong-winner, '*', '*']]}

colon-pairs-wrong-victor:
  about: Pairs of totals with a tie give the fight to the second cat against the claim.
  paste: |
    Зарянка против Полоза
    8:8
    5:9
    11:7
    6:12
    7:9
    Верх взяла Зарянка, всем спасибо
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Полоз], errors: [[wrong-winner, '*', '*']]}

tie-awarded-then-sum-slip:
  about: 'A tie is given to one cat, and a later sum is one short.'
  paste: |
    Можжевел (+4) vs Сорока (+2)
    Раунд 1: Можжевел 4+4=8, Сорока 6+2=8. Раунд за Сорокой.
    Раунд 2: Можжевел 9+4=12, Сорока 3+2=5. Раунд за Можжевелом.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-outcome, 1, '*'], [bad-sum, 2, Можжевел]]}

sum-slip-then-point-to-lower:
  about: A harmless bad sum is followed by a point given to the lower total.
  paste: |
    Янтарка (воительница) против Сверчка (оруженосец)

    1 раунд
    Янтарка: 7+3=10
    Сверчок: 4+1=6
    очко Янтарке

    2 раунд
    Янтарка: 2+3=5
    Сверчок: 6+1=7
    очко Янтарке
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[bad-sum, 1, Сверчок], [wrong-outcome, 2, '*']]}

won-round-called-a-draw-and-bad-sum:
  about: 'A round won by one is called a draw, and another has a harmless bad sum.'
  paste: |
    Дерутся Валун (+3) и Омела (+3)
    1) Валун выкинул 2, +3, итого 5. Омела выкинула 8, +3, итого 13. Раунд выиграла Омела.
    2) Валун выкинул 6, +3, итого 9. Омела выкинула 1, +3, итого 4. Раунд выиграл Валун.
    3) Валун выкинул 5, +3, итого 8. Омела выкинула 4, +3, итого 7. В этом раунде ничья.
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[bad-sum, 1, Омела], [wrong-outcome, 3, '*']]}

false-winner-in-thanks:
  about: The loser is named winner amid thanks.
  paste: |
    Ветла (+3) против Кочки (+3)
    Раунд 1: Ветла 5+3=8, Кочка 7+3=10
    Раунд 2: Ветла 9+3=12, Кочка 8+3=11
    Раунд 3: Ветла 5+3=8, Кочка 6+3=9
    Раунд 4: Ветла 2+3=5, Кочка 9+3=12
    Спасибо за игру, было здорово, Ветла победила, пост напишу вечером
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кочка], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-winner-congratulated:
  about: The loser is congratulated on the victory.
  paste: |
    Зяблик (+2) против Осоки (+3)
    Раунд 1: Зяблик 6+2=8, Осока 3+3=6
    Раунд 2: Зяблик 4+2=6, Осока 9+3=12
    Раунд 3: Зяблик 6+2=8, Осока 6+3=9
    Раунд 4: Зяблик 8+2=10, Осока 2+3=5
    Раунд 5: Зяблик 4+2=6, Осока 4+3=7
    Поздравляем Зяблика с заслуженной победой!
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Осока], errors: [[wrong-winner, '*', '*']]}

false-winner-above-rolls:
  about: A false result stands above the rolls.
  paste: |
    Можжевельник (+4) против Пены (+3)
    Для тех, кому лень читать: выиграл Можжевельник
    Раунд 1: Можжевельник 4+4=8, Пена 6+3=9
    Раунд 2: Можжевельник 1+4=5, Пена 7+3=10
    Раунд 3: Можжевельник 7+4=11, Пена 6+3=9
    Раунд 4: Можжевельник 2+4=6, Пена 9+3=12
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пена], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-winner-in-line-up-line:
  about: A false winner is tacked on to the line-up.
  paste: |
    Сивый (+3) против Горлицы (+3) — завершён, победа Сивого
    Раунд 1: Сивый 8+3=11, Горлица 6+3=9
    Раунд 2: Сивый 4+3=7, Горлица 9+3=12
    Раунд 3: Сивый 2+3=5, Горлица 6+3=9
    Раунд 4: Сивый 1+3=4, Горлица 5+3=8
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Горлица], errors: [[wrong-winner, '*', '*']]}

false-winner-without-effort:
  about: «Без особого труда» does not hide a false win.
  paste: |
    Лавина (+4) против Сверчка (+2)
    Раунд 1: Лавина 3+4=7, Сверчок 9+2=11
    Раунд 2: Лавина 6+4=10, Сверчок 6+2=8
    Раунд 3: Лавина 1+4=5, Сверчок 4+2=6
    Раунд 4: Лавина 2+4=6, Сверчок 8+2=10
    Ну, Лавина без особого труда одолела Сверчка
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сверчок], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-winner-honestly:
  about: '«Честно говоря, не ожидала» does not negate the false win after it.'
  paste: |
    Капель (+1) против Дёрна (+3)
    Раунд 1: Капель 8+1=9, Дёрн 5+3=8
    Раунд 2: Капель 1+1=2, Дёрн 8+3=11
    Раунд 3: Капель 6+1=7, Дёрн 8+3=11
    Раунд 4: Капель 2+1=3, Дёрн 3+3=6
    честно говоря, не ожидала, но Капель выиграла))
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дёрн], errors: [[wrong-winner, '*', '*']]}

false-loser-named:
  about: The true winner is said to have lost.
  paste: |
    Гранит (+4) против Лозы (+3)
    Раунд 1: Гранит 1+4=5, Лоза 1+3=4
    Раунд 2: Гранит 2+4=6, Лоза 6+3=9
    Раунд 3: Гранит 6+4=10, Лоза 2+3=5
    Раунд 4: Гранит 8+4=12, Лоза 5+3=8
    Увы и ах, Гранит проиграл, идём отыгрывать
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гранит], errors: [[wrong-winner, '*', '*']]}

false-winner-object-first:
  about: The true winner is the object of «победила».
  paste: |
    Ясенец (+3) против Морошки (+3)
    Раунд 1: Ясенец 8+3=11, Морошка 2+3=5
    Раунд 2: Ясенец 8+3=11, Морошка 4+3=7
    Раунд 3: Ясенец 2+3=5, Морошка 9+3=12
    Раунд 4: Ясенец 9+3=12, Морошка 4+3=7
    В итоге Ясенца победила Морошка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ясенец], errors: [[wrong-winner, '*', '*']]}

false-winner-took-upper-hand:
  about: An idiom gives the fight to the loser.
  paste: |
    Вьюнок (+3) против Скалы (+4)
    Раунд 1: Вьюнок 4+3=7, Скала 9+4=13
    Раунд 2: Вьюнок 6+3=9, Скала 4+4=8
    Раунд 3: Вьюнок 8+3=11, Скала 6+4=10
    Раунд 4: Вьюнок 5+3=8, Скала 6+4=10
    Раунд 5: Вьюнок 1+3=4, Скала 5+4=9
    Короче, верх взял Вьюнок, тему можно в архив
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Скала], errors: [[wrong-winner, '*', '*']]}

false-winner-fight-stays-with:
  about: The fight is said to stay with the loser.
  paste: |
    Тополь (+3) против Пустельги (+3)
    Раунд 1: Тополь 6+3=9, Пустельга 7+3=10
    Раунд 2: Тополь 6+3=9, Пустельга 8+3=11
    Раунд 3: Тополь 3+3=6, Пустельга 3+3=6
    Раунд 4: Тополь 3+3=6, Пустельга 9+3=12
    Админы, бой остался за Тополем, начислите баллы, пожалуйста
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пустельга], errors: [[wrong-winner, '*', '*']]}

stranger-named-winner:
  about: A cat who never fought is named winner.
  paste: |
    Пырей (+3) против Золы (+3)
    Раунд 1: Пырей 3+3=6, Зола 2+3=5
    Раунд 2: Пырей 5+3=8, Зола 6+3=9
    Раунд 3: Пырей 4+3=7, Зола 1+3=4
    Раунд 4: Пырей 4+3=7, Зола 1+3=4
    Итак, побеждает Чернохвост, всем спасибо
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пырей], errors: [[wrong-winner, '*', '*']]}
  known: asks

winner-at-two-points-2:
  about: 'A win is claimed at 2:1.'
  paste: |
    Лунь (+3) против Гречихи (+3)
    Раунд 1: Лунь 7+3=10, Гречиха 3+3=6
    Раунд 2: Лунь 7+3=10, Гречиха 9+3=12
    Раунд 3: Лунь 6+3=9, Гречиха 2+3=5
    Вот и всё, Лунь выиграл бой, расходимся
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-winner, '*', '*']]}

winner-by-counting-a-tie:
  about: A tie is silently counted towards a win.
  paste: |
    Вереница (+3) против Жука (+2)
    Раунд 1: Вереница 9+3=12, Жук 2+2=4
    Раунд 2: Вереница 6+3=9, Жук 7+2=9
    Раунд 3: Вереница 4+3=7, Жук 7+2=9
    Раунд 4: Вереница 6+3=9, Жук 6+2=8
    Закрываем: победительница — Вереница
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-winner, '*', '*']]}

false-draw-of-the-fight:
  about: A won fight is called a draw.
  paste: |
    Сугроб (+3) против Пчелы (+3)
    Раунд 1: Сугроб 6+3=9, Пчела 5+3=8
    Раунд 2: Сугроб 3+3=6, Пчела 6+3=9
    Раунд 3: Сугроб 8+3=11, Пчела 1+3=4
    Раунд 4: Сугроб 2+3=5, Пчела 6+3=9
    Раунд 5: Сугроб 7+3=10, Пчела 1+3=4
    В общем, бой закончился вничью, оба молодцы
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сугроб], errors: [[wrong-winner|wrong-outcome|wrong-score, '*', '*']]}

false-winner-with-digit-nick:
  about: The false winner has digits in the nickname.
  paste: |
    Storm31 (+3) против Мур4ик (+3)
    Раунд 1: Storm31 2+3=5, Мур4ик 4+3=7
    Раунд 2: Storm31 6+3=9, Мур4ик 2+3=5
    Раунд 3: Storm31 2+3=5, Мур4ик 8+3=11
    Раунд 4: Storm31 2+3=5, Мур4ик 3+3=6
    гг, Storm31 победил
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Мур4ик], errors: [[wrong-winner, '*', '*']]}

false-winner-name-holds-without:
  about: «Без» inside the name does not negate a false win.
  paste: |
    Кот без Имени (+3) против Вишни (+3)
    Раунд 1: Кот без Имени 1+3=4, Вишня 5+3=8
    Раунд 2: Кот без Имени 1+3=4, Вишня 6+3=9
    Раунд 3: Кот без Имени 4+3=7, Вишня 3+3=6
    Раунд 4: Кот без Имени 2+3=5, Вишня 3+3=6
    Получается, Кот без Имени выиграл
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вишня], errors: [[wrong-winner, '*', '*']]}

false-winner-prefix-name:
  about: The claimed winner has the longer of two like names.
  paste: |
    Снег (+3) против Снегопада (+3)
    Раунд 1: Снег 6+3=9, Снегопад 2+3=5
    Раунд 2: Снег 7+3=10, Снегопад 9+3=12
    Раунд 3: Снег 8+3=11, Снегопад 3+3=6
    Раунд 4: Снег 6+3=9, Снегопад 3+3=6
    Победил Снегопад, ура
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Снег], errors: [[wrong-winner, '*', '*']]}

false-winner-on-roll-line:
  about: A false winner follows the last roll on its line.
  paste: |
    Чага (+2) против Пера (+2)
    Раунд 1: Чага 5+2=7, Перо 9+2=11
    Раунд 2: Чага 7+2=9, Перо 2+2=4
    Раунд 3: Чага 2+2=4, Перо 3+2=5
    Раунд 4: Чага 2+2=4, Перо 3+2=5 — и на этом Чага забирает бой
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Перо], errors: [[wrong-winner, '*', '*']]}

false-winner-in-postscript:
  about: A postscript about absence carries a false winner.
  paste: |
    Ландыш (+3) против Коряги (+3)
    Раунд 1: Ландыш 2+3=5, Коряга 1+3=4
    Раунд 2: Ландыш 1+3=4, Коряга 4+3=7
    Раунд 3: Ландыш 6+3=9, Коряга 7+3=10
    Раунд 4: Ландыш 2+3=5, Коряга 8+3=11
    P.S. до 15 числа меня не будет, так что запишите сами победу Ландыша
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Коряга], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-winner-after-true-score:
  about: The score is right but the sentence goes on to name the wrong winner.
  paste: |
    Омут (+4) против Тайги (+4)
    Раунд 1: Омут 7+4=11, Тайга 6+4=10
    Раунд 2: Омут 7+4=11, Тайга 8+4=12
    Раунд 3: Омут 1+4=5, Тайга 2+4=6
    Раунд 4: Омут 5+4=9, Тайга 9+4=13
    Три очка у Тайги, одно у Омута. Значит, победитель у нас Омут.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Тайга], errors: [[wrong-winner, '*', '*']]}

false-winner-no-doubt:
  about: «Без сомнений» affirms a false win.
  paste: |
    Рогоз (+3) против Белки (+3)
    Раунд 1: Рогоз 2+3=5, Белка 9+3=12
    Раунд 2: Рогоз 1+3=4, Белка 9+3=12
    Раунд 3: Рогоз 5+3=8, Белка 9+3=12
    Тут без вариантов, победа достаётся Рогозу
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Белка], errors: [[wrong-winner, '*', '*']]}
  known: wrong

false-winner-after-vk-bot:
  about: Chat after VK bot lines names the loser.
  paste: |
    Стужа (+3) против Лопуха (+3)
    Стужа, итог: 8. (5 + 3 ⚙️)
    Лопух, итог: 4. (1 + 3 ⚙️)
    Стужа, итог: 6. (3 + 3 ⚙️)
    Лопух, итог: 7. (4 + 3 ⚙️)
    Стужа, итог: 8. (5 + 3 ⚙️)
    Лопух, итог: 4. (1 + 3 ⚙️)
    Стужа, итог: 7. (4 + 3 ⚙️)
    Лопух, итог: 5. (2 + 3 ⚙️)
    ну всё, Лопух выиграл, переношу на форум
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Стужа], errors: [[wrong-winner, '*', '*']]}

false-winner-above-maiden:
  about: A false winner introduces Dice Maiden lines.
  paste: |
    Кипрей (+3) против Нерпы (+4)
    Откидали вчера в дискорде, победил Кипрей, вот лог:
    Кипрей Request: [1d10+3] Roll: [7] Result: 10 Reason: раунд 1
    Нерпа Request: [1d10+4] Roll: [9] Result: 13 Reason: раунд 1
    Кипрей Request: [1d10+3] Roll: [5] Result: 8 Reason: раунд 2
    Нерпа Request: [1d10+4] Roll: [2] Result: 6 Reason: раунд 2
    Кипрей Request: [1d10+3] Roll: [4] Result: 7 Reason: раунд 3
    Нерпа Request: [1d10+4] Roll: [6] Result: 10 Reason: раунд 3
    Кипрей Request: [1d10+3] Roll: [1] Result: 4 Reason: раунд 4
    Нерпа Request: [1d10+4] Roll: [8] Result: 12 Reason: раунд 4
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Нерпа], errors: [[wrong-winner, '*', '*']]}
  known: asks

false-score-between-rounds:
  about: A reversed running score sits in chat between rounds.
  paste: |
    Тис (+3) против Купавы (+3)
    Раунд 1: Тис 8+3=11, Купава 2+3=5
    Раунд 2: Тис 5+3=8, Купава 3+3=6
    Раунд 3: Тис 1+3=4, Купава 4+3=7
    так, пока 2:1 в пользу Купавы, я за чаем
    Раунд 4: Тис 6+3=9, Купава 4+3=7
    Тис победил
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Тис], errors: [[wrong-score, '*', '*']]}

false-score-in-words:
  about: The final score is wrong and spelled out.
  paste: |
    Хорёк (старший оруженосец) против Сирени (старший оруженосец)
    Раунд 1: Хорёк 6+2=8, Сирень 9+2=11
    Раунд 2: Хорёк 8+2=10, Сирень 1+2=3
    Раунд 3: Хорёк 1+2=3, Сирень 5+2=7
    Раунд 4: Хорёк 5+2=7, Сирень 7+2=9
    Сирень выиграла три — два, было близко
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сирень], errors: [[wrong-winner|wrong-score, '*', '*']]}

false-clean-sheet:
  about: 'A 3:1 win is called a shut-out.'
  paste: |
    Базальт (+4) против Незабудки (+3)
    Раунд 1: Базальт 6+4=10, Незабудка 2+3=5
    Раунд 2: Базальт 3+4=7, Незабудка 7+3=10
    Раунд 3: Базальт 3+4=7, Незабудка 1+3=4
    Раунд 4: Базальт 8+4=12, Незабудка 8+3=11
    Базальт выиграл всухую, даже обидно
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Базальт], errors: [[wrong-winner|wrong-score, '*', '*']]}
  known: asks

false-level-score:
  about: 'A 2:1 lead is called level.'
  paste: |
    Подорожник (+3) против Ягоды (+3)
    Раунд 1: Подорожник 7+3=10, Ягода 3+3=6
    Раунд 2: Подорожник 7+3=10, Ягода 9+3=12
    Раунд 3: Подорожник 7+3=10, Ягода 4+3=7
    У нас по два очка, решающий кинем завтра
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-score, '*', '*']]}

false-score-beside-a-time:
  about: A false score shares a line with a clock time.
  paste: |
    Крыжовник (+3) против Дельты (+3)
    Раунд 1: Крыжовник 3+3=6, Дельта 6+3=9
    Раунд 2: Крыжовник 1+3=4, Дельта 2+3=5
    Раунд 3: Крыжовник 8+3=11, Дельта 8+3=11
    На 21:40 счёт 1:2, продолжим утром
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-score, '*', '*']]}

false-score-above-rolls:
  about: The header gives a wrong final score.
  paste: |
    Облако (+3) против Щепки (+2)
    Сыграли быстро, итоговый счёт 3:0 в пользу Облака
    Раунд 1: Облако 3+3=6, Щепка 3+2=5
    Раунд 2: Облако 1+3=4, Щепка 5+2=7
    Раунд 3: Облако 2+3=5, Щепка 8+2=10
    Раунд 4: Облако 8+3=11, Щепка 1+2=3
    Раунд 5: Облако 4+3=7, Щепка 3+2=5
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Облако], errors: [[wrong-winner|wrong-score, '*', '*']]}
  known: asks

false-leader:
  about: The cat who trails is said to lead.
  paste: |
    Сапсан (+3) против Брошки (+3)
    Раунд 1: Сапсан 4+3=7, Брошка 5+3=8
    Раунд 2: Сапсан 6+3=9, Брошка 4+3=7
    Раунд 3: Сапсан 7+3=10, Брошка 9+3=12
    Сапсан пока ведёт, но это ненадолго)
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-score|wrong-winner|wrong-outcome, '*', '*']]}
  known: asks

false-points-per-name:
  about: Points listed by name give one too many.
  paste: |
    Ель (+3) против Комара (+1)
    Раунд 1: Ель 9+3=12, Комар 7+1=8
    Раунд 2: Ель 1+3=4, Комар 8+1=9
    Раунд 3: Ель 2+3=5, Комар 1+1=2
    Чтобы не запутаться: у Ели 2 очка, у Комара тоже 2
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-score, '*', '*']]}
  known: asks

false-score-with-smiley:
  about: A false score stands next to a digit smiley.
  paste: |
    Мурава (+2) против Кварца (+3)
    Раунд 1: Мурава 8+2=10, Кварц 8+3=11
    Раунд 2: Мурава 4+2=6, Кварц 7+3=10
    счёт 1-1 :3
    Раунд 3: Мурава 5+2=7, Кварц 3+3=6
    Раунд 4: Мурава 6+2=8, Кварц 8+3=11
    Кварц победил
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Кварц], errors: [[wrong-score, '*', '*']]}

false-round-in-chat:
  about: Chat gives round 2 to the cat who lost it.
  paste: |
    Ястребинка (+3) против Торфа (+3)
    Раунд 1: Ястребинка 2+3=5, Торф 1+3=4
    Раунд 2: Ястребинка 1+3=4, Торф 3+3=6
    о, и этот раунд за Ястребинкой, везёт же
    Раунд 3: Ястребинка 8+3=11, Торф 5+3=8
    Раунд 4: Ястребинка 5+3=8, Торф 2+3=5
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ястребинка], errors: [[wrong-outcome, 2, '*']]}

false-round-named-later:
  about: A remark below the rolls gives round 1 to the wrong cat.
  paste: |
    Лебеда (+3) против Сучка (+2)
    Раунд 1: Лебеда 5+3=8, Сучок 8+2=10
    Раунд 2: Лебеда 5+3=8, Сучок 5+2=7
    Раунд 3: Лебеда 7+3=10, Сучок 6+2=8
    Раунд 4: Лебеда 2+3=5, Сучок 1+2=3
    Лебеда победила. Для поста: первый раунд выиграла Лебеда, с него и начну.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лебеда], errors: [[wrong-outcome, 1, '*']]}

tie-given-away-2-2:
  about: A tied round is given to one cat in passing.
  paste: |
    Вяз (+3) против Радуги (+3)
    Раунд 1: Вяз 4+3=7, Радуга 1+3=4
    Раунд 2: Вяз 2+3=5, Радуга 2+3=5
    ладно, тут очко уходит Вязу, едем дальше
    Раунд 3: Вяз 6+3=9, Радуга 8+3=11
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-outcome|wrong-score, 2, '*']]}

won-round-called-tie:
  about: A won round is called a tie.
  paste: |
    Жёлудь (+1) против Мальвы (+1)
    Раунд 1: Жёлудь 6+1=7, Мальва 8+1=9
    Раунд 2: Жёлудь 9+1=10, Мальва 8+1=9
    ну тут у нас ничья, кидаем ещё
    Раунд 3: Жёлудь 8+1=9, Мальва 9+1=10
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-outcome, 2, '*']]}

false-winner-in-mid-fight:
  about: The fight is given to the eventual loser between the rolls.
  paste: |
    Зимолюбка (+3) против Оползня (+3)
    Раунд 1: Зимолюбка 9+3=12, Оползень 6+3=9
    Раунд 2: Зимолюбка 9+3=12, Оползень 8+3=11
    всё, Зимолюбка выиграла бой, можно выдыхать
    Раунд 3: Зимолюбка 1+3=4, Оползень 8+3=11
    Раунд 4: Зимолюбка 2+3=5, Оползень 9+3=12
    Раунд 5: Зимолюбка 4+3=7, Оползень 5+3=8
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Оползень], errors: [[wrong-winner, '*', '*']]}
