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
not_corrections:
  ru: "Поле {field} должно быть списком правок, у каждой из которых есть kind (retype, drop или add), part, start и end."
  en: "The field {field} must be a list of corrections, each with kind (retype, drop or add), part, start and end."
not_builtin:
  ru: "В поле {field} можно назвать только такую систему: {options}. Свои правила передают текстом, в ключе spec профиля."
  en: "The field {field} can name only these systems: {options}. A forum's own spec comes as text, in the profile's key spec."
not_features: {ru: "Поле {field} должно быть списком объектов с name и text.", en: "The field {field} must be a list of objects with name and text."}
not_fights:
  ru: "Запись в журнале боёв повреждена (поле {field}). Откройте «Журнал», чтобы сохранить или удалить её."
  en: "An entry of the journal is damaged (the field {field}). Open the journal to export or remove it."
no_precedent:
  ru: "Эту тему не удалось записать одним текстом так, чтобы вердикт остался прежним. Перепишите бой в короткую запись и сохраните её."
  en: "This thread could not be written as one text with the same verdict. Retype the fight in brief, and keep that."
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
loading: {ru: "Загружаем проверку. В первый раз это дольше обычного.", en: "Loading the checker. The first time takes the longest."}
seconds: {ru: "{words} {seconds} с", en: "{words} {seconds} s"}
hung: {ru: "Это длится дольше обычного. Можно подождать ещё или начать заново.", en: This is taking longer than usual. You can wait on or start again.}
start_again: {ru: Начать заново, en: Start again}
start_over: {ru: Другой бой, en: Another fight}
close: {ru: Закрыть, en: Close}
retry: {ru: Повторить, en: Try again}
working: {ru: Одну минуту…, en: One moment…}
paste_by_hand:
  ru: "Не удалось взять текст из буфера. Вставьте его в поле сами: Ctrl+V или долгое нажатие."
  en: "No text could be taken from the clipboard. Paste it into the box: Ctrl+V or a long press."
unreadable_file: {ru: "Не удалось прочитать «{name}».", en: "Could not read '{name}'."}
server_gone:
  ru: Сервер не отвечает. Запустите fightcheck serve снова и повторите.
  en: The server does not answer. Run fightcheck serve again, and retry.
strange_answer:
  ru: "Сервер ответил непонятно (код {status}). Попробуйте ещё раз чуть позже."
  en: "The server's answer made no sense (code {status}). Try again a little later."
no_module: {ru: Этот раздел не загрузился. Проверьте связь., en: This part did not load. Check the connection.}
python_failed:
  ru: Проверка не загрузилась. Проверьте связь и повторите; очень старому браузеру понадобится обновление.
  en: The checker did not load. Check the connection and try again; a very old browser needs updating.

