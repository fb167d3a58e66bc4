# An invented system that uses every key of format 1. Never edit it: it stands for users' files.
format: 1
id: stored
title: {ru: Сохранённая, en: Stored}
rules: {blow: {ru: Удар., en: A blow., source: I}, other: Прочее.}
rulings:
  ties: {rule: blow, question: "Равенство?", default: miss, readings: {hit: попал, miss: промах}}
terms:
  limit: {label: Предел, type: number, default: 9, minimum: 1, words: [до]}
attributes:
  age: {type: number, words: [лет]}
  rested: {type: flag, default: false, words: [бодрый], words_against: [усталый]}
  school:
    label: Школа
    words: [школа]
    names: true
    signed: bonus
    infer: true
    one_of: matches(school_by_age, age)
    traits: {bonus: бонус}
    options:
      pupil: {label: ученик, words: [ученик], bonus: 1}
      master: {label: мастер, words: [мастер], bonus: 3}
tables:
  school_by_age: {label: Школа, rule: other, rows: {..20: pupil, 20..: master}, overlaps: [20]}
counters:
  hp: {label: хп, start: 5, words: [хп], loss_words: [урон]}
  top: {of: side, hidden: true, lasts: round}
score: hp
values: {margin: blow - foe.blow}
rolls:
  blow:
    label: удар
    rule: blow
    words: [удар]
    dice: 1
    die: 8
    any_die: false
    keep: max(dice)
    at_least: 0
    at_most: 99
    bonus:
      - {rule: blow, label: школа, words: [школа], add: school.bonus}
      - {when: rested, add: 1, slips: [{gives: 2, ru: вдвое}]}
    again: {rule: other, words: [крит], when: face == 8 and rerolls == 0}
actions:
  rest: {label: отдых, rule: other, words: [отдыхаю], timing: after, refuse: [{when: hp >= 5, ru: Рано.}], do: [{add: {hp: 1}}]}
opening: [{when: hp > 9, void: blow}]
round:
  - {rule: blow, roll: [blow], set: {top: blow}}
  - {when: margin == 0 and ties == "hit", replay: true}
  - each: side
    when: margin > 0
    let: {harm: margin}
    do: [{add: {foe.hp: -harm}, notice: {code: interpretation, when: harm > 9, ru: "{name}!"}}]
aftermath: [{each: fallen, set: {hp: 0}}]
ends:
  - {rule: other, when: hp <= 0, result: loses}
  - {when: hp > 9, result: wins}
  - {when: round >= limit, result: draw}
notices: [{code: odd-sheet, rule: other, when: age > 99, ru: Возраст., en: Age.}]
sheet_updates: [{when: finished, ru: "{name}: {hp}"}]
modifiers: other
pause: {rule: other, days: 2}
