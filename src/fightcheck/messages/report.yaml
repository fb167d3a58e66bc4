no_such_format:
  ru: "Нет вида отчёта «{name}». Можно выбрать: {formats}."
  en: "There is no format '{name}'. Choose from: {formats}."
