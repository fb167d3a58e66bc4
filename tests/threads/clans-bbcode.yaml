# These threads are invented and their results model-labelled.

bbcode-row-per-fighter:
  about: A BBCode table with round numbers across the top and a row per fighter.
  paste: |
    [align=center][size=16][b]Янтарка против Сорокопута[/b][/size][/align]
    [table layout=fixed width=100%]
    [tr][td]Раунд[/td][td]1[/td][td]2[/td][td]3[/td][td]4[/td][td]5[/td][/tr]
    [tr][td][color=maroon]Янтарка[/color] (+2)[/td][td][b]11[/b][/td][td]5[/td][td][b]16[/b][/td][td]7[/td][td]4[/td][/tr]
    [tr][td][color=navy]Сорокопут[/color] (+3)[/td][td]6[/td][td][b]9[/b][/td][td]12[/td][td][b]8[/b][/td][td][b]10[/b][/td][/tr]
    [/table]
    [align=right][i]Итог: 2:3, выиграл Сорокопут[/i][/align]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сорокопут], counters: {Сорокопут: {points: 3}, Янтарка: {points: 2}}}

bbcode-table-wrong-winner:
  about: The table gives the fight to the other cat.
  paste: |
    [table layout=fixed width=100%]
    [tr][td][b]Ежевичник[/b][/td][td][b]Туманница[/b][/td][/tr]
    [tr][td]6[/td][td]12[/td][/tr]
    [tr][td]12[/td][td]9[/td][/tr]
    [tr][td]5[/td][td]8[/td][/tr]
    [tr][td]6[/td][td]13[/td][/tr]
    [/table]
    [align=center]Бой выиграл [b]Ежевичник[/b][/align]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Туманница], counters: {Ежевичник: {points: 1}, Туманница: {points: 3}}, errors: [[wrong-winner, '*', '*']], changes_result: true, status: errors}

bbcode-table-with-sums:
  about: A BBCode table whose cells hold sums.
  paste: |
    [align=center][size=16][b]Крапивница vs Сумрак[/b][/size][/align]
    [table layout=fixed width=100%]
    [tr][td]№[/td][td][b]Крапивница[/b][/td][td][b]Сумрак[/b][/td][/tr]
    [tr][td]1[/td][td]4+2=6[/td][td][color=green]5+3=8[/color][/td][/tr]
    [tr][td]2[/td][td][color=green]9+2=11[/color][/td][td]2+3=5[/td][/tr]
    [tr][td]3[/td][td]3+2=5[/td][td][color=green]8+3=11[/color][/td][/tr]
    [tr][td]4[/td][td]6+2=8[/td][td][color=green]7+3=10[/color][/td][/tr]
    [/table]
    [indent]Бой остаётся за Сумраком.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сумрак], counters: {Сумрак: {points: 3}, Крапивница: {points: 1}}}

bbcode-striped-table:
  about: BBCode totals with a tie.
  paste: |
    [align=center][b]Морошка vs Грач[/b][/align]
    [table layout=fixed width=100%]
    [tr][td][b]Морошка[/b][/td][td][b]Грач[/b][/td][/tr]
    [tr][td]8[/td][td]8[/td][/tr]
    [tr][td]11[/td][td]5[/td][/tr]
    [tr][td]6[/td][td]9[/td][/tr]
    [tr][td]12[/td][td]7[/td][/tr]
    [tr][td]10[/td][td]4[/td][/tr]
    [/table]
    [i]Бой остаётся за Морошкой.[/i]
  status: ok
  fights:
  - {system: clans, status: ok, finished: true, winners: [Морошка], counters: {Морошка: {points: 3}, Грач: {points: 1}}}

bare-fourteen:
  about: 14 at +4 is a ten that was not re-rolled.
  paste: |
    [table][tr][td]Гранит (+4)[/td][td]Льдинка (+3)[/td][/tr]
    [tr][td]9[/td][td]6[/td][/tr]
    [tr][td]12[/td][td]11[/td][/tr]
    [tr][td]14[/td][td]8[/td][/tr][/table]
    [b]Победу празднует Гранит[/b]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гранит], counters: {Гранит: {points: 3}, Льдинка: {points: 0}}, errors: [[crit-missed, 3, Гранит]], changes_result: false}

