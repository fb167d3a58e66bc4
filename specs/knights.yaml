format: 1
id: knights
title: {ru: "Рыцари (d20, Атака против Защиты)", en: "Knights (d20, Attack against Defence)"}

rules:
  exchange:
    ru: За раунд каждый бросает d20 на Атаку и d20 на Защиту; удары наносятся одновременно.
    en: Each round everyone rolls a d20 for Attack and a d20 for Defence; blows land at once.
    source: Общая механика
  strength:
    ru: "Класс Силы от 1 до 5 меняет Атаку на −10, −3, +1, +3 и +5."
    en: "Strength classes 1 to 5 move Attack by −10, −3, +1, +3 and +5."
    source: Модификаторы Силы
  equipment:
    ru: "Класс Экипировки от 1 до 5 меняет Защиту на −5, −2, +1, +3 и +5."
    en: "Equipment classes 1 to 5 move Defence by −5, −2, +1, +3 and +5."
    source: Модификаторы Экипировки
  race:
    ru: У каждой расы, кроме людей, одни поправки на родине и другие на чужбине.
    en: Every race but humans has one pair of modifiers at home and another abroad.
    source: Расовые Модификаторы
  wound:
    ru: "Атака выше Защиты ранит по своему итогу: 11–14 легко, 15–18 средне, от 19 тяжело. Равенство — в пользу Защиты."
    en: "An Attack above the Defence wounds by its total: 11–14 light, 15–18 medium, 19 and up heavy. A tie is the defender's."
    source: Расчет результата
  close_defence:
    ru: Если Защита близка к Атаке, ранение на ступень легче.
    en: A Defence close to the Attack makes the wound a step lighter.
    source: Расчет результата
  penalty:
    ru: Со следующего раунда каждое среднее ранение отнимает от обоих бросков 5, а три лёгких — 3.
    en: From the next round each medium wound takes 5 from both rolls, and three light ones take 3.
    source: Модификаторы Повреждений
  out:
    ru: Боец выбывает после одного тяжёлого, трёх средних или шести лёгких ранений.
    en: A fighter is out after one heavy, three medium or six light wounds.
    source: Расчет результата
  armour:
    ru: "По заявке доспех один раз смягчает последнее ранение: 3-й класс на ступень, 4-й на две, 5-й полностью. Затем класс падает на один."
    en: "When declared, armour softens the last wound once: class 3 by a step, class 4 by two, class 5 wholly. It then drops a class."
    source: Модификаторы Экипировки
  healing:
    ru: По заявке в бою можно вылечить любые лёгкие ранения и только одно среднее.
    en: When declared, any light wounds and just one medium wound may be healed during a fight.
    source: Модификаторы Повреждений
  slowness:
    ru: Гном на чужбине каждый третий раунд бросает два кубика; если первый больше, его Атака и Защита равны 0.
    en: A dwarf abroad rolls two dice every third round; if the first is higher, his Attack and Defence are 0.
    source: Расовые Модификаторы
  unsteadiness:
    ru: Эльф или гарпия на чужбине каждый третий раунд бросает два кубика; если первый больше, Атака и Защита равны 0.
    en: An elf or harpy abroad rolls two dice every third round; if the first is higher, Attack and Defence are 0.
    source: Расовые Модификаторы
  petrification:
    ru: Тролль на чужбине каждый третий раунд бросает два кубика; если первый больше, в следующем раунде его Атака и Защита равны 0.
    en: A troll abroad rolls two dice every third round; if the first is higher, his Attack and Defence are 0 in the next round.
    source: Расовые Модификаторы
  ancestors:
    ru: Зверолюд на чужбине каждый шестой раунд бросает два кубика; если первый больше, его Атака и Защита равны 0, а следующий раунд проходит без ударов.
    en: Beastfolk abroad roll two dice every sixth round; if the first is higher, Attack and Defence are 0 and the next round has no blows.
    source: Расовые Модификаторы
  age:
    ru: Возраст ограничивает класс Силы.
    en: Age caps the Strength class.
    source: Модификаторы Силы
  gear:
    ru: Эльфам недоступны доспехи 4–5 класса, зверолюдям — 3–5 класса, а гномам — лошади.
    en: Elves cannot wear armour of class 4–5, nor beastfolk of class 3–5, and dwarves cannot ride horses.
    source: Расовые Модификаторы
  flight:
    ru: Беглец бросает d20 с бонусом Атаки, верхом ещё +5. Он уходит, если погони нет или её Атака не выше; иначе этот бросок служит ему Защитой.
    en: A runner rolls a d20 with his Attack bonus, +5 on horseback. He escapes unless a pursuer's Attack is higher; then the roll is his Defence.
    source: Бегство и пленение
  surrender:
    ru: Сдача не требует броска и отдаёт победу противнику, если тот не атакует.
    en: A fighter who yields loses without a roll, provided that he is not attacked again.
    source: Бегство и пленение
  capture:
    ru: "Пленить можно только выбывшего: оба бросают d20 без бонусов, равенство в пользу пленяемого. При неудаче пленитель ранен по броску противника, не меньше чем легко."
    en: "Only a fallen fighter can be captured: each rolls a plain d20, a tie to the victim. If the capture fails, that roll wounds the captor, lightly at the least."
    source: Бегство и пленение
  tournament:
    ru: На турнире ранения условны, а выбитый из седла лёгкими или средними может биться дальше пешим.
    en: At a tournament wounds are nominal, and one unhorsed by light or medium wounds may fight on afoot.
    source: Расчет результата
  bow:
    ru: Выстрел эльфа из лука получает +5.
    en: An elf's bow shot gets +5.
    source: Нестандартные ситуации
  modifier:
    ru: Поправка гейм-мастера принимается, если названа её причина.
    en: A game master's modifier stands if its reason is stated.
    source: Нестандартные ситуации
  melee:
    ru: Когда бойцов больше двух, удар засчитывается, только если названа его цель.
    en: With more than two fighters a blow counts only if its target is named.
    source: Общая механика
  pause:
    ru: Перерыв в бою не должен превышать трёх дней.
    en: A fight should not pause for more than three days.
    source: Общая механика

