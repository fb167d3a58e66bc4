refused: {ru: "{problem}", en: "{problem}"}
too_complex: {ru: выражение слишком сложное. Упростите его., en: the expression is too complex. Simplify it.}
circular: {ru: "значение «{name}» определено через само себя.", en: 'the value "{name}" is defined by itself.'}
name_taken: {ru: "имя «{name}» уже занято. Выберите другое.", en: 'the name "{name}" is already taken. Choose another.'}
name_expected: {ru: здесь нужно просто имя броска или таблицы., en: the plain name of a roll or table is needed here.}
arguments:
  ru: "у функции {name} число значений в скобках — {wanted}, а не {given}."
  en: "the number of arguments of {name} is {wanted}, not {given}."
nested_each:
  ru: "each допустим только у шага верхнего уровня: вложенные шаги выполняет тот же боец."
  en: "only a top-level step may have each: nested steps are run for the same fighter."
roll_in_action:
  ru: "действие не бросает кубики само. Дайте ему timing: roll и добавьте в round шаг с when: имя_действия."
  en: "an action does not roll dice itself. Give it timing: roll, and add a step to round with when: its_name."
bad_range:
  ru: "строка таблицы задаётся числом или диапазоном: 5, 3..7, ..10 или 19.."
  en: "a table's row is a number or a range: 5, 3..7, ..10 or 19.."
mixed_types: {ru: здесь нельзя смешивать числа и текст., en: numbers and text cannot be mixed here.}
wrong_type: {ru: "здесь ожидается {wanted}, а получается {found}.", en: "{wanted} is expected here, not {found}."}
type_number: {ru: число или условие, en: a number or a condition}
type_text: {ru: текст, en: text}
type_numbers: {ru: список чисел, en: a list of numbers}
type_texts: {ru: список текстов, en: a list of texts}
type_fighter: {ru: боец, en: a fighter}
type_fighters: {ru: группа бойцов, en: a group of fighters}
type_none: {ru: none, en: none}
bad_die:
  ru: "кубик задаётся числом граней или диапазоном от меньшего к большему, в пределах от 0 до {limit}: 6, 0..9, 5..15."
  en: "a die is a number of sides, or a range from low to high within 0 to {limit}: 6, 0..9, 5..15."
needs_turns:
  ru: "{name} бывает только в бою по очереди. Добавьте в файл строку «turns: any»."
  en: 'only a fight by turns has the role {name}. Add the line "turns: any" to the spec.'
roll_and_choose:
  ru: "в одном шаге может быть либо roll, либо choose. Разделите его на два шага."
  en: a step has either roll or choose. Split it in two.
term_needed:
  ru: "В теме не найдено условие боя «{what}», а без него исход не посчитать. Допишите его, пожалуйста, в заголовок."
  en: "The thread does not give the term “{what}”, without which there is no outcome. Please add it to the header."
hidden_score:
  ru: счёт нельзя вести скрытым счётчиком. Уберите у него hidden и lasts.
  en: a hidden counter cannot be the score. Take hidden and lasts off it.

# Why an expression does not parse
syntax:
  ru: "выражение непонятно начиная с «{near}». Возможно, перед этим пропущен знак или точка либо стоит лишний."
  en: 'the expression makes no sense from "{near}" on. A sign or a dot may be missing before it, or one too many.'
cut_short: {ru: "выражение обрывается на «{text}».", en: 'the expression breaks off at "{text}".'}
slip_brackets: {ru: открытых и закрытых скобок не поровну., en: the brackets do not pair up.}
slip_dice:
  ru: "запись «{text}» здесь не подходит. Кубики описывают в разделе rolls числами (для 2d6 — dice: 2, die: 6), а в условиях пишут имя броска."
  en: '"{text}" will not do here. Dice are given under rolls by numbers (2d6 is dice: 2, die: 6), and an expression names the roll.'
slip_quotes:
  ru: 'текст берут в прямые кавычки с обеих сторон: "так".'
  en: 'a text has straight quotes on both sides: "so".'
slip_order:
  ru: "знака «{text}» нет. «Не меньше» пишется >=, «не больше» — <=, «не равно» — !=."
  en: 'there is no sign "{text}". "At least" is >=, "at most" is <=, and "not equal" is !=.'
slip_equals: {ru: "равенство пишется двумя знаками: ==.", en: "equality is written with two signs: ==."}
slip_logic:
  ru: "вместо «{text}» нужно английское слово маленькими буквами: and (и), or (или), not (не)."
  en: 'in place of "{text}" write and, or, or not, in lower case.'
slip_division:
  ru: "деление пишется двумя чертами: //. Остаток отбрасывается."
  en: "division is written //. It rounds down."
slip_range:
  ru: "диапазон «{text}» бывает только в таблице и у кубика. В условии напишите два сравнения: x >= 1 and x <= 5."
  en: 'only a table or a die takes a range such as "{text}". In a condition write two comparisons: x >= 1 and x <= 5.'
slip_fraction:
  ru: "дробей и процентов («{text}») здесь нет, числа только целые. Например, полтора x — это x * 3 // 2."
  en: 'there are no fractions or percentages ("{text}"), only whole numbers. One and a half x is x * 3 // 2.'
slip_index:
  ru: "кубик по его номеру берут так: nth(имя_броска.dice, 2)."
  en: "a die is taken by its number so: nth(the_roll.dice, 2)."
slip_chain:
  ru: "два сравнения подряд соединяют словом and: 3 < x and x < 9."
  en: "two comparisons are joined by and: 3 < x and x < 9."
slip_no_else:
  ru: "выбор пишется целиком: «значение if условие else другое значение»."
  en: 'a choice is written in full: "value if condition else other value".'

# Why a name is not known
label_for_name:
  ru: "«{label}» — это подпись для отчёта (label). Здесь нужно имя: {name}."
  en: '"{label}" is a label for reports. The name is needed here: {name}.'
needs_quotes:
  ru: 'вариант ответа берут в кавычки: "{name}".'
  en: 'an option is written in quotes: "{name}".'
outside_a_roll:
  ru: "вне описания броска нужно указать, чей это кубик: имя_броска.{name}."
  en: "outside a roll's definition, say whose dice these are: the_roll.{name}."
of_a_group:
  ru: "это группа бойцов, а не один. Напишите foe.{name} про противника или best(foes, {name}) про лучшего из них."
  en: "this is a group, not one fighter. Write foe.{name} for the opponent, or best(foes, {name}) for the best of them."
not_under: {ru: "в разделе {section} такого нет: {problem}", en: "not under {section}: {problem}"}

# Lines that YAML did not take as they were meant
written_so: {ru: "это пишется так: {sample}", en: "this is written so: {sample}"}
no_value: {ru: после двоеточия не указано значение., en: there is no value after the colon.}
no_space: {ru: "после двоеточия в «{text}» нужен пробел.", en: 'a space is needed after the colon in "{text}".'}
split_by_comma:
  ru: 'запятая отрезала «{text}» от значения перед ней. Выражение или текст с запятой возьмите в кавычки "…", а список — в квадратные скобки.'
  en: 'a comma has cut "{text}" off the value before it. Put an expression or text with a comma in quotes, and a list in square brackets.'
