# These threads are invented and their results model-labelled.

plain-codes-to-four-points:
  about: Confirmed plain codes and an agreed target of four, so round 5 is still due.
  paste: |
    Бой Пескарь vs Лозинка. Договорились играть до четырёх очков.

    Пескарь: начну [dice=13552-1:10:3:]
    Лозинка: [dice=7744-1:10:2:]
    Пескарь: [dice=3872-1:10:3:]
    Лозинка: [dice=15488-1:10:2:] о, неплохо
    Пескарь: [dice=17424-1:10:3:]
    Лозинка: [dice=9680-1:10:2:]
    Пескарь: [dice=11616-1:10:3:]
    Лозинка: [dice=5808-1:10:2:] ещё не конец!
    Пескарь: последний, надеюсь [dice=15488-1:10:3:]
    Лозинка: [dice=13552-1:10:2:]

    Пескарь выиграл бой.
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Пескарь: {rank: warrior}
      Лозинка: {rank: senior_apprentice}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Пескарь], counters: {Пескарь: {points: 4}, Лозинка: {points: 1}}}

two-field-codes-confirmed:
  about: Two-field codes with the scheme confirmed.
  paste: |
    Бой Вьюнок vs Галка, оба оруженосцы
    Раунд 1
    Вьюнок [dice=13552-1:10] +1
    Галка [dice=3872-1:10] +1
    Раунд 2
    Вьюнок [dice=1936-1:10] +1
    Галка [dice=7744-1:10] +1
    Раунд 3
    Вьюнок [dice=5808-1:10] +1
    Галка [dice=1936-1:10] +1
    Раунд 4
    Вьюнок [dice=17424-1:10] +1
    Галка [dice=3872-1:10] +1
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Вьюнок], counters: {Вьюнок: {points: 3}, Галка: {points: 1}}, status: ok}

two-field-codes-unconfirmed:
  about: Two-field codes with no profile to name the scheme.
  paste: |
    Бой Лещина vs Туча
    Лещина: [dice=13552-1:10] +3
    Туча: [dice=7744-1:10] +3
    Лещина: ещё [dice=3872-1:10] +3
    Туча: [dice=17424-1:10] +3 так-то лучше
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лещина: {points: 1}, Туча: {points: 1}}, also: [code-assumed]}

disarmed-sample-code:
  about: A disarmed sample precedes real codes with signed bonuses.
  paste: |
    Бой Листопад vs Вербочка
    Листопад: нажми кнопку под ответом, появится что-то вроде [*dice=5808-1:10:3:]. Вот мой:
    [dice=11616-1:10:+3:первый раунд]
    Вербочка: поняла! [dice=17424-1:10:+1:]
    Листопад: [dice=15488-1:10:+3:второй раунд]
    Вербочка: [dice=3872-1:10:+1:]
    Листопад: [dice=7744-1:10:+3:]
    Вербочка: [dice=9680-1:10:+1:] ой, почти
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Листопад: {rank: warrior}
      Вербочка: {rank: apprentice}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Листопад: {points: 2}, Вербочка: {points: 1}}}

old-glued-codes-3:
  about: Old glued codes show their faces as they are.
  paste: |
    Подснежник: [dice=15488-110] +3 = 11
    Сажа: [dice=5808-110] +3 = 6
    Подснежник: [dice=11616-110] +3 = 9
    Сажа: [dice=9680-110] +3 = 8
  profile: |
    format: 1
    system: clans
    fighters: {Подснежник: {rank: warrior}, Сажа: {rank: warrior}}
  status: ok
  fights:
  - {system: clans, status: ok, finished: false, winners: [], counters: {Подснежник: {points: 2}, Сажа: {points: 0}}}

codes-scheme-unknown-4:
  about: Codes with no confirmed scheme.
  paste: |
    Клёст (воитель) против Брусники (воительница)
    Клёст: прыгаю с пня! [dice=15488-1:10:3:прыжок]
    Брусника: уворачиваюсь как могу [dice=5808-1:10:3:]
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Клёст: {points: 1}, Брусника: {points: 0}}, also: [code-assumed]}

plain-codes-sweep:
  about: Confirmed codes over three rounds.
  paste: |
    Ракита: [dice=13552-1:10:3:цап]
    Филин: [dice=3872-1:10:4:]
    Ракита: [dice=17424-1:10:3:ещё цап]
    Филин: [dice=9680-1:10:4:да что ж такое]
    Ракита: [dice=11616-1:10:3:]
    Филин: [dice=1936-1:10:4:] всё, признаю победу Ракиты
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ракита: {rank: warrior}
      Филин: {rank: deputy}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ракита], counters: {Ракита: {points: 3}, Филин: {points: 0}}}

code-rolled-on-a-d6:
  about: Plain codes; one roll is made on a d6.
  paste: |
    Бой Ворон vs Кувшинка

    Ворон: начали [dice=15488-1:10:3:]
    Кувшинка: [dice=7744-1:10:3:] эх
    Ворон: [dice=5808-1:10:3:]
    Кувшинка: [dice=9680-1:6:3:] кнопка на планшете такая мелкая, еле попала
    Ворон: [dice=13552-1:10:3:]
    Кувшинка: [dice=3872-1:10:3:]
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 2, Кувшинка]]}

