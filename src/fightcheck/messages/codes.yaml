# Each code of verdict.SEVERITIES: what it means in a line, and at more length.
# Its samples are in cli/commands/explain.yaml.

bad-sum:
  ru: Сумма не сходится.
  en: The sum does not add up.
bad-sum.more:
  ru: Число на кубике и бонус вместе дают не тот итог, который записан. Обычно это описка. Бой пересчитывается по кубику, а не по записанному итогу.
  en: The face and the bonus do not make the written total. It is usually a slip of the pen. The fight is recomputed from the die, not from the written total.

wrong-bonus:
  ru: Бонус не тот, что положен.
  en: The bonus is not the one due.
wrong-bonus.more:
  ru: Прибавлено не то, что дают анкета и ход боя. Отчёт показывает бонус по слагаемым и, если может, называет вероятную причину. Если устарела анкета, поправьте её в профиле форума.
  en: What was added is not what the sheet and the course of the fight give. The report shows the bonus term by term and names the likely cause if it can. If the sheet is out of date, correct it in the forum profile.

crit-missed:
  ru: Не сделан положенный переброс.
  en: A re-roll that was owed was not made.
crit-missed.more:
  ru: Выпало число, после которого кубик бросают ещё раз, но второго броска нет. Он нужен, даже если боец и так впереди. Отчёт скажет, зависит ли от него исход; если да, попросите игрока добросить.
  en: The die showed a face that is rolled again, but there is no second roll. It is owed even when the fighter is already ahead. The report says whether the result depends on it; if so, ask the player to roll.

crit-unearned:
  ru: Переброс сделан без основания.
  en: The total includes a re-roll that the die did not earn.
crit-unearned.more:
  ru: К итогу прибавлен второй бросок, хотя первый не давал на него права. Считается число на самом кубике, а не итог с бонусом. Лишний бросок в пересчёт не идёт.
  en: A second roll was added though the first did not earn it. What counts is the face of the die, not the total with its bonus. The extra roll is left out.

crit-miscounted:
  ru: Итог с перебросом посчитан неверно.
  en: The total of a crit is wrong.
crit-miscounted.more:
  ru: Переброс сделан, но сложен не так. Чаще всего бонус попадает в итог дважды, потому что кнопка кубика прибавляет его к каждому броску.
  en: The re-roll was made but added up wrongly. Most often the bonus gets in twice, because the dice button adds it to every roll.

impossible-roll:
  ru: Такое число выпасть не могло.
  en: That number could not have been rolled.
impossible-roll.more:
  ru: На кубике нет такой грани, или итог нельзя получить из этого кубика с этим бонусом. Сверьте запись с сообщением, в котором сделан бросок.
  en: The die has no such face, or the total cannot come from that die with that bonus. Compare the record with the post in which the roll was made.

wrong-die:
  ru: Брошен не тот кубик.
  en: The wrong die was rolled.
wrong-die.more:
  ru: Число кубиков или граней не такое, как требуют правила. Как поступить с таким броском, решает модератор.
  en: The number of dice or of sides is not what the rules ask for. What to do with such a roll is the moderator's decision.

bad-code:
  ru: Кнопка форума не могла создать такой код.
  en: No press of the dice button gives this code.
bad-code.more:
  ru: Числа в коде [dice=…] не соответствуют ни одной грани кубика. Код мог испортиться при копировании или правке сообщения. Посмотрите, что показывает сам форум.
  en: The numbers in a [dice=…] code match no face of the die. The code may have been damaged in copying or editing. See what the forum itself shows.

wrong-outcome:
  ru: Исход раунда назван неверно.
  en: A round's outcome is stated wrongly.
wrong-outcome.more:
  ru: "Броски посчитаны верно, но вывод из них другой: не тот победитель раунда, не замечена ничья или названо не то последствие."
  en: "The rolls are right, but what follows from them is not: the wrong winner of the round, a missed tie, or the wrong consequence."

wrong-score:
  ru: Счёт назван неверно.
  en: The score is stated wrongly.
wrong-score.more:
  ru: Раунды сыграны верно, но объявленный счёт из них не получается. Верный счёт после каждого раунда есть в таблице отчёта.
  en: The rounds are right, but they do not give the stated score. The report's table has the right score after each round.

wrong-winner:
  ru: Победитель назван неверно.
  en: The winner is stated wrongly.
wrong-winner.more:
  ru: По раундам побеждает другая сторона, или бой ещё не окончен.
  en: The rounds give the fight to the other side, or the fight is not over yet.

record-mismatch:
  ru: Сводка расходится с сообщениями.
  en: The score column differs from the posts.
record-mismatch.more:
  ru: В итоговой таблице стоит не то число, что выпало в сообщении игрока. Бой пересчитывается по сообщениям.
  en: The closing table has a number other than the one rolled in the player's post. The fight is recomputed from the posts.

extra-roll:
  ru: Лишний бросок в раунде.
  en: A roll too many in a round.
