name:
  en: Grand finale
  zh-CN: 终极挑战
tip:
  en: Everything that you have learned, all at once.
  zh-CN: 把学到的本领全都用上吧。
rules: 2
colours: 5
moves: 20
score: 20000
collect: {red: 50}
stars: [20000, 21900, 23800]
board: |
  _   .~  .~  .   .   .   .~  .~  _
  .~  .   .   .   .   .   .   .   .~
  .~  .   .   #   ##  #   .   .   .~
  .   .   .   #~  .~~ #~  .   .   .
  .   .   ##  .~~ _   .~~ ##  .   .
  .   .   .   #~  .~~ #~  .   .   .
  .~  .   .   #   ##  #   .   .   .~
  .~  .   .   .   .   .   .   .   .~
  _   .~  .~  .   .   .   .~  .~  _
