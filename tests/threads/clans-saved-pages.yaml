# These threads are invented and their results model-labelled.

saved-page-with-spoilers:
  about: A windows-1251 page with a roll in a spoiler, one in a quotation and one in a signature.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Бой Росинка vs Тёрн</title><script>var TopicID = 412;</script></head>
    <body><div id="pun-main"><h1><span>Бой Росинка vs Тёрн</span></h1>
    <div id="p8801" class="post" data-posted="1715353500"><h3><span><a class="sharelink">Поделиться</a><strong>1</strong><a class="permalink">2024-05-10 18:05:00</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=7">Росинка</a></li><li class="pa-posts">Сообщений: 287</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Деремся за Нагретые камни&nbsp;:)</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+3=12</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>однажды выкинула 10+9+3=22 и до сих пор горжусь</p></dd></dl></div></div></div>
    <div id="p8802" class="post" data-posted="1715353800"><h3><span><a class="sharelink">Поделиться</a><strong>2</strong><a class="permalink">2024-05-10 18:10:00</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=4">Тёрн</a></li><li class="pa-posts">Сообщений: 164</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (5)+4=9</p></blockquote></div></div></div></div>
    <div id="p8803" class="post" data-posted="1715354100"><h3><span><a class="sharelink">Поделиться</a><strong>3</strong><a class="permalink">2024-05-10 18:15:00</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=7">Росинка</a></li><li class="pa-posts">Сообщений: 287</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box spoiler-box"><div onclick="toggleSpoiler(this)">боюсь смотреть</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (6)+3=9</p></blockquote></div></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>однажды выкинула 10+9+3=22 и до сих пор горжусь</p></dd></dl></div></div></div>
    <div id="p8804" class="post" data-posted="1715354400"><h3><span><a class="sharelink">Поделиться</a><strong>4</strong><a class="permalink">2024-05-10 18:20:00</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=4">Тёрн</a></li><li class="pa-posts">Сообщений: 164</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box answer-box"><cite>Росинка написал(а):</cite><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (6)+3=9</p></blockquote></div></blockquote></div><p>Это я перебью.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (2)+4=6</p></blockquote></div></div></div></div>
    <div id="p8805" class="post" data-posted="1715354700"><h3><span><a class="sharelink">Поделиться</a><strong>5</strong><a class="permalink">2024-05-10 18:25:00</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=7">Росинка</a></li><li class="pa-posts">Сообщений: 287</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (8)+3=11</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>однажды выкинула 10+9+3=22 и до сих пор горжусь</p></dd></dl></div></div></div>
    <div id="p8806" class="post" data-posted="1715355000"><h3><span><a class="sharelink">Поделиться</a><strong>6</strong><a class="permalink">2024-05-10 18:30:00</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=4">Тёрн</a></li><li class="pa-posts">Сообщений: 164</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (6)+4=10</p></blockquote></div><p>Эх. Победа Росинки.</p></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Росинка], counters: {Росинка: {points: 3}, Тёрн: {points: 0}}}

saved-page-ten-left-alone:
  about: In a saved page a winning 10 is not rolled again.
  paste: |
    <!DOCTYPE html>
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Бой Гранит vs Ласточка</title><script>var unread = 3;</script></head><body><div id="pun-main"><h1><span>Бой Гранит vs Ласточка</span></h1>
    <div id="p65435" class="post" data-posted="1588849638"><h3><span><strong>1</strong><a class="permalink" href="#p65435">2020-05-07 11:07:18</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Гранит</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1278</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Наваливается всем весом.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (4)+4=8</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Личный рекорд: 10+9+4=23</dd></dl></div></div></div>
    <div id="p65437" class="post" data-posted="1588849949"><h3><span><strong>2</strong><a class="permalink" href="#p65437">2020-05-07 11:12:29</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласточка</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1757</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box spoiler-box"><div>Свернутый текст</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (7)+3=10</p></blockquote></div></blockquote></div></div></div></div>
    <div id="p65441" class="post" data-posted="1588850228"><h3><span><strong>3</strong><a class="permalink" href="#p65441">2020-05-07 11:17:08</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Гранит</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1278</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+4=13</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Личный рекорд: 10+9+4=23</dd></dl></div></div></div>
    <div id="p65442" class="post" data-posted="1588850613"><h3><span><strong>4</strong><a class="permalink" href="#p65442">2020-05-07 11:23:33</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласточка</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1757</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>контратака<br>Результаты броска : (8)+3=11</p></blockquote></div></div></div></div>
    <div id="p65446" class="post" data-posted="1588850928"><h3><span><strong>5</strong><a class="permalink" href="#p65446">2020-05-07 11:28:48</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Гранит</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1278</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Наваливается всем весом.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (10)+4=14</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Личный рекорд: 10+9+4=23</dd></dl></div></div></div>
    <div id="p65450" class="post" data-posted="1588851102"><h3><span><strong>6</strong><a class="permalink" href="#p65450">2020-05-07 11:31:42</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласточка</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1757</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box spoiler-box"><div>Свернутый текст</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (1)+3=4</p></blockquote></div></blockquote></div></div></div></div>
    <div id="p65452" class="post" data-posted="1588851347"><h3><span><strong>7</strong><a class="permalink" href="#p65452">2020-05-07 11:35:47</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Гранит</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1278</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+4=13</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Личный рекорд: 10+9+4=23</dd></dl></div></div></div>
    <div id="p65453" class="post" data-posted="1588851741"><h3><span><strong>8</strong><a class="permalink" href="#p65453">2020-05-07 11:42:21</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласточка</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1757</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>контратака<br>Результаты броска : (7)+3=10</p></blockquote></div></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гранит], counters: {Гранит: {points: 3}, Ласточка: {points: 1}}, errors: [[crit-missed, 3, Гранит]], changes_result: false, status: errors}

aliases-and-maimed-cat:
  about: Account names map to sheets; one has a fixed Strength.
  paste: |
    <!DOCTYPE html>
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Тренировка на песчаной поляне</title><script>var unread = 3;</script></head><body><div id="pun-main"><h1><span>Тренировка на песчаной поляне</span></h1>
    <div id="p55510" class="post" data-posted="1655127966"><h3><span><strong>1</strong><a class="permalink" href="#p55510">2022-06-13 13:46:06</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">halftail</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 612</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (2)+2 = 4</p></div></div></div>
    <div id="p55514" class="post" data-posted="1655128220"><h3><span><strong>2</strong><a class="permalink" href="#p55514">2022-06-13 13:50:20</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Stardust99</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 70</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (5)+5 = 10</p></div></div></div>
    <div id="p55518" class="post" data-posted="1655128545"><h3><span><strong>3</strong><a class="permalink" href="#p55518">2022-06-13 13:55:45</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">halftail</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 612</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (10)+2=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>крит<br>Результаты броска : (9)=9</p></blockquote></div></div></div></div>
    <div id="p55522" class="post" data-posted="1655128625"><h3><span><strong>4</strong><a class="permalink" href="#p55522">2022-06-13 13:57:05</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Stardust99</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 70</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (3)+5 = 8</p><p class="lastedit">Отредактировано Stardust99 (2022-06-13 23:41:07)</p></div></div></div>
    <div id="p55525" class="post" data-posted="1655128692"><h3><span><strong>5</strong><a class="permalink" href="#p55525">2022-06-13 13:58:12</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">halftail</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 612</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (9)+2 = 11</p></div></div></div>
    <div id="p55528" class="post" data-posted="1655128796"><h3><span><strong>6</strong><a class="permalink" href="#p55528">2022-06-13 13:59:56</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Stardust99</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 70</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (7)+5 = 12</p></div></div></div>
    <div id="p55531" class="post" data-posted="1655129027"><h3><span><strong>7</strong><a class="permalink" href="#p55531">2022-06-13 14:03:47</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">halftail</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 612</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (6)+2 = 8</p></div></div></div>
    <div id="p55532" class="post" data-posted="1655129142"><h3><span><strong>8</strong><a class="permalink" href="#p55532">2022-06-13 14:05:42</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Stardust99</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 70</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (8)+5 = 13</p></div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Полухвост: {rank: senior_warrior, strength: 2, aliases: [halftail]}
      Звёздная Пыль: {rank: leader, aliases: [Stardust99]}
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Звёздная Пыль], counters: {Полухвост: {points: 1}, Звёздная Пыль: {points: 3}}, also: [post-edited], status: ok}

html-table-of-totals:
  about: A bare HTML table of totals.
  paste: |
    <html><head><meta charset="utf-8"></head><body><h2>Бой Корень vs Иволга</h2>
    <table>
    <tr><th>Корень</th><th>Иволга</th></tr>
    <tr><td>11</td><td>6</td></tr>
    <tr><td>12</td><td>17</td></tr>
    <tr><td>11</td><td>11</td></tr>
    <tr><td>7</td><td>4</td></tr>
    <tr><td>12</td><td>7</td></tr>
    </table>
    <p>Победу одержал Корень.</p></body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Корень], counters: {Корень: {points: 3}, Иволга: {points: 1}}, status: ok}

saved-page-d12:
  about: Saved HTML in which one roll uses twelve sides.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Буревестник vs Рябинка</title><script>var GroupID=4, UserPosts=120;</script></head><body><div id="pun-main" class="main multipage"><h1><span>Буревестник vs Рябинка</span></h1><div class="topic">
    <div id="p17317" class="post" data-posted="1676728449"><h3><span><a class="sharelink">Поделиться</a><strong>1</strong><a class="permalink" href="#p17317">2023-02-18 16:54:09</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Буревестник</a></li><li class="pa-posts">Сообщений: 407</li><li class="pa-respect">Уважение: +33</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (4)+3=7</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Побед: 12, поражений: 3</p></dd></dl></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p17324" class="post altstyle" data-posted="1676730146"><h3><span><a class="sharelink">Поделиться</a><strong>2</strong><a class="permalink" href="#p17324">2023-02-18 17:22:26</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Рябинка</a></li><li class="pa-posts">Сообщений: 259</li><li class="pa-respect">Уважение: +21</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (7)+3=10</p></blockquote></div></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p17328" class="post" data-posted="1676734198"><h3><span><a class="sharelink">Поделиться</a><strong>3</strong><a class="permalink" href="#p17328">2023-02-18 18:29:58</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Буревестник</a></li><li class="pa-posts">Сообщений: 407</li><li class="pa-respect">Уважение: +33</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Отыграюсь.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 12 гранями<br><br>Результаты броска : (8)+3=11</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Побед: 12, поражений: 3</p></dd></dl></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p17332" class="post altstyle" data-posted="1676735419"><h3><span><a class="sharelink">Поделиться</a><strong>4</strong><a class="permalink" href="#p17332">2023-02-18 18:50:19</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Рябинка</a></li><li class="pa-posts">Сообщений: 259</li><li class="pa-respect">Уважение: +21</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (2)+3=5</p></blockquote></div></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, errors: [[wrong-die, 2, Буревестник]]}

html-table-only:
  about: A bare HTML table of totals.
  paste: |
    <html><head><meta charset="utf-8"><title>Бой Зяблик vs Морошка</title></head><body>
    <h2>Бой Зяблик vs Морошка</h2>
    <table border="1">
    <tr><th>Зяблик</th><th>Морошка</th></tr>
    <tr><td>7</td><td><b>9</b></td></tr>
    <tr><td><b>10</b></td><td>5</td></tr>
    <tr><td>6</td><td>6</td></tr>
    <tr><td><b>11</b></td><td>8</td></tr>
    <tr><td><b>8</b></td><td>4</td></tr>
    </table>
    <p>Победил Зяблик.</p></body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Зяблик], counters: {Зяблик: {points: 3}, Морошка: {points: 1}}}

saved-page-with-table:
  about: Saved HTML with a score table that agrees with the posts.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Бой Ковыль vs Смородина</title><script>var GroupID=4, UserPosts=120;</script></head><body><div id="pun-main" class="main multipage"><h1><span>Бой Ковыль vs Смородина</span></h1><div class="topic">
    <div id="p82380" class="post" data-posted="1712146943"><h3><span><a class="sharelink">Поделиться</a><strong>1</strong><a class="permalink" href="#p82380">2024-04-03 15:22:23</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ковыль</a></li><li class="pa-posts">Сообщений: 222</li><li class="pa-respect">Уважение: +18</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><table><tr><td>Ковыль</td><td>Смородина</td></tr><tr><td>10</td><td>6</td></tr><tr><td>8</td><td>5</td></tr><tr><td>12</td><td>11</td></tr></table><p>Победа Ковыля.</p><p class="lastedit">Отредактировано Ковыль (Вчера 22:10:05)</p></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p82383" class="post altstyle" data-posted="1712148167"><h3><span><a class="sharelink">Поделиться</a><strong>2</strong><a class="permalink" href="#p82383">2024-04-03 15:42:47</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ковыль</a></li><li class="pa-posts">Сообщений: 222</li><li class="pa-respect">Уважение: +18</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (7)+3=10</p></blockquote></div></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p82389" class="post" data-posted="1712148309"><h3><span><a class="sharelink">Поделиться</a><strong>3</strong><a class="permalink" href="#p82389">2024-04-03 15:45:09</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Смородина</a></li><li class="pa-posts">Сообщений: 333</li><li class="pa-respect">Уважение: +27</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (4)+2=6</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>9 жизней, 0 сожалений</p></dd></dl></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p82397" class="post altstyle" data-posted="1712152517"><h3><span><a class="sharelink">Поделиться</a><strong>4</strong><a class="permalink" href="#p82397">2024-04-03 16:55:17</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ковыль</a></li><li class="pa-posts">Сообщений: 222</li><li class="pa-respect">Уважение: +18</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (5)+3=8</p></blockquote></div></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p82403" class="post" data-posted="1712153269"><h3><span><a class="sharelink">Поделиться</a><strong>5</strong><a class="permalink" href="#p82403">2024-04-03 17:07:49</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Смородина</a></li><li class="pa-posts">Сообщений: 333</li><li class="pa-respect">Уважение: +27</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box spoiler-box"><div onclick="toggleSpoiler(this)">Свернутый текст</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (3)+2=5</p></blockquote></div></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>9 жизней, 0 сожалений</p></dd></dl></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p82404" class="post altstyle" data-posted="1712157899"><h3><span><a class="sharelink">Поделиться</a><strong>6</strong><a class="permalink" href="#p82404">2024-04-03 18:24:59</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ковыль</a></li><li class="pa-posts">Сообщений: 222</li><li class="pa-respect">Уважение: +18</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+3=12</p></blockquote></div></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p82407" class="post" data-posted="1712161093"><h3><span><a class="sharelink">Поделиться</a><strong>7</strong><a class="permalink" href="#p82407">2024-04-03 19:18:13</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Смородина</a></li><li class="pa-posts">Сообщений: 333</li><li class="pa-respect">Уважение: +27</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Ну же...</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+2=11</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>9 жизней, 0 сожалений</p></dd></dl></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ковыль], counters: {Ковыль: {points: 3}, Смородина: {points: 0}}}

