name:
  en: Fruit salad
  zh-CN: 水果沙拉
tip:
  en: Three colours at once. A rainbow is best spent on the one that lags.
  zh-CN: 同时收集三种颜色。彩虹糖最好用在落后的那一种上。
rules: 2
colours: 6
moves: 19
collect: {red: 20, yellow: 20, orange: 20}
stars: [3100, 6200, 7600]
board: |
  _ . . . . . . _
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  _ . . . . . . _
