# These threads are invented and their results model-labelled.

best-armour-cancels-blow:
  about: Armour is first declined, then cancels a heavy wound, and Defence drops from +5 to +3.
  paste: |
    Граф Раймонд и наёмник Тибо сошлись на мосту.
    Раймонд: человек, сила 3, экипировка 5
    Тибо: человек, сила 4, экипировка 2

    РАУНД 1
    Раймонд: нападение 5 + 1 = 6 | оборона 2 + 5 = 7
    Тибо: нападение 10 + 3 = 13 | оборона 11 - 2 = 9
    Раймонд: на царапину свойство лат тратить не буду

    РАУНД 2
    Раймонд: нападение 8 + 1 = 9 | оборона 4 + 5 = 9
    Тибо: нападение 19 + 3 = 22 | оборона 14 - 2 = 12
    Раймонд: а вот теперь применяю доспех, гашу удар полностью

    РАУНД 3
    Раймонд: нападение 19 + 1 = 20 | оборона 12 + 3 = 15
    Тибо: нападение 9 + 3 = 12 | оборона 8 - 2 = 6

    Тибо выведен из строя, победа Раймонда.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Раймонд], counters: {Раймонд: {light: 1, medium: 0, heavy: 0}, Тибо: {light: 0, medium: 0, heavy: 1}}}

tabbed-attack-defence-table:
  about: A tab table with a row per fighter per round; close defence, a tie, and three medium wounds.
  paste: |
    Раунд	Боец	Атака	Защита
    1	Матильда	12+3=15	14+1=15
    1	Ренар	16+1=17	6+3=9
    2	Матильда	14+3=17	12+1=13
    2	Ренар	17-4=13	9-2=7
    3	Матильда	13+3=16	5+1=6
    3	Ренар	15-9=6	18-7=11

    Победила Матильда.
  profile: |
    format: 1
    fighters:
      Матильда: {race: human, strength_class: 4, armour_class: 3}
      Ренар: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Матильда], counters: {Матильда: {light: 1, medium: 0, heavy: 0}, Ренар: {light: 0, medium: 3, heavy: 0}}}

pipe-table-three-mediums:
  about: A pipe table; three medium wounds end it.
  paste: |
    | Раунд | Лотар атака | Лотар защита | Жиль атака | Жиль защита |
    |---|---|---|---|---|
    | 1 | 15+3=18 | 11+3=14 | 13+1=14 | 12+1=13 |
    | 2 | 5+3=8 | 6+3=9 | 17-4=13 | 17-4=13 |
    | 3 | 15+3=18 | 8+3=11 | 15-4=11 | 8-4=4 |
    | 4 | 14+3=17 | 17+3=20 | 16-9=7 | 16-9=7 |
    Победил Лотар.
  profile: |
    format: 1
    fighters:
      Лотар: {race: human, strength_class: 4, armour_class: 4}
      Жиль: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Лотар], counters: {Лотар: {light: 1, medium: 0, heavy: 0}, Жиль: {light: 0, medium: 3, heavy: 0}}, status: ok}

beastman-hears-ancestors:
  about: A beastman abroad fails his round 6 check and is struck.
  paste: |
    Рраск (зверолюд, не на родине, сила 4, экипировка 2) против Эдмунда (человек, сила 3, экипировка 3)
    Раунд 1
    Рраск: атака 9+3=12 | защита 4-4=0
    Эдмунд: атака 5+1=6 | защита 17+1=18
    Раунд 2
    Рраск: атака 9+3=12 | защита 10-4=6
    Эдмунд: атака 8+1=9 | защита 7+1=8
    Раунд 3
    Рраск: атака 1+3=4 | защита 5-4=1
    Эдмунд: атака 11+1=12 | защита 10+1=11
    Раунд 4
    Рраск: атака 6+3=9 | защита 12-4=8
    Эдмунд: атака 1+1=2 | защита 5+1=6
    Раунд 5
    Рраск: атака 11+3=14 | защита 17-4=13
    Эдмунд: атака 11+1=12 | защита 4+1=5
    Раунд 6
    Рраск: Голос Предков 20 и 10
    Рраск: атака 11+3=14 | защита 9-4=5
    Эдмунд: атака 14+1=15 | защита 7+1=8
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рраск: {light: 1, medium: 1, heavy: 0}, Эдмунд: {light: 2, medium: 0, heavy: 0}}, status: ok}

veteran-over-his-cap:
  about: A sheet over its age cap is only a note.
  paste: |
    Раунд	Боец	Атака	Защита
    1	Гуннар	16+3=19	8+1=9
    1	Эмиль	12-3=9	19+1=20
    2	Гуннар	15+3=18	10+1=11
    2	Эмиль	6-3=3	2+1=3
    3	Гуннар	11+3=14	7+1=8
    3	Эмиль	8-8=0	13-4=9
  profile: |
    format: 1
    fighters:
      Гуннар: {race: human, strength_class: 4, armour_class: 3, age: 58}
      Эмиль: {race: human, strength_class: 2, armour_class: 3, age: 18}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гуннар: {light: 0, medium: 0, heavy: 0}, Эмиль: {light: 1, medium: 1, heavy: 0}}, also: [odd-sheet], status: ok}

tab-table-of-sums:
  about: A tab table with an attack and a defence column.
  paste: |
    Раунд	Боец	Атака	Защита
    1	Луи	12+1=13	14+3=17
    1	Конрад	13+3=16	5+1=6
    2	Луи	16+1=17	3+3=6
    2	Конрад	8+3=11	14+1=15
    3	Луи	19+1=20	10+3=13
    3	Конрад	2+3=5	7+1=8
    Конрад выбывает, победа Луи
  profile: |
    format: 1
    fighters:
      Луи: {race: human, strength_class: 3, armour_class: 4}
      Конрад: {race: human, strength_class: 4, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Луи], counters: {Луи: {light: 1, medium: 0, heavy: 0}, Конрад: {light: 2, medium: 0, heavy: 1}}}

rolls-after-the-fall:
  about: They roll another round after a heavy wound.
  paste: |
    Дункан (человек, сила 5, экипировка 3) / Лотар (человек, сила 3, экипировка 3)
    Раунд №1
    Дункан: атака 16+5=21 | защита 9+1=10
    Лотар: атака 7+1=8 | защита 11+1=12
    Раунд №2
    Дункан: атака 3+5=8 | защита 15+1=16
    Лотар: атака 10+1=11 | защита 14+1=15
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Дункан], counters: {Дункан: {light: 0, medium: 0, heavy: 0}, Лотар: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, 2, '*']]}

grid-with-bad-cell:
  about: One defence cell is added wrongly.
  paste: |
    Раунд | Боец | Атака | Защита
    1 | Алиенора | 11+1=12 | 13+3=16
    1 | Северин | 7+3=10 | 5+1=6
    2 | Алиенора | 3+1=4 | 12+3=17
    2 | Северин | 6+3=9 | 10+1=11
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Северин: {light: 1, medium: 0, heavy: 0}, Алиенора: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Алиенора]], changes_result: false}

six-cuts-in-a-table:
  about: Six light wounds, with -3 from the third.
  paste: |
    Флоран (человек, сила 3, экипировка 4) против Гаспара (человек, сила 3, экипировка 3)
    Раунд	Атака Флорана	Защита Флорана	Атака Гаспара	Защита Гаспара
    1	11+1=12	9+3=12	5+1=6	4+1=5
    2	12+1=13	10+3=13	8+1=9	7+1=8
    3	10+1=11	6+3=9	3+1=4	2+1=3
    4	13+1=14	12+3=15	9-2=7	10-2=8
    5	11+1=12	8+3=11	11-2=9	6-2=4
    6	12+1=13	14+3=17	7-2=5	9-2=7
    Шестая царапина валит Гаспара с ног. Победитель: Флоран.
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [Флоран], counters: {Гаспар: {light: 6, medium: 0, heavy: 0}, Флоран: {light: 0, medium: 0, heavy: 0}}}