saved-quote-and-spoiler:
  about: A quoted roll does not count; one in a spoiler does.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Бой Ясень vs Мята</title></head><body><div id="pun-main"><h1>Бой Ясень vs Мята</h1>
    <div id="p7000" class="post" data-posted="1728000000"><h3><span><strong>1</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ясень</a></li><li class="pa-posts">Сообщений: 185</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (8)+3=11</p></blockquote></div></div></div></div>
    <div id="p7001" class="post" data-posted="1728000431"><h3><span><strong>2</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Мята</a></li><li class="pa-posts">Сообщений: 148</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box answer-box"><cite>Ясень написал(а):</cite><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (8)+3=11</p></blockquote></div></blockquote></div>Ого, сильно.<br><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (2)+2=4</p></blockquote></div></div></div></div>
    <div id="p7002" class="post" data-posted="1728000862"><h3><span><strong>3</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ясень</a></li><li class="pa-posts">Сообщений: 185</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box spoiler-box"><div>Свернутый текст</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (6)+3=9</p></blockquote></div></blockquote></div></div></div></div>
    <div id="p7003" class="post" data-posted="1728001293"><h3><span><strong>4</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Мята</a></li><li class="pa-posts">Сообщений: 148</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (5)+2=7</p></blockquote></div></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, status: ok, finished: false, winners: [], counters: {Ясень: {points: 2}, Мята: {points: 0}}}

saved-score-reversed:
  about: The stated score has the wrong leader.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Кедр vs Заря</title></head><body><div id="pun-main"><h1>Кедр vs Заря</h1>
    <div id="p7000" class="post" data-posted="1728000000"><h3><span><strong>1</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Кедр</a></li><li class="pa-posts">Сообщений: 148</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (7)+4=11</p></blockquote></div></div></div></div>
    <div id="p7001" class="post" data-posted="1728000431"><h3><span><strong>2</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Заря</a></li><li class="pa-posts">Сообщений: 148</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (5)+3=8</p></blockquote></div></div></div></div>
    <div id="p7002" class="post" data-posted="1728000862"><h3><span><strong>3</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Кедр</a></li><li class="pa-posts">Сообщений: 148</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (6)+4=10</p></blockquote></div></div></div></div>
    <div id="p7003" class="post" data-posted="1728001293"><h3><span><strong>4</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Заря</a></li><li class="pa-posts">Сообщений: 148</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (3)+3=6</p></blockquote></div><br>Если не путаю, счёт 2:0 в пользу Зари.</div></div></div>
    </div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, status: errors, finished: false, winners: [], counters: {Кедр: {points: 2}, Заря: {points: 0}}, errors: [[wrong-score, '*', '*']]}

clipboard-table:
  about: An HTML table fragment.
  paste: |
    <!--StartFragment--><p><b>Бой Роса vs Багульник</b></p><table><tr><th>Роса</th><th>Багульник</th></tr><tr><td>11</td><td>6</td></tr><tr><td>5</td><td>9</td></tr><tr><td>12</td><td>8</td></tr><tr><td>7</td><td>10</td></tr><tr><td>4</td><td>17</td></tr></table><p>В&nbsp;бою побеждает Багульник.</p><!--EndFragment-->
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Багульник], counters: {Багульник: {points: 3}, Роса: {points: 2}}}

saved-spoiler:
  about: A roll in a spoiler counts; a code-box sample does not.
  paste: "<!DOCTYPE html><html><head><meta charset=\"windows-1251\"><title>Бой Подорожник vs Клюква</title></head><body><h1>Бой Подорожник vs Клюква</h1>\r\n<div id=\"p7301\" class=\"post\" data-posted=\"1739805067\"><h3><span><a class=\"sharelink\">Поделиться</a><strong>1</strong><a class=\"permalink\">2025-02-17 18:11:07</a></span></h3><div class=\"post-author\"><ul><li class=\"pa-author\"><span class=\"acchide\">Автор:&nbsp;</span><a>Подорожник</a></li><li class=\"pa-title\">Воитель</li></ul></div><div class=\"post-body\"><div class=\"post-content\">\r\n<p>Напоминаю, как выглядит код:</p><div class=\"code-box\"><strong class=\"legend\">Код:</strong><div class=\"blockcode\"><pre>[*dice=3872-1:10:3:]</pre></div></div>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (4)+3=7</p></blockquote></div>\r\n</div></div></div>\r\n<div id=\"p7302\" class=\"post\" data-posted=\"1739805134\"><h3><span><a class=\"sharelink\">Поделиться</a><strong>2</strong><a class=\"permalink\">2025-02-17 18:12:14</a></span></h3><div class=\"post-author\"><ul><li class=\"pa-author\"><span class=\"acchide\">Автор:&nbsp;</span><a>Клюква</a></li><li class=\"pa-title\">Воительница</li></ul></div><div class=\"post-body\"><div class=\"post-content\">\r\n<div class=\"quote-box spoiler-box\"><div>мой кубик</div><blockquote>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+3=12</p></blockquote></div>\r\n</blockquote></div>\r\n</div></div></div>\r\n</body></html>\r\n"
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Подорожник: {points: 0}, Клюква: {points: 1}}}

saved-sparring:
  about: A saved page with a signature.
  paste: |
    <html><head><meta charset="utf-8"><title>Овсянка vs Плющ</title></head><body>
    <div class="post" id="p71" data-posted="1690000000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Овсянка</li></ul><div class="post-content"><p>Подсекаю лапы. На дайсе <strong>8</strong>, с моими +3 выходит 11.</p><dl class="post-sig"><dd>побед: 12, поражений: 4</dd></dl></div></div>
    <div class="post" id="p72" data-posted="1690000500"><ul><li class="pa-author"><span class="acchide">Автор: </span>Плющ</li></ul><div class="post-content"><p>Эх, всего 4+3=7. Раунд твой.</p></div></div>
    </body></html>
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Овсянка: {points: 1}, Плющ: {points: 0}}}

saved-page-adder:
  about: A saved page; the game master rolls for an adder and names the wrong winner.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta charset="windows-1251"><title>Бой Тростинка vs Гадюка</title></head><body><div id="pun-main" class="main"><h1><span>Бой Тростинка vs Гадюка</span></h1><div class="topic">
    <div class="post" id="p46146" data-posted="1489935959">
    <h3><span><strong>1</strong><a class="permalink" href="#p46146">2017-03-19 18:05:59</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Тростинка</a></li><li class="pa-title">Воительница</li><li class="pa-posts">Сообщений: 499</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Только не змея, я их и в жизни боюсь</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (4)+3=7</p></blockquote></div></div></div></div></div></div>
    <div class="post altstyle" id="p46147" data-posted="1489939340">
    <h3><span><strong>2</strong><a class="permalink" href="#p46147">2017-03-19 19:02:20</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Гейм-мастер</li><li class="pa-posts">Сообщений: 176</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Гадюка<br>Результаты броска : (7)+3=10</p></blockquote></div></div></div></div></div></div>
    <div class="post" id="p46152" data-posted="1489940649">
    <h3><span><strong>3</strong><a class="permalink" href="#p46152">2017-03-19 19:24:09</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Тростинка</a></li><li class="pa-title">Воительница</li><li class="pa-posts">Сообщений: 499</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (8)+3=11</p></blockquote></div></div></div></div></div></div>
    <div class="post altstyle" id="p46154" data-posted="1489942957">
    <h3><span><strong>4</strong><a class="permalink" href="#p46154">2017-03-19 20:02:37</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Гейм-мастер</li><li class="pa-posts">Сообщений: 176</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Гадюка<br>Результаты броска : (5)+3=8</p></blockquote></div></div></div></div></div></div>
    <div class="post" id="p46156" data-posted="1489943332">
    <h3><span><strong>5</strong><a class="permalink" href="#p46156">2017-03-19 20:08:52</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Тростинка</a></li><li class="pa-title">Воительница</li><li class="pa-posts">Сообщений: 499</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box spoiler-box"><div>Свернутый текст</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (2)+3=5</p></blockquote></div></blockquote></div></div></div></div></div></div>
    <div class="post altstyle" id="p46158" data-posted="1489945917">
    <h3><span><strong>6</strong><a class="permalink" href="#p46158">2017-03-19 20:51:57</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Гейм-мастер</li><li class="pa-posts">Сообщений: 176</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Гадюка<br>Результаты броска : (6)+3=9</p></blockquote></div></div></div></div></div></div>
    <div class="post" id="p46159" data-posted="1489946333">
    <h3><span><strong>7</strong><a class="permalink" href="#p46159">2017-03-19 20:58:53</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Тростинка</a></li><li class="pa-title">Воительница</li><li class="pa-posts">Сообщений: 499</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (3)+3=6</p></blockquote></div></div></div></div></div></div>
    <div class="post altstyle" id="p46163" data-posted="1489949214">
    <h3><span><strong>8</strong><a class="permalink" href="#p46163">2017-03-19 21:46:54</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Гейм-мастер</li><li class="pa-posts">Сообщений: 176</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Гадюка<br>Результаты броска : (9)+3=12</p></blockquote></div><p><strong>Бой окончен, побеждает Тростинка.</strong></p></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Гадюка], counters: {Тростинка: {points: 1}, Гадюка: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

barn-saved-page:
  about: Saved HTML page with prose, a quoted roll and a signature.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Бой Ячменёк vs Полынь</title></head><body><div id="pun-main" class="main"><h1><span>Бой Ячменёк vs Полынь</span></h1><div class="topic">
    <div id="p8795" class="post" data-posted="1498918395"><h3><span><a class="sharelink">Поделиться</a><strong>1</strong><a class="permalink" href="#p8795">2017-07-01 17:13:15</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ячменёк</a></li><li class="pa-title">амбарный житель</li><li class="pa-posts">Сообщений: 161</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Ячменёк (домашний кот) против Полыни (старший оруженосец)</p>
    <p>В амбаре он родился и уступать его какой-то тощей лесной девчонке не собирался. Бубенчик на шее звякнул почти грозно.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+1=10</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>сено, мыши, тишина</p></dd></dl></div></div></div></div></div>
    <div id="p8804" class="post" data-posted="1498933101"><h3><span><a class="sharelink">Поделиться</a><strong>2</strong><a class="permalink" href="#p8804">2017-07-01 21:18:21</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Полынь</a></li><li class="pa-title">ученица Ветра</li><li class="pa-posts">Сообщений: 749</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Она фыркнула — и зря, потому что в нос тут же набилась труха.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+2=5</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>3 луны до посвящения</p></dd></dl></div></div></div></div></div>
    <div id="p8812" class="post" data-posted="1498942835"><h3><span><a class="sharelink">Поделиться</a><strong>3</strong><a class="permalink" href="#p8812">2017-07-02 00:00:35</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ячменёк</a></li><li class="pa-title">амбарный житель</li><li class="pa-posts">Сообщений: 161</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Окрылённый, он полез на стропила, чтобы прыгнуть <em>как рысь</em>.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+1=3</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>сено, мыши, тишина</p></dd></dl></div></div></div></div></div>
    <div id="p8815" class="post" data-posted="1498966494"><h3><span><a class="sharelink">Поделиться</a><strong>4</strong><a class="permalink" href="#p8815">2017-07-02 06:34:54</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Полынь</a></li><li class="pa-title">ученица Ветра</li><li class="pa-posts">Сообщений: 749</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <div class="quote-box answer-box"><cite>Ячменёк написал(а):</cite><blockquote><p>Результаты броска : (2)+1=3</p></blockquote></div>
    <p>Рысь из него вышла как из мешка с овсом. Оставалось только подойти и сесть сверху.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (6)+2=8</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>3 луны до посвящения</p></dd></dl></div></div></div></div></div>
    <div id="p8816" class="post" data-posted="1498972481"><h3><span><a class="sharelink">Поделиться</a><strong>5</strong><a class="permalink" href="#p8816">2017-07-02 08:14:41</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ячменёк</a></li><li class="pa-title">амбарный житель</li><li class="pa-posts">Сообщений: 161</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>— Слезь! У меня ужин по расписанию!</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+1=6</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>сено, мыши, тишина</p></dd></dl></div></div></div></div></div>
    <div id="p8822" class="post" data-posted="1498977469"><h3><span><a class="sharelink">Поделиться</a><strong>6</strong><a class="permalink" href="#p8822">2017-07-02 09:37:49</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Полынь</a></li><li class="pa-title">ученица Ветра</li><li class="pa-posts">Сообщений: 749</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>— Подождёт твой ужин.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (8)+2=10</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>3 луны до посвящения</p></dd></dl></div></div></div></div></div>
    <div id="p8824" class="post" data-posted="1498998445"><h3><span><a class="sharelink">Поделиться</a><strong>7</strong><a class="permalink" href="#p8824">2017-07-02 15:27:25</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ячменёк</a></li><li class="pa-title">амбарный житель</li><li class="pa-posts">Сообщений: 161</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Он собрал остатки достоинства и лягнулся.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+1=5</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>сено, мыши, тишина</p></dd></dl></div></div></div></div></div>
    <div id="p8830" class="post" data-posted="1499000661"><h3><span><a class="sharelink">Поделиться</a><strong>8</strong><a class="permalink" href="#p8830">2017-07-02 16:04:21</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Полынь</a></li><li class="pa-title">ученица Ветра</li><li class="pa-posts">Сообщений: 749</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Мимо. Полынь легонько куснула его за ухо, ставя точку.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+2=9</p></blockquote></div>
    <p><strong>Победа Полыни, 3:1.</strong></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>3 луны до посвящения</p></dd></dl></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Полынь], counters: {Ячменёк: {points: 1}, Полынь: {points: 3}}}

