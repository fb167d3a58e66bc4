# These threads are invented and their results model-labelled.

troll-stiffens-a-round-later:
  about: A troll fails in round 3 and is helpless in round 4; his dwarf opponent passes on equal dice.
  paste: |
    Бой на южной переправе: Мрог против Торвальда

    Раунд 1
    Мрог: [dice=7744-1:20:4:Атака] [dice=30976-1:20:-4:Защита]
    Торвальд: [dice=9680-1:20:5:Атака] [dice=17424-1:20:2:Защита]

    Раунд 2
    Мрог: [dice=11616-1:20:4:Атака] [dice=34848-1:20:-4:Защита]
    Торвальд: [dice=13552-1:20:5:Атака] [dice=25168-1:20:2:Защита]

    Раунд 3
    Мрог: [dice=32912-5808-2:20:0:Окаменелость] [dice=17424-1:20:4:Атака] [dice=29040-1:20:-4:Защита]
    Торвальд: [dice=15488-15488-2:20:0:Медлительность] [dice=3872-1:20:5:Атака] [dice=9680-1:20:2:Защита]

    Раунд 4
    Мрог: [dice=36784-1:20:4:Атака] [dice=23232-1:20:-4:Защита]
    Торвальд: [dice=29040-1:20:5:Атака] [dice=11616-1:20:2:Защита]

    Торвальд побеждает.
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Мрог: {race: troll, home: false, strength_class: 3, armour_class: 2}
      Торвальд: {race: dwarf, home: false, strength_class: 4, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Торвальд], counters: {Мрог: {light: 0, medium: 0, heavy: 1}, Торвальд: {light: 1, medium: 0, heavy: 0}}}

codes-of-unknown-scheme:
  about: Codes with colons and no scheme in the profile; a plain reading gives a light wound.
  paste: |
    Эмерик:
    Он обошёл колодец и, выждав 3 удара сердца, рванулся вперёд.
    Атака — [dice=19360-1:20:+3:]
    Защита — [dice=27104-1:20:+1:]

    Жоффруа:
    Старый ратник лишь усмехнулся в усы.
    Атака — [dice=15488-1:20:+1:]
    Защита — [dice=7744-1:20:+1:]
  profile: |
    format: 1
    fighters:
      Эмерик: {race: human, strength_class: 4, armour_class: 3}
      Жоффруа: {race: human, strength_class: 3, armour_class: 3}
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эмерик: {light: 0, medium: 0, heavy: 0}, Жоффруа: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

codes-scheme-unknown:
  about: Four-field codes with no scheme in the profile.
  paste: |
    Изольда:
    [dice=25168-1:20:1:Атака] [dice=19360-1:20:1:Защита]
    Манфред:
    [dice=11616-1:20:3:Атака] [dice=30976-1:20:3:Защита]
    Изольда:
    [dice=32912-1:20:1:Атака] [dice=11616-1:20:1:Защита]
    Манфред:
    [dice=17424-1:20:3:Атака] [dice=29040-1:20:3:Защита]
    Изольда:
    [dice=21296-1:20:1:Атака] [dice=38720-1:20:1:Защита]
    Манфред:
    [dice=11616-1:20:3:Атака] [dice=11616-1:20:3:Защита]
  profile: |
    format: 1
    fighters:
      Изольда: {race: human, strength_class: 3, armour_class: 3}
      Манфред: {race: human, strength_class: 4, armour_class: 4}
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изольда: {light: 1, medium: 0, heavy: 0}, Манфред: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed], status: unsure}

codes-purpose-outside:
  about: Plain codes with the purpose written before each.
  paste: |
    Бланка: выпад в горло. Атака [dice=21296-1:20:3:] и защита [dice=25168-1:20:-2:]
    Ферран: принимаю на щит и бью в ответ. Защита [dice=23232-1:20:1:], атака [dice=17424-1:20:1:]
    Бланка: ещё разок. Атака [dice=29040-1:20:3:] и защита [dice=11616-1:20:-2:]
    Ферран: Защита [dice=7744-1:20:1:], атака [dice=21296-1:20:1:]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Бланка: {race: human, strength_class: 4, armour_class: 2}
      Ферран: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бланка: {light: 1, medium: 0, heavy: 0}, Ферран: {light: 0, medium: 1, heavy: 0}}}

codes-scheme-unknown-2:
  about: Four-field codes with no scheme in the profile.
  paste: |
    Сигрид: [dice=25168-1:20:3:атака секирой] [dice=19360-1:20:1:защита]
    Оттон: Ну держись.
    [dice=11616-1:20:1:атака]
    [dice=9680-1:20:3:защита щитом]
  profile: |
    format: 1
    fighters:
      Сигрид: {race: human, strength_class: 4, armour_class: 3}
      Оттон: {race: human, strength_class: 3, armour_class: 4}
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Сигрид: {light: 0, medium: 0, heavy: 0}, Оттон: {light: 0, medium: 1, heavy: 0}}, also: [code-assumed]}

retyped-code:
  about: One code is no multiple of the button constant.
  paste: |
    Ланс: Копьё наперевес! [dice=15488-1:20:3:Атака] [dice=21296-1:20:3:Защита]
    Вернер: [dice=9680-1:20:1:Атака] [dice=35000-1:20:1:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ланс: {race: human, strength_class: 4, armour_class: 4}
      Вернер: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Вернер]]}

old-glued-codes-2:
  about: Old glued codes with the bonus typed beside them.
  paste: |
    Эсташ: Атака [dice=27104-120] +3, Защита [dice=17424-120] +1
    Манфред: Атака [dice=21296-120] +1, Защита [dice=9680-120] +3
    Эсташ: Атака [dice=11616-120] +3, Защита [dice=29040-120] +1
    Манфред: Атака [dice=25168-120] -4, Защита [dice=19360-120] -2
  profile: |
    format: 1
    fighters:
      Эсташ: {race: human, strength_class: 4, armour_class: 3}
      Манфред: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эсташ: {light: 1, medium: 0, heavy: 0}, Манфред: {light: 0, medium: 1, heavy: 0}}}

code-with-missing-die:
  about: A code lists two numbers for one die.
  paste: |
    Урсула: Алебарда описала дугу.
    Атака: [dice=17424-1:20:1:]
    Защита: [dice=27104-1:20:1:]
    Гонтран: Он нырнул под древко.
    Атака: [dice=23232-34848-1:20:3:]
    Защита: [dice=21296-1:20:1:]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Урсула: {race: human, strength_class: 3, armour_class: 3}
      Гонтран: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Гонтран]]}

code-typed-by-hand:
  about: One code is no multiple of the button's factor.
  paste: |
    Мирабель: Выпад! [dice=35001-1:20:1:Атака] [dice=17424-1:20:1:Защита]
    Освальд: Шаг назад. [dice=7744-1:20:3:Атака] [dice=23232-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: knights, status: errors, errors: [[bad-code, 1, Мирабель]]}

codes-scheme-unknown-3:
  about: Codes with no confirmed scheme.
  paste: |
    Аделина
    колю в плечо [dice=21296-1:20:1:атака]
    прикрываюсь [dice=29040-1:20:1:защита]
    Гвидо
    рублю сплеча [dice=9680-1:20:3:атака]
    прикрываюсь [dice=7744-1:20:1:защита]
  status: unsure
  fights:
  - {system: knights, status: unsure, finished: false, winners: [], counters: {Гвидо: {light: 1, medium: 0, heavy: 0}, Аделина: {light: 0, medium: 0, heavy: 0}}, also: [code-assumed]}

defence-on-a-d-ten:
  about: A defence is rolled on the wrong die.
  paste: |
    Аларих: первый раз кидаю, вроде так? [dice=15488-1:20:1:Атака] [dice=11616-1:10:1:Защита]
    Сибилла: лови [dice=9680-1:20:3:Атака] [dice=27104-1:20:1:Защита]
  profile: |
    format: 1
    system: knights
    dice_codes: plain
  status: errors
  fights:
  - {system: knights, status: errors, errors: [[wrong-die, 1, Аларих]]}

purposes-outside-codes:
  about: Confirmed codes with the purpose before each.
  paste: |
    Мелисанда: на атаку [dice=29040-1:20:+3:], на защиту [dice=17424-1:20:-2:]
    Арно: на защиту [dice=11616-1:20:+1:], на атаку [dice=21296-1:20:+1:]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Мелисанда: {race: human, strength_class: 4, armour_class: 2}
      Арно: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мелисанда: {light: 1, medium: 0, heavy: 0}, Арно: {light: 0, medium: 1, heavy: 0}}}

