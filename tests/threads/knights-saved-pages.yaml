# These threads are invented and their results model-labelled.

saved-page-harpy-passes:
  about: A harpy abroad passes her check; a quoted roll does not count.
  paste: |
    <!DOCTYPE html>
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Схватка на скалах</title><script>var unread = 3;</script></head><body><div id="pun-main"><h1><span>Схватка на скалах</span></h1>
    <div id="p57840" class="post" data-posted="1597167955"><h3><span><strong>1</strong><a class="permalink" href="#p57840">2020-08-11 17:45:55</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Келайно</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1634</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Крылья подняли пыль на 10 локтей.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)-1=5</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (8)-1=7</p></blockquote></div></div></div></div>
    <div id="p57844" class="post" data-posted="1597168250"><h3><span><strong>2</strong><a class="permalink" href="#p57844">2020-08-11 17:50:50</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Вигго</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 455</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box spoiler-box"><div>Свернутый текст</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+1=14</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (20)+1=21</p></blockquote></div></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Сила +1, удача -100</dd></dl></div></div></div>
    <div id="p57847" class="post" data-posted="1597168456"><h3><span><strong>3</strong><a class="permalink" href="#p57847">2020-08-11 17:54:16</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Келайно</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1634</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)-1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (18)-1=17</p></blockquote></div></div></div></div>
    <div id="p57849" class="post" data-posted="1597168521"><h3><span><strong>4</strong><a class="permalink" href="#p57849">2020-08-11 17:55:21</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Вигго</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 455</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (1)+1=2</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+1=6</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Сила +1, удача -100</dd></dl></div></div></div>
    <div id="p57851" class="post" data-posted="1597168782"><h3><span><strong>5</strong><a class="permalink" href="#p57851">2020-08-11 17:59:42</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Вигго</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 455</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box answer-box"><cite>Келайно написал(а):</cite><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)-1=12</p></blockquote></div></blockquote></div><p>Вот это когти.</p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Сила +1, удача -100</dd></dl></div></div></div>
    <div id="p57852" class="post" data-posted="1597168939"><h3><span><strong>6</strong><a class="permalink" href="#p57852">2020-08-11 18:02:19</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Келайно</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1634</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 2 куба с 20 гранями, моделируя событие:<br>Неустойчивость<br>Результаты броска : (9 + 20)=29</p></blockquote></div><p>Крылья подняли пыль на 10 локтей.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (8)-1=7</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)-1=5</p></blockquote></div></div></div></div>
    <div id="p57855" class="post" data-posted="1597169333"><h3><span><strong>7</strong><a class="permalink" href="#p57855">2020-08-11 18:08:53</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Вигго</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 455</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box spoiler-box"><div>Свернутый текст</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (7)+1=8</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)+1=10</p></blockquote></div></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Сила +1, удача -100</dd></dl></div></div></div>
    <div id="p57858" class="post" data-posted="1597169547"><h3><span><strong>8</strong><a class="permalink" href="#p57858">2020-08-11 18:12:27</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Келайно</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1634</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (18)-1=17</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (15)-1=14</p></blockquote></div></div></div></div>
    <div id="p57861" class="post" data-posted="1597169650"><h3><span><strong>9</strong><a class="permalink" href="#p57861">2020-08-11 18:14:10</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Вигго</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 455</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (12)+1=13</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+1=13</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Сила +1, удача -100</dd></dl></div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Келайно: {race: harpy, home: false, strength_class: 3, armour_class: 2}
      Вигго: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Келайно: {light: 1, medium: 0, heavy: 0}, Вигго: {light: 1, medium: 1, heavy: 0}}, status: ok}

saved-page-twelve-sides:
  about: A defence is thrown on a d12 in a saved page.
  paste: |
    <!DOCTYPE html>
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Ульф против Лионеля</title><script>var unread = 3;</script></head><body><div id="pun-main"><h1><span>Ульф против Лионеля</span></h1>
    <div id="p48267" class="post" data-posted="1702730385"><h3><span><strong>1</strong><a class="permalink" href="#p48267">2023-12-16 12:39:45</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ульф</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1758</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Сталь звенит о сталь.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+1=11</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (20)+1=21</p></blockquote></div></div></div></div>
    <div id="p48269" class="post" data-posted="1702730441"><h3><span><strong>2</strong><a class="permalink" href="#p48269">2023-12-16 12:40:41</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Лионель</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 404</li></ul></div>
    <div class="post-body"><div class="post-content"><p>Сталь звенит о сталь.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (9)+1=10</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (2)+1=3</p></blockquote></div></div></div></div>
    <div id="p48272" class="post" data-posted="1702730482"><h3><span><strong>3</strong><a class="permalink" href="#p48272">2023-12-16 12:41:22</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ульф</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1758</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (3)+1=4</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 12 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+1=13</p></blockquote></div></div></div></div>
    <div id="p48276" class="post" data-posted="1702730763"><h3><span><strong>4</strong><a class="permalink" href="#p48276">2023-12-16 12:46:03</a></span></h3>
    <div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Лионель</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 404</li></ul></div>
    <div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (12)+1=13</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (1)+1=2</p></blockquote></div></div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Ульф: {race: human, strength_class: 3, armour_class: 3}
      Лионель: {race: human, strength_class: 3, armour_class: 3}
  status: errors
  fights:
  - {system: knights, errors: [[wrong-die, 2, Ульф]], status: errors}

saved-page-spoilers:
  about: Saved HTML with rolls in spoilers, a quoted roll and a signature.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Ристалище: Эврар и Ингвар</title><script>var GroupID=4, UserPosts=120;</script></head><body><div id="pun-main" class="main multipage"><h1><span>Ристалище: Эврар и Ингвар</span></h1><div class="topic">
    <div id="p62518" class="post" data-posted="1653031345"><h3><span><a class="sharelink">Поделиться</a><strong>1</strong><a class="permalink" href="#p62518">2022-05-20 10:22:25</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Эврар</a></li><li class="pa-posts">Сообщений: 185</li><li class="pa-respect">Уважение: +15</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Трубы пропели дважды.</p><div class="quote-box spoiler-box"><div onclick="toggleSpoiler(this)">кубы</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+3=13</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (13)+3=16</p></blockquote></div></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Рекорд: атака 20+3=23</p></dd></dl></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p62526" class="post altstyle" data-posted="1653032394"><h3><span><a class="sharelink">Поделиться</a><strong>2</strong><a class="permalink" href="#p62526">2022-05-20 10:39:54</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ингвар</a></li><li class="pa-posts">Сообщений: 222</li><li class="pa-respect">Уважение: +18</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box answer-box"><cite>Эврар написал(а):</cite><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+3=13</p></blockquote></div></blockquote></div><p>Щит подвёл.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+1=15</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (7)+1=8</p></blockquote></div></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p62530" class="post" data-posted="1653032966"><h3><span><a class="sharelink">Поделиться</a><strong>3</strong><a class="permalink" href="#p62530">2022-05-20 10:49:26</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Эврар</a></li><li class="pa-posts">Сообщений: 185</li><li class="pa-respect">Уважение: +15</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box spoiler-box"><div onclick="toggleSpoiler(this)">кубы</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (4)+3=7</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+3=15</p></blockquote></div></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Рекорд: атака 20+3=23</p></dd></dl></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    <div id="p62533" class="post altstyle" data-posted="1653035410"><h3><span><a class="sharelink">Поделиться</a><strong>4</strong><a class="permalink" href="#p62533">2022-05-20 11:30:10</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ингвар</a></li><li class="pa-posts">Сообщений: 222</li><li class="pa-respect">Уважение: +18</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (17)+1=18</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (2)+1=3</p></blockquote></div></div><div class="post-rating"><p><a>0</a></p></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Эврар: {race: human, strength_class: 4, armour_class: 4}
      Ингвар: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эврар: {light: 1, medium: 0, heavy: 0}, Ингвар: {light: 1, medium: 0, heavy: 0}}}

saved-bridge-duel:
  about: A saved page with one medium wound.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Схватка на мосту</title></head><body><div id="pun-main"><h1>Схватка на мосту</h1>
    <div id="p7000" class="post" data-posted="1728000000"><h3><span><strong>1</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Изольда</a></li><li class="pa-posts">Сообщений: 259</li></ul></div><div class="post-body"><div class="post-content">Мост в 30 локтей длиной дрожал под копытами.<br><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+3=17</p></blockquote></div><br><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (11)+1=12</p></blockquote></div><br><dl class="post-sig"><dt>Подпись автора</dt><dd>7 побед, 2 поражения</dd></dl></div></div></div>
    <div id="p7001" class="post" data-posted="1728000431"><h3><span><strong>2</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Одо</a></li><li class="pa-posts">Сообщений: 111</li></ul></div><div class="post-body"><div class="post-content">Он поднял щит слишком поздно.<br><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (7)+1=8</p></blockquote></div><br><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+3=9</p></blockquote></div></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: knights, status: ok, finished: false, winners: [], counters: {Одо: {light: 0, medium: 1, heavy: 0}, Изольда: {light: 0, medium: 0, heavy: 0}}}

saved-plain-codes:
  about: A saved page with plain codes.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Хольмганг на отмели</title></head><body><div id="pun-main"><h1>Хольмганг на отмели</h1>
    <div id="p7000" class="post" data-posted="1728000000"><h3><span><strong>1</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Асгейр</a></li><li class="pa-posts">Сообщений: 222</li></ul></div><div class="post-body"><div class="post-content">До прилива оставалось 2 часа.<br>[dice=5808-1:20:5:Атака] [dice=27104-1:20:1:Защита]</div></div></div>
    <div id="p7001" class="post" data-posted="1728000431"><h3><span><strong>2</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Луи</a></li><li class="pa-posts">Сообщений: 111</li></ul></div><div class="post-body"><div class="post-content">[dice=21296-1:20:1:Атака] [dice=17424-1:20:3:Защита]</div></div></div>
    <div id="p7002" class="post" data-posted="1728000862"><h3><span><strong>3</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Асгейр</a></li><li class="pa-posts">Сообщений: 222</li></ul></div><div class="post-body"><div class="post-content">[dice=30976-1:20:5:Атака] [dice=19360-1:20:1:Защита]</div></div></div>
    <div id="p7003" class="post" data-posted="1728001293"><h3><span><strong>4</strong></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Луи</a></li><li class="pa-posts">Сообщений: 111</li></ul></div><div class="post-body"><div class="post-content">[dice=13552-1:20:1:Атака] [dice=11616-1:20:3:Защита]</div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    dice_codes: plain
    fighters: {Асгейр: {race: human, strength_class: 5, armour_class: 3}, Луи: {race: human, strength_class: 3, armour_class: 4}}
  status: ok
  fights:
  - {system: knights, status: ok, finished: true, winners: [Асгейр], counters: {Луи: {light: 0, medium: 0, heavy: 1}, Асгейр: {light: 0, medium: 0, heavy: 0}}}

saved-joust:
  about: A saved page with a quoted roll and a signature.
  paste: "<!DOCTYPE html><html><head><meta charset=\"windows-1251\"><title>Ивейн против Лотара</title></head><body><h1>Ивейн против Лотара</h1>\r\n<div id=\"p7301\" class=\"post\" data-posted=\"1739545867\"><h3><span><a class=\"sharelink\">Поделиться</a><strong>1</strong><a class=\"permalink\">2025-02-14 18:11:07</a></span></h3><div class=\"post-author\"><ul><li class=\"pa-author\"><span class=\"acchide\">Автор:&nbsp;</span><a>Ивейн</a></li><li class=\"pa-title\">Рыцарь</li></ul></div><div class=\"post-body\"><div class=\"post-content\">\r\n<p>Клинок описал дугу.</p>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+3=16</p></blockquote></div>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (11)+1=12</p></blockquote></div>\r\n</div></div></div>\r\n<div id=\"p7302\" class=\"post\" data-posted=\"1739545934\"><h3><span><a class=\"sharelink\">Поделиться</a><strong>2</strong><a class=\"permalink\">2025-02-14 18:12:14</a></span></h3><div class=\"post-author\"><ul><li class=\"pa-author\"><span class=\"acchide\">Автор:&nbsp;</span><a>Лотар</a></li><li class=\"pa-title\">Наёмник</li></ul></div><div class=\"post-body\"><div class=\"post-content\">\r\n<div class=\"quote-box answer-box\"><cite>Ивейн написал(а):</cite><blockquote>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+3=16</p></blockquote></div>\r\n</blockquote></div>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (7)+1=8</p></blockquote></div>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+1=6</p></blockquote></div>\r\n<dl class=\"post-sig\"><dt>Подпись автора</dt><dd>атака 20+1=21, помните меня таким</dd></dl>\r\n</div></div></div>\r\n</body></html>\r\n"
  encoding: cp1251
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Лотар: {light: 0, medium: 1, heavy: 0}, Ивейн: {light: 0, medium: 0, heavy: 0}}}

ten-sided-guard:
  about: One defence is rolled on a d10.
  paste: "<!DOCTYPE html><html><head><meta charset=\"windows-1251\"><title>Стычка на тракте</title></head><body><h1>Стычка на тракте</h1>\r\n<div id=\"p7301\" class=\"post\" data-posted=\"1739718667\"><h3><span><a class=\"sharelink\">Поделиться</a><strong>1</strong><a class=\"permalink\">2025-02-16 18:11:07</a></span></h3><div class=\"post-author\"><ul><li class=\"pa-author\"><span class=\"acchide\">Автор:&nbsp;</span><a>Аделард</a></li><li class=\"pa-title\">Рыцарь</li></ul></div><div class=\"post-body\"><div class=\"post-content\">\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (5)+3=8</p></blockquote></div>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (14)+3=17</p></blockquote></div>\r\n</div></div></div>\r\n<div id=\"p7302\" class=\"post\" data-posted=\"1739718734\"><h3><span><a class=\"sharelink\">Поделиться</a><strong>2</strong><a class=\"permalink\">2025-02-16 18:12:14</a></span></h3><div class=\"post-author\"><ul><li class=\"pa-author\"><span class=\"acchide\">Автор:&nbsp;</span><a>Жерар</a></li><li class=\"pa-title\">Разбойник</li></ul></div><div class=\"post-body\"><div class=\"post-content\">\r\n<p>Кистень свистнул над ухом коня.</p>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (9)+1=10</p></blockquote></div>\r\n<div class=\"quote-box\"><blockquote><p>Игрок кинул 1 куб с 10 гранями, моделируя событие:<br>Защита<br>Результаты броска : (8)+1=9</p></blockquote></div>\r\n</div></div></div>\r\n</body></html>\r\n"
  encoding: cp1251
  status: errors
  fights:
  - {system: knights, errors: [[wrong-die, 1, Жерар]]}

