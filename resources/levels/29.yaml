name:
  en: Jelly sea
  zh-CN: 果冻海
tip:
  en: Jelly all round the castle rock. Do the edges while you have moves to spare.
  zh-CN: 城堡的礁石四周全是果冻。趁步数充裕，先清边缘。
rules: 2
colours: 5
moves: 19
stones: 4
stars: [11600, 18100, 21200]
board: |
  _   .~  .~  .~  .~  .~  .~  _
  .~  .~  .~  .~  .~  .~  .~  .~
  .~  .~  .~~ .~~ .~~ .~~ .~  .~
  .~  .~  .~~ ##  ##  .~~ .~  .~
  .~  .~  .~~ ##  ##  .~~ .~  .~
  .~  .~  .~~ .~~ .~~ .~~ .~  .~
  .~  .~  .~  .~  .~  .~  .~  .~
  _   .~  .~  .~  .~  .~  .~  _
