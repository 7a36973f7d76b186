name:
  en: Let it sleep
  zh-CN: 别吵醒它
tip:
  en: Walled-in moss cannot spread. Open one den at a time, and clear it before the next.
  zh-CN: 被石块围住的苔藓不会蔓延。一次只打开一处，清完再开下一处。
rules: 2
colours: 5
moves: 19
stars: [6600, 11900, 15300]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  ## ## .  .  .  .  .  ## ##
  M  M  ## .  ## .  ## M  M
  M  M  ## #  M  #  ## M  M
  M  M  ## #  M  #  ## M  M
