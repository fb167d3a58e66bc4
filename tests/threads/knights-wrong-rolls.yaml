# These threads are invented and their results model-labelled.

penalty-left-off-defence:
  about: 'The -5 is missing from one Defence: a true 12 lets a 16 through for a second medium wound.'
  paste: |
    Беатриса (чел., сила 4, экип. 3) vs Лотар (чел., сила 3, экип. 3)

    I.
    Беатриса: А 14+3=17, З 11+1=12
    Лотар: А 8+1=9, З 5+1=6
    Лотару средняя рана

    II.
    Беатриса: А 13+3=16, З 7+1=8
    Лотар: А 10-4=6, З 16+1=17
    Продолжим завтра после 18:00.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотар: {light: 0, medium: 2, heavy: 0}, Беатриса: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Лотар]]}

troll-keeps-mountain-bonus:
  about: 'A troll away attacks with his home bonus: a true 17 is a medium wound and the fight goes on.'
  paste: |
    Драка в южном порту: Ургал против Сесиль

    Раунд 1
    Ургал бьёт дубиной, атака: d20 (13) + 6 = 19
    Ургал, защита: d20 (14) - 4 = 10
    Сесиль колет шпагой, атака: d20 (5) + 3 = 8
    Сесиль, защита: d20 (7) + 1 = 8

    Сесиль получает тяжёлое ранение, Ургал победил.
  profile: |
    format: 1
    fighters:
      Ургал: {race: troll, home: false, strength_class: 3, armour_class: 2}
      Сесиль: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ургал: {light: 0, medium: 0, heavy: 0}, Сесиль: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Ургал]], changes_result: true}

twenty-three-on-a-d20:
  about: A face of 23 is written for a d20.
  paste: |
    Фальк (человек, сила 3, экипировка 3) против Ирмы (человек, сила 3, экипировка 2)

    р1
    фальк: атака д20 выпало 8, +1, итого 9 / защита д20 выпало 12, +1, итого 13
    ирма: атака д20 выпало 10, +1, итого 11 / защита д20 выпало 9, -2, итого 7
    мимо оба))

    р2
    фальк: атака д20 выпало 4, +1, итого 5 / защита д20 выпало 23, +1, итого 24
    ирма: атака д20 выпало 7, +1, итого 8 / защита д20 выпало 14, -2, итого 12
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Фальк]]}

penalty-forgotten-decides:
  about: The forgotten -5 turns a medium wound into the stated heavy one.
  paste: |
    Амори (человек; сила +3; броня +1) — Вульфрик (человек; сила +1; броня +1)
    == Раунд 1 ==
    Амори: на атаку выпало 2, модификатор +3, итого 5; на защиту 11, модификатор +1, итого 12
    Вульфрик: на атаку выпало 16, модификатор +1, итого 17; на защиту 11, модификатор +1, итого 12
    Вульфрик наносит среднее ранение.
    == Раунд 2 ==
    Амори: на атаку выпало 20, модификатор +3, итого 23; на защиту 14, модификатор -4, итого 10
    Вульфрик: на атаку выпало 9, модификатор +1, итого 10; на защиту 7, модификатор +1, итого 8
    Амори наносит тяжёлое ранение.
    Амори выигрывает поединок.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Амори: {light: 0, medium: 1, heavy: 0}, Вульфрик: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Амори]], changes_result: true, status: errors}

spent-armour-still-counted:
  about: Armour is used, yet the old defence bonus stays.
  paste: |
    Эврар: человек, сила 3, экипировка 4
    Теобальд: человек, сила 4, экипировка 3

    Раунд 1
    Эврар кидает атаку: 12+1=13
    Эврар кидает защиту: 8+3=11
    Теобальд кидает атаку: 12+3=15
    Теобальд кидает защиту: 11+1=12
    Эврар принимает удар на доспех (использует его свойство).

    Раунд 2
    Эврар кидает атаку: 13+1=14
    Эврар кидает защиту: 17+3=20
    Теобальд кидает атаку: 6+3=9
    Теобальд кидает защиту: 6+1=7

    Раунд 3
    Эврар кидает атаку: 17+1=18
    Эврар кидает защиту: 11+3=14
    Теобальд кидает атаку: 9+3=12
    Теобальд кидает защиту: 20+1=21
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эврар: {light: 0, medium: 0, heavy: 0}, Теобальд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Эврар]], changes_result: false, status: errors}

twenty-three-on-the-die:
  about: A face of 23 is written for a d20.
  paste: |
    Корвин vs Ансельм
    Раунд 1
    Корвин: атака d20 = 1, +1, итог 2; защита d20 = 5, +1, итог 6
    Ансельм: атака d20 = 10, +1, итог 11; защита d20 = 18, +1, итог 19
    Раунд 2
    Корвин: атака d20 = 5, +1, итог 6; защита d20 = 4, +1, итог 5
    Ансельм: атака d20 = 2, +1, итог 3; защита d20 = 14, +1, итог 15
    Раунд 3
    Корвин: атака d20 = 3, +1, итог 4; защита d20 = 9, +1, итог 10
    Ансельм: атака d20 = 9, +1, итог 10; защита d20 = 23, +1, итог 24
  profile: |
    format: 1
    fighters:
      Корвин: {race: human, strength_class: 3, armour_class: 3}
      Ансельм: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 3, Ансельм]], status: errors}

wound-penalty-forgotten:
  about: The wounded fighter keeps his old defence bonus; with -5 the blow lands.
  paste: |
    Арно (человек, сила 3, экип. 3) — Бодуэн (человек, сила 4, экип. 4)
    Раунд первый.
    Арно: А 5+1=6, З 7+1=8
    Бодуэн: А 13+3=16, З 10+3=13
    Раунд второй.
    Арно: А 12-4=8, З 13+1=14
    Бодуэн: А 10+3=13, З 8+3=11
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно: {light: 1, medium: 1, heavy: 0}, Бодуэн: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Арно]]}

twenty-three-on-d20:
  about: A face of 23 on a d20.
  paste: |
    Мод против Ансельма
    р.1
    Мод: атака d20 = 7, +1, итого 8; защита d20 = 14, +1, итого 15
    Ансельм: атака d20 = 9, +3, итого 12; защита d20 = 23, +1, итого 24
  profile: |
    format: 1
    fighters:
      Мод: {race: human, strength_class: 3, armour_class: 3}
      Ансельм: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Ансельм]]}

troll-home-bonus-abroad:
  about: A troll abroad uses his home bonus on attack; the heavy wound is really a medium one.
  paste: |
    Ургук против Эльмара, дело в южных степях
    Раунд 1
    Ургук: атака 14+6=20, защита 15-4=11
    Эльмар: атака 8+1=9, защита 9+1=10
    Ургук побеждает
  profile: |
    format: 1
    fighters:
      Ургук: {race: troll, strength_class: 3, armour_class: 2, home: false}
      Эльмар: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ургук: {light: 0, medium: 0, heavy: 0}, Эльмар: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Ургук]], changes_result: true}

subtraction-slip:
  about: 12-2 is written as 14 and hides a light wound.
  paste: |
    Колетт (человек, сила 3, экипировка 2) против Дрого (человек, сила 3, экипировка 3)
    Раунд 1
    Колетт - атака 7+1=8, защита 12-2=14
    Дрого - атака 12+1=13, защита 10+1=11
    Раунд 2
    Колетт - атака 15+1=16, защита 17-2=15
    Дрого - атака 4+1=5, защита 6+1=7
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Колетт: {light: 1, medium: 0, heavy: 0}, Дрого: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 1, Колетт]]}

armour-class-not-lowered:
  about: After using class 3 armour the fighter still adds +1.
  paste: |
    Симон (человек, сила 3, экипировка 3) против Вальтера (человек, сила 3, экипировка 3)
    Раунд 1
    Симон кинул атаку 4+1=5 и защиту 7+1=8
    Вальтер кинул атаку 15+1=16 и защиту 12+1=13
    Симон: пускаю в ход кольчугу, использую свойство доспеха — среднее становится лёгким
    Раунд 2
    Симон кинул атаку 9+1=10 и защиту 16+1=17
    Вальтер кинул атаку 6+1=7 и защиту 3+1=4
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Симон: {light: 1, medium: 0, heavy: 0}, Вальтер: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Симон]], changes_result: false}

third-scratch-no-penalty:
  about: The -3 for three light wounds is left off both rolls.
  paste: |
    Гарет (человек, сила 4, экипировка 3) и Нильс (человек, сила 3, экипировка 3)
    раунд1 гарет атака 8+3=11 защита 12+1=13, нильс атака 6+1=7 защита 3+1=4
    раунд2 гарет атака 10+3=13 защита 9+1=10, нильс атака 2+1=3 защита 8+1=9
    раунд3 гарет атака 9+3=12 защита 15+1=16, нильс атака 13+1=14 защита 5+1=6
    раунд4 гарет атака 4+3=7 защита 6+1=7, нильс атака 19+1=20 защита 11+1=12
    нильс победил!!
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гарет: {light: 0, medium: 1, heavy: 0}, Нильс: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Нильс]], changes_result: true}

eighteen-written-as-twenty:
  about: 15+3 is written as 20, making a medium wound heavy.
  paste: |
    ⚔ Леонард (человек, сила 4, экипировка 4) против Матиаса (человек, сила 3, экипировка 3) ⚔
    Раунд I
    Леонард — на атаку выпало 15, +3, итого 20; на защиту выпало 9, +3, итого 12
    Матиас — на атаку выпало 7, +1, итого 8; на защиту выпало 10, +1, итого 11
    Матиас получает тяжёлую рану. Леонард победил 🏆
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леонард: {light: 0, medium: 0, heavy: 0}, Матиас: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 1, Леонард]], changes_result: true}

limp-forgotten:
  about: The medium wound's penalty is left out.
  paste: |
    Годфри (человек; сила 3; экипировка 4) ⚔ Эврар (человек; сила 4; экипировка 3)
    1-й раунд
    Годфри ⚔ атака 16+1=17 🛡 защита 12+3=15
    Эврар ⚔ атака 5+3=8 🛡 защита 3+1=4
    2-й раунд
    Годфри ⚔ атака 2+1=3 🛡 защита 14+3=17
    Эврар ⚔ атака 6+3=9 🛡 защита 11+1=12
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Эврар: {light: 0, medium: 1, heavy: 0}, Годфри: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Эврар]], changes_result: false}

twenty-three-on-the-die-2:
  about: A face of 23 on a d20.
  paste: |
    Ульрих против Дрого, оба люди, у обоих сила 3 и экипировка 3
    Раунд 1
    Ульрих: на атаку выпало 6, +1, всего 7. На защиту выпало 23, +1, всего 24.
    Дрого: на атаку выпало 8, +1, всего 9. На защиту выпало 12, +1, всего 13.
  status: errors
  fights:
  - {system: knights, status: errors, errors: [[impossible-roll, 1, Ульрих]]}

troll-keeps-home-bonus:
  about: An away troll attacks with the home bonus.
  paste: |
    Хрум — тролль, на чужбине, сила 3, экипировка 3
    Ренье — человек, сила 3, экипировка 4
    Раунд 1
    Хрум машет дубиной, атака 3+6=9; защита 14-1=13
    Ренье колет, атака 8+1=9; защита 12+3=15
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Хрум: {light: 0, medium: 0, heavy: 0}, Ренье: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Хрум]], changes_result: false}

horse-bonus-on-foot:
  about: A runner on foot takes the horse's bonus; he escapes without it too.
  paste: |
    Засада на тракте. Манфред (человек, сила 4, экипировка 3) против Жослена (человек, сила 3, экипировка 2)
    /раунд 1/
    Манфред — в атаку 5+3=8, в защиту 12+1=13
    Жослен — в атаку 9+1=10, в защиту 11-2=9
    /раунд 2/
    Жослен — коня у меня нет, удираю пешком, бегство 10+6=16
    Манфред — догоняю, погоня 4+3=7
  status: errors
  fights:
  - {system: knights, status: errors, finished: true, winners: [Манфред], counters: {Жослен: {light: 0, medium: 0, heavy: 0}, Манфред: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Жослен]], changes_result: false}

dented-but-full-bonus:
  about: After spending class 4 he still defends at +3.
  paste: |
    Валеран (человек, сила 3, экипировка 4) против Кадока (человек, сила 4, экипировка 3)
    <<Раунд 1>>
    Кадок: атака 13+3=16; защита 9+1=10
    Валеран: атака 4+1=5; защита 7+3=10
    Валеран: принимаю удар на латы (использую свойство доспеха)
    <<Раунд 2>>
    Кадок: атака 5+3=8; защита 12+1=13
    Валеран: атака 8+1=9; защита 11+3=14
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Валеран: {light: 0, medium: 0, heavy: 0}, Кадок: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Валеран]], changes_result: false}

squire-with-veteran-arm:
  about: Strength class 2 gives -3, not +3.
  paste: |
    Колен, 17 лет, человек, сила 2, экипировка 2
    против
    Магнус, 38 лет, человек, сила 4, экипировка 3
    Раунд 1
    Колен: моя атака 10+3=13, моя защита 15-2=13
    Магнус: моя атака 6+3=9, моя защита 4+1=5
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Колен: {light: 0, medium: 0, heavy: 0}, Магнус: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Колен]]}

twenty-three-on-the-die-3:
  about: A d20 has no 23.
  paste: |
    Вальтер (человек, сила 3, экипировка 3) против Одо (человек, сила 3, экипировка 3)
    Раунд 1
    Вальтер: атака d20: 6+1=7, защита d20: 23+1=24
    Одо: атака d20: 8+1=9, защита d20: 12+1=13
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Вальтер]]}

harpy-home-bonus-abroad:
  about: A harpy abroad attacks with her home bonus.
  paste: |
    Раунд 1
    Кайра пикирует: атака 6+2=8, защита 14-1=13
    Мартин поднимает щит: атака 8+1=9, защита 10+1=11
  profile: |
    format: 1
    fighters:
      Кайра: {race: harpy, home: false, strength_class: 3, armour_class: 2}
      Мартин: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кайра: {light: 0, medium: 0, heavy: 0}, Мартин: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Кайра]]}

slip-makes-it-heavy:
  about: 15+3 is 18, a medium wound, so the fight is not over.
  paste: |
    Вигго (человек, сила 4, экипировка 3) против Аларда (человек, сила 3, экипировка 3)
    Раунд 1
    Атака Вигго: 15+3=19
    Защита Вигго: 11+1=12
    Атака Аларда: 6+1=7
    Защита Аларда: 4+1=5
    Алард тяжело ранен. Победил Вигго.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Алард: {light: 0, medium: 1, heavy: 0}, Вигго: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Вигго]], changes_result: true}

class-used-as-bonus:
  about: Strength class 4 is +3, not +4; the wound is medium.
  paste: |
    Балдвин: человек, класс силы 4, класс брони 3
    Хью: человек, класс силы 3, класс брони 3
    Раунд 1
    Балдвин бьёт: атака 15+4=19. Защита 10+1=11.
    Хью отвечает: атака 7+1=8. Защита 6+1=7.
    Хью получает тяжёлую рану, Балдвин победил.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хью: {light: 0, medium: 1, heavy: 0}, Балдвин: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Балдвин]], changes_result: true}

minus-read-as-plus:
  about: 9-2 is 7, so the blow lands.
  paste: |
    Жанна (человек, сила 3, экипировка 2) против Фабьена (человек, сила 3, экипировка 3)
    Раунд 1
    Жанна | атака 8+1=9 | защита 9–2=11
    Фабьен | атака 10+1=11 | защита 13+1=14
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жанна: {light: 1, medium: 0, heavy: 0}, Фабьен: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Жанна]]}

third-scratch-forgotten:
  about: The -3 for three light wounds is left out.
  paste: |
    Норберт (человек, сила 3, экипировка 4) против Жиля (человек, сила 3, экипировка 3)
    I. Норберт: атака 11+1=12, защита 12+3=15; Жиль: атака 5+1=6, защита 4+1=5
    II. Норберт: атака 12+1=13, защита 10+3=13; Жиль: атака 8+1=9, защита 7+1=8
    III. Норберт: атака 13+1=14, защита 9+3=12; Жиль: атака 3+1=4, защита 6+1=7
    IV. Норберт: атака 4+1=5, защита 14+3=17; Жиль: атака 9+1=10, защита 12+1=13
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жиль: {light: 3, medium: 0, heavy: 0}, Норберт: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Жиль]]}

wound-penalty-slips-mind:
  about: The medium wound is missing from an Attack.
  paste: |
    Участники:
    Эльза, человек, Сила 4, Экипировка 3
    Жоффруа, человек, Сила 3, Экипировка 3
    Первый раунд
    Эльза ударила на 15+3=18, закрылась на 10+1=11
    Жоффруа ударил на 4+1=5, закрылся на 8+1=9
    Второй раунд
    Эльза ударила на 2+3=5, закрылась на 16+1=17
    Жоффруа ударил на 8+1=9, закрылся на 13-4=9
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффруа: {light: 0, medium: 1, heavy: 0}, Эльза: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Жоффруа]]}

twenty-three-on-a-die:
  about: A face of 23 on a d20.
  paste: |
    Ренье (человек, сила 3, броня 3) против Альберика (человек, сила 3, броня 3)
    Раунд 1
    Альберик кидает атаку: выпало 6, модификатор +1, выходит 7
    Альберик кидает защиту: выпало 14, модификатор +1, выходит 15
    Ренье кидает атаку: выпало 8, модификатор +1, выходит 9
    Ренье кидает защиту: выпало 23, модификатор +1, выходит 24
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Ренье]]}

penalty-added-wrongly:
  about: 14 minus 2 is written as 16.
  paste: |
    Мартен, ополченец (человек, сила 3, броня 2), против Одетты (человек, сила 3, броня 3)
    Раунд 1.
    Мартен, бросок атаки: шесть плюс один, итого семь.
    Мартен, бросок защиты: четырнадцать минус два, итого шестнадцать.
    Одетта, бросок атаки: восемь плюс один, итого девять.
    Одетта, бросок защиты: десять плюс один, итого одиннадцать.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мартен: {light: 0, medium: 0, heavy: 0}, Одетта: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Мартен]], changes_result: false}

dwarf-uses-home-bonus:
  about: A dwarf abroad attacks with his home bonus.
  paste: |
    Дарри против Клотильды, южный тракт
    Раунд 1
    Дарри машет секирой — атака 5+4=9, защита 13+0=13
    Клотильда отвечает — атака 9+1=10, защита 11+1=12
  profile: |
    format: 1
    fighters:
      Дарри: {race: dwarf, home: false, strength_class: 3, armour_class: 3}
      Клотильда: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дарри: {light: 0, medium: 0, heavy: 0}, Клотильда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Дарри]]}

old-bonus-after-armour:
  about: The Defence bonus stays after armour is spent.
  paste: |
    Ирмгард (человек, сила 4, броня 3) против Тома (человек, сила 3, броня 3)
    Раунд 1
    Ирмгард: атака 14+3=17, защита 12+1=13
    Тома: атака 3+1=4, защита 8+1=9
    Тома: P.S. жертвую бронёй, снижаю ранение до лёгкого
    Раунд 2
    Ирмгард: атака 5+3=8, защита 10+1=11
    Тома: атака 6+1=7, защита 14+1=15
  profile: |
    format: 1
    fighters:
      Тома: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тома: {light: 1, medium: 0, heavy: 0}, Ирмгард: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Тома]]}

