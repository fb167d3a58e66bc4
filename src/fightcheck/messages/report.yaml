no_such_format:
  ru: "Нет вида отчёта «{name}». Можно выбрать: {formats}."
  en: "There is no format '{name}'. Choose from: {formats}."

# The verdicts, as a headline and in brief.
agrees: {ru: Всё сходится с правилами., en: Everything agrees with the rules.}
same-result: {ru: "Есть ошибки, но исход от них не меняется.", en: "There are errors, but the result is the same."}
changes-result: {ru: "Есть ошибки, которые влияют на исход.", en: There are errors that affect the result.}
changes-score: {ru: "Есть ошибки, и счёт из-за них другой.", en: "There are errors, and they change the score."}
errors-and-doubts: {ru: Есть ошибки и сомнения., en: There are errors and doubts.}
unsure: {ru: Нельзя сказать наверняка., en: Cannot be sure.}
brief_agrees: {ru: всё сходится, en: agrees}
brief_same-result: {ru: "ошибки, исход тот же", en: "errors, same result"}
brief_changes-result: {ru: ошибки влияют на исход, en: errors affect the result}
brief_changes-score: {ru: ошибки меняют счёт, en: errors change the score}
brief_errors-and-doubts: {ru: ошибки и сомнения, en: errors and doubts}
brief_unsure: {ru: нельзя сказать наверняка, en: cannot be sure}
brief_failed: {ru: не удалось проверить, en: could not be checked}
brief_no_fight: {ru: бой не найден, en: no fight found}

some_unfinished:
  ru: "{count:Не окончен|Не окончены|Не окончено} {count} {count:бой|боя|боёв}."
  en: "{count} {count:fight is|fights are} not over."
some_provisional:
  ru: "В {count} {count:бою|боях|боях} итог предварительный."
  en: "The result of {count} {count:fight|fights} is provisional."
scope:
  ru: "Сверено: {rolls} {rolls:бросок|броска|бросков} и {claims} {claims:запись|записи|записей} об исходах и счёте. Художественный текст не оценивался."
  en: "Compared: {rolls} {rolls:roll|rolls} and {claims} {claims:claim|claims} of outcomes and scores. The story was not judged."
scope_no_claims:
  ru: "Сверено: {rolls} {rolls:бросок|броска|бросков}; записей об исходах и счёте не найдено. Художественный текст не оценивался."
  en: "Compared: {rolls} {rolls:roll|rolls}; no claims of outcomes or scores were found. The story was not judged."
fights_checked:
  ru: "{count:Проверен|Проверено|Проверено} {count} {count:бой|боя|боёв}"
  en: "Checked {count} {count:fight|fights}"
error_count: {ru: "{count} {count:ошибка|ошибки|ошибок}", en: "{count} {count:error|errors}"}
doubt_count: {ru: "{count} {count:сомнение|сомнения|сомнений}", en: "{count} {count:doubt|doubts}"}
note_count: {ru: "{count} {count:примечание|примечания|примечаний}", en: "{count} {count:note|notes}"}
no_fight: {ru: "Бой не найден, поэтому ничего не проверено.", en: "No fight was found, so nothing was checked."}
no_fight_advice:
  ru: |-
    Скопируйте страницу с боем целиком (Ctrl+A, Ctrl+C) или сохраните её в файл (Ctrl+S).
    Перед этим раскройте спойлеры: свёрнутый текст не копируется.
    Броски на картинках прочитать нельзя. Перепишите их текстом, например «Тень: 7+3=10».
  en: |-
    Copy the whole page with the fight (Ctrl+A, Ctrl+C), or save it to a file (Ctrl+S).
    Open its spoilers first: folded text is not copied.
    Rolls in pictures cannot be read. Type them out, such as «Тень: 7+3=10».

# A fight.
fight: {ru: Бой, en: Fight}
fight_number: {ru: "Бой {number}", en: "Fight {number}"}
fight_origin: {ru: "{system}, со строки {line}", en: "{system}, from line {line}"}
outside_fights: {ru: Вне боёв, en: Outside the fights}
result: {ru: Итог, en: Result}
result_so_far: {ru: Предварительно, en: Provisionally}
next: {ru: Дальше, en: Next}
sheet_update: {ru: В анкету, en: Sheet}

