# These threads are invented and their results model-labelled.

dwarf-slow-in-the-south:
  about: 'A dwarf away fails his round 3 check: his 20 is void and a 13 wounds him.'
  paste: |
    Дарин (гном, на чужбине, сила 3, экипировка 4) против Эврара (человек, сила 3, экипировка 3)

    1 раунд
    Дарин — атк 9+3=12, защ 12+2=14
    Эврар — атк 10+1=11, защ 5+1=6
    у Эврара лёгкое ранение

    2 раунд
    Дарин — атк 4+3=7, защ 15+2=17
    Эврар — атк 14+1=15, защ 8+1=9
    оба целы

    3 раунд
    Дарин — медлительность: 16 и 7, провал
    Дарин — атк 17+3=20, защ 16+2=18
    Эврар — атк 12+1=13, защ 3+1=4
    у Дарина лёгкое ранение

    4 раунд
    Дарин — атк 5+3=8, защ 9+2=11
    Эврар — атк 6+1=7, защ 13+1=14
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дарин: {light: 1, medium: 0, heavy: 0}, Эврар: {light: 1, medium: 0, heavy: 0}}}

yields-after-two-wounds:
  about: A refusal to yield after one medium wound, and a surrender after the second.
  paste: |
    Изольда (человек; сила +3; броня +1) — Конрад (человек; сила +1; броня +1)

    Раунд 1
    Изольда бросила на атаку 13+3=16, на защиту 14+1=15
    Конрад бросил на атаку 11+1=12, на защиту 7+1=8
    Конрад: Не сдаюсь, и не надейся!

    Раунд 2
    Изольда бросила на атаку 15+3=18, на защиту 9+1=10
    Конрад бросил на атаку 12-4=8, на защиту 15-4=11

    Конрад роняет меч и сдаётся в плен.
    Изольда принимает его сдачу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Изольда], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 2, heavy: 0}}}

elf-shoots-then-draws-blade:
  about: An elf at home adds 5 for two bow shots, but not for the sword; no check is due.
  paste: |
    Засада в южном лесу
    Таэлин (эльф, на родине, сила 3, экипировка 2) против Бруно (человек, сила 4, экипировка 3)

    Раунд 1
    Таэлин: атака (выстрел из лука) 7+9=16, защита 13+1=14
    Бруно: атака 6+3=9, защита 8+1=9

    Раунд 2
    Таэлин: атака (выстрел из лука) 1+9=10, защита 6+1=7
    Бруно: атака 15-2=13, защита 16-4=12

    Раунд 3
    Стрелы кончились, в ход идёт клинок.
    Таэлин: атака 17+4=21, защита 12+1=13
    Бруно: атака 9-2=7, защита 10-4=6

    Бруно повержен. Победил Таэлин.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таэлин], counters: {Таэлин: {light: 1, medium: 0, heavy: 0}, Бруно: {light: 0, medium: 1, heavy: 1}}}

witch-mends-one-wound:
  about: A medium wound is healed, and its penalty lifts from the next round.
  paste: |
    Аделина (человек, сила 4, экипировка 3) против Гримальда (человек, сила 4, экипировка 2)

    Раунд 1
    Аделина: на атаку выпало 9, с модификатором +3 будет 12; на защиту выпало 6, с модификатором +1 будет 7
    Гримальд: на атаку выпало 14, с модификатором +3 будет 17; на защиту выпало 8, с модификатором -2 будет 6

    Раунд 2
    Аделина: на атаку выпало 10, с модификатором -2 будет 8; на защиту выпало 17, с модификатором -4 будет 13
    Гримальд: на атаку выпало 6, с модификатором +3 будет 9; на защиту выпало 12, с модификатором -2 будет 10
    Обозная ведьма исцеляет Аделине среднее ранение.

    Раунд 3
    Аделина: на атаку выпало 13, с модификатором +3 будет 16; на защиту выпало 11, с модификатором +1 будет 12
    Гримальд: на атаку выпало 2, с модификатором +3 будет 5; на защиту выпало 11, с модификатором -2 будет 9

    Раны на сейчас: у Гримальда 1 лёгкая и 1 средняя, Аделина цела.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделина: {light: 0, medium: 0, heavy: 0}, Гримальд: {light: 1, medium: 1, heavy: 0}}}

caught-once-then-away:
  about: A flight on foot fails and costs a light wound; the next, on horseback, succeeds on a tie.
  paste: |
    Манфред (человек, сила 4, экипировка 4) против Лорана (человек, сила 3, экипировка 2)

    Раунд 1
    Манфред: атака 12+3=15, защита 10+3=13
    Лоран: атака 8+1=9, защита 9-2=7

    Раунд 2
    Лоран пытается сбежать пешком: 10-4=6
    Манфред бросается в погоню: 10+3=13
    Лоран не ушёл и получает лёгкое ранение.

    Раунд 3
    Лоран вскакивает на коня и пытается сбежать верхом: 13+1=14
    Манфред преследует: 11+3=14
    Лоран скрылся. Победа остаётся за Манфредом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Манфред], counters: {Лоран: {light: 1, medium: 1, heavy: 0}, Манфред: {light: 0, medium: 0, heavy: 0}}}

captor-comes-off-scratched:
  about: The victim is out; a tied capture roll fails and gives the captor a light wound.
  paste: |
    Сигурд (человек, сила 5, экипировка 3) против Этьена (человек, сила 3, экипировка 4)

    Раунд 1
    Сигурд: атака 4+5=9, защита 13+1=14
    Этьен: атака 10+1=11, защита 7+3=10

    Раунд 2
    Сигурд: атака 17+5=22, защита 9+1=10
    Этьен: атака 6+1=7, защита 8+3=11
    Этьен тяжело ранен и теряет сознание.

    Сигурд пробует взять Этьена в плен.
    Сигурд: бросок на пленение — 12
    Этьен: бросок против пленения — 12
    Схватить не вышло, Сигурд получает лёгкое ранение.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сигурд], counters: {Сигурд: {light: 1, medium: 0, heavy: 0}, Этьен: {light: 0, medium: 0, heavy: 1}}}

wounded-start-in-the-rain:
  about: One fighter starts with a medium wound, and the game master states a modifier with its reason.
  paste: |
    Оливье (человек, сила 4, экипировка 4) против Хельги (человек, сила 3, экипировка 3)
    Оливье начинает бой с одним средним ранением, оно осталось после штурма.

    Раунд 1
    Оливье: атака 11-2=9, защита 16-2=14
    Хельга: атака 12+1=13, защита 9+1=10

    Раунд 2
    ГМ: в этом раунде Хельга получает -2 к защите за скользкие от дождя ступени.
    Оливье: атака 18-2=16, защита 12-2=10
    Хельга: атака 7+1=8, защита 12-1=11 (+1 экипировка, -2 от ГМа за скользкие ступени)
    У Хельги среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Оливье: {light: 0, medium: 1, heavy: 0}, Хельга: {light: 0, medium: 1, heavy: 0}}}

beastfolk-hears-the-ancestors:
  about: Beastfolk away owes a check only in round 6, fails it, and takes a light wound with no Defence.
  paste: |
    Ррах (зверолюд, на чужбине, сила 4, экипировка 2) против Юстина (человек, сила 3, экипировка 3)

    === 1 раунд ===
    Ррах ⚔ атака 5+3=8 🛡 защита 14−4=10
    Юстин ⚔ атака 6+1=7 🛡 защита 12+1=13
    === 2 раунд ===
    Ррах ⚔ атака 8+3=11 🛡 защита 17−4=13
    Юстин ⚔ атака 9+1=10 🛡 защита 13+1=14
    === 3 раунд ===
    Ррах ⚔ атака 3+3=6 🛡 защита 15−4=11
    Юстин ⚔ атака 4+1=5 🛡 защита 13+1=14
    === 4 раунд ===
    Ррах ⚔ атака 14+3=17 🛡 защита 18−4=14
    Юстин ⚔ атака 7+1=8 🛡 защита 6+1=7
    === 5 раунд ===
    Ррах ⚔ атака 6+3=9 🛡 защита 16−4=12
    Юстин ⚔ атака 11−4=7 🛡 защита 15−4=11
    === 6 раунд ===
    Ррах, Голос Предков: первый кубик 18, второй 5
    Юстин ⚔ атака 17−4=13 🛡 защита 9−4=5
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ррах: {light: 1, medium: 0, heavy: 0}, Юстин: {light: 0, medium: 1, heavy: 0}}}

elf-archer-at-home:
  about: An elf at home adds 5 to a bow shot.
  paste: |
    Аэлин (эльфийка, в родном лесу, сила 3, экипировка 2) против Конрада (человек, сила 3, экипировка 4)
    Раунд 1.
    Аэлин: выстрел из лука, атака 19+9=28; защита 13+1=14
    Конрад: атака 6+1=7; защита 20+3=23
    Раунд 2.
    Аэлин: удар кинжалом, атака 8+4=12; защита 9+1=10
    Конрад: атака 17-4=13; защита 16-2=14
    Раунд 3.
    Аэлин: удар кинжалом, атака 17+4=21; защита 12+1=13
    Конрад: атака 5-4=1; защита 6-2=4
    Аэлин победила.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэлин], counters: {Аэлин: {light: 1, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 1, heavy: 1}}, status: ok}

yields-after-two-wounds-2:
  about: A wounded squire surrenders.
  paste: |
    Бодуэн (сила 4, экип. 4) против Тибо (сила 2, экип. 3), оба люди
    1 раунд
    Бодуэн
    Атака: 11+3=14
    Защита: 8+3=11
    Тибо
    Атака: 16-3=13
    Защита: 8+1=9
    У Тибо лёгкая рана.
    2 раунд
    Бодуэн
    Атака: 14+3=17
    Защита: 16+3=19
    Тибо
    Атака: 16-3=13
    Защита: 12+1=13
    У Тибо средняя рана.
    Тибо бросает меч и сдаётся.
    Бодуэн принимает сдачу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Тибо: {light: 1, medium: 1, heavy: 0}}, status: ok}

armour-kept-for-later:
  about: He declines his armour and declines to yield; both then fall.
  paste: |
    Раймунд (человек, сила 4, броня 4) против Эккехарда (человек, сила 4, броня 4)
    Раунд 1
    Раймунд: защита 5 + 3 = 8; атака 7 + 3 = 10
    Эккехард: защита 1 + 3 = 4; атака 11 + 3 = 14
    Раймунд получает лёгкую рану.
    Раймунд: доспех пока тратить не буду. И сдаваться не собираюсь!
    Раунд 2
    Раймунд: защита 12 + 3 = 15; атака 19 + 3 = 22
    Эккехард: защита 7 + 3 = 10; атака 20 + 3 = 23
    Раймунд получает тяжёлую рану.
    Эккехард получает тяжёлую рану.
    Оба без сознания, победителя нет.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Раймунд: {light: 1, medium: 0, heavy: 1}, Эккехард: {light: 0, medium: 0, heavy: 1}}, status: ok}

joust-unhorsed:
  about: A tournament ends when one is unhorsed.
  paste: |
    Турнир в честь герцогини. Сэр Тристан (человек, сила 4, доспех 4) против сэра Роланда (человек, сила 4, доспех 4)
    Раунд 1
    Тристан — Атака [10] +3 = 13 · Защита [12] +3 = 15
    Роланд — Атака [1] +3 = 4 · Защита [20] +3 = 23
    Раунд 2
    Тристан — Атака [4] +3 = 7 · Защита [1] +3 = 4
    Роланд — Атака [8] +3 = 11 · Защита [5] +3 = 8
    Раунд 3
    Тристан — Атака [2] +3 = 5 · Защита [19] +3 = 22
    Роланд — Атака [18] +3 = 21 · Защита [4] +3 = 7
    Раунд 4
    Тристан — Атака [6] +3 = 9 · Защита [13] +3 = 16
    Роланд — Атака [17] +3 = 20 · Защита [1] +3 = 4
    Тристан выбит из седла. Победитель — Роланд!
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Роланд], status: ok}

master-gives-sun-penalty:
  about: The game master states a modifier with its reason.
  paste: |
    Флоран (человек, сила 3, экипировка 3) против Хагена (человек, сила 4, экипировка 3)
    Раунд 1
    Флоран: атака 13+1=14, защита 20+1=21
    Хаген: атака 15+3=18, защита 16+1=17
    Раунд 2
    ГМ: в этом раунде Хаген получает -2 к атаке, потому что солнце бьёт в глаза.
    Флоран: атака 12+1=13, защита 6+1=7
    Хаген: атака 10+1=11, защита 11+1=12
    Раунд 3
    Флоран: атака 15+1=16, защита 19+1=20
    Хаген: атака 3+3=6, защита 5+1=6
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Флоран: {light: 1, medium: 0, heavy: 0}, Хаген: {light: 0, medium: 1, heavy: 0}}, status: ok}

rides-off-wounded:
  about: A wounded rider outruns his pursuer.
  paste: |
    Аларик (человек, с3, э3) — Бруно (человек, с4, э3)
    Раунд 1
    Аларик: а 13+1=14, з 12+1=13
    Бруно: а 6+3=9, з 8+1=9
    Раунд 2
    Аларик: а 7+1=8, з 4+1=5
    Бруно: а 14+3=17, з 10+1=11
    Раунд 3
    Аларик пытается сбежать верхом на коне: 16+1=17
    Бруно бросается в погоню: 7+3=10
    Аларик ушёл.
  profile: |
    format: 1
    fighters:
      Аларик: {race: human, strength_class: 3, armour_class: 3}
      Бруно: {race: human, strength_class: 4, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бруно], counters: {Аларик: {light: 0, medium: 1, heavy: 0}, Бруно: {light: 1, medium: 0, heavy: 0}}, status: ok}

capture-goes-wrong:
  about: The captor loses the capture roll and takes a light wound.
  paste: |
    Гвидо (человек, сила 4, броня 4) против Амальрика (человек, сила 3, броня 3)
    Раунд 1
    Гвидо рубит: атака 9+3=12. Прикрывается щитом: защита 9+3=12.
    Амальрик колет: атака 3+1=4. Уворачивается: защита 2+1=3.
    Амальрику достаётся лёгкая рана.
    Раунд 2
    Гвидо рубит: атака 16+3=19. Прикрывается щитом: защита 2+3=5.
    Амальрик колет: атака 5+1=6. Уворачивается: защита 10+1=11.
    Амальрику достаётся тяжёлая рана.
    Гвидо пытается взять Амальрика в плен.
    Гвидо, бросок на пленение: 6
    Амальрик, бросок против пленения: 13
    Пленить не удалось.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гвидо], counters: {Гвидо: {light: 1, medium: 0, heavy: 0}, Амальрик: {light: 1, medium: 0, heavy: 1}}, status: ok}

two-guards-name-targets:
  about: Three fighters with named targets; one light and one medium wound.
  paste: |
    Ингвар (человек, сила 4, экипировка 4) против Петера (человек, сила 3, экипировка 3) и Клауса (человек, сила 3, экипировка 2)
    Раунд 1
    Ингвар атакует Петера: 13+3=16, защита 6+3=9
    Петер атакует Ингвара: 4+1=5, защита 7+1=8
    Клаус атакует Ингвара: 12+1=13, защита 11-2=9
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ингвар: {light: 1, medium: 0, heavy: 0}, Петер: {light: 0, medium: 1, heavy: 0}, Клаус: {light: 0, medium: 0, heavy: 0}}, status: ok}

bridge-duel-heavy:
  about: A light wound, a medium one, then a heavy one.
  paste: |
    Поединок на мосту
    Годфруа — человек, сила 4, экипировка 3
    Тибо — человек, сила 3, экипировка 3

    1 раунд
    Годфруа атакует: 9+3=12. Защищается: 11+1=12
    Тибо атакует: 6+1=7. Защищается: 5+1=6
    У Тибо лёгкая рана.
    2 раунд
    Годфруа атакует: 13+3=16. Защищается: 8+1=9
    Тибо атакует: 12+1=13. Защищается: 10+1=11
    Тибо получает среднюю рану, Годфруа — лёгкую.
    3 раунд
    Годфруа атакует: 17+3=20. Защищается: 14+1=15
    Тибо атакует: 15-4=11. Защищается: 13-4=9
    Тибо тяжело ранен. Победил Годфруа.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Годфруа], counters: {Годфруа: {light: 1, medium: 0, heavy: 0}, Тибо: {light: 1, medium: 1, heavy: 1}}}

cuirass-cancels-blow:
  about: Class 5 armour cancels a heavy wound and drops to class 4.
  paste: |
    Герцог в парадных латах и наёмник.
    Амори (человек, сила 3, броня 5) vs Вульф (человек, сила 4, броня 2)
    Раунд 1
    Амори — атк 7+1=8, защ 4+5=9
    Вульф — атк 18+3=21, защ 12-2=10
    Амори: (сноска: задействую доспех, удар полностью гасится)
    Раунд 2
    Амори — атк 15+1=16, защ 10+3=13
    Вульф — атк 6+3=9, защ 9-2=7
    Вульфу среднее ранение
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Вульф: {light: 0, medium: 1, heavy: 0}}}

dwarf-abroad-stumbles:
  about: The dwarf fails his round 3 check and takes a light wound at zero.
  paste: |
    Торин (гном, на чужбине, сила 3, экипировка 4) против Эдрика (человек, сила 3, экипировка 3)
    Раунд 1
    Торин: нападение 5+3=8, оборона 12+2=14
    Эдрик: нападение 11+1=12, оборона 9+1=10
    Раунд 2
    Торин: нападение 10+3=13, оборона 7+2=9
    Эдрик: нападение 4+1=5, оборона 3+1=4
    Раунд 3
    Торин: бросок Медлительности — 16 и 7, провал
    Эдрик: нападение 12+1=13, оборона 6+1=7
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торин: {light: 1, medium: 0, heavy: 0}, Эдрик: {light: 1, medium: 0, heavy: 0}}}

kneels-and-yields:
  about: A wounded militiaman surrenders.
  paste: |
    Освальд (человек; сила +3; экипировка +3) и Микель (человек; сила −3; экипировка −2)
    Раунд 1
    Освальд: атака 14+3=17, защита 6+3=9
    Микель: атака 11−3=8, защита 8−2=6
    Микель ранен средне.
    Раунд 2
    Микель: бросаю вилы, встаю на колено. Сдаюсь!
    Освальд: принимаю сдачу, вставай.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Освальд], counters: {Освальд: {light: 0, medium: 0, heavy: 0}, Микель: {light: 0, medium: 1, heavy: 0}}}

elf-archer-at-home-2:
  about: An elf at home adds 5 for a bow shot.
  paste: |
    Таэлин (эльф, на родине, сила 3, экипировка 2) против Корбина (человек, сила 3, экипировка 3)
    Раунд 1
    Таэлин: выстрел из лука, атака 4+9=13; защита 12+1=13
    Корбин: атака 10+1=11; защита 7+1=8
    Раунд 2
    Таэлин: снова стреляю из лука, атака 11+9=20; защита 5+1=6
    Корбин: атака 3+1=4; защита 9+1=10
    Корбин падает с тяжёлым ранением.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таэлин], counters: {Таэлин: {light: 0, medium: 0, heavy: 0}, Корбин: {light: 1, medium: 0, heavy: 1}}}

witch-heals-one-medium:
  about: One medium wound is healed, so the penalty goes.
  paste: |
    Роланд (человек, сила 4, экипировка 3) против Хагена (человек, сила 4, экипировка 3)
    Раунд 1
    Роланд: атака 5+3=8, защита 4+1=5
    Хаген: атака 14+3=17, защита 10+1=11
    Раунд 2
    Роланд: атака 15-2=13, защита 16-4=12
    Хаген: атака 6+3=9, защита 8+1=9
    Роланд: ведьма из обоза исцеляет моё среднее ранение
    Раунд 3
    Роланд: атака 7+3=10, защита 13+1=14
    Хаген: атака 9+3=12, защита 11+1=12
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Роланд: {light: 0, medium: 0, heavy: 0}, Хаген: {light: 1, medium: 0, heavy: 0}}}

double-knockout:
  about: Both take a heavy wound in the same round.
  paste: |
    Бьорн (человек, сила 5, экипировка 2) и Сантьяго (человек, сила 4, экипировка 3)

    Раунд 1
    Бьорн
    Атака: 6 + 5 = 11
    Защита: 15 – 2 = 13
    Сантьяго
    Атака: 7 + 3 = 10
    Защита: 13 + 1 = 14

    Раунд 2
    Бьорн
    Атака: 17 + 5 = 22
    Защита: 8 – 2 = 6
    Сантьяго
    Атака: 18 + 3 = 21
    Защита: 10 + 1 = 11

    Оба тяжело ранены, победителя нет.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Бьорн: {light: 0, medium: 0, heavy: 1}, Сантьяго: {light: 0, medium: 0, heavy: 1}}}

rain-modifier:
  about: A game master takes 2 off both attacks for the rain; armour is refused.
  paste: |
    Ренье (человек, сила 4, экипировка 4) против Осберта (человек, сила 3, экипировка 4)
    ГМ: из-за ливня в этом раунде у обоих −2 к атаке.
    Раунд 1
    Ренье: атака 13 +3 −2 (ливень) = 14, защита 10+3=13
    Осберт: атака 9 +1 −2 (ливень) = 8, защита 5+3=8
    Осберт: на царапину доспех тратить не буду
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренье: {light: 0, medium: 0, heavy: 0}, Осберт: {light: 1, medium: 0, heavy: 0}}}

troll-stone-this-round:
  about: The profile makes a failed stone check zero the same round.
  paste: |
    Раунд 1
    Мургаш: атака 4+6=10, защита 16-1=15
    Ивейн: атака 11+3=14, защита 9+3=12
    Раунд 2
    Мургаш: атака 7+6=13, защита 12-1=11
    Ивейн: атака 5+3=8, защита 4+3=7
    Раунд 3
    Мургаш: Окаменелость: первый бросок 18, второй 5. Застыл столбом.
    Ивейн: атака 13+3=16, защита 8+3=11
    Мургашу средняя рана.
  profile: |
    format: 1
    rulings: {stone_round: this}
    fighters:
      Мургаш: {race: troll, strength_class: 4, armour_class: 3, home: false}
      Ивейн: {race: human, strength_class: 4, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мургаш: {light: 0, medium: 1, heavy: 0}, Ивейн: {light: 1, medium: 0, heavy: 0}}}

capture-after-knockout:
  about: The fallen man is captured with plain dice.
  paste: |
    Готье (человек, сила 4, экипировка 4) против Райнхольда (человек, сила 3, экипировка 3)
    Раунд 1
    Готье: атака 18+3=21, защита 11+3=14
    Райнхольд: атака 9+1=10, защита 6+1=7
    Райнхольд тяжело ранен и лежит без сознания.
    Готье: пытаюсь взять его в плен, бросок на пленение 15
    Райнхольд: бросок против пленения 8
    Пленение удалось, выкуп обсудим в личке.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Готье], counters: {Готье: {light: 0, medium: 0, heavy: 0}, Райнхольд: {light: 0, medium: 0, heavy: 1}}}

veteran-over-age-cap:
  about: Class 5 at 58 is only a note.
  paste: |
    Мельхиор против Жиля
    Дядя решил проучить племянника.
    Раунд 1
    Мельхиор: моя защита 9+1=10, моя атака 8+5=13
    Жиль: моя защита 6+1=7, моя атака 12-3=9
    Раунд 2
    Мельхиор: защита 13+1=14, атака 2+5=7
    Жиль: защита 10+1=11, атака 17-3=14
  profile: |
    format: 1
    fighters:
      Мельхиор: {race: human, strength_class: 5, armour_class: 3, age: 58}
      Жиль: {race: human, strength_class: 2, armour_class: 3, age: 18}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мельхиор: {light: 0, medium: 0, heavy: 0}, Жиль: {light: 1, medium: 0, heavy: 0}}, also: [odd-sheet]}

enters-already-wounded:
  about: A fighter starts with a medium wound.
  paste: |
    Эдмунд (человек, сила 4, экипировка 4) против Ренара (человек, сила 3, экипировка 2)
    Эдмунд начинает бой с одним средним ранением после вчерашней осады.
    Раунд 1
    Эдмунд: атака 15 + 3 − 5 = 13, защита 16 + 3 − 5 = 14
    Ренар: атака 11 + 1 = 12, защита 8 − 2 = 6
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эдмунд: {light: 0, medium: 1, heavy: 0}, Ренар: {light: 1, medium: 0, heavy: 0}}}

mixed-wounds-converted-2:
  about: The forum converts two light wounds to a medium one, so the fight ends.
  paste: |
    Бертольд (человек, сила 5, экипировка 4) против Жослена (человек, сила 3, экипировка 3)
    Раунд 1: Бертольд атака 7+5=12, защита 9+3=12; Жослен атака 4+1=5, защита 5+1=6
    Раунд 2: Бертольд атака 9+5=14, защита 13+3=16; Жослен атака 12+1=13, защита 8+1=9
    Раунд 3: Бертольд атака 11+5=16, защита 5+3=8; Жослен атака 6+1=7, защита 10+1=11
    Раунд 4: Бертольд атака 12+5=17, защита 10+3=13; Жослен атака 14-4=10, защита 13-4=9
    Две лёгких и две средних — по нашим правилам Жослен выбывает. Победа Бертольда.
  profile: |
    format: 1
    rulings: {mixed_wounds: convert}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бертольд], counters: {Бертольд: {light: 0, medium: 0, heavy: 0}, Жослен: {light: 2, medium: 2, heavy: 0}}}

flight-on-foot-fails:
  about: A failed flight becomes the defence against the pursuer.
  paste: |
    Жак (человек, сила 2, экипировка 2) против Зигмунда (человек, сила 4, экипировка 4)
    Раунд 1
    Жак: атака 9-3=6, защита 16-2=14
    Зигмунд: атака 8+3=11, защита 10+3=13
    Жак: сдаваться не собираюсь!
    Раунд 2
    Жак: бегство, пешком: 11-3=8
    Зигмунд: преследую и атакую: 13+3=16
    Уйти не вышло, Жак получает среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жак: {light: 0, medium: 1, heavy: 0}, Зигмунд: {light: 0, medium: 0, heavy: 0}}}

footnote-best-plate:
  about: Class 5 cancels a heavy wound and drops to +3.
  paste: |
    Бодуэн — человек, класс силы 3, класс брони 5
    Сигурд — человек, класс силы 4, класс брони 3
    Раунд 1
    Сигурд: нападение 17+3=20, оборона 13+1=14
    Бодуэн: нападение 5+1=6, оборона 4+5=9
    Бодуэн: * пускаю в ход свойство лат, удар гасится целиком
    Раунд 2
    Сигурд: нападение 3+3=6, оборона 6+1=7
    Бодуэн: нападение 11+1=12, оборона 9+3=12
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 1, medium: 0, heavy: 0}}}

dwarf-abroad-stumbles-2:
  about: A failed check zeroes round 3 and a 13 wounds.
  paste: |
    == 1 раунд ==
    Брунн: удар 5+3=8 / защита 12+2=14
    Эмерик: удар 9+1=10 / защита 10+1=11
    == 2 раунд ==
    Брунн: удар 6+3=9 / защита 15+2=17
    Эмерик: удар 12+1=13 / защита 7+1=8
    == 3 раунд ==
    Брунн: проверка Медлительности — 16 и 5, провал
    Эмерик: удар 12+1=13 / защита 3+1=4
    Брунн получает лёгкое ранение.
  profile: |
    format: 1
    fighters: {Брунн: {race: dwarf, home: false, strength_class: 3, armour_class: 4}, Эмерик: {race: human, strength_class: 3, armour_class: 3}}
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Брунн: {light: 1, medium: 0, heavy: 0}, Эмерик: {light: 0, medium: 0, heavy: 0}}}

saving-the-plate:
  about: Armour is expressly not used.
  paste: |
    Матильда (человек, сила 3, экипировка 4) — Роже (человек, сила 4, экипировка 3)
    Раунд 1
    Роже: А 14+3=17, З 12+1=13
    Матильда: А 8+1=9, З 5+3=8
    Матильда: доспех пока тратить не буду, поберегу
    Раунд 2
    Роже: А 4+3=7, З 9+1=10
    Матильда: А 10-4=6, З 13-2=11
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Матильда: {light: 0, medium: 1, heavy: 0}, Роже: {light: 0, medium: 0, heavy: 0}}}

elf-archer-at-home-3:
  about: Home elf with the bow's five.
  paste: |
    Таэрин (эльф, на родине, сила 3, экипировка 2) против Гунтера (человек, сила 3, экипировка 3)
    Раунд 1
    Таэрин стреляет из лука, атака: 12 +1 сила +3 раса +5 лук = 21
    Таэрин, защита: 10 -2 броня +3 раса = 11
    Гунтер, атака: 6 +1 сила = 7
    Гунтер, защита: 9 +1 броня = 10
    Стрела находит щель забрала: тяжёлое ранение у Гунтера.
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [Таэрин], counters: {Гунтер: {light: 0, medium: 0, heavy: 1}, Таэрин: {light: 0, medium: 0, heavy: 0}}}

spurs-and-dust:
  about: Flight on horseback succeeds.
  paste: |
    Морван (человек, сила 4, экипировка 4) против Ги (человек, сила 3, экипировка 3)
    *** Раунд 1 ***
    Морван: атакую 10+3=13, защищаюсь 12+3=15
    Ги: атакую 5+1=6, защищаюсь 6+1=7
    *** Раунд 2 ***
    Ги: разворачиваю коня и бегу с поля верхом, бросок на бегство 11+6=17
    Морван: пускаюсь в погоню, 8+3=11
    Ги ушёл.
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [Морван], counters: {Ги: {light: 1, medium: 0, heavy: 0}, Морван: {light: 0, medium: 0, heavy: 0}}}

mud-by-the-master:
  about: A game master's modifier with its reason.
  paste: |
    Отто (человек, сила 4, экипировка 3) против Ниварда (человек, сила 3, экипировка 3)
    ГМ: Отто стоит по колено в грязи, поэтому у него -2 к атаке.
    Раунд 1
    Отто → атака 12+3-2=13 (-2 за грязь, от ГМа) → защита 14+1=15
    Нивард → атака 10+1=11 → защита 7+1=8
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Нивард: {light: 1, medium: 0, heavy: 0}, Отто: {light: 0, medium: 0, heavy: 0}}}

mail-takes-the-edge:
  about: Class 3 lowers medium to light and leaves -2.
  paste: |
    Тристан: человек, Сила +1, Экипировка +1
    Бьорн: человек, Сила +3, Экипировка +1
    12:40 Бьорн: раунд 1, атака 13+3=16, защита 10+1=11
    12:44 Тристан: атака 7+1=8, защита 6+1=7
    12:45 Тристан: ай. активирую броню, пусть будет лёгкая вместо средней
    12:51 Бьорн: раунд 2, атака 5+3=8, защита 15+1=16
    12:53 Тристан: атака 12+1=13, защита 11-2=9
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Тристан: {light: 1, medium: 0, heavy: 0}, Бьорн: {light: 0, medium: 0, heavy: 0}}}

carried-off-in-chains:
  about: A right capture once the victim is out.
  paste: |
    Ланфранк (человек, сила 4, экипировка 4) против Эсташа (человек, сила 3, экипировка 2)
    Раунд 1
    У Ланфранка атака 17+3=20 и защита 9+3=12.
    У Эсташа атака 6+1=7 и защита 10-2=8.
    Эсташ тяжело ранен и без сознания.
    Пленение: Ланфранк бросает 14, Эсташ бросает 8.
    Эсташ взят в плен.
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [Ланфранк], counters: {Эсташ: {light: 0, medium: 0, heavy: 1}, Ланфранк: {light: 0, medium: 0, heavy: 0}}}

limping-from-yesterday:
  about: A fighter starts with a medium wound.
  paste: |
    Ода (человек, сила 4, экипировка 4; начинает бой с одним средним ранением)
    Рикард (человек, сила 3, экипировка 3)
    — Раунд 1 —
    Ода: на атаку кинула 15, +3 за силу, −5 за рану, итого 13
    Ода: на защиту кинула 14, +3 за доспех, −5 за рану, итого 12
    Рикард: на атаку кинул 8, +1, итого 9
    Рикард: на защиту кинул 5, +1, итого 6
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Ода: {light: 0, medium: 1, heavy: 0}, Рикард: {light: 1, medium: 0, heavy: 0}}}

troll-stone-next-round-2:
  about: The failed check zeroes round 4.
  paste: |
    Урзак (тролль, вдали от дома, сила 3, экипировка 3) против Жерара (человек, сила 3, экипировка 3)
    1 раунд. Урзак: атака 4+4=8, защита 13-1=12. Жерар: атака 7+1=8, защита 9+1=10.
    2 раунд. Урзак: атака 6+4=10, защита 16-1=15. Жерар: атака 11+1=12, защита 12+1=13.
    3 раунд. Урзак кидает на Окаменелость: 17 против 6. Урзак: атака 2+4=6, защита 11-1=10. Жерар: атака 5+1=6, защита 8+1=9.
    4 раунд. Урзак окаменел, атака и защита по нулям. Жерар: атака 15+1=16, защита 4+1=5.
    У Урзака среднее ранение.
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Урзак: {light: 0, medium: 1, heavy: 0}, Жерар: {light: 0, medium: 0, heavy: 0}}}

blow-by-blow-pairs:
  about: Each attack is written against its defence.
  paste: |
    Иоланда [человек | сила 4 | экипировка 4]
    Гримо [человек | сила 3 | экипировка 2]
    Раунд 1
    Атака Иоланды 9+3=12 против защиты Гримо 8-2=6 — лёгкое ранение
    Атака Гримо 12+1=13 против защиты Иоланды 10+3=13 — отбито
    Раунд 2
    Атака Иоланды 17+3=20 против защиты Гримо 13-2=11 — тяжёлое ранение
    Атака Гримо 3+1=4 против защиты Иоланды 7+3=10 — мимо
    Бой окончен в пользу Иоланды.
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [Иоланда], counters: {Гримо: {light: 1, medium: 0, heavy: 1}, Иоланда: {light: 0, medium: 0, heavy: 0}}}

no-quarter-asked:
  about: Surrender and flight are both refused in words.
  paste: |
    Лионель (человек, сила 4, экипировка 3) против Харальда (человек, сила 4, экипировка 3)
    Раунд 1
    Харальд: рублю — атака 12+3=15, закрываюсь — защита 14+1=15
    Лионель: колю — атака 6+3=9, закрываюсь — защита 5+1=6
    Лионель: Сдаваться я не собираюсь и бежать тоже не стану!
    Раунд 2
    Харальд: атака 4+3=7, защита 3+1=4
    Лионель: атака 15-2=13, защита 12-4=8
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Лионель: {light: 0, medium: 1, heavy: 0}, Харальд: {light: 1, medium: 0, heavy: 0}}}

baron-spends-cuirass:
  about: Class 4 turns heavy into light and leaves +1.
  paste: |
    Карточки:
    Имя: Эрменгард. Раса: человек. Сила: 4. Экипировка: 4.
    Имя: Сван. Раса: человек. Сила: 4. Экипировка: 2.
    Раунд 1
    Сван — атака: 20 (17+3), защита: 12 (14-2)
    Эрменгард — атака: 7 (4+3), защита: 9 (6+3)
    Сноска: Эрменгард задействует свойство кирасы, тяжёлое ранение становится лёгким.
    Раунд 2
    Сван — атака: 9 (6+3), защита: 5 (7-2)
    Эрменгард — атака: 16 (13+3), защита: 11 (10+1)
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Эрменгард: {light: 1, medium: 0, heavy: 0}, Сван: {light: 0, medium: 1, heavy: 0}}}

dwarf-under-own-mountain:
  about: A home dwarf needs no check in round 3.
  paste: |
    В родных шахтах: Дурган (гном, дома, сила 3, экипировка 4) против Фабьена (человек, сила 3, экипировка 3)
    Раунд 1
    Дурган: защита 7+6=13, атака 4+4=8
    Фабьен: защита 10+1=11, атака 11+1=12
    Раунд 2
    Дурган: защита 5+6=11, атака 12+4=16
    Фабьен: защита 8+1=9, атака 6+1=7
    Раунд 3
    Дурган: защита 9+6=15, атака 17+4=21
    Фабьен: защита 13–4=9, атака 14–4=10
    Фабьен повержен, Дурган вытирает молот.
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [Дурган], counters: {Фабьен: {light: 0, medium: 1, heavy: 1}, Дурган: {light: 0, medium: 0, heavy: 0}}}

plate-takes-it-all:
  about: Class 5 cancels a heavy wound and drops to +3.
  paste: |
    Эймар (человек, сила 3, броня 5) против Годфри (человек, сила 4, броня 3)
    Раунд 1
    Эймар: атк 5+1=6, защ 4+5=9
    Годфри: атк 17+3=20, защ 10+1=11
    Эймар: сноска — принимаю удар на латы, трачу свойство доспеха
    Раунд 2
    Эймар: атк 9+1=10, защ 12+3=15
    Годфри: атк 11+3=14, защ 7+1=8
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эймар: {light: 0, medium: 0, heavy: 0}, Годфри: {light: 0, medium: 0, heavy: 0}}}

glove-handed-over:
  about: Surrender ends the fight.
  paste: |
    Бодуэн (человек, сила 4, экипировка 4) против Ренье (человек, сила 3, экипировка 2)
    Раунд 1
    Бодуэн: атака 14+3=17, защита 10+3=13
    Ренье: атака 9+1=10, защита 8-2=6
    Раунд 2
    Ренье бросает меч и сдаётся в плен.
    Бодуэн принимает его перчатку.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], counters: {Ренье: {light: 0, medium: 1, heavy: 0}, Бодуэн: {light: 0, medium: 0, heavy: 0}}}

mud-from-the-master:
  about: A stated modifier with its reason is accepted.
  paste: |
    Фульк (человек, сила 4, экипировка 3) против Эдмона (человек, сила 3, экипировка 3)
    Раунд 1
    Фульк: атака 4+3=7, защита 9+1=10
    Эдмон: атака 6+1=7, защита 12+1=13
    Раунд 2
    ГМ: Эдмон увяз в грязи, в этом раунде у него -2 к защите.
    Фульк: атака 10+3=13, защита 13+1=14
    Эдмон: атака 9+1=10, защита 8+1-2=7
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фульк: {light: 0, medium: 0, heavy: 0}, Эдмон: {light: 1, medium: 0, heavy: 0}}}

elven-arrow:
  about: An elf's bow shot at home adds 5.
  paste: |
    Раунд 1
    Таэлин: атака (выстрел из лука) 12+9=21, защита 10+1=11
    Рорик: атака 7+1=8, защита 11+1=12
    Рорик падает с тяжёлой раной.
  profile: |
    format: 1
    fighters:
      Таэлин: {race: elf, home: true, strength_class: 3, armour_class: 2}
      Рорик: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таэлин], counters: {Рорик: {light: 0, medium: 0, heavy: 1}, Таэлин: {light: 0, medium: 0, heavy: 0}}}

witch-mends-the-arm:
  about: One medium wound is healed and its penalty lifted.
  paste: |
    Леон (человек, сила 3, экипировка 3) против Берингара (человек, сила 4, экипировка 3)
    Раунд 1
    Леон: атака 3+1=4, защита 6+1=7
    Берингар: атака 13+3=16, защита 9+1=10
    Раунд 2
    Леон: атака 10-4=6, защита 15-4=11
    Берингар: атака 5+3=8, защита 12+1=13
    Леон: ведьма исцеляет моё среднее ранение
    Раунд 3
    Леон: атака 8+1=9, защита 13+1=14
    Берингар: атака 6+3=9, защита 7+1=8
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леон: {light: 0, medium: 0, heavy: 0}, Берингар: {light: 0, medium: 0, heavy: 0}}}

runner-gets-away:
  about: Flight on foot, level with the pursuit, escapes.
  paste: |
    Гримальд (человек, сила 4, экипировка 4) против Пьера (человек, сила 3, экипировка 2)
    Раунд 1
    Гримальд: атака 5+3=8, защита 10+3=13
    Пьер: атака 8+1=9, защита 13-2=11
    Раунд 2
    Пьер пытается сбежать: 12+1=13
    Гримальд бросается в погоню: 10+3=13
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гримальд], counters: {Пьер: {light: 0, medium: 0, heavy: 0}, Гримальд: {light: 0, medium: 0, heavy: 0}}}

steppe-hunter-at-home:
  about: Beastfolk at home gain 2 on both rolls; one light wound.
  paste: |
    Шаграт (зверолюд, на родине, сила 3, экипировка 2) против Эдгара (человек, сила 3, экипировка 3)
    Раунд 1
    Шаграт прыгает из ковыля. На атаку выпало 10, модификатор +3, выходит 13. На защиту выпало 15, модификатор 0, выходит 15.
    Эдгар отмахивается мечом. На атаку выпало 11, модификатор +1, выходит 12. На защиту выпало 6, модификатор +1, выходит 7.
    Эдгару лёгкое, Шаграт цел.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Шаграт: {light: 0, medium: 0, heavy: 0}, Эдгар: {light: 1, medium: 0, heavy: 0}}}

natural-twenty-means-nothing:
  about: A novice's natural 20 totals 10 and does nothing.
  paste: |
    Тома (человек, 14 лет, сила 1, экипировка 1) против Герберта (человек, 40 лет, сила 3, экипировка 3)
    Раунд 1
    Тома: атака 20-10=10 (эх, двадцатка зря пропала), защита 9-5=4
    Герберт: атака 11+1=12, защита 2+1=3
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тома: {light: 1, medium: 0, heavy: 0}, Герберт: {light: 0, medium: 0, heavy: 0}}}

elf-keeps-her-feet:
  about: A passed check changes nothing.
  paste: |
    Ниэнна (эльфийка, вдали от родины, сила 4, экипировка 3) против Бертольда (человек, сила 3, экипировка 3)
    Раунд 1
    Ниэнна: атака 5+2=7, защита 10+3=13
    Бертольд: атака 9+1=10, защита 8+1=9
    Раунд 2
    Ниэнна: атака 8+2=10, защита 12+3=15
    Бертольд: атака 13+1=14, защита 6+1=7
    Раунд 3
    Ниэнна: проверка на Неустойчивость: первый куб 4, второй 15, устояла
    Ниэнна: атака 11+2=13, защита 9+3=12
    Бертольд: атака 7+1=8, защита 5+1=6
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ниэнна: {light: 0, medium: 0, heavy: 0}, Бертольд: {light: 1, medium: 0, heavy: 0}}}

comes-in-wounded:
  about: A fighter starts with a medium wound.
  paste: |
    Арчибальд (человек, сила 4, экипировка 4, начинает бой с одним средним ранением) против Ноэля (человек, сила 3, экипировка 3)
    Раунд 1
    Арчибальд: атака 11-2=9, защита 16-2=14
    Ноэль: атака 12+1=13, защита 10+1=11
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арчибальд: {light: 0, medium: 1, heavy: 0}, Ноэль: {light: 0, medium: 0, heavy: 0}}}

caught-while-fleeing:
  about: A failed flight serves as the defence against the pursuit.
  paste: |
    Торвальд (человек, сила 4, экипировка 3) против Жослена (человек, сила 3, экипировка 3)
    Раунд 1
    Торвальд: атака 6+3=9, защита 14+1=15
    Жослен: атака 9+1=10, защита 10+1=11
    Раунд 2
    Жослен: с меня хватит, бросок на бегство 5+1=6
    Торвальд: преследую, атака 13+3=16
    Уйти не вышло, Жослен получает среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жослен: {light: 0, medium: 1, heavy: 0}, Торвальд: {light: 0, medium: 0, heavy: 0}}}

terms-spelled-out:
  about: Named bonus terms for a dwarf at home.
  paste: |
    Двалли (гном, у себя на родине, сила 3, экипировка 4) против Корвина (человек, сила 4, экипировка 3)
    Раунд 1
    Двалли, атака: 12 + 1 (сила) + 3 (раса) = 16
    Двалли, защита: 8 + 3 (броня) + 3 (раса) = 14
    Корвин, атака: 9 + 3 (сила) = 12
    Корвин, защита: 7 + 1 (броня) = 8
    Раунд 2
    Двалли, атака: 17 + 1 (сила) + 3 (раса) = 21
    Двалли, защита: 5 + 3 (броня) + 3 (раса) = 11
    Корвин, атака: 10 + 3 (сила) - 5 (рана) = 8
    Корвин, защита: 14 + 1 (броня) - 5 (рана) = 10
    Победа достаётся Двалли.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Двалли], counters: {Корвин: {light: 0, medium: 1, heavy: 1}, Двалли: {light: 0, medium: 0, heavy: 0}}}

unhorsed-at-the-lists:
  about: A heavy blow at a tournament unhorses.
  paste: |
    Турнир в честь герцогини
    Персиваль (человек, сила 4, экипировка 4) против Гарета (человек, сила 3, экипировка 4)
    Раунд 1
    Персиваль: атака 6+3=9, защита 12+3=15
    Гарет: атака 11+1=12, защита 9+3=12
    Раунд 2
    Персиваль: атака 18+3=21, защита 10+3=13
    Гарет: атака 7+1=8, защита 8+3=11
    Гарет выбит из седла. Побеждает Персиваль.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Персиваль]}

saves-his-armour:
  about: Talk of armour is no use of it.
  paste: |
    Марсель (человек, сила 4, экипировка 3) против Ожье (человек, сила 3, экипировка 4)
    Раунд 1
    Марсель: атака 15+3=18, защита 11+1=12
    Ожье: атака 4+1=5, защита 6+3=9
    Марсель: броню тратить будешь?
    Ожье: нет, доспех пока не трогаю, пусть будет среднее
    Раунд 2
    Марсель: атака 4+3=7, защита 13+1=14
    Ожье: атака 14-4=10, защита 12-2=10
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ожье: {light: 0, medium: 1, heavy: 0}, Марсель: {light: 0, medium: 0, heavy: 0}}}

forum-counts-within-two:
  about: The forum's ruling lowers 15 against 14.
  paste: |
    Валеран (человек, сила 4, экипировка 3) против Ингрид (человек, сила 3, экипировка 3)
    Раунд 1
    Валеран кинул на атаку 12 (+3), итого 15, а на защиту 10 (+1), итого 11.
    Ингрид кинула на атаку 5 (+1), итого 6, а на защиту 13 (+1), итого 14.
    Ингрид легко ранена.
  profile: |
    format: 1
    rulings: {close_defence: within_two}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ингрид: {light: 1, medium: 0, heavy: 0}, Валеран: {light: 0, medium: 0, heavy: 0}}}

mail-takes-the-blow:
  about: Class 3 armour lowers a medium wound and drops to class 2.
  paste: |
    Ансельм (человек, сила 3, доспех 3) против Беренгара (человек, сила 4, доспех 3)
    1 раунд
    Беренгар: на атаку выпало 14, с бонусом 17, на защиту 9, с бонусом 10
    Ансельм: на атаку выпало 5, с бонусом 6, на защиту 6, с бонусом 7
    Ансельм: пускаю в ход кольчугу, пусть рана будет лёгкой
    2 раунд
    Беренгар: на атаку выпало 4, с бонусом 7, на защиту 3, с бонусом 4
    Ансельм: на атаку выпало 11, с бонусом 12, на защиту 12, со штрафом 10
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ансельм: {light: 1, medium: 0, heavy: 0}, Беренгар: {light: 1, medium: 0, heavy: 0}}}

yields-his-gauntlet:
  about: A surrender after a medium wound.
  paste: |
    Вольфрам (человек, сила +5, броня +3) вызывает Амори (человек, сила +1, броня +1)
    Раунд 1
    Вольфрам атакует на 17 (12+5), защищается на 11 (8+3).
    Амори атакует на 10 (9+1), защищается на 5 (4+1).
    Амори: С меня хватит. Протягиваю перчатку и сдаюсь.
    Вольфрам: Принимаю, добивать не стану.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Вольфрам], counters: {Амори: {light: 0, medium: 1, heavy: 0}, Вольфрам: {light: 0, medium: 0, heavy: 0}}}

herbalist-binds-a-cut:
  about: A light wound is bandaged.
  paste: |
    Юдит (человек, сила 3, экип. 3) х Морис (человек, сила 3, экип. 3)
    РАУНД 1
    Морис
    атака: d20 = 12, +1, итог 13
    защита: d20 = 15, +1, итог 16
    Юдит
    атака: d20 = 6, +1, итог 7
    защита: d20 = 3, +1, итог 4
    Травница перевязывает Юдит лёгкую рану.
    РАУНД 2
    Морис
    атака: d20 = 5, +1, итог 6
    защита: d20 = 7, +1, итог 8
    Юдит
    атака: d20 = 13, +1, итог 14
    защита: d20 = 9, +1, итог 10
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Юдит: {light: 0, medium: 0, heavy: 0}, Морис: {light: 1, medium: 0, heavy: 0}}}

squire-bolts-on-foot:
  about: A flight that beats the pursuit.
  paste: |
    Обри (человек, сила 3, броня 4) и Колен (человек, сила 3, броня 2)
    Раунд 1
    Обри: удар 11+1=12, блок 9+3=12
    Колен: удар 7+1=8, блок 6-2=4
    Раунд 2
    Колен бросается наутёк, бросок на бегство 16+1=17
    Обри гонится следом: 8+1=9
    Колен удрал, поле осталось за Обри.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Обри], counters: {Колен: {light: 1, medium: 0, heavy: 0}, Обри: {light: 0, medium: 0, heavy: 0}}}

keeps-armour-for-later:
  about: Armour is explicitly not spent.
  paste: |
    Изабо (человек / сила 4 / броня 5) против Тристана (человек / сила 4 / броня 3)
    Раунд 1
    Тристан: в атаку 15, +3, итого 18. В защиту 13, +1, итого 14.
    Изабо: в атаку 6, +3, итого 9. В защиту 3, +5, итого 8.
    Изабо: Свойство лат пока применять не буду, приберегу.
    Раунд 2
    Тристан: в атаку 7, +3, итого 10. В защиту 10, +1, итого 11.
    Изабо: в атаку 9, -2, итого 7. В защиту 14, +0, итого 14.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изабо: {light: 0, medium: 1, heavy: 0}, Тристан: {light: 0, medium: 0, heavy: 0}}}

harpy-loses-balance:
  about: A failed check zeroes round 3.
  paste: |
    Кирра (гарпия, не дома, сила 4, броня 2) против Эдмона (человек, сила 3, броня 3)
    Раунд 1
    Кирра: атака 7+1=8, защита 14-1=13
    Эдмон: атака 9+1=10, защита 10+1=11
    Раунд 2
    Кирра: атака 11+1=12, защита 9-1=8
    Эдмон: атака 4+1=5, защита 15+1=16
    Раунд 3
    Кирра кидает на неустойчивость: первый куб 17, второй 5. Провал, её сносит ветром.
    Эдмон: атака 12+1=13, защита 6+1=7
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кирра: {light: 1, medium: 0, heavy: 0}, Эдмон: {light: 0, medium: 0, heavy: 0}}}

rain-hinders-the-swing:
  about: A game master's modifier with its reason.
  paste: |
    Сибилла (человек, сила 4, броня 3) против Лотара (человек, сила 3, броня 3)
    Раунд 1
    Сибилла: атака 12+3-2=13 (-2 от ГМа за ливень), защита 14+1=15
    Лотар: атака 9+1=10, защита 5+1=6
    Лотару достаётся царапина, лёгкое. Сибилла не ранена.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотар: {light: 1, medium: 0, heavy: 0}, Сибилла: {light: 0, medium: 0, heavy: 0}}}

troll-in-own-hills:
  about: A troll at home ends it at once.
  paste: |
    Гырк: тролль, у себя на родине, сила 3, броня 1
    Адемар: человек, сила 4, броня 4
    Раунд 1
    Гырк лупит дубиной, атака: 15 на кубе, +6, в сумме 21. Защита: 14 на кубе, +0, в сумме 14.
    Адемар колет, атака: 9 на кубе, +3, в сумме 12. Защита: 6 на кубе, +3, в сумме 9.
    Гырк победил, Гырк довольный.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гырк], counters: {Гырк: {light: 0, medium: 0, heavy: 0}, Адемар: {light: 0, medium: 0, heavy: 1}}}

gallops-off-the-field:
  about: A mounted flight.
  paste: |
    Зигмунд (человек, сила 4, броня 4) против Фабьена (человек, сила 3, броня 3)
    Раунд 1
    Зигмунд: атака d20+3 → 15+3=18; защита d20+3 → 8+3=11
    Фабьен: атака d20+1 → 2+1=3; защита d20+1 → 10+1=11
    Раунд 2
    Фабьен разворачивает коня и пытается сбежать верхом: 17+1=18
    Зигмунд пускается в погоню: 7+3=10
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Зигмунд], counters: {Фабьен: {light: 0, medium: 1, heavy: 0}, Зигмунд: {light: 0, medium: 0, heavy: 0}}}

tie-favours-the-shield:
  about: Equal Attack and Defence.
  paste: |
    Сэр Бенедикт сегодня не в духе.
    Бенедикт (человек, сила 4, броня 4) против Йоланды (человек, сила 4, броня 3)
    Раунд 1
    Йоланда бьёт: 14 + 3 = 17
    Бенедикт парирует: 14 + 3 = 17
    Бенедикт бьёт: 13 + 3 = 16
    Йоланда парирует: 14 + 1 = 15
    Бенедикт невредим, Йоланда ранена легко.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бенедикт: {light: 0, medium: 0, heavy: 0}, Йоланда: {light: 1, medium: 0, heavy: 0}}}

will-not-surrender:
  about: A refusal to yield ends nothing.
  paste: |
    Эрменгарда (человек, сила 4, броня 3) против Рикара (человек, сила 4, броня 3)
    Раунд 1
    Эрменгарда: атака 12 (+3) = 15, защита 9 (+1) = 10
    Рикар: атака 3 (+3) = 6, защита 5 (+1) = 6
    Рикар: Я не сдаюсь и бежать не собираюсь!
    Раунд 2
    Эрменгарда: атака 2 (+3) = 5, защита 7 (+1) = 8
    Рикар: атака 16 (−2) = 14, защита 12 (−4) = 8
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рикар: {light: 0, medium: 1, heavy: 0}, Эрменгарда: {light: 1, medium: 0, heavy: 0}}}

sheets-as-forms:
  about: Sheets laid out as forms.
  paste: |
    Имя: Северин
    Раса: человек
    Сила: 4
    Экипировка: 3

    Имя: Гуннар
    Раса: человек
    Сила: 3
    Экипировка: 2

    Раунд 1
    Северин атаковал с результатом 18 (кубик 15, бонус +3), защитился с результатом 13 (кубик 12, бонус +1).
    Гуннар атаковал с результатом 11 (кубик 10, бонус +1), защитился с результатом 6 (кубик 8, бонус -2).
    Гуннар ранен средне.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гуннар: {light: 0, medium: 1, heavy: 0}, Северин: {light: 0, medium: 0, heavy: 0}}}

dwarf-passes-his-check:
  about: A passed check in round 3.
  paste: |
    Балгрим (гном, вдали от дома, сила 4, броня 4) против Эсме (человек, сила 3, броня 3)
    Раунд 1. Балгрим: атака 3+5=8, защита 9+2=11. Эсме: атака 8+1=9, защита 12+1=13.
    Раунд 2. Балгрим: атака 7+5=12, защита 14+2=16. Эсме: атака 11+1=12, защита 15+1=16.
    Раунд 3. Балгрим проверяет медлительность: 4 против 13, обошлось.
    Балгрим: атака 11+5=16, защита 10+2=12. Эсме: атака 5+1=6, защита 7+1=8.
    Средняя рана у Эсме.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Балгрим: {light: 0, medium: 0, heavy: 0}, Эсме: {light: 0, medium: 1, heavy: 0}}}

elf-looses-an-arrow:
  about: An elf's bow shot adds five.
  paste: |
    Таэлин (эльф, на чужбине, сила 3, броня 2) против Брока (человек, сила 3, броня 2)
    Раунд 1
    Таэлин стреляет из лука, атака 15+5=20. Защита 12+0=12.
    Брок с 30 шагов мечет топор, атака 8+1=9. Защита 10-2=8.
    Брок тяжело ранен, Таэлин одерживает верх.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таэлин], counters: {Таэлин: {light: 0, medium: 0, heavy: 0}, Брок: {light: 0, medium: 0, heavy: 1}}}

kneels-before-the-baron:
  about: A commoner yields in the third person.
  paste: |
    Гонтран (человек, сила 4, броня 4) против Жако (человек, сила 2, броня 1)
    Раунд 1
    Жако тычет вилами: атака 12–3=9, защита 11–5=6
    Гонтран отмахивается: атака 10+3=13, защита 8+3=11
    Жако, получив лёгкую рану, падает на колено и сдаётся на милость Гонтрана.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гонтран], counters: {Гонтран: {light: 0, medium: 0, heavy: 0}, Жако: {light: 1, medium: 0, heavy: 0}}}

dwarf-at-the-ferry:
  about: A dwarf away from home passes his round 3 check; right.
  paste: |
    Драка на пароме. Дело на юге, так что гном на чужбине.
    Дурбин: гном, не дома, сила 3, экипировка 4 (итого атака +3, защита +2)
    Марсель: человек, сила 3, экипировка 3 (атака +1, защита +1)

    --- раунд 1 ---
    Дурбин рубит 10+3=13, закрывается 12+2=14
    Марсель колет 8+1=9, закрывается 6+1=7
    Марселю лёгкая.

    --- раунд 2 ---
    Дурбин рубит 4+3=7, закрывается 5+2=7
    Марсель колет 12+1=13, закрывается 15+1=16
    Дурбину лёгкая.

    --- раунд 3 ---
    Дурбин, медлительность: 6 и 14, пронесло
    Дурбин рубит 17+3=20, закрывается 9+2=11
    Марсель колет 3+1=4, закрывается 10+1=11
    Марселю тяжёлая, лежит между бочек. Дурбин выиграл.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дурбин], counters: {Дурбин: {light: 1, medium: 0, heavy: 0}, Марсель: {light: 1, medium: 0, heavy: 1}}}

squire-yields-glove:
  about: A wounded squire surrenders; right.
  paste: |
    Перрен — человек, 18 лет, сила 2, экипировка 3
    Дагоберт — человек, 33 года, сила 4, экипировка 4

    Раунд 1
    Перрен атакует: 12-3=9
    Перрен защищается: 6+1=7
    Дагоберт атакует: 13+3=16
    Дагоберт защищается: 10+3=13
    Перрену достаётся среднее ранение.

    Раунд 2
    Перрен атакует: 15-8=7
    Перрен защищается: 9-4=5
    Дагоберт атакует: 9+3=12
    Дагоберт защищается: 4+3=7
    Перрену достаётся ещё и лёгкое.

    Перрен стягивает перчатку и сдаётся. (ребят, ну с -8 это несерьёзно)
    Дагоберт принимает сдачу и велит подать мальчишке воды.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дагоберт], counters: {Перрен: {light: 1, medium: 1, heavy: 0}, Дагоберт: {light: 0, medium: 0, heavy: 0}}}

three-scratches-and-moss:
  about: Three light wounds bring -3 and bandaging lifts it; right.
  paste: |
    Тильда (человек, сила 3, экип. 3) и Хьюго (человек, сила 3, экип. 2), двор казармы

    1 раунд: Тильда а 11+1=12 з 12+1=13, Хьюго а 5+1=6 з 7-2=5. Хьюго лёгкое
    2 раунд: Тильда а 13+1=14 з 9+1=10, Хьюго а 8+1=9 з 10-2=8. Хьюго второе лёгкое
    3 раунд: Тильда а 12+1=13 з 15+1=16, Хьюго а 13+1=14 з 4-2=2. Хьюго третье лёгкое, дальше штраф -3
    4 раунд: Тильда а 4+1=5 з 8+1=9, Хьюго а 9-2=7 з 14-5=9. никто не попал
    Полковой лекарь перевязывает Хьюго все лёгкие раны, штраф снят
    5 раунд: Тильда а 6+1=7 з 7+1=8, Хьюго а 15+1=16 з 13-2=11. Тильде среднее

    тбц
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тильда: {light: 0, medium: 1, heavy: 0}, Хьюго: {light: 0, medium: 0, heavy: 0}}}

courier-gallops-off:
  about: A wounded courier escapes on horseback; right.
  paste: |
    Гонец Ивейн (человек, сила 3, экипировка 2), верхом. Разбойник Клаус (человек, сила 4, экипировка 2), пеший.

    Раунд 1
    Ивейн отмахивается: атака 6+1=7, защита 10-2=8
    Клаус тычет рогатиной: атака 10+3=13, защита 13-2=11
    Ивейн отделался лёгкой раной.

    Раунд 2
    Ивейн решает, что письмо важнее чести, и пытается сбежать: 12 +1 сила +5 за коня = 18
    Клаус бросается в погоню: 9+3=12

    Ивейн ушёл. Поле боя за Клаусом, хотя толку ему с того поля.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Клаус], counters: {Ивейн: {light: 1, medium: 0, heavy: 0}, Клаус: {light: 0, medium: 0, heavy: 0}}}

elf-reels-in-the-desert:
  about: An elf fails her round 3 check and is hit at zero; right.
  paste: |
    Пески Хараша. Эльфийка тут чужая, поэтому каждые три раунда проверка.
    Наэрис: эльф, на чужбине, сила 4, экипировка 2 → атака +2, защита 0
    Джафар: человек, сила 3, экипировка 3 → атака +1, защита +1

    Раунд 1
    Наэрис: атака 10+2=12, защита 15+0=15
    Джафар: атака 11+1=12, защита 5+1=6
    Сабля проходит мимо, а вот Джафар получает лёгкое.

    Раунд 2
    Наэрис: атака 6+2=8, защита 11+0=11
    Джафар: атака 7+1=8, защита 12+1=13

    Раунд 3
    Наэрис: неустойчивость — 17 против 5, провал. Атака и защита в этом раунде равны 0 и 0.
    Джафар: атака 15+1=16, защита 8+1=9
    Солнце бьёт в темя, мир плывёт. Наэрис получает среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Наэрис: {light: 0, medium: 1, heavy: 0}, Джафар: {light: 1, medium: 0, heavy: 0}}}

slippery-deck-modifier:
  about: A game master states a -2 for a wet deck in one round; right.
  paste: |
    Абордаж «Чайки». Сандро (человек, сила 4, экипировка 2) против Ингвара (человек, сила 3, экипировка 3).

    Раунд 1
    Сандро — Атака: 9+3=12. Защита: 14-2=12.
    Ингвар — Атака: 7+1=8. Защита: 6+1=7.
    ГМ: Ингвар оцарапан, лёгкое ранение.

    Раунд 2
    ГМ: волна окатывает палубу. Сандро в этом раунде получает -2 к атаке за скользкие доски.
    Сандро — Атака: 8+3-2 (скользко)=9. Защита: 7-2=5.
    Ингвар — Атака: 14+1=15. Защита: 11+1=12.
    ГМ: у Сандро среднее ранение.

    Раунд 3
    Сандро — Атака: 12+3-5=10. Защита: 16-2-5=9.
    Ингвар — Атака: 18+1=19. Защита: 10+1=11.
    ГМ: тяжёлое, Сандро падает на канаты. Ингвар победил.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ингвар], counters: {Сандро: {light: 0, medium: 1, heavy: 1}, Ингвар: {light: 1, medium: 0, heavy: 0}}}

gilded-plate-shrugs:
  about: Class 5 armour cancels a heavy wound, then gives +3; right.
  paste: |
    ╔══ ДУЭЛЬ ══╗
    Альбрехт ♦ человек ♦ сила 3 ♦ экипировка 5
    Корвин ♦ человек ♦ сила 5 ♦ экипировка 2

    ♦ Раунд 1
    Альбрехт ⚔ атака 10+1=11 🛡 защита 4+5=9
    Корвин ⚔ атака 17+5=22 🛡 защита 8-2=6
    Корвин — лёгкое ранение.
    Альбрехт использует доспех и полностью отменяет тяжёлое ранение. Экипировка теперь 4.

    ♦ Раунд 2
    Альбрехт ⚔ атака 19+1=20 🛡 защита 12+3=15
    Корвин ⚔ атака 6+5=11 🛡 защита 13-2=11
    Корвин — тяжёлое ранение.

    Победитель — Альбрехт. Деньги решают.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Альбрехт], counters: {Альбрехт: {light: 0, medium: 0, heavy: 0}, Корвин: {light: 1, medium: 0, heavy: 1}}}

troll-stays-awake:
  about: A troll away from home passes his check and wins; right.
  paste: |
    Ярмарочный бой в столице!! Тролль не дома, если что.
    Бугр (тролль, сила 3, экипировка 2): атака +4, защита -4
    Фабиан (человек, сила 4, экипировка 3): атака +3, защита +1

    Раунд 1
    Бугр лупит: 5+4=9. Бугр прикрывается: 9-4=5
    Фабиан лупит: 9+3=12. Фабиан прикрывается: 12+1=13
    Бугру легкая рана, он не заметил

    Раунд 2
    Бугр лупит: 13+4=17. Бугр прикрывается: 15-4=11
    Фабиан лупит: 4+3=7. Фабиан прикрывается: 8+1=9
    Фабиану средняя, он заметил

    Раунд 3
    Бугр кидает окаменелость: 3 и 12, не каменеет
    Бугр лупит: 16+4=20. Бугр прикрывается: 11-4=7
    Фабиан лупит: 10-2=8. Фабиан прикрывается: 14-4=10
    Фабиану тяжелая. БУГР ПОБЕДИЛ, БУГР ХОТЕТЬ ПРЯНИК
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бугр], counters: {Бугр: {light: 1, medium: 0, heavy: 0}, Фабиан: {light: 0, medium: 1, heavy: 1}}}

armour-politely-declined:
  about: A fighter keeps his armour for later; right.
  paste: |
    Этьен (человек, сила 4, экипировка 4) — Богуслав (человек, сила 4, экипировка 3)

    **Раунд 1**
    Этьен: бросок атаки 7, +3, всего 10; бросок защиты 5, +3, всего 8
    Богуслав: бросок атаки 12, +3, всего 15; бросок защиты 14, +1, всего 15
    Богуслав: Тебе среднее. Доспех тратить будешь?
    Этьен: Нет, доспех не трачу, поберегу до чего пострашнее.

    **Раунд 2**
    Этьен: бросок атаки 15, -2, всего 13; бросок защиты 16, -2, всего 14
    Богуслав: бросок атаки 6, +3, всего 9; бросок защиты 3, +1, всего 4
    Богуслав: Принимаю лёгкое. Третий завтра после работы.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Этьен: {light: 0, medium: 1, heavy: 0}, Богуслав: {light: 1, medium: 0, heavy: 0}}}

longbow-in-home-woods:
  about: An elf at home shoots with the +5 bow bonus; right.
  paste: |
    Засада в Серебряном бору (эльф у себя дома).
    Таэлин — эльф, сила 3, экипировка 2, стреляет из лука.
    Ламберт — человек, сила 3, экипировка 3, с арбалетом.

    Раунд 1
    Таэлин, выстрел из лука (атака): 4 + 1 сила + 3 раса + 5 лук = 13
    Таэлин, защита: 12 − 2 броня + 3 раса = 13
    Ламберт, атака: 8 + 1 = 9
    Ламберт, защита: 6 + 1 = 7
    Стрела задевает Ламберта — лёгкое ранение.

    Раунд 2
    Таэлин, выстрел из лука (атака): 13 + 1 сила + 3 раса + 5 лук = 22
    Таэлин, защита: 9 − 2 броня + 3 раса = 10
    Ламберт, атака: 5 + 1 = 6
    Ламберт, защита: 11 + 1 = 12
    Ламберт тяжело ранен. Бой выигрывает Таэлин.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таэлин], counters: {Таэлин: {light: 0, medium: 0, heavy: 0}, Ламберт: {light: 1, medium: 0, heavy: 1}}}

dwarf-in-port:
  about: Dwarf away from home fails his third-round check, told as a tavern tale.
  paste: |
    Драка в «Солёной чайке»
    Брокк: гном, на чужбине, сила 3, экипировка 4 (атака +3, защита +2)
    Сильвен: человек, сила 3, экипировка 2 (атака +1, защита −2)

    Раунд 1
    Море гном ненавидел, моряков — тем более. Табурет подвернулся сам.
    Брокк — атака 9+3=12, защита 11+2=13
    Сильвен — атака 8+1=9, защита 9−2=7
    У Сильвена ссадина на лбу (лёгкое ранение).

    Раунд 2
    Хозяин уже прятал кружки.
    Брокк — атака 4+3=7, защита 14+2=16
    Сильвен — атака 12+1=13, защита 13−2=11
    Оба целы.

    Раунд 3
    И тут пол качнулся, будто палуба. Проклятый юг, проклятое вино.
    Брокк — Медлительность: 16 и 5, провал, атака и защита 0
    Сильвен — атака 15+1=16, защита 6−2=4
    Нож входит под ребро: Брокк получает среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Брокк: {light: 0, medium: 1, heavy: 0}, Сильвен: {light: 1, medium: 0, heavy: 0}}}

witch-heals:
  about: A witch heals a medium wound between exchanges of a story.
  paste: |
    Осберт (человек, сила 4, экипировка 3) против Ранульфа (человек, сила 3, экипировка 3)

    Раунд 1
    Разбойник ждал за часовней, и кистень у него был освящённый — краденый.
    Осберт: А 5+3=8, З 7+1=8
    Ранульф: А 16+1=17, З 12+1=13
    Рёбра хрустнули, как хворост. Осберт — среднее ранение.

    Раунд 2
    Дышать получалось только наполовину.
    Осберт: А 11-2=9, З 18-4=14
    Ранульф: А 9+1=10, З 6+1=7
    Старуха, которую он утром перевёз через реку, выходит из-за ограды и что-то шепчет в кулак.
    Осберт: ведьма исцеляет моё среднее ранение (согласовано с ГМ)

    Раунд 3
    Боль вынули из него, как занозу.
    Осберт: А 19+3=22, З 10+1=11
    Ранульф: А 4+1=5, З 9+1=10
    Ранульф — тяжёлое ранение. Осберт побеждает и оглядывается, но у ограды уже никого.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Осберт], counters: {Осберт: {light: 0, medium: 0, heavy: 0}, Ранульф: {light: 0, medium: 0, heavy: 1}}}

courier-escapes:
  about: A wounded courier flees on horseback, told in prose.
  paste: |
    Гонец
    Аларик (человек, сила 3, экипировка 2) против Стефана (человек, сила 4, экипировка 3)

    Раунд 1
    Письмо лежало за пазухой и жгло сильнее, чем страх. У заставы его ждали.
    Аларик, привстав в стременах, бьёт первым — атака 8+1=9, защита 9-2=7.
    Стефан ловит коня под уздцы и колет снизу — атака 10+3=13, защита 11+1=12.
    Аларик легко ранен в голень.

    Раунд 2
    Геройствовать ему не поручали. Поручали довезти.
    Аларик пытается сбежать верхом: 13+1+5=19.
    Стефан бросается в погоню, атака 8+3=11.

    Пыль осела, дорога была пуста. Побег удался, поле боя остаётся за Стефаном.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Стефан], counters: {Аларик: {light: 1, medium: 0, heavy: 0}, Стефан: {light: 0, medium: 0, heavy: 0}}}

old-wound-return:
  about: A fighter starts with a medium wound and falls to two more.
  paste: |
    После битвы

    Вальтер (человек, сила 4, экипировка 4; начинает бой с одним средним ранением) против Крысолова (человек, сила 3, экипировка 2)

    Поле уже обирали. Когда чужие пальцы потянули с руки перстень, мертвец открыл глаза.

    Раунд 1
    Вальтер, не вставая с колен: атака 14-2=12, защита 9-2=7
    Крысолов, взвизгнув: атака 15+1=16, защита 8-2=6
    Мародёр отделался порезом (лёгкое), рыцарю достаётся второе среднее.

    Раунд 2
    Вороны придвинулись поближе, им было всё равно, за кого болеть.
    Вальтер, почти вслепую: атака 12-7=5, защита 15-7=8
    Крысолов, осмелев: атака 17+1=18, защита 10-2=8
    Третье среднее ранение, Вальтер выведен из строя.

    Победил Крысолов. Перстень оказался медным.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Крысолов], counters: {Вальтер: {light: 0, medium: 3, heavy: 0}, Крысолов: {light: 1, medium: 0, heavy: 0}}}

troll-at-the-fair:
  about: A troll away from home turns to stone for the round after his failed check.
  paste: |
    Ярмарочный боец
    Гмур (тролль, вдали от гор, сила 3, экипировка 2) против Ганса (человек, сила 3, экипировка 2)

    Раунд 1
    Зазывала обещал десять талеров любому, кто выстоит. Толпа вытолкнула самого тощего.
    Гмур: атака 5+4=9, защита 15-4=11
    Ганс: атака 8+1=9, защита 13-2=11

    Раунд 2
    Кулак величиной с окорок задел его самым краешком.
    Гмур: атака 9+4=13, защита 12-4=8
    Ганс: атака 6+1=7, защита 9-2=7
    Ганс легко ранен.

    Раунд 3
    Солнце вышло из-за ратуши, и по серой шкуре побежала корка.
    Гмур: Окаменелость — 17 и 6, провалена, в следующем раунде замирает
    Гмур: атака 3+4=7, защита 16-4=12
    Ганс: атака 10+1=11, защита 14-2=12

    Раунд 4
    Тощий обошёл изваяние кругом, поплевал на руки и сходил за оглоблей.
    Гмур: окаменел, атака 0, защита 0
    Ганс: атака 19+1=20, защита 7-2=5
    Гмур получает тяжёлое ранение. Победил Ганс; талеров ему, конечно, не дали.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ганс], counters: {Гмур: {light: 0, medium: 0, heavy: 1}, Ганс: {light: 1, medium: 0, heavy: 0}}}

elf-archer:
  about: An elf's bow shots with the +5, in a story with footer lines.
  paste: |
    Страж опушки

    Илларион (эльф, у себя на родине, сила 3, экипировка 2) против Гуннара (человек, сила 4, экипировка 4)

    Раунд 1
    Первую стрелу по обычаю кладут у ног. Илларион счёл, что колено — это достаточно близко к ногам.
    Илларион: выстрел из лука, атака 4+9=13 (сила +1, раса +3, лук +5); защита 14+1=15
    Гуннар: атака 9+3=12; защита 5+3=8
    Гуннар легко ранен. Брошенный им топорик остался в буке.

    Раунд 2
    Человек не повернул назад. Они никогда не поворачивают, у них слишком мало времени.
    Илларион: выстрел из лука, атака 13+9=22; защита 8+1=9
    Гуннар: атака 4+3=7; защита 11+3=14
    Гуннар тяжело ранен.

    Победа Иллариона. К весне на этом месте вырастет ольха.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Илларион], counters: {Илларион: {light: 0, medium: 0, heavy: 0}, Гуннар: {light: 1, medium: 0, heavy: 1}}}

armour-declined-story:
  about: The heroine declines to use her armour; no sums shown beyond die and total.
  paste: |
    Обет

    Иоланда (человек; сила +3, экипировка +3) против Мориса (человек; сила +1, экипировка +1)

    Раунд 1.
    Она дала слово, что первый удар примет не закрываясь: столько, по её счёту, она была ему должна.
    Иоланда — атака: 3 на кубе, всего 6; защита: 2 на кубе, всего 5.
    Морис — атака: 12 на кубе, всего 13; защита: 9 на кубе, всего 10.
    Иоланда получает лёгкое ранение. Свойство доспеха не использую.

    Раунд 2.
    — Теперь мы в расчёте, — сказала она и подняла щит.
    Иоланда — атака: 13 на кубе, всего 16; защита: 14 на кубе, всего 17.
    Морис — атака: 14 на кубе, всего 15; защита: 7 на кубе, всего 8.
    Морис получает среднее ранение.

    Раунд 3.
    Он всё ещё искал, что бы ответить.
    Иоланда — атака: 17 на кубе, всего 20; защита: 8 на кубе, всего 11.
    Морис — атака: 10 на кубе, всего 6; защита: 13 на кубе, всего 9.
    Морис получает тяжёлое ранение. Бой выиграла Иоланда.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Иоланда], counters: {Иоланда: {light: 1, medium: 0, heavy: 0}, Морис: {light: 0, medium: 1, heavy: 1}}}

capture-goes-wrong-2:
  about: A heavy wound, then a failed capture that gives the captor a light wound.
  paste: |
    Арно (человек, сила 5, экипировка 4) против Фулька (человек, сила 3, экипировка 3).
    Раунд 1.
    Арно: атака 17+5=22; защита 10+3=13.
    Фульк: атака 6+1=7; защита 8+1=9.
    Фульк тяжело ранен, выведен из строя.
    Пленение.
    Арно: пленение, d20 = 6.
    Фульк: против пленения, d20 = 12.
    Не вышло, Фулька унесли свои. Арно получает лёгкое ранение.
    Победитель — Арно.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Арно], counters: {Арно: {light: 1, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 1}}}

troll-stone-summary:
  about: A troll fails in round 3 and stands at zero in round 4, where he falls.
  paste: |
    Угрюм: тролль, вдали от дома, сила 3, экипировка 3 (атака +4, защита −1).
    Белинда: человек, сила 4, экипировка 4 (атака +3, защита +3).

    № раунда и броски:
    Раунд 1. Угрюм: ат. 6+4=10, защ. 10−1=9. Белинда: ат. 5+3=8, защ. 10+3=13. Пусто.
    Раунд 2. Угрюм: ат. 9+4=13, защ. 13−1=12. Белинда: ат. 6+3=9, защ. 3+3=6. Белинде лёгкое.
    Раунд 3. Угрюм: окаменелость 14/3, провал. Угрюм: ат. 3+4=7, защ. 15−1=14. Белинда: ат. 8+3=11, защ. 7+3=10. Пусто.
    Раунд 4. Угрюм окаменел, не бросает. Белинда: ат. 16+3=19, защ. 9+3=12. Угрюму тяжёлое.

    Белинда победила.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Белинда], counters: {Угрюм: {light: 0, medium: 0, heavy: 1}, Белинда: {light: 1, medium: 0, heavy: 0}}}

wont-give-up:
  about: A refusal to surrender and a refusal to use armour are neither.
  paste: |
    Ульрих (человек, сила 4, экип 4) vs Марго (человек, сила 3, экип 3)

    1 раунд
    Ульрих: атака 5+3=8, защита 4+3=7
    Марго: атака 14+1=15, защита 11+1=12
    Марго: среднее тебе. сдавайся давай
    Ульрих: не сдамся!! и доспех пока не трачу, приберегу

    2 раунд
    Ульрих: атака 14+3-5=12, защита 13+3-5=11
    Марго: атака 8+1=9, защита 4+1=5
    Марго: ладно, лёгкая у меня
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ульрих: {light: 0, medium: 1, heavy: 0}, Марго: {light: 1, medium: 0, heavy: 0}}}

let-him-go:
  about: A flight that nobody pursues.
  paste: |
    Засада у брода, итог.
    Ренар: человек, сила 3, экипировка 2. Отто: человек, сила 4, экипировка 4.
    Раунд 1.
    Ренар, атака: 5+1=6. Ренар, защита: 6-2=4.
    Отто, атака: 10+3=13. Отто, защита: 12+3=15.
    Ренар — 1 лёгкое.
    Раунд 2.
    Ренар, бегство: 9+1=10.
    Отто не преследует.
    Поле за Отто.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Отто], counters: {Ренар: {light: 1, medium: 0, heavy: 0}, Отто: {light: 0, medium: 0, heavy: 0}}}

elf-archer-in-rain:
  about: An elf's bow shot and a game master's stated modifier.
  paste: |
    Фаэль (эльф, дома, сила 3, экипировка 2) против Гуннара (человек, сила 4, экипировка 3)

    Раунд 1
    Фаэль стреляет из лука: атака 7+9=16, защита 11+1=12
    Гуннар: атака 6+3-2=7 (−2 от ГМа за бурелом), защита 8+1=9
    Гуннар получает среднее.

    Раунд 2
    Фаэль стреляет из лука: атака 10+9=19, защита 13+1=14
    Гуннар: атака 7-2=5, защита 10-4=6
    Гуннар получает тяжёлое, бой окончен.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Фаэль], counters: {Фаэль: {light: 0, medium: 0, heavy: 0}, Гуннар: {light: 0, medium: 1, heavy: 1}}}

started-wounded:
  about: A fighter starts with a medium wound, forgets nothing and falls.
  paste: |
    осберт (человек, сила 4, экип 4) начинает бой с одним средним ранением, после вчерашнего
    лиана (человек, сила 3, экип 3) целая

    раунд 1
    осберт удар 11-2=9, блок 8-2=6
    лиана удар 15+1=16, блок 11+1=12
    у осберта второе среднее

    раунд 2
    осберт удар 11-7=4, блок 10-7=3
    лиана удар 14+1=15, блок 9+1=10
    третье среднее, осберт в отрубе. лиана вин
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Лиана], counters: {Осберт: {light: 0, medium: 3, heavy: 0}, Лиана: {light: 0, medium: 0, heavy: 0}}}

harpy-dizzy-in-desert:
  about: A harpy away fails her check; her posted rolls are void.
  paste: |
    кирра гарпия (на чужбине), сила 4, экипировка 2
    бастиан человек, сила 3, экипировка 3

    ~ раунд 1 ~
    кирра: атака 11+1=12, защита 14-1=13
    бастиан: атака 8+1=9, защита 4+1=5
    ~ раунд 2 ~
    кирра: атака 7+1=8, защита 16-1=15
    бастиан: атака 13+1=14, защита 9+1=10
    ~ раунд 3 ~
    кирра: атака 18+1=19, защита 15-1=14
    кирра: ой забыла, неустойчивость 13 и 8. НЕЕЕТ такой бросок пропал
    бастиан: атака 11+1=12, защита 5+1=6

    итого у обоих по одной легкой
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кирра: {light: 1, medium: 0, heavy: 0}, Бастиан: {light: 1, medium: 0, heavy: 0}}}

level-flight-escapes:
  about: The flight total equals the pursuit, so he escapes.
  paste: |
    ГМ: Анри (человек, сила 3, экипировка 3, конный) против Свена (человек, сила 4, экипировка 3).
    ГМ: раунд 1. Анри атака 9+1=10, защита 7+1=8. Свен атака 9+3=12, защита 13+1=14. Анри легко ранен.
    ГМ: раунд 2. Анри отступает верхом: 8+6=14. Свен в погоню: 11+3=14.
    ГМ: равенство, Анри уходит. Победа Свена.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Свен], counters: {Анри: {light: 1, medium: 0, heavy: 0}, Свен: {light: 0, medium: 0, heavy: 0}}}

troll-at-home-no-checks:
  about: A troll at home needs no check; a dwarf at home neither. A capture succeeds.
  paste: |
    Северные копи, оба на родине.
    Бугор (тролль, дома, сила 3, экипировка 1), Фарин (гном, дома, сила 3, экипировка 3)

    Раунд 1
    - Бугор: атака 4+6=10; защита 12+0=12
    - Фарин: атака 5+4=9; защита 11+4=15
    Раунд 2
    - Бугор: атака 8+6=14; защита 16+0=16
    - Фарин: атака 9+4=13; защита 5+4=9
    - итог: Фарин, лёгкое
    Раунд 3
    - Бугор: атака 15+6=21; защита 13+0=13
    - Фарин: атака 7+4=11; защита 6+4=10
    - итог: Фарин, тяжёлое
    Бросок на пленение: Бугор 15, Фарин 4. Фарин в плену.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бугор], counters: {Бугор: {light: 0, medium: 0, heavy: 0}, Фарин: {light: 1, medium: 0, heavy: 1}}}

dwarf-far-from-home:
  about: A dwarf abroad fails his slowness check.
  paste: |
    Торвин (гном, на чужбине, сила 3, броня 4) против Лорана (человек, сила 3, броня 3)
    == Раунд 1 ==
    Торвин — нападение 8 + 1 + 2 = 11; оборона 2 + 3 - 1 = 4
    Лоран — нападение 3 + 1 = 4; оборона 11 + 1 = 12
    Итог: без крови.
    == Раунд 2 ==
    Торвин — нападение 1 + 1 + 2 = 4; оборона 2 + 3 - 1 = 4
    Лоран — нападение 9 + 1 = 10; оборона 6 + 1 = 7
    Итог: без крови.
    == Раунд 3 ==
    Торвин — бросок Медлительности: 17 и 2, провал
    Торвин — в этом раунде атака и защита по нулям
    Лоран — нападение 10 + 1 = 11; оборона 13 + 1 = 14
    Итог: у Торвина лёгкая рана.
    == Раунд 4 ==
    Торвин — нападение 15 + 1 + 2 = 18; оборона 10 + 3 - 1 = 12
    Лоран — нападение 5 + 1 = 6; оборона 11 + 1 = 12
    Итог: у Лорана средняя рана.
    Продолжение следует.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торвин: {light: 1, medium: 0, heavy: 0}, Лоран: {light: 0, medium: 1, heavy: 0}}}

breastplate-saves-baron:
  about: Class 4 armour is declared in a footnote and the class drops.
  paste: |
    Судебный поединок
    барон Эберхард (человек; Сила: класс 3; Экипировка: класс 4)
    сэр Тибо (человек; Сила: класс 4; Экипировка: класс 3)
    Раунд 1.
    Эберхард. Атака: 3 +1 (сила) = 4. Защита: 7 +3 (броня) = 10.
    Тибо. Атака: 10 +3 (сила) = 13. Защита: 14 +1 (броня) = 15.
    Эберхард получает лёгкое ранение.

    Раунд 2.
    Эберхард. Атака: 8 +1 (сила) = 9. Защита: 13 +3 (броня) = 16.
    Тибо. Атака: 17 +3 (сила) = 20. Защита: 9 +1 (броня) = 10.
    Эберхард получает тяжёлое ранение.
    * Эберхард принимает этот удар на кирасу: применяет свойство доспеха, класс падает до третьего.

    Раунд 3.
    Эберхард. Атака: 5 +1 (сила) = 6. Защита: 14 +1 (броня) = 15.
    Тибо. Атака: 3 +3 (сила) = 6. Защита: 15 +1 (броня) = 16.
    Ранений нет.

    Раунд 4.
    Эберхард. Атака: 18 +1 (сила) = 19. Защита: 18 +1 (броня) = 19.
    Тибо. Атака: 2 +3 (сила) = 5. Защита: 8 +1 (броня) = 9.
    Тибо получает тяжёлое ранение.

    Суд божий свершился: правым и победителем признан Эберхард.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эберхард], counters: {Эберхард: {light: 2, medium: 0, heavy: 0}, Тибо: {light: 0, medium: 0, heavy: 1}}}

troll-stands-like-a-rock:
  about: A troll abroad fails the check and loses the next round.
  paste: |
    Угрюм — тролль, не на родине, сила 3, экипировка 2
    Эдмунд — человек, сила 3, экипировка 4
    Раунд 1
    Угрюм: удар 7+1+3=11, блок 20-2-2=16
    Эдмунд: удар 11+1=12, блок 4+3=7
    Эдмунд: лёгкое ранение.
    Раунд 2
    Угрюм: удар 2+1+3=6, блок 17-2-2=13
    Эдмунд: удар 11+1=12, блок 14+3=17
    Обошлось без ран.
    Раунд 3
    Угрюм: проверка Окаменелости 18 против 13 — провалена
    Угрюм: удар 13+1+3=17, блок 12-2-2=8
    Эдмунд: удар 13+1=14, блок 19+3=22
    Угрюм: лёгкое ранение.
    Раунд 4
    Угрюм окаменел: атака 0, защита 0
    Эдмунд: удар 16+1=17, блок 13+3=16
    Угрюм: среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Угрюм: {light: 1, medium: 1, heavy: 0}, Эдмунд: {light: 1, medium: 0, heavy: 0}}}

rides-off-into-the-fog:
  about: A wounded rider escapes on horseback.
  paste: |
    Засада на тракте
    Манфред (человек, сила 4, экипировка 3) против Арно (человек, сила 3, экипировка 3; верхом)

    Раунд 1
    Манфред рубит сплеча. Атака 14+3=17, защита 11+1=12.
    Арно едва успевает выхватить клинок. Атака 6+1=7, защита 7+1=8.
    У Арно среднее ранение.

    Раунд 2
    Арно даёт коню шпоры и пытается сбежать: 16 +1 (сила) -5 (рана) +5 (конь) = 17.
    Манфред бросается в погоню, атака 8+3=11.
    Арно ушёл, только туман сомкнулся. Поле боя и победа достаются Манфреду.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Манфред], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Арно: {light: 0, medium: 1, heavy: 0}}}

beastman-on-his-steppe-2:
  about: Beastfolk at home; modifiers named one by one.
  paste: |
    Родная степь Рыка.
    Рык (зверолюд, дома, сила 4, экипировка 2)
    Филипп (человек, сила 3, экипировка 4)
    ⚔ Раунд 1
    Рык
    Атака: 12 +3 (сила) +2 (раса) = 17
    Защита: 19 -2 (броня) +2 (раса) = 19
    Филипп
    Атака: 18 +1 (сила) = 19
    Защита: 19 +3 (броня) = 22
    Рык промахивается.
    Филипп промахивается.

    ⚔ Раунд 2
    Рык
    Атака: 2 +3 (сила) +2 (раса) = 7
    Защита: 19 -2 (броня) +2 (раса) = 19
    Филипп
    Атака: 11 +1 (сила) = 12
    Защита: 20 +3 (броня) = 23
    Рык промахивается.
    Филипп промахивается.

    ⚔ Раунд 3
    Рык
    Атака: 7 +3 (сила) +2 (раса) = 12
    Защита: 10 -2 (броня) +2 (раса) = 10
    Филипп
    Атака: 9 +1 (сила) = 10
    Защита: 18 +3 (броня) = 21
    Рык промахивается.
    Филипп промахивается.

    ⚔ Раунд 4
    Рык
    Атака: 2 +3 (сила) +2 (раса) = 7
    Защита: 4 -2 (броня) +2 (раса) = 4
    Филипп
    Атака: 19 +1 (сила) = 20
    Защита: 20 +3 (броня) = 23
    Рык промахивается.
    Филипп ранит Рыка — тяжёлое ранение.

    На ногах остаётся Филипп — он и победитель.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Филипп], counters: {Рык: {light: 0, medium: 0, heavy: 1}, Филипп: {light: 0, medium: 0, heavy: 0}}}

elf-archer-on-the-wall:
  about: An elf at home shoots a bow with its +5.
  paste: |
    Ниэль (эльфийка, в родных лесах, сила 2, экипировка 2) против Хагена (человек, сила 3, экипировка 4)
    Раунд 1
    Ниэль стреляет из лука, атака: 1 -3 (сила) +3 (раса) +5 (лук) = 6; защита: 14 -2 (броня) +3 (раса) = 15
    Хаген мечет топорик, атака: 15 +1 (сила) = 16; защита: 4 +3 (броня) = 7
    Ниэль ранена легко.

    Раунд 2
    Ниэль стреляет из лука, атака: 11 -3 (сила) +3 (раса) +5 (лук) = 16; защита: 1 -2 (броня) +3 (раса) = 2
    Хаген мечет топорик, атака: 11 +1 (сила) = 12; защита: 6 +3 (броня) = 9
    Хаген ранен средне. Ниэль ранена легко.

    Раунд 3
    Ниэль стреляет из лука, атака: 8 -3 (сила) +3 (раса) +5 (лук) = 13; защита: 8 -2 (броня) +3 (раса) = 9
    Хаген мечет топорик, атака: 13 +1 (сила) -5 (раны) = 9; защита: 19 +3 (броня) -5 (раны) = 17
    Никого не задело.

    Раунд 4
    Ниэль стреляет из лука, атака: 14 -3 (сила) +3 (раса) +5 (лук) = 19; защита: 8 -2 (броня) +3 (раса) = 9
    Хаген мечет топорик, атака: 19 +1 (сила) -5 (раны) = 15; защита: 6 +3 (броня) -5 (раны) = 4
    Хаген ранен тяжело. Ниэль ранена средне.
    Бой выигрывает Ниэль.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ниэль], counters: {Ниэль: {light: 2, medium: 1, heavy: 0}, Хаген: {light: 0, medium: 1, heavy: 1}}}

blinding-sun-modifier:
  about: The game master states a modifier with its reason.
  paste: |
    Эсташ (человек, сила 4, экипировка 3) против Гримальда (человек, сила 3, экипировка 4)
    РАУНД 1
    Эсташ :: атака 15 +3 (сила) = 18 :: защита 17 +1 (броня) = 18
    Гримальд :: атака 10 +1 (сила) = 11 :: защита 12 +3 (броня) = 15
    Ранение Гримальда: лёгкое.
    ГМ: в следующем раунде Эсташу -2 к атаке, солнце бьёт ему в глаза.
    РАУНД 2
    Эсташ :: атака 10 +3 (сила) -2 (солнце в глаза, от ГМа) = 11 :: защита 14 +1 (броня) = 15
    Гримальд :: атака 10 +1 (сила) = 11 :: защита 9 +3 (броня) = 12
    Ранений: нет.
    РАУНД 3
    Эсташ :: атака 3 +3 (сила) = 6 :: защита 11 +1 (броня) = 12
    Гримальд :: атака 8 +1 (сила) = 9 :: защита 14 +3 (броня) = 17
    Ранений: нет.
    РАУНД 4
    Эсташ :: атака 18 +3 (сила) = 21 :: защита 3 +1 (броня) = 4
    Гримальд :: атака 9 +1 (сила) = 10 :: защита 11 +3 (броня) = 14
    Ранение Гримальда: тяжёлое.
    Победа присуждена Эсташу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эсташ], counters: {Эсташ: {light: 0, medium: 0, heavy: 0}, Гримальд: {light: 1, medium: 0, heavy: 1}}}

starts-with-a-broken-rib:
  about: A fighter starts with a medium wound.
  paste: |
    Альберих (человек, сила 5, экипировка 4; начинает бой с одним средним ранением) против Понса (человек, сила 3, экипировка 3)
    Ребро с прошлого эпизода не срослось, увы.
    · 1 раунд ·
    Альберих: нападение 4+5-5=4; защита 6+3-5=4
    Понс: нападение 12+1=13; защита 10+1=11
    Понс причиняет Альбериху лёгкое ранение.
    · 2 раунд ·
    Альберих: нападение 17+5-5=17; защита 6+3-5=4
    Понс: нападение 6+1=7; защита 10+1=11
    Альберих причиняет Понсу среднее ранение.
    · 3 раунд ·
    Альберих: нападение 19+5-5=19; защита 10+3-5=8
    Понс: нападение 15+1-5=11; защита 18+1-5=14
    Альберих причиняет Понсу тяжёлое ранение. Понс причиняет Альбериху лёгкое ранение.
    Понс больше не встаёт. Верх одержал Альберих.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Альберих], counters: {Альберих: {light: 2, medium: 1, heavy: 0}, Понс: {light: 0, medium: 1, heavy: 1}}}

veteran-explains-each-blow:
  about: A veteran explains every comparison, with a lowered wound.
  paste: |
    Разбираю для новичков вчерашний бой. Рожер (человек, сила 4, экипировка 4), Хальвард (человек, сила 4, экипировка 3).
    Раунд 1
    Рожер: Атака = 15 + 3 = 18, Защита = 1 + 3 = 4
    Хальвард: Атака = 6 + 3 = 9, Защита = 15 + 1 = 16
    Атака Рожера (18) выше защиты Хальварда (16), но категория та же, значит, Хальвард получает лёгкое ранение.
    Атака Хальварда (9) при защите 4 вреда не причиняет.

    Раунд 2
    Рожер: Атака = 14 + 3 = 17, Защита = 15 + 3 = 18
    Хальвард: Атака = 6 + 3 = 9, Защита = 11 + 1 = 12
    Атака Рожера (17) выше защиты Хальварда (12), значит, Хальвард получает среднее ранение.
    Атака Хальварда (9) при защите 18 вреда не причиняет.

    Раунд 3
    Рожер: Атака = 17 + 3 = 20, Защита = 5 + 3 = 8
    Хальвард: Атака = 14 + 3 - 5 = 12, Защита = 20 + 1 - 5 = 16
    Атака Рожера (20) выше защиты Хальварда (16), значит, Хальвард получает тяжёлое ранение.
    Атака Хальварда (12) выше защиты Рожера (8), значит, Рожер получает лёгкое ранение.

    На этом Хальвард выбывает, а Рожер побеждает. Вопросы — в личку.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рожер], counters: {Рожер: {light: 1, medium: 0, heavy: 0}, Хальвард: {light: 1, medium: 1, heavy: 1}}}

keeps-armour-for-later-2:
  about: Armour is pointedly not used.
  paste: |
    Ришар — человек, сила 4, экипировка 4
    против
    Олаф — человек, сила 4, экипировка 3
    << Раунд 1 >>
    Ришар: d20 на атаку 4 (+3) = 7; d20 на защиту 3 (+3) = 6
    Олаф: d20 на атаку 13 (+3) = 16; d20 на защиту 9 (+1) = 10
    Ришар принимает среднее ранение.
    << Раунд 2 >>
    Ришар: d20 на атаку 13 (-2) = 11; d20 на защиту 11 (-2) = 9
    Олаф: d20 на атаку 9 (+3) = 12; d20 на защиту 11 (+1) = 12
    Ришар принимает лёгкое ранение.
    << Раунд 3 >>
    Ришар: d20 на атаку 9 (-2) = 7; d20 на защиту 8 (-2) = 6
    Олаф: d20 на атаку 2 (+3) = 5; d20 на защиту 4 (+1) = 5
    Ни один удар не прошёл.
    Ришар: свойство доспеха пока не трачу, поберегу на чёрный день.
    Продолжим после праздников.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ришар: {light: 1, medium: 1, heavy: 0}, Олаф: {light: 0, medium: 0, heavy: 0}}}

bound-after-the-blow:
  about: A capture after a heavy wound succeeds.
  paste: |
    Выкуп сам себя не заработает
    Эмерих (человек, сила 4, экипировка 4) против Флориана (человек, сила 3, экипировка 3)

    Раунд 1
    Эмерих — атака 8+3=11, защита 7+3=10
    Флориан — атака 13+1=14, защита 16+1=17
    Эмерих отделывается лёгким ранением.

    Раунд 2
    Эмерих — атака 19+3=22, защита 12+3=15
    Флориан — атака 9+1=10, защита 6+1=7
    Тяжёлое ранение у Флориана, он теряет сознание.

    Эмерих пытается взять Флориана в плен.
    Эмерих, бросок на пленение: 15
    Флориан, бросок против пленения: 6
    Связан и перекинут через седло. Победитель — Эмерих.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эмерих], counters: {Эмерих: {light: 1, medium: 0, heavy: 0}, Флориан: {light: 0, medium: 0, heavy: 1}}}

no-sheets-at-hand:
  about: No sheets; the bonuses hold steady and wounds move them.
  paste: |
    Северин против Агнессы. Анкеты искать лень, модификаторы мы помним.
    1 раунд. Северин: атака 19+3=22, защита 14+1=15. Агнесса: атака 11+1=12, защита 17+3=20. Итог для Агнессы — среднее ранение.
    2 раунд. Северин: атака 10+3=13, защита 8+1=9. Агнесса: атака 13+1-5=9, защита 13+3-5=11. Разошлись целыми.
    3 раунд. Северин: атака 19+3=22, защита 15+1=16. Агнесса: атака 5+1-5=1, защита 11+3-5=9. Итог для Агнессы — тяжёлое ранение.
    Агнесса проигрывает, Северин побеждает.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Северин], counters: {Северин: {light: 0, medium: 0, heavy: 0}, Агнесса: {light: 0, medium: 1, heavy: 1}}}

witch-mends-one:
  about: A witch heals a medium wound and the penalty lifts; sheets as a dashed list.
  paste: |
    Участники:
    – Изольда, человек, 27 лет. Сила +3, экипировка +1.
    – Конрад, человек, 38 лет. Сила +1, экипировка +3.
    При обозе есть ведьма (с админом согласовано).
    == Раунд 1 ==
    Изольда, атака: d20 = 9, +3, итого 12
    Изольда, защита: d20 = 4, +1, итого 5
    Конрад, атака: d20 = 15, +1, итого 16
    Конрад, защита: d20 = 18, +3, итого 21
    Итог: Изольда ранена средне.
    == Раунд 2 ==
    Изольда, атака: d20 = 7, -2, итого 5
    Изольда, защита: d20 = 16, -4, итого 12
    Конрад, атака: d20 = 5, +1, итого 6
    Конрад, защита: d20 = 11, +3, итого 14
    Итог: без ранений.
    Ведьма исцеляет Изольде среднее ранение.
    == Раунд 3 ==
    Изольда, атака: d20 = 12, +3, итого 15
    Изольда, защита: d20 = 17, +1, итого 18
    Конрад, атака: d20 = 16, +1, итого 17
    Конрад, защита: d20 = 6, +3, итого 9
    Итог: Конрад ранен средне.
    == Раунд 4 ==
    Изольда, атака: d20 = 17, +3, итого 20
    Изольда, защита: d20 = 5, +1, итого 6
    Конрад, атака: d20 = 13, -4, итого 9
    Конрад, защита: d20 = 4, -2, итого 2
    Итог: Конрад ранен тяжело.
    Поле осталось за Изольдой.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Изольда], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 1, heavy: 1}}}

elf-archer-home:
  about: An elf at home shoots with the bow's +5.
  paste: |
    Действующие лица
    Таурэль — эльфийка, в родном лесу. Сила: 3. Экипировка: 2.
    Годвин — человек, браконьер. Сила: 3. Экипировка: 4.
    Раунд 1
    Таурэль: атака (выстрел из лука) 3+9=12, защита 17+1=18
    Годвин: атака 15+1=16, защита 2+3=5
    Стрела задела ухо: у Годвина лёгкое ранение.
    Раунд 2
    Таурэль: атака (выстрел из лука) 9+9=18, защита 6+1=7
    Годвин: атака 11+1=12, защита 11+3=14
    У Таурэль лёгкое ранение, у Годвина среднее.
    Раунд 3
    Таурэль: атака (выстрел из лука) 15+9=24, защита 16+1=17
    Годвин: атака 9-4=5, защита 17-2=15
    У Годвина тяжёлое ранение.
    Победительница — Таурэль.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таурэль], counters: {Таурэль: {light: 1, medium: 0, heavy: 0}, Годвин: {light: 1, medium: 1, heavy: 1}}}

came-in-wounded:
  about: One fighter starts with a medium wound, and kneels.
  paste: |
    Йорг: человек, сила 3, экипировка 2, начинает бой с одним средним ранением (с прошлого эпизода).
    Матильда: человек, сила 3, экипировка 3, здорова.
    Раунд 1 | Йорг: атака 13−4=9, защита 12−7=5 | Матильда: атака 1+1=2, защита 5+1=6
    Раунд 2 | Йорг: атака 8−4=4, защита 17−7=10 | Матильда: атака 12+1=13, защита 18+1=19
    Йорг роняет топор, преклоняет колено и сдаётся. Матильда принимает сдачу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Матильда], counters: {Йорг: {light: 1, medium: 1, heavy: 0}, Матильда: {light: 0, medium: 0, heavy: 0}}}

caught-while-running:
  about: A failed flight gives a wound, and the fight goes on.
  paste: |
    Пьетро - вор, человек, сила 3, экипировка 2
    Хельга - капитан стражи, человек, сила 4, экипировка 4
    раунд 1
    Пьетро - атака 1+1=2 - защита 5-2=3
    Хельга - атака 11+3=14 - защита 17+3=20
    Пьетро легко ранен
    раунд 2
    Пьетро пытается сбежать - 4+1=5
    Хельга преследует - 12+3=15
    не убежал, Пьетро получает среднюю рану
    раунд 3
    Пьетро - атака 7-4=3 - защита 8-7=1
    Хельга - атака 20+3=23 - защита 14+3=17
    Пьетро тяжело ранен
    Хельга победила
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Хельга], counters: {Пьетро: {light: 1, medium: 1, heavy: 1}, Хельга: {light: 0, medium: 0, heavy: 0}}}

stats-in-the-footer:
  about: The sheets come last, in a footnote; class 3 armour lowers a medium wound.
  paste: |
    Эдмунд против Ровены, крыша ратуши
    Раунд 1
    Эдмунд: удар 7+1=8, блок 1+1=2
    Ровена: удар 12+3=15, блок 3-2=1
    Эдмунд получает среднее и тратит броню: остаётся лёгкое.
    Раунд 2
    Эдмунд: удар 11+1=12, блок 4-2=2
    Ровена: удар 1+3=4, блок 7-2=5
    Ровена получает лёгкое.
    Раунд 3
    Эдмунд: удар 19+1=20, блок 19-2=17
    Ровена: удар 2+3=5, блок 13-2=11
    Ровена получает тяжёлое.
    Выиграл Эдмунд.
    ____
    Для проверяющего: Эдмунд — человек, сила 3, экипировка 3 (на начало боя); Ровена — человек, сила 4, экипировка 2.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эдмунд], counters: {Эдмунд: {light: 1, medium: 0, heavy: 0}, Ровена: {light: 1, medium: 0, heavy: 1}}}

two-checks-one-round:
  about: An elf and a dwarf both abroad; one passes, one fails.
  paste: |
    Бой в людской столице, так что оба на чужбине.
    Эльф Илларэ: сила 3, экипировка 2.
    Гном Нори: сила 3, экипировка 4.
    ◆ РАУНД 1
    Илларэ: Атака 17+0=17; Защита 7+0=7
    Нори: Атака 9+3=12; Защита 18+2=20
    Илларэ — лёгкая рана.
    ◆ РАУНД 2
    Илларэ: Атака 13+0=13; Защита 16+0=16
    Нори: Атака 5+3=8; Защита 17+2=19
    ◆ РАУНД 3
    Илларэ: Неустойчивость 2 / 11 — успех
    Нори: Медлительность 14 / 9 — провал
    Илларэ: Атака 17+0=17; Защита 7+0=7
    Нори: Атака 4+3=7; Защита 7+2=9
    Нори — средняя рана, его броски не в счёт.
    ◆ РАУНД 4
    Илларэ: Атака 1+0=1; Защита 17+0=17
    Нори: Атака 10-2=8; Защита 13-3=10
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Илларэ: {light: 1, medium: 0, heavy: 0}, Нори: {light: 0, medium: 1, heavy: 0}}}

let-him-go-2:
  about: The runner is not pursued.
  paste: |
    Флориану 18 лет, он человек, сила 2, экипировка 3. Гуннару 40, он человек, сила 4, экипировка 4.
    Раунд 1. Флориан бьёт: 14-3=11, защищается: 2+1=3. Гуннар бьёт: 10+3=13, защищается: 17+3=20. Флориан легко ранен.
    Раунд 2. Флориан бьёт: 19-3=16, защищается: 3+1=4. Гуннар бьёт: 7+3=10, защищается: 20+3=23. Обошлось.
    Раунд 3. Флориан обращается в бегство: 20-3=17. Гуннар не преследует мальчишку.
    Победа за Гуннаром.
  known: asks
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гуннар], counters: {Флориан: {light: 1, medium: 0, heavy: 0}, Гуннар: {light: 0, medium: 0, heavy: 0}}}

mud-modifier:
  about: A game master's modifier with its reason.
  paste: |
    Роланд (люди, IV класс силы, V класс экипировки)
    Агнесса (люди, III класс силы, II класс экипировки)
    Раунд 1
    Роланд: атака 10+3=13, защита 10+5=15
    Агнесса: атака 4+1=5, защита 6-2=4
    Лёгкое у Агнессы.
    Раунд 2
    ГМ: Роланду -2 к атаке в этом раунде, потому что увяз в грязи.
    Роланд: атака 8+1=9 (-2 за грязь от ГМа), защита 5+5=10
    Агнесса: атака 3+1=4, защита 16-2=14
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Роланд: {light: 0, medium: 0, heavy: 0}, Агнесса: {light: 1, medium: 0, heavy: 0}}}

level-flight-escapes-2:
  about: The flight total equals the pursuit, so the runner escapes.
  paste: |
    Жанна ♀ человек, 21 год, сила 3, броня 2
    Оттокар ♂ человек, 52 года, сила 3, броня 4
    Раунд 1
    Жанна: ⚔ атака 6+1=7 🛡 защита 4-2=2
    Оттокар: ⚔ атака 11+1=12 🛡 защита 17+3=20
    Раунд 2
    Жанна: ⚔ атака 10+1=11 🛡 защита 7-2=5
    Оттокар: ⚔ атака 5+1=6 🛡 защита 2+3=5
    Раунд 3
    Жанна: отступаю с поля боя, бросок на побег 19+1=20
    Оттокар: бросаюсь в погоню 19+1=20
    Поровну, значит Жанна ушла.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Оттокар], counters: {Жанна: {light: 1, medium: 0, heavy: 0}, Оттокар: {light: 1, medium: 0, heavy: 0}}}

healer-on-both-sides:
  about: Each fighter has one medium wound healed.
  paste: |
    Персонажи (из темы учёта):
    Амадео ..... человек ..... сила 4 ..... экипировка 3
    Сольвейг ... человек ..... сила 4 ..... экипировка 3
    ▸ Раунд 1
    Амадео: атака [12]+3=15, защита [4]+1=5
    Сольвейг: атака [13]+3=16, защита [8]+1=9
    Оба получают по среднему ранению.
    Амадео пьёт эликсир ведьмы и излечивает среднее ранение.
    ▸ Раунд 2
    Амадео: атака [4]+3=7, защита [17]+1=18
    Сольвейг: атака [13]-2=11, защита [10]-4=6
    Жрица исцеляет среднее ранение Сольвейг.
    ▸ Раунд 3
    Амадео: атака [5]+3=8, защита [3]+1=4
    Сольвейг: атака [16]+3=19, защита [15]+1=16
    Амадео получает тяжёлое ранение.
    Бой выиграла Сольвейг.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сольвейг], counters: {Амадео: {light: 0, medium: 0, heavy: 1}, Сольвейг: {light: 0, medium: 0, heavy: 0}}}

mill-dam-protocol:
  about: A dry moderator's numbered minutes of a duel, with a medium wound and its penalty.
  paste: |
    ПРОТОКОЛ поединка на мельничной плотине

    Участники:
    1) Ансельм — человек, класс силы 4, класс экипировки 3.
    2) Тибо — человек, класс силы 3, класс экипировки 3.

    Раунд 1.
    1.1. Ансельм. Атака: 13 + 3 = 16. Защита: 7 + 1 = 8.
    1.2. Тибо. Атака: 11 + 1 = 12. Защита: 5 + 1 = 6.
    1.3. Тибо причинено ранение средней тяжести, Ансельму — лёгкое.

    Раунд 2.
    2.1. Ансельм. Атака: 4 + 3 = 7. Защита: 14 + 1 = 15.
    2.2. Тибо. Атака: 17 − 4 = 13. Защита: 10 − 4 = 6.
    2.3. Ранений нет.

    Раунд 3.
    3.1. Ансельм. Атака: 18 + 3 = 21. Защита: 9 + 1 = 10.
    3.2. Тибо. Атака: 8 − 4 = 4. Защита: 15 − 4 = 11.
    3.3. Тибо причинено тяжёлое ранение.

    Победителем признаётся Ансельм. Тема закрыта.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ансельм], counters: {Ансельм: {light: 1, medium: 0, heavy: 0}, Тибо: {light: 0, medium: 1, heavy: 1}}}

dwarf-abroad-stumbles-3:
  about: A dwarf away from home fails his check in round 3 and takes a light wound.
  paste: |
    Южный тракт, жара.
    Торгрим — гном, на чужбине, сила 3, экипировка 4.
    Амори — человек, сила 3, экипировка 3.

    Раунд 1
    Торгрим: нападение 10+3=13, защита 9+2=11
    Амори: нападение 7+1=8, защита 6+1=7
    Амори легко ранен.

    Раунд 2
    Торгрим: нападение 4+3=7, защита 15+2=17
    Амори: нападение 14+1=15, защита 11+1=12
    Без крови.

    Раунд 3
    Торгрим: Медлительность 16 и 5 — провал, нападение и защита 0
    Амори: нападение 11+1=12, защита 8+1=9
    Торгрим легко ранен. Борода в пыли, позор на весь клан.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торгрим: {light: 1, medium: 0, heavy: 0}, Амори: {light: 1, medium: 0, heavy: 0}}}

same-band-softens:
  about: Close defence twice, explained by a pedant in brackets.
  paste: |
    Учебный бой во дворе замка, но сталь боевая.
    Одо: раса человек, Сила — 3 класс, Экипировка — 3 класс.
    Мелисента: раса человек, Сила — 4 класс, Экипировка — 3 класс.

    Раунд 1
    Атака Одо: 13 (+1) = 14
    Защита Мелисенты: 10 (+1) = 11
    Атака Мелисенты: 5 (+3) = 8
    Защита Одо: 9 (+1) = 10
    Никто не ранен (14 и 11 лежат в одной категории, поэтому царапина снимается).

    Раунд 2
    Атака Одо: 2 (+1) = 3
    Защита Мелисенты: 18 (+1) = 19
    Атака Мелисенты: 15 (+3) = 18
    Защита Одо: 14 (+1) = 15
    Одо получает лёгкое ранение (а не среднее, категория опять одна).
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Одо: {light: 1, medium: 0, heavy: 0}, Мелисента: {light: 0, medium: 0, heavy: 0}}}

troll-under-his-mountain:
  about: A troll at home with every modifier listed, ending in round 2.
  paste: |
    Место: Клыкастый перевал, Север
    Урзуг, тролль (у себя дома), сила 3, экипировка 1
    Ланфранк, человек, сила 4, экипировка 4

    РАУНД 1
    Урзуг
    Атака: 10 + 1 (сила) + 5 (раса) = 16
    Защита: 14 - 5 (экипировка) + 5 (раса) = 14
    Ланфранк
    Атака: 8 + 3 (сила) = 11
    Защита: 6 + 3 (экипировка) = 9
    Дубина находит рёбра. У Ланфранка среднее ранение.

    РАУНД 2
    Урзуг
    Атака: 15 + 1 (сила) + 5 (раса) = 21
    Защита: 9 - 5 (экипировка) + 5 (раса) = 9
    Ланфранк
    Атака: 10 + 3 (сила) - 5 (рана) = 8
    Защита: 13 + 3 (экипировка) - 5 (рана) = 11
    У Ланфранка тяжёлое. УРЗУГ ПОБЕДИЛ. УРЗУГ ХОТЕТЬ ЕСТЬ.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Урзуг], counters: {Урзуг: {light: 0, medium: 0, heavy: 0}, Ланфранк: {light: 0, medium: 1, heavy: 1}}}

squire-rides-off:
  about: A wounded rider escapes his pursuer.
  paste: |
    Засада на Соляной дороге. Конрад (человек, сила 4, экипировка 4) против Пьетро (человек, сила 3, экипировка 2, верхом).

    Раунд 1.
    Конрад рубит наотмашь — атака 14+3=17, защита 7+3=10.
    Пьетро отбивается как умеет — атака 6+1=7, защита 10-2=8.
    Пьетро ранен, рана средняя.

    Раунд 2.
    Пьетро даёт шпоры и пытается бежать: 16 +1 сила -5 рана +5 конь = 17.
    Конрад бросается в погоню: 8+3=11.

    Пьетро ушёл. Победа остаётся за Конрадом, письмо — за Пьетро.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Конрад], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Пьетро: {light: 0, medium: 1, heavy: 0}}}

harpy-on-the-cliffs:
  about: A harpy at home needs no check in round 3; 19 against 18 is only medium.
  paste: |
    Северные утёсы.
    Келайно: гарпия, на родине; сила 3, экипировка 2 (в сумме атака +2, защита +1)
    Ирвин: человек; сила 3, экипировка 4 (атака +1, защита +3)

    ➤ Раунд 1
    Келайно ⚔ атака 5+2=7 🛡 защита 6+1=7
    Ирвин ⚔ атака 12+1=13 🛡 защита 9+3=12
    Келайно теряет пару перьев: лёгкое ранение.

    ➤ Раунд 2
    Келайно ⚔ атака 8+2=10 🛡 защита 17+1=18
    Ирвин ⚔ атака 14+1=15 🛡 защита 4+3=7
    Ран нет.

    ➤ Раунд 3
    Келайно ⚔ атака 17+2=19 🛡 защита 11+1=12
    Ирвин ⚔ атака 3+1=4 🛡 защита 15+3=18
    Ирвин получает среднее ранение, прямо как в примере из правил.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Келайно: {light: 1, medium: 0, heavy: 0}, Ирвин: {light: 0, medium: 1, heavy: 0}}}

gm-mud-modifier:
  about: A game master's stated -2 for mud is applied to one Attack.
  paste: |
    Рожер (человек, сила 4, экипировка 3) против Свена (человек, сила 3, экипировка 3)
    Ведёт ГМ.

    Раунд 1
    Рожер: атака 6+3=9, защита 12+1=13
    Свен: атака 8+1=9, защита 10+1=11
    Кружат по двору, присматриваются.

    Раунд 2
    ГМ: Рожер увяз в грязи, в этом раунде ему -2 к атаке.
    Рожер: атака 9+3-2=10 (-2 за грязь от ГМ), защита 4+1=5
    Свен: атака 13+1=14, защита 7+1=8
    Свен достаёт Рожера по предплечью, ранение лёгкое.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рожер: {light: 1, medium: 0, heavy: 0}, Свен: {light: 0, medium: 0, heavy: 0}}}

blow-by-blow-pairs-2:
  about: Each Attack is written against the Defence it meets.
  paste: |
    Арнульф (человек, сила 4, экипировка 4)
    Кассия (человек, сила 4, экипировка 2)

    Раунд 1
    Атака Арнульфа 9+3=12 против защиты Кассии 8-2=6 → Кассия получает лёгкое
    Атака Кассии 6+3=9 против защиты Арнульфа 10+3=13 → промах

    Раунд 2
    Атака Арнульфа 5+3=8 против защиты Кассии 15-2=13 → промах
    Атака Кассии 11+3=14 против защиты Арнульфа 4+3=7 → Арнульф получает лёгкое

    Раунд 3
    Атака Арнульфа 20+3=23 против защиты Кассии 12-2=10 → Кассия получает тяжёлое
    Атака Кассии 12+3=15 против защиты Арнульфа 14+3=17 → отбито

    Кассия без сознания, Арнульф победил.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Арнульф], counters: {Арнульф: {light: 1, medium: 0, heavy: 0}, Кассия: {light: 1, medium: 0, heavy: 1}}}

witch-heals-medium:
  about: A witch heals one medium wound and the penalty goes.
  paste: |
    Ивейн (человек, сила 4, экипировка 3) бьётся с Дагобертом (человек, сила 3, экипировка 3) на болотах.

    Раунд 1
    Ивейн: А 5+3=8, З 7+1=8
    Дагоберт: А 15+1=16, З 11+1=12
    Ивейн получает среднюю рану в бедро.

    Раунд 2
    Ивейн: А 9-2=7, З 17-4=13
    Дагоберт: А 8+1=9, З 6+1=7
    Ведьма исцеляет среднюю рану Ивейна.

    Раунд 3
    Ивейн: А 10+3=13, З 12+1=13
    Дагоберт: А 4+1=5, З 3+1=4
    Дагоберт получает лёгкую рану и громко требует такую же ведьму.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ивейн: {light: 0, medium: 0, heavy: 0}, Дагоберт: {light: 1, medium: 0, heavy: 0}}}

troll-stone-next-round-3:
  about: A troll abroad fails in round 3 and stands helpless in round 4.
  paste: |
    Мугр (тролль, в чужих краях, сила 3, экипировка 3) против Жерара (человек, сила 4, экипировка 4)

    = Раунд 1 =
    Мугр: атака 8+4=12; защита 13-1=12
    Жерар: атака 6+3=9; защита 4+3=7
    Жерар: лёгкое ранение.

    = Раунд 2 =
    Мугр: атака 3+4=7; защита 17-1=16
    Жерар: атака 10+3=13; защита 11+3=14

    = Раунд 3 =
    Мугр: бросок Окаменелости — 18 против 7, неудача
    Мугр: атака 5+4=9; защита 12-1=11
    Жерар: атака 5+3=8; защита 9+3=12

    = Раунд 4 =
    Мугр стоит столбом, атака и защита равны 0.
    Жерар: атака 17+3=20; защита 8+3=11
    Мугр: тяжёлое ранение. Жерар побеждает и долго выправляет зазубрины на мече.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Жерар], counters: {Жерар: {light: 1, medium: 0, heavy: 0}, Мугр: {light: 0, medium: 0, heavy: 1}}}

starts-already-wounded:
  about: A fighter carries a medium wound in from the last episode.
  paste: |
    Продолжение эпизода «Пожар в порту».
    Лоренцо (человек, сила 4, экипировка 3, начинает бой с одним средним ранением) против Гарета (человек, сила 3, экипировка 3)

    Раунд 1
    Лоренцо: атака 12+3-5=10, защита 16+1-5=12
    Гарет: атака 9+1=10, защита 8+1=9
    Дым ест глаза, оба бьют в пустоту.

    Раунд 2
    Лоренцо: атака 7+3-5=5, защита 9+1-5=5
    Гарет: атака 19+1=20, защита 11+1=12
    Тяжёлая рана у Лоренцо. Гарет выиграл.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гарет], counters: {Гарет: {light: 0, medium: 0, heavy: 0}, Лоренцо: {light: 0, medium: 1, heavy: 1}}}

dwarf-at-home-forge:
  about: A dwarf at home, sheets written as cards.
  paste: |
    Имя: Дурин Медный
    Раса: гном (на родине)
    Сила: 3 класс
    Экипировка: 4 класс

    Имя: Кларенс
    Раса: человек
    Сила: 4 класс
    Экипировка: 2 класс

    Раунд 1
    Дурин Медный — Атака 12+4=16, Защита 2+6=8
    Кларенс — Атака 10+3=13, Защита 9−2=7
    Раны: Кларенс — средняя, Дурин Медный — лёгкая.

    Раунд 2
    Дурин Медный — Атака 17+4=21, Защита 8+6=14
    Кларенс — Атака 13−2=11, Защита 15−7=8
    Раны: Кларенс — тяжёлая.

    Вор пойман у самого горна. Победитель: Дурин Медный.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дурин Медный], counters: {Дурин Медный: {light: 1, medium: 0, heavy: 0}, Кларенс: {light: 0, medium: 1, heavy: 1}}}

elf-passes-her-check:
  about: An elf abroad passes the round 3 check and lands a medium wound.
  paste: |
    Нимриэль (эльфийка, на чужой земле, сила 4, экипировка 3) и Оттон (человек, сила 3, экипировка 4)

    Раунд 1 ~
    Нимриэль танцует вокруг него с саблей: атака 7+2=9, защита 12+3=15
    Оттон сопит: атака 10+1=11, защита 8+3=11

    Раунд 2 ~
    Нимриэль: атака 10+2=12, защита 3+3=6
    Оттон: атака 13+1=14, защита 13+3=16
    Нимриэль отделалась лёгким порезом.

    Раунд 3 ~
    Нимриэль, проверка на Неустойчивость: 4 и 15, пройдена
    Нимриэль: атака 15+2=17, защита 11+3=14
    Оттон: атака 6+1=7, защита 5+3=8
    Оттону средняя рана. Так-то, жестянка :Р
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Нимриэль: {light: 1, medium: 0, heavy: 0}, Оттон: {light: 0, medium: 1, heavy: 0}}}

elven-archer:
  about: An elf at home adds 5 for a bow shot and ends it at once.
  paste: |
    Опушка Южного леса, браконьер попался.
    Фаэлон (эльф, на родине, сила 3, экипировка 2) против Дрого (человек, сила 3, экипировка 2)

    Раунд 1
    Фаэлон стреляет из лука. Атака: 12 +1 (сила) +3 (раса) +5 (лук) = 21. Защита: 10 -2 (броня) +3 (раса) = 11.
    Дрого кидается с рогатиной. Атака: 7 +1 (сила) = 8. Защита: 11 -2 (броня) = 9.

    Стрела входит под ключицу — Дрого тяжело ранен. Бой за Фаэлоном.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Фаэлон], counters: {Фаэлон: {light: 0, medium: 0, heavy: 0}, Дрого: {light: 0, medium: 0, heavy: 1}}}

knocked-out-and-taken:
  about: A knock-out followed by a successful capture.
  paste: |
    Обри (человек, сила 4, экипировка 4) против Казимира (человек, сила 3, экипировка 3), после битвы при Чёрной речке

    Раунд 1
    Обри: бросок атаки 17+3=20, бросок защиты 10+3=13
    Казимир: бросок атаки 9+1=10, бросок защиты 7+1=8
    Казимир получает тяжёлое ранение и валится с коня.

    Пленение
    Обри: бросок на пленение 15
    Казимир: бросок против пленения 6

    Слуги не успели. Казимир в плену, победа за Обри.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Обри], counters: {Обри: {light: 0, medium: 0, heavy: 0}, Казимир: {light: 0, medium: 0, heavy: 1}}}

no-sheets-consistent:
  about: No sheets; the bonuses stay steady and drop by 5 after a medium wound.
  paste: |
    анкеты на старом форуме остались, так что верьте на слово

    Раунд 1
    Лисандр нападает: 11+1=12. Лисандр обороняется: 6+3=9.
    Бертрада нападает: 13+3=16. Бертрада обороняется: 5+1=6.
    Ему средняя рана, ей лёгкая.

    Раунд 2
    Лисандр нападает: 12-4=8. Лисандр обороняется: 17-2=15.
    Бертрада нападает: 8+3=11. Бертрада обороняется: 10+1=11.
    Оба удара впустую.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лисандр: {light: 0, medium: 1, heavy: 0}, Бертрада: {light: 1, medium: 0, heavy: 0}}, also: [bonus-unverified]}
  known: asks

dwarf-slow-in-the-south-3:
  about: A dwarf away from home fails his check in round 3.
  paste: |
    Дело на южном тракте.
    Дурим (гном, на чужбине, сила 4, экипировка 4): атака +5, защита +2
    Рауль (человек, сила 3, экипировка 3): атака +1, защита +1

    — 1 раунд —
    Дурим: атака 3+5=8, защита 12+2=14
    Рауль: атака 11+1=12, защита 9+1=10
    пусто

    — 2 раунд —
    Дурим: атака 8+5=13, защита 9+2=11
    Рауль: атака 6+1=7, защита 5+1=6
    у Рауля лёгкая рана

    — 3 раунд —
    Дурим: бросок Медлительности 17 и 5. Провал, борода зацепилась, атака и защита по нулям
    Рауль: атака 15+1=16, защита 4+1=5
    у Дурима средняя рана

    — 4 раунд —
    Дурим: атака 20+5-5=20, защита 13+2-5=10
    Рауль: атака 7+1=8, защита 11+1=12
    Двадцатка!!! Рауль тяжело ранен, победил Дурим.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дурим], counters: {Дурим: {light: 0, medium: 1, heavy: 0}, Рауль: {light: 1, medium: 0, heavy: 1}}}

squire-rides-off-2:
  about: A wounded squire flees on horseback and gets away.
  paste: |
    Лесная дорога. Оруженосец Перрен (человек, сила 3, экипировка 3, верхом) нарвался на Ингвара (человек, сила 4, экипировка 3).

    Раунд 1
    Ингвар: атака — 12+3=15; защита — 14+1=15
    Перрен: атака — 9+1=10; защита — 6+1=7
    Перрен ранен, рана средняя.

    Раунд 2
    Перрен: да ну его. Пытаюсь сбежать верхом: 16+1-5+5=17
    Ингвар: бросаюсь в погоню: 8+3=11
    Ингвар: 11 против 17, куда уж мне. Ушёл, заяц.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ингвар], counters: {Перрен: {light: 0, medium: 1, heavy: 0}, Ингвар: {light: 0, medium: 0, heavy: 0}}}

statistician-at-the-lists:
  about: A player remarks on odds and averages beside his rolls.
  paste: |
    Бодуэн (человек, сила 4, экипировка 4) vs Гуннар (человек, сила 4, экипировка 3)

    Раунд 1.
    Бодуэн: атака 10+3=13, защита 11+3=14. Ровно по матожиданию, среднее у двадцатигранника 10,5.
    Гуннар: атака 5+3=8, защита 7+1=8. Зануда. Лёгкое мне.

    Раунд 2.
    Бодуэн: атака 1+3=4, защита 3+3=6. Шанс на единицу 5%, и вот она.
    Гуннар: атака 13+3=16, защита 18+1=19. Лучше бы 18 в атаку ушло!
    Бодуэн получает среднее ранение.

    Раунд 3.
    Бодуэн: атака 15-2=13, защита 9-2=7. Без штрафа было бы 18, между прочим.
    Гуннар: атака 17+3=20, защита 14+1=15. А это какой процент?)
    Бодуэн получает тяжёлое ранение. Выиграл Гуннар.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гуннар], counters: {Бодуэн: {light: 0, medium: 1, heavy: 1}, Гуннар: {light: 1, medium: 0, heavy: 0}}}
  known: asks

archer-of-the-south:
  about: An elf at home shoots her bow.
  paste: |
    Южный лес, опушка.
    Таэлин: эльфийка, дома, сила 3, экипировка 2.
    Боэмунд: человек, сила 4, экипировка 4.

    Раунд 1
    Таэлин: выстрел из лука, атака 4+1+3+5=13; защита 12-2+3=13
    Боэмунд: атака 7+3=10; защита 6+3=9
    Стрела чиркнула по щеке — у Боэмунда лёгкое ранение.

    Раунд 2
    Таэлин: ещё выстрел из лука, атака 14+1+3+5=23; защита 9-2+3=10
    Боэмунд: атака 5+3=8; защита 11+3=14
    У Боэмунда тяжёлое ранение. Таэлин победила.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таэлин], counters: {Таэлин: {light: 0, medium: 0, heavy: 0}, Боэмунд: {light: 1, medium: 0, heavy: 1}}}

mud-modifier-2:
  about: A game master's modifier with its reason, then a surrender.
  paste: |
    Поле после ливня. Сигизмунд (человек, сила 4, экипировка 4), Арман (человек, сила 3, экипировка 3).

    Раунд 1
    ГМ: Сигизмунд получает -2 к атаке в этом раунде, он увяз в грязи.
    Сигизмунд: атака 13+3-2 (грязь) = 14, защита 11+3=14
    Арман: атака 8+1=9, защита 5+1=6
    Арману — лёгкое.

    Раунд 2
    Сигизмунд: атака 14+3=17, защита 7+3=10
    Арман: атака 6+1=7, защита 9+1=10
    Арману — среднее.

    Арман снимает латную перчатку и сдаётся. Сигизмунд принимает сдачу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сигизмунд], counters: {Сигизмунд: {light: 0, medium: 0, heavy: 0}, Арман: {light: 1, medium: 1, heavy: 0}}}

troll-stone-next-round-4:
  about: A troll abroad fails his check and is stone in round 4.
  paste: |
    Ярмарочный бой, столица людей
    Хрумм — тролль, в чужих краях, сила 3, экипировка 2 (итого атака +4, защита −4)
    Джослин — человек, сила 3, экипировка 4 (атака +1, защита +3)

    Раунд 1
    Хрумм: атака 5+4=9, защита 17−4=13
    Джослин: атака 9+1=10, защита 8+3=11
    Раунд 2
    Хрумм: атака 9+4=13, защита 12−4=8
    Джослин: атака 4+1=5, защита 3+3=6
    Джослин легко ранен.
    Раунд 3
    Хрумм: проверка Окаменелости: 14 против 6, не прошёл
    Хрумм: атака 2+4=6, защита 19−4=15
    Джослин: атака 12+1=13, защита 10+3=13
    Раунд 4
    Хрумм стоит истуканом: атака 0, защита 0
    Джослин: атака 18+1=19, защита 7+3=10
    Тяжёлое ранение Хрумму. Приз забирает победитель — Джослин.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Джослин], counters: {Хрумм: {light: 0, medium: 0, heavy: 1}, Джослин: {light: 1, medium: 0, heavy: 0}}}

grumbling-old-soldier:
  about: An older player grumbles about each number; all right.
  paste: |
    Капитан Брандт (человек, 52 года, сила 3, экипировка 4) учит юнкера Флориана (человек, 18 лет, сила 2, экипировка 3).

    Раунд 1.
    Брандт. Атака: 4 + 1 = 5 (стыд и срам). Защита: 12 + 3 = 15 (сойдёт).
    Флориан. Атака: 17 - 3 = 14 (ещё бы 2 и пробил!). Защита: 9 + 1 = 10.

    Раунд 2.
    Брандт. Атака: 12 + 1 = 13 (в мои годы и 12 за счастье). Защита: 6 + 3 = 9.
    Флориан. Атака: 8 - 3 = 5 (ненавижу свой минус три). Защита: 5 + 1 = 6.
    Флориан получает лёгкое ранение.

    Раунд 3.
    Брандт. Атака: 19 + 1 = 20 (вот так, молодой человек). Защита: 10 + 3 = 13.
    Флориан. Атака: 13 - 3 = 10. Защита: 11 + 1 = 12.
    Флориан получает тяжёлое ранение. Победил Брандт. С уважением ко всем читавшим.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Брандт], counters: {Брандт: {light: 0, medium: 0, heavy: 0}, Флориан: {light: 1, medium: 0, heavy: 1}}}
  known: asks

elf-passes-her-check-2:
  about: An elf abroad passes her check; a player thinks aloud about armour and declines.
  paste: |
    Северная застава
    Мириэль ~ эльфийка, на чужбине, сила 4, экипировка 2 ~ атака +2, защита 0
    Хальвдан ~ человек, сила 3, экипировка 3 ~ атака +1, защита +1

    ✦ Раунд 1
    Мириэль: атака 11+2=13, защита 15+0=15
    Хальвдан: атака 10+1=11, защита 6+1=7
    Хальвдан: лёгкая. доспех тратить не буду, поберегу

    ✦ Раунд 2
    Мириэль: атака 4+2=6, защита 9+0=9
    Хальвдан: атака 7+1=8, защита 12+1=13

    ✦ Раунд 3
    Мириэль: Неустойчивость — 3 и 16, устояла, фух
    Мириэль: атака 15+2=17, защита 13+0=13
    Хальвдан: атака 2+1=3, защита 8+1=9
    Хальвдан получает среднюю рану.

    Продолжение следует~
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мириэль: {light: 0, medium: 0, heavy: 0}, Хальвдан: {light: 1, medium: 1, heavy: 0}}}

flight-fails:
  about: A man on foot tries to run and is cut down.
  paste: |
    Переулок за ратушей.
    Воришка Тилль (человек, сила 3, экипировка 2), стражник Клаус (человек, сила 4, экипировка 3).

    Раунд 1
    Тилль: атака 6+1=7, защита 8-2=6
    Клаус: атака 9+3=12, защита 10+1=11
    Тилль получил лёгкое ранение.

    Раунд 2
    Тилль: бегство, 5+1=6. ноги, мои ноги, почему пять
    Клаус: преследую и бью, 18+3=21
    Тилль получил тяжёлое ранение. Клаус победил.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Клаус], counters: {Тилль: {light: 1, medium: 0, heavy: 1}, Клаус: {light: 0, medium: 0, heavy: 0}}}

dwarf-reminded-of-check:
  about: A dwarf abroad is reminded of his third-round check and fails it.
  paste: |
    Двалин (гном, на чужбине, сила 3, экипировка 4) против Матьё (человек, сила 3, экипировка 3)

    Раунд 1
    Двалин: Держись, длинноногий! Атака 10+3=13, защита 12+2=14
    Матьё: атака 8+1=9, защита 7+1=8. Зацепил, у меня лёгкое.
    Раунд 2
    Двалин: атака 3+3=6, защита 15+2=17
    Матьё: атака 13+1=14, защита 10+1=11. Ты как стена.
    Раунд 3
    Ведущий: Двалин, вы не дома, не забудьте про проверку.
    Двалин: Помню, помню. Медлительность: 16 и 5. Тьфу, провалил.
    Матьё: атака 15+1=16, защита 4+1=5
    Ведущий: Двалин, получаете среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Двалин: {light: 0, medium: 1, heavy: 0}, Матьё: {light: 1, medium: 0, heavy: 0}}}

ride-away-from-you:
  about: A wounded rider flees in the first person and outruns the chase.
  paste: |
    Конрад (человек, сила 4, экипировка 4) против Жоффруа (человек, сила 4, экипировка 3)

    Раунд 1
    Конрад: Ты ответишь за сожжённый хутор. Атака 15+3=18, защита 12+3=15
    Жоффруа: Атака 7+3=10, защита 8+1=9. Среднее, чёрт бы тебя побрал.

    Раунд 2
    Жоффруа: Я разворачиваю коня и бегу. Бегство верхом: 13+3=16
    Конрад: Гонюсь за тобой! Погоня: 6+3=9
    Арбитр: Жоффруа ушёл. Победа остаётся за Конрадом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Конрад], counters: {Жоффруа: {light: 0, medium: 1, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 0}}}

healer-please-bandage:
  about: A player asks for bandaging and declares it after two light wounds.
  paste: |
    Йорг (человек, сила 3, экипировка 2), Селеста (человек, сила 3, экипировка 3)

    Раунд 1
    Селеста: атака 11+1=12 / защита 14+1=15
    Йорг: атака 8+1=9 / защита 6-2=4, царапнула ты меня
    Раунд 2
    Селеста: атака 13+1=14 / защита 5+1=6
    Йорг: атака 12+1=13 / защита 10-2=8
    Йорг: мастер, а мой лекарь рядом стоит?
    Мастер: Рядом, разрешаю.
    Йорг: тогда лекарь перевязывает мне все лёгкие раны
    Раунд 3
    Селеста: атака 2+1=3 / защита 16+1=17. а мне бинтика не найдётся?
    Йорг: атака 9+1=10 / защита 13-2=11. самим мало
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Йорг: {light: 0, medium: 0, heavy: 0}, Селеста: {light: 1, medium: 0, heavy: 0}}}

mud-modifier-3:
  about: The game master imposes a stated mud penalty on one fighter.
  paste: |
    Рейнар (человек, сила 4, экипировка 3) против Агнессы (человек, сила 3, экипировка 3)

    Раунд 1
    Рейнар: атака 6+3=9, защита 13+1=14
    Агнесса: атака 10+1=11, защита 12+1=13. Я отступаю к кочкам и заманиваю тебя в топь.

    Раунд 2
    ГМ: Рейнар, ты увяз по колено: в этом раунде тебе -2 к защите за грязь.
    Рейнар: Жестокий вы. Атака 5+3=8, защита 8+1-2=7
    Агнесса: атака 13+1=14, защита 9+1=10
    ГМ: Рейнар, у тебя лёгкая рана. Выбирайся на сухое.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рейнар: {light: 1, medium: 0, heavy: 0}, Агнесса: {light: 0, medium: 0, heavy: 0}}}

three-scratches-penalty:
  about: The opponent reminds a player of the -3 after his third light wound.
  paste: |
    Дагмар (человек, сила 3, экипировка 4) против Перрена (человек, сила 3, экипировка 2)

    Дагмар: 1 раунд. атк 11+1=12, защ 13+3=16
    Перрен: атк 9+1=10, защ 7-2=5. раз царапина
    Дагмар: 2 раунд. атк 13+1=14, защ 10+3=13
    Перрен: атк 4+1=5, защ 11-2=9. два царапина
    Дагмар: 3 раунд. атк 10+1=11, защ 16+3=19
    Перрен: атк 15+1=16, защ 5-2=3. ты меня шинкуешь как капусту
    Дагмар: у тебя уже три лёгких, не забудь теперь вычитать тройку
    Дагмар: 4 раунд. атк 6+1=7, защ 9+3=12
    Перрен: не забыл. атк 12-2=10, защ 14-5=9
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 3, medium: 0, heavy: 0}, Дагмар: {light: 0, medium: 0, heavy: 0}}}

elf-passes-check:
  about: An elf abroad asks how the check works and passes it.
  paste: |
    Илварис (эльф, на чужбине, сила 4, экипировка 3) против Гуннара (человек, сила 3, экипировка 3)

    Раунд 1
    Илварис: атака 6+2=8, защита 12+3=15
    Гуннар: атака 13+1=14, защита 9+1=10. Стой на месте, остроухий!
    Раунд 2
    Илварис: атака 9+2=11, защита 8+3=11
    Гуннар: атака 5+1=6, защита 15+1=16
    Раунд 3
    Илварис: мастер, мне сейчас два кубика кидать, так?
    Мастер: Так. Если первый окажется больше, у тебя нули.
    Илварис: неустойчивость 4 и 17, устоял. атака 14+2=16, защита 10+3=13
    Гуннар: атака 7+1=8, защита 6+1=7. Получаю среднюю, заслужил.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Илварис: {light: 0, medium: 0, heavy: 0}, Гуннар: {light: 0, medium: 1, heavy: 0}}}

flight-fails-caught:
  about: A runner on foot fails to escape and takes the pursuer's blow.
  paste: |
    Вальтер (человек, сила 4, экипировка 3) против Лукаша (человек, сила 3, экипировка 2)
    Раунд 1
    Вальтер: Верни кошелёк, и я забуду твоё лицо. Атака 9+3=12, защита 12+1=13
    Лукаш: Какой кошелёк? Атака 6+1=7, защита 7-2=5. Ай, лёгкое.
    Раунд 2
    Лукаш: Пытаюсь сбежать через рынок. Бегство 5+1=6
    Вальтер: Не уйдёшь. Погоня 13+3=16
    Мастер: Лукаш, тебя догнали, получаешь среднее ранение. Что делаешь дальше?
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лукаш: {light: 1, medium: 1, heavy: 0}, Вальтер: {light: 0, medium: 0, heavy: 0}}}

stone-next-round-2:
  about: A troll abroad fails his check and the game master tells him what follows.
  paste: |
    Угрюм (тролль, на чужбине, сила 3, экипировка 3) против Клариссы (человек, сила 3, экипировка 4)

    Раунд 1
    Угрюм: моя тебя стукать. атака 8+4=12, защита 13-1=12
    Кларисса: атака 7+1=8, защита 4+3=7. Стукнул, лёгкое.
    Раунд 2
    Угрюм: атака 2+4=6, защита 16-1=15
    Кларисса: атака 11+1=12, защита 12+3=15
    Раунд 3
    Угрюм: окаменелость 18 и 7. атака 5+4=9, защита 12-1=11
    Кларисса: атака 6+1=7, защита 9+3=12
    ГМ: Угрюм, ты каменеешь, следующий раунд стоишь столбом.
    Раунд 4
    Кларисса: Прости, но такой случай я не упущу. Атака 16+1=17, защита 8+3=11
    ГМ: Угрюм, тебе среднее.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Угрюм: {light: 0, medium: 1, heavy: 0}, Кларисса: {light: 1, medium: 0, heavy: 0}}}

dwarf-in-the-south:
  about: A dwarf abroad fails his check in round 3 and is wounded; right.
  paste: |
    Торвин (гном, на чужбине, сила 4, экипировка 4) против Рауля (человек, сила 3, экипировка 3)
    У гнома выходит +5 в атаке и +2 в защите, я пересчитал дважды.

    Раунд 1
    Торвин — атк 4+5=9, защ 9+2=11
    Рауль — атк 7+1=8, защ 12+1=13

    Раунд 2
    Торвин — атк 9+5=14, защ 10+2=12
    Рауль — атк 4+1=5, защ 6+1=7
    У Рауля лёгкая рана.

    Раунд 3
    Торвин — медлительность: 17 и 5, провал, атака и защита по нулям
    Рауль — атк 15+1=16, защ 8+1=9
    У Торвина средняя рана. Проклятая жара, бороду хоть выжимай.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торвин: {light: 0, medium: 1, heavy: 0}, Рауль: {light: 1, medium: 0, heavy: 0}}}

milanese-plate-holds:
  about: Class 5 armour cancels a heavy wound and drops a class; right.
  paste: |
    Лоренцо ди Вальи, далее просто Лоренцо. Считаю я, если что — пинайте.
    Лоренцо: человек, сила 3, доспех 5.
    Вульфрик: человек, сила 5, доспех 2.

    ~ Раунд 1 ~
    Лоренцо: нападение 7 (+1) = 8, оборона 4 (+5) = 9
    Вульфрик: нападение 17 (+5) = 22, оборона 14 (-2) = 12
    Сноска: Лоренцо задействует свойство доспеха, удар полностью поглощён.

    ~ Раунд 2 ~
    Лоренцо: нападение 15 (+1) = 16, оборона 12 (+3) = 15
    Вульфрик: нападение 6 (+5) = 11, оборона 8 (-2) = 6
    Вульфрику достаётся среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лоренцо: {light: 0, medium: 0, heavy: 0}, Вульфрик: {light: 0, medium: 1, heavy: 0}}}

troll-under-own-bridge:
  about: A troll at home ends it in two rounds; right.
  paste: |
    Северный перевал
    > Угрюм, тролль, на родине. Сила 4 (+3), экипировка 1 (-5), раса +5/+5
    > Ансельм, человек. Сила 4 (+3), экипировка 4 (+3)

    раунд 1
    Угрюм: атака 2+3+5=10, защита 14-5+5=14
    Ансельм: атака 10+3=13, защита 12+3=15
    УГРЮМ НЕ ПОПАЛ. УГРЮМ ГРУСТНЫЙ

    раунд 2
    Угрюм: атака 16+3+5=24, защита 9-5+5=9
    Ансельм: атака 5+3=8, защита 9+3=12
    Ансельм тяжело ранен и теряет сознание.

    Победил Угрюм. УГРЮМ ВЕСЁЛЫЙ
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Угрюм], counters: {Угрюм: {light: 0, medium: 0, heavy: 0}, Ансельм: {light: 0, medium: 0, heavy: 1}}}

courier-gallops-off-2:
  about: A mounted courier escapes his pursuer; right.
  paste: |
    Перехват гонца
    Матье (человек, сила 3, экипировка 2, верхом)
    Гримольд (человек, сила 4, экипировка 3)

    Раунд 1.
    Матье отмахивается плетью: атака 5+1=6, защита 10-2=8.
    Гримольд достаёт его кончиком меча: атака 9+3=12, защита 10+1=11.
    Матье легко ранен.

    Раунд 2.
    Письмо дороже чести.
    Матье пытается сбежать на коне: 12+1+5=18.
    Гримольд бросается в погоню: 8+3=11.
    Матье ушёл, поле осталось за Гримольдом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гримольд], counters: {Матье: {light: 1, medium: 0, heavy: 0}, Гримольд: {light: 0, medium: 0, heavy: 0}}}

three-mediums-slowly:
  about: Three medium wounds with growing penalties; right.
  paste: |
    Дуэль за честь леди Элейны

    Бойцы:
    • Гавейн (человек, 28 лет) — Сила V, Экипировка IV
    • Лотарь (человек, 41 год) — Сила III, Экипировка III

    Раунд 1
    • Гавейн: ⚔️ атака 10+5=15 🛡 защита 11+3=14
    • Лотарь: ⚔️ атака 8+1=9 🛡 защита 7+1=8
    → Лотарь: среднее ранение

    Раунд 2
    • Гавейн: ⚔️ атака 12+5=17 🛡 защита 7+3=10
    • Лотарь: ⚔️ атака 11-4=7 🛡 защита 8-4=4
    → Лотарь: второе среднее ранение

    Раунд 3
    • Гавейн: ⚔️ атака 11+5=16 🛡 защита 9+3=12
    • Лотарь: ⚔️ атака 12-9=3 🛡 защита 11-9=2
    → Лотарь: третье среднее, выбывает

    🏆 Гавейн
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гавейн], counters: {Гавейн: {light: 0, medium: 0, heavy: 0}, Лотарь: {light: 0, medium: 3, heavy: 0}}}

elf-archer-on-the-wall-2:
  about: An elf abroad shoots her bow with +5; right.
  paste: |
    Нимуэ (эльфийка, не дома, сила 3, экипировка 2) против Хагена (человек, сила 4, экипировка 3)

    Раунд 1
    Нимуэ стреляет из лука: атака 12+5=17, защита 13+0=13
    Хаген: атака 5+3=8, защита 8+1=9
    Стрела входит под ключицу, у Хагена среднее ранение.

    Раунд 2
    Он уже рядом, приходится браться за нож.
    Нимуэ: атака 9+0=9, защита 12+0=12
    Хаген: атака 8-2=6, защита 11-4=7
    Обошлось без ран.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Нимуэ: {light: 0, medium: 0, heavy: 0}, Хаген: {light: 0, medium: 1, heavy: 0}}}

mail-shirt-softens:
  about: Class 3 armour lowers a medium wound to light; right.
  paste: |
    Жерар против Мстивоя
    анкеты: Жерар — человек, сила 3, экипировка 3; Мстивой — человек, сила 4, экипировка 3

    /раунд 1/
    Жерар: атака (6+1) 7, защита (8+1) 9
    Мстивой: атака (13+3) 16, защита (13+1) 14
    Жерар: пускаю в ход свойство брони, вместо средней раны будет лёгкая. Прощай, кольчужка

    /раунд 2/
    Жерар: атака (11+1) 12, защита (15-2) 13
    Мстивой: атака (6+3) 9, защита (5+1) 6
    Мстивой легко ранен
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жерар: {light: 1, medium: 0, heavy: 0}, Мстивой: {light: 1, medium: 0, heavy: 0}}}

slippery-deck-modifier-2:
  about: A game master's stated modifier; right.
  paste: |
    Абордаж «Чайки»
    Бьорн (человек, сила 4, экипировка 3) против Аделины (человек, сила 3, экипировка 3)

    Раунд 1
    ГМ: Бьорну -2 к атаке за скользкую палубу.
    Бьорн: атака 8+3-2=9 (скользкая палуба), защита 7+1=8
    Аделина: атака 12+1=13, защита 13+1=14
    ГМ: Бьорн получает лёгкое ранение. Следующая волна через пост, держитесь за ванты.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бьорн: {light: 1, medium: 0, heavy: 0}, Аделина: {light: 0, medium: 0, heavy: 0}}}

blow-against-block:
  about: Each attack is set against the other's defence; right.
  paste: |
    Вильгельм (сила 4, экипировка 3) — Асмунд (сила 3, экипировка 4). Люди.

    Раунд 1
    Атака Вильгельма 14+3=17 против защиты Асмунда 12+3=15 — одна категория, поэтому лёгкое ранение.
    Атака Асмунда 8+1=9 против защиты Вильгельма 11+1=12 — отбито.

    Раунд 2
    Атака Вильгельма 8+3=11 против защиты Асмунда 10+3=13 — отбито.
    Атака Асмунда 15+1=16 против защиты Вильгельма 7+1=8 — среднее ранение.

    На текущий момент: у Вильгельма 1 среднее, у Асмунда 1 лёгкое.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вильгельм: {light: 0, medium: 1, heavy: 0}, Асмунд: {light: 1, medium: 0, heavy: 0}}}

limping-from-last-scene:
  about: A fighter starts with a medium wound; right.
  paste: |
    Продолжение после засады.
    Эдмунд (человек, сила 4, экипировка 3) начинает бой с одним средним ранением.
    Сабина (человек, сила 3, экипировка 2) свежая.

    Раунд 1
    Эдмунд: атака 11 +3 сила -5 рана = 9, защита 11 +1 броня -5 рана = 7
    Сабина: атака 7 +1 сила = 8, защита 13 -2 броня = 11

    Раунд 2
    Эдмунд: атака 7 +3 сила -5 рана = 5, защита 10 +1 броня -5 рана = 6
    Сабина: атака 19 +1 сила = 20, защита 12 -2 броня = 10

    Эдмунд падает с тяжёлой раной, бой выигрывает Сабина. Добивать не буду, не переживай)
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сабина], counters: {Эдмунд: {light: 0, medium: 1, heavy: 1}, Сабина: {light: 0, medium: 0, heavy: 0}}}

peasant-with-a-flail:
  about: A class 1 peasant with negative totals is felled; right.
  paste: |
    Бунт в Нижних Выселках
    Фома, мужик с цепом (человек, сила 1, экипировка 1)
    Аларих, сборщик податей (человек, сила 4, экипировка 4)

    Раунд 1
    Фома: атака 7-10=-3 (да, минус три), защита 11-5=6
    Аларих: атака 10+3=13, защита 8+3=11
    Фома получает лёгкое.

    Раунд 2
    Фома: атака 14-10=4, защита 4-5=-1
    Аларих: атака 18+3=21, защита 13+3=16
    Фома получает тяжёлое и лежит в лопухах.

    Аларих одерживает победу. Революция откладывается.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аларих], counters: {Фома: {light: 1, medium: 0, heavy: 1}, Аларих: {light: 0, medium: 0, heavy: 0}}}

declines-the-armour:
  about: A baron keeps his armour unspent and takes the penalty; right.
  paste: |
    Гумберт (человек; класс силы — 3, класс брони — 4)
    Ядвига (человек; класс силы — 4, класс брони — 2)

    Раунд 1.
    Бросок атаки Гумберта: 7+1=8. Бросок защиты Гумберта: 7+3=10.
    Бросок атаки Ядвиги: 14+3=17. Бросок защиты Ядвиги: 16-2=14.
    Гумберт получает ранение средней тяжести.
    Ядвига: доспех тратить будешь?
    Гумберт: нет, доспех не использую, он фамильный.

    Раунд 2.
    Бросок атаки Гумберта: 11+1-5=7. Бросок защиты Гумберта: 15+3-5=13.
    Бросок атаки Ядвиги: 8+3=11. Бросок защиты Ядвиги: 11-2=9.
    Новых ран нет.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гумберт: {light: 0, medium: 1, heavy: 0}, Ядвига: {light: 0, medium: 0, heavy: 0}}}

third-scratch-penalty-kept:
  about: A running tally of light wounds, with -3 arriving after the third.
  paste: |
    Учебный бой: Бодуэн (человек; сила 3; экипировка 4) — Тибо (человек; сила 3; экипировка 2)

    Раунд 1
    Бодуэн бьёт на 12 (11+1), закрывается на 14 (11+3).
    Тибо бьёт на 8 (7+1), закрывается на 5 (7−2).
    Тибо получает лёгкое ранение, первое. Штрафа пока нет.
    Раунд 2
    Бодуэн бьёт на 14 (13+1), закрывается на 9 (6+3).
    Тибо бьёт на 6 (5+1), закрывается на 8 (10−2).
    Тибо получает лёгкое, второе по счёту.
    Раунд 3
    Бодуэн бьёт на 11 (10+1), закрывается на 18 (15+3).
    Тибо бьёт на 15 (14+1), закрывается на 2 (4−2).
    Третье лёгкое у Тибо. Вот теперь включается −3, но только с четвёртого раунда.
    Раунд 4
    Бодуэн бьёт на 13 (12+1), закрывается на 12 (9+3).
    Тибо бьёт на 10 (12+1−3), закрывается на 7 (12−2−3).
    Ещё одно лёгкое у Тибо.

    Всего на сейчас: у Тибо четыре лёгких, у Бодуэна ран нет. Из строя выводят шесть, так что бой продолжается.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Тибо: {light: 4, medium: 0, heavy: 0}}}

dwarf-abroad-stumbles-4:
  about: A dwarf away from home fails the round-3 check and is wounded at zero defence.
  paste: |
    Торгрим (гном, на чужбине, сила 3, экипировка 4) против Эсташа (человек, сила 4, экипировка 3)
    Для ясности: гном вдали от гор имеет +2 к нападению и −1 к защите, это уже учтено в бонусах.

    Раунд 1
    Торгрим: атака — на кости 10, бонус +3, итог 13; защита — на кости 14, бонус +2, итог 16.
    Эсташ: атака — на кости 9, бонус +3, итог 12; защита — на кости 7, бонус +1, итог 8.
    Эсташ легко ранен.

    Раунд 2
    Торгрим: атака — на кости 4, бонус +3, итог 7; защита — на кости 12, бонус +2, итог 14.
    Эсташ: атака — на кости 11, бонус +3, итог 14; защита — на кости 10, бонус +1, итог 11.
    14 на 14: при равенстве прав защищающийся. Без ран.

    Раунд 3
    Торгрим проверяет Медлительность: 16 и 5. Первый кубик больше, провал, его атака и защита в этом раунде равны нулю.
    Эсташ: атака — на кости 13, бонус +3, итог 16; защита — на кости 2, бонус +1, итог 3.
    Торгрим получает среднюю рану.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торгрим: {light: 0, medium: 1, heavy: 0}, Эсташ: {light: 1, medium: 0, heavy: 0}}}

both-over-nineteen:
  about: Both totals are in the top band, so heavy drops to medium; then a surrender.
  paste: |
    Кларисса (человек, сила 5, экипировка 3) против Бруно (человек, сила 3, экипировка 5)

    Раунд 1
    Атака Клариссы: выпало 18, прибавляем 5, получаем 23.
    Защита Бруно: выпало 15, прибавляем 5, получаем 20.
    Само по себе 23 означало бы тяжёлую рану. Но защита тоже в верхней полосе, так что Бруно отделывается средней.
    Атака Бруно: выпало 12, прибавляем 1, получаем 13.
    Защита Клариссы: выпало 16, прибавляем 1, получаем 17.
    Отбито.

    Раунд 2
    Бруно сдаётся и протягивает латную перчатку. Бросок для этого не нужен.
    Кларисса принимает сдачу.

    Победа за Клариссой.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Кларисса], counters: {Кларисса: {light: 0, medium: 0, heavy: 0}, Бруно: {light: 0, medium: 1, heavy: 0}}}

elf-at-home-with-bow:
  about: An elf at home shoots; every part of the bonus is itemised.
  paste: |
    Аэрин (эльф, на родине, сила 3, экипировка 2) против Конрада (человек, сила 4, экипировка 4)

    Раунд 1
    Аэрин стреляет из лука: 7 + 1 (сила) + 3 (родной лес) + 5 (лук) = 16
    Аэрин уклоняется: 13 − 2 (экипировка) + 3 (родной лес) = 14
    Конрад атакует: 8 + 3 (сила) = 11
    Конрад защищается: 6 + 3 (экипировка) = 9
    Стрела даёт среднюю рану Конраду. Аэрин не задета.

    Раунд 2
    Аэрин стреляет из лука: 12 + 1 (сила) + 3 (родной лес) + 5 (лук) = 21
    Аэрин уклоняется: 9 − 2 (экипировка) + 3 (родной лес) = 10
    Конрад атакует: 10 + 3 (сила) − 5 (рана) = 8
    Конрад защищается: 14 + 3 (экипировка) − 5 (рана) = 12
    Конрад тяжело ранен и падает. Проверку Неустойчивости эльфийка дома не бросает, да и не дошло до неё. Победила Аэрин.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэрин], counters: {Аэрин: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 1, heavy: 1}}}

mud-modifier-with-reason:
  about: A master's stated modifier for mud, and a light wound cancelled by close defence.
  paste: |
    Лионель (человек, сила 4, экипировка 4) против Хильды (человек, сила 4, экипировка 3). Берег после ливня.

    Раунд 1
    Лионель: кость атаки показывает 11, +3, итого 14. Кость защиты показывает 9, +3, итого 12.
    Хильда: кость атаки показывает 6, +3, итого 9. Кость защиты показывает 11, +1, итого 12.
    ГМ: 14 против 12. Пробил, но оба числа из 11–14, а ступенью ниже лёгкой раны ничего нет. Хильда цела.

    Раунд 2
    ГМ: Хильда стоит по колено в грязи, в этом раунде ей −2 к защите.
    Лионель: кость атаки показывает 10, +3, итого 13. Кость защиты показывает 14, +3, итого 17.
    Хильда: кость атаки показывает 12, +3, итого 15. Кость защиты показывает 8, +1, −2 за грязь, итого 7.
    ГМ: теперь Хильда получает лёгкую рану. Её собственный удар отбит.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лионель: {light: 0, medium: 0, heavy: 0}, Хильда: {light: 1, medium: 0, heavy: 0}}}

healer-lifts-the-five:
  about: One medium wound is healed and the master says when the penalty lifts.
  paste: |
    Севрин (человек, сила 4, экипировка 3) против Гастона (человек, сила 4, экипировка 3)

    Раунд 1
    Севрин: на удар 5+3=8, на защиту 6+1=7
    Гастон: на удар 14+3=17, на защиту 10+1=11
    Севрин получает среднюю рану.

    Раунд 2
    Севрин: на удар 9+3-5=7, на защиту 17+1-5=13
    Гастон: на удар 6+3=9, на защиту 12+1=13
    Оба мимо.
    Ведьма исцеляет Севрину среднюю рану. Такое разрешено раз за бой; штраф уходит с третьего раунда.

    Раунд 3
    Севрин: на удар 10+3=13, на защиту 14+1=15
    Гастон: на удар 8+3=11, на защиту 3+1=4
    Гастон получает лёгкую рану.
    Сводка: Севрин здоров, у Гастона одна лёгкая.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Севрин: {light: 0, medium: 0, heavy: 0}, Гастон: {light: 1, medium: 0, heavy: 0}}}

harpy-passes-her-check:
  about: A harpy abroad passes the third-round check; the master explains why.
  paste: |
    Келайно (гарпия, вдали от дома, сила 4, экипировка 2) против Бертольда (человек, сила 3, экипировка 3)

    Раунд 1
    Келайно: когти (атака) 8+1=9, уворот (защита) 15-1=14
    Бертольд: копьё (атака) 11+1=12, щит (защита) 10+1=11
    Чисто у обоих.

    Раунд 2
    Келайно: когти (атака) 5+1=6, уворот (защита) 7-1=6
    Бертольд: копьё (атака) 12+1=13, щит (защита) 4+1=5
    Келайно получает лёгкую. Бертольд хоть и пропустил, но шестёркой не ранят.

    Раунд 3
    Келайно, Неустойчивость: первый кубик 4, второй 17. Первый не больше второго, значит, держится в воздухе.
    Келайно: когти (атака) 16+1=17, уворот (защита) 13-1=12
    Бертольд: копьё (атака) 9+1=10, щит (защита) 8+1=9
    Бертольд получает среднюю.
    Итого по ранам: Келайно — 1 лёгкая, Бертольд — 1 средняя.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Келайно: {light: 1, medium: 0, heavy: 0}, Бертольд: {light: 0, medium: 1, heavy: 0}}}
  known: asks

rider-gets-away:
  about: A wounded rider flees; the master spells out the horse and the wound.
  paste: |
    Гонтран (человек, сила 4, экипировка 4) против Филиппа (человек, сила 4, экипировка 2)

    Раунд 1
    Гонтран кладёт в атаку 13 и свои +3, это 16; в защиту 11 и свои +3, это 14.
    Филипп кладёт в атаку 7 и свои +3, это 10; в защиту 10 и свои −2, это 8.
    Филипп получает среднюю рану.

    Раунд 2
    Филипп пытается бежать верхом: 14 +3 за силу −5 за рану +5 за коня = 17.
    Гонтран бросается в погоню: 9+3=12.
    Беглецу хватило бы и равного результата, а тут больше. Филипп ушёл, поле и победа остаются за Гонтраном.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гонтран], counters: {Гонтран: {light: 0, medium: 0, heavy: 0}, Филипп: {light: 0, medium: 1, heavy: 0}}}

blow-by-blow-with-arrows:
  about: Each attack is set beside the defence it meets, with the band in brackets.
  paste: |
    Эдмунд (человек, сила 4, экипировка 3) ⚔ Корвин (человек, сила 4, экипировка 4)

    Раунд 1
    Атака Эдмунда 15+3=18 против защиты Корвина 13+3=16 → полоса общая (15–18), рана смягчается, Корвин получает лёгкую.
    Атака Корвина 8+3=11 против защиты Эдмунда 4+1=5 → полоса 11–14, Эдмунд получает лёгкую.
    Состояние: Эдмунд 1 лёгкая, Корвин 1 лёгкая.

    Раунд 2
    Атака Эдмунда 16+3=19 против защиты Корвина 14+3=17 → случай прямо из правил, вместо тяжёлой Корвин получает среднюю.
    Атака Корвина 5+3=8 против защиты Эдмунда 11+1=12 → не пробил.
    Состояние: Эдмунд 1 лёгкая, Корвин 1 лёгкая и 1 средняя (штраф −5).

    Раунд 3
    Атака Эдмунда 2+3=5 против защиты Корвина 9+3−5=7 → не пробил.
    Атака Корвина 15+3−5=13 против защиты Эдмунда 12+1=13 → равенство, в пользу защиты.
    Состояние прежнее.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эдмунд: {light: 1, medium: 0, heavy: 0}, Корвин: {light: 1, medium: 1, heavy: 0}}}

troll-stone-next-round-5:
  about: A troll fails in round 3 and the master explains that round 4 is the zeroed one.
  paste: |
    Мугр (тролль, на чужбине, сила 3, экипировка 3) против Алариха (человек, сила 4, экипировка 4)

    Раунд 1
    Мугр: удар 5+4=9, защита 14-1=13
    Аларих: удар 7+3=10, защита 11+3=14
    Без последствий.

    Раунд 2
    Мугр: удар 9+4=13, защита 16-1=15
    Аларих: удар 9+3=12, защита 4+3=7
    Аларих получает лёгкую.

    Раунд 3
    Мугр бросает на Окаменелость: 18 против 7, неудача. У троллей это сказывается в следующем ходу, сейчас он ещё дерётся.
    Мугр: удар 6+4=10, защита 13-1=12
    Аларих: удар 6+3=9, защита 12+3=15
    Без последствий.

    Раунд 4
    Мугр каменеет и не бросает, у него нули.
    Аларих: удар 17+3=20, защита 5+3=8
    Двадцать против нуля. Мугр получает тяжёлую рану, победа Алариха.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аларих], counters: {Аларих: {light: 1, medium: 0, heavy: 0}, Мугр: {light: 0, medium: 0, heavy: 1}}}

starts-already-wounded-2:
  about: A fighter enters with a medium wound and the master explains the carried penalty.
  paste: |
    Эккехард (человек, сила 5, экипировка 4) против Сибиллы (человек, сила 4, экипировка 3)
    Эккехард начинает бой с одной средней раной после вчерашнего штурма, поэтому −5 у него с первого же броска.

    Раунд 1
    Эккехард: атака — двенадцать на кубике, +5 −5, итого 12; защита — пятнадцать на кубике, +3 −5, итого 13.
    Сибилла: атака — шесть на кубике, +3, итого 9; защита — четырнадцать на кубике, +1, итого 15.
    Никто не попал.

    Раунд 2
    Эккехард: атака — семь на кубике, +5 −5, итого 7; защита — десять на кубике, +3 −5, итого 8.
    Сибилла: атака — восемнадцать на кубике, +3, итого 21; защита — три на кубике, +1, итого 4.
    Эккехард получает тяжёлую рану; пользоваться доспехом он не стал. Сибилла побеждает.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сибилла], counters: {Сибилла: {light: 0, medium: 0, heavy: 0}, Эккехард: {light: 0, medium: 1, heavy: 1}}}

beastfolk-in-own-steppe:
  about: Beastfolk at home; attack and defence are given as a pair.
  paste: |
    Рыкх (зверолюд, в родных землях, сила 4, экипировка 2) против Антуана (человек, сила 3, экипировка 4)
    Степь даёт зверолюду по +2: в атаке у него всего +5, в защите ровно ноль.

    Раунд 1
    Рыкх, атака и защита: 4+5=9 и 8+0=8
    Антуан, атака и защита: 11+1=12 и 9+3=12
    Рыкху — лёгкая рана.

    Раунд 2
    Рыкх, атака и защита: 12+5=17 и 6+0=6
    Антуан, атака и защита: 13+1=14 и 7+3=10
    Антуану — средняя рана, Рыкху — вторая лёгкая. Штраф Антуана на этот его удар ещё не влиял, бьют ведь одновременно.

    К третьему раунду у Рыкха две лёгких, у Антуана одна средняя.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рыкх: {light: 2, medium: 0, heavy: 0}, Антуан: {light: 0, medium: 1, heavy: 0}}}

step-by-step-adjudication:
  about: 'The master asks the same questions of each blow: through, which band, softened.'
  paste: |
    Ричард (человек, сила 4, экипировка 4) против Агнессы (человек, сила 4, экипировка 3)

    Раунд 1
    Броски Ричарда: атака 13, после модификатора +3 — 16; защита 12, после модификатора +3 — 15.
    Броски Агнессы: атака 14, после модификатора +3 — 17; защита 7, после модификатора +1 — 8.

    Удар Ричарда. Пробил? Да, 16 больше 8. Какая полоса? Третья. Защита в той же? Нет. Значит, Агнесса получает среднюю рану.
    Удар Агнессы. Пробила? Да, 17 больше 15. Какая полоса? Третья. Защита в той же? Да. Значит, Ричард получает лёгкую рану.

    Раунд 2
    Броски Ричарда: атака 4, после модификатора +3 — 7; защита 10, после модификатора +3 — 13.
    Броски Агнессы: атака 11, после модификатора −2 — 9; защита 16, после модификатора −4 — 12.

    Не пробил никто, дальше можно не спрашивать.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ричард: {light: 1, medium: 0, heavy: 0}, Агнесса: {light: 0, medium: 1, heavy: 0}}}

bandage-clears-three:
  about: Three light wounds, one round at -3, then a bandage.
  paste: |
    Колен (человек, сила 3, экипировка 3) против Ирмгард (человек, сила 3, экипировка 4)

    Раунд 1
    Колен: меч 6+1=7, щит 5+1=6
    Ирмгард: меч 11+1=12, щит 9+3=12
    Колен получает лёгкую. [Колен: 1 л.]
    Раунд 2
    Колен: меч 9+1=10, щит 8+1=9
    Ирмгард: меч 13+1=14, щит 12+3=15
    Колен получает лёгкую. [Колен: 2 л.]
    Раунд 3
    Колен: меч 3+1=4, щит 2+1=3
    Ирмгард: меч 10+1=11, щит 6+3=9
    Колен получает лёгкую. [Колен: 3 л., дальше −3]
    Раунд 4
    Колен: меч 10-2=8, щит 14-2=12
    Ирмгард: меч 7+1=8, щит 10+3=13
    Лекарь перевязывает Колену все лёгкие раны, штраф снимается.
    Раунд 5
    Колен: меч 12+1=13, щит 15+1=16
    Ирмгард: меч 8+1=9, щит 4+3=7
    Ирмгард получает лёгкую.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Колен: {light: 0, medium: 0, heavy: 0}, Ирмгард: {light: 1, medium: 0, heavy: 0}}}

dwarf-in-his-halls:
  about: A dwarf at home uses class-3 armour and the master recounts his defence.
  paste: |
    Дурин (гном, на родине, сила 3, экипировка 3) против Лорана (человек, сила 5, экипировка 3)

    Раунд 1
    Лоран вкладывает в удар 12 и 5 силы, получая 17. На защиту у него 13 и 1 за доспех, получается 14.
    Дурин вкладывает в удар 5, 1 силы и 3 за родные стены, получая 9. На защиту у него 4, 1 за доспех и 3 за родные стены, получается 8.
    Дурин использует свойство брони.
    Мастер: рана была бы средней, броня опускает её до лёгкой. Класс брони теперь второй, и вместе с расовым бонусом защита гнома будет +1.

    Раунд 2
    Лоран: удар 4+5=9, защита 8+1=9.
    Дурин: удар 12+4=16, защита 13+1=14.
    Мастер: Лоран получает среднюю. Всего у гнома одна лёгкая, у человека одна средняя.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дурин: {light: 1, medium: 0, heavy: 0}, Лоран: {light: 0, medium: 1, heavy: 0}}}
  known: asks

elf-swoons-abroad:
  about: An elf abroad fails the check; her posted rolls are void.
  paste: |
    Ниэнор (эльфийка, на чужбине, сила 4, экипировка 2) против Бальдра (человек, сила 3, экипировка 3)

    Раунд 1
    Ниэнор: атака 11, поправка +2, выходит 13; защита 14, поправка 0, выходит 14
    Бальдр: атака 9, поправка +1, выходит 10; защита 6, поправка +1, выходит 7
    Бальдр легко ранен.

    Раунд 2
    Ниэнор: атака 5, поправка +2, выходит 7; защита 12, поправка 0, выходит 12
    Бальдр: атака 10, поправка +1, выходит 11; защита 9, поправка +1, выходит 10
    Оба отбились.

    Раунд 3
    Ниэнор: Неустойчивость — 15 и 9
    Ниэнор: атака 18, поправка +2, выходит 20; защита 16, поправка 0, выходит 16
    Бальдр: атака 12, поправка +1, выходит 13; защита 3, поправка +1, выходит 4
    Жаль такой красивой атаки, но проверка провалена, и оба её броска обнуляются. 13 против 0: Ниэнор легко ранена.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ниэнор: {light: 1, medium: 0, heavy: 0}, Бальдр: {light: 1, medium: 0, heavy: 0}}}

both-fall-explained:
  about: Both fall and the master explains why nobody wins.
  paste: |
    Гарольд (человек, сила 5, экипировка 3) против Тристана (человек, сила 5, экипировка 3), финал главы

    Раунд 1
    Гарольду в атаке улыбнулось 5 (+5, 10), в защите 7 (+1, 8).
    Тристану в атаке улыбнулось 8 (+5, 13), в защите 12 (+1, 13).
    Первая кровь: Гарольд получает лёгкую рану.

    Раунд 2
    Гарольду в атаке улыбнулось 16 (+5, 21), в защите 10 (+1, 11).
    Тристану в атаке улыбнулось 15 (+5, 20), в защите 8 (+1, 9).
    Оба получают по тяжёлой ране. Кто написал пост первым, неважно: удары внутри раунда одновременны. Оба без сознания, победителя нет.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Гарольд: {light: 1, medium: 0, heavy: 1}, Тристан: {light: 0, medium: 0, heavy: 1}}}

elf-abroad-notes:
  about: A typed log in which an elf abroad fails her check and is hit.
  paste: |
    Иллиэн — эльфийка, на чужбине, сила 4, экипировка 3
    Брандт — человек, сила 3, экипировка 3

    1 раунд
    Иллиэн: атк 11+2=13, защ 9+3=12
    Брандт: атк 8+1=9, защ 6+1=7
    Брандту царапина (лёгкое)

    2 раунд
    Иллиэн: атк 5+2=7, защ 14+3=17
    Брандт: атк 15+1=16, защ 12+1=13
    разошлись ни с чем

    3 раунд
    Иллиэн: неустойчивость 16 и 7 — провал, всё по нулям
    Брандт: атк 14+1=15, защ 3+1=4
    Иллиэн получает среднее

    дальше в четверг, у меня зачёт
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Иллиэн: {light: 0, medium: 1, heavy: 0}, Брандт: {light: 1, medium: 0, heavy: 0}}}

armour-four-story:
  about: A narrated duel in which class 4 armour wipes out a medium wound.
  paste: |
    Иоланда (человек, сила 3, экипировка 4) принимает вызов Бертольда (человек, сила 4, экипировка 3).

    Раунд 1
    Бертольд обрушивает булаву (атака 14+3=17) и прикрывается щитом (защита 13+1=14).
    Иоланда колет из-под руки (атака 6+1=7), но уйти не успевает (защита 5+3=8).
    Иоланда использует свойство доспеха: рана снята, кираса всмятку.

    Раунд 2
    Бертольд бьёт наотмашь (атака 5+3=8), раскрываясь (защита 4+1=5).
    Иоланда достаёт его остриём (атака 12+1=13) и отскакивает (защита 11+1=12).
    Бертольд получает лёгкое ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Иоланда: {light: 0, medium: 0, heavy: 0}, Бертольд: {light: 1, medium: 0, heavy: 0}}}

dwarf-at-the-seaport:
  about: A dwarf away from home passes his check in round 3.
  paste: |
    Драка в порту
    Дурин — гном, не на родине, сила 4, экипировка 4 (в сумме атака +5, защита +2)
    Марко — человек, сила 3, экипировка 2 (атака +1, защита -2)

    Раунд 1.
    Дурин. Атака: 5+5=10. Защита: 7+2=9.
    Марко. Атака: 5+1=6. Защита: 13-2=11.

    Раунд 2.
    Дурин. Атака: 8+5=13. Защита: 10+2=12.
    Марко. Атака: 9+1=10. Защита: 9-2=7.
    У Марко рассечена бровь (лёгкое).

    Раунд 3.
    Дурин кидает на Медлительность: 4 и 16, пронесло.
    Дурин. Атака: 17+5=22. Защита: 6+2=8.
    Марко. Атака: 3+1=4. Защита: 11-2=9.
    Марко получает тяжёлое и летит в бочки с сельдью. Победа Дурина.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дурин], counters: {Дурин: {light: 0, medium: 0, heavy: 0}, Марко: {light: 1, medium: 0, heavy: 1}}}

baron-spends-his-plate:
  about: Class 4 armour turns heavy into light, then counts as class 3.
  paste: |
    Отто: человек, 41 год, сила 4, экипировка 4
    Изольда: человек, 27 лет, сила 5, экипировка 3

    === 1 раунд ===
    Отто бьёт 5+3=8, защищается 4+3=7
    Изольда бьёт 16+5=21, защищается 11+1=12
    Отто: э нет, рано. Пускаю в ход латы, тяжёлое становится лёгким.

    === 2 раунд ===
    Отто бьёт 14+3=17, защищается 13+1=14 (доспех теперь 3 класса)
    Изольда бьёт 5+5=10, защищается 8+1=9
    Изольда получает среднюю рану.

    Пауза до выходных, у меня дача.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Отто: {light: 1, medium: 0, heavy: 0}, Изольда: {light: 0, medium: 1, heavy: 0}}}

courier-gets-away:
  about: A wounded courier escapes on horseback.
  paste: |
    Засада на тракте
    Гийом (человек, сила 3, экипировка 3, верхом) / Ингвар (человек, сила 4, экипировка 3)

    Раунд 1
    Гийом — атака: 6+1=7, защита: 7+1=8
    Ингвар — атака: 12+3=15, защита: 11+1=12
    Гийом ранен средне, а до столицы ещё два дня пути.

    Раунд 2
    Письмо важнее чести.
    Гийом — бегство на коне: 16+1-5+5=17
    Ингвар — преследование: 8+3=11
    Гийом уходит от погони.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ингвар], counters: {Гийом: {light: 0, medium: 1, heavy: 0}, Ингвар: {light: 0, medium: 0, heavy: 0}}}

witch-mends-a-rib:
  about: One medium wound is healed, and the penalty goes with it.
  paste: |
    Леофрик — человек, сила 4, экипировка 3. Торвальд — человек, сила 4, экипировка 3.

    РАУНД 1
    ЛЕОФРИК атака 6+3=9 защита 5+1=6
    ТОРВАЛЬД атака 14+3=17 защита 10+1=11
    Леофрику среднее (ребро).

    РАУНД 2
    ЛЕОФРИК атака 7-2=5 защита 13-4=9
    ТОРВАЛЬД атака 5+3=8 защита 13+1=14
    Ведьма из обоза исцеляет Леофрику среднее ранение (с мастером согласовано).

    РАУНД 3
    ЛЕОФРИК атака 18+3=21 защита 12+1=13
    ТОРВАЛЬД атака 7+3=10 защита 7+1=8
    Торвальду тяжёлое. Бой выиграл Леофрик.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Леофрик], counters: {Леофрик: {light: 0, medium: 0, heavy: 0}, Торвальд: {light: 0, medium: 0, heavy: 1}}}

steppe-hunter-at-home-2:
  about: Beastfolk at home, written as attack against defence.
  paste: |
    Урза (зверолюд, в родной степи, сила 4, экипировка 2) против Клемана (человек, сила 3, экипировка 3)

    Раунд 1
    Атака Урзы 11+5=16 против защиты Клемана 10+1=11 — среднее ранение.
    Атака Клемана 6+1=7 против защиты Урзы 9+0=9 — промах.

    Раунд 2
    Ковыль по пояс, купец не видит, откуда ждать прыжка.
    Атака Урзы 3+5=8 против защиты Клемана 9-4=5 — слишком слабо, урона нет.
    Атака Клемана 10-4=6 против защиты Урзы 12+0=12 — промах.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Урза: {light: 0, medium: 0, heavy: 0}, Клеман: {light: 0, medium: 1, heavy: 0}}}

troll-stiffens-at-noon:
  about: A troll abroad fails his check and is stone in the next round.
  paste: |
    Гурм, тролль, в чужих краях (сила 3, экипировка 3): к атаке +4, к защите -1.
    Аделард, человек (сила 4, экипировка 4): к атаке +3, к защите +3.

    Раунд 1
    Гурм машет бревном: атака 5+4=9, защита 9-1=8
    Аделард кружит: атака 4+3=7, защита 9+3=12
    Раунд 2
    Гурм: атака 6+4=10, защита 12-1=11
    Аделард: атака 6+3=9, защита 11+3=14
    Раунд 3
    Гурм, бросок Окаменелости: 14 и 3. Неудача, следующий раунд стоит столбом.
    Гурм: атака 3+4=7, защита 11-1=10
    Аделард: атака 3+3=6, защита 10+3=13
    Раунд 4
    Гурм окаменел: атака 0, защита 0
    Аделард: атака 17+3=20, защита 6+3=9

    Тяжкое ранение у Гурма. Аделард побеждает, хотя гордиться тут нечем.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аделард], counters: {Гурм: {light: 0, medium: 0, heavy: 1}, Аделард: {light: 0, medium: 0, heavy: 0}}}

elven-bow-in-the-wood:
  about: An elf at home shoots a bow with its plus five.
  paste: |
    Ниэнна (эльф, в родном лесу, сила 3, экипировка 2, лук) против Бродерика (человек, сила 4, экипировка 3)

    Раунд 1
    Ниэнна стреляет из лука, атака: 4+1+3+5=13. Защита: 13-2+3=14.
    Бродерик мечет топорик, атака: 6+3=9. Защита: 7+1=8.
    Стрела царапает Бродерику щёку — лёгкое ранение.

    Раунд 2
    Ниэнна стреляет из лука, атака: 13+1+3+5=22. Защита: 11-2+3=12.
    Бродерик ломится через орешник, атака: 3+3=6. Защита: 9+1=10.
    Бродерик получает тяжёлое ранение. Больше он здесь деревьев рубить не будет.

    Победительница — Ниэнна.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ниэнна], counters: {Ниэнна: {light: 0, medium: 0, heavy: 0}, Бродерик: {light: 1, medium: 0, heavy: 1}}}

already-wounded-at-the-gate:
  about: A fighter starts with a medium wound.
  paste: |
    Раймунд (человек, сила 4, экипировка 4; вступает в бой с одним средним ранением) против Эльзы (человек, сила 3, экипировка 3)

    1 раунд:
    Раймунд - атака (10+3-5=8), защита (11+3-5=9)
    Эльза - атака (6+1=7), защита (11+1=12)
    разошлись без потерь

    2 раунд:
    Раймунд - атака (8+3-5=6), защита (7+3-5=5)
    Эльза - атака (12+1=13), защита (9+1=10)
    Раймунду добавляется лёгкое

    ой всё, ребёнок проснулся, вернусь через час
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Раймунд: {light: 1, medium: 1, heavy: 0}, Эльза: {light: 0, medium: 0, heavy: 0}}}

rain-on-the-causeway:
  about: A game master's stated modifier for mud.
  paste: |
    Тристан (человек, сила 4, экипировка 3) и Одо (человек, сила 3, экипировка 4)
    ГМ: на гати грязь по колено, обоим −2 к атаке на весь бой.

    Раунд 1
    Тристан → атака 11 +3 −2 (грязь) = 12 → защита 9 +1 = 10
    Одо → атака 8 +1 −2 (грязь) = 7 → защита 5 +3 = 8
    ГМ: Одо легко ранен.

    Раунд 2
    Тристан → атака 5 +3 −2 (грязь) = 6 → защита 12 +1 = 13
    Одо → атака 10 +1 −2 (грязь) = 9 → защита 8 +3 = 11
    ГМ: оба промахнулись. Дождь усиливается.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 0, medium: 0, heavy: 0}, Одо: {light: 1, medium: 0, heavy: 0}}}

no-sheets-tavern:
  about: No sheets at all; close defence turns a light wound into nothing.
  paste: |
    Потасовка в «Хромом гусе», Фергус против Лукаса

    Раунд 1
    Фергус замахивается табуретом. Атака д20: 13+1=14. Защита д20: 8+1=9.
    Лукас ныряет под стол. Атака д20: 3+3=6. Защита д20: 11+1=12.
    Атака и защита в одной категории, так что Лукас не пострадал.

    Раунд 2
    Фергус: Атака д20: 6+1=7. Защита д20: 7+1=8.
    Лукас: Атака д20: 14+3=17. Защита д20: 10+1=11.
    Фергус получает среднее ранение. Кружкой.

    Раунд 3
    Фергус: Атака д20: 13-4=9. Защита д20: 11-4=7.
    Лукас: Атака д20: 7+3=10. Защита д20: 12+1=13.
    Трактирщик побежал за стражей.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фергус: {light: 0, medium: 1, heavy: 0}, Лукас: {light: 0, medium: 0, heavy: 0}}}

judicial-duel-minutes:
  about: A clerk's minutes, with sheets on several lines.
  paste: |
    СУДЕБНЫЙ ПОЕДИНОК

    Имя: Аларих
    Раса: человек
    Возраст: 52
    Сила: 3
    Экипировка: 4

    Имя: Рожер
    Раса: человек
    Возраст: 29
    Сила: 5
    Экипировка: 3

    Раунд 1
    Аларих, атака: 10+1=11
    Аларих, защита: 11+3=14
    Рожер, атака: 8+5=13
    Рожер, защита: 8+1=9
    Последствия: лёгкое ранение у Рожера.

    Раунд 2
    Аларих, атака: 7+1=8
    Аларих, защита: 4+3=7
    Рожер, атака: 16+5=21
    Рожер, защита: 14+1=15
    Последствия: тяжёлое ранение у Алариха.

    Суд признаёт победителем Рожера.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рожер], counters: {Аларих: {light: 0, medium: 0, heavy: 1}, Рожер: {light: 1, medium: 0, heavy: 0}}}

dwarf-hall-brawl:
  about: Two dwarves at home need no check in round 3.
  paste: |
    Бофри (гном, дома, сила 4, экипировка 3) против Нали (гном, дома, сила 3, экипировка 4). Повод: чья борода длиннее.

    Раунд 1: Бофри — ат 4+6=10, защ 11+4=15; Нали — ат 9+4=13, защ 6+6=12. Звон, и только.
    Раунд 2: Бофри — ат 10+6=16, защ 10+4=14; Нали — ат 5+4=9, защ 11+6=17. Опять звон.
    Раунд 3: Бофри — ат 12+6=18, защ 12+4=16; Нали — ат 8+4=12, защ 9+6=15. Защита близкая, у Нали только лёгкое.
    Раунд 4: Бофри — ат 19+6=25, защ 9+4=13; Нали — ат 7+4=11, защ 8+6=14. У Нали тяжёлое.

    Выиграл Бофри. Бороды так и не померили.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бофри], counters: {Бофри: {light: 0, medium: 0, heavy: 0}, Нали: {light: 1, medium: 0, heavy: 1}}}

peasant-yields:
  about: A peasant with a minus ten kneels after one round.
  paste: |
    Якоб (человек, сила 1, экипировка 1) против Тибальта (человек, сила 4, экипировка 4). Да, я знаю, что шансов нет, это для сюжета.

    Раунд 1
    Якоб тычет граблями. Атака: 7-10=-3. Защита: 7-5=2.
    Тибальт лениво бьёт плашмя. Атака: 10+3=13. Защита: 11+3=14.
    Якобу — лёгкое ранение.

    Якоб: падаю на колено и сдаюсь на милость господина.
    Тибальт: сдачу принимаю. Грабли конфискованы.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Тибальт], counters: {Якоб: {light: 1, medium: 0, heavy: 0}, Тибальт: {light: 0, medium: 0, heavy: 0}}}

baron-spends-his-plate-2:
  about: Class 4 armour is spent in a footnote and the bonus drops.
  paste: |
    Вульфрам, человек, сила 4, экипировка 4
    Кольбер, человек, сила 4, экипировка 3

    Раунд 1
    Кольбер: Атака 17+3=20, Защита 12+1=13
    Вульфрам: Атака 7+3=10, Защита 5+3=8
    Вульфрам: * принимаю удар на латы (свойство доспеха), тяжёлое становится лёгким

    Раунд 2
    Кольбер: Атака 6+3=9, Защита 3+1=4
    Вульфрам: Атака 16+3=19, Защита 11+1=12

    Кольбер больше не поднимется. Верх взял Вульфрам, хоть кузнецу теперь и работы на неделю.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Вульфрам], counters: {Вульфрам: {light: 1, medium: 0, heavy: 0}, Кольбер: {light: 0, medium: 0, heavy: 1}}}

dwarf-at-home:
  about: A dwarf in his own halls needs no check; medium wounds pile up.
  paste: |
    Северные копи, нижний ярус.
    Дурган (гном, на родине, сила 3, экипировка 3) против Фалька (человек, сила 3, экипировка 3)
    Раунд 1
    Дурган: нападение 12+4=16; защита 9+4=13
    Фальк: нападение 7+1=8; защита 8+1=9
    Первое среднее у Фалька.
    Раунд 2
    Дурган: нападение 11+4=15; защита 6+4=10
    Фальк: нападение 12-4=8; защита 10-4=6
    Второе туда же.
    Раунд 3
    Дурган: нападение 14+4=18; защита 2+4=6
    Фальк: нападение 15-9=6; защита 16-9=7
    Третье среднее, Фальк выбывает. Дурган вытирает кирку о бороду.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дурган], counters: {Дурган: {light: 0, medium: 0, heavy: 0}, Фальк: {light: 0, medium: 3, heavy: 0}}}

gauntlet-handed-over-2:
  about: A wounded knight surrenders in his own words.
  paste: |
    Сигизмунд (человек; сила 5; экипировка 4) — Арно (человек; сила 3; экипировка 3)
    ~ раунд 1 ~
    Сигизмунд: атака 12+5=17, защита 10+3=13
    Арно: атака 9+1=10, защита 4+1=5
    У Арно сломана ключица, это среднее.
    ~ раунд 2 ~
    Арно: с меня довольно, сдаюсь и протягиваю латную перчатку.
    Сигизмунд: принимаю. Выкуп обсудим в лс)
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сигизмунд], counters: {Сигизмунд: {light: 0, medium: 0, heavy: 0}, Арно: {light: 0, medium: 1, heavy: 0}}}

same-band-softens-2:
  about: Close defence is applied and explained rightly.
  paste: |
    тибо (человек, сила 3, экип 3) и гаспар (человек, сила 4, экип 3)
    раунд 1
    тибо атк 13+1=14 деф 14+1=15
    гаспар атк 15+3=18 деф 10+1=11
    у тибо было бы среднее, но одна категория, так что лёгкое. гаспар без царапины
    раунд 2
    тибо атк 2+1=3 деф 18+1=19
    гаспар атк 11+3=14 деф 6+1=7
    никто никого
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибо: {light: 1, medium: 0, heavy: 0}, Гаспар: {light: 0, medium: 0, heavy: 0}}}

troll-in-the-hills:
  about: A troll at home ends it in two rounds of joking prose.
  paste: |
    Кто полез в горы без спросу, тот сам виноват.
    Хрумм (тролль, дома, сила 3, экипировка 1) против Седрика (человек, сила 4, экипировка 3)

    Раунд 1
    Седрик атакует: 9+3=12. Защищается: 14+1=15.
    Хрумм атакует: 3+6=9. Защищается: 6+0=6.
    На шкуре Хрумма царапина (лёгкое). Хрумм обиделся.

    Раунд 2
    Седрик атакует: 4+3=7. Защищается: 8+1=9.
    Хрумм атакует: 17+6=23. Защищается: 11+0=11.
    Седрика уносят с тяжёлым. Хрумм молодец, Хрумм победил.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Хрумм], counters: {Хрумм: {light: 1, medium: 0, heavy: 0}, Седрик: {light: 0, medium: 0, heavy: 1}}}

rides-for-his-life:
  about: A flight on horseback succeeds.
  paste: |
    Жиль (человек, сила 3, экипировка 3, верхом) против Манфреда (человек, сила 5, экипировка 5)

    Раунд 1.
    Жиль: атака 12+1=13, защита 7+1=8
    Манфред: атака 8+5=13, защита 14+5=19
    Жилю рассекли бровь — лёгкая.

    Раунд 2.
    Жиль понял, с кем связался, и дал коню шпоры.
    Жиль: бегство на коне 13+6=19
    Манфред: вдогонку, атака 6+5=11
    Ушёл! Позор позором, зато живой. Победа у Манфреда.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Манфред], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Жиль: {light: 1, medium: 0, heavy: 0}}}

harpy-passes-her-check-2:
  about: A harpy abroad passes her check; wounds told in passing.
  paste: |
    Аэлла (гарпия, вдали от дома, сила 4, экипировка 2) против Бруно (человек, сила 3, экипировка 3)

    Раунд 1
    Аэлла: атака 12+1=13, защита 15-1=14
    Бруно: атака 9+1=10, защита 6+1=7
    Когти оставляют Бруно лёгкую рану.
    Раунд 2
    Аэлла: атака 4+1=5, защита 7-1=6
    Бруно: атака 11+1=12, защита 10+1=11
    Бруно в долгу не остаётся: лёгкое у Аэллы.
    Раунд 3
    Аэлла: неустойчивость 5 и 16 (устояла), атака 8+1=9, защита 18-1=17
    Бруно: атака 13+1=14, защита 3+1=4
    Обошлось без крови.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аэлла: {light: 1, medium: 0, heavy: 0}, Бруно: {light: 1, medium: 0, heavy: 0}}}

bandaged-mid-fight-3:
  about: Light wounds are bandaged by a squire's healer.
  paste: |
    Флоран (человек, сила 4, экипировка 3) против Удо (человек, сила 3, экипировка 3)
    Раунд 1 >>
    Флоран: атака 3+3=6; защита 4+1=5
    Удо: атака 11+1=12; защита 9+1=10
    Раунд 2 >>
    Флоран: атака 5+3=8; защита 8+1=9
    Удо: атака 13+1=14; защита 12+1=13
    У Флорана уже два лёгких.
    Флоран: подзываю обозного лекаря, он перевязывает мне обе лёгкие раны
    Раунд 3 >>
    Флоран: атака 13+3=16; защита 15+1=16
    Удо: атака 10+1=11; защита 2+1=3
    Удо пропускает удар, среднее.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Флоран: {light: 0, medium: 0, heavy: 0}, Удо: {light: 0, medium: 1, heavy: 0}}}

duke-cancels-a-blow:
  about: Class 5 armour cancels a heavy wound.
  paste: |
    Герцог Альбрехт изволит драться лично.
    Альбрехт (человек, сила 3, экипировка 5) против Сантьяго (человек, сила 5, экипировка 3)

    РАУНД 1
    Сантьяго: АТАКА 16+5=21, ЗАЩИТА 10+1=11
    Альбрехт: АТАКА 6+1=7, ЗАЩИТА 4+5=9
    Альбрехт: трачу свойство доспехов, удар гасится полностью.

    РАУНД 2
    Сантьяго: АТАКА 5+5=10, ЗАЩИТА 7+1=8
    Альбрехт: АТАКА 15+1=16, ЗАЩИТА 9+3=12
    Сантьяго ранен средне, на Альбрехте по-прежнему ни царапины.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Альбрехт: {light: 0, medium: 0, heavy: 0}, Сантьяго: {light: 0, medium: 1, heavy: 0}}}

dwarf-stumbles-2:
  about: A dwarf abroad fails his check and is rightly wounded.
  paste: |
    Портовый город, юг.
    Балин (гном, не на родине, сила 4, экипировка 4) против Эдмунда (человек, сила 3, экипировка 3)

    Раунд 1:
    Балин: атака 7+5=12, защита 11+2=13
    Эдмунд: атака 8+1=9, защита 5+1=6
    Эдмунд получил обухом, лёгкое.

    Раунд 2:
    Балин: атака 3+5=8, защита 14+2=16
    Эдмунд: атака 12+1=13, защита 10+1=11

    Раунд 3:
    Балин: медлительность 17 и 6 — провал, атака и защита по нулям
    Эдмунд: атака 15+1=16, защита 9+1=10
    Замешкавшийся Балин расплачивается средней раной.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Балин: {light: 0, medium: 1, heavy: 0}, Эдмунд: {light: 1, medium: 0, heavy: 0}}}

starts-with-a-limp:
  about: A knight begins with a medium wound and wins.
  paste: |
    Бодуэн (человек, сила 5, экипировка 4, начинает бой с одним средним ранением) против Криспа (человек, сила 2, экипировка 2)
    Разбойник решил, что хромого рыцаря можно брать голыми руками.
    Раунд 1. Бодуэн: атака 9+5-5=9, защита 15+3-5=13. Крисп: атака 14-3=11, защита 10-2=8. Оба целы.
    Раунд 2. Бодуэн: атака 19+5-5=19, защита 8+3-5=6. Крисп: атака 7-3=4, защита 11-2=9. Крисп тяжело ранен.
    Зря решил. Бодуэн выходит победителем.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], counters: {Бодуэн: {light: 0, medium: 1, heavy: 0}, Крисп: {light: 0, medium: 0, heavy: 1}}}

beastman-in-the-steppe-2:
  about: A beastman at home; an if-clause about armour is no use of it.
  paste: |
    Степь, полдень.
    Рыкх (зверолюд, в родных землях, сила 4, экипировка 2) против Оливье (человек, сила 3, экипировка 4)
    Раунд 1
    Рыкх: атака 11+5=16, защита 14+0=14
    Оливье: атака 12+1=13, защита 6+3=9
    Оливье: среднее принимаю как есть. Доспех приберегу на случай, если прилетит тяжёлое.
    Раунд 2
    Рыкх: атака 2+5=7, защита 9+0=9
    Оливье: атака 10-4=6, защита 13-2=11
    Кружат друг против друга, новых ран нет.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рыкх: {light: 0, medium: 0, heavy: 0}, Оливье: {light: 0, medium: 1, heavy: 0}}}

squires-first-blood:
  about: Two squires with negative bonuses, all right.
  paste: |
    Оруженосцы дерутся за конюшней, пока господа пьют
    Пип (человек, 17 лет, сила 2, экипировка 3)
    Жанно (человек, 18 лет, сила 2, экипировка 2)

    раунд 1
    Пип: атака 12–3=9, защита 4+1=5
    Жанно: атака 16–3=13, защита 10–2=8
    Пипу разбили нос (лёгкое)

    раунд 2
    Пип: атака 19–3=16, защита 11+1=12
    Жанно: атака 8–3=5, защита 7–2=5
    а Жанно огрёб среднее. продолжение следует
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пип: {light: 1, medium: 0, heavy: 0}, Жанно: {light: 0, medium: 1, heavy: 0}}}

captured-after-the-fall:
  about: A lawful capture after a heavy wound.
  paste: |
    Ротгер (человек, сила 5, экипировка 4) против Ансо (человек, сила 3, экипировка 2)
    Раунд 1
    Ротгер: атака 17+5=22, защита 9+3=12
    Ансо: атака 7+1=8, защита 12-2=10
    Ансо оглушён и лежит, рана тяжёлая.

    Ротгер: пробую взять его в плен, бросок 15
    Ансо: бросок против пленения 6
    Оттащить не успели. Ансо в плену, победил Ротгер.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ротгер], counters: {Ротгер: {light: 0, medium: 0, heavy: 0}, Ансо: {light: 0, medium: 0, heavy: 1}}}

rain-modifier-2:
  about: A game master's stated modifier for mud, right throughout.
  paste: |
    Бастиан (человек, сила 4, экипировка 3) против Лоренцо (человек, сила 3, экипировка 3)
    Раунд 1
    Бастиан: атака 6+3=9, защита 12+1=13
    Лоренцо: атака 9+1=10, защита 7+1=8
    Пока только грязь месят.
    Раунд 2
    ГМ: Бастиан поскользнулся в луже, ему -2 к защите в этом раунде.
    Бастиан: атака 8+3=11, защита 7+1-2=6
    Лоренцо: атака 12+1=13, защита 14+1=15
    Лоренцо достаёт противника остриём, у Бастиана лёгкая рана.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бастиан: {light: 1, medium: 0, heavy: 0}, Лоренцо: {light: 0, medium: 0, heavy: 0}}}

blow-against-guard:
  about: Each attack is set against its defence; class 5 armour cancels a heavy wound.
  paste: |
    Конрад (человек, сила 5, экипировка 3) и Фульк (человек, сила 3, экипировка 5)

    Раунд 1
    Атака Конрада 15+5=20 против защиты Фулька 3+5=8 — тяжёлое ранение.
    Атака Фулька 6+1=7 против защиты Конрада 9+1=10 — промах.
    Фульк использует доспех и полностью гасит удар.

    Раунд 2
    Атака Конрада 2+5=7 против защиты Фулька 10+3=13 — промах.
    Атака Фулька 13+1=14 против защиты Конрада 4+1=5 — лёгкое ранение.

    Пауза до понедельника, у Конрада сессия.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 1, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 0}}}

runs-for-the-gate:
  about: A mounted flight; the face and the sum are on separate lines.
  paste: |
    Симон (человек, сила 3, экипировка 3, верхом) против Бриана (человек, сила 4, экипировка 4)

    *** Раунд 1 ***
    Симон атакует.
    На кубике 7, бонус +1, итого 8.
    Симон защищается.
    На кубике 5, бонус +1, итого 6.
    Бриан атакует.
    На кубике 10, бонус +3, итого 13.
    Бриан защищается.
    На кубике 9, бонус +3, итого 12.
    Симон легко ранен.

    *** Раунд 2 ***
    Симон пытается сбежать верхом.
    На кубике 12, бонус +1 и +5 за коня, итого 18.
    Бриан бросается в погоню.
    На кубике 6, бонус +3, итого 9.

    Симон ушёл. Победа за Брианом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бриан], counters: {Симон: {light: 1, medium: 0, heavy: 0}, Бриан: {light: 0, medium: 0, heavy: 0}}}

both-dice-then-sums:
  about: Two faces at once, then the sums; both men fall.
  paste: |
    Хаген (человек, сила 5, экипировка 3) и Родерик (человек, сила 4, экипировка 4), кровная месть

    Раунд 1 ———————
    Хаген кинул 4 и 12: атака 4+5 = 9, защита 12+1 = 13.
    Родерик кинул 7 и 10: атака 7+3 = 10, защита 10+3 = 13.
    Кружат по снегу.

    Раунд 2 ———————
    Хаген кинул 15 и 6: атака 15+5 = 20, защита 6+1 = 7.
    Родерик кинул 18 и 5: атака 18+3 = 21, защита 5+3 = 8.

    Оба тяжело ранены, победителя нет. Шекспир одобряет.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Хаген: {light: 0, medium: 0, heavy: 1}, Родерик: {light: 0, medium: 0, heavy: 1}}}

virtual-table-log:
  about: 'A virtual tabletop''s log: purpose, formula, face and total on lines of their own.'
  paste: |
    Ведущий: Сибилла (человек, сила 4, экипировка 3) против Торвальда (человек, сила 3, экипировка 4)
    Ведущий: Раунд 1
    Сибилла:
    бросок 1d20+3 Атака
    (9)+3
    = 12
    бросок 1d20+1 Защита
    (14)+1
    = 15
    Торвальд:
    бросок 1d20+1 Атака
    (6)+1
    = 7
    бросок 1d20+3 Защита
    (4)+3
    = 7
    Ведущий: Раунд 2
    Сибилла:
    бросок 1d20+3 Атака
    (17)+3
    = 20
    бросок 1d20+1 Защита
    (7)+1
    = 8
    Торвальд:
    бросок 1d20+1 Атака
    (10)+1
    = 11
    бросок 1d20+3 Защита
    (8)+3
    = 11
    Ведущий: победа Сибиллы, сохраняю лог
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сибилла], counters: {Сибилла: {light: 1, medium: 0, heavy: 0}, Торвальд: {light: 1, medium: 0, heavy: 1}}}

troll-keeps-moving:
  about: A troll abroad passes his check; purposes head their own lines.
  paste: |
    Бугор (тролль, вдали от гор, сила 3, экипировка 2) против Эльмера (человек, сила 4, экипировка 4)

    1 РАУНД
    АТАКА
    Бугор: 8, бонус +4, всего 12
    Эльмер: 6, бонус +3, всего 9
    ЗАЩИТА
    Бугор: 16, штраф -4, всего 12
    Эльмер: 5, бонус +3, всего 8

    2 РАУНД
    АТАКА
    Бугор: 3, бонус +4, всего 7
    Эльмер: 10, бонус +3, всего 13
    ЗАЩИТА
    Бугор: 10, штраф -4, всего 6
    Эльмер: 12, бонус +3, всего 15

    3 РАУНД
    Окаменелость Бугра: 5 против 13, пронесло
    АТАКА
    Бугор: 15, бонус +4, всего 19
    Эльмер: 4, бонус +3, всего 7
    ЗАЩИТА
    Бугор: 18, штраф -4, всего 14
    Эльмер: 7, бонус +3, всего 10

    Эльмер тяжело ранен. Бугор выиграл бой.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бугор], counters: {Бугор: {light: 1, medium: 0, heavy: 0}, Эльмер: {light: 1, medium: 0, heavy: 1}}}

dwarf-in-the-port-2:
  about: A dwarf abroad fails his round-3 check and takes a light wound.
  paste: |
    Место: портовые склады, юг.
    Брунди — гном, на чужбине, Сила 3, Экипировка 4 (выходит атака +3, защита +2)
    Марко — человек, Сила 3, Экипировка 3 (атака +1, защита +1)

    ~ Раунд 1 ~
    Брунди рубит: 5+3=8, закрывается: 12+2=14
    Марко колет: 10+1=11, уворачивается: 9+1=10
    Без крови.

    ~ Раунд 2 ~
    Брунди рубит: 10+3=13, закрывается: 8+2=10
    Марко колет: 4+1=5, уворачивается: 5+1=6
    У Марко лёгкая рана.

    ~ Раунд 3 ~
    Брунди, Медлительность: 17 и 6 — провал, атака и защита по нулям.
    Марко колет: 12+1=13, уворачивается: 7+1=8
    У Брунди лёгкая рана.

    Продолжим после выходных.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Брунди: {light: 1, medium: 0, heavy: 0}, Марко: {light: 1, medium: 0, heavy: 0}}}

milanese-plate:
  about: Class-5 armour cancels a heavy wound and drops to +3.
  paste: |
    Леопольд [человек | сила 3 | экипировка 5]
    Гарет [человек | сила 4 | экипировка 3]

    — 1 раунд —
    Леопольд: А 9+1=10, З 3+5=8
    Гарет: А 18+3=21, З 11+1=12
    Леопольд: Применяю доспех, удар полностью гасится. Миланцы своё дело знают.

    — 2 раунд —
    Леопольд: А 16+1=17, З 12+3=15
    Гарет: А 7+3=10, З 6+1=7
    Гарету средняя.

    — 3 раунд —
    Леопольд: А 19+1=20, З 8+3=11
    Гарет: А 11-2=9, З 14-4=10
    Гарету тяжёлая, он выбывает. Бой выиграл Леопольд.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Леопольд], counters: {Леопольд: {light: 0, medium: 0, heavy: 0}, Гарет: {light: 0, medium: 1, heavy: 1}}}

troll-under-his-hill:
  about: A troll at home needs no checks; three rounds to a heavy wound.
  paste: |
    Ургал. Тролль, в родных горах. Сила 3, экипировка 1.
    Беренгар. Человек. Сила 4, экипировка 4.

    Раунд 1.
    Ургал. Атака 4+6=10. Защита 9+0=9.
    Беренгар. Атака 10+3=13. Защита 12+3=15.
    Ургал легко ранен.

    Раунд 2.
    Ургал. Атака 11+6=17. Защита 14+0=14.
    Беренгар. Атака 8+3=11. Защита 13+3=16.
    Одна категория, снижаем. Беренгар легко ранен.

    Раунд 3.
    Ургал. Атака 16+6=22. Защита 6+0=6.
    Беренгар. Атака 5+3=8. Защита 7+3=10.
    Беренгар тяжело ранен. Конец. Победил Ургал.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ургал], counters: {Ургал: {light: 1, medium: 0, heavy: 0}, Беренгар: {light: 1, medium: 0, heavy: 1}}}

courier-rides-off:
  about: A wounded courier escapes on horseback.
  paste: |
    Перехват гонца
    Ренье (человек, сила 3, экипировка 2) против Бруно (человек, сила 4, экипировка 3)

    Раунд 1
    Ренье отмахивается: атака 4+1=5, защита 9-2=7
    Бруно наседает: атака 10+3=13, защита 8+1=9
    Ренье отделался лёгкой раной.

    Раунд 2
    Письмо дороже чести.
    Ренье пытается сбежать, он на коне: 13+1+5=19
    Бруно бросается в погоню: 8+3=11
    Ренье ушёл. Поле осталось за Бруно.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бруно], counters: {Ренье: {light: 1, medium: 0, heavy: 0}, Бруно: {light: 0, medium: 0, heavy: 0}}}

elf-passes-check-3:
  about: An elf abroad passes her check and lands a medium wound.
  paste: |
    Северная застава, снег по колено.

    Найриэль: эльфийка, вдали от дома, сила 4, экипировка 3. Итого +2 к атаке и +3 к защите.
    Торвальд: человек, сила 3, экипировка 3. Итого +1 и +1.

    Раунд 1
    Найриэль: на атаку выпало 7, с модификатором 9; на защиту выпало 12, с модификатором 15.
    Торвальд: на атаку выпало 12, с модификатором 13; на защиту выпало 6, с модификатором 7.

    Раунд 2
    Найриэль: на атаку выпало 10, с модификатором 12; на защиту выпало 9, с модификатором 12.
    Торвальд: на атаку выпало 4, с модификатором 5; на защиту выпало 7, с модификатором 8.
    Торвальд получил лёгкое ранение.

    Раунд 3
    Найриэль: Неустойчивость — 5 и 14, устояла.
    Найриэль: на атаку выпало 15, с модификатором 17; на защиту выпало 8, с модификатором 11.
    Торвальд: на атаку выпало 9, с модификатором 10; на защиту выпало 11, с модификатором 12.
    Торвальд получил среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Найриэль: {light: 0, medium: 0, heavy: 0}, Торвальд: {light: 1, medium: 1, heavy: 0}}}

beast-in-the-steppe:
  about: Beastfolk at home, each modifier named; three medium wounds.
  paste: |
    Рагхар (зверолюд, у себя в степи, сила 4, экипировка 2) против Эльмара (человек, сила 3, экипировка 3)

    РАУНД 1
    Рагхар, атака: 11 + 3 сила + 2 раса = 16
    Рагхар, защита: 12 - 2 броня + 2 раса = 12
    Эльмар, атака: 8 + 1 сила = 9
    Эльмар, защита: 7 + 1 броня = 8
    Эльмар: средняя рана

    РАУНД 2
    Рагхар, атака: 10 + 3 сила + 2 раса = 15
    Рагхар, защита: 6 - 2 броня + 2 раса = 6
    Эльмар, атака: 17 + 1 сила - 5 рана = 13
    Эльмар, защита: 11 + 1 броня - 5 рана = 7
    Эльмар: средняя рана. Рагхар: лёгкая рана

    РАУНД 3
    Рагхар, атака: 13 + 3 сила + 2 раса = 18
    Рагхар, защита: 9 - 2 броня + 2 раса = 9
    Эльмар, атака: 14 + 1 сила - 10 раны = 5
    Эльмар, защита: 15 + 1 броня - 10 раны = 6
    Эльмар: третья средняя, выбыл

    Победа Рагхара. Ррр.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рагхар], counters: {Рагхар: {light: 1, medium: 0, heavy: 0}, Эльмар: {light: 0, medium: 3, heavy: 0}}}

mail-takes-a-step:
  about: Class-3 armour turns medium into light, declared in a footnote.
  paste: |
    Ингвар (человек; Сила: 3; Экипировка: 3) — Дамиан (человек; Сила: 4; Экипировка: 3)

    Раунд 1
    Ингвар
    Атака: 10 + 1 = 11
    Защита: 5 + 1 = 6
    Дамиан
    Атака: 13 + 3 = 16
    Защита: 15 + 1 = 16

    * Ингвар задействует кольчугу: среднее ранение становится лёгким, экипировка падает до 2 класса.

    Раунд 2
    Ингвар
    Атака: 17 + 1 = 18
    Защита: 14 − 2 = 12
    Дамиан
    Атака: 6 + 3 = 9
    Защита: 8 + 1 = 9

    * Дамиан получает среднее ранение, доспех бережёт на потом.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ингвар: {light: 1, medium: 0, heavy: 0}, Дамиан: {light: 0, medium: 1, heavy: 0}}}

monk-with-bandages:
  about: Two light wounds are bandaged in mid-fight.
  paste: |
    Матиас (человек, сила 3, экипировка 3) против Эрвина (человек, сила 3, экипировка 3). При Матиасе брат-лекарь, ГМ разрешил.

    Раунд 1) Матиас: атака 7+1=8, защита 4+1=5. Эрвин: атака 11+1=12, защита 9+1=10. Матиас ранен легко.
    Раунд 2) Матиас: атака 2+1=3, защита 8+1=9. Эрвин: атака 13+1=14, защита 14+1=15. Матиас снова ранен легко.
    Лекарь перевязывает Матиасу обе лёгкие раны.
    Раунд 3) Матиас: атака 15+1=16, защита 12+1=13. Эрвин: атака 6+1=7, защита 5+1=6. Эрвин получает среднюю рану.

    Ход за Эрвином, не тяни :)
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Матиас: {light: 0, medium: 0, heavy: 0}, Эрвин: {light: 0, medium: 1, heavy: 0}}}

ice-underfoot:
  about: A game master's stated modifier for ice.
  paste: |
    Бой на замёрзшем озере
    Рогнеда (человек, сила 4, экипировка 3) против Кнута (человек, сила 3, экипировка 3)

    Раунд 1
    Рогнеда: атака 6+3=9, защита 11+1=12
    Кнут: атака 9+1=10, защита 13+1=14
    Кружат, примеряются.

    Раунд 2
    Рогнеда: атака 12+3=15, защита 9+1=10
    Кнут: атака 7+1=8, защита 10+1-2=9 (−2 от ГМа: поскользнулся на льду)
    Кнуту прилетает среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рогнеда: {light: 0, medium: 0, heavy: 0}, Кнут: {light: 0, medium: 1, heavy: 0}}}

troll-stays-awake-2:
  about: A troll abroad passes his check and wins in round 3.
  paste: |
    Арена вольного города. Против чемпиона выставили тролля!

    Мурдаг: раса — тролль (не дома), сила — 3, экипировка — 2
    Кассий: раса — человек, сила — 5, экипировка — 3

    Раунд 1
    ⚔ Мурдаг 6+4=10  🛡 Мурдаг 12-4=8
    ⚔ Кассий 7+5=12  🛡 Кассий 10+1=11
    Мурдаг: лёгкое ранение

    Раунд 2
    ⚔ Мурдаг 9+4=13  🛡 Мурдаг 19-4=15
    ⚔ Кассий 8+5=13  🛡 Кассий 16+1=17
    без ранений

    Раунд 3
    Мурдаг, окаменелость: 3 против 11, не каменеет
    ⚔ Мурдаг 18+4=22  🛡 Мурдаг 10-4=6
    ⚔ Кассий 3+5=8  🛡 Кассий 8+1=9
    Кассий: тяжёлое ранение

    Новый чемпион и победитель — Мурдаг!
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Мурдаг], counters: {Мурдаг: {light: 1, medium: 0, heavy: 0}, Кассий: {light: 0, medium: 0, heavy: 1}}}

questionnaire-sheets:
  about: Sheets as questionnaires, then two rounds.
  paste: |
    Имя: Альдо
    Раса: человек
    Возраст: 29
    Класс силы: 5
    Класс экипировки: 3

    Имя: Берта
    Раса: человек
    Возраст: 23
    Класс силы: 3
    Класс экипировки: 4

    Раунд 1
    Альдо атакует: кубик 7, бонус +5, сумма 12
    Альдо защищается: кубик 4, бонус +1, сумма 5
    Берта атакует: кубик 12, бонус +1, сумма 13
    Берта защищается: кубик 14, бонус +3, сумма 17
    Результат: Альдо — лёгкое ранение.

    Раунд 2
    Альдо атакует: кубик 13, бонус +5, сумма 18
    Альдо защищается: кубик 10, бонус +1, сумма 11
    Берта атакует: кубик 3, бонус +1, сумма 4
    Берта защищается: кубик 12, бонус +3, сумма 15
    Результат: Берта — лёгкое ранение (среднее снижено, защита в той же категории).
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Альдо: {light: 1, medium: 0, heavy: 0}, Берта: {light: 1, medium: 0, heavy: 0}}}

elf-with-a-bow:
  about: An elf at home adds 5 for a bow shot.
  paste: |
    Граница Южного леса. Илларэ (эльф, на родине, сила 3, экипировка 2) против Бранда (человек, сила 3, экипировка 3).

    Раунд 1
    Илларэ стреляет из лука: атака 7+1+3+5=16 (сила, родной лес, лук). Защита 11+1=12.
    Бранд мечет топорик: атака 8+1=9. Защита 6+1=7.
    Стрела в плече: у Бранда среднее ранение.

    Раунд 2
    Илларэ стреляет из лука: атака 12+1+3+5=21. Защита 5+1=6.
    Бранд бежит на стрелка: атака 12-4=8. Защита 14-4=10.
    У Бранда тяжёлое ранение. Илларэ одерживает верх.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Илларэ], counters: {Илларэ: {light: 0, medium: 0, heavy: 0}, Бранд: {light: 0, medium: 1, heavy: 1}}}

harpy-over-the-pass:
  about: A harpy at home against a dwarf at home; no checks are owed.
  paste: |
    Северный перевал, оба у себя дома.
    Аэлло (гарпия, дома, сила 3, экипировка 2): атака +2, защита +1
    Торгрим (гном, дома, сила 3, экипировка 3): атака +4, защита +4

    Раунд 1 — Аэлло пикирует (атака 11+2=13, защита 15+1=16), Торгрим швыряет молот (атака 8+4=12, защита 4+4=8). Торгриму — лёгкое.
    Раунд 2 — Аэлло заходит снова (атака 6+2=8, защита 7+1=8), Торгрим ждёт (атака 12+4=16, защита 10+4=14). Аэлло — среднее.
    Раунд 3 — Аэлло с подбитым крылом (атака 13-3=10, защита 16-4=12), Торгрим добивает (атака 5+4=9, защита 9+4=13). Мимо оба.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аэлло: {light: 0, medium: 1, heavy: 0}, Торгрим: {light: 1, medium: 0, heavy: 0}}}

comes-in-wounded-2:
  about: A fighter starts with a medium wound and its penalty.
  paste: |
    Погоня кончилась у старой часовни.
    Освальд (человек, сила 4, экипировка 3; начинает бой с одним средним ранением) против Эмерика (человек, сила 3, экипировка 2)

    Раунд 1.
    Освальд: атака 15 +3 −5 = 13; защита 17 +1 −5 = 13
    Эмерик: атака 8 +1 = 9; защита 9 −2 = 7
    Эмерик ранен легко.

    Раунд 2.
    Освальд: атака 6 +3 −5 = 4; защита 8 +1 −5 = 4
    Эмерик: атака 19 +1 = 20; защита 12 −2 = 10
    Освальд ранен тяжело и теряет сознание. Победа — Эмерику.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эмерик], counters: {Освальд: {light: 0, medium: 1, heavy: 1}, Эмерик: {light: 1, medium: 0, heavy: 0}}}

taken-for-ransom:
  about: A heavy wound, then a capture that succeeds.
  paste: |
    Сражение при Трёх Холмах, левый фланг.
    Бодрик (человек, сила 4, экипировка 4) против Ансгара (человек, сила 3, экипировка 2)

    Раунд 1
    Бодрик: Атака 17 + 3 = 20. Защита 8 + 3 = 11.
    Ансгар: Атака 9 + 1 = 10. Защита 11 - 2 = 9.
    Ансгар падает с тяжёлой раной.

    За такого дадут хороший выкуп, пробую взять в плен.
    Бодрик, пленение: 15
    Ансгар, против пленения: 6
    Ансгар схвачен. Победил Бодрик.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бодрик], counters: {Бодрик: {light: 0, medium: 0, heavy: 0}, Ансгар: {light: 0, medium: 0, heavy: 1}}}

dwarf-on-the-pier:
  about: A dwarf away from home fails the round 3 check and takes a light wound.
  paste: |
    Драка на пристани, Юг.
    Бруни: гном, на чужбине, сила 3, броня 4 (атака +3, защита +2)
    Ролло: человек, сила 3, броня 3 (атака +1, защита +1)

    ~ раунд 1 ~
    Бруни — атака 6+3=9, защита 10+2=12
    Ролло — атака 6+1=7, защита 13+1=14
    только чаек распугали

    ~ раунд 2 ~
    Бруни — атака 9+3=12, защита 6+2=8
    Ролло — атака 4+1=5, защита 5+1=6
    у Ролло лёгкая рана

    ~ раунд 3 ~
    Бруни — медлительность: 16 и 3, провал, атака и защита по нулям
    Ролло — атака 12+1=13, защита 9+1=10
    Бруни получает лёгкую рану

    дальше завтра
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бруни: {light: 1, medium: 0, heavy: 0}, Ролло: {light: 1, medium: 0, heavy: 0}}}

troll-in-his-hills:
  about: A troll at home; close defence lowers a medium wound, then a heavy one ends it.
  paste: |
    Северные горы, так что тролль у себя дома.
    Урбаг — тролль, дома, класс силы 3, класс брони 1. Итого атака +6, защита +0.
    Симон — человек, класс силы 4, класс брони 4. Итого атака +3, защита +3.

    1 раунд
    Урбаг: А 11+6=17, З 9+0=9
    Симон: А 5+3=8, З 12+3=15
    Атака и защита в одной категории, поэтому Симон отделывается лёгким ранением.

    2 раунд
    Урбаг: А 17+6=23, З 12+0=12
    Симон: А 7+3=10, З 4+3=7
    Симон тяжело ранен. Бой окончен, победа Урбага.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Урбаг], counters: {Урбаг: {light: 0, medium: 0, heavy: 0}, Симон: {light: 1, medium: 0, heavy: 1}}}

courier-rides-off-2:
  about: A wounded courier escapes on horseback.
  paste: |
    Засада на гонца
    Гильом (человек, сила 3, экипировка 2, верхом) против Радульфа (человек, сила 4, экипировка 3)

    Раунд 1
    Гильом — Атака: 3+1=4, Защита: 8-2=6
    Радульф — Атака: 13+3=16, Защита: 12+1=13
    Гильому достаётся средняя рана.

    Раунд 2
    Письмо дороже чести.
    Гильом — Бегство (на коне): 17+1-5+5=18
    Радульф — Погоня: 7+3=10
    Гильом уходит от погони, поле остаётся за Радульфом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Радульф], counters: {Гильом: {light: 0, medium: 1, heavy: 0}, Радульф: {light: 0, medium: 0, heavy: 0}}}

harpy-over-the-marsh:
  about: A harpy away from home passes her check and lands a medium wound.
  paste: |
    Келено (гарпия, не дома, сила 4, экипировка 2) против Юстаса (человек, сила 3, экипировка 3)
    Место: южные болота

    [Раунд 1]
    Келено: атака 5+1=6, защита 13-1=12
    Юстас: атака 8+1=9, защита 10+1=11
    [Раунд 2]
    Келено: атака 8+1=9, защита 15-1=14
    Юстас: атака 12+1=13, защита 6+1=7
    [Раунд 3]
    Келено: бросок Неустойчивости — 4 против 17, держится в воздухе
    Келено: атака 15+1=16, защита 11-1=10
    Юстас: атака 3+1=4, защита 8+1=9
    Когти рвут плечо: Юстас ранен средне.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Келено: {light: 0, medium: 0, heavy: 0}, Юстас: {light: 0, medium: 1, heavy: 0}}}

mud-modifier-4:
  about: The game master's modifier for mud applies to one attack.
  paste: |
    Освальд (человек, сила 4, экипировка 4) против Реми (человек, сила 3, экипировка 2)

    Раунд 1
    ГМ: Освальд увяз по колено, −2 к атаке в этом раунде за грязь.
    Освальд: атака 8+3−2=9, защита 10+3=13
    Реми: атака 5+1=6, защита 14−2=12

    Раунд 2
    Освальд: атака 12+3=15, защита 8+3=11
    Реми: атака 9+1=10, защита 10−2=8
    Реми ранен (средняя тяжесть). Очередь за игроками.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Освальд: {light: 0, medium: 0, heavy: 0}, Реми: {light: 0, medium: 1, heavy: 0}}}

mail-takes-the-edge-2:
  about: Class 3 armour lowers a medium wound and leaves -2.
  paste: |
    Эмерик (человек / сила 3 / экипировка 3) против Йорга (человек / сила 4 / экипировка 2)

    Раунд 1
    Эмерик: атака — 6+1=7; защита — 7+1=8
    Йорг: атака — 14+3=17; защита — 14-2=12
    * Эмерик задействует кольчугу: среднее ранение снижается до лёгкого.

    Раунд 2
    Эмерик: атака — 13+1=14; защита — 11-2=9
    Йорг: атака — 3+3=6; защита — 7-2=5
    * Йорг получает лёгкое ранение.

    Итого по одному лёгкому у каждого.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эмерик: {light: 1, medium: 0, heavy: 0}, Йорг: {light: 1, medium: 0, heavy: 0}}}

beastman-at-home:
  about: A beastfolk fighter at home wears a man down with three medium wounds.
  paste: |
    Степь, родные края Рыкуна.
    Рыкун (зверолюд, дома, сила 4, экипировка 2) против Элиаса (человек, сила 3, экипировка 3)

    Раунд 1:
    Рыкун — атака (11+5) 16, защита (10+0) 10
    Элиас — атака (7+1) 8, защита (8+1) 9
    Первая средняя рана у Элиаса.

    Раунд 2:
    Рыкун — атака (12+5) 17, защита (12+0) 12
    Элиас — атака (9-4) 5, защита (8-4) 4
    Вторая средняя рана у Элиаса.

    Раунд 3:
    Рыкун — атака (10+5) 15, защита (7+0) 7
    Элиас — атака (7-9) -2, защита (10-9) 1
    Третья средняя, Элиас выведен из строя. Рыкун победил.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рыкун], counters: {Рыкун: {light: 0, medium: 0, heavy: 0}, Элиас: {light: 0, medium: 3, heavy: 0}}}
  known: asks

elf-in-his-wood:
  about: An elf at home needs no check; nineteen against eighteen gives medium.
  paste: |
    Южный лес.
    Таэлин (эльф, на родине, сила 3, экипировка 2): атака +4, защита +1
    Бруно (человек, сила 4, экипировка 4): атака +3, защита +3

    — Раунд 1 —
    Таэлин: ⚔ атака 5+4=9, 🛡 защита 12+1=13
    Бруно: ⚔ атака 7+3=10, 🛡 защита 9+3=12

    — Раунд 2 —
    Таэлин: ⚔ атака 15+4=19, 🛡 защита 14+1=15
    Бруно: ⚔ атака 4+3=7, 🛡 защита 15+3=18
    Бруно почти отбил, так что рана средняя.

    — Раунд 3 —
    Таэлин: ⚔ атака 9+4=13, 🛡 защита 10+1=11
    Бруно: ⚔ атака 6-2=4, 🛡 защита 8-2=6
    Бруно получает ещё и лёгкую.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Таэлин: {light: 0, medium: 0, heavy: 0}, Бруно: {light: 1, medium: 1, heavy: 0}}}

troll-stone-next-round-6:
  about: A troll away from home fails his check and stands at zero in round 4.
  paste: |
    Мграх (тролль, в чужих краях, сила 3, экипировка 3) против Кристофа (человек, сила 4, экипировка 3)

    Раунд 1.
    Мграх: атака 4+4=8; защита 10-1=9.
    Кристоф: атака 3+3=6; защита 12+1=13.
    Раунд 2.
    Мграх: атака 6+4=10; защита 12-1=11.
    Кристоф: атака 6+3=9; защита 11+1=12.
    Раунд 3.
    Мграх: атака 3+4=7; защита 9-1=8.
    Мграх: Окаменелость 18 и 7 — провалена, следующий раунд стоит столбом.
    Кристоф: атака 2+3=5; защита 9+1=10.
    Раунд 4.
    Мграх окаменел: атака 0, защита 0.
    Кристоф: атака 13+3=16; защита 8+1=9.
    Мграх получает среднее ранение. Крошка летит во все стороны.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мграх: {light: 0, medium: 1, heavy: 0}, Кристоф: {light: 0, medium: 0, heavy: 0}}}

starts-with-a-broken-rib-2:
  about: A fighter starts with a medium wound.
  paste: |
    Вульфрик (человек, сила 4, экипировка 3, начинает бой с одним средним ранением) против Сесила (человек, сила 3, экипировка 3)
    Ребро ему сломали ещё во вчерашнем эпизоде.

    Раунд 1
    Вульфрик: атака 11+3-5=9, защита 12+1-5=8
    Сесил: атака 6+1=7, защита 11+1=12

    Раунд 2
    Вульфрик: атака 8+3-5=6, защита 9+1-5=5
    Сесил: атака 19+1=20, защита 9+1=10

    Тяжёлое ранение, Вульфрик без сознания. Выиграл Сесил.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сесил], counters: {Вульфрик: {light: 0, medium: 1, heavy: 1}, Сесил: {light: 0, medium: 0, heavy: 0}}}

keeps-the-armour:
  about: A knight declines to use his armour and carries the -5.
  paste: |
    Дуэль в саду
    Юбер: человек, сила 4, экипировка 4
    Скарлетт: человек, сила 4, экипировка 2

    Раунд 1
    Юбер — атака: 5 (+3) = 8; защита: 4 (+3) = 7
    Скарлетт — атака: 13 (+3) = 16; защита: 15 (−2) = 13
    Юбер получает среднее ранение. Доспех тратить не стану, поберегу.

    Раунд 2
    Юбер — атака: 14 (−2) = 12; защита: 12 (−2) = 10
    Скарлетт — атака: 6 (+3) = 9; защита: 8 (−2) = 6
    Скарлетт получает лёгкое ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Юбер: {light: 0, medium: 1, heavy: 0}, Скарлетт: {light: 1, medium: 0, heavy: 0}}}

elf-dizzy-in-the-city:
  about: An elf away from home fails her check and is cut down.
  paste: |
    Столица, мостовая, ни одного дерева.
    Нимуэ (эльф, вне дома, сила 4, экипировка 3) — атака +2, защита +3
    Дрого (человек, сила 4, экипировка 3) — атака +3, защита +1

    Раунд 1
    Нимуэ атакует 7+2=9, защищается 10+3=13
    Дрого атакует 5+3=8, защищается 10+1=11

    Раунд 2
    Нимуэ атакует 11+2=13, защищается 12+3=15
    Дрого атакует 9+3=12, защищается 5+1=6
    Дрого задет легко.

    Раунд 3
    Нимуэ кидает Неустойчивость: 14, 2. Первый больше, голова кружится, в этом раунде у неё нули.
    Дрого атакует 17+3=20, защищается 8+1=9
    Нимуэ получает тяжёлую рану. Дрого побеждает.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дрого], counters: {Нимуэ: {light: 0, medium: 0, heavy: 1}, Дрого: {light: 1, medium: 0, heavy: 0}}}

peasant-gets-lucky:
  about: Heavy negative modifiers, and a lucky medium wound.
  paste: |
    Бунт в Заречье!
    Янек (человек, сила 2, экипировка 1) против Сигизмунда (человек, сила 3, экипировка 4)

    Раунд 1.
    Янек машет цепом — атака 7 – 3 = 4; уворачивается — защита 14 – 5 = 9.
    Сигизмунд лениво колет — атака 6 + 1 = 7; прикрывается — защита 9 + 3 = 12.
    Пусто.

    Раунд 2.
    Янек бьёт с плеча — атака 19 – 3 = 16; ныряет за телегу — защита 18 – 5 = 13.
    Сигизмунд рубит — атака 9 + 1 = 10; зазевался — защита 3 + 3 = 6.
    Сигизмунд получает среднее ранение! От холопа!!
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Янек: {light: 0, medium: 0, heavy: 0}, Сигизмунд: {light: 0, medium: 1, heavy: 0}}}

saint-heals-once:
  about: One medium wound is healed and the penalty goes.
  paste: |
    Клотильда (человек, сила 4, экипировка 3) против Вернера (человек, сила 3, экипировка 3)

    Раунд 1
    Клотильда: атака 5+3=8, защита 5+1=6
    Вернер: атака 14+1=15, защита 11+1=12
    Клотильде — среднее.

    Раунд 2
    Клотильда: атака 7-2=5, защита 13-4=9
    Вернер: атака 6+1=7, защита 12+1=13
    Святой чудотворец исцеляет Клотильде среднее ранение (с ГМом согласовано).

    Раунд 3
    Клотильда: атака 11+3=14, защита 11+1=12
    Вернер: атака 9+1=10, защита 6+1=7
    Вернеру — лёгкое.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Клотильда: {light: 0, medium: 0, heavy: 0}, Вернер: {light: 1, medium: 0, heavy: 0}}}

caught-while-running-2:
  about: A flight on foot fails and the runner takes a heavy wound.
  paste: |
    Лукас (человек, сила 3, экипировка 2) против Зигмара (человек, сила 4, экипировка 4)

    Раунд 1
    Лукас: атака 4+1=5; защита 9-2=7
    Зигмар: атака 10+3=13; защита 9+3=12
    Лукас легко ранен и понимает, что дело дрянь.

    Раунд 2
    Лукас пытается сбежать: 5+1=6
    Зигмар бросается в погоню: 18+3=21
    Уйти не удалось. Лукас получает тяжёлое ранение в спину.

    Победитель — Зигмар.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Зигмар], counters: {Лукас: {light: 1, medium: 0, heavy: 1}, Зигмар: {light: 0, medium: 0, heavy: 0}}}

ferry-toll:
  about: Terse knights duel with a wound line after each round.
  paste: |
    Драка на пароме
    Одо — человек, сила 4, экипировка 3
    Ламберт — человек, сила 3, экипировка 3

    Раунд 1
    Одо: атк 5+3=8 / защ 6+1=7
    Ламберт: атк 12+1=13 / защ 14+1=15
    Одо ловит лёгкое.

    Раунд 2
    Одо: атк 14+3=17 / защ 11+1=12
    Ламберт: атк 7+1=8 / защ 8+1=9
    Ламберт ловит среднее, дальше у него -5.

    Раунд 3
    Одо: атк 18+3=21 / защ 9+1=10
    Ламберт: атк 13-4=9 / защ 10-4=6
    Ламберту тяжёлое. Бой за Одо.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Одо], counters: {Одо: {light: 1, medium: 0, heavy: 0}, Ламберт: {light: 0, medium: 1, heavy: 1}}}

dwarf-in-port-2:
  about: A dwarf away from home passes his check in round 3.
  paste: |
    Портовая таверна, юг.
    Дурн (гном, на чужбине, сила 4, экипировка 4): атака +5, защита +2
    Сильвен (человек, сила 3, экипировка 2): атака +1, защита -2

    == Раунд 1 ==
    Дурн — атака 3+5=8, защита 5+2=7
    Сильвен — атака 11+1=12, защита 12-2=10
    У Дурна лёгкая рана.

    == Раунд 2 ==
    Дурн — атака 11+5=16, защита 13+2=15
    Сильвен — атака 9+1=10, защита 7-2=5
    У Сильвена средняя рана.

    == Раунд 3 ==
    Дурн — Медлительность: 4 и 17, пронесло
    Дурн — атака 15+5=20, защита 8+2=10
    Сильвен — атака 12-4=8, защита 16-7=9
    У Сильвена тяжёлая рана, он валится под стол. Победил Дурн.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дурн], counters: {Дурн: {light: 1, medium: 0, heavy: 0}, Сильвен: {light: 0, medium: 1, heavy: 1}}}

plate-saves-count:
  about: Class 5 armour cancels a heavy wound and drops to +3.
  paste: |
    Судебный поединок.
    Амори — человек, Сила: 4 класс, Экипировка: 5 класс.
    Бодуэн — человек, Сила: 5 класс, Экипировка: 3 класс.

    Раунд 1.
    Амори. Атака: 4+3=7. Защита: 6+5=11.
    Бодуэн. Атака: 16+5=21. Защита: 10+1=11.
    Амори: применяю свойство доспеха, удар полностью поглощён.

    Раунд 2.
    Амори. Атака: 17+3=20. Защита: 13+3=16.
    Бодуэн. Атака: 7+5=12. Защита: 7+1=8.
    Бодуэн тяжело ранен.

    Поединок выиграл Амори. Не забудьте поправить ему анкету.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Амори], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Бодуэн: {light: 0, medium: 0, heavy: 1}}}

harpy-over-cliffs:
  about: A harpy at home; both are hurt in one round.
  paste: |
    Гнездовье. Север, гарпия у себя дома.
    Кирра: гарпия, сила 4, экипировка 2 (итого атака +4, защита +1)
    Освальд: человек, сила 3, экипировка 3 (итого атака +1, защита +1)

    — 1 раунд —
    Кирра пикирует. Атака 12+4=16. Защита 6+1=7.
    Освальд тычет копьём вверх. Атака 13+1=14. Защита 9+1=10.
    Кирра легко ранена, Освальд ранен средне.

    — 2 раунд —
    Кирра заходит со спины. Атака 13+4=17. Защита 10+1=11.
    Освальд отмахивается вслепую. Атака 9-4=5. Защита 15-4=11.
    Освальд получает второе среднее ранение.

    Ещё одно, и всё, друг мой. Подумай о бегстве :)
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кирра: {light: 1, medium: 0, heavy: 0}, Освальд: {light: 0, medium: 2, heavy: 0}}}

courier-gallops-off-3:
  about: A mounted courier escapes the pursuit.
  paste: |
    Перехват гонца
    Дитрих (человек, сила 4, экипировка 4), Ноэль (человек, сила 3, экипировка 2, верхом)

    Раунд 1
    Дитрих — атака: 10+3=13; защита: 8+3=11
    Ноэль — атака: 7+1=8; защита: 9-2=7
    Ноэль задет, лёгкое ранение.

    Раунд 2
    Письмо важнее чести.
    Ноэль — бегство на коне: 12+1+5=18
    Дитрих — погоня: 7+3=10
    Ноэль уходит от погони.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дитрих], counters: {Дитрих: {light: 0, medium: 0, heavy: 0}, Ноэль: {light: 1, medium: 0, heavy: 0}}}

beast-in-steppe:
  about: Beastfolk at home; each blow is set against the defence it meets.
  paste: |
    Рваное Ухо (зверолюд, в родной степи, сила 4, экипировка 2) против Симона (человек, сила 3, экипировка 3)

    Раунд 1
    Атака Рваного Уха 4+5=9 против защиты Симона 10+1=11 — мимо.
    Атака Симона 13+1=14 против защиты Рваного Уха 8+0=8 — лёгкое ранение.

    Раунд 2
    Атака Рваного Уха 16+5=21 против защиты Симона 12+1=13 — тяжёлое ранение.
    Атака Симона 9+1=10 против защиты Рваного Уха 14+0=14 — мимо.

    Побеждает Рваное Ухо, караван остаётся без охраны.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рваное Ухо], counters: {Рваное Ухо: {light: 1, medium: 0, heavy: 0}, Симон: {light: 0, medium: 0, heavy: 1}}}

elf-stumbles:
  about: An elf away from home fails the check and is hit at zero.
  paste: |
    Иллиан (эльф, вдали от дома, сила 4, экипировка 2) против Бернара (человек, сила 3, экипировка 3)

    Раунд 1
    Иллиан: атака 11+2=13, защита 14+0=14
    Бернар: атака 8+1=9, защита 6+1=7
    Бернару порезали предплечье, лёгкое.

    Раунд 2
    Иллиан: атака 5+2=7, защита 16+0=16
    Бернар: атака 11+1=12, защита 9+1=10
    Ничего.

    Раунд 3
    Иллиан: бросок Неустойчивости 18 и 5 — провал, атака и защита в этом раунде 0
    Бернар: атака 15+1=16, защита 3+1=4
    Мир качнулся у эльфа перед глазами. Иллиан получает среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Иллиан: {light: 0, medium: 1, heavy: 0}, Бернар: {light: 1, medium: 0, heavy: 0}}}
  known: asks

bandage-mid-fight:
  about: Light wounds are bandaged by a healer.
  paste: |
    Эмерик (человек, сила 4, экипировка 3), с ним полковой лекарь. Против него Ганс (человек, сила 3, экипировка 2).

    Раунд 1
    Эмерик: в атаку 4+3=7, в защиту 5+1=6
    Ганс: в атаку 11+1=12, в защиту 13-2=11
    Эмерик получает лёгкое ранение.

    Раунд 2
    Эмерик: в атаку 6+3=9, в защиту 8+1=9
    Ганс: в атаку 13+1=14, в защиту 10-2=8
    Эмерик получает лёгкое ранение.
    Эмерик: отхожу к лекарю, он перевязывает мне обе лёгкие раны.

    Раунд 3
    Эмерик: в атаку 14+3=17, в защиту 12+1=13
    Ганс: в атаку 7+1=8, в защиту 9-2=7
    Ганс получает среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эмерик: {light: 0, medium: 0, heavy: 0}, Ганс: {light: 0, medium: 1, heavy: 0}}}

mud-modifier-5:
  about: A game master's modifier with its reason.
  paste: |
    Севрен (человек, сила 4, экипировка 3) против Удо (человек, сила 4, экипировка 4), бой на гати

    Раунд 1
    Севрен: атака 6+3=9, защита 14+1=15
    Удо: атака 9+3=12, защита 8+3=11
    Обошлось.

    Раунд 2
    ГМ: Удо увяз по колено, в этом раунде ему -2 к защите за трясину.
    Севрен: атака 13+3=16, защита 10+1=11
    Удо: атака 4+3=7, защита 7+3-2=8 (-2 за трясину)
    Удо получает рану средней тяжести.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Севрен: {light: 0, medium: 0, heavy: 0}, Удо: {light: 0, medium: 1, heavy: 0}}}

dwarves-in-the-hall:
  about: Two dwarves at home, bonuses spelt out piece by piece.
  paste: |
    Подгорный чертог, оба гнома на родине.
    Балгор: гном, сила 4, экипировка 4.
    Нори: гном, сила 3, экипировка 3.

    Раунд 1
    Балгор
    Атака: 3 + 3 (сила) + 3 (раса) = 9
    Защита: 2 + 3 (броня) + 3 (раса) = 8
    Нори
    Атака: 9 + 1 (сила) + 3 (раса) = 13
    Защита: 10 + 1 (броня) + 3 (раса) = 14
    Балгор получил лёгкое ранение и очень обиделся.

    Раунд 2
    Балгор
    Атака: 16 + 3 (сила) + 3 (раса) = 22
    Защита: 12 + 3 (броня) + 3 (раса) = 18
    Нори
    Атака: 8 + 1 (сила) + 3 (раса) = 12
    Защита: 7 + 1 (броня) + 3 (раса) = 11
    Нори получил тяжёлое ранение. Победа Балгора.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Балгор], counters: {Балгор: {light: 1, medium: 0, heavy: 0}, Нори: {light: 0, medium: 0, heavy: 1}}}

troll-holds-together:
  about: A troll away from home passes the stone check.
  paste: |
    Ярмарка на юге. Бугай (тролль, в чужих краях, сила 3, экипировка 2) против Эрве (человек, сила 4, экипировка 3).

    *** 1 раунд ***
    Бугай: атака 4+4=8, защита 11-4=7
    Эрве: атака 9+3=12, защита 12+1=13
    Бугаю лёгкое, он и не заметил.

    *** 2 раунд ***
    Бугай: атака 6+4=10, защита 18-4=14
    Эрве: атака 5+3=8, защита 7+1=8
    Оба промазали.

    *** 3 раунд ***
    Бугай: проверка Окаменелости — 3 и 12, не каменеет
    Бугай: атака 13+4=17, защита 15-4=11
    Эрве: атака 4+3=7, защита 8+1=9
    Эрве среднее, оглоблей.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бугай: {light: 1, medium: 0, heavy: 0}, Эрве: {light: 0, medium: 1, heavy: 0}}}

elf-at-home-glade-2:
  about: An elf at home with defence written before attack.
  paste: |
    В южном лесу. Аэлис (эльф, дома, сила 3, экипировка 2) против Брока (человек, сила 4, экипировка 2), дровосека, срубившего не то дерево.

    Раунд 1
    Брок — защита: 9 − 2 = 7, атака: 10 + 3 = 13
    Аэлис — защита: 15 + 1 = 16, атака: 8 + 4 = 12
    Брок легко ранен.

    Раунд 2
    Брок — защита: 17 − 2 = 15, атака: 3 + 3 = 6
    Аэлис — защита: 6 + 1 = 7, атака: 7 + 4 = 11
    Клинок скользит по топорищу.

    Раунд 3
    Брок — защита: 6 − 2 = 4, атака: 6 + 3 = 9
    Аэлис — защита: 12 + 1 = 13, атака: 17 + 4 = 21
    Брок тяжело ранен. Аэлис побеждает.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэлис], counters: {Аэлис: {light: 0, medium: 0, heavy: 0}, Брок: {light: 1, medium: 0, heavy: 1}}}

starts-with-a-wound-2:
  about: A fighter starts with a medium wound from an earlier scene.
  paste: |
    Осберт (человек, сила 4, экипировка 4; вступает в бой с одним средним ранением) против Вигго (человек, сила 4, экипировка 3)

    Раунд 1
    Осберт: атака 11+3-5=9, защита 16+3-5=14
    Вигго: атака 6+3=9, защита 10+1=11
    Старик ещё держится.

    Раунд 2
    Осберт: атака 9+3-5=7, защита 8+3-5=6
    Вигго: атака 18+3=21, защита 5+1=6
    Осберт получает тяжёлое ранение и оседает у знамени. Победил Вигго.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Вигго], counters: {Вигго: {light: 0, medium: 0, heavy: 0}, Осберт: {light: 0, medium: 1, heavy: 1}}}

rebel-kneels:
  about: Two rounds and then a surrender by kneeling.
  paste: |
    Аларик (человек, сила 4, экипировка 4) разгоняет бунт. Против него Том (человек, сила 2, экипировка 1), с вилами.

    1 раунд. Аларик: атака — 8+3=11, защита — 5+3=8. Том: атака — 13-3=10, защита — 9-5=4. Тому лёгкое.

    2 раунд. Аларик: атака — 12+3=15, защита — 14+3=17. Том: атака — 15-3=12, защита — 12-5=7. Тому среднее.

    Том бросает вилы, преклоняет колено и сдаётся. Аларик принимает сдачу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аларик], counters: {Аларик: {light: 0, medium: 0, heavy: 0}, Том: {light: 1, medium: 1, heavy: 0}}}

gauntlet-offered:
  about: A medium wound and then a surrender, accepted.
  paste: |
    Раймунд (человек, сила 5, экипировка 4) и Готье (человек, сила 3, экипировка 3), у мельницы.

    Раунд 1
    Раймунд: на атаку выпало 12, +5, итого 17; на защиту выпало 9, +3, итого 12.
    Готье: на атаку выпало 10, +1, итого 11; на защиту выпало 4, +1, итого 5.
    Готье ранен средне.

    Готье: Рука больше не держит меч. Стягиваю латную перчатку и сдаюсь.
    Раймунд: Принимаю. Выкуп обсудим за ужином, мессир.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Раймунд], counters: {Раймунд: {light: 0, medium: 0, heavy: 0}, Готье: {light: 0, medium: 1, heavy: 0}}}

courier-gets-away-2:
  about: A wounded courier escapes on horseback.
  paste: |
    Засада на тракте. Гонец Матис (человек, сила 3, экипировка 2) против разбойника Рорика (человек, сила 3, экипировка 2).

    Раунд 1
    Рорик — атака (13)+1=14, защита (12)-2=10
    Матис — атака (5)+1=6, защита (7)-2=5
    Матису достаётся лёгкое ранение.

    Раунд 2
    Письмо дороже чести.
    Матис — бегство на коне (11)+6=17
    Рорик — погоня (9)+1=10
    Матис уходит от погони.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рорик], counters: {Матис: {light: 1, medium: 0, heavy: 0}, Рорик: {light: 0, medium: 0, heavy: 0}}}

three-scratches-bandaged-2:
  about: Three light wounds bring -3, and bandaging lifts it.
  paste: |
    Учебный бой во дворе замка. Сержант Бертольд (человек, сила 4, экипировка 3), ратник Яцек (человек, сила 3, экипировка 3).

    Раунд 1
    Бертольд: ат. 9+3=12, защ. 13+1=14
    Яцек: ат. 6+1=7, защ. 4+1=5
    Яцеку лёгкое.
    Раунд 2
    Бертольд: ат. 11+3=14, защ. 10+1=11
    Яцек: ат. 8+1=9, защ. 7+1=8
    Яцеку второе лёгкое.
    Раунд 3
    Бертольд: ат. 10+3=13, защ. 16+1=17
    Яцек: ат. 12+1=13, защ. 2+1=3
    Третье лёгкое у Яцека, дальше идёт со штрафом.
    Раунд 4
    Бертольд: ат. 3+3=6, защ. 12+1=13
    Яцек: ат. 10-2=8, защ. 11-2=9
    Яцек: гарнизонный лекарь перевязывает мне все лёгкие раны.
    Раунд 5
    Бертольд: ат. 5+3=8, защ. 5+1=6
    Яцек: ат. 13+1=14, защ. 9+1=10
    Наконец-то лёгкое и Бертольду!
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бертольд: {light: 1, medium: 0, heavy: 0}, Яцек: {light: 0, medium: 0, heavy: 0}}}

rain-modifier-3:
  about: A game master’s rain penalty, stated with its reason.
  paste: |
    Северин (человек, сила 4, экипировка 3) против Кловиса (человек, сила 3, экипировка 4)

    Раунд 1
    Северин: атака 8+3=11, защита 12+1=13
    Кловис: атака 9+1=10, защита 13+3=16

    Раунд 2
    ГМ: начинается ливень, в этом раунде обоим -2 к атаке за скользкую глину.
    Северин: атака 12+3-2=13, защита 9+1=10
    Кловис: атака 10+1-2=9, защита 4+3=7
    ГМ: Кловис получает лёгкое ранение. Дальше в понедельник.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Северин: {light: 0, medium: 0, heavy: 0}, Кловис: {light: 1, medium: 0, heavy: 0}}}

taken-for-ransom-2:
  about: A knock-out followed by a successful capture.
  paste: |
    Битва при Ольме, правый фланг
    Танкред (человек, сила 5, экипировка 4)
    против
    Эдмунд (человек, сила 3, экипировка 4)

    Раунд 1
    Танкред — Атака 16+5=21; Защита 10+3=13
    Эдмунд — Атака 11+1=12; Защита 7+3=10
    Эдмунд тяжело ранен, без сознания. Доспех не использует.

    Танкред пытается взять его в плен.
    Танкред — пленение: 15
    Эдмунд — против пленения: 6
    Слуги не успели, Эдмунд в плену. Победитель Танкред.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Танкред], counters: {Танкред: {light: 0, medium: 0, heavy: 0}, Эдмунд: {light: 0, medium: 0, heavy: 1}}}

starts-with-a-broken-rib-3:
  about: A fighter enters with a medium wound and carries its penalty.
  paste: |
    Продолжение после засады.
    Гарольд (человек, сила 5, экипировка 4) начинает бой с одним средним ранением.
    Ксавье (человек, сила 3, экипировка 3) свеж и доволен собой.

    Раунд 1
    Гарольд: атака d20(13) +5 -5 = 13, защита d20(16) +3 -5 = 14
    Ксавье: атака d20(11) +1 = 12, защита d20(6) +1 = 7
    Ксавье ловит лёгкую рану.

    Раунд 2
    Гарольд: атака d20(20) +5 -5 = 20, защита d20(9) +3 -5 = 7
    Ксавье: атака d20(7) +1 = 8, защита d20(12) +1 = 13
    Ксавье ловит тяжёлую. Гарольд победил, хоть и держится за бок.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гарольд], counters: {Гарольд: {light: 0, medium: 1, heavy: 0}, Ксавье: {light: 1, medium: 0, heavy: 1}}}

sheets-as-modifiers:
  about: Sheets given as modifiers, defence first, and armour declined.
  paste: |
    Мадлен: человек, сила +1, экипировка +3
    Жоффруа: человек, сила +3, экипировка +1

    Раунд 1
    Мадлен — защищаюсь: 5+3=8, атакую: 9+1=10
    Жоффруа — защищаюсь: 11+1=12, атакую: 10+3=13
    Мадлен: царапина, лёгкая. Доспех на такое тратить не буду.

    Раунд 2
    Мадлен — защищаюсь: 14+3=17, атакую: 16+1=17
    Жоффруа — защищаюсь: 7+1=8, атакую: 12+3=15
    Жоффруа: ох. Среднее, записал.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мадлен: {light: 1, medium: 0, heavy: 0}, Жоффруа: {light: 0, medium: 1, heavy: 0}}}

referee-cross-pairs:
  about: A referee sets each attack against its defence; class 3 armour is spent.
  paste: |
    Разбор боя от арбитра.
    Стороны: Матильда (человек, сила 4, экипировка 3); Орсо (человек, сила 4, экипировка 4).

    Раунд 1
    Атака Матильды: 5+3=8. Защита Орсо: 10+3=13. Не пробила.
    Атака Орсо: 13+3=16. Защита Матильды: 6+1=7. Пробил.
    Матильда использует доспех: среднее ранение становится лёгким.

    Раунд 2
    Атака Матильды: 18+3=21. Защита Орсо: 16+3=19. Одна категория, поэтому Орсо получает среднее.
    Атака Орсо: 7+3=10. Защита Матильды: 13-2=11. Не пробил.

    Бой продолжается. Матильда, не забудьте поправить анкету.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Матильда: {light: 1, medium: 0, heavy: 0}, Орсо: {light: 0, medium: 1, heavy: 0}}}

elf-archer-home-2:
  about: An elf at home adds 5 for a bow shot.
  paste: |
    Южная чаща, земли эльфов.
    Ариэль (эльф, дома, сила 3, экипировка 2) против Хагена (человек, сила 4, экипировка 4)

    Раунд 1
    Ариэль: атака, выстрел из лука 7+4+5=16; защита 12+1=13
    Хаген: атака 8+3=11; защита 6+3=9
    Стрела в бедре: Хагену среднее ранение.

    Раунд 2
    Ариэль: атака, выстрел из лука 14+4+5=23; защита 5+1=6
    Хаген: атака 10-2=8; защита 13-2=11
    Хагену тяжёлое ранение. Ариэль одерживает победу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ариэль], counters: {Ариэль: {light: 0, medium: 0, heavy: 0}, Хаген: {light: 0, medium: 1, heavy: 1}}}

no-sheets-just-rolls:
  about: No sheets; steady bonuses and a correctly applied penalty.
  paste: |
    анкеты не помню, бонусы как всегда наши

    Раунд 1
    Ярослав: атака 4+3=7 защита 12+3=15
    Казимир: атака 11+1=12 защита 9+1=10
    Раунд 2
    Ярослав: атака 8+3=11 защита 3+3=6
    Казимир: атака 7+1=8 защита 15+1=16
    Раунд 3
    Ярослав: атака 14+3=17 защита 10+3=13
    Казимир: атака 9+1=10 защита 5+1=6
    казимиру средняя
    Раунд 4
    Ярослав: атака 6+3=9 защита 7+3=10
    Казимир: атака 17-4=13 защита 12-4=8
    ярославу легкая
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ярослав: {light: 1, medium: 0, heavy: 0}, Казимир: {light: 0, medium: 1, heavy: 0}}, also: [bonus-unverified]}

dwarf-in-the-port-3:
  about: A dwarf away from home passes his round-three check.
  paste: |
    Драка в порту Сальмары, до гор отсюда месяц пути.
    Дургрим: гном, на чужбине, сила 4, экипировка 4 (выходит атака +5, защита +2)
    Матео: человек, сила 3, экипировка 2 (атака +1, защита -2)

    Раунд 1.
    Дургрим — Атака 7+5=12; Защита 11+2=13
    Матео — Атака 9+1=10; Защита 8-2=6
    Матео отделался ссадиной (лёгкое).

    Раунд 2.
    Дургрим — Атака 2+5=7; Защита 5+2=7
    Матео — Атака 13+1=14; Защита 15-2=13
    Теперь лёгкое у Дургрима.

    Раунд 3.
    Дургрим — Медлительность: 4 и 17, пронесло.
    Дургрим — Атака 16+5=21; Защита 12+2=14
    Матео — Атака 6+1=7; Защита 12-2=10
    Тяжёлое ранение у Матео. Бой выиграл Дургрим.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дургрим], counters: {Дургрим: {light: 1, medium: 0, heavy: 0}, Матео: {light: 1, medium: 0, heavy: 1}}}

kneel-in-the-mud:
  about: A wounded squire surrenders and is spared.
  paste: |
    Годфри, человек, сила 4, доспех 4 — против — Перрен, человек, сила 2, доспех 3

    Раунд 1
    Годфри: удар 13+3=16, блок 8+3=11
    Перрен: удар 12-3=9, блок 7+1=8
    Перрену средняя рана.

    Раунд 2
    Годфри: удар 5+3=8, блок 12+3=15
    Перрен: удар 14-8=6, блок 15-4=11
    Без ран.

    Перрен: Пальцы больше не держат меч. Опускаюсь на колено прямо в грязь. Сдаюсь.
    Годфри: Принимаю сдачу. Вставай, мальчик, простудишься.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Годфри], counters: {Годфри: {light: 0, medium: 0, heavy: 0}, Перрен: {light: 0, medium: 1, heavy: 0}}}

troll-home-double-ko:
  about: A troll at home and a knight fell each other at once.
  paste: |
    Перевал Седых Камней.
    Угрюм — тролль, у себя на родине, сила 3, броня 1. Раймунд — человек, сила 5, броня 4.

    раунд 1
    Угрюм бьёт на 9 (3+6), держит удар на 14 (14+0)
    Раймунд бьёт на 11 (6+5), держит удар на 13 (10+3)
    никто не ранен

    раунд 2
    Угрюм бьёт на 22 (16+6), держит удар на 7 (7+0)
    Раймунд бьёт на 20 (15+5), держит удар на 8 (5+3)
    Оба получают по тяжёлому ранению. Победителя нет, лежите рядышком)
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Угрюм: {light: 0, medium: 0, heavy: 1}, Раймунд: {light: 0, medium: 0, heavy: 1}}}

gallop-away:
  about: A wounded rider escapes on horseback.
  paste: |
    Засада на лесной дороге. Бертольд (человек, сила 4, экипировка 3), Ламбер (человек, сила 4, экипировка 3, верхом).

    Раунд 1
    Бертольд: атака 15+3=18, оборона 12+1=13
    Ламбер: атака 6+3=9, оборона 9+1=10
    Ламбер ранен, рана средняя.

    Раунд 2
    Ламбер: к чёрту честь, даю шпоры коню. Бегство: 14+3-5+5=17
    Бертольд: бросаюсь в погоню, 8+3=11
    Ламбер уходит. Победа за Бертольдом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бертольд], counters: {Бертольд: {light: 0, medium: 0, heavy: 0}, Ламбер: {light: 0, medium: 1, heavy: 0}}}

harpy-loses-the-air:
  about: A harpy abroad fails her check and is hit at zero.
  paste: |
    Келено (гарпия, в чужих краях, сила 4, экипировка 2) против Осберта (человек, сила 3, экипировка 3).
    Бонусы Келено: атака +1, защита −1.

    Раунд 1
    Келено пикирует. Атака: 7+1=8. Защита: 15−1=14.
    Осберт отмахивается алебардой. Атака: 11+1=12. Защита: 9+1=10.

    Раунд 2
    Келено заходит от солнца. Атака: 12+1=13. Защита: 10−1=9.
    Осберт щурится. Атака: 3+1=4. Защита: 16+1=17.

    Раунд 3
    Келено, бросок Неустойчивости: 18 и 5. Провал, атака и защита в этом раунде 0.
    Осберт не упускает случая. Атака: 15+1=16. Защита: 4+1=5.
    Келено получает среднее ранение в крыло.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Келено: {light: 0, medium: 1, heavy: 0}, Осберт: {light: 0, medium: 0, heavy: 0}}}

elf-archer-home-3:
  about: An elf at home adds 5 for her bow.
  paste: |
    Опушка Вечного леса. Ниэнна (эльф, дома, сила 3, экипировка 2) против браконьера Грегора (человек, сила 3, экипировка 2).

    Раунд 1.
    Ниэнна: атака, выстрел из лука: 7 +1 сила +3 раса +5 лук = 16. Защита: 12 -2 броня +3 раса = 13.
    Грегор: атака: 9 +1 сила = 10. Защита: 10 -2 броня = 8.
    Стрела в бедре, у Грегора среднее.

    Раунд 2.
    Ниэнна: атака, выстрел из лука: 13 +1 сила +3 раса +5 лук = 22. Защита: 6 -2 броня +3 раса = 7.
    Грегор: атака: 11 +1 сила -5 рана = 7. Защита: 17 -2 броня -5 рана = 10.
    У Грегора тяжёлое. Лес своё взял, победа Ниэнны.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ниэнна], counters: {Ниэнна: {light: 0, medium: 0, heavy: 0}, Грегор: {light: 0, medium: 1, heavy: 1}}}

rain-on-the-causeway-2:
  about: A master's stated modifier for mud applies to both Attacks.
  paste: |
    Гать под ливнем. Гвидо (человек, сила 3, экипировка 3) и Освальд (человек, сила 4, экипировка 3).

    Раунд 1
    Гвидо: атака 8+1=9, защита 15+1=16
    Освальд: атака 9+3=12, защита 10+1=11

    Раунд 2
    ГМ: настил размыло, в этом раунде обоим -2 к атаке за скользкие брёвна.
    Гвидо: атака 12+1-2=11, защита 6+1=7
    Освальд: атака 12+3-2=13, защита 14+1=15
    ГМ: Гвидо легко ранен. Освальд отбился.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 1, medium: 0, heavy: 0}, Освальд: {light: 0, medium: 0, heavy: 0}}}

bandaged-between-blows:
  about: Light wounds are bandaged by a healer.
  paste: |
    Обоз. При Адельгейде лекарь.
    Адельгейда — человек, сила 3, экипировка 3. Курт — человек, сила 3, экипировка 2.

    Раунд 1
    Курт атакует (12+1=13) и защищается (15-2=13).
    Адельгейда атакует (7+1=8) и защищается (4+1=5).
    Адельгейда: лёгкое ранение.

    Раунд 2
    Курт атакует (10+1=11) и защищается (12-2=10).
    Адельгейда атакует (5+1=6) и защищается (6+1=7).
    Адельгейда: второе лёгкое.
    Адельгейда: лекарь перевязывает мне обе лёгкие раны.

    Раунд 3
    Курт атакует (3+1=4) и защищается (9-2=7).
    Адельгейда атакует (17+1=18) и защищается (13+1=14).
    Курт: среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Адельгейда: {light: 0, medium: 0, heavy: 0}, Курт: {light: 0, medium: 1, heavy: 0}}}

vineyard-first-blood:
  about: Defence is written before Attack; close defence wipes a light wound.
  paste: |
    Виноградники Монтефьоре
    Бланка (человек, сила 4, экипировка 2) ✦ Джакомо (человек, сила 3, экипировка 3)

    ✦ Раунд 1
    Бланка: защита 13-2=11, атака 5+3=8
    Джакомо: защита 9+1=10, атака 13+1=14
    Атака и защита в одной категории, так что Бланка не ранена.

    ✦ Раунд 2
    Бланка: защита 18-2=16, атака 12+3=15
    Джакомо: защита 6+1=7, атака 10+1=11
    Джакомо зарабатывает среднее ранение и портит новый дублет.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Джакомо: {light: 0, medium: 1, heavy: 0}, Бланка: {light: 0, medium: 0, heavy: 0}}}

blow-by-blow-pairs-3:
  about: Each Attack is set beside the Defence that it meets.
  paste: |
    Аскольд (человек, сила 4, экипировка 3) против Жерара (человек, сила 3, экипировка 4)

    Раунд 1
    Атака Аскольда 8+3=11 против защиты Жерара 12+3=15 — отбито.
    Атака Жерара 12+1=13 против защиты Аскольда 5+1=6 — у Аскольда лёгкое ранение.

    Раунд 2
    Атака Аскольда 15+3=18 против защиты Жерара 7+3=10 — у Жерара среднее ранение.
    Атака Жерара 4+1=5 против защиты Аскольда 13+1=14 — промах.

    Следующим пишет Жерар.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аскольд: {light: 1, medium: 0, heavy: 0}, Жерар: {light: 0, medium: 1, heavy: 0}}}

elf-abroad-steady:
  about: An elf abroad passes her check with equal dice.
  paste: |
    Подземелья под городом, до леса далеко.
    Фаэлин — эльфийка на чужбине, сила 4, экипировка 3. Маркус — человек, сила 3, экипировка 3.

    Раунд 1
    Фаэлин: атака — кубик 10, модификатор +2, итог 12; защита — кубик 11, модификатор +3, итог 14
    Маркус: атака — кубик 9, модификатор +1, итог 10; защита — кубик 5, модификатор +1, итог 6
    Маркус оцарапан (лёгкое).

    Раунд 2
    Фаэлин: атака — кубик 4, модификатор +2, итог 6; защита — кубик 16, модификатор +3, итог 19
    Маркус: атака — кубик 15, модификатор +1, итог 16; защита — кубик 12, модификатор +1, итог 13

    Раунд 3
    Фаэлин: неустойчивость — 9 и 9, устояла
    Фаэлин: атака — кубик 15, модификатор +2, итог 17; защита — кубик 8, модификатор +3, итог 11
    Маркус: атака — кубик 2, модификатор +1, итог 3; защита — кубик 10, модификатор +1, итог 11
    Маркусу достаётся среднее.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фаэлин: {light: 0, medium: 0, heavy: 0}, Маркус: {light: 1, medium: 1, heavy: 0}}}

dwarf-at-the-fair:
  about: A dwarf away from home fails his slowness check and takes a medium wound.
  paste: |
    Балдрим (гном, на чужбине; сила 3, экипировка 4) против Матье (человек; сила 3, экипировка 3)
    Повздорили на ярмарке из-за цены на подковы.

    Раунд 1
    Балдрим — атака 9+3=12, защита 12+2=14
    Матье — атака 7+1=8, защита 5+1=6
    Матье отделался лёгким ранением.

    Раунд 2
    Балдрим — атака 6+3=9, защита 16+2=18
    Матье — атака 13+1=14, защита 11+1=12
    Оба целы.

    Раунд 3
    Балдрим — Медлительность: 17 и 5, провал. Атака и защита равны 0.
    Матье — атака 15+1=16, защита 2+1=3
    Балдрим получает среднее ранение. Борода, впрочем, не пострадала.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Балдрим: {light: 0, medium: 1, heavy: 0}, Матье: {light: 1, medium: 0, heavy: 0}}}

harpy-over-the-cliffs:
  about: A harpy at home, with each modifier spelled out.
  paste: |
    Место: Северные утёсы.
    Келайно — гарпия (на родине), сила 3, экипировка 2.
    Торвальд — человек, сила 4, экипировка 3.

    Раунд 1
    Келайно
    Атака: 8 (кубик) + 1 (сила) + 1 (раса) = 10
    Защита: 6 (кубик) − 2 (экипировка) + 3 (раса) = 7
    Торвальд
    Атака: 11 (кубик) + 3 (сила) = 14
    Защита: 9 (кубик) + 1 (экипировка) = 10
    Келайно теряет пучок перьев: лёгкое ранение.

    Раунд 2
    Келайно
    Атака: 15 (кубик) + 1 (сила) + 1 (раса) = 17
    Защита: 17 (кубик) − 2 (экипировка) + 3 (раса) = 18
    Торвальд
    Атака: 12 (кубик) + 3 (сила) = 15
    Защита: 4 (кубик) + 1 (экипировка) = 5
    Когти распарывают плечо, у Торвальда среднее ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Келайно: {light: 1, medium: 0, heavy: 0}, Торвальд: {light: 0, medium: 1, heavy: 0}}}

courier-gallops-off-4:
  about: A courier escapes on horseback after a light wound.
  paste: |
    Засада на гонца.
    Рагнар (человек; сила 4; экипировка 3), Люсьен (человек; сила 3; экипировка 2, верхом).

    Раунд 1.
    Рагнар выскакивает из кустов с рогатиной. Атака 10+3=13, защита 11+1=12.
    Люсьен отмахивается саблей. Атака 6+1=7, защита 9-2=7.
    Люсьен легко ранен в бедро.

    Раунд 2.
    Люсьен: письмо дороже чести, пытаюсь сбежать на коне. Бегство: 12+1+5=18.
    Рагнар: бегу следом. Погоня: 8+3=11.

    Люсьен ускакал, поле боя осталось за Рагнаром.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рагнар], counters: {Рагнар: {light: 0, medium: 0, heavy: 0}, Люсьен: {light: 1, medium: 0, heavy: 0}}}

elven-archer-at-home:
  about: An elf's bow shot adds five in her own forest.
  paste: |
    Южный лес, Таурэль (эльфийка, дома, сила 3, экипировка 2) встречает браконьера.
    Вульфрик (человек, сила 3, экипировка 2).

    Раунд 1
    Таурэль: атака, выстрел из лука: 13 +1 сила +3 раса +5 лук = 22
    Таурэль: защита: 10 -2 экипировка +3 раса = 11
    Вульфрик: атака: 8 +1 сила = 9
    Вульфрик: защита: 12 -2 экипировка = 10

    Стрела входит под ключицу. Вульфрик получает тяжёлое ранение, победа Таурэль. Олень, между прочим, даже не проснулся.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таурэль], counters: {Таурэль: {light: 0, medium: 0, heavy: 0}, Вульфрик: {light: 0, medium: 0, heavy: 1}}}

rain-modifier-4:
  about: A game master's stated penalty for mud applies to both attacks.
  paste: |
    Казимир (человек, сила 4, экипировка 3) против Жоффруа (человек, сила 3, экипировка 4)

    ГМ: льёт как из ведра, поле раскисло. Обоим -2 к атаке из-за грязи.

    Раунд 1
    Казимир: атака 12+3-2 (грязь) = 13, защита 7+1 = 8
    Жоффруа: атака 13+1-2 (грязь) = 12, защита 13+3 = 16
    ГМ: Казимир получает лёгкое ранение, Жоффруа невредим.

    Раунд 2
    Казимир: атака 8+3-2 (грязь) = 9, защита 18+1 = 19
    Жоффруа: атака 17+1-2 (грязь) = 16, защита 2+3 = 5
    ГМ: без ранений. Жду ваши посты до пятницы.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Казимир: {light: 1, medium: 0, heavy: 0}, Жоффруа: {light: 0, medium: 0, heavy: 0}}}

chainmail-softens-blow:
  about: Class 3 armour lowers a medium wound and the defence bonus drops to -2.
  paste: |
    Ярополк, ратник. Человек, сила 3, экипировка 3.
    Клотильда, рыцарь. Человек, сила 4, экипировка 4.

    Раунд 1.
    Ярополк кидает на атаку 8 (+1) = 9, на защиту 6 (+1) = 7.
    Клотильда кидает на атаку 14 (+3) = 17, на защиту 9 (+3) = 12.
    * Ярополк пускает в ход броню: среднее ранение снижается до лёгкого.

    Раунд 2.
    Ярополк кидает на атаку 12 (+1) = 13, на защиту 16 (-2) = 14.
    Клотильда кидает на атаку 7 (+3) = 10, на защиту 2 (+3) = 5.
    Клотильда получает лёгкое ранение.

    Кольчугу жалко, три месяца на неё копил.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ярополк: {light: 1, medium: 0, heavy: 0}, Клотильда: {light: 1, medium: 0, heavy: 0}}}

chronicle-three-mediums-2:
  about: A chronicler records a knight put out by three medium wounds.
  paste: |
    В лето от основания града 412-е сошлись у стен Всеволод (человек, сила 5, экипировка 4) и Манфред (человек, сила 4, экипировка 3).

    Раунд 1
    Всеволод разил: атака 11+5=16; берёгся: защита 12+3=15.
    Манфред разил: атака 9+3=12; берёгся: защита 7+1=8.
    И принял Манфред рану среднюю.

    Раунд 2
    Всеволод разил: атака 12+5=17; берёгся: защита 6+3=9.
    Манфред разил: атака 10+3-5=8; берёгся: защита 15+1-5=11.
    И принял Манфред вторую рану среднюю.

    Раунд 3
    Всеволод разил: атака 10+5=15; берёгся: защита 9+3=12.
    Манфред разил: атака 18+3-10=11; берёгся: защита 13+1-10=4.
    И принял Манфред третью рану среднюю, и не встал более.

    Так одолел Всеволод.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Всеволод], counters: {Всеволод: {light: 0, medium: 0, heavy: 0}, Манфред: {light: 0, medium: 3, heavy: 0}}}

troll-passes-the-check:
  about: A troll abroad passes his petrification check.
  paste: |
    Жмых: тролль, вдали от гор. Сила 3, экипировка 2. Выходит атака +4, защита -4.
    Аларик: человек. Сила 4, экипировка 4. Выходит атака +3, защита +3.

    Раунд 1
    Жмых > атака 5+4=9 > защита 11-4=7
    Аларик > атака 9+3=12 > защита 8+3=11
    Жмыху лёгкое.

    Раунд 2
    Жмых > атака 8+4=12 > защита 19-4=15
    Аларик > атака 10+3=13 > защита 14+3=17
    Пусто.

    Раунд 3
    Жмых > окаменелость: 4 против 13, обошлось
    Жмых > атака 13+4=17 > защита 14-4=10
    Аларик > атака 3+3=6 > защита 6+3=9
    Аларику среднее. ЖМЫХ ДОВОЛЕН.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жмых: {light: 1, medium: 0, heavy: 0}, Аларик: {light: 0, medium: 1, heavy: 0}}}

veteran-starts-wounded:
  about: A fighter enters with a medium wound and carries its penalty.
  paste: |
    Продолжение ночного штурма.
    Гуннар (человек, сила 5, экипировка 4) начинает бой с одним средним ранением.
    Пьетро (человек, сила 3, экипировка 2) свеж.

    Раунд 1
    Гуннар: атака 8 +5 -5 за рану = 8; защита 16 +3 -5 за рану = 14
    Пьетро: атака 10 +1 = 11; защита 7 -2 = 5
    Без последствий.

    Раунд 2
    Гуннар: атака 20 +5 -5 за рану = 20; защита 9 +3 -5 за рану = 7
    Пьетро: атака 6 +1 = 7; защита 14 -2 = 12
    Пьетро — тяжёлое ранение, выбывает.

    Гуннар победил. Старый конь борозды не портит.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гуннар], counters: {Гуннар: {light: 0, medium: 1, heavy: 0}, Пьетро: {light: 0, medium: 0, heavy: 1}}}

elf-dizzy-in-the-desert:
  about: An elf abroad fails her check and takes a light wound.
  paste: |
    Пески Хар-Аммата.
    Эленвэ (эльф, не дома, сила 4, экипировка 2) против Саида (человек, сила 3, экипировка 3)

    Раунд 1
    ✦ Эленвэ: атака 7+2=9 · защита 15+0=15
    ✦ Саид: атака 11+1=12 · защита 10+1=11

    Раунд 2
    ✦ Эленвэ: атака 12+2=14 · защита 9+0=9
    ✦ Саид: атака 4+1=5 · защита 11+1=12
    Удар и защита в одной категории, так что Саид обходится без ранения.

    Раунд 3
    ✦ Эленвэ: неустойчивость 16 и 9 — не прошла, всё по нулям
    ✦ Саид: атака 12+1=13 · защита 6+1=7
    Солнце бьёт в голову, сабля — в плечо. Эленвэ получает лёгкое ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эленвэ: {light: 1, medium: 0, heavy: 0}, Саид: {light: 0, medium: 0, heavy: 0}}}

bandages-between-blows:
  about: Two light wounds are bandaged and a third comes later.
  paste: |
    Мирослав (человек, сила 3, экипировка 3), с ним полковой лекарь. Кайетан (человек, сила 4, экипировка 3).

    Раунд 1. Мирослав: атака 3+1=4, защита 6+1=7. Кайетан: атака 9+3=12, защита 10+1=11. Лёгкое ранение у Мирослава.

    Раунд 2. Мирослав: атака 12+1=13, защита 2+1=3. Кайетан: атака 11+3=14, защита 16+1=17. Ещё одно лёгкое у Мирослава.
    Мирослав отходит за повозку, лекарь перевязывает оба лёгких ранения.

    Раунд 3. Мирослав: атака 8+1=9, защита 7+1=8. Кайетан: атака 10+3=13, защита 5+1=6. И снова Мирослав легко ранен. Лекарь ругается.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мирослав: {light: 1, medium: 0, heavy: 0}, Кайетан: {light: 0, medium: 0, heavy: 0}}}

blow-against-guard-lines:
  about: Each attack is set against the other's defence on one line.
  paste: |
    Аделард (человек, сила 4, экипировка 4) против Бьорна (человек, сила 4, экипировка 2)

    Раунд 1
    Атака Аделарда 12+3=15 против защиты Бьорна 9-2=7 — средняя рана.
    Атака Бьорна 11+3=14 против защиты Аделарда 6+3=9 — лёгкая рана.

    Раунд 2 (у Бьорна штраф -5)
    Атака Аделарда 17+3=20 против защиты Бьорна 18-7=11 — тяжёлая рана.
    Атака Бьорна 14-2=12 против защиты Аделарда 13+3=16 — отбито.

    Бьорн повержен. Аделард вытирает меч и идёт завтракать.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аделард], counters: {Аделард: {light: 1, medium: 0, heavy: 0}, Бьорн: {light: 0, medium: 1, heavy: 1}}}

taken-captive:
  about: A heavy wound and then a successful capture.
  paste: |
    Эврар (человек, сила 5, экипировка 4) против Лешека (человек, сила 3, экипировка 3). Сеча у обоза.

    Раунд 1
    Эврар: атака 4+5=9, защита 11+3=14
    Лешек: атака 9+1=10, защита 13+1=14

    Раунд 2
    Эврар: атака 16+5=21, защита 8+3=11
    Лешек: атака 5+1=6, защита 7+1=8
    Лешек тяжело ранен, без сознания.

    Эврар пробует взять его в плен.
    Эврар: пленение, d20 — 15
    Лешек: против пленения, d20 — 6
    Лешек связан и погружен на телегу. О выкупе договоримся в ЛС.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эврар], counters: {Эврар: {light: 0, medium: 0, heavy: 0}, Лешек: {light: 0, medium: 0, heavy: 1}}}

refuses-to-spend-armour:
  about: A knight declines to use his armour and carries the penalty.
  paste: |
    Амадей (человек, 29 лет; сила 4; экипировка 4)
    Ровена (человек, 23 года; сила 4; экипировка 3)

    Раунд 1
    Ровена: Выпад в сочленение наплечника. Атака: 14+3=17. Защита: 15+1=16.
    Амадей: Принимаю на гарду, как учили. Атака: 6+3=9. Защита: 7+3=10.
    Амадей: Среднее моё. Доспех тратить не стану, приберегу на чёрный день.

    Раунд 2
    Ровена: Обхожу слева. Атака: 3+3=6. Защита: 5+1=6.
    Амадей: Стиснув зубы, бью с разворота. Атака: 15-2=13. Защита: 12-2=10.
    Ровена: Ай. Записываю себе лёгкое.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амадей: {light: 0, medium: 1, heavy: 0}, Ровена: {light: 1, medium: 0, heavy: 0}}}

harpy-abroad-steady:
  about: A harpy abroad passes her check on equal dice and wins.
  paste: |
    Южные болота.
    Аэлло: раса — гарпия, на чужбине; сила — 4; экипировка — 2.
    Дрого: раса — человек; сила — 3; экипировка — 2.

    >> Раунд 1
    Аэлло. Нападение 8+1=9. Защита 7-1=6.
    Дрого. Нападение 11+1=12. Защита 14-2=12.
    Аэлло задета, лёгкое ранение.

    >> Раунд 2
    Аэлло. Нападение 10+1=11. Защита 18-1=17.
    Дрого. Нападение 13+1=14. Защита 17-2=15.

    >> Раунд 3
    Аэлло. Бросок Неустойчивости: 11 и 11, устояла.
    Аэлло. Нападение 20+1=21. Защита 12-1=11.
    Дрого. Нападение 3+1=4. Защита 6-2=4.
    Дрого получает тяжёлое ранение. Бой выигрывает Аэлло.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэлло], counters: {Аэлло: {light: 1, medium: 0, heavy: 0}, Дрого: {light: 0, medium: 0, heavy: 1}}}

dwarf-in-the-port-4:
  about: A dwarf away from home fails his third-round check and takes a wound; right.
  paste: |
    Драка в порту Сен-Мар.
    Брумли (гном, на чужбине; сила 3, броня 4) — итого атака +3, защита +2
    Лоран (человек; сила 3, броня 3) — итого атака +1, защита +1

    Раунд 1.
    Брумли: атака 10+3=13, защита 13+2=15
    Лоран: атака 9+1=10, защита 6+1=7
    Лорану достаётся лёгкое.

    Раунд 2.
    Брумли: атака 4+3=7, защита 16+2=18
    Лоран: атака 13+1=14, защита 11+1=12
    Мимо оба.

    Раунд 3.
    Брумли: бросок Медлительности — 17 и 6. Провал, в этом раунде всё по нулям.
    Лоран: атака 15+1=16, защита 3+1=4
    Брумли запутался в сетях и получает среднее ранение.

    Борода цела, и то хлеб. Следующий ход за мной.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Брумли: {light: 0, medium: 1, heavy: 0}, Лоран: {light: 1, medium: 0, heavy: 0}}}

baron-spends-his-plate-4:
  about: Class 4 armour turns heavy to light and drops to class 3; right.
  paste: |
    Судебный поединок.
    Истец: Конрад, человек, сила 3 кл., доспех 4 кл.
    Ответчик: Ивейн, человек, сила 4 кл., доспех 3 кл.

    Раунд 1
    Атака Конрада: 6 (+1) = 7
    Защита Конрада: 8 (+3) = 11
    Атака Ивейна: 17 (+3) = 20
    Защита Ивейна: 12 (+1) = 13
    Конрад задействует доспех: вместо тяжёлого ранения лёгкое. Латы помяты, дальше идут как 3 класс.

    Раунд 2
    Атака Конрада: 19 (+1) = 20
    Защита Конрада: 14 (+1) = 15
    Атака Ивейна: 7 (+3) = 10
    Защита Ивейна: 9 (+1) = 10
    Ивейн — тяжёлое ранение.

    Суд признаёт победителем Конрада.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Конрад], counters: {Конрад: {light: 1, medium: 0, heavy: 0}, Ивейн: {light: 0, medium: 0, heavy: 1}}}

elf-in-her-own-wood:
  about: An elf at home with race bonuses spelled out; right.
  paste: |
    ❧ Под сенью Серебряных Буков ❧
    Нимуэль — эльфийка, на родине. Сила 3, экипировка 2.
    Гарольд — человек. Сила 4, экипировка 3.

    ❧ Раунд 1
    Нимуэль, атака: 9 + 1 (сила) + 3 (раса) = 13
    Нимуэль, защита: 15 − 2 (броня) + 3 (раса) = 16
    Гарольд, атака: 11 + 3 (сила) = 14
    Гарольд, защита: 7 + 1 (броня) = 8
    Клинок чертит по скуле чужака. Гарольд: лёгкое ранение.

    ❧ Раунд 2
    Нимуэль, атака: 18 + 1 (сила) + 3 (раса) = 22
    Нимуэль, защита: 6 − 2 (броня) + 3 (раса) = 7
    Гарольд, атака: 5 + 3 (сила) = 8
    Гарольд, защита: 12 + 1 (броня) = 13
    Гарольд: тяжёлое ранение.

    Лес смыкается над тропой. Поединок выигрывает Нимуэль.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Нимуэль], counters: {Нимуэль: {light: 0, medium: 0, heavy: 0}, Гарольд: {light: 1, medium: 0, heavy: 1}}}

courier-gets-away-3:
  about: A wounded rider escapes on horseback; right.
  paste: |
    Засада на гонца
    Манфред (человек, сила 4, броня 3) поджидает у моста, Жиль (человек, сила 3, броня 2) едет верхом.

    Раунд 1
    Манфред: атака 12+3=15, защита 13+1=14
    Жиль: атака 6+1=7, защита 9-2=7
    Жиль ранен средне. Письмо дороже чести.

    Раунд 2
    Жиль: пытаюсь сбежать верхом, 16+1-5+5=17
    Манфред: бросаюсь в погоню, 8+3=11

    Жиль ушёл. Поле боя за Манфредом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Манфред], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Жиль: {light: 0, medium: 1, heavy: 0}}}

troll-stays-soft:
  about: A troll away from home passes his check and wins in round 4; right.
  paste: |
    Ярмарочный бой за окорок, далеко на юге.
    Мшарг (тролль, не дома, сила 4, броня 2): атака +6, защита -4
    Бенуа (человек, сила 3, броня 4): атака +1, защита +3

    Раунд 1
    Мшарг атакует 3+6=9, защищается 10-4=6
    Бенуа атакует 12+1=13, защищается 11+3=14
    Мшарг словил лёгкую.

    Раунд 2
    Мшарг атакует 10+6=16, защищается 18-4=14
    Бенуа атакует 8+1=9, защищается 5+3=8
    Бенуа словил среднюю.

    Раунд 3
    Мшарг, проверка на окаменелость: 4 и 13, пронесло
    Мшарг атакует 2+6=8, защищается 15-4=11
    Бенуа атакует 9-4=5, защищается 14-2=12

    Раунд 4
    Мшарг атакует 17+6=23, защищается 9-4=5
    Бенуа атакует 11-4=7, защищается 13-2=11
    Бенуа словил тяжёлую. Победил Мшарг, окорок его.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Мшарг], counters: {Мшарг: {light: 1, medium: 0, heavy: 0}, Бенуа: {light: 0, medium: 1, heavy: 1}}}

rain-on-the-ramparts:
  about: A game master's stated modifier for both fighters; right.
  paste: |
    Бой на стене. Ательстан (человек, сила 4, броня 3), Корвин (человек, сила 3, броня 4).
    ГМ: ливень, камни скользкие, оба получают -2 к атаке.

    Раунд 1
    Ательстан: атака 12 +3 -2 (ливень) = 13; защита 9 +1 = 10
    Корвин: атака 8 +1 -2 (ливень) = 7; защита 3 +3 = 6
    У Корвина лёгкое ранение.

    Раунд 2
    Ательстан: атака 6 +3 -2 (ливень) = 7; защита 7 +1 = 8
    Корвин: атака 18 +1 -2 (ливень) = 17; защита 12 +3 = 15
    У Ательстана среднее ранение.

    Гром заглушает рога. Ждём постов.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ательстан: {light: 0, medium: 1, heavy: 0}, Корвин: {light: 1, medium: 0, heavy: 0}}}

cards-before-the-duel:
  about: Multi-line character cards, then a right duel with close defence.
  paste: |
    Имя: Веймар
    Раса: человек
    Возраст: 31
    Сила: 5
    Экипировка: 3

    Имя: Аделина
    Раса: человек
    Возраст: 26
    Сила: 4
    Экипировка: 4

    === Раунд 1 ===
    Веймар
    атака: 5+5=10
    защита: 14+1=15
    Аделина
    атака: 15+3=18
    защита: 9+3=12
    Итог: Веймар получает лёгкое ранение (одна категория, снижено со среднего).

    === Раунд 2 ===
    Веймар
    атака: 12+5=17
    защита: 11+1=12
    Аделина
    атака: 4+3=7
    защита: 6+3=9
    Итог: Аделина получает среднее ранение.

    === Раунд 3 ===
    Веймар
    атака: 16+5=21
    защита: 8+1=9
    Аделина
    атака: 10-2=8
    защита: 15-2=13
    Итог: Аделина получает тяжёлое ранение. Победа: Веймар.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Веймар], counters: {Веймар: {light: 1, medium: 0, heavy: 0}, Аделина: {light: 0, medium: 1, heavy: 1}}}

beastman-at-home-2:
  about: Beastfolk at home, written with the bonus first; right.
  paste: |
    Степь, кочевье Рагхара.
    Рагхар (зверолюд, в родных землях, сила 4, снаряжение 2) против Эмерика (человек, сила 3, снаряжение 3)

    Раунд 1
    Рагхар — атака (+5): кубик 4, итого 9
    Рагхар — защита (+0): кубик 7, итого 7
    Эмерик — атака (+1): кубик 11, итого 12
    Эмерик — защита (+1): кубик 13, итого 14
    Рагхара слегка зацепило: лёгкая рана. Теперь он зол.

    Раунд 2
    Рагхар — атака (+5): кубик 15, итого 20
    Рагхар — защита (+0): кубик 16, итого 16
    Эмерик — атака (+1): кубик 9, итого 10
    Эмерик — защита (+1): кубик 6, итого 7
    Эмерик падает с тяжёлой раной.

    Бой окончен в пользу Рагхара.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рагхар], counters: {Рагхар: {light: 1, medium: 0, heavy: 0}, Эмерик: {light: 0, medium: 0, heavy: 1}}}

field-surgeon:
  about: Light wounds are bandaged in mid-fight; right.
  paste: |
    Обоз, рядом цирюльник с сумкой.
    Йорген (человек, сила 3, броня 3) / Паскаль (человек, сила 3, броня 2)

    Раунд 1 ::
    Йорген :: атака 4+1=5 :: защита 6+1=7
    Паскаль :: атака 12+1=13 :: защита 14-2=12
    Йорген получает лёгкое.

    Раунд 2 ::
    Йорген :: атака 9+1=10 :: защита 3+1=4
    Паскаль :: атака 10+1=11 :: защита 17-2=15
    Йорген получает лёгкое.
    Йорген: лекарь перевязывает мне обе лёгкие раны.

    Раунд 3 ::
    Йорген :: атака 15+1=16 :: защита 13+1=14
    Паскаль :: атака 7+1=8 :: защита 9-2=7
    Паскаль получает среднее.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Йорген: {light: 0, medium: 0, heavy: 0}, Паскаль: {light: 0, medium: 1, heavy: 0}}}

already-limping:
  about: A fighter starts with a medium wound and carries its penalty; right.
  paste: |
    Второй бой за день, отдохнуть не дали.
    Лукас (человек, сила 4, броня 4; начинает бой с одним средним ранением)
    Эймар (человек, сила 3, броня 3)

    Раунд 1
    Лукас: на атаку 12+3-5=10, на защиту 15+3-5=13
    Эймар: на атаку 8+1=9, на защиту 12+1=13
    Пусто.

    Раунд 2
    Лукас: на атаку 7+3-5=5, на защиту 9+3-5=7
    Эймар: на атаку 20+1=21, на защиту 10+1=11
    Двадцатка! Лукас получает тяжёлое ранение, Эймар выходит победителем.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эймар], counters: {Эймар: {light: 0, medium: 0, heavy: 0}, Лукас: {light: 0, medium: 1, heavy: 1}}}

bow-from-the-treeline:
  about: An elf's bow shots add 5; right.
  paste: |
    Опушка эльфийского леса. Аэрин (эльф, дома, сила 3, броня 2) стреляет, Бертольд (человек, сила 3, броня 3) отвечает дротиками.

    Раунд 1
    Аэрин: выстрел из лука, атака 4+1+3+5=13; защита 14-2+3=15
    Бертольд: атака 10+1=11; защита 7+1=8
    Стрела чиркает по предплечью — у Бертольда лёгкое.

    Раунд 2
    Аэрин: выстрел из лука, атака 13+1+3+5=22; защита 9-2+3=10
    Бертольд: атака 6+1=7; защита 11+1=12
    У Бертольда тяжёлое. Победа за Аэрин, браконьер наказан.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэрин], counters: {Аэрин: {light: 0, medium: 0, heavy: 0}, Бертольд: {light: 1, medium: 0, heavy: 1}}}

plate-takes-the-blow:
  about: Class 5 armour cancels a heavy wound and drops to +3.
  paste: |
    Граф Бодуэн решил проучить наёмника.

    Бодуэн: человек, класс силы 4, класс экипировки 5
    Скарре: человек, класс силы 4, класс экипировки 2

    Раунд 1
    Бодуэн — Атака: 12 (+3) = 15; Защита: 4 (+5) = 9
    Скарре — Атака: 19 (+3) = 22; Защита: 10 (-2) = 8
    Бодуэн: *сноска: задействую доспех, удар полностью погашен.
    Скарре получает среднюю рану.

    Раунд 2
    Бодуэн — Атака: 17 (+3) = 20; Защита: 9 (+3) = 12
    Скарре — Атака: 11 (-2) = 9; Защита: 16 (-7) = 9
    Скарре получает тяжёлую рану и выбывает. Бой выиграл Бодуэн.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Скарре: {light: 0, medium: 1, heavy: 1}}}

dwarf-in-the-port-5:
  about: A dwarf away from home fails his slowness check in round 3.
  paste: |
    Торвин (гном, на чужбине, сила 3, экипировка 4) против Жерома (человек, сила 3, экипировка 3)
    Место: южный порт, воняет рыбой

    Раунд 1
    Торвин: удар 9+3=12, защита 13+2=15
    Жером: удар 10+1=11, защита 5+1=6
    Жером легко ранен.

    Раунд 2
    Торвин: удар 4+3=7, защита 8+2=10
    Жером: удар 7+1=8, защита 14+1=15
    Оба мимо.

    Раунд 3
    Торвин: бросок Медлительности — 16 и 7, провал, атака и защита по нулям
    Жером: удар 13+1=14, защита 9+1=10
    Торвин легко ранен. Борода в сетях запуталась))
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торвин: {light: 1, medium: 0, heavy: 0}, Жером: {light: 1, medium: 0, heavy: 0}}}

gauntlet-in-the-snow:
  about: A wounded knight surrenders in his own words.
  paste: |
    Матильда (человек; сила 4; экипировка 4) — Фульк (человек; сила 3; экипировка 3)

    Раунд 1
    Матильда: А 13+3=16, З 12+3=15
    Фульк: А 10+1=11, З 7+1=8
    Фульку — среднее.

    Раунд 2
    Матильда: А 14+3=17, З 6+3=9
    Фульк: А 12-4=8, З 13-4=9
    Фульку — второе среднее.

    Фульк: Стягиваю латную перчатку и протягиваю её, не поднимая глаз. Сдаюсь.
    Матильда: Принимаю. О выкупе поговорим у огня.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Матильда], counters: {Матильда: {light: 0, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 2, heavy: 0}}}

blow-by-blow-pairs-4:
  about: Each attack is written against the defence it meets.
  paste: |
    Дитрих (чел., сила 4, экип. 4) / Северин (чел., сила 4, экип. 3)

    Раунд 1
    Атака Дитриха 12+3=15 против защиты Северина 7+1=8 — среднее ранение.
    Атака Северина 9+3=12 против защиты Дитриха 3+3=6 — лёгкое ранение.

    Раунд 2
    Атака Дитриха 5+3=8 против защиты Северина 10-4=6 — промах.
    Атака Северина 15-2=13 против защиты Дитриха 14+3=17 — отбито.

    Раунд 3
    Атака Дитриха 20+3=23 против защиты Северина 15-4=11 — тяжёлое ранение.
    Атака Северина 8-2=6 против защиты Дитриха 6+3=9 — отбито.

    Северин повержен, победа Дитриха.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дитрих], counters: {Дитрих: {light: 1, medium: 0, heavy: 0}, Северин: {light: 0, medium: 1, heavy: 1}}}

troll-under-own-mountain:
  about: A troll at home owes no check in round 3.
  paste: |
    УРГАШ ПРОТИВ ЖЕЛЕЗНОЙ БАНКИ
    Ургаш (тролль, дома, сила 3, экипировка 1)
    Вильфред (человек, сила 4, экипировка 4)

    РАУНД 1
    УРГАШ: АТАКА 2+6=8, ЗАЩИТА 7+0=7
    Вильфред: атака 11+3=14, защита 9+3=12

    РАУНД 2
    УРГАШ: АТАКА 7+6=13, ЗАЩИТА 16+0=16
    Вильфред: атака 12+3=15, защита 4+3=7

    РАУНД 3
    УРГАШ: АТАКА 15+6=21, ЗАЩИТА 10+0=10
    Вильфред: атака 3+3=6, защита 11+3=14

    Вильфред тяжело ранен. Победил Ургаш.
    (капс это отыгрыш, не баньте)
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ургаш], counters: {Ургаш: {light: 1, medium: 0, heavy: 0}, Вильфред: {light: 1, medium: 0, heavy: 1}}}
  known: asks

courier-gallops-off-5:
  about: A wounded rider escapes on horseback.
  paste: |
    Погоня за письмом герцога
    Морис (человек, сила 4, экипировка 3) против Эдвина (человек, сила 3, экипировка 2)

    Раунд 1
    Морис: в атаку 10+3=13, в защиту 12+1=13
    Эдвин: в атаку 7+1=8, в защиту 9-2=7
    У Эдвина лёгкая рана.

    Раунд 2
    Письмо дороже чести, чего уж там.
    Эдвин: пытаюсь сбежать верхом, 12+6=18
    Морис: преследую, 8+3=11

    Эдвин ушёл. Морис, не дуйся)
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Морис], counters: {Морис: {light: 0, medium: 0, heavy: 0}, Эдвин: {light: 1, medium: 0, heavy: 0}}}

harpy-keeps-her-head:
  about: A harpy away from home passes her check.
  paste: |
    Кирра: гарпия, вдали от родины, сила 4, экипировка 2
    Освальд: человек, сила 3, экипировка 3

    ~ раунд 1 ~
    Кирра пикирует. Атака 12+1=13, защита 14-1=13
    Освальд. Атака 9+1=10, защита 6+1=7
    Освальду лёгкое.

    ~ раунд 2 ~
    Кирра кружит. Атака 4+1=5, защита 17-1=16
    Освальд. Атака 14+1=15, защита 10+1=11

    ~ раунд 3 ~
    Кирра: неустойчивость 5 и 13, пронесло
    Кирра. Атака 16+1=17, защита 8-1=7
    Освальд. Атака 5+1=6, защита 8+1=9
    Освальду среднее, когтями по лицу.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кирра: {light: 0, medium: 0, heavy: 0}, Освальд: {light: 1, medium: 1, heavy: 0}}}

three-mediums-and-out-2:
  about: A militia man is put out by three medium wounds.
  paste: |
    Хаген /человек, сила 4, экипировка 4/ против Пьетро /человек, сила 3, экипировка 3/

    1 раунд
    Хаген ат. 12+3=15 защ. 9+3=12
    Пьетро ат. 8+1=9 защ. 6+1=7
    Пьетро: средняя рана, штраф -5

    2 раунд
    Хаген ат. 15+3=18 защ. 5+3=8
    Пьетро ат. 11-4=7 защ. 12-4=8
    Пьетро: средняя рана, штраф уже -10

    3 раунд
    Хаген ат. 13+3=16 защ. 10+3=13
    Пьетро ат. 19-9=10 защ. 14-9=5
    Пьетро: третья средняя, выведен из строя

    Хаген победитель.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Хаген], counters: {Хаген: {light: 0, medium: 0, heavy: 0}, Пьетро: {light: 0, medium: 3, heavy: 0}}}

baron-keeps-his-armour:
  about: Armour is declined at first and spent later on a heavy wound.
  paste: |
    Эсташ — человек, сила 3, экипировка 4
    Мирко — человек, сила 4, экипировка 3

    Раунд 1
    Мирко: атакую 10+3=13, защищаюсь 14+1=15
    Эсташ: атакую 11+1=12, защищаюсь 5+3=8
    Мирко: у тебя лёгкое. броню тратишь?
    Эсташ: нет, доспех пока не использую

    Раунд 2
    Мирко: атакую 18+3=21, защищаюсь 9+1=10
    Эсташ: атакую 6+1=7, защищаюсь 8+3=11
    Эсташ: а вот теперь использую доспех, тяжёлое становится лёгким

    Раунд 3
    Мирко: атакую 4+3=7, защищаюсь 12+1=13
    Эсташ: атакую 9+1=10, защищаюсь 10+1=11
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 2, medium: 0, heavy: 0}, Мирко: {light: 0, medium: 0, heavy: 0}}}

steppe-beast-at-home:
  about: Beastfolk at home with every modifier spelled out.
  paste: |
    Степь, полдень, слепни.
    Рырг (зверолюд, на родине, сила 4, экипировка 2) против Алонсо (человек, сила 3, экипировка 3)

    Раунд 1
    Рырг
    Атака: 4 (кубик) + 3 (сила) + 2 (раса) = 9
    Защита: 8 (кубик) - 2 (экипировка) + 2 (раса) = 8
    Алонсо
    Атака: 12 (кубик) + 1 (сила) = 13
    Защита: 10 (кубик) + 1 (экипировка) = 11
    Итог: Рырг — лёгкое ранение.

    Раунд 2
    Рырг
    Атака: 16 (кубик) + 3 (сила) + 2 (раса) = 21
    Защита: 13 (кубик) - 2 (экипировка) + 2 (раса) = 13
    Алонсо
    Атака: 9 (кубик) + 1 (сила) = 10
    Защита: 7 (кубик) + 1 (экипировка) = 8
    Итог: Алонсо — тяжёлое ранение. Бой за Рыргом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рырг], counters: {Рырг: {light: 1, medium: 0, heavy: 0}, Алонсо: {light: 0, medium: 0, heavy: 1}}}

mud-modifier-from-gm:
  about: A game master's stated penalty for mud moves one attack.
  paste: |
    Реджинальд (человек, сила 4, экипировка 4) против Томаша (человек, сила 3, экипировка 2)

    Раунд 1
    Реджинальд: атака 4+3=7, защита 10+3=13
    Томаш: атака 8+1=9, защита 12-2=10

    Раунд 2
    ГМ: Реджинальд увяз по колено, в этом раунде ему -2 к атаке за грязь.
    Реджинальд: атака 12+3-2=13, защита 9+3=12
    Томаш: атака 5+1=6, защита 8-2=6
    Томашу достаётся лёгкое ранение.

    Дождь не прекращается, господа, сушите сапоги.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Реджинальд: {light: 0, medium: 0, heavy: 0}, Томаш: {light: 1, medium: 0, heavy: 0}}}

barber-bandages:
  about: A light wound is bandaged between rounds.
  paste: |
    Казимир (человек, сила 3, экипировка 3), Эрик (человек, сила 3, экипировка 3). Рядом обоз с цирюльником.

    Раунд 1.
    Казимир: нападение 5+1=6, защита 4+1=5.
    Эрик: нападение 12+1=13, защита 10+1=11.
    Казимир получает лёгкое ранение в предплечье.
    Казимир: цирюльник перевязывает мне лёгкое ранение.

    Раунд 2.
    Казимир: нападение 13+1=14, защита 17+1=18.
    Эрик: нападение 14+1=15, защита 6+1=7.
    Эрик получает лёгкое ранение. А его перевязывать некому, хе-хе.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Казимир: {light: 0, medium: 0, heavy: 0}, Эрик: {light: 1, medium: 0, heavy: 0}}}

elf-bowshot-in-the-grove:
  about: An elf at home adds five for a bow shot.
  paste: |
    Таэрон (эльф, дома, сила 3, экипировка 2) против Клауса (человек, сила 3, экипировка 3)

    Лесоруба предупреждали трижды. Четвёртого предупреждения у эльфов не бывает.

    Раунд 1
    Таэрон: атака (выстрел из лука) 12+1+3+5=21, защита 10-2+3=11
    Клаус: атака 7+1=8, защита 9+1=10

    Стрела входит под ключицу. Клаус тяжело ранен и теряет сознание. Победа достаётся Таэрону.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таэрон], counters: {Таэрон: {light: 0, medium: 0, heavy: 0}, Клаус: {light: 0, medium: 0, heavy: 1}}}

already-hurt-at-the-gate:
  about: A fighter starts with a medium wound from an earlier scene.
  paste: |
    Вернер (человек, сила 3, экипировка 3) против Исмаила (человек, сила 5, экипировка 3)
    Исмаил начинает бой с одним средним ранением из прошлого эпизода.

    Раунд 1
    Вернер — атака 6+1=7, защита 13+1=14
    Исмаил — атака 12+5-5=12, защита 10+1-5=6

    Раунд 2
    Вернер — атака 19+1=20, защита 8+1=9
    Исмаил — атака 5+5-5=5, защита 14+1-5=10

    Исмаил получает тяжёлое ранение. Вернер побеждает, хотя гордиться тут особо нечем.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Вернер], counters: {Вернер: {light: 0, medium: 0, heavy: 0}, Исмаил: {light: 0, medium: 1, heavy: 1}}}

runner-is-caught:
  about: A flight on foot fails and the pursuer's blow lands.
  paste: |
    Рутгер (человек, сила 4, экипировка 3) против Пипа (человек, сила 2, экипировка 2)
    Ярмарка, украденный кошель, всё как обычно.

    Раунд 1
    Рутгер: атака 5+3=8 ; защита 10+1=11
    Пип: атака 9-3=6 ; защита 14-2=12

    Раунд 2
    Пип: бегство (пешком) 11-3=8
    Рутгер: догоняю и атакую 17+3=20

    Убежать не вышло. Пип получает тяжёлое ранение, победил Рутгер.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рутгер], counters: {Рутгер: {light: 0, medium: 0, heavy: 0}, Пип: {light: 0, medium: 0, heavy: 1}}}

militia-kneels:
  about: A commoner kneels and yields after one exchange.
  paste: |
    Бунт в Нижних Бродах, эпизод 2.
    Сесиль (человек, Сила — 4 класс, Экипировка — 4 класс)
    Ганс (человек, Сила — 2 класс, Экипировка — 1 класс)

    Раунд 1
    Сесиль бьёт плашмя, жалея дурака. Атака: 12 + 3 = 15. Защита: 7 + 3 = 10.
    Ганс машет вилами. Атака: 11 – 3 = 8. Защита: 9 – 5 = 4.
    У Ганса сломано ребро (среднее ранение).

    Ганс роняет вилы, преклоняет колено и сдаётся.
    Сесиль убирает меч. На том и закончили.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сесиль], counters: {Сесиль: {light: 0, medium: 0, heavy: 0}, Ганс: {light: 0, medium: 1, heavy: 0}}}

dwarf-in-the-south-2:
  about: A dwarf away from home fails his round 3 check and is wounded; right.
  paste: |
    Брокк — гном, на чужбине, сила 4, экипировка 4 (итого атака +5, защита +2)
    Амори — человек, сила 3, экипировка 3 (атака +1, защита +1)

    Раунд 1.
    Брокк бьёт: 8+5=13. Закрывается: 12+2=14.
    Амори бьёт: 9+1=10. Закрывается: 5+1=6.
    Амори легко ранен.

    Раунд 2.
    Брокк бьёт: 3+5=8. Закрывается: 15+2=17.
    Амори бьёт: 13+1=14. Закрывается: 10+1=11.
    Оба целы.

    Раунд 3.
    Брокк, медлительность: 16 и 7 — провал, атака и защита по нулям.
    Амори бьёт: 11+1=12. Закрывается: 4+1=5.
    Брокк легко ранен. Чёртова жара.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Брокк: {light: 1, medium: 0, heavy: 0}, Амори: {light: 1, medium: 0, heavy: 0}}}

plate-saves-the-count-2:
  about: Class 5 armour cancels a heavy wound, then drops to +3; right.
  paste: |
    Аделард, граф. Человек, 33 года. Сила 4, экипировка 5.
    Йорг, наёмник. Человек, 28 лет. Сила 4, экипировка 2.

    — раунд 1 —
    Аделард: А 6+3=9, З 3+5=8
    Йорг: А 18+3=21, З 12-2=10
    Аделард: сноска — задействую латы, удар полностью поглощён.

    — раунд 2 —
    Аделард: А 17+3=20, З 13+3=16
    Йорг: А 9+3=12, З 8-2=6
    Йорг получает тяжёлую рану, бой окончен. Выиграл Аделард, хотя кирасу теперь только в переплавку.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аделард], counters: {Аделард: {light: 0, medium: 0, heavy: 0}, Йорг: {light: 0, medium: 0, heavy: 1}}}

elf-home-grove:
  about: An elf at home needs no check in round 3; right.
  paste: |
    Место: Южный лес, так что эльфийка у себя дома.
    Тауриль (эльф, дома, сила 3, экипировка 2)
    Гаспар (человек, сила 4, экипировка 3)

    Раунд 1
    Тауриль. Атака: 9 + 1 сила + 3 раса = 13. Защита: 14 - 2 броня + 3 раса = 15.
    Гаспар. Атака: 8 + 3 сила = 11. Защита: 7 + 1 броня = 8.
    Гаспар — лёгкое ранение.

    Раунд 2
    Тауриль. Атака: 12 + 1 сила + 3 раса = 16. Защита: 5 - 2 броня + 3 раса = 6.
    Гаспар. Атака: 11 + 3 сила = 14. Защита: 10 + 1 броня = 11.
    Тауриль — лёгкое ранение, Гаспар — среднее.

    Раунд 3
    Тауриль. Атака: 18 + 1 сила + 3 раса = 22. Защита: 11 - 2 броня + 3 раса = 12.
    Гаспар. Атака: 7 + 3 сила - 5 рана = 5. Защита: 13 + 1 броня - 5 рана = 9.
    Гаспар — тяжёлое ранение. Побеждает Тауриль.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Тауриль], counters: {Тауриль: {light: 1, medium: 0, heavy: 0}, Гаспар: {light: 1, medium: 1, heavy: 1}}}

runs-for-the-gate-2:
  about: A wounded rider escapes his pursuer; right.
  paste: |
    Сигурд (человек, сила 4, экипировка 3) против Флориана (человек, сила 3, экипировка 4, верхом)

    Раунд 1
    Сигурд рубит с плеча: атака 12+3=15, защита 15+1=16
    Флориан отмахивается: атака 11+1=12, защита 5+3=8
    Флориан ранен средне.

    Раунд 2
    Флориан пытается бежать, он на коне: 16+1-5+5=17
    Сигурд бросается в погоню: 7+3=10

    Флориан ушёл. Поле за Сигурдом, а позор пусть смывает потом сам.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сигурд], counters: {Сигурд: {light: 0, medium: 0, heavy: 0}, Флориан: {light: 0, medium: 1, heavy: 0}}}

harpy-over-the-marsh-2:
  about: A harpy away from home passes her check; right.
  paste: |
    Топи, чужая для гарпии земля.
    Аэлла: гарпия, вдали от дома, сила 4, экипировка 2
    Мартен: человек, сила 3, экипировка 3

    [1 раунд]
    Аэлла пикирует — атака d20(12)+1 = 13, защита d20(16)-1 = 15
    Мартен — атака d20(10)+1 = 11, защита d20(4)+1 = 5
    >> Мартен: лёгкое

    [2 раунд]
    Аэлла — атака d20(3)+1 = 4, защита d20(7)-1 = 6
    Мартен — атака d20(13)+1 = 14, защита d20(9)+1 = 10
    >> Аэлла: лёгкое

    [3 раунд]
    Аэлла — неустойчивость: 5 и 14, держится
    Аэлла — атака d20(11)+1 = 12, защита d20(18)-1 = 17
    Мартен — атака d20(6)+1 = 7, защита d20(2)+1 = 3
    >> Мартен: лёгкое (второе)
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аэлла: {light: 1, medium: 0, heavy: 0}, Мартен: {light: 2, medium: 0, heavy: 0}}}

chronicle-of-grey-ford:
  about: A chronicler pairs each attack with its defence; right.
  paste: |
    Из хроники Серого Брода.
    Сошлись Теодрик (человек, сила 4, экипировка 4) и Бертольд (человек, сила 4, экипировка 3).

    Раунд 1.
    Атака Теодрика 10+3=13 против защиты Бертольда 4+1=5 — лёгкое ранение.
    Атака Бертольда 6+3=9 против защиты Теодрика 8+3=11 — мимо.

    Раунд 2.
    Атака Теодрика 9+3=12 против защиты Бертольда 16+1=17 — отбито.
    Атака Бертольда 14+3=17 против защиты Теодрика 12+3=15 — одна планка, потому лишь лёгкое.

    Раунд 3.
    Атака Теодрика 18+3=21 против защиты Бертольда 9+1=10 — тяжёлое ранение.
    Атака Бертольда 2+3=5 против защиты Теодрика 11+3=14 — мимо.

    И одолел Теодрик, и было о том записано.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Теодрик], counters: {Теодрик: {light: 1, medium: 0, heavy: 0}, Бертольд: {light: 1, medium: 0, heavy: 1}}}

elven-archer-ridge:
  about: An elf at home adds 5 for a bow shot; right.
  paste: |
    Фаэлин (эльф, дома, сила 3, экипировка 2) против браконьера Брама (человек, сила 3, экипировка 2)

    Раунд 1
    Фаэлин стреляет из лука: атака 13+1+3+5=22 (сила, раса, лук), защита 10-2+3=11
    Брам кидается с топором: атака 8+1=9, защита 12-2=10

    Стрела входит под ключицу. Брам тяжело ранен, победа за Фаэлин.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Фаэлин], counters: {Фаэлин: {light: 0, medium: 0, heavy: 0}, Брам: {light: 0, medium: 0, heavy: 1}}}

bandages-between-blows-2:
  about: Two light wounds are bandaged, then another is taken; right.
  paste: |
    Эдмунд (человек, сила 3, экипировка 3) против Саиды (человек, сила 4, экипировка 2). Лекарь у шатра, мастер разрешил.

    Раунд 1
    Саида, атака: 9+3=12. Защита: 14-2=12.
    Эдмунд, атака: 5+1=6. Защита: 4+1=5.
    Порез на щеке Эдмунда — лёгкое.

    Раунд 2
    Саида, атака: 11+3=14. Защита: 10-2=8.
    Эдмунд, атака: 8+1=9. Защита: 7+1=8.
    У Эдмунда второе лёгкое.
    Эдмунд: подзываю лекаря, он перевязывает оба лёгких ранения.

    Раунд 3
    Саида, атака: 10+3=13. Защита: 18-2=16.
    Эдмунд, атака: 12+1=13. Защита: 2+1=3.
    И опять Эдмунд легко ранен. Бинтов не напасёшься.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эдмунд: {light: 1, medium: 0, heavy: 0}, Саида: {light: 0, medium: 0, heavy: 0}}}

dwarf-at-home-forge-2:
  about: A dwarf at home, with a game master's modifier for the other; right.
  paste: |
    Подгорные кузни.
    Торгрим (гном, на родине, сила 4, экипировка 4) против Лаэрта (человек, сила 4, экипировка 3)

    Раунд 1
    Торгрим: атака 7+6=13, защита 9+6=15
    Лаэрт: атака 11+3=14, защита 6+1=7
    Молот задевает колено: Лаэрт получает лёгкое ранение.

    Раунд 2
    Торгрим: атака 15+6=21, защита 4+6=10
    Лаэрт: атака 8+3-2=9 (-2 от ГМа за дым в глаза), защита 10+1=11
    Лаэрт получает тяжёлое ранение. Торгрим выигрывает бой и возвращается к наковальне.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Торгрим], counters: {Торгрим: {light: 0, medium: 0, heavy: 0}, Лаэрт: {light: 1, medium: 0, heavy: 1}}}

stone-sleep-troll:
  about: A troll away passes his round 3 check and then fells the guard; right.
  paste: |
    Мшан (тролль, в чужих краях, сила 4, экипировка 2) против стражника Одо (человек, сила 3, экипировка 3)

    Раунд 1
    Мшан — нападение 3+6=9, защита 10-4=6
    Одо — нападение 12+1=13, защита 8+1=9
    Мшан легко ранен. Мшан удивлён.

    Раунд 2
    Мшан — нападение 7+6=13, защита 17-4=13
    Одо — нападение 6+1=7, защита 5+1=6
    Одо легко ранен. Мшан доволен.

    Раунд 3
    Мшан — окаменелость: первый кубик 4, второй 15, не каменеет
    Мшан — нападение 16+6=22, защита 9-4=5
    Одо — нападение 4+1=5, защита 11+1=12
    Одо тяжело ранен. Мшан победил. Мшан идёт есть репу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Мшан], counters: {Мшан: {light: 1, medium: 0, heavy: 0}, Одо: {light: 1, medium: 0, heavy: 1}}}

starts-with-old-wound:
  about: A fighter starts with a medium wound and still wins; right.
  paste: |
    Гарольд (человек, сила 5, экипировка 4; начинает бой с одним средним ранением)
    Зигмунд (человек, сила 3, экипировка 3)

    Вчерашняя рана открылась ещё на лестнице, но отступать было некуда.

    Раунд 1
    Гарольд: атака 8+5-5=8, защита 16+3-5=14
    Зигмунд: атака 10+1=11, защита 9+1=10
    Оба промахиваются.

    Раунд 2
    Гарольд: атака 20+5-5=20, защита 12+3-5=10
    Зигмунд: атака 5+1=6, защита 7+1=8
    Зигмунд падает с тяжёлой раной. Гарольд выстоял и победил.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гарольд], counters: {Гарольд: {light: 0, medium: 1, heavy: 0}, Зигмунд: {light: 0, medium: 0, heavy: 1}}}

refuses-the-armour:
  about: A knight says he will keep his armour, and takes the penalty; right.
  paste: |
    Филибер (человек, сила 4, экипировка 4) против Оды (человек, сила 4, экипировка 3)

    Раунд 1
    Филибер: на атаку выпало 6, с бонусом +3 это 9; на защиту выпало 5, с бонусом +3 это 8.
    Ода: на атаку выпало 14, с бонусом +3 это 17; на защиту выпало 11, с бонусом +1 это 12.
    Филибер получает среднее ранение.
    Филибер: доспех тратить не буду, поберегу на чёрный день.

    Раунд 2
    Филибер: на атаку выпало 15, с бонусом -2 это 13; на защиту выпало 18, с бонусом -2 это 16.
    Ода: на атаку выпало 9, с бонусом +3 это 12; на защиту выпало 4, с бонусом +1 это 5.
    Ода получает лёгкое ранение.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Филибер: {light: 0, medium: 1, heavy: 0}, Ода: {light: 1, medium: 0, heavy: 0}}}

yaml-like-programmer:
  about: A programmer's indented key-value log with close defence to nothing; right.
  paste: |
    бой: Алан vs Гизела
    Алан: человек, сила 3, экипировка 4
    Гизела: человек, сила 4, экипировка 3

    раунд 1:
      Алан:
        атака: 13+1=14
        защита: 10+3=13
      Гизела:
        атака: 5+3=8
        защита: 10+1=11
      итог: без ранений

    раунд 2:
      Алан:
        атака: 11+1=12
        защита: 16+3=19
      Гизела:
        атака: 12+3=15
        защита: 4+1=5
      итог: Гизела получает лёгкое ранение
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Алан: {light: 0, medium: 0, heavy: 0}, Гизела: {light: 1, medium: 0, heavy: 0}}}

plate-saves-baron-2:
  about: Class 5 armour cancels a heavy wound and drops to +3.
  paste: |
    Эрменгард (человек; Сила 3; Экипировка 5)
    Скалли (человек; Сила 4; Экипировка 2)

    — Раунд 1 —
    Скалли прыгает с телеги, занося топор. Атака 18+3=21, защита 14-2=12.
    Эрменгард едва успевает обернуться. Атака 6+1=7, защита 4+5=9.
    Эрменгард: *применяю свойство доспеха, удар полностью погашен*

    — Раунд 2 —
    Скалли тупо глядит на выщербленное лезвие. Атака 7+3=10, защита 9-2=7.
    Эрменгард отвечает без спешки. Атака 19+1=20, защита 11+3=14.

    Скалли тяжело ранен. Поле остаётся за Эрменгардом.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эрменгард], counters: {Эрменгард: {light: 0, medium: 0, heavy: 0}, Скалли: {light: 0, medium: 0, heavy: 1}}}

gauntlet-in-the-mud-3:
  about: Two medium wounds, then a surrender.
  paste: |
    Хильда [человек, сила 5, экипировка 3] vs Фульк [человек, сила 3, экипировка 3]

    Раунд 1
    Хильда ⚔ атака 11+5=16 🛡 защита 12+1=13
    Фульк ⚔ атака 9+1=10 🛡 защита 8+1=9
    Фульк: среднее ранение

    Раунд 2
    Хильда ⚔ атака 13+5=18 🛡 защита 7+1=8
    Фульк ⚔ атака 10-4=6 🛡 защита 15-4=11
    Фульк: ещё одно среднее

    Фульк сдаётся и бросает перчатку в грязь.
    Хильда принимает сдачу. Выкуп обсудим в личке.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Хильда], counters: {Хильда: {light: 0, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 2, heavy: 0}}}

ride-for-the-woods:
  about: A wounded rider escapes on horseback.
  paste: |
    Засада на тракте.
    Бодуэн (человек, сила 4, экипировка 4), Ренье (человек, сила 4, экипировка 3, верхом).

    Раунд 1
    Бодуэн: атака — 14+3=17; защита — 10+3=13
    Ренье: атака — 8+3=11; защита — 6+1=7
    Ренье ранен, рана средняя.

    Раунд 2
    Ренье пытается сбежать верхом: 15+3-5+5=18
    Бодуэн бросается в погоню: 7+3=10

    Ренье ушёл. Письмо, правда, осталось в канаве. Победа за Бодуэном.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Ренье: {light: 0, medium: 1, heavy: 0}}}

herbwife-bandages:
  about: Two light wounds are bandaged, then the patient wins.
  paste: |
    Симон (человек, 26 лет, сила 4, экипировка 3)
    Одо (человек, 40 лет, сила 3, экипировка 3)

    *Раунд 1*
    Симон атк 4+3=7 деф 6+1=7
    Одо атк 11+1=12 деф 12+1=13
    Симон получает лёгкую

    *Раунд 2*
    Симон атк 6+3=9 деф 3+1=4
    Одо атк 13+1=14 деф 9+1=10
    Симон получает вторую лёгкую
    Симон: травница из обоза перевязывает мне обе лёгкие раны

    *Раунд 3*
    Симон атк 17+3=20 деф 14+1=15
    Одо атк 7+1=8 деф 8+1=9
    Одо получает тяжёлую, всё. победил Симон
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Симон], counters: {Симон: {light: 0, medium: 0, heavy: 0}, Одо: {light: 0, medium: 0, heavy: 1}}}

beastman-steppe:
  about: Beastfolk at home with split modifiers; three medium wounds end it.
  paste: |
    Степь, полдень. Рыкх (зверолюд, у себя дома, сила 4, экипировка 2) против Матье (человек, сила 3, экипировка 4).

    РАУНД 1
    Рыкх: АТАКА 11+3+2=16, ЗАЩИТА 13-2+2=13
    Матье: АТАКА 9+1=10, ЗАЩИТА 5+3=8
    МАТЬЕ - СРЕДНЕЕ

    РАУНД 2
    Рыкх: АТАКА 12+3+2=17, ЗАЩИТА 8-2+2=8
    Матье: АТАКА 10+1-5=6, ЗАЩИТА 11+3-5=9
    МАТЬЕ - СРЕДНЕЕ

    РАУНД 3
    Рыкх: АТАКА 10+3+2=15, ЗАЩИТА 15-2+2=15
    Матье: АТАКА 18+1-10=9, ЗАЩИТА 14+3-10=7
    МАТЬЕ - СРЕДНЕЕ, ТРЕТЬЕ, ВЫБЫВАЕТ

    ПОБЕДИЛ РЫКХ. извините за капс, привычка со склада
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рыкх], counters: {Рыкх: {light: 0, medium: 0, heavy: 0}, Матье: {light: 0, medium: 3, heavy: 0}}}

dwarf-stumbles-3:
  about: A dwarf abroad fails the round 3 check and is wounded at zero.
  paste: |
    Гимрод (гном, в чужих краях, сила 3, экипировка 4) против Люсьена (человек, сила 3, экипировка 3)

    Раунд 1.
    Гимрод: атака 9+3=12, защита 11+2=13.
    Люсьен: атака 7+1=8, защита 5+1=6.
    Люсьен легко ранен.

    Раунд 2.
    Гимрод: атака 4+3=7, защита 15+2=17.
    Люсьен: атака 13+1=14, защита 12+1=13.
    Впустую.

    Раунд 3.
    Гимрод: Медлительность 17 и 5 — провал, атака и защита равны 0.
    Люсьен: атака 15+1=16, защита 9+1=10.
    Гимрод получает среднее ранение. Проклятая равнина, проклятый песок.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гимрод: {light: 0, medium: 1, heavy: 0}, Люсьен: {light: 1, medium: 0, heavy: 0}}}

elf-archer-home-4:
  about: An elf at home shoots a bow for +5 more.
  paste: |
    Южный лес. Ильвен (эльф, на родине, сила 3, экипировка 2) против браконьера Гастона (человек, сила 3, экипировка 2).

    Раунд 1
    Тетива пропела раньше, чем он поднял голову.
    Ильвен: атака, выстрел из лука 12+1+3+5=21; защита 10-2+3=11
    Гастон: атака 7+1=8; защита 11-2=9

    Гастон падает с тяжёлым ранением. Побеждает Ильвен.
    Самый короткий бой в моей жизни, я пост дольше писала.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ильвен], counters: {Ильвен: {light: 0, medium: 0, heavy: 0}, Гастон: {light: 0, medium: 0, heavy: 1}}}

rain-modifier-5:
  about: A game master's stated -2 for mud on one Attack.
  paste: |
    Годрик (человек, сила 4, экипировка 3) против Фабиана (человек, сила 3, экипировка 3)

    Раунд 1
    Годрик: атака 10+3=13, защита 14+1=15
    Фабиан: атака 9+1=10, защита 7+1=8
    Фабиан получает лёгкое ранение и съезжает по склону.

    Раунд 2
    ГМ: Фабиану в этом раунде -2 к атаке, он стоит по колено в грязи.
    Годрик: атака 4+3=7, защита 12+1=13
    Фабиан: атака 13+1-2=12 (-2 за грязь от ГМа), защита 10+1=11
    Никто не ранен.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годрик: {light: 0, medium: 0, heavy: 0}, Фабиан: {light: 1, medium: 0, heavy: 0}}}

harpy-abroad:
  about: A harpy away passes her check on equal dice and wins.
  paste: |
    Скайла (гарпия, не на родине, сила 4, экипировка 3) vs Морис (человек, сила 3, экипировка 2)
    у Скайлы выходит +1 на атаку и +2 на защиту

    << 1 раунд >>
    Скайла: атака 7+1=8 ~ защита 13+2=15
    Морис: атака 11+1=12 ~ защита 12-2=10

    << 2 раунд >>
    Скайла: атака 16+1=17 ~ защита 9+2=11
    Морис: атака 5+1=6 ~ защита 8-2=6
    Морис схлопотал среднюю

    << 3 раунд >>
    Скайла: неустойчивость 9 и 9, пронесло
    Скайла: атака 19+1=20 ~ защита 6+2=8
    Морис: атака 10-4=6 ~ защита 15-7=8
    Морис схлопотал тяжёлую

    Скайла выиграла и улетела с его шляпой
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Скайла], counters: {Скайла: {light: 0, medium: 0, heavy: 0}, Морис: {light: 0, medium: 1, heavy: 1}}}

kneeling-peasant:
  about: A militiaman takes a light wound and yields.
  paste: |
    Бунт в Нижних Прудах, эпизод у амбара.
    Бомон — человек, сила 4, экипировка 4.
    Жако — человек, сила 2, экипировка 1.

    Раунд 1
    Жако тычет вилами. Атака: кубик 14, модификатор -3, итог 11. Защита: кубик 9, модификатор -5, итог 4.
    Бомон бьёт плашмя. Атака: кубик 10, модификатор +3, итог 13. Защита: кубик 13, модификатор +3, итог 16.
    Жако получает лёгкое ранение.

    Жако роняет вилы, преклоняет колено и сдаётся в плен.
    Бомон убирает меч в ножны. На том и кончим.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бомон], counters: {Бомон: {light: 0, medium: 0, heavy: 0}, Жако: {light: 1, medium: 0, heavy: 0}}}

started-wounded-2:
  about: A fighter starts with a medium wound and carries the penalty.
  paste: |
    Продолжение после обвала в шахте.
    Бланка (человек, сила 5, экипировка 4, начинает бой с одним средним ранением)
    Тео (человек, сила 3, экипировка 3)

    Раунд 1
    Бланка: атака 8+5-5=8, защита 16+3-5=14
    Тео: атака 11+1=12, защита 9+1=10
    Без новых ран.

    Раунд 2
    Бланка: атака 20+5-5=20, защита 12+3-5=10
    Тео: атака 5+1=6, защита 10+1=11
    Тео тяжело ранен.

    Побеждает Бланка, со сломанным-то ребром. Снимаю шляпу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бланка], counters: {Бланка: {light: 0, medium: 1, heavy: 0}, Тео: {light: 0, medium: 0, heavy: 1}}}

taken-alive-2:
  about: A heavy wound, then a lawful capture.
  paste: |
    Симеон (человек, сила 4, экипировка 4) настигает Дрого (человек, сила 3, экипировка 2) у брода.

    Раунд 1
    Симеон: атака 7+3=10; защита 11+3=14
    Дрого: атака 12+1=13; защита 14-2=12
    Вода по пояс, оба вязнут.

    Раунд 2
    Симеон: атака 18+3=21; защита 9+3=12
    Дрого: атака 3+1=4; защита 10-2=8
    Дрого получает тяжкое ранение и теряет сознание.

    Пленение
    Симеон: бросок на пленение 15
    Дрого: бросок против пленения 6
    Дрого взят в плен. Победитель — Симеон.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Симеон], counters: {Симеон: {light: 0, medium: 0, heavy: 0}, Дрого: {light: 0, medium: 0, heavy: 1}}}

plain-referee-summary-of-duel:
  paste: |
    Сводка для архива
    Сэр Персиваль Грин (сила 4, броня 3) против Мор-Дреда (сила 3, броня 4)
    Раунд 1
    Сэр Персиваль Грин: атака 9+3=12, защита 16+1=17
    Мор-Дред: атака 14+1=15, защита 4+3=7
    Мор-Дред задет, рана лёгкая.
    Раунд 2
    Сэр Персиваль Грин: атака 5+3=8, защита 14+1=15
    Мор-Дред: атака 17+1=18, защита 14+3=17
    Персивалю среднее понижается до лёгкого (одна категория).
    Раунд 3
    Сэр Персиваль Грин: атака 14+3=17, защита 10+1=11
    Мор-Дред: атака 6+1=7, защита 1+3=4
    Мор-Дред — ранение средней тяжести.
    Раунд 4
    Сэр Персиваль Грин: атака 18+3=21, защита 14+1=15
    Мор-Дред: атака 9-4=5, защита 4-2=2
    Мор-Дред — тяжёлое.
    Победитель: Сэр Персиваль Грин
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Сэр Персиваль Грин], counters: {Сэр Персиваль Грин: {light: 1, medium: 0, heavy: 0}, Мор-Дред: {light: 1, medium: 1, heavy: 1}}, errors: []}

witch-mends-the-arm-2:
  about: A fighter starts with a medium wound that a witch heals after round 1.
  paste: |
    Для Ханны и Гвидо, фиксирую, на чём остановились перед праздниками.

    Гвидо (человек, сила 4, экипировка 3) начинает бой с одним средним ранением, оно осталось с охоты. Ханна (человек, сила 3, экипировка 3) здорова.

    Раунд 1
    Гвидо — атака: 15 +3 -5 = 13; защита: 17 +1 -5 = 13
    Ханна — атака: 9 +1 = 10; защита: 5 +1 = 6
    Ханна легко ранена.
    Ведьма из обоза исцеляет Гвидо среднее ранение, штраф снят.

    Раунд 2
    Гвидо — атака: 14 +3 = 17; защита: 8 +1 = 9
    Ханна — атака: 11 +1 = 12; защита: 9 +1 = 10
    Ханне среднее, Гвидо лёгкое.

    Бой не окончен, возвращаемся 9 января. Всех с наступающим!
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 1, medium: 0, heavy: 0}, Ханна: {light: 1, medium: 1, heavy: 0}}, errors: []}

log-sheets-below-wrong-strength:
  about: Sheets under the log show that a squire's attack bonus is wrong.
  paste: |
    Лог вчерашней тренировки, проверьте пож-та

    Раунд 1
    Колен: атака 9+1=10, защита 11+1=12
    Дитрих: атака 6+3=9, защита 8+3=11
    без ранений

    Раунд 2
    Колен: атака 7+1=8, защита 7+1=8
    Дитрих: атака 10+3=13, защита 11+3=14
    Колен легко ранен

    Кто есть кто:
    Колен — человек, 17 лет, сила 2, экипировка 3
    Дитрих — человек, 36 лет, сила 4, экипировка 4
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Колен: {light: 1, medium: 0, heavy: 0}, Дитрих: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, '*', Колен]]}

awkward-true-claim-01:
  paste: |
    Участники: Фульк (человек, сила 3, экипировка 3), Арнульф (человек, сила 4, экипировка 3)
    Раунд 1
    Фульк — Атака: 13+1=14. Защита: 15+1=16.
    Арнульф — Атака: 7+3=10. Защита: 3+1=4.
    Арнульфа чиркнуло по мелочи, лёгкая, жить будет
    я на смене до 22:00, отвечу ночью
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фульк: {light: 0, medium: 0, heavy: 0}, Арнульф: {light: 1, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-02-odd-names:
  paste: |
    Поединок: Ги де Монфор (человек, сила 4, экипировка 3) и Sir_Percy88 (человек, сила 4, экипировка 4)

    Раунд 1
    Ги де Монфор — Атака: 12+3=15. Защита: 16+1=17.
    Sir_Percy88 — Атака: 2+3=5. Защита: 16+3=19.
    Много звону, мало толку: крови не пролил никто.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ги де Монфор: {light: 0, medium: 0, heavy: 0}, Sir_Percy88: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-03-2:
  paste: |
    Осмунд (человек, сила 3, экипировка 3) против Алиенора (человек, сила 3, экипировка 3)

    Раунд 1
    Осмунд — Атака: 5+1=6. Защита: 6+1=7.
    Алиенора — Атака: 17+1=18. Защита: 18+1=19.
    Не тяжёлая, не паникуй, всего лишь средняя у Осмунда
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Осмунд: {light: 0, medium: 1, heavy: 0}, Алиенора: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-04:
  paste: |
    Поединок: Манфред (человек, сила 4, экипировка 4) и Эмерик (человек, сила 3, экипировка 4)
    Доспех Эмерика помнил ещё деда: 40 лет, 3 войны и ни одной приличной чистки.
    Раунд 1
    Манфред — Атака: 11+3=14. Защита: 20+3=23.
    Эмерик — Атака: 17+1=18. Защита: 17+3=20.
    Раунд 2
    Манфред — Атака: 17+3=20. Защита: 4+3=7.
    Эмерик — Атака: 13+1=14. Защита: 20+3=23.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Манфред: {light: 1, medium: 0, heavy: 0}, Эмерик: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-05-odd-names:
  paste: |
    Пятак (человек, сила 3, экипировка 4) против Отто Третий (человек, сила 4, экипировка 3)
    Раунд 1
    Пятак — Атака: 5+1=6. Защита: 5+3=8.
    Отто Третий — Атака: 11+3=14. Защита: 17+1=18.
    А броню можно тратить на лёгкую или только на серьёзное? Я не трачу, просто интересуюсь
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пятак: {light: 1, medium: 0, heavy: 0}, Отто Третий: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-06-2:
  paste: |
    Поединок: Роланд (человек, сила 3, экипировка 3) и Беренгела (человек, сила 4, экипировка 3)
    Раунд 1
    Роланд: атака 20+1=21, защита 20+1=21
    Беренгела: атака 8+3=11, защита 8+1=9
    Беренгела уже не встанет, так что победа, как ни прискорбно для зрительниц, не её
    с вас 300 золотых за вытоптанный газон
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Роланд], counters: {Роланд: {light: 0, medium: 0, heavy: 0}, Беренгела: {light: 0, medium: 0, heavy: 1}}, errors: []}

awkward-true-claim-07:
  paste: |
    Арнульф (человек, сила 3, экипировка 4) против Конрад (человек, сила 3, экипировка 3)

    Раунд 1
    Арнульф — Атака: 3+1=4. Защита: 19+3=22.
    Конрад — Атака: 15+1=16. Защита: 18+1=19.

    Раунд 2
    Арнульф — Атака: 1+1=2. Защита: 7+3=10.
    Конрад — Атака: 6+1=7. Защита: 10+1=11.
    Шрам под ключицей ныл к дождю: ту тяжёлую рану Конрад привёз из похода двенадцать лет назад.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арнульф: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-08-odd-names:
  paste: |
    Поединок: Knight42 (человек, сила 4, экипировка 3) и Карл XII (человек, сила 3, экипировка 3)
    Раунд 1
    Knight42 — Атака: 8+3=11. Защита: 4+1=5.
    Карл XII — Атака: 10+1=11. Защита: 6+1=7.
    махнулись лёгкими, как визитками 🤝
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Knight42: {light: 1, medium: 0, heavy: 0}, Карл XII: {light: 1, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-09-2:
  paste: |
    Поединок: Изольда (человек, сила 4, экипировка 3) и Брунгильда (человек, сила 3, экипировка 3)
    Раунд 1
    Изольда — Атака: 15+3=18. Защита: 16+1=17.
    Брунгильда — Атака: 14+1=15. Защита: 7+1=8.
    Брунгильде досталось по-среднему, а вот Изольде не досталось вовсе
    у нас за окном -18, пальцы не гнутся
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Брунгильда: {light: 0, medium: 1, heavy: 0}}, errors: []}

awkward-true-claim-10:
  paste: |
    Участники: Осмунд (человек, сила 3, экипировка 3), Манфред (человек, сила 4, экипировка 4)
    Раунд 1
    Осмунд: атака 6+1=7, защита 12+1=13
    Манфред: атака 6+3=9, защита 20+3=23
    Раунд 2
    Осмунд: атака 13+1=14, защита 19+1=20
    Манфред: атака 14+3=17, защита 4+3=7
    Выкинь Осмунд двадцатку — лежал бы Манфред с тяжёлой, а так лёгкой обошлось
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Осмунд: {light: 0, medium: 0, heavy: 0}, Манфред: {light: 1, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-11-odd-names:
  paste: |
    Анна-Луиза (человек, сила 4, экипировка 3) против Страж-9 (человек, сила 4, экипировка 4)

    Раунд 1
    Анна-Луиза — Атака: 3+3=6. Защита: 18+1=19.
    Страж-9 — Атака: 6+3=9. Защита: 7+3=10.
    У меня 15 числа защита диплома, а 16-го, видимо, будет атака паники
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Анна-Луиза: {light: 0, medium: 0, heavy: 0}, Страж-9: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-12-2:
  paste: |
    Участники: Осмунд (человек, сила 3, экипировка 4), Фульк (человек, сила 3, экипировка 4)

    Раунд 1
    Осмунд: атака 8+1=9, защита 3+3=6
    Фульк: атака 11+1=12, защита 17+3=20

    Раунд 2
    Осмунд: атака 11+1=12, защита 10+3=13
    Фульк: атака 5+1=6, защита 16+3=19
    На сей раз Осмунд ничего нового не нахватал, при нём только старая лёгкая
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Осмунд: {light: 1, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-13:
  paste: |
    Манфред (человек, сила 3, экипировка 3) против Конрад (человек, сила 4, экипировка 3)
    Раунд 1
    Манфред — Атака: 20+1=21. Защита: 16+1=17.
    Конрад — Атака: 13+3=16. Защита: 8+1=9.
    Конрад отдыхает лицом в клевере, Манфред принимает поздравления 🌼
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Манфред], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 1}}, errors: []}

awkward-true-claim-14-odd-names:
  paste: |
    Участники: Д'Эстен (человек, сила 4, экипировка 4), Жанна д'Эвр (человек, сила 4, экипировка 3)
    Если поймаю среднюю, доспех, может, и пущу в ход, но это потом
    Раунд 1
    Д'Эстен: атака 8+3=11, защита 20+3=23
    Жанна д'Эвр: атака 9+3=12, защита 7+1=8
    она задета, он нет, всё просто
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Д'Эстен: {light: 0, medium: 0, heavy: 0}, Жанна д'Эвр: {light: 1, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-15-2:
  paste: |
    Участники: Арнульф (человек, сила 4, экипировка 4), Роланд (человек, сила 4, экипировка 3)

    Раунд 1
    Арнульф — Атака: 4+3=7. Защита: 20+3=23.
    Роланд — Атака: 2+3=5. Защита: 13+1=14.

    Раунд 2
    Арнульф — Атака: 9+3=12. Защита: 5+3=8.
    Роланд — Атака: 14+3=17. Защита: 17+1=18.
    На прошлогоднем турнире Арнульф победил, выбив из седла троих, а нынче вон как не везёт
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арнульф: {light: 0, medium: 1, heavy: 0}, Роланд: {light: 0, medium: 0, heavy: 0}}, errors: []}
  known: asks

awkward-true-claim-16:
  paste: |
    Участники: Бертран (человек, сила 3, экипировка 3), Осмунд (человек, сила 3, экипировка 3)
    Раунд 1
    Бертран — Атака: 2+1=3. Защита: 3+1=4.
    Осмунд — Атака: 12+1=13. Защита: 5+1=6.
    Раунд 2
    Бертран — Атака: 11+1=12. Защита: 11+1=12.
    Осмунд — Атака: 5+1=6. Защита: 3+1=4.
    По ранам теперь квиты, у каждого по одной лёгонькой
    пицца приехала, 2 по 690, афк полчаса
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бертран: {light: 1, medium: 0, heavy: 0}, Осмунд: {light: 1, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-17-odd-names:
  paste: |
    Жанна д'Эвр (человек, сила 3, экипировка 4) против Valkyrie-3 (человек, сила 4, экипировка 3)
    Раунд 1
    Жанна д'Эвр: атака 14+1=15, защита 15+3=18
    Valkyrie-3: атака 7+3=10, защита 19+1=20
    Часы на ратуше отбили 11 ударов, и бой курантов спугнул голубей с карниза.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жанна д'Эвр: {light: 0, medium: 0, heavy: 0}, Valkyrie-3: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-18-2:
  paste: |
    Поединок: Гавейн (человек, сила 3, экипировка 3) и Роланд (человек, сила 4, экипировка 3)
    Раунд 1
    Гавейн — Атака: 20+1=21. Защита: 16+1=17.
    Роланд — Атака: 17+3=20. Защита: 11+1=12.
    Легли оба, как кегли. Победителя не завезли.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Гавейн: {light: 0, medium: 0, heavy: 1}, Роланд: {light: 0, medium: 0, heavy: 1}}, errors: []}

awkward-true-claim-19:
  paste: |
    Участники: Конрад (человек, сила 3, экипировка 4), Алиенора (человек, сила 4, экипировка 3)

    Раунд 1
    Конрад: атака 8+1=9, защита 9+3=12
    Алиенора: атака 1+3=4, защита 15+1=16

    Раунд 2
    Конрад: атака 15+1=16, защита 20+3=23
    Алиенора: атака 12+3=15, защита 5+1=6
    Нельзя сказать, что Алиенора не пострадала: средняя есть средняя.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Алиенора: {light: 0, medium: 1, heavy: 0}}, errors: []}
  known: asks

awkward-true-claim-20-odd-names:
  paste: |
    Молот (человек, сила 4, экипировка 3) против Жан-Люк (человек, сила 3, экипировка 4)
    Раунд 1
    Молот — Атака: 10+3=13. Защита: 16+1=17.
    Жан-Люк — Атака: 7+1=8. Защита: 3+3=6.
    тяжёлая у меня только неделя, а у Жан-Люка лёгкая))
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Молот: {light: 0, medium: 0, heavy: 0}, Жан-Люк: {light: 1, medium: 0, heavy: 0}}, errors: []}
  known: asks

awkward-true-claim-21-2:
  paste: |
    Поединок: Годвин (человек, сила 3, экипировка 3) и Сигурд (человек, сила 4, экипировка 3)

    Раунд 1
    Годвин: атака 7+1=8, защита 17+1=18
    Сигурд: атака 5+3=8, защита 8+1=9

    Раунд 2
    Годвин: атака 6+1=7, защита 20+1=21
    Сигурд: атака 8+3=11, защита 19+1=20

    Раунд 3
    Годвин: атака 5+1=6, защита 15+1=16
    Сигурд: атака 10+3=13, защита 15+1=16
    три раунда машем железом и хоть бы хны
    Зрители требуют вернуть по 5 медяков за вход
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годвин: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-22:
  paste: |
    Участники: Ламберт (человек, сила 4, экипировка 4), Алиенора (человек, сила 3, экипировка 3)
    Раунд 1
    Ламберт — Атака: 6+3=9. Защита: 5+3=8.
    Алиенора — Атака: 10+1=11. Защита: 15+1=16.
    Слова Алиеноры ранили куда тяжелее стали, но об этом он не сказал бы и на исповеди.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 1, medium: 0, heavy: 0}, Алиенора: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-23-odd-names:
  paste: |
    Ги де Монфор (человек, сила 4, экипировка 3) против Knight42 (человек, сила 3, экипировка 3)
    Раунд 1
    Ги де Монфор — Атака: 14+3=17. Защита: 17+1=18.
    Knight42 — Атака: 2+1=3. Защита: 6+1=7.
    Раунд 2
    Ги де Монфор — Атака: 11+3=14. Защита: 17+1=18.
    Knight42 — Атака: 8-4=4. Защита: 19-4=15.
    Ещё две таких — и Knight42 выбудет, но пока держится бодрячком
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ги де Монфор: {light: 0, medium: 0, heavy: 0}, Knight42: {light: 0, medium: 1, heavy: 0}}, errors: []}

awkward-true-claim-24-2:
  paste: |
    Поединок: Манфред (человек, сила 4, экипировка 4) и Конрад (человек, сила 3, экипировка 3)
    Раунд 1
    Манфред: атака 7+3=10, защита 18+3=21
    Конрад: атака 6+1=7, защита 19+1=20
    Раунд 2
    Манфред: атака 8+3=11, защита 13+3=16
    Конрад: атака 18+1=19, защита 11+1=12
    Зря я ставил на Манфреда: выиграл-то Конрад.
    минус 50 монет и вера в людей
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Конрад], counters: {Манфред: {light: 0, medium: 0, heavy: 1}, Конрад: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-25:
  paste: |
    Участники: Брунгильда (человек, сила 4, экипировка 4), Изольда (человек, сила 3, экипировка 3)
    Раунд 1
    Брунгильда: атака 9+3=12, защита 18+3=21
    Изольда: атака 4+1=5, защита 5+1=6
    Изольда словила лёгонькую, бывает
    Раунд 2
    Брунгильда: атака 4+3=7, защита 16+3=19
    Изольда: атака 1+1=2, защита 17+1=18
    дочке 3 года, она только что нанесла критический урон клавиатуре
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Брунгильда: {light: 0, medium: 0, heavy: 0}, Изольда: {light: 1, medium: 0, heavy: 0}}, errors: []}
  known: asks

awkward-true-claim-26-odd-names:
  paste: |
    Поединок: О'Коннор (человек, сила 4, экипировка 3) и Семь Ветров (человек, сила 4, экипировка 3)
    Раунд 1
    О'Коннор: атака 9+3=12, защита 17+1=18
    Семь Ветров: атака 9+3=12, защита 13+1=14
    Правильно понимаю, что 14 против 14 было бы в пользу защиты? На будущее спрашиваю
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {О'Коннор: {light: 0, medium: 0, heavy: 0}, Семь Ветров: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-27-2:
  paste: |
    Поединок: Ровена (человек, сила 3, экипировка 3) и Годвин (человек, сила 4, экипировка 3)
    Раунд 1
    Ровена: атака 14+1=15, защита 9+1=10
    Годвин: атака 10+3=13, защита 6+1=7
    Ему средняя, ей лёгкая — где справедливость, спрашивается 😤
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ровена: {light: 1, medium: 0, heavy: 0}, Годвин: {light: 0, medium: 1, heavy: 0}}, errors: []}
  known: asks

awkward-true-claim-28:
  paste: |
    Эльрик (человек, сила 4, экипировка 4) против Бертран (человек, сила 4, экипировка 3)
    Раунд 1
    Эльрик — Атака: 10+3=13. Защита: 20+3=23.
    Бертран — Атака: 18+3=21. Защита: 9+1=10.
    Раунд 2
    Эльрик — Атака: 10+3=13. Защита: 18+3=21.
    Бертран — Атака: 5+3=8. Защита: 9+1=10.
    Бертран собирает царапины как марки, уже вторая
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эльрик: {light: 0, medium: 0, heavy: 0}, Бертран: {light: 2, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-29-odd-names:
  paste: |
    Sir_Percy88 (человек, сила 3, экипировка 3) против Семь Ветров (человек, сила 4, экипировка 3)

    Раунд 1
    Sir_Percy88: атака 2+1=3, защита 20+1=21
    Семь Ветров: атака 16+3=19, защита 11+1=12

    Раунд 2
    Sir_Percy88: атака 4+1=5, защита 7+1=8
    Семь Ветров: атака 11+3=14, защита 13+1=14
    В параллельной дуэли Бодуэна тяжело ранили в первом же раунде, так что мы ещё неплохо идём
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Sir_Percy88: {light: 1, medium: 0, heavy: 0}, Семь Ветров: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-30-2:
  paste: |
    Фульк (человек, сила 3, экипировка 3) против Эдита (человек, сила 4, экипировка 4)
    Раунд 1
    Фульк — Атака: 6+1=7. Защита: 14+1=15.
    Эдита — Атака: 19+3=22. Защита: 20+3=23.
    Он был уверен в победе. Зря: бой выиграла она.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эдита], counters: {Фульк: {light: 0, medium: 0, heavy: 1}, Эдита: {light: 0, medium: 0, heavy: 0}}, errors: []}
  known: asks

awkward-true-claim-31:
  paste: |
    Бертран (человек, сила 3, экипировка 3) против Осмунд (человек, сила 3, экипировка 3)

    Раунд 1
    Бертран — Атака: 15+1=16. Защита: 18+1=19.
    Осмунд — Атака: 11+1=12. Защита: 8+1=9.
    лекаря бы сюда, да где ж его взять, так что Осмунд ходит со средней дальше
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бертран: {light: 0, medium: 0, heavy: 0}, Осмунд: {light: 0, medium: 1, heavy: 0}}, errors: []}

awkward-true-claim-32-odd-names:
  paste: |
    Поединок: О'Коннор (человек, сила 4, экипировка 4) и Жан-Люк (человек, сила 3, экипировка 3)

    Раунд 1
    О'Коннор: атака 5+3=8, защита 20+3=23
    Жан-Люк: атака 20+1=21, защита 14+1=15
    пусто-пусто, как в домино

    Раунд 2
    О'Коннор: атака 6+3=9, защита 18+3=21
    Жан-Люк: атака 12+1=13, защита 12+1=13
    Завтра раундов 5 осилим? Я свободен с 12 до 14
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {О'Коннор: {light: 0, medium: 0, heavy: 0}, Жан-Люк: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-33-2:
  paste: |
    Матильда (человек, сила 4, экипировка 4) против Гертруда (человек, сила 4, экипировка 3)
    Раунд 1
    Матильда: атака 12+3=15, защита 5+3=8
    Гертруда: атака 9+3=12, защита 16+1=17
    Раунд 2
    Матильда: атака 17+3=20, защита 12+3=15
    Гертруда: атака 3+3=6, защита 13+1=14
    Гертруда начала за здравие, а кончила тяжёлой раной. Поединок за Матильдой.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Матильда], counters: {Матильда: {light: 1, medium: 0, heavy: 0}, Гертруда: {light: 0, medium: 0, heavy: 1}}, errors: []}

awkward-true-claim-34:
  paste: |
    Участники: Сигурд (человек, сила 3, экипировка 3), Эльрик (человек, сила 3, экипировка 3)
    Раунд 1
    Сигурд — Атака: 3+1=4. Защита: 7+1=8.
    Эльрик — Атака: 12+1=13. Защита: 17+1=18.
    Заказал себе реальный доспех на фест: 18 кг, сталь 2 мм, жена пока не знает :D
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Сигурд: {light: 1, medium: 0, heavy: 0}, Эльрик: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-35-odd-names:
  paste: |
    Участники: Жан-Люк (человек, сила 4, экипировка 3), Заноза (человек, сила 4, экипировка 4)

    Раунд 1
    Жан-Люк: атака 5+3=8, защита 7+1=8
    Заноза: атака 1+3=4, защита 18+3=21

    Раунд 2
    Жан-Люк: атака 8+3=11, защита 15+1=16
    Заноза: атака 6+3=9, защита 3+3=6
    — Победа будет моей, — процедила Заноза, сдувая прядь со лба. До заката оставалось часа 2.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жан-Люк: {light: 0, medium: 0, heavy: 0}, Заноза: {light: 1, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-36-2:
  paste: |
    Гавейн (человек, сила 4, экипировка 4) против Ламберт (человек, сила 3, экипировка 4)
    Раунд 1
    Гавейн: атака 15+3=18, защита 6+3=9
    Ламберт: атака 16+1=17, защита 16+3=19
    Чуть не убил! Но чуть не считается, у Гавейна средняя и только
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гавейн: {light: 0, medium: 1, heavy: 0}, Ламберт: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-37:
  paste: |
    Поединок: Годвин (человек, сила 3, экипировка 3) и Лотар (человек, сила 4, экипировка 3)
    желаю Годвину лёгкой победы, а Лотару лёгкой руки 😇

    Раунд 1
    Годвин: атака 9+1=10, защита 15+1=16
    Лотар: атака 3+3=6, защита 15+1=16
    Оба целы, пожелания пока не сработали
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годвин: {light: 0, medium: 0, heavy: 0}, Лотар: {light: 0, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-38-odd-names:
  paste: |
    Поединок: Пятак (человек, сила 4, экипировка 3) и Анна-Луиза (человек, сила 3, экипировка 4)
    Раунд 1
    Пятак: атака 9+3=12, защита 15+1=16
    Анна-Луиза: атака 2+1=3, защита 1+3=4
    Раунд 2
    Пятак: атака 14+3=17, защита 1+1=2
    Анна-Луиза: атака 10+1=11, защита 15+3=18
    Раунд 3
    Пятак: атака 13+3=16, защита 6+1=7
    Анна-Луиза: атака 4+1=5, защита 14+3=17
    Никто не выбыл, никто не выиграл, а уже 4 утра. Пауза до понедельника?
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пятак: {light: 1, medium: 0, heavy: 0}, Анна-Луиза: {light: 1, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-39-2:
  paste: |
    Роланд (человек, сила 3, экипировка 3) против Арнульф (человек, сила 4, экипировка 3)
    Раунд 1
    Роланд: атака 10+1=11, защита 19+1=20
    Арнульф: атака 10+3=13, защита 1+1=2
    Раунд 2
    Роланд: атака 4+1=5, защита 14+1=15
    Арнульф: атака 20+3=23, защита 12+1=13
    Хоть Арнульф и поцарапан, последнее слово за ним: соперник в отключке.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Арнульф], counters: {Роланд: {light: 0, medium: 0, heavy: 1}, Арнульф: {light: 1, medium: 0, heavy: 0}}, errors: []}

awkward-true-claim-40:
  paste: |
    Участники: Ламберт (человек, сила 4, экипировка 3), Сигурд (человек, сила 3, экипировка 3)

    Раунд 1
    Ламберт — Атака: 1+3=4. Защита: 15+1=16.
    Сигурд — Атака: 8+1=9. Защита: 17+1=18.

    Раунд 2
    Ламберт — Атака: 3+3=6. Защита: 10+1=11.
    Сигурд — Атака: 16+1=17. Защита: 17+1=18.
    оценка посту 10/10, а моей защите 2 с минусом
    Ламберт огрёб среднюю, и поделом
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 0, medium: 1, heavy: 0}, Сигурд: {light: 0, medium: 0, heavy: 0}}, errors: []}
  known: asks

log-nineteen-against-seventeen:
  about: Log nineteen against seventeen.
  paste: |
    Бой в шахте, записывал ГМ.
    Дагна (гномка, на родине, сила 3, экипировка 3) — атака +4, защита +4
    Фингал (человек, сила 4, экипировка 4) — атака +3, защита +3

    Раунд 1. Дагна: атака 15+4=19, защита 10+4=14. Фингал: атака 8+3=11, защита 14+3=17.
    Защита близко, так что у Фингала не тяжёлое, а среднее.
    Раунд 2. Дагна: атака 9+4=13, защита 12+4=16. Фингал: атака 8+3-5=6, защита 10+3-5=8.
    Фингал легко ранен.
    Раунд 3. Дагна: атака 18+4=22, защита 6+4=10. Фингал: атака 9+3-5=7, защита 11+3-5=9.
    Фингал тяжело ранен, доспех применять отказался. Победа Дагны.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Дагна], counters: {Дагна: {light: 0, medium: 0, heavy: 0}, Фингал: {light: 1, medium: 1, heavy: 1}}, errors: []}

log-bandage-removes-lights:
  about: Log bandage removes lights.
  paste: |
    Стычка у переправы
    Беатрис (человек, сила 3, экипировка 3) / Кунц (человек, сила 3, экипировка 2)

    Раунд 1
    Беатрис: атака 9 (8+1), защита 8 (7+1)
    Кунц: атака 12 (11+1), защита 13 (15-2)
    Беатрис — лёгкое ранение.

    Раунд 2
    Беатрис: атака 10 (9+1), защита 6 (5+1)
    Кунц: атака 14 (13+1), защита 11 (13-2)
    Беатрис — второе лёгкое.
    Отрядный лекарь перевязывает Беатрис, оба лёгких ранения сняты.

    Раунд 3
    Беатрис: атака 16 (15+1), защита 12 (11+1)
    Кунц: атака 7 (6+1), защита 9 (11-2)
    Кунц — среднее ранение. Бой не закончен.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Беатрис: {light: 0, medium: 0, heavy: 0}, Кунц: {light: 0, medium: 1, heavy: 0}}, errors: []}

judges-round-by-round-record:
  about: A judge's typed record with an armour use and a finish in round three.
  paste: |
    Протокол поединка у Керака
    Бодуэн — человек, 29 лет, Сила 4, Экипировка 4
    Рено Шатильонский — человек, 45 лет, Сила 4, Экипировка 3

    Раунд 1
    Бодуэн: атака 8+3=11, защита 6+3=9
    Рено Шатильонский: атака 17+3=20, защита 12+1=13
    Бодуэн получает тяжёлое, использует доспех, остаётся лёгкое.

    Раунд 2
    Бодуэн: атака 13+3=16, защита 11+1=12
    Рено Шатильонский: атака 7+3=10, защита 9+1=10
    Рено получает среднее.

    Раунд 3
    Бодуэн: атака 16+3=19, защита 10+1=11
    Рено Шатильонский: атака 12-2=10, защита 14-4=10
    Рено получает тяжёлое, от доспеха отказался.

    Победитель — Бодуэн.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], counters: {Бодуэн: {light: 1, medium: 0, heavy: 0}, Рено Шатильонский: {light: 0, medium: 1, heavy: 1}}, errors: []}

tournament-notes-with-tie:
  about: Typed joust notes with a tie for the defender and a same-band reduction.
  paste: |
    Осенний турнир, полуфинал. А = атака, З = защита.
    Тристан (человек, 26 лет, сила 5, броня 3) vs Паламед (человек, 32 года, сила 4, броня 4)

    Раунд 1
    Тристан: А 10+5=15, З 12+1=13
    Паламед: А 5+3=8, З 12+3=15
    Ничего, равенство в пользу защиты.

    Раунд 2
    Тристан: А 13+5=18, З 8+1=9
    Паламед: А 9+3=12, З 13+3=16
    Паламеду лёгкое (одна категория), Тристану лёгкое.

    Раунд 3
    Тристан: А 4+5=9, З 17+1=18
    Паламед: А 12+3=15, З 9+3=12
    Без ранений.

    Доигрываем в воскресенье.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 1, medium: 0, heavy: 0}, Паламед: {light: 1, medium: 0, heavy: 0}}, errors: []}

log-counts-one-of-two-mediums:
  about: With two medium wounds a fighter subtracts only 5.
  paste: |
    Стычка у вагенбурга, только броски
    Жерар — человек, 30 лет, сила 5, броня 4
    Ян Жижка-мл. — человек, 22 года, сила 3, броня 3
    Раунд 1.
    Жерар: атака 11+5=16; защита 9+3=12
    Ян Жижка-мл.: атака 7+1=8; защита 6+1=7
    Яну среднее.
    Раунд 2.
    Жерар: атака 12+5=17; защита 13+3=16
    Ян Жижка-мл.: атака 15+1-5=11; защита 13+1-5=9
    Яну второе среднее.
    Раунд 3.
    Жерар: атака 3+5=8; защита 10+3=13
    Ян Жижка-мл.: атака 12+1-5=8; защита 16+1-5=12
    Оба мимо. Продолжение следует.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жерар: {light: 0, medium: 0, heavy: 0}, Ян Жижка-мл.: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-bonus, 3, Ян Жижка-мл.]]}
  known: wrong

table-with-wrong-total:
  about: A typed table in which 14+5 is written as 18.
  paste: |
    Показательный бой в Буде, сводка для модератора
    Сигизмунд: человек, 33 года, сила 5, экипировка 5
    Завиша: человек, 31 год, сила 5, экипировка 4

    Раунд 1
    Сигизмунд | атака 7+5=12 | защита 9+5=14
    Завиша | атака 6+5=11 | защита 11+3=14

    Раунд 2
    Сигизмунд | атака 9+5=14 | защита 14+5=18
    Завиша | атака 8+5=13 | защита 5+3=8

    Раунд 3
    Сигизмунд | атака 2+5=7 | защита 4+5=9
    Завиша | атака 11+5=16 | защита 10+3=13

    На сейчас: у Завиши лёгкое, у Сигизмунда среднее, доспехи никто не тратил.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Сигизмунд: {light: 0, medium: 1, heavy: 0}, Завиша: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Сигизмунд]]}

log-arrows:
  about: A moderator's typed log, one line per fighter and round.
  paste: |
    Переписала бой с постоялого двора, чтобы не листать три страницы.

    Годфруа: человек, сила 4, броня 4
    Рыжая Анна: человек, сила 3, броня 3

    Раунд 1
    Годфруа: атака 10+3=13, защита 12+3=15
    Рыжая Анна: атака 9+1=10, защита 7+1=8
    Анне лёгкое.

    Раунд 2
    Годфруа: атака 4+3=7, защита 5+3=8
    Рыжая Анна: атака 13+1=14, защита 15+1=16
    Годфруа получает лёгкое.

    Раунд 3
    Годфруа: атака 18+3=21, защита 9+3=12
    Рыжая Анна: атака 6+1=7, защита 11+1=12
    Анне тяжёлое, она выбывает.

    Победил Годфруа.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Годфруа], counters: {Годфруа: {light: 1, medium: 0, heavy: 0}, Рыжая Анна: {light: 1, medium: 0, heavy: 1}}, errors: []}

log-six-lights:
  about: A tournament protocol ended by six light wounds.
  paste: |
    Протокол полуфинала осеннего турнира.
    Участники: Амори (сила 3, экипировка 3), Бенедикт (сила 3, экипировка 3).

    Раунд 1. Амори: атака 11+1=12, защита 12+1=13.
    Бенедикт: атака 6+1=7, защита 5+1=6. Бенедикт получает лёгкое.
    Раунд 2. Амори: атака 13+1=14, защита 6+1=7.
    Бенедикт: атака 12+1=13, защита 8+1=9. Обоим по лёгкому.
    Раунд 3. Амори: атака 12+1=13, защита 14+1=15.
    Бенедикт: атака 9+1=10, защита 3+1=4. У Бенедикта третье лёгкое, дальше штраф -3.
    Раунд 4. Амори: атака 10+1=11, защита 10+1=11.
    Бенедикт: атака 11-2=9, защита 9-2=7.
    Раунд 5. Амори: атака 13+1=14, защита 16+1=17.
    Бенедикт: атака 15-2=13, защита 12-2=10.
    Раунд 6. Амори: атака 11+1=12, защита 9+1=10.
    Бенедикт: атака 7-2=5, защита 4-2=2.

    Итог: шесть лёгких у Бенедикта, он выбит из седла и пешим продолжать не стал. В финал выходит победитель, Амори.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Амори], counters: {Амори: {light: 1, medium: 0, heavy: 0}, Бенедикт: {light: 6, medium: 0, heavy: 0}}, errors: []}

log-arrows-wrong-wound:
  about: A blow-by-blow log calls 14 a medium wound.
  paste: |
    Кассий: сила +3, броня +1
    Ульрика: сила +1, броня +3

    Раунд 1
    Кассий атакует: 6+3=9, Ульрика защищается: 9+3=12 — промах
    Ульрика атакует: 10+1=11, Кассий защищается: 13+1=14 — отбито

    Раунд 2
    Кассий атакует: 11+3=14, Ульрика защищается: 4+3=7 — среднее ранение
    Ульрика атакует: 7+1=8, Кассий защищается: 10+1=11 — промах

    Третий раунд в четверг.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кассий: {light: 0, medium: 0, heavy: 0}, Ульрика: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}
  known: asks

log-armour-twice:
  about: A log in which class 3 armour is declared twice.
  paste: |
    Граф Осмунд — сила 3, броня 3
    Тарквин — сила 5, броня 3

    Раунд 1
    Граф Осмунд: атака 8+1=9; защита 7+1=8
    Тарквин: атака 8+5=13; защита 13+1=14
    Граф Осмунд использует броню, лёгкое ранение снято.

    Раунд 2
    Граф Осмунд: атака 9+1=10; защита 11-2=9
    Тарквин: атака 16+5=21; защита 12+1=13
    Граф Осмунд снова использует броню.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Тарквин], counters: {Граф Осмунд: {light: 0, medium: 0, heavy: 1}, Тарквин: {light: 0, medium: 0, heavy: 0}}, errors: [[not-allowed, 2|3, Граф Осмунд]]}
