# These threads are invented and their results model-labelled.

weekly-digest-wrong-score:
  about: Two fights in a digest; the second has the right winner but states 3:0 for 3:1.
  paste: |
    Сводка тренировок за неделю

    Бой №1: Клевер (+2) против Сажи (+1)
    9:4, 7:6, 11:8
    Победил Клевер со счётом 3:0.

    Бой №2: Метель (+3) против Одуванчика (+3)
    10:5, 6:11, 12:9, 8:7
    Победила Метель со счётом 3:0.
  status: errors
  fights:
  - {system: clans, status: ok, finished: true, winners: [Клевер], counters: {Клевер: {points: 3}, Сажа: {points: 0}}}
  - {system: clans, finished: true, winners: [Метель], counters: {Метель: {points: 3}, Одуванчик: {points: 1}}, errors: [[wrong-score, '*', '*']]}

weekly-digest-two-fights:
  about: Two fights in a digest; the second counts Strength twice in a crit.
  paste: |
    Бои за неделю

    Бой 1. Лопух (+3) против Совы (+4)
    1 р.: Лопух 9+3=12; Сова 6+4=10;
    2 р.: Лопух 7+3=10; Сова 7+4=11;
    3 р.: Лопух 8+3=11; Сова 1+4=5;
    4 р.: Лопух 7+3=10; Сова 2+4=6;
    Победил Лопух.

    Бой 2. Янтарка (+3) против Клеща (+3)
    1 р.: Янтарка 1+3=4; Клещ 7+3=10;
    2 р.: Янтарка 10+3=13, крит, переброс 7+3=10, итого 23; Клещ 9+3=12;
    3 р.: Янтарка 8+3=11; Клещ 3+3=6;
    4 р.: Янтарка 8+3=11; Клещ 6+3=9;
    Победила Янтарка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лопух], counters: {Лопух: {points: 3}, Сова: {points: 1}}, status: ok}
  - {system: clans, finished: true, winners: [Янтарка], counters: {Янтарка: {points: 3}, Клещ: {points: 1}}, errors: [[crit-miscounted, 2, Янтарка]], changes_result: false, status: errors}

two-fights-for-the-archive:
  about: Two fights; in the second an apprentice rolls with +3.
  paste: |
    Переношу в архив две темы.

    Бой Рогоз vs Синица
    Рогоз (воитель), Синица (воительница)
    1) Рогоз 6+3=9, Синица 2+3=5
    2) Рогоз 8+3=11, Синица 7+3=10
    3) Рогоз 5+3=8, Синица 4+3=7
    Победил Рогоз

    Бой Мотылёк vs Кряж
    Мотылёк (оруженосец), Кряж (старший воитель)
    1) Мотылёк 2+3=5, Кряж 7+4=11
    2) Мотылёк 4+3=7, Кряж 5+4=9
    3) Мотылёк 1+3=4, Кряж 9+4=13
    Победил Кряж
  status: errors
  fights:
  - {system: clans, status: ok, finished: true, winners: [Рогоз], counters: {Рогоз: {points: 3}, Синица: {points: 0}}}
  - {system: clans, status: errors, finished: true, winners: [Кряж], counters: {Кряж: {points: 3}, Мотылёк: {points: 0}}, errors: [[wrong-bonus, 1, Мотылёк]], changes_result: false}

weekly-digest-two-bouts:
  about: Two right fights in one paste.
  paste: |
    Сводка недели

    Бой 1: Ручей (+3) против Хмеля (+2)
    Р1 Ручей 7+3=10, Хмель 4+2=6
    Р2 Ручей 5+3=8, Хмель 5+2=7
    Р3 Ручей 9+3=12, Хмель 8+2=10
    Победил Ручей.

    Бой 2: Пепелинка (+1) против Корня (+1)
    Р1 Пепелинка 6+1=7, Корень 2+1=3
    Р2 Пепелинка 3+1=4, Корень 8+1=9
    Ещё идёт.
  status: ok
  fights:
  - {system: clans, status: ok, finished: true, winners: [Ручей], counters: {Ручей: {points: 3}, Хмель: {points: 0}}}
  - {system: clans, status: ok, finished: false, winners: [], counters: {Пепелинка: {points: 1}, Корень: {points: 1}}}

two-fights-one-overrun:
  about: The second of two fights goes on past three points.
  paste: |
    Бой Выдра vs Плющ
    Выдра 9 11 8
    Плющ 5 7 6
    Победа Выдры

    Бой Корень vs Заря
    Корень 12 10 9 5
    Заря 6 8 4 11
    Победа Корня
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Выдра], counters: {Выдра: {points: 3}, Плющ: {points: 0}}}
  - {system: clans, finished: true, winners: [Корень], counters: {Корень: {points: 3}, Заря: {points: 0}}, errors: [[after-end, 4, '*']]}

weekly-digest-two-spars:
  about: Two fights in a moderator digest; the second has a wrong score.
  paste: |
    Сводка за неделю, проверьте пожалуйста перед начислением.

    Бой 1. Снегирь (+3) против Лозы (+2)
    Раунд 1: Снегирь 6+3=9, Лоза 4+2=6
    Раунд 2: Снегирь 8+3=11, Лоза 7+2=9
    Раунд 3: Снегирь 4+3=7, Лоза 3+2=5
    Счёт 3:0, победитель Снегирь.

    Бой 2. Омут (+4) против Светлячка (+3)
    Раунд 1: Омут 7+4=11, Светлячок 5+3=8
    Раунд 2: Омут 1+4=5, Светлячок 9+3=12
    Раунд 3: Омут 5+4=9, Светлячок 2+3=5
    Раунд 4: Омут 9+4=13, Светлячок 6+3=9
    Счёт 3:0, победитель Омут.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Снегирь], counters: {Снегирь: {points: 3}, Лоза: {points: 0}}}
  - {system: clans, finished: true, winners: [Омут], counters: {Омут: {points: 3}, Светлячок: {points: 1}}, errors: [[wrong-score, '*', '*']]}

two-border-scenes:
  about: Two short literary fights in one paste; the second has a wrong round winner.
  paste: |
    Сцена первая. Бой: Ковыль (+3) против Ряски (+3)

    На левом фланге всё решилось быстро. Он был зол, она была простужена.
    1. Ковыль 8+3=11 — Ряска 4+3=7
    2. Ковыль 6+3=9 — Ряска 5+3=8
    3. Ковыль 9+3=12 — Ряска 2+3=5
    Победил Ковыль, и ему немного стыдно.

    Сцена вторая. Бой: Валун (+4) против Стрижа (+3)

    А на правом два упрямца до сих пор месят грязь, хотя оба отряда давно разошлись по домам.
    1. Валун 3+4=7 — Стриж 7+3=10, раунд берёт Стриж
    2. Валун 5+4=9 — Стриж 7+3=10, раунд берёт Валун
    3. Валун 9+4=13 — Стриж 1+3=4, раунд берёт Валун
    Продолжение следует.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ковыль], counters: {Ковыль: {points: 3}, Ряска: {points: 0}}}
  - {system: clans, finished: false, winners: [], counters: {Валун: {points: 1}, Стриж: {points: 2}}, errors: [[wrong-outcome, '*', '*']]}

