# These threads are invented and their results model-labelled.

one-off-for-each-scratch:
  about: The players take 1 off for every light wound, which is right only under the other reading.
  paste: |
    Агнесса (человек, сила 3, экипировка 3) и Флоран (человек, сила 4, экипировка 4)

    Ход 1
    Агнесса: атака 12+1=13; защита 15+1=16
    Флоран: атака 7+3=10; защита 3+3=6

    Ход 2
    Агнесса: атака 11+1=12; защита 13+1=14
    Флоран: атака 5+2=7; защита 5+2=7

    Ход 3
    Агнесса: атака 4+1=5; защита 10+1=11
    Флоран: атака 8+1=9; защита 12+1=13
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Флоран: {light: 2, medium: 0, heavy: 0}, Агнесса: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

harpy-skips-her-check:
  about: A harpy away rolls no check in round 3, and play goes on.
  paste: |
    Келайна (гарпия, вдали от родины, сила 4, экипировка 2) против Осберта (человек, сила 3, экипировка 3)

    1) Келайна: атака 7+1=8, защита 15-1=14. Осберт: атака 11+1=12, защита 9+1=10.
    2) Келайна: атака 12+1=13, защита 10-1=9. Осберт: атака 5+1=6, защита 6+1=7.
    3) Келайна: атака 6+1=7, защита 18-1=17. Осберт: атака 12+1=13, защита 14+1=15.
    4) Келайна: атака 9+1=10, защита 13-1=12. Осберт: атака 3+1=4, защита 11+1=12.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

tavern-brawl-of-three:
  about: 'Three fighters name no targets: the sums are right, and the blows cannot be judged.'
  paste: |
    Свалка в «Хромом гусе», каждый сам за себя
    Участники:
    Клод (человек, сила 3, экипировка 2)
    Бертольд (человек, сила 4, экипировка 3)
    Жиль (человек, сила 2, экипировка 1)

    Раунд 1
    Клод: атака 13+1=14, защита 11-2=9
    Бертольд: атака 9+3=12, защита 15+1=16
    Жиль: атака 18-3=15, защита 12-5=7
  status: unsure
  fights:
  - {system: knights, also: [not-covered]}

light-wounds-one-each:
  about: Each light wound costs 1, which is another reading.
  paste: |
    Арно (человек, сила 3, экипировка 3) против Беренгара (человек, сила 3, экипировка 3)
    Раунд 1
    Арно: Атака 2 + 1 = 3, Защита 3 + 1 = 4
    Беренгар: Атака 12 + 1 = 13, Защита 14 + 1 = 15
    Раунд 2
    Арно: Атака 8 + 0 = 8, Защита 14 + 0 = 14
    Беренгар: Атака 2 + 1 = 3, Защита 18 + 1 = 19
    Раунд 3
    Арно: Атака 18 + 0 = 18, Защита 1 + 0 = 1
    Беренгар: Атака 12 + 1 = 13, Защита 20 + 1 = 21
    Раунд 4
    Арно: Атака 17 – 1 = 16, Защита 2 – 1 = 1
    Беренгар: Атака 5 + 1 = 6, Защита 14 + 1 = 15
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно: {light: 2, medium: 0, heavy: 0}, Беренгар: {light: 1, medium: 0, heavy: 0}}, also: [disputed], status: unsure}

three-way-brawl:
  about: Three fighters and no targets named.
  paste: |
    Свалка в трактире: Гаррет, Нильс и Освальд, каждый сам за себя. Все люди, сила 3, экипировка 3.
    Раунд 1
    Гаррет: атака 12+1=13, защита 7+1=8
    Нильс: атака 5+1=6, защита 15+1=16
    Освальд: атака 16+1=17, защита 9+1=10
  status: unsure
  fights:
  - {system: knights, also: [not-covered], status: unsure}

gap-of-two-softened:
  about: 16 against 14 is called light, right only under another reading.
  paste: |
    Ноэль (человек, сила 3, броня 3) против Фридриха (человек, сила 3, броня 3)
    Раунд 1
    Ноэль: атака 13 + 1 = 14; защита 2 + 1 = 3
    Фридрих: атака 11 + 1 = 12; защита 13 + 1 = 14
    Ноэль получает лёгкое ранение.
    Раунд 2
    Ноэль: атака 15 + 1 = 16; защита 3 + 1 = 4
    Фридрих: атака 9 + 1 = 10; защита 13 + 1 = 14
    Фридрих получает лёгкое ранение.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ноэль: {light: 1, medium: 0, heavy: 0}, Фридрих: {light: 1, medium: 0, heavy: 0}}, also: [disputed], status: unsure}

each-scratch-counts:
  about: The fighter takes -1 for one light wound, which is right only under another reading.
  paste: |
    Рауль (человек, сила 3, экипировка 3) против Эмерика (человек, сила 4, экипировка 3)
    Раунд 1
    Рауль: атака 4+1=5, защита 6+1=7
    Эмерик: атака 10+3=13, защита 12+1=13
    Раулю — лёгкое.
    Раунд 2
    Рауль: атака 9+1-1=9, защита 15+1-1=15
    Эмерик: атака 5+3=8, защита 13+1=14
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рауль: {light: 1, medium: 0, heavy: 0}, Эмерик: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

harpy-skips-her-check-2:
  about: A harpy abroad rolls no check in round 3 and play goes on.
  paste: |
    Аэлло (гарпия, не на родине, сила 4, экипировка 2) против Гвидо (человек, сила 3, экипировка 3)
    1) Аэлло: атака 7+1=8, защита 14-1=13. Гвидо: атака 9+1=10, защита 10+1=11
    2) Аэлло: атака 11+1=12, защита 12-1=11. Гвидо: атака 5+1=6, защита 15+1=16
    3) Аэлло: атака 13+1=14, защита 16-1=15. Гвидо: атака 11+1=12, защита 4+1=5
    4) Аэлло: атака 2+1=3, защита 9-1=8. Гвидо: атака 6+1=7, защита 8+1=9
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

melee-without-targets:
  about: Three fighters and no named targets.
  paste: |
    Свалка в трактире, каждый за себя: Йорген (человек, сила 3, экипировка 2), Паскаль (человек, сила 3, экипировка 3), Фридрих (человек, сила 4, экипировка 2)
    Раунд 1
    Йорген: атака 12+1=13, защита 9-2=7
    Паскаль: атака 6+1=7, защита 14+1=15
    Фридрих: атака 13+3=16, защита 11-2=9
  status: unsure
  fights:
  - {system: knights, also: [not-covered]}

gap-of-two-lowered:
  about: 15 against 14 is called light, which fits only the within-two reading.
  paste: |
    Клотильда (человек, сила 4, экипировка 3) против Анри (человек, сила 3, экипировка 3)
    Раунд 1
    Клотильда: защита 11+1=12, атака 12+3=15
    Анри: защита 13+1=14, атака 7+1=8
    Защита почти дотянула, так что Анри получает лёгкое ранение.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Клотильда: {light: 0, medium: 0, heavy: 0}, Анри: {light: 1, medium: 0, heavy: 0}}, also: [disputed]}

defence-never-rolled:
  about: One defence is absent in round 1 and play goes on.
  paste: |
    Лоран (человек, сила 3, экипировка 3) против Эйнара (человек, сила 4, экипировка 3)
    Раунд 1
    Лоран: атака 12+1=13, защита 10+1=11
    Эйнар: атака 6+3=9
    Раунд 2
    Лоран: атака 4+1=5, защита 15+1=16
    Эйнар: атака 11+3=14, защита 9+1=10
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

