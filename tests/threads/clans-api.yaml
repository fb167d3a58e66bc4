# These threads are invented and their results model-labelled.

api-with-timed-salt:
  about: API posts with salted codes, shown as 7:3, 2:9, 6:4 and 8:5.
  paste: |
    {
     "response": [
      {
       "id": "70414",
       "username": "Лишайник",
       "message": "<p>Поехали.</p><p>[dice=3872-1:10:4:]</p>",
       "posted": "1699990218"
      },
      {
       "id": "70418",
       "username": "Стрекоза",
       "message": "<p>[dice=3872-1:10:3:]</p>",
       "posted": "1699990436"
      },
      {
       "id": "70421",
       "username": "Лишайник",
       "message": "<p>[dice=19360-1:10:4:]</p>",
       "posted": "1699990647"
      },
      {
       "id": "70424",
       "username": "Стрекоза",
       "message": "<p>Не расслабляйся!</p><p>[dice=7744-1:10:3:]</p>",
       "posted": "1699990858"
      },
      {
       "id": "70427",
       "username": "Лишайник",
       "message": "<p>[dice=11616-1:10:4:]</p>",
       "posted": "1699991069"
      },
      {
       "id": "70430",
       "username": "Стрекоза",
       "message": "<p>[dice=13552-1:10:3:]</p>",
       "posted": "1699991280"
      },
      {
       "id": "70433",
       "username": "Лишайник",
       "message": "<p>Ну, с предками.</p><p>[dice=3872-1:10:4:]</p>",
       "posted": "1699991491"
      },
      {
       "id": "70437",
       "username": "Стрекоза",
       "message": "<p>[dice=9680-1:10:3:]</p>",
       "posted": "1699991709"
      },
      {
       "id": "70439",
       "username": "Стрекоза",
       "message": "<p>Лишайник победил, поздравляю!</p>",
       "posted": "1699991804"
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: salted
    fighters:
      Лишайник: {rank: deputy}
      Стрекоза: {rank: warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Лишайник], counters: {Лишайник: {points: 3}, Стрекоза: {points: 1}}}

api-salted-timed:
  about: API posts whose codes are salted with id and time.
  paste: |
    {
     "response": [
      {
       "id": "83401",
       "username": "Желтоглаз",
       "message": "<p>Прыгает из папоротников.<br>[dice=3872-1:10:3:]</p>",
       "posted": "1667560596"
      },
      {
       "id": "83403",
       "username": "Метель",
       "message": "<p>[dice=19360-1:10:4:отбиваюсь]</p>",
       "posted": "1667560762"
      },
      {
       "id": "83408",
       "username": "Желтоглаз",
       "message": "<p>[dice=1936-1:10:3:]</p>",
       "posted": "1667561099"
      },
      {
       "id": "83411",
       "username": "Метель",
       "message": "<p>Шипит и бьёт лапой. [dice=15488-1:10:4:]</p>",
       "posted": "1667561163"
      },
      {
       "id": "83412",
       "username": "Желтоглаз",
       "message": "<p>Прыгает из папоротников.<br>[dice=7744-1:10:3:]</p>",
       "posted": "1667561507"
      },
      {
       "id": "83418",
       "username": "Метель",
       "message": "<p>[dice=9680-1:10:4:отбиваюсь]</p>",
       "posted": "1667561670"
      },
      {
       "id": "83421",
       "username": "Желтоглаз",
       "message": "<p>[dice=1936-1:10:3:]</p>",
       "posted": "1667561985"
      },
      {
       "id": "83425",
       "username": "Метель",
       "message": "<p>Шипит и бьёт лапой. [dice=1936-1:10:4:]</p>",
       "posted": "1667562098"
      },
      {
       "id": "83431",
       "username": "Желтоглаз",
       "message": "<p>Прыгает из папоротников.<br>[dice=9680-1:10:3:]</p>",
       "posted": "1667562221"
      },
      {
       "id": "83432",
       "username": "Метель",
       "message": "<p>[dice=5808-1:10:4:отбиваюсь]</p>",
       "posted": "1667562473"
      }
     ]
    }
  profile: |
    format: 1
    system: clans
    dice_codes: salted
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Метель], counters: {Желтоглаз: {points: 1}, Метель: {points: 3}}, status: ok}

twenty-sided-by-mistake:
  about: A d20 is thrown in a cat fight.
  paste: |
    {
     "response": [
      {
       "id": "80985",
       "username": "Пепельник",
       "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (6)+3=9</p></blockquote></div>",
       "posted": "1588599131"
      },
      {
       "id": "80989",
       "username": "Незабудка",
       "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (1)+3=4</p></blockquote></div>",
       "posted": "1588599225"
      },
      {
       "id": "80990",
       "username": "Пепельник",
       "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (5)+3=8</p></blockquote></div>",
       "posted": "1588599268"
      },
      {
       "id": "80991",
       "username": "Незабудка",
       "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (6)+3=9</p></blockquote></div>",
       "posted": "1588599412"
      },
      {
       "id": "80994",
       "username": "Пепельник",
       "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (2)+3=5</p></blockquote></div>",
       "posted": "1588599485"
      },
      {
       "id": "80996",
       "username": "Незабудка",
       "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями<br><br>Результаты броска : (1)+3=4</p></blockquote></div>",
       "posted": "1588599816"
      }
     ]
    }
  profile: |
    format: 1
    system: clans
    fighters:
      Пепельник: {rank: warrior}
      Незабудка: {moons: 20}
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 3, Незабудка]], status: errors}

api-mask-for-the-hawk:
  about: A mask turns the master into a hawk; plain codes.
  paste: |
    {"response": [{"id": 10212, "username": "Лиственница", "message": "<p>[dice=5808-1:10:3:]</p>", "posted": 1578480073}, {"id": 10215, "username": "Сказитель", "message": "<p>[nick]Ястреб[/nick]Тень падает с неба.<br>[dice=17424-1:10:4:]</p>", "posted": 1578480211}, {"id": 10216, "username": "Лиственница", "message": "<p>[dice=17424-1:10:3:]</p>", "posted": 1578480407}, {"id": 10219, "username": "Сказитель", "message": "<p>[nick]Ястреб[/nick][dice=9680-1:10:4:]</p>", "posted": 1578480736}, {"id": 10222, "username": "Лиственница", "message": "<p>[dice=17424-1:10:3:]</p>", "posted": 1578481089}, {"id": 10223, "username": "Сказитель", "message": "<p>[nick]Ястреб[/nick]Тень падает с неба.<br>[dice=9680-1:10:4:]</p>", "posted": 1578481470}, {"id": 10224, "username": "Лиственница", "message": "<p>[dice=11616-1:10:3:]</p>", "posted": 1578481677}, {"id": 10225, "username": "Сказитель", "message": "<p>[nick]Ястреб[/nick][dice=5808-1:10:4:]</p>", "posted": 1578481908}]}
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Лиственница], counters: {Лиственница: {points: 3}, Ястреб: {points: 1}}, status: ok}

