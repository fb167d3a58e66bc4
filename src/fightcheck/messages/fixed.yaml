# Around the records, in the report's language.
no_fight: {ru: "Бой не найден, исправлять нечего.", en: "No fight was found, so there is nothing to correct."}
file: {ru: "=== {name} ===", en: "=== {name} ==="}

# The record. It is always written in Russian; the English is a gloss.
owed: {ru: "{name}: (!) нужен {what}.", en: "{name}: (!) {what} is owed."}
roll: {ru: бросок, en: a roll}
reroll: {ru: "переброс после {faces}", en: "a re-roll after {faces}"}
modifier:
  ru: "Мастер: в этом раунде {name} — {roll} {amount:+} ({reason})."
  en: "Game master: this round {name} has {roll} {amount:+} ({reason})."
joins: {ru: "{name} {count:вступает|вступают} в бой.", en: "{name} {count:joins|join} the fight."}
leaves: {ru: "{name} {count:покидает|покидают} бой.", en: "{name} {count:leaves|leave} the fight."}
open: {ru: Исход зависит от недостающего кубика., en: The outcome depends on the missing die.}
unfinished: {ru: Бой не окончен., en: The fight is not over.}
doubts:
  ru: "Запись может быть неполной: в отчёте о проверке остались сомнения."
  en: "The record may be incomplete: the check's report still has doubts."
