name:
  en: Fortress
  zh-CN: 堡垒
tip:
  en: Take it apart from the top, a course at a time.
  zh-CN: 从上往下，一层一层拆。
rules: 2
colours: 5
moves: 19
collect: {purple: 50}
stars: [7900, 15700, 18700]
board: |
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  ##  .   ##  .   ##  .   ##  .   ##
  ##  ##  ##  ##  ##  ##  ##  ##  ##
  #   #~  #~  #~  #~  #~  #~  #~  #
  .   .~~ .~~ .~~ .~~ .~~ .~~ .~~ .
  _   .   .   .   .   .   .   .   _