codes-page-plain:
  about: Source of literary posts with d10 codes, confirmed as plain.
  paste: |
    Бой Медвяница vs Сыч

    Медвяница пишет:
    [i]Липы цвели так, что кружилась голова.[/i] В такой день грех драться, но он наступил на её котовник.
    [dice=13552-1:10:3:раунд 1]

    Сыч пишет:
    [b]— Это сорняк,[/b] — сказал он, и это были его последние спокойные слова.
    [dice=3872-1:10:4:раунд 1]

    Медвяница пишет:
    Сорняк! Она носила к нему воду во мху, с самого ручья!
    [dice=17424-1:10:3:раунд 2]

    Сыч пишет:
    Пятьдесят пять лун безупречной службы, и вот он удирает вокруг липы.
    [dice=9680-1:10:4:раунд 2]

    Медвяница пишет:
    На третьем круге она догадалась побежать навстречу.
    [dice=11616-1:10:3:раунд 3]

    Сыч пишет:
    [b]— Посажу новый,[/b] — прохрипел он из-под неё.
    [dice=5808-1:10:4:раунд 3]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Медвяница: {rank: warrior}
      Сыч: {rank: senior_warrior, moons: 55}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Медвяница], counters: {Медвяница: {points: 3}, Сыч: {points: 0}}}

codes-no-profile-scheme:
  about: Raw codes with no confirmed scheme.
  paste: |
    Бой Брусника vs Хвощ, оба воители
    Брусника: [dice=13552-1:10:3:первый]
    Хвощ: [dice=5808-1:10:3:] а почему у меня циферки вместо кубика
    Брусника: это ты из редактирования смотришь [dice=3872-1:10:3:второй]
    Хвощ: аа [dice=17424-1:10:3:]
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Брусника: {points: 1}, Хвощ: {points: 1}}, also: [code-assumed]}

glued-old-codes:
  about: Old glued codes with bonuses beside them.
  paste: |
    Из архива 2012 года. Валежник (старший воитель) против Тростинки (воительница)
    Раунд 1
    Валежник: [dice=13552-110] +4
    Тростинка: [dice=17424-110] +3
    Раунд 2
    Валежник: [dice=11616-110] +4
    Тростинка: [dice=5808-110] +3
    Раунд 3
    Валежник: [dice=15488-110] +4
    Тростинка: [dice=3872-110] +3
    Раунд 4
    Валежник: [dice=13552-110] +4
    Тростинка: [dice=9680-110] +3
    Победил Валежник.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Валежник], counters: {Валежник: {points: 3}, Тростинка: {points: 1}}}

named-codes-pair:
  about: Four-field codes with the roller named before each; a joint attack.
  paste: |
    [b]Сосна[/b] (воительница) и [b]Клёст[/b] (оруженосец) против [b]Бобра[/b]
    Раунд 1
    Сосна: [dice=5808-1:10:4:Сосна]
    Клёст: [dice=13552-1:10:2:Клёст]
    Бобр: [dice=17424-1:10:4:Бобр]
    Раунд 2
    Сосна: [dice=17424-1:10:4:Сосна]
    Клёст: [dice=17424-1:10:2:Клёст]
    Бобр: [dice=15488-1:10:4:Бобр]
    Раунд 3
    Сосна: [dice=5808-1:10:4:Сосна]
    Клёст: [dice=1936-1:10:2:Клёст]
    Бобр: [dice=9680-1:10:4:Бобр]
    Раунд 4
    Сосна: [dice=1936-1:10:4:Сосна]
    Клёст: [dice=9680-1:10:2:Клёст]
    Бобр: [dice=11616-1:10:4:Бобр]
    Бобр победил, позорище :D
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Бобр], counters: {Сосна: {points: 1}, Клёст: {points: 1}, Бобр: {points: 3}}}

glued-codes-old-forum:
  about: Old glued codes with the bonus typed beside them.
  paste: |
    Можжевельник (+4) против Тростинки (+2)

    Раунд 1
    Можжевельник: [dice=11616-110] +4
    Тростинка: [dice=9680-110] +2

    Раунд 2
    Можжевельник: [dice=15488-110] +4
    Тростинка: [dice=17424-110] +2

    Раунд 3
    Можжевельник: [dice=5808-110] +4
    Тростинка: [dice=3872-110] +2

    Можжевельник одержал верх. Перенесено из архива за 2011 год.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Можжевельник], counters: {Можжевельник: {points: 3}, Тростинка: {points: 0}}}

two-dice-by-mistake:
  about: A code shows two d10 where one is due.
  paste: |
    Бой: Белянка (+3) против Мухомора (+3)

    Белянка: начинаю, чур не царапать нос [dice=13552-1:10:3:раунд 1]
    Мухомор: ничего не обещаю [dice=7744-11616-2:10:3:раунд 1]
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 1, Мухомор]]}

codes-without-scheme:
  about: Clans codes with no profile.
  paste: |
    Бой Подпалина vs Ухарь

    Подпалина: шипит и бьёт лапой [dice=15488-1:10:3:]
    Ухарь: уворачивается как может [dice=5808-1:10:4:]
    Подпалина: [dice=7744-1:10:3:]
    Ухарь: а теперь моя очередь [dice=17424-1:10:4:]
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Подпалина: {points: 1}, Ухарь: {points: 1}}, also: [code-assumed]}