heavy-after-nineteen-seventeen:
  about: 19 against 17 is called heavy, which fits only the same-band reading.
  paste: |
    Кинули заранее, посты допишем потом.
    Родерик (человек, сила 3, экипировка 4) против Изамбара (человек, сила 5, экипировка 3)
    Первый раунд
    у Родерика атака 8+1=9, защита 14+3=17
    у Изамбара атака 14+5=19, защита 12+1=13
    Девятнадцать есть девятнадцать: Родерик тяжело ранен, победа Изамбара.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Изамбар], counters: {Родерик: {light: 0, medium: 0, heavy: 1}, Изамбар: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

nineteen-over-eighteen:
  about: Heavy is right only under the same-band reading.
  paste: |
    Танкред (человек, сила 4, экипировка 3) против Леона (человек, сила 3, экипировка 4)
    Раунд 1. Танкред: атака 16+3=19; защита 8+1=9. Леон: атака 3+1=4; защита 15+3=18.
    Леон получает тяжёлое ранение и падает. Победил Танкред.
  status: unsure
  fights:
  - {system: knights, status: unsure, finished: true, winners: [Танкред], counters: {Леон: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

harpy-skips-her-check-3:
  about: The round 3 check is absent though play went on.
  paste: |
    (1) Аэлла: ат. 7+1=8, защ. 13-1=12; Симон: ат. 5+1=6, защ. 9+1=10
    (2) Аэлла: ат. 3+1=4, защ. 16-1=15; Симон: ат. 8+1=9, защ. 12+1=13
    (3) Аэлла: ат. 9+1=10, защ. 18-1=17; Симон: ат. 12+1=13, защ. 6+1=7
    (4) Аэлла: ат. 2+1=3, защ. 10-1=9; Симон: ат. 4+1=5, защ. 11+1=12
  profile: |
    format: 1
    fighters: {Аэлла: {race: harpy, home: false, strength_class: 4, armour_class: 2}, Симон: {race: human, strength_class: 3, armour_class: 3}}
  status: unsure
  fights:
  - {system: knights, status: unsure, also: [missing-roll]}

three-way-brawl-2:
  about: Three fighters and no targets named.
  paste: |
    Свалка в порту, каждый сам за себя: Хаген, Нуньо и Ольгерд
    Раунд 1
    Хаген: атака 12+3=15, защита 8+1=9
    Нуньо: атака 6+1=7, защита 14+1=15
    Ольгерд: атака 10+1=11, защита 5+3=8
  status: unsure
  fights:
  - {system: knights, status: unsure, also: [not-covered]}

minus-one-per-scratch:
  about: Right only if each light wound costs one.
  paste: |
    Ирвин (человек, сила 3, экипировка 3) против Ноэля (человек, сила 4, экипировка 4)
    Раунд 1:
     Ирвин — атака 12+1=13, защита 14+1=15
     Ноэль — атака 5+3=8, защита 4+3=7
    Раунд 2:
     Ирвин — атака 6+1=7, защита 11+1=12
     Ноэль — атака 7+3-1=9, защита 10+3-1=12 (минус один за лёгкую рану)
  status: unsure
  fights:
  - {system: knights, status: unsure, finished: false, winners: [], counters: {Ноэль: {light: 1, medium: 0, heavy: 0}, Ирвин: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

defence-never-posted:
  about: A defence that matters is absent though play went on.
  paste: |
    Гилберт (человек, сила 4, экипировка 3) против Руфуса (человек, сила 3, экипировка 3)
    Раунд 1)
    Гилберт - атака 10+3=13, защита 11+1=12
    Руфус - атака 6+1=7
    Раунд 2)
    Гилберт - атака 3+3=6, защита 14+1=15
    Руфус - атака 9+1=10, защита 8+1=9
  status: unsure
  fights:
  - {system: knights, status: unsure, also: [missing-roll]}

scratch-costs-one:
  about: Right only if each light wound costs 1.
  paste: |
    Дрого (человек, сила 4, экипировка 3) против Гийома (человек, сила 4, экипировка 4)
    Раунд 1
    Дрого: атака 9+3=12, защита 13+1=14
    Гийом: атака 5+3=8, защита 3+3=6
    Раунд 2
    Дрого: атака 4+3=7, защита 11+1=12
    Гийом: атака 6+2=8, защита 10+2=12 (по единице снял за царапину)
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гийом: {light: 1, medium: 0, heavy: 0}, Дрого: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

troll-skips-his-check:
  about: The troll's round 3 check is absent.
  paste: |
    Ургх (тролль, на чужбине, сила 3, экипировка 3) против Ламберта (человек, сила 3, экипировка 4)
    1) Ургх: атака 4+4=8, защита 12-1=11
    Ламберт: атака 6+1=7, защита 9+3=12
    2) Ургх: атака 6+4=10, защита 15-1=14
    Ламберт: атака 9+1=10, защита 11+3=14
    3) Ургх: атака 2+4=6, защита 10-1=9
    Ламберт: атака 4+1=5, защита 13+3=16
    4) Ургх: атака 5+4=9, защита 13-1=12
    Ламберт: атака 7+1=8, защита 8+3=11
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

three-way-brawl-3:
  about: Three fighters and no targets named.
  paste: |
    Свалка в таверне, каждый сам за себя
    Раунд 1
    Бруно: атака 12+1=13, защита 7+1=8
    Кловис: атака 5+3=8, защита 14+1=15
    Деметр: атака 15+1=16, защита 9+3=12
  status: unsure
  fights:
  - {system: knights, also: [not-covered]}

defence-never-rolled-2:
  about: A defence is absent though play went on.
  paste: |
    Этьен (человек, сила 3, экипировка 3) против Вульфа (человек, сила 3, экипировка 3)
    Раунд 1
    Этьен: атака 12+1=13, защита 11+1=12
    Вульф: атака 6+1=7
    Раунд 2
    Этьен: атака 4+1=5, защита 15+1=16
    Вульф: атака 8+1=9, защита 10+1=11
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

