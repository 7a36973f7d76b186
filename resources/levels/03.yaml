name:
  en: Stripes
  zh-CN: 条纹糖
tip:
  en: Four in a line make a striped candy. Match it to clear its whole row or column.
  zh-CN: 四颗连成一线会生成条纹糖。消除它，就能清掉一整行或一整列。
rules: 2
colours: 5
moves: 30
collect: {green: 30}
stars: [5200, 10300, 12300]
board: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . G . . .
  . G G Y G . .
  . . . . . . .
  . . . . . . .
