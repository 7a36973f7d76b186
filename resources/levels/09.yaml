name:
  en: Mind the gap
  zh-CN: 小心缺口
tip:
  en: Candies fall straight past holes, but no match can cross one.
  zh-CN: 糖果会穿过缺口落下，但消除不能跨过缺口。
rules: 2
colours: 5
moves: 25
collect: {red: 25, green: 25}
stars: [3700, 7300, 8800]
board: |
  _ _ . . . . _ _
  _ . . . . . . _
  . . . . . . . .
  . . . _ _ . . .
  . . . _ _ . . .
  . . . . . . . .
  _ . . . . . . _
  _ _ . . . . _ _
