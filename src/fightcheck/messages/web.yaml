# The commands.
serve:
  ru: "Открыть страницу проверки в браузере.\n\nЗапускает сервер на этом компьютере. Он ничего не хранит."
  en: "Open the checking page in a browser.\n\nRuns a server on this computer. It stores nothing."
port_option:
  ru: "Порт, по умолчанию 8420; 0 — любой свободный."
  en: "The port, 8420 by default; 0 takes any free one."
host_option:
  ru: "Адрес сервера. По умолчанию 127.0.0.1: страница доступна только с этого компьютера."
  en: "The server's address. By default 127.0.0.1, which only this computer can reach."
no_browser_option: {ru: Не открывать браузер., en: Do not open a browser.}
serving: {ru: "Страница проверки: {address} (остановить: Ctrl+C)", en: "The page is at {address} (Ctrl+C stops it)"}
cannot_listen:
  ru: "Не удалось занять порт {port} на {host} ({cause}). Возможно, страница уже запущена. Другой порт задаёт --port."
  en: "Could not take port {port} on {host} ({cause}). The page may be running already. Choose another with --port."
site:
  ru: "Собрать страницу в папку для любого статического хостинга.\n\nТакой странице не нужен сервер: проверка идёт прямо в браузере. Для сборки нужны Node.js с npm и pip."
  en: "Build the page as a folder for any static host.\n\nThat page needs no server, as the check runs in the browser. The build needs Node.js with npm, and pip."
downloads_option:
  ru: "Где хранить скачанное для следующих сборок, по умолчанию build/downloads."
  en: "Where to keep downloads for later builds, build/downloads by default."
site_built:
  ru: "Страница собрана в {folder}: {files} {files:файл|файла|файлов}, {megabytes:.1f} МБ."
  en: "The page is built in {folder}: {files} {files:file|files}, {megabytes:.1f} MB."
folder_in_use:
  ru: "В «{folder}» уже есть другие файлы. Укажите новую или пустую папку либо папку прежней сборки."
  en: "'{folder}' already holds other files. Name a new or empty folder, or that of an earlier build."
cannot_write: {ru: "Не удалось записать «{name}»: {cause}.", en: "Could not write '{name}': {cause}."}
no_program:
  ru: "Для сборки нужна программа {program}. Установите Node.js вместе с npm."
  en: "The build needs {program}. Install Node.js with npm."
program_failed: {ru: "Сборка прервана, {program} сообщает: {output}", en: "The build stopped, as {program} says: {output}"}

# Refused requests.
too_large:
  ru: "Текст больше {megabytes} МБ. Проверьте тему по частям."
  en: "The text is over {megabytes} MB. Check the thread in parts."
not_json: {ru: Запрос должен быть объектом JSON в UTF-8., en: The request must be a JSON object in UTF-8.}
not_json_at:
  ru: "Запрос не читается как JSON: строка {line}, символ {column}."
  en: "The request is not valid JSON: line {line}, column {column}."
missing_field: {ru: "В запросе нет поля {field}.", en: "The request has no field {field}."}
unknown_field:
  ru: "Неизвестное поле запроса «{field}». Возможные поля: {options}."
  en: "Unknown request field '{field}'. The fields are: {options}."
not_one_of: {ru: "Поле {field} должно быть одним из: {options}.", en: "The field {field} must be one of: {options}."}
not_text: {ru: "Поле {field} должно быть строкой.", en: "The field {field} must be a string."}
not_base64: {ru: "Поле {field} должно быть в кодировке Base64.", en: "The field {field} must be Base64."}
not_index: {ru: "Поле {field} должно быть целым числом от 0.", en: "The field {field} must be a whole number from 0."}
not_profile: {ru: "Поле {field} должно быть объектом или текстом YAML.", en: "The field {field} must be an object or YAML text."}
not_builtin:
  ru: "В поле {field} можно назвать только встроенную систему: {options}. Файл с правилами читает команда fightcheck check."
  en: "The field {field} can name only a built-in system: {options}. A spec file is for the command fightcheck check."
no_such_fight: {ru: "В тексте нет боя с индексом {fight}.", en: "The text has no fight with index {fight}."}
foreign:
  ru: "Запрос пришёл с чужого сайта или на чужое имя. Откройте адрес, который напечатала команда fightcheck serve, или укажите это имя в --host."
  en: "The request came from another site, or for another name. Open the address that fightcheck serve printed, or give this name as --host."
worker_lost:
  ru: "Проверка прервана: сервер остановлен или ему не хватило памяти."
  en: "The check was cut short: the server was stopped or ran out of memory."
crashed:
  ru: "В программе произошёл сбой ({cause}). Пожалуйста, покажите этот текст разработчикам."
  en: "The program failed ({cause}). Please show this text to its developers."

# The page: before a check.
title: {ru: Проверка боя, en: Check a fight}
intro:
  ru: Вставьте тему с форума. Каждый бросок будет пересчитан по правилам, и вы увидите, где запись с ними расходится.
  en: Paste a forum thread. Every roll is recomputed by the rules, and you see where the record departs from them.