saved-exile-page:
  about: Saved HTML with typed sums in small print; one is wrong.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Бой Изморозь vs Коршунник</title></head><body><div id="pun-main" class="main"><h1><span>Бой Изморозь vs Коршунник</span></h1><div class="topic">
    <div id="p51874" class="post" data-posted="1688827599"><h3><span><a class="sharelink">Поделиться</a><strong>1</strong><a class="permalink" href="#p51874">2023-07-08 17:46:39</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Изморозь</a></li><li class="pa-title">изгнанница</li><li class="pa-posts">Сообщений: 2067</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Изморозь (воительница) против Коршунника (глашатай)</p>
    <p>Метка на старом пне пахла так же, как в детстве. Она переступила её, и папоротник тотчас раздвинулся.</p>
    <p><span style="font-size: 10px">бросок: 5 + 3 = 8</span></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Дом там, где тебя не ждут</p></dd></dl></div></div></div></div></div>
    <div id="p51882" class="post" data-posted="1688830592"><h3><span><a class="sharelink">Поделиться</a><strong>2</strong><a class="permalink" href="#p51882">2023-07-08 18:36:32</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Коршунник</a></li><li class="pa-title">правая лапа вожака</li><li class="pa-posts">Сообщений: 1532</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>— Тебе было сказано: до заката и навсегда.</p>
    <p><span style="font-size: 10px">бросок: 7 + 4 = 11</span></p></div></div></div></div></div>
    <div id="p51886" class="post" data-posted="1688833524"><h3><span><a class="sharelink">Поделиться</a><strong>3</strong><a class="permalink" href="#p51886">2023-07-08 19:25:24</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Изморозь</a></li><li class="pa-title">изгнанница</li><li class="pa-posts">Сообщений: 2067</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>— Мне только взглянуть на них. Они уже открыли глаза?</p>
    <p><span style="font-size: 10px">бросок: 9 + 3 = 12</span></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Дом там, где тебя не ждут</p></dd></dl></div></div></div></div></div>
    <div id="p51890" class="post" data-posted="1688836021"><h3><span><a class="sharelink">Поделиться</a><strong>4</strong><a class="permalink" href="#p51890">2023-07-08 20:07:01</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Коршунник</a></li><li class="pa-title">правая лапа вожака</li><li class="pa-posts">Сообщений: 1532</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Открыли. Голубые. Он стиснул зубы и не сказал.</p>
    <p><span style="font-size: 10px">бросок: 3 + 4 = 7</span></p></div></div></div></div></div>
    <div id="p51896" class="post" data-posted="1688853186"><h3><span><a class="sharelink">Поделиться</a><strong>5</strong><a class="permalink" href="#p51896">2023-07-09 00:53:06</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Изморозь</a></li><li class="pa-title">изгнанница</li><li class="pa-posts">Сообщений: 2067</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Тогда она пройдёт сквозь него.</p>
    <p><span style="font-size: 10px">бросок: 6 + 3 = 11</span></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Дом там, где тебя не ждут</p></dd></dl></div></div></div></div></div>
    <div id="p51903" class="post" data-posted="1688855269"><h3><span><a class="sharelink">Поделиться</a><strong>6</strong><a class="permalink" href="#p51903">2023-07-09 01:27:49</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Коршунник</a></li><li class="pa-title">правая лапа вожака</li><li class="pa-posts">Сообщений: 1532</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Закон был тяжелее любого камня, и он навалился вместе с законом.</p>
    <p><span style="font-size: 10px">бросок: 6 + 4 = 10</span></p></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Изморозь: {points: 1}, Коршунник: {points: 2}}, errors: [[bad-sum, 3, Изморозь]]}

saved-page-adder-2:
  about: A saved windows-1251 page; the game master rolls for an adder with +4 instead of +3.
  paste: |
    <html><head><meta charset="windows-1251"><title>Бой Мятлик vs Гадюка</title></head><body><div id="pun-main"><h1>Бой Мятлик vs Гадюка</h1>
    <div class="post" id="p3310" data-posted="1719400000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мятлик</a></li></ul><div class="post-content"><p>Мятлик (воитель) против Гадюки. фу змея</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (8)+3=11</p></blockquote></div><dl class="post-sig"><dd>сдаю огэ, отвечаю раз в 2-3 дня</dd></dl></div></div>
    <div class="post" id="p3311" data-posted="1719400400"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>за Гадюку<br>Результаты броска : (3)+4=7</p></blockquote></div></div></div>
    <div class="post" id="p3314" data-posted="1719401000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мятлик</a></li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+3=5</p></blockquote></div><p>ой всё</p></div></div>
    <div class="post" id="p3315" data-posted="1719401300"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>за Гадюку<br>Результаты броска : (7)+4=11</p></blockquote></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Мятлик: {points: 1}, Гадюка: {points: 1}}, errors: [[wrong-bonus, 1, Гадюка]]}

html-table-report:
  about: A bare HTML table of rolls and round winners.
  paste: |
    <html><head><meta charset="utf-8"><title>Отчёт</title></head><body>
    <h2>Пыльногрив (глашатай) против Иволги (воительница)</h2>
    <table border="1">
    <tr><th>Раунд</th><th>Пыльногрив</th><th>Иволга</th><th>Итог</th></tr>
    <tr><td>1</td><td>2 + 4 = 6</td><td>3 + 3 = 6</td><td>ничья</td></tr>
    <tr><td>2</td><td>5 + 4 = 9</td><td>3 + 3 = 6</td><td>Пыльногрив</td></tr>
    <tr><td>3</td><td>3 + 4 = 7</td><td>9 + 3 = 12</td><td>Иволга</td></tr>
    <tr><td>4</td><td>1 + 4 = 5</td><td>9 + 3 = 12</td><td>Иволга</td></tr>
    <tr><td>5</td><td>5 + 4 = 9</td><td>7 + 3 = 10</td><td>Иволга</td></tr>
    </table>
    <p>Победитель боя &mdash; <b>Иволга</b>.</p></body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Иволга], counters: {Пыльногрив: {points: 1}, Иволга: {points: 3}}}

saved-page-uncle-and-nephew:
  about: A saved page with rolls in quote boxes and a numeric signature.
  paste: |
    <html><head><meta charset="windows-1251"><title>Дядя и племянник</title><script>var topic_id=412;</script></head><body><div id="pun-viewtopic">
    <div class="post altstyle" id="p16579" data-posted="1632640207">
    <h3><strong>1</strong> <a class="permalink">2021-09-26 10:10:07</a></h3>
    <ul><li class="pa-author"><span class="acchide">Автор: </span><a>Мглистый</a></li><li class="pa-title">Сумрачное племя</li></ul>
    <div class="post-content"><p>Мглистый (глашатай) против Первоцвета (воитель). Без обид, племянник.</p><dl class="post-sig"><dt>Подпись автора</dt><dd>в игре с 2015, пост раз в 3 дня</dd></dl></div></div>
    <div class="post altstyle" id="p16580" data-posted="1632640510">
    <h3><strong>2</strong> <a class="permalink">2021-09-26 10:15:10</a></h3>
    <ul><li class="pa-author"><span class="acchide">Автор: </span><a>Мглистый</a></li><li class="pa-title">Сумрачное племя</li></ul>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (4)+4 = 8</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>в игре с 2015, пост раз в 3 дня</dd></dl></div></div>
    <div class="post altstyle" id="p16581" data-posted="1632641110">
    <h3><strong>3</strong> <a class="permalink">2021-09-26 10:25:10</a></h3>
    <ul><li class="pa-author"><span class="acchide">Автор: </span><a>Первоцвет</a></li><li class="pa-title">Сумрачное племя</li></ul>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (6)+3 = 9</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>в игре с 2015, пост раз в 3 дня</dd></dl></div></div>
    <div class="post altstyle" id="p16584" data-posted="1632641457">
    <h3><strong>4</strong> <a class="permalink">2021-09-26 10:30:57</a></h3>
    <ul><li class="pa-author"><span class="acchide">Автор: </span><a>Мглистый</a></li><li class="pa-title">Сумрачное племя</li></ul>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (2)+4 = 6</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>в игре с 2015, пост раз в 3 дня</dd></dl></div></div>
    <div class="post altstyle" id="p16586" data-posted="1632642052">
    <h3><strong>5</strong> <a class="permalink">2021-09-26 10:40:52</a></h3>
    <ul><li class="pa-author"><span class="acchide">Автор: </span><a>Первоцвет</a></li><li class="pa-title">Сумрачное племя</li></ul>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (4)+3 = 7</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>в игре с 2015, пост раз в 3 дня</dd></dl></div></div>
    <div class="post altstyle" id="p16589" data-posted="1632642470">
    <h3><strong>6</strong> <a class="permalink">2021-09-26 10:47:50</a></h3>
    <ul><li class="pa-author"><span class="acchide">Автор: </span><a>Мглистый</a></li><li class="pa-title">Сумрачное племя</li></ul>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (5)+4 = 9</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>в игре с 2015, пост раз в 3 дня</dd></dl></div></div>
    <div class="post altstyle" id="p16592" data-posted="1632642793">
    <h3><strong>7</strong> <a class="permalink">2021-09-26 10:53:13</a></h3>
    <ul><li class="pa-author"><span class="acchide">Автор: </span><a>Первоцвет</a></li><li class="pa-title">Сумрачное племя</li></ul>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (9)+3 = 12</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>в игре с 2015, пост раз в 3 дня</dd></dl></div></div>
    <div class="post altstyle" id="p16593" data-posted="1632643375">
    <h3><strong>8</strong> <a class="permalink">2021-09-26 11:02:55</a></h3>
    <ul><li class="pa-author"><span class="acchide">Автор: </span><a>Первоцвет</a></li><li class="pa-title">Сумрачное племя</li></ul>
    <div class="post-content"><p>Счёт 3:0, победил Первоцвет.</p><dl class="post-sig"><dt>Подпись автора</dt><dd>в игре с 2015, пост раз в 3 дня</dd></dl></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Первоцвет], counters: {Мглистый: {points: 0}, Первоцвет: {points: 3}}}

html-rats:
  about: A saved page; two warriors against a pack of rats.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Свалка: Бурьян и Ласка vs Крысы</title></head><body><div id="pun-main"><h1>Свалка: Бурьян и Ласка vs Крысы</h1>
    <div id="p54615" class="post" data-posted="1459097471"><h3><span><strong>1</strong><a class="permalink">2016-03-27 16:51:11</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">ГМ</li><li class="pa-posts">Сообщений: 1945</li></ul></div><div class="post-body"><div class="post-content"><p>Бурьян (воитель) и Ласка (воительница) против Крыс (группой, +6). Атака совместная.</p></div></div></div>
    <div id="p54617" class="post" data-posted="1459097836"><h3><span><strong>2</strong><a class="permalink">2016-03-27 16:57:16</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Бурьян</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 877</li></ul></div><div class="post-body"><div class="post-content"><p>Вонь стояла такая, что слезились глаза.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (8)+4=12</p></blockquote></div></div></div></div>
    <div id="p54619" class="post" data-posted="1459097927"><h3><span><strong>3</strong><a class="permalink">2016-03-27 16:58:47</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласка</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1066</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (2)+4=6</p></blockquote></div></div></div></div>
    <div id="p54620" class="post" data-posted="1459098340"><h3><span><strong>4</strong><a class="permalink">2016-03-27 17:05:40</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">ГМ</li><li class="pa-posts">Сообщений: 1945</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Крысы<br>Результаты броска : (3)+6=9</p></blockquote></div></div></div></div>
    <div id="p54623" class="post" data-posted="1459098685"><h3><span><strong>5</strong><a class="permalink">2016-03-27 17:11:25</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Бурьян</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 877</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (5)+4=9</p></blockquote></div></div></div></div>
    <div id="p54624" class="post" data-posted="1459098958"><h3><span><strong>6</strong><a class="permalink">2016-03-27 17:15:58</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласка</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1066</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (4)+4=8</p></blockquote></div></div></div></div>
    <div id="p54625" class="post" data-posted="1459099128"><h3><span><strong>7</strong><a class="permalink">2016-03-27 17:18:48</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">ГМ</li><li class="pa-posts">Сообщений: 1945</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Крысы<br>Результаты броска : (1)+6=7</p></blockquote></div></div></div></div>
    <div id="p54630" class="post" data-posted="1459099228"><h3><span><strong>8</strong><a class="permalink">2016-03-27 17:20:28</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Бурьян</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 877</li></ul></div><div class="post-body"><div class="post-content"><p>Их слишком много.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (5)+4=9</p></blockquote></div></div></div></div>
    <div id="p54634" class="post" data-posted="1459099492"><h3><span><strong>9</strong><a class="permalink">2016-03-27 17:24:52</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласка</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1066</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (8)+4=12</p></blockquote></div></div></div></div>
    <div id="p54636" class="post" data-posted="1459099592"><h3><span><strong>10</strong><a class="permalink">2016-03-27 17:26:32</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">ГМ</li><li class="pa-posts">Сообщений: 1945</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Крысы<br>Результаты броска : (7)+6=13</p></blockquote></div></div></div></div>
    <div id="p54638" class="post" data-posted="1459099699"><h3><span><strong>11</strong><a class="permalink">2016-03-27 17:28:19</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Бурьян</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 877</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (7)+4=11</p></blockquote></div></div></div></div>
    <div id="p54643" class="post" data-posted="1459100035"><h3><span><strong>12</strong><a class="permalink">2016-03-27 17:33:55</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласка</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1066</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (3)+4=7</p></blockquote></div></div></div></div>
    <div id="p54648" class="post" data-posted="1459100416"><h3><span><strong>13</strong><a class="permalink">2016-03-27 17:40:16</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">ГМ</li><li class="pa-posts">Сообщений: 1945</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Крысы<br>Результаты броска : (1)+6=7</p></blockquote></div></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Бурьян, Ласка], counters: {Бурьян: {points: 3}, Ласка: {points: 3}, Крысы: {points: 1}}}