accountant-slips-a-digit:
  about: A tidy ledger; 13 + 3 is written as 18, the wound stays medium.
  paste: |
    Протокол поединка № 14
    Сторона 1: Конрад (человек; Сила: класс 4; Экипировка: класс 4)
    Сторона 2: Ульрих (человек; Сила: класс 3; Экипировка: класс 3)

    1-й раунд
    1.1. Конрад. Атака: 5 + 3 = 8. Защита: 12 + 3 = 15.
    1.2. Ульрих. Атака: 11 + 1 = 12. Защита: 10 + 1 = 11.
    Повреждения: отсутствуют.

    2-й раунд
    2.1. Конрад. Атака: 13 + 3 = 18. Защита: 9 + 3 = 12.
    2.2. Ульрих. Атака: 6 + 1 = 7. Защита: 7 + 1 = 8.
    Повреждения: Ульрих — среднее ранение.

    3-й раунд
    3.1. Конрад. Атака: 4 + 3 = 7. Защита: 5 + 3 = 8.
    3.2. Ульрих. Атака: 17 − 4 = 13. Защита: 14 − 4 = 10.
    Повреждения: Конрад — лёгкое ранение.

    Продолжение перенесено на понедельник.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 1, medium: 0, heavy: 0}, Ульрих: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 2, Конрад]]}

minus-read-as-plus-2:
  about: A defence of 12 - 2 is totalled as 14.
  paste: |
    ополченец Прохор (сила 2, экипировка 2) и наёмник Дитрих (сила 3, экипировка 3), люди

    раунд 1
    Прохор машет цепом. атака 16-3=13 защита 12-2=14
    Дитрих лениво тычет мечом. атака 6+1=7 защита 7+1=8
    ахах Дитриху лёгкое прилетело

    раунд 2
    Прохор осмелел. атака 9-3=6 защита 8-2=6
    Дитрих разозлился. атака 19+1=20 защита 12+1=13
    Прохору тяжёлое. ну вот и всё, Дитрих победил, расходимся
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Дитрих], counters: {Прохор: {light: 0, medium: 0, heavy: 1}, Дитрих: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Прохор]]}

dented-mail-still-counted:
  about: Spent class 3 armour still gives +1 instead of -2.
  paste: |
    Раймунд (человек; сила — 4; экипировка — 3)
    Хильда (человек; сила — 3; экипировка — 3)

    Сход 1
    Раймунд: А = 14+3 = 17, З = 11+1 = 12
    Хильда: А = 7+1 = 8, З = 6+1 = 7
    (Хильда: задействую кольчугу, пусть будет лёгкое вместо среднего)

    Сход 2
    Раймунд: А = 5+3 = 8, З = 4+1 = 5
    Хильда: А = 13+1 = 14, З = 12+1 = 13
    Раймунд легко ранен.

    Счёт по царапинам равный, играем дальше.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Раймунд: {light: 1, medium: 0, heavy: 0}, Хильда: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Хильда]]}

itemised-and-misadded:
  about: Itemised modifiers; 15 + 3 - 5 is totalled as 14.
  paste: |
    Бертольд: человек, 38 лет, сила 4, экипировка 3
    Юстина: человек, 26 лет, сила 4, экипировка 4

    РАУНД 1
    Бертольд
    - атака: 6 (куб) + 3 (сила) = 9
    - защита: 7 (куб) + 1 (броня) = 8
    Юстина
    - атака: 13 (куб) + 3 (сила) = 16
    - защита: 10 (куб) + 3 (броня) = 13
    Ранения: Бертольд, среднее.

    РАУНД 2
    Бертольд
    - атака: 15 (куб) + 3 (сила) - 5 (рана) = 14
    - защита: 18 (куб) + 1 (броня) - 5 (рана) = 14
    Юстина
    - атака: 5 (куб) + 3 (сила) = 8
    - защита: 4 (куб) + 3 (броня) = 7
    Ранения: Юстина, лёгкое.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бертольд: {light: 0, medium: 1, heavy: 0}, Юстина: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Бертольд]]}

letter-to-sister:
  about: A letter home with the dice in a postscript; a medium wound's penalty is forgotten.
  paste: |
    Милая Аньес!

    Пишу левой рукой, так что не брани за почерк. Ты спрашивала, правда ли я дрался с Лотаром из-за борзой. Правда. Он рассёк мне предплечье в первой же сшибке, после чего я, по словам секундантов, держался молодцом и даже оцарапал ему щёку. Нас развели до утра. Матушке скажи, что я упал с лестницы.

    Твой брат Тибо

    P. S. для проверяющего:
    Тибо (человек, сила 3, броня 3), Лотар (человек, сила 4, броня 3)
    1) Тибо: атака 6+1=7, защита 8+1=9. Лотар: атака 13+3=16, защита 10+1=11. У Тибо среднее ранение.
    2) Тибо: атака 12+1=13, защита 17-4=13. Лотар: атака 5+3=8, защита 4+1=5. У Лотара лёгкое.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибо: {light: 0, medium: 1, heavy: 0}, Лотар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Тибо]]}

chronicle-bad-sum:
  about: Mock chronicle in archaic style with one bad sum.
  paste: |
    Из летописи дома Корвин

    В лето 1214-е сошлись на судном поле Бодуэн (человек, сила 5, экипировка 4) и Гарольд (человек, сила 4, экипировка 5), и народу было без числа.

    Схватка первая. И ударили разом, и ни един не уязвил другого.
    Бодуэн: нападение 7+5=12, защита 11+3=14
    Гарольд: нападение 9+3=12, защита 10+5=15

    Схватка вторая. И пролилась кровь малая, и была то кровь Бодуэнова.
    Бодуэн: нападение 4+5=9, защита 5+3=8
    Гарольд: нападение 10+3=13, защита 8+5=14

    Схватка третья. И рассудил Господь.
    Бодуэн: нападение 17+5=22, защита 13+3=16
    Гарольд: нападение 2+3=5, защита 6+5=11

    Гарольд получил тяжкое ранение. Победу одержал Бодуэн, и спорная мельница отошла ему.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], counters: {Бодуэн: {light: 1, medium: 0, heavy: 0}, Гарольд: {light: 0, medium: 0, heavy: 1}}, errors: [[bad-sum, 2, Гарольд]]}

plate-still-five:
  about: After class 5 armour cancels a blow, the old bonus is kept.
  paste: |
    ЗОЛОТОЙ ГЕРЦОГ
    Леопольд: человек, Сила 3, Экипировка 5
    Хаген: человек, Сила 5, Экипировка 3

    ◆ Раунд 1 ◆
    Латы герцога стоили две деревни, и сегодня обе деревни вышли за него на бой. Молот северянина ударил в нагрудник так, что с шатров взлетели вороны.
    Леопольд — Атака: 6 (+1) = 7 · Защита: 4 (+5) = 9
    Хаген — Атака: 16 (+5) = 21 · Защита: 10 (+1) = 11
    Леопольд использует свойство доспеха и полностью отменяет ранение.

    ◆ Раунд 2 ◆
    В позолоте осталась вмятина с кулак. Герцог осмотрел её и впервые за день рассердился.
    Леопольд — Атака: 13 (+1) = 14 · Защита: 12 (+5) = 17
    Хаген — Атака: 3 (+5) = 8 · Защита: 7 (+1) = 8
    Хаген получает лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леопольд: {light: 0, medium: 0, heavy: 0}, Хаген: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Леопольд]]}

ship-log:
  about: A ship's log; the -3 for three light wounds is missing.
  paste: |
    Судовой журнал «Святой Клары», писано штурманом

    Ветер норд-вест, 40 миль от берега. Капитан и боцман выясняют, кто капитан.
    Родриго (человек, сила 4, экипировка 2), Бартоло (человек, сила 3, экипировка 2).

    Раунд 1. У грот-мачты. Боцману порезали ухо.
    Родриго — атк 9+3=12, защ 14-2=12; Бартоло — атк 7+1=8, защ 8-2=6.

    Раунд 2. На шканцах. Боцману порезали второе ухо. Команда делает ставки.
    Родриго — атк 11+3=14, защ 11-2=9; Бартоло — атк 5+1=6, защ 10-2=8.

    Раунд 3. Уши кончились, порезали плечо. Итого у Бартоло три лёгких ранения.
    Родриго — атк 10+3=13, защ 17-2=15; Бартоло — атк 12+1=13, защ 5-2=3.

    Раунд 4. У штурвала, мешают работать. Никто не ранен.
    Родриго — атк 2+3=5, защ 13-2=11; Бартоло — атк 8+1=9, защ 12-2=10.

    Ветер стихает. Продолжат после обеда.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Родриго: {light: 0, medium: 0, heavy: 0}, Бартоло: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Бартоло]]}

squire-bad-minus:
  about: A squire's comic monologue; the minus is added instead of subtracted.
  paste: |
    Как я защищал обоз (рассказывает Перрен)

    Перрен — человек, 17 лет, сила 2, экипировка 2
    Косой — человек, сила 3, экипировка 1

    Господин велел сидеть на телеге и ничего не трогать. Я и не трогал, пока из кустов не вылез этот.

    1 раунд
    Перрен: на атаку выпало 15, минус 3, итого 12. На защиту выпало 12, минус 2, итого 10.
    Косой: на атаку выпало 6, плюс 1, итого 7. На защиту выпало 9, минус 5, итого 4.
    Я попал в него сковородой! У Косого лёгкое ранение.

    2 раунд
    Перрен: на атаку выпало 5, минус 3, итого 8. На защиту выпало 7, минус 2, итого 5.
    Косой: на атаку выпало 12, плюс 1, итого 13. На защиту выпало 16, минус 5, итого 11.
    А он в меня дубиной. У Перрена лёгкое ранение и, между прочим, шишка.

    Тут мы оба сели передохнуть.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 1, medium: 0, heavy: 0}, Косой: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Перрен]]}

armour-kept-its-bonus:
  about: Class 5 armour is spent, yet the next Defence still has +5.
  paste: |
    Герцог Сигизмунд против наёмницы, двор замка.

    Сигизмунд (человек; сила 3; экипировка 5)
    Кайя (человек; сила 5; экипировка 3)

    Раунд I
    Сигизмунд лениво взмахивает клинком. Атака: 9 + 1 = 10. Защита: 4 + 5 = 9.
    Кайя ныряет под руку. Атака: 16 + 5 = 21. Защита: 11 + 1 = 12.
    * Сигизмунд пользуется свойством лат и отменяет ранение целиком.

    Раунд II
    Сигизмунд больше не улыбается. Атака: 12 + 1 = 13. Защита: 11 + 5 = 16.
    Кайя оступается. Атака: 3 + 5 = 8. Защита: 6 + 1 = 7.
    Кайя легко ранена.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Сигизмунд: {light: 0, medium: 0, heavy: 0}, Кайя: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Сигизмунд]]}

phone-sum-slip-knights:
  about: Lower case with shorthand; one Defence is added wrongly.
  paste: |
    мирко (чел, сила 3, экип 4) против агнессы (чел, сила 3, экип 3)

    ход 1
    мирко: атк 13+1=14 деф 9+3=12
    агнесса: атк 8+1=9 деф 6+1=7
    агнессе легкая хехе

    ход 2
    мирко: атк 5+1=6 деф 12+3=17
    агнесса: атк 12+1=13 деф 10+1=11
    оба мимо эх
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мирко: {light: 0, medium: 0, heavy: 0}, Агнесса: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Мирко]]}

horse-bonus-on-foot-2:
  about: A runner who says he is on foot adds the horse's +5.
  paste: |
    тибо (человек сила 3 экипировка 3) против орсо (человек сила 4 экипировка 4)
    раунд 1
    тибо атака 6+1=7 защита 11+1=12
    орсо атака 6+3=9 защита 7+3=10
    раунд 2
    чет страшно
    тибо убегает пешком 15+6=21
    орсо гонится за ним 5+3=8
    тибо убежал
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Орсо], counters: {Тибо: {light: 0, medium: 0, heavy: 0}, Орсо: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Тибо]]}

healed-but-still-minus:
  about: After a medium wound is healed he keeps subtracting 5.
  paste: |
    Бернар (человек, сила 4, экипировка 3) против Эльзы (человек, сила 3, экипировка 4)

    РАУНД 1
    Бернар > атака 7+3=10 > защита 5+1=6
    Эльза > атака 16+1=17 > защита 10+3=13
    Бернар ранен средне.
    Чудотворец из обоза залечивает Бернару среднее ранение.

    РАУНД 2
    Бернар > атака 6-2=4 > защита 13-4=9
    Эльза > атака 7+1=8 > защита 9+3=12
    Без ранений.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бернар: {light: 0, medium: 0, heavy: 0}, Эльза: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Бернар]]}

three-scratches-forgotten:
  about: The -3 from the third light wound is missing.
  paste: |
    Ноэль (человек, с3, э3) — Гризельда (человек, с4, э3), с = сила, э = экипировка
    р1 Ноэль а 5+1=6 з 4+1=5, Гризельда а 9+3=12 з 12+1=13, Ноэлю лёгкая
    р2 Ноэль а 8+1=9 з 7+1=8, Гризельда а 10+3=13 з 10+1=11, Ноэлю лёгкая
    р3 Ноэль а 3+1=4 з 6+1=7, Гризельда а 8+3=11 з 15+1=16, Ноэлю лёгкая
    р4 Ноэль а 7+1=8 з 14+1=15, Гризельда а 6+3=9 з 9+1=10, мимо
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ноэль: {light: 3, medium: 0, heavy: 0}, Гризельда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Ноэль]]}

elf-home-bonus-abroad:
  about: An elf stated to be away uses her home bonuses.
  paste: |
    Ниэнна (эльфийка, на чужбине, сила 3, экипировка 3) против Герольта (человек, сила 3, экипировка 4)

    1 раунд)
    Ниэнна — атака 6+4=10, защита 11+4=15
    Герольт — атака 9+1=10, защита 10+3=13
    2 раунд)
    Ниэнна — атака 8+4=12, защита 9+4=13
    Герольт — атака 6+1=7, защита 12+3=15

    два раунда машем в воздух ахпхах
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ниэнна: {light: 0, medium: 0, heavy: 0}, Герольт: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Ниэнна]]}

flight-forgets-the-wound:
  about: A rider's flight roll leaves out his -5; he escapes either way.
  paste: |
    Перси (человек, сила 3, экипировка 3) против Мадлен (человек, сила 4, экипировка 3)
    раунд 1 👇
    Перси атака 4+1=5, защита 9+1=10
    Мадлен атака 14+3=17, защита 11+1=12
    перси ловит среднее
    раунд 2 👇
    Перси сбегает на коне 16+6=22
    Мадлен преследует 7+3=10
    ускакал, трус несчастный
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Мадлен], counters: {Перси: {light: 0, medium: 1, heavy: 0}, Мадлен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Перси]]}

terse-sergeant:
  about: Clipped abbreviations; the medium-wound penalty is forgotten once.
  paste: |
    Бруно с3 э3 (сила 3, экип 3)
    Оттокар с4 э3 (сила 4, экип 3)
    люди оба
    р1
    Бруно атк 3+1=4 зщт 19+1=20
    Оттокар атк 15+3=18 зщт 1+1=2
    мимо оба
    р2
    Бруно атк 11+1=12 зщт 8+1=9
    Оттокар атк 12+3=15 зщт 13+1=14
    Бруно средн.
    р3
    Бруно атк 6+1=7 зщт 12+1=13
    Оттокар атк 2+3=5 зщт 18+1=19
    мимо оба
    прод. завтра
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бруно: {light: 0, medium: 1, heavy: 0}, Оттокар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 3, Бруно]]}

class-number-as-bonus:
  about: A player adds his class number instead of its modifier.
  paste: |
    Карточки бойцов
    Фульк: человек, класс силы 4, класс экипировки 3
    Ансельм: человек, класс силы 3, класс экипировки 3
    Ход 1
    Фульк - на атаку выпало 7, +4, вышло 11. На защиту 16, +1, вышло 17
    Ансельм - на атаку выпало 17, +1, вышло 18. На защиту 11, +1, вышло 12
    Фульку прилетает лёгкое ранение
    Ход 2
    Фульк - на атаку выпало 10, +4, вышло 14. На защиту 14, +1, вышло 15
    Ансельм - на атаку выпало 10, +1, вышло 11. На защиту 3, +1, вышло 4
    Ансельму прилетает лёгкое ранение
    Ход 3
    Фульк - на атаку выпало 12, +4, вышло 16. На защиту 20, +1, вышло 21
    Ансельм - на атаку выпало 18, +1, вышло 19. На защиту 2, +1, вышло 3
    Ансельму прилетает среднее ранение
    Ход 4
    Фульк - на атаку выпало 19, +4, вышло 23. На защиту 10, +1, вышло 11
    Ансельм - на атаку выпало 17, -4, вышло 13. На защиту 5, -4, вышло 1
    Ансельму прилетает тяжёлое ранение
    Фульк выиграл
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Фульк], counters: {Фульк: {light: 1, medium: 0, heavy: 0}, Ансельм: {light: 1, medium: 1, heavy: 1}}, errors: [[wrong-bonus, 1, Фульк]]}

dented-plate-still-counted:
  about: After armour is spent the old bonus stays.
  paste: |
    Леопольд (человек, сила 3, экипировка 5) против Йорга (человек, сила 4, экипировка 3)
    Раунд 1 ---------
    Леопольд кидает атаку: 7+1=8. Кидает защиту: 12+5=17.
    Йорг кидает атаку: 11+3=14. Кидает защиту: 4+1=5.
    Ничего не проходит.
    Раунд 2 ---------
    Леопольд кидает атаку: 7+1=8. Кидает защиту: 10+5=15.
    Йорг кидает атаку: 15+3=18. Кидает защиту: 16+1=17.
    По Леопольду проходит лёгкое ранение.
    Раунд 3 ---------
    Леопольд кидает атаку: 8+1=9. Кидает защиту: 4+5=9.
    Йорг кидает атаку: 20+3=23. Кидает защиту: 16+1=17.
    По Леопольду проходит тяжёлое ранение.
    Леопольд: гашу это ранение доспехом, зря что ли за него платил
    Раунд 4 ---------
    Леопольд кидает атаку: 9+1=10. Кидает защиту: 1+5=6.
    Йорг кидает атаку: 2+3=5. Кидает защиту: 13+1=14.
    Ничего не проходит.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леопольд: {light: 1, medium: 0, heavy: 0}, Йорг: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Леопольд]]}

whatsapp-bad-attack-sum:
  about: A WhatsApp export with a miscounted attack.
  paste: |
    02.11.2021 13:43 - Тристан: Тристан против Ингрид, оба люди, сила 4 экипировка 3
    02.11.2021 13:54 - Тристан: атака 6+3=9, защита 6+1=7
    02.11.2021 14:04 - Ингрид: Атака 1+3=4 защита 15+1=16
    02.11.2021 14:11 - Ингрид: я в маршрутке, связь пропадает
    02.11.2021 14:17 - Тристан: так. атака 9+3=12 и защита 5+1=6
    02.11.2021 14:19 - Ингрид: атака 6+3=8, защита 16+1=17
    02.11.2021 14:25 - Тристан: Атака 5+3=8 защита 7+1=8
    02.11.2021 14:31 - Ингрид: так. атака 15+3=18 и защита 13+1=14
    02.11.2021 14:39 - Тристан: атака 8-2=6, защита 19-4=15
    02.11.2021 14:49 - Ингрид: Атака 17+3=20 защита 20+1=21
    02.11.2021 14:57 - Тристан: всё, я лежу. победила Ингрид
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ингрид], counters: {Тристан: {light: 0, medium: 1, heavy: 1}, Ингрид: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Ингрид]]}