saved-page-mill-yard:
  about: A saved windows-1251 page of a knights duel with a signature; right.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta charset="windows-1251"><title>Поединок на мельничном дворе</title></head><body><div id="pun-main" class="main"><h1><span>Поединок на мельничном дворе</span></h1><div class="topic">
    <div class="post" id="p8696" data-posted="1597316129">
    <h3><span><strong>1</strong><a class="permalink" href="#p8696">2020-08-13 13:55:29</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Готье</a></li><li class="pa-title">Вольный меч</li><li class="pa-posts">Сообщений: 652</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Мука висела в воздухе, как туман. Готье шагнул через мешок и ударил сверху.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+3=16</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+1=11</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>7 турниров, 2 сломанных ребра</p></dd></dl></div></div></div></div></div>
    <div class="post altstyle" id="p8698" data-posted="1597319017">
    <h3><span><strong>2</strong><a class="permalink" href="#p8698">2020-08-13 14:43:37</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Изольда</a></li><li class="pa-title">Капитан стражи</li><li class="pa-posts">Сообщений: 1590</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Она приняла клинок слишком низко.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+1=7</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+3=8</p></blockquote></div></div></div></div></div></div>
    <div class="post" id="p8704" data-posted="1597319227">
    <h3><span><strong>3</strong><a class="permalink" href="#p8704">2020-08-13 14:47:07</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Готье</a></li><li class="pa-title">Вольный меч</li><li class="pa-posts">Сообщений: 652</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>- Сдавайтесь, сударыня, пока целы обе руки!</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (2)+3=5</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (7)+1=8</p></blockquote></div></div></div></div></div></div>
    <div class="post altstyle" id="p8709" data-posted="1597322903">
    <h3><span><strong>4</strong><a class="permalink" href="#p8709">2020-08-13 15:48:23</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Изольда</a></li><li class="pa-title">Капитан стражи</li><li class="pa-posts">Сообщений: 1590</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Вместо ответа она метнулась вперёд.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака, со штрафом за среднюю рану<br>Результаты броска : (16)-4=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (11)-2=9</p></blockquote></div><p class="lastedit">Отредактировано Изольда (2020-08-13 15:49:23)</p></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Готье: {race: human, strength_class: 4, armour_class: 3}
      Изольда: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Готье: {light: 1, medium: 0, heavy: 0}, Изольда: {light: 0, medium: 1, heavy: 0}}}

saved-page-dwarf-hall:
  about: A saved page; a dwarf at home needs no check in round 3; right.
  paste: |
    <!DOCTYPE html>
    <html lang="ru"><head><meta charset="windows-1251"><title>Спор в Нижнем чертоге</title></head><body><div id="pun-main" class="main"><h1><span>Спор в Нижнем чертоге</span></h1><div class="topic">
    <div class="post" id="p48715" data-posted="1500728060">
    <h3><span><strong>1</strong><a class="permalink" href="#p48715">2017-07-22 15:54:20</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Хротгар</a></li><li class="pa-title">Мастер горна</li><li class="pa-posts">Сообщений: 2174</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>В родных стенах и молот легче.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (8)+4=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)+4=13</p></blockquote></div></div></div></div></div></div>
    <div class="post altstyle" id="p48717" data-posted="1500729114">
    <h3><span><strong>2</strong><a class="permalink" href="#p48717">2017-07-22 16:11:54</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Леонтий</a></li><li class="pa-title">Посол</li><li class="pa-posts">Сообщений: 1866</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Дипломатия, кажется, исчерпана.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (7)+3=10</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+1=6</p></blockquote></div></div></div></div></div></div>
    <div class="post" id="p48721" data-posted="1500729266">
    <h3><span><strong>3</strong><a class="permalink" href="#p48721">2017-07-22 16:14:26</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Хротгар</a></li><li class="pa-title">Мастер горна</li><li class="pa-posts">Сообщений: 2174</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (3)+4=7</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+4=16</p></blockquote></div></div></div></div></div></div>
    <div class="post altstyle" id="p48725" data-posted="1500731345">
    <h3><span><strong>4</strong><a class="permalink" href="#p48725">2017-07-22 16:49:05</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Леонтий</a></li><li class="pa-title">Посол</li><li class="pa-posts">Сообщений: 1866</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box answer-box"><cite>Хротгар написал(а):</cite><blockquote><p>В родных стенах и молот легче.</p></blockquote></div><p>Зато потолки низкие, я уже шишку набил.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+3=14</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (13)+1=14</p></blockquote></div></div></div></div></div></div>
    <div class="post" id="p48729" data-posted="1500733073">
    <h3><span><strong>5</strong><a class="permalink" href="#p48729">2017-07-22 17:17:53</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Хротгар</a></li><li class="pa-title">Мастер горна</li><li class="pa-posts">Сообщений: 2174</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><p>Гном крякнул и ударил с плеча.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (18)+4=22</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+4=10</p></blockquote></div></div></div></div></div></div>
    <div class="post altstyle" id="p48734" data-posted="1500733136">
    <h3><span><strong>6</strong><a class="permalink" href="#p48734">2017-07-22 17:18:56</a></span></h3>
    <div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Леонтий</a></li><li class="pa-title">Посол</li><li class="pa-posts">Сообщений: 1866</li></ul></div>
    <div class="post-body"><div class="post-box"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (3)+3=6</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+1=11</p></blockquote></div><p>Всё, посольство окончено. Победа Хротгара.</p></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Хротгар: {race: dwarf, home: true, strength_class: 3, armour_class: 3}
      Леонтий: {race: human, strength_class: 4, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Хротгар], counters: {Хротгар: {light: 0, medium: 0, heavy: 0}, Леонтий: {light: 1, medium: 0, heavy: 1}}}

saved-garden-duel:
  about: Saved HTML page; a player calls a medium wound light.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Сад маркизы, пять утра</title></head><body><div id="pun-main" class="main"><h1><span>Сад маркизы, пять утра</span></h1><div class="topic">
    <div id="p27590" class="post" data-posted="1513706723"><h3><span><a class="sharelink">Поделиться</a><strong>1</strong><a class="permalink" href="#p27590">2017-12-19 21:05:23</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Этьен</a></li><li class="pa-title">поэт и должник</li><li class="pa-posts">Сообщений: 1050</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p><strong>Этьен (человек, сила 3, экипировка 2) против Огюста (человек, сила 3, экипировка 3)</strong></p>
    <p>Роса, розы, секунданты зевают. Умирать в такое утро было бы дурным вкусом, и он решил нападать.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (7)+1=8</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (15)-2=13</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Рифма к слову «шпага» найдётся всегда</p></dd></dl></div></div></div></div></div>
    <div id="p27592" class="post" data-posted="1513716531"><h3><span><a class="sharelink">Поделиться</a><strong>2</strong><a class="permalink" href="#p27592">2017-12-19 23:48:51</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Огюст</a></li><li class="pa-title">полковник</li><li class="pa-posts">Сообщений: 2234</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Полковник сонетов не читал, но ему пересказали. Этого хватило.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+1=11</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (11)+1=12</p></blockquote></div></div></div></div></div></div>
    <div id="p27598" class="post" data-posted="1513730045"><h3><span><a class="sharelink">Поделиться</a><strong>3</strong><a class="permalink" href="#p27598">2017-12-20 03:34:05</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Этьен</a></li><li class="pa-title">поэт и должник</li><li class="pa-posts">Сообщений: 1050</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Клинки разошлись, никого не задев. Он поклонился клумбе и сделал выпад из-под руки.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (16)+1=17</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)-2=10</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Рифма к слову «шпага» найдётся всегда</p></dd></dl></div></div></div></div></div>
    <div id="p27603" class="post" data-posted="1513738225"><h3><span><a class="sharelink">Поделиться</a><strong>4</strong><a class="permalink" href="#p27603">2017-12-20 05:50:25</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Огюст</a></li><li class="pa-title">полковник</li><li class="pa-posts">Сообщений: 2234</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content">
    <p>Какая низость. И какая, чёрт возьми, точность.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (5)+1=6</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+1=7</p></blockquote></div>
    <p><em>Итог раунда: Огюст получает лёгкое ранение.</em></p></div></div></div></div></div>
    </div></div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Этьен: {light: 0, medium: 0, heavy: 0}, Огюст: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, '*', '*']]}

saved-page-elf-at-home:
  about: A saved windows-1251 page; an elf at home needs no checks.
  paste: |
    <!DOCTYPE html>
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Нарушитель границы</title></head><body><div class="topic">
    <div id="p47332" class="post" data-posted="1508323448"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Аэлин</a></li><li class="pa-posts">Сообщений: 708</li></ul></div><div class="post-body"><div class="post-content"><p>Южный лес. Аэлин (эльфийка, на родине, сила 3, экипировка 2) против Годфри (человек, сила 4, экипировка 4).</p><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    <div id="p47334" class="post" data-posted="1508323994"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Аэлин</a></li><li class="pa-posts">Сообщений: 708</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (12)+4=16</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (3)+1=4</p></blockquote></div><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    <div id="p47338" class="post" data-posted="1508324530"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Годфри</a></li><li class="pa-posts">Сообщений: 479</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (11)+3=14</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (2)+3=5</p></blockquote></div><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    <div id="p47341" class="post" data-posted="1508324608"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Аэлин</a></li><li class="pa-posts">Сообщений: 708</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (1)+4=5</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (17)+1=18</p></blockquote></div><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    <div id="p47344" class="post" data-posted="1508324906"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Годфри</a></li><li class="pa-posts">Сообщений: 479</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (19)-2=17</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (3)-2=1</p></blockquote></div><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    <div id="p47346" class="post" data-posted="1508325452"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Аэлин</a></li><li class="pa-posts">Сообщений: 708</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (14)+4=18</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (14)+1=15</p></blockquote></div><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    <div id="p47348" class="post" data-posted="1508325938"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Годфри</a></li><li class="pa-posts">Сообщений: 479</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (15)-2=13</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (10)-2=8</p></blockquote></div><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    <div id="p47349" class="post" data-posted="1508326014"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Аэлин</a></li><li class="pa-posts">Сообщений: 708</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (13)+4=17</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (15)+1=16</p></blockquote></div><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    <div id="p47353" class="post" data-posted="1508326195"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Годфри</a></li><li class="pa-posts">Сообщений: 479</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>атака<br>Результаты броска : (20)-7=13</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>защита<br>Результаты броска : (13)-7=6</p></blockquote></div><dl class="post-sig"><dd>Анкета | Хронология</dd></dl></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Аэлин], counters: {Аэлин: {light: 1, medium: 0, heavy: 0}, Годфри: {light: 0, medium: 3, heavy: 0}}}

html-list-close-defence:
  about: An HTML report in which a light wound survives a same-band defence.
  paste: |
    <html><head><meta charset="utf-8"></head><body>
    <h3>Максенс (человек, сила 3, экипировка 3) против Руфуса (человек, сила 3, экипировка 4)</h3>
    <h4>Раунд 1</h4>
    <ul><li><b>Максенс</b>: атака 6+1&nbsp;=&nbsp;7, защита 8+1&nbsp;=&nbsp;9</li>
    <li><b>Руфус</b>: атака 13+1&nbsp;=&nbsp;14, защита 14+3&nbsp;=&nbsp;17</li></ul>
    <p><i>Максенс получает лёгкое ранение.</i></p>
    <h4>Раунд 2</h4>
    <ul><li><b>Максенс</b>: атака 15+1&nbsp;=&nbsp;16, защита 10+1&nbsp;=&nbsp;11</li>
    <li><b>Руфус</b>: атака 13+1&nbsp;=&nbsp;14, защита 5+3&nbsp;=&nbsp;8</li></ul>
    <p><i>Руфус получает среднее ранение. Максенс получает лёгкое ранение.</i></p>
    <h4>Раунд 3</h4>
    <ul><li><b>Максенс</b>: атака 11+1&nbsp;=&nbsp;12, защита 8+1&nbsp;=&nbsp;9</li>
    <li><b>Руфус</b>: атака 19-4&nbsp;=&nbsp;15, защита 5-2&nbsp;=&nbsp;3</li></ul>
    <p><i>Руфус получает лёгкое ранение. Максенс получает среднее ранение.</i></p>
    </body></html>
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Максенс: {light: 1, medium: 1, heavy: 0}, Руфус: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