extra-roll.more:
  ru: Боец бросил в одном раунде больше, чем положено. В счёт идёт первый бросок.
  en: A fighter rolled more than is due in one round. The first roll counts.

after-end:
  ru: Броски после конца боя.
  en: Rolls after the fight was over.
after-end.more:
  ru: По правилам бой уже закончился, а игроки продолжили. Эти броски в счёт не идут. Если о более долгом бое договорились заранее, это должно быть сказано в теме.
  en: By the rules the fight had ended, but play went on. Those rolls do not count. If a longer fight was agreed beforehand, the thread must say so.

not-allowed:
  ru: Правила не разрешают это действие.
  en: The rules refuse this action.
not-allowed.more:
  ru: Игрок заявил действие, которое ему недоступно или уже потрачено. Бой пересчитывается без него.
  en: A player declared an action that he does not have or has already spent. The fight is recomputed without it.

unread:
  ru: Строка похожа на бросок, но не прочитана.
  en: A line looks like a roll but was not understood.
unread.more:
  ru: Программа не угадывает, поэтому за бой с такой строкой не ручается. Если это бросок (в том числе на картинке), перепишите его простым текстом и проверьте снова; если нет, уберите строку из проверяемого текста.
  en: The program does not guess, so it cannot vouch for a fight with such a line. If it is a roll (in a picture, say), type it out plainly and check again; if not, take the line out of the paste.

unclear-name:
  ru: Неясно, чей это бросок.
  en: It is unclear whose roll this is.
unclear-name.more:
  ru: Имя подходит нескольким бойцам или лишь похоже на одно из имён. Напишите имя полностью или добавьте прозвище в aliases в профиле форума.
  en: A name fits several fighters, or only resembles one of them. Write the name in full, or add the nickname to aliases in the forum profile.

missing-roll:
  ru: Не хватает броска.
  en: A roll is missing.
missing-roll.more:
  ru: Бой пошёл дальше, а положенного броска в тексте нет. Он мог остаться в закрытом спойлере, на картинке или на другой странице. Если исход раунда от него зависит, раунд не засчитывается никому.
  en: Play went on, but a roll that was owed is not in the text. It may be in a closed spoiler, in a picture or on another page. If the round depends on it, the round scores nothing.

missing-posts:
  ru: Скопирована не вся тема.
  en: The paste lacks part of the thread.
missing-posts.more:
  ru: По номерам сообщений видно, что части темы нет. Скопируйте все страницы подряд в один файл.
  en: The posts' numbers show that part of the thread is absent. Copy all its pages, in order, into one file.

disputed:
  ru: Верно только при другом толковании правил.
  en: Right only under another reading of the rules.
disputed.more:
  ru: Правило можно понять по-разному, и игроки поняли его не так, как принято по умолчанию. Укажите толкование своего форума в профиле или через --ruling, и ответ станет однозначным. Список толкований даёт fightcheck rules.
  en: A rule can be read in more than one way, and the players did not follow the default reading. Name your forum's reading in the profile or with --ruling, and the answer becomes definite. fightcheck rules lists the readings.

not-covered:
  ru: Правила об этом молчат.
  en: The rules do not say.
not-covered.more:
  ru: Такой случай в правилах не описан. Проверено всё, что можно, а остальное решает модератор.
  en: The rules do not describe this case. All that could be checked was checked, and the rest is the moderator's decision.

code-assumed:
  ru: Числа взяты из кодов, схема которых не подтверждена.
  en: Faces come from codes whose scheme is not confirmed.
code-assumed.more:
  ru: Некоторые форумы показывают не то число, что записано в коде [dice=…]. Скопируйте страницу из браузера, где видны сами броски, или узнайте схему командой fightcheck calibrate и впишите её в dice_codes в профиле форума.
  en: Some forums show a face other than the one in the [dice=…] code. Copy the page from the browser, where the rolls themselves are shown, or find the scheme with fightcheck calibrate and put it in dice_codes in the forum profile.

sheet-conflict:
  ru: Заголовок темы расходится с анкетой.
  en: The thread's header and the sheet disagree.
sheet-conflict.more:
  ru: В заголовке у бойца одно, в профиле форума другое, а броски идут по заголовку. Возможно, анкета изменилась уже после боя. Узнайте, что было верно в день боя, и поправьте профиль или заголовок.
  en: The header gives a fighter one thing and the forum profile another, and the rolls follow the header. The sheet may have changed since the fight. Find out which held on that day, and correct the profile or the header.

sheet-needed:
  ru: Без анкеты не посчитать.
  en: It cannot be counted without a sheet.
sheet-needed.more:
  ru: Правилу нужна строка анкеты, которую никто не дал, или бойца зовут как существо, и неясно, имя это или вид. Добавьте анкету в профиль форума или допишите её в скобках после имени.
  en: A rule needs a line of a sheet that nobody gave, or a fighter is called like a creature and it is not clear whether that is just his name. Add the sheet to the forum profile, or put it in brackets after the name.

