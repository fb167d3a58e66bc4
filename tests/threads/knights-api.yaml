# These threads are invented and their results model-labelled.

api-code-retyped:
  about: One code in the API dump is no multiple of the key.
  paste: |
    {
     "response": [
      {
       "id": "20174",
       "username": "\u0424\u0443\u043b\u044c\u043a",
       "message": "<p>\u041a\u043b\u0438\u043d\u043a\u0438 \u0441\u043a\u0440\u0435\u0441\u0442\u0438\u043b\u0438\u0441\u044c \u0432\u043d\u043e\u0432\u044c.<br>[dice=17424-1:20:3:\u0410\u0442\u0430\u043a\u0430][dice=25168-1:20:1:\u0417\u0430\u0449\u0438\u0442\u0430]</p>",
       "posted": "1444069709"
      },
      {
       "id": "20175",
       "username": "\u042d\u0440\u043c\u0430\u043d\u043d\u043e",
       "message": "<p>\u041a\u043b\u0438\u043d\u043a\u0438 \u0441\u043a\u0440\u0435\u0441\u0442\u0438\u043b\u0438\u0441\u044c \u0432\u043d\u043e\u0432\u044c.<br>[dice=3872-1:20:1:\u0410\u0442\u0430\u043a\u0430][dice=3872-1:20:1:\u0417\u0430\u0449\u0438\u0442\u0430]</p>",
       "posted": "1444070060"
      },
      {
       "id": "20179",
       "username": "\u0424\u0443\u043b\u044c\u043a",
       "message": "<p>[dice=9680-1:20:3:\u0410\u0442\u0430\u043a\u0430]<br>[dice=17424-1:20:1:\u0417\u0430\u0449\u0438\u0442\u0430]</p>",
       "posted": "1444070447"
      },
      {
       "id": "20183",
       "username": "\u042d\u0440\u043c\u0430\u043d\u043d\u043e",
       "message": "<p>[dice=7744-1:20:1:\u0410\u0442\u0430\u043a\u0430]<br>[dice=5808-1:20:1:\u0417\u0430\u0449\u0438\u0442\u0430]</p>",
       "posted": "1444070553"
      },
      {
       "id": "20186",
       "username": "\u0424\u0443\u043b\u044c\u043a",
       "message": "<p>\u041a\u043b\u0438\u043d\u043a\u0438 \u0441\u043a\u0440\u0435\u0441\u0442\u0438\u043b\u0438\u0441\u044c \u0432\u043d\u043e\u0432\u044c.<br>[dice=11616-1:20:3:\u0410\u0442\u0430\u043a\u0430][dice=5808-1:20:1:\u0417\u0430\u0449\u0438\u0442\u0430]</p>",
       "posted": "1444070945"
      },
      {
       "id": "20188",
       "username": "\u042d\u0440\u043c\u0430\u043d\u043d\u043e",
       "message": "<p>\u041a\u043b\u0438\u043d\u043a\u0438 \u0441\u043a\u0440\u0435\u0441\u0442\u0438\u043b\u0438\u0441\u044c \u0432\u043d\u043e\u0432\u044c.<br>[dice=1936-1:20:1:\u0410\u0442\u0430\u043a\u0430][dice=35098-1:20:1:\u0417\u0430\u0449\u0438\u0442\u0430]</p>",
       "posted": "1444071271"
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Фульк: {race: human, strength_class: 4, armour_class: 3}
      Эрманно: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 3, Эрманно]], status: errors}

api-salted-untimed:
  about: Salted codes with no time; a dwarf at home needs no check.
  paste: |
    {
     "response": [
      {
       "id": 30022,
       "username": "Торгрим",
       "message": "<p>[dice=36784-1:20:4:Атака] [dice=9680-1:20:6:Защита]</p>",
       "posted": 1648823531
      },
      {
       "id": 30026,
       "username": "leon_de_brie",
       "message": "<p>[dice=25168-1:20:3:Атака] [dice=5808-1:20:1:Защита]</p>",
       "posted": 1648823823
      },
      {
       "id": 30029,
       "username": "Торгрим",
       "message": "<p>Ещё один выпад.<br>[dice=13552-1:20:4:Атака]<br>[dice=25168-1:20:6:Защита]</p>",
       "posted": 1648823935
      },
      {
       "id": 30032,
       "username": "leon_de_brie",
       "message": "<p>Ещё один выпад.<br>[dice=7744-1:20:3:Атака]<br>[dice=1936-1:20:1:Защита]</p>",
       "posted": 1648824069
      },
      {
       "id": 30035,
       "username": "Торгрим",
       "message": "<p>[dice=38720-1:20:4:Атака] [dice=23232-1:20:6:Защита]</p>",
       "posted": 1648824269
      },
      {
       "id": 30037,
       "username": "leon_de_brie",
       "message": "<p>[dice=5808-1:20:3:Атака] [dice=21296-1:20:1:Защита]</p>",
       "posted": 1648824662
      },
      {
       "id": 30039,
       "username": "Торгрим",
       "message": "<p>Ещё один выпад.<br>[dice=13552-1:20:4:Атака]<br>[dice=17424-1:20:6:Защита]</p>",
       "posted": 1648824791
      },
      {
       "id": 30043,
       "username": "leon_de_brie",
       "message": "<p>Ещё один выпад.<br>[dice=13552-1:20:3:Атака]<br>[dice=1936-1:20:1:Защита]</p>",
       "posted": 1648825103
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: salted-untimed
    fighters:
      Торгрим: {race: dwarf, home: true, strength_class: 3, armour_class: 4}
      Леон: {race: human, strength_class: 4, armour_class: 3, aliases: [leon_de_brie]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Торгрим: {light: 1, medium: 0, heavy: 0}, Леон: {light: 1, medium: 1, heavy: 0}}, status: ok}

api-shown-rolls:
  about: API posts holding shown rolls and a quotation.
  paste: |
    {"response": [{"id": 20408, "username": "\u041e\u0434\u0435\u0442\u0442\u0430", "message": "<p>\u041a\u0438\u043d\u0436\u0430\u043b \u0441\u043a\u043e\u043b\u044c\u0437\u043d\u0443\u043b \u0438\u0437 \u0440\u0443\u043a\u0430\u0432\u0430.</p><div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0410\u0442\u0430\u043a\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (17)-3=14</p></blockquote></div><div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0417\u0430\u0449\u0438\u0442\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (15)-2=13</p></blockquote></div>", "posted": 1652276822}, {"id": 20410, "username": "\u0425\u0430\u0440\u0430\u043b\u044c\u0434", "message": "<div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0430\u0442\u0430\u043a\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (9)+3=12</p></blockquote></div><div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0437\u0430\u0449\u0438\u0442\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (3)+1=4</p></blockquote></div><p>\u0410\u0439.</p>", "posted": 1652281611}, {"id": 20416, "username": "\u041e\u0434\u0435\u0442\u0442\u0430", "message": "<div class=\"quote-box answer-box\"><cite>\u0425\u0430\u0440\u0430\u043b\u044c\u0434 \u043d\u0430\u043f\u0438\u0441\u0430\u043b(\u0430):</cite><blockquote><div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0437\u0430\u0449\u0438\u0442\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (3)+1=4</p></blockquote></div></blockquote></div><p>\u0421\u0430\u043c \u0432\u0438\u043d\u043e\u0432\u0430\u0442.</p><div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0410\u0442\u0430\u043a\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (8)-3=5</p></blockquote></div><div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0417\u0430\u0449\u0438\u0442\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (11)-2=9</p></blockquote></div>", "posted": 1652284153}, {"id": 20422, "username": "\u0425\u0430\u0440\u0430\u043b\u044c\u0434", "message": "<div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0430\u0442\u0430\u043a\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (15)+3=18</p></blockquote></div><div class=\"quote-box\"><blockquote><p>\u0418\u0433\u0440\u043e\u043a \u043a\u0438\u043d\u0443\u043b 1 \u043a\u0443\u0431 \u0441 20 \u0433\u0440\u0430\u043d\u044f\u043c\u0438, \u043c\u043e\u0434\u0435\u043b\u0438\u0440\u0443\u044f \u0441\u043e\u0431\u044b\u0442\u0438\u0435:<br>\u0437\u0430\u0449\u0438\u0442\u0430<br>\u0420\u0435\u0437\u0443\u043b\u044c\u0442\u0430\u0442\u044b \u0431\u0440\u043e\u0441\u043a\u0430 : (10)+1=11</p></blockquote></div>", "posted": 1652286908}]}
  profile: |
    format: 1
    fighters:
      Одетта: {race: human, strength_class: 2, armour_class: 2}
      Харальд: {race: human, strength_class: 4, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Одетта: {light: 0, medium: 1, heavy: 0}, Харальд: {light: 1, medium: 0, heavy: 0}}}

api-salted-untimed-logins:
  about: Untimed salted codes, one to a post, under logins.
  paste: |
    {
     "response": [
      {
       "id": "17894",
       "username": "sir_hugh",
       "message": "<p>За короля! [dice=5808-1:20:3:Атака]</p>",
       "posted": "1650524873"
      },
      {
       "id": "17901",
       "username": "sir_hugh",
       "message": "<p>[dice=21296-1:20:3:Защита]</p>",
       "posted": "1650526626"
      },
      {
       "id": "17903",
       "username": "morgana92",
       "message": "<p>[dice=23232-1:20:1:Атака]</p>",
       "posted": "1650526783"
      },
      {
       "id": "17912",
       "username": "morgana92",
       "message": "<p>Только не по лицу. [dice=38720-1:20:1:Защита]</p>",
       "posted": "1650527964"
      }
     ]
    }
  profile: |
    format: 1
    dice_codes: salted-untimed
    fighters:
      Хью: {race: human, strength_class: 4, armour_class: 4, aliases: [sir_hugh]}
      Моргана: {race: human, strength_class: 3, armour_class: 3, aliases: [morgana92]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хью: {light: 0, medium: 0, heavy: 0}, Моргана: {light: 0, medium: 1, heavy: 0}}}

