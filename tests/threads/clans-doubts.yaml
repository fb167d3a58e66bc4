# These threads are invented and their results model-labelled.

roll-inside-closed-spoiler:
  about: One roll of round 2 is in a closed spoiler and could go either way, so no winner is named.
  paste: |
    Бой Брусника (+3) vs Дымок (+3)

    Раунд 1
    Брусника: 8+3=11
    Дымок: 4+3=7

    Раунд 2
    Брусника: 5+3=8
    Дымок:
    Свернутый текст

    Раунд 3
    Брусника: 2+3=5
    Дымок: 6+3=9

    Раунд 4
    Брусника: 9+3=12
    Дымок: 3+3=6
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Брусника: {points: 2}, Дымок: {points: 1}}, also: [missing-roll]}

two-against-two:
  about: Two against two, best against best with ally bonuses, which the rules do not cover.
  paste: |
    Репей (воитель) и Мята (оруженосец) против Галки (воитель) и Сумрака (старший оруженосец)

    1. Репей 7+4=11, Мята 3+2=5, Галка 4+4=8, Сумрак 6+3=9
    2. Репей 2+4=6, Мята 5+2=7, Галка 8+4=12, Сумрак 1+3=4
    3. Репей 3+4=7, Мята 9+2=11, Галка 5+4=9, Сумрак 4+3=7
    4. Репей 9+4=13, Мята 1+2=3, Галка 6+4=10, Сумрак 8+3=11

    Победа за Репьём и Мятой.
  status: unsure
  fights:
  - {system: clans, finished: true, winners: [Репей, Мята], counters: {Репей: {points: 3}, Мята: {points: 3}, Галка: {points: 1}, Сумрак: {points: 1}}, also: [not-covered]}

two-tens-in-a-row:
  about: A second 10 is rolled on as well, which is right only if crits chain.
  paste: |
    Светлячок (оруженосец) против хоря

    Раунд 1: Светлячок 7+1=8, хорь 3+2=5
    Раунд 2: Светлячок 2+1=3, хорь 6+2=8
    Раунд 3: Светлячок 10, крит, ещё 10, снова крит, ещё 3, +1 сила = 24 О_О
    хорь 9+2=11
    Раунд 4: Светлячок 8+1=9, хорь 4+2=6

    Светлячок выиграл, до сих пор не верю
  status: unsure
  fights:
  - {system: clans, finished: true, winners: [Светлячок], counters: {Светлячок: {points: 3}, Хорь: {points: 1}}, also: [disputed]}

line-up-and-nothing-more:
  about: The fighters are announced, but nobody has rolled.
  paste: |
    Бой Полуночник vs Верба
    Полуночник (старший воитель, +4) против Вербы (воительница, +3)

    Тему создала заранее, кидать начнём вечером, часов в 9.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

two-on-two-patrols:
  about: Two against two is outside the rules.
  paste: |
    Ясень (воитель) и Клюква (воительница) против Сумрака (старший воитель) и Мошки (оруженосец)
    Раунд №1
    Ясень: 9 + 4 = 13
    Клюква: 1 + 4 = 5
    Сумрак: 7 + 5 = 12
    Мошка: 5 + 2 = 7
    Раунд №2
    Ясень: 4 + 4 = 8
    Клюква: 5 + 4 = 9
    Сумрак: 6 + 5 = 11
    Мошка: 1 + 2 = 3
    Раунд №3
    Ясень: 3 + 4 = 7
    Клюква: 8 + 4 = 12
    Сумрак: 6 + 5 = 11
    Мошка: 3 + 2 = 5
    Раунд №4
    Ясень: 4 + 4 = 8
    Клюква: 7 + 4 = 11
    Сумрак: 5 + 5 = 10
    Мошка: 5 + 2 = 7
  status: unsure
  fights:
  - {system: clans, finished: true, winners: [Ясень, Клюква], counters: {Ясень: {points: 3}, Клюква: {points: 3}, Сумрак: {points: 1}, Мошка: {points: 1}}, also: [not-covered], status: unsure}

line-up-only:
  about: The fighters are named but nobody has rolled.
  paste: |
    Бой Репейник vs Заряница
    Репейник (воитель, +3) против Заряницы (глашатая, +4)
    Начнём вечером, я первый.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll], status: unsure}

two-tens-in-a-row-2:
  about: A second 10 is rolled on, which needs chained crits.
  paste: |
    Огнецвет (+3) vs Тихоня (+4)
    1 раунд
    Огнецвет: 4+3=7
    Тихоня: 6+4=10
    2 раунд
    Огнецвет: выпало 10, перекидываю — опять 10!!! ещё раз — 3. 10+10+3+3=26
    Тихоня: 8+4=12
    счёт 1:1
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнецвет: {points: 1}, Тихоня: {points: 1}}, also: [disputed], status: unsure}

roll-lost-in-round-two:
  about: One roll is absent, but the winner is the same whatever it was.
  paste: |
    Хвощ (+3) — Горлица (+3)
    Раунд 1
    Хвощ выкидывает 8, итого с силой 11
    Горлица выкидывает 6, итого с силой 9
    Раунд 2
    Хвощ выкидывает 4, итого с силой 7
    Раунд 3
    Хвощ выкидывает 6, итого с силой 9
    Горлица выкидывает 5, итого с силой 8
    Раунд 4
    Хвощ выкидывает 7, итого с силой 10
    Горлица выкидывает 4, итого с силой 7
  status: unsure
  fights:
  - {system: clans, finished: true, winners: [Хвощ], counters: {Хвощ: {points: 3}, Горлица: {points: 0}}, also: [missing-roll], status: unsure}

smudged-roll:
  about: One roll is written too vaguely to read.
  paste: |
    Ракушка (+3) против Шмеля (+3)
    Раунд 1
    Ракушка: 9+3=12
    Шмель: 5+3=8
    Раунд 2
    Ракушка: 1+3=4
    Шмель: 6+3=9
    Раунд 3
    Ракушка: 6+3=9
    Шмель: кинул d10, выпало то ли 4, то ли 7, +3 = ??
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ракушка: {points: 1}, Шмель: {points: 1}}, also: [unread], status: unsure}

two-tens-in-a-row-3:
  about: The second ten is re-rolled too, which only the chain reading allows.
  paste: |
    Огнецвет (воитель) против Лиса
    Раунд 1
    Огнецвет: 10, крит! переброс 10, снова крит!! переброс 3. Итого 10+10+3+3=26
    Лис: 8+6=14
    Раунд 2
    Огнецвет: 4+3=7
    Лис: 5+6=11
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнецвет: {points: 1}, Лис: {points: 1}}, also: [disputed]}

two-on-two-patrol:
  about: Several against several is not covered.
  paste: |
    Пограничная драка: Клевер (воитель) и Роса (воительница) против Мрака (воитель) и Тины (воительница)
    Раунд 1
    Клевер 5+4=9
    Роса 8+4=12
    Мрак 3+4=7
    Тина 6+4=10
    Раунд 2
    Клевер 2+4=6
    Роса 4+4=8
    Мрак 7+4=11
    Тина 1+4=5
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Клевер: {points: 1}, Роса: {points: 1}, Мрак: {points: 1}, Тина: {points: 1}}, also: [not-covered]}