saved-page-ravine:
  about: A saved windows-1251 page with three rounds to nil and a signature.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Терновник vs Росинка</title></head><body><div class="topic">
    <div class="post" id="p8801" data-posted="1666540800"><ul><li class="pa-author"><span class="acchide">Автор: </span>Терновник</li><li class="pa-title">глашатай</li></ul><div class="post-content"><p>Кидаю сразу три, как договорились.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>раунд 1<br>Результаты броска : (7)+4=11</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>раунд 2<br>Результаты броска : (5)+4=9</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>раунд 3<br>Результаты броска : (9)+4=13</p></blockquote></div>
    <dl class="post-sig"><dt>Подпись автора</dt><dd>побед: 12, поражений: 3</dd></dl></div></div>
    <div class="post" id="p8807" data-posted="1666544400"><ul><li class="pa-author"><span class="acchide">Автор: </span>Росинка</li><li class="pa-title">воительница</li></ul><div class="post-content">
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>раунд 1<br>Результаты броска : (6)+3=9</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>раунд 2<br>Результаты броска : (1)+3=4</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>раунд 3<br>Результаты броска : (8)+3=11</p></blockquote></div>
    <p>Эх. Твоя взяла, Терновник.</p></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Терновник], counters: {Терновник: {points: 3}, Росинка: {points: 0}}}

saved-table-to-five:
  about: An HTML table for a fight to five points.
  paste: |
    <html><head><meta charset="utf-8"><title>Бой Кремень vs Оляпка</title></head><body>
    <h2>Бой Кремень vs Оляпка</h2>
    <p>По договорённости бьёмся до 5 очков.</p>
    <table border="1">
    <tr><th>Раунд</th><th>Кремень (+4)</th><th>Оляпка (+3)</th></tr>
    <tr><td>1</td><td>9</td><td>6</td></tr>
    <tr><td>2</td><td>7</td><td>12</td></tr>
    <tr><td>3</td><td>13</td><td>8</td></tr>
    <tr><td>4</td><td>11</td><td>5</td></tr>
    <tr><td>5</td><td>6</td><td>17 (крит)</td></tr>
    <tr><td>6</td><td>10</td><td>9</td></tr>
    <tr><td>7</td><td>12</td><td>4</td></tr>
    </table>
    <p><b>Верх одержал Кремень, 5:2.</b></p>
    </body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Кремень], counters: {Кремень: {points: 5}, Оляпка: {points: 2}}}

html-list-wrong-score:
  about: An HTML list with a final score that is off by one.
  paste: |
    <div class="post-content">
    <p><strong>Бой Черника vs Лохмач</strong></p>
    <p>Черника — воительница (+3), Лохмач — домашний кот (+1)</p>
    <ol>
    <li>Черника 6+3=9, Лохмач 4+1=5</li>
    <li>Черника 1+3=4, Лохмач 8+1=9 <em>(позор мне)</em></li>
    <li>Черника 5+3=8, Лохмач 5+1=6</li>
    <li>Черника 9+3=12, Лохмач 2+1=3</li>
    </ol>
    <p>Победила Черника, счёт 3:0.</p>
    </div>
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Черника], counters: {Черника: {points: 3}, Лохмач: {points: 1}}, errors: [[wrong-score, '*', '*']]}

saved-mentor-lesson:
  about: Saved page of a mentor and pupil, with a quoted roll and a tie.
  paste: |
    <!DOCTYPE html><html><head><meta charset="utf-8"><title>Дубравник vs Искорка</title></head><body>
    <div id="p5501" class="post" data-posted="1651400000"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Дубравник</li><div class="post-content"><p>Я брошу первым, а ты повторяй. В поле бонуса впиши свою двойку.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (5)+4=9</p></blockquote></div></div></div>
    <div id="p5502" class="post" data-posted="1651400400"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Искорка</li><div class="post-content"><div class="quote-box answer-box"><cite>Дубравник написал(а):</cite><blockquote><p>Результаты броска : (5)+4=9</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (7)+2=9</p></blockquote></div><p>Вы сказали повторять, я и повторила)) У нас ничья</p></div></div>
    <div id="p5504" class="post" data-posted="1651400900"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Дубравник</li><div class="post-content"><p>Не настолько буквально.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (8)+4=12</p></blockquote></div></div></div>
    <div id="p5507" class="post" data-posted="1651401300"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Искорка</li><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (3)+2=5</p></blockquote></div><p>Раунд ваш.</p><dl class="post-sig"><dd>до посвящения 2 луны!</dd></dl></div></div>
    </body></html>
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Дубравник: {points: 1}, Искорка: {points: 0}}}

html-sum-slip:
  about: Saved page with typed rolls; one sum is off by one.
  paste: |
    <html><head><meta charset="windows-1251"><title>Папоротник vs Уклейка</title></head><body><div id="pun-main">
    <div class="post" id="p88" data-posted="1622540000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Папоротник</a></li></ul></div><div class="post-content"><p>Кидаю настоящим кубиком, ты разрешила.</p><p><strong>6 + 4 = 10</strong></p></div></div>
    <div class="post" id="p89" data-posted="1622540600"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Уклейка</a></li></ul></div><div class="post-content"><p>Разрешила, я и сама так. <em>5 + 3 = 8</em></p></div></div>
    <div class="post" id="p90" data-posted="1622541000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Папоротник</a></li></ul></div><div class="post-content"><p>Укатился под диван, но я достал.</p><p><strong>7 + 4 = 12</strong></p></div></div>
    <div class="post" id="p91" data-posted="1622541900"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Уклейка</a></li></ul></div><div class="post-content"><p><em>2 + 3 = 5</em></p><p>Лучше бы не доставал. Два очка у тебя.</p></div></div>
    </div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Папоротник: {points: 2}, Уклейка: {points: 0}}, errors: [[bad-sum, 2, Папоротник]]}

saved-page-owl:
  about: A saved windows-1251 page; the game master rolls for an owl; right, unfinished.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Бой Рябинка vs Сова</title></head>
    <body><div id="pun-main" class="main multipage"><h1><span>Бой Рябинка vs Сова</span></h1>
    <div id="p8811" class="post topicpost" data-posted="1696183320"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=41">Рябинка</a></li><li class="pa-posts">Сообщений: 318</li></ul></div>
    <div class="post-content"><p>Отдай мышь, пернатая!</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+3=12</p></blockquote></div><dl class="post-sig"><dd>27 лун, 4 шрама</dd></dl></div></div>
    <div id="p8812" class="post altstyle" data-posted="1696183710"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=3">Многоликий</a></li></ul></div>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Сова<br>Результаты броска : (3)+4=7</p></blockquote></div><p>Перья летят во все стороны.</p></div></div>
    <div id="p8815" class="post" data-posted="1696184100"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=41">Рябинка</a></li></ul></div>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+3=5</p></blockquote></div></div></div>
    <div id="p8816" class="post altstyle endpost" data-posted="1696184460"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=3">Многоликий</a></li></ul></div>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Сова<br>Результаты броска : (6)+4=10</p></blockquote></div><p>Пока 1:1.</p></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Рябинка: {points: 1}, Сова: {points: 1}}}

html-table-description:
  about: A hand-made HTML score table; right.
  paste: |
    <!doctype html>
    <html lang="ru"><head><meta charset="utf-8"><title>Бой Ледолап vs Черника</title></head>
    <body>
    <h2>Бой Ледолап vs Черника</h2>
    <table border="1" cellpadding="4">
    <tr><th>Ледолап (+2)</th><th>Черника (+3)</th></tr>
    <tr><td><b>7</b></td><td>4</td></tr>
    <tr><td>5</td><td><b>10</b></td></tr>
    <tr><td><b>11</b></td><td>8</td></tr>
    <tr><td><b>9</b></td><td>6</td></tr>
    </table>
    <p>Победу празднует <em>Ледолап</em>. Посвящение заслужил!</p>
    </body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ледолап], counters: {Ледолап: {points: 3}, Черника: {points: 1}}}

html-table-eleven-on-d10:
  about: An HTML table with a face of 11 on a d10.
  paste: |
    <html><head><meta charset="utf-8"><title>Бой Жёлудь vs Метель</title></head><body>
    <div class="post" id="p77" data-posted="1688000000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Метель</li></ul><div class="post-content">
    <p>Жёлудь (оруженосец) против Метели (воительница)</p>
    <table><tr><td>Раунд</td><td>Жёлудь</td><td>Метель</td></tr>
    <tr><td>1</td><td>5 + 1 = 6</td><td>6 + 3 = 9</td></tr>
    <tr><td>2</td><td>выпало 11 + 1 = 12</td><td>4 + 3 = 7</td></tr></table>
    <p>Продолжение после школы.</p></div></div></body></html>
  status: errors
  fights:
  - {system: clans, errors: [[impossible-roll, 2, Жёлудь]]}

html-score-reversed:
  about: A saved page whose master states 2:0 for the wrong cat.
  paste: |
    <!DOCTYPE html><html><head><meta charset="utf-8"><title>Бой Лунь vs Ежевичка</title></head><body>
    <div id="p310" class="post" data-posted="1650000000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Лунь</a></li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (8)+3=11</p></blockquote></div></div></div>
    <div id="p311" class="post" data-posted="1650000300"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ежевичка</a></li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+2=7</p></blockquote></div><p>разминаюсь пока</p></div></div>
    <div id="p312" class="post" data-posted="1650000700"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Лунь</a></li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (6)+3=9</p></blockquote></div></div></div>
    <div id="p313" class="post" data-posted="1650001000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ежевичка</a></li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+2=6</p></blockquote></div></div></div>
    <div id="p315" class="post" data-posted="1650002000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Многоликий</a></li></ul><div class="post-content"><p>После двух раундов счёт <strong>2:0 в пользу Ежевички</strong>. Следующее очко может стать последним.</p></div></div>
    </body></html>
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Лунь: {points: 2}, Ежевичка: {points: 0}}, errors: [[wrong-score, '*', '*']]}

html-chronicle-list:
  about: One saved post with a list of rounds and the master's remarks.
  paste: |
    <html><head><meta charset="utf-8"><title>Бой Чертополох vs Коршун</title></head><body>
    <div class="post" id="p4420" data-posted="1680100000"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Многоликий</a></li></ul>
    <div class="post-content"><p><strong>Чертополох</strong> (глашатай) против <strong>Коршуна</strong> (+4). Силы равны, всё решит кубик.</p>
    <p><u>Раунд 1</u><br>Чертополох добывает 3, с бонусом 7.<br>Коршун добывает 8, с бонусом 12.<br><em>Очко Коршуну.</em></p>
    <p><u>Раунд 2</u><br>Чертополох добывает 9, с бонусом 13.<br>Коршун добывает 5, с бонусом 9.<br><em>Очко Чертополоху, счёт равный.</em></p>
    <p><u>Раунд 3</u><br>Чертополох добывает 6, с бонусом 10.<br>Коршун добывает 2, с бонусом 6.<br><em>Чертополох выходит вперёд.</em></p>
    <p><u>Раунд 4</u><br>Чертополох добывает 7, с бонусом 11.<br>Коршун добывает 4, с бонусом 8.<br><em>Третье очко. Чертополох победил, котята спасены.</em></p>
    <dl class="post-sig"><dd>Заявки на квесты принимаю до 25 числа</dd></dl></div></div></body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Чертополох], counters: {Чертополох: {points: 3}, Коршун: {points: 1}}}

saved-unrolled-ten:
  about: Saved page in UTF-8; a ten that already leads is not re-rolled.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta charset="utf-8"><title>Бой Зарянка vs Омут</title><script>var FORUM={topic:412,dice:"1d10"};</script></head>
    <body><div id="pun-crumbs1">Вы здесь » <a href="/">Озёрный край</a> » Дайсы</div>
    <div id="p901" class="post" data-posted="1700050000">
     <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span>Зарянка</li><li class="pa-fld1">Возраст: 19 лун</li></ul></div>
     <div class="post-content"><p>Погнали, пока пара не началась</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+3=10</p></blockquote></div></div>
    </div>
    <div id="p902" class="post" data-posted="1700050140">
     <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span>Омут</li><li class="pa-fld1">Возраст: 40 лун</li></ul></div>
     <div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+3=8</p></blockquote></div><dl class="post-sig"><dd>боёв 9, побед 2, зато красивый</dd></dl></div>
    </div>
    <div id="p903" class="post" data-posted="1700050260">
     <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span>Зарянка</li></ul></div>
     <div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (10)+3=13</p></blockquote></div></div>
    </div>
    <div id="p905" class="post" data-posted="1700050400">
     <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span>Омут</li></ul></div>
     <div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+3=6</p></blockquote></div><p>2:0 в пользу Зарянки. иди учись</p></div>
    </div>
    <div id="p911" class="post" data-posted="1700056400">
     <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span>Зарянка</li></ul></div>
     <div class="post-content"><p>я вернулась</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+3=7</p></blockquote></div></div>
    </div></body></html>
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зарянка: {points: 2}, Омут: {points: 0}}, errors: [[crit-missed, 2, Зарянка]]}

