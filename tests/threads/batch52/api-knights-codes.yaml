format: 1
dice_codes: plain
fighters:
  Теодорих: {race: human, strength_class: 3, armour_class: 4, aliases: [teo_84]}
  Ирма: {race: human, strength_class: 4, armour_class: 3, aliases: [Irma_Rot]}