api-plain-aliases:
  about: API posts under logins; the profile gives aliases and the plain scheme.
  paste: |
    {
     "response": [
      {
       "id": "87913",
       "username": "fern_tail",
       "message": "<p>Тренируемся, не боись</p><p>[dice=9680-1:10:4:]</p>",
       "posted": "1676963936"
      },
      {
       "id": "87922",
       "username": "Klest07",
       "message": "<p>[dice=17424-1:10:1:]</p>",
       "posted": "1676965612"
      },
      {
       "id": "87931",
       "username": "fern_tail",
       "message": "<p>неплохо! [dice=13552-1:10:4:]</p>",
       "posted": "1676970419"
      },
      {
       "id": "87937",
       "username": "Klest07",
       "message": "<p>[dice=5808-1:10:1:]</p>",
       "posted": "1676970741"
      },
      {
       "id": "87944",
       "username": "fern_tail",
       "message": "<p>[dice=3872-1:10:4:]</p>",
       "posted": "1676972837"
      },
      {
       "id": "87950",
       "username": "Klest07",
       "message": "<p>[dice=7744-1:10:1:] ну почти</p>",
       "posted": "1676975420"
      },
      {
       "id": "87952",
       "username": "fern_tail",
       "message": "<p>[dice=15488-1:10:4:]</p>",
       "posted": "1676980336"
      },
      {
       "id": "87961",
       "username": "Klest07",
       "message": "<p>[dice=11616-1:10:1:]</p>",
       "posted": "1676981160"
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Папоротница: {rank: deputy, aliases: [fern_tail]}
      Клёст: {rank: apprentice, moons: 8, aliases: [Klest07]}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Папоротница], counters: {Папоротница: {points: 3}, Клёст: {points: 1}}}

api-salted-timed-2:
  about: Salted codes decoded by post id and time.
  paste: |
    {
     "response": [
      {
       "id": "67073",
       "username": "Иволга",
       "message": "<p>Первый пошёл [dice=15488-1:10:3:]</p>",
       "posted": "1677647755"
      },
      {
       "id": "67081",
       "username": "Стриж",
       "message": "<p>[dice=1936-1:10:2:]</p>",
       "posted": "1677650418"
      },
      {
       "id": "67090",
       "username": "Иволга",
       "message": "<p>[dice=1936-1:10:3:]</p>",
       "posted": "1677655304"
      },
      {
       "id": "67095",
       "username": "Стриж",
       "message": "<p>а вот так? [dice=11616-1:10:2:прыжок]</p>",
       "posted": "1677658356"
      },
      {
       "id": "67098",
       "username": "Иволга",
       "message": "<p>[dice=1936-1:10:3:]</p>",
       "posted": "1677660481"
      },
      {
       "id": "67100",
       "username": "Стриж",
       "message": "<p>[dice=7744-1:10:2:]</p>",
       "posted": "1677662570"
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: salted
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Иволга: {points: 2}, Стриж: {points: 1}}}

api-two-dice-at-once:
  about: An API thread in which one fighter rolls 2d10.
  paste: |
    {
     "response": [
      {
       "id": "57392",
       "username": "Ливень",
       "message": "<p>Стой, нарушитель! [dice=11616-1:10:3:]</p>",
       "posted": "1710670597"
      },
      {
       "id": "57393",
       "username": "Пестрянка",
       "message": "<p>Сам стой. [dice=7744-1:10:3:]</p>",
       "posted": "1710672636"
      },
      {
       "id": "57396",
       "username": "Ливень",
       "message": "<p>[dice=5808-1:10:3:]</p>",
       "posted": "1710673634"
      },
      {
       "id": "57398",
       "username": "Пестрянка",
       "message": "<p>[dice=9680-13552-2:10:3:]</p>",
       "posted": "1710677871"
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: plain
    system: clans
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 2, Пестрянка]]}

api-plain-three-straight:
  about: API posts with confirmed plain codes.
  paste: |-
    {
     "response": [
      {
       "id": 7000,
       "username": "Метель",
       "posted": 1728000000,
       "message": "<p>Начинаю! [dice=13552-1:10:3:]</p>"
      },
      {
       "id": 7001,
       "username": "Жук",
       "posted": 1728000431,
       "message": "<p>[dice=7744-1:10:2:] ну такое</p>"
      },
      {
       "id": 7002,
       "username": "Метель",
       "posted": 1728000862,
       "message": "<p>[dice=17424-1:10:3:когтями]</p>"
      },
      {
       "id": 7003,
       "username": "Жук",
       "posted": 1728001293,
       "message": "<p>[dice=15488-1:10:2:]</p>"
      },
      {
       "id": 7004,
       "username": "Метель",
       "posted": 1728001724,
       "message": "<p>[dice=9680-1:10:3:]</p>"
      },
      {
       "id": 7005,
       "username": "Жук",
       "posted": 1728002155,
       "message": "<p>[dice=1936-1:10:2:] эх, поздравляю</p>"
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, status: ok, finished: true, winners: [Метель], counters: {Метель: {points: 3}, Жук: {points: 0}}}

api-codes-unconfirmed:
  about: API codes with no profile.
  paste: |-
    {
     "response": [
      {
       "id": "7000",
       "username": "Гроза",
       "posted": 1728000000,
       "message": "<p>Не жди пощады. [dice=15488-1:10:4:Сила]</p>"
      },
      {
       "id": "7001",
       "username": "Лишайник",
       "posted": 1728000431,
       "message": "<p>И не собирался. [dice=9680-1:10:3:Сила]</p>"
      }
     ]
    }
  status: unsure
  fights:
  - {system: clans, status: unsure, finished: false, winners: [], counters: {Гроза: {points: 1}, Лишайник: {points: 0}}, also: [code-assumed]}

api-crit-own-post:
  about: The re-roll has a post of its own.
  paste: |-
    {
     "response": [
      {
       "id": "7000",
       "username": "Огнецвет",
       "posted": 1728000000,
       "message": "<p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (10)+3=13</p></blockquote></div></p>"
      },
      {
       "id": "7001",
       "username": "Огнецвет",
       "posted": 1728000431,
       "message": "<p>Крит! Добрасываю.<br><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>переброс<br>Результаты броска : (4)=4</p></blockquote></div></p>"
      },
      {
       "id": "7002",
       "username": "Туман",
       "posted": 1728000862,
       "message": "<p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+4=13</p></blockquote></div><br>обидно</p>"
      },
      {
       "id": "7003",
       "username": "Огнецвет",
       "posted": 1728001293,
       "message": "<p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (7)+3=10</p></blockquote></div></p>"
      },
      {
       "id": "7004",
       "username": "Туман",
       "posted": 1728001724,
       "message": "<p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (2)+4=6</p></blockquote></div></p>"
      }
     ]
    }
  status: ok
  fights:
  - {system: clans, status: ok, finished: false, winners: [], counters: {Огнецвет: {points: 2}, Туман: {points: 0}}}

api-plain-codes:
  about: API posts with confirmed plain codes.
  paste: |
    {"response":[{"id":"801","username":"Осока","posted":"1739000000","message":"<p>Прыгаю сверху.</p><p>[dice=15488-1:10:3:]</p>"},{"id":"802","username":"Беркут","posted":"1739000100","message":"<p>[dice=5808-1:10:4:]</p>"},{"id":"803","username":"Осока","posted":"1739000200","message":"<p>[dice=3872-1:10:3:второй раунд]</p>"},{"id":"804","username":"Беркут","posted":"1739000300","message":"<p>Получай! [dice=13552-1:10:4:]</p>"}]}
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Осока: {points: 1}, Беркут: {points: 1}}}

salted-api:
  about: One coded face shows 2 and 6 in two posts.
  paste: |
    {"response":[{"id":1234,"username":"Купава","posted":1739200011,"message":"<p>Целюсь в загривок.</p><p>[dice=11616-1:10:4:раунд 1]</p>"},{"id":1235,"username":"Валежник","posted":1739200342,"message":"<p>А я подсекаю!</p><p>[dice=11616-1:10:2:раунд 1]</p>"}]}
  profile: |
    format: 1
    dice_codes: salted-untimed
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Купава: {points: 0}, Валежник: {points: 1}}}

