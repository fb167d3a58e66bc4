# Help. A paragraph that starts with \b keeps its line breaks.
usage: {ru: "Запуск:", en: "Usage:"}
options_piece: {ru: "[ПАРАМЕТРЫ]", en: "[OPTIONS]"}
command_piece: {ru: "КОМАНДА ...", en: "COMMAND ..."}
options: {ru: Параметры, en: Options}
commands: {ru: Команды, en: Commands}
main:
  ru: "Проверяет бои на кубиках с ролевых форумов по их правилам.\n\nСохраните тему в файл и запустите: fightcheck check бой.txt"
  en: "Checks dice fights from role-play forums against their rules.\n\nSave a thread to a file and run: fightcheck check fight.txt"
check:
  ru: "Проверить бой, несколько файлов или целую папку.\n\nПодойдёт адрес темы, её текст, сохранённая страница или ответ API форума. Если файл не указан, текст читается со стандартного ввода.\n\n\b\nКод выхода:\n  0  всё сходится с правилами\n  1  есть ошибки\n  3  есть сомнения или бой не найден\n  2  проверить не удалось"
  en: "Check a fight, several files or a whole folder.\n\nIt takes a topic's address, its text, a saved page or the forum API's answer. With no file it reads standard input.\n\n\b\nExit code:\n  0  everything agrees with the rules\n  1  there are errors\n  3  there are doubts, or no fight was found\n  2  the check could not be made"
rules:
  ru: "Показать правила боевой системы.\n\nВыводит правила, поля анкеты, таблицы и спорные места. SYSTEM — имя встроенной системы или файл с правилами; без него выводятся все встроенные."
  en: "Show a combat system's rules.\n\nPrints its rules, sheet fields, tables and rulings. SYSTEM is a built-in system or a spec file; without it, all the built-in ones are printed."
explain:
  ru: "Объяснить код из отчёта на примерах.\n\nБез кода выводит список всех кодов."
  en: "Explain a report's code, with samples.\n\nWith no code it lists them all."
help_option: {ru: Показать эту справку., en: Show this help.}
version_option: {ru: Показать версию., en: Show the version.}
lang_option: {ru: "Язык: русский (по умолчанию) или английский.", en: "The language: Russian (the default) or English."}
system_option:
  ru: "Боевая система: имя встроенной или файл с правилами. Обычно определяется сама."
  en: "The combat system: a built-in one or a spec file. It is usually detected."
profile_option:
  ru: "Профиль форума: анкеты бойцов, толкования правил, схема кодов кубиков."
  en: "The forum profile: fighters' sheets, rulings and the dice-code scheme."
ruling_option:
  ru: Толкование спорного места правил; их список даёт fightcheck rules. Можно повторять.
  en: How to read a gap in the rules; fightcheck rules lists them. May be repeated.
format_option: {ru: Вид отчёта; по умолчанию text., en: The kind of report; text by default.}
output_option: {ru: Записать отчёт в файл., en: Write the report to a file.}
trace_option:
  ru: Вместо отчёта показать, как прочитана каждая строка и что в ней не учтено.
  en: In place of the report, show how each line was read and what in it was ignored.
trace_alone:
  ru: С --trace можно указать только один файл или адрес, и результат бывает только текстом.
  en: --trace takes one file or address, and gives only text.
jobs_option:
  ru: Сколько файлов проверять одновременно; по умолчанию по числу ядер.
  en: How many files to check at once; by default one per core.

# While it runs.
paste_here:
  ru: Вставьте текст боя, затем с новой строки нажмите {keys}.
  en: Paste the fight, then press {keys} on a new line.
progress: {ru: Проверка, en: Checking}
fetching: {ru: "Получено сообщений: {count} из {total}", en: "Posts fetched: {count} of {total}"}
interrupted: {ru: Прервано., en: Interrupted.}

# Bad usage.
no_such_command: {ru: "Нет команды «{name}». {hint}", en: "There is no command '{name}'. {hint}"}
no_such_option: {ru: "Нет параметра {name}. {hint}", en: "There is no option {name}. {hint}"}
no_such_code: {ru: "Нет кода «{name}». {hint}", en: "There is no code '{name}'. {hint}"}
choose_from: {ru: "Можно выбрать: {names}.", en: "Choose from: {names}."}
bad_option_usage:
  ru: "У параметра {name} пропущено значение или стоит лишнее. Справка: --help."
  en: "Option {name} lacks its value, or has one that it does not take. See --help."
missing_parameter: {ru: "Нужно указать {name}. Справка: --help.", en: "{name} is required. See --help."}
bad_value: {ru: "Неподходящее значение {name}. {hint}", en: "Invalid value for {name}. {hint}"}
number_between: {ru: "Нужно целое число от {low} до {high}.", en: "It takes a whole number from {low} to {high}."}
number_from: {ru: "Нужно целое число не меньше {low}.", en: "It takes a whole number of at least {low}."}
whole_number: {ru: Нужно целое число., en: It takes a whole number.}
see_help: {ru: "Справка: --help.", en: See --help.}
bad_arguments:
  ru: "Лишние аргументы. Текст с пробелами возьмите в кавычки. Справка: {command} --help."
  en: "Unexpected arguments. Put text with spaces in quotes. See {command} --help."