second-miracle-2:
  about: A second medium wound is healed.
  paste: |
    Беренгар (человек, сила 4, экипировка 4) против Клотара (человек, сила 3, экипировка 3)
    Раунд I
    Беренгар: атака 13+3=16 | защита 11+3=14
    Клотар: атака 6+1=7 | защита 5+1=6
    Клотар: ведьма из обоза исцеляет моё среднее ранение
    Раунд II
    Беренгар: атака 14+3=17 | защита 9+3=12
    Клотар: атака 8+1=9 | защита 7+1=8
    Клотар: ведьма снова исцеляет среднее ранение
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Клотар: {light: 0, medium: 1, heavy: 0}, Беренгар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Клотар]]}

tabbed-attack-defence:
  about: A tab table; the medium wound costs 5 in round 2.
  paste: |
    Гавен (человек, сила 4, экипировка 3) против Ульриха (человек, сила 3, экипировка 4)
    Раунд	Боец	Атака	Защита
    1	Гавен	13+3=16	12+1=13
    1	Ульрих	7+1=8	6+3=9
    2	Гавен	5+3=8	9+1=10
    2	Ульрих	13-4=9	14-2=12
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ульрих: {light: 0, medium: 1, heavy: 0}, Гавен: {light: 0, medium: 0, heavy: 0}}}

three-cuts-slow-him:
  about: The penalty begins at three light wounds.
  paste: |
    Аделина (человек, сила 4, броня 4), Гвидо (человек, сила 3, броня 2)
    | раунд | боец | атака | защита | получено |
    | 1 | Аделина | 9+3=12 | 10+3=13 | — |
    | 1 | Гвидо | 5+1=6 | 7-2=5 | лёгкое |
    | 2 | Аделина | 11+3=14 | 8+3=11 | — |
    | 2 | Гвидо | 8+1=9 | 10-2=8 | лёгкое |
    | 3 | Аделина | 8+3=11 | 14+3=17 | — |
    | 3 | Гвидо | 12+1=13 | 4-2=2 | лёгкое |
    | 4 | Аделина | 3+3=6 | 9+3=12 | — |
    | 4 | Гвидо | 11-2=9 | 13-5=8 | — |
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 3, medium: 0, heavy: 0}, Аделина: {light: 0, medium: 0, heavy: 0}}}

elf-keeps-forest-bonus:
  about: An elf away from home uses his home bonus on attack.
  paste: |
    Место: северный тракт (для эльфа чужие земли)
    Илларэль | эльф | сила 3 | экипировка 2 | не дома
    Брок | человек | сила 4 | экипировка 3

    [Раунд 1]
    Илларэль: АТ 5+4=9 | ЗЩ 14+0=14
    Брок: АТ 8+3=11 | ЗЩ 12+1=13
    > без ран

    [Раунд 2]
    Илларэль: АТ 3+4=7 | ЗЩ 6+0=6
    Брок: АТ 18+3=21 | ЗЩ 10+1=11
    > Илларэль — тяжёлое ранение

    Бой окончен, победа Брока.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Брок], counters: {Илларэль: {light: 0, medium: 0, heavy: 1}, Брок: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Илларэль]]}

markdown-lists-of-may:
  about: A Markdown table; three medium wounds unhorse a rider; right.
  paste: |
    ## Майский турнир, полуфинал

    **Отмар** — человек, сила 5, экипировка 4
    **Люсьен** — человек, сила 3, экипировка 3

    | Раунд | Отмар, атака | Отмар, защита | Люсьен, атака | Люсьен, защита | Итог |
    |---|---|---|---|---|---|
    | 1 | 11+5=16 | 12+3=15 | 9+1=10 | 8+1=9 | Люсьен: среднее |
    | 2 | 3+5=8 | 7+3=10 | 11-4=7 | 15-4=11 | без ран |
    | 3 | 12+5=17 | 9+3=12 | 14-4=10 | 10-4=6 | Люсьен: среднее |
    | 4 | 10+5=15 | 14+3=17 | 18-9=9 | 13-9=4 | Люсьен: среднее |

    Люсьен выбит из седла и продолжать пешим не желает. Побеждает **Отмар**.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Отмар], counters: {Отмар: {light: 0, medium: 0, heavy: 0}, Люсьен: {light: 0, medium: 3, heavy: 0}}}

third-scratch-ignored:
  about: The -3 after a third light wound is left out.
  paste: |
    Мадлен (человек, сила 4, экипировка 3) фехтует с Жераром (человек, сила 3, экипировка 3)

    Раунд №1
    Мадлен: атака 9+3=12 | защита 14+1=15
    Жерар: атака 6+1=7 | защита 5+1=6
    Укол в предплечье: у Жерара лёгкое.
    Раунд №2
    Мадлен: атака 11+3=14 | защита 10+1=11
    Жерар: атака 8+1=9 | защита 8+1=9
    Укол в бедро: у Жерара второе лёгкое.
    Раунд №3
    Мадлен: атака 10+3=13 | защита 16+1=17
    Жерар: атака 12+1=13 | защита 3+1=4
    Разрез на щеке: у Жерара третье лёгкое.
    Раунд №4
    Мадлен: атака 3+3=6 | защита 12+1=13
    Жерар: атака 7+1=8 | защита 13+1=14
    Оба переводят дух.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мадлен: {light: 0, medium: 0, heavy: 0}, Жерар: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Жерар]]}

saga-table:
  about: Saga prose followed by a pipe table of the rolls.
  paste: |
    Прядь о Торкеле и Асмунде

    Жил человек по имени Торкель. У него пропала овца. Он сказал, что это дело Асмунда, и они поехали на остров. Асмунд был ранен первым и сказал, что бывало и хуже. Потом Торкель был ранен сильнее и ничего не сказал. Потом Асмунд ударил ещё раз. Овца нашлась осенью.

    Торкель: человек, сила 3, экипировка 3
    Асмунд: человек, сила 4, экипировка 2

    Раунд | Боец | Атака | Защита
    1 | Торкель | 12+1=13 | 10+1=11
    1 | Асмунд | 6+3=9 | 8-2=6
    2 | Торкель | 7+1=8 | 5+1=6
    2 | Асмунд | 15+3=18 | 13-2=11
    3 | Торкель | 11-4=7 | 14-4=10
    3 | Асмунд | 20+3=23 | 9-2=7

    Победил Асмунд. Здесь конец этой пряди.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Асмунд], counters: {Торкель: {light: 0, medium: 1, heavy: 1}, Асмунд: {light: 1, medium: 0, heavy: 0}}}

tournament-table:
  about: A pipe table of a joust; the loser is unhorsed by a heavy blow.
  paste: |
    Весенний турнир, полуфинал
    Амори (человек, сила 4, экипировка 4) против Готье (человек, сила 4, экипировка 3)

    Раунд | Боец | Атака | Защита
    1 | Амори | 10+3=13 | 12+3=15
    1 | Готье | 9+3=12 | 7+1=8
    2 | Амори | 6+3=9 | 13+3=16
    2 | Готье | 15+3=18 | 13+1=14
    3 | Амори | 19+3=22 | 9+3=12
    3 | Готье | 7+3=10 | 10+1=11

    Готье выбит из седла. В финал выходит Амори.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Амори], counters: {Амори: {light: 1, medium: 0, heavy: 0}, Готье: {light: 1, medium: 0, heavy: 1}}}

markdown-referee-grid:
  about: A pipe table with a wrong defence sum.
  paste: |
    Вальтер (сила +3, экипировка +1) против Жослена (сила +1, экипировка +3)

    | Раунд | Боец | Атака | Защита |
    |---|---|---|---|
    | 1 | Вальтер | 3+3=6 | 10+1=11 |
    | 1 | Жослен | 16+1=17 | 10+3=13 |
    | 2 | Вальтер | 20-2=18 | 5-4=1 |
    | 2 | Жослен | 8+1=9 | 3+3=8 |
    | 3 | Вальтер | 5-2=3 | 10-4=6 |
    | 3 | Жослен | 20-4=16 | 5-2=3 |
    | 4 | Вальтер | 15-7=8 | 20-9=11 |
    | 4 | Жослен | 19-4=15 | 4-2=2 |

    Вальтер повержен, победил Жослен.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Жослен], counters: {Вальтер: {light: 0, medium: 3, heavy: 0}, Жослен: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 2, Жослен]]}

