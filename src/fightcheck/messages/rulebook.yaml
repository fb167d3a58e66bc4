heading: {ru: Правила, en: Rules}
rolls: {ru: Броски, en: Rolls}
counters: {ru: Что считается в бою, en: What is counted}
starts: {ru: "в начале: {value}", en: "starts at {value}"}
actions: {ru: Что можно заявить, en: What may be declared}
results: {ru: Какие исходы объявляют, en: What is announced}
sheet:
  ru: Анкета бойца (в скобках — имена для профиля форума)
  en: A fighter's sheet (with the names that the forum profile uses)
terms: {ru: О чём можно договориться перед боем, en: What may be agreed before a fight}
choice: {ru: одно из списка, en: one of the list}
number: {ru: число, en: a number}
flag: {ru: да или нет (true или false), en: yes or no (true or false)}
minimum: {ru: "не меньше {value}", en: "at least {value}"}
default: {ru: "по умолчанию {value}", en: "{value} by default"}
up_to: {ru: "до {value}", en: "up to {value}"}
from: {ru: "от {value}", en: "{value} and up"}
any: {ru: любое, en: any}
overlaps:
  ru: "В двух строках сразу: {keys}. Принимается любая из них."
  en: "In two rows at once: {keys}. Either is accepted."
rulings: {ru: Спорные места, en: Rulings}
rulings_how:
  ru: "Толкование своего форума укажите в профиле (rulings) или так: --ruling ИМЯ=ЗНАЧЕНИЕ."
  en: Name your forum's reading in the profile (rulings), or with --ruling NAME=VALUE.
by_default: {ru: (по умолчанию), en: (the default)}
by_profile: {ru: (выбрано в профиле), en: (chosen in the profile)}
"yes": {ru: да, en: "yes"}
"no": {ru: нет, en: "no"}