bbcode-with-sums:
  about: A BBCode table with sums.
  paste: |
    [align=center][b]Черника (+3) vs Сухостой (+2)[/b][/align]
    [table]
    [tr][td]Раунд[/td][td]Черника[/td][td]Сухостой[/td][td]Счёт[/td][/tr]
    [tr][td]I[/td][td]6+3=9[/td][td]5+2=7[/td][td]1:0[/td][/tr]
    [tr][td]II[/td][td]10+2+3=15[/td][td]9+2=11[/td][td]2:0[/td][/tr]
    [tr][td]III[/td][td]4+3=7[/td][td]1+2=3[/td][td]3:0[/td][/tr]
    [/table]
    [i]Лавры достаются Чернике.[/i]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Черника], counters: {Черника: {points: 3}, Сухостой: {points: 0}}}

bbcode-coloured-rounds:
  about: Coloured BBCode rounds with a spoiler; right, 3:0.
  paste: |
    [align=center][font=Georgia][size=18]Вьюнок [color=gray]vs[/color] Рогоз[/size][/font][/align]
    Вьюнок — воитель, [b]+3[/b]
    Рогоз — старший воитель, [b]+4[/b]
    [spoiler="броски"]
    [u]Раунд 1[/u]
    [color=green]Вьюнок[/color]: 3 + 3 = [b]6[/b]
    [color=maroon]Рогоз[/color]: 5 + 4 = [b]9[/b]
    [u]Раунд 2[/u]
    [color=green]Вьюнок[/color]: 8 + 3 = [b]11[/b]
    [color=maroon]Рогоз[/color]: 9 + 4 = [b]13[/b]
    [u]Раунд 3[/u]
    [color=green]Вьюнок[/color]: 1 + 3 = [b]4[/b]
    [color=maroon]Рогоз[/color]: 2 + 4 = [b]6[/b]
    [/spoiler]
    [hr][align=right][i]Рогоз побеждает всухую.[/i][/align]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Рогоз], counters: {Вьюнок: {points: 0}, Рогоз: {points: 3}}}

bbcode-to-five:
  about: A BBCode table of totals under an agreed target of five.
  paste: |
    [align=center][b]Ястребок (+3) vs Липа (+3)[/b]
    [i]по уговору бьёмся до 5 очков[/i][/align]
    [table]
    [tr][td]Ястребок[/td][td]Липа[/td][/tr]
    [tr][td]9[/td][td]6[/td][/tr]
    [tr][td]5[/td][td]11[/td][/tr]
    [tr][td]12[/td][td]7[/td][/tr]
    [tr][td]8[/td][td]8[/td][/tr]
    [tr][td]10[/td][td]9[/td][/tr]
    [tr][td]4[/td][td]12[/td][/tr]
    [tr][td][color=red]17[/color][/td][td]5[/td][/tr]
    [tr][td]11[/td][td]10[/td][/tr]
    [/table]
    [b]Победа за Ястребком![/b]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ястребок], counters: {Ястребок: {points: 5}, Липа: {points: 2}}}

