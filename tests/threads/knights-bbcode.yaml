# These threads are invented and their results model-labelled.

fighting-on-after-heavy-wound:
  about: A heavy wound ends the fight in round 2, yet a third round is rolled.
  paste: |
    Бодуэн (человек, сила 5, экипировка 4, 30 лет) против Эрика (человек, сила 3, экипировка 3, 22 года)

    [b]Раунд 1[/b]
    [b]Бодуэн[/b]: защита 9+3=12, атака 3+5=8
    [b]Эрик[/b]: защита 12+1=13, атака 8+1=9
    [b]Раунд 2[/b]
    [b]Бодуэн[/b]: защита 14+3=17, атака 16+5=21
    [b]Эрик[/b]: защита 9+1=10, атака 13+1=14
    [b]Раунд 3[/b]
    [b]Бодуэн[/b]: защита 11+3=14, атака 4+5=9
    [b]Эрик[/b]: защита 7+1=8, атака 6+1=7
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Бодуэн], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Эрик: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, 3, '*']]}

troll-stone-next-round:
  about: A troll abroad fails in round 3 and stands still in round 4.
  paste: |
    Урргаш (тролль, вдали от родины; сила 3, экипировка 2) против Ламберта (человек; сила 4, экипировка 4)
    [b]Раунд 1[/b]
    [i]Урргаш[/i]: атака 13+4=17, защита 8-4=4
    [i]Ламберт[/i]: атака 3+3=6, защита 13+3=16
    Ламберт: лёгкое ранение
    [b]Раунд 2[/b]
    [i]Урргаш[/i]: атака 2+4=6, защита 6-4=2
    [i]Ламберт[/i]: атака 6+3=9, защита 20+3=23
    [b]Раунд 3[/b]
    Урргаш: проверка на окаменелость — 20, 19
    [i]Урргаш[/i]: атака 6+4=10, защита 17-4=13
    [i]Ламберт[/i]: атака 1+3=4, защита 10+3=13
    [b]Раунд 4[/b]
    [i]Урргаш[/i]: атака 12+4=16, защита 19-4=15
    [i]Ламберт[/i]: атака 13+3=16, защита 6+3=9
    Урргаш: среднее ранение
    [b]Раунд 5[/b]
    [i]Урргаш[/i]: атака 20-1=19, защита 10-9=1
    [i]Ламберт[/i]: атака 4+3=7, защита 7+3=10
    Ламберт: тяжёлое ранение
    Побеждает Урргаш.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Урргаш], counters: {Урргаш: {light: 0, medium: 1, heavy: 0}, Ламберт: {light: 1, medium: 0, heavy: 1}}, status: ok}

bbcode-sum-makes-it-heavy:
  about: A bad sum in a BBCode table makes a medium wound heavy.
  paste: |
    [table]
    [tr][td]Раунд[/td][td]Боец[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]1[/td][td]Эрик[/td][td]4+3=7[/td][td]2+1=3[/td][/tr]
    [tr][td]1[/td][td]Томас[/td][td]10+1=11[/td][td]10+1=11[/td][/tr]
    [tr][td]2[/td][td]Эрик[/td][td]15+3=20[/td][td]1+1=2[/td][/tr]
    [tr][td]2[/td][td]Томас[/td][td]3+1=4[/td][td]13+1=14[/td][/tr]
    [/table]
    Победил [b]Эрик[/b].
  profile: |
    format: 1
    fighters:
      Эрик: {race: human, strength_class: 4, armour_class: 3}
      Томас: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эрик: {light: 1, medium: 0, heavy: 0}, Томас: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 2, Эрик]], changes_result: true, status: errors}

close-defence-ignored-2:
  about: 17 against 16 is a light wound, not the stated medium one.
  paste: |
    [b]Ришар[/b] (человек, сила 4, экипировка 3) против [b]Альбрехта[/b] (человек, сила 3, экипировка 4)
    [u]Раунд 1[/u]
    [b]Ришар[/b]: атака [i]14+3=17[/i], защита [i]10+1=11[/i]
    [b]Альбрехт[/b]: атака [i]8+1=9[/i], защита [i]13+3=16[/i]
    [color=red]Альбрехт получает ранение средней тяжести.[/color]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ришар: {light: 0, medium: 0, heavy: 0}, Альбрехт: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

bbcode-attack-defence-grid:
  about: A BBCode table with attack and defence columns for each fighter.
  paste: |
    [table]
    [tr][td]Раунд[/td][td]Атака Элоизы[/td][td]Защита Элоизы[/td][td]Атака Бернара[/td][td]Защита Бернара[/td][/tr]
    [tr][td]1[/td][td]10+3=13[/td][td]12-2=10[/td][td]7+1=8[/td][td]6+3=9[/td][/tr]
    [tr][td]2[/td][td]4+3=7[/td][td]9-2=7[/td][td]13+1=14[/td][td]15+3=18[/td][/tr]
    [tr][td]3[/td][td]19+3=22[/td][td]17-2=15[/td][td]10+1=11[/td][td]8+3=11[/td][/tr]
    [/table]
    [b]Побеждает Элоиза.[/b]
  profile: |
    format: 1
    fighters:
      Элоиза: {race: human, strength_class: 4, armour_class: 2}
      Бернар: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Элоиза], counters: {Элоиза: {light: 1, medium: 0, heavy: 0}, Бернар: {light: 1, medium: 0, heavy: 1}}}

