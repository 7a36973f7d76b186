name:
  en: Wild geese
  zh-CN: 雁阵
tip:
  en: Two flocks fly in a V, and little gets past them. Break the lines where you can.
  zh-CN: 两队大雁排成人字，糖果很难穿过。找机会打开缺口。
rules: 2
colours: 5
moves: 16
collect: {blue: 50}
cages: 18
stars: [7900, 13900, 17200]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .c .  .  .  .  .  .  .  .c
  .  .c .  .  .  .  .  .c .
  .c .  .c .  .  .  .c .  .c
  .  .c .  .c .  .c .  .c .
  .  .  .c .  .c .  .c .  .
  _  .  .  .c .  .c .  .  _
  _  _  _  .  .c .  _  _  _
