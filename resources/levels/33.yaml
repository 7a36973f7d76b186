name:
  en: Fortress
  zh-CN: 堡垒
tip:
  en: Take it apart from the top, a course at a time, to reach the jelly in the yard.
  zh-CN: 从上往下一层一层拆，才能够到院子里的果冻。
rules: 2
colours: 5
moves: 17
stars: [6900, 12200, 15600]
board: |
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  ##  .   ##  .   ##  .   ##  .   ##
  ##  ##  ##  ##  ##  ##  ##  ##  ##
  #   #   #   -~  -~  -~  #   #   #
  #   -~  -~  -~~ -~~ -~~ -~  -~  #
  _   -   -   -   -   -   -   -   _