harpy-at-home-wrong-victor:
  about: A saved page; a harpy at home; the moderator names the fallen one as the winner.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Перевал Трёх Ветров</title></head><body><div id="pun-main"><h1>Перевал Трёх Ветров</h1>
    <div id="p75054" class="post" data-posted="1715509265"><h3><span><strong>1</strong><a class="permalink">2024-05-12 10:21:05</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Летописец</a></li><li class="pa-title">Администратор</li><li class="pa-posts">Сообщений: 313</li></ul></div><div class="post-body"><div class="post-content"><p>Дерутся Кайра (гарпия, у себя на Севере, сила 3, экипировка 2) и Освальд (человек, сила 3, экипировка 3).</p></div></div></div>
    <div id="p75059" class="post" data-posted="1715509641"><h3><span><strong>2</strong><a class="permalink">2024-05-12 10:27:21</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Кайра</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1105</li></ul></div><div class="post-body"><div class="post-content"><p>Кайра сложила крылья и камнем упала с уступа.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+2=15</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (4)+1=5</p></blockquote></div></div></div></div>
    <div id="p75064" class="post" data-posted="1715509789"><h3><span><strong>3</strong><a class="permalink">2024-05-12 10:29:49</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Освальд</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1490</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (16)+1=17</p></blockquote></div></div></div></div>
    <div id="p75067" class="post" data-posted="1715510071"><h3><span><strong>4</strong><a class="permalink">2024-05-12 10:34:31</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Кайра</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1105</li></ul></div><div class="post-body"><div class="post-content"><p>Перья липли к снегу.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (20)+2=22</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (18)+1=19</p></blockquote></div></div></div></div>
    <div id="p75072" class="post" data-posted="1715510161"><h3><span><strong>5</strong><a class="permalink">2024-05-12 10:36:01</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Освальд</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1490</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (1)+1=2</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (15)+1=16</p></blockquote></div></div></div></div>
    <div id="p75073" class="post" data-posted="1715510447"><h3><span><strong>6</strong><a class="permalink">2024-05-12 10:40:47</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Летописец</a></li><li class="pa-title">Администратор</li><li class="pa-posts">Сообщений: 313</li></ul></div><div class="post-body"><div class="post-content"><p>Бой окончен. Победил Освальд.</p></div></div></div>
    </div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Кайра], counters: {Кайра: {light: 1, medium: 0, heavy: 0}, Освальд: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

saved-page-forgot-wound:
  about: A saved page; the medium wound's -5 is forgotten.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Божий суд в Монфоре</title></head><body><div id="pun-main"><h1>Божий суд в Монфоре</h1>
    <div id="p39541" class="post" data-posted="1694880504"><h3><span><strong>1</strong><a class="permalink">2023-09-16 16:08:24</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Гарольд</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1830</li></ul></div><div class="post-body"><div class="post-content"><p>Гарольд перекрестился и опустил забрало.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (16)+1=17</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (8)+3=11</p></blockquote></div></div></div></div>
    <div id="p39545" class="post" data-posted="1694880758"><h3><span><strong>2</strong><a class="permalink">2023-09-16 16:12:38</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Изабо</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 533</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (1)+3=4</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+1=13</p></blockquote></div></div></div></div>
    <div id="p39546" class="post" data-posted="1694880832"><h3><span><strong>3</strong><a class="permalink">2023-09-16 16:13:52</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Гарольд</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1830</li></ul></div><div class="post-body"><div class="post-content"><p>Толпа за оградой притихла.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (5)+1=6</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+3=13</p></blockquote></div></div></div></div>
    <div id="p39547" class="post" data-posted="1694880946"><h3><span><strong>4</strong><a class="permalink">2023-09-16 16:15:46</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Изабо</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 533</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (9)+3=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)+1=10</p></blockquote></div></div></div></div>
    <div id="p39551" class="post" data-posted="1694881001"><h3><span><strong>5</strong><a class="permalink">2023-09-16 16:16:41</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Гарольд</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 1830</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+3=15</p></blockquote></div></div></div></div>
    <div id="p39554" class="post" data-posted="1694881254"><h3><span><strong>6</strong><a class="permalink">2023-09-16 16:20:54</a></span></h3><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Изабо</a></li><li class="pa-title">Участник</li><li class="pa-posts">Сообщений: 533</li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (3)+3=6</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+1=7</p></blockquote></div></div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Гарольд: {race: human, strength_class: 3, armour_class: 4}
      Изабо: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гарольд: {light: 0, medium: 0, heavy: 0}, Изабо: {light: 1, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Изабо]]}

html-table-joust:
  about: A moderator's own HTML table of a fight ended by three medium wounds.
  paste: |
    <!doctype html>
    <html lang="ru"><head><meta charset="utf-8"><title>Летопись поединков</title></head>
    <body>
    <h2>Танкред (человек, сила 4, экипировка 4) против Уго (человек, сила 3, экипировка 3)</h2>
    <table border="1">
    <tr><th>Раунд</th><th>Участник</th><th>Атака</th><th>Защита</th></tr>
    <tr><td>1</td><td>Танкред</td><td>12+3=15</td><td>10+3=13</td></tr>
    <tr><td>1</td><td>Уго</td><td>9+1=10</td><td>8+1=9</td></tr>
    <tr><td>2</td><td>Танкред</td><td>15+3=18</td><td>13+3=16</td></tr>
    <tr><td>2</td><td>Уго</td><td>18-4=14</td><td>12-4=8</td></tr>
    <tr><td>3</td><td>Танкред</td><td>13+3=16</td><td>5+3=8</td></tr>
    <tr><td>3</td><td>Уго</td><td>14-9=5</td><td>16-9=7</td></tr>
    </table>
    <p>Уго выбывает с тремя средними ранениями. Победил <b>Танкред</b>.</p>
    </body></html>
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Танкред], counters: {Танкред: {light: 0, medium: 0, heavy: 0}, Уго: {light: 0, medium: 3, heavy: 0}}}

saved-page-crossroads:
  about: A saved knights page; the wounded man's second Attack lacks his -5.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Перекрёсток висельников</title></head><body><div id="pun-main">
    <div id="p301" class="post topicpost" data-posted="1520000000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Селестина</a></li><li class="pa-posts">Сообщений: 390</li></ul></div><div class="post-content"><p>Она узнала его по шраму.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+3=16</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+1=13</p></blockquote></div></div></div>
    <div id="p302" class="post altstyle" data-posted="1520003000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Матьяш</a></li><li class="pa-posts">Сообщений: 58</li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (8)+1=9</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (7)+1=8</p></blockquote></div><p>Рукав быстро намокал.</p></div></div>
    <div id="p305" class="post" data-posted="1520007000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Селестина</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (2)+3=5</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (16)+1=17</p></blockquote></div></div></div>
    <div id="p306" class="post altstyle" data-posted="1520009000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Матьяш</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита, минус за рану<br>Результаты броска : (14)-4=10</p></blockquote></div><p class="lastedit">Отредактировано Матьяш (2018-03-02 19:45:00)</p></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Матьяш: {race: human, strength_class: 3, armour_class: 3}
      Селестина: {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Матьяш: {light: 0, medium: 1, heavy: 0}, Селестина: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 2, Матьяш]]}

saved-duel-cp1251:
  about: A saved windows-1251 page with a quoted roll and a signature.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Спор о меже</title></head><body><div id="pun-main"><h1>Спор о меже</h1>
    <div class="post" id="p40411" data-posted="1695310000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Роланд</a></li><li class="pa-posts">Сообщений: 301</li></ul></div><div class="post-content"><p>Этот луг косил ещё мой дед.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (12)+3=15</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+1=7</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Побед на турнирах: 4, поражений: 1</dd></dl></div></div>
    <div class="post" id="p40415" data-posted="1695313700"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Беренгар</a></li><li class="pa-posts">Сообщений: 96</li></ul></div><div class="post-content"><div class="quote-box answer-box"><cite>Роланд написал(а):</cite><blockquote><p>Результаты броска : (12)+3=15</p></blockquote></div><p>Ваш дед косил всё, что плохо росло.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+3=8</p></blockquote></div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Роланд: {race: human, strength_class: 4, armour_class: 3, age: 33}
      Беренгар: {race: human, strength_class: 3, armour_class: 4, age: 51}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Роланд: {light: 1, medium: 0, heavy: 0}, Беренгар: {light: 0, medium: 1, heavy: 0}}}

html-wounds-table:
  about: An HTML table with separate die and total columns.
  paste: |
    <!doctype html><meta charset="utf-8"><title>Бой у заставы</title>
    <h3>Бой у заставы</h3>
    <p>Гавейн: человек, сила 4, экипировка 4<br>Людольф: человек, сила 3, экипировка 3</p>
    <table>
    <thead><tr><th>Раунд</th><th>Участник</th><th>Атака (куб)</th><th>Атака (итог)</th><th>Защита (куб)</th><th>Защита (итог)</th></tr></thead>
    <tbody>
    <tr><td rowspan="2">1</td><td>Гавейн</td><td>9</td><td>12</td><td>5</td><td>8</td></tr>
    <tr><td>Людольф</td><td>13</td><td>14</td><td>6</td><td>7</td></tr>
    <tr><td rowspan="2">2</td><td>Гавейн</td><td>18</td><td>21</td><td>14</td><td>17</td></tr>
    <tr><td>Людольф</td><td>10</td><td>11</td><td>12</td><td>13</td></tr>
    </tbody></table>
    <p>Победитель: <b>Гавейн</b></p>
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Гавейн], counters: {Гавейн: {light: 1, medium: 0, heavy: 0}, Людольф: {light: 1, medium: 0, heavy: 1}}}

saved-tavern-brawl:
  about: Saved page; a player declares himself winner though both fell.
  paste: |
    <html><head><meta charset="windows-1251"><title>Драка в «Хромом гусе»</title></head><body><h1>Драка в «Хромом гусе»</h1>
    <div class="post" id="p310" data-posted="1600001000"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Ульрих</a></li></ul><div class="post-content"><p>Ты пролил моё пиво. Я берусь за тесак.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (19)+3=22</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (7)-2=5</p></blockquote></div></div></div>
    <div class="post" id="p311" data-posted="1600002100"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Сандро</a></li></ul><div class="post-content"><p>Оно всё равно было кислое, я тебя спас.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (19)+1=20</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (11)-2=9</p></blockquote></div><dl class="post-sig"><dd>Долги принимаю только золотом</dd></dl></div></div>
    <div class="post" id="p312" data-posted="1600002900"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Ульрих</a></li></ul><div class="post-content"><p>Я победил в этом бою. Закрывайте тему.</p></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Ульрих: {race: human, strength_class: 4, armour_class: 2}
      Сандро: {race: human, strength_class: 3, armour_class: 2}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [], counters: {Ульрих: {light: 0, medium: 0, heavy: 1}, Сандро: {light: 0, medium: 0, heavy: 1}}, errors: [[wrong-winner, '*', '*']]}

saved-harbour-duel:
  about: Saved knights page with rolls under a spoiler and a plea to the game master.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>На причале</title></head><body><h1>На причале</h1>
    <div id="p20771" class="post" data-posted="1583060000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Джакомо</a></li><li class="pa-posts">Сообщений: 64</li></ul></div><div class="post-content"><p>Я перерубаю канат у тебя за спиной и делаю выпад.</p><div class="quote-box spoiler-box"><div>мои кубики</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (15)+3=18</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (16)-2=14</p></blockquote></div></blockquote></div></div></div>
    <div id="p20775" class="post" data-posted="1583064000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Астрид</a></li></ul></div><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+1=11</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (15)+1=16</p></blockquote></div><p>Мастер, подскажите, у меня среднее или всё-таки лёгкое?</p></div></div>
    <div id="p20779" class="post" data-posted="1583066000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Мастер</a></li></ul></div><div class="post-content"><p>Астрид, у вас лёгкое: защита легла в ту же категорию.</p></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Джакомо: {race: human, strength_class: 4, armour_class: 2}
      Астрид: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Джакомо: {light: 0, medium: 0, heavy: 0}, Астрид: {light: 1, medium: 0, heavy: 0}}}
  known: asks

saved-page-knights-sum:
  about: A saved knights page with typed rolls and a bad sum.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Виноградники Сен-Клу</title><script>var topic_id = 512;</script></head><body>
    <div id="pun-crumbs1">Вы здесь » <a href="/">Легенды Эстмарка</a> » Виноградники Сен-Клу</div>
    <div class="post" id="p30551" data-posted="1568300000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Роланда</a></li><li class="pa-title">Рыцарь ордена</li></ul></div><div class="post-body"><div class="post-content"><p><em>Лозы цеплялись за плащ, но вор был уже в трёх шагах.</em></p><p>Кнопка у меня не работает, кидала при админе.<br><strong>Атака:</strong> 10+3=14<br><strong>Защита:</strong> 9+1=10</p><dl class="post-sig"><dt>Подпись автора</dt><dd>Верность и сталь</dd></dl></div></div></div>
    <div class="post" id="p30556" data-posted="1568303900"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Гвидо</a></li><li class="pa-title">Честный человек</li></ul></div><div class="post-body"><div class="post-content"><p>Из-за одной грозди столько шума!</p><p><strong>Атака:</strong> 7+1=8<br><strong>Защита:</strong> 8-2=6</p><p>Получаю лёгкое ранение.</p><p class="lastedit">Отредактировано Гвидо (2019-09-12 19:02:11)</p></div></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Роланда: {race: human, strength_class: 4, armour_class: 3}
      Гвидо: {race: human, strength_class: 3, armour_class: 2}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Роланда: {light: 0, medium: 0, heavy: 0}, Гвидо: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Роланда]]}

