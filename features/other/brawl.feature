# language: ru
Функция: Потасовка (d20, по очереди)
  У каждого 4 очка здоровья. Первые два броска решают, кто начинает; дальше атакуют по очереди.
  Играют по-английски и сокращают имена.

  Предыстория:
    Дано система «brawl»

  Сценарий: Пример гильдии: в конце неверно указано здоровье
    Двадцатка в защите стоит Adahey одного очка, последний удар — ещё одного. Остаётся 2, а не 1.

    Когда проверяется запись:
      """
      Adahey vs Taeana
      Ada rolls: 15
      Tae rolls: 10
      Ada rolls: 19
      Tae rolls: 3
      Tae rolls: 12
      Ada rolls: 14
      Ada rolls: 2
      Tae rolls: 20
      Tae rolls: 11
      Ada rolls: 7
      Tae HP: 3 Ada HP: 1
      """
    Тогда найдено только:
      | код         | боец   | строка |
      | wrong-score | Adahey | 12     |
    И у бойца «Taeana» здоровье 3
    И у бойца «Adahey» здоровье 2

  Сценарий: Первым атакует тот, у кого выпало больше
    Когда проверяется запись:
      """
      Bram vs Wren
      Bram rolls: 4
      Wren rolls: 17
      Wren rolls: 13
      Bram rolls: 8
      Bram HP: 3 Wren HP: 4
      """
    Тогда замечаний нет
    И броски посчитаны так:
      | раунд | боец | бросок | расчёт  |
      | 1     | Wren | атака  | 13 = 13 |
      | 1     | Bram | защита | 8 = 8   |
    И счёт 3:4

  Сценарий: За первый ход брошен не тот кубик
    Когда проверяется запись:
      """
      Bram vs Wren
      Bram rolls 1d6: 4
      Wren rolls 1d20: 17
      """
    Тогда найдено только:
      | код       | боец | правило    |
      | wrong-die | Bram | first_turn |

  Сценарий: При равенстве бросают заново, и атакует тот же боец
    Когда проверяется запись:
      """
      Bram vs Wren
      Bram rolls: 9
      Wren rolls: 9
      Bram rolls: 16
      Wren rolls: 5
      Bram rolls: 11
      Wren rolls: 11
      Bram rolls: 14
      Wren rolls: 6
      """
    Тогда замечаний нет
    И счёт 4:3

  Структура сценария: Двадцатка в атаке и в защите
    Когда проверяется запись:
      """
      Bram vs Wren
      Bram rolls: 16
      Wren rolls: 5
      Bram rolls: <атака>
      Wren rolls: <защита>
      """
    Тогда замечаний нет
    И счёт <здоровье>

    Примеры:
      | атака | защита | здоровье |
      | 20    | 7      | 4:2      |
      | 7     | 20     | 3:4      |
      | 7     | 19     | 4:4      |

  Сценарий: На нуле здоровья боец выбывает
    Когда проверяется запись:
      """
      Bram vs Wren
      Bram rolls: 16
      Wren rolls: 5
      Bram rolls: 20
      Wren rolls: 7
      Wren rolls: 3
      Bram rolls: 20
      Bram rolls: 12
      Wren rolls: 2
      Wren rolls: 18
      Bram rolls: 4
      """
    Тогда найдено только:
      | код       | правило |
      | after-end | out     |
    И побеждает Bram
    И счёт 4:0