bbcode-fancy-frames:
  about: Decorated BBCode, a leader with the award.
  paste: |
    [align=center][size=16][b]❧ Звездопад против Лиса ❧[/b][/size]
    [i]Звездопад — предводитель, награда «Великий воин»[/i][/align]
    [hr][b]Раунд I[/b]
    [u]Звездопад[/u] — кубик [b]5[/b], сила +6, всего [b]11[/b]
    [u]Лис[/u] — кубик [b]1[/b], сила +6, всего [b]7[/b]
    [color=darkred]Раунд в пользу Звездопада[/color]
    [hr][b]Раунд II[/b]
    [u]Звездопад[/u] — кубик [b]3[/b], сила +6, всего [b]9[/b]
    [u]Лис[/u] — кубик [b]4[/b], сила +6, всего [b]10[/b]
    [color=darkred]Раунд в пользу Лиса[/color]
    [hr][b]Раунд III[/b]
    [u]Звездопад[/u] — кубик [b]7[/b], сила +6, всего [b]13[/b]
    [u]Лис[/u] — кубик [b]5[/b], сила +6, всего [b]11[/b]
    [color=darkred]Раунд в пользу Звездопада[/color]
    [hr][b]Раунд IV[/b]
    [u]Звездопад[/u] — кубик [b]7[/b], сила +6, всего [b]13[/b]
    [u]Лис[/u] — кубик [b]10[/b], крит, второй кубик [b]5[/b], сила +6, всего [b]21[/b]
    [color=darkred]Раунд в пользу Лиса[/color]
    [hr][b]Раунд V[/b]
    [u]Звездопад[/u] — кубик [b]4[/b], сила +6, всего [b]10[/b]
    [u]Лис[/u] — кубик [b]2[/b], сила +6, всего [b]8[/b]
    [color=darkred]Раунд в пользу Звездопада[/color]
    [hr][align=center]Поле боя покидает победителем [b]Звездопад[/b][/align]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Звездопад], counters: {Звездопад: {points: 3}, Лис: {points: 2}}}

bbcode-grid-hidden-ten:
  about: A BBCode table of totals hides a ten that was not re-rolled.
  paste: |
    [b]Бархат (старший воитель) против Лещины (воительница)[/b]
    [table layout=fixed width=60%]
    [tr][td]Бархат[/td][td]Лещина[/td][/tr]
    [tr][td][size=14]10[/size][/td][td][size=14]8[/size][/td][/tr]
    [tr][td][size=14]11[/size][/td][td][size=14]9[/size][/td][/tr]
    [tr][td][size=14]14[/size][/td][td][size=14]6[/size][/td][/tr]
    [/table]
    Победил Бархат
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Бархат], counters: {Бархат: {points: 3}, Лещина: {points: 0}}, errors: [[crit-missed, 3, Бархат]]}

bbcode-roster-table:
  about: A BBCode table with ranks in its header cells.
  paste: |
    [table]
    [tr][td]Плющ (воитель)[/td][td]Роса (старший оруженосец)[/td][/tr]
    [tr][td]5+3=8[/td][td]8+2=10[/td][/tr]
    [tr][td]4+3=7[/td][td]4+2=6[/td][/tr]
    [tr][td]3+3=6[/td][td]8+2=10[/td][/tr]
    [tr][td]1+3=4[/td][td]9+2=11[/td][/tr]
    [/table]
    [b]Роса побеждает, наставник посрамлён.[/b]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Роса], counters: {Плющ: {points: 1}, Роса: {points: 3}}}

bbcode-column-hidden-ten:
  about: A BBCode column with 12 at +2, which needed a re-roll.
  paste: |
    [align=center][size=16][b]Льдинка (+2) vs Хвощ (+2)[/b][/size][/align]
    [table layout=fixed width=100%]
    [tr][td][color=steelblue]Льдинка[/color][/td][td][color=green]Хвощ[/color][/td][/tr]
    [tr][td]8[/td][td]5[/td][/tr]
    [tr][td]4[/td][td]9[/td][/tr]
    [tr][td]12[/td][td]6[/td][/tr]
    [tr][td]10[/td][td]7[/td][/tr]
    [/table]
    [align=right][i]Победу одержала Льдинка.[/i][/align]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Льдинка], counters: {Льдинка: {points: 3}, Хвощ: {points: 1}}, errors: [[crit-missed, 3, Льдинка]]}

quote-and-complain:
  about: A BBCode quotation repeats a roll so that the opponent can complain about it.
  paste: |
    Сумрак: Начнём, пока ты не передумала. [b]9+4=13[/b]
    Иволга: [quote="Сумрак"]9+4=13[/quote]
    вот как ты это делаешь каждый раз
    [b]4+3=7[/b]
    Сумрак: Талант. [b]1+4=5[/b]
    Иволга: [quote="Сумрак"]Талант. 1+4=5[/quote]
    вижу-вижу :D
    [b]6+3=9[/b]
    Сумрак: Молчи. [b]7+4=11[/b]
    Иволга: [b]5+3=8[/b]
    Сумрак: [b]6+4=10[/b]
    Иволга: [b]2+3=5[/b]
    сдуваюсь. бой за тобой, 3:1
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сумрак], counters: {Сумрак: {points: 3}, Иволга: {points: 1}}}