line-up-no-rolls:
  about: A line-up with no rolls yet.
  paste: |
    Бой Ястребинка vs Мшистый
    Ястребинка (воительница, +3) против Мшистого (старший воитель, +4)
    Кидать начнём вечером, как доберусь до компа.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ястребинка: {points: 0}, Мшистый: {points: 0}}, also: [missing-roll]}

roll-only-in-screenshot:
  about: One roll of round 2 is absent, and play goes on.
  paste: |
    Плющ (воитель) против Гадюки
    Раунд 1
    Плющ 7+3=10
    Гадюка 2+3=5
    Раунд 2
    Плющ 5+3=8
    Раунд 3
    Плющ 3+3=6
    Гадюка 8+3=11
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Плющ: {points: 1}, Гадюка: {points: 1}}, also: [missing-roll]}

garbled-roll:
  about: One roll is garbled past reading.
  paste: |
    Шиповник (воитель) против Хоря
    Раунд 1
    Шиповник: 7+3=10
    Хорь: 5+2=7
    Раунд 2
    Шиповник: бросок 1d10 ?+3=## (телефон съел цифры)
    Хорь: 6+2=8
  status: unsure
  fights:
  - {system: clans, also: [unread]}

two-on-two-border:
  about: Several against several.
  paste: |
    Стычка на границе: Сыч (воитель) и Мак (воитель) против Росы (воительница) и Ерша (воитель)
    Раунд 1
    - Сыч: 8+4=12
    - Мак: 3+4=7
    - Роса: 5+4=9
    - Ёрш: 2+4=6
  status: unsure
  fights:
  - {system: clans, status: unsure, finished: false, winners: [], counters: {Сыч: {points: 1}, Роса: {points: 0}}, also: [not-covered]}

double-ten-chain:
  about: Right only if crits chain.
  paste: |
    Янтарь (+3) против Пуха (+2)
    Раунд 1
    Янтарь бросил 10, перебросил — опять 10, перебросил ещё — 4. Итого 10+10+4+3=27, вот это да
    Пух бросил 7, итого 7+2=9
  status: unsure
  fights:
  - {system: clans, status: unsure, finished: false, winners: [], counters: {Янтарь: {points: 1}, Пух: {points: 0}}, also: [disputed]}

line-up-only-2:
  about: A line-up with no rolls yet.
  paste: |
    Бой Горностай vs Вьюнок
    Горностай (старший воитель, +4) против Вьюнка (воитель, +3)
    Кидать начнём вечером, я ещё на работе.
  status: unsure
  fights:
  - {system: clans, status: unsure, finished: false, winners: [], also: [missing-roll]}

spoiler-swallows-roll:
  about: A closed spoiler hides a roll.
  paste: |
    Ледок (+3) против Сирени (+3)
    Раунд 1
    Ледок: бросок 6+3=9
    Сирень: бросок 2+3=5
    Раунд 2
    Ледок: бросок 5+3=8
    Сирень:
    Свернутый текст
    Раунд 3
    Ледок: бросок 3+3=6
    Сирень: бросок 8+3=11
  status: unsure
  fights:
  - {system: clans, status: unsure, also: [missing-roll]}

smudged-roll-2:
  about: A roll whose number cannot be read.
  paste: |
    Овраг (+3) против Синицы (+3)
    Раунд 1
    Овраг: 1d10 = 7, +3 = 10
    Синица: 1d10 = 4, +3 = 7
    Раунд 2
    Овраг: 1d10 = 5, +3 = 8
    Синица: 1d10 = ##, +3 = ?? (скрин не грузится)
  status: unsure
  fights:
  - {system: clans, status: unsure, also: [unread]}

roll-as-screenshot:
  about: One roll is only a picture.
  paste: |
    Бой Вереск vs Капель
    Раунд 1
    Вереск: 7+3=10
    Капель: 4+3=7
    Раунд 2
    Вереск: 5+3=8
    Капель: мой бросок на скрине [img]https://example.org/kub.png[/img]
    Раунд 3
    Вереск: 2+3=5
    Капель: 8+3=11
  status: unsure
  fights:
  - {system: clans}

two-on-two:
  about: Several against several is not covered.
  paste: |
    Лютик (воитель) и Дрозд (воитель) против Мяты (воительница) и Кремня (воитель)
    Раунд 1
    Лютик 5+4=9, Дрозд 8+4=12
    Мята 3+4=7, Кремень 6+4=10
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [not-covered]}

lineup-without-dice:
  about: A line-up with no rolls.
  paste: |
    Бой Стриж vs Медуница
    Стриж (воитель, +3) против Медуницы (старшая воительница, +4)
    Начнём вечером, как вернусь с пар.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

double-ten:
  about: Right only if crits chain.
  paste: |
    Искорка (+1) против Совы (+4)
    Раунд 1
    Искорка: выпало 10, крит! Переброс: 10, снова крит! Переброс: 2. Сила +1, всего 23
    Сова: выпало 6, сила +4, всего 10
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Искорка: {points: 1}, Сова: {points: 0}}, also: [disputed]}

short-name-fits-both:
  about: A short form fits two allies.
  paste: |
    Белолапка (воительница) и Белогрудка (воительница) против Бобра
    Раунд 1
    Белолапка: 6+4=10
    Белогрудка: 3+4=7
    Бобр: 4+4=8
    Раунд 2
    Бело: 8+4=12
    Бобр: 9+4=13
    Раунд 3
    Белолапка: 2+4=6
    Белогрудка: 7+4=11
    Бобр: 5+4=9
  status: unsure
  fights:
  - {system: clans}

smudged-roll-3:
  about: One roll cannot be read.
  paste: |
    Ракита (+3) против Шершня (+3)
    Раунд 1: Ракита 8+3=11, Шершень 4+3=7
    Раунд 2: Ракита 5+3=8, Шершень ?+3=??
    Раунд 3: Ракита 2+3=5, Шершень 6+3=9
  status: unsure
  fights:
  - {system: clans}

smudged-roll-4:
  about: One roll cannot be read.
  paste: |
    Хвощ (+3) против Полёвки (+3)
    Раунд 1
    Хвощ: 7+3=10
    Полёвка: 4+3=7
    Раунд 2
    Хвощ: кинул d10, выпало то ли 6, то ли 8, скрин не сохранился
    Полёвка: 7+3=10
    Раунд 3
    Хвощ: 2+3=5
    Полёвка: 9+3=12
  status: unsure
  fights:
  - {system: clans}

double-ten-chain-2:
  about: Right only if crits chain.
  paste: |
    Уголёк (+3) против Наледи (+4)
    Раунд 1
    Угольку выпадает 10, на перебросе снова 10, на втором перебросе 2. Итого 10+10+2+3=25, вот это да!
    Наледи выпадает 7, итого 7+4=11.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Уголёк: {points: 1}, Наледь: {points: 0}}, also: [disputed]}

two-on-two-at-border:
  about: Several against several.
  paste: |
    Ковыль (воитель) и Ромашка (воительница) против Сполоха (воитель) и Тины (воительница)
    Раунд 1
    Ковыль кидает 6+4=10, Ромашка кидает 3+4=7
    Сполох кидает 8+4=12, Тина кидает 2+4=6
  status: unsure
  fights:
  - {system: clans, also: [not-covered]}

