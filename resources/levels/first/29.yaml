name:
  en: Jelly sea
  zh-CN: 果冻海
tip:
  en: Jelly everywhere. Do the edges while you have moves to spare.
  zh-CN: 到处都是果冻。趁步数充裕，先清边缘。
colours: 5
moves: 16
stars: [8800, 17500, 19700]
board: |
  _   .~  .~  .~  .~  .~  .~  _
  .~  .~  .~  .~  .~  .~  .~  .~
  .~  .~  .~~ .~~ .~~ .~~ .~  .~
  .~  .~  .~~ .~~ .~~ .~~ .~  .~
  .~  .~  .~~ .~~ .~~ .~~ .~  .~
  .~  .~  .~~ .~~ .~~ .~~ .~  .~
  .~  .~  .~  .~  .~  .~  .~  .~
  _   .~  .~  .~  .~  .~  .~  _