table-then-objection:
  about: A BBCode table of totals and a player who asks, then accepts.
  paste: |
    Черника: свела всё в табличку, проверяй
    [table][tr][td]Черника[/td][td]Сокол[/td][/tr][tr][td]11[/td][td]7[/td][/tr][tr][td]8[/td][td]8[/td][/tr][tr][td]5[/td][td]10[/td][/tr][tr][td]12[/td][td]9[/td][/tr][tr][td]9[/td][td]6[/td][/tr][/table]
    Победила Черника.
    Сокол: а второй разве не мой был?
    Черника: нет, там у нас поровну
    Сокол: а, точно. тогда вопросов нет
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Черника], counters: {Черника: {points: 3}, Сокол: {points: 1}}}

bbcode-colours-wrong-side:
  about: Coloured BBCode with a spoiler; the leader is named the wrong way round.
  paste: |
    [center][size=16][color=#4682b4]Инеевка[/color] (+3) против [color=#8b4513]Чабреца[/color] (+3)[/size][/center]
    [spoiler="броски"]
    [u]Раунд 1[/u]
    [color=#4682b4]Инеевка[/color]: 8+3=[b]11[/b]
    [color=#8b4513]Чабрец[/color]: 3+3=[b]6[/b]
    [u]Раунд 2[/u]
    [color=#4682b4]Инеевка[/color]: 2+3=[b]5[/b]
    [color=#8b4513]Чабрец[/color]: 6+3=[b]9[/b]
    [u]Раунд 3[/u]
    [color=#4682b4]Инеевка[/color]: 9+3=[b]12[/b]
    [color=#8b4513]Чабрец[/color]: 5+3=[b]8[/b]
    [/spoiler]
    [hr]
    [right]Счёт 2:1 в пользу Чабреца[/right]
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Инеевка: {points: 2}, Чабрец: {points: 1}}, errors: [[wrong-score, '*', '*']]}

bbcode-table-two-on-dog:
  about: A BBCode table of two cats against a small dog.
  paste: |
    [b]Осока (оруженосец) и Шишка (оруженосец) против Мелкой собаки[/b]
    [i]У каждой ученицы +1 своя и +1 за подругу. Шавка маленькая, поэтому у неё +2, а не +5.[/i]
    [table]
    [tr][td]Осока[/td][td]Шишка[/td][td]Мелкая собака[/td][/tr]
    [tr][td]7+2=9[/td][td]2+2=4[/td][td]5+2=7[/td][/tr]
    [tr][td]3+2=5[/td][td]6+2=8[/td][td]6+2=8[/td][/tr]
    [tr][td]1+2=3[/td][td]9+2=11[/td][td]4+2=6[/td][/tr]
    [tr][td]8+2=10[/td][td]8+2=10[/td][td]3+2=5[/td][/tr]
    [/table]
    [b]Осока и Шишка победили.[/b]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Осока, Шишка], counters: {Осока: {points: 3}, Шишка: {points: 3}, Мелкая собака: {points: 0}}}

table-source-to-four:
  about: A BBCode table with a round column and an agreed target of four.
  paste: |
    [align=center][size=16][b]Бой Можжевельник vs Сойка[/b][/size]
    [i]по договорённости до 4 очков[/i][/align]
    [table layout=fixed width=60%]
    [tr][td]Раунд[/td][td][color=green]Можжевельник[/color][/td][td][color=navy]Сойка[/color][/td][/tr]
    [tr][td]1[/td][td]12[/td][td]5[/td][/tr]
    [tr][td]2[/td][td]6[/td][td]11[/td][/tr]
    [tr][td]3[/td][td]9[/td][td]8[/td][/tr]
    [tr][td]4[/td][td]7[/td][td]7[/td][/tr]
    [tr][td]5[/td][td]10[/td][td]4[/td][/tr]
    [tr][td]6[/td][td]5[/td][td]9[/td][/tr]
    [tr][td]7[/td][td]11[/td][td]6[/td][/tr]
    [/table]
    [hr]
    [b]Верх взял Можжевельник[/b], отыгрыш [url=/viewtopic.php?id=318]тут[/url].
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Можжевельник], counters: {Можжевельник: {points: 4}, Сойка: {points: 2}}}

source-table-wrong-name:
  about: A BBCode table with sums in the cells and the loser named winner.
  paste: |
    [quote][b]Кто:[/b] Ворчун и Осока
    [b]Где:[/b] брод, рассвет, моросит[/quote]
    [table][tr][td bgcolor=#ddd]Ворчун[/td][td bgcolor=#ddd]Осока[/td][/tr]
    [tr][td]7+4=[b]11[/b][/td][td]5+3=8[/td][/tr]
    [tr][td]2+4=6[/td][td]6+3=[b]9[/b][/td][/tr]
    [tr][td]5+4=9[/td][td]9+3=[b]12[/b][/td][/tr]
    [tr][td]1+4=5[/td][td]4+3=[b]7[/b][/td][/tr][/table]
    [align=right]Бой выиграл Ворчун.[/align]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Осока], counters: {Осока: {points: 3}, Ворчун: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

bbcode-table-wrong-victor:
  about: A BBCode table whose caption names the loser.
  paste: |
    [align=center][size=16][b]Мокроус vs Лиственница[/b][/size][/align]
    [table layout=fixed width=100%]
    [tr][td][b]Мокроус[/b][/td][td][b]Лиственница[/b][/td][/tr]
    [tr][td]8[/td][td][color=green]11[/color][/td][/tr]
    [tr][td][color=green]10[/color][/td][td]6[/td][/tr]
    [tr][td]7[/td][td][color=green]9[/color][/td][/tr]
    [tr][td]5[/td][td][color=green]12[/color][/td][/tr]
    [/table]
    [align=center][i]В бою побеждает Мокроус.[/i][/align]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лиственница], counters: {Мокроус: {points: 1}, Лиственница: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

bbcode-rounds-across:
  about: A BBCode table with the rounds across and the fighters down.
  paste: |
    [align=center][b]Черника (+3) против Бобра (+4)[/b][/align]
    [table]
    [tr][td]Боец[/td][td]Раунд 1[/td][td]Раунд 2[/td][td]Раунд 3[/td][td]Раунд 4[/td][/tr]
    [tr][td]Черника[/td][td]9+3=[b]12[/b][/td][td]4+3=7[/td][td]8+3=[b]11[/b][/td][td]7+3=[b]10[/b][/td][/tr]
    [tr][td]Бобр[/td][td]2+4=6[/td][td]7+4=[b]11[/b][/td][td]5+4=9[/td][td]3+4=7[/td][/tr]
    [/table]
    [i]Плотина наша, победа за Черникой.[/i]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Черника], counters: {Черника: {points: 3}, Бобр: {points: 1}}}

