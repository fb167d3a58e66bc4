# What a forum reply says in place of a doubt whose own message is meant for the moderator.
unread:
  ru: "Не удалось понять запись «{words}». Поясните её, пожалуйста."
  en: 'The words "{words}" could not be understood. Please explain them.'
unclear-name:
  ru: "Неясно, к кому из бойцов относится «{words}». Уточните, пожалуйста."
  en: 'It is not clear which fighter "{words}" belongs to. Please say.'
missing-roll:
  ru: Не все броски удалось найти и прочесть. Если бросок спрятан или дан картинкой, повторите его, пожалуйста, текстом.
  en: Not every roll could be found and read. If one is hidden or given as a picture, please repeat it as text.
missing-posts:
  ru: Проверена не вся тема, поэтому вывод не окончательный.
  en: Only part of the topic was checked, so this is not final.
code-assumed:
  ru: Числа взяты из кодов кубиков и могут отличаться от тех, что показал форум, поэтому вывод не окончательный.
  en: The faces were taken from dice codes and may differ from those that the forum showed, so this is not final.
not-covered:
  ru: "По одним броскам это не решить: «{words}». Слово за администрацией."
  en: 'The rolls alone do not settle this: "{words}". It is for the admins to decide.'
told_otherwise:
  ru: "Написано: «{words}». {text} Уточните, пожалуйста, что имелось в виду."
  en: 'The post says: "{words}". {text} Please say what was meant.'
quoted: {ru: "{text} Речь о записи «{words}».", en: '{text} This is about "{words}".'}
not-carried:
  ru: "{fighter}: похоже, не учтено то, что осталось после прошлого боя. Уточните, пожалуйста."
  en: "{fighter}: what an earlier fight left seems not to be counted. Please say if that is so."
