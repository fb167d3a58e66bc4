format: 1
system: clans
fighters:
  Пепельник: {rank: warrior}
  Незабудка: {moons: 20}