week-summary-two-fights:
  about: A weekly summary of two fights; the second has a bad sum.
  paste: |
    Бои за неделю.

    Бой 1. Вереск (воитель) vs Хорь
    Вереск 6+3=9 — Хорь 3+2=5
    Вереск 8+3=11 — Хорь 6+2=8
    Вереск 4+3=7 — Хорь 2+2=4
    Победил Вереск.

    Бой 2. Заря (глашатая) vs Кабан
    Заря 4+4=8 — Кабан 6+4=10
    Заря 8+4=12 — Кабан 3+4=8
    Заря 1+4=5 — Кабан 7+4=11
    Заря 2+4=6 — Кабан 5+4=9
    Победил Кабан.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Вереск], counters: {Вереск: {points: 3}, Хорь: {points: 0}}}
  - {system: clans, finished: true, winners: [Кабан], counters: {Заря: {points: 1}, Кабан: {points: 3}}, errors: [[bad-sum, 2, Кабан]]}

two-bouts-of-the-exam:
  about: Two short fights in one post, both right.
  paste: |
    Экзамен у оруженосцев, сдаю обе пары разом.

    Бой первый: Щеглик (+2) против Малинки (+2)
    1) Щеглик 7+2=9, Малинка 3+2=5
    2) Щеглик 2+2=4, Малинка 9+2=11
    3) Щеглик 6+2=8, Малинка 5+2=7
    4) Щеглик 9+2=11, Малинка 1+2=3
    Сдал и победил Щеглик, 3:1.

    Бой второй: Уголёк (+1) против Фиалки (+2)
    1) Уголёк 5+1=6, Фиалка 6+2=8
    2) Уголёк 8+1=9, Фиалка 7+2=9
    3) Уголёк 1+1=2, Фиалка 4+2=6
    4) Уголёк 3+1=4, Фиалка 8+2=10
    Всухую выиграла Фиалка. Уголёк, не реви, пересдача через луну.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Щеглик], counters: {Щеглик: {points: 3}, Малинка: {points: 1}}}
  - {system: clans, finished: true, winners: [Фиалка], counters: {Уголёк: {points: 0}, Фиалка: {points: 3}}}

two-fights-second-overruns:
  about: Two fights in a report; the second goes past its agreed four points.
  paste: |
    Отчёт за неделю

    Бой 1: Щавель (воитель) против Дымки (воительница)
    1. Щавель 3+3=6 vs Дымка 1+3=4
    2. Щавель 9+3=12 vs Дымка 1+3=4
    3. Щавель 6+3=9 vs Дымка 2+3=5
    Победил Щавель.

    Бой 2: Корень (глашатай) против Осы (воительница), до 4 очков
    1. Корень 5+4=9 vs Оса 1+3=4
    2. Корень 8+4=12 vs Оса 3+3=6
    3. Корень 2+4=6 vs Оса 6+3=9
    4. Корень 6+4=10 vs Оса 3+3=6
    5. Корень 1+4=5 vs Оса 1+3=4
    6. Корень 3+4=7 vs Оса 7+3=10
    Победил Корень.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Щавель], counters: {Щавель: {points: 3}, Дымка: {points: 0}}}
  - {system: clans, finished: true, winners: [Корень], counters: {Корень: {points: 4}, Оса: {points: 1}}, errors: [[after-end, '*', '*']]}

weekly-digest-two-fights-2:
  about: A moderator's digest of two correct fights.
  paste: |
    Сводка за неделю, проверяющая Ежевичка.

    Бой 1. Багульник (+4) против Синички (+3)
    Раунд 1: Багульник 6+4=10, Синичка 5+3=8
    Раунд 2: Багульник 9+4=13, Синичка 9+3=12
    Раунд 3: Багульник 3+4=7, Синичка 1+3=4
    Победитель — Багульник.

    Бой 2. Плавунец (+2) против Гадюки (+3)
    Раунд 1: Плавунец 8+2=10, Гадюка 3+3=6
    Раунд 2: Плавунец 4+2=6, Гадюка 7+3=10
    Раунд 3: Плавунец 2+2=4, Гадюка 5+3=8
    Раунд 4: Плавунец 6+2=8, Гадюка 10+2+3=15 (крит)
    Победитель — Гадюка.

    Жалобы принимаю до воскресенья.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Багульник], counters: {Багульник: {points: 3}, Синичка: {points: 0}}}
  - {system: clans, finished: true, winners: [Гадюка], counters: {Гадюка: {points: 3}, Плавунец: {points: 1}}}

three-spars-one-wrong:
  about: A mentor's report of three spars; the second names the wrong winner.
  paste: |
    Отчёт по тренировкам за неделю, принимайте.

    Бой 1. Дроздолапка vs Пескарик
    Дроздолапка: 8, 4, 9, 7
    Пескарик: 5, 6, 3, 2
    Победа: Дроздолапка

    Бой 2. Ольшаник vs Метель
    Ольшаник: 7, 12, 5, 9, 6
    Метель: 10, 8, 11, 4, 9
    Победа: Ольшаник

    Бой 3. Пескарик vs Метель
    Пескарик: 3, 9, 6
    Метель: 7, 12, 8
    Победа: Метель

    Всем по мышке за старание.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Дроздолапка], counters: {Дроздолапка: {points: 3}, Пескарик: {points: 1}}}
  - {system: clans, finished: true, winners: [Метель], counters: {Ольшаник: {points: 2}, Метель: {points: 3}}, errors: [[wrong-winner, '*', '*']]}
  - {system: clans, finished: true, winners: [Метель], counters: {Пескарик: {points: 0}, Метель: {points: 3}}}

herald-two-jousts:
  about: A herald posts two jousts, both right.
  paste: |
    ТУРНИР В ЧЕСТЬ ПОМОЛВКИ. День первый

    Поединок 1: Амори (человек, сила 4, экипировка 4) против Вальтера (человек, сила 3, экипировка 3)
    Заезд 1
    Амори: атака 5+3=8 / защита 14+3=17
    Вальтер: атака 13+1=14 / защита 10+1=11
    Заезд 2
    Амори: атака 17+3=20 / защита 8+3=11
    Вальтер: атака 9+1=10 / защита 12+1=13
    Вальтер выбит из седла. Победитель — Амори.

    Поединок 2: Конрад (человек, сила 3, экипировка 5) против Ивейна (человек, сила 5, экипировка 3)
    Заезд 1
    Конрад: атака 19+1=20 / защита 11+5=16
    Ивейн: атака 9+5=14 / защита 6+1=7
    Ивейн выбит из седла, трибуны в изумлении. Победитель — Конрад.

    Финал в субботу.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Амори], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Вальтер: {light: 0, medium: 0, heavy: 1}}}
  - {system: knights, finished: true, winners: [Конрад], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Ивейн: {light: 0, medium: 0, heavy: 1}}}