rulings:
  close_defence:
    rule: close_defence
    question: {ru: "Какая Защита считается близкой к Атаке?", en: "Which Defence counts as close to the Attack?"}
    readings:
      example: {ru: "из той же категории, а также 17 или 18 против 19", en: "one in the same band, and also 17 or 18 against 19"}
      same_band: {ru: только из той же категории, en: only one in the same band}
      within_two: {ru: из той же категории или меньше не более чем на 2, en: one in the same band or at most 2 lower}
  light_penalty:
    rule: penalty
    question: {ru: "Какой штраф дают лёгкие ранения?", en: "What penalty do light wounds give?"}
    readings:
      at_three: {ru: "−3 начиная с третьего", en: "−3 from the third on"}
      each: {ru: "−1 за каждое", en: "−1 for each"}
  mixed_wounds:
    rule: out
    question: {ru: "Складываются ли лёгкие и средние ранения?", en: "Do light and medium wounds add up?"}
    readings:
      separate: {ru: каждый вид считается отдельно, en: each kind is counted apart}
      convert: {ru: два лёгких идут за одно среднее, en: two light ones count as one medium}
  armour_reuse:
    rule: armour
    question: {ru: "Можно ли применить доспех снова, уже в пониженном классе?", en: "May armour be used again in its lower class?"}
    readings:
      never: {ru: только один раз за бой, en: only once in a fight}
      next_class: {ru: "можно, пока класс не ниже третьего", en: "it may, while its class is 3 or more"}
  stone_round:
    rule: petrification
    question: {ru: "В каком раунде окаменевший тролль беззащитен?", en: "In which round is a petrified troll defenceless?"}
    readings:
      next: {ru: в следующем за проверкой, en: the one after the check}
      this: {ru: в раунде проверки, en: the round of the check}
      both: {ru: в обоих, en: both}

terms:
  tournament:
    label: {ru: Турнир, en: Tournament}
    type: flag
    default: false
    words: [турнир*, ристалищ*]