twenty-two-on-a-d20:
  about: A face of 22 is typed for a d20.
  paste: |
    Казимир и Бланка, оба сила +1, броня +1, кидали настоящие д20 на кухне
    раунд 1
    Казимир атака: кубик 10 +1 = 11 / защита: кубик 18 +1 = 19
    Бланка атака: кубик 18 +1 = 19 / защита: кубик 10 +1 = 11
    раунд 2
    Казимир атака: кубик 14 +1 = 15 / защита: кубик 22 +1 = 23
    Бланка атака: кубик 9 +1 = 10 / защита: кубик 11 +1 = 12
    раунд 3
    Казимир атака: кубик 3 +1 = 4 / защита: кубик 1 +1 = 2
    Бланка атака: кубик 5 -4 = 1 / защита: кубик 8 -4 = 4
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Казимир]]}

csv-bonus-creeps:
  about: A CSV whose attack bonus grows for one round.
  paste: |
    Ноэль (человек, сила 3, экипировка 3) против Драго (человек, сила 4, экипировка 4)
    раунд,боец,атака,защита
    1,Ноэль,7+1=8,16+1=17
    1,Драго,10+3=13,15+3=18
    2,Ноэль,5+3=8,18+1=19
    2,Драго,4+3=7,10+3=13
    3,Ноэль,11+1=12,17+1=18
    3,Драго,18+3=21,17+3=20
    победитель: Драго
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Драго], counters: {Ноэль: {light: 0, medium: 0, heavy: 1}, Драго: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Ноэль]]}

minus-read-as-plus-3:
  about: A defence total is miscounted on a phone.
  paste: |
    пьетро: человек, сила 3, экипировка 2
    ядвига: человек, сила 3, экипировка 3
    сорян за оформление я с тапка
    раунд 1
    пьетро напад 12+1=13, защ 8-2=10
    ядвига напад 13+1=14, защ 9+1=10
    ядвига ранена легко, пьетро ранен легко
    раунд 2
    пьетро напад 5+1=6, защ 13-2=11
    ядвига напад 9+1=10, защ 19+1=20
    оба мимо лол
    раунд 3
    пьетро напад 7+1=8, защ 15-2=13
    ядвига напад 7+1=8, защ 20+1=21
    оба мимо лол
    раунд 4
    пьетро напад 19+1=20, защ 15-2=13
    ядвига напад 19+1=20, защ 20+1=21
    пьетро ранен тяжело
    победила ядвига ура
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ядвига], counters: {Пьетро: {light: 1, medium: 0, heavy: 1}, Ядвига: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Пьетро]]}

forms-then-stale-armour:
  about: Two filled-in forms; the old armour bonus is kept after the armour was spent.
  paste: |
    Имя: Мирта
    Раса: человек
    Возраст: 23
    Сила: 3 класс
    Экипировка: 3 класс

    Имя: Готфрид
    Раса: человек
    Возраст: 41
    Сила: 3 класс
    Экипировка: 2 класс

    [1]
    Мирта: Атк 11 (10+1) / Защ 13 (12+1)
    Готфрид: Атк 8 (7+1) / Защ 14 (16-2)
    [2]
    Мирта: Атк 7 (6+1) / Защ 10 (9+1)
    Готфрид: Атк 18 (17+1) / Защ 1 (3-2)
    У Мирты среднее.
    Мирта: прикрываюсь кольчугой (использую броню), пусть будет лёгкое
    [3]
    Мирта: Атк 11 (10+1) / Защ 7 (6+1)
    Готфрид: Атк 10 (9+1) / Защ 5 (7-2)
    У Готфрида лёгкое.
    [4]
    Мирта: Атк 3 (2+1) / Защ 20 (19+1)
    Готфрид: Атк 14 (13+1) / Защ 8 (10-2)
    продолжим после выходных
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мирта: {light: 1, medium: 0, heavy: 0}, Готфрид: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 3, Мирта]]}

horse-bonus-on-foot-3:
  about: The runner takes +5 although the thread says he is on foot.
  paste: |
    Лесная дорога, оба пешие.
    Нападает Одрик (человек; Сила — 4; Экипировка — 3).
    Обороняется Жиль (человек; Сила — 3; Экипировка — 2).
    Ход 1.
    Жиль: нападение 7+1 = 8; оборона 9-2 = 7.
    Одрик: нападение 11+3 = 14; оборона 18+1 = 19.
    Жиль легко ранен.
    Ход 2.
    Жиль: нападение 6+1 = 7; оборона 4-2 = 2.
    Одрик: нападение 4+3 = 7; оборона 17+1 = 18.
    Ранений нет.
    Ход 3.
    Жиль: бегство пешком 13+6 = 19.
    Одрик: погоня 5+3 = 8.
    Жиль скрылся в чаще.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Одрик], counters: {Жиль: {light: 1, medium: 0, heavy: 0}, Одрик: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 3, Жиль]]}

prose-duel-bad-sum:
  about: A narrated duel with sheets in a sentence; one sum is off.
  paste: |
    Дитрих, человек с третьим классом силы и третьим классом брони, вызвал обидчика на рассвете. Амори, тоже человек, имеет третий класс силы и четвёртый класс брони.

    Первый раунд. Дитрих атакует на 12 + 1 = 13 и защищается на 5 + 1 = 6. Амори атакует на 9 + 1 = 10 и защищается на 19 + 3 = 22. Туман глотал звуки, крови пока не было.

    Второй раунд. Дитрих атакует на 13 + 1 = 14 и защищается на 4 + 1 = 5. Амори атакует на 4 + 1 = 7 и защищается на 7 + 3 = 10. Амори получает лёгкую рану в плечо.

    Третий раунд. Дитрих атакует на 7 + 1 = 8 и защищается на 13 + 1 = 14. Амори атакует на 19 + 1 = 20 и защищается на 9 + 3 = 12. Дитрих получает тяжёлую рану.

    Так Амори вышел победителем из этого глупого спора.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Амори], counters: {Дитрих: {light: 0, medium: 0, heavy: 1}, Амори: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Амори]]}

three-scratches-ignored:
  about: The -3 for the third light wound is missing.
  paste: |
    Нильс / человек / сила 3 / экип. 2
    Беатриса / человек / сила 4 / экип. 3
    а — атака, з — защита
    1. Нильс (а: 13+1=14; з: 3-2=1) — Беатриса (а: 11+3=14; з: 20+1=21)
    2. Нильс (а: 12+1=13; з: 5-2=3) — Беатриса (а: 8+3=11; з: 14+1=15)
    3. Нильс (а: 12+1=13; з: 3-2=1) — Беатриса (а: 10+3=13; з: 15+1=16)
    У Нильса уже три лёгких.
    4. Нильс (а: 15+1=16; з: 18-2=16) — Беатриса (а: 7+3=10; з: 16+1=17)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Нильс: {light: 3, medium: 0, heavy: 0}, Беатриса: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Нильс]]}

dwarf-uses-home-bonus-2:
  about: A dwarf stated to be abroad rolls Defence with his home bonus.
  paste: |
    ПРОТОКОЛ ПОЕДИНКА
    Истец: Двалин, гном (вне родины), класс Силы 4, класс Экипировки 3.
    Ответчик: Сигурд, человек, класс Силы 3, класс Экипировки 3.
    Раунд 1.
    Атака Двалина: кубик 10, модификатор +5, сумма 15.
    Защита Двалина: кубик 17, модификатор +4, сумма 21.
    Атака Сигурда: кубик 7, модификатор +1, сумма 8.
    Защита Сигурда: кубик 3, модификатор +1, сумма 4.
    Сигурду причинено ранение средней тяжести.
    Раунд 2.
    Атака Двалина: кубик 16, модификатор +5, сумма 21.
    Защита Двалина: кубик 12, модификатор +4, сумма 16.
    Атака Сигурда: кубик 10, модификатор -4, сумма 6.
    Защита Сигурда: кубик 16, модификатор -4, сумма 12.
    Сигурду причинено тяжёлое ранение.
    Победителем признаётся Двалин.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Двалин], counters: {Двалин: {light: 0, medium: 0, heavy: 0}, Сигурд: {light: 0, medium: 1, heavy: 1}}, errors: [[wrong-bonus, 1, Двалин]]}

beast-six-rounds:
  about: Beastfolk abroad passes the sixth-round check; one sum is wrong.
  paste: |
    Арена столицы!! Гладиатор Рыкан (зверолюд, не дома, сила 4, экипировка 2) и стражник Альбер (человек, сила 3, экипировка 3)
    1-й раунд
    Рыкан ат. 2+3=5, защ. 6-4=2
    Альбер ат. 6+1=7, защ. 12+1=13
    2-й раунд
    Рыкан ат. 9+3=12, защ. 11-4=7
    Альбер ат. 5+1=6, защ. 8+1=9
    3-й раунд
    Рыкан ат. 15+3=18, защ. 8-4=4
    Альбер ат. 12+1=13, защ. 18+1=19
    4-й раунд
    Рыкан ат. 16+3=18, защ. 20-4=16
    Альбер ат. 11+1=12, защ. 19+1=20
    5-й раунд
    Рыкан ат. 9+3=12, защ. 12-4=8
    Альбер ат. 9+1=10, защ. 13+1=14
    6-й раунд
    Рыкан: Голос Предков 4 и 13, устоял
    Рыкан ат. 20+3=23, защ. 19-4=15
    Альбер ат. 2+1=3, защ. 4+1=5
    Рыкан победил, трибуны в экстазе
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Рыкан], counters: {Рыкан: {light: 1, medium: 0, heavy: 0}, Альбер: {light: 1, medium: 0, heavy: 1}}, errors: [[bad-sum, 4, Рыкан]]}

class-taken-for-bonus:
  about: The strength class itself is added as the bonus.
  paste: |
    Ансгар
    Раса — человек
    Класс силы — 4
    Класс экипировки — 3

    Люсьен
    Раса — человек
    Класс силы — 3
    Класс экипировки — 3

    Раунд 1
    Ансгар
    Атака: 1+3=4
    Защита: 15+1=16
    Люсьен
    Атака: 11+3=14
    Защита: 5+1=6

    Раунд 2
    Ансгар
    Атака: 13+3=16
    Защита: 11+1=12
    Люсьен
    Атака: 7+3=10
    Защита: 2+1=3
    Люсьен получил среднее ранение

    Раунд 3
    Ансгар
    Атака: 1+3=4
    Защита: 17+1=18
    Люсьен
    Атака: 18-2=16
    Защита: 17-4=13
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ансгар: {light: 0, medium: 0, heavy: 0}, Люсьен: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Люсьен]]}

horse-flight-bad-sum:
  about: The flight roll on horseback is added up wrong.
  paste: |
    Гонец Лоренцо (человек, сила 4, экипировка 3, верхом) перехвачен у моста. На мосту стоит Вигго (человек, сила 3, экипировка 4).
    *Раунд 1*
    Лоренцо: атака 4+3=7 & защита 1+1=2
    Вигго: атака 13+1=14 & защита 20+3=23
    *Раунд 2*
    Лоренцо: удираю верхом 11+8=21
    Вигго: догоняю 13+1=14
    Лоренцо ускакал вместе с письмом.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Вигго], counters: {Лоренцо: {light: 1, medium: 0, heavy: 0}, Вигго: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Лоренцо]]}

no-sheets-bonus-jumps:
  about: No sheets; one Attack bonus jumps for a round.
  paste: |
    Лайонел против Криса, д20, анкеты искать лень
    р.1 Лайонел а 1+3=4 з 15+1=16, Крис а 7+1=8 з 6+3=9
    р.2 Лайонел а 10+3=13 з 4+1=5, Крис а 10+1=11 з 19+3=22
    р.3 Лайонел а 8+5=13 з 2+1=3, Крис а 9+1=10 з 1+3=4
    р.4 Лайонел а 4+3=7 з 12+1=13, Крис а 5+1=6 з 9+3=12
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лайонел: {light: 1, medium: 0, heavy: 0}, Крис: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 3, Лайонел]], also: [bonus-unverified]}

old-soldier-forgets-wound:
  about: An older player writes in sentences and forgets the medium-wound penalty on both rolls.
  paste: |
    Уважаемые господа! Прошу проверить наш поединок, я в этих кубиках новичок.
    Бодуэн (человек, сила 3, экипировка 3) против Хродгара (человек, сила 4, экипировка 3).

    Раунд первый. Бодуэн атакует: выпало 12, плюс 1, всего 13. Защищается: выпало 4, плюс 1, всего 5.
    Хродгар атакует: выпало 14, плюс 3, всего 17. Защищается: выпало 6, плюс 1, всего 7.
    Таким образом, Бодуэн получил среднее ранение, а Хродгар лёгкое.

    Раунд второй. Бодуэн атакует: выпало 7, плюс 1, всего 8. Защищается: выпало 16, плюс 1, всего 17.
    Хродгар атакует: выпало 5, плюс 3, всего 8. Защищается: выпало 12, плюс 1, всего 13.
    Оба промахнулись.

    С уважением, Геннадий Петрович.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бодуэн: {light: 0, medium: 1, heavy: 0}, Хродгар: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Бодуэн]]}

elf-claims-home-bonus:
  about: An elf abroad attacks with his home bonus.
  paste: |
    Таэрон (эльф, вдали от родины, сила 3, экипировка 3) против Бальдера (человек, сила 3, экипировка 3), портовые склады

    раунд 1
    таэрон атакует 4+4=8, защищается 12+3=15
    бальдер атакует 10+1=11, защищается 9+1=10

    раунд 2
    таэрон атакует 3+4=7, защищается 7+3=10
    бальдер атакует 5+1=6, защищается 13+1=14

    кто-нибудь знает, почему у меня шрифт в профиле съехал?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Таэрон: {light: 0, medium: 0, heavy: 0}, Бальдер: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Таэрон]]}

night-shift-subtraction:
  about: 12-3 is written as 10 by a tired squire's player.
  paste: |
    Перрен (человек, 17 лет, сила 2, экипировка 3) против Гримальда (человек, сила 3, экипировка 2)
    считал после ночной, если что не бейте

    1 раунд:
    Перрен - атака 12-3=10; защита 14+1=15
    Гримальд - атака 10+1=11; защита 15-2=13
    ничего

    2 раунд:
    Перрен - атака 8-3=5; защита 6+1=7
    Гримальд - атака 12+1=13; защита 9-2=7
    Перрену легкая рана
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 1, medium: 0, heavy: 0}, Гримальд: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Перрен]]}

twenty-two-on-d20:
  about: A typed face of 22 on a d20.
  paste: |
    Вольфрам (человек, сила 3, экипировка 3) против Анри (человек, сила 3, экипировка 3)

    Раунд 1
    Вольфрам. На атаку кубик дал 7, модификатор +1, итого 8. На защиту кубик дал 15, модификатор +1, итого 16.
    Анри. На атаку кубик дал 11, модификатор +1, итого 12. На защиту кубик дал 9, модификатор +1, итого 10.

    Раунд 2
    Вольфрам. На атаку кубик дал 4, модификатор +1, итого 5. На защиту кубик дал 22, модификатор +1, итого 23.
    Анри. На атаку кубик дал 8, модификатор +1, итого 9. На защиту кубик дал 13, модификатор +1, итого 14.
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Вольфрам]]}

csv-armour-bonus:
  about: A semicolon table where class 3 armour is counted as +3.
  paste: |
    Эсташ (человек, сила 4, экипировка 3) против Торвальда (человек, сила 3, экипировка 3)
    выгрузка из моей гугл-таблицы:

    раунд;имя;бросок;кубик;модификатор;итог
    1;Эсташ;атака;9;+3;12
    1;Эсташ;защита;14;+3;17
    1;Торвальд;атака;6;+1;7
    1;Торвальд;защита;5;+1;6
    2;Эсташ;атака;3;+3;6
    2;Эсташ;защита;11;+3;14
    2;Торвальд;атака;8;+1;9
    2;Торвальд;защита;12;+1;13
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 0, medium: 0, heavy: 0}, Торвальд: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Эсташ]]}

armour-class-not-dropped:
  about: After spending class 5 armour the count still defends at +5.
  paste: |
    Граф Теобальд (человек, сила 3, экипировка 5) против Ульфа (человек, сила 4, экипировка 2)

    Раунд 1.
    Ульф с рёвом опускает секиру: атака (18+3) = 21, защита (14-2) = 12.
    Теобальд: атака (8+1) = 9, защита (5+5) = 10.
    Теобальд пользуется свойством лат и отменяет ранение.

    Раунд 2.
    Ульф озадаченно глядит на секиру: атака (5+3) = 8, защита (7-2) = 5.
    Теобальд: атака (12+1) = 13, защита (10+5) = 15.
    Ульф легко ранен.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Теобальд: {light: 0, medium: 0, heavy: 0}, Ульф: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Теобальд]]}

three-scratches-ignored-2:
  about: The -3 after a third light wound is left out.
  paste: |
    учебный бой, Ланс (человек, сила 3, броня 3) и Эмерик (человек, сила 3, броня 3)

    р.1
    Ланс ат 11+1=12 зщ 13+1=14
    Эмерик ат 6+1=7 зщ 4+1=5
    р.2
    Ланс ат 13+1=14 зщ 9+1=10
    Эмерик ат 8+1=9 зщ 7+1=8
    р.3
    Ланс ат 12+1=13 зщ 16+1=17
    Эмерик ат 10+1=11 зщ 2+1=3
    у Эмерика уже 3 лёгких
    р.4
    Ланс ат 3+1=4 зщ 15+1=16
    Эмерик ат 9+1=10 зщ 12+1=13
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ланс: {light: 0, medium: 0, heavy: 0}, Эмерик: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Эмерик]]}

harpy-keeps-home-bonus:
  about: A harpy abroad uses her home Attack bonus.
  paste: |
    Портовые крыши, далеко от Севера.
    Скрея — гарпия, не дома, сила 3, экипировка 2
    Николо — человек, сила 3, экипировка 2

    Раунд 1
    Скрея: атака 11 +1 (сила) +1 (раса) = 13; защита 14 -2 (броня) +1 (раса) = 13
    Николо: атака 9 +1 (сила) = 10; защита 17 -2 (броня) = 15

    Раунд 2
    Скрея: атака 6 +1 (сила) +1 (раса) = 8; защита 7 -2 (броня) +1 (раса) = 6
    Николо: атака 12 +1 (сила) = 13; защита 12 -2 (броня) = 10
    Скрея легко ранена, перья летят.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Скрея: {light: 1, medium: 0, heavy: 0}, Николо: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Скрея]]}

class-used-as-bonus-2:
  about: A newcomer adds the class number instead of its modifier.
  paste: |
    Первый раз дерусь, не бейте тапками.
    Анкеты: Эльрик — человек, класс силы 4, класс экипировки 3. Мортен — человек, класс силы 3, класс экипировки 3.

    Раунд 1
    Эльрик: атакую на 8+4=12, защищаюсь на 12+1=13
    Мортен: атакую на 6+1=7, защищаюсь на 4+1=5
    Мортен легко ранен

    Раунд 2
    Эльрик: атакую на 3+4=7 (ну и ну), защищаюсь на 9+1=10
    Мортен: атакую на 16+1=17 (во!), защищаюсь на 11+1=12
    Эльрик ранен средне
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эльрик: {light: 0, medium: 1, heavy: 0}, Мортен: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Эльрик]]}

face-twenty-three:
  about: A face of 23 on a d20.
  paste: |
    Мальгрим (человек, сила 3, экипировка 3) / Теобальд (человек, сила 3, экипировка 4)
    р1
    Мальгрим - атака кубик 7 бонус +1 итог 8, защита кубик 23 бонус +1 итог 24
    Теобальд - атака кубик 5 бонус +1 итог 6, защита кубик 11 бонус +3 итог 14
    все целы
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[impossible-roll, 1, Мальгрим]]}