bad_usage: {ru: "Команда записана неверно: {detail}", en: "Bad usage: {detail}"}
bad_ruling:
  ru: "--ruling пишется как ИМЯ=ЗНАЧЕНИЕ, а получено «{text}». Список толкований: fightcheck rules."
  en: "--ruling takes NAME=VALUE, not '{text}'. fightcheck rules lists the rulings."
ruling_twice:
  ru: Для толкования {name} указаны два разных значения.
  en: Ruling {name} is given two different values.

# Files.
stdin: {ru: стандартный ввод, en: standard input}
cannot_read: {ru: "Не удалось прочитать «{name}»: {reason}.", en: "Cannot read '{name}': {reason}."}
cannot_write: {ru: "Не удалось записать «{name}»: {reason}.", en: "Cannot write '{name}': {reason}."}
not_found: {ru: нет такого файла или папки, en: no such file or folder}
no_access: {ru: нет доступа, en: access is denied}
is_folder: {ru: "это папка, и открыть её не получилось", en: it is a folder and could not be opened}
disk_full: {ru: на диске нет места, en: the disk is full}
too_large:
  ru: "«{name}»: больше {megabytes} МБ. Разделите текст на части."
  en: "'{name}' is over {megabytes} MB. Split it into parts."
no_threads: {ru: "Нет файлов для проверки: {names}.", en: "There are no files to check in {names}."}
output_is_input:
  ru: "Отчёт затёр бы исходный файл «{name}». Укажите для --output другое имя."
  en: "The report would overwrite the input '{name}'. Give --output another name."
worker_lost:
  ru: Проверка оборвалась, возможно из-за нехватки памяти. Повторите её с --jobs 1.
  en: The check was cut short, perhaps for lack of memory. Try again with --jobs 1.
defect:
  ru: "Сбой в самой программе, проверка не выполнена ({error}). Пожалуйста, сообщите о нём разработчикам."
  en: "The program itself failed and nothing was checked ({error}). Please report this."

# fightcheck explain
explain_errors: {ru: "Ошибки: запись расходится с правилами", en: "Errors: the record is against the rules"}
explain_doubts: {ru: "Сомнения: нужен взгляд модератора", en: "Doubts: a moderator should look"}
explain_notes: {ru: "Примечания: на вердикт не влияют", en: "Notes: they do not affect the verdict"}
explain_more:
  ru: "Подробнее, с примерами: fightcheck explain КОД"
  en: "For more, with samples: fightcheck explain CODE"
explain_with_error: {ru: "С ошибкой (пример выдуман):", en: "Wrong (an invented sample):"}
explain_with_doubt: {ru: "Вызывает сомнение (пример выдуман):", en: "In doubt (an invented sample):"}
explain_with_note: {ru: "С примечанием (пример выдуман):", en: "With the note (an invented sample):"}
explain_without_error: {ru: "Верно:", en: "Right:"}
explain_without_doubt: {ru: "Сомнений нет:", en: "In no doubt:"}
explain_without_note: {ru: "Без примечания:", en: "Without the note:"}
explain_profile: {ru: "с профилем форума:", en: "with the forum profile:"}

# Fetching a topic.
no_topic_address:
  ru: "«{address}» — не адрес темы. Откройте тему и скопируйте её адрес: в нём есть viewtopic.php?id=."
  en: "'{address}' is not a topic's address. Open the topic and copy its address, which has viewtopic.php?id= in it."
topic_closed:
  ru: "Форум не отдал ни одного сообщения: темы нет или раздел закрыт для гостей. Откройте тему в браузере и проверьте её кнопкой «Проверить бой» либо сохраните страницы."
  en: "The forum gave no posts: there is no such topic, or its section is closed to guests. Open it in a browser and use the button, or save its pages."
topic_cut_short:
  ru: "Форум отдал {count} {count:сообщение|сообщения|сообщений}, и неизвестно, вся ли это тема. Сохраните страницы с боем и проверьте их."
  en: "The forum gave {count} {count:post|posts}, which may not be the whole topic. Save the fight's pages and check those."
no_forum_api:
  ru: По этому адресу не отвечает API форума семейства mybb.ru. Сохраните страницы темы и проверьте их.
  en: No API of a mybb.ru forum answers at this address. Save the topic's pages and check those.
forum_unavailable:
  ru: "Не удалось получить тему с {host}: {reason}. Ничего не проверено; попробуйте позже."
  en: "The topic could not be fetched from {host}: {reason}. Nothing was checked; try again later."
forum_slow: {ru: "форум не ответил за {seconds} с", en: "the forum did not answer in {seconds} s"}
forum_unreachable: {ru: нет связи с форумом, en: there is no connection to the forum}
forum_status: {ru: "форум отвечает ошибкой {status}", en: "the forum answers with error {status}"}
forum_broke_off: {ru: ответ форума оборван, en: the forum's answer broke off}
