# Шаблон: бой на очки здоровья, с анкетами и выбором удара.
# Всё, что стоит после знака #, — пояснения; программа их не читает.
format: 1
id: hit_points             # замените на имя своей системы, одним словом
title: {ru: Бой на очки здоровья, en: Hit points}

# Правила своими словами. Отчёт цитирует их рядом с ошибкой.
rules:
  blow: В свой ход боец выбирает удар (d6) или заклинание (d10). Итог — это урон.
  strength: К удару прибавляется сила, если только на кубике не единица.
  fizzle: Заклинание ниже 4 срывается и урона не наносит.
  out: У каждого 20 очков здоровья; на нуле боец проигрывает.

turns: any                 # начать может любой; line_up — первый в заголовке

# Строки анкеты: «Ада (сила 2)» в заголовке или strength: 2 в профиле форума.
attributes:
  strength: {label: сила, default: 0, words: [сила]}

# Что считают. words: «здоровье 14», «теряет 3 хп»; loss_words: «получает 3 урона».
counters:
  health:
    label: здоровье
    start: 20
    words: [здоровье, хп, hp]
    loss_words: [урон]
    says: {loss: "теряет {amount} здоровья"}   # так скажет отчёт; можно и убрать

# Что бросают. face — число на кубике, без бонуса.
rolls:
  blow:
    label: удар
    rule: blow
    die: 6
    words: [удар]
    bonus:
      - {rule: strength, label: сила, words: [сила], when: face > 1, add: strength}
  spell: {label: заклинание, rule: blow, die: 10, words: [заклинание, магия]}

# Один ход, шаг за шагом. foe — противник.
round:
  - {each: attacker, choose: [blow, spell]}
  - {rule: blow, when: rolled(blow), add: {foe.health: -blow}}
  - {rule: fizzle, when: spell >= 4, add: {foe.health: -spell}}

# Когда бой окончен.
ends:
  - {rule: out, when: health <= 0, result: loses}