glued-old-codes-2:
  about: Old glued codes with the bonus beside them.
  paste: |
    Бой Клевер (+3) vs Головешка (+2)

    Клевер: [dice=13552-110] +3
    Головешка: [dice=7744-110] +2
    Клевер: [dice=9680-110] +3
    Головешка: [dice=17424-110] +2 ага, съел?
    Клевер: [dice=15488-110] +3
    Головешка: [dice=3872-110] +2
    Клевер: [dice=11616-110] +3
    Головешка: [dice=9680-110] +2
    Клевер победил
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Клевер], counters: {Клевер: {points: 3}, Головешка: {points: 1}}}

codes-kittypet-fence:
  about: Plain codes for a clan fight, with smileys and a question to the opponent.
  paste: |
    Пижма: слезай с забора, пухлый :mad: [dice=13552-1:10:3:]
    Марсик: это мой забор [dice=9680-1:10:1:]
    Пижма: [dice=7744-1:10:3:] тебя чем кормят вообще?
    Марсик: паштетом :love: [dice=3872-1:10:1:]
    Пижма: [dice=17424-1:10:3:]
    Марсик: [dice=15488-1:10:1:] всё, ты победила, я домой
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Пижма: {rank: warrior}
      Марсик: {strength: 1}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Пижма], counters: {Пижма: {points: 3}, Марсик: {points: 0}}}

unconfirmed-codes-chat:
  about: Colon codes with no profile to confirm their scheme.
  paste: |
    Багульник: У меня вместо кубика какие-то цифры, это нормально? [dice=15488-1:10:3:нападаю]
    Синица: нормально, после отправки превратятся. [dice=5808-1:10:3:отбиваюсь]
    Багульник: Не превратились, но я тебе верю. [dice=11616-1:10:3:нападаю]
    Синица: [dice=13552-1:10:3:отбиваюсь] обнови страницу
  status: unsure
  fights:
  - {system: clans, also: [code-assumed]}

codes-no-profile:
  about: Codes whose scheme no profile confirms.
  paste: |
    Бой Ветролов vs Брусника
    скопировал из режима редактирования, так быстрее

    Ветролов: [dice=13552-1:10:3:прыжок]
    Брусника: [dice=7744-1:10:2:уворот]
    Ветролов: [dice=3872-1:10:3:подсечка]
    Брусника: [dice=17424-1:10:2:кусь за ухо]
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ветролов: {points: 1}, Брусника: {points: 1}}, also: [code-assumed]}

codes-in-a-cat-fight:
  about: Confirmed plain codes with a crit re-roll and a helper's explanation.
  paste: |
    Тростник (воитель) против Веснянки (старший оруженосец)
    Раунд 1
    Тростник: [dice=13552-1:10:3:прыжок]
    Веснянка: [dice=7744-1:10:2:кувырок]
    Раунд 2
    Тростник: [dice=19360-1:10:3:] ого! переброс [dice=3872-1:10:0:крит]
    Веснянка: [dice=17424-1:10:2:]
    Многоликий: Сила при крите прибавляется один раз, Тростник всё сделал правильно. Он ведёт 2:0.
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Тростник: {points: 2}, Веснянка: {points: 0}}}

source-unconfirmed-adder:
  about: Four-field codes and no profile, a game master's adder.
  paste: |
    [b]Чабрец (воитель) против Гадюки[/b]

    Чабрец: камень тёплый, а под камнем сюрприз [dice=15488-1:10:3:]
    Многоликий: [i]Шшш.[/i] [dice=5808-1:10:3:Гадюка]
    Чабрец: [dice=3872-1:10:3:] только не в нос
    Многоликий: [dice=13552-1:10:3:Гадюка]
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чабрец: {points: 1}, Гадюка: {points: 1}}, also: [code-assumed]}

source-hawk-trio:
  about: BBCode posts with masks and codes, three against a hawk.
  paste: |
    [b]Пух (оруженосец), Каштан (воитель) и Вьюга (глашатая) против Ястреба[/b]
    [hr]
    [b]Раунд 1[/b]
    Пух: [dice=7744-1:10:3:] мамочки
    Каштан: [dice=13552-1:10:5:прыжок на крыло]
    Вьюга: [dice=5808-1:10:6:]
    Многоликий: [nick]Ястреб[/nick][sign]кружу[/sign][dice=11616-1:10:4:]
    [hr]
    [b]Раунд 2[/b]
    Пух: [dice=17424-1:10:3:]
    Каштан: [dice=1936-1:10:5:] [s]я споткнулся[/s] это манёвр
    Вьюга: [dice=7744-1:10:6:]
    Многоликий: [nick]Ястреб[/nick][sign]кружу[/sign][dice=13552-1:10:4:]
    [hr]
    [i]Коты ведут 2:0.[/i]
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пух: {points: 2}, Каштан: {points: 2}, Вьюга: {points: 2}, Ястреб: {points: 0}}}
  known: wrong

