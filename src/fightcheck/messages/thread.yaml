too_large:
  ru: "Текст больше {megabytes} МБ. Разделите его на части и проверьте их по очереди."
  en: "The text is over {megabytes} MB. Split it and check the parts one by one."
binary:
  ru: >-
    Это не текст: похоже на картинку, архив, документ или повреждённый файл. Скопируйте тему как текст либо
    сохраните её в формате TXT, HTML или CSV.
  en: >-
    This is not text: it looks like a picture, an archive, a document or a damaged file. Copy the thread as text,
    or save it as TXT, HTML or CSV.
broken_json:
  ru: "Ответ форума в формате JSON оборван или повреждён в строке {line}. Сохраните его ещё раз целиком."
  en: "The forum's JSON response is cut short or damaged at line {line}. Save it again, whole."
forum_error:
  ru: "Вместо темы форум ответил ошибкой: «{reason}». Возможно, тема удалена или раздел закрыт."
  en: "The forum answered with an error in place of the topic: \"{reason}\". The topic may be deleted, or its section closed."
missing_one:
  ru: "В тексте нет сообщения {first}. Добавьте страницу темы, на которой оно стоит."
  en: "Post {first} is not in the text. Add the topic's page that has it."
missing_run:
  ru: "В тексте нет сообщений с {first} по {last}. Добавьте остальные страницы темы."
  en: "Posts {first} to {last} are not in the text. Add the topic's other pages."
missing_some:
  ru: "Похоже, тема получена не целиком: в тексте только {have} {have:сообщение|сообщения|сообщений}. Добавьте остальные."
  en: "The topic seems to be cut short: the text has only {have} {have:post|posts}. Add the rest."
correction_retype:
  ru: "Строка исправлена при проверке: было «{was}», стало «{text}»."
  en: "A line was retyped for the check: \"{was}\" became \"{text}\"."
correction_drop:
  ru: "Строка отмечена как не относящаяся к бою: «{was}»."
  en: "A line was marked as no part of the fight: \"{was}\"."
correction_picture:
  ru: Картинка или свёрнутый текст отмечены как не относящиеся к бою.
  en: A picture or a closed spoiler was marked as no part of the fight.
correction_add:
  ru: "Строка добавлена при проверке: «{text}»."
  en: "A line was added for the check: \"{text}\"."
correction_lost:
  ru: Одна из правок не учтена, потому что её строки больше нет в тексте. Отмените эту правку или внесите её заново.
  en: A correction was not made, because its line is no longer in the text. Undo it, or make it again.
