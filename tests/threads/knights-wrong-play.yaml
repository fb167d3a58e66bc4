# These threads are invented and their results model-labelled.

militia-jacket-used-as-armour:
  about: Class 2 armour cannot lower a wound, so the medium one stands.
  paste: |
    Мартин (человек, сила 2, экипировка 2) против Ги (человек, сила 3, экипировка 3)

    раунд 1
    Мартин: атака 11-3=8, защита 14-2=12
    Ги: атака 9+1=10, защита 6+1=7

    раунд 2
    Мартин: атака 15-3=12, защита 8-2=6
    Ги: атака 16+1=17, защита 17+1=18
    Мартин: P.S. задействую броню, чтобы снизить ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мартин: {light: 0, medium: 1, heavy: 0}, Ги: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Мартин]]}

second-miracle-refused:
  about: A second medium wound is healed for the same fighter, which the rules refuse.
  paste: |
    Дитрих (человек, сила 4, экипировка 3) против Роланда (человек, сила 3, экипировка 3)

    Раунд один
    Дитрих: удар 13+3=16, блок 12+1=13
    Роланд: удар 7+1=8, блок 6+1=7
    Роланд: отец Бенедикт залечивает моё среднее ранение

    Раунд два
    Дитрих: удар 5+3=8, блок 15+1=16
    Роланд: удар 11+1=12, блок 10+1=11

    Раунд три
    Дитрих: удар 15+3=18, блок 8+1=9
    Роланд: удар 4+1=5, блок 9+1=10
    Роланд: отец Бенедикт снова залечивает моё среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Роланд: {light: 0, medium: 1, heavy: 0}, Дитрих: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 3, Роланд]]}

armour-called-on-twice:
  about: Armour is declared a second time where the forum allows it once.
  paste: |
    Арно vs Вильма, стычка у ворот

    Раунд 1.
    Вильма — 20 на атаку (17+3), 14 на защиту (13+1)
    Арно — 7 на атаку (6+1), 8 на защиту (5+3)
    Арно принимает удар на доспех: использует его свойство, ранение становится лёгким.

    Раунд 2.
    Вильма — 17 на атаку (14+3), 12 на защиту (11+1)
    Арно — 9 на атаку (8+1), 10 на защиту (9+1)
    Арно ещё раз использует свойство доспеха.
  profile: |
    format: 1
    rulings: {armour_reuse: never}
    fighters:
      Арно: {race: human, strength_class: 3, armour_class: 4}
      Вильма: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно: {light: 1, medium: 1, heavy: 0}, Вильма: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Арно]]}

leather-has-no-trick:
  about: Class 2 armour is declared against a wound.
  paste: |
    Йост (человек, сила 3, броня 2) против Гаспара (человек, сила 3, броня 3)
    Раунд 1
    Йост — ат. 13+1=14, защ. 2-2=0
    Гаспар — ат. 8+1=9, защ. 9+1=10
    Раунд 2
    Йост — ат. 6+1=7, защ. 12-2=10
    Гаспар — ат. 16+1=17, защ. 20+1=21
    Йост: пускаю в ход доспех, чтобы снизить ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Йост: {light: 0, medium: 1, heavy: 0}, Гаспар: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Йост]], status: errors}

second-medium-healed:
  about: A second medium wound is healed, which is refused.
  paste: |
    Годрик (человек, сила 4, экипировка 4) против Рихарда (человек, сила 4, экипировка 3)
    Раунд 1
    Годрик: Атака 7+3=10 Защита 5+3=8
    Рихард: Атака 14+3=17 Защита 3+1=4
    Ведьма исцеляет Годрику среднее ранение.
    Раунд 2
    Годрик: Атака 11+3=14 Защита 7+3=10
    Рихард: Атака 6+3=9 Защита 4+1=5
    Раунд 3
    Годрик: Атака 3+3=6 Защита 8+3=11
    Рихард: Атака 12+3=15 Защита 9+1=10
    Ведьма снова исцеляет Годрику среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годрик: {light: 0, medium: 1, heavy: 0}, Рихард: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 3, Годрик]], status: errors}

attack-thrown-again:
  about: A poor attack is thrown a second time in the same round.
  paste: |
    Гарольд (человек, сила 3, экипировка 3) против Винсента (человек, сила 4, экипировка 3)
    Раунд 1
    Гарольд: атака 7+1=8
    Гарольд: защита 15+1=16
    Винсент: атака 15+3=18
    Винсент: защита 2+1=3
    Раунд 2
    Гарольд: атака 3+1=4
    Гарольд: защита 18+1=19
    Гарольд: атака 8+1=9
    Винсент: атака 4+3=7
    Винсент: защита 11+1=12
    Раунд 3
    Гарольд: атака 13+1=14
    Гарольд: защита 5+1=6
    Винсент: атака 5+3=8
    Винсент: защита 6+1=7
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гарольд: {light: 1, medium: 0, heavy: 0}, Винсент: {light: 1, medium: 0, heavy: 0}}, errors: [[extra-roll, 2, Гарольд]], changes_result: false, status: errors}

strikes-the-fallen:
  about: Rolls go on after a heavy wound.
  paste: |
    Мартин (человек, сила 4, броня 3) vs Райнер (человек, сила 3, броня 3)
    -- раунд 1 --
    Мартин: удар 8+3=11, блок 1+1=2
    Райнер: удар 13+1=14, блок 11+1=12
    -- раунд 2 --
    Мартин: удар 17+3=20, блок 19+1=20
    Райнер: удар 6+1=7, блок 11+1=12
    -- раунд 3 --
    Мартин: удар 5+3=8, блок 12+1=13
    Райнер: удар 7+1=8, блок 9+1=10
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Мартин], counters: {Мартин: {light: 1, medium: 0, heavy: 0}, Райнер: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, 3, '*']], status: errors}

padded-jacket-as-armour:
  about: Class 2 armour has no use to declare.
  paste: |
    Пьетро (человек, сила 3, экипировка 2) против Гислена (человек, сила 3, экипировка 3)
    Раунд 1
    Пьетро: атака 8+1=9; защита 9-2=7
    Гислен: атака 16+1=17; защита 11+1=12
    Пьетро: использую свойство брони, чтобы снизить ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пьетро: {light: 0, medium: 1, heavy: 0}, Гислен: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Пьетро]]}

armour-used-twice:
  about: Armour is declared a second time.
  paste: |
    Гильом (человек, сила 3, экипировка 4) vs Стефан (человек, сила 4, экипировка 3)
    Раунд 1
    Гильом: ат. 6+1=7, защ. 5+3=8
    Стефан: ат. 13+3=16, защ. 9+1=10
    Гильом: * применяю доспех
    Раунд 2
    Гильом: ат. 8+1=9, защ. 7+1=8
    Стефан: ат. 14+3=17, защ. 12+1=13
    Гильом: * снова применяю доспех
  profile: |
    format: 1
    rulings: {armour_reuse: never}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гильом: {light: 0, medium: 1, heavy: 0}, Стефан: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Гильом]]}

capture-of-a-standing-man:
  about: A capture is declared while the victim is still fighting.
  paste: |
    Аларих (человек, сила 4, экипировка 3) против Тристана (человек, сила 3, экипировка 3)
    Раунд 1
    Аларих: атака 10+3=13, защита 13+1=14
    Тристан: атака 8+1=9, защита 5+1=6
    Тристан легко ранен.
    Аларих: беру Тристана в плен
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аларих: {light: 0, medium: 0, heavy: 0}, Тристан: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Аларих]]}

attack-rolled-again:
  about: A second attack in one round; the first counts.
  paste: |
    Бенедикт (человек, сила 3, экипировка 3) против Жерома (человек, сила 3, экипировка 4)
    Раунд 1
    Бенедикт: атака 3+1=4
    Бенедикт: защита 12+1=13
    Бенедикт: атака 17+1=18
    Жером: атака 9+1=10
    Жером: защита 6+3=9
    Раунд 2
    Бенедикт: атака 11+1=12
    Бенедикт: защита 8+1=9
    Жером: атака 5+1=6
    Жером: защита 4+3=7
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бенедикт: {light: 0, medium: 0, heavy: 0}, Жером: {light: 1, medium: 0, heavy: 0}}, errors: [[extra-roll, 1, Бенедикт]]}

second-miracle:
  about: A second medium wound is declared healed.
  paste: |
    Адемар (человек, сила 3, экипировка 3) против Свена (человек, сила 4, экипировка 3)
    Раунд 1
    Адемар: атака 5+1=6, защита 8+1=9
    Свен: атака 12+3=15, защита 10+1=11
    Адемар: святой отец исцеляет мне среднюю рану
    Раунд 2
    Адемар: атака 9+1=10, защита 4+1=5
    Свен: атака 15+3=18, защита 7+1=8
    Адемар: святой отец исцеляет и эту среднюю рану
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Адемар: {light: 0, medium: 1, heavy: 0}, Свен: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Адемар]]}

quilted-jacket-as-armour:
  about: Class 2 armour cannot be spent.
  paste: |
    Участники:
    • Конрад, человек, сила 4, экипировка 3
    • Жиль, человек, сила 3, экипировка 2
    Раунд 1
    Конрад — атака 14 (+3) = 17, защита 10 (+1) = 11
    Жиль — атака 6 (+1) = 7, защита 9 (-2) = 7
    Жиль: хочу смягчить рану бронёй, использую доспех
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Жиль: {light: 0, medium: 1, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Жиль]]}

seized-while-standing:
  about: Capture of a fighter who is not out.
  paste: |
    Вульф (человек, сила 4, экипировка 3) против Амори (человек, сила 3, экипировка 3)
    Раунд 1
    Вульф. Атака — 9+3=12. Защита — 14+1=15.
    Амори. Атака — 7+1=8. Защита — 4+1=5.
    Раунд 2
    Вульф: хватаю его и беру в плен силой, бросок на пленение 15
    Амори: бросок против пленения 6
  status: errors
  fights:
  - {system: knights, status: errors, counters: {Амори: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Вульф]]}

second-try-at-attack:
  about: A second attack in the round; the first counts.
  paste: |
    Иво (человек, сила 3, экипировка 3) против Мартена (человек, сила 3, экипировка 3)
    Раунд 1
    Иво: атака 3+1=4
    Иво: защита 12+1=13
    Иво: не, кину атаку ещё разок: 8+1=9
    Мартен: атака 6+1=7
    Мартен: защита 14+1=15
    Раунд 2
    Иво: атака 5+1=6, защита 9+1=10
    Мартен: атака 2+1=3, защита 7+1=8
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Мартен: {light: 0, medium: 0, heavy: 0}, Иво: {light: 0, medium: 0, heavy: 0}}, errors: [[extra-roll, 1, Иво]]}

hitting-the-fallen:
  about: Rolls after a heavy wound.
  paste: |
    рагнар (человек сила 4 броня 3) пьетро (человек сила 3 броня 3)
    раунд 1
    рагнар атака 19+3=22 защита 12+1=13
    пьетро атака 5+1=6 защита 8+1=9
    раунд 2 погнали
    рагнар атака 4+3=7 защита 10+1=11
    пьетро атака 7+1=8 защита 13+1=14
  status: errors
  fights:
  - {system: knights, status: errors, finished: true, winners: [Рагнар], counters: {Пьетро: {light: 0, medium: 0, heavy: 1}, Рагнар: {light: 0, medium: 0, heavy: 0}}, errors: [[after-end, 2, '*']]}

leather-cannot-absorb:
  about: Class 2 armour has no use.
  paste: |
    Рауль (человек, сила 4, экипировка 3) против Перрена (человек, сила 3, экипировка 2)
    Раунд 1
    Рауль: атака 13+3=16, защита 11+1=12
    Перрен: атака 4+1=5, защита 9-2=7
    Перрен: задействую доспех, чтобы смягчить рану
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 0, medium: 1, heavy: 0}, Рауль: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Перрен]]}

fights-on-unconscious:
  about: Rolls follow a heavy wound.
  paste: |
    Изольда (человек, сила 4, экипировка 3) против Матье (человек, сила 3, экипировка 3)
    Раунд 1
    Изольда: атака 19+3=22, защита 12+1=13
    Матье: атака 7+1=8, защита 9+1=10
    Раунд 2
    Изольда: атака 2+3=5, защита 14+1=15
    Матье: атака 5+1=6, защита 10+1=11
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Изольда], counters: {Матье: {light: 0, medium: 0, heavy: 1}, Изольда: {light: 0, medium: 0, heavy: 0}}, errors: [[after-end, 2, '*']]}