attributes:
  race:
    label: {ru: Раса, en: Race}
    names: true
    one_of: >-
      ["human", "dwarf", "elf", "harpy", "troll", "beastfolk"]
      if strength_class != none and armour_class != none else []
    traits:
      home_attack: {ru: Атака дома, en: Attack at home}
      home_defence: {ru: Защита дома, en: Defence at home}
      away_attack: {ru: Атака вдали, en: Attack away}
      away_defence: {ru: Защита вдали, en: Defence away}
    options:
      human: {label: {ru: человек, en: human}, words: [человек, чел, люди, человеческ* рас*], home_attack: 0, home_defence: 0, away_attack: 0, away_defence: 0}
      dwarf: {label: {ru: гном, en: dwarf}, words: [гном, гномка], home_attack: 3, home_defence: 3, away_attack: 2, away_defence: -1}
      elf: {label: {ru: эльф, en: elf}, words: [эльф, эльфийка], home_attack: 3, home_defence: 3, away_attack: -1, away_defence: 2}
      harpy: {label: {ru: гарпия, en: harpy}, words: [гарпия], home_attack: 1, home_defence: 3, away_attack: -2, away_defence: 1}
      troll: {label: {ru: тролль, en: troll}, words: [тролль, троллиха], home_attack: 5, home_defence: 5, away_attack: 3, away_defence: -2}
      beastfolk: {label: {ru: зверолюд, en: beastfolk}, words: [зверолюд*], home_attack: 2, home_defence: 2, away_attack: 0, away_defence: -2}
  home:
    label: {ru: На родине, en: At home}
    type: flag
    words: [дома, родина, родн* земл*, родн* кра*, родн* лес*, родн* гор*, родн* степ*]
    words_against: [чужбина, чуж* земл*, чуж* кра*, вне дома, вне родины, вне родн*, за предел* родн*, за предел* родины, вдали от дома, вдали от родины, вдали от родн*, вдали, вдалеке от дома, далеко от дома, далеко от родины, далеко от родн*, в гостях, вне леса, вне гор, чужак, чужеземец, на выезде]
    one_of: "[true, false] if race != none else []"
  strength_class:
    label: {ru: Класс Силы, en: Strength class}
    words: [сила, сил]
    signed: bonus
    traits: {bonus: {ru: модификатор, en: modifier}}
    options: {1: {bonus: -10}, 2: {bonus: -3}, 3: {bonus: 1}, 4: {bonus: 3}, 5: {bonus: 5}}
  armour_class:
    label: {ru: Класс Экипировки, en: Equipment class}
    words: [экип*, эк, бр, армор, броня, доспех*, латы, снаряжени*, снаряга]
    signed: bonus
    traits: {bonus: {ru: модификатор, en: modifier}}
    infer: true
    options: {1: {bonus: -5}, 2: {bonus: -2}, 3: {bonus: 1}, 4: {bonus: 3}, 5: {bonus: 5}}
  age:
    label: {ru: Возраст, en: Age}
    type: number
    minimum: 0
    words: [лет, год, возраст]
  horse:
    label: {ru: Верхом, en: On horseback}
    type: flag
    default: false
    words: [верхом, на коне, на лошади, конный]
    words_against: [пеший, пешком]

tables:
  wound_band:
    label: {ru: "Ранение по итогу Атаки (1 лёгкое, 2 среднее, 3 тяжёлое)", en: "Wound by Attack total (1 light, 2 medium, 3 heavy)"}
    rule: wound
    rows: {..10: 0, 11..14: 1, 15..18: 2, 19..: 3}
  armour_steps:
    label: {ru: На сколько ступеней доспех смягчает ранение, en: Steps by which armour softens a wound}
    rule: armour
    rows: {..2: 0, 3: 1, 4: 2, 5: 3}
  strength_cap:
    label: {ru: Наибольший класс Силы по возрасту, en: Highest Strength class by age}
    rule: age
    rows: {..15: 1, 16..19: 2, 20..24: 4, 25..35: 5, 36..49: 4, 50..55: 3, 56..: 2}

counters:
  light:
    label: {ru: лёгкие ранения, en: light wounds}
    words: [лёгк* ран*, ран* легко, лёгкое, лёгк, лёг, лёгк* степени, царапина, ранение, рана, ранен*, ранит, ранить, ранят, ранил*, раню, раненый, урон, повреждение, травма]
    says:
      gain: {ru: "получает {amount:# лёгкое ранение|# лёгких ранения|# лёгких ранений}", en: "takes {amount:a light wound|# light wounds}"}
      loss: {ru: "залечивает {amount:# лёгкое ранение|# лёгких ранения|# лёгких ранений}", en: "is healed of {amount:a light wound|# light wounds}"}
      held: {ru: "{amount:# лёгкое ранение|# лёгких ранения|# лёгких ранений}", en: "{amount:a light wound|# light wounds}"}
  medium:
    label: {ru: средние ранения, en: medium wounds}
    words: [средн* ран*, ран* средней тяжести, ран* средне, среднее, средне, средн* тяжести, средн* категори*, ср, средн, среднячок, ранение, рана, ранен*, ранит, ранить, ранят, ранил*, раню, раненый, урон, повреждение, травма]
    says:
      gain: {ru: "получает {amount:# среднее ранение|# средних ранения|# средних ранений}", en: "takes {amount:a medium wound|# medium wounds}"}
      loss: {ru: "залечивает {amount:# среднее ранение|# средних ранения|# средних ранений}", en: "is healed of {amount:a medium wound|# medium wounds}"}
      held: {ru: "{amount:# среднее ранение|# средних ранения|# средних ранений}", en: "{amount:a medium wound|# medium wounds}"}
  heavy:
    label: {ru: тяжёлые ранения, en: heavy wounds}
    words: [тяж* ран*, ран* тяжело, тяжёлое, тяж, тяжкое, ранение, рана, ранен*, ранит, ранить, ранят, ранил*, раню, раненый, урон, повреждение, травма]
    says:
      gain: {ru: "получает {amount:# тяжёлое ранение|# тяжёлых ранения|# тяжёлых ранений}", en: "takes {amount:a heavy wound|# heavy wounds}"}
      loss: {ru: "залечивает {amount:# тяжёлое ранение|# тяжёлых ранения|# тяжёлых ранений}", en: "is healed of {amount:a heavy wound|# heavy wounds}"}
      held: {ru: "{amount:# тяжёлое ранение|# тяжёлых ранения|# тяжёлых ранений}", en: "{amount:a heavy wound|# heavy wounds}"}
  last_wound: {hidden: true}
  armour_used: {hidden: true}
  mediums_healed: {hidden: true}
  petrified: {hidden: true}
  scared_off: {hidden: true}
  yielded: {hidden: true}
  escaped: {hidden: true}
  afoot: {hidden: true}
  zeroed: {hidden: true, lasts: round}
  lull: {hidden: true, lasts: round}
  has_yielded: {hidden: true, lasts: round}

