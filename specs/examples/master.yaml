# Шаблон: за игрока бросает мастер. Бросок сравнивают с порогом и объявляют исход.
# Всё, что стоит после знака #, — пояснения; программа их не читает.
format: 1
id: master                 # замените на имя своей системы, одним словом
title: {ru: Бросок мастера, en: The game master's roll}

# Правила своими словами. Отчёт цитирует их рядом с ошибкой.
rules:
  throw: Мастер бросает d20 за того, кто назван в заголовке первым.
  threshold: Атака проходит, если выпало не меньше порога. Обычный порог — 11.
  victory: Две прошедшие атаки выигрывают бой, две неудачные — проигрывают.

master: [мастер, гм, ведущий]   # как на форуме зовут мастера

# О чём договариваются перед боем: «Ада против Волка, порог 14».
terms:
  threshold: {label: порог, default: 11, words: [порог, сложность]}

# Что бросают.
rolls:
  fate: {label: бросок, rule: throw, die: 20}

# Какие исходы объявляют. words — слова, которыми их называют.
results:
  hit: {label: атака прошла, words: [атака прошла, успех]}
  miss: {label: атака не прошла, words: [атака не прошла, провал]}
  won: {label: бой выигран}
  lost: {label: бой проигран}

# Один раунд, шаг за шагом. Имя исхода в условии — сколько раз он уже наступил.
round:
  - {each: first, roll: fate}
  - {rule: threshold, when: fate >= threshold, result: hit}
  - {rule: threshold, when: fate < threshold, result: miss}
  - {rule: victory, when: hit == 2, result: won}
  - {rule: victory, when: miss == 2, result: lost}

# Когда бой окончен.
ends:
  - {rule: victory, when: won, result: wins}
  - {rule: victory, when: lost, result: loses}