flat-column-with-rematch:
  about: Two flattened score columns, a fight and its rematch.
  paste: |
    Бой Щегол vs Наледь
    Щегол
    Наледь
    9
    11
    12
    7
    6
    8
    5
    10
    Наледь выиграла.

    Бой Щегол vs Наледь (реванш)
    Щегол
    Наледь
    11
    4
    8
    8
    18
    9
    7
    6
    Щегол выиграл, теперь квиты.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Наледь], counters: {Щегол: {points: 1}, Наледь: {points: 3}}}
  - {system: clans, finished: true, winners: [Щегол], counters: {Щегол: {points: 3}, Наледь: {points: 0}}}

gathering-brawl-three-pairs:
  about: Three pairs of one battle; a sum slips in the last.
  paste: |
    БИТВА ЗА НАГРЕТЫЕ КАМНИ — сводка от ГМа

    === Коршунок (+3) против Плотвы (+3) ===
    1. Коршунок 7+3=10 — Плотва 2+3=5
    2. Коршунок 9+3=12 — Плотва 8+3=11
    3. Коршунок 4+3=7 — Плотва 1+3=4
    Победил Коршунок.

    === Седоус (+4) против Капели (+3) ===
    1. Седоус 2+4=6 — Капель 6+3=9
    2. Седоус 5+4=9 — Капель 9+3=12
    3. Седоус 8+4=12 — Капель 3+3=6
    4. Седоус 1+4=5 — Капель 5+3=8
    Победила Капель.

    === Жучок (+1) против Осоки (+2) ===
    1. Жучок 8+1=9 — Осока 4+2=6
    2. Жучок 3+1=4 — Осока 7+2=10
    3. Жучок 6+1=7 — Осока 3+2=5
    Не доиграно.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Коршунок], counters: {Коршунок: {points: 3}, Плотва: {points: 0}}}
  - {system: clans, finished: true, winners: [Капель], counters: {Седоус: {points: 1}, Капель: {points: 3}}}
  - {system: clans, finished: false, winners: [], counters: {Жучок: {points: 2}, Осока: {points: 1}}, errors: [[bad-sum, 2, Осока]]}

guard-duty-two-fights:
  about: Two fights of one night watch; armour is not downgraded in the second fight.
  paste: |
    Ночная стража, две стычки за смену

    Бой первый. Отто (человек, сила 4, экипировка 3) против Жиля (человек, сила 2, экипировка 1)
    Раунд 1
    Отто: атака 16+3=19, защита 8+1=9
    Жиль: атака 12-3=9, защита 13-5=8
    Жиль тяжело ранен, победил Отто.

    Бой второй. Манфред (человек, сила 3, экипировка 4) против Рогира (человек, сила 4, экипировка 3)
    Раунд 1
    Манфред: атака 6+1=7, защита 4+3=7
    Рогир: атака 13+3=16, защита 10+1=11
    Манфред: принимаю удар на доспех, использую его свойство.
    Раунд 2
    Манфред: атака 12+1=13, защита 14+3=17
    Рогир: атака 5+3=8, защита 7+1=8
    Рогир легко ранен.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Отто], counters: {Отто: {light: 0, medium: 0, heavy: 0}, Жиль: {light: 0, medium: 0, heavy: 1}}}
  - {system: knights, finished: false, winners: [], counters: {Манфред: {light: 0, medium: 0, heavy: 0}, Рогир: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Манфред]]}

archive-of-four:
  about: A moderator's archive of four short fights, all right.
  paste: |
    Переношу в архив закрытые бои за октябрь.

    03.10 — Бой Сажа vs Желудь
    Сажа 9 / 11 / 8
    Желудь 4 / 7 / 6
    победила Сажа

    11.10 — Бой Ветрогон vs Малина
    Ветрогон 5 / 12 / 7 / 6
    Малина 10 / 9 / 11 / 8
    победила Малина

    19.10 — Бой Желудь vs Филин
    Желудь 8 / 8 / 10 / 3 / 9
    Филин 8 / 5 / 7 / 11 / 6
    победил Желудь

    27.10 — Бой Сажа vs Малина
    Сажа 7 / 12
    Малина 9 / 5
    заморожен, Малина в отпуске
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сажа], counters: {Сажа: {points: 3}, Желудь: {points: 0}}}
  - {system: clans, finished: true, winners: [Малина], counters: {Ветрогон: {points: 1}, Малина: {points: 3}}}
  - {system: clans, finished: true, winners: [Желудь], counters: {Желудь: {points: 3}, Филин: {points: 1}}}
  - {system: clans, finished: false, winners: [], counters: {Сажа: {points: 1}, Малина: {points: 1}}}

semifinals-and-final:
  about: Three jousts; the final has a wrong sum that fells a man.
  paste: |
    Весенний турнир. Все участники — люди.

    Первый полуфинал: Персиваль (сила 4, экипировка 4) — Дагоберт (сила 3, экипировка 3)
    Раунд 1
    Персиваль: А 18+3=21, З 7+3=10
    Дагоберт: А 6+1=7, З 11+1=12
    Победил Персиваль.

    Второй полуфинал: Луи (сила 3, экипировка 4) — Хаген (сила 4, экипировка 3)
    Раунд 1
    Луи: А 4+1=5, З 13+3=16
    Хаген: А 9+3=12, З 8+1=9
    Раунд 2
    Луи: А 7+1=8, З 2+3=5
    Хаген: А 19+3=22, З 14+1=15
    Победил Хаген.

    Финал: Персиваль (сила 4, экипировка 4) — Хаген (сила 4, экипировка 3)
    Раунд 1
    Персиваль: А 15+3=19, З 12+3=15
    Хаген: А 8+3=11, З 5+1=6
    Победил Персиваль.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Персиваль], counters: {Персиваль: {light: 0, medium: 0, heavy: 0}, Дагоберт: {light: 0, medium: 0, heavy: 1}}}
  - {system: knights, finished: true, winners: [Хаген], counters: {Луи: {light: 0, medium: 0, heavy: 1}, Хаген: {light: 0, medium: 0, heavy: 0}}}
  - {system: knights, finished: false, winners: [], counters: {Персиваль: {light: 0, medium: 0, heavy: 0}, Хаген: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 1, Персиваль]]}