second-try-at-attack-2:
  about: An attack is rolled twice; the first counts.
  paste: |
    Симон (человек, сила 3, экипировка 3) против Нивара (человек, сила 3, экипировка 3)
    Раунд 1
    Симон: атака 3+1=4, защита 12+1=13
    Симон: не, так не пойдёт, ещё раз атака 15+1=16
    Нивар: атака 7+1=8, защита 6+1=7
    Раунд 2
    Симон: атака 5+1=6, защита 14+1=15
    Нивар: атака 9+1=10, защита 10+1=11
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Нивар: {light: 0, medium: 0, heavy: 0}, Симон: {light: 0, medium: 0, heavy: 0}}, errors: [[extra-roll, 1, Симон]]}

armour-spent-twice:
  about: Armour is declared a second time.
  paste: |
    Ришар (человек, сила 4, экипировка 3) против Годвина (человек, сила 3, экипировка 5)
    Раунд 1
    Ришар: атака 14+3=17, защита 12+1=13
    Годвин: атака 6+1=7, защита 3+5=8
    Годвин: применяю доспех, удар не проходит
    Раунд 2
    Ришар: атака 13+3=16, защита 10+1=11
    Годвин: атака 8+1=9, защита 5+3=8
    Годвин: снова применяю доспех
  profile: |
    format: 1
    rulings: {armour_reuse: never}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годвин: {light: 0, medium: 1, heavy: 0}, Ришар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Годвин]]}

seized-while-standing-2:
  about: Capture is declared on a foe who is not out.
  paste: |
    Зигмар (человек, сила 4, экипировка 4) против Колена (человек, сила 3, экипировка 3)
    Раунд 1
    Зигмар: атака 10+3=13, защита 11+3=14
    Колен: атака 7+1=8, защита 5+1=6
    Зигмар: пытаюсь взять Колена в плен силой
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Колен: {light: 1, medium: 0, heavy: 0}, Зигмар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Зигмар]]}

militia-armour-refused:
  about: Class 2 armour has no use.
  paste: |
    Конрад: человек, класс силы 4, класс брони 4
    Пейре: человек, класс силы 3, класс брони 2
    Раунд 1
    Конрад — нападение (13)+3=16, оборона (10)+3=13
    Пейре — нападение (8)+1=9, оборона (9)-2=7
    Пейре: сноска — трачу свойство своей стёганки, чтобы снизить ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пейре: {light: 0, medium: 1, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Пейре]]}

plate-used-twice:
  about: Armour is declared a second time.
  paste: |
    Готье (человек, сила 3, экипировка 4) против Ульриха (человек, сила 5, экипировка 3)
    Раунд I
    Ульрих: ат. 11+5=16; защ. 12+1=13
    Готье: ат. 5+1=6; защ. 4+3=7
    Готье: принимаю удар на доспех, использую его свойство.
    Раунд II
    Ульрих: ат. 12+5=17; защ. 14+1=15
    Готье: ат. 8+1=9; защ. 6+1=7
    Готье: и ещё раз использую доспех!
  profile: |
    format: 1
    rulings: {armour_reuse: never}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Готье: {light: 0, medium: 1, heavy: 0}, Ульрих: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Готье]]}

captor-too-early:
  about: Capture is tried on a fighter still standing.
  paste: |
    Радульф (человек, сила 4, броня 4) против Жиля (человек, сила 3, броня 3)
    Раунд 1
    Радульф: Атака — 10 + 3 = 13, Защита — 9 + 3 = 12
    Жиль: Атака — 6 + 1 = 7, Защита — 7 + 1 = 8
    Радульф: Пытаюсь взять Жиля в плен силой.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жиль: {light: 1, medium: 0, heavy: 0}, Радульф: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Радульф]]}

second-medium-healed-2:
  about: A second medium wound cannot be healed.
  paste: |
    Гудрун (человек, сила 4, броня 3) против Эрве (человек, сила 3, броня 3)
    Раунд 1
    Гудрун: атака (13+3) 16, защита (12+1) 13
    Эрве: атака (4+1) 5, защита (6+1) 7
    Эрве: ведьма исцеляет моё среднее ранение
    Раунд 2
    Гудрун: атака (14+3) 17, защита (10+1) 11
    Эрве: атака (8+1) 9, защита (3+1) 4
    Эрве: ведьма снова лечит мне среднюю рану
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эрве: {light: 0, medium: 1, heavy: 0}, Гудрун: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Эрве]]}

swings-at-the-fallen:
  about: A round is rolled after a heavy wound.
  paste: |
    Хаген (человек, сила 5, броня 3) против Люка (человек, сила 3, броня 2)
    Первый раунд:
      Хаген   нападение 15+5=20   защита 11+1=12
      Люк     нападение 7+1=8     защита 9-2=7
    Второй раунд:
      Хаген   нападение 4+5=9     защита 13+1=14
      Люк     нападение 10+1=11   защита 12-2=10
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Хаген], counters: {Люк: {light: 0, medium: 0, heavy: 1}, Хаген: {light: 0, medium: 0, heavy: 0}}, errors: [[after-end, 2, '*']]}

unarmoured-calls-on-plate:
  about: A fighter with no armour declares it.
  paste: |
    Тео (человек, сила 3, экипировка 1) против Вигго (человек, сила 3, экипировка 3)
    Раунд 1
    Вигго: на удар 13 и +1, это 14; на блок 10 и +1, это 11
    Тео: на удар 7 и +1, это 8; на блок 12 и -5, это 7
    Тео: Хочу воспользоваться доспехом, чтобы убрать эту рану.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тео: {light: 1, medium: 0, heavy: 0}, Вигго: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Тео]]}

militia-jerkin-saves:
  about: 'A class 2 armour is declared against a light wound: refused.'
  paste: |
    Федот (человек, сила 3, броня 2) vs Ланс (человек, сила 3, броня 3)

    ход 1
    Федот - атк 9+1=10 / защ 15-2=13
    Ланс - атк 7+1=8 / защ 12+1=13
    оба мимо

    ход 2
    Федот - атк 5+1=6 / защ 8-2=6
    Ланс - атк 12+1=13 / защ 9+1=10
    Федот ловит лёгкое
    Федот: юзаю броню, снижаю рану на категорию. зря что ли стёганку покупал
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Федот: {light: 1, medium: 0, heavy: 0}, Ланс: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Федот]]}

plate-used-twice-2:
  about: Armour is spent in round 1 and class 2 is declared again in round 2.
  paste: |
    Гаспар (человек, сила 3, экипировка 3) против Торвальда (человек, сила 4, экипировка 3)

    Раунд 1.
    Гаспар бьёт на 8+1=9, защищается на 6+1=7.
    Торвальд бьёт на 13+3=16, защищается на 11+1=12.
    Сноска от Гаспара: применяю доспех, среднее снижается до лёгкого.

    Раунд 2.
    Гаспар бьёт на 5+1=6, защищается на 9-2=7.
    Торвальд бьёт на 10+3=13, защищается на 14+1=15.
    Сноска от Гаспара: снова применяю доспех, чтобы убрать это лёгкое.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гаспар: {light: 2, medium: 0, heavy: 0}, Торвальд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Гаспар]]}

striking-the-fallen:
  about: A third round is rolled after a heavy wound ended the fight.
  paste: |
    Ульф (человек, сила 4, доспех 3) - Примас (человек, сила 3, доспех 3)

    1й раунд
    Ульф атака 7+3=10 защита 12+1=13
    Примас атака 9+1=10 защита 13+1=14

    2й раунд
    Ульф атака 18+3=21 защита 10+1=11
    Примас атака 6+1=7 защита 7+1=8

    3й раунд
    Ульф атака 5+3=8 защита 14+1=15
    Примас атака 8+1=9 защита 10+1=11

    мужики гляньте кто нибудь, мы правильно вообще играем?
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ульф], counters: {Ульф: {light: 0, medium: 0, heavy: 0}, Примас: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

second-miracle-3:
  about: 'A second medium wound is healed on the same fighter: refused.'
  paste: |
    Тристан (человек, сила 3, экипировка 3) и Моргольт (человек, сила 4, экипировка 3). При отряде Тристана есть ведьма.

    Раунд 1
    Тристан: атака 6+1=7; защита 8+1=9
    Моргольт: атака 13+3=16; защита 10+1=11
    Тристану — среднее.
    Ведьма исцеляет Тристану среднее ранение.

    Раунд 2
    Тристан: атака 11+1=12; защита 5+1=6
    Моргольт: атака 14+3=17; защита 6+1=7
    Тристану — среднее, Моргольту — лёгкое.
    Ведьма опять исцеляет Тристану среднее ранение, бабка сегодня в ударе.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 0, medium: 1, heavy: 0}, Моргольт: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Тристан]]}

captive-still-standing:
  about: A capture is declared on a fighter who is not out.
  paste: |
    Рутгер (человек, сила 4, экипировка 4) ловит беглого Янека (человек, сила 3, экипировка 2)

    Раунд 1
    Рутгер: атакую 9+3=12, обороняюсь 11+3=14
    Янек: атакую 10+1=11, обороняюсь 7-2=5
    Янек получает лёгкую рану.

    Раунд 2
    Рутгер: атакую 4+3=7, обороняюсь 13+3=16
    Янек: атакую 6+1=7, обороняюсь 12-2=10
    Рутгер: надоело. Беру Янека в плен против его воли, вяжу руки.
    Янек: эй, я вообще-то на ногах стою
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рутгер: {light: 0, medium: 0, heavy: 0}, Янек: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Рутгер]]}

second-healing:
  about: A second medium wound is healed for the same fighter.
  paste: |
    Паломники. Бой: Гийом (человек, сила 3, экипировка 3) против Саида (человек, сила 4, экипировка 2)

    Раунд 1
    Пустыня не любит железа: кольчуга жгла сквозь рубаху. Сабля блеснула раньше, чем он поднял руку.
    Гийом атакует: 4+1=5, защищается: 6+1=7
    Саид атакует: 13+3=16, защищается: 12-2=10
    Гийом получает среднее ранение.
    Гийом: святой отец исцеляет среднее ранение.

    Раунд 2
    Рана закрылась на глазах у неверного. Тот пожал плечами и ударил в то же место.
    Гийом атакует: 8+1=9, защищается: 9+1=10
    Саид атакует: 14+3=17, защищается: 15-2=13
    Гийом получает среднее ранение.
    Гийом: святой отец снова исцеляет среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гийом: {light: 0, medium: 1, heavy: 0}, Саид: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Гийом]]}

fights-on-after-heavy:
  about: A hero fights on after a heavy wound.
  paste: |
    Знаменосец
    Ансельм (человек, сила 3, экипировка 3) против Чёрного Отто (человек, сила 5, экипировка 4)

    Раунд 1
    От всей хоругви остался он один да кусок шёлка на палке.
    Ансельм наносит удар (атака 9+1=10) и прикрывается древком (защита 6+1=7).
    Чёрный Отто опускает двуручник (атака 16+5=21), не думая об обороне (защита 9+3=12).
    Ансельм получает тяжёлое ранение.

    Раунд 2
    Но знамя не должно касаться земли. Он встаёт. Никто не понимает как, но он встаёт.
    Ансельм наносит удар (атака 5+1=6) и шатается (защита 12+1=13).
    Чёрный Отто отмахивается (атака 2+5=7) и отступает на шаг (защита 11+3=14).
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Чёрный Отто], counters: {Ансельм: {light: 0, medium: 0, heavy: 1}, Чёрный Отто: {light: 0, medium: 0, heavy: 0}}, errors: [[after-end, '*', '*']]}

leather-jacket-wont-help:
  about: A teenager declares class 2 armour, which has no use.
  paste: |
    Тилли (человек, сила 3, броня 2) vs Бранд (человек, сила 4, броня 3)
    первый раз дерусь не бейте 🙏

    раунд 1
    Тилли атака 7+1=8 защита 9-2=7
    Бранд атака 13+3=16 защита 11+1=12
    Тилли получает среднюю рану
    Тилли: аааа нет юзаю броню чтоб снизить

    остальное завтра мама телефон забирает
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тилли: {light: 0, medium: 1, heavy: 0}, Бранд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Тилли]]}

witch-heals-twice:
  about: A second medium wound is healed, which the rules refuse.
  paste: |
    ГМ-отчёт, застава.
    Годфри: человек, класс силы 3, класс брони 3
    Рагна: человек, класс силы 4, класс брони 3

    Раунд 1
    Годфри А 5+1=6 / З 7+1=8
    Рагна А 13+3=16 / З 11+1=12
    Годфри — средняя.
    Ведьма исцеляет Годфри среднюю рану.

    Раунд 2
    Годфри А 8+1=9 / З 4+1=5
    Рагна А 14+3=17 / З 13+1=14
    Годфри — средняя.
    Ведьма исцеляет Годфри ещё одну среднюю рану.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годфри: {light: 0, medium: 1, heavy: 0}, Рагна: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Годфри]]}