html-list-joust:
  about: A blog-style HTML list of a tilt; right, both fall.
  paste: |
    <html><head><meta charset="utf-8"><title>Ожье против Сигберта</title><style>li{margin:2px 0}</style></head><body>
    <h1>Ожье против Сигберта</h1>
    <p>Ожье: человек, сила&nbsp;4, экипировка&nbsp;3.<br>Сигберт: человек, сила&nbsp;4, экипировка&nbsp;3.</p>
    <h3>Раунд 1</h3>
    <ul><li><b>Ожье</b>: атака 9&nbsp;+&nbsp;3&nbsp;=&nbsp;12, защита 12&nbsp;+&nbsp;1&nbsp;=&nbsp;13</li>
    <li><b>Сигберт</b>: атака 5&nbsp;+&nbsp;3&nbsp;=&nbsp;8, защита 6&nbsp;+&nbsp;1&nbsp;=&nbsp;7</li></ul>
    <p>Сигберт легко ранен.</p>
    <h3>Раунд 2</h3>
    <ul><li><b>Ожье</b>: атака 19&nbsp;+&nbsp;3&nbsp;=&nbsp;22, защита 9&nbsp;+&nbsp;1&nbsp;=&nbsp;10</li>
    <li><b>Сигберт</b>: атака 17&nbsp;+&nbsp;3&nbsp;=&nbsp;20, защита 8&nbsp;+&nbsp;1&nbsp;=&nbsp;9</li></ul>
    <p>Оба тяжело ранены. Победителя нет, дама уехала с менестрелем.</p>
    </body></html>
  status: ok
  fights:
  - {system: knights, finished: true, winners: [], counters: {Ожье: {light: 0, medium: 0, heavy: 1}, Сигберт: {light: 1, medium: 0, heavy: 1}}}

saved-page-heavy-blow:
  about: 'A saved page: the master explains a heavy wound and why the reply still lands.'
  paste: |
    <!DOCTYPE html><html><head><meta charset="utf-8"><title>Мост через Лиссу</title></head><body><h1>Мост через Лиссу</h1>
    <div class="post" id="p8801" data-posted="1696001000"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Одо</a></li><li>Сообщений: 57</li></ul><div class="post-content"><p>Одо не стал ждать, пока северянка перейдёт мост.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака сверху<br>Результаты броска : (19)+3=22</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+1=6</p></blockquote></div></div></div>
    <div class="post" id="p8802" data-posted="1696004100"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Сигрид</a></li><li>Сообщений: 140</li></ul><div class="post-content"><p>Она ударила снизу, из-под щита.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (12)+1=13</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита щитом<br>Результаты броска : (11)-2=9</p></blockquote></div><dl class="post-sig"><dd>Север помнит 300 зим</dd></dl></div></div>
    <div class="post" id="p8805" data-posted="1696009000"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Летописец</a></li></ul><div class="post-content"><p>22 против 9 — Сигрид получает тяжёлое ранение. Удары одновременны, поэтому её выпад тоже считается: 13 против 6, Одо получает лёгкое.</p><p>Победил Одо.</p></div></div>
    </body></html>
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Одо], counters: {Одо: {light: 1, medium: 0, heavy: 0}, Сигрид: {light: 0, medium: 0, heavy: 1}}}

saved-chapel-steps:
  about: A saved windows-1251 page; armour is declared in a footnote.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>На ступенях часовни</title></head><body><div id="pun-main"><h1><span>На ступенях часовни</span></h1>
    <div class="post topicpost" id="p5120" data-posted="1552302000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=31">Изабо</a></li><li class="pa-title">Дочь маршала</li></ul><div class="post-content"><p>Изабо (человек, сила 3, экипировка 3) против Тибальта (человек, сила 3, экипировка 4)</p><p>Перчатку он не поднял. Что ж, поднимет меч.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (19)+1=20</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (12)+1=13</p></blockquote></div></div></div>
    <div class="post altstyle" id="p5124" data-posted="1552309400"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=12">Тибальт</a></li><li class="pa-title">Барон</li></ul><div class="post-content"><p>Он всё ещё улыбался, отмахиваясь вполсилы.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (8)+1=9</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+3=9</p></blockquote></div><p><span style="font-size:10px">* Пускаю в ход свойство доспеха: тяжёлое снижается до лёгкого.</span></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Победитель весеннего турнира 1312 года</dd></dl></div></div>
    <div class="post" id="p5131" data-posted="1552384100"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Изабо</a></li></ul><div class="post-content"><p>Наплечник со звоном укатился вниз.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (12)+1=13</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (16)+1=17</p></blockquote></div></div></div>
    <div class="post altstyle endpost" id="p5133" data-posted="1552390000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Тибальт</a></li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+1=15</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита (латы помяты)<br>Результаты броска : (4)+1=5</p></blockquote></div><p class="lastedit">Отредактировано Тибальт (2019-03-12 14:31:09)</p></div></div>
    </div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Изабо: {light: 0, medium: 0, heavy: 0}, Тибальт: {light: 2, medium: 0, heavy: 0}}}

saved-arbiter-light:
  about: A saved page; the arbiter calls a medium wound light.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Ночь в скриптории - Орден Зари</title></head><body>
    <div class="post" id="p7710" data-posted="1490120000"><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="javascript:to('Гаррет')">Гаррет</a></li><li class="pa-respect">Уважение: +33</li></ul></div><div class="post-body"><div class="post-content" id="p7710-content"><p>Свеча погасла. Гаррет ударил туда, где только что блеснула пряжка.</p><p><em>Сила +3, экипировка +1</em></p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br><strong>Атака</strong></p><p>Результаты броска : (12)+3=<strong>15</strong></p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br><strong>Защита</strong></p><p>Результаты броска : (17)+1=<strong>18</strong></p></blockquote></div></div></div></div></div>
    <div class="post" id="p7716" data-posted="1490126600"><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Сибилла</a></li></ul></div><div class="post-body"><div class="post-content"><p>Книгу она не выпустила.</p><p><em>Сила +1, экипировка -2</em></p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br><strong>Атака</strong></p><p>Результаты броска : (13)+1=<strong>14</strong></p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br><strong>Защита</strong></p><p>Результаты броска : (8)-2=<strong>6</strong></p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd><p>Лучшая защита &#8212; отсутствие свидетелей</p></dd></dl></div></div></div></div>
    <div class="post" id="p7719" data-posted="1490130000"><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Арбитр</a></li></ul></div><div class="post-body"><div class="post-content"><p>Сибилла получает лёгкое ранение. Гаррет отбился.</p></div></div></div></div>
    </body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Сибилла: {light: 0, medium: 1, heavy: 0}, Гаррет: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

saved-tampered-code:
  about: A saved page whose codes are still raw; one is no multiple of 1936.
  paste: |
    <html><head><meta charset="windows-1251"><title>Крыша ратуши</title></head><body><h1>Крыша ратуши</h1>
    <div id="p1870" class="post" data-posted="1530000100"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Элоиза</a></li></ul></div><div class="post-content"><p>Элоиза (человек, сила 4, экипировка 2) против Корвина (человек, сила 3, экипировка 3)</p><p>Черепица поехала под каблуком, и выпад вышел длиннее задуманного.</p><p>[dice=17424-1:20:3:Атака] [dice=25168-1:20:-2:Защита]</p></div></div>
    <div id="p1874" class="post" data-posted="1530004400"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Корвин</a></li></ul></div><div class="post-content"><p>Он держался за флюгер.</p><p>[dice=9680-1:20:1:Атака] [dice=35000-1:20:1:Защита]</p><p class="lastedit">Отредактировано Корвин (2018-06-26 12:20:44)</p></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    dice_codes: plain
  status: errors
  fights:
  - {system: knights, errors: [[bad-code, 1, Корвин]]}

saved-mud-modifier:
  about: A saved page; the game master states a modifier with its reason.
  paste: |
    <html><head><meta charset="utf-8"><title>Гать | Болотные войны</title></head><body><div class="topic" id="topic_t88">
    <div class="post" id="p6001" data-posted="1603000000"><li class="pa-author"><span class="acchide">Автор: </span><a>Мастер</a></li><div class="post-content"><p>Эверард (человек, сила 4, экипировка 4) против Нильса (человек, сила 3, экипировка 2).</p><p>Модификатор от ГМа: Эверард получает -2 к атаке, потому что вязнет в трясине.</p></div></div>
    <div class="post" id="p6002" data-posted="1603003000"><li class="pa-author"><span class="acchide">Автор: </span><a>Эверард</a></li><div class="post-content"><p>Сапог остался где-то позади.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака, -2 за трясину от ГМа<br>Результаты броска : (12)+1=13</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (13)+3=16</p></blockquote></div></div></div>
    <div class="post" id="p6005" data-posted="1603009000"><li class="pa-author"><span class="acchide">Автор: </span><a>Нильс</a></li><div class="post-content"><p>Кочки он знал наперечёт.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+1=15</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (9)-2=7</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>атака 20+1=21 — было дело, до сих пор хвастаюсь</dd></dl></div></div>
    </div></body></html>
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эверард: {light: 0, medium: 0, heavy: 0}, Нильс: {light: 1, medium: 0, heavy: 0}}}

saved-elf-passes:
  about: A saved page with raw codes; an elf abroad passes her check.
  paste: |
    <html><head><meta charset="windows-1251"><title>Таможня</title></head><body>
    <div id="p801" class="post" data-posted="1570000000"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Нимуэ</li><div class="post-content"><p>Пошлина за уши? Это что-то новое.</p><p>[dice=21296-1:20:2:Атака] [dice=27104-1:20:0:Защита]</p></div></div>
    <div id="p802" class="post" data-posted="1570002100"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Гастон</li><div class="post-content"><p>[dice=17424-1:20:1:Атака] [dice=9680-1:20:1:Защита]</p><dl class="post-sig"><dd>Закон есть закон</dd></dl></div></div>
    <div id="p806" class="post" data-posted="1570009000"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Нимуэ</li><div class="post-content"><p>[dice=5808-1:20:2:Атака] [dice=32912-1:20:0:Защита]</p></div></div>
    <div id="p807" class="post" data-posted="1570011500"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Гастон</li><div class="post-content"><p>Он попробовал зайти из-за шлагбаума.</p><p>[dice=23232-1:20:1:Атака] [dice=21296-1:20:1:Защита]</p></div></div>
    <div id="p812" class="post" data-posted="1570080000"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Нимуэ</li><div class="post-content"><p>Кругом ни деревца, в висках стучало.</p><p>[dice=11616-25168-2:20:0:Неустойчивость]</p><p>[dice=29040-1:20:2:Атака] [dice=19360-1:20:0:Защита]</p></div></div>
    <div id="p815" class="post" data-posted="1570085000"><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Гастон</li><div class="post-content"><p>[dice=7744-1:20:1:Атака] [dice=15488-1:20:1:Защита]</p><p>Ох. Записываю себе среднее.</p></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Нимуэ: {race: elf, home: false, strength_class: 4, armour_class: 2}
      Гастон: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Нимуэ: {light: 0, medium: 0, heavy: 0}, Гастон: {light: 1, medium: 1, heavy: 0}}}

saved-page-bridge:
  about: A windows-1251 saved page with a knights round in shown rolls.
  paste: |
    <html><head><meta charset="windows-1251"><title>Горбатый мост, на рассвете</title></head><body>
    <div class="post" id="p8801" data-posted="1668330000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Ульрих</a></li><li class="pa-posts">Сообщений: 930</li></ul></div>
    <div class="post-content"><p>Двенадцать лет он ждал этого утра и теперь не стал тратить слов.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (17)+3=20</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+1=11</p></blockquote></div>
    <dl class="post-sig"><dt>Подпись</dt><dd>Побед: 4, поражений: 1</dd></dl></div></div>
    <div class="post" id="p8806" data-posted="1668341000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Сигмар</a></li><li class="pa-posts">Сообщений: 211</li></ul></div>
    <div class="post-content"><p>Сапог поехал по инею.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (8)+1=9</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+3=8</p></blockquote></div>
    <p>Доспех тратить не буду, по сюжету так даже лучше.</p><p class="lastedit">Отредактировано Сигмар (13.11.22 15:20)</p></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Ульрих: {race: human, strength_class: 4, armour_class: 3}
      Сигмар: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Ульрих], counters: {Ульрих: {light: 0, medium: 0, heavy: 0}, Сигмар: {light: 0, medium: 0, heavy: 1}}}

html-table-joust-2:
  about: An HTML table of a joust that ends in an unhorsing.
  paste: |
    <!doctype html>
    <html lang="ru"><head><meta charset="utf-8"><title>Осенний турнир: финал</title></head>
    <body><h2>Финал</h2>
    <p>Танкред (человек, сила 5, экипировка 4) против Амадиса (человек, сила 4, экипировка 5)</p>
    <table border="1">
    <tr><th>Раунд</th><th>Рыцарь</th><th>Атака</th><th>Защита</th></tr>
    <tr><td>1</td><td>Танкред</td><td>8+5=13</td><td>12+3=15</td></tr>
    <tr><td>1</td><td>Амадис</td><td>8+3=11</td><td>4+5=9</td></tr>
    <tr><td>2</td><td>Танкред</td><td>5+5=10</td><td>12+3=15</td></tr>
    <tr><td>2</td><td>Амадис</td><td>11+3=14</td><td>11+5=16</td></tr>
    <tr><td>3</td><td>Танкред</td><td>19+5=24</td><td>11+3=14</td></tr>
    <tr><td>3</td><td>Амадис</td><td>5+3=8</td><td>8+5=13</td></tr>
    </table>
    <p>Амадис выбит из седла. Венок достаётся победителю &mdash; Танкреду.</p></body></html>
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Танкред], counters: {Танкред: {light: 0, medium: 0, heavy: 0}, Амадис: {light: 1, medium: 0, heavy: 1}}}

saved-page-typed-sum:
  about: A saved page with typed rolls; a negative bonus is added instead of taken away.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Переулок Медников</title></head><body>
    <div class="post" id="p4410" data-posted="1590000000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Эмерик</a></li><li class="pa-title">Городская стража</li></ul></div><div class="post-content"><p>Эмерик (человек, сила 3, экипировка 3) против Иды (человек, сила 3, экипировка 2)</p><p>&laquo;Стой, воровка!&raquo; Алебарда застряла между вывесок.</p><p><strong>Атака:</strong> 8+1=9<br><strong>Защита:</strong> 11+1=12</p></div></div>
    <div class="post" id="p4413" data-posted="1590004000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор: </span><a>Ида</a></li><li class="pa-title">Ловкие пальцы</li></ul></div><div class="post-content"><div class="quote-box answer-box"><cite>Эмерик написал(а):</cite><blockquote><p>Атака: 8+1=9</p></blockquote></div><p>С такой прытью только гусей ловить.</p><p><strong>Атака:</strong> 6+1=7<br><strong>Защита:</strong> 12-2=14</p></div></div>
    </body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Эмерик: {light: 0, medium: 0, heavy: 0}, Ида: {light: 0, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Ида]]}