outcomes:
  hit: [попал, попала, попадает, попадание, задел, задела, задевает, зацепил*, достал, достала, полоснул*, рассёк, рассекла, рассекает, пронзил*, пронзает, проткнул*, вонзил*, вонзается, распорол*, разрубил*, поразил*, достиг* цели, достига* цели, нашёл цель, нашла цель, пробил* защиту, пробива* защиту, пустил* кровь]
  miss: [промах*, промазал*, мажет, мимо, в пустоту, в молоко, впустую, рассёк воздух, рассекла воздух, рассёк лишь воздух, рассёк только воздух, разрубил* воздух, просвистел*]
  dodge: [увернул*, уворачивается, уворачиваюсь, уклонился, уклонилась, отпрянул*, отскочил*, отпрыгнул*, парировал*, отбил* + удар / выпад / атаку / клинок / меч, отразил* + удар / выпад / атаку, отвёл / отвела + удар / выпад / клинок, блокировал* / заблокировал* + удар / выпад / атаку, ушёл / ушла + от удара / от выпада / от атаки, избежал* + удара, принял* + на щит, закрылся / закрылась / заслонился / заслонилась + щитом]

values:
  armour_now: armour_class - armour_used
  fleeing: posted(flight) or flee and not posted(defence)
  helpless: has_yielded and not posted(attack)
  guard: flight if fleeing else defence
  # Without a sheet, a check that the player rolled tells the race.
  slow: race == "dwarf" and not home or race == none and ever(slowness)
  unsteady: race in ["elf", "harpy"] and not home or race == none and ever(unsteadiness)
  stony: race == "troll" and not home or race == none and ever(petrification)
  wild: race == "beastfolk" and not home or race == none and ever(ancestors)
  close: >-
    wound_band[attack] == wound_band[foe.guard]
    or attack - foe.guard <= 2
    and (close_defence == "within_two" or close_defence == "example" and attack == 19)
  worn_out: >-
    medium >= 3 or light >= 6
    or medium + light // 2 >= 3 and mixed_wounds == "convert"