spoiler-left-closed-2:
  about: A roll is hidden in a closed spoiler.
  paste: |
    Орешник (+3) против Капели (+3)
    Раунд 1
    Орешник: выкинул 6, итого 9
    Капель:
    Свернутый текст
    Раунд 2
    Орешник: выкинул 2, итого 5
    Капель: выкинула 7, итого 10
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

challenge-not-started:
  about: A line-up with no rolls.
  paste: |
    Бой: Белоус (воитель, +3) против Голубики (глашатая, +4)
    Тему открыл, кубики будут вечером.
  profile: |
    format: 1
    system: clans
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

double-ten-at-the-dam:
  about: Two tens are chained; right only if crits chain.
  paste: |
    У плотины: Выдролап (+3) и Камышница (+3)

    раунд 1 — Выдролап 5+3=8; Камышница 7+3=10
    раунд 2 — Выдролап 10, переброс 10, ещё переброс 4, +3 = 27 (ШТА); Камышница 6+3=9
    раунд 3 — Выдролап 2+3=5; Камышница 8+3=11

    скрин с двумя десятками повешу в рамочку. счёт 1:2, продолжим вечером
  status: unsure
  fights:
  - {system: clans, also: [disputed]}

line-up-only-3:
  about: A line-up is posted and nobody has rolled yet.
  paste: |
    Бой Горицвет vs Туманница

    Горицвет (воитель, +3) против Туманницы (старшая воительница, +4), до трёх очков, как обычно.
    Повод: спорная ольха на границе.

    Кидать начнём после 20:00 по мск, я ещё на парах. Чур ты первая.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Горицвет: {points: 0}, Туманница: {points: 0}}, also: [missing-roll]}

double-ten-legend:
  about: 'A second ten is re-rolled again: right only if crits chain.'
  paste: |
    Мышелап (оруженосец, +1) против Кабана (+4)

    Об этом потом сложат легенду, и в легенде он не будет икать от страха.

    Раунд 1
    Секач вылетел из орешника, как оживший валун.
    Кабан: 7+4=11
    Мышелап: 3+1=4

    Раунд 2
    А дальше ученик, спасаясь, взлетел на сухую берёзу, и берёза рухнула ровно куда надо.
    Кабан: 5+4=9
    Мышелап: 10, крит! переброс 10, снова крит!! переброс 3. Всего 10+10+3+1=24

    Счёт 1:1. Я до сих пор ору.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кабан: {points: 1}, Мышелап: {points: 1}}, also: [disputed]}

lost-roll-story:
  about: One cat's roll for a middle round is absent although play went on.
  paste: |
    Соболёк (воитель, +3) против Калины (воительница, +3)

    Раунд 1
    Снег был такой глубокий, что бой походил на плавание.
    Соболёк — 7+3=10
    Калина — 4+3=7

    Раунд 2
    Она ушла в сугроб с головой, и он ударил по тому месту, где торчал хвост.
    Соболёк — 5+3=8

    Раунд 3
    Вынырнула она в другом месте и очень сердитая.
    Соболёк — 2+3=5
    Калина — 9+3=12

    Раунд 4
    Оба уже напоминали снеговиков.
    Соболёк — 8+3=11
    Калина — 6+3=9
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

two-on-two-border-2:
  about: Two against two is not in the book.
  paste: |
    Граница. Вихрь и Пижма против Сумрака и Тины. Все воители, у всех +4 с учётом напарника.
    Раунд 1: Вихрь 8+4=12, Пижма 3+4=7, Сумрак 6+4=10, Тина 2+4=6.
    Раунд 2: Вихрь 1+4=5, Пижма 4+4=8, Сумрак 5+4=9, Тина 9+4=13.
    1:1, пауза.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вихрь: {points: 1}, Пижма: {points: 1}, Сумрак: {points: 1}, Тина: {points: 1}}, also: [not-covered]}

lost-the-third-roll:
  about: One roll of round 3 is absent and play goes on.
  paste: |
    Ледок (+3) против Сойки (+3)
    р1 Ледок 5+3=8 Сойка 7+3=10
    р2 Ледок 9+3=12 Сойка 2+3=5
    р3 Ледок 4+3=7
    р4 Ледок 8+3=11 Сойка 6+3=9
    с телефона копировала вроде все
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

double-ten-chained:
  about: A second 10 is re-rolled again, right only if crits chain.
  paste: |
    стриж (воитель) против морошки (воительница)
    раунд 1 стриж 4+3=7 морошка 6+3=9
    раунд 2 стриж 10, переброс 10, еще переброс 4, +3 итого 27 Я В ШОКЕ морошка 5+3=8
    1-1
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Стриж: {points: 1}, Морошка: {points: 1}}, also: [disputed]}

lineup-waits-for-evening:
  about: A line-up and chat, with no rolls yet.
  paste: |
    Бой Остролап vs Купава
    Остролап (воитель, +3) против Купавы (старшая воительница, +4)
    Тему открыл заранее. Купава, я дома буду часов в 8, кидай первая, если хочешь.
    — Не, я без тебя не начну, у меня рука несчастливая))
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Остролап: {points: 0}, Купава: {points: 0}}, also: [missing-roll]}

double-ten-chained-2:
  about: Two tens in a row are chained, which only another reading allows.
  paste: |
    Огнелап (оруженосец) против Сумрака (воитель)
    1 раунд
    Огнелап: 4+1=5
    Сумрак: 6+3=9
    очко Сумраку
    2 раунд
    Огнелап: выпало 10, переброс 10, ещё переброс 3. 10+10+3+1=24 ВЫ ЭТО ВИДЕЛИ
    Сумрак: 8+3=11
    очко Огнелапу, 1:1
    дальше после ужина, мне надо отдышаться
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Огнелап: {points: 1}, Сумрак: {points: 1}}, also: [disputed]}

skipped-her-roll:
  about: One roll is absent though play went on.
  paste: |
    Чабрец (воитель) против Вербы (воительница)
    Раунд 1. Чабрец 8+3=11, Верба 2+3=5.
    Раунд 2. Чабрец 5+3=8.
    Раунд 3. Чабрец 3+3=6, Верба 7+3=10.
    Раунд 4. Чабрец 9+3=12, Верба 4+3=7.
    Кажется, один пост Вербы съел форум при переезде. Что нам делать?
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Чабрец: {points: 2}, Верба: {points: 1}}, also: [missing-roll]}

two-on-two-border-3:
  about: Two against two is not in the book.
  paste: |
    Грозовое: Буревал (воитель), Липа (воительница)
    против
    Теней: Сумрак (старший воитель), Стриж (оруженосец)
    Раунд 1:
    Буревал — 2+4=6
    Липа — 9+4=13
    Сумрак — 5+5=10
    Стриж — 3+2=5
    Раунд 2:
    Буревал — 2+4=6
    Липа — 4+4=8
    Сумрак — 1+5=6
    Стриж — 9+2=11
    Раунд 3:
    Буревал — 8+4=12
    Липа — 3+4=7
    Сумрак — 6+5=11
    Стриж — 2+2=4
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Буревал: {points: 2}, Липа: {points: 2}, Сумрак: {points: 1}, Стриж: {points: 1}}, also: [not-covered]}

