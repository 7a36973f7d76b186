name:
  en: First flight
  zh-CN: 初次飞翔
tip:
  en: A caged candy cannot move. Make it part of a match to break its cage.
  zh-CN: 笼子里的糖果不能移动。让它参与消除，就能打开笼子。
rules: 2
colours: 5
moves: 16
cages: 13
stars: [3900, 7800, 10300]
shows: "Rc"
pointer: 5,3 6,3
board: |
  _  _  .  .  .  .  _  _
  _  .  .  .  .  .  .  _
  .c .  .c .  .  .c .  .c
  .  .  .  .  .  .  .  .
  .c .c .  .  .  .  .c .c
  .  .  B  R  G  .  .  .
  .  Gc Rc Y  Rc Bc .c .
  _  .  .  .  .  .  .  _