api-night-watch:
  about: API posts in the first person.
  paste: |
    {"response":[{"id":11,"username":"Светлячок","posted":1712000000,"message":"<p>Выпала семёрка, +2, у меня 9.</p>"},{"id":12,"username":"Кочка","posted":1712000100,"message":"<p>Кинула: 3+1=4 :(</p>"},{"id":13,"username":"Светлячок","posted":1712000200,"message":"<p>Теперь 5+2=7</p>"},{"id":14,"username":"Кочка","posted":1712000300,"message":"<p>4+1=5. Вернусь через 20 минут, пока 2:0 в пользу Светлячка</p>"}]}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Светлячок: {points: 2}, Кочка: {points: 0}}}

api-codes-quarry:
  about: API JSON with plain codes; a right 3:0.
  paste: |
    {"response": [{"id": "16455", "username": "Щебень", "message": "<p>Каменоломня наша. Начинаю.</p><p>[dice=13552-1:10:4:Раунд 1]</p>", "posted": "1677742372"}, {"id": "16456", "username": "Ласточка", "message": "<p>Это мы ещё посмотрим</p><p>[dice=9680-1:10:3:Раунд 1]</p>", "posted": "1677745442"}, {"id": "16459", "username": "Щебень", "message": "<p>[dice=7744-1:10:4:Раунд 2]</p>", "posted": "1677746477"}, {"id": "16462", "username": "Ласточка", "message": "<p>[dice=9680-1:10:3:Раунд 2]</p><p>ну хоть ничья</p>", "posted": "1677749994"}, {"id": "16464", "username": "Щебень", "message": "<p>[dice=17424-1:10:4:Раунд 3]</p>", "posted": "1677752380"}, {"id": "16469", "username": "Ласточка", "message": "<p>[dice=3872-1:10:3:Раунд 3]</p>", "posted": "1677754226"}, {"id": "16470", "username": "Щебень", "message": "<p>[dice=11616-1:10:4:Раунд 4]</p>", "posted": "1677756588"}, {"id": "16476", "username": "Ласточка", "message": "<p>[dice=5808-1:10:3:Раунд 4]</p><p>кубы меня <strong>ненавидят</strong></p>", "posted": "1677759402"}]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Щебень: {rank: deputy}
      Ласточка: {rank: warrior, moons: 22}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Щебень], counters: {Щебень: {points: 3}, Ласточка: {points: 0}}}

api-owl-night:
  about: API JSON with typed rolls in italics; one bad sum.
  paste: |
    {
     "response": [
      {
       "id": "53662",
       "username": "Светляк",
       "posted": "1573506569",
       "message": "<p><strong>Светляк (воитель) против Чернички (старший оруженосец)</strong></p><p>Ночная тренировка была его идеей, и он уже о ней жалел: чёрную ученицу в темноте не было видно вовсе.</p><p><em>d10: 3 + 3 = 6</em></p>"
      },
      {
       "id": "53667",
       "username": "Черничка",
       "posted": "1573521069",
       "message": "<p>А его белый хвост светился на весь лес. Она кралась и была совершенно счастлива.</p><p><em>d10: 7 + 2 = 9</em></p>"
      },
      {
       "id": "53671",
       "username": "Светляк",
       "posted": "1573528487",
       "message": "<p>Ладно. Уши у него тоже есть. Слева хрустнул сучок.</p><p><em>d10: 8 + 3 = 11</em></p>"
      },
      {
       "id": "53680",
       "username": "Черничка",
       "posted": "1573532438",
       "message": "<p>Предатель-сучок! Её поймали за шкирку, как котёнка.</p><p><em>d10: 6 + 2 = 9</em></p>"
      },
      {
       "id": "53684",
       "username": "Светляк",
       "posted": "1573549458",
       "message": "<p>— Смотри, куда ступаешь. Ещё раз.</p><p><em>d10: 2 + 3 = 5</em></p>"
      },
      {
       "id": "53692",
       "username": "Черничка",
       "posted": "1573560918",
       "message": "<p>На этот раз она пошла по веткам.</p><p><em>d10: 9 + 2 = 11</em></p>"
      }
     ]
    }
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Светляк: {points: 1}, Черничка: {points: 2}}, errors: [[bad-sum, 2, Черничка]]}

api-codes-hedge-fight:
  about: API JSON with plain codes; an apprentice loses 1:3.
  paste: |
    {"response":[
    {"id":"7701","username":"Щеголёк","posted":"1726240000","message":"<p>я готов!! [dice=15488-1:10:1:]</p>"},
    {"id":"7702","username":"Буревестница","posted":"1726240110","message":"<p>[dice=3872-1:10:3:]</p><p>поддаюсь, не обольщайся</p>"},
    {"id":"7703","username":"Щеголёк","posted":"1726240205","message":"<p>[dice=3872-1:10:1:]</p>"},
    {"id":"7704","username":"Буревестница","posted":"1726240333","message":"<p>[dice=13552-1:10:3:]</p>"},
    {"id":"7705","username":"Щеголёк","posted":"1726240420","message":"<p>[dice=9680-1:10:1:ну пожалуйста]</p>"},
    {"id":"7706","username":"Буревестница","posted":"1726240561","message":"<p>[dice=9680-1:10:3:]</p>"},
    {"id":"7707","username":"Щеголёк","posted":"1726240600","message":"<p>[dice=11616-1:10:1:]</p>"},
    {"id":"7708","username":"Буревестница","posted":"1726240777","message":"<p>[dice=17424-1:10:3:]</p><p>иди мох таскай :D</p>"}]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Щеголёк: {rank: apprentice}
      Буревестница: {rank: warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Буревестница], counters: {Щеголёк: {points: 1}, Буревестница: {points: 3}}}

