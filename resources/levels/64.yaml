name:
  en: Fairy ring
  zh-CN: 仙女环
tip:
  en: The ring of moss grows both ways. Break in before it covers the jelly.
  zh-CN: 苔藓环会向里向外生长。趁它还没盖住果冻，快点打进去。
rules: 2
colours: 6
moves: 15
stars: [5200, 9200, 11100]
board: |
  _   .   .   .   .   .   .   .   _
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   M   M   M   .   .   .
  .   .   M   .~~ .~~ .~~ M   .   .
  .   M   .~  .~~ .~~ .~~ .~  M   .
  .   M   .~  .~~ .~~ .~~ .~  M   .
  .   .   M   .~  .~  .~  M   .   .
  _   .   .   M   M   M   .   .   _