api-shown-rolls-heavy:
  about: API with shown rolls; one heavy wound.
  paste: |-
    {
     "response": [
      {
       "id": "7000",
       "username": "Хильда",
       "posted": 1728000000,
       "message": "<p>Секира описала дугу.<br><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака секирой<br>Результаты броска : (17)+3=20</p></blockquote></div><br><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (4)+1=5</p></blockquote></div></p>"
      },
      {
       "id": "7001",
       "username": "Юстас",
       "posted": 1728000431,
       "message": "<p>Он успел лишь ткнуть копьём.<br><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака копьём<br>Результаты броска : (11)+1=12</p></blockquote></div><br><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (8)+1=9</p></blockquote></div></p>"
      }
     ]
    }
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [Хильда], counters: {Юстас: {light: 0, medium: 0, heavy: 1}, Хильда: {light: 1, medium: 0, heavy: 0}}}

retyped-code-in-api:
  about: One code is no multiple of the key.
  paste: |
    {"response":[{"id":5101,"username":"Клеман","posted":1739100000,"message":"<p>[dice=11616-1:20:1:Атака]<br>[dice=25168-1:20:1:Защита]</p>"},{"id":5102,"username":"Оттон","posted":1739100500,"message":"<p>Рублю наотмашь.<br>[dice=36000-1:20:3:Атака]<br>[dice=19360-1:20:1:Защита]</p>"}]}
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Оттон]]}

shown-rolls-in-api:
  about: API posts; the markup quotation does not count.
  paste: |
    {"response":[{"id":"9001","username":"Агнесса","posted":"1739300000","message":"<p>Копьё вперёд!</p><p>Атака: 11+3=14<br>Защита: 15+1=16</p>"},{"id":"9002","username":"Видар","posted":"1739300900","message":"<div class=\"quote-box answer-box\"><cite>Агнесса написал(а):</cite><blockquote><p>Атака: 11+3=14</p></blockquote></div><p>Больно же.</p><p>Атака: 12+1=13<br>Защита: 7+1=8</p>"}]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Видар: {light: 1, medium: 0, heavy: 0}, Агнесса: {light: 0, medium: 0, heavy: 0}}}

api-tavern-brawl:
  about: API posts with typed rolls.
  paste: |
    {"response":[{"id":"501","username":"Берта","posted":"1700000000","message":"<p>Хватаю табурет о 3 ножках.</p><p>На атаку: 13+1=14<br>На защиту: 15-2=13</p>"},{"id":"502","username":"Освальд","posted":"1700000900","message":"<p>Защита у меня 7-2=5, атака 9+1=10. Получаю лёгкий ушиб.</p>"}]}
  profile: |
    format: 1
    fighters:
      Берта: {race: human, strength_class: 3, armour_class: 2}
      Освальд: {race: human, strength_class: 3, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Освальд: {light: 1, medium: 0, heavy: 0}, Берта: {light: 0, medium: 0, heavy: 0}}}

api-wrong-class-bonus:
  about: API JSON with shown rolls; a class 3 fighter attacks with +3.
  paste: |
    {"response": [{"id": "23784", "username": "Фульк", "message": "<p>Трактирщик уже прятал посуду. Фульк опрокинул лавку и пошёл напролом.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+3=9</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (13)+1=14</p></blockquote></div>", "posted": "1468831836"}, {"id": "23786", "username": "Аделина", "message": "<p>&mdash; Ты пьян, &mdash; сказала она и подняла баклер.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (9)+3=12</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (11)-2=9</p></blockquote></div>", "posted": "1468832274"}, {"id": "23788", "username": "Фульк", "message": "<p>&mdash; Самую малость!</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (4)+3=7</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+1=6</p></blockquote></div>", "posted": "1468833097"}, {"id": "23792", "username": "Аделина", "message": "<p>Она ударила рукоятью, жалея дурака.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+3=13</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (14)-2=12</p></blockquote></div>", "posted": "1468835394"}]}
  profile: |
    format: 1
    fighters:
      Фульк: {race: human, strength_class: 3, armour_class: 3}
      Аделина: {race: human, strength_class: 4, armour_class: 2}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фульк: {light: 1, medium: 0, heavy: 0}, Аделина: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Фульк]]}

api-codes-with-wound:
  about: API JSON with plain codes and negative bonuses after a wound; right.
  paste: |
    {"response": [{"id": "23542", "username": "Вольфрам", "message": "<p>Колокол пробил 3 раза, и Вольфрам шагнул из тени часовни.</p><p>[dice=23232-1:20:5:Атака] [dice=19360-1:20:1:Защита]</p>", "posted": "1547988771"}, {"id": "23545", "username": "Катарина", "message": "<p><em>Значит, всё-таки он.</em></p><p>[dice=15488-1:20:1:Атака] [dice=11616-1:20:3:Защита]</p>", "posted": "1547992585"}, {"id": "23549", "username": "Вольфрам", "message": "<p>Он не любил затягивать работу.</p><p>[dice=29040-1:20:5:Атака] [dice=25168-1:20:1:Защита]</p>", "posted": "1547995032"}, {"id": "23550", "username": "Катарина", "message": "<p>Левая рука не слушалась.</p><p>[dice=27104-1:20:-4:Атака, с учётом раны] [dice=17424-1:20:-2:Защита, с учётом раны]</p>", "posted": "1547997394"}]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Вольфрам: {race: human, strength_class: 5, armour_class: 3, age: 31}
      Катарина: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Вольфрам], counters: {Вольфрам: {light: 0, medium: 0, heavy: 0}, Катарина: {light: 0, medium: 1, heavy: 1}}}