saved-mask-and-quote:
  about: A saved page with a mask, a quoted roll and a re-roll in a spoiler.
  paste: |
    <html><head><meta charset="windows-1251"><title>Бой Хмель vs Одиночка</title><link rel="stylesheet" href="style/Mybb_Dark.css"></head><body><div class="topic">
    <div id="p22041" class="post" data-posted="1664620000"><h3><span><strong>1</strong> <a class="permalink" href="#p22041">2022-10-01 13:26:40</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Хмель</a></li><li class="pa-posts">Сообщений: 150</li></ul></div><div class="post-content"><p>Я воитель, сила +3. Кто там шуршит в нашем амбаре?</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+3=7</p></blockquote></div></div><div class="post-rating"><a>+1</a></div></div>
    <div id="p22043" class="post" data-posted="1664620400"><h3><span><strong>2</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Многоликий</a></li></ul></div><div class="post-content"><p>[nick]Одиночка[/nick][icon]/files/0012/tabby.png[/icon]Амбар общий.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (8)+3=11</p></blockquote></div></div></div>
    <div id="p22044" class="post" data-posted="1664620700"><h3><span><strong>3</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Хмель</a></li></ul></div><div class="post-content"><div class="quote-box answer-box"><cite>Одиночка написал(а):</cite><blockquote><p>Результаты броска : (8)+3=11</p></blockquote></div><p>Ах так.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (10)+3=13</p></blockquote></div><div class="quote-box spoiler-box"><div onclick="toggleSpoiler(this)">доброс</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (6)=6</p></blockquote></div></blockquote></div><p>всего 19</p><p class="lastedit">Отредактировано Хмель (2022-10-01 13:39:30)</p></div></div>
    <div id="p22047" class="post" data-posted="1664621100"><h3><span><strong>4</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Многоликий</a></li></ul></div><div class="post-content"><p>[nick]Одиночка[/nick]</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+3=8</p></blockquote></div><p>Счёт 1:1.</p></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Хмель: {points: 1}, Одиночка: {points: 1}}}

saved-table-head:
  about: A saved page whose first post holds a real table; a total hides a missed crit.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Бой Волчеягодник vs Галька</title></head><body><div id="pun-navlinks"><a>Форум</a> <a>Участники</a></div>
    <div id="p4455" class="post topicpost" data-posted="1679000000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Галька</a></li><li class="pa-posts">Сообщений: 284</li></ul></div><div class="post-content"><p>Волчеягодник (старший воитель) против Гальки (воительница)</p>
    <table style="width:50%"><tbody><tr><td><p><strong>Волчеягодник</strong></p></td><td><p><strong>Галька</strong></p></td></tr>
    <tr><td><p>9</p></td><td><p>7</p></td></tr><tr><td><p>6</p></td><td><p>12</p></td></tr><tr><td><p>14</p></td><td><p>8</p></td></tr><tr><td><p>11</p></td><td><p>5</p></td></tr></tbody></table>
    <p>Победа достаётся Волчеягоднику, ухо достаётся ему же.</p></div><div class="post-rating"><p><a>+3</a></p></div></div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Волчеягодник], counters: {Волчеягодник: {points: 3}, Галька: {points: 1}}, errors: [[crit-missed, 3, Волчеягодник]]}

saved-wrong-champion:
  about: A saved page where one post holds all rolls and the wrong cat is congratulated.
  paste: |
    <html><head><meta http-equiv="content-type" content="text/html; charset=windows-1251"><title>Бой Ирис vs Ковыль</title><style>.post{margin:10px}</style></head><body>
    <div class="post" id="p13300" data-posted="1686300000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Многоликий</a></li><li class="pa-title">Судья состязаний</li></ul></div><div class="post-content"><p>Финал летних игр: Ирис (воительница) против Ковыля (воитель). Бросаю за обоих.</p>
    <p><strong>Раунд 1</strong></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Ирис<br>Результаты броска : (4)+3=7</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Ковыль<br>Результаты броска : (6)+3=9</p></blockquote></div>
    <p><strong>Раунд 2</strong></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Ирис<br>Результаты броска : (8)+3=11</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Ковыль<br>Результаты броска : (9)+3=12</p></blockquote></div>
    <p><strong>Раунд 3</strong></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Ирис<br>Результаты броска : (1)+3=4</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Ковыль<br>Результаты броска : (5)+3=8</p></blockquote></div></div></div>
    <div class="post" id="p13302" data-posted="1686300500"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Многоликий</a></li></ul></div><div class="post-content"><p style="text-align:center">Побеждает <strong>Ирис</strong>! Плашку выдадим вечером.</p></div></div>
    </body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Ковыль], counters: {Ковыль: {points: 3}, Ирис: {points: 0}}, errors: [[wrong-winner, '*', '*']]}

saved-thread-waiting:
  about: A saved page whose third round waits; a signature holds a column.
  paste: |
    <!doctype html><html><head><meta charset="utf-8"><title>Бой Горностай vs Ветла</title></head><body><div id="pun-announcement"><p>Перекличка до 15 числа!</p></div>
    <div id="p501" class="post" data-posted="1715000000"><p class="pa-author"><span class="acchide">Автор: </span><a>Горностай</a></p><div class="post-content"><p>Начнём-с.</p><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (5) + 4 = 9</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd><table><tr><td>охота</td><td>12</td></tr><tr><td>патрули</td><td>8</td></tr></table></dd></dl></div></div>
    <div id="p502" class="post" data-posted="1715000200"><p class="pa-author"><span class="acchide">Автор: </span><a>Ветла</a></p><div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (6) + 3 = 9</p></blockquote></div><p>Ничья&nbsp;<img alt=":D" src="lol.gif"></p></div></div>
    <div id="p503" class="post" data-posted="1715000420"><p class="pa-author"><span class="acchide">Автор: </span><a>Горностай</a></p><div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (7) + 4 = 11</p></blockquote></div></div></div>
    <div id="p504" class="post" data-posted="1715000600"><p class="pa-author"><span class="acchide">Автор: </span><a>Ветла</a></p><div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (2) + 3 = 5</p></blockquote></div></div></div>
    <div id="p505" class="post" data-posted="1715000750"><p class="pa-author"><span class="acchide">Автор: </span><a>Горностай</a></p><div class="post-content"><div class="quote-box"><blockquote><p>Игрок бросил кубики: 1 шт., граней: 10.<br>Результат броска: (3) + 4 = 7</p></blockquote></div><p>Ваш ход, сударыня.</p></div></div>
    </body></html>
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Горностай: {points: 1}, Ветла: {points: 0}}}

saved-page-owl-2:
  about: A saved page where the game master rolls for an owl.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Подснежник vs Сова</title></head><body><div id="pun-main">
    <div id="p701" class="post" data-posted="1675450000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Подснежник</li></ul><div class="post-content"><p>Подснежник (воитель) против Совы. Мастер, будьте нежны.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (8)+3=11</p></blockquote></div></div></div>
    <div id="p702" class="post" data-posted="1675450900"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Многоликий</li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Сова<br>Результаты броска : (3)+4=7</p></blockquote></div></div></div>
    <div id="p705" class="post" data-posted="1675452000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Подснежник</li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (3)+3=6</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>26 лун, 0 мозгов</dd></dl></div></div>
    <div id="p706" class="post" data-posted="1675453100"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Многоликий</li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Сова заходит со спины<br>Результаты броска : (8)+4=12</p></blockquote></div><p>По одному очку. Ваш ход.</p></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Подснежник: {points: 1}, Сова: {points: 1}}}

html-table-wrong-cat:
  about: An HTML table of totals with the loser congratulated.
  paste: |
    <html><head><meta charset="utf-8"><title>Бой Корень vs Туманница</title></head><body>
    <div class="post" id="p412" data-posted="1688200000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Корень</li></ul>
    <div class="post-content"><table><tr><td><b>Корень</b></td><td><b>Туманница</b></td></tr><tr><td>6</td><td>10</td></tr><tr><td>11</td><td>5</td></tr><tr><td>7</td><td>9</td></tr><tr><td>8</td><td>12</td></tr></table><p>Поздравляем Корня с победой!</p></div></div>
    </body></html>
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Туманница], counters: {Туманница: {points: 3}, Корень: {points: 1}}, errors: [[wrong-winner, '*', '*']]}

saved-page-tie:
  about: A saved clans page where a tie is rightly called.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Бой Зарница vs Лишайник</title></head><body>
    <div id="p91" class="post" data-posted="1620000000"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Зарница</a></li><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+3=8</p></blockquote></div></div></div>
    <div id="p92" class="post" data-posted="1620000400"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Лишайник</a></li><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+4=8</p></blockquote></div><p>Одинаково, надо же. Остаёмся при своих.</p><dl class="post-sig"><dd>Победитель конкурса &laquo;Пост месяца&raquo;</dd></dl></div></div>
    <div id="p93" class="post" data-posted="1620000900"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Зарница</a></li><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+3=12</p></blockquote></div></div></div>
    <div id="p94" class="post" data-posted="1620001500"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Лишайник</a></li><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+4=6</p></blockquote></div><p>А этот отдаю тебе.</p></div></div>
    </body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зарница: {points: 1}, Лишайник: {points: 0}}}

saved-page-typed:
  about: A saved windows-1251 page with typed rolls, a quotation and a signature.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Ракита и Буревестник</title></head><body><div id="pun-main"><h1>Ракита (+3) против Буревестника (+4)</h1>
    <div id="p501" class="post" data-posted="1690000000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ракита</a></li></ul></div><div class="post-body"><div class="post-content"><p><strong>Раунд I</strong></p><p>Мне выпала <em>девятка</em>, прибавляю свою тройку и получаю 12.</p><dl class="post-sig"><dt>Подпись автора</dt><dd>Река помнит всё</dd></dl></div></div></div>
    <div id="p502" class="post" data-posted="1690000800"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Буревестник</a></li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box answer-box"><cite>Ракита написал(а):</cite><blockquote><p>прибавляю свою тройку и получаю 12</p></blockquote></div><p>Сурово. Кубик: 4<br>Сила: +4<br>Всего: 8</p></div></div></div>
    <div id="p503" class="post" data-posted="1690001500"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ракита</a></li></ul></div><div class="post-body"><div class="post-content"><p><strong>Раунд II</strong></p><p>Теперь выпала <em>двойка</em>, с силой будет 5.</p></div></div></div>
    <div id="p504" class="post" data-posted="1690002100"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Буревестник</a></li></ul></div><div class="post-body"><div class="post-content"><p>Кубик: 6<br>Сила: +4<br>Всего: 10</p><p>Счёт 1:1.</p></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ракита: {points: 1}, Буревестник: {points: 1}}}

html-ordered-list:
  about: Rounds are items of an ordered list; the loser is named winner.
  paste: |
    <html><head><meta charset="utf-8"></head><body>
    <h3>Вереск (+4) против Смородины (+3)</h3>
    <ol>
    <li>Вереск: <b>6</b> <small>(d10 &rarr; 2, +4)</small><br>Смородина: <b>10</b> <small>(d10 &rarr; 7, +3)</small></li>
    <li>Вереск: <b>12</b> <small>(d10 &rarr; 8, +4)</small><br>Смородина: <b>6</b> <small>(d10 &rarr; 3, +3)</small></li>
    <li>Вереск: <b>5</b> <small>(d10 &rarr; 1, +4)</small><br>Смородина: <b>9</b> <small>(d10 &rarr; 6, +3)</small></li>
    <li>Вереск: <b>8</b> <small>(d10 &rarr; 4, +4)</small><br>Смородина: <b>12</b> <small>(d10 &rarr; 9, +3)</small></li>
    </ol>
    <p>Победа в поединке достаётся Вереску.</p>
    </body></html>
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Смородина], counters: {Вереск: {points: 1}, Смородина: {points: 3}}, errors: [[wrong-winner, '*', '*']]}

html-fox-sum:
  about: A saved page with typed rolls; 6 + 6 is written as 13.
  paste: |
    <html><head><meta charset="utf-8"><title>Бой Златоцветка vs Лис</title></head><body>
    <h1>Бой Златоцветка vs Лис</h1>
    <div id="p301" class="post" data-posted="1712000000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Златоцветка</li></ul><div class="post-content"><p>Кнопка не работает, кидаю настоящим кубиком, честное кошачье.</p><p>Мой бросок: 8+4=12</p></div></div>
    <div id="p302" class="post" data-posted="1712000300"><ul><li class="pa-author"><span class="acchide">Автор: </span>Многоликий</li></ul><div class="post-content"><p><strong>Лис:</strong> 3+6=9</p></div></div>
    <div id="p303" class="post" data-posted="1712000700"><ul><li class="pa-author"><span class="acchide">Автор: </span>Златоцветка</li></ul><div class="post-content"><p>Мой бросок: 5+4=9</p><p class="lastedit">Отредактировано Златоцветка (2024-04-01 22:46:10)</p></div></div>
    <div id="p304" class="post" data-posted="1712001000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Многоликий</li></ul><div class="post-content"><p><strong>Лис:</strong> 6+6=13</p><p><em>Зубы щёлкают у самого загривка.</em> По одному очку.</p></div></div>
    </body></html>
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Златоцветка: {points: 1}, Лис: {points: 1}}, errors: [[bad-sum, 2, Лис]]}

html-table-of-totals-2:
  about: A saved page whose first post holds the score table.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta charset="windows-1251"><title>Бой Папоротник vs Метелица</title></head>
    <body><div id="pun-crumbs1">Вы здесь &raquo; Дикие сердца &raquo; Дайсы</div><h1><span>Бой Папоротник vs Метелица</span></h1>
    <div id="p5560" class="post topicpost" data-posted="1675600000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Метелица</a></li><li class="pa-title">Снежная королева</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Кидали в личке, сюда только итоги.</p>
    <table><tbody><tr><td><p>Папоротник</p></td><td><p>Метелица</p></td></tr>
    <tr><td>8</td><td>12</td></tr><tr><td>11</td><td>5</td></tr><tr><td>7</td><td>7</td></tr><tr><td>6</td><td>9</td></tr><tr><td>10</td><td>17</td></tr></tbody></table>
    <p><strong>Бой выиграла Метелица.</strong></p></div></div></div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Метелица], counters: {Метелица: {points: 3}, Папоротник: {points: 1}}}

