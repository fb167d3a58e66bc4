# Reading a line-up.
no_line_up:
  ru: "Не удалось понять, кто с кем сражается. Назовите стороны через слово «против»: «Тень (+3) против Ветра (+2)»."
  en: "It is not clear who fights whom. Name the sides in Russian, around the word «против»: «Тень (+3) против Ветра (+2)»."
several_line_ups:
  ru: Здесь названо несколько боёв. Оставьте, пожалуйста, один.
  en: This names several fights. Please keep one.
namesakes:
  ru: "Имя «{name}» встречается дважды. Если это разные бойцы, назовите их по-разному, а остальное укажите в скобках: «Тень ({name}) и Луч ({name})»."
  en: "The name «{name}» occurs twice. If these are two fighters, name them apart and put the rest in brackets: «Тень ({name}) и Луч ({name})»."
not_understood:
  ru: "Не удалось понять «{word}» (система: {system}), а считать без этого было бы неверно. Уберите это или укажите в скобках после имени, как в анкете."
  en: "«{word}» was not understood (system: {system}), and it would be wrong to leave it out. Remove it, or put it in brackets after the name as a sheet has it."
too_many:
  ru: "В бою может быть не больше {limit} бойцов."
  en: "A fight has at most {limit} fighters."
only_the_header:
  ru: Учтён только состав сторон; броски, заявки и поправки из текста в расчёт не вошли.
  en: Only the line-up counts; the text's rolls, declarations and modifiers are left out.
no_modifiers:
  ru: Поправки, названные по ходу боя, в расчёт не вошли.
  en: Modifiers stated during the fight are left out.
all_present:
  ru: Считается, что все бойцы участвуют с первого раунда и никто не уходит.
  en: Every fighter is taken to be there from the first round, and none to leave.
unknown_bonus:
  ru: "{name}: бонус неизвестен ({roll}). Укажите в скобках после имени или в профиле то, от чего он зависит ({lacking}), либо сам бонус: «{name} ({sample})»."
  en: "{name}: the bonus is unknown ({roll}). Give what it depends on ({lacking}) in brackets after the name or in the profile, or give the bonus itself: «{name} ({sample})»."
undefined_bonus:
  ru: "{name}: правила не дают бонуса для такой анкеты ({roll}). Укажите его сами: «{name} ({sample})»."
  en: "{name}: the rules give no bonus for this sheet ({roll}). Give it yourself: «{name} ({sample})»."
bare_bonus: {ru: "+3", en: "+3"}
named_bonus: {ru: "{roll} +3", en: "{roll} +3"}
sheet_assumed:
  ru: "{name}: анкета дополнена по умолчанию ({lines})."
  en: "{name}: the sheet is filled in by default ({lines})."
sheet_line: {ru: "{label} — {value}", en: "{label} = {value}"}
"yes": {ru: да, en: "yes"}
"no": {ru: нет, en: "no"}
bonus_overruled:
  ru: "{name}: указан бонус {stated:+}, но по анкете выходит {due:+} ({roll}); расчёт идёт по анкете."
  en: "{name}: the stated bonus is {stated:+}, but the sheet gives {due:+} ({roll}); the sheet stands."
bonus_as_stated:
  ru: "{name}: взят указанный бонус {stated:+}, хотя по анкете выходит {due:+} ({roll})."
  en: "{name}: the stated bonus of {stated:+} is used, though the sheet gives {due:+} ({roll})."
bonus_of_what:
  ru: "{name}: непонятно, к какому броску относится бонус. Напишите перед числом название броска: {rolls}."
  en: "{name}: it is not clear which roll the bonus is for. Put the roll's name before the number: {rolls}."
no_bonuses:
  ru: "{name}: указан бонус, но в этой системе к броскам ничего не прибавляется."
  en: "{name}: a bonus is stated, but this system adds nothing to its rolls."
sheet_needed:
  ru: "{name}: для расчёта нужна строка анкеты «{what}». Укажите её в профиле или в скобках после имени, например: «{name} ({sample})»."
  en: "{name}: the rules need the sheet's line “{what}”. Give it in the profile, or in brackets after the name, as in «{name} ({sample})»."
term_needed:
  ru: "Для расчёта нужно условие боя «{what}». Допишите его после состава, например: «…, {sample}»."
  en: "The rules need the term “{what}”. Add it after the line-up, as in «…, {sample}»."
bonus_inferred:
  ru: "{name}: бонус взят из бросков, а не из анкеты."
  en: "{name}: the bonus is taken from the rolls, not from a sheet."

# What the figures take for granted.
no_actions:
  ru: "Действия по заявке считаются неиспользованными: {actions}."
  en: "Actions that need declaring are taken as unused: {actions}."
first_starts:
  ru: "Начать может любой; считается, что начинает {name}."
  en: "Anyone may start; {name} is taken to."
first_choice:
  ru: "Там, где бросок выбирает боец, взят первый из возможных: {rolls}."
  en: "Where a fighter chooses his roll, the first is taken: {rolls}."
aim:
  ru: Считается, что каждый бьёт первого по списку из оставшихся противников.
  en: Everyone is taken to strike the first listed opponent who still stands.
stalemate:
  ru: Бой может зайти в тупик, когда победить уже не может никто. Такой исход отнесён к боям без победителя, а раунды считаются до тупика.
  en: The fight can reach a stalemate, in which nobody can win any more. That counts as no winner, and rounds are counted up to it.
cut_short:
  ru: "Пробные бои, не закончившиеся за {limit} раундов, отнесены к боям без победителя."
  en: "Trial fights that had not ended after {limit} rounds count as having no winner."

# The command.
command:
  ru: |-
    Посчитать шансы сторон в бою.

    Состав пишется как заголовок боя: fightcheck odds "Оруженосец против Воителя, до 5"
  en: |-
    Work out each side's chances in a fight.

    Write the line-up as a fight's header: fightcheck odds "Оруженосец против Воителя, до 5"
format: {ru: "Вид ответа: текст или JSON.", en: "The answer's form: text or JSON."}
no_winner: {ru: Без победителя, en: No winner}
decimal_mark: {ru: ",", en: "."}
rounds: {ru: "Раундов в среднем: {rounds}.", en: "Rounds on average: {rounds}."}
exact: {ru: Расчёт точный., en: The figures are exact.}
estimated:
  ru: "Точный расчёт был бы слишком долгим, поэтому это оценка по пробным боям: ±{margin}% с надёжностью 95%."
  en: "An exact answer would take too long, so this is an estimate from trial fights: ±{margin}% with 95% confidence."
