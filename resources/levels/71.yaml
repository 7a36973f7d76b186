name:
  en: Lost ruins
  zh-CN: 失落遗迹
tip:
  en: The fruit is stranded on a ruined arch. Open the cages under it, and keep the moss back.
  zh-CN: 水果困在残破的拱门上。打开下面的笼子，同时挡住苔藓。
rules: 2
colours: 5
moves: 16
cages: 3
fruit: 3
stars: [6400, 11500, 14800]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  F  .  F  .  .  .
  .  .  .  .c .c .c .  .  .
  .  .  ## .  .  .  ## .  .
  .  .  #  .  .  .  #  .  .
  .  .  #  .  .  .  #  .  .
  .  .  M  .  .  .  M  .  .
  M  M  M  .  .  .  M  M  M
  U  U  U  U  U  U  U  U  U