harpy-skips-the-check:
  about: A harpy abroad never rolls her third-round check.
  paste: |
    Келено (гарпия, вдали от дома, сила 4, экипировка 2) vs Роланд (человек, сила 3, экипировка 3)
    Раунд 1:
      Келено → атака 8+1=9 | защита 4-1=3
      Роланд → атака 4+1=5 | защита 4+1=5
    Раунд 2:
      Келено → атака 1+1=2 | защита 6-1=5
      Роланд → атака 6+1=7 | защита 2+1=3
    Раунд 3:
      Келено → атака 11+1=12 | защита 5-1=4
      Роланд → атака 13+1=14 | защита 1+1=2
    Раунд 4:
      Келено → атака 10+1=11 | защита 19-1=18
      Роланд → атака 15+1=16 | защита 15+1=16
    на сегодня хватит, глаза слипаются
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

victory-on-scratches:
  about: A winner is declared though nobody is out.
  paste: |
    Юстас vs Морис (два стражника; люди, сила 3, броня 3)
    [1 раунд]
    Юстас | атака 11+1=12 | защита 17+1=18
    Морис | атака 15+1=16 | защита 1+1=2
    Морису — лёгкое ранение
    [2 раунд]
    Юстас | атака 10+1=11 | защита 12+1=13
    Морис | атака 3+1=4 | защита 3+1=4
    Морису — лёгкое ранение
    [3 раунд]
    Юстас | атака 20+1=21 | защита 20+1=21
    Морис | атака 13+1=14 | защита 20+1=21
    без ран
    [4 раунд]
    Юстас | атака 13+1=14 | защита 20+1=21
    Морис | атака 17+1=18 | защита 4+1=5
    Морису — лёгкое ранение
    Три лёгких, так что Морис выбывает. Победа Юстаса!
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Юстас: {light: 0, medium: 0, heavy: 0}, Морис: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-winner, '*', '*']]}

sheet-table-elf-dizzy:
  about: Sheets in a pipe table; an elf away fails the check and takes a free blow.
  paste: |
    | Боец | Раса | Земля | Сила | Экипировка |
    |---|---|---|---|---|
    | Аэлин | эльф | чужая | 4 | 3 |
    | Хаген | человек | — | 3 | 3 |

    Раунд 1
    Аэлин: А 12+2=14 | З 6+3=9
    Хаген: А 9+1=10 | З 3+1=4
    → Хаген: лёгкая рана
    Раунд 2
    Аэлин: А 1+2=3 | З 16+3=19
    Хаген: А 2+1=3 | З 13+1=14
    Раунд 3
    Аэлин: неустойчивость 17 и 6 — провал, атака и защита 0
    Хаген: А 16+1=17 | З 16+1=17
    → Аэлин: средняя рана
    Раунд 4
    Аэлин: А 19-3=16 | З 3-2=1
    Хаген: А 6+1=7 | З 20+1=21
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аэлин: {light: 0, medium: 1, heavy: 0}, Хаген: {light: 1, medium: 0, heavy: 0}}}

three-mediums-table:
  about: A table of rounds; out on the third medium wound.
  paste: |
    Хозяин перевала: Хродгар, тролль у себя дома, сила 3, экипировка 2
    Гость: Леон, человек, сила 4, экипировка 5

    Раунд | Боец | Атака | Защита
    1 | Хродгар | 11+6=17 | 12+3=15
    1 | Леон | 7+3=10 | 1+5=6
    2 | Хродгар | 1+6=7 | 5+3=8
    2 | Леон | 15-2=13 | 12+0=12
    3 | Хродгар | 12+6=18 | 3+3=6
    3 | Леон | 4-2=2 | 8+0=8
    4 | Хродгар | 9+6=15 | 19+3=22
    4 | Леон | 8-7=1 | 15-5=10
    Три средних, Леон выбыл. Победил Хродгар.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Хродгар], counters: {Хродгар: {light: 1, medium: 0, heavy: 0}, Леон: {light: 0, medium: 3, heavy: 0}}}

side-by-side-sheet:
  about: Sheets side by side in tab columns; armour and surrender in one fight.
  paste: "\tАделард\tСвен\nРаса\tчеловек\tчеловек\nСила\t4\t3\nЭкипировка\t3\t4\n\nРаунд 1\nАделард: атака 15+3=18, защита 10+1=11\nСвен: атака 5+1=6, защита 8+3=11\nСвен: латы принимают удар на себя, использую их свойство. Раны нет.\nРаунд 2\nАделард: атака 13+3=16, защита 1+1=2\nСвен: атака 6+1=7, защита 4+1=5\nСвен: среднее, ничего не поделать.\nРаунд 3\nАделард: атака 9+3=12, защита 9+1=10\nСвен: атака 8-4=4, защита 13-4=9\nСвен: Довольно! Сдаюсь на милость победителя.\n"
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аделард], counters: {Аделард: {light: 0, medium: 0, heavy: 0}, Свен: {light: 1, medium: 1, heavy: 0}}}

mail-used-twice-2:
  about: Class 3 armour is declared a second time.
  paste: |
    Тьерри, бедный рыцарь: человек, Сила 3, Экип 3
    Боримир, наёмник: человек, Сила 4, Экип 3
    1-й обмен ударами
    Тьерри | атака 7+1=8 | защита 2+1=3
    Боримир | атака 12+3=15 | защита 8+1=9
    Тьерри использует броню, среднее становится лёгким.
    2-й обмен ударами
    Тьерри | атака 1+1=2 | защита 15-2=13
    Боримир | атака 8+3=11 | защита 15+1=16
    3-й обмен ударами
    Тьерри | атака 8+1=9 | защита 15-2=13
    Боримир | атака 14+3=17 | защита 3+1=4
    Тьерри опять использует броню.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тьерри: {light: 1, medium: 1, heavy: 0}, Боримир: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 3, Тьерри]]}

spreadsheet-tie-wounds:
  about: A tab-separated sheet that gives a wound on an Attack equal to the Defence.
  paste: |
    Фульк (человек, сила 4, экипировка 3) против Арно (человек, сила 3, экипировка 4), копирую из экселя

    Раунд	Боец	Атака	Защита	Итог
    1	Фульк	10+3=13	9+1=10	не ранен
    1	Арно	5+1=6	4+3=7	получил лёгкое ранение
    2	Фульк	4+3=7	15+1=16	получил среднее ранение
    2	Арно	15+1=16	11+3=14	не ранен
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фульк: {light: 0, medium: 0, heavy: 0}, Арно: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

wound-from-a-miss:
  about: An Attack of 9 over a Defence of 4 is said to wound.
  paste: |
    ♜ Стефан — человек | сила 3 | экипировка 3
    ♜ Ильза — человек | сила 3 | экипировка 2

    Раунд 1
    Стефан | атака: 12+1=13 | защита: 9+1=10
    Ильза | атака: 5+1=6 | защита: 18-2=16
    Результат: оба невредимы

    Раунд 2
    Стефан | атака: 8+1=9 | защита: 13+1=14
    Ильза | атака: 10+1=11 | защита: 6-2=4
    Результат: у Ильзы лёгкое ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Стефан: {light: 0, medium: 0, heavy: 0}, Ильза: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

pipe-ledger-forgot-five:
  about: A pipe table, one row per fighter; the medium wound's penalty is dropped.
  paste: |
    Ристалище, пара №4: Тибо (человек, сила 3, экип. 3) — Освальд (человек, сила 4, экип. 2)

    | Раунд | Боец | Атака | Защита |
    |---|---|---|---|
    | 1 | Тибо | 15+1=16 | 12+1=13 |
    | 1 | Освальд | 6+3=9 | 9-2=7 |
    | 2 | Тибо | 4+1=5 | 8+1=9 |
    | 2 | Освальд | 13+3=16 | 14-7=7 |

    Продолжим завтра, у Освальда сессия.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибо: {light: 1, medium: 0, heavy: 0}, Освальд: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Освальд]]}