grabbed-him-too-early:
  about: A capture is declared while the victim is still standing.
  paste: |
    Гаспар (человек, сила 4, броня 3) и Юстин (человек, сила 3, броня 2), драка у таверны
    Раунд 1
    Гаспар — атака 13+3=16 — защита 12+1=13
    Юстин — атака 7+1=8 — защита 8-2=6
    у Юстина среднее
    Гаспар: всё, беру Юстина в плен, вяжу руки
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гаспар: {light: 0, medium: 0, heavy: 0}, Юстин: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, '*', Гаспар]]}

mail-used-twice:
  about: Class 3 armour is declared a second time, when it is class 2.
  paste: |
    вилли (человек, сила 3, доспех 3) против дагмар (человек, сила 4, доспех 3)
    р1
    вилли: ата 6+1=7 защ 8+1=9
    дагмар: ата 13+3=16 защ 12+1=13
    вилли: использую доспех, средняя становится легкой
    р2
    вилли: ата 9+1=10 защ 6-2=4
    дагмар: ата 10+3=13 защ 10+1=11
    вилли: и еще раз использую доспех
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вилли: {light: 2, medium: 0, heavy: 0}, Дагмар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Вилли]]}

potion-for-a-heavy-wound:
  about: Healing is declared on a heavy wound.
  paste: |
    Ламберт (человек, сила 3, броня 2) против Ярины (человек, сила 4, броня 3)
    раунд один
    Ламберт атакует 9+1=10 и защищается 10-2=8
    Ярина атакует 18+3=21 и защищается 12+1=13
    у Ламберта тяжелое
    Ламберт: стоп стоп у меня же зелье есть! лечу тяжелое ранение
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ярина], counters: {Ламберт: {light: 0, medium: 0, heavy: 1}, Ярина: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Ламберт]]}

peasant-quilted-coat:
  about: Class 2 armour is declared against a wound.
  paste: |
    Ганс (человек, сила 3, экипировка 2) против Ульриха (человек, сила 3, экипировка 3)
    я новенький если что не так скажите
    раунд 1
    Ганс атака 4 +1 итого 5 защита 3 -2 итого 1
    Ульрих атака 15 +1 итого 16 защита 19 +1 итого 20
    Ганс получил среднее ранение
    раунд 2
    Ганс атака 19 -4 итого 15 защита 16 -7 итого 9
    Ульрих атака 16 +1 итого 17 защита 17 +1 итого 18
    Ганс получил среднее ранение
    Ганс: юзаю броню чтоб снизить рану
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ганс: {light: 0, medium: 2, heavy: 0}, Ульрих: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Ганс]]}

beats-a-fallen-man:
  about: Another round is rolled after a heavy wound.
  paste: |
    Варг /человек, сила 4, экип. 2/ против Ренье /человек, сила 3, экип. 3/
    /1 раунд/
    Варг: атака — 10+3=13, защита — 6-2=4
    Ренье: атака — 7+1=8, защита — 18+1=19
    /2 раунд/
    Варг: атака — 16+3=19, защита — 16-2=14
    Ренье: атака — 9+1=10, защита — 10+1=11
    /3 раунд/
    Варг: атака — 17+3=20, защита — 15-2=13
    Ренье: атака — 12+1=13, защита — 20+1=21
    мы не очень поняли когда останавливаться, гляньте кто-нибудь
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Варг], counters: {Варг: {light: 0, medium: 0, heavy: 0}, Ренье: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

same-mail-twice:
  about: Class 3 armour is declared a second time.
  paste: |
    Робер (человек, сила 3, экипировка 3) / Свен (человек, сила 4, экипировка 3)
    >> раунд 1
    Робер: атакую 7+1=8, обороняюсь 6+1=7
    Свен: атакую 14+3=17, обороняюсь 17+1=18
    Робер получает среднее.
    Робер: задействую кольчугу (свойство брони), остаётся лёгкое
    >> раунд 2
    Робер: атакую 14+1=15, обороняюсь 8-2=6
    Свен: атакую 4+3=7, обороняюсь 14+1=15
    Без последствий.
    >> раунд 3
    Робер: атакую 2+1=3, обороняюсь 12-2=10
    Свен: атакую 4+3=7, обороняюсь 11+1=12
    Без последствий.
    >> раунд 4
    Робер: атакую 11+1=12, обороняюсь 9-2=7
    Свен: атакую 12+3=15, обороняюсь 12+1=13
    Робер получает среднее.
    Робер: и снова задействую свойство брони, авось выдержит
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Робер: {light: 1, medium: 1, heavy: 0}, Свен: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 4, Робер]]}

grabs-him-too-early:
  about: Capture is declared while the victim still stands.
  paste: |
    Охота за головой
    Стефан (человек, сила 4, экипировка 3) против Люка (человек, сила 3, экипировка 2)

    1 раунд.
    Стефан: атака 9+3=12; защита 13+1=14
    Люк: атака 7+1=8; защита 8-2=6
    Люк легко ранен.

    2 раунд.
    Стефан: атака 4+3=7; защита 10+1=11
    Люк: атака 5+1=6; защита 15-2=13
    Оба мажут.
    Стефан: хватит с ним возиться, беру Люка в плен силой, живым за него дают больше.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Стефан: {light: 0, medium: 0, heavy: 0}, Люк: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Стефан]]}

second-miracle-refused-2:
  about: A second medium wound is healed for the same fighter.
  paste: |
    Осада, пролом в стене
    Бенедикт (человек, сила 3, экипировка 3) против Скарре (человек, сила 4, экипировка 3)

    Раунд 1
    Бенедикт: атака 6+1=7 — защита 5+1=6
    Скарре: атака 13+3=16 — защита 12+1=13
    Бенедикту среднее ранение.
    Бенедикт: святой отец исцеляет мою среднюю рану.

    Раунд 2
    Бенедикт: атака 11+1=12 — защита 8+1=9
    Скарре: атака 14+3=17 — защита 3+1=4
    Бенедикту среднее ранение, Скарре лёгкое.
    Бенедикт: святой отец исцеляет и эту среднюю рану, он у меня безотказный)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бенедикт: {light: 0, medium: 1, heavy: 0}, Скарре: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Бенедикт]]}

militia-shirt-is-no-armour:
  about: Class 2 armour is declared, which the rules refuse.
  paste: |
    кто дерется: Прохор (ополченец, человек, сила 2 броня 2) и Эрвин (ратник, человек, сила 3 броня 3)
    1 раунд
    прохор ат 7-3=4 защ 20-2=18
    эрвин ат 14+1=15 защ 14+1=15
    оба мимо
    2 раунд
    прохор ат 9-3=6 защ 4-2=2
    эрвин ат 10+1=11 защ 19+1=20
    прохору легкая
    3 раунд
    прохор ат 16-3=13 защ 7-2=5
    эрвин ат 15+1=16 защ 13+1=14
    прохору средняя
    Прохор: использую доспех чтоб снизить рану
    так же можно да? я тут новенький
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Прохор: {light: 1, medium: 1, heavy: 0}, Эрвин: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 3, Прохор]]}

second-miracle-refused-3:
  about: A second medium wound is healed for the same fighter.
  paste: |
    Сторона 1: Фульк, человек, С4/Э4 (сила 4, экипировка 4)
    Сторона 2: Ярополк, человек, С4/Э3 (сила 4, экипировка 3)
    --- 1 раунд ---
    Фульк. Атака (16)+3=19. Защита (1)+3=4.
    Ярополк. Атака (15)+3=18. Защита (20)+1=21.
    Фульку среднее ранение.
    Фульк: отец Ансельм исцеляет моё среднее ранение.
    --- 2 раунд ---
    Фульк. Атака (11)+3=14. Защита (19)+3=22.
    Ярополк. Атака (6)+3=9. Защита (5)+1=6.
    Ярополку лёгкое ранение.
    --- 3 раунд ---
    Фульк. Атака (3)+3=6. Защита (9)+3=12.
    Ярополк. Атака (12)+3=15. Защита (3)+1=4.
    Фульку среднее ранение.
    Фульк: отец Ансельм снова исцеляет мне среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фульк: {light: 0, medium: 1, heavy: 0}, Ярополк: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 3, Фульк]]}

beast-at-home-armour-refused:
  about: Beastfolk at home declares his hides as armour.
  paste: |
    Гррах — зверолюд, степь ему родная, сила 4, экипировка 2 (шкуры)
    Теодор — человек, сила 4, экипировка 4
    ход 1
    Гррах: атака 9+5=14, защита 8+0=8
    Теодор: атака 5+3=8, защита 1+3=4
    Теодор: лёгкое, доспех пока не трогаю
    ход 2
    Гррах: атака 16+5=21, защита 8+0=8
    Теодор: атака 14+3=17, защита 20+3=23
    Гррах: активирую броню против этого среднего
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гррах: {light: 0, medium: 1, heavy: 0}, Теодор: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Гррах]]}

militia-armour-refused-2:
  about: A militiaman in class 2 armour tries to spend it.
  paste: |
    Прошка (человек, сила 3, экипировка 2) против Дитмара (человек, сила 4, экипировка 4)

    Раунд 1
    Прошка тычет вилами: атака 9+1=10, защита 8-2=6
    Дитмар отмахивается мечом: атака 13+3=16, защита 12+3=15
    Прошка: использую броню, чтоб снизить ранение до лёгкого! зря что ли стёганку покупал
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Прошка: {light: 0, medium: 1, heavy: 0}, Дитмар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Прошка]]}

keeps-hitting-the-fallen:
  about: Both roll on after a heavy wound ended it.
  paste: |
    Рагнар (человек; сила 4; экип. 3) vs Эмерик (человек; сила 3; экип. 3)

    [Раунд 1]
    Рагнар > атака 7+3=10 > защита 13+1=14
    Эмерик > атака 11+1=12 > защита 8+1=9

    [Раунд 2]
    Рагнар > атака 18+3=21 > защита 10+1=11
    Эмерик > атака 5+1=6 > защита 6+1=7

    [Раунд 3]
    Рагнар > атака 4+3=7 > защита 15+1=16
    Эмерик > атака 8+1=9 > защита 12+1=13

    раны посчитайте сами плз, мы не поняли таблицу
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Рагнар], counters: {Рагнар: {light: 0, medium: 0, heavy: 0}, Эмерик: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

armour-spent-twice-2:
  about: Class 3 armour is declared a second time, when only class 2 is left.
  paste: |
    Годфри (человек, сила 3, экипировка 3) против Мортена (человек, сила 4, экипировка 4). Судебный поединок.

    Раунд 1
    Мортен: в атаке 13+3=16, в защите 11+3=14
    Годфри: в атаке 7+1=8, в защите 6+1=7
    Сноска: Годфри задействует кольчугу, среднее ранение становится лёгким.

    Раунд 2
    Мортен: в атаке 14+3=17, в защите 8+3=11
    Годфри: в атаке 9+1=10, в защите 11-2=9
    Сноска: Годфри снова задействует кольчугу, чтобы снизить ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годфри: {light: 1, medium: 1, heavy: 0}, Мортен: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Годфри]]}

captures-a-standing-man:
  about: A capture is attempted on a fighter who is only lightly hurt.
  paste: |
    Ламберт (человек, сила 4, экипировка 4) против Джакомо (человек, сила 3, экипировка 3)
    за него дают выкуп 500 крон, так что нужен живым

    Раунд 1
    Ламберт: атака 4+3=7, защита 12+3=15
    Джакомо: атака 9+1=10, защита 10+1=11

    Раунд 2
    Ламберт: атака 10+3=13, защита 9+3=12
    Джакомо: атака 6+1=7, защита 5+1=6
    Джакомо легко ранен.
    Ламберт: пытаюсь взять Джакомо в плен силой.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 0, medium: 0, heavy: 0}, Джакомо: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Ламберт]]}

second-miracle-refused-4:
  about: A second medium wound is healed for the same fighter.
  paste: |
    Амадей (человек, сила 3, экипировка 3) против Руфуса (человек, сила 4, экипировка 3). За Амадеем таскается святой отшельник.

    Раунд 1
    Руфус атака 13+3=16 защита 10+1=11
    Амадей атака 5+1=6 защита 8+1=9
    Амадей получил среднее.
    Амадей: отшельник исцеляет моё среднее ранение

    Раунд 2
    Руфус атака 14+3=17 защита 13+1=14
    Амадей атака 9+1=10 защита 4+1=5
    Амадей получил среднее.
    Амадей: отшельник исцеляет и это среднее ранение тоже
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амадей: {light: 0, medium: 1, heavy: 0}, Руфус: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Амадей]]}