undeclared:
  ru: Бой идёт так, будто была заявка.
  en: Play goes on as though something had been declared.
undeclared.more:
  ru: Действие, например доспех, требует заявки. Её в записи нет или на неё лишь намекает художественный текст, но следующие броски сделаны так, будто она была. Бой посчитан без неё; отчёт показывает оба итога.
  en: An action such as armour has to be declared. The thread has no declaration, or only story that hints at one, yet the next rolls go as though it had. The fight is counted without it, and the report shows both results.

settled-by-numbers:
  ru: Неясное место решено по числам.
  en: The numbers settled an unclear point.
settled-by-numbers.more:
  ru: Запись можно прочесть по-разному, например неизвестно, чей это ник. Но бонусы и таблица сходятся только при одном прочтении, и оно принято. Ник можно добавить в профиль форума.
  en: The thread can be read in several ways, as when it is not known whose a nickname is. But the bonuses and the score column agree with only one of them, which was taken. The nickname can be added to the forum profile.

bonus-unverified:
  ru: Бонус не с чем сверить.
  en: There is no sheet to check the bonus against.
bonus-unverified.more:
  ru: Анкеты бойца нет, поэтому бонус взят из самой темы и проверено только то, что он не меняется без причины. Чтобы сверить и его, добавьте анкету в профиль форума.
  en: The fighter has no sheet, so the bonus was taken from the thread, and only checked not to change without cause. To check the bonus itself, add the sheet to the forum profile.

odd-sheet:
  ru: Необычная анкета.
  en: An unusual sheet.
odd-sheet.more:
  ru: В анкете есть сочетание, которого правила обычно не допускают. Анкеты утверждает администрация, поэтому расчёт идёт по ней как есть.
  en: The sheet has a combination that the rules do not usually allow. Admins approve sheets, so it stands as it is.

post-edited:
  ru: Сообщение с броском редактировали.
  en: A post with a roll was edited.
post-edited.more:
  ru: Обычно так исправляют опечатки. По копии темы не видно, что именно менялось; проверено то, что в ней стоит сейчас.
  en: This is usually done to mend a typo. A copy of the thread does not show what was changed; what it holds now was checked.

other-reading:
  ru: При другом толковании исход был бы иным.
  en: Another reading would change the result.
other-reading.more:
  ru: Бой сходится с толкованием по умолчанию, но правило можно понять и иначе. Укажите толкование своего форума в профиле, и примечание исчезнет.
  en: The fight agrees with the default reading, but the rule can be read otherwise. Name your forum's reading in the profile and the note goes away.

interpretation:
  ru: Расчёт опирается на толкование.
  en: The reckoning rests on an interpretation.
interpretation.more:
  ru: Правила говорят об этом коротко, и пробелы пришлось восполнить. Как именно, показывает fightcheck rules.
  en: The rules say little of this, and the gaps had to be filled. fightcheck rules shows how.

stated-modifier:
  ru: Учтена поправка ведущего.
  en: A game master's modifier was counted.
stated-modifier.more:
  ru: К броску прибавлена поправка с названной причиной. Она принята как есть; уместна ли она, решает модератор.
  en: A modifier with a stated reason was added to a roll. It is taken as it stands; whether it is fitting is the moderator's decision.

long-gap:
  ru: Долгий перерыв между сообщениями.
  en: A long gap between posts.
long-gap.more:
  ru: "Между ходами прошло больше времени, чем разрешают правила. Поражение за это программа не засчитывает: это решает модератор."
  en: "More time passed between turns than the rules allow. The program declares no forfeit: that is the moderator's decision."

corrected:
  ru: Текст исправлен при проверке.
  en: The text was corrected for the check.
corrected.more:
  ru: Модератор перепечатал строку, добавил бросок или отметил строку как не относящуюся к бою. Проверен исправленный текст; на форуме он остался прежним.
  en: The moderator retyped a line, added a roll, or marked a line as no part of the fight. The corrected text was checked; the forum's is as it was.

not-carried:
  ru: Не учтено то, что осталось после прошлого боя.
  en: What an earlier fight left is not counted.
not-carried.more:
  ru: Прошлый бой изменил анкету бойца, а этот он начинает без изменений. Если с тех пор его вылечили или снарядили заново, запишите это в историю профиля. Такое сомнение дают только команда season и журнал боёв.
  en: An earlier fight changed the fighter's sheet, and he starts this one without the change. If he has been healed or equipped anew since, enter that in the profile's history. Only the season command and the journal raise it.

date-assumed:
  ru: Бой без даты проверен по нынешним анкетам.
  en: A fight with no date was checked by today's sheets.
date-assumed.more:
  ru: История профиля меняет анкеты этих бойцов или правила, а когда шёл бой, из текста не видно. Если он шёл раньше, укажите дату в --date.
  en: The profile's history changes these fighters' sheets or the rules, and the text does not say when the fight took place. If it is older, give its date with --date.