wide-table-both-fall:
  about: A wide table with four number columns; both fighters fall.
  paste: |
    Дуэль на рассвете: Ренье (человек, сила 4, экипировка 3) и Матиас (человек, сила 4, экипировка 3)

    Раунд	Ренье атака	Ренье защита	Матиас атака	Матиас защита
    1	7+3=10	11+1=12	9+3=12	13+1=14
    2	11+3=14	16+1=17	4+3=7	8+1=9
    3	19+3=22	5+1=6	17+3=20	10+1=11

    Оба тяжело ранены, победителя нет. Секунданты ушли пить.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Ренье: {light: 0, medium: 0, heavy: 1}, Матиас: {light: 1, medium: 0, heavy: 1}}}

fighters-as-columns:
  about: Fighters as columns and rolls as rows; three medium wounds end it.
  paste: |
    Турнир святого Мартина, пеший бой
    Лоренц: человек, сила 4, экипировка 4
    Хьюго: человек, сила 3, экипировка 3

    | | Лоренц | Хьюго |
    |---|---|---|
    | Раунд 1, атака | 13+3=16 | 7+1=8 |
    | Раунд 1, защита | 9+3=12 | 8+1=9 |
    | Раунд 2, атака | 12+3=15 | 17-4=13 |
    | Раунд 2, защита | 4+3=7 | 10-4=6 |
    | Раунд 3, атака | 15+3=18 | 14-9=5 |
    | Раунд 3, защита | 11+3=14 | 16-9=7 |

    У Хьюго три средних ранения, он выбывает. Побеждает Лоренц.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Лоренц], counters: {Лоренц: {light: 1, medium: 0, heavy: 0}, Хьюго: {light: 0, medium: 3, heavy: 0}}}

enters-already-wounded-2:
  about: A fighter starts with a medium wound from an earlier scene.
  paste: |
    Продолжение эпизода «Пожар в замке».
    Эрвин (человек, сила 4, экипировка 3) начинает бой с одним средним ранением.
    Сайлас (человек, сила 3, экипировка 2) здоров.

    Раунд 1
    Эрвин: атака 16+3-5=14 | защита 15+1-5=11
    Сайлас: атака 8+1=9 | защита 9-2=7
    Сайласу лёгкое.

    Раунд 2
    Эрвин: атака 6+3-5=4 | защита 10+1-5=6
    Сайлас: атака 15+1=16 | защита 13-2=11
    Эрвину второе среднее. Дальше у него будет минус десять, держись.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эрвин: {light: 0, medium: 2, heavy: 0}, Сайлас: {light: 1, medium: 0, heavy: 0}}}

slash-totals-table:
  about: Totals only, attack and defence in one cell.
  paste: |
    Потешный бой на свадьбе
    Ожье — человек, сила 4, экипировка 4
    Невилл — человек, сила 3, экипировка 3
    В ячейках атака/защита, бонусы уже учтены.

    Раунд | Ожье | Невилл
    1 | 9/15 | 12/11
    2 | 13/7 | 14/6
    3 | 20/12 | 8/10

    Невилл повержен, выиграл Ожье.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ожье], counters: {Ожье: {light: 1, medium: 0, heavy: 0}, Невилл: {light: 1, medium: 0, heavy: 1}}}

harpy-skips-her-check-6:
  about: A harpy abroad rolls no check in round 3 and play goes on.
  paste: |
    Келено — гарпия, вдали от дома, сила 4, экипировка 2
    Дитмар — человек, сила 3, экипировка 3

    #1
    Келено: атака 6+1=7 | защита 14-1=13
    Дитмар: атака 9+1=10 | защита 10+1=11
    #2
    Келено: атака 8+1=9 | защита 17-1=16
    Дитмар: атака 12+1=13 | защита 4+1=5
    #3
    Келено: атака 3+1=4 | защита 12-1=11
    Дитмар: атака 5+1=6 | защита 15+1=16
    #4
    Келено: атака 7+1=8 | защита 10-1=9
    Дитмар: атака 2+1=3 | защита 11+1=12
    четыре раунда машем в воздух, красота
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

markdown-joust-sum:
  about: A Markdown table with a bad sum in a defence.
  paste: |
    ### Тристан против Морхольта

    Тристан: сила +3, экипировка +1. Морхольт: сила +3, экипировка +3.

    | Раунд | Тристан, атака | Тристан, защита | Морхольт, атака | Морхольт, защита |
    |---|---|---|---|---|
    | 1 | 6+3=9 | 12+1=13 | 4+3=7 | 9+3=13 |
    | 2 | 12+3=15 | 10+1=11 | 7+3=10 | 3+3=6 |

    После второго раунда у Морхольта одно среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 0, medium: 0, heavy: 0}, Морхольт: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 1, Морхольт]]}

ascii-box-harpy:
  about: A box-drawn table with a harpy at home; right.
  paste: |
    Скалы Севера. Аэлло (гарпия, дома, сила 3, экипировка 2) против Гуннара (человек, сила 4, экипировка 3)

    +-------+--------+---------+---------+
    | Раунд | Кто    | Атака   | Защита  |
    +-------+--------+---------+---------+
    | 1     | Аэлло  | 11+2=13 | 15+1=16 |
    | 1     | Гуннар | 12+3=15 | 7+1=8   |
    +-------+--------+---------+---------+
    | 2     | Аэлло  | 7+2=9   | 11+1=12 |
    | 2     | Гуннар | 9+3=12  | 13+1=14 |
    +-------+--------+---------+---------+

    Всего ран: у Гуннара одна лёгкая, у Аэлло нет.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аэлло: {light: 0, medium: 0, heavy: 0}, Гуннар: {light: 1, medium: 0, heavy: 0}}}

spreadsheet-of-a-joust:
  about: A tab-separated sheet of attacks and defences with outcomes.
  paste: |
    Турнир в Монфоре: Танкред (человек, сила 5, экипировка 4) против Ги (человек, сила 3, экипировка 4)

    Раунд	Боец	Атака	Защита	Что получил
    1	Танкред	4+5=9	5+3=8	лёгкое
    1	Ги	12+1=13	11+3=14	ничего
    2	Танкред	12+5=17	13+3=16	ничего
    2	Ги	7+1=8	6+3=9	среднее
    3	Танкред	15+5=20	9+3=12	ничего
    3	Ги	14-4=10	10-2=8	тяжёлое

    Ги выбит из седла. Победитель — Танкред. Раны турнирные, в анкеты не заносим.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Танкред], counters: {Танкред: {light: 1, medium: 0, heavy: 0}, Ги: {light: 0, medium: 1, heavy: 1}}}

markdown-wound-misplaced:
  about: A markdown table is right but the note under it wounds the wrong man.
  paste: |
    **Радульф** (человек, сила 4, экипировка 3) против **Ноэля** (человек, сила 3, экипировка 3)

    ### Раунд 1
    | Кто | Атака | Защита |
    |---|---|---|
    | Радульф | 13 + 3 = 16 | 11 + 1 = 12 |
    | Ноэль | 6 + 1 = 7 | 4 + 1 = 5 |

    > Шестнадцать попадает в полосу 15–18, защита на две полосы ниже. Радульф получает среднюю рану.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Радульф: {light: 0, medium: 0, heavy: 0}, Ноэль: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

troll-home-smash:
  about: A troll at home ends it with one blow, dice notation.
  paste: |
    // Перевал, родные горы тролля
    Гхарн: тролль, дома, сила 4, экипировка 1
    Седрик: человек, сила 4, экипировка 4

    Раунд 1
    Гхарн | атака 1d20+8: (3)+8 = 11 | защита 1d20+0: (15)+0 = 15
    Седрик | атака 1d20+3: (10)+3 = 13 | защита 1d20+3: (14)+3 = 17

    Раунд 2
    Гхарн | атака 1d20+8: (16)+8 = 24 | защита 1d20+0: (12)+0 = 12
    Седрик | атака 1d20+3: (9)+3 = 12 | защита 1d20+3: (9)+3 = 12

    Седрик тяжело ранен и без сознания. Гхарн победил и забрал шлем под суп.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гхарн], counters: {Гхарн: {light: 0, medium: 0, heavy: 0}, Седрик: {light: 0, medium: 0, heavy: 1}}}