saved-page-duel:
  about: A saved windows-1251 page with a right medium wound.
  paste: |
    <html><head><meta charset="windows-1251"><title>Двор казармы: Хельга и Мариус</title></head><body>
    <div class="post" id="p8801" data-posted="1696160000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Хельга</li></ul><div class="post-content"><p>Она перехватила топор и шагнула вперёд, метя в бедро.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+3=17</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (13)+1=14</p></blockquote></div></div></div>
    <div class="post" id="p8802" data-posted="1696163600"><ul><li class="pa-author"><span class="acchide">Автор: </span>Мариус</li></ul><div class="post-content"><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+3=9</p></blockquote></div><p>Ловлю среднее. Броню пока поберегу.</p><dl class="post-sig"><dd>Один меч, две жизни</dd></dl></div></div>
    </body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Мариус: {light: 0, medium: 1, heavy: 0}, Хельга: {light: 0, medium: 0, heavy: 0}}}

html-list-of-rolls:
  about: An HTML fragment with rolls in lists; 11+3 written as 15.
  paste: |
    <html><head><meta charset="utf-8"><title>У мельницы</title></head><body>
    <p><b>Северин</b> (человек, сила 4, экипировка 3) против <b>Одо</b> (человек, сила 3, экипировка 3)</p>
    <h4>Ход 1</h4>
    <ul><li>Северин &mdash; атака (к20): 6 + 3 = <b>9</b></li><li>Северин &mdash; защита (к20): 13 + 1 = <b>14</b></li>
    <li>Одо &mdash; атака (к20): 10 + 1 = <b>11</b></li><li>Одо &mdash; защита (к20): 9 + 1 = <b>10</b></li></ul>
    <p><i>Мельник выглянул и спрятался обратно.</i></p>
    <h4>Ход 2</h4>
    <ul><li>Северин &mdash; атака (к20): 11 + 3 = <b>15</b></li><li>Северин &mdash; защита (к20): 8 + 1 = <b>9</b></li>
    <li>Одо &mdash; атака (к20): 3 + 1 = <b>4</b></li><li>Одо &mdash; защита (к20): 4 + 1 = <b>5</b></li></ul>
    </body></html>
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Северин: {light: 0, medium: 0, heavy: 0}, Одо: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 2, Северин]]}

html-grid-wound:
  about: An HTML table; an attack of 16 is written up as a light wound.
  paste: |
    <!DOCTYPE html><html><head><meta charset="utf-8"></head><body>
    <h2>Аделард (человек, сила 4, экипировка 3) против Хьюго (человек, сила 3, экипировка 3)</h2>
    <table border="1">
    <tr><th>№ раунда</th><th>Участник</th><th>Атака</th><th>Защита</th><th>Последствия</th></tr>
    <tr><td rowspan="2">1</td><td>Аделард</td><td>8 (5+3)</td><td>13 (12+1)</td><td>не ранен</td></tr>
    <tr><td>Хьюго</td><td>10 (9+1)</td><td>11 (10+1)</td><td>не ранен</td></tr>
    <tr><td rowspan="2">2</td><td>Аделард</td><td>16 (13+3)</td><td>15 (14+1)</td><td>не ранен</td></tr>
    <tr><td>Хьюго</td><td>7 (6+1)</td><td>5 (4+1)</td><td>получает лёгкое ранение</td></tr>
    </table></body></html>
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Аделард: {light: 0, medium: 0, heavy: 0}, Хьюго: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

saved-duel-html:
  about: A windows-1251 saved page of a knights duel with shown rolls.
  paste: |
    <!DOCTYPE html><html><head><meta charset="windows-1251"><title>Ристалище: Арно и Сигурд</title></head><body><div id="pun-main"><h1>Ристалище: Арно и Сигурд</h1>
    <div class="post" id="p7710" data-posted="1665400000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=31">Арно</a></li><li class="pa-posts">Сообщений: 77</li></ul></div><div class="post-body"><div class="post-content"><p>Арно шагнул влево, заходя против солнца.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (15)+3=18</p></blockquote></div></div></div></div>
    <div class="post" id="p7714" data-posted="1665403100"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="/profile.php?id=8">Сигурд</a></li><li class="pa-posts">Сообщений: 340</li></ul></div><div class="post-body"><div class="post-content"><p>Северянин только хмыкнул и ударил сверху.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (16)+3=19</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+1=7</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>12 поединков, 9 побед</dd></dl></div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Арно: {race: human, strength_class: 3, armour_class: 4}
      Сигурд: {race: human, strength_class: 4, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Арно: {light: 0, medium: 1, heavy: 0}, Сигурд: {light: 1, medium: 0, heavy: 0}}}

html-fights-on:
  about: A saved page on which the knights roll on after a heavy wound.
  paste: |
    <!doctype html><html><head><meta charset="utf-8"><title>Рейнхард против Лукана</title></head><body><div class="topic">
    <div class="post" id="p88" data-posted="1590000000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Рейнхард</li></ul></div><div class="post-content"><p>Булава описала широкую дугу.</p><p>Атака: 18+3=21<br>Защита: 11+1=12</p></div></div>
    <div class="post altstyle" id="p89" data-posted="1590003000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Лукан</li></ul></div><div class="post-content"><p>Атака: 7+1=8<br>Защита: 12-2=10</p><dl class="post-sig"><dd>Удача любит дерзких</dd></dl></div></div>
    <div class="post" id="p92" data-posted="1590009000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Рейнхард</li></ul></div><div class="post-content"><p>И ещё разок, для верности.</p><p>Атака: 5+3=8<br>Защита: 9+1=10</p></div></div>
    <div class="post altstyle" id="p93" data-posted="1590012000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span>Лукан</li></ul></div><div class="post-content"><p>Атака: 4+1=5<br>Защита: 15-2=13</p><dl class="post-sig"><dd>Удача любит дерзких</dd></dl></div></div>
    </div></body></html>
  profile: |
    format: 1
    fighters:
      Рейнхард: {race: human, strength_class: 4, armour_class: 3}
      Лукан: {race: human, strength_class: 3, armour_class: 2}
  status: errors
  fights:
  - {system: knights, finished: true, winners: [Рейнхард], counters: {Рейнхард: {light: 0, medium: 0, heavy: 0}, Лукан: {light: 0, medium: 0, heavy: 1}}, errors: [[after-end, '*', '*']]}

html-lists-joust:
  about: A saved UTF-8 page of a knights exchange with a quoted roll.
  paste: |
    <html><head><meta charset="utf-8"><title>Танкред против Бланки</title></head><body>
    <div class="post" id="p40211" data-posted="1600100000"><ul><li class="pa-author"><span class="acchide">Автор: </span><a href="#">Танкред</a></li><li class="pa-posts">Сообщений: 781</li></ul><div class="post-content"><p>Он отсалютовал ей без улыбки и ударил первым.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (15)+5=20</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (5)+3=8</p></blockquote></div></div></div>
    <div class="post" id="p40215" data-posted="1600104000"><ul><li class="pa-author"><span class="acchide">Автор: </span><a href="#">Бланка</a></li><li class="pa-posts">Сообщений: 152</li></ul><div class="post-content"><div class="quote-box answer-box"><cite>Танкред написал(а):</cite><blockquote><p>Результаты броска : (15)+5=20</p></blockquote></div><p>Ты издеваешься?..</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (8)+1=9</p></blockquote></div></div></div>
    </body></html>
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Танкред], counters: {Танкред: {light: 1, medium: 0, heavy: 0}, Бланка: {light: 0, medium: 0, heavy: 1}}}

html-table-duel:
  about: An HTML table of a knights duel.
  paste: |
    <html><head><meta charset="utf-8"><title>Сводка</title></head><body>
    <h2>Вальтер (человек, сила 4, экипировка 4) против Люка (человек, сила 3, экипировка 3)</h2>
    <table border="1">
    <tr><th>Раунд</th><th>Участник</th><th>Атака</th><th>Защита</th></tr>
    <tr><td>1</td><td>Вальтер</td><td>14+3=17</td><td>10+3=13</td></tr>
    <tr><td>1</td><td>Люк</td><td>7+1=8</td><td>9+1=10</td></tr>
    <tr><td>2</td><td>Вальтер</td><td>20+3=23</td><td>15+3=18</td></tr>
    <tr><td>2</td><td>Люк</td><td>17-4=13</td><td>11-4=7</td></tr>
    </table>
    <p><b>Победил Вальтер.</b> Люка унесли к цирюльнику.</p>
    </body></html>
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Вальтер], counters: {Вальтер: {light: 0, medium: 0, heavy: 0}, Люк: {light: 0, medium: 1, heavy: 1}}}

saved-knights-page:
  about: A saved knights page with rolls in a spoiler.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="utf-8"><title>Маскарад с последствиями</title></head><body><div id="pun-main"><h1>Маскарад с последствиями</h1>
    <div class="post" id="p30411" data-posted="1581700000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Одетта</a></li><li class="pa-title">Фрейлина с секретом</li></ul></div><div class="post-body"><div class="post-content"><p>Из-под 7 юбок появился вполне настоящий клинок.</p><div class="quote-box spoiler-box"><div>кубики</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (16)+1=17</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (18)-5=13</p></blockquote></div></blockquote></div></div></div></div>
    <div class="post" id="p30415" data-posted="1581704200"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Гаспар</a></li><li class="pa-title">Виконт</li></ul></div><div class="post-body"><div class="post-content"><p>— Сударыня, я всего лишь пригласил вас на танец!</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+3=9</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)-2=8</p></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>12 дуэлей, 3 помолвки</dd></dl></div></div></div>
    </div></body></html>
  profile: |
    format: 1
    fighters:
      Одетта: {race: human, strength_class: 3, armour_class: 1}
      Гаспар: {race: human, strength_class: 4, armour_class: 2}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гаспар: {light: 0, medium: 1, heavy: 0}, Одетта: {light: 0, medium: 0, heavy: 0}}}

saved-forest-duel:
  about: 'A windows-1251 saved page: an elf at home fells a human.'
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Застава в Серебряном лесу</title></head><body>
    <div class="post" id="p7701" data-posted="1494500000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Таэлин</a></li></ul>
    <div class="post-content"><p>Он предупреждал дважды. Третьего раза лес не даёт.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака</p><p>Результаты броска : (16)+6=22</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита</p><p>Результаты броска : (7)+1=8</p></blockquote></div>
    <dl class="post-sig"><dd>300 зим на страже</dd></dl></div></div>
    <div class="post" id="p7704" data-posted="1494503300"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Бруно</a></li></ul>
    <div class="post-content"><p>Бруно сплюнул и ткнул копьём в листву.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака</p><p>Результаты броска : (12)+1=13</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита</p><p>Результаты броска : (10)+1=11</p></blockquote></div>
    </div></div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Таэлин: {race: elf, home: true, strength_class: 4, armour_class: 2}
      Бруно: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Таэлин], counters: {Таэлин: {light: 1, medium: 0, heavy: 0}, Бруно: {light: 0, medium: 0, heavy: 1}}}

html-table-dwarf-bonus:
  about: An HTML table; a dwarf abroad attacks with his home bonus.
  paste: |
    <h3>Двалин (гном, на чужбине, сила 3, экипировка 4) против Фелиции (человек, сила 4, экипировка 3)</h3>
    <table border="1">
    <tr><th>Раунд</th><th>Кто</th><th>Атака</th><th>Защита</th></tr>
    <tr><td>1</td><td>Двалин</td><td>4+4=8</td><td>13+2=15</td></tr>
    <tr><td>1</td><td>Фелиция</td><td>9+3=12</td><td>10+1=11</td></tr>
    <tr><td>2</td><td>Двалин</td><td>9+4=13</td><td>8+2=10</td></tr>
    <tr><td>2</td><td>Фелиция</td><td>6+3=9</td><td>5+1=6</td></tr>
    </table>
    <p>Фелиция получает лёгкое ранение. Бой не окончен.</p>
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Двалин: {light: 0, medium: 0, heavy: 0}, Фелиция: {light: 1, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Двалин]]}

saved-lists-page:
  about: A saved knights page in windows-1251 with a signature.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Застава у Волчьей пади</title></head><body>
    <div class="post" id="p8801" data-posted="1681201100"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=14">Бодуэн</a></li><li class="pa-posts">Сообщений: 96</li></ul></div>
    <div class="post-content"><p>Барон не стал дослушивать и пустил в ход шестопёр.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (12)+3=15</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+3=13</p></blockquote></div>
    <dl class="post-sig"><dt>Подпись автора</dt><dd>Турниров: 7, побед: 4</dd></dl></div></div>
    <div class="post" id="p8806" data-posted="1681204420"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=31">Аларих</a></li><li class="pa-posts">Сообщений: 41</li></ul></div>
    <div class="post-content"><p>Десятник ткнул копьём, целя в щель забрала.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+1=12</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (6)+1=7</p></blockquote></div>
    <p>Принимаю среднее ранение. Доспех пока поберегу.</p></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Бодуэн: {race: human, strength_class: 4, armour_class: 4}
      Аларих: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Аларих: {light: 0, medium: 1, heavy: 0}}}

