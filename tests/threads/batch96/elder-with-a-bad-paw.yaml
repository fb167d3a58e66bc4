format: 1
fighters:
  Кривоус: {strength: 2}
  Пончик: {strength: 1}
