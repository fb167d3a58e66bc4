# Findings about one roll
bad-sum:
  ru: "{fighter}: сумма не сходится{roll} — записано {written}, а получается {expected}."
  en: "{fighter}: the sum is off{roll}: {written} is written, but it comes to {expected}."
wrong-bonus:
  ru: "{fighter}: неверный бонус{roll} — {written} вместо {expected}."
  en: "{fighter}: wrong bonus{roll}: {written} instead of {expected}."
header_bonus:
  ru: "{fighter}: в заголовке указан бонус {written}, а по анкете выходит {expected}."
  en: "{fighter}: the header gives a bonus of {written}, but the sheet gives {expected}."
crit-missed:
  ru: "{fighter}: выпал критический успех, но переброса нет."
  en: "{fighter}: a critical success was not rolled again."
crit-unearned:
  ru: "{fighter}: прибавлен переброс, хотя на кубике {face}, а это не критический успех."
  en: "{fighter}: a re-roll was added, but the die shows {face}, which is no critical success."
reroll_too_many:
  ru: "{fighter}: прибавлено больше перебросов, чем положено."
  en: "{fighter}: more re-rolls were added than are allowed."
crit-miscounted:
  ru: "{fighter}: критический успех посчитан неверно — {written} вместо {expected}."
  en: "{fighter}: the critical success is miscounted: {written} instead of {expected}."
reroll_not_shown:
  ru: "{fighter}: итог больше суммы, как будто был переброс, но самого переброса в записи нет."
  en: "{fighter}: the total is higher than its sum, as if there had been a re-roll, but none is shown."
impossible-roll:
  ru: "{fighter}: итог {written} получиться не может; с этим бонусом возможно {expected}."
  en: "{fighter}: a total of {written} cannot occur; with this bonus it is {expected}."
off_the_die:
  ru: "{fighter}: {written} выпасть не может; возможно {expected}."
  en: "{fighter}: {written} cannot be rolled; the range is {expected}."
stray_total:
  ru: "{fighter}: итог {written} так далёк от остальных, что ни при каком бонусе все они получиться не могут."
  en: "{fighter}: the total {written} is so far from the others that no one bonus gives them all."
wrong-die:
  ru: "{fighter}: брошено {written}, а по правилам нужно {expected}."
  en: "{fighter}: {written} was rolled where the rules ask for {expected}."
bad-code:
  ru: "{fighter}: кнопка форума не создаёт такого кода. Возможно, он повреждён при копировании или правке."
  en: "{fighter}: the forum's button does not make such a code. It may have been damaged in copying or editing."
extra-roll:
  ru: "{fighter}: такого броска правила здесь не требуют, и он не засчитан. Если это повтор, считается первый бросок."
  en: "{fighter}: the rules ask for no such roll here, and it is not counted. If it is a repeat, the first roll counts."
missing-roll:
  ru: "{fighter}: не найден положенный бросок{roll}."
  en: "{fighter}: an owed roll{roll} was not found."
look_for_it:
  ru: Проверьте, весь ли текст скопирован и раскрыты ли спойлеры.
  en: Check that all the text was copied, with spoilers open.
no_target:
  ru: "{fighter}: цель не названа или уже выбыла, поэтому нельзя сказать, на кого пришёлся удар."
  en: "{fighter}: no target is named, or he is already out, so it cannot be told whom this hit."
no_rolls:
  ru: Участники названы, но бросков, которые можно проверить, нет.
  en: The fighters are named, but there are no rolls to check.
record-mismatch:
  ru: "{fighter}: в таблице стоит {written}, а в сообщении с броском — {expected}."
  en: "{fighter}: the score column has {written}, but the post with the roll has {expected}."
column_goes_on:
  ru: В таблице есть раунды, для которых не нашлось сообщений с бросками.
  en: The score column has rounds for which no posts with rolls were found.
stated-modifier:
  ru: "{fighter}: учтена поправка {amount:+} («{reason}»)."
  en: '{fighter}: a modifier of {amount:+} ("{reason}") was counted.'
check_modifier: {ru: "Проверьте, назначал ли её гейм-мастер.", en: Check that a game master gave it.}