nineteen-over-eighteen-2:
  about: Heavy by the table, medium by the default reading.
  paste: |
    Астольф (человек, сила 5, экипировка 3) против Рейнара (человек, сила 3, экипировка 4)
    Раунд 1
    Астольф: атака 14+5=19, защита 12+1=13
    Рейнар: атака 8+1=9, защита 15+3=18
    Рейнар тяжело ранен и теряет сознание. Астольф победил.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Астольф], counters: {Рейнар: {light: 0, medium: 0, heavy: 1}, Астольф: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

dwarf-skips-his-check:
  about: The dwarf rolls no check in round 3.
  paste: |
    Торвин (гном, на чужбине, сила 3, броня 3) / Люсьен (человек, сила 3, броня 3)
    Ход 1
    Торвин: А 4+3=7, З 12+0=12
    Люсьен: А 8+1=9, З 9+1=10
    Ход 2
    Торвин: А 6+3=9, З 15+0=15
    Люсьен: А 11+1=12, З 3+1=4
    Ход 3
    Торвин: А 2+3=5, З 10+0=10
    Люсьен: А 5+1=6, З 14+1=15
    Ход 4
    Торвин: А 5+3=8, З 7+0=7
    Люсьен: А 3+1=4, З 12+1=13
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-called-heavy:
  about: 19 against 18 is read as heavy.
  paste: |
    Эсташ (человек, сила 4, броня 3) vs Манфред (человек, сила 3, броня 4)
    Эсташ ⚔ атака 16+3=19, 🛡 защита 12+1=13
    Манфред ⚔ атака 7+1=8, 🛡 защита 15+3=18
    Манфред получает тяжёлую рану и выбывает. Выиграл Эсташ.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Эсташ], counters: {Манфред: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

lineup-before-dawn:
  about: A line-up with no rolls.
  paste: |
    Поединок: Годфруа (человек, сила 4, экипировка 4) против Мирабель (эльф, сила 3, экипировка 2)
    Кидать начнём завтра после работы, первой ходит дама.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

defence-never-posted-2:
  about: One Defence is absent though play goes on.
  paste: |
    Бертольд (человек, сила 4, броня 3) против Жанетты (человек, сила 3, броня 3)
    Раунд 1
    Бертольд → атака 13+3=16 → защита 10+1=11
    Жанетта → атака 5+1=6
    Раунд 2
    Бертольд → атака 4+3=7 → защита 12+1=13
    Жанетта → атака 7+1=8 → защита 14+1=15
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

each-scratch-costs-one:
  about: Right only if each light wound costs a point.
  paste: |
    Брунгильда (человек, сила 4, броня 3) против Матье (человек, сила 3, броня 3)
    Раунд 1
    Брунгильда: атака 9+3=12 / защита 13+1=14
    Матье: атака 7+1=8 / защита 4+1=5
    Раунд 2
    Брунгильда: атака 4+3=7 / защита 11+1=12
    Матье: атака 9+0=9 / защита 12+0=12
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Матье: {light: 1, medium: 0, heavy: 0}, Брунгильда: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

harpy-skips-her-check-4:
  about: A harpy away from home makes no check in round 3 and play goes on.
  paste: |
    Скирра (гарпия, вдали от дома, сила 4, экипировка 2) против Матиаса (человек, сила 3, экипировка 3)

    Раунд 1
    Скирра: когти (атака) 8+1=9, уворот (защита) 14-1=13
    Матиас: атака 9+1=10, защита 11+1=12
    Раунд 2
    Скирра: атака 12+1=13, защита 10-1=9
    Матиас: атака 4+1=5, защита 6+1=7
    зацепила, лёгкое Матиасу
    Раунд 3
    Скирра: атака 5+1=6, защита 17-1=16
    Матиас: атака 12+1=13, защита 9+1=10
    Раунд 4
    Скирра: атака 7+1=8, защита 12-1=11
    Матиас: атака 6+1=7, защита 13+1=14
    кружим и кружим, у меня уже голова болит
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-over-eighteen-3:
  about: '19 against 18 is played as heavy: right only under another reading.'
  paste: |
    Финал осеннего круга. Гийом (человек, сила 4, экипировка 3) и Танкред (человек, сила 3, экипировка 4).

    Раунд 1
    Гийом наносит удар: 5+3=8, держит защиту: 12+1=13
    Танкред наносит удар: 9+1=10, держит защиту: 8+3=11
    Разъехались без потерь.

    Раунд 2
    Гийом наносит удар: 16+3=19, держит защиту: 10+1=11
    Танкред наносит удар: 4+1=5, держит защиту: 15+3=18
    У Танкреда тяжёлое ранение. Венок и победа достаются Гийому!
  status: unsure
  fights:
  - {system: knights, also: [disputed]}

harpy-no-check:
  about: A harpy away from home never rolls her third-round check.
  paste: |
    Келено (гарпия, вдали от родины, сила 4, экипировка 2) против Матиаса (человек, сила 3, экипировка 3)

    Раунд 1
    Южный воздух был густ, как похлёбка, и не держал крыло. Она всё же спикировала на колокольню.
    Келено: атака 11+1=12; защита 13-1=12
    Матиас: атака 7+1=8; защита 5+1=6

    Раунд 2
    Звонарь утёр оцарапанную щёку и взялся за багор.
    Келено: атака 4+1=5; защита 16-1=15
    Матиас: атака 10+1=11; защита 9+1=10

    Раунд 3
    Голуби брызнули во все стороны.
    Келено: атака 8+1=9; защита 12-1=11
    Матиас: атака 6+1=7; защита 14+1=15

    Раунд 4
    Колокол загудел сам собой, задетый крылом.
    Келено: атака 2+1=3; защита 10-1=9
    Матиас: атака 3+1=4; защита 11+1=12
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-heavy-story:
  about: '19 against 18 is told as a heavy wound: right only under another reading.'
  paste: |
    Белая роза, алая роза
    Эдуард (человек, сила 4, экипировка 4) против Ричарда (человек, сила 4, экипировка 4)

    Раунд 1
    Кузены учились у одного мастера, и со стороны казалось, будто человек бьётся с зеркалом.
    Эдуард: атака — 8+3=11, защита — 11+3=14
    Ричард: атака — 9+3=12, защита — 12+3=15

    Раунд 2
    Зеркало опоздало на толщину волоса.
    Эдуард: атака — 16+3=19, защита — 10+3=13
    Ричард: атака — 4+3=7, защита — 15+3=18
    Ричард получает тяжёлое ранение и падает в шиповник. Эдуард победил.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Эдуард], counters: {Ричард: {light: 0, medium: 0, heavy: 1}, Эдуард: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

harpy-skips-her-check-5:
  about: A harpy away never rolls her round 3 check.
  paste: |
    Скрия (гарпия, не дома, сила 4, броня 2) х Дитрих (человек, сила 3, броня 3)
    1р
    скрия ат 7+1=8 защ 13-1=12
    дитрих ат 9+1=10 защ 8+1=9
    2р
    скрия ат 12+1=13 защ 15-1=14
    дитрих ат 6+1=7 защ 4+1=5
    3р
    скрия ат 5+1=6 защ 17-1=16
    дитрих ат 11+1=12 защ 10+1=11
    4р
    скрия ат 3+1=4 защ 10-1=9
    дитрих ат 2+1=3 защ 14+1=15
    пока так
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

armour-again-next-class:
  about: 'Class 4 armour is used, then again as class 3: right only under the other reading.'
  paste: |
    эверард (человек, сила 3, экипировка 4) против зофьи (человек, сила 5, экипировка 3)
    Раунд 1.
    эверард атака 6+1=7, защита 6+3=9
    зофья атака 15+5=20, защита 13+1=14
    эверард использует доспех, вместо тяжелой легкая
    Раунд 2.
    эверард атака 9+1=10, защита 5+1=6
    зофья атака 11+5=16, защита 11+1=12
    эверард использует доспех, он же теперь 3 класса, вместо средней легкая
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эверард: {light: 2, medium: 0, heavy: 0}, Зофья: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

nineteen-over-eighteen-4:
  about: Nineteen against eighteen is called heavy, as only another reading has it.
  paste: |
    Дуэль у часовни: Леонард (человек, сила 4, экипировка 3) и Жерве (человек, сила 3, экипировка 4)
    Раунд первый
    Леонард — атака 4+3=7, защита 12+1=13
    Жерве — атака 8+1=9, защита 10+3=13
    Только искры.
    Раунд второй
    Леонард — атака 16+3=19, защита 9+1=10
    Жерве — атака 2+1=3, защита 15+3=18
    Жерве получает тяжёлое ранение и падает на ступени. Победил Леонард.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Леонард], counters: {Леонард: {light: 0, medium: 0, heavy: 0}, Жерве: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

melee-without-targets-2:
  about: Three fighters roll with no targets named.
  paste: |
    Свалка в таверне, каждый сам за себя
    Дрого (человек, сила 3, экипировка 2), Имре (человек, сила 4, экипировка 2), Бастиан (человек, сила 3, экипировка 3)
    Раунд 1
    Дрого: атака 12+1=13, защита 9-2=7
    Имре: атака 6+3=9, защита 14-2=12
    Бастиан: атака 15+1=16, защита 4+1=5
    А кто кого бил-то? Мастер, рассуди, мы не договорились.
  status: unsure
  fights:
  - {system: knights, also: [not-covered]}

troll-check-skipped:
  about: A troll in the south never rolls his round 3 check.
  paste: |
    Угрюм — тролль, на чужбине, сила 3, броня 2
    vs
    Бастиан — человек, сила 4, броня 4
    Р1. Угрюм: атака 4+4=8, защита 5-4=1. Бастиан: атака 5+3=8, защита 1+3=4.
    Р2. Угрюм: атака 9+4=13, защита 15-4=11. Бастиан: атака 1+3=4, защита 7+3=10.
    Р3. Угрюм: атака 8+4=12, защита 15-4=11. Бастиан: атака 5+3=8, защита 17+3=20.
    Р4. Угрюм: атака 1+4=5, защита 5-4=1. Бастиан: атака 10+3=13, защита 2+3=5.
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

armour-twice-disputed:
  about: 'Class 4 armour is used, then used again as class 3: right only under next_class.'
  paste: |
    Эсташ (чел., сила 3, латы 4 класса) х Корвин (чел., сила 4, кольчуга 3 класса)
    Раунд 1
    Эсташ: атака 3+1=4 защита 3+3=6
    Корвин: атака 14+3=17 защита 16+1=17
    Эсташ: использую доспех, рана снята, броня теперь 3 класса
    Раунд 2
    Эсташ: атака 18+1=19 защита 4+1=5
    Корвин: атака 14+3=17 защита 19+1=20
    Эсташ: ещё раз использую доспех, уже как третий класс, среднее в лёгкое
    Раунд 3
    Эсташ: атака 4+1=5 защита 15-2=13
    Корвин: атака 4+3=7 защита 19+1=20
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 1, medium: 0, heavy: 0}, Корвин: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