source-big-die-cat:
  about: BBCode codes; a cat rolls a d20 in the second round.
  paste: |
    [size=14]Бой Шишка vs Бурелом[/size]
    Шишка (старший оруженосец), Бурелом (воитель)

    Шишка: [dice=11616-1:10:2:раунд 1]
    Бурелом: [dice=15488-1:10:3:раунд 1] не зевай
    Шишка: [dice=32912-1:20:2:раунд 2] ОГО
    Бурелом: [dice=7744-1:10:3:раунд 2]
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 2, Шишка]]}

glued-codes-cats:
  about: Old glued d10 codes with the Strength added by hand.
  paste: |
    [b]Лунь[/b] (воитель) vs [b]Крот[/b] (старший оруженосец)
    перенесено со старого форума, 2012 год

    Лунь: [dice=13552-110] +3 = 10
    Крот: [dice=9680-110] +2 = 7

    Лунь: [dice=7744-110] +3 = 7
    Крот: [dice=3872-110] +2 = 4

    Лунь: [dice=17424-110] +3 = 12
    Крот: [dice=17424-110] +2 = 11

    [u]Лунь выигрывает бой.[/u]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Лунь], counters: {Лунь: {points: 3}, Крот: {points: 0}}}

source-award-forgotten:
  about: BBCode with sheets in a spoiler; the award's +1 is left out.
  paste: |
    [spoiler="кто дерётся"]Златоцвет — воительница, 35 лун, награда «Великий воин»
    Угрюм — старший воитель, 70 лун[/spoiler]
    Златоцвет: [dice=11616-1:10:3:первый]
    Угрюм: [dice=11616-1:10:4:первый] [img]/uploads/smug.gif[/img]
    Златоцвет: [quote=Угрюм][dice=11616-1:10:4:первый][/quote] не ухмыляйся [dice=17424-1:10:3:второй]
    Угрюм: [dice=3872-1:10:4:второй]
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Златоцвет: {points: 1}, Угрюм: {points: 0}}, errors: [[wrong-bonus, 1, Златоцвет]]}

source-rats-mask:
  about: BBCode with a mask for a group of rats and a crit in two codes.
  paste: |
    [b]Бузина (предводительница) против Крыс (группа)[/b]

    Бузина:
    [indent]Свалка шевелилась вся целиком.
    [dice=9680-1:10:5:]

    Многоликий:
    [nick]Крысы[/nick][status]нас много[/status][icon]/img/rats.jpg[/icon]
    [dice=15488-1:10:6:]

    Бузина:
    [dice=19360-1:10:5:] [b]крит![/b] [dice=5808-1:10:0:доброс]
    Итого 18.

    Многоликий:
    [nick]Крысы[/nick][status]нас чуть меньше[/status]
    [dice=17424-1:10:6:]
    [size=10]По очку у каждой стороны.[/size]
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Бузина: {points: 1}, Крысы: {points: 1}}}

plain-codes-by-the-dam:
  about: Four-field codes with a profile that confirms them.
  paste: |
    [b]Плотвичка против Ольшаника[/b], у запруды

    Плотвичка: [dice=13552-1:10:3:прыжок с коряги]
    Ольшаник: [dice=7744-1:10:4:встречаю]
    Плотвичка: [dice=3872-1:10:3:подсечка] ой фу
    Ольшаник: [dice=17424-1:10:4:прижимаю к земле]
    Плотвичка: [dice=17424-1:10:3:выворачиваюсь]
    Ольшаник: [dice=3872-1:10:4:держу]
    Плотвичка: [dice=11616-1:10:3:ну пожалуйста]
    Ольшаник: [dice=5808-1:10:4:]
    Ольшаник: старею. спасибо за игру!
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Плотвичка: {rank: warrior}
      Ольшаник: {rank: senior_warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Плотвичка], counters: {Плотвичка: {points: 3}, Ольшаник: {points: 1}}}

glued-codes-old-forum-2:
  about: Old glued codes, with the sums typed beside them.
  paste: |
    Перенесено со старого форума, 2012 год.
    Серолапый (воитель, +3) против Уголька (воитель, +3)

    Серолапый: [dice=11616-110] +3 = 9
    Уголёк: [dice=7744-110] +3 = 7

    Серолапый: [dice=5808-110] +3 = 6
    Уголёк: [dice=17424-110] +3 = 12

    Серолапый: [dice=15488-110] +3 = 11
    Уголёк: [dice=3872-110] +3 = 5

    Серолапый: [dice=13552-110] +3 = 10
    Уголёк: [dice=9680-110] +3 = 8

    Серолапый побеждает *танцует*
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Серолапый], counters: {Серолапый: {points: 3}, Уголёк: {points: 1}}}

glued-codes-spar:
  about: Old glued codes in a clans spar with a right remark.
  paste: |
    Бой Лютик (+2) vs Головня (+2)
    Лютик: [dice=13552-110]
    Головня: [dice=5808-110]
    Головня: первый раунд твой
    Лютик: [dice=3872-110]
    Головня: [dice=17424-110]
    Головня: а вот и отыгрался, 1:1
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лютик: {points: 1}, Головня: {points: 1}}}

