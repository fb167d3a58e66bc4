# Threads of the systems in specs/examples.
# Invented and model-labelled. ../notation.py explains how a reading is written.
- system: brawl
  text: |-
    Adahey vs Taeana
    Ada rolls: 19
    Tae rolls: 3
    Tae takes 1 damage
    Ada deals 2 damage to Tae
    Tae loses 1 HP
    Tae has 2 HP left
    Tae -1 HP
    Tae is out. Ada wins!
  reads: "brawl: Adahey vs Taeana | Adahey [19] | Taeana [3] | Taeana hp -1 | Taeana hp -2 | Taeana hp -1 | hp Taeana=2 | Taeana hp -1 | Taeana out | Adahey won?"
- system: brawl
  text: |-
    Adahey vs Taeana
    Initiative: Ada 15, Tae 10
    Ada attacks: 19, Tae defends: 3
    Ada attacks Tae with a 19
    Tae rolls a 3 for defence
    HP: Ada 4, Tae 3
  reads: 'brawl: Adahey vs Taeana | Adahey initiative =15 | Taeana initiative =10 | Adahey attack =19 | Taeana defence =3 | Adahey attack =19 at Taeana | Taeana defence [3] | hp Adahey=4 Taeana=3'
- system: brawl
  text: |-
    Ада против Таи
    Ада: атака 19
    Тая: защита 3
    Тая теряет 2 хп
    Ада наносит 3 урона
    У Таи осталось 1 хп
    Тая (1 хп)
    ХП: Ада 4/4, Тая 1/4
    Тая: 3/4 хп
  reads: 'brawl: Ада vs Тая | Ада attack =19 | Тая defence =3 | Тая hp -2 | Тая hp -3 | hp Тая=1 | hp Тая=1 | hp Ада=4 Тая=1 | hp Тая=3'
- system: brawl
  text: |-
    Ada (5 HP) vs Tae (3 HP)
    Ada rolls 19 (1-20)
    Tae rolls 3 (1-20)
  reads: 'brawl: Ada (hp=5) vs Tae (hp=3) | Ada [19] | Tae [3]'
- system: joust
  text: |-
    Ser Aron vs Ser Bors
    Tilt 1: Aron 18, Bors 5
    Aron breaks a lance
    Bors takes a -3 penalty
    Round 2
    Aron rolls 10
    Bors rolls 14 - 3 = 11
    Aron has 1 lance
    Bors is unhorsed
  reads: 'joust: Aron vs Bors | 1. Aron =18 | 1. Bors =5 | 1. Aron lances moved | 1. Bors penalty +3 | 2. Aron [10] | 2. Bors [14]-3=11 | 2. lances Aron=1 | 2. Bors out'
- system: exchange
  text: |-
    Анна против Веры
    Анна: атака 5, 3, 6 = 14; защита 1+2+1=4
    Вера: защита 3d6 (2, 3, 5) = 10, атака 8
  reads: 'exchange: Анна vs Вера | Анна attack [5,3,6]=14 | Анна defence [1,2,1]=4 | Вера defence 3d6[2,3,5]=10 | Вера attack =8'
