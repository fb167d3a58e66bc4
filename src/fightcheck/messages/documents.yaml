refused: {ru: "{place}: {problem}", en: "{place}: {problem}"}
line: {ru: "строка {line}", en: "line {line}"}
no_file: {ru: такого файла нет., en: there is no such file.}
unreadable: {ru: файл не удалось прочитать., en: the file cannot be read.}
empty: {ru: файл пуст., en: the file is empty.}
not_text: {ru: это не текст в формате YAML., en: this is not YAML text.}
too_large: {ru: файл больше 1 МБ., en: the file is larger than 1 MB.}
too_deep: {ru: слишком глубокая вложенность., en: the nesting is too deep.}
too_many: {ru: "слишком много значений (с учётом ссылок «*»).", en: "there are too many values, counting aliases."}
syntax: {ru: "нарушена запись YAML: {cause}", en: "this is not valid YAML: {cause}"}
slip_tab: {ru: отступ сделан табуляцией. Замените её пробелами., en: the indent has a tab. Use spaces.}
slip_quote: {ru: не закрыты кавычки., en: a quote is not closed.}
slip_brackets: {ru: открытых и закрытых скобок не поровну., en: the brackets do not pair up.}
slip_unquoted:
  ru: 'в значении есть знак, который YAML принял за свой (двоеточие, скобка, кавычка или * в начале). Возьмите всё значение в кавычки "…".'
  en: a value has a sign that YAML took for its own (a colon, a bracket, a quote or a leading *). Put the whole value in quotes.
slip_indent:
  ru: "строка не согласуется с соседними. Проверьте её отступ, двоеточие после ключа и «- » перед пунктом списка."
  en: 'the line does not fit its neighbours. Check its indent, the colon after its key, and the "- " before an item of a list.'
duplicate:
  ru: "ключ «{key}» повторяется. Оставьте один."
  en: 'the key "{key}" is repeated. Keep one.'
unknown_anchor: {ru: "ссылка «*» ведёт на метку, которой выше нет.", en: an alias names an anchor that is not defined above it.}
several_documents: {ru: в файле должен быть один документ YAML., en: the file must hold one YAML document.}
complex_key: {ru: ключом может быть только слово или число., en: a key must be a word or a number.}
bad_date:
  ru: "«{text}» — не дата. Напишите год, месяц и день, например 2026-04-01."
  en: '"{text}" is not a date. Write the year, month and day, such as 2026-04-01.'
alias_taken:
  ru: "имя «{alias}» уже занято: так зовут бойца {owner}. Выберите другое прозвище."
  en: 'the name "{alias}" is taken by the fighter {owner}. Choose another alias.'
required: {ru: "не хватает ключа «{key}».", en: 'the key "{key}" is missing.'}
wrong_type: {ru: "значение не того типа; подходит: {types}.", en: "the value has the wrong type; expected: {types}."}
type_integer: {ru: целое число, en: a whole number}
type_string: {ru: текст, en: text}
type_boolean: {ru: true или false, en: true or false}
type_array: {ru: список в квадратных скобках, en: a list}
type_object: {ru: "пары «ключ: значение»", en: "key: value pairs"}
format:
  ru: "формат {found} не поддерживается; эта версия читает формат {known}."
  en: "format {found} is not supported; this version reads format {known}."
minimum: {ru: "значение должно быть не меньше {limit}.", en: "the value must be at least {limit}."}
maximum: {ru: "значение должно быть не больше {limit}.", en: "the value must be at most {limit}."}
minLength: {ru: значение не может быть пустым., en: the value cannot be empty.}
maxLength: {ru: "текст длиннее {limit} знаков.", en: "the text is longer than {limit} characters."}
minProperties: {ru: "нужно записей не меньше, чем {limit}.", en: "at least {limit} {limit:entry is|entries are} needed."}
pattern:
  ru: "имя может состоять только из букв, цифр и «_» и не должно начинаться с цифры."
  en: 'a name may hold only letters, digits and "_", and must not start with a digit.'
invalid: {ru: "недопустимое значение ({detail}).", en: "the value is not allowed ({detail})."}
did_you_mean: {ru: "Возможно, имелось в виду «{name}».", en: 'Did you mean "{name}"?'}
one_of: {ru: "Допустимо: {names}.", en: "Allowed: {names}."}
none_defined: {ru: Здесь таких нет., en: None is defined here.}
unknown_key: {ru: "неизвестный ключ «{name}». {hint}", en: 'unknown key "{name}". {hint}'}
unknown_value: {ru: "неизвестное значение «{name}». {hint}", en: 'unknown value "{name}". {hint}'}
unknown_name: {ru: "неизвестное имя «{name}». {hint}", en: 'unknown name "{name}". {hint}'}
unknown_rule: {ru: "правило «{name}» не описано в разделе rules. {hint}", en: 'the rule "{name}" is not under rules. {hint}'}
unknown_system: {ru: "Неизвестная боевая система «{name}». {hint}", en: 'Unknown system "{name}". {hint}'}
unknown_ruling: {ru: "Неизвестное толкование «{name}». {hint}", en: 'Unknown ruling "{name}". {hint}'}
unknown_lang: {ru: "Неизвестный язык «{name}». {hint}", en: 'Unknown language "{name}". {hint}'}
