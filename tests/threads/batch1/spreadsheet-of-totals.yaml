format: 1
system: clans
fighters:
  Льдинка: {rank: senior_apprentice, moons: 11}
  Ольховник: {rank: warrior, moons: 27}