penalty-a-round-early:
  about: A wound's penalty is taken in the round in which it is dealt.
  paste: |
    Дезмонд — человек, сила 4, экипировка 3
    Пьетро — человек, сила 3, экипировка 3

    Раунд 1
    Дезмонд: атака 5+3=8, защита 11+1=12
    Пьетро: атака 7+1=8, защита 14+1=15

    Раунд 2
    Дезмонд: атака 14+3=17, защита 6+1=7
    Пьетро: защита 4+1=5, атака 15+1-5=11 (сразу вычел за рану)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дезмонд: {light: 0, medium: 1, heavy: 0}, Пьетро: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Пьетро]]}

minus-added-as-plus:
  about: A negative bonus is added instead of taken away.
  paste: |
    Ополченец Ян (человек, сила 2, экипировка 2) и разбойник Косс (человек, сила 3, экипировка 1)

    1 раунд
    Ян: атака 15-3=12 защита 13-2=11
    Косс: атака 6+1=7 защита 10-5=5
    Косс ранен легко

    2 раунд
    Ян: атака 7-3=4 защита 9-2=11
    Косс: атака 8+1=9 защита 16-5=11
    оба мимо, вояки из нас те ещё
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ян: {light: 0, medium: 0, heavy: 0}, Косс: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Ян]]}

five-from-nowhere:
  about: An Attack bonus grows by five for no stated reason.
  paste: |
    Встреча на большаке
    Ротгар (человек, сила 3, экипировка 4)
    Эньян (человек, сила 3, экипировка 3)

    Раунд 1
    Ротгар: атака 7+1=8; защита 11+3=14
    Эньян: атака 12+1=13; защита 9+1=10

    Раунд 2
    Ротгар: атака 11+6=17; защита 8+3=11
    Эньян: атака 3+1=4; защита 5+1=6
    Эньян: а откуда у тебя шесть взялось?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ротгар: {light: 0, medium: 0, heavy: 0}, Эньян: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Ротгар]]}

troll-at-home-sum:
  about: A troll at home adds his attack wrong.
  paste: |
    Хрумм (тролль, на родине, сила 3, экипировка 2) против Бодуэна (человек, сила 4, экипировка 3)

    #1 Хрумм
    ТЫ ЗАЧЕМ НА МОЙ МОСТ ПРИШЁЛ
    атака 9+6=17
    защита 12+3=15

    #2 Бодуэн
    Я только дорогу спросить хотел!
    атака 8+3=11
    защита 6+1=7

    #3 Рассказчик
    Бодуэн, вам среднее ранение. Хрумм, отожмите, пожалуйста, капслок.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хрумм: {light: 0, medium: 0, heavy: 0}, Бодуэн: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 1, Хрумм]]}

twenty-three-on-d20-2:
  about: A typed face of 23 on a d20.
  paste: |
    Фульк (человек, сила 3, экипировка 3) против Аделины (человек, сила 3, экипировка 4)
    Раунд 1
    Фульк » атака 6+1=7, защита 13+1=14
    Аделина » атака 9+1=10, защита 8+3=11. разминаемся пока
    Раунд 2
    Фульк » атака 4+1=5, защита 23+1=24. попробуй пробей
    Аделина » атака 7+1=8, защита 12+3=15. а ты каким кубиком кидал, можно узнать?
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Фульк]]}

minus-turned-plus:
  about: A fighter in light armour subtracts wrongly while complaining about the weather.
  paste: |
    Арнульф (чел., сила 3, экип. 3) / Милош (чел., сила 3, экип. 2)

    Арнульф: р1 атака 12+1=13 защита 14+1=15
    Милош: р1 атака 10+1=11 защита 8-2=6. лёгкая мне. у нас тут -25 за окном, пальцы не гнутся
    Арнульф: у нас +3 и слякоть, меняемся?
    Арнульф: р2 атака 5+1=6 защита 9+1=10
    Милош: р2 атака 7+1=8 защита 13-2=15
    Милош: не, оставь себе
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Милош: {light: 1, medium: 0, heavy: 0}, Арнульф: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Милош]]}

penalty-too-soon:
  about: A player takes the wound penalty off the very round in which he is hit.
  paste: |
    Бланка (человек, сила 4, экипировка 3) против Стефана (человек, сила 4, экипировка 3)
    Раунд 1
    Бланка: Ты обещал жениться. Атака 14+3=17, защита 15+1=16
    Стефан: Я обещал подумать! Защита 6+1=7, атака 11-2=9
    Стефан: у меня среднее, я сразу и вычел
    Раунд 2
    Бланка: атака 3+3=6, защита 12+1=13
    Стефан: атака 9-2=7, защита 14-4=10. Может, поговорим?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Стефан: {light: 0, medium: 1, heavy: 0}, Бланка: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Стефан]]}

dwarf-home-bonus-abroad:
  about: A dwarf abroad adds his home bonus.
  paste: |
    Место: южный порт.
    Балдур (гном, вдали от родины, сила 4, экипировка 3) против Эмерика (человек, сила 3, экипировка 3)

    Балдур: Ты обсчитал меня на восемь монет, торгаш!
    Атака 3+6=9
    Защита 13+4=17

    Эмерик: На семь, почтенный, не преувеличивайте.
    Атака 8+1=9
    Защита 12+1=13

    Балдур: разошлись без крови пока. следующий кину с работы
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Балдур: {light: 0, medium: 0, heavy: 0}, Эмерик: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Балдур]]}

class-as-bonus:
  about: A newcomer adds his class number instead of the modifier.
  paste: |
    Томаш (человек, сила 3, экипировка 3) против Беатрисы (человек, сила 4, экипировка 4)

    Томаш, [11.11.2023 15:00]
    я в анкете посмотрел, вроде разобрался
    атака 6+3=9
    защита 12+3=15

    Беатриса, [11.11.2023 15:06]
    атака 5+3=8
    защита 10+3=13

    Беатриса, [11.11.2023 15:06]
    оба промазали. ты точно ту табличку смотрел?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Томаш: {light: 0, medium: 0, heavy: 0}, Беатриса: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Томаш]]}

chapel-steps-forgot-five:
  about: Florid prose with footnoted rolls; the wounded man forgets his -5.
  paste: |
    На ступенях часовни
    Эверард (человек; Сила +1, Экипировка +1) — Тибо (человек; Сила +3, Экипировка +3)

    Раунд I
    Колокол пробил трижды, и с последним ударом клинки покинули ножны. Дождь стекал по забралам, будто само небо оплакивало былую дружбу.
    * Эверард: Атака — 6+1=7; Защита — 5+1=6
    * Тибо: Атака — 14+3=17; Защита — 10+3=13
    Эверард получает среднюю рану в бедро.

    Раунд II
    Он поднялся с колена, стиснув зубы. Двенадцать лет он ждал этого вечера и отступать не собирался.
    * Эверард: Атака — 8+1=9; Защита — 12+1=13
    * Тибо: Атака — 6+3=9; Защита — 9+3=12
    Сталь лишь высекла искры. Никто не ранен.

    (продолжение следует)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эверард: {light: 0, medium: 1, heavy: 0}, Тибо: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Эверард]]}

twenty-three-on-a-d20-2:
  about: A face of 23 on a d20.
  paste: |
    Фульк (с3 э3) х Одо (с3 э3), люди. с = сила, э = экипировка, у всех всё по +1

    1)
    Фульк атака d20: 4 +1 = 5, защита d20: 12 +1 = 13
    Одо атака d20: 9 +1 = 10, защита d20: 8 +1 = 9
    2)
    Фульк атака d20: 7 +1 = 8, защита d20: 23 +1 = 24
    Одо атака d20: 6 +1 = 7, защита d20: 15 +1 = 16
    пока по нулям
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Фульк]]}

whatsapp-squires:
  about: A messenger export where a novice's Strength has the wrong sign.
  paste: |
    14.03.2023, 17:52 - Жиль: Перрен (человек, сила 2, экипировка 3) против Жиля (человек, сила 3, экипировка 3). кидай первый
    14.03.2023, 17:55 - Перрен: атака 9+3=12, защита 10+1=11
    14.03.2023, 17:56 - Жиль: атака 8+1=9, защита 12+1=13
    14.03.2023, 17:56 - Жиль: <Без медиафайлов>
    14.03.2023, 18:01 - Перрен: атака 7+3=10, защита 13+1=14
    14.03.2023, 18:03 - Жиль: атака 9+1=10, защита 7+1=8
    14.03.2023, 18:03 - Жиль: два мазилы 😂
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 0, medium: 0, heavy: 0}, Жиль: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Перрен]]}

dwarf-home-bonus-abroad-2:
  about: A dwarf abroad uses his home bonuses.
  paste: |
    Ярмарка в столице людей.
    Дурган (гном, вдали от родины, сила 3, экипировка 3)
    Филипп (человек, сила 3, экипировка 4)

    Раунд 1 —
    Дурган машет молотом, атака 5+4=9; защита 12+4=16
    Филипп колет, атака 8+1=9; защита 11+3=14

    Раунд 2 —
    Дурган, атака 7+4=11; защита 9+4=13
    Филипп, атака 5+1=6; защита 10+3=13

    Пока ни царапины, зато лоток с пирогами разнесли.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дурган: {light: 0, medium: 0, heavy: 0}, Филипп: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Дурган]]}

penalty-too-early:
  about: The -5 is applied in the same round as the wound.
  paste: |
    Годвин (человек, сила 4, экипировка 4) против Маркварта (человек, сила 3, экипировка 3), переправа

    Раунд 1
    Годвин ходит первым. Атака: d20=13, мод. +3, итог 16. Защита: d20=11, мод. +3, итог 14.
    Маркварт отвечает. Атака: d20=8, мод. -4, итог 4. Защита: d20=6, мод. +1, итог 7.
    Маркварт получает среднее ранение.

    Я тут впервые, надеюсь, всё верно посчитали.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Годвин: {light: 0, medium: 0, heavy: 0}, Маркварт: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Маркварт]]}

dwarves-at-home-sum:
  about: Two dwarves at home; a three-part sum is off.
  paste: |
    Подгорный чертог, оба гномы и оба дома (+3 ко всему).
    Балдрек: сила 4, экипировка 4
    Гимра: сила 3, экипировка 3

    Раунд 1
    Балдрек. Атака 3 + 3 + 3 = 9. Защита 9 + 3 + 3 = 15.
    Гимра. Атака 9 + 1 + 3 = 13. Защита 8 + 1 + 3 = 12.
    Звону много, толку мало.

    Раунд 2
    Балдрек. Атака 11 + 3 + 3 = 18. Защита 10 + 3 + 3 = 16.
    Гимра. Атака 6 + 1 + 3 = 10. Защита 5 + 1 + 3 = 9.
    Гимре прилетает среднее ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Балдрек: {light: 0, medium: 0, heavy: 0}, Гимра: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 2, Балдрек]]}

armour-then-old-bonus:
  about: The armour is spent and explained, yet the old +5 stays on the next defence.
  paste: |
    Ангерран: человек, класс силы 3, класс доспеха 5.
    Матильда: человек, класс силы 5, класс доспеха 3.

    РАУНД 1
    Матильда замахивается: 16+5=21. Прикрывается: 11+1=12.
    Ангерран замахивается: 7+1=8. Прикрывается: 5+5=10.
    Ангерран: использую свойство доспеха, жить хочется.
    Мастер: принято. Доспех пятого класса гасит удар целиком, раны нет.

    РАУНД 2
    Матильда замахивается: 4+5=9. Прикрывается: 14+1=15.
    Ангерран замахивается: 12+1=13. Прикрывается: 9+5=14.
    Мастер: ни одна атака не превысила защиту, оба целы.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ангерран: {light: 0, medium: 0, heavy: 0}, Матильда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Ангерран]]}

troll-at-home-sum-slips:
  about: A troll at home with an itemised bonus; one defence is added wrongly.
  paste: |
    Перевал. Урзог (тролль, дома, сила 3, экипировка 2) против Бернара (человек, сила 4, экипировка 4).
    В родных горах у тролля +5 на всё, окаменелость не проверяем.

    Раунд 1
    Урзог машет дубиной: атака 3+6=9, защита 12+3=15
    Бернар ищет брешь: атака 10+3=13, защита 9+3=14
    Никто не ранен.

    Раунд 2
    Урзог: атака 16+6=22, защита 8+3=11
    Бернар: атака 5+3=8, защита 7+3=10
    Двадцать два — это верхняя полоса, защита далеко внизу. Бернар получает тяжёлое ранение, победил Урзог.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Урзог], counters: {Урзог: {light: 0, medium: 0, heavy: 0}, Бернар: {light: 0, medium: 0, heavy: 1}}, errors: [[bad-sum, 1, Бернар]]}

forgot-five-on-defence:
  about: The master announces the -5; the player keeps it on attack only.
  paste: |
    Робер (человек, сила 3, экипировка 4) / Иветта (человек, сила 4, экипировка 3)

    Раунд 1
    Робер атакует с результатом 16 (15 +1) и защищается с результатом 15 (12 +3)
    Иветта атакует с результатом 12 (9 +3) и защищается с результатом 6 (5 +1)
    Ведущий: Иветта получает среднее. Не забудьте, минус пять идёт и в атаку, и в защиту.

    Раунд 2
    Робер атакует с результатом 13 (12 +1) и защищается с результатом 10 (7 +3)
    Иветта атакует с результатом 9 (11 −2) и защищается с результатом 15 (14 +1)
    Ведущий: оба удара отражены.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Робер: {light: 0, medium: 0, heavy: 0}, Иветта: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Иветта]]}

elf-abroad-keeps-home-bonus:
  about: An elf away from home takes the home bonus.
  paste: |
    Портовый кабак, до ближайшего леса месяц пути.
    Тинвэль (эльф, на чужбине, сила 3, экипировка 3)
    Гаспар (человек, сила 3, экипировка 2)

    Раунд 1
    Тинвэль делает выпад: d20 показал 5, модификатор +4, всего 9
    Тинвэль парирует: d20 показал 12, модификатор +3, всего 15
    Гаспар делает выпад: d20 показал 10, модификатор +1, всего 11
    Гаспар парирует: d20 показал 14, модификатор -2, всего 12
    Пострадала только мебель.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тинвэль: {light: 0, medium: 0, heavy: 0}, Гаспар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Тинвэль]]}

whatsapp-bad-subtraction:
  about: A chat export with a wrong subtraction in one defence.
  paste: |
    03.06.2023, 14:02 - Ведущий: Марсель (человек, сила 3, экипировка 2) против Оды (человек, сила 3, экипировка 3). Первый раунд
    03.06.2023, 14:05 - Марсель: атаку накатал 8+1=9, защиту накатал 9-2=8
    03.06.2023, 14:09 - Ода: у меня атака 12+1=13 а защита 10+1=11
    03.06.2023, 14:10 - Ода: <Без медиафайлов>
    03.06.2023, 14:14 - Ведущий: Марсель получает лёгкую рану, тринадцать это вторая строчка таблицы. Ода цела
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Марсель: {light: 1, medium: 0, heavy: 0}, Ода: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Марсель]]}

no-minus-three-after-third:
  about: After the third light wound the -3 is left out.
  paste: |
    Алиенора (человек, сила 4, экипировка 4) гоняет по плацу Дрого (человек, сила 3, экипировка 3)

    1) Алиенора: ат. 9+3=12, защ. 10+3=13. Дрого: ат. 5+1=6, защ. 6+1=7.
    Дрого ранен легко (всего 1).
    2) Алиенора: ат. 11+3=14, защ. 14+3=17. Дрого: ат. 12+1=13, защ. 3+1=4.
    Дрого ранен легко (всего 2).
    3) Алиенора: ат. 10+3=13, защ. 7+3=10. Дрого: ат. 8+1=9, защ. 8+1=9.
    Дрого ранен легко (всего 3).
    4) Алиенора: ат. 3+3=6, защ. 13+3=16. Дрого: ат. 10+1=11, защ. 15+1=16.
    Без ран.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дрого: {light: 3, medium: 0, heavy: 0}, Алиенора: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Дрого]]}

class-used-as-modifier:
  about: A player adds his Strength class, 4, instead of its +3.
  paste: |
    Освальд (человек, класс силы 4, класс экипировки 3) против Мартена (человек, класс силы 3, класс экипировки 3)

    Раунд 1
    Освальд: рубанул на 11, да плюс 4 за силу, итого атака 15. Закрылся на 13, да плюс 1, итого защита 14.
    Мартен: рубанул на 8, да плюс 1 за силу, итого атака 9. Закрылся на 6, да плюс 1, итого защита 7.

    Мастер: пятнадцать — нижний край третьей полосы, Мартен получает среднюю рану.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Освальд: {light: 0, medium: 0, heavy: 0}, Мартен: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Освальд]]}

runner-without-a-horse:
  about: A runner on foot takes a +5 he has no horse for.
  paste: |
    Жиль (человек, сила 3, экипировка 2) против Бертрады (человек, сила 4, экипировка 3)

    Раунд 1
    Жиль: атака 6 плюс 1 равно 7, защита 7 минус 2 равно 5
    Бертрада: атака 9 плюс 3 равно 12, защита 11 плюс 1 равно 12
    Жиль получает лёгкую рану и решает, что с него довольно.

    Раунд 2
    Жиль убегает пешком, бегство: 15 плюс 6 равно 21
    Бертрада догоняет, погоня: 7 плюс 3 равно 10
    Жиль скрылся в переулках.
  status: errors
  fights:
  - {system: knights, errors: [[wrong-bonus, 2, Жиль]]}

twenty-three-on-the-die-4:
  about: A typed face of 23 on a d20.
  paste: |
    Фридрих (человек, сила 3, экипировка 3) против Аньес (человек, сила 3, экипировка 4)

    Раунд 1
    Фридрих: при атаке кубик остановился на 7, +1, итого 8. При защите кубик остановился на 23, +1, итого 24.
    Аньес: при атаке кубик остановился на 9, +1, итого 10. При защите кубик остановился на 12, +3, итого 15.
    Обе атаки не выше десяти, ран нет.
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Фридрих]]}

troll-bridge-toll:
  about: A troll away from home takes his home Attack bonus.
  paste: |
    Участники:
    1) Урдаг, тролль, вдали от родины, класс силы 3, класс экипировки 2
    2) Милон, человек, класс силы 4, класс экипировки 3

    Раунд №1
    Урдаг бьёт: 12+6=18. Урдаг защищается: 10-4=6.
    Милон бьёт: 9+3=12. Милон защищается: 6+1=7.
    У Милона среднее, у Урдага лёгкое.

    Проверьте пожалуйста, я за тролля впервые. Мост пока ничей.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Урдаг: {light: 1, medium: 0, heavy: 0}, Милон: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Урдаг]]}

squire-class-as-bonus:
  about: A squire adds his class number instead of its modifier.
  paste: |
    учебный бой на заднем дворе
    Перрен (человек, 17 лет, сила 2, экипировка 3) против Одо (человек, 52 года, сила 3, экипировка 3)

    раунд 1
    Перрен нападение 11+2=13 оборона 6+1=7
    Одо нападение 12+1=13 оборона 8+1=9

    сэр Одо ворчит что в его годы щит держали выше
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 1, medium: 0, heavy: 0}, Одо: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Перрен]]}

twenty-one-on-d20:
  about: A typed face of 21 on a d20.
  paste: |
    Родерик (человек, сила 3, экипировка 3) и Ивейн (человек, сила 4, экипировка 4), стычка на мосту. Переписываю с листочка.

    Первый обмен ударами:
    Родерик, атака d20: 7+1=8
    Родерик, защита d20: 21+1=22
    Ивейн, атака d20: 6+3=9
    Ивейн, защита d20: 11+3=14

    Никто никого не задел.
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Родерик]]}