# The page: the thread's parts.
thread_hint: {ru: "Нажмите на строку, чтобы её поправить", en: Tap a line to correct it}
add_page: {ru: Добавить страницу, en: Add a page}
edit: {ru: Править, en: Edit}
edit_done: {ru: Готово, en: Done}
remove_part: {ru: Убрать, en: Remove}
part_text: {ru: "Текст {number}", en: "Text {number}"}
part_page: {ru: "Страница {number}", en: "Page {number}"}
part_example: {ru: "Пример «{name}», со своими анкетами", en: "The example '{name}', with its own sheets"}
part_forum: {ru: Тема с форума, en: The forum's topic}
ask_where: {ru: "Это продолжение или другой бой?", en: "Is this more of the thread, or another fight?"}
add_to_thread: {ru: "Продолжение: добавить к этой теме", en: "More of it: add to this thread"}
new_thread: {ru: "Другой бой: проверить отдельно", en: "Another fight: check it apart"}
pasted: {ru: Вставленный текст, en: The pasted text}
empty_part: {ru: "{name}: здесь пусто.", en: "{name}: there is nothing in it."}
not_a_thread:
  ru: "{name}: это не тема, а профиль, правила или журнал. Чтобы загрузить такой файл, откройте его раздел вверху страницы."
  en: "{name}: this is no thread, but a profile, a spec or a journal. Each is loaded under its own button, at the top."
thread_kept: {ru: Прежний бой остался на месте., en: The earlier fight is still here.}

# The page: a line of the thread.
faces: {ru: "выпало {faces}", en: "shown as {faces}"}
row_picture: {ru: "[картинка]", en: "[a picture]"}
row_spoiler: {ru: "[свёрнутый текст]", en: "[a closed spoiler]"}
kind_machine: {ru: Эту строку написал форум или бот., en: The forum or a bot wrote this line.}
kind_technical: {ru: Эта строка прочитана как запись боя., en: This line was read as a record of the fight.}
kind_story: {ru: "Это рассказ или разговор: на подсчёт он не влияет.", en: "This is story or chat: it does not change the count."}
role_roll: {ru: бросок, en: a roll}
role_claim: {ru: итог или счёт, en: a result or a score}
role_declaration: {ru: заявка, en: a declaration}
role_line-up: {ru: участники, en: the line-up}
role_round: {ru: номер раунда, en: a round's number}
role_ignored: {ru: не учтено, en: not counted}
role_doubt: {ru: не понято, en: not understood}
whose: {ru: "боец: {fighter}", en: "by {fighter}"}
unsure_mark: {ru: это догадка, en: a guess}
correct: {ru: Поправить, en: Correct it}
corrected: {ru: ваша правка, en: your correction}
retype: {ru: "Если строка прочитана неверно, перепишите её", en: "If the line was misread, retype it"}
save_line: {ru: Сохранить строку, en: Save the line}
drop_line: {ru: Не относится к бою, en: No part of the fight}
restore_line: {ru: Убрать правку, en: Remove the correction}
add_below: {ru: Добавить бросок после этой строки, en: Add a roll below this line}
add_to_post: {ru: Добавить бросок в конец сообщения, en: Add a roll at the post's end}
type_concealed: {ru: "Если здесь бросок, впишите его", en: "If this holds a roll, type it"}
roll_sample: {ru: "Тень: 7+3=10", en: "Тень: 7+3=10"}

# The page: steps that can be undone.
undo: {ru: Отменить, en: Undo}
redo: {ru: Вернуть, en: Redo}
undone: {ru: "Отменено: «{what}».", en: "Undone: '{what}'."}
redone: {ru: "Возвращено: «{what}».", en: "Redone: '{what}'."}
step_replaced: {ru: Открыт другой текст, en: Another text is opened}
step_cleared: {ru: Текст убран, en: The text is cleared}
step_added: {ru: Страница добавлена, en: The page is added}
step_removed: {ru: Часть темы убрана, en: The part is removed}
step_typed: {ru: Текст изменён, en: The text is edited}
step_corrected: {ru: Правка внесена, en: The correction is made}
step_uncorrected: {ru: Правка убрана, en: The correction is removed}
step_remembered: {ru: Сохранено в профиле форума, en: Saved in the forum profile}
step_sheet_removed: {ru: Анкета удалена, en: The sheet is removed}
step_imported: {ru: Профиль загружен из файла, en: The profile is imported}
step_dated: {ru: Дата боя изменена, en: The fight's date is changed}
step_updated: {ru: Изменения внесены в анкеты, en: The sheets are updated}
step_change_removed: {ru: Запись убрана из истории, en: The entry is removed from the history}
step_spec: {ru: Правила форума сохранены, en: The forum's spec is saved}
step_spec_removed: {ru: Свои правила убраны из профиля, en: The spec is removed from the profile}
step_reset: {ru: Профиль очищен, en: The profile is cleared}

# The forum's button. Entries named button_* go into its script, in Russian.
button_label: {ru: Проверить бой, en: Check the fight}
button_not_topic: {ru: Откройте тему с боем и нажмите закладку ещё раз., en: "Open the fight's topic, and tap the bookmark again."}
button_blocked:
  ru: Браузер не дал открыть страницу проверки. Разрешите этому сайту всплывающие окна.
  en: The browser would not open the checking page. Allow pop-ups for this site.
button_no_answer: {ru: форум не отвечает, en: the forum does not answer}
button_no_posts: {ru: форум не отдал ни одного сообщения, en: the forum gave no posts}
gathering: {ru: "Получаем тему. Не закрывайте вкладку форума…", en: "Fetching the topic. Keep the forum's tab open…"}
gathered:
  ru: "Получено сообщений: {count}. Не закрывайте вкладку форума…"
  en: "Posts fetched: {count}. Keep the forum's tab open…"
forum_closed: {ru: вкладка форума закрыта, en: the forum's tab is closed}
forum_failed:
  ru: "Тему не удалось получить ({cause}), поэтому ничего не проверено. Нажмите кнопку на форуме ещё раз или скопируйте страницы темы и вставьте их сюда."
  en: "The topic could not be fetched ({cause}), so nothing was checked. Tap the forum's button again, or copy the topic's pages and paste them here."
install: {ru: Поставить на форум кнопку «Проверить бой», en: Put the «Проверить бой» button on your forum}
install_title: {ru: Кнопка для форума, en: The forum's button}
install_hint:
  ru: "Кнопка сама собирает всю тему, со всеми страницами и спойлерами, и открывает проверку. Копировать ничего не нужно."
  en: "The button gathers the whole topic, all its pages and spoilers, and opens the check. Nothing needs copying."
install_admin: {ru: Если вы администратор, en: If you are an admin}
install_admin_hint:
  ru: "Вставьте эту строку в «Администрирование → Формы → HTML низ». Кнопка появится в каждой теме."
  en: "Paste this line under «Администрирование → Формы → HTML низ». Every topic gets the button."
install_local:
  ru: "Эта страница запущена на вашем компьютере, поэтому кнопка будет работать только у вас. Для всех модераторов страницу нужно разместить в интернете."
  en: "This page runs on your computer, so the button will work for you alone. For all the moderators, put the page on a web host."
install_line: {ru: Строка для форума, en: The forum's line}
copy_line: {ru: Скопировать строку, en: Copy the line}
install_bookmark: {ru: Если прав администратора нет, en: If you are not}
install_bookmark_hint:
  ru: "На компьютере перетащите ссылку на панель закладок. На телефоне создайте любую закладку, назовите её «Проверить бой» и замените её адрес скопированным. Потом откройте тему и нажмите закладку."
  en: "On a computer, drag the link to the bookmarks bar. On a phone, make any bookmark, name it, and replace its address with the copied one. Then open a topic and tap the bookmark."
install_address: {ru: Адрес закладки, en: The bookmark's address}
copy_address: {ru: Скопировать адрес закладки, en: Copy the bookmark's address}
drag_bookmark: {ru: "Эту ссылку нужно перетащить на панель закладок, а нажимать — в теме форума.", en: "Drag this link to the bookmarks bar, and tap it in a forum's topic."}
no_script: {ru: Закладка не загрузилась. Проверьте связь., en: The bookmark did not load. Check the connection.}
copied_it: {ru: Скопировано., en: Copied.}

# The page: what the browser keeps.
saved_paste: {ru: Текст темы, en: The thread}
saved_tabs: {ru: Текст темы и шаги для отмены, en: The thread and the steps to undo}
saved_profile: {ru: Профиль форума, en: The forum profile}
saved_draft: {ru: Черновик правил, en: The draft of the spec}
saved_journal: {ru: Журнал боёв, en: The journal}
saved_precedents: {ru: Прецеденты, en: The precedents}
not_kept:
  ru: "Браузер не смог это сохранить: в нём нет места или хранение запрещено. Всё, что было сохранено раньше, цело."
  en: "The browser could not keep this: it is out of room, or storage is off. All that was kept before is intact."
saved_lang: {ru: Язык страницы, en: The page's language}
saved_newer:
  ru: "{what}: в браузере лежит запись от более новой версии страницы. Она не тронута и не используется."
  en: "{what}: the browser holds an entry from a newer version of the page. It is untouched and unused."
saved_unreadable:
  ru: "{what}: запись в браузере не читается. Она не тронута и не используется."
  en: "{what}: the browser's entry cannot be read. It is untouched and unused."
saved_blocked: {ru: "Пока она на месте, ваши изменения не сохраняются.", en: "While it is there, your changes are not being saved."}
saved_no_room:
  ru: "{what}: браузер не смог сохранить изменения, и после перезагрузки страницы они пропадут."
  en: "{what}: the browser could not save the changes, so a reload will lose them."
saved_download: {ru: Скачать запись, en: Download the entry}
saved_replace: {ru: Заменить её, en: Replace it}

# The page: the result.
checking: {ru: Проверяем…, en: Checking…}
checking_hint: {ru: Результат появится здесь., en: The result will appear here.}
not_checked: {ru: Проверить не удалось, en: The check could not be made}
copy_reply: {ru: Скопировать для форума, en: Copy for the forum}
copied: {ru: Ответ скопирован. Вставьте его в сообщение на форуме., en: The reply is copied. Paste it into a forum post.}
insert_reply: {ru: Вставить в ответ, en: Put into the reply}
inserted: {ru: Ответ вставлен в форму на форуме. Перечитайте его и отправьте., en: The reply is in the forum's form. Read it over and post it.}
back_to_forum: {ru: К форуму, en: To the forum}
not_inserted:
  ru: "Форма ответа на форуме не нашлась, поэтому ответ скопирован. Вставьте его в сообщение."
  en: The forum's reply form was not found, so the reply is copied. Paste it into a post.
to_copy: {ru: Текст для копирования, en: Text to copy}
copy_by_hand: {ru: "Браузер не дал скопировать текст. Скопируйте его отсюда.", en: "The browser would not copy the text. Copy it from here."}
so_far: {ru: предварительно, en: provisional}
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
ask_sheet: {ru: "{name}: заполнить анкету", en: "{name}: fill in the sheet"}
no_sheet: {ru: Анкета неизвестна, en: No sheet is known}
ask_ruling: {ru: "Указать, как принято на форуме", en: "Say how your forum reads it"}
save_sheet: {ru: Сохранить анкету, en: Save the sheet}
sheet_refused: {ru: "Анкета не сохранена: {problem}", en: "The sheet is not saved: {problem}"}
assumed: {ru: "не указано (сейчас: {value})", en: "not given (now: {value})"}
not_given: {ru: не указано, en: not given}
aliases: {ru: "Другие имена, по одному в строке", en: "Other names, one to a line"}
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
scheme_plain: {ru: Грань записана в коде как есть, en: The code holds the face as shown}
scheme_salted: {ru: Грань зависит от номера и времени поста, en: The face depends on the post's id and time}
scheme_salted-untimed: {ru: Грань зависит от номера поста, en: The face depends on the post's id}
profile: {ru: Профиль, en: Profile}
profile_title: {ru: Профиль форума, en: Forum profile}
profile_hint:
  ru: Здесь собраны ваши ответы. Они хранятся в этом браузере; файлом их можно передать другим модераторам.
  en: Your answers are gathered here. This browser keeps them, and a file takes them to other moderators.
export: {ru: Сохранить в файл, en: Export}
import: {ru: Загрузить из файла, en: Import}
not_imported:
  ru: "Файл «{name}» не удалось прочитать как профиль форума. Ваш профиль не изменился."
  en: "'{name}' could not be read as a forum profile. Your profile is unchanged."
import_drops: {ru: "Файл заменит весь профиль. Вот что пропадёт или изменится:", en: "The file replaces the whole profile. This will be lost or changed:"}
import_anyway: {ru: Заменить профиль, en: Replace the profile}
keep_profile: {ru: Оставить прежний, en: Keep mine}
history_entries: {ru: "{count} {count:запись|записи|записей} в истории анкет", en: "{count} {count:entry|entries} of history"}
reset: {ru: Очистить профиль, en: Clear the profile}
system: {ru: Боевая система, en: Combat system}
system_auto: {ru: определять по тексту, en: detect from the text}
dice_codes: {ru: Схема кодов кубиков, en: Dice-code scheme}
not_confirmed: {ru: не подтверждена, en: not confirmed}
rulings_of: {ru: "Толкования: {title}", en: "Rulings: {title}"}
not_decided: {ru: не решено, en: not decided}
sheets: {ru: Анкеты, en: Sheets}
no_sheets: {ru: "Анкет пока нет. Их можно завести здесь или под любым проверенным боем.", en: "No sheets yet. Start one here, or under any checked fight."}
new_fighter: {ru: Имя нового бойца, en: A new fighter's name}
add: {ru: Добавить, en: Add}
remove: {ru: Удалить, en: Remove}

# The page: a sheet's history.
history: {ru: История анкеты, en: The sheet's history}
history_hint:
  ru: "Анкета выше действует с самого начала. Повышение, рану или новый доспех вносите здесь, с датой: тогда прежние бои останутся верными."
  en: "The sheet above holds from the very start. Enter a promotion, a wound or new armour here, with its date, and earlier fights stay right."
since: {ru: "С {date}", en: "From {date}"}
since_label: {ru: С какого дня, en: From which day}
unchanged: {ru: без изменений, en: unchanged}
add_change: {ru: Внести изменение с даты, en: Enter a change from a date}
save_change: {ru: Сохранить изменение, en: Save the change}
remove_change: {ru: Убрать из истории, en: Remove from the history}
forum_history: {ru: Как менялись правила, en: How the rules have changed}
enter_updates: {ru: Внести в анкеты, en: Enter in the sheets}
updates_entered: {ru: Это уже внесено в анкеты., en: This is in the sheets already.}
updates_unsettled:
  ru: "В анкеты можно внести только бой без сомнений и без ошибок, влияющих на исход."
  en: "Only a fight with no doubts, and no errors that affect its result, can be entered in the sheets."

# The page: the journal.
keeping: {ru: Сохранить бой, en: Keep the fight}
keeping_hint:
  ru: "Журнал следит за ранами и считает победы. Прецедент запоминает вердикт и предупредит, если правила его изменят."
  en: "The journal follows wounds and counts wins. A precedent pins the verdict, and tells when a change of rules alters it."
fight_date: {ru: "Дата боя, если не сегодня", en: "The fight's date, if not today"}
apply_date: {ru: Учесть, en: Apply}
to_journal: {ru: В журнал, en: To the journal}
to_precedents: {ru: В прецеденты, en: To the precedents}
journal: {ru: Журнал, en: Journal}
open_journal: {ru: Открыть журнал, en: Open the journal}
journal_title: {ru: Журнал боёв, en: The journal of fights}
journal_hint:
  ru: "Журнал хранится в этом браузере. Бои из загруженного файла добавляются к тем, что уже есть."
  en: This browser keeps the journal. The fights of an imported file are added to those that are here.
journal_empty: {ru: "Журнал пока пуст. Под каждым проверенным боем есть кнопка «В журнал».", en: "The journal is empty so far. Every checked fight has a button that adds it."}
journal_added: {ru: Бой записан в журнал., en: The fight is in the journal.}
journal_renewed: {ru: Этот бой уже был в журнале. Его запись обновлена., en: This fight was in the journal already. Its entry is renewed.}
journal_removed: {ru: Бой удалён из журнала., en: The fight is removed from the journal.}
journal_imported: {ru: "Добавлено боёв: {count}.", en: "Fights added: {count}."}
journal_fights: {ru: Бои, en: Fights}
journal_newer: {ru: Этот файл записан более новой версией страницы. Журнал не изменился., en: A newer version of the page wrote this file. The journal is unchanged.}
not_a_journal: {ru: Это не файл журнала или он повреждён. Журнал не изменился., en: "This is not a journal's file, or it is damaged. The journal is unchanged."}
rechecking: {ru: Сверяем бои с нынешним профилем…, en: Checking the fights under the present profile…}
proposed: {ru: Ещё не внесено в анкеты, en: Not yet in the sheets}
proposal: {ru: "{name}, с {date}", en: "{name}, from {date}"}
copy_table: {ru: Скопировать таблицу для форума, en: Copy the table for the forum}
open: {ru: Открыть, en: Open}

# The page: rules and examples.
rules: {ru: Правила и примеры, en: Rules and examples}
tab_rules: {ru: Правила, en: Rules}
tab_examples: {ru: Примеры, en: Examples}
tab_spec: {ru: Свои правила, en: Your own rules}
sheet: {ru: Анкета бойца, en: A fighter's sheet}
flag: {ru: да или нет, en: yes or no}
examples_hint:
  ru: "Каждый пример — короткий бой с известным вердиктом. Проверьте, верны ли они при ваших правилах и толкованиях."
  en: "Each example is a short fight with a known verdict. See whether they hold under your rules and rulings."
run_examples: {ru: "Проверить {count} {count:пример|примера|примеров}", en: "Run {count} {count:example|examples}"}
running: {ru: Проверяем примеры…, en: Running the examples…}
examples_hold: {ru: "Все примеры сходятся: {count}.", en: "All the examples hold: {count}."}
examples_broken:
  ru: "Не {count:сходится|сходятся|сходятся} {count} {count:пример|примера|примеров} из {total}."
  en: "{count} of {total} {count:breaks|break}."
example_count: {ru: "{count} {count:пример|примера|примеров}", en: "{count} {count:example|examples}"}
example_expected: {ru: Ожидается, en: Expected}
example_step: {ru: "Не выполнен шаг «{step}».", en: "The step '{step}' does not hold."}
example_actual: {ru: Получилось, en: Got}
open_example: {ru: Открыть как тему, en: Open as a thread}
no_examples: {ru: У этой системы пока нет примеров. Ими станут ваши прецеденты., en: This system has no examples yet. Your precedents will be its first.}
precedents: {ru: Ваши прецеденты, en: Your precedents}
precedents_hint:
  ru: "Проверенный бой становится примером по кнопке «В прецеденты» под ним. Чтобы передать его другому модератору, скачайте файл."
  en: "A checked fight becomes an example by the button under it. To pass it to another moderator, download its file."
precedent_added: {ru: Прецедент сохранён в разделе «Правила и примеры»., en: The precedent is kept under Rules and examples.}
precedent_removed: {ru: Прецедент удалён., en: The precedent is removed.}
download: {ru: Скачать, en: Download}
spec: {ru: Свои правила форума, en: The forum's own spec}
spec_hint:
  ru: "Если на вашем форуме считают иначе, опишите это здесь. Правила хранятся в профиле и попадают в его файл."
  en: "If your forum counts otherwise, describe it here. The spec is kept in the profile, and goes into its file."
start_from: {ru: С чего начать, en: Start from}
choose: {ru: выберите основу, en: choose}
start_whole: {ru: "{title}: весь текст", en: "{title}: the whole text"}
start_changes: {ru: "{title}: только отличия", en: "{title}: only the changes"}
start_template: {ru: "Заготовка: {title}", en: "Template: {title}"}
changes_spec:
  ru: |
    format: 1
    extends: {system}
    id: ours
    title: Правила нашего форума
    # Ниже запишите только то, что у вас иначе, теми же ключами, что и в полном тексте.
  en: |
    format: 1
    extends: {system}
    id: ours
    title: Our forum's rules
    # Below, write only what differs, under the same keys as in the whole text.
save_spec: {ru: Проверить и сохранить, en: Check and save}
remove_spec: {ru: Вернуться к встроенным, en: Back to the built-in ones}
spec_removed: {ru: Бои снова проверяются по встроенным правилам. Ваш текст не пропадёт., en: Fights are checked by the built-in systems again. Your text is kept.}
spec_replaced: {ru: Текст правил заменён., en: The spec's text is replaced.}
spec_faulty: {ru: "В правилах ошибка, поэтому в профиль они не попали. Ваш текст не пропадёт.", en: "The spec has a fault, so it is not in the profile. Your text is kept."}
spec_suspect: {ru: "Правила сохранены, но вот на что стоит взглянуть:", en: "The spec is saved, but this is worth a look:"}
spec_saved: {ru: Правила сохранены. Бои теперь проверяются по ним., en: The spec is saved. Fights are now checked by it.}
to_examples: {ru: Перейти к примерам, en: Go to the examples}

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