harpy-check-missing-chat:
  about: A harpy abroad omits her check in a chat.
  paste: |
    <Маркус> ну что, птичка, спускайся
    <Скирра> атака 4+1=5, защита 2-1=1
    <Маркус> атака 8+1=9, защита 2+1=3
    <Скирра> атака 13+1=14, защита 3-1=2
    <Маркус> атака 8+1=9, защита 9+1=10
    <Скирра> сек, чайник
    <Скирра> атака 2+1=3, защита 9-1=8
    <Маркус> атака 9+1=10, защита 19+1=20
    <Скирра> атака 8+1=9, защита 2-1=1
    <Маркус> атака 12+1=13, защита 14+1=15
  profile: |
    format: 1
    fighters:
      Скирра: {race: harpy, strength_class: 4, armour_class: 2, home: false}
      Маркус: {race: human, strength_class: 3, armour_class: 3}
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-seventeen:
  about: '19 against 17 is called heavy: right only by the table.'
  paste: |
    Вызвал: Реджинальд (человек, сила 4, экипировка 3)
    Принял вызов: Ивар (человек, сила 3, экипировка 4)
    Раунд 1
    Реджинальд — Атака: 12+3=15 — Защита: 17+1=18
    Ивар — Атака: 1+1=2 — Защита: 16+3=19
    Раунд 2
    Реджинальд — Атака: 16+3=19 — Защита: 14+1=15
    Ивар — Атака: 10+1=11 — Защита: 14+3=17
    Ивар получает тяжёлое ранение. Реджинальд победил.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Реджинальд], counters: {Реджинальд: {light: 0, medium: 0, heavy: 0}, Ивар: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

elf-check-skipped:
  about: An elf abroad never rolls the round 3 check though play goes on.
  paste: |
    Аэлин (эльф, не на родине, сила 4, экипировка 2) против Бруно (человек, сила 3, экипировка 3). Северные рудники.

    1-й раунд: Аэлин — атака 6+2=8, защита 13+0=13. Бруно — атака 9+1=10, защита 10+1=11.
    2-й раунд: Аэлин — атака 10+2=12, защита 8+0=8. Бруно — атака 4+1=5, защита 15+1=16.
    3-й раунд: Аэлин — атака 3+2=5, защита 16+0=16. Бруно — атака 7+1=8, защита 9+1=10.
    4-й раунд: Аэлин — атака 7+2=9, защита 12+0=12. Бруно — атака 2+1=3, защита 14+1=15.

    Четыре раунда и ни царапины, мы великие воины.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

nineteen-called-heavy-2:
  about: 19 against 18 taken as heavy, right only by the same-band reading.
  paste: |
    Бертольд (человек, сила 5, экипировка 3) против Сильвена (человек, сила 3, экипировка 4), поединок чести

    Раунд 1
    Бертольд идёт в атаку — 14+5=19, оборона — 10+1=11
    Сильвен идёт в атаку — 7+1=8, оборона — 15+3=18

    Одного очка не хватило! Сильвен получает тяжёлое ранение, Бертольд выигрывает поединок.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Бертольд], counters: {Бертольд: {light: 0, medium: 0, heavy: 0}, Сильвен: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

defence-never-posted-3:
  about: One Defence is absent in round 2 although play went on.
  paste: |
    Гилберт (человек, сила 3, экипировка 3) против Ренаты (человек, сила 3, экипировка 3)

    Раунд 1
    Гилберт: на атаку 6+1=7, на защиту 14+1=15
    Рената: на атаку 9+1=10, на защиту 11+1=12

    Раунд 2
    Гилберт: на атаку 12+1=13, на защиту 10+1=11
    Рената: на атаку 4+1=5

    Раунд 3
    Гилберт: на атаку 3+1=4, на защиту 15+1=16
    Рената: на атаку 7+1=8, на защиту 8+1=9

    у Ренаты свет вырубали, часть могла не отправиться
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

elf-check-forgotten:
  about: An elf abroad skips the third-round check and play goes on.
  paste: |
    Иллиан (эльф, вдали от дома, сила 3, экипировка 2) против Хорста (человек, сила 3, экипировка 3), северный перевал

    1й раунд
    Иллиан: А 9+0=9, З 14+0=14
    Хорст: А 8+1=9, З 10+1=11
    2й раунд
    Иллиан: А 13+0=13, З 11+0=11
    Хорст: А 5+1=6, З 6+1=7
    3й раунд
    Иллиан: А 7+0=7, З 17+0=17
    Хорст: А 12+1=13, З 9+1=10
    4й раунд
    Иллиан: А 4+0=4, З 12+0=12
    Хорст: А 3+1=4, З 15+1=16
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-over-eighteen-5:
  about: 19 against 18 is played as heavy, right only under same_band.
  paste: |
    Альберик (человек, сила 4, экипировка 3) вызывает Фулька (человек, сила 3, экипировка 5)

    1 раунд:
    Альберик - атака 7+3=10, защита 13+1=14
    Фульк - атака 8+1=9, защита 6+5=11

    2 раунд:
    Альберик - атака 16+3=19, защита 10+1=11
    Фульк - атака 3+1=4, защита 13+5=18

    Фульк получает тяжёлое ранение. Альберик выиграл, всего-то на единичку перебил.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Альберик], counters: {Фульк: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

nineteen-we-disagree:
  about: The players treat 19 against 18 as heavy, right only under another reading.
  paste: |
    Годрик (человек, сила 4, экипировка 3) — Ламберт (человек, сила 3, экипировка 3)
    Годрик: ну, с богом. атака 16+3=19, защита 13+1=14
    Ламберт: атака 7+1=8, защита 17+1=18
    Ламберт: на единичку не дотянул, обидно. у меня тяжёлое ранение
    Годрик: выходит, я победил. спасибо тебе за игру
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Годрик], counters: {Ламберт: {light: 0, medium: 0, heavy: 1}, Годрик: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

harpy-skips-check:
  about: A harpy abroad forgets her third-round check while chatting.
  paste: |
    Келено (гарпия, на чужбине, сила 3, экипировка 2) против Дитриха (человек, сила 3, экипировка 3)
    Раунд 1
    Келено: пикирую на тебя! атака 9-1=8, защита 14-1=13
    Дитрих: атака 7+1=8, защита 10+1=11
    Раунд 2
    Келено: атака 11-1=10, защита 16-1=15
    Дитрих: атака 12+1=13, защита 3+1=4. спустись, поговорим
    Раунд 3
    Келено: не-а. атака 5-1=4, защита 12-1=11
    Дитрих: атака 4+1=5, защита 9+1=10
    Раунд 4
    Келено: атака 8-1=7, защита 10-1=9
    Дитрих: атака 2+1=3, защита 15+1=16. мы так до нового года будем
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

screenshot-instead:
  about: One defence roll was sent as a picture and is absent from the paste.
  paste: |
    Фернан (человек, сила 3, экипировка 3) против Урсулы (человек, сила 4, экипировка 3)
    Раунд 1
    Фернан: атака 5+1=6, защита 14+1=15
    Урсула: атака 9+3=12, защита 11+1=12
    Раунд 2
    Фернан: атака 12+1=13, защита 13+1=14
    Урсула: атака 4+3=7
    Урсула: второй кубик я тебе фоткой кинула, видишь?
    Фернан: не грузится. ладно, поехали дальше
    Раунд 3
    Фернан: атака 3+1=4, защита 17+1=18
    Урсула: атака 6+3=9, защита 8+1=9
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-over-eighteen-6:
  about: '19 against 18 is played as heavy: right only under another reading.'
  paste: |
    Финал осеннего турнира.
    Хильдебранд [человек | сила 4 | экипировка 4]
    Ренье [человек | сила 3 | экипировка 4]

    Заезд 1
    Хильдебранд: атака 16+3=19; защита 10+3=13
    Ренье: атака 6+1=7; защита 15+3=18

    Ренье получает тяжёлое ранение и вылетает из седла. Победитель турнира — Хильдебранд!
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Хильдебранд], counters: {Хильдебранд: {light: 0, medium: 0, heavy: 0}, Ренье: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

defence-never-thrown:
  about: A defence roll is absent in round 1 and play goes on.
  paste: |
    Бенедикт (человек, сила 3, экипировка 3) и Харальд (человек, сила 3, экипировка 3) у старой мельницы

    Раунд 1:
    Бенедикт > атака 12+1=13, защита 14+1=15
    Харальд > атака 7+1=8

    Раунд 2:
    Бенедикт > атака 4+1=5, защита 10+1=11
    Харальд > атака 8+1=9, защита 13+1=14

    Харальд, ты с телефона что ли сидишь
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-by-the-table:
  about: The judge calls 19 against 18 heavy, which holds only under same_band.
  paste: |
    Рауль (человек, сила 4, экипировка 4) вызвал Фулька (человек, сила 3, экипировка 4).

    Раунд 1
    Рауль — удар: 16 на кубике и +3, то есть 19. Оборона: 10 на кубике и +3, то есть 13.
    Фульк — удар: 8 на кубике и +1, то есть 9. Оборона: 15 на кубике и +3, то есть 18.

    Решение судьи: 19 и 18 стоят в разных строках таблицы, поэтому снижения я не даю. Фульк получает тяжёлое ранение. Победа Рауля.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Рауль], counters: {Рауль: {light: 0, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

minus-one-per-scratch-2:
  about: The master takes -1 for a single light wound, the other reading.
  paste: |
    Бенедикт (человек, сила 4, экипировка 4) против Лукреции (человек, сила 3, экипировка 3)

    Раунд 1
    Бенедикт: атака 4+3=7, защита 3+3=6
    Лукреция: атака 12+1=13, защита 9+1=10
    Бенедикт получает лёгкую рану. Я считаю по единице штрафа за каждую царапину, так плавнее.

    Раунд 2
    Бенедикт: атака 7+3-1=9, защита 13+3-1=15
    Лукреция: атака 10+1=11, защита 14+1=15
    Обошлось.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бенедикт: {light: 1, medium: 0, heavy: 0}, Лукреция: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

dwarf-check-skipped-2:
  about: A dwarf abroad reaches round 4 with no check rolled in round 3.
  paste: |
    Балин (гном, не дома, сила 4, экипировка 4) против Жерара (человек, сила 3, экипировка 4)

    Раунд 1. Балин: секира, атака 4+5=9, защита 12+2=14. Жерар: атака 9+1=10, защита 10+3=13.
    Раунд 2. Балин: атака 6+5=11, защита 9+2=11. Жерар: атака 5+1=6, защита 13+3=16.
    Раунд 3. Балин: атака 3+5=8, защита 15+2=17. Жерар: атака 7+1=8, защита 8+3=11.
    Раунд 4. Балин: атака 5+5=10, защита 11+2=13. Жерар: атака 8+1=9, защита 14+3=17.

    Четыре раунда, и ни одной царапины. Господа, вы точно дерётесь?
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

elf-skips-her-check:
  about: An elf abroad makes no check in round 3, and play goes on.
  paste: |
    Таэлин (эльфийка, на чужбине, сила 4, экипировка 2) против Хьюго (человек, сила 3, экипировка 3)

    #1
    Таэлин: нападение 6+2=8 / защита 12+0=12
    Хьюго: нападение 9+1=10 / защита 10+1=11
    #2
    Таэлин: нападение 4+2=6 / защита 15+0=15
    Хьюго: нападение 12+1=13 / защита 5+1=6
    #3
    Таэлин: нападение 7+2=9 / защита 11+0=11
    Хьюго: нападение 3+1=4 / защита 14+1=15
    #4
    Таэлин: нападение 10+2=12 / защита 13+0=13
    Хьюго: нападение 6+1=7 / защита 3+1=4
    Хьюго легко ранен. Наконец-то хоть кто-то попал
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-over-eighteen-7:
  about: Nineteen against eighteen is called heavy, right only under another reading.
  paste: |
    Галеран (человек, сила 4, экипировка 3) вызывает Сибиллу (человек, сила 3, экипировка 4).

    Раунд 1.
    Галеран: бросок атаки 16+3=19, бросок защиты 13+1=14.
    Сибилла: бросок атаки 7+1=8, бросок защиты 15+3=18.

    Сибилла получает тяжёлое ранение, победа за Галераном. Обидно, одного очка не хватило.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Галеран], counters: {Галеран: {light: 0, medium: 0, heavy: 0}, Сибилла: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

defence-never-rolled-3:
  about: One defence is absent in round 2 though play goes on.
  paste: |
    Бой у мельницы. Жерар (человек, сила 4, экипировка 3), Свен (человек, сила 4, экипировка 3).

    Раунд 1
    Жерар: атака 4+3=7, защита 12+1=13
    Свен: атака 7+3=10, защита 9+1=10

    Раунд 2
    Жерар: атака 10+3=13, защита 14+1=15
    Свен: атака 5+3=8

    Раунд 3
    Жерар: атака 6+3=9, защита 10+1=11
    Свен: атака 2+3=5, защита 15+1=16

    Жерар: кажется, мы где-то что-то потеряли
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

elf-skips-her-check-2:
  about: An elf abroad rolls no check in round 3.
  paste: |
    Пустошь, до лесов далеко.
    Нимуэль (эльф, на чужбине, сила 3, экипировка 3) против Конрада (человек, сила 3, экипировка 3)
    I раунд
    Нимуэль: атака 8+0=8, защита 12+3=15
    Конрад: атака 10+1=11, защита 9+1=10
    II раунд
    Нимуэль: атака 5+0=5, защита 9+3=12
    Конрад: атака 6+1=7, защита 14+1=15
    III раунд
    Нимуэль: атака 9+0=9, защита 15+3=18
    Конрад: атака 12+1=13, защита 7+1=8
    IV раунд
    Нимуэль: атака 3+0=3, защита 10+3=13
    Конрад: атака 4+1=5, защита 11+1=12
    танцуем и танцуем, хоть бы кто попал
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

lineup-only-lists:
  about: Two knights are lined up and nobody has rolled.
  paste: |
    Божий суд, назначен на воскресенье
    Иветта (человек, сила 3, экипировка 3) против Гонтрана (человек, сила 4, экипировка 4)
    Кидаем атаку и защиту на d20, первой ходит Иветта. Зрителей прошу в теме не флудить.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

nineteen-over-eighteen-8:
  about: 19 against 18 is taken as heavy, as the table reads.
  paste: |
    Годвин (человек, сила 4, экипировка 3) против Эмерика (человек, сила 3, экипировка 4)
    Первый раунд
    Годвин: атака 16+3=19, защита 11+1=12
    Эмерик: атака 7+1=8, защита 15+3=18
    Одного очка не хватило! Эмерик падает с тяжёлым ранением, Годвин победил.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Годвин], counters: {Годвин: {light: 0, medium: 0, heavy: 0}, Эмерик: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

harpy-skips-check-2:
  about: A harpy abroad rolls no check in round 3.
  paste: |
    Аэлла (гарпия, не дома, сила 4, экипировка 2) против Жоффруа (человек, сила 3, экипировка 3)

    1/ Аэлла: удар 6+1 → 7, защита 15-1 → 14. Жоффруа: удар 8+1 → 9, защита 10+1 → 11.
    2/ Аэлла: удар 11+1 → 12, защита 9-1 → 8. Жоффруа: удар 2+1 → 3, защита 14+1 → 15.
    3/ Аэлла: удар 4+1 → 5, защита 17-1 → 16. Жоффруа: удар 7+1 → 8, защита 5+1 → 6.
    4/ Аэлла: удар 13+1 → 14, защита 12-1 → 11. Жоффруа: удар 6+1 → 7, защита 3+1 → 4.
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

defence-forgotten:
  about: A defence is never rolled in round 1 and play goes on.
  paste: |
    Эврар (человек, сила 4, экипировка 3) и Стефан (человек, сила 3, экипировка 3)

    Первый обмен
    Эврар: двадцатигранник на атаку дал 10, итого 13; на защиту дал 14, итого 15.
    Стефан: двадцатигранник на атаку дал 7, итого 8.

    Второй обмен
    Эврар: двадцатигранник на атаку дал 3, итого 6; на защиту дал 9, итого 10.
    Стефан: двадцатигранник на атаку дал 5, итого 6; на защиту дал 12, итого 13.
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-over-eighteen-9:
  about: '19 against 18 is called heavy: right only under another reading.'
  paste: |
    Сезар (человек, сила 4, экипировка 4) против Ортвина (человек, сила 3, экипировка 4)

    Раунд 1 из скольких получится
    Сезар: атака — шестнадцать и три, 19; защита — десять и три, 13.
    Ортвин: атака — пять и один, 6; защита — пятнадцать и три, 18.

    Ортвин получает тяжёлое ранение. Победил Сезар.
  status: unsure
  fights:
  - {system: knights, also: [disputed]}
  known: asks

harpy-no-check-2:
  about: A harpy abroad plays rounds 3 and 4 without her check.
  paste: |
    Стычка на южном тракте
    Кирра (гарпия, не дома, сила 4, экипировка 2) vs Бодуэн (человек, сила 3, экипировка 3)

    Раунд 1
    Кирра > атака 8+1=9 > защита 14-1=13
    Бодуэн > атака 6+1=7 > защита 10+1=11
    Раунд 2
    Кирра > атака 12+1=13 > защита 12-1=11
    Бодуэн > атака 3+1=4 > защита 5+1=6
    Раунд 3
    Кирра > атака 4+1=5 > защита 17-1=16
    Бодуэн > атака 11+1=12 > защита 9+1=10
    Раунд 4
    Кирра > атака 7+1=8 > защита 9-1=8
    Бодуэн > атака 2+1=3 > защита 13+1=14
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-over-eighteen-10:
  about: '19 against 18 is called heavy: right only by the table.'
  paste: |
    Финал осеннего круга.
    Галеран (человек, сила 5, экипировка 4) против Эверарда (человек, сила 4, экипировка 5)

    Раунд 1
    Галеран: атака — 14 + 5 = 19, защита — 10 + 3 = 13
    Эверард: атака — 6 + 3 = 9, защита — 13 + 5 = 18

    Девятнадцать есть девятнадцать. Эверард получает тяжёлое ранение, побеждает Галеран.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Галеран], counters: {Эверард: {light: 0, medium: 0, heavy: 1}, Галеран: {light: 0, medium: 0, heavy: 0}}, also: [disputed]}