both-games-in-one-paste:
  about: A moderator of two forums pastes a clans fight and a knights fight.
  paste: |
    Глянь оба, пожалуйста, я с двух форумов сразу.

    Бой Уголёк (оруженосец) vs Синица (оруженосец)
    Раунд 1: Уголёк 9+1=10, Синица 4+1=5
    Раунд 2: Уголёк 6+1=7, Синица 3+1=4
    Раунд 3: Уголёк 5+1=6, Синица 2+1=3
    Уголёк выиграл всухую.

    Бой Рейнар (человек, сила 4, экипировка 3) vs Годвин (человек, сила 3, экипировка 4)
    Раунд 1
    Рейнар: атака 10+3=13, защита 15+1=16
    Годвин: атака 11+1=12, защита 4+3=7
    Раунд 2
    Рейнар: атака 2+3=5, защита 8+1=9
    Годвин: атака 19+1=20, защита 12+3=15
    Годвин выиграл.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Уголёк], counters: {Уголёк: {points: 3}, Синица: {points: 0}}}
  - {system: knights, finished: true, winners: [Годвин], counters: {Рейнар: {light: 0, medium: 0, heavy: 1}, Годвин: {light: 1, medium: 0, heavy: 0}}}

two-tables-two-shapes:
  about: Two fights in tables of different shapes; the second runs past its end.
  paste: |
    Экзамен оруженосцев

    Бой Опёнок vs Стриж
    | Раунд | Опёнок | Стриж |
    | 1 | 6 | 9 |
    | 2 | 8 | 3 |
    | 3 | 10 | 7 |
    | 4 | 5 | 4 |
    Победил Опёнок

    Бой Морошка vs Тритон
    | | 1 | 2 | 3 | 4 |
    | Морошка | 9 | 7 | 8 | 3 |
    | Тритон | 4 | 5 | 6 | 10 |
    Победила Морошка
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Опёнок], counters: {Опёнок: {points: 3}, Стриж: {points: 1}}}
  - {system: clans, finished: true, winners: [Морошка], counters: {Морошка: {points: 3}, Тритон: {points: 0}}, errors: [[after-end, '*', '*']]}

three-duels-wrong-wound:
  about: Three duels of a battle; a medium wound is called light in the second.
  paste: |
    Битва при Соколином поле, итоги первого хода. Все люди.

    Левый фланг. Ашер (сила 4, экипировка 3) против Бенуа (сила 3, экипировка 3)
    Ашер: атака 17+3=20, защита 9+1=10
    Бенуа: атака 5+1=6, защита 7+1=8
    Бенуа тяжело ранен, победил Ашер.

    Центр. Витольд (сила 3, экипировка 4) против Гектора (сила 4, экипировка 4)
    Витольд: атака 8+1=9, защита 3+3=6
    Гектор: атака 14+3=17, защита 12+3=15
    Витольд легко ранен.

    Правый фланг. Дамиан (сила 3, экипировка 2) против Ежи (сила 3, экипировка 3)
    Дамиан: атака 11+1=12, защита 18-2=16
    Ежи: атака 13+1=14, защита 4+1=5
    Ежи легко ранен.

    Второй ход принимаю до пятницы.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ашер], counters: {Ашер: {light: 0, medium: 0, heavy: 0}, Бенуа: {light: 0, medium: 0, heavy: 1}}}
  - {system: knights, finished: false, winners: [], counters: {Витольд: {light: 0, medium: 1, heavy: 0}, Гектор: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}
  - {system: knights, finished: false, winners: [], counters: {Дамиан: {light: 0, medium: 0, heavy: 0}, Ежи: {light: 1, medium: 0, heavy: 0}}}

two-fights-in-a-chat:
  about: A chat with a fight and a second one against a new opponent; a sum slips.
  paste: |
    [17:10] Смерч: Бой Смерч vs Фиалка, оба воители
    [17:11] Смерч: 8+3=11
    [17:11] Фиалка: 6+3=9
    [17:12] Смерч: 5+3=8
    [17:13] Фиалка: 1+3=4 да блин
    [17:13] Смерч: 7+3=10
    [17:14] Фиалка: 3+3=6
    [17:14] Фиалка: Смерч победил. ни одного раунда не взяла(
    [17:20] Ельник: а со мной слабо? Новый бой: Смерч vs Ельник, у меня +4
    [17:21] Смерч: 4+3=7
    [17:21] Ельник: 7+4=12
    [17:22] Смерч: 9+3=12 во, другое дело
    [17:23] Ельник: 2+4=6
    [17:23] Ельник: стоп, пицца приехала
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Смерч], counters: {Смерч: {points: 3}, Фиалка: {points: 0}}}
  - {system: clans, finished: false, winners: [], counters: {Смерч: {points: 1}, Ельник: {points: 1}}, errors: [[bad-sum, 1, Ельник]]}

rematch-same-evening:
  about: Two fights in one chat; the rematch is conceded by the real winner.
  paste: |
    Бой 1: Ветролом (+3) против Капели (+3)
    Ветролом: 7+3=10
    Капель: 3+3=6
    Ветролом: 8+3=11
    Капель: 6+3=9
    Ветролом: 5+3=8
    Капель: 2+3=5. ты победил. требую реванша!

    Бой 2: Ветролом (+3) против Капели (+3)
    Ветролом: да пожалуйста. 1+3=4
    Капель: 4+3=7
    Ветролом: 6+3=9
    Капель: 9+3=12
    Ветролом: 2+3=5
    Капель: 7+3=10
    Модератор: Заношу вас в таблицу. Во втором бою победил Ветролом.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ветролом], counters: {Ветролом: {points: 3}, Капель: {points: 0}}}
  - {system: clans, finished: true, winners: [Капель], counters: {Капель: {points: 3}, Ветролом: {points: 0}}, errors: [[wrong-winner, '*', '*']]}

two-sparrings-report:
  about: A mentor's report of two right fights.
  paste: |
    Отчёт о тренировках за неделю

    Бой 1. Тростинка (+1) против Бобрика (+1)
    1) Тростинка 7+1=8 — Бобрик 2+1=3
    2) Тростинка 5+1=6 — Бобрик 4+1=5
    3) Тростинка 8+1=9 — Бобрик 6+1=7
    Победитель: Тростинка

    Бой 2. Окунёк (+2) против Гальки (+2)
    1) Окунёк 2+2=4 — Галька 8+2=10
    2) Окунёк 9+2=11 — Галька 4+2=6
    3) Окунёк 3+2=5 — Галька 5+2=7
    4) Окунёк 1+2=3 — Галька 6+2=8
    Победитель: Галька

    Всем по рыбке.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Тростинка], counters: {Тростинка: {points: 3}, Бобрик: {points: 0}}}
  - {system: clans, finished: true, winners: [Галька], counters: {Окунёк: {points: 1}, Галька: {points: 3}}}

