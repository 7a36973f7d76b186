name:
  en: Cobweb
  zh-CN: 蛛网
tip:
  en: Moss sits at the heart of a web of cages, and creeps out as the web breaks.
  zh-CN: 苔藓盘踞在笼子织成的网中央。网一破，它就会爬出来。
rules: 2
colours: 5
moves: 19
cages: 24
stars: [7200, 13400, 16900]
board: |
  .  .  .  .  .  .  .  .  .
  .c .  .  .  .  .  .  .  .c
  .  .c .  .  .c .  .  .c .
  .  .  .c .c M  .c .c .  .
  .  .  .c M  M  M  .c .  .
  .c .c M  M  M  M  M  .c .c
  .  .  .c M  M  M  .c .  .
  .  .  .c .c M  .c .c .  .
  _  .c .  .  .c .  .  .c _
