name:
  en: Stripes
  zh-CN: 条纹糖
tip:
  en: Four in a line make a striped candy. Match it to clear its whole row or column.
  zh-CN: 四颗连成一线会生成条纹糖。消除它，就能清掉一整行或一整列。
rules: 2
colours: 5
moves: 17
collect: {green: 26}
stars: [3200, 5600, 7600]
shows: "Gh Gv"
pointer: 3,5 4,5
board: |
  . . . . . . . . .
  . . . . . . . . .
  . . . R G B P . .
  . . . . B G R . .
  . . B G G Y G P .
  . . . . . G . . .