rolls:
  attack:
    label: {ru: Атака, en: Attack}
    rule: exchange
    words: [атак*, ат, атк, нападени*, нападает, нападаю, удар, ударил*, ударяет, ударяю, выпад, рубит, рублю, бьёт, бью, выстрел, стреляет, стреляю, погон*, преслед*, догоня*, гонится, гонюсь, вдогонку, attack*, atk]
    die: 20
    bonus:
      - &strength
        rule: strength
        label: {ru: Сила, en: Strength}
        words: [сила]
        add: strength_class.bonus
        slips:
          - {gives: strength_class, ru: вместо модификатора прибавлен номер класса, en: the class number is added instead of its modifier}
      - &race_attack
        rule: race
        label: {ru: раса, en: race}
        words: [раса, расов*, родина, чужбина]
        add: race.home_attack if home else race.away_attack
        slips:
          - {gives: race.home_attack, ru: на чужбине взят домашний бонус, en: the home bonus is used abroad}
          - {gives: race.away_attack, ru: на родине взят бонус чужбины, en: the away bonus is used at home}
      - &wounds
        rule: penalty
        label: {ru: ранения, en: wounds}
        words: [ранение, рана, ранен*, штраф, повреждени*, травм*]
        add: -5 * medium - (0 if light == 0 else light if light_penalty == "each" else 3 if light >= 3 else 0)
      - rule: bow
        label: {ru: лук, en: bow}
        words: [лук, выстрел]
        when: shoot and race in ["elf", none]
        add: 5 if race == "elf" else none
  defence:
    label: {ru: Защита, en: Defence}
    rule: exchange
    words: [защ*, з, зщ, зщт, оборон*, держ* удар, блок, блокир*, парир*, уклон*, уворот, отбива*, отбил*, отража*, отразил*, закрылся, закрылась, закрывается, закрываюсь, прикрылся, прикрылась, прикрывается, прикрываюсь, деф, defen*, def]
    die: 20
    bonus:
      - rule: equipment
        label: {ru: Экипировка, en: Equipment}
        words: [экип*, броня, доспех*, латы, снаряжени*, снаряга, кольчуга, кираса]
        add: option(armour_class, armour_now).bonus
        slips:
          - {gives: armour_class.bonus, ru: "доспех уже использован, и его класс стал ниже", en: the armour is already spent and has dropped a class}
          - {gives: armour_class, ru: вместо модификатора прибавлен номер класса, en: the class number is added instead of its modifier}
      - rule: race
        label: {ru: раса, en: race}
        words: [раса, расов*, родина, чужбина]
        add: race.home_defence if home else race.away_defence
        slips:
          - {gives: race.home_defence, ru: на чужбине взят домашний бонус, en: the home bonus is used abroad}
          - {gives: race.away_defence, ru: на родине взят бонус чужбины, en: the away bonus is used at home}
      - *wounds
  flight:
    label: {ru: бегство, en: flight}
    rule: flight
    words: [бегств*, побег, отступлени*, отступает, отступаю, убега*, сбега*, удира*, бежит, бегу, драпа*, улепётыва*]
    die: 20
    bonus:
      - *strength
      - *race_attack
      - *wounds
      - {rule: flight, label: {ru: конь, en: horse}, words: [конь, лошадь, верхом], when: horse or ride, add: 5}
  capture:
    label: {ru: пленение, en: capture}
    rule: capture
    words: [плен*, захват*]
    die: 20
  slowness: {label: {ru: Медлительность, en: Slowness}, rule: slowness, words: [медлит*], dice: 2, die: 20, any_die: true}
  unsteadiness: {label: {ru: Неустойчивость, en: Unsteadiness}, rule: unsteadiness, words: [неуст*], dice: 2, die: 20, any_die: true}
  petrification: {label: {ru: Окаменелость, en: Petrification}, rule: petrification, words: [окамен*], dice: 2, die: 20, any_die: true}
  ancestors: {label: {ru: Голос Предков, en: Voice of the Ancestors}, rule: ancestors, words: [голос* предков], dice: 2, die: 20, any_die: true}