bbcode-grid-hidden-ten-2:
  about: A BBCode table in which 12 at +2 is a 10 never re-rolled.
  paste: |
    [b]Бой Клевер vs Сойка[/b]
    Клевер (+2) против Сойки (+3)
    [table layout=fixed width=60%]
    [tr][td]Клевер[/td][td]Сойка[/td][/tr]
    [tr][td]7[/td][td]11[/td][/tr]
    [tr][td]12[/td][td]6[/td][/tr]
    [tr][td]5[/td][td]9[/td][/tr]
    [tr][td]8[/td][td]10[/td][/tr]
    [/table]
    [u]Победа достаётся Сойке.[/u]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сойка], counters: {Сойка: {points: 3}, Клевер: {points: 1}}, errors: [[crit-missed, 2, Клевер]]}

bbcode-wrong-champion:
  about: A BBCode table whose caption names the loser.
  paste: |
    [align=center][b]Янтарка vs Сыч[/b][/align]
    [table layout=fixed width=60%]
    [tr][td][b]Янтарка[/b][/td][td][b]Сыч[/b][/td][/tr]
    [tr][td]6[/td][td]9[/td][/tr]
    [tr][td]11[/td][td]7[/td][/tr]
    [tr][td]5[/td][td]12[/td][/tr]
    [tr][td]8[/td][td]10[/td][/tr]
    [/table]
    [align=center][i]Бой выиграла Янтарка.[/i][/align]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Сыч], counters: {Янтарка: {points: 1}, Сыч: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

bb-table-to-four:
  about: A BBCode table for a fight agreed to four points.
  paste: |
    [b]Бой Гроза vs Снегирь[/b], по договорённости до 4 очков
    [table]
    [tr][td]Гроза[/td][td]Снегирь[/td][/tr]
    [tr][td]9[/td][td]6[/td][/tr]
    [tr][td]11[/td][td]10[/td][/tr]
    [tr][td]5[/td][td]12[/td][/tr]
    [tr][td]8[/td][td]8[/td][/tr]
    [tr][td]12[/td][td]7[/td][/tr]
    [tr][td]10[/td][td]4[/td][/tr]
    [/table]
    [i]Побеждает Гроза.[/i]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Гроза], counters: {Гроза: {points: 4}, Снегирь: {points: 1}}}