leather-jack-no-use:
  about: Class 2 armour is declared against a wound.
  paste: |
    Драка за амбаром
    Микель: человек, сила 2, экипировка 2
    Гаспар: человек, сила 3, экипировка 3

    I раунд
    Микель. Нападение: 11-3=8. Оборона: 7-2=5.
    Гаспар. Нападение: 15+1=16. Оборона: 10+1=11.
    Микелю достаётся среднее ранение.
    Микель: ((использую доспех, чтобы снизить рану, зря что ли стёганку покупал))
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Микель: {light: 0, medium: 1, heavy: 0}, Гаспар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Микель]]}

second-medium-healed-3:
  about: A witch heals a second medium wound of the same fighter.
  paste: |
    Осада Белой башни, схватка на стене
    Арно (человек, сила 3, экипировка 3) против Зигмунда (человек, сила 4, экипировка 3)

    Раунд 1
    Арно — Атака: 8+1=9. Защита: 5+1=6.
    Зигмунд — Атака: 13+3=16. Защита: 11+1=12.
    Арно получает среднее ранение.
    Арно: ведьма исцеляет моё среднее ранение.

    Раунд 2
    Арно — Атака: 10+1=11. Защита: 8+1=9.
    Зигмунд — Атака: 14+3=17. Защита: 16+1=17.
    Арно получает среднее ранение.
    Арно: да что ж такое. Ведьма снова исцеляет моё среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно: {light: 0, medium: 1, heavy: 0}, Зигмунд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Арно]]}

kicking-the-fallen:
  about: A further round is rolled after a heavy wound.
  paste: |
    Эсташ (человек, сила 5, экипировка 4, 29 лет) // Вульфрик (человек, сила 3, экипировка 3, 41 год)

    * Раунд 1 *
    Эсташ атакует: 16+5=21. Защищается: 9+3=12.
    Вульфрик атакует: 7+1=8. Защищается: 8+1=9.

    * Раунд 2 *
    Эсташ атакует: 4+5=9. Защищается: 12+3=15.
    Вульфрик атакует: 10+1=11. Защищается: 13+1=14.

    Вульфрик: держусь пока! третий раунд вечером
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Эсташ], counters: {Эсташ: {light: 0, medium: 0, heavy: 0}, Вульфрик: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

armour-twice:
  about: Armour is declared a second time.
  paste: |
    Стычка у часовни.
    Леонард: человек, сила 3, экипировка 5.
    Крейг: человек, сила 5, экипировка 3.

    Раунд 1.
    Леонард: Атака (d20+1) = 9, Защита (d20+5) = 10.
    Крейг: Атака (d20+5) = 17, Защита (d20+1) = 12.
    Леонард использует доспех и отменяет ранение.

    Раунд 2.
    Леонард: Атака (d20+1) = 6, Защита (d20+3) = 8.
    Крейг: Атака (d20+5) = 16, Защита (d20+1) = 14.
    Леонард ещё раз использует доспех.
  profile: |
    format: 1
    rulings: {armour_reuse: never}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леонард: {light: 0, medium: 1, heavy: 0}, Крейг: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Леонард]]}

capture-too-soon:
  about: A capture is tried on a man who is not out.
  paste: |
    Погоня за выкупом
    Ламберт (человек, сила 4, экипировка 4) против Одрика (человек, сила 3, экипировка 3)

    Раунд 1
    Ламберт: бросок атаки 10+3=13, бросок защиты 12+3=15
    Одрик: бросок атаки 9+1=10, бросок защиты 5+1=6
    Одрик отделался лёгким ранением.
    Ламберт: беру Одрика в плен против его воли, за него дадут 500 золотых.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 0, medium: 0, heavy: 0}, Одрик: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Ламберт]]}

get-up-and-swing:
  about: A fighter with a heavy wound keeps rolling.
  paste: |
    Торвальд (человек, сила 5, экипировка 3) против Жиля (человек, сила 3, экипировка 2)
    Раунд 1
    Торвальд> атака 16+5=21, защита 11+1=12
    Жиль> атака 6+1=7, защита 12-2=10
    Жиль> больно. но я встаю, у меня же характер
    Раунд 2
    Жиль> атака 9+1=10, защита 15-2=13
    Торвальд> ну как знаешь. атака 2+5=7, защита 14+1=15
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Торвальд], counters: {Торвальд: {light: 0, medium: 0, heavy: 0}, Жиль: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

armour-second-time:
  about: A knight declares his armour a second time under a profile that forbids reuse.
  paste: |
    Раунд 1
    Ярополк: Иду на вы. Атака 14+3=17, защита 12+1=13
    Гильом: Атака 5+1=6, защита 6+3=9. Использую доспех, так что обойдусь без раны.
    Раунд 2
    Ярополк: Атака 13+3=16, защита 10+1=11
    Гильом: Атака 8+1=9, защита 7+1=8. И ещё раз использую доспех.
    Ярополк: Он у тебя многоразовый, что ли?
  profile: |
    format: 1
    rulings: {armour_reuse: never}
    fighters:
      Ярополк: {race: human, strength_class: 4, armour_class: 3}
      Гильом: {race: human, strength_class: 3, armour_class: 4}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гильом: {light: 0, medium: 1, heavy: 0}, Ярополк: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Гильом]]}

capture-while-standing:
  about: A player tries to capture an opponent who is still on his feet.
  paste: |
    Морган (человек, сила 4, экипировка 3) против Бастиана (человек, сила 3, экипировка 3)

    Раунд 1
    Морган: За тебя дадут хороший выкуп. Атака 10+3=13, защита 14+1=15
    Бастиан: Мой отец не даст и гроша. Атака 9+1=10, защита 6+1=7. Лёгкое у меня.

    Раунд 2
    Морган: Беру тебя в плен силой. Пленение: 15
    Бастиан: Эй, я вообще-то на ногах! Против пленения: 8
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бастиан: {light: 1, medium: 0, heavy: 0}, Морган: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Морган]]}

second-medium-healed-4:
  about: A fighter has a second medium wound healed.
  paste: |
    Сигрун (человек, сила 4, экипировка 4) против Родерика (человек, сила 3, экипировка 2)
    Раунд 1
    Сигрун: атака 13+3=16, защита 12+3=15
    Родерик: атака 7+1=8, защита 9-2=7
    Родерик: со мной ведьма, она исцеляет моё среднее ранение
    Раунд 2
    Сигрун: хорошо устроился. атака 14+3=17, защита 8+3=11
    Родерик: атака 4+1=5, защита 11-2=9
    Родерик: ведьма исцеляет мне и это среднее ранение
    Сигрун: может, мне сразу с ней драться?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Родерик: {light: 0, medium: 1, heavy: 0}, Сигрун: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Родерик]]}

no-armour-at-all:
  about: An unarmoured monk declares armour.
  paste: |
    Гримальд (человек, сила 3, экипировка 3) против Паоло (человек, сила 2, экипировка 1)

    Гримальд написал в 13:05:
    Отдай ключи от погреба, монах. Атака 13+1=14, защита 10+1=11

    Паоло написал в 13:19:
    Только через мой труп, сын мой. Атака 11-3=8, защита 12-5=7
    Сноска: задействую свойство брони, чтобы убрать рану. Ряса у меня плотная.

    Гримальд написал в 13:24:
    Ряса?!
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Паоло: {light: 1, medium: 0, heavy: 0}, Гримальд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Паоло]]}

attacked-twice:
  about: An impatient player rolls two attacks in one round.
  paste: |
    Ивэйн (человек, сила 3, экипировка 3) против Корнелии (человек, сила 3, экипировка 4)

    Раунд 1
    Ивэйн: атака 3+1=4, защита 14+1=15
    Ивэйн: пока тебя нет, ударю ещё разок. атака 16+1=17
    Корнелия: я отходила на пять минут! атака 9+1=10, защита 8+3=11

    Раунд 2
    Ивэйн: ладно, веду себя прилично. атака 7+1=8, защита 11+1=12
    Корнелия: атака 4+1=5, защита 13+3=16
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ивэйн: {light: 0, medium: 0, heavy: 0}, Корнелия: {light: 0, medium: 0, heavy: 0}}, errors: [[extra-roll, 1, Ивэйн]]}

leather-jerkin-trick:
  about: A militiaman in class 2 armour declares an armour use.
  paste: |
    Гильом, человек, Сила 4 класса, Экипировка 3 класса
    Прокоп, человек, Сила 2 класса, Экипировка 2 класса

    Раунд 1
    Гильом кидает на атаку 14+3=17 и на защиту 12+1=13
    Прокоп кидает на атаку 9-3=6 и на защиту 10-2=8
    Прокоп: ой-ой. использую доспех, чтобы снизить ранение на одну категорию! зря я что ли кожанку покупал
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гильом: {light: 0, medium: 0, heavy: 0}, Прокоп: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 1, Прокоп]]}

surgeon-second-miracle:
  about: A second medium wound is healed for the same fighter.
  paste: |
    Осада Белой башни, пролом в стене.
    Ингмар — человек, сила 4, экипировка 3.
    Персиваль — человек, сила 3, экипировка 3. При нём отрядная ведьма.

    Раунд 1
    Ингмар: удар 13+3=16, защита 12+1=13
    Персиваль: удар 4+1=5, защита 6+1=7
    Персиваль получает среднее ранение.
    Персиваль: ведьма исцеляет моё среднее ранение.

    Раунд 2
    Ингмар: удар 14+3=17, защита 11+1=12
    Персиваль: удар 7+1=8, защита 5+1=6
    Персиваль получает среднее ранение.
    Персиваль: ведьма снова исцеляет среднее ранение. Удобная женщина.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ингмар: {light: 0, medium: 0, heavy: 0}, Персиваль: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 2, Персиваль]]}

corpse-keeps-swinging:
  about: Rolls go on after a heavy wound.
  paste: |
    Дагоберт (сила 4/броня 3) vs Ульрих (сила 3/броня 3)

    === РАУНД 1 ===
    Дагоберт АТАКА 18+3=21 ЗАЩИТА 11+1=12
    Ульрих АТАКА 8+1=9 ЗАЩИТА 9+1=10
    Ульриху тяжёлое ранение

    === РАУНД 2 ===
    Ульрих встаёт на чистой злости!!
    Дагоберт АТАКА 4+3=7 ЗАЩИТА 14+1=15
    Ульрих АТАКА 6+1=7 ЗАЩИТА 12+1=13
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Дагоберт], counters: {Дагоберт: {light: 0, medium: 0, heavy: 0}, Ульрих: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

net-on-a-standing-man:
  about: A capture is declared while the victim still stands.
  paste: |
    Танкред (человек, сила 4, экипировка 4) ловит браконьера. Милош (человек, сила 3, экипировка 2).

    Раунд 1
    Танкред: атака 9+3=12, защита 12+3=15
    Милош: атака 6+1=7, защита 8-2=6
    Милош получает лёгкое ранение.

    Танкред: Хватит с него. Беру Милоша в плен против его воли, вяжу руки.
    Милош: эй, я вообще-то на ногах стою?? позовите гма
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Танкред: {light: 0, medium: 0, heavy: 0}, Милош: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Танкред]]}

armour-spent-twice-3:
  about: Armour is declared a second time after falling to class 2.
  paste: |
    Ренальд — чел, сила 3, доспехи 3
    Свен — чел, сила 4, доспехи 3

    Раунд 1
    Ренальд: атк 5+1=6 / деф 7+1=8
    Свен: атк 13+3=16 / деф 12+1=13
    Ренальд: юзаю свойство доспеха, средняя становится лёгкой

    Раунд 2
    Ренальд: атк 8+1=9 / деф 7-2=5
    Свен: атк 14+3=17 / деф 11+1=12
    Ренальд: и ещё раз использую доспех, снижаю рану
    Свен: а так можно было?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренальд: {light: 1, medium: 1, heavy: 0}, Свен: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Ренальд]]}

leather-cannot-save-2:
  about: A class-2 armour use is declared and the rules refuse it.
  paste: |
    перрен и годвин, стычка на мельнице
    Перрен (человек, сила 3, броня 2)
    Годвин (человек, сила 4, броня 3)

    раунд 1
    Годвин рубит, кубик 13 и +3 сверху = 16, отбивается, кубик 12 и +1 сверху = 13
    Перрен колет, кубик 9 и +1 сверху = 10, отбивается, кубик 8 и -2 = 6
    Перрен: пускаю в ход доспех, чтобы снизить рану на ступень

    дальше вечером, я на работе
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 0, medium: 1, heavy: 0}, Годвин: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Перрен]]}