blow-by-blow-minus:
  about: Blows paired with defences; a minus is added as a plus.
  paste: |
    Тьерри (человек, сила 3, экипировка 3) и Якоб (человек, сила 3, экипировка 2) не поделили кобылу.

    Раунд 1
    Атака Тьерри 12+1=13 против защиты Якоба 12-2=14
    Атака Якоба 5+1=6 против защиты Тьерри 9+1=10

    Кобыла тем временем ушла.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тьерри: {light: 0, medium: 0, heavy: 0}, Якоб: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Якоб]]}

harpy-abroad-sum:
  about: A harpy abroad in clipped notes, with a slip in a sum.
  paste: |
    Скри (гарпия, чужие земли, сила 4, экипировка 2) — Лоран (человек, сила 3, экипировка 3)
    #1
    Скри: напад. 12+1=13; защ. 16-1=15
    Лоран: напад. 11+1=12; защ. 7+1=8
    > Лоран: лёгкая рана
    #2
    Скри: напад. 6+1=7; защ. 13-1=12
    Лоран: напад. 8+1=10; защ. 10+1=11
    > никто не попал
    неустойчивость кину в следующем, помню
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Скри: {light: 0, medium: 0, heavy: 0}, Лоран: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Лоран]]}

third-light-forgotten:
  about: The -3 after a third light wound is left out.
  paste: |
    Фехтовальный зал. Симон (человек, сила 4, экипировка 3), Ферран (человек, сила 3, экипировка 3).

    Схватка 1. Симон: атака 9+3=12, защита 12+1=13. Ферран: атака 5+1=6, защита 6+1=7.
    Схватка 2. Симон: атака 11+3=14, защита 9+1=10. Ферран: атака 8+1=9, защита 2+1=3.
    Схватка 3. Симон: атака 8+3=11, защита 17+1=18. Ферран: атака 13+1=14, защита 7+1=8.
    У Феррана три лёгких.
    Схватка 4. Симон: атака 3+3=6, защита 10+1=11. Ферран: атака 7+1=8, защита 15+1=16.

    Перерыв, маэстро велел открыть окна.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Симон: {light: 0, medium: 0, heavy: 0}, Ферран: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Ферран]]}

twenty-three-on-a-d20-3:
  about: A typed face of 23 on a twenty-sided die.
  paste: |
    Лотар (человек, сила 3, броня 3) и Венцель (человек, сила 3, броня 4), бой на заднем дворе

    раунд 1
    Лотар: на атаку выпало 7, +1, итог 8; на защиту выпало 12, +1, итог 13
    Венцель: на атаку выпало 9, +1, итог 10; на защиту выпало 4, +3, итог 7
    раунд 2
    Лотар: на атаку выпало 5, +1, итог 6; на защиту выпало 23, +1, итог 24
    Венцель: на атаку выпало 2, +1, итог 3; на защиту выпало 11, +3, итог 14
    пока без царапин
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Лотар]]}

troll-adds-it-wrong:
  about: A troll at home; the defence sum is off by two.
  paste: |
    ХРУММ ЗАЩИЩАТЬ ПЕЩЕРА
    Хрумм (тролль, на родине, сила 3, экипировка 1) против Алана (человек, сила 4, экипировка 4)

    1-й раунд
    Хрумм: удар 4+6=10, блок 12+0=12
    Алан: удар 6+3=9, блок 11+3=14

    2-й раунд
    Хрумм: удар 17+6=23, блок 13+0=13
    Алан: удар 5+3=8, блок 8+3=13

    Алан тяжело ранен. Хрумм победил. Хрумм идти спать.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Хрумм], counters: {Хрумм: {light: 0, medium: 0, heavy: 0}, Алан: {light: 0, medium: 0, heavy: 1}}, errors: [[bad-sum, 2, Алан]]}

whatsapp-cousins:
  about: A WhatsApp export; nine and one are added wrongly.
  paste: |
    05.01.2024, 13:20 - Стефан: Я человек, сила 3, экипировка 4
    05.01.2024, 13:20 - Бальдр: Человек, сила 4, экипировка 3
    05.01.2024, 13:22 - Стефан: Атака 9+1=11, защита 11+3=14
    05.01.2024, 13:25 - Бальдр: Атака 9+3=12, защита 8+1=9
    05.01.2024, 13:25 - Бальдр: <Без медиафайлов>
    05.01.2024, 13:26 - Стефан: Оливье ещё остался? Я про салат
    05.01.2024, 13:31 - Стефан: Атака 17+1=18, защита 9+3=12
    05.01.2024, 13:33 - Бальдр: Атака 2+3=5, защита 9+1=10
    05.01.2024, 13:34 - Бальдр: Мне средняя. Приезжай, доиграем вживую
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Стефан: {light: 0, medium: 0, heavy: 0}, Бальдр: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 1, Стефан]]}

sheet-says-class-three:
  about: The profile gives +1 Strength; he attacks with +3 throughout.
  paste: |
    Дуэль за конюшней, Освальд и Кристоф. Анкеты в теме учёта.

    1 раунд
    Освальд нападает (5+3=8) и обороняется (10+3=13)
    Кристоф нападает (6+3=9) и обороняется (9+1=10)

    2 раунд
    Освальд нападает (7+3=10) и обороняется (12+3=15)
    Кристоф нападает (9+3=12) и обороняется (6+1=7)

    Два раунда машем впустую, лошади смеются.
  profile: |
    format: 1
    system: knights
    fighters:
      Освальд: {race: human, strength_class: 3, armour_class: 4}
      Кристоф: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Освальд: {light: 0, medium: 0, heavy: 0}, Кристоф: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Освальд]]}

dwarf-uses-home-bonus-3:
  about: A dwarf said to be abroad defends with his home bonus.
  paste: |
    Место: южная ярмарка.
    Торгрим — гном, на чужбине, сила 3, экипировка 4.
    Паскаль — человек, сила 3, экипировка 3.

    Раунд 1
    Торгрим
    атака: 5 + 1 (сила) + 2 (раса) = 8
    защита: 10 + 3 (броня) + 3 (раса) = 16
    Паскаль
    атака: 6 + 1 (сила) = 7
    защита: 10 + 1 (броня) = 11

    Раунд 2
    Торгрим
    атака: 10 + 1 (сила) + 2 (раса) = 13
    защита: 7 + 3 (броня) + 3 (раса) = 13
    Паскаль
    атака: 4 + 1 (сила) = 5
    защита: 7 + 1 (броня) = 8

    У Паскаля лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торгрим: {light: 0, medium: 0, heavy: 0}, Паскаль: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Торгрим]]}

penalty-comes-too-early:
  about: The minus five is applied in the very round of the wound.
  paste: |
    Эрве и Бастьен, братья, делят наследство. Люди оба.
    Эрве: сила 4, экипировка 3. Бастьен: сила 3, экипировка 3.

    Раунд 1
    Эрве. Атакую: 5+3=8. Защищаюсь: 10+1=11.
    Бастьен. Атакую: 5+1=6. Защищаюсь: 12+1=13.

    Раунд 2
    Эрве. Атакую: 14+3=17. Защищаюсь: 11+1=12.
    Бастьен. Атакую: 8+1-5=4. Защищаюсь: 7+1=8.
    Бастьену средняя рана.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эрве: {light: 0, medium: 0, heavy: 0}, Бастьен: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Бастьен]]}

third-scratch-ignored-2:
  about: The minus three after a third light wound is forgotten.
  paste: |
    Обри (чел, С3, Э4) — Манфред (чел, С3, Э3)
    С — класс силы, Э — класс экипировки

    1/ Обри: атака 12+1=13, защита 9+3=12. Манфред: атака 5+1=6, защита 6+1=7. Лёгкая Манфреду.
    2/ Обри: атака 11+1=12, защита 12+3=15. Манфред: атака 8+1=9, защита 4+1=5. Лёгкая Манфреду.
    3/ Обри: атака 10+1=11, защита 8+3=11. Манфред: атака 3+1=4, защита 7+1=8. Лёгкая Манфреду.
    4/ Обри: атака 6+1=7, защита 11+3=14. Манфред: атака 7+1=8, защита 11+1=12. Мимо оба.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Обри: {light: 0, medium: 0, heavy: 0}, Манфред: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Манфред]]}

armour-bonus-not-dropped:
  about: After using class 3 armour he keeps its +1.
  paste: |
    Норберт: человек, класс Силы 3, класс брони 3
    Аскольд: человек, класс Силы 4, класс брони 4

    Раунд 1)
    Норберт атака 7 + 1 = 8, защита 5 + 1 = 6
    Аскольд атака 14 + 3 = 17, защита 9 + 3 = 12
    Норберт принимает удар на кольчугу (использует доспех), вместо средней раны лёгкая.

    Раунд 2)
    Норберт атака 8 + 1 = 9, защита 14 + 1 = 15
    Аскольд атака 4 + 3 = 7, защита 10 + 3 = 13
    Без попаданий.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Норберт: {light: 1, medium: 0, heavy: 0}, Аскольд: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Норберт]]}

seconds-fell-asleep:
  about: A defence bonus grows for one round with no reason, and no sheets.
  paste: |
    Варин против Этьена, дуэль на рассвете, анкеты ещё не проверили

    Раунд 1
    Варин: Атака (d20) 5 +3 = 8, Защита (d20) 11 +1 = 12
    Этьен: Атака (d20) 5 +1 = 6, Защита (d20) 8 +1 = 9

    Раунд 2
    Варин: Атака (d20) 2 +3 = 5, Защита (d20) 13 +1 = 14
    Этьен: Атака (d20) 9 +1 = 10, Защита (d20) 10 +1 = 11

    Раунд 3
    Варин: Атака (d20) 6 +3 = 9, Защита (d20) 9 +1 = 10
    Этьен: Атака (d20) 6 +1 = 7, Защита (d20) 14 +5 = 19

    секунданты уснули
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Варин: {light: 0, medium: 0, heavy: 0}, Этьен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 3, Этьен]]}

forgot-the-broken-arm:
  about: The penalty for a medium wound is left off.
  paste: |
    Дуэль за амбаром. Ансельм (человек, сила 3, экипировка 3), Руперт (человек, сила 3, экипировка 4)
    Ход 1
    Ансельм: А 4+1=5, З 6+1=7
    Руперт: А 16+1=17, З 9+3=12
    Ансельму достаётся среднее.
    Ход 2
    Ансельм: А 7+1=8, З 15+1=16
    Руперт: А 5+1=6, З 12+3=15
    Мимо оба.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ансельм: {light: 0, medium: 1, heavy: 0}, Руперт: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Ансельм]]}

class-read-as-bonus:
  about: Strength class 4 is added as +4.
  paste: |
    Анкеты: Астор (человек, сила 4, экипировка 3); Невилл (человек, сила 3, экипировка 3)
    Раунд первый
    Астор бьёт: атака 9+4=13. Закрывается: защита 14+1=15.
    Невилл бьёт: атака 10+1=11. Закрывается: защита 4+1=5.
    Невиллу лёгкое, для начала неплохо.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Астор: {light: 0, medium: 0, heavy: 0}, Невилл: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Астор]]}

twenty-three-on-a-d20-4:
  about: A face that the die does not have.
  paste: |
    Корнелий (человек, сила 3, экипировка 3) против Ульфа (человек, сила 3, экипировка 3), кидали дома настоящими кубами
    Раунд 1
    Корнелий: атака 5+1=6, защита 23+1=24
    Ульф: атака 8+1=9, защита 11+1=12
    Разведка боем, все целы.
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Корнелий]]}

letters-a-z:
  about: One-letter purposes, no spaces; the medium wound's penalty is forgotten.
  paste: |
    Гвидо (чел, сила 3, броня 3) х Манфред (чел, сила 4, броня 4)
    р.1
    Гвидо А:4+1=5 З:6+1=7
    Манфред А:13+3=16 З:9+3=12
    у Гвидо средняя
    р.2
    Гвидо А:8+1=9 З:14+1=15
    Манфред А:3+3=6 З:10+3=13
    оба мимо
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 0, medium: 1, heavy: 0}, Манфред: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Гвидо]]}

elf-home-bonus-abroad-2:
  about: An elf abroad takes her home bonus on attack; die size before the purpose.
  paste: |
    Ниэнна (эльфийка, вдали от родины, сила 4, экипировка 2) vs Бодуэн (человек, сила 3, экипировка 3)

    [раунд 1]
    Ниэнна: 1д20 на атаку — 4, модификатор +6, результат 10
    Ниэнна: 1д20 на защиту — 14, без модификатора, результат 14
    Бодуэн: 1д20 на атаку — 9, модификатор +1, результат 10
    Бодуэн: 1д20 на защиту — 12, модификатор +1, результат 13

    [раунд 2]
    Ниэнна: 1д20 на атаку — 3, модификатор +6, результат 9
    Ниэнна: 1д20 на защиту — 6, без модификатора, результат 6
    Бодуэн: 1д20 на атаку — 11, модификатор +1, результат 12
    Бодуэн: 1д20 на защиту — 15, модификатор +1, результат 16
    Ниэнна легко ранена (ухо!! за что)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ниэнна: {light: 1, medium: 0, heavy: 0}, Бодуэн: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Ниэнна]]}

spent-armour-kept:
  about: Spent class 4 armour keeps its +3; "natural" and "dirty" slang.
  paste: |
    Эрхард (человек, сила 3, экипировка 4), Жиль (человек, сила 4, экипировка 3)

    // раунд 1
    Эрхард, атака: чистыми 6, с модом 7. Защита: чистыми 4, с модом 7.
    Жиль, атака: чистыми 14, с модом 17. Защита: чистыми 10, с модом 11.
    Эрхард ловит среднее ранение.
    Эрхард: задействую свойство доспеха, снимаю рану в ноль.

    // раунд 2
    Эрхард, атака: чистыми 9, с модом 10. Защита: чистыми 13, с модом 16.
    Жиль, атака: чистыми 5, с модом 8. Защита: чистыми 12, с модом 13.
    Никто не ранен.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эрхард: {light: 0, medium: 0, heavy: 0}, Жиль: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Эрхард]]}

minus-taken-wrong:
  about: Modifiers "taken away" in words; 12 less 3 is written as 11.
  paste: |
    Колен (человек, 17 лет, сила 2, экипировка 2) против Вульфрика (человек, сила 3, экипировка 3)

    Первый размен.
    Колен для атаки выбросил 14, отнимаем 3, остаётся 11. Для защиты выбросил 16, отнимаем 2, остаётся 14.
    Вульфрик для атаки выбросил 8, прибавляем 1, становится 9. Для защиты выбросил 13, прибавляем 1, становится 14.

    Второй размен.
    Колен для атаки выбросил 12, отнимаем 3, остаётся 11. Для защиты выбросил 5, отнимаем 2, остаётся 3.
    Вульфрик для атаки выбросил 11, прибавляем 1, становится 12. Для защиты выбросил 15, прибавляем 1, становится 16.
    Колен отделался лёгкой раной.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Колен: {light: 1, medium: 0, heavy: 0}, Вульфрик: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Колен]]}

class-as-bonus-2:
  about: The Strength class is added in place of its modifier.
  paste: |
    Мартин: человек, класс силы 4, класс экипировки 3
    Евстахий: человек, класс силы 3, класс экипировки 3

    раунд 1...
    Мартин нап. 5 (куб) +4 (сила) = 9, защ. 12 (куб) +1 (броня) = 13
    Евстахий нап. 6 (куб) +1 (сила) = 7, защ. 11 (куб) +1 (броня) = 12

    раунд 2...
    Мартин нап. 9 (куб) +4 (сила) = 13, защ. 15 (куб) +1 (броня) = 16
    Евстахий нап. 10 (куб) +1 (сила) = 11, защ. 4 (куб) +1 (броня) = 5
    Евстахию легкое... вроде так...
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мартин: {light: 0, medium: 0, heavy: 0}, Евстахий: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Мартин]]}

boxed-table-sum:
  about: A box-drawn table; 9+3 written as 14 in a defence.
  paste: |
    Рикард (человек, сила 3, экипировка 4) против Эйнара (человек, сила 4, экипировка 3)
    ┌────┬────────┬───────────┬───────────┐
    │ Р. │ Боец   │ Атака     │ Защита    │
    ├────┼────────┼───────────┼───────────┤
    │ 1  │ Рикард │ 12+1 → 13 │ 11+3 → 14 │
    │ 1  │ Эйнар  │ 5+3 → 8   │ 7+1 → 8   │
    ├────┼────────┼───────────┼───────────┤
    │ 2  │ Рикард │ 6+1 → 7   │ 9+3 → 14  │
    │ 2  │ Эйнар  │ 4+3 → 7   │ 13+1 → 14 │
    └────┴────────┴───────────┴───────────┘
    На Эйнаре одна лёгкая рана. Рамочку рисовал полчаса, цените.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рикард: {light: 0, medium: 0, heavy: 0}, Эйнар: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Рикард]]}

penalty-too-soon-2:
  about: A wound's penalty is taken in the same round; rolls read "бросок на".
  paste: |
    Теобальд (человек, сила 4, экипировка 4), Юстас (человек, сила 3, экипировка 3)

    .:: Раунд 1 ::.
    Бросок Теобальда на атаку равен 13; прибавив 3, получаем 16.
    Бросок Юстаса на защиту равен 6; прибавив 1, получаем 7.
    Юстас получает среднее ранение.
    Бросок Юстаса на атаку равен 9; прибавив 1 и вычтя 5 за рану, получаем 5.
    Бросок Теобальда на защиту равен 11; прибавив 3, получаем 14.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Теобальд: {light: 0, medium: 0, heavy: 0}, Юстас: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Юстас]]}

elf-forgets-thigh:
  about: An elf at home leaves the -5 off both rolls after a medium wound.
  paste: |
    Поединок в Серебряной роще ✦
    Таэлин (эльф, дома; сила 3, экипировка 2) — Вульфрик (человек; сила 4, экипировка 3)

    ✦ Раунд I
    Таэлин — Атака: 6 + 4 = 10; Защита: 7 + 1 = 8
    Вульфрик — Атака: 14 + 3 = 17; Защита: 12 + 1 = 13
    Секира входит в бедро. Таэлин получает среднее ранение.

    ✦ Раунд II
    Таэлин — Атака: 5 + 4 = 9; Защита: 15 + 1 = 16
    Вульфрик — Атака: 4 + 3 = 7; Защита: 10 + 1 = 11
    Листья кружатся, никто не задет.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Таэлин: {light: 0, medium: 1, heavy: 0}, Вульфрик: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Таэлин]]}

dwarf-home-bonus-abroad-3:
  about: A dwarf abroad takes his home bonuses.
  paste: |
    Кабацкая потасовка в столице, до гномьих гор месяц пути.
    Двалур (гном, на чужбине, сила 3, экипировка 3) против Николя (человек, сила 3, экипировка 2)

    Раунд один
    Двалур машет кружкой, атака 3+4=7, защита 12+4=16
    Николя машет табуретом, атака 8+1=9, защита 13-2=11
    Пострадала только мебель

    Раунд два
    Двалур бодает в живот, атака 5+4=9, защита 10+4=14
    Николя пинается, атака 5+1=6, защита 9-2=7
    Опять никто никого
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Двалур: {light: 0, medium: 0, heavy: 0}, Николя: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Двалур]]}