codes-plain-wrong-score:
  about: Four-field codes with a confirmed plain scheme and a wrong score.
  paste: |
    Омут: [dice=15488-1:10:3:раунд 1]
    Искорка: [dice=7744-1:10:2:раунд 1]
    Омут: [dice=11616-1:10:3:раунд 2]
    Искорка: [dice=9680-1:10:2:раунд 2] по очкам у нас 1:1, не расслабляйся
  profile: |
    format: 1
    system: clans
    dice_codes: plain
    fighters:
      Омут: {rank: warrior}
      Искорка: {rank: senior_apprentice}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Омут: {points: 2}, Искорка: {points: 0}}, errors: [[wrong-score, '*', '*']]}

old-glued-codes-7:
  about: Old glued codes with the sum typed after them.
  paste: |
    Стриж (+3) против Дымки (+1)
    [u]раунд один[/u]
    Стриж: [dice=13552-110] +3 = 10
    Дымка: [dice=7744-110] +1 = 5
    [u]раунд два[/u]
    Стриж: [dice=3872-110] +3 = 5
    Дымка: [dice=15488-110] +1 = 9 :jumping:
    [u]раунд три[/u]
    Стриж: [dice=9680-110] +3 = 8
    Дымка: [dice=5808-110] +1 = 4
    [u]раунд четыре[/u]
    Стриж: [dice=17424-110] +3 = 12
    Дымка: [dice=11616-110] +1 = 7
    Стриж одолел Дымку, урок окончен.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Стриж], counters: {Стриж: {points: 3}, Дымка: {points: 1}}}

old-glued-codes-8:
  about: Old glued codes with the bonus beside them.
  paste: |
    Бой Сумрак vs Лисохвостка (с архивного форума, 2012 год)
    Сумрак — воитель, Лисохвостка — воительница

    Сумрак: [dice=15488-110] +3
    Лисохвостка: [dice=9680-110] +3
    Сумрак: [dice=3872-110] +3
    Лисохвостка: [dice=13552-110] +3
    Сумрак: [dice=17424-110] +3
    Лисохвостка: [dice=11616-110] +3
    Сумрак: [dice=11616-110] +3
    Лисохвостка: [dice=1936-110] +3

    Победу одержал Сумрак.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сумрак], counters: {Сумрак: {points: 3}, Лисохвостка: {points: 1}}}

codes-at-the-border:
  about: Plain clans codes with reasons, a crit re-rolled in the same line.
  paste: |
    Бой Рогоз vs Искорка

    Рогоз: Это наша рыба. [dice=9680-1:10:3:раунд 1]
    Искорка: Была ваша. [dice=15488-1:10:2:раунд 1]
    Рогоз: [dice=19360-1:10:3:раунд 2] о, десятка [dice=7744-1:10:0:крит]
    Искорка: [dice=11616-1:10:2:раунд 2]
    Рогоз: [dice=13552-1:10:3:раунд 3]
    Искорка: [dice=5808-1:10:2:раунд 3] да что ж такое
    Рогоз: [dice=11616-1:10:3:раунд 4]
    Искорка: [dice=7744-1:10:2:раунд 4] всё, забирай свою рыбу
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Рогоз: {rank: warrior}
      Искорка: {rank: senior_apprentice}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Рогоз], counters: {Рогоз: {points: 3}, Искорка: {points: 1}}}

clans-plain-codes:
  about: Confirmed clans codes in a bare source paste.
  paste: |
    [b]Ежевичка[/b]: [dice=11616-1:10:3:прыжок на спину]
    [b]Туманник[/b]: [dice=3872-1:10:3:перекат]
    [b]Ежевичка[/b]: [dice=1936-1:10:3:подсечка]
    [b]Туманник[/b]: [dice=15488-1:10:3:лапой по ушам]
    [b]Ежевичка[/b]: [dice=13552-1:10:3:укус]
    [b]Туманник[/b]: [dice=7744-1:10:3:]
    [b]Ежевичка[/b]: [dice=17424-1:10:3:прижать к земле]
    [b]Туманник[/b]: [dice=9680-1:10:3:] эх, ну ладно
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ежевичка], counters: {Ежевичка: {points: 3}, Туманник: {points: 1}}}

codes-nobody-confirmed-4:
  about: Clans codes with no profile to confirm the scheme.
  paste: |
    Плющ (+3) против Канарейки (+1)
    скопировала из режима редактирования, по-другому не даёт

    Плющ: [dice=15488-1:10:3:раунд 1]
    Канарейка: [dice=9680-1:10:1:раунд 1]
    Плющ: [dice=1936-1:10:3:раунд 2]
    Канарейка: [dice=13552-1:10:1:раунд 2]
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Плющ: {points: 1}, Канарейка: {points: 1}}, also: [code-assumed]}

glued-codes-old-forum-3:
  about: Old glued d10 codes with no bonuses in them but stated beside each.
  paste: |
    Из архива 2012 года. Хмурый (+3) против Иволги (+3)

    Хмурый: [dice=13552-110] +3
    Иволга: [dice=5808-110] +3
    Хмурый: [dice=3872-110] +3
    Иволга: [dice=15488-110] +3
    Хмурый: [dice=17424-110] +3
    Иволга: [dice=7744-110] +3
    Хмурый: [dice=11616-110] +3
    Иволга: [dice=9680-110] +3

    Хмурый победил.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Хмурый], counters: {Хмурый: {points: 3}, Иволга: {points: 1}}}

