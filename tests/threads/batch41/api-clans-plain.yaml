format: 1
dice_codes: plain
fighters:
  Туманница: {rank: deputy}
  Желудь: {rank: warrior}