api-plain-codes-2:
  about: API JSON with codes that the profile confirms.
  paste: |
    {"response": [{"id": "28858", "username": "Туманница", "message": "<p>Кидаем тут, отыгрыш в Овраге.</p>", "posted": "1624178346"}, {"id": "28859", "username": "Туманница", "message": "<p>[dice=13552-1:10:3:]</p>", "posted": "1624178566"}, {"id": "28863", "username": "Желудь", "message": "<p>ну давай, родимый<br>[dice=3872-1:10:2:удар]</p>", "posted": "1624178918"}, {"id": "28866", "username": "Туманница", "message": "<p>[dice=11616-1:10:3:раунд 2]</p>", "posted": "1624179374"}, {"id": "28869", "username": "Желудь", "message": "<p>[dice=11616-1:10:2:]</p>", "posted": "1624179834"}, {"id": "28872", "username": "Туманница", "message": "<p>ну давай, родимый<br>[dice=15488-1:10:3:удар]</p>", "posted": "1624180423"}, {"id": "28874", "username": "Желудь", "message": "<p>[dice=11616-1:10:2:раунд 3]</p>", "posted": "1624181074"}, {"id": "28876", "username": "Туманница", "message": "<p>Побеждает Туманница. Спасибо за бой!</p>", "posted": "1624181705"}]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Туманница: {rank: warrior}
      Желудь: {rank: senior_apprentice}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Туманница], counters: {Туманница: {points: 3}, Желудь: {points: 0}}}

api-wrong-winner:
  about: API JSON of typed rolls; the closing post names the loser.
  paste: |
    {
      "response": [
        {
          "id": "58521",
          "username": "Дрок",
          "message": "<p><strong>Дрок</strong> (воитель) против <strong>Незабудки</strong> (воительница)</p>",
          "posted": "1615101968"
        },
        {
          "id": "58523",
          "username": "Дрок",
          "message": "<p>Раунд 1, мой бросок: 2 + 3 = <strong>5</strong></p>",
          "posted": "1615102482"
        },
        {
          "id": "58524",
          "username": "Незабудка",
          "message": "<p>Раунд 1, мой бросок: 7 + 3 = <strong>10</strong></p>",
          "posted": "1615102824"
        },
        {
          "id": "58526",
          "username": "Дрок",
          "message": "<p>Раунд 2, мой бросок: 2 + 3 = <strong>5</strong></p>",
          "posted": "1615103507"
        },
        {
          "id": "58527",
          "username": "Незабудка",
          "message": "<p>Раунд 2, мой бросок: 8 + 3 = <strong>11</strong></p>",
          "posted": "1615104029"
        },
        {
          "id": "58531",
          "username": "Дрок",
          "message": "<p>Раунд 3, мой бросок: 4 + 3 = <strong>7</strong></p>",
          "posted": "1615104124"
        },
        {
          "id": "58533",
          "username": "Незабудка",
          "message": "<p>Раунд 3, мой бросок: 6 + 3 = <strong>9</strong></p>",
          "posted": "1615104294"
        },
        {
          "id": "58534",
          "username": "Хранитель",
          "message": "<p>Проверено, тему закрываю. Победитель: Дрок.</p>",
          "posted": "1615104489"
        }
      ]
    }
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Незабудка], counters: {Дрок: {points: 0}, Незабудка: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

api-loner:
  about: An API dump with plain codes; a loner against a warrior.
  paste: |
    {
     "response": [
      {
       "id": "57665",
       "username": "Чертополох",
       "message": "<p>Чертополох (воитель) против Бродяги (одиночка). Гоню со своей территории.</p>",
       "posted": "1679565008"
      },
      {
       "id": "57668",
       "username": "Бродяга",
       "message": "<p>Шерсть на загривке встала дыбом. [dice=13552-1:10:3:]</p>",
       "posted": "1679565344"
      },
      {
       "id": "57673",
       "username": "Чертополох",
       "message": "<p>[dice=1936-1:10:3:]</p>",
       "posted": "1679565417"
      },
      {
       "id": "57678",
       "username": "Бродяга",
       "message": "<p> [dice=1936-1:10:3:]</p>",
       "posted": "1679565528"
      },
      {
       "id": "57683",
       "username": "Чертополох",
       "message": "<p>[dice=3872-1:10:3:]</p>",
       "posted": "1679565906"
      },
      {
       "id": "57685",
       "username": "Бродяга",
       "message": "<p> [dice=7744-1:10:3:]</p>",
       "posted": "1679566240"
      },
      {
       "id": "57688",
       "username": "Чертополох",
       "message": "<p>[dice=7744-1:10:3:]</p>",
       "posted": "1679566438"
      },
      {
       "id": "57692",
       "username": "Бродяга",
       "message": "<p>Он попятился к ограде. [dice=1936-1:10:3:]</p>",
       "posted": "1679566673"
      },
      {
       "id": "57696",
       "username": "Чертополох",
       "message": "<p>[dice=9680-1:10:3:]</p>",
       "posted": "1679566811"
      },
      {
       "id": "57698",
       "username": "Бродяга",
       "message": "<p> [dice=7744-1:10:3:]</p>",
       "posted": "1679566864"
      },
      {
       "id": "57701",
       "username": "Чертополох",
       "message": "<p>[dice=9680-1:10:3:]</p>",
       "posted": "1679567040"
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Чертополох], counters: {Бродяга: {points: 1}, Чертополох: {points: 3}}}

api-clans-plain:
  about: API posts with plain codes, three rounds and a moderator's close.
  paste: |
    {
      "response": [
        {"id": 7701, "username": "Туманница", "posted": 1700000100, "message": "<p>Ты сам напросился.</p><p>[dice=13552-1:10:4:удар лапой]</p>"},
        {"id": 7702, "username": "Желудь", "posted": 1700000460, "message": "<p>[dice=9680-1:10:3:уворот]</p>"},
        {"id": 7705, "username": "Туманница", "posted": 1700000900, "message": "<p>[dice=7744-1:10:4:]</p>"},
        {"id": 7706, "username": "Желудь", "posted": 1700001210, "message": "<p>ну давай, кубик, родненький</p><p>[dice=1936-1:10:3:]</p>"},
        {"id": 7711, "username": "Туманница", "posted": 1700001800, "message": "<p>[dice=17424-1:10:4:добить]</p>"},
        {"id": 7712, "username": "Желудь", "posted": 1700002020, "message": "<p>[dice=15488-1:10:3:последний шанс]</p>"},
        {"id": 7720, "username": "Звёздное племя", "posted": 1700009000, "message": "<p><strong>Бой завершён победой Туманницы.</strong> Тема уходит в архив.</p>"}
      ]
    }
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Туманница: {rank: deputy}
      Желудь: {rank: warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Туманница], counters: {Туманница: {points: 3}, Желудь: {points: 0}}}

api-played-on:
  about: API posts; the players roll a fourth round after 3:0.
  paste: |
    {"response":[
    {"id":"7701","username":"Камышник","posted":"1700401200","message":"<p>Раунд 1. Кидаю: 8+3=11</p>"},
    {"id":"7702","username":"Гарь","posted":"1700401390","message":"<p>5+4=9, начало так себе</p>"},
    {"id":"7703","username":"Камышник","posted":"1700401515","message":"<p>Раунд 2. 7+3=10</p>"},
    {"id":"7704","username":"Гарь","posted":"1700401777","message":"<p>1+4=5</p><p>кто проклял мой кубик</p>"},
    {"id":"7706","username":"Камышник","posted":"1700401901","message":"<p>Раунд 3. 9+3=12</p>"},
    {"id":"7707","username":"Гарь","posted":"1700402044","message":"<p>6+4=10</p>"},
    {"id":"7709","username":"Камышник","posted":"1700402210","message":"<p>Раунд 4. 2+3=5</p>"},
    {"id":"7710","username":"Гарь","posted":"1700402333","message":"<p>8+4=12 <strong>наконец-то</strong></p>"}
    ]}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Камышник], counters: {Камышник: {points: 3}, Гарь: {points: 0}}, errors: [[after-end, '*', '*']]}