two-bouts-in-a-report:
  about: A weekly report with two right fights.
  paste: |
    Отчёт ответственного за боёвку, неделя 12

    Бой 1. Сапсан (глашатай) против Тины (воительница)
    Раунд 1: Сапсан набирает 11 (7+4), Тина набирает 9 (6+3)
    Раунд 2: Сапсан набирает 8 (4+4), Тина набирает 4 (1+3)
    Раунд 3: Сапсан набирает 13 (9+4), Тина набирает 12 (9+3)
    Три очка подряд, победил Сапсан.

    Бой 2. Лютоцвет (оруженосец) против Куницы
    Раунд 1: Лютоцвет набирает 9 (8+1), Куница набирает 5 (3+2)
    Раунд 2: Лютоцвет набирает 3 (2+1), Куница набирает 8 (6+2)
    Раунд 3: Лютоцвет набирает 6 (5+1), Куница набирает 7 (5+2)
    Раунд 4: Лютоцвет набирает 5 (4+1), Куница набирает 11 (9+2)
    Ученик взял только первый раунд, победила Куница.

    Замечаний нет.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сапсан], counters: {Сапсан: {points: 3}, Тина: {points: 0}}}
  - {system: clans, finished: true, winners: [Куница], counters: {Куница: {points: 3}, Лютоцвет: {points: 1}}}

monthly-two-fights:
  about: A moderator's digest of two right fights.
  paste: |
    Сводка за сентябрь, боёв было всего два.

    Бой Ясень vs Капель
    Раунд 1: Ясень 6+3=9, Капель 4+2=6
    Раунд 2: Ясень 8+3=11, Капель 8+2=10
    Раунд 3: Ясень 3+3=6, Капель 1+2=3
    Победитель: Ясень

    Бой Светлячок vs Хорь
    Раунд 1: Светлячок 9+1=10, Хорь 5+2=7
    Раунд 2: Светлячок 2+1=3, Хорь 6+2=8
    Раунд 3: Светлячок 7+1=8, Хорь 7+2=9
    Раунд 4: Светлячок 4+1=5, Хорь 9+2=11
    Победитель: Хорь

    Баллы начислю до 5 октября.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ясень], counters: {Ясень: {points: 3}, Капель: {points: 0}}}
  - {system: clans, finished: true, winners: [Хорь], counters: {Хорь: {points: 3}, Светлячок: {points: 1}}}

two-topics-one-paste:
  about: Two topics in a row; in the second the round is given to the lower roll.
  paste: |
    Вы здесь » Вересковая пустошь » Дайсы » Бой Дрок vs Улитка
    Сообщений 1 страница 2 из 2
    Поделиться12024-09-01 10:00:21
    Дрок
    Сообщений: 47
    с днём знаний тебя, щас проучу
    Игрок кинул 1 куб с 10 гранями
    Результаты броска : (8)+3=11
    Поделиться22024-09-01 10:12:05
    Улитка
    Сообщений: 91
    Игрок кинул 1 куб с 10 гранями
    Результаты броска : (6)+1=7
    Раунд за Дроком.

    Вы здесь » Вересковая пустошь » Дайсы » Бой Пепел vs Морошка
    Сообщений 1 страница 2 из 2
    Поделиться12024-09-03 18:44:50
    Пепел
    Сообщений: 610
    Игрок кинул 1 куб с 10 гранями
    Результаты броска : (5)+4=9
    Поделиться22024-09-03 18:59:13
    Морошка
    Сообщений: 133
    Игрок кинул 1 куб с 10 гранями
    Результаты броска : (6)+2=8
    Раунд за Морошкой, у меня на кубике больше!
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Дрок: {points: 1}, Улитка: {points: 0}}}
  - {system: clans, finished: false, winners: [], counters: {Пепел: {points: 1}, Морошка: {points: 0}}, errors: [[wrong-outcome, 1, '*']]}

weekly-digest-two-fights-3:
  about: A moderator's digest with two right fights.
  paste: |
    Сводка за неделю, прошу второго модератора сверить.

    Бой 1. Орешник (воитель) против Сойки (ст. оруженосец)
    Орешник 6+3=9, Сойка 5+2=7
    Орешник 8+3=11, Сойка 4+2=6
    Орешник 5+3=8, Сойка 3+2=5
    Всухую победил Орешник.

    Бой 2. Пескарь (оруженосец) против Гадюки
    Пескарь 4+1=5, Гадюка 6+3=9
    Пескарь 9+1=10, Гадюка 4+3=7
    Пескарь 3+1=4, Гадюка 8+3=11
    Пескарь 5+1=6, Гадюка 5+3=8
    Победила Гадюка, Пескарю неделя в палатке целителя.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Орешник], counters: {Орешник: {points: 3}, Сойка: {points: 0}}}
  - {system: clans, finished: true, winners: [Гадюка], counters: {Пескарь: {points: 1}, Гадюка: {points: 3}}}

two-spars-one-post:
  about: Two right fights in a monthly report.
  paste: |
    Отчёт за октябрь, прошу начислить

    Бой Пескарь vs Ветрянка
    1. Пескарь 7+3=10, Ветрянка 4+3=7
    2. Пескарь 5+3=8, Ветрянка 2+3=5
    3. Пескарь 9+3=12, Ветрянка 6+3=9
    Уверенно выиграл Пескарь.

    Бой Донник vs Сажа
    1. Донник 8+2=10, Сажа 3+4=7
    2. Донник 4+2=6, Сажа 6+4=10
    3. Донник 5+2=7, Сажа 4+4=8
    4. Донник 1+2=3, Сажа 9+4=13
    Сажа одолела Донника.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Пескарь], counters: {Пескарь: {points: 3}, Ветрянка: {points: 0}}}
  - {system: clans, finished: true, winners: [Сажа], counters: {Сажа: {points: 3}, Донник: {points: 1}}}

two-bouts-report:
  about: A mentor's report of two bouts; the second score is wrong.
  paste: |
    Отчёт наставника за неделю

    Бой 1. Мотылёк (+1) против Щепки (+1)
    1) у Мотылька выпадает 8 (+1, итого 9), у Щепки выпадает 3 (+1, итого 4)
    2) у Мотылька 6 (+1, итого 7), у Щепки 2 (+1, итого 3)
    3) у Мотылька 9 (+1, итого 10), у Щепки 7 (+1, итого 8)
    Победил Мотылёк, 3:0.

    Бой 2. Орешек (+2) против Тины (+2)
    1) Орешек получает 4 (2 на кубе), Тина получает 8 (6 на кубе)
    2) Орешек получает 9 (7 на кубе), Тина получает 6 (4 на кубе)
    3) Орешек получает 5 (3 на кубе), Тина получает 11 (9 на кубе)
    4) Орешек получает 3 (1 на кубе), Тина получает 7 (5 на кубе)
    Победила Тина, 3:0.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Мотылёк], counters: {Мотылёк: {points: 3}, Щепка: {points: 0}}}
  - {system: clans, finished: true, winners: [Тина], counters: {Орешек: {points: 1}, Тина: {points: 3}}, errors: [[wrong-score, '*', '*']]}