odd-elf-in-plate:
  about: An elf in class 4 armour is only a note.
  paste: |
    [b]Раунд 1[/b]
    [indent]Илларэ: [i]атака[/i] 9+4=13, [i]защита[/i] 8+6=14
    [indent]Бруно: [i]атака[/i] 10+3=13, [i]защита[/i] 7+1=8
    [indent]Бруно слегка задет, на Илларэ ни царапины.
  profile: |
    format: 1
    fighters: {Илларэ: {race: elf, home: true, strength_class: 3, armour_class: 4}, Бруно: {race: human, strength_class: 4, armour_class: 3, age: 33}}
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Илларэ: {light: 0, medium: 0, heavy: 0}, Бруно: {light: 1, medium: 0, heavy: 0}}, also: [odd-sheet]}

bbcode-list-bad-sum:
  about: 14+3 is 17, a medium wound, so nobody has won.
  paste: |
    [b]Ансгар[/b] (человек, сила 4, экипировка 3) против [b]Тео[/b] (человек, сила 3, экипировка 3)
    [u]Раунд 1[/u]
    [list]
    [*]Ансгар: атака 14+3=19, защита 12+1=13
    [*]Тео: атака 7+1=8, защита 6+1=7
    [/list]
    [color=red]Тео тяжело ранен, побеждает Ансгар.[/color]
  status: errors
  fights:
  - {system: knights, status: errors, finished: false, winners: [], counters: {Тео: {light: 0, medium: 1, heavy: 0}, Ансгар: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Ансгар]], changes_result: true}

mail-softens-blow:
  about: Class 3 lowers medium to light and drops to -2.
  paste: |
    [b]Готье[/b] (человек, сила 4, экипировка 4) против [b]Юбера[/b] (человек, сила 3, экипировка 3)
    [u]Раунд 1[/u]
    [indent]Готье: атака 14 + 3 = 17, защита 7 + 3 = 10
    [indent]Юбер: атака 5 + 1 = 6, защита 8 + 1 = 9
    [i]Юбер использует броню и снижает ранение до лёгкого.[/i]
    [u]Раунд 2[/u]
    [indent]Готье: атака 3 + 3 = 6, защита 11 + 3 = 14
    [indent]Юбер: атака 10 + 1 = 11, защита 12 – 2 = 10
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Юбер: {light: 1, medium: 0, heavy: 0}, Готье: {light: 0, medium: 0, heavy: 0}}}

both-drop-in-mud:
  about: Both fall at once.
  paste: |
    [b]Сигурд[/b] (человек, сила 5, броня 2) против [b]Бодуэна[/b] (человек, сила 4, броня 3)
    [table][tr][td]Боец[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]Сигурд[/td][td]16+5=21[/td][td]9-2=7[/td][/tr]
    [tr][td]Бодуэн[/td][td]17+3=20[/td][td]5+1=6[/td][/tr][/table]
    Оба тяжело ранены, победителя нет.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Сигурд: {light: 0, medium: 0, heavy: 1}, Бодуэн: {light: 0, medium: 0, heavy: 1}}}

bbcode-joust-grid:
  about: A BBCode table of attack and defence; both fall in round 3; right.
  paste: |
    [align=center][size=16][b]Сшибка у Волчьего камня[/b][/size][/align]
    [b]Рагнар[/b] (человек, сила 4, экипировка 3), [b]Осберт[/b] (человек, сила 4, экипировка 3)
    [table]
    [tr][td]Раунд[/td][td]Боец[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]1[/td][td]Рагнар[/td][td]5+3=8[/td][td]13+1=14[/td][/tr]
    [tr][td]1[/td][td]Осберт[/td][td]11+3=14[/td][td]9+1=10[/td][/tr]
    [tr][td]2[/td][td]Рагнар[/td][td]9+3=12[/td][td]16+1=17[/td][/tr]
    [tr][td]2[/td][td]Осберт[/td][td]7+3=10[/td][td]3+1=4[/td][/tr]
    [tr][td]3[/td][td]Рагнар[/td][td]19+3=22[/td][td]6+1=7[/td][/tr]
    [tr][td]3[/td][td]Осберт[/td][td]17+3=20[/td][td]11+1=12[/td][/tr]
    [/table]
    [i]Оба тяжело ранены, победителя нет. Лекарей просим в тему.[/i]
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Рагнар: {light: 0, medium: 0, heavy: 1}, Осберт: {light: 1, medium: 0, heavy: 1}}}

