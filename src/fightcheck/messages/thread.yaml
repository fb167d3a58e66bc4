too_large:
  ru: "Текст больше {megabytes} МБ. Разделите его на части и проверьте их по очереди."
  en: "The text is over {megabytes} MB. Split it and check the parts one by one."
binary:
  ru: >-
    Это не текст: похоже на картинку, архив или документ. Скопируйте тему как текст либо
    сохраните её в формате TXT, HTML или CSV.
  en: >-
    This is not text: it looks like a picture, an archive or a document. Copy the thread as text,
    or save it as TXT, HTML or CSV.
broken_json:
  ru: "Ответ форума в формате JSON оборван или повреждён в строке {line}. Сохраните его ещё раз целиком."
  en: "The forum's JSON response is cut short or damaged at line {line}. Save it again, whole."
