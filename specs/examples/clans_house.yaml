# House rules: the clans system with a longer fight, a stronger award, and crits on 9 as well.
format: 1
extends: clans
id: clans_house
title: {ru: Племена с домашними правилами, en: Clans with house rules}
rules:
  crit: {ru: Девятка или десятка бросается ещё раз., en: A 9 or a 10 is rolled again.}
  award: {ru: С наградой Сила выше на 2., en: The award raises Strength by 2.}
  victory: {ru: Для победы нужны четыре очка., en: It takes four points to win.}
terms: {target: {default: 4}}
rolls:
  strike:
    bonus: {award: {add: 2}}
    again: {when: face >= 9 and (rerolls == 0 or crit_chain == "chain")}