spoiler-bbcode-duel:
  about: BBCode source of a story with the mechanics in spoilers; three light wounds bring -3.
  paste: |
    [align=center][b]Урок фехтования[/b][/align]
    [i]Маэстро Лучано (человек, сила 4, экипировка 2) и Пьетро (человек, сила 3, экипировка 2)[/i]

    [indent]— Локоть, — сказал маэстро и уколол в локоть.
    [spoiler="раунд 1"]Лучано: атака 9+3=12, защита 14-2=12
    Пьетро: атака 8+1=9, защита 7-2=5[/spoiler]
    [indent]— Колено, — сказал маэстро.
    [spoiler="раунд 2"]Лучано: атака 11+3=14, защита 17-2=15
    Пьетро: атака 12+1=13, защита 10-2=8[/spoiler]
    [indent]Пьетро не стал ждать третьего слова, и оно досталось его уху.
    [spoiler="раунд 3"]Лучано: атака 8+3=11, защита 9-2=7
    Пьетро: атака 4+1=5, защита 6-2=4
    у Пьетро три лёгких, дальше штраф -3[/spoiler]
    [indent]А потом ученик, шатаясь, сделал нечто совершенно неправильное, и старик впервые за 11 лет увидел собственную кровь.
    [spoiler="раунд 4"]Лучано: атака 3+3=6, защита 5-2=3
    Пьетро: атака 18-2=16, защита 12-5=7
    Лучано получает среднее ранение[/spoiler]
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лучано: {light: 0, medium: 1, heavy: 0}, Пьетро: {light: 3, medium: 0, heavy: 0}}}

elf-keeps-forest-bonus-2:
  about: An elf abroad uses his home modifiers.
  paste: |
    Место: северные рудники (для эльфа чужбина).
    Таэрон — эльф, вне родины, сила 3, экипировка 2.
    Бальдур — человек, сила 3, экипировка 3.
    [b]Раунд 1[/b]
    [list][*]Таэрон: атака 5 + 1 + 3 = 9, защита 8 - 2 + 3 = 9[*]Бальдур: атака 13 + 1 = 14, защита 13 + 1 = 14[/list]
    [b]Раунд 2[/b]
    [list][*]Таэрон: атака 1 + 1 + 3 = 5, защита 9 - 2 + 3 = 10[*]Бальдур: атака 1 + 1 = 2, защита 7 + 1 = 8[/list]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Таэрон: {light: 1, medium: 0, heavy: 0}, Бальдур: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Таэрон]]}

best-plate-cancels-2:
  about: Bracketed sheets; class 5 armour cancels a heavy wound and drops to +3.
  paste: |
    [align=center][b]Раймунд[/b] [человек | сила: 3 | доспех: 5]
    против
    [b]Торвальд[/b] [человек | сила: 5 | доспех: 3][/align]
    [b]Раунд 1[/b]
    [i]Раймунд[/i]: атака 8 (+1) = 9, защита 2 (+5) = 7
    [i]Торвальд[/i]: атака 2 (+5) = 7, защита 19 (+1) = 20
    [b]Раунд 2[/b]
    [i]Раймунд[/i]: атака 12 (+1) = 13, защита 2 (+5) = 7
    [i]Торвальд[/i]: атака 20 (+5) = 25, защита 20 (+1) = 21
    [size=10]* Раймунд использует доспех, удар полностью нивелирован.[/size]
    [b]Раунд 3[/b]
    [i]Раймунд[/i]: атака 16 (+1) = 17, защита 18 (+3) = 21
    [i]Торвальд[/i]: атака 3 (+5) = 8, защита 7 (+1) = 8
    Торвальд получил среднюю рану.
    [b]Раунд 4[/b]
    [i]Раймунд[/i]: атака 3 (+1) = 4, защита 2 (+3) = 5
    [i]Торвальд[/i]: атака 12 (+0) = 12, защита 9 (-4) = 5
    Раймунд получил лёгкую рану.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Раймунд: {light: 1, medium: 0, heavy: 0}, Торвальд: {light: 0, medium: 1, heavy: 0}}}

bbcode-knights-grid:
  about: A BBCode grid with a column for each roll.
  paste: |
    [b]Рауль[/b] (человек, сила 3, экипировка 4) против [b]Зигмунда[/b] (человек, сила 4, экипировка 3)
    [spoiler=броски]
    [table]
    [tr][td]Раунд[/td][td]Атака Рауля[/td][td]Защита Рауля[/td][td]Атака Зигмунда[/td][td]Защита Зигмунда[/td][/tr]
    [tr][td]1[/td][td]12+1=13[/td][td]11+3=14[/td][td]7+3=10[/td][td]6+1=7[/td][/tr]
    [tr][td]2[/td][td]5+1=6[/td][td]13+3=16[/td][td]15+3=18[/td][td]9+1=10[/td][/tr]
    [tr][td]3[/td][td]14+1=15[/td][td]8+3=11[/td][td]2+3=5[/td][td]14+1=15[/td][/tr]
    [/table]
    [/spoiler]
    [i]Пока у каждого по одному лёгкому ранению.[/i]
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Рауль: {light: 1, medium: 0, heavy: 0}, Зигмунд: {light: 1, medium: 0, heavy: 0}}}

