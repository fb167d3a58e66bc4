format: 1
fighters:
  Ковыль:
    rank: warrior
    moons: 28
  Смородина:
    rank: senior_apprentice
    moons: 11
