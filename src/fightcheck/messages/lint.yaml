command:
  ru: |-
    Поискать недочёты в файле правил.

    Находит пропуски и пересечения в таблицах, лишние имена, неразличимые слова и правила, которые не могут сработать. Затем сочиняет пробные бои и проверяет их.
  en: |-
    Look for flaws in a spec.

    Finds gaps and overlaps in tables, unused names, words that collide, and rules that can never apply. Then it invents trial fights and checks them.
clean: {ru: "{spec}: недочётов не найдено.", en: "{spec}: no flaws found."}
found:
  ru: "Всего {count} {count:недочёт|недочёта|недочётов}."
  en: "{count} {count:flaw|flaws} in all."

overlap:
  ru: "Строки {one} и {other} пересекаются: {keys}. Сдвиньте границу или, если так и задумано, перечислите общие числа в overlaps."
  en: "Rows {one} and {other} overlap at {keys}. Move the boundary or, if that is meant, list the shared numbers in overlaps."
no_overlap:
  ru: "В overlaps названо то, на чём строки не пересекаются: {keys}."
  en: "No rows overlap at {keys}, though overlaps says so."
gap:
  ru: "В таблице пропуск: ни одна строка не подходит для {keys}."
  en: "The table has a gap: no row holds {keys}."
row_out_of_reach:
  ru: "Строка {row} недостижима: к таблице обращаются только с числами {keys}."
  en: "Row {row} is out of reach: the table is only asked for {keys}."
row_skipped:
  ru: "Строка {row} недостижима: с такими числами к таблице не обращаются."
  en: "Row {row} is out of reach: the table is never asked for such a number."

unused_rules:
  ru: "На правило «{name}» ничто не ссылается. Укажите rule: {name} там, где оно применяется."
  en: "Nothing cites the rule \"{name}\". Put rule: {name} where it applies."
unused_rulings:
  ru: "Спорный вопрос «{name}» ни на что не влияет: его не читает ни одно условие."
  en: "The ruling \"{name}\" changes nothing: no condition reads it."
unused_readings:
  ru: "Эти толкования ничем не различаются, так как ни одно из них не названо в условиях: {names}."
  en: "These readings do not differ, as no condition names any of them: {names}."
unused_terms:
  ru: "Условие боя «{name}» нигде не используется."
  en: "The term \"{name}\" is never used."
unused_attributes:
  ru: "Строка анкеты «{name}» нигде не используется."
  en: "The attribute \"{name}\" is never used."
unused_trait:
  ru: "Свойство «{name}» нигде не используется."
  en: "The trait \"{name}\" is never used."
unused_tables:
  ru: "Таблица «{name}» нигде не используется."
  en: "The table \"{name}\" is never used."
unused_counters:
  ru: "Счётчик «{name}» ни на что не влияет: его ничто не читает."
  en: "The counter \"{name}\" changes nothing: nothing reads it."
unused_values:
  ru: "Величина «{name}» нигде не используется."
  en: "The value \"{name}\" is never used."
unused_results:
  ru: "Исход «{name}» не наступает ни на одном шаге. Укажите в нужном шаге result: {name}."
  en: "No step gives the result \"{name}\". Put result: {name} in the step that should."
unused_rolls:
  ru: "Бросок «{name}» не делается ни на одном шаге."
  en: "No step makes the roll \"{name}\"."

never:
  ru: "Условие «{when}» здесь не может выполниться, поэтому правило никогда не сработает."
  en: "The condition \"{when}\" cannot hold here, so the rule never applies."
foes_roll:
  ru: "Бросок {name} делает не этот боец, а его противник. Напишите foe.{name}."
  en: "The roll {name} is made by this fighter's opponent, not by him. Write foe.{name}."
endless:
  ru: "Этот конец боя не наступит: ход боя не может привести к условию «{when}»."
  en: "This end never comes: no course of the fight leads to \"{when}\"."

cannot_play:
  ru: "Пробный бой по этим правилам сыграть не удалось. {problem}"
  en: "A trial fight by these rules could not be played. {problem}"
not_read_back:
  ru: "Пробный бой, сыгранный по этим правилам, не проходит проверку. {problem} Чаще всего у броска или счётчика нет своих слов (words) либо они совпадают с чужими."
  en: "A trial fight played by these rules does not pass the check. {problem} Most often a roll or counter has no words of its own, or shares them with another."
at_line: {ru: "В строке «{line}»: {finding}", en: "At «{line}»: {finding}"}
fights_found: {ru: "Вместо одного боя найдено {count}.", en: "{count} fights were found in place of one."}
other_result: {ru: "У проверки вышел другой итог или счёт ({result}).", en: "The check came to another result or score ({result})."}

no_letters:
  ru: "«{entry}» никогда не найдётся в тексте. В слове нужна хотя бы одна буква или значок, а по обе стороны от + и / — по слову."
  en: "«{entry}» can never match. A word needs a letter or a pictogram, and + and / need a word on each side."
misplaced_star:
  ru: "«{entry}» не сработает, как задумано: звёздочка заменяет только окончание и ставится сразу после букв."
  en: "«{entry}» will not work as meant: an asterisk stands only for an ending, right after the letters."
shared_word:
  ru: "«{entry}» подходит и сюда, и к «{other}», поэтому по теме их не различить. Оставьте это слово чему-то одному."
  en: "«{entry}» fits both this and “{other}”, so a thread cannot tell them apart. Keep the word for one of them."
