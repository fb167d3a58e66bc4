found:
  ru: "Схема найдена: {meaning}. Добавьте в профиль форума строку:\n\ndice_codes: {scheme}"
  en: "The scheme is found: {meaning}. Add this line to the forum profile:\n\ndice_codes: {scheme}"
plain: {ru: форум показывает число из кода, en: the forum shows the code's own face}
salted: {ru: число зависит от номера и времени поста, en: the face depends on the post's id and time}
salted-untimed: {ru: число зависит только от номера поста, en: the face depends on the post's id alone}
or: {ru: "{one} или {other}", en: "{one}, or {other}"}
none_fits:
  ru: >-
    Ни одна из известных схем не подходит. Проверьте, что указаны грани без бонуса, а коды каждого
    поста приведены все и по порядку. Если всё так, копируйте темы из браузера: там вместо кодов
    стоят готовые результаты.
  en: >-
    No known scheme fits. Check that the faces are given without the bonus, and that each post's
    codes are all there and in order. If so, copy threads from the browser, which shows results
    in place of codes.
need_more:
  ru: "Пока мало примеров. Возможно, что {possible}. Добавьте два-три броска из других постов."
  en: "Too few samples so far. It may be that {possible}. Add two or three rolls from other posts."
need_post:
  ru: >-
    Форум показывает не ту грань, что записана в коде. Допишите к каждому примеру номер поста из
    ссылки на него (число после #p) и время поста с секундами, например: пост 1234 10:11:25.
  en: >-
    The forum does not show the face that the code holds. Add to each sample the post's id from
    its link (the number after #p) and its time with seconds, such as: post 1234 10:11:25.
need_time:
  ru: "Схема может зависеть от времени. Допишите к каждому примеру время поста с секундами, например: 10:11:25."
  en: "The scheme may depend on the time. Add to each sample the post's time with seconds, such as: 10:11:25."
only_glued:
  ru: "Это коды старого вида, без двоеточий: они читаются без настройки. Чтобы определить схему, нужны коды с двоеточиями."
  en: "These are old codes with no colons, which need no setting. Finding the scheme takes codes with colons."
no_code:
  ru: "В строке {line} нет кода. Пример строки: [dice=11616-1:10:3:] 6 пост 1234 10:11:25"
  en: "Line {line} has no code. A sample line: [dice=11616-1:10:3:] 6 post 1234 10:11:25"
bad_code:
  ru: "Код в строке {line} не похож на созданный кнопкой форума. Скопируйте его ещё раз целиком."
  en: "The code on line {line} does not look like one from the forum's button. Copy it again, whole."
wrong_count:
  ru: >-
    В строке {line} коды бросают {dice} {dice:кубик|кубика|кубиков}, а чисел указано: {faces}.
    Напишите по одной выпавшей грани на кубик, без бонуса, а перед номером поста — слово «пост».
  en: >-
    The codes on line {line} throw {dice} {dice:die|dice}, but the numbers given come to {faces}.
    Write one face per die, without the bonus, and put the word "post" before the post's id.
face_off_die:
  ru: "В строке {line} указано {face}, а на кубике грани от 1 до {sides}. Нужна выпавшая грань, без бонуса."
  en: "Line {line} gives {face}, but the die's faces run from 1 to {sides}. Give the face without the bonus."
ask:
  ru: |-
    Определим, как ваш форум показывает коды бросков. Нужны три-четыре поста с бросками.
    Для каждого введите строку: код (он виден при цитировании или правке поста), выпавшую грань
    без бонуса и, если знаете, номер поста (число после #p в ссылке на него) и его время:

      [dice=11616-1:10:3:] 6 пост 1234 10:11:25

    Пустая строка завершает ввод.
  en: |-
    Let us find how your forum shows dice codes. It takes three or four posts with rolls.
    For each, enter a line: the code (seen when quoting or editing the post), the face shown
    without the bonus and, if you know them, the post's id (after #p in its link) and its time:

      [dice=11616-1:10:3:] 6 post 1234 10:11:25

    An empty line ends the input.
command:
  ru: |-
    Определить, как форум показывает коды бросков.

    Нужны три-четыре поста с бросками, по строке на пост: код, выпавшая грань без бонуса и, если
    знаете, номер поста и его время. Например: "[dice=11616-1:10:3:] 6 пост 1234 10:11:25".

    Строки можно указать в кавычках после команды или сохранить в файл. Без них команда спросит сама.
  en: |-
    Find how a forum shows its dice codes.

    It takes three or four posts with rolls, a line for each: the code, the face shown without the
    bonus and, if known, the post's id and time. For example: "[dice=11616-1:10:3:] 6 post 1234 10:11:25".

    Give the lines in quotes after the command, or in a file. With neither, the command asks for them.
assumed:
  ru: Числа взяты из кодов кубиков, а форум мог показать игрокам другие. Сверьте несколько кодов со страницей и запишите схему в профиль форума.
  en: The faces were taken from dice codes, and the forum may have shown others. Compare a few codes with the page and put the scheme in the forum profile.
unsalted:
  ru: Чтобы прочесть коды кубиков этого форума, нужны номер и время сообщения, а в тексте их нет. Скопируйте страницу из браузера.
  en: Reading this forum's dice codes takes the post's id and time, which the text lacks. Copy the page from the browser.
unknown_scheme:
  ru: >-
    Форум показывает не те числа, что выходят из кодов кубиков по любой из известных схем.
    Скопируйте страницы темы из браузера и вставьте их по очереди: там стоят готовые результаты.
  en: >-
    The forum shows other faces than any known scheme gives for its dice codes. Copy the topic's
    pages from the browser and paste them in turn: they hold the results themselves.