penalty-a-round-early-2:
  about: The -5 is applied in the very round of the wound.
  paste: |
    Поединок чести: Флориан (человек, сила 4, экипировка 3) — Бальдр (человек, сила 4, экипировка 3)

    Раунд 1
    Флориан наносит удар: 13+3=16
    Флориан ставит защиту: 15+1=16
    Бальдр ставит защиту: 7+1=8
    Бальдр получает среднее ранение.
    Бальдр наносит удар: 6-2=4 (уже с минусом за рану)

    Дальше сам, я до понедельника на даче.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Флориан: {light: 0, medium: 0, heavy: 0}, Бальдр: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Бальдр]]}

third-scratch-ignored-3:
  about: The -3 after a third light wound is left off.
  paste: |
    Ножи в переулке
    Тео (человек, сила 3, экипировка 2) vs Рамиро (человек, сила 4, экипировка 2)

    раунд 1 :: Тео атака 6+1=7 защита 9-2=7 :: Рамиро атака 9+3=12 защита 12-2=10
    раунд 2 :: Тео атака 8+1=9 защита 7-2=5 :: Рамиро атака 11+3=14 защита 8-2=6
    раунд 3 :: Тео атака 4+1=5 защита 10-2=8 :: Рамиро атака 10+3=13 защита 15-2=13
    у Тео уже три лёгких
    раунд 4 :: Тео атака 7+1=8 защита 14-2=12 :: Рамиро атака 3+3=6 защита 11-2=9
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тео: {light: 3, medium: 0, heavy: 0}, Рамиро: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Тео]]}

twenty-three-on-d20-3:
  about: A d20 is said to show 23.
  paste: |
    Казимир (человек, сила 4, экипировка 3) против Эгберта (человек, сила 3, экипировка 4)

    Раунд 1:
    Казимир — на атаку d20: 6, +3, итого 9; на защиту d20: 23, +1, итого 24
    Эгберт — на атаку d20: 7, +1, итого 8; на защиту d20: 11, +3, итого 14

    Пока разведка боем.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Казимир: {light: 0, medium: 0, heavy: 0}, Эгберт: {light: 0, medium: 0, heavy: 0}}, errors: [[impossible-roll, 1, Казимир]]}

dwarf-keeps-home-bonus:
  about: A dwarf away from home rolls with his home bonuses.
  paste: |
    Пустыня Аль-Хаз, до гор тысяча лиг.
    Торгрим (гном, вдали от родины, сила 3, экипировка 3)
    Ален (человек, сила 3, экипировка 3)

    1 р-д
    Торгрим: ат. 5+4=9, защ. 11+4=15
    Ален: ат. 6+1=7, защ. 12+1=13

    2 р-д
    Торгрим: ат. 9+4=13, защ. 9+4=13
    Ален: ат. 4+1=5, защ. 5+1=6
    Ален легко ранен
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торгрим: {light: 0, medium: 0, heavy: 0}, Ален: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Торгрим]]}

minus-read-as-plus-4:
  about: A negative modifier is added instead of taken away.
  paste: |
    Оруженосец Томас впервые в настоящем деле.
    Томас (человек, сила 2, экипировка 3) против Гримо (человек, сила 3, экипировка 2)

    Раунд 1
    Атака (Томас): 9 - 3 = 6
    Защита (Томас): 12 + 1 = 13
    Атака (Гримо): 8 + 1 = 9
    Защита (Гримо): 16 - 2 = 14

    Раунд 2
    Атака (Томас): 7 - 3 = 10
    Защита (Томас): 9 + 1 = 10
    Атака (Гримо): 11 + 1 = 12
    Защита (Гримо): 10 - 2 = 8

    Томас получает лёгкое ранение и зовёт маму.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Томас: {light: 1, medium: 0, heavy: 0}, Гримо: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Томас]]}

third-scratch-forgotten-2:
  about: The -3 is left out after a third light wound.
  paste: |
    Бастьен (человек, сила 3, экипировка 4) против Уго (человек, сила 3, экипировка 3)

    1) Бастьен: атака 10+1=11, защита 11+3=14. Уго: атака 4+1=5, защита 3+1=4. Лёгкое у Уго.
    2) Бастьен: атака 12+1=13, защита 9+3=12. Уго: атака 7+1=8, защита 6+1=7. Лёгкое у Уго.
    3) Бастьен: атака 11+1=12, защита 13+3=16. Уго: атака 5+1=6, защита 8+1=9. Лёгкое у Уго.
    4) Бастьен: атака 6+1=7, защита 8+3=11. Уго: атака 8+1=9, защита 11+1=12. Оба мимо.

    смерть от тысячи порезов какая-то
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бастьен: {light: 0, medium: 0, heavy: 0}, Уго: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Уго]]}

twenty-three-on-d20-4:
  about: A face of 23 on a d20.
  paste: |
    Родриго (человек, сила 3, экипировка 3) против Ирмгард (человек, сила 3, экипировка 4)

    Раунд 1
    Родриго: атака — выпало 6, +1, итого 7; защита — выпало 12, +1, итого 13
    Ирмгард: атака — выпало 9, +1, итого 10; защита — выпало 8, +3, итого 11

    Раунд 2
    Родриго: атака — выпало 4, +1, итого 5; защита — выпало 23, +1, итого 24
    Ирмгард: атака — выпало 7, +1, итого 8; защита — выпало 10, +3, итого 13
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Родриго]]}

miller-forgets-rib:
  about: A fighter keeps his full bonuses after a medium wound.
  paste: |
    Тибо (человек, сила 3, экипировка 3) vs Готье (человек, сила 4, экипировка 4), за мельницей

    1)
    Тибо бьёт 8+1=9, закрывается 5+1=6
    Готье бьёт 12+3=15, закрывается 10+3=13
    Тибо получил среднее ранение (ребро)

    2)
    Тибо бьёт 6+1=7, закрывается 17+1=18
    Готье бьёт 4+3=7, закрывается 9+3=12
    оба мимо

    кидай третий когда сможешь, я до 11 тут
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тибо: {light: 0, medium: 1, heavy: 0}, Готье: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Тибо]]}

minus-turned-plus-2:
  about: A negative bonus is added instead of subtracted.
  paste: |
    ополченцы подрались из за гуся
    Жакоб (человек, сила 2, экипировка 2)
    Мартен (человек, сила 2, экипировка 2)

    раунд 1
    жакоб атака 16-3=13 защита 11-2=9
    мартен атака 9-3=6 защита 7-2=5
    у мартена легкое

    раунд 2
    жакоб атака 5-3=8 защита 14-2=12
    мартен атака 12-3=9 защита 13-2=11
    никто не попал, гусь смотрит с осуждением
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жакоб: {light: 0, medium: 0, heavy: 0}, Мартен: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Жакоб]]}

veteran-too-mighty:
  about: Strength class 3 is played at +3.
  paste: |
    Анкеты:
    Бруно. Раса: человек. Возраст: 52. Класс силы: 3. Класс экипировки: 4.
    Этьен. Раса: человек. Возраст: 23. Класс силы: 3. Класс экипировки: 3.

    Раунд 1
    Бруно, атака — 11 + 3 = 14
    Бруно, защита — 12 + 3 = 15
    Этьен, атака — 10 + 1 = 11
    Этьен, защита — 4 + 1 = 5
    Результат: Этьен легко ранен.

    Раунд 2
    Бруно, атака — 2 + 3 = 5
    Бруно, защита — 7 + 3 = 10
    Этьен, атака — 6 + 1 = 7
    Этьен, защита — 15 + 1 = 16
    Результат: без ранений.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бруно: {light: 0, medium: 0, heavy: 0}, Этьен: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Бруно]]}

twenty-three-on-d20-5:
  about: A face of 23 on a d20.
  paste: |
    Клод (человек, сила 3, экипировка 3) против Ансельма (человек, сила 3, экипировка 4)
    переписываю с бумажки, играли в электричке

    Раунд 1
    Клод: атака — кубик 7, модификатор +1, итог 8; защита — кубик 23, модификатор +1, итог 24
    Ансельм: атака — кубик 5, модификатор +1, итог 6; защита — кубик 12, модификатор +3, итог 15
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Клод]]}

dented-still-plus-three:
  about: After armour is used the old defence bonus is kept.
  paste: |
    Лоран — человек, сила 3, экипировка 4
    Свен — человек, сила 5, экипировка 2

    Раунд 1
    Свен наносит удар: 17+5=22. Свен защищается: 13-2=11.
    Лоран наносит удар: 7+1=8. Лоран защищается: 6+3=9.
    Сноска: Лоран использует доспех, тяжёлое ранение снижено до лёгкого.

    Раунд 2
    Свен наносит удар: 3+5=8. Свен защищается: 16-2=14.
    Лоран наносит удар: 9+1=10. Лоран защищается: 12+3=15.
    Без повреждений.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лоран: {light: 1, medium: 0, heavy: 0}, Свен: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Лоран]]}

dwarf-home-bonus-abroad-4:
  about: A dwarf away from home uses his home bonuses.
  paste: |
    Столица людей, рыночная площадь
    Фрар: раса — гном (не на родине), сила — 3 класс, экипировка — 3 класс
    Жюль: раса — человек, сила — 3 класс, экипировка — 3 класс

    Раунд 1
    Атака Фрара: 5+4=9
    Защита Фрара: 14+4=18
    Атака Жюля: 8+1=9
    Защита Жюля: 12+1=13

    Пока только лоток с репой опрокинули.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фрар: {light: 0, medium: 0, heavy: 0}, Жюль: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Фрар]]}

tavern-penalty-forgotten:
  about: Terse abbreviations; the wounded man rolls on with no penalty.
  paste: |
    драка в «Трёх кабанах»
    Фальк (чел., сила 3, броня 2)
    Ингвар (чел., сила 3, броня 3)

    #1
    Фальк атк 6+1=7 / защ 9-2=7
    Ингвар атк 15+1=16 / защ 10+1=11
    у Фалька средняя

    #2
    Фальк атк 8+1=9 / защ 16-2=14
    Ингвар атк 4+1=5 / защ 12+1=13
    оба мимо
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фальк: {light: 0, medium: 1, heavy: 0}, Ингвар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Фальк]]}

squire-minus-dropped:
  about: A squire subtracts three from 14 and gets 12.
  paste: |
    Оруженосец Пип (человек, 17 лет, сила 2, экипировка 2) против мельника. Мельник Гуннар (человек, сила 2, экипировка 1).

    раунд 1
    Пип - атака: выпало 14, минус 3, итого 12. защита: выпало 11, минус 2, итого 9
    Гуннар - атака: выпало 9, минус 3, итого 6. защита: выпало 8, минус 5, итого 3
    мельнику легкая

    раунд 2
    Пип - атака: выпало 6, минус 3, итого 3. защита: выпало 15, минус 2, итого 13
    Гуннар - атака: выпало 12, минус 3, итого 9. защита: выпало 10, минус 5, итого 5
    битва титанов просто
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пип: {light: 0, medium: 0, heavy: 0}, Гуннар: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Пип]]}

strength-class-as-bonus:
  about: A newcomer adds the class number, 4, instead of +3.
  paste: |
    Анкеты:
    Тристан — раса: человек, класс силы: 4, класс экипировки: 3
    Морган — раса: человек, класс силы: 3, класс экипировки: 3

    Раунд 1
    Тристан кидает атаку: 9+4=13
    Тристан кидает защиту: 14+1=15
    Морган кидает атаку: 10+1=11
    Морган кидает защиту: 6+1=7
    Морган легко ранен

    Раунд 2
    Тристан кидает атаку: 3+4=7
    Тристан кидает защиту: 8+1=9
    Морган кидает атаку: 5+1=6
    Морган кидает защиту: 12+1=13
    никто не попал
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 0, medium: 0, heavy: 0}, Морган: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Тристан]]}

penalty-too-soon-3:
  about: A -3 is taken after only one light wound.
  paste: |
    Ивейн (человек, сила 4, экипировка 4) ~ Борс (человек, сила 3, экипировка 3)

    раунд 1
    ивейн атака 10+3=13 защита 12+3=15
    борс атака 8+1=9 защита 5+1=6
    борсу легкое

    раунд 2
    ивейн атака 4+3=7 защита 11+3=14
    борс атака 9-2=7 защита 14-2=12
    мимо оба, щас чай налью и дальше
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ивейн: {light: 0, medium: 0, heavy: 0}, Борс: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Борс]]}

face-twenty-three-2:
  about: A typed face of 23 on a d20.
  paste: |
    Сильвестр (человек, сила 3, экипировка 3) и Бьорн (человек, сила 4, экипировка 3), кулачный спор перерос в ножевой

    Раунд 1:
    Сильвестр — атака: кубик 8, модификатор +1, итог 9; защита: кубик 23, модификатор +1, итог 24
    Бьорн — атака: кубик 5, модификатор +3, итог 8; защита: кубик 11, модификатор +1, итог 12
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 1, Сильвестр]]}

flight-total-slip:
  about: A wounded rider’s flight total is added up wrongly.
  paste: |
    Лесная дорога. Альбрехт (человек, сила 4, экипировка 3) против Сезара (человек, сила 3, экипировка 3), оба конные.

    Раунд 1
    Альбрехт: атака 14+3=17 // защита 11+1=12
    Сезар: атака 6+1=7 // защита 9+1=10
    Сезар получает среднюю рану и решает, что с него довольно.

    Раунд 2
    Сезар: бегство верхом 16+1-5+5=19
    Альбрехт: погоня 5+3=8
    Сезар ускакал, позор ему.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Альбрехт], counters: {Альбрехт: {light: 0, medium: 0, heavy: 0}, Сезар: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 2, Сезар]]}

class-as-bonus-3:
  about: A newcomer adds his Strength class, 4, instead of +3.
  paste: |
    я тут первый раз, если что поправьте
    Тристан: человек, сила 4 класса, доспех 3 класса
    Вальтер: человек, сила 3 класса, доспех 3 класса

    Раунд 1
    Тристан атака: выпало 9, плюс 4, вышло 13
    Тристан защита: выпало 12, плюс 1, вышло 13
    Вальтер атака: выпало 7, плюс 1, вышло 8
    Вальтер защита: выпало 4, плюс 1, вышло 5
    у Вальтера лёгкое ранение вроде бы
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 0, medium: 0, heavy: 0}, Вальтер: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Тристан]]}

mail-bonus-kept:
  about: After spending class 4 armour he still adds +3.
  paste: |
    Участники:
    • Роланд — человек, Сила: 3 класс, Экипировка: 4 класс
    • Хаген — человек, Сила: 5 класс, Экипировка: 3 класс

    — Раунд 1 —
    Роланд: А 6+1=7, З 7+3=10
    Хаген: А 15+5=20, З 11+1=12
    Роланд: применяю доспех, тяжёлое снижается до лёгкого.

    — Раунд 2 —
    Роланд: А 9+1=10, З 15+3=18
    Хаген: А 4+5=9, З 13+1=14
    Оба промахнулись.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Роланд: {light: 1, medium: 0, heavy: 0}, Хаген: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Роланд]]}

accountant-subtracts:
  about: A precise player subtracts wrongly in one Defence.
  paste: |
    Расчёт по бою «Матильда — Рауль».
    Исходные данные. Матильда: человек, сила 3, экипировка 4. Рауль: человек, сила 4, экипировка 2.

    1. Раунд 1
    1.1. Матильда, атака: 13 + 1 = 14.
    1.2. Матильда, защита: 9 + 3 = 12.
    1.3. Рауль, атака: 7 + 3 = 10.
    1.4. Рауль, защита: 10 − 2 = 8.
    Результат: Рауль — лёгкое ранение.

    2. Раунд 2
    2.1. Матильда, атака: 5 + 1 = 6.
    2.2. Матильда, защита: 16 + 3 = 19.
    2.3. Рауль, атака: 12 + 3 = 15.
    2.4. Рауль, защита: 14 − 2 = 16.
    Результат: без ранений.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Матильда: {light: 0, medium: 0, heavy: 0}, Рауль: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Рауль]]}

troll-home-bonus-abroad-2:
  about: A troll far from home uses his home bonus in Attack.
  paste: |
    Южный тракт, жара. Бугор (тролль, на чужбине, сила 3, экипировка 3) против Алиеноры (человек, сила 4, экипировка 3).

    Раунд 1
    Бугор: БУГОР КРУШИТЬ. Атака 8+6=14. Защита 13-1=12.
    Алиенора: Стараюсь дышать ртом и не стоять под дубиной. Атака 6+3=9. Защита 4+1=5.
    Алиенора получает лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бугор: {light: 0, medium: 0, heavy: 0}, Алиенора: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Бугор]]}

light-penalty-forgotten:
  about: After three light wounds the -3 is not applied.
  paste: |
    Ренар (человек, сила 4, экипировка 4)
    Болдуин (человек, сила 3, экипировка 3)

    1) Ренар: ат. 9+3=12, защ. 12+3=15. Болдуин: ат. 6+1=7, защ. 4+1=5. Болдуину лёгкое.
    2) Ренар: ат. 11+3=14, защ. 8+3=11. Болдуин: ат. 8+1=9, защ. 7+1=8. Болдуину лёгкое.
    3) Ренар: ат. 10+3=13, защ. 15+3=18. Болдуин: ат. 14+1=15, защ. 2+1=3. Болдуину лёгкое.
    4) Ренар: ат. 2+3=5, защ. 13+3=16. Болдуин: ат. 10+1=11, защ. 12+1=13. Мимо оба.

    Режет меня как колбасу, честное слово.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренар: {light: 0, medium: 0, heavy: 0}, Болдуин: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Болдуин]]}

three-cuts-no-penalty:
  about: The -3 after a third light wound is forgotten.
  paste: |
    Марго (человек, сила 4, экипировка 3) учит уму-разуму.
    Йорик (человек, сила 3, экипировка 3) сопротивляется.

    -- раунд 1 --
    Марго: атака 9+3=12, защита 14+1=15
    Йорик: атака 7+1=8, защита 5+1=6
    Йорик: первое лёгкое ранение
    -- раунд 2 --
    Марго: атака 11+3=14, защита 10+1=11
    Йорик: атака 2+1=3, защита 8+1=9
    Йорик: второе лёгкое ранение
    -- раунд 3 --
    Марго: атака 10+3=13, защита 17+1=18
    Йорик: атака 13+1=14, защита 1+1=2
    Йорик: третье лёгкое ранение, да сколько можно
    -- раунд 4 --
    Марго: атака 4+3=7, защита 12+1=13
    Йорик: атака 8+1=9, защита 15+1=16
    оба мимо
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Марго: {light: 0, medium: 0, heavy: 0}, Йорик: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Йорик]]}

beastman-twenty-three:
  about: A face of 23 on a d20.
  paste: |
    Рык (зверолюд, в родной степи, сила 4, экипировка 1)
    Альберик (человек, сила 3, экипировка 4)

    раунд 1
    Рык: атака d20=4, +5, итог 9 // защита d20=15, -3, итог 12
    Альберик: атака d20=7, +1, итог 8 // защита d20=10, +3, итог 13

    раунд 2
    Рык: атака d20=3, +5, итог 8 // защита d20=23, -3, итог 20
    Альберик: атака d20=6, +1, итог 7 // защита d20=9, +3, итог 12

    пока без крови, кружим
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[impossible-roll, 2, Рык]]}

dwarf-home-bonus-abroad-5:
  about: A dwarf abroad defends with his home bonus.
  paste: |
    Портовый кабак на юге, Дварин vs Сесиль

    1й раунд
    Дварин: бью табуретом, атака 10+3=13. прикрываюсь им же, защита 12+4=16
    Сесиль: атака 5+3=8, защита 8-2=6
    Сесиль ловит лёгкое

    2й раунд
    Дварин: атака 3+3=6, защита 15+4=19
    Сесиль: кидаюсь кружкой! атака 9+3=12, защита 13-2=11
    никто не попал, хозяин плачет
  profile: |
    format: 1
    fighters:
      Дварин: {race: dwarf, home: false, strength_class: 3, armour_class: 3}
      Сесиль: {race: human, strength_class: 4, armour_class: 2}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дварин: {light: 0, medium: 0, heavy: 0}, Сесиль: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Дварин]]}