actions:
  shoot:
    label: {ru: выстрел из лука, en: bow shot}
    rule: bow
    words: [лук, выстрел*, стреля*]
    timing: roll
  ride:
    label: {ru: верхом, en: on horseback}
    rule: flight
    words: [верхом, на коне, на лошади]
    timing: roll
  flee:
    label: {ru: бегство, en: flight}
    rule: flight
    words:
      - пыта* / попыт* / пробу* + бежать / сбежать / убежать / удрать / скрыться / отступить / ускакать
      - пыта* / попыт* / пробу* / реша* / решил* / рискн* + улизнуть / смыться / уйти / спастись / сбежать
      - наутёк
      - удрать
      - драпа*
      - что бежит
      - брос* на бегство
      - пробу* / попробу* / пыта* + бегством / вырваться
      - беж* с поля
      - пуска* бежать
      - пыта* / попыт* / пробу* + оторваться
      - заявк* / ухожу / иду + побег
      - даю / даёт / дал* + дёру
      - дела* / унос* / унести + ноги
      - пуска* / обраща* / спаса* / спасени* / спастись / попытк* / заявля* / выбира* / кида* + бегств* / побег
    timing: roll
  use_armour:
    label: {ru: доспех, en: armour}
    rule: armour
    words:
      - использ* + доспех*
      - трач* / трат* / потрат* + свойство
      - использ* / примен* / трач* / трат* / свойство + стёганка / гамбезон / панцирь / нагрудник / бригантина
      - использ* / воспольз* / польз* / примен* + доспех* / броня / экип* / латы / кольчуга / кираса
      - активир* / задейств* / юза* / юзну* / заюза* / заявля* + доспех* / броня / экип* / латы / кольчуга / кираса
      - заявк* / прибег* / пуска* в ход / пусти* в ход + доспех* / броня / экип* / латы / кольчуга / кираса
      - свойство / способност* / эффект* / расход* + доспех* / броня / экип* / латы / кольчуга / кираса
      - трач* / трат* / потрат* / жертву* / пожертв* + доспех* / броня / экип* / латы / кольчуга / кираса
      - подставля* / снизи* / сниж* / пониж* / пониз* + доспех* / броня / экип* / латы / кольчуга / кираса
      - смягч* / гаш* / гаси* / погаси* / отменя* + доспех* / броня / экип* / латы / кольчуга / кираса
      - уменьш* / поглоща* / нейтрализ* / израсход* / сжига* / размен* / жму + доспех* / броня / экип* / латы / кольчуга / кираса
      - принима* / приму / приня* / беру / берёт + на доспех* / на броню / на латы / на кольчугу / на кирасу
      - доспех* / броня / экип* / латы / кольчуга / кираса + принима* удар
    timing: answer
    refuse:
      - when: armour_now <= 2 and armour_used == 0
        ru: "{name}: доспех класса {armour_class} не смягчает ранения."
        en: "{name}: armour of class {armour_class} cannot soften a wound."
      - when: armour_used > 0 and (armour_now <= 2 or armour_reuse == "never")
        ru: "{name}: доспех в этом бою уже использован."
        en: "{name}: the armour has already been used in this fight."
    do:
      - when: last_wound > 0 and armour_class == none
        notice:
          code: not-covered
          ru: "{name}: класс доспеха неизвестен, поэтому нельзя сказать, насколько он смягчил ранение."
          en: "{name}: the armour's class is unknown, so it cannot be told how far it softened the wound."
      - when: last_wound > 0 and armour_class != none
        # At least a step, which is what players who use a refused armour take it to give.
        let: {taken: last_wound, worn: armour_now, softened: "last_wound - max(1, armour_steps[armour_now])"}
        add:
          light: (softened == 1) - (last_wound == 1)
          medium: (softened == 2) - (last_wound == 2)
          heavy: -(last_wound == 3)
          armour_used: 1
        set: {last_wound: 0}
        says:
          - ru: "доспех {worn}-го класса {softened -> снимает|смягчает} {taken -> |лёгкое|среднее|тяжёлое} ранение{softened -> | до лёгкого| до среднего}"
            en: "class {worn} armour {softened -> cancels|softens} the {taken -> |light|medium|heavy} wound{softened -> | to a light one| to a medium one}"
  heal_light:
    label: {ru: лечение лёгких ранений, en: healing of light wounds}
    rule: healing
    words:
      - перевяз*
      - подлечил*
      - леч* + лёгк*
      - леч* / купир* / перевяз* / снима* / снят* / залеч* / вылеч* / подлеч* / излеч* + лёгк* / царапина
      - исцел* / бинт* / забинт* / перебинт* / обраб* / зашива* / заживл* / врачу* + лёгк* / царапина
      - хил* / отхил* / похил* / захил* / подлат* / убира* / обнул* / зажил* / затяг* / исчеза* + лёгк*
      - заши* / избавля* / избавил* / прошли + лёгк*
    timing: after
    do:
      - add: {light: "-min(light, first(amount, light))"}
        set: {last_wound: 0 if last_wound == 1 else last_wound}
  heal_medium:
    label: {ru: лечение среднего ранения, en: healing of a medium wound}
    rule: healing
    words:
      - леч* + средн*
      - перевяз* / снима* / снят* / залеч* / вылеч* / подлеч* / излеч* / исцел* / бинт* / забинт* + средн*
      - перебинт* / обраб* / зашива* / заживл* / врачу* / хил* / отхил* / похил* / захил* / подлат* + средн*
    timing: after
    refuse:
      - when: mediums_healed > 0 or amount > 1
        ru: "{name}: за бой можно вылечить только одно среднее ранение."
        en: "{name}: only one medium wound can be healed in a fight."
    do:
      - when: medium > 0
        add: {medium: -1, mediums_healed: 1}
        set: {last_wound: 0 if last_wound == 2 else last_wound}
  heal_heavy:
    label: {ru: лечение тяжёлого ранения, en: healing of a heavy wound}
    rule: healing
    words:
      - леч* + тяж*
      - перевяз* / снима* / снят* / залеч* / вылеч* / подлеч* / излеч* / исцел* / бинт* / забинт* + тяж*
      - перебинт* / обраб* / зашива* / заживл* / врачу* + тяж*
    timing: after
    refuse:
      - ru: "{name}: тяжёлое ранение в бою не лечится."
        en: "{name}: a heavy wound cannot be healed during a fight."
  surrender:
    label: {ru: сдача, en: surrender}
    rule: surrender
    words: [сдаюсь, сдаёмся, сдаваясь, сдаю бой, меня в плен, отда* на + милость, ид* в плен, реш* сдаться, капитулир*, бел* флаг, заявля* сдачу, объявля* о сдаче, знак сдачи, отда* себя в плен, складыва* оружие, сложи* оружие, сдаётся, сдался, сдалась, сда* в плен, прос* пощады, прос* о пощаде, мол* о пощаде, призна* себя побеждённ*, признаю поражение, признаёт поражение]
    timing: after
    do:
      - set: {yielded: 1}
  seize:
    label: {ru: пленение, en: capture}
    rule: capture
    words: [беру + плен, берёт / взять / брать / возьму / забира* / забрать / захвати* / захватыва* / уводит / увожу + плен, пленяю, пленяет, пленить]
    timing: after
    refuse:
      - when: not (foe.heavy or foe.worn_out or foe.yielded or ever(capture)) and count(everyone) == 2
        ru: "{name}: пленить можно только противника, который уже выбыл из боя."
        en: "{name}: only an opponent who is already out can be captured."
  forfeit:
    label: {ru: поражение за неявку, en: forfeit}
    rule: pause
    words: [неявк*, техническ* пораж*, техническ* побед*, засчит* + пораж*, засчит* + проигрыш*]
    timing: after
    do:
      - notice:
          code: not-covered
          ru: Поражение за отказ продолжать бой засчитывает администрация; по броскам его не проверить.
          en: A forfeit is for the admins to give; the rolls cannot confirm it.

