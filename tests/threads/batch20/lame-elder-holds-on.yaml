format: 1
fighters:
  Кривохвост: {strength: 2}
