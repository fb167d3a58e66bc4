# The command.
command:
  ru: "Сочинить тему с боем: по правилам или с одной ошибкой.\n\nLINE-UP — состав, как в заголовке темы: «Оруженосец против Воителя». Тема всегда пишется по-русски и идёт в стандартный вывод, так что её можно сразу передать команде check. Место ошибки выводится отдельно."
  en: "Invent a thread with a fight: a legal one, or one with a single mistake.\n\nLINE-UP is written as in a thread's header: «Оруженосец против Воителя». The thread is always in Russian and goes to standard output, so that it pipes into check. The mistake's place goes to standard error."
seed_option:
  ru: Число, от которого зависят броски; без него выбирается случайное.
  en: The number that decides the dice; a random one if it is left out.
style_option: {ru: Как записан бой; по умолчанию narrated., en: How the fight is written; narrated by default.}
fault_option:
  ru: Код ошибки, которую нужно допустить, например bad-sum.
  en: The code of the mistake to plant, such as bad-sum.
seed_chosen: {ru: "Повторить этот бой: --seed {seed}", en: "To repeat this fight: --seed {seed}"}
planted: {ru: "Внесена ошибка {code}: {where}.", en: "Planted {code}: {where}."}
line: {ru: "строка {first}", en: "line {first}"}
lines: {ru: "строки {first}–{last}", en: "lines {first}–{last}"}
round: {ru: "раунд {number}", en: "round {number}"}
will_be_doubted:
  ru: "Проверка этой темы закончится сомнением: {doubt}"
  en: "A check of this thread will raise a doubt: {doubt}"
needs_scheme:
  ru: "Для такого числа кубиков нужны коды с двоеточием. Чтобы проверка им поверила, добавьте в профиль строку «dice_codes: plain»."
  en: "So many dice need codes with a colon. For a check to trust them, add the line `dice_codes: plain` to the profile."
cut_short:
  ru: "За {count} {count:раунд|раунда|раундов} бой не закончился и оставлен неоконченным."
  en: "The fight did not end in {count} {count:round|rounds}, and is left unfinished."

# Refusals.
no_column:
  ru: "{system}: этот бой не записать столбцом, потому что в столбце у бойца только одно число за раунд. Выберите, пожалуйста, другой --style."
  en: "{system}: this fight cannot be written as a column, which has just one number for a fighter in a round. Please choose another --style."
no_button:
  ru: "{system}: кубик, который начинается не с единицы, кнопка форума бросить не может. Выберите, пожалуйста, другой --style."
  en: "{system}: the forum's button cannot throw a die that does not start at 1. Please choose another --style."
no_such_mistake:
  ru: "«{code}» — не код ошибки. Внести можно такие: {codes}."
  en: "“{code}” is not the code of an error. These can be planted: {codes}."
not_in_system:
  ru: "Ошибка {code} невозможна в системе «{system}»: {lack}."
  en: "{code} cannot happen in the system “{system}”: {lack}."
lacks_sum: {ru: в её бросках нечего складывать, en: its rolls have nothing to add up}
lacks_bonus: {ru: в ней нет бонусов, en: it has no bonuses}
lacks_reroll: {ru: в ней нет перебросов, en: it has no re-rolls}
lacks_refusal: {ru: в ней нет запрещённых заявок, en: it refuses no declaration}
lacks_column: {ru: её бои не записывают столбцом, en: its fights have no score column}
not_in_style:
  ru: "В записи {style} ошибке {code} негде появиться. Подойдёт --style {styles}."
  en: "The {style} style does not show what {code} gets wrong. These do: {styles}."
needs_sheets:
  ru: "В столбце ошибка {code} видна, только если бонусы известны точно. Допишите, пожалуйста, анкеты в состав или в профиль."
  en: "A column shows {code} only if the bonuses are certain. Please complete the sheets in the line-up or the profile."
only_disputed:
  ru: "Здесь {code} — не ошибка при другом толковании правил ({ruling}). Закрепите толкование через --ruling или в профиле."
  en: "Here {code} is no mistake under another reading of the rules ({ruling}). Fix the reading with --ruling or in the profile."
no_room:
  ru: "Для ошибки {code} не нашлось места: с таким составом сыграно боёв — {count}, и ни в одном не было подходящего случая."
  en: "There is no room for {code}: none of {count} fights with this line-up gave an occasion for it."

# The thread. It is always written in Russian; the English is a gloss.
throws:
  ru: "{name} {count:бросает|бросают} {dice} и {count:получает|получают} {faces}"
  en: "{name} {count:throws|throw} {dice} and {count:gets|get} {faces}"
dice: {ru: "{count:кубик|кубики}", en: "{count:a die|dice}"}
adds: {ru: "{count:добавляет|добавляют} {terms}", en: "{count:adds|add} {terms}"}
throws_again:
  ru: "{name} {count:бросает|бросают} ещё раз и {count:получает|получают} {faces}"
  en: "{name} {count:throws|throw} again and {count:gets|get} {faces}"
final_total: {ru: "итоговый результат {total}", en: "final total {total}"}
no_rolls: {ru: Противники выжидают., en: The fighters bide their time.}
page_top:
  ru: "Привет, Гость! Войдите или зарегистрируйтесь.\nВы здесь » Выдуманный форум » Арена » Поединок\nПоединок\nСообщений 1 страница {count} из {count}"
  en: "Hello, Guest! Log in or register.\nYou are here » Invented forum » Arena » Duel\nDuel\nPosts 1 to {count} of {count}"
post_top:
  ru: "Поделиться{number}{time}\n{author}\nУчастник\nСообщений: 128\nУважение: +16"
  en: "Share{number}{time}\n{author}\nMember\nPosts: 128\nRespect: +16"
post_bottom: {ru: "\n0\n\nЦитировать", en: "\n0\n\nQuote"}
button:
  ru: "Игрок кинул {count} {count:куб|куба|кубов} с {sides} гранями"
  en: "The player threw {count} {count:die|dice} with {sides} sides"
button_event: {ru: "{thrown}, моделируя событие:\n{event}", en: "{thrown}, for the event:\n{event}"}
button_reroll: {ru: переброс, en: re-roll}
button_result: {ru: "Результаты броска : {sum}={total}", en: "Results of the throw : {sum}={total}"}
post_total: {ru: "Итого {total}.", en: "Total {total}."}
