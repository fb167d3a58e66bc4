# A joust of up to seven tilts, decided by the margin between two d20s.
format: 1
id: joust
title: {ru: "Сшибка на копьях (d20, семь заездов)", en: "Joust (d20, seven tilts)"}

rules:
  tilt: {ru: В заезде каждый бросает d20 и вычитает свой штраф; итог не бывает ниже 0., en: "In a tilt each rolls a d20 less his penalty, but not below 0."}
  margin: {ru: "Уступивший на 3–6 получает штраф 1, на 7–10 — 2, на 11–14 — 3.", en: "Losing by 3–6 adds a penalty of 1, by 7–10 of 2, and by 11–14 of 3."}
  lance: {ru: При разнице 11–14 победитель заезда ломает копьё., en: At a margin of 11–14 the tilt's winner breaks a lance.}
  unhorsed: {ru: Уступивший на 15 и больше выбит из седла и побеждён., en: Losing by 15 or more is being unhorsed and beaten.}
  three_lances: {ru: Три сломанных копья дают победу., en: Three broken lances win.}
  lead: {ru: Перевес в 10 по штрафам даёт победу., en: A lead of 10 in penalties wins.}
  last_tilt: {ru: "После седьмого заезда побеждает тот, кто сломал больше копий; иначе решает судья.", en: "After the seventh tilt most lances win; failing that, a judge decides."}

tables:
  penalty_by_margin:
    label: {ru: Штраф по разнице, en: Penalty by margin}
    rule: margin
    rows: {0..2: 0, 3..6: 1, 7..10: 2, 11..14: 3}

counters:
  penalty: {label: {ru: штраф, en: penalty}, words: [штраф, penalt*, malus]}
  lances: {label: {ru: копья, en: lances}, words: [копьё, копий, lance*]}

values:
  margin: tilt - foe.tilt

rolls:
  tilt:
    label: {ru: заезд, en: tilt}
    rule: tilt
    die: 20
    at_least: 0
    bonus:
      - {rule: tilt, label: {ru: штраф, en: penalty}, words: [штраф, penalt*, malus], add: -penalty}

round:
  - {rule: tilt, roll: tilt}
  - {rule: margin, when: margin > 0 and margin < 15, add: {foe.penalty: "penalty_by_margin[margin]"}}
  - {rule: lance, when: margin >= 11 and margin < 15, add: {lances: 1}}

ends:
  - {rule: unhorsed, when: margin <= -15, result: loses}
  - {rule: three_lances, when: lances >= 3, result: wins}
  - {rule: lead, when: foe.penalty - penalty >= 10, result: wins}
  - {rule: last_tilt, when: round >= 7 and lances > foe.lances, result: wins}
  - {rule: last_tilt, when: round >= 7, result: draw}