troll-at-home-bbcode:
  about: A BBCode table; a troll at home needs no check.
  paste: |
    [align=center][b]Мост через Гремячую[/b][/align]
    [b]Ургаш[/b] — тролль, на родине, сила 3, экипировка 1
    [b]Леофрик[/b] — человек, сила 4, экипировка 4
    [table]
    [tr][td]Раунд[/td][td]Боец[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]1[/td][td]Ургаш[/td][td]4+6=10[/td][td]13+0=13[/td][/tr]
    [tr][td]1[/td][td]Леофрик[/td][td]8+3=11[/td][td]9+3=12[/td][/tr]
    [tr][td]2[/td][td]Ургаш[/td][td]7+6=13[/td][td]6+0=6[/td][/tr]
    [tr][td]2[/td][td]Леофрик[/td][td]9+3=12[/td][td]4+3=7[/td][/tr]
    [tr][td]3[/td][td]Ургаш[/td][td]16+6=22[/td][td]15+0=15[/td][/tr]
    [tr][td]3[/td][td]Леофрик[/td][td]11+3=14[/td][td]10+3=13[/td][/tr]
    [/table]
    [i]Победа за Ургашем, проход по-прежнему платный.[/i]
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ургаш], counters: {Ургаш: {light: 1, medium: 0, heavy: 0}, Леофрик: {light: 1, medium: 0, heavy: 1}}}

lists-bbcode-grid:
  about: A BBCode table of a joust; right, with close defence.
  paste: |
    [align=center][b]Турнир в Монфоре, вторая пара[/b][/align]
    [b]Амори[/b] — человек, сила 4, экипировка 4
    [b]Бодуэн[/b] — человек, сила 3, экипировка 3
    [table]
    [tr][td]Раунд[/td][td]Боец[/td][td]Атака[/td][td]Защита[/td][td]Получено[/td][/tr]
    [tr][td]1[/td][td]Амори[/td][td]10+3=13[/td][td]12+3=15[/td][td]—[/td][/tr]
    [tr][td]1[/td][td]Бодуэн[/td][td]8+1=9[/td][td]7+1=8[/td][td]лёгкое[/td][/tr]
    [tr][td]2[/td][td]Амори[/td][td]14+3=17[/td][td]8+3=11[/td][td]—[/td][/tr]
    [tr][td]2[/td][td]Бодуэн[/td][td]5+1=6[/td][td]14+1=15[/td][td]лёгкое[/td][/tr]
    [tr][td]3[/td][td]Амори[/td][td]19+3=22[/td][td]11+3=14[/td][td]—[/td][/tr]
    [tr][td]3[/td][td]Бодуэн[/td][td]11+1=12[/td][td]9+1=10[/td][td]тяжёлое[/td][/tr]
    [/table]
    [i]Бодуэн выбит из седла. В полуфинал проходит победитель — Амори.[/i]
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Амори], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Бодуэн: {light: 2, medium: 0, heavy: 1}}}

bbcode-list-no-minus-three:
  about: A BBCode list; the -3 after a third light wound is left out.
  paste: |
    [b]Эсташ[/b] (человек, сила 3, экипировка 3) [i]против[/i] [b]Вратислава[/b] (человек, сила 3, экипировка 3)
    [list]
    [*][b]Раунд 1.[/b] Эсташ: атака 11+1=12, защита 13+1=14. Вратислав: атака 4+1=5, защита 5+1=6. [color=red]Вратислав — лёгкое ранение.[/color]
    [*][b]Раунд 2.[/b] Эсташ: атака 12+1=13, защита 10+1=11. Вратислав: атака 7+1=8, защита 6+1=7. [color=red]Вратислав — лёгкое ранение.[/color]
    [*][b]Раунд 3.[/b] Эсташ: атака 13+1=14, защита 14+1=15. Вратислав: атака 8+1=9, защита 3+1=4. [color=red]Вратислав — лёгкое ранение.[/color]
    [*][b]Раунд 4.[/b] Эсташ: атака 5+1=6, защита 11+1=12. Вратислав: атака 9+1=10, защита 11+1=12. [color=green]Без ран.[/color]
    [/list]
    [size=9]режет по кусочку, садист[/size]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 0, medium: 0, heavy: 0}, Вратислав: {light: 3, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 4, Вратислав]]}

bbcode-verdict-on-a-tie:
  about: A BBCode protocol gives a wound on equal totals.
  paste: |
    [align=center][b]Протокол поединка[/b][/align]
    [b]Аделард[/b] (человек, сила 3, экипировка 3) против [b]Морица[/b] (человек, сила 3, экипировка 3)
    [hr]
    [u]Раунд 1[/u]
    [b]Аделард[/b]: нападение 12 [color=gray](+1)[/color] = 13, защита 9 [color=gray](+1)[/color] = 10
    [b]Мориц[/b]: нападение 4 [color=gray](+1)[/color] = 5, защита 6 [color=gray](+1)[/color] = 7
    [i]Тринадцать попадает во вторую полосу: Мориц получает лёгкую рану.[/i]
    [u]Раунд 2[/u]
    [b]Аделард[/b]: нападение 3 [color=gray](+1)[/color] = 4, защита 15 [color=gray](+1)[/color] = 16
    [b]Мориц[/b]: нападение 15 [color=gray](+1)[/color] = 16, защита 8 [color=gray](+1)[/color] = 9
    [i]Числа сошлись в одной полосе, поэтому Аделард получает лёгкую рану вместо средней.[/i]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделард: {light: 0, medium: 0, heavy: 0}, Мориц: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