two-fights-digest:
  about: A moderator pastes two short fights, both right.
  paste: |
    Проверьте, пожалуйста, оба, это за март.

    Бой Горицвет vs Тростинка
    Раунд 1: Горицвет 7+3=10 — Тростинка 2+2=4
    Раунд 2: Горицвет 5+3=8 — Тростинка 4+2=6
    Раунд 3: Горицвет 9+3=12 — Тростинка 9+2=11
    Побеждает Горицвет.

    Бой Сажа vs Ястреб
    Раунд 1: Сажа 3+3=6 — Ястреб 6+4=10
    Раунд 2: Сажа 8+3=11 — Ястреб 2+4=6
    Раунд 3: Сажа 4+3=7 — Ястреб 7+4=11
    Раунд 4: Сажа 6+3=9 — Ястреб 8+4=12
    Побеждает Ястреб.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Горицвет], counters: {Горицвет: {points: 3}, Тростинка: {points: 0}}}
  - {system: clans, finished: true, winners: [Ястреб], counters: {Ястреб: {points: 3}, Сажа: {points: 1}}}

two-training-bouts:
  about: Two right fights in one weekly digest.
  paste: |
    Тренировки за неделю, проверьте разом пожалуйста

    Бой 1. Перолапка (+1) против Стрижа (+1)
    Раунд 1: Перолапка 7+1=8 — Стриж 3+1=4
    Раунд 2: Перолапка 6+1=7 — Стриж 5+1=6
    Раунд 3: Перолапка 9+1=10 — Стриж 2+1=3
    Всухую побеждает Перолапка.

    Бой 2. Валун (+3) против Медуницы (+4)
    Раунд 1: Валун 2+3=5 — Медуница 5+4=9
    Раунд 2: Валун 9+3=12 — Медуница 4+4=8
    Раунд 3: Валун 3+3=6 — Медуница 7+4=11
    Раунд 4: Валун 4+3=7 — Медуница 6+4=10
    Побеждает Медуница.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Перолапка], counters: {Перолапка: {points: 3}, Стриж: {points: 0}}}
  - {system: clans, finished: true, winners: [Медуница], counters: {Валун: {points: 1}, Медуница: {points: 3}}}

sum-in-the-second-duel:
  about: Two knights fights in one paste; the second has a wrong sum.
  paste: |
    Итоги субботних поединков

    Поединок 1: Альберик (человек, сила 4, экипировка 4) против Тео (человек, сила 3, экипировка 3)
    Раунд 1
    Альберик: атака 17+3=20, защита 10+3=13
    Тео: атака 6+1=7, защита 9+1=10
    Тео тяжело ранен, победил Альберик.

    Поединок 2: Раймунд (человек, сила 3, экипировка 3) против Свена (человек, сила 4, экипировка 2)
    Раунд 1
    Раймунд: атака 8+1=9, защита 11+1=12
    Свен: атака 5+3=8, защита 16-2=14
    Раунд 2
    Раймунд: атака 5+1=6, защита 9+1=10
    Свен: атака 12+3=17, защита 13-2=11
    Раймунд получает среднее ранение. Не доиграно.
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Альберик], counters: {Альберик: {light: 0, medium: 0, heavy: 0}, Тео: {light: 0, medium: 0, heavy: 1}}}
  - {system: knights, finished: false, winners: [], counters: {Раймунд: {light: 0, medium: 1, heavy: 0}, Свен: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Свен]]}

month-two-bouts:
  about: Two short fights in one monthly report.
  paste: |
    Сдаю бои за ноябрь, у нас их два.

    Бой Иней (+3) vs Мотылёк (+2)
    1) Иней 6+3=9 — Мотылёк 4+2=6
    2) Иней 8+3=11 — Мотылёк 7+2=9
    3) Иней 3+3=6 — Мотылёк 1+2=3
    Победитель: Иней

    Бой Заря (+3) vs Терновник (+4)
    1) Заря 9+3=12 — Терновник 2+4=6
    2) Заря 4+3=7 — Терновник 5+4=9
    3) Заря 6+3=9 — Терновник 8+4=12
    4) Заря 1+3=4 — Терновник 3+4=7
    Победитель: Терновник
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Иней], counters: {Иней: {points: 3}, Мотылёк: {points: 0}}}
  - {system: clans, finished: true, winners: [Терновник], counters: {Терновник: {points: 3}, Заря: {points: 1}}}

two-spars-report:
  about: A weekly report of two fights, both right.
  paste: |
    Отчёт по тренировкам за неделю

    Бой 1. Воробейка (+1) против Жёлудя (+1)
    Раунд 1: Воробейка 4+1=5; Жёлудь 7+1=8
    Раунд 2: Воробейка 3+1=4; Жёлудь 5+1=6
    Раунд 3: Воробейка 6+1=7; Жёлудь 9+1=10
    Победитель — Жёлудь.

    Бой 2. Ласка (+2) против Омута (+3)
    Раунд 1: Ласка 9+2=11; Омут 3+3=6
    Раунд 2: Ласка 2+2=4; Омут 5+3=8
    Раунд 3: Ласка 8+2=10; Омут 6+3=9
    Раунд 4: Ласка 7+2=9; Омут 1+3=4
    Победитель — Ласка.

    Баллы начислю вечером.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Жёлудь], counters: {Воробейка: {points: 0}, Жёлудь: {points: 3}}}
  - {system: clans, finished: true, winners: [Ласка], counters: {Ласка: {points: 3}, Омут: {points: 1}}}

two-bouts-one-report:
  about: Two fights in a monthly digest; the second has a round given to the loser.
  paste: |
    Сводка за октябрь

    Бой 1. Цапля (+3) против Серого Вереска (+3)
    Раунд 1: Цапля 7+3=10, Серый Вереск 4+3=7
    Раунд 2: Цапля 5+3=8, Серый Вереск 2+3=5
    Раунд 3: Цапля 9+3=12, Серый Вереск 8+3=11
    Победа: Цапля.

    Бой 2. Вихрь (+4) против Земляники (+2)
    Раунд 1: Вихрь 6+4=10, Земляника 3+2=5. Раунд за Вихрем.
    Раунд 2: Вихрь 2+4=6, Земляника 7+2=9. Раунд за Вихрем.
    Не доигран, игроки в отпуске.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Цапля], counters: {Цапля: {points: 3}, Серый Вереск: {points: 0}}}
  - {system: clans, finished: false, winners: [], counters: {Вихрь: {points: 1}, Земляника: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

moderator-weekly-two:
  about: A weekly digest of two fights; the second ends with a wrong final score.
  paste: |
    Сводка за неделю. Закрываю две темы.

    Бой Клевер (+3) vs Сойка (+2)
    Раунд 1: Клевер 5+3=8 против Сойка 4+2=6
    Раунд 2: Клевер 9+3=12 против Сойка 7+2=9
    Раунд 3: Клевер 2+3=5 против Сойка 1+2=3
    Победитель: Клевер. Счёт: 3:0.

    Бой Уголёк (+4) vs Белолобая (+4)
    Раунд 1: Уголёк 6+4=10 против Белолобая 3+4=7
    Раунд 2: Уголёк 2+4=6 против Белолобая 8+4=12
    Раунд 3: Уголёк 5+4=9 против Белолобая 5+4=9
    Раунд 4: Уголёк 7+4=11 против Белолобая 4+4=8
    Раунд 5: Уголёк 9+4=13 против Белолобая 6+4=10
    Победитель: Уголёк. Счёт: 3:2.

    Обе в архив.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Клевер], counters: {Клевер: {points: 3}, Сойка: {points: 0}}}
  - {system: clans, finished: true, winners: [Уголёк], counters: {Уголёк: {points: 3}, Белолобая: {points: 1}}, errors: [[wrong-score, '*', '*']]}