# Findings about a round or the fight
wrong-outcome:
  ru: "Исход раунда указан неверно: записано «{written}», а по броскам — «{expected}»."
  en: 'The outcome of the round is misstated: "{written}" is written, but the rolls give "{expected}".'
wrong-score:
  ru: "Счёт ({what}) указан неверно: записано {written}, а по раундам выходит: {expected}."
  en: "The score ({what}) is misstated: {written} is written, but the rounds give: {expected}."
wrong-winner:
  ru: "Итог боя указан неверно: записано «{written}», а по раундам — «{expected}»."
  en: 'The result is misstated: "{written}" is written, but the rounds give "{expected}".'
after-end:
  ru: "Бой закончился в раунде {round}. Броски после него не засчитаны."
  en: "The fight ended in round {round}. The rolls after it are not counted."
long-gap:
  ru: "Перед этим сообщением бой стоял {days} {days:день|дня|дней}."
  en: "The fight paused for {days} {days:day|days} before this post."
disputed:
  ru: "Здесь правила можно понять по-разному. {question} Запись верна, если ответ — «{followed}», и неверна при обычном толковании («{default}»)."
  en: 'The rules can be read in more than one way here. {question} The thread is right if the answer is "{followed}", and wrong by the usual reading ("{default}").'
both_results:
  ru: "По толкованию игроков: {followed}. По обычному: {default}."
  en: "By the players' reading: {followed}. By the usual one: {default}."
one_result:
  ru: "При обоих толкованиях {default}."
  en: "Under either reading {default}."
other-reading:
  ru: "{question} Принято обычное толкование: «{default}». При другом («{other}») итог был бы иным: {result}."
  en: '{question} The usual reading was taken: "{default}". Under another ("{other}") the result would differ: {result}.'
doubtful:
  ru: "{text} Это может и не быть ошибкой: часть боя известна не наверняка."
  en: "{text} This may be no error, as part of the fight is not known for sure."
told_otherwise:
  ru: "Похоже, это расходится с бросками: по ним выходит «{expected}»."
  en: 'This seems to be against the dice, which give "{expected}".'
unread_claim:
  ru: Строка похожа на итог раунда или на заявку, но разобрать её не удалось. Пожалуйста, проверьте её вручную.
  en: This line looks like a round's result or a declaration, but it could not be read. Please check it by hand.
undeclared:
  ru: "{fighter}: бой идёт дальше так, будто была заявка «{action}», но ясной заявки в записи нет. Была ли она?"
  en: '{fighter}: play goes on as though "{action}" had been declared, but there is no plain declaration. Was there one?'
if_declared:
  ru: "Если заявка была, {made}. Если нет, дальнейшая запись неверна, и {without}."
  en: "If there was, {made}. If not, the rest of the thread is wrong, and {without}."
add_declaration:
  ru: Спросите игрока. Если заявка была, допишите её отдельной строкой после этого раунда и проверьте ещё раз.
  en: Ask the player. If it was declared, add that on a line of its own after this round and check again.
settled:
  ru: Это место можно прочесть по-разному, но числа сходятся только при одном прочтении. Оно и принято.
  en: This can be read in several ways, but the numbers agree with only one of them, which was taken.
settled_name:
  ru: "«{name}» — это {fighter}: только так сходятся числа."
  en: '"{name}" is {fighter}: the numbers agree in no other way.'
too_many_rounds:
  ru: "В бою больше {limit} раундов. Такой длинный бой не проверяется."
  en: "The fight has more than {limit} rounds, which is too long to check."

# Findings about sheets
sheet-conflict:
  ru: "{fighter}: в заголовке темы указано «{header}», а в анкете — «{profile}». Что было верно на день боя?"
  en: '{fighter}: the header of the thread has "{header}", but the sheet has "{profile}". Which held on the day of the fight?'
by_either_sheet:
  ru: "По заголовку {header}. По анкете {profile}."
  en: "By the header, {header}. By the sheet, {profile}."
sheet-needed:
  ru: "{fighter}: чтобы посчитать исход, нужны строки анкеты: {lines}. Что в них стоит?"
  en: "{fighter}: counting the outcome takes these lines of the sheet: {lines}. What do they hold?"
name_or_kind:
  ru: "«{fighter}» — это имя или {sheet}? Если имя, броски возможны; если нет, бонус неверен."
  en: 'Is "{fighter}" a name, or is he a {sheet}? If it is a name the rolls are possible, and if not his bonus is wrong.'