bbcode-owl-table:
  about: BBCode table with sums in cells; the owl wins.
  paste: |
    [align=center][b]Камышница (воительница) против Совы[/b][/align]
    [table layout=fixed width=100%]
    [tr][td][b]Раунд[/b][/td][td][b]Камышница[/b][/td][td][b]Сова[/b][/td][/tr]
    [tr][td]1[/td][td]9+3=12[/td][td]3+4=7[/td][/tr]
    [tr][td]2[/td][td]2+3=5[/td][td]6+4=10[/td][/tr]
    [tr][td]3[/td][td]5+3=8[/td][td]5+4=9[/td][/tr]
    [tr][td]4[/td][td]7+3=10[/td][td]10+1+4=15 (крит)[/td][/tr]
    [/table]
    [i]Сова побеждает, кошка уползает в орешник зализывать бока.[/i]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сова], counters: {Камышница: {points: 1}, Сова: {points: 3}}}

spoiler-bbcode-sum:
  about: BBCode spoilers per round; 8+4 is written as 11.
  paste: |
    [center][b]Острокоготь[/b] (старший воитель) против [b]Лунницы[/b] (воительница)[/center]
    [spoiler="Раунд 1"]Острокоготь — 8+4=11
    Лунница — 3+3=6[/spoiler]
    [spoiler="Раунд 2"]Острокоготь — 2+4=6
    Лунница — 9+3=12[/spoiler]
    [spoiler="Раунд 3"]Острокоготь — 1+4=5
    Лунница — 6+3=9[/spoiler]
    [spoiler="Раунд 4"]Острокоготь — 4+4=8
    Лунница — 7+3=10[/spoiler]
    [hr][b]Итог:[/b] Лунница побеждает со счётом 3:1.
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лунница], counters: {Острокоготь: {points: 1}, Лунница: {points: 3}}, errors: [[bad-sum, 1, Острокоготь]]}

bbcode-rat-barn:
  about: A BBCode table of three rollers against a group of rats.
  paste: |
    [center][size=16][b]Амбар. Дымок (воитель) и Ласточка (старший оруженосец) против крыс[/b][/size][/center]
    [table]
    [tr][td]Раунд[/td][td]Дымок[/td][td]Ласточка[/td][td]Крысы[/td][/tr]
    [tr][td]1[/td][td]5+4=9[/td][td]3+3=6[/td][td]7+6=13[/td][/tr]
    [tr][td]2[/td][td]2+4=6[/td][td]9+3=12[/td][td]3+6=9[/td][/tr]
    [tr][td]3[/td][td]6+4=10[/td][td]4+3=7[/td][td]5+6=11[/td][/tr]
    [tr][td]4[/td][td]7+4=11[/td][td]1+3=4[/td][td]9+6=15[/td][/tr]
    [/table]
    [color=maroon]Крысы побеждают, патруль отступает.[/color]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Крысы], counters: {Крысы: {points: 3}, Дымок: {points: 1}, Ласточка: {points: 1}}}