codes-nobody-confirmed:
  about: Codes with no confirmed scheme.
  paste: |
    Гвидо против Идриса
    Гвидо: Делаю выпад. [dice=19360-1:20:3:атака] [dice=27104-1:20:1:защита]
    Идрис: Отступаю к стене. [dice=9680-1:20:1:атака] [dice=11616-1:20:1:защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Идрис: {light: 1, medium: 0, heavy: 0}, Гвидо: {light: 0, medium: 0, heavy: 0}}, also: [code-assumed]}

old-glued-codes-4:
  about: Glued codes show their faces as they are.
  paste: |
    Лоренс против Ингвара
    Лоренс: атака [dice=27104-120] +3, защита [dice=23232-120] +1
    Ингвар: атака [dice=13552-120] +1, защита [dice=9680-120] +1
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ингвар: {light: 0, medium: 1, heavy: 0}, Лоренс: {light: 0, medium: 0, heavy: 0}}}

plate-bonus-after-use:
  about: Spent class 4 armour keeps its +3.
  paste: |
    Рагнар: [dice=27104-1:20:3:Атака] [dice=23232-1:20:1:Защита]
    Ательстан: [dice=9680-1:20:1:Атака] [dice=7744-1:20:3:Защита]
    Ательстан: P.S. пользуюсь свойством лат против этой раны
    Рагнар: [dice=5808-1:20:3:Атака] [dice=29040-1:20:1:Защита]
    Ательстан: [dice=15488-1:20:1:Атака] [dice=21296-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Рагнар: {race: human, strength_class: 4, armour_class: 3}
      Ательстан: {race: human, strength_class: 3, armour_class: 4}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ательстан: {light: 0, medium: 0, heavy: 0}, Рагнар: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Ательстан]]}

plain-codes-at-the-gate:
  about: Confirmed codes give a medium wound.
  paste: |
    Хильда: Бью снизу [dice=27104-1:20:3:Атака] и ухожу вбок [dice=23232-1:20:1:Защита]
    Роже: [dice=9680-1:20:1:Защита] [dice=13552-1:20:1:Атака] ай, прямо в плечо
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Хильда: {race: human, strength_class: 4, armour_class: 3}
      Роже: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Роже: {light: 0, medium: 1, heavy: 0}, Хильда: {light: 0, medium: 0, heavy: 0}}}

salt-not-confirmed:
  about: Codes with purposes outside them and no scheme.
  paste: |
    Арман (человек, сила 3, броня 3) против Ровены (человек, сила 4, броня 3)
    Ровена: атака [dice=19360-1:20:3:], защита [dice=29040-1:20:1:]
    Арман: атака [dice=7744-1:20:1:], защита [dice=11616-1:20:1:]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арман: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

old-glued-codes-5:
  about: Old glued codes show their faces.
  paste: |
    Алиенора: Атака [dice=21296-120] Защита [dice=27104-120]
    Юг: Атака [dice=9680-120] Защита [dice=7744-120]
  profile: |
    format: 1
    system: knights
    dice_codes: plain
    fighters:
      Алиенора: {race: human, strength_class: 4, armour_class: 3}
      Юг: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Юг: {light: 1, medium: 0, heavy: 0}, Алиенора: {light: 0, medium: 0, heavy: 0}}}

code-typed-by-hand-2:
  about: A code that the button cannot make.
  paste: |
    Фридрих: Рублю наотмашь! [dice=35000-1:20:3:Атака] [dice=19360-1:20:1:Защита]
    Агнесса: Ну-ну. [dice=11616-1:20:1:Атака] [dice=25168-1:20:1:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Фридрих: {race: human, strength_class: 4, armour_class: 3}
      Агнесса: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Фридрих]]}

codes-in-the-crypt:
  about: Plain codes amid prose; a troll at home; right and unfinished.
  paste: |
    Ургаш: Своды родной пещеры гудели от его рёва. Дубина пошла по широкой дуге.
    Атака: [dice=13552-1:20:6:] Защита: [dice=23232-1:20:0:]

    Сибилла: Факел пришлось бросить. Она нырнула под удар, целя в колено.
    Атака: [dice=11616-1:20:3:] Защита: [dice=7744-1:20:3:]

    Ургаш: — Мелкая. Вёрткая. Невкусная, наверное.
    Атака: [dice=5808-1:20:6:] Защита: [dice=15488-1:20:0:]

    Сибилла: Ссадина на скуле только разозлила её.
    Атака: [dice=27104-1:20:3:] Защита: [dice=21296-1:20:3:]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ургаш: {race: troll, home: true, strength_class: 3, armour_class: 1}
      Сибилла: {race: human, strength_class: 4, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ургаш: {light: 0, medium: 1, heavy: 0}, Сибилла: {light: 1, medium: 0, heavy: 0}}}

codes-nobody-confirmed-2:
  about: Four-field codes with no confirmed scheme.
  paste: |
    Райнер: [i]Снег скрипел под сапогами. Райнер не стал ждать, пока рассветёт.[/i]
    [dice=19360-1:20:3:удар мечом, атака]
    [dice=25168-1:20:1:защита]

    Одетта: [i]Она услышала его шагов за двадцать.[/i]
    [dice=13552-1:20:1:атака]
    [dice=9680-1:20:1:защита щитом]
  profile: |
    format: 1
    fighters:
      Райнер: {race: human, strength_class: 4, armour_class: 3}
      Одетта: {race: human, strength_class: 3, armour_class: 3}
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Райнер: {light: 0, medium: 0, heavy: 0}, Одетта: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

codes-in-prose:
  about: Post sources with codes after the prose and no confirmed scheme.
  paste: |
    Ульрика (человек, сила 4, экипировка 3) против Дамиана (человек, сила 3, экипировка 3)

    Ульрика:
    [indent]Паром отчалил, и бежать стало некуда обоим. Она сбросила плащ в воду, чтобы не мешал, и шагнула через тюки с шерстью.
    [dice=25168-1:20:3:Атака][dice=21296-1:20:1:Защита]

    Дамиан:
    [indent]— Семь лет, сестрица. Могла бы сперва поздороваться.
    [indent]Он закрылся веслом и им же ткнул в ответ.
    [dice=11616-1:20:1:Атака][dice=15488-1:20:1:Защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ульрика: {light: 0, medium: 0, heavy: 0}, Дамиан: {light: 0, medium: 1, heavy: 0}}, also: [code-assumed]}

codes-runner-caught:
  about: Plain codes; a failed flight on foot ends in a medium wound.
  paste: |
    Жиль: ткнул копьём не глядя [dice=15488-1:20:1:Атака] [dice=29040-1:20:-2:Защита]
    Брунгильда: [dice=15488-1:20:3:Атака] [dice=13552-1:20:3:Защита] и это всё?
    Жиль: бросаю копьё и даю дёру в кусты [dice=11616-1:20:1:Бегство]
    Брунгильда: куда собрался [dice=27104-1:20:3:Погоня]
    Жиль: не убежал(( среднее у меня
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Жиль: {race: human, strength_class: 3, armour_class: 2}
      Брунгильда: {race: human, strength_class: 4, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жиль: {light: 0, medium: 1, heavy: 0}, Брунгильда: {light: 0, medium: 0, heavy: 0}}}

codes-with-no-profile:
  about: Codes whose scheme no profile confirms.
  paste: |
    Эврар (человек, сила 3, экипировка 3) против Милоша (человек, сила 4, экипировка 3)
    скопировал из режима правки, как просили
    Раунд 1
    Эврар: [dice=11616-1:20:1:Нападение] [dice=21296-1:20:1:Защита]
    Милош: [dice=25168-1:20:3:Нападение] [dice=36784-1:20:1:Защита]
    Раунд 2
    Эврар: [dice=17424-1:20:-4:Нападение] [dice=11616-1:20:-4:Защита]
    Милош: [dice=21296-1:20:3:Нападение] [dice=32912-1:20:1:Защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эврар: {light: 1, medium: 1, heavy: 0}, Милош: {light: 0, medium: 0, heavy: 0}}, also: [code-assumed]}