defence-never-rolled-4:
  about: One defence is absent though play goes on.
  paste: |
    Гильом (человек, сила 3, экипировка 3) против Ортвина (человек, сила 4, экипировка 3)

    Раунд 1
    Гильом: атака 15+1=16, защита 12+1=13
    Ортвин: атака 6+3=9

    Раунд 2
    Гильом: атака 4+1=5, защита 10+1=11
    Ортвин: атака 5+3=8, защита 9+1=10

    вроде ничего не забыли
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

elf-skips-her-check-3:
  about: An elf away from home never rolls the round 3 check.
  paste: |
    Северный тракт, зима.
    Аэрин (эльфийка, вдали от дома, сила 4, экипировка 2) против Хагена (человек, сила 3, экипировка 3)

    Р1
    Аэрин: атк 6+2=8, защ 12+0=12
    Хаген: атк 9+1=10, защ 10+1=11
    Р2
    Аэрин: атк 3+2=5, защ 15+0=15
    Хаген: атк 12+1=13, защ 7+1=8
    Р3
    Аэрин: атк 7+2=9, защ 14+0=14
    Хаген: атк 5+1=6, защ 13+1=14
    Р4
    Аэрин: атк 4+2=6, защ 9+0=9
    Хаген: атк 2+1=3, защ 16+1=17

    четыре раунда и ни царапины, позорище))
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-on-seventeen:
  about: Nineteen against seventeen is called heavy, right under another reading.
  paste: |
    Галеран (человек, сила 4, экипировка 3) против Теодориха (человек, сила 3, экипировка 4)

    Раунд 1
    Галеран — атака 16+3=19, защита 10+1=11
    Теодорих — атака 5+1=6, защита 14+3=17

    Теодорих получает тяжёлое ранение. Галеран побеждает с одного удара, расходимся, тут не на что смотреть.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Галеран], counters: {Галеран: {light: 0, medium: 0, heavy: 0}, Теодорих: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

elf-skips-check:
  about: An elf away from home makes no check in round 3, and play goes on.
  paste: |
    Таэлин (эльф, не дома, сила 4, экипировка 3) против Вульфа (человек, сила 3, экипировка 3). Северный тракт.

    Р1. Таэлин: атака 6+2=8, защита 11+3=14. Вульф: атака 9+1=10, защита 7+1=8.
    Р2. Таэлин: атака 10+2=12, защита 9+3=12. Вульф: атака 4+1=5, защита 15+1=16.
    Р3. Таэлин: атака 5+2=7, защита 14+3=17. Вульф: атака 12+1=13, защита 10+1=11.
    Р4. Таэлин: атака 3+2=5, защита 8+3=11. Вульф: атака 6+1=7, защита 12+1=13.

    танцуют уже четвёртый раунд и ни царапины, лол
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

lineup-at-dawn:
  about: Two knights are lined up, with no rolls yet.
  paste: |
    Дуэль на рассвете
    Арно (человек, сила 4, экипировка 3) против Тристана (человек, сила 4, экипировка 4)
    Место: луг за аббатством. Оружие: мечи.
    Кидать начнём в пятницу, как Тристан вернётся из командировки.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

nineteen-eighteen:
  about: 19 against 18 is called heavy, which only another reading gives.
  paste: |
    Готфрид (человек, сила 4, экипировка 3) против Ива (человек, сила 3, экипировка 4)

    Раунд 1
    Готфрид: Атака = 16+3 = 19; Защита = 12+1 = 13
    Ив: Атака = 7+1 = 8; Защита = 15+3 = 18
    Категории разные, значит без снижения. Ив получает тяжёлое ранение.

    Готфрид победил.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Готфрид], counters: {Готфрид: {light: 0, medium: 0, heavy: 0}, Ив: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

harpy-no-check-3:
  about: A harpy abroad plays through round 3 with no check.
  paste: |
    Келайно (гарпия, на чужбине, сила 4, экипировка 2) против Освальда (человек, сила 3, экипировка 3). Южные виноградники.

    1 раунд: Келайно атака 7+1=8, защита 14-1=13; Освальд атака 9+1=10, защита 10+1=11
    2 раунд: Келайно атака 12+1=13, защита 11-1=10; Освальд атака 4+1=5, защита 5+1=6
    3 раунд: Келайно атака 3+1=4, защита 16-1=15; Освальд атака 11+1=12, защита 8+1=9
    4 раунд: Келайно атака 6+1=7, защита 9-1=8; Освальд атака 2+1=3, защита 13+1=14

    перья летят, толку ноль
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

gap-of-one-reading:
  about: 15 against 14 is lowered, which is right only under within_two.
  paste: |
    Вольфрам (человек, сила 4, экипировка 3) против Анри (человек, сила 3, экипировка 3), спор из-за межи

    Раунд 1
    Вольфрам: атака 12+3=15, защита 11+1=12
    Анри: атака 6+1=7, защита 13+1=14
    Анри получает лёгкое ранение, ведь почти отбил.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [disputed]}