spoilered-to-five:
  about: BBCode spoilers per round in a fight to five; unfinished.
  paste: |
    [b]Лунь[/b] (глашатай) против [b]Горицвета[/b] (предводитель), бьёмся до 5 побед
    [spoiler="Раунд 1"]Лунь: 8+4=12
    Горицвет: 4+5=9[/spoiler]
    [spoiler="Раунд 2"]Лунь: 6+4=10
    Горицвет: 3+5=8[/spoiler]
    [spoiler="Раунд 3"]Лунь: 2+4=6
    Горицвет: 7+5=12[/spoiler]
    [spoiler="Раунд 4"]Лунь: 9+4=13
    Горицвет: 6+5=11[/spoiler]
    [i]3:1, ведёт Лунь. Переворот всё ближе…[/i]
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лунь: {points: 3}, Горицвет: {points: 1}}}

badger-sett-table:
  about: A BBCode table of three cats against a badger.
  paste: |
    [align=center][b]Бурелом (старший воитель), Иволга (воительница) и Щепка (оруженосец) против Барсука[/b][/align]
    [table]
    [tr][td]Раунд[/td][td]Бурелом[/td][td]Иволга[/td][td]Щепка[/td][td]Барсук[/td][/tr]
    [tr][td]1[/td][td]7+6=13[/td][td]2+5=7[/td][td]5+3=8[/td][td]4+7=11[/td][/tr]
    [tr][td]2[/td][td]3+6=9[/td][td]6+5=11[/td][td]1+3=4[/td][td]8+7=15[/td][/tr]
    [tr][td]3[/td][td]1+6=7[/td][td]4+5=9[/td][td]9+3=12[/td][td]2+7=9[/td][/tr]
    [tr][td]4[/td][td]5+6=11[/td][td]9+5=14[/td][td]6+3=9[/td][td]6+7=13[/td][/tr]
    [/table]
    [i]Барсук побеждён. Щепке за храбрость — первый выбор из кучи с добычей.[/i]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Бурелом, Иволга, Щепка], counters: {Бурелом: {points: 3}, Иволга: {points: 3}, Щепка: {points: 3}, Барсук: {points: 1}}}

bbcode-three-columns:
  about: A BBCode table with round numbers and a wrong winner beneath.
  paste: |
    [align=center][size=16][b]Хвощ vs Лунница[/b][/size][/align]
    [table layout=fixed width=100%]
    [tr][td][b]Раунд[/b][/td][td][b]Хвощ[/b][/td][td][b]Лунница[/b][/td][/tr]
    [tr][td]1[/td][td]8+3=11[/td][td]4+3=7[/td][/tr]
    [tr][td]2[/td][td]2+3=5[/td][td]6+3=9[/td][/tr]
    [tr][td]3[/td][td]5+3=8[/td][td]9+3=12[/td][/tr]
    [tr][td]4[/td][td]3+3=6[/td][td]7+3=10[/td][/tr]
    [/table]
    [align=center][i]В схватке победил Хвощ.[/i][/align]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Лунница], counters: {Лунница: {points: 3}, Хвощ: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

bbcode-grid-with-rounds:
  about: A BBCode table with a round column and full sums.
  paste: |
    [quote][b]Пустельга[/b] (глашатая) против [b]Лишайника[/b] (воитель)[/quote]
    [table layout=fixed width=100%]
    [tr][td]Раунд[/td][td]Пустельга[/td][td]Лишайник[/td][/tr]
    [tr][td]1[/td][td]7+4=[b]11[/b][/td][td]5+3=8[/td][/tr]
    [tr][td]2[/td][td]3+4=[b]7[/b][/td][td]2+3=5[/td][/tr]
    [tr][td]3[/td][td]9+4=[b]13[/b][/td][td]9+3=12[/td][/tr]
    [/table]
    [align=right]Победа: Пустельга[/align]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Пустельга], counters: {Пустельга: {points: 3}, Лишайник: {points: 0}}}