codes-crit-plain:
  about: Clans codes with a re-roll and a plain profile.
  paste: |
    Рысёнок: [dice=13552-1:10:2:раунд 1]
    Таволга: [dice=5808-1:10:3:раунд 1] начало так себе

    Рысёнок: [dice=19360-1:10:2:раунд 2] о! [dice=9680-1:10:0:переброс крита]
    Таволга: [dice=17424-1:10:3:раунд 2] а я уже обрадовалась

    Рысёнок: [dice=15488-1:10:2:раунд 3]
    Таволга: [dice=7744-1:10:3:раунд 3] проиграть ученику, какой стыд
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Рысёнок: {rank: senior_apprentice}
      Таволга: {rank: warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Рысёнок], counters: {Рысёнок: {points: 3}, Таволга: {points: 0}}}

glued-codes-cats-2:
  about: Old glued codes with the bonus and total written beside them.
  paste: |
    Лютик (оруженосец, +1) vs Хвощ (оруженосец, +1), кнопка у нас старая, силу дописываем сами

    Раунд 1
    Лютик: [dice=13552-110] +1 = 8
    Хвощ: [dice=5808-110] +1 = 4
    Раунд 2
    Лютик: [dice=3872-110] +1 = 3
    Хвощ: [dice=17424-110] +1 = 10
    Раунд 3
    Лютик: [dice=11616-110] +1 = 7
    Хвощ: [dice=9680-110] +1 = 6

    пока 2:1 в пользу Лютика, остальное после контрольной
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лютик: {points: 2}, Хвощ: {points: 1}}}

codes-no-profile-scheme-3:
  about: Four-field codes whose scheme is not confirmed.
  paste: |
    Бой Туманник vs Белолапа

    Туманник: начнём, помолясь предкам [dice=15488-1:10:3:первый раунд]
    Белолапа: [dice=5808-1:10:3:первый раунд] мда
    Туманник: [dice=11616-1:10:3:второй раунд]
    Белолапа: [dice=7744-1:10:3:второй раунд] кубы меня ненавидят
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Туманник: {points: 2}, Белолапа: {points: 0}}, also: [code-assumed]}

code-d20-for-cats:
  about: One cat's code is a d20.
  paste: |
    Бой Норка vs Ясень, оба воители

    Норка: [dice=9680-1:10:3:]
    Ясень: [dice=13552-1:10:3:]
    Норка: ну держись [dice=15488-1:20:3:]
    Ясень: [dice=3872-1:10:3:]
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 2, Норка]]}

codes-plain-cats:
  about: Confirmed plain codes through a whole clans fight.
  paste: |
    Экзамен на воителя!
    Рябчик: только бы не опозориться [dice=17424-1:10:2:]
    Тина: [dice=9680-1:10:3:] хорошо начал
    Рябчик: [dice=1936-1:10:2:] ой
    Тина: [dice=7744-1:10:3:] лапы шире ставь
    Рябчик: [dice=15488-1:10:2:]
    Тина: [dice=3872-1:10:3:]
    Рябчик: [dice=13552-1:10:2:] ну пожалуйста
    Тина: [dice=5808-1:10:3:] Сдал. Придумывай имя.
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Рябчик: {rank: senior_apprentice}
      Тина: {rank: warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Рябчик], counters: {Рябчик: {points: 3}, Тина: {points: 1}}}

clans-codes-wrong-bonus:
  about: Plain codes where one roll carries +4 for a warrior.
  paste: |
    Бой Стриж vs Калина

    Стриж: [dice=15488-1:10:3:прыжок на спину]
    Калина: [dice=3872-1:10:4:перекат]
    Стриж: [dice=5808-1:10:3:подсечка]
    Калина: [dice=13552-1:10:4:удар задними лапами] получай)
    Стриж: [dice=17424-1:10:4:укус в загривок]
    Калина: [dice=7744-1:10:4:вырываюсь]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Стриж: {rank: warrior}
      Калина: {rank: warrior, award: true}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Стриж: {points: 2}, Калина: {points: 1}}, errors: [[wrong-bonus, 3, Стриж]]}

codes-no-scheme-4:
  about: Colon codes whose scheme no profile confirms.
  paste: |
    Скопировала из редактора, на странице почему-то не грузится
    Светлячок (+2) против Мокреца (+3)
    Светлячок: [dice=17424-1:10:2:прыжок на спину]
    Мокрец: [dice=7744-1:10:3:уворот]
    Светлячок: [dice=13552-1:10:2:подсечка]
    Мокрец: [dice=3872-1:10:3:]
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Светлячок: {points: 2}, Мокрец: {points: 0}}, also: [code-assumed]}

