name:
  en: Wild berries
  zh-CN: 野莓
tip:
  en: Moss has grown over the baskets. Clear it before the fruit can land.
  zh-CN: 苔藓盖住了篮子。清掉它，水果才能落进去。
rules: 2
colours: 5
moves: 20
fruit: 5
stars: [7600, 12800, 15300]
board: |
  _ . F . _ . F . _
  . . . . F . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . M . . . .
  M . . M M M . . M
  M M M M M M M M M
  U U U U U U U U U