code-touched-by-hand:
  about: One code is no multiple of the button's number.
  paste: |
    Гастон против Ирмы, исходники постов
    Гастон:
    [b]атака[/b] [dice=7744-1:20:1:атака]
    [b]защита[/b] [dice=27104-1:20:1:защита]

    Ирма:
    [b]атака[/b] [dice=25168-1:20:1:атака]
    [b]защита[/b] [dice=34848-1:20:1:защита]
    Гастон:
    [b]атака[/b] [dice=36500-1:20:1:атака]
    [b]защита[/b] [dice=5808-1:20:1:защита]

    Ирма:
    [b]атака[/b] [dice=23232-1:20:1:атака]
    [b]защита[/b] [dice=17424-1:20:1:защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Гастон: {race: human, strength_class: 3, armour_class: 3}
      Ирма: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 2, Гастон]]}

codes-with-bandage:
  about: Plain codes, sheets in the profile; three light wounds, then a bandage.
  paste: |
    Двор казармы, Ламберт и Ингрид
    Ламберт: [dice=3872-1:20:1:Атака] [dice=3872-1:20:1:Защита]
    Ингрид: [dice=19360-1:20:3:Атака] [dice=25168-1:20:-2:Защита]
    Ламберт: [dice=5808-1:20:1:Атака] [dice=5808-1:20:1:Защита]
    Ингрид: [dice=19360-1:20:3:Атака] [dice=27104-1:20:-2:Защита]
    Ламберт: [dice=23232-1:20:1:Атака] [dice=15488-1:20:1:Защита]
    Ингрид: [dice=19360-1:20:3:Атака] [dice=11616-1:20:-2:Защита]
    Ламберт: [dice=17424-1:20:-2:Атака] [dice=5808-1:20:-2:Защита]
    Ингрид: [dice=3872-1:20:3:Атака] [dice=29040-1:20:-2:Защита]
    Ламберт: лекарь наконец добрался до меня и перевязал все лёгкие раны
    Ламберт: [dice=27104-1:20:1:Атака] [dice=25168-1:20:1:Защита]
    Ингрид: [dice=9680-1:20:3:Атака] [dice=13552-1:20:-2:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ламберт: {race: human, strength_class: 3, armour_class: 3}
      Ингрид: {race: human, strength_class: 4, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ламберт: {light: 0, medium: 0, heavy: 0}, Ингрид: {light: 1, medium: 1, heavy: 0}}}

codes-at-the-gate:
  about: Four-field codes with the plain scheme confirmed by the profile.
  paste: |
    Гаспар:
    [i]Решётка за спиной опустилась, отступать стало некуда.[/i]
    [dice=25168-1:20:3:Атака алебардой]
    [dice=9680-1:20:1:Защита]

    Ровена:
    [b]— Именем королевы, брось оружие![/b]
    [dice=21296-1:20:1:Атака]
    [dice=7744-1:20:3:Защита щитом]

    Гаспар:
    Он только усмехнулся и перехватил древко.
    [dice=5808-1:20:3:Атака]
    [dice=29040-1:20:1:Защита]

    Ровена:
    [dice=23232-1:20:-4:Атака, с учётом раны]
    [dice=19360-1:20:-2:Защита, с учётом раны]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Гаспар: {race: human, strength_class: 4, armour_class: 3}
      Ровена: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гаспар: {light: 1, medium: 0, heavy: 0}, Ровена: {light: 0, medium: 1, heavy: 0}}}

codes-no-profile-scheme-2:
  about: Colon codes whose scheme nobody confirmed.
  paste: |
    Люсьен (человек, сила 4, экипировка 3) против Брунгильды (человек, сила 3, экипировка 4)

    Люсьен: Прошу прощения, сударыня, но мост мой.
    Атака [dice=19360-1:20:3:] Защита [dice=27104-1:20:1:]

    Брунгильда: Был твой.
    Атака [dice=11616-1:20:1:] Защита [dice=5808-1:20:3:]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Люсьен: {light: 0, medium: 0, heavy: 0}, Брунгильда: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

tampered-code:
  about: A code whose number is no multiple of 1936.
  paste: |
    Финн: Лесник натянул капюшон и шагнул из-за дуба с топором наперевес. [dice=17424-1:20:1:Атака] [dice=25168-1:20:-2:Защита]

    Родерик: Барон даже не стал спешиваться ради такого. [dice=36900-1:20:3:Атака] [dice=21296-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Родерик: {race: human, strength_class: 4, armour_class: 4}
      Финн: {race: human, strength_class: 3, armour_class: 2}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Родерик]]}

plain-codes-duel:
  about: Raw codes under a profile that confirms the plain scheme.
  paste: |
    Эдмунд: Ну-с, приступим. [dice=25168-1:20:3:Атака] [dice=23232-1:20:1:Защита]
    Северин: К вашим услугам. [dice=13552-1:20:1:Атака] [dice=9680-1:20:3:Защита]
    Эдмунд: Кровь вам к лицу, сударь. [dice=32912-1:20:3:Атака] [dice=17424-1:20:1:Защита]
    Северин: Рано радуетесь. [dice=21296-1:20:-4:Атака] [dice=19360-1:20:-2:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Эдмунд: {race: human, strength_class: 4, armour_class: 3}
      Северин: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эдмунд], counters: {Эдмунд: {light: 0, medium: 0, heavy: 0}, Северин: {light: 0, medium: 1, heavy: 1}}}

tampered-code-2:
  about: One code has been retyped and is no multiple of the button's number.
  paste: |
    Вивьен: [b]Защищайтесь![/b]
    Атака: [dice=17424-1:20:1:]
    Защита: [dice=29040-1:20:-2:]

    Родерик: Как скажете, миледи.
    Атака: [dice=36500-1:20:3:]
    Защита: [dice=23232-1:20:3:]
  profile: |
    format: 1
    system: knights
    dice_codes: plain
    fighters:
      Вивьен: {race: human, strength_class: 3, armour_class: 2}
      Родерик: {race: human, strength_class: 4, armour_class: 4}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Родерик]]}

knights-codes-unconfirmed:
  about: Knights codes in BBCode with sheets but no scheme.
  paste: |
    Раунд 1
    Альдо (человек, сила 3, экипировка 3): [i]Выпад из-под щита.[/i] [dice=23232-1:20:1:атака] [dice=25168-1:20:1:защита]
    Ферранте (человек, сила 4, экипировка 2): [i]Смеётся и рубит с плеча.[/i] [dice=11616-1:20:3:атака] [dice=15488-1:20:-2:защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Альдо: {light: 0, medium: 0, heavy: 0}, Ферранте: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

codes-with-banter:
  about: Raw plain dice codes in posts, with remarks to the opponent.
  paste: |
    Одо: Сударыня, я бы предпочёл танец, но раз вы настаиваете.
    [dice=29040-1:20:1:Атака] [dice=25168-1:20:3:Защита]
    Маргрета: Настаиваю, и ещё как.
    [dice=17424-1:20:1:Атака] [dice=11616-1:20:1:Защита]
    Маргрета: у меня средняя рана. доспех поберегу, он мне ещё пригодится
    Одо: Как вам угодно. Жду вашего поста.
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Одо: {race: human, strength_class: 3, armour_class: 4}
      Маргрета: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Одо: {light: 0, medium: 0, heavy: 0}, Маргрета: {light: 0, medium: 1, heavy: 0}}}

edited-code-by-hand:
  about: A dice code whose number the button could not give.
  paste: |
    Аликс: Я жду вас у фонтана, сударь, и уже замёрзла.
    [dice=13552-1:20:1:Атака][dice=27104-1:20:1:Защита]
    Ренье: Сейчас согреетесь. Я пост немного поправил, там опечатка была, не обращайте внимания.
    [dice=36500-1:20:3:Атака][dice=19360-1:20:1:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Аликс: {race: human, strength_class: 3, armour_class: 3}
      Ренье: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Ренье]]}

ford-codes-plain:
  about: Four-field codes with a confirmed scheme; right.
  paste: |
    Изольда:
    Ну, держись, конокрад.
    [dice=21296-1:20:1:атака] [dice=25168-1:20:1:защита]

    Манфред:
    Лошадь сама за мной пошла!
    [dice=11616-1:20:1:атака] [dice=15488-1:20:-2:защита]

    Изольда:
    [dice=36784-1:20:1:атака сверху] [dice=17424-1:20:1:защита]

    Манфред:
    [dice=7744-1:20:1:атака] [dice=21296-1:20:-2:защита]
    [size=10]ой. кажется, приплыли[/size]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Изольда: {race: human, strength_class: 3, armour_class: 3}
      Манфред: {race: human, strength_class: 3, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Изольда], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Манфред: {light: 1, medium: 0, heavy: 1}}}

