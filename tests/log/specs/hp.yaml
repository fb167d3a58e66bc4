format: 1
id: hp
title: Хиты и КД
rules:
  init: Инициатива d20, ничья перебрасывается; ходят по очереди.
  atk: Атака d20+сила против КД; 20 - крит, 1 - промах.
  dmg: Урон по оружию, крит удваивает.
  end: На нуле хитов проигрыш.
attributes:
  str: {label: Сила, words: [сила], default: 0}
  ac: {label: КД, words: [кд, ac], default: 12}
  weapon:
    label: Оружие
    default: sword
    options:
      dagger: {label: кинжал, words: [кинжал, dagger], sides: 4}
      sword: {label: меч, words: [меч, sword], sides: 8}
counters:
  hp: {label: хиты, start: 12, words: [хп, хиты, hp], loss_words: [урон, damage]}
  turn: {hidden: true}
rolls:
  init: {label: инициатива, rule: init, die: 20, words: [инициатива, initiative]}
  attack:
    label: атака
    rule: atk
    die: 20
    words: [атак*, attack*]
    bonus: [{label: сила, add: str}]
  dmg: {label: урон, rule: dmg, die: weapon.sides, words: [урон, damage]}
opening:
  - roll: init
  - {when: init == foe.init, replay: true}
  - {when: init > foe.init, set: {turn: 1}}
round:
  - rule: atk
    when: turn == 1
    roll: attack
    do:
      - rule: dmg
        when: attack.face == 20 or attack.face != 1 and attack >= foe.ac
        roll: dmg
        add: {foe.hp: -dmg * (2 if attack.face == 20 else 1)}
  - set: {turn: 1 - turn}
ends:
  - {rule: end, when: hp <= 0, result: loses}