plain-codes-kittypet:
  about: Plain codes against a kittypet, with a crit's re-roll; right.
  paste: |
    Рыжехвостка против Пончика, забор у Гнёзд Двуногих
    [hr]
    Раунд 1
    Рыжехвостка [dice=9680-1:10:3:шипит и бьёт]
    Пончик [dice=7744-1:10:1:падает на бок]
    [hr]
    Раунд 2
    Рыжехвостка [dice=19360-1:10:3:] [dice=5808-1:10:0:переброс крита]
    Пончик [dice=17424-1:10:1:давит весом]
    [hr]
    Раунд 3
    Рыжехвостка [dice=13552-1:10:3:]
    Пончик [dice=3872-1:10:1:зовёт хозяйку]
    [hr]
    [b]Победа достаётся Рыжехвостке.[/b]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Рыжехвостка: {rank: warrior}
      Пончик: {strength: 1}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Рыжехвостка], counters: {Рыжехвостка: {points: 3}, Пончик: {points: 0}}}

clan-codes-one-forged:
  about: A clans dice code that is no multiple of the button's factor.
  paste: |
    Коряга (воитель) против Светлянки (воительница)

    Светлянка: начнём-с [dice=11616-1:10:3:раунд 1]
    Коряга: [dice=7744-1:10:3:раунд 1]
    Светлянка: [dice=13552-1:10:3:раунд 2]
    Коряга: ща отыграюсь [dice=17500-1:10:3:раунд 2]
  profile: |
    format: 1
    system: clans
    dice_codes: plain
  status: errors
  fights:
  - {system: clans, errors: [[bad-code, 2, Коряга]]}

glued-old-codes-6:
  about: Old glued d10 codes with the bonus typed after them.
  paste: |
    Из архива 2012 года. Льдинка (+3) против Коршуна (+4)

    Льдинка: [dice=15488-110] +3
    Коршун: [dice=5808-110] +4
    Льдинка: ага! [dice=3872-110] +3
    Коршун: [dice=11616-110] +4 не ага
    Льдинка: [dice=17424-110] +3
    Коршун: [dice=9680-110] +4

    на этом тема обрывается, оба ушли с форума
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Коршун: {points: 1}, Льдинка: {points: 2}}}

glued-codes-old-forum-5:
  about: Old glued d10 codes with the bonus written beside; right.
  paste: |
    Из архива 2012 года. Пепелинка (воительница) против Шиповника (воитель).

    Раунд 1
    Пепелинка: [dice=15488-110] +3
    Шиповник: [dice=5808-110] +3

    Раунд 2
    Пепелинка: [dice=11616-110] +3
    Шиповник: [dice=9680-110] +3

    Раунд 3
    Пепелинка: [dice=17424-110] +3
    Шиповник: [dice=1936-110] +3

    Выиграла Пепелинка.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Пепелинка], counters: {Пепелинка: {points: 3}, Шиповник: {points: 0}}}

plain-codes-kittypet-2:
  about: Clans codes with reasons, confirmed by the profile; right.
  paste: |
    Ракитник (воитель) против Маркиза (домашний кот)

    Ракитник: [dice=13552-1:10:3:раунд 1]
    Маркиз: [dice=7744-1:10:1:раунд 1]
    Ракитник: [dice=3872-1:10:3:раунд 2]
    Маркиз: [dice=17424-1:10:1:раунд 2] за диван и сметану!
    Ракитник: [dice=11616-1:10:3:раунд 3]
    Маркиз: [dice=9680-1:10:1:раунд 3]
    Ракитник: [dice=15488-1:10:3:раунд 4]
    Маркиз: [dice=5808-1:10:1:раунд 4] всё, я домой
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ракитник], counters: {Ракитник: {points: 3}, Маркиз: {points: 1}}}

tail-bite-codes:
  about: Post source in BBCode with plain codes and reasons; unfinished.
  paste: |
    [b]Зимолюбка[/b] (старшая воительница) против [b]Тетерева[/b] (воитель)
    [hr]
    [u]Раунд 1[/u]
    Зимолюбка: [dice=11616-1:10:4:подсечка]
    Тетерев: [dice=7744-1:10:3:прыжок]
    [u]Раунд 2[/u]
    Зимолюбка: [dice=1936-1:10:4:]
    Тетерев: [dice=15488-1:10:3:укус за хвост]
    [u]Раунд 3[/u]
    Зимолюбка: [dice=17424-1:10:4:месть за хвост]
    Тетерев: [dice=13552-1:10:3:]
    [i]продолжение следует[/i]
  profile: |
    format: 1
    system: clans
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зимолюбка: {points: 2}, Тетерев: {points: 1}}}

