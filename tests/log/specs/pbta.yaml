format: 1
id: pbta
title: 2d6
rules: {move: 2d6+стат., res: "6- промах, 7-9 частичный, 10+ полный.", end: 4 вреда - поражение.}
attributes:
  stat: {label: Крутость, words: [крутость], default: 0}
tables:
  outcome: {label: Исход, rows: {..6: miss, 7..9: partial, 10..: full}}
counters:
  harm: {label: вред, words: [вред]}
rolls:
  move: {label: ход, rule: move, dice: 2, die: 6, words: [схватка], bonus: [{label: крутость, add: stat}]}
round:
  - roll: move
  - rule: res
    do:
      - {when: 'outcome[move] != "miss"', add: {foe.harm: 1}}
      - {when: 'outcome[move] != "full"', add: {harm: 1}}
ends:
  - {rule: end, when: harm >= 4, result: loses}
