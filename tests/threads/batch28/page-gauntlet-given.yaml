format: 1
fighters:
  Изольда Рейн: {race: human, strength_class: 4, armour_class: 4}
  Конрад: {race: human, strength_class: 3, armour_class: 3}