api-cloister-codes:
  about: API JSON with literary posts and plain codes confirmed by the profile.
  paste: |
    {
     "response": [
      {
       "id": "18005",
       "username": "brother_odo",
       "posted": "1629671066",
       "message": "<p>Одо снял с крюка кадило — другого оружия в ризнице не нашлось, а двадцать лет в солдатах не отмолишь.</p><p>[dice=21296-1:20:1:Атака] [dice=30976-1:20:-2:Защита]</p>"
      },
      {
       "id": "18007",
       "username": "Гизела",
       "posted": "1629681056",
       "message": "<p>Воровка прижала чашу к груди и выставила кинжал. <i>Монахи не должны так двигаться.</i></p><p>[dice=17424-1:20:1:Атака] [dice=13552-1:20:-2:Защита]</p>"
      },
      {
       "id": "18009",
       "username": "brother_odo",
       "posted": "1629697611",
       "message": "<p>— Положи, дочь моя. Второй раз будет не по пальцам.</p><p>[dice=36784-1:20:1:Атака] [dice=9680-1:20:-2:Защита]</p>"
      },
      {
       "id": "18015",
       "username": "Гизела",
       "posted": "1629715924",
       "message": "<p>Она метнулась ему под локоть, полоснув наугад.</p><p>[dice=23232-1:20:1:Атака] [dice=19360-1:20:-2:Защита]</p>"
      }
     ]
    }
  profile: |
    format: 1
    system: knights
    dice_codes: plain
    fighters:
      Одо: {race: human, strength_class: 3, armour_class: 2, aliases: [brother_odo]}
      Гизела: {race: human, strength_class: 3, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Одо], counters: {Одо: {light: 1, medium: 0, heavy: 0}, Гизела: {light: 1, medium: 0, heavy: 1}}}

api-wrong-wound:
  about: API JSON with typed rolls; the arbiter gives a wound for an attack of ten.
  paste: |
    {
     "response": [
      {
       "id": "68833",
       "username": "Кассия",
       "posted": "1641147943",
       "message": "<p><b>Кассия (человек, сила 3, экипировка 3) против Феликса (человек, сила 3, экипировка 2)</b></p><p>В библиотеке пахло воском и мышами. Она дождалась, пока он дочитает её письмо, и только потом вынула меч.</p><p>Атака 9+1=10, защита 13+1=14</p>"
      },
      {
       "id": "68838",
       "username": "Феликс",
       "posted": "1641154145",
       "message": "<p>— У вас ошибка в слове «ненавижу», — заметил он, загораживаясь фолиантом и нашаривая нож для бумаг.</p><p>Атака 11+1=12, защита 5-2=3</p>"
      },
      {
       "id": "68844",
       "username": "Арбитр",
       "posted": "1641167137",
       "message": "<p>Первый раунд: Феликс получает лёгкое ранение, Кассия невредима. Книгу жалко.</p>"
      }
     ]
    }
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Кассия: {light: 0, medium: 0, heavy: 0}, Феликс: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

api-bandage-and-on:
  about: API JSON with typed rolls; a light wound is bandaged.
  paste: |
    {
      "response": [
        {"id": 911, "username": "Аделаида", "posted": 1738000000, "message": "<p>Она сделала выпад, метя в предплечье.</p><p>Атака: 10+3=13<br>Защита: 11+1=12</p>"},
        {"id": 912, "username": "Вит", "posted": 1738003100, "message": "<p>Атака: 9+1=10<br>Защита: 5+1=6</p><p><em>оруженосец наскоро бинтует мне руку, лёгкое ранение снято</em></p>"},
        {"id": 915, "username": "Аделаида", "posted": 1738009000, "message": "<p>&mdash; Отдохнул?</p><p>Атака: 4+3=7<br>Защита: 8+1=9</p>"},
        {"id": 916, "username": "Вит", "posted": 1738012000, "message": "<p>&mdash; Вполне.</p><p>Атака: 13+1=14<br>Защита: 14+1=15</p>"}
      ]
    }
  profile: |
    format: 1
    fighters:
      Аделаида: {race: human, strength_class: 4, armour_class: 3}
      Вит: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделаида: {light: 1, medium: 0, heavy: 0}, Вит: {light: 0, medium: 0, heavy: 0}}}

api-knights-aliases:
  about: API JSON with logins that the profile maps to fighters.
  paste: |
    {
      "response": [
        {
          "id": "48918",
          "username": "leo_89",
          "message": "<p>Ну что, миледи, к барьеру.</p>",
          "posted": "1655366366"
        },
        {
          "id": "48921",
          "username": "leo_89",
          "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+3=9</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (14)+3=17</p></blockquote></div>",
          "posted": "1655366468"
        },
        {
          "id": "48924",
          "username": "katrin-k",
          "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (9)+1=10</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (14)+3=17</p></blockquote></div>",
          "posted": "1655366970"
        },
        {
          "id": "48925",
          "username": "leo_89",
          "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (2)+3=5</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (3)+3=6</p></blockquote></div>",
          "posted": "1655367264"
        },
        {
          "id": "48927",
          "username": "katrin-k",
          "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (3)+1=4</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (8)+3=11</p></blockquote></div>",
          "posted": "1655367895"
        },
        {
          "id": "48928",
          "username": "leo_89",
          "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (4)+3=7</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+3=9</p></blockquote></div>",
          "posted": "1655367954"
        },
        {
          "id": "48932",
          "username": "katrin-k",
          "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (14)+1=15</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (17)+3=20</p></blockquote></div>",
          "posted": "1655368254"
        }
      ]
    }
  profile: |
    format: 1
    fighters:
      Лионель: {race: human, strength_class: 4, armour_class: 4, aliases: [leo_89]}
      Катарина: {race: human, strength_class: 4, armour_class: 3, aliases: [katrin-k]}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Катарина], counters: {Лионель: {light: 1, medium: 0, heavy: 1}, Катарина: {light: 0, medium: 0, heavy: 0}}}

codes-no-scheme:
  about: Codes with colons and no word on the scheme.
  paste: |
    {
     "response": [
      {
       "id": "70303",
       "username": "Сибилла",
       "message": "<p>Сибилла шагнула с крыльца, метя в бедро.</p><p>[dice=23232-1:20:1:атака][dice=29040-1:20:1:защита]</p>",
       "posted": "1468863168"
      },
      {
       "id": "70304",
       "username": "Отто",
       "message": "<p>[dice=13552-1:20:1:атака][dice=5808-1:20:3:защита]</p>",
       "posted": "1468863480"
      },
      {
       "id": "70307",
       "username": "Сибилла",
       "message": "<p>Она отступила к колодцу.</p><p>[dice=13552-1:20:1:атака][dice=7744-1:20:1:защита]</p>",
       "posted": "1468863715"
      },
      {
       "id": "70309",
       "username": "Отто",
       "message": "<p>[dice=17424-1:20:1:атака][dice=34848-1:20:3:защита]</p>",
       "posted": "1468863975"
      }
     ]
    }
  profile: |
    format: 1
    fighters:
      Сибилла: {race: human, strength_class: 3, armour_class: 3}
      Отто: {race: human, strength_class: 3, armour_class: 4}
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Сибилла: {light: 0, medium: 0, heavy: 0}, Отто: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

