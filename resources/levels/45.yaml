name:
  en: Grapevine
  zh-CN: 葡萄藤
tip:
  en: A whole bunch at once. Fruit matches nothing, so it crowds the board until it is picked.
  zh-CN: 一整串水果一起来。水果不能消除，摘下之前只会占地方。
rules: 2
colours: 5
moves: 31
stars: [9600, 15300, 17500]
board: |
  . . . . . . . . .
  . . F . F . F . .
  . . . F . F . . .
  . . F . F . F . .
  . . . F . F . . .
  U . . . F . . . U
  _ U . . . . . U _
  _ _ U U U U U _ _
