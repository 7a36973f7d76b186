name:
  en: Sugar rush
  zh-CN: 糖果狂欢
tip:
  en: With four colours, specials come easily. Pair them up.
  zh-CN: 只有四种颜色，特殊糖果很容易出现。把它们凑成对吧。
rules: 2
colours: 4
moves: 40
score: 30000
stars: [30000, 34400, 37400]
board: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
