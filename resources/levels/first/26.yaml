name:
  en: High score
  zh-CN: 高分挑战
tip:
  en: Long cascades and paired specials are where the points are.
  zh-CN: 长连锁和特殊糖果的组合才是得分关键。
colours: 6
moves: 35
score: 14000
stars: [14000, 16700, 18800]
board: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