glued-old-codes-3:
  about: Old glued codes with bonuses beside them; right.
  paste: |
    Из архива 2011 года. Адальберт (человек, сила 4, экипировка 3) и Рожер (человек, сила 3, экипировка 3).

    Адальберт:
    Атака [dice=29040-120] +3
    Защита [dice=19360-120] +1

    Рожер:
    Атака [dice=7744-120] +1
    Защита [dice=11616-120] +1

    Рожер получает среднее ранение. На этом тему забросили.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Адальберт: {light: 0, medium: 0, heavy: 0}, Рожер: {light: 0, medium: 1, heavy: 0}}}

tampered-code-3:
  about: A dice code that is no multiple of the button's factor.
  paste: |
    Эльза:
    [i]Она выставила рогатину и упёрлась спиной в воз.[/i]
    [dice=13552-1:20:1:Атака рогатиной]
    [dice=23232-1:20:1:Защита]

    Лотар:
    [i]Он даже не замедлил шага.[/i]
    [dice=36900-1:20:3:Атака мечом]
    [dice=19360-1:20:1:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Эльза: {race: human, strength_class: 3, armour_class: 3}
      Лотар: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Лотар]]}

codes-with-masters-gloss:
  about: Plain codes confirmed by the profile; the master explains the medium wound and its penalty.
  paste: |
    Раунд 1
    Эмерик: Пробую достать её в бедро. [dice=27104-1:20:3:Атака] [dice=21296-1:20:1:Защита]
    Ульрика: [dice=13552-1:20:1:Атака] [dice=9680-1:20:3:Защита]
    ГМ: 17 против 8, Ульрика получает среднее ранение. Дальше её бонусы станут −4 и −2.
    Раунд 2
    Эмерик: [dice=17424-1:20:3:Атака] [dice=29040-1:20:1:Защита]
    Ульрика: Стиснув зубы. [dice=30976-1:20:-4:Атака] [dice=15488-1:20:-2:Защита]
    ГМ: 12 против 6, Ульрика получает лёгкое. Эмерик по-прежнему цел.
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Эмерик: {race: human, strength_class: 4, armour_class: 3}
      Ульрика: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эмерик: {light: 0, medium: 0, heavy: 0}, Ульрика: {light: 1, medium: 1, heavy: 0}}}

old-glued-codes-6:
  about: Old glued d20 codes with the purpose outside and a master's reading.
  paste: |
    Йорген (человек, сила 3, экипировка 3) против Беатрисы (человек, сила 4, экипировка 3)
    Раунд 1
    Йорген: атака [dice=11616-120] +1, защита [dice=7744-120] +1
    Беатриса: атака [dice=19360-120] +3, защита [dice=25168-120] +1
    Мастер: скрипт у нас старый, бонусы прибавляю сам. 7 против 14 — мимо. 13 против 5 — Йорген получает лёгкую рану.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Йорген: {light: 1, medium: 0, heavy: 0}, Беатриса: {light: 0, medium: 0, heavy: 0}}}

code-with-twelve-sides:
  about: One defence code is a d12.
  paste: |
    Тьерри: Отступать некуда, за спиной обоз.
    [dice=17424-1:20:1:Атака] [dice=27104-1:20:1:Защита]
    Маго: Разбойница смеётся и заходит слева.
    [dice=13552-1:20:3:Атака] [dice=15488-1:12:1:Защита]
  profile: |
    format: 1
    system: knights
    dice_codes: plain
    fighters:
      Тьерри: {race: human, strength_class: 3, armour_class: 3}
      Маго: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[wrong-die, 1, Маго]]}

codes-nobody-confirmed-3:
  about: Four-field codes with no scheme in the profile.
  paste: |
    Аймар (человек, сила 4, экипировка 3) против Сесиль (человек, сила 3, экипировка 3)

    Аймар: Он бьёт вполсилы, всё ещё надеясь образумить сестру.
    [dice=19360-1:20:3:Атака]
    [dice=23232-1:20:1:Защита]
    Сесиль: А вот она не сдерживается.
    [dice=15488-1:20:1:Атака]
    [dice=9680-1:20:1:Защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аймар: {light: 0, medium: 0, heavy: 0}, Сесиль: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

source-ferry-codes:
  about: BBCode source with codes, a quoted code and a heavy wound.
  paste: |
    Гримальд:
    [indent]Паром качнуло, и старый наёмник воспользовался этим раньше, чем успел подумать.
    [dice=9680-1:20:3:Атака][dice=11616-1:20:1:Защита]

    Ансельм:
    [indent][b]— Платить за перевоз всё равно тебе![/b] — багор описал дугу.
    [dice=23232-1:20:1:Атака][dice=21296-1:20:-2:Защита]

    Гримальд:
    [quote="Ансельм"][dice=23232-1:20:1:Атака][/quote]
    [size=10]офф: лёгкое принял[/size]
    [indent]Утерев бровь, он шагнул под самое древко.
    [dice=34848-1:20:3:Атака][dice=27104-1:20:1:Защита]

    Ансельм:
    [dice=13552-1:20:1:Атака][dice=19360-1:20:-2:Защита]
    [i]Ансельм получает тяжёлое ранение.[/i] Пост допишу вечером, надо это пережить.
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Гримальд: {race: human, strength_class: 4, armour_class: 3}
      Ансельм: {race: human, strength_class: 3, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гримальд], counters: {Гримальд: {light: 1, medium: 0, heavy: 0}, Ансельм: {light: 0, medium: 0, heavy: 1}}}

glued-codes-vineyard:
  about: Old glued codes with the sums typed beside them; one sum is off.
  paste: |
    Ренье (человек, сила 4, экипировка 3) против Фулька (человек, сила 3, экипировка 3)

    [b]Ренье[/b]
    Лоза цеплялась за шпоры, но отступать в чужом винограднике было бы смешно.
    Атака [dice=25168-120] 13+3=16
    Защита [dice=9680-120] 5+1=6

    [b]Фульк[/b]
    Сторож из него вышел так себе, а вот рубака сносный.
    Атака [dice=21296-120] 11+1=12
    Защита [dice=13552-120] 7+1=10
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренье: {light: 1, medium: 0, heavy: 0}, Фульк: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 1, Фульк]]}

source-plate-twice:
  about: BBCode source in which the armour is declared a second time.
  paste: |
    [b]Раймунд[/b] (человек, сила 5, экипировка 3) против [b]Лотара[/b] (человек, сила 3, экипировка 5)

    [u]Раунд 1[/u]
    Раймунд: Золочёные латы так и просили вмятины. [dice=30976-1:20:5:Атака] [dice=23232-1:20:1:Защита]
    Лотар: [dice=11616-1:20:1:Атака] [dice=7744-1:20:5:Защита]
    Лотар: [size=9][i]сноска: применяю доспех, удар отменён полностью[/i][/size]

    [u]Раунд 2[/u]
    Раймунд: [color=maroon]— Ещё раз, ваша милость?[/color] [dice=21296-1:20:5:Атака] [dice=17424-1:20:1:Защита]
    Лотар: [dice=5808-1:20:1:Атака] [dice=9680-1:20:3:Защита]
    Лотар: [size=9][i]сноска: снова применяю доспех[/i][/size]
  profile: |
    format: 1
    rulings: {armour_reuse: never}
    dice_codes: plain
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Раймунд: {light: 0, medium: 0, heavy: 0}, Лотар: {light: 0, medium: 1, heavy: 0}}, errors: [[not-allowed, 2, Лотар]]}

dwarf-slow-codes:
  about: Codes with the purpose outside; a dwarf abroad passes his check on a two-dice code.
  paste: |
    [align=center][b]Ярмарка в Труа, за шатрами[/b][/align]
    Раунд 1
    Балин: атака — [dice=7744-1:20:5:] защита — [dice=25168-1:20:2:]
    Ги: атака — [dice=19360-1:20:1:] защита — [dice=15488-1:20:1:]
    Раунд 2
    Балин: атака — [dice=3872-1:20:5:] защита — [dice=9680-1:20:2:]
    Ги: атака — [dice=23232-1:20:1:] защита — [dice=27104-1:20:1:]
    [i]Из бороды выстрижен клок. Это он зря.[/i]
    Раунд 3
    Балин: медлительность — [dice=7744-29040-2:20:0:]
    Балин: атака — [dice=32912-1:20:5:] защита — [dice=21296-1:20:2:]
    Ги: атака — [dice=11616-1:20:1:] защита — [dice=17424-1:20:1:]
    [b]Ги падает с тяжёлой раной, победа Балина.[/b]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Балин: {race: dwarf, home: false, strength_class: 4, armour_class: 4}
      Ги: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Балин], counters: {Балин: {light: 1, medium: 0, heavy: 0}, Ги: {light: 0, medium: 0, heavy: 1}}}