spreadsheet-of-the-lists:
  about: Tab-separated rows; close defence is not applied to 17 against 15.
  paste: |
    Фульк (человек, сила 4, экипировка 3) — Арно (человек, сила 3, экипировка 4)
    Раунд	Боец	Атака	Защита	Получено
    1	Фульк	4+3=7	11+1=12	—
    1	Арно	9+1=10	6+3=9	—
    2	Фульк	14+3=17	13+1=14	—
    2	Арно	5+1=6	12+3=15	среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фульк: {light: 0, medium: 0, heavy: 0}, Арно: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

plate-used-twice-3:
  about: Armour is declared a second time by a man left in class 2.
  paste: |
    Амори (человек, сила 3, экипировка 3)
    против
    Вульф (человек, сила 4, экипировка 4)

    — Раунд 1 —
    Амори: атк 5+1=6 | зщт 4+1=5
    Вульф: атк 13+3=16 | зщт 9+3=12
    Амори: использую доспех, среднее снижаю до лёгкого

    — Раунд 2 —
    Амори: атк 8+1=9 | зщт 6-2=4
    Вульф: атк 14+3=17 | зщт 10+3=13
    Амори: опять использую доспех, жить-то хочется
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амори: {light: 1, medium: 1, heavy: 0}, Вульф: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Амори]]}

markdown-wide-table:
  about: A wide table, one row a round; a defence sum is wrong.
  paste: |
    **Лионель** (человек, сила 3, экипировка 4) vs **Гуннар** (человек, сила 4, экипировка 2)

    | № | Лионель атака | Лионель защита | Гуннар атака | Гуннар защита | Итог |
    |:-:|:-:|:-:|:-:|:-:|:--|
    | 1 | 8+1=9 | 10+3=13 | 8+3=11 | 12-2=10 | без ран |
    | 2 | 13+1=14 | 9+3=12 | 5+3=8 | 8-2=6 | Гуннар — лёгкая |
    | 3 | 6+1=7 | 13+3=18 | 7+3=10 | 11-2=9 | без ран |
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лионель: {light: 0, medium: 0, heavy: 0}, Гуннар: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 3, Лионель]]}

spreadsheet-joust:
  about: A tab-separated sheet with a result column, all right.
  paste: |
    Раймунд (человек, сила 5, экипировка 3) против Теодора (человек, сила 4, экипировка 3)
    Раунд	Участник	Атака	Защита	Получено
    1	Раймунд	4+5=9	8+1=9	среднее
    1	Теодор	13+3=16	11+1=12	—
    2	Раймунд	20+0=20	17-4=13	—
    2	Теодор	7+3=10	5+1=6	тяжёлое
    Победитель: Раймунд
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Раймунд], counters: {Раймунд: {light: 0, medium: 1, heavy: 0}, Теодор: {light: 0, medium: 0, heavy: 1}}}

pipe-table-light-for-medium:
  about: A table's wound cell says light for a medium wound.
  paste: |
    Гектор (человек, сила 3, экипировка 3) против Вивиан (человек, сила 4, экипировка 3)

    Раунд | Кто | Атака | Защита | Итог
    1 | Гектор | 7+1=8 | 15+1=16 | цел
    1 | Вивиан | 9+3=12 | 10+1=11 | цела
    2 | Гектор | 4+1=5 | 6+1=7 | получает лёгкое ранение
    2 | Вивиан | 14+3=17 | 12+1=13 | цела
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гектор: {light: 0, medium: 1, heavy: 0}, Вивиан: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

spreadsheet-tabs:
  about: A tab-separated sheet; one die shows 22.
  paste: |
    Вальтер (человек, сила 3, экипировка 3) против Сигурда (человек, сила 4, экипировка 4)
    раунд	боец	бросок	d20	мод.	итог
    1	Вальтер	атака	8	+1	9
    1	Вальтер	защита	15	+1	16
    1	Сигурд	атака	10	+3	13
    1	Сигурд	защита	6	+3	9
    2	Вальтер	атака	3	+1	4
    2	Вальтер	защита	22	+1	23
    2	Сигурд	атака	5	+3	8
    2	Сигурд	защита	12	+3	15
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Вальтер]]}

gamer-atk-def:
  about: Latin gamer shorthand; a tie is said to wound.
  paste: |
    Кейн (человек, сила 4, экип 3) vs Морвен (человек, сила 3, экип 4)

    Round 1
    Кейн: atk d20(4)+3=7 | def d20(11)+1=12
    Морвен: atk d20(6)+1=7 | def d20(9)+3=12
    по нулям

    Round 2
    Кейн: atk d20(11)+3=14 | def d20(8)+1=9
    Морвен: atk d20(3)+1=4 | def d20(11)+3=14
    Морвен получает лёгкое ранение

    афк 20 мин
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кейн: {light: 0, medium: 0, heavy: 0}, Морвен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

wide-table-one-row:
  about: A table with one row per round and a column per roll.
  paste: |
    Арман (человек, сила 4, экипировка 4) — Кнут (человек, сила 4, экипировка 3)

    Раунд | Атака Армана | Защита Армана | Атака Кнута | Защита Кнута
    I | 5+3=8 | 9+3=12 | 11+3=14 | 10+1=11
    II | 12+3=15 | 13+3=16 | 7+3=10 | 6+1=7
    III | 8+3=11 | 4+3=7 | 16+3-5=14 | 15+1-5=11

    Итого у Армана одно лёгкое ранение, у Кнута одно среднее. Бой не окончен.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арман: {light: 1, medium: 0, heavy: 0}, Кнут: {light: 0, medium: 1, heavy: 0}}}

markdown-lists-sum:
  about: A pipe table of a joust; 12 + 3 is written as 14 in a defence.
  paste: |
    Турнир в честь именин герцогини
    Роланд: человек, сила 4, экипировка 4
    Эсташ: человек, сила 3, экипировка 3

    | Раунд | Участник | Атака | Защита |
    |---|---|---|---|
    | 1 | Роланд | 9+3=12 | 7+3=10 |
    | 1 | Эсташ | 5+1=6 | 4+1=5 |
    | 2 | Роланд | 2+3=5 | 12+3=14 |
    | 2 | Эсташ | 8+1=9 | 15+1=16 |
    | 3 | Роланд | 20+3=23 | 10+3=13 |
    | 3 | Эсташ | 6+1=7 | 11+1=12 |

    Эсташ выбит из седла, победил Роланд.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Роланд], counters: {Роланд: {light: 0, medium: 0, heavy: 0}, Эсташ: {light: 1, medium: 0, heavy: 1}}, errors: [[bad-sum, 2, Роланд]]}

wound-to-wrong-man:
  about: The wound is given to the fighter who dealt it.
  paste: |
    Засада в ельнике
    Хьюго: человек / сила 3 / экипировка 3
    Северин: человек / сила 3 / экипировка 2

    [Раунд 1]
    Хьюго — атака: 4 (+1), итого 5 | защита: 12 (+1), итого 13
    Северин — атака: 9 (+1), итого 10 | защита: 7 (-2), итого 5
    Оба промахнулись.

    [Раунд 2]
    Хьюго — атака: 16 (+1), итого 17 | защита: 14 (+1), итого 15
    Северин — атака: 6 (+1), итого 7 | защита: 10 (-2), итого 8
    Хьюго получает среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хьюго: {light: 0, medium: 0, heavy: 0}, Северин: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

