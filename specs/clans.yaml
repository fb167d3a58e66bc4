format: 1
id: clans
title: {ru: "Племена (d10, до трёх очков)", en: "Clans (d10, first to three)"}

rules:
  roll:
    ru: В каждом раунде боец бросает один d10 и прибавляет свою Силу.
    en: Each round a fighter rolls one d10 and adds his Strength.
    source: Механика боя
  strength:
    ru: Силу даёт должность или вид существа, без должности — возраст; число от администратора заменяет их.
    en: Strength comes from the rank or creature, or failing that the age; an admin's number replaces it.
    source: Стандартный бонус; Таблица для Многоликого
  award:
    ru: С наградой «Великий воин» Сила выше на 1.
    en: The Great Warrior award raises Strength by 1.
    source: Важно!
  allies:
    ru: Каждый союзник в раунде прибавляет бойцу 1.
    en: Each ally in the round adds 1 to a fighter's roll.
    source: Важно!
  crit:
    ru: Десятка на кубике бросается ещё раз, оба числа складываются, а Сила прибавляется один раз.
    en: A 10 on the die is rolled again, the two faces are added, and Strength counts once.
    source: Важно!
  point:
    ru: Очко получает сторона с лучшим итогом; при равенстве очка нет ни у кого.
    en: The side with the best total takes the point; a tie gives none.
    source: Механика боя
  victory:
    ru: Для победы нужны три очка или столько, о скольких договорились.
    en: It takes three points to win, or as many as were agreed.
    source: Справочник ведения боя
  melee:
    ru: Бой группы с группой не описан; сравниваются лучшие итоги сторон с бонусами за союзников.
    en: Group against group is not described; the sides' best totals are compared, with ally bonuses.
    source: Важно!

rulings:
  crit_chain:
    rule: crit
    question: {ru: "Бросают ли снова, если на перебросе опять выпало 10?", en: "Is a 10 on the re-roll rolled again too?"}
    readings:
      once: {ru: переброс только один, en: there is only one re-roll}
      chain: {ru: каждая десятка даёт новый переброс, en: every 10 gives another re-roll}

terms:
  target:
    label: {ru: Очков до победы, en: Points to win}
    type: number
    default: 3
    minimum: 1
    words: [до]

attributes:
  rank:
    label: {ru: Должность или существо, en: Rank or creature}
    names: true
    titles: [apprentice, senior_apprentice, warrior, senior_warrior, deputy, leader, house_cat, small_dog, twoleg_kits, hoofed_herd, rats, twoleg]
    one_of: matches(rank_by_moons, moons)
    traits: {strength: {ru: Сила, en: Strength}}
    options:
      apprentice: {label: {ru: оруженосец, en: apprentice}, words: [оруженосец, оруженосица, оруженоска, оруж, оружик, ученик, ученица], strength: 1}
      senior_apprentice:
        label: {ru: старший оруженосец, en: senior apprentice}
        words: [старший оруженосец, старшая оруженосица, старший ученик, старшая ученица, ст учени*, ст оруж*, старш* оруж]
        strength: 2
      warrior: {label: {ru: воитель, en: warrior}, words: [воитель, воительница, воит], strength: 3}
      senior_warrior:
        label: {ru: старший воитель, en: senior warrior}
        words: [старший воитель, старшая воительница, ст воит*, старш* воит]
        strength: 4
      deputy: {label: {ru: глашатай, en: deputy}, words: [глашатай, глашатая, глаш], strength: 4}
      leader: {label: {ru: предводитель, en: leader}, words: [предводитель, предводительница, пред, предвод], strength: 5}
      house_cat: {label: {ru: домашний кот, en: house cat}, words: [домашний кот, домашняя кошка, домашний, домашняя], strength: 1}
      mustelid: {label: {ru: хорь или куница, en: polecat or marten}, words: [хорь, хорёк, куница], strength: 2}
      small_dog: {label: {ru: мелкая собака, en: small dog}, words: [мелкая собака, маленькая собака, мелкий пёс, собачка, собачонка], strength: 2}
      loner: {label: {ru: одиночка, en: loner}, words: [одиночка], strength: 3}
      adder: {label: {ru: гадюка, en: adder}, words: [гадюка], strength: 3}
      large_bird:
        label: {ru: крупная птица, en: large bird}
        words: [крупная птица, ястреб, сова, орёл, коршун, скопа, канюк]
        strength: 4
      boar: {label: {ru: кабан, en: boar}, words: [кабан], strength: 4}
      beaver: {label: {ru: бобр, en: beaver}, words: [бобр, бобёр], strength: 4}
      dog: {label: {ru: собака, en: dog}, words: [собака, пёс], strength: 5}
      twoleg_kits:
        label: {ru: котята Двуногих, en: Twoleg kits}
        words: [котята двуногих, котёнок двуногих]
        strength: 5
      fox: {label: {ru: лис, en: fox}, words: [лис, лиса, лисица], strength: 6}
      hoofed_herd: {label: {ru: стадо копытных, en: hoofed herd}, words: [копытные, стадо копытных, группа копытных], strength: 6}
      rats: {label: {ru: стая крыс, en: pack of rats}, words: [крысы, стая крыс, группа крыс], strength: 6}
      badger: {label: {ru: барсук, en: badger}, words: [барсук, барсучиха], strength: 7}
      twoleg: {label: {ru: Двуногий, en: Twoleg}, words: [двуногий], strength: 7}
      lynx: {label: {ru: рысь, en: lynx}, words: [рысь], strength: 7}
  moons:
    label: {ru: Возраст в лунах, en: Age in moons}
    type: number
    minimum: 0
    words: [луна, лун]
  award:
    label: {ru: Награда «Великий воин», en: Great Warrior award}
    type: flag
    default: false
    words: [великий воин, награда, вв]
  strength:
    label: {ru: Сила от администратора, en: Strength set by an admin}
    type: number
    words: [админ*, увечь*]

