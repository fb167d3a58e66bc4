# Шаблон: бой по очереди. Один атакует, другой защищается, потом наоборот.
# Всё, что стоит после знака #, — пояснения; программа их не читает.
format: 1
id: turns                  # замените на имя своей системы, одним словом
title: {ru: Бой по очереди, en: Taking turns}

# Правила своими словами. Отчёт цитирует их рядом с ошибкой.
rules:
  blow: Ходят по очереди. Атакующий и защитник бросают по d20.
  hit: Атака выше защиты наносит рану; при равенстве побеждает защита.
  out: С тремя ранами боец проигрывает.

turns: any                 # начать может любой; line_up — первый в заголовке

# Что бросают. words — слова, которыми игроки называют бросок; * заменяет любое окончание.
rolls:
  attack: {label: атака, rule: blow, die: 20, words: [атак*, удар]}
  defence: {label: защита, rule: blow, die: 20, words: [защит*, защищ*, блок]}

# Что считают по ходу боя.
counters:
  wounds: {label: раны, words: [рана, ранение]}

# Один ход, шаг за шагом. foe — противник.
round:
  - {each: attacker, roll: attack}
  - {each: defender, roll: defence}
  - each: attacker
    rule: hit
    when: attack > foe.defence
    add: {foe.wounds: 1}

# Когда бой окончен.
ends:
  - {rule: out, when: wounds >= 3, result: loses}