plate-saves-the-count:
  about: Class 5 armour cancels a heavy wound and drops to +3.
  paste: |
    Арнульф (человек; Сила — 4 класс; Экипировка — 5 класс)
    против
    Сигерик (человек; Сила — 4 класс; Экипировка — 3 класс)

    === Раунд 1 ===
    Арнульф: Атака 6+3=9 | Защита 6+5=11
    Сигерик: Атака 19+3=22 | Защита 7+1=8
    Арнульф пускает в ход свойство доспеха: удар полностью поглощён, экипировка падает до 4 класса.

    === Раунд 2 ===
    Арнульф: Атака 17+3=20 | Защита 10+3=13
    Сигерик: Атака 4+3=7 | Защита 8+1=9
    Сигерик получает тяжёлое ранение и выбывает.

    Победил Арнульф. Счёт от кузнеца пришлём отдельно.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Арнульф], counters: {Арнульф: {light: 0, medium: 0, heavy: 0}, Сигерик: {light: 0, medium: 0, heavy: 1}}}

markdown-bad-total:
  about: A Markdown table of knights rolls with one wrong total.
  paste: |
    **Изольда** (человек, сила 3, экипировка 3) vs **Гарет** (человек, сила 4, экипировка 2)

    | Раунд | Боец | Атака | Защита |
    |---|---|---|---|
    | 1 | Изольда | 10+1=11 | 12+1=13 |
    | 1 | Гарет | 6+3=9 | 8-2=6 |
    | 2 | Изольда | 7+1=8 | 14+1=15 |
    | 2 | Гарет | 9+3=12 | 16-2=18 |

    Пока что у Гарета одно лёгкое, Изольда цела.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Гарет: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Гарет]]}

spreadsheet-wrong-armour:
  about: Tab-separated cells; class 3 armour is rolled at +3.
  paste: |
    Амори (человек, сила 3, экипировка 3) против Витольда (человек, сила 3, экипировка 2)
    Раунд	Кто	Атака	Защита
    1	Амори	8+1=9	10+3=13
    1	Витольд	6+1=7	12-2=10
    2	Амори	12+1=13	6+3=9
    2	Витольд	7+1=8	7-2=5
    скопировал из экселя, надеюсь не поехало
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Витольд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Амори]]}

md-table-lists:
  about: A Markdown table of knights rolls with one bad sum.
  paste: |
    Гвидо (человек, сила 3, экипировка 4) против Анри (человек, сила 4, экипировка 3)

    | Раунд | Боец | Атака | Защита |
    |---|---|---|---|
    | 1 | Гвидо | 12+1=13 | 11+3=14 |
    | 1 | Анри | 5+3=8 | 4+1=5 |
    | 2 | Гвидо | 3+1=4 | 2+3=5 |
    | 2 | Анри | 9+3=12 | 14+1=16 |
    | 3 | Гвидо | 8+1=9 | 16+3=19 |
    | 3 | Анри | 11+3=14 | 9+1=10 |

    Пока по одному лёгкому у каждого.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 1, medium: 0, heavy: 0}, Анри: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Анри]]}

armour-twice-3:
  about: Armour is declared a second time in one fight; the profile fixes the ruling.
  paste: |
    Жоффруа против Кнута, мост через Эйн

    Раунд 1
    Кнут — Атака 17+3=20 | Защита 12+1=13
    Жоффруа — Атака 5+1=6 | Защита 5+3=8
    Жоффруа: задействую доспех, тяжёлое становится лёгким

    Раунд 2
    Кнут — Атака 13+3=16 | Защита 8+1=9
    Жоффруа — Атака 8+1=9 | Защита 6+1=7
    Жоффруа: снова задействую доспех
  profile: |
    format: 1
    rulings: {armour_reuse: never}
    fighters:
      Жоффруа: {race: human, strength_class: 3, armour_class: 4}
      Кнут: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффруа: {light: 1, medium: 1, heavy: 0}, Кнут: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Жоффруа]]}

tab-wide-knights:
  about: A wide tab-separated knights table, one row a round.
  paste: |
    Ришар (человек, сила 4, экипировка 3) против Мадока (человек, сила 3, экипировка 3)
    Раунд	Ришар атака	Ришар защита	Мадок атака	Мадок защита
    1	5+3=8	7+1=8	12+1=13	10+1=11
    2	10+3=13	14+1=15	3+1=4	11+1=12
    3	19+3=22	9+1=10	8+1=9	4+1=5
    Победитель: Ришар
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ришар], counters: {Ришар: {light: 1, medium: 0, heavy: 0}, Мадок: {light: 0, medium: 0, heavy: 1}}}

spreadsheet-joust-2:
  about: A tab-separated joust sheet; unhorsed in the second pass.
  paste: |
    Весенний турнир, 1/4 финала
    Амори (человек, сила 4, экипировка 4) — Тибо (человек, сила 4, экипировка 3)

    Раунд	Боец	Атака	Защита	Получено
    1	Амори	6+3=9	7+3=10	лёгкое
    1	Тибо	11+3=14	13+1=14	—
    2	Амори	17+3=20	15+3=18	—
    2	Тибо	12+3=15	8+1=9	тяжёлое

    Тибо выбит из седла, в полуфинал проходит победитель — Амори.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Амори], counters: {Амори: {light: 1, medium: 0, heavy: 0}, Тибо: {light: 0, medium: 0, heavy: 1}}}

elf-dizzy-in-town:
  about: An elf abroad fails the round 3 check and is hit at zero.
  paste: |
    Место: столичный рынок (эльфийка вдали от леса)
    Нимуэ — эльф, сила 4, экипировка 2, на чужбине
    Гаспар — человек, сила 3, экипировка 3

    Раунд 1
    Нимуэ: атака 11+2=13 | защита 15+0=15
    Гаспар: атака 9+1=10 | защита 6+1=7
    → Гаспар: лёгкая рана

    Раунд 2
    Нимуэ: атака 4+2=6 | защита 12+0=12
    Гаспар: атака 10+1=11 | защита 14+1=15
    → ничего

    Раунд 3
    Нимуэ: неустойчивость 17 и 3 — провал, атака и защита в этом раунде 0
    Гаспар: атака 15+1=16 | защита 8+1=9
    → Нимуэ: средняя рана
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Нимуэ: {light: 0, medium: 1, heavy: 0}, Гаспар: {light: 1, medium: 0, heavy: 0}}}
  known: asks

pipe-table-harpy:
  about: A pipe table; a harpy at home wins with close defence on the way.
  paste: |
    Гнездовье на Северных скалах
    Аэлло (гарпия, на родине, сила 3, экипировка 2) против Йоста (человек, сила 3, экипировка 3)

    Раунд | Атака Аэлло | Защита Аэлло | Атака Йоста | Защита Йоста
    1 | 12+2=14 | 9+1=10 | 6+1=7 | 10+1=11
    2 | 15+2=17 | 3+1=4 | 11+1=12 | 14+1=15
    3 | 19+2=21 | 16+1=17 | 13+1=14 | 7+1=8

    Победила Аэлло. За яйцами больше никто не полезет.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэлло], counters: {Аэлло: {light: 1, medium: 0, heavy: 0}, Йост: {light: 1, medium: 0, heavy: 1}}}

spreadsheet-joust-3:
  about: A tab-separated sheet; one total is off by one.
  paste: |
    Лотарь (человек, сила 5, экипировка 4) против Анри (человек, сила 4, экипировка 3)
    Раунд	Боец	Атака	Защита	Получено
    1	Лотарь	8+5=13	12+3=15	—
    1	Анри	9+3=12	5+1=6	лёгкое
    2	Лотарь	3+5=8	16+3=19	—
    2	Анри	11+3=15	10+1=11	—
    3	Лотарь	17+5=22	9+3=12	—
    3	Анри	2+3=5	13+1=14	тяжёлое
    Победил Лотарь
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Лотарь], counters: {Лотарь: {light: 0, medium: 0, heavy: 0}, Анри: {light: 1, medium: 0, heavy: 1}}, errors: [[bad-sum, 2, Анри]]}