lost-roll-midway:
  about: One fighter's roll is absent in round 2, and play goes on.
  paste: |
    Противники — Тис (воитель, Речное) и Лунница (старшая воительница, Ветер).
    Раунд 1
    Тис: выпало 5, сила +3, всего 8
    Лунница: выпало 5, сила +4, всего 9
    Раунд 2
    Тис: выпало 7, сила +3, всего 10
    Раунд 3
    Тис: выпало 7, сила +3, всего 10
    Лунница: выпало 5, сила +4, всего 9
    Раунд 4
    Тис: выпало 4, сила +3, всего 7
    Лунница: выпало 4, сила +4, всего 8
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

two-tens-chained:
  about: Two tens are chained, right only if crits chain.
  paste: |
    воитель Туман ⚔ воительница Жимолость
    Раунд 1
    Туман: 1+3=4
    Жимолость: 4+3=7
    Раунд 2
    Туман: 10, крит, снова 10, опять крит, 4. Итого 10+10+4+3=27
    Жимолость: 1+3=4
    Раунд 3
    Туман: 8+3=11
    Жимолость: 5+3=8
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Туман: {points: 2}, Жимолость: {points: 1}}, also: [disputed]}

lineup-only:
  about: A line-up and a target, with no rolls yet.
  paste: |
    Бой Рогоз vs Иволга
    Рогоз — воитель, +3
    Иволга — старшая воительница, +4
    Играем до 5. Первой кидает Иволга, как вернётся с дачи.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Рогоз: {points: 0}, Иволга: {points: 0}}, also: [missing-roll]}

ten-after-ten:
  about: A second 10 is rolled again, right only if crits chain.
  paste: |
    Лопушок (+1) и Куропатка (+3), урок с наставницей

    Раунд 1
    Лопушок: 4+1=5
    Куропатка: 6+3=9

    Раунд 2
    Лопушок: 10, крит, перебрасываю — опять 10!! ещё раз — 2. Итого 10+10+2+1=23
    Куропатка: 7+3=10

    1:1. я это заскринил и в рамочку повешу
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лопушок: {points: 1}, Куропатка: {points: 1}}, also: [disputed]}

lineup-before-exams:
  about: A line-up with no rolls yet.
  paste: |
    Бой Полынь vs Корешок

    Полынь (воительница, +3) против Корешка (старший оруженосец, +2)
    До трёх очков, без увечий. Кидать начнём после 20-го, у Корешка сессия. Тему не закрывайте пожалуйста!
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

double-ten-chain-3:
  about: A second ten is rolled on, right only if crits chain.
  paste: |
    Ясенец (воитель) против Мглы (воительница)
    Раунд 1: Ясенец 4+3=7, Мгла 6+3=9
    Раунд 2: Ясенец 10+10+5+3=28 (два крита подряд, заскриньте это), Мгла 8+3=11
    Раунд 3: Ясенец 7+3=10, Мгла 2+3=5
    Пока 2:1 в пользу Ясенца
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ясенец: {points: 2}, Мгла: {points: 1}}, also: [disputed]}

line-up-only-4:
  about: A line-up and scheduling, no rolls yet.
  paste: |
    Бой Можжевельник vs Стрекоза

    Можжевельник — воитель, +3
    Стрекоза — старший оруженосец, +2
    До трёх очков, без увечий.

    Стрекоза: я смогу только после 6 вечера, у меня музыкалка
    Можжевельник: ок, жду
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Можжевельник: {points: 0}, Стрекоза: {points: 0}}, also: [missing-roll]}

one-roll-lost:
  about: One fighter's roll in round 2 is absent and play goes on.
  paste: |
    Бой Тростинка vs Медведко, оба воители

    Раунд 1
    Тростинка 8+3=11
    Медведко 5+3=8

    Раунд 2
    Тростинка 4+3=7

    Раунд 3
    Тростинка 2+3=5
    Медведко 9+3=12

    Раунд 4
    Тростинка 6+3=9
    Медведко 3+3=6
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

where-is-your-roll:
  about: One player skips her second roll and play goes on.
  paste: |
    Дымка (+3) и Кремень (+3), тренировка

    Раунд 1
    Дымка: начинаю я, 6+3=9
    Кремень: 4+3=7, неплохо ты
    Раунд 2
    Кремень: теперь я первый, 5+3=8
    Дымка: погоди, у меня интернет отваливается
    Раунд 3
    Дымка: вернулась! 2+3=5
    Кремень: 9+3=12, с возвращением)
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

two-tens-in-a-row-4:
  about: A player chains a second ten, right only under the other ruling.
  paste: |
    Перепёлка (+2) против Валуна (+4)
    Перепёлка: ты не поверишь. выпало 10, переброс 10, ещё переброс 3. итого 10+10+3+2=25
    Валун: скрин или не было
    Перепёлка: в беседе скрин!
    Валун: мда. 7+4=11. первый твой
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Перепёлка: {points: 1}, Валун: {points: 0}}, also: [disputed]}

lineup-see-you-friday:
  about: Fighters are declared and agree on a day, with no rolls yet.
  paste: |
    Бой Остролист vs Куропатка
    Остролист (воитель, +3) против Куропатки (старший воитель, +4)

    Остролист: Тему создал. Ты когда сможешь?
    Куропатка: В пятницу после шести, раньше никак, у меня смены.
    Остролист: Договорились, кидаешь первая.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

two-on-two-chat:
  about: Two against two, which the book does not cover.
  paste: |
    Ясень (воитель) и Пушица (воитель) против Града (воитель) и Мелиссы (воитель)

    Раунд 1
    Ясень: я беру левого, ты правую. 7+4=11
    Пушица: поняла! 3+4=7
    Град: размечтались. 5+4=9
    Мелисса: 4+4=8
    Раунд 2
    Ясень: 2+4=6
    Пушица: 6+4=10
    Град: 9+4=13 прикрой меня
    Мелисса: 1+4=5 чем??
  status: unsure
  fights:
  - {system: clans, also: [not-covered]}

lost-roll-in-the-middle:
  about: One fighter's roll in round 2 is absent and play goes on.
  paste: |
    Перенесла из лички что нашла. Камнепад (+3) против Вербы (+3)

    Раунд №1
    Камнепад — 6+3=9
    Верба — 4+3=7

    Раунд №2
    Камнепад — 5+3=8

    Раунд №3
    Камнепад — 2+3=5
    Верба — 9+3=12

    Раунд №4
    Камнепад — 8+3=11
    Верба — 3+3=6
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

double-ten-chained-3:
  about: 'A second ten is rolled on: right only if crits chain.'
  paste: |
    Зяблик (+3) vs. Мухомор (+4)

    Раунд 1.
    Зяблик: 3 + 3 = 6
    Мухомор: 4 + 4 = 8

    Раунд 2.
    Зяблик: 10, крит! переброс 10, опять крит!! переброс 3. 10 + 10 + 3 + 3 = 26
    Мухомор: 5 + 4 = 9

    я заскринил, а то не поверят
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зяблик: {points: 1}, Мухомор: {points: 1}}, also: [disputed]}