armour-asked-for-twice:
  about: Class-3 armour is used, drops to class 2, and is declared again.
  paste: |
    Эврар (человек, сила 3, экипировка 3) против Симона (человек, сила 4, экипировка 4)

    Раунд 1
    Симон: атака вышла на 17 (14+3), защита на 13 (10+3)
    Эврар: атака вышла на 7 (6+1), защита на 9 (8+1)
    Эврар использует доспех. Средняя рана превращается в лёгкую, кольчуга дальше идёт по второму классу.

    Раунд 2
    Симон: атака вышла на 16 (13+3), защита на 15 (12+3)
    Эврар: атака вышла на 11 (10+1), защита на 5 (7-2)
    Эврар снова использует доспех.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эврар: {light: 1, medium: 1, heavy: 0}, Симон: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Эврар]]}

swings-at-a-fallen-man:
  about: Another round is rolled after a heavy wound.
  paste: |
    Рогир (человек, сила 5, экипировка 4) против Ансельма (человек, сила 3, экипировка 3)

    Раунд 1
    Рогир отправляет в атаку 16+5=21, в защите оставляет 8+3=11
    Ансельм отправляет в атаку 6+1=7, в защите оставляет 10+1=11
    Ансельм получает тяжёлое ранение.

    Раунд 2
    Рогир отправляет в атаку 3+5=8, в защите оставляет 12+3=15
    Ансельм отправляет в атаку 9+1=10, в защите оставляет 13+1=14
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Рогир], counters: {Рогир: {light: 0, medium: 0, heavy: 0}, Ансельм: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

second-miracle-refused-5:
  about: A second medium wound is declared healed.
  paste: |
    Теобальд (человек, сила 3, экипировка 3) против Ингвара (человек, сила 5, экипировка 3). При Теобальде монах-чудотворец.

    Раунд 1
    Ингвар нападает, 11+5=16; обороняется, 12+1=13
    Теобальд нападает, 7+1=8; обороняется, 5+1=6
    Теобальд получает среднюю рану.
    Монах исцеляет среднюю рану Теобальда.

    Раунд 2
    Ингвар нападает, 13+5=18; обороняется, 9+1=10
    Теобальд нападает, 4+1=5; обороняется, 9+1=10
    Теобальд получает среднюю рану.
    Монах исцеляет и эту среднюю рану Теобальда.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Теобальд: {light: 0, medium: 1, heavy: 0}, Ингвар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Теобальд]]}

blow-after-heavy:
  about: They play on after a heavy wound.
  paste: |
    СЕВЕРИН (человек, сила 4, экипировка 3) ПРОТИВ КАЗИМИРА (человек, сила 3, экипировка 3)

    РАУНД 1
    Северин - атака 17+3=20 - защита 9+1=10
    Казимир - атака 6+1=7 - защита 10+1=11

    РАУНД 2
    Северин - атака 4+3=7 - защита 12+1=13
    Казимир - атака 8+1=9 - защита 13+1=14

    извините за капс, клавиша залипает
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Северин], counters: {Северин: {light: 0, medium: 0, heavy: 0}, Казимир: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

second-medium-healed-5:
  about: A second medium wound is declared healed.
  paste: |
    Годрик (человек, сила 4, экипировка 4) — Эльза (человек, сила 3, экипировка 2). При Эльзе ведьма.

    Раунд 1.
    Годрик: атака 13 (+3) = 16, защита 10 (+3) = 13.
    Эльза: атака 6 (+1) = 7, защита 9 (-2) = 7.
    Эльза: ведьма исцеляет моё среднее ранение.

    Раунд 2.
    Годрик: атака 15 (+3) = 18, защита 7 (+3) = 10.
    Эльза: атака 8 (+1) = 9, защита 12 (-2) = 10.
    Эльза: ведьма исцеляет и это среднее ранение тоже.

    Годрик просит передать, что так нечестно.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годрик: {light: 0, medium: 0, heavy: 0}, Эльза: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 2, Эльза]]}

militia-claims-armour:
  about: A class 2 jerkin is declared against a wound.
  paste: |
    Тибо (человек; Сила — 2 класс; Экипировка — 2 класс)
    Конрад (человек; Сила — 4 класс; Экипировка — 4 класс)

    Ход 1
    Мельников сын перехватил вилы покрепче. Отступать было некуда, за спиной плетень.
    Тибо: Атака 8-3=5, Защита 8-2=6
    Конрад: Атака 13+3=16, Защита 9+3=12
    Тибо получает среднее ранение.

    Тибо: (сноска: задействую броню, чтобы снизить ранение на категорию)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибо: {light: 0, medium: 1, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Тибо]]}

fights-on-unconscious-2:
  about: Rolls go on after a heavy wound.
  paste: |
    Родерик [человек | сила 5 | экипировка 3] ⚔ Ивейн [человек | сила 3 | экипировка 3]

    ▸ Раунд 1
    Родерик ⚔ атака 17+5=22 🛡 защита 11+1=12
    Ивейн ⚔ атака 6+1=7 🛡 защита 8+1=9

    ▸ Раунд 2
    Родерик ⚔ атака 3+5=8 🛡 защита 14+1=15
    Ивейн ⚔ атака 9+1=10 🛡 защита 12+1=13

    кто-нибудь посчитайте, мы гуманитарии
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Родерик], counters: {Родерик: {light: 0, medium: 0, heavy: 0}, Ивейн: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

second-medium-healed-6:
  about: A second medium wound is declared healed.
  paste: |
    Осада, пролом в стене.
    Вильгельм (человек, сила 3, экипировка 3) против Корвина (человек, сила 4, экипировка 3)

    *Раунд 1*
    Вильгельм: атака – 5+1=6, защита – 6+1=7
    Корвин: атака – 12+3=15, защита – 12+1=13
    Вильгельм ранен (среднее).
    Вильгельм: брат-чудотворец исцеляет моё среднее ранение.

    *Раунд 2*
    Вильгельм: атака – 8+1=9, защита – 4+1=5
    Корвин: атака – 14+3=17, защита – 11+1=12
    Вильгельм ранен (среднее).
    Вильгельм: брат-чудотворец исцеляет и это среднее ранение тоже.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вильгельм: {light: 0, medium: 1, heavy: 0}, Корвин: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Вильгельм]]}

capture-too-early:
  about: A capture is declared on a foe who is still standing.
  paste: |
    Готье (человек, сила 4, экипировка 4) против Ирвина (человек, сила 3, экипировка 2)

    Раунд 1
    Готье: на атаку 10+3=13, на защиту 9+3=12
    Ирвин: на атаку 7+1=8, на защиту 8-2=6
    Ирвин получает лёгкое ранение, но твёрдо стоит на ногах.

    Раунд 2
    Готье: хватит с него, беру Ирвина в плен. Бросок на пленение: 15
    Ирвин: сопротивляюсь пленению: 6
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Готье: {light: 0, medium: 0, heavy: 0}, Ирвин: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Готье]]}

militia-padded-jack:
  about: A militiaman in class 2 armour tries to soak a wound with it.
  paste: |
    Стычка на мельнице
    Йорг: человек, сила 3, броня 2
    Танкред: человек, сила 3, броня 3

    Раунд 1
    Йорг: атака 6+1=7, защита 14-2=12
    Танкред: атака 9+1=10, защита 11+1=12
    оба мимо

    Раунд 2
    Йорг: атака 10+1=11, защита 7-2=5
    Танкред: атака 15+1=16, защита 16+1=17
    Йорг: пускаю в ход броню, пусть стёганка собьёт рану на категорию
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Йорг: {light: 0, medium: 1, heavy: 0}, Танкред: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Йорг]]}

witch-heals-twice-2:
  about: A second medium wound is healed on one fighter.
  paste: |
    Оттон (человек, сила 3, экипировка 3) против Бриана (человек, сила 4, экипировка 3). При Оттоне состоит ведьма.

    Раунд 1
    Оттон: атака 5+1=6, защита 7+1=8
    Бриан: атака 13+3=16, защита 10+1=11
    Оттон: ведьма исцеляет моё среднее ранение

    Раунд 2
    Оттон: атака 8+1=9, защита 3+1=4
    Бриан: атака 14+3=17, защита 6+1=7
    Оттон: опять среднее.. зову ведьму ещё разок, она залечивает и это среднее
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Оттон: {light: 0, medium: 1, heavy: 0}, Бриан: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Оттон]]}

grabs-him-too-soon:
  about: Capture is declared while the victim is still on his feet.
  paste: |
    Гримальд (человек, сила 4, экипировка 3) против Перрина (человек, сила 3, экипировка 3)
    Раунд 1
    Гримальд: атака 10+3=13, защита 12+1=13
    Перрин: атака 6+1=7, защита 5+1=6
    Перрин легко ранен.
    Раунд 2
    Гримальд: хватит с ним возиться, беру Перрина в плен, вяжу руки ремнём
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гримальд: {light: 0, medium: 0, heavy: 0}, Перрин: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Гримальд]]}

mail-used-again:
  about: Class 3 armour is declared a second time.
  paste: |
    Ренье — человек, сила 3, экипировка 3
    Дитрих — человек, сила 4, экипировка 4

    == Раунд 1 ==
    Дитрих: атака 12+3=15, защита 11+3=14
    Ренье: атака 8+1=9, защита 6+1=7
    Ренье: (сноска: задействую доспех, среднее в лёгкое)

    == Раунд 2 ==
    Дитрих: атака 14+3=17, защита 7+3=10
    Ренье: атака 5+1=6, защита 10-2=8
    Ренье: (сноска: кольчуга выручит ещё раз, снова использую доспех)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренье: {light: 1, medium: 1, heavy: 0}, Дитрих: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Ренье]]}

monk-in-a-cassock:
  about: A man with no armour asks it to absorb the blow.
  paste: |
    Разграбление обители
    Рагнар (человек, сила 4, экипировка 3) против Бенедикта (человек, сила 2, экипировка 1)
    Раунд 1
    Рагнар: атака — 12+3=15, защита — 9+1=10
    Бенедикт: атака — 11-3=8, защита — 12-5=7
    Бенедикт: P.S. Хочу воспользоваться свойством экипировки и понизить ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бенедикт: {light: 0, medium: 1, heavy: 0}, Рагнар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Бенедикт]]}

saint-heals-a-heavy:
  about: A heavy wound is declared healed mid-fight.
  paste: |
    Мордред (человек / сила 5 / экипировка 4) против Люсьена (человек / сила 3 / экипировка 2)
    Раунд 1
    Мордред — Атака: 15+5=20, Защита: 12+3=15
    Люсьен — Атака: 10+1=11, Защита: 8-2=6
    Люсьен: тяжёлое( но с нами едет чудотворец, он исцеляет моё тяжёлое ранение
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Мордред], counters: {Мордред: {light: 0, medium: 0, heavy: 0}, Люсьен: {light: 0, medium: 0, heavy: 1}}, errors: [[not-allowed, '*', Люсьен]]}

discord-leather-saves:
  about: In a chat an archer in light armour declares it.
  paste: |
    Гизборн — 05.03.2024 20:31
    атака 10+3=13
    защита 15+3=18
    Робин — 05.03.2024 20:33
    атака 13+1=14
    защита 8-2=6
    юзаю броню, чтоб это лёгкое не считалось
  profile: |
    format: 1
    fighters:
      Робин: {race: human, strength_class: 3, armour_class: 2}
      Гизборн: {race: human, strength_class: 4, armour_class: 4}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Робин: {light: 1, medium: 0, heavy: 0}, Гизборн: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Робин]]}

wounded-man-fights-on:
  about: Rolls go on after a third medium wound.
  paste: |
    Кнут (человек, сила 4, экипировка 3) против Фабиана (человек, сила 3, экипировка 3)
    Р-д 1. Кнут: атака 13+3=16, защита 12+1=13. Фабиан: атака 8+1=9, защита 6+1=7.
    Р-д 2. Кнут: атака 12+3=15, защита 9+1=10. Фабиан: атака 11-4=7, защита 12-4=8.
    Р-д 3. Кнут: атака 14+3=17, защита 15+1=16. Фабиан: атака 17-9=8, защита 14-9=5.
    Фабиан упрямый, стоит до последнего.
    Р-д 4. Кнут: атака 3+3=6, защита 10+1=11. Фабиан: атака 18-14=4, защита 16-14=2.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Кнут], counters: {Кнут: {light: 0, medium: 0, heavy: 0}, Фабиан: {light: 0, medium: 3, heavy: 0}}, errors: [[after-end, '*', '*']]}

militia-wants-armour:
  about: Class 2 armour is declared against a wound; the purpose follows the sum.
  paste: |
    Йорг, человек, сила 3, экипировка 2
    Раймунд, человек, сила 4, экипировка 4

    1ый раунд
    Йорг кидает 7+1=8 на атаку и 8-2=6 на защиту
    Раймунд кидает 12+3=15 на атаку и 10+3=13 на защиту
    Йорг получает среднюю рану
    Йорг: ой нет. использую броню чтобы снизить ранение, зря чтоли стеганку покупал
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Йорг: {light: 0, medium: 1, heavy: 0}, Раймунд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Йорг]]}