round:
  - set:
      zeroed: petrified
      has_yielded: yielded
      lull: any(everyone, scared_off)
      afoot: afoot or worn_out
    says:
      - {rule: petrification, when: zeroed, ru: "после Окаменелости Атака и Защита равны 0", en: "after Petrification, Attack and Defence are 0"}
  - set: {petrified: 0, scared_off: 0, yielded: 0}
  - when: round % 3 == 0 and not lull
    do:
      - rule: slowness
        when: slow
        roll: slowness
        set: {zeroed: slowness.first > slowness.last}
        says:
          - when: zeroed
            ru: "Медлительность: {slowness.first} больше {slowness.last}, поэтому Атака и Защита равны 0"
            en: "Slowness: {slowness.first} is above {slowness.last}, so Attack and Defence are 0"
      - rule: unsteadiness
        when: unsteady
        roll: unsteadiness
        set: {zeroed: unsteadiness.first > unsteadiness.last}
        says:
          - when: zeroed
            ru: "Неустойчивость: {unsteadiness.first} больше {unsteadiness.last}, поэтому Атака и Защита равны 0"
            en: "Unsteadiness: {unsteadiness.first} is above {unsteadiness.last}, so Attack and Defence are 0"
      - rule: petrification
        when: stony
        roll: petrification
        do:
          - when: petrification.first > petrification.last
            set: {zeroed: stone_round != "next", petrified: stone_round != "this"}
            says:
              - ru: "Окаменелость: {petrification.first} больше {petrification.last}, поэтому Атака и Защита равны 0 {zeroed + 2 * petrified -> |в этом раунде|в следующем раунде|в этом раунде и в следующем}"
                en: "Petrification: {petrification.first} is above {petrification.last}, so Attack and Defence are 0 {zeroed + 2 * petrified -> |this round|next round|this round and the next}"
      - rule: ancestors
        when: wild and round % 6 == 0
        roll: ancestors
        do:
          - when: ancestors.first > ancestors.last
            set: {zeroed: 1, scared_off: 1}
            says:
              - ru: "Голос Предков: {ancestors.first} больше {ancestors.last}, поэтому Атака и Защита равны 0, а следующий раунд пройдёт без ударов"
                en: "Voice of the Ancestors: {ancestors.first} is above {ancestors.last}, so Attack and Defence are 0 and the next round has no blows"
  - rule: capture
    when: posted(capture)
    roll: capture
    do:
      - when: not any(foes, rolled(capture))
        notice:
          code: not-allowed
          ru: "{name}: пленить можно только противника, который уже выбыл из боя."
          en: "{name}: only an opponent who is already out can be captured."
  - when: not any(everyone, rolled(capture)) or posted(attack)
    do:
      - rule: flight
        when: fleeing
        roll: flight
        void: [attack, defence]
        notice:
          code: interpretation
          ru: О бегстве правила говорят коротко, поэтому его расчёт здесь — толкование.
          en: The rules say little of flight, so its reckoning here is an interpretation.
      - rule: flight
        when: not fleeing and foe.fleeing and count(everyone) == 2
        void: defence
        do:
          - {when: posted(attack) and not zeroed, roll: attack}
          - {when: not rolled(attack), void: attack}
      - rule: surrender
        when: any(everyone, helpless) and count(everyone) == 2 and not rolled(defence)
        do:
          - {when: helpless, roll: defence, void: attack}
          - {when: not helpless, roll: attack, void: defence}
      - rule: exchange
        when: not rolled(defence)
        do:
          - {when: zeroed or lull, void: [attack, defence]}
          - {when: not zeroed and not lull, roll: [attack, defence]}
  - when: count(everyone) > 2 and not (aimed or zeroed or lull or fleeing)
    rule: melee
    notice:
      code: not-covered
      ru: Бойцов больше двух, а цель удара не названа. Суммы проверены, но такие удары не засчитаны.
      en: There are more than two fighters and a blow names no target. The sums were checked, but such blows were not counted.
  - rule: wound
    when: attack > 10 and attack > foe.guard and (aimed or count(everyone) == 2)
    let: {wound: "wound_band[attack] - close"}
    add: {foe.light: wound == 1, foe.medium: wound == 2, foe.heavy: wound == 3}
    set: {foe.last_wound: wound if wound > 0 else none}
    says:
      - ru: "Атака {attack} выше Защиты {foe.guard}: {wound_band[attack] -> |лёгкое|среднее|тяжёлое} по таблице"
        en: "Attack {attack} is above Defence {foe.guard}: {wound_band[attack] -> |light|medium|heavy} by the table"
      - rule: close_defence
        when: close
        ru: "Защита близка, поэтому на ступень легче: {wound -> без ранения|лёгкое|среднее}"
        en: "the Defence is close, so a step lighter: {wound -> no wound|light|medium}"
      - rule: close_defence
        when: not close and attack - foe.guard <= 2
        ru: Защита из другой категории и ранения не смягчает
        en: the Defence is in another band and does not soften it
    otherwise_says:
      - when: attack > 10 and attack <= foe.guard and (aimed or count(everyone) == 2)
        ru: "Атака {attack} не выше Защиты {foe.guard}: удар отбит"
        en: "Attack {attack} is not above Defence {foe.guard}: the blow is parried"
      - when: attack != 0 and attack <= 10
        ru: "Атака {attack} не выше 10: промах"
        en: "Attack {attack} is not above 10: a miss"
  - rule: flight
    when: fleeing and not any(foes, attack > 0 and attack > foe.guard)
    set: {escaped: 1}
    says:
      - {ru: "бросок бегства {flight} не перебит погоней: побег удался", en: "no pursuit beats the flight roll of {flight}: he escapes"}