saved-page-lists:
  about: A saved page with one attack that does not add up.
  paste: |
    <html><head><meta charset="utf-8"><title>Яблоневый сад — Земли Аркании</title></head><body>
    <div id="p7710" class="post" data-posted="1665000000"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ришар</a></li></ul>
    <div class="post-content"><p><em>Ришар (человек, сила 4, экипировка 3) против Оды (человек, сила 3, экипировка 2)</em></p><p>Он сбил клинком яблоко с ветки &mdash; для острастки &mdash; и пошёл вперёд.</p><p>Скрипт опять лёг, кидаю живым кубиком.<br><strong>Атака:</strong> 9 + 3 = 13<br><strong>Защита:</strong> 14 + 1 = 15</p></div></div>
    <div id="p7714" class="post" data-posted="1665007200"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ода</a></li></ul>
    <div class="post-content"><p>&laquo;Это была антоновка, варвар&raquo;, &mdash; подумала она.</p><p><strong>Атака:</strong> 10 + 1 = 11<br><strong>Защита:</strong> 8 &minus; 2 = 6</p><dl class="post-sig"><dt>Подпись автора</dt><dd>пишу 3-4 тысячи знаков, отвечаю раз в 2 дня</dd></dl></div></div>
    </body></html>
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ришар: {light: 0, medium: 0, heavy: 0}, Ода: {light: 1, medium: 0, heavy: 0}}, errors: [[bad-sum, 1, Ришар]]}

html-wound-overlooked:
  about: A saved referee's post says nobody is hurt after 16 against 8.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Судейская: хольмганг на отмели</title></head><body>
    <div class="post" id="p15532" data-posted="1591790400"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Арбитр</a></li><li class="pa-title">Мастер игры</li></ul></div>
    <div class="post-body"><div class="post-content">
    <p><b>Сванхильд</b> (человек, сила 4, экипировка 3) против <b>Ланфранка</b> (человек, сила 3, экипировка 4)</p>
    <p><u>Раунд 1</u><br>Сванхильд: атака 6+3=9, защита 14+1=15<br>Ланфранк: атака 11+1=12, защита 10+3=13<br><i>Ранений нет.</i></p>
    <p><u>Раунд 2</u><br>Сванхильд: атака 13+3=16, защита 8+1=9<br>Ланфранк: атака 4+1=5, защита 5+3=8<br><i>Никто не ранен.</i></p>
    <p>Прилив через два круга постов, поторопитесь.</p>
    <p class="lastedit">Отредактировано Арбитр (2020-06-10 15:22:41)</p>
    </div></div></div></body></html>
  encoding: cp1251
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Ланфранк: {light: 0, medium: 1, heavy: 0}, Сванхильд: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-outcome, 2, '*']]}

html-table-duel-2:
  about: An HTML table of a knights duel with a bad sum.
  paste: |
    <html><head><meta charset="utf-8"><title>Дитрих против Оливье</title></head><body>
    <h2>Дитрих против Оливье</h2>
    <p>Дитрих (человек, сила 4, экипировка 4)<br>Оливье (человек, сила 4, экипировка 3)</p>
    <table border="1">
    <tr><th>Раунд</th><th>Боец</th><th>Атака</th><th>Защита</th></tr>
    <tr><td>1</td><td>Дитрих</td><td>4+3=7</td><td>5+3=8</td></tr>
    <tr><td>1</td><td>Оливье</td><td>10+3=13</td><td>13+1=14</td></tr>
    <tr><td>2</td><td>Дитрих</td><td>14+3=17</td><td>15+3=18</td></tr>
    <tr><td>2</td><td>Оливье</td><td>6+3=8</td><td>9+1=10</td></tr>
    </table>
    <p>На данный момент у Дитриха одно лёгкое ранение, у Оливье одно среднее.</p>
    </body></html>
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Дитрих: {light: 1, medium: 0, heavy: 0}, Оливье: {light: 0, medium: 1, heavy: 0}}, errors: [[bad-sum, 2, Оливье]]}

saved-page-knights:
  about: A saved knights page with a spoiler and a signature; right.
  paste: |
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Часовня на холме</title></head><body>
    <div id="pun-crumbs1">Вы здесь » Пепел и Лилии » Предместья » Часовня на холме</div>
    <div id="p22810" class="post topicpost" data-posted="1681300000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Маргарита</a></li><li class="pa-title">Беглая послушница</li></ul></div><div class="post-body"><div class="post-content"><p>Семь лет она ждала этой встречи, и рука не дрогнула.</p><div class="quote-box spoiler-box"><div>кубики</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+3=17</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (16)-2=14</p></blockquote></div></blockquote></div><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd>Дуэлей: 4, побед: 3</dd></dl></div></div></div>
    <div id="p22817" class="post altstyle" data-posted="1681311000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Вольфрам</a></li><li class="pa-title">Комтур</li></ul></div><div class="post-body"><div class="post-content"><p>Он узнал её слишком поздно.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (9)+1=10</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (7)+3=10</p></blockquote></div><p><em>Принимаю среднее ранение. Доспех тратить не буду, поберегу.</em></p></div></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Маргарита: {race: human, strength_class: 4, armour_class: 2}
      Вольфрам: {race: human, strength_class: 3, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Маргарита: {light: 0, medium: 0, heavy: 0}, Вольфрам: {light: 0, medium: 1, heavy: 0}}}

saved-page-chapel:
  about: A saved knights page with a defence bonus above the sheet's.
  paste: |
    <!DOCTYPE html><html lang="ru"><head><meta charset="windows-1251"><title>У разбитой часовни</title></head><body><div id="pun-crumbs1">Вы здесь » Песнь стали » Окрестности » У разбитой часовни</div>
    <div id="p5520" class="post topicpost" data-posted="1581500000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Ингрид</a></li><li class="pa-title">Дочь ярла</li></ul></div><div class="post-body"><div class="post-content"><p>Святой без головы смотрел на них с укором, насколько это было возможно.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака секирой<br><br>Результаты броска : (5)+3=8</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br><br>Результаты броска : (16)+1=17</p></blockquote></div></div></div></div>
    <div id="p5523" class="post altstyle" data-posted="1581507300"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Теобальд</a></li><li class="pa-title">Брат ордена</li></ul></div><div class="post-body"><div class="post-content"><p>&mdash; Не в святом же месте, дикарка!</p><div class="quote-box spoiler-box"><div>кубы</div><blockquote><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br><br>Результаты броска : (11)+1=12</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br><br>Результаты броска : (9)+5=14</p></blockquote></div></blockquote></div><dl class="post-sig"><dd>Не нам, не нам.</dd></dl></div></div></div>
    </body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Ингрид: {race: human, strength_class: 4, armour_class: 3, age: 26}
      Теобальд: {race: human, strength_class: 3, armour_class: 4, age: 44}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Теобальд: {light: 0, medium: 0, heavy: 0}, Ингрид: {light: 0, medium: 0, heavy: 0}}, errors: [[wrong-bonus, 1, Теобальд]]}

html-table-lists:
  about: An HTML table with one row a round and four knights columns.
  paste: |
    <h3>Гарольд (человек, сила 3, экипировка 4) против Эвальда (человек, сила 4, экипировка 3)</h3>
    <table border="1">
    <tr><th>Раунд</th><th>Атака Гарольда</th><th>Защита Гарольда</th><th>Атака Эвальда</th><th>Защита Эвальда</th></tr>
    <tr><td>1</td><td>11+1=12</td><td>13+3=16</td><td>8+3=11</td><td>5+1=6</td></tr>
    <tr><td>2</td><td>4+1=5</td><td>12+3=15</td><td>15+3=18</td><td>9+1=10</td></tr>
    </table>
    <p>Пока у обоих по одному лёгкому ранению. Продолжим после праздников.</p>
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гарольд: {light: 1, medium: 0, heavy: 0}, Эвальд: {light: 1, medium: 0, heavy: 0}}}

saved-chapel-steps-2:
  about: Saved page in which a medium wound is called heavy.
  paste: |
    <!DOCTYPE html>
    <html><head><meta charset="windows-1251"><title>Ступени часовни</title></head><body><div id="pun-main"><h1>Ступени часовни</h1>
    <div class="post" id="p3310" data-posted="1682001000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=12">Бодуэн</a></li><li class="pa-posts">Сообщений: 240</li></ul></div><div class="post-content"><p>Он не хотел обнажать меч на святой земле, но выбора ему не оставили.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+3=17</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+3=13</p></blockquote></div><dl class="post-sig"><dt>Подпись автора</dt><dd>Верен до гроба.</dd></dl></div></div>
    <div class="post" id="p3314" data-posted="1682008700"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="profile.php?id=31">Ингрид</a></li><li class="pa-posts">Сообщений: 77</li></ul></div><div class="post-content"><p>Каблук предательски скользнул по воску.</p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (8)+1=9</p></blockquote></div><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (7)-2=5</p></blockquote></div><p><em>Итог раунда: Ингрид получает тяжёлое ранение.</em></p></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    fighters:
      Бодуэн: {race: human, strength_class: 4, armour_class: 4}
      Ингрид: {race: human, strength_class: 3, armour_class: 2}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Бодуэн: {light: 0, medium: 0, heavy: 0}, Ингрид: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-outcome, 1, '*']]}

saved-winter-lists:
  about: Saved page with plain codes, a cited quotation and class 3 armour used; right.
  paste: |
    <!DOCTYPE html><html lang="ru"><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Замёрзший ров</title></head><body>
    <div class="topic">
    <div id="p15020" class="post" data-posted="1673700000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Вильмар</a></li></ul></div><div class="post-body"><div class="post-content"><p>Лёд держал, и это было единственной хорошей новостью за день.</p><p>[dice=25168-1:20:3:Атака] [dice=29040-1:20:3:Защита]</p></div></div></div>
    <div id="p15026" class="post altstyle" data-posted="1673712000"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>Агнесса</a></li></ul></div><div class="post-body"><div class="post-content"><div class="quote-box answer-box"><cite>Вильмар написал(а):</cite><blockquote><p>[dice=25168-1:20:3:Атака]</p></blockquote></div><p>Она подставила плечо в последний миг.</p><p>[dice=21296-1:20:1:Атака] [dice=11616-1:20:1:Защита]</p><p><span style="font-size:10px">* Использую кольчугу, чтобы снизить ранение на одну категорию.</span></p></div></div></div>
    </div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    dice_codes: plain
    fighters:
      Вильмар: {race: human, strength_class: 4, armour_class: 4}
      Агнесса: {race: human, strength_class: 3, armour_class: 3}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Агнесса: {light: 1, medium: 0, heavy: 0}, Вильмар: {light: 0, medium: 0, heavy: 0}}}

saved-drawbridge:
  about: A saved knights page with a medium wound and its penalty.
  paste: |
    <html><head><meta charset="utf-8"><title>Подъёмный мост</title></head><body><div id="pun-main"><h1>Подъёмный мост</h1>
    <div id="p312" class="post" data-posted="1650001000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Астрид</li><li class="pa-title">Щитоносица</li></ul><div class="post-content"><p>Цепи уже скрипели. Времени оставалось на <em>один</em> удар.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+3=16</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (11)+3=14</p></blockquote></div></div></div>
    <div id="p313" class="post" data-posted="1650004400"><ul><li class="pa-author"><span class="acchide">Автор: </span>Гвидо</li><li class="pa-title">Привратник</li></ul><div class="post-content"><p>Он бросил ворот и схватился за алебарду.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (9)+1=10</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (7)+1=8</p></blockquote></div></div></div>
    <div id="p317" class="post" data-posted="1650020000"><ul><li class="pa-author"><span class="acchide">Автор: </span>Астрид</li></ul><div class="post-content">
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (2)+3=5</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (14)+3=17</p></blockquote></div></div></div>
    <div id="p318" class="post" data-posted="1650023100"><ul><li class="pa-author"><span class="acchide">Автор: </span>Гвидо</li></ul><div class="post-content"><p>Левая рука не слушалась.</p>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака, с учётом раны<br>Результаты броска : (17)-4=13</p></blockquote></div>
    <div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита, с учётом раны<br>Результаты броска : (12)-4=8</p></blockquote></div></div></div>
    </div></body></html>
  profile: |
    format: 1
    fighters:
      Гвидо:
        race: human
        strength_class: 3
        armour_class: 3
      Астрид:
        race: human
        strength_class: 4
        armour_class: 4
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Гвидо: {light: 0, medium: 1, heavy: 0}, Астрид: {light: 0, medium: 0, heavy: 0}}}

