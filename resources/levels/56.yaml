name:
  en: The owl
  zh-CN: 猫头鹰
tip:
  en: Each eye is a bomb in a ring of cages. Set one off, and it opens the cages round it.
  zh-CN: 每只眼睛都是一颗被笼子围住的炸弹糖。引爆它，就能炸开周围的笼子。
rules: 2
colours: 6
moves: 18
stones: 4
cages: 16
stars: [3300, 6400, 8000]
board: |
  .  _  _  _  _  _  _  _  .
  .  .  .  .  .  .  .  .  .
  .  .c .c .c .  .c .c .c .
  .  .c Yb .c .  .c Yb .c .
  .  .c .c .c .  .c .c .c .
  .  .  .  .  ## .  .  .  .
  .  .  .  .  ## .  .  .  .
  _  .  .  .  .  .  .  .  _
  _  _  #  .  .  .  #  _  _