fights-on-when-down:
  about: Rolls go on after a heavy wound; the purpose is in brackets after the sum.
  paste: |
    Тристан (человек, 28 лет, сила 5, экипировка 4) против Оттона (человек, 41 год, сила 3, экипировка 3)

    Раунд 1)
    Тристан 16+5=21 (атака), 10+3=13 (защита)
    Оттон 8+1=9 (атака), 6+1=7 (защита)

    Раунд 2)
    Тристан 3+5=8 (атака), 12+3=15 (защита)
    Оттон 9+1=10 (атака), 14+1=15 (защита)

    кто нибудь посчитайте раны, мы оба новенькие
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Тристан], counters: {Тристан: {light: 0, medium: 0, heavy: 0}, Оттон: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

second-medium-healed-7:
  about: A second medium wound is healed for the same man.
  paste: |
    Альбер (человек, сила 3, экипировка 3) против Гуннара (человек, сила 4, экипировка 4). В обозе есть ведьма.

    1-я сходка
    Альбер в нападении: 4 плюс 1 — это 5. В обороне: 5 плюс 1 — это 6.
    Гуннар в нападении: 13 плюс 3 — это 16. В обороне: 10 плюс 3 — это 13.
    Альбер получает среднее ранение.
    Ведьма исцеляет Альберу среднее ранение.

    2-я сходка
    Альбер в нападении: 7 плюс 1 — это 8. В обороне: 3 плюс 1 — это 4.
    Гуннар в нападении: 14 плюс 3 — это 17. В обороне: 12 плюс 3 — это 15.
    Альбер получает среднее ранение.
    Ведьма снова исцеляет Альберу среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Альбер: {light: 0, medium: 1, heavy: 0}, Гуннар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Альбер]]}

seize-too-early:
  about: A capture is declared on a man who is still standing.
  paste: |
    Монфор (человек, сила 4, экипировка 4) против Тьерри (человек, сила 3, экипировка 3)

    Раунд первый:
    Монфор наносит удар — d20 показывает 10, итого с силой 13 — и держит защиту — d20 показывает 12, итого с бронёй 15.
    Тьерри наносит удар — d20 показывает 6, итого с силой 7 — и держит защиту — d20 показывает 5, итого с бронёй 6.
    Тьерри легко ранен.

    Монфор: беру Тьерри в плен силой, за него дадут хороший выкуп.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Монфор: {light: 0, medium: 0, heavy: 0}, Тьерри: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Монфор]]}
  known: asks

militia-gambeson:
  about: 'A class-2 gambeson is declared against a wound: refused.'
  paste: |
    Осада мельницы, бой у ворот
    Якоб: человек, сила 2, экипировка 2
    Дитрих: человек, сила 3, экипировка 3

    Первый раунд
    Якоб: нападение 12-3=9, оборона 9-2=7
    Дитрих: нападение 15+1=16, оборона 10+1=11
    Якобу достаётся среднее ранение.
    Якоб: пускаю в ход свойство брони, чтобы снизить рану! зря что ли стёганку шил
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Якоб: {light: 0, medium: 1, heavy: 0}, Дитрих: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Якоб]]}

witch-heals-twice-3:
  about: 'A second medium wound is healed: refused.'
  paste: |
    Хельга (человек, сила 3, экипировка 3) против Одо (человек, сила 4, экипировка 3). В обозе у Хельги ведьма.

    *** раунд 1 ***
    Хельга - атака 5+1=6, защита 6+1=7
    Одо - атака 13+3=16, защита 10+1=11
    Хельга получает среднее ранение.
    Хельга: ведьма исцеляет мне среднее ранение

    *** раунд 2 ***
    Хельга - атака 8+1=9, защита 9+1=10
    Одо - атака 14+3=17, защита 12+1=13
    Хельга получает среднее ранение.
    Хельга: ведьма снова исцеляет среднее ранение, спасибо бабуле
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хельга: {light: 0, medium: 1, heavy: 0}, Одо: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Хельга]]}

armour-a-second-time:
  about: Class-3 armour is declared again once spent.
  paste: |
    Годвин — человек, сила 3, экипировка 3
    Аларих — человек, сила 4, экипировка 4

    Раунд 1
    Годвин: атака (5)+1=6; защита (6)+1=7
    Аларих: атака (9)+3=12; защита (10)+3=13
    Годвин: принимаю удар на доспех, использую его — лёгкой раны нет.

    Раунд 2
    Годвин: атака (8)+1=9; защита (11)-2=9
    Аларих: атака (14)+3=17; защита (7)+3=10
    Годвин: использую доспех ещё раз, чтобы снизить среднюю.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годвин: {light: 0, medium: 1, heavy: 0}, Аларих: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Годвин]]}

leather-jerkin-refused:
  about: A militiaman tries to use class 2 armour.
  paste: |
    Михель (человек, сила 2, экипировка 2) против Оттона (человек, сила 4, экипировка 3)

    Раунд 1
    Михель тычет вилами: атака 8-3=5, защита 6-2=4
    Оттон рубит с седла: атака 13+3=16, защита 9+1=10
    Михель: использую броню, чтобы снизить ранение на категорию!

    (я новенький, если что не так поправьте пожалуйста)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Михель: {light: 0, medium: 1, heavy: 0}, Оттон: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Михель]]}

second-miracle-4:
  about: A second medium wound is healed in one fight.
  paste: |
    Лотарь (человек, сила 4, экипировка 4) против Гвидо (человек, сила 3, экипировка 3). При Гвидо состоит ведьма.

    Раунд 1
    Лотарь: атака 13+3=16, защита 11+3=14
    Гвидо: атака 4+1=5, защита 6+1=7
    Гвидо получает среднее ранение.
    Гвидо: ведьма исцеляет моё среднее ранение.

    Раунд 2
    Лотарь: атака 14+3=17, защита 9+3=12
    Гвидо: атака 7+1=8, защита 8+1=9
    Гвидо получает среднее ранение.
    Гвидо: ведьма снова исцеляет среднее ранение, зря я ей плачу, что ли.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотарь: {light: 0, medium: 0, heavy: 0}, Гвидо: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 2, Гвидо]]}

swinging-at-a-corpse:
  about: Rolls go on after a heavy wound.
  paste: |
    Бертольд — чел., сила 4, экип. 3
    Алан — чел., сила 3, экип. 3

    раунд 1
    Бертольд атака 18+3=21 защита 11+1=12
    Алан атака 6+1=7 защита 5+1=6

    раунд 2
    Бертольд атака 4+3=7 защита 13+1=14
    Алан атака 9+1=10 защита 12+1=13

    кто там следующий кидает?
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Бертольд], counters: {Бертольд: {light: 0, medium: 0, heavy: 0}, Алан: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

armour-twice-2:
  about: Armour is declared a second time, with the forum's ruling fixed to never.
  paste: |
    Леопольд (человек, сила 3, экипировка 4) vs Харальд (человек, сила 4, экипировка 3)

    >> Раунд 1
    Леопольд: атака 5+1=6 / защита 5+3=8
    Харальд: атака 14+3=17 / защита 10+1=11
    Леопольд применяет доспех.

    >> Раунд 2
    Леопольд: атака 8+1=9 / защита 5+1=6
    Харальд: атака 13+3=16 / защита 13+1=14
    Леопольд ещё раз применяет доспех.

    Харальд: а так можно было?? зову модера
  profile: |
    format: 1
    rulings: {armour_reuse: never}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леопольд: {light: 0, medium: 1, heavy: 0}, Харальд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Леопольд]]}

capture-too-early-2:
  about: A capture is tried on a foe who is still standing.
  paste: |
    Ренье (человек, сила 4, экипировка 3) против Иво (человек, сила 3, экипировка 2), лесная дорога

    Раунд 1
    Ренье: Атака — 10+3=13. Защита — 11+1=12.
    Иво: Атака — 5+1=6. Защита — 7-2=5.
    Иво получает лёгкое ранение.

    Ренье пытается взять Иво в плен. За живого дают сорок крон, чего тянуть.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренье: {light: 0, medium: 0, heavy: 0}, Иво: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Ренье]]}

poacher-jerkin:
  about: Class 2 armour is declared against a wound.
  paste: |
    Лесничий поймал браконьера, ну и вот
    Райнер: человек, сила 4, экипировка 3
    Колен: человек, сила 3, экипировка 2

    Раунд 1
    Райнер: Атака 14 (+3) = 17, Защита 12 (+1) = 13
    Колен: Атака 9 (+1) = 10, Защита 8 (-2) = 6
    Колен: использую доспех, чтобы снизить ранение. зря что ли куртку покупал
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Колен: {light: 0, medium: 1, heavy: 0}, Райнер: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Колен]]}

second-medium-healed-8:
  about: A second medium wound is healed in one fight.
  paste: |
    Рауль (человек, сила 3, экипировка 3) против Хагена (человек, сила 5, экипировка 3). При Рауле состоит ведьма, согласовано.

    РАУНД 1
    Рауль: атака 6+1=7, защита 7+1=8
    Хаген: атака 11+5=16, защита 12+1=13
    Рауль: ведьма исцеляет мне среднее ранение

    РАУНД 2
    Рауль: атака 9+1=10, защита 4+1=5
    Хаген: атака 12+5=17, защита 5+1=6
    Рауль: ведьма опять исцеляет среднее ранение, бабка сегодня в ударе
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рауль: {light: 0, medium: 1, heavy: 0}, Хаген: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Рауль]]}

captures-too-soon:
  about: Capture is declared on a man still standing.
  paste: |
    Танкред (человек, сила 4, экипировка 4) против Гийома (человек, сила 3, экипировка 3)

    Раунд 1
    Танкред: атака 12+3=15, защита 10+3=13
    Гийом: атака 9+1=10, защита 5+1=6
    Гийом получает среднее ранение, но стоит на ногах.

    Раунд 2
    Танкред: беру Гийома в плен силой, за него дадут хороший выкуп
  status: errors
  fights:
  - {system: knights, counters: {Гийом: {light: 0, medium: 1, heavy: 0}, Танкред: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Танкред]]}

poacher-jerkin-2:
  about: A poacher in class 2 armour tries to spend it.
  paste: |
    Лесничий Хьюго (человек, сила 4, экипировка 3) ловит браконьера. Браконьер Уилл (человек, сила 3, экипировка 2).

    Раунд 1
    Хьюго: нападение 13+3=16, оборона 10+1=11
    Уилл: нападение 7+1=8, оборона 8-2=6
    Уилл: использую свойство брони, чтоб рану понизить, куртка же кожаная всё-таки
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хьюго: {light: 0, medium: 0, heavy: 0}, Уилл: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 1, Уилл]]}
  known: wrong

fought-on-unconscious:
  about: Rolls go on for a round after a heavy wound.
  paste: |
    Арно [человек, сила 4, экип. 3] vs Дитрих [человек, сила 4, экип. 3]

    === 1 ===
    Арно: А 19+3=22, З 11+1=12
    Дитрих: А 6+3=9, З 9+1=10

    === 2 ===
    Арно: А 4+3=7, З 13+1=14
    Дитрих: А 5+3=8, З 15+1=16

    кто-нибудь посчитайте нам раны, мы оба новенькие
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Арно], counters: {Арно: {light: 0, medium: 0, heavy: 0}, Дитрих: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

grabbed-too-early:
  about: A capture is declared while the victim still stands.
  paste: |
    Бастиан (человек, сила 4, экипировка 4) против Элоизы (человек, сила 3, экипировка 3), опушка за лагерем

    Раунд 1
    Бастиан: атака 10+3=13; защита 11+3=14
    Элоиза: атака 8+1=9; защита 5+1=6
    У Элоизы лёгкое ранение.
    Бастиан: Хватит с неё. Беру Элоизу в плен.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бастиан: {light: 0, medium: 0, heavy: 0}, Элоиза: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Бастиан]]}

bandit-copies-the-knight:
  about: Class 4 armour is spent, and class 2 armour is then declared by the other man.
  paste: |
    Обоз, нападение на рассвете
    Рыцарь Вальтер (человек, сила 3, экипировка 4) — Атаман Гжегож (человек, сила 4, экипировка 2)

    Раунд 1
    Вальтер: атака 5+1=6 защита 4+3=7
    Гжегож: атака 14+3=17 защита 12-2=10
    Вальтер: трачу доспех, средняя рана снимается

    Раунд 2
    Вальтер: атака 15+1=16 защита 13+1=14
    Гжегож: атака 6+3=9 защита 7-2=5
    Гжегож: а я тогда тоже использую доспех!
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вальтер: {light: 0, medium: 0, heavy: 0}, Гжегож: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 2, Гжегож]]}