# A finding.
error: {ru: Ошибка, en: Error}
doubt: {ru: Сомнение, en: Doubt}
note: {ru: Примечание, en: Note}
line: {ru: "строка {number}", en: "line {number}"}
post: {ru: "сообщение {number}", en: "post {number}"}
round: {ru: "раунд {number}", en: "round {number}"}
rounds: {ru: "раунды {numbers}", en: "rounds {numbers}"}
more_lines: {ru: "и ещё {count} {count:строка|строки|строк}", en: "and {count} more {count:line|lines}"}
more_findings: {ru: "Есть и другие замечания: {count}.", en: "There are {count} more findings."}
written: {ru: Записано, en: Written}
expected: {ru: По правилам, en: Should be}
supposed: {ru: Ожидалось, en: Expected}
working: {ru: Расчёт, en: Working}
cause: {ru: Причина, en: Cause}
reason: {ru: Почему, en: Why}
reason_of_round: {ru: "Раунд {number}. {text}", en: "Round {number}. {text}"}
likely_cause: {ru: "Вероятная причина — {cause}.", en: "The likely cause: {cause}."}
rule: {ru: Правило, en: Rule}
effect: {ru: Следствие, en: Effect}
advice: {ru: Что сделать, en: What to do}
citation: {ru: "{text} (Раздел «{source}»)", en: "{text} (Section «{source}»)"}
changes: {ru: От этого зависит исход боя., en: The result of the fight depends on this.}
ask_sheet:
  ru: Добавьте или поправьте анкету «{subject}» в профиле форума (--profile) и проверьте ещё раз.
  en: Add or correct the sheet of «{subject}» in the forum profile (--profile), and check again.
ask_alias:
  ru: Если «{subject}» — другое имя бойца ({options}), добавьте его в aliases в профиле форума.
  en: If «{subject}» is another name of a fighter ({options}), add it to his aliases in the forum profile.
ask_ruling:
  ru: "Укажите толкование вашего форума в профиле или через --ruling {subject}=…: {options}."
  en: "Name your forum's reading in the profile or with --ruling {subject}=…: {options}."
ask_dice_codes:
  ru: Узнайте схему кодов командой fightcheck calibrate и впишите её в dice_codes в профиле форума.
  en: Find the code scheme with fightcheck calibrate and put it in dice_codes in the forum profile.
explain_hint:
  ru: "Что значит код в скобках: fightcheck explain {code}"
  en: "What a code in brackets means: fightcheck explain {code} --lang en"

# The rounds.
as_understood: {ru: Как прочитан и пересчитан бой, en: The fight as read and recomputed}
column_round: {ru: Раунд, en: Round}
column_fighter: {ru: Боец, en: Fighter}
column_roll: {ru: Бросок, en: Roll}
column_total: {ru: Итого, en: Total}
telling: {ru: "В тексте ({where}): «{text}»", en: 'In the story ({where}): "{text}"'}
declares: {ru: "{fighter}, заявка: {action}", en: "{fighter} declares: {action}"}
roll_written: {ru: "записано {total}", en: "written as {total}"}
roll_wrong: {ru: с ошибкой, en: has an error}
roll_missing: {ru: нужен бросок, en: roll owed}
roll_void: {ru: не в счёт, en: does not count}

# An archive.
archive_size:
  ru: "{files} {files:файл|файла|файлов}, {fights} {fights:бой|боя|боёв}."
  en: "{files} {files:file|files}, {fights} {fights:fight|fights}."
skipped:
  ru: "Не темы форума, пропущены ({count}): {names}"
  en: "Not threads, and skipped ({count}): {names}"

# The forum reply and the page.
reply_closing:
  ru: "Если что-то прочитано неверно, напишите, пожалуйста: перепроверим."
  en: If anything was misread, please say so and it will be checked again.
footer:
  ru: fightcheck сверяет запись боя с правилами. Решение остаётся за модератором.
  en: fightcheck compares a fight's record with the rules. The decision is the moderator's.

# The spreadsheet.
"yes": {ru: да, en: "yes"}
"no": {ru: нет, en: "no"}
csv_source: {ru: Файл, en: File}
csv_line: {ru: Строка, en: Line}
csv_system: {ru: Система, en: System}
csv_fighters: {ru: Бойцы, en: Fighters}
csv_status: {ru: Статус, en: Status}
csv_verdict: {ru: Вердикт, en: Verdict}
csv_finished: {ru: Окончен, en: Finished}
csv_winners: {ru: Победители, en: Winners}
csv_result: {ru: Итог, en: Result}
csv_rounds: {ru: Раундов, en: Rounds}
csv_errors: {ru: Ошибок, en: Errors}
csv_doubts: {ru: Сомнений, en: Doubts}
csv_notes: {ru: Примечаний, en: Notes}
csv_codes: {ru: Коды, en: Codes}
csv_findings: {ru: Подробности, en: Details}