armour-drops-too-far:
  about: After class 4 armour is spent, the owner rolls with -2, not +1.
  paste: |
    {
     "response": [
      {
       "id": "6021",
       "username": "Клотильда",
       "message": "<p>Мои модификаторы: человек, сила 3, экипировка 4.</p>",
       "posted": "1500810942"
      },
      {
       "id": "6025",
       "username": "Эйнар",
       "message": "<p>Мои: человек, сила 4, экипировка 3.</p>",
       "posted": "1500811328"
      },
      {
       "id": "6030",
       "username": "Клотильда",
       "message": "<p>Атака 1+1=2. Защита 11+3=14.</p>",
       "posted": "1500811645"
      },
      {
       "id": "6031",
       "username": "Эйнар",
       "message": "<p>Атака 20+3=23. Защита 15+1=16.</p>",
       "posted": "1500811937"
      },
      {
       "id": "6034",
       "username": "Клотильда",
       "message": "<p>Использую доспех! Тяжёлое снижается до лёгкого.</p>",
       "posted": "1500812274"
      },
      {
       "id": "6036",
       "username": "Клотильда",
       "message": "<p>Атака 12+1=13. Защита 5-2=3.</p>",
       "posted": "1500812581"
      },
      {
       "id": "6040",
       "username": "Эйнар",
       "message": "<p>Атака 6+3=9. Защита 8+1=9.</p>",
       "posted": "1500812765"
      },
      {
       "id": "6045",
       "username": "Клотильда",
       "message": "<p>Атака 8+1=9. Защита 16-2=14.</p>",
       "posted": "1500812914"
      },
      {
       "id": "6049",
       "username": "Эйнар",
       "message": "<p>Атака 7+3=10. Защита 8+1=9.</p>",
       "posted": "1500813227"
      }
     ]
    }
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Клотильда: {light: 1, medium: 0, heavy: 0}, Эйнар: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Клотильда]]}

api-night-watch-2:
  about: API posts holding shown knights rolls.
  paste: |
    {"response":[
    {"id":"50311","username":"Эдрик","posted":"1589900400","message":"<p>&mdash; Стой, кто идёт?</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака копьём<br>Результаты броска : (8)+1=9</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)+1=10</p></blockquote></div>"},
    {"id":"50318","username":"Мадлен","posted":"1589904310","message":"<p>Вместо пароля из темноты блеснул стилет.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+3=17</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита, уворот<br>Результаты броска : (15)-2=13</p></blockquote></div>"},
    {"id":"50320","username":"Эдрик","posted":"1589905122","message":"<p><em>Среднее принимаю, доспех пока не трачу.</em></p>"}
    ]}
  profile: |
    format: 1
    fighters:
      Эдрик: {race: human, strength_class: 3, armour_class: 3}
      Мадлен: {race: human, strength_class: 4, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эдрик: {light: 0, medium: 1, heavy: 0}, Мадлен: {light: 0, medium: 0, heavy: 0}}}

api-masked-knights:
  about: API posts by logins that the profile maps to fighters.
  paste: |
    {
      "response": [
        {"id": 18220, "username": "old_boar", "posted": 1712070000, "message": "<p>Барон сплюнул и поднял топор.</p><p>[dice=21296-1:20:3:Атака]<br>[dice=27104-1:20:3:Защита]</p>"},
        {"id": 18224, "username": "lisa_k", "posted": 1712073100, "message": "<p>Шаг влево, как учили.</p><p>[dice=30976-1:20:1:Атака]<br>[dice=13552-1:20:1:Защита]</p>"},
        {"id": 18231, "username": "old_boar", "posted": 1712080450, "message": "<p>[dice=7744-1:20:3:Атака]<br>[dice=5808-1:20:3:Защита]</p><p>((ну и мусор выпал))</p>"},
        {"id": 18232, "username": "lisa_k", "posted": 1712081900, "message": "<p>[dice=29040-1:20:1:Атака]<br>[dice=19360-1:20:1:Защита]</p>"}
      ]
    }
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Гримбольд: {race: human, strength_class: 4, armour_class: 4, aliases: [old_boar]}
      Изольда: {race: human, strength_class: 3, armour_class: 3, aliases: [lisa_k]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гримбольд: {light: 0, medium: 1, heavy: 0}, Изольда: {light: 1, medium: 0, heavy: 0}}}

api-tie-as-wound:
  about: API dump; a tie of attack and defence is taken as a wound.
  paste: |
    {"response":[{"id":901,"username":"Лотар","posted":1570000000,"message":"<p>Я делаю ложный выпад и бью тебя в бедро.</p><p>Атака: 13+3=16<br>Защита: 11+1=12</p>"},{"id":902,"username":"Мирабель","posted":1570003000,"message":"<p>Подставляю щит, как умею.</p><p>Атака: 6+1=7<br>Защита: 13+3=16</p>"},{"id":903,"username":"Хранитель","posted":1570004000,"message":"<p>Мирабель, вы получаете лёгкое ранение. Лотар, вы невредимы. Продолжайте, когда вам будет удобно.</p>"}]}
  profile: |
    format: 1
    fighters:
      Лотар: {race: human, strength_class: 4, armour_class: 3}
      Мирабель: {race: human, strength_class: 3, armour_class: 4}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотар: {light: 0, medium: 0, heavy: 0}, Мирабель: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

api-armour-footnote:
  about: API dump; class 3 armour is declared in a first-person footnote.
  paste: |
    {
      "response": [
        {"id": "44010", "username": "Иоланта", "posted": "1541100000", "message": "<p>Ты всегда опускаешь щит, когда злишься. Я бью именно туда.</p><p>Атака: 14 + 3 = 17<br />Защита: 13 + 1 = 14</p>"},
        {"id": "44013", "username": "Альбрехт", "posted": "1541104000", "message": "<p>Атака: 9 + 1 = 10<br />Защита: 7 + 1 = 8</p><p><span style=\"font-size:10px\">Пользуюсь свойством кольчуги: снижаю себе среднее до лёгкого.</span></p>"},
        {"id": "44020", "username": "Иоланта", "posted": "1541110000", "message": "<p>Учла. Второй раз она тебя не выручит.</p><p>Атака: 5 + 3 = 8<br />Защита: 10 + 1 = 11</p>"},
        {"id": "44022", "username": "Альбрехт", "posted": "1541113000", "message": "<p>Знаю, не напоминай.</p><p>Атака: 6 + 1 = 7<br />Защита: 15 - 2 = 13</p>"}
      ]
    }
  profile: |
    format: 1
    fighters:
      Иоланта: {race: human, strength_class: 4, armour_class: 3}
      Альбрехт: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Альбрехт: {light: 1, medium: 0, heavy: 0}, Иоланта: {light: 0, medium: 0, heavy: 0}}}

api-knights-codes:
  about: An API dump with plain codes and aliases; right.
  paste: |
    {
      "response": [
        {"id": 77102, "username": "teo_84", "posted": 1652720400, "message": "<p>Барон нехотя опустил забрало. Драться с женщиной &mdash; что скажут при дворе?</p><p>[dice=11616-1:20:1:Атака]<br>[dice=17424-1:20:3:Защита]</p>"},
        {"id": 77109, "username": "Irma_Rot", "posted": 1652724120, "message": "<p>&laquo;Скажут, что вы были медлительны&raquo;.</p><p>[dice=25168-1:20:3:Атака]<br>[dice=27104-1:20:1:Защита]</p>"},
        {"id": 77110, "username": "teo_84", "posted": 1652724400, "message": "<p>((у меня среднее ранение. доспех пока не трачу))</p>"}
      ]
    }
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Теодорих: {race: human, strength_class: 3, armour_class: 4, aliases: [teo_84]}
      Ирма: {race: human, strength_class: 4, armour_class: 3, aliases: [Irma_Rot]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Теодорих: {light: 0, medium: 1, heavy: 0}, Ирма: {light: 0, medium: 0, heavy: 0}}}