source-elf-bow:
  about: BBCode with codes; an elf at home shoots with the bow's +5.
  paste: |
    [spoiler=Участники]Аэрин — эльф, в родном лесу, сила 3, экипировка 2
    Бруно — человек, сила 4, экипировка 3[/spoiler]

    Аэрин: [font=Georgia]Топор дровосека смолк на полувзмахе: тетива уже пела.[/font]
    [dice=23232-1:20:9:Атака, выстрел из лука]
    [dice=27104-1:20:1:Защита]

    Бруно: [font=Arial]Он швырнул топор в листву, не целясь.[/font]
    [dice=15488-1:20:3:Атака]
    [dice=13552-1:20:1:Защита]
    [spoiler=офф]тяжёлое с первой стрелы, ну спасибо. больше за дровами не хожу[/spoiler]
  profile: |
    format: 1
    dice_codes: plain
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэрин], counters: {Аэрин: {light: 0, medium: 0, heavy: 0}, Бруно: {light: 0, medium: 0, heavy: 1}}}

source-on-after-fall:
  about: BBCode source; the fallen man rolls another round.
  paste: |
    [b]Фредерика[/b]
    [indent]Брат или не брат, а замок один.
    [dice=36784-1:20:3:атака][dice=19360-1:20:3:защита]
    [hr]
    [b]Зигмунд[/b]
    [indent]— Отец завещал его мне!
    [dice=13552-1:20:1:атака][dice=15488-1:20:1:защита]
    [hr]
    [b]Фредерика[/b]
    [indent]— Отец не умел писать.
    [dice=9680-1:20:3:атака][dice=23232-1:20:3:защита]
    [hr]
    [b]Зигмунд[/b]
    [dice=11616-1:20:1:атака][dice=25168-1:20:1:защита]
    [indent][i]Он упрямо шагнул вперёд.[/i]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Фредерика: {race: human, strength_class: 4, armour_class: 4}
      Зигмунд: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Фредерика], counters: {Фредерика: {light: 0, medium: 0, heavy: 0}, Зигмунд: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

source-two-field-unsure:
  about: Two-field codes with the modifiers beside them and no profile.
  paste: |
    [align=center][b]Вульфрик[/b] (человек, сила 4, экипировка 3) против [b]Оды[/b] (человек, сила 3, экипировка 3)[/align]

    Вульфрик: [i]Пасека гудела. Худшего места для драки он не знал.[/i]
    Атака: [dice=19360-1:20] +3
    Защита: [dice=30976-1:20] +1

    Ода: [i]Зато она знала, какой улей пнуть.[/i]
    Атака: [dice=13552-1:20] +1
    Защита: [dice=7744-1:20] +1
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Вульфрик: {light: 0, medium: 0, heavy: 0}, Ода: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

codes-with-no-profile-2:
  about: Knights codes whose scheme no profile confirms.
  paste: |
    Ренар (человек, сила 4, экипировка 3) против Оливье (человек, сила 3, экипировка 3)

    Ренар:
    [i]Делает ложный выпад и бьёт в бедро.[/i]
    [dice=19360-1:20:3:Атака][dice=21296-1:20:1:Защита]

    Оливье:
    [i]Отмахивается, пятясь к колодцу.[/i]
    [dice=9680-1:20:1:Атака][dice=13552-1:20:1:Защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ренар: {light: 0, medium: 0, heavy: 0}, Оливье: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

tampered-code-4:
  about: One code's number is no multiple of the button's factor.
  paste: |
    Юдит: Отступаю к камину, хватаю кочергу. Атака [dice=15488-1:20:1:], защита [dice=25168-1:20:1:]

    Мортимер: Смеюсь и выбиваю кочергу клинком. Атака [dice=36900-1:20:3:], защита [dice=21296-1:20:1:]

    Юдит: а почему у тебя пост правленый? зову модератора
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Мортимер: {race: human, strength_class: 4, armour_class: 3}
      Юдит: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Мортимер]]}

confirmed-codes-on-deck:
  about: Confirmed codes with negative bonuses after a wound.
  paste: |
    Абордаж. Раунд 1
    Дрейк — [dice=11616-1:20:1:Атака саблей] [dice=21296-1:20:-2:Защита]
    Мирабель — [dice=25168-1:20:3:Атака] [dice=21296-1:20:1:Защита баклером]

    Раунд 2
    Дрейк — [dice=23232-1:20:-4:Атака, ранен] [dice=25168-1:20:-7:Защита, ранен]
    Мирабель — [dice=34848-1:20:3:Атака] [dice=23232-1:20:1:Защита]

    Мирабель побеждает. Корабль наш!
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Дрейк: {race: human, strength_class: 3, armour_class: 2}
      Мирабель: {race: human, strength_class: 4, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Мирабель], counters: {Дрейк: {light: 0, medium: 1, heavy: 1}, Мирабель: {light: 0, medium: 0, heavy: 0}}}

codes-plain-both-down:
  about: Confirmed plain codes; both fighters fall.
  paste: |
    Ламберт: Он бросил щит и взял меч двумя руками.
    [dice=34848-1:20:3:Атака] [dice=7744-1:20:1:Защита]
    Ульрика: Уклоняться она и не думала.
    [dice=36784-1:20:1:Атака] [dice=11616-1:20:3:Защита]
    офф: лежим оба, победителя нет, красота
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ламберт: {race: human, strength_class: 4, armour_class: 3}
      Ульрика: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Ламберт: {light: 0, medium: 0, heavy: 1}, Ульрика: {light: 0, medium: 0, heavy: 1}}}

codes-no-profile-2:
  about: Knights' codes with no scheme confirmed.
  paste: |
    Матильда: Кинжал скользнул из рукава прежде, чем он успел поклониться.
    [dice=23232-1:20:1:Атака]
    [dice=29040-1:20:1:Защита]
    Эрик: — Так-то вы встречаете послов?
    [dice=13552-1:20:3:Атака]
    [dice=7744-1:20:1:Защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эрик: {light: 1, medium: 0, heavy: 0}, Матильда: {light: 0, medium: 0, heavy: 0}}, also: [code-assumed]}

codes-with-chatter:
  about: Four-field codes with the purpose outside them; a confirmed scheme.
  paste: |
    [b]Первая стычка[/b]
    Амори: Шагнул с крыльца, не снимая плаща. Атакую — [dice=17424-1:20:3:], защищаюсь — [dice=13552-1:20:3:]
    Годфрид: [i]«Мальчишка»[/i], — только и подумал он. Атакую — [dice=7744-1:20:3:], защищаюсь — [dice=9680-1:20:1:]
    [b]Вторая стычка[/b]
    Амори: [dice=30976-1:20:3:атака сверху] и следом [dice=25168-1:20:3:защита щитом]
    Годфрид: [dice=21296-1:20:3:атака в бок] и следом [dice=15488-1:20:1:защита, авось]
    Годфрид: всё, у меня тяжёлое. Победил Амори.
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Амори: {race: human, strength_class: 4, armour_class: 4}
      Годфрид: {race: human, strength_class: 4, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Амори], counters: {Амори: {light: 0, medium: 0, heavy: 0}, Годфрид: {light: 1, medium: 0, heavy: 1}}}

codes-no-scheme-2:
  about: Colon codes with no scheme confirmed.
  paste: |
    Ансельм (человек, сила 3, экипировка 4) против Рагнара (человек, сила 4, экипировка 3)

    Сшибка 1
    Ансельм: была не была
    [dice=23232-1:20:1:Атака булавой]
    [dice=19360-1:20:3:Защита]
    Рагнар: держи, святоша
    [dice=9680-1:20:3:Атака секирой]
    [dice=11616-1:20:1:Защита]
  status: unsure
  fights:
  - {system: knights, also: [code-assumed]}

code-retouched:
  about: One code is no multiple of the button's factor.
  paste: |
    [size=16]Схождение 1[/size]
    Ивэйн: на атаку [dice=13552-1:20:1:] / на защиту [dice=27104-1:20:1:]
    Маркварт: [dice=11616-1:20:3:атк] [dice=21296-1:20:3:защ]
    [size=16]Схождение 2[/size]
    Ивэйн: на атаку [dice=35555-1:20:1:] / на защиту [dice=23232-1:20:1:]
    Маркварт: [dice=7744-1:20:3:атк] [dice=17424-1:20:3:защ]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ивэйн: {race: human, strength_class: 3, armour_class: 3}
      Маркварт: {race: human, strength_class: 4, armour_class: 4}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 2, Ивэйн]]}