witch-heals-twice-4:
  about: A second medium wound is healed, which the rules refuse.
  paste: |
    Эрик (человек, сила 4, экипировка 3) против Дункана (человек, сила 3, экипировка 3). При Дункане отрядная ведьма.

    Раунд 1
    Эрик: атака 13+3=16, защита 12+1=13
    Дункан: атака 7+1=8, защита 6+1=7
    Дункан: ведьма исцеляет моё среднее ранение

    Раунд 2
    Эрик: атака 14+3=17, защита 15+1=16
    Дункан: атака 9+1=10, защита 8+1=9
    Дункан: ведьма снова исцеляет среднее ранение, золотая женщина
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эрик: {light: 0, medium: 0, heavy: 0}, Дункан: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 2, Дункан]]}

padded-jack-refused:
  about: Class 2 armour is declared against a wound.
  paste: |
    Вильфред (человек, сила 4, броня 3) vs Колен (человек, сила 3, броня 2)

    1 раунд
    Вильфред: атакую 15+3=18, защищаюсь 10+1=11
    Колен: атакую 4+1=5, защищаюсь 11-2=9

    Колен: Стёганка, латаная ещё матушкой, затрещала по швам. (( использую свойство брони, чтобы снизить рану на категорию ))
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вильфред: {light: 0, medium: 0, heavy: 0}, Колен: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 1, Колен]]}

second-miracle-5:
  about: A second medium wound is declared healed.
  paste: |
    Осада Крайнего замка, стена. При отряде Гилберта есть ведьма.
    Арнульф (человек, сила 5, экипировка 4) против Гилберта (человек, сила 3, экипировка 3)

    Раунд 1
    Арнульф: атака 11+5=16, защита 10+3=13
    Гилберт: атака 8+1=9, защита 6+1=7
    Гилберт: ведьма исцеляет моё среднее ранение

    Раунд 2
    Арнульф: атака 12+5=17, защита 15+3=18
    Гилберт: атака 13+1=14, защита 9+1=10
    Гилберт: бабушка, выручай ещё разок! Ведьма исцеляет и это среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арнульф: {light: 0, medium: 0, heavy: 0}, Гилберт: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, '*', Гилберт]]}

whatsapp-heavy-ignored:
  about: A WhatsApp export; the pair roll on after a heavy wound.
  paste: |
    03.05.2023, 12:14 - Сванхильд: Атака 18+3=21, защита 11+1=12
    03.05.2023, 12:20 - Эдрик: Атака 8+1=9, защита 7+1=8
    03.05.2023, 12:21 - Эдрик: Ого. Я на обеде, давай дальше пока начальника нет
    03.05.2023, 12:24 - Сванхильд: Атака 5+3=8, защита 14+1=15
    03.05.2023, 12:26 - Эдрик: Атака 12+1=13, защита 10+1=11
    03.05.2023, 12:27 - Сванхильд: <Без медиафайлов>
  profile: |
    format: 1
    fighters:
      Сванхильд: {race: human, strength_class: 4, armour_class: 3}
      Эдрик: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Сванхильд], counters: {Сванхильд: {light: 0, medium: 0, heavy: 0}, Эдрик: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

armour-twice-4:
  about: The armour's property is declared a second time, where the forum forbids it.
  paste: |
    Зигмар (человек, сила 3, экипировка 4) и Отто (человек, сила 5, экипировка 3) выясняют, чья деревня.

    Раунд 1
    Отто: атака 16+5=21, защита 12+1=13
    Зигмар: атака 9+1=10, защита 6+3=9
    Зигмар: Сноска: использую доспех, рана вместо тяжёлой лёгкая.

    Раунд 2
    Отто: атака 12+5=17, защита 15+1=16
    Зигмар: атака 11+1=12, защита 8+1=9
    Зигмар: Сноска: снова использую доспех.
  profile: |
    format: 1
    rulings: {armour_reuse: never}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Зигмар: {light: 1, medium: 1, heavy: 0}, Отто: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Зигмар]]}

capture-too-soon-3:
  about: A capture is tried on a man who is still on his feet.
  paste: |
    Райнер (человек, сила 4, экипировка 4) против Тьерри (человек, сила 3, экипировка 3)

    Раунд 1
    Райнер: Атака 10+3=13. Защита 14+3=17.
    Тьерри: Атака 12+1=13. Защита 5+1=6.
    Тьерри легко ранен.

    Райнер: За такого дадут хороший выкуп. Пытаюсь взять Тьерри в плен, бросок на пленение: 15
    Тьерри: Эй, я вообще-то ещё стою! Бросок против пленения: 8
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Райнер: {light: 0, medium: 0, heavy: 0}, Тьерри: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Райнер]]}

militiaman-wants-armour:
  about: A militiaman in class 2 armour tries to spend it.
  paste: |
    Эберхард [человек, сила 4, экипировка 4]
    Прокоп [человек, сила 2, экипировка 2]

    ~ Раунд 1 ~
    Эберхард: Атака 4+3=7; Защита 9+3=12
    Прокоп: Атака 13-3=10; Защита 14-2=12

    ~ Раунд 2 ~
    Эберхард: Атака 15+3=18; Защита 7+3=10
    Прокоп: Атака 6-3=3; Защита 9-2=7

    Прокоп: сноска — применяю свойство брони, снижаю ранение на категорию. Зря, что ли, жена стёганку шила
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Прокоп: {light: 0, medium: 1, heavy: 0}, Эберхард: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Прокоп]]}

second-bonesetting:
  about: A second medium wound is healed, which the rules refuse.
  paste: |
    Северин (человек, сила 3, экипировка 3) против Одо (человек, сила 4, экипировка 4). При отряде Северина состоит ведьма.

    Раунд 1
    Северин: атака 5+1=6, защита 7+1=8
    Одо: атака 13+3=16, защита 10+3=13
    Северин получает среднее ранение.
    Северин: ведьма исцеляет моё среднее ранение.

    Раунд 2
    Северин: атака 9+1=10, защита 3+1=4
    Одо: атака 14+3=17, защита 12+3=15
    Северин получает среднее ранение.
    Северин: ведьма снова исцеляет среднее ранение, спасибо ей большое.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Северин: {light: 0, medium: 1, heavy: 0}, Одо: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Северин]]}

blows-over-a-fallen-man:
  about: Another round is rolled after a heavy wound.
  paste: |
    Гюнтер (сила 4, экипировка 3) и Фульк (сила 3, экипировка 3), оба люди. Переправа, утро.

    Сходка 1
    Гюнтер: атака — 6+3=9, защита — 13+1=14
    Фульк: атака — 10+1=11, защита — 12+1=13

    Сходка 2
    Гюнтер: атака — 18+3=21, защита — 8+1=9
    Фульк: атака — 4+1=5, защита — 9+1=10

    Сходка 3
    Гюнтер: атака — 5+3=8, защита — 16+1=17
    Фульк: атака — 7+1=8, защита — 14+1=15

    Кто-нибудь посчитайте нам раны, мы гуманитарии.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Гюнтер], counters: {Гюнтер: {light: 0, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

capture-of-a-standing-man-2:
  about: A capture is tried on an opponent with only a light wound.
  paste: |
    Гарольд — человек, сила 4, экипировка 3
    Ив — человек, сила 3, экипировка 2

    Раунд 1
    Гарольд: атака (10)+3=13, защита (14)+1=15
    Ив: атака (7)+1=8, защита (8)-2=6
    Ив получает лёгкое ранение.

    Раунд 2
    Гарольд: да чего с ним возиться. Беру Ива в плен силой, бросок на пленение: 17
    Ив: я вообще-то на ногах стою!
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ив: {light: 1, medium: 0, heavy: 0}, Гарольд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Гарольд]]}

leather-jack-no-help:
  about: Class 2 armour is declared against a wound; refused.
  paste: |
    Перрин (человек, ополченец: сила 2, экипировка 2)
    против
    Гастон (человек, ратник: сила 3, экипировка 3)

    Ход 1
    Перрин бьёт вилами, атака: 12-3=9
    Перрин закрывается, защита: 9-2=7
    Гастон рубит, атака: 16+1=17
    Гастон закрывается, защита: 10+1=11
    Перрин получает среднее ранение.

    Перрин: сноска — использую свойство брони, снижаю рану до лёгкой. Зря я что ли стёганку покупал))
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрин: {light: 0, medium: 1, heavy: 0}, Гастон: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Перрин]]}

second-miracle-6:
  about: A second medium wound is healed in one fight; refused.
  paste: |
    Осада Кроуфорда, пролом в стене. При отряде Лотаря состоит ведьма.
    Лотарь (человек, сила 3, экипировка 3) против Бьорна (человек, сила 4, экипировка 3)

    Раунд 1
    Лотарь: Атака 7+1=8, Защита 5+1=6
    Бьорн: Атака 13+3=16, Защита 11+1=12
    Лотарь получает среднюю рану.
    Лотарь: ведьма исцеляет мне среднее ранение.

    Раунд 2
    Лотарь: Атака 9+1=10, Защита 8+1=9
    Бьорн: Атака 14+3=17, Защита 15+1=16
    Лотарь получает среднюю рану.
    Лотарь: ведьма опять исцеляет среднее ранение, бабка сегодня в ударе.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотарь: {light: 0, medium: 1, heavy: 0}, Бьорн: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Лотарь]]}

fighting-on-when-out:
  about: A fighter with a heavy wound rolls another round.
  paste: |
    Родерик (человек, сила 5, экип. 4) — Кловис (человек, сила 3, экип. 3)

    *** 1 ***
    Родерик: атака 16+5=21, защита 10+3=13
    Кловис: атака 7+1=8, защита 8+1=9

    *** 2 ***
    Родерик: атака 3+5=8, защита 14+3=17
    Кловис: атака 12+1=13, защита 15+1=16

    Что-то мы запутались, гляньте кто-нибудь.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Родерик], counters: {Родерик: {light: 0, medium: 0, heavy: 0}, Кловис: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

chainmail-used-twice:
  about: Armour is declared a second time; refused.
  paste: |
    Ренольд (человек, сила 3, доспех 3) против Оды (человек, сила 4, доспех 3)

    Раунд 1.
    Ренольд — атака 5+1=6, защита 7+1=8.
    Ода — атака 13+3=16, защита 10+1=11.
    Ренольд: пускаю в ход доспех, среднее становится лёгким.

    Раунд 2.
    Ренольд — атака 8+1=9, защита 11-2=9.
    Ода — атака 15+3=18, защита 14+1=15.
    Ренольд: и снова использую доспех, чтобы снизить ранение!
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренольд: {light: 1, medium: 1, heavy: 0}, Ода: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Ренольд]]}

capture-too-early-3:
  about: A capture is declared on a fighter who is only lightly wounded; refused.
  paste: |
    Бальдвин (человек, сила 4, экипировка 4) охотится за головой Эльзы (человек, сила 3, экипировка 2).

    Раунд 1
    Бальдвин: атака 10+3=13, защита 11+3=14
    Эльза: атака 8+1=9, защита 8-2=6
    Эльза получает лёгкое ранение, но на ногах стоит крепко.

    Бальдвин: беру Эльзу в плен против её воли, за живую платят вдвое.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бальдвин: {light: 0, medium: 0, heavy: 0}, Эльза: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Бальдвин]]}

peasant-declares-armour:
  about: An unarmoured man declares his armour against a heavy wound; refused, so he is out.
  paste: |
    Сбор податей пошёл не по плану.
    Ганс — человек, сила 2, экипировка 1
    Вигберт — человек, сила 3, экипировка 3

    Раунд 1.
    Ганс замахивается цепом (атака: 11-3=8) и пятится (защита: 12-5=7).
    Вигберт колет мечом (атака: 19+1=20) и поднимает щит (защита: 9+1=10).

    Ганс: использую экипировку, чтобы уменьшить ранение. Тулуп же толстый!
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Вигберт], counters: {Вигберт: {light: 0, medium: 0, heavy: 0}, Ганс: {light: 0, medium: 0, heavy: 1}}, errors: [[not-allowed, 1, Ганс]]}

poacher-leather-jerkin:
  about: Class 2 armour is declared against a wound.
  paste: |
    Лесничий против браконьера
    Осберт (человек, сила 3, экипировка 3)
    Уилл (человек, сила 2, экипировка 2)

    Раунд 1
    Осберт рубит сплеча: атака 15+1=16. Прикрывается: защита 9+1=10.
    Уилл тычет ножом: атака 11-3=8. Уворачивается: защита 8-2=6.
    Уилл: использую броню чтобы снизить ранение!! куртка же кожаная
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Уилл: {light: 0, medium: 1, heavy: 0}, Осберт: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Уилл]]}