api-master-keeps-tally:
  about: API posts in the players' own words, with a master's tally.
  paste: |
    {"response": [
     {"id": 9100, "username": "Распорядитель", "posted": 1712000000, "message": "<p>Хаген (человек, сила 4, экипировка 2) против Розамунды (человек, сила 4, экипировка 4). Раунд 1.</p>"},
     {"id": 9101, "username": "Хаген", "posted": 1712000600, "message": "<p>Хаген идёт напролом.</p><p>На атаку мне выпало 10, с силой (+3) это 13.<br>На защиту выпало 9, с курткой (-2) это 7.</p>"},
     {"id": 9104, "username": "Розамунда", "posted": 1712003000, "message": "<p>Атака: кубик расщедрился на 13, +3, итого 16.<br>Защита: а тут всего 5, +3, итого 8.</p>"},
     {"id": 9107, "username": "Распорядитель", "posted": 1712004000, "message": "<p>13 против 8 — Розамунда получает лёгкую рану, штрафа за неё нет. 16 против 7 — Хаген получает среднюю, и вот она стоит пяти очков с каждого броска.</p>"}
    ]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Хаген: {light: 0, medium: 1, heavy: 0}, Розамунда: {light: 1, medium: 0, heavy: 0}}}

api-winner-is-the-fallen:
  about: API posts; the master describes the heavy wound and then names its victim the winner.
  paste: |
    {"response":[{"id":"66010","username":"Ивейн","posted":"1720500000","message":"<p>Копьё опущено, конь пошёл в галоп.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (18)+3=21</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+3=15</p></blockquote></div>"},{"id":"66013","username":"Морхольт","posted":"1720503300","message":"<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+5=11</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)+1=10</p></blockquote></div>"},{"id":"66020","username":"Маршал","posted":"1720507000","message":"<p>21 против 10, разрыв в несколько полос, Морхольт получает тяжёлое ранение.</p><p>Победитель: Морхольт.</p>"}]}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Ивейн], counters: {Ивейн: {light: 0, medium: 0, heavy: 0}, Морхольт: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

api-leather-jerkin:
  about: API with shown rolls; a class 2 jerkin is declared as armour.
  paste: |
    {
      "response": [
        {"id": 3310, "username": "Конрад", "posted": 1601110800, "message": "<p>Конрад (человек, сила 4, экипировка 4) против Йенса (человек, сила 3, экипировка 2)</p><p>&mdash; Брось вилы, дурак.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />Атака<br />Результаты броска : (14)+3=17</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />Защита<br />Результаты броска : (9)+3=12</p></blockquote></div>"},
        {"id": 3314, "username": "Йенс", "posted": 1601115020, "message": "<p>Вилы он не бросил.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />Атака<br />Результаты броска : (10)+1=11</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />Защита<br />Результаты броска : (9)-2=7</p></blockquote></div>"},
        {"id": 3315, "username": "Йенс", "posted": 1601115190, "message": "<p>Забыл сноску: использую броню, чтобы снизить рану на категорию.</p>"}
      ]
    }
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Йенс: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 1, Йенс]]}

api-salted-watchtower:
  about: Salted timed codes, with sheets in the profile.
  paste: |
    {"response": [
     {"id": "41203", "username": "Аделина", "posted": "1644840017", "message": "<p>Винтовая лестница была на её стороне: сверху бить удобнее.</p><p>[dice=36784-1:20:3:Атака]<br>[dice=5808-1:20:1:Защита]</p>"},
     {"id": "41230", "username": "Рольф", "posted": "1644843742", "message": "<p>Сорок ступеней в кольчуге, и ещё фехтуй.</p><p>[dice=29040-1:20:1:Атака]<br>[dice=9680-1:20:3:Защита]</p><p><em>Доспех пока не трачу.</em></p>"},
     {"id": "41260", "username": "Аделина", "posted": "1644851109", "message": "<p>[dice=13552-1:20:3:Атака]<br>[dice=34848-1:20:1:Защита]</p><p>текст добавлю из дома</p>"},
     {"id": "41290", "username": "Рольф", "posted": "1644853388", "message": "<p>[dice=32912-1:20:-4:Атака]<br>[dice=9680-1:20:-2:Защита]</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: salted
    fighters:
      Аделина: {race: human, strength_class: 4, armour_class: 3}
      Рольф: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделина: {light: 1, medium: 0, heavy: 0}, Рольф: {light: 0, medium: 1, heavy: 0}}}

api-short-die:
  about: API codes; a Defence is rolled on a d10.
  paste: |
    {"response":[{"id":"712","username":"Матильда","message":"<p>Трактир притих. Матильда отставила кружку и потянула из ножен тесак.<\/p><p>[dice=15488-1:20:1:Атака] [dice=30976-1:20:1:Защита]<\/p>","posted":"1577970000"},{"id":"713","username":"Освальд","message":"<p>&laquo;Опять&raquo;, &mdash; подумал он и взялся за табурет.<\/p><p>[dice=21296-1:20:3:Атака] [dice=13552-1:10:1:Защита]<\/p><p>всех с прошедшим!<\/p>","posted":"1577973555"}]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Матильда: {race: human, strength_class: 3, armour_class: 3}
      Освальд: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[wrong-die, 1, Освальд]]}

api-beastfolk-steppe:
  about: API with shown rolls and a blockquote; a beastman at home.
  paste: |
    {"response":[
    {"id":90411,"username":"Рахха","posted":1623400000,"message":"<p><strong>Рахха</strong>: зверолюд, в родной степи, сила 4, экипировка 2.</p><p>Ковыль скрывал его до последнего прыжка.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (8)+5=13</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)=9</p></blockquote></div>"},
    {"id":90420,"username":"Стефан","posted":1623407300,"message":"<div class=\"quote-box answer-box\"><cite>Рахха написал(а):</cite><blockquote><p>Ковыль скрывал его до последнего прыжка.</p></blockquote></div><p>Зато запах не скрывал.</p><p><strong>Стефан</strong>: человек, сила 3, экипировка 3.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (16)+1=17</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (2)+1=3</p></blockquote></div>"},
    {"id":90425,"username":"Рахха","posted":1623409000,"message":"<p>Значит, у меня среднее, у тебя лёгкое. Отвечу в выходные.</p>"}
    ]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рахха: {light: 0, medium: 1, heavy: 0}, Стефан: {light: 1, medium: 0, heavy: 0}}}