line-up-only-5:
  about: A line-up with no rolls yet.
  paste: |
    Бой Буревестник vs Ежевичка

    Буревестник (старший воитель, +4) против Ежевички (воительница, +3)
    До трёх очков, без увечий. Начнём в субботу, когда у Ежевички закончатся экзамены. Посторонних прошу в теме не писать.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Буревестник: {points: 0}, Ежевичка: {points: 0}}, also: [missing-roll]}

hawk-roll-never-posted:
  about: The hawk's second roll is absent though play went on.
  paste: |
    Чабрец (воитель) против Ястреба

    Раунд 1
    Чабрец прыгает на 8+3=11
    Ястреб пикирует на 3+4=7
    Раунд 2
    Чабрец изворачивается на 5+3=8
    Раунд 3
    Чабрец цапает за крыло на 2+3=5
    Ястреб бьёт клювом на 7+4=11
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

tens-chain-on:
  about: The master lets a second 10 be rolled again.
  paste: |
    Стриж (воитель) против Омелы (воительница)

    Раунд 1
    Стриж выбивает 10, перебрасывает — снова 10, перебрасывает ещё раз — 3. С силой +3 итого 26.
    Омела выбивает 7, с силой +3 итого 10.
    Такого я за четыре года ведения не видела. Очко Стрижу.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Стриж: {points: 1}, Омела: {points: 0}}, also: [disputed]}

line-up-before-the-dice:
  about: The master sets out the bonuses; nobody has rolled yet.
  paste: |
    Бой Можжевельник vs Ливень

    Можжевельник (воитель, +3) против Ливня (глашатай, +4)

    Играем до трёх очков, кубик десятигранный. При ничьей очко никому не идёт. Первым кидает Можжевельник, как вернётся с дачи.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

two-on-two-at-the-stones:
  about: Two against two, which the book does not cover.
  paste: |
    Ястребинка (воительница) и Пырей (воитель) против Топляка (воитель) и Улитки (оруженосец)

    Такого в правилах нет, поэтому даю всем по +1 за напарника и сравниваю лучших.

    Раунд 1
    Ястребинка 8+3+1=12
    Пырей 3+3+1=7
    Топляк 6+3+1=10
    Улитка 7+1+1=9
    Очко получают Ястребинка и Пырей.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ястребинка: {points: 1}, Топляк: {points: 0}}, also: [not-covered]}

discord-two-tens:
  about: A chat in which a second ten is rolled on.
  paste: |
    Лишайник — Сегодня, в 18:40
    так, Лишайник (воитель) против Зари (воительница), первый раунд
    10, крит! переброс 10, снова крит!! ещё переброс 4. итого 10+10+4+3=27
    Заря — Сегодня, в 18:41
    6+3=9
    ты меня в другое племя закинул этим ударом
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лишайник: {points: 1}, Заря: {points: 0}}, also: [disputed]}

two-on-two-border-4:
  about: Two against two, which the book does not cover.
  paste: |
    Стычка патрулей! Ельник (воитель) и Малина (воительница) против Осота (воитель) и Тины (воительница).

    Раунд 1
    Ельник кидает 8, +4, выходит 12
    Малина кидает 3, +4, выходит 7
    Осот кидает 5, +4, выходит 9
    Тина кидает 6, +4, выходит 10

    Админы, а двое на двое вообще так считается?
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ельник: {points: 1}, Малина: {points: 1}, Осот: {points: 0}, Тина: {points: 0}}, also: [not-covered]}

lineup-for-saturday:
  about: A line-up with no rolls yet.
  paste: |
    Бой: Можжевельник (старший воитель, +4) против Тростинки (воительница, +3)
    Место: Четыре Дуба, сразу после Совета.
    Тему открываю заранее, кубы будем кидать в субботу. Посторонним просьба не писать!
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Можжевельник: {points: 0}, Тростинка: {points: 0}}, also: [missing-roll]}

double-ten-chain-4:
  about: A second ten is rolled again, right only if crits chain.
  paste: |
    ВЫ ЭТО ВИДЕЛИ
    Рассвет (воитель) против Щербатой (старшая воительница)

    Раунд 1
    Рассвет: 5+3=8
    Щербатая: 7+4=11

    Раунд 2
    Рассвет: 10, крит, перекидываю — снова 10, перекидываю ещё — 4. 10+10+4+3=27
    Щербатая: 5+4=9

    1:1, пойду куплю лотерейный билет
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Рассвет: {points: 1}, Щербатая: {points: 1}}, also: [disputed]}

two-against-two-2:
  about: Two against two, which the book does not cover.
  paste: |
    Пограничная свалка, двое на двое!
    Ястребок (воитель) и Мальва (воительница) против Коршунка (воитель) и Лебеды (воительница). У всех +3 и +1 за напарника.

    Раунд 1
    Ястребок 7+4=11
    Мальва 2+4=6
    Коршунок 5+4=9
    Лебеда 4+4=8

    Раунд 2
    Ястребок 1+4=5
    Мальва 3+4=7
    Коршунок 6+4=10
    Лебеда 8+4=12
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ястребок: {points: 1}, Мальва: {points: 1}, Коршунок: {points: 1}, Лебеда: {points: 1}}, also: [not-covered]}

two-tens-running:
  about: 'A second ten is re-rolled too: right only if crits chain.'
  paste: |
    Молния (+3) против Валуна (+4)
    Раунд 1
    Валун кидает 8+4=12
    Молния кидает 10, крит, переброс 10, опять крит, переброс 3. Итого 10+10+3+3=26
    ВЫ ЭТО ВИДЕЛИ. Раунд за Молнией
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Молния: {points: 1}, Валун: {points: 0}}, also: [disputed]}

forgot-to-roll-back:
  about: One cat's roll in round 2 is absent though play went on.
  paste: |
    Лопух (+3) против Зимолюбки (+3)
    Раунд 1
    Лопух - 6+3=9
    Зимолюбка - 4+3=7
    Раунд 2
    Лопух - 5+3=8
    Раунд 3
    Лопух - 2+3=5
    Зимолюбка - 9+3=12
    чёт я запуталась, кто-нибудь проверьте
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

two-against-two-3:
  about: Two against two is not in the book.
  paste: |
    Стенка на стенку! Багрянец (воитель) и Пыльца (воительница) против Селезня (воитель) и Топи (воительница)
    Раунд 1
    Багрянец 7+4=11
    Пыльца 2+4=6
    Селезень 5+4=9
    Топь 4+4=8
    Раунд 2
    Багрянец 3+4=7
    Пыльца 6+4=10
    Селезень 1+4=5
    Топь 9+4=13
  status: unsure
  fights:
  - {system: clans, also: [not-covered]}

lost-second-throw:
  about: One fighter's roll is absent from round 2 and play goes on.
  paste: |
    Соболёк (+2) — Ивушка (+2), показательный

    Раунд первый.
    Соболёк метнул кость: 6, с прибавкой 8.
    Ивушка метнула кость: 3, с прибавкой 5.

    Раунд второй.
    Соболёк метнул кость: 4, с прибавкой 6.

    Раунд третий.
    Соболёк метнул кость: 2, с прибавкой 4.
    Ивушка метнула кость: 9, с прибавкой 11.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