defence-never-rolled-5:
  about: One defence is absent in round 1, and play went on.
  paste: |
    Корвин (человек, сила 4, экипировка 3) против Эмиля (человек, сила 3, экипировка 3), на крепостной стене

    Раунд 1
    Корвин: атака 10+3=13, защита 14+1=15
    Эмиль: атака 8+1=9

    Раунд 2
    Корвин: атака 4+3=7, защита 9+1=10
    Эмиль: атака 5+1=6, защита 12+1=13

    Ветер крепчает, оба держатся за зубцы.
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

elf-skips-dizziness:
  about: An elf abroad never rolls the round-three check, and play goes on.
  paste: |
    Аэлин (эльфийка, вдали от родных лесов, сила 3, экипировка 3) и Хродгар (человек, сила 3, экипировка 3)

    Раунд 1
    Аэлин: Атака — 8+0=8, Защита — 12+3=15
    Хродгар: Атака — 10+1=11, Защита — 9+1=10
    Раунд 2
    Аэлин: Атака — 13+0=13, Защита — 9+3=12
    Хродгар: Атака — 4+1=5, Защита — 6+1=7
    Раунд 3
    Аэлин: Атака — 6+0=6, Защита — 15+3=18
    Хродгар: Атака — 12+1=13, Защита — 14+1=15
    Раунд 4
    Аэлин: Атака — 9+0=9, Защита — 10+3=13
    Хродгар: Атака — 7+1=8, Защита — 11+1=12
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-on-eighteen:
  about: 19 against 18 is called heavy, right only under another reading.
  paste: |
    Танкред (человек, сила 4, экипировка 4) против Мило (человек, сила 3, экипировка 4), до первой серьёзной крови

    Раунд 1
    Танкред: атака 16+3=19, защита 12+3=15
    Мило: атака 8+1=9, защита 15+3=18
    Мило получает тяжёлое ранение. Танкред побеждает, секунданты могут расходиться.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Танкред], counters: {Танкред: {light: 0, medium: 0, heavy: 0}, Мило: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

elf-skips-her-check-4:
  about: An elf abroad plays rounds 3 and 4 without her check.
  paste: |
    Северный тракт, метель. Нимуэль и Бруно, разминка у костра.

    Раунд 1:
    Нимуэль ➝ атака 6+2=8, защита 11+3=14
    Бруно ➝ атака 9+1=10, защита 13+1=14
    Раунд 2:
    Нимуэль ➝ атака 10+2=12, защита 15+3=18
    Бруно ➝ атака 12+1=13, защита 3+1=4
    Раунд 3:
    Нимуэль ➝ атака 4+2=6, защита 8+3=11
    Бруно ➝ атака 2+1=3, защита 17+1=18
    Раунд 4:
    Нимуэль ➝ атака 7+2=9, защита 14+3=17
    Бруно ➝ атака 10+1=11, защита 6+1=7

    что-то мы оба мажем сегодня :/
  profile: |
    format: 1
    fighters:
      Нимуэль: {race: elf, home: false, strength_class: 4, armour_class: 3}
      Бруно: {race: human, strength_class: 3, armour_class: 3}
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-on-eighteen-2:
  about: '19 against 18 is called heavy: right only by the same-band reading.'
  paste: |
    Гвидо (человек, сила 4, экипировка 3) — Стефан (человек, сила 3, экипировка 5)

    Раунд 1:
    - Гвидо: атака 5+3=8, защита 12+1=13
    - Стефан: атака 9+1=10, защита 6+5=11

    Раунд 2:
    - Гвидо: атака 16+3=19, защита 10+1=11
    - Стефан: атака 2+1=3, защита 13+5=18

    Стефан получает тяжёлое ранение. Победил Гвидо, на одно очко пробил!
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Гвидо], counters: {Гвидо: {light: 0, medium: 0, heavy: 0}, Стефан: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

defence-never-thrown-2:
  about: A defence roll is absent where it matters and play goes on.
  paste: |
    Лоренц (человек, сила 3, экипировка 3) и Виолетта (человек, сила 4, экипировка 2)

    Раунд 1
    Лоренц — атака: 6+1=7; защита: 13+1=14
    Виолетта — атака: 7+3=10; защита: 12-2=10

    Раунд 2
    Лоренц — атака: 12+1=13; защита: 16+1=17
    Виолетта — атака: 9+3=12

    Раунд 3
    Лоренц — атака: 3+1=4; защита: 10+1=11
    Виолетта — атака: 5+3=8; защита: 17-2=15

    Вроде всё перенёс, ничего не забыл.
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

harpy-skips-her-check-7:
  about: A harpy away from home plays through round 3 without her check.
  paste: |
    Кеара (гарпия, вдали от дома, сила 4, броня 2) vs Ламберт (человек, сила 3, броня 3)

    Р1. Кеара: нападение 7+1=8 / защита 15-1=14. Ламберт: нападение 9+1=10 / защита 11+1=12.
    Р2. Кеара: нападение 12+1=13 / защита 13-1=12. Ламберт: нападение 5+1=6 / защита 6+1=7.
    Р3. Кеара: нападение 4+1=5 / защита 17-1=16. Ламберт: нападение 8+1=9 / защита 14+1=15.
    Р4. Кеара: нападение 8+1=9 / защита 10-1=9. Ламберт: нападение 2+1=3 / защита 12+1=13.

    четыре раунда кружим и одна царапина на двоих, позорище
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

defence-never-posted-4:
  about: One defence roll is absent where it matters, and play goes on.
  paste: |
    Алейн (человек, сила 4, броня 3) против Бруно (человек, сила 3, броня 3)

    Раунд 1:
    - Алейн: атака 10+3=13, защита 15+1=16
    - Бруно: атака 5+1=6

    Раунд 2:
    - Алейн: атака 4+3=7, защита 12+1=13
    - Бруно: атака 8+1=9, защита 10+1=11

    переношу из лички, вроде ничего не потерял
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-against-eighteen:
  about: 19 against 18 is played as a heavy wound, right only under the same-band reading.
  paste: |
    Готье (человек, сила 4, латы 3) вызвал Зигмара (человек, сила 3, латы 4).

    Первый раунд:
    Готье, атака — 16+3=19
    Готье, защита — 12+1=13
    Зигмар, атака — 6+1=7
    Зигмар, защита — 15+3=18

    Одного очка не хватило! Зигмар получает тяжёлую рану, Готье выиграл.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Готье], counters: {Готье: {light: 0, medium: 0, heavy: 0}, Зигмар: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

nineteen-over-eighteen-11:
  about: Nineteen against eighteen is called heavy, right only by the band table.
  paste: |
    Гавейн (человек, сила 4, экипировка 3) бьётся с Отто (человек, сила 3, экипировка 4)

    Раунд 1
    Гавейн — атака 16+3=19 / защита 11+1=12
    Отто — атака 7+1=8 / защита 15+3=18

    Категории разные, я по таблице смотрел. Отто получает тяжёлое ранение, Гавейн победил.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Гавейн], counters: {Гавейн: {light: 0, medium: 0, heavy: 0}, Отто: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

defence-never-posted-5:
  about: One defence is absent against a wounding attack, yet play goes on.
  paste: |
    Бланка (человек, сила 3, экипировка 3) против Хьюго (человек, сила 3, экипировка 3)

    Раунд 1
    Бланка: атака 12+1=13, защита 14+1=15
    Хьюго: атака 6+1=7

    Раунд 2
    Бланка: атака 4+1=5, защита 11+1=12
    Хьюго: атака 9+1=10, защита 8+1=9

    у Хьюго интернет в деревне через раз, не ругайтесь
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

elf-skips-the-check:
  about: An elf away from home rolls no check in round 3 and play goes on.
  paste: |
    Северный перевал. Илларион (человек, сила 3, экипировка 3) против Нимлот (эльф, на чужбине, сила 4, экипировка 2).

    Раунд 1
    Илларион — Атака: 6+1=7, Защита: 12+1=13
    Нимлот — Атака: 7+2=9, Защита: 14+0=14
    Раунд 2
    Илларион — Атака: 9+1=10, Защита: 16+1=17
    Нимлот — Атака: 11+2=13, Защита: 8+0=8
    Раунд 3
    Илларион — Атака: 11+1=12, Защита: 10+1=11
    Нимлот — Атака: 4+2=6, Защита: 17+0=17
    Раунд 4
    Илларион — Атака: 2+1=3, Защита: 13+1=14
    Нимлот — Атака: 6+2=8, Защита: 9+0=9

    Четыре раунда махания руками, браво нам.
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

line-up-at-dawn:
  about: A knights line-up with no rolls yet.
  paste: |
    Поединок на рассвете: Гийом против Родерика

    Гийом — человек, сила 4, экипировка 4
    Родерик — человек, сила 3, экипировка 5

    Секунданты назначены, оружие осмотрено. Атаку и защиту кидаем в этой теме, первым ходит вызванный.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

nineteen-over-eighteen-12:
  about: '19 against 18 is called heavy: right only under the same-band reading.'
  paste: |
    Финал осеннего турнира
    Годвин (человек, сила 4, экипировка 4) и Анри (человек, сила 4, экипировка 5)

    Раунд 1
    Годвин: Атака = 16+3 = 19; Защита = 11+3 = 14
    Анри: Атака = 6+3 = 9; Защита = 13+5 = 18

    Анри получает тяжёлое ранение и вылетает из седла. Венок победителя — Годвину!
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Годвин], counters: {Годвин: {light: 0, medium: 0, heavy: 0}, Анри: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

three-way-brawl-4:
  about: Three knights roll with no targets named.
  paste: |
    Общая свалка в трапезной, каждый сам за себя!
    Джайлс (человек, сила 3, экипировка 2), Марко (человек, сила 4, экипировка 3), Финн (человек, сила 3, экипировка 3)

    Раунд 1
    Джайлс: атака 14+1=15, защита 9-2=7
    Марко: атака 8+3=11, защита 13+1=14
    Финн: атака 11+1=12, защита 5+1=6

    А кто кого стукнул, пусть мастер решает, там темно было.
  status: unsure
  fights:
  - {system: knights, also: [not-covered]}

troll-no-check:
  about: A troll abroad never rolls his round 3 check and play goes on.
  paste: |
    Угрюм (тролль, не дома, сила 3, экипировка 3) против Седрика (человек, сила 3, экипировка 4)
    раунд 1
    Угрюм атакует 5+4=9, обороняется 14-1=13
    Седрик атакует 9+1=10, обороняется 8+3=11
    раунд 2
    Угрюм атакует 7+4=11, обороняется 10-1=9
    Седрик атакует 4+1=5, обороняется 13+3=16
    раунд 3
    Угрюм атакует 2+4=6, обороняется 16-1=15
    Седрик атакует 12+1=13, обороняется 6+3=9
    раунд 4
    Угрюм атакует 9+4=13, обороняется 17-1=16
    Седрик атакует 11+1=12, обороняется 12+3=15
    мы так до утра друг друга гладить будем
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-eighteen-2:
  about: '19 against 18 is called heavy: right only under the same-band reading.'
  paste: |
    Танкред (человек, сила 5, экипировка 4) вызывает Бернара (человек, сила 4, экипировка 4).

    Раунд 1
    Танкред наносит удар — атака 14+5=19. Защита 12+3=15.
    Бернар отвечает — атака 7+3=10. Защита 15+3=18.

    Одного очка не хватило! Бернар получает тяжёлое ранение, победа Танкреда.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Танкред], counters: {Танкред: {light: 0, medium: 0, heavy: 0}, Бернар: {light: 0, medium: 0, heavy: 1}}, also: [disputed]}