api-troll-no-check:
  about: API codes; a troll abroad skips the third round's check and play goes on.
  paste: |
    {"response":[
    {"id":"501","username":"Мхыр","posted":"1560000000","message":"<p>Мхыр хотеть овцу.</p><p>[dice=7744-1:20:4:Атака][dice=27104-1:20:-1:Защита]</p>"},
    {"id":"502","username":"Алан","posted":"1560001000","message":"<p>Овца казённая.</p><p>[dice=15488-1:20:1:Атака][dice=19360-1:20:3:Защита]</p>"},
    {"id":"503","username":"Мхыр","posted":"1560002000","message":"<p>[dice=17424-1:20:4:Атака][dice=21296-1:20:-1:Защита]</p>"},
    {"id":"504","username":"Алан","posted":"1560003000","message":"<p>[dice=5808-1:20:1:Атака][dice=29040-1:20:3:Защита]</p>"},
    {"id":"505","username":"Мхыр","posted":"1560004000","message":"<p>Мхыр сердиться.</p><p>[dice=3872-1:20:4:Атака][dice=30976-1:20:-1:Защита]</p>"},
    {"id":"506","username":"Алан","posted":"1560005000","message":"<p>[dice=21296-1:20:1:Атака][dice=11616-1:20:3:Защита]</p>"},
    {"id":"507","username":"Мхыр","posted":"1560006000","message":"<p>[dice=9680-1:20:4:Атака][dice=23232-1:20:-1:Защита]</p>"},
    {"id":"508","username":"Алан","posted":"1560007000","message":"<p>[dice=13552-1:20:1:Атака][dice=17424-1:20:3:Защита]</p><p>мы оба слепые, что ли</p>"}]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Мхыр: {race: troll, home: false, strength_class: 3, armour_class: 3}
      Алан: {race: human, strength_class: 3, armour_class: 4}
  status: unsure
  fights:
  - {system: knights, also: [missing-roll]}

api-phantom-wound:
  about: API with shown rolls; an Attack of 10 is said to wound.
  paste: |
    {
    	"response": [
    		{
    			"id": "27719",
    			"username": "Джослин",
    			"message": "<p>Сила +1, экипировка +1.</p><p>Шпага нашла щель между ящиками.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />Атака<br />Результаты броска : (9)+1=10</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />Защита<br />Результаты броска : (14)+1=15</p></blockquote></div>",
    			"posted": "1634567000"
    		},
    		{
    			"id": "27726",
    			"username": "Мерек",
    			"message": "<p>Сила +3, экипировка -2.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />Атака<br />Результаты броска : (8)+3=11</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />Защита<br />Результаты броска : (5)-2=3</p></blockquote></div><p><span style=\"color:gray\">Итог раунда: Мерек получает лёгкое ранение.</span></p>",
    			"posted": "1634570420"
    		}
    	]
    }
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Джослин: {light: 0, medium: 0, heavy: 0}, Мерек: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

api-plate-cancels:
  about: API codes; class 5 armour cancels a heavy wound in a later post.
  paste: |
    {"response":[{"id":"19040","username":"Харальд","message":"<p>Харальд (человек, сила 4, экипировка 2) против Людовика (человек, сила 3, экипировка 5)</p><p>Столько серебра на одном человеке он ещё не видел.</p><p>[dice=34848-1:20:3:Атака]<br />[dice=29040-1:20:-2:Защита]</p>","posted":"1650100000"},{"id":"19044","username":"Людовик","message":"<p>[dice=9680-1:20:1:Атака]<br />[dice=5808-1:20:5:Защита]</p>","posted":"1650103000"},{"id":"19045","username":"Людовик","message":"<p>Миланская сталь загудела, как колокол.</p><p><span style=\"font-size: 10px\">Сноска: задействую доспехи, ранение нивелируется.</span></p>","posted":"1650103700"},{"id":"19051","username":"Харальд","message":"<p>Да чтоб тебя.</p><p>[dice=11616-1:20:3:Атака]<br />[dice=15488-1:20:-2:Защита]</p>","posted":"1650110000"},{"id":"19058","username":"Людовик","message":"<p>[dice=25168-1:20:1:Атака]<br />[dice=19360-1:20:3:Защита, доспех уже 4 класса]</p>","posted":"1650118000"}]}
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Людовик: {light: 0, medium: 0, heavy: 0}, Харальд: {light: 1, medium: 0, heavy: 0}}}

api-dwarf-home-bonus:
  about: API codes; a dwarf abroad keeps his home Defence.
  paste: |
    { "response": [
      { "id": "77120", "username": "Летописец", "posted": "1668000000", "message": "<p>Место: южный порт, далеко от гор.</p><ul><li>Фарин — гном, на чужбине, сила 3, экипировка 4</li><li>Клотильда — человек, сила 4, экипировка 3</li></ul>" },
      { "id": "77123", "username": "Фарин", "posted": "1668001900", "message": "<p>Жара, чайки и эта женщина с долговой распиской.</p><p>[dice=9680-1:20:3:Атака] [dice=13552-1:20:6:Защита]</p>" },
      { "id": "77131", "username": "Клотильда", "posted": "1668005200", "message": "<p>&#8212; Сорок марок, Фарин. С процентами.</p><p>[dice=17424-1:20:3:Атака] [dice=21296-1:20:1:Защита]</p>" }
    ] }
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фарин: {light: 1, medium: 0, heavy: 0}, Клотильда: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Фарин]]}

api-tower-stairs:
  about: An API dump of a knights fight in shown rolls.
  paste: |
    {
      "response": [
        {"id": 30411, "username": "Беатриса", "posted": 1712140000, "message": "<p>Сорок ступеней вверх, и всё в кольчуге. Она ударила, не отдышавшись.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />атака<br />Результаты броска : (11)+1=12</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />защита<br />Результаты броска : (12)+3=15</p></blockquote></div>"},
        {"id": 30418, "username": "Ноэль", "posted": 1712149000, "message": "<p>&mdash; Миледи, вы запыхались.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />атака<br />Результаты броска : (11)+3=14</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br />защита<br />Результаты броска : (9)-2=7</p></blockquote></div><p>Офф: у меня лёгкое ранение, обыграю в следующем посте.</p>"}
      ]
    }
  profile: |
    format: 1
    fighters:
      Беатриса: {race: human, strength_class: 3, armour_class: 4}
      Ноэль: {race: human, strength_class: 4, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Беатриса: {light: 0, medium: 0, heavy: 0}, Ноэль: {light: 1, medium: 0, heavy: 0}}}

api-forgets-close-defence:
  about: An API dump where 18 against 16 is called medium.
  paste: |
    {
      "response": [
        {"id": 7710, "username": "Леопольд", "posted": 1650000000, "message": "<p>Бью сверху, в шлем.</p><p>Атака: 15+3=18<br>Защита: 12+3=15</p>"},
        {"id": 7711, "username": "Ивейн", "posted": 1650003000, "message": "<p>Атака: 8+1=9<br>Защита: 15+1=16</p><p>Не удержал. Ивейн получает рану средней тяжести, в ушах звенит.</p>"}
      ]
    }
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леопольд: {light: 0, medium: 0, heavy: 0}, Ивейн: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

api-mail-holds:
  about: An API dump where class 3 armour is rightly spent.
  paste: |
    {"response": [{"id": "15020", "username": "Гуннар", "posted": "1712300000", "message": "<p>Секира пошла по широкой дуге.</p><p>атака 13+3=16, защита 12+1=13</p>"}, {"id": "15021", "username": "Ноэль", "posted": "1712303600", "message": "<p>атака 9+1=10, защита 7+1=8</p><p><em>* Жертвую кольчугой: применяю доспех, вместо среднего будет лёгкое.</em></p>"}, {"id": "15024", "username": "Гуннар", "posted": "1712310000", "message": "<p>атака 4+3=7, защита 16+1=17</p>"}, {"id": "15025", "username": "Ноэль", "posted": "1712314000", "message": "<p>атака 14+1=15, защита 11-2=9</p><p>На этот раз оба при своих.</p>"}]}
  profile: |
    format: 1
    fighters:
      Гуннар: {race: human, strength_class: 4, armour_class: 3}
      Ноэль: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ноэль: {light: 1, medium: 0, heavy: 0}, Гуннар: {light: 0, medium: 0, heavy: 0}}}