bbcode-spoiler-ledger:
  about: Rolls in BBCode spoilers and a wound ledger after each round.
  paste: |
    [b]Бриан[/b] (человек, сила 4, экипировка 5) против [b]Матье[/b] (человек, сила 4, экипировка 3)

    [spoiler="Раунд 1"]Бриан — атака: 9 с кубика, 3 от силы, вместе 12; защита: 13 с кубика, 5 от лат, вместе 18.
    Матье — атака: 14 с кубика, 3 от силы, вместе 17; защита: 5 с кубика, 1 от кольчуги, вместе 6.[/spoiler]
    [color=maroon]Матье получает лёгкое. Семнадцати не хватило одного очка даже до равенства.[/color]

    [spoiler="Раунд 2"]Бриан — атака: 15 с кубика, 3 от силы, вместе 18; защита: 6 с кубика, 5 от лат, вместе 11.
    Матье — атака: 10 с кубика, 3 от силы, вместе 13; защита: 9 с кубика, 1 от кольчуги, вместе 10.[/spoiler]
    [color=maroon]Матье получает среднее. Его удар прошёл, но 13 и 11 из одной полосы, так что Бриан не ранен.[/color]

    [b]Итого:[/b] Бриан без ран; Матье — одно лёгкое, одно среднее.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бриан: {light: 0, medium: 0, heavy: 0}, Матье: {light: 1, medium: 1, heavy: 0}}}

source-knights-table:
  about: A BBCode table of Attacks and Defences; the last wound is given to the wrong man.
  paste: |
    [b]Эсташ[/b] (человек, сила 3, экипировка 3) против [b]Норберта[/b] (человек, сила 4, экипировка 3)
    [b]Раунд 1[/b]
    [table][tr][td]Боец[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]Эсташ[/td][td]12+1=13[/td][td]14+1=15[/td][/tr]
    [tr][td]Норберт[/td][td]7+3=10[/td][td]6+1=7[/td][/tr][/table]
    [color=red]Норберт получает лёгкое ранение.[/color]
    [b]Раунд 2[/b]
    [table][tr][td]Боец[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]Эсташ[/td][td]4+1=5[/td][td]5+1=6[/td][/tr]
    [tr][td]Норберт[/td][td]9+3=12[/td][td]16+1=17[/td][/tr][/table]
    [color=red]Норберт получает лёгкое ранение.[/color]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 1, medium: 0, heavy: 0}, Норберт: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

harpy-abroad-keeps-her-head:
  about: A harpy abroad passes her check on equal dice.
  paste: |
    Келено (гарпия, чужбина, сила 4, экипировка 2) vs Бертольд (человек, сила 3, экипировка 3)

    [b]Раунд 1[/b]
    [color=purple]Келено[/color]: атака 6+1=7, защита 13-1=12
    [color=navy]Бертольд[/color]: атака 9+1=10, защита 8+1=9
    [b]Раунд 2[/b]
    [color=purple]Келено[/color]: атака 11+1=12, защита 11-1=10
    [color=navy]Бертольд[/color]: атака 7+1=8, защита 4+1=5
    [i]Бертольд — лёгкое ранение.[/i]
    [b]Раунд 3[/b]
    [color=purple]Келено[/color]: Неустойчивость — первый бросок 9, второй 9, устояла
    [color=purple]Келено[/color]: атака 8+1=9, защита 7-1=6
    [color=navy]Бертольд[/color]: атака 15+1=16, защита 10+1=11
    [i]Келено — среднее ранение, задето крыло.[/i]
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Келено: {light: 0, medium: 1, heavy: 0}, Бертольд: {light: 1, medium: 0, heavy: 0}}}

tourney-table-wrong-laurel:
  about: A BBCode table whose caption crowns the fallen knight.
  paste: |
    [b]Майский турнир, вторая пара[/b]
    Лотар (человек, сила 4, экипировка 3) против Ги (человек, сила 4, экипировка 4)
    [table]
    [tr][td]Раунд[/td][td]Боец[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]1[/td][td]Лотар[/td][td]6+3=9[/td][td]4+1=5[/td][/tr]
    [tr][td]1[/td][td]Ги[/td][td]9+3=12[/td][td]10+3=13[/td][/tr]
    [tr][td]2[/td][td]Лотар[/td][td]19+3=22[/td][td]13+1=14[/td][/tr]
    [tr][td]2[/td][td]Ги[/td][td]2+3=5[/td][td]7+3=10[/td][/tr]
    [/table]
    [i]Венок победителя получает Ги.[/i]
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Лотар], counters: {Лотар: {light: 1, medium: 0, heavy: 0}, Ги: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}
  known: asks

spoilered-bbcode-ok:
  about: BBCode source with spoilers and coloured right results.
  paste: |
    [align=center][b]Мортимер[/b] (человек, сила 4, экипировка 3) против [b]Кассии[/b] (человек, сила 3, экипировка 4)[/align]
    [spoiler=Раунд 1]
    [b]Мортимер[/b]: атака 11+3=14, защита 6+1=7
    [b]Кассия[/b]: атака 10+1=11, защита 2+3=5
    [color=red]Обменялись лёгкими ранениями.[/color]
    [/spoiler]
    [spoiler=Раунд 2]
    [b]Мортимер[/b]: атака 12+3=15, защита 16+1=17
    [b]Кассия[/b]: атака 14+1=15, защита 12+3=15
    [color=green]Оба отбились.[/color]
    [/spoiler]
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мортимер: {light: 1, medium: 0, heavy: 0}, Кассия: {light: 1, medium: 0, heavy: 0}}}