saved-page-abbey-gate:
  paste: |
    <!DOCTYPE html>
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>У ворот аббатства</title></head><body><div id="pun"><div id="pun-crumbs1"><p class="crumbs">Вы здесь » Сказания Старого Тракта » Поединки » У ворот аббатства</p></div><div id="pun-main"><h1><span>У ворот аббатства</span></h1><div class="topic"><h2>Сообщений 1 страница 8 из 8</h2>
    <div class="post" id="p62215" data-posted="1722838001"><h3><span><a class="sharelink" href="#p62215">Поделиться</a><strong>1</strong><a class="permalink" href="#p62215">05.08.24 06:06</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Летописец</a></li><li>Администратор</li><li>Зарегистрирован: 2024-04-22</li><li>Приглашений: 0</li><li>Сообщений: 1791</li><li>Уважение: +271</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Рено де Шатийон-сюр-Марн (сила 4, броня 4)<br>Привратник Лука (сила 3, броня 3)<br>На освящённую землю не заходить.</p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p62235" data-posted="1722873312"><h3><span><a class="sharelink" href="#p62235">Поделиться</a><strong>2</strong><a class="permalink" href="#p62235">05.08.24 15:55</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Рено де Шатийон-сюр-Марн</a></li><li>Активный участник</li><li>Зарегистрирован: 2023-06-20</li><li>Приглашений: 0</li><li>Сообщений: 673</li><li>Уважение: +60</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Приметы с утра были хуже некуда: лопнул шнурок, дорогу перебежал заяц, а у колодца встретилась старуха с пустыми вёдрами. Рено в приметы не верил, но на всякий случай сплюнул три раза и оберег переложил поближе к сердцу.<br>Наставник когда-то заставлял его по два часа стоять на бревне с полным ведром в каждой руке. «Ноги, — твердил он, — думают раньше головы». Старика давно схоронили, а голос остался и всегда просыпался в самое неподходящее время.<br>По тракту, не останавливаясь, прошла полусотня конных. Блеснули латы, проплыл значок с чёрным кабаном, кто-то из задних привстал на стременах и свистнул. Потом топот стих за поворотом, и опять стало слышно кузнечиков.<br>— Мама, а им не жарко в железе? — звонко спросили в толпе.<br>— Жарко, детка.<br>— А зачем они тогда?<br>Мать не нашлась с ответом. Рено, если начистоту, тоже не нашёл бы.<br>Носком сапога Рено нащупал твёрдую кочку, оттолкнулся и прыгнул, занося оружие над левым плечом. В учебниках такое помечают словом «безрассудно». Учебников он, по счастью, не дочитал.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+3=13</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+3=13</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Побеждает тот, кто встал на один раз больше.</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p62250" data-posted="1722914874"><h3><span><a class="sharelink" href="#p62250">Поделиться</a><strong>3</strong><a class="permalink" href="#p62250">06.08.24 03:27</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Привратник Лука</a></li><li>Вольный клинок</li><li>Зарегистрирован: 2022-09-19</li><li>Приглашений: 0</li><li>Сообщений: 981</li><li>Уважение: +210</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Облачение заняло добрых полчаса. Мальчишка-слуга путался в завязках, ронял пряжки и так виновато сопел, что Лука в конце концов отослал его к лошадям и последний узел затянул зубами.<br>В позапрошлом году на королевских играх Лука продержался до третьего дня и уступил только маршальскому племяннику. Синяки сошли за месяц. Обида на судью, который в решающую минуту чихал, не прошла и поныне.<br>— Ставлю пять монет на того, что ближе к нам, — сказал толстый купец.<br>— Десять, — отозвался его сосед, — и твою шляпу в придачу.<br>Лука слышал обоих и мысленно пообещал себе запомнить эти лица.<br>Лука перехватил оружие обеими руками и обрушил его сверху, без затей, как колют дрова. Иногда простота выручает там, где бессильна школа. Выручит ли сейчас, должно было выясниться через мгновение.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+1=11</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (2)+1=3</p></blockquote></div><p></p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p62270" data-posted="1722919423"><h3><span><a class="sharelink" href="#p62270">Поделиться</a><strong>4</strong><a class="permalink" href="#p62270">06.08.24 04:43</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Рено де Шатийон-сюр-Марн</a></li><li>Активный участник</li><li>Зарегистрирован: 2023-06-20</li><li>Приглашений: 0</li><li>Сообщений: 673</li><li>Уважение: +60</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p></p><div class="quote-box answer-box"><cite>Привратник Лука написал(а):</cite><blockquote><p>Облачение заняло добрых полчаса.</p></blockquote></div><p>Поодаль два оруженосца чистили песком господскую кольчугу и спорили вполголоса, чья броня лучше, южной работы или здешней. Старший стоял за южную. Младший возражал, что за те же деньги можно купить трёх коней и ещё останется на седло.<br>— Кто вас учил так держать локоть? Нет, я без насмешки, мне и правда любопытно. — Рено перевёл дыхание. — Если он ещё жив, передайте ему поклон. Если нет, я, пожалуй, догадываюсь почему.<br>Думать было уже некогда, и Рено доверился рукам. Руки выбрали прямой выпад в грудь, самый честный и самый опасный, потому что после него на целый удар сердца остаёшься открытым.<br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (10)+3=13</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+3=13</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Побеждает тот, кто встал на один раз больше.</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p62295" data-posted="1722967436"><h3><span><a class="sharelink" href="#p62295">Поделиться</a><strong>5</strong><a class="permalink" href="#p62295">06.08.24 18:03</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Привратник Лука</a></li><li>Вольный клинок</li><li>Зарегистрирован: 2022-09-19</li><li>Приглашений: 0</li><li>Сообщений: 981</li><li>Уважение: +210</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>— Ещё не поздно взять свои слова назад, — Лука говорил негромко, чтобы не слышали посторонние.<br>— Которые? — осведомился Рено. — Я за последний месяц наговорил немало.<br>Дедовская кольчуга висела в оружейной на почётном месте, вся в заплатах. Про каждую дед рассказывал отдельно: вот тут стрела, тут секира, а тут бабка, узнавши про мельничиху. Лука невольно усмехнулся краем рта.<br>Пыль стояла в воздухе и скрипела на зубах. Пить хотелось невыносимо, а фляга, как назло, осталась у седельных сумок, шагах в пятнадцати. Лука видел её краем глаза, пузатую, запотевшую, и старался туда не смотреть.<br>Лука качнулся вправо, обозначая удар в голову, и тут же перевёл оружие вниз, целя под колено. Приём был старый, из тех, что показывают на первом году учения, но потому его и ждут меньше всего.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (16)+1=17</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (18)+1=19</p></blockquote></div><p></p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p62314" data-posted="1723010590"><h3><span><a class="sharelink" href="#p62314">Поделиться</a><strong>6</strong><a class="permalink" href="#p62314">07.08.24 06:03</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Рено де Шатийон-сюр-Марн</a></li><li>Активный участник</li><li>Зарегистрирован: 2023-06-20</li><li>Приглашений: 0</li><li>Сообщений: 673</li><li>Уважение: +60</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>В балладе, которую сложили про ту давнюю стычку на мосту, врагов было полсотни и всех их разметал один удар. На деле их было четверо, причём один пьяный. Рено сперва поправлял певцов, потом махнул рукой и стал им подавать.<br>— Одно имя, — процедил Рено. — Назови, кто тебе заплатил, и я забуду дорогу к твоему порогу.<br>Ответом было молчание. Впрочем, ничего другого ждать и не приходилось: такие тайны стоят дороже одной шкуры.<br>Сделав вид, что нога поехала по глине, Рено припал на колено и из этого неловкого положения послал длинный укол в бок. Если Лука поверит, выйдет красиво. Если нет, подниматься придётся очень быстро.<br><br>Трачу свойство лат на среднюю рану из прошлого раунда, она сходит на нет. Броня падает до 3 класса.<br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (17)+3=20</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (2)+1=3</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Побеждает тот, кто встал на один раз больше.</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p62343" data-posted="1723031572"><h3><span><a class="sharelink" href="#p62343">Поделиться</a><strong>7</strong><a class="permalink" href="#p62343">07.08.24 11:52</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Привратник Лука</a></li><li>Вольный клинок</li><li>Зарегистрирован: 2022-09-19</li><li>Приглашений: 0</li><li>Сообщений: 981</li><li>Уважение: +210</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Прошлой зимой знахарка три недели отпаивала его какой-то дрянью из коры и барсучьего жира. Перелом сросся, лихорадка ушла, а на прощание старуха велела год не брать в руки ничего тяжелее ложки. Прошло восемь месяцев.<br>Земля после ночного дождя раскисла и тяжёлыми комьями липла к подошвам. Каждый шаг приходилось выдирать с чавканьем. Лука подумал, что менестрели об этом никогда не поют: у них под ногами вечно шёлковая мурава.<br>— Сколько это может длиться? — шёпотом спросил молодой писарь.<br>— Бывает, минуту, — ответил стражник. — А при старом герцоге двое, помню, возились от заутрени до темноты, и победил тот, кто плотнее позавтракал.<br>Отступив на шаг, Лука опустил остриё к самой земле, словно приглашая. Затем кисть провернулась, и сталь пошла снизу вверх по широкой дуге, туда, где кончается пола и начинается удача.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+1=7</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (2)+1=3</p></blockquote></div><p></p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p62352" data-posted="1723039567"><h3><span><a class="sharelink" href="#p62352">Поделиться</a><strong>8</strong><a class="permalink" href="#p62352">07.08.24 14:06</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Летописец</a></li><li>Администратор</li><li>Зарегистрирован: 2024-04-22</li><li>Приглашений: 0</li><li>Сообщений: 1791</li><li>Уважение: +271</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Лука тяжело ранен. Победа за Рено.</p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    </div></div></div></body></html>
  encoding: cp1251
  status: ok
  fights:
  - {system: knights, finished: true, winners: [Рено де Шатийон-сюр-Марн], counters: {Рено де Шатийон-сюр-Марн: {light: 0, medium: 0, heavy: 0}, Привратник Лука: {light: 1, medium: 0, heavy: 1}}, errors: []}
  known: asks

saved-page-forgotten-penalty-kills:
  paste: |
    <!DOCTYPE html>
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Последний довод</title></head><body><div id="pun"><div id="pun-crumbs1"><p class="crumbs">Вы здесь » Пепел и Вереск » Дороги и тракты » Последний довод</p></div><div id="pun-main"><h1><span>Последний довод</span></h1><div class="topic"><h2>Сообщений 1 страница 5 из 5</h2>
    <div class="post" id="p23411" data-posted="1637447373"><h3><span><a class="sharelink" href="#p23411">Поделиться</a><strong>1</strong><a class="permalink" href="#p23411">2021-11-20 22:29:33</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Алиенора де Пуатье</a></li><li>Участник</li><li>Зарегистрирован: 2019-12-20</li><li>Приглашений: 0</li><li>Сообщений: 1823</li><li>Уважение: +119</li><li>Позитив: +163</li><li>Провел на форуме:</li><li>11 дней 13 часов</li><li>Последний визит:</li><li>Сегодня 10:48:38</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Обоз остался за рощей, и дальше Алиенора двинулась без провожатых. Тропа петляла меж валунов, пахло мокрым папоротником. Шагов за двести стало слышно, как впереди позвякивает железо: значит, никто не передумал.<br>Под Вороньей горой их было сорок, а вернулось девятеро. Алиенора помнила всех по именам и иногда перебирала их перед сном, как чётки. Сейчас имена пошли сами собой, одно за другим, и от этого сделалось спокойнее.<br>— Ты похож на своего отца, — проговорила Алиенора. — Он так же щурился, когда что-нибудь затевал. Я знала его семь лет и, поверь, предпочла бы сейчас пить за его память, а не топтать эту траву.<br>От старой сторожевой башни уцелели полторы стены да лестница в никуда. Говорили, что двести лет назад её защищали одиннадцать человек против целого войска. Теперь там жили козы, и одна из них стояла на верхней ступени, как комендант.<br>Вдох, выдох. Алиенора дождалась, пока чужой вес перейдёт на переднюю ногу, и рванулась навстречу, стараясь достать запястье. Большего и не требовалось: без руки много не навоюешь.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (13)+3=16</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (19)+1=20</p></blockquote></div><p></p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p23414" data-posted="1637490049"><h3><span><a class="sharelink" href="#p23414">Поделиться</a><strong>2</strong><a class="permalink" href="#p23414">2021-11-21 10:20:49</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Красный Барон 2</a></li><li>Участник</li><li>Зарегистрирован: 2019-11-16</li><li>Приглашений: 0</li><li>Сообщений: 1266</li><li>Уважение: +232</li><li>Позитив: +186</li><li>Провел на форуме:</li><li>15 дней 6 часов</li><li>Последний визит:</li><li>Сегодня 19:17:22</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Место выбирали свидетели, и выбрали с толком: ровная площадка шагов сорок в длину, с одного края канава, с другого старая каменная ограда. Барон обошёл её кругом, отбросил сапогом пару булыжников и остался доволен.<br>Клятва была дана в сырой часовне, при одной свече и двух свидетелях, из которых один уже помер, а другой ушёл в монахи. Можно было бы и забыть. Барон пробовал, честно пробовал, целых четыре года.<br>Щиты обоих домов висели на одном столбе, чуть не касаясь краями, и постукивали друг о друга при каждом порыве ветра. Краска на левом облупилась. Писарь, устроившийся внизу на бочонке, то и дело с опаской поглядывал вверх.<br>— Я не держу на тебя зла, — сказал Барон и с удивлением понял, что это почти правда. — Но мы оба слишком далеко ехали, чтобы теперь разойтись по домам. Люди не поймут, да и лошадей жалко.<br>Подобравшись, как кошка на заборе, Барон выждал ещё миг и метнулся вперёд. Удар шёл плашмя, в висок: убивать он не собирался, а вот оглушить было бы очень кстати.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (15)+3=18</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (3)+1=4</p></blockquote></div><p></p><p class="lastedit">Отредактировано Красный Барон 2 (2021-11-21 10:27:49)</p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Побеждает тот, кто встал на один раз больше.</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p23437" data-posted="1637528557"><h3><span><a class="sharelink" href="#p23437">Поделиться</a><strong>3</strong><a class="permalink" href="#p23437">2021-11-21 21:02:37</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Алиенора де Пуатье</a></li><li>Участник</li><li>Зарегистрирован: 2019-12-20</li><li>Приглашений: 0</li><li>Сообщений: 1823</li><li>Уважение: +119</li><li>Позитив: +163</li><li>Провел на форуме:</li><li>11 дней 13 часов</li><li>Последний визит:</li><li>Сегодня 10:48:38</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>— Ставлю пять монет на того, что ближе к нам, — сказал толстый купец.<br>— Десять, — отозвался его сосед, — и твою шляпу в придачу.<br>Алиенора слышала обоих и мысленно пообещала себе запомнить эти лица.<br>Осада Белого Камня тянулась сто двенадцать дней. К концу съели лошадей, потом сбрую, потом принялись за переплёты из монастырской библиотеки. С тех пор Алиенора твёрдо знала, что вытерпеть можно гораздо больше, чем кажется поначалу.<br>Алиенора попыталась связать чужое оружие своим, увести его в сторону и на обратном движении полоснуть по предплечью. Тут всё решали вершки и доли мгновения, и загадывать наперёд не стоило.<br><br>Первая кровь моя :)<br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+3=9</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)+1=11</p></blockquote></div><p></p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p23449" data-posted="1637539949"><h3><span><a class="sharelink" href="#p23449">Поделиться</a><strong>4</strong><a class="permalink" href="#p23449">2021-11-22 00:12:29</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Красный Барон 2</a></li><li>Участник</li><li>Зарегистрирован: 2019-11-16</li><li>Приглашений: 0</li><li>Сообщений: 1266</li><li>Уважение: +232</li><li>Позитив: +186</li><li>Провел на форуме:</li><li>15 дней 6 часов</li><li>Последний визит:</li><li>Сегодня 19:17:22</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>На севере, где Барон провёл две зимы, перед поединком полагалось вместе выпить и обменяться рукавицами. Обычай казался диким, пока не выяснилось, что половина ссор на этом и кончается. Жаль, что здесь так не заведено.<br>Где-то в камышах кричала выпь. Болото начиналось сразу за ивами и тянулось, если верить пастухам, на три дня пути; в нём, по их словам, до сих пор стоял на дне рыцарь в полном доспехе, вместе с конём и копьём.<br>Сделав вид, что нога поехала по глине, Барон припал на колено и из этого неловкого положения послал длинный укол в бок. Если Алиенора поверит, выйдет красиво. Если нет, подниматься придётся очень быстро.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (19)+3=22</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (10)-4=6</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Побеждает тот, кто встал на один раз больше.</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p23476" data-posted="1637555390"><h3><span><a class="sharelink" href="#p23476">Поделиться</a><strong>5</strong><a class="permalink" href="#p23476">2021-11-22 04:29:50</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Красный Барон 2</a></li><li>Участник</li><li>Зарегистрирован: 2019-11-16</li><li>Приглашений: 0</li><li>Сообщений: 1266</li><li>Уважение: +232</li><li>Позитив: +186</li><li>Провел на форуме:</li><li>15 дней 6 часов</li><li>Последний визит:</li><li>Сегодня 19:17:22</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Алиенора получает тяжёлое ранение. Я победил!</p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Побеждает тот, кто встал на один раз больше.</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    </div></div></div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    system: knights
    fighters:
      "Алиенора де Пуатье": {race: human, strength_class: 4, armour_class: 3}
      "Красный Барон 2": {race: human, strength_class: 4, armour_class: 3}
  status: errors
  fights:
  - {system: knights, finished: false, winners: [], counters: {Алиенора де Пуатье: {light: 0, medium: 1, heavy: 0}, Красный Барон 2: {light: 0, medium: 1, heavy: 0}}, errors: [[wrong-bonus, 2, Красный Барон 2]]}

