# Never edit it: it stands for users' files.
format: 1
dice_codes: plain
rulings: {ties: miss}
fighters:
  Ада: {school: master, age: 30, rested: true, aliases: [Адочка]}
  Вера: {school: pupil}
