name:
  en: Bombs
  zh-CN: 炸弹糖
tip:
  en: An L or a T makes a bomb. Match it to clear the cells all around it.
  zh-CN: 连成 L 形或 T 形会生成炸弹糖。消除它，就能炸掉周围一圈。
rules: 2
colours: 5
moves: 17
collect: {blue: 28}
stars: [3600, 6100, 7700]
shows: "Bb"
pointer: 7,2 7,3
board: |
  _ _ _ _ . . _ _
  _ _ . . . . _ _
  _ . . . . . . _
  . . . . . . . .
  . . . Y . . . .
  . . . B . . . .
  . . Y B . . . .
  _ G B R B B Y _