api-typed-posts:
  about: API posts with typed rolls, each broken over lines.
  paste: |
    {"response":[
    {"id":"7701","username":"Дитмар","posted":"1716300000","message":"<p>Дитмар (человек, сила 3, экипировка 3) против Ролло (человек, сила 4, экипировка 2)</p><p><strong>Раунд 1</strong></p><p>Атака<br>выпало 12, прибавляю 1<br>итого 13</p><p>Защита<br>выпало 16, прибавляю 1<br>итого 17</p>"},
    {"id":"7702","username":"Ролло","posted":"1716300900","message":"<p>Топор пошёл по дуге.</p><p>атк: 9 и +3, будет 12<br>защ: 7 и -2, будет 5</p>"},
    {"id":"7705","username":"Дитмар","posted":"1716302000","message":"<p><strong>Раунд 2</strong></p><p>Атака<br>выпало 5, прибавляю 1<br>итого 6</p><p>Защита<br>выпало 8, прибавляю 1<br>итого 9</p>"},
    {"id":"7706","username":"Ролло","posted":"1716302700","message":"<p>атк: 14 и +3, будет 17<br>защ: 13 и -2, будет 11</p><p>вот теперь квиты)</p>"}
    ]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дитмар: {light: 0, medium: 1, heavy: 0}, Ролло: {light: 1, medium: 0, heavy: 0}}}

api-bonus-too-high:
  about: API JSON with shown rolls; class 3 is rolled at +3.
  paste: |
    {"response": [
     {"id": 40112, "username": "Вальтер", "posted": 1683020000, "message": "<p>Вальтер перешагнул через опрокинутую скамью.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (5)+3=8</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (7)+1=8</p></blockquote></div>"},
     {"id": 40118, "username": "Сибилла", "posted": 1683024100, "message": "<p>&mdash; Вы пьяны, сержант.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+3=14</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (14)-2=12</p></blockquote></div>"}
    ]}
  profile: |
    format: 1
    fighters:
      Вальтер: {race: human, strength_class: 3, armour_class: 3}
      Сибилла: {race: human, strength_class: 4, armour_class: 2}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вальтер: {light: 1, medium: 0, heavy: 0}, Сибилла: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Вальтер]]}

api-nick-masks:
  about: API JSON with plain codes and aliases in the profile.
  paste: |
    {"response":[{"id":"771","username":"lord_tristan","message":"<p>Тристан опустил забрало и тронул коня.</p><p>[dice=17424-1:20:3:Атака] [dice=27104-1:20:3:Защита]</p>","posted":"1650010000"},{"id":"774","username":"Mara88","message":"<p>Марена ждала его, уперев пику в землю.</p><p>[dice=25168-1:20:1:Атака] [dice=11616-1:20:1:Защита]</p>","posted":"1650016000"},{"id":"780","username":"lord_tristan","message":"<p>Развернулся у самых кустов. Второй заход.</p><p>[dice=7744-1:20:3:Атака] [dice=5808-1:20:3:Защита]</p>","posted":"1650030000"},{"id":"783","username":"Mara88","message":"<p>[dice=30976-1:20:1:Атака] [dice=21296-1:20:1:Защита]</p><p>офф: пост вечером, я с работы</p>","posted":"1650041000"}]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Тристан: {race: human, strength_class: 4, armour_class: 4, aliases: [lord_tristan]}
      Марена: {race: human, strength_class: 3, armour_class: 3, aliases: [Mara88]}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Тристан: {light: 0, medium: 1, heavy: 0}, Марена: {light: 1, medium: 0, heavy: 0}}}

api-tavern-brawl-2:
  about: An API dump of a knights brawl with button rolls.
  paste: |
    {
      "response": [
        {"id": 5512, "username": "Фридрих", "posted": 1580001000, "message": "<p>Табурет — тоже оружие, если держать его за ножку.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (12)+3=15</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+1=11</p></blockquote></div>"},
        {"id": 5519, "username": "Нед", "posted": 1580004600, "message": "<p>&mdash; За эль ещё не плачено!</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (8)-2=6</p></blockquote></div>"}
      ]
    }
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Фридрих: {light: 0, medium: 0, heavy: 0}, Нед: {light: 0, medium: 1, heavy: 0}}}

api-penalty-missed:
  about: API posts with shown rolls; the wound penalty is missing from one attack.
  paste: |
    {"response": [
     {"id": 88120, "username": "Аделард", "posted": 1652200000, "message": "<p>Он не стал дожидаться конца молитвы.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+3=17</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)+3=12</p></blockquote></div>"},
     {"id": 88123, "username": "Мило", "posted": 1652203100, "message": "<p>— Аминь, — выдохнул Мило.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+1=7</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (8)+1=9</p></blockquote></div>"},
     {"id": 88131, "username": "Аделард", "posted": 1652211000, "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (5)+3=8</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (13)+3=16</p></blockquote></div>"},
     {"id": 88140, "username": "Мило", "posted": 1652219500, "message": "<p>Левая рука висела плетью.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (9)+1=10</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (15)-4=11</p></blockquote></div>"}
    ]}
  profile: |
    format: 1
    fighters:
      Аделард: {race: human, strength_class: 4, armour_class: 4}
      Мило: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделард: {light: 0, medium: 0, heavy: 0}, Мило: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Мило]]}

api-knights-prose:
  about: An API dump with plain codes amid prose, ending in a heavy wound.
  paste: |
    {"response": [
     {"id": 9001, "username": "Беатрис", "posted": 1580000000, "message": "<p>Она сбросила плащ на перила и отсалютовала.</p><p>[dice=19360-1:20:3:Атака]<br>[dice=25168-1:20:1:Защита]</p>"},
     {"id": 9002, "username": "Ренальд", "posted": 1580003000, "message": "<p>&mdash; С дамами не дерусь, &mdash; солгал он.</p><p>[dice=15488-1:20:1:Атака]<br>[dice=7744-1:20:3:Защита]</p>"},
     {"id": 9006, "username": "Беатрис", "posted": 1580040000, "message": "<p>Выпад в горло, без всяких церемоний.</p><p>[dice=36784-1:20:3:Атака]<br>[dice=11616-1:20:1:Защита]</p>"},
     {"id": 9009, "username": "Ренальд", "posted": 1580047000, "message": "<p>Ступенька предательски скрипнула.</p><p>[dice=21296-1:20:1:Атака]<br>[dice=17424-1:20:3:Защита]</p>"}
    ]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Беатрис: {race: human, strength_class: 4, armour_class: 3}
      Ренальд: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Беатрис], counters: {Беатрис: {light: 1, medium: 0, heavy: 0}, Ренальд: {light: 1, medium: 0, heavy: 1}}}

api-knights-sum:
  about: The API's posts with typed rolls; one Attack is added wrongly.
  paste: |
    {"response": [
     {"id": 77301, "username": "Лукреция", "message": "<p>Стилет выскользнул из рукава, едва погасла свеча.</p><p><strong>Атака:</strong> 9+3=14<br /><strong>Защита:</strong> 16-2=14</p>", "posted": 1652010000},
     {"id": 77305, "username": "Бернар", "message": "<p>&mdash; Стража! &mdash; рявкнул он и ударил на шорох.</p><p><strong>Атака:</strong> 10+1=11<br /><strong>Защита:</strong> 3+3=6</p>", "posted": 1652013600}
    ]}
  profile: |
    format: 1
    fighters:
      Лукреция: {race: human, strength_class: 4, armour_class: 2}
      Бернар: {race: human, strength_class: 3, armour_class: 4}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лукреция: {light: 0, medium: 0, heavy: 0}, Бернар: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Лукреция]]}

