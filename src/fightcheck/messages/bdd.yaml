# The steps. Each is both the pattern that reads a step and the template that writes one.
step_system: {ru: "система «{name}»", en: 'the system "{name}"'}
step_ruling: {ru: "толкование «{name}: {reading}»", en: 'the ruling "{name}: {reading}"'}
step_dice_codes: {ru: "схема кодов «{scheme}»", en: 'the dice scheme "{scheme}"'}
step_sheets: {ru: "анкеты:", en: "the sheets:"}
step_thread: {ru: "проверяется запись:", en: "this thread is checked:"}
step_encoded_thread: {ru: "проверяется запись с кодами символов:", en: "this percent-encoded thread is checked:"}
step_no_findings: {ru: замечаний нет, en: there are no findings}
step_notes_at_most: {ru: ошибок и сомнений нет, en: there are no errors or doubts}
step_findings: {ru: "найдено только:", en: "the only findings are:"}
step_no_fight: {ru: боя в записи нет, en: the thread holds no fight}
step_verdict: {ru: "вердикт «{verdict}»", en: 'the verdict is "{verdict}"'}
step_fights: {ru: "боёв в записи: {count:d}", en: "fights in the thread: {count:d}"}
step_fight: {ru: "речь о бое № {number:d}", en: "we turn to fight {number:d}"}
step_detected: {ru: "бой проверен по системе «{name}»", en: 'the fight is checked as "{name}"'}
step_winner: {ru: "побеждает {names}", en: "the winner is {names}"}
step_winners: {ru: "побеждают {names}", en: "the winners are {names}"}
step_no_winner: {ru: бой окончен без победителя, en: the fight ends with no winner}
step_unfinished: {ru: бой не окончен, en: the fight is not over}
step_to_roll: {ru: "ждём броска: {names}", en: "still to roll: {names}"}
step_score: {ru: "счёт {score}", en: "the score is {score}"}
step_counters: {ru: "у бойца «{name}» {counters}", en: '"{name}" has {counters}'}
step_rolls: {ru: "броски посчитаны так:", en: "the rolls come to:"}
step_sheet_updates: {ru: "в анкетах нужно изменить:", en: "the sheets need these changes:"}
step_headline: {ru: "заголовок отчёта «{verdict}»", en: 'the headline is "{verdict}"'}
step_report_says: {ru: "в отчёте сказано:", en: "the report says:"}
step_reply_says: {ru: "в ответе игрокам сказано:", en: "the reply says:"}
step_reply_omits: {ru: "в ответе игрокам не сказано:", en: "the reply does not say:"}
step_no_sheet_updates: {ru: анкеты менять не нужно, en: the sheets need no change}

# Columns of the steps' tables, and words in their cells
column_fight: {ru: бой, en: fight}
column_code: {ru: код, en: code}
column_severity: {ru: вид, en: severity}
column_fighter: {ru: боец, en: fighter}
column_round: {ru: раунд, en: round}
column_line: {ru: строка, en: line}
column_written: {ru: записано, en: written}
column_expected: {ru: верно, en: expected}
column_rule: {ru: правило, en: rule}
column_changes_result: {ru: меняет исход, en: changes result}
column_working: {ru: расчёт, en: working}
column_message: {ru: сообщение, en: message}
column_cause: {ru: причина, en: cause}
column_effect: {ru: последствие, en: effect}
column_roll: {ru: бросок, en: roll}
error: {ru: ошибка, en: error}
doubt: {ru: сомнение, en: doubt}
note: {ru: замечание, en: note}
flag_true: {ru: да, en: "yes"}
flag_false: {ru: нет, en: "no"}
all_zero: {ru: всё по нулям, en: nothing}
void: {ru: не в счёт, en: void}

# check --format gherkin
precedents: {ru: "Функция: Прецеденты", en: "Feature: Precedents"}
scenario: {ru: "Сценарий: {line_up} ({source})", en: "Scenario: {line_up} ({source})"}
keyword_given: {ru: Дано, en: Given}
keyword_when: {ru: Когда, en: When}
keyword_then: {ru: Тогда, en: Then}
keyword_and: {ru: И, en: And}
no_fight: {ru: Запись без боя, en: A thread with no fight}
paste_here: {ru: Вставьте запись боя между строками с кавычками., en: Paste the thread between the lines of quotes.}

# fightcheck examples
command:
  ru: "Проверить правила на примерах.\n\nБез аргументов выполняет встроенные примеры; FEATURE и DIR — файлы .feature вашего форума и папки с ними. С --system или --profile видно, какие примеры ломает ваше изменение правил."
  en: "Test the rules on examples.\n\nWith no argument it runs the shipped examples; FEATURE and DIR are your forum's .feature files and their folders. With --system or --profile it shows which examples your change of the rules breaks."