two-bouts-one-report-2:
  about: A mentor's report holding two right fights.
  paste: |
    Отчёт наставника за неделю.

    Бой 1. Стриж (+2) против Мошки (+1)
    Раунд 1 — Стриж 6+2=8, Мошка 3+1=4
    Раунд 2 — Стриж 9+2=11, Мошка 8+1=9
    Раунд 3 — Стриж 4+2=6, Мошка 2+1=3
    Победа Стрижа.

    Бой 2. Брусника (+2) против Ерша (+2)
    Раунд 1 — Брусника 1+2=3, Ёрш 5+2=7
    Раунд 2 — Брусника 7+2=9, Ёрш 4+2=6
    Раунд 3 — Брусника 8+2=10, Ёрш 7+2=9
    Раунд 4 — Брусника 6+2=8, Ёрш 3+2=5
    Победа Брусники.

    Обоих победителей рекомендую к посвящению.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Стриж], counters: {Стриж: {points: 3}, Мошка: {points: 0}}}
  - {system: clans, finished: true, winners: [Брусника], counters: {Брусника: {points: 3}, Ёрш: {points: 1}}}

mod-digest-two-fights:
  about: A moderator's digest whose second fight names the loser.
  paste: |
    Сводка за неделю, сверьте кто-нибудь.

    Бой 1. Пепелинка (+3) против Шмеля (+2)
    Раунд 1: Пепелинка 5+3=8, Шмель 2+2=4
    Раунд 2: Пепелинка 7+3=10, Шмель 7+2=9
    Раунд 3: Пепелинка 9+3=12, Шмель 4+2=6
    Победитель — Пепелинка.

    Бой 2. Тростинка (+3) против Грача (+4)
    Раунд 1: Тростинка 8+3=11, Грач 3+4=7
    Раунд 2: Тростинка 2+3=5, Грач 6+4=10
    Раунд 3: Тростинка 4+3=7, Грач 4+4=8
    Раунд 4: Тростинка 6+3=9, Грач 9+4=13
    Победитель — Тростинка.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пепелинка], counters: {Пепелинка: {points: 3}, Шмель: {points: 0}}}
  - {system: clans, finished: true, winners: [Грач], counters: {Грач: {points: 3}, Тростинка: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

month-report-two-fights:
  about: A moderator's digest of two fights; both right.
  paste: |
    Сводка за октябрь, проверьте свежим глазом.

    Бой Багульник vs Росинка
    Раунд 1: Багульник 6+4=10, Росинка 5+2=7
    Раунд 2: Багульник 4+4=8, Росинка 3+2=5
    Раунд 3: Багульник 9+4=13, Росинка 9+2=11
    Победил Багульник.

    Бой Хмурый vs Кабан
    Раунд 1: Хмурый 8+3=11, Кабан 2+4=6
    Раунд 2: Хмурый 3+3=6, Кабан 7+4=11
    Раунд 3: Хмурый 5+3=8, Кабан 5+4=9
    Раунд 4: Хмурый 1+3=4, Кабан 8+4=12
    Победил Кабан.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Багульник], counters: {Багульник: {points: 3}, Росинка: {points: 0}}}
  - {system: clans, finished: true, winners: [Кабан], counters: {Кабан: {points: 3}, Хмурый: {points: 1}}}

two-bouts-one-evening:
  about: Two short fights in one report, both right.
  paste: |
    Итоги вечерних спаррингов

    Бой 1. Ледолом (воитель) против Вербы (воительница)
    Раунд 1: Ледолом 7+3=10, Верба 6+3=9
    Раунд 2: Ледолом 5+3=8, Верба 1+3=4
    Раунд 3: Ледолом 9+3=12, Верба 4+3=7
    Побеждает Ледолом.

    Бой 2. Тучка (оруженосец) против Шмеля (старший оруженосец)
    Раунд 1: Тучка 8+1=9, Шмель 3+2=5
    Раунд 2: Тучка 2+1=3, Шмель 6+2=8
    Раунд 3: Тучка 5+1=6, Шмель 7+2=9
    Раунд 4: Тучка 4+1=5, Шмель 9+2=11
    Побеждает Шмель.

    Остальные не явились, стыдно, товарищи.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ледолом], counters: {Ледолом: {points: 3}, Верба: {points: 0}}}
  - {system: clans, finished: true, winners: [Шмель], counters: {Шмель: {points: 3}, Тучка: {points: 1}}}

long-line-up-after-a-fight:
  about: 'A line-up with sheets opens a second fight, however long its line is.'
  paste: |
    Мята (+3) против Дрозда (+3)
    Раунд 1
    Мята 5+3=8
    Дрозд 2+3=5
    Раунд 2
    Мята 6+3=9
    Дрозд 1+3=4
    Раунд 3
    Мята 7+3=10
    Дрозд 2+3=5
    Мята выигрывает бой.
    Клевер (+1 и +2 за соучастников. Всего +3), Воитель (+5 за соучастников) и Старший воитель (+6 за соучастников) против Барсука (+7). Раунд 1
    Клевер 4+3=7
    Воитель 3+5=8
    Старший воитель 9+6=15
    Барсук 2+7=9
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Мята]}
  - {system: clans, finished: false, counters: {Воитель: {points: 1}, Старший воитель: {points: 1}}}