beastman-on-the-steppe:
  about: Beastfolk at home; three medium wounds end it.
  paste: |
    Родная степь Рыкхара.
    Рыкхар: зверолюд, дома, сила 4, экип 2 → атака +5, защита 0
    Бенедикт: человек, сила 3, экип 3 → атака +1, защита +1

    1-й раунд
    Рыкхар нападение 11+5=16 | защита 13+0=13
    Бенедикт нападение 9+1=10 | защита 8+1=9
    Бенедикту среднее

    2-й раунд
    Рыкхар нападение 13+5=18 | защита 10+0=10
    Бенедикт нападение 12-4=8 | защита 15-4=11
    Бенедикту второе среднее

    3-й раунд
    Рыкхар нападение 10+5=15 | защита 7+0=7
    Бенедикт нападение 14-9=5 | защита 13-9=4
    Бенедикту третье среднее, он выведен из строя. Рыкхар победил
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рыкхар], counters: {Рыкхар: {light: 0, medium: 0, heavy: 0}, Бенедикт: {light: 0, medium: 3, heavy: 0}}}

bot-log-twenty-three:
  about: A dice bot's log retyped with a face of 23.
  paste: |
    Гримальд (человек, сила 3, экипировка 3) vs Эдит (человек, сила 3, экипировка 3)
    переписал с телефона, бот в беседе кидал

    Раунд 1
    Гримальд | Атака | 1d20+1 | [23] + 1 = 24
    Гримальд | Защита | 1d20+1 | [12] + 1 = 13
    Эдит | Атака | 1d20+1 | [6] + 1 = 7
    Эдит | Защита | 1d20+1 | [9] + 1 = 10
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Гримальд]]}

troll-on-his-own-pass:
  about: A troll at home needs no check; a pipe table of three rounds.
  paste: |
    Перевал Костяной Зуб.
    Угрюм — тролль, у себя дома, сила 3, экипировка 1
    Флориан — человек, сила 4, экипировка 4

    | Раунд | Боец | Атака | Защита |
    |---|---|---|---|
    | 1 | Угрюм | 3+6=9 | 7+0=7 |
    | 1 | Флориан | 10+3=13 | 11+3=14 |
    | 2 | Угрюм | 11+6=17 | 14+0=14 |
    | 2 | Флориан | 6+3=9 | 5+3=8 |
    | 3 | Угрюм | 16+6=22 | 12+0=12 |
    | 3 | Флориан | 9-2=7 | 15-2=13 |

    Флориан выведен из строя, победа Угрюма.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Угрюм], counters: {Угрюм: {light: 1, medium: 0, heavy: 0}, Флориан: {light: 0, medium: 1, heavy: 1}}}

joust-score-sheet:
  about: A tab-separated joust sheet calls a plain 16 a light wound.
  paste: |
    Турнир в честь помолвки герцогини, вторая пара
    Бодуэн (человек, сила 4, экипировка 4) — Эмерик (человек, сила 3, экипировка 4)

    Раунд	Рыцарь	Атака	Защита	Что получил
    1	Бодуэн	9+3=12	12+3=15	без ранений
    1	Эмерик	10+1=11	3+3=6	лёгкое ранение
    2	Бодуэн	13+3=16	7+3=10	без ранений
    2	Эмерик	5+1=6	5+3=8	лёгкое ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Эмерик: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

armour-used-twice-2:
  about: Armour is declared a second time after being spent, on a class that has no use.
  paste: |
    Вацлав (человек, сила 3, экипировка 3) / Ренье (человек, сила 5, экипировка 3)

    === Раунд 1 ===
    Вацлав | атака 7+1=8 | защита 5+1=6
    Ренье | атака 11+5=16 | защита 12+1=13
    Вацлав: использую доспех, чтоб среднее стало лёгким.

    === Раунд 2 ===
    Вацлав | атака 10+1=11 | защита 9-2=7
    Ренье | атака 13+5=18 | защита 15+1=16
    Вацлав: и ещё раз использую доспех, а то больно.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вацлав: {light: 1, medium: 1, heavy: 0}, Ренье: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Вацлав]]}

wide-table-no-sheets:
  about: A wide table of four rolls a round with no sheets.
  paste: |
    Каспар против Ютты, анкеты лень искать

    Раунд | Атака Каспара | Защита Каспара | Атака Ютты | Защита Ютты
    1 | 5+3=8 | 6+1=7 | 11+1=12 | 12+3=15
    2 | 14+3=17 | 13+1=14 | 8+1=9 | 6+3=9
    3 | 7+3=10 | 9+1=10 | 13-4=9 | 16-2=14

    На данный момент: у Каспара одно лёгкое ранение, у Ютты одно среднее.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Каспар: {light: 1, medium: 0, heavy: 0}, Ютта: {light: 0, medium: 1, heavy: 0}}, also: [bonus-unverified]}

pipe-table-wrong-wound:
  about: A pipe table calls 16 against 15 a medium wound, though close defence makes it light.
  paste: |
    Свела в табличку, чтобы не листать.
    Эдмунд: человек, сила 4, экипировка 4. Рожер: человек, сила 3, экипировка 3.

    | Раунд | Боец | Атака | Защита | Получил |
    |---|---|---|---|---|
    | 1 | Эдмунд | 9+3=12 | 11+3=14 | ничего |
    | 1 | Рожер | 8+1=9 | 5+1=6 | лёгкое |
    | 2 | Эдмунд | 13+3=16 | 8+3=11 | ничего |
    | 2 | Рожер | 4+1=5 | 14+1=15 | среднее |

    Третий раунд ждём.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эдмунд: {light: 0, medium: 0, heavy: 0}, Рожер: {light: 2, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

three-cuts-and-a-penalty:
  about: The third light wound brings -3, duly applied; right.
  paste: |
    Фехтовальный зал, боевым оружием.
    Раймунд: человек / сила 4 / броня 4
    Эрве: человек / сила 3 / броня 2

    1) Раймунд А: 9+3=12, З: 12+3=15 | Эрве А: 7+1=8, З: 7-2=5
    → Эрве: лёгкая
    2) Раймунд А: 11+3=14, З: 9+3=12 | Эрве А: 4+1=5, З: 10-2=8
    → Эрве: вторая лёгкая
    3) Раймунд А: 10+3=13, З: 16+3=19 | Эрве А: 14+1=15, З: 4-2=2
    → Эрве: третья лёгкая, дальше штраф -3
    4) Раймунд А: 13+3=16, З: 8+3=11 | Эрве А: 11-2=9, З: 12-5=7
    → Эрве: средняя

    Эрве упрямый, сдаваться не хочет, так что продолжение следует.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Раймунд: {light: 0, medium: 0, heavy: 0}, Эрве: {light: 3, medium: 1, heavy: 0}}}

marshal-pipe-table:
  about: A pipe table of knights rolls with a wounds column.
  paste: |
    Судебный поединок: Эмерик (человек, сила 5, экипировка 4) против Тибо (человек, сила 3, экипировка 3)

    | Раунд | Боец | Атака | Защита | Получено |
    |---|---|---|---|---|
    | 1 | Эмерик | 8+5=13 | 10+3=13 | — |
    | 1 | Тибо | 9+1=10 | 6+1=7 | лёгкое |
    | 2 | Эмерик | 3+5=8 | 15+3=18 | — |
    | 2 | Тибо | 16+1=17 | 11+1=12 | — |
    | 3 | Эмерик | 17+5=22 | 7+3=10 | — |
    | 3 | Тибо | 2+1=3 | 12+1=13 | тяжёлое |

    Победитель: Эмерик. Обвинение снято.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эмерик], counters: {Эмерик: {light: 0, medium: 0, heavy: 0}, Тибо: {light: 1, medium: 0, heavy: 1}}}

elf-forgets-dizziness:
  about: An elf away from home never rolls the round 3 check.
  paste: |
    Аэлин (эльф, не дома, сила 3, экипировка 3) против Бруно (человек, сила 3, экипировка 3)

    [1 раунд]
    Аэлин: атака 8+0=8 | защита 11+3=14
    Бруно: атака 12+1=13 | защита 9+1=10
    [2 раунд]
    Аэлин: атака 13+0=13 | защита 6+3=9
    Бруно: атака 4+1=5 | защита 3+1=4
    [3 раунд]
    Аэлин: атака 7+0=7 | защита 15+3=18
    Бруно: атака 11+1=12 | защита 10+1=11
    [4 раунд]
    Аэлин: атака 5+0=5 | защита 9+3=12
    Бруно: атака 6+1=7 | защита 12+1=13

    скучновато танцуем)
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