lineup-at-dawn-2:
  about: A line-up with no rolls yet.
  paste: |
    Поединок: Роланд (человек, сила 4, экипировка 4) против Эсташа (человек, сила 3, экипировка 5)
    Место: старое кладбище, на заре.
    Оружие — мечи, секундантов не берём. Тему открыл заранее, кидать начнём в субботу, когда Эсташ сдаст сессию.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], also: [missing-roll]}

missing-defence:
  about: One Defence is never rolled, and play goes on.
  paste: |
    Гектор (человек, сила 4, экипировка 3) и Амьен (человек, сила 3, экипировка 4), двор казармы

    раунд 1
    Гектор — атака 13+3=16, защита 11+1=12
    Амьен — атака 6+1=7

    раунд 2
    Гектор — атака 3+3=6, защита 15+1=16
    Амьен — атака 8+1=9, защита 12+3=15

    что-то мы запутались, посмотрите пожалуйста
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

dwarf-skips-slowness-check:
  about: A dwarf away from home makes no check in round three.
  paste: |
    Балин против Эдмунда
    1 раунд
    Балин: атака 3+5=8, защита 12+2=14
    Эдмунд: атака 8+1=9, защита 10+1=11
    2 раунд
    Балин: атака 5+5=10, защита 9+2=11
    Эдмунд: атака 4+1=5, защита 14+1=15
    3 раунд
    Балин: атака 8+5=13, защита 15+2=17
    Эдмунд: атака 11+1=12, защита 5+1=6
    4 раунд
    Балин: атака 2+5=7, защита 11+2=13
    Эдмунд: атака 6+1=7, защита 9+1=10
  profile: |
    format: 1
    fighters:
      Балин: {race: dwarf, home: false, strength_class: 4, armour_class: 4}
      Эдмунд: {race: human, strength_class: 3, armour_class: 3}
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

