# Both players throw 3d6 to attack and 3d6 to defend. The forum says nothing of ties or of the end,
# so both are rulings here: a thread that follows the other reading is disputed, not wrong.
format: 1
id: exchange
title: {ru: Обмен ударами (3d6), en: Exchange (3d6)}

rules:
  throw: {ru: За раунд каждый бросает 3d6 на атаку и 3d6 на защиту., en: Each round everyone throws 3d6 to attack and 3d6 to defend.}
  wound: {ru: Атака выше защиты противника наносит рану., en: Beating the other's defence deals a wound.}
  end: {ru: "Конец боя не оговорён; принято, что боец выбывает с тремя ранами.", en: The end is not stated; a fighter is taken to be out at three wounds.}

rulings:
  ties:
    rule: wound
    question: {ru: "Ранит ли атака, равная защите?", en: "Does an attack equal to the defence wound?"}
    readings:
      defender: {ru: не ранит, en: it does not}
      attacker: {ru: ранит, en: it does}
  ending:
    rule: end
    question: {ru: "Когда кончается бой?", en: "When does the fight end?"}
    readings:
      three_wounds: {ru: на третьей ране, en: at the third wound}
      agreement: {ru: когда решат игроки, en: when the players decide}

counters:
  wounds:
    label: {ru: раны, en: wounds}
    words: [рана, ранение, ранен*, wound*]

rolls:
  attack: {label: {ru: атака, en: attack}, rule: throw, words: [атак*, нападени*, attack*], dice: 3, die: 6}
  defence: {label: {ru: защита, en: defence}, rule: throw, words: [защ*, defen*], dice: 3, die: 6}

round:
  - {rule: throw, roll: [attack, defence]}
  - rule: wound
    when: attack > foe.defence or attack == foe.defence and ties == "attacker"
    add: {foe.wounds: 1}

ends:
  - {rule: end, when: wounds >= 3 and ending == "three_wounds", result: loses}