class-instead-of-modifier:
  about: A newcomer adds her Strength class instead of its modifier.
  paste: |
    Анкеты:
    Агнесса — человек, 26 лет, сила: 4 класс, экипировка: 3 класс
    Родерик — человек, 41 год, сила: 3 класс, экипировка: 4 класс

    Раунд 1
    Агнесса: на атаку выпало 4, +4, получается 8. На защиту выпало 14, +1, получается 15.
    Родерик: на атаку выпало 11, +1, получается 12. На защиту выпало 9, +3, получается 12.

    Раунд 2
    Агнесса: на атаку выпало 13, +4, получается 17. На защиту выпало 10, +1, получается 11.
    Родерик: на атаку выпало 3, +1, получается 4. На защиту выпало 5, +3, получается 8.
    Родерик получил ранение средней тяжести. Ой. Простите, дядюшка.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Агнесса: {light: 0, medium: 0, heavy: 0}, Родерик: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Агнесса]]}

penalty-a-round-early-3:
  about: The wound penalty is taken in the very round of the wound.
  paste: |
    Норберт (человек, сила 4, экипировка 4) и Илария (человек, сила 4, экипировка 3), бой на палубе.

    Раунд первый
    Норберт атакует — 4+3=7, защищается — 13+3=16.
    Илария атакует — 8+3=11, защищается — 11+1=12.

    Раунд второй
    Норберт атакует — 14+3=17, защищается — 12+3=15.
    Илария атакует — 9-2=7, защищается — 6+1=7.
    Илария получает среднее ранение.

    Раунд третий
    Норберт атакует — 6+3=9, защищается — 10+3=13.
    Илария атакует — 12-2=10, защищается — 15-4=11.
    Качка мешает обоим.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Норберт: {light: 0, medium: 0, heavy: 0}, Илария: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Илария]]}

minus-turned-plus-3:
  about: A negative armour modifier is added instead of subtracted.
  paste: |
    фома (человек, сила 3, экип 2) против ортвина (человек, сила 3, экип 3)

    раунд 1
    фома атака 12+1=13 защита 15-2=13
    ортвин атака 7+1=8 защита 4+1=5
    ортвину легкое

    раунд 2
    фома атака 5+1=6 защита 11-2=13
    ортвин атака 6+1=7 защита 10+1=11
    ниче не произошло

    кидаем дальше или пост писать?
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фома: {light: 0, medium: 0, heavy: 0}, Ортвин: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Фома]]}

forgot-the-collarbone:
  about: A terse log in which the -5 for a medium wound is left off both rolls.
  paste: |
    Вальтер [сила +1, броня +3] / Джослин [сила +3, броня +1], оба люди

    #1
    Вальтер — атк 16+1=17, защ 12+3=15
    Джослин — атк 6+3=9, защ 4+1=5
    у Джослина среднее (ключица)

    #2
    Вальтер — атк 7+1=8, защ 15+3=18
    Джослин — атк 9+3=12, защ 13+1=14
    без ран

    продолжим после работы
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вальтер: {light: 0, medium: 0, heavy: 0}, Джослин: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Джослин]]}

troll-miscounts:
  about: A troll at home adds up his defence wrongly.
  paste: |
    Перевал, земли троллей.
    Угрюм — тролль, дома, сила 3, броня 1 (атака +6, защита 0)
    Седрик — человек, сила 4, броня 4 (атака +3, защита +3)

    [Раунд 1]
    Угрюм: атака 7+6=14; защита 16+0=16
    Седрик: атака 9+3=12; защита 4+3=7
    Седрик легко ранен.

    [Раунд 2]
    Угрюм: атака 15+6=21; защита 11+0=11
    Седрик: атака 5+3=8; защита 10+3=13
    Седрик тяжело ранен. Угрюм победить. Угрюм довольный.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Угрюм], counters: {Угрюм: {light: 0, medium: 0, heavy: 0}, Седрик: {light: 1, medium: 0, heavy: 1}}, errors: [[bad-sum, 1, Угрюм]]}

squire-with-a-lords-arm:
  about: A class 2 squire attacks with +1 instead of -3.
  paste: |
    Анкетные данные:
    Пьетро, человек, 18 лет. Сила — 2 класс. Экипировка — 3 класс.
    Гвидо, человек, 41 год. Сила — 3 класс. Экипировка — 3 класс.

    РАУНД 1
    Пьетро бросает на атаку 8, модификатор +1, итог 9.
    Пьетро бросает на защиту 14, модификатор +1, итог 15.
    Гвидо бросает на атаку 10, модификатор +1, итог 11.
    Гвидо бросает на защиту 11, модификатор +1, итог 12.

    РАУНД 2
    Пьетро бросает на атаку 5, модификатор +1, итог 6.
    Пьетро бросает на защиту 3, модификатор +1, итог 4.
    Гвидо бросает на атаку 12, модификатор +1, итог 13.
    Гвидо бросает на защиту 16, модификатор +1, итог 17.
    Пьетро схлопотал лёгкое ранение.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пьетро: {light: 1, medium: 0, heavy: 0}, Гвидо: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Пьетро]]}

attack-rolled-on-a-d10:
  about: One attack is rolled on a d10.
  paste: |
    Мориц (человек, сила 3, экипировка 3) vs Элинор (человек, сила 4, экипировка 2)
    Я с кошачьей ролки пришёл, не бейте сильно

    Раунд 1
    Мориц: атака 1d10+1 → 7+1=8
    Мориц: защита 1d20+1 → 16+1=17
    Элинор: атака 1d20+3 → 9+3=12
    Элинор: защита 1d20-2 → 15-2=13
  status: errors
  fights:
  - {system: knights, errors: [[wrong-die, 1, Мориц]]}

dwarf-keeps-home-bonus-2:
  about: A dwarf abroad rolls with his home bonuses.
  paste: |
    Торгрим против Анри, столичный кабак

    раунд раз
    Торгрим: машу молотом, атака 9+4=13. защита 12+6=18
    Анри: атака 8+1=9. защита 4+1=5
    Анри — лёгкое

    раунд два
    Торгрим: атака 2+4=6. защита 10+6=16
    Анри: атака 6+1=7. защита 14+1=15
    только мебель пострадала
  profile: |
    format: 1
    fighters:
      Торгрим: {race: dwarf, home: false, strength_class: 3, armour_class: 4}
      Анри: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торгрим: {light: 0, medium: 0, heavy: 0}, Анри: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Торгрим]]}

csv-wrong-defence-sum:
  about: A semicolon table of faces, modifiers and totals with one bad sum.
  paste: |
    Беренгар (человек, сила 4, экипировка 4) против Люсьена (человек, сила 4, экипировка 3)

    раунд;боец;бросок;кубик;модификатор;итог
    1;Беренгар;атака;10;+3;13
    1;Беренгар;защита;12;+3;15
    1;Люсьен;атака;5;+3;8
    1;Люсьен;защита;6;+1;7
    2;Беренгар;атака;3;+3;6
    2;Беренгар;защита;4;+3;8
    2;Люсьен;атака;9;+3;12
    2;Люсьен;защита;15;+1;16
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Беренгар: {light: 1, medium: 0, heavy: 0}, Люсьен: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Беренгар]]}

minus-added-as-plus-2:
  about: A negative armour modifier is added instead of subtracted.
  paste: |
    Уилл (человек, сила 3, броня 2) напал из кустов на Гервасия (человек, сила 3, броня 4)

    раунд 1
    Уилл: атака — 10 + 1 = 11; защита — 9 - 2 = 11
    Гервасий: атака — 12 + 1 = 13; защита — 14 + 3 = 17

    кто кого ранил не понял, посчитайте пж я гуманитарий
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Уилл: {light: 1, medium: 0, heavy: 0}, Гервасий: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Уилл]]}

penalty-a-round-early-4:
  about: The -5 is applied in the very round in which the wound is taken.
  paste: |
    Арнульф (человек, сила 4, экипировка 3) бьётся с Фабианом (человек, сила 4, экипировка 4). Оба свежие.

    Раунд 1
    Арнульф: атака 14+3=17
    Фабиан: защита 6+3=9
    Фабиан получает среднее ранение.
    Фабиан: атака 10+3-5=8
    Арнульф: защита 4+1=5

    Вроде так? Первый бой на форуме у обоих.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арнульф: {light: 1, medium: 0, heavy: 0}, Фабиан: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Фабиан]]}

third-cut-ignored:
  about: The -3 after a third light wound is not taken.
  paste: |
    Жерар (чел, сила 3, бр. 4) х Николо (чел, сила 3, бр. 3)

    р1 Жерар ат 12+1=13 зщ 13+3=16 / Николо ат 7+1=8 зщ 4+1=5 / Николо лёгкое
    р2 Жерар ат 10+1=11 зщ 9+3=12 / Николо ат 3+1=4 зщ 6+1=7 / Николо лёгкое
    р3 Жерар ат 13+1=14 зщ 15+3=18 / Николо ат 11+1=12 зщ 8+1=9 / Николо лёгкое
    р4 Жерар ат 5+1=6 зщ 12+3=15 / Николо ат 9+1=10 зщ 14+1=15 / мимо

    смерть от тысячи порезов какая-то
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жерар: {light: 0, medium: 0, heavy: 0}, Николо: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Николо]]}

bus-stop-knights:
  about: Phone shorthand with one wrong addition in a defence.
  paste: |
    вацлав (сила 3 броня 3) против юрген (сила 3 броня 4) оба люди
    пишу с остановки сорян

    р1
    вацлав атк 12+1=13 защ 9+1=10
    юрген атк 5+1=6 защ 4+3=7
    юргену легкая

    р2
    вацлав атк 7+1=8 защ 3+1=4
    юрген атк 11+1=12 защ 14+3=18
    вацлаву легкая

    всё автобус, вечером докинем
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вацлав: {light: 1, medium: 0, heavy: 0}, Юрген: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Юрген]]}

limping-but-full-bonus:
  about: The medium-wound penalty is left off both rolls.
  paste: |
    Участники:
    1) Ансельм, человек, 28 лет, Сила +3, Экипировка +1
    2) Конрад, человек, 41 год, Сила +1, Экипировка +3

    Ход 1.
    Ансельм. Нападение: 14+3=17. Оборона: 10+1=11.
    Конрад. Нападение: 8+1=9. Оборона: 5+3=8.
    Результат: у Конрада среднее ранение (бедро).

    Ход 2.
    Ансельм. Нападение: 5+3=8. Оборона: 13+1=14.
    Конрад. Нападение: 7+1=8. Оборона: 12+3=15.
    Результат: без повреждений.

    Прошу уважаемую администрацию проверить, я в этой системе первую неделю.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 0, medium: 1, heavy: 0}, Ансельм: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Конрад]]}

twenty-three-on-a-d20-5:
  about: A typed face that the die does not have.
  paste: |
    Иво (человек, сила 3, экипировка 3) vs Сигурд (человек, сила 3, экипировка 4)
    кидали в боте, переношу руками

    Раунд 1
    Иво атака d20: 6, +1, итого 7
    Иво защита d20: 14, +1, итого 15
    Сигурд атака d20: 11, +1, итого 12
    Сигурд защита d20: 9, +3, итого 12

    Раунд 2
    Иво атака d20: 3, +1, итого 4
    Иво защита d20: 23, +1, итого 24
    Сигурд атака d20: 8, +1, итого 9
    Сигурд защита d20: 12, +3, итого 15
  status: errors
  fights:
  - {system: knights, errors: [[impossible-roll, 2, Иво]]}

elf-claims-home-bonus-2:
  about: An elf abroad uses the home bonus on her attack.
  paste: |
    Ниэрель
    Раса: эльф (на чужбине)
    Сила: 3
    Экипировка: 2

    Дункан
    Раса: человек
    Сила: 3
    Экипировка: 3

    Раунд 1
    Ниэрель скользит вбок и колет саблей. Атака: 5+4=9. Защита: 15+0=15.
    Дункан просто рубит. Атака: 12+1=13. Защита: 11+1=12.
    Обошлось без крови.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ниэрель: {light: 0, medium: 0, heavy: 0}, Дункан: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Ниэрель]]}

whatsapp-minus-slip:
  about: A chat log where subtracting a penalty goes wrong.
  paste: |
    12.04.2023, 22:10 - Бертольд: Бертольд (человек, сила 3, экипировка 3) против Янека (человек, сила 2, экипировка 2)
    12.04.2023, 22:11 - Бертольд: атака 11+1=12, защита 13+1=14
    12.04.2023, 22:13 - Янек: атака 12-3=9, защита 7-2=5
    12.04.2023, 22:13 - Янек: ай
    12.04.2023, 22:14 - Бертольд: <Без медиафайлов>
    12.04.2023, 22:16 - Бертольд: атака 4+1=5, защита 16+1=17
    12.04.2023, 22:18 - Янек: атака 15-3=13, защита 10-2=8
    12.04.2023, 22:19 - Бертольд: завтра на форум перенесу
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Янек: {light: 1, medium: 0, heavy: 0}, Бертольд: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Янек]]}

dwarf-sum-overshoots:
  about: A dwarf at home adds his attack wrongly without changing the wound.
  paste: |
    Штольня номер девять. Балин (гном, у себя на родине, сила 4, экипировка 4) против Ренье (человек, сила 3, экипировка 3).

    Раунд 1.
    Балин обрушивает кирку (атака 10+6=17) и подставляет наплечник (защита 7+6=13).
    Ренье делает выпад (атака 9+1=10) и пригибается (защита 6+1=7).
    Ренье получает рану средней тяжести.

    Раунд 2.
    Балин бьёт с разворота (атака 2+6=8) и стоит как скала (защита 12+6=18).
    Ренье колет вслепую (атака 15-4=11) и жмётся к стене (защита 13-4=9).
    Без последствий.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Балин: {light: 0, medium: 0, heavy: 0}, Ренье: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 1, Балин]]}

penalty-taken-too-soon:
  about: A light wound is charged as if it were medium.
  paste: |
    Зигмунд (человек, сила 3, экипировка 3) против Филиппа (человек, сила 4, экипировка 4)

    1-й раунд
    Зигмунд: Атака = 12+1 = 13, Защита = 14+1 = 15
    Филипп: Атака = 7+3 = 10, Защита = 3+3 = 6
    Филиппу лёгкое ранение

    2-й раунд
    Зигмунд: Атака = 8+1 = 9, Защита = 16+1 = 17
    Филипп: Атака = 9+3-5 = 7, Защита = 13+3-5 = 11
    никто не попал
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Филипп: {light: 1, medium: 0, heavy: 0}, Зигмунд: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Филипп]]}

salt-road-ambush:
  about: A medium wound's penalty is forgotten on both rolls of round 2.
  paste: |
    Засада на Соляном тракте
    Гервин / человек / сила 3 / броня 4
    Мабель / человек / сила 4 / броня 2

    ход 1
    Гервин - атк 15+1=16, защ 10+3=13
    Мабель - атк 4+3=7, защ 9-2=7
    у Мабель средняя рана (бедро)

    ход 2
    Гервин - атк 3+1=4, защ 16+3=19
    Мабель - атк 11+3=14, защ 13-2=11
    никто не попал

    продолжим завтра, у меня смена с восьми
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гервин: {light: 0, medium: 0, heavy: 0}, Мабель: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Мабель]]}

twenty-three-on-d20-6:
  about: A face of 23 on a d20 in a defence that decides nothing.
  paste: |
    освальд (человек сила 3 экип 3) х перрин (человек сила 3 экип 2)
    р1
    освальд ат 11+1=12 защ 13+1=14
    перрин ат 6+1=7 защ 5-2=3
    перрину легкая
    р2
    освальд ат 4+1=5 защ 23+1=24
    перрин ат 8+1=9 защ 14-2=12
    пусто
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Освальд: {light: 0, medium: 0, heavy: 0}, Перрин: {light: 1, medium: 0, heavy: 0}}, errors: [[impossible-roll, 2, Освальд]]}

troll-keeps-home-bonus-2:
  about: A troll away from home adds his home bonus to both rolls.
  paste: |
    Южное побережье, до гор месяц пути.
    Урзаг (тролль, не дома, сила 3, экипировка 2) против Леона (человек, сила 4, экипировка 4)

    РАУНД 1
    УРЗАГ ЛУПИТ ДУБИНОЙ, АТАКА 8+6=14
    УРЗАГ ЗАЩИТА 15+3=18
    Леон, атака 4+3=7
    Леон, защита 3+3=6
    Леон получает лёгкое ранение.

    (извините за капс, он у меня так разговаривает)
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Урзаг: {light: 0, medium: 0, heavy: 0}, Леон: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Урзаг]]}

armour-stays-four:
  about: After using class 4 armour he keeps +3 on defence.
  paste: |
    Барон Ламберт (человек, сила 3, экипировка 4) принимает вызов леди Изольды (человек, сила 5, экипировка 3).

    Раунд первый.
    Ламберт: бросок атаки 8+1=9, бросок защиты 6+3=9.
    Изольда: бросок атаки 16+5=21, бросок защиты 10+1=11.
    Ламберт применяет доспех: тяжёлое ранение становится лёгким.

    Раунд второй.
    Ламберт: бросок атаки 5+1=6, бросок защиты 15+3=18.
    Изольда: бросок атаки 4+5=9, бросок защиты 12+1=13.
    Никто не ранен. Соперники расходятся перевести дух.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 1, medium: 0, heavy: 0}, Изольда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Ламберт]]}

minus-became-plus:
  about: 9-3 is written as 12, which invents a hit.
  paste: |
    Пип, паж (человек, сила 2, экипировка 2), против конюха Гуннара (человек, сила 3, экипировка 1)

    Раунд 1
    Пип тычет деревянным мечом. Атака 9-3=12. Защита 16-2=14.
    Гуннар машет вилами. Атака 7+1=8. Защита 10-5=5.

    Ой, кажется, нас сейчас обоих выпорют.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пип: {light: 0, medium: 0, heavy: 0}, Гуннар: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Пип]]}
  known: asks

penalty-a-round-early-5:
  about: The -5 is taken in the very round of the wound.
  paste: |
    Манфред (человек; сила — 4; экипировка — 3)
    Кларисса (человек; сила — 3; экипировка — 3)

    Раунд 1
    Манфред: атака 14+3=17, защита 16+1=17
    Кларисса: защита 5+1=6, атака 12+1-5=8 (сразу вычла за рану)
    Кларисса получает среднее ранение.

    Надеюсь, ничего не напутала, математика не моё.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Кларисса: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Кларисса]]}

class-added-as-bonus:
  about: Strength class 4 is added as +4 in both rounds.
  paste: |
    Бруно: человек, класс силы 4, класс экипировки 3
    Этьен: человек, класс силы 3, класс экипировки 3

    Раунд 1
    Бруно атаковал: 9+4=13, защищался: 14+1=15
    Этьен атаковал: 10+1=11, защищался: 3+1=4
    Этьену лёгкое ранение

    Раунд 2
    Бруно атаковал: 2+4=6, защищался: 11+1=12
    Этьен атаковал: 7+1=8, защищался: 16+1=17
    Ничего не произошло, стоим сопим
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бруно: {light: 0, medium: 0, heavy: 0}, Этьен: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Бруно]]}

