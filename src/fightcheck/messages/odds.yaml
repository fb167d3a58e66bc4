# Reading a line-up.
no_line_up:
  ru: "Не удалось понять, кто с кем сражается. Назовите стороны через слово «против»: «Тень (+3) против Ветра (+2)»."
  en: "It is not clear who fights whom. Name the sides in Russian, around the word «против»: «Тень (+3) против Ветра (+2)»."
several_line_ups:
  ru: Здесь названо несколько боёв. Оставьте, пожалуйста, один.
  en: This names several fights. Please keep one.
unknown_bonus:
  ru: "{name}: бонус неизвестен ({roll}). Укажите в скобках после имени или в профиле то, от чего он зависит ({lacking}), либо сам бонус: «{name} ({sample})»."
  en: "{name}: the bonus is unknown ({roll}). Give what it depends on ({lacking}) in brackets after the name or in the profile, or give the bonus itself: «{name} ({sample})»."
undefined_bonus:
  ru: "{name}: правила не дают бонуса для такой анкеты ({roll}). Укажите его сами: «{name} ({sample})»."
  en: "{name}: the rules give no bonus for this sheet ({roll}). Give it yourself: «{name} ({sample})»."
bare_bonus: {ru: "+3", en: "+3"}
named_bonus: {ru: "{roll} +3", en: "{roll} +3"}
sheet_assumed:
  ru: "{name}: недостающее в анкете принято так: {lines}."
  en: "{name}: what the sheet leaves out is taken to be: {lines}."
sheet_line: {ru: "{label} — {value}", en: "{label} = {value}"}
"yes": {ru: да, en: "yes"}
"no": {ru: нет, en: "no"}
bonus_overruled:
  ru: "{name}: указан бонус {stated:+}, но по анкете выходит {due:+} ({roll}); расчёт идёт по анкете."
  en: "{name}: the stated bonus is {stated:+}, but the sheet gives {due:+} ({roll}); the sheet stands."
bonus_inferred:
  ru: "{name}: бонус взят из бросков, а не из анкеты."
  en: "{name}: the bonus is taken from the rolls, not from a sheet."