api-shown-rolls-2:
  about: API posts holding rolls as shown text.
  paste: |
    {"response": [
     {"id": "305", "username": "Цапелька", "posted": "1688900000", "message": "<p>Бой Цапелька vs Буревестник, начинаю</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+2=5</p></blockquote></div>"},
     {"id": "306", "username": "Буревестник", "posted": "1688900240", "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (6)+3=9</p></blockquote></div>"},
     {"id": "309", "username": "Цапелька", "posted": "1688900700", "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+2=11</p></blockquote></div><p>с 3 на 9, прогресс!</p>"},
     {"id": "310", "username": "Буревестник", "posted": "1688901015", "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+3=7</p></blockquote></div><p>Счёт 1:1. Остальное после дачи.</p>"}
    ]}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Цапелька: {points: 1}, Буревестник: {points: 1}}}

api-night-sparring:
  about: API dump with shown rolls and sleepy talk; unfinished.
  paste: |
    {"response":[
    {"id":"7101","username":"Зарянка","posted":"1688158800","message":"<p>Не спишь? Тогда лови.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+3=12</p></blockquote></div>"},
    {"id":"7102","username":"Омут","posted":"1688158990","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+4=9</p></blockquote></div><p>Уже сплю, как видишь.</p>"},
    {"id":"7105","username":"Зарянка","posted":"1688159200","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+3=7</p></blockquote></div><p>Ну, такое ты точно перебьёшь.</p>"},
    {"id":"7106","username":"Омут","posted":"1688159420","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (1)+4=5</p></blockquote></div><p>Ты в меня слишком веришь. 2:0 в твою пользу, мне вставать в 6, остальное утром.</p>"}]}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зарянка: {points: 2}, Омут: {points: 0}}}

api-wrong-tally:
  about: API dump; a player reports 2:0 where the score is level.
  paste: |
    {"response": [
     {"id": "312", "username": "Кряж", "posted": "1700300000", "message": "<p>Выходи, я тебя по запаху нашёл.<br>Бросок d10: 9+4=13</p>"},
     {"id": "313", "username": "Верба", "posted": "1700300500", "message": "<p>Грубиян.<br>Бросок d10: 5+3=8</p>"},
     {"id": "315", "username": "Кряж", "posted": "1700300900", "message": "<p>Бросок d10: 3+4=7</p>"},
     {"id": "316", "username": "Верба", "posted": "1700301400", "message": "<p>Бросок d10: 6+3=9</p>"},
     {"id": "319", "username": "Кряж", "posted": "1700302000", "message": "<p>Я веду 2:0. Если хочешь, отложим до выходных &mdash; у тебя же сессия.</p>"}
    ]}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Верба: {points: 1}, Кряж: {points: 1}}, errors: [[wrong-score, '*', '*']]}

api-dump-apprentices:
  about: An API dump with shown rolls; an apprentice adds +2 against his profile.
  paste: |
    {"response":[{"id":"20417","username":"Лопушок","posted":"1681570800","message":"<p>мой первый бой, не бейте сильно</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (6)+2=8</p></blockquote></div>"},{"id":"20418","username":"Синичка","posted":"1681571040","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+2=9</p></blockquote></div><p>ничего не обещаю</p>"},{"id":"20421","username":"Лопушок","posted":"1681571400","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (8)+2=10</p></blockquote></div>"},{"id":"20422","username":"Синичка","posted":"1681571720","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+2=4</p></blockquote></div>"}]}
  profile: |
    format: 1
    fighters:
      Лопушок: {rank: apprentice, moons: 7}
      Синичка: {rank: senior_apprentice, moons: 11}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лопушок: {points: 1}, Синичка: {points: 1}}, errors: [[wrong-bonus, 1, Лопушок]]}

api-clans-finished:
  about: An API dump with plain codes through a whole fight; right.
  paste: |
    {"response": [
    {"id": "5501", "username": "Крушина", "message": "<p>Экзамен. Поддаваться не стану.</p><p>[dice=13552-1:10:4:]</p>", "posted": "1700401000"},
    {"id": "5502", "username": "Беркутёнок", "message": "<p>[dice=5808-1:10:2:мамочки]</p>", "posted": "1700401190"},
    {"id": "5503", "username": "Крушина", "message": "<p>[dice=5808-1:10:4:]</p>", "posted": "1700401333"},
    {"id": "5505", "username": "Беркутёнок", "message": "<p>[dice=3872-1:10:2:]</p><p>да что ж такое <img src=\"/i/smilies/sad.gif\" alt=\":(\"></p>", "posted": "1700401502"},
    {"id": "5506", "username": "Крушина", "message": "<p>[dice=9680-1:10:4:]</p>", "posted": "1700401677"},
    {"id": "5508", "username": "Беркутёнок", "message": "<p>[dice=11616-1:10:2:последний шанс]</p>", "posted": "1700401840"},
    {"id": "5509", "username": "Крушина", "message": "<p>Пересдача через луну.</p>", "posted": "1700401999"}
    ]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Крушина: {rank: deputy}
      Беркутёнок: {rank: senior_apprentice}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Крушина], counters: {Крушина: {points: 3}, Беркутёнок: {points: 0}}}

api-one-round-too-many:
  about: API posts where both roll on after 3:0.
  paste: |
    {"response":[
    {"id":"501","username":"Сычик","posted":"1700000100","message":"<p>Сычик (+2) против Брусники (+2)</p><p>Начинаю с 7, с бонусом 9</p>"},
    {"id":"502","username":"Брусника","posted":"1700000400","message":"<p>У меня скромные 3, с бонусом 5</p>"},
    {"id":"503","username":"Сычик","posted":"1700000700","message":"<p>Теперь 9, с бонусом 11</p>"},
    {"id":"504","username":"Брусника","posted":"1700000900","message":"<p>Выпало 6, с бонусом 8 :(</p>"},
    {"id":"505","username":"Сычик","posted":"1700001300","message":"<p>Выпало 4, с бонусом 6</p>"},
    {"id":"506","username":"Брусника","posted":"1700001500","message":"<p>Жалкая 1, с бонусом 3</p>"},
    {"id":"507","username":"Сычик","posted":"1700001800","message":"<p>Выпало 2, с бонусом 4</p>"},
    {"id":"508","username":"Брусника","posted":"1700002000","message":"<p>Наконец-то 8, с бонусом 10!</p>"}]}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сычик], counters: {Сычик: {points: 3}, Брусника: {points: 0}}, errors: [[after-end, '*', '*']]}