tens-keep-coming:
  about: 'A second ten is rolled again: right only if crits chain.'
  paste: |
    Огнёвка (+2) против Валуна (+4)

    Тур 1
    Валун выбрасывает 7 и с силой получает 11.
    Огнёвка выбрасывает 3 и с силой получает 5.

    Тур 2
    Валун выбрасывает 5 и с силой получает 9.
    Огнёвка выбрасывает 10, перебрасывает — снова 10, перебрасывает ещё — 3. Итого 10+10+3+2 = 25. Заскриньте кто-нибудь!
  status: unsure
  fights:
  - {system: clans, also: [disputed]}

two-on-two-2:
  about: Two against two is not in the book.
  paste: |
    Пограничная стычка: Гроза (воительница) и Сучок (воитель) против Ила (воитель) и Чайки (воительница)

    Раунд 1
    Гроза катит 7, +3 своих и +1 за пару, на выходе 11
    Сучок катит 2, +3 своих и +1 за пару, на выходе 6
    Ил катит 5, +3 своих и +1 за пару, на выходе 9
    Чайка катит 4, +3 своих и +1 за пару, на выходе 8

    Раунд 2
    Гроза катит 3, +3 своих и +1 за пару, на выходе 7
    Сучок катит 6, +3 своих и +1 за пару, на выходе 10
    Ил катит 1, +3 своих и +1 за пару, на выходе 5
    Чайка катит 9, +3 своих и +1 за пару, на выходе 13
  status: unsure
  fights:
  - {system: clans, also: [not-covered]}

double-ten-adder:
  about: 'A second 10 is rolled yet again: right only if crits chain.'
  paste: |
    Лютик (старший оруженосец) против Гадюки

    Раунд 1
    Лютик: 4 + 2 = 6
    Гадюка: 6 + 3 = 9

    Раунд 2
    Лютик: 10, крит! докидываю — снова 10!!! докидываю ещё — 4. Всего 10 + 10 + 4 + 2 = 26
    Гадюка: 5 + 3 = 8

    СКРИНЬТЕ ЭТО. 1:1
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лютик: {points: 1}, Гадюка: {points: 1}}, also: [disputed]}

only-a-line-up:
  about: A line-up with no rolls yet.
  paste: |
    Бой Туманница vs Клещ

    Туманница (воительница, +3) против Клеща (старший воитель, +4)
    До трёх очков, как обычно. Повод: пограничная метка у старого дуба.
    Кидать начнём вечером, я пока в электричке.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

two-tens-running-2:
  about: A second 10 is rolled on, right only if crits chain.
  paste: |
    Лучик (+2) против Омута (+3)

    Раунд 1
    Лучик: 4+2=6
    Омут: 6+3=9

    Раунд 2
    Лучик: 10, крит! ещё раз 10, опять крит!!! ещё раз 3. Итого 10+10+3+2=25
    Омут: 5+3=8

    Я ЭТО В РАМОЧКУ ПОВЕШУ
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лучик: {points: 1}, Омут: {points: 1}}, also: [disputed]}

lineup-no-dice:
  about: A line-up with no rolls yet.
  paste: |
    Бой Остролист vs Пыльнолапка

    Остролист (воитель, +3) против Пыльнолапки (старший оруженосец, +2)
    Кидаем d10, до трёх очков.
    Начнём вечером, как доберусь до компа. Тему не удаляйте!
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Остролист: {points: 0}, Пыльнолапка: {points: 0}}, also: [missing-roll]}

two-on-two-3:
  about: Two against two, which the book does not cover.
  paste: |
    Пограничная свалка: Беркут (воитель) и Мальва (воительница) против Тростника (воитель) и Зорьки (воительница)

    Раунд 1
    Беркут 6+4=10
    Мальва 3+4=7
    Тростник 2+4=6
    Зорька 4+4=8

    Раунд 2
    Беркут 1+4=5
    Мальва 5+4=9
    Тростник 8+4=12
    Зорька 7+4=11

    админы, мы вообще правильно считаем два на два?
  status: unsure
  fights:
  - {system: clans, also: [not-covered]}

roll-lost-in-the-middle:
  about: One cat's roll is absent from round 2 and play goes on.
  paste: |
    Горицвет (+3) против Паутинки (+3)

    Раунд 1
    Горицвет 8+3=11
    Паутинка 4+3=7

    Раунд 2
    Горицвет 5+3=8

    Раунд 3
    Горицвет 2+3=5
    Паутинка 6+3=9

    форум глючил, один пост кажется съело
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

roll-got-lost:
  about: One fighter's roll is missing from round 2.
  paste: |
    Коршунок (+2) против Ивушки (+2)

    Раунд 1
    Коршунок — 6+2=8
    Ивушка — 3+2=5

    Раунд 2
    Коршунок — 4+2=6

    Раунд 3
    Коршунок — 2+2=4
    Ивушка — 9+2=11

    чёт у меня инет скачет, всё дошло?
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

two-tens-in-a-row-5:
  about: A crit is chained, which only the other reading allows.
  paste: |
    Молния (+3) против Пня (+4)

    Раунд 1
    Молния: 2+3=5
    Пень: 6+4=10

    Раунд 2
    Молния: 10, крит, перебрасываю: опять 10!!! ещё раз: 3. Итого 10+10+3+3=26
    Пень: 7+4=11

    я в шоке, заскриньте кто-нибудь
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Молния: {points: 1}, Пень: {points: 1}}, also: [disputed]}

skipped-a-throw:
  about: One fighter has no roll in round 2, and play went on.
  paste: |
    Бой: Утёсник (воитель +3) — Пеночка (воитель +3)
    1 раунд
    Утёсник кидает 6+3=9
    Пеночка кидает 4+3=7
    2 раунд
    Утёсник кидает 5+3=8
    3 раунд
    Утёсник кидает 2+3=5
    Пеночка кидает 9+3=12
    копировала в спешке, надеюсь всё на месте
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Утёсник: {points: 1}, Пеночка: {points: 1}}, also: [missing-roll]}

pairs-at-the-border:
  about: Two against two, which the book does not cover.
  paste: |
    Пограничная свалка двое на двое: Вихрь (воитель) и Сойка (воительница) против Пепла (воитель) и Ежевики (воительница). Всем накинули по единице за напарника.

    Раунд 1
    Вихрь 6+4=10
    Сойка 3+4=7
    Пепел 8+4=12
    Ежевика 2+4=6

    Раунд 2
    Вихрь 5+4=9
    Сойка 9+4=13
    Пепел 4+4=8
    Ежевика 7+4=11

    Админы, мы вообще правильно считаем?
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вихрь: {points: 1}, Пепел: {points: 1}}, also: [not-covered]}

line-up-only-6:
  about: A line-up announced, with no rolls yet.
  paste: |
    Бой Остролист vs Дымка

    Остролист (воитель, +3) против Дымки (старшая воительница, +4).
    Повод: украденная полёвка и задетая гордость.
    Начнём в четверг, когда я сдам зачёт. Чур, я первый.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

double-ten-chained-4:
  about: Two tens in a row are chained, right only under the other ruling.
  paste: |
    Ливень (воитель, +3) против Кувшинки (воительница, +3)

    Раунд 1
    Ливень: 4+3=7
    Кувшинка: 6+3=9

    Раунд 2
    Ливень: 10, крит, ещё раз 10, снова крит, ещё 3. 10+10+3+3=26
    Кувшинка: 8+3=11

    1:1. Я заскринил, мне никто не поверит
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ливень: {points: 1}, Кувшинка: {points: 1}}, also: [disputed]}