api-crypt-duel:
  about: API posts with shown rolls, a lowered wound and a heavy one.
  paste: |
    {"response": [
     {"id": 90311, "username": "Беренгар", "posted": 1683400000, "message": "<p>В склепе было не размахнуться, и он перехватил меч за клинок.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+5=18</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+1=13</p></blockquote></div>"},
     {"id": 90318, "username": "Сибилла", "posted": 1683403900, "message": "<p>Свеча погасла. Тем лучше.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+3=9</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (14)+1=15</p></blockquote></div>"},
     {"id": 90340, "username": "Беренгар", "posted": 1683460000, "message": "<p>Он ударил на звук дыхания.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (17)+5=22</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (15)+1=16</p></blockquote></div>"},
     {"id": 90352, "username": "Сибилла", "posted": 1683471200, "message": "<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (9)+3=12</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (4)+1=5</p></blockquote></div><p>офф: ну всё, несите меня</p>"}
    ]}
  profile: |
    format: 1
    fighters:
      Беренгар: {race: human, strength_class: 5, armour_class: 3, age: 31}
      Сибилла: {race: human, strength_class: 4, armour_class: 3, age: 24}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Беренгар], counters: {Беренгар: {light: 0, medium: 0, heavy: 0}, Сибилла: {light: 1, medium: 0, heavy: 1}}}

api-knights-bridge:
  about: An API dump of a knights duel ending in a heavy wound; right.
  paste: |
    {"response": [
     {"id": 9120, "username": "Торвальд", "posted": 1699700000, "message": "<p>Топор описал широкую дугу. За проход по мосту платят все.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака топором<br>Результаты броска : (11)+3=14</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)-2=7</p></blockquote></div>"},
     {"id": 9124, "username": "Бланка", "posted": 1699706400, "message": "<p>&mdash; Сдачи не надо.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита щитом<br>Результаты броска : (15)+3=18</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака, укол под руку<br>Результаты броска : (18)+3=21</p></blockquote></div>"},
     {"id": 9125, "username": "Торвальд", "posted": 1699707000, "message": "<p>// с одного удара, ну спасибо. Получаю тяжёлое ранение, пост с падением будет завтра</p>"}
    ]}
  profile: |
    format: 1
    fighters:
      Бланка: {race: human, strength_class: 4, armour_class: 4}
      Торвальд: {race: human, strength_class: 4, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Бланка], counters: {Бланка: {light: 0, medium: 0, heavy: 0}, Торвальд: {light: 0, medium: 0, heavy: 1}}}

api-wrong-winner-2:
  about: An API dump of typed rolls where the arbiter names the fallen man the winner.
  paste: |
    {"response":[{"id":"551","username":"Арбитр","message":"<p>Кассиан (человек, сила 4, экипировка 3) против Ордо (человек, сила 3, экипировка 3). Начинайте.</p>","posted":"1705000000"},{"id":"552","username":"Кассиан","message":"<p>Бью снизу, под щит.<br><strong>Атака:</strong> 19+3=22<br><strong>Защита:</strong> 13+1=14</p>","posted":"1705000900"},{"id":"553","username":"Ордо","message":"<p>Прикрываюсь как могу.<br><strong>Атака:</strong> 9+1=10<br><strong>Защита:</strong> 10+1=11</p>","posted":"1705002100"},{"id":"556","username":"Арбитр","message":"<p>Быстро вы. Поединок завершён, победил Ордо. Закрываю.</p>","posted":"1705005000"}]}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Кассиан], counters: {Кассиан: {light: 0, medium: 0, heavy: 0}, Ордо: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

api-crypt-duel-2:
  about: An API dump with shown knights rolls.
  paste: |
    {"response":[
    {"id":"40711","username":"Корвин","posted":"1668020400","message":"<p>Факел зашипел в луже, и склеп стал вдвое теснее.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака кинжалом<br>Результаты броска : (13)+1=14</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)-2=7</p></blockquote></div>"},
    {"id":"40719","username":"Беатриса","posted":"1668024100","message":"<p>Она била на звук дыхания.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (18)+3=21</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита щитом<br>Результаты броска : (12)+3=15</p></blockquote></div>"},
    {"id":"40720","username":"Корвин","posted":"1668024500","message":"<p>Офф: полгода готовил эту засаду. Полгода!</p>"}
    ]}
  profile: |
    format: 1
    fighters:
      Корвин: {race: human, strength_class: 3, armour_class: 2}
      Беатриса: {race: human, strength_class: 4, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Беатриса], counters: {Беатриса: {light: 0, medium: 0, heavy: 0}, Корвин: {light: 0, medium: 0, heavy: 1}}}

api-ferry-codes:
  about: API dump with plain codes confirmed by the profile; right.
  paste: |
    {"response":[{"id":"8801","username":"Ренар","posted":"1699030100","message":"<p>Паром качнуло, и Ренар воспользовался этим, чтобы сократить дистанцию.</p><p>[dice=19360-1:20:3:Атака]<br>[dice=27104-1:20:1:Защита]</p>"},{"id":"8803","username":"Ульф","posted":"1699033950","message":"<p>Северянин только сплюнул за борт.</p><p>[dice=15488-1:20:1:Атака]<br>[dice=9680-1:20:1:Защита]</p>"},{"id":"8807","username":"Ренар","posted":"1699041012","message":"<p>Теперь — под щит, снизу вверх.</p><p>[dice=34848-1:20:3:Атака]<br>[dice=23232-1:20:1:Защита]</p>"},{"id":"8810","username":"Ульф","posted":"1699044444","message":"<p>[dice=11616-1:20:1:Атака]<br>[dice=17424-1:20:1:Защита]</p><p>офф: ну приплыли</p>"}]}
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ренар: {race: human, strength_class: 4, armour_class: 3}
      Ульф: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ренар], counters: {Ренар: {light: 0, medium: 0, heavy: 0}, Ульф: {light: 1, medium: 0, heavy: 1}}}

api-edited-code:
  about: An API dump where one code is no multiple of the constant.
  paste: |
    {
      "response": [
        {"id": 7710, "username": "Агнесса", "posted": 1675251000, "message": "<p>Факел зашипел в снегу. Она пошла на голос.</p><p>[dice=21296-1:20:1:Атака]<br>[dice=25168-1:20:3:Защита]</p>"},
        {"id": 7714, "username": "Северин", "posted": 1675254720, "message": "<p>&laquo;Ближе, ещё ближе&raquo;, &mdash; думал он.</p><p>[dice=36900-1:20:3:Атака]<br>[dice=27104-1:20:1:Защита]</p>"}
      ]
    }
  profile: |
    format: 1
    system: knights
    dice_codes: plain
    fighters:
      Северин:
        race: human
        strength_class: 4
        armour_class: 3
      Агнесса:
        race: human
        strength_class: 3
        armour_class: 4
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Северин]]}

api-shown-rolls-3:
  about: An API dump with shown rolls; one round, a medium wound lowered to light.
  paste: |
    {"response": [{"id": "902", "username": "Вигго", "posted": "1601210000", "message": "<p>В штольне эхо, так что ругался он за троих.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака киркой<br>Результаты броска : (14)+4=18</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)+4=13</p></blockquote></div>"}, {"id": "905", "username": "Клотильда", "posted": "1601217700", "message": "<p>Потолок не давал замахнуться.</p><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+3=9</p></blockquote></div><div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+3=15</p></blockquote></div>"}]}
  profile: |
    format: 1
    fighters:
      Вигго:
        race: dwarf
        home: true
        strength_class: 3
        armour_class: 3
      Клотильда:
        race: human
        strength_class: 4
        armour_class: 4
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вигго: {light: 0, medium: 0, heavy: 0}, Клотильда: {light: 1, medium: 0, heavy: 0}}}
