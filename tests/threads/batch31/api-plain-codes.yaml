format: 1
dice_codes: plain
fighters:
  Туманница: {rank: warrior}
  Желудь: {rank: senior_apprentice}