glued-twenties:
  about: Old glued d20 codes with typed modifiers and round marks in tags.
  paste: |
    Ланс (человек, сила 4, экипировка 3) против Беренгара (человек, сила 3, экипировка 3)
    [hr][b]1.[/b]
    Ланс: Атака [dice=19360-120] +3, Защита [dice=29040-120] +1
    Беренгар: [dice=15488-120] +1 — это атака, [dice=7744-120] +1 — это защита
    [hr][b]2.[/b]
    Ланс: Атака [dice=32912-120] +3, Защита [dice=17424-120] +1
    Беренгар: [dice=11616-120] +1 — это атака, [dice=21296-120] +1 — это защита
    [hr]Беренгар повержен, побеждает Ланс.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ланс], counters: {Ланс: {light: 0, medium: 0, heavy: 0}, Беренгар: {light: 1, medium: 0, heavy: 1}}}

bridge-codes:
  about: Plain codes under a profile, with prose; a medium and a heavy wound.
  paste: |
    Эдмунд:
    Мост был узок, вдвоём не разъехаться. Я спешился и вынул меч.
    [dice=23232-1:20:3:Атака]
    [dice=25168-1:20:1:Защита]

    Раймон:
    — Уступите дорогу, сударь, или купайтесь.
    [dice=17424-1:20:1:Атака]
    [dice=9680-1:20:3:Защита]

    Эдмунд:
    Клинок нашёл щель под наплечником. Я не дал ему опомниться.
    [dice=32912-1:20:3:Атака]
    [dice=15488-1:20:1:Защита]

    Раймон:
    Рука немела, но отступать было некуда.
    [dice=21296-1:20:-4:Атака]
    [dice=27104-1:20:-2:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Эдмунд: {race: human, strength_class: 4, armour_class: 3}
      Раймон: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эдмунд], counters: {Эдмунд: {light: 0, medium: 0, heavy: 0}, Раймон: {light: 0, medium: 1, heavy: 1}}}

unconfirmed-castle-codes:
  about: Codes with colons and no scheme in the profile.
  paste: |
    Адемар: На лестнице донжона двуручником не размахнёшься, поэтому бью навершием. [dice=21296-1:20:1:атака] [dice=30976-1:20:3:защита]

    Ливен: Я ниже на три ступени, мне бы только до ног дотянуться. [dice=13552-1:20:1:атака] [dice=7744-1:20:1:защита]
  profile: |
    format: 1
    fighters:
      Адемар: {race: human, strength_class: 3, armour_class: 4}
      Ливен: {race: human, strength_class: 3, armour_class: 3}
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Адемар: {light: 0, medium: 0, heavy: 0}, Ливен: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

edited-code-at-the-gate:
  about: One code holds a number the button cannot make.
  paste: |
    Теобальд
    Створки трещат, я встречаю первого же, кто лезет в пролом.
    Атака [dice=15488-1:20:1:] Защита [dice=23232-1:20:1:]

    Ульрих
    А первым лезу я.
    Атака [dice=35000-1:20:3:] Защита [dice=19360-1:20:1:]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Теобальд: {race: human, strength_class: 3, armour_class: 3}
      Ульрих: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Ульрих]]}

codes-in-the-crypt-2:
  about: Confirmed plain codes; a light wound and then a heavy one.
  paste: |
    Ингвар:
    [indent]Факел он швырнул под ноги и пошёл вперёд.
    [dice=19360-1:20:3:Атака] [dice=19360-1:20:1:Защита]

    Люсьен:
    [indent]— В склепе, сударь? Как удобно.
    [dice=9680-1:20:1:Атака] [dice=9680-1:20:3:Защита]

    Ингвар:
    [dice=7744-1:20:3:Атака] [dice=15488-1:20:1:Защита]

    Люсьен:
    [indent]Выпад снизу, под край нагрудника.
    [dice=36784-1:20:1:Атака] [dice=17424-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ингвар: {race: human, strength_class: 4, armour_class: 3}
      Люсьен: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Люсьен], counters: {Ингвар: {light: 0, medium: 0, heavy: 1}, Люсьен: {light: 1, medium: 0, heavy: 0}}}

d12-by-mistake:
  about: A code shows a d12 where a d20 is due.
  paste: |
    Манфред против Сибиллы, исходники постов

    Манфред: Замахиваюсь булавой. [dice=13552-1:12:1:Атака] Щит держу высоко. [dice=23232-1:20:3:Защита]

    Сибилла: Колю в бедро и отскакиваю. [dice=11616-1:20:1:Атака] [dice=29040-1:20:-2:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Манфред: {race: human, strength_class: 3, armour_class: 4}
      Сибилла: {race: human, strength_class: 3, armour_class: 2}
  status: errors
  fights:
  - {system: knights, errors: [[wrong-die, 1, Манфред]]}

edited-code:
  about: A defence code is no multiple of 1936.
  paste: |
    Жиль:
    Сударь, вы наступили мне на плащ.
    Атака: [dice=15488-1:20:1:]
    Защита: [dice=25168-1:20:1:]

    Эберхард:
    И наступлю ещё раз.
    Атака: [dice=11616-1:20:3:]
    Защита: [dice=35000-1:20:1:]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Эберхард: {race: human, strength_class: 4, armour_class: 3}
      Жиль: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Эберхард]]}

codes-two-barons:
  about: Four-field codes with a plain profile, ending in a heavy wound.
  paste: |
    Эврар: Барон тронул коня шпорой и опустил забрало.
    [dice=19360-1:20:3:Атака] [dice=23232-1:20:3:Защита]

    Фульк: — За Монфор! — только и успел крикнуть он.
    [dice=15488-1:20:1:Атака] [dice=7744-1:20:3:Защита]

    Эврар: Второй удар он нанёс сверху, привстав в стременах.
    [dice=34848-1:20:3:Атака] [dice=13552-1:20:3:Защита]

    Фульк: Щит сделался вдруг неподъёмным.
    [dice=9680-1:20:1:Атака] [dice=17424-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Эврар: {race: human, strength_class: 4, armour_class: 4}
      Фульк: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Эврар], counters: {Эврар: {light: 0, medium: 0, heavy: 0}, Фульк: {light: 1, medium: 0, heavy: 1}}}

codes-wrong-sides:
  about: One knights attack is rolled on a d10.
  paste: |
    Мишель:
    Ну, с богом. Первый раз кидаю через кнопку.
    [dice=13552-1:20:1:атака]
    [dice=29040-1:20:1:защита]

    Лотар:
    [dice=9680-1:10:3:атака]
    [dice=25168-1:20:3:защита]
    У меня с прошлого форума настройки остались, вроде норм
  profile: |
    format: 1
    system: knights
    dice_codes: plain
    fighters:
      Мишель: {race: human, strength_class: 3, armour_class: 3}
      Лотар: {race: human, strength_class: 4, armour_class: 4}
  status: errors
  fights:
  - {system: knights, errors: [[wrong-die, 1, Лотар]]}

codes-no-profile-3:
  about: Knights codes with no scheme confirmed.
  paste: |
    Юбер (человек, сила 4, экипировка 3) против Арнульфа (человек, сила 3, экипировка 3)

    Юбер: скопировал из редактирования поста, по-другому не выделяется
    Атака [dice=19360-1:20:3:] Защита [dice=27104-1:20:1:]

    Арнульф: аналогично
    Атака [dice=11616-1:20:1:] Защита [dice=9680-1:20:1:]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Юбер: {light: 0, medium: 0, heavy: 0}, Арнульф: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

glued-old-codes-4:
  about: Old glued codes in a knights fight, with sheets in the profile.
  paste: |
    Беатриса: Ты сам выбрал оружие, кузен.
    Атака: [dice=34848-120] +3
    Защита: [dice=23232-120] +1

    Шарль: И уже жалею об этом.
    Атака: [dice=13552-120] +1
    Защита: [dice=11616-120] +1
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Беатриса: {race: human, strength_class: 4, armour_class: 3}
      Шарль: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Беатриса], counters: {Беатриса: {light: 0, medium: 0, heavy: 0}, Шарль: {light: 0, medium: 0, heavy: 1}}}

