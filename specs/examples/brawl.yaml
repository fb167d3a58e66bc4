# A guild's tavern brawl, played in turns: a round here is one attack against one defence.
format: 1
id: brawl
title: {ru: "Потасовка (d20, по очереди)", en: "Brawl (d20, in turns)"}

rules:
  first_turn: {ru: "Первым атакует тот, у кого d20 выше; дальше ходят по очереди.", en: "A d20 each decides who starts, and from then on they take turns."}
  hit: {ru: Атака выше защиты отнимает 1 очко здоровья., en: An attack above the defence takes 1 hit point.}
  tie: {ru: При равенстве бросают заново., en: A tie is rolled again.}
  twenty: {ru: "Двадцатка в атаке отнимает ещё 1, а в защите — 1 у атакующего.", en: "A 20 in attack takes 1 more, and a 20 in defence takes 1 from the attacker."}
  out: {ru: У каждого 4 очка здоровья; на нуле боец выбывает., en: "Each has 4 hit points, and is out at 0."}

counters:
  hp:
    label: {ru: здоровье, en: hit points}
    start: 4
    words: [hp, хп, здоровье, hit points]
    loss_words: [damage, урон]
  attacking: {hidden: true}

rolls:
  initiative: {label: {ru: инициатива, en: initiative}, rule: first_turn, words: [initiative, инициатив*], die: 20}
  attack: {label: {ru: атака, en: attack}, rule: hit, words: [attack*, атак*], die: 20}
  defence: {label: {ru: защита, en: defence}, rule: hit, words: [defen*, защ*], die: 20}

opening:
  - {rule: first_turn, roll: initiative}
  - {rule: tie, when: initiative == foe.initiative, replay: true}
  - {rule: first_turn, set: {attacking: initiative > foe.initiative}}

round:
  - {rule: hit, when: attacking, roll: attack}
  - {rule: hit, when: not attacking, roll: defence}
  - {rule: tie, when: attacking and attack == foe.defence, replay: true}
  - rule: hit
    when: attack > foe.defence
    add: {foe.hp: -1}
    do:
      - {rule: twenty, when: attack == 20 and foe.hp > 0, add: {foe.hp: -1}}
  - {rule: twenty, when: defence == 20, add: {foe.hp: -1}}
  - {rule: first_turn, set: {attacking: not attacking}}

ends:
  - {rule: out, when: hp <= 0, result: loses}