name_gives_bonus:
  ru: "«{fighter}» — это имя или {sheet}? Бонус нигде не записан и взят только по этому слову."
  en: 'Is "{fighter}" a name, or is he a {sheet}? His bonus is not written, and was taken from that word alone.'
sheet_from_story:
  ru: "{fighter}: верно ли, что в анкете стоит «{sheet}»? Это взято из связного текста, а от этого зависит бонус."
  en: '{fighter}: does his sheet really say "{sheet}"? It was picked out of running text, and his bonus depends on it.'
totals_only:
  ru: "{fighter}: анкеты нет, а записаны только итоги, поэтому не проверено, из чего они сложились."
  en: "{fighter}: there is no sheet and only totals are written, so what went into them is not checked."
quoted: {ru: "«{text}»", en: '"{text}"'}
sheets_fit:
  ru: "{fighter}: бонус ({bonuses}) взят из записи и с анкетой не сверен. Его даёт такая анкета: {sheets}."
  en: "{fighter}: the bonus ({bonuses}) is taken from the thread, not checked against a sheet. It fits: {sheets}."
many_sheets_fit:
  ru: "{fighter}: бонус ({bonuses}) взят из записи и с анкетой не сверен. Его даёт, например, такая анкета: {sheets}."
  en: "{fighter}: the bonus ({bonuses}) is taken from the thread, not checked against a sheet. It fits, among others: {sheets}."
no_sheet_fits:
  ru: "{fighter}: бонус ({bonuses}) взят из записи. Обычная анкета такого не даёт; стоит свериться с ней."
  en: "{fighter}: the bonus ({bonuses}) is taken from the thread. No ordinary sheet gives it, so it is worth a look."
sheet_assumed:
  ru: "{fighter}: анкета неполная; по бонусам принято: {sheet}."
  en: "{fighter}: the sheet is incomplete; going by the bonuses, it was taken to have: {sheet}."
bonus_unknown:
  ru: "{fighter}: записан только кубик, а бонус неизвестен, поэтому итог не посчитать."
  en: "{fighter}: only the die is written and the bonus is unknown, so the total cannot be counted."

# What an error takes as given
by_sheet: {ru: "Для расчёта взято: {sheet}.", en: "It is reckoned from: {sheet}."}
by_his_other_rolls:
  ru: Полной анкеты нет, поэтому за основу взят бонус из заголовка или из других бросков этого бойца.
  en: There is no whole sheet, so the base is the bonus in the header or in his other rolls.
under_ruling: {ru: "Толкование: «{question}» — {answer}.", en: 'Ruling: "{question}": {answer}.'}

# Likely causes
forgotten: {ru: "не учтено: {term}", en: "left out: {term}"}
counted_twice: {ru: "посчитано дважды: {term}", en: "counted twice: {term}"}
bonus_twice: {ru: "бонус прибавлен дважды: к броску и к перебросу", en: "the bonus was added twice: to the roll and to the re-roll"}
bonus_left_out: {ru: бонус не прибавлен, en: the bonus was not added}

# Effects
same_outcome: {ru: "Исход раунда тот же: {due}.", en: "The round's outcome is the same: {due}."}
other_outcome: {ru: "По записи — {said}; по правилам — {due}.", en: "As written, {said}; by the rules, {due}."}
any_face: {ru: "При любом значении кубика исход один: {outcome}.", en: "Every face gives one outcome: {outcome}."}
by_face: {ru: "Раунд пока не засчитан, его решает кубик: {runs}.", en: "The round is not scored yet, as the die decides it: {runs}."}
faces: {ru: "{faces} — {outcome}", en: "{faces}: {outcome}"}
may_be: {ru: "Раунд пока не засчитан. Возможные исходы: {outcomes}.", en: "The round is not scored yet. It may be: {outcomes}."}
open: {ru: "Раунд пока не засчитан: без этих бросков его исход неизвестен.", en: "The round is not scored yet: without these rolls its outcome is unknown."}
same_outcomes: {ru: Исход каждого из этих раундов тот же., en: The outcome of each of these rounds is the same.}
unanswered:
  ru: "{fighter}: чтобы продолжить бой, нужна была заявка «{action}», а её в записи нет."
  en: '{fighter} had to declare "{action}" in order to fight on, and the thread has no such declaration.'