bbcode-spoiler-rounds:
  about: Spoiler titles mark the rounds; coloured totals.
  paste: |
    [b]Одетта[/b] (человек, сила 3, экипировка 4) против [b]Фарамонда[/b] (человек, сила 4, экипировка 3)
    [spoiler="Раунд первый"]
    [b]Одетта[/b] » атака » 13 + 1 » [color=red]14[/color]
    [b]Одетта[/b] » защита » 9 + 3 » [color=blue]12[/color]
    [b]Фарамонд[/b] » атака » 6 + 3 » [color=red]9[/color]
    [b]Фарамонд[/b] » защита » 8 + 1 » [color=blue]9[/color]
    [/spoiler]
    [spoiler="Раунд второй"]
    [b]Одетта[/b] » атака » 7 + 1 » [color=red]8[/color]
    [b]Одетта[/b] » защита » 14 + 3 » [color=blue]17[/color]
    [b]Фарамонд[/b] » атака » 12 + 3 » [color=red]15[/color]
    [b]Фарамонд[/b] » защита » 17 + 1 » [color=blue]18[/color]
    [/spoiler]
    [spoiler="Раунд третий, последний"]
    [b]Одетта[/b] » атака » 18 + 1 » [color=red]19[/color]
    [b]Одетта[/b] » защита » 10 + 3 » [color=blue]13[/color]
    [b]Фарамонд[/b] » атака » 3 + 3 » [color=red]6[/color]
    [b]Фарамонд[/b] » защита » 4 + 1 » [color=blue]5[/color]
    [/spoiler]
    [align=center]Победительница — Одетта[/align]
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Одетта], counters: {Одетта: {light: 0, medium: 0, heavy: 0}, Фарамонд: {light: 1, medium: 0, heavy: 1}}}

bbcode-armour-stays:
  about: BBCode source; the defence bonus stays +3 after class-4 armour is spent.
  paste: |
    [align=center][size=16][b]Готье против Варина[/b][/size][/align]
    [i]Готье: человек, сила 3, экипировка 4[/i]
    [i]Варин: человек, сила 4, экипировка 3[/i]
    [hr]
    [b]Раунд 1[/b]
    [color=navy]Готье[/color]: атака 7+1=[b]8[/b], защита 5+3=[b]8[/b]
    [color=maroon]Варин[/color]: атака 14+3=[b]17[/b], защита 9+1=[b]10[/b]
    [size=10]Готье использует доспех и сводит среднюю рану на нет.[/size]
    [hr]
    [b]Раунд 2[/b]
    [color=navy]Готье[/color]: атака 12+1=[b]13[/b], защита 11+3=[b]14[/b]
    [color=maroon]Варин[/color]: атака 4+3=[b]7[/b], защита 6+1=[b]7[/b]
    [size=10]Варин получает лёгкое ранение.[/size]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Готье: {light: 0, medium: 0, heavy: 0}, Варин: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Готье]]}

modifiers-as-sheets:
  about: Sheets given as modifiers, BBCode spoilers per round, a tie to the defender.
  paste: |
    [b]Валериан[/b] (человек, сила +3, экипировка +1) против [b]Дункана[/b] (человек, сила +1, экипировка +3)

    [spoiler="Раунд 1"]Валериан: атака 12+3=15, защита 9+1=10
    Дункан: атака 4+1=5, защита 12+3=15
    Равенство, Дункан отбился.[/spoiler]
    [spoiler="Раунд 2"]Валериан: атака 7+3=10, защита 3+1=4
    Дункан: атака 13+1=14, защита 5+3=8
    Валериан задет, рана лёгкая.[/spoiler]
    [spoiler="Раунд 3"]Валериан: атака 19+3=22, защита 16+1=17
    Дункан: атака 11+1=12, защита 10+3=13
    Дункан повержен, рана тяжёлая.[/spoiler]

    [align=right][i]Победа за Валерианом[/i][/align]
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Валериан], counters: {Валериан: {light: 1, medium: 0, heavy: 0}, Дункан: {light: 0, medium: 0, heavy: 1}}}

bbcode-knights-grid-2:
  about: A BBCode grid of attacks and defences, with a stated result.
  paste: |
    [b]Адемар[/b] (человек, сила 4, экипировка 4) против [b]Кнута[/b] (человек, сила 3, экипировка 3)
    [table]
    [tr][td]Раунд[/td][td]Участник[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]1[/td][td]Адемар[/td][td]10+3=13[/td][td]11+3=14[/td][/tr]
    [tr][td]1[/td][td]Кнут[/td][td]10+1=11[/td][td]6+1=7[/td][/tr]
    [tr][td]2[/td][td]Адемар[/td][td]17+3=20[/td][td]6+3=9[/td][/tr]
    [tr][td]2[/td][td]Кнут[/td][td]7+1=8[/td][td]11+1=12[/td][/tr]
    [/table]
    [color=maroon]Кнут повержен. Победа за Адемаром.[/color]
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Адемар], counters: {Адемар: {light: 0, medium: 0, heavy: 0}, Кнут: {light: 1, medium: 0, heavy: 1}}}