saved-gorge-page:
  about: A saved windows-1251 page of a clans fight won 3:0.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Бой Седоус vs Пижма</title></head><body><div id="pun-main"><h1>Бой Седоус vs Пижма</h1>
    <div id="p7101" class="post" data-posted="1651400000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Седоус</a></li></ul></div><div class="post-content"><p>Старость не радость, но поехали.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+4=11</p></blockquote></div></div></div>
    <div id="p7102" class="post" data-posted="1651400300"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Пижма</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+3=6</p></blockquote></div><dl class="post-sig"><dd>9 жизней мне не дали, обойдусь одной</dd></dl></div></div>
    <div id="p7105" class="post" data-posted="1651400900"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Седоус</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+4=9</p></blockquote></div></div></div>
    <div id="p7106" class="post" data-posted="1651401200"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Пижма</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+3=8</p></blockquote></div><p>Обидно-то как.</p></div></div>
    <div id="p7110" class="post" data-posted="1651402000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Седоус</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+4=13</p></blockquote></div></div></div>
    <div id="p7111" class="post" data-posted="1651402500"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Пижма</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+3=10</p></blockquote></div><p>Победил Седоус. Иду писать пост.</p></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Седоус], counters: {Седоус: {points: 3}, Пижма: {points: 0}}}

html-score-table:
  about: An HTML score table in a post.
  paste: |
    <!doctype html>
    <html lang="ru"><head><meta charset="utf-8"><title>Бой Желтоглаз vs Речушка</title></head>
    <body><div class="post" id="p902" data-posted="1701200000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Речушка</li></ul>
    <div class="post-content"><p>Записываю сюда, чтобы не потерять.</p>
    <table><tbody>
    <tr><td><strong>Желтоглаз</strong></td><td><strong>Речушка</strong></td></tr>
    <tr><td>7</td><td>10</td></tr>
    <tr><td>9</td><td>5</td></tr>
    <tr><td>6</td><td>6</td></tr>
    <tr><td>8</td><td>12</td></tr>
    <tr><td>5</td><td>11</td></tr>
    </tbody></table>
    <p><em>Речушка одержала верх.</em></p></div></div></body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Речушка], counters: {Желтоглаз: {points: 1}, Речушка: {points: 3}}}

saved-fox-page:
  about: A saved page in which the game master rolls for a fox; unfinished.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="utf-8"><title>Бой Брусника vs Лис</title></head><body><div id="pun-main"><h1>Бой Брусника vs Лис</h1>
    <div id="p7701" class="post" data-posted="1696150000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=41">Брусника</a></li><li class="pa-posts">Сообщений: 310</li></ul></div><div class="post-body"><div class="post-content"><p>Отступать некуда, за спиной обрыв.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+3=12</p></blockquote></div></div></div></div>
    <div id="p7702" class="post" data-posted="1696150400"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=2">Многоликий</a></li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Лис<br>Результаты броска : (3)+6=9</p></blockquote></div></div></div></div>
    <div id="p7705" class="post" data-posted="1696151100"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=41">Брусника</a></li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (4)+3=7</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>побед: 2, шрамов: 5</dd></dl></div></div></div>
    <div id="p7706" class="post" data-posted="1696151900"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=2">Многоликий</a></li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Лис<br>Результаты броска : (7)+6=13</p></blockquote></div><p>Счёт 1:1. Можете звать подмогу.</p></div></div></div>
    </div></body></html>
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Брусника: {points: 1}, Лис: {points: 1}}}

saved-kittypet:
  about: A saved page with a quoted roll that must not count.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Бой Пижма vs Маркиз</title></head><body><h1>Бой Пижма vs Маркиз</h1>
    <div class="post" id="p311" data-posted="1650000100"><li class="pa-author"><span class="acchide">Автор: </span>Пижма</li><div class="post-content"><p>Брысь с нашей земли, подушка.</p><div class="quote-box"><p>Игрок кинул 1 куб с 10 гранями</p><p>Результаты броска : (3)+2=5</p></div></div></div>
    <div class="post" id="p312" data-posted="1650000700"><li class="pa-author"><span class="acchide">Автор: </span>Маркиз</li><div class="post-content"><div class="quote-box"><cite>Пижма написал(а):</cite><blockquote><p>Результаты броска : (3)+2=5</p></blockquote></div><p>И это дикие коты?</p><div class="quote-box"><p>Игрок кинул 1 куб с 10 гранями</p><p>Результаты броска : (8)+1=9</p></div></div></div>
    <div class="post" id="p315" data-posted="1650001500"><li class="pa-author"><span class="acchide">Автор: </span>Пижма</li><div class="post-content"><div class="quote-box"><p>Игрок кинул 1 куб с 10 гранями</p><p>Результаты броска : (7)+2=9</p></div><dl class="post-sig"><dd>до посвящения 2 луны</dd></dl></div></div>
    <div class="post" id="p316" data-posted="1650001900"><li class="pa-author"><span class="acchide">Автор: </span>Маркиз</li><div class="post-content"><div class="quote-box"><p>Игрок кинул 1 куб с 10 гранями</p><p>Результаты броска : (4)+1=5</p></div><p>Это всё ошейник, он жмёт.</p></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Пижма: {rank: senior_apprentice}
      Маркиз: {strength: 1}
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пижма: {points: 1}, Маркиз: {points: 1}}}

html-table-elders:
  about: A bare HTML table from a site's archive.
  paste: |
    <!doctype html>
    <meta charset="utf-8">
    <title>Архив боёв</title>
    <h2>Корноух (+4) против Листвянки (+3)</h2>
    <table border="1">
    <tr><th>Раунд</th><th>Корноух</th><th>Листвянка</th><th>Кому очко</th></tr>
    <tr><td>1</td><td>6 + 4 = 10</td><td>2 + 3 = 5</td><td>Корноух</td></tr>
    <tr><td>2</td><td>3 + 4 = 7</td><td>4 + 3 = 7</td><td>ничья</td></tr>
    <tr><td>3</td><td>8 + 4 = 12</td><td>8 + 3 = 11</td><td>Корноух</td></tr>
    <tr><td>4</td><td>5 + 4 = 9</td><td>1 + 3 = 4</td><td>Корноух</td></tr>
    </table>
    <p><b>Победу одержал Корноух.</b></p>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Корноух], counters: {Корноух: {points: 3}, Листвянка: {points: 0}}}

saved-cats-quote:
  about: A saved page; a quoted roll must not count.
  paste: |
    <!DOCTYPE html><html lang="ru"><head><meta charset="windows-1251"><title>Бой Головешка vs Иней</title></head><body><div id="pun-main"><h1><span>Бой Головешка vs Иней</span></h1>
    <div id="p301" class="post topicpost" data-posted="1693500000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Головешка</li><li class="pa-title">горячая штучка</li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (9)+2=11</p></blockquote></div></div></div>
    <div id="p302" class="post altstyle" data-posted="1693500600"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Иней</li></ul><div class="post-content"><div class="quote-box answer-box"><cite>Головешка написал(а):</cite><blockquote><p>Результаты броска : (9)+2=11</p></blockquote></div><p>С порога девятка? Нечестно так.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (3)+3=6</p></blockquote></div></div></div>
    <div id="p303" class="post" data-posted="1693501100"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Головешка</li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (2)+2=4</p></blockquote></div><p>накаркал</p></div></div>
    <div id="p304" class="post altstyle" data-posted="1693501900"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Иней</li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br><br>Результаты броска : (6)+3=9</p></blockquote></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Головешка: {points: 1}, Иней: {points: 1}}}

saved-page-sand-hollow:
  about: A windows-1251 saved page with an unfinished training bout.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Бой Зяблик vs Крапивница</title></head>
    <body><div id="pun-main"><h1><span>Бой Зяблик vs Крапивница</span></h1>
    <div class="post topicpost" id="p8801" data-posted="1699101000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=31">Зяблик</a></li><li class="pa-posts">Сообщений: 58</li></ul></div><div class="post-content"><p>Чур, песком в глаза не кидаться.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+2=9</p></blockquote></div></div></div>
    <div class="post altstyle" id="p8802" data-posted="1699101420"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=44">Крапивница</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+1=4</p></blockquote></div><p>Ничего не обещаю!</p><dl class="post-sig"><dt>Подпись автора</dt><dd>8 лун, 2 шрама, 0 сожалений</dd></dl></div></div>
    <div class="post" id="p8805" data-posted="1699102100"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=31">Зяблик</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+2=7</p></blockquote></div></div></div>
    <div class="post altstyle" id="p8806" data-posted="1699102730"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=44">Крапивница</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+1=6</p></blockquote></div><p>Кубик меня ненавидит. Ушла делать алгебру.</p></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зяблик: {points: 2}, Крапивница: {points: 0}}}

html-table-of-totals-3:
  about: A saved first post whose HTML table holds only totals.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta charset="utf-8"><title>Бой Гранит vs Ветроцвет</title></head><body>
    <div class="post" id="p402" data-posted="1708862400">
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span>Гранит</li><li class="pa-title">ворчун</li></ul></div>
    <div class="post-content">
    <p>Кидали в конфе при модераторе, сюда заношу для отчётности.</p>
    <table>
    <tr><td><strong>Гранит (+4)</strong></td><td><strong>Ветроцвет (+3)</strong></td></tr>
    <tr><td>7</td><td>11</td></tr>
    <tr><td>12</td><td>5</td></tr>
    <tr><td>9</td><td>10</td></tr>
    <tr><td>13</td><td>20</td></tr>
    </table>
    <p>Бой выигрывает Ветроцвет.</p>
    </div></div></body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Ветроцвет], counters: {Ветроцвет: {points: 3}, Гранит: {points: 1}}}

saved-page-wrong-sheet:
  about: A saved page in which an apprentice rolls with +2 against her profile's +1.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Бой Пушинка vs Тёрн</title></head>
    <body><div id="pun-main" class="main"><h1><span>Бой Пушинка vs Тёрн</span></h1>
    <div class="post" id="p7701" data-posted="1716201000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Пушинка</a></li><li class="pa-posts">Сообщений: 19</li></ul></div>
    <div class="post-content"><p>Наставник, только не по ушам!</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+2=11</p></blockquote></div></div></div>
    <div class="post" id="p7702" data-posted="1716201420"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Тёрн</a></li><li class="pa-posts">Сообщений: 880</li></ul></div>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+3=6</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>отвечаю раз в 2-3 дня</dd></dl></div></div>
    <div class="post" id="p7705" data-posted="1716202010"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Пушинка</a></li></ul></div>
    <div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+2=6</p></blockquote></div></div></div>
    <div class="post" id="p7706" data-posted="1716202600"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Тёрн</a></li></ul></div>
    <div class="post-content"><p>Хвост подбери.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+3=10</p></blockquote></div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Пушинка: {rank: apprentice, moons: 7}
      Тёрн: {rank: warrior, moons: 26}
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Пушинка: {points: 1}, Тёрн: {points: 1}}, errors: [[wrong-bonus, 1, Пушинка]]}

html-list-marten:
  about: An HTML list of rounds against a marten; right.
  paste: |
    <!doctype html>
    <html lang="ru"><head><meta charset="utf-8"><title>Летопись боёв</title><style>li{margin:4px 0}</style></head>
    <body>
    <h3>Крыжовник (воитель, +3) против Куницы (+2)</h3>
    <ul>
    <li>Раунд 1: <b>Крыжовник</b> 5&nbsp;+&nbsp;3&nbsp;=&nbsp;8, <b>Куница</b> 9&nbsp;+&nbsp;2&nbsp;=&nbsp;11</li>
    <li>Раунд 2: <b>Крыжовник</b> 7&nbsp;+&nbsp;3&nbsp;=&nbsp;10, <b>Куница</b> 4&nbsp;+&nbsp;2&nbsp;=&nbsp;6</li>
    <li>Раунд 3: <b>Крыжовник</b> 4&nbsp;+&nbsp;3&nbsp;=&nbsp;7, <b>Куница</b> 2&nbsp;+&nbsp;2&nbsp;=&nbsp;4</li>
    <li>Раунд 4: <b>Крыжовник</b> 8&nbsp;+&nbsp;3&nbsp;=&nbsp;11, <b>Куница</b> 7&nbsp;+&nbsp;2&nbsp;=&nbsp;9</li>
    </ul>
    <p>Исход: победа Крыжовника. Получен шрам на плече.</p>
    <footer>Летопись ведётся с 2019 года</footer>
    </body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Крыжовник], counters: {Крыжовник: {points: 3}, Куница: {points: 1}}}

saved-page-ravine-2:
  about: A saved windows-1251 page with a quoted roll and an unfinished fight.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Зарянка vs Угрюм</title></head><body><h1>Зарянка vs Угрюм</h1>
    <div class="post" id="p8801" data-posted="1696150800"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Зарянка</a></li><li class="pa-posts">Сообщений: 58</li></ul></div><div class="post-content"><p>Прыгаю с края оврага прямо ему на загривок.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+2=11</p></blockquote></div></div></div>
    <div class="post" id="p8802" data-posted="1696151400"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Угрюм</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+4=7</p></blockquote></div><dl class="post-sig"><dd>62 луны одиночества</dd></dl></div></div>
    <div class="post" id="p8805" data-posted="1696152000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Зарянка</a></li></ul></div><div class="post-content"><div class="quote-box answer-box"><cite>Угрюм написал(а):</cite><blockquote><p>Результаты броска : (3)+4=7</p></blockquote></div><p>Стареешь, дядя!</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+2=4</p></blockquote></div></div></div>
    <div class="post" id="p8806" data-posted="1696152900"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Угрюм</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (6)+4=10</p></blockquote></div><p>Не дождёшься.</p></div></div>
    </body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Зарянка: {points: 1}, Угрюм: {points: 1}}}