api-sunning-rocks:
  about: API posts with plain codes, a tie and a stated winner.
  paste: |
    {"response":[
    {"id":"8801","username":"Плотвичка","message":"<p>Плотвичка (старший оруженосец) против Щебня (оруженосец). Когти не выпускаем!</p><p>[dice=13552-1:10:2:]</p>","posted":"1688470200"},
    {"id":"8802","username":"Щебень","message":"<p>ага конечно<br />[dice=7744-1:10:1:]</p>","posted":"1688470391"},
    {"id":"8805","username":"Плотвичка","message":"<p>[dice=9680-1:10:2:подсечка]</p>","posted":"1688470502"},
    {"id":"8806","username":"Щебень","message":"<p>[dice=11616-1:10:1:]</p><p>ничья хаха</p>","posted":"1688470577"},
    {"id":"8809","username":"Плотвичка","message":"<p>[dice=17424-1:10:2:]</p>","posted":"1688470810"},
    {"id":"8810","username":"Щебень","message":"<p>[dice=15488-1:10:1:] <img src=\"/i/smile/sad.gif\" alt=\":(\" /></p>","posted":"1688470866"},
    {"id":"8814","username":"Плотвичка","message":"<p>[dice=5808-1:10:2:]</p><p>ну тут отыграешься</p>","posted":"1688471033"},
    {"id":"8815","username":"Щебень","message":"<p>[dice=1936-1:10:1:]</p><p>не отыгрался. <strong>Победила Плотвичка</strong></p>","posted":"1688471120"}]}
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Плотвичка], counters: {Плотвичка: {points: 3}, Щебень: {points: 0}}}

api-logins-aliases:
  about: API with Latin logins mapped by the profile; an apprentice adds too much.
  paste: |
    {"response": [
      {"id": "15002", "username": "mousie", "posted": "1712001000", "message": "<p>Мышехвостик нападает из засады!!!</p><p>[dice=13552-1:10:2:]</p>"},
      {"id": "15003", "username": "storm_k", "posted": "1712001230", "message": "<p>Гроза видела эту засаду ещё от лагеря.</p><p>[dice=9680-1:10:3:]</p>"},
      {"id": "15007", "username": "mousie", "posted": "1712001400", "message": "<p>[dice=5808-1:10:2:кусь за хвост]</p>"},
      {"id": "15008", "username": "storm_k", "posted": "1712001515", "message": "<p>[dice=11616-1:10:3:]</p><p>Отойду минут на 20.</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Мышехвостик: {rank: apprentice, moons: 7, aliases: [mousie]}
      Гроза: {rank: warrior, aliases: [storm_k]}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Мышехвостик: {points: 0}, Гроза: {points: 1}}, errors: [[wrong-bonus, 1, Мышехвостик]]}

api-untimed-reeds:
  about: Salted untimed codes with a re-roll post.
  paste: |
    {"response":[
    {"id":"6100","username":"Камыш","posted":"1695200011","message":"<p>Камыш (воитель) против Росинки (воительница)</p><p>[dice=3872-1:10:3:]</p>"},
    {"id":"6121","username":"Росинка","posted":"1695200190","message":"<p>только чур не топить [dice=1936-1:10:3:]</p>"},
    {"id":"6140","username":"Камыш","posted":"1695200302","message":"<p>[dice=1936-1:10:3:]</p>"},
    {"id":"6160","username":"Камыш","posted":"1695200344","message":"<p>крит, добрасываю</p><p>[dice=11616-1:10:0:]</p>"},
    {"id":"6180","username":"Росинка","posted":"1695200521","message":"<p>[dice=5808-1:10:3:]</p>"},
    {"id":"6200","username":"Камыш","posted":"1695200666","message":"<p>[dice=9680-1:10:3:]</p>"},
    {"id":"6221","username":"Росинка","posted":"1695200780","message":"<p>[dice=5808-1:10:3:]</p><p>буль</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: salted-untimed
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Камыш], counters: {Камыш: {points: 3}, Росинка: {points: 0}}}

api-table-against-posts:
  about: API whose first post's table differs from a later roll.
  paste: |
    {"response":[
    {"id":"3001","username":"Снегирь","posted":"1702200000","message":"<table><tr><td>Снегирь</td><td>Лоза</td></tr><tr><td>10</td><td>6</td></tr><tr><td>7</td><td>9</td></tr></table>"},
    {"id":"3002","username":"Снегирь","posted":"1702200060","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+3=10</p></blockquote></div>"},
    {"id":"3003","username":"Лоза","posted":"1702200300","message":"<p>холодно, давай быстрее</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+3=6</p></blockquote></div>"},
    {"id":"3004","username":"Снегирь","posted":"1702200420","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+3=7</p></blockquote></div>"},
    {"id":"3006","username":"Лоза","posted":"1702200700","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+3=12</p></blockquote></div><p>вот, согрелась</p>"}]}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Снегирь: {points: 1}, Лоза: {points: 1}}, errors: [[record-mismatch, '*', '*']]}

api-heather-slope:
  about: An API dump; a tie is claimed as a win.
  paste: |
    {"response":[{"id":"5120","username":"Вереск","message":"<p>Вереск (воитель) против Синички (старший оруженосец)</p><p>Раунд 1: 6+3=9</p>","posted":"1699001000"},{"id":"5121","username":"Синичка","message":"<p>Мой бросок: 4+2=6. Ладно-ладно.</p>","posted":"1699001300"},{"id":"5124","username":"Вереск","message":"<p>Раунд 2: 5+3=8</p>","posted":"1699001900"},{"id":"5125","username":"Синичка","message":"<p>Мой бросок: 6+2=8</p><p><strong>Второй раунд выигрывает Синичка</strong> :)</p>","posted":"1699002500"}]}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Вереск: {points: 1}, Синичка: {points: 0}}, errors: [[wrong-outcome, '*', '*']]}

api-draw-that-was-not:
  about: An API dump where a won round is called a draw.
  paste: |
    {"response":[{"id":"301","username":"Сполох","posted":"1701000000","message":"<p>Раунд 1. Мой бросок: 8+3=11</p>"},{"id":"302","username":"Ряска","posted":"1701000300","message":"<p>Мой: 4+2=6. Твоё очко.</p>"},{"id":"303","username":"Сполох","posted":"1701000700","message":"<p>Раунд 2. Мой бросок: 3+3=6</p>"},{"id":"304","username":"Ряска","posted":"1701001100","message":"<p>Мой: 5+2=7. Тут разошлись вничью, кидай дальше</p>"}]}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Сполох: {points: 1}, Ряска: {points: 1}}, errors: [[wrong-outcome, 2, '*']]}