ends:
  - {rule: out, when: heavy >= 1 or worn_out and not tournament, result: loses}
  - {rule: tournament, when: tournament and worn_out and not afoot and not goes_on, result: loses}
  - {rule: flight, when: escaped, result: loses}
  - {rule: surrender, when: yielded and not goes_on, result: loses}

aftermath:
  - rule: capture
    each: fallen
    when: any(everyone, posted(capture)) or posted(capture)
    roll: capture
  - rule: capture
    when: posted(capture) or foe.capture != none
    roll: capture
    notice:
      code: interpretation
      ru: О пленении правила говорят коротко, поэтому его расчёт здесь — толкование.
      en: The rules say little of capture, so its reckoning here is an interpretation.
    do:
      - when: capture <= foe.capture
        let: {wound: "max(1, wound_band[foe.capture])"}
        add: {light: wound == 1, medium: wound == 2, heavy: wound == 3}
        says:
          - ru: "бросок пленения {capture} не выше {foe.capture}: неудача, {wound -> |лёгкое|среднее|тяжёлое} ранение"
            en: "the capture roll of {capture} is not above {foe.capture}: a failure, and a {wound -> |light|medium|heavy} wound"

modifiers: modifier
pause: {rule: pause, days: 3}

notices:
  - rule: age
    code: odd-sheet
    when: strength_class > strength_cap[age]
    ru: "{name}: в возрасте {age} класс Силы обычно не выше {strength_cap[age]}, а в анкете {strength_class}. Расчёт идёт по анкете."
    en: "{name}: at age {age} the Strength class is at most {strength_cap[age]}, but the sheet has {strength_class}. The sheet stands."
  - rule: gear
    code: odd-sheet
    when: race == "elf" and armour_class >= 4 or race == "beastfolk" and armour_class >= 3
    ru: "{name}: доспех класса {armour_class} этой расе обычно недоступен. Расчёт идёт по анкете."
    en: "{name}: this race cannot usually wear armour of class {armour_class}. The sheet stands."
  - rule: gear
    code: odd-sheet
    when: race == "dwarf" and (horse or ride)
    ru: "{name}: гномы не ездят на лошадях. Расчёт идёт по записи."
    en: "{name}: dwarves do not ride horses. The record stands."

sheet_updates:
  - rule: armour
    when: armour_used > 0 and not tournament
    sets: {armour_class: armour_now}
    ru: "{name}: понизьте класс Экипировки с {armour_class} до {armour_now}."
    en: "{name}: lower the Equipment class from {armour_class} to {armour_now}."
  - rule: wound
    when: finished and light > 0 and not tournament
    ru: "{name}: внесите {light:# лёгкое ранение|# лёгких ранения|# лёгких ранений}."
    en: "{name}: enter {light:a light wound|# light wounds}."
  - rule: wound
    when: finished and medium > 0 and not tournament
    ru: "{name}: внесите {medium:# среднее ранение|# средних ранения|# средних ранений}."
    en: "{name}: enter {medium:a medium wound|# medium wounds}."
  - rule: wound
    when: finished and heavy > 0 and not tournament
    ru: "{name}: внесите {heavy:# тяжёлое ранение|# тяжёлых ранения|# тяжёлых ранений}."
    en: "{name}: enter {heavy:a heavy wound|# heavy wounds}."
