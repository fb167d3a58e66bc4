refused: {ru: "{problem}", en: "{problem}"}
syntax:
  ru: "выражение не удалось разобрать около «{near}». Проверьте скобки; равенство пишется «==», деление — «//»."
  en: 'the expression cannot be parsed near "{near}". Check the brackets; equality is "==" and division is "//".'
too_complex: {ru: выражение слишком сложное. Упростите его., en: the expression is too complex. Simplify it.}
circular: {ru: "значение «{name}» определено через само себя.", en: 'the value "{name}" is defined by itself.'}
name_taken: {ru: "имя «{name}» уже занято. Выберите другое.", en: 'the name "{name}" is already taken. Choose another.'}
name_expected: {ru: здесь нужно просто имя броска или таблицы., en: the plain name of a roll or table is needed here.}
arguments: {ru: "у функции {name} другое число аргументов.", en: "{name} takes a different number of arguments."}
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