api-shown-and-crit:
  about: API posts with shown rolls in boxes and a crit rolled in the same post.
  paste: |
    {"response": [
     {"id": 90411, "username": "Янтарь", "posted": 1701000000, "message": "<p>Янтарь (+3) против Сойки (+2)</p><p>• раунд 01 •</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (10)+3=13</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>доброс на крит<br>Результаты броска : (4)=4</p></blockquote></div><p>выходит 17</p>"},
     {"id": 90412, "username": "Сойка", "posted": 1701000420, "message": "<p>кнопка не грузится, кидала при админе: шесть, да моих два, восемь</p>"},
     {"id": 90415, "username": "Янтарь", "posted": 1701000900, "message": "<p>• раунд 02 •</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+3=6</p></blockquote></div>"},
     {"id": 90419, "username": "Сойка", "posted": 1701001300, "message": "<p>выпало девять, да моих два, одиннадцать. 1:1!</p>"}
    ]}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Янтарь: {points: 1}, Сойка: {points: 1}}}

api-badger-night:
  about: 'API JSON with plain codes: a deputy loses to a badger.'
  paste: |
    {"response":[
    {"id":"9021","username":"Терновник","posted":"1700000100","message":"<p>Бой Терновник vs Барсук. Отвлекаю его от детской!</p><p>[dice=13552-1:10:4:]</p>"},
    {"id":"9022","username":"Многоликий","posted":"1700000400","message":"<p>[dice=11616-1:10:7:Барсук]</p>"},
    {"id":"9023","username":"Терновник","posted":"1700000650","message":"<p>[dice=17424-1:10:4:]</p>"},
    {"id":"9025","username":"Многоликий","posted":"1700000900","message":"<p>Зверь оступился.</p><p>[dice=3872-1:10:7:Барсук]</p>"},
    {"id":"9026","username":"Терновник","posted":"1700001200","message":"<p>[dice=5808-1:10:4:]</p>"},
    {"id":"9027","username":"Многоликий","posted":"1700001320","message":"<p>[dice=9680-1:10:7:Барсук]</p>"},
    {"id":"9030","username":"Терновник","posted":"1700001800","message":"<p>ну кубик, ну миленький</p><p>[dice=9680-1:10:4:]</p>"},
    {"id":"9031","username":"Многоликий","posted":"1700002000","message":"<p>[dice=15488-1:10:7:Барсук]</p><p>Барсук победил. Зовите целителя.</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Терновник: {rank: deputy}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Барсук], counters: {Барсук: {points: 3}, Терновник: {points: 1}}}

api-twelve-on-d10:
  about: An API dump with a typed face of 12 on a d10 in the last round.
  paste: |
    {"response":[{"id":"880","username":"Можжевельник","posted":"1690000100","message":"<p>Можжевельник (+3) против Ласточки (+3). Кнопка не работает, кидаю настоящий d10.</p><p>Раунд 1: 4+3=7</p>"},{"id":"881","username":"Ласточка","posted":"1690000400","message":"<p>Верю на слово)</p><p>Раунд 1: 8+3=11</p>"},{"id":"884","username":"Можжевельник","posted":"1690000900","message":"<p>Раунд 2: 12+3=15</p>"},{"id":"885","username":"Ласточка","posted":"1690001300","message":"<p>Раунд 2: 2+3=5</p>"}]}
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Можжевельник]]}

api-reeds:
  about: The forum's API with plain codes.
  paste: |
    {"response":[
    {"id":"5501","username":"Тростник","posted":"1700301000","message":"<p>Это наш берег!</p><p>[dice=15488-1:10:3:]</p>"},
    {"id":"5502","username":"Белка","posted":"1700301320","message":"<p>Был ваш.</p><p>[dice=9680-1:10:3:]</p>"},
    {"id":"5504","username":"Тростник","posted":"1700301700","message":"<p>[dice=11616-1:10:3:за шкирку]</p>"},
    {"id":"5505","username":"Белка","posted":"1700302050","message":"<p>[dice=3872-1:10:3:выворачиваюсь]</p><p>кубик меня не любит</p>"},
    {"id":"5509","username":"Тростник","posted":"1700302900","message":"<p>[dice=17424-1:10:3:]</p>"},
    {"id":"5510","username":"Белка","posted":"1700303100","message":"<p>[dice=13552-1:10:3:]</p><p>Ладно, ваш так ваш.</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Тростник: {rank: warrior}
      Белка: {rank: warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Тростник], counters: {Тростник: {points: 3}, Белка: {points: 0}}}

api-plain-cats:
  about: An API dump with plain codes and a re-roll in the same post.
  paste: |
    {"response":[
    {"id":"50211","username":"Наледь","posted":"1700310000","message":"<p>Ну что, выясним, чей это кролик.</p><p>[dice=9680-1:10:3:прыжок]</p>"},
    {"id":"50212","username":"Суховей","posted":"1700310420","message":"<p>[dice=15488-1:10:4:]</p><p>Мой, разумеется.</p>"},
    {"id":"50215","username":"Наледь","posted":"1700310900","message":"<p>[dice=19360-1:10:3:укус]</p><p>[dice=3872-1:10:0:переброс за крит]</p>"},
    {"id":"50216","username":"Суховей","posted":"1700311200","message":"<p>[dice=17424-1:10:4:]</p><p>эх, а такая девятка была</p>"},
    {"id":"50220","username":"Наледь","posted":"1700312000","message":"<p>[dice=1936-1:10:3:подсечка]</p>"},
    {"id":"50221","username":"Суховей","posted":"1700312300","message":"<p>[dice=7744-1:10:4:]</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Наледь: {rank: warrior}
      Суховей: {rank: senior_warrior}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Наледь: {points: 1}, Суховей: {points: 2}}}

api-two-apprentices:
  about: The forum's API with shown rolls and a crit re-rolled in the same post.
  paste: |
    {"response":[
    {"id":"5120","username":"Пестролапка","posted":"1700301000","message":"<p>чур без когтей!</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+1=4</p></blockquote></div>"},
    {"id":"5121","username":"Жучок","posted":"1700301190","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+1=8</p></blockquote></div><p>хе-хе</p>"},
    {"id":"5124","username":"Пестролапка","posted":"1700301420","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (10)+1=11</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>докидываю крит<br>Результаты броска : (4)=4</p></blockquote></div><p>Итого 15</p>"},
    {"id":"5125","username":"Жучок","posted":"1700301555","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+1=10</p></blockquote></div><p>ладно, 1:1</p>"}
    ]}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пестролапка: {points: 1}, Жучок: {points: 1}}}

api-one-round-too-many-2:
  about: API posts in which both roll once more after 3:0.
  paste: |
    {"response":[
    {"id":"5120","username":"Жаворонок","posted":"1714060100","message":"<p>Жаворонок (+3) против Омута (+3). Поехали!</p><p>Мой бросок: 8+3=11</p>"},
    {"id":"5121","username":"Омут","posted":"1714060230","message":"<p>Отвечаю: 4+3=7</p>"},
    {"id":"5122","username":"Жаворонок","posted":"1714060390","message":"<p>6+3=9</p>"},
    {"id":"5124","username":"Омут","posted":"1714060455","message":"<p>1+3=4, позорище</p>"},
    {"id":"5125","username":"Жаворонок","posted":"1714060600","message":"<p>9+3=12</p>"},
    {"id":"5126","username":"Омут","posted":"1714060710","message":"<p>7+3=10</p>"},
    {"id":"5129","username":"Жаворонок","posted":"1714060950","message":"<p>Дальше: 2+3=5</p>"},
    {"id":"5130","username":"Омут","posted":"1714061020","message":"<p>8+3=11 <strong>ну наконец-то</strong></p>"}
    ]}
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Жаворонок], counters: {Жаворонок: {points: 3}, Омут: {points: 0}}, errors: [[after-end, '*', '*']]}