placeholder:
  ru: Вставьте сюда страницу темы или запись боя. Можно и перетащить файл.
  en: Paste a thread's page or a fight's record here, or drop a file.
other_lang: {ru: English, en: Русский}
thread: {ru: Текст темы, en: The thread}
from_clipboard: {ru: Вставить из буфера, en: Paste from clipboard}
from_file: {ru: Открыть файл, en: Open a file}
samples: {ru: Попробуйте на выдуманных примерах, en: Try an invented sample}
sample_1-agrees: {ru: Бой без ошибок, en: A fight with no errors}
sample_2-errors: {ru: Ошибка решила исход, en: An error decides the fight}
sample_3-question: {ru: Спорное место правил, en: A gap in the rules}
sample_4-page: {ru: Страница форума, en: A forum page}
privacy_server:
  ru: Текст и профиль хранятся только в этом браузере. Сервер проверяет их и ничего не запоминает.
  en: The text and the profile are kept in this browser only. The server checks them and remembers nothing.
privacy_static:
  ru: "Текст не покидает это устройство: проверка идёт прямо в браузере."
  en: "The text never leaves this device: the check runs in the browser."
loading: {ru: "Загружаем проверку. Текст можно вставить уже сейчас.", en: "Loading the checker. You can paste already."}
edit: {ru: Править, en: Edit}
edit_done: {ru: Готово, en: Done}
start_over: {ru: Другой бой, en: Another fight}
cleared: {ru: Текст убран., en: The text is cleared.}
replaced: {ru: Прежний текст заменён., en: The earlier text is replaced.}
undo: {ru: Отменить, en: Undo}
undone: {ru: Изменение отменено., en: The change is undone.}
close: {ru: Закрыть, en: Close}
retry: {ru: Повторить, en: Try again}
working: {ru: Одну минуту…, en: One moment…}
paste_by_hand:
  ru: "Не удалось взять текст из буфера. Вставьте его в поле сами: Ctrl+V или долгое нажатие."
  en: "No text could be taken from the clipboard. Paste it into the box: Ctrl+V or a long press."
one_file: {ru: "Перетащите, пожалуйста, один файл за раз.", en: Please drop one file at a time.}
unreadable_file: {ru: "Не удалось прочитать «{name}».", en: "Could not read '{name}'."}
server_gone:
  ru: Сервер не отвечает. Запустите fightcheck serve снова и повторите.
  en: The server does not answer. Run fightcheck serve again, and retry.
python_failed:
  ru: Проверка не загрузилась. Проверьте связь и обновите страницу; очень старому браузеру понадобится обновление.
  en: The checker did not load. Check the connection and reload the page; a very old browser needs updating.