codes-plain-wrong-armour:
  about: Plain codes; a class 3 defence is rolled with +3.
  paste: |
    Ристалище за казармами, бросаем сразу, посты потом.

    Раунд 1
    Конрад: [dice=17424-1:20:1:Атака] [dice=27104-1:20:3:Защита]
    Мориц: [dice=11616-1:20:3:Атака] [dice=23232-1:20:1:Защита]

    Раунд 2
    Конрад: [dice=23232-1:20:1:Атака] [dice=30976-1:20:3:Защита]
    Мориц: [dice=7744-1:20:3:Атака] [dice=9680-1:20:1:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Конрад: {race: human, strength_class: 3, armour_class: 3}
      Мориц: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Конрад: {light: 0, medium: 0, heavy: 0}, Мориц: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Конрад]]}

codes-no-scheme-3:
  about: Four-field codes with no profile to confirm them.
  paste: |
    Ночь, конюшня. Жерар (человек, сила 3, экипировка 3) застаёт конокрада. Мирко (человек, сила 3, экипировка 2).

    Жерар: хватаю вилы [dice=25168-1:20:1:Атака] и прикрываюсь дверцей [dice=21296-1:20:1:Защита]
    Мирко: отмахиваюсь ножом [dice=9680-1:20:1:Атака] и прыгаю за ясли [dice=13552-1:20:-2:Защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жерар: {light: 0, medium: 0, heavy: 0}, Мирко: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

code-touched-by-hand-2:
  about: A code whose number is no multiple of 1936.
  paste: |
    Проверьте, пожалуйста, второй пост не отображается как надо.

    Ламберт
    Атака: [dice=13552-1:20:1:]
    Защита: [dice=29040-1:20:1:]

    Ульрих
    Атака: [dice=37500-1:20:3:]
    Защита: [dice=21296-1:20:3:]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ламберт: {race: human, strength_class: 3, armour_class: 3}
      Ульрих: {race: human, strength_class: 4, armour_class: 4}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Ульрих]]}

glued-codes-knights:
  about: Glued d20 codes with modifiers written beside them.
  paste: |
    Из архива 2012 года. Лионель (человек, сила 4, экипировка 3) против Гвидо (человек, сила 3, экипировка 3).

    Раунд 1
    Лионель: атака [dice=25168-120] +3, защита [dice=23232-120] +1
    Гвидо: атака [dice=17424-120] +1, защита [dice=9680-120] +1
    Гвидо получил среднее ранение.

    Раунд 2
    Лионель: атака [dice=34848-120] +3, защита [dice=13552-120] +1
    Гвидо: атака [dice=19360-120] -4, защита [dice=27104-120] -4
    Гвидо получил тяжёлое ранение, бой окончен.
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Лионель], counters: {Лионель: {light: 0, medium: 0, heavy: 0}, Гвидо: {light: 0, medium: 1, heavy: 1}}}

codes-with-a-d12:
  about: Plain codes; one defence is rolled on twelve sides.
  paste: |
    Жизель:
    Выпад из-под плаща, коротко и зло. [dice=21296-1:20:3:Атака]
    Шаг назад, за колонну. [dice=15488-1:12:1:Защита]

    Теобальд:
    Он рубанул наотмашь, не целясь. [dice=7744-1:20:1:Атака]
    И поднял щит повыше. [dice=30976-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Жизель: {race: human, strength_class: 4, armour_class: 3}
      Теобальд: {race: human, strength_class: 3, armour_class: 4}
  status: errors
  fights:
  - {system: knights, errors: [[wrong-die, 1, Жизель]]}

codes-chapel:
  about: Plain codes confirmed by the profile, amid prose.
  paste: |
    Изольда: Под сводами часовни каждый шаг отдавался трижды. Она ударила первой, снизу, под щит.
    [dice=19360-1:20:3:Атака] [dice=27104-1:20:1:Защита]

    Конрад: — Двенадцать лет я ждал этого, сестрица.
    [dice=21296-1:20:1:Атака] [dice=7744-1:20:3:Защита]

    Изольда: Кровь на его рукаве придала ей злости.
    [dice=36784-1:20:3:Атака] [dice=17424-1:20:1:Защита]

    Конрад: Он попятился к алтарю, отмахиваясь почти вслепую.
    [dice=9680-1:20:1:Атака] [dice=15488-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Изольда: {race: human, strength_class: 4, armour_class: 3}
      Конрад: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Изольда], counters: {Изольда: {light: 0, medium: 0, heavy: 0}, Конрад: {light: 1, medium: 0, heavy: 1}}}

glued-old-codes-5:
  about: Old glued codes with the bonuses written beside them.
  paste: |
    Ингвар (человек, сила 4, экипировка 3) против Тассило (человек, сила 3, экипировка 3)

    Ингвар: Секира пошла по широкой дуге.
    Атака (+3): [dice=21296-120]
    Защита (+1): [dice=25168-120]

    Тассило: Присесть он успел, а вот убрать плечо — нет.
    Атака (+1): [dice=15488-120]
    Защита (+1): [dice=9680-120]
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ингвар: {light: 0, medium: 0, heavy: 0}, Тассило: {light: 1, medium: 0, heavy: 0}}}

doctored-code:
  about: One code's number is no face.
  paste: |
    Иветта: Верни кошелёк, пока цел.
    [dice=17424-1:20:3:атака]
    [dice=29040-1:20:-2:защита]
    Фалько: Какой кошелёк, сударыня?
    [dice=37500-1:20:1:атака]
    [dice=25168-1:20:1:защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Фалько: {race: human, strength_class: 3, armour_class: 3}
      Иветта: {race: human, strength_class: 4, armour_class: 2}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Фалько]]}

plain-codes-at-the-gate-2:
  about: Four-field codes confirmed plain by the profile, ending in a heavy wound.
  paste: |
    [b]У Соляных ворот[/b]

    Аделина: [i]Плащ полетел в грязь, чтобы не путался под рукой.[/i]
    [dice=9680-1:20:3:Атака] [dice=11616-1:20:1:Защита]

    Конрад: [i]— Прошу прощения, сударыня, служба.[/i]
    [dice=23232-1:20:1:Атака] [dice=19360-1:20:3:Защита]

    Аделина: [i]Извинений она не приняла.[/i]
    [dice=36784-1:20:3:Атака] [dice=27104-1:20:1:Защита]

    Конрад: [i]Он слишком поздно поднял алебарду.[/i]
    [dice=7744-1:20:1:Атака] [dice=13552-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Аделина: {race: human, strength_class: 4, armour_class: 3}
      Конрад: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аделина], counters: {Аделина: {light: 1, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 1}}}

glued-codes-old-archive:
  about: Old glued codes with the purpose and the bonus outside the code.
  paste: |
    Из архива 2012 года, эпизод «Спор о меже». Так и не доиграли.

    Ульрих:
    Межевой камень стоял здесь при моём деде и простоит при внуках.
    Атака [dice=30976-120] +1
    Защита [dice=23232-120] +1

    Гастон:
    Твой дед его сюда и перетащил!
    Атака [dice=13552-120] +1
    Защита [dice=9680-120] +1
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Ульрих: {race: human, strength_class: 3, armour_class: 3}
      Гастон: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ульрих: {light: 0, medium: 0, heavy: 0}, Гастон: {light: 0, medium: 1, heavy: 0}}}

codes-with-no-profile-3:
  about: Colon codes with no profile to confirm the scheme.
  paste: |
    Эдмунд (человек, сила 4, экипировка 3) против Росвиты (человек, сила 3, экипировка 3)
    скопировал из режима редактирования, надеюсь так пойдёт

    Эдмунд
    [dice=19360-1:20:3:атака]
    [dice=29040-1:20:1:защита]

    Росвита
    [dice=15488-1:20:1:атака]
    [dice=7744-1:20:1:защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эдмунд: {light: 0, medium: 0, heavy: 0}, Росвита: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

edited-code-2:
  about: A hand-edited dice code that the button could not make.
  paste: |
    Исходники постов из темы «Библиотека аббатства», прошу проверить.

    Оттокар:
    [indent]Он отодвинул пюпитр ногой, не сводя с воровки глаз.
    [dice=13552-1:20:3:Атака]
    [dice=21296-1:20:3:Защита]

    Мальвина:
    [indent]Подсвечник оказался приятно тяжёлым.
    [dice=9680-1:20:1:Атака]
    [dice=36500-1:20:1:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Мальвина: {race: human, strength_class: 3, armour_class: 3}
      Оттокар: {race: human, strength_class: 4, armour_class: 4}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Мальвина]]}