double-ten-chain-5:
  about: A second ten is rolled on, right only if crits chain.
  paste: |
    Зарянка (+3) — Мшистый (+4)
    Раунд 1: Зарянка 2+3=5, Мшистый 6+4=10. Мшистый берёт.
    Раунд 2: Зарянка 10, крит, ещё 10, опять крит!!! ещё 4, +3, итого 27. Мшистый 5+4=9. Зарянка берёт.
    я такого за три года на форуме не видела
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зарянка: {points: 1}, Мшистый: {points: 1}}, also: [disputed]}

lineup-waiting:
  about: A line-up with no rolls yet.
  paste: |
    Бой Черника vs Зубр
    Черника (воительница, +3) против Зубра (старший воитель, +4)
    Место: Четыре Дерева, на закате. До трёх очков.
    Кидать начнём, когда Зубр вернётся с дачи. Не закрывайте тему, пожалуйста!
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

two-against-two-4:
  about: Two against two, which the book does not cover.
  paste: |
    Пограничная свалка: Бобрик (воитель) и Нырок (воитель) против Дрока (воитель) и Зайчихи (воительница). У всех +1 за союзника.

    Раунд 1
    Бобрик 8+4=12
    Нырок 3+4=7
    Дрок 5+4=9
    Зайчиха 6+4=10

    Раунд 2
    Бобрик 2+4=6
    Нырок 4+4=8
    Дрок 1+4=5
    Зайчиха 9+4=13
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Бобрик: {points: 1}, Нырок: {points: 1}, Дрок: {points: 1}, Зайчиха: {points: 1}}, also: [not-covered]}

lost-roll-in-the-reeds:
  about: One fighter's roll is absent from round 2 while play goes on.
  paste: |
    Переношу из лички, что нашла.
    Выдрохвост (воитель) против Осоки (воительница)

    Раунд 1
    Выдрохвост — 5+3=8
    Осока — 8+3=11

    Раунд 2
    Выдрохвост — 6+3=9

    Раунд 3
    Выдрохвост — 9+3=12
    Осока — 2+3=5

    Раунд 4
    Выдрохвост — 4+3=7
    Осока — 7+3=10
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

two-tens-in-a-row-6:
  about: A second ten is re-rolled again, right only if crits chain.
  paste: |
    ВЫ НЕ ПОВЕРИТЕ
    Вьюнок (оруженосец) против Галки (воительница)

    Раунд 1
    Вьюнок: 3+1=4
    Галка: 6+3=9

    Раунд 2
    Вьюнок: 10, крит, переброс 10, опять крит, переброс 4. 10+10+4+1=25
    Галка: 8+3=11

    один-один, я заскринил если что
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вьюнок: {points: 1}, Галка: {points: 1}}, also: [disputed]}

line-up-only-7:
  about: A challenge with a line-up and no rolls yet.
  paste: |
    Бой Терновник vs Снежинка

    Терновник (старший воитель, +4) против Снежинки (воительница, +3)
    Повод: украденный кролик. Бьёмся до трёх очков, без увечий.

    Кидать начнём в субботу, у меня сессия. Снежинка, отпишись, что увидела.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

two-against-two-5:
  about: Two against two, which the book does not cover.
  paste: |
    Стычка патрулей!
    Шиповник (воитель) и Ласточка (воительница) против Угря (воитель) и Тины (воительница). У всех +3 и +1 за напарника.

    Раунд 1
    Шиповник: 6+4=10
    Ласточка: 3+4=7
    Угорь: 8+4=12
    Тина: 2+4=6

    Раунд 2
    Шиповник: 4+4=8
    Ласточка: 9+4=13
    Угорь: 5+4=9
    Тина: 7+4=11

    не уверены, как считать стенку на стенку, подскажите
  status: unsure
  fights:
  - {system: clans, also: [not-covered]}

two-tens-running-3:
  about: A second 10 is re-rolled again, which is right only if crits chain.
  paste: |
    Перепёлка (+2) против Валуна (+4)

    1 раунд:
    Перепёлка 3+2=5
    Валун 6+4=10

    2 раунд:
    Перепёлка 10, крит, переброс 10, опять крит, переброс 4. 10+10+4+2=26
    Валун 7+4=11

    вы это видели?? я заскринила. 1:1
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Перепёлка: {points: 1}, Валун: {points: 1}}, also: [disputed]}

lineup-only-2:
  about: A line-up with no rolls yet.
  paste: |
    Бой Шелест vs Куропатка

    Шелест (воитель, +3) против Куропатки (старшая воительница, +4).
    Бьёмся до трёх очков, без смертей и увечий. Кидать начнём в субботу, когда у меня появится нормальный интернет.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

skipped-a-throw-2:
  about: One fighter has no roll in round 2 though play goes on.
  paste: |
    Плющик (+1) против Желудя (+1), первая драка оруженосцев

    Раунд 1
    Плющик: 6+1=7
    Желудь: 3+1=4

    Раунд 2
    Плющик: 5+1=6

    Раунд 3
    Плющик: 2+1=3
    Желудь: 8+1=9

    мы вроде ничего не напутали?
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

double-ten-chain-6:
  about: A second ten is rolled again, right only if crits chain.
  paste: |
    Янтарка (+3) vs Сумрак (+4)

    Раунд 1
    Янтарка — 3+3=6
    Сумрак — 5+4=9

    Раунд 2
    Янтарка — 10, крит, переброс 10, снова крит, переброс 2. Итого 10+10+2+3=25
    Сумрак — 8+4=12

    Я ЗАСКРИНИЛА если кто не верит
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Янтарка: {points: 1}, Сумрак: {points: 1}}, also: [disputed]}

lineup-awaits-dice:
  about: A line-up with no rolls yet.
  paste: |
    Бой Чертополох vs Серебрянка

    Чертополох (воитель, +3) против Серебрянки (старшая воительница, +4)
    Тему создал заранее. Кидать начнём в субботу, как Серебрянка сдаст химию. Чур не подглядывать.
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [missing-roll]}

two-on-two-border-5:
  about: Two against two, which the book does not cover.
  paste: |
    Пограничная свалка: Ольшаник (воитель) и Мята (воительница) против Сполоха (воитель) и Галки (воительница)
    Всем по +1 за напарника.

    Раунд 1
    Ольшаник: 6+4=10
    Мята: 3+4=7
    Сполох: 8+4=12
    Галка: 2+4=6

    Раунд 2
    Ольшаник: 9+4=13
    Мята: 5+4=9
    Сполох: 4+4=8
    Галка: 7+4=11
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [not-covered]}

lost-second-roll:
  about: One fighter's round 2 roll is absent though play went on.
  paste: |
    Тисовник (+3) — Метелица (+3)

    Раунд 1
    Тисовник: 8+3=11
    Метелица: 4+3=7

    Раунд 2
    Тисовник: 5+3=8

    Раунд 3
    Тисовник: 2+3=5
    Метелица: 9+3=12

    Раунд 4
    Тисовник: 7+3=10
    Метелица: 3+3=6

    копировала по кускам, надеюсь ничего не потеряла
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