mill-defence-sum:
  about: A wrong sum in a Defence, typed with dashes.
  paste: |
    У мельницы. Мориц (чел., сила 3, эк. 4) против Жоффре (чел., сила 3, эк. 3).
    Раунд 1.
    Мориц - атака - 11+1=12
    Мориц - защита - 9+3=12
    Жоффре - атака - 8+1=9
    Жоффре - защита - 4+1=5
    Жоффре лёгкая рана.
    Раунд 2.
    Мориц - атака - 3+1=4
    Мориц - защита - 14+3=18
    Жоффре - атака - 12+1=13
    Жоффре - защита - 10+1=11
    Без ран. Дальше после праздников.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мориц: {light: 0, medium: 0, heavy: 0}, Жоффре: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Мориц]]}

dwarf-at-the-port:
  about: A dwarf abroad uses his home bonus on Attack.
  paste: |
    Портовая драка, Юг.
    Двалин: гном, вдали от дома, сила 4, экипировка 4
    Паскаль: человек, сила 3, экипировка 3

    1-й раунд
    Двалин: удар 3+6=9, блок 12+2=14
    Паскаль: удар 11+1=12, блок 10+1=11

    2-й раунд
    Двалин: удар 7+6=13, блок 9+2=11
    Паскаль: удар 5+1=6, блок 16+1=17

    пока оба без единой царапины, зато бочку разбили
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Двалин: {light: 0, medium: 0, heavy: 0}, Паскаль: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Двалин]]}

minus-slip:
  about: A subtraction goes wrong on a squire's Attack.
  paste: |
    Пип (человек, 17 лет, сила 2, экипировка 3) тренируется с Гарольдом (человек, 45 лет, сила 4, экипировка 3)

    раунд 1
    Пип машет мечом, как веслом: атака 9-3=6, защита 7+1=8
    Гарольд, зевая: атака 9+3=12, защита 11+1=12
    у Пипа лёгкое ранение (шишка)

    раунд 2
    Пип обиделся: атака 12-3=10, защита 16+1=17
    Гарольд: атака 10+3=13, защита 14+1=15
    обошлось
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Пип: {light: 1, medium: 0, heavy: 0}, Гарольд: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Пип]]}

penalty-too-soon-4:
  about: A -5 is taken after a mere light wound.
  paste: |
    жослен человек сила 4 экипировка 4
    кнут человек сила 3 экипировка 3

    раунд 1
    жослен атака 4+3=7 защита 3+3=6
    кнут атака 11+1=12 защита 13+1=14
    у жослена легкое

    раунд 2
    жослен атака 7-2=5 защита 17-2=15
    кнут атака 8+1=9 защита 11+1=12
    оба мимо

    пишу из электрички сорян за вид
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жослен: {light: 1, medium: 0, heavy: 0}, Кнут: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Жослен]]}

elf-keeps-home-bonus:
  about: An elf abroad keeps the home bonus on Defence.
  paste: |
    снежный перевал, север
    Таурион (эльф, вдали от родины, сила 4, экипировка 3)
    Гуннар (человек, сила 3, экипировка 4)

    раунд 1)
    Таурион - атака: 11+2=13, защита: 12+4=16
    Гуннар - атака: 8+1=9, защита: 4+3=7
    Гуннару лёгкое, по предплечью

    раунд 2)
    Таурион - атака: 5+2=7, защита: 14+4=18
    Гуннар - атака: 10+1=11, защита: 9+3=12
    тут по нулям

    перед третьим сделаем перерыв, там проверку ещё кидать
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Таурион: {light: 0, medium: 0, heavy: 0}, Гуннар: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Таурион]]}

plain-strength-class-as-bonus:
  paste: |
    глянь, пожалуйста, новички играли
    Бран О'Хара: сила 4 класса, броня 3 класса
    Тётушка Гризельда: сила 3 класса, броня 3 класса
    1) Бран О'Хара — нападение 9 + 4 = 13; оборона 7 + 1 = 8
    Тётушка Гризельда — нападение 7 + 1 = 8; оборона 1 + 1 = 2
    2) Бран О'Хара — нападение 14 + 4 = 18; оборона 4 + 1 = 5
    Тётушка Гризельда — нападение 13 + 1 = 14; оборона 20 + 1 = 21
    3) Бран О'Хара — нападение 13 + 4 = 17; оборона 12 + 1 = 13
    Тётушка Гризельда — нападение 8 + 1 = 9; оборона 7 + 1 = 8
    пока всё, продолжат после праздников
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бран О'Хара: {light: 1, medium: 0, heavy: 0}, Тётушка Гризельда: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 1, Бран О'Хара]]}

retelling-newcomer-asks:
  paste: |
    Здравствуйте, я на форуме вторую неделю, это мой первый бой. Посмотрите, всё ли верно, прежде чем мы пойдём дальше.
    В первом раунде было так.
    Леофрик — атака: кубик 9, минус 3, вышло 6; защита: кубик 12, плюс 1, вышло 13.
    Оттокар — атака: кубик 10, плюс 1, вышло 11; защита: кубик 8, плюс 1, вышло 9.
    Никто не ранен.
    Во втором так.
    Леофрик — атака: кубик 15, минус 3, вышло 13; защита: кубик 7, плюс 1, вышло 8.
    Оттокар — атака: кубик 13, плюс 1, вышло 14; защита: кубик 6, плюс 1, вышло 7.
    Оба получили по лёгкому ранению.
    Третий ещё не кидали.
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леофрик: {light: 1, medium: 0, heavy: 0}, Оттокар: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Леофрик]]}

summary-defence-sum-slip:
  about: A negative bonus is added instead of subtracted in a typed Defence.
  paste: |
    Проверьте пожалуйста, стычка на рынке, Мирко и Kestrel

    Раунд 1
    Мирко: атака 13+1=14, защита 12-2=10
    Kestrel: атака 6+1=7, защита 7+1=8
    Kestrel получает лёгкое.

    Раунд 2
    Мирко: атака 4+1=5, защита 14-2=16
    Kestrel: атака 8+1=9, защита 11+1=12
    Без ранений.

    Пока остановились тут.
  profile: |
    format: 1
    fighters:
      Мирко: {race: human, strength_class: 3, armour_class: 2}
      Kestrel: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мирко: {light: 0, medium: 0, heavy: 0}, Kestrel: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Мирко]]}

summary-second-medium-not-counted:
  about: A summary keeps the penalty at five after a second medium wound.
  paste: |
    Арно де Вильер (человек, сила 4, экип. 4) — Сэм Бочка (человек, сила 3, экип. 3)

    Р1
    Арно де Вильер — А 13+3=16 / З 10+3=13
    Сэм Бочка — А 7+1=8 / З 6+1=7
    Сэму среднее

    Р2
    Арно де Вильер — А 14+3=17 / З 9+3=12
    Сэм Бочка — А 12-4=8 / З 11-4=7
    Сэму ещё одно среднее

    Р3
    Арно де Вильер — А 4+3=7 / З 12+3=15
    Сэм Бочка — А 13-4=9 / З 15-4=11
    оба мимо
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно де Вильер: {light: 0, medium: 0, heavy: 0}, Сэм Бочка: {light: 0, medium: 2, heavy: 0}}, errors: [[wrong-bonus, 3, Сэм Бочка]]}

summary-equipment-added-to-attack:
  about: A fighter adds both Strength and Equipment to his Attack.
  paste: |
    Вацлав (человек, сила 3, экипировка 4) vs Lady_Morgana (человек, сила 4, экипировка 3)

    раунд 1
    Вацлав: атака 5+4=9, защита 12+3=15
    Lady_Morgana: атака 8+3=11, защита 13+1=14
    мимо

    раунд 2
    Вацлав: атака 7+4=11, защита 6+3=9
    Lady_Morgana: атака 10+3=13, защита 15+1=16
    Вацлаву лёгкое

    дальше пока не кидали
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вацлав: {light: 1, medium: 0, heavy: 0}, Lady_Morgana: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Вацлав]]}

bracket-bonus-on-knights-defence:
  about: A knight tacks a self-awarded +6 on to his Defence.
  paste: |
    Готье (человек, сила 4, экипировка 3) против Ренье (человек, сила 3, экипировка 4)
    Раунд 1
    Готье: атака 5+3=8, защита 13+1=14 (+6, потому что очень хочет жить)
    Ренье: атака 7+1=8, защита 10+3=13
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Готье: {light: 0, medium: 0, heavy: 0}, Ренье: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus|bad-sum, 1, Готье]]}
  known: asks

spaced-minus-too-small:
  about: A wounded knight's spaced Attack penalty is 2 where the rules give 4.
  paste: |
    Лотар (человек, сила 3, экипировка 3) vs Сигурд (человек, сила 4, экипировка 5)
    Раунд 1
    Лотар: атака 6+1=7, защита 4+1=5
    Сигурд: атака 13+3=16, защита 7+5=12
    Раунд 2
    Лотар: атака 1d20 - 2 = 7
    Лотар: защита 1d20 - 4 = 13
    Сигурд: атака 5+3=8, защита 10+5=15
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотар: {light: 0, medium: 1, heavy: 0}, Сигурд: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Лотар]]}

void-round-elf-defence-sum:
  about: 'The elf fails her check in round 3, and her void Defence 8 + 3 is written as 13.'
  paste: |
    Эдмунд (человек, сила 3, экипировка 3) vs Ариэль (эльф, на чужбине, сила 3, экипировка 3)
    Раунд 1
    Эдмунд: атака 7+1=8, защита 12+1=13
    Ариэль: атака 9+0=9, защита 10+3=13
    Раунд 2
    Эдмунд: атака 3+1=4, защита 15+1=16
    Ариэль: атака 11+0=11, защита 6+3=9
    Раунд 3
    Ариэль: неустойчивость 16 и 5
    Эдмунд: атака 8+1=9, защита 4+1=5
    Ариэль: атака 14+0=14, защита 8+3=13
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[bad-sum, 3, Ариэль]]}

void-round-dwarf-attack-and-play-on:
  about: 'A slowed dwarf miswrites his void Attack, takes a light wound, and the fight goes on.'
  paste: |
    Балин (гном, в чужих краях, сила 4, экипировка 4) против Жерара (человек, сила 4, экипировка 3)
    1 раунд
    Балин: атака 3+5=8, защита 11+2=13
    Жерар: атака 6+3=9, защита 13+1=14
    2 раунд
    Балин: атака 9+5=14, защита 8+2=10
    Жерар: атака 2+3=5, защита 17+1=18
    3 раунд
    Балин: медлительность 14 и 6 (провал), атака 12+5=19, защита 7+2=9
    Жерар: атака 10+3=13, защита 5+1=6
    4 раунд
    Балин: атака 4+5=9, защита 15+2=17
    Жерар: атака 7+3=10, защита 9+1=10
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[bad-sum, 3, Балин]]}

void-round-harpy-minus-added:
  about: A harpy who lost her footing writes 13 - 1 as 14 in the void round.
  paste: |
    Келено против Мартина
    Раунд 1. Келено: атака 10 - 1 = 9, защита 9 + 2 = 11. Мартин: атака 5 + 1 = 6, защита 14 + 1 = 15.
    Раунд 2. Келено: атака 6 - 1 = 5, защита 16 + 2 = 18. Мартин: атака 12 + 1 = 13, защита 8 + 1 = 9.
    Раунд 3. Келено: неустойчивость 11 и 2, атака 13 - 1 = 14, защита 5 + 2 = 7. Мартин: атака 4 + 1 = 5, защита 10 + 1 = 11.
  profile: |
    format: 1
    fighters:
      Келено: {race: harpy, home: false, strength_class: 3, armour_class: 3}
      Мартин: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[bad-sum, 3, Келено]]}

void-round-troll-in-stone:
  about: 'The troll fails in round 3, and his Attack in the void round 4 does not add up.'
  paste: |
    Хрум (тролль, в чужих краях, сила 4, экипировка 3) против Изабо (человек, сила 3, экипировка 4)
    Раунд 1
    Хрум: атака 2+6=8, защита 12-1=11
    Изабо: атака 6+1=7, защита 11+3=14
    Раунд 2
    Хрум: атака 7+6=13, защита 10-1=9
    Изабо: атака 3+1=4, защита 14+3=17
    Раунд 3
    Хрум: окаменелость 17 и 8, атака 4+6=10, защита 13-1=12
    Изабо: атака 8+1=9, защита 9+3=12
    Раунд 4
    Хрум: атака 9+6=17, защита 6-1=5
    Изабо: атака 5+1=6, защита 16+3=19
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[bad-sum, 4, Хрум]]}

void-round-dwarf-falls-with-bad-sum:
  about: 'A slowed dwarf is felled, and the Defence that he posted for nothing is missummed.'
  paste: |
    Рейнар (человек, сила 4, экипировка 3) vs Торда (гном, не дома, сила 3, экипировка 4)
    Рейнар: атака 5+3=8, защита 14+1=15
    Торда: атака 8+3=11, защита 12+2=14
    Рейнар: атака 9+3=12, защита 7+1=8
    Торда: атака 1+3=4, защита 15+2=17
    Торда: медлительность 12 и 4
    Торда: атака 10+3=13, защита 18+2=22
    Рейнар: атака 17+3=20, защита 6+1=7
    Торда тяжело ранена, победа Рейнара.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Рейнар], errors: [[bad-sum, 3, Торда]]}

total-first-defence-in-round-two:
  about: A Defence of 18 is made of 13 and 3 in round 2.
  paste: |
    Амори (человек, сила 3, экипировка 4) vs Гудрун (человек, сила 4, экипировка 3)
    Раунд 1
    Амори атакует на 8 (на кости 7, модификатор +1), закрывается щитом на 13 (на кости 10, модификатор +3).
    Гудрун атакует на 8 (на кости 5, модификатор +3), защищается на 15 (на кости 14, модификатор +1).
    Раунд 2
    Амори атакует на 5 (на кости 4, модификатор +1), закрывается щитом на 18 (на кости 13, модификатор +3).
    Гудрун атакует на 9 (на кости 6, модификатор +3), защищается на 10 (на кости 9, модификатор +1).
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[bad-sum, 2, Амори]]}

total-first-second-knights-blow:
  about: 'The second knight''s Attack of 10 is made of 8 and 5, which is really a light wound.'
  paste: |
    Северин (человек, сила 3, экипировка 3) против Годфри (человек, сила 5, экипировка 3)
    Северин: атака выходит 7 — это 6 на d20 и +1, защита выходит 6 — это 5 на d20 и +1
    Годфри: атака выходит 10 — это 8 на d20 и +5, защита выходит 12 — это 11 на d20 и +1
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[bad-sum, 1, Годфри]]}

class-five-armour-spent-bonus-kept:
  about: Class 5 armour cancels a wound but its owner still defends at +5.
  paste: |
    Леофрик (человек, сила 3, экипировка 5) против Хагена (человек, сила 5, экипировка 3)

    Раунд 1
    Леофрик: атака 6+1=7 | защита 3+5=8
    Хаген: атака 16+5=21 | защита 10+1=11
    Леофрик: принимаю удар на латы, трачу свойство брони

    Раунд 2
    Леофрик: атака 9+1=10 | защита 12+5=17
    Хаген: атака 4+5=9 | защита 8+1=9
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-bonus, 2, Леофрик]]}

class-three-armour-spent-bonus-kept:
  about: 'Class 3 armour softens a medium wound, and the defence should then be -2.'
  paste: |
    Эльвира vs Раймунд
    1) Эльвира: атк 13+3=16, защ 14+1=15
    Раймунд: атк 7+1=8, защ 6+1=7
    Раймунд: (активирую доспех, среднее снижается до лёгкого)
    2) Эльвира: атк 9+3=12, защ 10+1=11
    Раймунд: атк 5+1=6, защ 14+1=15
  profile: |
    format: 1
    fighters:
      Эльвира: {race: human, strength_class: 4, armour_class: 3}
      Раймунд: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-bonus, 2, Раймунд]]}

armour-class-drop-forgotten-twice:
  about: 'After class 4 armour is spent in round two, the old bonus is used in two rounds.'
  paste: |
    Танкред (человек, сила 4, экипировка 4) — Боэмунд (человек, сила 4, экипировка 3)
    Ход 1
    Танкред: атака 2+3=5, защита 13+3=16
    Боэмунд: атака 6+3=9, защита 9+1=10
    Ход 2
    Танкред: атака 7+3=10, защита 5+3=8
    Боэмунд: атака 15+3=18, защита 12+1=13
    Танкред: офф: задействую доспех
    Ход 3
    Танкред: атака 4+3=7, защита 16+3=19
    Боэмунд: атака 5+3=8, защита 7+1=8
    Ход 4
    Танкред: атака 6+3=9, защита 11+3=14
    Боэмунд: атака 3+3=6, защита 15+1=16
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-bonus, 3, Танкред]]}

sheetless-penalty-never-applied:
  about: 'With no sheets, a medium wound leaves both bonuses unchanged.'
  paste: |
    Эрик против Мортимера
    1) Эрик: атк 5+1=6, защ 3+3=6
    Мортимер: атк 11+5=16, защ 13+1=14
    2) Эрик: атк 8+1=9, защ 14+3=17
    Мортимер: атк 4+5=9, защ 10+1=11
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-bonus, 2, Эрик]]}

sheetless-penalty-only-on-attack:
  about: 'With no sheets, the wound''s penalty is put on the attack but not on the defence.'
  paste: |
    Раунд 1
    Бланка: атака 6+3=9; защита 12+1=13
    Готье: атака 7+1=8; защита 11+1=12

    Раунд 2
    Бланка: атака 15+3=18; защита 9+1=10
    Готье: атака 3+1=4; защита 8+1=9
    Готье ранен, среднее

    Раунд 3
    Бланка: атака 5+3=8; защита 14+1=15
    Готье: атака 13-4=9; защита 10+1=11
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-bonus, 3, Готье]]}

sheetless-penalty-too-small:
  about: 'With no sheets, a medium wound is charged as 3 rather than 5.'
  paste: |
    Схватка в трактире, Йорген vs Пьер

    1 ход
    Йорген — нападение 4+3=7, оборона 13+3=16
    Пьер — нападение 9+3=12, оборона 10+1=11
    2 ход
    Йорген — нападение 6+3=9, оборона 5+3=8
    Пьер — нападение 14+3=17, оборона 12+1=13
    3 ход
    Йорген — нападение 8+0=8, оборона 16+0=16
    Пьер — нападение 2+3=5, оборона 9+1=10
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-bonus, 3, Йорген]]}

bad-defence-sum-total-first:
  about: A defence total written before its parts is one too high.
  paste: |
    Эврар (человек, сила 4, экипировка 4) vs Нильс (человек, сила 3, экипировка 2)
    Раунд 1
    Эврар: защита 14 (11+3), атака 12 (9+3)
    Нильс: защита 7 (9-2), атака 4 (3+1)
    Раунд 2
    Эврар: защита 12 (8+3), атака 5 (2+3)
    Нильс: защита 13 (15-2), атака 6 (5+1)
    Раунд 3
    Эврар: защита 13 (10+3), атака 19 (16+3)
    Нильс: защита 13 (15-2), атака 4 (3+1)
    Эврар побеждает.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Эврар], errors: [[bad-sum, 2, Эврар]]}

armour-refused-but-used:
  about: A knight declines armour and then rolls as though it had been spent.
  paste: |
    Фабьен (человек, сила 4, экипировка 4) vs Удо (человек, сила 4, экипировка 2)
    Раунд 1
    Фабьен: атака 4+3=7, защита 3+3=6
    Удо: атака 13+3=16, защита 14-2=12
    Фабьен броню не использует.
    Раунд 2
    Фабьен: атака 5+3=8, защита 15+1=16
    Удо: атака 2+3=5, защита 16-2=14
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], errors: [[wrong-bonus, 2, Фабьен]]}
  known: wrong