plain-codes-at-the-gate-3:
  about: Four-field codes with a plain profile; right.
  paste: |
    [b]Стычка у Соляных ворот[/b]
    [u]1 раунд[/u]
    [b]Матильда[/b]: [dice=19360-1:20:3:Атака с выпада] [dice=25168-1:20:1:Защита]
    [b]Одо[/b]: [dice=13552-1:20:1:Атака дубиной] [dice=15488-1:20:-2:Защита]
    [u]2 раунд[/u]
    [b]Матильда[/b]: [dice=34848-1:20:3:Атака] [dice=29040-1:20:1:Защита баклером]
    [b]Одо[/b]: [dice=21296-1:20:1:Атака] [dice=23232-1:20:-2:Защита]
    [i]Одо получает тяжёлое ранение, победа за Матильдой.[/i]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Матильда: {race: human, strength_class: 4, armour_class: 3}
      Одо: {race: human, strength_class: 3, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Матильда], counters: {Матильда: {light: 0, medium: 0, heavy: 0}, Одо: {light: 1, medium: 0, heavy: 1}}}

glued-codes-old-forum-4:
  about: Old glued codes with no bonus in them and sums typed beside; right.
  paste: |
    Из архива 2012 года.
    Аскольд (человек, сила 4, экипировка 3) против Фридриха (человек, сила 3, экипировка 3)

    Раунд 1
    Аскольд: атака [dice=17424-120] +3 = 12, защита [dice=27104-120] +1 = 15
    Фридрих: атака [dice=15488-120] +1 = 9, защита [dice=9680-120] +1 = 6

    Раунд 2
    Аскольд: атака [dice=27104-120] +3 = 17, защита [dice=21296-120] +1 = 12
    Фридрих: атака [dice=5808-120] +1 = 4, защита [dice=13552-120] +1 = 8

    У Фридриха лёгкое и среднее. На этом тема заглохла.
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аскольд: {light: 0, medium: 0, heavy: 0}, Фридрих: {light: 1, medium: 1, heavy: 0}}}

tampered-code-5:
  about: A dice code whose number is no multiple of the forum's factor.
  paste: |
    Исходники постов, как просили.

    Агнесса:
    [i]Шаг влево, короткий замах.[/i]
    Атака: [dice=15488-1:20:3:]
    Защита: [dice=23232-1:20:3:]

    Руперт:
    [i]Он только усмехнулся.[/i]
    Атака: [dice=37500-1:20:1:]
    Защита: [dice=29040-1:20:1:]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Руперт: {race: human, strength_class: 3, armour_class: 3}
      Агнесса: {race: human, strength_class: 4, armour_class: 4}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Руперт]]}

tavern-yard-codes:
  about: Plain dice codes confirmed by the profile, with a wound penalty.
  paste: |
    Двор таверны «Три гуся»

    Раунд 1
    Изольда: Выпад из-под плаща. [dice=27104-1:20:3:атака] [dice=13552-1:20:-2:защита]
    Мартин: Машу алебардой как умею. [dice=23232-1:20:1:атака] [dice=11616-1:20:1:защита]

    Раунд 2
    Изольда: [dice=7744-1:20:3:атака] [dice=30976-1:20:-2:защита]
    Мартин: ох, плечо... [dice=29040-1:20:-4:атака с учётом раны] [dice=19360-1:20:-4:защита с учётом раны]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Изольда: {race: human, strength_class: 4, armour_class: 2}
      Мартин: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мартин: {light: 0, medium: 1, heavy: 0}, Изольда: {light: 1, medium: 0, heavy: 0}}}

codes-nobody-confirmed-5:
  about: Knights codes with no scheme named in the profile.
  paste: |
    Астрид (человек, сила 3, экипировка 3) против Жоффрея (человек, сила 3, экипировка 4)
    скопировала из окна редактирования, так сойдёт?

    Астрид
    Топором по щиту, и ещё раз.
    Атака: [dice=23232-1:20:1:]
    Защита: [dice=27104-1:20:1:]

    Жоффрей
    Отступаю на ступень выше.
    Атака: [dice=9680-1:20:1:]
    Защита: [dice=5808-1:20:3:]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Жоффрей: {light: 1, medium: 0, heavy: 0}, Астрид: {light: 0, medium: 0, heavy: 0}}, also: [code-assumed]}

unconfirmed-dock-codes:
  about: Four-field codes with no scheme in the profile.
  paste: |
    Симон (человек, сила 3, экипировка 3) против Берты (человек, сила 4, экипировка 3)

    Симон: Хватаю багор с причала и тычу, куда придётся.
    [dice=13552-1:20:1:атака багром] [dice=7744-1:20:1:защита]

    Берта: Ныряю под древко и отвечаю тесаком.
    [dice=19360-1:20:3:атака] [dice=30976-1:20:1:защита]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Симон: {light: 1, medium: 0, heavy: 0}, Берта: {light: 0, medium: 0, heavy: 0}}, also: [code-assumed]}

tampered-code-garrison:
  about: One code's number is no multiple of 1936.
  paste: |
    Драка в караулке

    Вернер:
    Ну держись, писарь.
    [dice=35000-1:20:3:Атака][dice=21296-1:20:1:Защита]

    Паскаль:
    Я, между прочим, три года в ополчении отходил!
    [dice=9680-1:20:1:Атака][dice=25168-1:20:-2:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Вернер: {race: human, strength_class: 4, armour_class: 3}
      Паскаль: {race: human, strength_class: 3, armour_class: 2}
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Вернер]]}

codes-on-the-dyke:
  about: Plain codes confirmed by the profile, with prose.
  paste: |
    Изольда: Дамба узкая, вдвоём не разойтись. Она перехватила древко поближе к острию.
    [dice=9680-1:20:3:Атака][dice=11616-1:20:1:Защита]
    Конрад: — Уступите дорогу, сударыня, я спешу.
    [dice=21296-1:20:1:Атака][dice=19360-1:20:3:Защита]
    Изольда: Рукав намок от крови, но это пустяк.
    [dice=34848-1:20:3:Атака][dice=27104-1:20:1:Защита]
    Конрад: Он шагнул вперёд, не глядя под ноги.
    [dice=15488-1:20:1:Атака][dice=7744-1:20:3:Защита]
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Изольда:
        race: human
        strength_class: 4
        armour_class: 3
      Конрад:
        race: human
        strength_class: 3
        armour_class: 4
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Изольда], counters: {Изольда: {light: 1, medium: 0, heavy: 0}, Конрад: {light: 0, medium: 0, heavy: 1}}}

unconfirmed-codes-tower:
  about: Four-field codes with no scheme in the profile.
  paste: |
    Скопировал из режима редактирования, надеюсь так можно.
    Эдмунд (человек, сила 3, экипировка 3) против Сигрун (человек, сила 4, экипировка 3)

    Эдмунд: [dice=23232-1:20:1:атака на лестнице] [dice=29040-1:20:1:защита]
    Сигрун: [dice=11616-1:20:3:атака] [dice=9680-1:20:1:защита щитом]
  status: unsure
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эдмунд: {light: 0, medium: 0, heavy: 0}, Сигрун: {light: 1, medium: 0, heavy: 0}}, also: [code-assumed]}

plain-codes-one-retouched:
  paste: |+
    Гильом д'Оранж:
    Рублю сплеча. [dice=25168-1:20:1:Атака][dice=34848-1:20:3:Защита]

    Нелл Чертополох:
    Отвечаю выпадом.
    [dice=23232-1:20:3:Атака]
    [dice=1936-1:20:1:Защита]

    Гильом д'Оранж:
    Захожу справа.
    [dice=5808-1:20:1:Атака][dice=37484-1:20:3:Защита]

    Нелл Чертополох:
    Целю в бедро.
    [dice=5808-1:20:3:Атака]
    [dice=21296-1:20:1:Защита]

    Гильом д'Оранж:
    Ещё разок, от души.
    [dice=11616-1:20:1:Атака][dice=13552-1:20:3:Защита]

    Нелл Чертополох:
    А я снизу.
    [dice=21296-1:20:3:Атака]
    [dice=30976-1:20:1:Защита]

  profile: |
    format: 1
    system: knights
    dice_codes: plain
    fighters:
      "Гильом д'Оранж": {race: human, strength_class: 3, armour_class: 4}
      "Нелл Чертополох": {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гильом д'Оранж: {light: 1, medium: 0, heavy: 0}, Нелл Чертополох: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-code, 2, Гильом д'Оранж]]}