spreadsheet-armour-slip:
  about: A tab-separated sheet where spent armour keeps its old bonus.
  paste: |
    Хельга (человек, сила 4, экипировка 3) против Арно (человек, сила 3, экипировка 3)

    Раунд	Кто	Атака	Защита
    1	Хельга	13+3=16	12+1=13
    1	Арно	6+1=7	8+1=9
    Арно использует доспех: среднее ранение снижается до лёгкого.
    2	Хельга	4+3=7	10+1=11
    2	Арно	9+1=10	13+1=14
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно: {light: 1, medium: 0, heavy: 0}, Хельга: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Арно]]}

markdown-lists-tourney:
  about: A pipe table of a joust with close defence; right.
  paste: |
    Турнир в честь помолвки герцога, вторая пара
    Эмери: человек, сила 4, экипировка 4
    Лотарь: человек, сила 4, экипировка 3

    | Сшибка | Рыцарь | Атака | Защита | Получил |
    |---|---|---|---|---|
    | 1 | Эмери | 7+3=10 | 12+3=15 | лёгкое |
    | 1 | Лотарь | 15+3=18 | 4+1=5 | — |
    | 2 | Эмери | 13+3=16 | 9+3=12 | — |
    | 2 | Лотарь | 5+3=8 | 6+1=7 | среднее |
    | 3 | Эмери | 17+3=20 | 14+3=17 | — |
    | 3 | Лотарь | 11-2=9 | 10-4=6 | тяжёлое |

    Лотарь выбит из седла. Победитель пары — Эмери.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эмери], counters: {Эмери: {light: 1, medium: 0, heavy: 0}, Лотарь: {light: 0, medium: 1, heavy: 1}}}

tie-goes-to-attacker-2:
  about: Equal attack and defence is wrongly called a wound.
  paste: |
    Тренировочный двор. Сибилла (человек; сила +1; экипировка +1) и Конрад (человек; сила +3; экипировка +3).

    Обмен 1
    Сибилла → атака 5+1=6 | защита 17+1=18
    Конрад → атака 9+3=12 | защита 6+3=9
    Результат: без ранений.

    Обмен 2
    Сибилла → атака 8+1=9 | защита 15+1=16
    Конрад → атака 13+3=16 | защита 11+3=14
    Результат: Сибилла получает среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Сибилла: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

third-scratch-no-penalty-2:
  about: No -3 after the third light wound.
  paste: |
    Кастор (человек, с4, э3) и Уилл (человек, с3, э3), где с — сила, э — экипировка

    1) Кастор атк 9+3=12 защ 13+1=14 | Уилл атк 6+1=7 защ 4+1=5 | Уилл: лёгкое
    2) Кастор атк 11+3=14 защ 10+1=11 | Уилл атк 3+1=4 защ 8+1=9 | Уилл: лёгкое
    3) Кастор атк 10+3=13 защ 16+1=17 | Уилл атк 12+1=13 защ 5+1=6 | Уилл: лёгкое
    4) Кастор атк 4+3=7 защ 12+1=13 | Уилл атк 8+1=9 защ 14+1=15 | без ран
  profile: |
    format: 1
    fighters:
      Кастор: {race: human, strength_class: 4, armour_class: 3}
      Уилл: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кастор: {light: 0, medium: 0, heavy: 0}, Уилл: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Уилл]]}

spreadsheet-duel:
  about: A tab-separated table from a spreadsheet with a wounds column.
  paste: |
    Маргерит (человек, сила 4, экипировка 4) против Дитриха (человек, сила 4, экипировка 3). Копирую из своей таблички.
    Раунд	Боец	Атака	Защита	Получено
    1	Маргерит	7+3=10	4+3=7	лёгкое
    1	Дитрих	9+3=12	13+1=14	—
    2	Маргерит	15+3=18	15+3=18	—
    2	Дитрих	12+3=15	9+1=10	среднее
    3	Маргерит	17+3=20	8+3=11	—
    3	Дитрих	8-2=6	10-4=6	тяжёлое
    Выиграла Маргерит.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Маргерит], counters: {Маргерит: {light: 1, medium: 0, heavy: 0}, Дитрих: {light: 0, medium: 1, heavy: 1}}}

mail-takes-the-edge-3:
  about: Class 3 armour lowers a medium wound; the Defence then uses -2.
  paste: |
    Поединщики:
    • Ивейн — человек, Сила 3 (+1), Экипировка 3 (+1)
    • Радульф — человек, Сила 4 (+3), Экипировка 3 (+1)

    Раунд 1
    • Ивейн: атака 7+1 = 8 | защита 8+1 = 9
    • Радульф: атака 14+3 = 17 | защита 10+1 = 11
    Ивейн использует доспех: среднее ранение снижается до лёгкого.

    Раунд 2
    • Ивейн: атака 12+1 = 13 | защита 16-2 = 14
    • Радульф: атака 6+3 = 9 | защита 4+1 = 5
    Радульф получает лёгкое ранение.

    Ивейн, не забудь потом про кольчугу в анкете.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ивейн: {light: 1, medium: 0, heavy: 0}, Радульф: {light: 1, medium: 0, heavy: 0}}}

pipe-table-knights:
  about: A wide table, a round a row, with a wrong Attack sum.
  paste: |
    Хьюго (человек, сила 3, экипировка 3) против Северины (человек, сила 4, экипировка 2)

    Раунд | Хьюго атака | Хьюго защита | Северина атака | Северина защита
    1 | 12+1=13 | 14+1=15 | 8+3=11 | 7-2=5
    2 | 3+1=4 | 6+1=7 | 9+3=12 | 15-2=13
    3 | 7+1=8 | 17+1=18 | 5+3=9 | 11-2=9

    Пока у каждого по одному лёгкому. Дальше в четверг.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хьюго: {light: 1, medium: 0, heavy: 0}, Северина: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 3, Северина]]}

table-pipes-tournament-sheet:
  paste: |
    Осенний турнир, четвертьфинал
    | Раунд | Боец | Атака | Защита |
    |---|---|---|---|
    | 1 | Ив де Тревиль | 1+1=2 | 3+1=4 |
    | 1 | Knight_42 | 11+3=14 | 4+3=7 |
    | 2 | Ив де Тревиль | 16+1=17 | 16+1=17 |
    | 2 | Knight_42 | 9+3=12 | 19+3=22 |
    | 3 | Ив де Тревиль | 12+1=13 | 3+1=4 |
    | 3 | Knight_42 | 4+3=7 | 7+3=10 |
    | 4 | Ив де Тревиль | 2+1=3 | 12+1=13 |
    | 4 | Knight_42 | 16+3=19 | 2+3=5 |

    В полуфинал проходит Knight_42.
  profile: |
    format: 1
    system: knights
    fighters:
      "Ив де Тревиль": {race: human, strength_class: 3, armour_class: 3}
      "Knight_42": {race: human, strength_class: 4, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Knight_42], counters: {Ив де Тревиль: {light: 1, medium: 0, heavy: 1}, Knight_42: {light: 1, medium: 0, heavy: 0}}, errors: []}

table-tabs-sum-slip:
  paste: |
    Гертруда фон Цоллерн: сила +5, броня +3
    Пьер Без Гроша: сила +1, броня +1

    Раунд	Участник	Атака (куб)	Мод.	Атака итог	Защита (куб)	Мод.	Защита итог
    1	Гертруда фон Цоллерн	8	+5	13	20	+3	23
    1	Пьер Без Гроша	18	+1	19	1	+1	2
    2	Гертруда фон Цоллерн	3	+5	8	1	+3	4
    2	Пьер Без Гроша	15	+1	16	7	+1	8
    3	Гертруда фон Цоллерн	11	+0	12	7	-2	5
    3	Пьер Без Гроша	8	+1	9	6	+1	7
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гертруда фон Цоллерн: {light: 0, medium: 1, heavy: 0}, Пьер Без Гроша: {light: 2, medium: 0, heavy: 0}}, errors: [[bad-sum, 3, Гертруда фон Цоллерн]]}
