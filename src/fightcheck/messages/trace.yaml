# How a line was read: its kinds, the grammar's rules, and the reasons for ignoring or doubting words.
machine:
  ru: строка форума или бота
  en: 'the forum''s or a bot''s line'
technical:
  ru: техническая строка
  en: technical line
story:
  ru: рассказ или разговор
  en: story or chat
line:
  ru: 'Строка {number} — {kind}: {text}'
  en: 'Line {number}, {kind}: {text}'
read:
  ru: '«{words}» — {how} [{rule}]'
  en: '"{words}": {how} [{rule}]'
guessed:
  ru: '«{words}» — возможно, {how} [{rule}]'
  en: '"{words}": perhaps {how} [{rule}]'
ignored:
  ru: '«{words}» — не учтено: {how} [{rule}]'
  en: '"{words}": ignored as {how} [{rule}]'
roll:
  ru: бросок
  en: a roll
sequel:
  ru: продолжение броска
  en: the rest of a roll
listed:
  ru: несколько кубиков подряд
  en: several dice in a row
lead:
  ru: чей бросок и на что
  en: whose roll, and what for
button:
  ru: бросок кнопкой форума
  en: 'a roll by the forum''s button'
shown:
  ru: результат кнопки форума
  en: 'the button''s result'
code:
  ru: код кубика
  en: a dice code
won:
  ru: кто выиграл
  en: who won
won_tersely:
  ru: кто выиграл, коротко
  en: who won, in short
ahead:
  ru: кто оказался сильнее
  en: who came out ahead
may_win:
  ru: за кем раунд, в незнакомых словах
  en: who took the round, in unknown words
not_won:
  ru: кто не выиграл
  en: who did not win
tie:
  ru: ничья
  en: a tie
score:
  ru: счёт
  en: the score
bare_score:
  ru: счёт без слова «счёт»
  en: the score, in bare numbers
leading:
  ru: кто ведёт в счёте
  en: who leads
shutout:
  ru: победа всухую
  en: a win to nil
hurt:
  ru: что получил боец
  en: what a fighter took
hurt_tersely:
  ru: что получил боец, коротко
  en: what a fighter took, in short
level:
  ru: сколько накопилось у бойца
  en: how much a fighter has
unhurt:
  ru: никто не пострадал
  en: no harm done
out:
  ru: боец выбыл
  en: a fighter is out
fallen:
  ru: боец упал или ушёл
  en: a fighter fell or left
blow:
  ru: рассказ об ударе
  en: a blow as told
result:
  ru: исход броска
  en: 'a roll''s result'
declaration:
  ru: заявка
  en: a declaration
answer:
  ru: ответ на вопрос о заявке
  en: an answer that declares an action
joining:
  ru: вступление в бой
  en: joining the fight
leaving:
  ru: выход из боя
  en: leaving the fight
forfeit:
  ru: техническое поражение
  en: a forfeit
line_up:
  ru: кто с кем сражается
  en: the line-up
item:
  ru: строка анкеты
  en: a line of a sheet
by_trait:
  ru: строка анкет всех бойцов
  en: "one line of every fighter's sheet"
narrator:
  ru: кто говорит «я»
  en: who says "I"
allies:
  ru: кто сражается вместе
  en: who fight together
term:
  ru: условие боя
  en: a term of the fight
modifier:
  ru: поправка к броскам
  en: a modifier
mark:
  ru: номер раунда
  en: 'a round''s number'
quantity:
  ru: число считает что-то другое
  en: a count of something else
title:
  ru: название или номер
  en: a title or its number
time:
  ru: дата или время
  en: a date or a time
band:
  ru: диапазон из правил
  en: a band of results
threshold:
  ru: порог броска
  en: 'a roll''s target'
epithet:
  ru: слово описывает что-то другое
  en: a word that describes something else
cheer:
  ru: поздравление или пожелание
  en: a cheer
when:
  ru: указание на раунд или бой
  en: a mention of the round or fight
recalled:
  ru: упоминание прежнего или иного исхода
  en: a mention of an earlier or another outcome
retelling:
  ru: пересказ уже сделанного броска
  en: a retelling of a roll
reminder:
  ru: напоминание о правилах или анкете
  en: a reminder of a rule or a sheet
reason:
  ru: повод броска
  en: 'a roll''s reason'
denial:
  ru: отрицание
  en: a denial
supposition:
  ru: условие, желание или воспоминание
  en: a condition, a wish or a memory
speech:
  ru: речь персонажа
  en: 'a character''s speech'
preface:
  ru: сказано до первого броска
  en: said before the first roll
figure:
  ru: оборот речи
  en: a figure of speech
chat:
  ru: число в разговоре
  en: a number in chat
no-score:
  ru: в этой системе счёт раундов не ведётся
  en: a score, which this system does not keep
link:
  ru: ссылка
  en: a link
smiley:
  ru: смайлик
  en: a smiley
ornament:
  ru: украшение
  en: an ornament
unread:
  ru: не удалось разобрать
  en: not understood
unread-claim:
  ru: не удалось разобрать итог
  en: a result that was not understood
whose-roll:
  ru: непонятно, чей бросок
  en: a roll with no owner
maybe-quoted:
  ru: цитата или новый бросок
  en: a quotation or a new roll
picture:
  ru: бросок на картинке
  en: a roll in a picture
stranger-wins:
  ru: победитель не из числа бойцов
  en: a winner who is no fighter
