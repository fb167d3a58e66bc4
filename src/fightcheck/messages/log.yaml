unread:
  ru: Строка похожа на бросок, но разобрать её не удалось. Пожалуйста, проверьте её вручную.
  en: This line looks like a roll, but it could not be read. Please check it by hand.
unread-claim:
  ru: Строка похожа на итог раунда или на заявку, но разобрать её не удалось. Пожалуйста, проверьте её вручную.
  en: This line looks like a round's result or a declaration, but it could not be read. Please check it by hand.
stranger-wins:
  ru: Победителем назван тот, кого нет среди участников боя. Если это прозвище бойца, добавьте его в профиль форума.
  en: The winner named is not among the fighters. If this is a fighter's nickname, add it to the forum profile.
whose-roll:
  ru: Непонятно, чей это бросок. Допишите перед ним имя бойца и проверьте ещё раз.
  en: It is not clear whose roll this is. Put the fighter's name before it and check again.
no-fight:
  ru: Здесь есть что-то похожее на броски, но не видно, кто с кем сражается. Допишите сверху строку вида «Тень против Когтя».
  en: There seem to be rolls here, but not who fights whom. Add a line such as "Ada vs Tae" above them.
no-result:
  ru: Бросок объявлен, но его результата в тексте нет. Попробуйте скопировать сообщение целиком.
  en: A roll is announced, but its result is not in the text. Try copying the whole post.
maybe-quoted:
  ru: Не удалось понять, цитата это или новый бросок, поэтому он не учтён. Поможет копия всех страниц темы или сохранённая страница.
  en: This may be a quotation or a new roll, so it was not counted. A copy of all the topic's pages, or the saved page, would settle it.
spoiler:
  ru: В свёрнутом тексте может быть бросок. Раскройте спойлер и скопируйте страницу ещё раз.
  en: The closed spoiler may hold a roll. Open it and copy the page again.
picture:
  ru: На картинке может быть бросок, а картинки не читаются. Впишите его на её место текстом.
  en: The picture may show a roll, and pictures cannot be read. Type the roll in its place.
uneven-column:
  ru: Числа в таблице не делятся между бойцами поровну, хотя победитель уже назван. Видимо, одно потерялось; без него раунды не восстановить.
  en: The table's numbers do not divide among the fighters, though a winner is named. One seems to be lost, and the rounds cannot be told without it.
likely-name:
  ru: "«{name}»: такого имени нет среди участников боя. Вероятно, это {likely}, и броски проверены так. Если это верно, добавьте имя в профиль форума."
  en: "\"{name}\" is not in the line-up. This is probably {likely}, and the rolls were checked so. If that is right, add the name to the forum profile."
stranger:
  ru: "«{name}»: такого имени нет среди участников, и о вступлении в бой не сказано. Броски учтены как броски ещё одного бойца."
  en: "\"{name}\" is not in the line-up and is not said to join. The rolls were counted as another fighter's."
no-sides:
  ru: Бойцов больше двух, а кто против кого, не сказано. Допишите сверху строку вида «Тень и Клык против Лиса».
  en: There are more than two fighters and no word on who is against whom. Add a line such as "Ada and Tae vs Bo" above.
unexplained-modifier:
  ru: Неясно, поправка ли это к броскам или напоминание о бонусе, который положен и так. Если поправка, допишите её причину, например «всем −2 за дождь».
  en: It is not clear whether this changes the rolls or recalls a bonus that is due anyway. If it changes them, add the reason, as in "−2 to all for the rain".
bonus-first:
  ru: Неясно, какое число в этой сумме выпало на кубике, а какое — бонус. Пожалуйста, уточните это у игрока.
  en: It is not clear which number of this sum is the face and which the bonus. Please ask the player.
forfeit:
  ru: Исход боя здесь решают не броски. Такое решение принимает администрация, и оно не проверяется.
  en: This outcome is not decided by the dice. It is the admins' decision, and is not checked.
post-edited:
  ru: Сообщение редактировалось после отправки.
  en: This post was edited after it was made.
too-many-fighters:
  ru: "В одном бою больше {limit} участников; такой бой не проверяется."
  en: "A fight has more than {limit} fighters, which is too many to check."
too-long-line:
  ru: "В одной строке больше {limit} чисел; такой текст не проверяется."
  en: "A line has more than {limit} numbers, which is too many to check."
too-long-fight:
  ru: "В одном бою больше {limit} строк с числами; такой текст не проверяется."
  en: "A fight has more than {limit} lines with numbers, which is too many to check."
too-many-rounds:
  ru: "В одном бою больше {limit} раундов; такой бой не проверяется."
  en: "A fight has more than {limit} rounds, which is too many to check."