harpy-forgets-check-dwarf-rolls-his:
  about: Of two fighters away from home only the dwarf makes the third-round check.
  paste: |
    Аэлла vs Торгрим
    Ход 1. Аэлла: атк 9+1=10, защ 13-1=12. Торгрим: атк 4+5=9, защ 10+2=12.
    Ход 2. Аэлла: атк 5+1=6, защ 16-1=15. Торгрим: атк 7+5=12, защ 6+2=8.
    Ход 3. Аэлла: атк 7+1=8, защ 12-1=11. Торгрим: медлительность 5 и 14, атк 3+5=8, защ 13+2=15.
    Ход 4. Аэлла: атк 2+1=3, защ 18-1=17. Торгрим: атк 5+5=10, защ 8+2=10.
  profile: |
    format: 1
    fighters:
      Аэлла: {race: harpy, home: false, strength_class: 4, armour_class: 2}
      Торгрим: {race: dwarf, home: false, strength_class: 4, armour_class: 4}
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

troll-never-rolls-for-stone:
  about: A troll away from home plays past round three without his check.
  paste: |
    Бой на тракте: Ургаш — Филипп

    Раунд 1
    Ургаш: удар 2+6=8 / блок 14-1=13
    Филипп: удар 6+3=9 / блок 9+3=12
    Раунд 2
    Ургаш: удар 7+6=13 / блок 17-1=16
    Филипп: удар 9+3=12 / блок 13+3=16
    Раунд 3
    Ургаш: удар 4+6=10 / блок 10-1=9
    Филипп: удар 3+3=6 / блок 8+3=11
    Раунд 4
    Ургаш: удар 3+6=9 / блок 12-1=11
    Филипп: удар 5+3=8 / блок 12+3=15
  profile: |
    format: 1
    fighters:
      Ургаш: {race: troll, home: false, strength_class: 4, armour_class: 3}
      Филипп: {race: human, strength_class: 4, armour_class: 4}
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

nineteen-on-eighteen-called-heavy:
  about: '19 against 18 is called heavy, which only another reading allows.'
  paste: |
    Бодуэн (человек, сила 5, экипировка 4) vs Симон (человек, сила 3, экипировка 4)
    1 раунд
    Бодуэн — атака 14+5=19, защита 7+3=10
    Симон — атака 8+1=9, защита 15+3=18
    У Симона тяжёлая рана, бой окончен.
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], also: [disputed]}

nineteen-on-seventeen-ends-duel-unruled:
  about: A duel is ended on 19 against 17 with no ruling set.
  paste: |
    Иоланта против Дрого
    Ход 1: Иоланта атк 6+1=7, защ 13+1=14; Дрого атк 5+3=8, защ 9+3=12
    Ход 2: Иоланта атк 18+1=19, защ 10+1=11; Дрого атк 7+3=10, защ 14+3=17
    Дрого тяжело ранен. Победила Иоланта.
  profile: |
    format: 1
    fighters:
      Иоланта: {race: human, strength_class: 3, armour_class: 3}
      Дрого: {race: human, strength_class: 4, armour_class: 4}
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Иоланта], also: [disputed]}

defender-concedes-heavy-on-nineteen:
  about: The defender himself calls 19 against 17 a heavy wound.
  paste: |
    Персиваль (человек, сила 3, экипировка 5) против Кая (человек, сила 4, экипировка 3)

    Раунд 1
    Персиваль: нападение 4+1=5, оборона 12+5=17
    Кай: нападение 16+3=19, оборона 11+1=12
    Персиваль: получаю тяжёлое ранение
    Победитель — Кай
  status: unsure
  fights:
  - {system: knights, finished: true, winners: [Кай], also: [disputed]}

armour-spent-only-in-story:
  about: 'Only story hints at armour, and play goes on as though it was spent.'
  paste: |
    Гаспар (человек, сила 4, экипировка 4) vs Иво (человек, сила 4, экипировка 2)
    Раунд 1
    Гаспар: атака 5+3=8, защита 6+3=9
    Иво: атака 12+3=15, защита 15-2=13
    Нагрудник жалобно заскрежетал, и по стали побежала трещина.
    Раунд 2
    Гаспар: атака 3+3=6, защита 18+1=19
    Иво: атака 2+3=5, защита 11-2=9
  status: unsure
  fights:
  - {system: knights, finished: false, winners: []}

armour-spent-silently:
  about: The rolls follow spent armour that nobody mentioned.
  paste: |
    Реми (человек, сила 4, экипировка 3) vs Торвальд (человек, сила 4, экипировка 2)
    Раунд 1
    Реми: атака 2+3=5, защита 5+1=6
    Торвальд: атака 15+3=18, защита 16-2=14
    Раунд 2
    Реми: атака 8+3=11, защита 16-2=14
    Торвальд: атака 6+3=9, защита 4-2=2
    Раунд 3
    Реми: атака 6+3=9, защита 18-2=16
    Торвальд: атака 1+3=4, защита 14-2=12
  status: unsure
  fights:
  - {system: knights, finished: false, winners: []}

story-dodges-a-hit:
  about: Story has a knight dodge a blow that hit.
  paste: |
    Арман (человек, сила 4, экипировка 2) vs Людовик (человек, сила 4, экипировка 2)
    Раунд 1
    Арман: атака 3+3=6, защита 16-2=14
    Людовик: атака 1+3=4, защита 12-2=10
    Раунд 2
    Арман: атака 12+3=15, защита 18-2=16
    Людовик: атака 5+3=8, защита 5-2=3
    Солнце било в глаза. Людовик легко увернулся от удара, и клинок рассёк лишь воздух.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: []}

story-wounds-on-a-miss:
  about: Story gravely wounds a knight whom the dice missed.
  paste: |
    Себастьян (человек, сила 4, экипировка 2) vs Курт (человек, сила 3, экипировка 2)
    Раунд 1
    Себастьян: атака 4+3=7, защита 4-2=2
    Курт: атака 12+1=13, защита 19-2=17
    Раунд 2
    Себастьян: атака 1+3=4, защита 18-2=16
    Курт: атака 5+1=6, защита 12-2=10
    Меч вошёл под рёбра, и тяжело раненный Курт рухнул на мокрый песок, выронив щит.
  status: unsure
  fights:
  - {system: knights, finished: false, winners: []}