html-score-grid:
  about: A bare HTML table of totals with a tie.
  paste: |
    <div class="post-content">
    <p><strong>Бой Жук vs Инеевка</strong></p>
    <table>
    <tr><td>Жук</td><td>Инеевка</td></tr>
    <tr><td>8</td><td>11</td></tr>
    <tr><td>9</td><td>9</td></tr>
    <tr><td>12</td><td>5</td></tr>
    <tr><td>4</td><td>7</td></tr>
    <tr><td>6</td><td>10</td></tr>
    </table>
    <p><em>Поединок выиграла Инеевка.</em> Жук отправляется менять мох старейшинам.</p>
    </div>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Инеевка], counters: {Инеевка: {points: 3}, Жук: {points: 1}}}

html-table-moonstone:
  about: A description table in a saved page; right.
  paste: |
    <html><head><meta charset="utf-8"><title>Бой Лунница vs Корень</title></head>
    <body><h1>Бой Лунница vs Корень</h1>
    <div id="p702" class="post topicpost" data-posted="1715500000">
    <ul><li class="pa-author"><span class="acchide">Автор: </span>Лунница</li><li class="pa-title">ночная стража</li></ul>
    <div class="post-content">
    <p>Свела всё в табличку, чтобы модераторам не листать.</p>
    <table><tbody>
    <tr><td><strong>Лунница</strong></td><td><strong>Корень</strong></td></tr>
    <tr><td>11</td><td>6</td></tr>
    <tr><td>8</td><td>8</td></tr>
    <tr><td>5</td><td>12</td></tr>
    <tr><td>9</td><td>7</td></tr>
    <tr><td>12</td><td>4</td></tr>
    </tbody></table>
    <p><em>Бой выиграла Лунница.</em></p>
    </div></div></body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Лунница], counters: {Лунница: {points: 3}, Корень: {points: 1}}}

html-list-beaver:
  about: An HTML post with a list of rounds; the final score is wrong.
  paste: |
    <!doctype html>
    <html><head><meta charset="utf-8"><title>Быстрянка против Бобра</title></head><body>
    <div class="post" id="p9144" data-posted="1690100000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Многоликий</a></li></ul>
    <div class="post-content"><p><b>Быстрянка (старшая воительница) против Бобра</b></p>
    <ul>
    <li>Раунд 1: Быстрянка 7+4=11, Бобр 3+4=7</li>
    <li>Раунд 2: Быстрянка 2+4=6, Бобр 6+4=10</li>
    <li>Раунд 3: Быстрянка 5+4=9, Бобр 8+4=12</li>
    <li>Раунд 4: Быстрянка 9+4=13, Бобр 4+4=8</li>
    <li>Раунд 5: Быстрянка 6+4=10, Бобр 1+4=5</li>
    </ul>
    <p>Быстрянка побеждает со счётом 3:1. Плотина ваша.</p></div></div>
    </body></html>
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Быстрянка], counters: {Быстрянка: {points: 3}, Бобр: {points: 2}}, errors: [[wrong-score, '*', '*']]}

saved-quarry:
  about: A saved page with a roll in a spoiler and a quotation; unfinished.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="utf-8"><title>Каменоломня: Кремнезуб и Ласточка</title></head><body>
    <div class="post" id="p8801" data-posted="1727712000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Кремнезуб</a></li><li class="pa-posts">Сообщений: 530</li></ul></div><div class="post-content"><p>Начну, раз уж я тут старший.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (6)+4=10</p></blockquote></div></div></div>
    <div class="post" id="p8802" data-posted="1727712420"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласточка</a></li></ul></div><div class="post-content"><div class="quote-box spoiler-box"><div>боюсь смотреть</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (9)+3=12</p></blockquote></div></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>аватар от Вербы ♥</dd></dl></div></div>
    <div class="post" id="p8805" data-posted="1727713300"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Кремнезуб</a></li></ul></div><div class="post-content"><div class="quote-box answer-box"><cite>Ласточка написал(а):</cite><blockquote><p>Результаты броска : (9)+3=12</p></blockquote></div><p>И чего боялась.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (7)+4=11</p></blockquote></div></div></div>
    <div class="post" id="p8806" data-posted="1727713900"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ласточка</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+3=5</p></blockquote></div><p>Вот этого и боялась.</p></div></div>
    </body></html>
  status: ok
  fights:
  - {system: clans, finished: false, winners: [], counters: {Кремнезуб: {points: 1}, Ласточка: {points: 1}}}

html-table-reeds:
  about: A hand-made HTML table of a clans fight.
  paste: |
    <html><head><meta charset="utf-8"><title>Архив боёв</title></head><body>
    <h2>Выдрохвост (воитель) против Рогоза (воитель)</h2>
    <p>Сезон Зелёных листьев, отмель.</p>
    <table border="1">
    <tr><th>Раунд</th><th>Выдрохвост</th><th>Рогоз</th></tr>
    <tr><td>1</td><td>2+3=5</td><td><b>6+3=9</b></td></tr>
    <tr><td>2</td><td><b>8+3=11</b></td><td>7+3=10</td></tr>
    <tr><td>3</td><td>4+3=7</td><td><b>9+3=12</b></td></tr>
    <tr><td>4</td><td><b>5+3=8</b></td><td>1+3=4</td></tr>
    <tr><td>5</td><td><b>9+3=12</b></td><td>3+3=6</td></tr>
    </table>
    <p>Победил <b>Выдрохвост</b>, 3:2.</p>
    </body></html>
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Выдрохвост], counters: {Выдрохвост: {points: 3}, Рогоз: {points: 2}}}

saved-drift:
  about: A saved page; a cat's bonus departs from the sheet in round 2.
  paste: |
    <!DOCTYPE html><html lang="ru"><head><meta charset="utf-8"><title>Испытание Смородины</title></head><body><div class="topic">
    <div class="post topicpost" id="p15020" data-posted="1716300000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ковыль</a></li><li class="pa-fld1">Возраст: 28 лун</li></ul></div><div class="post-body"><div class="post-content"><p>Поддаваться не стану.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>бросок вперёд<br>Результаты броска : (7)+3=10</p></blockquote></div></div></div></div>
    <div class="post altstyle" id="p15021" data-posted="1716300500"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Смородина</a></li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (3)+2=5</p></blockquote></div><p>А мог бы!</p></div></div></div>
    <div class="post" id="p15024" data-posted="1716301300"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ковыль</a></li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+3=5</p></blockquote></div></div></div></div>
    <div class="post altstyle endpost" id="p15025" data-posted="1716301950"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Смородина</a></li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (8)+3=11</p></blockquote></div><dl class="post-sig"><dd>до посвящения 1 луна!</dd></dl></div></div></div>
    </div></body></html>
  profile: |
    format: 1
    fighters:
      Ковыль:
        rank: warrior
        moons: 28
      Смородина:
        rank: senior_apprentice
        moons: 11
  status: errors
  fights:
  - {system: clans, finished: false, winners: [], counters: {Ковыль: {points: 1}, Смородина: {points: 1}}, errors: [[wrong-bonus, 2, Смородина]]}

saved-page-sparring:
  about: 'Sound. A Утренняя Роса +3, B Мшистый Камень +4: A4=7 B9=13; A10+4=17 B7=11; A5=8 B2=6; A4=7 B5=9; A7=10 B2=6'
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Бой Утренняя Роса vs Мшистый Камень</title></head><body><div id="pun"><div id="pun-crumbs1">Вы здесь » Коты-воители: По ту сторону реки » Дайсы » Бой Утренняя Роса vs Мшистый Камень</div><div id="pun-main"><h1><span>Бой Утренняя Роса vs Мшистый Камень</span></h1><div class="topic">
    <div id="p8103" class="post" data-posted="1643326466"><h3><span><a class="permalink" href="#p8103">2022-01-27 23:34:26</a><strong>1</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Утренняя Роса</a></li><li class="pa-title">Житель леса</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Утренняя Роса (воительница, +3) против Мшистого Камня (старший воитель, +4).</p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Инвентарь: перо сойки (2), ракушка, паутина х3</p></dd></dl></div></div></div></div></div>
    <div id="p8106" class="post" data-posted="1643339796"><h3><span><a class="permalink" href="#p8106">2022-01-28 03:16:36</a><strong>2</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Утренняя Роса</a></li><li class="pa-title">Житель леса</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>День не задался с самого утра. Сначала из-под носа ушёл дрозд, потом старейшины заставили дважды перестилать мох, а теперь ещё и это. Утренняя Роса вздохнула, потянулась до хруста в спине и вышла из папоротников на свет.<br>Вдалеке глухо заворчал гром. Утренняя Роса по детской привычке принялась считать и дошла до одиннадцати, прежде чем заворчало снова. Гроза шла стороной, но воздух уже сделался густым и липким.<br>— Только не вздумай поддаваться, — тихо сказала Утренняя Роса. — Я замечу и обижусь. На границе мне никто поддаваться не станет, так что давай по-настоящему.<br>Мшистый Камень стоял вполоборота, и на миг показалось, что левая сторона у него открыта. Ловушка? Очень может быть. Утренняя Роса всё равно рванулась туда, потому что второго такого случая могло и не представиться.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (4)+3=7</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Инвентарь: перо сойки (2), ракушка, паутина х3</p></dd></dl></div></div></div></div></div>
    <div id="p8109" class="post" data-posted="1643362475"><h3><span><a class="permalink" href="#p8109">2022-01-28 09:34:35</a><strong>3</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мшистый Камень</a></li><li class="pa-title">Старожил</li><li class="pa-posts">Сообщений: 198</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>— Только недолго, — бросили вслед из лагеря. Мшистый Камень дёрнул ухом, что при желании можно было принять за согласие. Недолго так недолго. Он и сам не собирался торчать за оврагом до восхода луны.</p><p>Усталость подбиралась исподволь, снизу, как холодная вода. Сказывались и бессонная ночь, и пустой со вчерашнего вечера живот. Ничего. Бывало, он по два дня обходился одной тощей землеройкой и ещё умудрялся шутить.</p><p>— Ты топаешь, как барсук после спячки, — сообщил Мшистый Камень самым дружеским тоном. — Тебя, наверное, за рекой слышно. Нет-нет, не останавливайся, мне так даже удобнее.</p><p>Кружить дальше не имело смысла. Мшистый Камень резко сократил расстояние и выбросил вперёд лапу, целя Утренней Росе по уху. Приём был простой, ученический, но как раз простого обычно и не ждут.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (9)+4=13</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Победа любит тихих.</p></dd></dl></div></div></div></div></div>
    <div id="p8112" class="post" data-posted="1643365570"><h3><span><a class="permalink" href="#p8112">2022-01-28 10:26:10</a><strong>4</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Утренняя Роса</a></li><li class="pa-title">Житель леса</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Начал накрапывать дождь. Первая капля упала на нос, вторая — между ушей, а потом считать стало бессмысленно. Земля на глазах темнела и делалась скользкой, и когти приходилось вгонять в неё поглубже.<br>Свой первый настоящий бой она проиграла с позором: зажмурилась и кинулась вперёд, прямо в куст шиповника. Колючки вытаскивали всем лагерем до самого вечера, а прозвище, к счастью, не прижилось.<br>Утренняя Роса вскочила на валун: высота невелика, всего в полтора кошачьих роста, но и она чего-то стоит. Сверху была видна макушка Мшистого Камня с приставшей травинкой. На эту травинку она и нацелилась.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (10)+3=13</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>критический успех<br>Результаты броска : (4)=4</p></blockquote></div><p>офф: в сумме 17, скриню на память</p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Инвентарь: перо сойки (2), ракушка, паутина х3</p></dd></dl></div></div></div></div></div>
    <div id="p8115" class="post" data-posted="1643373111"><h3><span><a class="permalink" href="#p8115">2022-01-28 12:31:51</a><strong>5</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мшистый Камень</a></li><li class="pa-title">Старожил</li><li class="pa-posts">Сообщений: 198</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Когда-то, ещё в детской, он победил сразу двоих братьев в великой битве за комок мха и три дня ходил с задранным хвостом. Мать смеялась до слёз. Смешно, но то чувство — будто можешь всё на свете — с тех пор так ни разу и не вернулось.</p><p>Звуки куда-то отодвинулись, остался только собственный хриплый вдох да шорох травы. Такое с ним бывало на охоте, за миг до прыжка, когда весь огромный лес сжимается до одного серого пятнышка между корней.</p><p>На этот раз Мшистый Камень решил не мудрить. Шаг, упор, замах справа — всё как на самых первых занятиях, когда вместо Утренней Росы перед ним стоял трухлявый пень. Пень, правда, не умел давать сдачи.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (7)+4=11</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Победа любит тихих.</p></dd></dl></div></div></div></div></div>
    <div id="p8118" class="post" data-posted="1643397257"><h3><span><a class="permalink" href="#p8118">2022-01-28 19:14:17</a><strong>6</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Утренняя Роса</a></li><li class="pa-title">Житель леса</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>— Когти не выпускаем, помнишь? — Утренняя Роса прищурилась. — А то в прошлый раз кое-кто тоже «помнил», а я потом два дня спала на одном боку.<br>Ответом было такое честное выражение морды, что верить ему не стоило ни на ус.</p><p>Коготь на левой передней так и не отрос как следует после той истории с капканом. Утренняя Роса привыкла беречь эту лапу и научилась делать это незаметно; знали только целитель да лучший друг, а оба умели молчать.</p><p>Силой тут не возьмёшь, значит, надо брать скоростью. Утренняя Роса заметалась из стороны в сторону, как заяц на пашне, выискивая щёлочку в защите Мшистого Камня, и наконец решилась на выпад.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (5)+3=8</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Инвентарь: перо сойки (2), ракушка, паутина х3</p></dd></dl></div></div></div></div></div>
    <div id="p8121" class="post" data-posted="1643429404"><h3><span><a class="permalink" href="#p8121">2022-01-29 04:10:04</a><strong>7</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мшистый Камень</a></li><li class="pa-title">Старожил</li><li class="pa-posts">Сообщений: 198</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Друг, с которым они вместе сидели ночное бдение, ушёл к Двуногим и теперь, по слухам, отзывался на кличку Пончик. Иногда Мшистый Камень пытался его презирать. В такие дни, как сегодня, получалось плохо.<br>Прямо перед носом по стеблю карабкалась божья коровка, семь точек на красной спинке. Удивительно, какие пустяки замечаешь в самое неподходящее время. Мшистый Камень осторожно выдохнул в сторону, чтобы её не сдуть.<br>— Хвост подбери, — по привычке буркнул Мшистый Камень и тут же прикусил язык. Подсказывать тому, с кем дерёшься, — это надо же додуматься. Хорошо хоть никто из старших не слышал.<br>Мшистый Камень отступил в тень орешника, где шерсть сливалась с пятнами света, и на мгновение затих. А потом вылетел с другой стороны куста, вытянув обе лапы и стараясь застать Утреннюю Росу врасплох.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (2)+4=6</p></blockquote></div><p>офф: молодёжь ведёт 2:1</p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Победа любит тихих.</p></dd></dl></div></div></div></div></div>
    <div id="p8124" class="post" data-posted="1643475152"><h3><span><a class="permalink" href="#p8124">2022-01-29 16:52:32</a><strong>8</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Утренняя Роса</a></li><li class="pa-title">Житель леса</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>— Кто проиграет, тот неделю вытаскивает клещей у старейшин, — предложила Утренняя Роса. — С мышиной желчью, всё как положено.<br>— Готовь нос, — фыркнул Мшистый Камень.</p><p>В ночь своего посвящения Утренняя Роса думала, что дальше всё будет просто: есть закон, есть племя, есть когти. Никто не предупредил, что сомнения не остаются в старой палатке вместе с прежней подстилкой, а перебираются следом.</p><p>Зачерпнув лапой песку, Утренняя Роса помедлила и разжала пальцы. Нет. Так дерутся бродяги. Она шагнула навстречу Мшистому Камню в открытую и замахнулась, вкладывая в движение всё, что умела.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (4)+3=7</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Инвентарь: перо сойки (2), ракушка, паутина х3</p></dd></dl></div></div></div></div></div>
    <div id="p8127" class="post" data-posted="1643490338"><h3><span><a class="permalink" href="#p8127">2022-01-29 21:05:38</a><strong>9</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мшистый Камень</a></li><li class="pa-title">Старожил</li><li class="pa-posts">Сообщений: 198</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Страшно было, чего уж там. Страх сидел в животе холодной лягушкой и время от времени шевелился. Но хвост стоял ровно, усы не дрожали, а остальное, если честно, никого не касалось.</p><p>— Может, передохнём? — Мшистый Камень склонил голову набок. — Я не о себе забочусь, ты не думай. Просто у тебя язык уже до земли.<br>— На свой посмотри, — отозвалась Утренняя Роса.</p><p>Старый шрам на плече заныл, как всегда перед непогодой. Мшистый Камень получил его шесть лун назад у Нагретых Камней, и целитель тогда сказал, что рана тяжёлая и лапа может не разогнуться. Разогнулась. Только вот память у неё оказалась получше, чем у хозяина.</p><p>Мшистый Камень нарочно уставился куда-то поверх головы Утренней Росы и округлил глаза. Уловка была стара, как сам лес. Не дожидаясь, поверят ему или нет, он ринулся вперёд.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (5)+4=9</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Победа любит тихих.</p></dd></dl></div></div></div></div></div>
    <div id="p8130" class="post" data-posted="1643508416"><h3><span><a class="permalink" href="#p8130">2022-01-30 02:06:56</a><strong>10</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Утренняя Роса</a></li><li class="pa-title">Житель леса</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Из-под корней тянуло мышью, тёплой и совсем близкой. Желудок отозвался так громко, что стало неловко. Утренняя Роса запомнила место: если к вечеру лапы ещё будут слушаться, сюда стоит вернуться.<br>— Вечером скажешь всем, что это была твоя затея, — предупредила Утренняя Роса. — Нас, между прочим, посылали за мхом.<br>— Мох никуда не убежит, — рассудительно заметил Мшистый Камень.<br>Она поднялась на задние лапы, стараясь казаться вдвое больше, и приготовилась обрушиться на Мшистого Камня всем весом. Живот при этом оставался открытым — риск, за который наставник оттаскал бы за уши.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (7)+3=10</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Инвентарь: перо сойки (2), ракушка, паутина х3</p></dd></dl></div></div></div></div></div>
    <div id="p8133" class="post" data-posted="1643549205"><h3><span><a class="permalink" href="#p8133">2022-01-30 13:26:45</a><strong>11</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мшистый Камень</a></li><li class="pa-title">Старожил</li><li class="pa-posts">Сообщений: 198</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>«Смотри на плечи, а не в глаза, — твердил покойный наставник. — Глаза соврут, плечи не успеют». Он повторил это, наверное, раз сто, и Мшистый Камень каждый раз закатывал глаза. Теперь он отдал бы всю кучу с добычей, чтобы услышать это в сто первый.<br>К задней лапе пристал репей, и это раздражало сильнее всего остального, вместе взятого. Выкусить его не было никакой возможности. Мшистый Камень мысленно добавил репей к длинному списку тех, с кем ещё предстоит свести счёты.<br>Дыхание у Утренней Росы тоже сбилось — это было слышно даже отсюда. Не давая передышки ни ей, ни себе, Мшистый Камень развернулся на передних лапах и попробовал лягнуть задними, по-кроличьи.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>спарринг<br>Результаты броска : (2)+4=6</p></blockquote></div><p>Бой выиграла Утренняя Роса.</p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Победа любит тихих.</p></dd></dl></div></div></div></div></div>
    </div></div></div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: clans, finished: true, winners: [Утренняя Роса], counters: {Утренняя Роса: {points: 3}, Мшистый Камень: {points: 2}}, errors: []}