three-fights-last-misses-a-crit:
  about: 'Three fights in one paste, of which the last leaves a ten without its re-roll.'
  paste: |
    БОЙ У РУЧЬЯ
    Плющ (+3) против Осинки (+2)
    Раунд 1: Плющ 6+3=9, Осинка 4+2=6
    Раунд 2: Плющ 8+3=11, Осинка 7+2=9
    Раунд 3: Плющ 5+3=8, Осинка 1+2=3
    Победил Плющ.БОЙ НА ПУСТОШИ
    Град (+4) против Медуницы (+3)Раунд 1: Град 2+4=6, Медуница 7+3=10
    Раунд 2: Град 3+4=7, Медуница 9+3=12
    Раунд 3: Град 1+4=5, Медуница 4+3=7
    Победила Медуница.БОЙ В ОВРАГЕ
    Сумах (+3) против Ряски (+1)Раунд 1: Сумах 10+3=13, Ряска 6+1=7
    Раунд 2: Сумах 7+3=10, Ряска 2+1=3
    Раунд 3: Сумах 4+3=7, Ряска 5+1=6
    Победил Сумах.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Плющ]}
  - {system: clans, finished: true, winners: [Медуница]}
  - {system: clans, finished: true, winners: [Сумах], errors: [[crit-missed, 1, Сумах]]}

duel-then-joint-fight-with-missed-ten:
  about: A sound duel is followed by a joint fight with an unrolled crit.
  paste: |
    Первый бой: Галка (воительница) vs Шмелик (оруженосец)
    1) Галка 4+3=7 — Шмелик 8+1=9
    2) Галка 6+3=9 — Шмелик 2+1=3
    3) Галка 9+3=12 — Шмелик 9+1=10
    4) Галка 5+3=8 — Шмелик 3+1=4
    Выиграла Галка

    Второй бой: Галка (воительница) и Шмелик (оруженосец) vs собака
    1) Галка 8+4=12, Шмелик 3+2=5 — собака 4+5=9
    2) Галка 2+4=6, Шмелик 10+2=12 — собака 5+5=10
    3) Галка 7+4=11, Шмелик 6+2=8 — собака 1+5=6
    Выиграли Галка и Шмелик
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Галка]}
  - {system: clans, finished: true, winners: [Галка, Шмелик], errors: [[crit-missed, 2, Шмелик]]}

three-sound-bouts-run-together:
  about: Three sound training bouts are pasted with no gap between them.
  paste: |
    Ольшаник (+3) vs Вьюрок (+1)
    р1 Ольшаник 5+3=8, Вьюрок 4+1=5
    р2 Ольшаник 7+3=10, Вьюрок 8+1=9
    р3 Ольшаник 3+3=6, Вьюрок 2+1=3
    Победа: Ольшаник
    Наледь (+4) vs Щавель (+2)
    р1 Наледь 1+4=5, Щавель 6+2=8
    р2 Наледь 4+4=8, Щавель 6+2=8
    р3 Наледь 3+4=7, Щавель 9+2=11
    р4 Наледь 2+4=6, Щавель 7+2=9
    Победа: Щавель
    Ольшаник (+3) vs Щавель (+2)
    р1 Ольшаник 9+3=12, Щавель 5+2=7
    продолжим завтра
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ольшаник]}
  - {system: clans, finished: true, winners: [Щавель]}
  - {system: clans, finished: false, winners: []}

profile-award-right-apprentice-wrong:
  about: An award and an admin's number are right in one fight; an apprentice overstates in the next.
  paste: |
    Бой: Рваное Ухо против Зимолюбки
    Раунд 1: Рваное Ухо 7+1=8, Зимолюбка 4+5=9

    Бой: Тростинка против Рваного Уха
    Раунд 1: Тростинка 6+2=8, Рваное Ухо 3+1=4
  profile: |
    format: 1
    fighters:
      Рваное Ухо: {rank: senior_warrior, strength: 1}
      Зимолюбка: {rank: senior_warrior, moons: 64, award: true}
      Тростинка: {rank: apprentice, moons: 8}
  status: errors
  fights:
  - {system: clans, finished: false, winners: []}
  - {system: clans, finished: false, winners: [], errors: [[wrong-bonus, 1, Тростинка]]}

maimed-cat-uses-rank-bonus:
  about: A maimed cat rolls his rank's bonus in the first fight; the second fight is right.
  paste: |
    Кривохвост vs Росинка
    р1 Кривохвост 5+3=8 / Росинка 8+2=10
    р2 Кривохвост 9+3=12 / Росинка 2+2=4

    Багрянозвёзд vs Росинка
    р1 Багрянозвёзд 3+6=9 / Росинка 5+2=7
  profile: |
    format: 1
    fighters:
      Кривохвост: {rank: warrior, strength: 1}
      Росинка: {rank: senior_apprentice, moons: 11}
      Багрянозвёзд: {rank: leader, award: true}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], errors: [[wrong-bonus, 1, Кривохвост]]}
  - {system: clans, finished: false, winners: []}

rank-beats-moons-in-second-bout:
  about: A warrior of 52 moons rolls +4 by age although his rank gives +3.
  paste: |
    Поединок 1. Лавина против Ужика
    1 раунд: Лавина — 6+5=11, Ужик — 9+1=10

    Поединок 2. Дуболом против Лавины
    1 раунд: Дуболом — 8+4=12, Лавина — 2+5=7
  profile: |
    format: 1
    fighters:
      Лавина: {rank: deputy, award: true}
      Ужик: {rank: apprentice}
      Дуболом: {rank: warrior, moons: 52}
  status: errors
  fights:
  - {system: clans, finished: false, winners: []}
  - {system: clans, finished: false, winners: [], errors: [[wrong-bonus, 1, Дуболом]]}

weekly-digest-first-winner-wrong:
  about: Of two fights in a digest the first names the wrong winner.
  paste: |
    Бои за неделю

    1. Зяблик против Крушины
    Зяблик: 6, 9, 5, 7
    Крушина: 11, 4, 8, 12
    Победил Зяблик

    2. Туча против Орешника
    Туча: 12, 8, 9
    Орешник: 7, 5, 6
    Победила Туча
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Крушина], errors: [[wrong-winner, '*', '*']]}
  - {system: clans, finished: true, winners: [Туча]}

archive-of-three-middle-wrong:
  about: Three archived tables are pasted together and the middle one has the wrong winner.
  paste: |
    [архив] Мак vs Пырей
    Мак	9	11	8
    Пырей	4	7	6
    победа Мака

    [архив] Мак vs Ворона
    Мак	12	5	6	7
    Ворона	8	9	11	9
    победа Мака

    [архив] Ворона vs Пырей
    Ворона	5	8	7	11	6
    Пырей	9	6	8	7	12
    победа Пырея
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Мак]}
  - {system: clans, finished: true, winners: [Ворона], errors: [[wrong-winner, '*', '*']]}
  - {system: clans, finished: true, winners: [Пырей]}

two-hunts-second-beast-won:
  about: A cat wins one fight and is wrongly said to have beaten a badger in the next.
  paste: |
    проверьте оба пожалуйста

    бой Стужа против Лопуха
    Стужа 11 7 9 12
    Лопух 6 8 5 4
    выиграла Стужа

    бой Стужа против барсука
    Стужа 8 12 6 9
    барсук 14 9 11 16
    выиграла Стужа
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Стужа]}
  - {system: clans, finished: true, winners: [барсук], errors: [[wrong-winner, '*', '*']]}