api-award-forgotten:
  about: API posts where an awarded deputy leaves out her award.
  paste: |
    {
      "response": [
        {"id": "33017", "username": "Зарница", "message": "<p>Ты перешёл нашу метку. Последний раз предупреждаю.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br /><br />Результаты броска : (7)+4=11</p></blockquote></div>", "posted": "1720511111"},
        {"id": "33020", "username": "Волчеягод", "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br /><br />Результаты броска : (3)+3=6</p></blockquote></div><p>Её дождём смыло, метку вашу.</p>", "posted": "1720512004"},
        {"id": "33024", "username": "Зарница", "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br /><br />Результаты броска : (2)+4=6</p></blockquote></div>", "posted": "1720513330"},
        {"id": "33025", "username": "Волчеягод", "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br /><br />Результаты броска : (9)+3=12</p></blockquote></div><p>&#128527;</p>", "posted": "1720513902"}
      ]
    }
  profile: |
    format: 1
    fighters:
      Зарница: {rank: deputy, award: true}
      Волчеягод: {rank: warrior}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зарница: {points: 1}, Волчеягод: {points: 1}}, errors: [[wrong-bonus, 1, Зарница]]}

api-otter-bank:
  about: An API dump with shown rolls and a tie; right and unfinished.
  paste: |
    {"response":[
    {"id":"30411","username":"Плавунец","posted":"1727450100","message":"<p>Это наша рыба, между прочим.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (8)+3=11</p></blockquote></div>"},
    {"id":"30412","username":"Белолапка","posted":"1727450460","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+2=7</p></blockquote></div><p>на ней не написано :P</p>"},
    {"id":"30415","username":"Плавунец","posted":"1727451000","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+3=6</p></blockquote></div>"},
    {"id":"30416","username":"Белолапка","posted":"1727451210","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+2=6</p></blockquote></div><p>Ничья!</p>"},
    {"id":"30420","username":"Плавунец","posted":"1727452000","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+3=10</p></blockquote></div>"},
    {"id":"30421","username":"Белолапка","posted":"1727452333","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (1)+2=3</p></blockquote></div><p>ушла делать уроки, вечером продолжим</p>"}
    ]}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Плавунец: {points: 2}, Белолапка: {points: 0}}}

api-clans-codes:
  about: An API dump of plain clans codes with chatter.
  paste: |
    {"response": [
     {"id": 771, "username": "Тисовник", "posted": 1700301000, "message": "<p>Это наша сторона ручья.</p><p>[dice=15488-1:10:4:]</p>"},
     {"id": 772, "username": "Незабудка", "posted": 1700301320, "message": "<p>Была ваша. [dice=9680-1:10:3:]</p>"},
     {"id": 774, "username": "Тисовник", "posted": 1700301700, "message": "<p>[dice=5808-1:10:4:подсечка]</p>"},
     {"id": 775, "username": "Незабудка", "posted": 1700302010, "message": "<p>[dice=3872-1:10:3:]<br>кубик, мы же дружили</p>"},
     {"id": 779, "username": "Тисовник", "posted": 1700302600, "message": "<p>[dice=13552-1:10:4:]</p>"},
     {"id": 780, "username": "Незабудка", "posted": 1700302950, "message": "<p>[dice=11616-1:10:3:последний шанс]</p><p>Ну и подавитесь своим ручьём :(</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Тисовник: {rank: deputy}
      Незабудка: {rank: warrior}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Тисовник], counters: {Тисовник: {points: 3}, Незабудка: {points: 0}}}

api-wrong-sides:
  about: API dump in which one cat rolls a d20.
  paste: |
    {
      "response": [
        {"id": 551, "username": "Дымка", "posted": 1704900000, "message": "<p>Бой Дымка vs Лисохвост, оба воители. Начинаю!</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (6)+3=9</p></blockquote></div>"},
        {"id": 552, "username": "Лисохвост", "posted": 1704900420, "message": "<p>Где тут кнопка... а, вот.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями<br>Результаты броска : (4)+3=7</p></blockquote></div>"}
      ]
    }
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 1, Лисохвост]]}

api-chatty-rivals:
  about: API dump with typed rolls amid chat; right.
  paste: |
    {"response": [
    {"id": "20411", "username": "Янтарка", "message": "<p><strong>Янтарка (глашатая) против Волчка (воитель)</strong></p><p>Мой первый: 6+4=10</p>", "posted": "1720001000"},
    {"id": "20412", "username": "Волчок", "message": "<p>Отвечаю: 5+3=8 <img src=\"/i/smiles/sad.gif\" alt=\":(\"></p>", "posted": "1720001300"},
    {"id": "20415", "username": "Янтарка", "message": "<p>8+4=12</p><p>Ты анкету второму персу дописал?</p>", "posted": "1720001900"},
    {"id": "20416", "username": "Волчок", "message": "<p>Почти, характер остался.<br>7+3=10</p>", "posted": "1720002200"},
    {"id": "20419", "username": "Янтарка", "message": "<p>3+4=7, эх</p>", "posted": "1720002800"},
    {"id": "20420", "username": "Волчок", "message": "<p>1+3=4&nbsp;&mdash; даже тут не смог. Янтарка победила.</p>", "posted": "1720003000"}
    ]}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Янтарка], counters: {Янтарка: {points: 3}, Волчок: {points: 0}}}

api-windfall:
  about: An API dump with plain codes; a finished fight.
  paste: |
    {"response":[
    {"id":"40211","username":"Буревал","posted":"1698765000","message":"<p>Не лезь под поваленную ель, это наша сторона.</p><p>[dice=13552-1:10:4:]</p>"},
    {"id":"40212","username":"Кислица","posted":"1698765310","message":"<p>Где написано? [dice=9680-1:10:3:]</p>"},
    {"id":"40215","username":"Буревал","posted":"1698765702","message":"<p>[dice=7744-1:10:4:лапой по уху]</p>"},
    {"id":"40216","username":"Кислица","posted":"1698765911","message":"<p>[dice=3872-1:10:3:уворот]</p>"},
    {"id":"40220","username":"Буревал","posted":"1698766400","message":"<p>[dice=17424-1:10:4:]</p>"},
    {"id":"40221","username":"Кислица","posted":"1698766655","message":"<p>[dice=15488-1:10:3:]</p><p>Эх. Ухожу, ухожу.</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Буревал:
        rank: senior_warrior
      Кислица:
        rank: warrior
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Буревал], counters: {Буревал: {points: 3}, Кислица: {points: 0}}}