in_round: {ru: "Раунд {round}. {text}", en: "Round {round}. {text}"}

# What a headline adds, and what is to be rolled
caveat_unfinished: {ru: Бой не окончен., en: The fight is not over.}
caveat_unknown: {ru: Исход боя пока не определён., en: The result is not settled yet.}
caveat_answer:
  ru: "Итог предварительный: {who} ещё может заявить «{what}»."
  en: 'The result is provisional: {who} may still declare "{what}".'
caveat_score:
  ru: "Бой не окончен. По записи — «{said}», по правилам — «{due}»."
  en: 'The fight is not over. As written it is "{said}", and by the rules "{due}".'
next_plain: {ru: "{what} {dice}", en: "{what} {dice}"}
next_with_bonus: {ru: "{what} {dice} {bonus} ({terms})", en: "{what} {dice} {bonus} ({terms})"}
next_unknown: {ru: "{what} {dice}, бонус неизвестен", en: "{what} {dice}, bonus unknown"}

# Outcomes and results
which_roll: {ru: " ({roll})", en: " ({roll})"}
reroll: {ru: переброс, en: re-roll}
total: {ru: "{fighter} — {total}", en: "{fighter} {total}"}
named_total: {ru: "{fighter}: {roll} {total}", en: "{fighter}: {roll} {total}"}
takes_round: {ru: "раунд берёт {who}", en: "{who} takes the round"}
take_round: {ru: "раунд берут {who}", en: "{who} take the round"}
change: {ru: "{who}: {what} {amount}", en: "{who}: {what} {amount}"}
does: {ru: "{who} {what}", en: "{who} {what}"}
score: {ru: "счёт {values}", en: "score {values}"}
has_now: {ru: "{who} теперь: {what}", en: "{who} now: {what}"}
and: {ru: " и ", en: " and "}
or: {ru: " или ", en: " or "}
by_ruling: {ru: "{text} (толкование: «{question}» — {answer})", en: '{text} (ruling: "{question}": {answer})'}
said_change: {ru: "{who}: {what}", en: "{who}: {what}"}
said_no_change: {ru: "{who}: без последствий", en: "{who}: no effect"}
tie: {ru: ничья, en: a tie}
no_change: {ru: без последствий, en: no effect}
round_open: {ru: "не засчитан: не хватает броска", en: "not scored: a roll is missing"}
round_unknown: {ru: "исход неизвестен", en: "the outcome is unknown"}
round_waiting: {ru: ждёт бросков, en: waiting for rolls}
as_is: {ru: "{text}", en: "{text}"}
winner: {ru: "побеждает {who}", en: "{who} wins"}
winners: {ru: "побеждают {who}", en: "{who} win"}
no_winner: {ru: бой окончен без победителя, en: the fight ends with no winner}
unfinished: {ru: бой не окончен, en: the fight is not over}
is_out: {ru: "{who} выбывает", en: "{who} is out"}
with_standing: {ru: "{result} ({standing})", en: "{result} ({standing})"}
with_terms: {ru: "{result}. Условия боя: {terms}", en: "{result}. Terms: {terms}"}
to_roll: {ru: "{result}. Ждём броска: {who}", en: "{result}. To roll: {who}"}
holds: {ru: "{who} — {what}", en: "{who} {what}"}
has: {ru: "{who}: {what}", en: "{who}: {what}"}
amount: {ru: "{what} — {amount}", en: "{what} {amount}"}
signed: {ru: "{what} {amount:+}", en: "{what} {amount:+}"}
flag_true: {ru: "{what}", en: "{what}"}
flag_false: {ru: "{what} — нет", en: "{what}: no"}
negated: {ru: "не «{what}»", en: 'not "{what}"'}
no_face:
  ru: "{fighter}: итог {written} не получается ни при одном числе на кубике."
  en: "{fighter}: no face of the die gives a total of {written}."
nobodys_roll:
  ru: "У этого броска нет имени, а по правилам здесь никто не бросает. Уточните, пожалуйста, чей он."
  en: "This roll has no name, and the rules ask nobody for one here. Please say whose it is."
