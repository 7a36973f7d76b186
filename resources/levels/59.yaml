name:
  en: Peacock
  zh-CN: 孔雀
tip:
  en: Six colours, and a caged eye on every feather. Specials open what matches cannot.
  zh-CN: 六种颜色，每根羽毛上都有一个笼子。消除打不开的，就交给特殊糖果。
rules: 2
colours: 6
moves: 18
cages: 11
stars: [4700, 8100, 9800]
board: |
  _   _   .   .   .   .   .   _   _
  _   .   .   Pc  .   Pc  .   .   _
  .   Gc  .   .   Bc  .   .   Gc  .
  .   .   Bc  .~  .~  .~  Bc  .   .
  .   Pc  .~  .~~ .~~ .~~ .~  Pc  .
  .   .   Gc  .~  .~~ .~  Gc  .   .
  _   .   .   .   .~~ .   .   .   _
  _   _   _   .   .~  .   _   _   _