swinging-at-the-fallen:
  about: Another round is rolled after a heavy wound.
  paste: |
    Тристан, человек, сила 5, экипировка 3
    Болеслав, человек, сила 3, экипировка 4

    Схватка у ворот

    Раунд №1
    Тристан -> атака 16+5=21 -> защита 13+1=14
    Болеслав -> атака 9+1=10 -> защита 6+3=9

    Раунд №2
    Тристан -> атака 2+5=7 -> защита 11+1=12
    Болеслав -> атака 5+1=6 -> защита 10+3=13

    кидаем дальше или как?
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Тристан], counters: {Тристан: {light: 0, medium: 0, heavy: 0}, Болеслав: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

witch-heals-twice-5:
  about: A second medium wound is healed for the same fighter.
  paste: |
    Леопольд (человек, сила 3, экипировка 3) против Хродгара (человек, сила 4, экипировка 3). При войске Леопольда состоит ведьма, с ГМ оговорено.

    Раунд 1
    Леопольд: атака 6+1=7; защита 5+1=6
    Хродгар: атака 13+3=16; защита 10+1=11
    Леопольд: ведьма исцеляет моё среднее ранение

    Раунд 2
    Леопольд: атака 9+1=10; защита 8+1=9
    Хродгар: атака 14+3=17; защита 12+1=13
    Леопольд: ведьма снова исцеляет среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леопольд: {light: 0, medium: 1, heavy: 0}, Хродгар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Леопольд]]}

capture-too-early-4:
  about: A capture is tried on a man who is only lightly hurt.
  paste: |
    Засада на тракте
    Вульфрик (человек, сила 4, экипировка 3) против Симона (человек, сила 3, экипировка 4)

    Раунд 1
    Вульфрик: атака 11+3=14, защита 12+1=13.
    Симон: атака 7+1=8, защита 4+3=7.
    Симон легко ранен, но стоит на ногах.

    Раунд 2
    Вульфрик: беру Симона в плен, бросок на пленение 15
    Симон: бросок против пленения 6
    Симон: э, а так вообще можно?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Симон: {light: 1, medium: 0, heavy: 0}, Вульфрик: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Вульфрик]]}

armour-spent-twice-4:
  about: Class 3 armour is declared a second time.
  paste: |
    Лукреция (человек, сила 4, экипировка 3) ✦ Годвин (человек, сила 3, экипировка 3)

    ✦ Раунд 1
    Лукреция: атака 14+3=17, защита 11+1=12
    Годвин: атака 8+1=9, защита 7+1=8
    Годвин: применяю свойство брони, среднее снижаю до лёгкого

    ✦ Раунд 2
    Лукреция: атака 13+3=16, защита 15+1=16
    Годвин: атака 10+1=11, защита 9-2=7
    Годвин: ещё раз применяю свойство брони
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годвин: {light: 1, medium: 1, heavy: 0}, Лукреция: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Годвин]]}

squire-leather-jack:
  about: Class 2 armour is declared against a wound and is refused.
  paste: |
    Тибо (человек, сила 2, экипировка 2) вызвал Рагнвальда (человек, сила 4, экипировка 3), сам не знаю зачем))

    1 раунд
    Тибо: нападение 12-3=9, оборона 8-2=6
    Рагнвальд: нападение 13+3=16, оборона 7+1=8
    Тибо: пользуюсь доспехом, чтобы снизить ранение на категорию!

    жду ответа мастера и кидаем дальше
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибо: {light: 0, medium: 1, heavy: 0}, Рагнвальд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Тибо]]}

second-miracle-7:
  about: A second medium wound is healed, which the rules refuse.
  paste: |
    Бенедикт (человек, сила 3, экипировка 3) и Скальд (человек, сила 4, экипировка 3). При обозе Бенедикта есть ведьма.

    Раунд 1
    Бенедикт: атака 7+1=8; защита 6+1=7
    Скальд: атака 13+3=16; защита 12+1=13
    Бенедикт получает среднее ранение.
    Бенедикт: ведьма исцеляет мне среднее ранение.

    Раунд 2
    Бенедикт: атака 9+1=10; защита 8+1=9
    Скальд: атака 14+3=17; защита 4+1=5
    Бенедикт получает среднее ранение.
    Бенедикт: ведьма исцеляет и это среднее ранение тоже.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бенедикт: {light: 0, medium: 1, heavy: 0}, Скальд: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Бенедикт]]}

swings-at-the-fallen-2:
  about: Another round is rolled after a heavy wound ended the fight.
  paste: |
    Хаген (человек, сила 5, экипировка 3) vs Обри (человек, сила 3, экипировка 3)

    раунд 1
    хаген нападает 16+5=21, отбивается 11+1=12
    обри нападает 7+1=8, отбивается 5+1=6

    раунд 2
    хаген нападает 3+5=8, отбивается 14+1=15
    обри нападает 9+1=10, отбивается 12+1=13

    кто нибудь посчитайте нам раны пж, мы первый раз
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Хаген], counters: {Хаген: {light: 0, medium: 0, heavy: 0}, Обри: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

grabs-him-too-soon-2:
  about: A capture is declared while the victim still stands.
  paste: |
    Ги (человек, сила 4, экипировка 3) против Эсташа (человек, сила 3, экипировка 3)

    Раунд 1
    Ги: атака — 11+3=14, защита — 13+1=14
    Эсташ: атака — 8+1=9, защита — 6+1=7
    Эсташ отделался лёгким ранением и стоит на ногах.

    Ги: беру Эсташа в плен против его воли, хватит с ним возиться.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ги: {light: 0, medium: 0, heavy: 0}, Эсташ: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, '*', Ги]]}

same-mail-twice-2:
  about: Class 3 armour is declared a second time, when it is class 2.
  paste: |
    Реми (человек, сила 3, экипировка 3) / Хротгар (человек, сила 4, экипировка 4)

    Раунд 1
    Хротгар: атака (13)+3=16; защита (10)+3=13
    Реми: атака (7)+1=8; защита (8)+1=9
    Реми использует доспех, среднее ранение снижается до лёгкого.

    Раунд 2
    Хротгар: атака (15)+3=18; защита (7)+3=10
    Реми: атака (4)+1=5; защита (9)-2=7
    Реми снова использует доспех.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Реми: {light: 1, medium: 1, heavy: 0}, Хротгар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Реми]]}

leather-jerkin:
  about: 'Armour of class 2 is declared: refused.'
  paste: |
    Годфруа, человек, сила 4, экипировка 4
    Перрен, человек, сила 2, экипировка 2

    Раунд 1
    Годфруа: Атака 13 (+3) = 16; Защита 9 (+3) = 12
    Перрен: Атака 11 (-3) = 8; Защита 7 (-2) = 5
    Перрен: использую доспех, чтобы снизить ранение. зря что ли куртку покупал

    я первый раз в боёвке, если что поправьте
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 0, medium: 1, heavy: 0}, Годфруа: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 1, Перрен]]}

capture-too-soon-4:
  about: Capture is tried on a man who is only lightly hurt.
  paste: |
    Мордред (человек, сила 4, экипировка 3) против Юстаса (человек, сила 3, экипировка 3)

    Раунд 1
    Мордред. Атака: 10+3=13. Защита: 15+1=16.
    Юстас. Атака: 11+1=12. Защита: 5+1=6.
    Юстас отделался лёгкой раной и стоит на ногах.

    Раунд 2
    Мордред пытается взять Юстаса в плен силой.
    (ну а что, он мне живой нужен)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мордред: {light: 0, medium: 0, heavy: 0}, Юстас: {light: 1, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Мордред]]}

up-after-heavy:
  about: A heavily wounded man fights another round.
  paste: |
    Леофрик (человек, сила 5, экипировка 4) и Жиль (человек, сила 3, экипировка 3), спор о меже

    Обмен 1
    Леофрик: атакую 16+5=21, защищаюсь 10+3=13
    Жиль: атакую 8+1=9, защищаюсь 9+1=10

    Обмен 2
    Леофрик: атакую 3+5=8, защищаюсь 13+3=16
    Жиль: атакую 11+1=12, защищаюсь 12+1=13

    кто-нибудь глянет, правильно мы идём?
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Леофрик], counters: {Леофрик: {light: 0, medium: 0, heavy: 0}, Жиль: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

second-miracle-8:
  about: A second medium wound is healed for the same fighter.
  paste: |
    Элуа (человек, сила 3, экипировка 3) против Вульфрама (человек, сила 4, экипировка 4). В обозе у Элуа едет святой отшельник.

    Раунд 1
    Элуа: атака 6+1=7, защита 8+1=9
    Вульфрам: атака 13+3=16, защита 10+3=13
    Элуа получает среднее ранение.
    Элуа: отшельник исцеляет мне среднее ранение

    Раунд 2
    Элуа: атака 9+1=10, защита 4+1=5
    Вульфрам: атака 15+3=18, защита 12+3=15
    Элуа получает среднее ранение.
    Элуа: отшельник снова исцеляет мне среднее ранение
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Элуа: {light: 0, medium: 1, heavy: 0}, Вульфрам: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Элуа]]}

armour-twice-5:
  about: Armour is declared a second time.
  paste: |
    Осада, пролом в стене.
    Раймонд (человек, сила 3, экипировка 4) против Ингвара (человек, сила 5, экипировка 3)

    Раунд 1
    Ингвар: Атака [12]+5=17, Защита [13]+1=14
    Раймонд: Атака [8]+1=9, Защита [6]+3=9
    Раймонд: задействую броню, среднее ранение снимается целиком

    Раунд 2
    Ингвар: Атака [11]+5=16, Защита [10]+1=11
    Раймонд: Атака [5]+1=6, Защита [7]+1=8
    Раймонд: ещё раз задействую броню
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Раймонд: {light: 0, medium: 1, heavy: 0}, Ингвар: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2, Раймонд]]}
  known: asks

plain-capture-while-still-standing:
  paste: |+
    Ловчий Бертран:
    Бертран заступает дорогу и бьёт без предупреждения.
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Атака
    Результаты броска : (9)+3=12
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Защита
    Результаты броска : (17)+1=18

    Маркиз де Кар-Абас:
    Маркиз выхватывает меч, поминая всех святых.
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Атака
    Результаты броска : (14)+1=15
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Защита
    Результаты броска : (3)+1=4

    Ловчий Бертран:
    Второй удар идёт по ногам.
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Атака
    Результаты броска : (14)+3=17
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Защита
    Результаты броска : (17)+1=18

    Маркиз де Кар-Абас:
    Маркиз пробует достать его в плечо.
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Атака
    Результаты броска : (9)+1=10
    Игрок кинул 1 куб с 20 гранями, моделируя событие:
    Защита
    Результаты броска : (6)+1=7

    Ловчий Бертран:
    Заявка: беру маркиза в плен против его воли.

    Маркиз де Кар-Абас:
    Эй, я вообще-то ещё на ногах и не сдавался. Зову модератора.

  profile: |
    format: 1
    system: knights
    fighters:
      "Ловчий Бертран": {race: human, strength_class: 4, armour_class: 3}
      "Маркиз де Кар-Абас": {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ловчий Бертран: {light: 0, medium: 0, heavy: 0}, Маркиз де Кар-Абас: {light: 1, medium: 1, heavy: 0}}, errors: [[not-allowed, '*', Ловчий Бертран]]}
  known: wrong

summary-rolls-after-knockout:
  about: A typed log goes on for a round after a heavy wound.
  paste: |
    Яма, бой 4. Торвальд против Рика Две Монеты

    Раунд 1
    Торвальд: атака 9 (4+5), защита 14 (13+1)
    Рик Две Монеты: атака 10 (9+1), защита 13 (12+1)

    Раунд 2
    Торвальд: атака 21 (16+5), защита 11 (10+1)
    Рик Две Монеты: атака 8 (7+1), защита 9 (8+1)

    Раунд 3
    Торвальд: атака 11 (6+5), защита 12 (11+1)
    Рик Две Монеты: атака 15 (14+1), защита 16 (15+1)
  profile: |
    format: 1
    fighters:
      Торвальд: {race: human, strength_class: 5, armour_class: 3}
      Рик Две Монеты: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Торвальд], counters: {Торвальд: {light: 0, medium: 0, heavy: 0}, Рик Две Монеты: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

armour-of-class-two:
  about: Class 2 armour is declared in a chatty footnote.
  paste: |
    Жиль (человек, сила 4, экипировка 2) vs Стефан (человек, сила 4, экипировка 2)
    Раунд 1
    Жиль: атака 1+3=4, защита 14-2=12
    Стефан: атака 6+3=9, защита 17-2=15
    Раунд 2
    Жиль: атака 4+3=7, защита 4-2=2
    Стефан: атака 11+3=14, защита 15-2=13
    (( ай, жалко Жиля. Жиль использует броню ))
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[not-allowed, 2, Жиль]]}