bb-knights-wrong-wound:
  about: BBCode source; a wound is stated from an attack of 10.
  paste: |
    [align=center][b]Винсент[/b] (человек, сила 3, экипировка 3) против [b]Отто[/b] (человек, сила 3, экипировка 2)[/align]
    [u]Раунд 1[/u]
    [b]Винсент[/b]: [color=red]атака 9+1=10[/color], [color=blue]защита 13+1=14[/color]
    [b]Отто[/b]: [color=red]атака 7+1=8[/color], [color=blue]защита 5-2=3[/color]
    [i]Отто получает лёгкое ранение.[/i]
    [size=10]офф: картинку с алебардой вставлю позже[/size]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Винсент: {light: 0, medium: 0, heavy: 0}, Отто: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

bbcode-armour-not-lowered:
  about: BBCode posts; after spending class 5 armour the duke keeps +5.
  paste: |
    [b]Леопольд[/b] (человек, сила 3, экипировка 5) против [b]Сабины[/b] (человек, сила 4, экипировка 2)

    [u]Раунд 1[/u]
    [b]Сабина:[/b] [color=red]атака 18+3=21[/color], [color=blue]защита 13-2=11[/color]
    [b]Леопольд:[/b] [color=red]атака 6+1=7[/color], [color=blue]защита 4+5=9[/color]
    [b]Леопольд:[/b] [size=10]применяю доспех, удар гасится полностью[/size]

    [u]Раунд 2[/u]
    [b]Сабина:[/b] [color=red]атака 5+3=8[/color], [color=blue]защита 8-2=6[/color]
    [b]Леопольд:[/b] [color=red]атака 12+1=13[/color], [color=blue]защита 11+5=16[/color]
    [i]Сабина легко ранена.[/i]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Леопольд: {light: 0, medium: 0, heavy: 0}, Сабина: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Леопольд]]}

bbcode-table-dwarves:
  about: A BBCode table of two dwarves at home.
  paste: |
    [b]Спор о жиле в Нижних штольнях[/b]
    Грунд (гном, на родине, сила 4, экипировка 4) против Норри (гном, на родине, сила 3, экипировка 3)
    [table]
    [tr][td]Раунд[/td][td]Имя[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]1[/td][td]Грунд[/td][td]7+6=13[/td][td]9+6=15[/td][/tr]
    [tr][td]1[/td][td]Норри[/td][td]14+4=18[/td][td]4+4=8[/td][/tr]
    [tr][td]2[/td][td]Грунд[/td][td]11+6=17[/td][td]12+6=18[/td][/tr]
    [tr][td]2[/td][td]Норри[/td][td]6+4=10[/td][td]7+4=11[/td][/tr]
    [/table]
    Состояние на сейчас: у Грунда 1 лёгкое; у Норри 1 лёгкое и 1 среднее.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Грунд: {light: 1, medium: 0, heavy: 0}, Норри: {light: 1, medium: 1, heavy: 0}}}

bbcode-lists-wound:
  about: A BBCode table; a medium wound is entered as light.
  paste: |
    [b]Оливье[/b] (человек, сила 3, экипировка 3) против [b]Гуннара[/b] (человек, сила 4, экипировка 3)
    [table]
    [tr][td][b]Раунд[/b][/td][td][b]Боец[/b][/td][td][b]Атака[/b][/td][td][b]Защита[/b][/td][td][b]Полученная рана[/b][/td][/tr]
    [tr][td]1[/td][td]Оливье[/td][td]8+1=9[/td][td]14+1=15[/td][td]нет[/td][/tr]
    [tr][td]1[/td][td]Гуннар[/td][td]9+3=12[/td][td]10+1=11[/td][td]нет[/td][/tr]
    [tr][td]2[/td][td]Оливье[/td][td]11+1=12[/td][td]6+1=7[/td][td]лёгкая[/td][/tr]
    [tr][td]2[/td][td]Гуннар[/td][td]14+3=17[/td][td]15+1=16[/td][td]нет[/td][/tr]
    [/table]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Оливье: {light: 0, medium: 1, heavy: 0}, Гуннар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

bbcode-joust-wrong-winner:
  about: A BBCode joust table gives the prize to the unhorsed knight.
  paste: |
    [size=16][b]Осенний турнир, финал[/b][/size]
    [b]Этьен[/b] (человек, сила 4, экипировка 4) против [b]Болеслава[/b] (человек, сила 5, экипировка 4)
    [hr]
    [u]Раунд 1[/u]
    [color=navy]Этьен[/color]: атака 7+3=[b]10[/b], защита 5+3=[b]8[/b]
    [color=maroon]Болеслав[/color]: атака 8+5=[b]13[/b], защита 9+3=[b]12[/b]
    [u]Раунд 2[/u]
    [color=navy]Этьен[/color]: атака 19+3=[b]22[/b], защита 14+3=[b]17[/b]
    [color=maroon]Болеслав[/color]: атака 6+5=[b]11[/b], защита 7+3=[b]10[/b]
    [hr]
    [align=center]Победу одерживает [b]Болеслав[/b]! Венок вручит её светлость.[/align]
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Этьен], counters: {Этьен: {light: 1, medium: 0, heavy: 0}, Болеслав: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

bbcode-joust-table:
  about: A BBCode joust table with a column for each roll; right.
  paste: |
    [b]Весенний турнир, полуфинал[/b]
    Персеваль (человек, сила 4, экипировка 5) против Годфрида (человек, сила 4, экипировка 4)
    [table]
    [tr][td]Раунд[/td][td]Атака Персеваля[/td][td]Защита Годфрида[/td][td]Атака Годфрида[/td][td]Защита Персеваля[/td][/tr]
    [tr][td]1[/td][td]7+3=10[/td][td]11+3=14[/td][td]10+3=13[/td][td]2+5=7[/td][/tr]
    [tr][td]2[/td][td]12+3=15[/td][td]16+3=19[/td][td]5+3=8[/td][td]9+5=14[/td][/tr]
    [tr][td]3[/td][td]18+3=21[/td][td]8+3=11[/td][td]9+3=12[/td][td]13+5=18[/td][/tr]
    [/table]
    Годфрид выбит из седла. [color=maroon]Побеждает Персеваль[/color] и проходит в финал.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Персеваль], counters: {Персеваль: {light: 1, medium: 0, heavy: 0}, Годфрид: {light: 0, medium: 0, heavy: 1}}}

