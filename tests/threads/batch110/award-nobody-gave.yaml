format: 1
fighters:
  Ветрозвезда: {rank: leader, award: false}
  Булыжник: {rank: deputy}