source-codes-with-profile:
  about: 'Sound. A Стылый Пруд +3, B Горькая Рябина +4: A6=9 B9=13; A10+3=16 B6=10; A3=6 B1=5; A5=8 B8=12; A3=6 B8=12'
  paste: |
    [b]Стылый Пруд[/b] (воитель) против [b]Горькой Рябины[/b] (старший воитель)

    [indent]— Только недолго, — бросили вслед из лагеря. Стылый Пруд дёрнул ухом, что при желании можно было принять за согласие. Недолго так недолго. Он и сам не собирался торчать за оврагом до восхода луны.
    — У нас котята третий день без еды, — бросила Горькая Рябина.
    — А у нас, по-твоему, мыши с неба падают? — Стылый Пруд оскалился. Жалость шевельнулась было внутри, но ей велели лежать смирно.
    В голове не к месту вертелась считалочка из детской: раз — мышонок, два — сова, три — примятая трава. Стылый Пруд мотнул головой, но глупые слова прицепились не хуже репья и теперь стучали в такт шагам.
    Перекат через плечо Стылый Пруд разучивал пол-луны и до сих пор путался в собственном хвосте через два раза на третий. Но ничего лучше в голову не пришло, так что он нырнул вниз, метя задними лапами в бок.
    [dice=11616-1:10:3:Стылый Пруд]
    [indent]Река за ночь поднялась на целую лапу и теперь тащила мимо сучья, пену и чьё-то разорённое гнездо. Горькая Рябина перебралась по камням на отмель, отряхнулась и огляделась. Места тут хватало ровно на то, чтобы развернуться.

    Шерсть на загривке никак не желала укладываться. Горькая Рябина облизнула нос и прислушалась к себе: злости почти не осталось, одно упрямство, ровное и тяжёлое, как речной голыш.

    — Я тебя помню, — медленно проговорила Горькая Рябина. — Это после встречи с тобой мой брат хромал до самых заморозков. Я давно хотела поглядеть на тебя вблизи.

    Три коротких замаха, один длинный — эту связку показывал ещё прежний глашатай. Горькая Рябина начала с левой, мысленно отсчитывая такт и стараясь не глядеть туда, куда на самом деле метила.
    [dice=17424-1:10:4:Горькая Рябина]

    [indent]Что скажут в лагере? Наверняка уже к ночи каждый котёнок будет знать подробности, причём такие, каких и не было. Стылый Пруд почти слышал этот шёпот по палаткам и оттого только крепче стиснул зубы.

    У старейшин была любимая байка про воителя, который за всю жизнь не проиграл ни одной драки, потому что на все опаздывал. Стылый Пруд в детстве считал его трусом. С возрастом начало казаться, что он-то и был самым умным котом в лесу.

    Зачерпнув лапой песку, Стылый Пруд помедлил и разжал пальцы. Нет. Так дерутся бродяги. Он шагнул навстречу Горькой Рябине в открытую и замахнулся, вкладывая в движение всё, что умел.
    [dice=19360-1:10:3:Стылый Пруд] [dice=5808-1:10:0:Стылый Пруд, крит]
    [indent]— Уходи, пока можешь идти. — Голос у Горькой Рябины сел и вышел ниже обычного. — Я не стану звать патруль. Мне хватит своих четырёх лап, а тебе будет не так стыдно рассказывать.

    За дальним полем прогудело чудище Двуногих, и с осины сорвалась стайка синиц. Горькая Рябина даже ухом не повела. Отвлечёшься на одно мгновение — будешь жалеть целую луну, а жалеть она не любила.

    В ночь своего посвящения Горькая Рябина думала, что дальше всё будет просто: есть закон, есть племя, есть когти. Никто не предупредил, что сомнения не остаются в старой палатке вместе с прежней подстилкой, а перебираются следом.

    Хвост хлестнул по бокам раз, другой. Горькая Рябина опустила голову и пошла напролом, без всяких хитростей, собираясь ударить Стылого Пруда лбом в грудь и оттеснить к кустам, где не особенно развернёшься.
    [dice=11616-1:10:4:Горькая Рябина]
    [size=10]офф: 1:1[/size]

    [dice=5808-1:10:3:Стылый Пруд]
    [dice=1936-1:10:4:Горькая Рябина]

    [dice=9680-1:10:3:Стылый Пруд]
    [dice=15488-1:10:4:Горькая Рябина]

    [dice=5808-1:10:3:Стылый Пруд]
    [dice=15488-1:10:4:Горькая Рябина]

    [align=center][b]Горькая Рябина побеждает, 3:2[/b][/align]
  profile: |
    format: 1
    system: clans
    dice_codes: plain
    fighters:
      "Стылый Пруд": {rank: warrior}
      "Горькая Рябина": {rank: senior_warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Горькая Рябина], counters: {Стылый Пруд: {points: 2}, Горькая Рябина: {points: 3}}, errors: []}

source-code-tampered:
  about: 'Round 2: 17500 is no multiple of 1936 or 1193. His points are left out, since that round may be held open. A Ворчун +3, B Ивовая Ветвь +3: A7=10 B8=11; A9=12 B4=7; A2=5 B9=12; A1=4 B3=6'
  paste: |
    Бой Ворчун vs Ивовая Ветвь, коды из режима правки

    Раунд 1
    Ворчун: [dice=13552-1:10:3:]
    Ивовая Ветвь: [dice=15488-1:10:3:]
    Раунд 2
    Ворчун: [dice=17500-1:10:3:]
    Ивовая Ветвь: [dice=7744-1:10:3:]
    Раунд 3
    Ворчун: [dice=3872-1:10:3:]
    Ивовая Ветвь: [dice=17424-1:10:3:]
    Раунд 4
    Ворчун: [dice=1936-1:10:3:]
    Ивовая Ветвь: [dice=5808-1:10:3:]

    Бой за Ивовой Ветвью.
  profile: |
    format: 1
    system: clans
    dice_codes: plain
    fighters:
      "Ворчун": {rank: warrior}
      "Ивовая Ветвь": {rank: warrior}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ивовая Ветвь], counters: {Ивовая Ветвь: {points: 3}}, errors: [[bad-code, 2, Ворчун]]}