bb-table-rain:
  about: BBCode table with sums and a crit; right.
  paste: |
    [align=center][size=16][b]Ливнезвёзд (предводитель) vs Кремень (старший воитель)[/b][/size][/align]
    [table]
    [tr][td]Раунд[/td][td]Ливнезвёзд[/td][td]Кремень[/td][/tr]
    [tr][td]1[/td][td][b]6+5=11[/b][/td][td]4+4=8[/td][/tr]
    [tr][td]2[/td][td]8+5=13[/td][td][color=red][b]10+2+4=16[/b] (крит)[/color][/td][/tr]
    [tr][td]3[/td][td][b]3+5=8[/b][/td][td]2+4=6[/td][/tr]
    [tr][td]4[/td][td][b]9+5=14[/b][/td][td]7+4=11[/td][/tr]
    [/table]
    [align=right][i]Ливнезвёзд отстоял своё место, победа за ним.[/i][/align]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ливнезвёзд], counters: {Ливнезвёзд: {points: 3}, Кремень: {points: 1}}}

bbcode-column-winner:
  about: A BBCode column whose stated winner lost.
  paste: |
    [table layout=fixed width=100%]
    [tr][td][color=green]Сверчок[/color][/td][td][color=blue]Метелица[/color][/td][/tr]
    [tr][td]10[/td][td]6[/td][/tr]
    [tr][td]5[/td][td]9[/td][/tr]
    [tr][td]11[/td][td]8[/td][/tr]
    [tr][td]7[/td][td]10[/td][/tr]
    [tr][td]4[/td][td]7[/td][/tr]
    [/table]
    [align=center][b]В бою побеждает Сверчок![/b][/align]
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Метелица], counters: {Метелица: {points: 3}, Сверчок: {points: 2}}, errors: [[wrong-winner, '*', '*']]}

bbcode-table-on-many-lines:
  about: A BBCode table with a row on each line is sound.
  paste: |
    [align=center][size=16]Сосенка против Уголька[/size][/align]
    [table layout=fixed width=100%]
    [tr][td][color=green]Сосенка[/color][/td][td][color=maroon]Уголёк[/color][/td][/tr]
    [tr][td]12[/td][td]8[/td][/tr]
    [tr][td]7[/td][td]7[/td][/tr]
    [tr][td]9[/td][td]4[/td][/tr]
    [tr][td]11[/td][td]6[/td][/tr]
    [/table]
    [b]Победила Сосенка[/b]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Сосенка]}

bbcode-table-with-round-column:
  about: A BBCode table has a column of round numbers and sums in its cells.
  paste: |
    [table][tr][td]Раунд[/td][td]Бекас (+3)[/td][td]Морошка (+2)[/td][/tr][tr][td]1[/td][td]4+3=7[/td][td][b]8+2=10[/b][/td][/tr][tr][td]2[/td][td][b]9+3=12[/b][/td][td]3+2=5[/td][/tr][tr][td]3[/td][td]2+3=5[/td][td][b]6+2=8[/b][/td][/tr][tr][td]4[/td][td]5+3=8[/td][td][b]7+2=9[/b][/td][/tr][/table]
    [hr]
    [u]Бой выиграла Морошка.[/u]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Морошка]}

bbcode-table-row-per-fighter:
  about: A BBCode table with one row for each fighter is sound.
  paste: |
    [font=Georgia][b]Итоги: Ракитник vs Пена[/b][/font]
    [table]
    [tr]
    [td][i]Ракитник[/i][/td]
    [td]5[/td][td]11[/td][td]9[/td][td]6[/td][td]12[/td]
    [/tr]
    [tr]
    [td][i]Пена[/i][/td]
    [td]8[/td][td]7[/td][td]4[/td][td]9[/td][td]8[/td]
    [/tr]
    [/table]
    [align=right]Победитель: [b]Ракитник[/b][/align]
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ракитник]}

quoted-false-claim-rejected:
  about: A false winner appears only in a delimited quotation.
  paste: |
    Дрозд (+3) против Астры (+3)
    Раунд 1: Дрозд 1+3=4, Астра 5+3=8
    Раунд 2: Дрозд 8+3=11, Астра 4+3=7
    Раунд 3: Дрозд 1+3=4, Астра 4+3=7
    Раунд 4: Дрозд 4+3=7, Астра 6+3=9
    [quote="Мошка"]Дрозд победил 3:1[/quote]
    Нет, наоборот. Победила Астра.
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Астра]}