saved-page-marten-after-end:
  about: 'It is 3:0 after round 3; a fourth is played. A Пятнистый Нос +3, B Куница +2: A4=7 B4=6; A5=8 B5=7; A2=5 B1=3; A4=7 B7=9'
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Куница в орешнике</title></head><body><div id="pun"><div id="pun-crumbs1">Вы здесь » Коты-Воители | Холодные звёзды » Дайсы » Куница в орешнике</div><div id="pun-main"><h1><span>Куница в орешнике</span></h1><div class="topic">
    <div id="p8103" class="post" data-posted="1624003403"><h3><span><a class="permalink" href="#p8103">2021-06-18 08:03:23</a><strong>1</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Мастер игры</li><li class="pa-posts">Сообщений: 170</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Пятнистый Нос (воитель, +3) против куницы (+2).</p></div></div></div></div></div>
    <div id="p8106" class="post" data-posted="1624023547"><h3><span><a class="permalink" href="#p8106">2021-06-18 13:39:07</a><strong>2</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Пятнистый Нос</a></li><li class="pa-title">Воитель</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Под лапой хрустнула ветка, и Пятнистый Нос замер, досадуя на себя. Подойти незаметно не вышло. Что ж, оставалось выпрямиться, поднять хвост и сделать вид, будто именно так всё и было задумано с самого начала.<br>После битвы за старую мельницу победители и побеждённые зализывали бока в одной канаве, пережидая ливень. Пятнистый Нос часто вспоминал ту ночь. Никто не проронил ни слова, но и уйти первым никто не захотел.<br>Прямо перед носом по стеблю карабкалась божья коровка, семь точек на красной спинке. Удивительно, какие пустяки замечаешь в самое неподходящее время. Пятнистый Нос осторожно выдохнул в сторону, чтобы её не сдуть.<br>Вблизи враг оказался куда крупнее, чем в рассказах старейшин. Пятнистый Нос сглотнул. Бежать было нельзя: до лагеря отсюда шагов триста, и привести за собой такого гостя значило погубить всех.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+3=7</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Мы уйдём в туман, не оставив следа,<br>и за нами сомкнётся трава, как вода.</p></dd></dl></div></div></div></div></div>
    <div id="p8109" class="post" data-posted="1624061215"><h3><span><a class="permalink" href="#p8109">2021-06-19 00:06:55</a><strong>3</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Мастер игры</li><li class="pa-posts">Сообщений: 170</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Кусты трещат. Куница подаётся вперёд всем телом, и расстояние, только что казавшееся безопасным, разом сокращается до одного лисьего хвоста. Птицы вокруг умолкают.<br>Земля здесь изрыта и усыпана старыми костями: место давно обжито, и чужих тут не терпят. Куница издаёт низкий, скрежещущий звук и делает выпад, пытаясь достать то, что ближе.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>за куницу<br>Результаты броска : (4)+2=6</p></blockquote></div><p></p></div></div></div></div></div>
    <div id="p8112" class="post" data-posted="1624109593"><h3><span><a class="permalink" href="#p8112">2021-06-19 13:33:13</a><strong>4</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Пятнистый Нос</a></li><li class="pa-title">Воитель</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Вдалеке глухо заворчал гром. Пятнистый Нос по детской привычке принялся считать и дошёл до одиннадцати, прежде чем заворчало снова. Гроза шла стороной, но воздух уже сделался густым и липким.<br>Прошлым летом на состязаниях у старого дуба он выиграл две схватки подряд, а на третью не вышел, потому что объелся рыбы. Об этом в племени помнили гораздо лучше, чем о двух первых.<br>Говорить с этим существом было не о чем, но Пятнистый Нос всё равно шипел ему все ругательства, какие знал, — так было легче. На слове «блохастый» он кинулся вперёд.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (5)+3=8</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Мы уйдём в туман, не оставив следа,<br>и за нами сомкнётся трава, как вода.</p></dd></dl></div></div></div></div></div>
    <div id="p8115" class="post" data-posted="1624153183"><h3><span><a class="permalink" href="#p8115">2021-06-20 01:39:43</a><strong>5</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Мастер игры</li><li class="pa-posts">Сообщений: 170</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Куница не торопится. Голова медленно поворачивается из стороны в сторону, дыхание тяжёлое и ровное. Голод гонит вперёд уже третий день, и отступать из-за какого-то шипения нет никакой охоты.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>за куницу<br>Результаты броска : (5)+2=7</p></blockquote></div><p>Простите за паузу, веду 4 квеста разом.</p></div></div></div></div></div>
    <div id="p8118" class="post" data-posted="1624196565"><h3><span><a class="permalink" href="#p8118">2021-06-20 13:42:45</a><strong>6</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Пятнистый Нос</a></li><li class="pa-title">Воитель</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Когда-то, ещё в детской, он победил сразу двоих братьев в великой битве за комок мха и три дня ходил с задранным хвостом. Мать смеялась до слёз. Смешно, но то чувство — будто можешь всё на свете — с тех пор так ни разу и не вернулось.<br>Что скажут в лагере? Наверняка уже к ночи каждый котёнок будет знать подробности, причём такие, каких и не было. Пятнистый Нос почти слышал этот шёпот по палаткам и оттого только крепче стиснул зубы.<br>За спиной была щель между двумя камнями, узкая, как раз на одну кошку. Пятнистый Нос держал её в уме на самый крайний случай. Пока же он выгнул спину и боком, на прямых лапах, двинулся вперёд.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (2)+3=5</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Мы уйдём в туман, не оставив следа,<br>и за нами сомкнётся трава, как вода.</p></dd></dl></div></div></div></div></div>
    <div id="p8121" class="post" data-posted="1624199982"><h3><span><a class="permalink" href="#p8121">2021-06-20 14:39:42</a><strong>7</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Мастер игры</li><li class="pa-posts">Сообщений: 170</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>На боку виден давний, криво заросший рубец: с котами это создание уже встречалось и кое-чему научилось. Куница бережёт глаза и нападает сбоку, коротко и зло.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>за куницу<br>Результаты броска : (1)+2=3</p></blockquote></div><p></p></div></div></div></div></div>
    <div id="p8124" class="post" data-posted="1624201498"><h3><span><a class="permalink" href="#p8124">2021-06-20 15:04:58</a><strong>8</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Пятнистый Нос</a></li><li class="pa-title">Воитель</li><li class="pa-posts">Сообщений: 191</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Сердце колотилось где-то в горле. Пятнистый Нос заставил себя сосчитать до пяти — вдох, выдох, ещё вдох — и мир понемногу перестал дрожать по краям. Спешка губит чаще, чем чужие когти, это он усвоил крепко.</p><p>Была у Пятнистого Носа примета: перед важным делом тронуть носом корень старой ивы. Сегодня он проскочил мимо и вспомнил об этом только сейчас. Глупости, конечно. И всё-таки под рёбрами неприятно похолодело.</p><p>— Эй, ты! Сюда смотри, падаль! — завопил Пятнистый Нос и метнулся вбок, уводя опасность от тропы. План был простой: крутиться, не стоять на месте и при первой возможности бить по носу.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями<br>Результаты броска : (4)+3=7</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Мы уйдём в туман, не оставив следа,<br>и за нами сомкнётся трава, как вода.</p></dd></dl></div></div></div></div></div>
    <div id="p8127" class="post" data-posted="1624249824"><h3><span><a class="permalink" href="#p8127">2021-06-21 04:30:24</a><strong>9</strong></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Многоликий</a></li><li class="pa-title">Мастер игры</li><li class="pa-posts">Сообщений: 170</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Лес замирает. Слышно, как с еловой лапы падает шишка и катится вниз по склону. Куница выбирает, с какой стороны подступиться, и от этого взгляда хочется стать размером с жука.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>за куницу<br>Результаты броска : (7)+2=9</p></blockquote></div><p></p></div></div></div></div></div>
    </div></div></div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: clans, finished: true, winners: [Пятнистый Нос], counters: {Пятнистый Нос: {points: 3}, Куница: {points: 0}}, errors: [[after-end, 4, '*']]}