tables:
  rank_by_moons:
    label: {ru: Должность по возрасту в лунах, en: Rank by age in moons}
    rule: strength
    rows: {6..9: apprentice, 10..12: senior_apprentice, 12..49: warrior, 50..100: senior_warrior}
    overlaps: [12]  # The rulebook puts 12 moons in both rows, so either bonus is accepted.

counters:
  points:
    label: {ru: очки, en: points}
    of: side
    words: [очко, балл]
  best_strike: {of: side, start: -1000, hidden: true, lasts: round}

score: points
master: [многоликий]

rolls:
  strike:
    label: {ru: бросок, en: roll}
    rule: roll
    die: 10
    bonus:
      - rule: strength
        label: {ru: Сила, en: Strength}
        words: [сила, силушка, должность, ранг, звание, возраст, стат*]
        add: first(strength, rank.strength)
      - rule: award
        label: {ru: награда, en: award}
        words: [награда, великий воин, вв]
        when: award
        add: 1
      - rule: allies
        label: {ru: союзники, en: allies}
        words: [соучастни*, союзни*, совместн*, совместн* атак*, напарни*, помощ*, помога*, поддержк*, товарищ*, соратни*, числен* перевес*, групп* атак*]
        when: count(allies) > 0
        add: count(allies)
        slips:
          - {gives: count(side), ru: союзники посчитаны вместе с самим бойцом, en: the fighter is counted among his own allies}
          - {gives: count(allies) - 1, ru: не учтён один из союзников, en: one ally is not counted}
    again:
      rule: crit
      words: [крит, критическ*, критануть, критан*, крита, критует, критую, крит* успех*]
      when: face == 10 and (rerolls == 0 or crit_chain == "chain")

round:
  - rule: roll
    roll: strike
    set: {best_strike: "max(best_strike, strike)"}
  - rule: point
    each: side
    when: best_strike > best(foes, best_strike)
    add: {points: 1}
    says:
      - {ru: "итог {best_strike} выше, чем {best(foes, best_strike)}", en: "a total of {best_strike} beats {best(foes, best_strike)}"}
    otherwise_says:
      - when: best_strike == best(foes, best_strike)
        ru: "итоги равны: {best_strike} и {best_strike}"
        en: "the totals are level at {best_strike}"

ends:
  - {rule: victory, when: points >= target, result: wins}

notices:
  - rule: victory
    code: not-covered
    when: target < 3
    ru: Правила разрешают договориться только о большем числе очков, чем три. Бой проверен до {target}.
    en: The rules only allow a target above three to be agreed. The fight was checked to {target}.
  - rule: melee
    code: not-covered
    when: count(allies) > 0 and count(foes) > 1 or sides > 2
    ru: Правила не описывают бой нескольких против нескольких. Сравнены лучшие броски сторон.
    en: The rules do not describe several against several. The sides' best rolls were compared.
  - rule: strength
    code: odd-sheet
    when: moons < 6 and rank == none and strength == none
    ru: "{name}: для возраста меньше шести лун Сила в правилах не указана."
    en: "{name}: the rules give no Strength below six moons."