saved-page-salt-caravan:
  paste: |
    <!DOCTYPE html>
    <html><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251"><title>Соляной обоз</title></head><body><div id="pun"><div id="pun-crumbs1"><p class="crumbs">Вы здесь » Сказания Старого Тракта » Дороги и тракты » Соляной обоз</p></div><div id="pun-main"><h1><span>Соляной обоз</span></h1><div class="topic"><h2>Сообщений 1 страница 6 из 6</h2>
    <div class="post" id="p2299" data-posted="1711272268"><h3><span><a class="sharelink" href="#p2299">Поделиться</a><strong>1</strong><a class="permalink" href="#p2299">2024-03-24 09:24:28</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Караванщик Юсуф ибн Саид</a></li><li>Вольный клинок</li><li>Зарегистрирован: 2023-10-17</li><li>Приглашений: 0</li><li>Сообщений: 1468</li><li>Уважение: +302</li><li>Позитив: +109</li><li>Провел на форуме:</li><li>19 дней 10 часов</li><li>Последний визит:</li><li>Сегодня 16:45:12</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Перстень Юсуф снял и отдал слуге, наказав в случае чего отвезти его сестре. Туда же, в потёртый кошель, отправились ключ от сундука и семнадцать серебряных монет. Без них стало как-то легче, словно всё имущество только и делало, что тянуло к земле.<br><br>Дама в зелёном, сидевшая в открытых носилках, уже в четвёртый раз роняла платок, и в четвёртый раз его поднимал не тот, кто нужно. Её мул, увешанный кисточками, смотрел на всё происходящее с глубоким отвращением.<br><br>— Мне говорили, что вы разговорчивее, — заметил Юсуф. — Целый вечер уверяли, будто вас не переслушать. Выходит, и тут обманули? Что за времена, никому нельзя верить, даже сплетникам.<br><br>Два быстрых шага, третий короткий. Юсуф вложил в замах всё, что было в плечах и спине, и рубанул наискось, от ключицы к бедру, заранее готовясь отскочить, если навстречу пойдёт остриё.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (6)+3=9</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (14)+1=15</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Меня нет по выходным. Посты от 3000 знаков, очередь 2-3 дня</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p2328" data-posted="1711274403"><h3><span><a class="sharelink" href="#p2328">Поделиться</a><strong>2</strong><a class="permalink" href="#p2328">2024-03-24 10:00:03</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мэри-Энн Флинт</a></li><li>Верноподданный</li><li>Зарегистрирован: 2023-03-04</li><li>Приглашений: 0</li><li>Сообщений: 1229</li><li>Уважение: +159</li><li>Позитив: +236</li><li>Провел на форуме:</li><li>10 дней 17 часов</li><li>Последний визит:</li><li>Сегодня 22:42:50</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Письмо с вызовом лежало за пазухой, сложенное вчетверо. Мэри-Энн перечитывала его раз десять и всякий раз спотыкалась о последнюю строку, где вместо учтивого прощания стояла одна только подпись. Что ж, ответ тоже будет коротким.<br><br>Над холмом висели знамёна, тяжёлые от сырости. На ближнем ещё можно было разобрать трёх золотых рыб, дальнее полиняло до полной безымянности. Под ним дремал старый латник, опершись на алебарду, и капли стекали по его наплечнику.<br><br>— Сколько это может длиться? — шёпотом спросил молодой писарь.<br>— Бывает, минуту, — ответил стражник. — А при старом герцоге двое, помню, возились от заутрени до темноты, и победил тот, кто плотнее позавтракал.<br><br>Прошлой зимой знахарка три недели отпаивала её какой-то дрянью из коры и барсучьего жира. Перелом сросся, лихорадка ушла, а на прощание старуха велела год не брать в руки ничего тяжелее ложки. Прошло восемь месяцев.<br><br>Вдох, выдох. Мэри-Энн дождалась, пока чужой вес перейдёт на переднюю ногу, и рванулась навстречу, стараясь достать запястье. Большего и не требовалось: без руки много не навоюешь.<br><br>Атака — 7 (4 на кубике + 3)<br>Защита — 18 (15 на кубике + 3)<br>У меня кнопка не жмётся, бросала при Летописце.</p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p2332" data-posted="1711332436"><h3><span><a class="sharelink" href="#p2332">Поделиться</a><strong>3</strong><a class="permalink" href="#p2332">2024-03-25 02:07:16</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Караванщик Юсуф ибн Саид</a></li><li>Вольный клинок</li><li>Зарегистрирован: 2023-10-17</li><li>Приглашений: 0</li><li>Сообщений: 1468</li><li>Уважение: +302</li><li>Позитив: +109</li><li>Провел на форуме:</li><li>19 дней 10 часов</li><li>Последний визит:</li><li>Сегодня 16:45:12</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>Солнце выбралось из-за тучи и разом зажгло всё железо, какое было вокруг: шлемы стражников, наконечники пик, чей-то забытый на телеге нагрудник. Юсуф сощурился и сместился на полшага влево, туда, где лежала тень от вяза.<br><br>— Левее держите, левее! — надрывался кто-то из-за ограды.<br>— Выйди и покажи, — бросил Юсуф, не оборачиваясь. Советчик сразу умолк и сделал вид, что ищет что-то в шапке.<br><br>Теперь слева. Юсуф сменил ногу, пригнулся и попробовал зайти с той стороны, откуда обзор хуже всего. Лезвие свистнуло на высоте рёбер. Оставалось надеяться, что расчёт верен хотя бы на ладонь.<br><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (14)+3=17</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (4)+1=5</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Меня нет по выходным. Посты от 3000 знаков, очередь 2-3 дня</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p2361" data-posted="1711345390"><h3><span><a class="sharelink" href="#p2361">Поделиться</a><strong>4</strong><a class="permalink" href="#p2361">2024-03-25 05:43:10</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мэри-Энн Флинт</a></li><li>Верноподданный</li><li>Зарегистрирован: 2023-03-04</li><li>Приглашений: 0</li><li>Сообщений: 1229</li><li>Уважение: +159</li><li>Позитив: +236</li><li>Провел на форуме:</li><li>10 дней 17 часов</li><li>Последний визит:</li><li>Сегодня 22:42:50</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>— Ты похож на своего отца, — проговорила Мэри-Энн. — Он так же щурился, когда что-нибудь затевал. Я знала его семь лет и, поверь, предпочла бы сейчас пить за его память, а не топтать эту траву.<br><br>Капитан наёмников, у которого Мэри-Энн прослужила одно лето, делил все раны на два рода: те, которыми хвастают, и те, о которых молчат. У него самого не хватало уха и трёх пальцев, и хвастал он без умолку.<br><br>Думать было уже некогда, и Мэри-Энн доверилась рукам. Руки выбрали прямой выпад в грудь, самый честный и самый опасный, потому что после него на целый удар сердца остаёшься открытой.<br><br>Атака — 13 (10 на кубике + 3)<br>Защита — 16 (13 на кубике + 3)</p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p2379" data-posted="1711396397"><h3><span><a class="sharelink" href="#p2379">Поделиться</a><strong>5</strong><a class="permalink" href="#p2379">2024-03-25 19:53:17</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Караванщик Юсуф ибн Саид</a></li><li>Вольный клинок</li><li>Зарегистрирован: 2023-10-17</li><li>Приглашений: 0</li><li>Сообщений: 1468</li><li>Уважение: +302</li><li>Позитив: +109</li><li>Провел на форуме:</li><li>19 дней 10 часов</li><li>Последний визит:</li><li>Сегодня 16:45:12</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p></p><div class="quote-box answer-box"><cite>Мэри-Энн Флинт написал(а):</cite><blockquote><p>Атака — 13 (10 на кубике + 3)<br>Защита — 16 (13 на кубике + 3)</p></blockquote></div><p><br>— В моё время бились не так, — прошамкал дед в первом ряду. — В моё время как сойдутся, так щепки за реку летят.<br>— В твоё время, дедушка, и река была уже, — ответили ему, и по рядам пробежал смешок.<br><br>Мальчишки облепили старую грушу до самой верхушки. Нижний сук трещал, но слезать никто не желал; самый маленький, которому ничего не было видно, дёргал всех за пятки и требовал рассказывать.<br><br>Подобравшись, как кошка на заборе, Юсуф выждал ещё миг и метнулся вперёд. Удар шёл плашмя, в висок: убивать он не собирался, а вот оглушить было бы очень кстати.<br>Обоим по лёгкому, если я верно считаю.<br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Атака<br>Результаты броска : (11)+3=14</p></blockquote></div><p><br></p><div class="quote-box"><blockquote><p>Игрок кинул 1 куб с 20 гранями, моделируя событие:<br>Защита<br>Результаты броска : (18)+1=19</p></blockquote></div><p></p><dl class="post-sig"><dt><span>Подпись автора</span></dt><dd><p>Меня нет по выходным. Посты от 3000 знаков, очередь 2-3 дня</p></dd></dl></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    <div class="post" id="p2395" data-posted="1711422376"><h3><span><a class="sharelink" href="#p2395">Поделиться</a><strong>6</strong><a class="permalink" href="#p2395">2024-03-26 03:06:16</a></span></h3><div class="container"><div class="post-author"><ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">Мэри-Энн Флинт</a></li><li>Верноподданный</li><li>Зарегистрирован: 2023-03-04</li><li>Приглашений: 0</li><li>Сообщений: 1229</li><li>Уважение: +159</li><li>Позитив: +236</li><li>Провел на форуме:</li><li>10 дней 17 часов</li><li>Последний визит:</li><li>Сегодня 22:42:50</li></ul></div><div class="post-body"><div class="post-box"><div class="post-content"><p>— Я не держу на тебя зла, — сказала Мэри-Энн и с удивлением поняла, что это почти правда. — Но мы оба слишком далеко ехали, чтобы теперь разойтись по домам. Люди не поймут, да и лошадей жалко.<br><br>Щиты обоих домов висели на одном столбе, чуть не касаясь краями, и постукивали друг о друга при каждом порыве ветра. Краска на левом облупилась. Писарь, устроившийся внизу на бочонке, то и дело с опаской поглядывал вверх.<br><br>Мэри-Энн попыталась связать чужое оружие своим, увести его в сторону и на обратном движении полоснуть по предплечью. Тут всё решали вершки и доли мгновения, и загадывать наперёд не стоило.<br><br>Атака — 7 (4 на кубике + 3)<br>Защита — 6 (3 на кубике + 3)</p></div><div class="post-rating"><p>0</p></div></div></div></div></div>
    </div></div></div></body></html>
  encoding: cp1251
  profile: |
    format: 1
    system: knights
    fighters:
      "Караванщик Юсуф ибн Саид": {race: human, strength_class: 4, armour_class: 3}
      "Мэри-Энн Флинт": {race: human, strength_class: 4, armour_class: 4}
  status: ok
  fights:
  - {system: knights, finished: false, winners: [], counters: {Караванщик Юсуф ибн Саид: {light: 1, medium: 0, heavy: 0}, Мэри-Энн Флинт: {light: 2, medium: 0, heavy: 0}}, errors: []}