bbcode-squires:
  about: BBCode source with bold names and a close defence that wipes a light wound.
  paste: |
    [align=center][size=16][b]Перрен vs Готье[/b][/size][/align]
    [b]Перрен[/b] (человек, сила 2, экипировка 3)
    [b]Готье[/b] (человек, сила 2, экипировка 3)
    [hr]
    [u]Раунд 1[/u]
    [b]Перрен[/b]: [color=red]атака[/color] 17-3=14, [color=blue]защита[/color] 8+1=9
    [b]Готье[/b]: [color=red]атака[/color] 10-3=7, [color=blue]защита[/color] 11+1=12
    [i]Защита в той же категории, так что Готье не ранен.[/i]
    [u]Раунд 2[/u]
    [b]Перрен[/b]: [color=red]атака[/color] 15-3=12, [color=blue]защита[/color] 16+1=17
    [b]Готье[/b]: [color=red]атака[/color] 18-3=15, [color=blue]защита[/color] 2+1=3
    [i]Готье получает лёгкое ранение.[/i]
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Перрен: {light: 0, medium: 0, heavy: 0}, Готье: {light: 1, medium: 0, heavy: 0}}}

bb-spoiler-siege:
  about: BBCode source with rolls in spoilers; a clear hit is called a miss.
  paste: |
    [b]Роланд[/b] (человек, сила 4, экипировка 4) против [b]Ксавье[/b] (человек, сила 3, экипировка 3)
    [hr]
    [indent]Лестница ходила ходуном, сверху сыпалась известь.
    [spoiler="Раунд 1"][b]Роланд:[/b] атака 5+3=8, защита 13+3=16
    [b]Ксавье:[/b] атака 12+1=13, защита 8+1=9
    [i]Ранений нет.[/i][/spoiler]
    [indent]На стене стало тесно, и в ход пошли рукояти.
    [spoiler="Раунд 2"][b]Роланд:[/b] атака 11+3=14, защита 9+3=12
    [b]Ксавье:[/b] атака 3+1=4, защита 5+1=6
    [i]Ранений нет.[/i][/spoiler]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Роланд: {light: 0, medium: 0, heavy: 0}, Ксавье: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

bb-table-joust-sum:
  about: BBCode knights table with one attack summed wrongly.
  paste: |
    [b]Валеран[/b] — человек, сила 4, экипировка 4
    [b]Кеннет[/b] — человек, сила 3, экипировка 3
    [table layout=fixed width=100%][tr][td]Раунд[/td][td]Атака Валерана[/td][td]Защита Валерана[/td][td]Атака Кеннета[/td][td]Защита Кеннета[/td][/tr]
    [tr][td]1[/td][td]10+3=13[/td][td]12+3=15[/td][td]9+1=10[/td][td]6+1=7[/td][/tr]
    [tr][td]2[/td][td]4+3=7[/td][td]14+3=17[/td][td]6+1=9[/td][td]11+1=12[/td][/tr][/table]
    [size=10]таблицу верстал час, не дышите на неё[/size]
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Валеран: {light: 0, medium: 0, heavy: 0}, Кеннет: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Кеннет]]}

lists-in-bbcode:
  about: A knights table in BBCode; the fallen man is named winner.
  paste: |
    [align=center][size=16][b]Судебный поединок[/b][/size][/align]
    [b]Готье[/b] (человек, сила 5, экипировка 4) против [b]Рагнара[/b] (человек, сила 4, экипировка 3)
    [table]
    [tr][td]Раунд[/td][td]Боец[/td][td]Атака[/td][td]Защита[/td][/tr]
    [tr][td]1[/td][td]Готье[/td][td]8+5=13[/td][td]12+3=15[/td][/tr]
    [tr][td]1[/td][td]Рагнар[/td][td]9+3=12[/td][td]6+1=7[/td][/tr]
    [tr][td]2[/td][td]Готье[/td][td]17+5=22[/td][td]7+3=10[/td][/tr]
    [tr][td]2[/td][td]Рагнар[/td][td]5+3=8[/td][td]11+1=12[/td][/tr]
    [/table]
    [b]Победитель:[/b] Рагнар
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Готье], counters: {Готье: {light: 0, medium: 0, heavy: 0}, Рагнар: {light: 1, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}
