not_carried:
  ru: >-
    {name} начинает бой без того, что осталось после боя «{line_up}» ({details}). Тогда следовало
    изменить анкету. {updates} Если с тех пор анкета менялась, запишите это в её историю.
  en: >-
    {name} starts without what was left by the fight "{line_up}" ({details}). The sheet was due to
    change then. {updates} If it has changed since, enter that in its history.
line: {ru: "со строки {line}", en: "from line {line}"}
cleared: {ru: "{name}: снимите {label}.", en: "{name}: take off the {label}."}
date_assumed:
  ru: >-
    В тексте нет даты боя, а анкеты или правила менялись, в последний раз {since}. Бой проверен по
    нынешним. Если он шёл раньше, укажите его дату.
  en: >-
    The text does not date the fight, and the sheets or rules have changed, last on {since}. It was
    checked by today's. If it is older, give its date.
no_fight_then:
  ru: По правилам и анкетам, которые действовали в день этого боя, прочесть его не удалось.
  en: This fight could not be read under the rules and sheets of its day.

# The standings.
standings: {ru: Итоги сезона, en: Standings}
name: {ru: Боец, en: Fighter}
fights: {ru: Боёв, en: Fights}
wins: {ru: Побед, en: Wins}
losses: {ru: Поражений, en: Losses}
draws: {ru: Ничьих, en: Draws}
unfinished: {ru: Не окончено, en: Unfinished}
apart: {ru: Не засчитано, en: Not counted}
opponents: {ru: Противники, en: Opponents}
dates: {ru: Даты, en: Dates}
apart_means:
  ru: Не засчитаны бои с сомнениями и с ошибками, которые меняют исход.
  en: Fights with doubts, or with errors that change the result, are not counted.
incomplete:
  ru: "Итоги могут быть неполны: в {count} {count:файле|файлах|файлах} бой не найден или не прочитан."
  en: "The standings may be incomplete: in {count} {count:file|files} no fight was found or read."
proposed:
  ru: Эти бои меняют анкеты. Добавьте в профиль форума, в раздел history, такие записи
  en: These fights change the sheets. Add these entries to the forum profile, under history

# The command.
command:
  ru: "Подвести итоги сезона по папке с боями.\n\nБои проверяются в порядке дат. Команда замечает, что боец начал бой без ранений или потерь из прошлого, считает победы и поражения и предлагает записи для истории анкет. Коды выхода те же, что у check."
  en: "Give a season's standings from a folder of fights.\n\nFights are checked in the order of their dates. It notices a fighter who starts without what an earlier fight left him, counts wins and losses, and proposes entries for the sheets' history. The exit codes are those of check."
date_option:
  ru: "Дата боя, если в тексте её нет, например 2026-04-01."
  en: "The fight's date, if the text has none, such as 2026-04-01."
