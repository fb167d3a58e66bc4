format: 1
fighters:
  Ракита: {moons: 12}
  Сокол: {moons: 12}