# The page: what the browser keeps.
saved_paste: {ru: Текст темы, en: The thread}
saved_profile: {ru: Профиль форума, en: The forum profile}
saved_lang: {ru: Язык страницы, en: The page's language}
saved_newer:
  ru: "{what}: в браузере лежит запись от более новой версии страницы. Она не тронута, а ваши изменения пока не сохраняются."
  en: "{what}: the browser holds an entry from a newer version of the page. It is untouched, and your changes are not being saved."
saved_unreadable:
  ru: "{what}: запись в браузере не читается. Она не тронута, а ваши изменения пока не сохраняются."
  en: "{what}: the browser's entry cannot be read. It is untouched, and your changes are not being saved."
saved_no_room:
  ru: "{what}: браузер не смог сохранить изменения, и после перезагрузки страницы они пропадут."
  en: "{what}: the browser could not save the changes, so a reload will lose them."
saved_download: {ru: Скачать запись, en: Download the entry}
saved_replace: {ru: Заменить её, en: Replace it}

# The page: the result.
checking: {ru: Проверяем…, en: Checking…}
checking_hint: {ru: Результат появится здесь., en: The result will appear here.}
not_checked: {ru: Проверить не удалось, en: The check could not be made}
nothing_found: {ru: "Все броски прочитаны, замечаний нет.", en: "Every roll was read, and nothing was found."}
copy_reply: {ru: Скопировать для форума, en: Copy for the forum}
copied: {ru: Ответ скопирован. Вставьте его в сообщение на форуме., en: The reply is copied. Paste it into a forum post.}
reply: {ru: Ответ для форума, en: The forum reply}
copy_by_hand: {ru: "Браузер не дал скопировать ответ. Скопируйте его отсюда.", en: "The browser would not copy the reply. Copy it from here."}
changes_result: {ru: влияет на исход, en: affects the result}
may_change_result: {ru: может влиять на исход, en: may affect the result}
show_line: {ru: Показать в тексте темы, en: Show in the thread}
unread: {ru: не прочитано, en: not read}
show_more: {ru: "Показать ещё (осталось {count})", en: "Show more ({count} left)"}
earlier_lines: {ru: Предыдущие строки, en: Earlier lines}
later_lines: {ru: Следующие строки, en: Later lines}
rounds: {ru: Ход боя, en: Round by round}
rounds_hint: {ru: "Нажмите на бросок, чтобы увидеть, из чего он сложился.", en: Open a roll to see what it is made of.}
round: {ru: "Раунд {number}", en: "Round {number}"}
round_open: {ru: исход неизвестен, en: outcome unknown}
round_waiting: {ru: не окончен, en: not over}
declared: {ru: "Заявка: {what}", en: "Declared: {what}"}
total_only: {ru: "В теме записан только итог, без кубика.", en: "The thread gives only the total, not the die."}

# The page: questions and the profile.
remembered: {ru: Сохранено в профиле форума., en: Saved in the forum profile.}
ask_sheet: {ru: "{name}: заполнить анкету", en: "{name}: fill in the sheet"}
no_sheet: {ru: Анкета неизвестна, en: No sheet is known}
ask_ruling: {ru: "Указать, как принято на форуме", en: "Say how your forum reads it"}
save_sheet: {ru: Сохранить анкету, en: Save the sheet}
not_given: {ru: не указано, en: not given}
aliases: {ru: "Другие имена, через запятую", en: "Other names, with commas"}
also_known: {ru: Другие имена, en: Other names}
ask_alias: {ru: "«{name}» — другое имя одного из бойцов?", en: "Is «{name}» another name of a fighter?"}
same_as: {ru: "Да, это {name}", en: "Yes, it is {name}"}
ask_dice_codes: {ru: Определить схему кодов по примерам, en: Find the code scheme from samples}
calibration_hint:
  ru: >-
    Возьмите три-четыре поста с бросками. Для каждого впишите строку: код (он виден при цитировании
    поста), выпавшую грань без бонуса и, если знаете, номер поста (число после #p в ссылке на него)
    и его время.
  en: >-
    Take three or four posts with rolls. For each, write a line: the code (seen when quoting the
    post), the face shown without the bonus and, if you know them, the post's id (after #p in its
    link) and its time.
calibration_label: {ru: "Примеры, по одному посту в строке", en: "Samples, one post to a line"}
calibration_sample: {ru: "[dice=11616-1:10:3:] 6 пост 1234 10:11:25", en: "[dice=11616-1:10:3:] 6 post 1234 10:11:25"}
calibrate: {ru: Определить схему, en: Find the scheme}
scheme_plain: {ru: Грань записана в коде как есть (plain), en: The code holds the face as shown (plain)}
scheme_salted: {ru: Грань зависит от номера и времени поста (salted), en: The face depends on the post's id and time (salted)}
scheme_salted-untimed: {ru: Грань зависит от номера поста (salted-untimed), en: The face depends on the post's id (salted-untimed)}
profile: {ru: Профиль, en: Profile}
profile_title: {ru: Профиль форума, en: Forum profile}
profile_hint:
  ru: Здесь собраны ваши ответы. Они хранятся в этом браузере; файлом их можно передать другим модераторам.
  en: Your answers are gathered here. This browser keeps them, and a file takes them to other moderators.
export: {ru: Сохранить в файл, en: Export}
import: {ru: Загрузить из файла, en: Import}
imported: {ru: Профиль загружен из файла., en: The profile is imported.}
reset: {ru: Очистить профиль, en: Clear the profile}
system: {ru: Боевая система, en: Combat system}
system_auto: {ru: определять по тексту, en: detect from the text}
dice_codes: {ru: Схема кодов кубиков, en: Dice-code scheme}
not_confirmed: {ru: не подтверждена, en: not confirmed}
rulings_of: {ru: "Толкования: {title}", en: "Rulings: {title}"}
not_decided: {ru: не решено, en: not decided}
sheets: {ru: Анкеты, en: Sheets}
no_sheets: {ru: "Анкет пока нет. Их можно заполнить под любым проверенным боем.", en: "No sheets yet. They are filled in under any checked fight."}
remove: {ru: Удалить, en: Remove}

# The page: odds.
odds: {ru: Шансы, en: Odds}
odds_title: {ru: Шансы в бою, en: The odds of a fight}
odds_hint:
  ru: "Назовите стороны, чтобы узнать, по силам ли игрокам противник. Подойдут должности, существа и имена из профиля."
  en: "Name the sides, in Russian, to see whether a foe is fair. Ranks, creatures and names from the profile will do."
fight_odds_hint: {ru: Каковы были шансы сторон до первого броска., en: What each side's chances were before the first roll.}
line_up: {ru: Кто против кого, en: Who against whom}
line_up_sample: {ru: Оруженосец и Воитель против Лисы, en: Оруженосец и Воитель против Лисы}
reckon: {ru: Посчитать шансы, en: Work out the odds}
no_winner: {ru: Без победителя, en: No winner}
expected_rounds: {ru: "Раундов в среднем: {rounds}.", en: "Rounds on average: {rounds}."}
odds_exact: {ru: Расчёт точный., en: The figures are exact.}
odds_simulated: {ru: "Оценка по пробным боям, погрешность до {margin}.", en: "Estimated from trial fights, to within {margin}."}