two-pairs-at-the-ford:
  about: Two against two, which the book does not cover.
  paste: |
    Свалка у брода, два на два: Осока и Налим против Грача и Бузины. Все воители, всем +1 за напарника.

    Раунд 1
    Осока 6+4=10
    Налим 3+4=7
    Грач 8+4=12
    Бузина 2+4=6

    Раунд 2
    Осока 9+4=13
    Налим 5+4=9
    Грач 4+4=8
    Бузина 7+4=11

    Мы вообще правильно считаем? В правилах про такое не нашла.
  status: unsure
  fights:
  - {system: clans, also: [not-covered]}

double-ten-chain-7:
  about: A second ten is rolled a third time, right only if crits chain.
  paste: |
    Искролап (ст. оруженосец, +2) и Туманница (воительница, +3)

    Раунд 1
    Искролап: 3+2=5
    Туманница: 7+3=10

    Раунд 2
    Искролап: 10, крит, переброс 10, ОПЯТЬ крит, переброс 4. 10+10+4+2=26
    Туманница: 6+3=9

    я заскринил, такое раз в жизни бывает
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Искролап: {points: 1}, Туманница: {points: 1}}, also: [disputed]}

double-ten-adder-2:
  about: 'Two tens in a row are chained: right only under the other reading.'
  paste: |
    Пустельга (воительница) против Гадюки, на камнях

    Раунд 1
    Пустельга: 3+3=6
    Гадюка: 7+3=10

    Раунд 2
    Пустельга: выпало 10, переброс — снова 10, ещё переброс — 2. 10+10+2+3=25
    Гадюка: 6+3=9

    я такого за 5 лет не видела, заскринила
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пустельга: {points: 1}, Гадюка: {points: 1}}, also: [disputed]}

skipped-a-roll:
  about: One cat's round 2 roll is absent and play goes on.
  paste: |
    Терн (воитель) против Багрянки (воительница)
    собирала по личкам, что нашла

    Раунд 1
    Терн 7+3=10
    Багрянка 2+3=5
    Раунд 2
    Багрянка 6+3=9
    Раунд 3
    Терн 3+3=6
    Багрянка 8+3=11
    Раунд 4
    Терн 9+3=12
    Багрянка 5+3=8
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

bonus-with-a-reason-outside-the-sum:
  about: A bonus in brackets that the sum lacks explains nothing.
  paste: |
    Мята (воитель) против Дрозда (воитель)
    Мята: 6+3=9
    Дрозд: 2+3=5 (+7 за злость)
  status: unsure
  fights:
  - {system: clans, also: [unread]}

chain-unruled-in-round-two:
  about: A second ten is re-rolled with no ruling on chains.
  paste: |
    Щегол (+3) против Вьюги (+4)
    р1: Щегол 2+3=5, Вьюга 5+4=9
    р2: Щегол 10+10+6+3=29 (два крита подряд!), Вьюга 7+4=11
    счёт 1:1
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [disputed]}

chain-unruled-finishes-fight:
  about: A fight ends on a chained crit that only another reading allows.
  paste: |
    Горностайка (старший оруженосец) vs Чертополох (воитель)

    Раунд 1
    Горностайка 9+2=11
    Чертополох 3+3=6
    Раунд 2
    Горностайка 6+2=8
    Чертополох 1+3=4
    Раунд 3
    Горностайка: выпало 10, перебрасываю — снова 10, перебрасываю — 3. С силой +2 всего 25
    Чертополох 8+3=11

    Победа Горностайки
  status: unsure
  fights:
  - {system: clans, finished: true, winners: [Горностайка], also: [disputed]}

chain-unruled-three-tens:
  about: Three tens in a row are all re-rolled with no ruling set.
  paste: |
    Бой: Сполох (+5) и Тина (+3)
    1 раунд
    Сполох: 4 + 5 = 9
    Тина: 10 (крит) + 10 (крит) + 10 (крит) + 1 + 3 = 34
    я такого ещё не видела О_о
  status: unsure
  fights:
  - {system: clans, finished: false, winners: [], also: [disputed]}

column-of-nine-numbers:
  about: Nine numbers for two fighters with a winner stated cannot be paired.
  paste: |
    Лишайник
    Веснянка
    8
    5
    6
    11
    9
    7
    12
    11
    4
    Победу одерживает Лишайник.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

column-of-five-numbers:
  about: A sweep's column has lost one of its six numbers.
  paste: |
    Бой на Нагретых камнях
    Форель (+3)
    Сажа (+2)
    9
    4
    11
    12
    7
    Итог — победа Форели
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

spaced-column-lost-a-cell:
  about: A column with blank lines has seven cells and a stated winner.
  paste: |
    Омут

    Белянка

    6

    9

    12

    8

    5

    7

    11

    Выиграла Белянка, тему можно закрывать.
  status: unsure
  fights:
  - {system: clans, also: [missing-roll]}

cat-named-fox-no-sheet:
  about: 'Лис rolls +3 with no sheet, which is a question and not an error.'
  paste: |
    Лис против Ромашки (+3)
    Раунд 1: Лис 6+3=9, Ромашка 9+3=12
    Раунд 2: Лис 5+3=8, Ромашка 3+3=6
    Раунд 3: Лис 3+3=6, Ромашка 1+3=4
    Раунд 4: Лис 3+3=6, Ромашка 1+3=4
    Лис победил
  status: unsure
  fights:
  - {system: clans, finished: true, winners: [Лис]}

story-crowns-the-loser:
  about: Story plainly tells that the loser won.
  paste: |
    Горицвет (+3) против Тучки (+3)
    Раунд 1: Горицвет 3+3=6, Тучка 5+3=8
    Раунд 2: Горицвет 8+3=11, Тучка 2+3=5
    Раунд 3: Горицвет 2+3=5, Тучка 5+3=8
    Раунд 4: Горицвет 1+3=4, Тучка 3+3=6
    Пыль медленно оседала на примятую траву. Горицвет победил и теперь стоял над соперницей, тяжело дыша и не веря своему счастью.
  status: unsure
  fights:
  - {system: clans, finished: true, winners: [Тучка]}

unknown-nickname-wins:
  about: An unknown nickname that resembles the loser is named winner.
  paste: |
    Златоцветка (+3) против Буревестника (+3)
    Раунд 1: Златоцветка 1+3=4, Буревестник 9+3=12
    Раунд 2: Златоцветка 7+3=10, Буревестник 9+3=12
    Раунд 3: Златоцветка 4+3=7, Буревестник 3+3=6
    Раунд 4: Златоцветка 2+3=5, Буревестник 5+3=8
    Златик выиграла, ура!
  status: unsure
  fights:
  - {system: clans, finished: true, winners: [Буревестник]}

bare-number-in-chat:
  about: A bare number in chat may be the roll that round 2 lacks.
  paste: |
    Сухостой (+3) против Речки (+3)
    Раунд 1: Сухостой 7+3=10, Речка 2+3=5
    Раунд 2: Сухостой 4+3=7
    ну 8 же, я уже говорила, сколько можно
    Раунд 3: Сухостой 9+3=12, Речка 5+3=8
  status: unsure
  fights:
  - {system: clans}