all_hold:
  ru: "Все примеры выполняются: {total} из {total}."
  en: "All the examples hold: {total} of {total}."
some_broken:
  ru: "Не выполняется {count} {count:пример|примера|примеров} из {total}."
  en: "{count} of {total} {count:is|are} broken."
of: {ru: "{count} из {total}", en: "{count} of {total}"}
place: {ru: "{file}, строка {line}", en: "{file}, line {line}"}
label_file: {ru: файл, en: file}
label_step: {ru: шаг, en: step}
label_expected: {ru: ожидалось, en: expected}
label_actual: {ru: получилось, en: actual}

# Why an example is broken
nothing: {ru: ничего, en: nothing}
no_more: {ru: других ошибок и сомнений нет, en: no other errors or doubts}
not_found: {ru: такого не найдено, en: no such finding}
runs: {ru: шаг выполняется, en: the step can be carried out}
choose_fight:
  ru: "В записи несколько боёв ({count}). Выберите один шагом «речь о бое № 1»."
  en: 'The thread has several fights ({count}). Choose one with the step "we turn to fight 1".'
no_such_fight: {ru: "Боя № {number} в записи нет; боёв найдено: {count}.", en: "There is no fight {number}; fights found: {count}."}
no_such_fighter: {ru: "Бойца «{name}» в этом бою нет. Участники: {names}.", en: 'The fight has no "{name}". Its fighters are: {names}.'}
foreign_system:
  ru: "Система «{name}» не входит во встроенные. Укажите её файл: --system ФАЙЛ."
  en: 'The system "{name}" is not a shipped one. Name its file with --system FILE.'

# Files that cannot be run
refused: {ru: "{file}, строка {line}: {problem}", en: "{file}, line {line}: {problem}"}
no_features: {ru: "Не найдено ни одного файла .feature: {names}.", en: "No .feature file was found in: {names}."}
no_shipped_examples:
  ru: "Для системы «{name}» встроенных примеров нет, и она не расширяет встроенную. Укажите свои файлы .feature."
  en: 'The system "{name}" has no shipped examples and extends no shipped system. Name your own .feature files.'
not_text: {ru: это не текстовый файл., en: this is not a text file.}
bad_syntax:
  ru: "не удалось разобрать строку «{text}». Проверьте ключевое слово, двоеточие, кавычки и число ячеек."
  en: 'cannot parse "{text}". Check its keyword, colon, quotes and number of cells.'
ends_early:
  ru: файл обрывается. Возможно, не закрыты тройные кавычки.
  en: the file ends early. Triple quotes may be left open.
no_scenarios:
  ru: нет ни одного сценария. Он начинается со слова «Сценарий:».
  en: 'there is no scenario. One starts with "Scenario:".'
stray_text:
  ru: "строка «{text}» похожа на шаг или сценарий, но записана как пояснение. Проверьте её первое слово."
  en: '"{text}" looks like a step or a scenario but is written as a description. Check its first word.'
no_rows: {ru: в таблице «Примеры» нет ни одной строки со значениями., en: the Examples table has no row of values.}
repeated_name:
  ru: "сценарий «{name}» уже есть ({place}). Названия должны различаться."
  en: 'there is already a scenario "{name}" ({place}). Names must differ.'
first_step:
  ru: первый шаг должен начинаться со слова «Дано» или «Когда».
  en: 'the first step must start with "Given" or "When".'
unknown_step: {ru: "неизвестный шаг «{text}». Ближайший известный: {nearest}", en: 'unknown step "{text}". The nearest known one is: {nearest}'}
needs_docString: {ru: под этим шагом нужен текст в тройных кавычках., en: this step needs a text in triple quotes below it.}
needs_dataTable: {ru: под этим шагом нужна таблица с заголовком и хотя бы одной строкой., en: this step needs a table with a heading and at least one row below it.}
needs_nothing: {ru: "под этим шагом не должно быть ни текста, ни таблицы.", en: this step takes no text or table.}
needs_column: {ru: "в таблице должен быть столбец «{name}», заполненный во всех строках.", en: 'the table needs a column "{name}", filled in every row.'}
repeated_column: {ru: в таблице повторяется столбец., en: the table repeats a column.}
bad_order:
  ru: "сначала идут условия, затем один шаг «проверяется запись:», затем ожидания."
  en: 'the settings come first, then one step "this thread is checked:", then the expectations.'
silent_on_findings:
  ru: "в сценарии должен быть один из шагов «замечаний нет», «ошибок и сомнений нет» или «найдено только:»."
  en: 'a scenario needs one of the steps "there are no findings", "there are no errors or doubts" or "the only findings are:".'
